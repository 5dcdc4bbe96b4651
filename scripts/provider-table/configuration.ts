/** Writes the Terraform configurations that the probes run. */
import type { Json } from "../../src/core/json.ts";
import type { Attribute, Block, NestedBlock, Resource } from "./draft.ts";

export type Scalar = string | number | boolean;

/** A value that the provider accepts for each attribute. */
export type Samples = (attribute: Attribute) => Scalar;

export interface Recipe {
  /** The attribute's value, or its one item; undefined leaves it out. */
  value(attribute: Attribute, name: string): Scalar | undefined;
  /** Whether to write an optional block, at a depth that starts from 1. By default every block is written, once. */
  includes?(nested: NestedBlock, depth: number): boolean;
  readonly mapKey?: string;
}

export interface Line {
  readonly text: string;
  /** Block and attribute names, joined by dots. */
  readonly path?: string;
  readonly attribute?: Attribute;
}

/** One attribute to a line, so that an error can be traced to its attribute. */
export function resourceLines(resource: Resource, name: string, recipe: Recipe): Line[] {
  return [{ text: `resource "${resource.type}" "${name}" {` }, ...blockLines(resource.body, recipe, []), { text: "}" }];
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

/** The provider reads a claim's `storage` while it plans, and any other map takes that key too. */
export function collect(attribute: Attribute, item: Scalar, mapKey = "storage"): Json {
  if (attribute.collection === undefined) return item;
  return attribute.collection === "map" ? { [mapKey]: item } : [item];
}

export function isWritten(nested: NestedBlock, depth: number, recipe: Recipe): boolean {
  return !nested.single && (nested.minItems !== undefined || (recipe.includes?.(nested, depth) ?? true));
}

export function isSettable(attribute: Attribute, name: string, depth: number): boolean {
  return !attribute.readOnly && !(name === "id" && depth === 1);
}

export function setsAnything(block: Block, value: Recipe["value"]): boolean {
  return (
    Object.entries(block.attributes).some(([name, attribute]) => value(attribute, name) !== undefined) ||
    Object.values(block.blocks).some(({ body }) => setsAnything(body, value))
  );
}

function blockLines(block: Block, recipe: Recipe, parents: readonly string[]): Line[] {
  const depth = parents.length + 1;
  const attributes = Object.entries(block.attributes).flatMap(([name, attribute]) => {
    const item = isSettable(attribute, name, depth) ? recipe.value(attribute, name) : undefined;
    // Terraform itself insists on a required attribute, but a null gets past it to the provider's checks.
    if (item === undefined) return attribute.required ? [{ text: `${name} = null` }] : [];
    const text = `${name} = ${JSON.stringify(collect(attribute, item, recipe.mapKey))}`;
    return [{ text, path: [...parents, name].join("."), attribute }];
  });
  const blocks = Object.entries(block.blocks)
    .filter(([, nested]) => isWritten(nested, depth, recipe))
    .flatMap(([name, { body }]) => [
      { text: `${name} {` },
      ...blockLines(body, recipe, [...parents, name]),
      { text: "}" },
    ]);
  return [...attributes, ...blocks];
}
