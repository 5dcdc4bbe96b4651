"use strict";
exports.id = 3226;
exports.ids = [3226];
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);



// src/tools/terraform/editing/claims.ts
const NAME = ["metadata", "name"];
const MUST_STAY_COMMENT = "This must stay: a workspace may update from any older version.";
function isVolume({ manifest }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Da)(manifest) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest).startsWith("PersistentVolume");
}
function guardsOf(plan, old, claim, paths) {
	const site = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Z)(claim);
	const staysPut = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(old.manifest) ?? "", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(claim.manifest) ?? "") === "same";
	if (!site || !isVolume(claim) || !staysPut) return [];
	const followers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(old.manifest, NAME) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(claim.manifest, NAME) ? [] : followingClaim(plan, claim);
	const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
	const choices = fields.every((each) => each !== void 0) ? [fields, "all"] : ["all"];
	return followers ? choices.map((ignored) => [ignoring(site, ignored, mustStay(claim)), ...followers]) : [];
}
function mustStay(object) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Y)(object) && object.instance.evaluation.template.isCoder ? [`# ${MUST_STAY_COMMENT}`] : [];
}
function followingClaim({ changes }, claim) {
	const site = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Z)(claim);
	const name = site && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.J)(site, NAME)?.range;
	const splices = changes.flatMap(({ after: pod }) => {
		return (pod ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(pod.manifest).filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(pod.manifest, each, claim.manifest)) : []).flatMap(({ kind, path }) => {
			const ranges = pod && kind === "PersistentVolumeClaim" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(pod, path).flatMap(({ range }) => range ?? []) : [];
			if (ranges.length === 0 || ranges.some(({ file, start }) => file === name?.file && start === name.start)) return [];
			const user = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Z)(pod);
			const entry = user && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.et)(user.body).find(({ range }) => range.start === ranges[0]?.start);
			return [site && user?.module === site.module && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$)(site.body, "metadata") && !claim.address?.endsWith("]") && entry ? {
				range: entry.expression.range,
				text: `${site.resource.name}.metadata[0].name`
			} : void 0];
		});
	});
	return splices.every((each) => each !== void 0) ? splices : void 0;
}
function argumentAt(site, [block, name]) {
	const holder = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$)(site.body, String(block));
	return holder && typeof name === "string" ? `${block}[0].${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.at)(holder, name)}` : void 0;
}
function ignoring({ body }, ignored, comment) {
	const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
	const lifecycle = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$)(body, "lifecycle");
	const list = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nt)(lifecycle, "ignore_changes")?.expression;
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
	const blocks = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rt)(container) ? [] : container.blocks.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ot);
	return {
		range,
		text: literalOf([...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tt)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.$a), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tt)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(entry.range))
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
		lines: pieces.map((piece, index) => index === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(piece).trim() : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(piece).trimEnd())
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

/***/ 9984:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);


