/** The tree of blocks and attributes, from `terraform providers schema`. */
import { type Attribute, type Block, mapValues, type NestedBlock, type Resource } from "./draft.ts";
import { PROVIDER, type Terraform } from "./terraform.ts";

type SchemaType = string | readonly [kind: string, item: SchemaType];

interface SchemaAttribute {
  /** Absent for an attribute that has attributes of its own. */
  readonly type?: SchemaType;
  readonly required?: true;
  readonly optional?: true;
  readonly computed?: true;
  readonly sensitive?: true;
  readonly write_only?: true;
}

interface SchemaNestedBlock {
  readonly block: SchemaBlock;
  readonly nesting_mode: "single" | "list" | "set";
  readonly min_items?: number;
  readonly max_items?: number;
}

interface SchemaBlock {
  readonly attributes?: Record<string, SchemaAttribute>;
  readonly block_types?: Record<string, SchemaNestedBlock>;
}

interface Schemas {
  readonly provider_schemas: Record<
    typeof PROVIDER,
    { readonly resource_schemas: Record<string, { readonly version: number; readonly block: SchemaBlock }> }
  >;
}

export function readResources(terraform: Terraform): Resource[] {
  const schemas = terraform.ask<Schemas>("providers", "schema").provider_schemas[PROVIDER].resource_schemas;
  return Object.entries(schemas).map(([type, { version, block }]) => ({
    type,
    schemaVersion: version,
    body: readBlock(block),
  }));
}

function readBlock(block: SchemaBlock): Block {
  return {
    attributes: mapValues(block.attributes ?? {}, readAttribute),
    blocks: mapValues(block.block_types ?? {}, readNestedBlock),
  };
}

function readNestedBlock(nested: SchemaNestedBlock): NestedBlock {
  const single = nested.nesting_mode === "single";
  return {
    body: readBlock(nested.block),
    single,
    minItems: nested.min_items,
    maxItems: single ? 1 : nested.max_items,
    set: nested.nesting_mode === "set" || undefined,
  };
}

function readAttribute(attribute: SchemaAttribute): Attribute {
  return {
    ...readType(attribute.type),
    required: attribute.required,
    computed: attribute.optional && attribute.computed,
    readOnly: attribute.optional ? undefined : attribute.computed,
    writeOnly: attribute.write_only,
    sensitive: attribute.sensitive,
  };
}

function readType(type: SchemaType | undefined): Pick<Attribute, "type" | "collection"> {
  if (type === "string" || type === "number" || type === "bool") return { type };
  if (typeof type !== "object") return { type: "any" };
  const [collection, item] = type;
  if (collection !== "list" && collection !== "set" && collection !== "map") return { type: "any" };
  return { type: typeof item === "string" ? readType(item).type : "any", collection };
}
