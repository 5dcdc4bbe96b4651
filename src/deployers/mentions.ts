/** Tells, without parsing or loading any deployer, whether something may declare a deployment. */
import type { JsonObject } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import { groupOf, kindOf } from "../kube/manifest.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";
import { CHILD_DEPLOYERS, type Listed } from "./deployers.ts";

const TERRAFORM_ENDINGS = [".tf", ".tofu"];
const TERRAFORM_RELEASE = "helm_release";

export function isDeclaration(manifest: JsonObject): boolean {
  return CHILD_DEPLOYERS.some(
    ({ groups, kinds }) => groups.includes(groupOf(manifest)) && (kinds?.includes(kindOf(manifest)) ?? true),
  );
}

/** Whether it does nothing but tell a deployer what to deploy, or from where. */
export function onlyTellsDeployer(manifest: JsonObject): boolean {
  return (
    isDeclaration(manifest) || CHILD_DEPLOYERS.some(({ sourceGroups }) => sourceGroups?.includes(groupOf(manifest)))
  );
}

/** Every API group that a deployer reads. */
export function deployerGroups(): string[] {
  return CHILD_DEPLOYERS.flatMap(({ groups, sourceGroups = [] }) => [...groups, ...sourceGroups]);
}

/** The deployers whose declarations a text of YAML, JSON or HCL seems to hold. An annotation or a Rollout is none. */
export function deployersIn(text: string): Listed[] {
  const sets = (key: string, values: string): boolean => new RegExp(`${key}"? *[:=] *["']?(${values})`).test(text);
  return CHILD_DEPLOYERS.filter(
    ({ groups, kinds }) =>
      sets("apiVersion", `(${groups.join("|")})/`) && (!kinds || sets("kind", `(${kinds.join("|")})\\b`)),
  );
}

/** The manifests, chart templates and Terraform files that seem to declare deployments. */
export const declaringFiles = memoized((tree: Tree): Readonly<Record<"manifests" | "terraform", string[]>> => {
  const marks = CHILD_DEPLOYERS.flatMap(({ groups }) => groups.map((group) => `${group}/v`));
  const paths = tree.grep([...marks, TERRAFORM_RELEASE], [...MANIFEST_ENDINGS, ...TERRAFORM_ENDINGS]);
  tree.prefetch(paths);
  const found = { manifests: [] as string[], terraform: [] as string[] };
  for (const path of paths) {
    const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
    const isTerraform = TERRAFORM_ENDINGS.some((ending) => path.endsWith(ending));
    if (deployersIn(text).length > 0 || (isTerraform && text.includes(TERRAFORM_RELEASE)))
      found[isTerraform ? "terraform" : "manifests"].push(path);
  }
  return found;
});
