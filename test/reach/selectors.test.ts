import { describe, expect, test } from "vitest";
import { budget, CONTAINERS, deployment, edit, namespace, object, policy, service, webhook } from "./builders.ts";

const WEB = { app: "web" };
const matchLabels = WEB;
const [web, renamed] = [deployment("web", WEB), deployment("web", { app: "site" })];
const istio = (type: string, spec: object, name = "x") => object(type.replace(" ", ".istio.io/v1 "), name, { spec });
const cilium = (rest: object, kind = "CiliumNetworkPolicy") => object(`cilium.io/v2 ${kind}`, "x", rest);
const monitor = (kind: string, spec: object, name = "x") => object(`monitoring.coreos.com/v1 ${kind}`, name, { spec });
const expression = (operator: string, ...values: string[]) => ({
  matchExpressions: [{ key: "app", operator, ...(values.length > 0 && { values }) }],
});

test.each([
  [service("x", WEB), "Service `x` has no endpoints"],
  [policy("x", WEB), "The pods of Deployment `web` leave NetworkPolicy `x`"],
  [policy("x", {}, { ingress: [{ from: [{ podSelector: { matchLabels } }] }] }), "no longer admits"],
  [
    policy("x", {}, { egress: [{ to: [{ ipBlock: { cidr: "10.0.0.0/8" } }, { podSelector: { matchLabels } }] }] }),
    "allows traffic to",
  ],
  [budget("x", expression("In", "web", "api")), "from eviction"],
  [webhook("x", { objectSelector: expression("NotIn", "site") }), "no longer consulted"],
  [monitor("PodMonitor", { selector: { matchLabels } }), "stops monitoring"],
  [cilium({ spec: { endpointSelector: { matchLabels: { "k8s:app": "web" } } } }), "leave"],
  [cilium({ specs: [{ endpointSelector: {}, ingress: [{ fromEndpoints: [{ matchLabels }] }] }] }), "no longer admits"],
  [cilium({ spec: { endpointSelector: { matchLabels } } }, "CiliumClusterwideNetworkPolicy"), "leave"],
  [istio("security AuthorizationPolicy", { selector: { matchLabels } }), "leave"],
  [istio("security AuthorizationPolicy", { selector: { matchLabels } }, "istio-system/x"), "leave"],
  [istio("networking Sidecar", { workloadSelector: { labels: WEB } }), "no longer applies"],
  [istio("networking Gateway", { selector: WEB }, "edge/x"), "no longer applies"],
])("a changed pod label is a loss for $kind (%#)", async (selector, consequence) => {
  const { lines, said, report } = await edit([selector, web], [selector, renamed]);
  expect(lines).toEqual([`${selector.kind}/x lost Deployment/web`]);
  expect(said).toContain(consequence);
  expect(said).toContain("`app` changes from `web` to `site`");
  expect(report.verdict).toBe("failed");
});

test.each([
  object("v1 Service", "x", { spec: { type: "ExternalName", externalName: "a.example", selector: WEB } }),
  object("serving.knative.dev/v1 Service", "x", { spec: { selector: WEB } }),
  budget("x", expression("Exists")),
  budget("x", expression("DoesNotExist")),
  policy("x", {}, { ingress: [{}] }),
  policy("other/x", WEB),
  webhook("x", { objectSelector: { matchLabels } }, ["apps", "*"]),
  monitor("ServiceMonitor", { selector: { matchLabels } }),
  monitor("PodMonitor", { selector: { matchLabels }, namespaceSelector: { matchNames: ["other"] } }),
  cilium({
    spec: {
      endpointSelector: {},
      egress: [{ toEndpoints: [{ matchLabels: { ...WEB, "k8s:io.kubernetes.pod.namespace": "other" } }] }],
    },
  }),
  istio("security AuthorizationPolicy", { selector: { matchLabels }, targetRefs: [{ kind: "Gateway", name: "g" }] }),
  istio("security PeerAuthentication", { selector: { matchLabels } }, "istio-system/x"),
])("it is nothing to $kind (%#)", async (selector) => {
  const around = [selector, namespace("other"), namespace("main")];
  const placed = selector.metadata.namespace
    ? around
    : [{ ...selector, metadata: { name: "x", namespace: "main" } }, ...around.slice(1)];
  const { lines, said } = await edit(
    [...placed, deployment("main/web", WEB)],
    [...placed, deployment("main/web", { app: "site" })],
  );
  expect([lines, said]).toEqual([[], ""]);
});

test("monitors and webhooks that read an object's own labels", async () => {
  const selecting = [
    monitor("ServiceMonitor", { selector: { matchLabels } }, "metrics"),
    monitor("Prometheus", { podMonitorSelector: { matchLabels } }, "main"),
    webhook("hook", { objectSelector: { matchLabels } }, ["apps", "deployments"]),
  ];
  const labelled = (labels: Record<string, string>) => [
    ...selecting,
    service("web", WEB, labels),
    deployment("web", WEB, { metadata: { labels } }),
    object("monitoring.coreos.com/v1 PodMonitor", "pods", { metadata: { labels }, spec: { selector: {} } }),
  ];
  expect((await edit(labelled(WEB), labelled({}))).lines).toEqual([
    "MutatingWebhookConfiguration/hook lost Deployment/web",
    "Prometheus/main lost PodMonitor/pods",
    "ServiceMonitor/metrics lost Service/web",
  ]);
});

