import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Kubectl } from "../../src/cluster/kubectl.ts";
import { temporaryFolder } from "../support/repository.ts";

it("passes no flag that would turn off kubectl's in-cluster configuration", async () => {
  const folder = temporaryFolder({ kubectl: '#!/bin/sh\necho "$@"\n' });
  chmodSync(join(folder, "kubectl"), 0o755);
  const { out } = await new Kubectl({ kubeconfig: undefined, env: { PATH: folder } }).get("pod", []);
  expect(out).toBe("get --output=json -- pod\n");
});
