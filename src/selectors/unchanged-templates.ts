import type { Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { groupBy } from "../core/group.ts";
import { deploymentsOf, only } from "../deployers/find-deployments.ts";
import { contextOf, planDeployments } from "../deployers/plan-deployments.ts";
import type { TemplateDirectory } from "../model/deployment.ts";
import { hasErrors } from "../model/resource.ts";
import { parentOf } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import { allTemplates, findTemplates } from "../tools/find-templates.ts";

import type { Inventory } from "./inventory.ts";
import { type Search, search } from "./search.ts";
import { inventoryOf } from "./take-inventory.ts";

/** Reads, on demand and once each, templates that are not being checked. */
export class UnchangedTemplates {
  readonly inventories: Inventory[] = [];
  /** Those that may matter and do not render. */
  readonly unread: string[] = [];
  readonly #pair: TreePair;
  readonly #settings: Settings;
  readonly #known: Set<string>;

  constructor(pair: TreePair, settings: Settings, checked: Iterable<string>) {
    this.#pair = pair;
    this.#settings = settings;
    this.#known = new Set(checked);
  }

  /** Whether any more were read. */
  async find(wanted: Search | undefined): Promise<boolean> {
    const { head } = this.#pair;
    const files = wanted ? search(head, wanted, (file) => this.#known.has(parentOf(file))) : [];
    // The templates that read these files are those that an edit to them would touch.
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
    for (const { path } of candidates) this.#known.add(path);
    const context = contextOf(this.#pair, this.#settings);
    for (const group of groupBy(candidates, ({ renderer }) => renderer).values()) {
      try {
        for await (const planned of planDeployments(only(await deploymentsOf(group, context)), context)) {
          if (hasErrors(planned.update)) this.unread.push(planned.deployment.path);
          else this.inventories.push(inventoryOf(planned, this.#settings));
        }
      } catch (error) {
        // A tool that only an unchanged template needs must not stop the check.
        if (!(error instanceof SetupError)) throw error;
        this.unread.push(...group.map(({ path }) => path));
      }
    }
    return candidates.length > 0;
  }
}
