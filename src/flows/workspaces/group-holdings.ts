/** Plans once for each set of workspaces that must have the same outcome. */
import { groupBy } from "../../core/group.ts";
import type { Dependence } from "../../model/baseline.ts";
import type { ListedWorkspace } from "../../model/coder-server.ts";
import type { Holding } from "./read-fleet.ts";

const PARAMETER = "parameter.";

const IDENTITY: Readonly<Record<string, (workspace: ListedWorkspace) => string>> = {
  "workspace.id": ({ id }) => id,
  "workspace.name": ({ name }) => name,
  "owner.id": ({ owner }) => owner.id,
  "owner.name": ({ owner }) => owner.name,
};

/** What `lower`, `replace` and the rules for names treat differently. */
const TRAITS = [/[A-Z]/, /-/, /^\d/];

export interface Planned {
  /** Equal for equal results. */
  readonly signature: string;
  readonly dependences: readonly Dependence[];
}

export interface Planning<Outcome extends Planned> {
  plan(holding: Holding): Promise<Outcome>;
  /** Further inputs that are known to matter. */
  readonly inputs: ReadonlySet<string>;
  /** Whether the source or a variable spells out this name or id, and so may single the workspace out. */
  isMentioned(text: string, holding: Holding): boolean;
}

/** Only a plan shows which values matter, so a group is split by what the plan for its first member depends on. */
export async function* outcomesOf<Outcome extends Planned>(
  holdings: readonly Holding[],
  planning: Planning<Outcome>,
): AsyncGenerator<[Outcome, Holding[]]> {
  const groups = [...groupBy(holdings, ({ version }) => version).values()];
  for (const group of groups) {
    const outcome = await planning.plan(group[0] as Holding);
    const inputs = new Set([...planning.inputs, ...outcome.dependences.flatMap((each) => [...each.inputs])]);
    const parameters = [...inputs].filter((each) => each.startsWith(PARAMETER));
    const identities = Object.entries(IDENTITY).flatMap(([input, read]) => (inputs.has(input) ? read : []));
    const keyOf = (holding: Holding): string =>
      JSON.stringify([
        parameters.map((input) => holding.parameters.get(input.slice(PARAMETER.length))),
        outcome.dependences.map((each) => each.refusalsOf(holding.parameters)),
        identities.map((read) => read(holding.workspace)).map((text) => planning.isMentioned(text, holding) && text),
      ]);
    const [alike = [], ...others] = groupBy(group, keyOf).values();
    groups.push(...others);
    const names = Object.entries(IDENTITY).filter(([input]) => input.endsWith(".name") && inputs.has(input));
    yield* byNames(alike, outcome, planning, ({ workspace }) => names.map(([, read]) => read(workspace)));
  }
}

/**
 * Every workspace has another name, and few changes care. If the longest and the shortest names and one with each
 * trait have the same outcome, all do. Otherwise each combination of lengths and traits gets a plan.
 */
async function* byNames<Outcome extends Planned>(
  group: Holding[],
  ofFirst: Outcome,
  { plan }: Planning<Outcome>,
  namesOf: (holding: Holding) => string[],
): AsyncGenerator<[Outcome, Holding[]]> {
  const measuresOf = (holding: Holding): number[] => {
    const names = namesOf(holding);
    const length = names.join("").length;
    return [
      length,
      -length,
      ...names.flatMap((name) => [name.length, ...TRAITS.map((trait) => Number(trait.test(name)))]),
    ];
  };
  const shapes = [...groupBy(group, (holding) => measuresOf(holding).join()).values()];
  const measures = shapes.map(([first]) => measuresOf(first as Holding));
  const outcomes = new Map([[0, ofFirst]]);
  const outcomeOf = async (shape: number): Promise<Outcome> => {
    const outcome = outcomes.get(shape) ?? (await plan(shapes[shape]?.[0] as Holding));
    outcomes.set(shape, outcome);
    return outcome;
  };
  let agree = true;
  for (const at of measures[0]?.keys() ?? []) {
    const column = measures.map((each) => each[at] ?? 0);
    const most = Math.max(...column);
    // One that has the trait and one that lacks it.
    for (const wanted of most === 1 ? [1, Math.min(...column)] : [most]) {
      if ([...outcomes.keys()].some((shape) => column[shape] === wanted)) continue;
      agree &&= (await outcomeOf(column.indexOf(wanted))).signature === ofFirst.signature;
    }
  }
  if (agree) yield [ofFirst, group];
  else for (const [shape, members] of shapes.entries()) yield [await outcomeOf(shape), members];
}
