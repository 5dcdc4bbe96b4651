export const id = 195;
export const ids = [195];
export const modules = {

/***/ 1691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WG: () => (/* binding */ subdomainProblem),
/* harmony export */   Xi: () => (/* binding */ dataKeyProblem),
/* harmony export */   rH: () => (/* binding */ nameProblem)
/* harmony export */ });
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2509);

/** These only have to fit in a URL: `system:controller:x` is a fine name for a role. */
const PATH_SEGMENT_KINDS = new Set([
    "APIService",
    "CertificateSigningRequest",
    "ClusterRole",
    "ClusterRoleBinding",
    "ClusterTrustBundle",
    "Event",
    "IPAddress",
    "LeaseCandidate",
    "PodDisruptionBudget",
    "Role",
    "RoleBinding",
]);
function nameProblem(kind, name) {
    if (PATH_SEGMENT_KINDS.has(kind))
        return pathSegmentProblem(name);
    switch (kind) {
        case "Namespace":
        case "StatefulSet":
            return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingProblem */ .wo)(`A ${kind} name`, name, _spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .DNS_LABEL */ .HR);
        case "Service":
            return ((0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingProblem */ .wo)("A Service name", name, _spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .DNS_LABEL */ .HR) ??
                (/^\d/.test(name) ? "A Service name must start with a letter." : undefined));
        // A Job's name becomes a label value, and a CronJob adds 11 characters to name its Jobs.
        case "Job":
            return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedNameProblem */ .Pb)("A Job name", name, 63);
        case "CronJob":
            return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedNameProblem */ .Pb)("A CronJob name", name, 52);
        case "CSIDriver":
            return subdomainProblem(name.toLowerCase());
        default:
            return subdomainProblem(name);
    }
}
function subdomainProblem(name) {
    return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedNameProblem */ .Pb)("A name", name);
}
/** The rule for the keys of a ConfigMap or Secret. */
function dataKeyProblem(key) {
    if (key === "." || key.startsWith(".."))
        return "A data key cannot be `.` or start with `..`.";
    return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingProblem */ .wo)("A data key", key, { longest: 253, illegal: /[^\w.-]/u });
}
function pathSegmentProblem(name) {
    if (/^\.\.?$/.test((0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .mildest */ .lk)(name)))
        return "A name cannot be `.` or `..`.";
    return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingProblem */ .wo)("A name", name, { longest: Number.POSITIVE_INFINITY, illegal: /[/%]/ });
}


/***/ }),

/***/ 7952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ onePerField)
/* harmony export */ });
/** Keeps the first reason of each type for which a field is refused. */
function onePerField(violations) {
    const seen = new Set();
    return violations.filter(({ type, path }) => {
        const key = JSON.stringify([type, path]);
        return !seen.has(key) && seen.add(key);
    });
}


/***/ }),

/***/ 6284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ validateUpdate)
});

// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/kube/manifest.js
var manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/kube/one-per-field.js
var one_per_field = __webpack_require__(7952);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/kube/updates/update.js
var updates_update = __webpack_require__(9689);
;// CONCATENATED MODULE: ./src/kube/updates/pod.js






const DEADLINE = ["spec", "activeDeadlineSeconds"];
const TOLERATIONS = ["spec", "tolerations"];
const GATES = ["spec", "schedulingGates"];
const ADVICE = "The Pod must be deleted and created again, whereas an image or a label can change in place.";
function updatePod(update) {
    const changes = (0,updates_update/* outside */.qY)((0,updates_update/* changesAt */.vm)(update, ["spec"]), [DEADLINE, TOLERATIONS, GATES]).filter(({ path }) => !isImage(update, path) && !isPlacementOfGatedPod(update, path));
    const byField = new Map();
    for (const change of changes) {
        const name = fieldName(change.path);
        byField.set(name, [...(byField.get(name) ?? []), change]);
    }
    const oneWay = [
        ...updateDeadline(update),
        ...keepsItems(update, TOLERATIONS, "live", `A Pod's tolerations can only be added to. ${ADVICE}`),
        ...keepsItems(update, GATES, "next", `A Pod's scheduling gates can only be removed. ${ADVICE}`),
    ];
    const isHidden = (0,updates_update/* bothAt */.xf)(update, ["spec"]).some(values/* isOpen */.nT);
    return [
        ...[...byField].flatMap(([name, group]) => (0,updates_update/* refuseChanges */.YY)((0,updates_update/* clearest */.M4)(group), `The ${(0,wording/* code */.aY)(name)} of an existing Pod cannot be updated. ${ADVICE}`)),
        ...oneWay.map((violation) => (isHidden ? { ...violation, uncertain: true } : violation)),
    ];
}
function isContainerField(path) {
    return (path[1] === "containers" || path[1] === "initContainers") && path.length > 3;
}
function isImage(update, path) {
    return isContainerField(path) && path[3] === "image" && (0,updates_update/* bothAt */.xf)(update, path.slice(0, 3)).every(json/* isObject */.Gv);
}
function fieldName(path) {
    const name = isContainerField(path) && path[3] !== "name" && path[3] !== "image" ? path[3] : (path[1] ?? "spec");
    return name === "serviceAccount" ? "serviceAccountName" : (0,values/* asText */.e1)(name);
}
/** Until its gates are lifted, a Pod's choice of nodes can be narrowed. */
function isPlacementOfGatedPod(update, path) {
    if ((0,json/* listAt */.gT)(update.live, GATES).length === 0)
        return false;
    const isAdded = (0,json/* valueAt */.fK)(update.live, path) === undefined;
    if (path[1] === "nodeSelector")
        return isAdded;
    return path[2] === "nodeAffinity" && (isAdded || (0,values/* asText */.e1)(path[3]).startsWith("preferred"));
}
function updateDeadline(update) {
    const [old, next] = (0,updates_update/* bothAt */.xf)(update, DEADLINE);
    if (old === undefined || (0,compare/* isSame */.Ft)(old, next) || (0,values/* asNumber */.i)(next) <= (0,values/* asNumber */.i)(old))
        return [];
    const certain = !(0,symbolic/* isSymbolic */.pE)(old) && !(0,symbolic/* isSymbolic */.pE)(next);
    return (0,updates_update/* refuseChanges */.YY)([{ path: DEADLINE, certain }], `A Pod's deadline can only be shortened. ${ADVICE}`);
}
/** Refuses the update unless every item that `side` has in the list is on the other side too. */
function keepsItems(update, path, side, detail) {
    const sides = (0,updates_update/* bothAt */.xf)(update, path);
    if ((0,compare/* isSame */.Ft)(...sides))
        return [];
    const [few, many] = side === "live" ? sides : sides.toReversed();
    const kept = (0,json/* listAt */.gT)(many, []).map(withoutSeconds);
    const lost = (0,json/* listAt */.gT)(few, []).filter((item) => !kept.some((other) => (0,compare/* isSame */.Ft)(withoutSeconds(item), other)));
    if (lost.length === 0 && !(0,symbolic/* isSymbolic */.pE)(few))
        return [];
    const certain = lost.length > 0 && (kept.length < (0,json/* listAt */.gT)(few, []).length ? !(0,symbolic/* isSymbolic */.pE)(many) : !(0,values/* holdsSymbol */.hC)([lost, kept]));
    return (0,updates_update/* refuseChanges */.YY)([{ path, certain }], detail);
}
function withoutSeconds(item) {
    return (0,json/* isObject */.Gv)(item) ? { ...item, tolerationSeconds: undefined } : item;
}

;// CONCATENATED MODULE: ./src/kube/updates/service.js


function updateService(update) {
    const types = (0,updates_update/* bothAt */.xf)(update, ["spec", "type"]);
    if (types.includes("ExternalName"))
        return [];
    const staysBalanced = types.every((type) => type === "LoadBalancer");
    const staysLocal = (0,updates_update/* bothAt */.xf)(update, ["spec", "externalTrafficPolicy"]).every((policy) => policy === "Local");
    const family = ["spec", "ipFamilies", 0];
    const isHeadless = (0,updates_update/* bothAt */.xf)(update, ["spec", "clusterIP"]).includes("None");
    const address = updateAllocated(update, ["spec", "clusterIP"]);
    return [
        ...(!(0,updates_update/* bothAt */.xf)(update, ["spec", "clusterIP"]).every(values/* isEmpty */.Im)
            ? address
            : updateAllocated(update, ["spec", "clusterIPs", 0])),
        ...(isHeadless || (0,updates_update/* bothAt */.xf)(update, family).some(values/* isEmpty */.Im) ? [] : updateAllocated(update, family)),
        ...(staysBalanced ? (0,updates_update/* frozen */.JP)(update, ["spec"], ["loadBalancerClass"]) : []),
        ...(staysBalanced && staysLocal ? updateAllocated(update, ["spec", "healthCheckNodePort"]) : []),
    ];
}
/** The server allocates these when they are left out, and keeps them when an update leaves them out. */
function updateAllocated(update, path) {
    const [old, next] = (0,updates_update/* bothAt */.xf)(update, path);
    if ((0,values/* isEmpty */.Im)(next) || next === 0)
        return [];
    const reason = (0,values/* isEmpty */.Im)(old) ? " The cluster allocated one when the Service was created." : "";
    return (0,updates_update/* refuseChanges */.YY)((0,updates_update/* changesAt */.vm)(update, path), (0,updates_update/* cannotChange */.GF)(update, path) + reason);
}

// EXTERNAL MODULE: ./src/kube/quantity.js
var quantity = __webpack_require__(2002);
;// CONCATENATED MODULE: ./src/kube/updates/storage.js





