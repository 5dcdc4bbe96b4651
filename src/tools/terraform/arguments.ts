import { type Marks, object, tuple, type Value } from "../../hcl/value.ts";

/** A block's content, evaluated. */
export interface Arguments {
  /** Those that are set, and not to null. */
  readonly attributes: ReadonlyMap<string, Value>;
  readonly blocks: ReadonlyMap<string, readonly Arguments[]>;
  readonly marks: Marks;
  /** Set when it stands for all the blocks of a `dynamic` over an unknown collection: that collection's fingerprint. */
  readonly repeated?: string;
}

/** As Terraform refers to it: every kind of block is a list. */
export function argumentsValue({ attributes, blocks, marks }: Arguments): Value {
  const lists = [...blocks].map(([name, items]) => [name, tuple(items.map(argumentsValue))] as const);
  return object([...attributes, ...lists], marks);
}

/** A copy with one entry set, or removed if there is no value. */
export function withEntry<T>(map: ReadonlyMap<string, T>, key: string, value: T | undefined): Map<string, T> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}
