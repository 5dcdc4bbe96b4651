import type { JsonObject, Path } from "../../core/json.ts";
import { groupOf, kindOf } from "../manifest.ts";

/** In a value, `{name}` is the object's name, `{hash}` that name's hash, and `{any}` differs from pod to pod. */
export type LabelPatterns = Readonly<Record<string, string>>;

/** What a controller makes of an object. */
export interface Controller {
  readonly group: string;
  readonly kind: string;
  /** The place of the pods' `metadata`, for a custom resource that has one. */
  readonly template?: Path;
  /** Keys in the template that start with one of these never reach a pod. */
  readonly reserved?: readonly string[];
  /** The object's own labels that are copied to its pods. */
  readonly copied?: readonly string[];
  readonly labels: LabelPatterns;
  /** A Service with the object's name, which carries and selects `labels`: always, or if this field is true. */
  readonly service?: "always" | Path;
  /** The templates of claims that the object owns, and the API version in which they cannot change. */
  readonly claims?: { readonly at: Path; readonly frozenIn: string };
}

const SANDBOX = { template: ["spec", "podTemplate"], reserved: ["agents.x-k8s.io/", "extensions.agents.x-k8s.io/"] };

const CONTROLLERS: readonly Controller[] = [
  {
    group: "agents.x-k8s.io",
    kind: "Sandbox",
    ...SANDBOX,
    copied: ["agents.x-k8s.io/created-by"],
    labels: { "agents.x-k8s.io/sandbox-name-hash": "{hash}" },
    service: ["spec", "service"],
    claims: { at: ["spec", "volumeClaimTemplates"], frozenIn: "agents.x-k8s.io/v1beta1" },
  },
  {
    group: "extensions.agents.x-k8s.io",
    kind: "SandboxTemplate",
    ...SANDBOX,
    labels: { "agents.x-k8s.io/sandbox-template-ref-hash": "{hash}", "agents.x-k8s.io/sandbox-name-hash": "{any}" },
  },
  {
    group: "coder.com",
    kind: "CoderControlPlane",
    labels: {
      "app.kubernetes.io/name": "coder-control-plane",
      "app.kubernetes.io/instance": "{name}",
      "app.kubernetes.io/managed-by": "coder-k8s",
    },
    service: "always",
  },
  {
    group: "apps",
    kind: "StatefulSet",
    labels: { "statefulset.kubernetes.io/pod-name": "{name}-{any}", "apps.kubernetes.io/pod-index": "{any}" },
  },
  { group: "batch", kind: "Job", labels: { "job-name": "{name}", "batch.kubernetes.io/job-name": "{name}" } },
  {
    group: "batch",
    kind: "CronJob",
    labels: { "job-name": "{name}-{any}", "batch.kubernetes.io/job-name": "{name}-{any}" },
  },
];

export function controllerOf(manifest: JsonObject): Controller | undefined {
  return CONTROLLERS.find(({ group, kind }) => kind === kindOf(manifest) && group === groupOf(manifest));
}
