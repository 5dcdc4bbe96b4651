/** Renders both sides of a chart with further values, until each edited branch has run or the tries are used up. */

import { groupBy } from "../../../core/group.ts";
import type { Json, JsonObject } from "../../../core/json.ts";
import { remembered } from "../../../core/memo.ts";
import type { SourceFile } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import type { Side } from "../../../model/deployment.ts";
import type { Gap } from "../../../model/gap.ts";
import { hasErrors } from "../../../model/resource.ts";
import type { Release } from "../../release.ts";
import type { Chart } from "../chart.ts";
import type { ChartRelease } from "../chart-release.ts";
import type { ChartRendering } from "../render-release.ts";
import { textOfContent } from "../template-actions.ts";
import { merged, nested, valuesIn } from "../values.ts";
import type { Target } from "./edited-branches.ts";
import { outlineOf } from "./guards.ts";
import { type Choices, Chooser, describeChoices, isReadBy, noChoices, overridesOf } from "./made-up-values.ts";

/** Each costs a run of Helm on both sides. */
const MOST_EXAMPLES = 3;
const MOST_MADE_UP = 10;

/** Files get values of their own as long as that takes no more tries than this, so that a finding names few. */
const MOST_APART = 6;
const MOST_ROUTES = 12;

export type Extra = Pick<ChartRelease, "layers" | "apiVersions" | "isUpgrade">;

export interface Example {
  /** From the chart's directory. */
  readonly name: string;
  readonly file: SourceFile;
  readonly isEdited: boolean;
}

export interface Wanted {
  readonly side: Side;
  readonly target: Target;
}

/** Values made up for some of the wanted branches. */
interface Group {
  readonly wanted: readonly Wanted[];
  readonly choices: Choices;
  /** Base knows nothing of these values, so no release that is running has them. */
  readonly isFresh: boolean;
}

export class Trials {
  readonly base: Release[] = [];
  readonly head: Release[] = [];
  readonly notes: string[] = [];
  readonly gaps: Gap[] = [];
  /** The branches that have not run yet. */
  wanted: readonly Wanted[];
  readonly #usual: Readonly<Record<Side, ChartRendering | undefined>>;
  readonly #render: (side: Side, extra: Extra) => Promise<ChartRendering>;
  readonly #choosers = new Map<Side, Chooser>();

  /** `render` lays further values over those of the `usual` renderings. */
  constructor(
    usual: Readonly<Record<Side, ChartRendering | undefined>>,
    wanted: readonly Wanted[],
    render: (side: Side, extra: Extra) => Promise<ChartRendering>,
  ) {
    this.#usual = usual;
    this.wanted = wanted;
    this.#render = render;
  }

