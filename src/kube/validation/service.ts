import { isIP } from "node:net";
import { valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { DNS_LABEL, dottedNameProblem, spellingProblem } from "../spelling.ts";
import { asText, isEmpty, isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { isMissing, oneOf, refuseIf, required, spelled, unique, within } from "./checks.ts";
import { PROTOCOLS, validatePortReference } from "./container.ts";
import { validateLabels } from "./metadata.ts";

const LOAD_BALANCER_FIELDS = ["loadBalancerClass", "loadBalancerSourceRanges", "allocateLoadBalancerNodePorts"];

export function validateService(root: Place): Violation[] {
  const specs = placesAt(root, "spec");
  if (specs.length === 0) return required(root, "spec", "ports");
  return specs.flatMap((spec) => {
    const type = isMissing(spec, "type") ? "ClusterIP" : spec.value.type;
    return [
      ...oneOf(spec, "type", ["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]),
      ...validateLabels(spec, "selector"),
      ...validatePorts(spec),
      ...spelled(spec, "clusterIP", clusterIpProblem, "schema"),
      ...validateClusterIps(spec),
      ...(isLiteral(type) ? validateType(spec, type) : []),
    ];
  });
}

function clusterIpProblem(address: string): string | undefined {
  const isWrong = isLiteral(address) && address !== "None" && isIP(address) === 0;
  return isWrong ? "The `clusterIP` must be an IP address or `None`." : undefined;
}

function validateClusterIps(spec: Place): Violation[] {
  const [address, first] = [spec.value.clusterIP, valueAt(spec.value, ["clusterIPs", 0])];
  const differs = isLiteral(address) && address !== "" && isLiteral(first) && first !== address;
  return refuseIf(differs, spec, ["clusterIPs", 0], "The first of `clusterIPs` must be the `clusterIP`.");
}

function validateType(spec: Place, type: string): Violation[] {
  const forbid = (place: Place, key: string): Violation[] => {
    const value = place.value[key];
    const isSet = isGiven(value) && !isEmpty(value) && value !== 0;
    return refuseIf(isSet, place, [key], `A Service of type ${code(type)} cannot have ${code(key)}.`);
  };
  const isHeadless = spec.value.clusterIP === "None";
  const hasAddress = isMissing(spec, "clusterIPs") && (isMissing(spec, "clusterIP") || isLiteral(spec.value.clusterIP));
  const isInternal = type === "ExternalName" || (type === "ClusterIP" && isMissing(spec, "externalIPs"));
  return [
    ...(type === "LoadBalancer" ? [] : LOAD_BALANCER_FIELDS.flatMap((key) => forbid(spec, key))),
    ...(type === "ClusterIP" ? placesAt(spec, "ports", "*").flatMap((port) => forbid(port, "nodePort")) : []),
    ...(isInternal ? forbid(spec, "externalTrafficPolicy") : []),
    ...(type === "LoadBalancer" && spec.value.externalTrafficPolicy !== "Cluster"
      ? []
      : forbid(spec, "healthCheckNodePort")),
    ...(type === "ExternalName"
      ? [
          ...["clusterIP", "ipFamilies", "ipFamilyPolicy"].flatMap((key) => forbid(spec, key)),
          ...required(spec, "externalName"),
          ...spelled(spec, "externalName", (name) => dottedNameProblem("A host name", name.replace(/\.$/, ""))),
        ]
      : [
          ...refuseIf(
            isHeadless && type !== "ClusterIP",
            spec,
            ["clusterIP"],
            "Only a `ClusterIP` Service can be headless.",
          ),
          ...(hasAddress && !isHeadless ? required(spec, "ports") : []),
        ]),
  ];
}

function validatePorts(spec: Place): Violation[] {
  const ports = placesAt(spec, "ports", "*");
  const numbered = ports.map(({ path, value }) => ({
    path,
    value: { port: isGiven(value.port) ? `${asText(value.port)}/${asText(value.protocol || "TCP")}` : undefined },
  }));
  return [
    ...unique(ports, "name", "port"),
    ...unique(numbered, "port", "entry with this protocol"),
    ...ports.flatMap((port) => [
      ...refuseIf(
        ports.length > 1 && isMissing(port, "name"),
        port,
        ["name"],
        "With several ports, each needs a name.",
      ),
      ...spelled(port, "name", (name) => spellingProblem("A port name", name, DNS_LABEL)),
      ...required(port, "port"),
      ...within(port, "port", 1, 65535),
      ...within(port, "nodePort", 0, 65535),
      ...oneOf(port, "protocol", PROTOCOLS),
      ...(port.value.targetPort === 0 ? [] : validatePortReference(port, "targetPort")),
    ]),
  ];
}
