import { memoized } from "../../../../core/memo.ts";
import type { Call, Resource } from "../../config.ts";
import type { BlockSchema } from "../kubernetes/schema.ts";
import type { AttributeEntry } from "../kubernetes/table.ts";
import { CODER_TABLE, type Entry } from "./table.ts";

/** `coder_agent` or `data.coder_parameter`. Undefined for another provider's block. */
export function coderTypeOf(declaration: Resource | Call): string | undefined {
  if (!("type" in declaration) || !declaration.type.startsWith("coder_")) return undefined;
  return declaration.mode === "resource" ? declaration.type : `${declaration.mode}.${declaration.type}`;
}

export function entryFor(declaration: Resource | Call): Entry | undefined {
  return CODER_TABLE[coderTypeOf(declaration) ?? ""];
}

export const membersOf = memoized(
  ({ members = {} }: Entry): ReadonlyMap<string, Entry> => new Map(Object.entries(members)),
);

/** A block's arguments and nested blocks, in any release. */
export const schemaOf = memoized((block: Entry): BlockSchema => {
  const members = [...membersOf(block)];
  const nested = members.filter(([, entry]) => entry.members);
  return {
    isOpen: true,
    attributes: new Map(members.filter(([, entry]) => !entry.members).map(([name, entry]) => [name, attribute(entry)])),
    blocks: new Map(
      nested.map(([name, entry]) => [
        name,
        { minItems: entry.required && 1, maxItems: entry.single && 1, schema: () => schemaOf(entry) },
      ]),
    ),
  };
});

function attribute({ type, required, readOnly }: Entry): AttributeEntry {
  // The table does not give the types of what the provider sets.
  if (readOnly) return { type: "any", readOnly };
  if (type === "map") return { type: "string", collection: "map", required };
  return { type: type === "integer" ? "number" : (type ?? "string"), required };
}
