import { describe, expect, it } from "vitest";
import { findingsOf, fixed, LABELLED_ELSEWHERE, mapTexts, patched, type Texts } from "./harness.ts";
import { CHANGES, type Situation, STANDING } from "./situations.ts";

function expectPassages(files: Texts, { has, lacks = [], head }: Situation) {
  const text = Object.values(files).join("\n");
  const comments = Object.values(head).flatMap((each) => each.match(/(#|\/\/) .*/g) ?? []);
  for (const passage of [...has, ...comments]) expect(text).toContain(passage);
  for (const passage of lacks) expect(text).not.toContain(passage);
}

describe.each(Object.entries(CHANGES))("%s", (_, situation) => {
  const { base, head, rule } = situation;

  it("gets a patch that leaves nothing new", async () => {
    const findings = await findingsOf(base, head);
    expect(findings.find((finding) => finding.rule === rule)?.patch).toBeDefined();
    const result = patched(head, findings);
    expectPassages(result, situation);
    expect(await findingsOf(base, result)).toEqual([]);
  });

  it("gets the same patch with CRLF and a byte order mark", async () => {
    const saved = (files: Texts) => ({
      ...files,
      ...mapTexts(
        Object.fromEntries(Object.entries(files).filter(([path]) => path.endsWith(".tf"))),
        (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      ),
    });
    const patchesOf = async (before: Texts, after: Texts) =>
      (await findingsOf(before, after)).map(({ patch }) => patch);
    expect(await patchesOf(saved(base), saved(head))).toEqual(await patchesOf(base, head));
  });
});

it.each(Object.entries(STANDING))("fixes %s, once", async (_, situation) => {
  const result = await fixed(situation.base);
  expectPassages(result, situation);
  expect(await findingsOf(situation.base, result)).toEqual([]);
  // Against nothing, every finding is new.
  const asNew = async (files: Texts) =>
    (await findingsOf(LABELLED_ELSEWHERE, { ...LABELLED_ELSEWHERE, ...files })).map(({ rule }) => rule);
  expect(await asNew(situation.base)).toContain(situation.rule);
  expect(await asNew(result)).not.toContain(situation.rule);
  expect(await fixed(result)).toEqual(result);
});
