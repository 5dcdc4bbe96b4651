import { expect, it } from "vitest";
import { printYaml } from "../../src/cli/print-yaml.ts";

it.each(["yes", "on", "n", "~", "0755", "0o17", "1e3", "1_000", "22:22", "2024-01-01", "<<", ""])(
  "quotes %j, which a YAML reader could take for something else",
  (text) => expect(printYaml([{ [text]: text }])).toBe(`"${text}": "${text}"\n`),
);

it("escapes the line breaks that only YAML 1.1 knows", () => {
  expect(printYaml([{ a: "b\u0085c\u2028" }])).toBe('a: "b\\u0085c\\u2028"\n');
});

it("keeps ordinary values readable, and repeats shared ones", () => {
  const shared = { size: "10Gi" };
  expect(printYaml([{ a: shared, b: shared }, { script: "one\ntwo\n" }])).toBe(
    "a:\n  size: 10Gi\nb:\n  size: 10Gi\n---\nscript: |\n  one\n  two\n",
  );
});
