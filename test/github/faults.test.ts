import { expect, test } from "vitest";
import { failed, finding, numbered, passed, reportOf } from "../report/builders.ts";
import { type Fault, startGitHub } from "../support/github.ts";
import { DENIED } from "../support/github-api.ts";
import { headings, post } from "./publisher.ts";

const REPORT = reportOf(failed("a"), passed("b"));
const BOTH = ["FAILED for template a", "PASSED for template b"];
const CREATE = /POST.*comments/;
const BAD_GATEWAY = [502, { message: "Bad Gateway" }] as const;
const LIMITED = [403, { message: "You have exceeded a secondary rate limit" }] as const;

async function startWith(...faults: Fault[]) {
  const github = await startGitHub();
  github.faults.push(...faults);
  const hangs = faults.some(({ reply }) => reply === "hang");
  if (hangs) github.network = { ...github.network, replyTimeout: 2_000 };
  return github;
}

test.each<[string, Fault]>([
  ["a 502 before the comment was stored", { on: CREATE, reply: BAD_GATEWAY }],
  ["a 502 after the comment was stored", { on: CREATE, reply: BAD_GATEWAY, stored: true }],
  ["a reply that hangs after the comment was stored", { on: CREATE, reply: "hang", stored: true }],
  ["a hanging list", { on: /GET.*comments/, reply: "hang" }],
  ["two 502s on the status", { on: /POST.*statuses/, reply: BAD_GATEWAY, times: 2 }],
])("%s ends with one comment each and one status", async (_, fault) => {
  const github = await startWith(fault);
  expect(await post(github, REPORT)).toEqual([]);
  expect([fault.times, headings(github), github.statuses.length]).toEqual([0, BOTH, 1]);
});

test.each<[string, Fault]>([
  ["a list that breaks off", { on: /GET.*comments/, reply: "break off" }],
  ["a 502 on asking who we are", { on: /graphql/, reply: BAD_GATEWAY }],
])("%s does not make us post everything again", async (_, fault) => {
  const github = Object.assign(await startGitHub(), { login: "guard[bot]" });
  await post(github, REPORT);
  github.faults.push(fault);
  expect(await post(github, REPORT)).toEqual([]);
  expect([fault.times, headings(github)]).toEqual([0, BOTH]);
});

test.each<[string, Omit<Fault, "on">, number]>([
  ["a 403 with retry-after", { reply: [403, {}], headers: { "retry-after": "17" } }, 17_000],
  ["a 429 with retry-after", { reply: [429, {}], headers: { "retry-after": "5" } }, 5_000],
  ["a spent quota", { reply: [403, {}], headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "40" } }, 40_000],
  ["a secondary limit without headers", { reply: LIMITED }, 60_000],
])("%s is waited out", async (_, fault, wait) => {
  const github = await startWith({ on: CREATE, ...fault });
  expect(await post(github, REPORT)).toEqual([]);
  const [first, second] = github.requests.filter(({ line }) => CREATE.test(line));
  expect((second?.at ?? 0) - (first?.at ?? 0)).toBe(wait);
  expect(headings(github)).toEqual(BOTH);
});

test("an hour's rate limit is a warning, not a wait and not a missing permission", async () => {
  const github = await startWith({ on: CREATE, reply: LIMITED, headers: { "retry-after": "3600" } });
  expect(await post(github, REPORT)).toEqual([{ level: "warning", message: expect.stringContaining("rate limit") }]);
  expect(github.network.clock.now()).toBe(1_000);
});

test("a 403 on the status names the permission and leaves the comments to be posted", async () => {
  const github = await startWith({ on: /POST.*statuses/, reply: DENIED });
  const remarks = await post(github, REPORT);
  expect(remarks).toEqual([{ level: "notice", message: expect.stringContaining("takes `statuses: write`,") }]);
  expect(headings(github)).toEqual(BOTH);
});

test("statuses that cannot be read do not stop the posting", async () => {
  const github = await startWith({ on: /GET.*statuses/, reply: DENIED, times: Infinity });
  expect([await post(github, REPORT), headings(github), github.statuses.length]).toEqual([[], BOTH, 1]);
});

test("a 403 on a comment is not tried again", async () => {
  const github = await startWith({ on: CREATE, reply: DENIED, times: Infinity });
  expect(await post(github, REPORT)).toMatchObject([{ level: "notice" }]);
  expect(github.writes().filter((line) => CREATE.test(line))).toHaveLength(1);
});

test("a 422 is answered with a shorter body that keeps the verdict", async () => {
  const github = await startWith({ on: CREATE, reply: [422, { message: "Body is too long" }] });
  expect(
    await post(
      github,
      reportOf(
        failed(
          "a",
          numbered(100, () => finding()),
        ),
      ),
    ),
  ).toEqual([]);
  expect(headings(github)).toEqual(["FAILED for template a"]);
  expect(github.comments[0]?.body.length).toBeLessThan(4_000);
});

test("a lasting 422 is a warning and does not hold up other comments", async () => {
  const github = await startWith({ on: CREATE, reply: [422, { message: "No" }], times: 2 });
  expect(await post(github, REPORT)).toEqual([{ level: "warning", message: "Could not post the comments: `422 No`." }]);
  expect(headings(github)).toEqual(["PASSED for template b"]);
});

test("a lasting outage is given up after three tries", async () => {
  const github = await startWith({ on: CREATE, reply: BAD_GATEWAY, times: Infinity });
  expect(await post(github, REPORT)).toMatchObject([{ level: "warning" }]);
  expect(github.writes().filter((line) => CREATE.test(line))).toHaveLength(3);
});

test("a comment that is deleted just before its edit is posted anew", async () => {
  const github = await startGitHub();
  await post(github, reportOf(failed("a")));
  github.beforeReply = (line) => {
    if (line.startsWith("PATCH")) github.comments.length = 0;
  };
  expect(await post(github, reportOf(passed("a")))).toEqual([]);
  expect(headings(github)).toEqual(["PASSED for template a"]);
});
