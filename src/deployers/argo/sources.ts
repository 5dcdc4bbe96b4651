/** Reads an Application's sources: where the files of each come from, and which of them are in this repository. */
import { isObject, type JsonObject, listAt, type Path, stringAt, valueAt } from "../../core/json.ts";
import { isSymbolic, mapSymbols, symbol, symbolNames } from "../../core/symbolic.ts";
import { nameOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { resolveInside } from "../../source/paths.ts";
import { type Content, pathInSource } from "../content.ts";
import type { DeclarationContext } from "../deployer.ts";
import { fixedStartOf } from "./glob.ts";

/** What every source of one Application shares. */
export interface Application {
  /** As reports name it. */
  readonly name: string;
  readonly declaration: RenderedObject;
  /** Given to the objects that name none. */
  readonly namespace: string | undefined;
  readonly sources: readonly Source[];
}

export interface Source {
  readonly spec: JsonObject;
  /** Where `spec` is in the declaration. */
  readonly at: Path;
  readonly content: Content;
  /** Unset for a source that only lends its files to the others. */
  readonly directory: string | undefined;
}

/** A file that a Helm source names, which may be a glob. `from` is unset if the file cannot be had. */
export interface NamedFile {
  readonly path: string;
  readonly from: Content | undefined;
}

const HERE: Content = { type: "here" };

/** A commit, a version or a range of versions. Any other revision is taken for a branch. */
const PINNED = /^([\da-f]{7,64}$|refs\/tags\/|[<>=~^*])|(^|[-/_v])\d+\.[\dx*]/;

export function sourcesOf(manifest: JsonObject, context: DeclarationContext): Source[] {
  const several = listAt(manifest, ["spec", "sources"]).map((_, index) => ["spec", "sources", index]);
  const isHydrated = valueAt(manifest, ["spec", "sourceHydrator"]) !== undefined;
  const places = isHydrated
    ? [["spec", "sourceHydrator", "drySource"]]
    : several.length > 0
      ? several
      : [["spec", "source"]];
  const specs = places.flatMap((at) => {
    const spec = valueAt(manifest, at);
    return isObject(spec) ? [{ spec, at }] : [];
  });
  const named = specs.flatMap(({ spec }) => filesNamedBy(spec));
  return specs.map(({ spec, at }) => {
    const written = stringAt(spec, ["path"]);
    const prefix = `$${stringAt(spec, ["ref"])}/`;
    const lent = named.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
    const isOnlyLent = Boolean(spec.ref) && !written && !spec.chart;
    const directory = isOnlyLent ? undefined : spec.chart ? "." : (pathInSource(written ?? ".") ?? written);
    return { spec, at, directory, content: contentOf(spec, [directory ?? [], lent].flat(), context) };
  });
}

function contentOf(spec: JsonObject, wanted: readonly string[], context: DeclarationContext): Content {
  const url = stringAt(spec, ["repoURL"]);
  const revision = revisionOf(spec);
  if (!url) return { type: "unknown", reason: "its source has no `repoURL`" };
  if (spec.chart) return { type: "chart", repository: url, name: asText(spec.chart), version: revision };
  if (url.startsWith("oci://")) {
    const key = revision?.startsWith("sha256:") ? "digest" : /[<>=~^*]|\.x/.test(revision ?? "") ? "semver" : "tag";
    return { type: "artifact", url, [key]: revision };
  }
  return isHere(url, revision, wanted, context) ? HERE : { type: "git", url, revision };
}

export function revisionOf(spec: JsonObject): string | undefined {
  return asText(spec.targetRevision ?? "") || undefined;
}

/** Whether a git source follows the repository that is being checked, so that this change reaches it. */
export function isHere(
  url: string,
  revision: string | undefined,
  wanted: readonly string[],
  context: DeclarationContext,
): boolean {
  if (revision && !isSymbolic(revision) && PINNED.test(revision)) return false;
  return wanted.some((path) => context.isThisRepository(url, fixedStartOf(path)));
}

/** As they are written, with `$ref/` and variables. */
export function filesNamedBy(spec: JsonObject): string[] {
  return [
    ...listAt(spec, ["helm", "valueFiles"]).map(asText),
    ...listAt(spec, ["helm", "fileParameters"]).flatMap((each) => stringAt(each, ["path"]) ?? []),
  ];
}

/** Under `sources`, a leading `$name/` must be a `ref`. Under a single `source` it is a variable. */
export function missingRefIn(written: string, { at }: Source, { sources }: Application): string | undefined {
  const ref = at.includes("sources") ? /^\$([\w-]+)\//.exec(written)?.[1] : undefined;
  return sources.some(({ spec }) => spec.ref === ref || isSymbolic(spec.ref)) ? undefined : ref;
}

export function resolveFile(written: string, source: Source, application: Application): NamedFile {
  const [first, ...rest] = written.split("/");
  const lender = application.sources.find(({ spec }) => spec.ref && first === `$${spec.ref}`);
  const text = withVariables(lender ? `/${rest.join("/")}` : written, source, application);
  if (/^[\w+]+:\/\//.test(text)) return { path: text, from: undefined };
  const path = text.startsWith("/") ? pathInSource(text) : resolveInside(source.directory ?? ".", text);
  return { path: path ?? text, from: (lender ?? source).content };
}

/** Fills in Argo CD's build environment. A variable that is not part of it becomes empty. */
export function withVariables(text: string, { spec }: Source, { declaration, namespace }: Application): string {
  const { manifest } = declaration;
  const known = new Map([
    ["ARGOCD_APP_NAME", nameOf(manifest)],
    ["ARGOCD_APP_NAMESPACE", namespace],
    ["ARGOCD_APP_PROJECT_NAME", stringAt(manifest, ["spec", "project"])],
    ["ARGOCD_APP_SOURCE_REPO_URL", stringAt(spec, ["repoURL"])],
    ["ARGOCD_APP_SOURCE_PATH", stringAt(spec, ["path"])],
    ["ARGOCD_APP_SOURCE_TARGET_REVISION", revisionOf(spec)],
  ]);
  const valueFor = (name: string): string =>
    name.startsWith("ARGOCD_APP_REVISION") ? symbol(name) : (known.get(name) ?? "");
  // Reading the manifest has already made a symbol of each `${NAME}`.
  const plain = mapSymbols(text, (whole) => {
    const [name = ""] = symbolNames(whole);
    return /^ARGOCD_APP_\w+$/.test(name) ? `\${${name}}` : whole;
  });
  return plain.replace(/\uFDD0[^\uFDD2]*\uFDD2|\$(?:\$|\{(\w+)\}|(\d|\w+))/g, (whole, braced, bare) =>
    isSymbolic(whole) ? whole : whole === "$$" ? "$" : valueFor(braced ?? bare),
  );
}