const SIZE = ["spec", "resources", "requests", "storage"];
/** A cluster fills these in when a claim leaves them out. */
const ASSIGNED = ["storageClassName", "volumeName"];
const VOLUME_MUTABLE = [
    "accessModes",
    "capacity",
    "claimRef",
    "mountOptions",
    "nodeAffinity",
    "persistentVolumeReclaimPolicy",
    "storageClassName",
    "volumeAttributesClassName",
];
/** The claim is taken to be bound, as one in use is. */
function updateClaim(update) {
    const resources = (0,updates_update/* outside */.qY)((0,updates_update/* changesAt */.vm)(update, ["spec", "resources"]), [SIZE]);
    return [
        ...(0,updates_update/* frozen */.JP)(update, ["spec"], (0,updates_update/* specFieldsExcept */.kg)(update, [...ASSIGNED, "resources", "volumeAttributesClassName"])),
        ...(0,updates_update/* frozen */.JP)(update, ["metadata", "annotations"], ["volume.beta.kubernetes.io/storage-class"]),
        ...(0,updates_update/* refuseChanges */.YY)((0,updates_update/* clearest */.M4)(resources), "Of a claim's `resources`, only the requested storage can be changed."),
        ...ASSIGNED.flatMap((key) => updateAssigned(update, key)),
        ...updateSize(update),
    ];
}
function updatePersistentVolume(update) {
    const hasAffinity = !(0,values/* isEmpty */.Im)((0,json/* valueAt */.fK)(update.live, ["spec", "nodeAffinity"]));
    const fields = (0,updates_update/* specFieldsExcept */.kg)(update, [...VOLUME_MUTABLE, "csi"]);
    const expandSecret = ["spec", "csi", "controllerExpandSecretRef"];
    const source = (0,updates_update/* outside */.qY)((0,updates_update/* changesAt */.vm)(update, ["spec", "csi"]), (0,json/* valueAt */.fK)(update.live, expandSecret) ? [] : [expandSecret]);
    return [
        ...(0,updates_update/* frozen */.JP)(update, ["spec"], hasAffinity ? [...fields, "nodeAffinity"] : fields),
        ...(0,updates_update/* refuseChanges */.YY)((0,updates_update/* clearest */.M4)(source), (0,updates_update/* cannotChange */.GF)(update, ["spec", "csi"])),
    ];
}
function updateAssigned(update, key) {
    const path = ["spec", key];
    const [old, next] = (0,updates_update/* bothAt */.xf)(update, path);
    if (old !== undefined || next === undefined)
        return (0,updates_update/* frozen */.JP)(update, ["spec"], [key]);
    const detail = `${(0,updates_update/* cannotChange */.GF)(update, path)} This is accepted only if the cluster gave the claim that very value.`;
    return (0,updates_update/* refuseChanges */.YY)([{ path, certain: false }], detail);
}
function updateSize(update) {
    const changes = (0,updates_update/* changesAt */.vm)(update, SIZE);
    const [old, next] = (0,updates_update/* bothAt */.xf)(update, SIZE);
    if (changes.length === 0 || next === undefined)
        return [];
    if ((0,symbolic/* isSymbolic */.pE)(old) || (0,symbolic/* isSymbolic */.pE)(next)) {
        return (0,updates_update/* refuseChanges */.YY)([{ path: SIZE, certain: false }], "A claim cannot shrink.");
    }
    if ((0,quantity/* compareQuantities */.Hv)((0,values/* asText */.e1)(next), (0,values/* asText */.e1)(old)) === -1)
        return (0,updates_update/* refuseChanges */.YY)(changes, "A claim cannot shrink.");
    if (!forbidsExpansion(update))
        return [];
    return (0,updates_update/* refuseChanges */.YY)(changes, "This claim cannot grow, since its StorageClass does not set `allowVolumeExpansion`.");
}
function forbidsExpansion({ live, context }) {
    const name = (0,json/* valueAt */.fK)(live, ["spec", "storageClassName"]);
    const storageClass = typeof name === "string" ? context?.storageClass(name) : undefined;
    return storageClass !== undefined && !storageClass.allowVolumeExpansion;
}

;// CONCATENATED MODULE: ./src/kube/updates/workloads.js





const STATEFUL_SET_MUTABLE = [
    "replicas",
    "ordinals",
    "template",
    "updateStrategy",
    "revisionHistoryLimit",
    "persistentVolumeClaimRetentionPolicy",
    "minReadySeconds",
];
const JOB_FROZEN = ["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"];
const TEMPLATE = ["spec", "template"];
const MUTABLE_WHILE_SUSPENDED = [
    ["metadata", "labels"],
    ["metadata", "annotations"],
    ["spec", "nodeSelector"],
    ["spec", "tolerations"],
    ["spec", "schedulingGates"],
    ["spec", "affinity", "nodeAffinity"],
].map((path) => [...TEMPLATE, ...path]);
function updateSelector(update) {
    const detail = `The selector of an existing ${(0,manifest/* kindOf */.I)(update.next)} cannot be changed.`;
    return (0,updates_update/* refuseChanges */.YY)((0,updates_update/* changesAt */.vm)(update, ["spec", "selector"]), detail, "selector-immutable");
}
function updateStatefulSet(update) {
    const fields = (0,updates_update/* specFieldsExcept */.kg)(update, [...STATEFUL_SET_MUTABLE, "selector"]);
    return [...updateSelector(update), ...(0,updates_update/* frozen */.JP)(update, ["spec"], fields)];
}
function updateJob(update) {
    return [
        ...updateSelector(update),
        ...(0,updates_update/* frozen */.JP)(update, ["spec"], JOB_FROZEN),
        ...updateJobTemplate(update),
        ...updateCompletions(update),
    ];
}
/** A Job that was created suspended has never started, so it can still be told where to run. */
function updateJobTemplate(update) {
    const suspend = (0,json/* valueAt */.fK)(update.live, ["spec", "suspend"]);
    const changes = (0,updates_update/* changesAt */.vm)(update, TEMPLATE);
    // An empty `affinity` comes and goes with the node affinity in it.
    const always = (0,updates_update/* outside */.qY)(changes, MUTABLE_WHILE_SUSPENDED).filter(({ path, certain }) => !certain || path.at(-1) !== "affinity");
    const unlessSuspended = changes.map(({ path, certain }) => ({ path, certain: certain && !(0,symbolic/* isSymbolic */.pE)(suspend) }));
    return (0,updates_update/* refuseChanges */.YY)((0,updates_update/* clearest */.M4)(suspend === true ? always : [...always, ...unlessSuspended]), "The pod template of an existing Job cannot be changed, so the Job must be deleted or given a new name.");
}
function updateCompletions(update) {
    if ((0,json/* valueAt */.fK)(update.next, ["spec", "completionMode"]) !== "Indexed")
        return (0,updates_update/* frozen */.JP)(update, ["spec"], ["completions"]);
    const [, completions] = (0,updates_update/* bothAt */.xf)(update, ["spec", "completions"]);
    const [, parallelism] = (0,updates_update/* bothAt */.xf)(update, ["spec", "parallelism"]);
    if ((0,compare/* isSame */.Ft)(completions, parallelism))
        return [];
    const isVisible = !(0,symbolic/* isSymbolic */.pE)(completions) && !(0,symbolic/* isSymbolic */.pE)(parallelism);
    return (0,updates_update/* refuseChanges */.YY)((0,updates_update/* changesAt */.vm)(update, ["spec", "completions"]).map(({ path, certain }) => ({ path, certain: certain && isVisible })), "The `completions` of an Indexed Job can change only together with `parallelism`, to the same number.");
}

;// CONCATENATED MODULE: ./src/kube/update-rules.js








const RULES = new Map([
    ["CSIDriver", freezes(["spec"], "attachRequired", "volumeLifecycleModes")],
    ["ClusterRoleBinding", freezes([], "roleRef")],
    ["ConfigMap", updateData],
    ["CustomResourceDefinition", freezes(["spec"], "scope", "group")],
    ["DaemonSet", updateSelector],
    ["Deployment", updateSelector],
    ["EndpointSlice", freezes([], "addressType")],
    ["IngressClass", freezes(["spec"], "controller")],
    ["Job", updateJob],
    ["PersistentVolume", updatePersistentVolume],
    ["PersistentVolumeClaim", updateClaim],
    ["Pod", updatePod],
    ["PriorityClass", freezes([], "value", "preemptionPolicy")],
    ["ReplicaSet", updateSelector],
    ["ResourceClaim", freezes([], "spec")],
    ["ResourceClaimTemplate", freezes([], "spec")],
    ["ResourceQuota", freezes(["spec"], "scopes")],
    ["RoleBinding", freezes([], "roleRef")],
    ["RuntimeClass", freezes([], "handler")],
    ["Secret", (update) => [...(0,updates_update/* frozen */.JP)(update, [], ["type"]), ...updateData(update)]],
    ["Service", updateService],
    ["StatefulSet", updateStatefulSet],
    ["StorageClass", freezes([], "provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")],
    ["VolumeAttributesClass", freezes([], "driverName", "parameters")],
]);
/** What the API server refuses when `next` replaces `live`, both as stored. */
function validateUpdate(live, next, context) {
    return (0,one_per_field/* onePerField */.K)(RULES.get((0,manifest/* builtInKindOf */.fM)(next))?.({ live, next, context }) ?? []);
}
function freezes(parent, ...keys) {
    return (update) => (0,updates_update/* frozen */.JP)(update, parent, keys);
}
function updateData(update) {
    const { immutable } = update.live;
    if (immutable !== true && !(0,symbolic/* isSymbolic */.pE)(immutable))
        return [];
    const changes = ["data", "binaryData", "stringData", "immutable"].flatMap((key) => (0,updates_update/* clearest */.M4)((0,updates_update/* changesAt */.vm)(update, [key])));
    return (0,updates_update/* refuseChanges */.YY)(changes.map(({ path, certain }) => ({ path, certain: certain && immutable === true })), `This ${(0,manifest/* kindOf */.I)(update.next)} is marked \`immutable\`, so neither its data nor that mark can be changed.`);
}


/***/ }),

/***/ 9689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ cannotChange),
/* harmony export */   JP: () => (/* binding */ frozen),
/* harmony export */   M4: () => (/* binding */ clearest),
/* harmony export */   YY: () => (/* binding */ refuseChanges),
/* harmony export */   kg: () => (/* binding */ specFieldsExcept),
/* harmony export */   qY: () => (/* binding */ outside),
/* harmony export */   vm: () => (/* binding */ changesAt),
/* harmony export */   xf: () => (/* binding */ bothAt)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6008);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8226);





/** The differences at or below `path`. A symbol above it hides them, and is itself compared. */
function changesAt(update, path) {
    const { live, next } = update;
    const hiding = path.findIndex((_, index) => [live, next].some((side) => (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(side, path.slice(0, index)))));
    const visible = hiding < 0 ? path : path.slice(0, hiding);
    return (0,_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .differencesAt */ .Gl)(visible, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(live, visible), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(next, visible));
}
function bothAt(update, path) {
    return [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(update.live, path) ?? undefined, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(update.next, path) ?? undefined];
}
function outside(changes, paths) {
    return changes.filter((change) => !paths.some((path) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWith */ .w1)(change.path, path)));
}
function refuseChanges(changes, detail, type = "immutable") {
    return changes.map(({ path, certain }) => ({ type, path, detail, ...(!certain && { uncertain: true }) }));
}
/** One difference to stand for them all, a certain one if there is any. */
function clearest(changes) {
    const first = changes.find((change) => change.certain) ?? changes[0];
    return first ? [first] : [];
}
/** Refuses any change to the fields `keys` of the map at `parent`, once for each field. */
function frozen(update, parent, keys) {
    return keys.flatMap((key) => {
        const path = [...parent, key];
        return refuseChanges(clearest(changesAt(update, path)), cannotChange(update, path));
    });
}
function cannotChange(update, path) {
    return `The ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .showPath */ .P8)(path))} of an existing ${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(update.next)} cannot be changed.`;
}
/** The fields of `spec` on either side, apart from `mutable`. */
function specFieldsExcept(update, mutable) {
    const keys = bothAt(update, ["spec"]).flatMap((spec) => typeof spec === "string" ? [spec] : Object.keys(spec ?? {}));
    return [...new Set(keys)].filter((key) => !mutable.includes(key));
}


