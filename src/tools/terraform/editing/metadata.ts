import type { Path } from "../../../core/json.ts";
import { textOf } from "../../../core/source-range.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import { insertAt, type Splice } from "../../../model/fixer.ts";
import type { Module } from "../config.ts";
import { childIn, entryIn, isLiteral, type Literal } from "./containers.ts";
import { append, literalOf } from "./edit.ts";
import { localNamed, podLabelsLocal, timesUsed } from "./locals.ts";
import { containerAt, type Site } from "./site.ts";

/** These mean nothing outside a resource. */
const OWN_NAMES = /\b(each|count)\./;

/**
 * Adds entries to the labels or annotations of the object or pod template at `path`, and to nothing else.
 * They win over what is there. Undefined if the place is not written out.
 */
export function addToMetadata(
  site: Site,
  path: Path,
  map: "labels" | "annotations",
  lines: readonly string[],
): Splice[] | undefined {
  const holder = containerAt(site, path);
  const metadata = childIn(holder, "metadata");
  const whole = `${map} = ${literalOf(lines)}`;
  if (!holder || (!metadata && entryIn(holder, "metadata"))) return undefined;
  if (!metadata) return [append(holder, [`metadata ${isLiteral(holder) ? "= " : ""}${literalOf([whole])}`])];
  const value = entryIn(metadata, map)?.expression;
  if (!value) return [append(metadata, [whole])];

  const module = lines.some((line) => OWN_NAMES.test(line)) ? undefined : site.module;
  const own = ownLiteral(value, module);
  if (own) return [append(own, lines)];
  const shared = module && map === "labels" ? localNamed(value, module) : undefined;
  if (!shared) return merging(value, literalOf(lines));
  const { reference, splices } = podLabelsLocal(site, shared, `merge(${textOf(value.range)}, ${literalOf(lines)})`);
  return [...splices, { range: value.range, text: reference }];
}

function merging(value: Expression, addition: string): Splice[] {
  const { range } = value;
  if (value.kind === "null") return [{ range, text: addition }];
  const last = lastMerged(value);
  if (last) return [insertAt(range, last.range.end, `, ${addition}`)];
  return [{ range, text: `merge(${textOf(range)}, ${addition})` }];
}

/** The literal that has the last word in a map, if it feeds nothing else. Without a module, locals are not followed. */
function ownLiteral(value: Expression, module: Module | undefined): Literal | undefined {
  if (value.kind === "object") return value;
  const local = module && localNamed(value, module);
  const next = local && timesUsed(local, module) === 1 ? local.expression : lastMerged(value);
  return next && ownLiteral(next, module);
}

function lastMerged(value: Expression): Expression | undefined {
  return value.kind === "call" && value.name === "merge" && !value.expandLast ? value.args.at(-1) : undefined;
}
