/** Works back from changed files to the templates at the top of what deploys them, without rendering anything. */

import { remembered } from "../core/memo.ts";
import type { TemplateDirectory } from "../model/deployment.ts";
import { ancestorsOf, hasEnding, isBelow, joinPath, nameOf, parentOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { definingFiles, findTemplates } from "../tools/find-templates.ts";
import { chartFileIn, chartsReading } from "../tools/helm/find-charts.ts";
import { environmentsOf } from "../tools/helm/values-files.ts";
import { kustomizeGraphOf } from "../tools/kustomize/kustomization-files.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";
import { isThisRepository, knownStartOf } from "./content.ts";
import { declarationsIn, type Wanted, type Written } from "./declarations.ts";
import type { Context } from "./deployer.ts";
import { deployersIn } from "./mentions.ts";

/** What a deployer may read of a repository: manifests, values, and the files of charts and overlays. */
const MAY_BE_DEPLOYED = /\.(ya?ml|json|tpl|tgz|env|properties|jsonnet|libsonnet)$|(^|\/)(templates|files)\//;

/** A URL on a line that speaks of a repository, and is no comment. */
const REPOSITORY_URL = /^[^#\n]{0,200}?(?:repo|git|url)[^#\n]{0,200}?((?:\w{1,9}:\/\/|git@)[^\s"']+)/gim;

export async function findParents(
  changed: ReadonlySet<string>,
  context: Context,
): Promise<{ leads: Set<string>; parents: TemplateDirectory[][] }> {
  const { pair, settings } = context;
  const [old, next] = [await declarationsIn(pair.base, context), await declarationsIn(pair.head, context)];
  // Base's other declarations are the same as head's.
  const sides = [
    { tree: pair.base, declarations: old.written(pair.changed) },
    { tree: pair.head, declarations: next.written() },
  ];
  const templated = (await mayBeDeployed(changed, context)) ? next.templated() : [];
  const leads = new Set([...changed, ...templated]);
  const leading = new Set<Written>();
  // A declaration that stays may refer to an object that only base has.
  const former = [...pair.changed]
    .filter((path) => hasEnding(path, MANIFEST_ENDINGS))
    .flatMap((path) => unlessUnreadable(() => pair.base.source(path))?.text ?? []);
  const isGone = ({ kind, name, namespace }: Wanted): boolean =>
    former.some((text) => text.includes(name) && text.toLowerCase().includes(kind.toLowerCase())) &&
    old.filesOf(kind, name, namespace).some((file) => pair.changed.has(file));
  const orphans = new Set(next.written().filter(({ missing }) => missing.some(isGone)));
  for (let size = -1; size < leads.size; ) {
    size = leads.size;
    const touched = new Set([
      ...(await placesReading(leads, pair.base, context)),
      ...(await placesReading(leads, pair.head, context)),
    ]);
    for (const { declarations } of sides) {
      for (const written of declarations) {
        const places = [written.file, ...written.referred, ...written.child.places.map(knownStartOf)];
        if (!orphans.has(written) && !places.some((place) => touched.has(place))) continue;
        leading.add(written);
        leads.add(written.file);
      }
    }
  }
  // A changed template may have declared children in base alone.
  const inTemplates = [...templated, ...old.templated(pair.changed)];
  const declaring = new Set([...withoutOffers(inTemplates, pair), ...[...leading].map(({ file }) => file)]);
  // What `include` leaves out may still deploy what it takes in.
  const templates = await findTemplates({ ...pair, changed: declaring }, { ...settings, include: [] }, []);
  const [top, deployed]: [TemplateDirectory[], TemplateDirectory[]] = [[], []];
  for (const template of templates) {
    const { renderer, path } = template;
    const own = new Set([pair.base, pair.head].flatMap((tree) => definingFiles(tree, renderer, path)));
    const places = await placesReading(own, pair.head, context);
    const deploysIt = ({ file, child }: Written): boolean =>
      !isBelow(file, path) && child.places.some((place) => places.has(place));
    ([...leading].some(deploysIt) ? deployed : top).push(template);
  }
  return { leads, parents: [top, deployed] };
}

/** A chart's `.Files` and an overlay's generators read files of any name. */
async function mayBeDeployed(changed: ReadonlySet<string>, { pair, settings }: Context): Promise<boolean> {
  const files = new Set([...changed].filter((path) => !path.endsWith(".md")));
  if ([...files].some((path) => MAY_BE_DEPLOYED.test(path))) return true;
  const overlays = (await kustomizeGraphOf(pair.head))?.usersOf(files) ?? [];
  return [...overlays, ...chartsReading(pair.head, files, settings)].length > 0;
}

/**
 * Leaves out the templates of charts that merely offer a declaration. Such a chart deploys nothing of this repository
 * unless its own files name the repository, or a parent does, and then that parent leads to it.
 */
function withoutOffers(files: readonly string[], pair: TreePair): string[] {
  const { head } = pair;
  const textOf = (path: string): string => unlessUnreadable(() => head.source(path))?.text ?? "";
  const answers = new Map<string, boolean>();
  const namesRepository = (chart: string): boolean => {
    const own = head.filesBelow(chart).filter((path) => /\.(ya?ml|tpl)$/.test(path) && nameOf(path) !== "Chart.yaml");
    const paths = [...own, ...environmentsOf(head, chart).flatMap((environment) => environment.files)];
    head.prefetch(paths);
    const urls = new Set(paths.flatMap((path) => [...textOf(path).matchAll(REPOSITORY_URL)].map(([, url]) => url)));
    return [...urls].some((url) => isThisRepository(url, joinPath(chart, "Chart.yaml"), pair));
  };
  return files.filter((file) => {
    const chart = ancestorsOf(file).findLast((above) => chartFileIn(head, above));
    const deployers = deployersIn(textOf(file));
    if (chart === undefined || deployers.length === 0 || deployers.some(({ writesUrls }) => !writesUrls)) return true;
    return remembered(answers, chart, () => namesRepository(chart));
  });
}

/** These files, the overlays and charts that read them, and every directory that holds one of those. */
export async function placesReading(
  files: ReadonlySet<string>,
  tree: Tree,
  { settings }: Context,
): Promise<Set<string>> {
  const overlays = (await kustomizeGraphOf(tree))?.usersOf(files) ?? [];
  // Flux leaves out of its source whatever such a file names, anywhere below it.
  const ignorable = [...files].flatMap((path) =>
    nameOf(path) === ".sourceignore" ? tree.filesBelow(parentOf(path)) : [],
  );
  return new Set(
    [...files, ...ignorable, ...overlays, ...chartsReading(tree, files, settings)].flatMap((path) => [
      path,
      ...ancestorsOf(path),
    ]),
  );
}
