/**
 * `npm run record -- [--check] [KIND[/CASE]...]`: records test/cases again from the real tools, on a throwaway API server.
 * KIND is `terraform`, `manifests`, `controllers` or `helm`. The last two are recorded as a whole.
 * With `--check` nothing is written, and an answer that differs is a failure.
 */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startCluster } from "../real-tools/cluster.ts";
import { ensureTools } from "../real-tools/tools.ts";
import { recordControllers } from "./controllers.ts";
import { recordHelm } from "./helm.ts";

const KINDS = ["terraform", "manifests", "controllers", "helm"];

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const wanted = (positionals.length > 0 ? positionals : KINDS).map((name) => name.split("/").filter(Boolean));
for (const parts of wanted) {
  const name = parts.join("/");
  const folder = new URL(`../../test/cases/${name}`, import.meta.url);
  if (KINDS.includes(parts[0] ?? "") && parts.length <= 2 && existsSync(folder)) continue;
  console.error(`There is nothing to record at test/cases/${name}. Name ${KINDS.join(", ")} or one case in them.`);
  process.exit(2);
}

const { pluginDir } = await ensureTools([
  "python3",
  "terraform",
  "helm",
  "kustomize",
  "kubectl",
  "kube-apiserver",
  "etcd",
]);
const cluster = await startCluster();
try {
  for (const kind of KINDS) {
    const cases = wanted.filter(([first]) => first === kind).map(([, name]) => name);
    if (cases.length === 0) continue;
    if (kind === "controllers") {
      if (!(await recordControllers(values.check === true))) process.exitCode = 1;
      continue;
    }
    if (kind === "helm") {
      if (!(await recordHelm(cluster, values.check === true))) process.exitCode = 1;
      continue;
    }
    const args = [
      fileURLToPath(new URL(`${kind}.py`, import.meta.url)),
      ...(kind === "terraform" ? ["--plugin-dir", pluginDir] : []),
      ...(values.check ? ["--check"] : []),
      ...(cases.every((name) => name !== undefined) ? cases : []),
    ];
    // The user's own KUBE_* and TF_* settings are left behind, so only the throwaway server is ever written to.
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, KUBECONFIG: cluster.kubeconfig };
    if (spawnSync("python3", args, { env, stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
} finally {
  await cluster.stop();
}
