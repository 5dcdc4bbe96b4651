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
