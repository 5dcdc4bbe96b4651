"use strict";
exports.id = 5744;
exports.ids = [5744];
exports.modules = {

/***/ 4276:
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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5495);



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
		text: literalOf([...[...(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.l)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.oa), ...lines])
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
		const written = kept.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(entry.range))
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
		lines: pieces.map((piece, index) => index === 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(piece).trim() : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(piece).trimEnd())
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

/***/ 8227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compilePattern),
/* harmony export */   r: () => (/* binding */ take),
/* harmony export */   t: () => (/* binding */ findMatches)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);


// src/hcl/regex/classes.ts
const NAMED_CLASSES = new Map(Object.entries({
	alnum: "0-9A-Za-z",
	alpha: "A-Za-z",
	ascii: "\\x00-\\x7f",
	blank: "\\t\\x20",
	cntrl: "\\x00-\\x1f\\x7f",
	digit: "0-9",
	graph: "\\x21-\\x7e",
	lower: "a-z",
	print: "\\x20-\\x7e",
	punct: "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
	space: "\\t-\\r\\x20",
	upper: "A-Z",
	word: "0-9A-Za-z_",
	xdigit: "0-9A-Fa-f"
}));
const SHORT_CLASSES = {
	d: "0-9",
	s: "\\t\\n\\f\\r\\x20",
	w: "0-9A-Za-z_"
};
const CONTROLS = {
	a: "\x07",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
function take(cursor, pattern) {
	pattern.lastIndex = cursor.at;
	const match = pattern.exec(cursor.source) ?? void 0;
	if (match) cursor.at = pattern.lastIndex;
	return match;
}
function characterTest(set, ignoreCase) {
	const pattern = compileSet(set, ignoreCase) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid character class.");
	const ascii = [];
	return (codePoint) => {
		if (codePoint > 127) return pattern.test(String.fromCodePoint(codePoint));
		ascii[codePoint] ??= pattern.test(String.fromCharCode(codePoint));
		return ascii[codePoint];
	};
}
function compileSet(set, ignoreCase = false) {
	try {
		return new RegExp(set, ignoreCase ? "vi" : "v");
	} catch {
		return;
	}
}
function literal(letter) {
	return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
}
function readEscape(cursor) {
	const short = take(cursor, /[dsw]/iy)?.[0];
	if (short) return `[${short < "a" ? "^" : ""}${SHORT_CLASSES[short.toLowerCase()]}]`;
	const property = take(cursor, /([pP])(?:\{(\^?)(\w+)\}|(\w))/y);
	if (property) {
		const name = property[3] ?? property[4];
		const sign = property[1] === "P" === (property[2] === "^") ? "p" : "P";
		return compileSet(`\\p{Script=${name}}`) ? `\\${sign}{Script=${name}}` : `\\${sign}{${name}}`;
	}
	const numeric = take(cursor, /x\{([\dA-Fa-f]+)\}|x([\dA-Fa-f]{2})|(0[0-7]{0,2}|[1-7][0-7]{1,2})/y);
	if (numeric) return `\\u{${numeric[1] ?? numeric[2] ?? Number.parseInt(numeric[0], 8).toString(16)}}`;
	const letter = take(cursor, /[afnrtv]|[^\dA-Za-z\P{ASCII}]/uy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid escape.");
	return literal(CONTROLS[letter] ?? letter);
}
function readClass(cursor) {
	let set = take(cursor, /\^/y) ? "[^" : "[";
	do {
		const member = readMember(cursor);
		const isRange = member.startsWith("\\u") && take(cursor, /-(?!\])/y);
		set += isRange ? `${member}-${readMember(cursor)}` : member;
	} while (!take(cursor, /\]/y));
	return `${set}]`;
}
function readMember(cursor) {
	const named = take(cursor, /\[:(\^?)(\w*):\]/y);
	if (named) return `[${named[1]}${NAMED_CLASSES.get(named[2] ?? "") ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern names an unknown class.")}]`;
	const letter = take(cursor, /./suy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `[`.");
	return letter === "\\" ? readEscape(cursor) : literal(letter);
}
// src/hcl/regex/syntax.ts
const MOST_REPEATS = 1e3;
const REPEAT = /[*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}/y;
const ASSERTIONS = {
	A: "textStart",
	z: "textEnd",
	b: "boundary",
	B: "notBoundary"
};
function parsePattern(source) {
	const parser = {
		source,
		at: 0,
		flags: "",
		depth: 0,
		groups: []
	};
	const root = readChoice(parser);
	if (parser.at < source.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `)`.");
	return {
		root,
		groups: parser.groups
	};
}
function readChoice(parser) {
	const parts = [readSequence(parser)];
	while (take(parser, /\|/y)) parts.push(readSequence(parser));
	return {
		kind: "choice",
		parts
	};
}
function readSequence(parser) {
	const parts = [];
	while (![
		"",
		"|",
		")"
	].includes(parser.source.charAt(parser.at))) {
		const repeat = take(parser, REPEAT);
		if (repeat) parts.push(repeated(parser, parts.pop() ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern repeats nothing."), repeat));
		else for (const atom of readAtoms(parser)) parts.push(atom);
	}
	return {
		kind: "sequence",
		parts
	};
}
function repeated(parser, inner, [sign, from, comma, to]) {
	const min = Number(from ?? sign === "+");
	const max = sign === "?" ? 1 : from !== void 0 && comma === void 0 ? min : Number(to ?? 1e400);
	if (min > max || (max === 1e400 ? min : max) > MOST_REPEATS) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid repeat count.");
	const lazy = take(parser, /\?/y) !== void 0 !== parser.flags.includes("U");
	if (take(parser, REPEAT)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern repeats a repetition.");
	return {
		kind: "repeat",
		inner,
		min,
		max,
		lazy
	};
}
function readAtoms(parser) {
	const has = (flag) => parser.flags.includes(flag);
	const character = (set) => ({
		kind: "character",
		test: characterTest(set, has("i"))
	});
	const quoted = take(parser, /\\Q(.*?)(?:\\E|$)/sy);
	if (quoted) return Array.from(quoted[1] ?? "", (letter) => character(literal(letter)));
	const assertion = ASSERTIONS[take(parser, /\\([AzbB])/y)?.[1] ?? ""];
	if (assertion) return [{
		kind: "assert",
		assertion
	}];
	const letter = take(parser, /./suy)?.[0] ?? "";
	if (letter === "(") return readGroup(parser);
	if (letter === "^") return [{
		kind: "assert",
		assertion: has("m") ? "lineStart" : "textStart"
	}];
	if (letter === "$") return [{
		kind: "assert",
		assertion: has("m") ? "lineEnd" : "textEnd"
	}];
	if (letter === ".") return [character(has("s") ? "\\p{Any}" : "[^\\n]")];
	return [character(letter === "[" ? readClass(parser) : letter === "\\" ? readEscape(parser) : literal(letter))];
}
function readGroup(parser) {
	const outerFlags = parser.flags;
	const options = take(parser, /\?([imsU]*)(?:-([imsU]+))?([:)])/y);
	if (options) {
		const [, on = "", off = "", end] = options;
		parser.flags = [...new Set(outerFlags + on)].filter((flag) => !off.includes(flag)).join("");
		if (end === ")") return [];
	}
	const name = options ? void 0 : take(parser, /\?P?<(\w+)>/y)?.[1];
	const group = options ? void 0 : parser.groups.push(name);
	if (++parser.depth > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.nestingDepth) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern is nested too deeply.");
	const inner = readChoice(parser);
	parser.depth--;
	parser.flags = outerFlags;
	if (!take(parser, /\)/y)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `(`.");
	return [group === void 0 ? inner : {
		kind: "capture",
		group,
		inner
	}];
}
// src/hcl/regex/compile.ts
function compilePattern(source) {
	let size = 0;
	const grow = (by) => {
		size += by;
		if (size > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.patternSize) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`A regular expression expands past the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.patternSize} parts.`);
	};
	grow(source.length);
	const { root, groups } = parsePattern(source);
	const compile = (node, next) => {
		grow(1);
		switch (node.kind) {
			case "character":
			case "assert": return {
				...node,
				next
			};
			case "sequence": return node.parts.reduceRight((after, part) => compile(part, after), next);
			case "choice": return node.parts.map((part) => compile(part, next)).reduceRight((other, first) => fork(first, other, false));
			case "capture": return {
				kind: "save",
				slot: node.group * 2,
				next: compile(node.inner, {
					kind: "save",
					slot: node.group * 2 + 1,
					next
				})
			};
			case "repeat": return compileRepeat(node, next);
		}
	};
	const compileRepeat = ({ inner, min, max, lazy }, next) => {
		let start = next;
		if (max === 1e400) {
			const again = fork(next, next, lazy);
			const body = compile(inner, again);
			again[lazy ? "other" : "next"] = body;
			start = min > 0 ? body : matchesEmpty(inner) ? fork(body, next, lazy) : again;
		} else for (let copies = min; copies < max; copies++) start = fork(compile(inner, start), next, lazy);
		for (let copies = max === 1e400 ? 1 : 0; copies < min; copies++) start = compile(inner, start);
		return start;
	};
	return {
		start: compile({
			kind: "capture",
			group: 0,
			inner: root
		}, { kind: "match" }),
		groups,
		size
	};
}
function matchesEmpty(node) {
	if ("parts" in node) return node.kind === "choice" ? node.parts.some(matchesEmpty) : node.parts.every(matchesEmpty);
	if ("inner" in node) return node.kind === "repeat" && node.min === 0 || matchesEmpty(node.inner);
	return node.kind === "assert";
}
function fork(more, done, lazy) {
	return lazy ? {
		kind: "fork",
		next: done,
		other: more
	} : {
		kind: "fork",
		next: more,
		other: done
	};
}
// src/hcl/regex/match.ts
const VISITS_PER_STEP = 8;
let clock = 0;
function* findMatches(pattern, text, scope) {
	let lastEnd = -1;
	for (let from = 0; from <= text.length;) {
		const saved = search(pattern, text, from, scope);
		if (!saved) return;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.X)(scope, 1 + pattern.groups.length);
		const match = toMatch(saved, pattern, text);
		if (match.end > match.start || match.start !== lastEnd) yield match;
		lastEnd = match.end;
		from = match.end > from ? match.end : from + ((text.codePointAt(from) ?? 0) > 65535 ? 2 : 1);
	}
}
function search(pattern, text, from, scope) {
	let found;
	let threads = [];
	for (let at = from; at <= text.length && (found === void 0 || threads.length > 0);) {
		const codePoint = text.codePointAt(at);
		const pending = threads.reverse();
		if (found === void 0) pending.unshift({
			state: pattern.start,
			saved: void 0
		});
		threads = [];
		clock++;
		let visits = 0;
		for (let thread = pending.pop(); thread; thread = pending.pop(), visits++) {
			const { state, saved } = thread;
			if (state.seenAt === clock) continue;
			state.seenAt = clock;
			if (state.kind === "match") {
				found = saved;
				break;
			}
			if (state.kind === "fork") pending.push({
				state: state.other,
				saved
			}, {
				state: state.next,
				saved
			});
			else if (state.kind === "save") pending.push({
				state: state.next,
				saved: {
					slot: state.slot,
					at,
					earlier: saved
				}
			});
			else if (state.kind === "assert") {
				if (holds(state.assertion, text, at)) pending.push({
					state: state.next,
					saved
				});
			} else if (codePoint !== void 0 && state.test(codePoint)) threads.push({
				state: state.next,
				saved
			});
		}
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.X)(scope, visits / VISITS_PER_STEP);
		at += (codePoint ?? 0) > 65535 ? 2 : 1;
	}
	return found;
}
function holds(assertion, text, at) {
	const [before, after] = [text.charAt(at - 1), text.charAt(at)];
	if (assertion === "textStart" || assertion === "lineStart") return before === "" || assertion === "lineStart" && before === "\n";
	if (assertion === "textEnd" || assertion === "lineEnd") return after === "" || assertion === "lineEnd" && after === "\n";
	return /\w/.test(before) !== /\w/.test(after) === (assertion === "boundary");
}
function toMatch(last, pattern, text) {
	const slots = [];
	for (let saved = last; saved; saved = saved.earlier) slots[saved.slot] ??= saved.at;
	const texts = Array.from({ length: pattern.groups.length + 1 }, (_, group) => slots[group * 2] === void 0 ? void 0 : text.slice(slots[group * 2], slots[group * 2 + 1]));
	return {
		start: slots[0] ?? 0,
		end: last.at,
		texts
	};
}



/***/ }),

