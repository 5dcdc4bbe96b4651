import type { SourceFile } from "../../core/source-range.ts";
import { hasEnding, joinPath, nameOf, parentOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { hasDeploymentName } from "../finder.ts";

export const MANIFEST_ENDINGS = [".yaml", ".yml", ".json"];

/** Formats that look like Kubernetes objects and are never sent to a cluster. */
const TOOL_GROUP =
  /^(skaffold|builtin|.*\.config\.k8s\.io|(kubeadm|audit)\.k8s\.io|(kind|clusterctl\.cluster)\.x-k8s\.io|kind\.sigs\.k8s\.io|(backstage|scaffolder\.backstage|eksctl|k3d|score)\.(io|dev)|kpt\.dev|k0sctl\.k0sproject\.io|(chainsaw|cli)\.kyverno\.io|kuttl\.dev|deploy\.cloud\.google\.com|blueprints\.cloud\.google\.com)(\/|$)/;
const VERSION_IN_FLOW = /\bapiVersion["']?\s*:\s*["']?([a-z\d.-]+\/)?v\d/;

export function isToolConfig(apiVersion: string, kind: string): boolean {
  return TOOL_GROUP.test(apiVersion) || (apiVersion === "v1" && kind === "Config");
}

export function isManifestName(path: string): boolean {
  return hasEnding(path, MANIFEST_ENDINGS) && !nameOf(path).startsWith(".");
}

/** The files directly in a directory that seem to hold Kubernetes objects. */
export function manifestFilesIn(tree: Tree, directory: string): string[] {
  const paths = tree
    .filesIn(directory)
    .filter(isManifestName)
    .map((name) => joinPath(directory, name));
  tree.prefetch(paths);
  return paths.filter((path) => seemsManifest(tree, path));
}

/** Judges by the text alone, so that no parser is loaded and a broken manifest still counts. So does an unreadable one. */
export function seemsManifest(tree: Tree, path: string): boolean {
  if (!tree.has(path)) return false;
  const text = unlessUnreadable(() => manifestSource(tree, path))?.text;
  if (text === undefined) return !path.endsWith(".json") || isAmongManifests(tree, path);
  return /kind|apiVersion/.test(text) && text.split(/^---(?=\s|$)/m).some(seemsObject);
}

/** Most JSON is other data, so a file that cannot be read counts only where manifests are kept. */
function isAmongManifests(tree: Tree, path: string): boolean {
  const directory = parentOf(path);
  const isYamlManifest = (name: string): boolean =>
    isManifestName(name) && !name.endsWith(".json") && seemsManifest(tree, joinPath(directory, name));
  return hasDeploymentName(directory) || tree.filesIn(directory).some(isYamlManifest);
}

/** Also reads UTF-16, which kubectl takes and Windows PowerShell writes. */
export function manifestSource(tree: Tree, path: string): SourceFile | undefined {
  const source = tree.source(path);
  if (!source?.text.startsWith("\uFFFD\uFFFD")) return source;
  const bytes = tree.bytes(path);
  return { path, text: new TextDecoder(bytes?.[0] === 0xfe ? "utf-16be" : "utf-16le").decode(bytes) };
}

function seemsObject(document: string): boolean {
  const [, indent = "", first] = /^([ \t]*)([^\s#])/m.exec(document) ?? [];
  if (first === "{" && VERSION_IN_FLOW.test(document) && /\bkind["']?\s*:/.test(document)) return true;
  const topLevel = /^( *)["']?(apiVersion|kind|metadata)["']?[ \t]*:[ \t]*["']?([\w./-]*)/gm;
  const keys = new Map(
    [...document.matchAll(topLevel)].flatMap(([, own, ...rest]) => (own === indent ? [rest as [string, string]] : [])),
  );
  return keys.size >= 2 && !isToolConfig(keys.get("apiVersion") ?? "", keys.get("kind") ?? "");
}
