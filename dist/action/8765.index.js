"use strict";
exports.id = 8765;
exports.ids = [8765];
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

/***/ 2290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ mentionsOf)
/* harmony export */ });
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6047);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(309);


// src/tools/terraform/editing/references.ts
function mentionsOf(path, module) {
	const within = (node) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.o)(node)?.join(".") === path ? [node] : (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.$t)(node).flatMap(within);
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.n)(module).flatMap(({ expression }) => within(expression));
}



/***/ }),

/***/ 8765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   restoreType: () => (/* binding */ restoreType)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(309);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2527);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7468);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2290);




// src/tools/terraform/fixers/restore-type.ts
const restoreType = ({ change }) => {
	const [old, site] = [(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.a)(change?.before), (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.a)(change?.after ?? change?.successor)];
	if (!old || !site || old.resource.type === site.resource.type) return [];
	const { module, resource } = site;
	const { name } = old.resource;
	const movesHere = ({ type, body }) => {
		const to = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.u)(body, "to")?.expression;
		return type === "moved" && to !== void 0 && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.o)(to)?.slice(0, 2).join(".") === resource.name;
	};
	return [[
		{
			range: resource.range,
			text: `resource ${name.split(".").map(_edit2_js__WEBPACK_IMPORTED_MODULE_2__.a).join(" ")}`
		},
		...(0,_references_js__WEBPACK_IMPORTED_MODULE_3__.t)(resource.name, module).map(({ range }) => ({
			range,
			text: name
		})),
		...module.blocks.filter(movesHere).map((block) => (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.o)((0,_site_js__WEBPACK_IMPORTED_MODULE_1__.m)(block)))
	]];
};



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