import { code } from "../../core/wording.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { parameterInput, parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import { choicesOf } from "./parameter-choices.ts";
import type { Recipe } from "./scenarios.ts";

/**
 * An option that reaches no guarded field replaces nothing, yet a build with it can fail: a key that a map lacks, a
 * size with a wrong unit, a limit below its request. It is tried if it is new, or if resources that it sets are edited.
 */
export function unguardedOptionRecipes(head: Build, base: Build | undefined, covered: readonly Recipe[]): Recipe[] {
  const reaching = new Set(head.objects.flatMap((object) => [...object.trace([]).inputs]));
  const edited = inputsOfEditedResources(head);
  return [...parametersOf(head.evaluation).keys()]
    .filter((name) => reaching.has(parameterInput(name)))
    .flatMap((name) => {
      const { listed = [], current } = choicesOf(head, name) ?? {};
      const old = base && !edited.has(parameterInput(name)) ? (choicesOf(base, name)?.listed ?? []) : [];
      return listed.filter((value) => value !== current && !old.includes(value)).map((value) => recipe(name, value));
    })
    .filter(({ scenario }) => !covered.some((other) => other.scenario.id === scenario.id));
}

function recipe(name: string, value: string): Recipe {
  return {
    scenario: { id: `parameter ${name}=${value}`, kind: "fresh", phrase: `when ${code(name)} is ${code(value)}` },
    second: { parameters: new Map([[name, value]]) },
  };
}

function inputsOfEditedResources({ objects }: Build): Set<string> {
  return new Set(
    objects.flatMap(({ instance, trace }) =>
      instance.applied().edits.flatMap(({ path }) => {
        const depth = path.indexOf("resources") + 1;
        return depth > 0 ? [...trace(path.slice(0, depth)).inputs] : [];
      }),
    ),
  );
}
