export const id = 855;
export const ids = [855];
export const modules = {

/***/ 2172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ configsIn),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Vx: () => (/* binding */ isRemote),
/* harmony export */   ii: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1387);
/* harmony import */ var _kube_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3965);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(977);



const LISTS = new Map([
    ...["resources", "bases", "components"].map((key) => [key, "resource"]),
    ...["generators", "transformers", "validators"].map((key) => [key, "plugin"]),
]);
const FILE_KEYS = new Set([
    ...["configurations", "crds", "env", "envs", "files", "path", "paths"],
    ...["patches", "patchesstrategicmerge", "targetfilepath"],
]);
/** The fields whose entries name files. Elsewhere, `path` is a place in an object. */
const HOLDERS = new Set([
    ...["configmapgenerator", "secretgenerator", "openapi"],
    ...["patches", "patchesjson6902", "replacements"],
]);
function referencesIn(config) {
    return (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(config).flatMap(([key, value]) => {
        const role = LISTS.get(folded(key));
        const held = itemsOf(value, [key]).flatMap(([item, path]) => HOLDERS.has(folded(key)) ? (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(item).flatMap(([name, each]) => filesAt(name, each, path)) : []);
        return role ? textsOf(value, [key]).map((text) => written(text, role)) : [...filesAt(key, value, []), ...held];
    });
}
function isRemote({ target, role }) {
    if (role === "inline")
        return false;
    return (/^https?:/i.test(target) ||
        (role !== "file" && /^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(target)));
}
/** Kustomize matches field names whatever their case. */
function folded(key) {
    return key.toUpperCase().toLowerCase();
}
function configsIn(file) {
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .uo)(file)
        .map((document) => (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(document))
        .filter(_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv);
}
/** A patch or a transformer may be written in place of its file's name. */
function isInline(text) {
    return /^\s*[{[]|:\s/.test(text) && !/^\w+:\//.test(text);
}
function filesAt(key, value, parent) {
    if (!FILE_KEYS.has(folded(key)))
        return [];
    const mayBeInline = ["patches", "patchesstrategicmerge", "paths"].includes(folded(key));
    return textsOf(value, [...parent, key])
        .filter(([text]) => text !== "" && !(mayBeInline && isInline(text)))
        .map(([text, path]) => {
        const split = folded(key) === "files" ? text.indexOf("=") + 1 : 0;
        return { key: text.slice(0, split), target: text.slice(split), role: "file", path };
    });
}
function written([target, path], role) {
    return { target, path, role: role === "plugin" && isInline(target) ? "inline" : role };
}
function itemsOf(value, path) {
    return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}
function textsOf(value, path) {
    return itemsOf(value, path).filter((entry) => typeof entry[0] === "string");
}


/***/ }),

/***/ 855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KustomizeGraph: () => (/* binding */ KustomizeGraph)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1387);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3055);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2172);
/* harmony import */ var _kustomize_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72);





