export const id = 951;
export const ids = [951];
export const modules = {

/***/ 1951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadDirectory: () => (/* binding */ loadDirectory)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8376);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3397);
/* harmony import */ var _discover_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6070);
/* harmony import */ var _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4162);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3055);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(977);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4235);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6518);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5062);










/** The files directly in a directory, as `kubectl apply -f` takes them. */
function loadDirectory({ tree, directory, settings, change }) {
    // A manifest that is mangled beyond recognition must fail, and not pass for deleted.
    const former = change && (0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestRendererOf */ .YW)(change.base, directory) === "yaml" ? (0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestFilesIn */ .MF)(change.base, directory) : [];
    const budget = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .newBudget */ .k$)();
    const objects = [];
    const problems = [];
    let isUnread = false;
    for (const path of new Set([...(0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestFilesIn */ .MF)(tree, directory), ...former])) {
        let file;
        try {
            file = (0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestSource */ .p_)(tree, path);
            if (file)
                objects.push((0,_read_js__WEBPACK_IMPORTED_MODULE_9__.objectsInFile)(file, settings, budget));
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8))
                throw error;
            problems.push(problemOf(error, file ?? { path, text: "" }));
            isUnread ||= (0,_release_js__WEBPACK_IMPORTED_MODULE_7__/* .leavesUnread */ .K9)(error);
            if (budget.left < 0)
                break;
        }
    }
    return async () => [{ objects: objects.flat(), problems, isUnread, notes: [], later: [] }];
}
function problemOf(error, file) {
    const range = error.range ?? (0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfFile */ .Si)(file);
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC || !isTemplated(file))
        return (0,_release_js__WEBPACK_IMPORTED_MODULE_7__/* .errorProblem */ .gx)(error, range);
    return {
        type: "undecidable",
        message: `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,
        remedy: "Review this file by hand, or list its directory under `exclude` in the settings.",
        range,
    };
}
/** Whether the file's only fault is the syntax of Jinja or Go templates. */
function isTemplated({ path, text }) {
    const filled = text.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g, "\0");
    if (filled === text)
        return false;
    const plain = filled.replace(/^[ \0]+(?=\r?$)/gm, "").replaceAll("\0", "x");
    return (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessUnreadable */ .M)(() => (0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .manifestsIn */ .IK)({ path, text: plain })) !== undefined;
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

/***/ 2227:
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
/* harmony import */ var _yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3119);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6518);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4021);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2227);





const NO_SETTINGS = { variables: new Map(), namespace: undefined };
/** The Kubernetes objects of a YAML or JSON file. Throws a `SourceError` if it cannot be read. */
function objectsInFile(file, settings = NO_SETTINGS, budget) {
    return (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestsIn */ .IK)(file, budget).map(({ manifest, document, path: top }) => (0,_object_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestObject */ .b0)((0,_object_js__WEBPACK_IMPORTED_MODULE_3__/* .inNamespace */ .d2)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__/* .withPlaceholders */ .r)(manifest, settings.variables), settings.namespace), (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file.path), {
        location: () => (0,_yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(document, top).range,
        origin: (path) => ({ range: (0,_yaml_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(document, [...top, ...path]).range, from: [] }),
    }));
}


/***/ })

};
