export const id = 678;
export const ids = [678];
export const modules = {

/***/ 4678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Definitions: () => (/* binding */ Definitions),
/* harmony export */   E: () => (/* binding */ isCrd)
/* harmony export */ });
/* harmony import */ var _config_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7136);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1387);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4162);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8226);
/* harmony import */ var _render_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6518);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3055);









const KIND = "CustomResourceDefinition";
function isCrd(manifest) {
    return (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInKindOf */ .fM)(manifest) === KIND;
}
/** Finds the CRDs of custom resources in the repository, and reads no more files than they need. */
class Definitions {
    #pair;
    #settings;
    #given;
    #byFile = new Map();
    #named;
    #files;
    /** `given` count after those in the settings, and before any that are merely found. */
    constructor(pair, settings, given) {
        this.#pair = pair;
        this.#settings = settings;
        this.#given = given;
    }
    /** In order of precedence, the template's own first. */
    for(manifests, directory) {
        const custom = manifests.filter((manifest) => (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInKindOf */ .fM)(manifest) === "");
        if (custom.length === 0)
            return [];
        this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
        const known = [...manifests.filter(isCrd), ...this.#named, ...this.#given];
        const defined = new Set(known.map((crd) => `${(0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .stringAt */ .bX)(crd, ["spec", "group"])} ${(0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .stringAt */ .bX)(crd, ["spec", "names", "kind"])}`));
        const needed = new Set(custom.map((manifest) => `${(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(manifest)} ${(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(manifest)}`));
        const missing = [...needed].filter((type) => !defined.has(type)).map((type) => type.split(" "));
        return missing.length === 0 ? known : [...known, ...this.#found(missing, directory)];
    }
    #namedBy(glob) {
        const { base, head } = this.#pair;
        const filesOf = (tree) => tree.paths().filter((path) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasEnding */ .yW)(path, _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_ENDINGS */ .lP) && (0,_config_glob_js__WEBPACK_IMPORTED_MODULE_8__/* .covers */ .h)(glob, path));
        if (filesOf(head).length + filesOf(base).length === 0) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The settings name ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(glob)} under \`crds\`, and no YAML or JSON file is there.`);
        }
        head.prefetch(filesOf(head));
        return filesOf(head).flatMap((path) => this.#read(path));
    }
    #found(types, directory) {
        const { head } = this.#pair;
        this.#files ??= head.grep([KIND], _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_ENDINGS */ .lP);
        head.prefetch(this.#files);
        const mayDefine = (path) => {
            const text = (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessUnreadable */ .M)(() => head.source(path))?.text ?? "";
            return types.some((words) => words.every((word) => text.includes(word)));
        };
        // A repository may hold one version of a CRD for each cluster.
        const nearness = (path) => [directory, ...(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestorsOf */ .Gw)(directory)].filter((above) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)(path, above)).length;
        const files = this.#files.filter(mayDefine).sort((a, b) => nearness(b) - nearness(a));
        return files.flatMap((path) => this.#read(path));
    }
    #read(path) {
        const crds = this.#byFile.get(path) ?? (0,_render_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .readableManifests */ .vh)(this.#pair.head, path).filter(isCrd);
        this.#byFile.set(path, crds);
        return crds;
    }
}


/***/ }),

/***/ 6518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ manifestsIn),
/* harmony export */   tu: () => (/* binding */ appliedObjectsIn),
/* harmony export */   vh: () => (/* binding */ readableManifests)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1387);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4162);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8226);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3055);
/* harmony import */ var _yaml_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3119);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(977);








