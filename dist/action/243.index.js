export const id = 243;
export const ids = [243];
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

/***/ 1243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadOverlay: () => (/* binding */ loadOverlay)
});

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/discover/kustomization.js
var kustomization = __webpack_require__(2172);
// EXTERNAL MODULE: ./src/discover/kustomize-files.js
var kustomize_files = __webpack_require__(72);
// EXTERNAL MODULE: ./src/discover/manifest-text.js
var manifest_text = __webpack_require__(4162);
// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/yaml/parse.js + 1 modules
var parse = __webpack_require__(977);
// EXTERNAL MODULE: ./src/render/release.js
var release = __webpack_require__(4235);
// EXTERNAL MODULE: ./src/render/tools/remote.js
var remote = __webpack_require__(9482);
// EXTERNAL MODULE: ./src/render/tools/run.js + 1 modules
var tools_run = __webpack_require__(8746);
// EXTERNAL MODULE: ./src/render/yaml/documents.js
var documents = __webpack_require__(6518);
// EXTERNAL MODULE: ./src/render/yaml/object.js
var object = __webpack_require__(4021);
// EXTERNAL MODULE: ./src/render/yaml/placeholders.js
var placeholders = __webpack_require__(2227);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(4379);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/yaml/locate.js
var locate = __webpack_require__(3119);
// EXTERNAL MODULE: ./src/render/tools/folder.js
var folder = __webpack_require__(6332);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
;// CONCATENATED MODULE: ./src/render/kustomize/gaps.js



/** `what` is a plural. */
function leftOut(what, range) {
    return {
        type: "undecidable",
        message: `${what} are left out, so what they make or change is not checked.`,
        remedy: "Review this part by hand, with `kustomize build`.",
        range,
    };
}
/** Other plugins run programs, and a list could hide one. */
function isBuiltIn(plugin) {
    return (0,json/* field */.ZZ)(plugin, "apiVersion") === "builtin" && !/^Helm|List$/.test((0,values/* asText */.e1)((0,json/* field */.ZZ)(plugin, "kind")));
}
function isInSubmodule(tree, path) {
    const modules = [...(tree.source(".gitmodules")?.text ?? "").matchAll(/^[ \t]*path *= *(.*\S)/gm)];
    return modules.some(([, module = ""]) => (0,paths/* isBelow */.Yw)(`${path}/`, module));
}

;// CONCATENATED MODULE: ./src/render/kustomize/rewrite.js


