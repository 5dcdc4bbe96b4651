import type { Json } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { labelKeyProblem, labelValueProblem } from "../labels.ts";
import { subdomainProblem } from "../names.ts";
import { DNS_LABEL, spellingProblem } from "../spelling.ts";
import { isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { coded } from "../violation.ts";
import { isMissing, MAX_INT32, oneOf, refuseIf, required, spelled, unique, within } from "./checks.ts";
import { PROBES, validateContainer, validateSecurityContext } from "./container.ts";
import { validateLabels, validateRequirement, validateSelector } from "./metadata.ts";
import { validateVolumes } from "./volumes.ts";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

/** The `spec` of a Pod or of a pod template. */
export function validatePod(pod: Place, claimNames: readonly Json[] = []): Violation[] {
  return [
    ...required(pod, "spec", "containers"),
    ...placesAt(pod, "spec").flatMap((spec) => {
      const initContainers = placesAt(spec, "initContainers", "*");
      const containers = [...placesAt(spec, "containers", "*"), ...initContainers];
      return [
        ...unique(containers, "name", "container"),
        ...containers.flatMap(validateContainer),
        ...initContainers.flatMap(validateInitContainer),
        ...validateVolumes(spec, containers, claimNames),
        ...validateSettings(spec),
        ...validateScheduling(spec),
      ];
    }),
  ];
}

function validateInitContainer(container: Place): Violation[] {
  if (!isMissing(container, "restartPolicy")) return [];
  return [...PROBES, "lifecycle"].flatMap((key) => {
    const detail = `An init container can have a ${code(key)} only with \`restartPolicy: Always\`.`;
    return refuseIf(isGiven(container.value[key]), container, [key], detail);
  });
}

function validateSettings(spec: Place): Violation[] {
  const { dnsPolicy, hostPID, shareProcessNamespace } = spec.value;
  return [
    ...oneOf(spec, "restartPolicy", ["Always", "OnFailure", "Never"]),
    ...oneOf(spec, "dnsPolicy", ["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]),
    ...(dnsPolicy === "None" ? required(spec, "dnsConfig", "nameservers") : []),
    ...["serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName"].flatMap((key) =>
      spelled(spec, key, subdomainProblem),
    ),
    ...["hostname", "subdomain"].flatMap((key) =>
      spelled(spec, key, (name) => spellingProblem(`A pod's ${key}`, name, DNS_LABEL)),
    ),
    ...within(spec, "activeDeadlineSeconds", 1, MAX_INT32),
    ...placesAt(spec, "securityContext").flatMap(validateSecurityContext),
    ...refuseIf(
      hostPID === true && shareProcessNamespace === true,
      spec,
      ["shareProcessNamespace"],
      "A pod cannot have both `hostPID` and `shareProcessNamespace`.",
    ),
  ];
}

function validateScheduling(spec: Place): Violation[] {
  const affinities = ["nodeAffinity", "podAffinity", "podAntiAffinity"].flatMap((key) =>
    placesAt(spec, "affinity", key),
  );
  const podTerms = affinities
    .filter(({ path }) => path.at(-1) !== "nodeAffinity")
    .flatMap((place) => [...placesAt(place, REQUIRED, "*"), ...placesAt(place, PREFERRED, "*", "podAffinityTerm")]);
  return [
    ...validateLabels(spec, "nodeSelector"),
    ...placesAt(spec, "tolerations", "*").flatMap(validateToleration),
    ...placesAt(spec, "affinity", "nodeAffinity", REQUIRED).flatMap((selector) => [
      ...required(selector, "nodeSelectorTerms"),
      ...placesAt(selector, "nodeSelectorTerms", "*", "matchExpressions", "*").flatMap(validateRequirement),
    ]),
    ...affinities.flatMap((place) => placesAt(place, PREFERRED, "*")).flatMap((term) => within(term, "weight", 1, 100)),
    ...podTerms.flatMap((term) => [
      ...required(term, "topologyKey"),
      ...coded("illegal-key", spelled(term, "topologyKey", labelKeyProblem, "label")),
      ...validateSelector(term, "labelSelector"),
      ...validateSelector(term, "namespaceSelector"),
    ]),
    ...placesAt(spec, "topologySpreadConstraints", "*").flatMap((constraint) => [
      ...required(constraint, "topologyKey"),
      ...within(constraint, "maxSkew", 1),
      ...validateSelector(constraint, "labelSelector"),
    ]),
  ];
}

function validateToleration(toleration: Place): Violation[] {
  const { operator, value, effect, tolerationSeconds } = toleration.value;
  const isEqual = operator === "Equal" || isMissing(toleration, "operator");
  const evicts = effect === "NoExecute" || !(isLiteral(effect) || isMissing(toleration, "effect"));
  return [
    ...coded("illegal-key", spelled(toleration, "key", labelKeyProblem, "label")),
    ...spelled(toleration, "value", labelValueProblem, "label"),
    ...oneOf(toleration, "operator", ["Equal", "Exists"]),
    ...oneOf(toleration, "effect", ["NoSchedule", "PreferNoSchedule", "NoExecute"]),
    ...refuseIf(
      isEqual && isMissing(toleration, "key"),
      toleration,
      ["operator"],
      "A toleration without a key needs the operator `Exists`.",
    ),
    ...refuseIf(
      operator === "Exists" && isGiven(value),
      toleration,
      ["value"],
      "The operator `Exists` takes no value.",
    ),
    ...refuseIf(
      isGiven(tolerationSeconds) && !evicts,
      toleration,
      ["effect"],
      "A toleration with `tolerationSeconds` needs the effect `NoExecute`.",
    ),
  ];
}
