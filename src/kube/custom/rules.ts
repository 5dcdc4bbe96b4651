import { field, isObject, type Json, type JsonObject, listAt, type Path, showPath, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { differencesAt } from "../compare.ts";
import { clearest, refuseChanges } from "../updates/update.ts";
import { asText, isAbsent } from "../values.ts";
import type { Violation } from "../violation.ts";
import { childrenOf, schemaAt } from "./definitions.ts";
import { compilePattern } from "./pattern.ts";
import { itemKey } from "./validate.ts";

/** `self == oldSelf` either way round, or the same for one field: `self.size == oldSelf.size`. */
const FREEZES = /^(?:self((?:\.\w+)*)==oldSelf\1|oldSelf((?:\.\w+)*)==self\2)$/;

/** The rules that freeze a value. As on the server, they apply only where both sides have one. */
export function validateTransition(
  schema: JsonObject,
  live: Json | undefined,
  next: Json,
  path: Path = [],
): Violation[] {
  if (isAbsent(live) || next === null) return [];
  const own = rulesOf(schema).flatMap((rule) => {
    const steps = frozenSteps(rule);
    return steps ? checkFrozen(schema, rule, steps, [live, next], path) : [];
  });
  if (isSymbolic(live) || isSymbolic(next)) {
    if (own.length > 0 || !freezesAnything(schema)) return own;
    const changes = differencesAt(path, live, next).map((change) => ({ ...change, certain: false }));
    return refuseChanges(clearest(changes), "The CRD does not let part of this value change.");
  }
  const oldItems = new Map(listAt(live, []).map((item) => [itemKey(schema, item), item]));
  const nested = childrenOf(schema, next).flatMap(([key, part, child]) => {
    if (typeof key === "string") return validateTransition(part, field(live, key), child, [...path, key]);
    const isPaired = schema["x-kubernetes-list-type"] === "map";
    return isPaired ? validateTransition(part, oldItems.get(itemKey(schema, child)), child, [...path, key]) : [];
  });
  return [...own, ...nested];
}

/** The rules and patterns that apply to the value and that only the server can check, each as `path: rule`. */
export function unevaluatedRules(schema: JsonObject, value: Json, path: Path = []): string[] {
  const { pattern } = schema;
  const rules = [
    ...rulesOf(schema).flatMap((rule) => (frozenSteps(rule) ? [] : [asText(rule.rule).replace(/\s+/g, " ").trim()])),
    ...(typeof pattern === "string" && !compilePattern(pattern) ? [`pattern ${pattern}`] : []),
  ];
  return [
    ...rules.map((rule) => (path.length === 0 ? rule : `${showPath(path)}: ${rule}`)),
    ...childrenOf(schema, value).flatMap(([key, part, child]) => unevaluatedRules(part, child, [...path, key])),
  ];
}

function rulesOf(schema: JsonObject): JsonObject[] {
  return listAt(schema, ["x-kubernetes-validations"]).filter(isObject);
}

function frozenSteps({ rule, optionalOldSelf }: JsonObject): string[] | undefined {
  const match = optionalOldSelf === true ? null : FREEZES.exec(asText(rule).replace(/\s+/g, ""));
  // Names with `__` are escapes, of keywords and punctuation.
  return match && !match[0].includes("__") ? (match[1] ?? match[2] ?? "").split(".").slice(1) : undefined;
}

function freezesAnything(schema: Json | undefined): boolean {
  if (!isObject(schema)) return false;
  const parts = [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})];
  return rulesOf(schema).some(frozenSteps) || parts.some(freezesAnything);
}

function checkFrozen(schema: JsonObject, rule: JsonObject, steps: string[], sides: Json[], path: Path): Violation[] {
  const target = steps.reduce<JsonObject>((parent, step) => schemaAt(parent, step) ?? {}, schema);
  const [old, next] = sides.map((side) => (isSymbolic(side) ? side : inKeyOrder(target, valueAt(side, steps) ?? null)));
  const at = [...path, ...steps];
  const reason = typeof rule.message === "string" ? `: ${code(rule.message)}` : "";
  const detail = `The CRD does not let ${at.length === 0 ? "this object" : code(showPath(at))} change${reason}.`;
  const changes = clearest(differencesAt(at, old, next)).map(({ certain }) => ({ path: at, certain }));
  return refuseChanges(changes, detail);
}

/** The order of a list that is a set or a map does not count. */
function inKeyOrder(schema: JsonObject, value: Json): Json {
  const children = childrenOf(schema, value).map(([key, part, child]) => [key, inKeyOrder(part, child)] as const);
  if (isObject(value)) return { ...value, ...Object.fromEntries(children) };
  if (!Array.isArray(value) || children.length !== value.length) return value;
  const keyOf = (item: Json): string => itemKey(schema, item) ?? "";
  return children.map(([, item]) => item).sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
