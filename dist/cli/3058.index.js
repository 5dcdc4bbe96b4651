"use strict";
exports.id = 3058;
exports.ids = [3058];
exports.modules = {

/***/ 3058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isRequestUri),
/* harmony export */   i: () => (/* binding */ isCidr),
/* harmony export */   n: () => (/* binding */ loadApi),
/* harmony export */   o: () => (/* binding */ ruleText),
/* harmony export */   r: () => (/* binding */ formatCheck),
/* harmony export */   s: () => (/* binding */ rulesOf),
/* harmony export */   t: () => (/* binding */ api_exports)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);




// src/kube/custom/pattern.ts
async function loadPatterns() {
	const { RE2JS } = await __webpack_require__.e(/* import() */ 3980).then(__webpack_require__.bind(__webpack_require__, 3980));
	const known = new Map();
	const compile = (pattern) => {
		try {
			return RE2JS.compile(pattern);
		} catch {
			return;
		}
	};
	return (pattern) => {
		if (!known.has(pattern)) known.set(pattern, compile(pattern));
		return known.get(pattern);
	};
}
// src/kube/custom/engines.ts
async function loadEngines(crds) {
	const hasRules = hasKey(crds, "x-kubernetes-validations");
	const patterns = hasRules || hasKey(crds, "pattern") ? await loadPatterns() : () => void 0;
	return {
		patterns,
		rules: hasRules ? (await Promise.all(/* import() */[__webpack_require__.e(4973), __webpack_require__.e(1482)]).then(__webpack_require__.bind(__webpack_require__, 1482))).ruleCompiler(patterns) : () => void 0
	};
}
function hasKey(value, key) {
	if (typeof value !== "object" || value === null) return false;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(value, key) !== void 0 || Object.values(value).some((child) => hasKey(child, key));
}
// src/kube/schema/table.ts
function own(record, key) {
	return record && Object.hasOwn(record, key) ? record[key] : void 0;
}
function itemOf(schema) {
	return {
		type: schema.type,
		choices: schema.choices,
		strategy: schema.strategy
	};
}
function childOf(table, schema, key) {
	if (!schema) return void 0;
	return schema.in === "map" ? itemOf(schema) : own(own(table.definitions, schema.type), key);
}
function shortName(definition) {
	return definition.slice(definition.lastIndexOf(".") + 1);
}
// src/kube/merge.ts
function mergeObject(merger, schema, sides) {
	const isClient = merger.mode === "client";
	const next = isClient || schema?.in !== "map" || schema.type !== "string" ? sides.next : withNullsAsEmpty(sides.next);
	const [previous, live] = [byIdentity(sides.previous), byIdentity(sides.live)];
	const applied = byIdentity(next);
	if (isClient ? schema?.strategy === "replace" : schema?.atomic) return next;
	const clearsOthers = isClient && schema?.strategy === "retainKeys" && [...applied.values()].some((v) => v !== null);
	const kept = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(sides.live).filter(([key]) => !previous.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(key)) && !applied.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(key)));
	const merged = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(next).map(([key, value]) => {
		const child = {
			previous: previous.get((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(key)),
			live: live.get((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(key)),
			next: value
		};
		return [key, mergeValue(merger, childOf(merger.table, schema, key), child)];
	});
	return Object.fromEntries([...merged, ...clearsOthers ? [] : kept]);
}
function repeatedKeys(table, schema, value, path) {
	if (!schema) return [];
	if (!Array.isArray(value)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(value).flatMap(([key, child]) => repeatedKeys(table, childOf(table, schema, key), child, [...path, key]));
	const { listKeys } = schema;
	const seen = new Set();
	return value.flatMap((item, index) => {
		const nested = repeatedKeys(table, itemOf(schema), item, [...path, index]);
		const key = listKeys && keyOf(table, schema, listKeys, item);
		if (!listKeys || key === void 0 || !seen.has(key) && seen.add(key)) return nested;
		const detail = `Server-side apply refuses a list in which two items have the same ${listKeys.length === 0 ? "value" : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ks)(listKeys.map(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws))}.`;
		return [{
			type: "schema",
			path: [...path, index],
			detail
		}, ...nested];
	});
}
function mergeValue(merger, schema, sides) {
	const { next } = sides;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(next)) return mergeObject(merger, schema, {
		...sides,
		next
	});
	if (next === null && merger.mode === "server" && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(sides.live)) {
		const left = mergeObject(merger, schema, {
			...sides,
			next: {}
		});
		return Object.keys(left).length > 0 ? left : null;
	}
	if (!Array.isArray(next) || !schema) return next;
	const keys = merger.mode === "server" ? schema.listKeys : schema.mergeKey && [schema.mergeKey];
	if (!keys) return next;
	const keyFor = (item) => keyOf(merger.table, schema, keys, item);
	const [previous, live] = [sides.previous, sides.live].map((list) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ya)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(list, []), keyFor));
	return next.map((item) => {
		const key = keyFor(item);
		const paired = {
			previous: previous?.get(key)?.shift(),
			live: live?.get(key)?.shift(),
			next: item
		};
		return mergeValue(merger, itemOf(schema), paired);
	});
}
function keyOf(table, list, keys, item) {
	const partOf = (key) => {
		const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(item, key);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Po)(value) ? childOf(table, itemOf(list), key)?.default : value;
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(JSON.stringify(keys.length === 0 || !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(item) ? item : keys.map(partOf)));
}
function withNullsAsEmpty(map) {
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(map).map(([key, value]) => [key, value ?? ""]));
}
function byIdentity(map) {
	return new Map((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(map).map(([key, value]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Js)(key), value]));
}
// src/kube/defaults/pods.ts
const FILE_MODE = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ defaultMode: 420 });
const POD_DEFAULTS = {
	ConfigMapVolumeSource: FILE_MODE,
	Container: (container) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(container, {
		imagePullPolicy: pullPolicyFor(container.image),
		terminationMessagePath: "/dev/termination-log",
		terminationMessagePolicy: "File"
	}),
	DownwardAPIVolumeSource: FILE_MODE,
	FileKeySelector: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ optional: false }),
	HTTPGetAction: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		path: "/",
		scheme: "HTTP"
	}),
	ObjectFieldSelector: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ apiVersion: "v1" }),
	Pod: (pod) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(pod, "spec", barePodSpec),
	PodSpec: podSpec,
	Probe: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		timeoutSeconds: 1,
		periodSeconds: 10,
		successThreshold: 1,
		failureThreshold: 3
	}),
	ProjectedVolumeSource: FILE_MODE,
	ResourceFieldSelector: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ divisor: "0" }),
	SecretVolumeSource: FILE_MODE,
	ServiceAccountTokenProjection: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ expirationSeconds: 3600 }),
	Volume: (volume) => Object.keys(volume).every((key) => key === "name") ? {
		...volume,
		emptyDir: {}
	} : volume
};
function pullPolicyFor(image) {
	if (typeof image !== "string") return "IfNotPresent";
	const [name = "", digest] = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zs)(image, () => "?").split("@");
	const tag = /:([^:/]*)$/.exec(name)?.[1];
	if ((tag ?? name).includes("?")) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$s)(`pull policy for ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qs)(image)}`, `pull policy for ${image}`);
	return /^([\w.?-]+(:\d+)?\/)?[a-z0-9?][a-z0-9._/?-]*(:[\w.-]+)?$/.test(name) && (tag === "latest" || tag === void 0 && digest === void 0) ? "Always" : "IfNotPresent";
}
function podSpec(spec) {
	const account = spec.serviceAccountName ?? spec.serviceAccount;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(account === void 0 ? spec : {
		...spec,
		serviceAccountName: account,
		serviceAccount: account
	}, {
		dnsPolicy: "ClusterFirst",
		restartPolicy: "Always",
		schedulerName: "default-scheduler",
		securityContext: {},
		terminationGracePeriodSeconds: 30
	});
}
function barePodSpec(spec) {
	const complete = (container) => {
		const limits = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(container, ["resources", "limits"]));
		const sized = limits.length > 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(container, { resources: { requests: Object.fromEntries(limits) } }) : container;
		if (spec.hostNetwork !== true) return sized;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(sized, "ports", (port) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(port, { hostPort: port.containerPort }));
	};
	const graced = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ao)(spec.terminationGracePeriodSeconds) < 0 ? {
		...spec,
		terminationGracePeriodSeconds: 1
	} : spec;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(graced, "containers", complete), "initContainers", complete), {
		enableServiceLinks: true,
		...spec.priorityClassName === void 0 && {
			priority: 0,
			preemptionPolicy: "PreemptLowerPriority"
		}
	});
}
// src/kube/defaults/service.ts
function serviceSpec(given) {
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(given, {
		type: "ClusterIP",
		sessionAffinity: "None"
	});
	const { type, sessionAffinity, clusterIP, clusterIPs, selector } = spec;
	const hasAddress = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(type) && type !== "ExternalName";
	const isBare = clusterIP === "None" && selector === void 0;
	const unused = [
		...sessionAffinity === "None" ? ["sessionAffinityConfig"] : [],
		...clusterIP !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ra)(clusterIPs, [clusterIP]) ? ["clusterIPs"] : [],
		...type === "ExternalName" ? ["internalTrafficPolicy"] : []
	];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(spec, ...unused), {
		sessionAffinityConfig: sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds: 10800 } } : void 0,
		externalTrafficPolicy: isExternal(spec) ? "Cluster" : void 0,
		internalTrafficPolicy: hasAddress ? "Cluster" : void 0,
		ipFamilyPolicy: hasAddress ? isBare ? "RequireDualStack" : "SingleStack" : void 0,
		allocateLoadBalancerNodePorts: type === "LoadBalancer" ? true : void 0
	});
}
function isExternal(spec) {
	return hasNodePorts(spec) || spec.type === "ClusterIP" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fo)(spec.externalIPs);
}
function hasNodePorts({ type }) {
	return type === "NodePort" || type === "LoadBalancer";
}
const DEPENDENT_FIELDS = [
	[({ type }) => type !== "ExternalName", [
		"clusterIP",
		"clusterIPs",
		"ipFamilies",
		"ipFamilyPolicy"
	]],
	[({ type }) => type === "LoadBalancer", ["allocateLoadBalancerNodePorts", "loadBalancerClass"]],
	[(spec) => spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local", ["healthCheckNodePort"]],
	[isExternal, ["externalTrafficPolicy"]]
];
function carryOverService(live, next) {
	let spec = live.ipFamilies === void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ra)(next.ipFamilies, ["IPv4"]) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(next, "ipFamilies") : next;
	for (const [needs, keys] of DEPENDENT_FIELDS) {
		if (!needs(live)) continue;
		const kept = keys.filter((key) => /^(clusterIP|ipFamilies|healthCheck)/.test(key));
		spec = needs(next) ? {
			...Object.fromEntries(kept.flatMap((key) => live[key] ? [[key, live[key]]] : [])),
			...spec
		} : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(spec, ...keys.filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ra)(live[key], next[key])));
	}
	return hasNodePorts(live) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(spec, "ports", (port) => carryOverNodePort(live, next, port)) : spec;
}
function carryOverNodePort(live, next, port) {
	const oldPorts = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(live, ["ports"]).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko);
	if (!hasNodePorts(next)) return oldPorts.some((old) => old.nodePort === port.nodePort) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(port, "nodePort") : port;
	const nodePort = oldPorts.find((old) => old.name === port.name)?.nodePort;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(next, ["ports"]).some((other) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(other, "nodePort") === nodePort) ? port : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(port, { nodePort });
}
// src/kube/defaults/workloads.ts
const TEMPLATE_LABELS = [
	"spec",
	"template",
	"metadata",
	"labels"
];
const WORKLOAD_DEFAULTS = {
	CronJobSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		concurrencyPolicy: "Allow",
		suspend: false,
		successfulJobsHistoryLimit: 3,
		failedJobsHistoryLimit: 1
	}),
	DaemonSetSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ revisionHistoryLimit: 10 }),
	DaemonSetUpdateStrategy: rolling({
		maxUnavailable: 1,
		maxSurge: 0
	}),
	DeploymentSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		replicas: 1,
		revisionHistoryLimit: 10,
		progressDeadlineSeconds: 600
	}),
	DeploymentStrategy: rolling({
		maxUnavailable: "25%",
		maxSurge: "25%"
	}),
	Job: (job) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(inheritLabels(labelPods(job)), "spec", jobSpec),
	PodFailurePolicyOnPodConditionsPattern: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ status: "True" }),
	ReplicaSetSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ replicas: 1 }),
	ReplicationController: (controller) => {
		const selector = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(controller, ["spec", "selector"]) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(controller, TEMPLATE_LABELS);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(inheritLabels(controller), { spec: { selector } });
	},
	StatefulSetSpec: (spec) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(spec, "volumeClaimTemplates", claimTemplate), {
		replicas: 1,
		revisionHistoryLimit: 10,
		podManagementPolicy: "OrderedReady",
		persistentVolumeClaimRetentionPolicy: {
			whenDeleted: "Retain",
			whenScaled: "Retain"
		}
	}),
	StatefulSetUpdateStrategy: (strategy) => {
		return strategy.type === void 0 || strategy.type === "RollingUpdate" && strategy.rollingUpdate ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(strategy, {
			type: "RollingUpdate",
			rollingUpdate: { partition: 0 }
		}) : strategy;
	}
};
function rolling(rollingUpdate) {
	return (strategy) => (strategy.type ?? "RollingUpdate") === "RollingUpdate" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(strategy, {
		type: "RollingUpdate",
		rollingUpdate
	}) : strategy;
}
function claimTemplate(claim) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(claim, "apiVersion", "kind", "status");
}
function inheritLabels(owner) {
	const labels = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(owner, TEMPLATE_LABELS);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(labels) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(labels) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(owner, ["metadata", "labels"]) === void 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(owner, { metadata: { labels } }) : owner;
}
function labelPods(job) {
	const name = typeof job.metadata === "string" ? job.metadata : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qa)(job);
	if (!(((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(job, ["spec", "manualSelector"]) ?? false) === false) || !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(job, ["spec", "template"])) || name === "" || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Uo)(name)) return job;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(job, { spec: { template: { metadata: { labels: {
		"batch.kubernetes.io/job-name": name,
		"job-name": name
	} } } } });
}
function jobSpec(spec) {
	const { parallelism, backoffLimitPerIndex, podFailurePolicy } = spec;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fo)(spec.selector) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(spec, "selector") : spec, {
		completions: parallelism === void 0 ? 1 : void 0,
		parallelism: 1,
		backoffLimit: backoffLimitPerIndex === void 0 ? 6 : 2 ** 31 - 1,
		completionMode: "NonIndexed",
		suspend: false,
		manualSelector: false,
		podReplacementPolicy: podFailurePolicy === void 0 ? "TerminatingOrFailed" : "Failed"
	});
}
// src/kube/defaults/defaults.ts
const WEBHOOK = {
	failurePolicy: "Fail",
	matchPolicy: "Equivalent",
	namespaceSelector: {},
	objectSelector: {},
	timeoutSeconds: 10
};
const CPU_METRIC = {
	type: "Resource",
	resource: {
		name: "cpu",
		target: {
			type: "Utilization",
			averageUtilization: 80
		}
	}
};
const TCP = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ protocol: "TCP" });
const DEFAULTS = {
	...POD_DEFAULTS,
	...WORKLOAD_DEFAULTS,
	CustomResourceDefinitionNames: (names) => typeof names.kind === "string" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(names, {
		singular: names.kind.toLowerCase(),
		listKind: `${names.kind}List`
	}) : names,
	CustomResourceDefinitionSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ conversion: { strategy: "None" } }),
	EndpointPort: TCP,
	HorizontalPodAutoscaler: (autoscaler) => autoscaler.apiVersion === "autoscaling/v2" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(autoscaler, { spec: { metrics: [CPU_METRIC] } }) : autoscaler,
	HorizontalPodAutoscalerSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ minReplicas: 1 }),
	MutatingWebhook: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		...WEBHOOK,
		reinvocationPolicy: "Never"
	}),
	Namespace: (namespace) => {
		const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(namespace, ["metadata", "name"]);
		return name ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(namespace, { metadata: { labels: { "kubernetes.io/metadata.name": name } } }) : namespace;
	},
	NetworkPolicyPort: TCP,
	NetworkPolicySpec: (spec) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(spec, { policyTypes: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fo)(spec.egress) ? ["Ingress"] : ["Ingress", "Egress"] }),
	ObjectMeta: (metadata) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(metadata, "creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"),
	PersistentVolumeClaim: (claim) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(claim, "spec", mirrorDataSource),
	PersistentVolumeClaimSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ volumeMode: "Filesystem" }),
	PersistentVolumeSpec: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		volumeMode: "Filesystem",
		persistentVolumeReclaimPolicy: "Retain"
	}),
	PriorityClass: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ preemptionPolicy: "PreemptLowerPriority" }),
	RoleRef: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ apiGroup: _start_js__WEBPACK_IMPORTED_MODULE_1__.ut }),
	RuleWithOperations: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ scope: "*" }),
	Secret: (secret) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(foldStringData(secret), { type: "Opaque" }),
	ServicePort: (port) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(port, { targetPort: port.port }),
	ServiceReference: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({ port: 443 }),
	ServiceSpec: serviceSpec,
	StorageClass: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)({
		reclaimPolicy: "Delete",
		volumeBindingMode: "Immediate"
	}),
	Subject: (subject) => subject.kind === "User" || subject.kind === "Group" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._t)(subject, { apiGroup: _start_js__WEBPACK_IMPORTED_MODULE_1__.ut }) : subject,
	ValidatingWebhook: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vt)(WEBHOOK)
};
function withDefaults(type, object) {
	return own(DEFAULTS, type)?.(object) ?? object;
}
function mirrorDataSource(spec) {
	const { dataSource, dataSourceRef } = spec;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(dataSourceRef) && dataSourceRef.namespace === void 0) return {
		dataSource: dataSourceRef,
		...spec
	};
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(dataSource) || dataSourceRef !== void 0) return spec;
	const source = `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(dataSource.apiGroup)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(dataSource.kind)}`;
	return source === "/PersistentVolumeClaim" || source === "snapshot.storage.k8s.io/VolumeSnapshot" || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(dataSource) ? {
		...spec,
		dataSourceRef: dataSource
	} : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(spec, "dataSource");
}
function foldStringData(secret) {
	const { data = {}, stringData } = secret;
	if (![data, stringData].every((map) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(map) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(map))) return secret;
	const encoded = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bo)(stringData).map(([key, text]) => [key, base64Of((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(text))]);
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(secret, "stringData"),
		data: Object.fromEntries([...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bo)(data), ...encoded])
	};
}
function base64Of(text) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(text)) return Buffer.from(text).toString("base64");
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$s)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ec)(text).join(", "), `base64 of ${text}`);
}
// src/kube/defaults/zero-values.ts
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
	"TypedObjectReference.apiGroup"
]);
const EMPTY_MEANS_DEFAULT = /^(?!NetworkPolicyPort).*\.(type|effect|operator|protocol|scheme|sessionAffinity|(imagePull|pull|terminationMessage|dns|restart|externalTraffic|podManagement|concurrency|persistentVolumeReclaim)Policy)$/;
const DROPS_ZERO = /^(PodSpec\.host(Network|PID|IPC)|Container\.(stdin|stdinOnce|tty)|ContainerPort\.hostPort|Probe\.(?!termination).*|(?!CSIVolumeSource|AzureDisk).*\.readOnly|.*Spec\.(minReadySeconds|paused|publishNotReadyAddresses|healthCheckNodePort)|ServicePort\.(node|target)Port|StatefulSetOrdinals\.start|.*VolumeSource\.(partition|lun)|PriorityClass\.globalDefault|CustomResourceDefinitionSpec\.preserveUnknownFields)$/;
function isUnset(owner, key, schema, value) {
	if (schema.in === "list") return Array.isArray(value) && value.length === 0;
	if (schema.in === "map") return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) && Object.keys(value).length === 0;
	const name = `${owner}.${key}`;
	if (value === "" && schema.choices) return EMPTY_MEANS_DEFAULT.test(name);
	if (value === "") return schema.type === "string" ? !KEEPS_EMPTY_TEXT.has(name) : key === "targetPort";
	return (schema.type === "boolean" ? value === false : schema.type.startsWith("int") && value === 0) && DROPS_ZERO.test(name);
}
// src/kube/schema/scalars.ts
const isString = (value) => typeof value === "string";
const fitsBits = (value, bits) => Number.isInteger(value) && Number(value) >= -(2 ** (bits - 1)) && Number(value) <= 2 ** (bits - 1) - 1;
const SCALARS = {
	string: {
		expected: "a string",
		accepts: isString
	},
	boolean: {
		expected: "`true` or `false`",
		accepts: (value) => typeof value === "boolean"
	},
	number: {
		expected: "a number",
		accepts: (value) => typeof value === "number"
	},
	int32: {
		expected: "a whole number of at most 32 bits",
		accepts: (value) => fitsBits(value, 32)
	},
	int64: {
		expected: "a whole number",
		accepts: (value) => fitsBits(value, 64)
	},
	intOrString: {
		expected: "a whole number or a string",
		accepts: (value) => isString(value) || fitsBits(value, 32)
	},
	quantity: {
		expected: "a quantity such as `500m` or `2Gi`",
		accepts: (value) => typeof value !== "object" && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Va)(String(value)),
		canonical: (value) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.za)(String(value)) ?? value
	},
	bytes: {
		expected: "text in base64",
		accepts: (value) => isString(value) && isBase64(value.replace(/[\r\n]/g, "")),
		canonical: (value) => Buffer.from(String(value), "base64").toString("base64")
	}
};
function isBase64(text) {
	return text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
}
function wrongType(expected, value) {
	const sentence = `This value must be ${expected}`;
	if (typeof value === "object") return `${sentence}, not ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) ? "a map" : value === null ? "null" : "a list"}.`;
	if (expected === SCALARS.string.expected) return `${sentence}, and it is read as a ${typeof value}. Put it in quotes.`;
	return isString(value) && /^(-?\d+|true|false)$/.test(value) && /number|true/.test(expected) ? `${sentence}, without quotes.` : `${sentence}.`;
}
// src/kube/schema/decode.ts
function decode(table, type, value, path = []) {
	const decoder = {
		table,
		violations: []
	};
	const stored = decodeValue$1(decoder, { type }, value, path);
	return {
		stored: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(stored) ? stored : value,
		violations: decoder.violations
	};
}
function unknownField(path, key, known, owner) {
	const detail = `There is no field ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.wa)(key))} in ${owner}.${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Hs)(key, known)}`;
	return {
		type: "schema",
		path: [...path, key],
		detail
	};
}
function decodeValue$1(decoder, schema, value, path) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(value)) return value;
	const refuse = (expected) => {
		decoder.violations.push({
			type: "schema",
			path,
			detail: wrongType(expected, value)
		});
		return value;
	};
	if (schema.in === "list") {
		if (!Array.isArray(value)) return refuse("a list");
		const item = itemOf(schema);
		return value.map((each, index) => decodeValue$1(decoder, item, each ?? zeroOf(decoder, item), [...path, index]));
	}
	if (schema.in === "map") return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) ? decodeMap(decoder, itemOf(schema), value, path) : refuse("a map");
	const definition = own(decoder.table.definitions, schema.type);
	if (definition) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) ? decodeFields$1(decoder, schema.type, definition, value, path) : refuse("a map");
	const scalar = own(SCALARS, schema.type);
	if (scalar?.accepts(value) === false) return refuse(scalar.expected);
	return scalar?.canonical?.(value) ?? value;
}
function zeroOf({ table }, { type }) {
	if (own(table.definitions, type)) return {};
	return type.startsWith("int") ? 0 : "";
}
function decodeMap(decoder, item, map, path) {
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(map).filter(([, value]) => value !== null);
	return Object.fromEntries(entries.map(([key, value]) => [key, decodeValue$1(decoder, item, value, [...path, key])]));
}
function decodeFields$1(decoder, type, definition, object, path) {
	const name = shortName(type);
	const fields = new Map();
	for (const [key, given] of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(object)) {
		const schema = own(definition, key);
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(key)) fields.set(key, given);
		else if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Po)(given)) continue;
		else if (schema) {
			const value = decodeValue$1(decoder, schema, given, [...path, key]);
			if (!isUnset(name, key, schema, value)) fields.set(key, value);
		} else {
			const owner = `the ${name} of Kubernetes ${decoder.table.version.replace(/\.\d+$/, "")}`;
			decoder.violations.push(unknownField(path, key, Object.keys(definition), owner));
		}
	}
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(object)) return Object.fromEntries(fields);
	for (const [key, schema] of Object.entries(definition)) {
		if (schema.default === void 0 || fields.has(key)) continue;
		fields.set(key, decodeValue$1(decoder, schema, schema.default, [...path, key]));
	}
	return withDefaults(name, Object.fromEntries(fields));
}
// src/kube/custom/decode.ts
const RESOURCE_FIELDS = [
	"apiVersion",
	"kind",
	"metadata"
];
function decodeCustom(schema, manifest) {
	const violations = [];
	return {
		stored: decodeFields(schema, manifest, [], violations),
		violations
	};
}
function withoutNulls(object) {
	const prune = (value) => {
		if (Array.isArray(value)) return value.map(prune);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) ? withoutNulls(value) : value;
	};
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(object).flatMap(([key, value]) => value === null ? [] : [[key, prune(value)]]));
}
function decodeValue(schema, value, path, violations) {
	if (!schema) return value;
	if (Array.isArray(value)) {
		const items = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Et)(schema, 0);
		return value.map((item, index) => decodeValue(items, item ?? items?.default ?? null, [...path, index], violations));
	}
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) && schema.type === "object" ? decodeFields(schema, value, path, violations) : value;
}
function decodeFields(schema, object, path, violations) {
	const properties = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(schema, ["properties"]);
	const isResource = path.length === 0 || schema["x-kubernetes-embedded-resource"] === true;
	const takesAnything = Boolean(schema["x-kubernetes-preserve-unknown-fields"]) || Boolean(schema.additionalProperties) || [schema, schema.properties].some(_start_js__WEBPACK_IMPORTED_MODULE_1__.zo);
	const defaults = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(object) ? {} : properties).flatMap(([key, property]) => {
		const fallback = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(property, "default") ?? null;
		return fallback === null || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(object, key) !== void 0 ? [] : [[key, fallback]];
	});
	const fields = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(object), ...defaults].flatMap(([key, value]) => {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(key) || isResource && RESOURCE_FIELDS.includes(key)) return [[key, value]];
		if (takesAnything || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(properties, key) !== void 0) return [[key, decodeValue((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Et)(schema, key), value, [...path, key], violations)]];
		violations.push(unknownField(path, key, Object.keys(properties), "this part of the CRD's schema"));
		return [];
	});
	return Object.fromEntries(fields);
}
// src/kube/custom/rules.ts
function checkRules(engines, schema, next, live) {
	const results = {
		violations: [],
		unevaluated: []
	};
	const visit = (node) => {
		const skip = (text) => {
			results.unevaluated.push(node.path.length === 0 ? text : `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(node.path)}: ${text}`);
		};
		const { pattern } = node.schema;
		if (typeof pattern === "string" && !node.stays && !engines.patterns(pattern)) skip(`pattern ${pattern}`);
		for (const rule of rulesOf(node.schema)) {
			const violations = checkRule(rule, engines.rules((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(rule.rule)), node);
			if (violations) results.violations.push(...violations);
			else skip(ruleText(rule));
		}
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(node.live) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(node.next)) results.violations.push(...hiddenTransitions(node));
		for (const child of nodesBelow(node)) visit(child);
	};
	visit({
		schema,
		path: [],
		next,
		live,
		stays: (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(live, next)
	});
	return results;
}
function rulesOf(schema) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(schema, ["x-kubernetes-validations"]).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko);
}
function ruleText({ rule }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(rule).replace(/\s+/g, " ").trim();
}
function nodesBelow({ schema, path, next, live, stays }) {
	const counterpart = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.xt)(schema, live);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bt)(schema, next).flatMap(([key, part, child]) => {
		const old = counterpart(key, child) ?? void 0;
		const node = {
			schema: part,
			path: [...path, key],
			next: child,
			live: old
		};
		return child === null ? [] : [{
			...node,
			stays: stays || (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(old, child)
		}];
	});
}
function checkRule(rule, compiled, node) {
	const { schema, path, next, live, stays } = node;
	const isTransition = compiled ? compiled.reads.some(({ isOld }) => isOld) : mentionsOldSelf(rule);
	const isOldOptional = rule.optionalOldSelf === true;
	if (isTransition ? live === void 0 && !isOldOptional : stays) return [];
	if (!compiled) return stays ? [] : void 0;
	const { reads, freezes } = compiled;
	const isTouched = live === void 0 || reads.some((read) => !(0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(seen(read, live), seen(read, next)));
	const isUpdate = isTransition && live !== void 0;
	const at = [...path, ...isUpdate ? onlyField(reads) : []];
	const reason = typeof rule.message === "string" ? `: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(rule.message)}` : "";
	const detail = freezes ? `The CRD does not let ${at.length === 0 ? "this object" : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(at))} change${reason}.` : `The CRD's rule ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(ruleText(rule))} ${isUpdate ? "does not allow this change" : "is not met"}${reason}.`;
	if (reads.some((read) => isHidden(read, read.isOld ? live : next))) {
		if (!isUpdate || !isTouched) return [];
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mt)(freezes ? frozenChange(node, onlyField(reads)) : [{
			path: at,
			certain: false
		}], detail);
	}
	const holds = compiled.holds(schema, next, live, isOldOptional);
	if (holds === void 0) return isTouched ? void 0 : [];
	return holds ? [] : [{
		type: isUpdate ? "immutable" : "schema",
		path: at,
		detail
	}];
}
function seen({ steps, isPresence }, value) {
	return isPresence ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(value, steps) !== void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(value, steps);
}
function isHidden({ steps, isPresence }, value) {
	const found = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(value, steps);
	if (found === void 0) return steps.some((_, index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(value, steps.slice(0, index))));
	return isPresence ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(found) : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(found);
}
function onlyField(reads) {
	const steps = reads[0]?.steps ?? [];
	return reads.every((read) => (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(read.steps, steps)) ? steps : [];
}
function frozenChange({ schema, path, next, live = null }, steps) {
	const target = steps.reduce((parent, step) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Et)(parent, step) ?? {}, schema);
	const [before, after] = [live, next].map((side) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(side) ? side : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.wt)(target, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(side, steps) ?? null));
	const at = [...path, ...steps];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.pt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.La)(at, before, after)).map(({ certain }) => ({
		path: at,
		certain
	}));
}
function hiddenTransitions({ schema, path, next, live }) {
	if (live === void 0 || !partsOf(schema).some(hasTransitions)) return [];
	const changes = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.La)(path, live, next).map((change) => ({
		...change,
		certain: false
	}));
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.pt)(changes), "The CRD limits how part of this value may change.");
}
function partsOf(schema) {
	return [
		schema.items,
		schema.additionalProperties,
		...Object.values(schema.properties ?? {})
	].filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko);
}
function hasTransitions(schema) {
	return rulesOf(schema).some(mentionsOldSelf) || partsOf(schema).some(hasTransitions);
}
function mentionsOldSelf({ rule }) {
	return /\boldSelf\b/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(rule));
}
// src/kube/custom/formats.ts
const DATE = /^\d{4}-\d\d-\d\d$/;
const TIME = /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/;
const DURATION = /^[+-]?0$|\d\s*((ns|us|µs|ms|s|m|h|hr|d|w|wk)(?![a-zµ])|nano|micro|milli|sec|min|hour|day|week)|\d\.[nuµm]?[smh]/i;
const matching$1 = (pattern) => (text) => pattern.test(text);
const uuid = (version, variant) => matching$1(new RegExp(`^X{8}-?X{4}-?${version}X{3}-?${variant}X{3}-?X{12}$`.replaceAll("X", "[\\da-f]"), "i"));
const FORMATS = new Map([
	["bsonobjectid", matching$1(/^[\da-f]{24}$/i)],
	["byte", matching$1(/^(?=.)([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/)],
	["cidr", isCidr],
	["date", isDate],
	["datetime", isDateTime],
	["duration", matching$1(DURATION)],
	["email", matching$1(/[^\s@]@[^\s@]/)],
	["hexcolor", matching$1(/^#?([\da-f]{3}){1,2}$/i)],
	["hostname", isHostname],
	["ipv4", (text) => isAddress(text) && text.includes(".")],
	["ipv6", (text) => (0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIPv6)(text) && !text.includes("%")],
	["mac", matching$1(/^[\da-f]{2}([:-][\da-f]{2}){5,19}$|^[\da-f]{4}(\.[\da-f]{4}){2,9}$/i)],
	["uri", isRequestUri],
	["uuid", uuid("X", "X")],
	["uuid3", uuid("3", "X")],
	["uuid4", uuid("4", "[89ab]")],
	["uuid5", uuid("5", "[89ab]")]
]);
function formatCheck(format) {
	return FORMATS.get(format.replaceAll("-", ""));
}
function isCidr(text) {
	const [, address = "", bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
	return isAddress(address) && Number(bits) <= (address.includes(":") ? 128 : 32);
}
function isRequestUri(text) {
	const host = /^[a-z][a-z\d+.-]*:\/\/(?:[^/?]*@)?([^/?]*)/i.exec(text)?.[1];
	if (host !== void 0 && !/^(\[[^\]]*\]|[^ \\^`{|}#[]*?)(:\d*)?$/.test(host)) return false;
	if (host !== void 0 && !/^[^:]*$|:\d*$|\]$/.test(host)) return false;
	return /^([a-z][a-z\d+.-]*:|\/|\*$)/i.test(text) && !/\p{Cc}/u.test(text);
}
function isAddress(text) {
	return (0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIP)(text.replace(/(^|\.)0+(?=\d)/g, "$1")) !== 0 && !text.includes("%");
}
function isDate(text) {
	return DATE.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
function isDateTime(text) {
	const [date = "", time = ""] = text.toLowerCase().split("t");
	return isDate(date) && TIME.test(time);
}
function isHostname(text) {
	const isLabel = (label) => /^(?!-)[\p{L}\p{S}\d-]{1,63}$/u.test(label);
	return text.length <= 255 && text.split(".").every(isLabel);
}
// src/kube/custom/validate.ts
const TYPES = {
	string: SCALARS.string,
	boolean: SCALARS.boolean,
	number: SCALARS.number,
	integer: SCALARS.int64,
	object: {
		expected: "a map",
		accepts: _start_js__WEBPACK_IMPORTED_MODULE_1__.Ko
	},
	array: {
		expected: "a list",
		accepts: Array.isArray
	}
};
const INT_OR_STRING = {
	expected: SCALARS.intOrString.expected,
	accepts: (value) => SCALARS.string.accepts(value) || SCALARS.int64.accepts(value)
};
function validateCustom(patterns, schema, value, path = []) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(value) || value === null && schema.nullable === true) return [];
	const refuse = (detail) => ({
		type: "schema",
		path,
		detail
	});
	const type = schema["x-kubernetes-int-or-string"] ? INT_OR_STRING : own(TYPES, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(schema.type));
	if (type?.accepts(value) === false) return [refuse(wrongType(type.expected, value))];
	return [
		...[...choiceProblems(schema, value), ...boundProblems(schema, value)].map(refuse),
		...alternativeProblems(patterns, schema, value).map(refuse),
		...textProblems(patterns, schema, value).map(refuse),
		...checkRequired(schema, value, path),
		...checkUnique(schema, value, path),
		...subschemas(schema, "allOf").flatMap((part) => validateCustom(patterns, part, value, path)),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bt)(schema, value).flatMap(([key, part, child]) => validateCustom(patterns, part, child, [...path, key]))
	];
}
function subschemas(schema, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(schema, [key]).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko);
}
function choiceProblems(schema, value) {
	const choices = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(schema, ["enum"]);
	if (choices.length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)([value, choices])) return [];
	return choices.some((choice) => (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(choice, value)) ? [] : [`This value must be ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Pt)(choices)}.`];
}
function boundProblems(schema, value) {
	if (typeof value === "number") return numberProblems(schema, value);
	if (typeof value === "string") return sizeProblems([...value].length, schema.minLength, schema.maxLength, "characters");
	if (Array.isArray(value)) return sizeProblems(value.length, schema.minItems, schema.maxItems, "items");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value)) return [];
	return sizeProblems(Object.keys(value).length, schema.minProperties, schema.maxProperties, "fields");
}
function sizeProblems(size, least, most, unit) {
	if (typeof least === "number" && size < least) return [`The number of ${unit} here must be at least ${least}.`];
	return typeof most === "number" && size > most ? [`The number of ${unit} here must be at most ${most}.`] : [];
}
function numberProblems(schema, value) {
	const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
	if (typeof minimum === "number" && (exclusiveMinimum === true ? value <= minimum : value < minimum)) return [`This value must be ${exclusiveMinimum === true ? "above" : "at least"} ${minimum}.`];
	if (typeof maximum === "number" && (exclusiveMaximum === true ? value >= maximum : value > maximum)) return [`This value must be ${exclusiveMaximum === true ? "below" : "at most"} ${maximum}.`];
	const times = typeof multipleOf === "number" ? value / multipleOf : 0;
	return Math.abs(times - Math.round(times)) > 1e-9 ? [`This value must be a multiple of ${multipleOf}.`] : [];
}
function alternativeProblems(patterns, schema, value) {
	const forms = [
		subschemas(schema, "anyOf"),
		subschemas(schema, "oneOf"),
		[schema.not].filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)
	];
	if (forms.flat().length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(value)) return [];
	const [any, one, not] = forms.map((list) => list.map((form) => validateCustom(patterns, form, value))).map((list) => list.length === 0 ? void 0 : list.filter((found) => found.length === 0).length);
	if (any === 0 || one === 0) return ["This value has none of the forms that the CRD allows."];
	if (one !== void 0 && one > 1) return ["This value has several forms of which the CRD allows only one."];
	return not === 1 ? ["This value has a form that the CRD rules out."] : [];
}
function staysAt(schema, path, live, next) {
	if (live === void 0 || next === void 0) return false;
	if ((0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(live, next)) return true;
	const [key, ...rest] = path;
	if (key === void 0) return false;
	const child = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(next, key);
	return staysAt((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Et)(schema, key) ?? {}, rest, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.xt)(schema, live)(key, child ?? null), child);
}
function textProblems(patterns, { pattern, format }, value) {
	if (typeof value !== "string") return [];
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(pattern) && patterns(pattern)?.test(value) === false) return [`This value must match ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(pattern)}.`];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(format) && formatCheck(format)?.(value) === false ? [`This value must have the format ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(format)}.`] : [];
}
function checkRequired(schema, value, path) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value)) return [];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(schema, ["required"]).filter((key) => typeof key === "string" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(key) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(value, key) === void 0).map((key) => [...path, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(key)]).map((missing) => ({
		type: "schema",
		path: missing,
		detail: `The field ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(missing))} is required.`
	}));
}
function checkUnique(schema, value, path) {
	const seen = new Set();
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(value, []).flatMap((item, index) => {
		const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Tt)(schema, item);
		if (key === void 0 || !seen.has(key) && seen.add(key)) return [];
		return [{
			type: "schema",
			path: [...path, index],
			detail: "This item repeats an earlier one in its list."
		}];
	});
}
// src/kube/validation/parts/text.ts
function eachText(place, key, expectation) {
	const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(place.value, key);
	const check = (text, ...index) => {
		const expected = typeof text === "string" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(text) ? expectation(text) : void 0;
		const subject = `${index.length > 0 ? "Each item of" : "The field"} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(key)}`;
		return expected ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jt)(place, [key, ...index], `${subject} must be ${expected}.`) : [];
	};
	return Array.isArray(value) ? value.flatMap((item, index) => check(item, index)) : check(value);
}
function among(...choices) {
	return (text) => choices.includes(text) ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Pt)(choices);
}
function matching(pattern, expected) {
	return (text) => pattern.test(text) ? void 0 : expected;
}
const ipAddress = (text) => (0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIP)(text.replace(/\b0+(?=\d)/g, "")) === 0 ? "an IP address" : void 0;
const addressRange = (text) => {
	const [address = "", bits = ""] = text.trim().split("/");
	return ipAddress(address) || !/^\d+$/.test(bits) ? "an address range such as `10.0.0.0/8`" : void 0;
};
const qualifiedName = (text) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(text) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ho)(text) ? void 0 : "a name such as `fast` or `example.com/fast`";
const dottedName = matching(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, "lower-case letters, digits, `-` and `.`");
// src/kube/validation/parts/jobs.ts
const JOB_PARTS = {
	CronJobSpec: (spec) => eachText(spec, "timeZone", (zone) => isTimeZone(zone) ? void 0 : "a known time zone"),
	JobSpec: (spec) => [
		...eachText(spec, "managedBy", matching(/^[a-z0-9.-]+\/\S+$/, "a name such as `example.com/queue`")),
		...spec.value.completionMode === "Indexed" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(spec, "completions") : [],
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, "podFailurePolicy", "rules", "*").flatMap((rule) => validateFailureRule(rule, spec))
	],
	PodFailurePolicyOnExitCodesRequirement: (requirement) => {
		const codes = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(requirement.value, ["values"]).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ao);
		const isUnordered = codes.some((exitCode, index) => exitCode <= (codes[index - 1] ?? NaN));
		const failsOnSuccess = requirement.value.operator === "In" && codes.includes(0);
		return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(isUnordered, requirement, ["values"], "Exit codes must be in rising order, without repeats."), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(failsOnSuccess, requirement, ["values"], "The operator `In` cannot take the exit code 0.")];
	},
	SuccessPolicyRule: (rule) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.kt)(rule, "succeededCount") && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.kt)(rule, "succeededIndexes"), rule, [], "A rule needs `succeededCount` or `succeededIndexes`.")
};
function isTimeZone(timeZone) {
	try {
		return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
	} catch {
		return false;
	}
}
function validateFailureRule(rule, job) {
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(job, "template", "spec").flatMap(({ value }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value.containers) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value.initContainers) ? [] : [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(value, ["containers"]), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(value, ["initContainers"])].map((c) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(c, "name") ?? c));
	const areKnown = names.length > 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(names);
	return [
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ot)(rule, ["onExitCodes", "onPodConditions"]),
		...rule.value.action === "FailIndex" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(job, "backoffLimitPerIndex") : [],
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(rule, "onExitCodes").flatMap((codes) => areKnown ? eachText(codes, "containerName", among(...names.map(_start_js__WEBPACK_IMPORTED_MODULE_1__.jo))) : [])
	];
}
// src/kube/validation/parts/pods.ts
const CONTAINER_RESOURCE = /^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.+)$/;
const FILE_FIELD = /^metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)$/;
const SYSCTL = /^[a-z0-9][\w./-]*$/;
function validatePodSpec(spec) {
	const { ephemeralContainers, nodeName, schedulingGates } = spec.value;
	const spreads = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, "topologySpreadConstraints", "*").map(({ path, value }) => ({
		path,
		value: { topologyKey: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(value) ? void 0 : `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(value.topologyKey)} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(value.whenUnsatisfiable)}` }
	}));
	const isGated = spec.path.length === 1 && Array.isArray(schedulingGates) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(nodeName);
	return [
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(Array.isArray(ephemeralContainers), spec, ["ephemeralContainers"], "Ephemeral containers cannot be declared in a manifest."),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(isGated, spec, ["nodeName"], "A Pod cannot have a `nodeName` while it has scheduling gates."),
		...eachText(spec, "runtimeClassName", dottedName),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ft)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, "schedulingGates", "*"), "name", "scheduling gate"),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ft)(spreads, "topologyKey", "constraint with this `whenUnsatisfiable`"),
		...validateHostSysctls(spec),
		...["containers", "initContainers"].flatMap((list) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, list, "*")).flatMap((container) => validateAgainstPod(container, spec))
	];
}
function validateHostSysctls(spec) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, "securityContext", "sysctls", "*").flatMap((sysctl) => spec.value.hostNetwork === true && /^net[./]/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(sysctl.value.name)) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jt)(sysctl, ["name"], "A pod on the host's network cannot set a network sysctl.") : []);
}
function validateAgainstPod(container, spec) {
	const { terminationGracePeriodSeconds: grace, hostUsers, resourceClaims } = spec.value;
	const claims = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(resourceClaims, []).map((claim) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(claim, "name"));
	const isUnmasked = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(container.value, ["securityContext"]).procMount === "Unmasked";
	return [
		...["postStart", "preStop"].flatMap((hook) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(container, "lifecycle", hook, "sleep")).flatMap((sleep) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.It)(sleep, "seconds", 0, typeof grace === "number" ? Math.max(grace, 0) : void 0)),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(isUnmasked && (hostUsers === true || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.kt)(spec, "hostUsers")), container, ["securityContext", "procMount"], "An `Unmasked` mount of `/proc` needs `hostUsers: false`."),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(container, "resources", "claims", "*").flatMap((claim) => {
			const { name } = claim.value;
			const isUnknown = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(name) && !claims.includes(name) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(resourceClaims) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(spec.value);
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(isUnknown, claim, ["name"], "This claim is not among the pod's `resourceClaims`.");
		})
	];
}
function validateResourceField(selector) {
	const { resource, divisor } = selector.value;
	const divisors = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(resource).endsWith(".cpu") ? ["1m", "1"] : ["1", ..."kMGTPE".split("").flatMap((p) => [`1${p}`, `1${p.toUpperCase()}i`])];
	return [...eachText(selector, "resource", matching(CONTAINER_RESOURCE, "a limit or a request, such as `limits.cpu`")), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(resource) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fo)(divisor) && divisor !== "0" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(selector, "divisor", divisors) : []];
}
// src/kube/validation/parts/parts.ts
const PARTS = {
	ContainerResizePolicy: (policy) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(policy, "resourceName", ["cpu", "memory"]), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(policy, "restartPolicy", ["NotRequired", "RestartContainer"])],
	ConfigMapProjection: (source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(source, "name"),
	DownwardAPIVolumeFile: (file) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ot)(file, ["fieldRef", "resourceFieldRef"]), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(file, "fieldRef").flatMap((reference) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(reference, "apiVersion", ["v1"]), ...eachText(reference, "fieldPath", matching(FILE_FIELD, "a field of the pod's `metadata`"))])],
	EmptyDirVolumeSource: (source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ba)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(source.value.sizeLimit), 0) === -1, source, ["sizeLimit"], "An amount cannot be negative."),
	HTTPHeader: (header) => eachText(header, "name", matching(/^[A-Za-z0-9-]+$/, "letters, digits and `-`")),
	HostAlias: (alias) => [...eachText(alias, "ip", ipAddress), ...eachText(alias, "hostnames", dottedName)],
	NodeSelectorTerm: (term) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(term, "matchExpressions", "*").flatMap(_start_js__WEBPACK_IMPORTED_MODULE_1__.ct).filter(({ path }) => path.at(-2) !== "values"), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(term, "matchFields", "*").flatMap((match) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(match, "key", ["metadata.name"]), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(match, "values")])],
	PodDNSConfig: (config) => [
		...eachText(config, "nameservers", ipAddress),
		...eachText(config, "searches", matching(/^[a-z0-9_.-]+$/, "a domain name")),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(config, "options", "*").flatMap((option) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(option, "name"))
	],
	PodOS: (os) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(os, "name", ["linux", "windows"]),
	PodResourceClaim: (claim) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ot)(claim, ["resourceClaimName", "resourceClaimTemplateName"]),
	PodSchedulingGate: (gate) => eachText(gate, "name", qualifiedName),
	PodSecurityContext: (context) => [
		...eachText(context, "seLinuxChangePolicy", among("Recursive", "MountOption")),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ft)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(context, "sysctls", "*"), "name", "sysctl"),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(context.value, ["supplementalGroups"]).flatMap((id, index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mt)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ao)(id) < 0, context, ["supplementalGroups", index], "A group id cannot be negative."))
	],
	PodSpec: validatePodSpec,
	PreferredSchedulingTerm: (term) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(term, "weight"),
	ResourceFieldSelector: validateResourceField,
	SecretProjection: (source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(source, "name"),
	ServiceAccountTokenProjection: (token) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.It)(token, "expirationSeconds", 600, 2 ** 32),
	Sysctl: (sysctl) => eachText(sysctl, "name", matching(SYSCTL, "the name of a kernel parameter")),
	TopologySpreadConstraint: (spread) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(spread, "maxSkew"), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.It)(spread, "minDomains", 1)],
	VolumeMount: (mount) => eachText(mount, "recursiveReadOnly", among("Disabled", "Enabled", "IfPossible")),
	VolumeProjection: (source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Dt)(source, [
		"secret",
		"configMap",
		"downwardAPI",
		"serviceAccountToken"
	]),
	WeightedPodAffinityTerm: (term) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(term, "weight"),
	...JOB_PARTS,
	NetworkPolicyPort: (port) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.It)(port, "endPort", typeof port.value.port === "number" ? port.value.port : 1, 65535),
	PersistentVolumeClaimSpec: (spec) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(spec.value.volumeAttributesClassName) ? eachText(spec, "volumeAttributesClassName", dottedName) : [],
	ServicePort: (port) => eachText(port, "appProtocol", qualifiedName),
	ServiceSpec: (spec) => [
		...eachText(spec, "externalIPs", ipAddress),
		...eachText(spec, "loadBalancerClass", qualifiedName),
		...eachText(spec, "loadBalancerSourceRanges", addressRange),
		...eachText(spec, "trafficDistribution", among("PreferClose", "PreferSameZone", "PreferSameNode")),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.It)(spec, "healthCheckNodePort", 1, 65535),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(spec.value.clusterIPs) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(spec, "clusterIP") : []
	],
	StatefulSetSpec: (spec) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(spec, "volumeClaimTemplates", "*").flatMap((claim) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(claim, "metadata", "name")),
	StorageClass: (storageClass) => eachText(storageClass, "provisioner", (name) => qualifiedName(name.toLowerCase())),
	TopologySelectorTerm: (term) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(term, "matchLabelExpressions"),
	TypedLocalObjectReference: (source) => source.path.at(-1) === "dataSource" ? validateDataSource(source) : [],
	TypedObjectReference: validateDataSource
};
function validateDataSource(source) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.kt)(source, "apiGroup") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.At)(source, "kind", ["PersistentVolumeClaim"]) : [];
}
// src/kube/schema/constraints.ts
const NOT_ENFORCED = new Set([
	"EndpointSlice.endpoints",
	"HTTPHeader.value",
	"LimitRangeSpec.limits",
	"PodFailurePolicy.rules",
	"Sysctl.value"
]);
function checkConstraints(table, type, value, path = []) {
	const definition = own(table.definitions, type);
	if (!definition || !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(value)) return [];
	const place = {
		path,
		value
	};
	const missing = Object.entries(definition).flatMap(([key, schema]) => isEnforced(type, key, schema) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nt)(place, key) : []);
	const nested = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(value).flatMap(([key, child]) => {
		const schema = own(definition, key);
		if (!schema || schema.in === "map") return [];
		if (schema.choices) return eachText(place, key, among(...schema.choices));
		if (!Array.isArray(child)) return checkConstraints(table, schema.type, child, [...path, key]);
		return child.flatMap((item, index) => checkConstraints(table, schema.type, item, [
			...path,
			key,
			index
		]));
	});
	return [
		...missing,
		...own(PARTS, shortName(type))?.(place) ?? [],
		...nested
	];
}
function isEnforced(type, key, schema) {
	const canBeMissed = schema.type === "string" || schema.in === "list";
	return schema.required === true && canBeMissed && !NOT_ENFORCED.has(`${shortName(type)}.${key}`);
}
// src/kube/schema/served.ts
function servedKindOf(table, manifest) {
	return own(own(table.served, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ha)(manifest)), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ka)(manifest));
}
function checkServed(table, manifest) {
	const [apiVersion, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ha)(manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ua)(manifest)];
	if (kind === "" || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(kind) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ys)(apiVersion)) return [];
	const refusal = `Kubernetes ${table.version.replace(/\.\d+$/, "")} does not serve ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(kind)} in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(apiVersion)}.`;
	const home = Object.keys(table.served).findLast((version) => own(table.served[version], kind));
	if (home) return [{
		type: "schema",
		path: ["apiVersion"],
		detail: `${refusal} Use ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(home)}.`
	}];
	if (kind === "PodSecurityPolicy") return [{
		type: "schema",
		path: ["kind"],
		detail: `${refusal} It was removed.`
	}];
	if (/alpha|beta/.test(apiVersion)) return [];
	const kinds = Object.values(table.served).flatMap(Object.keys);
	const suggestion = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Hs)(kind, kinds);
	return suggestion === "" && apiVersion.includes(".") && own(table.served, apiVersion) !== void 0 ? [] : [{
		type: "schema",
		path: ["kind"],
		detail: refusal + suggestion
	}];
}
// src/kube/object-type.ts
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
			const { stored, violations } = decode(table, definition, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(manifest, "status"));
			if (!live || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ua)(manifest) !== "Service") return {
				stored,
				violations
			};
			return {
				stored: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(stored, "spec", (spec) => carryOverService((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(live, ["spec"]), spec)),
				violations
			};
		},
		validate: (stored) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.st)(stored), ...checkConstraints(table, definition, stored)],
		validateUpdate: _start_js__WEBPACK_IMPORTED_MODULE_1__.ft,
		unevaluatedRules: () => []
	};
}
function customType({ table, crds, engines }, sample) {
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(crds, sample);
	const schema = kind?.schema;
	const unserved = kind?.violations ?? checkServed(table, sample);
	const decodeAll = (manifest) => {
		const given = withoutNulls(manifest);
		const body = schema ? decodeCustom(schema, given) : {
			stored: given,
			violations: []
		};
		const stored = kind?.hasStatus ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(body.stored, "status") : body.stored;
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(given.metadata)) return {
			stored,
			violations: [...unserved, ...body.violations]
		};
		const metadata = decode(table, "meta.v1.ObjectMeta", given.metadata, ["metadata"]);
		return {
			stored: {
				...stored,
				metadata: metadata.stored
			},
			violations: [
				...unserved,
				...metadata.violations,
				...body.violations
			]
		};
	};
	return {
		clusterScoped: kind?.clusterScoped ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ga)(sample),
		schema: schema ? "crd" : "none",
		decode: decodeAll,
		validate: (stored, live) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.st)(stored), ...schema ? checkSchema(engines, schema, stored, live) : []],
		validateUpdate: _start_js__WEBPACK_IMPORTED_MODULE_1__.ft,
		unevaluatedRules: (manifest, previous) => schema ? checkRules(engines, schema, decodeAll(manifest).stored, previous && decodeAll(previous).stored).unevaluated : []
	};
}
function checkSchema(engines, schema, stored, live) {
	const faults = validateCustom(engines.patterns, schema, stored).filter(({ path }) => !staysAt(schema, path, live, stored));
	const isSound = (rule) => !faults.some(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(path, rule.path));
	return [...faults, ...checkRules(engines, schema, stored, live).violations.filter(isSound)];
}
// src/kube/api.ts
var api_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ loadApi: () => loadApi });
async function loadApi(crds) {
	const { API_TABLE: table } = await __webpack_require__.e(/* import() */ 6847).then(__webpack_require__.bind(__webpack_require__, 6847)).then((n) => n.n);
	const schemas = {
		table,
		crds,
		engines: await loadEngines(crds)
	};
	return {
		version: table.version,
		create: (manifest) => admit(typeOf(schemas, manifest), manifest),
		apply: (previous, next, mode, options) => apply(schemas, previous, next, mode, options),
		coverage(manifest, previous) {
			const type = typeOf(schemas, manifest);
			return {
				schema: type.schema,
				unevaluatedRules: type.unevaluatedRules(manifest, previous)
			};
		},
		isClusterScoped: (manifest) => typeOf(schemas, manifest).clusterScoped
	};
}
function apply(schemas, previous, next, mode, context) {
	const { table } = schemas;
	const type = typeOf(schemas, next);
	const ownType = typeOf(schemas, previous);
	const oldType = ownType.schema === "none" || type.schema === "none" ? type : ownType;
	const live = read(oldType, mergeObject({
		table,
		mode
	}, oldType.mergeSchema, {
		previous: {},
		live: {},
		next: previous
	})).stored;
	const base = oldType === type || previous.apiVersion === next.apiVersion ? live : previous;
	const { stored, violations } = admit(type, mergeObject({
		table,
		mode
	}, type.mergeSchema, {
		previous,
		live: base,
		next
	}), live);
	return {
		live,
		stored,
		violations: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ht)([
			...violations,
			...mode === "server" ? repeatedKeys(table, type.mergeSchema, next, []) : [],
			...type.validateUpdate(live, stored, context)
		])
	};
}
function read(type, manifest, live) {
	const placed = type.clusterScoped ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(manifest, "metadata", (meta) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(meta, "namespace")) : manifest;
	return type.decode(placed, live);
}
function admit(type, manifest, live) {
	const { stored, violations: unreadable } = read(type, manifest, live);
	const invalid = type.validate(stored, live);
	const labels = new Set(invalid.filter(({ type }) => type === "label").map(({ path }) => JSON.stringify(path)));
	const causes = unreadable.filter(({ path }) => !labels.has(JSON.stringify(path)));
	const others = invalid.filter(({ path }) => !causes.some((cause) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(path, cause.path)));
	return {
		stored,
		violations: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ht)([...causes, ...others])
	};
}



/***/ })

};
;