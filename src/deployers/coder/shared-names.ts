/** Each workspace has its own state, so it cannot create an object under a name that another workspace has taken. */
import { symbolNames } from "../../core/symbolic.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { toJson } from "../../hcl/json.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { originsOf } from "../../model/blame.ts";
import type { Collision } from "../../model/plan.ts";
import type { RenderedObject } from "../../model/resource.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { importIdOf } from "../../tools/terraform/imports.ts";
import { STOP } from "../../tools/terraform/providers/coder/stop.ts";
import { adoptsExisting } from "../terraform/pair-resources.ts";
import { presenceOf } from "../terraform/presence.ts";
import { choicesOf } from "./parameter-choices.ts";

const IDENTITY = [
  ["metadata", "name"],
  ["metadata", "namespace"],
];
const REMEDY =
  "Put the workspace's `id` in the name. If all workspaces are meant to share the object, create it outside the template.";

/** The objects that the next workspace cannot create. */
export function sharedNamesIn(fresh: Build): Map<RenderedObject | undefined, Collision> {
  const shared = fresh.objects.flatMap((object): [RenderedObject, Collision][] => {
    const whose = sharersOf(object, fresh);
    const detail = `Its name is the same for ${whose}, and the first one has taken it.`;
    return whose ? [[object, { detail, remedy: REMEDY }]] : [];
  });
  return new Map(shared.length > 0 && sharesCluster(fresh) ? shared : []);
}

/** Which workspaces give the object one name. Undefined unless it is certain that some do. */
function sharersOf(object: TerraformObject, fresh: Build): string | undefined {
  const { manifest, instance } = object;
  const inputs = IDENTITY.flatMap((path) => [...object.trace(path).inputs]);
  const [hasOwner, hasName] = [inputs.some((input) => input.startsWith("owner.")), inputs.includes("workspace.name")];
  const parameters = inputs.filter((input) => input.startsWith("parameter."));
  const isCommon = (input: string): boolean => /^(var\.|owner\.|parameter\.|workspace\.(name|template_))/.test(input);
  if ((hasOwner && hasName) || !inputs.every(isCommon)) return undefined;
  // Free text is how a template asks each owner for a name.
  if (parameters.some((input) => !choicesOf(fresh, input.slice("parameter.".length))?.listed.length)) return undefined;
  if (nameOf(manifest) === "" || adoptsExisting(object) || quietly(() => importIdOf(instance))) return undefined;
  const isGenerated = IDENTITY.some((path) => originsOf(object, path).some(({ name }) => /\brandom_/.test(name ?? "")));
  if (isGenerated || !isFromVariables(`${nameOf(manifest)} ${namespaceOf(manifest)}`)) return undefined;
  // A condition may be there to make the object just once.
  const conditions = instance.expansions.flatMap(({ marks }) => [...marks.inputs]);
  if (presenceOf(instance) !== "" || !conditions.every((input) => input in STOP || input.startsWith("var.")))
    return undefined;
  if (hasOwner) return "all the workspaces of one owner";
  if (hasName) return "two owners' workspaces of one name";
  return parameters.length > 0 ? "all workspaces with the same options" : "every workspace";
}

/** False if the provider's configuration may lead each workspace to a cluster of its own. */
function sharesCluster({ evaluation }: Build): boolean {
  const providers = evaluation.root
    .evaluated()
    .flatMap(({ module, scope }) =>
      module.blocks
        .filter(({ type, labels }) => type === "provider" && /^(kubernetes|kubectl)$/.test(labels[0] ?? ""))
        .flatMap(({ body }) => body.attributes.map(({ expression }) => ({ expression, scope }))),
    );
  return providers.every(({ expression, scope }) => {
    const value = quietly(() => evaluate(expression, scope));
    const isFromWorkspace = (input: string): boolean => /^(workspace|owner)\.(id|name)$/.test(input);
    if (!value || [...deepMarks(value).inputs].some(isFromWorkspace)) return false;
    return symbolNames(asText(toJson(value))).every((name) => /\b(var|data|owner|parameter)\.|^file/.test(name));
  });
}

function isFromVariables(text: string): boolean {
  return symbolNames(text).every((name) => /^(\w+\()*var\./.test(name));
}
