/** Where a child's files come from: this repository, or a remote source that is fetched. */

import type { SourceRange } from "../core/source-range.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import type { Gap } from "../model/gap.ts";
import { resolveInside } from "../source/paths.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { manifestObject } from "../tools/manifests/manifest-object.ts";
import type { Release } from "../tools/release.ts";
import { fetchArtifact, fetchChart, fetchChartArtifact, fetchGit } from "../tools/remote/fetch.ts";
import type { ArtifactSource, ChartSource, GitSource } from "../tools/remote/sources.ts";
import { gapOf } from "../tools/remote/trust.ts";
import type { ChildRequest } from "./deployer.ts";

export type Content =
  /** `branch` is the one that is followed, if that is not the main one. `guessedSource` is as in `Child`. */
  | { readonly type: "here"; readonly branch?: string; readonly guessedSource?: string }
  | ({ readonly type: "git" } & GitSource)
  | ({ readonly type: "artifact" | "chart artifact" } & ArtifactSource)
  | ({ readonly type: "chart" } & ChartSource)
  /** `reason` completes "It is not checked, because". */
  | { readonly type: "unknown"; readonly reason: string; readonly version?: string };

const MAIN_BRANCH = /^(HEAD|(refs\/heads\/)?(main|master))$/;

/** This repository, as a source that follows `branch` sees it. */
export function hereOn(branch: string | undefined): Extract<Content, { type: "here" }> {
  return { type: "here", branch: branch && !MAIN_BRANCH.test(branch) ? branch.replace("refs/heads/", "") : undefined };
}

/** Only one version of this repository is at hand, so a move from one branch to another cannot be compared. */
export function branchGaps(content: Content, range: SourceRange): Gap[] {
  if (content.type !== "here" || !content.branch) return [];
  return [
    {
      reason: `It follows ${code(content.branch)}, and is rendered as if that branch held what this change has.`,
      remedy: "Compare the two branches with `template-guard check --base OLD --head NEW`.",
      ...{ range, mayHideObjects: false, inputs: content.branch },
    },
  ];
}

export function addressesOf(content: Content): string[] {
  if (content.type === "here" || content.type === "unknown") return [];
  return [content.type === "chart" ? content.repository : content.url];
}

/** As the declaration asks for it, which may be a range. */
export function versionOf(content: Content): string | undefined {
  switch (content.type) {
    case "here":
      return undefined;
    case "git":
      return content.commit ?? content.revision ?? content.semver ?? content.tag ?? content.branch;
    case "artifact":
    case "chart artifact":
      return [content.semver ?? content.tag, content.digest?.slice(0, 19)].filter(Boolean).join("@") || undefined;
    case "chart":
    case "unknown":
      return content.version;
  }
}

/** The files, or the gap that stands for all of child `name`. */
export async function openContent(
  content: Content,
  name: string,
  request: ChildRequest,
  range: SourceRange,
): Promise<{ readonly tree: Tree; readonly gap?: undefined } | { readonly gap: Gap }> {
  const about = { address: name, version: versionOf(content), range, mayHideObjects: true };
  const unknown = (reason: string): { gap: Gap } => ({
    gap: {
      ...about,
      reason: `${code(name)} is not checked, because ${reason}.`,
      remedy: "Review what it deploys by hand.",
    },
  });
  if (content.type === "here") return { tree: request.tree };
  if (content.type === "unknown") return unknown(content.reason);
  if (Object.values(content).some(isSymbolic))
    return unknown("its source depends on a value that the repository does not hold");
  const permission = { allowed: request.trust.allowed, named: request.namedInBase };
  const result = await (content.type === "git"
    ? fetchGit(content, permission)
    : content.type === "chart"
      ? fetchChart(content, permission)
      : (content.type === "artifact" ? fetchArtifact : fetchChartArtifact)(content, permission));
  return result.tree ? { tree: result.tree } : { gap: { ...gapOf(result, range), ...about } };
}

/** A path from a source's root, which deployers let start with a slash. Undefined if it leads outside. */
export function pathInSource(written: string): string | undefined {
  return resolveInside(".", written.replace(/^\/+/, "") || ".");
}

/** The directory that a path is certain to lie in, though a part of it is unknown. */
export function knownStartOf(path: string): string {
  const names = path.split("/");
  const unknown = names.findIndex(isSymbolic);
  return unknown < 0 ? path : names.slice(0, unknown).join("/") || ".";
}

/**
 * Whether a git URL names the repository that is being checked: it matches a remote, however it is spelled. Where no
 * remote is known, or only a fork of that name, it is enough that `path` exists here.
 */
export function isThisRepository(url: string | undefined, path: string, { base, head, remotes }: TreePair): boolean {
  const lastNames = (address: string): string[] =>
    address
      .toLowerCase()
      .replace(/(\.git)?\/*$/, "")
      .split(/[/:]/)
      .slice(-2);
  const [owner, name] = lastNames(url ?? "");
  const known = (remotes?.() ?? []).filter((remote) => /:\/\/[^/]|@/.test(remote)).map(lastNames);
  const namesakes = known.filter(([, other]) => other === name);
  if (namesakes.some(([other]) => other === owner)) return true;
  if (known.length > 0 && namesakes.length === 0 && url !== undefined && !isSymbolic(url)) return false;
  // Every repository has a root, so that says nothing.
  const place = knownStartOf(path);
  return place !== "." && [base, head].some((tree) => tree.has(place) || tree.filesBelow(place).length > 0);
}

/** A release that was made from fetched files. Those are not the repository's, so all of it points at the declaration. */
export function pointedAt(range: SourceRange, release: Release): Release {
  const whereabouts = { location: () => range, origin: () => undefined };
  return {
    ...release,
    objects: release.objects.map(({ manifest, file }) => manifestObject(manifest, file, whereabouts)),
    problems: release.problems.map((problem) => ({ ...problem, range })),
    gaps: release.gaps.map((gap) => ({ ...gap, range })),
  };
}
