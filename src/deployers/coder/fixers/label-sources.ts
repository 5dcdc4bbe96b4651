import type { SourceRange } from "../../../core/source-range.ts";
import type { Splice } from "../../../model/fixer.ts";
import { argumentOf, type Module, modulesIn, type Resource } from "../../../tools/terraform/config.ts";
import { type Container, childIn, entryIn, wholeBlock } from "../../../tools/terraform/editing/containers.ts";
import { addAfter, append, literalOf } from "../../../tools/terraform/editing/edit.ts";
import { freeName } from "../../../tools/terraform/editing/locals.ts";
import type { Site } from "../../../tools/terraform/editing/site.ts";

export type CoderValue = "workspace.id" | "workspace.name" | "owner.id" | "owner.name";

const RETIRED = new Map([
  ["owner.id", "owner_id"],
  ["owner.name", "owner"],
]);
const REQUIREMENT = 'coder = {\nsource = "coder/coder"\n}';
/** The provider has had `coder_workspace_owner` since 0.23. */
const OLD_VERSION = /^\s*(=|~>|<=?)?\s*v?0\.(1?\d|2[0-2])(\.|\s*$)/;

/** Refers to Coder's values from one resource, and notes the data sources that its module lacks for that. */
export class CoderSources {
  private readonly site: Site;
  private readonly isOld: boolean;
  private readonly missing = new Set<string>();

  constructor(site: Site, root: Module) {
    const modules = modulesIn(root);
    this.site = site;
    this.isOld = !modules.some((each) => sourceIn(each, "coder_workspace_owner")) && modules.some(predatesOwner);
  }

  reference(value: CoderValue): string {
    const [subject, attribute] = value.split(".");
    const retired = this.isOld ? RETIRED.get(value) : undefined;
    const type = subject === "owner" && !retired ? "coder_workspace_owner" : "coder_workspace";
    const { module } = this.site;
    const known = sourceIn(module, type)?.name;
    const label = freeName("me", (each) => module.resources.has(`data.${type}.${each}`));
    if (!known) this.missing.add(`data "${type}" "${label}" {}`);
    return `${known ?? `data.${type}.${label}`}.${retired ?? attribute}`;
  }

  /** What the references so far need. */
  declarations(): Splice[] {
    if (this.missing.size === 0) return [];
    const { module, resource } = this.site;
    const neighbour = sourceIn(module, "coder_workspace") ?? resource;
    const place = rangeOf(neighbour.bodies[0]?.json ? resource : neighbour);
    const blocks = [...this.missing].join("\n");
    const [providers] = requirementsOf(module);
    const isKnown =
      requirementsOf(module).some((each) => entryIn(each, "coder")) ||
      [...module.resources.values()].some(({ type }) => type.startsWith("coder_"));
    // A module does not inherit where a provider comes from: Terraform would look for `hashicorp/coder`.
    if (isKnown) return [addAfter(place, blocks)];
    if (providers) return [addAfter(place, blocks), append(providers, [REQUIREMENT])];
    return [addAfter(place, `${blocks}\n\nterraform ${literalOf([`required_providers ${literalOf([REQUIREMENT])}`])}`)];
  }
}

function sourceIn(module: Module, type: string): Resource | undefined {
  return [...module.resources.values()].find(
    (each) => each.mode === "data" && each.type === type && !argumentOf(each, "count") && !argumentOf(each, "for_each"),
  );
}

/** Only a pinned version counts: without one, Coder installs a provider that has retired the old attributes. */
function predatesOwner(module: Module): boolean {
  return requirementsOf(module).some((providers) => {
    const version = entryIn(childIn(providers, "coder"), "version")?.expression;
    return version?.kind === "string" && OLD_VERSION.test(version.value);
  });
}

function requirementsOf({ blocks }: Module): Container[] {
  return blocks.flatMap(({ type, body }) => (type === "terraform" && childIn(body, "required_providers")) || []);
}

function rangeOf({ range, bodies: [body] }: Resource): SourceRange {
  return body ? wholeBlock({ range, body }) : range;
}
