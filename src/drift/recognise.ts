/** Which live objects were made from a rendered one, when its name holds a workspace's values. */
import { field, type Json, type JsonObject, listAt, objectAt, type Path, stringAt, valueAt } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { nameOf, namespaceOf } from "../kube/manifest.ts";
import { containersOf } from "../kube/workloads.ts";
import { type Bindings, bindingsIn, fits, hasId, isLiteral, type Pattern } from "./pattern.ts";
import { NAME, NAMESPACE, type Wanted } from "./wanted.ts";

export interface Match {
  readonly wanted: Wanted;
  readonly live: JsonObject;
  /** Higher for the likelier of two templates that could have made the object. */
  readonly likeness: number;
  /** The ids in its name, which its labels must repeat. */
  readonly ids: Bindings;
  /** Every value that the object still holds somewhere, and holds only one way. */
  bindings(): Bindings;
}

/** More than any amount of likeness. */
const CERTAIN = 1_000;

export function recognise(wanted: Wanted, live: JsonObject): Match | undefined {
  const name = wanted.patternAt(NAME);
  if (!fits(name, nameOf(live))) return undefined;
  const isAnywhere = wanted.scope === "all";
  if (isAnywhere && !fits(wanted.patternAt(NAMESPACE), namespaceOf(live) ?? "")) return undefined;
  const isCertain = isLiteral(name) && (!isAnywhere || namespaceOf(live) === namespaceOf(wanted.object.manifest));
  const ids = new Map(bindingsIn(name, nameOf(live)).flatMap(([{ name, isId }, id]) => (isId ? [[name, id]] : [])));
  const marks = markPaths(wanted).flatMap((path): [Pattern, string][] => {
    const text = stringAt(live, path);
    return text === undefined ? [] : [[wanted.patternAt(path), text]];
  });
  const agreeing = marks.filter(([pattern, text]) => fits(pattern, text, ids));
  const evidence = 2 * agreeing.length - marks.length;
  const isPlausible = (hasId(name) || evidence > 0) && controllerOf(live) === undefined;
  if (!isCertain && !isPlausible) return undefined;
  const likeness = evidence + Number(hasId(name)) + sameImages(wanted, live) + (isCertain ? CERTAIN : 0);
  return {
    wanted,
    live,
    likeness,
    ids,
    bindings: () => new Map([...agreed([[name, nameOf(live)], ...agreeing]), ...ids]),
  };
}

/** The owner that manages the object, if any. */
export function controllerOf(live: JsonObject): Json | undefined {
  return listAt(live, ["metadata", "ownerReferences"]).find((owner) => field(owner, "controller") === true);
}

/** Labels, selectors and the annotations beside them, which is where older templates keep their identity. */
function markPaths({ object, places }: Wanted): Path[] {
  const maps = places.flatMap(({ name, path }) =>
    name === "selector" ? [path, [...path, "matchLabels"]] : [path, [...path.slice(0, -1), "annotations"]],
  );
  return maps
    .flatMap((path) => Object.keys(objectAt(object.manifest, path)).map((key) => [...path, key]))
    .filter((path) => !isSymbolic(path.at(-1)) && typeof valueAt(object.manifest, path) === "string");
}

function sameImages(wanted: Wanted, live: JsonObject): number {
  const images = containersOf(wanted.object.manifest).map(({ path }) => [...path, "image"]);
  return images.filter((path) => {
    const pattern = wanted.patternAt(path);
    return isLiteral(pattern) && fits(pattern, stringAt(live, path) ?? "");
  }).length;
}

function agreed(texts: readonly (readonly [Pattern, string])[]): [string, string][] {
  const seen = new Map<string, Set<string>>();
  for (const [{ name }, value] of texts.flatMap(([pattern, text]) => bindingsIn(pattern, text))) {
    seen.set(name, (seen.get(name) ?? new Set<string>()).add(value));
  }
  return [...seen].flatMap(([name, [value, other]]) =>
    value !== undefined && other === undefined ? [[name, value]] : [],
  );
}
