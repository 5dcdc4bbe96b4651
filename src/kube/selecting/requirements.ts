import { field, type Json, type JsonObject, listAt, type Path } from "../../core/json.ts";
import { isSymbolic, showText } from "../../core/symbolic.ts";
import { matchesSelector } from "../selectors.ts";
import { asText, isAbsent, isOpen, openEntriesOf } from "../values.ts";

/** One condition of a selector. The conditions of a selector are all to be met. */
export type Requirement = {
  readonly key: string;
  /** `In`, `NotIn`, `Exists` or `DoesNotExist`. Equality is `In` with one value. */
  readonly operator: string;
  readonly values: readonly string[];
  /** Where each value is in the manifest. */
  readonly paths: readonly Path[];
};

export const NAMESPACE_NAME = "kubernetes.io/metadata.name";

export function oneOf(key: string, values: readonly string[], paths: readonly Path[] = []): Requirement {
  return { key, operator: "In", values, paths };
}

export function requirementsOfMap(map: Json | undefined, path: Path): Requirement[] {
  return openEntriesOf(map)
    .filter(([, value]) => !isAbsent(value))
    .map(([key, value]) => oneOf(key, [textOf(value)], [[...path, key]]));
}

/** What a symbol hides becomes a requirement that no labels settle. */
export function requirementsOf(selector: Json | undefined, path: Path): Requirement[] {
  const expressions = field(selector, "matchExpressions");
  const hidden = isOpen(selector) ? openEntriesOf(selector).map(([key]) => key) : [expressions];
  return [
    ...requirementsOfMap(field(selector, "matchLabels"), [...path, "matchLabels"]),
    ...listAt(expressions, []).map((each, index) => expressionOf(each, [...path, "matchExpressions", index])),
    ...hidden.filter(isSymbolic).map((symbol) => unknowable(asText(symbol))),
  ];
}

function expressionOf(expression: Json, path: Path): Requirement {
  if (typeof expression === "string") return unknowable(expression);
  const listed = field(expression, "values");
  const values = isSymbolic(listed) ? [asText(listed)] : listAt(listed, []).map(textOf);
  return {
    key: textOf(field(expression, "key")),
    operator: textOf(field(expression, "operator")),
    values,
    paths: values.map((_, index) => [...path, "values", index]),
  };
}

function unknowable(key: string): Requirement {
  return { key, operator: "Exists", values: [], paths: [] };
}

function textOf(value: Json | undefined): string {
  return isAbsent(value) ? "" : asText(value);
}

/** Undefined when symbols leave it open. */
export function satisfies(labels: JsonObject, requirements: readonly Requirement[]): boolean | undefined {
  return matchesSelector({ matchExpressions: requirements }, labels);
}

/** Whether only an object that has the key can meet it. */
export function isPositive({ operator }: Requirement): boolean {
  return operator === "In" || operator === "Exists";
}

/** As `kubectl -l` takes it. */
export function showRequirement({ key, operator, values }: Requirement): string {
  if (isSymbolic(key)) return showText(key);
  if (operator === "Exists" || operator === "DoesNotExist") return `${operator === "Exists" ? "" : "!"}${key}`;
  const isIn = operator === "In";
  const rest = values.length === 1 ? `${isIn ? "" : "!"}=${values[0]}` : ` ${isIn ? "in" : "notin"} (${values.join()})`;
  return showText(`${key}${rest}`);
}
