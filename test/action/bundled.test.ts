/** The Action as the runner starts it: bundled, as a process, in a shallow clone. */
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import type { Event } from "../../src/action/event.ts";
import { headings } from "../github/publisher.ts";
import { type StandIn, startGitHub, TOKEN } from "../support/github.ts";
import { checkOut, commitTo, exampleFiles, GIT_ENV, PROJECT, pullRequestEvent } from "../support/github-origin.ts";
import { PLANTED, PLANTED_TEMPLATES, plantedFiles } from "../support/planted.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const metadata = parse(readFileSync(join(PROJECT, "action.yml"), "utf8"));
let installed: string;

beforeAll(() => {
  installed = mkdtempSync(join(tmpdir(), "template-guard-"));
  execFileSync(
    process.execPath,
    ["--import", "tsx", "scripts/bundle.ts", join(installed, "dist"), "--only", "action"],
    { cwd: PROJECT },
  );
}, 300_000);

afterAll(() => rmSync(installed, { recursive: true }));

async function runBundled(github: StandIn, event: Event, workspace: string, given: Record<string, string> = {}) {
  const temp = temporaryFolder({ event: JSON.stringify(event.payload), output: "", summary: "", state: "" });
  const inputs = Object.entries<{ default: string }>(metadata.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default.replace("${{ github.token }}", TOKEN),
  ]);
  const env = {
    ...GIT_ENV,
    ...Object.fromEntries(inputs),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, "event"),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: "acme/templates",
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_RUN_ID: "1",
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STATE: join(temp, "state"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    RUNNER_TEMP: temp,
  };
  const { exitCode, log } = await new Promise<{ exitCode: unknown; log: string }>((done) =>
    execFile(process.execPath, [join(installed, metadata.runs.main)], { cwd: workspace, env }, (error, out, err) =>
      done({ exitCode: error ? error.code : 0, log: out + err }),
    ),
  );
  const read = (name: string): string => readFileSync(join(temp, name), "utf8");
  const outputs = [...read("output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]);
  return { exitCode, log, summary: read("summary"), outputs: Object.fromEntries(outputs) };
}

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
  expect(readFileSync(join(installed, "dist/action/licenses.txt"), "utf8")).toMatch(/^@octokit\/rest \(MIT\)$/m));
