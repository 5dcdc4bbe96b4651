"use strict";
exports.id = 371;
exports.ids = [371];
exports.modules = {

/***/ 8523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withDroppedValue),
/* harmony export */   t: () => (/* binding */ heirOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6020);


// src/deployers/coder/dropped-values.ts
function withDroppedValue(operation, prior, next) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.m)(operation) || operation.cause || operation.trigger || operation.successor) return operation;
	const paths = operation.fields.filter(({ effect, certain }) => effect === "replace" && certain).map(({ path }) => path);
	const [old, now] = [inputsAt(operation.before, paths), inputsAt(operation.after, paths)];
	const effect = effectOn(operation, paths);
	for (const [name, earlier] of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(prior.evaluation)) {
		if (!old.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.R)(name))) continue;
		const lost = (what) => `${what} discards the value that each workspace has stored, so ${effect}.`;
		const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_1__.r)(next, name);
		if (form?.isEphemeral) {
			const range = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(form.instance.declaration, "ephemeral")?.range;
			const remedy = "Do not make it `ephemeral`.";
			return {
				...operation,
				cause: {
					detail: lost(`Making ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(name)} ephemeral`),
					remedy,
					range
				}
			};
		}
		const hiding = form ? void 0 : hidingOf(earlier, next);
		const heir = form || hiding ? void 0 : heirOf(name, prior.evaluation, next.evaluation, now);
		if (heir) {
			const range = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(heir.declaration, "name")?.range;
			const remedy = "Keep the parameter's `name`, and put the new wording in `display_name`.";
			return {
				...operation,
				cause: {
					detail: lost(`Renaming the parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(name)}`),
					remedy,
					range
				}
			};
		}
		if (hiding) {
			const remedy = "Keep the parameter for every workspace that has it: leave out its `count`.";
			return {
				...operation,
				cause: {
					detail: lost(`Hiding the parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(name)}`),
					remedy,
					range: hiding
				}
			};
		}
		if (form && (!operation.after || now.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.R)(name)))) continue;
		const detail = form ? `The parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(name)} no longer sets it, so ${effect}.` : lost(`Removing the parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(name)}`);
		const remedy = `Keep using the parameter${operation.after ? ", or list the field under `ignore_changes`, so that only new claims get the edit" : ""}.`;
		return {
			...operation,
			cause: {
				detail,
				remedy,
				paths
			}
		};
	}
	return operation;
}
function heirOf(name, prior, next, inputs) {
	const earlier = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(prior);
	const added = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(next)].filter(([other]) => !earlier.has(other));
	return (added.find(([, instance]) => instance.name === earlier.get(name)?.name) ?? added.find(([other]) => inputs.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.R)(other))))?.[1];
}
function hidingOf({ declaration }, { evaluation }) {
	if ([...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(evaluation).values()].some((each) => each.declaration.name === declaration.name)) return void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Dt)(evaluation.template.root).flatMap(({ resources }) => resources.get(declaration.name) ?? []).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ot)(each)?.range).find(Boolean);
}
function inputsAt(object, paths) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(object)) return new Set();
	const marks = paths.length > 0 ? paths.map(object.trace) : object.instance.expansions.map((each) => each.marks);
	return new Set(marks.flatMap(({ inputs }) => [...inputs]));
}
function effectOn({ after }, paths) {
	if (!after) return "this instance goes";
	return paths.every((path) => path.at(-1) === "storage") ? "the claim gets smaller, and it cannot shrink in place" : `its ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(paths)} changes, which cannot be done in place`;
}



/***/ }),

/***/ 9396:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4570);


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
	const blocks = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ut)(container) ? [] : container.blocks.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Kt);
	return {
		range,
		text: literalOf([...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vt)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.wo), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vt)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(entry.range))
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
		lines: pieces.map((piece, index) => index === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(piece).trim() : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(piece).trimEnd())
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

/***/ 371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepParameterName: () => (/* binding */ keepParameterName)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);
/* harmony import */ var _dropped_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8523);



// src/deployers/coder/fixers/keep-parameter-name.ts
const keepParameterName = ({ change }) => {
	const [before, after] = [change?.before, change?.after];
	if (!change?.cause || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(before) || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(after)) return [];
	const [prior, next] = [before.instance.evaluation, after.instance.evaluation];
	const [oldInputs, newInputs] = [before.trace([]).inputs, after.trace([]).inputs];
	const renames = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(prior).keys()].filter((name) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(next).has(name)).flatMap((name) => {
		const heir = oldInputs.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.R)(name)) ? (0,_dropped_values_js__WEBPACK_IMPORTED_MODULE_2__.t)(name, prior, next, newInputs) : void 0;
		const written = heir && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(heir.declaration, "name");
		if (!heir || !written || written.body.json) return [];
		const { range } = written.expression;
		const restored = {
			range,
			text: (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.a)(name)
		};
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(heir.declaration, "display_name")) return [restored];
		return [restored, (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(written.body, ["", `display_name = ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(range)}`])];
	});
	return renames.length > 0 ? [renames] : [];
};



/***/ }),

/***/ 6020:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vs)((instance) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rt)(() => {
	const written = instance.written();
	const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
	return {
		...rulesIn(written),
		instance,
		current: knownText((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ct)(instance.value(), "value")),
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
		const budget = { steps: _start_js__WEBPACK_IMPORTED_MODULE_0__.ac.evaluationSteps / _start_js__WEBPACK_IMPORTED_MODULE_0__.ac.instances };
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._t)(() => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.at)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ot)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Dc) return void 0;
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
	const json = value && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bt)(value);
	return isText(json) ? String(json) : void 0;
}
function isText(json) {
	return json !== void 0 && typeof json !== "object" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bc)(json);
}



/***/ })

};
;