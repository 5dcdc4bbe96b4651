import { SETTINGS_SCHEMA } from "../../src/config/schema.ts";
import type { Schema } from "../../src/config/validate.ts";

/** The settings' schema for editors. It spells out what our own validator takes for granted. */
export function settingsJsonSchema(): object {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "template-guard settings",
    ...standard(SETTINGS_SCHEMA, true),
  };
}

/** A key with nothing under it is null, which means the same as leaving it out. */
function standard(schema: Schema, mayBeNull: boolean): object {
  const { title: _, type, enum: choices, anyOf, items, properties, additionalProperties, ...rest } = schema;
  const orNull = <Item>(list: readonly Item[], nothing: Item): Item[] => (mayBeNull ? [...list, nothing] : [...list]);
  // YAML reads a version such as 0.19 as a number.
  const isVersion = type === undefined && schema.pattern !== undefined;
  const types = orNull<string>(isVersion ? ["string", "number"] : type ? [type] : [], "null");
  const keys = Object.entries(properties ?? {}).map(([key, inner]) => [
    key,
    standard(inner, !schema.required?.includes(key)),
  ]);
  return {
    ...rest,
    ...((type || isVersion) && { type: types.length === 1 ? types[0] : types }),
    ...(isVersion && { not: { type: "integer" } }),
    ...(choices && { enum: orNull<unknown>(choices, null) }),
    ...(anyOf && { anyOf: anyOf.map((each) => standard(each, mayBeNull)) }),
    ...(items && { items: standard(items, false) }),
    ...(properties && { properties: Object.fromEntries(keys) }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && standard(additionalProperties, true),
    }),
  };
}
