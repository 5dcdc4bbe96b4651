import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { JsonObject } from "../../src/core/json.ts";
import { symbol } from "../../src/core/symbolic.ts";
import { parseSelector } from "../../src/kube/selecting/parse.ts";
import { showRequirement } from "../../src/kube/selecting/requirements.ts";
import { Matcher } from "../../src/selectors/match-selectors.ts";
import { reachIn } from "../../src/selectors/reach.ts";
import { inventoryFrom } from "../../src/selectors/take-inventory.ts";
import { budget, deployment, policy, service, webhook } from "./builders.ts";

type Steps = [before: object | undefined, after: object | undefined][];

function matcherOf(steps: Steps): Matcher {
  const held = (manifest: object | undefined) => manifest && { manifest: manifest as JsonObject, object: undefined };
  const facts = {
    name: "t",
    deployment: undefined,
    isCoder: false,
    hidesPods: false,
    isIncomplete: false,
    needsReset: false,
    variants: [],
  };
  const { selectors, subjects } = inventoryFrom(
    { ...facts, source: "template" },
    steps.map(([before, after]) => ({ before: held(before), after: held(after) })),
    { directory: "t", namespace: undefined, podTemplates: new Map(), isCoder: false },
  );
  return new Matcher(selectors, subjects, { vcluster: undefined, hasDirectory: () => false });
}

test("ten times the workloads and selectors take ten times the comparisons", () => {
  const comparisons = (size: number): number => {
    const matcher = matcherOf(
      Array.from({ length: size }, (_, at): [object, object][] => {
        const labels = { tier: "web", app: `a${at}` };
        const selector = [
          service(`s${at}`, labels),
          policy(
            `p${at}`,
            {},
            { ingress: [{ ports: [{ port: 1 }] }, { from: [{ podSelector: { matchLabels: labels } }] }] },
          ),
          budget(`b${at}`, { matchLabels: { tier: "web" } }),
          webhook(`w${at}`, { objectSelector: { matchExpressions: [{ key: "skip", operator: "DoesNotExist" }] } }),
        ][at % 4] as object;
        return [
          [deployment(`d${at}`, labels), deployment(`d${at}`, { ...labels, app: "new" })],
          [selector, selector],
        ];
      }).flat(),
    );
    const spy = vi.spyOn(matcher, "matchTerm");
    expect([...reachIn(matcher).values()].flat()).toHaveLength(size / 2);
    return spy.mock.calls.length;
  };
  expect(comparisons(400)).toBe(10 * comparisons(40));
});

test("renaming every policy takes no more than that", () => {
  const comparisons = (size: number): number => {
    const matcher = matcherOf(
      Array.from({ length: size }, (_, at): Steps => {
        const labels = { app: `a${at}` };
        const workload = deployment(`d${at}`, labels);
        return [
          [workload, workload],
          [policy(`old${at}`, labels), undefined],
          [undefined, policy(`new${at}`, labels)],
        ];
      }).flat(),
    );
    const spy = vi.spyOn(matcher, "matchTerm");
    expect(reachIn(matcher).size).toBe(0);
    return spy.mock.calls.length;
  };
  expect(comparisons(200)).toBe(10 * comparisons(20));
});

test("the index leaves out nothing that a selector selects, or whose answer changes", () => {
  const word = fc.constantFrom("a", "b", symbol("var.x"));
  const labels = fc.dictionary(word, word, { noNullPrototype: true });
  const place = fc.constantFrom("", "one/", "two/", `${symbol("var.space")}/`);
  const operator = fc.constantFrom("In", "NotIn", "Exists", "DoesNotExist");
  const selector = fc.array(fc.record({ key: word, operator, values: fc.array(word, { maxLength: 2 }) }), {
    maxLength: 2,
  });
  const workloads = fc.array(fc.tuple(place, labels, place, labels), { maxLength: 6 });
  const holds = fc.property(workloads, place, selector, (all, where, matchExpressions) => {
    const selecting = budget(`${where}b`, { matchExpressions });
    const matcher = matcherOf([
      [selecting, selecting],
      ...all.map(([from, old, to, next], at): [object, object] => [
        deployment(`${from}d${at}`, old),
        deployment(`${to}d${at}`, next),
      ]),
    ]);
    for (const each of matcher.selectors) {
      const [any, changed] = [false, true].map((changedOnly) => [...matcher.candidates(each, { changedOnly })]);
      for (const subject of matcher.subjects) {
        const [before, after] = (["before", "after"] as const).map((side) => matcher.match(each, subject, { side }));
        if (before !== "no" || after !== "no") expect(any).toContain(subject);
        if (before !== after) expect(changed).toContain(subject);
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test.each([
  ["a=b, c == d,e!=f", "a=b c=d e!=f"],
  ["a in (b, c),d notin (e,f),g,! h", "a in (b,c) d notin (e,f) g !h"],
  ["example.com/a=", "example.com/a="],
  ["", ""],
])("the selector `%s` is read as kubectl reads it", (text, shown) => {
  expect(parseSelector(text).map(showRequirement).join(" ")).toBe(shown);
});

test.each([
  "a=b,",
  "a in b",
  "a=b c",
  "!a=b",
  "a=user@example.com",
  "a/b/c",
  { matchLabels: {}, a: "b" },
  { matchExpressions: [{ key: "a", operator: "In" }] },
])("the selector %j is refused", (selector) => expect(() => parseSelector(selector)).toThrow("is not valid"));
