/** One valid object of each kind, with many fields set so that there is much to remove and to change. */
import { parse } from "yaml";

const CLAIM = "{ accessModes: [ReadWriteOnce], storageClassName: growing, resources: { requests: { storage: 2Gi } } }";

const RICH_POD = parse(`
serviceAccountName: runner
nodeSelector: { disk: ssd }
hostAliases: [{ ip: 10.0.0.1, hostnames: [db] }]
dnsConfig: { nameservers: [10.0.0.2], searches: [example.com], options: [{ name: ndots, value: "2" }] }
imagePullSecrets: [{ name: pull }]
securityContext:
  runAsUser: 1000
  supplementalGroups: [5]
  sysctls: [{ name: net.core.somaxconn, value: "1024" }]
  seccompProfile: { type: RuntimeDefault }
tolerations: [{ key: spot, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 60 }]
topologySpreadConstraints:
  - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: web } } }
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{ matchExpressions: [{ key: arch, operator: In, values: [arm] }] }]
    preferredDuringSchedulingIgnoredDuringExecution:
      - { weight: 1, preference: { matchExpressions: [{ key: fast, operator: Exists }] } }
  podAntiAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
      - { weight: 1, podAffinityTerm: { topologyKey: host, labelSelector: { matchLabels: { app: web } } } }
initContainers: [{ name: setup, image: busybox }]
containers:
  - name: app
    image: registry.example.com/app:1.0
    command: [serve]
    ports: [{ name: http, containerPort: 8080 }]
    env:
      - { name: MODE, value: fast }
      - { name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
      - { name: CORES, valueFrom: { resourceFieldRef: { resource: limits.cpu } } }
      - { name: TOKEN, valueFrom: { secretKeyRef: { name: login, key: token } } }
    envFrom: [{ configMapRef: { name: settings } }]
    resources: { limits: { cpu: 2, memory: 1024Mi }, requests: { cpu: 0.5 } }
    volumeMounts: [{ name: data, mountPath: /data }]
    livenessProbe: { httpGet: { port: http, httpHeaders: [{ name: Accept, value: text }] } }
    readinessProbe: { tcpSocket: { port: 8080 } }
    startupProbe: { grpc: { port: 9090 } }
    lifecycle: { postStart: { exec: { command: [warm] } }, preStop: { sleep: { seconds: 5 } } }
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
volumes:
  - { name: data, persistentVolumeClaim: { claimName: data } }
  - { name: scratch, emptyDir: { sizeLimit: 1Gi } }
  - { name: settings, configMap: { name: settings, items: [{ key: a, path: a }] } }
  - { name: login, secret: { secretName: login } }
  - { name: host, hostPath: { path: /var/log } }
  - { name: facts, downwardAPI: { items: [{ path: labels, fieldRef: { fieldPath: metadata.labels } }] } }
  - { name: token, projected: { sources: [{ serviceAccountToken: { path: token } }, { secret: { name: login } }] } }
`);

const pods = (extra = "") => `{ metadata: { labels: { app: web, tier: front } }, spec: {
  containers: [{ name: app, image: "app:latest" }], serviceAccountName: runner, ${extra} } }`;
const SELECTED = `selector: { matchLabels: { app: web } }, template: ${pods()}`;
const RUN_ONCE = `template: ${pods("restartPolicy: Never")}`;
const PORTS = "selector: { app: web }, ports: [{ name: http, port: 80, targetPort: http }, { name: dns, port: 53 }]";

const sample = (apiVersion, kind, body) => ({ apiVersion, kind, ...parse(`{ ${body} }`) });
const apps = (kind, spec) => sample("apps/v1", kind, `spec: { ${SELECTED}, ${spec} }`);

export const SAMPLES = {
  pod: { apiVersion: "v1", kind: "Pod", spec: RICH_POD },
  "gated-pod": sample(
    "v1",
    "Pod",
    `spec: { containers: [{ name: app, image: app }], activeDeadlineSeconds: 60, schedulingGates: [{ name: quota }],
      nodeSelector: { disk: ssd } }`,
  ),
  deployment: apps("Deployment", "replicas: 2, strategy: { rollingUpdate: { maxSurge: 1 } }"),
  "default-deployment": apps("Deployment", "strategy: { type: RollingUpdate }"),
  "stateful-set": apps(
    "StatefulSet",
    `serviceName: db, ordinals: { start: 1 }, updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } },
     persistentVolumeClaimRetentionPolicy: { whenScaled: Delete },
     volumeClaimTemplates: [{ metadata: { name: data }, spec: ${CLAIM} }]`,
  ),
  "daemon-set": apps("DaemonSet", "updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 2 } }"),
  "replica-set": apps("ReplicaSet", "replicas: 2"),
  controller: sample("v1", "ReplicationController", `spec: { selector: { app: web }, template: ${pods()} }`),
  job: sample("batch/v1", "Job", `spec: { ${RUN_ONCE} }`),
  "indexed-job": sample(
    "batch/v1",
    "Job",
    `spec: { ${RUN_ONCE}, suspend: true, completionMode: Indexed, completions: 3, parallelism: 3,
      podFailurePolicy: { rules: [{ action: FailJob, onExitCodes: { operator: In, values: [42] } }] } }`,
  ),
  "cron-job": sample("batch/v1", "CronJob", `spec: { schedule: "0 3 * * *", jobTemplate: { spec: { ${RUN_ONCE} } } }`),
  service: sample("v1", "Service", `spec: { ${PORTS}, type: ClusterIP }`),
  headless: sample("v1", "Service", `spec: { ${PORTS}, clusterIP: None, sessionAffinity: ClientIP }`),
  balancer: sample(
    "v1",
    "Service",
    `spec: { ${PORTS}, type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: example.com/edge }`,
  ),
  alias: sample("v1", "Service", "spec: { type: ExternalName, externalName: db.example.com }"),
  claim: sample("v1", "PersistentVolumeClaim", `spec: ${CLAIM}`),
  config: sample("v1", "ConfigMap", "data: { mode: fast }, binaryData: { logo: AAEC }"),
  "frozen-config": sample("v1", "ConfigMap", "immutable: true, data: { mode: fast }"),
  secret: sample("v1", "Secret", "type: kubernetes.io/basic-auth, stringData: { username: app }"),
  "frozen-secret": sample("v1", "Secret", "immutable: true, data: { a: YQ== }, stringData: { b: text }"),
  binding: sample(
    "rbac.authorization.k8s.io/v1",
    "RoleBinding",
    "roleRef: { kind: Role, name: reader }, subjects: [{ kind: ServiceAccount, name: app }, { kind: Group, name: ops }]",
  ),
  class: sample("storage.k8s.io/v1", "StorageClass", "provisioner: example.com/disk, parameters: { type: ssd }"),
  policy: sample(
    "networking.k8s.io/v1",
    "NetworkPolicy",
    `spec: { podSelector: { matchLabels: { app: web } }, ingress: [{ ports: [{ port: 80 }], from: [{ podSelector: {} }] }],
      egress: [{ to: [{ ipBlock: { cidr: 10.0.0.0/8 } }] }] }`,
  ),
  budget: sample("policy/v1", "PodDisruptionBudget", "spec: { minAvailable: 1, selector: { matchLabels: { a: b } } }"),
};

export const GROWING_CLASS = sample(
  "storage.k8s.io/v1",
  "StorageClass",
  "metadata: { name: growing }, provisioner: example.com/disk, allowVolumeExpansion: true",
);
