import type { Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { groupBy } from "../core/group.ts";
import type { Context } from "../deployers/deployer.ts";
import {
  deploymentsOf,
  findDeployments,
  MOST_OF_ONE_TEMPLATE,
  only,
  quotaOf,
  type Start,
} from "../deployers/find-deployments.ts";
import { declaringFiles } from "../deployers/mentions.ts";
import { contextOf, planDeployments } from "../deployers/plan-deployments.ts";
import { type Deployment, declaredName, type TemplateDirectory } from "../model/deployment.ts";
import { hasErrors } from "../model/resource.ts";
import { parentOf } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import { allTemplates, findTemplates } from "../tools/find-templates.ts";

import type { Inventory } from "./inventory.ts";
import { fits, type Search, search } from "./search.ts";
import { inventoryOf } from "./take-inventory.ts";

/** A label may be in the values of hundreds, and each takes a run of Helm. */
const MOST_RELEASES = 10;

/** Reads, on demand and once each, templates that are not being checked. */
export class UnchangedTemplates {
  readonly inventories: Inventory[] = [];
  /** Those that may matter and do not render. */
  readonly unread = new Set<string>();
  /** More deployments may matter than were rendered. */
  isSampled = false;
  readonly #pair: TreePair;
  readonly #settings: Settings;
  /** Directories, and the releases that a deployer installs. */
  readonly #known: Set<string>;

  constructor(pair: TreePair, settings: Settings, checked: readonly Inventory[]) {
    this.#pair = pair;
    this.#settings = settings;
    this.#known = new Set(checked.flatMap(({ name, deployment }) => (deployment ? keysOf(deployment) : name)));
  }

  /** Whether any more were read. */
  async find(wanted: Search | undefined): Promise<boolean> {
    if (!wanted) return false;
    const { head } = this.#pair;
    const declaring = new Set(declaringFiles(head).manifests);
    const files = search(head, wanted, (file) => this.#known.has(parentOf(file)) && !declaring.has(file));
    // What reads these files is what an edit to them would touch.
    if (files.length > 0 && declaring.size > 0) return this.#readDeployed(files, wanted);
    return this.#read(await findTemplates({ base: head, head, changed: new Set(files) }, this.#settings, []));
  }

  async findAll(): Promise<boolean> {
    return this.#read(await allTemplates(this.#pair.head, this.#settings));
  }

  async #read(found: readonly TemplateDirectory[]): Promise<boolean> {
    const { base } = this.#pair;
    const candidates = found
      .filter(({ path }) => !this.#known.has(path))
      .map((each) => (base.filesIn(each.path).length > 0 ? each : { ...each, basePath: undefined }));
    const context = contextOf(this.#pair, this.#settings);
    for (const group of groupBy(candidates, ({ renderer }) => renderer).values()) {
      const paths = group.map(({ path }) => path);
      await this.#take(only(await deploymentsOf(group, context)), context, paths);
    }
    for (const { path } of candidates) this.#known.add(path);
    return candidates.length > 0;
  }

  /** With the values and the namespaces that their deployers give them. */
  async #readDeployed(files: readonly string[], wanted: Search): Promise<boolean> {
    const context = contextOf({ ...this.#pair, changed: new Set(files) }, this.#settings);
    const { admits, sampled } = quotaOf(MOST_OF_ONE_TEMPLATE);
    const fitting = new Set<string>();
    const wantsValues = (values: string): boolean => fits(wanted, values) && fitting.add(values).size <= MOST_RELEASES;
    const taken = await this.#take(
      { ...(await findDeployments(context)), admits, wantsValues },
      context,
      files.map(parentOf),
    );
    for (const key of taken.flatMap(keysOf)) this.#known.add(key);
    this.isSampled ||= sampled().length > 0 || fitting.size > MOST_RELEASES;
    return taken.length > 0;
  }

  async #take(start: Start, context: Context, paths: readonly string[]): Promise<Deployment[]> {
    const taken: Deployment[] = [];
    try {
      for await (const planned of planDeployments(start, context)) {
        const { deployment, update } = planned;
        if (keysOf(deployment).some((key) => this.#known.has(key))) continue;
        taken.push(deployment);
        const isBlank = update.changes.length === 0 && update.gaps.some(({ mayHideObjects }) => mayHideObjects);
        if (hasErrors(update) || (isBlank && deployment.parent)) this.unread.add(deployment.path);
        else this.inventories.push(inventoryOf(planned, this.#settings));
      }
    } catch (error) {
      // A tool that only an unchanged template needs must not stop the check.
      if (!(error instanceof SetupError)) throw error;
      for (const path of paths) this.unread.add(path);
    }
    return taken;
  }
}

/** A release's `path` may only be where it is declared, beside other things. */
function keysOf(deployment: Deployment): string[] {
  const { renderer, parent, path, basePath = path } = deployment;
  return [path, basePath].map((each) => (renderer === "helm" && parent ? `${each} ${declaredName(deployment)}` : each));
}
