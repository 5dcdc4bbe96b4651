/** Works back from changed files to the templates at the top of what deploys them, without rendering anything. */

import type { TemplateDirectory } from "../model/deployment.ts";
import { ancestorsOf, isBelow } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";
import { definingFiles, findTemplates } from "../tools/find-templates.ts";
import { chartsReading } from "../tools/helm/find-charts.ts";
import { kustomizeGraphOf } from "../tools/kustomize/kustomization-files.ts";
import { knownStartOf } from "./content.ts";
import { declarationsIn, type Written } from "./declarations.ts";
import type { Context } from "./deployer.ts";

/** What a deployer may read of a repository: manifests, values, and the files of charts and overlays. */
const MAY_BE_DEPLOYED = /\.(ya?ml|json|tpl|tgz|env|properties)$|(^|\/)(templates|files)\//;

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
  const templated = [...changed].some((path) => MAY_BE_DEPLOYED.test(path)) ? next.templated() : [];
  const leads = new Set([...changed, ...templated]);
  const leading = new Set<Written>();
  for (let size = -1; size < leads.size; ) {
    size = leads.size;
    const touched = new Set([
      ...(await placesReading(leads, pair.base, context)),
      ...(await placesReading(leads, pair.head, context)),
    ]);
    for (const { declarations } of sides) {
      for (const written of declarations) {
        if (
          ![written.file, ...written.referred, ...written.child.places.map(knownStartOf)].some((place) =>
            touched.has(place),
          )
        )
          continue;
        leading.add(written);
        leads.add(written.file);
      }
    }
  }
  // A changed template may have declared children in base alone.
  const declaring = new Set([...templated, ...old.templated(pair.changed), ...[...leading].map(({ file }) => file)]);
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

/** These files, the overlays and charts that read them, and every directory that holds one of those. */
export async function placesReading(
  files: ReadonlySet<string>,
  tree: Tree,
  { settings }: Context,
): Promise<Set<string>> {
  const overlays = (await kustomizeGraphOf(tree))?.usersOf(files) ?? [];
  return new Set(
    [...files, ...overlays, ...chartsReading(tree, files, settings)].flatMap((path) => [path, ...ancestorsOf(path)]),
  );
}
