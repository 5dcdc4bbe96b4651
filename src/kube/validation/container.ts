import { field, type Json, listAt, valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { dataKeyProblem, subdomainProblem } from "../names.ts";
import { compareQuantities } from "../quantity.ts";
import { DNS_LABEL, mildest, spellingProblem } from "../spelling.ts";
import { asText, entriesOf, isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import {
  exactlyOne,
  isMissing,
  MAX_INT32,
  notNegative,
  oneOf,
  refuse,
  refuseIf,
  required,
  spelled,
  unique,
  within,
} from "./checks.ts";

export const PROTOCOLS = ["TCP", "UDP", "SCTP"];
export const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
const ENV_SOURCES = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"];
const ENV_FIELD =
  /^(metadata\.(name|namespace|uid|(labels|annotations)\['.+'\])|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$/;
const NATIVE_RESOURCE = /^(cpu|memory|ephemeral-storage|hugepages-.*)$|\//;

export function validateContainer(container: Place): Violation[] {
  const ports = placesAt(container, "ports", "*");
  return [
    ...required(container, "name"),
    ...spelled(container, "name", (name) => spellingProblem("A container name", name, DNS_LABEL)),
    ...required(container, "image"),
    ...oneOf(container, "imagePullPolicy", ["Always", "IfNotPresent", "Never"]),
    ...unique(ports, "name", "port of this container"),
    ...ports.flatMap(validatePort),
    ...placesAt(container, "env", "*").flatMap(validateVariable),
    ...placesAt(container, "envFrom", "*").flatMap(validateVariableSource),
    ...placesAt(container, "resources").flatMap(validateResources),
    ...PROBES.flatMap((name) => placesAt(container, name)).flatMap(validateProbe),
    ...["postStart", "preStop"].flatMap((name) => placesAt(container, "lifecycle", name)).flatMap(validateHook),
    ...placesAt(container, "securityContext").flatMap(validateSecurityContext),
  ];
}

/** A port given by number or by name. */
export function validatePortReference(place: Place, key: string): Violation[] {
  return [...within(place, key, 1, 65535), ...spelled(place, key, portNameProblem)];
}

/** What a pod's security context and a container's have in common, and what only a container's can hold. */
export function validateSecurityContext(context: Place): Violation[] {
  const { privileged, allowPrivilegeEscalation } = context.value;
  const escalates = privileged === true || listAt(context.value, ["capabilities", "add"]).includes("CAP_SYS_ADMIN");
  return [
    ...["runAsUser", "runAsGroup", "fsGroup"].flatMap((key) => within(context, key, 0, MAX_INT32)),
    ...refuseIf(
      escalates && allowPrivilegeEscalation === false,
      context,
      ["allowPrivilegeEscalation"],
      "A container that is privileged, or has `CAP_SYS_ADMIN`, cannot turn off `allowPrivilegeEscalation`.",
    ),
    ...["seccompProfile", "appArmorProfile"].flatMap((name) => placesAt(context, name)).flatMap(validateProfile),
  ];
}

function validateProfile(profile: Place): Violation[] {
  const { type, localhostProfile } = profile.value;
  if (type === "Localhost") return required(profile, "localhostProfile");
  const isStray = isLiteral(type) && isGiven(localhostProfile);
  return refuseIf(isStray, profile, ["localhostProfile"], "A `localhostProfile` needs the type `Localhost`.");
}

function portNameProblem(name: string): string | undefined {
  const problem = spellingProblem("A port name", name, { ...DNS_LABEL, longest: 15 });
  if (problem) return problem;
  if (!/[a-z]/.test(mildest(name))) return "A port name needs a letter, and a port number must not be in quotes.";
  return mildest(name).includes("--") ? "A port name cannot hold `--`." : undefined;
}

function validatePort(port: Place): Violation[] {
  return [
    ...spelled(port, "name", portNameProblem),
    ...required(port, "containerPort"),
    ...within(port, "containerPort", 1, 65535),
    ...within(port, "hostPort", 0, 65535),
    ...oneOf(port, "protocol", PROTOCOLS),
  ];
}

function validateVariable(variable: Place): Violation[] {
  const spelling = { longest: Number.POSITIVE_INFINITY, illegal: /[^ -<>-~]/u };
  return [
    ...required(variable, "name"),
    ...spelled(variable, "name", (name) => spellingProblem("A variable name", name, spelling), "schema"),
    ...placesAt(variable, "valueFrom").flatMap((source) => [
      ...refuseIf(isGiven(variable.value.value), source, [], "A variable cannot have both `value` and `valueFrom`."),
      ...exactlyOne(source, ENV_SOURCES),
      ...placesAt(source, "fieldRef").flatMap(validateFieldReference),
      ...[...placesAt(source, "configMapKeyRef"), ...placesAt(source, "secretKeyRef")].flatMap((reference) => [
        ...validateReference(reference),
        ...required(reference, "key"),
        ...spelled(reference, "key", dataKeyProblem, "schema"),
      ]),
    ]),
  ];
}

function validateFieldReference(reference: Place): Violation[] {
  const { fieldPath } = reference.value;
  const isUnknown = isLiteral(fieldPath) && !ENV_FIELD.test(fieldPath);
  return [
    ...required(reference, "fieldPath"),
    ...oneOf(reference, "apiVersion", ["v1"]),
    ...refuseIf(isUnknown, reference, ["fieldPath"], "A variable cannot be read from this field of the pod."),
  ];
}

function validateVariableSource(source: Place): Violation[] {
  const kinds = ["configMapRef", "secretRef"];
  return [...exactlyOne(source, kinds), ...kinds.flatMap((kind) => placesAt(source, kind)).flatMap(validateReference)];
}

function validateReference(reference: Place): Violation[] {
  return [...required(reference, "name"), ...spelled(reference, "name", subdomainProblem)];
}

function validateResources(resources: Place): Violation[] {
  const amounts = ["limits", "requests"].flatMap((list) =>
    entriesOf(field(resources.value, list)).flatMap(([name, amount]) => {
      const isUnknown = isLiteral(name) && !NATIVE_RESOURCE.test(name);
      if (isUnknown) return refuse(resources, [list, name], `A container has no resource called ${code(name)}.`);
      return refuseIf(compare(amount, 0) === -1, resources, [list, name], "An amount cannot be negative.");
    }),
  );
  const requests = entriesOf(resources.value.requests).flatMap(([name, request]) => {
    const order = compare(request, valueAt(resources.value, ["limits", name]));
    const path = ["requests", name];
    if (order === 1) return refuse(resources, path, `The request for ${code(name)} is above its limit.`);
    const isExact = isLiteral(name) && /^hugepages-|\//.test(name) && !name.includes("kubernetes.io/");
    const isUnequal = order === -1 || isMissing(resources, "limits", name);
    return refuseIf(isExact && isUnequal, resources, path, `The request for ${code(name)} needs an equal limit.`);
  });
  return [...amounts, ...requests];
}

function compare(a: Json | undefined, b: Json | undefined): number | undefined {
  return compareQuantities(asText(a), asText(b));
}

function validateProbe(probe: Place): Violation[] {
  const isReadiness = probe.path.at(-1) === "readinessProbe";
  const { successThreshold, terminationGracePeriodSeconds: grace } = probe.value;
  const needsRepeats = typeof successThreshold === "number" && successThreshold > 1;
  return [
    ...exactlyOne(probe, ["exec", "httpGet", "tcpSocket", "grpc"]),
    ...validateActions(probe, ["httpGet", "tcpSocket", "grpc"]),
    ...notNegative(probe, "initialDelaySeconds", "timeoutSeconds", "periodSeconds"),
    ...notNegative(probe, "successThreshold", "failureThreshold"),
    ...within(probe, "terminationGracePeriodSeconds", 1),
    ...(isReadiness
      ? refuseIf(isGiven(grace), probe, ["terminationGracePeriodSeconds"], "A readiness probe has no grace period.")
      : refuseIf(needsRepeats, probe, ["successThreshold"], "This probe's `successThreshold` must be 1.")),
  ];
}

function validateHook(hook: Place): Violation[] {
  return [
    ...exactlyOne(hook, ["exec", "httpGet", "tcpSocket", "sleep"]),
    ...validateActions(hook, ["httpGet", "tcpSocket"]),
  ];
}

function validateActions(handler: Place, withPorts: string[]): Violation[] {
  return [
    ...placesAt(handler, "exec").flatMap((action) => required(action, "command")),
    ...withPorts
      .flatMap((name) => placesAt(handler, name))
      .flatMap((action) => [...required(action, "port"), ...validatePortReference(action, "port")]),
  ];
}
