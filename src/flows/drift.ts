import { type Settings, settingsFor } from "../config/settings.ts";
import { fileAndLine } from "../core/source-range.ts";
import { differencesOf } from "../drift/compare.ts";
import { isCompared, search } from "../drift/matches.ts";
import type { Match } from "../drift/recognise.ts";
import { repairOf } from "../drift/repair.ts";
import { type Wanted, wantedOf } from "../drift/wanted.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import type { Problem } from "../model/resource.ts";
import { type DriftedObject, type DriftReport, patchCommand } from "../report/drift.ts";
import type { Tree } from "../source/tree.ts";
import { allTemplates } from "../tools/find-templates.ts";
import { renderObjects } from "./render.ts";

export interface DriftOptions {
  readonly settings: Settings;
  readonly cluster: LiveCluster;
  /** The only templates to report on. Empty means all. */
  readonly named: readonly string[];
  /** For objects whose template does not fix one. */
  readonly namespace?: string;
  /** Printed commands name it too, so that they reach the same cluster. */
  readonly kubeconfig?: string;
}

interface Declared {
  readonly path: string;
  readonly wanted: readonly Wanted[];
  readonly errors: readonly Problem[];
  readonly isCoder: boolean;
}

/** Where the labels and selectors in a cluster differ from those that the templates render. */
export async function drift(tree: Tree, options: DriftOptions): Promise<DriftReport> {
  const { settings, cluster, named } = options;
  const found = await allTemplates(tree, settings);
  const paths = [...new Set(named.length > 0 ? named : found.map(({ path }) => path))];
  const chosen = await Promise.all(paths.map((path) => declaredIn(tree, path, options)));
  // Coder templates name their objects alike, so each has to claim its own workspaces, even if it sets no labels.
  const others = found.filter(({ path, renderer }) => renderer === "terraform" && !paths.includes(path));
  const rivals = chosen.some(({ isCoder }) => isCoder)
    ? (await Promise.all(others.map(({ path }) => declaredIn(tree, path, options)))).filter(({ isCoder }) => isCoder)
    : [];
  const kindIn = ({ object }: Wanted): string => kindOf(object.manifest);
  const kinds = new Set(chosen.flatMap(({ wanted }) => wanted.filter(isCompared).map(kindIn)));
  const wanted = [...chosen, ...rivals].flatMap(({ wanted, isCoder }) =>
    wanted.filter((each) => (isCoder ? kinds.has(kindIn(each)) : isCompared(each))),
  );
  const searches = await Promise.all(wanted.map((each) => search(each, cluster)));
  // Even with nothing to compare, a cluster that cannot be read is no pass.
  if (searches.length === 0) await cluster.list({ group: "", kind: "Service" }, { namespace: options.namespace });

  const matches = searches.flatMap((each) => each.matches);
  const claims = likeliest(matches, paths).map((tied) => ({ tied, drifted: driftOf(tied, options) }));
  const templates = chosen.map(({ path, errors, wanted: declared }) => {
    // An object that several templates may have made is reported once, and vouches for none of the others.
    const own = claims.filter(({ tied, drifted }) =>
      (drifted ? [tied[0]] : tied).some((match) => match.wanted.template === path),
    );
    return {
      path,
      compared: own.length,
      drifted: own.flatMap(({ drifted }) => drifted ?? []),
      errors: errors.map(({ message, range }) => ({
        message,
        ...fileAndLine(range, path),
      })),
      notes: [
        ...(errors.length > 0 || declared.some(isCompared) ? [] : ["It sets no labels or selectors."]),
        ...searches.flatMap((each) => (each.wanted.template === path && isCompared(each.wanted) ? each.notes : [])),
      ],
    };
  });
  const isClean = templates.every(({ drifted, errors }) => drifted.length + errors.length === 0);
  return { schemaVersion: 1, verdict: isClean ? "passed" : "failed", templates };
}

async function declaredIn(tree: Tree, path: string, { settings: given, namespace }: DriftOptions): Promise<Declared> {
  // A chart is rendered for its release's namespace.
  const settings = { ...given, templates: [...given.templates, ["**", { namespace }] as const] };
  const { objects, problems: errors, isCoder = false } = await renderObjects(tree, path, settings);
  const own = settingsFor(settings, path);
  // Coder keeps a template's variables outside the repository, and each workspace's parameters too.
  const isFree = (input: string): boolean =>
    input === "build" || (isCoder && !own.variables.has(input.replace(/^var\./, "")));
  const source = { template: path, namespace: own.namespace, podTemplates: settings.podTemplates, isFree };
  const wanted = errors.length > 0 ? [] : objects.map((object) => wantedOf(object, source));
  return { path, wanted, errors, isCoder };
}

/** For each live object, the chosen templates that are likeliest to have made it. */
function likeliest(matches: readonly Match[], chosen: readonly string[]): [Match, ...Match[]][] {
  const best = new Map<string, Match[]>();
  for (const match of matches) {
    const identity = clusterIdentity(match.live);
    const tied = best.get(identity) ?? [];
    const lead = match.likeness - (tied[0]?.likeness ?? 0);
    if (lead >= 0 || tied.length === 0) best.set(identity, lead > 0 ? [match] : [...tied, match]);
  }
  return [...best.values()].flatMap((tied) => {
    const [first, ...rest] = tied.filter(({ wanted }) => chosen.includes(wanted.template));
    return first ? [[first, ...rest]] : [];
  });
}

function driftOf(tied: readonly [Match, ...Match[]], { kubeconfig }: DriftOptions): DriftedObject | undefined {
  const readings = tied.map(differencesOf);
  const [differences = []] = readings;
  if (readings.some(({ length }) => length === 0)) return undefined;
  const [{ live, wanted }] = tied;
  const isAmbiguous = new Set(readings.map((each) => JSON.stringify(each))).size > 1;
  const repair = isAmbiguous ? ({ how: "ambiguous" } as const) : repairOf(live, differences);
  const { location } = wanted.object;
  return {
    kind: kindOf(live),
    name: nameOf(live),
    namespace: namespaceOf(live),
    ...fileAndLine(location, wanted.template),
    differences: differences.map(({ place, path, live, wanted, repair: value }) => ({
      ...{ place, key: String(path.at(-1)), live, wanted },
      known: value !== undefined,
    })),
    repair: repair.how,
    ...(isAmbiguous && { templates: [...new Set(tied.map((match) => match.wanted.template))] }),
    ...(repair.how === "patch" && {
      patch: repair.patch,
      command: patchCommand(live, repair.patch, kubeconfig),
      restartsPods: repair.restartsPods,
    }),
  };
}
