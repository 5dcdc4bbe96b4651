import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/core/limits.ts";
import { headings } from "../github/publisher.ts";
import { failed, finding, passed, reportFullOf, reportOf } from "../report/builders.ts";
import { HEAD, type StandIn, startGitHub } from "../support/github.ts";
import { type Files, temporaryFolder } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const RUN = {
  event: "pull_request",
  head_sha: HEAD,
  head_branch: "feature",
  head_repository: { full_name: "fork/templates" },
  html_url: "https://github.example/acme/templates/actions/runs/5",
};

async function post(files: Files, run = {}, server?: StandIn) {
  const github = server ?? (await startGitHub());
  const payload = { workflow_run: { ...RUN, ...run } };
  const event = { name: "workflow_run", payload, sha: "d".repeat(40), ref: "refs/heads/main" };
  return { github, ...(await runStep(github, event, temporaryFolder(files), { inputs: { mode: "post" } })) };
}

const saved = (report: unknown): Files => ({ "report.json": JSON.stringify(report) });

test("a saved report is posted to the pull request at the run's commit", async () => {
  const { github, exitCode, asked } = await post(saved(reportOf(failed("devbox"), passed("shell"))));
  expect([exitCode, asked]).toEqual([0, undefined]);
  expect(github.comments.map(({ body }) => /[A-Z]{6}/.exec(body.split("\n")[1] ?? "")?.[0])).toEqual([
    "FAILED",
    "PASSED",
  ]);
  expect(github.statuses).toMatchObject([
    { sha: HEAD, state: "failure", context: "template-guard", target_url: `${RUN.html_url}?pr=7` },
  ]);
});

test("the report's overall verdict and unknown fields are ignored, and its patches are not suggested", async () => {
  const { github } = await post(saved({ ...reportFullOf("text"), verdict: "passed", number: 8 }));
  expect(github.statuses).toMatchObject([{ state: "failure" }]);
  expect(github.writes()).toEqual([`POST R/statuses/${HEAD}`, "POST R/issues/7/comments"]);
});

test.each([
  ["is for an older commit", { head_sha: "e".repeat(40) }],
  ["is from another repository of the same owner", { head_repository: { full_name: "fork/other" } }],
  ["was not for a pull request", { event: "push" }],
])("nothing is posted if the run %s", async (_, run) => {
  const { github, exitCode } = await post(saved(reportOf(passed("shell"))), run);
  expect([exitCode, github.writes()]).toEqual([0, []]);
});

test("a report's optional fields are kept", async () => {
  const [change] = passed("a").changes;
  const report = reportOf(
    passed("a", {
      deployment: "HelmRelease/team/notes",
      gaps: [{ reason: "The chart was not fetched.", file: "a.yaml", line: 3 }],
      changes: [{ ...change, namespace: "team", fields: [{ path: "spec.replicas", before: "1", after: "3" }] }],
      workspaces: { total: 250, affected: 0 },
    }),
  );
  const { outputs } = await post(saved(report));
  expect(JSON.parse(readFileSync(outputs.report, "utf8"))).toEqual(report);
});

test("an earlier run's report does not overwrite a later run's", async () => {
  const { github } = await post(saved(reportOf(failed("a"))), { html_url: RUN.html_url.replace(/5$/, "6") });
  await post(saved(reportOf(passed("a"))), { run_started_at: "1970-01-01T00:00:00Z" }, github);
  expect(github.statuses).toMatchObject([{ state: "failure" }]);
  expect(headings(github)).toEqual(["FAILED for template a"]);
});

test("a run that saved no report takes down the earlier verdict", async () => {
  const { github } = await post(saved(reportOf(passed("a"))));
  await post({}, {}, github);
  expect(headings(github)).toEqual([expect.stringContaining("could not run")]);
});

const withFinding = (fields: object) => saved(reportOf(failed("devbox", [{ ...finding(), ...fields }])));

test.each<[string, Files, string]>([
  ["missing", {}, "no saved report"],
  ["a link", { "report.json": { link: "other" }, other: JSON.stringify(reportOf()) }, "no saved report"],
  ["not JSON", { "report.json": "INJECTED" }, "not JSON"],
  ["huge", { "report.json": " ".repeat(LIMITS.fileBytes + 1) }, "too large"],
  ["a list", saved([]), "malformed."],
  ["of another version", saved({ ...reportOf(), schemaVersion: 2 }), "`schemaVersion`"],
  ["at a commit that is a path", saved({ ...reportOf(), head: "../../INJECTED" }), "`head`"],
  ["with text for a line", withFinding({ line: "1) INJECTED" }), "`templates[0].findings[0].line`"],
  ["with text for a severity", withFinding({ severity: "INJECTED" }), "severity"],
  [
    "with an inherited name for a verdict",
    saved(reportOf(passed("a", { verdict: "constructor" as never }))),
    "verdict",
  ],
])("a report that is %s gives an error status and no comment", async (_, files, words) => {
  const { github, exitCode, annotations, summary, log } = await post(files);
  expect(exitCode).toBe(2);
  expect(annotations[0]?.message).toContain(words);
  expect(github.statuses).toMatchObject([{ sha: HEAD, state: "error" }]);
  expect(github.comments).toEqual([]);
  expect(JSON.stringify([annotations, summary, log, github.statuses])).not.toContain("INJECTED");
});
