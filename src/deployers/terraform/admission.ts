import { type JsonObject, overlap, type Path, startsWith, valueAt } from "../../core/json.ts";
import type { Api } from "../../kube/api.ts";
import { editAt } from "../../kube/defaults/edit.ts";
import { kindOf } from "../../kube/manifest.ts";
import { onePerField } from "../../kube/one-per-field.ts";
import { validateUpdate } from "../../kube/update-rules.ts";
import type { UpdateContext } from "../../kube/updates/update.ts";
import { validateObject } from "../../kube/validate.ts";
import type { Violation } from "../../kube/violation.ts";
import type { FieldChange, Operation } from "../../model/plan.ts";
import type { TerraformObject } from "../../tools/terraform/build.ts";
import { flagOf } from "../../tools/terraform/config.ts";
import { retiredApiOf } from "../../tools/terraform/providers/kubernetes/retired-apis.ts";
import { inconsistenciesOf, planRefusalsOf, sentFor } from "./raw-manifest.ts";

/** The API server, as the provider meets it. `api` is set when the template has resources that send raw manifests. */
export interface Server {
  readonly api: Api | undefined;
  readonly context: UpdateContext;
}

const defects = new WeakMap<TerraformObject, readonly Violation[]>();

/** Why the provider or the API server would not take the object even as a new one. */
export function defectsOf(object: TerraformObject, { api }: Server): readonly Violation[] {
  const find = (): Violation[] => {
    if (object.isMalformed) return [];
    if (api && isRaw(object))
      return [
        ...planRefusalsOf(object, api),
        ...api.create(sentFor(object, api)).violations,
        ...inconsistenciesOf(object, api),
      ];
    const retired = retiredApiOf(object);
    if (retired) return [retired];
    return [...object.unsendable, ...validateObject(object.manifest)].filter((each) => !restsOnDoubt(each, object));
  };
  const found =
    defects.get(object) ?? onePerField([...object.violations, ...find()]).filter(({ uncertain }) => !uncertain);
  defects.set(object, found);
  return found;
}

/** Blocks that may not be there are often alternatives, so neither their content nor a clash with them is certain. */
function restsOnDoubt({ type, path }: Violation, { doubtful }: TerraformObject): boolean {
  if (type === "label" || type === "selector-mismatch") return false;
  const isSibling = (block: Path): boolean =>
    typeof block.at(-1) === "string" && path.length === block.length && startsWith(path, block.slice(0, -1));
  return doubtful.some((block) => startsWith(path, block) || isSibling(block));
}

/** What comes of sending these fields to the existing object. */
export function patch(
  before: TerraformObject,
  after: TerraformObject,
  sent: readonly FieldChange[],
  server: Server,
): { refusals: Violation[]; write?: Operation["write"] } {
  if (sent.length === 0) return { refusals: [] };
  const { live, stored, violations } = merge(before, after, server);
  const isSent = (path: Path): boolean => sent.some((field) => overlap(field.path, path));
  const known = defectsOf(after, server);
  const isNews = (violation: Violation): boolean => !known.some(({ path }) => overlap(path, violation.path));
  return {
    refusals: violations.filter((violation) => isNews(violation) && (isRaw(after) || isSent(violation.path))),
    write: { live, stored: withUnsentPods(live, stored, isSent) },
  };
}

/** The provider plans some edits to pods that it never sends. */
function withUnsentPods(live: JsonObject, stored: JsonObject, isSent: (path: Path) => boolean): JsonObject {
  const unsent = ["template", "containers"].filter((key) => !isSent(["spec", key]));
  const kept = Object.fromEntries(unsent.map((key) => [key, valueAt(live, ["spec", key])]));
  return editAt(stored, "spec", (spec) => ({ ...spec, ...kept }));
}

function merge(
  before: TerraformObject,
  after: TerraformObject,
  { api, context }: Server,
): { live: JsonObject; stored: JsonObject; violations: Violation[] } {
  const [live, stored] = [before.manifest, after.manifest];
  if (!api || !isRaw(after))
    return { live, stored, violations: [...validateUpdate(live, stored, context), ...strayDefaults(live, stored)] };
  const { declaration } = after.instance;
  const isClientSide = declaration.name.startsWith("kubectl_") && !flagOf(declaration, "server_side_apply");
  return api.apply(sentFor(before, api), sentFor(after, api), isClientSide ? "client" : "server", context);
}

/** The server fills in `rollingUpdate` for a StatefulSet without a strategy, and the provider's patch leaves it there. */
function strayDefaults(live: JsonObject, next: JsonObject): Violation[] {
  const path = ["spec", "updateStrategy"];
  if (kindOf(live) !== "StatefulSet" || valueAt(live, path) || valueAt(next, [...path, "type"]) !== "OnDelete")
    return [];
  const detail =
    "The live object has a default `rollingUpdate`, which `OnDelete` forbids and the provider does not remove.";
  return [{ type: "schema", path, detail }];
}

function isRaw({ instance }: TerraformObject): boolean {
  return instance.type.kind === undefined;
}
