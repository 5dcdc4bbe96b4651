import { field, type Json, listAt, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { kindOf } from "../manifest.ts";
import { podLabels } from "../selecting/pods.ts";
import { matchesSelector } from "../selectors.ts";
import { DNS_LABEL, spellingProblem } from "../spelling.ts";
import { asText, entriesOf, isEmpty, isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { isMissing, notNegative, oneOf, refuse, refuseIf, required, showChoices, spelled } from "./checks.ts";
import { validateLabels, validateLabelsAndAnnotations, validateSelector } from "./metadata.ts";
import { validatePod } from "./pod.ts";
import { validateClaimSpec } from "./storage.ts";

const SELECTOR = ["spec", "selector"];

/** A Deployment, StatefulSet, DaemonSet or ReplicaSet. */
export function validateController(root: Place): Violation[] {
  return [
    ...validateOwnSelector(root),
    ...validateLongRunning(root),
    ...placesAt(root, "spec", "strategy").flatMap((strategy) => validateStrategy(strategy, "Recreate")),
    ...placesAt(root, "spec", "updateStrategy").flatMap((strategy) => validateStrategy(strategy, "OnDelete")),
  ];
}

export function validateReplicationController(root: Place): Violation[] {
  const matchLabels = valueAt(root.value, SELECTOR);
  return [...validateLabels(root, ...SELECTOR), ...validateMatch(root, { matchLabels }), ...validateLongRunning(root)];
}

export function validateDeployment(root: Place): Violation[] {
  const deadlines = placesAt(root, "spec").flatMap((spec) => {
    const { progressDeadlineSeconds: deadline = 600, minReadySeconds: ready = 0 } = spec.value;
    const isTooShort = typeof deadline === "number" && typeof ready === "number" && deadline <= ready;
    const detail = "The `progressDeadlineSeconds` must be greater than `minReadySeconds`.";
    return refuseIf(isTooShort, spec, ["progressDeadlineSeconds"], detail);
  });
  return [...validateController(root), ...deadlines];
}

export function validateDaemonSet(root: Place): Violation[] {
  const surges = placesAt(root, "spec", "updateStrategy", "rollingUpdate").flatMap((rolling) => {
    const { maxSurge = 0, maxUnavailable = 1 } = rolling.value;
    const isBoth = [maxSurge, maxUnavailable].every((amount) => amountOf(amount) > 0);
    return refuseIf(isBoth, rolling, ["maxSurge"], "A DaemonSet can surge only if `maxUnavailable` is 0.");
  });
  return [...validateController(root), ...surges];
}

export function validateStatefulSet(root: Place): Violation[] {
  return [
    ...validateController(root),
    ...placesAt(root, "spec").flatMap((spec) => [
      ...oneOf(spec, "podManagementPolicy", ["OrderedReady", "Parallel"]),
      ...spelled(spec, "serviceName", (name) => spellingProblem("A `serviceName`", name, DNS_LABEL)),
      ...placesAt(spec, "ordinals").flatMap((ordinals) => notNegative(ordinals, "start")),
      ...placesAt(spec, "persistentVolumeClaimRetentionPolicy").flatMap((policy) =>
        ["whenDeleted", "whenScaled"].flatMap((key) => oneOf(policy, key, ["Retain", "Delete"])),
      ),
      ...placesAt(spec, "volumeClaimTemplates", "*").flatMap((claim) => [
        ...validateLabelsAndAnnotations(claim),
        ...validateClaimSpec(claim),
      ]),
    ]),
  ];
}

export function validateTemplate(spec: Place, restartPolicies: readonly string[]): Violation[] {
  const claims = field(spec.value, "volumeClaimTemplates");
  const claimNames = (isSymbolic(claims) ? [claims ?? null] : listAt(claims, [])).map(
    (claim) => valueAt(claim, ["metadata", "name"]) ?? field(claim, "metadata") ?? claim,
  );
  return [
    ...required(spec, "template"),
    ...placesAt(spec, "template").flatMap((template) => {
      const path = ["spec", "restartPolicy"];
      const policy = isMissing(template, ...path) ? "Always" : valueAt(template.value, path);
      const detail = `The \`restartPolicy\` of these pods must be ${showChoices(restartPolicies)}.`;
      return [
        ...refuseIf(isLiteral(policy) && !restartPolicies.includes(policy), template, path, detail),
        ...validateLabelsAndAnnotations(template),
        ...validatePod(template, claimNames),
      ];
    }),
  ];
}

export function validateOwnSelector(root: Place): Violation[] {
  const isBlank = ["matchLabels", "matchExpressions"].every((key) => isMissing(root, ...SELECTOR, key));
  if (isBlank) return refuse(root, SELECTOR, `A ${kindOf(root.value)} needs a selector that is not empty.`);
  return [...validateSelector(root, ...SELECTOR), ...validateMatch(root, valueAt(root.value, SELECTOR))];
}

/** A whole number, or a percentage. */
export function validateAmount(place: Place, key: string, isCapped: boolean): Violation[] {
  const amount = field(place.value, key);
  if (!isLiteral(amount)) return notNegative(place, key);
  if (!/^\d+%$/.test(amount)) return refuse(place, [key], `The ${code(key)} must be a number or a percentage.`);
  return refuseIf(isCapped && amountOf(amount) > 100, place, [key], `The ${code(key)} cannot be above 100%.`);
}

function validateLongRunning(root: Place): Violation[] {
  const deadline = ["template", "spec", "activeDeadlineSeconds"];
  const detail = `The pods of a ${kindOf(root.value)} cannot have \`activeDeadlineSeconds\`.`;
  return placesAt(root, "spec").flatMap((spec) => [
    ...notNegative(spec, "replicas", "minReadySeconds"),
    ...(kindOf(root.value) === "StatefulSet" ? [] : notNegative(spec, "revisionHistoryLimit")),
    ...refuseIf(isGiven(valueAt(spec.value, deadline)), spec, deadline, detail),
    ...validateTemplate(spec, ["Always"]),
  ]);
}

function validateMatch(root: Place, selector: Json | undefined): Violation[] {
  const labels = podLabels(root.value) ?? {};
  const matches = selector === undefined ? true : matchesSelector(selector, labels);
  if (matches) return [];
  const [key] =
    entriesOf(field(selector, "matchLabels")).find(
      ([name, value]) => matchesSelector({ matchLabels: { [name]: value } }, labels) === matches,
    ) ?? [];
  const path = ["spec", "template", "metadata", "labels", ...(key === undefined ? [] : [key])];
  const part = key === undefined ? "" : `, which asks for ${code(key)}`;
  const detail = `The pod labels ${matches === false ? "do" : "may"} not satisfy the selector${part}.`;
  return [{ type: "selector-mismatch", path, detail, ...(matches === undefined && { uncertain: true }) }];
}

function validateStrategy(strategy: Place, other: string): Violation[] {
  const { type, rollingUpdate } = strategy.value;
  const isDaemonSet =
    other === "OnDelete" && !isEmpty(rollingUpdate) && field(rollingUpdate, "partition") === undefined;
  if (type === other) {
    // Client-side apply clears a Deployment's default by itself, and server-side apply not even for a null.
    const advice = other === "OnDelete" ? " Set that to null." : "";
    const detail = `A strategy of type ${code(other)} cannot have \`rollingUpdate\`.${advice}`;
    // A DaemonSet ignores the settings of a strategy that it does not use.
    return refuseIf(isGiven(rollingUpdate) && !isDaemonSet, strategy, ["rollingUpdate"], detail);
  }
  return [
    ...oneOf(strategy, "type", ["RollingUpdate", other]),
    ...placesAt(strategy, "rollingUpdate").flatMap((rolling) => {
      const { maxSurge = other === "OnDelete" ? 0 : 1, maxUnavailable } = rolling.value;
      const isStuck = amountOf(maxSurge) === 0 && amountOf(maxUnavailable) === 0;
      return [
        ...notNegative(rolling, "partition"),
        ...validateAmount(rolling, "maxSurge", other === "OnDelete"),
        ...validateAmount(rolling, "maxUnavailable", true),
        ...refuseIf(isStuck, rolling, ["maxUnavailable"], "The `maxSurge` and `maxUnavailable` cannot both be 0."),
      ];
    }),
  ];
}

/** Not a number when it cannot be seen, which fails every comparison. */
function amountOf(amount: Json | undefined): number {
  return Number.parseInt(asText(amount), 10);
}
