/** Makes a child of a declared chart release. Every deployer of charts goes through here. */
import { SourceError } from "../../core/errors.ts";
import { type Json, valueAt } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import { hasErrors } from "../../model/resource.ts";
import { joinPath, nameOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import type { ChartRelease, TextLayer, ValueLayer } from "../../tools/helm/chart-release.ts";
import { loadRelease } from "../../tools/helm/render-release.ts";
import { leavesOf, readLayer } from "../../tools/helm/values.ts";
import { blank, failure, type Release, unrendered } from "../../tools/release.ts";
import { addressesOf, branchGaps, type Content, openContent, versionOf } from "../content.ts";
import type { Child, ChildRequest } from "../deployer.ts";
import { unshippedEdit, type VersionWait } from "./unshipped-edit.ts";

export type DeclaredLayer =
  | ValueLayer
  /** Values from a Secret. */
  | (TextLayer & { readonly isSecret: true })
  /** A values file, by its path from the root of the chart's own source, or else of `from`. */
  | { readonly type: "path"; readonly path: string; readonly from?: Content; readonly isOptional?: boolean }
  /** Something else that shapes the release and cannot be followed. `identity` differs when it does. */
  | { readonly type: "unchecked"; readonly reason: string; readonly remedy: string; readonly identity?: string }
  /** Values that the repository does not hold. `what` names them, and `identity` differs when they certainly do. */
  | { readonly type: "unknown"; readonly what: string; readonly identity?: string; readonly isOptional?: boolean };

export interface ChartDeclaration
  extends Pick<Child, "name" | "declaration" | "path" | "policy" | "installation" | "destination" | "packing"> {
  /** The deployer, as the comment names it. */
  readonly by: string;
  readonly content: Content;
  /** Where the chart is in `content`. */
  readonly directory: string;
  readonly layers: readonly DeclaredLayer[];
  readonly release: Omit<ChartRelease, "chart" | "layers" | "fallback">;
  /** What else makes a difference to an upgrade, such as the settings behind its policy. */
  readonly options?: Json;
  /** Set if an edit to a chart of this repository is not deployed until the chart's version changes. */
  readonly waitsForVersion?: VersionWait;
  /** Where the chart and its version are written. */
  versionAt(): SourceRange;
  /** What the deployer does to Helm's output, and all that this depends on. */
  readonly afterwards?: { readonly inputs: Json; apply(release: Release, request: ChildRequest): Promise<Release> };
}

export function chartChild(declared: ChartDeclaration): Child {
  const { name, declaration, path, policy, installation, destination, by, content, directory, layers } = declared;
  const files = layers.flatMap((layer) => (layer.type === "path" ? [{ ...layer, from: layer.from ?? content }] : []));
  return {
    ...{ name, declaration, path, policy, installation, destination },
    renderer: "helm",
    packing: declared.packing,
    inputs: JSON.stringify([
      content,
      directory,
      layers,
      declared.release,
      declared.options,
      declared.afterwards?.inputs,
    ]),
    places: [
      ...(content.type === "here" ? [directory] : []),
      ...files.filter(({ from }) => from.type === "here").map((file) => file.path),
    ],
    addresses: [content, ...files.map(({ from }) => from)].flatMap(addressesOf),
    guessedSource: content.type === "here" ? content.guessedSource : undefined,
    source: { row: "Chart", name: chartNameOf(content, directory) ?? name, version: versionOf(content), by },
    secrets: () => layers.flatMap((layer) => ("isSecret" in layer ? textsIn(layer) : [])),
    async load(request) {
      // What is in this repository is read now, to see whether it changed. The rest is fetched only if need be.
      for (const file of files) if (file.from.type === "here") request.tree.has(file.path);
      const early =
        content.type === "here" && files.every(({ from }) => from.type === "here") && (await read(declared, request));
      return async () => {
        const release = await (early || (await read(declared, request)))();
        return [release, ...(await asLastPacked(release, declared, request))];
      };
    },
  };
}

/** While an edit to the chart waits for a new version, an edit to the values goes out with the chart that base has. */
async function asLastPacked(usual: Release, declared: ChartDeclaration, request: ChildRequest): Promise<Release[]> {
  if (!usual.unshipped || !request.change) return [];
  const release = await (await read(declared, request, request.change.base))();
  const trial = { phrase: "with the chart as it was before this edit", isFresh: false };
  return [{ ...release, name: "last packed", trial, gaps: [], later: [], unshipped: undefined }];
}

/** `packed` is a tree to take the chart from in place of its source. No finding points into it. */
async function read(declared: ChartDeclaration, request: ChildRequest, packed?: Tree): Promise<() => Promise<Release>> {
  const { name, content, directory, afterwards, waitsForVersion } = declared;
  const fallback = declared.versionAt();
  const source = await openContent(content, name, request, fallback);
  if (source.gap) return async () => unrendered(source.gap);
  const opened = packed ? { ...source, tree: packed } : source;
  const layers: ValueLayer[] = [];
  try {
    if (!opened.tree.has(joinPath(directory, "Chart.yaml")))
      throw new SourceError(`There is no chart at ${code(directory)}.`, fallback);
    for (const layer of declared.layers) {
      if (layer.type !== "path") {
        if (layer.type !== "unknown" && layer.type !== "unchecked") layers.push(layer);
        continue;
      }
      const from = layer.from ? await openContent(layer.from, name, request, fallback) : opened;
      if (from.gap) return async () => unrendered(from.gap);
      layers.push(...fileLayer(layer, from.tree, from.tree !== request.tree, declared.declaration.location));
    }
  } catch (error) {
    const failed = failure(error, fallback);
    return async () => failed;
  }
  const chart = { tree: opened.tree, directory, isFetched: content.type !== "here" || packed !== undefined };
  const render = loadRelease({ ...declared.release, chart, layers, fallback }, request);
  const unknown = declared.layers.flatMap((layer) => gapsFor(layer, declared));
  return async () => {
    const rendered = await render();
    // The values that are missing may be the very ones that the chart insists on.
    if (hasErrors(rendered)) return unknown.length > 0 ? blank(unknown, rendered.problems[0]?.message ?? "") : rendered;
    const release = { ...rendered, gaps: [...rendered.gaps, ...unknown, ...branchGaps(content, fallback)] };
    const { change } = request;
    const mayWait = waitsForVersion && change && !request.isRepacked && content.type === "here";
    return {
      ...(afterwards && !release.isBlank ? await afterwards.apply(release, request) : release),
      unshipped: mayWait ? unshippedEdit(name, directory, waitsForVersion, change) : undefined,
    };
  };
}

/** Values that cannot be read reach no chart. */
function textsIn(layer: TextLayer): string[] {
  const values = unlessUnreadable(() => readLayer(layer).values);
  return leavesOf(values)
    .map((path) => valueAt(values, path))
    .flatMap((value) => (typeof value === "object" ? [] : String(value)));
}

function fileLayer(
  { path, isOptional }: Extract<DeclaredLayer, { type: "path" }>,
  tree: Tree,
  isFetched: boolean,
  declaredAt: SourceRange,
): ValueLayer[] {
  const file = tree.source(path);
  if (!file && !isOptional) throw new SourceError(`The values file ${code(path)} does not exist.`, declaredAt);
  return file ? [{ type: "file", file, isFetched }] : [];
}

/** A release is rendered only if something about it changes, and unknown values may alter what that change does. */
function gapsFor(layer: DeclaredLayer, { declaration }: ChartDeclaration): Gap[] {
  if (layer.type !== "unknown" && layer.type !== "unchecked") return [];
  const about = { range: declaration.location, mayHideObjects: false };
  if (layer.type === "unchecked") return [{ ...about, reason: layer.reason, remedy: layer.remedy }];
  return [
    {
      ...about,
      reason: `The values in ${layer.what} are not in the repository, so the chart is rendered without them.`,
      remedy: "Check that they do not alter this change. Values that are not secret can move into the repository.",
      isLeftAlone: layer.isOptional,
    },
  ];
}

function chartNameOf(content: Content, directory: string): string | undefined {
  if (content.type === "chart" && content.name) return content.name;
  const place = directory === "." ? addressesOf(content)[0] : directory;
  return place && nameOf(place.replace(/\/+$/, ""));
}
