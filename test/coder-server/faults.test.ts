import { join } from "node:path";
import { expect, test } from "vitest";
import { Reader } from "../../src/coder-api/reader.ts";
import { cli } from "../support/cli.ts";
import { CODER_TOKEN, diffJava, edited, exampleTemplate, startCoder } from "../support/coder.ts";
import { listen } from "../support/remote.ts";
import { temporaryFolder } from "../support/repository.ts";

const BASE = exampleTemplate("right", "java");
const HEAD = edited(BASE, ["Memory in GiB", "Memory"]);

async function deployed() {
  const coder = await startCoder();
  coder.seed(coder.deploy("java", BASE), "someone", "box");
  return coder;
}

test.each([
  ["a web page", { on: /templates/, reply: [200, Buffer.from("<html>")] }, "its reply is not JSON"],
  [
    "a malformed reply",
    { on: /template%3A/, reply: [200, { count: 1, workspaces: [{ id: "../x" }] }] },
    "is malformed at `workspaces[0].id`",
  ],
  ["a reply that breaks off", { on: /parameters/, reply: "break off" }, "broke off"],
  [
    "a gateway that is down",
    { on: /parameters/, reply: [503, {}] },
    "not available to list a workspace's parameters (503)",
  ],
  ["an endless rate limit", { on: /files/, reply: [429, {}], headers: { "retry-after": "0" } }, "too busy"],
  [
    "source that may not be read",
    { on: /files/, reply: [404, {}] },
    "No workspace of `java` can be read. Coder refuses to hand out",
  ],
  ["a damaged archive", { on: /files/, reply: [200, Buffer.from("x".repeat(2000))] }, "the archive is damaged"],
  [
    "an error that repeats the token",
    { on: /templates/, reply: [403, { message: `No: ${CODER_TOKEN}` }] },
    "(403, `No: ***`). The token lacks a right.",
  ],
  [
    "a redirect in a circle",
    { on: /templates/, reply: [307, {}], headers: { location: "/api/v2/templates" } },
    "redirects more than 5 times",
  ],
])("%s ends the run with its cause", async (_, fault, cause) => {
  const coder = await deployed();
  coder.faults.push(fault);
  expect(await diffJava(coder, BASE, HEAD)).toMatchObject({ status: 2, out: "", err: expect.stringContaining(cause) });
});

test.each([
  ["wrong", "Coder does not accept the token (401)"],
  ["", "needs a token in `CODER_SESSION_TOKEN`"],
  ["two\nlines", "a character that no token has"],
])("the token %j is refused", async (token, cause) => {
  const result = await diffJava(await deployed(), BASE, HEAD, { env: { CODER_SESSION_TOKEN: token } });
  expect(result).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
});

test("a member's token, which is shown an empty list, is an error and no pass", async () => {
  const coder = await deployed();
  coder.roles = [];
  expect(await diffJava(coder, BASE, HEAD)).toMatchObject({
    status: 2,
    err: expect.stringContaining("needs the role Template Admin"),
  });
});

test("a server that is gone, or that hangs, is named", async () => {
  const coder = await deployed();
  coder.faults.push({ on: /./, reply: "hang" });
  const reader = new Reader({ url: coder.url, token: CODER_TOKEN, answerSeconds: 1 });
  await expect(reader.templatesNamed("java")).rejects.toThrow("did not answer within 1 seconds");
  coder.stop();
  expect(await diffJava(coder, BASE, HEAD)).toMatchObject({
    status: 2,
    err: expect.stringContaining("cannot be reached (ECONNREFUSED)"),
  });
});

test("a redirect is followed on the same origin, and another origin gets no request", async () => {
  const [coder, other] = [await deployed(), await listen((_, response) => response.end("[]"))];
  const redirect = (location: string) => ({ on: /roles/, reply: [307, {}], headers: { location }, times: 1 });
  coder.faults.push(redirect("/api/v2/users/me/roles"), { on: /files/, reply: [502, {}], times: 1 });
  expect((await diffJava(coder, BASE, HEAD)).template.verdict).toBe("passed");
  coder.faults.push(redirect(`${other.url}/api/v2/users/me/roles`));
  expect(await diffJava(coder, BASE, HEAD)).toMatchObject({
    status: 2,
    err: expect.stringContaining("Coder redirects to"),
  });
  expect(other.asked).toEqual([]);
});

test("an address that is not Coder's kind is refused before any request, and not repeated", async () => {
  const { host, asked } = await listen((_, response) => response.end());
  const folder = temporaryFolder({ "old/a": "", "new/a": "" });
  for (const url of [CODER_TOKEN, `http://me:${CODER_TOKEN}@${host}`]) {
    const result = await cli(folder, `diff old new --coder-url ${url}`, { env: { CODER_SESSION_TOKEN: "x" } });
    expect([result.status, result.err.includes(CODER_TOKEN), asked]).toEqual([2, false, []]);
  }
  expect(() => new Reader({ url: "http://coder.invalid", token: "x" })).toThrow("must use HTTPS");
});

test("in a fork's workflow the server is not asked", async () => {
  const coder = await deployed();
  const event = JSON.stringify({ pull_request: { head: { repo: { full_name: "fork/templates" } } } });
  const GITHUB_EVENT_PATH = join(temporaryFolder({ event }), "event");
  const env = { GITHUB_EVENT_NAME: "pull_request_target", GITHUB_EVENT_PATH, GITHUB_REPOSITORY: "acme/templates" };
  expect([(await diffJava(coder, BASE, HEAD, { env })).status, coder.requests]).toEqual([0, []]);
});
