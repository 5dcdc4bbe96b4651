import { field, isObject, type Json, type Path, valueAt } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { labelValueProblem } from "../kube/labels.ts";
import { asText, entriesOf, isAbsent, isEmpty, isOpen } from "../kube/values.ts";
import { filled, fits, isLiteral, showPattern } from "./pattern.ts";
import type { Match } from "./recognise.ts";
import type { Place } from "./wanted.ts";

export interface Difference {
  readonly place: Place["name"];
  readonly path: Path;
  /** As a report may print them. Each is unset where that side lacks the key. */
  readonly live: string | undefined;
  readonly wanted: string | undefined;
  /** What a merge patch sets it to; null removes it. Unset if the object no longer holds enough to tell. */
  readonly repair: Json | undefined;
}

/** Controllers add these to selectors that they manage. */
const ADDED_BY_CONTROLLERS = /^(rollouts-pod-template-hash|(batch\.kubernetes\.io\/)?controller-uid)$/;
const HIDDEN = "(sensitive)";

/** Further labels are other people's business, but a further key in a selector narrows it. */
export function differencesOf(match: Match): Difference[] {
  return match.wanted.places.flatMap((place) => differencesAt(place, place.path, match));
}

function differencesAt(place: Place, path: Path, match: Match): Difference[] {
  const [wanted, live] = [valueAt(match.wanted.object.manifest, path), valueAt(match.live, path)];
  const isLeaf = typeof wanted === "string" && (path.length > place.path.length || !isSymbolic(wanted));
  if (isOpen(wanted) && !isObject(wanted) && (!isLeaf || isObject(live) || path.at(-1) === "matchLabels")) return [];
  if (isObject(wanted) || (isAbsent(wanted) && isObject(live))) {
    const keys = entriesOf(wanted).map(([key]) => key);
    const extra = place.name !== "selector" || isOpen(wanted) ? [] : entriesOf(live).map(([key]) => key);
    return [...new Set([...keys, ...extra.filter((key) => !ADDED_BY_CONTROLLERS.test(key))])]
      .filter((key) => !isSymbolic(key))
      .flatMap((key) => differencesAt(place, [...path, key], match));
  }
  if (agrees(path, live, match)) return [];
  const { sensitive } = match.wanted.object.trace(path);
  const show = (value: Json | undefined): string | undefined =>
    isAbsent(value) ? undefined : sensitive && !isAbsent(wanted) ? HIDDEN : asText(value);
  const repair = sensitive && !isAbsent(wanted) ? undefined : valueFor(path, match, true);
  return [{ place: place.name, path, live: show(live), wanted: show(valueFor(path, match, false)), repair }];
}

function agrees(path: Path, live: Json | undefined, match: Match): boolean {
  const wanted = valueAt(match.wanted.object.manifest, path);
  if (typeof wanted !== "object" && wanted !== undefined) {
    if (Array.isArray(live)) return isSymbolic(wanted);
    return !isAbsent(live) && fits(match.wanted.patternAt(path), asText(live), match.ids);
  }
  if (isEmpty(wanted)) return isEmpty(live) && (live !== "" || wanted === null);
  if (Array.isArray(wanted)) {
    const isAmong = (index: number): boolean =>
      Array.isArray(live) && live.some((item) => agrees([...path, index], item, match));
    return Array.isArray(live) && live.length === wanted.length && wanted.every((_, index) => isAmong(index));
  }
  const keys = [...entriesOf(wanted), ...entriesOf(live)].map(([key]) => key);
  return keys.every((key) => agrees([...path, key], field(live, key), match));
}

/** The wanted value for this live object. With `exactly`, undefined unless all of it is known and legal. */
function valueFor(path: Path, match: Match, exactly: boolean): Json | undefined {
  const wanted = valueAt(match.wanted.object.manifest, path);
  if (isAbsent(wanted)) return null;
  if (typeof wanted !== "object") {
    const pattern = filled(match.wanted.patternAt(path), match.bindings());
    const text = showPattern(pattern);
    const isLegal = path.at(-1) === "key" || labelValueProblem(text) === undefined;
    return !exactly || (isLiteral(pattern) && isLegal) ? text : undefined;
  }
  const keys = Array.isArray(wanted) ? [...wanted.keys()] : Object.keys(wanted);
  const entries = keys.map((key) => [key, valueFor([...path, key], match, exactly)] as const);
  if (entries.some(([, value]) => value === undefined)) return undefined;
  return Array.isArray(wanted) ? entries.map(([, value]) => value ?? null) : Object.fromEntries(entries);
}