/** The value with other values at some paths. Undefined removes a field or an item. */
function rewritten(config, edits) {
    const byPath = new Map(edits.map(([path, value]) => [JSON.stringify(path), value]));
    const visit = (value, path) => {
        const key = JSON.stringify(path);
        if (byPath.has(key))
            return byPath.get(key);
        if (Array.isArray(value))
            return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== undefined);
        return (0,json/* isObject */.Gv)(value)
            ? Object.fromEntries((0,values/* entriesOf */.Mc)(value).map(([name, item]) => [name, visit(item, [...path, name])]))
            : value;
    };
    return visit(config, []) ?? null;
}
/** JSON, which every YAML parser reads alike once the characters that some take for line breaks are escaped. */
function asYaml(documents) {
    return documents
        .map((document) => `---\n${JSON.stringify(document)}\n`)
        .join("")
        .replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

;// CONCATENATED MODULE: ./src/render/kustomize/gather.js














/** A directory that no repository can have, so that nothing overwrites a copy. */
const COPIES = `.${(0,external_node_crypto_.randomUUID)()}`;
/**
 * Copies what an overlay reads. Kustomize gets each kustomization as it was parsed here, with its paths resolved,
 * so it loads nothing that was not seen.
 */
class Gathering {
    files = new folder/* Files */.s();
    gaps = [];
    remote = [];
    /** The overlay's own comes first. */
    kustomizations = [];
    /** The paths of the other files that were read. */
    sources = new Set();
    #tree;
    #policy;
    #seen = new Set();
    /** Throws a `SourceError`. */
    constructor(tree, directory, policy) {
        this.#tree = tree;
        this.#policy = policy;
        this.#kustomization(directory, 0);
    }
    #kustomization(directory, depth) {
        if (this.#seen.has(directory))
            return;
        this.#seen.add(directory);
        const file = this.#tree.source((0,kustomize_files/* kustomizationIn */.dq)(this.#tree, directory) ?? "");
        if (depth > limits/* LIMITS */.b.moduleDepth) {
            throw new errors/* LimitError */.oC(`Bases are nested deeper than the limit of ${limits/* LIMITS */.b.moduleDepth}.`, (0,source_range/* startOfFile */.Si)(file));
        }
        this.kustomizations.push(file);
        const [config = null] = (0,kustomization/* configsIn */.F3)(file);
        const references = (0,kustomization/* referencesIn */.ii)(config);
        this.#tree.prefetch(references.flatMap(({ target }) => (0,paths/* resolveInside */.LI)(directory, target) ?? []));
        const edits = references.map((each) => {
            const site = { directory, depth, range: () => (0,locate/* locateIn */._)(file, each.path).range };
            return [each.path, this.#load(each, site)];
        });
        const charts = (0,values/* entriesOf */.Mc)(config)
            .filter(([key]) => (0,kustomization/* folded */.TM)(key).startsWith("helmchart"))
            .map(([key]) => [[key], this.#skip(`The charts under ${(0,wording/* code */.aY)(key)}`, (0,locate/* locateIn */._)(file, [key]).range)]);
        this.files.set(file.path, config === null ? "" : asYaml([rewritten(config, [...edits, ...charts])]));
    }
    /** What to write in the reference's place. Undefined leaves it out. */
    #load(reference, site) {
        const { target, role, key = "" } = reference;
        if (role === "inline")
            return this.#plugins({ path: "", text: target }, site);
        const path = (0,paths/* resolveInside */.LI)(site.directory, target);
        const isFile = path !== undefined && this.#tree.has(path);
        if ((0,kustomization/* isRemote */.Vx)(reference) && (!isFile || target.includes(":")))
            return this.#fetched(reference, site);
        const real = path && this.#tree.route(path).real;
        if (!path || !real)
            throw new errors/* SourceError */.c8(`The path ${(0,wording/* code */.aY)(target)} leads out of the repository.`, site.range());
        if (!isFile)
            return this.#directory(reference, real, site);
        const content = role === "plugin" ? this.#plugins(this.#tree.source(path), site) : this.#tree.bytes(path);
        if (content === undefined)
            return undefined;
        // Kustomize takes no file from outside a kustomization's directory. Flux does, so a copy is put inside.
        const staysPut = (0,paths/* isBelow */.Yw)(path, site.directory) && role !== "plugin" && !/^kustomization/i.test((0,paths/* nameOf */.Vb)(path));
        const place = staysPut ? path : (0,paths/* joinPath */.uJ)(site.directory, `${COPIES}/${this.files.size}/${(0,paths/* nameOf */.Vb)(path)}`);
        this.files.set(place, content);
        this.sources.add(path);
        return `${key}./${external_node_path_.posix.relative(site.directory, place)}`;
    }
    #directory({ role, target }, path, site) {
        if (role === "file" || !(0,kustomize_files/* kustomizationIn */.dq)(this.#tree, path)) {
            if (isInSubmodule(this.#tree, path))
                return this.#skip(`The submodule's files at ${(0,wording/* code */.aY)(target)}`, site.range());
            const what = role === "file" ? "not a file" : "neither a file nor a directory with a kustomization";
            throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(target)} is ${what} in the repository.`, site.range());
        }
        // Such a directory is built first, and its patches could make a transformer load anything.
        if (role === "plugin")
            return this.#skip(`The transformers in the directory ${(0,wording/* code */.aY)(target)}`, site.range());
        this.#kustomization(path, site.depth + 1);
        return `./${external_node_path_.posix.relative(site.directory, path)}`;
    }
    #plugins(file, site) {
        const configs = this.#parsed(file, site);
        if (!configs.every(isBuiltIn))
            return this.#skip("Plugins", site.range());
        const resolved = configs.map((config) => {
            const files = (0,kustomization/* referencesIn */.ii)(config).filter(({ role }) => role === "file");
            return rewritten(config, files.map((each) => [each.path, this.#load(each, site)]));
        });
        return asYaml(resolved);
    }
    #parsed(file, site) {
        try {
            return (0,kustomization/* configsIn */.F3)(file);
        }
        catch (error) {
            throw error instanceof errors/* SourceError */.c8 && file.path === "" ? new errors/* SourceError */.c8(error.message, site.range()) : error;
        }
    }
    #fetched({ target, role, key = "" }, site) {
        if (role === "plugin")
            return this.#skip("Remote transformers", site.range());
        const gap = this.#policy(target, site.range());
        if (gap)
            this.gaps.push(gap);
        else
            this.remote.push(target);
        return gap ? undefined : key + target;
    }
    #skip(what, range) {
        this.gaps.push(leftOut(what, range));
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/render/kustomize/kustomize.js


const COMMANDS = new Map([
    ["kustomize", "build"],
    ["kubectl", "kustomize"],
]);
async function build({ files, remote }, directory) {
    const run = {
        files: new Map([...files].map(([path, content]) => [`repository/${path}`, content])),
        fetches: remote.length > 0,
    };
    for (const [program, command] of COMMANDS) {
        try {
            const outcome = await (0,tools_run/* runTool */.qI)({ ...run, program, args: [command, `./repository/${directory}`] });
            return outcome.complaint === undefined ? outcome : { complaint: cause(outcome.complaint) };
        }
        catch (error) {
            if (!(error instanceof tools_run/* MissingTool */.XJ))
                throw error;
        }
    }
    throw new tools_run/* MissingTool */.XJ("An overlay needs `kustomize` or `kubectl`, and neither could be started. " +
        "Install one (https://kubectl.docs.kubernetes.io/installation/) and put it on the PATH.");
}
/** Kustomize tries each resource as a file and as a directory, and tells of both attempts at every level. */
function cause(complaint) {
    return complaint
        .replace(new RegExp(`(?<![\\w/.-])(\\./)?repository/|\\${COPIES}/\\d+/`, "g"), "")
        .replace(/^[\s\S]*recursed accumulation of path '[^']*': /, "")
        .replace(/^accumulating resources: (accumulation err=')?/, "")
        .replace(/': must build at directory: .*file is not directory$/, "");
}

// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
;// CONCATENATED MODULE: ./src/render/kustomize/sources.js










/** By the last step of a field's path, the entries of a kustomization that may set it. */
const SETTERS = new Map([
    ["name", ["namePrefix", "nameSuffix"]],
    ["namespace", ["namespace"]],
    ["image", ["images"]],
    ["replicas", ["replicas"]],
]);
const PATCHES = ["patches", "patchesJson6902", "patchesStrategicMerge", "replacements"];
/** Guesses where a built object is written: in the resources and patches of its kind whose name is part of its own. */
class Sources {
    #tree;
    #gathering;
    #written;
    constructor(tree, gathering) {
        this.#tree = tree;
        this.#gathering = gathering;
    }
    whereabouts(manifest) {
        return {
            location: () => {
                const [first] = this.#matches(manifest);
                return guessed(first ? (0,locate/* locate */.x)(first.document, first.path).range : this.#generator(manifest));
            },
            origin: (path) => {
                const found = this.#matches(manifest).map((each) => fieldIn(each, manifest, path));
                const deepest = Math.max(...found.map(({ depth }) => depth));
                const written = found.filter(({ depth }) => depth === deepest).map(({ range }) => range);
                const set = this.#gathering.kustomizations.flatMap((file) => settersIn(file, path));
                const ranges = deepest >= path.length ? [...written.reverse(), ...set] : [...set, ...written];
                return { from: ranges.map((range) => ({ range: guessed(range), from: [] })) };
            },
        };
    }
    #matches(manifest) {
        this.#written ??= [...this.#gathering.sources].filter(manifest_text/* isManifestName */.zU).flatMap((path) => {
            const file = this.#tree.source(path);
            return (file && (0,store_tree/* unlessUnreadable */.M)(() => (0,documents/* manifestsIn */.IK)(file))) ?? [];
        });
        const kin = this.#written.filter((each) => (0,kube_manifest/* kindOf */.I)(each.manifest) === (0,kube_manifest/* kindOf */.I)(manifest) && (0,kube_manifest/* nameOf */.Vb)(manifest).includes((0,kube_manifest/* nameOf */.Vb)(each.manifest)));
        const longest = Math.max(...kin.map((each) => (0,kube_manifest/* nameOf */.Vb)(each.manifest).length));
        return kin.filter((each) => (0,kube_manifest/* nameOf */.Vb)(each.manifest).length === longest);
    }
    #generator(manifest) {
        const key = (0,kube_manifest/* kindOf */.I)(manifest) === "Secret" ? "secretGenerator" : "configMapGenerator";
        const { kustomizations } = this.#gathering;
        for (const file of kustomizations) {
            const entries = (0,json/* listAt */.gT)((0,kustomization/* configsIn */.F3)(file)[0], [key]);
            const index = entries.findIndex((entry) => (0,kube_manifest/* nameOf */.Vb)(manifest).includes((0,values/* asText */.e1)((0,json/* field */.ZZ)(entry, "name"))));
            if (index >= 0)
                return (0,locate/* locateIn */._)(file, [key, index]).range;
        }
        return (0,source_range/* startOfFile */.Si)(kustomizations[0]);
    }
}
/** A patch's list items pair with the built object's by name, not by position. */
function fieldIn({ manifest: source, document, path: top }, built, path) {
    const own = [];
    for (const [index, step] of path.entries()) {
        const name = typeof step === "number" ? (0,json/* valueAt */.fK)(built, [...path.slice(0, index + 1), "name"]) : undefined;
        own.push(name === undefined ? step : (0,json/* listAt */.gT)(source, own).findIndex((item) => (0,json/* field */.ZZ)(item, "name") === name));
    }
    const { range, depth } = (0,locate/* locate */.x)(document, [...top, ...own]);
    return { range, depth: depth - top.length };
}
function settersIn(file, path) {
    const [config] = (0,kustomization/* configsIn */.F3)(file);
    const key = String(path.findLast((step) => typeof step === "string"));
    const labels = (0,json/* listAt */.gT)(config, ["labels"]).map((_, index) => ["labels", index, "pairs", key]);
    const mentions = (patch) => (0,values/* asText */.e1)(patch).includes(key);
    const candidates = [
        ...(SETTERS.get(key) ?? []).filter(() => key !== "name" || path.length === 2).map((name) => [name]),
        ...[["commonLabels", key], ["commonAnnotations", key], ...labels],
        ...PATCHES.flatMap((list) => (0,object/* childrenOf */.LU)((0,json/* field */.ZZ)(config, list)).flatMap(([index, patch]) => (mentions(patch) ? [[list, index]] : []))),
    ];
    return candidates.filter((each) => (0,json/* valueAt */.fK)(config, each) !== undefined).map((each) => (0,locate/* locateIn */._)(file, each).range);
}
function guessed(range) {
    return { ...range, approximate: true };
}

;// CONCATENATED MODULE: ./src/render/kustomize/render.js

















function loadOverlay(request) {
    const { tree, trust } = request;
    const directory = tree.route(request.directory).real ?? request.directory;
    const start = (0,source_range/* startOfFile */.Si)({ path: (0,kustomize_files/* kustomizationIn */.dq)(tree, directory) ?? directory, text: "" });
    const policy = (address, range) => (0,remote/* mayFetch */.Ik)(address, trust.allowed, () => addressesIn(trust.tree)) ? undefined : (0,remote/* notAllowed */.mj)(address, range);
    let gathering;
    try {
        gathering = new Gathering(tree, directory, policy);
    }
    catch (error) {
        const failed = (0,release/* failure */.V2)(error, start);
        return async () => [failed];
    }
    const render = async () => {
        const outcome = await build(gathering, directory).catch((error) => {
            if (error instanceof errors/* LimitError */.oC && gathering.remote.length > 0)
                return { complaint: error.message, isSlow: true };
            throw error;
        });
        const { complaint = "" } = outcome;
        if (!("isSlow" in outcome) && !gathering.remote.some((address) => complaint.includes(address))) {
            return releaseOf(outcome, gathering, request);
        }
        const local = new Gathering(tree, directory, (address, range) => policy(address, range) ?? (0,remote/* notFetched */.XQ)(address, complaint, range));
        return releaseOf(await build(local, directory), local, request);
    };
    return async () => [await render().catch((error) => (0,release/* failure */.V2)(error, start))];
}
function releaseOf(outcome, gathering, { tree, settings }) {
    if (outcome.complaint !== undefined)
        return refusal(outcome.complaint, gathering, tree);
    const sources = new Sources(tree, gathering);
    const objects = builtIn(outcome.output).map((built) => {
        const manifest = (0,object/* inNamespace */.d2)((0,placeholders/* withPlaceholders */.r)(built, settings.variables), settings.namespace);
        return (0,object/* manifestObject */.b0)(manifest, "", sources.whereabouts(built));
    });
    return { objects, problems: gathering.gaps, notes: [], later: [] };
}
function builtIn(output) {
    const budget = (0,parse/* newBudget */.k$)();
    try {
        return (0,parse/* documentsOf */.uo)({ path: "", text: output }).flatMap((document) => (0,documents/* appliedObjectsIn */.tu)(document, budget));
    }
    catch (error) {
        throw error instanceof errors/* SourceError */.c8 ? new errors/* SourceError */.c8(`In what Kustomize builds: ${error.message}`) : error;
    }
}
function refusal(complaint, { gaps, sources, kustomizations }, tree) {
    // Where a file is not YAML at all, its own line says more than Kustomize does.
    const suspects = [...sources].filter((path) => (0,manifest_text/* isManifestName */.zU)(path) && complaint.includes((0,paths/* nameOf */.Vb)(path)));
    for (const path of suspects)
        (0,documents/* manifestsIn */.IK)((0,manifest_text/* manifestSource */.p_)(tree, path));
    const message = `Kustomize says: ${(0,tools_run/* quoted */.TL)(complaint)}.`;
    // A patch fails when its target is among what was left out.
    if (gaps.length > 0)
        return (0,release/* blank */.hQ)(gaps, message);
    const range = { ...(0,source_range/* startOfFile */.Si)(kustomizations[0]), approximate: true };
    return (0,release/* withoutObjects */.B0)([{ type: "error", message, range }]);
}
const addresses = new WeakMap();
function addressesIn(tree) {
    const known = addresses.get(tree);
    if (known)
        return known;
    const files = (0,kustomize_files/* kustomizationsOf */.YA)(tree);
    tree.prefetch(files);
    const found = files
        .flatMap((path) => (0,store_tree/* unlessUnreadable */.M)(() => (0,kustomization/* configsIn */.F3)(tree.source(path)).flatMap(kustomization/* referencesIn */.ii)) ?? [])
        .filter(kustomization/* isRemote */.Vx)
        .map(({ target }) => target);
    addresses.set(tree, found);
    return found;
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ inFolder),
/* harmony export */   s: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4379);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9121);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3397);






/** All that a tool gets to see, by path in its folder. There are no links, so it can reach nothing else. */
class Files extends Map {
    #bytes = 0;
    set(path, content) {
        this.#bytes += content.length - (this.get(path)?.length ?? 0);
        if (this.size >= _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolFiles || this.#bytes > _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolInputBytes) {
            const limit = `${_core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolFiles.toLocaleString("en")} files or ${_core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolInputBytes / 2 ** 20} MiB`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitError */ .oC(`The template reads more than the limit of ${limit}.`);
        }
        return super.set(path, content);
    }
}
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** For each folder in use, what stops the program that works in it. */
const open = new Map();
/** The folder is removed when `work` ends, and when the process does. */
async function inFolder(files, work) {
    if (open.size === 0)
        listen("on");
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "template-guard-")));
    const controller = new AbortController();
    open.set(folder, controller);
    try {
        for (const [path, content] of files)
            write(folder, path, content);
        return await work(folder, controller.signal);
    }
    finally {
        close(folder);
    }
}
function write(folder, path, content) {
    const location = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
    if (!location.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`The path ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} leads out of the repository.`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(location), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(location, content);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`The file ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} cannot be copied (${error.code}).`);
    }
}
function close(folder) {
    open.get(folder)?.abort();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    open.delete(folder);
    if (open.size === 0)
        listen("off");
}
function closeAll() {
    for (const folder of open.keys())
        close(folder);
}
function die(signal) {
    closeAll();
    process.kill(process.pid, signal);
}
function listen(method) {
    for (const signal of SIGNALS)
        process[method](signal, die);
    process[method]("exit", closeAll);
}


/***/ }),

/***/ 9482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ik: () => (/* binding */ mayFetch),
/* harmony export */   XQ: () => (/* binding */ notFetched),
/* harmony export */   mj: () => (/* binding */ notAllowed)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3397);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8746);


/** On these hosts, an address starts with an owner and a repository, and the rest picks a version and a file. */
const FORGES = /^(github\.com|raw\.githubusercontent\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;
/** Whether an address lies under one of `allowed`, or comes from the same place as one of `named`. */
function mayFetch(address, allowed, named) {
    const place = placeOf(address);
    if (place === undefined)
        return false;
    const isUnder = (start) => start !== undefined && `${place}/`.startsWith(`${start}/`);
    return allowed.map(placeOf).some(isUnder) || named().some((other) => sourceOf(placeOf(other)) === sourceOf(place));
}
function notAllowed(address, range) {
    return {
        type: "undecidable",
        message: `${shown(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
        remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy.",
        range,
    };
}
function notFetched(address, complaint, range) {
    return {
        type: "undecidable",
        message: `${shown(address)} could not be fetched, so what it holds is not checked.`,
        remedy: `Make it reachable without a login, or commit a copy. The tool said: ${(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(withoutLogins(complaint))}.`,
        range,
    };
}
/** `host/path`, however the address is spelled. Undefined if it might lead elsewhere than it seems to. */
function placeOf(address) {
    const [location = "", query = ""] = address.replace(/^git::/i, "").split("?", 2);
    const bare = /^(https?|oci|ssh):\/\//i.test(location)
        ? location.replace(/^\w+:\/\/(git@)?/, "")
        : location.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/");
    const isPlain = /^\w[\w.-]*(:\d+)?(\/[\w.~+@/-]*)?$/.test(bare) && !/\/\.\.?(\/|$)/.test(bare);
    // Git would take such a ref for an option.
    if (!isPlain || /=(-|%2d)/i.test(query))
        return undefined;
    return bare
        .toLowerCase()
        .replace(/\/+$/, "")
        .replace(/\.git$/, "");
}
function sourceOf(place) {
    const repository = place?.split(/\.git\/|\/\/|\/-\//)[0];
    return repository && (FORGES.exec(repository)?.[0] ?? repository);
}
function shown(address) {
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(withoutLogins(address));
}
function withoutLogins(text) {
    return text.replace(/\/\/[^\s/@]+@/g, "//").replace(/\b(\w*token|sig\w*|key)=[^\s&"']+/gi, "$1=…");
}


/***/ }),

/***/ 8746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XJ: () => (/* binding */ MissingTool),
  TL: () => (/* binding */ quoted),
  qI: () => (/* binding */ runTool)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/core/errors.js
var core_errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(4379);
;// CONCATENATED MODULE: ./src/render/tools/environment.js

const ALWAYS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
const FOR_NETWORK = /^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;
/** No token, no kubeconfig, no plugins and no stored logins. */
function environmentFor(folder, fetches) {
    const empty = (0,external_node_path_.join)(folder, "home");
    const inherited = Object.entries(process.env).filter(([name]) => ALWAYS.test(name) || (fetches && FOR_NETWORK.test(name)));
    return {
        ...Object.fromEntries(inherited),
        // A version manager's shim needs the real home. A fetch would find credentials there.
        HOME: fetches ? empty : process.env.HOME,
        TMPDIR: folder,
        KUBECONFIG: (0,external_node_path_.join)(empty, "kubeconfig"),
        KUBERC: "off",
        HELM_CACHE_HOME: empty,
        HELM_CONFIG_HOME: empty,
        HELM_DATA_HOME: empty,
        GIT_ALLOW_PROTOCOL: fetches ? "https:http" : "",
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_TERMINAL_PROMPT: "0",
        // Makes Go collect garbage before it nears the limit on memory.
        GOMEMLIMIT: "320MiB",
    };
}

// EXTERNAL MODULE: ./src/render/tools/folder.js
var folder = __webpack_require__(6332);
;// CONCATENATED MODULE: ./src/render/tools/run.js








class MissingTool extends core_errors/* SetupError */.w3 {
}
const WATCH_MILLISECONDS = 50;
let free = (0,external_node_os_.availableParallelism)();
const waiting = [];
/** Runs as many tools at once as there are cores. Throws a `LimitError` if one has to be stopped. */
async function runTool(run) {
    if (free > 0)
        free--;
    else
        await new Promise((resolve) => waiting.push(resolve));
    try {
        return await (0,folder/* inFolder */._)(run.files, async (folder, stop) => {
            const outcome = await execute(run, folder, stop);
            if (outcome.complaint === undefined)
                run.collect?.(folder);
            return outcome;
        });
    }
    finally {
        const next = waiting.shift();
        if (next)
            next();
        else
            free++;
    }
}
/** A tool's message on one line. Its start says where and its end says why, so a long one loses its middle. */
function quoted(complaint) {
    const line = complaint.replace(/\s+/g, " ").trim();
    return (0,wording/* code */.aY)(line.length > 290 ? `${line.slice(0, 100)} … ${line.slice(-185)}`.toWellFormed() : line);
}
function execute({ program, args, fetches = false }, folder, stop) {
    return new Promise((resolve, reject) => {
        const env = environmentFor(folder, fetches);
        const isGroup = process.platform !== "win32";
        const child = (0,external_node_child_process_.spawn)(program, args, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"], detached: isGroup });
        let passed;
        const kill = (limit) => {
            passed ??= limit;
            try {
                // The whole group, since Kustomize starts git.
                if (child.pid)
                    process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
            }
            catch {
                // It has just ended.
            }
        };
        const abort = () => kill();
        stop.addEventListener("abort", abort);
        const seconds = fetches ? limits/* LIMITS */.b.fetchSeconds : limits/* LIMITS */.b.toolSeconds;
        let ticks = 0;
        // Counting ticks leaves out the time for which this process was too busy to take the tool's output.
        const watch = setInterval(async () => {
            if (++ticks * WATCH_MILLISECONDS > seconds * 1000)
                kill(`${seconds} seconds`);
            if ((await memoryOf(child.pid)) > limits/* LIMITS */.b.toolMemoryBytes)
                kill(`${limits/* LIMITS */.b.toolMemoryBytes / 2 ** 20} MiB of memory`);
        }, WATCH_MILLISECONDS);
        let bytes = 0;
        const [output = [], errors = []] = [child.stdout, child.stderr].map((stream) => {
            const chunks = [];
            stream.on("data", (chunk) => {
                bytes += chunk.length;
                if (bytes <= limits/* LIMITS */.b.toolOutputBytes)
                    chunks.push(chunk);
                else
                    kill(`${limits/* LIMITS */.b.toolOutputBytes / 2 ** 20} MiB of output`);
            });
            return chunks;
        });
        child.on("error", (error) => {
            reject(new MissingTool(`${(0,wording/* code */.aY)(program)} could not be started (${error.code}).`));
        });
        child.on("close", (status, signal) => {
            clearInterval(watch);
            stop.removeEventListener("abort", abort);
            if (passed)
                reject(new core_errors/* LimitError */.oC(`${(0,wording/* code */.aY)(program)} was stopped at the limit of ${passed}.`));
            else if (status === 0)
                resolve({ output: Buffer.concat(output).toString() });
            else
                resolve({
                    complaint: complaintIn(Buffer.concat(errors).toString(), folder) || `ended with ${signal ?? status}`,
                });
        });
    });
}
/** Warnings come before the error. */
function complaintIn(text, folder) {
    return text
        .slice(Math.max(0, text.search(/^error: /im)))
        .replace(/^error: /i, "")
        .replaceAll(`${folder}/`, "")
        .trim();
}
async function memoryOf(pid) {
    const status = await (0,promises_.readFile)(`/proc/${pid}/status`, "utf8").catch(() => "");
    return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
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


/***/ })

};