// src/tools/terraform/editing/locals.ts
const POD_LABELS_COMMENT = "A selector cannot change, so these go on the pods alone.";
function localNamed(expression, module) {
	const [root, name, ...more] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wr)(expression) ?? [];
	return root === "local" && more.length === 0 ? module.locals.get(String(name)) : void 0;
}
function partsOf(expression, module) {
	const found = new Set([expression]);
	for (const part of found) {
		const local = localNamed(part, module);
		if (local) found.add(local.expression);
		else if (part.kind === "conditional") found.add(part.whenTrue).add(part.whenFalse);
		else if (part.kind === "call" || part.kind === "parentheses") for (const child of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ji)(part)) found.add(child);
	}
	return [...found];
}
function literalsOf(expression, module) {
	return expression ? partsOf(expression, module).filter((part) => part.kind === "object") : [];
}
function entryFeeding(expression, module, key) {
	return literalsOf(expression, module).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.tt).findLast(({ name }) => name === key);
}
function timesUsed({ name }, module) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.K)(module).flatMap(({ expression }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(expression)).filter(({ names }) => names[0] === "local" && names[1] === name).length;
}
function podLabelsLocal({ module, resource, body }, shared, value) {
	const same = [...module.locals.values()].find(({ expression }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.it)(expression.range, value));
	if (same) return {
		reference: `local.${same.name}`,
		splices: []
	};
	const name = freeName("pod_labels", (each) => module.locals.has(each));
	const paragraph = `# ${POD_LABELS_COMMENT}\n${name} = ${value}`;
	const splice = (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.s)(shared.range) ? (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(shared.range, paragraph) : (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ot)({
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

/***/ 3226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ reachesOutside),
/* harmony export */   c: () => (/* binding */ editsBetween),
/* harmony export */   i: () => (/* binding */ printedFor),
/* harmony export */   l: () => (/* binding */ withTexts),
/* harmony export */   n: () => (/* binding */ editsTo),
/* harmony export */   o: () => (/* binding */ isGone),
/* harmony export */   r: () => (/* binding */ printablePatch),
/* harmony export */   s: () => (/* binding */ recheck),
/* harmony export */   t: () => (/* binding */ Repairer)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4570);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1229);
/* harmony import */ var _locals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9984);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3242);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_4__);







