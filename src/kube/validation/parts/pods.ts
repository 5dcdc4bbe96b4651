import { field, listAt, objectAt } from "../../../core/json.ts";
import { compareQuantities } from "../../quantity.ts";
import {
  asNumber,
  asText,
  holdsSymbol,
  isEmpty,
  isGiven,
  isLiteral,
  isOpen,
  type Place,
  placesAt,
} from "../../values.ts";
import type { Violation } from "../../violation.ts";
import { atMostOne, exactlyOne, isMissing, oneOf, refuse, refuseIf, required, unique, within } from "../checks.ts";
import { validateRequirement } from "../metadata.ts";
import { among, dottedName, eachText, ipAddress, matching, type PartRules, qualifiedName } from "./text.ts";

const CONTAINER_RESOURCE = /^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.+)$/;
const FILE_FIELD = /^metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)$/;
const SYSCTL = /^[a-z0-9][\w./-]*$/;

export const POD_PARTS: PartRules = {
  ContainerResizePolicy: (policy) => [
    ...oneOf(policy, "resourceName", ["cpu", "memory"]),
    ...oneOf(policy, "restartPolicy", ["NotRequired", "RestartContainer"]),
  ],
  ConfigMapProjection: (source) => required(source, "name"),
  DownwardAPIVolumeFile: (file) => [
    ...exactlyOne(file, ["fieldRef", "resourceFieldRef"]),
    ...placesAt(file, "fieldRef").flatMap((reference) => [
      ...oneOf(reference, "apiVersion", ["v1"]),
      ...eachText(reference, "fieldPath", matching(FILE_FIELD, "a field of the pod's `metadata`")),
    ]),
  ],
  EmptyDirVolumeSource: (source) =>
    refuseIf(
      compareQuantities(asText(source.value.sizeLimit), 0) === -1,
      source,
      ["sizeLimit"],
      "An amount cannot be negative.",
    ),
  HTTPHeader: (header) => eachText(header, "name", matching(/^[A-Za-z0-9-]+$/, "letters, digits and `-`")),
  HostAlias: (alias) => [...eachText(alias, "ip", ipAddress), ...eachText(alias, "hostnames", dottedName)],
  NodeSelectorTerm: (term) => [
    // Unlike a required term, a preferred one may ask for values that no label can have.
    ...placesAt(term, "matchExpressions", "*")
      .flatMap(validateRequirement)
      .filter(({ path }) => path.at(-2) !== "values"),
    ...placesAt(term, "matchFields", "*").flatMap((match) => [
      ...oneOf(match, "key", ["metadata.name"]),
      ...required(match, "values"),
    ]),
  ],
  PodDNSConfig: (config) => [
    ...eachText(config, "nameservers", ipAddress),
    ...eachText(config, "searches", matching(/^[a-z0-9_.-]+$/, "a domain name")),
    ...placesAt(config, "options", "*").flatMap((option) => required(option, "name")),
  ],
  PodOS: (os) => oneOf(os, "name", ["linux", "windows"]),
  PodResourceClaim: (claim) => exactlyOne(claim, ["resourceClaimName", "resourceClaimTemplateName"]),
  PodSchedulingGate: (gate) => eachText(gate, "name", qualifiedName),
  PodSecurityContext: (context) => [
    ...eachText(context, "seLinuxChangePolicy", among("Recursive", "MountOption")),
    ...unique(placesAt(context, "sysctls", "*"), "name", "sysctl"),
    ...listAt(context.value, ["supplementalGroups"]).flatMap((id, index) =>
      refuseIf(asNumber(id) < 0, context, ["supplementalGroups", index], "A group id cannot be negative."),
    ),
  ],
  PodSpec: validatePodSpec,
  PreferredSchedulingTerm: (term) => required(term, "weight"),
  ResourceFieldSelector: validateResourceField,
  SecretProjection: (source) => required(source, "name"),
  ServiceAccountTokenProjection: (token) => within(token, "expirationSeconds", 600, 2 ** 32),
  Sysctl: (sysctl) => eachText(sysctl, "name", matching(SYSCTL, "the name of a kernel parameter")),
  TopologySpreadConstraint: (spread) => [...required(spread, "maxSkew"), ...within(spread, "minDomains", 1)],
  VolumeMount: (mount) => eachText(mount, "recursiveReadOnly", among("Disabled", "Enabled", "IfPossible")),
  VolumeProjection: (source) => atMostOne(source, ["secret", "configMap", "downwardAPI", "serviceAccountToken"]),
  WeightedPodAffinityTerm: (term) => required(term, "weight"),
};

