/** Which fields of an object a change edits, as a reviewer would list them. */
import { field, isObject, type Json, overlap, type Path, showPath, stringAt } from "../../core/json.ts";
import { MASK } from "../../core/mask.ts";
import { differencesAt } from "../../kube/compare.ts";
import { printableKey } from "../../kube/printable.ts";
import { entriesOf, isAbsent } from "../../kube/values.ts";
import type { Change } from "../../model/plan.ts";
import type { RenderedObject } from "../../model/resource.ts";
import type { FieldReport } from "../report.ts";

/** What tells the items of a list apart, so that one inserted item does not seem to change all that follow. */
const ITEM_NAMES: readonly Path[] = [["name"], ["metadata", "name"], ["mountPath"], ["host"]];

/** One side's value of a field. Its item in a list may have another index on the other side. */
interface Side {
  readonly object: RenderedObject;
  readonly path: Path;
  readonly value: Json | undefined;
}

interface Edit {
  readonly label: string;
  readonly before: Side;
  readonly after: Side;
}

export function changedFields({ before, after, fields }: Change): FieldReport[] {
  if (!before || !after) return [];
  const sent = fields
    .filter(({ effect }) => effect !== "ignored" && effect !== "local")
    .map(({ path }) => keysOf(path));
  const distinct = [...new Map(sent.map((path) => [path.join("\n"), path])).values()];
  if (distinct.length === 0) return [];
  const root = (object: RenderedObject): Side => ({ object, path: [], value: object.manifest });
  // What is written differently may still be stored alike, or be in `ignore_changes`.
  return editsBetween("", root(before), root(after))
    .filter((edit) => distinct.some((path) => overlap(path, keysOf(edit.after.path))))
    .map(reportOf);
}

/** The server stores a Secret's `stringData` under `data`. */
function keysOf(path: Path): Path {
  return path.filter((step) => typeof step === "string").map((key) => (key === "stringData" ? "data" : key));
}

function editsBetween(label: string, before: Side, after: Side): Edit[] {
  if (differencesAt(after.path, before.value, after.value).length === 0) return [];
  const values = [before.value, after.value].filter((value) => !isAbsent(value));
  const isListOfMaps = (value: Json): boolean => Array.isArray(value) && value.every(isObject);
  const inner = values.every(isObject)
    ? entryEdits(label, before, after)
    : values.every(isListOfMaps)
      ? itemEdits(label, before, after)
      : [];
  return inner.length > 0 ? inner : [{ label, before, after }];
}

function entryEdits(label: string, before: Side, after: Side): Edit[] {
  const keys = new Set([...entriesOf(after.value), ...entriesOf(before.value)].map(([key]) => key));
  return [...keys].flatMap((key) => {
    const step = showPath([printableKey(key, after.path.at(-1))]);
    const joined = label === "" || step.startsWith("[") ? label + step : `${label}.${step}`;
    return editsBetween(joined, below(before, key), below(after, key));
  });
}

function itemEdits(label: string, before: Side, after: Side): Edit[] {
  const [old = [], next = []] = [before, after].map((side) =>
    (Array.isArray(side.value) ? side.value : []).map((_, index) => below(side, index)),
  );
  const namesIn = (items: readonly Side[], key: Path): (string | undefined)[] => items.map((item) => nameOf(item, key));
  const isUnique = (names: readonly unknown[]): boolean =>
    !names.includes(undefined) && new Set(names).size === names.length;
  const key = ITEM_NAMES.find((each) => isUnique(namesIn(old, each)) && isUnique(namesIn(next, each)));
  const [olds, nexts] = [old, next].map(
    (items) => new Map(items.map((item, index) => [key ? nameOf(item, key) : String(index), item])),
  );
  return [...new Set([...(nexts?.keys() ?? []), ...(olds?.keys() ?? [])])].flatMap((name) => {
    const [from, to] = [olds?.get(name) ?? below(before, old.length), nexts?.get(name) ?? below(after, next.length)];
    const edits = editsBetween(`${label}[${name}]`, from, to);
    // The label has the name already.
    const others = edits.filter((edit) => edit.label !== `${label}[${name}].${key?.join(".")}`);
    return others.length > 0 ? others : edits;
  });
}

function nameOf({ object, path, value }: Side, key: Path): string | undefined {
  const shown = stringAt(value, key) === undefined ? undefined : object.trace([...path, ...key]).shown;
  return shown?.includes(MASK) ? undefined : shown;
}

function below({ object, path, value }: Side, step: string | number): Side {
  return { object, path: [...path, step], value: field(value, step) };
}

function reportOf({ label: path, before, after }: Edit): FieldReport {
  const [from, to] = [shownAt(before), shownAt(after)];
  if (from !== to && ![from, to].some((shown) => shown !== undefined && isMasked(shown))) {
    return { path, ...(from !== undefined && { before: from }), ...(to !== undefined && { after: to }) };
  }
  return { path, masked: from === undefined ? "added" : to === undefined ? "removed" : "changed" };
}

function shownAt(side: Side): string | undefined {
  const { object, path, value } = side;
  if (isAbsent(value)) return undefined;
  if (Array.isArray(value)) return `[${value.map((_, index) => shownAt(below(side, index))).join(", ")}]`;
  return isObject(value) && Object.keys(value).length === 0 ? "{}" : object.trace(path).shown;
}

/** A URL without its login still says something. */
function isMasked(shown: string): boolean {
  return shown.replaceAll(`${MASK}@`, "").includes(MASK);
}
