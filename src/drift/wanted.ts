import { type JsonObject, type Path, valueAt } from "../core/json.ts";
import { showText } from "../core/symbolic.ts";
import { groupOf, kindOf, namespaceOf } from "../kube/manifest.ts";
import { podsOf } from "../kube/selecting/pods.ts";
import { SELECTING_KINDS } from "../kube/selecting/table.ts";
import { asText, isAbsent } from "../kube/values.ts";
import { podTemplatePath } from "../kube/workloads.ts";
import type { Scope } from "../model/live-cluster.ts";
import type { RenderedObject } from "../model/resource.ts";
import { GUESSED_RELEASE, RELEASE_WORD } from "../tools/helm/release-name.ts";
import { anyText, isLiteral, type Pattern, patternOf } from "./pattern.ts";

const LABELS: Path = ["metadata", "labels"];
export const NAME: Path = ["metadata", "name"];
export const NAMESPACE: Path = ["metadata", "namespace"];

/** A rendered object, as the description of any number of live ones. */
export interface Wanted {
  readonly template: string;
  readonly object: RenderedObject;
  readonly scope: Scope;
  /** Where it keeps labels and selectors. */
  readonly places: readonly Place[];
  patternAt(path: Path): Pattern;
}

export interface Place {
  readonly name: "labels" | "pod labels" | "selector";
  readonly path: Path;
}

export interface Source {
  readonly template: string;
  /** For objects whose template does not fix one. */
  readonly namespace: string | undefined;
  readonly podTemplates: ReadonlyMap<string, string>;
  /** Whether the running objects may have been made with another value of this input. */
  isFree(input: string): boolean;
}

export function wantedOf(object: RenderedObject, source: Source): Wanted {
  const { manifest } = object;
  const pods = podTemplatePath(manifest, source.podTemplates) ?? [];
  const patterns = new Map<string, Pattern>();
  const patternAt = (path: Path): Pattern => {
    const pattern = patterns.get(path.join("\0")) ?? patternIn(object, path, source);
    patterns.set(path.join("\0"), pattern);
    return pattern;
  };
  const written = namespaceOf(manifest);
  const isFixed = written !== undefined && isLiteral(patternAt(NAMESPACE));
  const namespace = isFixed ? written : source.namespace;
  return {
    template: source.template,
    object,
    scope: namespace === undefined && written !== undefined ? "all" : { namespace },
    places: [
      ...selectorPaths(manifest).map((path): Place => ({ name: "selector", path })),
      ...(pods.length > 0 ? [{ name: "pod labels", path: [...pods, ...LABELS] } as const] : []),
      { name: "labels", path: LABELS },
    ],
    patternAt,
  };
}

function patternIn(object: RenderedObject, path: Path, { isFree }: Source): Pattern {
  const value = valueAt(object.manifest, path);
  const text = isAbsent(value) ? "" : asText(value);
  const { shown = showText(text), inputs, sensitive } = object.trace(path);
  if (sensitive) return anyText(`sensitive ${path.at(-1)}`);
  if (shown !== text && shown.includes("${")) return patternOf(shown, text);
  if (inputs.has(GUESSED_RELEASE) && path !== NAMESPACE)
    return patternOf(text.replace(RELEASE_WORD, "${release}"), text);
  const free = [...inputs].filter(isFree);
  return free.length > 0 ? anyText(`${path.at(-1)} from ${free.join(", ")}`) : [text];
}

/** Selectors inside lists, such as a policy's peers, are left out: no patch could say which item it means. */
function selectorPaths(manifest: JsonObject): Path[] {
  const entry = SELECTING_KINDS.find(
    ({ group, kinds }) => group === groupOf(manifest) && kinds.includes(kindOf(manifest)),
  );
  const paths = entry?.fields.map(({ each, at }) => [...each, ...at]).filter((path) => !path.includes("*"));
  const own: Path = ["spec", "selector"];
  return paths ?? (podsOf(manifest) && valueAt(manifest, own) !== undefined ? [own] : []);
}
