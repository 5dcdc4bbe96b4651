/** `npm run generate:provider`: derives the provider table from the real provider and a real API server. */
import { mkdirSync, writeFileSync } from "node:fs";
import { startCluster } from "../real-tools/cluster.ts";
import { ensureTools } from "../real-tools/tools.ts";
import { mapToApi } from "./api-mapping.ts";
import { learnDefaults } from "./defaults.ts";
import { UNPROBED } from "./exceptions.ts";
import { learnForceNew } from "./force-new.ts";
import { readApi } from "./openapi.ts";
import { tableText } from "./pack.ts";
import { readResources } from "./schema.ts";
import { realTerraform } from "./terraform.ts";
import { learnValidators } from "./validators.ts";

const FOLDER = new URL("../../src/tools/terraform/providers/kubernetes/generated/", import.meta.url);

const { pluginDir } = await ensureTools(["terraform", "etcd", "kube-apiserver"]);
const cluster = await startCluster();
try {
  const api = await readApi(cluster);
  const terraform = realTerraform(pluginDir, cluster.kubeconfig);
  const resources = readResources(terraform);
  const probed = resources.filter(({ type }) => !UNPROBED.has(type));
  console.error("Probing validators");
  const samples = learnValidators(probed, terraform);
  mapToApi(resources, api);
  console.error("Probing defaults");
  learnDefaults(probed, samples, terraform);
  console.error("Probing what forces replacement");
  learnForceNew(probed, samples, terraform);
  mkdirSync(FOLDER, { recursive: true });
  const versions = { ...terraform.versions, kubernetes: api.version };
  writeFileSync(new URL("provider.json", FOLDER), tableText(resources, versions));
} finally {
  await cluster.stop();
}
