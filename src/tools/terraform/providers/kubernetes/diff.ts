import { field, isObject, type Json, type Path } from "../../../../core/json.ts";
import { compareText, showText } from "../../../../core/symbolic.ts";
import { fingerprint } from "../../../../hcl/describe.ts";
import { isPending } from "../../../../hcl/functions/pending.ts";
import { fromJson, toJson } from "../../../../hcl/json.ts";
import { isMapping, NO_MARKS, type Value } from "../../../../hcl/value.ts";
import { type Difference, differencesAt } from "../../../../kube/compare.ts";
import { compareQuantities } from "../../../../kube/quantity.ts";
import { holdsSymbol, isOpaque } from "../../../../kube/values.ts";
import { type Arguments, argumentsValue } from "../../arguments.ts";
import type { Edit } from "../resource-type.ts";
import type { BlockSchema, NestedBlock, ResourceSchema } from "./schema.ts";
import { serverValue } from "./server-values.ts";
import type { AttributeEntry } from "./table.ts";
import { pathOfBlock } from "./to-manifest.ts";

const EMPTY: Arguments = { attributes: new Map(), blocks: new Map(), marks: NO_MARKS };

interface Walk {
  readonly kind: string;
  readonly edits: Edit[];
}

/** Undefined below a setting of the provider's own, where `names` is all there is. */
interface Place {
  readonly path: Path | undefined;
  readonly names: Path;
}

/** The plan of the provider's SDK: which arguments differ, and which of them are marked to force replacement. */
export function diffArguments(
  schema: ResourceSchema,
  old: Arguments,
  wanted: Arguments,
): { edits: Edit[]; result: Arguments } {
  const walk: Walk = { kind: schema.object.kind, edits: [] };
  const result = diffBlock(walk, schema.block, { path: [], names: [] }, old, wanted) ?? wanted;
  return { edits: walk.edits, result };
}

/** Returns the new block, in which whatever is computed and left out keeps its old value. */
function diffBlock(
  walk: Walk,
  schema: BlockSchema,
  place: Place,
  old?: Arguments,
  next?: Arguments,
): Arguments | undefined {
  const attributes = new Map(next?.attributes);
  schema.attributes.forEach((entry, name) => {
    const before = old?.attributes.get(name);
    const after = next?.attributes.get(name);
    if (entry.readOnly || entry.writeOnly || (!before && !after && (entry.default === undefined || (old && next))))
      return;
    if (entry.computed && next && isBlank(after)) {
      if (before) attributes.set(name, before);
      return;
    }
    const assumed = entry.computed && old && isBlank(before) ? serverValue(walk.kind, name, old) : undefined;
    const [from, to] = [assumed ?? stateOf(entry, old, before), stateOf(entry, next, after)];
    const path = place.path && entry.api !== undefined ? [...place.path, entry.api] : undefined;
    const effect = entry.forceNew ? "replace" : path ? "update" : "local";
    const found = differing(entry, path ?? [...place.names, name], from, to, Boolean(old && next));
    walk.edits.push(...found.map((difference) => ({ ...difference, effect }) as const));
    if (entry.forceNew && path && !found.some(({ certain }) => certain) && after && isPending(after))
      walk.edits.push({ path, certain: true, effect });
  });
  const blocks = new Map(next?.blocks);
  schema.blocks.forEach((nested, name) => {
    const before = old?.blocks.get(name) ?? [];
    const after = next?.blocks.get(name) ?? [];
    if (before.length === 0 && after.length === 0) return;
    if (nested.computed && next && after.length === 0) blocks.set(name, before);
    else {
      const isImplied = nested.computed && nested.shape === "object" && old && before.length === 0;
      const kept = diffBlocks(
        walk,
        nested,
        { ...place, names: [...place.names, name] },
        isImplied ? [EMPTY] : before,
        after,
      );
      if (kept.length > 0) blocks.set(name, kept);
    }
  });
  return next && { ...next, attributes, blocks };
}

