import { isObject, type JsonObject, valueAt } from "../../core/json.ts";
import { labelValueProblem } from "../labels.ts";
import { nameOf } from "../manifest.ts";
import { isEmpty, isOpen } from "../values.ts";
import { type Edit, editAt, fill, fills, without } from "./edit.ts";

const TEMPLATE_LABELS = ["spec", "template", "metadata", "labels"];

export const WORKLOAD_DEFAULTS: Record<string, Edit> = {
  CronJobSpec: fills({
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  }),
  DaemonSetSpec: fills({ revisionHistoryLimit: 10 }),
  DaemonSetUpdateStrategy: rolling({ maxUnavailable: 1, maxSurge: 0 }),
  DeploymentSpec: fills({ replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 }),
  DeploymentStrategy: rolling({ maxUnavailable: "25%", maxSurge: "25%" }),
  Job: (job) => editAt(inheritLabels(labelPods(job)), "spec", jobSpec),
  PodFailurePolicyOnPodConditionsPattern: fills({ status: "True" }),
  ReplicaSetSpec: fills({ replicas: 1 }),
  ReplicationController: (controller) => {
    const selector = valueAt(controller, ["spec", "selector"]) ?? valueAt(controller, TEMPLATE_LABELS);
    return fill(inheritLabels(controller), { spec: { selector } });
  },
  StatefulSetSpec: (spec) =>
    fill(editAt(spec, "volumeClaimTemplates", claimTemplate), {
      replicas: 1,
      revisionHistoryLimit: 10,
      podManagementPolicy: "OrderedReady",
      persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain", whenScaled: "Retain" },
    }),
  StatefulSetUpdateStrategy: (strategy) => {
    const hasSettings = strategy.type === undefined || (strategy.type === "RollingUpdate" && strategy.rollingUpdate);
    return hasSettings ? fill(strategy, { type: "RollingUpdate", rollingUpdate: { partition: 0 } }) : strategy;
  },
};

function rolling(rollingUpdate: JsonObject): Edit {
  return (strategy) =>
    (strategy.type ?? "RollingUpdate") === "RollingUpdate"
      ? fill(strategy, { type: "RollingUpdate", rollingUpdate })
      : strategy;
}

function claimTemplate(claim: JsonObject): JsonObject {
  return without(claim, "apiVersion", "kind", "status");
}

function inheritLabels(owner: JsonObject): JsonObject {
  const labels = valueAt(owner, TEMPLATE_LABELS);
  const inherits = isObject(labels) && !isOpen(labels) && valueAt(owner, ["metadata", "labels"]) === undefined;
  return inherits ? fill(owner, { metadata: { labels } }) : owner;
}

/** The server also gives them the Job's uid, and selects by that. No manifest can know it, so it is left out. */
function labelPods(job: JsonObject): JsonObject {
  const name = typeof job.metadata === "string" ? job.metadata : nameOf(job);
  const isAutomatic = (valueAt(job, ["spec", "manualSelector"]) ?? false) === false;
  if (!isAutomatic || !isObject(valueAt(job, ["spec", "template"])) || name === "" || labelValueProblem(name))
    return job;
  const labels = { "batch.kubernetes.io/job-name": name, "job-name": name };
  return fill(job, { spec: { template: { metadata: { labels } } } });
}

/** The Job template of a CronJob gets none of these. */
function jobSpec(spec: JsonObject): JsonObject {
  const { parallelism, backoffLimitPerIndex, podFailurePolicy } = spec;
  return fill(isEmpty(spec.selector) ? without(spec, "selector") : spec, {
    completions: parallelism === undefined ? 1 : undefined,
    parallelism: 1,
    backoffLimit: backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1,
    completionMode: "NonIndexed",
    suspend: false,
    manualSelector: false,
    podReplacementPolicy: podFailurePolicy === undefined ? "TerminatingOrFailed" : "Failed",
  });
}
