/** Terraform's graph, between blocks: what must be applied before what. */
import { closure } from "../../core/closure.ts";
import { memoized } from "../../core/memo.ts";
import { referencesIn } from "../../hcl/references.ts";
import type { Expression } from "../../hcl/syntax.ts";
import { showAddress, withoutKeys } from "./address.ts";
import { argumentOf, type Call, type Module, repetitionOf } from "./config.ts";
import { usesIn } from "./expressions.ts";
import { quietly } from "./faults.ts";
import { referentOf } from "./referents.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** For each named thing, by its address without keys, the things that it refers to. */
type Graph = ReadonlyMap<string, readonly string[]>;

export function blockOf({ address }: ResourceInstance): string {
  return showAddress(withoutKeys(address));
}

/** The blocks that wait for any of these, however indirectly. */
export function dependantsOf(root: Module, blocks: readonly string[]): Set<string> {
  return reachable(reversedGraphOf(root), blocks);
}

/** The blocks that any of these wait for, however indirectly. */
export function dependenciesOf(root: Module, blocks: readonly string[]): Set<string> {
  return reachable(graphOf(root), blocks);
}

function reachable(graph: Graph, starts: readonly string[]): Set<string> {
  const next = (name: string): readonly string[] => graph.get(name) ?? [];
  return closure(starts.flatMap(next), next);
}

function link(graph: Map<string, string[]>, from: string, to: string): void {
  if (!graph.has(from)) graph.set(from, []);
  graph.get(from)?.push(to);
}

const reversedGraphOf = memoized((root: Module): Graph => {
  const reversed = new Map<string, string[]>();
  for (const [from, targets] of graphOf(root)) for (const to of targets) link(reversed, to, from);
  return reversed;
});

const graphOf = memoized((root: Module): Graph => {
  const graph = new Map<string, string[]>();
  const visit = (module: Module, prefix: string): void => {
    const add = (from: string, expression: Expression | undefined): void => {
      for (const to of expression ? targetsOf(module, expression) : []) link(graph, prefix + from, prefix + to);
    };
    for (const { owner, expression } of usesIn(module)) if (owner !== undefined) add(owner, expression);
    for (const [name, output] of module.outputs) add(`output.${name}`, argumentOf(output, "value")?.expression);
    for (const call of module.calls.values()) {
      for (const argument of [repetitionOf(call), argumentOf(call, "depends_on")])
        add(startOf(call), argument?.expression);
      if (!call.module) continue;
      const { variables, resources, calls } = call.module;
      for (const name of variables.keys()) add(`${call.name}.var.${name}`, argumentOf(call, name)?.expression);
      const inside = `${prefix}${call.name}.`;
      for (const name of [...resources.keys(), ...[...calls.values()].map(startOf)])
        link(graph, inside + name, prefix + startOf(call));
      for (const name of [...resources.keys(), ...calls.keys()]) link(graph, prefix + call.name, inside + name);
      visit(call.module, inside);
    }
  };
  visit(root, "");
  return graph;
});

/** All that is in a module waits for this, whereas the call's own name waits for all that is in it. */
function startOf({ name }: Call): string {
  return `start of ${name}`;
}

function targetsOf(module: Module, expression: Expression): string[] {
  return referencesIn(expression).flatMap((reference) => {
    const referent = quietly(() => referentOf(module, reference));
    if (!referent) return [];
    const output = referent.kind === "call" ? reference.names[referent.used] : undefined;
    return output === undefined ? referent.name : `${referent.name}.output.${output}`;
  });
}
