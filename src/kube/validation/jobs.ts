import { code } from "../../core/wording.ts";
import { isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { isMissing, notNegative, oneOf, refuseIf, required, spelled } from "./checks.ts";
import { scheduleProblem } from "./schedule.ts";
import { validateOwnSelector, validateTemplate } from "./workloads.ts";

export function validateJob(root: Place): Violation[] {
  return [
    ...required(root, "spec"),
    ...placesAt(root, "spec").flatMap((spec) => [
      ...(spec.value.manualSelector === true ? validateOwnSelector(root) : []),
      ...refuseIf(
        (spec.value.manualSelector === false || isMissing(spec, "manualSelector")) &&
          placesAt(spec, "selector", "matchLabels").some(({ value }) => Object.keys(value).some(isOwnLabel)),
        spec,
        ["selector"],
        "A Job can have a selector of its own only with `manualSelector: true`.",
      ),
      ...validateJobSpec(spec),
    ]),
  ];
}

export function validateCronJob(root: Place): Violation[] {
  return [
    ...required(root, "spec", "schedule"),
    ...required(root, "spec", "jobTemplate", "spec"),
    ...placesAt(root, "spec").flatMap((spec) => [
      ...spelled(spec, "schedule", scheduleProblem, "schema"),
      ...oneOf(spec, "concurrencyPolicy", ["Allow", "Forbid", "Replace"]),
      ...notNegative(spec, "startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"),
    ]),
    ...placesAt(root, "spec", "jobTemplate", "spec").flatMap((spec) => [
      ...refuseIf(isGiven(spec.value.selector), spec, ["selector"], "The Jobs of a CronJob cannot have a selector."),
      ...refuseIf(spec.value.manualSelector === true, spec, ["manualSelector"], "A CronJob makes its own selectors."),
      ...validateJobSpec(spec),
    ]),
  ];
}

/** Any label but those that the server gives to a Job's pods. */
function isOwnLabel(key: string): boolean {
  return isLiteral(key) && !/^(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/.test(key);
}

function validateJobSpec(spec: Place): Violation[] {
  const { completionMode, parallelism, podFailurePolicy, maxFailedIndexes } = spec.value;
  const isPlain = completionMode === "NonIndexed" || isMissing(spec, "completionMode");
  return [
    ...notNegative(spec, "parallelism", "completions", "activeDeadlineSeconds", "ttlSecondsAfterFinished"),
    ...notNegative(spec, "backoffLimit", "backoffLimitPerIndex", "maxFailedIndexes"),
    ...oneOf(spec, "completionMode", ["NonIndexed", "Indexed"]),
    ...(completionMode === "Indexed" && isGiven(parallelism) ? required(spec, "completions") : []),
    ...(isGiven(maxFailedIndexes) ? required(spec, "backoffLimitPerIndex") : []),
    ...["backoffLimitPerIndex", "successPolicy"].flatMap((key) =>
      refuseIf(isPlain && isGiven(spec.value[key]), spec, [key], `Only an Indexed Job can have a ${code(key)}.`),
    ),
    ...(isGiven(podFailurePolicy) ? oneOf(spec, "podReplacementPolicy", ["Failed"]) : []),
    ...validateTemplate(spec, isGiven(podFailurePolicy) ? ["Never"] : ["OnFailure", "Never"]),
  ];
}
