/** What a stop does to a workspace, and to the update that follows it. */
import { holdsData } from "../../apply/effects.ts";
import type { ApplyPolicy } from "../../apply/policy.ts";
import { valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import type { Operation, Scenario } from "../../model/plan.ts";
import { hasErrors, type RenderedObject } from "../../model/resource.ts";
import { argumentsValue } from "../../tools/terraform/arguments.ts";
import { type Build, build, type TerraformObject } from "../../tools/terraform/build.ts";
import { isTerraform } from "../../tools/terraform/editing/site.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { followsStop, goesWithStop, STOP } from "../../tools/terraform/providers/coder/stop.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { conditionOf } from "../terraform/presence.ts";
import type { Runner } from "../terraform/runner.ts";

export const STOP_SCENARIO: Scenario = { id: "stop", kind: "stop", phrase: "when the workspace stops" };

const LONG_RUNNING = /^(Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;

/** The build that stops this workspace, on the version that it runs. */
export function stopOf(running: Pick<Build, "evaluation">): Build {
  const { template, situation } = running.evaluation;
  return build(template, { ...situation, samples: { ...situation.samples, ...STOP } }, running);
}

/** For a `helm_release` that comes and goes with the workspace. */
export function uninstalledByStop(instance: ResourceInstance): ApplyPolicy["uninstalledWhen"] {
  if (!goesWithStop(instance)) return undefined;
  const cause = {
    detail: `${code(instance.name)} exists only while the workspace runs, and uninstalling it deletes its claims.`,
    remedy: "Make the claim outside the chart, or annotate it with `helm.sh/resource-policy: keep`.",
    range: conditionOf(instance),
  };
  return { scenario: STOP_SCENARIO, cause };
}

/** For a `helm_release` that stays, and is upgraded with other values. */
export function whenStopped(running: ResourceInstance): ReturnType<NonNullable<Runner["laterFormOf"]>> {
  const inputs = quietly(() => deepMarks(argumentsValue(running.applied().arguments)).inputs);
  if (!inputs || !followsStop(inputs) || goesWithStop(running)) return undefined;
  const instance = stopOf(running).evaluation.instanceAt(running.address);
  return instance && { scenario: STOP_SCENARIO, instance };
}

/** Whether a stop does more than remove the objects that come and go with the workspace, and hold no data. */
export function dependsOnStop({ objects, disks }: Build): boolean {
  return (
    disks.some(goesWithStop) ||
    objects.some(({ instance, manifest, trace }) =>
      goesWithStop(instance) ? holdsData(manifest, objects) : followsStop(trace([]).inputs),
    )
  );
}

/**
 * One operation for each object over a stop and a start. What the stop deletes and the start makes again is replaced,
 * whatever its fields are. `direct` is the same update without the stop, which shows what continues what.
 */
export function acrossStop(started: readonly Operation[], direct: readonly Operation[]): Operation[] {
  const known = new Set(started.flatMap(({ before }) => before?.address ?? []));
  const isRemoved = ({ before }: Operation): boolean =>
    before !== undefined && !known.has(before.address ?? "") && !holdsData(before.manifest, []);
  const removed = direct.filter(isRemoved);
  const joined = started.map((operation): Operation => {
    const { before } = removed.find(({ after }) => after && after.address === operation.after?.address) ?? {};
    if (!before || operation.before) return operation;
    return {
      ...operation,
      before,
      destroys: true,
      action: operation.action === "create" ? "replace" : operation.action,
    };
  });
  return [...joined, ...removed.filter(({ after }) => !after)];
}

/** Marks the workloads that a stop used to end, and no longer does. */
export function withEndlessWorkloads(changes: readonly Operation[], prior: Build, next: Build): readonly Operation[] {
  const runsAgent = ({ trace }: RenderedObject): boolean =>
    [...trace([]).inputs].some((input) => input.startsWith("agent token "));
  const formerOf = ({ before, after }: Operation): RenderedObject | undefined =>
    before ??
    changes.find(({ successor }) => successor === after)?.before ??
    changes.find((other) => !other.after && after && runsAgent(after) && other.before && runsAgent(other.before))
      ?.before;
  const suspects = changes.filter((operation) => {
    const [former, { after }] = [formerOf(operation), operation];
    return isTerraform(former) && isTerraform(after) && runsPods(after) && mayStop(former) && !mayStop(after);
  });
  if (suspects.length === 0) return changes;
  const stopped = stopOf(prior);
  if (hasErrors(stopped) || hasErrors(next)) return changes;
  const didStop = (former: RenderedObject | undefined): boolean =>
    !stopped.objects.some((object) => object.address === former?.address && runsPods(object));
  return changes.map((operation) =>
    suspects.includes(operation) && didStop(formerOf(operation)) ? { ...operation, neverStops: true } : operation,
  );
}

function mayStop({ instance, trace }: TerraformObject): boolean {
  return goesWithStop(instance) || followsStop(trace(["spec", "replicas"]).inputs);
}

function runsPods({ manifest }: RenderedObject): boolean {
  return LONG_RUNNING.test(builtInKindOf(manifest)) && String(valueAt(manifest, ["spec", "replicas"])) !== "0";
}
