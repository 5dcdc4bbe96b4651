/** The table while it is being filled in: one tree per resource type, which each step adds its facts to. */
import type {
  AttributeEntry,
  NestedBlockEntry,
  ResourceEntry,
} from "../../src/tools/terraform/providers/kubernetes/table.ts";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export type Attribute = Mutable<AttributeEntry>;

export interface Block {
  readonly attributes: Record<string, Attribute>;
  readonly blocks: Record<string, NestedBlock>;
}

export interface NestedBlock extends Mutable<Omit<NestedBlockEntry, "block">> {
  readonly body: Block;
  /** Terraform stores it as one object, not as a list. */
  readonly single: boolean;
}

export interface Resource {
  readonly type: string;
  readonly schemaVersion: number;
  readonly body: Block;
  object?: ResourceEntry["object"];
}

export function depthOf(block: Block): number {
  return Math.max(0, ...Object.values(block.blocks).map((nested) => 1 + depthOf(nested.body)));
}

export function attributesIn(block: Block): Attribute[] {
  const inner = Object.values(block.blocks).flatMap((nested) => attributesIn(nested.body));
  return [...Object.values(block.attributes), ...inner];
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}
