"use strict";
exports.id = 3953;
exports.ids = [3953];
exports.modules = {

/***/ 3953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addLabels: () => (/* binding */ addLabels)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2168);
/* harmony import */ var _metadata_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1113);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5333);





// src/deployers/coder/fixers/label-sources.ts
const RETIRED = new Map([["owner.id", "owner_id"], ["owner.name", "owner"]]);
const REQUIREMENT = "coder = {\nsource = \"coder/coder\"\n}";
const OLD_VERSION = /^\s*(=|~>|<=?)?\s*v?0\.(1?\d|2[0-2])(\.|\s*$)/;
var CoderSources = class {
	site;
	isOld;
	missing = new Set();
	constructor(site, root) {
		const modules = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(root);
		this.site = site;
		this.isOld = !modules.some((each) => sourceIn(each, "coder_workspace_owner")) && modules.some(predatesOwner);
	}
	reference(value) {
		const [subject, attribute] = value.split(".");
		const retired = this.isOld ? RETIRED.get(value) : void 0;
		const type = subject === "owner" && !retired ? "coder_workspace_owner" : "coder_workspace";
		const { module } = this.site;
		const known = sourceIn(module, type)?.name;
		const label = (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.r)("me", (each) => module.resources.has(`data.${type}.${each}`));
		if (!known) this.missing.add(`data "${type}" "${label}" {}`);
		return `${known ?? `data.${type}.${label}`}.${retired ?? attribute}`;
	}
	declarations() {
		if (this.missing.size === 0) return [];
		const { module, resource } = this.site;
		const neighbour = sourceIn(module, "coder_workspace") ?? resource;
		const place = rangeOf(neighbour.bodies[0]?.json ? resource : neighbour);
		const blocks = [...this.missing].join("\n");
		const [providers] = requirementsOf(module);
		if (requirementsOf(module).some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)(each, "coder")) || [...module.resources.values()].some(({ type }) => type.startsWith("coder_"))) return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, blocks)];
		if (providers) return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, blocks), (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.n)(providers, [REQUIREMENT])];
		return [(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, `${blocks}\n\nterraform ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)([`required_providers ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)([REQUIREMENT])}`])}`)];
	}
};
function sourceIn(module, type) {
	return [...module.resources.values()].find((each) => each.mode === "data" && each.type === type && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(each, "count") && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(each, "for_each"));
}
function predatesOwner(module) {
	return requirementsOf(module).some((providers) => {
		const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.N)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(providers, "coder"), "version")?.expression;
		return version?.kind === "string" && OLD_VERSION.test(version.value);
	});
}
function requirementsOf({ blocks }) {
	return blocks.flatMap(({ type, body }) => type === "terraform" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.A)(body, "required_providers") || []);
}
function rangeOf({ range, bodies: [body] }) {
	return body ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.L)({
		range,
		body
	}) : range;
}
// src/deployers/coder/fixers/add-labels.ts
const STANDARD = new Map([
	["app.kubernetes.io/name", () => "\"coder-workspace\""],
	["app.kubernetes.io/instance", (coder) => `"coder-workspace-\${${coder.reference("workspace.id")}}"`],
	["app.kubernetes.io/part-of", () => "\"coder\""],
	["com.coder.resource", () => "\"true\""],
	["com.coder.workspace.id", (coder) => coder.reference("workspace.id")],
	["com.coder.workspace.name", (coder) => coder.reference("workspace.name")],
	["com.coder.user.id", (coder) => coder.reference("owner.id")],
	["com.coder.user.username", (coder) => coder.reference("owner.name")]
]);
const addLabels = ({ change, subjects = [] }) => change ? [change, {
	...change,
	before: void 0
}].flatMap((each) => adding(each, subjects)) : [];
function adding({ before, after }, keys) {
	const [old, site] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(before), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(after)];
	const path = after && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Di)(after.manifest);
	if (!site || !path || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.E)(after)) return [];
	const { root, isCoder } = after.instance.evaluation.template;
	const coder = new CoderSources(site, root);
	const nearby = [
		[
			...path,
			"metadata",
			"annotations"
		],
		["metadata", "labels"],
		["metadata", "annotations"]
	].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(site, each)?.expression);
	const valueFor = (key) => {
		const former = old && (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_selector_js__WEBPACK_IMPORTED_MODULE_4__.t)(old), old.module, key);
		const standard = !former && isCoder ? STANDARD.get(key)?.(coder) : void 0;
		const written = former ?? nearby.map((map) => (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.n)(map, site.module, key)).find(Boolean);
		return standard ?? (written && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(written.expression.range));
	};
	const values = keys.map(valueFor);
	if (values.includes(void 0)) return [];
	const lines = keys.map((key, index) => `${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.a)(key)} = ${values[index]}`);
	const splices = (0,_metadata_js__WEBPACK_IMPORTED_MODULE_3__.t)(site, path, "labels", lines);
	return splices ? [[...splices, ...coder.declarations()]] : [];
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