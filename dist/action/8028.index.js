"use strict";
exports.id = 8028;
exports.ids = [8028,4905];
exports.modules = {

/***/ 4583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ CHARTS),
/* harmony export */   i: () => (/* binding */ referencesIn),
/* harmony export */   n: () => (/* binding */ folded),
/* harmony export */   o: () => (/* binding */ chartEntriesIn),
/* harmony export */   r: () => (/* binding */ isRemote),
/* harmony export */   t: () => (/* binding */ configsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4905);


// src/tools/kustomize/chart-entries.ts
const CHARTS = "helmCharts";
function chartEntriesIn(config) {
	const chartHome = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(config, ["helmGlobals", "chartHome"]) || "charts";
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, [CHARTS]).map((item, index) => {
		const fields = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(item, []);
		const [name = "", repository, version] = [
			"name",
			"repo",
			"version"
		].map((key) => fields[key] ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(fields[key]) : void 0);
		const home = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(chartHome, repository && version ? `${name}-${version}/${name}` : name);
		const valuesFiles = [fields.valuesFile, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(fields, ["additionalValuesFiles"])].filter((file) => typeof file === "string" && file !== "");
		return {
			fields,
			path: [CHARTS, index],
			name,
			repository,
			version,
			home,
			valuesFiles
		};
	});
}
// src/tools/kustomize/kustomization.ts
const LISTS = new Map([...[
	"resources",
	"bases",
	"components"
].map((key) => [key, "resource"]), ...[
	"generators",
	"transformers",
	"validators"
].map((key) => [key, "plugin"])]);
const FILE_KEYS = new Set([...[
	"configurations",
	"crds",
	"env",
	"envs",
	"files",
	"path",
	"paths"
], ...[
	"patches",
	"patchesstrategicmerge",
	"targetfilepath"
]]);
const HOLDERS = new Set([...[
	"configmapgenerator",
	"secretgenerator",
	"openapi"
], ...[
	"patches",
	"patchesjson6902",
	"replacements"
]]);
function referencesIn(config) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(config).flatMap(([key, value]) => {
		const role = LISTS.get(folded(key));
		const held = itemsOf(value, [key]).flatMap(([item, path]) => HOLDERS.has(folded(key)) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(item).flatMap(([name, each]) => filesAt(name, each, path)) : []);
		return role ? textsOf(value, [key]).map((text) => written(text, role)) : [...filesAt(key, value, []), ...held];
	});
}
function isRemote({ target, role }) {
	if (role === "inline") return false;
	return /^https?:/i.test(target) || role !== "file" && /^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(target);
}
function folded(key) {
	return key.toUpperCase().toLowerCase();
}
function configsIn(file) {
	return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.t)(file).map((document) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.r)(document)).filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo);
}
function isInline(text) {
	return /^\s*[{[]|:\s/.test(text) && !/^\w+:\//.test(text);
}
function filesAt(key, value, parent) {
	if (!FILE_KEYS.has(folded(key))) return [];
	const mayBeInline = [
		"patches",
		"patchesstrategicmerge",
		"paths"
	].includes(folded(key));
	return textsOf(value, [...parent, key]).filter(([text]) => text !== "" && !(mayBeInline && isInline(text))).map(([text, path]) => {
		const split = folded(key) === "files" ? text.indexOf("=") + 1 : 0;
		return {
			key: text.slice(0, split),
			target: text.slice(split),
			role: "file",
			path
		};
	});
}
function written([target, path], role) {
	return {
		target,
		path,
		role: role === "plugin" && isInline(target) ? "inline" : role
	};
}
function itemsOf(value, path) {
	return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}
function textsOf(value, path) {
	return itemsOf(value, path).filter((entry) => typeof entry[0] === "string");
}



/***/ }),

/***/ 8028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KustomizeGraph: () => (/* binding */ KustomizeGraph)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4583);


