export const id = 611;
export const ids = [611];
export const modules = {

/***/ 8611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCommand: () => (/* binding */ renderCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9470);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3397);
/* harmony import */ var _discover_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6070);
/* harmony import */ var _render_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2054);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2664);
/* harmony import */ var _source_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8023);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8115);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8671);









const renderCommand = {
    name: "render",
    summary: "Print the Kubernetes manifests that a template plans",
    operands: ["TEMPLATE_DIR"],
    flags: [
        { name: "format", value: ["text", "yaml", "json"], help: "YAML documents (the default), or one JSON List." },
        _settings_js__WEBPACK_IMPORTED_MODULE_7__/* .CONFIG_FLAG */ .YQ,
    ],
    examples: [
        ["render templates/devbox", "See what a template creates"],
        ["render templates/devbox --format json", "The same, for a script"],
    ],
    async run(invocation, terminal) {
        const [directory = ""] = invocation.operands;
        const { tree, path } = (0,_source_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openTree */ .rB)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, directory), { cwd: terminal.cwd });
        if (!(0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .rendererOf */ .Dq)(tree, path))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`There are no template files directly in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(directory)}.`);
        const settings = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .chosenSettings */ .ki)(tree, invocation, terminal);
        const { manifests, errors, notes } = await (0,_render_template_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTemplate */ .X)(tree, path, settings);
        for (const note of notes)
            terminal.err(`Note: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plain */ .p)(note)}\n`);
        for (const { file, line, message } of errors)
            terminal.err(`${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plain */ .p)(`${file}:${line}: ${message}`)}\n`);
        // Part of a template, piped onwards, would pass for the whole.
        if (errors.length > 0)
            return 1;
        if (invocation.flags.get("format") === "json") {
            terminal.out((0,_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .printJson */ .Q2)({ apiVersion: "v1", kind: "List", items: manifests }));
        }
        else
            terminal.out((await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(23)]).then(__webpack_require__.bind(__webpack_require__, 2023))).printYaml(manifests));
        return 0;
    },
};


/***/ }),

/***/ 2054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ renderObjects),
  X: () => (/* binding */ renderTemplate)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/api.js + 21 modules
var kube_api = __webpack_require__(1287);
// EXTERNAL MODULE: ./src/kube/manifest.js
var manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/render/printable.js






/**
 * Manifests without symbols or sensitive values: those read `${var.name}`. In Terraform's, where the API server
 * would refuse that, a legal stand-in takes its place. Other renderers' placeholders are there to be filled in later.
 */
async function printable(objects) {
    const api = await (0,kube_api.loadApi)([]);
    const replaced = new Set();
    const manifests = objects.map((object) => {
        const shown = (text, path) => shownText(object, text, path);
        if (object.address === undefined)
            return rewritten(object.manifest, shown);
        const chosen = standInsFor(object, api, shown);
        return rewritten(object.manifest, (text, path) => {
            const key = (0,json/* showPath */.P8)(path);
            if (!chosen.has(key))
                return shown(text, path);
            for (const name of (0,symbolic/* isSymbolic */.pE)(text) ? (0,symbolic/* symbolNames */.Pm)(text) : [object.trace(path).shown ?? ""])
                replaced.add(name);
            return chosen.get(key);
        });
    });
    const names = (0,wording/* listOf */.c3)([...replaced].map(wording/* code */.aY), 8);
    return {
        manifests,
        standIns: replaced.size > 0 ? [`Made-up values stand in for ${names}. Variables can be given values in the settings.`] : [],
    };
}
function shownText(object, text, path) {
    const { sensitive, shown = "" } = object.trace(path);
    const isEncoded = (0,manifest/* builtInKindOf */.fM)(object.manifest) === "Secret" && path[0] === "data";
    // Terraform hides what is sensitive in a plan; Helm and Kustomize print all that they render.
    const isHidden = sensitive && object.address !== undefined;
    const plain = isHidden ? shown : (0,symbolic/* showText */.h$)(text);
    return isEncoded && (isHidden || ((0,symbolic/* isSymbolic */.pE)(text) && object.address))
        ? Buffer.from(plain).toString("base64")
        : plain;
}
/** By path, the first stand-in that the API server takes. */
function standInsFor(object, api, shown) {
    const chosen = new Map();
    const open = new Map();
    const attempt = () => rewritten(object.manifest, (text, path) => {
        const key = (0,json/* showPath */.P8)(path);
        const plain = shown(text, path);
        if (plain !== text && !open.has(key))
            open.set(key, { path, candidates: candidatesFor(text, String(plain)) });
        return chosen.has(key) ? chosen.get(key) : plain;
    });
    for (let isSettled = false; !isSettled;) {
        const { violations } = api.create(attempt());
        const refused = [...open].filter(([, { path, candidates }]) => candidates.length > 0 && violations.some((each) => each.path.length > 0 && (0,json/* startsWith */.w1)(each.path, path)));
        for (const [key, { candidates }] of refused)
            chosen.set(key, candidates.shift());
        isSettled = refused.length === 0;
    }
    return chosen;
}
function candidatesFor(text, plain) {
    const slug = (name) => name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .slice(0, 40)
        .replace(/^-|-$/g, "");
    if (!(0,symbolic/* isSymbolic */.pE)(text))
        return [slug(plain), "1"];
    return [
        (0,symbolic/* replaceSymbols */.Ab)(text, slug),
        (0,symbolic/* replaceSymbols */.Ab)(text, () => "1"),
        ...((0,values/* isOpaque */.qp)(text) ? [1, false, undefined] : []),
    ];
}
function rewritten(manifest, rewrite) {
    const visit = (value, path) => {
        if (typeof value === "string")
            return rewrite(value, path);
        if (Array.isArray(value))
            return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== undefined);
        if (!(0,json/* isObject */.Gv)(value))
            return value;
        // A key that is wholly unknown only says that there may be more entries.
        const entries = Object.entries(value).filter(([key, item]) => !((0,values/* isOpaque */.qp)(key) && key === item));
        return Object.fromEntries(entries
            .map(([key, item]) => [(0,symbolic/* showText */.h$)(key), visit(item, [...path, key])])
            .filter(([, item]) => item !== undefined));
    };
    return visit(manifest, []);
}

;// CONCATENATED MODULE: ./src/render-template.js




/** One template as it stands, with the source of each object. */
async function renderObjects(tree, path, settings) {
    const renderer = (0,discover/* rendererOf */.Dq)(tree, path) ?? "terraform";
    if (renderer !== "terraform")
        return (await __webpack_require__.e(/* import() */ 824).then(__webpack_require__.bind(__webpack_require__, 824))).renderManifests(tree, { renderer, path }, settings);
    return (await Promise.all(/* import() */[__webpack_require__.e(116), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 9645))).renderTerraform(tree, path, (0,config_settings/* settingsFor */.zc)(settings, path));
}
/** The same, as manifests to print. */
async function renderTemplate(tree, path, settings) {
    const { objects, problems, notes } = await renderObjects(tree, path, settings);
    const doubts = problems.filter(({ type }) => type === "undecidable");
    const { manifests, standIns } = await printable(objects);
    return {
        manifests,
        errors: problems
            .filter(({ type }) => type !== "undecidable")
            .map(({ message, range }) => ({
            message,
            file: range?.file.path ?? path,
            line: range ? (0,source_range/* positionOf */.df)(range).line : 1,
        })),
        notes: [...notes, ...doubts.map(({ message }) => message), ...standIns],
    };
}


/***/ })

};
