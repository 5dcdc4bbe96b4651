import type { Json, Path } from "../../../../core/json.ts";
import { didYouMean } from "../../../../core/suggest.ts";
import { replaceSymbols, symbolNames } from "../../../../core/symbolic.ts";
import { code, listOf } from "../../../../core/wording.ts";
import { annotationKeyProblem, labelKeyProblem, labelValueProblem } from "../../../../kube/labels.ts";
import { subdomainProblem } from "../../../../kube/names.ts";
import { isQuantity } from "../../../../kube/quantity.ts";
import { entriesOf, holdsSymbol } from "../../../../kube/values.ts";
import type { Violation } from "../../../../kube/violation.ts";
import { coded } from "../../../../kube/violation.ts";
import type { AttributeEntry } from "./table.ts";

/** What the provider's own checks say of one argument, as Terraform holds it. */
export function validateArgument(name: string, entry: AttributeEntry, value: Json, path: Path): Violation[] {
  const refuse = (detail: string | undefined, type: Violation["type"], ...steps: Path): Violation[] =>
    detail ? [{ type, path: [...path, ...steps], detail }] : [];
  if (entry.validator === "labels" || entry.validator === "annotations") {
    const isLabels = entry.validator === "labels";
    return entriesOf(value).flatMap(([key, item]) => {
      if (item === null) return [];
      const keyProblem = isLabels ? labelKeyProblem(key) : annotationKeyProblem(key);
      if (keyProblem || !isLabels) return coded("illegal-key", refuse(keyProblem, "label", key));
      return refuse(labelValueProblem(withSampleTimes(String(item))), "label", key);
    });
  }
  if (entry.validator === "name") return refuse(subdomainProblem(String(value)), "name");
  const items = Array.isArray(value) ? [...value.entries()] : entry.collection ? entriesOf(value) : undefined;
  if (!items) return refuse(scalarProblem(name, entry, value), "schema");
  return items.flatMap(([key, item]) =>
    refuse(scalarProblem(typeof key === "string" ? key : name, entry, item), "schema", key),
  );
}

/** Whenever it is taken, a timestamp has this shape. */
function withSampleTimes(text: string): string {
  const isTime = (name: string): boolean => /^(plan)?timestamp\(\)$/.test(name);
  return symbolNames(text).some(isTime)
    ? replaceSymbols(text, (name) => (isTime(name) ? "2024-01-31T09:00:00Z" : "a"))
    : text;
}

function scalarProblem(name: string, entry: AttributeEntry, value: Json): string | undefined {
  if (value === null || holdsSymbol(value)) return undefined;
  const { allowed, minimum, maximum, validator } = entry;
  const text = String(value);
  const must = (what: string): string => `${code(name)} must be ${what}.`;
  if (allowed && !allowed.includes(text)) {
    return must(`one of ${listOf(allowed.map(code), 8).replace(/ and /, " or ")}`) + didYouMean(text, allowed);
  }
  if (minimum !== undefined && Number(value) < minimum) return must(`at least ${minimum}`);
  if (maximum !== undefined && Number(value) > maximum) return must(`at most ${maximum}`);
  if (text === "") return undefined;
  if (validator === "quantity" && !isQuantity(text)) return must("a quantity, such as `10Gi` or `250m`");
  if (validator === "integer" && !/^[-+]?\d+$/.test(text)) return must("a whole number");
  if (validator === "mode" && !/^0[0-7]{0,3}$/.test(text.replace(/^0+/, "0")))
    return must('an octal mode in quotes, such as `"0644"`');
  return undefined;
}
