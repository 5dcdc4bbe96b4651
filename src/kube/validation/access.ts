import { kindOf } from "../manifest.ts";
import { subdomainProblem } from "../names.ts";
import { isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { isMissing, oneOf, refuseIf, required, spelled } from "./checks.ts";

export const RBAC_GROUP = "rbac.authorization.k8s.io";

export function validateRole(root: Place): Violation[] {
  return placesAt(root, "rules", "*").flatMap((rule) => [
    ...required(rule, "verbs"),
    ...(isMissing(rule, "nonResourceURLs") ? [...required(rule, "apiGroups"), ...required(rule, "resources")] : []),
  ]);
}

export function validateBinding(root: Place): Violation[] {
  const isClusterWide = kindOf(root.value) === "ClusterRoleBinding";
  return [
    ...required(root, "roleRef", "kind"),
    ...required(root, "roleRef", "name"),
    ...placesAt(root, "roleRef").flatMap((role) => [
      ...oneOf(role, "apiGroup", [RBAC_GROUP]),
      ...oneOf(role, "kind", isClusterWide ? ["ClusterRole"] : ["Role", "ClusterRole"]),
    ]),
    ...placesAt(root, "subjects", "*").flatMap((subject) => [
      ...required(subject, "kind"),
      ...required(subject, "name"),
      ...oneOf(subject, "kind", ["ServiceAccount", "User", "Group"]),
      ...(subject.value.kind === "ServiceAccount"
        ? validateAccount(subject, isClusterWide)
        : oneOf(subject, "apiGroup", [RBAC_GROUP])),
    ]),
  ];
}

function validateAccount(subject: Place, needsNamespace: boolean): Violation[] {
  return [
    ...spelled(subject, "name", subdomainProblem),
    ...(needsNamespace ? required(subject, "namespace") : []),
    ...refuseIf(
      isLiteral(subject.value.apiGroup),
      subject,
      ["apiGroup"],
      "A ServiceAccount subject has no `apiGroup`.",
    ),
  ];
}
