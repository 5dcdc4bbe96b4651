"use strict";
exports.id = 9512;
exports.ids = [9512];
exports.modules = {

/***/ 9512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCluster: () => (/* binding */ openCluster)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_2__);



// src/cluster/answers.ts
const NOISE = /^(Warning: |[IWE]\d{4} [\d:.]+ )/;
const PREAMBLE = /^Error from server(?: \(\w+\))?: (?:error when applying patch:\n.*?\nfor: "STDIN": )?(?:error when \w+ "STDIN": )?/s;
const QUOTED_VALUE = /(?<=(?:Invalid|Unsupported|Duplicate) value): (?:"(?:\\.|[^"\\])*"|[\w.*&[\]]*[{[].*[}\]])(?=: |$)/gm;
const DENIED = /is forbidden: User "[^"]*" cannot |is attempting to grant RBAC permissions/;
const SIGNED_OUT = /must be logged in|\(Unauthorized\)|provide credentials/;
const REFUSED = /^The .* is invalid|^Error from server \((Forbidden|Invalid|BadRequest)\)|denied (the )?request/;
const UNTRIED = /^(namespaces "[^"]*" not found|error: resource mapping not found|admission webhook "[^"]*" does not support)/;
function dryRunOf(stderr, sent = []) {
	const text = complaintIn(stderr);
	const reason = withoutObject(text);
	if (text.startsWith("Error from server (AlreadyExists)")) return { answer: "accepted" };
	if (DENIED.test(reason) || SIGNED_OUT.test(reason)) throw clusterError(stderr, sent);
	if (UNTRIED.test(reason)) return {
		answer: "untried",
		reason: reason.replace(/^error: resource mapping .*?"STDIN": /, "")
	};
	if (REFUSED.test(text)) return {
		answer: "refused",
		reason
	};
	throw clusterError(stderr, sent);
}
function isUnknownKind(stderr) {
	return complaintIn(stderr).startsWith("error: the server doesn't have a resource type");
}
function clusterError(stderr, sent = []) {
	const text = complaintIn(stderr);
	const reason = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(withoutObject(text).replace(/^error: /, "").split(/\n(?!Resource: |Name: )/)[0] ?? "", { manifests: sent });
	if (SIGNED_OUT.test(text)) return new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The cluster does not accept the kubeconfig's credentials: ${reason}.`);
	const denied = /User "[^"]*" cannot [^\n]*|user "[^"]*" [^\n]*? is attempting to grant [\w ]*/.exec(text)?.[0];
	if (denied) return new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The cluster forbids a request: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(denied)}. Grant it, or check without it.`);
	return new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The cluster could not be read: ${reason}.`);
}
function complaintIn(stderr) {
	const lines = stderr.trim().split(/\r?\n/);
	return lines.filter((line) => !NOISE.test(line)).join("\n") || (lines.at(-1) ?? "");
}
function withoutObject(text) {
	return text.replace(PREAMBLE, "").replace(QUOTED_VALUE, "").replace(/^(.* is invalid:) ?(?::|\n\*)/, "$1");
}
// src/cluster/kubectl.ts
const AT_ONCE = 4;
const PROCESS_SECONDS = 120;
const OUTPUT_BYTES = 524288e3;
var Kubectl = class {
	#access;
	#lanes = Array.from({ length: AT_ONCE }, () => Promise.resolve());
	#turn = 0;
	constructor(access) {
		this.#access = access;
	}
	get(resource, options) {
		return this.#queue([
			"get",
			"--output=json",
			...options,
			"--",
			resource
		]);
	}
	dryRun(verb, manifest) {
		return this.#queue([
			verb,
			"--dry-run=server",
			"--output=name",
			"--filename=-"
		], manifest);
	}
	#queue(args, input = "") {
		const lane = this.#turn++ % AT_ONCE;
		const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#run(args, input));
		this.#lanes[lane] = reply;
		return reply;
	}
	#run([verb = "", ...args], input) {
		const { kubeconfig, env } = this.#access;
		const access = kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [];
		const options = {
			env: {
				...env,
				KUBERC: "off"
			},
			timeout: PROCESS_SECONDS * 1e3,
			maxBuffer: OUTPUT_BYTES
		};
		return new Promise((resolve, reject) => {
			(0,node_child_process__WEBPACK_IMPORTED_MODULE_2__.execFile)("kubectl", [
				verb,
				...access,
				...args
			], options, (error, out, err) => {
				if (error === null || typeof error.code === "number") resolve({
					ok: error === null,
					out,
					err
				});
				else reject(new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(failureOf(error.code, error.killed === true)));
			}).stdin?.on("error", () => {}).end(input);
		});
	}
};
function failureOf(errorCode, killed) {
	if (errorCode === "ENOENT") return "A cluster is read through `kubectl`. Install it and put it on the PATH.";
	if (killed && !errorCode) return `The cluster did not answer within ${PROCESS_SECONDS} seconds.`;
	return `\`kubectl\` failed: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(errorCode ?? "it was stopped")}.`;
}
// src/cluster/cluster.ts
const CRD = {
	group: "apiextensions.k8s.io",
	kind: "CustomResourceDefinition"
};
const NAMESPACE = {
	group: "",
	kind: "Namespace"
};
const RESOURCE = /^[a-z][a-z0-9.-]*$/;
const NEVER_APPLIED = /^Warning: .* is missing the kubectl\.kubernetes\.io\/last-applied-configuration annotation/m;
function openCluster(access) {
	const { kubeconfig } = access;
	if (kubeconfig !== void 0 && !hasContent(kubeconfig)) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The kubeconfig ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(kubeconfig)} is missing, empty or not a file.`);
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
		if (found === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic("The cluster does not serve CustomResourceDefinitions.");
		return found;
	}
	return {
		list,
		crds,
		async selectors() {
			const kinds = selectingKinds(await crds());
			return (await Promise.all(kinds.map((kind) => list(kind, "all")))).flatMap((objects) => objects ?? []);
		},
		dryRun: (manifest, verb) => dryRun(kubectl, manifest, verb)
	};
}
function hasContent(path) {
	const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path) : void 0;
	return stats?.isFile() === true && stats.size > 0;
}
function selectingKinds(crds) {
	const groups = new Set(crds.map((crd) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(crd, ["spec", "group"])));
	const mayExist = ({ group, kind }) => groups.has(group) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ua)({
		apiVersion: `${group}/`,
		kind
	}) !== "";
	const selecting = _start_js__WEBPACK_IMPORTED_MODULE_1__.Hn.filter(({ fields }) => fields.some(({ role }) => role !== "owner"));
	return [NAMESPACE, ...selecting.flatMap(({ group, kinds }) => kinds.map((kind) => ({
		group,
		kind
	})))].filter(mayExist);
}
async function read(kubectl, resource, scope) {
	if (!RESOURCE.test(resource)) return void 0;
	const where = scope === "all" ? ["--all-namespaces"] : scope.namespace ? [`--namespace=${scope.namespace}`] : [];
	const { ok, out, err } = await kubectl.get(resource, where);
	if (ok) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(JSON.parse(out), ["items"]).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko);
	if (isUnknownKind(err)) return void 0;
	throw clusterError(err);
}
async function dryRun(kubectl, manifest, verb) {
	const { ok, err } = await kubectl.dryRun(verb, JSON.stringify(manifest));
	if (ok) return { answer: "accepted" };
	const result = dryRunOf(err, [manifest]);
	return verb === "apply" && NEVER_APPLIED.test(err) ? dryRun(kubectl, manifest, "create") : result;
}



/***/ })

};
;