export const id = 161;
export const ids = [161];
export const modules = {

/***/ 7161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openCluster: () => (/* binding */ openCluster)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/manifest.js
var manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/kube/selecting/table.js
var table = __webpack_require__(8368);
;// CONCATENATED MODULE: ./src/cluster/answers.js
/** What kubectl's complaints mean. It prints no structured errors, so they are told apart by their wording. */


const NOISE = /^(Warning: |[IWE]\d{4} [\d:.]+ )/;
/** Both quote the whole object, as sent or as it runs. */
const PREAMBLE = /^Error from server(?: \(\w+\))?: (?:error when applying patch:\n.*?\nfor: "STDIN": )?(?:error when \w+ "STDIN": )?/s;
const QUOTED_VALUE = /(?<=(?:Invalid|Unsupported|Duplicate) value): (?:"(?:\\.|[^"\\])*"|[\w.*&[\]]*[{[].*[}\]])(?=: |$)/gm;
const DENIED = /is forbidden: User "[^"]*" cannot |is attempting to grant RBAC permissions/;
const SIGNED_OUT = /must be logged in|\(Unauthorized\)|provide credentials/;
const REFUSED = /^The .* is invalid|^Error from server \((Forbidden|Invalid|BadRequest)\)|denied (the )?request/;
const UNTRIED = /^(namespaces "[^"]*" not found|error: resource mapping not found|admission webhook "[^"]*" does not support)/;
/** Throws unless the server judged the object itself. */
function dryRunOf(stderr) {
    const text = complaintIn(stderr);
    const reason = withoutObject(text);
    // Storage is asked last, so admission has already agreed.
    if (text.startsWith("Error from server (AlreadyExists)"))
        return { answer: "accepted" };
    if (DENIED.test(reason) || SIGNED_OUT.test(reason))
        throw clusterError(stderr);
    if (UNTRIED.test(reason))
        return { answer: "untried", reason: reason.replace(/^error: resource mapping .*?"STDIN": /, "") };
    if (REFUSED.test(text))
        return { answer: "refused", reason };
    throw clusterError(stderr);
}
function isUnknownKind(stderr) {
    return complaintIn(stderr).startsWith("error: the server doesn't have a resource type");
}
function clusterError(stderr) {
    const text = complaintIn(stderr);
    const reason = (0,wording/* code */.aY)(withoutObject(text)
        .replace(/^error: /, "")
        .split(/\n(?!Resource: |Name: )/)[0] ?? "");
    if (SIGNED_OUT.test(text))
        return new errors/* SetupError */.w3(`The cluster does not accept the kubeconfig's credentials: ${reason}.`);
    const denied = /User "[^"]*" cannot [^\n]*|user "[^"]*" [^\n]*? is attempting to grant [\w ]*/.exec(text)?.[0];
    if (denied)
        return new errors/* SetupError */.w3(`The cluster forbids a request: ${(0,wording/* code */.aY)(denied)}. Grant it, or check without it.`);
    return new errors/* SetupError */.w3(`The cluster could not be read: ${reason}.`);
}
function complaintIn(stderr) {
    const lines = stderr.trim().split(/\r?\n/);
    return lines.filter((line) => !NOISE.test(line)).join("\n") || (lines.at(-1) ?? "");
}
/** A list of causes starts on the next line. */
function withoutObject(text) {
    return text
        .replace(PREAMBLE, "")
        .replace(QUOTED_VALUE, "")
        .replace(/^(.* is invalid:) ?(?::|\n\*)/, "$1");
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/cluster/kubectl.js



const AT_ONCE = 4;
const REQUEST_SECONDS = 30;
/** kubectl asks several times before it gives up on a server, and a credential plugin may never return. */
const PROCESS_SECONDS = 120;
const OUTPUT_BYTES = 500 * 1024 * 1024;
/** The only way to a cluster. It has no means of asking for anything but a read or a dry run. */
class Kubectl {
    #access;
    #lanes = Array.from({ length: AT_ONCE }, () => Promise.resolve());
    #turn = 0;
    constructor(access) {
        this.#access = access;
    }
    get(resource, options) {
        return this.#queue(["get", "--output=json", ...options, "--", resource]);
    }
    dryRun(verb, manifest) {
        return this.#queue([verb, "--dry-run=server", "--output=name", "--filename=-"], manifest);
    }
    /** Once a request has thrown, those behind it throw the same without waiting for the cluster again. */
    #queue(args, input = "") {
        const lane = this.#turn++ % AT_ONCE;
        const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#run(args, input));
        this.#lanes[lane] = reply;
        return reply;
    }
    #run([verb = "", ...args], input) {
        const { kubeconfig, env } = this.#access;
        const access = [`--request-timeout=${REQUEST_SECONDS}s`, ...(kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [])];
        // A user's `kuberc` could add flags of its own.
        const options = { env: { ...env, KUBERC: "off" }, timeout: PROCESS_SECONDS * 1000, maxBuffer: OUTPUT_BYTES };
        return new Promise((resolve, reject) => {
            const child = (0,external_node_child_process_.execFile)("kubectl", [verb, ...access, ...args], options, (error, out, err) => {
                if (error === null || typeof error.code === "number")
                    resolve({ ok: error === null, out, err });
                else
                    reject(new errors/* SetupError */.w3(failureOf(error.code, error.killed === true)));
            });
            // kubectl may end before it reads, and its exit status says why.
            child.stdin?.on("error", () => { }).end(input);
        });
    }
}
function failureOf(errorCode, killed) {
    if (errorCode === "ENOENT")
        return "A cluster is read through `kubectl`. Install it and put it on the PATH.";
    if (killed && !errorCode)
        return `The cluster did not answer within ${PROCESS_SECONDS} seconds.`;
    return `\`kubectl\` failed: ${(0,wording/* code */.aY)(errorCode ?? "it was stopped")}.`;
}