/***/ 5744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   onlyGrow: () => (/* binding */ onlyGrow)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5495);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4276);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7781);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6020);




// src/deployers/coder/fixers/only-grow.ts
const INCREASING = "monotonic = \"increasing\"";
const onlyGrow = ({ change, plan, paths = [] }) => {
	const claim = change?.after;
	const [size, ...others] = paths;
	if (plan.scenario.kind !== "event" || !(0,_site_js__WEBPACK_IMPORTED_MODULE_0__.r)(claim) || size?.at(-1) !== "storage" || others.length > 0) return [];
	const { inputs } = claim.trace(size);
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(claim.instance.evaluation).keys()].filter((name) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name))).flatMap((name) => {
		const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_3__.r)(claim.instance, name);
		const [body, ...overrides] = form?.instance.declaration.bodies ?? [];
		if (!form?.isMutable || form.monotonic || !body || body.json || overrides.length > 0) return [];
		const validation = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__.s)(body, "validation");
		const block = ["", `validation ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.i)([INCREASING])}`];
		if (form.type === "number") return [[validation ? (0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.n)(validation, [INCREASING]) : (0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.n)(body, block)]];
		return !(0,_site_js__WEBPACK_IMPORTED_MODULE_0__.u)(body, "type") && form.hasOptions && form.options.every((each) => /^\d+$/.test(each)) && !validation ? [[(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.n)(body, [
			"",
			"type = \"number\"",
			...block
		])]] : [];
	});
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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8227);



// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.r)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => {
	const written = instance.written();
	const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
	return {
		...rulesIn(written),
		instance,
		current: knownText((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.k)(instance.value(), "value")),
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
		const budget = { steps: _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.evaluationSteps / _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances };
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.tt)(() => !(0,_match_js__WEBPACK_IMPORTED_MODULE_2__.t)((0,_match_js__WEBPACK_IMPORTED_MODULE_2__.n)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.hs) return void 0;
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
	const json = value && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	return isText(json) ? String(json) : void 0;
}
function isText(json) {
	return json !== void 0 && typeof json !== "object" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(json);
}



/***/ }),

/***/ 5495:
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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);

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
	const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(each)).replace(/\s+/g, ""));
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