import { type Path, startsWith } from "../../core/json.ts";
import { type Dependence, inNamespace, type ManifestObject, manifestObject } from "../manifests/manifest-object.ts";
import type { Later, Release } from "../release.ts";
import { type Printed, printedIn } from "./helm-output.ts";
import { counterparts, differingPaths, nextRun, nextVersion, withoutSample } from "./later-renders.ts";
import type { Sources } from "./locate-in-chart.ts";
import { guessesIn } from "./release-name.ts";
import { type Installation, template } from "./run-helm.ts";
import { actionsIn } from "./template-actions.ts";

const VERSIONS = [
  { key: "version", id: "chart version", phrase: "with every new chart version" },
  { key: "appVersion", id: "app version", phrase: "with every new `appVersion`" },
];

interface Variation extends Omit<Later, "pairs"> {
  readonly input: string;
  /** For each object of the first run. */
  readonly printed: readonly (Printed | undefined)[];
}

/** Runs Helm again where a value may differ next time, to learn which fields do. */
export async function releaseOf(
  first: readonly Printed[],
  installation: Installation,
  sources: Sources,
  options: { readonly namespace: string | undefined; readonly isCompared: boolean; readonly isNamed: boolean },
): Promise<Release> {
  const vary = async (varied: Installation | undefined, about: Omit<Variation, "printed">): Promise<Variation[]> => {
    const outcome = varied && (await template(varied));
    if (!outcome || outcome.complaint !== undefined) return [];
    return [{ ...about, printed: counterparts(first, printedIn(outcome.output)) }];
  };
  const runs = await Promise.all([
    vary(nextRun(installation), { id: "render", phrase: "on every render", input: "build" }),
    ...(options.isCompared ? VERSIONS : []).map(({ key, ...about }) =>
      vary(nextVersion(installation, key, first), { ...about, input: "chart.version" }),
    ),
  ]);
  const [again] = runs[0] ?? [];
  const looksUp = [...installation.files].some(([path, content]) =>
    /(?<![\w.$])lookup\b/.test(actionsIn(path, content)),
  );

  const dependences = first.map((printed, index) => dependencesOf(printed, index, runs.flat()));
  const objectOf = (printed: Printed, index: number): ManifestObject =>
    manifestObject(inNamespace(printed.manifest, options.namespace), printed.file, sources.whereabouts(printed), [
      ...(dependences[index] ?? []),
      ...(options.isNamed || options.isCompared ? [] : guessesIn(printed.manifest)),
    ]);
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
    notes: looksUp
      ? ["The chart calls `lookup`, which finds nothing without a cluster, so it is rendered as for a first install."]
      : [],
    later: later.filter(({ pairs }) => pairs.length > 0),
    ...(rerun.size > 0 && { reapplied: objects.map((object) => rerun.get(object) ?? object) }),
  };
}

function dependencesOf(printed: Printed, index: number, variations: readonly Variation[]): Dependence[] {
  const found: Dependence[] = [];
  for (const { input, printed: others } of variations) {
    // What differs on every render also differs between two versions.
    const isRandom = (path: Path): boolean =>
      found.some((each) => each.input === "build" && startsWith(path, each.path));
    for (const path of differingPaths(printed, others[index]).filter((each) => input === "build" || !isRandom(each))) {
      found.push({ path, input, shown: input === "build" ? withoutSample(printed, others[index], path) : undefined });
    }
  }
  return found;
}