;// CONCATENATED MODULE: ./src/cluster/cluster.js








const CRD = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };
const NAMESPACE = { group: "", kind: "Namespace" };
const RESOURCE = /^[a-z][a-z0-9.-]*$/;
/** Without this record, `apply` cannot remove a field, and so sends a mixture of old and new that nobody will. */
const NEVER_APPLIED = /^Warning: .* is missing the kubectl\.kubernetes\.io\/last-applied-configuration annotation/m;
function openCluster(access) {
    const { kubeconfig } = access;
    // Given an empty file, kubectl would try a server on this machine.
    if (kubeconfig !== undefined && !hasContent(kubeconfig)) {
        throw new errors/* SetupError */.w3(`The kubeconfig ${(0,wording/* code */.aY)(kubeconfig)} is missing, empty or not a file.`);
    }
    const kubectl = new Kubectl(access);
    const lists = new Map();
    function list({ group, kind }, scope) {
        const resource = [kind.toLowerCase(), group].filter(Boolean).join(".");
        const key = JSON.stringify([resource, scope]);
        const listing = lists.get(key) ?? read(kubectl, resource, scope);
        lists.set(key, listing);
        return listing;
    }
    async function crds() {
        const found = await list(CRD, "all");
        if (found === undefined)
            throw new errors/* SetupError */.w3("The cluster does not serve CustomResourceDefinitions.");
        return found;
    }
    return {
        list,
        crds,
        async selectors() {
            const kinds = selectingKinds(await crds());
            return (await Promise.all(kinds.map((kind) => list(kind, "all")))).flatMap((objects) => objects ?? []);
        },
        dryRun: (manifest, verb) => dryRun(kubectl, manifest, verb),
    };
}
function hasContent(path) {
    const stats = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.statSync)(path) : undefined;
    return stats?.isFile() === true && stats.size > 0;
}
/** Each request starts a process, so kinds that no CRD defines are not asked for. */
function selectingKinds(crds) {
    const groups = new Set(crds.map((crd) => (0,json/* stringAt */.bX)(crd, ["spec", "group"])));
    const mayExist = ({ group, kind }) => groups.has(group) || (0,manifest/* builtInKindOf */.fM)({ apiVersion: `${group}/`, kind }) !== "";
    const selecting = table/* SELECTING_KINDS */.Vf.filter(({ fields }) => fields.some(({ role }) => role !== "owner"));
    return [NAMESPACE, ...selecting.flatMap(({ group, kinds }) => kinds.map((kind) => ({ group, kind })))].filter(mayExist);
}
async function read(kubectl, resource, scope) {
    // A kind comes from a template, and kubectl gives commas and slashes a meaning.
    if (!RESOURCE.test(resource))
        return undefined;
    const where = scope === "all" ? ["--all-namespaces"] : scope.namespace ? [`--namespace=${scope.namespace}`] : [];
    const { ok, out, err } = await kubectl.get(resource, where);
    if (ok)
        return (0,json/* listAt */.gT)(JSON.parse(out), ["items"]).filter(json/* isObject */.Gv);
    if (isUnknownKind(err))
        return undefined;
    throw clusterError(err);
}
async function dryRun(kubectl, manifest, verb) {
    const { ok, err } = await kubectl.dryRun(verb, JSON.stringify(manifest));
    if (ok)
        return { answer: "accepted" };
    const result = dryRunOf(err);
    return verb === "apply" && NEVER_APPLIED.test(err) ? dryRun(kubectl, manifest, "create") : result;
}


