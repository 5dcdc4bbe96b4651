/** Opens one source of an Application, and hands it to the tool that Argo CD would choose. */
import { SourceError } from "../../core/errors.ts";
import { isObject, type JsonObject, type Path, stringAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { nameOf } from "../../kube/manifest.ts";
import { holdsSymbol, isAbsent } from "../../kube/values.ts";
import { locationOf } from "../../model/blame.ts";
import type { Gap } from "../../model/gap.ts";
import { isBelow, joinPath, parentOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { kustomizationIn } from "../../tools/kustomize/kustomization-files.ts";
import { failure, type Loaded, unrendered } from "../../tools/release.ts";
import { parseFile } from "../../yaml/parse.ts";
import { openContent, pointedAt } from "../content.ts";
import type { ChildRequest } from "../deployer.ts";
import { loadDirectorySource } from "./directory-source.ts";
import { loadHelmSource, noteOwnFiles } from "./helm-source.ts";
import { loadKustomizeSource } from "./kustomize-source.ts";
import { mergePatch } from "./merge-patch.ts";
import { type Application, filesNamedBy, resolveFile, type Source } from "./sources.ts";

const TOOLS = ["plugin", "helm", "kustomize", "directory"] as const;

/** The tool that the source configures, or else the one whose file is in the directory. */
export function toolOf(spec: JsonObject, tree: Tree | undefined, directory: string): (typeof TOOLS)[number] {
  const configured = TOOLS.find((tool) => !isAbsent(spec[tool]));
  if (configured) return configured;
  if (tree && kustomizationIn(tree, directory)) return "kustomize";
  return spec.chart || tree?.filesIn(directory).includes("Chart.yaml") ? "helm" : "directory";
}

/** `reason` completes "It is not checked, because". */
export function uncheckedGap({ name, declaration }: Application, at: Path, reason: string): Gap {
  return {
    reason: `${code(name)} is not checked, because ${reason}.`,
    remedy: "Review what it deploys by hand.",
    range: locationOf(declaration, at),
    address: name,
    mayHideObjects: true,
  };
}

/** What is in this repository is read now, to see whether it changed. The rest is fetched only if need be. */
export async function loadSource(source: Source, application: Application, request: ChildRequest): Promise<Loaded> {
  const { spec, content, directory = "." } = source;
  const files = filesNamedBy(spec).map((written) => resolveFile(written, source, application));
  const isLocal = [content, ...files.flatMap(({ from }) => from ?? [])].every(({ type }) => type === "here");
  const read = (): Promise<Loaded> =>
    readSource(source, application, request).catch((error: unknown) => {
      const failed = failure(error, locationOf(application.declaration, source.at));
      return async () => [failed];
    });
  if (spec.plugin) return read();
  noteOwnFiles(files, request.tree);
  if (isLocal) return read();
  if (content.type === "here") request.tree.filesBelow(directory);
  return async () => (await read())();
}

async function readSource(written: Source, application: Application, request: ChildRequest): Promise<Loaded> {
  const { at, content } = written;
  const unchecked =
    (key: string, reason: string): Loaded =>
    async () => [unrendered(uncheckedGap(application, [...at, key], reason))];
  const byPlugin = ({ spec }: Source): Loaded => {
    const plugin = stringAt(spec, ["plugin", "name"]);
    return unchecked("plugin", `${plugin ? `the plugin ${code(plugin)}` : "a plugin"} builds it`);
  };
  if (written.spec.plugin) return byPlugin(written);
  if (isSymbolic(written.directory) || isOpenSource(written.spec))
    return unchecked("path", "its source depends on a value that the repository does not hold");
  const versionAt = [...at, content.type === "here" ? "path" : "targetRevision"];
  // Finding a line in a chart is slow, and this repository's own files need none.
  const opened =
    content.type === "here"
      ? { tree: request.tree }
      : await openContent(content, application.name, request, locationOf(application.declaration, versionAt));
  if (opened.gap) return async () => [unrendered(opened.gap)];
  const { tree } = opened;
  const directory = directoryIn(tree, written, application);
  const source = { ...written, directory, spec: withOverrides(written.spec, tree, directory, application) };
  const configured = TOOLS.filter((tool) => !isAbsent(source.spec[tool]));
  if (configured.length > 1)
    throw new SourceError(`A source of ${code(application.name)} has both ${configured.map(code).join(" and ")}.`);
  const tool = toolOf(source.spec, tree, directory);
  if (tool === "plugin") return byPlugin(source);
  if (tool === "helm") return loadHelmSource(source, application, request, versionAt);
  const own = { ...request, tree, directory, settings: { ...request.settings, namespace: application.namespace } };
  const isFetched = content.type !== "here";
  const render =
    tool === "kustomize"
      ? loadKustomizeSource(source, application, own)
      : loadDirectorySource(source, application, isFetched ? { ...own, change: undefined } : own);
  if (!isFetched) return render;
  return async () => (await render()).map((each) => pointedAt(locationOf(application.declaration, versionAt), each));
}

function isOpenSource(spec: JsonObject): boolean {
  return [...Object.keys(spec), ...TOOLS.map((tool) => spec[tool])].some(isSymbolic) || holdsSymbol(spec.directory);
}

function directoryIn(tree: Tree, { at, content, directory = "." }: Source, { name, declaration }: Application): string {
  // A chart that is pushed to a registry has a directory of its own name around it.
  const isWrapped = content.type === "artifact" && directory === "." && tree.filesIn(".").length === 0;
  const chart = isWrapped && tree.paths().find((path) => /^[^/]+\/Chart\.yaml$/.test(path));
  if (chart && tree.paths().every((path) => isBelow(path, parentOf(chart)))) return parentOf(chart);
  // Listing a directory counts as reading all of it, which is wanted only where it has gone.
  const exists =
    tree.filesIn(directory).length > 0 ||
    tree.paths().some((path) => isBelow(path, directory)) ||
    tree.filesBelow(directory).length > 0;
  if (exists) return directory;
  const message = `The path ${code(directory)} of ${code(name)} is not a directory of its source.`;
  throw new SourceError(message, locationOf(declaration, [...at, "path"]));
}

/** Files beside the manifests may override the tool's options. Argo CD Image Updater writes its tags there. */
function withOverrides(spec: JsonObject, tree: Tree, directory: string, { declaration }: Application): JsonObject {
  return [".argocd-source.yaml", `.argocd-source-${nameOf(declaration.manifest)}.yaml`].reduce((merged, name) => {
    const file = tree.source(joinPath(directory, name));
    const patch = file && parseFile(file);
    return isObject(patch) ? mergePatch(merged, patch) : merged;
  }, spec);
}