/** Which kustomizations use which files and directories. */
class KustomizeGraph {
    #tree;
    #users = new Map();
    #overlays = new Set();
    constructor(tree) {
        this.#tree = tree;
        const files = (0,_kustomize_files_js__WEBPACK_IMPORTED_MODULE_3__/* .kustomizationsOf */ .YA)(tree);
        tree.prefetch(files);
        for (const file of files) {
            const directory = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file);
            const [config = null] = (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .configsIn */ .F3)(this.#source(file))) ?? [];
            if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(config, "kind") !== "Component")
                this.#overlays.add(directory);
            this.#use(directory, file);
            // A kustomization that does not parse still has its bases, or each would pass for an overlay.
            const references = config ? (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .ii)(config) : this.#listed(file);
            for (const { target, role } of references) {
                if (role === "inline")
                    this.#useFilesOf(directory, { path: file, text: target });
                const path = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveInside */ .LI)(directory, target);
                if (path === undefined)
                    continue;
                this.#use(directory, path);
                if (role === "plugin")
                    this.#useFilesOf(directory, this.#source(path));
            }
        }
    }
    /** The kustomizations that nothing else uses. */
    leaves() {
        return [...this.#overlays].filter((directory) => this.isLeaf(directory));
    }
    /** In a circle every member is used, and each must still be built to show the fault. */
    isLeaf(directory) {
        if (!this.#overlays.has(directory))
            return false;
        return [...this.usersOf([directory])].every((user) => this.usersOf([user]).has(directory));
    }
    /** The directories of the kustomizations that use any of these paths, at any remove. */
    usersOf(paths) {
        const found = new Set([...paths].flatMap((path) => [...(this.#users.get(path) ?? [])]));
        for (const directory of found)
            for (const user of this.#users.get(directory) ?? [])
                found.add(user);
        return found;
    }
    #use(directory, path) {
        const { links, real = path } = this.#tree.route(path);
        for (const used of [path, real, ...links])
            this.#users.set(used, (this.#users.get(used) ?? new Set()).add(directory));
    }
    #useFilesOf(directory, plugins) {
        for (const { target } of (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .configsIn */ .F3)(plugins).flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .ii)) ?? []) {
            this.#use(directory, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveInside */ .LI)(directory, target) ?? plugins.path);
        }
    }
    #source(path) {
        return (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => this.#tree.source(path)) ?? { path, text: "" };
    }
    #listed(path) {
        const text = this.#source(path).text;
        return [...text.matchAll(/^[ \t]*- +["']?([^\s"']+)/gm)].map(([, target = ""]) => ({ target, role: "resource" }));
    }
}


/***/ }),

/***/ 977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uo: () => (/* binding */ documentsOf),
  k$: () => (/* binding */ newBudget),
  Tp: () => (/* binding */ parseDocument),
  CJ: () => (/* binding */ parseFile)
});

// EXTERNAL MODULE: ../../node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(2831);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
;// CONCATENATED MODULE: ./src/yaml/scalars.js

/** Starts the stand-in for a `<<`. Each is numbered, since one map may have several and their order counts. */
const MERGE = "\uFDD3";
const NULL = /^(|~|null|Null|NULL)$/;
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
let merges = 0;
/** YAML 1.1 as kubectl has it: `on` is true and `0644` is octal, but `22:22` and dates are text. */
const KUBECTL_SCHEMA = js_yaml/* FAILSAFE_SCHEMA */.uH.extend({
    implicit: [
        scalar("null", (text) => NULL.test(text), () => null),
        scalar("bool", (text) => TRUE.test(text) || FALSE.test(text), (text) => TRUE.test(text)),
        scalar("int", (text) => Number.isFinite(numberIn(text)), numberIn),
        // Under its usual name the library would do the merging, and let an earlier key win.
        scalar("ordered-merge", (text) => text === "<<", () => `${MERGE}${merges++}`),
    ],
    explicit: [
        scalar("float", (text) => Number.isFinite(numberIn(text)), numberIn),
        scalar("binary", () => true, (text) => Buffer.from(text, "base64").toString()),
        // Any other tag is ignored.
        ...["scalar", "sequence", "mapping"].map((kind) => new js_yaml/* Type */.ZU("", { kind, multi: true })),
    ],
});
function scalar(name, resolve, construct) {
    return new js_yaml/* Type */.ZU(`tag:yaml.org,2002:${name}`, {
        kind: "scalar",
        resolve: (text) => resolve(text ?? ""),
        construct: (text) => construct(text ?? ""),
    });
}
function numberIn(text) {
    if (!/^[-+.\d]/.test(text))
        return Number.NaN;
    const bare = text.replaceAll("_", "");
    const [, sign, digits] = INTEGER.exec(bare) ?? [];
    if (digits === undefined)
        return DECIMAL.test(bare) ? Number(bare) : Number.NaN;
    return (sign === "-" ? -1 : 1) * Number(digits.replace(/^0(?=\d)/, "0o")) || 0;
}

;// CONCATENATED MODULE: ./src/yaml/parse.js






