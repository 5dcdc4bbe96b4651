/** Terragrunt's configuration is not evaluated. Its text shows which units a change touches, and what they deploy. */
import { closure } from "../../../core/closure.ts";
import { ancestorsOf, joinPath, nameOf, parentOf, resolveInside } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { isDownloaded } from "../../finder.ts";
import { configFilesIn } from "../config-files.ts";
import { KUBERNETES_PROVIDERS } from "../guarded-types.ts";
import { bearsKubernetes } from "./module-graph.ts";

export const UNIT_FILE = "terragrunt.hcl";

const NAMED_FILE = /(?<![\w./-])[\w./-]*\w\.(?:hcl|ya?ml|json|tfvars)(?=")/g;
const SOURCE = /^[ \t]*source\s*=\s*"(.*)"/gm;
const PROVIDER = new RegExp(`provider\\s+\\\\?"(${KUBERNETES_PROVIDERS.join("|")})\\b`);

/** The directories of the units that read a changed file and may deploy to Kubernetes. */
export function touchedUnits(tree: Tree, changed: ReadonlySet<string>): string[] {
  if (![...changed].some((path) => /\.(hcl|ya?ml|json|tfvars)$/.test(path))) return [];
  const files = tree.grep(["{"], [UNIT_FILE]).filter((path) => nameOf(path) === UNIT_FILE && !isDownloaded(path));
  tree.prefetch(files);
  const units = files.map(parentOf);
  // A `terragrunt.hcl` above other units only holds what they share.
  const parents = new Set(units.flatMap(ancestorsOf));
  return units.filter(
    (unit) =>
      (!parents.has(unit) || configFilesIn(tree, unit).length > 0 || /^[ \t]*include\b/m.test(unitText(tree, unit))) &&
      filesOfUnit(tree, unit).some((file) => changed.has(file)) &&
      mayDeployObjects(tree, unit),
  );
}

/** A unit's own file, and those that it includes or reads by name in its directory or above. None if it is no unit. */
export function filesOfUnit(tree: Tree, unit: string): string[] {
  const own = joinPath(unit, UNIT_FILE);
  if (!tree.has(own)) return [];
  const read = (file: string): string[] => {
    const text = file.endsWith(".hcl") ? textAt(tree, file) : "";
    const parent = /find_in_parent_folders\(\s*\)/.test(text) ? [`../${UNIT_FILE}`] : [];
    const names = [...parent, ...(text.match(NAMED_FILE) ?? [])];
    return names.flatMap((name) => placesFor(unit, name).find((path) => tree.has(path)) ?? []);
  };
  return [...closure([own], read)];
}

/** A module of this repository tells by its resources. A remote one may if its name or the unit's providers suggest so. */
export function mayDeployObjects(tree: Tree, unit: string): boolean {
  const text = filesOfUnit(tree, unit)
    .filter((file) => file.endsWith(".hcl"))
    .map((file) => textAt(tree, file))
    .join("\n");
  if (text === "") return false;
  const sources = [...text.matchAll(SOURCE)].map(([, source = ""]) => source);
  const modules = sources.flatMap((source) => {
    const path = source.replace(/^.*\}/, "").replace(/^.*\.git\/\/|\?.*/g, "");
    return placesFor(unit, path).find((place) => path !== "" && configFilesIn(tree, place).length > 0) ?? [];
  });
  if ([unit, ...modules].some((directory) => bearsKubernetes(tree, directory))) return true;
  return PROVIDER.test(text) || (modules.length === 0 && sources.some((source) => /k8s|kube|helm/i.test(source)));
}

/** A path may start at a function's result, which is nearly always the unit's directory or one above it. */
function placesFor(unit: string, path: string): string[] {
  return [unit, ...ancestorsOf(unit)].flatMap((start) => resolveInside(start, path.replace(/^\/+/, "")) ?? []);
}

function unitText(tree: Tree, unit: string): string {
  return textAt(tree, joinPath(unit, UNIT_FILE));
}

function textAt(tree: Tree, path: string): string {
  return unlessUnreadable(() => tree.source(path))?.text ?? "";
}
