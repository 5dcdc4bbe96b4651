import { type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { atMostOne, exactlyOne, oneOf, refuseIf, required, unique, within } from "./checks.ts";
import { validateSelector } from "./metadata.ts";
import { validateAmount } from "./workloads.ts";

export function validateDisruptionBudget(root: Place): Violation[] {
  const amounts = ["minAvailable", "maxUnavailable"];
  return placesAt(root, "spec").flatMap((spec) => [
    ...atMostOne(spec, amounts),
    ...amounts.flatMap((key) => validateAmount(spec, key, true)),
    ...validateSelector(spec, "selector"),
  ]);
}

export function validateAutoscaler(root: Place): Violation[] {
  return placesAt(root, "spec").flatMap((spec) => {
    const { minReplicas: least, maxReplicas: most } = spec.value;
    const isReversed = typeof least === "number" && typeof most === "number" && most < least;
    return [
      ...required(spec, "maxReplicas"),
      ...within(spec, "maxReplicas", 1),
      ...refuseIf(isReversed, spec, ["maxReplicas"], "The `maxReplicas` cannot be below `minReplicas`."),
      ...["kind", "name"].flatMap((key) => required(spec, "scaleTargetRef", key)),
    ];
  });
}

export function validateWebhooks(root: Place): Violation[] {
  const webhooks = placesAt(root, "webhooks", "*");
  return [
    ...unique(webhooks, "name", "webhook"),
    ...webhooks.flatMap((webhook) => [
      ...oneOf(webhook, "sideEffects", ["None", "NoneOnDryRun"]),
      ...within(webhook, "timeoutSeconds", 1, 30),
      ...placesAt(webhook, "clientConfig").flatMap((client) => exactlyOne(client, ["url", "service"])),
      ...["namespaceSelector", "objectSelector"].flatMap((key) => validateSelector(webhook, key)),
    ]),
  ];
}