function diffBlocks(
  walk: Walk,
  nested: NestedBlock,
  place: Place,
  old: readonly Arguments[],
  next: readonly Arguments[],
): Arguments[] {
  const [before, after] = nested.set ? [sorted(old), sorted(next)] : [old, next];
  const pathAt = (index: number): Path | undefined => place.path && pathOfBlock(place.path, nested, index);
  const repeats = (blocks: readonly Arguments[]): string =>
    blocks
      .map(({ repeated }) => repeated ?? "")
      .filter(Boolean)
      .join();
  const isOpen = repeats(before) !== repeats(after);
  const first = walk.edits.length;
  if (before.length !== after.length || isOpen) {
    const path = pathAt(Math.min(before.length, after.length));
    walk.edits.push({
      path: path ?? place.names,
      certain: true,
      effect: nested.forceNew ? "replace" : path ? "update" : "local",
    });
  }
  const kept = Array.from({ length: Math.max(before.length, after.length) }, (_, index) =>
    diffBlock(walk, nested.schema(), { ...place, path: pathAt(index) }, before[index], after[index]),
  );
  // Nobody knows how many blocks there are, so neither which of them meet.
  if (isOpen) walk.edits.push(...walk.edits.splice(first).map((edit) => ({ ...edit, certain: false })));
  return kept.filter((block) => block !== undefined);
}

function sorted(blocks: readonly Arguments[]): Arguments[] {
  const keyed = blocks.map((block) => [fingerprint(argumentsValue(block)), block] as const);
  return keyed.sort(([a], [b]) => Number(a > b) - Number(a < b)).map(([, block]) => block);
}

/** A variable or parameter that has to be given a value. Nobody asks for one in order to leave it empty. */
function isAskedFor(value: Json | undefined): boolean {
  return isOpaque(value) && /^\$\{(var|parameter)\.[\w-]+\}$/.test(showText(String(value)));
}

function isBlank(value: Value | undefined): boolean {
  if (isMapping(value)) return value.entries.size === 0;
  const json = value ? toJson(value) : "";
  return json === "" || (typeof json === "object" && Object.keys(json ?? {}).length === 0);
}

function stateOf(entry: AttributeEntry, block: Arguments | undefined, value: Value | undefined): Json | undefined {
  return block && (value ? toJson(value) : entry.default);
}

/** In a block that stays, leaving an argument out is the same as giving its zero value. */
function differing(
  entry: AttributeEntry,
  path: Path,
  old: Json | undefined,
  next: Json | undefined,
  stays: boolean,
): Difference[] {
  if (old === next) return [];
  const normal = (value: Json | undefined): Json | undefined => {
    if (value === "" || (stays && !value)) return undefined;
    if (Array.isArray(value) && entry.collection === "set") return value.map(String).sort();
    if (isObject(value)) return Object.keys(value).length > 0 ? value : undefined;
    return entry.encoding === "octal" && /^[0-7]+$/.test(String(value)) ? Number(value) : value;
  };
  const [from, to] = [normal(old), normal(next)];
  if (entry.collection === "set") {
    const isSame = fingerprint(fromJson(from ?? [])) === fingerprint(fromJson(to ?? []));
    return isSame ? [] : [{ path, certain: !holdsSymbol(from) && !holdsSymbol(to) }];
  }
  if (entry.collection)
    return differencesAt(path, from, to).filter((found) => !isRespelled(entry, found.path.at(-1), from, to));
  if (from === undefined || to === undefined)
    return from === to ? [] : [{ path, certain: !isOpaque(from ?? to) || (old === undefined && isAskedFor(to)) }];
  if (entry.encoding === "quantity" && compareQuantities(String(from), String(to)) === 0) return [];
  const comparison = compareText(String(from), String(to));
  return comparison === "same" ? [] : [{ path, certain: comparison === "different" }];
}

function isRespelled(entry: AttributeEntry, key: Path[number] | undefined, old?: Json, next?: Json): boolean {
  if (entry.encoding !== "quantity" || key === undefined) return false;
  return compareQuantities(String(field(old, key)), String(field(next, key))) === 0;
}
