import type { SourceRange } from "../../core/source-range.ts";
import type { Block, Body } from "../../hcl/syntax.ts";
import type { Call, Resource } from "./config.ts";

/** A block behind `count`, `for_each`, `enabled` or `dynamic`, as one evaluation met it. */
export interface Guard {
  /** The resource or module call that it is, or that it is in. */
  readonly owner: Resource | Call;
  /** Set for a `dynamic` block. */
  readonly block?: Block;
  /** It has an instance, or may have. */
  readonly isOpen: boolean;
  /** The inputs that decide whether it has. */
  readonly inputs: ReadonlySet<string>;
}

/** By the place where each is written. */
export class Guards extends Map<string, Guard> {
  /** A block that is met several times, as in a module with two callers, is open if it ever is. */
  record(guard: Guard): void {
    const { file, start } = rangeOf(guard);
    const place = `${file.path}:${start}`;
    const earlier = this.get(place);
    if (earlier?.isOpen) return;
    this.set(place, earlier ? { ...guard, inputs: new Set([...earlier.inputs, ...guard.inputs]) } : guard);
  }
}

export function rangeOf({ owner, block }: Guard): SourceRange {
  return (block ?? owner).range;
}

export function bodiesOf({ owner, block }: Pick<Guard, "owner" | "block">): readonly Body[] {
  return block ? [block.body] : owner.bodies;
}
