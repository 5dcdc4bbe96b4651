export type RendererName = "terraform" | "helm" | "kustomize" | "yaml";

/** A template that a change may touch. It counts as changed once rendering shows that it reads a changed file. */
export interface TemplateDirectory {
  readonly renderer: RendererName;
  /** The directory in head, or where it was if the change removes it. */
  readonly path: string;
  /** The directory in base: another one if it moved, none if it is new. */
  readonly basePath: string | undefined;
  readonly removed: boolean;
}

/** One template with one set of inputs and one deployer. Each gets a report of its own. */
export interface Deployment extends TemplateDirectory {
  /** `HelmRelease/team/notes`, `prod.tfvars`. Unset for a template with its default inputs. */
  readonly name?: string;
  /** The label of the deployment that declares it. */
  readonly parent?: string;
}

export type Side = "base" | "head";

/** Tells the deployments of a repository apart, and is fit to print. */
export function deploymentLabel({ path, name }: Pick<Deployment, "path" | "name">): string {
  return name === undefined ? path : `${path} (${name})`;
}

/** Without the environment or cluster that tells namesakes apart. */
export function declaredName({ name }: Deployment): string | undefined {
  return name?.split(" ")[0];
}
