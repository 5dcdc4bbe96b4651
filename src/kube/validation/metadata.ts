import { field, type JsonObject, listAt, type Path } from "../../core/json.ts";
import { isSymbolic, replaceSymbols } from "../../core/symbolic.ts";
import { annotationKeyProblem, labelKeyProblem, labelValueProblem } from "../labels.ts";
import { builtInKindOf, isClusterScoped } from "../manifest.ts";
import { nameProblem } from "../names.ts";
import { entriesOf, isLiteral, type Place, placesAt, rootOf } from "../values.ts";
import type { Violation } from "../violation.ts";
import { coded } from "../violation.ts";
import { isMissing, oneOf, refuse, refuseIf, required, spelled } from "./checks.ts";

const ANNOTATION_BYTES = 256 * 1024;

export function validateMetadata(manifest: JsonObject): Violation[] {
  const root = rootOf(manifest);
  const kind = builtInKindOf(manifest);
  const isNameless = isMissing(root, "metadata", "name") && isMissing(root, "metadata", "generateName");
  return [
    ...(isNameless ? refuse(root, ["metadata", "name"], "The object has no name.", "name") : []),
    ...placesAt(root, "metadata").flatMap((metadata) => [
      ...spelled(metadata, "name", (name) => nameProblem(kind, name)),
      ...(isClusterScoped(manifest) ? [] : spelled(metadata, "namespace", (name) => nameProblem("Namespace", name))),
    ]),
    ...validateLabelsAndAnnotations(root),
  ];
}

/** For anything with a `metadata`: an object, or a template in one. */
export function validateLabelsAndAnnotations(owner: Place): Violation[] {
  return [
    ...validateLabels(owner, "metadata", "labels"),
    ...placesAt(owner, "metadata", "annotations").flatMap(validateAnnotations),
  ];
}

export function validateLabels(owner: Place, ...steps: Path): Violation[] {
  return placesAt(owner, ...steps).flatMap((labels) =>
    entriesOf(labels.value).flatMap(([key, value]) => {
      const keyProblem = labelKeyProblem(key);
      if (keyProblem) return coded("illegal-key", refuse(labels, [key], keyProblem, "label"));
      const problem = typeof value === "string" ? labelValueProblem(value) : notText("A label", value);
      const refused = problem ? refuse(labels, [key], problem, "label") : [];
      return typeof value === "string" ? refused : coded("not-a-string", refused);
    }),
  );
}

export function validateSelector(owner: Place, ...steps: Path): Violation[] {
  return placesAt(owner, ...steps).flatMap((selector) => [
    ...validateLabels(selector, "matchLabels"),
    ...placesAt(selector, "matchExpressions", "*").flatMap((expression) => [
      ...oneOf(expression, "operator", ["In", "NotIn", "Exists", "DoesNotExist"]),
      ...validateRequirement(expression),
    ]),
  ]);
}

/** One of the `matchExpressions` of a label selector or a node selector. */
export function validateRequirement(expression: Place): Violation[] {
  const operator = field(expression.value, "operator");
  const values = listAt(expression.value, ["values"]);
  const takesNoValues = operator === "Exists" || operator === "DoesNotExist";
  return [
    ...required(expression, "key"),
    ...required(expression, "operator"),
    ...coded("illegal-key", spelled(expression, "key", labelKeyProblem, "label")),
    ...(isLiteral(operator) && !takesNoValues ? required(expression, "values") : []),
    ...refuseIf(takesNoValues && values.length > 0, expression, ["values"], "This operator takes no `values`."),
    ...values.flatMap((value, index) => {
      const problem = typeof value === "string" ? labelValueProblem(value) : undefined;
      return problem ? refuse(expression, ["values", index], problem, "label") : [];
    }),
  ];
}

function validateAnnotations(annotations: Place): Violation[] {
  const entries = entriesOf(annotations.value);
  const bytes = Buffer.byteLength(replaceSymbols(entries.flat().join(""), () => ""));
  return [
    ...refuseIf(bytes > ANNOTATION_BYTES, annotations, [], "Annotations cannot take more than 256 KiB in all."),
    ...entries.flatMap(([key, value]) => {
      const keyProblem = annotationKeyProblem(key);
      if (keyProblem) return coded("illegal-key", refuse(annotations, [key], keyProblem, "label"));
      const problem = typeof value === "string" || isSymbolic(key) ? undefined : notText("An annotation", value);
      return problem ? refuse(annotations, [key], problem) : [];
    }),
  ];
}

function notText(subject: string, value: unknown): string | undefined {
  if (value === null) return undefined;
  if (typeof value === "object") return `${subject} value must be a string, not a list or a map.`;
  return `${subject} value must be a string, and this one is read as a ${typeof value}. Put it in quotes.`;
}