// src/tools/kustomize/kustomize-graph.ts
var KustomizeGraph = class {
	#tree;
	#users = new Map();
	#overlays = new Set();
	#components = new Set();
	#stages = new Set();
	#charts = new Set();
	constructor(tree) {
		this.#tree = tree;
		const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hr)(tree);
		tree.prefetch(files);
		for (const file of files) {
			const directory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file);
			const [config = null] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.#source(file))) ?? [];
			((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(config, "kind") === "Component" ? this.#components : this.#overlays).add(directory);
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nr)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(directory)) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(config, "namespace")) this.#stages.add(directory);
			this.#use(directory, file);
			const references = config ? (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i)(config) : this.#listed(file);
			for (const { target, role } of references) {
				if (role === "inline") this.#useFilesOf(directory, {
					path: file,
					text: target
				});
				const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, target);
				if (path === void 0) continue;
				this.#use(directory, path);
				if (role === "plugin") this.#useFilesOf(directory, this.#source(path));
			}
			for (const entry of (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.o)(config)) this.#useChart(directory, entry);
		}
	}
	overlays() {
		return [...this.#overlays];
	}
	isComponent(directory) {
		return this.#components.has(directory);
	}
	inflates(chart) {
		return this.#charts.has(chart);
	}
	tops() {
		return [...this.#overlays].filter((directory) => this.isTop(directory));
	}
	isTop(directory) {
		if (!this.#overlays.has(directory)) return false;
		const users = [...this.usersOf([directory])];
		return this.isExtendedStage(directory) || users.every((user) => this.usersOf([user]).has(directory));
	}
	isExtendedStage(directory) {
		const [user, ...others] = this.#stages.has(directory) ? this.usersOf([directory]) : [];
		return user !== void 0 && others.length === 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(user) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(directory);
	}
	usersOf(paths) {
		const users = (path) => [...this.#users.get(path) ?? []];
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vr)([...paths].flatMap(users), users);
	}
	#use(directory, path) {
		const { links, real = path } = this.#tree.route(path);
		for (const used of [
			path,
			real,
			...links
		]) this.#users.set(used, (this.#users.get(used) ?? new Set()).add(directory));
	}
	#useChart(directory, { home, valuesFiles }) {
		for (const path of valuesFiles.flatMap((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, file) ?? [])) this.#use(directory, path);
		const chart = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, home);
		if (chart === void 0 || this.#tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml"))) return;
		this.#charts.add(chart);
		for (const path of this.#tree.filesBelow(chart)) this.#use(directory, path);
	}
	#useFilesOf(directory, plugins) {
		for (const { target } of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(plugins).flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i)) ?? []) this.#use(directory, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, target) ?? plugins.path);
	}
	#source(path) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => this.#tree.source(path)) ?? {
			path,
			text: ""
		};
	}
	#listed(path) {
		return [...this.#source(path).text.matchAll(/^[ \t]*- +["']?([^\s"']+)/gm)].map(([, target = ""]) => ({
			target,
			role: "resource"
		}));
	}
};



/***/ }),

/***/ 4905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parse_exports),
/* harmony export */   i: () => (/* binding */ parseFile),
/* harmony export */   n: () => (/* binding */ newBudget),
/* harmony export */   r: () => (/* binding */ parseDocument),
/* harmony export */   t: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2831);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



