/** The sets of var files that a root is applied with, paired between base and head. */

import { posix } from "node:path";
import type { TemplateSettings } from "../../config/settings.ts";
import { code } from "../../core/wording.ts";
import type { Side, TemplateDirectory } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { hasEnding, joinPath, nameOf, parentOf, resolveInside } from "../../source/paths.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { findMoves } from "../../tools/moved-templates.ts";
import { namesStage } from "../../tools/stages.ts";
import { argumentOf, type Declaration } from "../../tools/terraform/config.ts";
import { configFilesIn, isLoadedUnasked, VAR_FILE_ENDINGS } from "../../tools/terraform/config-files.ts";
import { keysOf, rootsUsing, varFilesOf } from "../../tools/terraform/find/var-files.ts";
import type { Template } from "../../tools/terraform/load-template.ts";

/** Files are relative to the root, and later ones win. A side is unset where the set does not exist. */
export interface VarSet extends Readonly<Record<Side, readonly string[] | undefined>> {
  /** Unset for the root as it is applied without a file of its own. */
  readonly name: string | undefined;
  /** `prod`, for `prod.tfvars` and for `envs/prod/terraform.tfvars`. A workspace often has the same name. */
  readonly environment?: string;
}

/** One set, and what is known of all the root's sets together. */
export interface RootInputs extends VarSet {
  readonly environments: readonly string[];
  /** The variables that any set gives a value. If there are some, the root's deployments are known. */
  readonly variablesInFiles: ReadonlySet<string>;
  /** The same after the change. */
  readonly variablesInHeadFiles?: ReadonlySet<string>;
  /** Adds the values that reach one side in some other way than a var file. */
  supply?(template: Template, side: Side, tree: Tree): Template;
}

/** These hold what all environments share, and are given before each one's own file. */
const SHARED = /^_?(common|globals?|shared|base|defaults?|all|secrets?)\./i;

/** Whether this is the root by itself, which cannot be applied that way since it leaves variables to its var files. */
export function isNeverApplied(inputs: RootInputs, template: Template): boolean {
  return inputs.name === undefined && leftOpenAmong(inputs.variablesInFiles, template).size > 0;
}

/** The variables that the change leaves without a value in this set, as when a new one is added to only some var files. */
export function missingValues(inputs: RootInputs, base: Template | undefined, head: Template): Gap[] {
  if (inputs.name === undefined || !base) return [];
  const { name } = inputs;
  return [...leftOpenAmong(inputs.variablesInHeadFiles, head)]
    .filter(([label]) => !isLeftOpen(base, label))
    .map(([label, { range }]) => ({
      reason: `${code(name)} gives ${code(`var.${label}`)} no value, though another var file does. It has no default, so the plan fails unless the pipeline supplies one.`,
      remedy: "Set it there too, or give it a default.",
      range,
      mayHideObjects: false,
    }));
}

function leftOpenAmong(labels: ReadonlySet<string> | undefined, template: Template): Map<string, Declaration> {
  return new Map([...template.root.variables].filter(([label]) => labels?.has(label) && isLeftOpen(template, label)));
}

function isLeftOpen({ root, tfvars, settings }: Template, label: string): boolean {
  const variable = root.variables.get(label);
  return (
    variable !== undefined && !argumentOf(variable, "default") && !tfvars.has(label) && !settings.variables.has(label)
  );
}

/** `varSetsOf`, each with what is known of them all. */
export function inputSetsOf(template: TemplateDirectory, pair: TreePair, settings: TemplateSettings): RootInputs[] {
  const { path, basePath } = template;
  const sets = varSetsOf(template, pair, settings);
  const variablesIn = (side: Side, root: string): Set<string> =>
    new Set(
      sets
        .flatMap((set) => set[side] ?? [])
        .flatMap((file) => resolveInside(root, file) ?? [])
        .flatMap((file) => keysOf(pair[side], file)),
    );
  const variablesInHeadFiles = variablesIn("head", path);
  const shared = {
    environments: sets.flatMap(({ environment }) => environment ?? []),
    variablesInFiles: basePath === undefined ? variablesInHeadFiles : variablesIn("base", basePath),
    variablesInHeadFiles,
  };
  return sets.map((set) => ({ ...set, ...shared }));
}

