import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type {
  AttributeEntry,
  NestedBlockEntry,
  ProviderTable,
} from "../../src/tools/terraform/providers/kubernetes/table.ts";

const table: ProviderTable = JSON.parse(
  readFileSync(
    new URL("../../src/tools/terraform/providers/kubernetes/generated/provider.json", import.meta.url),
    "utf8",
  ),
);

function entriesBelow(index, prefix = "") {
  const { attributes, blocks } = table.blocks[index];
  return [
    ...Object.entries(attributes).map(([name, entry]) => [prefix + name, entry]),
    ...Object.entries(blocks).flatMap(([name, entry]) => [
      [prefix + name, entry],
      ...entriesBelow(entry.block, `${prefix}${name}.`),
    ]),
  ];
}

function resource(type) {
  return table.resources[`kubernetes_${type}`];
}

function entry(type, path): AttributeEntry & NestedBlockEntry {
  const found = entriesBelow(resource(type).block).find(([candidate]) => candidate === path);
  if (found === undefined) throw new Error(`kubernetes_${type} has no ${path}`);
  return found[1];
}

function rows(paths: Record<string, string>) {
  return Object.entries(paths).flatMap(([type, list]) => list.split(/\s+/).map((path) => [type, path]));
}

describe("the provider table", () => {
  it("names the versions that the cases were recorded with", () => {
    expect(table.versions).toEqual({ terraform: "1.15.5", provider: "3.1.0", kubernetes: "1.34.3" });
  });

  it("stores alike blocks once", () => {
    expect(new Set(table.blocks.map((block) => JSON.stringify(block))).size).toBe(table.blocks.length);
  });

  it("gives an unsuffixed type the block of its _v1 twin, unless it targets another API", () => {
    const unlike = Object.entries(table.resources)
      .filter(([type, { block }]) => (table.resources[`${type}_v1`]?.block ?? block) !== block)
      .map(([type]) => type.replace("kubernetes_", ""));
    expect(unlike).toEqual(["certificate_signing_request", "cron_job", "horizontal_pod_autoscaler", "ingress"]);
    expect(resource("daemonset")).toEqual(resource("daemon_set_v1"));
  });

  it.each([
    ["deployment_v1", "apps/v1", "Deployment", true],
    ["persistent_volume_claim", "v1", "PersistentVolumeClaim", true],
    ["storage_class_v1", "storage.k8s.io/v1", "StorageClass", false],
    ["cron_job", "batch/v1beta1", "CronJob", true],
    ["ingress", "extensions/v1beta1", "Ingress", true],
    ["pod_disruption_budget", "policy/v1beta1", "PodDisruptionBudget", true],
  ])("knows that %s is a %s %s", (type, apiVersion, kind, namespaced) => {
    expect(resource(type).object).toEqual({ apiVersion, kind, namespaced });
  });
});

describe("replacement", () => {
  it("follows the name of every namespaced object, and never its labels or annotations", () => {
    const types = Object.keys(table.resources).filter((type) => table.resources[type].object?.namespaced);
    expect(types.length).toBeGreaterThan(40);
    for (const type of types.map((name) => name.replace("kubernetes_", ""))) {
      const flags = ["name", "namespace", "labels", "annotations"].map(
        (name) => entry(type, `metadata.${name}`).forceNew,
      );
      expect(flags, type).toEqual([true, true, undefined, undefined]);
    }
  });

  it.each(
    rows({
      deployment_v1: `selector selector.match_labels selector.match_expressions.values template.metadata.name
        template.spec.volume.azure_file.secret_namespace
        template.spec.volume.ephemeral.volume_claim_template.spec.storage_class_name`,
      stateful_set_v1: `selector.match_labels service_name pod_management_policy revision_history_limit
        volume_claim_template volume_claim_template.spec.access_modes`,
      daemon_set_v1: "selector",
      job_v1: `completions completion_mode backoff_limit_per_index selector.match_labels pod_failure_policy
        template.spec.container.image`,
      cron_job_v1: "job_template.spec.completions job_template.spec.selector.match_labels",
      pod_v1: `container.name container.image container.command container.args container.env.value
        container.env_from.prefix container.port.container_port container.resources.limits
        container.security_context.run_as_user container.volume_mount container.liveness_probe init_container affinity
        service_account_name node_selector toleration.key volume.empty_dir.medium container.restart_policy`,
      persistent_volume_claim_v1: `access_modes storage_class_name volume_name volume_mode selector.match_labels
        resources.limits`,
      persistent_volume_v1: "volume_mode persistent_volume_source.nfs.path",
      service_v1: "cluster_ip cluster_ips load_balancer_class health_check_node_port",
    }),
  )("is forced on %s by spec.%s", (type, path) => {
    expect(entry(type, `spec.${path}`).forceNew).toBe(true);
  });

  it.each(
    rows({
      deployment_v1: "replicas template.metadata.labels template.spec.container.image",
      stateful_set_v1: "volume_claim_template.spec.resources.requests",
      daemon_set_v1: "selector.match_labels",
      job_v1: "template.metadata.labels ttl_seconds_after_finished",
      cron_job_v1: "schedule job_template.spec.template.spec.container.image",
      pod_v1: `active_deadline_seconds volume volume.persistent_volume_claim.claim_name dns_config.searches
        container.volume_mount.mount_path container.liveness_probe.period_seconds`,
      persistent_volume_claim_v1: "resources.requests",
      service_v1: "selector type",
    }),
  )("is not forced on %s by spec.%s", (type, path) => {
    expect(entry(type, `spec.${path}`).forceNew).toBeUndefined();
  });

  it.each([
    ["network_policy_v1", []],
    ["config_map_v1", []],
    ["secret_v1", ["type"]],
  ])("of %s is forced, beyond its name, by %j", (type, paths) => {
    const forcing = entriesBelow(resource(type).block).filter(([path, it]) => it.forceNew && !/^metadata\./.test(path));
    expect(forcing.map(([path]) => path)).toEqual(paths);
  });
});

