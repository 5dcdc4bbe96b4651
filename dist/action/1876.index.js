"use strict";
exports.id = 1876;
exports.ids = [1876];
exports.modules = {

/***/ 1430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fetch_exports),
/* harmony export */   c: () => (/* binding */ gapOf),
/* harmony export */   d: () => (/* binding */ notFetched),
/* harmony export */   i: () => (/* binding */ fetchGit),
/* harmony export */   l: () => (/* binding */ mayFetch),
/* harmony export */   n: () => (/* binding */ fetchChart),
/* harmony export */   o: () => (/* binding */ guarded),
/* harmony export */   r: () => (/* binding */ fetchChartArtifact),
/* harmony export */   s: () => (/* binding */ failed),
/* harmony export */   t: () => (/* binding */ fetchArtifact),
/* harmony export */   u: () => (/* binding */ notAllowed)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/tools/remote/trust.ts
const FORGES = /^(github\.com|raw\.githubusercontent\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;
function mayFetch(address, allowed, named) {
	const place = placeOf(address);
	if (place === void 0) return false;
	const isUnder = (start) => start !== void 0 && `${place}/`.startsWith(`${start}/`);
	return allowed.map(placeOf).some(isUnder) || named().some((other) => sourceOf(placeOf(other)) === sourceOf(place));
}
function untrusted(address) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
		remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy."
	};
}
function failed(address, { message, remedy }) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.us)(message)}. What it holds is not checked.`,
		remedy: remedy ?? "Check the address and the version, or commit a copy."
	};
}
function gapOf({ message, remedy }, range) {
	return {
		reason: message,
		remedy,
		range,
		mayHideObjects: true
	};
}
function notAllowed(address, range) {
	return gapOf(untrusted(address), range);
}
function notFetched(address, complaint, range) {
	return {
		mayHideObjects: true,
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched, so what it holds is not checked.`,
		remedy: `Make it reachable without a login, or commit a copy. The tool said: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.or)(complaint, {})}.`,
		range
	};
}
function placeOf(address) {
	const [location = "", query = ""] = address.replace(/^git::/i, "").split("?", 2);
	const bare = /^(https?|oci|ssh):\/\//i.test(location) ? location.replace(/^\w+:\/\/(git@)?/, "") : location.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/");
	if (!(/^\w[\w.-]*(:\d+)?(\/[\w.~+@/-]*)?$/.test(bare) && !/\/\.\.?(\/|$)/.test(bare)) || /=(-|%2d)/i.test(query)) return void 0;
	return bare.toLowerCase().replace(/\/+$/, "").replace(/\.git$/, "");
}
function sourceOf(place) {
	const repository = place?.split(/\.git\/|\/\/|\/-\//)[0];
	return repository && (FORGES.exec(repository)?.[0] ?? repository);
}
// src/tools/remote/fetch.ts
var fetch_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ fetchChart: () => fetchChart });
async function fetchChart(source, permission) {
	const { repository, name, version, digest } = source;
	const address = [repository.replace(/\/+$/, ""), name || []].flat().join("/");
	const label = labelOf(address, digest || version);
	if (/^(@|alias:)/.test(repository)) return failed(label, new _main_js__WEBPACK_IMPORTED_MODULE_1__.l("a repository must be given by its address, not by an alias"));
	return guarded([repository, address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartFrom(session, source));
}
function fetchChartArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartArtifactFrom(session, source));
}
function fetchArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2371)]).then(__webpack_require__.bind(__webpack_require__, 4752))).artifactFrom(session, source));
}
function fetchGit(source, permission) {
	const { url, commit, revision, ref, semver, tag, branch } = source;
	return guarded([url], labelOf(url, commit || revision || ref || semver || tag || branch), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2378)]).then(__webpack_require__.bind(__webpack_require__, 2378))).repositoryFrom(session, source));
}
async function guarded(addresses, label, { allowed, named }, fetch) {
	if (!addresses.some((address) => mayFetch(address, allowed, named))) return untrusted(label);
	try {
		return await fetch((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.n)());
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.l) return failed(label, error);
		throw error;
	}
}
function artifactLabel({ url, digest, semver, tag }) {
	return labelOf(url, digest || semver || tag || "latest");
}
function labelOf(address, version) {
	return version ? `${address} ${version}` : address;
}



/***/ }),

/***/ 2943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ unrendered),
/* harmony export */   i: () => (/* binding */ leavesUnread),
/* harmony export */   n: () => (/* binding */ errorProblem),
/* harmony export */   o: () => (/* binding */ withoutObjects),
/* harmony export */   r: () => (/* binding */ failure),
/* harmony export */   t: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/release.ts
function withoutObjects(problems) {
	return {
		objects: [],
		problems,
		gaps: [],
		notes: [],
		later: []
	};
}
function unrendered(gap) {
	return {
		...withoutObjects([]),
		gaps: [gap],
		isBlank: true
	};
}
function blank(gaps, reason) {
	return {
		...withoutObjects([]),
		gaps: gaps.map((gap) => ({
			...gap,
			inputs: void 0
		})),
		isBlank: true,
		notes: [`Without what is left out, the rest does not render. ${reason}`]
	};
}
function failure(error, fallback) {
	if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
	return {
		...withoutObjects([errorProblem(error, fallback)]),
		isUnread: leavesUnread(error)
	};
}
function errorProblem(error, fallback) {
	const smaller = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds ? "Make the template smaller, or split it." : void 0;
	const remedy = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ea ? error.remedy : smaller;
	return {
		type: "error",
		message: error.message,
		remedy,
		range: error.range ?? {
			...fallback,
			approximate: true
		}
	};
}
function leavesUnread(error) {
	return error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds;
}



/***/ }),

/***/ 1876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ outlineOf),
/* harmony export */   c: () => (/* binding */ nested),
/* harmony export */   d: () => (/* binding */ Tokens),
/* harmony export */   f: () => (/* binding */ dataOf),
/* harmony export */   i: () => (/* binding */ noteOnUnreached),
/* harmony export */   l: () => (/* binding */ readLayer),
/* harmony export */   m: () => (/* binding */ textOfContent),
/* harmony export */   n: () => (/* binding */ loadRendering),
/* harmony export */   o: () => (/* binding */ leavesOf),
/* harmony export */   p: () => (/* binding */ ACTION),
/* harmony export */   r: () => (/* binding */ gapForUnreached),
/* harmony export */   s: () => (/* binding */ merged),
/* harmony export */   t: () => (/* binding */ loadRelease),
/* harmony export */   u: () => (/* binding */ valuesIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2943);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3105);
/* harmony import */ var _helm_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7628);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4905);
/* harmony import */ var _api_table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1287);
/* harmony import */ var _run_program_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3166);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5777);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1430);











