import { ANY, MAP } from "../../src/config/fields.ts";
import { SETTINGS_SCHEMA } from "../../src/config/settings.ts";

export interface JsonSchema {
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly pattern?: string;
  readonly anyOf?: readonly JsonSchema[];
  readonly required?: readonly string[];
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | false;
}

/** The settings' schema for editors. @valibot/to-json-schema has no form for the maps and sections of fields.ts. */
export function settingsJsonSchema(): JsonSchema {
  const heading = { $schema: "http://json-schema.org/draft-07/schema#", title: "template-guard settings" };
  return { ...heading, ...orNull(convert(SETTINGS_SCHEMA)) };
}

// biome-ignore lint/suspicious/noExplicitAny: the steps of a valibot pipe have no common type that shows their fields.
function convert(step: any): JsonSchema {
  if (step.pipe) {
    const { description, ...rest } = Object.assign({}, ...step.pipe.map(convert));
    return { description, ...rest };
  }
  if (step === MAP) return { type: "object" };
  switch (step.type) {
    case "string":
    case "boolean":
    case "number":
      return { type: step.type };
    case "optional":
      return orNull(convert(step.wrapped));
    case "picklist":
      return { enum: step.options };
    case "regex":
      return { pattern: step.requirement.source };
    case "description":
      return { description: step.description };
    case "metadata":
      return step.metadata.json ?? { anyOf: step.metadata.alternatives.map(convert) };
    case "array":
      return { type: "array", items: convert(step.item) };
    case "map":
      return step.value === ANY ? {} : { additionalProperties: orNull(convert(step.value)) };
    case "object": {
      const keys = Object.keys(step.entries);
      const required = keys.filter((key) => step.entries[key].type !== "optional");
      const properties = Object.fromEntries(keys.map((key) => [key, convert(step.entries[key])]));
      return { ...(required.length > 0 && { required }), properties, additionalProperties: false };
    }
    default:
      return {};
  }
}

/** A key with nothing under it is null, which means the same as leaving it out. */
function orNull(schema: JsonSchema): JsonSchema {
  return {
    ...schema,
    ...(schema.type && { type: [schema.type, "null"].flat() }),
    ...(schema.enum && { enum: [...schema.enum, null] }),
    ...(schema.anyOf && { anyOf: schema.anyOf.map(orNull) }),
  };
}
