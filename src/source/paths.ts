import { posix } from "node:path";

/** The path that `relative` names when seen from `directory`; undefined if it is absolute or outside the repository. */
export function resolveInside(directory: string, relative: string): string | undefined {
  if (posix.isAbsolute(relative)) return undefined;
  const path = posix.join(directory, relative).replace(/\/$/, "");
  return path === ".." || path.startsWith("../") ? undefined : path;
}

/** The root is its own parent. */
export function parentOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash === -1 ? "." : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function joinPath(directory: string, name: string): string {
  return directory === "." ? name : `${directory}/${name}`;
}

/** Whether `path` lies in `directory`, at any depth. Nothing is below itself. */
export function isBelow(path: string, directory: string): boolean {
  return directory === "." ? path !== "." : path.startsWith(`${directory}/`);
}

/** The directories that hold a path, from its parent up to the root. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let at = path; at !== "."; at = parentOf(at)) ancestors.push(parentOf(at));
  return ancestors;
}

export function hasEnding(path: string, endings: readonly string[]): boolean {
  return endings.some((ending) => path.endsWith(ending));
}

/** For a path below the directory. */
export function relativeTo(directory: string, path: string): string {
  return directory === "." ? path : path.slice(directory.length + 1);
}

export function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}

/** Whether a file's name is one that Terraform, Helm, Kustomize or kubectl makes objects from. */
export function isTemplateName(path: string): boolean {
  return /\.(tf|tofu|tfvars|tftpl|hcl|ya?ml|json|tpl|gotmpl)$|(^|\/)(Kustomization|Chart\.lock|\.helmignore)$/.test(
    path,
  );
}

/** Also a packed chart. For any other file, such as an image, a Git LFS pointer stands in well: it changes when the file does. */
export function isRenderedName(path: string): boolean {
  return isTemplateName(path) || path.endsWith(".tgz");
}
