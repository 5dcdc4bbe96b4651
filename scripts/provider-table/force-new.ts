/** Plans each type against hand-made state that differs from it, and reads which paths force replacement. */
import type { Json, JsonObject, Path } from "../../src/core/json.ts";
import {
  collect,
  isSettable,
  isWritten,
  type Recipe,
  resourceLines,
  type Samples,
  type Scalar,
  setsAnything,
  textOf,
} from "./configuration.ts";
import { minimalRecipe } from "./defaults.ts";
import { attributesIn, type Block, depthOf, mapValues, type Resource } from "./draft.ts";
import { RIVALS } from "./exceptions.ts";
import { PROVIDER, type Terraform } from "./terraform.ts";

interface Probe {
  readonly resource: Resource;
  readonly name: string;
  readonly recipe: Recipe;
  readonly state: JsonObject;
  /** The depth of the blocks that the state lacks. Without one, it has them all and their values differ. */
  readonly lacks?: number;
}

export function learnForceNew(resources: readonly Resource[], samples: Samples, terraform: Terraform): void {
  const probes = resources.flatMap((resource) => [
    ...valueProbes(resource, samples),
    ...countProbes(resource, samples),
  ]);
  const planned = terraform.plan({
    "main.tf": textOf(probes.flatMap(({ resource, name, recipe }) => resourceLines(resource, name, recipe))),
    "terraform.tfstate": JSON.stringify({ version: 4, serial: 1, lineage: "probe", resources: probes.map(stored) }),
  });
  for (const probe of probes) {
    const { before, replace_paths = [] } = planned(`${probe.resource.type}.${probe.name}`);
    if (before === null) throw new Error(`Terraform dropped the state of ${probe.resource.type}.${probe.name}.`);
    for (const path of replace_paths) mark(probe.resource.body, path, probe.lacks);
  }
}

/** A plan names every path that forces replacement, so all attributes can change at once. */
function valueProbes(resource: Resource, samples: Samples): Probe[] {
  const isRival: Recipe["value"] = (_, name) => RIVALS.test(name) || undefined;
  const recipes: Record<string, Recipe> = {
    values: { value: (attribute, name) => (RIVALS.test(name) ? undefined : samples(attribute)) },
    ...(setsAnything(resource.body, isRival) && {
      rivals: {
        value: (attribute, name) => (attribute.required || RIVALS.test(name) ? samples(attribute) : undefined),
        includes: ({ body }) => setsAnything(body, isRival),
      },
    }),
  };
  return Object.entries(recipes).map(([name, recipe]) => ({
    resource,
    name,
    recipe,
    state: stateOf(resource.body, recipe, 1, {}),
  }));
}

function countProbes(resource: Resource, samples: Samples): Probe[] {
  return Array.from({ length: depthOf(resource.body) }, (_, index) => {
    const lacks = index + 1;
    const minimal = minimalRecipe(resource, samples, lacks);
    // A PersistentVolume fails to plan when a new source block brings a default of false.
    const recipe: Recipe = {
      ...minimal,
      value: (attribute, name) => attribute.default === false || minimal.value(attribute, name),
    };
    return { resource, name: `depth${lacks}`, recipe, lacks, state: stateOf(resource.body, recipe, 1, { lacks }) };
  });
}

function stateOf(block: Block, recipe: Recipe, depth: number, { lacks }: Pick<Probe, "lacks">): JsonObject {
  const attributes = mapValues(block.attributes, (attribute, name): Json => {
    const item = isSettable(attribute, name, depth) && !attribute.writeOnly ? recipe.value(attribute, name) : undefined;
    return item === undefined ? null : collect(attribute, lacks === undefined ? another(item) : item);
  });
  const blocks = mapValues(block.blocks, (nested): Json => {
    if (nested.single) return null;
    return depth !== lacks && isWritten(nested, depth, recipe)
      ? [stateOf(nested.body, recipe, depth + 1, { lacks })]
      : [];
  });
  return { ...attributes, ...blocks };
}

/** State is not validated. A string is a quantity below the sample, so that a claim grows rather than shrinks. */
function another(item: Scalar): Scalar {
  if (typeof item === "boolean") return !item;
  return typeof item === "number" ? item + 1 : "1";
}

function stored({ resource, name, state }: Probe): Json {
  return {
    mode: "managed",
    type: resource.type,
    name,
    provider: `provider["${PROVIDER}"]`,
    instances: [{ schema_version: resource.schemaVersion, attributes: { ...state, id: "default/probe" } }],
  };
}

function mark(block: Block, [name = "", , ...rest]: Path, lacks: number | undefined): void {
  const attribute = block.attributes[name];
  const nested = block.blocks[name];
  if (attribute !== undefined && name !== "id" && lacks === undefined) attribute.forceNew = true;
  if (nested === undefined) return;
  if (rest.length > 0) mark(nested.body, rest, lacks === undefined ? undefined : lacks - 1);
  else if (lacks === 1) nested.forceNew = true;
  // A path stops at a set. Any edit makes a new member of it, so every attribute inside has the same effect.
  else if (lacks === undefined && nested.set) for (const inner of attributesIn(nested.body)) inner.forceNew = true;
}
