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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7468);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2168);
/* harmony import */ var _metadata_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1113);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5333);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2527);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(309);







// src/deployers/coder/fixers/label-sources.ts
const RETIRED = new Map([["owner.id", "owner_id"], ["owner.name", "owner"]]);
const REQUIREMENT = "coder = {\nsource = \"coder/coder\"\n}";
const OLD_VERSION = /^\s*(=|~>|<=?)?\s*v?0\.(1?\d|2[0-2])(\.|\s*$)/;
var CoderSources = class {
	site;
	isOld;
	missing = new Set();
	constructor(site, root) {
		const modules = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.m)(root);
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
		if (requirementsOf(module).some((each) => (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.u)(each, "coder")) || [...module.resources.values()].some(({ type }) => type.startsWith("coder_"))) return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, blocks)];
		if (providers) return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, blocks), (0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.n)(providers, [REQUIREMENT])];
		return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.t)(place, `${blocks}\n\nterraform ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.i)([`required_providers ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.i)([REQUIREMENT])}`])}`)];
	}
};
function sourceIn(module, type) {
	return [...module.resources.values()].find((each) => each.mode === "data" && each.type === type && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.l)(each, "count") && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.l)(each, "for_each"));
}
function predatesOwner(module) {
	return requirementsOf(module).some((providers) => {
		const version = (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.u)((0,_site_js__WEBPACK_IMPORTED_MODULE_5__.s)(providers, "coder"), "version")?.expression;
		return version?.kind === "string" && OLD_VERSION.test(version.value);
	});
}
function requirementsOf({ blocks }) {
	return blocks.flatMap(({ type, body }) => type === "terraform" && (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.s)(body, "required_providers") || []);
}
function rangeOf({ range, bodies: [body] }) {
	return body ? (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.m)({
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
	const [old, site] = [(0,_site_js__WEBPACK_IMPORTED_MODULE_5__.a)(before), (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.a)(after)];
	const path = after && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xt)(after.manifest);
	if (!site || !path || !(0,_site_js__WEBPACK_IMPORTED_MODULE_5__.r)(after)) return [];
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
	].map((each) => (0,_site_js__WEBPACK_IMPORTED_MODULE_5__.n)(site, each)?.expression);
	const valueFor = (key) => {
		const former = old && (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_selector_js__WEBPACK_IMPORTED_MODULE_4__.t)(old), old.module, key);
		const standard = !former && isCoder ? STANDARD.get(key)?.(coder) : void 0;
		const written = former ?? nearby.map((map) => (0,_locals_js__WEBPACK_IMPORTED_MODULE_2__.n)(map, site.module, key)).find(Boolean);
		return standard ?? (written && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(written.expression.range));
	};
	const values = keys.map(valueFor);
	if (values.includes(void 0)) return [];
	const lines = keys.map((key, index) => `${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_1__.a)(key)} = ${values[index]}`);
	const splices = (0,_metadata_js__WEBPACK_IMPORTED_MODULE_3__.t)(site, path, "labels", lines);
	return splices ? [[...splices, ...coder.declarations()]] : [];
}



/***/ }),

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

/***/ 309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ referencesIn),
/* harmony export */   c: () => (/* binding */ META_BLOCKS),
/* harmony export */   d: () => (/* binding */ enabledOf),
/* harmony export */   f: () => (/* binding */ flagOf),
/* harmony export */   g: () => (/* binding */ typeOf),
/* harmony export */   h: () => (/* binding */ repetitionOf),
/* harmony export */   i: () => (/* binding */ escapeHint),
/* harmony export */   l: () => (/* binding */ argumentOf),
/* harmony export */   m: () => (/* binding */ modulesIn),
/* harmony export */   n: () => (/* binding */ usesIn),
/* harmony export */   o: () => (/* binding */ staticPath),
/* harmony export */   p: () => (/* binding */ lifecycleOf),
/* harmony export */   r: () => (/* binding */ callsIn),
/* harmony export */   s: () => (/* binding */ META_ARGUMENTS),
/* harmony export */   t: () => (/* binding */ iteratorOf),
/* harmony export */   u: () => (/* binding */ contentOf)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);


