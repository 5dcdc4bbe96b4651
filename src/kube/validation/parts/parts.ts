import { isGiven, isLiteral, type Place, placesAt } from "../../values.ts";
import type { Violation } from "../../violation.ts";
import { isMissing, oneOf, required, within } from "../checks.ts";
import { JOB_PARTS } from "./jobs.ts";
import { POD_PARTS } from "./pods.ts";
import { addressRange, among, dottedName, eachText, ipAddress, type PartRules, qualifiedName } from "./text.ts";

/** The rules that go with a built-in type and not with a kind. They take defaults to have been filled in. */
export const PARTS: PartRules = {
  ...POD_PARTS,
  ...JOB_PARTS,
  NetworkPolicyPort: (port) =>
    within(port, "endPort", typeof port.value.port === "number" ? port.value.port : 1, 65535),
  PersistentVolumeClaimSpec: (spec) =>
    isLiteral(spec.value.volumeAttributesClassName) ? eachText(spec, "volumeAttributesClassName", dottedName) : [],
  ServicePort: (port) => eachText(port, "appProtocol", qualifiedName),
  ServiceSpec: (spec) => [
    ...eachText(spec, "externalIPs", ipAddress),
    ...eachText(spec, "loadBalancerClass", qualifiedName),
    ...eachText(spec, "loadBalancerSourceRanges", addressRange),
    ...eachText(spec, "trafficDistribution", among("PreferClose", "PreferSameZone", "PreferSameNode")),
    ...within(spec, "healthCheckNodePort", 1, 65535),
    ...(isGiven(spec.value.clusterIPs) ? required(spec, "clusterIP") : []),
  ],
  StatefulSetSpec: (spec) =>
    placesAt(spec, "volumeClaimTemplates", "*").flatMap((claim) => required(claim, "metadata", "name")),
  StorageClass: (storageClass) => eachText(storageClass, "provisioner", (name) => qualifiedName(name.toLowerCase())),
  TopologySelectorTerm: (term) => required(term, "matchLabelExpressions"),
  TypedLocalObjectReference: (source) => (source.path.at(-1) === "dataSource" ? validateDataSource(source) : []),
  TypedObjectReference: validateDataSource,
};

function validateDataSource(source: Place): Violation[] {
  return isMissing(source, "apiGroup") ? oneOf(source, "kind", ["PersistentVolumeClaim"]) : [];
}
