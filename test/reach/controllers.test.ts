import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/core/json.ts";
import { nameHash, podsOf, serviceOf } from "../../src/kube/selecting/pods.ts";
import { hostKey, hostLabels } from "../../src/kube/selecting/vcluster.ts";
import { CONTAINERS, deployment, edit, object, policy, run, service, webhook, yaml } from "./builders.ts";

const HASH = "agents.x-k8s.io/sandbox-name-hash";
const sandbox = (name: string, labels: object, spec = {}) =>
  object("agents.x-k8s.io/v1beta1 Sandbox", name, {
    spec: { podTemplate: { metadata: { labels }, spec: CONTAINERS }, ...spec },
  }) as JsonObject;

describe("pods that a controller makes", () => {
  test.each([
    ["sandbox-name", "ab179450"],
    ["my-sandbox", "374de8f5"],
    ["sandbox-633", "004575dd"],
    ["sandbox-9", "93902756"],
  ])("the hash of %s is %s", (name, hash) => expect(nameHash(name)).toBe(hash));

  test("a Sandbox's pods lose reserved keys and gain the hash", () => {
    const pods = podsOf(sandbox("my-sandbox", { app: "x", [HASH]: "forged", "extensions.agents.x-k8s.io/a": "b" }));
    expect(pods?.labels).toEqual({ app: "x", [HASH]: "374de8f5" });
  });

  test("it has a Service only if it asks for one", () => {
    expect(serviceOf(sandbox("my-sandbox", {}))).toBeUndefined();
    expect(serviceOf(sandbox("my-sandbox", {}, { service: true }))).toMatchObject({
      metadata: { name: "my-sandbox", labels: { [HASH]: "374de8f5" } },
      spec: { selector: { [HASH]: "374de8f5" } },
    });
  });

  test("renaming it strands a Service on the old hash", async () => {
    const front = service("front", { [HASH]: "374de8f5" });
    const { lines, said } = await edit([front, sandbox("my-sandbox", {})], [front, sandbox("sandbox-name", {})]);
    expect(lines).toEqual(["Service/front lost Sandbox/my-sandbox"]);
    expect(said).toContain("`ab179450`");
  });

  test("a CoderControlPlane's fixed labels are on its pods and its Service", async () => {
    const plane = object("coder.com/v1alpha1 CoderControlPlane", "main", { spec: {} });
    const selecting = (instance: string) => {
      const matchLabels = { "app.kubernetes.io/name": "coder-control-plane", "app.kubernetes.io/instance": instance };
      return [
        plane,
        policy("p", matchLabels),
        object("monitoring.coreos.com/v1 ServiceMonitor", "m", { spec: { selector: { matchLabels } } }),
      ];
    };
    expect((await edit(selecting("main"), selecting("coder"))).lines).toEqual([
      "NetworkPolicy/p lost CoderControlPlane/main",
      "ServiceMonitor/m lost Service/main",
    ]);
  });

  test("another kind's template is found at a conventional or a configured path", async () => {
    const change = (place: (template: object) => object, settings?: string) => {
      const [before = [], after = []] = [{ app: "x" }, {}].map((labels) => [
        policy("p", { app: "x" }),
        object("example.com/v1 Farm", "f", { spec: place({ metadata: { labels }, spec: CONTAINERS }) }),
      ]);
      return edit(before, after, settings).then(({ lines }) => lines);
    };
    const lost = ["NetworkPolicy/p lost Farm/f"];
    expect(await change((template) => ({ template }))).toEqual(lost);
    expect(await change((template) => ({ workers: [{ template }] }))).toEqual([]);
    expect(
      await change((template) => ({ workers: [{ template }] }), "pod-templates: { Farm: 'spec.workers[0].template' }"),
    ).toEqual(lost);
  });
});

