/** Where several inputs meet in one field, an edit may hit only those who have made all of some choices. */
import { objectAt } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import type { TerraformObject } from "../../tools/terraform/build.ts";
import type { Choice } from "./choices.ts";
import { guardedPaths } from "./guarded-inputs.ts";

/**
 * The further inputs of each guarded field that these choices reach, with the object that has the field. `objects` are
 * built with the choices, and `usual` without: `a && b` and `a ? b : c` show `b` only once `a` is true.
 */
export function inputsBeside(
  choices: readonly Choice[],
  objects: readonly TerraformObject[],
  usual: readonly TerraformObject[],
): [string, TerraformObject][] {
  const chosen = choices.map(({ input }) => input);
  return objects.flatMap((object) => {
    const earlier = usual.filter(({ address }) => address === object.address).map(inputsByField);
    return [...inputsByField(object)].flatMap(([field, inputs]) => {
      const isShared = chosen.every((input) => inputs.includes(input));
      const isUncovered = (input: string): boolean => !earlier.some((fields) => fields.get(field)?.includes(input));
      return inputs
        .filter((input) => !chosen.includes(input) && (isShared || isUncovered(input)))
        .map((input): [string, TerraformObject] => [input, object]);
    });
  });
}

/** What decides whether the object exists reaches each of its fields. */
const inputsByField = memoized((object: TerraformObject): ReadonlyMap<string, string[]> => {
  const { manifest, instance } = object;
  const presence = instance.expansions.flatMap(({ marks }) => [...marks.inputs]);
  // A claim's class and its size do not depend on each other.
  const parts = Object.keys(objectAt(manifest, ["spec"])).map((key) => ["spec", key]);
  const paths = guardedPaths(object).flatMap((path) => (path.join() === "spec" ? parts : [path]));
  return new Map(paths.map((path) => [path.join(), [...presence, ...object.trace(path).inputs]]));
});
