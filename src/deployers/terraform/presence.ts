import type { SourceRange } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** Empty if the instance certainly exists; otherwise equal for instances that exist under the same condition. */
export function presenceOf({ expansions }: ResourceInstance): string {
  return expansions.map(({ unknown }) => unknown ?? "").join("");
}

/** Completes `Whether it exists depends on`. */
export function decidersOf({ expansions }: ResourceInstance): string {
  const inputs = expansions.flatMap(({ unknown, marks }) => (unknown === undefined ? [] : [...marks.inputs]));
  const named = [...new Set(inputs)].filter((input) => /^(var|parameter)\./.test(input));
  return `${named.length > 0 ? `${listOf(named.map(code))},` : "a value"} which the repository does not hold`;
}

/** The nearest `count` or `for_each` above an instance. */
export function conditionOf({ expansions }: ResourceInstance): SourceRange | undefined {
  return expansions.findLast(({ range }) => range)?.range;
}