/***/ }),

/***/ 4354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ validateObject)
});

// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/kube/one-per-field.js
var one_per_field = __webpack_require__(7952);
// EXTERNAL MODULE: ./src/kube/validation/access.js
var access = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/names.js
var names = __webpack_require__(1691);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/kube/validation/checks.js
var checks = __webpack_require__(8138);
;// CONCATENATED MODULE: ./src/kube/validation/config.js





const KEYS_BY_TYPE = new Map([
    ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
    ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
    ["kubernetes.io/dockercfg", [".dockercfg"]],
    ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);
function validateConfigMap(root) {
    const repeats = (0,values/* entriesOf */.Mc)(root.value.binaryData).flatMap(([key]) => {
        const isRepeat = (0,json/* valueAt */.fK)(root.value, ["data", key]) !== undefined;
        return (0,checks/* refuseIf */.QS)(isRepeat, root, ["binaryData", key], "A key cannot be in both `data` and `binaryData`.");
    });
    return [...validateKeys(root, ["data", "binaryData"]), ...repeats];
}
function validateSecret(root) {
    const { type, data, stringData } = root.value;
    const keys = [...(0,values/* entriesOf */.Mc)(data), ...(0,values/* entriesOf */.Mc)(stringData)].map(([key]) => key);
    const isHidden = [root.value, data, stringData].some(values/* isOpen */.nT);
    const needed = isHidden ? [] : (KEYS_BY_TYPE.get(type) ?? []);
    return [
        ...validateKeys(root, ["data", "stringData"]),
        ...needed.flatMap((key) => (0,checks/* refuseIf */.QS)(!keys.includes(key), root, ["data", key], `A Secret of this type needs the key ${(0,wording/* code */.aY)(key)}.`)),
        ...(0,checks/* refuseIf */.QS)(type === "kubernetes.io/basic-auth" && !isHidden && !keys.includes("username") && !keys.includes("password"), root, ["data"], "A Secret of this type needs the key `username` or `password`."),
        ...(type === "kubernetes.io/service-account-token"
            ? (0,checks/* required */.mw)(root, "metadata", "annotations", "kubernetes.io/service-account.name")
            : []),
    ];
}
function validateKeys(root, maps) {
    return maps
        .flatMap((name) => (0,values/* placesAt */.uQ)(root, name))
        .flatMap((map) => (0,values/* entriesOf */.Mc)(map.value).flatMap(([key]) => {
        const problem = (0,names/* dataKeyProblem */.Xi)(key);
        return problem ? (0,checks/* refuse */.TR)(map, [key], problem) : [];
    }));
}

// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
;// CONCATENATED MODULE: ./src/kube/validation/schedule.js

const SHORTHAND = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every .+)$/;
const FIELDS = [
    { name: "minute", least: 0, most: 59 },
    { name: "hour", least: 0, most: 23 },
    { name: "day of the month", least: 1, most: 31 },
    { name: "month", least: 1, most: 12, words: "jan feb mar apr may jun jul aug sep oct nov dec" },
    { name: "day of the week", least: 0, most: 6, words: "sun mon tue wed thu fri sat" },
];
function scheduleProblem(schedule) {
    if ((0,symbolic/* isSymbolic */.pE)(schedule) || SHORTHAND.test(schedule))
        return undefined;
    if (schedule.includes("TZ"))
        return "A schedule cannot name a time zone. Use `timeZone` for that.";
    const parts = schedule.trim().split(/\s+/);
    if (parts.length !== FIELDS.length)
        return `A schedule has five fields, and this one has ${parts.length}.`;
    const wrong = FIELDS.find((rule, index) => parts[index]?.split(",").some((item) => !isRange(item, rule)));
    return wrong && `The schedule's ${wrong.name} must be \`*\`, or values from ${wrong.least} to ${wrong.most}.`;
}
function isRange(item, { least, most, words }) {
    if (item === "")
        return true;
    const [range = "", step = "1", ...rest] = item.toLowerCase().split("/");
    if (rest.length > 0 || !(Number(step) > 0))
        return false;
    if (/^[*?](-|$)/.test(range))
        return true;
    const ends = range.split("-").map((end) => {
        const position = words?.split(" ").indexOf(end) ?? -1;
        return position < 0 ? Number(end || Number.NaN) : least + position;
    });
    const [from = Number.NaN, to = from] = ends;
    return ends.length <= 2 && least <= from && from <= to && to <= most;
}

// EXTERNAL MODULE: ./src/kube/selectors.js
var selectors = __webpack_require__(2065);
// EXTERNAL MODULE: ./src/kube/spelling.js
var kube_spelling = __webpack_require__(2509);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/kube/validation/metadata.js
var metadata = __webpack_require__(4646);
// EXTERNAL MODULE: ./src/kube/labels.js
var labels = __webpack_require__(1728);
// EXTERNAL MODULE: ./src/kube/quantity.js
var quantity = __webpack_require__(2002);
;// CONCATENATED MODULE: ./src/kube/validation/container.js







