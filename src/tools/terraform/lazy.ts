import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";

/** How many references are being followed at once. Evaluation is synchronous, so one counter serves all. */
let depth = 0;

/** Works a thing out once, when it is first asked for. A failure is kept too. */
export function lazy<T>(name: string, range: SourceRange | undefined, compute: () => T): () => T {
  let outcome: { value: T } | { error: unknown } | "running" | undefined;
  return () => {
    if (outcome === "running") throw new SourceError(`${code(name)} depends on itself, in a cycle.`, range);
    if (!outcome) {
      if (depth >= LIMITS.referenceDepth) {
        throw new LimitError(`References are chained more than ${LIMITS.referenceDepth} deep.`, range);
      }
      outcome = "running";
      depth++;
      try {
        outcome = { value: compute() };
      } catch (error) {
        outcome = { error };
      } finally {
        depth--;
      }
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  };
}

/** Lazy values by name. */
export class Memo<T> {
  private readonly known = new Map<string, () => T>();

  get(name: string, range: SourceRange | undefined, compute: () => T): T {
    const read = this.known.get(name) ?? lazy(name, range, compute);
    this.known.set(name, read);
    return read();
  }
}

/** A map whose values are worked out only when read. */
export class LazyMap<T> implements ReadonlyMap<string, T> {
  private readonly names: ReadonlySet<string>;
  private readonly compute: (name: string) => T;

  constructor(names: Iterable<string>, compute: (name: string) => T) {
    this.names = new Set(names);
    this.compute = compute;
  }

  get size(): number {
    return this.names.size;
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  get(name: string): T | undefined {
    return this.names.has(name) ? this.compute(name) : undefined;
  }

  keys(): MapIterator<string> {
    return this.names.values();
  }

  values(): MapIterator<T> {
    return this.filled().values();
  }

  entries(): MapIterator<[string, T]> {
    return this.filled().entries();
  }

  forEach(visit: (value: T, name: string, map: ReadonlyMap<string, T>) => void): void {
    this.filled().forEach(visit);
  }

  [Symbol.iterator](): MapIterator<[string, T]> {
    return this.entries();
  }

  private filled(): Map<string, T> {
    return new Map([...this.names].map((name) => [name, this.compute(name)]));
  }
}
