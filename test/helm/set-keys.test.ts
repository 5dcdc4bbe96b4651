import { expect, it } from "vitest";
import { SourceError } from "../../src/core/errors.ts";
import { readLayer } from "../../src/tools/helm/values.ts";

const read = (key: string) => readLayer({ type: "set", as: "auto", key, value: "x", origin: () => undefined }).values;

it("reads the names and indexes of a `--set` key", () => {
  expect(read("a.b[1].c\\.d")).toEqual({ a: { b: [null, { "c.d": "x" }] } });
});

it("refuses a key that is nested too deeply to be merged", () => {
  expect(() => read("a.".repeat(10_000))).toThrow(SourceError);
});
