import { isObject, type JsonObject, objectAt, startsWith } from "../core/json.ts";
import { decodeCustom, withoutNulls } from "./custom/decode.ts";
import { customKindOf } from "./custom/definitions.ts";
import type { Engines } from "./custom/engines.ts";
import { checkRules } from "./custom/rules.ts";
import { staysAt, validateCustom } from "./custom/validate.ts";
import { editAt, without } from "./defaults/edit.ts";
import { carryOverService } from "./defaults/service.ts";
import { builtInKindOf, isClusterScoped } from "./manifest.ts";
import { checkConstraints } from "./schema/constraints.ts";
import { type Decoded, decode } from "./schema/decode.ts";
import { checkServed, servedKindOf } from "./schema/served.ts";
import type { ApiTable, FieldSchema, ServedKind } from "./schema/table.ts";
import { validateUpdate } from "./update-rules.ts";
import type { UpdateContext } from "./updates/update.ts";
import { validateObject } from "./validate.ts";
import type { Violation } from "./violation.ts";

export interface Coverage {
  /** With `none`, only the metadata is checked. */
  readonly schema: "built-in" | "crd" | "none";
  /** The CRD's rules that guard a new or changed value and cannot be evaluated, as `path: rule`. Quote them with `code`. */
  readonly unevaluatedRules: string[];
}

/** How the server treats the objects of one kind and version. */
export interface ObjectType {
  readonly clusterScoped: boolean;
  readonly schema: Coverage["schema"];
  readonly mergeSchema?: FieldSchema;
  /** `live` is the stored object that this one replaces. */
  decode(manifest: JsonObject, live?: JsonObject): Decoded;
  validate(stored: JsonObject, live?: JsonObject): Violation[];
  validateUpdate(live: JsonObject, stored: JsonObject, context?: UpdateContext): Violation[];
  unevaluatedRules(manifest: JsonObject, previous?: JsonObject): string[];
}

export interface Schemas {
  readonly table: ApiTable;
  readonly crds: readonly JsonObject[];
  readonly engines: Engines;
}

export function typeOf(schemas: Schemas, manifest: JsonObject): ObjectType {
  const served = servedKindOf(schemas.table, manifest);
  return served ? builtInType(schemas.table, served) : customType(schemas, manifest);
}

function builtInType(table: ApiTable, { definition, clusterScoped }: ServedKind): ObjectType {
  return {
    clusterScoped: clusterScoped === true,
    schema: "built-in",
    mergeSchema: { type: definition },
    decode(manifest, live) {
      const { stored, violations } = decode(table, definition, without(manifest, "status"));
      if (!live || builtInKindOf(manifest) !== "Service") return { stored, violations };
      return { stored: editAt(stored, "spec", (spec) => carryOverService(objectAt(live, ["spec"]), spec)), violations };
    },
    validate: (stored) => [...validateObject(stored), ...checkConstraints(table, definition, stored)],
    validateUpdate,
    unevaluatedRules: () => [],
  };
}

/** Also serves for a built-in kind in a version that the table lacks. */
function customType({ table, crds, engines }: Schemas, sample: JsonObject): ObjectType {
  const kind = customKindOf(crds, sample);
  const schema = kind?.schema;
  const unserved = kind?.violations ?? checkServed(table, sample);
  const decodeAll = (manifest: JsonObject): Decoded => {
    const given = withoutNulls(manifest);
    const body = schema ? decodeCustom(schema, given) : { stored: given, violations: [] };
    const stored = kind?.hasStatus ? without(body.stored, "status") : body.stored;
    if (!isObject(given.metadata)) return { stored, violations: [...unserved, ...body.violations] };
    const metadata = decode(table, "meta.v1.ObjectMeta", given.metadata, ["metadata"]);
    return {
      stored: { ...stored, metadata: metadata.stored },
      violations: [...unserved, ...metadata.violations, ...body.violations],
    };
  };
  return {
    clusterScoped: kind?.clusterScoped ?? isClusterScoped(sample),
    schema: schema ? "crd" : "none",
    decode: decodeAll,
    validate: (stored, live) => [
      ...validateObject(stored),
      ...(schema ? checkSchema(engines, schema, stored, live) : []),
    ],
    validateUpdate,
    unevaluatedRules: (manifest, previous) =>
      schema
        ? checkRules(engines, schema, decodeAll(manifest).stored, previous && decodeAll(previous).stored).unevaluated
        : [],
  };
}

function checkSchema(engines: Engines, schema: JsonObject, stored: JsonObject, live?: JsonObject): Violation[] {
  const faults = validateCustom(engines.patterns, schema, stored).filter(
    ({ path }) => !staysAt(schema, path, live, stored),
  );
  // A rule takes the schema for granted, so it says nothing useful about a value that breaks it.
  const isSound = (rule: Violation): boolean => !faults.some(({ path }) => startsWith(path, rule.path));
  return [...faults, ...checkRules(engines, schema, stored, live).violations.filter(isSound)];
}
