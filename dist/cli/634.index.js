"use strict";
exports.id = 634;
exports.ids = [634];
exports.modules = {

/***/ 1229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isVolume),
/* harmony export */   i: () => (/* binding */ guardsOf),
/* harmony export */   n: () => (/* binding */ NAME),
/* harmony export */   o: () => (/* binding */ mustStay),
/* harmony export */   r: () => (/* binding */ followingClaim),
/* harmony export */   t: () => (/* binding */ MUST_STAY_COMMENT)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4570);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5495);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4276);




// src/tools/terraform/editing/claims.ts
const NAME = ["metadata", "name"];
const MUST_STAY_COMMENT = "This must stay: a workspace may update from any older version.";
function isVolume({ manifest }) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pi)(manifest) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(manifest).startsWith("PersistentVolume");
}
function guardsOf(plan, old, claim, paths) {
	const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.a)(claim);
	const staysPut = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ta)(old.manifest) ?? "", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ta)(claim.manifest) ?? "") === "same";
	if (!site || !isVolume(claim) || !staysPut) return [];
	const followers = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.uo)(old.manifest, NAME) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.uo)(claim.manifest, NAME) ? [] : followingClaim(plan, claim);
	const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
	const choices = fields.every((each) => each !== void 0) ? [fields, "all"] : ["all"];
	return followers ? choices.map((ignored) => [ignoring(site, ignored, mustStay(claim)), ...followers]) : [];
}
function mustStay(object) {
	return (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.r)(object) && object.instance.evaluation.template.isCoder ? [`# ${MUST_STAY_COMMENT}`] : [];
}
function followingClaim({ changes }, claim) {
	const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.a)(claim);
	const name = site && (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.n)(site, NAME)?.range;
	const splices = changes.flatMap(({ after: pod }) => {
		return (pod ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.li)(pod.manifest).filter((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ui)(pod.manifest, each, claim.manifest)) : []).flatMap(({ kind, path }) => {
			const ranges = pod && kind === "PersistentVolumeClaim" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lt)(pod, path).flatMap(({ range }) => range ?? []) : [];
			if (ranges.length === 0 || ranges.some(({ file, start }) => file === name?.file && start === name.start)) return [];
			const user = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.a)(pod);
			const entry = user && (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.c)(user.body).find(({ range }) => range.start === ranges[0]?.start);
			return [site && user?.module === site.module && (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.s)(site.body, "metadata") && !claim.address?.endsWith("]") && entry ? {
				range: entry.expression.range,
				text: `${site.resource.name}.metadata[0].name`
			} : void 0];
		});
	});
	return splices.every((each) => each !== void 0) ? splices : void 0;
}
function argumentAt(site, [block, name]) {
	const holder = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.s)(site.body, String(block));
	return holder && typeof name === "string" ? `${block}[0].${(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.p)(holder, name)}` : void 0;
}
function ignoring({ body }, ignored, comment) {
	const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
	const lifecycle = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.s)(body, "lifecycle");
	const list = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.u)(lifecycle, "ignore_changes")?.expression;
	if (!lifecycle) return (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(body, ["", `lifecycle ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.i)([...comment, `ignore_changes = ${value}`])}`]);
	if (!list) return (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(lifecycle, [...comment, `ignore_changes = ${value}`]);
	const first = list.kind === "tuple" ? list.items[0] : void 0;
	if (!first || ignored === "all") return {
		range: list.range,
		text: value
	};
	const second = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_3__.r)(list.range.file.text, list.range.start);
	return second <= first.range.start ? (0,_fixer_js__WEBPACK_IMPORTED_MODULE_3__.t)(list.range, second, ignored.map((each) => `${each},\n`).join("")) : (0,_fixer_js__WEBPACK_IMPORTED_MODULE_3__.t)(list.range, first.range.start, ignored.map((each) => `${each}, `).join(""));
}



/***/ }),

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

/***/ 634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guardClaim: () => (/* binding */ guardClaim)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1373);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1229);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5495);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7781);




// src/tools/terraform/fixers/guard-claim.ts
const guardClaim = ({ change, plan, paths = [] }) => {
	if (!change?.before || !change.after || paths.length === 0) return [];
	if (!change.destroysData && change.blocked !== "prevent-destroy") return [];
	const sizes = paths.filter((path) => path.includes("resources"));
	if (sizes.length > 0 && (plan.scenario.kind === "event" || isOwnersChoice(change.after, sizes))) return [];
	return (0,_claims_js__WEBPACK_IMPORTED_MODULE_1__.i)(plan, change.before, change.after, paths);
};
function isOwnersChoice(claim, paths) {
	if (!(0,_site_js__WEBPACK_IMPORTED_MODULE_2__.r)(claim)) return false;
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.r)(claim.instance.evaluation)].some(([name, { declaration }]) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.c)(declaration, "mutable") && paths.some((path) => claim.trace(path).inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.n)(name))));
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