/** Turns the trees into the stored table. */
import type { BlockEntry, ProviderTable } from "../../src/tools/terraform/providers/kubernetes/table.ts";
import { type Block, mapValues, type Resource } from "./draft.ts";

/** One resource or block to a line, so that a new provider version makes a diff that can be read. */
export function tableText(resources: readonly Resource[], versions: ProviderTable["versions"]): string {
  const indexes = new Map<string, number>();
  const store = (block: Block): number => {
    const entry: BlockEntry = {
      attributes: mapValues(block.attributes, sortKeys),
      blocks: mapValues(block.blocks, ({ body, single: _, ...nested }) => sortKeys({ ...nested, block: store(body) })),
    };
    const text = JSON.stringify(entry);
    const index = indexes.get(text) ?? indexes.size;
    indexes.set(text, index);
    return index;
  };
  const entries = resources.map(
    ({ type, object, body }) => `"${type}":${JSON.stringify({ object, block: store(body) })}`,
  );
  return [
    `{"versions":${JSON.stringify(versions)},`,
    `"resources":{\n${entries.join(",\n")}\n},`,
    `"blocks":[\n${[...indexes.keys()].join(",\n")}\n]}\n`,
  ].join("\n");
}

function sortKeys<Entry extends object>(entry: Entry): Entry {
  return Object.fromEntries(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1))) as Entry;
}