/***/ }),

/***/ 8226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N6: () => (/* binding */ namespaceOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Z6: () => (/* binding */ isClusterScoped),
/* harmony export */   fM: () => (/* binding */ builtInKindOf),
/* harmony export */   uO: () => (/* binding */ apiVersionOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1387);

const CLUSTER_SCOPED = new Set([
    "APIService",
    "CSIDriver",
    "CSINode",
    "CertificateSigningRequest",
    "ClusterRole",
    "ClusterRoleBinding",
    "ClusterTrustBundle",
    "ComponentStatus",
    "CustomResourceDefinition",
    "DeviceClass",
    "FlowSchema",
    "IPAddress",
    "IngressClass",
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "MutatingWebhookConfiguration",
    "Namespace",
    "Node",
    "PersistentVolume",
    "PodSecurityPolicy",
    "PriorityClass",
    "PriorityLevelConfiguration",
    "ResourceSlice",
    "RuntimeClass",
    "ServiceCIDR",
    "StorageClass",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
    "ValidatingWebhookConfiguration",
    "VolumeAttachment",
    "VolumeAttributesClass",
]);
/** Listed one by one, since custom resources such as the Gateway API's also end in `k8s.io`. */
const DOTTED_BUILT_IN_GROUP = /^(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io$/;
function kindOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["kind"]) ?? "";
}
function nameOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["metadata", "name"]) ?? "";
}
function namespaceOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["metadata", "namespace"]) || undefined;
}
function apiVersionOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["apiVersion"]) ?? "";
}
/** Empty for the core group. */
function groupOf(manifest) {
    const apiVersion = apiVersionOf(manifest);
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
/** The kind if Kubernetes itself defines it, and otherwise empty: Knative's Service is not a Service. */
function builtInKindOf(manifest) {
    const group = groupOf(manifest);
    return !group.includes(".") || DOTTED_BUILT_IN_GROUP.test(group) ? kindOf(manifest) : "";
}
/** Only a CRD knows the scope of a custom resource, so this is false for all of them. */
function isClusterScoped(manifest) {
    return CLUSTER_SCOPED.has(builtInKindOf(manifest));
}


/***/ }),

