import { isIP } from "node:net";
import { listAt } from "../../core/json.ts";
import { nameProblem } from "../names.ts";
import { dottedNameProblem, mildest } from "../spelling.ts";
import { isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { atMostOne, exactlyOne, isMissing, oneOf, refuseIf, required, spelled } from "./checks.ts";
import { PROTOCOLS, validatePortReference } from "./container.ts";
import { validateSelector } from "./metadata.ts";

export function validateNetworkPolicy(root: Place): Violation[] {
  const peers = [
    ...placesAt(root, "spec", "ingress", "*", "from", "*"),
    ...placesAt(root, "spec", "egress", "*", "to", "*"),
  ];
  return [
    ...validateSelector(root, "spec", "podSelector"),
    ...peers.flatMap(validatePeer),
    ...["ingress", "egress"]
      .flatMap((direction) => placesAt(root, "spec", direction, "*", "ports", "*"))
      .flatMap((port) => [...oneOf(port, "protocol", PROTOCOLS), ...validatePortReference(port, "port")]),
  ];
}

export function validateIngress(root: Place): Violation[] {
  const paths = placesAt(root, "spec", "rules", "*", "http", "paths", "*");
  const backends = [...placesAt(root, "spec", "defaultBackend"), ...paths.flatMap((path) => placesAt(path, "backend"))];
  const isBlank = isMissing(root, "spec", "rules") && isMissing(root, "spec", "defaultBackend");
  return [
    ...refuseIf(isBlank, root, ["spec"], "An Ingress needs `rules` or a `defaultBackend`."),
    ...placesAt(root, "spec", "rules", "*").flatMap((rule) => spelled(rule, "host", hostProblem)),
    ...placesAt(root, "spec", "rules", "*", "http").flatMap((http) => required(http, "paths")),
    ...paths.flatMap((path) => [...required(path, "pathType"), ...spelled(path, "path", pathProblem, "schema")]),
    ...backends.flatMap((backend) => [
      ...exactlyOne(backend, ["service", "resource"]),
      ...placesAt(backend, "service").flatMap((service) => [
        ...spelled(service, "name", (name) => nameProblem("Service", name)),
        ...required(service, "port"),
      ]),
    ]),
  ];
}

function hostProblem(host: string): string | undefined {
  if (isIP(host) !== 0) return "A host must be a name, not an IP address.";
  return dottedNameProblem("A host name", host.replace(/^\*\./, ""));
}

function pathProblem(path: string): string | undefined {
  return mildest(path) === path && !path.startsWith("/") ? "A path must start with `/`." : undefined;
}

function validatePeer(peer: Place): Violation[] {
  const selectors = ["podSelector", "namespaceSelector"];
  return [
    ...(selectors.some((key) => isGiven(peer.value[key])) ? [] : exactlyOne(peer, [...selectors, "ipBlock"])),
    ...selectors.flatMap((key) => [...validateSelector(peer, key), ...atMostOne(peer, [key, "ipBlock"])]),
    ...placesAt(peer, "ipBlock").flatMap((block) => [
      ...required(block, "cidr"),
      ...refuseIf(
        [block.value.cidr, ...listAt(block.value, ["except"])].some(
          (range) => isLiteral(range) && !/\/\d+$/.test(range),
        ),
        block,
        [],
        "An address range needs a prefix length, as in `10.0.0.0/8`.",
      ),
    ]),
  ];
}
