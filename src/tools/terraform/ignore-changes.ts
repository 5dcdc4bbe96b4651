import { SourceError } from "../../core/errors.ts";
import type { Path } from "../../core/json.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import { staticPath } from "../../hcl/references.ts";
import { isMapping, isSequence, object, type Value } from "../../hcl/value.ts";
import { type Arguments, withEntry } from "./arguments.ts";
import { argumentOf, type Declaration, lifecycleOf } from "./config.ts";

/** `all` is the empty path. */
export function ignoredPaths(resource: Declaration): Path[] {
  const argument = argumentOf(lifecycleOf(resource), "ignore_changes");
  if (!argument) return [];
  const { expression, body, range } = argument;
  const refusal = (): SourceError =>
    new SourceError("`ignore_changes` must be `all` or a list of this resource's arguments.", range);
  if (expression.kind !== "tuple") {
    if (staticPath(unquote(expression, body))?.join() === "all") return [[]];
    throw refusal();
  }
  return expression.items.map((item) => {
    const path = staticPath(unquote(item, body));
    if (!path) throw refusal();
    return path;
  });
}

/** The new arguments, with the old value at `path`. */
export function keepOld(next: Arguments, old: Arguments, path: Path): Arguments {
  const [name, index, ...deeper] = path;
  if (name === undefined) return old;
  const key = String(name);
  const [blocks, oldBlocks] = [next.blocks.get(key), old.blocks.get(key)];
  if (!blocks && !oldBlocks) {
    const value = keepOldValue(next.attributes.get(key), old.attributes.get(key), path.slice(1));
    return { ...next, attributes: withEntry(next.attributes, key, value) };
  }
  const kept =
    index === undefined
      ? oldBlocks
      : blocks?.map((block, at) => {
          const oldBlock = at === Number(index) ? oldBlocks?.[at] : undefined;
          return oldBlock ? keepOld(block, oldBlock, deeper) : block;
        });
  return { ...next, blocks: withEntry(next.blocks, key, kept) };
}

function keepOldValue(next: Value | undefined, old: Value | undefined, [step, ...deeper]: Path): Value | undefined {
  if (step === undefined) return old;
  if (isSequence(next) && isSequence(old)) {
    const keep = (item: Value, at: number): Value =>
      at === Number(step) && old.items[at] ? (keepOldValue(item, old.items[at], deeper) ?? item) : item;
    return { ...next, items: next.items.map(keep) };
  }
  if (next?.kind === "unknown" || old?.kind === "unknown" || isSequence(next) || (!next && !old)) return next;
  const key = String(step);
  const mapping = isMapping(next) ? next : object([]);
  const value = keepOldValue(mapping.entries.get(key), isMapping(old) ? old.entries.get(key) : undefined, deeper);
  return { ...mapping, entries: withEntry(mapping.entries, key, value) };
}
