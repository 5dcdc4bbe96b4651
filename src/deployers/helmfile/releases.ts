/** The entries of a plain helmfile's `releases`, as child deployments. */
import { createHash } from "node:crypto";
import { SourceError } from "../../core/errors.ts";
import { isObject, type Json, type JsonObject, listAt, objectAt, type Path, stringAt } from "../../core/json.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import { asText, isAbsent, isEmpty } from "../../kube/values.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { nameOf, parentOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { manifestObject } from "../../tools/manifests/manifest-object.ts";
import { locate } from "../../yaml/locate.ts";
import { documentsOf, parseDocument } from "../../yaml/parse.ts";
import type { Child } from "../deployer.ts";
import { chartChild, type DeclaredLayer } from "../helm/chart-child.ts";
import { chartSourceOf } from "../helm/chart-source.ts";
import { helmPolicy } from "../helm/policy.ts";
import { hasDefaultName } from "./find-helmfiles.ts";
import { filesMatching, filesNamedIn, isTemplated } from "./templating.ts";

/** What helmfile does to a release beyond giving it values. */
const NOT_MODELLED = [
  ...["inherit", "dependencies", "strategicMergePatches", "jsonPatches", "transformers"],
  ...["postRenderer", "forceNamespace", "installedTemplate", "valuesTemplate", "setTemplate"],
];

export interface Entry {
  readonly child: Child;
  /** `installed: false` makes a sync uninstall it. An entry that is merely deleted is left alone. */
  readonly isInstalled: boolean;
  /** The files that it uses and that are no values files, such as secrets and bases. */
  readonly files: readonly string[];
}

interface Helmfile {
  readonly file: SourceFile;
  readonly tree: Tree;
  /** Its plain bases and its documents, merged. */
  readonly config: JsonObject;
  readonly bases: readonly SourceFile[];
  /** By name. */
  readonly repositories: ReadonlyMap<string, string>;
}

/** Throws a `SourceError`. */
export function entriesIn(file: SourceFile, tree: Tree): Entry[] {
  const documents = documentsOf(file).map((range) => ({ range, config: objectAt(parseDocument(range), []) }));
  const bases = documents
    .flatMap(({ config }) => listAt(config, ["bases"]))
    .flatMap((written) => filesMatching(asText(written), parentOf(file.path), tree))
    .flatMap((path) => tree.source(path) ?? []);
  const layers = [
    ...bases
      .flatMap((base) => (isTemplated(base) ? [] : documentsOf(base)))
      .map((each) => objectAt(parseDocument(each), [])),
    ...documents.map((each) => each.config),
  ];
  const repositories = layers.flatMap((layer) => listAt(layer, ["repositories"]).map(repositoryOf));
  const helmDefaults = Object.assign({}, ...layers.map((layer) => objectAt(layer, ["helmDefaults"])));
  const config: JsonObject = Object.assign({}, ...layers, { helmDefaults });
  const helmfile = { file, tree, config, bases, repositories: new Map(repositories) };
  return documents.flatMap(({ range, config: own }) =>
    listAt(own, ["releases"]).map((fields, index) => {
      const at = (path: Path): SourceRange => locate(range, ["releases", index, ...path]).range;
      if (!isObject(fields) || isAbsent(fields.name)) throw new SourceError("A release needs a `name`.", at([]));
      const whereabouts = { location: () => at([]), origin: (path: Path) => ({ range: at(path), from: [] }) };
      return entryOf(manifestObject(fields, "", whereabouts), at, helmfile);
    }),
  );
}

function repositoryOf(entry: Json): [string, string] {
  const { name, url, oci } = objectAt(entry, []);
  return [asText(name), oci === true ? asText(url).replace(/^(oci:\/\/)?/, "oci://") : asText(url)];
}

function entryOf(declaration: RenderedObject, at: (path: Path) => SourceRange, helmfile: Helmfile): Entry {
  const { file, tree, config, repositories } = helmfile;
  const fields = { ...objectAt(config, ["helmDefaults"]), ...declaration.manifest };
  const text = (key: string): string | undefined => (isAbsent(fields[key]) ? undefined : asText(fields[key]));
  const [releaseName = "", chart = "", version] = ["name", "chart", "version"].map(text);
  const namespace = stringAt(config, ["namespace"]) ?? text("namespace");
  const [alias = "", ...rest] = chart.split("/");
  const repository = repositories.get(alias);
  const path = parentOf(file.path);
  const target = [hasDefaultName(file.path) ? "" : nameOf(file.path), text("kubeContext")].filter(Boolean).join(" ");
  const values = new ValueReader(declaration, helmfile, fields);
  const child = chartChild({
    ...chartSourceOf({ chart: repository ? rest.join("/") : chart, repository, version }, tree, path),
    ...{ declaration, path, by: "helmfile", layers: values.layers, destination: target || undefined },
    name: ["release", namespace ?? [], releaseName].flat().join("/"),
    policy: helmPolicy({
      ...{ releaseName, namespace, takesOwnership: fields.takeOwnership === true },
      overwrites: fields.force === true ? "always" : undefined,
    }),
    options: fields.force === true,
    release: {
      ...{
        releaseName,
        namespace,
        isUpgrade: true,
        kubeVersion: text("kubeVersion") ?? stringAt(config, ["kubeVersion"]),
      },
      apiVersions: [fields, config].flatMap((each) => listAt(each, ["apiVersions"]).map(asText)),
    },
    versionAt: () => at([version === undefined ? "chart" : "version"]),
  });
  const addresses = [...child.addresses, ...repositories.values()];
  return {
    child: { ...child, addresses, isBound: !hasDefaultName(file.path) },
    isInstalled: fields.installed !== false,
    files: [...values.unread, ...helmfile.bases.map((base) => base.path)],
  };
}

/** A release's `values`, `secrets`, `set` and `setString`, in that order. */
class ValueReader {
  readonly layers: readonly DeclaredLayer[];
  readonly unread: string[] = [];
  readonly #release: RenderedObject;
  readonly #helmfile: Helmfile;
  readonly #isLenient: boolean;

  constructor(release: RenderedObject, helmfile: Helmfile, fields: JsonObject) {
    this.#release = release;
    this.#helmfile = helmfile;
    this.#isLenient = (fields.missingFileHandler ?? helmfile.config.missingFileHandler ?? "Error") !== "Error";
    const each = (key: string, read: (item: Json, path: Path) => DeclaredLayer[]): DeclaredLayer[] =>
      listAt(fields, [key]).flatMap((item, index) => read(item, [key, index]));
    const unmodelled = NOT_MODELLED.filter((key) => !isEmpty(fields[key]));
    const reason = `What ${listOf(unmodelled.map(code))} of this release does is not checked.`;
    this.layers = [
      ...helmfile.bases.filter(isTemplated).map(({ path }) => this.#templatedBase(path)),
      ...each("values", (item, path) => this.#values(item, path)),
      ...each("secrets", (item) => this.#matching(item).map((path) => this.#secret(path))),
      ...each("set", (item, path) => [this.#set(item, path, "auto")]),
      ...each("setString", (item, path) => [this.#set(item, path, "string")]),
      ...(unmodelled.length > 0 ? [this.#unchecked(reason, JSON.stringify(unmodelled.map((key) => fields[key])))] : []),
    ];
  }

  #values(item: Json, at: Path): DeclaredLayer[] {
    if (isObject(item))
      return [{ type: "json", values: item, origin: (path) => this.#release.trace([...at, ...path]).origin }];
    if (/^\w+:/.test(asText(item)) || asText(item).startsWith("/"))
      return [{ type: "unknown", what: code(asText(item)) }];
    const { file, tree, config } = this.#helmfile;
    return this.#matching(item).map((path): DeclaredLayer => {
      const source = path.endsWith(".gotmpl") ? unlessUnreadable(() => tree.source(path)) : undefined;
      if (!source || !isTemplated(source))
        return { type: "path", path, from: { type: "here" }, isOptional: this.#isLenient };
      const given = JSON.stringify([config.environments, config.values, config.bases]);
      const named = [...filesNamedIn({ ...file, text: given }, tree), ...filesNamedIn(source, tree)];
      const reason = `${code(path)} is a template, which is never run, so the chart is rendered without its values.`;
      return this.#unchecked(reason, given + this.#digestOf([path, ...named]));
    });
  }

  #templatedBase(path: string): DeclaredLayer {
    const reason = `The base ${code(path)} is a template, which is never run, so what it sets is not checked.`;
    return this.#unchecked(reason, this.#digestOf([path]));
  }

  #secret(path: string): DeclaredLayer {
    const reason = `The secrets in ${code(path)} cannot be read, so the chart is rendered without them.`;
    return this.#unchecked(reason, this.#digestOf([path]));
  }

  #set(item: Json, at: Path, as: "auto" | "string"): DeclaredLayer {
    const { name, value, values, file } = objectAt(item, []);
    const entry = { type: "set", key: asText(name), origin: () => this.#release.trace(at).origin } as const;
    // helmfile escapes what `--set` would take for a list or for a further entry.
    const escaped = (each: Json | undefined): string => asText(each).replace(/[{},]/g, "\\$&");
    if (Array.isArray(values)) return { ...entry, as, value: `{${values.map(escaped).join()}}` };
    if (isAbsent(file)) return { ...entry, as, value: escaped(value) };
    const [path = ""] = this.#matching(file);
    this.unread.push(path);
    const source = unlessUnreadable(() => this.#helmfile.tree.source(path));
    return source ? { ...entry, as: "literal", value: source.text } : { type: "unknown", what: code(asText(file)) };
  }

  #unchecked(reason: string, identity: string): DeclaredLayer {
    return { type: "unchecked", reason, identity, remedy: "Review the change with `helmfile diff`." };
  }

  #matching(pattern: Json | undefined): string[] {
    return filesMatching(asText(pattern), parentOf(this.#helmfile.file.path), this.#helmfile.tree);
  }

  #digestOf(paths: readonly string[]): string {
    this.unread.push(...paths);
    const hash = createHash("sha256");
    for (const path of paths) hash.update(unlessUnreadable(() => this.#helmfile.tree.bytes(path)) ?? "");
    return hash.digest("hex");
  }
}
