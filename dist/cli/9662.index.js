"use strict";
exports.id = 9662;
exports.ids = [9662];
exports.modules = {

/***/ 9662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askCluster: () => (/* binding */ askCluster)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/apply/dry-run-values.ts
const DATA_FIELDS = [
	"data",
	"stringData",
	"binaryData"
];
const BASE64_FILLER = "YQ==";
const DISTINCTIVE_LENGTH = 6;
function sendable(manifest) {
	const fill = (value, path) => {
		if (Array.isArray(value)) return value.map((item, index) => fill(item, [...path, index]));
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(value).map(([k, item]) => [k, fill(item, [...path, k])]));
		if (typeof value !== "string" || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(value)) return value;
		const isEncoded = path[0] === "binaryData" || path[0] === "data" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest) === "Secret";
		if (isData(path)) return isEncoded ? BASE64_FILLER : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(value);
		return isEnvironmentValue(path) || isCommandWord(path) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(value) : value;
	};
	const { namespace, ...metadata } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(manifest, ["metadata"]);
	return fill((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(namespace) ? {
		...manifest,
		metadata
	} : manifest, []);
}
function quoteRefusal(message, object) {
	let line = message.split("\n")[0] ?? "";
	const standIns = textsIn(object.manifest, []).filter(([path, text]) => line.includes(text) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ca)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(object.manifest), path)).map(([path, text]) => [text, object.trace(path).shown ?? text]).filter(([text, shown]) => text !== "" && text !== shown).sort(([a], [b]) => b.length - a.length);
	for (const [text, shown] of standIns) {
		const literal = text.replace(/[^\w]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
		const pattern = text.length < DISTINCTIVE_LENGTH ? `(?<![\\w.-])${literal}(?![\\w-])` : literal;
		line = line.replace(new RegExp(pattern, "g"), () => shown);
	}
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(line, {
		manifests: [object.manifest],
		names: standIns.map(([, shown]) => shown)
	});
}
function textsIn(value, path) {
	if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
	return value === null ? [] : [[path, String(value)]];
}
function isData(path) {
	return path.length === 2 && DATA_FIELDS.includes(path[0] ?? "");
}
function isEnvironmentValue(path) {
	return path.at(-1) === "value" && path.at(-3) === "env";
}
function isCommandWord(path) {
	return path.at(-2) === "command" || path.at(-2) === "args";
}
// src/apply/dry-runs.ts
const SENDING = [
	"create",
	"update",
	"replace",
	"unknown"
];
const COUNTED_TWICE = /exceeded quota|already allocated/;
const MISSING = /not found|was found/;
async function askCluster(planned, cluster) {
	const { update } = planned;
	if (update.changes.some(({ failsPlan }) => failsPlan)) return planned;
	const tried = await Promise.all(update.changes.map((change) => tryChange(change, update, cluster)));
	const tally = (answer, word) => {
		const { length } = tried.filter((each) => each.answer === answer);
		return length === 0 ? [] : [`${length} ${word}`];
	};
	const results = [
		...tally("accepted", "accepted"),
		...tally("refused", "refused"),
		...tally("untried", "not tried")
	];
	if (results.length === 0) return planned;
	const admitted = {
		...update,
		changes: tried.map(({ change }) => change)
	};
	return {
		...planned,
		update: admitted,
		notes: [...planned.notes, ...new Set(tried.flatMap(({ note }) => note ?? []))],
		checks: [...planned.checks ?? [], {
			name: "Cluster dry run",
			result: results.join(", ")
		}]
	};
}
async function tryChange(change, plan, cluster) {
	const { after } = change;
	const isSent = change.action !== "update" || change.fields.some(({ effect }) => effect === "update");
	if (!after || !SENDING.includes(change.action) || plan.applier === "terraform" && !isSent) return { change };
	const untried = (why) => ({
		change,
		answer: "untried",
		note: `The cluster was not asked about ${titleOf(after)}: ${why}.`
	});
	const manifest = sendable(after.manifest);
	const unknown = new Set((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ec)(JSON.stringify(manifest)).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta));
	if (unknown.size > 0) return untried(`it needs a value for ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)([...unknown].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws))}`);
	const verb = plan.applier === "terraform" || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest) === "" ? "create" : "apply";
	const result = await cluster.dryRun(manifest, verb);
	const note = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(after.manifest) ? void 0 : elsewhere(after);
	if (result.answer === "accepted") return {
		change,
		answer: "accepted",
		note
	};
	const reason = quoteRefusal(result.reason, after);
	if (result.answer === "untried" || change.before !== void 0 && COUNTED_TWICE.test(result.reason) || waitsForSibling(result.reason, change, plan)) return {
		...untried(""),
		note: `The cluster could not try ${titleOf(after)}: ${reason}.`
	};
	return {
		change: refused(change, `The cluster refuses it in a dry run: ${reason}.`),
		answer: "refused",
		note
	};
}
function elsewhere({ manifest }) {
	return `The settings give no value for ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ec)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest) ?? "").map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws))}, so the dry run used the kubeconfig's namespace.`;
}
function waitsForSibling(reason, change, { changes }) {
	const words = new Set(reason.split(/[\s"/]+/));
	const isAwaited = (other) => other !== change && other.action === "create" && words.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(other.after?.manifest ?? {}));
	return MISSING.test(reason) && changes.some(isAwaited);
}
function refused(change, detail) {
	const { destroys, before } = change;
	return {
		...change,
		action: "rejected",
		defects: [...change.defects, {
			type: "schema",
			path: [],
			detail
		}],
		write: void 0,
		outcome: destroys ? void 0 : before?.manifest
	};
}
function titleOf(object) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(object.address ?? `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(object.manifest)}/${object.trace(["metadata", "name"]).shown ?? ""}`);
}



/***/ })

};
;