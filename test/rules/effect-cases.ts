/** Cases for the rules that judge what an accepted apply leads to. */
import { object, yaml } from "../reach/builders.ts";
import { CLAIM, CODER, edit, WORKSPACE } from "../terraform/workspace.ts";

const sides = (before, after, settings?) => ({
  base: { "app/all.yaml": yaml(...before) },
  head: { "app/all.yaml": yaml(...after) },
  settings,
});
const error = (says, example) => ({ ...example, severity: "error", says });
const warning = (says, example) => ({ ...example, severity: "warning", says });
const from = (base, ...pairs) => ({ base, head: edit(base, ...pairs) });

const SIZE = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
export const claim = (name = "data", spec = {}) =>
  object("v1 PersistentVolumeClaim", name, { spec: { ...SIZE, ...spec } });
export const storageClass = (more) =>
  object("storage.k8s.io/v1 StorageClass", "fast", { provisioner: "disk.example.com", ...more });
const mount = (mountPath = "/data", more = {}) => ({ name: "data", mountPath, ...more });
const volume = (claimName = "data") => ({ name: "data", persistentVolumeClaim: { claimName } });
const PORTS = [{ name: "http", containerPort: 80 }];

export function pods({ mounts = [mount()], volumes = [volume()], container = {}, sidecars = [], pod = {} } = {}) {
  const main = { name: "main", image: "web:1", ports: PORTS, volumeMounts: mounts, ...container };
  return {
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: { containers: [main, ...sidecars], volumes, ...pod } },
  };
}
export const web = (parts = {}, spec = {}, name = "web") =>
  object("apps/v1 Deployment", name, { spec: { ...pods(parts), strategy: { type: "Recreate" }, ...spec } });
export const stateless = (container = {}, spec = {}, name = "web") =>
  web({ mounts: [], volumes: [], container }, spec, name);
export const set = (name = "db", spec = {}, parts = {}) =>
  object("apps/v1 StatefulSet", name, {
    spec: {
      ...pods({ volumes: [], ...parts }),
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec: SIZE }],
      ...spec,
    },
  });
export const service = (name = "web", port = {}, spec = {}) =>
  object("v1 Service", name, {
    spec: { selector: { app: "web" }, ports: [{ name: "http", port: 80, targetPort: "http", ...port }], ...spec },
  });
export const ingress = (target = "web", port: object = { number: 80 }, name = "site") =>
  object("networking.k8s.io/v1 Ingress", name, { spec: { defaultBackend: { service: { name: target, port } } } });
const route = (backend) =>
  object("gateway.networking.k8s.io/v1 HTTPRoute", "site", {
    spec: { rules: [{ backendRefs: [{ name: "web", port: 80, ...backend }] }] },
  });
export const autoscaler = (name = "web", maxReplicas = 5) =>
  object("autoscaling/v2 HorizontalPodAutoscaler", "web", {
    spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name }, maxReplicas },
  });
const NOTE = object("v1 ConfigMap", "note");
const note = (data, name = "note") => object("v1 ConfigMap", name, { data });

/** The claim's user, before and after. */
const remounted = (after, before = {}) => sides([claim(), web(before)], [claim(), web(after)]);
const byVariable = (value) => ({
  mounts: [mount("/data", { subPathExpr: "$(DIR)" })],
  container: { env: [{ name: "DIR", value }] },
});
const SIDECAR = { name: "backup", image: "backup:1", volumeMounts: [mount("/source")] };
const worker = (mountPath) =>
  object("example.com/v1 Worker", "w", { spec: { pool: pods({ mounts: [mount(mountPath)] }).template } });
const provider = (context, alias = "") => `provider "kubernetes" {\n${alias}\nconfig_context = "${context}"\n}\n`;
const PLAIN_CLAIM = edit(CLAIM, ["-${data.coder_workspace.me.id}", ""]);
const WITH_ALIAS = ["# claim", "provider = kubernetes.other"];
const moduleUnder = (providers) => ({
  "ws/main.tf": `${provider("east")}${provider("west", 'alias = "other"')}module "disk" {\nsource = "./disk"\n${providers}\n}\n`,
  "ws/disk/main.tf": PLAIN_CLAIM,
});