// src/fix/overlay.ts
function withTexts(pair, texts) {
	return {
		...pair,
		head: overlay(pair.head, texts),
		changed: new Set([...pair.changed, ...texts.keys()])
	};
}
function overlay(tree, texts) {
	const sources = new Map();
	const textAt = (path) => texts.get(tree.route(path).real ?? "");
	return {
		bytes(path) {
			const text = textAt(path);
			return text === void 0 ? tree.bytes(path) : Buffer.from(text);
		},
		source(path) {
			const text = textAt(path);
			if (text === void 0) return tree.source(path);
			if (!sources.has(path)) sources.set(path, {
				path,
				text
			});
			return sources.get(path);
		},
		grep(wanted, endings) {
			const edited = [...texts].filter(([path, text]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, endings) && wanted.some((each) => text.includes(each)));
			return [...tree.grep(wanted, endings).filter((path) => !texts.has(path)), ...edited.map(([path]) => path)].sort();
		},
		paths: () => tree.paths(),
		filesIn: (directory) => tree.filesIn(directory),
		filesBelow: (directory) => tree.filesBelow(directory),
		has: (path) => tree.has(path),
		prefetch: (paths) => tree.prefetch(paths),
		links: () => tree.links(),
		route: (path) => tree.route(path)
	};
}
// src/fix/diff.ts
const MOST_DIFFERENCES = 2e3;
function editsBetween(file, before, after) {
	const [old, next] = [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.a)(before).map(_fixer_js__WEBPACK_IMPORTED_MODULE_5__.o), (0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.a)(after).map(_fixer_js__WEBPACK_IMPORTED_MODULE_5__.o)];
	const changes = (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .diffArrays */ .E)(old, next, { maxEditLength: MOST_DIFFERENCES });
	if (!changes) return [{
		file,
		line: 1,
		removed: old,
		added: next
	}];
	const edits = [];
	let line = 1;
	for (const [index, { value, added, removed }] of changes.entries()) {
		const replaced = added && changes[index - 1]?.removed ? edits.pop() : void 0;
		if (added) edits.push({
			file,
			line,
			removed: [],
			...replaced,
			added: value
		});
		else if (removed) edits.push({
			file,
			line,
			removed: value,
			added: []
		});
		if (!added) line += value.length;
	}
	return edits;
}
// src/fix/verify.ts
async function recheck(deployable, context) {
	for await (const planned of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__._r)([deployable]), context)) return {
		context,
		deployable,
		planned,
		findings: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)({
			...planned,
			baseline: () => []
		}, context.settings)
	};
}
const byKey = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)(({ findings }) => {
	const mildestFirst = findings.toSorted((a, b) => _start_js__WEBPACK_IMPORTED_MODULE_0__.Rs[a.severity] - _start_js__WEBPACK_IMPORTED_MODULE_0__.Rs[b.severity]);
	return new Map(mildestFirst.flatMap((finding) => finding.keys.map((key) => [key, finding])));
});
function findingWith(keys, checked) {
	return keys.map((key) => byKey(checked).get(key)).find(Boolean);
}
function isGone({ keys }, checked) {
	return findingWith(keys, checked) === void 0;
}
function isNoWorse(before, after) {
	const harmed = new Set(harmsIn(before.planned.update));
	if (!harmsIn(after.planned.update).every((harm) => harmed.has(harm))) return false;
	if (dropsPodLabel(before.planned.update, after.planned.update)) return false;
	const wasKnown = ({ keys, severity }) => keys.map((key) => byKey(before).get(key)).every((old) => old && _start_js__WEBPACK_IMPORTED_MODULE_0__.Rs[old.severity] >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Rs[severity]);
	return after.findings.every(wasKnown) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(after.planned, after.context.settings).every((each) => !each.isNew || wasKnown(each));
}
function harmsIn({ changes }) {
	return changes.filter(({ destroys, action }) => destroys || action === "rejected" || action === "unknown").map((change) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sa)(change)));
}
function dropsPodLabel(before, after) {
	const edited = new Map(after.changes.flatMap(({ after: object }) => object ? [[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)(object), object.manifest]] : []));
	return before.changes.some(({ after: object }) => {
		const manifest = object && edited.get((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)(object));
		if (!object || !manifest) return false;
		const annotations = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(manifest, [
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)(manifest) ?? [],
			"metadata",
			"annotations"
		]);
		const isLost = (key) => ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(manifest), key) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(annotations, key)) === void 0;
		return Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(object.manifest) ?? {}).some((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(key) && isLost(key));
	});
}
function reachesOutside(texts, directory) {
	return [...texts.keys()].some((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(file) !== directory);
}
async function sparesNeighbours(before, after, texts) {
	const { context, deployable } = before;
	const { deployment } = deployable;
	const edit = {
		base: context.pair.head,
		head: after.context.pair.head,
		changed: new Set(texts.keys())
	};
	const paths = (reachesOutside(texts, deployment.path) ? await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jr)(edit, context.settings, []) : []).map(({ path }) => path).filter((path) => path !== deployment.path);
	if (paths.length > 8) return false;
	const templates = [...paths.length > 0 ? await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jr)(context.pair, context.settings, paths) : [], ...deployment.renderer === "terraform" ? [{
		...deployment,
		name: void 0
	}] : []];
	for (const neighbour of await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hr)(templates, context)) {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(neighbour.deployment) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(deployment)) continue;
		const old = await recheck(neighbour, context);
		const next = old && await recheck(neighbour, after.context);
		if (old && !(next && isNoWorse(old, next))) return false;
	}
	return true;
}
// src/fix/printable.ts
const LONGEST_GAP = 30;
function printedFor(fixed) {
	const changes = new Set(fixed.map(({ change }) => change));
	return [...[{ text: _locals_js__WEBPACK_IMPORTED_MODULE_2__.t }, { text: _claims_js__WEBPACK_IMPORTED_MODULE_1__.t }], ...[...changes].flatMap((change) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xa)({ change }))];
}
function printablePatch(tree, texts, printed) {
	const edits = editsTo(tree, texts);
	const masked = [...texts].flatMap(([path, text]) => {
		const [before = [], after = []] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(path, tree.source(path)?.text ?? "", text, printed).map((each) => (0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.a)(each).map(_fixer_js__WEBPACK_IMPORTED_MODULE_5__.o));
		let growth = 0;
		return edits.filter(({ file }) => file === path).map(({ file, line, removed, added }) => {
			const [from, to] = [line - 1, line - 1 + growth];
			growth += added.length - removed.length;
			return {
				file,
				line,
				removed: before.slice(from, from + removed.length),
				added: after.slice(to, to + added.length)
			};
		});
	});
	return (0,node_util__WEBPACK_IMPORTED_MODULE_3__.isDeepStrictEqual)(masked, edits) ? { patch: { edits } } : { maskedPatch: { edits: masked } };
}
function editsTo(tree, texts) {
	return [...texts].flatMap(([path, text]) => {
		const old = tree.source(path)?.text ?? "";
		return inWholePassages(editsBetween(path, old, text), (0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.a)(old).map(_fixer_js__WEBPACK_IMPORTED_MODULE_5__.o));
	});
}
function inWholePassages(edits, lines) {
	const opens = (passage) => passage.join("").split(/[([{]/).length - passage.join("").split(/[)\]}]/).length;
	const joined = [];
	for (const edit of edits) {
		const last = joined.at(-1);
		const gap = last ? lines.slice(last.line - 1 + last.removed.length, edit.line - 1) : [];
		if (last && opens(last.removed) !== opens(last.added) && gap.length <= LONGEST_GAP) {
			const [removed, added] = [[
				...last.removed,
				...gap,
				...edit.removed
			], [
				...last.added,
				...gap,
				...edit.added
			]];
			joined.splice(-1, 1, {
				...last,
				removed,
				added
			});
		} else joined.push(edit);
	}
	return joined;
}
// src/tools/terraform/editing/classify-lines.ts
const TOKEN = /(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|[=!<>]=|=>|[\w-]+|[ \t\r]+|[\s\S]/y;
function layoutLinesOf(file) {
	const { text } = file;
	const textEnds = new Map(textsIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ki)(file)).map(({ start, end }) => [start, end]));
	const lines = [];
	for (let at = 0; at < text.length;) {
		const start = at;
		let [opens, opensBefore, hasCode] = [
			0,
			0,
			false
		];
		let equals;
		let comment;
		const comments = [];
		while (at < text.length && text[at] !== "\n") {
			TOKEN.lastIndex = at;
			const token = textEnds.has(at) ? text.slice(at, textEnds.get(at)) : TOKEN.exec(text)?.[0] ?? " ";
			if (token === "=" && equals === void 0) [equals, opensBefore] = [at, opens];
			if (/^[([{]$/.test(token)) opens++;
			if (/^[)\]}]$/.test(token)) opens--;
			if (hasCode && /^(#|\/\/)/.test(token)) comment = at;
			if (/^(#|\/[/*])/.test(token)) comments.push({
				file,
				start: at,
				end: at + token.length
			});
			hasCode ||= token.trim() !== "";
			at += token.length;
		}
		at++;
		lines.push({
			start,
			end: at,
			opens,
			equals,
			isAligned: equals !== void 0 && opens === opensBefore,
			comment,
			comments
		});
	}
	return lines;
}
function textsIn({ attributes, blocks }) {
	const within = (node) => node.kind === "string" || node.kind === "template" ? [node.range] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ji)(node).flatMap(within);
	return [...attributes.flatMap(({ expression }) => within(expression)), ...blocks.flatMap(({ body }) => textsIn(body))];
}
// src/tools/terraform/editing/comments.ts
function keepingComments(proposal) {
	return [...proposal.flatMap(({ range }) => {
		const { file, start, end } = range;
		if (!/#|\/[/*]/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(range))) return [];
		const lost = layoutLinesOf(file).flatMap(({ comments }) => comments).filter((comment) => start <= comment.start && comment.start < end).map((comment) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(comment).trimEnd()).filter((comment) => !proposal.some(({ text }) => text.includes(comment)));
		return lost.length > 0 ? [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.t)(range, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.i)(file.text, start), `${lost.join("\n")}\n`)] : [];
	}), ...proposal];
}
// src/tools/terraform/editing/layout.ts
function laidOut(file, spans) {
	const rows = layoutLinesOf(file).map((line) => rowOf(file.text, line, spans));
	indent(rows);
	for (const row of rows) if (row.isEdited && row.value !== "") align([row]);
	for (const run of runsOf(rows, ({ line }) => line.isAligned)) align(run);
	for (const row of rows) [row.lead, row.value] = [row.lead + row.value, ""];
	for (const run of runsOf(rows, ({ comment }) => comment !== "")) align(run);
	return rows.map(({ lead, comment, ending }) => lead + comment + ending).join("");
}
function rowOf(text, line, spans) {
	const { start, end } = line;
	const ending = /\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0] ?? "";
	const last = Math.min(end, text.length) - ending.length;
	const { comment = last, equals = comment } = line;
	return {
		line,
		lead: text.slice(start, equals),
		value: text.slice(equals, comment),
		comment: text.slice(comment, last),
		ending,
		isNew: spans.some((span) => span.start <= start && start < span.end),
		isEdited: spans.some((span) => span.start < end && (start < span.end || start === span.start))
	};
}
function indent(rows) {
	const marginOf = ({ lead }) => /^[ \t]*(?=\S)/.exec(lead)?.[0] ?? "";
	const step = rows.map((row) => row.isNew ? "" : marginOf(row)).find(Boolean) ?? "  ";
	const open = [];
	for (const row of rows) {
		const { opens } = row.line;
		const [closed] = opens < 0 ? open.splice(opens) : [];
		const margin = closed !== void 0 && closed !== open.at(-1) ? closed : open.length > 0 ? open.at(-1) + step : "";
		if (row.isNew) row.lead = row.lead.trim() === "" ? "" : margin + row.lead.trimStart();
		for (let bracket = 0; bracket < opens; bracket++) open.push(marginOf(row));
	}
}
function runsOf(rows, hasColumn) {
	const runs = [];
	let start = 0;
	for (let end = 0; end <= rows.length; end++) {
		const row = rows[end];
		if (row && hasColumn(row)) continue;
		if (rows.slice(Math.max(0, start - 1), end + 1).some(({ isEdited }) => isEdited)) runs.push(rows.slice(start, end));
		start = end + 1;
	}
	return runs;
}
function align(run) {
	const width = run.reduce((most, { lead }) => Math.max(most, widthOf(lead.trimEnd())), 0);
	for (const row of run) row.lead = row.lead.trimEnd() + " ".repeat(width + 1 - widthOf(row.lead.trimEnd()));
}
function widthOf(text) {
	return /^[\0-~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
// src/fix/apply.ts
const HCL = [".tf", ".tofu"];
const YAML = [".yaml", ".yml"];
function textsAfter(tree, proposal) {
	const files = [...new Set(proposal.map(({ range }) => range.file))];
	if (!files.every((file) => isEditable(tree, file))) return void 0;
	const splices = files.every(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, HCL)) ? keepingComments(proposal) : proposal;
	const texts = new Map();
	for (const [file, own] of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ya)(splices, ({ range }) => range.file)) {
		const wanted = spliced(file, own);
		const text = wanted === void 0 ? void 0 : (0,_fixer_js__WEBPACK_IMPORTED_MODULE_5__.n)(file.text, editsBetween(file.path, file.text, wanted));
		if (text === void 0) return void 0;
		if (text !== file.text) texts.set(file.path, text);
	}
	return texts.size > 0 ? texts : void 0;
}
function isEditable(tree, { path, text }) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, [...HCL, ...YAML]) || tree.route(path).real !== path) return false;
	const bytes = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => tree.bytes(path));
	return bytes !== void 0 && (0,node_buffer__WEBPACK_IMPORTED_MODULE_4__.isUtf8)(bytes) && tree.source(path)?.text === text;
}
function spliced({ path, text: old }, splices) {
	const ordered = [...new Map(splices.map((each) => [`${each.range.start} ${each.range.end} ${each.text}`, each])).values()].sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end);
	const spans = [];
	let [text, next] = ["", 0];
	for (const { range, text: added } of ordered) {
		if (range.start < next) return void 0;
		text += old.slice(next, range.start);
		spans.push({
			start: text.length,
			end: text.length + added.length
		});
		text += added;
		next = range.end;
	}
	text += old.slice(next);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, HCL) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => laidOut({
		path,
		text
	}, spans)) : text;
}
// src/fix/reach.ts
async function losesNoReach(before, after) {
	if (labelling(before) === labelling(after)) return true;
	const losses = await lossesIn(after);
	const known = losses.length > 0 ? await lossesIn(before) : [];
	return losses.every((loss) => known.includes(loss));
}
function labelling({ planned }) {
	return planned.update.changes.flatMap(({ outcome }) => outcome ? [outcome] : []).map((each) => {
		const pods = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(each);
		const labels = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(each, ["metadata", "labels"]), pods].map((map) => Object.entries(map ?? {}).sort());
		return JSON.stringify([
			each.kind,
			labels,
			!pods && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fn)(each) && each
		]);
	}).sort().join("\n");
}
async function lossesIn({ context: { pair, settings }, planned }) {
	const inventories = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.un)(planned, settings)];
	return (await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(pair, {
		settings,
		inventories,
		isNarrowed: false,
		live: []
	})).flatMap(({ scenarios }) => scenarios[0]?.changes ?? []).filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.Jn).flatMap(({ selector, workloads }) => workloads.map((each) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(selector)} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(each)}`));
}
// src/fix/repair.ts
const MOST_ONE_BY_ONE = 12;
var Repairer = class {
	checksLeft;
	constructor(mostChecks) {
		this.checksLeft = mostChecks;
	}
	async all(start, findings) {
		const wanted = new Set(findings.flatMap(({ keys }) => keys));
		const isWanted = ({ keys }) => keys.some((key) => wanted.has(key));
		let repair = findings.length > Math.min(this.checksLeft, MOST_ONE_BY_ONE) && await this.together(start, findings) || {
			checked: start,
			texts: new Map(),
			steps: 0
		};
		for (let steps = -1; steps < repair.steps;) {
			steps = repair.steps;
			let fixed = findings.filter((each) => isGone(each, repair.checked));
			for (const { keys } of repair.checked.findings.filter(isWanted)) {
				if (this.checksLeft <= 0) return repair;
				const next = findingWith(keys, repair.checked);
				const step = next && await this.one(repair.checked, next, fixed);
				if (!step) continue;
				repair = {
					checked: step.checked,
					texts: new Map([...repair.texts, ...step.texts]),
					steps: repair.steps + 1
				};
				fixed = findings.filter((each) => isGone(each, step.checked));
			}
		}
		return repair;
	}
	async one(before, finding, fixed = []) {
		for await (const proposal of proposalsFor(finding)) {
			const repair = await this.verified(before, proposal, [finding], fixed);
			if (repair || this.checksLeft <= 0) return repair;
		}
	}
	async together(before, findings) {
		const proposals = new Map();
		for (const finding of findings) {
			const { value: best } = await proposalsFor(finding).next();
			if (best) proposals.set(finding, best);
		}
		return this.verified(before, [...proposals.values()].flat(), [...proposals.keys()], []);
	}
	async verified(before, proposal, targets, fixed) {
		const { context, deployable } = before;
		const texts = textsAfter(context.pair.head, proposal);
		if (!texts || this.checksLeft-- <= 0) return void 0;
		const after = await recheck(deployable, {
			...context,
			pair: withTexts(context.pair, texts)
		});
		if (!after || ![...targets, ...fixed].every((each) => isGone(each, after))) return void 0;
		return isNoWorse(before, after) && await losesNoReach(before, after) && await sparesNeighbours(before, after, texts) ? {
			checked: after,
			texts,
			steps: 1
		} : void 0;
	}
};
async function* proposalsFor(finding) {
	for (const { load } of _start_js__WEBPACK_IMPORTED_MODULE_0__.tr.filter(({ rules }) => rules.includes(finding.rule.id))) yield* await (await load())(finding);
	return void 0;
}



/***/ })

};
;