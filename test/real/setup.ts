import type { TestProject } from "vitest/node";
import { type ClusterAccess, startCluster } from "../../scripts/real-tools/cluster.ts";
import { ensureTools } from "../../scripts/real-tools/tools.ts";

declare module "vitest" {
  export interface ProvidedContext {
    cluster: ClusterAccess;
    pluginDir: string;
  }
}

/** Workers start after this, so they inherit the PATH that `ensureTools` sets. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { pluginDir } = await ensureTools();
  const { stop, startControllers: _, ...cluster } = await startCluster();
  project.provide("pluginDir", pluginDir);
  project.provide("cluster", cluster);
  return stop;
}
