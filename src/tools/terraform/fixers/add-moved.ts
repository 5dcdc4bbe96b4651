import { compareText } from "../../../core/symbolic.ts";
import { nameOf } from "../../../kube/manifest.ts";
import { isUpdate } from "../../../model/change-queries.ts";
import type { Fixer, Splice } from "../../../model/fixer.ts";
import type { Change } from "../../../model/plan.ts";
import { type Address, ANY_KEY } from "../address.ts";
import type { TerraformObject } from "../build.ts";
import type { Declaration, Module } from "../config.ts";
import { guardsOf, mustStay, NAME } from "../editing/claims.ts";
import { wholeBlock } from "../editing/containers.ts";
import { addAfter, literalOf, quoted } from "../editing/edit.ts";
import { isTerraform } from "../editing/site.ts";

/** Resources whose address changed get a `moved` block. Never across types, where it does not work. */
export const addMoved: Fixer = ({ change, plan }) => {
  const [before, after] = [change?.before, change?.after ?? change?.successor];
  if (!change || !isUpdate(plan) || !isTerraform(before) || !isTerraform(after)) return [];
  const randoms = randomMoves(before, after);
  if (change.after) return randoms.length > 0 ? [randoms] : [];
  const own = moveOf(change);
  if (own.length === 0) return [];
  const all = [...plan.changes.flatMap(moveOf), ...randoms];
  const moves = all.length > own.length ? [all, own] : [own];
  const isRenamed = compareText(nameOf(before.manifest), nameOf(after.manifest)) !== "same";
  const guards = isRenamed ? guardsOf(plan, before, after, [NAME]) : [[]];
  return guards.flatMap((guard) => moves.map((each) => [...guard, ...each]));
};

function moveOf({ before, successor }: Change): Splice[] {
  if (!isTerraform(before) || !isTerraform(successor)) return [];
  const [from, to] = [before.instance, successor.instance];
  if (typeOf(from.declaration) !== typeOf(to.declaration)) return [];
  return movedBlock(successor, from.address, to.address);
}

/** A `random_*` result changes with its address, and takes every name and selector made from it along. */
function randomMoves(before: TerraformObject, after: TerraformObject): Splice[] {
  const [old, next] = [before.instance.module, after.instance.module];
  const only = (module: Module, other: Module): Declaration[] =>
    [...module.resources.values()].filter(({ name }) => name.startsWith("random_") && !other.resources.has(name));
  const [gone, added] = [only(old.module, next.module), only(next.module, old.module)];
  return gone.flatMap((from) => {
    const [rivals, heirs] = [gone, added].map((all) => all.filter((each) => typeOf(each) === typeOf(from)));
    const [to] = heirs ?? [];
    if (!to || heirs?.length !== 1 || rivals?.length !== 1) return [];
    const source = [...old.address, { name: from.name, key: undefined }];
    const target = [...next.address, { name: to.name, key: undefined }];
    return movedBlock(after, source, target);
  });
}

/** In the root module, after the resource or the call of the module that holds it. */
function movedBlock(heir: TerraformObject, from: Address, to: Address): Splice[] {
  const { root } = heir.instance.evaluation.template;
  const name = to[0]?.name ?? "";
  const declaration = root.resources.get(name) ?? root.calls.get(name);
  const [body] = declaration?.bodies ?? [];
  if (!declaration || !body) return [];
  const place = wholeBlock({ range: declaration.range, body });
  // Under the same keys, the resource moves as a whole.
  const isWhole = from.at(-1)?.key === to.at(-1)?.key;
  const ends = literalOf([`from = ${written(from, isWhole)}`, `to = ${written(to, isWhole)}`]);
  return [addAfter(place, [...mustStay(heir), `moved ${ends}`].join("\n"))];
}

function written(address: Address, isWhole: boolean): string {
  const steps = address.map(({ name, key }, index) => {
    if (key === undefined || key === ANY_KEY || (isWhole && index === address.length - 1)) return name;
    return `${name}[${typeof key === "string" ? quoted(key) : key}]`;
  });
  return steps.join(".");
}

function typeOf({ name }: Declaration): string | undefined {
  return name.split(".")[0];
}
