import { field, listAt } from "../../../core/json.ts";
import { asNumber, asText, holdsSymbol, isOpen, type Place, placesAt } from "../../values.ts";
import type { Violation } from "../../violation.ts";
import { exactlyOne, isMissing, refuseIf, required } from "../checks.ts";
import { among, eachText, matching, type PartRules } from "./text.ts";

export const JOB_PARTS: PartRules = {
  CronJobSpec: (spec) => eachText(spec, "timeZone", (zone) => (isTimeZone(zone) ? undefined : "a known time zone")),
  JobSpec: (spec) => [
    ...eachText(spec, "managedBy", matching(/^[a-z0-9.-]+\/\S+$/, "a name such as `example.com/queue`")),
    ...(spec.value.completionMode === "Indexed" ? required(spec, "completions") : []),
    ...placesAt(spec, "podFailurePolicy", "rules", "*").flatMap((rule) => validateFailureRule(rule, spec)),
  ],
  PodFailurePolicyOnExitCodesRequirement: (requirement) => {
    const codes = listAt(requirement.value, ["values"]).map(asNumber);
    const isUnordered = codes.some((exitCode, index) => exitCode <= (codes[index - 1] ?? Number.NaN));
    const failsOnSuccess = requirement.value.operator === "In" && codes.includes(0);
    return [
      ...refuseIf(isUnordered, requirement, ["values"], "Exit codes must be in rising order, without repeats."),
      ...refuseIf(failsOnSuccess, requirement, ["values"], "The operator `In` cannot take the exit code 0."),
    ];
  },
  SuccessPolicyRule: (rule) =>
    refuseIf(
      isMissing(rule, "succeededCount") && isMissing(rule, "succeededIndexes"),
      rule,
      [],
      "A rule needs `succeededCount` or `succeededIndexes`.",
    ),
};

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

function validateFailureRule(rule: Place, job: Place): Violation[] {
  const names = placesAt(job, "template", "spec").flatMap(({ value }) =>
    isOpen(value) || isOpen(value.containers) || isOpen(value.initContainers)
      ? []
      : [...listAt(value, ["containers"]), ...listAt(value, ["initContainers"])].map((c) => field(c, "name") ?? c),
  );
  const areKnown = names.length > 0 && !holdsSymbol(names);
  return [
    ...exactlyOne(rule, ["onExitCodes", "onPodConditions"]),
    ...(rule.value.action === "FailIndex" ? required(job, "backoffLimitPerIndex") : []),
    ...placesAt(rule, "onExitCodes").flatMap((codes) =>
      areKnown ? eachText(codes, "containerName", among(...names.map(asText))) : [],
    ),
  ];
}
