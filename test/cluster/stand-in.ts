import type { JsonObject } from "../../src/core/json.ts";
import type { LiveCluster } from "../../src/model/live-cluster.ts";

export function clusterOf(objects: JsonObject[], dryRun: LiveCluster["dryRun"] = async () => ({ answer: "accepted" })) {
  const list: LiveCluster["list"] = async ({ kind }) => objects.filter((each) => each.kind === kind);
  return { list, dryRun, crds: async () => [], selectors: async () => [] } satisfies LiveCluster;
}

export function workspaceTemplate(resources: string): string {
  return `data "coder_workspace" "me" {}
variable "unset" {}
variable "password" {
  sensitive = true
  default   = "planted-variable"
}
locals {
  id   = data.coder_workspace.me.id
  name = data.coder_workspace.me.name
}
${resources}
`;
}
