"use strict";
exports.id = 4200;
exports.ids = [4200];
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



/***/ }),

/***/ 4200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   splitLabels: () => (/* binding */ splitLabels)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2168);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5333);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2828);




// src/tools/terraform/editing/undo.ts
function undo(edited, old) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(edited.range, old.range)) return {
		splices: [],
		additions: []
	};
	if (edited.kind === "object" && old.kind === "object") return undoLiteral(edited, old);
	const [parts, oldParts] = [mergedParts(edited), mergedParts(old)];
	if (parts.length > 1 && parts.length === oldParts.length) {
		const each = parts.map((part, index) => undo(part, oldParts[index]));
		return {
			splices: each.flatMap(({ splices }) => splices),
			additions: each.flatMap(({ additions }) => additions)
		};
	}
	const added = parts.filter((part) => !oldParts.some(({ range }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(part.range, range)));
	return {
		splices: [{
			range: edited.range,
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(old.range)
		}],
		additions: added.map(({ range }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range))
	};
}
function undoLiteral(edited, old) {
	const twinIn = (literal, { name, range }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.M)(literal).find((other) => name === void 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(other.range, range) : other.name === name);
	const { splices, lines } = (0,_edit_js__WEBPACK_IMPORTED_MODULE_3__.r)(edited, (entry) => !twinIn(old, entry));
	const additions = lines.length > 0 ? [(0,_edit_js__WEBPACK_IMPORTED_MODULE_3__.i)(lines)] : [];
	return {
		splices: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.M)(old).every((entry) => {
			const twin = twinIn(edited, entry);
			return twin && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(twin.expression.range, entry.expression.range);
		}) ? splices : [{
			range: edited.range,
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(old.range)
		}],
		additions
	};
}
function mergedParts(expression) {
	return expression.kind === "call" && expression.name === "merge" && !expression.expandLast ? expression.args : [expression];
}
// src/tools/terraform/fixers/split-labels.ts
const splitLabels = ({ change }) => {
	const [old, site] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(change?.before), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(change?.after)];
	const [oldSelector, selector] = [old && (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.n)(old), site && (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.n)(site)];
	if (!old || !site || !oldSelector || !selector) return [];
	const oldValue = (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.a)(oldSelector, old.module)?.expression ?? oldSelector;
	return (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.o)(selector, site.module).flatMap((part) => {
		const local = (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.a)(part, site.module);
		const was = local && (old.module.locals.get(local.name)?.expression ?? (part === selector && oldValue));
		return local && was && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(local.expression.range, was.range) ? split(site, local, was) : [];
	});
};
function split(site, local, was) {
	const { splices, additions } = undo(local.expression, was);
	if (additions.length === 0) return [splices];
	const old = `local.${local.name}`;
	return [[old, ...additions], [...additions, old]].map((parts) => {
		const pods = (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.s)(site, local, `merge(${parts.join(", ")})`);
		return [
			...splices,
			...pods.splices,
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.k)(site.module).flatMap((each) => redirect(each, local, pods.reference))
		];
	});
}
function redirect(site, local, reference) {
	const { module } = site;
	const [labels, selector] = [(0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.t)(site), (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.n)(site)];
	const uses = labels ? (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.o)(labels, module).filter((part) => (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.a)(part, module) === local) : [];
	if (!labels || uses.length === 0) return [];
	const selectorParts = selector ? (0,_locals_js__WEBPACK_IMPORTED_MODULE_1__.o)(selector, module) : [];
	const own = uses.filter((use) => !selectorParts.includes(use));
	if (own.length > 0) return own.map(({ range }) => ({
		range,
		text: reference
	}));
	return [{
		range: labels.range,
		text: `merge(${reference}, ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(labels.range)})`
	}];
}



/***/ })

};
;