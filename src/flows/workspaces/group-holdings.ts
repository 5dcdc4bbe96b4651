/** Plans once for each set of workspaces that must have the same outcome. */
import { groupBy } from "../../core/group.ts";
import { remembered } from "../../core/memo.ts";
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

type NamesOf = (holding: Holding) => string[];

/** Each outcome, with the holdings that have it. */
export async function* outcomesOf<Outcome extends Planned>(
  holdings: readonly Holding[],
  planning: Planning<Outcome>,
): AsyncGenerator<[Outcome, Holding[]]> {
  for (const ofVersion of groupBy(holdings, ({ version }) => version).values())
    yield* outcomesOfVersion(ofVersion, planning);
}

/** Only a plan shows which values matter, so a group is split by what the plan for its first member depends on. */
async function* outcomesOfVersion<Outcome extends Planned>(
  all: Holding[],
  planning: Planning<Outcome>,
): AsyncGenerator<[Outcome, Holding[]]> {
  const { plan, isMentioned } = planning;
  const namesMatter = new Map<string, Promise<boolean>>();
  const groups = [all];
  for (const group of groups) {
    const first = group[0] as Holding;
    const outcome = await plan(first);
    const { dependences } = outcome;
    const inputs = new Set([...planning.inputs, ...dependences.flatMap((each) => [...each.inputs])]);
    const identities = Object.entries(IDENTITY).filter(([input]) => inputs.has(input));
    const mentionsOf = (holding: Holding): (string | false)[] =>
      identities.map(([, read]) => read(holding.workspace)).map((text) => isMentioned(text, holding) && text);
    const keyOf = (holding: Holding, wanted: Iterable<string>): string =>
      JSON.stringify([
        valuesOf(holding, wanted),
        dependences.map((each) => each.refusalsOf(holding.parameters)),
        mentionsOf(holding),
      ]);
    const [alike = [], ...others] = groupBy(group, (holding) => keyOf(holding, inputs)).values();
    groups.push(...others);

    const names = identities.filter(([input]) => input.endsWith(".name"));
    const namesOf: NamesOf = ({ workspace }) => names.map(([, read]) => read(workspace));
    const tryNames = async (): Promise<boolean> => {
      const peers = all.filter((other) => `${mentionsOf(other)}` === `${mentionsOf(first)}`);
      for (const { workspace } of extremesOf([first, ...peers], namesOf))
        if ((await plan({ ...first, workspace })).signature !== outcome.signature) return true;
      return false;
    };
    // The answer holds for every group that agrees with this one in the values that meet a name.
    const question =
      keyOf(
        first,
        dependences.flatMap((each) => [...each.besideNames]),
      ) + names.map(([input]) => input);
    if (!(await remembered(namesMatter, question, tryNames))) yield [outcome, alike];
    else {
      for (const shape of groupBy(alike, (holding) => `${measuresOf(namesOf(holding))}`).values())
        yield [shape[0] === first ? outcome : await plan(shape[0] as Holding), shape];
    }
  }
}

function valuesOf({ parameters }: Holding, inputs: Iterable<string>): [string, string | undefined][] {
  return [...inputs]
    .filter((input) => input.startsWith(PARAMETER))
    .map((input) => [input, parameters.get(input.slice(PARAMETER.length))]);
}

function measuresOf(names: readonly string[]): number[] {
  const each = names.flatMap((name) => [name.length, ...TRAITS.map((trait) => Number(trait.test(name)))]);
  return [names.join("").length, ...each];
}

/**
 * Every workspace has another name, and few changes care. These, with the first, have the longest and the shortest
 * names and show each trait both present and absent. If they all have one outcome, names are taken not to matter.
 */
function extremesOf(holdings: readonly Holding[], namesOf: NamesOf): Holding[] {
  const measures = holdings.map((holding) => measuresOf(namesOf(holding)));
  const chosen = [0];
  for (const at of measures[0]?.keys() ?? []) {
    const column = measures.map((each) => each[at] ?? 0);
    for (const pick of [Math.max, Math.min]) {
      const wanted = column.reduce((a, b) => pick(a, b));
      if (!chosen.some((index) => column[index] === wanted)) chosen.push(column.indexOf(wanted));
    }
  }
  return chosen.slice(1).map((index) => holdings[index] as Holding);
}
