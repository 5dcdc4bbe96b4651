import { closure } from "../../core/closure.ts";
import { field } from "../../core/json.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { joinPath, nameOf, parentOf, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { isStage } from "../stages.ts";
import { type ChartEntry, chartEntriesIn } from "./chart-entries.ts";
import { configsIn, referencesIn } from "./kustomization.ts";
import { kustomizationsOf } from "./kustomization-files.ts";

/** Which kustomizations use which files and directories. */
export class KustomizeGraph {
  readonly #tree: Tree;
  readonly #users = new Map<string, Set<string>>();
  readonly #overlays = new Set<string>();
  readonly #components = new Set<string>();
  /** The overlays that are named for a stage and set a namespace. */
  readonly #stages = new Set<string>();
  readonly #charts = new Set<string>();

  constructor(tree: Tree) {
    this.#tree = tree;
    const files = kustomizationsOf(tree);
    tree.prefetch(files);
    for (const file of files) {
      const directory = parentOf(file);
      const [config = null] = unlessUnreadable(() => configsIn(this.#source(file))) ?? [];
      (field(config, "kind") === "Component" ? this.#components : this.#overlays).add(directory);
      if (isStage(nameOf(directory)) && field(config, "namespace")) this.#stages.add(directory);
      this.#use(directory, file);
      // A kustomization that does not parse still has its bases, or each would pass for an overlay.
      const references = config ? referencesIn(config) : this.#listed(file);
      for (const { target, role } of references) {
        if (role === "inline") this.#useFilesOf(directory, { path: file, text: target });
        const path = resolveInside(directory, target);
        if (path === undefined) continue;
        this.#use(directory, path);
        if (role === "plugin") this.#useFilesOf(directory, this.#source(path));
      }
      for (const entry of chartEntriesIn(config)) this.#useChart(directory, entry);
    }
  }

  /** Every kustomization that is not a component. */
  overlays(): string[] {
    return [...this.#overlays];
  }

  isComponent(directory: string): boolean {
    return this.#components.has(directory);
  }

  /** Whether a kustomization's `helmCharts` use the chart in this directory. */
  inflates(chart: string): boolean {
    return this.#charts.has(chart);
  }

  /** The kustomizations that are applied by themselves. */
  tops(): string[] {
    return [...this.#overlays].filter((directory) => this.isTop(directory));
  }

  /** In a circle every member is used, and each must still be built to show the fault. */
  isTop(directory: string): boolean {
    if (!this.#overlays.has(directory)) return false;
    const users = [...this.usersOf([directory])];
    return this.isExtendedStage(directory) || users.every((user) => this.usersOf([user]).has(directory));
  }

  /** One overlay beside it uses it, as `prod-eu` uses `prod`. What several use is more often only their common part. */
  isExtendedStage(directory: string): boolean {
    const [user, ...others] = this.#stages.has(directory) ? this.usersOf([directory]) : [];
    return user !== undefined && others.length === 0 && parentOf(user) === parentOf(directory);
  }

  /** The directories of the kustomizations that use any of these paths, at any remove. */
  usersOf(paths: Iterable<string>): Set<string> {
    const users = (path: string): string[] => [...(this.#users.get(path) ?? [])];
    return closure([...paths].flatMap(users), users);
  }

  #use(directory: string, path: string): void {
    const { links, real = path } = this.#tree.route(path);
    for (const used of [path, real, ...links])
      this.#users.set(used, (this.#users.get(used) ?? new Set()).add(directory));
  }

  #useChart(directory: string, { home, valuesFiles }: ChartEntry): void {
    for (const path of valuesFiles.flatMap((file) => resolveInside(directory, file) ?? [])) this.#use(directory, path);
    const chart = resolveInside(directory, home);
    // A directory with a chart file is taken for a chart, whatever kustomization lies beside it.
    if (chart === undefined || this.#tree.has(joinPath(directory, "Chart.yaml"))) return;
    this.#charts.add(chart);
    for (const path of this.#tree.filesBelow(chart)) this.#use(directory, path);
  }

  #useFilesOf(directory: string, plugins: SourceFile): void {
    for (const { target } of unlessUnreadable(() => configsIn(plugins).flatMap(referencesIn)) ?? []) {
      this.#use(directory, resolveInside(directory, target) ?? plugins.path);
    }
  }

  #source(path: string): SourceFile {
    return unlessUnreadable(() => this.#tree.source(path)) ?? { path, text: "" };
  }

  #listed(path: string): { target: string; role: "resource" }[] {
    const text = this.#source(path).text;
    return [...text.matchAll(/^[ \t]*- +["']?([^\s"']+)/gm)].map(([, target = ""]) => ({ target, role: "resource" }));
  }
}
