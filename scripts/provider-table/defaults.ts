/** Plans the creation of each type with as little written as it allows, and sees what the provider fills in. */
import { field, type Json, listAt } from "../../src/core/json.ts";
import { isWritten, type Recipe, resourceLines, type Samples, textOf } from "./configuration.ts";
import { type Block, depthOf, type Resource } from "./draft.ts";
import { NEEDED } from "./exceptions.ts";
import type { Terraform } from "./terraform.ts";

/** Required attributes only, in every block down to a depth. */
export function minimalRecipe(resource: Resource, samples: Samples, deepest: number): Recipe {
  const needed = resource.body.attributes[NEEDED[resource.type] ?? ""];
  return {
    value: (attribute) => (attribute.required || attribute === needed ? samples(attribute) : undefined),
    includes: (_, depth) => depth <= deepest,
  };
}

/** One plan for each depth, since a block shows that it is computed only where it is left out. */
export function learnDefaults(resources: readonly Resource[], samples: Samples, terraform: Terraform): void {
  const probes = resources.flatMap((resource) =>
    Array.from({ length: depthOf(resource.body) + 1 }, (_, depth) => ({
      resource,
      name: `depth${depth}`,
      recipe: minimalRecipe(resource, samples, depth),
    })),
  );
  const lines = probes.flatMap(({ resource, name, recipe }) => resourceLines(resource, name, recipe));
  const planned = terraform.plan({ "main.tf": textOf(lines) });
  for (const { resource, name, recipe } of probes) {
    const { after, after_unknown } = planned(`${resource.type}.${name}`);
    readBlock(resource.body, { known: after, unknown: after_unknown }, recipe, 1);
  }
}

interface Planned {
  readonly known: Json | undefined;
  readonly unknown: Json | undefined;
}

function readBlock(block: Block, { known, unknown }: Planned, recipe: Recipe, depth: number): void {
  for (const [name, attribute] of Object.entries(block.attributes)) {
    const value = field(known, name);
    // Inside a set, the provider plans an empty string for what is unset.
    if (typeof value === "object" || value === undefined || value === "") continue;
    if (recipe.value(attribute, name) === undefined) attribute.default = value;
  }
  for (const [name, nested] of Object.entries(block.blocks)) {
    if (isWritten(nested, depth, recipe)) {
      readBlock(
        nested.body,
        { known: listAt(known, [name])[0], unknown: listAt(unknown, [name])[0] },
        recipe,
        depth + 1,
      );
    } else if (field(unknown, name) === true) {
      nested.computed = true;
    }
  }
}
