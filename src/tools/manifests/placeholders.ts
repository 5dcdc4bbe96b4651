import { isObject, type Json, type JsonObject, valueAt } from "../../core/json.ts";
import { symbol } from "../../core/symbolic.ts";
import { without } from "../../kube/defaults/edit.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { asText, entriesOf } from "../../kube/values.ts";

/** `${NAME}`, perhaps with a default or an edit, as in `${NAME:=x}`. `$${NAME}` stands for itself. */
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";

/** Turns what Flux, envsubst or SOPS fill in later into symbols, unless `variables` has the value. */
export function withPlaceholders(
  manifest: JsonObject,
  variables: ReadonlyMap<string, Json>,
  fillText = (text: string): Json => substitute(text, variables),
): JsonObject {
  if (builtInKindOf(manifest) === "CustomResourceDefinition") return manifest;
  const isEncrypted = valueAt(manifest, ["sops", "mac"]) !== undefined;
  const isOff = ["labels", "annotations"].some(
    (map) => valueAt(manifest, ["metadata", map, SUBSTITUTE]) === "disabled",
  );
  const fill = (text: string): Json => {
    if (isEncrypted && ENCRYPTED.test(text)) return symbol("encrypted", text);
    return isOff || !text.includes("${") ? text : fillText(text);
  };
  return mapTexts(isEncrypted ? without(manifest, "sops") : manifest, fill) as JsonObject;
}

function substitute(text: string, variables: ReadonlyMap<string, Json>): Json {
  const filled = text.replace(PLACEHOLDER, (_, whole: string, name: string, edit = "") =>
    variables.has(name) && /^(:?[=-]|$)/.test(edit)
      ? asText(variables.get(name))
      : symbol(whole, `placeholder ${whole}`),
  );
  // Quotes are lost by now, so only the setting can say that a value is a number.
  return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}

function mapTexts(value: Json, fill: (text: string) => Json): Json {
  if (typeof value === "string") return fill(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, fill));
  if (!isObject(value)) return value;
  return Object.fromEntries(entriesOf(value).map(([key, item]) => [asText(fill(key)), mapTexts(item, fill)]));
}
