"use strict";
exports.id = 7721;
exports.ids = [7721];
exports.modules = {

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ linesOf),
/* harmony export */   i: () => (/* binding */ lineStart),
/* harmony export */   n: () => (/* binding */ applyEdits),
/* harmony export */   o: () => (/* binding */ withoutEnding),
/* harmony export */   r: () => (/* binding */ lineEnd),
/* harmony export */   t: () => (/* binding */ insertAt)
/* harmony export */ });
// src/core/text-lines.ts
function linesOf(text) {
	return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function withoutEnding(line) {
	return line.replace(/\r?\n$/, "");
}
function lineStart(text, at) {
	return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}
function lineEnd(text, at) {
	return text.indexOf("\n", at) + 1 || text.length;
}
function applyEdits(text, edits) {
	const mark = text.startsWith("﻿") ? "﻿" : "";
	const ending = /\r?\n/.exec(text)?.[0] ?? "\n";
	const isOpenEnded = !text.endsWith("\n");
	const lines = linesOf(text.slice(mark.length) + (isOpenEnded ? ending : ""));
	const parts = [];
	let next = 0;
	for (const { line, removed, added } of edits.toSorted((a, b) => a.line - b.line)) {
		const at = line - 1;
		const fits = removed.every((each, index) => each === withoutEnding(lines[at + index] ?? "\0"));
		if (at < next || at > lines.length || !fits) return void 0;
		parts.push(lines.slice(next, at), added.map((each) => each + ending));
		next = at + removed.length;
	}
	const edited = [...parts.flat(), ...lines.slice(next)].join("");
	return mark + (isOpenEnded ? withoutEnding(edited) : edited);
}
// src/model/fixer.ts
function insertAt({ file }, at, text) {
	return {
		range: {
			file,
			start: at,
			end: at
		},
		text
	};
}



/***/ }),

/***/ 7721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   quoteLabel: () => (/* binding */ quoteLabel)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _yaml_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8106);



// src/tools/manifests/fixers/quote-label.ts
const quoteLabel = async ({ change, subjects = [] }) => {
	const after = change?.after;
	return [[...change?.defects ?? [], ...change?.refusals ?? []].filter(({ type, path }) => type === "label" && subjects.includes(String(path.at(-1)))).filter(({ path }) => /number|boolean/.test(typeof (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(after?.manifest, path))).flatMap(({ path }) => (0,_yaml_entries_js__WEBPACK_IMPORTED_MODULE_2__.n)(after, path) ?? []).flatMap(quoting)];
};
function quoting(entry) {
	const { contents } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$a)(entry), { schema: "failsafe" });
	const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents) ? contents.items[0]?.value : void 0;
	if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) || value.type !== "PLAIN") return [];
	const [start, end] = value.range;
	return [{
		range: {
			...entry,
			start: entry.start + start,
			end: entry.start + end
		},
		text: JSON.stringify(value.source)
	}];
}



/***/ }),

/***/ 8106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ yamlEntry),
/* harmony export */   t: () => (/* binding */ replaceEntry)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4570);


// src/tools/manifests/fixers/yaml-entries.ts
function yamlEntry(object, path) {
	if (!object || object.address !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(object.manifest, path) === void 0) return void 0;
	const range = object.trace(path).origin?.range;
	return range?.approximate ? void 0 : range;
}
function replaceEntry(range, source) {
	const [from, to] = [source, range].map((each) => " ".repeat((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Za)(each).column - 1));
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(source).replaceAll(`\n${from}`, `\n${to}`);
	const start = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.i)(range.file.text, range.start);
	const lost = ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(range).match(/(?<=\s)#.*/g) ?? []).filter((comment) => !text.includes(comment));
	return [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.t)(range, start, lost.map((comment) => `${to}${comment}\n`).join("")), {
		range,
		text
	}];
}



/***/ })

};
;