import { once } from "node:events";
import { createServer } from "node:net";
import type { TestProject } from "vitest/node";

/** Test cases name public registries, which the product would ask. `no-network.ts` sends those requests here. */
export default async function setup(project: TestProject): Promise<() => void> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  project.provide("refusingProxy", `http://127.0.0.1:${server.address().port}`);
  return () => void server.close();
}
