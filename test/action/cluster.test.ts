import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { judge } from "../../src/action/judge.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const KUBECONFIG = "apiVersion: v1\nkind: Config";
const pod = (app) => ({
  "app/pod.yaml": `apiVersion: v1\nkind: Pod\nmetadata: { name: a, labels: { app: ${app} } }\nspec: { containers: [{ name: a, image: a }] }\n`,
});
const RECORDER = `#!/bin/sh
echo "$@" >> "$0.calls"
for word; do case $word in --kubeconfig=*) cat "\${word#*=}" > "$0.config";; esac; done
echo '{"items":[]}'
`;

async function run(source, kubeconfig = KUBECONFIG) {
  const bin = temporaryFolder({ kubectl: RECORDER });
  chmodSync(join(bin, "kubectl"), 0o755);
  const github = await startGitHub();
  const origin = temporaryRepository(pod("a"));
  commitTo(origin, "feature", pod("b"));
  const event = pullRequestEvent(origin, github);
  event.payload.pull_request.head.repo = source && { full_name: source };
  const env = { PATH: bin + delimiter + process.env.PATH };
  const step = await runStep(github, event, checkOut(origin, event.sha), { inputs: { kubeconfig }, judge, env });
  const recorded = (name) => (existsSync(join(bin, name)) ? readFileSync(join(bin, name), "utf8") : "");
  return {
    ...step,
    github,
    calls: recorded("kubectl.calls").split("\n").slice(0, -1),
    config: recorded("kubectl.config"),
  };
}

test("the cluster gets only reads and dry runs, and its kubeconfig is removed afterwards", async () => {
  const { exitCode, calls, config, summary } = await run("acme/templates");
  expect([exitCode, config]).toEqual([0, KUBECONFIG]);
  expect(summary).toContain("| Cluster dry run | 1 accepted |");
  expect(calls.filter((call) => !call.startsWith("get "))).toEqual([
    expect.stringMatching(/^apply .*--dry-run=server/),
  ]);
  expect(existsSync(/--kubeconfig=(\S+)/.exec(calls[0])[1])).toBe(false);
});

test.each(["someone/templates", null])("a pull request from %s never reaches the cluster", async (source) => {
  const { exitCode, calls, annotations } = await run(source);
  expect([exitCode, calls]).toEqual([0, []]);
  expect(annotations).toEqual([{ level: "notice", message: expect.stringContaining("fork") }]);
});

test("a kubeconfig in another form is an error that does not quote it", async () => {
  const { exitCode, github, summary, annotations } = await run("acme/templates", "cGxhbnRlZA==");
  expect([exitCode, github.statuses[0].state]).toEqual([2, "error"]);
  expect(JSON.stringify([github.statuses, summary, annotations])).not.toContain("cGxhbnRlZA");
});
