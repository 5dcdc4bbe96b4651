/** The bundled Action's trial, against a stand-in for Coder whose builds are real. */
import { expect, inject, test } from "vitest";
import { terraformProvisioner } from "../../scripts/coder-stand-in/terraform.ts";
import { askCluster } from "../../scripts/real-tools/cluster.ts";
import { headings } from "../github/publisher.ts";
import { useBundledAction } from "../support/bundled-action.ts";
import { coderInputs, edited, exampleTemplate, fromOwnRepository, inDirectory, startCoder } from "../support/coder.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, exampleFiles, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const { runBundled } = useBundledAction();
const NAMES = ["devbox", "golang", "java", "jupyter", "nodejs", "shell"];

async function tryChange(namespace: string, files) {
  const [github, coder, cluster] = [await startGitHub(), await startCoder(), inject("cluster")];
  await askCluster(cluster, "POST", "/api/v1/namespaces", { metadata: { name: namespace } });
  coder.provisioner = terraformProvisioner({ cluster, pluginDir: inject("pluginDir"), folder: temporaryFolder() });
  for (const name of NAMES) coder.deploy(name, exampleTemplate("base", name), { variables: { namespace } });
  const origin = temporaryRepository(exampleFiles("base"));
  commitTo(origin, "feature", files);
  const event = fromOwnRepository(pullRequestEvent(origin, github));
  const result = await runBundled(github, event, checkOut(origin, event.sha), { ...coderInputs(coder), trial: "true" });

  expect(coder.own()).toEqual([]);
  for (const path of ["api/v1/*/persistentvolumeclaims", "api/v1/*/pods", "apis/apps/v1/*/deployments"]) {
    const { body } = await askCluster(cluster, "GET", `/${path.replace("*", `namespaces/${namespace}`)}`);
    expect(JSON.parse(body).items).toEqual([]);
  }
  return { ...result, github };
}

test("the six templates, done right, keep their claims and get their agents back", async () => {
  const { exitCode, log, github } = await tryChange("trial-right", exampleFiles("right"));
  expect(exitCode, log).toBe(0);
  expect(headings(github), log).toEqual(NAMES.map((name) => `PASSED for template ${name}`));
  for (const [at, { body }] of github.comments.entries()) {
    const objects = NAMES[at] === "shell" ? "`kubernetes_pod_v1.main[0]` replaced" : "nothing replaced or deleted";
    expect(body).toContain(`| ${objects} |`);
    expect(body).toMatch(/\| 1 volume kept \|\n.*\| reconnected and ready \|/);
  }
});

test("a side that destroys a claim and replaces a Deployment fails", async () => {
  const devbox = edited(exampleTemplate("wrong", "devbox"), ['"20Gi"', '"10Gi"']);
  const { exitCode, log, github } = await tryChange("trial-wrong", inDirectory("templates/devbox", devbox));
  expect([exitCode, headings(github)], log).toEqual([1, ["FAILED for template devbox"]]);
  expect(github.comments[0].body).toContain("| `kubernetes_persistent_volume_claim_v1.home` replaced |");
  expect(github.comments[0].body).toContain("| `kubernetes_deployment_v1.main[0]` replaced |");
  expect(github.comments[0].body).not.toContain("contradicts");
});