const PROTOCOLS = ["TCP", "UDP", "SCTP"];
const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
const ENV_SOURCES = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"];
const ENV_FIELD = /^(metadata\.(name|namespace|uid|(labels|annotations)\['.+'\])|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$/;
const NATIVE_RESOURCE = /^(cpu|memory|ephemeral-storage|hugepages-.*)$|\//;
function validateContainer(container) {
    const ports = (0,values/* placesAt */.uQ)(container, "ports", "*");
    return [
        ...(0,checks/* required */.mw)(container, "name"),
        ...(0,checks/* spelled */.uQ)(container, "name", (name) => (0,kube_spelling/* spellingProblem */.wo)("A container name", name, kube_spelling/* DNS_LABEL */.HR)),
        ...(0,checks/* required */.mw)(container, "image"),
        ...(0,checks/* oneOf */.yL)(container, "imagePullPolicy", ["Always", "IfNotPresent", "Never"]),
        ...(0,checks/* unique */.Am)(ports, "name", "port of this container"),
        ...ports.flatMap(validatePort),
        ...(0,values/* placesAt */.uQ)(container, "env", "*").flatMap(validateVariable),
        ...(0,values/* placesAt */.uQ)(container, "envFrom", "*").flatMap(validateVariableSource),
        ...(0,values/* placesAt */.uQ)(container, "resources").flatMap(validateResources),
        ...PROBES.flatMap((name) => (0,values/* placesAt */.uQ)(container, name)).flatMap(validateProbe),
        ...["postStart", "preStop"].flatMap((name) => (0,values/* placesAt */.uQ)(container, "lifecycle", name)).flatMap(validateHook),
        ...(0,values/* placesAt */.uQ)(container, "securityContext").flatMap(validateSecurityContext),
    ];
}
/** A port given by number or by name. */
function validatePortReference(place, key) {
    return [...(0,checks/* within */.ux)(place, key, 1, 65535), ...(0,checks/* spelled */.uQ)(place, key, portNameProblem)];
}
/** What a pod's security context and a container's have in common, and what only a container's can hold. */
function validateSecurityContext(context) {
    const { privileged, allowPrivilegeEscalation } = context.value;
    const escalates = privileged === true || (0,json/* listAt */.gT)(context.value, ["capabilities", "add"]).includes("CAP_SYS_ADMIN");
    return [
        ...["runAsUser", "runAsGroup", "fsGroup"].flatMap((key) => (0,checks/* within */.ux)(context, key, 0, checks/* MAX_INT32 */.mf)),
        ...(0,checks/* refuseIf */.QS)(escalates && allowPrivilegeEscalation === false, context, ["allowPrivilegeEscalation"], "A container that is privileged, or has `CAP_SYS_ADMIN`, cannot turn off `allowPrivilegeEscalation`."),
        ...["seccompProfile", "appArmorProfile"].flatMap((name) => (0,values/* placesAt */.uQ)(context, name)).flatMap(validateProfile),
    ];
}
function validateProfile(profile) {
    const { type, localhostProfile } = profile.value;
    if (type === "Localhost")
        return (0,checks/* required */.mw)(profile, "localhostProfile");
    const isStray = (0,values/* isLiteral */.c$)(type) && (0,values/* isGiven */.qR)(localhostProfile);
    return (0,checks/* refuseIf */.QS)(isStray, profile, ["localhostProfile"], "A `localhostProfile` needs the type `Localhost`.");
}
function portNameProblem(name) {
    const problem = (0,kube_spelling/* spellingProblem */.wo)("A port name", name, { ...kube_spelling/* DNS_LABEL */.HR, longest: 15 });
    if (problem)
        return problem;
    if (!/[a-z]/.test((0,kube_spelling/* mildest */.lk)(name)))
        return "A port name needs a letter, and a port number must not be in quotes.";
    return (0,kube_spelling/* mildest */.lk)(name).includes("--") ? "A port name cannot hold `--`." : undefined;
}
function validatePort(port) {
    return [
        ...(0,checks/* spelled */.uQ)(port, "name", portNameProblem),
        ...(0,checks/* required */.mw)(port, "containerPort"),
        ...(0,checks/* within */.ux)(port, "containerPort", 1, 65535),
        ...(0,checks/* within */.ux)(port, "hostPort", 0, 65535),
        ...(0,checks/* oneOf */.yL)(port, "protocol", PROTOCOLS),
    ];
}
function validateVariable(variable) {
    const spelling = { longest: Number.POSITIVE_INFINITY, illegal: /[^ -<>-~]/u };
    return [
        ...(0,checks/* required */.mw)(variable, "name"),
        ...(0,checks/* spelled */.uQ)(variable, "name", (name) => (0,kube_spelling/* spellingProblem */.wo)("A variable name", name, spelling), "schema"),
        ...(0,values/* placesAt */.uQ)(variable, "valueFrom").flatMap((source) => [
            ...(0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(variable.value.value), source, [], "A variable cannot have both `value` and `valueFrom`."),
            ...(0,checks/* exactlyOne */.BK)(source, ENV_SOURCES),
            ...(0,values/* placesAt */.uQ)(source, "fieldRef").flatMap(validateFieldReference),
            ...[...(0,values/* placesAt */.uQ)(source, "configMapKeyRef"), ...(0,values/* placesAt */.uQ)(source, "secretKeyRef")].flatMap((reference) => [
                ...validateReference(reference),
                ...(0,checks/* required */.mw)(reference, "key"),
                ...(0,checks/* spelled */.uQ)(reference, "key", names/* dataKeyProblem */.Xi, "schema"),
            ]),
        ]),
    ];
}
function validateFieldReference(reference) {
    const { fieldPath } = reference.value;
    const isUnknown = (0,values/* isLiteral */.c$)(fieldPath) && !ENV_FIELD.test(fieldPath);
    return [
        ...(0,checks/* required */.mw)(reference, "fieldPath"),
        ...(0,checks/* oneOf */.yL)(reference, "apiVersion", ["v1"]),
        ...(0,checks/* refuseIf */.QS)(isUnknown, reference, ["fieldPath"], "A variable cannot be read from this field of the pod."),
    ];
}
function validateVariableSource(source) {
    const kinds = ["configMapRef", "secretRef"];
    return [...(0,checks/* exactlyOne */.BK)(source, kinds), ...kinds.flatMap((kind) => (0,values/* placesAt */.uQ)(source, kind)).flatMap(validateReference)];
}
function validateReference(reference) {
    return [...(0,checks/* required */.mw)(reference, "name"), ...(0,checks/* spelled */.uQ)(reference, "name", names/* subdomainProblem */.WG)];
}
function validateResources(resources) {
    const amounts = ["limits", "requests"].flatMap((list) => (0,values/* entriesOf */.Mc)((0,json/* field */.ZZ)(resources.value, list)).flatMap(([name, amount]) => {
        const isUnknown = (0,values/* isLiteral */.c$)(name) && !NATIVE_RESOURCE.test(name);
        if (isUnknown)
            return (0,checks/* refuse */.TR)(resources, [list, name], `A container has no resource called ${(0,wording/* code */.aY)(name)}.`);
        return (0,checks/* refuseIf */.QS)(compare(amount, 0) === -1, resources, [list, name], "An amount cannot be negative.");
    }));
    const requests = (0,values/* entriesOf */.Mc)(resources.value.requests).flatMap(([name, request]) => {
        const order = compare(request, (0,json/* valueAt */.fK)(resources.value, ["limits", name]));
        const path = ["requests", name];
        if (order === 1)
            return (0,checks/* refuse */.TR)(resources, path, `The request for ${(0,wording/* code */.aY)(name)} is above its limit.`);
        const isExact = (0,values/* isLiteral */.c$)(name) && /^hugepages-|\//.test(name) && !name.includes("kubernetes.io/");
        const isUnequal = order === -1 || (0,checks/* isMissing */.b2)(resources, "limits", name);
        return (0,checks/* refuseIf */.QS)(isExact && isUnequal, resources, path, `The request for ${(0,wording/* code */.aY)(name)} needs an equal limit.`);
    });
    return [...amounts, ...requests];
}
function compare(a, b) {
    return (0,quantity/* compareQuantities */.Hv)((0,values/* asText */.e1)(a), (0,values/* asText */.e1)(b));
}
function validateProbe(probe) {
    const isReadiness = probe.path.at(-1) === "readinessProbe";
    const { successThreshold, terminationGracePeriodSeconds: grace } = probe.value;
    const needsRepeats = typeof successThreshold === "number" && successThreshold > 1;
    return [
        ...(0,checks/* exactlyOne */.BK)(probe, ["exec", "httpGet", "tcpSocket", "grpc"]),
        ...validateActions(probe, ["httpGet", "tcpSocket", "grpc"]),
        ...(0,checks/* notNegative */.v7)(probe, "initialDelaySeconds", "timeoutSeconds", "periodSeconds"),
        ...(0,checks/* notNegative */.v7)(probe, "successThreshold", "failureThreshold"),
        ...(0,checks/* within */.ux)(probe, "terminationGracePeriodSeconds", 1),
        ...(isReadiness
            ? (0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(grace), probe, ["terminationGracePeriodSeconds"], "A readiness probe has no grace period.")
            : (0,checks/* refuseIf */.QS)(needsRepeats, probe, ["successThreshold"], "This probe's `successThreshold` must be 1.")),
    ];
}
function validateHook(hook) {
    return [
        ...(0,checks/* exactlyOne */.BK)(hook, ["exec", "httpGet", "tcpSocket", "sleep"]),
        ...validateActions(hook, ["httpGet", "tcpSocket"]),
    ];
}
function validateActions(handler, withPorts) {
    return [
        ...(0,values/* placesAt */.uQ)(handler, "exec").flatMap((action) => (0,checks/* required */.mw)(action, "command")),
        ...withPorts
            .flatMap((name) => (0,values/* placesAt */.uQ)(handler, name))
            .flatMap((action) => [...(0,checks/* required */.mw)(action, "port"), ...validatePortReference(action, "port")]),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/storage.js






const ACCESS_MODES = ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"];
/** For a claim, or a template of one. */
function validateClaimSpec(claim) {
    return [
        ...validateVolumeSpec(claim, ["spec", "resources", "requests", "storage"]),
        ...(0,metadata/* validateSelector */.Ag)(claim, "spec", "selector"),
    ];
}
function validatePersistentVolume(root) {
    return [
        ...validateVolumeSpec(root, ["spec", "capacity", "storage"]),
        ...((0,values/* isGiven */.qR)((0,json/* valueAt */.fK)(root.value, ["spec", "local"])) ? (0,checks/* required */.mw)(root, "spec", "nodeAffinity") : []),
    ];
}
function validateStorageClass(root) {
    return [
        ...(0,checks/* required */.mw)(root, "provisioner"),
        ...(0,checks/* oneOf */.yL)(root, "reclaimPolicy", ["Delete", "Retain"]),
        ...(0,checks/* oneOf */.yL)(root, "volumeBindingMode", ["Immediate", "WaitForFirstConsumer"]),
    ];
}
function validateVolumeSpec(owner, sizePath) {
    const sign = (0,quantity/* compareQuantities */.Hv)((0,values/* asText */.e1)((0,json/* valueAt */.fK)(owner.value, sizePath)), 0);
    return [
        ...(0,checks/* required */.mw)(owner, "spec", "accessModes"),
        ...(0,checks/* required */.mw)(owner, ...sizePath),
        ...(0,checks/* refuseIf */.QS)(sign !== undefined && sign <= 0, owner, sizePath, "The size must be greater than zero."),
        ...(0,values/* placesAt */.uQ)(owner, "spec").flatMap((spec) => [
            ...validateAccessModes(spec),
            ...(0,checks/* oneOf */.yL)(spec, "volumeMode", ["Filesystem", "Block"]),
            ...(0,checks/* spelled */.uQ)(spec, "storageClassName", names/* subdomainProblem */.WG),
        ]),
    ];
}
function validateAccessModes(spec) {
    const modes = (0,json/* listAt */.gT)(spec.value, ["accessModes"]);
    const isMixed = modes.includes("ReadWriteOncePod") && new Set(modes.filter(values/* isLiteral */.c$)).size > 1;
    const detail = `An access mode must be ${(0,checks/* showChoices */.u)(ACCESS_MODES)}.`;
    return [
        ...modes.flatMap((mode, index) => (0,checks/* refuseIf */.QS)((0,values/* isLiteral */.c$)(mode) && !ACCESS_MODES.includes(mode), spec, ["accessModes", index], detail)),
        ...(0,checks/* refuseIf */.QS)(isMixed, spec, ["accessModes"], "The mode `ReadWriteOncePod` cannot be combined with another."),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/volumes.js








const REQUIRED_BY_SOURCE = {
    persistentVolumeClaim: ["claimName"],
    configMap: ["name"],
    secret: ["secretName"],
    hostPath: ["path"],
    nfs: ["server", "path"],
    csi: ["driver"],
    ephemeral: ["volumeClaimTemplate"],
};
/** `claimNames` are a StatefulSet's claim templates, which count as volumes. */
function validateVolumes(spec, containers, claimNames) {
    const volumes = (0,values/* placesAt */.uQ)(spec, "volumes", "*");
    const names = [...claimNames, ...(0,json/* listAt */.gT)(spec.value, ["volumes"]).map((volume) => (0,json/* field */.ZZ)(volume, "name") ?? volume)];
    const isComplete = !(0,values/* isOpen */.nT)(spec.value) && !(0,symbolic/* isSymbolic */.pE)(spec.value.volumes) && !volumes.some((v) => (0,values/* isOpen */.nT)(v.value));
    // A claim template takes the place of a volume with its name, which is then never looked at.
    const own = volumes.filter(({ value }) => !claimNames.includes(value.name ?? null));
    return [
        ...(0,checks/* unique */.Am)(own, "name", "volume"),
        ...own.flatMap(validateVolume),
        ...containers.flatMap((container) => {
            const mounts = (0,values/* placesAt */.uQ)(container, "volumeMounts", "*");
            const uses = [...mounts, ...(0,values/* placesAt */.uQ)(container, "volumeDevices", "*")];
            return [
                ...(0,checks/* unique */.Am)(mounts, "mountPath", "mount of this container"),
                ...mounts.flatMap((mount) => validateMount(mount, container)),
                ...(isComplete ? uses.flatMap((use) => validateUse(use, names)) : []),
            ];
        }),
    ];
}
function validateUse(use, names) {
    const { name } = use.value;
    if (typeof name !== "string" || name === "")
        return (0,checks/* required */.mw)(use, "name");
    const mayExist = names.some((other) => typeof other === "string" && (0,symbolic/* compareText */.n6)(name, other) !== "different");
    return mayExist ? [] : (0,checks/* refuse */.TR)(use, ["name"], "This mount names a volume that the pod does not have.", "reference");
}
function validateMount(mount, container) {
    const context = container.value.securityContext;
    const privileged = (0,json/* field */.ZZ)(context, "privileged");
    const mayBePrivileged = privileged === true || [privileged, context, container.value].some(values/* isOpen */.nT);
    return [
        ...(0,checks/* required */.mw)(mount, "mountPath"),
        ...(0,checks/* atMostOne */.jH)(mount, ["subPath", "subPathExpr"]),
        ...["subPath", "subPathExpr"].flatMap((key) => validateRelativePath(mount, key)),
        ...(0,checks/* refuseIf */.QS)(mount.value.mountPropagation === "Bidirectional" && !mayBePrivileged, mount, ["mountPropagation"], "Only a privileged container can have `Bidirectional` mount propagation."),
    ];
}
function validateRelativePath(place, key) {
    const problem = (text) => /^\/|(^|\/)\.\.(\/|$)/.test((0,kube_spelling/* mildest */.lk)(text))
        ? `The ${(0,wording/* code */.aY)(key)} must be relative, and cannot hold \`..\`.`
        : undefined;
    return (0,checks/* spelled */.uQ)(place, key, problem, "schema");
}
function validateVolume(volume) {
    const sources = Object.keys(volume.value).filter((key) => key !== "name" && !(0,symbolic/* isSymbolic */.pE)(key));
    return [
        ...(0,checks/* required */.mw)(volume, "name"),
        ...(0,checks/* spelled */.uQ)(volume, "name", (name) => (0,kube_spelling/* spellingProblem */.wo)("A volume name", name, kube_spelling/* DNS_LABEL */.HR)),
        ...(0,checks/* atMostOne */.jH)(volume, sources),
        ...Object.entries(REQUIRED_BY_SOURCE).flatMap(([name, keys]) => (0,values/* placesAt */.uQ)(volume, name).flatMap((source) => keys.flatMap((key) => (0,checks/* required */.mw)(source, key)))),
        ...["configMap", "secret", "downwardAPI", "projected"]
            .flatMap((name) => (0,values/* placesAt */.uQ)(volume, name))
            .flatMap(validateFiles),
        ...(0,values/* placesAt */.uQ)(volume, "ephemeral", "volumeClaimTemplate").flatMap((template) => [
            ...(0,metadata/* validateLabelsAndAnnotations */.FG)(template),
            ...validateClaimSpec(template),
        ]),
    ];
}
function validateFiles(source) {
    return [
        ...validateMode(source, "defaultMode"),
        ...(0,values/* placesAt */.uQ)(source, "items", "*").flatMap((item) => [
            ...(0,checks/* required */.mw)(item, "path"),
            ...validateRelativePath(item, "path"),
            ...validateMode(item, "mode"),
        ]),
    ];
}
function validateMode(place, key) {
    const detail = "A file mode must be between 0 and 0777 in octal, which is 511 in decimal.";
    return (0,checks/* within */.ux)(place, key, 0, 0o777).map((violation) => ({ ...violation, detail }));
}

;// CONCATENATED MODULE: ./src/kube/validation/pod.js









const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
/** The `spec` of a Pod or of a pod template. */
function validatePod(pod, claimNames = []) {
    return [
        ...(0,checks/* required */.mw)(pod, "spec", "containers"),
        ...(0,values/* placesAt */.uQ)(pod, "spec").flatMap((spec) => {
            const initContainers = (0,values/* placesAt */.uQ)(spec, "initContainers", "*");
            const containers = [...(0,values/* placesAt */.uQ)(spec, "containers", "*"), ...initContainers];
            return [
                ...(0,checks/* unique */.Am)(containers, "name", "container"),
                ...containers.flatMap(validateContainer),
                ...initContainers.flatMap(validateInitContainer),
                ...validateVolumes(spec, containers, claimNames),
                ...validateSettings(spec),
                ...validateScheduling(spec),
            ];
        }),
    ];
}
function validateInitContainer(container) {
    if (!(0,checks/* isMissing */.b2)(container, "restartPolicy"))
        return [];
    return [...PROBES, "lifecycle"].flatMap((key) => {
        const detail = `An init container can have a ${(0,wording/* code */.aY)(key)} only with \`restartPolicy: Always\`.`;
        return (0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(container.value[key]), container, [key], detail);
    });
}
function validateSettings(spec) {
    const { dnsPolicy, hostPID, shareProcessNamespace } = spec.value;
    return [
        ...(0,checks/* oneOf */.yL)(spec, "restartPolicy", ["Always", "OnFailure", "Never"]),
        ...(0,checks/* oneOf */.yL)(spec, "dnsPolicy", ["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]),
        ...(dnsPolicy === "None" ? (0,checks/* required */.mw)(spec, "dnsConfig", "nameservers") : []),
        ...["serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName"].flatMap((key) => (0,checks/* spelled */.uQ)(spec, key, names/* subdomainProblem */.WG)),
        ...["hostname", "subdomain"].flatMap((key) => (0,checks/* spelled */.uQ)(spec, key, (name) => (0,kube_spelling/* spellingProblem */.wo)(`A pod's ${key}`, name, kube_spelling/* DNS_LABEL */.HR))),
        ...(0,checks/* within */.ux)(spec, "activeDeadlineSeconds", 1, checks/* MAX_INT32 */.mf),
        ...(0,values/* placesAt */.uQ)(spec, "securityContext").flatMap(validateSecurityContext),
        ...(0,checks/* refuseIf */.QS)(hostPID === true && shareProcessNamespace === true, spec, ["shareProcessNamespace"], "A pod cannot have both `hostPID` and `shareProcessNamespace`."),
    ];
}
function validateScheduling(spec) {
    const affinities = ["nodeAffinity", "podAffinity", "podAntiAffinity"].flatMap((key) => (0,values/* placesAt */.uQ)(spec, "affinity", key));
    const podTerms = affinities
        .filter(({ path }) => path.at(-1) !== "nodeAffinity")
        .flatMap((place) => [...(0,values/* placesAt */.uQ)(place, REQUIRED, "*"), ...(0,values/* placesAt */.uQ)(place, PREFERRED, "*", "podAffinityTerm")]);
    return [
        ...(0,metadata/* validateLabels */._c)(spec, "nodeSelector"),
        ...(0,values/* placesAt */.uQ)(spec, "tolerations", "*").flatMap(validateToleration),
        ...(0,values/* placesAt */.uQ)(spec, "affinity", "nodeAffinity", REQUIRED).flatMap((selector) => [
            ...(0,checks/* required */.mw)(selector, "nodeSelectorTerms"),
            ...(0,values/* placesAt */.uQ)(selector, "nodeSelectorTerms", "*", "matchExpressions", "*").flatMap(metadata/* validateRequirement */.qJ),
        ]),
        ...affinities.flatMap((place) => (0,values/* placesAt */.uQ)(place, PREFERRED, "*")).flatMap((term) => (0,checks/* within */.ux)(term, "weight", 1, 100)),
        ...podTerms.flatMap((term) => [
            ...(0,checks/* required */.mw)(term, "topologyKey"),
            ...(0,checks/* spelled */.uQ)(term, "topologyKey", labels/* labelKeyProblem */.NB, "label"),
            ...(0,metadata/* validateSelector */.Ag)(term, "labelSelector"),
            ...(0,metadata/* validateSelector */.Ag)(term, "namespaceSelector"),
        ]),
        ...(0,values/* placesAt */.uQ)(spec, "topologySpreadConstraints", "*").flatMap((constraint) => [
            ...(0,checks/* required */.mw)(constraint, "topologyKey"),
            ...(0,checks/* within */.ux)(constraint, "maxSkew", 1),
            ...(0,metadata/* validateSelector */.Ag)(constraint, "labelSelector"),
        ]),
    ];
}
function validateToleration(toleration) {
    const { operator, value, effect, tolerationSeconds } = toleration.value;
    const isEqual = operator === "Equal" || (0,checks/* isMissing */.b2)(toleration, "operator");
    const evicts = effect === "NoExecute" || !((0,values/* isLiteral */.c$)(effect) || (0,checks/* isMissing */.b2)(toleration, "effect"));
    return [
        ...(0,checks/* spelled */.uQ)(toleration, "key", labels/* labelKeyProblem */.NB, "label"),
        ...(0,checks/* spelled */.uQ)(toleration, "value", labels/* labelValueProblem */.zV, "label"),
        ...(0,checks/* oneOf */.yL)(toleration, "operator", ["Equal", "Exists"]),
        ...(0,checks/* oneOf */.yL)(toleration, "effect", ["NoSchedule", "PreferNoSchedule", "NoExecute"]),
        ...(0,checks/* refuseIf */.QS)(isEqual && (0,checks/* isMissing */.b2)(toleration, "key"), toleration, ["operator"], "A toleration without a key needs the operator `Exists`."),
        ...(0,checks/* refuseIf */.QS)(operator === "Exists" && (0,values/* isGiven */.qR)(value), toleration, ["value"], "The operator `Exists` takes no value."),
        ...(0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(tolerationSeconds) && !evicts, toleration, ["effect"], "A toleration with `tolerationSeconds` needs the effect `NoExecute`."),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/workloads.js












const SELECTOR = ["spec", "selector"];
/** A Deployment, StatefulSet, DaemonSet or ReplicaSet. */
function validateController(root) {
    return [
        ...validateOwnSelector(root),
        ...validateLongRunning(root),
        ...(0,values/* placesAt */.uQ)(root, "spec", "strategy").flatMap((strategy) => validateStrategy(strategy, "Recreate")),
        ...(0,values/* placesAt */.uQ)(root, "spec", "updateStrategy").flatMap((strategy) => validateStrategy(strategy, "OnDelete")),
    ];
}
function validateReplicationController(root) {
    const matchLabels = (0,json/* valueAt */.fK)(root.value, SELECTOR);
    return [...(0,metadata/* validateLabels */._c)(root, ...SELECTOR), ...validateMatch(root, { matchLabels }), ...validateLongRunning(root)];
}
function validateDeployment(root) {
    const deadlines = (0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => {
        const { progressDeadlineSeconds: deadline = 600, minReadySeconds: ready = 0 } = spec.value;
        const isTooShort = typeof deadline === "number" && typeof ready === "number" && deadline <= ready;
        const detail = "The `progressDeadlineSeconds` must be greater than `minReadySeconds`.";
        return (0,checks/* refuseIf */.QS)(isTooShort, spec, ["progressDeadlineSeconds"], detail);
    });
    return [...validateController(root), ...deadlines];
}
function validateDaemonSet(root) {
    const surges = (0,values/* placesAt */.uQ)(root, "spec", "updateStrategy", "rollingUpdate").flatMap((rolling) => {
        const { maxSurge = 0, maxUnavailable = 1 } = rolling.value;
        const isBoth = [maxSurge, maxUnavailable].every((amount) => amountOf(amount) > 0);
        return (0,checks/* refuseIf */.QS)(isBoth, rolling, ["maxSurge"], "A DaemonSet can surge only if `maxUnavailable` is 0.");
    });
    return [...validateController(root), ...surges];
}
function validateStatefulSet(root) {
    return [
        ...validateController(root),
        ...(0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => [
            ...(0,checks/* oneOf */.yL)(spec, "podManagementPolicy", ["OrderedReady", "Parallel"]),
            ...(0,checks/* spelled */.uQ)(spec, "serviceName", (name) => (0,kube_spelling/* spellingProblem */.wo)("A `serviceName`", name, kube_spelling/* DNS_LABEL */.HR)),
            ...(0,values/* placesAt */.uQ)(spec, "ordinals").flatMap((ordinals) => (0,checks/* notNegative */.v7)(ordinals, "start")),
            ...(0,values/* placesAt */.uQ)(spec, "persistentVolumeClaimRetentionPolicy").flatMap((policy) => ["whenDeleted", "whenScaled"].flatMap((key) => (0,checks/* oneOf */.yL)(policy, key, ["Retain", "Delete"]))),
            ...(0,values/* placesAt */.uQ)(spec, "volumeClaimTemplates", "*").flatMap((claim) => [
                ...(0,metadata/* validateLabelsAndAnnotations */.FG)(claim),
                ...validateClaimSpec(claim),
            ]),
        ]),
    ];
}
function validateTemplate(spec, restartPolicies) {
    const claims = (0,json/* field */.ZZ)(spec.value, "volumeClaimTemplates");
    const claimNames = ((0,symbolic/* isSymbolic */.pE)(claims) ? [claims ?? null] : (0,json/* listAt */.gT)(claims, [])).map((claim) => (0,json/* valueAt */.fK)(claim, ["metadata", "name"]) ?? (0,json/* field */.ZZ)(claim, "metadata") ?? claim);
    return [
        ...(0,checks/* required */.mw)(spec, "template"),
        ...(0,values/* placesAt */.uQ)(spec, "template").flatMap((template) => {
            const path = ["spec", "restartPolicy"];
            const policy = (0,checks/* isMissing */.b2)(template, ...path) ? "Always" : (0,json/* valueAt */.fK)(template.value, path);
            const detail = `The \`restartPolicy\` of these pods must be ${(0,checks/* showChoices */.u)(restartPolicies)}.`;
            return [
                ...(0,checks/* refuseIf */.QS)((0,values/* isLiteral */.c$)(policy) && !restartPolicies.includes(policy), template, path, detail),
                ...(0,metadata/* validateLabelsAndAnnotations */.FG)(template),
                ...validatePod(template, claimNames),
            ];
        }),
    ];
}
function validateOwnSelector(root) {
    const isBlank = ["matchLabels", "matchExpressions"].every((key) => (0,checks/* isMissing */.b2)(root, ...SELECTOR, key));
    if (isBlank)
        return (0,checks/* refuse */.TR)(root, SELECTOR, `A ${(0,kube_manifest/* kindOf */.I)(root.value)} needs a selector that is not empty.`);
    return [...(0,metadata/* validateSelector */.Ag)(root, ...SELECTOR), ...validateMatch(root, (0,json/* valueAt */.fK)(root.value, SELECTOR))];
}
/** A whole number, or a percentage. */
function validateAmount(place, key, isCapped) {
    const amount = (0,json/* field */.ZZ)(place.value, key);
    if (!(0,values/* isLiteral */.c$)(amount))
        return (0,checks/* notNegative */.v7)(place, key);
    if (!/^\d+%$/.test(amount))
        return (0,checks/* refuse */.TR)(place, [key], `The ${(0,wording/* code */.aY)(key)} must be a number or a percentage.`);
    return (0,checks/* refuseIf */.QS)(isCapped && amountOf(amount) > 100, place, [key], `The ${(0,wording/* code */.aY)(key)} cannot be above 100%.`);
}
function validateLongRunning(root) {
    const deadline = ["template", "spec", "activeDeadlineSeconds"];
    const detail = `The pods of a ${(0,kube_manifest/* kindOf */.I)(root.value)} cannot have \`activeDeadlineSeconds\`.`;
    return (0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => [
        ...(0,checks/* notNegative */.v7)(spec, "replicas", "minReadySeconds"),
        ...((0,kube_manifest/* kindOf */.I)(root.value) === "StatefulSet" ? [] : (0,checks/* notNegative */.v7)(spec, "revisionHistoryLimit")),
        ...(0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)((0,json/* valueAt */.fK)(spec.value, deadline)), spec, deadline, detail),
        ...validateTemplate(spec, ["Always"]),
    ]);
}
function validateMatch(root, selector) {
    const labels = (0,workloads/* podLabels */.z8)(root.value) ?? {};
    const matches = selector === undefined ? true : (0,selectors/* matchesSelector */.B)(selector, labels);
    if (matches)
        return [];
    const [key] = (0,values/* entriesOf */.Mc)((0,json/* field */.ZZ)(selector, "matchLabels")).find(([name, value]) => (0,selectors/* matchesSelector */.B)({ matchLabels: { [name]: value } }, labels) === matches) ?? [];
    const path = ["spec", "template", "metadata", "labels", ...(key === undefined ? [] : [key])];
    const part = key === undefined ? "" : `, which asks for ${(0,wording/* code */.aY)(key)}`;
    const detail = `The pod labels ${matches === false ? "do" : "may"} not satisfy the selector${part}.`;
    return [{ type: "selector-mismatch", path, detail, ...(matches === undefined && { uncertain: true }) }];
}
function validateStrategy(strategy, other) {
    const { type, rollingUpdate } = strategy.value;
    const isDaemonSet = other === "OnDelete" && !(0,values/* isEmpty */.Im)(rollingUpdate) && (0,json/* field */.ZZ)(rollingUpdate, "partition") === undefined;
    if (type === other) {
        const detail = `A strategy of type ${(0,wording/* code */.aY)(other)} cannot have \`rollingUpdate\`. Set that to null.`;
        // A DaemonSet ignores the settings of a strategy that it does not use.
        return (0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(rollingUpdate) && !isDaemonSet, strategy, ["rollingUpdate"], detail);
    }
    return [
        ...(0,checks/* oneOf */.yL)(strategy, "type", ["RollingUpdate", other]),
        ...(0,values/* placesAt */.uQ)(strategy, "rollingUpdate").flatMap((rolling) => {
            const { maxSurge = other === "OnDelete" ? 0 : 1, maxUnavailable } = rolling.value;
            const isStuck = amountOf(maxSurge) === 0 && amountOf(maxUnavailable) === 0;
            return [
                ...(0,checks/* notNegative */.v7)(rolling, "partition"),
                ...validateAmount(rolling, "maxSurge", other === "OnDelete"),
                ...validateAmount(rolling, "maxUnavailable", true),
                ...(0,checks/* refuseIf */.QS)(isStuck, rolling, ["maxUnavailable"], "The `maxSurge` and `maxUnavailable` cannot both be 0."),
            ];
        }),
    ];
}
/** Not a number when it cannot be seen, which fails every comparison. */
function amountOf(amount) {
    return Number.parseInt((0,values/* asText */.e1)(amount), 10);
}

;// CONCATENATED MODULE: ./src/kube/validation/jobs.js





function validateJob(root) {
    return [
        ...(0,checks/* required */.mw)(root, "spec"),
        ...(0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => [
            ...(spec.value.manualSelector === true ? validateOwnSelector(root) : []),
            ...(0,checks/* refuseIf */.QS)((spec.value.manualSelector === false || (0,checks/* isMissing */.b2)(spec, "manualSelector")) &&
                (0,values/* placesAt */.uQ)(spec, "selector", "matchLabels").some(({ value }) => Object.keys(value).some(isOwnLabel)), spec, ["selector"], "A Job can have a selector of its own only with `manualSelector: true`."),
            ...validateJobSpec(spec),
        ]),
    ];
}
function validateCronJob(root) {
    return [
        ...(0,checks/* required */.mw)(root, "spec", "schedule"),
        ...(0,checks/* required */.mw)(root, "spec", "jobTemplate", "spec"),
        ...(0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => [
            ...(0,checks/* spelled */.uQ)(spec, "schedule", scheduleProblem, "schema"),
            ...(0,checks/* oneOf */.yL)(spec, "concurrencyPolicy", ["Allow", "Forbid", "Replace"]),
            ...(0,checks/* notNegative */.v7)(spec, "startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"),
        ]),
        ...(0,values/* placesAt */.uQ)(root, "spec", "jobTemplate", "spec").flatMap((spec) => [
            ...(0,checks/* refuseIf */.QS)((0,values/* isGiven */.qR)(spec.value.selector), spec, ["selector"], "The Jobs of a CronJob cannot have a selector."),
            ...(0,checks/* refuseIf */.QS)(spec.value.manualSelector === true, spec, ["manualSelector"], "A CronJob makes its own selectors."),
            ...validateJobSpec(spec),
        ]),
    ];
}
/** Any label but those that the server gives to a Job's pods. */
function isOwnLabel(key) {
    return (0,values/* isLiteral */.c$)(key) && !/^(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/.test(key);
}
function validateJobSpec(spec) {
    const { completionMode, parallelism, podFailurePolicy, maxFailedIndexes } = spec.value;
    const isPlain = completionMode === "NonIndexed" || (0,checks/* isMissing */.b2)(spec, "completionMode");
    return [
        ...(0,checks/* notNegative */.v7)(spec, "parallelism", "completions", "activeDeadlineSeconds", "ttlSecondsAfterFinished"),
        ...(0,checks/* notNegative */.v7)(spec, "backoffLimit", "backoffLimitPerIndex", "maxFailedIndexes"),
        ...(0,checks/* oneOf */.yL)(spec, "completionMode", ["NonIndexed", "Indexed"]),
        ...(completionMode === "Indexed" && (0,values/* isGiven */.qR)(parallelism) ? (0,checks/* required */.mw)(spec, "completions") : []),
        ...((0,values/* isGiven */.qR)(maxFailedIndexes) ? (0,checks/* required */.mw)(spec, "backoffLimitPerIndex") : []),
        ...["backoffLimitPerIndex", "successPolicy"].flatMap((key) => (0,checks/* refuseIf */.QS)(isPlain && (0,values/* isGiven */.qR)(spec.value[key]), spec, [key], `Only an Indexed Job can have a ${(0,wording/* code */.aY)(key)}.`)),
        ...((0,values/* isGiven */.qR)(podFailurePolicy) ? (0,checks/* oneOf */.yL)(spec, "podReplacementPolicy", ["Failed"]) : []),
        ...validateTemplate(spec, (0,values/* isGiven */.qR)(podFailurePolicy) ? ["Never"] : ["OnFailure", "Never"]),
    ];
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/kube/validation/network.js








function validateNetworkPolicy(root) {
    const peers = [
        ...(0,values/* placesAt */.uQ)(root, "spec", "ingress", "*", "from", "*"),
        ...(0,values/* placesAt */.uQ)(root, "spec", "egress", "*", "to", "*"),
    ];
    return [
        ...(0,metadata/* validateSelector */.Ag)(root, "spec", "podSelector"),
        ...peers.flatMap(validatePeer),
        ...["ingress", "egress"]
            .flatMap((direction) => (0,values/* placesAt */.uQ)(root, "spec", direction, "*", "ports", "*"))
            .flatMap((port) => [...(0,checks/* oneOf */.yL)(port, "protocol", PROTOCOLS), ...validatePortReference(port, "port")]),
    ];
}
function validateIngress(root) {
    const paths = (0,values/* placesAt */.uQ)(root, "spec", "rules", "*", "http", "paths", "*");
    const backends = [...(0,values/* placesAt */.uQ)(root, "spec", "defaultBackend"), ...paths.flatMap((path) => (0,values/* placesAt */.uQ)(path, "backend"))];
    const isBlank = (0,checks/* isMissing */.b2)(root, "spec", "rules") && (0,checks/* isMissing */.b2)(root, "spec", "defaultBackend");
    return [
        ...(0,checks/* refuseIf */.QS)(isBlank, root, ["spec"], "An Ingress needs `rules` or a `defaultBackend`."),
        ...(0,values/* placesAt */.uQ)(root, "spec", "rules", "*").flatMap((rule) => (0,checks/* spelled */.uQ)(rule, "host", hostProblem)),
        ...(0,values/* placesAt */.uQ)(root, "spec", "rules", "*", "http").flatMap((http) => (0,checks/* required */.mw)(http, "paths")),
        ...paths.flatMap((path) => [...(0,checks/* required */.mw)(path, "pathType"), ...(0,checks/* spelled */.uQ)(path, "path", pathProblem, "schema")]),
        ...backends.flatMap((backend) => [
            ...(0,checks/* exactlyOne */.BK)(backend, ["service", "resource"]),
            ...(0,values/* placesAt */.uQ)(backend, "service").flatMap((service) => [
                ...(0,checks/* spelled */.uQ)(service, "name", (name) => (0,names/* nameProblem */.rH)("Service", name)),
                ...(0,checks/* required */.mw)(service, "port"),
            ]),
        ]),
    ];
}
function hostProblem(host) {
    if ((0,external_node_net_.isIP)(host) !== 0)
        return "A host must be a name, not an IP address.";
    return (0,kube_spelling/* dottedNameProblem */.Pb)("A host name", host.replace(/^\*\./, ""));
}
function pathProblem(path) {
    return (0,kube_spelling/* mildest */.lk)(path) === path && !path.startsWith("/") ? "A path must start with `/`." : undefined;
}
function validatePeer(peer) {
    const selectors = ["podSelector", "namespaceSelector"];
    return [
        ...(selectors.some((key) => (0,values/* isGiven */.qR)(peer.value[key])) ? [] : (0,checks/* exactlyOne */.BK)(peer, [...selectors, "ipBlock"])),
        ...selectors.flatMap((key) => [...(0,metadata/* validateSelector */.Ag)(peer, key), ...(0,checks/* atMostOne */.jH)(peer, [key, "ipBlock"])]),
        ...(0,values/* placesAt */.uQ)(peer, "ipBlock").flatMap((block) => [
            ...(0,checks/* required */.mw)(block, "cidr"),
            ...(0,checks/* refuseIf */.QS)([block.value.cidr, ...(0,json/* listAt */.gT)(block.value, ["except"])].some((range) => (0,values/* isLiteral */.c$)(range) && !/\/\d+$/.test(range)), block, [], "An address range needs a prefix length, as in `10.0.0.0/8`."),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/policies.js




function validateDisruptionBudget(root) {
    const amounts = ["minAvailable", "maxUnavailable"];
    return (0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => [
        ...(0,checks/* atMostOne */.jH)(spec, amounts),
        ...amounts.flatMap((key) => validateAmount(spec, key, true)),
        ...(0,metadata/* validateSelector */.Ag)(spec, "selector"),
    ]);
}
function validateAutoscaler(root) {
    return (0,values/* placesAt */.uQ)(root, "spec").flatMap((spec) => {
        const { minReplicas: least, maxReplicas: most } = spec.value;
        const isReversed = typeof least === "number" && typeof most === "number" && most < least;
        return [
            ...(0,checks/* required */.mw)(spec, "maxReplicas"),
            ...(0,checks/* within */.ux)(spec, "maxReplicas", 1),
            ...(0,checks/* refuseIf */.QS)(isReversed, spec, ["maxReplicas"], "The `maxReplicas` cannot be below `minReplicas`."),
            ...["kind", "name"].flatMap((key) => (0,checks/* required */.mw)(spec, "scaleTargetRef", key)),
        ];
    });
}
function validateWebhooks(root) {
    const webhooks = (0,values/* placesAt */.uQ)(root, "webhooks", "*");
    return [
        ...(0,checks/* unique */.Am)(webhooks, "name", "webhook"),
        ...webhooks.flatMap((webhook) => [
            ...(0,checks/* oneOf */.yL)(webhook, "sideEffects", ["None", "NoneOnDryRun"]),
            ...(0,checks/* within */.ux)(webhook, "timeoutSeconds", 1, 30),
            ...(0,values/* placesAt */.uQ)(webhook, "clientConfig").flatMap((client) => (0,checks/* exactlyOne */.BK)(client, ["url", "service"])),
            ...["namespaceSelector", "objectSelector"].flatMap((key) => (0,metadata/* validateSelector */.Ag)(webhook, key)),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validation/service.js








const LOAD_BALANCER_FIELDS = ["loadBalancerClass", "loadBalancerSourceRanges", "allocateLoadBalancerNodePorts"];
function validateService(root) {
    const specs = (0,values/* placesAt */.uQ)(root, "spec");
    if (specs.length === 0)
        return (0,checks/* required */.mw)(root, "spec", "ports");
    return specs.flatMap((spec) => {
        const type = (0,checks/* isMissing */.b2)(spec, "type") ? "ClusterIP" : spec.value.type;
        return [
            ...(0,checks/* oneOf */.yL)(spec, "type", ["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]),
            ...(0,metadata/* validateLabels */._c)(spec, "selector"),
            ...validatePorts(spec),
            ...(0,checks/* spelled */.uQ)(spec, "clusterIP", clusterIpProblem, "schema"),
            ...validateClusterIps(spec),
            ...((0,values/* isLiteral */.c$)(type) ? validateType(spec, type) : []),
        ];
    });
}
function clusterIpProblem(address) {
    const isWrong = (0,values/* isLiteral */.c$)(address) && address !== "None" && (0,external_node_net_.isIP)(address) === 0;
    return isWrong ? "The `clusterIP` must be an IP address or `None`." : undefined;
}
function validateClusterIps(spec) {
    const [address, first] = [spec.value.clusterIP, (0,json/* valueAt */.fK)(spec.value, ["clusterIPs", 0])];
    const differs = (0,values/* isLiteral */.c$)(address) && address !== "" && (0,values/* isLiteral */.c$)(first) && first !== address;
    return (0,checks/* refuseIf */.QS)(differs, spec, ["clusterIPs", 0], "The first of `clusterIPs` must be the `clusterIP`.");
}
function validateType(spec, type) {
    const forbid = (place, key) => {
        const value = place.value[key];
        const isSet = (0,values/* isGiven */.qR)(value) && !(0,values/* isEmpty */.Im)(value) && value !== 0;
        return (0,checks/* refuseIf */.QS)(isSet, place, [key], `A Service of type ${(0,wording/* code */.aY)(type)} cannot have ${(0,wording/* code */.aY)(key)}.`);
    };
    const isHeadless = spec.value.clusterIP === "None";
    const hasAddress = (0,checks/* isMissing */.b2)(spec, "clusterIPs") && ((0,checks/* isMissing */.b2)(spec, "clusterIP") || (0,values/* isLiteral */.c$)(spec.value.clusterIP));
    const isInternal = type === "ExternalName" || (type === "ClusterIP" && (0,checks/* isMissing */.b2)(spec, "externalIPs"));
    return [
        ...(type === "LoadBalancer" ? [] : LOAD_BALANCER_FIELDS.flatMap((key) => forbid(spec, key))),
        ...(type === "ClusterIP" ? (0,values/* placesAt */.uQ)(spec, "ports", "*").flatMap((port) => forbid(port, "nodePort")) : []),
        ...(isInternal ? forbid(spec, "externalTrafficPolicy") : []),
        ...(type === "LoadBalancer" && spec.value.externalTrafficPolicy !== "Cluster"
            ? []
            : forbid(spec, "healthCheckNodePort")),
        ...(type === "ExternalName"
            ? [
                ...["clusterIP", "ipFamilies", "ipFamilyPolicy"].flatMap((key) => forbid(spec, key)),
                ...(0,checks/* required */.mw)(spec, "externalName"),
                ...(0,checks/* spelled */.uQ)(spec, "externalName", (name) => (0,kube_spelling/* dottedNameProblem */.Pb)("A host name", name.replace(/\.$/, ""))),
            ]
            : [
                ...(0,checks/* refuseIf */.QS)(isHeadless && type !== "ClusterIP", spec, ["clusterIP"], "Only a `ClusterIP` Service can be headless."),
                ...(hasAddress && !isHeadless ? (0,checks/* required */.mw)(spec, "ports") : []),
            ]),
    ];
}
function validatePorts(spec) {
    const ports = (0,values/* placesAt */.uQ)(spec, "ports", "*");
    const numbered = ports.map(({ path, value }) => ({
        path,
        value: { port: (0,values/* isGiven */.qR)(value.port) ? `${(0,values/* asText */.e1)(value.port)}/${(0,values/* asText */.e1)(value.protocol || "TCP")}` : undefined },
    }));
    return [
        ...(0,checks/* unique */.Am)(ports, "name", "port"),
        ...(0,checks/* unique */.Am)(numbered, "port", "entry with this protocol"),
        ...ports.flatMap((port) => [
            ...(0,checks/* refuseIf */.QS)(ports.length > 1 && (0,checks/* isMissing */.b2)(port, "name"), port, ["name"], "With several ports, each needs a name."),
            ...(0,checks/* spelled */.uQ)(port, "name", (name) => (0,kube_spelling/* spellingProblem */.wo)("A port name", name, kube_spelling/* DNS_LABEL */.HR)),
            ...(0,checks/* required */.mw)(port, "port"),
            ...(0,checks/* within */.ux)(port, "port", 1, 65535),
            ...(0,checks/* within */.ux)(port, "nodePort", 0, 65535),
            ...(0,checks/* oneOf */.yL)(port, "protocol", PROTOCOLS),
            ...(port.value.targetPort === 0 ? [] : validatePortReference(port, "targetPort")),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/kube/validate.js













const VALIDATORS = new Map([
    ["ClusterRole", access/* validateRole */.tN],
    ["ClusterRoleBinding", access/* validateBinding */.Ql],
    ["ConfigMap", validateConfigMap],
    ["CronJob", validateCronJob],
    ["DaemonSet", validateDaemonSet],
    ["Deployment", validateDeployment],
    ["HorizontalPodAutoscaler", validateAutoscaler],
    ["Ingress", validateIngress],
    ["Job", validateJob],
    ["MutatingWebhookConfiguration", validateWebhooks],
    ["NetworkPolicy", validateNetworkPolicy],
    ["PersistentVolume", validatePersistentVolume],
    ["PersistentVolumeClaim", validateClaimSpec],
    ["Pod", validatePod],
    ["PodDisruptionBudget", validateDisruptionBudget],
    ["ReplicaSet", validateController],
    ["ReplicationController", validateReplicationController],
    ["Role", access/* validateRole */.tN],
    ["RoleBinding", access/* validateBinding */.Ql],
    ["Secret", validateSecret],
    ["Service", validateService],
    ["StatefulSet", validateStatefulSet],
    ["StorageClass", validateStorageClass],
    ["ValidatingWebhookConfiguration", validateWebhooks],
]);
/** What the API server's own validation refuses on create, whether or not defaults have been filled in. */
function validateObject(manifest) {
    const validate = VALIDATORS.get((0,kube_manifest/* builtInKindOf */.fM)(manifest));
    return (0,one_per_field/* onePerField */.K)([...(0,metadata/* validateMetadata */.aR)(manifest), ...(validate?.((0,values/* rootOf */.I5)(manifest)) ?? [])]);
}


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ RBAC_GROUP),
/* harmony export */   Ql: () => (/* binding */ validateBinding),
/* harmony export */   tN: () => (/* binding */ validateRole)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8226);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1691);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3965);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8138);




const RBAC_GROUP = "rbac.authorization.k8s.io";
function validateRole(root) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .placesAt */ .uQ)(root, "rules", "*").flatMap((rule) => [
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(rule, "verbs"),
        ...((0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .isMissing */ .b2)(rule, "nonResourceURLs") ? [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(rule, "apiGroups"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(rule, "resources")] : []),
    ]);
}
function validateBinding(root) {
    const isClusterWide = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(root.value) === "ClusterRoleBinding";
    return [
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(root, "roleRef", "kind"),
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(root, "roleRef", "name"),
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .placesAt */ .uQ)(root, "roleRef").flatMap((role) => [
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(role, "apiGroup", [RBAC_GROUP]),
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(role, "kind", isClusterWide ? ["ClusterRole"] : ["Role", "ClusterRole"]),
        ]),
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .placesAt */ .uQ)(root, "subjects", "*").flatMap((subject) => [
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(subject, "kind"),
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(subject, "name"),
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(subject, "kind", ["ServiceAccount", "User", "Group"]),
            ...(subject.value.kind === "ServiceAccount"
                ? validateAccount(subject, isClusterWide)
                : (0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(subject, "apiGroup", [RBAC_GROUP])),
        ]),
    ];
}
function validateAccount(subject, needsNamespace) {
    return [
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .spelled */ .uQ)(subject, "name", _names_js__WEBPACK_IMPORTED_MODULE_1__/* .subdomainProblem */ .WG),
        ...(needsNamespace ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)(subject, "namespace") : []),
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseIf */ .QS)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiteral */ .c$)(subject.value.apiGroup), subject, ["apiGroup"], "A ServiceAccount subject has no `apiGroup`."),
    ];
}


/***/ }),

/***/ 8138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   BK: () => (/* binding */ exactlyOne),
/* harmony export */   QS: () => (/* binding */ refuseIf),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   jH: () => (/* binding */ atMostOne),
/* harmony export */   mf: () => (/* binding */ MAX_INT32),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   u: () => (/* binding */ showChoices),
/* harmony export */   uQ: () => (/* binding */ spelled),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   v7: () => (/* binding */ notNegative),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3965);




/** The small checks that every kind's validation is made of. Each is silent on a value that it cannot see. */
const MAX_INT32 = 2 ** 31 - 1;
function refuse(place, steps, detail, type = "schema") {
    return [{ type, path: [...place.path, ...steps], detail }];
}
function refuseIf(condition, place, steps, detail) {
    return condition ? refuse(place, steps, detail) : [];
}
/** True when nothing is at `steps`, and no symbol on the way could be hiding it. */
function isMissing(place, ...steps) {
    const hidden = steps.some((_, index) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(place.value, steps.slice(0, index))));
    return !hidden && (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(place.value, steps));
}
function required(place, ...steps) {
    const { path } = place;
    if (!isMissing(place, ...steps))
        return [];
    return refuse(place, steps, `The field ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)([...path, ...steps]))} is required.`);
}
function spelled(place, key, problemOf, type = "name") {
    const text = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key);
    const problem = typeof text === "string" && text !== "" ? problemOf(text) : undefined;
    return problem ? refuse(place, [key], problem, type) : [];
}
function oneOf(place, key, choices) {
    const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiteral */ .c$)(value) || choices.includes(value))
        return [];
    return refuse(place, [key], `The field ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(key)} must be ${showChoices(choices)}.`);
}
function showChoices(choices) {
    const shown = choices.map((choice) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(typeof choice === "string" ? choice : JSON.stringify(choice)));
    return shown.length === 1 ? shown.join("") : `one of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(shown, 12)}`;
}
function within(place, key, least, most = Number.POSITIVE_INFINITY) {
    const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key);
    if (typeof value !== "number" || (value >= least && value <= most))
        return [];
    const range = Number.isFinite(most) ? `between ${least} and ${most}` : `at least ${least}`;
    return refuse(place, [key], `The field ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(key)} must be ${range}.`);
}
function notNegative(place, ...keys) {
    return keys.flatMap((key) => within(place, key, 0));
}
function unique(places, key, noun) {
    const seen = new Set();
    return places.flatMap((place) => {
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key);
        if (typeof value !== "string" || value === "")
            return [];
        const isRepeat = seen.has((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(value));
        seen.add((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(value));
        return refuseIf(isRepeat, place, [key], `Another ${noun} has the same ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(key)}.`);
    });
}
function atMostOne(place, keys) {
    const given = keys.filter((key) => {
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key);
        return !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(value) && value !== "" && !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(value);
    });
    const last = given.at(-1);
    if (given.length < 2 || last === undefined)
        return [];
    return refuse(place, [last], `Only one of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(given.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))} can be set.`);
}
function exactlyOne(place, keys) {
    const none = !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(place.value) && keys.every((key) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(place.value, key)));
    return none ? refuse(place, [], `One of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(keys.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY), 8)} must be set.`) : atMostOne(place, keys);
}


/***/ }),

/***/ 4646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ validateSelector),
/* harmony export */   FG: () => (/* binding */ validateLabelsAndAnnotations),
/* harmony export */   _c: () => (/* binding */ validateLabels),
/* harmony export */   aR: () => (/* binding */ validateMetadata),
/* harmony export */   qJ: () => (/* binding */ validateRequirement)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1728);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1691);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3965);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8138);







