/** `drift` and `check --kubeconfig`, through the real kubectl against a real API server. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { cli } from "../support/cli.ts";
import { exampleFiles, PROJECT } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const { kubeconfig, token } = inject("cluster");
const EXAMPLE = join(PROJECT, "examples/drift");

const kubectl = (line, input = "") =>
  execFileSync("kubectl", [`--kubeconfig=${kubeconfig}`, ...line.split(" ")], { input, encoding: "utf8" });
const get = (line) => JSON.parse(kubectl(`get ${line} -o json`));
const runPatches = (out) => {
  const commands = out.match(/kubectl patch .*/g) ?? [];
  for (const command of commands) execFileSync("sh", ["-c", command]);
  return commands.length;
};

function applyForThisTest(...manifests) {
  const text = manifests.map((each) => (typeof each === "string" ? each : JSON.stringify(each))).join("\n---\n");
  kubectl("apply -f -", `---\n${text}`);
  onTestFinished(() => void kubectl("delete --wait=false -f -", `---\n${text}`));
}

const namespace = (name, labels = {}) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });

function editedKubeconfig(edit) {
  const folder = temporaryFolder({ kubeconfig: edit(readFileSync(kubeconfig, "utf8")) });
  return join(folder, "kubeconfig");
}

describe("drift", () => {
  test("the printed patches restore the example's Services, and keep unrelated labels", async () => {
    const repo = temporaryFolder();
    cpSync(join(EXAMPLE, "templates"), repo, { recursive: true });
    applyForThisTest(namespace("drift"), readFileSync(join(EXAMPLE, "sandbox-crd.yaml"), "utf8"));
    kubectl("wait --for=condition=Established crd/sandboxes.agents.x-k8s.io");
    await vi.waitFor(() => kubectl("get sandboxes.agents.x-k8s.io"), { timeout: 60_000, interval: 500 });
    kubectl(`apply -n drift -R -f ${repo}`);
    kubectl(`apply -n drift -f ${EXAMPLE}/drifted.yaml`);
    const drift = () => cli(repo, `drift --kubeconfig ${kubeconfig} --namespace drift`);

    const before = await drift();
    expect([before.status, before.err, runPatches(before.out)]).toEqual([1, "", 2]);
    const after = await drift();
    expect([after.status, runPatches(after.out)], after.out).toEqual([0, 0]);
    expect(after.out).toContain("2 of 2 templates");
    const hash = { "agents.x-k8s.io/sandbox-name-hash": "374de8f5" };
    const services = get("-n drift service/web service/my-sandbox").items;
    expect(services.map(({ metadata, spec }) => [metadata.labels, spec.selector])).toEqual([
      [{ app: "web", team: "storefront", "cost-centre": "42" }, { app: "web" }],
      [{ ...hash, keep: "me" }, hash],
    ]);
  });

  test("a running workspace gets a template's new pod labels by a patch, but not its new selector", async () => {
    const side = (name) => temporaryFolder(exampleFiles(name));
    const id = "11111111-2222-4333-8444-555555555555";
    const { out } = await cli(side("base"), "render templates/devbox");
    applyForThisTest(
      namespace("workspaces"),
      out
        .replace(/6f1c2b7e[\w-]{28}/g, id)
        .replaceAll("my-workspace", "thesis")
        .replaceAll(": username", ": kim"),
    );
    const drift = (name) => cli(side(name), `drift --kubeconfig ${kubeconfig} templates/devbox`);

    expect(await drift("base")).toMatchObject({ status: 0, out: expect.stringContaining("IN STEP") });
    const wrong = await drift("wrong");
    expect([wrong.status, runPatches(wrong.out)]).toEqual([1, 0]);
    expect(wrong.out).toContain("recreate the Deployment");
    const right = await drift("right");
    expect([right.status, runPatches(right.out)]).toEqual([1, 1]);
    expect(right.out).toContain("the value of `com.coder.user.id` cannot be told");
    expect(get(`-n workspaces deployment/coder-${id}`).spec.template.metadata.labels).toMatchObject({
      "app.kubernetes.io/instance": `coder-workspace-${id}`,
      "com.coder.workspace.name": "thesis",
      "com.coder.user.username": "kim",
    });
  });
});

const pod = (place, labels, value = "planted-1") =>
  `apiVersion: v1\nkind: Pod\nmetadata: ${JSON.stringify({ name: "web", namespace: place, labels })}\nspec:
  containers: [{ name: web, image: web, env: [{ name: KEY, value: ${value} }] }]\n`;

async function checkChange(before, after, config = kubeconfig) {
  const { directory, write } = temporaryRepository({ "app/app.yaml": before });
  write({ "app/app.yaml": after });
  const result = await cli(directory, `check --kubeconfig ${config} --format json`);
  return { ...result, template: result.out && JSON.parse(result.out).templates[0] };
}