describe("vcluster", () => {
  const OPT_IN = "example.com/enable-pod-mutating-webhook";
  const keysOn = (version: string | undefined, keys: string[], syncLabels: string[] = []) => {
    const labels = hostLabels(
      { name: "my-vcluster", version, syncLabels },
      Object.fromEntries(keys.map((key) => [key, "v"])),
      "ns",
      {},
    );
    return keys.filter((key) => labels[key] === "v");
  };

  test.each([
    ["suffix", "release", "vcluster.loft.sh/label-suffix-x-a4d451ec23"],
    ["my-vcluster", "app", "vcluster.loft.sh/label-my-vcluster-x-a172cedcae"],
    ["my-vcluster", OPT_IN, "vcluster.loft.sh/label-my-vcluster-x-5674196844"],
    ["platform-team-integration-tests-eu", "app", "vcluster.loft.sh/label-platform-team-integration-tes-7a95222b67"],
  ])("in %s, %s becomes %s", (name, key, rewritten) => expect(hostKey(name, key)).toBe(rewritten));

  test("both schemes add the vcluster, the namespace and its labels", () => {
    for (const version of ["0.19.10", "0.21.0"]) {
      expect(
        hostLabels({ name: "my-vcluster", version, syncLabels: [] }, {}, "shop", {
          "kubernetes.io/metadata.name": "shop",
        }),
      ).toEqual({
        "vcluster.loft.sh/managed-by": "my-vcluster",
        "vcluster.loft.sh/namespace": "shop",
        "vcluster.loft.sh/ns-label-my-vcluster-x-cf1227b7b2": "shop",
      });
    }
  });

  test("the old scheme keeps only synced keys, and patterns came in 0.15.3", () => {
    const keys = ["app", "example.com/x", "sub.example.com/x", "exampleXcom/x"];
    expect(keysOn("v0.20.6", keys)).toEqual([]);
    expect(keysOn("0.7.0", keys, ["app", "example.com/*"])).toEqual(["app"]);
    expect(keysOn("0.15.2", keys, ["example.com/*"])).toEqual([]);
    expect(keysOn("0.15.3", keys, ["example.com/*"])).toEqual(keys.slice(1));
    expect(keysOn("0.19.10", keys, ["example.*", "*", "(/*"])).toEqual([]);
  });

  test("the current scheme rewrites four keys, and drops their lookalikes", () => {
    const keys = [
      "app",
      "release",
      "vcluster.loft.sh/controlled-by",
      hostKey("my-vcluster", "vcluster.loft.sh/namespace"),
    ];
    expect(keysOn("0.21.0", keys, ["release"])).toEqual(["app"]);
    expect(keysOn(undefined, keys)).toEqual(["app"]);
  });

  const optIn = (key: string, vcluster: string, before = {}) =>
    run(
      {
        "host/h.yaml": yaml(webhook("inject", { objectSelector: { matchLabels: { [key]: "yes" } } })),
        "web/d.yaml": yaml(deployment("web", before)),
      },
      { "web/d.yaml": yaml(deployment("web", { [key]: "yes", more: "x" })) },
      `{ policies: [host], vcluster: { name: my-vcluster, ${vcluster} } }`,
    );

  test("a miss that is only down to the key says so, with that version's setting", async () => {
    const { lines, findings } = await optIn(OPT_IN, "version: 0.19.10");
    expect(lines).toEqual([]);
    expect(findings).toMatchObject([
      {
        message: expect.stringMatching(/vcluster rewrites.*label-my-vcluster-x-5674196844/),
        remedy: expect.stringContaining(`--sync-labels=${OPT_IN}`),
      },
    ]);
    expect((await optIn(OPT_IN, "version: 0.20.6")).findings[0]?.remedy).toContain(
      "experimental.syncSettings.syncLabels",
    );
    expect((await optIn("release", "version: 0.21.0")).findings[0]?.remedy).toContain("no setting");
  });

  test("a key that reaches the host is a gain, and an old miss is an older finding", async () => {
    const gained = ["MutatingWebhookConfiguration/inject gained Deployment/web"];
    expect((await optIn(OPT_IN, "version: 0.19.10, syncLabels: [example.com/*]")).lines).toEqual(gained);
    expect((await optIn(OPT_IN, "version: 0.21.0")).lines).toEqual(gained);
    expect((await optIn(OPT_IN, "version: 0.19.10", { [OPT_IN]: "yes" })).all).toMatchObject([{ status: "existing" }]);
  });

  test("a policy on the rewritten key loses the pod with the original", async () => {
    const both = (labels: Record<string, string>) => ({
      "web/d.yaml": yaml(deployment("shop/web", labels), policy("shop/inner", { id: "web" })),
    });
    const policies = `[{ name: host, namespace: vc, selector: "${hostKey("my-vcluster", "app")}=web" }]`;
    const { lines, said } = await run(
      both({ app: "web" }),
      both({}),
      `{ policies: ${policies}, vcluster: { name: my-vcluster, version: 0.19.0 } }`,
    );
    expect(lines).toEqual(["host lost Deployment/web"]);
    expect(said).toContain("`app` is removed");
  });
});
