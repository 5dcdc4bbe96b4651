"use strict";
exports.id = 5656;
exports.ids = [5656];
exports.modules = {

/***/ 8189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadChart: () => (/* binding */ loadChart),
/* harmony export */   t: () => (/* binding */ loadWithValues)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5324);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1876);



// src/tools/helm/render-chart.ts
function loadChart(request) {
	const [first = []] = request.settings.valueSets.values();
	const render = loadWithValues(request, first);
	return async () => [await render()];
}
function loadWithValues(request, files, extra = {}) {
	const { tree, directory, settings, change } = request;
	const read = (written) => {
		const path = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(directory, written);
		const file = path === void 0 ? void 0 : tree.source(path);
		if (file) return {
			type: "file",
			file
		};
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The values file ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(written)}, which the settings name, is not in the repository.`);
	};
	try {
		const release = {
			chart: {
				tree,
				directory
			},
			releaseName: settings.releaseName,
			namespace: settings.namespace,
			isUpgrade: change !== void 0,
			...extra,
			layers: [...[...settings.values ?? [], ...files].map(read), ...extra.layers ?? []]
		};
		return (0,_render_release_js__WEBPACK_IMPORTED_MODULE_2__.n)(release, request);
	} catch (error) {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zt)({
			path: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.on)(directory, "Chart.yaml"),
			text: ""
		}));
		tree.filesBelow(directory);
		return async () => failed;
	}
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