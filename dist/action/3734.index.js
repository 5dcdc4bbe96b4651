"use strict";
exports.id = 3734;
exports.ids = [3734];
exports.modules = {

/***/ 3734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askCluster: () => (/* binding */ askCluster)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _tool_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7252);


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
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value)) return Object.fromEntries((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(value).map(([k, item]) => [k, fill(item, [...path, k])]));
		if (typeof value !== "string" || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(value)) return value;
		const isEncoded = path[0] === "binaryData" || path[0] === "data" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(manifest) === "Secret";
		if (isData(path)) return isEncoded ? BASE64_FILLER : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(value);
		return isEnvironmentValue(path) || isCommandWord(path) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(value) : value;
	};
	const { namespace, ...metadata } = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ei)(manifest, ["metadata"]);
	return fill((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(namespace) ? {
		...manifest,
		metadata
	} : manifest, []);
}
function quoteRefusal(message, object) {
	let line = message.split("\n")[0] ?? "";
	const standIns = textsIn(object.manifest, []).filter(([path, text]) => line.includes(text) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ur)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(object.manifest), path)).map(([path, text]) => [text, object.trace(path).shown ?? text]).filter(([text, shown]) => text !== "" && text !== shown).sort(([a], [b]) => b.length - a.length);
	for (const [text, shown] of standIns) {
		const literal = text.replace(/[^\w]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
		const pattern = text.length < DISTINCTIVE_LENGTH ? `(?<![\\w.-])${literal}(?![\\w-])` : literal;
		line = line.replace(new RegExp(pattern, "g"), () => shown);
	}
	return (0,_tool_errors_js__WEBPACK_IMPORTED_MODULE_1__.t)(line, {
		manifests: [object.manifest],
		names: standIns.map(([, shown]) => shown)
	});
}
function textsIn(value, path) {
	if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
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
	const unknown = new Set((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yi)(JSON.stringify(manifest)).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Gr));
	if (unknown.size > 0) return untried(`it needs a value for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)([...unknown].map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri))}`);
	const verb = plan.applier === "terraform" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(manifest) === "" ? "create" : "apply";
	const result = await cluster.dryRun(manifest, verb);
	const note = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(after.manifest) ? void 0 : elsewhere(after);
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
	return `The settings give no value for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yi)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(manifest) ?? "").map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri))}, so the dry run used the kubeconfig's namespace.`;
}
function waitsForSibling(reason, change, { changes }) {
	const words = new Set(reason.split(/[\s"/]+/));
	const isAwaited = (other) => other !== change && other.action === "create" && words.has((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(other.after?.manifest ?? {}));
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
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(object.address ?? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(object.manifest)}/${object.trace(["metadata", "name"]).shown ?? ""}`);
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