import { type JsonObject, objectAt } from "../core/json.ts";
import { asText } from "./values.ts";

/** The entries of a ConfigMap or Secret. An encrypted one comes back as a symbol. */
export function dataOf(manifest: JsonObject): Map<string, string> {
  const entries = (key: string): [string, string][] =>
    Object.entries(objectAt(manifest, [key])).map(([name, value]) => [name, asText(value ?? "")]);
  const decoded = ([name, value]: [string, string]): [string, string] =>
    manifest.kind === "Secret" && /^[\w+/=\s]*$/.test(value)
      ? [name, Buffer.from(value, "base64").toString()]
      : [name, value];
  return new Map([...entries("data").map(decoded), ...entries("stringData")]);
}
