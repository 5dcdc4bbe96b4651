import type { Judgement } from "../model/finding.ts";
import { textsAfter } from "./apply.ts";
import { FIXERS } from "./fixers.ts";
import { sparesNeighbours } from "./neighbours.ts";
import { type Texts, withTexts } from "./overlay.ts";
import { losesNoReach } from "./reach.ts";
import { type Checked, isGone, isNoWorse, recheck } from "./verify.ts";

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
    let repair: Repair = { checked: start, texts: new Map(), steps: 0 };
    for (let isStuck = false; !isStuck; ) {
      isStuck = true;
      const failed = new Set<string>();
      const isOpen = ({ keys }: Judgement): boolean => keys.some((key) => wanted.has(key) && !failed.has(key));
      for (let next = repair.checked.findings.find(isOpen); next; next = repair.checked.findings.find(isOpen)) {
        const { checked } = repair;
        const fixed = findings.filter((each) => isGone(each, checked));
        const step = await this.one(checked, next, fixed);
        for (const key of next.keys) failed.add(key);
        if (!step) continue;
        repair = { checked: step.checked, texts: new Map([...repair.texts, ...step.texts]), steps: repair.steps + 1 };
        // What could not be fixed before this may be fixable now.
        isStuck = false;
      }
    }
    return repair;
  }

  /** The first proposal after which the finding is gone, those already `fixed` stay gone, and nothing is worse. */
  async one(before: Checked, finding: Judgement, fixed: readonly Judgement[] = []): Promise<Repair | undefined> {
    const { context, deployable } = before;
    for (const fixer of FIXERS.filter(({ rules }) => rules.includes(finding.rule.id))) {
      for (const proposal of this.checksLeft > 0 ? await (await fixer.load())(finding) : []) {
        const texts = textsAfter(context.pair.head, proposal);
        if (!texts || this.checksLeft-- <= 0) continue;
        const after = await recheck(deployable, { ...context, pair: withTexts(context.pair, texts) });
        if (!after || ![finding, ...fixed].every((each) => isGone(each, after))) continue;
        const isSafe =
          isNoWorse(before, after) &&
          (await losesNoReach(before, after)) &&
          (await sparesNeighbours(before, after, texts));
        if (isSafe) return { checked: after, texts, steps: 1 };
      }
    }
    return undefined;
  }
}
