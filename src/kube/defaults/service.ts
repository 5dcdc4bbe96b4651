import { field, isObject, type JsonObject, listAt } from "../../core/json.ts";
import { isSame } from "../compare.ts";
import { isEmpty, isLiteral } from "../values.ts";
import { editAt, fill, without } from "./edit.ts";

/** Addresses, address families and node ports come from the cluster, so they stay unset. */
export function serviceSpec(given: JsonObject): JsonObject {
  const spec = fill(given, { type: "ClusterIP", sessionAffinity: "None" });
  const { type, sessionAffinity, clusterIP, clusterIPs, selector } = spec;
  const hasAddress = isLiteral(type) && type !== "ExternalName";
  const isBare = clusterIP === "None" && selector === undefined;
  const unused = [
    ...(sessionAffinity === "None" ? ["sessionAffinityConfig"] : []),
    ...(clusterIP !== undefined && isSame(clusterIPs, [clusterIP]) ? ["clusterIPs"] : []),
    ...(type === "ExternalName" ? ["internalTrafficPolicy"] : []),
  ];
  return fill(without(spec, ...unused), {
    sessionAffinityConfig: sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds: 10800 } } : undefined,
    externalTrafficPolicy: isExternal(spec) ? "Cluster" : undefined,
    internalTrafficPolicy: hasAddress ? "Cluster" : undefined,
    ipFamilyPolicy: hasAddress ? (isBare ? "RequireDualStack" : "SingleStack") : undefined,
    allocateLoadBalancerNodePorts: type === "LoadBalancer" ? true : undefined,
  });
}

function isExternal(spec: JsonObject): boolean {
  return hasNodePorts(spec) || (spec.type === "ClusterIP" && !isEmpty(spec.externalIPs));
}

function hasNodePorts({ type }: JsonObject): boolean {
  return type === "NodePort" || type === "LoadBalancer";
}

/** The fields that a Service needs only for as long as the test holds. */
const DEPENDENT_FIELDS: [(spec: JsonObject) => boolean, string[]][] = [
  [({ type }) => type !== "ExternalName", ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]],
  [({ type }) => type === "LoadBalancer", ["allocateLoadBalancerNodePorts", "loadBalancerClass"]],
  [(spec) => spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local", ["healthCheckNodePort"]],
  [isExternal, ["externalTrafficPolicy"]],
];

/** An update keeps what was allocated and is still needed, and clears what a former type left behind. */
export function carryOverService(live: JsonObject, next: JsonObject): JsonObject {
  // Where base named no address family, the cluster is taken to have chosen the usual one.
  const isUsual = live.ipFamilies === undefined && isSame(next.ipFamilies, ["IPv4"]);
  let spec = isUsual ? without(next, "ipFamilies") : next;
  for (const [needs, keys] of DEPENDENT_FIELDS) {
    if (!needs(live)) continue;
    const kept = keys.filter((key) => /^(clusterIP|ipFamilies|healthCheck)/.test(key));
    spec = needs(next)
      ? { ...Object.fromEntries(kept.flatMap((key) => (live[key] ? [[key, live[key]]] : []))), ...spec }
      : without(spec, ...keys.filter((key) => isSame(live[key], next[key])));
  }
  return hasNodePorts(live) ? editAt(spec, "ports", (port) => carryOverNodePort(live, next, port)) : spec;
}

function carryOverNodePort(live: JsonObject, next: JsonObject, port: JsonObject): JsonObject {
  const oldPorts = listAt(live, ["ports"]).filter(isObject);
  if (!hasNodePorts(next)) {
    return oldPorts.some((old) => old.nodePort === port.nodePort) ? without(port, "nodePort") : port;
  }
  const nodePort = oldPorts.find((old) => old.name === port.name)?.nodePort;
  const isTaken = listAt(next, ["ports"]).some((other) => field(other, "nodePort") === nodePort);
  return isTaken ? port : fill(port, { nodePort });
}
