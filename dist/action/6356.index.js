"use strict";
exports.id = 6356;
exports.ids = [6356];
exports.modules = {

/***/ 2828:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1794);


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
	if (startsLine(close)) return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.t)(range, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.i)(range.file.text, close.start), `${lines.join("\n")}\n`);
	const blocks = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.P)(container) ? [] : container.blocks.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.L);
	return {
		range,
		text: literalOf([...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.M)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.M)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(entry.range))
		};
	}
	const ends = [range.start + 1, ...entries.map((entry) => entry.range.end)].map((end) => (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(range.file.text, end - 1));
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
		lines: pieces.map((piece, index) => index === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(piece).trim() : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(piece).trimEnd())
	};
}
function remove(range) {
	if (!standsAlone(range)) return {
		range,
		text: ""
	};
	const { text } = range.file;
	const [start, end] = [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.i)(text, range.start), (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, range.end - 1)];
	const above = start === 0 ? "" : text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.i)(text, start - 1), start);
	const isSetOff = /^\s*$|\{\s*$/.test(above) && isBlankAt(text, end);
	if (isSetOff && end < text.length) return {
		range: {
			...range,
			start,
			end: (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, end)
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
	const at = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, range.end - 1);
	const isClosed = isBlankAt(text, at) || text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, at)).trim().startsWith("}");
	return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.t)(range, at, `${text[at - 1] === "\n" ? "" : "\n"}\n${paragraph}\n${isClosed ? "" : "\n"}`);
}
function standsAlone(range) {
	const { text } = range.file;
	return startsLine(range) && NOTHING_MORE.test(text.slice(range.end, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, range.end - 1)));
}
function startsLine({ file: { text }, start }) {
	return text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.i)(text, start), start).trim() === "";
}
function isBlankAt(text, at) {
	return text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.r)(text, at)).trim() === "";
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

/***/ 2168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ localNamed),
/* harmony export */   c: () => (/* binding */ timesUsed),
/* harmony export */   i: () => (/* binding */ literalsOf),
/* harmony export */   n: () => (/* binding */ entryFeeding),
/* harmony export */   o: () => (/* binding */ partsOf),
/* harmony export */   r: () => (/* binding */ freeName),
/* harmony export */   s: () => (/* binding */ podLabelsLocal),
/* harmony export */   t: () => (/* binding */ POD_LABELS_COMMENT)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);


// src/tools/terraform/editing/locals.ts
const POD_LABELS_COMMENT = "A selector cannot change, so these go on the pods alone.";
function localNamed(expression, module) {
	const [root, name, ...more] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rr)(expression) ?? [];
	return root === "local" && more.length === 0 ? module.locals.get(String(name)) : void 0;
}
function partsOf(expression, module) {
	const found = new Set([expression]);
	for (const part of found) {
		const local = localNamed(part, module);
		if (local) found.add(local.expression);
		else if (part.kind === "conditional") found.add(part.whenTrue).add(part.whenFalse);
		else if (part.kind === "call" || part.kind === "parentheses") for (const child of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wr)(part)) found.add(child);
	}
	return [...found];
}
function literalsOf(expression, module) {
	return expression ? partsOf(expression, module).filter((part) => part.kind === "object") : [];
}
function entryFeeding(expression, module, key) {
	return literalsOf(expression, module).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.M).findLast(({ name }) => name === key);
}
function timesUsed({ name }, module) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nt)(module).flatMap(({ expression }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nr)(expression)).filter(({ names }) => names[0] === "local" && names[1] === name).length;
}
function podLabelsLocal({ module, resource, body }, shared, value) {
	const same = [...module.locals.values()].find(({ expression }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(expression.range, value));
	if (same) return {
		reference: `local.${same.name}`,
		splices: []
	};
	const name = freeName("pod_labels", (each) => module.locals.has(each));
	const paragraph = `# ${POD_LABELS_COMMENT}\n${name} = ${value}`;
	const splice = (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.s)(shared.range) ? (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(shared.range, paragraph) : (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.L)({
		range: resource.range,
		body
	}), `locals {\n${paragraph}\n}`);
	return {
		reference: `local.${name}`,
		splices: [splice]
	};
}
function freeName(wanted, isTaken) {
	let name = wanted;
	for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
	return name;
}



/***/ }),

/***/ 1113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ addToMetadata)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1794);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2168);




