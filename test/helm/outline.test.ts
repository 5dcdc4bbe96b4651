import { expect, it } from "vitest";
import { branchesOf } from "../../src/tools/helm/reach/go-template.ts";
import { Outline } from "../../src/tools/helm/reach/guards.ts";
import { Chooser, noChoices } from "../../src/tools/helm/reach/made-up-values.ts";

/** The values that are made up to reach the template's last branch. */
function valuesFor(text: string) {
  const outline = new Outline(new Map([["templates/a.yaml", text]]));
  const [route] = outline.routesTo([...outline.templates.values()].flatMap(branchesOf).at(-1));
  return new Chooser(outline, {}, outline.uses).reach(route, noChoices({}))?.values;
}

it("follows a condition through variables and pipes", () => {
  expect(valuesFor("{{ $a := .Values.a.b }}{{ $a = and $a $a }}{{ if $a | not | not }}{{ end }}")).toEqual({
    a: { b: expect.anything() },
  });
});

it.each([
  ["path", `{{ if .Values${".a".repeat(20_000)} }}{{ end }}`],
  ["pipeline", `{{ if .Values.a${" | not".repeat(20_000)} }}{{ end }}`],
])("sets nothing for a condition with an endless %s", (_, text) => expect(valuesFor(text)).toEqual({}));

it("ends on a condition that doubles with each variable", () => {
  const text = `{{ $a := .Values.a }}${"{{ $a = and $a $a }}".repeat(60)}{{ if and .Values.b $a }}{{ end }}`;
  expect(valuesFor(text)).toEqual({ b: expect.anything() });
});