function validatePodSpec(spec: Place): Violation[] {
  const { ephemeralContainers, nodeName, schedulingGates } = spec.value;
  const spreads = placesAt(spec, "topologySpreadConstraints", "*").map(({ path, value }) => ({
    path,
    value: {
      topologyKey: isOpen(value) ? undefined : `${asText(value.topologyKey)} ${asText(value.whenUnsatisfiable)}`,
    },
  }));
  const isGated = spec.path.length === 1 && Array.isArray(schedulingGates) && isGiven(nodeName);
  return [
    ...refuseIf(
      Array.isArray(ephemeralContainers),
      spec,
      ["ephemeralContainers"],
      "Ephemeral containers cannot be declared in a manifest.",
    ),
    ...refuseIf(isGated, spec, ["nodeName"], "A Pod cannot have a `nodeName` while it has scheduling gates."),
    ...eachText(spec, "runtimeClassName", dottedName),
    ...unique(placesAt(spec, "schedulingGates", "*"), "name", "scheduling gate"),
    ...unique(spreads, "topologyKey", "constraint with this `whenUnsatisfiable`"),
    ...validateHostSysctls(spec),
    ...["containers", "initContainers"]
      .flatMap((list) => placesAt(spec, list, "*"))
      .flatMap((container) => validateAgainstPod(container, spec)),
  ];
}

function validateHostSysctls(spec: Place): Violation[] {
  return placesAt(spec, "securityContext", "sysctls", "*").flatMap((sysctl) =>
    spec.value.hostNetwork === true && /^net[./]/.test(asText(sysctl.value.name))
      ? refuse(sysctl, ["name"], "A pod on the host's network cannot set a network sysctl.")
      : [],
  );
}

function validateAgainstPod(container: Place, spec: Place): Violation[] {
  const { terminationGracePeriodSeconds: grace, hostUsers, resourceClaims } = spec.value;
  const claims = listAt(resourceClaims, []).map((claim) => field(claim, "name"));
  const isUnmasked = objectAt(container.value, ["securityContext"]).procMount === "Unmasked";
  return [
    ...["postStart", "preStop"]
      .flatMap((hook) => placesAt(container, "lifecycle", hook, "sleep"))
      .flatMap((sleep) => within(sleep, "seconds", 0, typeof grace === "number" ? Math.max(grace, 0) : undefined)),
    ...refuseIf(
      isUnmasked && (hostUsers === true || isMissing(spec, "hostUsers")),
      container,
      ["securityContext", "procMount"],
      "An `Unmasked` mount of `/proc` needs `hostUsers: false`.",
    ),
    ...placesAt(container, "resources", "claims", "*").flatMap((claim) => {
      const { name } = claim.value;
      const isUnknown =
        isLiteral(name) && !claims.includes(name) && !holdsSymbol(resourceClaims) && !isOpen(spec.value);
      return refuseIf(isUnknown, claim, ["name"], "This claim is not among the pod's `resourceClaims`.");
    }),
  ];
}

function validateResourceField(selector: Place): Violation[] {
  const { resource, divisor } = selector.value;
  const isCpu = asText(resource).endsWith(".cpu");
  const divisors = isCpu ? ["1m", "1"] : ["1", ..."kMGTPE".split("").flatMap((p) => [`1${p}`, `1${p.toUpperCase()}i`])];
  return [
    ...eachText(selector, "resource", matching(CONTAINER_RESOURCE, "a limit or a request, such as `limits.cpu`")),
    ...(isLiteral(resource) && !isEmpty(divisor) && divisor !== "0" ? oneOf(selector, "divisor", divisors) : []),
  ];
}
