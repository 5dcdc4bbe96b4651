export const id = 287;
export const ids = [287];
export const modules = {

/***/ 1287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadApi: () => (/* binding */ loadApi)
});

// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
;// CONCATENATED MODULE: ./src/kube/custom/pattern.js


/** What RE2 has and JavaScript lacks or would misread: inline flags, quoting, POSIX classes and short properties. */
const UNTRANSLATABLE = /\(\?[a-zA-Z-]|\\[QC]|\\x\{|\[:\^?[a-z]+:\]|\\[pP][^{]|\[\^?\]/;
function compilePattern(pattern) {
    const [, flags = "", rest = ""] = /^(?:\^?\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
    const source = (flags !== "" && pattern.startsWith("^") ? `^${rest}` : rest)
        .replaceAll("(?P<", "(?<")
        .replace(/\\./gs, (escaped) => (escaped === "\\A" ? "^" : escaped === "\\z" ? "$" : escaped));
    if (UNTRANSLATABLE.test(source))
        return undefined;
    try {
        // Unicode mode refuses harmless escapes such as `\_`, so it is used only where it is needed.
        return new RegExp(source, /\\[pP]/.test(source) ? `${flags}u` : flags);
    }
    catch {
        return undefined;
    }
}
/** The server's patterns take linear time and JavaScript's may not, so all of one matcher's share a time limit. */
function createMatcher() {
    let remaining = limits/* LIMITS */.b.regexMilliseconds;
    let sandbox;
    return (pattern, text) => {
        const regex = compilePattern(pattern);
        if (!regex || remaining < 1)
            return undefined;
        sandbox ??= { script: new external_node_vm_.Script("run()"), context: (0,external_node_vm_.createContext)() };
        sandbox.context.run = () => {
            const start = performance.now();
            const matches = regex.test(text);
            remaining -= performance.now() - start;
            return matches;
        };
        try {
            return sandbox.script.runInContext(sandbox.context, { timeout: limits/* LIMITS */.b.regexMilliseconds });
        }
        catch {
            remaining = 0;
            return undefined;
        }
    };
}

// EXTERNAL MODULE: ./src/kube/defaults/edit.js
var edit = __webpack_require__(3188);
// EXTERNAL MODULE: ./src/core/group.js
var group = __webpack_require__(2318);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
;// CONCATENATED MODULE: ./src/kube/schema/table.js
function own(record, key) {
    return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
/** The schema of one item of a list or map. */
function itemOf(schema) {
    return { type: schema.type, choices: schema.choices, strategy: schema.strategy };
}
/** The schema of what a map or an object holds at `key`. */
function childOf(table, schema, key) {
    if (!schema)
        return undefined;
    return schema.in === "map" ? itemOf(schema) : own(own(table.definitions, schema.type), key);
}
/** `PodSpec` for `core.v1.PodSpec`. */
function shortName(definition) {
    return definition.slice(definition.lastIndexOf(".") + 1);
}

// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/kube/merge.js






/**
 * What `kubectl apply` makes of a stored object, before defaults: fields that left the manifest are deleted,
 * and those that the server added stay. Without a schema, as for a custom resource, lists are replaced whole.
 */
function mergeObject(merger, schema, sides) {
    const isClient = merger.mode === "client";
    const next = isClient || schema?.in !== "map" || schema.type !== "string" ? sides.next : withNullsAsEmpty(sides.next);
    const [previous, live] = [byIdentity(sides.previous), byIdentity(sides.live)];
    const applied = byIdentity(next);
    if (isClient ? schema?.strategy === "replace" : schema?.atomic)
        return next;
    const clearsOthers = isClient && schema?.strategy === "retainKeys" && [...applied.values()].some((v) => v !== null);
    const kept = (0,values/* entriesOf */.Mc)(sides.live).filter(([key]) => !previous.has((0,symbolic/* identityOf */.cu)(key)) && !applied.has((0,symbolic/* identityOf */.cu)(key)));
    const merged = (0,values/* entriesOf */.Mc)(next).map(([key, value]) => {
        const child = { previous: previous.get((0,symbolic/* identityOf */.cu)(key)), live: live.get((0,symbolic/* identityOf */.cu)(key)), next: value };
        return [key, mergeValue(merger, childOf(merger.table, schema, key), child)];
    });
    return Object.fromEntries([...merged, ...(clearsOthers ? [] : kept)]);
}
/** Server-side apply refuses a list in which two items have one key, where client-side apply lets it pass. */
function repeatedKeys(table, schema, value, path) {
    if (!schema)
        return [];
    if (!Array.isArray(value)) {
        return (0,values/* entriesOf */.Mc)(value).flatMap(([key, child]) => repeatedKeys(table, childOf(table, schema, key), child, [...path, key]));
    }
    const { listKeys } = schema;
    const seen = new Set();
    return value.flatMap((item, index) => {
        const nested = repeatedKeys(table, itemOf(schema), item, [...path, index]);
        const key = listKeys && keyOf(table, schema, listKeys, item);
        if (!listKeys || key === undefined || (!seen.has(key) && seen.add(key)))
            return nested;
        const what = listKeys.length === 0 ? "value" : (0,wording/* listOf */.c3)(listKeys.map(wording/* code */.aY));
        const detail = `Server-side apply refuses a list in which two items have the same ${what}.`;
        return [{ type: "schema", path: [...path, index], detail }, ...nested];
    });
}
function mergeValue(merger, schema, sides) {
    const { next } = sides;
    if ((0,json/* isObject */.Gv)(next))
        return mergeObject(merger, schema, { ...sides, next });
    if (!Array.isArray(next) || !schema)
        return next;
    const keys = merger.mode === "server" ? schema.listKeys : schema.mergeKey && [schema.mergeKey];
    if (!keys)
        return next;
    const keyFor = (item) => keyOf(merger.table, schema, keys, item);
    const [previous, live] = [sides.previous, sides.live].map((list) => (0,group/* groupBy */.$)((0,json/* listAt */.gT)(list, []), keyFor));
    return next.map((item) => {
        // Items that share a key pair up in order.
        const key = keyFor(item);
        const paired = { previous: previous?.get(key)?.shift(), live: live?.get(key)?.shift(), next: item };
        return mergeValue(merger, itemOf(schema), paired);
    });
}
function keyOf(table, list, keys, item) {
    const partOf = (key) => {
        const value = (0,json/* field */.ZZ)(item, key);
        return (0,values/* isAbsent */.W0)(value) ? childOf(table, itemOf(list), key)?.default : value;
    };
    return (0,symbolic/* identityOf */.cu)(JSON.stringify(keys.length === 0 || !(0,json/* isObject */.Gv)(item) ? item : keys.map(partOf)));
}
/** kubectl drops a label that has no value, whereas server-side apply stores an empty one. */
function withNullsAsEmpty(map) {
    return Object.fromEntries((0,values/* entriesOf */.Mc)(map).map(([key, value]) => [key, value ?? ""]));
}
function byIdentity(map) {
    return new Map((0,values/* entriesOf */.Mc)(map).map(([key, value]) => [(0,symbolic/* identityOf */.cu)(key), value]));
}

// EXTERNAL MODULE: ./src/core/suggest.js
var suggest = __webpack_require__(815);
// EXTERNAL MODULE: ./src/kube/validation/access.js
var access = __webpack_require__(2869);
;// CONCATENATED MODULE: ./src/kube/defaults/pods.js




const FILE_MODE = (0,edit/* fills */.tO)({ defaultMode: 0o644 });
const POD_DEFAULTS = {
    ConfigMapVolumeSource: FILE_MODE,
    Container: (container) => (0,edit/* fill */.GS)(container, {
        imagePullPolicy: pullPolicyFor(container.image),
        terminationMessagePath: "/dev/termination-log",
        terminationMessagePolicy: "File",
    }),
    DownwardAPIVolumeSource: FILE_MODE,
    FileKeySelector: (0,edit/* fills */.tO)({ optional: false }),
    HTTPGetAction: (0,edit/* fills */.tO)({ path: "/", scheme: "HTTP" }),
    ObjectFieldSelector: (0,edit/* fills */.tO)({ apiVersion: "v1" }),
    Pod: (pod) => (0,edit/* editAt */.aU)(pod, "spec", barePodSpec),
    PodSpec: podSpec,
    Probe: (0,edit/* fills */.tO)({ timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 }),
    ProjectedVolumeSource: FILE_MODE,
    ResourceFieldSelector: (0,edit/* fills */.tO)({ divisor: "0" }),
    SecretVolumeSource: FILE_MODE,
    ServiceAccountTokenProjection: (0,edit/* fills */.tO)({ expirationSeconds: 3600 }),
    Volume: (volume) => (Object.keys(volume).every((key) => key === "name") ? { ...volume, emptyDir: {} } : volume),
};
function pullPolicyFor(image) {
    if (typeof image !== "string")
        return "IfNotPresent";
    // Each symbol becomes a character that no image name holds.
    const [name = "", digest] = (0,symbolic/* replaceSymbols */.Ab)(image, () => "?").split("@");
    const tag = /:([^:/]*)$/.exec(name)?.[1];
    if ((tag ?? name).includes("?"))
        return (0,symbolic/* symbol */.HR)(`pull policy for ${(0,symbolic/* showText */.h$)(image)}`, `pull policy for ${image}`);
    // The server sees no tag at all in a name that it cannot parse.
    const isLegal = /^([\w.?-]+(:\d+)?\/)?[a-z0-9?][a-z0-9._/?-]*(:[\w.-]+)?$/.test(name);
    return isLegal && (tag === "latest" || (tag === undefined && digest === undefined)) ? "Always" : "IfNotPresent";
}
function podSpec(spec) {
    // The old field is an alias, so deleting only the new one from a manifest changes nothing.
    const account = spec.serviceAccountName ?? spec.serviceAccount;
    return (0,edit/* fill */.GS)(account === undefined ? spec : { ...spec, serviceAccountName: account, serviceAccount: account }, {
        dnsPolicy: "ClusterFirst",
        restartPolicy: "Always",
        schedulerName: "default-scheduler",
        securityContext: {},
        terminationGracePeriodSeconds: 30,
    });
}
/** A Pod gets these, and a pod template does not. */
function barePodSpec(spec) {
    const complete = (container) => {
        const limits = (0,values/* openEntriesOf */._t)((0,json/* valueAt */.fK)(container, ["resources", "limits"]));
        const sized = limits.length > 0 ? (0,edit/* fill */.GS)(container, { resources: { requests: Object.fromEntries(limits) } }) : container;
        if (spec.hostNetwork !== true)
            return sized;
        return (0,edit/* editAt */.aU)(sized, "ports", (port) => (0,edit/* fill */.GS)(port, { hostPort: port.containerPort }));
    };
    const graced = (0,values/* asNumber */.i)(spec.terminationGracePeriodSeconds) < 0 ? { ...spec, terminationGracePeriodSeconds: 1 } : spec;
    return (0,edit/* fill */.GS)((0,edit/* editAt */.aU)((0,edit/* editAt */.aU)(graced, "containers", complete), "initContainers", complete), {
        enableServiceLinks: true,
        ...(spec.priorityClassName === undefined && { priority: 0, preemptionPolicy: "PreemptLowerPriority" }),
    });
}

// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
;// CONCATENATED MODULE: ./src/kube/defaults/service.js




/** Addresses, address families and node ports come from the cluster, so they stay unset. */
function serviceSpec(given) {
    const spec = (0,edit/* fill */.GS)(given, { type: "ClusterIP", sessionAffinity: "None" });
    const { type, sessionAffinity, clusterIP, clusterIPs, selector } = spec;
    const hasAddress = (0,values/* isLiteral */.c$)(type) && type !== "ExternalName";
    const isBare = clusterIP === "None" && selector === undefined;
    const unused = [
        ...(sessionAffinity === "None" ? ["sessionAffinityConfig"] : []),
        ...(clusterIP !== undefined && (0,compare/* isSame */.Ft)(clusterIPs, [clusterIP]) ? ["clusterIPs"] : []),
        ...(type === "ExternalName" ? ["internalTrafficPolicy"] : []),
    ];
    return (0,edit/* fill */.GS)((0,edit/* without */.FF)(spec, ...unused), {
        sessionAffinityConfig: sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds: 10800 } } : undefined,
        externalTrafficPolicy: isExternal(spec) ? "Cluster" : undefined,
        internalTrafficPolicy: hasAddress ? "Cluster" : undefined,
        ipFamilyPolicy: hasAddress ? (isBare ? "RequireDualStack" : "SingleStack") : undefined,
        allocateLoadBalancerNodePorts: type === "LoadBalancer" ? true : undefined,
    });
}
function isExternal(spec) {
    return hasNodePorts(spec) || (spec.type === "ClusterIP" && !(0,values/* isEmpty */.Im)(spec.externalIPs));
}
function hasNodePorts({ type }) {
    return type === "NodePort" || type === "LoadBalancer";
}
/** The fields that a Service needs only for as long as the test holds. */
const DEPENDENT_FIELDS = [
    [({ type }) => type !== "ExternalName", ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]],
    [({ type }) => type === "LoadBalancer", ["allocateLoadBalancerNodePorts", "loadBalancerClass"]],
    [(spec) => spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local", ["healthCheckNodePort"]],
    [isExternal, ["externalTrafficPolicy"]],
];
/** An update keeps what was allocated and is still needed, and clears what a former type left behind. */
function carryOverService(live, next) {
    let spec = next;
    for (const [needs, keys] of DEPENDENT_FIELDS) {
        if (!needs(live))
            continue;
        const kept = keys.filter((key) => /^(clusterIP|ipFamilies|healthCheck)/.test(key));
        spec = needs(next)
            ? { ...Object.fromEntries(kept.flatMap((key) => (live[key] ? [[key, live[key]]] : []))), ...spec }
            : (0,edit/* without */.FF)(spec, ...keys.filter((key) => (0,compare/* isSame */.Ft)(live[key], next[key])));
    }
    return hasNodePorts(live) ? (0,edit/* editAt */.aU)(spec, "ports", (port) => carryOverNodePort(live, next, port)) : spec;
}
function carryOverNodePort(live, next, port) {
    const oldPorts = (0,json/* listAt */.gT)(live, ["ports"]).filter(json/* isObject */.Gv);
    if (!hasNodePorts(next)) {
        return oldPorts.some((old) => old.nodePort === port.nodePort) ? (0,edit/* without */.FF)(port, "nodePort") : port;
    }
    const nodePort = oldPorts.find((old) => old.name === port.name)?.nodePort;
    const isTaken = (0,json/* listAt */.gT)(next, ["ports"]).some((other) => (0,json/* field */.ZZ)(other, "nodePort") === nodePort);
    return isTaken ? port : (0,edit/* fill */.GS)(port, { nodePort });
}

// EXTERNAL MODULE: ./src/kube/labels.js
var kube_labels = __webpack_require__(1728);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
;// CONCATENATED MODULE: ./src/kube/defaults/workloads.js





const TEMPLATE_LABELS = ["spec", "template", "metadata", "labels"];
const WORKLOAD_DEFAULTS = {
    CronJobSpec: (0,edit/* fills */.tO)({
        concurrencyPolicy: "Allow",
        suspend: false,
        successfulJobsHistoryLimit: 3,
        failedJobsHistoryLimit: 1,
    }),
    DaemonSetSpec: (0,edit/* fills */.tO)({ revisionHistoryLimit: 10 }),
    DaemonSetUpdateStrategy: rolling({ maxUnavailable: 1, maxSurge: 0 }),
    DeploymentSpec: (0,edit/* fills */.tO)({ replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 }),
    DeploymentStrategy: rolling({ maxUnavailable: "25%", maxSurge: "25%" }),
    Job: (job) => (0,edit/* editAt */.aU)(inheritLabels(labelPods(job)), "spec", jobSpec),
    PodFailurePolicyOnPodConditionsPattern: (0,edit/* fills */.tO)({ status: "True" }),
    ReplicaSetSpec: (0,edit/* fills */.tO)({ replicas: 1 }),
    ReplicationController: (controller) => {
        const selector = (0,json/* valueAt */.fK)(controller, ["spec", "selector"]) ?? (0,json/* valueAt */.fK)(controller, TEMPLATE_LABELS);
        return (0,edit/* fill */.GS)(inheritLabels(controller), { spec: { selector } });
    },
    StatefulSetSpec: (spec) => (0,edit/* fill */.GS)((0,edit/* editAt */.aU)(spec, "volumeClaimTemplates", claimTemplate), {
        replicas: 1,
        revisionHistoryLimit: 10,
        podManagementPolicy: "OrderedReady",
        persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain", whenScaled: "Retain" },
    }),
    StatefulSetUpdateStrategy: (strategy) => {
        const hasSettings = strategy.type === undefined || (strategy.type === "RollingUpdate" && strategy.rollingUpdate);
        return hasSettings ? (0,edit/* fill */.GS)(strategy, { type: "RollingUpdate", rollingUpdate: { partition: 0 } }) : strategy;
    },
};
function rolling(rollingUpdate) {
    return (strategy) => (strategy.type ?? "RollingUpdate") === "RollingUpdate"
        ? (0,edit/* fill */.GS)(strategy, { type: "RollingUpdate", rollingUpdate })
        : strategy;
}
function claimTemplate(claim) {
    return (0,edit/* without */.FF)(claim, "apiVersion", "kind", "status");
}
function inheritLabels(owner) {
    const labels = (0,json/* valueAt */.fK)(owner, TEMPLATE_LABELS);
    const inherits = (0,json/* isObject */.Gv)(labels) && !(0,values/* isOpen */.nT)(labels) && (0,json/* valueAt */.fK)(owner, ["metadata", "labels"]) === undefined;
    return inherits ? (0,edit/* fill */.GS)(owner, { metadata: { labels } }) : owner;
}
/** The server also gives them the Job's uid, and selects by that. No manifest can know it, so it is left out. */
function labelPods(job) {
    const name = typeof job.metadata === "string" ? job.metadata : (0,kube_manifest/* nameOf */.Vb)(job);
    const isAutomatic = ((0,json/* valueAt */.fK)(job, ["spec", "manualSelector"]) ?? false) === false;
    if (!isAutomatic || !(0,json/* isObject */.Gv)((0,json/* valueAt */.fK)(job, ["spec", "template"])) || name === "" || (0,kube_labels/* labelValueProblem */.zV)(name))
        return job;
    const labels = { "batch.kubernetes.io/job-name": name, "job-name": name };
    return (0,edit/* fill */.GS)(job, { spec: { template: { metadata: { labels } } } });
}
/** The Job template of a CronJob gets none of these. */
function jobSpec(spec) {
    const { parallelism, backoffLimitPerIndex, podFailurePolicy } = spec;
    return (0,edit/* fill */.GS)((0,values/* isEmpty */.Im)(spec.selector) ? (0,edit/* without */.FF)(spec, "selector") : spec, {
        completions: parallelism === undefined ? 1 : undefined,
        parallelism: 1,
        backoffLimit: backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1,
        completionMode: "NonIndexed",
        suspend: false,
        manualSelector: false,
        podReplacementPolicy: podFailurePolicy === undefined ? "TerminatingOrFailed" : "Failed",
    });
}

;// CONCATENATED MODULE: ./src/kube/defaults/defaults.js









const WEBHOOK = {
    failurePolicy: "Fail",
    matchPolicy: "Equivalent",
    namespaceSelector: {},
    objectSelector: {},
    timeoutSeconds: 10,
};
const TCP = (0,edit/* fills */.tO)({ protocol: "TCP" });
/** By type. OpenAPI publishes only a handful of defaults; the server sets these in code. */
const DEFAULTS = {
    ...POD_DEFAULTS,
    ...WORKLOAD_DEFAULTS,
    CustomResourceDefinitionNames: (names) => typeof names.kind === "string"
        ? (0,edit/* fill */.GS)(names, { singular: names.kind.toLowerCase(), listKind: `${names.kind}List` })
        : names,
    CustomResourceDefinitionSpec: (0,edit/* fills */.tO)({ conversion: { strategy: "None" } }),
    EndpointPort: TCP,
    HorizontalPodAutoscalerSpec: (0,edit/* fills */.tO)({ minReplicas: 1 }),
    MutatingWebhook: (0,edit/* fills */.tO)({ ...WEBHOOK, reinvocationPolicy: "Never" }),
    Namespace: (namespace) => {
        const name = (0,json/* stringAt */.bX)(namespace, ["metadata", "name"]);
        return name ? (0,edit/* fill */.GS)(namespace, { metadata: { labels: { "kubernetes.io/metadata.name": name } } }) : namespace;
    },
    NetworkPolicyPort: TCP,
    NetworkPolicySpec: (spec) => (0,edit/* fill */.GS)(spec, { policyTypes: (0,values/* isEmpty */.Im)(spec.egress) ? ["Ingress"] : ["Ingress", "Egress"] }),
    ObjectMeta: (metadata) => (0,edit/* without */.FF)(metadata, "creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"),
    PersistentVolumeClaim: (claim) => (0,edit/* editAt */.aU)(claim, "spec", mirrorDataSource),
    PersistentVolumeClaimSpec: (0,edit/* fills */.tO)({ volumeMode: "Filesystem" }),
    PersistentVolumeSpec: (0,edit/* fills */.tO)({ volumeMode: "Filesystem", persistentVolumeReclaimPolicy: "Retain" }),
    PriorityClass: (0,edit/* fills */.tO)({ preemptionPolicy: "PreemptLowerPriority" }),
    RoleRef: (0,edit/* fills */.tO)({ apiGroup: access/* RBAC_GROUP */.$j }),
    RuleWithOperations: (0,edit/* fills */.tO)({ scope: "*" }),
    Secret: (secret) => (0,edit/* fill */.GS)(foldStringData(secret), { type: "Opaque" }),
    ServicePort: (port) => (0,edit/* fill */.GS)(port, { targetPort: port.port }),
    ServiceReference: (0,edit/* fills */.tO)({ port: 443 }),
    ServiceSpec: serviceSpec,
    StorageClass: (0,edit/* fills */.tO)({ reclaimPolicy: "Delete", volumeBindingMode: "Immediate" }),
    Subject: (subject) => subject.kind === "User" || subject.kind === "Group" ? (0,edit/* fill */.GS)(subject, { apiGroup: access/* RBAC_GROUP */.$j }) : subject,
    ValidatingWebhook: (0,edit/* fills */.tO)(WEBHOOK),
};
/** `object` is of the built-in type `type`, and the objects within it have their own defaults already. */
function withDefaults(type, object) {
    return own(DEFAULTS, type)?.(object) ?? object;
}
/** The two fields are kept alike, and the older one is ignored if it alone names something that it never could. */
function mirrorDataSource(spec) {
    const { dataSource, dataSourceRef } = spec;
    if ((0,json/* isObject */.Gv)(dataSourceRef) && dataSourceRef.namespace === undefined)
        return { dataSource: dataSourceRef, ...spec };
    if (!(0,json/* isObject */.Gv)(dataSource) || dataSourceRef !== undefined)
        return spec;
    const source = `${(0,values/* asText */.e1)(dataSource.apiGroup)}/${(0,values/* asText */.e1)(dataSource.kind)}`;
    const isKnown = source === "/PersistentVolumeClaim" || source === "snapshot.storage.k8s.io/VolumeSnapshot";
    return isKnown || (0,values/* holdsSymbol */.hC)(dataSource) ? { ...spec, dataSourceRef: dataSource } : (0,edit/* without */.FF)(spec, "dataSource");
}
function foldStringData(secret) {
    const { data = {}, stringData } = secret;
    if (![data, stringData].every((map) => (0,json/* isObject */.Gv)(map) || (0,symbolic/* isSymbolic */.pE)(map)))
        return secret;
    const encoded = (0,values/* openEntriesOf */._t)(stringData).map(([key, text]) => [key, base64Of((0,values/* asText */.e1)(text))]);
    return { ...(0,edit/* without */.FF)(secret, "stringData"), data: Object.fromEntries([...(0,values/* openEntriesOf */._t)(data), ...encoded]) };
}
function base64Of(text) {
    if (!(0,symbolic/* isSymbolic */.pE)(text))
        return Buffer.from(text).toString("base64");
    // The name leaves out the literal part of the text, which is secret.
    return (0,symbolic/* symbol */.HR)((0,symbolic/* symbolNames */.Pm)(text).join(", "), `base64 of ${text}`);
}

;// CONCATENATED MODULE: ./src/kube/defaults/zero-values.js

/** OpenAPI does not say where the server tells an empty string from none. It does for these, */
const KEEPS_EMPTY_TEXT = new Set([
    "CSIVolumeSource.fsType",
    "Container.restartPolicy",
    "CronJobSpec.timeZone",
    "IngressSpec.ingressClassName",
    "JobSpec.managedBy",
    "PersistentVolumeClaimSpec.storageClassName",
    "PersistentVolumeClaimSpec.volumeAttributesClassName",
    "PodDNSConfigOption.value",
    "PodSpec.runtimeClassName",
    "SeccompProfile.localhostProfile",
    "AppArmorProfile.localhostProfile",
    "PodFailurePolicyOnExitCodesRequirement.containerName",
    "PodSecurityContext.seLinuxChangePolicy",
    "ServicePort.appProtocol",
    "VolumeMount.recursiveReadOnly",
    "ServiceSpec.loadBalancerClass",
    "ServiceSpec.trafficDistribution",
    "TypedLocalObjectReference.apiGroup",
    "TypedObjectReference.apiGroup",
]);
/** and for enumerations other than these. */
const EMPTY_MEANS_DEFAULT = /^(?!NetworkPolicyPort).*\.(type|effect|operator|protocol|scheme|sessionAffinity|(imagePull|pull|terminationMessage|dns|restart|externalTraffic|podManagement|concurrency|persistentVolumeReclaim)Policy)$/;
/** For numbers and booleans it is the other way round: only for these are `0` and `false` the same as nothing. */
const DROPS_ZERO = /^(PodSpec\.host(Network|PID|IPC)|Container\.(stdin|stdinOnce|tty)|ContainerPort\.hostPort|Probe\.(?!termination).*|(?!CSIVolumeSource|AzureDisk).*\.readOnly|.*Spec\.(minReadySeconds|paused|publishNotReadyAddresses|healthCheckNodePort)|ServicePort\.(node|target)Port|StatefulSetOrdinals\.start|.*VolumeSource\.(partition|lun)|PriorityClass\.globalDefault|CustomResourceDefinitionSpec\.preserveUnknownFields)$/;
/** Whether the server stores a field of the type `owner` just as it would if the manifest had left it out. */
function isUnset(owner, key, schema, value) {
    if (schema.in === "list")
        return Array.isArray(value) && value.length === 0;
    if (schema.in === "map")
        return (0,json/* isObject */.Gv)(value) && Object.keys(value).length === 0;
    const name = `${owner}.${key}`;
    if (value === "" && schema.choices)
        return EMPTY_MEANS_DEFAULT.test(name);
    if (value === "")
        return schema.type === "string" ? !KEEPS_EMPTY_TEXT.has(name) : key === "targetPort";
    const isZero = schema.type === "boolean" ? value === false : schema.type.startsWith("int") && value === 0;
    return isZero && DROPS_ZERO.test(name);
}

// EXTERNAL MODULE: ./src/kube/quantity.js
var quantity = __webpack_require__(2002);
;// CONCATENATED MODULE: ./src/kube/schema/scalars.js


const isString = (value) => typeof value === "string";
const fitsBits = (value, bits) => Number.isInteger(value) && Number(value) >= -(2 ** (bits - 1)) && Number(value) <= 2 ** (bits - 1) - 1;
const SCALARS = {
    string: { expected: "a string", accepts: isString },
    boolean: { expected: "`true` or `false`", accepts: (value) => typeof value === "boolean" },
    number: { expected: "a number", accepts: (value) => typeof value === "number" },
    int32: { expected: "a whole number of at most 32 bits", accepts: (value) => fitsBits(value, 32) },
    int64: { expected: "a whole number", accepts: (value) => fitsBits(value, 64) },
    intOrString: { expected: "a whole number or a string", accepts: (value) => isString(value) || fitsBits(value, 32) },
    quantity: {
        expected: "a quantity such as `500m` or `2Gi`",
        accepts: (value) => typeof value !== "object" && (0,quantity/* isQuantity */.Ep)(String(value)),
        canonical: (value) => (0,quantity/* canonicalQuantity */.aK)(String(value)) ?? value,
    },
    bytes: {
        expected: "text in base64",
        accepts: (value) => isString(value) && isBase64(value.replace(/[\r\n]/g, "")),
        canonical: (value) => Buffer.from(String(value), "base64").toString("base64"),
    },
};
function isBase64(text) {
    return text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
}
function wrongType(expected, value) {
    const sentence = `This value must be ${expected}`;
    if (typeof value === "object") {
        return `${sentence}, not ${(0,json/* isObject */.Gv)(value) ? "a map" : value === null ? "null" : "a list"}.`;
    }
    if (expected === SCALARS.string.expected)
        return `${sentence}, and it is read as a ${typeof value}. Put it in quotes.`;
    const isQuoted = isString(value) && /^(-?\d+|true|false)$/.test(value) && /number|true/.test(expected);
    return isQuoted ? `${sentence}, without quotes.` : `${sentence}.`;
}

;// CONCATENATED MODULE: ./src/kube/schema/decode.js









/**
 * Reads a value as the server reads one of its own types: strictly, and with defaults filled in.
 * Unknown fields are left out of the result, and values of the wrong type stay as they are.
 */
function decode(table, type, value, path = []) {
    const decoder = { table, violations: [] };
    const stored = decodeValue(decoder, { type }, value, path);
    return { stored: (0,json/* isObject */.Gv)(stored) ? stored : value, violations: decoder.violations };
}
function unknownField(path, key, known, owner) {
    const detail = `There is no field ${(0,wording/* code */.aY)(key)} in ${owner}.${(0,suggest/* didYouMean */.a)(key, known)}`;
    return { type: "schema", path: [...path, key], detail };
}
function decodeValue(decoder, schema, value, path) {
    if ((0,symbolic/* isSymbolic */.pE)(value))
        return value;
    const refuse = (expected) => {
        decoder.violations.push({ type: "schema", path, detail: wrongType(expected, value) });
        return value;
    };
    if (schema.in === "list") {
        if (!Array.isArray(value))
            return refuse("a list");
        const item = itemOf(schema);
        return value.map((each, index) => decodeValue(decoder, item, each ?? zeroOf(decoder, item), [...path, index]));
    }
    if (schema.in === "map")
        return (0,json/* isObject */.Gv)(value) ? decodeMap(decoder, itemOf(schema), value, path) : refuse("a map");
    const definition = own(decoder.table.definitions, schema.type);
    if (definition) {
        return (0,json/* isObject */.Gv)(value) ? decodeFields(decoder, schema.type, definition, value, path) : refuse("a map");
    }
    const scalar = own(SCALARS, schema.type);
    if (scalar?.accepts(value) === false)
        return refuse(scalar.expected);
    return scalar?.canonical?.(value) ?? value;
}
/** What a null in a list becomes. */
function zeroOf({ table }, { type }) {
    if (own(table.definitions, type))
        return {};
    return type.startsWith("int") ? 0 : "";
}
function decodeMap(decoder, item, map, path) {
    const entries = (0,values/* entriesOf */.Mc)(map).filter(([, value]) => value !== null);
    return Object.fromEntries(entries.map(([key, value]) => [key, decodeValue(decoder, item, value, [...path, key])]));
}
function decodeFields(decoder, type, definition, object, path) {
    const name = shortName(type);
    const fields = new Map();
    for (const [key, given] of (0,values/* entriesOf */.Mc)(object)) {
        const schema = own(definition, key);
        if ((0,symbolic/* isSymbolic */.pE)(key))
            fields.set(key, given);
        else if ((0,values/* isAbsent */.W0)(given))
            continue;
        else if (schema) {
            const value = decodeValue(decoder, schema, given, [...path, key]);
            if (!isUnset(name, key, schema, value))
                fields.set(key, value);
        }
        else {
            const owner = `the ${name} of Kubernetes ${decoder.table.version.replace(/\.\d+$/, "")}`;
            decoder.violations.push(unknownField(path, key, Object.keys(definition), owner));
        }
    }
    // A symbol may be hiding any field, so no default is certain.
    if ((0,values/* isOpen */.nT)(object))
        return Object.fromEntries(fields);
    for (const [key, schema] of Object.entries(definition)) {
        if (schema.default === undefined || fields.has(key))
            continue;
        fields.set(key, decodeValue(decoder, schema, schema.default, [...path, key]));
    }
    return withDefaults(name, Object.fromEntries(fields));
}

// EXTERNAL MODULE: ./src/kube/validation/checks.js
var checks = __webpack_require__(8138);
;// CONCATENATED MODULE: ./src/kube/custom/definitions.js






/** Of two CRDs for one kind, the earlier counts. */
function customKindOf(crds, manifest) {
    const [group, kind] = [(0,kube_manifest/* groupOf */.F8)(manifest), (0,kube_manifest/* kindOf */.I)(manifest)];
    const crd = crds.find((candidate) => (0,kube_manifest/* builtInKindOf */.fM)(candidate) === "CustomResourceDefinition" &&
        (0,json/* stringAt */.bX)(candidate, ["spec", "group"]) === group &&
        (0,json/* stringAt */.bX)(candidate, ["spec", "names", "kind"]) === kind);
    if (!crd)
        return undefined;
    const clusterScoped = (0,json/* valueAt */.fK)(crd, ["spec", "scope"]) === "Cluster";
    const served = (0,json/* listAt */.gT)(crd, ["spec", "versions"]).filter((version) => (0,json/* field */.ZZ)(version, "served"));
    const names = served.map((version) => `${group}/${(0,values/* asText */.e1)((0,json/* field */.ZZ)(version, "name"))}`);
    const version = served[names.indexOf((0,kube_manifest/* apiVersionOf */.uO)(manifest))];
    if (version) {
        const schema = (0,json/* valueAt */.fK)(version, ["schema", "openAPIV3Schema"]);
        const hasStatus = (0,json/* isObject */.Gv)((0,json/* valueAt */.fK)(version, ["subresources", "status"]));
        return { clusterScoped, hasStatus, violations: [], ...((0,json/* isObject */.Gv)(schema) && { schema }) };
    }
    if (names.length === 0 || (0,values/* holdsSymbol */.hC)(names) || (0,symbolic/* isSymbolic */.pE)((0,kube_manifest/* apiVersionOf */.uO)(manifest))) {
        return { clusterScoped, violations: [] };
    }
    const detail = `The CRD of ${(0,wording/* code */.aY)(kind)} does not serve this version. It must be ${(0,checks/* showChoices */.u)(names)}.`;
    return { clusterScoped, violations: [{ type: "schema", path: ["apiVersion"], detail }] };
}
/** The schema of what an object holds at `key`, or of a list's items when `key` is a number. */
function schemaAt(schema, key) {
    const found = typeof key === "number" ? schema.items : ((0,json/* valueAt */.fK)(schema, ["properties", key]) ?? schema.additionalProperties);
    return (0,json/* isObject */.Gv)(found) ? found : undefined;
}
/** The items of a list or the fields of a map, each with its schema. Those that have none are left out. */
function childrenOf(schema, value) {
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries((0,json/* objectAt */.lJ)(value, []));
    return entries.flatMap(([key, child]) => {
        const childSchema = (0,symbolic/* isSymbolic */.pE)(key) ? undefined : schemaAt(schema, key);
        return childSchema && child !== undefined ? [[key, childSchema, child]] : [];
    });
}

;// CONCATENATED MODULE: ./src/kube/custom/decode.js





const RESOURCE_FIELDS = ["apiVersion", "kind", "metadata"];
/** Fills in a CRD's defaults, and refuses and leaves out the fields that it does not know. */
function decodeCustom(schema, manifest) {
    const violations = [];
    return { stored: decode_decodeFields(schema, manifest, [], violations), violations };
}
/** kubectl takes a null field to mean that there is none. */
function withoutNulls(object) {
    const prune = (value) => {
        if (Array.isArray(value))
            return value.map(prune);
        return (0,json/* isObject */.Gv)(value) ? withoutNulls(value) : value;
    };
    return Object.fromEntries((0,values/* entriesOf */.Mc)(object).flatMap(([key, value]) => (value === null ? [] : [[key, prune(value)]])));
}
function decode_decodeValue(schema, value, path, violations) {
    if (!schema)
        return value;
    if (Array.isArray(value)) {
        const items = schemaAt(schema, 0);
        return value.map((item, index) => decode_decodeValue(items, item ?? items?.default ?? null, [...path, index], violations));
    }
    return (0,json/* isObject */.Gv)(value) && schema.type === "object" ? decode_decodeFields(schema, value, path, violations) : value;
}
function decode_decodeFields(schema, object, path, violations) {
    const properties = (0,json/* objectAt */.lJ)(schema, ["properties"]);
    const isResource = path.length === 0 || schema["x-kubernetes-embedded-resource"] === true;
    const takesAnything = Boolean(schema["x-kubernetes-preserve-unknown-fields"]) ||
        Boolean(schema.additionalProperties) ||
        [schema, schema.properties].some(values/* isOpen */.nT);
    const defaults = (0,values/* entriesOf */.Mc)((0,values/* isOpen */.nT)(object) ? {} : properties).flatMap(([key, property]) => {
        const fallback = (0,json/* field */.ZZ)(property, "default") ?? null;
        return fallback === null || (0,json/* field */.ZZ)(object, key) !== undefined ? [] : [[key, fallback]];
    });
    const fields = [...(0,values/* entriesOf */.Mc)(object), ...defaults].flatMap(([key, value]) => {
        if ((0,symbolic/* isSymbolic */.pE)(key) || (isResource && RESOURCE_FIELDS.includes(key)))
            return [[key, value]];
        if (takesAnything || (0,json/* field */.ZZ)(properties, key) !== undefined) {
            return [[key, decode_decodeValue(schemaAt(schema, key), value, [...path, key], violations)]];
        }
        violations.push(unknownField(path, key, Object.keys(properties), "this part of the CRD's schema"));
        return [];
    });
    return Object.fromEntries(fields);
}

// EXTERNAL MODULE: ./src/kube/updates/update.js
var update = __webpack_require__(9689);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/kube/custom/validate.js










const TYPES = {
    string: SCALARS.string,
    boolean: SCALARS.boolean,
    number: SCALARS.number,
    integer: SCALARS.int64,
    object: { expected: "a map", accepts: json/* isObject */.Gv },
    array: { expected: "a list", accepts: Array.isArray },
};
/** A built-in kind's holds only 32 bits. A CRD's also stands for quantities, such as a number of bytes. */
const INT_OR_STRING = {
    expected: SCALARS.intOrString.expected,
    accepts: (value) => SCALARS.string.accepts(value) || SCALARS.int64.accepts(value),
};
/** Checks a value that has its defaults against a CRD's schema, apart from the CEL rules. */
function validateCustom(matches, schema, value, path = []) {
    if ((0,symbolic/* isSymbolic */.pE)(value) || (value === null && schema.nullable === true))
        return [];
    const refuse = (detail) => ({ type: "schema", path, detail });
    const type = schema["x-kubernetes-int-or-string"] ? INT_OR_STRING : own(TYPES, (0,values/* asText */.e1)(schema.type));
    if (type?.accepts(value) === false)
        return [refuse(wrongType(type.expected, value))];
    return [
        ...[...choiceProblems(schema, value), ...boundProblems(schema, value)].map(refuse),
        ...alternativeProblems(matches, schema, value).map(refuse),
        ...checkPattern(matches, schema, value, path),
        ...checkRequired(schema, value, path),
        ...checkUnique(schema, value, path),
        ...subschemas(schema, "allOf").flatMap((part) => validateCustom(matches, part, value, path)),
        ...childrenOf(schema, value).flatMap(([key, part, child]) => validateCustom(matches, part, child, [...path, key])),
    ];
}
/** What tells an item from the others, in a list that the schema makes a set or a map. */
function itemKey(schema, item) {
    const keys = (0,json/* listAt */.gT)(schema, ["x-kubernetes-list-map-keys"]).map((key) => (0,json/* field */.ZZ)(item, (0,values/* asText */.e1)(key)));
    const listType = schema["x-kubernetes-list-type"];
    if (listType !== "set" && listType !== "map")
        return undefined;
    return (0,symbolic/* identityOf */.cu)(JSON.stringify(listType === "map" && !(0,values/* isOpen */.nT)(item) ? keys : item));
}
function subschemas(schema, key) {
    return (0,json/* listAt */.gT)(schema, [key]).filter(json/* isObject */.Gv);
}
function choiceProblems(schema, value) {
    const choices = (0,json/* listAt */.gT)(schema, ["enum"]);
    if (choices.length === 0 || (0,values/* holdsSymbol */.hC)([value, choices]))
        return [];
    return choices.some((choice) => (0,external_node_util_.isDeepStrictEqual)(choice, value))
        ? []
        : [`This value must be ${(0,checks/* showChoices */.u)(choices)}.`];
}
function boundProblems(schema, value) {
    if (typeof value === "number")
        return numberProblems(schema, value);
    if (typeof value === "string")
        return sizeProblems([...value].length, schema.minLength, schema.maxLength, "characters");
    if (Array.isArray(value))
        return sizeProblems(value.length, schema.minItems, schema.maxItems, "items");
    if (!(0,json/* isObject */.Gv)(value) || (0,values/* isOpen */.nT)(value))
        return [];
    return sizeProblems(Object.keys(value).length, schema.minProperties, schema.maxProperties, "fields");
}
function sizeProblems(size, least, most, unit) {
    if (typeof least === "number" && size < least)
        return [`The number of ${unit} here must be at least ${least}.`];
    return typeof most === "number" && size > most ? [`The number of ${unit} here must be at most ${most}.`] : [];
}
function numberProblems(schema, value) {
    const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
    if (typeof minimum === "number" && (exclusiveMinimum === true ? value <= minimum : value < minimum)) {
        return [`This value must be ${exclusiveMinimum === true ? "above" : "at least"} ${minimum}.`];
    }
    if (typeof maximum === "number" && (exclusiveMaximum === true ? value >= maximum : value > maximum)) {
        return [`This value must be ${exclusiveMaximum === true ? "below" : "at most"} ${maximum}.`];
    }
    const times = typeof multipleOf === "number" ? value / multipleOf : 0;
    return Math.abs(times - Math.round(times)) > 1e-9 ? [`This value must be a multiple of ${multipleOf}.`] : [];
}
function alternativeProblems(matches, schema, value) {
    const forms = [subschemas(schema, "anyOf"), subschemas(schema, "oneOf"), [schema.not].filter(json/* isObject */.Gv)];
    if (forms.flat().length === 0 || (0,values/* holdsSymbol */.hC)(value))
        return [];
    const results = forms.map((list) => list.map((form) => validateCustom(matches, form, value)));
    if (results.flat(2).some(({ uncertain }) => uncertain))
        return [];
    const [any, one, not] = results.map((list) => list.length === 0 ? undefined : list.filter((found) => found.length === 0).length);
    if (any === 0 || one === 0)
        return ["This value has none of the forms that the CRD allows."];
    if (one !== undefined && one > 1)
        return ["This value has several forms of which the CRD allows only one."];
    return not === 1 ? ["This value has a form that the CRD rules out."] : [];
}
function checkPattern(matches, { pattern }, value, path) {
    if (typeof value !== "string" || typeof pattern !== "string" || (0,symbolic/* isSymbolic */.pE)(pattern))
        return [];
    const answer = matches(pattern, value);
    if (answer === false)
        return [{ type: "schema", path, detail: `This value must match ${(0,wording/* code */.aY)(pattern)}.` }];
    if (answer || !compilePattern(pattern))
        return [];
    return [{ type: "schema", path, detail: `Matching this value to ${(0,wording/* code */.aY)(pattern)} takes too long.`, uncertain: true }];
}
function checkRequired(schema, value, path) {
    if (!(0,json/* isObject */.Gv)(value) || (0,values/* isOpen */.nT)(value))
        return [];
    return (0,json/* listAt */.gT)(schema, ["required"])
        .filter((key) => typeof key === "string" && !(0,symbolic/* isSymbolic */.pE)(key) && (0,json/* field */.ZZ)(value, key) === undefined)
        .map((key) => [...path, (0,values/* asText */.e1)(key)])
        .map((missing) => ({ type: "schema", path: missing, detail: `The field ${(0,wording/* code */.aY)((0,json/* showPath */.P8)(missing))} is required.` }));
}
function checkUnique(schema, value, path) {
    const seen = new Set();
    return (0,json/* listAt */.gT)(value, []).flatMap((item, index) => {
        const key = itemKey(schema, item);
        if (key === undefined || (!seen.has(key) && seen.add(key)))
            return [];
        return [{ type: "schema", path: [...path, index], detail: "This item repeats an earlier one in its list." }];
    });
}

;// CONCATENATED MODULE: ./src/kube/custom/rules.js









/** `self == oldSelf` either way round, or the same for one field: `self.size == oldSelf.size`. */
const FREEZES = /^(?:self((?:\.\w+)*)==oldSelf\1|oldSelf((?:\.\w+)*)==self\2)$/;
/** The rules that freeze a value. As on the server, they apply only where both sides have one. */
function validateTransition(schema, live, next, path = []) {
    if ((0,values/* isAbsent */.W0)(live) || next === null)
        return [];
    const own = rulesOf(schema).flatMap((rule) => {
        const steps = frozenSteps(rule);
        return steps ? checkFrozen(schema, rule, steps, [live, next], path) : [];
    });
    if ((0,symbolic/* isSymbolic */.pE)(live) || (0,symbolic/* isSymbolic */.pE)(next)) {
        if (own.length > 0 || !freezesAnything(schema))
            return own;
        const changes = (0,compare/* differencesAt */.Gl)(path, live, next).map((change) => ({ ...change, certain: false }));
        return (0,update/* refuseChanges */.YY)((0,update/* clearest */.M4)(changes), "The CRD does not let part of this value change.");
    }
    const oldItems = new Map((0,json/* listAt */.gT)(live, []).map((item) => [itemKey(schema, item), item]));
    const nested = childrenOf(schema, next).flatMap(([key, part, child]) => {
        if (typeof key === "string")
            return validateTransition(part, (0,json/* field */.ZZ)(live, key), child, [...path, key]);
        const isPaired = schema["x-kubernetes-list-type"] === "map";
        return isPaired ? validateTransition(part, oldItems.get(itemKey(schema, child)), child, [...path, key]) : [];
    });
    return [...own, ...nested];
}
/** The rules and patterns that apply to the value and that only the server can check, each as `path: rule`. */
function unevaluatedRules(schema, value, path = []) {
    const { pattern } = schema;
    const rules = [
        ...rulesOf(schema).flatMap((rule) => (frozenSteps(rule) ? [] : [(0,values/* asText */.e1)(rule.rule).replace(/\s+/g, " ").trim()])),
        ...(typeof pattern === "string" && !compilePattern(pattern) ? [`pattern ${pattern}`] : []),
    ];
    return [
        ...rules.map((rule) => (path.length === 0 ? rule : `${(0,json/* showPath */.P8)(path)}: ${rule}`)),
        ...childrenOf(schema, value).flatMap(([key, part, child]) => unevaluatedRules(part, child, [...path, key])),
    ];
}
function rulesOf(schema) {
    return (0,json/* listAt */.gT)(schema, ["x-kubernetes-validations"]).filter(json/* isObject */.Gv);
}
function frozenSteps({ rule, optionalOldSelf }) {
    const match = optionalOldSelf === true ? null : FREEZES.exec((0,values/* asText */.e1)(rule).replace(/\s+/g, ""));
    // Names with `__` are escapes, of keywords and punctuation.
    return match && !match[0].includes("__") ? (match[1] ?? match[2] ?? "").split(".").slice(1) : undefined;
}
function freezesAnything(schema) {
    if (!(0,json/* isObject */.Gv)(schema))
        return false;
    const parts = [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})];
    return rulesOf(schema).some(frozenSteps) || parts.some(freezesAnything);
}
function checkFrozen(schema, rule, steps, sides, path) {
    const target = steps.reduce((parent, step) => schemaAt(parent, step) ?? {}, schema);
    const [old, next] = sides.map((side) => ((0,symbolic/* isSymbolic */.pE)(side) ? side : inKeyOrder(target, (0,json/* valueAt */.fK)(side, steps) ?? null)));
    const at = [...path, ...steps];
    const reason = typeof rule.message === "string" ? `: ${(0,wording/* code */.aY)(rule.message)}` : "";
    const detail = `The CRD does not let ${at.length === 0 ? "this object" : (0,wording/* code */.aY)((0,json/* showPath */.P8)(at))} change${reason}.`;
    const changes = (0,update/* clearest */.M4)((0,compare/* differencesAt */.Gl)(at, old, next)).map(({ certain }) => ({ path: at, certain }));
    return (0,update/* refuseChanges */.YY)(changes, detail);
}
/** The order of a list that is a set or a map does not count. */
function inKeyOrder(schema, value) {
    const children = childrenOf(schema, value).map(([key, part, child]) => [key, inKeyOrder(part, child)]);
    if ((0,json/* isObject */.Gv)(value))
        return { ...value, ...Object.fromEntries(children) };
    if (!Array.isArray(value) || children.length !== value.length)
        return value;
    const keyOf = (item) => itemKey(schema, item) ?? "";
    return children.map(([, item]) => item).sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/kube/validation/parts/text.js







/** Checks the text at `key`, even if it is empty, or each text in the list there. */
function eachText(place, key, expectation) {
    const value = (0,json/* field */.ZZ)(place.value, key);
    const check = (text, ...index) => {
        const expected = typeof text === "string" && !(0,symbolic/* isSymbolic */.pE)(text) ? expectation(text) : undefined;
        const subject = `${index.length > 0 ? "Each item of" : "The field"} ${(0,wording/* code */.aY)(key)}`;
        return expected ? (0,checks/* refuse */.TR)(place, [key, ...index], `${subject} must be ${expected}.`) : [];
    };
    return Array.isArray(value) ? value.flatMap((item, index) => check(item, index)) : check(value);
}
function among(...choices) {
    return (text) => (choices.includes(text) ? undefined : (0,checks/* showChoices */.u)(choices));
}
function matching(pattern, expected) {
    return (text) => (pattern.test(text) ? undefined : expected);
}
/** The server still tolerates leading zeros. */
const ipAddress = (text) => (0,external_node_net_.isIP)(text.replace(/\b0+(?=\d)/g, "")) === 0 ? "an IP address" : undefined;
const addressRange = (text) => {
    const [address = "", bits = ""] = text.trim().split("/");
    return ipAddress(address) || !/^\d+$/.test(bits) ? "an address range such as `10.0.0.0/8`" : undefined;
};
const qualifiedName = (text) => (0,values/* isLiteral */.c$)(text) && !(0,kube_labels/* labelKeyProblem */.NB)(text) ? undefined : "a name such as `fast` or `example.com/fast`";
const dottedName = matching(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, "lower-case letters, digits, `-` and `.`");

;// CONCATENATED MODULE: ./src/kube/validation/parts/jobs.js




const JOB_PARTS = {
    CronJobSpec: (spec) => eachText(spec, "timeZone", (zone) => (isTimeZone(zone) ? undefined : "a known time zone")),
    JobSpec: (spec) => [
        ...eachText(spec, "managedBy", matching(/^[a-z0-9.-]+\/\S+$/, "a name such as `example.com/queue`")),
        ...(spec.value.completionMode === "Indexed" ? (0,checks/* required */.mw)(spec, "completions") : []),
        ...(0,values/* placesAt */.uQ)(spec, "podFailurePolicy", "rules", "*").flatMap((rule) => validateFailureRule(rule, spec)),
    ],
    PodFailurePolicyOnExitCodesRequirement: (requirement) => {
        const codes = (0,json/* listAt */.gT)(requirement.value, ["values"]).map(values/* asNumber */.i);
        const isUnordered = codes.some((exitCode, index) => exitCode <= (codes[index - 1] ?? Number.NaN));
        const failsOnSuccess = requirement.value.operator === "In" && codes.includes(0);
        return [
            ...(0,checks/* refuseIf */.QS)(isUnordered, requirement, ["values"], "Exit codes must be in rising order, without repeats."),
            ...(0,checks/* refuseIf */.QS)(failsOnSuccess, requirement, ["values"], "The operator `In` cannot take the exit code 0."),
        ];
    },
    SuccessPolicyRule: (rule) => (0,checks/* refuseIf */.QS)((0,checks/* isMissing */.b2)(rule, "succeededCount") && (0,checks/* isMissing */.b2)(rule, "succeededIndexes"), rule, [], "A rule needs `succeededCount` or `succeededIndexes`."),
};
function isTimeZone(timeZone) {
    try {
        return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
    }
    catch {
        return false;
    }
}
function validateFailureRule(rule, job) {
    const names = (0,values/* placesAt */.uQ)(job, "template", "spec").flatMap(({ value }) => (0,values/* isOpen */.nT)(value) || (0,values/* isOpen */.nT)(value.containers) || (0,values/* isOpen */.nT)(value.initContainers)
        ? []
        : [...(0,json/* listAt */.gT)(value, ["containers"]), ...(0,json/* listAt */.gT)(value, ["initContainers"])].map((c) => (0,json/* field */.ZZ)(c, "name") ?? c));
    const areKnown = names.length > 0 && !(0,values/* holdsSymbol */.hC)(names);
    return [
        ...(0,checks/* exactlyOne */.BK)(rule, ["onExitCodes", "onPodConditions"]),
        ...(rule.value.action === "FailIndex" ? (0,checks/* required */.mw)(job, "backoffLimitPerIndex") : []),
        ...(0,values/* placesAt */.uQ)(rule, "onExitCodes").flatMap((codes) => areKnown ? eachText(codes, "containerName", among(...names.map(values/* asText */.e1))) : []),
    ];
}

// EXTERNAL MODULE: ./src/kube/validation/metadata.js
var metadata = __webpack_require__(4646);
;// CONCATENATED MODULE: ./src/kube/validation/parts/pods.js






const CONTAINER_RESOURCE = /^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.+)$/;
const FILE_FIELD = /^metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)$/;
const SYSCTL = /^[a-z0-9][\w./-]*$/;
const POD_PARTS = {
    ContainerResizePolicy: (policy) => [
        ...(0,checks/* oneOf */.yL)(policy, "resourceName", ["cpu", "memory"]),
        ...(0,checks/* oneOf */.yL)(policy, "restartPolicy", ["NotRequired", "RestartContainer"]),
    ],
    ConfigMapProjection: (source) => (0,checks/* required */.mw)(source, "name"),
    DownwardAPIVolumeFile: (file) => [
        ...(0,checks/* exactlyOne */.BK)(file, ["fieldRef", "resourceFieldRef"]),
        ...(0,values/* placesAt */.uQ)(file, "fieldRef").flatMap((reference) => [
            ...(0,checks/* oneOf */.yL)(reference, "apiVersion", ["v1"]),
            ...eachText(reference, "fieldPath", matching(FILE_FIELD, "a field of the pod's `metadata`")),
        ]),
    ],
    EmptyDirVolumeSource: (source) => (0,checks/* refuseIf */.QS)((0,quantity/* compareQuantities */.Hv)((0,values/* asText */.e1)(source.value.sizeLimit), 0) === -1, source, ["sizeLimit"], "An amount cannot be negative."),
    HTTPHeader: (header) => eachText(header, "name", matching(/^[A-Za-z0-9-]+$/, "letters, digits and `-`")),
    HostAlias: (alias) => [...eachText(alias, "ip", ipAddress), ...eachText(alias, "hostnames", dottedName)],
    NodeSelectorTerm: (term) => [
        // Unlike a required term, a preferred one may ask for values that no label can have.
        ...(0,values/* placesAt */.uQ)(term, "matchExpressions", "*")
            .flatMap(metadata/* validateRequirement */.qJ)
            .filter(({ path }) => path.at(-2) !== "values"),
        ...(0,values/* placesAt */.uQ)(term, "matchFields", "*").flatMap((match) => [
            ...(0,checks/* oneOf */.yL)(match, "key", ["metadata.name"]),
            ...(0,checks/* required */.mw)(match, "values"),
        ]),
    ],
    PodDNSConfig: (config) => [
        ...eachText(config, "nameservers", ipAddress),
        ...eachText(config, "searches", matching(/^[a-z0-9_.-]+$/, "a domain name")),
        ...(0,values/* placesAt */.uQ)(config, "options", "*").flatMap((option) => (0,checks/* required */.mw)(option, "name")),
    ],
    PodOS: (os) => (0,checks/* oneOf */.yL)(os, "name", ["linux", "windows"]),
    PodResourceClaim: (claim) => (0,checks/* exactlyOne */.BK)(claim, ["resourceClaimName", "resourceClaimTemplateName"]),
    PodSchedulingGate: (gate) => eachText(gate, "name", qualifiedName),
    PodSecurityContext: (context) => [
        ...eachText(context, "seLinuxChangePolicy", among("Recursive", "MountOption")),
        ...(0,checks/* unique */.Am)((0,values/* placesAt */.uQ)(context, "sysctls", "*"), "name", "sysctl"),
        ...(0,json/* listAt */.gT)(context.value, ["supplementalGroups"]).flatMap((id, index) => (0,checks/* refuseIf */.QS)((0,values/* asNumber */.i)(id) < 0, context, ["supplementalGroups", index], "A group id cannot be negative.")),
    ],
    PodSpec: validatePodSpec,
    PreferredSchedulingTerm: (term) => (0,checks/* required */.mw)(term, "weight"),
    ResourceFieldSelector: validateResourceField,
    SecretProjection: (source) => (0,checks/* required */.mw)(source, "name"),
    ServiceAccountTokenProjection: (token) => (0,checks/* within */.ux)(token, "expirationSeconds", 600, 2 ** 32),
    Sysctl: (sysctl) => eachText(sysctl, "name", matching(SYSCTL, "the name of a kernel parameter")),
    TopologySpreadConstraint: (spread) => [...(0,checks/* required */.mw)(spread, "maxSkew"), ...(0,checks/* within */.ux)(spread, "minDomains", 1)],
    VolumeMount: (mount) => eachText(mount, "recursiveReadOnly", among("Disabled", "Enabled", "IfPossible")),
    VolumeProjection: (source) => (0,checks/* atMostOne */.jH)(source, ["secret", "configMap", "downwardAPI", "serviceAccountToken"]),
    WeightedPodAffinityTerm: (term) => (0,checks/* required */.mw)(term, "weight"),
};
function validatePodSpec(spec) {
    const { ephemeralContainers, nodeName, schedulingGates } = spec.value;
    const spreads = (0,values/* placesAt */.uQ)(spec, "topologySpreadConstraints", "*").map(({ path, value }) => ({
        path,
        value: {
            topologyKey: (0,values/* isOpen */.nT)(value) ? undefined : `${(0,values/* asText */.e1)(value.topologyKey)} ${(0,values/* asText */.e1)(value.whenUnsatisfiable)}`,
        },
    }));
    const isGated = spec.path.length === 1 && Array.isArray(schedulingGates) && (0,values/* isGiven */.qR)(nodeName);
    return [
        ...(0,checks/* refuseIf */.QS)(Array.isArray(ephemeralContainers), spec, ["ephemeralContainers"], "Ephemeral containers cannot be declared in a manifest."),
        ...(0,checks/* refuseIf */.QS)(isGated, spec, ["nodeName"], "A Pod cannot have a `nodeName` while it has scheduling gates."),
        ...eachText(spec, "runtimeClassName", dottedName),
        ...(0,checks/* unique */.Am)((0,values/* placesAt */.uQ)(spec, "schedulingGates", "*"), "name", "scheduling gate"),
        ...(0,checks/* unique */.Am)(spreads, "topologyKey", "constraint with this `whenUnsatisfiable`"),
        ...validateHostSysctls(spec),
        ...["containers", "initContainers"]
            .flatMap((list) => (0,values/* placesAt */.uQ)(spec, list, "*"))
            .flatMap((container) => validateAgainstPod(container, spec)),
    ];
}
function validateHostSysctls(spec) {
    return (0,values/* placesAt */.uQ)(spec, "securityContext", "sysctls", "*").flatMap((sysctl) => spec.value.hostNetwork === true && /^net[./]/.test((0,values/* asText */.e1)(sysctl.value.name))
        ? (0,checks/* refuse */.TR)(sysctl, ["name"], "A pod on the host's network cannot set a network sysctl.")
        : []);
}
function validateAgainstPod(container, spec) {
    const { terminationGracePeriodSeconds: grace, hostUsers, resourceClaims } = spec.value;
    const claims = (0,json/* listAt */.gT)(resourceClaims, []).map((claim) => (0,json/* field */.ZZ)(claim, "name"));
    const isUnmasked = (0,json/* objectAt */.lJ)(container.value, ["securityContext"]).procMount === "Unmasked";
    return [
        ...["postStart", "preStop"]
            .flatMap((hook) => (0,values/* placesAt */.uQ)(container, "lifecycle", hook, "sleep"))
            .flatMap((sleep) => (0,checks/* within */.ux)(sleep, "seconds", 0, typeof grace === "number" ? Math.max(grace, 0) : undefined)),
        ...(0,checks/* refuseIf */.QS)(isUnmasked && (hostUsers === true || (0,checks/* isMissing */.b2)(spec, "hostUsers")), container, ["securityContext", "procMount"], "An `Unmasked` mount of `/proc` needs `hostUsers: false`."),
        ...(0,values/* placesAt */.uQ)(container, "resources", "claims", "*").flatMap((claim) => {
            const { name } = claim.value;
            const isUnknown = (0,values/* isLiteral */.c$)(name) && !claims.includes(name) && !(0,values/* holdsSymbol */.hC)(resourceClaims) && !(0,values/* isOpen */.nT)(spec.value);
            return (0,checks/* refuseIf */.QS)(isUnknown, claim, ["name"], "This claim is not among the pod's `resourceClaims`.");
        }),
    ];
}
function validateResourceField(selector) {
    const { resource, divisor } = selector.value;
    const isCpu = (0,values/* asText */.e1)(resource).endsWith(".cpu");
    const divisors = isCpu ? ["1m", "1"] : ["1", ..."kMGTPE".split("").flatMap((p) => [`1${p}`, `1${p.toUpperCase()}i`])];
    return [
        ...eachText(selector, "resource", matching(CONTAINER_RESOURCE, "a limit or a request, such as `limits.cpu`")),
        ...((0,values/* isLiteral */.c$)(resource) && !(0,values/* isEmpty */.Im)(divisor) && divisor !== "0" ? (0,checks/* oneOf */.yL)(selector, "divisor", divisors) : []),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/parts/parts.js





/** The rules that go with a built-in type and not with a kind. They take defaults to have been filled in. */
const PARTS = {
    ...POD_PARTS,
    ...JOB_PARTS,
    NetworkPolicyPort: (port) => (0,checks/* within */.ux)(port, "endPort", typeof port.value.port === "number" ? port.value.port : 1, 65535),
    PersistentVolumeClaimSpec: (spec) => (0,values/* isLiteral */.c$)(spec.value.volumeAttributesClassName) ? eachText(spec, "volumeAttributesClassName", dottedName) : [],
    ServicePort: (port) => eachText(port, "appProtocol", qualifiedName),
    ServiceSpec: (spec) => [
        ...eachText(spec, "externalIPs", ipAddress),
        ...eachText(spec, "loadBalancerClass", qualifiedName),
        ...eachText(spec, "loadBalancerSourceRanges", addressRange),
        ...eachText(spec, "trafficDistribution", among("PreferClose", "PreferSameZone", "PreferSameNode")),
        ...(0,checks/* within */.ux)(spec, "healthCheckNodePort", 1, 65535),
        ...((0,values/* isGiven */.qR)(spec.value.clusterIPs) ? (0,checks/* required */.mw)(spec, "clusterIP") : []),
    ],
    StatefulSetSpec: (spec) => (0,values/* placesAt */.uQ)(spec, "volumeClaimTemplates", "*").flatMap((claim) => (0,checks/* required */.mw)(claim, "metadata", "name")),
    StorageClass: (storageClass) => eachText(storageClass, "provisioner", (name) => qualifiedName(name.toLowerCase())),
    TopologySelectorTerm: (term) => (0,checks/* required */.mw)(term, "matchLabelExpressions"),
    TypedLocalObjectReference: (source) => (source.path.at(-1) === "dataSource" ? validateDataSource(source) : []),
    TypedObjectReference: validateDataSource,
};
function validateDataSource(source) {
    return (0,checks/* isMissing */.b2)(source, "apiGroup") ? (0,checks/* oneOf */.yL)(source, "kind", ["PersistentVolumeClaim"]) : [];
}

;// CONCATENATED MODULE: ./src/kube/schema/constraints.js






/** OpenAPI calls these required, and the server accepts objects without them. */
const NOT_ENFORCED = new Set([
    "EndpointSlice.endpoints",
    "HTTPHeader.value",
    "LimitRangeSpec.limits",
    "PodFailurePolicy.rules",
    "Sysctl.value",
]);
/** The required fields, enumerations and other rules of the built-in types, for a value that has its defaults. */
function checkConstraints(table, type, value, path = []) {
    const definition = own(table.definitions, type);
    if (!definition || !(0,json/* isObject */.Gv)(value))
        return [];
    const place = { path, value };
    const missing = Object.entries(definition).flatMap(([key, schema]) => isEnforced(type, key, schema) ? (0,checks/* required */.mw)(place, key) : []);
    const nested = (0,values/* entriesOf */.Mc)(value).flatMap(([key, child]) => {
        const schema = own(definition, key);
        if (!schema || schema.in === "map")
            return [];
        if (schema.choices)
            return eachText(place, key, among(...schema.choices));
        if (!Array.isArray(child))
            return checkConstraints(table, schema.type, child, [...path, key]);
        return child.flatMap((item, index) => checkConstraints(table, schema.type, item, [...path, key, index]));
    });
    return [...missing, ...(own(PARTS, shortName(type))?.(place) ?? []), ...nested];
}
/** A missing number, boolean or map is read as its zero value, which may be legal. */
function isEnforced(type, key, schema) {
    const canBeMissed = schema.type === "string" || schema.in === "list";
    return schema.required === true && canBeMissed && !NOT_ENFORCED.has(`${shortName(type)}.${key}`);
}

;// CONCATENATED MODULE: ./src/kube/schema/served.js





function servedKindOf(table, manifest) {
    return own(own(table.served, (0,kube_manifest/* apiVersionOf */.uO)(manifest)), (0,kube_manifest/* kindOf */.I)(manifest));
}
/** Why the server would not know a kind that is neither in the table nor defined by a CRD at hand. */
function checkServed(table, manifest) {
    const [apiVersion, kind] = [(0,kube_manifest/* apiVersionOf */.uO)(manifest), (0,kube_manifest/* builtInKindOf */.fM)(manifest)];
    if (kind === "" || (0,symbolic/* isSymbolic */.pE)(kind) || (0,symbolic/* isSymbolic */.pE)(apiVersion))
        return [];
    const refusal = `Kubernetes ${table.version.replace(/\.\d+$/, "")} does not serve ${(0,wording/* code */.aY)(kind)} in ${(0,wording/* code */.aY)(apiVersion)}.`;
    const home = Object.keys(table.served).findLast((version) => own(table.served[version], kind));
    if (home)
        return [{ type: "schema", path: ["apiVersion"], detail: `${refusal} Use ${(0,wording/* code */.aY)(home)}.` }];
    if (kind === "PodSecurityPolicy")
        return [{ type: "schema", path: ["kind"], detail: `${refusal} It was removed.` }];
    // A kind that has only ever been alpha or beta is there on a cluster that turns it on.
    if (/alpha|beta/.test(apiVersion))
        return [];
    const kinds = Object.values(table.served).flatMap(Object.keys);
    const suggestion = (0,suggest/* didYouMean */.a)(kind, kinds);
    // Later versions add kinds to the groups that end in `k8s.io`.
    const mayBeNewer = suggestion === "" && apiVersion.includes(".") && own(table.served, apiVersion) !== undefined;
    return mayBeNewer ? [] : [{ type: "schema", path: ["kind"], detail: refusal + suggestion }];
}

// EXTERNAL MODULE: ./src/kube/update-rules.js + 4 modules
var update_rules = __webpack_require__(6284);
// EXTERNAL MODULE: ./src/kube/validate.js + 11 modules
var validate = __webpack_require__(4354);
;// CONCATENATED MODULE: ./src/kube/object-type.js













function typeOf(schemas, manifest) {
    const served = servedKindOf(schemas.table, manifest);
    return served ? builtInType(schemas.table, served) : customType(schemas, manifest);
}
function builtInType(table, { definition, clusterScoped }) {
    return {
        clusterScoped: clusterScoped === true,
        schema: "built-in",
        mergeSchema: { type: definition },
        decode(manifest, live) {
            const { stored, violations } = decode(table, definition, (0,edit/* without */.FF)(manifest, "status"));
            if (!live || (0,kube_manifest/* builtInKindOf */.fM)(manifest) !== "Service")
                return { stored, violations };
            return { stored: (0,edit/* editAt */.aU)(stored, "spec", (spec) => carryOverService((0,json/* objectAt */.lJ)(live, ["spec"]), spec)), violations };
        },
        validate: (stored) => [...(0,validate/* validateObject */.Q)(stored), ...checkConstraints(table, definition, stored)],
        validateUpdate: update_rules/* validateUpdate */.E,
        unevaluatedRules: () => [],
    };
}
/** Also serves for a built-in kind in a version that the table lacks. */
function customType({ table, crds, matches }, sample) {
    const kind = customKindOf(crds, sample);
    const schema = kind?.schema;
    const unserved = kind?.violations ?? checkServed(table, sample);
    const decodeAll = (manifest) => {
        const given = withoutNulls(manifest);
        const body = schema ? decodeCustom(schema, given) : { stored: given, violations: [] };
        const stored = kind?.hasStatus ? (0,edit/* without */.FF)(body.stored, "status") : body.stored;
        if (!(0,json/* isObject */.Gv)(given.metadata))
            return { stored, violations: [...unserved, ...body.violations] };
        const metadata = decode(table, "meta.v1.ObjectMeta", given.metadata, ["metadata"]);
        return {
            stored: { ...stored, metadata: metadata.stored },
            violations: [...unserved, ...metadata.violations, ...body.violations],
        };
    };
    return {
        clusterScoped: kind?.clusterScoped ?? (0,kube_manifest/* isClusterScoped */.Z6)(sample),
        schema: schema ? "crd" : "none",
        decode: decodeAll,
        validate: (stored) => [...(0,validate/* validateObject */.Q)(stored), ...(schema ? validateCustom(matches, schema, stored) : [])],
        validateUpdate: (live, stored, context) => schema ? validateTransition(schema, live, stored) : (0,update_rules/* validateUpdate */.E)(live, stored, context),
        unevaluatedRules: (manifest) => (schema ? unevaluatedRules(schema, decodeAll(manifest).stored) : []),
    };
}

// EXTERNAL MODULE: ./src/kube/one-per-field.js
var one_per_field = __webpack_require__(7952);
;// CONCATENATED MODULE: ./src/kube/api.js






async function loadApi(crds) {
    const { API_TABLE: table } = await __webpack_require__.e(/* import() */ 420).then(__webpack_require__.bind(__webpack_require__, 8420));
    const schemas = { table, crds, matches: createMatcher() };
    return {
        version: table.version,
        create: (manifest) => admit(typeOf(schemas, manifest), manifest),
        apply: (previous, next, mode, options) => apply(schemas, previous, next, mode, options),
        coverage(manifest) {
            const type = typeOf(schemas, manifest);
            return { schema: type.schema, unevaluatedRules: type.unevaluatedRules(manifest) };
        },
        isClusterScoped: (manifest) => typeOf(schemas, manifest).clusterScoped,
    };
}
function apply(schemas, previous, next, mode, context) {
    const { table } = schemas;
    const type = typeOf(schemas, next);
    // Without both schemas, as when a manifest leaves a removed version, both sides must at least be read alike.
    const ownType = typeOf(schemas, previous);
    const oldType = ownType.schema === "none" || type.schema === "none" ? type : ownType;
    const first = mergeObject({ table, mode }, oldType.mergeSchema, { previous: {}, live: {}, next: previous });
    const live = read(oldType, first).stored;
    // What another version's defaults filled in may not exist in this one.
    const base = oldType === type || previous.apiVersion === next.apiVersion ? live : previous;
    const merged = mergeObject({ table, mode }, type.mergeSchema, { previous, live: base, next });
    const { stored, violations } = admit(type, merged, live);
    return {
        live,
        stored,
        violations: (0,one_per_field/* onePerField */.K)([
            ...violations,
            ...(mode === "server" ? repeatedKeys(table, type.mergeSchema, next, []) : []),
            ...type.validateUpdate(live, stored, context),
        ]),
    };
}
function read(type, manifest, live) {
    const placed = type.clusterScoped ? (0,edit/* editAt */.aU)(manifest, "metadata", (meta) => (0,edit/* without */.FF)(meta, "namespace")) : manifest;
    return type.decode(placed, live);
}
function admit(type, manifest, live) {
    const { stored, violations: unreadable } = read(type, manifest, live);
    const invalid = type.validate(stored);
    // A value that cannot be read is reported once: as a label if it is one, and not for what it then lacks.
    const labels = new Set(invalid.filter(({ type }) => type === "label").map(({ path }) => JSON.stringify(path)));
    const causes = unreadable.filter(({ path }) => !labels.has(JSON.stringify(path)));
    const others = invalid.filter(({ path }) => !causes.some((cause) => (0,json/* startsWith */.w1)(path, cause.path)));
    return { stored, violations: (0,one_per_field/* onePerField */.K)([...causes, ...others]) };
}


/***/ }),

/***/ 3188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   aU: () => (/* binding */ editAt),
/* harmony export */   tO: () => (/* binding */ fills)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1387);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3965);


/** Adds the `defaults` that the object lacks, at any depth. Whatever a symbol may be hiding is left alone. */
function fill(object, defaults) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(object))
        return object;
    const filled = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(defaults).map(([key, fallback]) => {
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(object, key);
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbsent */ .W0)(value))
            return [key, fallback];
        return [key, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(fallback) ? fill(value, fallback) : value];
    });
    return { ...object, ...Object.fromEntries(filled) };
}
function fills(defaults) {
    return (object) => fill(object, defaults);
}
function without(object, ...keys) {
    return Object.fromEntries((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(object).filter(([key]) => !keys.includes(key)));
}
/** Edits the map at `key`, or each map in the list there. */
function editAt(object, key, edit) {
    const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(object, key);
    if (Array.isArray(value))
        return { ...object, [key]: value.map((item) => ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) ? edit(item) : item)) };
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? { ...object, [key]: edit(value) } : object;
}


/***/ })

};
