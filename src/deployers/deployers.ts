/** The one list of deployers. Each is loaded when it is first needed. */

import { memoized } from "../core/memo.ts";
import type { TemplateDirectory } from "../model/deployment.ts";
import type { Tree } from "../source/tree.ts";
import { kustomizeGraphOf } from "../tools/kustomize/kustomization-files.ts";
import { CONFIG_ENDINGS } from "../tools/terraform/config-files.ts";
import type { ChildDeployer, Context, Deployable } from "./deployer.ts";
import { helmfilesOf } from "./helmfile/find-helmfiles.ts";
import type { ChooseRunner } from "./terraform/runner.ts";

export interface Listed {
  /** The API groups of the objects that declare its deployments. */
  readonly groups: readonly string[];
  /** The kinds that do, where the groups have many others. */
  readonly kinds?: readonly string[];
  /** The API groups of the objects that only say where its declarations find their sources. */
  readonly sourceGroups?: readonly string[];
  /** A declaration gives the URL of its git source itself, and does not refer to another object for it. */
  readonly writesUrls?: boolean;
  load(): Promise<ChildDeployer>;
}

export const CHILD_DEPLOYERS: readonly Listed[] = [
  {
    groups: ["kustomize.toolkit.fluxcd.io", "helm.toolkit.fluxcd.io"],
    sourceGroups: ["source.toolkit.fluxcd.io"],
    load: async () => (await import("./flux/flux.ts")).flux,
  },
  {
    groups: ["argoproj.io"],
    kinds: ["Application", "ApplicationSet"],
    writesUrls: true,
    load: async () => (await import("./argo/argo.ts")).argo,
  },
];

/** The deployments that are no template and only declare children. They are loaded only if the repository has one. */
export async function declaringDeployments({ pair }: Context): Promise<Deployable[]> {
  const helmfiles = helmfilesOf(pair);
  return helmfiles.length > 0 ? helmfiles.map((await import("./helmfile/helmfile.ts")).helmfileDeployment) : [];
}

/** How a template is deployed if nothing in the repository says so. */
export async function defaultDeployments(template: TemplateDirectory, context: Context): Promise<Deployable[]> {
  if (template.renderer === "kustomize" && (await kustomizeGraphOf(context.pair.head))?.isComponent(template.path))
    return [(await import("./kubectl/unused-component.ts")).componentDeployment(template)];
  if (template.renderer === "helm")
    return (await import("./helm/chart-deployments.ts")).chartDeployments(template, context);
  if (template.renderer !== "terraform")
    return (await import("./kubectl/manifest-deployments.ts")).manifestDeployments(template, context);
  const pushed =
    mayPush(context) &&
    (await (await import("./coder/deployments.ts")).pushedDeployments(template, chooseRunner, context));
  return pushed || (await import("./terraform/root-deployments.ts")).rootDeployments(template, chooseRunner, context);
}

/** Whether anything may say with which values a Coder template is pushed. */
export function mayPush({ pair, settings }: Context): boolean {
  return settings.templates.some(([, { values, valueSets }]) => values || valueSets?.size) || mentionsCoderd(pair.head);
}

const mentionsCoderd = memoized((tree: Tree): boolean => tree.grep(["coderd_template"], CONFIG_ENDINGS).length > 0);

const chooseRunner: ChooseRunner = async (template) =>
  template?.isCoder
    ? (await import("./coder/coder.ts")).CODER
    : (await import("./terraform/runner.ts")).PLAIN_TERRAFORM;