// src/tools/terraform/editing/metadata.ts
const OWN_NAMES = /\b(each|count)\./;
function addToMetadata(site, path, map, lines) {
	const holder = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.w)(site, path);
	const metadata = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(holder, "metadata");
	const whole = `${map} = ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(lines)}`;
	if (!holder || !metadata && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(holder, "metadata")) return void 0;
	if (!metadata) return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(holder, [`metadata ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.P)(holder) ? "= " : ""}${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)([whole])}`])];
	const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(metadata, map)?.expression;
	if (!value) return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(metadata, [whole])];
	const module = lines.some((line) => OWN_NAMES.test(line)) ? void 0 : site.module;
	const own = ownLiteral(value, module);
	if (own) return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(own, lines)];
	const shared = module && map === "labels" ? (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.a)(value, module) : void 0;
	if (!shared) return merging(value, (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(lines));
	const { reference, splices } = (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.s)(site, shared, `merge(${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(value.range)}, ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(lines)})`);
	return [...splices, {
		range: value.range,
		text: reference
	}];
}
function merging(value, addition) {
	const { range } = value;
	if (value.kind === "null") return [{
		range,
		text: addition
	}];
	const last = lastMerged(value);
	if (last) return [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_3__.t)(range, last.range.end, `, ${addition}`)];
	return [{
		range,
		text: `merge(${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range)}, ${addition})`
	}];
}
function ownLiteral(value, module) {
	if (value.kind === "object") return value;
	const local = module && (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.a)(value, module);
	const next = local && (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.c)(local, module) === 1 ? local.expression : lastMerged(value);
	return next && ownLiteral(next, module);
}
function lastMerged(value) {
	return value.kind === "call" && value.name === "merge" && !value.expandLast ? value.args.at(-1) : void 0;
}



/***/ }),

/***/ 6356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   restoreSelector: () => (/* binding */ restoreSelector)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2168);
/* harmony import */ var _metadata_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1113);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5333);




// src/tools/terraform/fixers/restore-selector.ts
const restoreSelector = ({ change }) => {
	const [old, site] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(change?.before), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(change?.after)];
	const [was, is] = [old && selectorRange(old), site && selectorRange(site)];
	if (!change || !old || !site || !was || !is || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(was, is)) return [];
	return [[{
		range: is,
		text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(was)
	}, ...podsMatching(change, old, site)]];
};
function selectorRange(site) {
	return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, _start_js__WEBPACK_IMPORTED_MODULE_0__.vi)?.expression ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.w)(site, _start_js__WEBPACK_IMPORTED_MODULE_0__.vi))?.range;
}
function podsMatching({ before, after }, old, site) {
	const carried = new Map(Object.entries((after && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(after.manifest)) ?? {}));
	const lost = Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(before?.manifest, [..._start_js__WEBPACK_IMPORTED_MODULE_0__.vi, "matchLabels"])).filter(([key, value]) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ai)(carried.get(key), value)).flatMap(([key]) => (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.n)((0,_selector_js__WEBPACK_IMPORTED_MODULE_3__.n)(old), old.module, key) ?? []);
	const labels = (0,_selector_js__WEBPACK_IMPORTED_MODULE_3__.t)(site);
	const twins = lost.map(({ name = "" }) => labels?.kind === "object" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(labels, name) : void 0);
	const restored = lost.flatMap(({ expression }, index) => {
		const twin = twins[index];
		return twin ? [{
			range: twin.expression.range,
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(expression.range)
		}] : [];
	});
	const lines = lost.filter((_, index) => !twins[index]).map(({ range }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range));
	const added = lines.length > 0 ? (0,_metadata_js__WEBPACK_IMPORTED_MODULE_2__.t)(site, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.D)(site) ?? [], "labels", lines) : [];
	return [...restored, ...added ?? []];
}



/***/ }),

/***/ 5333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ selectorLabelsOf),
/* harmony export */   t: () => (/* binding */ podLabelsOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/terraform/editing/selector.ts
function selectorLabelsOf(site) {
	return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, [..._start_js__WEBPACK_IMPORTED_MODULE_0__.vi, "matchLabels"]) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, _start_js__WEBPACK_IMPORTED_MODULE_0__.vi))?.expression;
}
function podLabelsOf(site) {
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.D)(site);
	return path && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, [
		...path,
		"metadata",
		"labels"
	])?.expression;
}



/***/ })

};
;