// src/tools/helm/template-actions.ts
const ACTION = /\{\{-? ?\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|\{\{(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`{}]+(?![^"`{}]))*\}\}/g;
const LOOKUP = /(?<![\w.$])lookup\b/;
const REVISION = releaseField("Revision");
const IS_INSTALL = releaseField("IsInstall");
const QUOTED_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[\s\S]*?(?:\*\/|$))/;
function releaseField(name) {
	return new RegExp(String.raw`(?<![\w.$)])(\$\w*)?(\.\w+)*\.Release\.${name}\b`, "g");
}
function isComment(action) {
	return /^\{\{-? ?\/\*/.test(action);
}
function actionsIn(path, content) {
	if (/\.tgz$|(^|\/)(crds\/[^/]*|NOTES\.txt)$/.test(path)) return "";
	return (textOfContent(content).match(ACTION) ?? []).map((action) => action.split(QUOTED_OR_COMMENT).filter((_, index) => index % 2 === 0).join(" ")).join("\n");
}
function editActions(text, edit) {
	return text.replace(ACTION, (action) => action.split(QUOTED_OR_COMMENT).map((part, index) => index % 2 === 0 ? edit(part) : part).join(""));
}
function pipeCalls(text, name, pipeline) {
	const signs = new RegExp(`${QUOTED_OR_COMMENT.source}|${name.source}|[()|]|(?:\\s-)?\\}\\}$`, "g");
	return text.replace(ACTION, (action) => {
		const isCall = [false];
		return action.replace(signs, (sign, quoted) => {
			if (quoted !== void 0) return sign;
			if (sign === "(") {
				isCall.push(false);
				return sign;
			}
			const [wasCall, begins] = [isCall.pop(), name.test(sign)];
			if (sign !== ")") isCall.push(begins);
			if (begins) return "list";
			return wasCall ? ` | ${pipeline} ${sign}` : sign;
		});
	});
}
function textOfContent(content) {
	return typeof content === "string" ? content : new TextDecoder().decode(content);
}
function callsLookup(files) {
	return [...files].some(([path, content]) => LOOKUP.test(actionsIn(path, content)));
}
function hasArchive(files) {
	return [...files.keys()].some((path) => path.endsWith(".tgz"));
}
// src/kube/data.ts
function dataOf(manifest) {
	const entries = (key) => Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, [key])).map(([name, value]) => [name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value ?? "")]);
	const decoded = ([name, value]) => manifest.kind === "Secret" && /^[\w+/=\s]*$/.test(value) ? [name, Buffer.from(value, "base64").toString()] : [name, value];
	return new Map([...entries("data").map(decoded), ...entries("stringData")]);
}
// src/tools/helm/symbol-tokens.ts
const TOKEN = /zq9[0-9a-f]{3,7}/gi;
var Tokens = class {
	#symbols = new Map();
	hide(text) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.is)(text, (each) => {
			const token = `zq9${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ls)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ns)(each)).slice(0, 7)}`;
			this.#symbols.set(token, each);
			return token;
		});
	}
	restore(value) {
		if (this.#symbols.size === 0) return value;
		if (typeof value === "string") return this.#restoreText(value);
		if (Array.isArray(value)) return value.map((item) => this.restore(item));
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return value;
		return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).map(([key, item]) => [this.#restoreText(key), this.restore(item)]));
	}
	#restoreText(text) {
		return text.replace(TOKEN, (found) => {
			const [token, whole] = [...this.#symbols].find(([each]) => each.startsWith(found.toLowerCase())) ?? [];
			if (whole === void 0) return found;
			return token === found ? whole : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)(whole).slice(2, -1), `${found} ${whole}`);
		});
	}
};
// src/tools/helm/template-lines.ts
function withoutActions(text) {
	return text.replace(ACTION, (action) => action.replace(/[^\r\n]/g, "\0")).replace(/^[ \t\0]+(?=\r?$)/gm, (line) => " ".repeat(line.length)).replace(/(?<=: *)\0[ \0]*(?=\r?$)/gm, (value) => " ".repeat(value.length)).replaceAll("\0", "x");
}
function linesOf(range) {
	let next = range.start;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range).split("\n").map((line) => {
		const start = next + line.length - line.trimStart().length;
		next += line.length + 1;
		return {
			...range,
			start,
			end: start + line.trim().length
		};
	});
}
function linesUnder(field, isDocument) {
	const { text } = field.file;
	const columnOf = ({ start }) => start - text.lastIndexOf("\n", start - 1);
	const [first, ...rest] = linesOf({
		...field,
		end: text.length
	}).filter(({ start, end }) => end > start);
	const isOutside = (line) => {
		if (isDocument) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line).startsWith("---");
		const isItem = /^- /.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line)) && columnOf(line) === columnOf(field);
		return columnOf(line) <= columnOf(field) && !isItem && !/^(\{\{|#)/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line));
	};
	const end = rest.findIndex(isOutside);
	return first ? [first, ...end < 0 ? rest : rest.slice(0, end)] : [field];
}
function definitionsIn(file) {
	const starts = [...file.text.matchAll(/\{\{-?\s*define\s+"([^"]+)"\s*-?\}\}/g)];
	return starts.map((match, index) => [match[1] ?? "", {
		file,
		start: match.index + match[0].length,
		end: starts[index + 1]?.index ?? file.text.length
	}]);
}
// src/tools/helm/values.ts
const LARGEST_INDEX = 65536;
function readLayer(layer) {
	switch (layer.type) {
		case "file": return {
			layer,
			values: valuesIn(layer.file),
			placesOf: (path) => layer.isFetched ? [] : [(0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__.a)(layer.file, path).range]
		};
		case "json": return {
			layer,
			values: layer.values,
			placesOf: (path) => rangesOf(layer.origin(path))
		};
		case "text": return readText(layer);
		case "set": return {
			layer,
			values: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(layer.key) ? layer.key : nested(pathOf(layer), layer.value),
			placesOf: () => rangesOf(layer.origin())
		};
	}
}
function valuesIn(file) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(file && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => parseValues(file)), []);
}
function merged(layers) {
	const merge = (lower, upper) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(lower) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(upper) ? {
		...lower,
		...Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(upper).map(([key, item]) => [key, merge((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(lower, key), item)]))
	} : upper;
	return layers.reduce(merge, {});
}
function nested(path, value) {
	return path.reduceRight((inner, step) => typeof step === "number" ? [...Array(step).fill(null), inner] : { [step]: inner }, value);
}
function leavesOf(value, path = []) {
	const children = Array.isArray(value) ? [...value.entries()] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value);
	if (children.length === 0) return path.length > 0 ? [path] : [];
	return children.flatMap(([key, item]) => leavesOf(item, [...path, key]));
}
function givenToHelm(layers, withoutSymbols) {
	return layers.flatMap(({ layer, values }, index) => {
		if (layer.type === "file") return [{
			flag: "values",
			text: layer.file.text
		}];
		if (layer.type !== "set") return [{
			flag: "values",
			text: JSON.stringify(withoutSymbols(values))
		}];
		const path = pathOf(layer);
		const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(withoutSymbols(values), path);
		if (value === void 0 || layers.slice(index + 1).some((later) => overrides(later, path))) return [];
		return [{
			flag: {
				auto: "set",
				string: "set-string",
				literal: "set-file"
			}[layer.as],
			key: layer.key,
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value)
		}];
	});
}
function overrides({ layer, values }, path) {
	if (layer.type === "set") return pathOf(layer).every((step, index) => step === path[index]);
	const list = path.findIndex((step) => typeof step === "number");
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, list < 0 ? path : path.slice(0, list)) !== void 0;
}
function pathOf({ key, value, origin }) {
	const steps = [...key.matchAll(/\[(\d+)\]|((?:\\.|[^.[\\])+)/gs)].map(([, index, name = ""]) => index === void 0 ? name.replace(/\\(.)/gs, "$1") : Number(index));
	const isTooFar = steps.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.nestingDepth || steps.some((step) => typeof step === "number" && step > LARGEST_INDEX);
	if (typeof steps[0] !== "string" || isTooFar || (key + value).includes("\0")) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`Helm cannot set the value ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(key)}.`, rangesOf(origin())[0]);
	return steps;
}
function readText(layer) {
	const tokens = new Tokens();
	const file = {
		path: "",
		text: tokens.hide(layer.text)
	};
	const placesOf = (path) => {
		const places = rangesOf(layer.origin());
		const lines = places.flatMap(linesOf);
		let at = -1;
		for (let depth = 1; depth <= path.length; depth++) {
			const [wanted = ""] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)((0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__.a)(file, path.slice(0, depth)).range).split(/\r?\n/);
			const from = at;
			at = lines.findIndex((line, index) => index >= from && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line).replace(/^(- +)*/, "") === wanted);
			if (at < 0) return places;
		}
		return at < 0 ? places : lines.slice(at, at + 1);
	};
	const unreadable = (problem) => {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(layer.text)) return layer.text;
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`These Helm values cannot be read. ${problem}`, rangesOf(layer.origin())[0]);
	};
	try {
		return {
			layer,
			values: tokens.restore(parseValues(file)),
			placesOf
		};
	} catch (error) {
		if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
		return {
			layer,
			values: unreadable(error.message),
			placesOf
		};
	}
}
function parseValues(file) {
	return merged((0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.t)(file).map((document) => {
		const values = (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.r)(document);
		if (values !== null && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(values)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps("They are not a map.");
		return values ?? {};
	}));
}
function rangesOf(origin) {
	const found = new Set(origin ? [origin] : []);
	for (const { from } of found) for (const next of from) found.add(next);
	return [...found].flatMap(({ range }) => range ?? []);
}
// src/tools/helm/installed-run.ts
const FINDER = "template-guard.lookup";
const STEERS = /^\{\{-?\s*(if|else|with|range|\$\w+\s*:?=)\s/;
const ADDRESS = "192.0.2.1";
function installedRun(installation, printed) {
	const asking = [...installation.files].filter(([path, content]) => asks(actionsIn(path, content), installation));
	const values = installation.values.map((given) => withTexts(given, answered));
	if (asking.length === 0 && (0,node_util__WEBPACK_IMPORTED_MODULE_4__.isDeepStrictEqual)(values, installation.values)) return void 0;
	const files = asking.map(([path, content]) => [path, answered(textOfContent(content))]);
	const finder = [`templates/_${FINDER}.tpl`, finderOf(printed, installation)];
	return {
		...installation,
		values,
		files: new Map([
			...installation.files,
			...files,
			finder
		])
	};
}
function unknownAbsences({ files }, range) {
	const actions = [...files].filter(([path, content]) => actionsIn(path, content) !== "").flatMap(([, content]) => textOfContent(content).match(ACTION) ?? []);
	const mayDecide = (action) => !isComment(action) && (LOOKUP.test(action) || action.search(REVISION) >= 0 || STEERS.test(action));
	return {
		reason: "What the chart leaves out once `lookup` finds its objects could not be worked out. Helm deletes that.",
		remedy: "Compare with `helm upgrade --dry-run=server` on a running release.",
		range,
		mayHideObjects: false,
		inputs: actions.filter(mayDecide).join("\n")
	};
}
function asks(actions, { isUpgrade }) {
	return LOOKUP.test(actions) || actions.search(REVISION) >= 0 || !isUpgrade && actions.search(IS_INSTALL) >= 0;
}
function answered(template) {
	return pipeCalls(editActions(template, (code) => code.replace(REVISION, "2").replace(IS_INSTALL, "false")), LOOKUP, `include \`${FINDER}\` | fromJson`);
}
function withTexts(given, edit) {
	if (!given.text.includes("{{")) return given;
	try {
		const values = JSON.parse(given.text, (_, value) => typeof value === "string" ? edit(value) : value);
		return {
			...given,
			text: JSON.stringify(values)
		};
	} catch {
		return {
			...given,
			text: edit(given.text)
		};
	}
}
function leftOut(first, second) {
	const sourceOf = ({ file, manifest }) => `${file} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)}`;
	const [before, after] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(first, sourceOf), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(second, sourceOf)];
	return first.map((object) => {
		const [kin = [], later = []] = [before, after].map((run) => run.get(sourceOf(object)));
		return later.length < kin.length && !later.some(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(object.manifest));
	});
}
function finderOf(printed, installation) {
	const { namespace } = installation;
	const found = `get (dict ${printed.flatMap(({ manifest }) => {
		const namespaces = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(manifest) ? ["", namespace] : [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest) ?? namespace];
		const answer = encoded(JSON.stringify(asStored(manifest, installation)));
		return namespaces.map((each) => `"${encoded(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)}/${each}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)}`)}" "${answer}"`);
	}).join(" ")}) (rest . | join "/" | b64enc)`;
	return `{{ define "${FINDER}" }}{{ ${found} | b64dec | default "{}" }}{{ end }}`;
}
function asStored(manifest, { releaseName, namespace }) {
	const texts = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(manifest.stringData).map(([key, value]) => [key, encoded((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value))]);
	const added = {
		metadata: {
			uid: "00000000-0000-4000-8000-000000000000",
			resourceVersion: "1",
			labels: { "app.kubernetes.io/managed-by": "Helm" },
			annotations: {
				"meta.helm.sh/release-name": releaseName,
				"meta.helm.sh/release-namespace": namespace
			}
		},
		...texts.length > 0 && { data: Object.fromEntries(texts) }
	};
	const defaults = {
		metadata: { namespace },
		status: {},
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest) === "Service" && { spec: {
			clusterIP: ADDRESS,
			clusterIPs: [ADDRESS]
		} }
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(merged([
		defaults,
		manifest,
		added
	]), []);
}
function encoded(text) {
	return Buffer.from(text).toString("base64");
}
// src/tools/helm/later-renders.ts
const RANDOM = /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|gen(CA|PrivateKey|SelfSignedCert|SignedCert)\w*|htpasswd|bcrypt|encryptAES|ago)\b/;
const NOW = /(?<![\w.$])now\b/g;
const LATER = "(now | dateModify `9553h1m1s`)";
function nextRun(installation, printed) {
	const { files, values } = installation;
	const varies = (path, content) => {
		const actions = actionsIn(path, content);
		return RANDOM.test(actions) || actions.search(NOW) >= 0 || actions.search(REVISION) >= 0;
	};
	const isInUse = (path, content) => !/(^|\/)templates\//.test(path) || printed.some(({ file }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(file) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path)) || /\bdefine\b/.test(actionsIn(path, content)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path).startsWith("_");
	const varying = [...files].filter(([path, content]) => varies(path, content) && isInUse(path, content));
	if (varying.length === 0 && !hasArchive(files) && !values.some(({ text }) => varies("", text))) return void 0;
	const advanced = (content) => editActions(textOfContent(content), (code) => code.replace(NOW, LATER).replace(REVISION, "2"));
	return {
		...installation,
		files: new Map([...files, ...varying.map(([path, content]) => [path, advanced(content)])]),
		values: values.map((given) => ({
			...given,
			text: advanced(given.text)
		}))
	};
}
function nextVersion(installation, key, printed) {
	const text = textOfContent(installation.files.get("Chart.yaml") ?? "");
	const metadata = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)((0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.i)({
		path: "Chart.yaml",
		text
	}), []);
	const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(metadata, key) ?? "");
	const numbers = version.match(/\d+/g)?.slice(0, 2);
	if (!numbers) return void 0;
	const sign = new RegExp(`${numbers.join("\\D?")}|[0-9a-f]{6}(?![a-f]*[g-z])|(?=[a-f]*\\d)[0-9a-f]{6}`);
	if (!printed.some(({ manifest }) => sign.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(identifyingParts(manifest))))) return void 0;
	const bumped = version.replace(/\d+/g, (digits) => String(BigInt(digits) + 1n));
	const files = new Map(installation.files).set("Chart.yaml", JSON.stringify({
		...metadata,
		[key]: bumped,
		kubeVersion: void 0
	}));
	return {
		...installation,
		files
	};
}
function identifyingParts(manifest) {
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest);
	return [...[
		["metadata", "name"],
		["metadata", "namespace"],
		["spec", "selector"],
		["spec", "volumeClaimTemplates"]
	], ...kind === "Job" ? [["spec", "template"]] : []].map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, path) ?? null);
}
function counterparts(first, second) {
	const keysOf = (printed) => {
		const counts = new Map();
		return printed.map(({ file, manifest }) => {
			const key = `${file} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)}`;
			counts.set(key, (counts.get(key) ?? 0) + 1);
			return `${key} ${counts.get(key)}`;
		});
	};
	const byKey = new Map(keysOf(second).map((key, index) => [key, second[index]]));
	return keysOf(first).map((key) => byKey.get(key));
}
function differingPaths(first, second) {
	return second ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oi)(first.manifest, second.manifest).map(({ path }) => path) : [];
}
function withoutSample(first, second, path) {
	const [a = "", b = ""] = [first, second].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(each?.manifest, path));
	return `${path.at(-1) === "name" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pt)(a, b) : ""}\${random}`;
}
// src/tools/helm/release-name.ts
const DEFAULT_RELEASE = "release";
const GUESSED_RELEASE = "release.name";
const RELEASE_WORD = new RegExp(`\\b${DEFAULT_RELEASE}\\b`, "g");
const DEEPEST_LABEL = 7;
function guessesIn(manifest) {
	const holdsIt = (text) => text.search(RELEASE_WORD) >= 0;
	const within = (value, path) => {
		if (typeof value === "string") return holdsIt(value) ? [{
			path,
			input: GUESSED_RELEASE
		}] : [];
		return path.length < DEEPEST_LABEL ? (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.t)(value).flatMap(([key, item]) => within(item, [...path, key])) : [];
	};
	return holdsIt((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)) ? [] : within(manifest, []);
}
// src/tools/helm/run-helm.ts
const INSTALL = "Install Helm 3.16 or later (https://helm.sh/docs/intro/install/) and put it on the PATH.";
const KINDS = Object.entries(_api_table_js__WEBPACK_IMPORTED_MODULE_7__.t.served).flatMap(([version, kinds]) => [version, ...Object.keys(kinds).map((kind) => `${version}/${kind}`)]);
function template(installation) {
	const { files, values, releaseName, namespace, apiVersions, kubeVersion } = installation;
	const chartFile = textOfContent(files.get("Chart.yaml") ?? "");
	const switches = {
		"--include-crds": !installation.skipsCrds,
		"--no-hooks": installation.skipsHooks,
		"--is-upgrade": installation.isUpgrade,
		"--skip-schema-validation": installation.skipsSchema || [...files].some(mayLoadSchemas),
		[`--kube-version=${kubeVersion}`]: kubeVersion !== void 0
	};
	return runHelm({
		args: [
			...[
				"template",
				"--skip-tests",
				`--namespace=${namespace}`,
				`--api-versions=${KINDS.join()}`
			],
			...apiVersions.map((version) => `--api-versions=${version}`),
			...Object.keys(switches).filter((flag) => switches[flag]),
			...values.map(flagFor),
			...[
				"--",
				releaseName,
				"./chart"
			]
		],
		files: new Map([
			...[...files].map(([path, content]) => [`chart/${path}`, content]),
			["chart/Chart.yaml", kubeVersion === void 0 ? forAnyCluster(chartFile) : chartFile],
			...values.map(({ text }, index) => [`values/${index}.yaml`, text])
		])
	});
}
function flagFor({ flag, key, text }, index) {
	const file = `values/${index}.yaml`;
	if (flag === "values") return `--values=${file}`;
	if (flag === "set-file") return `--set-file=${key?.replace(/\\.|[=,\\]/gs, (found) => found.padStart(2, "\\"))}=${file}`;
	return `--${flag}=${key}=${text}`;
}
function forAnyCluster(chartFile) {
	return chartFile.replace(/^kubeVersion: +["']?[ \d<>=^~v][^\r\n]*[\dxX*"'] *(?=\r?$)/m, "");
}
async function runHelm(run) {
	const outcome = await (0,_run_program_js__WEBPACK_IMPORTED_MODULE_8__.n)({
		...run,
		program: "helm"
	}).catch((error) => {
		throw error instanceof _run_program_js__WEBPACK_IMPORTED_MODULE_8__.t ? new _run_program_js__WEBPACK_IMPORTED_MODULE_8__.t(`A chart needs Helm, and ${error.message} ${INSTALL}`) : error;
	});
	if (outcome.complaint?.startsWith("unknown flag")) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`This Helm is too old. ${INSTALL}`);
	return outcome;
}
function mayLoadSchemas([path, content]) {
	if (!path.endsWith("values.schema.json")) return path.endsWith(".tgz");
	const refersOutside = (value) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.t)(value).some(([key, item]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value) && /^\$(ref|dynamicRef|recursiveRef|schema)$/.test(String(key)) && typeof item === "string" ? !/^(#|https?:\/\/json-schema\.org\/)/.test(item) : refersOutside(item));
	try {
		return refersOutside(JSON.parse(textOfContent(content)));
	} catch {
		return true;
	}
}
// src/tools/helm/build-release.ts
const VERSIONS = [{
	key: "version",
	id: "chart version",
	phrase: "with every new chart version"
}, {
	key: "appVersion",
	id: "app version",
	phrase: "with every new `appVersion`"
}];
async function releaseOf(output, installation, sources, unknown, options) {
	const first = (0,_helm_output_js__WEBPACK_IMPORTED_MODULE_3__.r)(output);
	const run = async (varied) => {
		const outcome = varied && await template(varied);
		return outcome && outcome.complaint === void 0 ? (0,_helm_output_js__WEBPACK_IMPORTED_MODULE_3__.r)(outcome.output) : void 0;
	};
	const vary = async (varied, about) => {
		const printed = await run(varied);
		return printed ? [{
			...about,
			printed: counterparts(first, printed)
		}] : [];
	};
	const other = unknown.vary(output);
	const onceInstalled = options.isUpgrade ? installedRun(installation, first) : void 0;
	const [installed, sampled, ...runs] = await Promise.all([
		run(onceInstalled),
		run(other && {
			...installation,
			values: other.given,
			skipsSchema: true
		}),
		vary(nextRun(installation, first), {
			id: "render",
			phrase: "on every render",
			input: "build"
		}),
		...(options.isCompared && !options.isFetched ? VERSIONS : []).map(({ key, ...about }) => vary(nextVersion(installation, key, first), {
			...about,
			input: "chart.version"
		}))
	]);
	const [again] = runs[0] ?? [];
	const samples = counterparts(first, sampled ?? first);
	const isSameShape = sampled?.length === first.length && samples.every(Boolean);
	const dependences = first.map((printed, index) => dependencesOf(printed, index, runs.flat()));
	const following = first.map((printed, index) => differingPaths(printed, samples[index]).filter((path) => !isRandom(path, dependences[index] ?? [])));
	const looksUp = callsLookup(installation.files);
	const isMadeOnce = leftOut(first, installed ?? first);
	const readBack = counterparts(first, installed ?? (onceInstalled && looksUp ? first : []));
	const objectOf = (printed, index) => {
		const manifest = (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.n)(unknown.restore(printed.manifest, following[index] ?? []), options.namespace);
		const object = (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.r)(manifest, printed.file, sources.whereabouts(printed), [
			...dependences[index] ?? [],
			...keptIn(first[index] ?? printed, isMadeOnce[index] ? first[index] : readBack[index], dependences[index] ?? []),
			...options.isNamed || options.isCompared ? [] : guessesIn(printed.manifest)
		]);
		return Object.assign(object, { isMadeOnce: isMadeOnce[index] });
	};
	const objects = first.map(objectOf);
	const pairsOf = ({ printed, input }) => objects.flatMap((object, index) => {
		const other = printed[index];
		return other && dependences[index]?.some((each) => each.input === input) ? [[object, objectOf(other, index)]] : [];
	});
	const later = runs.flat().map((each) => ({
		id: each.id,
		phrase: each.phrase,
		pairs: pairsOf(each)
	}));
	const rerun = new Map(again && pairsOf(again));
	return {
		objects,
		problems: [],
		gaps: onceInstalled && !installed ? [unknownAbsences(installation, sources.line("Chart.yaml"))] : [],
		undecided: other && !isSameShape ? other.paths : [],
		notes: looksUp ? ["The chart calls `lookup`. Without a cluster, its fields are rendered as if nothing were found."] : [],
		later: later.filter(({ pairs }) => pairs.length > 0),
		...rerun.size > 0 && { reapplied: objects.map((object) => rerun.get(object) ?? object) }
	};
}
function dependencesOf(printed, index, variations) {
	const found = [];
	for (const { input, printed: others } of variations) for (const path of differingPaths(printed, others[index])) {
		if (input !== "build" && isRandom(path, found)) continue;
		found.push({
			path,
			input,
			shown: input === "build" ? withoutSample(printed, others[index], path) : void 0
		});
	}
	return found;
}
function keptIn(printed, installed, dependences) {
	if (printed.manifest.kind !== "Secret" || !installed) return [];
	const [before, after] = [printed, installed].map(({ manifest }) => dataOf(manifest));
	const isKept = ({ path, input }) => input === "build" && before?.get(String(path[1])) === after?.get(String(path[1]));
	return dependences.filter(isKept).map(({ path }) => ({
		path,
		input: "lookup"
	}));
}
function isRandom(path, dependences) {
	return dependences.some((each) => each.input === "build" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(path, each.path));
}
// src/tools/helm/capabilities.ts
const SCHEMA_LINE = /^ {11}.*\n/gm;
const crdFilesIn = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((tree) => {
	const paths = tree.grep(["CustomResourceDefinition"], _start_js__WEBPACK_IMPORTED_MODULE_0__.Fr);
	tree.prefetch(paths);
	return paths.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path)) ?? []);
});
const servedBy = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((file) => {
	const read = (text) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__.n)({
		...file,
		text
	}).map(({ manifest }) => manifest));
	return (read(file.text.replace(SCHEMA_LINE, "")) ?? read(file.text) ?? []).flatMap((crd) => {
		const [group, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(crd, ["spec", "group"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(crd, [
			"spec",
			"names",
			"kind"
		])];
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(crd, ["spec", "versions"]).filter((version) => group && kind && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(version, "served") === true).map((version) => `${group}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(version, "name"))}`).flatMap((version) => [version, `${version}/${kind}`]);
	});
});
function customApiVersions(repository, chart) {
	const asks = ([path, content]) => path.endsWith(".tgz") || !/(^|\/)crds\/[^/]*$/.test(path) && textOfContent(content).includes(".APIVersions");
	const served = [...chart].some(asks) ? crdFilesIn(repository).flatMap(servedBy) : [];
	return [...new Set(served)].filter((each) => /^[\w./-]+$/.test(each));
}
// src/tools/helm/chart.ts
const RENDERED = /^(charts\/[^/]+\/)*((templates|crds)\/|charts\/[^/]+\.tgz$|(Chart|requirements)\.(yaml|lock)$|values\.(yaml|schema\.json)$|\.helmignore$)/;
function isChartPart(path) {
	return RENDERED.test(path);
}
function readChart(tree, directory) {
	const chart = {
		files: new _scratch_folder_js__WEBPACK_IMPORTED_MODULE_9__.t(),
		places: new Map(),
		remote: []
	};
	const others = new Map();
	const copy = (entries) => {
		tree.prefetch(entries.map(([, place]) => place));
		for (const [path, place] of entries) {
			chart.files.set(path, tree.bytes(place) ?? "");
			chart.places.set(path, place);
		}
	};
	const add = (from, parent, depth) => {
		const entries = filesOf$1(tree, from, 0).map((path) => [parent + path, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(from, path)]);
		for (const [path, place] of entries) if (!RENDERED.test(path)) others.set(path, place);
		copy(entries.filter(([path]) => RENDERED.test(path)));
		for (const dependency of dependenciesOf(tree, from, parent)) {
			const local = localPlace(tree, from, dependency, depth, isVendored(chart, dependency));
			if (local === void 0) {
				if (dependency.repository !== "" && !isVendored(chart, dependency)) chart.remote.push(dependency);
				continue;
			}
			const into = `${parent}charts/${dependency.name}/`;
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(local, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(from, "charts")) || chart.files.has(`${into}Chart.yaml`)) continue;
			for (const path of archivesOf(chart, dependency)) chart.files.delete(path);
			add(local, into, depth + 1);
		}
	};
	add(directory, "", 0);
	if ([...chart.files].some(([path, content]) => /\.Files\b/.test(actionsIn(path, content)))) copy([...others].filter(([path]) => !/(^|\/)(README|CHANGELOG)\.md$/.test(path)));
	return chart;
}
function defaultsOf({ files }) {
	return merged([...files.keys()].filter((path) => /^(charts\/[^/]+\/)*values\.yaml$/.test(path)).sort((a, b) => b.length - a.length).map((path) => {
		return nested(path.split("/").filter((_, index) => index % 2 === 1), valuesIn({
			path,
			text: textOfContent(files.get(path) ?? "")
		}));
	}));
}
function dependenciesOf(tree, directory, parent = "") {
	return ["Chart", "requirements"].flatMap((stem) => {
		const [file, lock] = [".yaml", ".lock"].map((ending) => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, stem + ending)));
		const listed = (source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(source && (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.i)(source), ["dependencies"]);
		return listed(file).map((entry, index) => {
			const [name = "", repository = "", version = ""] = [
				"name",
				"repository",
				"version"
			].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(entry, key) ?? ""));
			const pinned = listed(lock).find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(each, "name") === name && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(each, "repository") === repository);
			const isRange = !/^v?\d+\.\d+\.\d+([-+][\w.+-]*)?$/.test(version);
			return {
				name,
				alias: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["alias"]) ?? name,
				importsValues: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(entry, "import-values") !== void 0,
				repository,
				parent,
				version: isRange && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(pinned, ["version"]) || version,
				condition: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["condition"]),
				range: () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__.a)(file, ["dependencies", index]).range
			};
		});
	});
}
function filesOf$1(tree, directory, depth) {
	if (depth > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`The links in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)} go round in a circle.`);
	const real = tree.route(directory).real ?? directory;
	const linked = tree.links().filter((link) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(link, real) && !tree.filesIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(link)).includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(link)));
	const paths = tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, real)).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(real, path));
	for (const link of linked) {
		for (const path of filesOf$1(tree, link, depth + 1)) paths.push(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(real, link)}/${path}`);
		if (paths.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolFiles) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`The links in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)} lead to too many files.`);
	}
	return paths;
}
function localPlace(tree, from, dependency, depth, hasCopy) {
	const { name, repository } = dependency;
	const fail = (message) => {
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The dependency ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} ${message}.`, dependency.range());
	};
	if (!/^\w[\w.-]*$/.test(name)) fail("has a name that no chart can have");
	if (!repository.startsWith("file://")) return void 0;
	if (depth >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth) fail(`lies deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth} charts`);
	const place = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(from, repository.slice(7));
	if (place !== void 0 && tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(place, "Chart.yaml"))) return place;
	if (hasCopy && (place === void 0 || from === ".")) return void 0;
	return fail(place === void 0 ? "is outside the repository" : `is not there: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(place)} has no \`Chart.yaml\``);
}
function isVendored(chart, dependency) {
	const { parent, name } = dependency;
	return chart.files.has(`${parent}charts/${name}/Chart.yaml`) || archivesOf(chart, dependency).length > 0;
}
function archivesOf({ files }, { parent, name }) {
	const stem = `${parent}charts/${name}`;
	return [...files.keys()].filter((path) => path.startsWith(stem) && /^(-v?\d[^/]*)?\.tgz$/.test(path.slice(stem.length)));
}
// src/tools/helm/fetch-dependencies.ts
async function fetchDependencies({ files, remote }, { tree, allowed }, isNeeded) {
	const permission = {
		allowed,
		named: () => repositoriesIn(tree)
	};
	const results = await Promise.all(remote.map((each) => isNeeded(each) ? (0,_fetch_js__WEBPACK_IMPORTED_MODULE_10__.n)(each, permission) : void 0));
	return remote.flatMap((dependency, index) => {
		const { parent, name, version, range } = dependency;
		const result = results[index];
		if (result?.tree) {
			files.set(`${parent}charts/${name}-${Buffer.from(version).toString("hex")}.tgz`, result.archive);
			return [];
		}
		files.set(`${parent}charts/${name}/Chart.yaml`, JSON.stringify({
			apiVersion: "v2",
			name,
			version: "0.0.0"
		}));
		return result ? [{
			dependency,
			gap: (0,_fetch_js__WEBPACK_IMPORTED_MODULE_10__.c)(result, range())
		}] : [];
	});
}
const repositoriesIn = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((tree) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Er)(tree).flatMap((chart) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => dependenciesOf(tree, chart)) ?? []).map(({ repository }) => repository));
// src/tools/helm/helm-errors.ts
const PLACE = /(?<![\w.-])[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[^\s:)"]+)(?::(\d+))?/g;
const CERTAIN_FAULTS = [
	/^parse error/,
	/wrong number of args|can't give argument to non-function/,
	/can't evaluate field (Values|Release|Chart|Capabilities|Template|Files) /,
	/<\.(?:Values|Release|Chart|Capabilities|Template|Files)\.(\w+)[^>]*>:\s+nil pointer evaluating interface \{\}\.\1\b/
];
const VALUES_FILE = /\bvalues\/(\d+)\.yaml/;
const SCHEMA_FAULT = /^[ \t]*- (?:at '\/?([^']*)'|([^\s:]+)):/gm;
function refusal(complaint, sources, { files, values, releaseName }, layers) {
	const refused = values[Number(VALUES_FILE.exec(complaint)?.[1])]?.text;
	const [layer] = layers.flatMap(({ layer }) => layer.type === "file" && layer.file.text === refused ? [layer] : []);
	const said = complaint.replace(/\s*Use --debug flag to render out invalid YAML\s*$/, "").replace(VALUES_FILE, (path) => layer?.file.path ?? path);
	const lacksValues = /^execution error|nil pointer|don't meet the specifications/.test(said);
	const yamlLine = Number(/\bline (\d+):/.exec(said)?.[1]) || void 0;
	const file = layer?.isFetched ? void 0 : layer?.file;
	const inValues = file && (linesOf({
		file,
		start: 0,
		end: file.text.length
	})[(yamlLine ?? 1) - 1] ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(file));
	const given = [...(0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_9__.r)(files), ...values.map(({ text }) => ({
		path: "values.yaml",
		text
	}))];
	const names = [
		releaseName,
		layer?.file.path ?? "",
		...said.match(PLACE) ?? []
	];
	return {
		type: "error",
		message: `Helm says: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)(said, {
			files: given,
			names
		})}.`,
		remedy: lacksValues ? sources.remedyForValues : void 0,
		range: inValues ? {
			...inValues,
			approximate: true
		} : placeIn(said, sources, yamlLine)
	};
}
function isRefusal(complaint) {
	return !isCertainFault(complaint) && /^execution error|^values don't meet|nil pointer|untyped nil/.test(complaint);
}
function isCertainFault(complaint) {
	return CERTAIN_FAULTS.some((pattern) => pattern.test(complaint));
}
function mayLack(dependencies, complaint, { files }) {
	const texts = [...complaint.matchAll(PLACE)].map(([, path = ""]) => textOfContent(files.get(path) ?? ""));
	const words = [
		"Subcharts",
		".global",
		...dependencies.flatMap(({ name, alias }) => [name, alias])
	];
	return texts.length === 0 || /no template|template "[^"]*" not defined/.test(complaint) || dependencies.some(({ importsValues }) => importsValues) || texts.some((text) => words.some((word) => text.includes(word)));
}
function schemaFaultsApartFrom(excused, complaint) {
	const faults = complaint.startsWith("values don't meet") ? [...complaint.matchAll(SCHEMA_FAULT)] : [];
	if (faults.length === 0) return void 0;
	const paths = faults.map(([, pointer, dotted]) => (pointer?.split("/") ?? dotted?.split(".") ?? []).filter(Boolean));
	const unknown = excused.flatMap((path) => [path, path.slice(1)]).filter((path) => path.length > 0);
	const isExcused = (fault) => fault.length > 0 && unknown.some((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(path.map(String), fault));
	return paths.filter((path) => !isExcused(path));
}
function placeIn(said, sources, yamlLine) {
	const places = [...said.matchAll(PLACE)];
	const [, path, line] = places.findLast(([, , number]) => number !== void 0) ?? places.at(-1) ?? [];
	if (path !== void 0 && line !== void 0) return sources.line(path, Number(line));
	const [fault] = schemaFaultsApartFrom([], said) ?? [];
	const value = fault && fault.length > 0 ? sources.written(fault) : void 0;
	const file = path ?? (/\bvalues\b/.test(said) ? "values.yaml" : "Chart.yaml");
	return {
		...value ?? sources.line(file, yamlLine),
		approximate: true
	};
}
// src/tools/helm/locate-in-chart.ts
const MOST_ORIGINS = 300;
const MOST_VALUES = 2e3;
var Sources = class {
	#release;
	#chart;
	#layers;
	#change;
	#definitions;
	#edited;
	constructor(release, chart, layers, change) {
		this.#release = release;
		this.#chart = chart;
		this.#layers = layers;
		this.#change = change;
	}
	get remedyForValues() {
		return this.#release.fallback ? "Give the chart the values that it needs." : "Correct the chart. If it needs values that its defaults lack, name a file with them under `values` in the settings.";
	}
	line(path, line) {
		if (this.#release.chart.isFetched) return {
			...this.#likelyEdit(),
			isStandIn: true
		};
		const file = this.#file(path) ?? this.#file("Chart.yaml") ?? {
			path,
			text: ""
		};
		return line !== void 0 && this.#file(path) && linesOf({
			file,
			start: 0,
			end: file.text.length
		})[line - 1] || {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(file),
			approximate: true
		};
	}
	written(path) {
		return this.#layers.findLast(({ values }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path) !== void 0)?.placesOf(path)[0];
	}
	value(path) {
		return this.written(path) ?? this.#release.fallback ?? this.line("values.yaml");
	}
	whereabouts({ manifest, file: path }) {
		let document;
		const find = (at) => {
			const file = this.#file(path);
			const documents = document || !file ? [] : (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.t)(file);
			const isKind = (each) => /^kind: *["']?(\w+)/m.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(each))?.[1] === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest);
			document ??= documents.find(isKind) ?? documents.find((each) => /^[^#-]/m.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(each)));
			return document && (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_5__.i)({
				...document,
				approximate: true
			}, at, withoutActions);
		};
		return {
			location: () => (this.#release.chart.isFetched ? void 0 : find([])?.range) ?? this.line(path),
			origin: (at) => {
				const found = find(at);
				const lines = found ? linesUnder(found.range, found.depth === 0) : [];
				const rest = at.slice(found?.depth);
				const traced = this.#follow(relevant(lines, rest), rest, path);
				const ranges = [...traced, ...traced.some((range) => this.#isEdited(range)) ? [] : this.#untraced(manifest, at)];
				const from = ranges.map((range) => ({
					range: {
						...range,
						approximate: true
					},
					from: []
				}));
				if (!this.#release.chart.isFetched) return found || from.length > 0 ? {
					range: lines[0],
					from
				} : void 0;
				return {
					range: ranges.length > 0 ? void 0 : this.#release.fallback,
					from
				};
			}
		};
	}
	#file(path) {
		const place = this.#chart.places.get(path);
		return place === void 0 ? void 0 : this.#release.chart.tree.source(place);
	}
	#likelyEdit() {
		const { fallback = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
			path: ".",
			text: ""
		}) } = this.#release;
		return this.#isEdited(fallback) ? fallback : this.#editedValues()[0]?.range ?? fallback;
	}
	#untraced(manifest, at) {
		const { fallback, chart } = this.#release;
		const shown = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, at));
		const alike = this.#editedValues().filter(({ path, value }) => path.at(-1) === at.at(-1) || value.length > 2 && shown.includes(value));
		if (alike.length > 0) return alike.map(({ range }) => range);
		if (fallback && this.#isEdited(fallback)) return [fallback];
		return !chart.isFetched && [...this.#chart.places.values()].some((place) => this.#change?.changed.has(place)) ? [] : this.#editedValues().map(({ range }) => range);
	}
	#editedValues() {
		const isUnchanged = ({ layer }) => layer.type === "file" && !this.#change?.changed.has(layer.file.path);
		this.#edited ??= this.#layers.filter((layer) => this.#change && !isUnchanged(layer)).flatMap(({ values, placesOf }) => leavesOf(values).slice(0, MOST_VALUES).flatMap((path) => placesOf(path).filter((range) => this.#isEdited(range)).map((range) => ({
			path,
			range,
			value: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path))
		}))));
		return this.#edited;
	}
	#follow(first, rest, path) {
		const lines = [...first];
		const ends = [];
		const seen = new Set();
		for (const line of lines) {
			if (lines.length + ends.length > MOST_ORIGINS) break;
			const actions = ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line).match(ACTION) ?? []).join(" ");
			for (const [, name = ""] of actions.matchAll(/\b(?:include|template)\s+"([^"]+)"/g)) {
				const body = seen.has(name) ? void 0 : this.#definition(name);
				seen.add(name);
				if (body) lines.push(...relevant(linesOf(body), rest));
			}
			ends.push(...this.#inputs(actions, rest, /^(charts\/[^/]+\/)*/.exec(path)?.[0] ?? ""));
		}
		const own = this.#release.chart.isFetched ? [] : lines;
		const isExplained = own.some((line) => this.#isEdited(line));
		const telling = ends.filter((range) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range).startsWith(String(rest.at(-1))) || !isExplained && this.#isEdited(range));
		return [...own, ...telling];
	}
	#isEdited(range) {
		return this.#change !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sn)(range, this.#change);
	}
	#inputs(actions, rest, chart) {
		const parents = chart.split("/").filter((_, index) => index % 2 === 1);
		const inChart = (path, steps, more) => {
			const file = this.#release.chart.isFetched ? void 0 : this.#file(path);
			return file ? written(readLayer({
				type: "file",
				file
			}), steps, more) : [];
		};
		return [...actions.matchAll(/\.(Values|Chart)((?:\.\w+)+)/g)].flatMap(([, root, dotted = ""]) => {
			const steps = dotted.slice(1).split(".");
			if (root === "Chart") return inChart(`${chart}Chart.yaml`, [dotted.slice(1).replace(/^./, (c) => c.toLowerCase())], []);
			return [
				...inChart(`${chart}values.yaml`, steps, rest),
				...chart === "" ? [] : inChart("values.yaml", [...parents, ...steps], rest),
				...this.#layers.flatMap((layer) => written(layer, [...parents, ...steps], rest))
			];
		});
	}
	#definition(name) {
		this.#definitions ??= new Map([...this.#chart.places.keys()].filter((path) => /(^|\/)templates\//.test(path)).flatMap((path) => definitionsIn(this.#file(path) ?? {
			path,
			text: ""
		})));
		return this.#definitions.get(name);
	}
};
function relevant(lines, rest) {
	const key = rest.findLast((step) => typeof step === "string");
	const keyOf = (line) => /^[\s"'-]*([\w./-]+)["']?:(\s|$)/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line))?.[1];
	const setting = lines.filter((line) => key !== void 0 && keyOf(line) === key);
	if (key === void 0) return [...lines];
	return setting.length > 0 ? setting : lines.filter((line) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line).includes("{{") && keyOf(line) === void 0);
}
function written({ values, placesOf }, steps, rest) {
	const deepest = [...[rest, rest.slice(-1)].flatMap((more) => more.map((_, index) => more.slice(0, index + 1))).sort((a, b) => b.length - a.length), []].map((more) => [...steps, ...more]).find((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path) !== void 0);
	return deepest ? placesOf(deepest) : [];
}
// src/tools/helm/reach/go-template.ts
const WORD = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[=|,(]|\)(?:\.\w+)*|[^\s"`|,()=:]+/g;
const DEEPEST = 50;
const MOST_PIPES = 200;
function parseTemplate(text) {
	const file = {
		keyword: "file",
		opening: {
			start: 0,
			end: 0,
			variables: [],
			expression: void 0
		},
		end: text.length,
		items: []
	};
	const open = [[file]];
	for (const { 0: written, index: start } of text.matchAll(ACTION)) {
		if (isComment(written)) continue;
		const words = written.replace(/^\{\{(-\s)?|(\s-)?\}\}$/g, "").match(WORD) ?? [];
		const arms = open.at(-1);
		const current = arms.at(-1);
		const isElse = words[0] === "else" && open.length > 1;
		if (isElse) words.shift();
		const keyword = [
			"if",
			"with",
			"range",
			"define"
		].find((each) => each === words[0]);
		const isBlock = words[0] === "block";
		const isEnd = words[0] === "end";
		if (keyword || isBlock || isEnd) words.shift();
		const action = {
			start,
			end: start + written.length,
			...pipelineOf(isBlock ? [] : words)
		};
		const branch = {
			keyword: keyword ?? "else",
			opening: action,
			end: text.length,
			items: []
		};
		if (isElse) {
			current.end = start;
			arms.push(branch);
		} else if (isEnd && open.length > 1) {
			current.end = action.end;
			open.pop();
		} else if ((keyword || isBlock) && open.length < DEEPEST) {
			open.push([branch]);
			current.items.push(open.at(-1));
		} else current.items.push(action);
	}
	return file;
}
function branchesOf(branch) {
	return [branch, ...branch.items.flatMap((item) => Array.isArray(item) ? item.flatMap(branchesOf) : [])];
}
function pipelineOf(words) {
	const assignment = words.slice(0, 4).findIndex((word) => word === ":=" || word === "=");
	return {
		variables: words.splice(0, assignment + 1).filter((word) => word.startsWith("$")),
		expression: words.filter((word) => word === "|").length > MOST_PIPES ? void 0 : takePipeline(words.reverse(), 0).expression
	};
}
function takePipeline(words, depth) {
	let piped;
	let operands = [];
	const finish = () => {
		const [first, ...rest] = operands;
		const args = [...rest, ...piped ? [piped] : []];
		if (first?.type === "call" && first.args.length === 0) return {
			...first,
			args
		};
		return first && args.length > 0 ? {
			type: "call",
			name: "method",
			args: [first, ...args]
		} : first;
	};
	for (let word = words.pop(); word !== void 0; word = words.pop()) {
		if (word.startsWith(")")) return {
			expression: finish(),
			steps: word.split(".").slice(1)
		};
		if (word === "|") [piped, operands] = [finish(), []];
		else if (word !== "(") operands.push(operandOf(word));
		else if (depth < DEEPEST) {
			const { expression, steps } = takePipeline(words, depth + 1);
			if (expression) operands.push({
				type: "field",
				of: expression,
				steps
			});
		}
	}
	return {
		expression: finish(),
		steps: []
	};
}
function operandOf(word) {
	if (/^["`]/.test(word)) return {
		type: "literal",
		value: word.slice(1, -1)
	};
	if (/^-?\d/.test(word)) return {
		type: "literal",
		value: Number(word)
	};
	if (/^(true|false|nil)$/.test(word)) return {
		type: "literal",
		value: word === "nil" ? null : word === "true"
	};
	const [of = "", ...steps] = word.split(".");
	if (of !== "" && !of.startsWith("$")) return {
		type: "call",
		name: word,
		args: []
	};
	return {
		type: "field",
		of: of || ".",
		steps: steps.filter(Boolean)
	};
}
// src/tools/helm/reach/guards.ts
const UNKNOWN = {
	type: "call",
	name: "",
	args: []
};
const TEMPLATE = /^(charts\/[^/]+\/)*templates\//;
const MOST_STEPS = 3e5;
const LARGEST_TERM = 1e3;
const DEEPEST_CALL = 8;
var Outline = class {
	templates = new Map();
	uses = [];
	#routes;
	#found = [];
	#definitions = new Map();
	#steps = 0;
	constructor(files) {
		for (const path of [...files.keys()].filter((each) => TEMPLATE.test(each)).sort()) {
			const template = parseTemplate(textOfContent(files.get(path) ?? ""));
			this.templates.set(path, template);
			for (const branch of branchesOf(template)) {
				const { expression: name } = branch.opening;
				if (branch.keyword === "define" && name?.type === "literal") this.#definitions.set(name.value, {
					file: path,
					branch
				});
			}
		}
		for (const [file, branch] of this.templates) {
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(file).startsWith("_")) continue;
			const { subchart, guards } = placeOf(file, files);
			const dot = {
				type: "path",
				path: [],
				subchart
			};
			this.#walk({
				file,
				branch,
				guards,
				above: void 0
			}, {
				dot,
				variables: new Map([["$", dot]]),
				calls: []
			});
		}
		this.#routes = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(this.#found, ({ branch }) => branch);
	}
	routesTo(branch) {
		return this.#routes.get(branch) ?? [];
	}
	#walk(route, scope) {
		this.#found.push(route);
		for (const item of route.branch.items) if (!Array.isArray(item)) this.#run(item, route, scope, "printed");
		else if (item[0]?.keyword !== "define") this.#walkArms(item, route, scope);
	}
	#walkArms(arms, above, scope) {
		let guards = above.guards;
		for (const branch of arms) {
			const { keyword, opening } = branch;
			const inner = {
				...scope,
				variables: new Map(scope.variables)
			};
			const term = this.#run(opening, {
				...above,
				guards
			}, inner, keyword === "range" ? "ranged" : "condition");
			const dot = keyword === "range" ? fieldOf(term, [0]) : keyword === "with" ? term : scope.dot;
			if (keyword === "range") for (const name of opening.variables) inner.variables.set(name, name === opening.variables.at(-1) ? dot : UNKNOWN);
			const own = keyword === "else" ? guards : [...guards, {
				term,
				isTrue: true
			}];
			this.#walk({
				file: above.file,
				branch,
				guards: own,
				above
			}, {
				...inner,
				dot
			});
			guards = [...guards, {
				term,
				isTrue: false
			}];
		}
	}
	#run({ expression, variables }, route, scope, as) {
		const term = expression ? this.#resolve(expression, route, scope, variables.length > 0 && as === "printed" ? "condition" : as) : UNKNOWN;
		for (const name of variables) scope.variables.set(name, term);
		return term;
	}
	#resolve(expression, route, scope, as) {
		if (++this.#steps > MOST_STEPS) return UNKNOWN;
		if (expression.type === "literal") return expression;
		const used = (term) => {
			if (term.type === "path" && term.path[0] === "Values") this.uses.push({
				path: term.path.slice(1),
				route,
				as
			});
			return term;
		};
		if (expression.type === "field") {
			const { of, steps } = expression;
			if (typeof of === "string") return used(fieldOf(of === "." ? scope.dot : scope.variables.get(of) ?? UNKNOWN, steps));
			if (steps.length === 0) return this.#resolve(of, route, scope, as);
			return used(fieldOf(this.#resolve(of, route, scope, "condition"), steps));
		}
		const { name } = expression;
		const argumentsAs = name === "required" ? name : /^(default|coalesce|ternary|index|get|dig|hasKey)$/.test(name) ? "condition" : as;
		const args = expression.args.map((each) => this.#resolve(each, route, scope, argumentsAs));
		const [first = UNKNOWN, ...rest] = args;
		const keys = (terms) => terms.every((each) => each.type === "literal") ? terms.map(({ value }) => typeof value === "number" ? value : String(value)) : void 0;
		const steps = name === "dig" ? keys(args.slice(0, -2)) : /^(index|get)$/.test(name) ? keys(rest) : void 0;
		if (steps) return used(fieldOf(name === "dig" ? args.at(-1) ?? UNKNOWN : first, steps));
		if (/^(include|template)$/.test(name) && first.type === "literal") this.#call(String(first.value), rest[0] ?? UNKNOWN, route, scope);
		const call = {
			type: "call",
			name,
			args
		};
		return sizeOf(call) > LARGEST_TERM ? UNKNOWN : call;
	}
	#call(name, dot, above, { calls }) {
		const definition = this.#definitions.get(name);
		if (!definition || calls.includes(name) || calls.length >= DEEPEST_CALL) return;
		this.#walk({
			...definition,
			guards: above.guards,
			above
		}, {
			dot,
			variables: new Map([["$", dot]]),
			calls: [...calls, name]
		});
	}
};
const sizeOf = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((term) => term.type === "call" ? term.args.reduce((sum, each) => sum + sizeOf(each), 1) : 1);
function fieldOf(term, steps) {
	const [step, ...rest] = steps;
	if (step === void 0) return term;
	if (term.type === "literal") return UNKNOWN;
	if (term.type === "path") {
		if (term.path.length + steps.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.nestingDepth) return UNKNOWN;
		const isOwn = term.path.length === 0 && step === "Values" && rest[0] !== "global";
		return {
			type: "path",
			path: [
				...term.path,
				step,
				...isOwn ? term.subchart ?? [] : [],
				...rest
			]
		};
	}
	const { name, args } = term;
	if (/^(default|required|deepCopy)$/.test(name)) return fieldOf(args.at(-1) ?? UNKNOWN, steps);
	if (name === "list" && typeof step === "number") return fieldOf(args[step] ?? UNKNOWN, rest);
	const at = name === "dict" ? args.findIndex((each, index) => index % 2 === 0 && each.type === "literal" && each.value === step) : -1;
	return at < 0 ? UNKNOWN : fieldOf(args[at + 1] ?? UNKNOWN, rest);
}
function placeOf(file, files) {
	const names = [...(/^(charts\/[^/]+\/)*/.exec(file)?.[0] ?? "").matchAll(/charts\/([^/]+)\//g)];
	const subchart = [];
	return {
		subchart,
		guards: names.flatMap(({ 1: name = "", index }) => {
			const parent = valuesIn({
				path: "",
				text: textOfContent(files.get(`${file.slice(0, index)}Chart.yaml`) ?? "")
			});
			const entry = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(parent, ["dependencies"]).find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(each, "name") === name);
			const condition = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["condition"])?.split(",")[0]?.trim().split(".");
			const path = condition && [
				"Values",
				...subchart,
				...condition
			];
			subchart.push((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["alias"]) ?? name);
			return path ? [{
				term: {
					type: "path",
					path
				},
				isTrue: true
			}] : [];
		})
	};
}
const outlineOf = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)(({ files }) => new Outline(files));
// src/tools/helm/missing-dependencies.ts
const NAME_CALL = /\b(?:include|template) +\\?"([\w.-]+[nN]ame)\\?"/g;
function isSwitchedOff(condition, values) {
	return (condition?.split(",") ?? []).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path.trim().split("."))).find((value) => typeof value === "boolean") === false;
}
function missingGap(dependency, gap, release, values) {
	const { name, alias, parent, repository, version } = dependency;
	const given = JSON.stringify([
		keyOf$1(dependency),
		"global",
		"tags"
	].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(values, key)));
	return {
		...gap,
		range: release.chart.isFetched ? release.fallback : gap.range,
		address: parent + alias,
		version,
		inputs: JSON.stringify([
			repository,
			name,
			version,
			release.releaseName,
			release.namespace,
			given
		]),
		mayHold: ({ manifest }) => [name, alias].some((word) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest).includes(word)) || given.includes(`"${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)}`) || /nameOverride/i.test(given)
	};
}
function standInValues(missing, chart, values) {
	const versions = new Map(missing.map((each) => [keyOf$1(each), each.version]));
	const lacking = outlineOf(chart).uses.filter(({ path }) => versions.has(String(path[0])) && path.length > 1 && !path.some(Number.isInteger) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path) === void 0);
	return merged([...lacking.filter(({ as }) => as === "printed" || as === "required").map(({ path }) => nested(path, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path), `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path)} ${versions.get(String(path[0]))}`))), ...lacking.map(({ path }) => nested(path.slice(0, -1), {}))]);
}
function addStandInNames(missing, { files }, hide) {
	const texts = [...files].flatMap(([path, content]) => /\.tgz$|(^|\/)crds\//.test(path) ? [] : textOfContent(content));
	const called = new Set(texts.flatMap((text) => [...text.matchAll(NAME_CALL)].map(([, name = ""]) => name)));
	for (const { parent, name, version } of missing) {
		const definitions = [...called].filter((each) => each.startsWith(`${name}.`)).map((each) => `{{ define "${each}" }}${hide((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(each, `${each} ${version}`))}{{ end }}`);
		files.set(`${parent}charts/${name}/templates/_names.tpl`, definitions.join("\n"));
	}
}
function keyOf$1({ parent, alias }) {
	return parent === "" ? alias : parent.split("/")[1] ?? "";
}
// src/tools/helm/reach/edited-branches.ts
const HOLDS_STATE = /\b(volumeClaimTemplates|PersistentVolumeClaim|StatefulSet|Deployment|DaemonSet)\b/;
const SEES_ROOT = /\.(Values|Release|Chart|Capabilities)\b/;
const REPORT_FILE = "templates/!reached.yaml";
const REPORT_LINE = /^# reached: (.*)$/m;
const REPORT = `{{- define "template-guard.mark" }}{{ $id := last . }}{{ $places := initial . }}
{{- if or (kindIs "map" (first .)) (kindIs "slice" (first .)) }}{{ range first . }}{{ $places = append $places . }}{{ end }}{{ end }}
{{- range $places }}{{ if typeIs "map[string]interface {}" . | or (typeIs "chartutil.Values" .) (typeIs "common.Values" .) }}
{{- if kindIs "map" .Release }}{{ $_ := set .Release (print "reached-" $id) true }}{{ end }}{{ end }}{{ end }}
{{- end }}
# reached: {{ keys .Release | sortAlpha | join " " }}
`;
const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((_) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((_) => new Map()));
function editsIn(chart, { tree, directory }, change) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(known(change)(tree), directory, () => ({ edits: findEdits(chart, tree, change) })).edits;
}
function findEdits(chart, tree, change) {
	const changed = [...chart.places].flatMap(([path, place]) => {
		const file = change.changed.has(place) && /(^|\/)templates\/|^values\.yaml$/.test(path) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(place)) : void 0;
		return file ? [[path, file]] : [];
	});
	const isFileEdited = [...chart.places].some(([path, place]) => change.changed.has(place) && !isChartPart(path));
	if (changed.length === 0 && !isFileEdited) return void 0;
	const outline = outlineOf(chart);
	const textIn = (path) => textOfContent(chart.files.get(path) ?? "").replace(/^\uFEFF/, "");
	const found = new Map();
	const add = ({ branch, file }, lines = []) => {
		found.set(branch, {
			file,
			lines: [...found.get(branch)?.lines ?? [], ...lines]
		});
	};
	for (const [path, file] of changed) {
		const template = outline.templates.get(path);
		if (!template) {
			for (const route of readersOfEditedValues(file, outline, change)) add(route);
			continue;
		}
		const branches = branchesOf(template);
		for (const line of editedCode(file, change)) add({
			branch: branches.findLast(({ opening, end }) => opening.start < line.end && line.start < end) ?? template,
			file: path
		}, /NOTES\.txt$|\/tests\//.test(path) ? [] : [line]);
	}
	const fileReaders = () => [...outline.templates].flatMap(([file, template]) => {
		const readsFiles = (item) => !Array.isArray(item) && textIn(file).slice(item.start, item.end).includes(".Files");
		return branchesOf(template).filter(({ opening, items }) => [opening, ...items].some(readsFiles)).flatMap((branch) => outline.routesTo(branch));
	});
	for (const route of isFileEdited ? fileReaders() : []) add(route);
	for (const branch of [...found.keys()]) for (const route of outline.routesTo(branch).map(outermostCall)) if (route && HOLDS_STATE.test(textIn(route.file))) add(route);
	const witnessesOf = (branch, file) => {
		return branchesOf(outline.templates.get(file)).find(({ keyword, opening, end }) => keyword === "define" && opening.start <= branch.opening.start && branch.end <= end && !SEES_ROOT.test(textIn(file).slice(opening.start, end))) ? outline.routesTo(branch).flatMap((route) => outermostCall(route) ?? []) : [{
			branch,
			file
		}];
	};
	const marks = new Map();
	const targets = [...found].flatMap(([branch, { file, lines }]) => {
		const own = outline.routesTo(branch);
		if (branch.keyword === "file" && own.length === 0) return [];
		const routes = own.length > 0 ? own : fileReaders();
		const numbers = witnessesOf(branch, file).map((witness) => {
			const mark = marks.get(witness.branch) ?? {
				file: witness.file,
				number: marks.size
			};
			marks.set(witness.branch, mark);
			return mark.number;
		});
		return [{
			id: `${file}:${branch.opening.end}`,
			file,
			routes,
			lines,
			numbers
		}];
	});
	if (targets.length === 0) return void 0;
	const marked = new Map([[REPORT_FILE, REPORT]]);
	for (const [{ opening }, { file, number }] of [...marks].sort(([a], [b]) => b.opening.end - a.opening.end)) {
		const text = marked.get(file) ?? textIn(file);
		const mark = `{{ include "template-guard.mark" (list $ ${number}) ${/\s-\}\}$/.test(text.slice(0, opening.end)) ? "-" : ""}}}`;
		marked.set(file, text.slice(0, opening.end) + mark + text.slice(opening.end));
	}
	return {
		targets,
		marked,
		unreachedIn(output) {
			const reached = new Set(REPORT_LINE.exec(output)?.[1]?.split(" "));
			return targets.filter(({ numbers }) => !numbers.some((number) => reached.has(`reached-${number}`)));
		}
	};
}
function editedCode(file, change) {
	const edited = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bn)(file, change);
	const text = file.text.replace(ACTION, (action) => isComment(action) ? action.replace(/[^\r\n]/g, " ") : action);
	return linesOf({
		file: {
			...file,
			text
		},
		start: 0,
		end: text.length
	}).filter((line, index) => edited.has(index + 1) && !/^(#((?!\{\{).)*|\{\{-? *end *-?\}\}|)$/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line))).map((line) => ({
		...line,
		file
	}));
}
function readersOfEditedValues(file, { uses }, { base, head }) {
	const [old, next] = [base, head].map((tree) => valuesIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(file.path))));
	const edited = leavesOf(valuesIn(file)).filter((path) => !(0,node_util__WEBPACK_IMPORTED_MODULE_4__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(old, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(next, path)));
	return uses.filter(({ path, as }) => as !== "condition" && path.length > 0 && edited.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(each, path))).map(({ route }) => route);
}
function outermostCall(route) {
	let caller;
	for (let each = route; each; each = each.above) if (each.branch.keyword === "define") caller = each.above;
	return caller;
}
// src/tools/helm/reach/unreached-lines.ts
const GUARDED = /\b(selector|[sS]electorLabels|matchLabels|volumeClaimTemplates|claimName|storageClassName|accessModes|storage|mountPath|subPath|serviceName|podManagementPolicy|clusterIP|roleRef):|[sS]electorLabels"|\bkind: *["']?(PersistentVolume|StatefulSet|Namespace|CustomResourceDefinition)/;
const MAKES_STORAGE = /^kind: *["']?(PersistentVolume|Namespace)/m;
function noteOnUnreached(unreached) {
	const lines = unreached.flatMap((target) => target.lines);
	return lines.length > 0 ? [`This deployment's values do not run the edited lines at ${placesOf(lines)}.`] : [];
}
function gapForUnreached({ added, removed }, { isWholeEdit, mayHurt }) {
	if (added.length + removed.length === 0) return [];
	const isGuarded = (line) => GUARDED.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(line)) || MAKES_STORAGE.test(line.file.text);
	const others = removed.filter(({ file }) => !added.some((line) => line.file.path === file.path));
	return [{
		reason: `No values that were tried run ${[...added.length > 0 ? [`the edited lines in ${filesOf(added)}`] : [], ...others.length > 0 ? [`the lines removed from ${filesOf(others)}`] : []].join(", or ")}.`,
		remedy: "Add a values file that runs them to the chart's `ci` directory, or name the chart's releases under `value-sets` in the settings.",
		range: added.find(isGuarded) ?? added[0],
		mayHideObjects: false,
		isLeftAlone: !mayHurt || !(isWholeEdit || [...added, ...removed].some(isGuarded))
	}];
}
function filesOf(lines) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)([...new Set(lines.map(({ file }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(file.path)))]);
}
function placesOf(lines) {
	const files = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(lines, ({ file }) => file.path)];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(files.map(([path, own]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${path}:${Math.min(...own.map((line) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zi)(line).line))}`)));
}
// src/tools/helm/unknown-values.ts
const COMPARES = /\b(eq|ne|semverCompare|has|hasPrefix|hasSuffix|contains|regexMatch)\b/;
const COMPUTES = /\b(int|int64|float64|atoi|add1?|sub|mul|div|max|min|b64enc|b64dec|sha\d+sum)\b/;
var UnknownValues = class {
	given;
	#layers;
	#defaults;
	#actions;
	#tokens = new Tokens();
	#unknowns = new Map();
	#varied = [];
	constructor(layers, defaults, actions) {
		const symbolic = layers.filter(({ values }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._o)(values));
		this.#layers = layers;
		this.#defaults = symbolic.length > 0 ? defaults() : null;
		this.#actions = actions;
		this.given = this.#give();
		const effective = symbolic.length > 0 ? merged(layers.map(({ values }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(values) ? values : {})) : null;
		for (const [key, { path, text, samples }] of this.#unknowns) if (samples.length > 0 && !path.some(Number.isInteger) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(effective, path) !== text) this.#unknowns.delete(key);
	}
	hide(text) {
		return this.#tokens.hide(text);
	}
	get paths() {
		return [...this.#unknowns.values()].map(({ path }) => path);
	}
	get steering() {
		const steers = ({ path, text, samples }) => samples.length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(text) && this.#isUsed(`.Values.${path.join(".")}`, COMPARES);
		return [...this.#unknowns.values()].filter(steers).map(({ path }) => path);
	}
	vary(output) {
		const isLost = ({ path, samples: [first] }) => typeof first !== "string" || !output.includes(first) || this.#isUsed(`.${String(path.at(-1))}`, COMPUTES);
		this.#varied = [...this.#unknowns.values()].filter((each) => each.samples.length > 0 && isLost(each));
		return this.#varied.length > 0 ? {
			given: this.#give(),
			paths: this.#varied.map(({ path }) => path)
		} : void 0;
	}
	restore(manifest, following) {
		const texts = this.#varied.map(({ text }) => text).join(" ");
		const name = [...new Set((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(texts))].join(", ");
		const replace = (value, [step, ...rest]) => {
			if (step === void 0) {
				const restored = this.#tokens.restore(value ?? null);
				return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(restored) ? restored : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(name, `${texts} gives ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value)}`);
			}
			if (Array.isArray(value)) return value.map((item, index) => index === step ? replace(item, rest) : item);
			return {
				...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value) && value,
				[step]: replace((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(value, step), rest)
			};
		};
		return this.#tokens.restore(following.reduce(replace, manifest));
	}
	#give() {
		return givenToHelm(this.#layers, (values) => this.#withSamples(values, []) ?? {});
	}
	#withSamples(value, path) {
		if (typeof value === "string" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(value)) {
			const unknown = this.#note(path, value, this.#samplesFor(value, path));
			return unknown.samples[this.#varied.some((each) => keyOf(each) === keyOf(unknown)) ? 1 : 0];
		}
		if (Array.isArray(value)) return value.map((item, index) => this.#withSamples(item, [...path, index]) ?? null);
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return value;
		const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).flatMap(([key, item]) => {
			if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(key)) return [[this.#tokens.hide(key), this.#withSamples(item, [...path, key])]];
			this.#note(path, key, []);
			return [];
		});
		return Object.fromEntries(entries);
	}
	#samplesFor(text, path) {
		const usual = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(this.#defaults, path);
		const token = this.#tokens.hide(text);
		if (path.length === 0) return [];
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(text)) return [token, token.replaceAll("zq9", "zq8")];
		if (typeof usual === "boolean") return [usual, !usual];
		if (typeof usual === "number") return [2, 3];
		return typeof usual === "object" && usual !== null ? [] : [token, "3"];
	}
	#note(path, text, samples) {
		const unknown = {
			path,
			text,
			samples
		};
		if (this.#varied.length === 0) this.#unknowns.set(keyOf(unknown), unknown);
		return unknown;
	}
	#isUsed(reference, by) {
		const holdsIt = (action) => action.split(reference).some((after, index) => index > 0 && !/^[\w.]/.test(after));
		return this.#actions().some((action) => holdsIt(action) && by.test(action));
	}
};
function showValue(path) {
	return path.length > 0 ? `the value ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path)))}` : "some of its values";
}
function keyOf({ path, text }) {
	return JSON.stringify([path, text]);
}
// src/tools/helm/render-release.ts
const actionsOf = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)(({ files }) => [...files].flatMap(([path, content]) => actionsIn(path, content).split("\n")));
function loadRelease(release, side) {
	const render = loadRendering(release, side);
	return async () => {
		const rendering = await render();
		return {
			...rendering,
			notes: [...noteOnUnreached(rendering.edits?.unreached ?? []), ...rendering.notes]
		};
	};
}
function loadRendering(release, side) {
	const { tree, directory, isFetched } = release.chart;
	const start = release.fallback ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
		path: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml"),
		text: ""
	});
	let chart;
	try {
		chart = readChart(tree, directory);
	} catch (error) {
		const unread = (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, start);
		tree.filesBelow(directory);
		return async () => isFetched ? pointedAt(release.fallback, unread) : unread;
	}
	return async () => {
		let sources;
		try {
			const layers = release.layers.map(readLayer);
			sources = new Sources(release, chart, layers, side.change);
			return await render(release, side, chart, layers, sources);
		} catch (error) {
			return (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, sources?.line(error instanceof _helm_output_js__WEBPACK_IMPORTED_MODULE_3__.t ? error.file : "Chart.yaml") ?? start);
		}
	};
}
async function render(release, side, chart, layers, sources) {
	if (release.replacesDefaults) chart.files.set("values.yaml", "");
	let values;
	const effective = () => {
		values ??= merged([defaultsOf(chart), ...layers.map((layer) => layer.values)]);
		return values;
	};
	const edits = side.change && !release.chart.isFetched ? editsIn(chart, release.chart, side.change) : void 0;
	const unfetched = await fetchDependencies(chart, side.trust, ({ parent, condition }) => parent !== "" || !isSwitchedOff(condition, effective()));
	const missing = unfetched.map(({ dependency, gap }) => missingGap(dependency, gap, release, effective()));
	const absent = unfetched.map(({ dependency }) => dependency);
	const unknown = new UnknownValues([...(absent.length > 0 ? [standInValues(absent, chart, effective())] : []).map((values) => readLayer({
		type: "json",
		values,
		origin: () => void 0
	})), ...layers], () => defaultsOf(chart), () => actionsOf(chart));
	if (absent.length > 0) addStandInNames(absent, chart, (text) => unknown.hide(text));
	const { installation, outcome } = await firstRun(installationOf(release, side, chart, unknown), unknown, edits?.marked);
	const doubts = (paths) => paths.filter(([key]) => !absent.some((each) => keyOf$1(each) === key)).map(doubt);
	const doubt = (path) => ({
		mayHideObjects: true,
		reason: `What the chart makes depends on ${showValue(path)}, which the repository does not hold.`,
		remedy: "Give the variable that it comes from under `variables` in the settings.",
		range: sources.value(path)
	});
	if (outcome.complaint === void 0) {
		const { undecided, ...rendered } = await releaseOf(outcome.output, installation, sources, unknown, {
			namespace: release.leavesNamespaces ? void 0 : release.namespace,
			isCompared: side.change !== void 0,
			isNamed: release.releaseName !== void 0,
			isFetched: release.chart.isFetched === true,
			isUpgrade: release.isUpgrade === true
		});
		return {
			...rendered,
			gaps: [
				...rendered.gaps,
				...missing,
				...doubts([...unknown.steering, ...undecided])
			],
			chart,
			values: effective,
			edits: edits && {
				targets: edits.targets,
				unreached: edits.unreachedIn(outcome.output)
			}
		};
	}
	const { complaint } = outcome;
	const problem = refusal(complaint, sources, installation, layers);
	const excuses = [...mayLack(absent, complaint, chart) ? missing : [], ...complaint.startsWith("values don't meet") ? [] : doubts(unknown.paths).slice(0, 1)];
	const isExcused = excuses.length > 0 && !isCertainFault(complaint);
	return {
		...isExcused ? (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.t)(excuses, problem.message) : (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.o)([problem]),
		problem,
		isRefusal: isRefusal(complaint),
		isCertainFault: isCertainFault(complaint) || !isExcused && complaint.startsWith("YAML parse error")
	};
}
function installationOf(release, side, chart, unknown) {
	return {
		files: chart.files,
		values: unknown.given,
		releaseName: unknown.hide(release.releaseName ?? "release"),
		namespace: unknown.hide(release.namespace ?? "default"),
		skipsCrds: release.skipsCrds,
		skipsHooks: release.skipsHooks,
		skipsSchema: release.skipsSchema,
		isUpgrade: release.isUpgrade,
		kubeVersion: release.kubeVersion ?? side.settings.kubeVersion,
		apiVersions: [...release.apiVersions ?? [], ...customApiVersions(side.tree, chart.files)]
	};
}
async function firstRun(installation, unknown, marked) {
	const outcome = await template({
		...installation,
		files: new Map([...installation.files, ...marked ?? []])
	});
	if (outcome.complaint === void 0) return {
		installation,
		outcome
	};
	if (!installation.skipsSchema && schemaFaultsApartFrom(unknown.paths, outcome.complaint)?.length === 0) return firstRun({
		...installation,
		skipsSchema: true
	}, unknown, marked);
	const mayLookUp = callsLookup(installation.files) || hasArchive(installation.files);
	if (installation.isUpgrade && mayLookUp && outcome.complaint.startsWith("execution error")) return firstRun({
		...installation,
		isUpgrade: false
	}, unknown, marked);
	return marked && /templates\//.test(outcome.complaint) ? firstRun(installation, unknown, void 0) : {
		installation,
		outcome
	};
}
function pointedAt(range, release) {
	return {
		...release,
		problems: release.problems.map((problem) => ({
			...problem,
			range
		}))
	};
}



/***/ }),

/***/ 3166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ runTool),
/* harmony export */   t: () => (/* binding */ MissingTool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7930);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5777);





// src/tools/programs/run-program.ts
var MissingTool = class extends _start_js__WEBPACK_IMPORTED_MODULE_3__.fs {};
const WATCH_MILLISECONDS = 50;
let free = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)();
const waiting = [];
async function runTool(run) {
	if (free > 0) free--;
	else await new Promise((resolve) => waiting.push(resolve));
	try {
		return await (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.n)(run.files, (folder, stop) => execute(run, folder, stop));
	} finally {
		const next = waiting.shift();
		if (next) next();
		else free++;
	}
}
function execute({ program, args, fetches = false }, folder, stop) {
	return new Promise((resolve, reject) => {
		const env = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.i)(folder, fetches);
		const isGroup = process.platform !== "win32";
		const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
			cwd: folder,
			env,
			stdio: [
				"ignore",
				"pipe",
				"pipe"
			],
			detached: isGroup
		});
		let passed;
		const kill = (limit) => {
			passed ??= limit;
			try {
				if (child.pid) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
			} catch {}
		};
		const abort = () => kill();
		stop.addEventListener("abort", abort);
		const seconds = fetches ? _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.fetchSeconds : _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolSeconds;
		let ticks = 0;
		const watch = setInterval(async () => {
			if (++ticks * WATCH_MILLISECONDS > seconds * 1e3) kill(`${seconds} seconds`);
			if (await processorSecondsOf(child.pid) > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolProcessorSeconds) kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolProcessorSeconds} seconds of processor time`);
			if (await memoryOf(child.pid) > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolMemoryBytes) kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolMemoryBytes / 2 ** 20} MiB of memory`);
		}, WATCH_MILLISECONDS);
		const [output = [], errors = []] = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.a)([child.stdout, child.stderr], _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolOutputBytes, () => kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolOutputBytes / 2 ** 20} MiB of output`));
		child.on("error", (error) => {
			reject(new MissingTool(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(program)} could not be started (${error.code}).`));
		});
		child.on("close", (status, signal) => {
			clearInterval(watch);
			stop.removeEventListener("abort", abort);
			if (passed) reject(new _start_js__WEBPACK_IMPORTED_MODULE_3__.ds(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(program)} was stopped at the limit of ${passed}.`));
			else if (status === 0) resolve({ output: Buffer.concat(output).toString() });
			else resolve({ complaint: complaintIn(Buffer.concat(errors).toString(), folder) || `ended with ${signal ?? status}` });
		});
	});
}
function complaintIn(text, folder) {
	return text.slice(Math.max(0, text.search(/^error: /im))).replace(/^error: /i, "").replaceAll(`${folder}/`, "").trim();
}
async function memoryOf(pid) {
	const status = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`/proc/${pid}/status`, "utf8").catch(() => "");
	return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}
