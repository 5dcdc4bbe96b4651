import { type JsonObject, startsWith } from "../core/json.ts";
import { loadEngines } from "./custom/engines.ts";
import { editAt, without } from "./defaults/edit.ts";
import { type ApplyMode, mergeObject, repeatedKeys } from "./merge.ts";
import { type Coverage, type ObjectType, type Schemas, typeOf } from "./object-type.ts";
import { onePerField } from "./one-per-field.ts";
import type { UpdateContext } from "./updates/update.ts";
import type { Violation } from "./violation.ts";

export type { ApplyMode, Coverage };

export interface Created {
  /** With defaults, and without nulls, unknown fields, status and whatever only a cluster can allocate. */
  readonly stored: JsonObject;
  /** The object is refused if any of these is not `uncertain`. */
  readonly violations: Violation[];
}

export interface Applied extends Created {
  /** The object before the update. */
  readonly live: JsonObject;
}

/** The API server, as far as it can be told without one. */
export interface Api {
  /** The Kubernetes version that the built-in schemas come from. */
  readonly version: string;
  create(manifest: JsonObject): Created;
  /** What `kubectl apply` of `next` does to an object that was made by applying `previous`. A claim is bound. */
  apply(previous: JsonObject, next: JsonObject, mode: ApplyMode, options?: UpdateContext): Applied;
  /** `previous` is the manifest that this one replaces. */
  coverage(manifest: JsonObject, previous?: JsonObject): Coverage;
  isClusterScoped(manifest: JsonObject): boolean;
}

export async function loadApi(crds: readonly JsonObject[]): Promise<Api> {
  const { API_TABLE: table } = await import("./generated/api-table.ts");
  const schemas: Schemas = { table, crds, engines: await loadEngines(crds) };
  return {
    version: table.version,
    create: (manifest) => admit(typeOf(schemas, manifest), manifest),
    apply: (previous, next, mode, options) => apply(schemas, previous, next, mode, options),
    coverage(manifest, previous) {
      const type = typeOf(schemas, manifest);
      return { schema: type.schema, unevaluatedRules: type.unevaluatedRules(manifest, previous) };
    },
    isClusterScoped: (manifest) => typeOf(schemas, manifest).clusterScoped,
  };
}

function apply(
  schemas: Schemas,
  previous: JsonObject,
  next: JsonObject,
  mode: ApplyMode,
  context: UpdateContext | undefined,
): Applied {
  const { table } = schemas;
  const type = typeOf(schemas, next);
  // Without both schemas, as when a manifest leaves a removed version, both sides must at least be read alike.
  const ownType = typeOf(schemas, previous);
  const oldType = ownType.schema === "none" || type.schema === "none" ? type : ownType;
  const first = mergeObject({ table, mode }, oldType.mergeSchema, { previous: {}, live: {}, next: previous });
  const live = read(oldType, first).stored;
  // What another version's defaults filled in may not exist in this one.
  const base = oldType === type || previous.apiVersion === next.apiVersion ? live : previous;
  const merged = mergeObject({ table, mode }, type.mergeSchema, { previous, live: base, next });
  const { stored, violations } = admit(type, merged, live);
  return {
    live,
    stored,
    violations: onePerField([
      ...violations,
      ...(mode === "server" ? repeatedKeys(table, type.mergeSchema, next, []) : []),
      ...type.validateUpdate(live, stored, context),
    ]),
  };
}

function read(type: ObjectType, manifest: JsonObject, live?: JsonObject): Created {
  const placed = type.clusterScoped ? editAt(manifest, "metadata", (meta) => without(meta, "namespace")) : manifest;
  return type.decode(placed, live);
}

function admit(type: ObjectType, manifest: JsonObject, live?: JsonObject): Created {
  const { stored, violations: unreadable } = read(type, manifest, live);
  const invalid = type.validate(stored, live);
  // A value that cannot be read is reported once: as a label if it is one, and not for what it then lacks.
  const labels = new Set(invalid.filter(({ type }) => type === "label").map(({ path }) => JSON.stringify(path)));
  const causes = unreadable.filter(({ path }) => !labels.has(JSON.stringify(path)));
  const others = invalid.filter(({ path }) => !causes.some((cause) => startsWith(path, cause.path)));
  return { stored, violations: onePerField([...causes, ...others]) };
}
