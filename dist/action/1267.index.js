"use strict";
exports.id = 1267;
exports.ids = [1267];
exports.modules = {

/***/ 7468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ quoted),
/* harmony export */   i: () => (/* binding */ literalOf),
/* harmony export */   n: () => (/* binding */ append),
/* harmony export */   o: () => (/* binding */ remove),
/* harmony export */   r: () => (/* binding */ cut),
/* harmony export */   s: () => (/* binding */ standsAlone),
/* harmony export */   t: () => (/* binding */ addAfter)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1794);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2527);



// src/tools/terraform/editing/edit.ts
const NOTHING_MORE = /^\s*,?\s*(#.*|\/\/.*|\/\*.*\*\/)?\s*$/;
function quoted(text) {
	return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}
function literalOf(lines) {
	return `{\n${lines.join("\n")}\n}`;
}
function append(container, lines) {
	const { range } = container;
	const close = {
		...range,
		start: range.end - 1
	};
	if (startsLine(close)) return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(range, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(range.file.text, close.start), `${lines.join("\n")}\n`);
	const blocks = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.d)(container) ? [] : container.blocks.map(_site_js__WEBPACK_IMPORTED_MODULE_1__.m);
	return {
		range,
		text: literalOf([...[...(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.l)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.l)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(entry.range))
		};
	}
	const ends = [range.start + 1, ...entries.map((entry) => entry.range.end)].map((end) => (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(range.file.text, end - 1));
	const pieces = entries.flatMap((entry, index) => isTaken(entry) ? [{
		...range,
		start: ends[index],
		end: ends[index + 1]
	}] : []);
	return {
		splices: pieces.map((piece) => ({
			range: piece,
			text: ""
		})),
		lines: pieces.map((piece, index) => index === 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(piece).trim() : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(piece).trimEnd())
	};
}
function remove(range) {
	if (!standsAlone(range)) return {
		range,
		text: ""
	};
	const { text } = range.file;
	const [start, end] = [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, range.start), (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1)];
	const above = start === 0 ? "" : text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, start - 1), start);
	const isSetOff = /^\s*$|\{\s*$/.test(above) && isBlankAt(text, end);
	if (isSetOff && end < text.length) return {
		range: {
			...range,
			start,
			end: (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, end)
		},
		text: ""
	};
	return {
		range: {
			...range,
			start: isSetOff && above.trim() === "" ? start - above.length : start,
			end
		},
		text: ""
	};
}
function addAfter(range, paragraph) {
	const { text } = range.file;
	const at = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1);
	const isClosed = isBlankAt(text, at) || text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, at)).trim().startsWith("}");
	return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(range, at, `${text[at - 1] === "\n" ? "" : "\n"}\n${paragraph}\n${isClosed ? "" : "\n"}`);
}
function standsAlone(range) {
	const { text } = range.file;
	return startsLine(range) && NOTHING_MORE.test(text.slice(range.end, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1)));
}
function startsLine({ file: { text }, start }) {
	return text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, start), start).trim() === "";
}
function isBlankAt(text, at) {
	return text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, at)).trim() === "";
}



/***/ }),

/***/ 1794:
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

/***/ 1267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pinSelector: () => (/* binding */ pinSelector)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7468);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5333);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2527);




// src/tools/terraform/fixers/pin-selector.ts
const pinSelector = ({ change }) => {
	const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_3__.a)(change?.after);
	const selector = site && (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.n)(site);
	const [old = [], next = []] = [change?.before, change?.after].map((side) => Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ei)(side?.manifest, [..._main_js__WEBPACK_IMPORTED_MODULE_0__.$, "matchLabels"])));
	const onlyGains = old.length > 0 && old.length < next.length && old.every((key) => next.includes(key));
	if (!selector || !onlyGains || old.some(_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)) return [];
	const keys = old.map(_edit2_js__WEBPACK_IMPORTED_MODULE_1__.a).join(", ");
	const text = `{ for key, value in ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(selector.range)} : key => value if contains([${keys}], key) }`;
	return [[{
		range: selector.range,
		text
	}]];
};



/***/ }),

/***/ 5333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ selectorLabelsOf),
/* harmony export */   t: () => (/* binding */ podLabelsOf)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2527);


