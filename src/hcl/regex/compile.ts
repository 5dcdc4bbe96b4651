import { LimitError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { CharacterTest } from "./classes.ts";
import { type Assertion, type Node, parsePattern } from "./syntax.ts";

/** A graph of states. A fork prefers its `next` to its `other`. */
export type State = { seenAt?: number } & (
  | { readonly kind: "match" }
  | { readonly kind: "character"; readonly test: CharacterTest; readonly next: State }
  | { readonly kind: "assert"; readonly assertion: Assertion; readonly next: State }
  | { readonly kind: "save"; readonly slot: number; readonly next: State }
  | { readonly kind: "fork"; next: State; other: State }
);

export interface Pattern {
  readonly start: State;
  readonly groups: readonly (string | undefined)[];
  readonly size: number;
}

export function compilePattern(source: string): Pattern {
  let size = 0;
  const grow = (by: number): void => {
    size += by;
    if (size > LIMITS.patternSize) {
      throw new LimitError(`A regular expression expands past the limit of ${LIMITS.patternSize} parts.`);
    }
  };
  grow(source.length);
  const { root, groups } = parsePattern(source);

  const compile = (node: Node, next: State): State => {
    grow(1);
    switch (node.kind) {
      case "character":
      case "assert":
        return { ...node, next };
      case "sequence":
        return node.parts.reduceRight((after, part) => compile(part, after), next);
      case "choice":
        return node.parts.map((part) => compile(part, next)).reduceRight((other, first) => fork(first, other, false));
      case "capture":
        return {
          kind: "save",
          slot: node.group * 2,
          next: compile(node.inner, { kind: "save", slot: node.group * 2 + 1, next }),
        };
      case "repeat":
        return compileRepeat(node, next);
    }
  };

  const compileRepeat = ({ inner, min, max, lazy }: Node & { kind: "repeat" }, next: State): State => {
    let start = next;
    if (max === Infinity) {
      const again = fork(next, next, lazy);
      const body = compile(inner, again);
      again[lazy ? "other" : "next"] = body;
      start = min > 0 ? body : matchesEmpty(inner) ? fork(body, next, lazy) : again;
    } else {
      for (let copies = min; copies < max; copies++) start = fork(compile(inner, start), next, lazy);
    }
    for (let copies = max === Infinity ? 1 : 0; copies < min; copies++) start = compile(inner, start);
    return start;
  };

  const start = compile({ kind: "capture", group: 0, inner: root }, { kind: "match" });
  return { start, groups, size };
}

function matchesEmpty(node: Node): boolean {
  if ("parts" in node) return node.kind === "choice" ? node.parts.some(matchesEmpty) : node.parts.every(matchesEmpty);
  if ("inner" in node) return (node.kind === "repeat" && node.min === 0) || matchesEmpty(node.inner);
  return node.kind === "assert";
}

function fork(more: State, done: State, lazy: boolean): State & { kind: "fork" } {
  return lazy ? { kind: "fork", next: done, other: more } : { kind: "fork", next: more, other: done };
}