export const DETACHED_CASES = {
  fires: [
    error("mounted at `/mnt` instead", remounted({ mounts: [mount("/mnt")] })),
    error("the directory `new`", remounted({ mounts: [mount("/data", { subPath: "new" })] })),
    error("no longer sees its files", remounted(byVariable("new"), byVariable("old"))),
    error("no longer mounted there", remounted({ mounts: [] })),
    error("no longer mounted there", remounted({ mounts: [], sidecars: [SIDECAR] }, { sidecars: [SIDECAR] })),
    error("a volume that is no claim", remounted({ volumes: [{ name: "data", emptyDir: {} }] })),
    error("the claim `other` is mounted there", remounted({ volumes: [volume("other")] })),
    error("starts on new, empty claims", sides([set()], [set("store")])),
    error("starts on new, empty claims", sides([set()], [set("db", { ordinals: { start: 1 } })])),
    error("another namespace", sides([claim("a/data"), web({}, {}, "a/web")], [claim("a/data"), web({}, {}, "b/web")])),
    error(
      "`/mnt`",
      sides([claim(), worker("/data")], [claim(), worker("/mnt")], "pod-templates: { Worker: spec.pool }"),
    ),
    error("`/home/coder`", from(WORKSPACE, ['"/home/coder"', '"/home/dev"'])),
    error("moves to another cluster", from(provider("east") + PLAIN_CLAIM, ["east", "west"])),
    error("moves to another cluster", {
      base: moduleUnder(""),
      head: moduleUnder("providers = { kubernetes = kubernetes.other }"),
    }),
    warning("may be meant", remounted({ mounts: [mount("/mnt")], container: { image: "other:1" } })),
    warning(
      "may be meant",
      remounted({ mounts: [mount("/mnt")], container: { env: [{ name: "DIR", value: "/mnt" }] } }),
    ),
    warning("another mount", remounted({}, { mounts: [mount(), mount("/cache", { subPath: "cache" })] })),
    warning("is no longer mounted", sides([claim(), web()], [claim()])),
  ],
  silent: [
    remounted({ mounts: [mount("/data/")] }),
    remounted(byVariable("db"), { mounts: [mount("/data", { subPath: "db" })] }),
    remounted({ mounts: [mount("/cache", { subPath: "cache" }), mount()] }),
    remounted({ container: { name: "renamed", image: "web:2" } }),
    remounted({ mounts: [mount("/data", { name: "disk" })], volumes: [{ ...volume(), name: "disk" }] }),
    remounted({}, { sidecars: [SIDECAR] }),
    remounted({}, { mounts: [mount("/data/db", { subPath: "db" })] }),
    remounted({
      mounts: [mount(), { name: "tmp", mountPath: "/data/tmp" }],
      volumes: [volume(), { name: "tmp", emptyDir: {} }],
    }),
    remounted({}, { volumes: [{ name: "data", emptyDir: {} }] }),
    sides([claim(), web()], [claim(), web({}, {}, "renamed")]),
    sides([claim(), web()], [claim(), stateless(), web({}, {}, "store")]),
    sides([claim(), web()], [claim("renamed"), web({ volumes: [volume("renamed")] })]),
    sides([set()], [web({ volumes: [volume("data-db-0")] })]),
    sides([set()], [set("queue", {}, { container: { image: "queue:1" } })]),
    sides([set("db", { replicas: 3 })], [set("db", { replicas: 2 })]),
    from(provider("east") + provider("east", 'alias = "other"') + PLAIN_CLAIM, WITH_ALIAS),
    from(provider("east") + PLAIN_CLAIM, ["config_context", 'config_path = "~/.kube/config"\nconfig_context']),
    from(WORKSPACE, ["ubuntu:24.04", "ubuntu:26.04"]),
  ],
};

const ROLLING = { strategy: { type: "RollingUpdate" } };
const rolledOn = (disk, parts = {}, spec: object = ROLLING) => sides([disk, web(parts)], [disk, web(parts, spec)]);
const ONE_POD = claim("data", { accessModes: ["ReadWriteOncePod"] });
const LATE = { "cluster/class.yaml": yaml(storageClass({ volumeBindingMode: "WaitForFirstConsumer" })) };
const ofClass = (name) => ["access_modes", `storage_class_name = "${name}"\naccess_modes`];
const newClaim = (cluster, text, ...pairs) => ({
  base: cluster,
  head: { ...cluster, "ws/main.tf": edit(text, ...pairs) },
});
const LITERAL_USER = edit(WORKSPACE, [
  "kubernetes_persistent_volume_claim_v1.home.metadata[0].name",
  '"home-${data.coder_workspace.me.id}"',
]);
const WITH_PASSWORD = `${edit(WORKSPACE, ["# container", 'env_from {\n secret_ref { name = "db-${data.coder_workspace.me.id}" }\n }'])}
resource "kubernetes_secret_v1" "db" {
  metadata { name = "db-\${data.coder_workspace.me.id}" }
  data = { password = "fixed" }
}\n`;