// src/tools/terraform/editing/selector.ts
function selectorLabelsOf(site) {
	return ((0,_site_js__WEBPACK_IMPORTED_MODULE_1__.n)(site, [..._main_js__WEBPACK_IMPORTED_MODULE_0__.$, "matchLabels"]) ?? (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.n)(site, _main_js__WEBPACK_IMPORTED_MODULE_0__.$))?.expression;
}
function podLabelsOf(site) {
	const path = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.i)(site);
	return path && (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.n)(site, [
		...path,
		"metadata",
		"labels"
	])?.expression;
}



/***/ }),

/***/ 2527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ siteOf),
/* harmony export */   c: () => (/* binding */ entriesBelow),
/* harmony export */   d: () => (/* binding */ isLiteral),
/* harmony export */   f: () => (/* binding */ readsSame),
/* harmony export */   i: () => (/* binding */ podPathOf),
/* harmony export */   l: () => (/* binding */ entriesOf),
/* harmony export */   m: () => (/* binding */ wholeBlock),
/* harmony export */   n: () => (/* binding */ entryAt),
/* harmony export */   o: () => (/* binding */ sitesIn),
/* harmony export */   p: () => (/* binding */ spelt),
/* harmony export */   r: () => (/* binding */ isTerraform),
/* harmony export */   s: () => (/* binding */ childIn),
/* harmony export */   t: () => (/* binding */ containerAt),
/* harmony export */   u: () => (/* binding */ entryIn)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/tools/terraform/editing/containers.ts
function isLiteral(container) {
	return "kind" in container;
}
function entriesOf(container) {
	if (!isLiteral(container)) return container.attributes;
	return container.items.map(({ key, value }) => ({
		name: key.kind === "string" ? key.value : void 0,
		range: {
			...key.range,
			end: value.range.end
		},
		expression: value
	}));
}
function entryIn(container, name) {
	return container && entriesOf(container).findLast((entry) => entry.name === spelt(container, name));
}
function childIn(container, name) {
	if (!container) return void 0;
	const value = entryIn(container, name)?.expression;
	if (value || isLiteral(container)) return value?.kind === "object" ? value : void 0;
	const [block, ...more] = container.blocks.filter(({ type, labels }) => (labels[0] ?? type) === spelt(container, name));
	if (more.length > 0) return void 0;
	return block?.type === "dynamic" ? childIn(block.body, "content") : block?.body;
}
function wholeBlock({ range, body }) {
	return {
		...range,
		end: body.range.end
	};
}
function entriesBelow(container) {
	const blocks = isLiteral(container) ? [] : container.blocks.map(({ body }) => body);
	const own = entriesOf(container);
	const literals = own.flatMap(({ expression }) => expression.kind === "object" ? [expression] : []);
	return [...own, ...[...blocks, ...literals].flatMap(entriesBelow)];
}
function readsSame(a, b) {
	const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(each)).replace(/\s+/g, ""));
	return left === right;
}
function spelt(container, name) {
	return isLiteral(container) ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
// src/tools/terraform/editing/site.ts
const POD_TEMPLATES = [["spec", "template"], [
	"spec",
	"jobTemplate",
	"spec",
	"template"
]];
function isTerraform(object) {
	return object !== void 0 && "instance" in object;
}
function siteOf(object) {
	if (!isTerraform(object)) return void 0;
	const { declaration, module } = object.instance;
	return "type" in declaration ? siteIn(module.module, declaration) : void 0;
}
function sitesIn(module) {
	return [...module.resources.values()].filter(({ mode, type }) => mode === "resource" && /^(kubernetes|kubectl)_/.test(type)).flatMap((resource) => siteIn(module, resource) ?? []);
}
function containerAt({ body }, path) {
	const encoded = entryIn(body, "yaml_body")?.expression;
	const [document] = encoded?.kind === "call" && encoded.name === "yamlencode" ? encoded.args : [];
	const root = document?.kind === "object" ? document : childIn(body, "manifest") ?? body;
	return path.reduce((container, step) => childIn(container, String(step)), root);
}
function entryAt(site, path) {
	return entryIn(containerAt(site, path.slice(0, -1)), String(path.at(-1)));
}
function podPathOf(site) {
	if (/^kubernetes_pod(_v1)?$/.test(site.resource.type)) return [];
	return POD_TEMPLATES.find((path) => containerAt(site, path));
}
function siteIn(module, resource) {
	const [body, ...overrides] = resource.bodies;
	return body && !body.json && overrides.length === 0 ? {
		module,
		resource,
		body
	} : void 0;
}



/***/ })

};
;