/** The sets that the settings name. Without any: the root by itself, and with each var file that belongs to it. */
export function varSetsOf(template: TemplateDirectory, pair: TreePair, settings: TemplateSettings): VarSet[] {
  const isVarFile = (file: string): boolean => hasEnding(file, VAR_FILE_ENDINGS);
  const common = settings.values?.filter(isVarFile) ?? [];
  const named = [...settings.valueSets].filter(([, files]) => files.every(isVarFile));
  const { basePath, removed } = template;
  const set = (name: string | undefined, files: readonly string[]): VarSet => ({
    name,
    environment: name,
    base: basePath === undefined ? undefined : files.filter((file) => pair.base.has(locate(basePath, file))),
    head: removed ? undefined : files,
  });
  if (named.length > 0) return named.map(([name, files]) => set(name, [...common, ...files]));
  if (common.length > 0 || removed) return [set(undefined, common)];

  const found = filesOf(template, pair);
  const [old, next] = [layersOf(found.base), layersOf(found.head)];
  const earlier = earlierFiles(template, pair, old.own, next.own);
  const continued = new Set(earlier.values());
  const sets = next.own.map((file): VarSet => {
    const was = earlier.get(file);
    const base = was === undefined ? undefined : [...old.shared, was];
    return { name: file, environment: environmentOf(file), base, head: [...next.shared, file] };
  });
  const gone = old.own
    .filter((file) => !continued.has(file))
    .map((file): VarSet => ({ name: file, base: [...old.shared, file], head: undefined }));
  // Where `terraform.tfvars` has become `prod.tfvars`, the root is no longer applied by itself.
  const bare = [...continued].some(isLoadedUnasked) ? [] : [set(undefined, [])];
  return [...bare, ...sets, ...gone];
}

/** A file is recognised by its keys. One that stays is given to Terraform even while none of them names a variable. */
function filesOf({ path, basePath }: TemplateDirectory, { base, head }: TreePair): Record<Side, string[]> {
  const recognised = (tree: Tree, root: string): string[] =>
    varFilesOf(tree, root).map((file) => posix.relative(`/${root}`, `/${file}`));
  const next = recognised(head, path);
  if (basePath === undefined) return { base: [], head: next };
  const old = recognised(base, basePath);
  const wasIdle = (file: string): boolean => namesStage(file) && base.has(file) && rootsUsing(base, file).length === 0;
  const isInOtherRoot = (file: string): boolean =>
    parentOf(file) !== path && configFilesIn(head, parentOf(file)).length > 0;
  const stays = (file: string): boolean => head.has(file) && !isInOtherRoot(file);
  return {
    base: [...new Set([...old, ...next.filter((file) => wasIdle(locate(basePath, file)))])].sort(),
    head: [...new Set([...next, ...old.filter((file) => stays(locate(path, file)))])].sort(),
  };
}

function layersOf(files: readonly string[]): Record<"shared" | "own", readonly string[]> {
  const shared = files.filter((file) => SHARED.test(nameOf(file)) && !isInOwnFolder(file, files));
  return shared.length < files.length
    ? { shared, own: files.filter((file) => !shared.includes(file)) }
    : { shared: [], own: files };
}

/** `prod/secrets.tfvars` is not shared with `staging/`, which has a file of the same name. */
function isInOwnFolder(file: string, files: readonly string[]): boolean {
  return files.some((other) => other !== file && nameOf(other) === nameOf(file));
}

/** For each of head's files, the one that base has in its place: the same, one with like content, or one of its name. */
function earlierFiles(
  { path, basePath = path }: TemplateDirectory,
  pair: TreePair,
  old: readonly string[],
  next: readonly string[],
): Map<string, string> {
  const earlier = new Map(next.filter((file) => old.includes(file)).map((file) => [file, file]));
  const unloaded = pair.base
    .filesIn(basePath)
    .filter((name) => isLoadedUnasked(name) && !pair.head.has(joinPath(path, name)));
  const gone = new Set([...old.filter((file) => !earlier.has(file)), ...unloaded]);
  for (const file of next.filter((each) => !earlier.has(each))) {
    const namesake = [...gone].find((each) => environmentOf(each) === environmentOf(file));
    if (namesake !== undefined && gone.delete(namesake)) earlier.set(file, namesake);
  }
  const added = next.filter((file) => !earlier.has(file));
  const ownFiles = (tree: Tree, file: string): string[] => [locate(tree === pair.base ? basePath : path, file)];
  const moved = findMoves({ ownFiles }, pair, [...gone], added);
  // One file that goes while one comes is the same environment, however much it changes.
  const [only] = gone;
  if (only !== undefined && added[0] !== undefined && gone.size === 1 && added.length === 1) moved.set(added[0], only);
  return new Map([...earlier, ...moved]);
}

function environmentOf(file: string): string {
  const stem = nameOf(file).replace(/(\.auto)?\.tfvars(\.json)?$/, "");
  const name = stem.replace(/^(terraform|variables|values|vars|inputs|main|env)([-._]|$)/, "");
  return name || nameOf(parentOf(file));
}

function locate(root: string, file: string): string {
  return resolveInside(root, file) ?? file;
}
