import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SetupError } from "../core/errors.ts";
import { makeTemporaryFolder } from "../core/temporary-folder.ts";
import { mayBeFork } from "../github/fork.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import type { Job } from "./job.ts";

/** Runs `work` with the cluster that the `kubeconfig` input names, unless a fork's manifests would be sent to it. */
export async function withCluster<Result>(
  { workflow, runner }: Job,
  input: string | undefined,
  work: (cluster: LiveCluster | undefined) => Promise<Result>,
): Promise<Result> {
  if (input === undefined) return work(undefined);
  const { event, repository, workspace, temporaryFolder, env } = workflow;
  if (mayBeFork(event, `${repository.owner}/${repository.repo}`)) {
    runner.annotate({ level: "notice", message: "The cluster is not asked about a change that may come from a fork." });
    return work(undefined);
  }
  const { openCluster } = await import("../cluster/cluster.ts");
  if (!/^\{|\n/.test(input)) {
    const kubeconfig = resolve(workspace, input);
    // The input may be a secret in some other form, and this message goes into the commit status.
    if (!existsSync(kubeconfig))
      throw new SetupError("The input `kubeconfig` is neither a file nor a kubeconfig's text.");
    return work(openCluster({ kubeconfig, env }));
  }
  const folder = makeTemporaryFolder(temporaryFolder);
  try {
    const kubeconfig = join(folder, "kubeconfig");
    writeFileSync(kubeconfig, input, { mode: 0o600 });
    return await work(openCluster({ kubeconfig, env }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