describe("check --kubeconfig", () => {
  test("an admission policy has its say, quotes no secret, and nothing is stored", async () => {
    const policy = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: "teams" } };
    const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: ["pods"] };
    const validation = {
      expression: "object.metadata.labels.team != 'nobody'",
      messageExpression: "'no team for ' + object.spec.containers[0].env[0].value",
      reason: "Forbidden",
    };
    const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": "admission" } };
    applyForThisTest(
      namespace("admission"),
      pod("admission", { team: "a" }),
      {
        ...{ ...policy, kind: "ValidatingAdmissionPolicy" },
        spec: { matchConstraints: { resourceRules: [rule], namespaceSelector }, validations: [validation] },
      },
      {
        ...policy,
        kind: "ValidatingAdmissionPolicyBinding",
        spec: { policyName: "teams", validationActions: ["Deny"] },
      },
    );
    const changeTo = (team) => checkChange(pod("admission", { team: "a" }), pod("admission", { team }));

    await expect.poll(async () => (await changeTo("nobody")).status, { timeout: 60_000 }).toBe(1);
    const refused = await changeTo("nobody");
    expect(refused.template).toMatchObject({ changes: [{ action: "rejected" }] });
    expect(refused.out).toContain("denied request: no team for ***");
    expect(refused.out).not.toContain("planted");
    const accepted = await changeTo("b");
    expect(accepted.status, accepted.out).toBe(0);
    expect(accepted.template.checks).toContainEqual({ name: "Cluster dry run", result: "1 accepted" });
    expect(get("-n admission pod/web").metadata.labels).toEqual({ team: "a" });
  });

  test("a refusal does not quote the running object's environment", async () => {
    applyForThisTest(namespace("running"), pod("running", {}, "planted-live"));
    const { out, status } = await checkChange(pod("running", { a: "1" }), pod("running", { a: "2" }));
    expect([status, out.includes("pod updates may not change"), out.includes("planted")]).toEqual([1, true, false]);
  });

  test("a namespace that is not there yet is a note", async () => {
    const { status, template } = await checkChange(pod("absent", { a: "1" }), pod("absent", { a: "2" }));
    expect([status, template.notes]).toEqual([0, [expect.stringContaining('namespaces "absent" not found')]]);
  });

  test("a policy that only the cluster holds is seen to lose the pod", async () => {
    applyForThisTest(namespace("isolated"), {
      ...{ apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" },
      metadata: { name: "isolate", namespace: "isolated" },
      spec: { podSelector: { matchLabels: { tier: "private" } } },
    });
    const { status, out } = await checkChange(pod("isolated", { tier: "private" }), pod("isolated", { tier: "other" }));
    expect([status, JSON.parse(out).reach]).toMatchObject([
      1,
      [{ selector: "NetworkPolicy/isolate", lost: ["Pod/web"] }],
    ]);
  });

  test("a CRD that only the cluster holds judges a custom resource", async () => {
    const size = {
      type: "object",
      properties: { spec: { type: "object", properties: { size: { type: "integer" } } } },
    };
    applyForThisTest({
      ...{ apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" },
      metadata: { name: "crates.live.example.com" },
      spec: {
        ...{ group: "live.example.com", scope: "Namespaced", names: { kind: "Crate", plural: "crates" } },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: size } }],
      },
    });
    const crate = (key) => `apiVersion: live.example.com/v1\nkind: Crate\nmetadata: { name: a }\nspec: { ${key}: 1 }\n`;
    const { template } = await checkChange(crate("size"), crate("sise"));
    expect(template.findings).toMatchObject([{ rule: "schema-invalid", line: 4 }]);
  });
});

describe("a cluster that cannot be read is an error", () => {
  async function expectError(config, words) {
    const repo = temporaryFolder({ "app.yaml": pod("default", { a: "1" }) });
    const results = [
      await cli(repo, `drift --kubeconfig ${config}`),
      await checkChange(pod("a", {}), pod("b", {}), config),
    ];
    for (const result of results)
      expect(result).toMatchObject({ status: 2, out: "", err: expect.stringMatching(words) });
  }

  async function kubeconfigFor(handler) {
    const server = createServer(handler).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    return editedKubeconfig((text) => text.replace(/https:[^"]*/, `http://127.0.0.1:${server.address().port}`));
  }

  test("with a wrong token", () =>
    expectError(
      editedKubeconfig((text) => text.replace(token, "wrong")),
      /^template-guard: The cluster does not accept the kubeconfig's credentials.*\n$/,
    ));

  test.each([403, 404, 503])("when the server answers %i", async (status) =>
    expectError(
      await kubeconfigFor((_, response) => response.writeHead(status).end()),
      /^template-guard: The cluster .*\n$/,
    ),
  );
});
