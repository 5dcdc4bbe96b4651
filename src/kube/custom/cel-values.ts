/** A custom resource's values as CEL rules see them. */
import { evaluate } from "@marcbachmann/cel-js";
import { field, isObject, type Json, type JsonObject } from "../../core/json.ts";
import { entriesOf } from "../values.ts";
import { inKeyOrder, schemaAt } from "./definitions.ts";

const ESCAPES = new Map([
  ["__", "__underscores__"],
  [".", "__dot__"],
  ["-", "__dash__"],
  ["/", "__slash__"],
]);
const UNESCAPES = new Map([...ESCAPES].map(([text, escaped]) => [escaped, text]));
const KEYWORD =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** The field that a name in a rule stands for: `max__dash__size` is `max-size`, and `__if__` is `if`. */
export function fieldNamed(name: string): string {
  const word = /^__(\w+)__$/.exec(name)?.[1] ?? "";
  return KEYWORD.test(word) ? word : name.replace(/__[a-z]+__/g, (escaped) => UNESCAPES.get(escaped) ?? escaped);
}

/** The server compares sets and keyed lists without regard to order. `isCompared` sorts them to the same effect. */
export function celValue(schema: JsonObject, value: Json, isCompared: boolean): unknown {
  return convert(schema, isCompared ? inKeyOrder(schema, value) : value);
}

function convert(schema: JsonObject, value: Json): unknown {
  if (typeof value === "number") return schema.type !== "number" && Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value === "string") return formatted(schema, value);
  if (Array.isArray(value)) return value.map((item) => convert(schemaAt(schema, 0) ?? {}, item));
  if (!isObject(value)) return value;
  // The library takes a map's type from its first entry, so equal maps must have one order.
  const entries = entriesOf(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(
    entries.flatMap(([key, child]) => {
      const converted = convert(schemaAt(schema, key) ?? {}, child);
      const names = field(schema.properties, key) === undefined ? [key] : namesOf(key);
      return names.map((name) => [name, converted] as const);
    }),
  );
}

function namesOf(key: string): string[] {
  return KEYWORD.test(key) ? [key, `__${key}__`] : [key.replace(/__|[./-]/g, (text) => ESCAPES.get(text) ?? text)];
}

function formatted({ format }: JsonObject, text: string): unknown {
  if (format === "date" || format === "date-time") return new Date(text);
  if (format === "byte") return new Uint8Array(Buffer.from(text, "base64"));
  return format === "duration" ? duration(text) : text;
}

/** The format also allows days and weeks, which CEL cannot read. A rule that then uses the value is not evaluated. */
function duration(text: string): unknown {
  try {
    return evaluate("duration(text)", { text });
  } catch {
    return Symbol("unreadable duration");
  }
}
