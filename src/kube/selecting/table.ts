import type { Path } from "../../core/json.ts";

/** What being selected means to the selected. `owner` is a workload's selector for its own pods. */
export type Role = "service" | "policy" | "ingress" | "egress" | "budget" | "webhook" | "monitor" | "mesh" | "owner";

export function isPeer(role: Role): boolean {
  return role === "ingress" || role === "egress";
}

export interface SelectorField {
  readonly role: Role;
  /** The maps that each hold one selector. `*` stands for every item of a list. */
  readonly each: Path;
  /** The list, in such a map, of alternatives. */
  readonly peers?: { readonly at: string; readonly missing: "all" | "skip" };
  /** Where the selector is in the map, or in each alternative. */
  readonly at: Path;
  /** `map`: plain equality. `cilium`: a LabelSelector whose keys may name a source or a namespace. */
  readonly form: "map" | "selector" | "cilium";
  readonly empty: "all" | "none";
  readonly missing: "all" | "none";
  /** `mesh`: its own, or all from Istio's root namespace. */
  readonly namespaces: "own" | "any" | "mesh" | NamespaceField;
  /** The resource whose labels it reads, or the list of admission rules that names them. Default: pods. */
  readonly selects?: string | { readonly rules: string };
  /** With any of these set, the selector means nothing. */
  readonly unless?: readonly Exception[];
}

export interface NamespaceField {
  readonly at: string;
  /** `names`: `any` and `matchNames`. */
  readonly form: "selector" | "names";
  readonly missing: "own" | "any";
}

/** Holds when every path is set, to `is` if that is given. Paths start at the manifest. */
export type Exception = readonly { readonly at: Path; readonly is?: string }[];

export interface SelectingKind {
  readonly group: string;
  readonly kinds: readonly string[];
  /** A file that declares one holds one of these texts, be it a manifest or Terraform. */
  readonly marks: readonly string[];
  readonly fields: readonly SelectorField[];
}

export const MESH_ROOT = "istio-system";

const SPEC = { each: ["spec"], at: ["selector"], form: "selector", namespaces: "own" } as const;
const ALL = { empty: "all", missing: "all" } as const;
const IF_GIVEN = { empty: "all", missing: "none" } as const;
const NONE = { empty: "none", missing: "none" } as const;
const SELECTOR = { at: ["spec", "selector"] };

const peers = (role: "ingress" | "egress", at: string): SelectorField => ({
  ...{ role, each: ["spec", role, "*"], peers: { at, missing: "all" }, at: ["podSelector"], form: "selector", ...ALL },
  namespaces: { at: "namespaceSelector", form: "selector", missing: "own" },
});

const admission = (each: Path, rules: string): SelectorField => ({
  ...{ role: "webhook", each, at: ["objectSelector"], form: "selector", ...ALL, selects: { rules } },
  namespaces: { at: "namespaceSelector", form: "selector", missing: "any" },
});

const monitor = (selects: string): SelectorField => ({
  ...{ role: "monitor", ...SPEC, ...IF_GIVEN, selects },
  namespaces: { at: "namespaceSelector", form: "names", missing: "own" },
});

const prometheus = (noun: string): SelectorField => ({
  ...{ role: "monitor", ...SPEC, at: [`${noun}Selector`], ...IF_GIVEN, selects: `${noun.toLowerCase()}s` },
  namespaces: { at: `${noun}NamespaceSelector`, form: "selector", missing: "own" },
});

const cilium = (namespaces: "own" | "any"): SelectorField[] =>
  [["spec"], ["specs", "*"]].flatMap((each): SelectorField[] => {
    const common = { form: "cilium", namespaces, ...IF_GIVEN } as const;
    const rules = (role: "ingress" | "egress", at: string): SelectorField => ({
      ...{ role, each: [...each, role, "*"], peers: { at, missing: "skip" }, at: [], ...common },
    });
    const own: SelectorField = { role: "policy", each, at: ["endpointSelector"], ...common };
    return [own, rules("ingress", "fromEndpoints"), rules("egress", "toEndpoints")];
  });