export const ROLLOUT_CASES = {
  fires: [
    warning("may stall", rolledOn(claim())),
    warning("may never start", rolledOn(claim(), {}, { replicas: 2 })),
    warning("may never start", sides([claim(), web()], [claim(), web(), autoscaler()])),
    error("never finishes", rolledOn(ONE_POD)),
    warning("all 2 pods stop", sides([stateless({}, { replicas: 2 })], [stateless({}, { replicas: 0 })])),
    warning("from 8 pods to 1", sides([stateless({}, { replicas: 8 })], [stateless(), autoscaler()])),
    warning("fixed number", sides([stateless(), autoscaler()], [stateless({}, { replicas: 2 }), autoscaler()])),
    error("times out", newClaim(LATE, WORKSPACE, ofClass("fast"))),
    warning("may time out", newClaim({}, WORKSPACE, ofClass("local-path"))),
    warning("new random value", from(WITH_PASSWORD, ['"fixed"', "uuid()"])),
  ],
  silent: [
    rolledOn(claim("data", { accessModes: ["ReadWriteMany"] }), {}, { ...ROLLING, replicas: 3 }),
    rolledOn(claim(), {}, { strategy: { rollingUpdate: { maxUnavailable: 1 } } }),
    rolledOn(claim(), { pod: { nodeSelector: { "kubernetes.io/hostname": "a" } } }),
    rolledOn(claim("data", { storageClassName: "local-path" })),
    sides([claim(), web({}, ROLLING)], [claim(), web({ container: { image: "web:2" } }, ROLLING)]),
    sides([set()], [set("db", { replicas: 3 })]),
    sides([stateless({}, { replicas: 3 })], [stateless({}, { replicas: 2 })]),
    sides([stateless({}, { replicas: 1 })], [stateless(), autoscaler()]),
    newClaim(LATE, WORKSPACE, ofClass("fast"), ["# claim", "wait_until_bound = false"]),
    newClaim(LATE, LITERAL_USER, ofClass("fast")),
    newClaim({ "cluster/class.yaml": yaml(storageClass({})) }, WORKSPACE, ofClass("fast")),
    from(WITH_PASSWORD, ['"fixed"', "coder_agent.main.token"]),
  ],
};

const MOTD = `resource "kubernetes_config_map" "motd" {\n metadata { name = "motd" }\n}\n`;
const READER = `resource "kubernetes_service_account" "reader" {\n metadata { name = kubernetes_config_map.motd.metadata[0].name }\n}\n`;
const TO_V1 = ["kubernetes_config_map", "kubernetes_config_map_v1"];
const withFile = (name, ...objects) => {
  const base = { "app/note.yaml": yaml(note({ a: "1" })) };
  return { base, head: { ...base, [`app/${name}`]: yaml(...objects) } };
};

export const COLLISION_CASES = {
  fires: [
    error("two different definitions", sides([note({ a: "1" })], [note({ a: "1" }), note({ a: "2" })])),
    error("The other one is in `app/note.yaml`", withFile("motd.yaml", note({ a: "2" }))),
    warning("two different definitions", withFile("note-staging.yaml", note({ a: "2" }))),
    error("If the create comes first", from(MOTD, ['"motd" {', '"greeting" {'])),
    error("waits for that of ServiceAccount", from(MOTD + READER, TO_V1, ['"reader"', '"other"'])),
    warning("may fail", from(WORKSPACE, ['"kubernetes_deployment_v1" "main"', '"kubernetes_deployment_v1" "dev"'])),
  ],
  silent: [
    withFile("copy.yaml", note({ a: "1" })),
    withFile("other.yaml", note({ a: "2" }, "team/note")),
    sides([note({ a: "1" }), note({ a: "2" })], [note({ a: "1" }), note({ a: "3" })]),
    from(MOTD, TO_V1, ['name = "motd"', 'name = "motd-2"']),
    {
      base: MOTD,
      head: `${edit(MOTD, ['"motd" {', '"new" {'])}moved {\n from = kubernetes_config_map.motd\n to = kubernetes_config_map.new\n}\n`,
    },
    from(CODER + CLAIM, ['"home" {', '"disk" {']),
  ],
};

const app = (...more) => [stateless(), ...more];
const HEADLESS = service("web", {}, { clusterIP: "None" });
const named = set("db", { serviceName: "web" });
const DATABASE = object("postgresql.cnpg.io/v1 Cluster", "db", { spec: { instances: 1 } });
const secretUser = stateless({ envFrom: [{ secretRef: { name: "keys" } }] });

const classed = claim("data", { storageClassName: "fast" });
const classedSet = set("db", { volumeClaimTemplates: [{ metadata: { name: "data" }, spec: classed.spec }] });
const bound = claim("data", { volumeName: "share" });
const SHARE = object("v1 PersistentVolume", "share", {
  spec: { accessModes: SIZE.accessModes, capacity: { storage: "1Gi" }, nfs: { server: "nas", path: "/" } },
});