/** The Kubernetes objects of a file, without the documents that are something else. Throws a `SourceError`. */
function manifestsIn(file, budget = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .newBudget */ .k$)()) {
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .documentsOf */ .uo)(file).flatMap((document) => itemsOf((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseDocument */ .Tp)(document, budget), document, []).filter(isMeant).map(complete));
}
/** For searches: none if the file cannot be read. */
function readableManifests(tree, path) {
    const written = (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessUnreadable */ .M)(() => manifestsIn(tree.source(path) ?? { path, text: "" }));
    return written?.map(({ manifest }) => manifest) ?? [];
}
/** The objects in a document of a tool's output, all of which is sent to the cluster. */
function appliedObjectsIn(document, budget) {
    return itemsOf((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseDocument */ .Tp)(document, budget), document, []).map((written) => complete(written).manifest);
}
function itemsOf(value, document, path) {
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) || Object.keys(value).length === 0)
        return [];
    const items = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .field */ .ZZ)(value, "items");
    if (!(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(value).endsWith("List") || !(Array.isArray(items) || items === null))
        return [{ manifest: value, document, path }];
    // The items of a `PodList` need not repeat their type.
    const type = (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(value) === "List" ? {} : { apiVersion: value.apiVersion, kind: (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(value).slice(0, -4) };
    return (items ?? []).flatMap((item, index) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(item) ? itemsOf({ ...type, ...item }, document, [...path, "items", index]) : []);
}
function complete(written) {
    const missing = ["apiVersion", "kind"].filter((key) => !(0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .stringAt */ .bX)(written.manifest, [key]));
    if (missing.length === 0)
        return written;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(`This object has no ${missing.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(" and no ")}.`, (0,_yaml_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x)(written.document, written.path).range);
}
/** Programs borrow `apiVersion` and `kind` for their own settings. But a mistyped object must not pass for deleted. */
function isMeant({ manifest }) {
    const [apiVersion, kind] = [(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .apiVersionOf */ .uO)(manifest), (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(manifest)];
    if ((0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isToolConfig */ .vp)(apiVersion, kind))
        return false;
    if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .stringAt */ .bX)(manifest, ["metadata", "name"]) !== undefined)
        return apiVersion + kind !== "" || manifest.spec !== undefined;
    if (kind === "" || !/^([a-z\d.-]+\/)?v\d/.test(apiVersion))
        return false;
    return (manifest.metadata !== undefined ||
        ((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInKindOf */ .fM)(manifest) !== "" && (manifest.spec ?? manifest.data) !== undefined));
}


/***/ }),

/***/ 3119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ locateIn),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8376);


/** Merges may refer to one another in a circle. */
const MOST_MERGES = 8;
/** This parser keeps positions and survives errors, and is slow: only what a finding points at is parsed. */
const outlines = new WeakMap();
function locateIn(file, path) {
    return locate({ file, start: 0, end: file.text.length }, path);
}
/**
 * Where a field is written, from its key to the end of its value; or else the nearest field above it.
 * `prepare` turns a text that is not YAML into one that is, with every offset kept.
 */
function locate(document, path, prepare) {
    const text = (0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(document);
    const key = `${document.start} ${document.end}`;
    const known = outlines.get(document.file) ?? new Map();
    const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false };
    const outline = known.get(key) ?? (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(prepare?.(text) ?? text, options);
    outlines.set(document.file, known.set(key, outline));
    let entry = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(outline.contents)
        ? { start: outline.contents, value: outline.contents }
        : undefined;
    let depth = 0;
    for (const step of path) {
        const next = entry && childOf(outline, entry.value, step);
        if (!next)
            break;
        entry = next;
        depth++;
    }
    const [start = 0, keyEnd = 0] = entry?.start.range ?? [];
    const end = Math.max(keyEnd, ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(entry?.value) && entry.value.range?.[1]) || 0);
    const length = text.slice(start, end).trimEnd().length;
    return { depth, range: { ...document, start: document.start + start, end: document.start + start + length } };
}
function childOf(outline, parent, step) {
    const node = resolved(outline, parent);
    if (typeof step === "string")
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node) ? entryOf(outline, node, step, 0) : undefined;
    const item = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[step] : undefined;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(item) ? { start: item, value: item } : undefined;
}
function entryOf(outline, map, name, merges) {
    for (const { key, value } of map.items.toReversed()) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key))
            continue;
        if (key.value === name)
            return { start: key, value };
        if (key.value !== "<<" || merges === MOST_MERGES)
            continue;
        for (const each of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(value) ? value.items : [value]) {
            const source = resolved(outline, each);
            const found = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(source) && entryOf(outline, source, name, merges + 1);
            if (found)
                return found;
        }
    }
    return undefined;
}
function resolved(outline, node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? node.resolve(outline) : node;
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
