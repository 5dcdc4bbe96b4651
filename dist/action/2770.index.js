"use strict";
exports.id = 2770;
exports.ids = [2770];
exports.modules = {

/***/ 6037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isVolume),
/* harmony export */   i: () => (/* binding */ guardsOf),
/* harmony export */   n: () => (/* binding */ NAME),
/* harmony export */   o: () => (/* binding */ mustStay),
/* harmony export */   r: () => (/* binding */ followingClaim),
/* harmony export */   t: () => (/* binding */ MUST_STAY_COMMENT)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1794);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);



// src/tools/terraform/editing/claims.ts
const NAME = ["metadata", "name"];
const MUST_STAY_COMMENT = "This must stay: a workspace may update from any older version.";
function isVolume({ manifest }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gi)(manifest) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest).startsWith("PersistentVolume");
}
function guardsOf(plan, old, claim, paths) {
	const site = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(claim);
	const staysPut = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(old.manifest) ?? "", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(claim.manifest) ?? "") === "same";
	if (!site || !isVolume(claim) || !staysPut) return [];
	const followers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(old.manifest, NAME) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(claim.manifest, NAME) ? [] : followingClaim(plan, claim);
	const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
	const choices = fields.every((each) => each !== void 0) ? [fields, "all"] : ["all"];
	return followers ? choices.map((ignored) => [ignoring(site, ignored, mustStay(claim)), ...followers]) : [];
}
function mustStay(object) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.E)(object) && object.instance.evaluation.template.isCoder ? [`# ${MUST_STAY_COMMENT}`] : [];
}
function followingClaim({ changes }, claim) {
	const site = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(claim);
	const name = site && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, NAME)?.range;
	const splices = changes.flatMap(({ after: pod }) => {
		return (pod ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bi)(pod.manifest).filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(pod.manifest, each, claim.manifest)) : []).flatMap(({ kind, path }) => {
			const ranges = pod && kind === "PersistentVolumeClaim" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(pod, path).flatMap(({ range }) => range ?? []) : [];
			if (ranges.length === 0 || ranges.some(({ file, start }) => file === name?.file && start === name.start)) return [];
			const user = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(pod);
			const entry = user && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.j)(user.body).find(({ range }) => range.start === ranges[0]?.start);
			return [site && user?.module === site.module && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(site.body, "metadata") && !claim.address?.endsWith("]") && entry ? {
				range: entry.expression.range,
				text: `${site.resource.name}.metadata[0].name`
			} : void 0];
		});
	});
	return splices.every((each) => each !== void 0) ? splices : void 0;
}
function argumentAt(site, [block, name]) {
	const holder = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(site.body, String(block));
	return holder && typeof name === "string" ? `${block}[0].${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.I)(holder, name)}` : void 0;
}
function ignoring({ body }, ignored, comment) {
	const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
	const lifecycle = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(body, "lifecycle");
	const list = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(lifecycle, "ignore_changes")?.expression;
	if (!lifecycle) return (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(body, ["", `lifecycle ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)([...comment, `ignore_changes = ${value}`])}`]);
	if (!list) return (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(lifecycle, [...comment, `ignore_changes = ${value}`]);
	const first = list.kind === "tuple" ? list.items[0] : void 0;
	if (!first || ignored === "all") return {
		range: list.range,
		text: value
	};
	const second = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(list.range.file.text, list.range.start);
	return second <= first.range.start ? (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(list.range, second, ignored.map((each) => `${each},\n`).join("")) : (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(list.range, first.range.start, ignored.map((each) => `${each}, `).join(""));
}



/***/ }),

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

/***/ 2770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guardClaim: () => (/* binding */ guardClaim)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6037);


// src/tools/terraform/fixers/guard-claim.ts
const guardClaim = ({ change, plan, paths = [] }) => {
	if (!change?.before || !change.after || paths.length === 0) return [];
	if (!change.destroysData && change.blocked !== "prevent-destroy") return [];
	const sizes = paths.filter((path) => path.includes("resources"));
	if (sizes.length > 0 && (plan.scenario.kind === "event" || isOwnersChoice(change.after, sizes))) return [];
	return (0,_claims_js__WEBPACK_IMPORTED_MODULE_1__.i)(plan, change.before, change.after, paths);
};
function isOwnersChoice(claim, paths) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.E)(claim)) return false;
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tt)(claim.instance.evaluation)].some(([name, { declaration }]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cr)(declaration, "mutable") && paths.some((path) => claim.trace(path).inputs.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.et)(name))));
}



/***/ })

};
;