/** What `kubernetes_manifest` does with a manifest before the API server sees it. */
import { field, isObject, type Json, type JsonObject, type Path, showPath, valueAt } from "../../core/json.ts";
import { toJson } from "../../hcl/json.ts";
import type { Api } from "../../kube/api.ts";
import { customKindOf } from "../../kube/custom/definitions.ts";
import { apiVersionOf, builtInKindOf, kindOf, namespaceOf } from "../../kube/manifest.ts";
import { holdsSymbol, isOpen } from "../../kube/values.ts";
import type { Violation } from "../../kube/violation.ts";
import type { Operation } from "../../model/plan.ts";
import type { TerraformObject } from "../../tools/terraform/build.ts";

const sent = new WeakMap<TerraformObject, JsonObject>();

/** These fail the plan, though `kubectl apply` would take them. */
export function planRefusalsOf(object: TerraformObject, api: Api | undefined): Violation[] {
  const { manifest } = object;
  if (!api || !isProviders(object)) return [];
  const refuse = (path: Path, detail: string): Violation[] => [{ type: "schema", path, detail }];
  if (field(manifest, "status") !== undefined) return refuse(["status"], "`kubernetes_manifest` takes no `status`.");
  if (api.coverage(manifest).schema === "none" || isOpen(manifest.metadata)) return [];
  const [path, isPlaced] = [["metadata", "namespace"], Boolean(namespaceOf(manifest))];
  if (api.isClusterScoped(manifest)) return isPlaced ? refuse(path, "An object of this kind has no namespace.") : [];
  return isPlaced ? [] : refuse(path, "`kubernetes_manifest` needs `metadata.namespace` for this kind.");
}

/** The plan asks the cluster for each manifest's schema, which is too early for a kind that this apply brings. */
export function withUnservedKinds(changes: readonly Operation[]): Operation[] {
  const running = changes.flatMap(({ before }) => (before ? [before.manifest] : []));
  const coming = changes.flatMap(({ before, after, action }) =>
    after && (before || action === "create") && builtInKindOf(after.manifest) === "CustomResourceDefinition"
      ? [{ crd: after.manifest, isNew: !before }]
      : [],
  );
  return changes.map((change) => {
    const object = change.after as TerraformObject | undefined;
    const source = object && isProviders(object) && coming.find(({ crd }) => serves(crd, object.manifest));
    if (!source || running.some((old) => serves(old, object.manifest) || isSameType(old, object.manifest)))
      return change;
    const news = source.isNew ? "creates its CRD" : "adds this version to its CRD";
    const detail = `The same apply ${news}, and \`kubernetes_manifest\` needs that in the cluster when it plans, whatever \`depends_on\` says. Apply the CRD in an earlier change.`;
    const defects = [...change.defects, { type: "schema", path: ["apiVersion"], detail } as const];
    return {
      ...change,
      action: "rejected",
      defects,
      failsPlan: true,
      destroys: false,
      outcome: change.before?.manifest,
    };
  });
}

function serves(crd: JsonObject, manifest: JsonObject): boolean {
  return customKindOf([crd], manifest)?.violations.length === 0;
}

function isSameType(a: JsonObject, b: JsonObject): boolean {
  return apiVersionOf(a) === apiVersionOf(b) && kindOf(a) === kindOf(b);
}

function isProviders({ instance }: TerraformObject): boolean {
  return instance.declaration.name.startsWith("kubernetes_manifest.");
}

/** Each value is converted to the type in the API's schema, so `"2"` and `2` are one. */
export function sentFor(object: TerraformObject, api: Api): JsonObject {
  if (!isProviders(object)) return object.manifest;
  const manifest = sent.get(object) ?? coerced(object.manifest, api);
  sent.set(object, manifest);
  return manifest;
}

/** Converts the values that are refused as they stand, and accepted in their other type. */
function coerced(manifest: JsonObject, api: Api): JsonObject {
  const faultsIn = (candidate: JsonObject): Path[] => api.create(candidate).violations.map(({ path }) => path);
  const converting = (paths: readonly Path[]): JsonObject => paths.reduce<Json>(convertAt, manifest) as JsonObject;
  const suspects = faultsIn(manifest).filter((path) => inOtherType(valueAt(manifest, path)) !== undefined);
  if (suspects.length === 0) return manifest;
  const remaining = new Set(faultsIn(converting(suspects)).map(showPath));
  return converting(suspects.filter((path) => !remaining.has(showPath(path))));
}

function convertAt(value: Json, [step, ...deeper]: Path): Json {
  if (step === undefined) return inOtherType(value) ?? value;
  const item = convertAt(field(value, step) ?? null, deeper);
  if (isObject(value)) return Object.fromEntries([...Object.entries(value), [step, item]]);
  return Array.isArray(value) ? value.with(Number(step), item) : value;
}

function inOtherType(value: Json | undefined): Json | undefined {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (value === "true" || value === "false") return value === "true";
  return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

/** The provider holds what the server stored against what was written, and fails the apply if they differ. */
export function inconsistenciesOf(object: TerraformObject, api: Api): Violation[] {
  if (!isProviders(object) || api.coverage(object.manifest).schema !== "built-in") return [];
  const written = sentFor(object, api);
  const { stored, violations } = api.create(written);
  const exempt = computedFields(object);
  if (violations.length > 0 || !exempt) return [];
  const visit = (value: Json | undefined, kept: Json | undefined, path: Path): Violation[] => {
    if (value === null || isOpen(value) || exempt.includes(path.join("."))) return [];
    const isEmptyList = Array.isArray(value) && value.length === 0;
    if (typeof value === "object" && !isEmptyList) {
      const items = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
      return items.flatMap(([step, item]) => visit(item, field(kept, step), [...path, step]));
    }
    if (kept !== undefined && String(kept) === String(value)) return [];
    const [fate, advice] =
      kept === undefined ? ["does not keep", "Leave it out"] : ["respells", "Spell it as the server does"];
    const detail = `The server ${fate} this value, so the apply fails with "Provider produced inconsistent result". ${advice}, or list it under \`computed_fields\`.`;
    return [{ type: "schema", path, detail }];
  };
  return visit(written, stored, []);
}

/** Each with its steps joined by dots. Undefined if the repository does not hold them. */
function computedFields({ instance }: TerraformObject): string[] | undefined {
  const given = instance.written().attributes.get("computed_fields");
  const names = given ? toJson(given) : [];
  if (!Array.isArray(names) || holdsSymbol(names)) return undefined;
  const own = names.map((name) => String(name).replace(/\["?(.*?)"?\]/g, ".$1"));
  return ["metadata", ...own];
}
