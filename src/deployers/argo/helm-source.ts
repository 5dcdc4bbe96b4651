/** A source that Argo CD renders with `helm template`. */
import { SourceError } from "../../core/errors.ts";
import { isObject, listAt, objectAt, type Path, stringAt, valueAt } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { nameOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { locationOf } from "../../model/blame.ts";
import type { Gap } from "../../model/gap.ts";
import type { Tree } from "../../source/tree.ts";
import { inNamespace, withManifest } from "../../tools/manifests/manifest-object.ts";
import { type Loaded, type Release, unrendered } from "../../tools/release.ts";
import { type Content, openContent } from "../content.ts";
import type { ChildRequest } from "../deployer.ts";
import { chartChild, type DeclaredLayer } from "../helm/chart-child.ts";
import { DIALECTS, isGlob, matchesGlob } from "./glob.ts";
import { policyOf } from "./policy.ts";
import {
  type Application,
  filesNamedBy,
  missingRefIn,
  type NamedFile,
  resolveFile,
  type Source,
  withVariables,
} from "./sources.ts";

interface Reading {
  readonly source: Source;
  readonly application: Application;
  /** The files of each source that the values come from. */
  readonly trees: ReadonlyMap<Content | undefined, Tree>;
}

export async function loadHelmSource(
  source: Source,
  application: Application,
  request: ChildRequest,
  versionAt: Path,
): Promise<Loaded> {
  const { name, declaration } = application;
  const { spec, content, directory = "." } = source;
  const trees = await openNamedSources(source, application, request);
  if (!(trees instanceof Map)) return async () => [unrendered(trees)];
  const reading = { source, application, trees };
  const helm = objectAt(spec, ["helm"]);
  const chart = chartChild({
    ...{ name, declaration, path: request.directory, by: "Argo CD", policy: policyOf(declaration.manifest) },
    ...{ content, directory, versionAt: () => locationOf(declaration, versionAt) },
    layers: [...valueFilesOf(reading), ...inlineValuesOf(reading), ...parametersOf(reading)],
    release: {
      releaseName: stringAt(helm, ["releaseName"]) || nameOf(declaration.manifest),
      namespace: stringAt(helm, ["namespace"]) || application.namespace,
      leavesNamespaces: Boolean(helm.namespace),
      skipsCrds: helm.skipCrds === true,
      skipsSchema: helm.skipSchemaValidation === true,
      kubeVersion: stringAt(helm, ["kubeVersion"]) || undefined,
      apiVersions: listAt(helm, ["apiVersions"]).map(asText),
    },
  });
  const render = await chart.load(request);
  if (!helm.namespace) return render;
  // That is only what the templates see. An object that names no namespace still goes to the destination's.
  const placed = (objects: Release["objects"]): Release["objects"] =>
    objects.map((object) => withManifest(object, inNamespace(object.manifest, application.namespace)));
  return async () =>
    (await render()).map((each) => ({
      ...each,
      objects: placed(each.objects),
      reapplied: each.reapplied && placed(each.reapplied),
    }));
}

/** Counts the files of this repository as read, though the chart that they are for is not fetched yet. */
export function noteOwnFiles(files: readonly NamedFile[], tree: Tree): void {
  for (const { from, path } of files) {
    if (from?.type === "here") for (const each of isGlob(path) ? matchesIn(tree, path) : [path]) tree.has(each);
  }
}

async function openNamedSources(
  source: Source,
  application: Application,
  request: ChildRequest,
): Promise<Map<Content | undefined, Tree> | Gap> {
  const trees = new Map<Content | undefined, Tree>();
  for (const written of filesNamedBy(source.spec)) {
    const { from } = resolveFile(written, source, application);
    if (from?.type === "here") trees.set(from, request.tree);
    if (!from || trees.has(from)) continue;
    const { at } = application.sources.find(({ content }) => content === from) ?? source;
    const range = locationOf(application.declaration, [...at, "targetRevision"]);
    const opened = await openContent(from, application.name, request, range);
    if (opened.gap) return opened.gap;
    trees.set(from, opened.tree);
  }
  return trees;
}

/** A glob leaves out the files that are also named in full, and no file counts twice. */
function valueFilesOf({ source, application, trees }: Reading): DeclaredLayer[] {
  const isOptional = valueAt(source.spec, ["helm", "ignoreMissingValueFiles"]) === true;
  const placeOf = (index: number): SourceRange =>
    locationOf(application.declaration, [...source.at, "helm", "valueFiles", index]);
  const named = listAt(source.spec, ["helm", "valueFiles"]).map((each, index) => {
    const ref = missingRefIn(asText(each), source, application);
    if (ref) throw new SourceError(`No source has ${code(`ref: ${ref}`)}.`, placeOf(index));
    return resolveFile(asText(each), source, application);
  });
  const isAmong = (files: readonly NamedFile[], { from, path }: NamedFile): boolean =>
    files.some((other) => other.from === from && other.path === path);
  const used: NamedFile[] = [];
  return named.flatMap(({ from, path }, index): DeclaredLayer[] => {
    const tree = trees.get(from);
    if (!tree || isSymbolic(path)) return [{ type: "unknown", what: code(path) }];
    const paths = isGlob(path) ? matchesIn(tree, path) : [path].filter((each) => tree.has(each));
    if (paths.length === 0 && !isOptional)
      throw new SourceError(`The values file ${code(path)} does not exist.`, placeOf(index));
    const files = paths
      .map((each) => ({ from, path: each }))
      .filter((file) => !isAmong(used, file) && !(isGlob(path) && isAmong(named, file)));
    used.push(...files);
    return files
      .flatMap((file) => tree.source(file.path) ?? [])
      .map((file) => ({ type: "file", file, isFetched: from?.type !== "here" }));
  });
}

/** In lexical order, with a directory's own files before those of the directories in it. */
function matchesIn(tree: Tree, glob: string): string[] {
  const keyOf = (path: string): string => path.replace(/\/(?=[^/]*$)/, "\0").replaceAll("/", "\x01");
  const matches = tree.paths().filter((path) => matchesGlob(glob, path, DIALECTS.values));
  return matches.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** `valuesObject` takes the place of `values`, and is not merged with it. */
function inlineValuesOf(reading: Reading): DeclaredLayer[] {
  const { values, valuesObject } = objectAt(reading.source.spec, ["helm"]);
  if (isObject(valuesObject))
    return [{ type: "json", values: valuesObject, origin: (path) => originOf(reading, ["valuesObject", ...path]) }];
  const key = isSymbolic(valuesObject) ? "valuesObject" : "values";
  const text = stringAt(reading.source.spec, ["helm", key]);
  if (isObject(values)) throw new SourceError("`helm.values` must be text. For a map, use `helm.valuesObject`.");
  return text ? [{ type: "text", text, origin: () => originOf(reading, [key]) }] : [];
}

/** Helm reads `--set`, then `--set-string`, then `--set-file`, whatever their order is. */
function parametersOf(reading: Reading): DeclaredLayer[] {
  const { source, application, trees } = reading;
  const parameters = listAt(source.spec, ["helm", "parameters"]).map((parameter, index) => {
    const value = withVariables(asText(valueAt(parameter, ["value"]) ?? ""), source, application);
    return {
      type: "set",
      as: valueAt(parameter, ["forceString"]) === true ? "string" : "auto",
      key: stringAt(parameter, ["name"]) ?? "",
      // Argo CD escapes commas, except in a list.
      value: /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,"),
      origin: () => originOf(reading, ["parameters", index, "value"]),
    } as const;
  });
  const files = listAt(source.spec, ["helm", "fileParameters"]).map((parameter, index): DeclaredLayer => {
    const { from, path } = resolveFile(stringAt(parameter, ["path"]) ?? "", source, application);
    if (!from || isSymbolic(path)) return { type: "unknown", what: code(path) };
    const at = ["fileParameters", index, "path"];
    const value = trees.get(from)?.source(path)?.text;
    if (value === undefined)
      throw new SourceError(`The file ${code(path)} does not exist.`, originOf(reading, at)?.range);
    const key = stringAt(parameter, ["name"]) ?? "";
    return { type: "set", as: "literal", key, value, origin: () => originOf(reading, at) };
  });
  return [...["auto", "string"].flatMap((as) => parameters.filter((each) => each.as === as)), ...files];
}

function originOf({ source, application }: Reading, path: Path): Origin | undefined {
  return application.declaration.trace([...source.at, "helm", ...path]).origin;
}
