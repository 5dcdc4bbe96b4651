import { isObject, type Json, type JsonObject, type Path, showPath, startsWith } from "../core/json.ts";
import { isSymbolic, replaceSymbols, showText, symbolNames } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { type Api, loadApi } from "../kube/api.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { isOpaque } from "../kube/values.ts";
import type { RenderedObject } from "../model/resource.ts";

type Rewrite = (text: string, path: Path) => Json | undefined;

/**
 * Manifests without symbols or sensitive values: those read `${var.name}`. In Terraform's, where the API server
 * would refuse that, a legal stand-in takes its place. Other renderers' placeholders are there to be filled in later.
 */
export async function printable(
  objects: readonly RenderedObject[],
): Promise<{ manifests: JsonObject[]; standIns: string[] }> {
  const api = await loadApi([]);
  const replaced = new Set<string>();
  const manifests = objects.map((object) => {
    const shown: Rewrite = (text, path) => shownText(object, text, path);
    if (object.address === undefined) return rewritten(object.manifest, shown);
    const chosen = standInsFor(object, api, shown);
    return rewritten(object.manifest, (text, path) => {
      const key = showPath(path);
      if (!chosen.has(key)) return shown(text, path);
      for (const name of isSymbolic(text) ? symbolNames(text) : [object.trace(path).shown ?? ""]) replaced.add(name);
      return chosen.get(key);
    });
  });
  const names = listOf([...replaced].map(code), 8);
  return {
    manifests,
    standIns:
      replaced.size > 0 ? [`Made-up values stand in for ${names}. Variables can be given values in the settings.`] : [],
  };
}

function shownText(object: RenderedObject, text: string, path: Path): string {
  const { sensitive, shown = "" } = object.trace(path);
  const isEncoded = builtInKindOf(object.manifest) === "Secret" && path[0] === "data";
  // Terraform hides what is sensitive in a plan; Helm and Kustomize print all that they render.
  const isHidden = sensitive && object.address !== undefined;
  const plain = isHidden ? shown : showText(text);
  return isEncoded && (isHidden || (isSymbolic(text) && object.address))
    ? Buffer.from(plain).toString("base64")
    : plain;
}

/** By path, the first stand-in that the API server takes. */
function standInsFor(object: RenderedObject, api: Api, shown: Rewrite): Map<string, Json | undefined> {
  const chosen = new Map<string, Json | undefined>();
  const open = new Map<string, { path: Path; candidates: (Json | undefined)[] }>();
  const attempt = (): JsonObject =>
    rewritten(object.manifest, (text, path) => {
      const key = showPath(path);
      const plain = shown(text, path);
      if (plain !== text && !open.has(key)) open.set(key, { path, candidates: candidatesFor(text, String(plain)) });
      return chosen.has(key) ? chosen.get(key) : plain;
    });
  for (let isSettled = false; !isSettled; ) {
    const { violations } = api.create(attempt());
    const refused = [...open].filter(
      ([, { path, candidates }]) =>
        candidates.length > 0 && violations.some((each) => each.path.length > 0 && startsWith(each.path, path)),
    );
    for (const [key, { candidates }] of refused) chosen.set(key, candidates.shift());
    isSettled = refused.length === 0;
  }
  return chosen;
}

function candidatesFor(text: string, plain: string): (Json | undefined)[] {
  const slug = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 40)
      .replace(/^-|-$/g, "");
  if (!isSymbolic(text)) return [slug(plain), "1"];
  return [
    replaceSymbols(text, slug),
    replaceSymbols(text, () => "1"),
    ...(isOpaque(text) ? [1, false, undefined] : []),
  ];
}

function rewritten(manifest: JsonObject, rewrite: Rewrite): JsonObject {
  const visit = (value: Json | undefined, path: Path): Json | undefined => {
    if (typeof value === "string") return rewrite(value, path);
    if (Array.isArray(value))
      return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== undefined);
    if (!isObject(value)) return value;
    // A key that is wholly unknown only says that there may be more entries.
    const entries = Object.entries(value).filter(([key, item]) => !(isOpaque(key) && key === item));
    return Object.fromEntries(
      entries
        .map(([key, item]) => [showText(key), visit(item, [...path, key])])
        .filter(([, item]) => item !== undefined),
    );
  };
  return visit(manifest, []) as JsonObject;
}
