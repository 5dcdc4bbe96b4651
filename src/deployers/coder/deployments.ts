/** One directory may be pushed as several Coder templates: by `coderd_template`, or with the settings' variables files. */
import { isIncluded, settingsFor } from "../../config/settings.ts";
import { SourceError } from "../../core/errors.ts";
import { isObject, type Json } from "../../core/json.ts";
import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { fromJson } from "../../hcl/json.ts";
import type { Value } from "../../hcl/value.ts";
import type { Deployment, Side, TemplateDirectory } from "../../model/deployment.ts";
import { hasEnding, nameOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { areOtherStages } from "../../tools/stages.ts";
import { configFilesIn, VAR_FILE_ENDINGS } from "../../tools/terraform/config-files.ts";
import { terraformFinder } from "../../tools/terraform/find/find-roots.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import type { Context, Deployable } from "../deployer.ts";
import { readRoot } from "../terraform/plan-root.ts";
import { rootDeployment } from "../terraform/root-deployments.ts";
import type { ChooseRunner } from "../terraform/runner.ts";
import { type RootInputs, varSetsOf } from "../terraform/var-sets.ts";
import { type Push, pushesIn } from "./coderd-templates.ts";
import { lostPush, unreadPush } from "./unplanned-pushes.ts";
import { valuesBefore, withSentValues } from "./variables.ts";

const NO_FILES: RootInputs = { name: undefined, base: [], head: [], environments: [], variablesInFiles: new Set() };

/** The template's deployments, or undefined if nothing says with which values it is pushed. */
export async function pushedDeployments(
  template: TemplateDirectory,
  chooseRunner: ChooseRunner,
  context: Context,
): Promise<Deployable[] | undefined> {
  const pushes = await pushesIn(context.pair.head, context.settings);
  const own = pushes.filter(({ directory }) => directory === template.path);
  if (own.length === 0 || template.removed) return withVariablesFiles(template, chooseRunner, context);
  const earlier = await pushesIn(context.pair.base, context.settings);
  const wasPushed = earlier.some(({ directory }) => directory !== undefined && directory === template.basePath);
  return own.map((push) => {
    const name = deploymentName(push, own);
    // The first `coderd_template` of a directory most likely takes over a template that was pushed by hand.
    const basePath = earlierPush(push, earlier, pushes)?.directory ?? (wasPushed ? undefined : template.basePath);
    return coderdDeployment({ ...template, name, basePath }, push, chooseRunner);
  });
}

/** `own` are all the pushes of its directory. */
function deploymentName(push: Push, own: readonly Push[]): string {
  const namesakes = own.filter((other) => other !== push && other.name === push.name);
  const hasTwin = namesakes.some(({ varSet }) => varSet === push.varSet);
  const suffix = namesakes.length > 0 && push.varSet !== undefined ? ` with ${push.varSet}` : "";
  return `coderd_template/${hasTwin ? `${push.root}/${push.address}` : push.name}${suffix}`;
}

/** What Coder calls a deployment that a `coderd_template` pushes. A new name applies only once it is merged. */
export async function pushedName(
  deployment: Deployment,
  { pair, settings }: Pick<Context, "pair" | "settings">,
): Promise<string | undefined> {
  const pushes = await pushesIn(pair.head, settings);
  const push = pushOf(deployment, pushes);
  return push && (earlierPush(push, await pushesIn(pair.base, settings), pushes) ?? push).name;
}

/** What a change to the values that are pushed touches, though it may leave the templates' own files alone. */
export async function repushed(context: Context): Promise<{ templates: TemplateDirectory[]; unread: Deployable[] }> {
  const { pair, settings } = context;
  const pushes = await pushesIn(pair.head, settings);
  const earlier = pushes.length > 0 ? await pushesIn(pair.base, settings) : [];
  const changed = pushes.filter((push) => earlierPush(push, earlier, pushes)?.content !== push.content);
  const paths = [...changed.flatMap(({ directory }) => directory ?? []), ...(await usersOfChangedFiles(context))];
  const holds = (tree: Tree, path: string): boolean => configFilesIn(tree, path).length > 0;
  return {
    templates: [...new Set(paths)]
      .filter((path) => holds(pair.head, path) && isIncluded(settings, path))
      .map((path) => ({
        renderer: "terraform",
        path,
        basePath: holds(pair.base, path) ? path : undefined,
        removed: false,
      })),
    unread: pushes
      .filter((push) => isIncluded(settings, push.root))
      .flatMap((push) => {
        const old = earlierPush(push, earlier, pushes);
        if (!old || (push.directory && holds(pair.head, push.directory))) return [];
        if (push.directory && holds(pair.base, push.directory)) return lostPush(push);
        return changed.includes(push) ? unreadPush(push) : [];
      }),
  };
}

/** The same resource, or else the one that pushed a template of that name and is gone. */
function earlierPush(push: Push, earlier: readonly Push[], now: readonly Push[]): Push | undefined {
  const isSame = (a: Push, b: Push): boolean => a.root === b.root && a.address === b.address && a.varSet === b.varSet;
  const heirs = now.filter((each) => each.name === push.name && !earlier.some((old) => isSame(old, each)));
  const mayShareServer = ({ varSet, content }: Push): boolean =>
    varSet === push.varSet ||
    content === push.content ||
    (heirs.length === 1 && !areOtherStages(varSet ?? "", push.varSet ?? ""));
  return (
    earlier.find((old) => isSame(old, push)) ??
    earlier.find((old) => old.name === push.name && mayShareServer(old) && !now.some((other) => isSame(old, other)))
  );
}

function coderdDeployment(deployment: Deployment, push: Push, chooseRunner: ChooseRunner): Deployable {
  const deployable: Deployable = {
    deployment,
    async read(context) {
      const [earlier = [], now = []] = await Promise.all(
        [context.pair.base, context.pair.head].map((tree) => pushesIn(tree, context.settings)),
      );
      const old = earlierPush(push, earlier, now);
      const valuesOn = (side: Side, template: Template): ReadonlyMap<string, Value> =>
        side === "head" ? push.values : (old?.values ?? valuesBefore(push.values, template));
      // The provider sends a tfvars file's values first, and the server takes the first of each name.
      const supply = (template: Template, side: Side): Template =>
        withSentValues(template, valuesOn(side, template), "files win");
      const read = await readRoot(deployable, { ...NO_FILES, supply }, chooseRunner, context);
      return { ...read, reads: (files, side) => old?.content !== push.content || read.reads(files, side) };
    },
  };
  return deployable;
}

/** In a Coder template, a YAML file under `values` or `value-sets` is what `--variables-file` is given. */
async function withVariablesFiles(
  template: TemplateDirectory,
  chooseRunner: ChooseRunner,
  { pair, settings }: Context,
): Promise<Deployable[] | undefined> {
  const { path, basePath = path, removed } = template;
  const own = settingsFor(settings, basePath);
  const { values: common = [], valueSets } = own;
  const exists = (file: string): boolean => pair.head.has(locate(path, file)) || pair.base.has(locate(basePath, file));
  if (removed || ![common, ...valueSets.values()].flat().filter(isVariablesFile).some(exists)) return undefined;
  if (!(await loadTemplate(pair.head, path, own)).isCoder) return undefined;
  const { parseFile } = await import("../../yaml/parse.ts");
  const valuesIn = (tree: Tree, file: string): [string, Value][] => {
    const source = tree.source(file);
    if (!source && !pair.base.has(file) && !pair.head.has(file))
      throw new SourceError(`The file ${code(file)}, which the settings name, is not in the repository.`);
    return valuesOfFile(source, parseFile);
  };
  const sets = valueSets.size > 0 ? [...valueSets] : [[undefined, []] as const];
  return sets.map(([name, more]) => {
    const files = [...common, ...more];
    const supply = (side: Template, _: Side, tree: Tree): Template => {
      const read = (file: string): [string, Value][] =>
        side.faults.attempt(() => valuesIn(tree, locate(side.root.directory, file))) ?? [];
      return withSentValues(side, new Map(files.filter(isVariablesFile).flatMap(read)), "values win");
    };
    const head = files.filter((file) => !isVariablesFile(file));
    const base = head.filter((file) => pair.base.has(locate(basePath, file)));
    const deployment = { ...template, ...(name !== undefined && { name }) };
    return rootDeployment(deployment, { ...NO_FILES, name, base, head, supply }, chooseRunner);
  });
}

async function usersOfChangedFiles({ pair, settings }: Context): Promise<string[]> {
  const filesOf = ({
    values = [],
    valueSets,
  }: {
    values?: readonly string[];
    valueSets?: ReadonlyMap<string, readonly string[]>;
  }): string[] => [values, ...(valueSets?.values() ?? [])].flat().filter(isVariablesFile);
  const names = new Set(settings.templates.flatMap(([, entry]) => filesOf(entry)).map(nameOf));
  if (![...pair.changed].some((file) => names.has(nameOf(file)))) return [];
  return (await terraformFinder.all(pair.head)).filter((root) =>
    filesOf(settingsFor(settings, root)).some((file) => pair.changed.has(locate(root, file))),
  );
}

function isVariablesFile(file: string): boolean {
  return !hasEnding(file, VAR_FILE_ENDINGS);
}

function locate(root: string, file: string): string {
  return resolveInside(root, file) ?? file;
}

/** Head, with the values that a push of this deployment sends. */
export async function pushedTemplate(
  deployment: Deployment,
  { pair, settings }: Pick<Context, "pair" | "settings">,
): Promise<Template> {
  const { path, basePath = path, name } = deployment;
  const own = settingsFor(settings, basePath);
  const push = pushOf(deployment, await pushesIn(pair.head, settings));
  if (push)
    return withSentValues(await loadTemplate(pair.head, path, { ...own, values: [] }), push.values, "files win");
  const named = [...(own.values ?? []), ...(own.valueSets.get(name ?? "") ?? [])];
  const values = varSetsOf(deployment, pair, own).find((set) => set.name === name)?.head ?? named;
  const template = await loadTemplate(pair.head, path, { ...own, values });
  const { parseFile } = await import("../../yaml/parse.ts");
  const sent = named
    .filter(isVariablesFile)
    .flatMap((file) => valuesOfFile(pair.head.source(locate(path, file)), parseFile));
  return withSentValues(template, new Map(sent), "values win");
}

function pushOf({ path, name }: Deployment, pushes: readonly Push[]): Push | undefined {
  const own = pushes.filter(({ directory }) => directory === path);
  return own.find((each) => deploymentName(each, own) === name);
}

function valuesOfFile(
  source: SourceFile | undefined,
  parse: (source: SourceFile) => Json | undefined,
): [string, Value][] {
  const values = (source && parse(source)) ?? {};
  if (isObject(values)) return Object.entries(values).map(([label, value]) => [label, fromJson(value)]);
  throw new SourceError("A variables file must be a map from names to values.", source && startOfFile(source));
}
