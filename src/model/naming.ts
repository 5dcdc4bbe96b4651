/** How rules speak of objects, fields and scenarios. */

import { type Path, showPath, valueAt } from "../core/json.ts";
import { showText } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import type { Change, Operation, Plan } from "./plan.ts";
import type { RenderedObject } from "./resource.ts";

const SECRET_FIELDS = new Set<unknown>(["data", "stringData"]);
const ENVIRONMENTS = /^env$|[a-z]Env$/;

/** The object as it runs today, or else as it is planned. */
export function subjectOf({ before, after }: Operation): RenderedObject {
  return (before ?? after) as RenderedObject;
}

export function shownName(object: RenderedObject): string {
  const shown = (key: string): string | undefined => object.trace(["metadata", key]).shown;
  return shown("name") ?? (shown("generateName") ?? "").concat("*");
}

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

export function holdsSecret({ manifest }: RenderedObject, path: Path): boolean {
  const isSecretData = builtInKindOf(manifest) === "Secret" && (path.length === 0 || SECRET_FIELDS.has(path[0]));
  return isSecretData || path.some((step) => ENVIRONMENTS.test(String(step)));
}

/** A single value that may be printed, as a code span. Maps and lists may have anything in them. */
export function shownValue(object: RenderedObject | undefined, path: Path): string | undefined {
  if (!object || holdsSecret(object, path) || typeof valueAt(object.manifest, path) === "object") return undefined;
  const { shown } = object.trace(path);
  return shown === undefined ? undefined : code(shown);
}

export function fieldList(paths: readonly Path[]): string {
  return listOf([...new Set(paths.map((path) => code(showPath(path))))], 3);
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
