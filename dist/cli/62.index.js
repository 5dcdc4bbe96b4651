export const id = 62;
export const ids = [62];
export const modules = {

/***/ 3188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   aU: () => (/* binding */ editAt),
/* harmony export */   tO: () => (/* binding */ fills)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1387);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3965);


/** Adds the `defaults` that the object lacks, at any depth. Whatever a symbol may be hiding is left alone. */
function fill(object, defaults) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(object))
        return object;
    const filled = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(defaults).map(([key, fallback]) => {
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(object, key);
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbsent */ .W0)(value))
            return [key, fallback];
        return [key, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(fallback) ? fill(value, fallback) : value];
    });
    return { ...object, ...Object.fromEntries(filled) };
}
function fills(defaults) {
    return (object) => fill(object, defaults);
}
function without(object, ...keys) {
    return Object.fromEntries((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(object).filter(([key]) => !keys.includes(key)));
}
/** Edits the map at `key`, or each map in the list there. */
function editAt(object, key, edit) {
    const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(object, key);
    if (Array.isArray(value))
        return { ...object, [key]: value.map((item) => ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) ? edit(item) : item)) };
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? { ...object, [key]: edit(value) } : object;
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
/* harmony import */ var _yaml_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5500);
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

/***/ 4021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   b0: () => (/* binding */ manifestObject),
/* harmony export */   d2: () => (/* binding */ inNamespace)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_defaults_edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3188);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/* harmony import */ var _kube_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3965);





const MOST_ITEMS_SHOWN = 20;
const SECRET_FIELDS = new Set(["data", "stringData"]);
function manifestObject(manifest, file, whereabouts, dependences = []) {
    const isSecret = (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "Secret";
    const isHidden = (path) => (isSecret && SECRET_FIELDS.has(path[0])) || (path.at(-1) === "value" && /env/i.test(String(path.at(-3))));
    const show = (value, path) => {
        if (isHidden(path))
            return "${sensitive}";
        if (typeof value !== "object" || value === null) {
            const sample = dependences.find((each) => each.shown !== undefined && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWith */ .w1)(path, each.path));
            return sample?.shown ?? (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)((0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(value));
        }
        const items = childrenOf(value)
            .slice(0, MOST_ITEMS_SHOWN)
            .map(([key, item]) => `${typeof key === "string" ? `${(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(key)}: ` : ""}${show(item, [...path, key])}`);
        const text = [...items, ...(childrenOf(value).length > MOST_ITEMS_SHOWN ? ["…"] : [])].join(", ");
        return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? `{${text}}` : `[${text}]`;
    };
    const holdsHidden = (value, path) => isHidden(path) || childrenOf(value).some(([key, item]) => holdsHidden(item, [...path, key]));
    return {
        manifest,
        file,
        get location() {
            return whereabouts.location();
        },
        trace(path) {
            const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, path);
            const followed = dependences.filter((each) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWith */ .w1)(each.path, path) || (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWith */ .w1)(path, each.path));
            return {
                get origin() {
                    return whereabouts.origin(path);
                },
                get shown() {
                    return (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(value) ? undefined : show(value, path);
                },
                inputs: new Set([...followed.map(({ input }) => input), ...variablesIn(value)]),
                sensitive: holdsHidden(value, path),
            };
        },
    };
}
function inNamespace(manifest, namespace) {
    if (namespace === undefined || (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .namespaceOf */ .N6)(manifest) !== undefined || (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isClusterScoped */ .Z6)(manifest))
        return manifest;
    return (0,_kube_defaults_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .editAt */ .aU)(manifest, "metadata", (metadata) => ({ ...metadata, namespace }));
}
function childrenOf(value) {
    return Array.isArray(value) ? [...value.entries()] : (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(value);
}
function variablesIn(value) {
    return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolNames */ .Pm)((0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(value)).map((name) => `var.${/^\w*/.exec(name)?.[0]}`);
}


/***/ }),

/***/ 4608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_defaults_edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3188);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/* harmony import */ var _kube_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3965);





/** `${NAME}`, perhaps with a default or an edit, as in `${NAME:=x}`. `$${NAME}` stands for itself. */
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";
/** Turns what Flux, envsubst or SOPS fill in later into symbols, unless `variables` has the value. */
function withPlaceholders(manifest, variables) {
    if ((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "CustomResourceDefinition")
        return manifest;
    const isEncrypted = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["sops", "mac"]) !== undefined;
    const isOff = ["labels", "annotations"].some((map) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["metadata", map, SUBSTITUTE]) === "disabled");
    const fill = (text) => {
        if (isEncrypted && ENCRYPTED.test(text))
            return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbol */ .HR)("encrypted", text);
        return isOff || !text.includes("${") ? text : substitute(text, variables);
    };
    return mapTexts(isEncrypted ? (0,_kube_defaults_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(manifest, "sops") : manifest, fill);
}
function substitute(text, variables) {
    const filled = text.replace(PLACEHOLDER, (_, whole, name, edit = "") => variables.has(name) && /^(:?[=-]|$)/.test(edit)
        ? (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(variables.get(name))
        : (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbol */ .HR)(whole, `placeholder ${whole}`));
    // Quotes are lost by now, so only the setting can say that a value is a number.
    return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}
function mapTexts(value, fill) {
    if (typeof value === "string")
        return fill(value);
    if (Array.isArray(value))
        return value.map((item) => mapTexts(item, fill));
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries((0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(value).map(([key, item]) => [(0,_kube_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(fill(key)), mapTexts(item, fill)]));
}


/***/ }),

/***/ 5062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   objectsInFile: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);
/* harmony import */ var _yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5500);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6518);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4021);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4608);





const NO_SETTINGS = { variables: new Map(), namespace: undefined };
/** The Kubernetes objects of a YAML or JSON file. Throws a `SourceError` if it cannot be read. */
function objectsInFile(file, settings = NO_SETTINGS, budget) {
    return (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestsIn */ .IK)(file, budget).map(({ manifest, document, path: top }) => (0,_object_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestObject */ .b0)((0,_object_js__WEBPACK_IMPORTED_MODULE_3__/* .inNamespace */ .d2)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .withPlaceholders */ .r)(manifest, settings.variables), settings.namespace), (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file.path), {
        location: () => (0,_yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(document, top).range,
        origin: (path) => ({ range: (0,_yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(document, [...top, ...path]).range, from: [] }),
    }));
}


/***/ }),

/***/ 5500:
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
