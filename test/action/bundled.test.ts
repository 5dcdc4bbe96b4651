/** The Action as the runner starts it: bundled, as a process, in a shallow clone. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { IDLE } from "../../scripts/coder-stand-in/deployment.ts";
import { headings } from "../github/publisher.ts";
import { metadata, useBundledAction } from "../support/bundled-action.ts";
import {
  CODER_TOKEN,
  coderInputs,
  edited,
  exampleTemplate,
  fromOwnRepository,
  inDirectory,
  SECRETS,
  startCoder,
} from "../support/coder.ts";
import { startGitHub, TOKEN } from "../support/github.ts";
import { checkOut, commitTo, exampleFiles, pullRequestEvent } from "../support/github-origin.ts";
import { PLANTED, PLANTED_TEMPLATES, plantedFiles } from "../support/planted.ts";
import { temporaryRepository } from "../support/repository.ts";

const { runBundled, installed } = useBundledAction();

test("six templates fail when done wrong, then the same comments pass when done right", async () => {
  const github = await startGitHub();
  const origin = temporaryRepository(exampleFiles("base"));
  const push = async (side: "wrong" | "right") => {
    const head = commitTo(origin, "feature", exampleFiles(side));
    const event = pullRequestEvent(origin, github);
    const workspace = checkOut(origin, event.sha);
    expect(origin.git("-C", workspace, "rev-list", "--count", "HEAD")).toBe("1");
    return { head, ...(await runBundled(github, event, workspace)) };
  };
  const deployments = ["devbox", "golang", "java", "jupyter", "nodejs"];

  const wrong = await push("wrong");
  expect(wrong.exitCode, wrong.log).toBe(1);
  expect(headings(github)).toEqual([
    ...deployments.map((name) => `FAILED for template ${name}`),
    "PASSED for template shell",
  ]);
  expect(github.statuses).toMatchObject([{ sha: wrong.head, state: "failure", context: "template-guard" }]);
  expect(Object.keys(wrong.outputs)).toEqual(Object.keys(metadata.outputs));
  expect(JSON.parse(wrong.outputs["failed-templates"])).toEqual(deployments.map((name) => `templates/${name}`));
  expect(wrong.log).toMatch(
    /^::error title=template-guard%3A selector-immutable,file=templates\/devbox\/\S+,line=\d+::/m,
  );
  expect(wrong.summary).toContain("5 failed, 1 passed");
  const ids = github.comments.map(({ id }) => id);

  const right = await push("right");
  expect([right.exitCode, right.outputs.verdict], right.log).toEqual([0, "passed"]);
  expect(github.comments.map(({ id }) => id)).toEqual(ids);
  expect(headings(github)).toEqual([...deployments, "shell"].map((name) => `PASSED for template ${name}`));
  expect(github.statuses.at(-1)).toMatchObject({ sha: right.head, state: "success" });
  expect(right.log).not.toMatch(/^::(error|warning)/m);
}, 180_000);

test.each([
  ["were not kept", undefined],
  ["were kept", btoa(`x-access-token:${TOKEN}`)],
  ["have expired", btoa("x-access-token:expired")],
])("on Enterprise Server, the base is fetched when the checkout's credentials %s", async (_, kept) => {
  const github = await startGitHub({ enterprise: true });
  const origin = temporaryRepository({ "README.md": "old" });
  commitTo(origin, "feature", { "README.md": "new" });
  const event = pullRequestEvent(origin, github);
  const workspace = checkOut(origin, event.sha);
  github.gitDirectory = origin.directory;
  origin.git("-C", workspace, "remote", "set-url", "origin", `${github.serverUrl}/acme/templates`);
  if (kept)
    origin.git("-C", workspace, "config", `http.${github.serverUrl}/.extraheader`, `AUTHORIZATION: basic ${kept}`);
  const config = readFileSync(join(workspace, ".git/config"), "utf8");

  const { exitCode, log } = await runBundled(github, event, workspace);
  expect(exitCode, log).toBe(0);
  expect(github.statuses).toMatchObject([{ state: "success", description: "No template changed" }]);
  expect(log).toContain(`::add-mask::${btoa(`x-access-token:${TOKEN}`)}`);
  expect(readFileSync(join(workspace, ".git/config"), "utf8")).toBe(config);
});

test("a pull request's secrets stay hidden, its paths stay text, and its settings do not judge it", async () => {
  const github = await startGitHub();
  const files = (side: "base" | "head") => ({
    ...plantedFiles(side),
    "a\n::error::forged ##[error]forged/main.tf": plantedFiles(side)["selector/main.tf"],
  });
  const origin = temporaryRepository(files("base"));
  const settings = 'exclude: ["**"]\nrules:\n  selector-immutable: "off"\n';
  commitTo(origin, "feature", { ...files("head"), ".github/template-guard.yml": settings });
  const event = pullRequestEvent(origin, github);

  const { exitCode, log, summary, outputs } = await runBundled(github, event, checkOut(origin, event.sha), {
    comment: "summary",
  });
  expect(exitCode, log).toBe(1);
  expect(log).toContain("[selector-immutable]");
  expect(JSON.parse(outputs["failed-templates"])).toHaveLength(PLANTED_TEMPLATES + 1);
  expect(log).not.toMatch(/^\s*::error::forged|##\[/m);
  const saved = [outputs.report, outputs.sarif].map((path) => readFileSync(path, "utf8"));
  const posted = JSON.stringify([github.comments, github.reviewComments, github.statuses]);
  for (const text of [log, summary, posted, ...saved]) expect(text).not.toMatch(PLANTED);
});

test("the bundle names the licences of what it holds", () =>
  expect(readFileSync(join(installed(), "dist/action/licenses.txt"), "utf8")).toMatch(/^@octokit\/rest \(MIT\)$/m));

const JAVA = exampleTemplate("right", "java");

async function javaPullRequest(head: Record<string, string>) {
  const [github, coder] = [await startGitHub(), await startCoder()];
  const origin = temporaryRepository(inDirectory("templates/java", JAVA));
  commitTo(origin, "feature", inDirectory("templates/java", head));
  const event = fromOwnRepository(pullRequestEvent(origin, github));
  const workspace = checkOut(origin, event.sha);
  const run = (inputs = {}, options = {}) =>
    runBundled(github, event, workspace, { ...coderInputs(coder), ...inputs }, options);
  return { github, coder, run };
}

test("a renamed disk parameter is counted over three versions", async () => {
  const { github, coder, run } = await javaPullRequest(
    edited(JAVA, ['name         = "disk"', 'name         = "size"']),
  );
  // The first has no such parameter and gives everyone 20, and the second has another default.
  const fixed = {
    ...edited(JAVA, ["${data.coder_parameter.disk.value}", "20"]),
    "parameters.tf": JAVA["parameters.tf"].split("\n\n")[0],
  };
  const versions = [fixed, edited(JAVA, ["default      = 20", "default      = 30"]), JAVA].map((files) =>
    coder.deploy("java", files),
  );
  const seed = (version, amount: number, parameters = {}, more = {}) => {
    for (let at = 0; at < amount; at++) coder.seed(version, `owner${coder.workspaces.size}`, "box", parameters, more);
  };
  seed(versions[0], 50);
  seed(versions[1], 30);
  seed(versions[1], 70, { disk: "15" });
  seed(versions[2], 11, { disk: "64" }, { automatic: true });
  seed(versions[2], 89);

  const { exitCode, log, summary, outputs } = await run();
  expect(exitCode, log).toBe(1);
  const [{ body }] = github.comments;
  expect(body).toContain("`java`\n\n**41 of 250 workspaces lose their home disk when they update.**");
  expect(body).toMatch(/11 of them update by themselves.* 30 of 100 on `v2` and 11 of 100 on `v3`/);
  const report = readFileSync(outputs.report, "utf8");
  expect(JSON.parse(report).templates[0].workspaces).toEqual({ total: 250, affected: 41 });
  for (const text of [log.replace(`::add-mask::${CODER_TOKEN}`, ""), summary, body, report]) {
    expect(text).not.toMatch(SECRETS);
    expect(text).not.toMatch(/owner\d/);
  }
}, 120_000);

test.each([
  ["SIGINT", "the step itself"],
  ["SIGKILL", "the post step"],
  ["SIGKILL", "the next run"],
])(
  "after a %s during a trial, %s deletes the workspace",
  async (signal, cleaner) => {
    const { coder, run } = await javaPullRequest(edited(JAVA, ["Memory in GiB", "Memory"]));
    coder.deploy("java", JAVA).template.allowsCancel = true;
    const onStart = (child) => {
      coder.provisioner = () => {
        coder.provisioner = IDLE;
        child.kill(signal);
        return new Promise(() => {});
      };
    };
    const stopped = await run({ trial: "true" }, { onStart });
    if (signal === "SIGINT")
      expect([stopped.exitCode, stopped.log]).toEqual([2, expect.stringContaining("interrupted")]);
    else {
      expect(coder.own()).toHaveLength(1);
      const { exitCode, log } = await run(
        { trial: "true" },
        cleaner === "the post step" ? { state: stopped.state } : {},
      );
      expect(exitCode, log).toBe(0);
    }
    expect(coder.own()).toEqual([]);
    expect([...coder.versions.values()].filter(({ archived }) => !archived)).toHaveLength(1);
  },
  120_000,
);
