"use strict";
exports.id = 9904;
exports.ids = [9904];
exports.modules = {

/***/ 9904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCluster: () => (/* binding */ openCluster)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _tool_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7252);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_3__);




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
	const reason = (0,_tool_errors_js__WEBPACK_IMPORTED_MODULE_2__.t)(withoutObject(text).replace(/^error: /, "").split(/\n(?!Resource: |Name: )/)[0] ?? "", { manifests: sent });
	if (SIGNED_OUT.test(text)) return new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The cluster does not accept the kubeconfig's credentials: ${reason}.`);
	const denied = /User "[^"]*" cannot [^\n]*|user "[^"]*" [^\n]*? is attempting to grant [\w ]*/.exec(text)?.[0];
	if (denied) return new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The cluster forbids a request: ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(denied)}. Grant it, or check without it.`);
	return new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The cluster could not be read: ${reason}.`);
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
			(0,node_child_process__WEBPACK_IMPORTED_MODULE_3__.execFile)("kubectl", [
				verb,
				...access,
				...args
			], options, (error, out, err) => {
				if (error === null || typeof error.code === "number") resolve({
					ok: error === null,
					out,
					err
				});
				else reject(new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(failureOf(error.code, error.killed === true)));
			}).stdin?.on("error", () => {}).end(input);
		});
	}
};
function failureOf(errorCode, killed) {
	if (errorCode === "ENOENT") return "A cluster is read through `kubectl`. Install it and put it on the PATH.";
	if (killed && !errorCode) return `The cluster did not answer within ${PROCESS_SECONDS} seconds.`;
	return `\`kubectl\` failed: ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(errorCode ?? "it was stopped")}.`;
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
	if (kubeconfig !== void 0 && !hasContent(kubeconfig)) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The kubeconfig ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(kubeconfig)} is missing, empty or not a file.`);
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
		if (found === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi("The cluster does not serve CustomResourceDefinitions.");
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
	const groups = new Set(crds.map((crd) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(crd, ["spec", "group"])));
	const mayExist = ({ group, kind }) => groups.has(group) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)({
		apiVersion: `${group}/`,
		kind
	}) !== "";
	const selecting = _main_js__WEBPACK_IMPORTED_MODULE_1__.S.filter(({ fields }) => fields.some(({ role }) => role !== "owner"));
	return [NAMESPACE, ...selecting.flatMap(({ group, kinds }) => kinds.map((kind) => ({
		group,
		kind
	})))].filter(mayExist);
}
async function read(kubectl, resource, scope) {
	if (!RESOURCE.test(resource)) return void 0;
	const where = scope === "all" ? ["--all-namespaces"] : scope.namespace ? [`--namespace=${scope.namespace}`] : [];
	const { ok, out, err } = await kubectl.get(resource, where);
	if (ok) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)(JSON.parse(out), ["items"]).filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.wi);
	if (isUnknownKind(err)) return void 0;
	throw clusterError(err);
}
async function dryRun(kubectl, manifest, verb) {
	const { ok, err } = await kubectl.dryRun(verb, JSON.stringify(manifest));
	if (ok) return { answer: "accepted" };
	const result = dryRunOf(err, [manifest]);
	return verb === "apply" && NEVER_APPLIED.test(err) ? dryRun(kubectl, manifest, "create") : result;
}



/***/ }),

/***/ 7252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withoutLiteralsOf),
/* harmony export */   t: () => (/* binding */ quoteToolError)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/model/masking/tool-errors.ts
const WORD = /(?:\\[nrt])|[\p{L}\p{N}_+-]+/gu;
const ORDINARY = /^(?:[-_+]|[A-Za-z][a-z]+(?![a-z])|[A-Z]{2,5}(?![A-Z])|k8s){1,12}$|^[a-zA-Z]$|^v\d+((alpha|beta)\d+)?$|^\d{1,5}[a-zA-Z]{0,2}$/;
const WORDING = new Set(`a an and are as at be but by can cannot chart context data default did directory does error exist expected failed
  field file find for found from function go got has have id in int int32 int64 float64 base64 x509 utf-8 interface into
  invalid is it json key kind line list map match missing must name nil no not null number object of on or parse
  path pattern pointer property range required resource resources source string t template the this to true false type
  unknown value values want was with yaml array boolean bool integer`.split(/\s+/));
const PHRASE = 3;
const LONGEST_MESSAGE = 2e4;
function quoteToolError(message, input) {
	const half = LONGEST_MESSAGE / 2;
	const bounded = message.length > LONGEST_MESSAGE ? `${message.slice(0, half).replace(/\S{1,400}$/, "")} ${message.slice(-1e4).replace(/^\S+/, "")}` : message;
	const line = withoutValues((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(bounded), textsOf(input)).replace(/\s+/g, " ").trim();
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(line.length > 290 ? `${line.slice(0, 100)} … ${line.slice(-185)}`.toWellFormed() : line);
}
function withoutLiteralsOf(file, message) {
	const found = hiddenWordsOf(file);
	const mask = (word) => found.has(word.toLowerCase()) && !WORDING.has(word) ? "***" : word;
	return message.replace(/(Did you mean )?`[^`]*`/g, (span, isHint) => isHint ? span : joined(span.replace(WORD, mask)));
}
const hiddenWordsOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((file) => {
	const { hidden, shown } = textsOf({ files: [file] });
	const known = new Set(shown.flatMap(wordsOf));
	return new Set(hidden.flatMap(wordsOf).filter((word) => !known.has(word)));
});
function withoutValues(message, { hidden, shown }) {
	if (hidden.length === 0) return message;
	const words = wordsOf(message);
	const [said, echoed] = [new Set(words), echoedAmong(words, hidden)];
	const known = new Set(shown.flatMap((text) => wordsOf(text).filter((word) => said.has(word))));
	let index = -1;
	return joined(message.replace(WORD, (word, at) => {
		if (word.startsWith("\\")) return word;
		index++;
		if (/^\d{1,6}$/.test(word) && /(\bline |\.[a-z]+:(\d+:)?)$/.test(message.slice(Math.max(0, at - 20), at)) || known.has(word.toLowerCase()) || WORDING.has(word.toLowerCase())) return word;
		const isCut = message.startsWith("...", at + word.length);
		return echoed.has(index) || isCut || !ORDINARY.test(word) ? "***" : word;
	}));
}
function echoedAmong(words, hidden) {
	const phrasesOf = (all) => all.map((_, at) => all.slice(at, at + PHRASE).join(" "));
	const [said, phrases] = [new Set(words), phrasesOf(words)];
	const found = new Set();
	for (const line of hidden.flatMap((text) => text.split("\n"))) {
		const own = wordsOf(line);
		if (!own.some((word) => said.has(word))) continue;
		const isProse = line.trim().split(/\s+/).length > PHRASE;
		for (const each of isProse ? phrasesOf(own).slice(0, -2) : own) found.add(each);
	}
	const isInPhrase = (at) => phrases.slice(Math.max(0, at - PHRASE + 1), at + 1).some((phrase) => found.has(phrase));
	return new Set([...words.keys()].filter((at) => found.has(words[at] ?? "") || isInPhrase(at)));
}
function textsOf({ files = [], manifests = [], values = [], names = [] }) {
	const texts = {
		hidden: [...values],
		shown: [...names]
	};
	for (const file of files) {
		texts.shown.push(file.path, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vn)(file));
		for (const { start, end, isComment } of (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)(file)) if (!isComment) texts.hidden.push(file.text.slice(start, end));
	}
	for (const manifest of manifests) collect((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(manifest), [], manifest, texts);
	return texts;
}
function collect(kind, path, value, texts, holder) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value)) for (const [key, item] of (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(value)) {
		texts.shown.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wr)(key, path.at(-1)));
		collect(kind, [...path, key], item, texts, value);
	}
	else if (Array.isArray(value)) for (const item of value) collect(kind, path, item, texts);
	else {
		const [text, shown] = [String(value), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(kind, path, value, holder)];
		texts.shown.push(shown);
		if (shown !== text) texts.hidden.push(text, Buffer.from(text, "base64").toString());
	}
}
function wordsOf(text) {
	return (text.toLowerCase().match(WORD) ?? []).filter((word) => !word.startsWith("\\"));
}
function joined(text) {
	return text.replace(/\*\*\*(?:(?:[^\s*"'`]{0,40}| )\*\*\*)*=*/g, "***");
}



/***/ })

};
;