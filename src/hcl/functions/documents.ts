import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { checkCount, sizeOf, spend } from "../budget.ts";
import { callFormula } from "../describe.ts";
import { attempt, fail } from "../failure.ts";
import { computedMarks, withMarks } from "../marks.ts";
import { buildObject } from "../objects.ts";
import { take } from "../regex/classes.ts";
import { hasLiteralText, isFallible, splitSymbols } from "../terms.ts";
import { isMapping, isSequence, list, NULL, object, string, tuple, unknown, type Value } from "../value.ts";
import { asString, type Call, type Definition, type Definitions, text } from "./define.ts";
import { decodeJson, encodeJson } from "./json-text.ts";
import { encodeYaml } from "./yaml-writer.ts";

/** A symbol's display name could be taken for syntax, so plain words stand in while text is written or read. */
const STAND_IN = /\uE000(\d+)\uE001/g;

const SHORTEST_REMEMBERED = 4_096;
const MOST_REMEMBERED_ITEMS = 1_000_000;

function hideSymbols(symbolic: string, symbols: string[]): string {
  return splitSymbols(symbolic)
    .map((part) => (isSymbolic(part) ? `\uE000${symbols.push(part) - 1}\uE001` : part))
    .join("");
}

function restoreSymbols(hidden: string, symbols: readonly string[]): string {
  return hidden.replace(STAND_IN, (standIn, at) => symbols[Number(at)] ?? standIn);
}

function mapLeaves(value: Value, change: (leaf: Value) => Value): Value {
  if (isSequence(value)) return tuple(value.items.map((item) => mapLeaves(item, change)));
  if (!isMapping(value)) return change(value);
  return buildObject([...value.entries].map(([key, item]) => [change(string(key)), mapLeaves(item, change)]));
}

function markedAsCall(result: Value, argument: Value, { name }: Call): Value {
  return withMarks(
    result,
    computedMarks([argument], () => callFormula(name, [argument])),
  );
}

/** Unknown parts are written as if they were strings, so that a change to the known parts shows. */
function encoder(encode: (value: Value) => string): Definition {
  return {
    parameters: ["any"],
    nullableFrom: 0,
    returns: "string",
    run: ([value]) => text(encode(value)),
    simplify([value], call) {
      if (value.kind === "unknown") return undefined;
      const symbols: string[] = [];
      const hidden = mapLeaves(value, (leaf) =>
        leaf.kind === "unknown" ? string(hideSymbols(leaf.term.text, symbols)) : leaf,
      );
      const written = restoreSymbols(encode(hidden), symbols);
      return markedAsCall(
        unknown({ text: written, type: "string", notNull: true, fallible: isFallible(value) }),
        value,
        call,
      );
    },
  };
}

/** A symbol inside a document's text is taken to stay within its scalar. */
export function decoder(decode: (source: string) => Value | undefined, cost: (source: string) => number): Definition {
  // Base, head and every scenario read the same documents. Each pays in full, so that limits do not depend on order.
  const known = new Map<string, { readonly value: Value; readonly steps: number }>();
  let held = 0;
  const paidFor = (source: string, { scope }: Call): Value | undefined => {
    const earlier = known.get(source);
    const steps = earlier?.steps ?? cost(source);
    spend(scope, steps);
    if (steps > LIMITS.documentSteps)
      throw new LimitError(`One document takes more than the limit of ${LIMITS.documentSteps} steps to decode.`);
    if (earlier) {
      scope.budget.reused = (scope.budget.reused ?? 0) + steps;
      return earlier.value;
    }
    const value = decode(source);
    if (value === undefined || source.length < SHORTEST_REMEMBERED) return value;
    held += sizeOf(value) + (source.length >> 6);
    if (held > MOST_REMEMBERED_ITEMS) {
      known.clear();
      held = 0;
    } else known.set(source, { value, steps });
    return value;
  };
  return {
    parameters: ["string"],
    run: ([source], call) => paidFor(asString(source), call),
    simplify([source], call) {
      if (source.kind !== "unknown") return undefined;
      const symbols: string[] = [];
      const decoded = attempt(() => paidFor(hideSymbols(source.term.text, symbols), call));
      if (!decoded || decoded instanceof SourceError || decoded.kind === "string") return undefined;
      const restored = mapLeaves(decoded, (leaf) => {
        const symbolic = leaf.kind === "string" ? restoreSymbols(leaf.value, symbols) : "";
        if (!isSymbolic(symbolic)) return leaf;
        const bare = unknown({ text: symbolic });
        return hasLiteralText(bare) ? unknown({ text: symbolic, type: "string", notNull: true }) : bare;
      });
      return markedAsCall(restored, source, call);
    },
  };
}

function decodeCsv(source: string): Value {
  const cursor = { source: source.replaceAll("\r\n", "\n"), at: 0 };
  const rows: string[][] = [];
  let fields = 0;
  const readField = (): string => {
    checkCount(++fields);
    if (!take(cursor, /"/y)) return take(cursor, /[^",\n]*/y)?.[0] ?? "";
    const start = cursor.at;
    while (take(cursor, /[^"]+|""/y));
    if (!take(cursor, /"/y)) fail("A quoted field does not end.");
    return cursor.source.slice(start, cursor.at - 1).replaceAll('""', '"');
  };
  while (take(cursor, /\n*/y) && cursor.at < cursor.source.length) {
    const row = [readField()];
    while (take(cursor, /,/y)) row.push(readField());
    if (!take(cursor, /\n|$/y)) fail(`Record ${rows.length + 1} has a stray quote.`);
    rows.push(row);
  }
  const [names = fail("The header line is missing."), ...records] = rows;
  if (new Set(names).size < names.length) fail("Two columns have the same name.");
  if (records.some((record) => record.length !== names.length)) fail("A record has the wrong number of fields.");
  const items = records
    .map((record) => record.map(text))
    .map((row) => object(names.map((name, at) => [name, row[at] ?? NULL])));
  return list(items, { kind: "object", attributes: new Map(names.map((name) => [name, "string"])) });
}

export const DOCUMENT_FUNCTIONS: Definitions = {
  jsonencode: encoder(encodeJson),
  yamlencode: encoder(encodeYaml),
  jsondecode: decoder(decodeJson, (source) => source.length >> 4),
  csvdecode: { parameters: ["string"], run: ([source]) => decodeCsv(asString(source)) },
};
