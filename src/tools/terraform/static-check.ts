import { SourceError } from "../../core/errors.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { didYouMean } from "../../core/suggest.ts";
import { code } from "../../core/wording.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import { referencesIn } from "../../hcl/references.ts";
import type { Reference } from "../../hcl/scope.ts";
import type { Block } from "../../hcl/syntax.ts";
import { parseAddress, writtenKey } from "./address.ts";
import { argumentOf, type Call, contentOf, lifecycleOf, type Module, modulesIn, type Resource } from "./config.ts";
import { usesIn } from "./expressions.ts";
import type { Faults } from "./faults.ts";
import { type Referent, referentOf } from "./referents.ts";

const CALL_SETTINGS = new Set(["source", "version", "count", "for_each", "depends_on", "providers"]);
const LIFECYCLE_SETTINGS = ["create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by"];

type Edges = Map<string, { readonly to: string; readonly range: SourceRange }[]>;

/** Finds what Terraform refuses before it evaluates anything, also in blocks that feed no Kubernetes object. */
export function checkStatically(root: Module, faults: Faults): void {
  for (const block of root.blocks) if (block.type === "import") faults.attempt(() => checkImport(root, block));
  for (const module of modulesIn(root)) {
    for (const resource of module.resources.values()) faults.attempt(() => checkLifecycle(resource));
    const edges: Edges = new Map();
    for (const { expression, bound, owner } of usesIn(module)) {
      for (const reference of referencesIn(expression).filter(({ names }) => !bound.has(names[0]))) {
        const referent = faults.attempt(() => checked(referentOf(module, reference), reference));
        if (!referent || owner === undefined) continue;
        if (!edges.has(owner)) edges.set(owner, []);
        edges.get(owner)?.push({ to: referent.name, range: reference.range });
      }
    }
    faults.attempt(() => refuseCycles(edges));
    for (const call of module.calls.values()) faults.attempt(() => checkInputs(call));
    for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
      const forEach = argumentOf(declaration, "count") && argumentOf(declaration, "for_each");
      if (forEach) faults.add(new SourceError("A block cannot have both `count` and `for_each`.", forEach.range));
    }
  }
}

function checked(referent: Referent, { names, range }: Reference): Referent {
  const member = names[referent.used];
  if (member === undefined || (referent.kind !== "call" && referent.kind !== "resource")) return referent;
  const declaration = referent.kind === "call" ? referent.call : referent.resource;
  if (argumentOf(declaration, "for_each")) return referent;
  const isCounted = argumentOf(declaration, "count") !== undefined;
  if (isCounted && referent.kind === "resource") {
    const indexed = code(`${referent.name}[0].${member}`);
    throw new SourceError(`${code(referent.name)} has \`count\`, so it needs an index: ${indexed}.`, range);
  }
  const outputs = referent.kind === "call" && !isCounted ? referent.call.module?.outputs : undefined;
  if (outputs && !outputs.has(member)) {
    const hint = didYouMean(member, outputs.keys());
    throw new SourceError(`${code(referent.name)} has no output ${code(member)}.${hint}`, range);
  }
  return referent;
}

/** A slip here would leave a claim without the protection that its author believes it has. */
function checkLifecycle(resource: Resource): void {
  for (const { name, range } of lifecycleOf(resource).bodies.flatMap(({ attributes }) => attributes)) {
    const hint = LIFECYCLE_SETTINGS.includes(name) ? "" : didYouMean(name, LIFECYCLE_SETTINGS);
    if (hint) throw new SourceError(`\`lifecycle\` has no argument ${code(name)}.${hint}`, range);
  }
}

function checkImport(root: Module, { body }: Block): void {
  const to = argumentOf({ bodies: [body] }, "to");
  const [step, ...deeper] = (to && parseAddress(unquote(to.expression, body), writtenKey)) ?? [];
  if (!step || deeper.length > 0 || root.resources.has(step.name)) return;
  const hint = didYouMean(step.name, root.resources.keys());
  throw new SourceError(`${code(step.name)} is imported, yet it is not declared.${hint}`, to?.range);
}

function checkInputs(call: Call): void {
  if (!call.module) return;
  const { variables } = call.module;
  const { attributes } = contentOf(call.bodies);
  for (const { name, range } of attributes.values()) {
    if (CALL_SETTINGS.has(name) || variables.has(name)) continue;
    throw new SourceError(
      `${code(call.name)} has no variable ${code(name)}.${didYouMean(name, variables.keys())}`,
      range,
    );
  }
  for (const [name, variable] of variables) {
    if (attributes.has(name) || argumentOf(variable, "default")) continue;
    throw new SourceError(`${code(call.name)} needs a value for ${code(name)}.`, call.range);
  }
}

/** Depth first, with a stack of its own, since a chain of locals may be very long. */
function refuseCycles(edges: Edges): void {
  const finished = new Set<string>();
  for (const start of edges.keys()) {
    const open = new Set([start]);
    const stack = [{ name: start, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const edge = finished.has(top.name) ? undefined : edges.get(top.name)?.[top.next++];
      if (!edge) {
        finished.add(top.name);
        open.delete(top.name);
        stack.pop();
      } else if (open.has(edge.to)) {
        const names = stack.map(({ name }) => name);
        const circle = [...names.slice(names.indexOf(edge.to)), edge.to];
        throw new SourceError(`These refer to each other in a cycle: ${code(circle.join(" → "))}.`, edge.range);
      } else {
        open.add(edge.to);
        stack.push({ name: edge.to, next: 0 });
      }
    }
  }
}