/***/ 8368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vf: () => (/* binding */ SELECTING_KINDS),
/* harmony export */   hA: () => (/* binding */ MESH_ROOT),
/* harmony export */   vr: () => (/* binding */ isPeer)
/* harmony export */ });
function isPeer(role) {
    return role === "ingress" || role === "egress";
}
const MESH_ROOT = "istio-system";
const SPEC = { each: ["spec"], at: ["selector"], form: "selector", namespaces: "own" };
const ALL = { empty: "all", missing: "all" };
const IF_GIVEN = { empty: "all", missing: "none" };
const NONE = { empty: "none", missing: "none" };
const SELECTOR = { at: ["spec", "selector"] };
const peers = (role, at) => ({
    ...{ role, each: ["spec", role, "*"], peers: { at, missing: "all" }, at: ["podSelector"], form: "selector", ...ALL },
    namespaces: { at: "namespaceSelector", form: "selector", missing: "own" },
});
const admission = (each, rules) => ({
    ...{ role: "webhook", each, at: ["objectSelector"], form: "selector", ...ALL, selects: { rules } },
    namespaces: { at: "namespaceSelector", form: "selector", missing: "any" },
});
const monitor = (selects) => ({
    ...{ role: "monitor", ...SPEC, ...IF_GIVEN, selects },
    namespaces: { at: "namespaceSelector", form: "names", missing: "own" },
});
const prometheus = (noun) => ({
    ...{ role: "monitor", ...SPEC, at: [`${noun}Selector`], ...IF_GIVEN, selects: `${noun.toLowerCase()}s` },
    namespaces: { at: `${noun}NamespaceSelector`, form: "selector", missing: "own" },
});
const cilium = (namespaces) => [["spec"], ["specs", "*"]].flatMap((each) => {
    const common = { form: "cilium", namespaces, ...IF_GIVEN };
    const rules = (role, at) => ({
        ...{ role, each: [...each, role, "*"], peers: { at, missing: "skip" }, at: [], ...common },
    });
    const own = { role: "policy", each, at: ["endpointSelector"], ...common };
    return [own, rules("ingress", "fromEndpoints"), rules("egress", "toEndpoints")];
});
const mesh = (role, at, more = {}) => {
    const unless = [[{ at: ["spec", "targetRef"] }], [{ at: ["spec", "targetRefs"] }]];
    return [{ role, each: ["spec"], at, form: "map", namespaces: "mesh", ...ALL, unless, ...more }];
};
const MATCH_LABELS = ["selector", "matchLabels"];
const WORKLOAD_LABELS = ["workloadSelector", "labels"];
const kinds = (group, names, fields, ...marks) => ({
    group,
    kinds: names.split(" "),
    fields,
    marks: marks.length > 0 ? marks : [group],
});
/** Every field that selects by label, and what it means when it is empty or missing. */
const SELECTING_KINDS = [
    kinds("", "Service", [
        {
            role: "service",
            ...SPEC,
            form: "map",
            ...NONE,
            unless: [[{ at: ["spec", "type"], is: "ExternalName" }, SELECTOR]],
        },
    ]),
    kinds("apps", "Deployment StatefulSet DaemonSet ReplicaSet", [{ role: "owner", ...SPEC, ...NONE }]),
    kinds("policy", "PodDisruptionBudget", [{ role: "budget", ...SPEC, ...IF_GIVEN }], "PodDisruptionBudget", "_pod_disruption_budget"),
    kinds("networking.k8s.io", "NetworkPolicy", [{ role: "policy", ...SPEC, at: ["podSelector"], ...ALL }, peers("ingress", "from"), peers("egress", "to")], "NetworkPolicy", "_network_policy"),
    kinds("admissionregistration.k8s.io", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", [admission(["webhooks", "*"], "rules")], "WebhookConfiguration", "_webhook_configuration"),
    kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicy MutatingAdmissionPolicy", [admission(["spec", "matchConstraints"], "resourceRules")], "AdmissionPolicy", "_admission_policy"),
    kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding MutatingAdmissionPolicyBinding", [
        admission(["spec", "matchResources"], "resourceRules"),
    ]),
    kinds("monitoring.coreos.com", "ServiceMonitor", [monitor("services")]),
    kinds("monitoring.coreos.com", "PodMonitor", [monitor("pods")]),
    kinds("monitoring.coreos.com", "Prometheus PrometheusAgent", ["serviceMonitor", "podMonitor"].map(prometheus)),
    kinds("cilium.io", "CiliumNetworkPolicy", cilium("own")),
    kinds("cilium.io", "CiliumClusterwideNetworkPolicy", cilium("any")),
    kinds("security.istio.io", "AuthorizationPolicy RequestAuthentication", mesh("policy", MATCH_LABELS)),
    kinds("security.istio.io", "PeerAuthentication", mesh("policy", MATCH_LABELS, { unless: [[{ at: ["metadata", "namespace"], is: MESH_ROOT }, SELECTOR]] })),
    kinds("telemetry.istio.io", "Telemetry", mesh("mesh", MATCH_LABELS)),
    kinds("extensions.istio.io", "WasmPlugin", mesh("mesh", MATCH_LABELS)),
    kinds("networking.istio.io", "EnvoyFilter", mesh("mesh", WORKLOAD_LABELS)),
    kinds("networking.istio.io", "Sidecar", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own" })),
    kinds("networking.istio.io", "ServiceEntry", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own", ...IF_GIVEN })),
    kinds("networking.istio.io", "DestinationRule", mesh("mesh", ["workloadSelector", "matchLabels"], { namespaces: "own" })),
    kinds("networking.istio.io", "Gateway", mesh("mesh", ["selector"], { namespaces: "any" })),
];


/***/ })

};
