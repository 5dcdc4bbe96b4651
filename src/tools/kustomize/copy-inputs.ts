import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { LimitError, SourceError } from "../../core/errors.ts";
import type { Json } from "../../core/json.ts";
import { type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { without } from "../../kube/defaults/edit.ts";
import type { Gap } from "../../model/gap.ts";
import { isBelow, joinPath, nameOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import { Files } from "../programs/scratch-folder.ts";
import { CHARTS, chartEntriesIn } from "./chart-entries.ts";
import { GapInputs, type Layer } from "./gap-inputs.ts";
import type { ChartUse } from "./inflate-chart.ts";
import { configsIn, folded, isRemote, type Reference, referencesIn } from "./kustomization.ts";
import { kustomizationIn } from "./kustomization-files.ts";
import { isBuiltIn, isInSubmodule, leftOut, namesOf } from "./left-out.ts";
import { asYaml, rewritten } from "./rewrite.ts";

/** Undefined to fetch it, or else why it is left out. */
export type RemotePolicy = (address: string, range: SourceRange) => Gap | undefined;

/** A deployer's edit to the overlay's own kustomization, which is `{}` if there is none. */
export interface KustomizationEdit {
  readonly declaredAt: SourceRange;
  edit(config: JsonObject): JsonObject;
}

/** Where a reference is written. */
interface Site {
  readonly directory: string;
  readonly depth: number;
  /** The nearest one that a kustomization on the way here sets. */
  readonly namespace: string | undefined;
  /** The kustomization's own reference, which is to a plugin's settings if those hold this one. */
  readonly listed: Reference;
  range(): SourceRange;
}

/** A directory that no repository can have, so that nothing overwrites a copy. */
export const COPIES = `.${randomUUID()}`;

/**
 * Copies what an overlay reads. Kustomize gets each kustomization as it was parsed here, with its paths resolved,
 * so it loads nothing that was not seen.
 */
export class Gathering {
  readonly files = new Files();
  readonly gaps: readonly Gap[];
  /** Their objects are still to be put in `files`. */
  readonly charts: ChartUse[] = [];
  readonly inputs: GapInputs;
  readonly remote: string[] = [];
  /** The overlay's own comes first. */
  readonly kustomizations: SourceFile[] = [];
  /** The paths of the other files that were read. */
  readonly sources = new Set<string>();
  readonly #tree: Tree;
  readonly #policy: RemotePolicy;
  readonly #layers = new Map<string, Layer>();
  readonly #leftOut: { readonly gap: Gap; readonly site: Site }[] = [];

  /** Throws a `SourceError`. */
  constructor(tree: Tree, directory: string, policy: RemotePolicy, edit?: KustomizationEdit) {
    this.#tree = tree;
    this.#policy = policy;
    this.inputs = new GapInputs(tree, this.#layers);
    this.#kustomization(directory, undefined, edit);
    this.gaps = this.#leftOut.map(({ gap, site }) => ({
      ...gap,
      ...namesOf(site.listed, posix.relative(directory, site.directory)),
      inputs: this.inputs.ofReference(site.listed, site.directory),
    }));
  }

  #kustomization(directory: string, from: Site | undefined, edit?: KustomizationEdit): void {
    const known = this.#layers.get(directory);
    const layer = known ?? { config: null, users: new Set<string>() };
    if (from) layer.users.add(from.directory);
    if (known) return;
    this.#layers.set(directory, layer);
    const depth = from ? from.depth + 1 : 0;
    const path = kustomizationIn(this.#tree, directory) ?? joinPath(directory, "kustomization.yaml");
    const file = this.#tree.source(path) ?? { path, text: "" };
    if (depth > LIMITS.moduleDepth) {
      throw new LimitError(`Bases are nested deeper than the limit of ${LIMITS.moduleDepth}.`, startOfFile(file));
    }
    this.kustomizations.push(file);
    const [written = null] = configsIn(file);
    const config = edit ? edit.edit(objectAt(written, [])) : written;
    layer.config = config;
    const here = { directory, depth, namespace: stringAt(config, ["namespace"]) || from?.namespace };
    const references = referencesIn(config);
    this.#tree.prefetch(references.flatMap(({ target }) => resolveInside(directory, target) ?? []));
    const edits = references.map((each) => {
      const addedAt = valueAt(written, each.path) === undefined ? edit?.declaredAt : undefined;
      const site = { ...here, listed: each, range: () => addedAt ?? locateIn(file, each.path).range };
      return [each.path, this.#load(each, site)] as const;
    });
    const own = this.#withoutCharts(objectAt(rewritten(config, edits), []), file, here);
    this.files.set(file.path, config === null ? "" : asYaml([own]));
  }

  /** Each chart becomes a file of resources, so that Kustomize has no reason to run Helm. */
  #withoutCharts(config: JsonObject, file: SourceFile, here: Omit<Site, "listed" | "range">): JsonObject {
    const { directory, namespace } = here;
    const keys = Object.keys(config).filter((key) => folded(key).startsWith("helmchart"));
    for (const key of keys.filter((each) => each !== CHARTS)) {
      const listed: Reference = { target: JSON.stringify(config[key]), role: "inline", path: [key] };
      this.#skip(`The charts under ${code(key)}`, { ...here, listed, range: () => locateIn(file, [key]).range });
    }
    const outputs = chartEntriesIn(config).map((entry, index) => {
      const name = `${COPIES}/0/${CHARTS}.${index}`;
      this.charts.push({ entry, file, directory, namespace, output: joinPath(directory, name) });
      return `./${name}`;
    });
    const rest = without(config, ...keys);
    return outputs.length > 0 ? { ...rest, resources: [...listAt(config, ["resources"]), ...outputs] } : rest;
  }

  /** What to write in the reference's place. Undefined leaves it out. */
  #load(reference: Reference, site: Site): string | undefined {
    const { target, role, key = "" } = reference;
    if (role === "inline") return this.#plugins({ path: "", text: target }, site);
    const path = resolveInside(site.directory, target);
    const isFile = path !== undefined && this.#tree.has(path);
    if (isRemote(reference) && (!isFile || target.includes(":"))) return this.#fetched(reference, site);
    const real = path && this.#tree.route(path).real;
    if (!path || !real) throw new SourceError(`The path ${code(target)} leads out of the repository.`, site.range());
    if (!isFile) return this.#directory(reference, real, site);
    const content =
      role === "plugin" ? this.#plugins(this.#tree.source(path) as SourceFile, site) : this.#tree.bytes(path);
    if (content === undefined) return undefined;
    // Kustomize takes no file from outside a kustomization's directory. Flux does, so a copy is put inside.
    const staysPut = isBelow(path, site.directory) && role !== "plugin" && !/^kustomization/i.test(nameOf(path));
    const place = staysPut ? path : joinPath(site.directory, `${COPIES}/${this.files.size}/${nameOf(path)}`);
    this.files.set(place, content);
    this.sources.add(path);
    return `${key}./${posix.relative(site.directory, place)}`;
  }

  #directory({ role, target }: Reference, path: string, site: Site): string | undefined {
    if (role === "file" || !kustomizationIn(this.#tree, path)) {
      if (isInSubmodule(this.#tree, path)) return this.#skip(`The submodule's files at ${code(target)}`, site);
      const what = role === "file" ? "not a file" : "neither a file nor a directory with a kustomization";
      throw new SourceError(`${code(target)} is ${what} in the repository.`, site.range());
    }
    // Such a directory is built first, and its patches could make a transformer load anything.
    if (role === "plugin") return this.#skip(`The transformers in the directory ${code(target)}`, site);
    this.#kustomization(path, site);
    return `./${posix.relative(site.directory, path)}`;
  }

  #plugins(file: SourceFile, site: Site): string | undefined {
    const configs = this.#parsed(file, site);
    if (!configs.every(isBuiltIn)) return this.#skip("Plugins", site);
    const resolved = configs.map((config) => {
      const files = referencesIn(config).filter(({ role }) => role === "file");
      return rewritten(
        config,
        files.map((each) => [each.path, this.#load(each, site)]),
      );
    });
    return asYaml(resolved);
  }

  #parsed(file: SourceFile, site: Site): Json[] {
    try {
      return configsIn(file);
    } catch (error) {
      throw error instanceof SourceError && file.path === "" ? new SourceError(error.message, site.range()) : error;
    }
  }

  #fetched({ target, role, key = "" }: Reference, site: Site): string | undefined {
    if (role === "plugin") return this.#skip("Remote transformers", site);
    const gap = this.#policy(target, site.range());
    if (gap) this.#leftOut.push({ gap, site });
    else this.remote.push(target);
    return gap ? undefined : key + target;
  }

  #skip(what: string, site: Site): undefined {
    this.#leftOut.push({ gap: leftOut(what, site.range()), site });
    return undefined;
  }
}
