import { isIncluded, type Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import type { RendererName, TemplateDirectory } from "../model/deployment.ts";
import { byPath } from "../source/paths.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { Finder } from "./finder.ts";
import { helmFinder } from "./helm/find-charts.ts";
import { kustomizeFinder } from "./kustomize/find-overlays.ts";
import { yamlFinder } from "./manifests/find-directories.ts";
import { findMoves } from "./moved-templates.ts";
import { isTerraformFile, terraformFinder } from "./terraform/find/find-roots.ts";

const MANIFEST_FINDERS: readonly Finder[] = [helmFinder, kustomizeFinder, yamlFinder];

/** A named directory goes to the first one that has files in it. */
const FINDERS: readonly Finder[] = [terraformFinder, ...MANIFEST_FINDERS];

/** The templates that a change may touch, by path. If directories are `named`, just those, whatever the settings say. */
export async function findTemplates(
  pair: TreePair,
  settings: Settings,
  named: readonly string[],
): Promise<TemplateDirectory[]> {
  if (named.length > 0) {
    const templates = await Promise.all(named.map((path) => namedTemplate(pair, settings, path)));
    return sorted([...new Map(templates.map((template) => [template.path, template])).values()]);
  }
  if (pair.changed.size === 0) return [];
  const finders = [...pair.changed].every(isTerraformFile) ? [terraformFinder] : FINDERS;
  const found = await Promise.all(finders.map((finder) => touchedTemplates(finder, pair, settings)));
  // Either path counts, so that a move cannot take a template out of the check on the way.
  return sorted(
    withConversions(found.flat(), pair).filter(
      ({ path, basePath = path }) => isIncluded(settings, path) || isIncluded(settings, basePath),
    ),
  );
}

/** Every template as it stands, each as its own base. */
export async function allTemplates(tree: Tree, settings: Settings): Promise<TemplateDirectory[]> {
  const found = await Promise.all(
    FINDERS.map(async (finder) => (await finder.all(tree)).map((path) => inPlace(finder.renderer, path))),
  );
  return sorted(found.flat().filter(({ path }) => isIncluded(settings, path)));
}

/** The files that whatever deploys a template is bound to read: its chart file, its kustomization, or its manifests. */
export function definingFiles(tree: Tree, renderer: RendererName, directory: string): string[] {
  const files = FINDERS.find((finder) => finder.renderer === renderer)?.ownFiles(tree, directory) ?? [];
  return renderer === "yaml" ? [...files] : files.slice(0, 1);
}

/** Undefined if the directory holds no renderer's files. */
export function rendererOf(tree: Tree, directory: string): RendererName | undefined {
  return FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
}

/** The same, for a directory that is known not to be meant as Terraform. */
export function manifestRendererOf(tree: Tree, directory: string): RendererName | undefined {
  return MANIFEST_FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
}

/** A directory that turns from plain YAML into an overlay, say, is one template and not a removal and an addition. */
function withConversions(templates: readonly TemplateDirectory[], { base, head }: TreePair): TemplateDirectory[] {
  const converted = templates.map((template) => {
    const { renderer, path, basePath = path } = template;
    const now = renderer !== "terraform" && manifestRendererOf(base, path) && manifestRendererOf(head, path);
    return now && basePath === path ? inPlace(now, path) : template;
  });
  return [...new Map(converted.map((template) => [`${template.renderer} ${template.path}`, template])).values()];
}

async function touchedTemplates(finder: Finder, pair: TreePair, settings: Settings): Promise<TemplateDirectory[]> {
  const { renderer } = finder;
  const touched = await finder.touched(pair, settings);
  const before = new Set(touched.base);
  // What was a template stays one while it has files: adding a caller must not hide it.
  const kept = touched.base.filter((path) => holds(finder, pair.head, path) && !finder.hasMovedOut?.(pair, path));
  const gone = touched.base.filter((path) => !kept.includes(path));
  const added = touched.head.filter((path) => !before.has(path));
  const movedFrom = findMoves(finder, pair, gone, added);
  const followed = new Set(movedFrom.values());
  return [
    ...kept.map((path) => inPlace(renderer, path)),
    ...added.map((path) => ({ renderer, path, basePath: movedFrom.get(path), removed: false })),
    ...gone.filter((path) => !followed.has(path)).map((path) => ({ ...inPlace(renderer, path), removed: true })),
  ];
}

async function namedTemplate(pair: TreePair, settings: Settings, path: string): Promise<TemplateDirectory> {
  const finderIn = (tree: Tree): Finder | undefined => FINDERS.find((each) => holds(each, tree, path));
  const [old, now] = [finderIn(pair.base), finderIn(pair.head)];
  const finder = old === terraformFinder ? old : (now ?? old);
  if (!finder) throw new SetupError(`There are no template files directly in ${code(path)}, in base or in head.`);
  const [inBase, inHead] = [finder === terraformFinder ? old === finder : old !== undefined, now === finder];
  if (inBase && inHead) return inPlace(finder.renderer, path);
  const found = (await touchedTemplates(finder, pair, settings)).find(
    (each) => each.path === path || each.basePath === path,
  );
  return found ?? { renderer: finder.renderer, path, basePath: inBase ? path : undefined, removed: !inHead };
}

function holds(finder: Finder, tree: Tree, directory: string): boolean {
  return finder.ownFiles(tree, directory).length > 0;
}

function inPlace(renderer: RendererName, path: string): TemplateDirectory {
  return { renderer, path, basePath: path, removed: false };
}

function sorted(templates: TemplateDirectory[]): TemplateDirectory[] {
  return templates.sort(byPath);
}