export const REFERENCE_CASES = {
  fires: [
    warning("StorageClass `fast`, which leaves", sides([classed, storageClass({})], [classed])),
    warning("StorageClass `fast`, which leaves", sides([classedSet, storageClass({})], [classedSet])),
    warning("PersistentVolume `share`, which leaves", sides([bound, SHARE], [bound])),
    error("Service `web`, which leaves", sides(app(service(), ingress()), app(service("http"), ingress()))),
    error("the port `80`", sides(app(service(), ingress()), app(service("web", { port: 81 }), ingress()))),
    error("the port `web`", sides(app(service(), ingress()), app(service(), ingress("web", { name: "web" })))),
    error("Service `wbe`, which no template has", sides(app(service(), ingress()), app(service(), ingress("wbe")))),
    error("HTTPRoute `site`", sides(app(service(), route({})), app(route({})))),
    error(
      "does not declare",
      sides(app(service()), [stateless({ ports: [{ name: "web", containerPort: 80 }] }), service()]),
    ),
    error("nothing to scale", sides(app(autoscaler()), [stateless({}, {}, "api"), autoscaler()])),
    error("DNS names", sides([named, HEADLESS], [named])),
    warning("not rendered here", sides(app(service(), ingress()), app(service(), ingress("login-proxy")))),
    warning("not rendered here", sides(app(service(), ingress()), app(DATABASE, ingress()))),
    warning(
      "the port `80`",
      sides(app(service("web", { targetPort: 80 })), [
        stateless({ ports: [{ containerPort: 8080 }] }),
        service("web", { targetPort: 80 }),
      ]),
    ),
  ],
  silent: [
    sides(app(service(), ingress()), app(service("http"), ingress("http"))),
    sides(app(service(), ingress()), app(service("web", { port: 81 }), ingress("web", { number: 81 }))),
    sides(
      app(service(), ingress("web", { name: "http" })),
      app(service("web", { port: 81 }), ingress("web", { name: "http" })),
    ),
    sides(app(service(), ingress()), app()),
    sides([claim(), storageClass({})], [claim()]),
    sides([NOTE], [NOTE, classed]),
    sides(app(), app(ingress("made-by-a-chart"))),
    sides(app(ingress("elsewhere")), app(ingress("elsewhere-too"))),
    sides(app(service(), route({ weight: 0 })), app(route({ weight: 0 }))),
    sides(
      app(service(), route({ kind: "Bucket", group: "example.com" })),
      app(route({ kind: "Bucket", group: "example.com" })),
    ),
    sides(app(service("web", { targetPort: 80 })), [stateless({ ports: [] }), service("web", { targetPort: 80 })]),
    sides(app(service("web", { targetPort: "injected" })), [
      stateless({ image: "web:2" }),
      service("web", { targetPort: "injected" }),
    ]),
    sides(app(autoscaler()), [stateless({}, {}, "api"), autoscaler("api")]),
    sides(
      [secretUser, object("v1 Secret", "keys")],
      [secretUser, object("external-secrets.io/v1 ExternalSecret", "keys")],
    ),
  ],
};

const CRD = object("apiextensions.k8s.io/v1 CustomResourceDefinition", "vaults.example.com", {
  spec: {
    ...{ group: "example.com", scope: "Namespaced", names: { kind: "Vault", plural: "vaults" } },
    versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
  },
});
const SHOP = object("v1 Namespace", "shop");
const RETAINING = storageClass({ reclaimPolicy: "Retain" });
const FAST = claim("data", { storageClassName: "fast" });

export const CASCADE_CASES = {
  fires: [
    error("every `Vault`", sides([NOTE, CRD], [NOTE])),
    error("That includes ConfigMap `note`", sides([SHOP, note({}, "shop/note")], [note({}, "shop/note")])),
    error("its data is lost", sides([NOTE, FAST], [RETAINING, NOTE])),
    warning("whatever others have put there", sides([NOTE, SHOP], [NOTE])),
    warning("its volume claims", sides([NOTE, DATABASE], [NOTE])),
    warning("`kube-system`", sides([NOTE, note({}, "kube-system/aws-auth")], [NOTE])),
  ],
  silent: [
    sides([RETAINING, FAST], [RETAINING]),
    sides(
      [
        NOTE,
        { ...CRD, metadata: { ...CRD.metadata, annotations: { "argocd.argoproj.io/sync-options": "Prune=false" } } },
      ],
      [NOTE],
    ),
    sides([DATABASE], [{ ...DATABASE, spec: { instances: 3 } }]),
    sides([NOTE, object("monitoring.coreos.com/v1 PrometheusRule", "alerts")], [NOTE]),
    sides([note({}, "kube-system/dns-5h2k7m9t4b")], [note({ a: "1" }, "kube-system/dns-8f6g2c5d7k")]),
    sides([NOTE, note({}, "shop/note")], [NOTE]),
  ],
};