describe("the state after the apply", () => {
  test("a refused Deployment beside an accepted Service is an outage", async () => {
    const both = (app: string) => [
      service("web", { app }),
      deployment("web", { app }, { spec: { selector: { matchLabels: { app } } } }),
    ];
    const { lines, said } = await edit(both("web"), both("site"));
    expect(lines).toEqual(["Service/web lost Deployment/web"]);
    expect(said).toContain("is refused, so the old pods keep running");
  });

  test("a label and its selector may change together", async () => {
    expect((await edit([service("web", WEB), web], [service("web", { app: "site" }), renamed])).said).toBe("");
  });

  test("unless the pods do not restart", async () => {
    const both = (app: string) => [service("web", { app }), deployment("web", { app }, { spec: { paused: true } })];
    expect((await edit(both("web"), both("site"))).said).toMatch(/^warning: .* misses the running pods/);
  });

  test("a deleted workload is no loss, but an emptied Service is named", async () => {
    const { lines, said } = await edit(
      [service("web", WEB), policy("p", WEB), web],
      [service("web", WEB), policy("p", WEB)],
    );
    expect(lines).toEqual([]);
    expect(said).toMatch(/^warning: Service `web` has no endpoints once Deployment `web` is deleted[^\n]*$/);
  });

  test("a renamed workload must keep its labels", async () => {
    const front = service("web", WEB);
    expect((await edit([front, web], [front, deployment("site", WEB)])).report.verdict).toBe("passed");
    const { lines, said } = await edit([front, web], [front, deployment("site", { app: "site" })]);
    expect(lines).toEqual(["Service/web lost Deployment/web"]);
    expect(said).toMatch(/^error: .*on Deployment `site` is `site`/);
  });
});

describe("a policy's rules", () => {
  const from = (port: number, ...apps: string[]) => ({
    ports: [{ port }],
    from: apps.map((app) => ({ podSelector: { matchLabels: { app } } })),
  });
  const rules = (...ingress: object[]) => [policy("db", {}, { ingress }), web, deployment("api", { app: "api" })];

  test("may be reordered, split and merged", async () => {
    expect((await edit(rules(from(1, "web"), from(2, "api")), rules(from(2, "api"), from(1, "web")))).said).toBe("");
    expect((await edit(rules(from(1, "web", "api")), rules(from(1, "web"), from(1, "api")))).said).toBe("");
    expect((await edit(rules(from(1, "web"), from(1, "api")), rules(from(1, "web", "api")))).said).toBe("");
  });

  test("another port does not make up for a loss", async () => {
    const { lines } = await edit(rules(from(1, "web", "api"), from(2, "api")), rules(from(1, "web"), from(2, "api")));
    expect(lines).toEqual(["NetworkPolicy/db lost Deployment/api"]);
  });

  test("deleting one, or the policy, is a warning, and renaming the policy is nothing", async () => {
    expect((await edit(rules(from(1, "web"), from(2, "api")), rules(from(2, "api")))).said).toMatch(
      /^warning: An ingress rule .* is deleted/,
    );
    expect((await edit([policy("a", WEB), web], [web])).said).toMatch(/^warning: NetworkPolicy `a` is deleted/);
    expect((await edit([policy("a", WEB), web], [policy("b", WEB), web])).said).toBe("");
  });
});

describe("gains and new selectors", () => {
  test("a gain is a warning", async () => {
    const { report, said } = await edit([policy("p", WEB), renamed], [policy("p", WEB), web]);
    expect([report.verdict, said]).toEqual([
      "passed",
      expect.stringMatching(/^warning: NetworkPolicy `p` now applies/),
    ]);
  });

  test("a new workload is a warning only where it takes a share of a Service's traffic", async () => {
    const start = [service("web", WEB), policy("all", {}), policy("p", WEB), web];
    const { findings } = await edit(start, [...start, deployment("worker", WEB)]);
    expect(findings.map(({ severity, headline }) => `${severity} ${headline}`)).toEqual([
      "warning Service `web` starts sending traffic to Deployment `worker`.",
      "notice NetworkPolicy `p` now applies to Deployment `worker`.",
    ]);
  });

  test("a new selector that matches nothing names the annotation", async () => {
    const annotated = deployment("web", {}, { annotations: WEB });
    expect((await edit([annotated], [annotated, policy("p", WEB)])).said).toMatch(
      /^warning: .*selects nothing.*only an annotation/,
    );
  });

  test("peers elsewhere, and an operator's pods, raise no warning", async () => {
    const dns = { namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "kube-system" } } };
    const egress = (peer: object) => policy("p", WEB, { egress: [{ to: [peer] }] });
    const narrowed = egress({ ...dns, podSelector: { matchLabels: { "k8s-app": "kube-dns" } } });
    expect((await edit([web], [web, narrowed])).said).toBe("");
    expect((await edit([web, egress(dns)], [web, narrowed])).said).toBe("");
    const database = object("db.example/v1 Cluster", "db", { spec: {} });
    expect((await edit([database], [database, service("db", { role: "primary" })])).said).toMatch(/^notice: /);
    const job = deployment("backup", { instance: "db", role: "backup" });
    expect(
      (await edit([database, job], [database, job, service("db", { instance: "db", role: "primary" })])).said,
    ).toMatch(/^notice: /);
  });
});

test("a label that a variable hides is a doubt, not a loss", async () => {
  const { lines, said } = await edit(
    [service("web", WEB), web],
    [service("web", WEB), deployment("web", { app: "${APP}" })],
  );
  expect([lines, said]).toEqual([[], expect.stringMatching(/^warning: Service `web` may stop selecting/)]);
});

test("`constructor` is an ordinary key", async () => {
  const pod = (labels: object) => object("v1 Pod", "p", { metadata: { labels }, spec: CONTAINERS });
  const selector = service("s", { constructor: "x" });
  const { said } = await edit([selector, pod({ constructor: "x" })], [selector, pod({ a: "b" })]);
  expect(said).toContain("`constructor` is removed");
});
