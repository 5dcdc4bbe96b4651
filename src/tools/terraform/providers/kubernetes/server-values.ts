import type { Json } from "../../../../core/json.ts";
import { toJson } from "../../../../hcl/json.ts";
import type { Arguments } from "../../arguments.ts";

const FIXED = new Map<string, Json>([
  ["completion_mode", "NonIndexed"],
  ["external_traffic_policy", "Cluster"],
  ["internal_traffic_policy", "Cluster"],
  ["ip_family_policy", "SingleStack"],
  ["pod_management_policy", "OrderedReady"],
  ["replicas", "1"],
  ["scheduler_name", "default-scheduler"],
  ["termination_message_policy", "File"],
  ["volume_mode", "Filesystem"],
]);

/** What the state holds for a computed argument that was left out, where every cluster gives the same. */
export function serverValue(kind: string, name: string, block: Arguments): Json | undefined {
  const sibling = (key: string): string | undefined => {
    const value = block.attributes.get(key);
    return value && String(toJson(value));
  };
  if (name === "target_port") return sibling("port");
  if (name === "service_account_name" && kind === "Pod") return "default";
  const limits = name === "requests" && kind === "Pod" ? block.attributes.get("limits") : undefined;
  if (limits) return toJson(limits);
  if (name === "api_group") return sibling("kind") === "ServiceAccount" ? undefined : "rbac.authorization.k8s.io";
  if (name !== "image_pull_policy") return FIXED.get(name);
  const [tagged = "", digest] = (sibling("image") ?? "").split("@");
  const tag = /:([^/:]+)$/.exec(tagged)?.[1] ?? (digest ? "" : "latest");
  return tag === "latest" ? "Always" : "IfNotPresent";
}
