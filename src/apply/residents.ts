import { type JsonObject, stringAt } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { hasClaims } from "../kube/workloads.ts";
import type { PlannedDeployment } from "../model/plan.ts";
import type { Problem } from "../model/resource.ts";
import { isBelow } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { kustomizationIn, kustomizeGraphOf } from "../tools/kustomize/kustomization-files.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";
import { parseFile } from "../yaml/parse.ts";

/** A Namespace takes along the claims that other templates put in it, unless those go to another cluster. */
export async function withResidents(planned: PlannedDeployment, tree: Tree): Promise<PlannedDeployment> {
  const { deployment, update } = planned;
  const problems: Problem[] = [];
  for (const { before, action, destroysData } of update.changes) {
    if (!before || action !== "delete" || destroysData || builtInKindOf(before.manifest) !== "Namespace") continue;
    const name = nameOf(before.manifest);
    const files = await claimFilesIn(tree, name);
    if (files.length === 0 || isDeclaredOutside(tree, name, deployment.path)) continue;
    problems.push({
      type: "undecidable",
      message: `Namespace ${code(name)} is deleted, and with it the claims of ${listOf(files.map(code))} if they are in the same cluster.`,
      remedy: "Keep the Namespace for as long as it holds claims, or protect it from pruning.",
      range: before.location,
    });
  }
  if (problems.length === 0) return planned;
  return { ...planned, update: { ...update, problems: [...update.problems, ...problems] } };
}

async function claimFilesIn(tree: Tree, namespace: string): Promise<string[]> {
  const graph = await kustomizeGraphOf(tree);
  const setsIt = (directory: string): boolean => {
    const file = tree.source(kustomizationIn(tree, directory) ?? "");
    return stringAt(file && unlessUnreadable(() => parseFile(file)), ["namespace"]) === namespace;
  };
  return tree.grep(["PersistentVolumeClaim", "volumeClaimTemplates"], MANIFEST_ENDINGS).filter((path) => {
    const isInside = (claim: JsonObject): boolean =>
      namespaceOf(claim) === namespace || [...(graph?.usersOf([path]) ?? [])].some(setsIt);
    return readableManifests(tree, path).filter(hasClaims).some(isInside);
  });
}

function isDeclaredOutside(tree: Tree, namespace: string, directory: string): boolean {
  return tree
    .grep(["kind: Namespace"], MANIFEST_ENDINGS)
    .filter((path) => !isBelow(path, directory))
    .flatMap((path) => readableManifests(tree, path))
    .some((manifest) => builtInKindOf(manifest) === "Namespace" && nameOf(manifest) === namespace);
}