describe("fields", () => {
  it.each([
    ["pod_v1", "spec.container", { api: "containers", shape: "list" }],
    ["pod_v1", "spec.container.env", { api: "env", shape: "list" }],
    ["pod_v1", "spec.container.lifecycle.post_start", { api: "postStart", shape: "object" }],
    ["pod_v1", "spec.volume.projected.sources.secret", { api: "secret", shape: "object" }],
    ["pod_v1", "spec.volume.downward_api", { api: "downwardAPI" }],
    ["pod_v1", "spec.volume.rbd.ceph_monitors", { api: "monitors" }],
    ["pod_v1", "spec.host_ipc", { api: "hostIPC", default: false }],
    ["pod_v1", "spec.container.resources", { computed: true }],
    ["pod_v1", "spec.security_context.run_as_user", { type: "string", encoding: "integer", validator: "integer" }],
    ["pod_v1", "spec.volume.secret.default_mode", { encoding: "octal", default: "0644", validator: "mode" }],
    ["pod_v1", "spec.container.port.container_port", { required: true, minimum: 1, maximum: 65535 }],
    ["pod_v1", "spec.restart_policy", { default: "Always", allowed: ["Always", "OnFailure", "Never"] }],
    ["pod_v1", "metadata.namespace", { default: "default" }],
    ["pod_v1", "metadata.name", { validator: "name" }],
    ["pod_v1", "metadata.generate_name", { validator: "generateName" }],
    ["pod_v1", "metadata.annotations", { validator: "annotations" }],
    ["deployment_v1", "spec.template.metadata.labels", { validator: "labels" }],
    ["deployment_v1", "spec.replicas", { encoding: "integer", computed: true }],
    ["daemon_set_v1", "spec.strategy", { api: "updateStrategy", shape: "object" }],
    ["stateful_set_v1", "spec.update_strategy", { shape: "object" }],
    ["cron_job_v1", "spec.timezone", { api: "timeZone" }],
    ["service_v1", "spec.cluster_ips", { api: "clusterIPs" }],
    ["service_v1", "spec.port.target_port", { encoding: "intOrString" }],
    ["persistent_volume_v1", "spec.persistent_volume_source", { shape: "inline" }],
    ["persistent_volume_claim_v1", "spec.access_modes", { collection: "set" }],
    ["persistent_volume_claim_v1", "spec.storage_class_name", { computed: true }],
    ["persistent_volume_claim_v1", "spec.resources.requests", { collection: "map", encoding: "quantity" }],
    ["secret_v1", "data", { api: "data", encoding: "base64", sensitive: true }],
    ["secret_v1", "binary_data", { api: "data" }],
  ])("%s %s has %j", (type, path, facts) => {
    expect(entry(type, path)).toMatchObject(facts);
  });

  it.each([
    ["deployment_v1", "wait_for_rollout", "api"],
    ["deployment_v1", "timeouts", "api"],
    ["deployment_v1", "spec.selector.match_labels", "validator"],
    ["secret_v1", "binary_data", "encoding"],
    ["service_v1", "spec.cluster_ip", "allowed"],
    ["role_v1", "metadata.name", "validator"],
    ["env", "kind", "allowed"],
  ])("%s %s has no %s", (type, path, fact) => {
    expect(entry(type, path)).not.toHaveProperty(fact);
  });
});
