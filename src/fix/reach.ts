import { valueAt } from "../core/json.ts";
import { podLabels } from "../kube/selecting/pods.ts";
import { isSelecting } from "../kube/selecting/selections.ts";
import { isLoss, partyName } from "../model/reach.ts";
import { surveyReach } from "../selectors/survey.ts";
import { inventoryOf } from "../selectors/take-inventory.ts";
import type { Checked } from "./verify.ts";

/** Whether every selector that keeps a workload before an edit keeps it after. Gains are what labels are added for. */
export async function losesNoReach(before: Checked, after: Checked): Promise<boolean> {
  // A survey searches the whole repository, and most fixes leave all labels as they are.
  if (labelling(before) === labelling(after)) return true;
  const losses = await lossesIn(after);
  const known = losses.length > 0 ? await lossesIn(before) : [];
  return losses.every((loss) => known.includes(loss));
}

function labelling({ planned }: Checked): string {
  const outcomes = planned.update.changes.flatMap(({ outcome }) => (outcome ? [outcome] : []));
  const parts = outcomes.map((each) => {
    const pods = podLabels(each);
    const labels = [valueAt(each, ["metadata", "labels"]), pods].map((map) => Object.entries(map ?? {}).sort());
    return JSON.stringify([each.kind, labels, !pods && isSelecting(each) && each]);
  });
  return parts.sort().join("\n");
}

async function lossesIn({ context: { pair, settings }, planned }: Checked): Promise<string[]> {
  const inventories = [inventoryOf(planned, settings)];
  const outcomes = await surveyReach(pair, { settings, inventories, isNarrowed: false, live: [] });
  return outcomes
    .flatMap(({ scenarios }) => scenarios[0]?.changes ?? [])
    .filter(isLoss)
    .flatMap(({ selector, workloads }) => workloads.map((each) => `${partyName(selector)} ${partyName(each)}`));
}