function newBudget() {
    return { left: limits/* LIMITS */.b.manifestItems };
}
/** With `json`, the last of two equal keys counts, as it does for kubectl. */
const OPTIONS = {
    schema: KUBECTL_SCHEMA,
    json: true,
    maxDepth: limits/* LIMITS */.b.nestingDepth,
};
const SEPARATOR = /^(?=---(?:\s|$))/m;
const JSON_SEPARATOR = /(?<=\}\r?\n)(?=\{)/;
/** By text, because most documents are the same in base and head. */
const parsed = new Map();
/** Each is read by itself, so an anchor does not reach into the next. */
function documentsOf(file) {
    let end = 0;
    return file.text
        .split(SEPARATOR)
        .flatMap((text) => (text.startsWith("{") ? text.split(JSON_SEPARATOR) : text))
        .map((text) => {
        end += text.length;
        return { file, start: end - text.length, end };
    });
}
/** Reads YAML or JSON as kubectl does. An empty document is null. Throws a `SourceError`. */
function parseDocument(range, budget = newBudget()) {
    const text = range.file.text.slice(range.start, range.end);
    const known = parsed.get(text);
    if (known) {
        spend(budget, known.size, range);
        return known.value;
    }
    const before = budget.left;
    const value = expand(loadText(text, range, budget), 0, budget, range);
    parsed.set(text, { value, size: before - budget.left });
    return value;
}
/** For a file that holds one document, such as `Chart.yaml`. */
function parseFile(file) {
    const budget = newBudget();
    return documentsOf(file).reduce((found, range) => found ?? parseDocument(range, budget), null);
}
function loadText(text, range, { left }) {
    // Stops a huge document early. The parser opens and closes at most three nodes for an item and its key.
    const events = { left: 6 * left };
    try {
        return (0,js_yaml/* load */.Hh)(text, { ...OPTIONS, listener: () => spend(events, 1, range) });
    }
    catch (error) {
        if (!(error instanceof js_yaml/* YAMLException */.tB))
            throw error;
        if (error.reason.includes("maxDepth"))
            throw tooDeep(range);
        const start = Math.min(range.start + (error.mark?.position ?? 0), range.start + text.trimEnd().length);
        // The library's own message quotes the lines around, which may hold a secret.
        const reason = error.reason.replace(/ ?["!].*/s, "");
        throw new errors/* SourceError */.c8(`This is not valid YAML: ${(0,wording/* code */.aY)(reason)}.`, { ...range, start, end: start });
    }
}
/** Writes out aliases and merges, and removes the characters that mark a symbol. */
function expand(value, depth, budget, range) {
    if (depth > limits/* LIMITS */.b.nestingDepth)
        throw tooDeep(range);
    spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
    if (typeof value === "string")
        return value.startsWith(MERGE) ? "<<" : unmarked(value);
    if (Array.isArray(value))
        return value.map((item) => expand(item, depth + 1, budget, range));
    if (!(0,json/* isObject */.Gv)(value))
        return (value ?? null);
    const entries = [];
    for (const [key, item] of Object.entries(value)) {
        if (key === "[object Object]")
            throw new errors/* SourceError */.c8("This is not valid YAML: a map is used as a key.", range);
        const child = expand(item, depth + 1, budget, range);
        if (!key.startsWith(MERGE))
            entries.push([unmarked(key), child]);
        else
            for (const entry of merged(child, range))
                entries.push(entry);
    }
    return Object.fromEntries(entries);
}
/** Of several maps, the first counts. */
function merged(value, range) {
    return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
        if (!(0,json/* isObject */.Gv)(map))
            throw new errors/* SourceError */.c8("This is not valid YAML: only maps can be merged with `<<`.", range);
        return Object.entries(map);
    });
}
function unmarked(text) {
    return text.replace(/[\uFDD0-\uFDD3]/g, "\uFFFD");
}
function spend(budget, size, range) {
    budget.left -= size;
    if (budget.left >= 0)
        return;
    const most = limits/* LIMITS */.b.manifestItems.toLocaleString("en");
    throw new errors/* LimitError */.oC(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}
function tooDeep(range) {
    return new errors/* LimitError */.oC(`The YAML is nested deeper than the limit of ${limits/* LIMITS */.b.nestingDepth} levels.`, range);
}


/***/ })

};
