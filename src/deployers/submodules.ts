/** A submodule's files are in another repository. One that changes and may be deployed is reported as not checked. */

import { code } from "../core/wording.ts";
import type { Gap } from "../model/gap.ts";
import { UPDATE } from "../model/plan.ts";
import { ancestorsOf, hasEnding, isBelow, nameOf, parentOf, resolveInside } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { SubmoduleChange, Tree, TreePair } from "../source/tree.ts";
import { hasDeploymentName } from "../tools/finder.ts";
import { chartFileIn } from "../tools/helm/find-charts.ts";
import type { Deployable } from "./deployer.ts";
import { deployerGroups } from "./mentions.ts";

const TERRAFORM = [".tf", ".tofu", ".tf.json", ".tofu.json", ".hcl"];
const YAML = [".yaml", ".yml", "Kustomization"];
/** The keys of manifests, kustomizations, charts and helmfiles. CI workflows and the like name submodules too. */
const DEPLOYING_YAML = /^["']?(apiVersion|resources|bases|components|dependencies|releases)["']?:/m;
const PATH = /[^\s"'=:,[\]{}()?]+/g;

/** With `named` directories, only the submodules that are in them or that they use. */
export function submoduleDeployments(pair: TreePair, named: readonly string[]): Deployable[] {
  return (pair.submodules ?? []).flatMap((change) => {
    const { path } = change;
    const trees = [pair.head, pair.base];
    const users = trees.flatMap((tree) => usersOf(tree, path));
    const isDeployed =
      users.length > 0 || hasDeploymentName(path) || trees.some((tree) => hasDeploymentUrl(tree, path));
    const isNamed = named.some((directory) => [path, ...users].some((each) => isBelow(each, directory)));
    return isDeployed && (named.length === 0 || isNamed) ? [unchecked(path, gapOf(change, users[0]))] : [];
  });
}

/** The files that lead into a submodule: a link, the chart that holds it, or one that names a path in it. */
function usersOf(tree: Tree, submodule: string): string[] {
  const leadsIn = (path: string | undefined): boolean => path !== undefined && isBelow(`${path}/`, submodule);
  const links = tree.links().filter((link) => leadsIn(tree.route(link).real));
  const charts = ancestorsOf(submodule)
    .filter((directory) => /^(charts|templates|crds|files)$/.test(nameOf(directory)))
    .flatMap((directory) => chartFileIn(tree, parentOf(directory)) ?? []);
  const files = tree.grep([nameOf(submodule)], [...TERRAFORM, ...YAML]).filter((file) => {
    const text = unlessUnreadable(() => tree.source(file))?.text ?? "";
    const isTerraform = hasEnding(file, TERRAFORM);
    if (!isTerraform && !DEPLOYING_YAML.test(text)) return false;
    // Flux and Argo CD start their paths at the repository's root.
    const isGitOps = deployerGroups().some((group) => text.includes(group));
    const isObject = !isTerraform && /^metadata:/m.test(text) && !/^(resources|bases|components):/m.test(text);
    if (isObject && !isGitOps) return false;
    const lines = text.replace(/^[ \t]*(#|\/\/).*/gm, "");
    return (lines.match(PATH) ?? [])
      .filter((word) => !isTerraform || word.includes("/"))
      .some((word) => leadsIn(resolveInside(isGitOps ? "." : parentOf(file), word.replace(/^\/+/, ""))));
  });
  return [...links, ...charts, ...files];
}

function hasDeploymentUrl(tree: Tree, submodule: string): boolean {
  const sections = (unlessUnreadable(() => tree.source(".gitmodules"))?.text ?? "").split(/^[ \t]*\[/m);
  const own = sections.find((section) => /^[ \t]*path\s*=\s*(.*\S)/m.exec(section)?.[1] === submodule) ?? "";
  return hasDeploymentName(nameOf(/^[ \t]*url\s*=\s*(.*?)(\.git)?\/?\s*$/m.exec(own)?.[1] ?? ""));
}

function gapOf({ path, before, after }: SubmoduleChange, user: string | undefined): Gap {
  const short = (commit: string): string => code(commit.slice(0, 7));
  const what = !before ? "is added" : !after ? "is removed" : `changes from ${short(before)} to ${short(after)}`;
  const why = user ? `${code(user)} uses it.` : "Going by its name, it may hold templates.";
  return {
    reason: `The submodule ${code(path)} ${what}, and its files are not checked. ${why}`,
    remedy: `Run \`template-guard check --base OLD --head NEW\` in the submodule. If nothing in it is deployed, list it under \`exclude\` in the settings.`,
    range: undefined,
    inputs: `${before} ${after}`,
    mayHideObjects: true,
  };
}

function unchecked(path: string, gap: Gap): Deployable {
  const deployment = { renderer: "yaml", path, basePath: path, removed: false } as const;
  const update = { scenario: UPDATE, applier: "kubectl", changes: [], problems: [], gaps: [gap] } as const;
  const deployable: Deployable = {
    deployment,
    read: async () => ({
      reads: () => true,
      render: async () => ({
        deployable,
        base: undefined,
        head: undefined,
        deletes: () => false,
        plan: async () => ({ deployment, update, others: [], baseline: () => [], notes: [] }),
      }),
    }),
  };
  return deployable;
}
