import { describe, expect, test } from "vitest";
import { failed, finding, numbered, passed, reportOf } from "../report/builders.ts";
import { HEAD, startGitHub } from "../support/github.ts";
import { BOT } from "../support/github-api.ts";
import { headings, PLACE, post } from "./publisher.ts";

const MIXED = reportOf(failed("a"), passed("b"));
const FIXED = reportOf(passed("a"), passed("b"));
const STATUS = `POST R/statuses/${HEAD}`;

test("each template's comment is edited in place, and resolved when the template leaves the change", async () => {
  const github = await startGitHub();
  expect(await post(github, MIXED)).toEqual([]);
  expect(headings(github)).toEqual(["FAILED for template a", "PASSED for template b"]);
  expect(github.comments[0]?.body).toContain("Add the label `template-guard:allow:selector-immutable`");
  await post(github, reportOf(passed("a")));
  expect(headings(github)).toEqual(["PASSED for template a", "RESOLVED for template templates/b"]);
  await post(github, MIXED);
  expect(headings(github)).toEqual(["FAILED for template a", "PASSED for template b"]);
});

test("an unchanged body is not written, resolved or not", async () => {
  const github = await startGitHub();
  await post(github, MIXED);
  await post(github, reportOf(failed("a")));
  await post(github, reportOf(failed("a")));
  expect(github.writes()).toEqual([STATUS]);
});

test("a push that changes no result rewrites no comment, and each says since when it holds", async () => {
  const github = await startGitHub();
  const report = reportOf(...numbered(60, (name) => failed(name)));
  await post(github, report);
  github.pull.head = "d".repeat(40);
  const place = { ...PLACE, commit: github.pull.head };
  await post(github, { ...report, base: "e".repeat(40), head: "f".repeat(40) }, { place });
  expect(github.writes()).toEqual([`POST R/statuses/${place.commit}`]);
  expect(github.comments).toHaveLength(26);
  for (const { body } of github.comments) expect(body).toMatch(/`aaaaaaa`.*the same since that commit/);

  await post(github, reportOf(failed("t0", [finding({ line: 22 })]), ...report.templates.slice(1)), { place });
  expect(github.writes()).toHaveLength(2);
  expect(github.comments[0]?.body).toContain("`ddddddd`");
});

test("two runs that post at once end with one comment for each template", async () => {
  const github = await startGitHub();
  github.beforeReply = (line) => {
    if (!/POST.*comments/.test(line)) return;
    github.beforeReply = undefined;
    return post(github, FIXED);
  };
  expect(await post(github, MIXED)).toEqual([]);
  expect(headings(github)).toEqual(["FAILED for template a", "PASSED for template b"]);
});

test("duplicates that earlier runs left are deleted", async () => {
  const github = await startGitHub();
  await post(github, MIXED);
  github.comments.push(...github.comments.map((comment) => ({ ...comment, id: ++github.lastId })));
  await post(github, FIXED);
  expect(headings(github)).toEqual(["PASSED for template a", "PASSED for template b"]);
});

describe("deployments of one path", () => {
  const [prod, staging] = [{ ...failed("a"), deployment: "prod" }, passed("a", { deployment: "staging" })];
  const verdicts = (github) => headings(github).map((heading) => heading.split(" ")[0]);

  test("get a comment each, and the first takes over the path's", async () => {
    const github = await startGitHub();
    await post(github, reportOf(passed("a")));
    await post(github, reportOf(prod, staging));
    expect(verdicts(github)).toEqual(["FAILED", "PASSED"]);
    await post(github, reportOf(staging));
    expect(headings(github)[0]).toBe("RESOLVED for template templates/a (prod)");
    expect(verdicts(github)).toEqual(["RESOLVED", "PASSED"]);
  });

  test("leave no comment that calls the path resolved", async () => {
    const github = await startGitHub();
    await post(github, reportOf(passed("a"), prod));
    await post(github, reportOf(prod));
    expect(verdicts(github)).toEqual(["FAILED"]);
  });
});

test("writes are a second apart", async () => {
  const github = await startGitHub();
  await post(github, MIXED);
  expect(github.requests.filter(({ line }) => line.startsWith("POST R")).map(({ at }) => at)).toEqual([
    0, 1_000, 2_000,
  ]);
});

test("one folder with two renderers keeps both verdicts", async () => {
  const github = await startGitHub();
  await post(github, reportOf(failed("a"), passed("a", { renderer: "yaml" })));
  expect(headings(github)).toEqual(["FAILED for template a", "PASSED for template a"]);
});

