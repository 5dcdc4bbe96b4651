import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { type SourceRange, textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import type { Block } from "../../hcl/syntax.ts";
import { type Address, parseAddress, type Step, showAddress, writtenKey } from "./address.ts";
import { argumentOf, flagOf, lifecycleOf, type Module } from "./config.ts";
import type { Faults } from "./faults.ts";

/** Addresses are relative to the module whose calls from the root are named by `within`. */
interface Statement {
  readonly within: readonly string[];
  readonly from: Address;
  readonly range: SourceRange;
}

export interface Move extends Statement {
  readonly to: Address;
}

/** What the `moved` and `removed` blocks of a template say about an earlier state. */
export interface Refactoring {
  readonly moves: readonly Move[];
  /** `removed` with `destroy = false`, which is the default in OpenTofu but not in Terraform. */
  readonly forgotten: readonly Statement[];
  /** OpenTofu also moves `module.x` to `module.x[0]` when it gains `count`, and back. */
  readonly movesModulesImplicitly: boolean;
}

export function readRefactoring(root: Module, faults: Faults, isOpenTofu: boolean): Refactoring {
  const moves: Move[] = [];
  const forgotten: Statement[] = [];
  let visits = 0;
  const visit = (module: Module, within: readonly string[]): void => {
    if (++visits > LIMITS.instances) throw new LimitError(`There are more than ${LIMITS.instances} module calls.`);
    const ends = new Map<string, string>();
    for (const block of module.blocks.filter(({ type }) => type === "moved" || type === "removed")) {
      faults.attempt(() => {
        const from = addressIn(block, "from");
        if (!from) return;
        const to = block.type === "moved" ? addressIn(block, "to") : undefined;
        refuseIfDeclared(module, from, to, block);
        const statement = { within, from, range: block.range };
        if (to) refuseIfAmbiguous(ends, from, to, block);
        if (to) moves.push({ ...statement, to });
        else if (!(flagOf(lifecycleOf({ bodies: [block.body] }), "destroy") ?? !isOpenTofu)) forgotten.push(statement);
      });
    }
    for (const call of module.calls.values()) if (call.module) visit(call.module, [...within, call.name]);
  };
  faults.attempt(() => visit(root, []));
  return { moves, forgotten, movesModulesImplicitly: isOpenTofu };
}

/** Undefined for a data source, which holds no state worth following. */
function addressIn(block: Block, name: string): Address | undefined {
  const argument = argumentOf({ bodies: [block.body] }, name);
  if (!argument) throw new SourceError(`This ${code(block.type)} block has no ${code(name)}.`, block.range);
  const address = parseAddress(unquote(argument.expression, argument.body), writtenKey);
  if (address || /\bdata\./.test(textOf(argument.range))) return address;
  throw new SourceError(`${code(name)} must be the address of a resource or a module.`, argument.range);
}

/** `ends` holds, for each end of the module's earlier moves, the other end. */
function refuseIfAmbiguous(ends: Map<string, string>, from: Address, to: Address, { range }: Block): void {
  const [source, target] = [showAddress(from), showAddress(to)];
  for (const [end, other] of [
    [`from ${code(source)}`, target],
    [`to ${code(target)}`, source],
  ] as const) {
    if ((ends.get(end) ?? other) !== other) throw new SourceError(`Another \`moved\` block also leads ${end}.`, range);
    ends.set(end, other);
  }
}

function refuseIfDeclared(module: Module, from: Address, to: Address | undefined, block: Block): void {
  let holder: Module | undefined = module;
  for (const { name } of from.slice(0, -1)) holder = holder?.calls.get(name)?.module;
  const name = from.at(-1)?.name ?? "";
  const declaration = holder?.resources.get(name) ?? holder?.calls.get(name);
  if (!declaration || from.some(({ key }) => key !== undefined)) return;
  const isRepeated = (argumentOf(declaration, "count") ?? argumentOf(declaration, "for_each")) !== undefined;
  const movesOneInstance = to?.at(-1)?.key !== undefined || (to !== undefined && to.length > from.length);
  if (isRepeated && movesOneInstance) return;
  if (to && to.length > 1 && to[0]?.name === from[0]?.name) return;
  throw new SourceError(`${code(showAddress(from))} is ${block.type}, yet it is still declared.`, block.range);
}

/** The addresses that may be this one's in an earlier state, the likeliest first. */
export function earlierAddresses(address: Address, { moves, movesModulesImplicitly }: Refactoring): Address[] {
  const found = new Map([[showAddress(address), address]]);
  for (const later of found.values()) {
    if (found.size > LIMITS.nestingDepth) break;
    for (const move of moves) {
      const earlier = translate(later, move.within, move.to, move.from);
      if (earlier) found.set(showAddress(earlier), earlier);
    }
  }
  const movesAway = (move: Move): boolean => translate(address, move.within, move.from, move.to) !== undefined;
  const movesHere = (move: Move): boolean => translate(address, move.within, move.to, move.from) !== undefined;
  const all = [...found.values()];
  if (moves.some((move) => movesAway(move) && !movesHere(move))) return all.slice(1);
  const implied = implicitlyMovedFrom(address, moves);
  const inOtherModules = movesModulesImplicitly
    ? [address, ...implied].flatMap((each) => withModuleMoved(each, moves))
    : [];
  return [...all, ...implied, ...inOtherModules];
}

/** Where the `moved` blocks, or else a `count` that appears, put an instance of the earlier state. */
export function laterAddress(address: Address, { moves }: Refactoring, hasCount: boolean): Address {
  let current = address;
  for (const _ of moves) {
    const from = current;
    current = moves.map((move) => translate(from, move.within, move.from, move.to)).find(Boolean) ?? from;
    if (current === from) break;
  }
  const isImplied = current === address && hasCount && address.at(-1)?.key === undefined;
  return (isImplied && implicitlyMovedFrom(address, moves)[0]) || current;
}

/** Adding `count` moves `x` to `x[0]`, and removing it moves it back, unless a `moved` block speaks of `x`. */
function implicitlyMovedFrom(address: Address, moves: readonly Move[]): Address[] {
  const last = address.at(-1);
  if (!last || (last.key !== 0 && last.key !== undefined)) return [];
  const speaksOfIt = ({ within, from, to }: Move): boolean =>
    [from, to].some((end) => within.length + end.length === address.length && covers(address, within, end));
  return moves.some(speaksOfIt) ? [] : [[...address.slice(0, -1), { ...last, key: last.key === 0 ? undefined : 0 }]];
}

/** The address with one of its modules implicitly moved, for each that can be. */
function withModuleMoved(address: Address, moves: readonly Move[]): Address[] {
  return address
    .slice(1)
    .flatMap((_, index) =>
      implicitlyMovedFrom(address.slice(0, index + 1), moves).map((module) => [...module, ...address.slice(index + 1)]),
    );
}

export function isForgotten(address: Address, { forgotten }: Refactoring): boolean {
  return forgotten.some(({ within, from }) => covers(address, within, from));
}

function covers(address: Address, within: readonly string[], steps: Address): boolean {
  return [...within, ...steps.map(({ name }) => name)].every((name, index) => address[index]?.name === name);
}

/** Rewrites the part of an address that matches `from`. With no key at either end, all instances keep theirs. */
function translate(address: Address, within: readonly string[], from: Address, to: Address): Address | undefined {
  if (!covers(address, within, from)) return undefined;
  const matched = address.slice(within.length, within.length + from.length);
  const keepsKey = from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
  const isLast = (steps: Address, index: number): boolean => index === steps.length - 1;
  if (!from.every(({ key }, index) => matched[index]?.key === key || (keepsKey && isLast(from, index))))
    return undefined;
  const rewritten = to.map(
    (step, index): Step => (keepsKey && isLast(to, index) ? { ...step, key: matched.at(-1)?.key } : step),
  );
  return [...address.slice(0, within.length), ...rewritten, ...address.slice(within.length + from.length)];
}