const NULL = /^(|~|null|Null|NULL)$/;
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
let merges = 0;
const KUBECTL_SCHEMA = js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .FAILSAFE_SCHEMA */ .uH.extend({
	implicit: [
		scalar("null", (text) => NULL.test(text), () => null),
		scalar("bool", (text) => TRUE.test(text) || FALSE.test(text), (text) => TRUE.test(text)),
		scalar("int", (text) => Number.isFinite(numberIn(text)), numberIn),
		scalar("ordered-merge", (text) => text === "<<", () => `﷓${merges++}`)
	],
	explicit: [
		scalar("float", (text) => Number.isFinite(numberIn(text)), numberIn),
		scalar("binary", () => true, (text) => Buffer.from(text, "base64").toString()),
		...[
			"scalar",
			"sequence",
			"mapping"
		].map((kind) => new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU("", {
			kind,
			multi: true
		}))
	]
});
function scalar(name, resolve, construct) {
	return new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU(`tag:yaml.org,2002:${name}`, {
		kind: "scalar",
		resolve: (text) => resolve(text ?? ""),
		construct: (text) => construct(text ?? "")
	});
}
function numberIn(text) {
	if (!/^[-+.\d]/.test(text)) return NaN;
	const bare = text.replaceAll("_", "");
	const [, sign, digits] = INTEGER.exec(bare) ?? [];
	if (digits === void 0) return DECIMAL.test(bare) ? Number(bare) : NaN;
	return (sign === "-" ? -1 : 1) * Number(digits.replace(/^0(?=\d)/, "0o")) || 0;
}
// src/yaml/parse.ts
var parse_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ parseFile: () => parseFile });
function newBudget() {
	return { left: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.manifestItems };
}
const OPTIONS = {
	schema: KUBECTL_SCHEMA,
	json: true,
	maxDepth: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth
};
const SEPARATOR = /^(?=---(?:\s|$))/m;
const JSON_SEPARATOR = /(?<=\}\r?\n)(?=\{)/;
const parsed = new Map();
function documentsOf(file) {
	let end = 0;
	return file.text.split(SEPARATOR).flatMap((text) => text.startsWith("{") ? text.split(JSON_SEPARATOR) : text).map((text) => {
		end += text.length;
		return {
			file,
			start: end - text.length,
			end
		};
	});
}
function parseDocument(range, budget = newBudget()) {
	const text = range.file.text.slice(range.start, range.end);
	const known = parsed.get(text);
	if (known) {
		spend(budget, known.size, range);
		return known.value;
	}
	const before = budget.left;
	const value = expand(loadText(text, range, budget), 0, budget, range);
	parsed.set(text, {
		value,
		size: before - budget.left
	});
	return value;
}
function parseFile(file) {
	const budget = newBudget();
	return documentsOf(file).reduce((found, range) => found ?? parseDocument(range, budget), null);
}
function loadText(text, range, { left }) {
	const events = { left: 6 * left };
	try {
		return (0,js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .load */ .Hh)(text, {
			...OPTIONS,
			listener: () => spend(events, 1, range)
		});
	} catch (error) {
		if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .YAMLException */ .tB)) throw error;
		if (error.reason.includes("maxDepth")) throw tooDeep(range);
		const start = Math.min(range.start + (error.mark?.position ?? 0), range.start + text.trimEnd().length);
		const reason = error.reason.replace(/ ?["!].*/s, "");
		throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(reason)}.`, {
			...range,
			start,
			end: start
		});
	}
}
function expand(value, depth, budget, range) {
	if (depth > _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth) throw tooDeep(range);
	spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
	if (typeof value === "string") return value.startsWith("﷓") ? "<<" : unmarked(value);
	if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1, budget, range));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(value)) return value ?? null;
	const entries = [];
	for (const [key, item] of Object.entries(value)) {
		if (key === "[object Object]") throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps("This is not valid YAML: a map is used as a key.", range);
		const child = expand(item, depth + 1, budget, range);
		if (!key.startsWith("﷓")) entries.push([unmarked(key), child]);
		else for (const entry of merged(child, range)) entries.push(entry);
	}
	return Object.fromEntries(entries);
}
function merged(value, range) {
	return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(map)) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps("This is not valid YAML: only maps can be merged with `<<`.", range);
		return Object.entries(map);
	});
}
function unmarked(text) {
	return text.replace(/[\uFDD0-\uFDD3]/g, "�");
}
function spend(budget, size, range) {
	budget.left -= size;
	if (budget.left >= 0) return;
	const most = _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.manifestItems.toLocaleString("en");
	throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ds(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}
function tooDeep(range) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_2__.ds(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth} levels.`, range);
}



/***/ })

};
;