  /** Edited examples come last, since they say nothing of a release that is running. */
  async run(examples: readonly Example[]): Promise<void> {
    const steady = examples.filter(({ isEdited }) => !isEdited);
    await Promise.all(this.#mostUseful(steady).map((example) => this.#tryExample(example)));
    let groups = this.#groupsFor(this.wanted);
    for (let left = MOST_MADE_UP; left > 0 && groups.length > 0; ) {
      const round = groups.slice(0, left);
      left -= round.length;
      const retries = await Promise.all(round.map((group) => this.#tryMadeUp(group)));
      groups = retries.flat();
    }
    await Promise.all(examples.filter(({ isEdited }) => isEdited).map((example) => this.#tryExample(example)));
    for (const releases of [this.base, this.head])
      releases.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "", "en"));
  }

  /** For values that are checked as a deployment of their own: only learns which branches they run. */
  async probe(render: (side: Side) => Promise<ChartRendering>): Promise<void> {
    const sides = [...new Set(this.wanted.map(({ side }) => side))];
    for (const side of sides) this.#strike(side, await render(side));
  }

  #mostUseful(examples: readonly Example[]): Example[] {
    const needsNothing = (wanted: Wanted, values: Json): boolean => {
      const choices = this.#reach(wanted, noChoices(values));
      return choices?.set.length === 0 && choices.apiVersions.length === 0 && !choices.isInstall;
    };
    let left = this.wanted.filter((each) => !needsNothing(each, this.#valuesOf(each.side)));
    const offers = (left.length > 0 ? examples : []).map((example) => {
      const [base, head] = (["base", "head"] as const).map((side) =>
        merged([this.#valuesOf(side), valuesIn(example.file)]),
      );
      return { example, reached: left.filter((each) => needsNothing(each, { base, head }[each.side] ?? {})) };
    });
    const chosen: Example[] = [];
    while (chosen.length < MOST_EXAMPLES) {
      const gain = ({ reached }: (typeof offers)[number]): number =>
        reached.filter((each) => left.includes(each)).length;
      const [best] = offers.filter(gain).sort((a, b) => gain(b) - gain(a));
      if (!best) break;
      chosen.push(best.example);
      left = left.filter((each) => !best.reached.includes(each));
    }
    return chosen;
  }

  async #tryExample({ name, file, isEdited }: Example): Promise<void> {
    const { base, head } = await this.#renderBoth({ layers: [{ type: "file", file }] });
    // It may be only a layer of some release, or need a cluster.
    const isOwnFault = isEdited ? !head.isRefusal : base !== undefined && isSound(base);
    if (isSound(head) || (hasErrors(head) && isOwnFault)) this.#keep(code(name), isEdited, base, head);
    else if (isEdited) this.notes.push(`${code(name)} does not render by itself, so it was not used.`);
  }

  /** If the chart does not take the values, gives smaller groups to try. */
  async #tryMadeUp({ wanted, choices, isFresh }: Group): Promise<Group[]> {
    const sides = [...new Set(wanted.map(({ side }) => side))];
    const full = [...new Set<Side>([...sides, "head"])].reduce(
      (each, side) => this.#chooser(side).complete(each, this.#valuesOf(side)),
      choices,
    );
    const values = merged(overridesOf(full).map(({ path, value }) => nested(path, value))) as JsonObject;
    const { base, head } = await this.#renderBoth({
      layers: [{ type: "json", values, origin: () => undefined }],
      apiVersions: full.apiVersions,
      isUpgrade: !full.isInstall,
    });
    const isBaseSound = base !== undefined && isSound(base);
    // A new feature may expect further values, which its users will give.
    const lacksValues = head.isRefusal || (isFresh && !head.isCertainFault);
    if (isSound(head) || (hasErrors(head) && !lacksValues && (isBaseSound || !base))) {
      this.#keep(describeChoices(full), isFresh, base, head);
      // One choice may have switched off what another was made for, by a condition that is not understood.
      const missed = wanted.filter((each) => this.wanted.includes(each));
      return missed.length < wanted.length ? this.#groupsFor(missed) : this.#halves(missed);
    }
    const smaller = this.#halves(wanted);
    if (smaller.length === 0 && isBaseSound && !isFresh && !head.isRefusal && head.problem) {
      this.gaps.push({
        reason: `With ${describeChoices(full)}, base renders and head does not, though the values are only made up. ${head.problem.message}`,
        remedy: "Add a file with real values for this to the chart's `ci` directory.",
        range: head.problem.range,
        mayHideObjects: false,
      });
    }
    return smaller;
  }

  #halves(wanted: readonly Wanted[]): Group[] {
    const kinds = [...groupBy(wanted, (each) => JSON.stringify(this.#alone(each)?.choices.set)).values()];
    if (kinds.length < 2) return [];
    const half = Math.ceil(kinds.length / 2);
    return [kinds.slice(0, half), kinds.slice(half)].flatMap((some) => this.#merge(some.flat()));
  }

  /** Edited lines come before the branches that only depend on an edit. */
  #groupsFor(wanted: readonly Wanted[]): Group[] {
    const sorted = wanted.toSorted((a, b) => Number(b.target.lines.length > 0) - Number(a.target.lines.length > 0));
    const files = [...groupBy(sorted, ({ target }) => target.file).values()];
    const distinct = (parts: readonly (readonly Wanted[])[]): Group[] => {
      const groups = parts.flatMap((some) => this.#merge(some));
      const alike = groupBy(groups, ({ choices }) => describeChoices(choices, Number.POSITIVE_INFINITY));
      return [...alike.values()].map((same) => ({
        ...(same[0] as Group),
        wanted: same.flatMap((group) => group.wanted),
      }));
    };
    const apart = distinct(files);
    return apart.length > MOST_APART ? distinct([sorted]) : apart;
  }

  #merge(wanted: readonly Wanted[]): Group[] {
    const groups: Group[] = [];
    for (const each of wanted) {
      const alone = this.#alone(each);
      if (!alone) continue;
      const joined = groups.some((group, index) => {
        const isAlike = group.isFresh === alone.isFresh && group.choices.isInstall === alone.choices.isInstall;
        const choices = isAlike && this.#reach(each, group.choices);
        if (choices) groups[index] = { ...group, choices, wanted: [...group.wanted, each] };
        return choices;
      });
      if (!joined) groups.push(alone);
    }
    return groups;
  }

  /** Undefined if no values are known to make a difference. */
  #alone(wanted: Wanted): Group | undefined {
    const choices = this.#reach(wanted, noChoices(this.#valuesOf(wanted.side)), true);
    if (!choices) return undefined;
    const old = this.#usual.base?.chart;
    const isNamedInBase = (value: Json): boolean =>
      typeof value !== "string" ||
      !/^[\w-]+$/.test(value) ||
      [...(old?.files.values() ?? [])].some((each) => textOfContent(each).includes(value));
    const isKnown = old && isReadBy(outlineOf(old), choices) && choices.set.every(({ value }) => isNamedInBase(value));
    return { wanted: [wanted], choices, isFresh: !isKnown || choices.isInstall };
  }

  /** By the route that takes the fewest values. */
  #reach({ side, target }: Wanted, from: Choices, mustDiffer = false): Choices | undefined {
    const size = ({ set, apiVersions, isInstall }: Choices): number =>
      set.length + apiVersions.length + Number(isInstall);
    return target.routes
      .slice(0, MOST_ROUTES)
      .flatMap((route) => this.#chooser(side).reach(route, from) ?? [])
      .filter((choices) => !mustDiffer || size(choices) > 0)
      .sort((a, b) => size(a) - size(b))[0];
  }

  #chooser(side: Side): Chooser {
    return remembered(this.#choosers, side, () => {
      const chart = this.#usual[side]?.chart as Chart;
      const schema = valuesIn({ path: "", text: textOfContent(chart.files.get("values.schema.json") ?? "") });
      const shapes = Object.values(this.#usual).flatMap((each) => (each?.chart ? outlineOf(each.chart).uses : []));
      return new Chooser(outlineOf(chart), schema, shapes);
    });
  }

  #valuesOf(side: Side): Json {
    return this.#usual[side]?.values?.() ?? {};
  }

  async #renderBoth(extra: Extra): Promise<{ base: ChartRendering | undefined; head: ChartRendering }> {
    const [base, head] = await Promise.all([
      this.#usual.base && this.#render("base", extra),
      this.#render("head", extra),
    ]);
    return { base, head };
  }

  #keep(values: string, isFresh: boolean, base: ChartRendering | undefined, head: ChartRendering): void {
    const sound = base && isSound(base) ? base : undefined;
    // What these values leave unchecked is not what anyone is known to run.
    const own = {
      name: `values ${values}`,
      trial: { phrase: `with ${values}`, isFresh: isFresh || !sound },
      gaps: [],
      notes: [],
    };
    if (sound) this.base.push({ ...sound, ...own });
    this.head.push({ ...head, ...own });
    if (hasErrors(head)) this.wanted = [];
    this.#strike("head", head);
    if (sound && !isFresh) this.#strike("base", sound);
  }

  #strike(side: Side, { edits }: ChartRendering): void {
    const unreached = edits && new Set(edits.unreached.map(({ id }) => id));
    this.wanted = this.wanted.filter((each) => each.side !== side || !unreached || unreached.has(each.target.id));
  }
}

function isSound(release: Release): boolean {
  return !hasErrors(release) && !release.isBlank;
}
