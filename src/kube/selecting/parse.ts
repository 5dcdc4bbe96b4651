import { SetupError } from "../../core/errors.ts";
import { field, isObject, type JsonObject } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { labelKeyProblem, labelValueProblem } from "../labels.ts";
import { entriesOf } from "../values.ts";
import { type Requirement, requirementsOf, requirementsOfMap } from "./requirements.ts";

const WORD = String.raw`[^\s!=(),<>]`;
const PRESENCE = new RegExp(String.raw`^(!?)\s*(${WORD}+)$`);
const EQUALITY = new RegExp(String.raw`^(${WORD}+)\s*(!=|==?)\s*(${WORD}*)$`);
const MEMBERSHIP = new RegExp(String.raw`^(${WORD}+)\s+(in|notin)\s*\(([^()]*)\)$`);
const OPERATORS = ["In", "NotIn", "Exists", "DoesNotExist"];
const FORMS = "Write `key=value`, `key!=value`, `key in (a,b)`, `key notin (a,b)`, `key` or `!key`, joined by commas.";

/** Reads a selector that a user gave: text as `kubectl -l` takes it, a map of labels, or a LabelSelector. */
export function parseSelector(selector: string | JsonObject): Requirement[] {
  const refuse = (problem: string): never => {
    const text = typeof selector === "string" ? selector : JSON.stringify(selector);
    throw new SetupError(`The selector ${code(text)} is not valid. ${problem}`);
  };
  const requirements =
    typeof selector === "string"
      ? (selector.trim() === "" ? [] : selector.split(/,(?![^()]*\))/)).map((part) => parsePart(part.trim()))
      : fromManifest(selector, refuse);
  return requirements.map((requirement) => {
    const problem = requirement ? problemOf(requirement) : FORMS;
    return requirement && problem === undefined ? requirement : refuse(problem ?? FORMS);
  });
}

function parsePart(part: string): Requirement | undefined {
  const [, not, present] = PRESENCE.exec(part) ?? [];
  if (present) return { key: present, operator: not ? "DoesNotExist" : "Exists", values: [], paths: [] };
  const [, key, sign, values = ""] = EQUALITY.exec(part) ?? MEMBERSHIP.exec(part) ?? [];
  if (!key) return undefined;
  const operator = sign === "!=" || sign === "notin" ? "NotIn" : "In";
  return { key, operator, values: values.split(",").map((value) => value.trim()), paths: [] };
}

function fromManifest(selector: JsonObject, refuse: (problem: string) => never): Requirement[] {
  const { matchLabels = {}, matchExpressions = [], ...labels } = selector;
  const isFull = ["matchLabels", "matchExpressions"].some((name) => field(selector, name) !== undefined);
  if (!isFull) return requirementsOfMap(selector, []);
  if (entriesOf(labels).length === 0 && isObject(matchLabels) && Array.isArray(matchExpressions)) {
    return requirementsOf(selector, []);
  }
  return refuse("It may hold a map `matchLabels`, a list `matchExpressions`, and nothing else.");
}

function problemOf({ key, operator, values }: Requirement): string | undefined {
  if (!OPERATORS.includes(operator)) return `The operator must be one of ${OPERATORS.map(code).join(", ")}.`;
  if (operator.endsWith("In") !== values.length > 0)
    return "`In` and `NotIn` need values, and no other operator takes any.";
  return labelKeyProblem(key) ?? values.map(labelValueProblem).find(Boolean);
}
