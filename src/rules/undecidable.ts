import { type Json, type Path, valueAt } from "../core/json.ts";
import { symbolNames } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { kindOf } from "../kube/manifest.ts";
import { isPrintable, printableSymbol } from "../kube/printable.ts";
import { asText } from "../kube/values.ts";
import type { Observation, Rule } from "../model/finding.ts";
import type { Gap } from "../model/gap.ts";
import { fieldKey, fieldList, inputsOf, named, subjectOf, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";

export const undecidable: Rule = {
  id: "undecidable",
  severity: "warning",
  description:
    "The change touches something that could not be checked, or a field whose change would replace an object or be refused may differ. The template is inconclusive.",
  remedy: "Compare the two values by hand, against a real plan or the live object.",
  check(plan) {
    const { kind, unusual } = plan.scenario;
    if (kind === "fresh" || kind === "event" || (unusual && plan.applier === "terraform")) return [];
    return [
      ...touchedGaps(plan.gaps),
      ...plan.changes
        .filter(({ action, failsPlan }) => action === "unknown" && !failsPlan)
        .map((change) => observe(plan, change)),
    ];
  },
};

export function touchedGaps(gaps: readonly Gap[]): Observation[] {
  return gaps
    .filter(({ isLeftAlone }) => !isLeftAlone)
    .map((gap) => {
      const { reason, remedy, range, address } = gap;
      // Only the first sentence is a headline. A full stop inside a code span ends none.
      const [headline = reason] = /^(?:`[^`]*`|[^`])*?\.(?= [A-Z`]|$)/.exec(reason) ?? [];
      return {
        headline,
        detail: reason.slice(headline.length).trim(),
        subjects: [reason],
        remedy,
        range,
        address,
        gap,
      };
    });
}

function observe(plan: Plan, change: Change): Observation {
  const replacing = change.fields.filter(({ effect, certain }) => effect === "replace" && !certain);
  const refusals = [...change.refusals, ...change.defects].filter(({ uncertain }) => uncertain);
  const paths = (replacing.length > 0 ? replacing : refusals).map(({ path }) => path);
  const fate = replacing.length > 0 || change.trigger ? "replaced" : refusals.length > 0 ? "refused" : "destroyed";
  const symbols = [...new Set(paths.flatMap((path) => symbolsAt(change, path)))];
  const cause =
    symbols.length > 0
      ? `Whether its ${fieldList(paths)} ${new Set(paths.map(fieldKey)).size > 1 ? "change" : "changes"} depends on ${listOf(symbols.map(code))}, which the repository does not hold.`
      : (refusals[0]?.detail ??
        (paths.length > 0 ? `Its ${fieldList(paths)} may change.` : "What `replace_triggered_by` names may change."));
  return {
    headline: `${named(subjectOf(change))} may be ${fate}${when(plan)}.`,
    detail: change.doubt ?? cause,
    remedy: change.settledBy ?? settlingInput(change, paths, symbols),
    ...(change.isReplacedEachBuild && refusals.length === 0 && { severity: "notice" }),
    subjects: paths.map(fieldKey),
    range: paths.length > 0 ? undefined : (change.trigger ?? change.condition),
    change,
    paths,
  };
}

/** Those that only one side has, if there are any. */
function symbolsAt({ before, after }: Change, path: Path): string[] {
  const [old = [], next = []] = [before, after].map((side) => {
    const nearest = (at: Path): Json | undefined =>
      valueAt(side?.manifest, at) ?? (at.length > 2 ? nearest(at.slice(0, -1)) : undefined);
    const names = symbolNames(asText(nearest(path)));
    return side && isPrintable(kindOf(side.manifest), path) ? names : names.map(printableSymbol);
  });
  const differing = [...old.filter((name) => !next.includes(name)), ...next.filter((name) => !old.includes(name))];
  return differing.length > 0 ? differing : next;
}

function settlingInput(change: Change, paths: readonly Path[], symbols: readonly string[]): string | undefined {
  const open = [...inputsOf(change, paths)].filter((input) => symbols.some((name) => name.includes(input)));
  const wishes = Object.entries({ "var.": "variables", "parameter.": "parameters" }).flatMap(([prefix, key]) => {
    const names = open.filter((input) => input.startsWith(prefix)).map((input) => code(input.slice(prefix.length)));
    return names.length > 0 ? `${listOf(names)} under ${code(key)}` : [];
  });
  if (wishes.length === 0) return undefined;
  return `In \`.github/template-guard.yml\` on the base branch, give this template's value of ${listOf(wishes)}.`;
}