// src/tools/terraform/config.ts
const META_ARGUMENTS = new Set([
	"count",
	"for_each",
	"depends_on",
	"provider"
]);
const META_BLOCKS = new Set([
	"lifecycle",
	"provisioner",
	"connection"
]);
const LABELLED_BLOCKS = new Set(["dynamic", "provisioner"]);
function contentOf(bodies, isBlock = () => false) {
	const [only] = bodies;
	return only && bodies.length === 1 && !only.json ? nativeContent(only) : mergedContent(bodies, isBlock);
}
const nativeContent = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((body) => mergedContent([body], () => false));
function mergedContent(bodies, isBlock) {
	const attributes = new Map();
	let blocks = [];
	const labelCount = (name) => {
		if (LABELLED_BLOCKS.has(name)) return 1;
		return META_BLOCKS.has(name) || isBlock(name) ? 0 : void 0;
	};
	for (const body of bodies.map((each) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Qt)(each, labelCount))) {
		for (const attribute of body.attributes) attributes.set(attribute.name, {
			...attribute,
			body
		});
		const replaced = new Set(body.blocks.map(typeOf));
		blocks = [...blocks.filter((block) => block.type === "lifecycle" || !replaced.has(typeOf(block))), ...body.blocks];
	}
	return {
		attributes,
		blocks
	};
}
function argumentOf({ bodies }, name) {
	for (const body of bodies.toReversed()) {
		const attribute = body.attributes.find((each) => each.name === name);
		if (attribute) return {
			...attribute,
			body
		};
	}
}
function lifecycleOf(declaration) {
	return { bodies: declaration.bodies.flatMap((body) => contentOf([body]).blocks).filter((block) => block.type === "lifecycle").map((block) => block.body) };
}
function enabledOf(declaration) {
	return argumentOf(lifecycleOf(declaration), "enabled");
}
function repetitionOf(declaration) {
	return argumentOf(declaration, "count") ?? argumentOf(declaration, "for_each") ?? enabledOf(declaration);
}
function flagOf(declaration, name) {
	const expression = argumentOf(declaration, name)?.expression;
	if (expression?.kind === "bool") return expression.value;
	return expression?.kind === "string" ? expression.value === "true" : void 0;
}
function typeOf(block) {
	return block.type === "dynamic" ? block.labels[0] ?? "" : block.type;
}
function modulesIn(root) {
	return [...(0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Vt)([root], ({ calls }) => [...calls.values()].flatMap(({ module }) => module ?? []))];
}
// src/hcl/references.ts
function referencesIn(expression) {
	const found = [];
	function visit(node, bound) {
		const names = namesOf(node);
		if (names) {
			if (!bound.includes(names[0])) found.push({
				names,
				range: node.range
			});
			return;
		}
		for (const child of operandsOf(node)) visit(child, node.kind === "for" && child !== node.collection ? [
			...bound,
			node.keyName,
			node.valueName
		] : bound);
	}
	visit(expression, []);
	return found;
}
function escapeHint({ names, range }) {
	return names.length === 1 && range.file.text.endsWith("${", range.start) ? ` If it is meant for a shell, write ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`$\${${names[0]}}`)}.` : "";
}
function operandsOf(node) {
	return node.kind === "call" && /^(core::)?convert$/.test(node.name) ? node.args.slice(0, 1) : (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.$t)(node);
}
function callsIn(expression) {
	const inner = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.$t)(expression).flatMap(callsIn);
	return expression.kind === "call" ? [expression, ...inner] : inner;
}
function staticPath(expression) {
	if (expression.kind === "variable") return [expression.name];
	if (expression.kind !== "attribute" && expression.kind !== "index") return void 0;
	const step = expression.kind === "attribute" ? expression.name : constantKey(expression.key);
	return step === void 0 ? void 0 : staticPath(expression.target)?.concat(step);
}
function constantKey(key) {
	if (key.kind === "string") return key.value;
	return key.kind === "number" ? Number(key.digits) : void 0;
}
function namesOf(node) {
	if (node.kind === "variable") return [node.name];
	if (node.kind !== "attribute") return void 0;
	const before = namesOf(node.target);
	return before && [...before, node.name];
}
// src/tools/terraform/expressions.ts
const UNEVALUATED = {
	resource: ["provider"],
	module: ["providers"],
	lifecycle: ["ignore_changes"],
	provisioner: ["when", "on_failure"],
	dynamic: ["iterator"]
};
const AFTERWARDS = new Set([
	"provisioner",
	"connection",
	"postcondition"
]);
const usesIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)(collect);
function iteratorOf(block) {
	const argument = argumentOf({ bodies: [block.body] }, "iterator");
	const path = argument && staticPath((0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Zt)(argument.expression, argument.body));
	return String(path?.[0] ?? block.labels[0]);
}
function collect(module) {
	const uses = [];
	const visit = (bodies, place, bound, owner) => {
		const { attributes, blocks } = contentOf(bodies);
		const skipped = Object.hasOwn(UNEVALUATED, place) ? UNEVALUATED[place] : void 0;
		for (const { name, expression, body } of attributes.values()) {
			const isAmbiguous = body.json && /"dynamic"/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(expression.range));
			if (!skipped?.includes(name) && !isAmbiguous) uses.push({
				expression,
				bound,
				owner
			});
		}
		for (const block of blocks) {
			if (block.type === "action_trigger") continue;
			const afterwards = AFTERWARDS.has(block.type);
			const added = block.type === "dynamic" ? [iteratorOf(block)] : afterwards ? ["self"] : [];
			visit([block.body], block.type, added.length > 0 ? new Set([...bound, ...added]) : bound, afterwards ? void 0 : owner);
		}
	};
	const none = new Set();
	for (const [name, { expression }] of module.locals) uses.push({
		expression,
		bound: none,
		owner: `local.${name}`
	});
	for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
		const bound = new Set([...argumentOf(declaration, "count") ? ["count"] : [], ...argumentOf(declaration, "for_each") ? ["each"] : []]);
		if ("type" in declaration) visit(declaration.bodies, "resource", bound, declaration.name);
		else visit(declaration.bodies, "module", bound);
	}
	for (const output of module.outputs.values()) visit(output.bodies, "output", none);
	for (const block of module.blocks) if (block.type === "provider") visit([block.body], "provider", new Set(["each"]));
	return uses;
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
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6047);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(309);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2527);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7468);




