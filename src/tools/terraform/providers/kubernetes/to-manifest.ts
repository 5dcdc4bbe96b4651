import type { Path } from "../../../../core/json.ts";
import { isSymbolic, symbol } from "../../../../core/symbolic.ts";
import { fromJson, toJson } from "../../../../hcl/json.ts";
import { withMarks } from "../../../../hcl/marks.ts";
import { isMapping, isSequence, NO_MARKS, NULL, object, string, tuple, type Value } from "../../../../hcl/value.ts";
import type { Violation } from "../../../../kube/violation.ts";
import type { Arguments } from "../../arguments.ts";
import type { Manifest } from "../resource-type.ts";
import { unsentFields } from "./quirks.ts";
import type { BlockSchema, NestedBlock, ResourceSchema } from "./schema.ts";
import type { AttributeEntry } from "./table.ts";
import { validateArgument } from "./validators.ts";

interface Found {
  readonly violations: Violation[];
  readonly unsendable: Violation[];
  readonly doubtful: Path[];
}

/** The object that the provider sends for these arguments. Every field keeps the marks of the argument behind it. */
export function toManifest({ object: { apiVersion, kind }, block }: ResourceSchema, values: Arguments): Manifest {
  const found: Found = { violations: [], unsendable: [], doubtful: [] };
  const fields = fieldsOf(block, values, [], found);
  const spec = fields.get("spec");
  if (spec && isMapping(spec)) {
    const unsent = unsentFields(kind, (name) => toJson(spec.entries.get(name) ?? NULL));
    if (unsent.length > 0)
      fields.set("spec", { ...spec, entries: new Map([...spec.entries].filter(([name]) => !unsent.includes(name))) });
  }
  return {
    value: object([["apiVersion", string(apiVersion)], ["kind", string(kind)], ...fields], values.marks),
    ...found,
  };
}

/** Where the block at `index` lands. Undefined if it is a setting of the provider's own. */
export function pathOfBlock(parent: Path, { shape, api }: NestedBlock, index: number): Path | undefined {
  if (shape === "inline") return parent;
  return api === undefined ? undefined : [...parent, api, ...(shape === "list" ? [index] : [])];
}

function fieldsOf(schema: BlockSchema, values: Arguments, path: Path, found: Found): Map<string, Value> {
  const fields = new Map<string, Value>();
  const add = (name: string, value: Value): void => {
    const earlier = fields.get(name);
    fields.set(name, earlier ? merged(earlier, value) : value);
  };
  schema.attributes.forEach((entry, name) => {
    const written = values.attributes.get(name);
    if (entry.api === undefined || (!written && !entry.default)) return;
    if (written && (entry.validator || entry.allowed || entry.minimum !== undefined || entry.maximum !== undefined)) {
      found.violations.push(...validateArgument(name, entry, toJson(written), [...path, entry.api]));
    }
    if (written && entry.encoding === "quantity" && !entry.validator) {
      const quantities = { ...entry, validator: "quantity" } as const;
      found.unsendable.push(...validateArgument(name, quantities, toJson(written), [...path, entry.api]));
    }
    const value = written ?? fromJson(entry.default);
    if (!isSent(entry, value)) return;
    const sensitive = entry.sensitive || entry.writeOnly;
    add(entry.api, encoded(sensitive ? withMarks(value, { ...NO_MARKS, sensitive }) : value, entry));
  });
  for (const [name, blocks] of values.blocks) {
    const nested = schema.blocks.get(name);
    if (!nested?.shape) continue;
    const items = blocks.map((block, index) => {
      const place = pathOfBlock(path, nested, index) ?? path;
      if (block.repeated !== undefined) found.doubtful.push(place);
      return object(fieldsOf(nested.schema(), block, place, found), block.marks);
    });
    if (nested.api === undefined)
      for (const [key, value] of items.flatMap((item) => [...item.entries])) add(key, value);
    else if (nested.shape === "list") add(nested.api, tuple(items));
    else for (const item of items) add(nested.api, item);
  }
  return fields;
}

/** Several arguments or blocks may fill one field, as a Secret's `data` and `binary_data` do. */
function merged(earlier: Value, later: Value): Value {
  if (isSequence(earlier) && isSequence(later)) return { ...earlier, items: [...earlier.items, ...later.items] };
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const entries = new Map(earlier.entries);
  for (const [key, value] of later.entries) {
    const other = entries.get(key);
    entries.set(key, other ? merged(other, value) : withMarks(value, later.marks));
  }
  return { ...earlier, entries };
}

/** Go leaves out a zero value, unless the provider would otherwise send a default. */
function isSent(entry: AttributeEntry, value: Value): boolean {
  if (isSequence(value)) return value.items.length > 0;
  if (isMapping(value)) return value.entries.size > 0;
  const json = toJson(value);
  return json !== "" && (Boolean(json) || Boolean(entry.default) || entry.required === true);
}

function encoded(value: Value, entry: AttributeEntry): Value {
  if (value.kind === "string" && entry.encoding === undefined) return value;
  if (isSequence(value)) return { ...value, items: value.items.map((item) => encoded(item, entry)) };
  if (isMapping(value)) {
    const given = [...value.entries].filter(([, item]) => item.kind !== "null");
    return { ...value, entries: new Map(given.map(([key, item]) => [key, encoded(item, entry)])) };
  }
  const text = toJson(value);
  if (typeof text !== "string") return value;
  const { encoding } = entry;
  if (encoding === "base64") {
    return fromJson(
      isSymbolic(text) ? symbol("sensitive", `base64 ${text}`) : Buffer.from(text).toString("base64"),
      value.marks,
    );
  }
  if (encoding === "boolean" && /^(true|false)$/.test(text)) return fromJson(text === "true", value.marks);
  if (!/^[-+]?\d+$/.test(text)) return value;
  if (encoding === "octal" && /^0[0-7]*$/.test(text)) return fromJson(Number.parseInt(text, 8), value.marks);
  return encoding === "integer" || encoding === "intOrString" ? fromJson(Number(text), value.marks) : value;
}
