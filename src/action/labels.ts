import { canBeAllowed, RULE_IDS, type RuleId } from "../core/rule-ids.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import type { Client } from "../github/client.ts";
import { describeFault, faultOf } from "../github/faults.ts";
import { labelsOfMerge, labelsOfPull } from "../github/pulls.ts";
import { ALLOW_LABEL } from "../report/phrases.ts";
import type { Trigger } from "./event.ts";
import type { Runner } from "./runner.ts";

/** The rules that the pull request's labels allow. They go with it into the merge queue and onto the branch. */
export async function allowedRules(trigger: Trigger, client: Client | undefined, runner: Runner): Promise<RuleId[]> {
  const asked = client && currentLabels(trigger, client);
  const labels = await asked?.catch((error: unknown) => {
    if (faultOf(error) === undefined) throw error;
    runner.log(`Could not read the pull request's current labels: ${describeFault(error)}`);
    return undefined;
  });
  const allowable = RULE_IDS.filter(canBeAllowed);
  return (labels ?? (trigger.kind === "pull request" ? trigger.labels : [])).flatMap((label) => {
    if (!label.toLowerCase().startsWith(ALLOW_LABEL)) return [];
    const name = label.slice(ALLOW_LABEL.length).trim().toLowerCase();
    const rule = allowable.find((id) => id === name);
    if (rule !== undefined) return [rule];
    const message = `The label ${code(label)} names no rule that can be allowed.${didYouMean(name, allowable)}`;
    runner.annotate({ level: "warning", message });
    return [];
  });
}

/** A re-run gets the first run's payload, so a label that was since removed would still count. */
function currentLabels(trigger: Trigger, client: Client): Promise<string[]> | undefined {
  if (trigger.kind === "push") return labelsOfMerge(client, trigger.commit);
  return "number" in trigger && trigger.number !== undefined ? labelsOfPull(client, trigger.number) : undefined;
}
