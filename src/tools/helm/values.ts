import { SourceError } from "../../core/errors.ts";
import { field, isObject, type Json, type JsonObject, objectAt, type Path, valueAt } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Origin } from "../../core/origin.ts";
import { type SourceFile, type SourceRange, textOf } from "../../core/source-range.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { asText, entriesOf } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import { documentsOf, parseDocument } from "../../yaml/parse.ts";
import type { SetLayer, TextLayer, ValueLayer } from "./chart-release.ts";
import type { Given } from "./run-helm.ts";
import { Tokens } from "./symbol-tokens.ts";
import { linesOf } from "./template-lines.ts";

/** Helm's own limit on an index in `--set`. */
const LARGEST_INDEX = 65536;

/** A layer of any type, read. */
export interface Values {
  readonly layer: ValueLayer;
  /** A symbol if nothing is known of them. */
  readonly values: Json;
  /** The places in the repository that set the value at a path that these values have. */
  placesOf(path: Path): SourceRange[];
}

/** Throws a `SourceError`. The faults of a values file are left for Helm to report. */
export function readLayer(layer: ValueLayer): Values {
  switch (layer.type) {
    case "file":
      return {
        layer,
        values: valuesIn(layer.file),
        placesOf: (path) => (layer.isFetched ? [] : [locateIn(layer.file, path).range]),
      };
    case "json":
      return { layer, values: layer.values, placesOf: (path) => rangesOf(layer.origin(path)) };
    case "text":
      return readText(layer);
    case "set": {
      const values = isSymbolic(layer.key) ? layer.key : nested(pathOf(layer), layer.value);
      return { layer, values, placesOf: () => rangesOf(layer.origin()) };
    }
  }
}

/** Empty if the file is missing or cannot be read. */
export function valuesIn(file: SourceFile | undefined): JsonObject {
  return objectAt(file && unlessUnreadable(() => parseValues(file)), []);
}

/** As Helm merges values: maps by key, and anything else is replaced. */
export function merged(layers: readonly Json[]): Json {
  const merge = (lower: Json | undefined, upper: Json): Json =>
    isObject(lower) && isObject(upper)
      ? {
          ...lower,
          ...Object.fromEntries(entriesOf(upper).map(([key, item]) => [key, merge(field(lower, key), item)])),
        }
      : upper;
  return layers.reduce(merge, {});
}

export function nested(path: Path, value: Json): Json {
  return path.reduceRight<Json>(
    (inner, step) => (typeof step === "number" ? [...Array(step).fill(null), inner] : { [step]: inner }),
    value,
  );
}

/** The path of every value that holds no other. */
export function leavesOf(value: Json | undefined, path: Path = []): Path[] {
  const children: [string | number, Json][] = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  if (children.length === 0) return path.length > 0 ? [path] : [];
  return children.flatMap(([key, item]) => leavesOf(item, [...path, key]));
}

/** What Helm is given. `withoutSymbols` puts something that Helm can work with in the place of each symbol. */
export function givenToHelm(layers: readonly Values[], withoutSymbols: (values: Json) => Json): Given[] {
  return layers.flatMap(({ layer, values }, index): Given[] => {
    if (layer.type === "file") return [{ flag: "values", text: layer.file.text }];
    if (layer.type !== "set") return [{ flag: "values", text: JSON.stringify(withoutSymbols(values)) }];
    // Helm reads its flags in a fixed order, whatever theirs is, so an entry that is overridden must be left out.
    const path = pathOf(layer);
    const value = valueAt(withoutSymbols(values), path);
    if (value === undefined || layers.slice(index + 1).some((later) => overrides(later, path))) return [];
    const flag = ({ auto: "set", string: "set-string", literal: "set-file" } as const)[layer.as];
    return [{ flag, key: layer.key, text: asText(value) }];
  });
}

function overrides({ layer, values }: Values, path: Path): boolean {
  if (layer.type === "set") return pathOf(layer).every((step, index) => step === path[index]);
  const list = path.findIndex((step) => typeof step === "number");
  return valueAt(values, list < 0 ? path : path.slice(0, list)) !== undefined;
}

function pathOf({ key, value, origin }: SetLayer): Path {
  const steps = [...key.matchAll(/\[(\d+)\]|((?:\\.|[^.[\\])+)/gs)].map(([, index, name = ""]) =>
    index === undefined ? name.replace(/\\(.)/gs, "$1") : Number(index),
  );
  const isTooFar =
    steps.length > LIMITS.nestingDepth || steps.some((step) => typeof step === "number" && step > LARGEST_INDEX);
  if (typeof steps[0] !== "string" || isTooFar || (key + value).includes("\0"))
    throw new SourceError(`Helm cannot set the value ${code(key)}.`, rangesOf(origin())[0]);
  return steps;
}

function readText(layer: TextLayer): Values {
  const tokens = new Tokens();
  const file = { path: "", text: tokens.hide(layer.text) };
  const placesOf = (path: Path): SourceRange[] => {
    const places = rangesOf(layer.origin());
    const lines = places.flatMap(linesOf);
    // The text is usually written out line by line, so each step of the path is found after the one above it.
    let at = -1;
    for (let depth = 1; depth <= path.length; depth++) {
      const [wanted = ""] = textOf(locateIn(file, path.slice(0, depth)).range).split(/\r?\n/);
      const from = at;
      at = lines.findIndex((line, index) => index >= from && textOf(line).replace(/^(- +)*/, "") === wanted);
      if (at < 0) return places;
    }
    return at < 0 ? places : lines.slice(at, at + 1);
  };
  const unreadable = (problem: string): Json => {
    // Whatever a symbol stands for may make it valid.
    if (isSymbolic(layer.text)) return layer.text;
    throw new SourceError(`These Helm values cannot be read. ${problem}`, rangesOf(layer.origin())[0]);
  };
  try {
    return { layer, values: tokens.restore(parseValues(file)), placesOf };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { layer, values: unreadable(error.message), placesOf };
  }
}

function parseValues(file: SourceFile): Json {
  const documents = documentsOf(file).map((document) => {
    const values = parseDocument(document);
    if (values !== null && !isObject(values)) throw new SourceError("They are not a map.");
    return values ?? {};
  });
  return merged(documents);
}

function rangesOf(origin: Origin | undefined): SourceRange[] {
  const found = new Set(origin ? [origin] : []);
  for (const { from } of found) for (const next of from) found.add(next);
  return [...found].flatMap(({ range }) => range ?? []);
}
