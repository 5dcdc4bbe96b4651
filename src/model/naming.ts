/** How rules speak of objects, fields and scenarios. */

import { type Path, showPath, valueAt } from "../core/json.ts";
import { MASK } from "../core/mask.ts";
import { memoized, remembered } from "../core/memo.ts";
import { showText } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { kindOf } from "../kube/manifest.ts";
import { isPrintable, printableKey } from "../kube/printable.ts";
import type { Observation } from "./finding.ts";
import type { Printed } from "./masking/source.ts";
import type { Change, Operation, Plan } from "./plan.ts";
import type { RenderedObject } from "./resource.ts";

/** The object as it runs today, or else as it is planned. */
export function subjectOf({ before, after }: Operation): RenderedObject {
  return (before ?? after) as RenderedObject;
}

export function shownName(object: RenderedObject): string {
  const shown = (key: string): string | undefined => object.trace(["metadata", key]).shown;
  return shown("name") ?? (shown("generateName") ?? "").concat("*");
}

export function shownNamespace(object: RenderedObject): string | undefined {
  return object.trace(["metadata", "namespace"]).shown || undefined;
}

/** Names an object as `named` does, and with its namespace where one of its kind and name is in another. */
export const namerAmong: (changes: readonly Operation[]) => (object: RenderedObject) => string = memoized(
  (changes: readonly Operation[]) => {
    const namespaces = new Map<string, Set<string | undefined>>();
    for (const object of changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat())) {
      remembered(namespaces, named(object), () => new Set()).add(shownNamespace(object));
    }
    return (object: RenderedObject): string => {
      const namespace = shownNamespace(object);
      const isAmbiguous = namespace !== undefined && (namespaces.get(named(object))?.size ?? 0) > 1;
      return isAmbiguous ? `${named(object)} in ${code(namespace)}` : named(object);
    };
  },
);

export function shownKind({ manifest }: RenderedObject): string {
  const kind = showText(kindOf(manifest));
  return /^\w+$/.test(kind) ? kind : code(kind);
}

/** Deployment `web` */
export function named(object: RenderedObject): string {
  return `${shownKind(object)} ${code(shownName(object))}`;
}

/** A Terraform address, or `Kind/name`. */
export function labelOf(object: RenderedObject): string {
  return object.address ?? `${showText(kindOf(object.manifest))}/${shownName(object)}`;
}

/** A single value that may be printed, as a code span. Maps and lists may have anything in them. */
export function shownValue(object: RenderedObject | undefined, path: Path): string | undefined {
  if (!object || typeof valueAt(object.manifest, path) === "object") return undefined;
  const { shown } = object.trace(path);
  return shown === undefined || shown === MASK ? undefined : code(shown);
}

export function fieldList(paths: readonly Path[]): string {
  return listOf([...new Set(paths.map((path) => code(shownPath(path))))], 3);
}

export function shownPath(path: Path): string {
  return showPath(path.map((step, at) => (typeof step === "string" ? printableKey(step, path[at - 1]) : step)));
}

/** `` `spec.x` changes from `a` to `b` ``, or only which fields change. */
export function editsTo({ before, after }: Change, paths: readonly Path[]): string {
  const [path = []] = paths;
  if (new Set(paths.map(showPath)).size > 1) return `${fieldList(paths)} change`;
  const [from, to] = [shownValue(before, path), shownValue(after, path)];
  if (from === to || to === undefined) return `${fieldList(paths)} changes`;
  return from === undefined
    ? `${fieldList(paths)} is set to ${to}`
    : `${fieldList(paths)} changes from ${from} to ${to}`;
}

export function inputsOf({ before, after }: Change, paths: readonly Path[]): Set<string> {
  return new Set([before, after].flatMap((side) => paths.flatMap((path) => [...(side?.trace(path).inputs ?? [])])));
}

/** ` for a 32-character username`, with its leading space, or nothing for the usual update. */
export function when({ scenario }: Pick<Plan, "scenario">, change?: Change, paths: readonly Path[] = []): string {
  const inputs = change && scenario.phrases ? inputsOf(change, paths) : undefined;
  const closer = Object.entries(scenario.phrases ?? {}).filter(([input]) => inputs?.has(input));
  const phrases = closer.length > 0 ? closer.map(([, phrase]) => phrase) : [scenario.phrase];
  const phrase = phrases
    .slice(0, 2)
    .reduce((first, second) => joined(first, second, scenario.isCumulative ? "and" : "or"));
  return phrase === "" ? "" : ` ${phrase}`;
}

/** A sentence, with its leading space, for a finding that an update after a stop does not have. */
export function unlessStopped({ goesWithStop }: Operation): string {
  return goesWithStop
    ? " This needs a start on a running workspace, as Coder's REST API makes; the Update button and `coder update` stop it first."
    : "";
}

/** What a failing plan would do is still worth knowing, but it has not happened yet. */
export function onceItPlans({ changes }: Plan): string {
  return changes.some(({ failsPlan }) => failsPlan) ? ", as soon as the plan no longer fails" : "";
}

/** `when the workspace or its owner is renamed`: the words that both phrases share are said once. */
function joined(first: string, second: string, conjunction: string): string {
  const [a, b] = [first.split(" "), second.split(" ")];
  const sharedStart = b.findIndex((word, index) => word !== a[index]);
  const sharedEnd = a.toReversed().findIndex((word, index) => word !== b.at(-1 - index));
  return [...a.slice(0, a.length - sharedEnd), conjunction, ...b.slice(sharedStart)].join(" ");
}

/** The same for a field wherever it stands in its list. */
export function fieldKey(path: Path): string {
  return showPath(path.filter((step) => typeof step === "string"));
}

/** The printable values in and beside the fields at fault, or in the whole object where no field is. */
export function printedValues({ change, paths = [] }: Pick<Observation, "change" | "paths">): Printed[] {
  const below = (object: RenderedObject, path: Path): Printed[] => {
    const value = valueAt(object.manifest, path);
    if (typeof value !== "object" || value === null) {
      if (!isPrintable(kindOf(object.manifest), path)) return [];
      const isLabel = /^(labels|matchLabels)$/.test(String(path.at(-2)));
      return [{ text: object.trace(path).shown ?? "", labelKey: isLabel ? String(path.at(-1)) : undefined }];
    }
    const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    return steps.flatMap((step) => below(object, [...path, step]));
  };
  const parents = new Map(paths.map((path) => [showPath(path.slice(0, -1)), path.slice(0, -1)]));
  return [change?.before, change?.after].flatMap((object) =>
    object ? (parents.size > 0 ? [...parents.values()] : [[]]).flatMap((path) => below(object, path)) : [],
  );
}
