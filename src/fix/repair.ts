import type { Judgement } from "../model/finding.ts";
import type { Proposal } from "../model/fixer.ts";
import { textsAfter } from "./apply.ts";
import { FIXERS } from "./fixers.ts";
import { sparesNeighbours } from "./neighbours.ts";
import { type Texts, withTexts } from "./overlay.ts";
import { losesNoReach } from "./reach.ts";
import { type Checked, findingWith, isGone, isNoWorse, recheck } from "./verify.ts";

/** Beyond this many findings, checking again for each takes too long, so all are first tried at once. */
const MOST_ONE_BY_ONE = 12;

export interface Repair {
  /** The template after it. */
  readonly checked: Checked;
  readonly texts: Texts;
  /** How many proposals went into it. */
  readonly steps: number;
}

/** Fixes the findings of one template, checking it again no more often than it is allowed to. */
export class Repairer {
  private checksLeft: number;

  constructor(mostChecks: number) {
    this.checksLeft = mostChecks;
  }

  /** One finding after another, each on the result of the last, until none of them can be fixed. */
  async all(start: Checked, findings: readonly Judgement[]): Promise<Repair> {
    const wanted = new Set(findings.flatMap(({ keys }) => keys));
    const isWanted = ({ keys }: Judgement): boolean => keys.some((key) => wanted.has(key));
    const batch =
      findings.length > Math.min(this.checksLeft, MOST_ONE_BY_ONE) && (await this.together(start, findings));
    let repair: Repair = batch || { checked: start, texts: new Map(), steps: 0 };
    // What could not be fixed before a step may be fixable after it.
    for (let steps = -1; steps < repair.steps; ) {
      steps = repair.steps;
      let fixed = findings.filter((each) => isGone(each, repair.checked));
      for (const { keys } of repair.checked.findings.filter(isWanted)) {
        if (this.checksLeft <= 0) return repair;
        // A step makes the findings anew, with the ranges of the edited files.
        const next = findingWith(keys, repair.checked);
        const step = next && (await this.one(repair.checked, next, fixed));
        if (!step) continue;
        repair = { checked: step.checked, texts: new Map([...repair.texts, ...step.texts]), steps: repair.steps + 1 };
        fixed = findings.filter((each) => isGone(each, step.checked));
      }
    }
    return repair;
  }

  /** The first proposal after which the finding is gone, those already `fixed` stay gone, and nothing is worse. */
  async one(before: Checked, finding: Judgement, fixed: readonly Judgement[] = []): Promise<Repair | undefined> {
    for await (const proposal of proposalsFor(finding)) {
      const repair = await this.verified(before, proposal, [finding], fixed);
      if (repair || this.checksLeft <= 0) return repair;
    }
    return undefined;
  }

  /** Each finding's best proposal, all verified by one check. */
  private async together(before: Checked, findings: readonly Judgement[]): Promise<Repair | undefined> {
    const proposals = new Map<Judgement, Proposal>();
    for (const finding of findings) {
      const { value: best } = await proposalsFor(finding).next();
      if (best) proposals.set(finding, best);
    }
    return this.verified(before, [...proposals.values()].flat(), [...proposals.keys()], []);
  }

  private async verified(
    before: Checked,
    proposal: Proposal,
    targets: readonly Judgement[],
    fixed: readonly Judgement[],
  ): Promise<Repair | undefined> {
    const { context, deployable } = before;
    const texts = textsAfter(context.pair.head, proposal);
    if (!texts || this.checksLeft-- <= 0) return undefined;
    const after = await recheck(deployable, { ...context, pair: withTexts(context.pair, texts) });
    if (!after || ![...targets, ...fixed].every((each) => isGone(each, after))) return undefined;
    const isSafe =
      isNoWorse(before, after) && (await losesNoReach(before, after)) && (await sparesNeighbours(before, after, texts));
    return isSafe ? { checked: after, texts, steps: 1 } : undefined;
  }
}

async function* proposalsFor(finding: Judgement): AsyncGenerator<Proposal, undefined> {
  for (const { load } of FIXERS.filter(({ rules }) => rules.includes(finding.rule.id)))
    yield* await (await load())(finding);
  return undefined;
}
