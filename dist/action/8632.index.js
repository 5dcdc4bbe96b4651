"use strict";
exports.id = 8632;
exports.ids = [8632];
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
	const blocks = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.L)(container) ? [] : container.blocks.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.B);
	return {
		range,
		text: literalOf([...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ca), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.F)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(entry.range))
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
		lines: pieces.map((piece, index) => index === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(piece).trim() : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(piece).trimEnd())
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

/***/ 8632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   onlyGrow: () => (/* binding */ onlyGrow)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2876);



// src/deployers/coder/fixers/only-grow.ts
const INCREASING = "monotonic = \"increasing\"";
const onlyGrow = ({ change, plan, paths = [] }) => {
	const claim = change?.after;
	const [size, ...others] = paths;
	if (plan.scenario.kind !== "event" || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.k)(claim) || size?.at(-1) !== "storage" || others.length > 0) return [];
	const { inputs } = claim.trace(size);
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gt)(claim.instance.evaluation).keys()].filter((name) => inputs.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ht)(name))).flatMap((name) => {
		const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_2__.r)(claim.instance, name);
		const [body, ...overrides] = form?.instance.declaration.bodies ?? [];
		if (!form?.isMutable || form.monotonic || !body || body.json || overrides.length > 0) return [];
		const validation = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(body, "validation");
		const block = ["", `validation ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)([INCREASING])}`];
		if (form.type === "number") return [[validation ? (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(validation, [INCREASING]) : (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(body, block)]];
		return !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.I)(body, "type") && form.hasOptions && form.options.every((each) => /^\d+$/.test(each)) && !validation ? [[(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(body, [
			"",
			"type = \"number\"",
			...block
		])]] : [];
	});
};



/***/ }),

/***/ 2876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isText),
/* harmony export */   c: () => (/* binding */ refusalOf),
/* harmony export */   i: () => (/* binding */ isOfType),
/* harmony export */   l: () => (/* binding */ rulesIn),
/* harmony export */   n: () => (/* binding */ areSameRules),
/* harmony export */   o: () => (/* binding */ knownText),
/* harmony export */   r: () => (/* binding */ formOf),
/* harmony export */   s: () => (/* binding */ matches),
/* harmony export */   t: () => (/* binding */ accepts)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gt)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)((instance) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mt)(() => {
	const written = instance.written();
	const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
	return {
		...rulesIn(written),
		instance,
		current: knownText((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vt)(instance.value(), "value")),
		isEphemeral,
		isMutable: isEphemeral || knownText(written.attributes.get("mutable")) === "true",
		isRequired: !isEphemeral && !instance.argument("default")
	};
}));
function rulesIn({ attributes, blocks }) {
	const textIn = (block, key) => block?.repeated === void 0 ? knownText(block?.attributes.get(key)) : void 0;
	const [validation] = blocks.get("validation") ?? [];
	const written = (blocks.get("option") ?? []).map((option) => textIn(option, "value"));
	const options = written.filter((option) => option !== void 0);
	const type = attributes.has("type") ? knownText(attributes.get("type")) : "string";
	const [min, max, regex, monotonic] = [
		"min",
		"max",
		"regex",
		"monotonic"
	].map((key) => textIn(validation, key));
	return {
		type,
		options,
		min,
		max,
		regex,
		monotonic,
		hasOptions: written.length > 0,
		hasUnknownOptions: options.length < written.length,
		isMultiple: type === "list(string)" && options.some((option) => !itemsIn(option)),
		isWhole: Object.entries({
			min,
			max,
			regex
		}).every(([key, rule]) => rule !== void 0 || !validation?.attributes.has(key))
	};
}
function areSameRules(a, b) {
	const keyOf = ({ type, options, min, max, regex }) => JSON.stringify([
		type,
		options,
		min,
		max,
		regex
	]);
	return keyOf(a) === keyOf(b);
}
function refusalOf(rules, value) {
	const { type, options, min, max, regex } = rules;
	if (type !== void 0 && !isOfType(value, type)) return "type";
	const chosen = rules.isMultiple ? itemsIn(value) ?? [] : [value];
	if (rules.hasOptions && !rules.hasUnknownOptions && chosen.some((item) => !options.includes(item))) return "option";
	if (min !== void 0 && Number(value) < Number(min)) return "min";
	if (max !== void 0 && Number(value) > Number(max)) return "max";
	return regex && matches(regex, value) === false ? "regex" : void 0;
}
function matches(regex, text) {
	try {
		const budget = { steps: _start_js__WEBPACK_IMPORTED_MODULE_0__.Ja.evaluationSteps / _start_js__WEBPACK_IMPORTED_MODULE_0__.Ja.instances };
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ut)(() => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.J)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Y)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Fs) return void 0;
		throw error;
	}
}
function accepts(form, value) {
	return form.isWhole && refusalOf(form, value) === void 0;
}
function isOfType(text, type) {
	if (type === "number") return /^[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|0x.+p.+|inf(inity)?|nan)$/i.test(text);
	if (type === "bool") return /^([01tTfF]|[tT]rue|TRUE|[fF]alse|FALSE)$/.test(text);
	return type !== "list(string)" || itemsIn(text) !== void 0;
}
function itemsIn(text) {
	try {
		const items = JSON.parse(text) ?? [];
		return Array.isArray(items) && items.every((item) => item === null || typeof item === "string") ? items.map((item) => item ?? "") : void 0;
	} catch {
		return;
	}
}
function knownText(value) {
	const json = value && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zt)(value);
	return isText(json) ? String(json) : void 0;
}
function isText(json) {
	return json !== void 0 && typeof json !== "object" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(json);
}



/***/ })

};
;