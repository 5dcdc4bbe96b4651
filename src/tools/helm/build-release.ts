import { type Path, startsWith } from "../../core/json.ts";
import { dataOf } from "../../kube/data.ts";
import { type Dependence, inNamespace, type ManifestObject, manifestObject } from "../manifests/manifest-object.ts";
import type { Later, Release } from "../release.ts";
import { type Printed, printedIn } from "./helm-output.ts";
import { installedRun, leftOut, unknownAbsences } from "./installed-run.ts";
import { counterparts, differingPaths, nextRun, nextVersion, withoutSample } from "./later-renders.ts";
import type { Sources } from "./locate-in-chart.ts";
import { guessesIn } from "./release-name.ts";
import { type Installation, template } from "./run-helm.ts";
import { callsLookup } from "./template-actions.ts";
import type { UnknownValues } from "./unknown-values.ts";

const VERSIONS = [
  { key: "version", id: "chart version", phrase: "with every new chart version" },
  { key: "appVersion", id: "app version", phrase: "with every new `appVersion`" },
];

interface Variation extends Omit<Later, "pairs"> {
  readonly input: string;
  /** For each object of the first run. */
  readonly printed: readonly (Printed | undefined)[];
}

export interface Options {
  readonly namespace: string | undefined;
  readonly isCompared: boolean;
  readonly isNamed: boolean;
  readonly isFetched: boolean;
  /** Helm itself applies it, so the chart sees the cluster and the revision. */
  readonly isUpgrade: boolean;
}

/**
 * Runs Helm again where a value may differ next time or is not known, to learn which fields follow it.
 * `undecided` are the unknown values on which it depends which objects there are.
 */
export async function releaseOf(
  output: string,
  installation: Installation,
  sources: Sources,
  unknown: UnknownValues,
  options: Options,
): Promise<Release & { readonly undecided: readonly Path[] }> {
  const first = printedIn(output);
  const run = async (varied: Installation | undefined): Promise<Printed[] | undefined> => {
    const outcome = varied && (await template(varied));
    return outcome && outcome.complaint === undefined ? printedIn(outcome.output) : undefined;
  };
  const vary = async (varied: Installation | undefined, about: Omit<Variation, "printed">): Promise<Variation[]> => {
    const printed = await run(varied);
    return printed ? [{ ...about, printed: counterparts(first, printed) }] : [];
  };
  const other = unknown.vary(output);
  const onceInstalled = options.isUpgrade ? installedRun(installation, first) : undefined;
  const [installed, sampled, ...runs] = await Promise.all([
    run(onceInstalled),
    run(other && { ...installation, values: other.given, skipsSchema: true }),
    vary(nextRun(installation, first), { id: "render", phrase: "on every render", input: "build" }),
    // Nobody here makes the next version of a fetched chart.
    ...(options.isCompared && !options.isFetched ? VERSIONS : []).map(({ key, ...about }) =>
      vary(nextVersion(installation, key, first), { ...about, input: "chart.version" }),
    ),
  ]);
  const [again] = runs[0] ?? [];
  const samples = counterparts(first, sampled ?? first);
  const isSameShape = sampled?.length === first.length && samples.every(Boolean);

  const dependences = first.map((printed, index) => dependencesOf(printed, index, runs.flat()));
  const following = first.map((printed, index) =>
    differingPaths(printed, samples[index]).filter((path) => !isRandom(path, dependences[index] ?? [])),
  );
  const looksUp = callsLookup(installation.files);
  const isMadeOnce = leftOut(first, installed ?? first);
  // If the run that answers `lookup` fails, the chart is taken to read its Secrets back.
  const readBack = counterparts(first, installed ?? (onceInstalled && looksUp ? first : []));
  const objectOf = (printed: Printed, index: number): ManifestObject => {
    const manifest = inNamespace(unknown.restore(printed.manifest, following[index] ?? []), options.namespace);
    const object = manifestObject(manifest, printed.file, sources.whereabouts(printed), [
      ...(dependences[index] ?? []),
      ...keptIn(first[index] ?? printed, isMadeOnce[index] ? first[index] : readBack[index], dependences[index] ?? []),
      ...(options.isNamed || options.isCompared ? [] : guessesIn(printed.manifest)),
    ]);
    return Object.assign(object, { isMadeOnce: isMadeOnce[index] });
  };
  const objects = first.map(objectOf);
  const pairsOf = ({ printed, input }: Variation): Later["pairs"] =>
    objects.flatMap((object, index) => {
      const other = printed[index];
      return other && dependences[index]?.some((each) => each.input === input)
        ? [[object, objectOf(other, index)] as const]
        : [];
    });
  const later = runs.flat().map((each) => ({ id: each.id, phrase: each.phrase, pairs: pairsOf(each) }));
  const rerun = new Map(again && pairsOf(again));
  return {
    objects,
    problems: [],
    gaps: onceInstalled && !installed ? [unknownAbsences(installation, sources.line("Chart.yaml"))] : [],
    undecided: other && !isSameShape ? other.paths : [],
    notes: looksUp
      ? ["The chart calls `lookup`. Without a cluster, its fields are rendered as if nothing were found."]
      : [],
    later: later.filter(({ pairs }) => pairs.length > 0),
    ...(rerun.size > 0 && { reapplied: objects.map((object) => rerun.get(object) ?? object) }),
  };
}

function dependencesOf(printed: Printed, index: number, variations: readonly Variation[]): Dependence[] {
  const found: Dependence[] = [];
  for (const { input, printed: others } of variations) {
    for (const path of differingPaths(printed, others[index])) {
      if (input !== "build" && isRandom(path, found)) continue;
      found.push({ path, input, shown: input === "build" ? withoutSample(printed, others[index], path) : undefined });
    }
  }
  return found;
}

/** The random values of a Secret that stay the same once `lookup` finds it. */
function keptIn(printed: Printed, installed: Printed | undefined, dependences: readonly Dependence[]): Dependence[] {
  if (printed.manifest.kind !== "Secret" || !installed) return [];
  const [before, after] = [printed, installed].map(({ manifest }) => dataOf(manifest));
  const isKept = ({ path, input }: Dependence): boolean =>
    input === "build" && before?.get(String(path[1])) === after?.get(String(path[1]));
  return dependences.filter(isKept).map(({ path }) => ({ path, input: "lookup" }));
}

/** What differs on every render differs between any two runs, whatever else they vary. */
function isRandom(path: Path, dependences: readonly Dependence[]): boolean {
  return dependences.some((each) => each.input === "build" && startsWith(path, each.path));
}
