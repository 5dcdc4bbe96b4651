import type { SourceRange } from "../../core/source-range.ts";
import type { ResourceInstance } from "../../render/terraform/resource-instance.ts";

/** Empty if the instance certainly exists; otherwise equal for instances that exist under the same condition. */
export function presenceOf({ expansions }: ResourceInstance): string {
  return expansions.map(({ unknown }) => unknown ?? "").join("");
}

/** The nearest `count` or `for_each` above an instance. */
export function conditionOf({ expansions }: ResourceInstance): SourceRange | undefined {
  return expansions.findLast(({ range }) => range)?.range;
}
