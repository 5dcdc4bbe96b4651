/** Builds the stand-in's workspaces with real Terraform on an API server. Constants take the place of Coder's provider. */
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Block } from "../../src/hcl/syntax.ts";
import { isCoderRegistry } from "../../src/tools/terraform/guarded-types.ts";
import { askCluster, type ClusterAccess } from "../real-tools/cluster.ts";
import { type Build, blocksIn, literalIn, type Provisioner, READY } from "./deployment.ts";

export interface Machine {
  readonly cluster: ClusterAccess;
  readonly pluginDir: string;
  /** Holds each workspace's state. */
  readonly folder: string;
}

/** The templates must put their objects into `var.namespace`. An agent comes up if a pod there has the build's token. */
export function terraformProvisioner(machine: Machine): Provisioner {
  return async (build) => {
    const { cluster, pluginDir, folder } = machine;
    const [cwd, token, { variables }] = [join(folder, build.workspace.id), randomUUID(), build.version];
    writeSource(cwd, build, token);
    const env = {
      ...{ PATH: process.env.PATH, HOME: folder, CHECKPOINT_DISABLE: "1", KUBE_CONFIG_PATH: cluster.kubeconfig },
      ...Object.fromEntries(Object.entries(variables).map(([name, value]) => [`TF_VAR_${name}`, value])),
    };
    const terraform = (...args: string[]): Promise<void> =>
      new Promise((resolve, reject) =>
        execFile("terraform", [...args, "-json"], { cwd, env }, (error, out) => {
          build.log.push(...out.split("\n").flatMap((line) => (line ? JSON.parse(line)["@message"] : [])));
          return error ? reject(new Error(`terraform ${args[0]}: exit status ${error.code}`)) : resolve();
        }),
      );
    const list = async (group: string, kind: string): Promise<string> =>
      (await askCluster(cluster, "GET", `/${group}/namespaces/${variables.namespace}/${kind}`)).body;

    if (!existsSync(join(cwd, ".terraform"))) await terraform("init", `-plugin-dir=${pluginDir}`);
    const applied = terraform(build.transition === "delete" ? "destroy" : "apply", "-auto-approve");
    // The provider waits for a pod to run, and there is no kubelet.
    while (!(await Promise.race([applied.then(() => true), sleep(200)]))) {
      for (const { metadata, status } of JSON.parse(await list("api/v1", "pods")).items) {
        const path = `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/status`;
        if (status.phase === "Pending") await askCluster(cluster, "PATCH", path, { status: { phase: "Running" } });
      }
    }
    const hasToken = ((await list("api/v1", "pods")) + (await list("apis/apps/v1", "deployments"))).includes(token);
    if (build.transition === "start") build.agents = [hasToken ? READY : { ...READY, status: "timeout" }];
  };
}

function writeSource(folder: string, { version, workspace, transition, parameters }: Build, token: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (/\.tf(\.json)?$/.test(name)) rmSync(join(folder, name));
  const blocks = ["resource", "data", "module"].flatMap((type) => blocksIn(version.files, type)).filter(isCoders);
  const constantsOf = ({ labels: [type], body }: Block): object | undefined =>
    ({
      coder_workspace: { id: workspace.id, name: workspace.name, start_count: Number(transition === "start") },
      coder_workspace_owner: { ...workspace.owner, email: "bot@example.com" },
      coder_parameter: { value: parameters[literalIn(body, "name") ?? ""] },
      coder_agent: { id: token, token, init_script: "./coder agent" },
    })[type ?? ""];
  const locals = Object.fromEntries(blocks.map((block) => [block.labels.join("_"), constantsOf(block)]));
  writeFileSync(join(folder, "coder.tf.json"), JSON.stringify({ locals }));
  for (const [path, text] of Object.entries(version.files).filter(([each]) => /^[^/]+\.tf$/.test(each))) {
    const kept = blocks
      .filter(({ range }) => range.file.path === path)
      .sort((a, b) => b.range.start - a.range.start)
      .reduce((rest, { range, body }) => rest.slice(0, range.start) + rest.slice(body.range.end), text);
    const source = kept
      .replace(/^\s*coder\s*= \{[^}]*\}/m, "")
      .replace(/\b(?:data\.)?(coder_\w+)\.(\w+)/g, "local.$1_$2");
    writeFileSync(join(folder, path), source);
  }
}

function isCoders({ type, labels: [label = ""], body }: Block): boolean {
  return type === "module" ? isCoderRegistry(literalIn(body, "source") ?? "") : label.startsWith("coder_");
}
