import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { safeParse } from "valibot";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { settingsJsonSchema } from "../../scripts/manual/json-schema.ts";
import { parseSettings } from "../../src/config/load.ts";
import { SETTINGS_SCHEMA } from "../../src/config/settings.ts";
import { PROJECT } from "../support/github-origin.ts";

const read = (path) => readFileSync(join(PROJECT, path), "utf8");
const editorAccepts = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(read("docs/generated/settings.schema.json")),
);
const EXAMPLE = "examples/settings.yml";
const ODD_VALUES = [
  undefined,
  null,
  true,
  1,
  0.19,
  "",
  " ",
  "a",
  "A b",
  "!a",
  "off",
  "2027-13-01",
  [],
  ["a"],
  [1],
  [null],
  {},
  { a: 1 },
];

/** Every way of replacing, removing or adding one value. */
function* variantsOf(value) {
  yield* ODD_VALUES;
  if (typeof value !== "object") return;
  for (const [key, inner] of Object.entries(value)) {
    for (const variant of variantsOf(inner)) yield Object.assign(structuredClone(value), { [key]: variant });
  }
  if (!Array.isArray(value)) yield { ...value, further: "a" };
}

test("the example of every key is valid, and has every key", async () => {
  await parseSettings({ path: EXAMPLE, text: read(EXAMPLE) });
  expect(editorAccepts(parse(read(EXAMPLE)))).toBe(true);
  expect(Object.keys(parse(read(EXAMPLE))).sort()).toEqual(Object.keys(settingsJsonSchema().properties).sort());
});

test("Ajv with the editors' schema agrees with our validator on every variant of it", () => {
  const variants = [...variantsOf(parse(read(EXAMPLE)))].map((each) => JSON.parse(JSON.stringify(each ?? {})));
  // JSON Schema cannot tell whether a selector is well formed.
  const isAboutSelector = ({ type, path }) => type === "raw_check" && path.at(-1).origin === "value";
  const accepted = variants.filter((each) => safeParse(SETTINGS_SCHEMA, each).issues?.every(isAboutSelector) ?? true);
  expect(variants.filter((each) => editorAccepts(each) !== accepted.includes(each))).toEqual([]);
  expect(Math.min(accepted.length, variants.length - accepted.length)).toBeGreaterThan(200);
});