const mesh = (role: Role, at: Path, more: Partial<SelectorField> = {}): SelectorField[] => {
  const unless = [[{ at: ["spec", "targetRef"] }], [{ at: ["spec", "targetRefs"] }]];
  return [{ role, each: ["spec"], at, form: "map", namespaces: "mesh", ...ALL, unless, ...more }];
};
const MATCH_LABELS = ["selector", "matchLabels"];
const WORKLOAD_LABELS = ["workloadSelector", "labels"];

const kinds = (group: string, names: string, fields: SelectorField[], ...marks: string[]): SelectingKind => ({
  group,
  kinds: names.split(" "),
  fields,
  marks: marks.length > 0 ? marks : [group],
});

/** Every field that selects by label, and what it means when it is empty or missing. */
export const SELECTING_KINDS: readonly SelectingKind[] = [
  kinds("", "Service", [
    {
      role: "service",
      ...SPEC,
      form: "map",
      ...NONE,
      unless: [[{ at: ["spec", "type"], is: "ExternalName" }, SELECTOR]],
    },
  ]),
  kinds("apps", "Deployment StatefulSet DaemonSet ReplicaSet", [{ role: "owner", ...SPEC, ...NONE }]),
  kinds(
    "policy",
    "PodDisruptionBudget",
    [{ role: "budget", ...SPEC, ...IF_GIVEN }],
    "PodDisruptionBudget",
    "_pod_disruption_budget",
  ),
  kinds(
    "networking.k8s.io",
    "NetworkPolicy",
    [{ role: "policy", ...SPEC, at: ["podSelector"], ...ALL }, peers("ingress", "from"), peers("egress", "to")],
    "NetworkPolicy",
    "_network_policy",
  ),
  kinds(
    "admissionregistration.k8s.io",
    "MutatingWebhookConfiguration ValidatingWebhookConfiguration",
    [admission(["webhooks", "*"], "rules")],
    "WebhookConfiguration",
    "_webhook_configuration",
  ),
  kinds(
    "admissionregistration.k8s.io",
    "ValidatingAdmissionPolicy MutatingAdmissionPolicy",
    [admission(["spec", "matchConstraints"], "resourceRules")],
    "AdmissionPolicy",
    "_admission_policy",
  ),
  kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding MutatingAdmissionPolicyBinding", [
    admission(["spec", "matchResources"], "resourceRules"),
  ]),
  kinds("monitoring.coreos.com", "ServiceMonitor", [monitor("services")]),
  kinds("monitoring.coreos.com", "PodMonitor", [monitor("pods")]),
  kinds("monitoring.coreos.com", "Prometheus PrometheusAgent", ["serviceMonitor", "podMonitor"].map(prometheus)),
  kinds("cilium.io", "CiliumNetworkPolicy", cilium("own")),
  kinds("cilium.io", "CiliumClusterwideNetworkPolicy", cilium("any")),
  kinds("security.istio.io", "AuthorizationPolicy RequestAuthentication", mesh("policy", MATCH_LABELS)),
  kinds(
    "security.istio.io",
    "PeerAuthentication",
    mesh("policy", MATCH_LABELS, { unless: [[{ at: ["metadata", "namespace"], is: MESH_ROOT }, SELECTOR]] }),
  ),
  kinds("telemetry.istio.io", "Telemetry", mesh("mesh", MATCH_LABELS)),
  kinds("extensions.istio.io", "WasmPlugin", mesh("mesh", MATCH_LABELS)),
  kinds("networking.istio.io", "EnvoyFilter", mesh("mesh", WORKLOAD_LABELS)),
  kinds("networking.istio.io", "Sidecar", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own" })),
  kinds("networking.istio.io", "ServiceEntry", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own", ...IF_GIVEN })),
  kinds(
    "networking.istio.io",
    "DestinationRule",
    mesh("mesh", ["workloadSelector", "matchLabels"], { namespaces: "own" }),
  ),
  kinds("networking.istio.io", "Gateway", mesh("mesh", ["selector"], { namespaces: "any" })),
];
