import type { AttributeEntry, NestedBlockEntry, ProviderTable, ResourceEntry } from "./table.ts";

export interface Provider {
  readonly version: string;
  types(): string[];
  /** Undefined unless the type is one whole Kubernetes object. */
  resource(type: string): ResourceSchema | undefined;
  /** Any of the provider's resource types. */
  block(type: string): BlockSchema | undefined;
}

export interface ResourceSchema {
  readonly object: NonNullable<ResourceEntry["object"]>;
  readonly block: BlockSchema;
}

export interface BlockSchema {
  readonly attributes: ReadonlyMap<string, AttributeEntry>;
  readonly blocks: ReadonlyMap<string, NestedBlock>;
  /** A newer provider may have more, so an unlisted name is refused only if it is a near miss of a listed one. */
  readonly isOpen?: boolean;
}

export interface NestedBlock extends Omit<NestedBlockEntry, "block"> {
  schema(): BlockSchema;
}

let loaded: Promise<Provider> | undefined;

export function loadProvider(): Promise<Provider> {
  loaded ??= import("./generated/provider.json", { with: { type: "json" } }).then((table) =>
    providerOver(table.default as unknown as ProviderTable),
  );
  return loaded;
}

function providerOver(table: ProviderTable): Provider {
  const schemas = new Map<number, BlockSchema>();
  const schemaAt = (index: number): BlockSchema => {
    const known = schemas.get(index);
    if (known) return known;
    const { attributes = {}, blocks = {} } = table.blocks[index] ?? {};
    const nested = Object.entries(blocks).map(
      ([name, entry]) => [name, { ...entry, schema: () => schemaAt(entry.block) }] as const,
    );
    const schema = { attributes: new Map(Object.entries(attributes)), blocks: new Map(nested) };
    schemas.set(index, schema);
    return schema;
  };
  const entries = new Map(Object.entries(table.resources));
  return {
    version: table.versions.provider,
    types: () => [...entries.keys()],
    resource(type) {
      const entry = entries.get(type);
      return entry?.object && { object: entry.object, block: schemaAt(entry.block) };
    },
    block(type) {
      const entry = entries.get(type);
      return entry && schemaAt(entry.block);
    },
  };
}