// src/tools/terraform/editing/locals.ts
const POD_LABELS_COMMENT = "A selector cannot change, so these go on the pods alone.";
function localNamed(expression, module) {
	const [root, name, ...more] = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.o)(expression) ?? [];
	return root === "local" && more.length === 0 ? module.locals.get(String(name)) : void 0;
}
function partsOf(expression, module) {
	const found = new Set([expression]);
	for (const part of found) {
		const local = localNamed(part, module);
		if (local) found.add(local.expression);
		else if (part.kind === "conditional") found.add(part.whenTrue).add(part.whenFalse);
		else if (part.kind === "call" || part.kind === "parentheses") for (const child of (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.$t)(part)) found.add(child);
	}
	return [...found];
}
function literalsOf(expression, module) {
	return expression ? partsOf(expression, module).filter((part) => part.kind === "object") : [];
}
function entryFeeding(expression, module, key) {
	return literalsOf(expression, module).flatMap(_site_js__WEBPACK_IMPORTED_MODULE_2__.l).findLast(({ name }) => name === key);
}
function timesUsed({ name }, module) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.n)(module).flatMap(({ expression }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(expression)).filter(({ names }) => names[0] === "local" && names[1] === name).length;
}
function podLabelsLocal({ module, resource, body }, shared, value) {
	const same = [...module.locals.values()].find(({ expression }) => (0,_site_js__WEBPACK_IMPORTED_MODULE_2__.f)(expression.range, value));
	if (same) return {
		reference: `local.${same.name}`,
		splices: []
	};
	const name = freeName("pod_labels", (each) => module.locals.has(each));
	const paragraph = `# ${POD_LABELS_COMMENT}\n${name} = ${value}`;
	const splice = (0,_edit2_js__WEBPACK_IMPORTED_MODULE_3__.s)(shared.range) ? (0,_edit2_js__WEBPACK_IMPORTED_MODULE_3__.t)(shared.range, paragraph) : (0,_edit2_js__WEBPACK_IMPORTED_MODULE_3__.t)((0,_site_js__WEBPACK_IMPORTED_MODULE_2__.m)({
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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1794);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2527);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7468);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2168);





// src/tools/terraform/editing/metadata.ts
const OWN_NAMES = /\b(each|count)\./;
function addToMetadata(site, path, map, lines) {
	const holder = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.t)(site, path);
	const metadata = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.s)(holder, "metadata");
	const whole = `${map} = ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.i)(lines)}`;
	if (!holder || !metadata && (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.u)(holder, "metadata")) return void 0;
	if (!metadata) return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(holder, [`metadata ${(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.d)(holder) ? "= " : ""}${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.i)([whole])}`])];
	const value = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.u)(metadata, map)?.expression;
	if (!value) return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(metadata, [whole])];
	const module = lines.some((line) => OWN_NAMES.test(line)) ? void 0 : site.module;
	const own = ownLiteral(value, module);
	if (own) return [(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(own, lines)];
	const shared = module && map === "labels" ? (0,_locals_js__WEBPACK_IMPORTED_MODULE_3__.a)(value, module) : void 0;
	if (!shared) return merging(value, (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.i)(lines));
	const { reference, splices } = (0,_locals_js__WEBPACK_IMPORTED_MODULE_3__.s)(site, shared, `merge(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(value.range)}, ${(0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.i)(lines)})`);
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
	if (last) return [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_4__.t)(range, last.range.end, `, ${addition}`)];
	return [{
		range,
		text: `merge(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(range)}, ${addition})`
	}];
}
function ownLiteral(value, module) {
	if (value.kind === "object") return value;
	const local = module && (0,_locals_js__WEBPACK_IMPORTED_MODULE_3__.a)(value, module);
	const next = local && (0,_locals_js__WEBPACK_IMPORTED_MODULE_3__.c)(local, module) === 1 ? local.expression : lastMerged(value);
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