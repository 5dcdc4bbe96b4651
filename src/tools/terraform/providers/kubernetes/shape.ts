import { SourceError } from "../../../../core/errors.ts";
import { code } from "../../../../core/wording.ts";
import { convert } from "../../../../hcl/convert.ts";
import type { Type } from "../../../../hcl/types.ts";
import type { Problem } from "../../../../model/resource.ts";
import type { Shape } from "../../decode.ts";
import type { BlockSchema } from "./schema.ts";
import type { AttributeEntry } from "./table.ts";

export function typeOfAttribute({ type, collection }: AttributeEntry): Type {
  return collection ? { kind: collection, element: type } : type;
}

/** Converts each argument to its type in the provider's schema. One that does not fit is noted and left out. */
export function shapeOf(schema: BlockSchema, problems: Problem[]): Shape {
  return {
    block(name) {
      const nested = schema.blocks.get(name);
      return nested && shapeOf(nested.schema(), problems);
    },
    admit(name, value, range) {
      const entry = schema.attributes.get(name);
      if (!entry) return undefined;
      if (entry.required && value.kind === "null") {
        problems.push({ type: "schema", message: `${code(name)} is required, and cannot be null.`, range });
      }
      try {
        return convert(value, typeOfAttribute(entry));
      } catch (error) {
        if (!(error instanceof SourceError) || error.constructor !== SourceError) throw error;
        problems.push({ type: "schema", message: `${code(name)} has the wrong type. ${error.message}`, range });
        return undefined;
      }
    },
  };
}
