/** Rewrites the table of built-in schemas from a throwaway API server. */
import { writeFileSync } from "node:fs";
import { readFromCluster, startCluster } from "../real-tools/cluster.ts";
import { ensureTools } from "../real-tools/tools.ts";
import { deriveTable } from "./derive.ts";

const TARGET = new URL("../../src/kube/generated/api-table.ts", import.meta.url);

/** One entry to a line, so that a new version makes a readable diff. */
function lines(record: object): string {
  const entries = Object.entries(record).map(([key, value]) => `    "${key}": ${JSON.stringify(value)},\n`);
  return `{\n${entries.join("").replace(/"(\w+)":/g, "$1:")}  }`;
}

await ensureTools(["etcd", "kube-apiserver"]);
const cluster = await startCluster();
try {
  const { version, served, definitions } = await deriveTable((path) => readFromCluster(cluster, path));
  writeFileSync(
    TARGET,
    `// Generated from kube-apiserver ${version} by \`npm run generate:api\`. Do not edit.
import type { ApiTable } from "../schema/table.ts";

export const API_TABLE: ApiTable = {
  version: "${version}",
  served: ${lines(served)},
  definitions: ${lines(definitions)},
};
`,
  );
} finally {
  await cluster.stop();
}
