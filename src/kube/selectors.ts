import { field, isObject, type Json, type JsonObject, listAt } from "../core/json.ts";
import { compareText, isSymbolic } from "../core/symbolic.ts";
import { asText, entriesOf, isAbsent, isOpaque, isOpen } from "./values.ts";

type Answer = boolean | undefined;

/** A null selector matches nothing and an empty one everything. Undefined when symbols leave it open. */
export function matchesSelector(selector: Json, labels: JsonObject): Answer {
  if (!isObject(selector)) return isSymbolic(selector) ? undefined : false;
  const { matchLabels, matchExpressions } = selector;
  const hidden = isOpen(selector) || isSymbolic(matchLabels) || isSymbolic(matchExpressions);
  return all([
    hidden ? undefined : true,
    ...entriesOf(matchLabels).map(([key, value]) => hasValue(labels, key, [value])),
    ...listAt(matchExpressions, []).map((expression) => meets(expression, labels)),
  ]);
}

function meets(expression: Json, labels: JsonObject): Answer {
  const [key, operator, values] = ["key", "operator", "values"].map((name) => field(expression, name));
  if (typeof key !== "string") return isOpen(expression) ? undefined : false;
  const isIn = (): Answer =>
    isSymbolic(values) ? all([hasKey(labels, key), undefined]) : hasValue(labels, key, listAt(values, []));
  switch (operator) {
    case "In":
      return isIn();
    case "NotIn":
      return not(isIn());
    case "Exists":
      return hasKey(labels, key);
    case "DoesNotExist":
      return not(hasKey(labels, key));
    default:
      return isSymbolic(operator) ? undefined : false;
  }
}

function hasKey(labels: JsonObject, key: string): Answer {
  const found = some(entriesOf(labels).map(([other]) => equals(key, other)));
  return found === false && isOpaque(key) ? undefined : found;
}

function hasValue(labels: JsonObject, key: string, values: readonly Json[]): Answer {
  const own = entriesOf(labels).find(([other]) => equals(key, other));
  if (own) return some(values.map((value) => equals(value, own[1])));
  return hasKey(labels, key) === false ? false : undefined;
}

function equals(a: Json, b: Json): Answer {
  const comparison = compareText(isAbsent(a) ? "" : asText(a), isAbsent(b) ? "" : asText(b));
  return comparison === "unknown" ? undefined : comparison === "same";
}

function not(answer: Answer): Answer {
  return answer === undefined ? undefined : !answer;
}

function all(answers: Answer[]): Answer {
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}

function some(answers: Answer[]): Answer {
  return not(all(answers.map(not)));
}