describe("modes", () => {
  test.each([
    ["summary", ["FAILED for 2 templates"], ["PASSED for 2 templates"], ["RESOLVED"]],
    ["failures", ["FAILED for template a"], ["PASSED for template a"], ["RESOLVED for template templates/a"]],
    ["off", [], [], []],
  ] as const)("%s, through a failure, its fix and a revert", async (comment, ...expected) => {
    const github = await startGitHub();
    for (const [index, report] of [MIXED, FIXED, reportOf()].entries()) {
      await post(github, report, { comment });
      expect(headings(github)).toEqual(expected[index]);
    }
    expect(github.statuses.map(({ state }) => state)).toEqual(["failure", "success", "success"]);
  });

  test("failures includes a warning that fails the gate", async () => {
    const github = await startGitHub();
    const report = reportOf(passed("a", { findings: [finding({ severity: "warning" })] }), passed("b"));
    await post(github, report, { comment: "failures", failOn: "warning" });
    expect(headings(github)).toEqual(["PASSED for template a"]);
  });
});

describe("many templates", () => {
  test("ten get a comment each", async () => {
    const github = await startGitHub();
    await post(github, reportOf(...numbered(10, passed)));
    expect(github.comments).toHaveLength(10);
  });

  test("past ten the passing ones fold, and an earlier failure among them is corrected", async () => {
    const github = await startGitHub();
    await post(github, reportOf(failed("t0")));
    await post(github, reportOf(...numbered(10, passed), failed("bad")));
    expect(headings(github)).toEqual([
      "PASSED for template t0",
      "FAILED for template bad",
      "PASSED for 10 more templates",
    ]);
  });

  test("failed ones get their own comment before inconclusive ones", async () => {
    const github = await startGitHub();
    const unsure = numbered(30, (name) => passed(name, { verdict: "inconclusive" }));
    await post(github, reportOf(...unsure));
    await post(github, reportOf(...unsure, failed("z")));
    expect(headings(github).slice(24)).toEqual(["FAILED for template z", "INCONCLUSIVE for 6 more templates"]);
  });

  test("mending them adds no comment", async () => {
    const github = await startGitHub();
    for (const mended of [0, 25, 50]) {
      const templates = numbered(60, (name) => (Number(name.slice(1)) < mended ? passed(name) : failed(name)));
      await post(github, reportOf(...templates));
      expect(github.comments).toHaveLength(26);
      const failures = headings(github).filter((heading) => heading.startsWith("FAILED for template"));
      expect(failures).toEqual(
        templates.slice(mended, mended + 25).map(({ path }) => `FAILED for template ${path.split("/")[1]}`),
      );
    }
  });

  test("a flood of failures stays within the limits and names every template", async () => {
    const github = await startGitHub();
    const findings = numbered(40, () => finding({ message: "é".repeat(2_000) }));
    await post(github, reportOf(...numbered(100, (name) => failed(name, findings))));
    expect(headings(github).slice(24)).toEqual(["FAILED for template t24", "FAILED for 75 more templates"]);
    expect(github.comments.at(-1)?.body).toContain("| `templates/t99` | ❌ FAILED");
    expect(Math.max(...github.comments.map(({ body }) => Buffer.byteLength(body)))).toBeLessThanOrEqual(65_000);
  });
});

describe("only our own comments are edited", () => {
  test("whoever copies or quotes the marker, and on whichever page ours is", async () => {
    const github = await startGitHub();
    await post(github, reportOf(failed("a")));
    const ours = github.comments[0]?.body ?? "";
    const others = [
      { id: 1, body: ours, user: { login: "someone" } },
      { id: 2, body: `Quoting:\n${ours}`, user: { login: BOT } },
      ...numbered(230, (body) => ({ id: 3, body, user: { login: BOT } })),
    ];
    github.comments.unshift(...structuredClone(others));
    await post(github, reportOf(passed("a")));
    expect(github.comments.slice(0, -1)).toEqual(others);
    expect(headings(github).at(-1)).toBe("PASSED for template a");
  });

  test.each([
    ["an App", "guard[bot]", ["graphql"]],
    ["a personal token on a server without GraphQL", "maintainer", ["user"]],
    ["a token that cannot ask who it is", BOT, []],
  ] as const)("for %s", async (_, login, identity) => {
    const github = Object.assign(await startGitHub({ enterprise: true }), { login, identity });
    await post(github, MIXED);
    await post(github, FIXED);
    expect(headings(github)).toEqual(["PASSED for template a", "PASSED for template b"]);
  });
});

describe("a run for an outdated commit", () => {
  test("sets only its own commit's status", async () => {
    const github = await startGitHub();
    await post(github, FIXED);
    github.pull.head = "f".repeat(40);
    expect(await post(github, MIXED)).toMatchObject([{ level: "notice" }]);
    expect(github.writes()).toEqual([STATUS]);
  });

  test("notices a push that came while it waited", async () => {
    const github = await startGitHub();
    github.faults.push({ on: /POST.*comments/, reply: [429, {}], headers: { "retry-after": "30" } });
    github.beforeReply = (line) => {
      if (/POST.*comments/.test(line)) github.pull.head = "f".repeat(40);
    };
    await post(github, MIXED);
    expect(github.comments).toEqual([]);
  });
});
