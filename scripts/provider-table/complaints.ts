/** Asks `terraform validate` what is wrong with chosen values. */
import { type Line, type Recipe, resourceLines, setsAnything, textOf } from "./configuration.ts";
import type { Attribute, Resource } from "./draft.ts";
import { RIVALS } from "./exceptions.ts";
import type { Diagnostic, Terraform } from "./terraform.ts";

export type Complaints = ReadonlyMap<Attribute, readonly string[]>;

/** What is only wrong because the probe leaves other attributes out. */
const INCOMPLETE = /^(Missing required argument|Invalid combination of arguments)/;

/** The errors about each attribute, for each recipe. */
export function complaintsAbout(
  resources: readonly Resource[],
  recipes: readonly Recipe[],
  terraform: Terraform,
): Complaints[] {
  const complaints = recipes.map(() => new Map<Attribute, string[]>());
  const probes = new Map<string, { lines: Line[]; found?: Map<Attribute, string[]> }>();
  for (const [index, recipe] of recipes.entries()) {
    for (const resource of resources) {
      for (const rivals of [false, true]) {
        const side = oneSide(recipe, rivals);
        if (!setsAnything(resource.body, side.value)) continue;
        const name = `probe${probes.size}`;
        probes.set(`${name}.tf`, { lines: resourceLines(resource, name, side), found: complaints[index] });
      }
    }
  }
  const files = Object.fromEntries([...probes].map(([file, { lines }]) => [file, textOf(lines)]));
  for (const error of terraform.errors(files).filter(({ summary }) => !INCOMPLETE.test(summary))) {
    const { lines = [], found } = probes.get(error.range?.filename ?? "") ?? {};
    const attribute = subjectOf(error, lines);
    found?.set(attribute, [...(found.get(attribute) ?? []), `${error.summary} ${error.detail}`.trim()]);
  }
  return complaints;
}

/** Rivals are tried apart from the other attributes, in as few blocks as will hold them. */
function oneSide(recipe: Recipe, rivals: boolean): Recipe {
  const value: Recipe["value"] = (attribute, name) =>
    RIVALS.test(name) === rivals ? recipe.value(attribute, name) : undefined;
  return { mapKey: recipe.mapKey, value, includes: ({ body }) => setsAnything(body, value) };
}

/** The line is a last resort: deep in a resource, the provider often points at a neighbour. */
function subjectOf({ range, summary }: Diagnostic, lines: readonly Line[]): Attribute {
  const named = /[a-z_]+(\.\d+\.[a-z_]+)+/.exec(summary)?.[0].replace(/\.\d+/g, "");
  const line = lines.find(({ path }) => path !== undefined && path === named) ?? lines[(range?.start.line ?? 0) - 1];
  if (line?.attribute === undefined) throw new Error(`No attribute explains this in ${lines[0]?.text} ${summary}`);
  return line.attribute;
}
