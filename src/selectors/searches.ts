/** What to look for in the templates that a change does not touch. Each is undefined if there is no need to look. */

import { groupBy } from "../core/group.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { isPositive, NAMESPACE_NAME, type Requirement } from "../kube/selecting/requirements.ts";
import { SELECTING_KINDS } from "../kube/selecting/table.ts";
import { isLiteral } from "../kube/values.ts";
import { unmatched } from "./hazards.ts";
import { changedKeys, either, type Inventory, isChanged, labelOf, type Selector, type Subject } from "./inventory.ts";
import type { Matcher } from "./match-selectors.ts";
import type { Search } from "./search.ts";

const POLICY_MARKS = SELECTING_KINDS.flatMap(({ fields, marks }) =>
  fields.some(({ role }) => role === "service" || role === "owner") ? [] : marks,
);
const NAMES_NAMESPACE = /^[ "']*namespace["']?: *["']?\w|[{,] *"?namespace"?: *["']?\w/m;
/** A document with none of these selects only in its own namespace. */
const LOOKS_ABROAD = /[nN]amespaceSelector|Webhook|Admission|istio\.io|cilium\.io/;

/** A selector's answer can change only if it names a key that changed, with one of its two values or with none. */
export function forSelectors(
  changed: readonly Inventory[],
  isOverlaid: (namespace: string) => boolean,
): Search | undefined {
  const values = new Map<string, Set<string | undefined>>();
  const places = new Set<string | undefined>();
  for (const { before, after } of changed.flatMap(({ subjects }) => subjects)) {
    if (!before || !after || before === after) continue;
    const isMoved = before.namespace !== after.namespace;
    for (const key of changedKeys(before.labels, isMoved ? {} : after.labels)) {
      values.set(key, (values.get(key) ?? new Set()).add(labelOf(before.labels, key)).add(labelOf(after.labels, key)));
    }
    for (const { namespace } of [before, after]) places.add(isLiteral(namespace) ? namespace : undefined);
  }
  if (values.size === 0) return undefined;
  let isAnywhere: boolean | undefined;
  const mayBeHere = (words: readonly string[], document: string): boolean => {
    if (!NAMES_NAMESPACE.test(document) || LOOKS_ABROAD.test(document) || words.some((word) => places.has(word)))
      return true;
    isAnywhere ??= [...places].some((place) => place === undefined || isOverlaid(place));
    return isAnywhere;
  };
  return {
    marks: POLICY_MARKS,
    accepts(words, document) {
      if (words.has("coder_agent")) return false;
      const testsPresence = words.has("Exists") || words.has("DoesNotExist");
      const all = [...words];
      const names = (key: string): boolean => {
        const known = values.get(key.replace(/^io\.cilium\.k8s\.namespace\.labels\./, ""));
        return (
          known !== undefined && (testsPresence || known.has("") || all.some((word) => word !== key && known.has(word)))
        );
      };
      return all.some(names) && (document === undefined || mayBeHere(all, document));
    },
  };
}

/** Services in plain YAML that ask for a label that pods lose. One in a chart or in Terraform has its pods beside it. */
export function forServices(changed: readonly Inventory[]): Search | undefined {
  const lost = changed
    .flatMap(({ subjects }) => subjects)
    .flatMap(({ before, after }) =>
      before?.target === "pods" && after && before !== after
        ? changedKeys(before.labels, after.labels).map((key) => [key, labelOf(before.labels, key)] as const)
        : [],
    )
    .filter((label): label is [string, string] => label.every(isLiteral));
  if (lost.length === 0) return undefined;
  return {
    marks: ["kind: Service", '"kind": "Service"'],
    isPlain: true,
    accepts: (words) => words.has("Service") && lost.some((label) => label.every((word) => words.has(word))),
  };
}

/** Workloads that an edited selector may reach, that a new one may be meant for, or whose namespace is relabelled. */
export function forWorkloads(matcher: Matcher): Search | undefined {
  const { selectors, subjects } = matcher;
  const edited = selectors.filter((selector) => {
    if (!isChanged(selector) || selector.home.source !== "template" || !selector.after) return false;
    return (
      !matcher.staysHome(selector) && (selector.before !== undefined || unmatched(matcher, selector, false).length > 0)
    );
  });
  const asked = new Set(selectors.map(either).flatMap(namespaceKeys));
  const relabelled = subjects.flatMap(({ before, after }) =>
    before && after?.target === "namespaces" && changedKeys(before.labels, after.labels).some((key) => asked.has(key))
      ? [[[after.name]]]
      : [],
  );
  const clues = [...edited.flatMap(({ before, after }) => [before, after].flatMap(cluesTo)), ...relabelled];
  const byMark = groupBy(clues, (clue) => clue[0]?.[0] ?? "");
  if (byMark.size === 0) return undefined;
  const fits = (clue: Clue, words: ReadonlySet<string>): boolean =>
    clue.every((any) => any.some((word) => words.has(word)));
  const places = edited
    .flatMap(({ before, after }) => (before && after ? [before, after] : (after ?? [])))
    .map(({ namespace, terms }) => (terms.every(({ namespaces }) => namespaces === "own") ? namespace : undefined));
  return {
    marks: [...byMark.keys()],
    namespaces: relabelled.length === 0 && places.every(isLiteral) ? places : undefined,
    readsHelpers: true,
    accepts: (words) => [...words].some((word) => byMark.get(word)?.some((clue) => fits(clue, words))),
  };
}

/** Groups of words: a file needs one from each. The first group has just one. */
type Clue = readonly (readonly string[])[];

/** Labels may be spread over a base and an overlay, so one requirement is enough. The longest value is the rarest. */
function cluesTo(selector: Selector | undefined): Clue[] {
  const lengthOf = ({ values }: Requirement): number => values[0]?.length ?? 0;
  return (selector?.terms ?? []).flatMap(({ labels, namespaces }): Clue[] => {
    const readable = labels.filter(({ key, values }) => isLiteral(key) && values.every(isLiteral));
    const [best] = readable.filter(isPositive).sort((a, b) => lengthOf(b) - lengthOf(a));
    if (best) return [[[best.key], ...(best.values.length > 0 ? [best.values] : [])]];
    const names = namespaces === "own" ? [selector?.namespace] : namespaces.flatMap(namesIn);
    return [...readable.map(({ key }) => key), ...names].filter(isLiteral).map((word) => [[word]]);
  });
}

function namesIn({ key, operator, values }: Requirement): readonly string[] {
  return key === NAMESPACE_NAME && operator === "In" ? values : [];
}

/** The Namespaces of changed workloads, if a selector asks for their labels. */
export function forNamespaces(matcher: Matcher): Search | undefined {
  const { selectors, subjects } = matcher;
  const asking = selectors.filter((selector) => namespaceKeys(either(selector)).length > 0);
  if (asking.length === 0) return undefined;
  const isUndeclared = (home: Inventory, { namespace }: Subject): boolean =>
    !isSymbolic(namespace) && !matcher.namespaces.find(namespace, home);
  const takesAll = asking.some(isChanged);
  const undeclared = subjects.filter((each) => (takesAll || isChanged(each)) && isUndeclared(each.home, either(each)));
  const names = new Set(undeclared.flatMap((each) => either(each).namespace ?? []));
  if (names.size === 0) return undefined;
  const declares = (word: string): boolean => /^(Namespace|kubernetes_namespace(_v1)?)$/.test(word);
  return {
    marks: ["Namespace", "kubernetes_namespace"],
    accepts: (words) =>
      !words.has("coder_agent") && [...words].some(declares) && [...words].some((word) => names.has(word)),
  };
}

function namespaceKeys({ terms }: Selector): string[] {
  const keys = terms.flatMap(({ namespaces }) => (namespaces === "own" ? [] : namespaces.map(({ key }) => key)));
  return keys.filter((key) => key !== NAMESPACE_NAME);
}
