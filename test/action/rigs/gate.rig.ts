import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkOut, commitTo, exampleFiles, mergeFeature, PROJECT } from "../../support/github-origin.ts";
import { temporaryRepository } from "../../support/repository.ts";
import { act, nodeVersion, SERVER, startGitea, USER } from "./programs.ts";

let action: string;

beforeAll(() => {
  action = mkdtempSync(join(tmpdir(), "template-guard-"));
  const bundle = ["--import", "tsx", "scripts/bundle.ts", join(action, "dist"), "--only", "action"];
  execFileSync(process.execPath, bundle, { cwd: PROJECT });
  cpSync(join(PROJECT, "action.yml"), join(action, "action.yml"));
});

afterAll(() => rmSync(action, { recursive: true }));

test("the README's workflow keeps a protected branch shut until the fixed push passes", async () => {
  expect(nodeVersion()).toMatch(/^v24\./);
  const token = await startGitea();
  const api = async (path: string, body?: object) => {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const response = await fetch(`${SERVER}/api/v1/${path.replace("R/", `repos/${USER}/templates/`)}`, request);
    return { status: response.status, data: JSON.parse((await response.text()) || "{}") };
  };
  const url = `${SERVER}/${USER}/templates`;
  const origin = temporaryRepository(exampleFiles("base"));
  const push = (branch: string) =>
    origin.git("-c", `http.extraheader=Authorization: token ${token}`, "push", "--quiet", url, branch);

  await api("user/repos", { name: "templates", private: true, default_branch: "main" });
  push("main");
  const rule = { rule_name: "main", enable_status_check: true, status_check_contexts: ["template-guard"] };
  expect((await api("R/branch_protections", { ...rule, block_admin_merge_override: true })).status).toBe(201);

  // Gitea makes no test merge, and act's checkout copies a folder, so both are made here as GitHub would.
  const runWorkflow = async (head: string) => {
    const pull = async () => (await api("R/pulls/1")).data;
    await expect.poll(pull, { timeout: 60_000 }).toMatchObject({ head: { sha: head }, mergeable: true });
    const workspace = checkOut(origin, mergeFeature(origin));
    origin.git("-C", workspace, "remote", "set-url", "origin", url);
    const payload = { action: "synchronize", number: 1, pull_request: await pull() };
    return act({ workflow: "examples/workflows/template-guard.yml", workspace, payload, token, action });
  };
  const merge = () => api("R/pulls/1/merge", { Do: "merge" });
  const refused = { status: 405, data: { message: expect.stringMatching(/status checks/i) } };
  const comments = async (): Promise<[number, string][]> =>
    (await api("R/issues/1/comments")).data.map(({ id, body }) => [id, /Validation (\w+)/.exec(body)?.[1]]);

  const wrong = commitTo(origin, "feature", exampleFiles("wrong"));
  push("feature");
  await expect
    .poll(async () => (await api("R/pulls", { title: "Add labels", base: "main", head: "feature" })).status, {
      timeout: 60_000,
    })
    .toBe(201);
  const first = await runWorkflow(wrong);
  const posted = await comments();
  expect(first.ok, first.log).toBe(false);
  expect(
    posted.map(([, verdict]) => verdict),
    first.log,
  ).toEqual([...Array(5).fill("FAILED"), "PASSED"]);
  expect((await api(`R/commits/${wrong}/status`)).data.state).toBe("failure");
  expect(await merge()).toMatchObject(refused);

  const right = commitTo(origin, "feature", exampleFiles("right"));
  push("feature");
  await expect.poll(merge, { timeout: 60_000 }).toMatchObject(refused);
  const second = await runWorkflow(right);
  expect(second.ok, second.log).toBe(true);
  expect(await comments()).toEqual(posted.map(([id]) => [id, "PASSED"]));
  expect((await merge()).status).toBe(200);
});

test("the project's own workflow gets the examples' verdicts", async () => {
  const project = temporaryRepository({});
  cpSync(action, project.directory, { recursive: true });
  cpSync(join(PROJECT, "examples"), join(project.directory, "examples"), { recursive: true });
  project.commit();
  const workflow = ".github/workflows/examples.yml";
  const { ok, log } = await act({ workflow, workspace: project.directory, payload: {}, token: "unused", action });
  expect(ok, log).toBe(true);
  expect(log.match(/Success - Main Expect the example's verdict/g)).toHaveLength(2);
});