const ANNOTATION_BYTES = 256 * 1024;
function validateMetadata(manifest) {
    const root = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .rootOf */ .I5)(manifest);
    const kind = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest);
    const isNameless = (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .isMissing */ .b2)(root, "metadata", "name") && (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .isMissing */ .b2)(root, "metadata", "generateName");
    return [
        ...(isNameless ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(root, ["metadata", "name"], "The object has no name.", "name") : []),
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .placesAt */ .uQ)(root, "metadata").flatMap((metadata) => [
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .spelled */ .uQ)(metadata, "name", (name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameProblem */ .rH)(kind, name)),
            ...((0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isClusterScoped */ .Z6)(manifest) ? [] : (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .spelled */ .uQ)(metadata, "namespace", (name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameProblem */ .rH)("Namespace", name))),
        ]),
        ...validateLabelsAndAnnotations(root),
    ];
}
/** For anything with a `metadata`: an object, or a template in one. */
function validateLabelsAndAnnotations(owner) {
    return [
        ...validateLabels(owner, "metadata", "labels"),
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .placesAt */ .uQ)(owner, "metadata", "annotations").flatMap(validateAnnotations),
    ];
}
function validateLabels(owner, ...steps) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .placesAt */ .uQ)(owner, ...steps).flatMap((labels) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(labels.value).flatMap(([key, value]) => {
        const problem = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelKeyProblem */ .NB)(key) ?? (typeof value === "string" ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelValueProblem */ .zV)(value) : notText("A label", value));
        return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(labels, [key], problem, "label") : [];
    }));
}
function validateSelector(owner, ...steps) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .placesAt */ .uQ)(owner, ...steps).flatMap((selector) => [
        ...validateLabels(selector, "matchLabels"),
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .placesAt */ .uQ)(selector, "matchExpressions", "*").flatMap((expression) => [
            ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .oneOf */ .yL)(expression, "operator", ["In", "NotIn", "Exists", "DoesNotExist"]),
            ...validateRequirement(expression),
        ]),
    ]);
}
/** One of the `matchExpressions` of a label selector or a node selector. */
function validateRequirement(expression) {
    const operator = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .field */ .ZZ)(expression.value, "operator");
    const values = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(expression.value, ["values"]);
    const takesNoValues = operator === "Exists" || operator === "DoesNotExist";
    return [
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .required */ .mw)(expression, "key"),
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .required */ .mw)(expression, "operator"),
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .spelled */ .uQ)(expression, "key", _labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelKeyProblem */ .NB, "label"),
        ...((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(operator) && !takesNoValues ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .required */ .mw)(expression, "values") : []),
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseIf */ .QS)(takesNoValues && values.length > 0, expression, ["values"], "This operator takes no `values`."),
        ...values.flatMap((value, index) => {
            const problem = typeof value === "string" ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelValueProblem */ .zV)(value) : undefined;
            return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(expression, ["values", index], problem, "label") : [];
        }),
    ];
}
function validateAnnotations(annotations) {
    const entries = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(annotations.value);
    const bytes = Buffer.byteLength((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSymbols */ .Ab)(entries.flat().join(""), () => ""));
    return [
        ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseIf */ .QS)(bytes > ANNOTATION_BYTES, annotations, [], "Annotations cannot take more than 256 KiB in all."),
        ...entries.flatMap(([key, value]) => {
            const keyProblem = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationKeyProblem */ .U6)(key);
            if (keyProblem)
                return (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(annotations, [key], keyProblem, "label");
            const problem = typeof value === "string" || (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(key) ? undefined : notText("An annotation", value);
            return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(annotations, [key], problem) : [];
        }),
    ];
}
function notText(subject, value) {
    if (value === null)
        return undefined;
    if (typeof value === "object")
        return `${subject} value must be a string, not a list or a map.`;
    return `${subject} value must be a string, and this one is read as a ${typeof value}. Put it in quotes.`;
}


/***/ })

};
