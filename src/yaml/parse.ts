import { type LoadOptions, load, YAMLException } from "js-yaml";
import { LimitError, SourceError } from "../core/errors.ts";
import { isObject, type Json } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { SourceFile, SourceRange } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { KUBECTL_SCHEMA, MERGE } from "./scalars.ts";

/** How many more items one template's manifests may hold. */
export interface Budget {
  left: number;
}

export function newBudget(): Budget {
  return { left: LIMITS.manifestItems };
}

/** With `json`, the last of two equal keys counts, as it does for kubectl. */
const OPTIONS: LoadOptions & { maxDepth: number } = {
  schema: KUBECTL_SCHEMA,
  json: true,
  maxDepth: LIMITS.nestingDepth,
};
const SEPARATOR = /^(?=---(?:\s|$))/m;
const JSON_SEPARATOR = /(?<=\}\r?\n)(?=\{)/;

/** By text, because most documents are the same in base and head. */
const parsed = new Map<string, { readonly value: Json; readonly size: number }>();

/** Each is read by itself, so an anchor does not reach into the next. */
export function documentsOf(file: SourceFile): SourceRange[] {
  let end = 0;
  return file.text
    .split(SEPARATOR)
    .flatMap((text) => (text.startsWith("{") ? text.split(JSON_SEPARATOR) : text))
    .map((text) => {
      end += text.length;
      return { file, start: end - text.length, end };
    });
}

/** Reads YAML or JSON as kubectl does. An empty document is null. Throws a `SourceError`. */
export function parseDocument(range: SourceRange, budget: Budget = newBudget()): Json {
  const text = range.file.text.slice(range.start, range.end);
  const known = parsed.get(text);
  if (known) {
    spend(budget, known.size, range);
    return known.value;
  }
  const before = budget.left;
  const value = expand(loadText(text, range, budget), 0, budget, range);
  parsed.set(text, { value, size: before - budget.left });
  return value;
}

/** For a file that holds one document, such as `Chart.yaml`. */
export function parseFile(file: SourceFile): Json {
  const budget = newBudget();
  return documentsOf(file).reduce<Json>((found, range) => found ?? parseDocument(range, budget), null);
}

function loadText(text: string, range: SourceRange, { left }: Budget): unknown {
  // Stops a huge document early. The parser opens and closes at most three nodes for an item and its key.
  const events = { left: 6 * left };
  try {
    return load(text, { ...OPTIONS, listener: () => spend(events, 1, range) });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw tooDeep(range);
    const start = Math.min(range.start + (error.mark?.position ?? 0), range.start + text.trimEnd().length);
    // The library's own message quotes the lines around, which may hold a secret.
    const reason = error.reason.replace(/ ?["!].*/s, "");
    throw new SourceError(`This is not valid YAML: ${code(reason)}.`, { ...range, start, end: start });
  }
}

/** Writes out aliases and merges, and removes the characters that mark a symbol. */
function expand(value: unknown, depth: number, budget: Budget, range: SourceRange): Json {
  if (depth > LIMITS.nestingDepth) throw tooDeep(range);
  spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
  if (typeof value === "string") return value.startsWith(MERGE) ? "<<" : unmarked(value);
  if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1, budget, range));
  if (!isObject(value)) return (value ?? null) as Json;
  const entries: [string, Json | undefined][] = [];
  for (const [key, item] of Object.entries(value)) {
    if (key === "[object Object]") throw new SourceError("This is not valid YAML: a map is used as a key.", range);
    const child = expand(item, depth + 1, budget, range);
    if (!key.startsWith(MERGE)) entries.push([unmarked(key), child]);
    else for (const entry of merged(child, range)) entries.push(entry);
  }
  return Object.fromEntries(entries);
}

/** Of several maps, the first counts. */
function merged(value: Json, range: SourceRange): [string, Json | undefined][] {
  return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
    if (!isObject(map)) throw new SourceError("This is not valid YAML: only maps can be merged with `<<`.", range);
    return Object.entries(map);
  });
}

function unmarked(text: string): string {
  return text.replace(/[\uFDD0-\uFDD3]/g, "\uFFFD");
}

function spend(budget: Budget, size: number, range: SourceRange): void {
  budget.left -= size;
  if (budget.left >= 0) return;
  const most = LIMITS.manifestItems.toLocaleString("en");
  throw new LimitError(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}

function tooDeep(range: SourceRange): LimitError {
  return new LimitError(`The YAML is nested deeper than the limit of ${LIMITS.nestingDepth} levels.`, range);
}