async function processorSecondsOf(pid) {
	const stat = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`/proc/${pid}/stat`, "utf8").catch(() => "");
	return stat.slice(stat.lastIndexOf(")") + 2).split(" ").slice(11, 15).reduce((total, ticks) => total + Number(ticks), 0) / 100;
}



/***/ }),

/***/ 5777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ collectOutput),
/* harmony export */   i: () => (/* binding */ environmentFor),
/* harmony export */   n: () => (/* binding */ inFolder),
/* harmony export */   r: () => (/* binding */ sourceFilesOf),
/* harmony export */   t: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);




// src/tools/programs/collect-output.ts
function collectOutput(streams, mostBytes, onExcess) {
	let bytes = 0;
	return streams.map((stream) => {
		const chunks = [];
		stream.on("data", (chunk) => {
			bytes += chunk.length;
			if (bytes > mostBytes) onExcess();
			else chunks.push(chunk);
		});
		return chunks;
	});
}
// src/tools/programs/environment.ts
const ALWAYS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
const FOR_NETWORK = /^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;
function environmentFor(folder, fetches) {
	const empty = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "home");
	const inherited = Object.entries(process.env).filter(([name]) => ALWAYS.test(name) || fetches && FOR_NETWORK.test(name));
	return {
		...Object.fromEntries(inherited),
		HOME: fetches ? empty : process.env.HOME,
		TMPDIR: folder,
		KUBECONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(empty, "kubeconfig"),
		KUBERC: "off",
		HELM_CACHE_HOME: empty,
		HELM_CONFIG_HOME: empty,
		HELM_DATA_HOME: empty,
		GIT_ALLOW_PROTOCOL: fetches ? "https:http" : "",
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_TERMINAL_PROMPT: "0",
		GOMEMLIMIT: "320MiB"
	};
}
// src/tools/programs/scratch-folder.ts
var Files = class extends Map {
	#bytes = 0;
	set(path, content) {
		this.#bytes += content.length - (this.get(path)?.length ?? 0);
		if (this.size >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolFiles || this.#bytes > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolInputBytes) {
			const limit = `${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolFiles.toLocaleString("en")} files or ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolInputBytes / 2 ** 20} MiB`;
			throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`The template reads more than the limit of ${limit}.`);
		}
		return super.set(path, content);
	}
};
const CAUSED_BY_NAME = [
	"ENAMETOOLONG",
	"EEXIST",
	"ENOTDIR",
	"EISDIR",
	"ENOENT",
	"EINVAL",
	"EILSEQ",
	"ERR_INVALID_ARG_VALUE"
];
const open = new Map();
async function inFolder(files, work) {
	const folder = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._)();
	if (open.size === 0) listen("on");
	const controller = new AbortController();
	open.set(folder, controller);
	try {
		for (const [path, content] of files) write(folder, path, content);
		return await work(folder, controller.signal);
	} finally {
		close(folder);
	}
}
function write(folder, path, content) {
	const location = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
	if (!location.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} leads out of the repository.`);
	try {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(location), { recursive: true });
		(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)(location, content);
	} catch (error) {
		const reason = error.code ?? "";
		if (CAUSED_BY_NAME.includes(reason)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} cannot be copied (${reason}).`);
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`The temporary folder ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))} cannot be written (${reason}).`);
	}
}
function close(folder) {
	open.get(folder)?.abort();
	(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
	open.delete(folder);
	if (open.size === 0) listen("off");
}
function closeAll() {
	for (const folder of open.keys()) close(folder);
}
function die(signal) {
	closeAll();
	process.kill(process.pid, signal);
}
function listen(method) {
	for (const signal of _main_js__WEBPACK_IMPORTED_MODULE_1__.k) process[method](signal, die);
	process[method]("exit", closeAll);
}
function sourceFilesOf(files) {
	return [...files].map(([path, content]) => ({
		path,
		text: Buffer.from(content).toString()
	})).filter(({ text }) => !text.includes("\0"));
}



/***/ })

};
;