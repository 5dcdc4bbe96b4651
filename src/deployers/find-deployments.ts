import type { TemplateDirectory } from "../model/deployment.ts";
import { allTemplates, definingFiles, findTemplates } from "../tools/find-templates.ts";
import { isTerraformFile } from "../tools/terraform/find/find-roots.ts";
import type { Context, Deployable } from "./deployer.ts";
import { declaringDeployments, defaultDeployments, mayPush } from "./deployers.ts";
import { declaringFiles } from "./mentions.ts";
import { submoduleDeployments } from "./submodules.ts";

/** One chart may be deployed hundreds of times. */
export const MOST_OF_ONE_TEMPLATE = 5;

/** Where rendering starts. The children of these deployments are found as they are rendered. */
export interface Start {
  /** Those that may deploy others come in earlier groups, so that a template is known to be deployed before its turn. */
  readonly groups: readonly (readonly Deployable[])[];
  /** Those that are reported even if they read no changed file. If there are any, only they and their children are. */
  readonly wanted: ReadonlySet<Deployable>;
  /** The changed files, and those that declare a deployment that leads to one. Unset if children are not followed. */
  readonly leads: ReadonlySet<string> | undefined;
  /** Asked before a child is rendered only for the files that it reads. `path` is the chart or directory that it deploys. */
  admits?(path: string): boolean;
  /** Whether a child is wanted for the values that it is declared with, though it reads no changed file. */
  wantsValues?(values: string): boolean;
}

/** The deployments that a change may touch, or those of the `named` directories, and the parents that lead to them. */
export async function findDeployments(context: Context, named: readonly string[] = []): Promise<Start> {
  const { pair, settings } = context;
  const templates = await findTemplates(pair, settings, named);
  const isChange = named.length === 0 && pair.changed.size > 0;
  const pushed =
    isChange && mayPush(context) ? await (await import("./coder/deployments.ts")).repushed(context) : undefined;
  const isKnown = ({ path }: TemplateDirectory): boolean =>
    templates.some((each) => each.renderer === "terraform" && each.path === path);
  const touched = [...templates, ...(pushed?.templates.filter((each) => !isKnown(each)) ?? [])];
  const own = [
    ...(await deploymentsOf(touched, context)),
    ...(pushed?.unread ?? []),
    ...submoduleDeployments(pair, named),
  ];
  const wanted = new Set(named.length > 0 ? own : []);
  const files = new Set([
    ...pair.changed,
    ...[...wanted].flatMap(({ deployment }) => definingFiles(pair.head, deployment.renderer, deployment.path)),
  ]);
  if ([...files].every(isTerraformFile)) return { groups: [own], wanted, leads: files };
  const declaring = await declaringDeployments(context);
  if (!mentionsDeployer(context)) return { groups: [declaring, own], wanted, leads: files };

  const { leads, parents } = await (await import("./find-parents.ts")).findParents(files, context);
  const keyOf = ({ renderer, path }: TemplateDirectory): string => `${renderer} ${path}`;
  const groups = [declaring];
  const left = new Set(own);
  for (const group of parents) {
    const keys = new Set(group.map(keyOf));
    const known = own.filter(({ deployment }) => keys.has(keyOf(deployment)));
    for (const each of known) left.delete(each);
    const knownKeys = new Set(known.map(({ deployment }) => keyOf(deployment)));
    const further = group.filter((template) => !knownKeys.has(keyOf(template)));
    groups.push([...known, ...(await deploymentsOf(further, context))]);
  }
  return { groups: [...groups, [...left]], wanted, leads };
}

/** Bounds the children that are rendered only as neighbours. `sampled` gives the templates that had more. */
export function quotaOf(most: number): Required<Pick<Start, "admits">> & { sampled(): string[] } {
  const counts = new Map<string, number>();
  return {
    admits(path) {
      const count = (counts.get(path) ?? 0) + 1;
      counts.set(path, count);
      return count <= most;
    },
    sampled: () => [...counts].flatMap(([path, count]) => (count > most ? path : [])),
  };
}

/** Exactly these deployments, changed or not, without their children. */
export function only(deployables: readonly Deployable[]): Start {
  return { groups: [deployables], wanted: new Set(deployables), leads: undefined };
}

/** The default deployments of every template in head. */
export async function allDeployments(context: Context): Promise<Deployable[]> {
  return deploymentsOf(await allTemplates(context.pair.head, context.settings), context);
}

export async function deploymentsOf(templates: readonly TemplateDirectory[], context: Context): Promise<Deployable[]> {
  return (await Promise.all(templates.map((template) => defaultDeployments(template, context)))).flat();
}

function mentionsDeployer({ pair }: Context): boolean {
  return [pair.head, pair.base].some((tree) => Object.values(declaringFiles(tree)).flat().length > 0);
}
