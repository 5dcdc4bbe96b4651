import { fromJson } from "../../../../hcl/json.ts";
import { withMarks } from "../../../../hcl/marks.ts";
import { NO_MARKS, tuple, type Value } from "../../../../hcl/value.ts";
import type { Arguments } from "../../arguments.ts";
import { LazyMap } from "../../lazy.ts";
import type { BlockSchema } from "./schema.ts";
import { serverValue } from "./server-values.ts";
import { typeOfAttribute } from "./shape.ts";

export interface Reader {
  readonly kind: string;
  /** What only the cluster knows, by its path in Terraform: `metadata[0].uid`. */
  computed(path: string): Value;
}

/** A block as other resources see it: what is written, the defaults, and symbols for the rest. */
export function readBack(schema: BlockSchema, values: Arguments, reader: Reader, prefix = ""): Value {
  const entries = new LazyMap([...schema.attributes.keys(), ...schema.blocks.keys()], (name): Value => {
    const path = prefix + name;
    const [entry, nested] = [schema.attributes.get(name), schema.blocks.get(name)];
    if (!entry) {
      const blocks = values.blocks.get(name);
      if (!nested || !blocks) return nested?.computed ? reader.computed(path) : tuple([]);
      return tuple(blocks.map((block, index) => readBack(nested.schema(), block, reader, `${path}[${index}].`)));
    }
    const written = values.attributes.get(name);
    if (written) return entry.sensitive ? withMarks(written, { ...NO_MARKS, sensitive: true }) : written;
    const known = entry.default ?? (entry.computed ? serverValue(reader.kind, name, values) : undefined);
    if (known !== undefined) return fromJson(known);
    return entry.computed || entry.readOnly
      ? reader.computed(path)
      : { kind: "null", type: typeOfAttribute(entry), marks: NO_MARKS };
  });
  return { kind: "object", entries, marks: NO_MARKS };
}
