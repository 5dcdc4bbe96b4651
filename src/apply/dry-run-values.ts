/** What of an object may go to a cluster, and what of the cluster's answer may go into a report. */

import { isObject, type Json, type JsonObject, objectAt, type Path } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { kindOf } from "../kube/manifest.ts";
import { isPrintable } from "../kube/printable.ts";
import { mildest } from "../kube/spelling.ts";
import { entriesOf } from "../kube/values.ts";
import { quoteToolError } from "../model/masking/tool-errors.ts";
import type { RenderedObject } from "../model/resource.ts";

const DATA_FIELDS: readonly Path[number][] = ["data", "stringData", "binaryData"];
const BASE64_FILLER = "YQ==";
/** Shorter values are looked for only as whole words, or `1` would be cut out of every number. */
const DISTINCTIVE_LENGTH = 6;

/**
 * The manifest with a filler for each unknown value whose content the server does not judge, and without an unknown
 * namespace. Other symbols stay.
 */
export function sendable(manifest: JsonObject): JsonObject {
  const fill = (value: Json, path: Path): Json => {
    if (Array.isArray(value)) return value.map((item, index) => fill(item, [...path, index]));
    if (isObject(value)) return Object.fromEntries(entriesOf(value).map(([k, item]) => [k, fill(item, [...path, k])]));
    if (typeof value !== "string" || !isSymbolic(value)) return value;
    const isEncoded = path[0] === "binaryData" || (path[0] === "data" && kindOf(manifest) === "Secret");
    if (isData(path)) return isEncoded ? BASE64_FILLER : mildest(value);
    return isEnvironmentValue(path) || isCommandWord(path) ? mildest(value) : value;
  };
  const { namespace, ...metadata } = objectAt(manifest, ["metadata"]);
  return fill(isSymbolic(namespace) ? { ...manifest, metadata } : manifest, []) as JsonObject;
}

/** The first line of a server's message as a code span, with each sample or sensitive value under its name. */
export function quoteRefusal(message: string, object: RenderedObject): string {
  // Further lines hold a diff against the running object, with its environment.
  let line = message.split("\n")[0] ?? "";
  const standIns = textsIn(object.manifest, [])
    .filter(([path, text]) => line.includes(text) && isPrintable(kindOf(object.manifest), path))
    .map(([path, text]) => [text, object.trace(path).shown ?? text] as const)
    .filter(([text, shown]) => text !== "" && text !== shown)
    .sort(([a], [b]) => b.length - a.length);
  for (const [text, shown] of standIns) {
    const literal = text.replace(/[^\w]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const pattern = text.length < DISTINCTIVE_LENGTH ? `(?<![\\w.-])${literal}(?![\\w-])` : literal;
    line = line.replace(new RegExp(pattern, "g"), () => shown);
  }
  return quoteToolError(line, { manifests: [object.manifest], names: standIns.map(([, shown]) => shown) });
}

function textsIn(value: Json, path: Path): [Path, string][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
  if (isObject(value)) return entriesOf(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
  return value === null ? [] : [[path, String(value)]];
}

function isData(path: Path): boolean {
  return path.length === 2 && DATA_FIELDS.includes(path[0] ?? "");
}

function isEnvironmentValue(path: Path): boolean {
  return path.at(-1) === "value" && path.at(-3) === "env";
}

function isCommandWord(path: Path): boolean {
  return path.at(-2) === "command" || path.at(-2) === "args";
}
