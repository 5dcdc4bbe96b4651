import type { SourceRange } from "../../../core/source-range.ts";
import { didYouMean } from "../../../core/suggest.ts";
import { code } from "../../../core/wording.ts";
import { childrenOf } from "../../../hcl/parser/children.ts";
import { staticPath } from "../../../hcl/references.ts";
import type { Body, Expression } from "../../../hcl/syntax.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { argumentOf, contentOf, type Module, type Resource, typeOf } from "../../../tools/terraform/config.ts";
import { usesIn } from "../../../tools/terraform/expressions.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import { coderTypeOf, entryFor, membersOf, schemaOf } from "../../../tools/terraform/providers/coder/schema.ts";
import { CODER_TABLE, type Entry } from "../../../tools/terraform/providers/coder/table.ts";
import { checkStructure } from "../../../tools/terraform/providers/kubernetes/structure.ts";
import { type Allowed, versionNumber } from "../../../tools/terraform/requirements.ts";
import { isInstalled, unlessOlder } from "./provider-version.ts";

/** What the Coder API and the standard labels call some attributes. */
const ALIASES = new Map([
  ["coder_workspace_owner.username", "name"],
  ["coder_workspace_owner.user_id", "id"],
  ["coder_workspace.workspace_name", "name"],
  ["coder_workspace.workspace_id", "id"],
]);

/**
 * The types, arguments and attributes that a module names and Coder's provider lacks.
 * A name that is like none in the table passes, since a newer provider may have it.
 */
export function checkProviderNames(module: Module, allowed: Allowed): PushRefusal[] {
  const ofBlocks = [...module.resources.values()].flatMap((resource) =>
    (quietly(() => checkBlock(resource, allowed)) ?? []).map((each) => ({ ...each, address: resource.name })),
  );
  const ofReads = usesIn(module)
    .flatMap(({ expression }) => attributeReads(expression, module))
    .flatMap((read) => checkRead(read, allowed));
  return [...ofBlocks, ...ofReads];
}

function checkBlock(resource: Resource, allowed: Allowed): PushRefusal[] {
  const [type, entry] = [coderTypeOf(resource), entryFor(resource)];
  if (type === undefined) return [];
  if (!entry) return unknownType(resource);
  const missing = unavailable(resource.type, entry, resource.range, allowed);
  if (missing.length > 0) return missing;
  const structure = checkStructure(resource, schemaOf(entry)).map(({ message, range }) => ({ message, range }));
  return [...structure, ...unavailableIn(resource.bodies, entry, allowed)];
}

function unknownType({ mode, type, range }: Resource): PushRefusal[] {
  const [kind, prefix, other] = mode === "data" ? ["data source", "data.", "resource"] : ["resource", "", "data"];
  const types = Object.keys(CODER_TABLE);
  const sameMode = types.filter((each) => each.startsWith(`${prefix}coder_`)).map((each) => each.slice(prefix.length));
  const isOtherMode = mode !== "ephemeral" && (types.includes(type) || types.includes(`data.${type}`));
  const hint = isOtherMode ? ` Declare it with ${code(other)}.` : didYouMean(type, sameMode);
  return hint ? [{ message: `Coder's provider has no ${kind} ${code(type)}.${hint}`, range }] : [];
}

function unavailableIn(bodies: readonly Body[], block: Entry, allowed: Allowed): PushRefusal[] {
  const members = membersOf(block);
  const { attributes, blocks } = contentOf(bodies, (name) => members.get(name)?.members !== undefined);
  const ofArguments = [...attributes.values()].flatMap(({ name, range }) =>
    unavailable(name, members.get(name), range, allowed),
  );
  const ofBlocks = blocks.flatMap((nested) => {
    const entry = members.get(typeOf(nested));
    if (!entry?.members) return [];
    const inner = nested.type === "dynamic" ? contentOf([nested.body], (name) => name === "content").blocks : [nested];
    const missing = unavailable(typeOf(nested), entry, nested.range, allowed);
    return missing.length > 0 ? missing : inner.flatMap(({ body }) => unavailableIn([body], entry, allowed));
  });
  return [...ofArguments, ...ofBlocks];
}

/** Refuses what only other releases than the installed one have. */
function unavailable(name: string, entry: Entry | undefined, range: SourceRange, allowed: Allowed): PushRefusal[] {
  if (!entry || isInstalled(entry, allowed)) return [];
  const { since = "0", until, successor } = entry;
  if (versionNumber(since) > allowed.newest) {
    const message = `${code(name)} needs version ${since} of Coder's provider, and the template asks for an older one.`;
    return [{ message, range, remedy: "Raise the provider's `version` in `required_providers`." }];
  }
  const message = `Version ${until} of Coder's provider removed ${code(name)}.`;
  const remedy = successor ? `Use ${code(successor)} instead.` : "Remove it.";
  return [{ message, range, remedy, ...unlessOlder(until, allowed) }];
}

interface Read {
  readonly resource: Resource;
  readonly attribute: string;
  readonly range: SourceRange;
}

function checkRead({ resource, attribute, range }: Read, allowed: Allowed): PushRefusal[] {
  const block = entryFor(resource);
  if (!block || attribute === "id" || !isInstalled(block, allowed)) return [];
  const members = membersOf(block);
  const address = resource.name;
  if (members.has(attribute))
    return unavailable(attribute, members.get(attribute), range, allowed).map((each) => ({ ...each, address }));
  const alias = ALIASES.get(`${resource.type}.${attribute}`);
  const hint = alias ? ` Did you mean ${code(alias)}?` : didYouMean(attribute, ["id", ...members.keys()]);
  return hint ? [{ message: `${code(address)} has no attribute ${code(attribute)}.${hint}`, range, address }] : [];
}

/** Each `BLOCK.attribute` and `BLOCK[key].attribute`. `try` and `can` are left out, since they allow a missing one. */
function attributeReads(node: Expression, module: Module): Read[] {
  if (node.kind === "call" && (node.name === "try" || node.name === "can")) return [];
  const inner = childrenOf(node).flatMap((child) => attributeReads(child, module));
  const target = node.kind === "splat" ? node.target : undefined;
  const step = node.kind === "splat" ? node.each : node;
  if (step.kind !== "attribute" || (target && step.target.kind !== "splatItem")) return inner;
  const holder = target ?? (step.target.kind === "index" ? step.target.target : step.target);
  const resource = module.resources.get(staticPath(holder)?.join(".") ?? "");
  // Under `for_each`, the name directly after the block is an instance's key.
  const isKey = resource && argumentOf(resource, "for_each") && step.target.kind !== "index";
  return resource && !isKey ? [...inner, { resource, attribute: step.name, range: node.range }] : inner;
}
