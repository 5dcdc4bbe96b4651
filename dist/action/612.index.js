export const id = 612;
export const ids = [612];
export const modules = {

/***/ 5730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ SettingsError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);

/** A fault in a settings file. */
class SettingsError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3 {
    reason;
    file;
    line;
    constructor(reason, file, line = 1) {
        super(`${file}:${line}: ${reason}`);
        this.reason = reason;
        this.file = file;
        this.line = line;
    }
}


/***/ }),

/***/ 7136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ covers)
/* harmony export */ });
const TOKEN = /\/\*\*(?=\/|$)|\*+|\?|\{[^{}]*\}|[^\w]/g;
/**
 * Whether a directory is, or lies below, one that the glob names. `.` names the root alone.
 * Node's `matchesGlob` would print a warning on Node 20, and its `*` skips names that start with a dot.
 */
function covers(glob, directory) {
    const names = glob.split("/").filter((name) => name !== "" && name !== ".");
    if (names.length === 0)
        return directory === ".";
    return new RegExp(`^${translate(`/${names.join("/")}`)}/`).test(directory === "." ? "/" : `/${directory}/`);
}
function translate(glob) {
    return glob.replace(TOKEN, (token) => {
        if (token === "/**")
            return "(?:/[^/]+)*";
        if (token.startsWith("*"))
            return "[^/]*";
        if (token.length > 1)
            return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
        return token === "?" ? "[^/]" : `\\${token}`;
    });
}


/***/ }),

/***/ 1178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ settingsPaths),
/* harmony export */   M5: () => (/* binding */ loadSettings)
/* harmony export */ });
/* unused harmony exports SETTINGS_FILES, parseSettings */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1703);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5730);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9359);





const SETTINGS_FILES = [".github/template-guard.yml", ".github/template-guard.yaml"];
/** Give it the base tree, so that a change cannot loosen its own gate. Only the default file may be absent. */
async function loadSettings(tree, file) {
    const paths = settingsPaths(file);
    const [source, second] = paths.flatMap((each) => read(tree, each) ?? []);
    if (source && second)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .SettingsError */ .G(`Both this and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(source.path)} exist. Keep one.`, second.path);
    if (source)
        return parseSettings(source);
    if (paths === SETTINGS_FILES)
        return _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SETTINGS */ .a$;
    throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .SettingsError */ .G("This settings file is not in the base commit. Merge it before naming it.", paths.join());
}
async function parseSettings(source) {
    return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(780)]).then(__webpack_require__.bind(__webpack_require__, 8780))).settingsIn(source);
}
/** The places that the settings may be in. */
function settingsPaths(file) {
    const path = file ? ((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveInside */ .LI)(".", file) ?? file) : undefined;
    return path === undefined || SETTINGS_FILES.includes(path) ? SETTINGS_FILES : [path];
}
function read(tree, path) {
    try {
        return tree.source(path);
    }
    catch (error) {
        throw error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8 ? new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .SettingsError */ .G(error.message, path) : error;
    }
}


/***/ }),

/***/ 9359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R4: () => (/* binding */ isIncluded),
/* harmony export */   a$: () => (/* binding */ DEFAULT_SETTINGS),
/* harmony export */   zc: () => (/* binding */ settingsFor)
/* harmony export */ });
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7136);

const DEFAULT_SETTINGS = {
    include: [],
    exclude: [],
    requiredLabels: undefined,
    severities: {},
    templates: [],
    format: false,
    crds: [],
    remoteSources: [],
    policies: [],
    podTemplates: new Map(),
    vcluster: undefined,
    waivers: [],
};
function isIncluded({ include, exclude }, path) {
    const coversPath = (glob) => (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .covers */ .h)(glob, path);
    return (include.length === 0 || include.some(coversPath)) && !exclude.some(coversPath);
}
/** Maps merge by name; otherwise a later entry replaces an earlier one. */
function settingsFor(settings, path) {
    const entries = settings.templates.filter(([glob]) => (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .covers */ .h)(glob, path)).map(([, entry]) => entry);
    const last = (key) => entries.findLast((entry) => entry[key] !== undefined)?.[key];
    return {
        variables: new Map(entries.flatMap((entry) => [...(entry.variables ?? [])])),
        parameters: new Map(entries.flatMap((entry) => [...(entry.parameters ?? [])])),
        requiredLabels: last("requiredLabels") ?? settings.requiredLabels,
        values: last("values"),
        valueSets: new Map(entries.flatMap((entry) => [...(entry.valueSets ?? [])])),
        releaseName: last("releaseName"),
        namespace: last("namespace"),
    };
}


/***/ }),

/***/ 2318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 7:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Works a thing out once for each object, and forgets it with the object. */
function memoized(compute) {
    const known = new WeakMap();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}


/***/ }),

/***/ 8376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Si: () => (/* binding */ startOfFile),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   df: () => (/* binding */ positionOf)
/* harmony export */ });
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7);

const lineStartsOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(({ text }) => {
    const starts = [0];
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1))
        starts.push(at + 1);
    return starts;
});
function positionOf({ file, start }) {
    const starts = lineStartsOf(file);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
        const middle = (low + high + 1) >> 1;
        if ((starts[middle] ?? 0) <= start)
            low = middle;
        else
            high = middle - 1;
    }
    return { line: low + 1, column: start - (starts[low] ?? 0) + 1 };
}
function textOf({ file, start, end }) {
    return file.text.slice(start, end);
}
function startOfFile(file) {
    return { file, start: 0, end: 0 };
}


/***/ }),

/***/ 6070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lV: () => (/* binding */ allTemplates),
  k4: () => (/* binding */ discover),
  YW: () => (/* binding */ manifestRendererOf)
});

// UNUSED EXPORTS: rendererOf

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/discover/helm.js
var helm = __webpack_require__(3129);
// EXTERNAL MODULE: ./src/source/paths.js
var source_paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/discover/kustomize-files.js
var kustomize_files = __webpack_require__(72);
// EXTERNAL MODULE: ./src/discover/manifest-text.js
var manifest_text = __webpack_require__(4162);
;// CONCATENATED MODULE: ./src/discover/kustomize.js




/** A template is an overlay: a kustomization that no other one uses, and that is not a component. */
const kustomizeFinder = {
    renderer: "kustomize",
    ownFiles(tree, directory) {
        const kustomization = (0,kustomize_files/* kustomizationIn */.dq)(tree, directory);
        if (!kustomization)
            return [];
        const others = tree.filesIn(directory).filter(manifest_text/* isManifestName */.zU);
        return [...new Set([kustomization, ...others.map((name) => (0,source_paths/* joinPath */.uJ)(directory, name))])];
    },
    async all(tree) {
        return ((await (0,kustomize_files/* kustomizeGraphOf */.tQ)(tree))?.leaves() ?? []).filter((path) => !(0,helm/* chartFileIn */.su)(tree, path));
    },
    async touched({ base, head, changed }) {
        const [before, after] = [await overlaysUsing(base, changed), await overlaysUsing(head, changed)];
        // A base that loses its last user was there before: its objects are not new, and did not move to it.
        return { base: [...new Set([...before, ...after.filter((path) => (0,kustomize_files/* kustomizationIn */.dq)(base, path))])], head: after };
    },
};
async function overlaysUsing(tree, changed) {
    const graph = await (0,kustomize_files/* kustomizeGraphOf */.tQ)(tree);
    return [...(graph?.usersOf(changed) ?? [])].filter((path) => graph?.isLeaf(path) && !(0,helm/* chartFileIn */.su)(tree, path));
}

// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
;// CONCATENATED MODULE: ./src/discover/moves.js


/** The share at which git, too, calls a file renamed. */
const LEAST_SIMILARITY = 0.5;
/** For each added directory that continues a vanished one, where it was. */
function findMoves(finder, pair, gone, added) {
    const movedFrom = new Map();
    if (gone.length === 0 || added.length === 0)
        return movedFrom;
    const [olds, news] = [contentsOf(finder, pair.base, gone), contentsOf(finder, pair.head, added)];
    // Templates are often copies of one another, so a kept name says more than a closer text.
    for (const needsSameName of [true, false]) {
        const matches = [...olds]
            .flatMap((from) => [...news]
            .filter((to) => !needsSameName || to.name === from.name)
            .map((to) => ({ from, to, score: similarity(from.lines, to.lines) }))
            .filter(({ score }) => score >= LEAST_SIMILARITY))
            .sort((a, b) => b.score - a.score);
        for (const { from, to } of matches) {
            if (!olds.has(from) || !news.delete(to))
                continue;
            olds.delete(from);
            movedFrom.set(to.path, from.path);
        }
    }
    return movedFrom;
}
/** File names, order, spacing and lines of brackets alone do not count. */
function contentsOf(finder, tree, directories) {
    tree.prefetch(directories.flatMap((path) => finder.ownFiles(tree, path)));
    return new Set(directories.toSorted().map((path) => {
        const texts = finder.ownFiles(tree, path).map((file) => (0,store_tree/* unlessUnreadable */.M)(() => tree.source(file))?.text ?? "");
        const lines = texts.flatMap((text) => text.replace(/[ \t\r]+/g, "").split("\n"));
        return { path, name: (0,source_paths/* nameOf */.Vb)(path), lines: new Set(lines.filter((line) => /\w/.test(line))) };
    }));
}
function similarity(a, b) {
    let shared = 0;
    for (const line of a)
        if (b.has(line))
            shared++;
    return (2 * shared) / (a.size + b.size);
}

// EXTERNAL MODULE: ./src/discover/finder.js
var finder = __webpack_require__(2569);
// EXTERNAL MODULE: ./src/discover/terraform-files.js
var terraform_files = __webpack_require__(9559);
// EXTERNAL MODULE: ./src/discover/terraform-modules.js
var terraform_modules = __webpack_require__(8317);
// EXTERNAL MODULE: ./src/discover/terraform-outline.js
var terraform_outline = __webpack_require__(5406);
;// CONCATENATED MODULE: ./src/discover/terraform-reads.js



const CALL_HINTS = ["file(", "file (", "fileset", "fileexists", "filebase64", "filemd5", "filesha"];
/** A call of a function that reads files, with its path if that is written out in full. */
const READ = /\b(templatefile|file(?:set|exists|base64\w*|md5|sha\d+)?)\s*\(\s*(?:"(\$\{path\.module\}\/)?([^"$%\\]*)"\s*[,)])?/g;
/**
 * The directories whose `file()` and similar calls may read a changed file. The text is only used to rule directories
 * out without parsing them: wherever a path is computed, rendering decides.
 */
function readersOf(tree, graph, isChanged) {
    const files = tree.grep(CALL_HINTS, terraform_files/* CONFIG_ENDINGS */.CU).filter(terraform_files/* isConfigFile */.rp);
    tree.prefetch(files);
    const reads = files.flatMap((file) => readsIn(tree, graph, file));
    tree.prefetch(reads.flatMap(({ isTemplate, path }) => (isTemplate && path !== undefined ? path : [])));
    const readsFurther = (path) => textAt(tree, path).search(READ) !== -1;
    return reads
        .filter(({ path, isTemplate }) => path === undefined || isChanged(path) || (isTemplate && readsFurther(path)))
        .map(({ directory }) => directory);
}
function readsIn(tree, graph, file) {
    const directory = (0,source_paths/* parentOf */.gN)(file);
    return [...textAt(tree, file).matchAll(READ)].map(([, name, fromModule, written]) => {
        // A bare relative path starts at the root module, which for a called module is somewhere else.
        const isKnown = written !== undefined && name !== "fileset" && (fromModule || !graph.isCalled(directory));
        const path = isKnown ? (0,source_paths/* resolveInside */.LI)(directory, written) : undefined;
        return { directory, isTemplate: name === "templatefile", path };
    });
}
function textAt(tree, path) {
    return (0,store_tree/* unlessUnreadable */.M)(() => tree.source(path))?.text ?? "";
}

;// CONCATENATED MODULE: ./src/discover/terraform.js






const VALUES_ENDINGS = [".tfvars", ".tfvars.json"];
/** A template is a directory of Terraform that nothing calls as a module, and that bears a Kubernetes resource. */
const terraformFinder = {
    renderer: "terraform",
    ownFiles: terraform_files/* configFilesIn */.HZ,
    async all(tree) {
        const graph = new terraform_modules/* ModuleGraph */.d(tree);
        const mentioning = tree.grep(terraform_outline/* KUBERNETES_PREFIXES */.m7, terraform_files/* CONFIG_ENDINGS */.CU).map(source_paths/* parentOf */.gN);
        return rootsAmong(tree, graph, graph.withCallers(mentioning)).filter((path) => (0,terraform_modules/* bearsKubernetes */.K)(tree, path));
    },
    async touched(pair) {
        const { base, head } = pair;
        const graph = new terraform_modules/* ModuleGraph */.d(head);
        // Head's calls are enough: a caller that differs in base is itself changed.
        const places = graph.withCallers(changedPlaces(pair, graph));
        if (places.size === 0)
            return { base: [], head: [] };
        const roots = { base: rootsAmong(base, new terraform_modules/* ModuleGraph */.d(base), places), head: rootsAmong(head, graph, places) };
        const matters = (path) => (0,terraform_modules/* bearsKubernetes */.K)(head, path) || (0,terraform_modules/* bearsKubernetes */.K)(base, path);
        return { base: roots.base.filter(matters), head: roots.head.filter(matters) };
    },
};
function isTerraformFile(path) {
    return (0,terraform_files/* isConfigFile */.rp)(path) || (0,source_paths/* hasEnding */.yW)(path, VALUES_ENDINGS);
}
/** The modules whose own files, or the files that they read, may differ; and changed links, which may lead to one. */
function changedPlaces({ base, head, changed }, graph) {
    const isChanged = (path) => {
        const { links, real = path } = head.route(path);
        return changed.has(real) || links.some((link) => changed.has(link));
    };
    const links = [...base.links(), ...head.links()].filter(isChanged);
    const ownFiles = [...changed, ...links].filter((path) => isTerraformFile(path));
    return [...ownFiles.map(source_paths/* parentOf */.gN), ...links, ...readersOf(head, graph, isChanged)];
}
function rootsAmong(tree, graph, places) {
    const directories = [...places].filter((path) => !(0,finder/* isDownloaded */.U)(path) && tree.route(path).real === path && (0,terraform_files/* configFilesIn */.HZ)(tree, path).length > 0);
    tree.prefetch(directories.flatMap((path) => (0,terraform_files/* configFilesIn */.HZ)(tree, path)));
    return directories.filter((path) => graph.isRoot(path));
}

;// CONCATENATED MODULE: ./src/discover/yaml.js








const GITOPS_GROUPS = ["kustomize.toolkit.fluxcd.io/", "argoproj.io/"];
/** A template is a directory with Kubernetes objects directly in it, unless another tool is the one to read them. */
const yamlFinder = {
    renderer: "yaml",
    ownFiles: (tree, directory) => (0,helm/* chartFileIn */.su)(tree, directory) || (0,kustomize_files/* kustomizationIn */.dq)(tree, directory) ? [] : (0,manifest_text/* manifestFilesIn */.MF)(tree, directory),
    all: (tree) => directoriesOf(tree, tree.grep(["apiVersion"], manifest_text/* MANIFEST_ENDINGS */.lP)),
    async touched({ base, head, changed }) {
        const links = [...base.links(), ...head.links()].filter((link) => changed.has(head.route(link).real ?? link));
        const paths = [...changed, ...links].filter(manifest_text/* isManifestName */.zU);
        if (paths.length === 0)
            return { base: [], head: [] };
        const [before, after] = [await directoriesOf(base, paths), await directoriesOf(head, paths)];
        const grown = after.filter((path) => yamlFinder.ownFiles(base, path).length > 0);
        return { base: [...new Set([...before, ...grown])], head: after };
    },
};
async function directoriesOf(tree, files) {
    const named = files.filter((file) => (0,manifest_text/* isManifestName */.zU)(file) && !(0,finder/* isDownloaded */.U)(file));
    const owned = new Set([...new Set(named.map(source_paths/* parentOf */.gN))].filter((directory) => isOwned(tree, directory)));
    const free = named.filter((file) => !owned.has((0,source_paths/* parentOf */.gN)(file)));
    tree.prefetch(free);
    const directories = [...new Set(free.filter((file) => (0,manifest_text/* seemsManifest */.pk)(tree, file)).map(source_paths/* parentOf */.gN))];
    const graph = directories.length > 0 ? await (0,kustomize_files/* kustomizeGraphOf */.tQ)(tree) : undefined;
    return directories.filter((directory) => !graph?.usersOf((0,manifest_text/* manifestFilesIn */.MF)(tree, directory)).size);
}
function isOwned(tree, directory) {
    return [directory, ...(0,source_paths/* ancestorsOf */.Gw)(directory)].some((owner) => (0,helm/* chartFileIn */.su)(tree, owner) ||
        ((0,kustomize_files/* kustomizationIn */.dq)(tree, owner) && (owner === directory || !deployedPaths(tree).has(directory))) ||
        (terraformNames(tree, owner, directory) && (0,terraform_modules/* bearsKubernetes */.K)(tree, owner)));
}
/** Terraform at a repository's root does not own every directory in it, only those that it mentions. */
function terraformNames(tree, module, directory) {
    const step = [directory, ...(0,source_paths/* ancestorsOf */.Gw)(directory)].findLast((path) => (0,source_paths/* isBelow */.Yw)(path, module));
    return (0,terraform_files/* configFilesIn */.HZ)(tree, module).some((file) => step === undefined || (0,store_tree/* unlessUnreadable */.M)(() => tree.source(file))?.text.includes((0,source_paths/* nameOf */.Vb)(step)));
}
const deployed = new WeakMap();
/** The directories that Flux or Argo CD is told to apply by themselves. */
function deployedPaths(tree) {
    const known = deployed.get(tree);
    if (known)
        return known;
    const files = tree.grep(GITOPS_GROUPS, manifest_text/* MANIFEST_ENDINGS */.lP);
    tree.prefetch(files);
    const texts = files.map((file) => (0,store_tree/* unlessUnreadable */.M)(() => tree.source(file))?.text ?? "");
    const written = texts.flatMap((text) => [...text.matchAll(/^ +path: +["']?\/?([^\r\n"'#]+)/gm)]);
    const paths = new Set(written.flatMap(([, path = ""]) => (0,source_paths/* resolveInside */.LI)(".", path.trim()) ?? []));
    deployed.set(tree, paths);
    return paths;
}

;// CONCATENATED MODULE: ./src/discover/discover.js








const MANIFEST_FINDERS = [helm/* helmFinder */.B0, kustomizeFinder, yamlFinder];
/** A named directory goes to the first one that has files in it. */
const FINDERS = [terraformFinder, ...MANIFEST_FINDERS];
/** The templates that a change may touch, by path. If directories are `named`, just those, whatever the settings say. */
async function discover(pair, settings, named) {
    if (named.length > 0) {
        const candidates = await Promise.all(named.map((path) => namedCandidate(pair, settings, path)));
        return sorted([...new Map(candidates.map((candidate) => [candidate.path, candidate])).values()]);
    }
    if (pair.changed.size === 0)
        return [];
    const finders = [...pair.changed].every(isTerraformFile) ? [terraformFinder] : FINDERS;
    const found = await Promise.all(finders.map((finder) => touchedCandidates(finder, pair, settings)));
    // Either path counts, so that a move cannot take a template out of the check on the way.
    return sorted(withConversions(found.flat(), pair).filter(({ path, basePath = path }) => (0,config_settings/* isIncluded */.R4)(settings, path) || (0,config_settings/* isIncluded */.R4)(settings, basePath)));
}
/** Every template as it stands, each as its own base. */
async function allTemplates(tree, settings) {
    const found = await Promise.all(FINDERS.map(async (finder) => (await finder.all(tree)).map((path) => inPlace(finder.renderer, path))));
    return sorted(found.flat().filter(({ path }) => (0,config_settings/* isIncluded */.R4)(settings, path)));
}
/** Undefined if the directory holds no renderer's files. */
function rendererOf(tree, directory) {
    return FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
}
/** The same, for a directory that is known not to be meant as Terraform. */
function manifestRendererOf(tree, directory) {
    return MANIFEST_FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
}
/** A directory that turns from plain YAML into an overlay, say, is one template and not a removal and an addition. */
function withConversions(candidates, { base, head }) {
    const converted = candidates.map((candidate) => {
        const { renderer, path, basePath = path } = candidate;
        const now = renderer !== "terraform" && manifestRendererOf(base, path) && manifestRendererOf(head, path);
        return now && basePath === path ? inPlace(now, path) : candidate;
    });
    return [...new Map(converted.map((candidate) => [`${candidate.renderer} ${candidate.path}`, candidate])).values()];
}
async function touchedCandidates(finder, pair, settings) {
    const { renderer } = finder;
    const touched = await finder.touched(pair, settings);
    const before = new Set(touched.base);
    // What was a template stays one while it has files: adding a caller must not hide it.
    const kept = touched.base.filter((path) => holds(finder, pair.head, path));
    const gone = touched.base.filter((path) => !holds(finder, pair.head, path));
    const added = touched.head.filter((path) => !before.has(path));
    const movedFrom = findMoves(finder, pair, gone, added);
    const followed = new Set(movedFrom.values());
    return [
        ...kept.map((path) => inPlace(renderer, path)),
        ...added.map((path) => ({ renderer, path, basePath: movedFrom.get(path), removed: false })),
        ...gone.filter((path) => !followed.has(path)).map((path) => ({ ...inPlace(renderer, path), removed: true })),
    ];
}
async function namedCandidate(pair, settings, path) {
    const finderIn = (tree) => FINDERS.find((each) => holds(each, tree, path));
    const [old, now] = [finderIn(pair.base), finderIn(pair.head)];
    const finder = old === terraformFinder ? old : (now ?? old);
    if (!finder)
        throw new errors/* SetupError */.w3(`There are no template files directly in ${(0,wording/* code */.aY)(path)}, in base or in head.`);
    const [inBase, inHead] = [finder === terraformFinder ? old === finder : old !== undefined, now === finder];
    if (inBase && inHead)
        return inPlace(finder.renderer, path);
    const found = (await touchedCandidates(finder, pair, settings)).find((each) => each.path === path || each.basePath === path);
    return found ?? { renderer: finder.renderer, path, basePath: inBase ? path : undefined, removed: !inHead };
}
function holds(finder, tree, directory) {
    return finder.ownFiles(tree, directory).length > 0;
}
function inPlace(renderer, path) {
    return { renderer, path, basePath: path, removed: false };
}
function sorted(candidates) {
    return candidates.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}


/***/ }),

/***/ 2569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isDownloaded)
/* harmony export */ });
function isDownloaded(path) {
    return /(^|\/)(\.terraform|\.terragrunt-cache|node_modules)(\/|$)/.test(path);
}


/***/ }),

/***/ 3129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ helmFinder),
/* harmony export */   B4: () => (/* binding */ chartsOf),
/* harmony export */   Rc: () => (/* binding */ valuesFilesIn),
/* harmony export */   d_: () => (/* binding */ examplesOfValues),
/* harmony export */   su: () => (/* binding */ chartFileIn)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9359);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3055);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2569);




const LOCAL_DEPENDENCY = /\brepository["']?\s*:\s*["']?file:\/\/([^\r\n"',}#]*)/g;
const LIBRARY = /^type\s*:\s*["']?library\b/m;
/** A template is a chart that can be installed: no library, and not a part of another chart. */
const helmFinder = {
    renderer: "helm",
    ownFiles(tree, directory) {
        const chartFile = chartFileIn(tree, directory);
        return chartFile ? [chartFile, ...tree.filesBelow((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(directory, "templates"))] : [];
    },
    all: async (tree) => chartsOf(tree).filter((chart) => isInstallable(tree, chart)),
    async touched({ base, head, changed }, settings) {
        const [before, after] = [chartsReading(base, changed, settings), chartsReading(head, changed, settings)];
        return { base: [...new Set([...before, ...after.filter((path) => chartFileIn(base, path))])], head: after };
    },
};
function chartFileIn(tree, directory) {
    return tree.filesIn(directory).includes("Chart.yaml") ? (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(directory, "Chart.yaml") : undefined;
}
function chartsOf(tree) {
    const files = tree.paths().filter((path) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === "Chart.yaml" && !(0,_finder_js__WEBPACK_IMPORTED_MODULE_3__/* .isDownloaded */ .U)(path));
    tree.prefetch(files);
    return files.map(_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN);
}
/** The other values files beside a chart's own, by name. */
function valuesFilesIn(tree, chart) {
    return tree.filesIn(chart).filter((name) => /^(values[-._].+|.+[-._]values)\.ya?ml$/.test(name));
}
/** Those, and the ones that chart-testing installs it with, the plainest first. */
function examplesOfValues(tree, chart) {
    const tested = valuesFilesIn(tree, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(chart, "ci")).map((name) => `ci/${name}`);
    const isDefault = (path) => Number(path.includes("default"));
    return [...valuesFilesIn(tree, chart), ...tested].sort((a, b) => isDefault(b) - isDefault(a));
}
function isInstallable(tree, chart) {
    const isPart = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(chart).some((above) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(above) === "charts" && chartFileIn(tree, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(above)));
    return !isPart && !LIBRARY.test(textOf(tree, chart, "Chart.yaml"));
}
function chartsReading(tree, changed, settings) {
    const charts = chartsOf(tree);
    if (charts.length === 0)
        return [];
    const places = new Set([...changed].flatMap((path) => [path, ...(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(path)]));
    const isChanged = (path) => path !== undefined && (places.has(path) || places.has(tree.route(path).real ?? path));
    const uses = new Map(charts.map((chart) => [chart, placesUsedBy(tree, chart, settings)]));
    for (let size = 0; size < places.size;) {
        size = places.size;
        for (const [chart, used] of uses)
            if (used.some(isChanged))
                for (const up of [chart, ...(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(chart)])
                    places.add(up);
    }
    return charts.filter((chart) => places.has(chart) && isInstallable(tree, chart));
}
/** What a chart reads beyond its own files: local dependencies, links and the values files in the settings. */
function placesUsedBy(tree, chart, settings) {
    const { values = [], valueSets } = (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(settings, chart);
    const declared = textOf(tree, chart, "Chart.yaml") + textOf(tree, chart, "requirements.yaml");
    const dependencies = [...declared.matchAll(LOCAL_DEPENDENCY)].map(([, path = ""]) => path.trim());
    return [
        ...[...dependencies, ...values, ...[...valueSets.values()].flat()].map((path) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveInside */ .LI)(chart, path)),
        ...tree.links().filter((link) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isBelow */ .Yw)(link, chart)),
    ];
}
function textOf(tree, chart, name) {
    return (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessUnreadable */ .M)(() => tree.source((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(chart, name)))?.text ?? "";
}


/***/ }),

/***/ 72:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YA: () => (/* binding */ kustomizationsOf),
/* harmony export */   dq: () => (/* binding */ kustomizationIn),
/* harmony export */   tQ: () => (/* binding */ kustomizeGraphOf)
/* harmony export */ });
/* unused harmony export KUSTOMIZATION_NAMES */
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2569);


const KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
function kustomizationIn(tree, directory) {
    const names = tree.filesIn(directory);
    const name = KUSTOMIZATION_NAMES.find((each) => names.includes(each));
    return name && (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, name);
}
function kustomizationsOf(tree) {
    return tree.paths().filter((path) => KUSTOMIZATION_NAMES.includes((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) && !(0,_finder_js__WEBPACK_IMPORTED_MODULE_1__/* .isDownloaded */ .U)(path));
}
const graphs = new WeakMap();
/** Undefined, and no parser is loaded, if the tree has no kustomization. */
async function kustomizeGraphOf(tree) {
    if (!graphs.has(tree) && kustomizationsOf(tree).length === 0)
        return undefined;
    const { KustomizeGraph } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(855)]).then(__webpack_require__.bind(__webpack_require__, 855));
    const graph = graphs.get(tree) ?? new KustomizeGraph(tree);
    graphs.set(tree, graph);
    return graph;
}


/***/ }),

/***/ 4162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MF: () => (/* binding */ manifestFilesIn),
/* harmony export */   lP: () => (/* binding */ MANIFEST_ENDINGS),
/* harmony export */   p_: () => (/* binding */ manifestSource),
/* harmony export */   pk: () => (/* binding */ seemsManifest),
/* harmony export */   vp: () => (/* binding */ isToolConfig),
/* harmony export */   zU: () => (/* binding */ isManifestName)
/* harmony export */ });
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3055);


const MANIFEST_ENDINGS = [".yaml", ".yml", ".json"];
/** Formats that look like Kubernetes objects and are never sent to a cluster. */
const TOOL_GROUP = /^(skaffold|builtin|.*\.config\.k8s\.io|(kubeadm|audit)\.k8s\.io|(kind|clusterctl\.cluster)\.x-k8s\.io|kind\.sigs\.k8s\.io|(backstage|scaffolder\.backstage|eksctl|k3d|score)\.(io|dev)|kpt\.dev|k0sctl\.k0sproject\.io|(chainsaw|cli)\.kyverno\.io|kuttl\.dev|deploy\.cloud\.google\.com|blueprints\.cloud\.google\.com)(\/|$)/;
const VERSION_IN_FLOW = /\bapiVersion["']?\s*:\s*["']?([a-z\d.-]+\/)?v\d/;
function isToolConfig(apiVersion, kind) {
    return TOOL_GROUP.test(apiVersion) || (apiVersion === "v1" && kind === "Config");
}
function isManifestName(path) {
    return (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnding */ .yW)(path, MANIFEST_ENDINGS) && !(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).startsWith(".");
}
/** The files directly in a directory that seem to hold Kubernetes objects. */
function manifestFilesIn(tree, directory) {
    const paths = tree
        .filesIn(directory)
        .filter(isManifestName)
        .map((name) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, name));
    tree.prefetch(paths);
    return paths.filter((path) => seemsManifest(tree, path));
}
/** Judges by the text alone, so that no parser is loaded and a broken manifest still counts. So does an unreadable one. */
function seemsManifest(tree, path) {
    if (!tree.has(path))
        return false;
    const text = (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => manifestSource(tree, path))?.text;
    if (text === undefined)
        return !path.endsWith(".json");
    return /kind|apiVersion/.test(text) && text.split(/^---(?=\s|$)/m).some(seemsObject);
}
/** Also reads UTF-16, which kubectl takes and Windows PowerShell writes. */
function manifestSource(tree, path) {
    const source = tree.source(path);
    if (!source?.text.startsWith("\uFFFD\uFFFD"))
        return source;
    const bytes = tree.bytes(path);
    return { path, text: new TextDecoder(bytes?.[0] === 0xfe ? "utf-16be" : "utf-16le").decode(bytes) };
}
function seemsObject(document) {
    const [, indent = "", first] = /^([ \t]*)([^\s#])/m.exec(document) ?? [];
    if (first === "{" && VERSION_IN_FLOW.test(document) && /\bkind["']?\s*:/.test(document))
        return true;
    const topLevel = /^( *)["']?(apiVersion|kind|metadata)["']?[ \t]*:[ \t]*["']?([\w./-]*)/gm;
    const keys = new Map([...document.matchAll(topLevel)].flatMap(([, own, ...rest]) => (own === indent ? [rest] : [])));
    return keys.size >= 2 && !isToolConfig(keys.get("apiVersion") ?? "", keys.get("kind") ?? "");
}


/***/ }),

/***/ 9559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ CONFIG_ENDINGS),
/* harmony export */   HZ: () => (/* binding */ configFilesIn),
/* harmony export */   me: () => (/* binding */ parseConfigFile),
/* harmony export */   rp: () => (/* binding */ isConfigFile)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2931);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1703);




const CONFIG_ENDINGS = [".tf", ".tf.json", ".tofu", ".tofu.json"];
/** Terraform skips hidden files. Editors' backups (`main.tf~`, `#main.tf#`) already have other endings. */
function isConfigFile(path) {
    return (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnding */ .yW)(path, CONFIG_ENDINGS) && !(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path).startsWith(".");
}
/** The paths of a module's files, sorted. As in OpenTofu, `x.tofu` takes the place of `x.tf`. */
function configFilesIn(tree, directory) {
    const names = new Set(tree.filesIn(directory).filter(isConfigFile));
    const isShadowed = (name) => /\.tf(\.json)?$/.test(name) && names.has(name.replace(/\.tf(\.json)?$/, ".tofu$1"));
    return [...names].filter((name) => !isShadowed(name)).map((name) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(directory, name));
}
/** Oldest first. Dense text takes a hundred times its length as a tree, so only so much is kept. */
const parsed = new Map();
const MOST_PARTS_KEPT = 100_000;
let partsKept = 0;
/** Throws a `SourceError` if the file does not parse. */
function parseConfigFile(source) {
    const outcome = parsed.get(source) ?? remember(source);
    if (outcome instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8)
        throw outcome;
    return outcome;
}
function remember(source) {
    for (const [old, outcome] of parsed) {
        if (partsKept <= MOST_PARTS_KEPT)
            break;
        partsKept -= partsOf(outcome);
        parsed.delete(old);
    }
    const outcome = parse(source);
    parsed.set(source, outcome);
    partsKept += partsOf(outcome);
    return outcome;
}
function parse(source) {
    try {
        return source.path.endsWith(".json") ? (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonBody */ .Y2)(source) : (0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseHcl */ .z)(source);
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8)
            return error;
        throw error;
    }
}
function partsOf(outcome) {
    return outcome instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8 ? 1 : (outcome.parts ?? 1);
}


/***/ }),

/***/ 8317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ bearsKubernetes),
/* harmony export */   d: () => (/* binding */ ModuleGraph)
/* harmony export */ });
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3055);
/* harmony import */ var _terraform_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9559);
/* harmony import */ var _terraform_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5406);




const RELATIVE_PATH = /"(\.\.?(?:[/\\][^"\n]*)?)"/g;
const DEMONSTRATION = /^[._]?(examples?|tests?|testdata|fixtures?|e2e)$/i;
/** Which directories call which as local modules. A file is parsed only once a question depends on it. */
class ModuleGraph {
    #tree;
    /** For each place, the files with a string that leads there. */
    #mentions = new Map();
    #callers = new Map();
    constructor(tree) {
        this.#tree = tree;
        const files = tree.grep(['"./', '"../', '".."', '".\\', '"..\\'], _terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_ENDINGS */ .CU).filter(_terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isConfigFile */ .rp);
        tree.prefetch(files);
        for (const file of files) {
            for (const [, source = ""] of (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => tree.source(file))?.text.matchAll(RELATIVE_PATH) ?? []) {
                for (const place of placesOf(tree, file, source)) {
                    this.#mentions.set(place, (this.#mentions.get(place) ?? new Set()).add(file));
                }
            }
        }
    }
    /** These places, and every directory that calls one of them, however indirectly. */
    withCallers(places) {
        return closure(places, (place) => this.#callersOf(place));
    }
    isCalled(directory) {
        return this.#callersOf(directory).length > 0;
    }
    /** Nothing calls it, examples and tests aside. Modules that only call one another are roots, so the fault is seen. */
    isRoot(directory) {
        const users = (callee) => this.#callersOf(callee).filter((each) => !demonstrates(each, callee));
        return [...closure([directory], users)].every((user) => closure([user], users).has(directory));
    }
    #callersOf(place) {
        const callers = this.#callers.get(place) ??
            [...(this.#mentions.get(place) ?? [])]
                .filter((file) => calleesOf(this.#tree, file).includes(place))
                .map(_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN);
        this.#callers.set(place, callers);
        return callers;
    }
}
/** Whether a directory declares a Kubernetes resource, itself or through local modules. */
function bearsKubernetes(tree, directory) {
    if ((0,_terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .configFilesIn */ .HZ)(tree, directory).some((file) => (0,_terraform_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .seemsKubernetes */ ._s)(tree, file)))
        return true;
    const modules = closure([directory], (each) => (0,_terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .configFilesIn */ .HZ)(tree, each).flatMap((file) => calleesOf(tree, file)));
    return [...modules].some((each) => (0,_terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .configFilesIn */ .HZ)(tree, each).some((file) => (0,_terraform_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(tree, file).declaresKubernetes));
}
function calleesOf(tree, file) {
    return (0,_terraform_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(tree, file).localSources.flatMap((source) => placesOf(tree, file, source));
}
/** The directory that a source leads to, and the symbolic links on the way, since changing one changes the module. */
function placesOf(tree, file, source) {
    const path = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveInside */ .LI)((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), source.replaceAll("\\", "/"));
    if (path === undefined)
        return [];
    const { links, real } = tree.route(path);
    return real === undefined ? [...links] : [...links, real];
}
/** Judged where the two paths part, so that `envs/test`, and a project wholly inside `examples`, are real callers. */
function demonstrates(caller, callee) {
    const calleeNames = callee.split("/");
    return DEMONSTRATION.test(caller.split("/").find((name, index) => name !== calleeNames[index]) ?? "");
}
function closure(starts, next) {
    const reached = new Set(starts);
    for (const place of reached)
        for (const each of next(place))
            reached.add(each);
    return reached;
}


/***/ }),

/***/ 5406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   _s: () => (/* binding */ seemsKubernetes),
/* harmony export */   m7: () => (/* binding */ KUBERNETES_PREFIXES)
/* harmony export */ });
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3055);
/* harmony import */ var _terraform_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9559);



const KUBERNETES_PREFIXES = ["kubernetes_", "kubectl_", "helm_release"];
const LOCAL_SOURCE = /^\.\.?(?:[/\\]|$)/;
const LABEL_COUNTS = new Map([
    ["module", 1],
    ["resource", 2],
]);
/** A cheap first look: a comment can fool it, and rendering then finds no object. */
function seemsKubernetes(tree, path) {
    return /^resource "kubernetes_/m.test((0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => tree.source(path))?.text ?? "");
}
/** A file that cannot be read or parsed is guessed at generously, so that its template is rendered and says why. */
function outlineOf(tree, path) {
    const source = (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => tree.source(path));
    if (!source)
        return { localSources: [], declaresKubernetes: true };
    // Escapes and UTF-16 could spell these words too.
    if (!/module|kube|helm_|\\u|\0/.test(source.text))
        return { localSources: [], declaresKubernetes: false };
    return (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessUnreadable */ .M)(() => parsedOutline((0,_terraform_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfigFile */ .me)(source))) ?? guessedOutline(source.text);
}
function parsedOutline(body) {
    const { blocks } = (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .withBlocks */ .hn)(body, (name) => LABEL_COUNTS.get(name));
    return {
        localSources: blocks.flatMap(sourceOf).filter((source) => LOCAL_SOURCE.test(source)),
        declaresKubernetes: blocks.some(({ type, labels: [kind = ""] }) => type === "resource" && isKubernetes(kind)),
    };
}
function sourceOf({ type, body }) {
    const attribute = type === "module" ? body.attributes.find(({ name }) => name === "source") : undefined;
    const source = attribute && (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .literally */ .Dk)(attribute.expression, body);
    return source?.kind === "string" ? [source.value] : [];
}
function guessedOutline(text) {
    // A file saved as UTF-16 has a zero byte beside each letter.
    const letters = text.replaceAll("\0", "");
    const sources = [...letters.matchAll(/\bsource"?\s*[=:]\s*"([^"\n]*)/g)].map(([, source = ""]) => source);
    return {
        localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
        declaresKubernetes: letters.split(/\W+/).some(isKubernetes),
    };
}
function isKubernetes(type) {
    return KUBERNETES_PREFIXES.some((prefix) => type.startsWith(prefix));
}


/***/ }),

/***/ 5995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dk: () => (/* binding */ literally),
  Y2: () => (/* binding */ parseJsonBody),
  _n: () => (/* binding */ unquote),
  hn: () => (/* binding */ withBlocks)
});

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/hcl/parser/template.js
var template = __webpack_require__(5515);
// EXTERNAL MODULE: ./src/hcl/parser/whole.js
var whole = __webpack_require__(9802);
;// CONCATENATED MODULE: ./src/hcl/parser/json.js




const SPACE = /[ \t\r\n]*/y;
const NUMBER = /(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const KEYWORD = /true|false|null/y;
/** A JSON document as an expression in which every string is a template. */
function wholeJson(scanner) {
    const root = value(scanner);
    if (peek(scanner) !== undefined)
        throw expected(scanner, "the end of the file");
    return root;
}
/** The plain text of the JSON string at `range`. */
function decodeString(range) {
    try {
        return JSON.parse((0,source_range/* textOf */.b6)(range));
    }
    catch {
        throw new errors/* SourceError */.c8("This JSON string is not closed, or holds a bad escape or a control character.", range);
    }
}
function value(scanner) {
    const first = peek(scanner);
    const start = scanner.at;
    if (first === '"')
        return string(scanner);
    if (first === "[")
        return { kind: "tuple", items: list(scanner, "]", value), range: scanner.range(start) };
    if (first === "{")
        return { kind: "object", items: list(scanner, "}", member), range: scanner.range(start) };
    if (first === "-")
        scanner.at++;
    const digits = scanner.match(NUMBER, scanner.at);
    const token = digits ?? scanner.match(KEYWORD, start);
    if (token === undefined)
        throw expected(scanner, "a value");
    scanner.at += token.length;
    const range = scanner.range(start);
    if (digits === undefined)
        return token === "null" ? { kind: "null", range } : { kind: "bool", value: token === "true", range };
    const number = { kind: "number", digits, range };
    return first === "-" ? { kind: "unary", operator: "-", operand: number, range } : number;
}
function list(scanner, bracket, item) {
    scanner.at++;
    scanner.descend();
    const items = [];
    while (peek(scanner) !== bracket) {
        if (items.length > 0)
            expect(scanner, ",", `\`,\` or \`${bracket}\``);
        items.push(item(scanner));
    }
    scanner.at++;
    scanner.depth--;
    return items;
}
function member(scanner) {
    if (peek(scanner) !== '"')
        throw expected(scanner, "a name in double quotes");
    const key = string(scanner);
    expect(scanner, ":", "`:`");
    return { key, value: value(scanner) };
}
function string(scanner) {
    const { text, at: start } = scanner;
    let end = start + 1;
    while (end < text.length && text[end] !== '"' && text[end] !== "\n")
        end += text[end] === "\\" ? 2 : 1;
    scanner.at = Math.min(end + 1, text.length);
    const range = scanner.range(start);
    const content = decodeString(range);
    if (!/[$%]\{/.test(content))
        return (0,template/* literal */.e)(content, range);
    try {
        const inner = (0,whole/* scanString */.pM)(content, range);
        inner.depth = scanner.depth;
        inner.parts = scanner.parts;
        return (0,whole/* wholeTemplate */.a$)(inner, range);
    }
    catch (error) {
        // A description or a default is never read as a template, so the fault waits for whoever does read it as one.
        return {
            kind: "template",
            unwrap: false,
            range,
            get parts() {
                throw error;
            },
        };
    }
}
function peek(scanner) {
    scanner.at += scanner.match(SPACE, scanner.at)?.length ?? 0;
    return scanner.text[scanner.at];
}
function expect(scanner, token, what) {
    if (peek(scanner) !== token)
        throw expected(scanner, what);
    scanner.at++;
}
function expected(scanner, what) {
    return scanner.error(`This is not valid JSON: expected ${what}.`, scanner.at);
}

// EXTERNAL MODULE: ./src/hcl/parser/scanner.js
var parser_scanner = __webpack_require__(7319);
;// CONCATENATED MODULE: ./src/hcl/json-syntax.js






const COMMENT_KEY = "//";
/** A `.tf.json` or `.tfvars.json` file. Its body has no blocks until `withBlocks` names them. */
function parseJsonBody(file) {
    const scanner = (0,parser_scanner/* scanFile */.WN)(file);
    return { ...bodyOf(wholeJson(scanner), "The file"), parts: scanner.parts.count };
}
/** Turns into blocks the attributes for which `labelCount` gives a number. A native body is returned as it is. */
function withBlocks(body, labelCount) {
    if (!body.json)
        return body;
    const attributes = [];
    const blocks = [body.blocks];
    for (const attribute of body.attributes) {
        const { name, expression, range } = attribute;
        const count = labelCount(name);
        if (count === undefined)
            attributes.push(attribute);
        else
            blocks.push(blocksIn(expression, { type: name, labels: [], range }, count));
    }
    return { ...body, attributes, blocks: blocks.flat() };
}
/** Reads strings as the references or types that they spell, also inside a list or as a map's values. */
function unquote(expression, body) {
    const { range } = expression;
    if (expression.kind === "tuple")
        return { ...expression, items: expression.items.map((item) => unquote(item, body)) };
    if (expression.kind === "object") {
        return { ...expression, items: expression.items.map(({ key, value }) => ({ key, value: unquote(value, body) })) };
    }
    if (expression.kind === "string")
        return (0,whole/* wholeExpression */.wY)((0,whole/* scanString */.pM)(expression.value, range));
    return (body.json && expression.kind === "template" && expression.unwrap && expression.parts[0]) || expression;
}
/** Reads a JSON body's strings as plain text, in which `${` means nothing. */
function literally(expression, body) {
    if (!body.json)
        return expression;
    const plain = (inner) => literally(inner, body);
    if (expression.kind === "tuple")
        return { ...expression, items: expression.items.map(plain) };
    if (expression.kind === "object") {
        return {
            ...expression,
            items: expression.items.map(({ key, value }) => ({ key: plain(key), value: plain(value) })),
        };
    }
    const isText = expression.kind === "string" || expression.kind === "template";
    return isText ? (0,template/* literal */.e)(decodeString(expression.range), expression.range) : expression;
}
function bodyOf(value, owner) {
    const attributes = membersOf(value, owner)
        .map((member) => ({ name: decodeString(member.key.range), expression: member.value, range: rangeOf(member) }))
        .filter(({ name }) => name !== COMMENT_KEY);
    return { range: value.range, attributes, blocks: [], json: true };
}
/** Each label is one more level of objects, and any level may be a list of them. */
function blocksIn(value, head, labelCount) {
    const owner = `The block ${(0,wording/* code */.aY)([head.type, ...head.labels].join("."))}`;
    if (head.labels.length < labelCount) {
        return membersOf(value, owner).flatMap(({ key, value: inner }) => blocksIn(inner, { ...head, labels: [...head.labels, decodeString(key.range)], range: key.range }, labelCount));
    }
    if (value.kind === "null")
        return [];
    return (value.kind === "tuple" ? value.items : [value]).map((item) => ({ ...head, body: bodyOf(item, owner) }));
}
function membersOf(value, owner) {
    return (value.kind === "tuple" ? value.items : [value]).flatMap((item) => {
        if (item.kind === "object")
            return item.items;
        throw new errors/* SourceError */.c8(`${owner} must be a JSON object, or a list of objects.`, item.range);
    });
}
function rangeOf({ key, value }) {
    return { ...key.range, end: value.range.end };
}


/***/ }),

/***/ 2931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ parseHcl),
  Q: () => (/* binding */ parseTemplate)
});

// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/hcl/parser/children.js
var children = __webpack_require__(9262);
// EXTERNAL MODULE: ./src/hcl/parser/expression.js
var expression = __webpack_require__(7247);
// EXTERNAL MODULE: ./src/hcl/parser/template-pieces.js + 1 modules
var template_pieces = __webpack_require__(2291);
;// CONCATENATED MODULE: ./src/hcl/parser/body.js





function fileBody(scanner) {
    scanner.newlinesMatter = true;
    const content = items(scanner);
    if (scanner.at < scanner.text.length)
        throw scanner.error("This `}` closes nothing.", scanner.at, scanner.at + 1);
    return { range: scanner.range(0), ...content, parts: scanner.parts.count };
}
/** Stops at a `}` or the end of the file. */
function items(scanner) {
    const attributes = new Map();
    const blocks = [];
    while (scanner.skipLines() < scanner.text.length && scanner.text[scanner.at] !== "}") {
        const start = scanner.at;
        const name = scanner.expectName("an argument or a block");
        if (scanner.takeEquals()) {
            const earlier = attributes.get(name);
            if (earlier) {
                const message = `The argument ${(0,wording/* code */.aY)(name)} is already set on line ${(0,source_range/* positionOf */.df)(earlier.range).line}.`;
                throw scanner.error(message, start, start + name.length);
            }
            attributes.set(name, attribute(scanner, name, start));
        }
        else
            blocks.push(block(scanner, name, start));
        if (!scanner.seesLineEnd())
            throw scanner.expected(`a new line after ${(0,wording/* code */.aY)(name)}`);
    }
    return { attributes: [...attributes.values()], blocks };
}
function attribute(scanner, name, start) {
    return { name, expression: (0,children/* requireShallow */.o)((0,expression/* expression */.d)(scanner), scanner.depth), range: scanner.range(start) };
}
function block(scanner, type, start) {
    const labels = [];
    while (!scanner.sees("{")) {
        const label = scanner.sees('"') ? quotedLabel(scanner) : scanner.takeName();
        if (label === undefined)
            throw scanner.expected(`${labels.length === 0 ? "`=` or " : ""}\`{\` after ${(0,wording/* code */.aY)(type)}`);
        scanner.countPart();
        labels.push(label);
    }
    const range = scanner.range(start);
    const open = scanner.skip();
    scanner.at++;
    scanner.descend();
    const content = scanner.seesLineEnd() || scanner.sees("}") ? items(scanner) : singleLine(scanner);
    scanner.close("}", open);
    scanner.depth--;
    return { type, labels, body: { range: scanner.range(open), ...content }, range };
}
function singleLine(scanner) {
    const start = scanner.skip();
    const name = scanner.expectName("an argument or a new line");
    const only = scanner.takeEquals() ? attribute(scanner, name, start) : undefined;
    if (only && scanner.sees("}"))
        return { attributes: [only], blocks: [] };
    throw scanner.error("A block on one line holds one argument and then `}`. Start a new line after the `{`.", start);
}
function quotedLabel(scanner) {
    const start = scanner.skip();
    let label = "";
    for (const piece of (0,template_pieces/* quotedPieces */.ci)(scanner)) {
        if (piece.kind !== "text")
            throw scanner.error("A block label cannot hold `${` or `%{`.", start);
        label += piece.text;
    }
    return label;
}

// EXTERNAL MODULE: ./src/hcl/parser/scanner.js
var scanner = __webpack_require__(7319);
// EXTERNAL MODULE: ./src/hcl/parser/whole.js
var whole = __webpack_require__(9802);
;// CONCATENATED MODULE: ./src/hcl/parse.js



/** A file in HCL's native syntax. Like the one below, it throws a `SourceError` at the first fault. */
function parseHcl(file) {
    return fileBody((0,scanner/* scanFile */.WN)(file));
}
/** A whole file as a template, as `templatefile` reads it. */
function parseTemplate(file) {
    return (0,whole/* wholeTemplate */.a$)((0,scanner/* scanFile */.WN)(file), { file, start: 0, end: file.text.length });
}


/***/ }),

/***/ 9262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ childrenOf),
/* harmony export */   o: () => (/* binding */ requireShallow)
/* harmony export */ });
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9121);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7319);


/** An expression's direct parts. */
function childrenOf(node) {
    switch (node.kind) {
        case "null":
        case "bool":
        case "number":
        case "string":
        case "variable":
        case "splatItem":
            return [];
        case "template":
            return node.parts;
        case "join":
            return [node.loop];
        case "tuple":
            return node.items;
        case "object":
            return node.items.flatMap(({ key, value }) => [key, value]);
        case "attribute":
            return [node.target];
        case "index":
            return [node.target, node.key];
        case "splat":
            return [node.target, node.each];
        case "call":
            return node.args;
        case "unary":
            return [node.operand];
        case "binary":
            return [node.left, node.right];
        case "conditional":
            return [node.condition, node.whenTrue, node.whenFalse];
        case "parentheses":
            return [node.inner];
        case "for":
            return [node.collection, node.key, node.value, node.condition].filter((part) => part !== undefined);
    }
}
/** Chains such as `a + b + …` are parsed in a loop, but make a tree as deep as they are long. */
function requireShallow(node, depth = 0) {
    // Every level takes at least one character, so a short expression needs no walk.
    if (depth + node.range.end - node.range.start < _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nestingDepth)
        return node;
    if (depth >= _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nestingDepth)
        throw (0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(node.range);
    for (const child of childrenOf(node))
        requireShallow(child, depth + 1);
    return node;
}


/***/ }),

/***/ 3752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ loopHead),
/* harmony export */   dm: () => (/* binding */ objectLiteral),
/* harmony export */   mc: () => (/* binding */ tupleLiteral)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7247);

function tupleLiteral(scanner) {
    return collection(scanner, "]", tupleItems);
}
function objectLiteral(scanner) {
    return collection(scanner, "}", objectItems);
}
/** What follows the keyword `for`, in an expression or a template. */
function loopHead(scanner) {
    const first = scanner.expectName("a name after `for`");
    const second = scanner.take(",") ? scanner.expectName("a second name after `,`") : undefined;
    if (!scanner.takeKeyword("in"))
        throw scanner.expected("`in` after the names of a `for`");
    return { keyName: second && first, valueName: second ?? first, collection: (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner) };
}
function collection(scanner, bracket, items) {
    const open = scanner.at++;
    const outer = scanner.newlinesMatter;
    scanner.newlinesMatter = false;
    const result = scanner.takeKeyword("for") ? loop(scanner, open, bracket) : items(scanner, open);
    scanner.newlinesMatter = outer;
    return result;
}
function tupleItems(scanner, open) {
    const items = [];
    while (scanner.skip() < scanner.text.length && !scanner.sees("]")) {
        items.push((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner));
        if (!scanner.take(","))
            break;
    }
    scanner.close("]", open, "`,` or `]`");
    return { kind: "tuple", items, range: scanner.range(open) };
}
function objectItems(scanner, open) {
    scanner.newlinesMatter = true;
    const items = [];
    while (scanner.skipLines() < scanner.text.length && !scanner.sees("}")) {
        const key = asKey((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner));
        if (!scanner.takeEquals() && !scanner.take(":"))
            throw scanner.expected("`=` after the key");
        items.push({ key, value: (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner) });
        if (!scanner.take(",") && !scanner.seesLineEnd())
            break;
    }
    scanner.close("}", open, "`,`, a new line or `}`");
    return { kind: "object", items, range: scanner.range(open) };
}
function asKey(key) {
    const { range } = key;
    if (key.kind === "variable")
        return { kind: "string", value: key.name, range };
    if (key.kind === "bool")
        return { kind: "string", value: String(key.value), range };
    return key.kind === "null" ? { kind: "string", value: "null", range } : key;
}
function loop(scanner, open, bracket) {
    const head = loopHead(scanner);
    if (!scanner.take(":"))
        throw scanner.expected("`:` after the collection of a `for`");
    const key = bracket === "}" ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner) : undefined;
    if (key && !scanner.take("=>"))
        throw scanner.expected("`=>`, since a `for` in braces gives `key => value`");
    const value = (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner);
    const grouped = key !== undefined && scanner.take("...");
    const condition = scanner.takeKeyword("if") ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .expression */ .d)(scanner) : undefined;
    scanner.close(bracket, open);
    return { kind: "for", ...head, key, value, condition, grouped, range: scanner.range(open) };
}


/***/ }),

/***/ 7247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ expression)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3397);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3752);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5515);
/* harmony import */ var _template_pieces_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2291);




const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*/%]/y;
const PRECEDENCE = {
    "||": 1,
    "&&": 2,
    "==": 3,
    "!=": 3,
    "<": 4,
    "<=": 4,
    ">": 4,
    ">=": 4,
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "%": 6,
};
/** As in HashiCorp's scanner, `1.2.3` is one token, refused afterwards. */
const NUMBER_TOKEN = /\d(?:[\d.]*\d)?(?:\.*[eE][-+]?\d(?:[\d.]*\d)?){0,2}/y;
const NUMBER = /^(\d+(?:\.\d*)?)(?:[eE][-+]?(\d+))?$/;
const LARGEST_EXPONENT = 2 ** 31 - 1;
function expression(scanner) {
    const start = scanner.skip();
    scanner.descend();
    let result = operation(scanner, 1);
    if (scanner.take("?")) {
        const whenTrue = expression(scanner);
        if (!scanner.take(":"))
            throw scanner.expected("`:` and the value for a false condition");
        const whenFalse = expression(scanner);
        result = { kind: "conditional", condition: result, whenTrue, whenFalse, range: scanner.range(start) };
    }
    scanner.depth--;
    return result;
}
function operation(scanner, weakest) {
    const start = scanner.skip();
    let left = operand(scanner);
    for (;;) {
        const operator = scanner.match(OPERATOR, scanner.next());
        if (operator === undefined || PRECEDENCE[operator] < weakest)
            return left;
        scanner.take(operator);
        const right = operation(scanner, PRECEDENCE[operator] + 1);
        left = { kind: "binary", operator, left, right, range: scanner.range(start) };
    }
}
function operand(scanner) {
    const start = scanner.skip();
    const operator = scanner.text[start];
    if (operator !== "-" && operator !== "!")
        return traversal(scanner, term(scanner, start), start);
    scanner.at++;
    scanner.descend();
    const inner = operand(scanner);
    scanner.depth--;
    return { kind: "unary", operator, operand: inner, range: scanner.range(start) };
}
function term(scanner, start) {
    switch (scanner.text[start]) {
        case '"':
            return (0,_template_js__WEBPACK_IMPORTED_MODULE_2__/* .assemble */ .f)((0,_template_pieces_js__WEBPACK_IMPORTED_MODULE_3__/* .quotedPieces */ .ci)(scanner), scanner.range(start));
        case "<":
            return (0,_template_js__WEBPACK_IMPORTED_MODULE_2__/* .assemble */ .f)((0,_template_pieces_js__WEBPACK_IMPORTED_MODULE_3__/* .heredocPieces */ .Ez)(scanner), scanner.range(start));
        case "[":
            return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .tupleLiteral */ .mc)(scanner);
        case "{":
            return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .objectLiteral */ .dm)(scanner);
        case "(":
            return { kind: "parentheses", inner: enclosed(scanner, start, ")"), range: scanner.range(start) };
        default: {
            const name = scanner.takeName();
            return name === undefined ? number(scanner, "a value") : named(scanner, name, start);
        }
    }
}
function enclosed(scanner, open, bracket) {
    const outer = scanner.newlinesMatter;
    scanner.newlinesMatter = false;
    scanner.at = open + 1;
    const inner = expression(scanner);
    scanner.close(bracket, open);
    scanner.newlinesMatter = outer;
    return inner;
}
function number(scanner, what) {
    const start = scanner.next();
    const token = scanner.match(NUMBER_TOKEN, start);
    if (token === undefined)
        throw scanner.expected(what);
    scanner.at = start + token.length;
    const [, mantissa, exponent] = NUMBER.exec(token) ?? [];
    if (mantissa === undefined || (Number(exponent) > LARGEST_EXPONENT && Number(mantissa) !== 0)) {
        throw scanner.error(`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(token)} is not a number.`, start);
    }
    return { kind: "number", digits: token.replace(/\.(?=[eE])/, ".0"), range: scanner.range(start) };
}
function named(scanner, name, start) {
    if (scanner.sees("(") || scanner.sees("::"))
        return call(scanner, name, start);
    const range = scanner.range(start);
    if (name === "true" || name === "false")
        return { kind: "bool", value: name === "true", range };
    return name === "null" ? { kind: "null", range } : { kind: "variable", name, range };
}
function call(scanner, firstName, start) {
    let name = firstName;
    while (scanner.take("::")) {
        name = scanner.shortName(`${name}::${scanner.expectName("a function name after `::`")}`, start);
    }
    const open = scanner.next();
    if (!scanner.take("("))
        throw scanner.expected(`\`(\` after the function name ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}`);
    const outer = scanner.newlinesMatter;
    scanner.newlinesMatter = false;
    const args = [];
    let expandLast = false;
    while (!scanner.sees(")")) {
        args.push(expression(scanner));
        expandLast = scanner.take("...");
        if (expandLast || !scanner.take(","))
            break;
    }
    scanner.close(")", open, expandLast ? "`)`" : "`,` or `)`");
    scanner.newlinesMatter = outer;
    return { kind: "call", name, args, expandLast, range: scanner.range(start) };
}
function traversal(scanner, root, start) {
    for (let target = root;;) {
        const open = scanner.next();
        if (takeDot(scanner)) {
            target = scanner.take("*") ? attributeSplat(scanner, target, start) : step(scanner, target, start);
        }
        else if (!scanner.take("["))
            return target;
        else if (scanner.take("*")) {
            scanner.close("]", open);
            scanner.descend();
            const each = traversal(scanner, { kind: "splatItem", range: scanner.range(start) }, start);
            scanner.depth--;
            return { kind: "splat", target, each, range: scanner.range(start) };
        }
        else
            target = { kind: "index", target, key: enclosed(scanner, open, "]"), range: scanner.range(start) };
    }
}
/** Unlike `[*]`, the legacy `.*` covers only the dotted steps after it. */
function attributeSplat(scanner, target, start) {
    let each = { kind: "splatItem", range: scanner.range(start) };
    while (takeDot(scanner))
        each = step(scanner, each, start);
    return { kind: "splat", target, each, range: scanner.range(start) };
}
function takeDot(scanner) {
    return scanner.sees(".") && !scanner.sees("...") && scanner.take(".");
}
function step(scanner, target, start) {
    const name = scanner.takeName();
    if (name !== undefined)
        return { kind: "attribute", target, name, range: scanner.range(start) };
    const key = number(scanner, "an attribute name after `.`");
    if (key.digits.includes("."))
        throw scanner.error("Indexes in a row need brackets, as in `a[0][1]`.", start);
    return { kind: "index", target, key, range: scanner.range(start) };
}


/***/ }),

/***/ 7319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Lp: () => (/* binding */ Scanner),
/* harmony export */   WN: () => (/* binding */ scanFile)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9121);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8376);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3397);




const ASCII_NAME = /[A-Za-z_][\w-]*/y;
const UNICODE_NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const TOKEN = /[\w-]+|[=!<>]=|=>|&&|\|\||\.\.\.|./suy;
/** A position in HCL text. There is no token list, because what a character means depends on where it stands. */
class Scanner {
    text;
    at = 0;
    /** True in bodies and object literals; false inside `()`, `[]`, `${}` and `for`. */
    newlinesMatter = false;
    depth = 0;
    /** Shared with the scanners of a JSON file's strings. */
    parts = { count: 0 };
    #file;
    #offsetInFile;
    /** `text` differs from the file's when it is the content of one of its strings. */
    constructor(file, text = file.text, offsetInFile) {
        this.#file = file;
        this.text = text;
        this.#offsetInFile = offsetInFile;
    }
    /** Every part of the tree takes a range, so this is where they are counted. */
    range(start, end = this.at) {
        this.countPart();
        return this.#rangeInFile(start, end);
    }
    countPart() {
        if (++this.parts.count <= _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileParts)
            return;
        const message = `This file has more than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileParts} blocks, arguments, values and lines of text.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(message, this.#rangeInFile(this.at, this.at));
    }
    #rangeInFile(start, end) {
        const map = this.#offsetInFile;
        return map ? { file: this.#file, start: map(start), end: map(end) } : { file: this.#file, start, end };
    }
    /** Where the next token starts. Does not move, so that a finished node's range never takes in trailing space. */
    next() {
        const { text } = this;
        let at = this.at;
        for (;;) {
            const char = text[at];
            if (char === " " || char === "\t")
                at++;
            else if (char === "\n" || (char === "\r" && text[at + 1] === "\n")) {
                if (this.newlinesMatter)
                    return at;
                at++;
            }
            else if (char === "#" || (char === "/" && text[at + 1] === "/")) {
                const end = text.indexOf("\n", at);
                at = end === -1 ? text.length : end;
            }
            else if (char === "/" && text[at + 1] === "*") {
                const end = text.indexOf("*/", at + 2);
                if (end === -1)
                    throw this.error("This comment has no closing `*/`.", at, at + 2);
                at = end + 2;
            }
            else
                return at;
        }
    }
    /** Moves to the next token. */
    skip() {
        this.at = this.next();
        return this.at;
    }
    skipLines() {
        const outer = this.newlinesMatter;
        this.newlinesMatter = false;
        this.skip();
        this.newlinesMatter = outer;
        return this.at;
    }
    sees(token) {
        return this.text.startsWith(token, this.next());
    }
    seesLineEnd() {
        const at = this.next();
        return at === this.text.length || this.text[at] === "\n" || this.text.startsWith("\r\n", at);
    }
    take(token) {
        const at = this.next();
        if (!this.text.startsWith(token, at))
            return false;
        this.at = at + token.length;
        return true;
    }
    /** A lone `=`, not the start of `==` or `=>`. */
    takeEquals() {
        const after = this.text[this.next() + 1];
        return after !== "=" && after !== ">" && this.take("=");
    }
    takeKeyword(keyword) {
        return this.nameAt(this.next()) === keyword && this.take(keyword);
    }
    takeName() {
        const at = this.next();
        const name = this.nameAt(at);
        if (name === undefined)
            return undefined;
        this.at = at + name.length;
        return this.shortName(name, at);
    }
    /** Names are copied and compared at every use, and no use is charged for their length. */
    shortName(name, start) {
        if (name.length <= _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameLength)
            return name;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`This name is longer than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameLength} characters.`, this.range(start));
    }
    expectName(what) {
        const name = this.takeName();
        if (name === undefined)
            throw this.expected(what);
        return name;
    }
    /** The Unicode pattern is slow to compile, so it waits until a name needs it. */
    nameAt(at) {
        const name = this.match(ASCII_NAME, at);
        return this.text.charCodeAt(at + (name?.length ?? 0)) > 127 ? this.match(UNICODE_NAME, at) : name;
    }
    match(sticky, at) {
        sticky.lastIndex = at;
        return sticky.test(this.text) ? this.text.slice(at, sticky.lastIndex) : undefined;
    }
    descend() {
        if (++this.depth > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nestingDepth)
            throw tooDeep(this.range(this.at));
    }
    /** Takes the bracket that matches the one at `open`. */
    close(bracket, open, what = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(bracket)) {
        if (this.take(bracket))
            return;
        const opener = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(this.text[open] ?? "");
        if (this.next() === this.text.length) {
            throw this.error(`This ${opener} has no closing ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(bracket)}.`, open, open + 1);
        }
        throw this.expected(`${what} for the ${opener} on line ${(0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_2__/* .positionOf */ .df)(this.range(open)).line}`);
    }
    error(message, start, end = this.at) {
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(message, this.range(start, end));
    }
    expected(what) {
        const at = this.next();
        if (this.seesLineEnd()) {
            const place = at < this.text.length ? "line" : this.#offsetInFile ? "string" : "file";
            return this.error(`Expected ${what}, but the ${place} ends here.`, this.at);
        }
        const token = this.match(TOKEN, at) ?? "";
        return this.error(`Expected ${what}, but found ${this.#describe(token, at)}.`, at, at + token.length);
    }
    #describe(token, at) {
        if (/^(<{7}|={7}|>{7})/.test(this.text.slice(at, at + 7)))
            return "a merge conflict marker";
        if (/['`‘’“”]/.test(token))
            return 'a quotation mark that HCL does not use; write strings in `"`';
        if (/[\0\uFFFD]/.test(token))
            return "bytes that are not UTF-8 text; save the file as UTF-8";
        if (token === "\r")
            return "a carriage return without a line feed; save the file with LF or CRLF line ends";
        if (!/[\p{C}\p{Z}]/u.test(token))
            return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(token);
        return `the invisible character U+${token.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    }
}
function scanFile(file) {
    const scanner = new Scanner(file);
    if (file.text.startsWith("\uFEFF"))
        scanner.at = 1;
    return scanner;
}
function tooDeep(range) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`This is nested or chained more deeply than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nestingDepth}.`, range);
}


/***/ }),

/***/ 2291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Or: () => (/* binding */ barePieces),
  Ez: () => (/* binding */ heredocPieces),
  ci: () => (/* binding */ quotedPieces)
});

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/hcl/parser/collections.js
var collections = __webpack_require__(3752);
// EXTERNAL MODULE: ./src/hcl/parser/expression.js
var expression = __webpack_require__(7247);
;// CONCATENATED MODULE: ./src/hcl/parser/template-space.js
/** Go's idea of white space, which differs from JavaScript's in U+0085 and U+FEFF. */
const SPACE = /[\t-\r \x85\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
/** Trims the text beside each `~`. */
function applyStripMarkers(pieces) {
    pieces.forEach((piece, index) => {
        if (piece.kind === "text")
            return;
        const before = piece.stripsBefore ? pieces[index - 1] : undefined;
        const after = piece.stripsAfter ? pieces[index + 1] : undefined;
        if (before?.kind === "text")
            before.text = withoutTrailingSpace(before.text);
        if (after?.kind === "text")
            after.text = after.text.slice(indentOf(after.text));
    });
    return pieces;
}
/** `<<-` removes the smallest indent. Blank lines neither count nor change, and strip markers have acted already. */
function removeIndent(pieces) {
    const lineStarts = [];
    let smallest = Number.POSITIVE_INFINITY;
    let startsLine = true;
    for (const piece of pieces) {
        const endsLine = piece.kind === "text" && piece.text.endsWith("\n");
        if (startsLine) {
            if (piece.kind !== "text")
                return pieces;
            const indent = indentOf(piece.text);
            if (indent < piece.text.length || !endsLine) {
                smallest = Math.min(smallest, indent);
                lineStarts.push(piece);
            }
        }
        startsLine = endsLine;
    }
    for (const piece of lineStarts)
        piece.text = piece.text.slice(smallest);
    return pieces;
}
function indentOf(text) {
    let length = 0;
    while (SPACE.test(text.charAt(length)))
        length++;
    return length;
}
function withoutTrailingSpace(text) {
    let end = text.length;
    while (SPACE.test(text.charAt(end - 1)))
        end--;
    return text.slice(0, end);
}

;// CONCATENATED MODULE: ./src/hcl/parser/template-pieces.js





const QUOTED_STOP = /["\\\r\n]|\$\$?\{|%%?\{/g;
const LINE_STOP = /\r?\n|\$\$?\{|%%?\{/g;
const ESCAPE = /\\(?:[nrt"\\]|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8})/y;
const ESCAPED = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const LINE_END = /\r?\n/y;
const BLANKS = /[^\P{White_Space}\r\n]*/uy;
function quotedPieces(scanner) {
    const open = scanner.at++;
    const pieces = [];
    for (;;) {
        const stop = readText(scanner, QUOTED_STOP, pieces);
        if (stop === '"')
            break;
        if (stop === "${" || stop === "%{")
            pieces.push(sequence(scanner));
        else
            throw scanner.error('This string has no closing `"` on its line.', open);
    }
    scanner.at++;
    return applyStripMarkers(pieces);
}
function heredocPieces(scanner) {
    const open = scanner.at;
    const indented = scanner.text.startsWith("<<-", open);
    const markerAt = open + (indented ? 3 : 2);
    const marker = scanner.text.startsWith("<<", open) ? scanner.nameAt(markerAt) : undefined;
    if (marker === undefined)
        throw scanner.expected("a value");
    const headEnd = markerAt + marker.length;
    const lineEnd = scanner.match(LINE_END, headEnd);
    if (!lineEnd)
        throw scanner.error(`Nothing may follow ${(0,wording/* code */.aY)(marker)} on its line, even a space.`, open, headEnd);
    scanner.at = headEnd + lineEnd.length;
    const pieces = [];
    while (!takeClosingMarker(scanner, marker)) {
        if (readLine(scanner, pieces))
            continue;
        const message = `This heredoc never ends. It needs ${(0,wording/* code */.aY)(marker)} alone on a line, and a line break after that.`;
        throw scanner.error(message, open, headEnd);
    }
    const stray = pieces.find((piece) => piece.kind === "text" && piece.text.includes("\r"));
    if (stray)
        throw new errors/* SourceError */.c8("A heredoc cannot hold a carriage return without a line feed.", stray.range);
    applyStripMarkers(pieces);
    return indented ? removeIndent(pieces) : pieces;
}
/** A template without delimiters: a file, or the content of a JSON string. */
function barePieces(scanner) {
    const pieces = [];
    while (scanner.at < scanner.text.length)
        readLine(scanner, pieces);
    return applyStripMarkers(pieces);
}
/** Leaves the line break, which also ends the argument. */
function takeClosingMarker(scanner, marker) {
    const start = scanner.at + (scanner.match(BLANKS, scanner.at)?.length ?? 0);
    if (!scanner.text.startsWith(marker, start))
        return false;
    const end = start + marker.length;
    const lineEnd = end + (scanner.match(BLANKS, end)?.length ?? 0);
    if (!scanner.match(LINE_END, lineEnd))
        return false;
    scanner.at = lineEnd;
    return true;
}
/** False if the text ends before the line does. */
function readLine(scanner, pieces) {
    for (;;) {
        const stop = readText(scanner, LINE_STOP, pieces);
        if (stop !== "${" && stop !== "%{")
            return stop !== undefined;
        pieces.push(sequence(scanner));
    }
}
/** Adds the literal text up to the next stop, and returns that stop. Only a line break is taken with the text. */
function readText(scanner, stops, pieces) {
    const start = scanner.at;
    let text = "";
    let stop;
    for (;;) {
        if (text !== "")
            scanner.countPart();
        stops.lastIndex = scanner.at;
        const found = stops.exec(scanner.text);
        const end = found?.index ?? scanner.text.length;
        text += scanner.text.slice(scanner.at, end);
        scanner.at = end;
        stop = found?.[0];
        if (stop === "\\")
            text += readEscape(scanner);
        else if (stop === "$${" || stop === "%%{") {
            text += stop.slice(1);
            scanner.at += stop.length;
        }
        else
            break;
    }
    if (stops === LINE_STOP && stop?.endsWith("\n")) {
        text += "\n";
        scanner.at += stop.length;
    }
    if (scanner.at > start)
        pieces.push({ kind: "text", text, range: scanner.range(start) });
    return stop;
}
function readEscape(scanner) {
    const start = scanner.at;
    const written = scanner.match(ESCAPE, start);
    if (written === undefined) {
        const shown = (0,wording/* code */.aY)(scanner.text.slice(start, start + 2));
        throw scanner.error(`${shown} does not start a valid escape. Write \`\\\\\` for a backslash.`, start, start + 1);
    }
    scanner.at += written.length;
    if (written.length === 2)
        return ESCAPED[written.slice(1)] ?? "";
    const point = Number.parseInt(written.slice(2), 16);
    if (point <= 0x10ffff && (point < 0xd800 || point > 0xdfff))
        return String.fromCodePoint(point);
    throw scanner.error(`${(0,wording/* code */.aY)(written)} is not a Unicode character.`, start);
}
function sequence(scanner) {
    const start = scanner.at;
    const stripsBefore = scanner.text[start + 2] === "~";
    scanner.at += stripsBefore ? 3 : 2;
    const outer = scanner.newlinesMatter;
    scanner.newlinesMatter = false;
    const content = scanner.text[start] === "$" ? { kind: "interpolation", expression: (0,expression/* expression */.d)(scanner) } : directive(scanner);
    const stripsAfter = scanner.take("~}");
    if (!stripsAfter) {
        if (scanner.sees(":"))
            throw scanner.expected("`}` (write `$${` for a `${` that is meant for a shell)");
        scanner.close("}", start + 1);
    }
    scanner.newlinesMatter = outer;
    return { ...content, stripsBefore, stripsAfter, range: scanner.range(start) };
}
function directive(scanner) {
    if (scanner.takeKeyword("if"))
        return { kind: "if", condition: (0,expression/* expression */.d)(scanner) };
    if (scanner.takeKeyword("for"))
        return { kind: "for", head: (0,collections/* loopHead */.JO)(scanner) };
    for (const kind of ["else", "endif", "endfor"])
        if (scanner.takeKeyword(kind))
            return { kind };
    throw scanner.expected("`if`, `else`, `endif`, `for` or `endfor` (write `%%{` for a literal `%{`)");
}


/***/ }),

/***/ 5515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ literal),
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9121);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7319);



/** Turns a template's flat pieces into a tree, by matching its directives. */
function assemble(pieces, range) {
    const first = pieces[0];
    if (pieces.length === 1 && first?.kind === "text")
        return literal(first.text, range);
    if (pieces.length === 1 && first?.kind === "interpolation") {
        return { kind: "template", parts: [first.expression], unwrap: true, range };
    }
    const { parts, end } = run(pieces.toReversed(), 0);
    if (end)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(`This \`%{ ${end.kind} }\` has no directive to belong to.`, end.range);
    return joined(parts, range);
}
function literal(text, range) {
    return { kind: "string", value: text, range };
}
function joined(parts, range) {
    const [first = literal("", range)] = parts;
    if (parts.length <= 1 && first.kind === "string")
        return literal(first.value, range);
    return { kind: "template", parts, unwrap: false, range };
}
/** `pending` is in reverse order. */
function run(pending, depth) {
    const parts = [];
    for (let piece = pending.pop(); piece; piece = pending.pop()) {
        if (piece.kind === "text") {
            let { text, range } = piece;
            for (let next = pending.at(-1); next?.kind === "text"; next = pending.at(-1)) {
                text += next.text;
                range = next.range;
                pending.pop();
            }
            parts.push(literal(text, span(piece.range, range)));
        }
        else if (piece.kind === "interpolation")
            parts.push(piece.expression);
        else if (depth > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nestingDepth)
            throw (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(piece.range);
        else if (piece.kind === "if")
            parts.push(conditional(piece, pending, depth + 1));
        else if (piece.kind === "for")
            parts.push(loop(piece, pending, depth + 1));
        else
            return { parts, end: piece };
    }
    return { parts, end: undefined };
}
function conditional(open, pending, depth) {
    const first = run(pending, depth);
    const second = first.end?.kind === "else" ? run(pending, depth) : { parts: [], end: first.end };
    const range = closedRange(open, second.end, "endif");
    const [whenTrue, whenFalse] = [joined(first.parts, range), joined(second.parts, range)];
    return { kind: "conditional", condition: open.condition, whenTrue, whenFalse, range };
}
function loop(open, pending, depth) {
    const { parts, end } = run(pending, depth);
    const range = closedRange(open, end, "endfor");
    const body = { key: undefined, value: joined(parts, range), condition: undefined, grouped: false };
    return { kind: "join", loop: { kind: "for", ...open.head, ...body, range }, range };
}
function closedRange(open, end, wanted) {
    if (!end)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(`This \`%{ ${open.kind} }\` has no \`%{ ${wanted} }\`.`, open.range);
    if (end.kind === wanted)
        return span(open.range, end.range);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(`Expected \`%{ ${wanted} }\`, but found \`%{ ${end.kind} }\`.`, end.range);
}
function span(first, last) {
    return { file: first.file, start: first.start, end: last.end };
}


/***/ }),

/***/ 9802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a$: () => (/* binding */ wholeTemplate),
/* harmony export */   pM: () => (/* binding */ scanString),
/* harmony export */   wY: () => (/* binding */ wholeExpression)
/* harmony export */ });
/* harmony import */ var _children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9262);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7247);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7319);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5515);
/* harmony import */ var _template_pieces_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2291);





function wholeExpression(scanner) {
    const result = (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .expression */ .d)(scanner);
    if (scanner.next() < scanner.text.length)
        throw scanner.expected("the end of the expression");
    return (0,_children_js__WEBPACK_IMPORTED_MODULE_0__/* .requireShallow */ .o)(result);
}
function wholeTemplate(scanner, range) {
    return (0,_children_js__WEBPACK_IMPORTED_MODULE_0__/* .requireShallow */ .o)((0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .assemble */ .f)((0,_template_pieces_js__WEBPACK_IMPORTED_MODULE_4__/* .barePieces */ .Or)(scanner), range), scanner.depth);
}
/** Scans the decoded `content` of the quoted string at `range`, giving ranges in the string's file. */
function scanString(content, { file, start, end }) {
    const offsets = new Uint32Array(content.length + 1).fill(end);
    for (let at = start + 1, offset = 0; at < end; offset++) {
        offsets[offset] = at;
        at += file.text[at] !== "\\" ? 1 : file.text[at + 1] === "u" ? 6 : 2;
    }
    return new _scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .Scanner */ .Lp(file, content, (offset) => offsets[offset] ?? end);
}


/***/ }),

/***/ 6008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   Gl: () => (/* binding */ differencesAt),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2002);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3965);




/** A key in one of these counts whatever its value is. */
const TEXT_MAPS = new Set([
    "annotations",
    "binaryData",
    "data",
    "labels",
    "matchLabels",
    "nodeSelector",
    "parameters",
    "stringData",
]);
/** Empty means absent for these too. Elsewhere it does not: `securityContext: {}` is stored, and restarts pods. */
const SAME_WHEN_EMPTY = new Set(["limits", "metadata", "requests", "resources"]);
const QUANTITY_MAPS = new Set(["capacity", "hard", "limits", "overhead", "requests"]);
/** The leaves at which two values differ. Null, an empty list and an absent field are alike, as are equal quantities. */
function differences(before, after) {
    return differencesAt([], before, after);
}
/** The same, for values that sit at `path`. */
function differencesAt(path, before, after) {
    if (before === after)
        return [];
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(before) || (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(after))
        return presence(path, before ?? after);
    if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(before) && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(after))
        return mapDifferences(path, before, after);
    if (Array.isArray(before) && Array.isArray(after))
        return listDifferences(path, before, after);
    if (typeof before === "object" || typeof after === "object") {
        return [{ path, certain: !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(before) && !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(after) }];
    }
    if (isEqualQuantity(path, before, after))
        return [];
    if (!(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(before) && !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(after))
        return [{ path, certain: true }];
    const comparison = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(before), (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(after));
    return comparison === "same" ? [] : [{ path, certain: comparison === "different" }];
}
function isSame(before, after) {
    return differences(before, after).length === 0;
}
function isEqualQuantity(path, before, after) {
    const isQuantityField = QUANTITY_MAPS.has(path.at(-2)) || path.at(-1) === "sizeLimit";
    return isQuantityField && (0,_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .compareQuantities */ .Hv)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(before), (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(after)) === 0;
}
/** The leaves of a value that only one side has. */
function presence(path, value) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(value))
        return [];
    if (Array.isArray(value))
        return listDifferences(path, [], value);
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
        return [{ path, certain: !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(value) || TEXT_MAPS.has(path.at(-2)) }];
    const leaves = mapDifferences(path, {}, value);
    const vanishes = TEXT_MAPS.has(path.at(-1)) || SAME_WHEN_EMPTY.has(path.at(-1));
    return leaves.length > 0 || vanishes ? leaves : [{ path, certain: true }];
}
function listDifferences(path, before, after) {
    const longest = before.length > after.length ? before : after;
    return longest.flatMap((_, index) => differencesAt([...path, index], before[index], after[index]));
}
function mapDifferences(path, before, after) {
    const [old, next] = [keysByIdentity(before), keysByIdentity(after)];
    const [oldUnknown, nextUnknown] = [[...old.values()].filter(_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE), [...next.values()].filter(_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)];
    return [...new Map([...old, ...next])].flatMap(([identity, key]) => {
        const [oldKey, nextKey] = [old.get(identity), next.get(identity)];
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(nextKey === undefined ? before : after, key);
        if (oldKey !== undefined && nextKey !== undefined) {
            const found = differencesAt([...path, key], (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(before, oldKey), value);
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(key) ? doubted(found) : found;
        }
        const [others, unknown] = oldKey === undefined ? [old, oldUnknown] : [next, nextUnknown];
        const rivals = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(key) ? [...others.values()] : unknown;
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(key))
            return [{ path: [...path, key], certain: false }];
        const found = presence([...path, key], value);
        const mayBeThere = rivals.some((other) => (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(key, other) !== "different");
        return mayBeThere ? doubted(found) : found;
    });
}
function keysByIdentity(map) {
    return new Map((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(map).map(([key]) => [(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(key), key]));
}
function doubted(found) {
    return found.map(({ path }) => ({ path, certain: false }));
}


/***/ }),

/***/ 1728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ labelKeyProblem),
/* harmony export */   U6: () => (/* binding */ annotationKeyProblem),
/* harmony export */   zV: () => (/* binding */ labelValueProblem)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2509);


function labelValueProblem(value) {
    return value === "" ? undefined : (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingProblem */ .wo)("A label value", value, _spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL_TEXT */ .DZ);
}
function labelKeyProblem(key) {
    return qualifiedNameProblem("A label key", key);
}
/** The same as for a label, except that the prefix may have upper-case letters. */
function annotationKeyProblem(key) {
    return qualifiedNameProblem("An annotation key", key.toLowerCase());
}
function qualifiedNameProblem(subject, key) {
    const sample = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .mildest */ .lk)(key);
    const [first = "", name, ...rest] = sample.split("/");
    if (rest.length > 0)
        return `${subject} can hold only one \`/\`.`;
    if (name !== undefined) {
        return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedNameProblem */ .Pb)(`${subject}'s prefix`, first) ?? (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingProblem */ .wo)(`${subject}'s name`, name, _spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL_TEXT */ .DZ);
    }
    // A symbol may hold the slash, which would leave room for a prefix.
    const mayHavePrefix = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSymbols */ .Ab)(key, () => "/") !== key;
    return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingProblem */ .wo)(subject, key, mayHavePrefix ? { ..._spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL_TEXT */ .DZ, longest: 316 } : _spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL_TEXT */ .DZ);
}


/***/ }),

/***/ 8226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N6: () => (/* binding */ namespaceOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Z6: () => (/* binding */ isClusterScoped),
/* harmony export */   fM: () => (/* binding */ builtInKindOf),
/* harmony export */   uO: () => (/* binding */ apiVersionOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1387);

const CLUSTER_SCOPED = new Set([
    "APIService",
    "CSIDriver",
    "CSINode",
    "CertificateSigningRequest",
    "ClusterRole",
    "ClusterRoleBinding",
    "ClusterTrustBundle",
    "ComponentStatus",
    "CustomResourceDefinition",
    "DeviceClass",
    "FlowSchema",
    "IPAddress",
    "IngressClass",
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "MutatingWebhookConfiguration",
    "Namespace",
    "Node",
    "PersistentVolume",
    "PodSecurityPolicy",
    "PriorityClass",
    "PriorityLevelConfiguration",
    "ResourceSlice",
    "RuntimeClass",
    "ServiceCIDR",
    "StorageClass",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
    "ValidatingWebhookConfiguration",
    "VolumeAttachment",
    "VolumeAttributesClass",
]);
/** Listed one by one, since custom resources such as the Gateway API's also end in `k8s.io`. */
const DOTTED_BUILT_IN_GROUP = /^(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io$/;
function kindOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["kind"]) ?? "";
}
function nameOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["metadata", "name"]) ?? "";
}
function namespaceOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["metadata", "namespace"]) || undefined;
}
function apiVersionOf(manifest) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(manifest, ["apiVersion"]) ?? "";
}
/** Empty for the core group. */
function groupOf(manifest) {
    const apiVersion = apiVersionOf(manifest);
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
/** The kind if Kubernetes itself defines it, and otherwise empty: Knative's Service is not a Service. */
function builtInKindOf(manifest) {
    const group = groupOf(manifest);
    return !group.includes(".") || DOTTED_BUILT_IN_GROUP.test(group) ? kindOf(manifest) : "";
}
/** Only a CRD knows the scope of a custom resource, so this is false for all of them. */
function isClusterScoped(manifest) {
    return CLUSTER_SCOPED.has(builtInKindOf(manifest));
}


/***/ }),

/***/ 2002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ isQuantity),
/* harmony export */   Hv: () => (/* binding */ compareQuantities),
/* harmony export */   aK: () => (/* binding */ canonicalQuantity)
/* harmony export */ });
const QUANTITY = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d{1,3})|([numkMGTPE]?))$/;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const NANO_DIGITS = 9;
const ONE = 10n ** BigInt(NANO_DIGITS);
const LONGEST_QUANTITY = 200;
function isQuantity(text) {
    return parse(text) !== undefined;
}
function compareQuantities(a, b) {
    const [left, right] = [parse(a), parse(b)];
    if (!left || !right)
        return undefined;
    if (left.nanos === right.nanos)
        return 0;
    return left.nanos < right.nanos ? -1 : 1;
}
/** The spelling that the server stores: `0.5` is `500m`, and `1024Mi` is `1Gi`. */
function canonicalQuantity(text) {
    const quantity = parse(text);
    if (!quantity)
        return undefined;
    const { nanos, format } = quantity;
    if (nanos === 0n)
        return "0";
    if (format === "binary" && nanos % ONE === 0n) {
        const [amount, steps] = divideOut(nanos / ONE, 1024n, BINARY_SUFFIXES.length - 1);
        return `${amount}${BINARY_SUFFIXES[steps]}`;
    }
    const [amount, steps] = divideOut(nanos, 1000n, DECIMAL_SUFFIXES.length - 1);
    const exponent = steps * 3 - NANO_DIGITS;
    return format === "exponent" && exponent !== 0 ? `${amount}e${exponent}` : `${amount}${DECIMAL_SUFFIXES[steps]}`;
}
function divideOut(amount, base, most) {
    let steps = 0;
    while (steps < most && amount % base ** BigInt(steps + 1) === 0n)
        steps++;
    return [amount / base ** BigInt(steps), steps];
}
function parse(value) {
    const text = String(value).trim();
    const match = text.length > LONGEST_QUANTITY ? null : QUANTITY.exec(text);
    if (!match)
        return undefined;
    const [, sign, whole = "", fraction = "", binary, exponent, decimal] = match;
    const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ""));
    const power = DECIMAL_SUFFIXES.indexOf(decimal ?? "") * 3 + Number(exponent ?? 0) - fraction.length;
    const scale = 10n ** BigInt(Math.abs(power));
    const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
    const format = binary ? "binary" : exponent ? "exponent" : "decimal";
    return { nanos: sign === "-" ? -size : size, format };
}


/***/ }),

/***/ 6121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ referencesOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1387);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3965);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(669);



const IN_POD = [
    ["PersistentVolumeClaim", ["volumes", "*", "persistentVolumeClaim"], "claimName"],
    ["Secret", ["volumes", "*", "secret"], "secretName"],
    ["ConfigMap", ["volumes", "*", "configMap"], "name"],
    ["Secret", ["volumes", "*", "projected", "sources", "*", "secret"], "name"],
    ["ConfigMap", ["volumes", "*", "projected", "sources", "*", "configMap"], "name"],
    ["Secret", ["imagePullSecrets", "*"], "name"],
    ["ServiceAccount", [], "serviceAccountName"],
];
const IN_CONTAINER = [
    ["Secret", ["env", "*", "valueFrom", "secretKeyRef"], "name"],
    ["ConfigMap", ["env", "*", "valueFrom", "configMapKeyRef"], "name"],
    ["Secret", ["envFrom", "*", "secretRef"], "name"],
    ["ConfigMap", ["envFrom", "*", "configMapRef"], "name"],
];
function referencesOf(manifest) {
    const template = (0,_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .podTemplatePath */ .vt)(manifest);
    if (!template)
        return [];
    const below = (owner, sites) => sites.flatMap(([kind, holder, nameField]) => (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .placesAt */ .uQ)((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I5)(manifest), ...owner, ...holder).flatMap((place) => {
        const name = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(place.value, [nameField]);
        const keys = [place, ...(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .placesAt */ .uQ)(place, "items", "*")].flatMap(({ value }) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(value, ["key"]) ?? []);
        return name
            ? { kind, name, keys, optional: Boolean(place.value.optional), path: [...place.path, nameField] }
            : [];
    }));
    return [
        ...below([...template, "spec"], IN_POD),
        ...(0,_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .containersOf */ .Mz)(manifest).flatMap(({ path }) => below(path, IN_CONTAINER)),
    ];
}


/***/ }),

/***/ 6775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSelector)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1387);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1728);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3965);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7278);






const WORD = String.raw `[^\s!=(),<>]`;
const PRESENCE = new RegExp(String.raw `^(!?)\s*(${WORD}+)$`);
const EQUALITY = new RegExp(String.raw `^(${WORD}+)\s*(!=|==?)\s*(${WORD}*)$`);
const MEMBERSHIP = new RegExp(String.raw `^(${WORD}+)\s+(in|notin)\s*\(([^()]*)\)$`);
const OPERATORS = ["In", "NotIn", "Exists", "DoesNotExist"];
const FORMS = "Write `key=value`, `key!=value`, `key in (a,b)`, `key notin (a,b)`, `key` or `!key`, joined by commas.";
/** Reads a selector that a user gave: text as `kubectl -l` takes it, a map of labels, or a LabelSelector. */
function parseSelector(selector) {
    const refuse = (problem) => {
        const text = typeof selector === "string" ? selector : JSON.stringify(selector);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The selector ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)} is not valid. ${problem}`);
    };
    const requirements = typeof selector === "string"
        ? (selector.trim() === "" ? [] : selector.split(/,(?![^()]*\))/)).map((part) => parsePart(part.trim()))
        : fromManifest(selector, refuse);
    return requirements.map((requirement) => {
        const problem = requirement ? problemOf(requirement) : FORMS;
        return requirement && problem === undefined ? requirement : refuse(problem ?? FORMS);
    });
}
function parsePart(part) {
    const [, not, present] = PRESENCE.exec(part) ?? [];
    if (present)
        return { key: present, operator: not ? "DoesNotExist" : "Exists", values: [], paths: [] };
    const [, key, sign, values = ""] = EQUALITY.exec(part) ?? MEMBERSHIP.exec(part) ?? [];
    if (!key)
        return undefined;
    const operator = sign === "!=" || sign === "notin" ? "NotIn" : "In";
    return { key, operator, values: values.split(",").map((value) => value.trim()), paths: [] };
}
function fromManifest(selector, refuse) {
    const { matchLabels = {}, matchExpressions = [], ...labels } = selector;
    const isFull = ["matchLabels", "matchExpressions"].some((name) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(selector, name) !== undefined);
    if (!isFull)
        return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsOfMap */ .qT)(selector, []);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(labels).length === 0 && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(matchLabels) && Array.isArray(matchExpressions)) {
        return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsOf */ .CG)(selector, []);
    }
    return refuse("It may hold a map `matchLabels`, a list `matchExpressions`, and nothing else.");
}
function problemOf({ key, operator, values }) {
    if (!OPERATORS.includes(operator))
        return `The operator must be one of ${OPERATORS.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")}.`;
    if (operator.endsWith("In") !== values.length > 0)
        return "`In` and `NotIn` need values, and no other operator takes any.";
    return (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .labelKeyProblem */ .NB)(key) ?? values.map(_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .labelValueProblem */ .zV).find(Boolean);
}


/***/ }),

/***/ 7278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   I0: () => (/* binding */ NAMESPACE_NAME),
/* harmony export */   ep: () => (/* binding */ isPositive),
/* harmony export */   ib: () => (/* binding */ satisfies),
/* harmony export */   qT: () => (/* binding */ requirementsOfMap),
/* harmony export */   tB: () => (/* binding */ showRequirement),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2065);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3965);




const NAMESPACE_NAME = "kubernetes.io/metadata.name";
function oneOf(key, values, paths = []) {
    return { key, operator: "In", values, paths };
}
function requirementsOfMap(map, path) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .openEntriesOf */ ._t)(map)
        .filter(([, value]) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(value))
        .map(([key, value]) => oneOf(key, [textOf(value)], [[...path, key]]));
}
/** What a symbol hides becomes a requirement that no labels settle. */
function requirementsOf(selector, path) {
    const expressions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(selector, "matchExpressions");
    const hidden = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(selector) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .openEntriesOf */ ._t)(selector).map(([key]) => key) : [expressions];
    return [
        ...requirementsOfMap((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(selector, "matchLabels"), [...path, "matchLabels"]),
        ...(0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(expressions, []).map((each, index) => expressionOf(each, [...path, "matchExpressions", index])),
        ...hidden.filter(_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE).map((symbol) => unknowable((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(symbol))),
    ];
}
function expressionOf(expression, path) {
    if (typeof expression === "string")
        return unknowable(expression);
    const listed = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(expression, "values");
    const values = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(listed) ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(listed)] : (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(listed, []).map(textOf);
    return {
        key: textOf((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(expression, "key")),
        operator: textOf((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(expression, "operator")),
        values,
        paths: values.map((_, index) => [...path, "values", index]),
    };
}
function unknowable(key) {
    return { key, operator: "Exists", values: [], paths: [] };
}
function textOf(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(value) ? "" : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value);
}
/** Undefined when symbols leave it open. */
function satisfies(labels, requirements) {
    return (0,_selectors_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesSelector */ .B)({ matchExpressions: requirements }, labels);
}
/** Whether only an object that has the key can meet it. */
function isPositive({ operator }) {
    return operator === "In" || operator === "Exists";
}
/** As `kubectl -l` takes it. */
function showRequirement({ key, operator, values }) {
    if ((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(key))
        return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(key);
    if (operator === "Exists" || operator === "DoesNotExist")
        return `${operator === "Exists" ? "" : "!"}${key}`;
    const isIn = operator === "In";
    const rest = values.length === 1 ? `${isIn ? "" : "!"}=${values[0]}` : ` ${isIn ? "in" : "notin"} (${values.join()})`;
    return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(`${key}${rest}`);
}


/***/ }),

/***/ 2025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isSelecting),
/* harmony export */   p: () => (/* binding */ selectionsIn)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8226);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3965);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7278);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8368);






const FIELDS = new Map(_table_js__WEBPACK_IMPORTED_MODULE_4__/* .SELECTING_KINDS */ .Vf.flatMap(({ group, kinds, fields }) => kinds.map((kind) => [`${group}/${kind}`, fields])));
const CILIUM_NAMESPACE = "io.kubernetes.pod.namespace";
const CILIUM_NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";
function isSelecting(manifest) {
    return FIELDS.has(`${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest)}/${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest)}`);
}
function selectionsIn(manifest) {
    const holds = (exception) => exception.every(({ at, is }) => (is ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(manifest, at) === is : !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(manifest, at))));
    return (FIELDS.get(`${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest)}/${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest)}`) ?? [])
        .filter(({ unless = [] }) => !unless.some(holds))
        .flatMap((entry) => holdersOf(manifest, entry).flatMap((place) => selectionAt(place, entry, manifest) ?? []));
}
/** An object without a `spec` still has the meaning of a missing selector. */
function holdersOf(manifest, { each }) {
    const isBare = each.length === 1 && (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(manifest, each)) && (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(manifest.specs);
    return isBare ? [{ path: each, value: {} }] : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .placesAt */ .uQ)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(manifest), ...each);
}
function selectionAt(place, entry, manifest) {
    const { role, peers, at } = entry;
    const qualifier = qualifierOf(place.value);
    const selection = { role, qualifier, targets: targetsOf(place.value, entry) };
    if (!peers)
        return { ...selection, path: [...place.path, ...at], terms: termsAt(place, entry, manifest) };
    const path = [...place.path, peers.at];
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(place.value[peers.at])) {
        return peers.missing === "all" ? { ...selection, path, terms: [{ labels: [], namespaces: [] }] } : undefined;
    }
    if ((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(place.value[peers.at]))
        return undefined;
    const alternatives = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .placesAt */ .uQ)(place, peers.at, "*").filter(({ value }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(value.ipBlock));
    return { ...selection, path, terms: alternatives.flatMap((peer) => termsAt(peer, entry, manifest)) };
}
function qualifierOf({ name, ports, toPorts }) {
    const spell = (port) => [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(port, "protocol") ?? "TCP", (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(port, "port"), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(port, "endPort")].map(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1).join(" ");
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(name ?? toPorts ?? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .listAt */ .gT)(ports, []).map(spell).sort().join());
}
function termsAt(place, entry, manifest) {
    const selector = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(place.value, entry.at);
    const labels = (entry.form === "map" ? _requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .requirementsOfMap */ .qT : _requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .requirementsOf */ .CG)(selector, [...place.path, ...entry.at]);
    if (labels.length === 0 && ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(selector) ? entry.missing : entry.empty) === "none")
        return [];
    const term = { labels, namespaces: namespacesAt(place, entry, manifest) };
    return entry.form === "cilium" ? ciliumTerms(term) : [term];
}
function namespacesAt(place, { namespaces }, manifest) {
    const simply = (scope) => (scope === "own" ? scope : []);
    if (namespaces === "mesh")
        return simply((0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(manifest) === _table_js__WEBPACK_IMPORTED_MODULE_4__/* .MESH_ROOT */ .hA ? "any" : "own");
    if (typeof namespaces === "string")
        return simply(namespaces);
    const [selector, path] = [place.value[namespaces.at], [...place.path, namespaces.at]];
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(selector))
        return simply(namespaces.missing);
    if (namespaces.form === "selector" || !(0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(selector))
        return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .requirementsOf */ .CG)(selector, path);
    if (selector.any === true)
        return [];
    const names = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .listAt */ .gT)(selector, ["matchNames"]).map(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1);
    const paths = names.map((_, index) => [...path, "matchNames", index]);
    return names.length === 0 ? "own" : [(0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE_NAME */ .I0, names, paths)];
}
/** Cilium folds the namespace, its labels and facts of its own into a pod's labels. */
function ciliumTerms({ labels, namespaces }) {
    const all = labels.map((each) => ({ ...each, key: each.key.replace(/^(k8s|any)[:.]/, "") }));
    if (all.some(({ key }) => /^(reserved|cidr|fqdn|node)[:.]/.test(key)))
        return [];
    const outer = all.flatMap((each) => {
        if (each.key === CILIUM_NAMESPACE)
            return [{ ...each, key: _requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE_NAME */ .I0 }];
        const isOuter = each.key.startsWith(CILIUM_NAMESPACE_LABEL);
        return isOuter ? [{ ...each, key: each.key.slice(CILIUM_NAMESPACE_LABEL.length) }] : [];
    });
    const own = all.filter(({ key }) => key !== CILIUM_NAMESPACE && !key.startsWith(CILIUM_NAMESPACE_LABEL));
    return [
        {
            labels: own.filter(({ key }) => key !== "io.cilium.k8s.policy.cluster"),
            namespaces: outer.length > 0 ? outer : namespaces,
        },
    ];
}
/** A webhook that sees pods is judged by them alone. A binding without rules narrows its policy's, taken to be pods. */
function targetsOf(holder, { selects = "pods" }) {
    if (typeof selects === "string")
        return [selects];
    const rules = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .listAt */ .gT)(holder, [selects.rules]);
    if (rules.length === 0)
        return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(holder, ["name"]) === undefined ? ["pods"] : [];
    const texts = (rule, name) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .listAt */ .gT)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(rule, name), []).map(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1);
    const seesPods = (rule) => texts(rule, "resources").some((resource) => ["pods", "*", "*/*"].includes(resource)) &&
        texts(rule, "apiGroups").some((group) => group === "" || group === "*");
    return rules.some(seesPods) ? ["pods"] : [...new Set(rules.flatMap((rule) => texts(rule, "resources")))];
}


/***/ }),

/***/ 8368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vf: () => (/* binding */ SELECTING_KINDS),
/* harmony export */   hA: () => (/* binding */ MESH_ROOT),
/* harmony export */   vr: () => (/* binding */ isPeer)
/* harmony export */ });
function isPeer(role) {
    return role === "ingress" || role === "egress";
}
const MESH_ROOT = "istio-system";
const SPEC = { each: ["spec"], at: ["selector"], form: "selector", namespaces: "own" };
const ALL = { empty: "all", missing: "all" };
const IF_GIVEN = { empty: "all", missing: "none" };
const NONE = { empty: "none", missing: "none" };
const SELECTOR = { at: ["spec", "selector"] };
const peers = (role, at) => ({
    ...{ role, each: ["spec", role, "*"], peers: { at, missing: "all" }, at: ["podSelector"], form: "selector", ...ALL },
    namespaces: { at: "namespaceSelector", form: "selector", missing: "own" },
});
const admission = (each, rules) => ({
    ...{ role: "webhook", each, at: ["objectSelector"], form: "selector", ...ALL, selects: { rules } },
    namespaces: { at: "namespaceSelector", form: "selector", missing: "any" },
});
const monitor = (selects) => ({
    ...{ role: "monitor", ...SPEC, ...IF_GIVEN, selects },
    namespaces: { at: "namespaceSelector", form: "names", missing: "own" },
});
const prometheus = (noun) => ({
    ...{ role: "monitor", ...SPEC, at: [`${noun}Selector`], ...IF_GIVEN, selects: `${noun.toLowerCase()}s` },
    namespaces: { at: `${noun}NamespaceSelector`, form: "selector", missing: "own" },
});
const cilium = (namespaces) => [["spec"], ["specs", "*"]].flatMap((each) => {
    const common = { form: "cilium", namespaces, ...IF_GIVEN };
    const rules = (role, at) => ({
        ...{ role, each: [...each, role, "*"], peers: { at, missing: "skip" }, at: [], ...common },
    });
    const own = { role: "policy", each, at: ["endpointSelector"], ...common };
    return [own, rules("ingress", "fromEndpoints"), rules("egress", "toEndpoints")];
});
const mesh = (role, at, more = {}) => {
    const unless = [[{ at: ["spec", "targetRef"] }], [{ at: ["spec", "targetRefs"] }]];
    return [{ role, each: ["spec"], at, form: "map", namespaces: "mesh", ...ALL, unless, ...more }];
};
const MATCH_LABELS = ["selector", "matchLabels"];
const WORKLOAD_LABELS = ["workloadSelector", "labels"];
const kinds = (group, names, fields, ...marks) => ({
    group,
    kinds: names.split(" "),
    fields,
    marks: marks.length > 0 ? marks : [group],
});
/** Every field that selects by label, and what it means when it is empty or missing. */
const SELECTING_KINDS = [
    kinds("", "Service", [
        {
            role: "service",
            ...SPEC,
            form: "map",
            ...NONE,
            unless: [[{ at: ["spec", "type"], is: "ExternalName" }, SELECTOR]],
        },
    ]),
    kinds("apps", "Deployment StatefulSet DaemonSet ReplicaSet", [{ role: "owner", ...SPEC, ...NONE }]),
    kinds("policy", "PodDisruptionBudget", [{ role: "budget", ...SPEC, ...IF_GIVEN }], "PodDisruptionBudget", "_pod_disruption_budget"),
    kinds("networking.k8s.io", "NetworkPolicy", [{ role: "policy", ...SPEC, at: ["podSelector"], ...ALL }, peers("ingress", "from"), peers("egress", "to")], "NetworkPolicy", "_network_policy"),
    kinds("admissionregistration.k8s.io", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", [admission(["webhooks", "*"], "rules")], "WebhookConfiguration", "_webhook_configuration"),
    kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicy MutatingAdmissionPolicy", [admission(["spec", "matchConstraints"], "resourceRules")], "AdmissionPolicy", "_admission_policy"),
    kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding MutatingAdmissionPolicyBinding", [
        admission(["spec", "matchResources"], "resourceRules"),
    ]),
    kinds("monitoring.coreos.com", "ServiceMonitor", [monitor("services")]),
    kinds("monitoring.coreos.com", "PodMonitor", [monitor("pods")]),
    kinds("monitoring.coreos.com", "Prometheus PrometheusAgent", ["serviceMonitor", "podMonitor"].map(prometheus)),
    kinds("cilium.io", "CiliumNetworkPolicy", cilium("own")),
    kinds("cilium.io", "CiliumClusterwideNetworkPolicy", cilium("any")),
    kinds("security.istio.io", "AuthorizationPolicy RequestAuthentication", mesh("policy", MATCH_LABELS)),
    kinds("security.istio.io", "PeerAuthentication", mesh("policy", MATCH_LABELS, { unless: [[{ at: ["metadata", "namespace"], is: MESH_ROOT }, SELECTOR]] })),
    kinds("telemetry.istio.io", "Telemetry", mesh("mesh", MATCH_LABELS)),
    kinds("extensions.istio.io", "WasmPlugin", mesh("mesh", MATCH_LABELS)),
    kinds("networking.istio.io", "EnvoyFilter", mesh("mesh", WORKLOAD_LABELS)),
    kinds("networking.istio.io", "Sidecar", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own" })),
    kinds("networking.istio.io", "ServiceEntry", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own", ...IF_GIVEN })),
    kinds("networking.istio.io", "DestinationRule", mesh("mesh", ["workloadSelector", "matchLabels"], { namespaces: "own" })),
    kinds("networking.istio.io", "Gateway", mesh("mesh", ["selector"], { namespaces: "any" })),
];


/***/ }),

/***/ 1174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ syncSetting),
/* harmony export */   _9: () => (/* binding */ hostKey),
/* harmony export */   _q: () => (/* binding */ hostLabels)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3185);


const PREFIX = "vcluster.loft.sh/";
/** The only keys that are still rewritten from v0.21.0. */
const RESERVED = ["release", `${PREFIX}namespace`, `${PREFIX}managed-by`, `${PREFIX}controlled-by`];
/** A pod's labels as the host cluster sees them. */
function hostLabels(vcluster, labels, namespace, namespaceLabels) {
    const isOld = rewritesAll(vcluster);
    const taken = isOld ? [] : RESERVED.map((key) => hostKey(vcluster.name, key));
    const keysFor = (key) => {
        if ((0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbolic */ .pE)(key))
            return [key];
        if (isOld)
            return [hostKey(vcluster.name, key), ...(isSynced(vcluster, key) ? [key] : [])];
        return RESERVED.includes(key) ? [hostKey(vcluster.name, key)] : taken.includes(key) ? [] : [key];
    };
    return Object.fromEntries([
        ...Object.entries(labels).flatMap(([key, value]) => keysFor(key).map((each) => [each, value])),
        ...Object.entries(namespaceLabels).map(([key, value]) => [hostKey(vcluster.name, key, "ns-label"), value]),
        [`${PREFIX}managed-by`, vcluster.name],
        [`${PREFIX}namespace`, namespace],
    ]);
}
function hostKey(vclusterName, key, kind = "label") {
    const whole = `${PREFIX}${kind}-${vclusterName}-x-${digest(key)}`;
    return whole.length > 63 ? `${whole.slice(0, 52)}-${digest(whole)}`.replaceAll(".-", "-") : whole;
}
/** The setting that keeps a key on the host, in the versions that have one. */
function syncSetting(vcluster, key) {
    if (!rewritesAll(vcluster) || isBefore(vcluster, 7))
        return undefined;
    return isBefore(vcluster, 20) ? `--sync-labels=${key}` : `experimental.syncSettings.syncLabels: [${key}]`;
}
function rewritesAll(vcluster) {
    return isBefore(vcluster, 21);
}
function isSynced(vcluster, key) {
    if (isBefore(vcluster, 7))
        return false;
    return vcluster.syncLabels.some((entry) => {
        if (!entry.endsWith("/*") || isBefore(vcluster, 15, 3))
            return entry === key;
        // vcluster neither anchors nor escapes the pattern. Of all that a key can hold, only a dot is special.
        return new RegExp(entry
            .replaceAll("/*", "/\0")
            .replace(/[^\w./\0-]/g, "\\$&")
            .replaceAll("\0", ".*")).test(key);
    });
}
/** A version without a patch number stands for its last release. */
function isBefore({ version }, minor, patch = 0) {
    const [ownMajor = 1, ownMinor = 0, ownPatch = patch] = (version?.match(/\d+/g) ?? []).map(Number);
    return ownMajor === 0 && (ownMinor < minor || (ownMinor === minor && ownPatch < patch));
}
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0, 10);
}


/***/ }),

/***/ 2065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ matchesSelector)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3965);



/** A null selector matches nothing and an empty one everything. Undefined when symbols leave it open. */
function matchesSelector(selector, labels) {
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(selector))
        return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(selector) ? undefined : false;
    const { matchLabels, matchExpressions } = selector;
    const hidden = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(selector) || (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(matchLabels) || (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(matchExpressions);
    return all([
        hidden ? undefined : true,
        ...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(matchLabels).map(([key, value]) => hasValue(labels, key, [value])),
        ...(0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(matchExpressions, []).map((expression) => meets(expression, labels)),
    ]);
}
function meets(expression, labels) {
    const [key, operator, values] = ["key", "operator", "values"].map((name) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(expression, name));
    if (typeof key !== "string")
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(expression) ? undefined : false;
    const isIn = () => (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(values) ? all([hasKey(labels, key), undefined]) : hasValue(labels, key, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(values, []));
    switch (operator) {
        case "In":
            return isIn();
        case "NotIn":
            return not(isIn());
        case "Exists":
            return hasKey(labels, key);
        case "DoesNotExist":
            return not(hasKey(labels, key));
        default:
            return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(operator) ? undefined : false;
    }
}
function hasKey(labels, key) {
    const found = some((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(labels).map(([other]) => equals(key, other)));
    return found === false && (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(key) ? undefined : found;
}
function hasValue(labels, key, values) {
    const own = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(labels).find(([other]) => equals(key, other));
    if (own)
        return some(values.map((value) => equals(value, own[1])));
    return hasKey(labels, key) === false ? false : undefined;
}
function equals(a, b) {
    const comparison = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(a) ? "" : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(a), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(b) ? "" : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(b));
    return comparison === "unknown" ? undefined : comparison === "same";
}
function not(answer) {
    return answer === undefined ? undefined : !answer;
}
function all(answers) {
    if (answers.includes(false))
        return false;
    return answers.includes(undefined) ? undefined : true;
}
function some(answers) {
    return not(all(answers.map(not)));
}


/***/ }),

/***/ 2509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ LABEL_TEXT),
/* harmony export */   HR: () => (/* binding */ DNS_LABEL),
/* harmony export */   Pb: () => (/* binding */ dottedNameProblem),
/* harmony export */   lk: () => (/* binding */ mildest),
/* harmony export */   wo: () => (/* binding */ spellingProblem)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);


const DNS_LABEL = { longest: 63, illegal: /[^a-z0-9-]/u, edge: /[a-z0-9]/ };
const DNS_SUBDOMAIN = { longest: 253, illegal: /[^a-z0-9.-]/u, edge: /[a-z0-9]/ };
const LABEL_TEXT = { longest: 63, illegal: /[^\w.-]/u, edge: /[A-Za-z0-9]/ };
/** The text with each symbol as a letter, so that only its literal part can break a rule. */
function mildest(text) {
    return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSymbols */ .Ab)(text, () => "a");
}
/** Why `text` is certainly misspelt, in a sentence that starts with `subject`. */
function spellingProblem(subject, text, spelling) {
    if (text === "")
        return `${subject} cannot be empty.`;
    const sample = mildest(text);
    const illegal = spelling.illegal.exec(sample)?.[0];
    if (illegal !== undefined)
        return `${subject} cannot hold ${describeCharacter(illegal)}.`;
    const { length } = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSymbols */ .Ab)(text, () => "");
    if (length > spelling.longest) {
        const amount = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(text) ? `at least ${length}` : length;
        return `${subject.replace(/^An? /, "This ")} is ${amount} characters long, and the limit is ${spelling.longest}.`;
    }
    const [first, last] = [sample.slice(0, 1), sample.slice(-1)];
    if (spelling.edge?.test(first) === false)
        return `${subject} must start with a letter or digit, not ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(first)}.`;
    if (spelling.edge?.test(last) === false)
        return `${subject} must end with a letter or digit, not ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(last)}.`;
    return undefined;
}
function dottedNameProblem(subject, text, longest = DNS_SUBDOMAIN.longest) {
    const problem = spellingProblem(subject, text, { ...DNS_SUBDOMAIN, longest });
    if (problem)
        return problem;
    return /\.[.-]|-\./.test(mildest(text)) ? `${subject} needs a letter or digit on each side of a dot.` : undefined;
}
function describeCharacter(character) {
    if (character === " ")
        return "a space";
    if (character === "\n" || character === "\r")
        return "a line break";
    if (/[A-Z]/.test(character))
        return `the upper-case letter ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(character)}`;
    if (!/[\p{C}\p{Z}`]/u.test(character))
        return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(character);
    return `the character U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}


/***/ }),

/***/ 3965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   _t: () => (/* binding */ openEntriesOf),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   hC: () => (/* binding */ holdsSymbol),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   qR: () => (/* binding */ isGiven),
/* harmony export */   qp: () => (/* binding */ isOpaque),
/* harmony export */   uQ: () => (/* binding */ placesAt)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);


function rootOf(manifest) {
    return { path: [], value: manifest };
}
/** The maps at `steps` below a place, where `*` stands for every item of a list. */
function placesAt(place, ...steps) {
    const star = steps.indexOf("*");
    if (star < 0) {
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(place.value, steps);
        return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? [{ path: [...place.path, ...steps], value }] : [];
    }
    const list = steps.slice(0, star);
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(place.value, list).flatMap((_, index) => placesAt(place, ...list, index, ...steps.slice(star + 1)));
}
function isAbsent(value) {
    return value === undefined || value === null;
}
/** Absent, or the empty text, list or map. A symbol is not. */
function isEmpty(value) {
    return isAbsent(value) || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
/** Present, and not a symbol that may turn out to be null. */
function isGiven(value) {
    return !isAbsent(value) && value !== "" && !isOpaque(value);
}
/** Nothing but symbols, so that it may be any value of any type. */
function isOpaque(value) {
    return typeof value === "string" && (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(value) && (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceSymbols */ .Ab)(value, () => "") === "";
}
/** Non-empty text without symbols. */
function isLiteral(value) {
    return typeof value === "string" && value !== "" && !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(value);
}
/** True for a symbol, and for a map that may have more entries than it shows. */
function isOpen(value) {
    return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(value) || ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.keys(value).some(_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE));
}
function holdsSymbol(value) {
    return isOpen(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsSymbol));
}
function entriesOf(value) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)
        ? Object.entries(value).filter((entry) => entry[1] !== undefined)
        : [];
}
/** The entries of a map, where a symbol in its place stands for a map with unknown entries. */
function openEntriesOf(value) {
    return typeof value === "string" && (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(value) ? [[value, value]] : entriesOf(value);
}
/** Unlike `String`, this cannot throw on a map that has a key called `toString`. */
function asText(value) {
    return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
/** Not a number for anything else, which fails every comparison. */
function asNumber(value) {
    return typeof value === "number" ? value : Number.NaN;
}


/***/ }),

/***/ 669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ restartsPods),
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   fw: () => (/* binding */ destroysDataOnScale),
/* harmony export */   vt: () => (/* binding */ podTemplatePath),
/* harmony export */   wJ: () => (/* binding */ destroysDataOnDelete),
/* harmony export */   z8: () => (/* binding */ podLabels)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6008);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3965);





const TEMPLATE = ["spec", "template"];
const TEMPLATE_PATHS = new Map([
    ["Pod", []],
    ["Deployment", TEMPLATE],
    ["StatefulSet", TEMPLATE],
    ["DaemonSet", TEMPLATE],
    ["ReplicaSet", TEMPLATE],
    ["ReplicationController", TEMPLATE],
    ["Job", TEMPLATE],
    ["CronJob", ["spec", "jobTemplate", ...TEMPLATE]],
]);
/** Where custom resources, such as a Rollout or a Sandbox, are in the habit of keeping a pod template. */
const CUSTOM_TEMPLATE_PATHS = [TEMPLATE, ["spec", "podTemplate"]];
/** The place that holds the pods' `metadata` and `spec`. */
function podTemplatePath(manifest) {
    const kind = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest);
    if (kind !== "")
        return TEMPLATE_PATHS.get(kind);
    return CUSTOM_TEMPLATE_PATHS.find((path) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, [...path, "spec", "containers"]) !== undefined);
}
/** Undefined when the object makes no pods. Labels that a symbol hides come back as a map with a symbolic key. */
function podLabels(manifest) {
    const template = podTemplatePath(manifest);
    if (!template)
        return undefined;
    const path = [...template, "metadata", "labels"];
    const hidden = path.map((_, index) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, path.slice(0, index + 1))).find(_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE);
    return typeof hidden === "string" ? { [hidden]: hidden } : (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectAt */ .lJ)(manifest, path);
}
function containersOf(manifest) {
    const template = podTemplatePath(manifest);
    if (!template)
        return [];
    return ["containers", "initContainers"]
        .flatMap((list) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .placesAt */ .uQ)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .rootOf */ .I5)(manifest), ...template, "spec", list, "*"))
        .map(({ path, value }) => ({ path, container: value }));
}
/** Whether an accepted update restarts running pods. */
function restartsPods(before, after) {
    const changesTemplate = () => !(0,_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(before, TEMPLATE), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(after, TEMPLATE));
    switch ((0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(after)) {
        case "Pod":
            return !(0,_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(imagesOf(before), imagesOf(after));
        case "Deployment":
            return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(after, ["spec", "paused"]) !== true && changesTemplate();
        case "StatefulSet":
        case "DaemonSet":
            return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(after, ["spec", "updateStrategy", "type"]) !== "OnDelete" && changesTemplate();
        default:
            return false;
    }
}
function destroysDataOnDelete(manifest) {
    switch ((0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest)) {
        case "PersistentVolumeClaim":
            return true;
        case "PersistentVolume":
            return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["spec", "persistentVolumeReclaimPolicy"]) === "Delete";
        default:
            return deletesClaims(manifest, "whenDeleted");
    }
}
/** Whether an update scales a StatefulSet's pods away, and their claims with them. */
function destroysDataOnScale(before, after) {
    const [old, next] = [ordinalsOf(before), ordinalsOf(after)];
    if (!old || !next || !deletesClaims(after, "whenScaled"))
        return false;
    return old.end > old.start && (next.start > old.start || next.end < old.end);
}
function deletesClaims(manifest, moment) {
    return ((0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "StatefulSet" &&
        (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .listAt */ .gT)(manifest, ["spec", "volumeClaimTemplates"]).length > 0 &&
        (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["spec", "persistentVolumeClaimRetentionPolicy", moment]) === "Delete");
}
function ordinalsOf(manifest) {
    const start = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asNumber */ .i)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["spec", "ordinals", "start"]) ?? 0);
    const end = start + (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asNumber */ .i)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, ["spec", "replicas"]) ?? 1);
    return Number.isNaN(end) ? undefined : { start, end };
}
function imagesOf(pod) {
    return containersOf(pod).map(({ container }) => ({ image: container.image }));
}


/***/ }),

/***/ 191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ storageClassesIn),
/* harmony export */   VU: () => (/* binding */ holdsData),
/* harmony export */   d5: () => (/* binding */ destruction),
/* harmony export */   sF: () => (/* binding */ untouched)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8226);
/* harmony import */ var _kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(669);




/** The part of a change that follows from the old object being destroyed. */
function destruction({ manifest }, neighbours) {
    return {
        destroys: true,
        restartsPods: (0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .podTemplatePath */ .vt)(manifest) !== undefined,
        destroysData: holdsData(manifest, neighbours),
    };
}
/** Whether deleting the object deletes a volume: its own or, for a namespace, one inside it. */
function holdsData(manifest, neighbours) {
    if ((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInKindOf */ .fM)(manifest) !== "Namespace")
        return (0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .destroysDataOnDelete */ .wJ)(manifest);
    const isInside = (other) => (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(other) ?? "", (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(manifest)) === "same";
    const hasClaims = (other) => (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInKindOf */ .fM)(other) === "PersistentVolumeClaim" || (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(other, ["spec", "volumeClaimTemplates"]).length > 0;
    return neighbours.some((other) => hasClaims(other.manifest) && isInside(other.manifest));
}
function storageClassesIn(objects) {
    const isNamed = ({ manifest }, name) => (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInKindOf */ .fM)(manifest) === "StorageClass" && (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(manifest) === name;
    return { storageClass: (name) => objects.find((object) => isNamed(object, name))?.manifest };
}
/** A change with nothing to it, for the rest to be spread over. */
function untouched(before, after) {
    return {
        before,
        after,
        action: "none",
        fields: [],
        defects: [],
        refusals: [],
        destroys: false,
        restartsPods: false,
        destroysData: false,
        outcome: (after ?? before)?.manifest,
    };
}


/***/ }),

/***/ 9739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ clusterIdentity)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8226);


/** Equal for two manifests that name the same object in a cluster. */
function clusterIdentity(manifest) {
    const namespace = (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isClusterScoped */ .Z6)(manifest) ? "" : ((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(manifest) ?? "default");
    return (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(JSON.stringify([(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest), (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest), namespace, (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(manifest)]));
}


/***/ }),

/***/ 7814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ FRESH),
/* harmony export */   q: () => (/* binding */ UPDATE)
/* harmony export */ });
const UPDATE = { id: "update", kind: "update", phrase: "" };
const FRESH = { id: "new workspace", kind: "fresh", phrase: "for a new workspace" };


/***/ }),

/***/ 8590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ selectorText),
/* harmony export */   r: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7278);
/* harmony import */ var _kube_selecting_vcluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1174);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7629);




/** Why a selector misses a subject on one side. Of several alternatives, the one that comes closest is explained. */
function causeOf(world, selector, subject, side) {
    const selecting = selector[side];
    if (!selecting)
        return undefined;
    const onHost = world.isOnHost(selector);
    const labels = world.labelsOf(subject, side, onHost);
    const other = side === "after" ? "before" : "after";
    const misses = selecting.terms.map((term, at) => {
        const shown = selecting.shown[at] ?? term;
        const unmet = shown.labels.filter((_, index) => (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .satisfies */ .ib)(labels, term.labels.slice(index, index + 1)) !== true);
        const matched = ["yes", "assumed", "faint"].includes(world.matchTerm(selector, term, subject, { side: other }));
        const isMisplaced = ["no", "unlikely"].includes(world.placement(selector, term, subject, side));
        return { term, shown, unmet, distance: matched ? -1 : unmet.length + Number(isMisplaced) };
    });
    const closest = misses.sort((a, b) => a.distance - b.distance)[0];
    if (!closest)
        return undefined;
    const { annotations } = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(subject);
    const wanted = closest.unmet.find(({ key }) => annotations.includes(key)) ?? closest.unmet[0];
    if (wanted) {
        const real = closest.term.labels[closest.shown.labels.indexOf(wanted)] ?? wanted;
        const isRewritten = onHost && (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .satisfies */ .ib)(world.labelsOf(subject, side, false), [real]) === true;
        const { vcluster } = world;
        const { refused, target } = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(subject);
        const inside = Object.keys({ ...subject.before?.labels, ...subject.after?.labels });
        const key = inside.find((each) => onHost && vcluster && (0,_kube_selecting_vcluster_js__WEBPACK_IMPORTED_MODULE_2__/* .hostKey */ ._9)(vcluster.name, each) === real.key) ?? real.key;
        return {
            ...labelCause(target === "pods" ? "pods" : "object", wanted, subject, key),
            isRefused: refused !== undefined && (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .satisfies */ .ib)(refused, [real]) === true,
            ...(isRewritten &&
                vcluster && { host: { key: (0,_kube_selecting_vcluster_js__WEBPACK_IMPORTED_MODULE_2__/* .hostKey */ ._9)(vcluster.name, real.key), setting: (0,_kube_selecting_vcluster_js__WEBPACK_IMPORTED_MODULE_2__/* .syncSetting */ .CH)(vcluster, real.key) } }),
        };
    }
    const { namespaces } = closest.term;
    const { namespace } = subject[side] ?? (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(subject);
    const known = world.namespaces.labels(namespace, subject.home, side);
    const at = namespaces === "own" ? -1 : namespaces.findIndex((each) => (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .satisfies */ .ib)(known, [each]) !== true);
    const requirement = closest.shown.namespaces === "own" ? undefined : closest.shown.namespaces[at];
    if (requirement && requirement.key !== _kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACE_NAME */ .I0) {
        return labelCause("namespace", requirement, world.namespaces.find(namespace, subject.home));
    }
    const [before, after] = [subject.before, subject.after].map((each) => each && (each.shownNamespace ?? "default"));
    const place = requirement ?? (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACE_NAME */ .I0, [selecting.shownNamespace ?? "default"]);
    return { ...labelCause("namespace", place, undefined), before, after };
}
function labelCause(of, wanted, holder, key = wanted.key) {
    const [before, after] = [holder?.before, holder?.after].map((each) => (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(each?.shown, key));
    const isAnnotation = after === undefined && (holder?.after?.annotations.includes(key) ?? false);
    return { of, key: (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(key), wanted: (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .showRequirement */ .tB)(wanted), before, after, isAnnotation, isRefused: false };
}
/** Undefined for a selector that selects nothing, whatever the labels. */
function selectorText({ shown }) {
    if (shown.length === 0)
        return undefined;
    const texts = shown.map(({ labels, namespaces }) => {
        const where = namespaces === "own" || namespaces.length === 0
            ? ""
            : `in namespaces with ${namespaces.map(_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .showRequirement */ .tB).join()}`;
        return `${labels.map(_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .showRequirement */ .tB).join()} ${where}`.trim();
    });
    return texts.includes("") ? "" : texts.join(" or ");
}


/***/ }),

/***/ 7301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ partyName),
/* harmony export */   Q: () => (/* binding */ isLoss)
/* harmony export */ });
/** `Service/web` */
function partyName({ kind, name }) {
    return kind === "" ? name : `${kind}/${name}`;
}
/** Deleting a workload or a selector is no loss, unless another workload takes its place or the settings name it. */
function isLoss({ type, selector, others }) {
    return type === "lost" || (type === "emptied" && others.length > 0) || (type === "removed" && selector.isPolicy);
}


/***/ }),

/***/ 1772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ changeOf)
/* harmony export */ });
/* harmony import */ var _cause_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8590);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7629);
/* harmony import */ var _hazards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3524);
/* harmony import */ var _spot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(905);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8533);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6580);






const OTHERS_NAMED = 3;
const WITHOUT_CAUSE = ["joined", "shared", "removed", "lingering"];
const WITH_OTHERS = ["lost", "gained", "joined"];
/** Events of one type for one selector, as they are told in one template. */
function changeOf(world, selector, home, first, rest) {
    const { type, subject, older = false } = first;
    const subjects = new Set([first, ...rest].flatMap((event) => event.subject ?? []));
    const partyOf = (entry) => ({
        ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(entry).party,
        ...(entry.home.name !== home.name && { elsewhere: entry.home.name }),
    });
    const successors = type === "emptied" ? successorsOf(subject) : [];
    const explained = type === "emptied" ? successors[0] : WITHOUT_CAUSE.includes(type) ? undefined : subject;
    const cause = explained && (0,_cause_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .r)(world, selector, explained, type === "gained" ? "before" : "after");
    const edit = cause && explained && labelEdit(world, explained, cause);
    const { before, after } = selector;
    const others = WITH_OTHERS.includes(type)
        ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_3__/* .selectedBy */ .B8)(world, selector, "after", OTHERS_NAMED, (match, each) => (0,_world_js__WEBPACK_IMPORTED_MODULE_4__/* .isSelected */ .s)(match) && !subjects.has(each))
        : successors;
    return {
        type,
        selector: {
            ...partyOf(selector),
            role: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(selector).role,
            isPolicy: selector.home.source === "policy",
            text: (0,_cause_js__WEBPACK_IMPORTED_MODULE_0__/* .selectorText */ .n)((0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(selector)),
            ...(before && after && before !== after && { was: { text: (0,_cause_js__WEBPACK_IMPORTED_MODULE_0__/* .selectorText */ .n)(before) } }),
        },
        workloads: [...subjects].map(partyOf),
        others: others.map(partyOf),
        cause,
        assumesNamespace: [first, ...rest].every((event) => event.assumesNamespace),
        spot: edit ?? spotOf(selector, type === "joined" || selector.home !== home ? subject : undefined),
        needsReset: home.needsReset && !((0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .isChanged */ .Hq)(selector) && selector.home !== home),
        older,
    };
}
/** The label that decides, if the change edits it. */
function labelEdit(world, subject, { of, key, before, after }) {
    const holder = of === "namespace" ? world.namespaces.find((0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(subject).namespace, subject.home) : subject;
    if (!holder?.before || !holder.after || before === after || !(0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .isChanged */ .Hq)(holder))
        return undefined;
    return { before: holder.before.object, after: holder.after.object, path: (0,_spot_js__WEBPACK_IMPORTED_MODULE_2__/* .labelPath */ .K)(holder.after.place, key) };
}
/** The selector, unless it is unchanged and the finding is about a workload. */
function spotOf(selector, workload) {
    const { object, path } = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .either */ .gP)(selector);
    if (object && ((0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .isChanged */ .Hq)(selector) || !workload))
        return { before: selector.before?.object, after: selector.after?.object, path };
    const after = workload?.after?.object;
    return after && { before: undefined, after, path: undefined };
}
/** What the change creates in place of a deleted workload. */
function successorsOf(gone) {
    const isNew = ({ before, after }) => !before && after?.target === "pods" && !/Job$/.test(after.party.kind);
    const distance = ({ after }) => (0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .changedKeys */ .F$)(gone?.before?.labels ?? {}, after?.labels ?? {}).length;
    return (gone?.home.subjects.filter(isNew).slice(0, _hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .NEAREST_AMONG */ .MY) ?? [])
        .sort((a, b) => distance(a) - distance(b))
        .slice(0, 1);
}


/***/ }),

/***/ 7629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ changedKeys),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   ik: () => (/* binding */ hasChanges)
/* harmony export */ });
function either({ before, after }) {
    return (after ?? before);
}
function isChanged({ before, after }) {
    return before !== after;
}
function hasChanges({ selectors, subjects }) {
    return selectors.some(isChanged) || subjects.some(isChanged);
}
function labelOf(labels, key) {
    return labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
}
/** The keys that are added, altered or removed. */
function changedKeys(before, after) {
    return Object.keys({ ...before, ...after }).filter((key) => labelOf(before, key) !== labelOf(after, key));
}


/***/ }),

/***/ 2510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ worldOf)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7301);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7629);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6580);



/** Each selector speaks once: a policy file's not again for its template, and the repository's not again from the cluster. */
function worldOf(footprints, policies, tree, settings) {
    const all = [...footprints, ...policies.footprints];
    const idOf = ({ party }, namespace) => `${(0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .partyName */ .E)(party)} ${namespace ?? ""}`;
    const written = all.flatMap(({ source, selectors }) => (source === "cluster" ? [] : selectors.map(_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)));
    const declared = new Set(written.map((each) => idOf(each, each.namespace)));
    const isRepeat = (sides) => {
        const selector = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)(sides);
        if (sides.home.source !== "cluster")
            return policies.files.has(selector.file ?? "");
        return declared.has(idOf(selector, selector.namespace)) || declared.has(idOf(selector, undefined));
    };
    const selectors = [
        ...footprints.flatMap((each) => each.selectors).filter((each) => !isRepeat(each)),
        ...policies.footprints.flatMap((each) => each.selectors),
    ];
    const subjects = all.flatMap((each) => each.subjects);
    return new _world_js__WEBPACK_IMPORTED_MODULE_0__/* .World */ .H(selectors, subjects, {
        vcluster: settings.vcluster,
        hasDirectory: (path) => tree.filesIn(path).length > 0,
    });
}


/***/ }),

/***/ 3524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ emptied),
/* harmony export */   Gv: () => (/* binding */ unmatched),
/* harmony export */   MY: () => (/* binding */ NEAREST_AMONG),
/* harmony export */   fm: () => (/* binding */ rewritten),
/* harmony export */   rq: () => (/* binding */ removed),
/* harmony export */   ue: () => (/* binding */ shared)
/* harmony export */ });
/* harmony import */ var _kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7278);
/* harmony import */ var _kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8368);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7629);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3583);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8533);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6580);






/** How many workloads are searched for the one that a selector seems meant for. */
const NEAREST_AMONG = 200;
const isPossible = (match) => match !== "no";
/** It asks for labels that nothing has. The subject is what it seems to be meant for. */
function unmatched(world, selector, older) {
    const { home, after } = selector;
    if (!after || after.role === "owner" || home.isIncomplete || after.terms.length === 0)
        return [];
    if (!after.terms.every((term) => isForKnownPods(term, after)))
        return [];
    if ((0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(world, selector, "after", 1, isPossible).length > 0)
        return [];
    const nearest = nearestTo(after, home.subjects.slice(0, NEAREST_AMONG));
    // A mesh's gateways are installed with the mesh.
    const isGateway = after.role === "mesh" && after.terms.some(({ namespaces }) => namespaces !== "own");
    if (nearest?.isClose || !(home.hidesPods || isGateway))
        return [{ type: "unmatched", subject: nearest?.subject, older }];
    return (0,_kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_1__/* .isPeer */ .vr)(after.role) || isGateway ? [] : [{ type: "unseen", subject: undefined, older }];
}
/** A peer in another namespace, such as the cluster's DNS, is usually not in the repository. */
function isForKnownPods({ labels, namespaces }, { role, namespace }) {
    const isHere = (name) => name === (namespace ?? "default");
    const staysHere = namespaces === "own" || namespaces.some(({ key, values }) => key === _kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE_NAME */ .I0 && values.some(isHere));
    return labels.some(_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_0__/* .isPositive */ .ep) && (staysHere || (!(0,_kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_1__/* .isPeer */ .vr)(role) && namespaces.length === 0));
}
function nearestTo(selector, subjects) {
    const wanted = selector.terms.flatMap(({ labels }) => labels).filter(_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_0__/* .isPositive */ .ep);
    const scored = subjects.flatMap((subject) => {
        const { after } = subject;
        if (!after || !selector.targets.includes(after.target))
            return [];
        const values = Object.values(after.labels);
        const hints = wanted.filter((each) => (0,_kube_selecting_requirements_js__WEBPACK_IMPORTED_MODULE_0__/* .satisfies */ .ib)(after.labels, [each]) ||
            ((0,_footprint_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(after.labels, each.key) === undefined && after.annotations.includes(each.key)) ||
            each.values.some((value) => values.includes(value)));
        return [{ subject, score: hints.length }];
    });
    const best = scored.sort((a, b) => b.score - a.score)[0];
    if (!best || (best.score === 0 && scored.length > 1))
        return undefined;
    return { subject: best.subject, isClose: best.score === wanted.length };
}
/** Every workspace of a Coder template has the same labels, unless one holds the workspace's or its owner's identity. */
function shared(world, selector) {
    const own = (side) => {
        const { isImpersonal = false, terms = [] } = selector[side] ?? {};
        const isAnyone = terms.some(({ labels, namespaces }) => labels.length === 0 && namespaces !== "own");
        return isImpersonal && !isAnyone ? (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(world, selector, side, 1)[0] : undefined;
    };
    const subject = own("after");
    return subject ? [{ type: "shared", subject, older: own("before") !== undefined }] : [];
}
/** On a vcluster's host, it misses pods that it would select under their own keys. */
function rewritten(world, selector) {
    if (!world.isOnHost(selector) || !selector.after)
        return [];
    return [...world.candidates(selector)].flatMap((subject) => {
        const isMissed = (side) => (0,_world_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelected */ .s)(world.match(selector, subject, { side, virtual: true })) &&
            world.match(selector, subject, { side }) === "no";
        const isLost = (0,_world_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelected */ .s)(world.match(selector, subject, { side: "before" }));
        return isMissed("after") && !isLost ? [{ type: "rewritten", subject, older: isMissed("before") }] : [];
    });
}
/** A Service outlives all the workloads that it selected. */
function emptied(world, selector) {
    const { home, before, after } = selector;
    if (!before || after?.role !== "service" || after.terms.length === 0 || home.isIncomplete)
        return [];
    const isGone = (subject) => !subject.after && (0,_world_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelected */ .s)(world.match(selector, subject, { side: "before" }));
    const gone = [...world.candidates(selector, { changedOnly: !(0,_footprint_js__WEBPACK_IMPORTED_MODULE_4__/* .isChanged */ .Hq)(selector) })].filter(isGone);
    if (gone.length === 0 || (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(world, selector, "after", 1, isPossible).length > 0)
        return [];
    return world.hasNewcomer(after) ? [] : gone.map((subject) => ({ type: "emptied", subject }));
}
/** A policy, or one of its rules, is deleted while the workloads that it selected stay. */
function removed(world, selector) {
    const { role } = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(selector);
    if (selector.after || !(selector.home.source === "policy" || role === "policy" || (0,_kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_1__/* .isPeer */ .vr)(role)))
        return [];
    // The rules of a deleted policy are not worth a word of their own.
    if ((0,_kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_1__/* .isPeer */ .vr)(role) && !(0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .siblingsOf */ .DG)(selector).some(({ after }) => after))
        return [];
    const isLeft = (match, subject) => (0,_world_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelected */ .s)(match) &&
        subject.after !== undefined &&
        !(0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isCovered */ .P$)(world, selector, subject, "after") &&
        !takenOver(world, role).has(subject);
    return (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(world, selector, "before", Number.POSITIVE_INFINITY, isLeft).map((subject) => ({
        type: "removed",
        subject,
    }));
}
const takeovers = new WeakMap();
/** What the change's new selectors of one role may select. */
function takenOver(world, role) {
    const byRole = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)(takeovers, world, () => new Map());
    return (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)(byRole, role, () => {
        const added = world.selectors.filter(({ before, after }) => !before && after?.role === role);
        return new Set(added.flatMap((each) => (0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(world, each, "after", Number.POSITIVE_INFINITY, isPossible)));
    });
}


/***/ }),

/***/ 1184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _W: () => (/* binding */ clusterFootprint),
/* harmony export */   hd: () => (/* binding */ loadPolicies),
/* harmony export */   p1: () => (/* binding */ literalFootprint)
/* harmony export */ });
/* harmony import */ var _config_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7136);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2318);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8376);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3397);
/* harmony import */ var _discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4162);
/* harmony import */ var _kube_selecting_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6775);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1703);
/* harmony import */ var _take_footprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1686);









const OUTSIDE = {
    candidate: undefined,
    isCoder: false,
    hidesPods: false,
    isIncomplete: false,
    needsReset: false,
    variants: [],
};
async function loadPolicies(pair, settings) {
    const literals = settings.policies.flatMap((policy) => ("selector" in policy ? [literalFootprint(policy)] : []));
    const files = new Set(settings.policies.flatMap((policy) => ("path" in policy ? filesOf(pair, policy.path) : [])));
    if (files.size === 0)
        return { footprints: literals, files, broken: [] };
    const { objectsInFile } = await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(62)]).then(__webpack_require__.bind(__webpack_require__, 5062));
    const read = (tree, path) => {
        try {
            const source = (0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestSource */ .p_)(tree, path);
            return source ? objectsInFile(source).map((object) => ({ manifest: object.manifest, object })) : [];
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8)
                return error;
            throw error;
        }
    };
    const broken = [];
    const stepsIn = (path, candidate) => {
        const head = read(pair.head, path);
        const base = pair.changed.has(path) ? read(pair.base, path) : head;
        if (head instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8) {
            if (base === head)
                throw unreadable(path, head);
            const range = head.range ?? (0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfFile */ .Si)({ path, text: "" });
            broken.push({ candidate, problem: { type: "error", message: head.message, range } });
        }
        const [before, after] = [base, head].map((side) => (side instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8 ? undefined : side));
        if (!before || !after || before === after)
            return (after ?? before ?? []).map((held) => ({ before: held, after: held }));
        return [
            ...before.map((held) => ({ before: held, after: undefined })),
            ...after.map((held) => ({ before: undefined, after: held })),
        ];
    };
    const footprints = [...(0,_core_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(files, _source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)].map(([directory, paths]) => {
        const candidate = { renderer: "yaml", path: directory, basePath: directory, removed: false };
        const steps = (0,_take_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .joined */ .oR)(paths.flatMap((path) => stepsIn(path, candidate)));
        const reading = { directory, namespace: undefined, podTemplates: settings.podTemplates, isCoder: false };
        return (0,_take_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .footprintFrom */ .g9)({ ...OUTSIDE, name: directory, candidate, source: "policy" }, steps, reading);
    });
    return { footprints: [...literals, ...footprints], files, broken };
}
function clusterFootprint(manifests) {
    const steps = manifests
        .map((manifest) => ({ manifest, object: undefined }))
        .map((held) => ({ before: held, after: held }));
    const reading = { directory: ".", namespace: undefined, podTemplates: new Map(), isCoder: false };
    return (0,_take_footprint_js__WEBPACK_IMPORTED_MODULE_6__/* .footprintFrom */ .g9)({ ...OUTSIDE, name: "the cluster", source: "cluster" }, steps, reading);
}
/** It selects pods in every namespace, unless it names one. */
function literalFootprint({ name, selector, namespace }) {
    const terms = [{ labels: (0,_kube_selecting_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSelector */ .P)(selector), namespaces: namespace === undefined ? [] : "own" }];
    const only = {
        ...{ party: { kind: "", name }, namespace, shownNamespace: namespace, object: undefined, file: undefined },
        ...{ role: "policy", path: [], targets: ["pods"], terms, shown: terms, qualifier: "", isImpersonal: false },
    };
    const selectors = [];
    const home = {
        ...OUTSIDE,
        name: "the settings",
        source: "policy",
        selectors,
        subjects: [],
    };
    selectors.push({ home, before: only, after: only });
    return home;
}
function filesOf({ base, head }, glob) {
    const files = [base, head].flatMap((tree) => {
        const paths = tree.paths().filter((path) => (0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isManifestName */ .zU)(path) && (0,_config_glob_js__WEBPACK_IMPORTED_MODULE_8__/* .covers */ .h)(glob, path));
        tree.prefetch(paths);
        return paths.filter((path) => (0,_discover_manifest_text_js__WEBPACK_IMPORTED_MODULE_3__/* .seemsManifest */ .pk)(tree, path));
    });
    if (files.length > 0)
        return files;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The settings list ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(glob)} under ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)("policies")}, and there is no manifest there.`);
}
function unreadable(path, { message, range }) {
    const place = range ? `${path}:${(0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionOf */ .df)(range).line}` : path;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The policy file ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(place)} cannot be read. ${message}`);
}


/***/ }),

/***/ 7910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ reachIn)
/* harmony export */ });
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2318);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1772);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7629);
/* harmony import */ var _hazards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3524);
/* harmony import */ var _transitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8533);





/**
 * What there is to say about every selector, by the template to say it in.
 * With `standing`, that includes selectors that matched nothing before either.
 */
function reachIn(world, { standing = false } = {}) {
    const { selectors } = world;
    const said = new Set();
    const changes = selectors.flatMap((selector) => {
        const { party, role, namespace } = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(selector);
        const events = eventsOf(world, selector, standing).flatMap((event) => {
            const home = homeOf(world, selector, event);
            const subject = event.subject && (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(event.subject);
            // Several rules of one policy, or two copies of it, may say the same.
            const whom = [event.subject?.home.name, subject?.party];
            const key = JSON.stringify([home.name, event.type, party, role, namespace, whom]);
            return !said.has(key) && said.add(key) ? [{ ...event, home }] : [];
        });
        const groups = (0,_core_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(events, ({ home, type, older }) => `${home.name} ${type} ${older}`);
        return [...groups.values()].flatMap(([first, ...rest]) => first ? [{ home: first.home, change: (0,_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .changeOf */ .C)(world, selector, first.home, first, rest) }] : []);
    });
    const byHome = (0,_core_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(changes, ({ home }) => home);
    return new Map([...byHome].map(([home, all]) => [home, all.map(({ change }) => change)]));
}
function eventsOf(world, selector, standing) {
    if ((0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(selector).role === "owner")
        return (0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)(world, selector);
    const events = [
        ...(0,_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .transitionsOf */ .C5)(world, selector),
        ...(0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .emptied */ .$C)(world, selector),
        ...(0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .removed */ .rq)(world, selector),
        ...(0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .rewritten */ .fm)(world, selector),
        ...(0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)(world, selector),
    ];
    const isExplained = events.some(({ type }) => type === "lost" || type === "emptied" || type === "rewritten");
    if (isExplained || !(standing || (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .isChanged */ .Hq)(selector)))
        return events;
    return [...events, ...(0,_hazards_js__WEBPACK_IMPORTED_MODULE_1__/* .unmatched */ .Gv)(world, selector, !(0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .isChanged */ .Hq)(selector))];
}
/** A finding goes to the template whose edit caused it. Policies from the settings speak in each template that they touch. */
function homeOf(world, selector, { type, subject }) {
    if (!subject || type === "unmatched" || type === "unseen")
        return selector.home;
    if ((0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .isChanged */ .Hq)(subject))
        return subject.home;
    if ((0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .isChanged */ .Hq)(selector))
        return selector.home.source === "template" ? selector.home : subject.home;
    const namespace = world.namespaces.find((0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .either */ .gP)(subject).namespace, subject.home);
    return namespace && (0,_footprint_js__WEBPACK_IMPORTED_MODULE_3__/* .isChanged */ .Hq)(namespace) ? namespace.home : subject.home;
}


/***/ }),

/***/ 3583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
function remembered(known, key, make) {
    const value = known.get(key) ?? make();
    known.set(key, value);
    return value;
}


/***/ }),

/***/ 905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ lightened),
/* harmony export */   K: () => (/* binding */ labelPath)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1387);

const UNTRACED = { origin: undefined, shown: undefined, inputs: new Set(), sensitive: false };
/** A Terraform object holds on to its whole evaluation. This copy can trace these paths, and holds nothing else. */
function lightened(object, paths) {
    if (object?.address === undefined)
        return object;
    const wanted = paths.flatMap((path) => [path, path.slice(0, -1)]);
    const traces = new Map(wanted.map((path) => [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(path), object.trace(path)]));
    const { address, location, manifest } = object;
    return { address, location, manifest: { kind: manifest.kind }, trace: tracer(traces) };
}
/** Made apart, so that the closure cannot capture the object. */
function tracer(traces) {
    return (path) => traces.get((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(path)) ?? UNTRACED;
}
function labelPath(place, key) {
    return place ? [...place, "metadata", "labels", key] : ["metadata", "name"];
}


/***/ }),

/***/ 5617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ plannedReach),
  u: () => (/* binding */ surveyReach)
});

// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan = __webpack_require__(7814);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/group.js
var core_group = __webpack_require__(2318);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/plan/templates.js
var templates = __webpack_require__(2762);
// EXTERNAL MODULE: ./src/discover/manifest-text.js
var manifest_text = __webpack_require__(4162);
// EXTERNAL MODULE: ./src/discover/terraform-files.js
var terraform_files = __webpack_require__(9559);
// EXTERNAL MODULE: ./src/discover/terraform-modules.js
var terraform_modules = __webpack_require__(8317);
// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/plan/reach/remembered.js
var remembered = __webpack_require__(3583);
;// CONCATENATED MODULE: ./src/plan/reach/search.js






/** These are huge, and mention every kind. */
const DEFINITION = /^kind: *CustomResourceDefinition/m;
const TERRAFORM_ENDINGS = [...terraform_files/* CONFIG_ENDINGS */.CU, ".tfvars", ".tfvars.json"];
/** The files that hold a mark and, with the files that feed them, the right words. */
function search(tree, { marks, readsHelpers = false, accepts }, skips) {
    const endings = [...manifest_text/* MANIFEST_ENDINGS */.lP, ...terraform_files/* CONFIG_ENDINGS */.CU, ...(readsHelpers ? [".tpl"] : [])];
    const files = grep(tree, marks, endings).filter((file) => !skips(file));
    let graph;
    const feedersOf = (file) => {
        if ((0,terraform_files/* isConfigFile */.rp)(file)) {
            graph ??= new terraform_modules/* ModuleGraph */.d(tree);
            return [...graph.withCallers([(0,paths/* parentOf */.gN)(file)])].flatMap((place) => filesIn(tree, place, TERRAFORM_ENDINGS));
        }
        const chart = (0,paths/* ancestorsOf */.Gw)(file).find((directory) => tree.has((0,paths/* joinPath */.uJ)(directory, "Chart.yaml")));
        const beside = chart === undefined ? [] : filesIn(tree, chart, manifest_text/* MANIFEST_ENDINGS */.lP);
        return beside.filter((path) => readsHelpers || !path.endsWith("Chart.yaml"));
    };
    const feeders = new Map(files.map((file) => [file, feedersOf(file)]));
    tree.prefetch([...feeders].flat(2));
    const textOf = (path) => (0,store_tree/* unlessUnreadable */.M)(() => (0,manifest_text/* manifestSource */.p_)(tree, path))?.text ?? "";
    return files.filter((file) => {
        const others = feeders.get(file) ?? [];
        const isWanted = (text) => marks.some((mark) => text.includes(mark)) && !DEFINITION.test(text);
        const documents = textOf(file)
            .split(/^---(?=\s|$)/m)
            .filter(isWanted);
        if (others.length === 0)
            return documents.some((text) => accepts(wordsIn(text), text.includes("${") ? undefined : text));
        return documents.length > 0 && accepts(wordsIn([...documents, ...others.map(textOf)].join("\n")), undefined);
    });
}
const greps = new WeakMap();
/** Remembered, since every fix that is tried asks the same again. */
function grep(tree, marks, endings) {
    const known = (0,remembered/* remembered */.H)(greps, tree, () => new Map());
    return (0,remembered/* remembered */.H)(known, JSON.stringify([marks, endings]), () => tree.grep(marks, endings));
}
function filesIn(tree, directory, endings) {
    return tree.filesIn(directory).flatMap((name) => ((0,paths/* hasEnding */.yW)(name, endings) ? (0,paths/* joinPath */.uJ)(directory, name) : []));
}
/** A word is as much as could be a label's key or value. */
function wordsIn(text) {
    return new Set(text.match(/[\w./-]+/g));
}

// EXTERNAL MODULE: ./src/plan/reach/take-footprint.js + 4 modules
var take_footprint = __webpack_require__(1686);
;// CONCATENATED MODULE: ./src/plan/reach/bystanders.js







/** Reads, on demand and once each, templates that are not being checked. */
class Bystanders {
    footprints = [];
    /** Those that may matter and do not render. */
    unread = [];
    #pair;
    #settings;
    #known;
    constructor(pair, settings, checked) {
        this.#pair = pair;
        this.#settings = settings;
        this.#known = new Set(checked);
    }
    /** Whether any more were read. */
    async find(wanted) {
        const { head } = this.#pair;
        const files = wanted ? search(head, wanted, (file) => this.#known.has((0,paths/* parentOf */.gN)(file))) : [];
        // The templates that read these files are those that an edit to them would touch.
        return this.#read(await (0,discover/* discover */.k4)({ base: head, head, changed: new Set(files) }, this.#settings, []));
    }
    async findAll() {
        return this.#read(await (0,discover/* allTemplates */.lV)(this.#pair.head, this.#settings));
    }
    async #read(found) {
        const { base } = this.#pair;
        const candidates = found
            .filter(({ path }) => !this.#known.has(path))
            .map((each) => (base.filesIn(each.path).length > 0 ? each : { ...each, basePath: undefined }));
        for (const { path } of candidates)
            this.#known.add(path);
        for (const group of (0,core_group/* groupBy */.$)(candidates, ({ renderer }) => renderer).values()) {
            try {
                for await (const planned of (0,templates/* planTemplates */.v)(group, this.#pair, this.#settings, { wanted: true, crds: [] })) {
                    if (planned.update.problems.some(({ type }) => type === "error"))
                        this.unread.push(planned.candidate.path);
                    else
                        this.footprints.push((0,take_footprint/* footprintOf */.bL)(planned, this.#settings));
                }
            }
            catch (error) {
                // A tool that only a bystander needs must not stop the check.
                if (!(error instanceof errors/* SetupError */.w3))
                    throw error;
                this.unread.push(...group.map(({ path }) => path));
            }
        }
        return candidates.length > 0;
    }
}

// EXTERNAL MODULE: ./src/plan/reach/footprint.js
var reach_footprint = __webpack_require__(7629);
// EXTERNAL MODULE: ./src/plan/reach/gather.js
var reach_gather = __webpack_require__(2510);
// EXTERNAL MODULE: ./src/plan/reach/policies.js
var reach_policies = __webpack_require__(1184);
// EXTERNAL MODULE: ./src/plan/reach/reach.js
var reach_reach = __webpack_require__(7910);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/kube/selecting/requirements.js
var requirements = __webpack_require__(7278);
// EXTERNAL MODULE: ./src/kube/selecting/table.js
var table = __webpack_require__(8368);
// EXTERNAL MODULE: ./src/kube/values.js
var kube_values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/plan/reach/hazards.js
var hazards = __webpack_require__(3524);
;// CONCATENATED MODULE: ./src/plan/reach/searches.js
/** What to look for in the templates that a change does not touch. Each is undefined if there is no need to look. */







const POLICY_MARKS = table/* SELECTING_KINDS */.Vf.flatMap(({ fields, marks }) => fields.some(({ role }) => role === "service" || role === "owner") ? [] : marks);
const NAMES_NAMESPACE = /^[ "']*namespace["']?: *["']?\w|[{,] *"?namespace"?: *["']?\w/m;
/** A document with none of these selects only in its own namespace. */
const LOOKS_ABROAD = /[nN]amespaceSelector|Webhook|Admission|istio\.io|cilium\.io/;
/** A selector's answer can change only if it names a key that changed, with one of its two values or with none. */
function forSelectors(changed, isOverlaid) {
    const values = new Map();
    const places = new Set();
    for (const { before, after } of changed.flatMap(({ subjects }) => subjects)) {
        if (!before || !after || before === after)
            continue;
        const isMoved = before.namespace !== after.namespace;
        for (const key of (0,reach_footprint/* changedKeys */.F$)(before.labels, isMoved ? {} : after.labels)) {
            values.set(key, (values.get(key) ?? new Set()).add((0,reach_footprint/* labelOf */.Wy)(before.labels, key)).add((0,reach_footprint/* labelOf */.Wy)(after.labels, key)));
        }
        for (const { namespace } of [before, after])
            places.add((0,kube_values/* isLiteral */.c$)(namespace) ? namespace : undefined);
    }
    if (values.size === 0)
        return undefined;
    let isAnywhere;
    const mayBeHere = (words, document) => {
        if (!NAMES_NAMESPACE.test(document) || LOOKS_ABROAD.test(document) || words.some((word) => places.has(word)))
            return true;
        isAnywhere ??= [...places].some((place) => place === undefined || isOverlaid(place));
        return isAnywhere;
    };
    return {
        marks: POLICY_MARKS,
        accepts(words, document) {
            if (words.has("coder_agent"))
                return false;
            const testsPresence = words.has("Exists") || words.has("DoesNotExist");
            const all = [...words];
            const names = (key) => {
                const known = values.get(key.replace(/^io\.cilium\.k8s\.namespace\.labels\./, ""));
                return (known !== undefined && (testsPresence || known.has("") || all.some((word) => word !== key && known.has(word))));
            };
            return all.some(names) && (document === undefined || mayBeHere(all, document));
        },
    };
}
/** Workloads that an edited selector may reach, that a new one may be meant for, or whose namespace is relabelled. */
function forWorkloads(world) {
    const { selectors, subjects } = world;
    const edited = selectors.filter((selector) => {
        if (!(0,reach_footprint/* isChanged */.Hq)(selector) || selector.home.source !== "template" || !selector.after)
            return false;
        return (!world.staysHome(selector) && (selector.before !== undefined || (0,hazards/* unmatched */.Gv)(world, selector, false).length > 0));
    });
    const asked = new Set(selectors.map(reach_footprint/* either */.gP).flatMap(namespaceKeys));
    const relabelled = subjects.flatMap(({ before, after }) => before && after?.target === "namespaces" && (0,reach_footprint/* changedKeys */.F$)(before.labels, after.labels).some((key) => asked.has(key))
        ? [[[after.name]]]
        : []);
    const clues = [...edited.flatMap(({ before, after }) => [before, after].flatMap(cluesTo)), ...relabelled];
    const byMark = (0,core_group/* groupBy */.$)(clues, (clue) => clue[0]?.[0] ?? "");
    if (byMark.size === 0)
        return undefined;
    const fits = (clue, words) => clue.every((any) => any.some((word) => words.has(word)));
    return {
        marks: [...byMark.keys()],
        readsHelpers: true,
        accepts: (words) => [...words].some((word) => byMark.get(word)?.some((clue) => fits(clue, words))),
    };
}
/** Labels may be spread over a base and an overlay, so one requirement is enough. The longest value is the rarest. */
function cluesTo(selector) {
    const lengthOf = ({ values }) => values[0]?.length ?? 0;
    return (selector?.terms ?? []).flatMap(({ labels, namespaces }) => {
        const readable = labels.filter(({ key, values }) => (0,kube_values/* isLiteral */.c$)(key) && values.every(kube_values/* isLiteral */.c$));
        const [best] = readable.filter(requirements/* isPositive */.ep).sort((a, b) => lengthOf(b) - lengthOf(a));
        if (best)
            return [[[best.key], ...(best.values.length > 0 ? [best.values] : [])]];
        const names = namespaces === "own" ? [selector?.namespace] : namespaces.flatMap(namesIn);
        return [...readable.map(({ key }) => key), ...names].filter(kube_values/* isLiteral */.c$).map((word) => [[word]]);
    });
}
function namesIn({ key, operator, values }) {
    return key === requirements/* NAMESPACE_NAME */.I0 && operator === "In" ? values : [];
}
/** The Namespaces of changed workloads, if a selector asks for their labels. */
function forNamespaces(world) {
    const { selectors, subjects } = world;
    const asking = selectors.filter((selector) => namespaceKeys((0,reach_footprint/* either */.gP)(selector)).length > 0);
    if (asking.length === 0)
        return undefined;
    const isUndeclared = (home, { namespace }) => !(0,symbolic/* isSymbolic */.pE)(namespace) && !world.namespaces.find(namespace, home);
    const takesAll = asking.some(reach_footprint/* isChanged */.Hq);
    const undeclared = subjects.filter((each) => (takesAll || (0,reach_footprint/* isChanged */.Hq)(each)) && isUndeclared(each.home, (0,reach_footprint/* either */.gP)(each)));
    const names = new Set(undeclared.flatMap((each) => (0,reach_footprint/* either */.gP)(each).namespace ?? []));
    if (names.size === 0)
        return undefined;
    const declares = (word) => /^(Namespace|kubernetes_namespace(_v1)?)$/.test(word);
    return {
        marks: ["Namespace", "kubernetes_namespace"],
        accepts: (words) => !words.has("coder_agent") && [...words].some(declares) && [...words].some((word) => names.has(word)),
    };
}
function namespaceKeys({ terms }) {
    const keys = terms.flatMap(({ namespaces }) => (namespaces === "own" ? [] : namespaces.map(({ key }) => key)));
    return keys.filter((key) => key !== requirements/* NAMESPACE_NAME */.I0);
}

;// CONCATENATED MODULE: ./src/plan/reach/survey.js








/** For each template that there is something to say about, a plan that holds nothing but reach. */
async function surveyReach(pair, survey) {
    const { settings, footprints, isNarrowed, live } = survey;
    const { head } = pair;
    const policies = await (0,reach_policies/* loadPolicies */.hd)(pair, settings);
    const checked = new Set(footprints.map(({ name }) => name));
    // Unless the check is narrowed, every other template is as it is in base, and needs rendering only once.
    const around = isNarrowed ? pair : { base: pair.base, head: pair.base, changed: new Set() };
    const bystanders = new Bystanders(around, settings, footprints.flatMap(({ name, candidate }) => [name, candidate?.basePath ?? name]));
    const cluster = live.length > 0 ? [(0,reach_policies/* clusterFootprint */._W)(live)] : [];
    const gather = () => (0,reach_gather/* worldOf */.c)([...footprints, ...bystanders.footprints, ...cluster], policies, head, settings);
    if (!isNarrowed && policies.footprints.some(reach_footprint/* hasChanges */.ik))
        await bystanders.findAll();
    const isOverlaid = (namespace) => head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
    await bystanders.find(forSelectors(footprints, isOverlaid));
    let world = gather();
    for (const next of [forWorkloads, forNamespaces])
        if (await bystanders.find(next(world)))
            world = gather();
    const found = (0,reach_reach/* reachIn */.h)(world);
    // Only the update is set among other templates, so only there can a selector be said to match nothing.
    const variantsOf = ({ variants }) => variants.map(([scenario, variant]) => {
        const reach = (0,reach_reach/* reachIn */.h)((0,reach_gather/* worldOf */.c)([variant], policies, head, settings)).get(variant) ?? [];
        return planOf(reach.filter(({ type }) => type !== "unmatched" && type !== "unseen"), scenario);
    });
    const unread = (0,wording/* listOf */.c3)(bystanders.unread.map(wording/* code */.aY));
    const note = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
    const plans = [...new Set([...footprints, ...found.keys()])].flatMap((footprint) => {
        const { candidate, name } = footprint;
        const reach = found.get(footprint) ?? [];
        if (!candidate || !(checked.has(name) || (!isNarrowed && reach.some(({ older }) => !older))))
            return [];
        const others = variantsOf(footprint);
        const notes = unread && checked.has(name) && (0,reach_footprint/* hasChanges */.ik)(footprint) ? [note] : [];
        return reach.length + others.length + notes.length > 0
            ? [{ ...plannedReach(candidate, reach, [], others), notes }]
            : [];
    });
    return [...plans, ...policies.broken.map(({ candidate, problem }) => plannedReach(candidate, [], [problem]))];
}
function plannedReach(candidate, reach, problems = [], others = []) {
    const update = { ...planOf(reach, plan/* UPDATE */.q), problems };
    const baseline = () => [update, ...others].map(({ reach = [], scenario }) => planOf(reach.filter(({ older }) => older), scenario));
    return { candidate, update, others, baseline, notes: [] };
}
function planOf(reach, scenario) {
    return { scenario, applier: "kubectl", changes: [], problems: [], reach };
}


/***/ }),

/***/ 1686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g9: () => (/* binding */ footprintFrom),
  bL: () => (/* binding */ footprintOf),
  oR: () => (/* binding */ joined)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/kube/selecting/selections.js
var selecting_selections = __webpack_require__(2025);
// EXTERNAL MODULE: ./src/plan/identity.js
var identity = __webpack_require__(9739);
// EXTERNAL MODULE: ./src/plan/reach/footprint.js
var footprint = __webpack_require__(7629);
// EXTERNAL MODULE: ./src/core/group.js
var group = __webpack_require__(2318);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
;// CONCATENATED MODULE: ./src/kube/selecting/controllers.js
const SANDBOX = { template: ["spec", "podTemplate"], reserved: ["agents.x-k8s.io/", "extensions.agents.x-k8s.io/"] };
const CONTROLLERS = [
    {
        group: "agents.x-k8s.io",
        kind: "Sandbox",
        ...SANDBOX,
        copied: ["agents.x-k8s.io/created-by"],
        labels: { "agents.x-k8s.io/sandbox-name-hash": "{hash}" },
        service: ["spec", "service"],
    },
    {
        group: "extensions.agents.x-k8s.io",
        kind: "SandboxTemplate",
        ...SANDBOX,
        labels: { "agents.x-k8s.io/sandbox-template-ref-hash": "{hash}", "agents.x-k8s.io/sandbox-name-hash": "{any}" },
    },
    {
        group: "coder.com",
        kind: "CoderControlPlane",
        labels: {
            "app.kubernetes.io/name": "coder-control-plane",
            "app.kubernetes.io/instance": "{name}",
            "app.kubernetes.io/managed-by": "coder-k8s",
        },
        service: "always",
    },
    {
        group: "apps",
        kind: "StatefulSet",
        labels: { "statefulset.kubernetes.io/pod-name": "{name}-{any}", "apps.kubernetes.io/pod-index": "{any}" },
    },
    { group: "batch", kind: "Job", labels: { "job-name": "{name}", "batch.kubernetes.io/job-name": "{name}" } },
    {
        group: "batch",
        kind: "CronJob",
        labels: { "job-name": "{name}-{any}", "batch.kubernetes.io/job-name": "{name}-{any}" },
    },
];

;// CONCATENATED MODULE: ./src/kube/selecting/pods.js






/** `configured` holds, by kind, the dotted path of a custom resource's pod template. */
function podsOf(manifest, configured = new Map()) {
    const controller = controllerOf(manifest);
    const template = templateOf(manifest, configured.get((0,kube_manifest/* kindOf */.I)(manifest))) ?? controller?.template;
    if (!controller)
        return template && { template, labels: labelsAt(manifest, template) };
    const { reserved = [], copied = [] } = controller;
    const written = Object.entries(template ? labelsAt(manifest, template) : {});
    const labels = Object.fromEntries([
        ...written.filter(([key]) => !reserved.some((prefix) => key.startsWith(prefix))),
        ...Object.entries(labelsAt(manifest, [])).filter(([key]) => copied.includes(key)),
        ...Object.entries(controllerLabels(manifest, (0,kube_manifest/* nameOf */.Vb)(manifest))),
    ]);
    return { template, labels };
}
/** The Service that a controller keeps for an object, as far as labels go. */
function serviceOf(manifest) {
    const { service } = controllerOf(manifest) ?? {};
    if (!service || (service !== "always" && (0,json/* valueAt */.fK)(manifest, service) !== true))
        return undefined;
    const [name, namespace] = [(0,kube_manifest/* nameOf */.Vb)(manifest), (0,kube_manifest/* namespaceOf */.N6)(manifest)];
    const labels = controllerLabels(manifest, name);
    return { apiVersion: "v1", kind: "Service", metadata: { name, namespace, labels }, spec: { selector: labels } };
}
/** The labels that the controller adds for an object of this name. */
function controllerLabels(manifest, name, isKnown = !(0,symbolic/* isSymbolic */.pE)(name)) {
    const fill = (part) => {
        if (part === "{name}")
            return name;
        if (part === "{any}")
            return (0,symbolic/* symbol */.HR)("…");
        return isKnown ? nameHash(name) : (0,symbolic/* symbol */.HR)(`hash(${name})`);
    };
    const patterns = Object.entries(controllerOf(manifest)?.labels ?? {});
    return Object.fromEntries(patterns.map(([key, pattern]) => [key, pattern.replace(/\{\w+\}/g, fill)]));
}
/** 32-bit FNV-1a, as agent-sandbox computes it. */
function nameHash(name) {
    const hash = Buffer.from(name).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
    return (hash >>> 0).toString(16).padStart(8, "0");
}
/** The labels in the `metadata` below a place. Those that a symbol hides come back as one with a symbolic key. */
function labelsAt(manifest, place, map = "labels") {
    const path = [...place, "metadata", map];
    const hidden = path.map((_, index) => (0,json/* valueAt */.fK)(manifest, path.slice(0, index + 1))).find(symbolic/* isSymbolic */.pE);
    if (typeof hidden === "string")
        return { [hidden]: hidden };
    return Object.fromEntries((0,values/* entriesOf */.Mc)((0,json/* objectAt */.lJ)(manifest, path)).flatMap(([key, value]) => ((0,values/* isAbsent */.W0)(value) ? [] : [[key, (0,values/* asText */.e1)(value)]])));
}
function controllerOf(manifest) {
    return CONTROLLERS.find(({ group, kind }) => kind === (0,kube_manifest/* kindOf */.I)(manifest) && group === (0,kube_manifest/* groupOf */.F8)(manifest));
}
function templateOf(manifest, configured) {
    if ((0,kube_manifest/* builtInKindOf */.fM)(manifest) !== "")
        return (0,workloads/* podTemplatePath */.vt)(manifest);
    if (configured !== undefined) {
        return (configured.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
    }
    // Operators that supply the containers themselves still take labels from `podTemplate`.
    return ((0,workloads/* podTemplatePath */.vt)(manifest) ?? ((0,json/* isObject */.Gv)((0,json/* field */.ZZ)(manifest.spec, "podTemplate")) ? ["spec", "podTemplate"] : undefined));
}

// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/plan/reach/spot.js
var spot = __webpack_require__(905);
;// CONCATENATED MODULE: ./src/plan/reach/extract.js








/** Kinds that make no pods, and are selected by their own labels. */
const SELECTABLE = new Set(["Service", "Namespace", "ServiceMonitor", "PodMonitor"]);
/** Inputs that no two people share. A workspace's name is not one. */
const PERSONAL = /^(workspace\.id|owner\.(id|name|email)|build)$/;
function subjectsOf(held, reading) {
    const { manifest } = held;
    const pods = podsOf(manifest, reading.podTemplates);
    const kind = (0,kube_manifest/* kindOf */.I)(manifest);
    const isSelectable = pods ? kind !== "Pod" : SELECTABLE.has(kind);
    if (!pods && !isSelectable)
        return [];
    const placed = placedOf(held, reading);
    const found = (target, labels, place, party = placed.party) => {
        const annotations = place ? Object.keys(labelsAt(manifest, place, "annotations")) : [];
        const shown = shownLabels(held, labels, place, party.name);
        return { ...placed, party, target, name: (0,kube_manifest/* nameOf */.Vb)(manifest), labels, shown, annotations, place };
    };
    const service = serviceOf(manifest);
    // Knative's Service is not a Service.
    const target = kind === "Service" && (0,kube_manifest/* builtInKindOf */.fM)(manifest) === "" ? "" : `${kind.toLowerCase()}s`;
    return [
        ...(pods ? [found("pods", pods.labels, pods.template)] : []),
        ...(isSelectable ? [found(target, labelsAt(manifest, []), [])] : []),
        ...(service ? [found("services", labelsAt(service, []), undefined, { ...placed.party, kind: "Service" })] : []),
    ];
}
function selectorsOf(held, reading) {
    const service = serviceOf(held.manifest);
    const selections = (0,selecting_selections/* selectionsIn */.p)(service ?? held.manifest).filter(({ role }) => role !== "owner" || reading.isCoder);
    if (selections.length === 0)
        return [];
    const placed = placedOf(held, reading);
    const made = madeUpLabels(held.manifest, placed.party.name);
    const show = (each) => ({
        ...each,
        values: each.values.map((value, at) => (service ? (0,footprint/* labelOf */.Wy)(made, each.key) : shownAt(held, each.paths[at])) ?? value),
    });
    const isPersonal = ({ labels }) => service
        ? isPersonalAt(held, ["metadata", "name"])
        : labels.some(({ operator, paths }) => operator === "In" && paths.every((path) => isPersonalAt(held, path)));
    return selections.map((selection) => ({
        ...placed,
        ...selection,
        object: (0,spot/* lightened */.B)(held.object, [selection.path]),
        party: service ? { ...placed.party, kind: "Service" } : placed.party,
        shown: selection.terms.map(({ labels, namespaces }) => ({
            labels: labels.map(show),
            namespaces: namespaces === "own" ? namespaces : namespaces.map(show),
        })),
        isImpersonal: reading.isCoder && !isPersonalAt(held, ["metadata", "namespace"]) && !selection.terms.every(isPersonal),
    }));
}
function placedOf(held, reading) {
    const { manifest, object } = held;
    const written = (0,kube_manifest/* namespaceOf */.N6)(manifest);
    const namespace = (0,kube_manifest/* isClusterScoped */.Z6)(manifest) ? undefined : (written ?? reading.namespace);
    const name = shownAt(held, ["metadata", "name"]) ?? (0,symbolic/* showText */.h$)((0,kube_manifest/* nameOf */.Vb)(manifest));
    return {
        party: { kind: (0,kube_manifest/* kindOf */.I)(manifest), name, ...(object?.address && { address: object.address }) },
        namespace,
        shownNamespace: (written && shownAt(held, ["metadata", "namespace"])) || namespace,
        object: (0,spot/* lightened */.B)(object, []),
        file: object && "file" in object && object.file ? (0,paths/* resolveInside */.LI)(reading.directory, String(object.file)) : undefined,
    };
}
function shownLabels(held, labels, place, shownName) {
    if (held.object?.address === undefined)
        return labels;
    const made = madeUpLabels(held.manifest, shownName);
    const show = (key) => (0,footprint/* labelOf */.Wy)(made, key) ?? (place && shownAt(held, [...place, "metadata", "labels", key]));
    return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, show(key) ?? value]));
}
/** The controller's labels, without the hash of a sample. */
function madeUpLabels(manifest, shownName) {
    return controllerLabels(manifest, shownName, shownName === (0,kube_manifest/* nameOf */.Vb)(manifest));
}
/** Only Terraform's manifests hold samples and sensitive values. */
function shownAt({ object }, path) {
    return path && object?.address !== undefined ? object.trace(path).shown : undefined;
}
/** A value that another resource or a module computes may well be unique, and a variable is not. */
function isPersonalAt({ manifest, object }, path) {
    const { inputs = new Set(), shown = "" } = object?.trace(path) ?? {};
    const isComputed = (0,symbolic/* symbolNames */.Pm)(JSON.stringify((0,json/* valueAt */.fK)(manifest, path) ?? "")).some((name) => !/\b(var|data)\./.test(name));
    return isComputed || /\$\{.*\brandom_\w+\./.test(shown) || [...inputs].some((input) => PERSONAL.test(input));
}

;// CONCATENATED MODULE: ./src/plan/reach/pairs.js





function pairedSubjects(step, reading) {
    const read = (held) => (held ? subjectsOf(held, reading) : []);
    const old = read(step.before);
    const [next, refused] = [step.after === step.before ? old : read(step.after), read(step.refused)];
    return [...new Set([...old, ...next].map(({ target }) => target))].map((target) => {
        const [before, after, wanted] = [old, next, refused].map((all) => all.find((each) => each.target === target));
        if (!before || !after)
            return { before, after };
        const keys = (0,footprint/* changedKeys */.F$)(before.labels, after.labels);
        if (keys.length === 0 && before.namespace === after.namespace) {
            const same = wanted ? { ...after, refused: wanted.labels } : after;
            return { before: same, after: same };
        }
        const paths = keys.map((key) => (0,spot/* labelPath */.K)(after.place, key));
        const lingers = target === "pods" && step.keepsPods;
        return {
            before: { ...before, object: (0,spot/* lightened */.B)(step.before?.object, paths) },
            after: { ...after, object: (0,spot/* lightened */.B)(step.after?.object, paths), lingers },
        };
    });
}
/** Rules may be reordered, so they pair by content first, then by their ports or name, and last by position. */
function pairedSelectors(step, reading) {
    const read = (held) => (held ? selectorsOf(held, reading) : []);
    const old = read(step.before);
    if (step.after === step.before)
        return old.map((each) => ({ before: each, after: each }));
    const [left, waiting] = [new Set(old), new Set(read(step.after))];
    const pairs = [];
    const qualifierOf = ({ qualifier }) => qualifier;
    for (const keyOf of [(each) => qualifierOf(each) + meaningOf(each), meaningOf, qualifierOf, () => ""]) {
        const queues = (0,group/* groupBy */.$)(left, (each) => each.role + keyOf(each));
        for (const after of waiting) {
            const before = queues.get(after.role + keyOf(after))?.shift();
            if (!before)
                continue;
            left.delete(before);
            waiting.delete(after);
            pairs.push({ before: meaningOf(before) === meaningOf(after) ? after : before, after });
        }
    }
    return [
        ...pairs,
        ...[...left].map((before) => ({ before, after: undefined })),
        ...[...waiting].map((after) => ({ before: undefined, after })),
    ];
}
/** Equal for two selectors that are certain to select the same. */
function meaningOf({ namespace, targets, terms }) {
    return (0,symbolic/* identityOf */.cu)(JSON.stringify([namespace, targets, terms], (key, value) => (key === "paths" ? undefined : value)));
}

;// CONCATENATED MODULE: ./src/plan/reach/take-footprint.js






/** A change to the template of these reaches only pods that are made later. */
const LONG_RUNNING = /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;
function footprintOf(planned, settings) {
    const { candidate, update } = planned;
    const { path } = candidate;
    const isCoder = update.coder !== undefined;
    const { namespace = update.applier === "terraform" ? "default" : undefined } = (0,config_settings/* settingsFor */.zc)(settings, path);
    const reading = { directory: path, namespace, podTemplates: settings.podTemplates, isCoder };
    // A Terraform template's notes name what could not be rendered, such as a Helm release.
    const hidesPods = update.problems.some(({ type }) => type === "undecidable") ||
        (update.applier === "terraform" && planned.notes.length > 0);
    const take = ({ changes }, needsReset, variants = []) => {
        const isIncomplete = changes.some(({ action, outcome }) => action === "rejected" && !outcome);
        const facts = {
            name: path,
            candidate,
            source: "template",
            isCoder,
            isIncomplete,
            needsReset,
            variants,
            hidesPods,
        };
        return footprintFrom(facts, joined(changes.map(stepOf)), reading);
    };
    const needsReset = (plan) => planned.withStoredVariables !== undefined && !(0,footprint/* hasChanges */.ik)(take(planned.withStoredVariables(plan), false));
    const variants = planned.others
        .filter(({ scenario }) => scenario.kind === "variant" && !scenario.unusual)
        .map((plan) => [plan.scenario, take(plan, needsReset(plan))]);
    return take(update, needsReset(update), variants.filter(([, variant]) => (0,footprint/* hasChanges */.ik)(variant)));
}
function footprintFrom(facts, steps, reading) {
    const home = { ...facts, selectors: [], subjects: [] };
    for (const step of steps) {
        const subjects = pairedSubjects(step, reading);
        for (const sides of subjects)
            home.subjects.push({ home, ...sides });
        for (const sides of pairedSelectors(step, reading))
            home.selectors.push({ home, ...sides });
        home.hidesPods ||= subjects.length === 0 && step.after !== undefined && isForOperator(step.after.manifest);
    }
    return home;
}
/** An object that is deleted and made again under another address is one object to a selector. */
function joined(steps) {
    const gone = new Map(steps.flatMap((step) => (step.before && !step.after ? [[identityOf(step.before), step]] : [])));
    const continued = new Set();
    const all = steps.map((step) => {
        const earlier = step.after && !step.before ? gone.get(identityOf(step.after)) : undefined;
        continued.add(earlier);
        return earlier ? { ...step, before: earlier.before } : step;
    });
    return all.filter((step) => !continued.has(step));
}
/** A kind that moves to another API group stays the same. */
function identityOf({ manifest }) {
    return (0,identity/* clusterIdentity */.B)({ ...manifest, apiVersion: (0,kube_manifest/* builtInKindOf */.fM)(manifest) === "" ? manifest.apiVersion : "v1" });
}
function stepOf(change) {
    const { before, after, outcome, action, restartsPods } = change;
    const old = before && { manifest: before.manifest, object: before };
    if (!outcome)
        return { before: old, after: undefined };
    // Base could not be read this far, so nothing is known to change.
    if (!old && after && action === "none")
        return stepOf({ ...change, before: after });
    if (old && action === "rejected") {
        return { before: old, after: old, refused: after && { manifest: after.manifest, object: after } };
    }
    if (old && (action === "none" || outcome === old.manifest))
        return { before: old, after: old };
    const keepsPods = action === "update" && !restartsPods && LONG_RUNNING.test((0,kube_manifest/* builtInKindOf */.fM)(outcome));
    return { before: old, after: { manifest: outcome, object: after ?? before }, keepsPods };
}
function isForOperator(manifest) {
    return (0,kube_manifest/* builtInKindOf */.fM)(manifest) === "" && !(0,selecting_selections/* isSelecting */.P)(manifest) && !/Route$|Secret$|Rule$/.test((0,kube_manifest/* kindOf */.I)(manifest));
}


/***/ }),

/***/ 8533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ selectedBy),
/* harmony export */   C5: () => (/* binding */ transitionsOf),
/* harmony export */   DG: () => (/* binding */ siblingsOf),
/* harmony export */   P$: () => (/* binding */ isCovered)
/* harmony export */ });
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2318);
/* harmony import */ var _kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8368);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7301);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7629);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3583);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6580);






/** What a selector that is there on both sides stops and starts selecting. */
function transitionsOf(world, selector) {
    if (!selector.before || !selector.after)
        return [];
    const isEdited = (0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq)(selector);
    return [...world.candidates(selector, { changedOnly: !isEdited })].flatMap((subject) => {
        if (!subject.after)
            return [];
        // A selector that asks for no label counts across unknown namespaces only when the workload itself slips in or out.
        const trustsFaint = !isEdited && subject.before !== undefined;
        const [before = "no", after = "no"] = ["before", "after"]
            .map((side) => world.match(selector, subject, { side }))
            .map((match) => (match === "faint" && trustsFaint ? "assumed" : match));
        const type = typeOf(world, selector, subject, before, after);
        return type ? [{ type, subject, assumesNamespace: before === "assumed" || after === "assumed" }] : [];
    });
}
function typeOf(world, selector, subject, before, after) {
    const isMissed = (match) => match === "no" || match === "unlikely";
    const isAbroad = subject.home !== selector.home && selector.home.source !== "policy";
    if (!subject.before)
        return after === "yes" || (after === "assumed" && !isAbroad) ? "joined" : undefined;
    if (isMissed(before) && (0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(after))
        return isCovered(world, selector, subject, "before") ? undefined : "gained";
    if ((0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(before) && isMissed(after))
        return isCovered(world, selector, subject, "after") ? undefined : "lost";
    if ((0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(before) && after === "open")
        return "doubtful";
    if ((0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(before) && (0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(after) && subject.after?.lingers) {
        return world.match(selector, subject, { side: "after", labelsFrom: "before" }) === "no" ? "lingering" : undefined;
    }
    const isNear = subject.home === selector.home || (!isAbroad && (0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq)(subject));
    const wasPossible = before === "open" || (before === "unlikely" && !(0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq)(selector));
    return isNear && wasPossible && after === "no" ? "doubtful" : undefined;
}
/** Another rule of the same policy, for the same ports, selects it. So splitting or merging rules changes nothing. */
function isCovered(world, selector, subject, side) {
    const { party, role, qualifier, namespace } = selector[side] ?? (0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)(selector);
    if (!(0,_kube_selecting_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isPeer */ .vr)(role))
        return false;
    return siblingsOf(selector).some((other) => {
        const rule = other[side];
        if (rule?.role !== role || rule.namespace !== namespace || rule.party.name !== party.name)
            return false;
        return [qualifier, ""].includes(rule.qualifier) && (0,_world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s)(world.match(other, subject, { side }));
    });
}
const siblings = new WeakMap();
/** The selectors of the same object. */
function siblingsOf(selector) {
    const { home } = selector;
    const nameOf = (each) => (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .partyName */ .E)((0,_footprint_js__WEBPACK_IMPORTED_MODULE_2__/* .either */ .gP)(each).party);
    return (0,_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)(siblings, home, () => (0,_core_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(home.selectors, nameOf)).get(nameOf(selector)) ?? [];
}
/** Stops at `most`, since a selector may select thousands. */
function selectedBy(world, selector, side, most, counts = _world_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelected */ .s) {
    const found = [];
    for (const subject of world.candidates(selector)) {
        if (counts(world.match(selector, subject, { side }), subject) && found.push(subject) >= most)
            break;
    }
    return found;
}


/***/ }),

/***/ 6580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ World),
  s: () => (/* binding */ isSelected)
});

// EXTERNAL MODULE: ./src/kube/selecting/requirements.js
var requirements = __webpack_require__(7278);
// EXTERNAL MODULE: ./src/kube/selecting/vcluster.js
var vcluster = __webpack_require__(1174);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/plan/reach/change.js
var change = __webpack_require__(7301);
// EXTERNAL MODULE: ./src/plan/reach/footprint.js
var footprint = __webpack_require__(7629);
// EXTERNAL MODULE: ./src/plan/reach/remembered.js
var remembered = __webpack_require__(3583);
;// CONCATENATED MODULE: ./src/plan/reach/environments.js




/** Tells when two templates are one application in two environments, whose selectors never meet the other's pods. */
class Environments {
    #hasDirectory;
    #workloads = new Map();
    #selectors = new Map();
    #marks = new Map();
    constructor(hasDirectory) {
        this.#hasDirectory = hasDirectory;
    }
    /** The template has its own version of this workload. */
    hasCopyOf(home, workload) {
        const own = (0,remembered/* remembered */.H)(this.#workloads, home, () => new Set(home.subjects.flatMap((each) => this.#marksOf(each))));
        return own.size > 0 && this.#marksOf(workload).some((mark) => own.has(mark));
    }
    /** The template has its own version of this selector. */
    hasSelector(home, { party, namespace }) {
        const own = (0,remembered/* remembered */.H)(this.#selectors, home, () => {
            return new Map(home.selectors.map(footprint/* either */.gP).map((each) => [(0,change/* partyName */.E)(each.party), each]));
        }).get((0,change/* partyName */.E)(party));
        return (own !== undefined &&
            (0,symbolic/* compareText */.n6)(own.namespace ?? namespace ?? "", namespace ?? own.namespace ?? "") !== "different");
    }
    /** `staging/policies` is not for `prod/web` if there is a `staging/web` or a `prod/policies`. */
    areParallel(first, second) {
        const [a, b] = [first.split("/"), second.split("/")];
        const fork = a.findIndex((name, at) => name !== b[at]) + 1;
        const [restOfA, restOfB] = [a.slice(fork), b.slice(fork)];
        if (restOfA.length === 0 || restOfB.length === 0 || restOfA.join() === restOfB.join())
            return false;
        return [
            [...a.slice(0, fork), ...restOfB],
            [...b.slice(0, fork), ...restOfA],
        ].some((names) => this.#hasDirectory(names.join("/")));
    }
    /** Any one of these in common makes a copy: the name, the file in a shared base, or the labels. */
    #marksOf(entry) {
        return (0,remembered/* remembered */.H)(this.#marks, entry, () => [...new Set([entry.before, entry.after])].flatMap((subject) => {
            if (!subject)
                return [];
            const { target, party, file, labels } = subject;
            const entries = Object.entries(labels).sort();
            const marks = [
                party.name,
                ...(file ? [file] : []),
                ...(entries.length > 0 ? [(0,symbolic/* identityOf */.cu)(JSON.stringify(entries))] : []),
            ];
            return marks.map((mark) => `${target} ${party.kind} ${mark}`);
        }));
    }
}

;// CONCATENATED MODULE: ./src/plan/reach/label-index.js



/** Finds the few subjects that a selector may select, on either side, without trying them all. */
class LabelIndex {
    #lists = new Map();
    /** `views` are the sets of labels by which it may be seen. `isMoved`: it or its namespace changed in another way. */
    add(entry, views, isMoved) {
        const [before, after] = [views("before"), views("after")];
        const keys = new Set([key("all"), key("home", entry.home.name), ...(isMoved ? [key("moved")] : [])]);
        for (const [label, value] of [...before, ...after].flatMap((labels) => Object.entries(labels))) {
            if ((0,symbolic/* isSymbolic */.pE)(label))
                keys.add(key("open"));
            keys.add(key("has", label)).add((0,symbolic/* isSymbolic */.pE)(value) ? key("unknown", label) : key("is", label, value));
        }
        for (const { namespace } of [entry.before, entry.after].flatMap((subject) => subject ?? [])) {
            keys.add(namespace === undefined || (0,symbolic/* isSymbolic */.pE)(namespace) ? key("anywhere") : key("in", namespace));
        }
        for (const label of before.flatMap((labels, at) => (0,footprint/* changedKeys */.F$)(labels, after[at] ?? {}))) {
            keys.add((0,symbolic/* isSymbolic */.pE)(label) ? key("moved") : key("changed", label));
        }
        for (const each of keys) {
            const name = key((0,footprint/* either */.gP)(entry).target, each);
            const list = this.#lists.get(name);
            if (list)
                list.push(entry);
            else
                this.#lists.set(name, [entry]);
        }
    }
    /** `within` keeps to one template. With `changedOnly`, those for which the answer cannot differ may be left out. */
    *candidates(selector, within, changedOnly) {
        const seen = new Set();
        for (const target of selector.targets) {
            for (const term of selector.terms) {
                const choices = [
                    [key("all")],
                    ...(within ? [[key("home", within.name)]] : []),
                    ...(changedOnly ? changesTo(term) : []),
                    ...term.labels.flatMap(holdersOf),
                    ...placesOf(term, selector),
                ].map((keys) => keys.map((each) => this.#lists.get(key(target, each)) ?? []));
                const shortest = choices.reduce((best, choice) => (sizeOf(choice) < sizeOf(best) ? choice : best));
                for (const list of shortest) {
                    for (const entry of list)
                        if (!seen.has(entry) && seen.add(entry))
                            yield entry;
                }
            }
        }
    }
}
function holdersOf(requirement) {
    const { key: label, operator, values } = requirement;
    if (!(0,requirements/* isPositive */.ep)(requirement) || (0,symbolic/* isSymbolic */.pE)(label))
        return [];
    if (operator !== "In" || values.some(symbolic/* isSymbolic */.pE))
        return [[key("open"), key("has", label)]];
    return [[key("open"), key("unknown", label), ...values.map((value) => key("is", label, value))]];
}
function changesTo({ labels }) {
    if (labels.some((each) => (0,symbolic/* isSymbolic */.pE)(each.key)))
        return [];
    return [[key("moved"), ...labels.map((each) => key("changed", each.key))]];
}
function placesOf({ namespaces }, { namespace }) {
    const names = namespaces === "own"
        ? [namespace]
        : namespaces.find((each) => each.key === requirements/* NAMESPACE_NAME */.I0 && each.operator === "In")?.values;
    if (!names || names.some((name) => name === undefined || (0,symbolic/* isSymbolic */.pE)(name)))
        return [];
    return [[key("anywhere"), ...names.map((name) => key("in", name ?? ""))]];
}
function sizeOf(choice) {
    return choice.reduce((sum, list) => sum + list.length, 0);
}
function key(...parts) {
    return parts.join("\0");
}

;// CONCATENATED MODULE: ./src/plan/reach/namespaces.js



const UNKNOWN = (0,symbolic/* symbol */.HR)("namespace");
/** The Namespaces that templates or the cluster declare. */
class Namespaces {
    #byName = new Map();
    constructor(subjects) {
        for (const entry of subjects) {
            const { target, name } = (0,footprint/* either */.gP)(entry);
            if (target !== "namespaces")
                continue;
            const declarations = this.#byName.get((0,symbolic/* identityOf */.cu)(name)) ?? new Map();
            this.#byName.set((0,symbolic/* identityOf */.cu)(name), declarations.set(entry.home, entry));
        }
    }
    /** The template's own declaration comes first, and then the first other one. */
    find(name, home) {
        const declarations = name === undefined ? undefined : this.#byName.get((0,symbolic/* identityOf */.cu)(name));
        return declarations?.get(home) ?? ((0,symbolic/* isSymbolic */.pE)(name) ? undefined : declarations?.values().next().value);
    }
    /** A namespace that only one side declares may well be there on the other, so it keeps its labels. */
    labels(name, home, side) {
        const declared = this.find(name, home);
        return { ...(declared && (declared[side] ?? (0,footprint/* either */.gP)(declared)).labels), [requirements/* NAMESPACE_NAME */.I0]: name ?? UNKNOWN };
    }
    /** Whether two objects share a namespace. `home` is set if they share a template. */
    areSame(a, b, home) {
        if (a === undefined || b === undefined) {
            const named = a ?? b;
            if (home && (named === undefined || named === "default"))
                return "yes";
            return home && this.find(named, home)?.home === home ? "no" : "perhaps";
        }
        const comparison = (0,symbolic/* compareText */.n6)(a, b);
        if (comparison === "different")
            return "no";
        // Each template has its own `var.namespace`.
        return comparison === "same" && (home || !(0,symbolic/* isSymbolic */.pE)(a)) ? "yes" : "perhaps";
    }
    meets(wanted, name, home, side, isLocal) {
        if (wanted.length === 0)
            return "yes";
        const known = this.labels(name ?? (isLocal ? "default" : undefined), home, side);
        const answer = (0,requirements/* satisfies */.ib)(known, wanted);
        if (answer !== false)
            return answer ? "yes" : "perhaps";
        if (this.find(name, home))
            return "no";
        const open = { [requirements/* NAMESPACE_NAME */.I0]: name ?? UNKNOWN, [UNKNOWN]: UNKNOWN };
        if ((0,requirements/* satisfies */.ib)(open, wanted) === false)
            return "no";
        return isLocal ? "unlikely" : "perhaps";
    }
}

;// CONCATENATED MODULE: ./src/plan/reach/world.js






/**
 * From best to worst. `assumed`: the labels match, and the namespace may. `faint`: likewise, but it asks for no label,
 * so nothing suggests that the two belong together. `open`: a symbol decides.
 */
const MATCHES = ["yes", "assumed", "faint", "open", "unlikely", "no"];
/** Every selector and everything selectable, before the change and after the apply. */
class World {
    selectors;
    subjects;
    namespaces;
    vcluster;
    #index = new LabelIndex();
    #environments;
    #hostLabels = { before: new Map(), after: new Map() };
    constructor(selectors, subjects, { vcluster, hasDirectory }) {
        this.selectors = selectors;
        this.subjects = subjects;
        this.vcluster = vcluster;
        this.namespaces = new Namespaces(subjects);
        this.#environments = new Environments(hasDirectory);
        for (const entry of subjects.filter(({ home }) => home.source === "template")) {
            const { home, before, after } = entry;
            const views = (side) => (vcluster ? [false, true] : [false]).map((onHost) => this.labelsOf(entry, side, onHost));
            const namespace = this.namespaces.find((0,footprint/* either */.gP)(entry).namespace, home);
            const isMoved = !before || !after || before.namespace !== after.namespace || (namespace && (0,footprint/* isChanged */.Hq)(namespace));
            this.#index.add(entry, views, isMoved ?? false);
        }
    }
    /** What a selector may select on one side or the other. */
    *candidates(selector, { changedOnly = false } = {}) {
        const within = this.staysHome(selector) ? selector.home : undefined;
        const seen = new Set();
        for (const side of new Set([selector.before, selector.after])) {
            const placed = side && this.isOnHost(selector) ? { ...side, terms: side.terms.map(anywhere) } : side;
            for (const subject of placed ? this.#index.candidates(placed, within, changedOnly) : []) {
                const applies = subject.home === selector.home || (!within && this.#appliesAbroad(selector, subject));
                if (applies && !seen.has(subject) && seen.add(subject))
                    yield subject;
            }
        }
    }
    /** New objects anywhere that the selector's labels fit, as when a workload moves to another template. */
    hasNewcomer(selector) {
        const fits = ({ labels }) => selector.terms.some((term) => (0,requirements/* satisfies */.ib)(labels, term.labels));
        return [...this.#index.candidates(selector, undefined, false)].some(({ before, after }) => !before && after && fits(after));
    }
    match(selector, subject, viewpoint) {
        const [selecting, selected] = [selector[viewpoint.side], subject[viewpoint.side]];
        if (!selecting || !selected || !selecting.targets.includes(selected.target))
            return "no";
        const matches = selecting.terms.map((term) => this.matchTerm(selector, term, subject, viewpoint));
        return MATCHES.find((match) => matches.includes(match)) ?? "no";
    }
    matchTerm(selector, term, subject, viewpoint) {
        const { side, labelsFrom = side, virtual = false } = viewpoint;
        const fits = (0,requirements/* satisfies */.ib)(this.labelsOf(subject, labelsFrom, this.isOnHost(selector) && !virtual), term.labels);
        const placement = fits === false ? "no" : this.placement(selector, term, subject, side);
        if (placement === "no" || placement === "unlikely")
            return placement;
        if (fits === undefined)
            return "open";
        if (placement === "yes")
            return placement;
        const isForAll = selector.home.source === "policy" && term.namespaces === "own";
        return isForAll || term.labels.some(requirements/* isPositive */.ep) ? "assumed" : "faint";
    }
    placement(selector, { namespaces }, subject, side) {
        // Every pod of a vcluster runs in one namespace of the host, and the settings do not name it.
        if (this.isOnHost(selector))
            return namespaces === "own" || namespaces.length === 0 ? "yes" : "perhaps";
        const isLocal = subject.home === selector.home;
        const { namespace } = subject[side] ?? (0,footprint/* either */.gP)(subject);
        if (namespaces !== "own")
            return this.namespaces.meets(namespaces, namespace, subject.home, side, isLocal);
        return this.namespaces.areSame(selector[side]?.namespace, namespace, isLocal ? subject.home : undefined);
    }
    isOnHost({ home }) {
        return this.vcluster !== undefined && home.source === "policy";
    }
    labelsOf(entry, side, onHost) {
        const subject = entry[side];
        if (!subject || !onHost || !this.vcluster)
            return subject?.labels ?? {};
        const { labels, namespace = "default" } = subject;
        const seen = this.#hostLabels[side].get(subject) ??
            (0,vcluster/* hostLabels */._q)(this.vcluster, labels, namespace, this.namespaces.labels(namespace, entry.home, side));
        this.#hostLabels[side].set(subject, seen);
        return seen;
    }
    /** A workspace's selectors are about that workspace, and a Service that has pods beside it is about those. */
    staysHome(selector) {
        const { home } = selector;
        if (home.isCoder)
            return true;
        if ((0,footprint/* either */.gP)(selector).role !== "service" || home.source !== "template")
            return false;
        for (const side of ["before", "after"]) {
            const own = selector[side];
            for (const each of own ? this.#index.candidates(own, home, false) : []) {
                if (each.home === home && this.match(selector, each, { side }) !== "no")
                    return true;
            }
        }
        return false;
    }
    #appliesAbroad(selector, subject) {
        const { home } = selector;
        const environments = this.#environments;
        if (home.source === "policy")
            return true;
        if (environments.hasCopyOf(home, subject) || environments.hasSelector(subject.home, (0,footprint/* either */.gP)(selector)))
            return false;
        return home.source === "cluster" || !environments.areParallel(home.name, subject.home.name);
    }
}
function anywhere({ labels }) {
    return { labels, namespaces: [] };
}
function isSelected(match) {
    return match === "yes" || match === "assumed";
}


/***/ }),

/***/ 2762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ planTemplates)
/* harmony export */ });
/** Terraform plans are large, so each is made only when the last has been dealt with. */
async function* planTemplates(candidates, pair, settings, planning) {
    const terraform = candidates.filter(({ renderer }) => renderer === "terraform");
    const others = candidates.filter(({ renderer }) => renderer !== "terraform");
    if (terraform.length > 0)
        yield* (await Promise.all(/* import() */[__webpack_require__.e(247), __webpack_require__.e(588)]).then(__webpack_require__.bind(__webpack_require__, 1588))).planTerraform(terraform, pair, settings, planning);
    if (others.length > 0)
        yield* await (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(247), __webpack_require__.e(287), __webpack_require__.e(199)]).then(__webpack_require__.bind(__webpack_require__, 9199))).planManifests(others, pair, settings, planning);
}


/***/ }),

/***/ 6970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);


const LONGEST_LINE = 400;
const HINTS_AT_SECRET = /secret|sensitive|passw|token|credential|api_?key|\benv\b|[a-z]Env\b|stringData/i;
const ONLY_A_HEADER = /^\s*(resource|module|data)\s+"[^"]*"(\s+"[^"]*")?\s*\{\s*$/;
const linesOf = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(({ text }) => text.split(/\r?\n/));
/**
 * The first line of a range. What a line that does not render would have fed is unknown,
 * so any hint of a secret in or around it is enough to leave it out.
 */
function excerptOf(range) {
    const { line, column } = (0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionOf */ .df)(range);
    const lines = linesOf(range.file);
    const text = lines[line - 1] ?? "";
    if (text.trim() === "" || text.length > LONGEST_LINE || range.end === 0)
        return undefined;
    if (!ONLY_A_HEADER.test(text) && mayBeSecret(range.file.path, lines, line - 1))
        return undefined;
    return { text, column, endColumn: Math.max(column + 1, Math.min(column + range.end - range.start, text.length + 1)) };
}
function mayBeSecret(path, lines, index) {
    const enclosing = enclosingLines(lines, index);
    const isSensitiveVariable = /^variable\b/.test(enclosing.at(-1) ?? "") && /\bsensitive\s*=/.test(blockAround(lines, index, /^\}/));
    const isSecretData = /^["']?data\b/.test(enclosing.at(-1)?.trim() ?? "") && /Secret/.test(blockAround(lines, index, /^---/));
    return (path.includes(".tfvars") ||
        isSensitiveVariable ||
        isSecretData ||
        enclosing.some((each) => HINTS_AT_SECRET.test(each)));
}
/** The line, and each less indented one that it stands under. YAML may indent a list no further than its key. */
function enclosingLines(lines, index) {
    const found = [];
    let depth = Number.POSITIVE_INFINITY;
    for (let at = index; at >= 0 && depth > 0; at--) {
        const line = lines[at] ?? "";
        const indent = line.search(/[^\s-]/);
        if (indent < 0 || indent >= depth || (found.length > 0 && /^\s*(#|\/\/|\{\{)/.test(line)))
            continue;
        found.push(line);
        depth = indent;
    }
    return found;
}
function blockAround(lines, index, boundary) {
    const start = lines.slice(0, index).findLastIndex((line) => boundary.test(line));
    const length = lines.slice(index + 1).findIndex((line) => boundary.test(line));
    return lines.slice(start + 1, length < 0 ? undefined : index + 1 + length).join("\n");
}


/***/ }),

/***/ 5936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ mergedReach),
/* harmony export */   o: () => (/* binding */ withReach)
/* harmony export */ });
/* harmony import */ var _core_rule_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8252);
/* harmony import */ var _plan_reach_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7301);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(751);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7210);




const SEVERITIES = ["error", "warning", "notice"];
/** Adds what the plans of reach show to each template's report. A template that has none yet gets one. */
function withReach(reports, plans, settings) {
    const byPath = new Map(reports.map((report) => [report.path, report]));
    for (const planned of plans) {
        const more = (0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .reportOn */ .S)(planned, settings);
        const known = byPath.get(more.path);
        const reach = mergedReach([...(known?.reach ?? []), ...(planned.update.reach ?? []).flatMap(entryOf)]);
        if (!known && more.findings.length === 0)
            continue;
        // A policy file that does not parse may already have failed as a template.
        const isKnown = ({ rule, file }) => rule === "render-error" && (known?.findings.some((each) => each.rule === rule && each.file === file) ?? false);
        const findings = [...(known?.findings ?? []), ...more.findings.filter((each) => !isKnown(each))].sort(byImportance);
        const notes = known ? [...known.notes, ...more.notes] : ["The change does not touch this template."];
        byPath.set(more.path, {
            ...(known ?? more),
            verdict: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .V)(findings),
            findings,
            notes,
            ...(reach.length > 0 && { reach }),
        });
    }
    return [...byPath.values()];
}
/** One entry for each selector. */
function mergedReach(entries) {
    const merged = new Map();
    for (const { selector, lost, gained } of entries) {
        const entry = merged.get(selector) ?? { lost: new Set(), gained: new Set() };
        for (const workload of lost)
            entry.lost.add(workload);
        for (const workload of gained)
            entry.gained.add(workload);
        merged.set(selector, entry);
    }
    return [...merged]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([selector, { lost, gained }]) => ({ selector, lost: [...lost].sort(), gained: [...gained].sort() }));
}
function entryOf(change) {
    const [selector, workloads] = [(0,_plan_reach_change_js__WEBPACK_IMPORTED_MODULE_2__/* .partyName */ .E)(change.selector), change.workloads.map(_plan_reach_change_js__WEBPACK_IMPORTED_MODULE_2__/* .partyName */ .E)];
    if ((0,_plan_reach_change_js__WEBPACK_IMPORTED_MODULE_2__/* .isLoss */ .Q)(change))
        return [{ selector, lost: workloads, gained: [] }];
    return change.type === "gained" || change.type === "joined" ? [{ selector, lost: [], gained: workloads }] : [];
}
function byImportance(a, b) {
    return (Number(a.status === "existing") - Number(b.status === "existing") ||
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        _core_rule_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .RULE_IDS */ .I.indexOf(a.rule) - _core_rule_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .RULE_IDS */ .I.indexOf(b.rule));
}


/***/ }),

/***/ 751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ judgementsOn),
  S: () => (/* binding */ reportOn)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/plan/identity.js
var identity = __webpack_require__(9739);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan = __webpack_require__(7814);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/references.js
var kube_references = __webpack_require__(6121);
// EXTERNAL MODULE: ./src/kube/workloads.js
var kube_workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/rules/support/naming.js
var naming = __webpack_require__(3533);
// EXTERNAL MODULE: ./src/rules/support/selecting.js
var selecting = __webpack_require__(8297);
// EXTERNAL MODULE: ./src/rules/support/targets.js
var targets = __webpack_require__(2983);
;// CONCATENATED MODULE: ./src/rules/agent-wiring.js






const AGENT_PARTS = { token: "token", init_script: "init script" };
const agentWiring = {
    id: "agent-wiring",
    severity: "error",
    description: "A Coder agent's token or init script reached a pod before and no longer does.",
    remedy: "Run the agent's `init_script` in a container, and give that container its `token` as `CODER_AGENT_TOKEN`.",
    check(plan) {
        const { coder } = plan;
        if (!coder || !(0,selecting/* isUpdate */.yM)(plan))
            return [];
        const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
        const gone = coder.before.filter(({ address }) => !coder.after.some((agent) => agent.address === address));
        // One of several agents may be removed on purpose, but a workspace with none cannot be used.
        if (coder.after.length === 0)
            return gone.flatMap((agent) => lost(plan, agent, partsIn(old, agent)));
        return coder.after.flatMap((agent) => {
            const earlier = coder.before.find(({ address }) => address === agent.address) ?? gone[0];
            const parts = earlier && !agent.usedElsewhere ? partsIn(old, earlier) : [];
            return lost(plan, agent, parts.filter((part) => !next.has(agent.inputs[part])));
        });
    },
};
function partsIn(inputs, agent) {
    return ["token", "init_script"].filter((part) => inputs.has(agent.inputs[part]));
}
/** Directly, or through a Secret or ConfigMap that a pod uses. */
function inputsReachingPods({ changes }, side) {
    const objects = changes.flatMap((change) => change[side] ?? []);
    const reaching = (pod) => {
        const template = (0,kube_workloads/* podTemplatePath */.vt)(pod.manifest);
        if (!template)
            return [];
        const references = (0,kube_references/* referencesOf */.C)(pod.manifest);
        const used = objects.filter(({ manifest }) => references.some((each) => (0,targets/* mayName */.v)(pod.manifest, each, manifest)));
        return [pod.trace([...template, "spec"]), ...used.map((each) => each.trace([]))].flatMap(({ inputs }) => [
            ...inputs,
        ]);
    };
    return new Set(objects.flatMap(reaching));
}
function lost(plan, agent, parts) {
    if (parts.length === 0)
        return [];
    const input = agent.inputs[parts[0]];
    const change = plan.changes.find(({ before }) => before?.trace([]).inputs.has(input));
    const template = change?.before && (0,kube_workloads/* podTemplatePath */.vt)(change.before.manifest);
    return [
        {
            headline: `The agent never connects${(0,naming/* when */.z7)(plan)}, so nobody can use the workspace.`,
            detail: `The ${(0,wording/* listOf */.c3)(parts.map((part) => AGENT_PARTS[part]))} of ${(0,wording/* code */.aY)(agent.address)} reached a pod before, and no longer ${parts.length === 1 ? "does" : "do"}.`,
            subjects: parts.map((part) => `${agent.address} ${part}`),
            ...(change ? { change, paths: template && [[...template, "spec", "containers", 0]] } : { range: agent.location }),
        },
    ];
}

// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/rules/support/refused.js

/** One observation for each flaw of a type that makes an object unacceptable. */
function refusedFor(plan, type, describe) {
    return plan.changes.flatMap((change) => [...change.defects, ...change.refusals]
        .filter((violation) => violation.type === type && !violation.uncertain)
        .map((violation) => {
        const paths = [violation.path];
        const { detail, ...rest } = describe(violation, change);
        const subject = change.after ? (0,naming/* named */.KT)(change.after) : "The object";
        return {
            headline: `${subject} is refused${(0,naming/* when */.z7)(plan, change, paths)}.`,
            detail: [detail, ...aftermath(change)].join(" "),
            subjects: [(0,naming/* fieldKey */.aF)(violation.path)],
            change,
            paths,
            ...rest,
        };
    }));
}
function aftermath({ failsPlan, destroys }) {
    if (failsPlan)
        return ["Terraform's plan fails, so nothing is applied."];
    return destroys ? ["The old one is destroyed first, so none is left."] : [];
}

;// CONCATENATED MODULE: ./src/rules/dangling-reference.js











const DATA_FIELDS = ["data", "stringData", "binaryData"];
const danglingReference = {
    id: "dangling-reference",
    severity: "warning",
    description: "A claim is no longer mounted, or a Secret, ConfigMap, key, account or claim that a pod needs left the template. An error if a mount names no volume.",
    remedy: "Put back what the pod refers to, or change the reference with it.",
    check(plan) {
        const refused = refusedFor(plan, "reference", ({ path, detail }, { after }) => ({
            detail: [detail, ...[(0,naming/* shownValue */.JJ)(after, path)].flatMap((name) => (name ? `It asks for ${name}.` : []))].join(" "),
            remedy: "Give the mount the name of one of the pod's volumes, or add that volume.",
        })).map((observation) => ({ ...observation, severity: "error" }));
        if (!(0,selecting/* isUpdate */.yM)(plan))
            return refused;
        const [old, next] = [usesIn(plan, "before"), usesIn(plan, "after")];
        const kinds = [...new Set(next.map(({ reference }) => reference.kind))];
        const isOf = (kind, change) => (0,kube_manifest/* builtInKindOf */.fM)((0,naming/* subjectOf */.et)(change).manifest) === kind;
        const targets = new Map(kinds.map((kind) => [kind, plan.changes.filter((change) => isOf(kind, change))]));
        return [
            ...refused,
            ...next.flatMap((use) => unmet(plan, use, targets.get(use.reference.kind) ?? [])),
            ...plan.changes.flatMap((claim) => unmounted(plan, claim, old, next)),
        ];
    },
};
function usesIn({ changes }, side) {
    return changes.flatMap((change) => {
        const pod = change[side];
        return pod ? (0,kube_references/* referencesOf */.C)(pod.manifest).map((reference) => ({ change, pod, reference })) : [];
    });
}
function unmet(plan, { change, pod, reference }, kin) {
    if (reference.optional)
        return [];
    const isTarget = (manifest) => manifest !== undefined && (0,targets/* mayName */.v)(pod.manifest, reference, manifest);
    const old = kin.find(({ before }) => isTarget(before?.manifest))?.before;
    const now = kin.flatMap(({ after, outcome }) => [after?.manifest, outcome]).find(isTarget);
    const target = `${reference.kind} ${(0,naming/* shownValue */.JJ)(pod, reference.path) ?? (old ? (0,wording/* code */.aY)((0,naming/* shownName */.HD)(old)) : "")}`.trim();
    const observe = (detail, subjects) => [
        {
            headline: `New pods of ${(0,naming/* named */.KT)(pod)} cannot start${(0,naming/* when */.z7)(plan)}.`,
            detail,
            subjects,
            change,
            paths: [reference.path],
        },
    ];
    if (!now)
        return old
            ? observe(`They need ${target}, which leaves the template.`, [`${reference.kind} ${reference.name}`])
            : [];
    // An object that the template leaves empty is there for something else to fill.
    if (!keysOf(now)?.length && !(old && keysOf(old.manifest)?.length))
        return [];
    const missing = reference.keys.filter((key) => keysOf(now)?.includes(key) === false && !(0,values/* isOpen */.nT)(key));
    if (missing.length === 0)
        return [];
    return observe(`They need the key ${(0,wording/* listOf */.c3)(missing.map(wording/* code */.aY))}, which ${target} does not have.`, missing);
}
/** Undefined if some may be hidden. */
function keysOf(manifest) {
    const maps = DATA_FIELDS.map((name) => (0,json/* field */.ZZ)(manifest, name));
    return maps.some(values/* isOpen */.nT) ? undefined : maps.flatMap(values/* entriesOf */.Mc).map(([key]) => key);
}
function unmounted(plan, { before, after }, old, next) {
    if (!before || !after || (0,kube_manifest/* builtInKindOf */.fM)(after.manifest) !== "PersistentVolumeClaim")
        return [];
    const mounts = (claim) => (use) => (0,targets/* mayName */.v)(use.pod.manifest, use.reference, claim.manifest) && isMounted(use);
    const use = old.find(mounts(before));
    if (!use || next.some(mounts(after)))
        return [];
    return [
        {
            headline: `${(0,naming/* named */.KT)(after)} is no longer mounted${(0,naming/* when */.z7)(plan)}.`,
            detail: "Its data is kept, but no pod of the template sees it.",
            remedy: "Mount the claim again. If its data has moved, remove the claim in a later change.",
            subjects: [`unmounted ${(0,naming/* named */.KT)(after)}`],
            change: use.change,
            paths: [use.reference.path],
        },
    ];
}
function isMounted({ pod: { manifest }, reference }) {
    const volume = (0,json/* stringAt */.bX)(manifest, [...reference.path.slice(0, -2), "name"]) ?? "";
    return (0,kube_workloads/* containersOf */.Mz)(manifest).some(({ container }) => [container.volumeMounts, container.volumeDevices].some((uses) => (0,values/* isOpen */.nT)(uses) ||
        (0,json/* listAt */.gT)(uses, []).some((use) => (0,symbolic/* compareText */.n6)((0,json/* stringAt */.bX)(use, ["name"]) ?? volume, volume) !== "different")));
}

// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
;// CONCATENATED MODULE: ./src/rules/data-loss.js





const IGNORE_CHANGES = "Undo that, or list the field under `ignore_changes` in the resource's `lifecycle`, so that only new claims get the edit. Pods must then take the claim's name from the resource.";
const dataLoss = {
    id: "data-loss",
    severity: "error",
    description: "A volume claim is deleted or replaced, now or at the next stop.",
    remedy: "Keep the claim as it is. If its data can go, or is backed up, allow this rule for the change.",
    check(plan) {
        if (plan.scenario.kind !== "stop" && !(0,selecting/* isUpdate */.yM)(plan))
            return [];
        return plan.changes
            .filter(({ destroysData }) => destroysData)
            .map((change) => ({
            headline: `${lossOf(change)}${(0,naming/* when */.z7)(plan, change, (0,selecting/* pathsWith */.n8)(change, "replace"))}.`,
            change,
            subjects: [(0,selecting/* isUpdate */.yM)(plan) ? "now" : "stop"],
            ...causeOf(plan, change),
        }));
    },
};
function lossOf(change) {
    const object = (0,naming/* subjectOf */.et)(change);
    if (!change.destroys)
        return `${(0,naming/* named */.KT)(object)} deletes the volumes of the pods that it scales away`;
    const isVolume = (0,kube_manifest/* builtInKindOf */.fM)(object.manifest).startsWith("PersistentVolume");
    return `${(0,naming/* named */.KT)(object)} is ${change.action === "replace" ? "replaced" : "deleted"}, and ${isVolume ? "its data is" : "its volumes are"} lost`;
}
function causeOf(plan, change) {
    const { after, successor, condition, trigger, destroys } = change;
    if (!destroys) {
        const remedy = "Keep the replicas, or first set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Retain`.";
        return { paths: [["spec", "replicas"]], remedy };
    }
    if (trigger) {
        const remedy = "Remove that entry from `replace_triggered_by`.";
        return { detail: `${(0,wording/* code */.aY)((0,source_range/* textOf */.b6)(trigger))} in \`replace_triggered_by\` changes.`, remedy, range: trigger };
    }
    if (after)
        return replacement(change);
    if (successor && (0,selecting/* isUpdate */.yM)(plan))
        return succession(plan, (0,naming/* subjectOf */.et)(change), successor);
    if (!condition)
        return removal(plan);
    return {
        detail: `${(0,wording/* code */.aY)((0,source_range/* textOf */.b6)(condition))} no longer gives this instance.`,
        range: condition,
        remedy: (0,selecting/* isUpdate */.yM)(plan)
            ? "Keep the instance, under its old key or with a `moved` block to its new one."
            : "Do not let a claim's `count` depend on `start_count`: only pods should come and go with the workspace.",
    };
}
function replacement(change) {
    const paths = (0,selecting/* pathsWith */.n8)(change, "replace");
    const isSize = paths.every((path) => path.at(-1) === "storage");
    const limit = isSize ? "which is smaller, and a claim cannot shrink in place" : "which cannot be done in place";
    const refused = change.action === "rejected" ? " The new one is then refused." : "";
    return {
        detail: `Its ${(0,naming/* editsTo */.lz)(change, paths)}, ${limit}.${refused}`,
        // Pods cannot mount a claim that stays behind in another namespace.
        remedy: change.after?.address && !paths.some((path) => path.at(-1) === "namespace") ? IGNORE_CHANGES : undefined,
        paths,
    };
}
function succession({ applier, coder }, old, next) {
    const range = next.location;
    if (applier === "kubectl" || !old.address || !next.address) {
        const remedy = `Keep the name ${(0,wording/* code */.aY)((0,naming/* shownName */.HD)(old))} and its namespace, or copy the data before the change.`;
        return { detail: `${(0,naming/* named */.KT)(next)} takes its place, and starts empty.`, remedy, range };
    }
    const detail = `Its address changes from ${(0,wording/* code */.aY)(old.address)} to ${(0,wording/* code */.aY)(next.address)}, so Terraform destroys it and creates an empty one.`;
    const [from, to] = [old.address, next.address].map(typeIn);
    if (from === to) {
        return {
            detail,
            range,
            remedy: `Add a \`moved\` block with ${(0,wording/* code */.aY)(`from = ${old.address}`)} and ${(0,wording/* code */.aY)(`to = ${next.address}`)}.`,
        };
    }
    const keep = `Keep the type ${(0,wording/* code */.aY)(from ?? "")} for this resource: \`moved\` does not work across these types.`;
    const adopt = " Or forget the old address with a `removed` block (`destroy = false`) and `import` the new one.";
    return { detail, range, remedy: coder ? keep : keep + adopt };
}
function removal({ applier }) {
    return applier === "terraform"
        ? {
            detail: "Its resource is no longer in the template.",
            remedy: "Put it back, or keep the volume with a `removed` block that sets `destroy = false`.",
        }
        : {
            detail: "It is no longer in the template, so an apply that prunes deletes it.",
            remedy: "Put it back, or first protect it from pruning; in a chart, with `helm.sh/resource-policy: keep`.",
        };
}
function typeIn(address) {
    return address
        .replace(/\[.*?\]/g, "")
        .split(".")
        .at(-2);
}

;// CONCATENATED MODULE: ./src/rules/immutable-field.js





const SIZE = ["spec", "resources", "requests", "storage"];
const immutableField = {
    id: "immutable-field",
    severity: "error",
    description: "The update is refused, by the API server or by Terraform. A warning if only server-side apply refuses it, and a notice for a claim that grows.",
    remedy: "Undo the edit, or give the object a new name, so that it is created afresh.",
    check: (plan) => plan.changes.flatMap((change) => [
        ...blocked(plan, change),
        ...((0,selecting/* isUpdate */.yM)(plan) ? [...refused(plan, change), ...serverSide(plan, change), ...growing(plan, change)] : []),
    ]),
};
function refused(plan, change) {
    const refusals = (0,selecting/* refusalsOf */.he)(change, "immutable");
    if (refusals.length === 0)
        return [];
    const object = (0,naming/* subjectOf */.et)(change);
    const kind = (0,kube_manifest/* builtInKindOf */.fM)(object.manifest);
    const remedies = {
        Pod: "Delete the Pod and create it again, or give it a new name.",
        PersistentVolumeClaim: "Undo the edit. To change this, create a second claim and copy the data to it.",
        StatefulSet: "Undo the edit, or first run `kubectl delete --cascade=orphan` on it, which keeps its pods and claims.",
    };
    const headline = `${(0,naming/* named */.KT)(object)} cannot be updated, so the apply is refused`;
    return [
        { ...about(plan, change, refusals, headline), remedy: Object.hasOwn(remedies, kind) ? remedies[kind] : undefined },
    ];
}
function serverSide(plan, change) {
    const refusals = (change.serverSideRefusals ?? []).filter(({ uncertain }) => !uncertain);
    if (refusals.length === 0)
        return [];
    const headline = `${(0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change))} is refused by server-side apply, which Flux and Helm 4 use`;
    const remedy = "Apply this change once with client-side `kubectl apply`, or remove the field from the live object first.";
    return [{ ...about(plan, change, refusals, headline), remedy, severity: "warning" }];
}
function about(plan, change, refusals, headline) {
    const paths = refusals.map(({ path }) => path);
    const sentences = refusals.flatMap(({ detail }) => detail.split(/(?<=\.) (?=[A-Z])/));
    // Shared advice is said once, after the last field that it is about.
    const details = sentences.filter((sentence, index) => sentences.lastIndexOf(sentence) === index);
    return {
        headline: `${headline}${(0,naming/* when */.z7)(plan, change, paths)}.`,
        detail: details.slice(-6).join(" "),
        subjects: paths.map(naming/* fieldKey */.aF),
        change,
        paths,
    };
}
function blocked(plan, change) {
    const { blocked: why, before, after, condition } = change;
    if (!why || plan.scenario.kind === "event")
        return [];
    const paths = (0,selecting/* pathsWith */.n8)(change, "replace");
    const common = { change, paths, subjects: [why] };
    const object = (0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change));
    const fails = `Terraform's plan fails${(0,naming/* when */.z7)(plan, change, paths)}`;
    switch (why) {
        case "prevent-destroy": {
            const cause = paths.length > 0 ? `Its ${(0,naming/* editsTo */.lz)(change, paths)}, which replaces it` : "It would be destroyed";
            const range = after ? change.trigger : condition;
            const remedy = "Undo the edit, or add the field to `ignore_changes`, so that only new ones get it.";
            return [
                {
                    ...common,
                    headline: `${fails} on ${object}.`,
                    detail: `${cause}, and \`prevent_destroy\` forbids that.`,
                    range,
                    remedy,
                },
            ];
        }
        case "move-across-types": {
            const detail = `The provider cannot move ${(0,wording/* code */.aY)(before?.address ?? "")} to another resource type.`;
            const remedy = "Remove the `moved` block and keep the old resource type.";
            return [{ ...common, headline: `${fails} on ${object}.`, detail, remedy }];
        }
        case "already-exists": {
            if ((0,selecting/* selectorEdits */.l0)(change).length > 0)
                return [];
            const detail = before && change.outcome
                ? `With \`create_before_destroy\`, the new ${(0,naming/* shownKind */.mc)(before)} is made while the old one still has the name.`
                : "Another object of its kind has that name.";
            const remedy = "Give it a name of its own; to replace it under one name, remove `create_before_destroy`.";
            return [
                { ...common, headline: `${object} cannot be created${(0,naming/* when */.z7)(plan)}, because it already exists.`, detail, remedy },
            ];
        }
    }
}
function growing(plan, change) {
    const { before, after, action } = change;
    if (action !== "update" || !before || (0,kube_manifest/* builtInKindOf */.fM)(before.manifest) !== "PersistentVolumeClaim")
        return [];
    const grows = (0,selecting/* pathsWith */.n8)(change, "update").some((path) => (0,json/* startsWith */.w1)(path, SIZE) && (0,json/* valueAt */.fK)(after?.manifest, SIZE));
    if (!grows)
        return [];
    return [
        {
            headline: `${(0,naming/* named */.KT)(before)} grows in place${(0,naming/* when */.z7)(plan)}.`,
            detail: `Its ${(0,naming/* editsTo */.lz)(change, [SIZE])}. That is refused unless its StorageClass allows expansion.`,
            remedy: "Make sure that the StorageClass sets `allowVolumeExpansion: true`.",
            severity: "notice",
            subjects: [(0,json/* showPath */.P8)(SIZE)],
            change,
            paths: [SIZE],
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/label-invalid.js



const EXAMPLES = new Map([
    ["owner.email", "an email address such as `first.last@example.com`"],
    ["owner.full_name", "a full name such as `First Last`"],
    ["workspace.access_url", "an address such as `https://coder.example.com`"],
]);
const labelInvalid = {
    id: "label-invalid",
    severity: "error",
    description: "A label key or value is illegal. A warning if only unusual names hit it.",
    remedy: "Make it an annotation, whose value may be any text, or keep to 63 letters, digits, `-`, `_` and `.`.",
    check: (plan) => refusedFor(plan, "label", describe),
};
function describe({ path, detail }, { after }) {
    const isEntry = /(labels|annotations|selector)$/i.test(String(path.at(-2)));
    const key = isEntry ? String(path.at(-1)) : (0,naming/* fieldKey */.aF)(path);
    const subject = isEntry ? (0,wording/* code */.aY)(key) : (0,naming/* fieldList */.FL)([path]);
    // One key in a selector, the pod template and the object's own labels is one mistake.
    const subjects = [key];
    if (/^(A|An|This) (label|annotation) key/.test(detail)) {
        const remedy = "Use a key of letters, digits, `-`, `_` and `.`, with at most one prefix such as `example.com/`.";
        return { detail: `The key ${subject} is illegal. ${detail}`, remedy, subjects };
    }
    const value = (0,naming/* shownValue */.JJ)(after, path);
    const example = [...EXAMPLES].find(([input]) => after?.trace(path).inputs.has(input))?.[1];
    const lead = value
        ? `The label ${subject} is ${value}${example ? `, made from ${example}` : ""}.`
        : `The label ${subject} is illegal.`;
    const remedy = detail.includes("must be a string") ? "Put the value in quotes." : undefined;
    return { detail: `${lead} ${detail}`, remedy, subjects };
}

;// CONCATENATED MODULE: ./src/rules/name-invalid.js


const nameInvalid = {
    id: "name-invalid",
    severity: "error",
    description: "The name of an object, or of something in it, is illegal. A warning if only unusual names hit it.",
    remedy: "Use a short name of lower-case letters, digits and `-`.",
    check: (plan) => refusedFor(plan, "name", ({ path, detail }, { after }) => {
        const value = (0,naming/* shownValue */.JJ)(after, path);
        const isMadeFromNames = [...(after?.trace(path).inputs ?? [])].some((input) => /^(owner|workspace)\..*(name|email)$/.test(input));
        const advice = detail.includes("upper-case")
            ? "Pass the name through `lower()`, which changes no name that is legal today."
            : "Make the name from the workspace's `id`, which is always short and legal.";
        return {
            detail: value ? `Its ${(0,naming/* fieldList */.FL)([path])} is ${value}. ${detail}` : detail,
            remedy: isMadeFromNames ? advice : undefined,
        };
    }),
};

;// CONCATENATED MODULE: ./src/rules/render-error.js

const renderError = {
    id: "render-error",
    severity: "error",
    description: "Head does not parse or evaluate, refers to something undeclared, or passes a stated limit.",
    remedy: "Correct the source at this place. If it only fails with a default that nobody uses, give the real value in the settings.",
    check: (plan) => plan.problems
        .filter(({ type }) => type === "error")
        .map(({ message, remedy, range }) => ({
        headline: `The template cannot be rendered${(0,naming/* when */.z7)(plan)}.`,
        detail: message,
        remedy,
        range,
        subjects: [message],
    })),
};

// EXTERNAL MODULE: ./src/rules/required-labels.js
var required_labels = __webpack_require__(6170);
;// CONCATENATED MODULE: ./src/rules/schema-invalid.js



const schemaInvalid = {
    id: "schema-invalid",
    severity: "error",
    description: "A field is unknown, missing, of the wrong type or illegal, by the provider's schema, the API's or a CRD's.",
    remedy: "Correct the field as the message says.",
    check: (plan) => [
        ...plan.problems
            .filter(({ type }) => type === "schema")
            .map(({ message, remedy, range, address }) => ({
            headline: `${address === undefined ? "An object" : (0,wording/* code */.aY)(address)} is refused${(0,naming/* when */.z7)(plan)}.`,
            detail: plan.applier === "terraform" ? `${message} Terraform's plan fails, so nothing is applied.` : message,
            subjects: [message],
            remedy,
            range,
            address,
        })),
        ...refusedFor(plan, "schema", ({ path, detail }, { after }) => {
            if (path.length === 0)
                return { detail, remedy: "Change the object to meet that rule.", subjects: [detail] };
            const value = (0,naming/* shownValue */.JJ)(after, path);
            const isNamed = detail.includes((0,naming/* fieldList */.FL)([path]));
            const place = isNamed && !value ? "" : `Its ${(0,naming/* fieldList */.FL)([path])} ${value ? `is ${value}` : "is at fault"}. `;
            return { detail: place + detail, subjects: [`${(0,naming/* fieldKey */.aF)(path)} ${detail.replace(/\d+/g, "")}`] };
        }),
    ],
};

// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
// EXTERNAL MODULE: ./src/rules/support/blame.js
var blame = __webpack_require__(2370);
;// CONCATENATED MODULE: ./src/rules/selector-immutable.js






const POD_LABELS = ["spec", "template", "metadata", "labels"];
const selectorImmutable = {
    id: "selector-immutable",
    severity: "error",
    description: "An existing workload's selector changes: Terraform replaces it, or the API server refuses.",
    remedy: "Keep the selector as it was, and put new labels on the pod template alone.",
    check: (plan) => ((0,selecting/* isUpdate */.yM)(plan) ? plan.changes.flatMap((change) => observe(plan, change)) : []),
};
function observe(plan, change) {
    const edits = (0,selecting/* selectorEdits */.l0)(change);
    if (edits.length === 0)
        return [];
    const [old, next] = [change.before, change.after].map((side) => (0,json/* valueAt */.fK)(side?.manifest, selecting/* SELECTOR */.or));
    const leaves = (0,compare/* differencesAt */.Gl)(selecting/* SELECTOR */.or, old, next).flatMap(({ path, certain }) => (certain ? [path] : []));
    const paths = leaves.length > 0 ? leaves : edits;
    const shared = sharedDefinition(change, paths[0]);
    const because = shared ? `, because ${(0,wording/* code */.aY)(shared)} feeds the selector as well as the pod template` : "";
    const object = (0,naming/* subjectOf */.et)(change);
    const recreate = change.destroys ? "" : ` If it must change, give the ${(0,naming/* shownKind */.mc)(object)} a new name.`;
    const split = shared && `Leave ${(0,wording/* code */.aY)(shared)} as it was, and give the pod template ${(0,wording/* code */.aY)(`merge(${shared}, {...})`)}.`;
    return [
        {
            headline: `${(0,naming/* named */.KT)(object)} ${fate(plan, change)}${(0,naming/* when */.z7)(plan, change, paths)}.`,
            detail: `Its selector ${summary(change, paths)}${because}, and a selector cannot be updated.`,
            remedy: (split ?? selectorImmutable.remedy) + recreate,
            change,
            paths,
        },
    ];
}
function fate({ coder }, { action, destroys }) {
    if (action !== "replace")
        return destroys ? "is destroyed, and its replacement is refused" : "cannot be updated, so the apply is refused";
    return coder ? "is replaced whenever a running workspace updates" : "is replaced, so all its pods stop at once";
}
/** `gains 8 labels and loses `app`` */
function summary({ before, after }, paths) {
    const verbs = new Map();
    for (const path of paths.filter((each) => each[2] === "matchLabels" && each.length === 4)) {
        const [was, is] = [before, after].map((side) => (0,json/* valueAt */.fK)(side?.manifest, path) !== undefined);
        const verb = was && is ? "changes the value of" : is ? "gains" : "loses";
        verbs.set(verb, [...(verbs.get(verb) ?? []), String(path[3])]);
    }
    const parts = [...verbs].map(([verb, keys]) => `${verb} ${keys.length > 2 ? (0,wording/* count */.U9)(keys.length, "label") : (0,wording/* listOf */.c3)(keys.map(wording/* code */.aY))}`);
    return parts.length > 0 ? (0,wording/* listOf */.c3)(parts) : `changes at ${(0,wording/* code */.aY)((0,json/* showPath */.P8)(paths[0] ?? selecting/* SELECTOR */.or))}`;
}
/** The edited map of labels, if the pod template is made from it too and the edit only adds to it. */
function sharedDefinition(change, path) {
    const { before, after } = change;
    if (!after || !path || (0,json/* valueAt */.fK)(before?.manifest, path) !== undefined)
        return undefined;
    const { definition } = (0,blame/* blame */.Sy)(change, path);
    const feedsPods = (0,blame/* originsOf */.TZ)(after, [...POD_LABELS, ...path.slice(3)]).some(({ name }) => name === definition);
    return definition?.startsWith("local.") && feedsPods ? definition : undefined;
}

;// CONCATENATED MODULE: ./src/rules/selector-mismatch.js

const selectorMismatch = {
    id: "selector-mismatch",
    severity: "error",
    description: "A workload's pod labels do not satisfy its own selector.",
    remedy: "Give the pod template every label that the selector asks for, with the same value.",
    check: (plan) => refusedFor(plan, "selector-mismatch", ({ detail }) => ({ detail })),
};

// EXTERNAL MODULE: ./src/plan/consequences.js
var consequences = __webpack_require__(191);
// EXTERNAL MODULE: ./src/plan/reach/change.js
var change = __webpack_require__(7301);
// EXTERNAL MODULE: ./src/kube/selecting/requirements.js
var requirements = __webpack_require__(7278);
// EXTERNAL MODULE: ./src/kube/selecting/table.js
var table = __webpack_require__(8368);
;// CONCATENATED MODULE: ./src/rules/support/reach-headlines.js
/** What a change of reach means, by what the selector is for. */


const LOSSES = {
    service: (selector, whom) => `${selector} stops sending traffic to ${whom}`,
    policy: (selector, whom) => `${selector} no longer applies to ${whom}`,
    ingress: (selector, whom) => `an ingress rule of ${selector} no longer admits ${whom}`,
    egress: (selector, whom) => `an egress rule of ${selector} no longer allows traffic to ${whom}`,
    budget: (selector, whom) => `${selector} no longer protects ${whom} from eviction`,
    webhook: (selector, whom) => `${selector} is no longer consulted for ${whom}`,
    monitor: (selector, whom) => `${selector} stops monitoring ${whom}`,
    mesh: (selector, whom) => `${selector} no longer applies to ${whom}`,
    owner: (selector, whom) => `${selector} no longer selects ${whom}`,
};
const GAINS = {
    service: (selector, whom) => `${selector} starts sending traffic to ${whom}`,
    policy: (selector, whom) => `${selector} now applies to ${whom}`,
    ingress: (selector, whom) => `an ingress rule of ${selector} now admits ${whom}`,
    egress: (selector, whom) => `an egress rule of ${selector} now allows traffic to ${whom}`,
    budget: (selector, whom) => `${selector} now counts ${whom}`,
    webhook: (selector, whom) => `${selector} is now consulted for ${whom}`,
    monitor: (selector, whom) => `${selector} starts monitoring ${whom}`,
    mesh: (selector, whom) => `${selector} now applies to ${whom}`,
    owner: (selector, whom) => `${selector} now selects ${whom}`,
};
function headlineOf(reach, when) {
    return `${(0,wording/* capitalize */.ZH)(sentenceFor(reach))}${when}.`;
}
function sentenceFor({ type, selector: party, workloads, others }) {
    const { role } = party;
    const [selector, whom] = [partyPhrase(party), partiesPhrase(workloads)];
    const rule = (0,table/* isPeer */.vr)(role) ? `an ${role} rule of ${selector}` : selector;
    switch (type) {
        case "lost":
            if (role === "service" && others.length === 0)
                return `${selector} has no endpoints: it no longer selects ${whom}`;
            if (role === "policy")
                return `the pods of ${whom} leave ${selector}`;
            return LOSSES[role](selector, whom);
        case "gained":
        case "joined":
            return GAINS[role](selector, whom);
        case "doubtful":
            return `${rule} may stop selecting ${whom}`;
        case "lingering":
            return `${rule} misses the running pods of ${whom} until they are replaced`;
        case "emptied":
            return `${selector} has no endpoints once ${whom} ${workloads.length === 1 ? "is" : "are"} deleted`;
        case "removed":
            return `${rule} is deleted, and ${LOSSES[(0,table/* isPeer */.vr)(role) ? "owner" : role]("", whom).trim()}`;
        case "unmatched":
        case "unseen":
            // With no workload at hand that it seems meant for, one may well be installed from elsewhere.
            if (workloads.length === 0)
                return `${rule} selects nothing that the repository declares`;
            return role === "service" ? `${selector} selects no pods, so it has no endpoints` : `${rule} selects nothing`;
        case "shared":
            return `${rule} also selects the pods of other people's workspaces`;
        case "missed":
            return `the selector ${(0,wording/* code */.aY)(party.name)} misses the pods of ${whom}`;
        case "rewritten":
            return `${rule} misses ${whom} on the host, because vcluster rewrites a label's key`;
    }
}
/** Deployment `web` (in `apps/web`) */
function partyPhrase({ kind, name, elsewhere }) {
    const shownKind = kind === "" ? "the policy" : /^\w+$/.test(kind) ? kind : (0,wording/* code */.aY)(kind);
    const isPlace = elsewhere === "the cluster" || elsewhere === "the settings";
    const place = elsewhere === undefined ? "" : ` (in ${isPlace ? elsewhere : (0,wording/* code */.aY)(elsewhere)})`;
    return `${shownKind} ${(0,wording/* code */.aY)(name)}${place}`;
}
function partiesPhrase(parties) {
    return (0,wording/* listOf */.c3)(parties.map(partyPhrase));
}

;// CONCATENATED MODULE: ./src/rules/support/reach-causes.js
/** Why a selector's reach changes, and what to do about it. */



const HOLDERS = {
    pods: "the pods'",
    object: "its",
    namespace: "the namespace's",
};
function detailOf(reach) {
    const { type, selector, others, cause, assumesNamespace, needsReset } = reach;
    const sentences = [
        selector.was && `Its selector changes from ${selection(selector.was.text)} to ${selection(selector.text)}.`,
        cause ? explain(cause, reach) : !selector.was && `It selects ${selection(selector.text)}.`,
        cause?.isAnnotation && `${(0,wording/* code */.aY)(cause.key)} is only an annotation, which no selector can see.`,
        cause?.isRefused && "The edit that would give them this label is refused, so the old pods keep running.",
        cause?.host && `On the host, that key is ${(0,wording/* code */.aY)(cause.host.key)}.`,
        type === "doubtful" && "That depends on a value that is not in the repository.",
        type === "lingering" && "This update restarts no pod, so those that run keep their old labels.",
        type === "shared" && "Nothing in that is particular to one workspace or its owner.",
        type !== "emptied" &&
            others.length > 0 &&
            `It ${type === "lost" ? "still" : "also"} selects ${partiesPhrase(others)}.`,
        assumesNamespace && "This holds if it covers their namespace, which the repository does not settle.",
        needsReset && "Coder keeps a variable's stored value on a push, so this happens only if the value is reset.",
    ];
    return sentences.filter(Boolean).join(" ");
}
function selection(text) {
    return text === undefined ? "none" : text === "" ? "everything in its scope" : (0,wording/* code */.aY)(text);
}
function explain(cause, { type, selector, workloads, others }) {
    const { of, key, wanted, before, after, host } = cause;
    const [example] = type === "emptied" ? others : workloads;
    const isNamed = example && (workloads.length > 1 || ["emptied", "unmatched", "unseen"].includes(type));
    const where = isNamed ? ` on ${partyPhrase(example)}` : "";
    const asks = `It asks for ${(0,wording/* code */.aY)(wanted)}`;
    if (host)
        return `${asks}, which they carry inside the vcluster.`;
    if (of === "namespace" && key === requirements/* NAMESPACE_NAME */.I0) {
        const isMoved = before !== undefined && after !== undefined && before !== after;
        if (isMoved)
            return `The namespace${where} changes from ${(0,wording/* code */.aY)(before)} to ${(0,wording/* code */.aY)(after)}.`;
        return `It looks in namespaces with ${(0,wording/* code */.aY)(wanted)}, and the namespace${where} is ${(0,wording/* code */.aY)(after ?? before ?? "")}.`;
    }
    const label = `${isNamed && of !== "namespace" ? "the" : HOLDERS[of]} label ${(0,wording/* code */.aY)(key)}${of === "namespace" ? "" : where}`;
    if (before === after || ["emptied", "unmatched", "unseen"].includes(type)) {
        if (type === "gained")
            return selector.was ? undefined : `${asks}.`;
        return `${asks}, and ${label} is ${after === undefined ? "not set" : (0,wording/* code */.aY)(after)}.`;
    }
    if (before === undefined)
        return `${asks}, and ${label} is added as ${(0,wording/* code */.aY)(after ?? "")}.`;
    return `${asks}, and ${label} ${after === undefined ? "is removed" : `changes from ${(0,wording/* code */.aY)(before)} to ${(0,wording/* code */.aY)(after)}`}.`;
}
function remedyOf({ type, selector, cause }) {
    if (cause?.host) {
        const { key, setting } = cause.host;
        return setting
            ? `Start the vcluster with ${(0,wording/* code */.aY)(setting)} and list the key under ${(0,wording/* code */.aY)("vcluster.syncLabels")}, or select on ${(0,wording/* code */.aY)(key)}.`
            : `This version of vcluster has no setting to keep the key. Select on ${(0,wording/* code */.aY)(key)}, or use another label.`;
    }
    switch (type) {
        case "gained":
        case "joined":
            return "Nothing, if this is meant. Otherwise narrow the selector, or change the label.";
        case "shared":
            return selector.role === "owner"
                ? `Add ${(0,wording/* code */.aY)("com.coder.workspace.id")} to the selector and the pod labels. For a workload that exists, that replaces it.`
                : `Add ${(0,wording/* code */.aY)("com.coder.workspace.id")}, with the workspace's id, to the selector and the pod labels.`;
        case "doubtful":
            return "Give the value in the settings, so that this can be decided.";
        case "lingering":
            return "Change the labels first, replace the pods, and change the selector in a later step.";
        case "emptied":
            return "Point the Service at the pods that take over, or delete it too.";
        case "removed":
            return "Nothing, if this is meant. Otherwise keep it, or add one that selects the same pods.";
        case "missed":
            return "Set the label on the pod template, and leave the workload's own selector alone.";
        case "unseen":
            return "Nothing, if an operator or another repository makes what it selects. Otherwise correct the selector.";
        default:
            return cause && remedyFor(cause, selector.was !== undefined);
    }
}
function remedyFor({ of, key, before, after, isAnnotation, isRefused }, isEdited) {
    if (isRefused)
        return "Leave this selector as it was until the pods carry the new labels.";
    if (isAnnotation)
        return `Set ${(0,wording/* code */.aY)(key)} as a label${of === "pods" ? " of the pod template" : ""}. It can stay an annotation too.`;
    if (of === "namespace" && key === requirements/* NAMESPACE_NAME */.I0)
        return "Keep the selector and what it selects in matching namespaces.";
    if (before === after)
        return isEdited ? "Put the selector back, or first add the labels that it now asks for." : undefined;
    const undo = before === undefined ? `Leave out the label ${(0,wording/* code */.aY)(key)}` : `Keep the label ${(0,wording/* code */.aY)(`${key}=${before}`)}`;
    return `${undo}, or change the selector along with it.`;
}

;// CONCATENATED MODULE: ./src/rules/selector-reach.js





/** Finding a line means reading its file, so beyond this many a template's findings point at its directory. */
const MOST_LOCATED = 100;
const selectorReach = {
    id: "selector-reach",
    severity: "error",
    description: "A Service, policy, budget, monitor or webhook stops selecting a workload. A warning if it starts to, " +
        "or if a new selector matches nothing.",
    remedy: "Give the pods the labels that the selector asks for, or change the selector to labels that they carry.",
    check(plan) {
        const all = (plan.reach ?? []).filter(isWorthSaying);
        const ordered = [...all.filter(change/* isLoss */.Q), ...all.filter((reach) => !(0,change/* isLoss */.Q)(reach))];
        return ordered.map((reach, at) => selector_reach_observe(at < MOST_LOCATED ? reach : { ...reach, spot: undefined }, plan));
    },
};
/** A policy for a whole namespace is bound to select what is added to it, and a Service is there to have pods. */
function isWorthSaying({ type, selector, others }) {
    return type !== "joined" || (selector.text !== "" && (selector.role !== "service" || others.length > 0));
}
function selector_reach_observe(reach, plan) {
    const { type, selector, workloads, spot } = reach;
    return {
        headline: headlineOf(reach, (0,naming/* when */.z7)(plan)),
        detail: detailOf(reach),
        remedy: remedyOf(reach),
        severity: severityOf(reach),
        ...(spot
            ? { change: (0,consequences/* untouched */.sF)(spot.before, spot.after), paths: spot.path && [spot.path] }
            : { address: (0,change/* partyName */.E)(selector) }),
        subjects: [JSON.stringify([type, (0,change/* partyName */.E)(selector), selector.role, workloads.map(change/* partyName */.E)])],
    };
}
function severityOf(reach) {
    const { type, selector, others, needsReset } = reach;
    if ((0,change/* isLoss */.Q)(reach))
        return needsReset ? "warning" : "error";
    if (type === "missed")
        return "error";
    if (type === "unseen")
        return "notice";
    const sharesTraffic = others.length > 0 && (selector.role === "service" || selector.role === "budget");
    return type === "joined" && !sharesTraffic ? "notice" : "warning";
}

;// CONCATENATED MODULE: ./src/rules/silent-no-op.js



const silentNoOp = {
    id: "silent-no-op",
    severity: "warning",
    description: "The apply succeeds and the edit never reaches the object. A notice if the edit is to a setting of the provider's own.",
    remedy: "Have the object created again, for example under a new name, or undo the edit.",
    check: (plan) => ((0,selecting/* isUpdate */.yM)(plan) ? plan.changes.flatMap((change) => silent_no_op_observe(plan, change)) : []),
};
function silent_no_op_observe(plan, change) {
    if (change.action !== "update" && change.action !== "none")
        return [];
    const object = (0,naming/* subjectOf */.et)(change);
    const paths = (0,selecting/* pathsWith */.n8)(change, "ignored");
    if (paths.length > 0) {
        const comesAndGoes = plan.coder && change.condition && (0,kube_manifest/* builtInKindOf */.fM)(object.manifest) !== "PersistentVolumeClaim";
        const why = plan.applier === "terraform"
            ? "Terraform plans an update, but the provider never sends"
            : "The API server ignores";
        return [
            {
                headline: `The edit never reaches the existing ${(0,naming/* named */.KT)(object)}${(0,naming/* when */.z7)(plan, change, paths)}.`,
                detail: `${why} ${(0,naming/* fieldList */.FL)(paths)}.`,
                remedy: comesAndGoes ? "Tell users to stop and start their workspaces, which creates it again." : undefined,
                subjects: paths.map(naming/* fieldKey */.aF),
                change,
                paths,
            },
        ];
    }
    const local = (0,selecting/* pathsWith */.n8)(change, "local");
    if (local.length === 0 || local.length < change.fields.length)
        return [];
    return [
        {
            headline: `${(0,naming/* named */.KT)(object)} does not change in the cluster${(0,naming/* when */.z7)(plan)}.`,
            detail: `Terraform plans an update, but ${(0,naming/* fieldList */.FL)(local)} only steers the provider.`,
            remedy: "Nothing, unless the edit was meant to change the object.",
            severity: "notice",
            subjects: local.map(naming/* fieldKey */.aF),
            change,
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/undecidable.js





const undecidable = {
    id: "undecidable",
    severity: "warning",
    description: "A field whose change would replace an object or be refused may differ. The template is inconclusive.",
    remedy: "Compare the two values by hand, against a real plan or the live object.",
    check(plan) {
        const { kind } = plan.scenario;
        // Under Terraform, what a variant leaves open is open in the update too; a chart's value sets stand alone.
        if (kind !== "update" && kind !== "stop" && !(kind === "variant" && plan.applier === "kubectl"))
            return [];
        return [
            ...plan.problems
                .filter(({ type }) => type === "undecidable")
                .map(({ message, remedy, range, address }) => ({
                headline: message,
                subjects: [message],
                remedy,
                range,
                address,
            })),
            ...plan.changes.filter(({ action }) => action === "unknown").map((change) => undecidable_observe(plan, change)),
        ];
    },
};
function undecidable_observe(plan, change) {
    const replacing = change.fields.filter(({ effect, certain }) => effect === "replace" && !certain);
    const refusals = [...change.refusals, ...change.defects].filter(({ uncertain }) => uncertain);
    const paths = (replacing.length > 0 ? replacing : refusals).map(({ path }) => path);
    const fate = replacing.length > 0 || change.trigger ? "replaced" : refusals.length > 0 ? "refused" : "destroyed";
    const symbols = [...new Set(paths.flatMap((path) => symbolsAt(change, path)))];
    const cause = symbols.length > 0
        ? `Whether its ${(0,naming/* fieldList */.FL)(paths)} ${new Set(paths.map(naming/* fieldKey */.aF)).size > 1 ? "change" : "changes"} depends on ${(0,wording/* listOf */.c3)(symbols.map(wording/* code */.aY))}, which the repository does not hold.`
        : (refusals[0]?.detail ??
            (paths.length > 0 ? `Its ${(0,naming/* fieldList */.FL)(paths)} may change.` : "What `replace_triggered_by` names may change."));
    return {
        headline: `${(0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change))} may be ${fate}${(0,naming/* when */.z7)(plan)}.`,
        detail: change.doubt ?? cause,
        remedy: settlingInput(change, paths, symbols),
        subjects: paths.map(naming/* fieldKey */.aF),
        range: paths.length > 0 ? undefined : (change.trigger ?? change.condition),
        change,
        paths,
    };
}
/** Those that only one side has, if there are any. */
function symbolsAt({ before, after }, path) {
    const [old = [], next = []] = [before, after].map((side) => {
        const nearest = (at) => (0,json/* valueAt */.fK)(side?.manifest, at) ?? (at.length > 2 ? nearest(at.slice(0, -1)) : undefined);
        return side && !(0,naming/* holdsSecret */.hK)(side, path) ? (0,symbolic/* symbolNames */.Pm)((0,values/* asText */.e1)(nearest(path))) : [];
    });
    const differing = [...old.filter((name) => !next.includes(name)), ...next.filter((name) => !old.includes(name))];
    return differing.length > 0 ? differing : next;
}
function settlingInput(change, paths, symbols) {
    const open = [...(0,naming/* inputsOf */.Vc)(change, paths)].filter((input) => symbols.some((name) => name.includes(input)));
    const wishes = Object.entries({ "var.": "variables", "parameter.": "parameters" }).flatMap(([prefix, key]) => {
        const names = open.filter((input) => input.startsWith(prefix)).map((input) => (0,wording/* code */.aY)(input.slice(prefix.length)));
        return names.length > 0 ? `${(0,wording/* listOf */.c3)(names)} under ${(0,wording/* code */.aY)(key)}` : [];
    });
    if (wishes.length === 0)
        return undefined;
    return `In \`.github/template-guard.yml\` on the base branch, give this template's value of ${(0,wording/* listOf */.c3)(wishes)}.`;
}

;// CONCATENATED MODULE: ./src/rules/unstable-identity.js





const IDENTITY = [
    ["metadata", "name"],
    ["metadata", "namespace"],
];
const unstableIdentity = {
    id: "unstable-identity",
    severity: "warning",
    description: "A name or selector depends on something that changes later: a rename, a prebuild's claim, a parameter, a build, a chart version.",
    remedy: "Make it only from values that never change, such as the release's name.",
    check: (plan) => (plan.scenario.kind === "event" ? plan.changes.flatMap((change) => unstable_identity_observe(plan, change)) : []),
};
function unstable_identity_observe(plan, change) {
    if (!change.before)
        return [];
    const object = change.before;
    const changed = [...change.fields.filter(({ effect }) => effect !== "ignored"), ...change.refusals].map(({ path }) => path);
    const names = changed.filter((path) => IDENTITY.some((each) => (0,json/* startsWith */.w1)(path, each)));
    const selectors = (0,selecting/* isWorkload */.gv)(change) ? changed.filter((path) => (0,json/* startsWith */.w1)(path, selecting/* SELECTOR */.or)) : [];
    const report = (what, consequence, paths) => {
        const varied = [...(0,naming/* inputsOf */.Vc)(change, paths)].filter((input) => Object.hasOwn(plan.scenario.phrases ?? {}, input));
        return [
            {
                headline: `${consequence}${(0,naming/* when */.z7)(plan, change, paths)}.`,
                detail: cause(change, paths),
                remedy: unstable_identity_remedyFor(plan, what === "data" && paths.length > 0),
                subjects: (varied.length > 0 ? varied : [plan.scenario.id]).map((input) => `${what} ${input}`),
                range: change.after ? change.trigger : change.condition,
                change,
                paths,
            },
        ];
    };
    if (change.destroysData)
        return report("data", lossOf(change), (0,selecting/* pathsWith */.n8)(change, "replace"));
    const fate = plan.applier === "terraform" && change.action !== "rejected" ? "is replaced" : "is refused";
    if (selectors.length > 0)
        return report("selector", `${(0,naming/* named */.KT)(object)} ${fate}`, selectors);
    // A workspace is stopped to be renamed, so its Pod is made afresh anyway. A prebuilt one is claimed while it runs.
    const isMadeAfresh = plan.coder && (0,kube_manifest/* builtInKindOf */.fM)(object.manifest) === "Pod" && plan.scenario.id !== "prebuild claim";
    return names.length > 0 && !isMadeAfresh ? report("name", `${(0,naming/* named */.KT)(object)} is replaced`, names) : [];
}
function unstable_identity_remedyFor({ coder }, isClaimField) {
    if (!coder)
        return undefined;
    return isClaimField
        ? "List the field under `ignore_changes` in the resource's `lifecycle`."
        : "Make it only from values that never change, such as the workspace's `id`.";
}
function cause(change, paths) {
    const [path] = paths;
    if (!path)
        return change.after
            ? "Its `replace_triggered_by` fires then."
            : "Its `count` or `for_each` no longer gives it then.";
    const value = (0,naming/* shownValue */.JJ)((0,naming/* subjectOf */.et)(change), path);
    return value ? `Its ${(0,naming/* fieldList */.FL)([path])} is ${value}.` : `Its ${(0,naming/* fieldList */.FL)([path])} changes then.`;
}

;// CONCATENATED MODULE: ./src/rules/rules.js















/** Findings of one severity are reported in this order. */
const RULES = [
    renderError,
    dataLoss,
    selectorImmutable,
    selectorMismatch,
    immutableField,
    labelInvalid,
    nameInvalid,
    schemaInvalid,
    selectorReach,
    required_labels/* requiredLabels */.Lq,
    agentWiring,
    danglingReference,
    unstableIdentity,
    silentNoOp,
    undecidable,
];

;// CONCATENATED MODULE: ./src/rules/judge.js



const RANK = { error: 2, warning: 1, notice: 0 };
const STORED = "Coder keeps a variable's stored value on a push, so this happens only if the value is reset.";
/** What the rules find in a template, most severe first. Each fault is there once, whatever scenarios show it. */
function judge(planned, context) {
    const { update, others } = planned;
    const earlier = earlierNames(update);
    const sight = (plan, names = earlier) => judgementsIn(plan, context, names);
    if (update.problems.some(({ type }) => type === "error")) {
        // Whatever base was like and the settings say, a head that cannot be rendered never passes.
        return judgementsIn(update, { ...context, severities: {} }, earlier).filter(({ rule }) => rule.id === "render-error");
    }
    // What every workspace has is not news in a scenario that base lacks.
    const general = withoutRepeats([update, ...others.filter(isForEveryone)].flatMap((plan) => sight(plan)), []);
    const particular = others
        .filter((plan) => !isForEveryone(plan))
        .flatMap((plan) => withoutRepeats(sight(plan), general));
    const all = [...general, ...particular];
    if (all.length === 0)
        return [];
    const inScenario = ({ plan, keys }) => keys.map((key) => `${plan.scenario.id}\n${key}`);
    const baseline = planned.baseline(new Set(all.map(({ plan }) => plan.scenario.id)));
    const older = new Set(baseline.flatMap((plan) => sight(plan, new Map())).flatMap(inScenario));
    const dated = all.map((each) => ({ ...each, isNew: !inScenario(each).every((key) => older.has(key)) }));
    const weighed = dated.map((each) => (each.isNew ? allowingForStoredVariables(each, planned, sight) : each));
    const ordered = weighed.toSorted((a, b) => Number(b.isNew) - Number(a.isNew) ||
        RANK[b.severity] - RANK[a.severity] ||
        RULES.indexOf(a.rule) - RULES.indexOf(b.rule));
    return withoutRepeats(ordered, []);
}
function isForEveryone({ scenario }) {
    return scenario.id === plan/* FRESH */.N.id;
}
function judgementsIn(plan, context, earlier) {
    return RULES.flatMap((rule) => {
        const chosen = context.severities[rule.id];
        if (chosen === "off")
            return [];
        return rule.check(plan, context).map((observation) => {
            const { change, address = "", subjects = [] } = observation;
            const usual = observation.severity ?? rule.severity;
            // A setting moves a rule's own severity and caps the rest; what is milder by nature stays so.
            const set = chosen && (usual === rule.severity || RANK[chosen] < RANK[usual]) ? chosen : usual;
            const severity = plan.scenario.unusual && set === "error" ? "warning" : set;
            const object = change?.after ?? change?.before;
            const name = object ? identityOf(object) : address;
            const keys = (subjects.length > 0 ? subjects : [""]).map((subject) => `${rule.id}\n${earlier.get(name) ?? name}\n${subject}`);
            return { ...observation, rule, plan, severity, isNew: true, keys };
        });
    });
}
function identityOf({ address, manifest }) {
    return address ?? (0,identity/* clusterIdentity */.B)(manifest);
}
/** What base calls each object that head moves or renames. */
function earlierNames({ changes }) {
    return new Map(changes.flatMap(({ before, after, successor }) => {
        const next = after ?? successor;
        return before && next ? [[identityOf(next), identityOf(before)]] : [];
    }));
}
/** Drops what has already been said, at least as loudly. */
function withoutRepeats(judgements, said) {
    const loudest = new Map();
    const isNews = ({ keys, severity }) => {
        const fresh = keys.filter((key) => (loudest.get(key) ?? -1) < RANK[severity]);
        for (const key of fresh)
            loudest.set(key, RANK[severity]);
        return fresh.length > 0;
    };
    for (const each of said)
        isNews(each);
    return judgements.filter(isNews);
}
function allowingForStoredVariables(judgement, planned, sight) {
    const { rule, plan, keys, severity, detail } = judgement;
    const milder = rule.id === "undecidable" ? "notice" : "warning";
    if (!planned.withStoredVariables || RANK[severity] <= RANK[milder])
        return judgement;
    const remains = sight(planned.withStoredVariables(plan)).some((other) => other.keys.some((key) => keys.includes(key)));
    return remains ? judgement : { ...judgement, severity: milder, detail: `${detail ?? ""} ${STORED}`.trim() };
}

;// CONCATENATED MODULE: ./src/report/build/checks.js
/** The rows of the comment's table. A row is left out when the template has nothing that it could be about. */









function checksOf(plan, labelChanges, required) {
    const workloads = plan.changes.filter(selecting/* isWorkload */.gv);
    const isStuck = plan.changes.some(({ failsPlan }) => failsPlan);
    const rows = {
        Selector: selectorRow(workloads, labelChanges),
        "Pod labels": labelRow(workloads, labelChanges, required),
        "Running pods": isStuck ? "untouched, because the plan fails" : podRow(workloads),
        Volumes: isStuck ? undefined : volumeRow(plan.changes),
        "Other objects": isStuck ? undefined : otherRow(plan.changes),
        Agent: agentRow(plan),
    };
    return Object.entries(rows).flatMap(([name, result]) => (result ? { name, result } : []));
}
function selectorRow(workloads, labelChanges) {
    const kept = workloads.filter(({ before, after }) => before && after && (0,json/* valueAt */.fK)(before.manifest, selecting/* SELECTOR */.or) !== undefined);
    const changed = kept.filter((change) => (0,selecting/* selectorEdits */.l0)(change).length > 0);
    if (changed.length > 0)
        return `changed on ${(0,wording/* listOf */.c3)(changed.map((change) => (0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change))))}`;
    if (kept.length === 0)
        return undefined;
    if (labelChanges.some(({ place, object }) => place === "selector" && kept.some(({ after }) => after && (0,naming/* labelOf */.Wy)(after) === object))) {
        return "written differently; see the diff";
    }
    const kinds = [...new Set(kept.map((change) => (0,naming/* shownKind */.mc)((0,naming/* subjectOf */.et)(change))))];
    const isQuiet = kept.every(({ action }) => action === "none" || action === "update");
    return isQuiet ? `unchanged, so no ${kinds.length === 1 ? kinds[0] : "workload"} is replaced` : "unchanged";
}
function labelRow(workloads, labelChanges, required) {
    const pods = workloads.flatMap(({ after }) => after ?? []);
    if (pods.length === 0)
        return undefined;
    const edits = labelChanges.filter(({ place }) => place === "pod labels");
    const verbOf = ({ before, after }) => before === undefined ? "added" : after === undefined ? "removed" : "changed";
    const tallies = ["added", "changed", "removed"].flatMap((verb) => {
        const keys = new Set(edits.filter((edit) => verbOf(edit) === verb).map(({ key }) => key));
        return keys.size > 0 ? `${keys.size} ${verb}` : [];
    });
    const edited = tallies.join(", ") || (workloads.some(({ before, after }) => before && after) ? "unchanged" : "new");
    if (required.length === 0)
        return edited;
    const missing = new Set(pods.flatMap((pod) => (0,required_labels/* labelsMissingFrom */.eF)(pod, required) ?? []));
    if (missing.size === 0)
        return `${edited}; ${required.length === 1 ? "the required label is" : `all ${required.length} required labels`} present`;
    const state = pods.some(({ manifest }) => (0,values/* isOpen */.nT)((0,kube_workloads/* podLabels */.z8)(manifest))) ? "not seen in the repository" : "missing";
    return `${edited}; ${missing.size} of ${(0,wording/* count */.U9)(required.length, "required label")} ${state}`;
}
function podRow(workloads) {
    const running = workloads.filter(({ before }) => before);
    if (running.length === 0)
        return undefined;
    const fates = running.map((change) => [change, fateOfPods(change)]).filter(([, fate]) => fate !== undefined);
    if (fates.length === 0)
        return "keep running";
    if (running.length === 1)
        return fates[0]?.[1];
    const groups = [...new Set(fates.map(([, fate]) => fate))];
    return groups
        .map((fate) => `${(0,wording/* listOf */.c3)(fates.filter(([, each]) => each === fate).map(([change]) => (0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change))), 3)}: ${fate}`)
        .join("; ");
}
function fateOfPods(change) {
    const { action, after, restartsPods, destroys, successor } = change;
    if (action === "unknown")
        return "may be replaced";
    if (action === "rejected")
        return destroys ? "stop, and do not come back" : "keep running, without the change";
    if (!restartsPods)
        return undefined;
    if (action === "delete" && !successor)
        return "stop";
    if (destroys)
        return `stop, and start again under a new ${(0,naming/* shownKind */.mc)((0,naming/* subjectOf */.et)(change))}`;
    const strategy = (0,json/* stringAt */.bX)(after?.manifest, ["spec", "strategy", "type"]) ?? "RollingUpdate";
    return after && (0,kube_manifest/* builtInKindOf */.fM)(after.manifest) === "Pod"
        ? "restart once"
        : `restart once (strategy ${(0,wording/* code */.aY)(strategy)})`;
}
function isClaim(change) {
    return (0,kube_manifest/* builtInKindOf */.fM)((0,naming/* subjectOf */.et)(change).manifest) === "PersistentVolumeClaim";
}
function volumeRow(changes) {
    const claims = changes.filter((change) => isClaim(change) || change.destroysData);
    const fateOf = ({ before, action, destroysData }) => destroysData
        ? "lost"
        : action === "unknown"
            ? "in doubt"
            : before
                ? "kept"
                : action === "rejected"
                    ? "refused"
                    : "new";
    const tallies = ["lost", "in doubt", "kept", "new", "refused"].flatMap((fate) => {
        const amount = claims.filter((claim) => fateOf(claim) === fate).length;
        return amount > 0 ? `${(0,wording/* count */.U9)(amount, "claim")} ${fate}` : [];
    });
    return tallies.join(", ");
}
function otherRow(changes) {
    const others = changes.filter((change) => !isClaim(change) && !((0,selecting/* isWorkload */.gv)(change) && change.before));
    const verbs = {
        rejected: "refused",
        delete: "deleted",
        replace: "replaced",
        unknown: "in doubt",
        update: "updated",
        create: "created",
    };
    const tallies = Object.entries(verbs).flatMap(([action, verb]) => {
        const found = others.filter((change) => change.action === action);
        return found.length === 0
            ? []
            : `${found.length > 2 ? found.length : (0,wording/* listOf */.c3)(found.map((change) => (0,naming/* named */.KT)((0,naming/* subjectOf */.et)(change))))} ${verb}`;
    });
    return tallies.join("; ");
}
function agentRow(plan) {
    if (!plan.coder)
        return undefined;
    const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
    const reached = new Set(plan.coder.before.flatMap((agent) => partsIn(old, agent)));
    const reaching = new Set(plan.coder.after.flatMap((agent) => partsIn(next, agent)));
    const lost = [...reached].filter((part) => !reaching.has(part));
    const parts = (lost.length > 0 ? lost : [...reaching]).map((part) => AGENT_PARTS[part]);
    if (parts.length === 0)
        return undefined;
    const adverb = lost.length > 0 ? "no longer " : reached.size > 0 ? "still " : "";
    return `${(0,wording/* listOf */.c3)(parts)} ${adverb}${parts.length === 1 ? "reaches" : "reach"} the pod`;
}

// EXTERNAL MODULE: ./src/report/build/excerpt.js
var build_excerpt = __webpack_require__(6970);
;// CONCATENATED MODULE: ./src/report/build/finding.js




/** `directory` stands in where nothing more exact is known. */
function findingOf(judgement, directory) {
    const { rule, severity, isNew, headline, detail, change, paths = [], address, plan } = judgement;
    const blamed = change && !judgement.range ? (0,blame/* blameFirst */.up)(change, paths) : undefined;
    const range = judgement.range ?? blamed?.range ?? (0,source_range/* startOfFile */.Si)({ path: directory, text: "" });
    const object = change && (change.after ?? (0,naming/* subjectOf */.et)(change));
    const path = blamed?.path;
    const isSecret = object && path && ((0,naming/* holdsSecret */.hK)(object, path) || object.trace(path).sensitive);
    const excerpt = isSecret ? undefined : (0,build_excerpt/* excerptOf */.z)(range);
    return {
        rule: rule.id,
        severity,
        status: isNew ? "new" : "existing",
        headline,
        message: detail ? `${headline} ${detail}` : headline,
        remedy: judgement.remedy ?? rule.remedy,
        file: range.file.path,
        line: (0,source_range/* positionOf */.df)(range).line,
        ...(range.approximate && { approximate: true }),
        // Later scenarios run head against itself.
        ...(blamed?.inBase && /^(update|variant)$/.test(plan.scenario.kind) && { inBase: true }),
        ...(excerpt && { excerpt }),
        ...((object || address) && { object: object ? (0,naming/* labelOf */.Wy)(object) : address }),
        scenario: plan.scenario.id,
    };
}

;// CONCATENATED MODULE: ./src/report/build/label-changes.js






const LABELS = ["metadata", "labels"];
function labelChangesOf({ before, after }) {
    if (!before || !after)
        return [];
    return placesIn(after).flatMap(([place, map]) => (0,compare/* differencesAt */.Gl)(map, (0,json/* valueAt */.fK)(before.manifest, map), (0,json/* valueAt */.fK)(after.manifest, map)).map(({ path }) => ({
        object: (0,naming/* labelOf */.Wy)(after),
        place,
        key: (0,symbolic/* showText */.h$)(path
            .slice(map.length)
            .filter((step) => step !== "matchLabels")
            .join(".")) || "(all)",
        before: before.trace(path).shown,
        after: after.trace(path).shown,
    })));
}
function placesIn({ manifest }) {
    const template = (0,kube_workloads/* podTemplatePath */.vt)(manifest);
    const selector = ["spec", (0,kube_manifest/* builtInKindOf */.fM)(manifest) === "NetworkPolicy" ? "podSelector" : "selector"];
    if (template?.length === 0)
        return [["pod labels", LABELS]];
    return [
        ["selector", selector],
        ...(template ? [["pod labels", [...template, ...LABELS]]] : []),
        ["labels", LABELS],
    ];
}

// EXTERNAL MODULE: ./src/report/build/verdict.js
var verdict = __webpack_require__(7210);
;// CONCATENATED MODULE: ./src/report/build/template.js










function judgementsOn(planned, settings) {
    return judge(planned, contextOf(planned, settings));
}
/** Plain data, which holds on to nothing of the plan. Waivers are not yet applied. */
function reportOn(planned, settings, judgements = judgementsOn(planned, settings)) {
    const { candidate, update, notes } = planned;
    const { path, basePath = path, renderer } = candidate;
    const context = contextOf(planned, settings);
    const findings = judgements.map((judgement) => findingOf(judgement, path));
    const labelChanges = update.changes.flatMap(labelChangesOf);
    return {
        path,
        ...(basePath !== path && { previousPath: basePath }),
        renderer,
        verdict: (0,verdict/* verdictOf */.V)(findings),
        changes: changesIn(update),
        findings,
        checks: [...checksOf(update, labelChanges, (0,required_labels/* labelsRequiredIn */.YT)(update, context)), ...(planned.checks ?? [])],
        labelChanges,
        notes,
    };
}
function contextOf({ candidate: { path, basePath = path } }, settings) {
    return { requiredLabels: (0,config_settings/* settingsFor */.zc)(settings, basePath).requiredLabels, severities: settings.severities };
}
function changesIn({ changes }) {
    const failing = changes.filter(({ failsPlan }) => failsPlan);
    if (failing.length === 0)
        return changes.flatMap(changeReport);
    return failing.flatMap((change) => changeReport({ ...change, action: "rejected", restartsPods: false, destroysData: false }));
}
function changeReport(change) {
    const { action, restartsPods, destroysData } = change;
    if (action === "none" || action === "forget")
        return [];
    const object = change.after ?? (0,naming/* subjectOf */.et)(change);
    const { address } = object;
    const kind = (0,symbolic/* showText */.h$)((0,kube_manifest/* kindOf */.I)(object.manifest));
    return [
        { ...(address !== undefined && { address }), kind, name: (0,naming/* shownName */.HD)(object), action, restartsPods, destroysData },
    ];
}


/***/ }),

/***/ 7210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ verdictOf)
/* harmony export */ });
function verdictOf(findings) {
    const introduced = findings.filter(({ status }) => status === "new");
    if (introduced.some(({ severity }) => severity === "error"))
        return "failed";
    return introduced.some(({ rule, severity }) => rule === "undecidable" && severity !== "notice")
        ? "inconclusive"
        : "passed";
}


/***/ }),

/***/ 10:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withWaivers)
/* harmony export */ });
/* harmony import */ var _config_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7136);
/* harmony import */ var _core_rule_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8252);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3397);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7210);




/** Marks the accepted findings, and gives the verdict that the rest leave. */
function withWaivers(template, { waivers, allow, today }) {
    const expired = new Set();
    const findings = template.findings.map((finding) => {
        if (finding.status !== "new" || !(0,_core_rule_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .canBeAllowed */ .S)(finding.rule))
            return finding;
        const matching = waivers.filter((waiver) => applies(waiver, finding, template));
        const current = matching.find(({ expires = today }) => expires >= today);
        const reason = current?.reason ?? (allow.includes(finding.rule) ? "This rule is allowed for this change." : undefined);
        if (reason !== undefined)
            return { ...finding, status: "allowed", waiver: { reason } };
        for (const waiver of matching)
            expired.add(waiver);
        return finding;
    });
    const lapses = [...expired].map(({ rule, expires }) => `The waiver for ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)} expired after ${expires}.`);
    return { ...template, verdict: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .V)(findings), findings, notes: [...template.notes, ...lapses] };
}
function applies(waiver, finding, { path, previousPath, changes }) {
    // A template must not be able to move under another's waiver.
    if (waiver.rule !== finding.rule || !(0,_config_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .covers */ .h)(waiver.template, previousPath ?? path))
        return false;
    const { object = "" } = finding;
    const change = changes.find(({ address }) => address === object);
    const names = [object, object.replace(/\[[^\]]*\]$/, ""), ...(change ? [`${change.kind}/${change.name}`] : [])];
    return waiver.object === undefined || names.includes(waiver.object);
}


/***/ }),

/***/ 6170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ requiredLabels),
/* harmony export */   YT: () => (/* binding */ labelsRequiredIn),
/* harmony export */   eF: () => (/* binding */ labelsMissingFrom)
/* harmony export */ });
/* unused harmony export CODER_LABELS */
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1387);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3397);
/* harmony import */ var _kube_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3965);
/* harmony import */ var _kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(669);
/* harmony import */ var _support_naming_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3533);
/* harmony import */ var _support_selecting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8297);






const CODER_LABELS = [
    "app.kubernetes.io/name",
    "app.kubernetes.io/instance",
    "app.kubernetes.io/part-of",
    "com.coder.resource",
    "com.coder.workspace.id",
    "com.coder.workspace.name",
    "com.coder.user.id",
    "com.coder.user.username",
];
const requiredLabels = {
    id: "required-labels",
    severity: "warning",
    description: "Pods lack a required label. An error if the change removes it.",
    remedy: "Add the labels to the pod template, and not to the selector.",
    check(plan, context) {
        const required = labelsRequiredIn(plan, context);
        if (required.length === 0 || plan.scenario.kind === "stop" || plan.scenario.kind === "event")
            return [];
        return plan.changes.flatMap((change) => observe(plan, change, required));
    },
};
function labelsRequiredIn(plan, context) {
    return context.requiredLabels ?? (plan.coder ? CODER_LABELS : []);
}
/** Undefined if the object makes no pods. */
function labelsMissingFrom({ manifest }, required) {
    const labels = (0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .podLabels */ .z8)(manifest);
    return labels && required.filter((key) => (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(labels, key)));
}
function observe(plan, change, required) {
    const { after } = change;
    const missing = after && labelsMissingFrom(after, required);
    if (!missing || missing.length === 0)
        return [];
    const before = (0,_support_selecting_js__WEBPACK_IMPORTED_MODULE_4__/* .isUpdate */ .yM)(plan)
        ? (change.before ?? plan.changes.find(({ successor }) => successor === after)?.before)
        : undefined;
    const lackedBefore = (before && labelsMissingFrom(before, required)) ?? required;
    const labelsPath = [...((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .podTemplatePath */ .vt)(after.manifest) ?? []), "metadata", "labels"];
    const isHidden = (0,_kube_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .podLabels */ .z8)(after.manifest));
    const pods = labelsPath.length > 2 ? `The pods of ${(0,_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(after)}` : (0,_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(after);
    const report = (keys, plural, singular) => ({
        headline: `${pods} ${isHidden ? `may ${plural}` : labelsPath.length > 2 ? plural : singular} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(keys.length, "required label")}${(0,_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .when */ .z7)(plan)}.`,
        detail: `Whatever selects on ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(keys.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY), 8)} misses ${labelsPath.length > 2 ? "them" : "it"}.${annotated(after, keys)}`,
        subjects: keys,
        paths: keys.map((key) => [...labelsPath, key]),
        change,
    });
    const removed = missing.filter((key) => !lackedBefore.includes(key));
    // Labels from a value that is not in the repository may well hold the rest.
    const lacking = isHidden ? [] : missing.filter((key) => lackedBefore.includes(key));
    const loss = {
        severity: isHidden ? "warning" : "error",
        remedy: "Put the labels back on the pod template.",
    };
    return [
        ...(removed.length > 0 ? [{ ...report(removed, "lose", "loses"), ...loss }] : []),
        ...(lacking.length > 0 ? [report(lacking, "lack", "lacks")] : []),
    ];
}
function annotated(object, keys) {
    const path = [...((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .podTemplatePath */ .vt)(object.manifest) ?? []), "metadata", "annotations"];
    const found = keys.filter((key) => object.trace([...path, key]).shown !== undefined);
    if (found.length === 0)
        return "";
    return ` ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(found.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY))} ${found.length === 1 ? "is an annotation" : "are annotations"}, which no selector can see.`;
}


/***/ }),

/***/ 2370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ blame),
/* harmony export */   TZ: () => (/* binding */ originsOf),
/* harmony export */   up: () => (/* binding */ blameFirst)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);


const MOST_FIELDS = 12;
/** Of all the places that a field is computed from, the one that the change edited, or else the most telling. */
function blame({ before, after }, path) {
    const object = (after ?? before);
    const inBase = after === undefined;
    const origins = path ? originsOf(object, path) : [];
    const ranges = origins.flatMap(({ range }) => range ?? []);
    const edited = before && after && path ? editedAmong(ranges, before, path) : [];
    const range = widened(smallest(edited), edited) ?? smallest(ranges.filter(isEntry(path))) ?? ranges[0] ?? object.location;
    const definition = origins.find((each) => each.name && each.range && contains(each.range, range))?.name;
    return { range, inBase, isEdited: edited.length > 0, definition };
}
/** For several fields at fault, the edited place that a reader meets first. */
function blameFirst(change, paths) {
    const blames = (paths.length > 0 ? paths.slice(0, MOST_FIELDS) : [undefined]).map((path) => ({
        ...blame(change, path),
        path,
    }));
    const isEarlier = ({ range }, other) => range.file === other.range.file && range.start < other.range.start;
    return blames.reduce((best, next) => (next.isEdited && (!best.isEdited || isEarlier(next, best)) ? next : best));
}
/** Outermost first. */
function originsOf(object, path) {
    const { origin } = object.trace(path);
    const found = new Set(origin ? [origin] : []);
    for (const { from } of found)
        for (const next of from)
            found.add(next);
    return [...found];
}
function editedAmong(ranges, before, path) {
    const old = [path, path.slice(0, -1)].flatMap((each) => originsOf(before, each)).flatMap(({ range }) => range ?? []);
    const known = new Set(old.map((range) => squeezed((0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range))));
    const unknown = ranges.filter((range) => !known.has(squeezed((0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range))));
    // Text that is new to this field need not be new to the file: an edit elsewhere may have led here.
    const files = [...new Set([before.location, ...old].map(({ file }) => file))];
    const written = unknown.filter((range) => !files.some((file) => holdsLines(file, wholeLines(range))));
    // A line may have been copied into an edited map from elsewhere in the file.
    const innermost = smallest(written);
    return innermost ? unknown.filter((range) => written.includes(range) || contains(innermost, range)) : unknown;
}
const linesOf = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(({ text }) => new Set(text.split("\n").map(squeezed)));
function holdsLines(file, text) {
    return text.split("\n").every((line) => linesOf(file).has(squeezed(line)));
}
function isEntry(path) {
    const key = String(path?.at(-1));
    return (range) => wholeLines(range).trim().replace(/^["']/, "").startsWith(key);
}
function wholeLines({ file: { text }, start, end }) {
    const next = text.indexOf("\n", Math.max(start, end - 1));
    return text.slice(text.lastIndexOf("\n", start) + 1, next < 0 ? undefined : next);
}
function squeezed(text) {
    return text.replace(/\s+/g, "");
}
function smallest(ranges) {
    return ranges.toSorted((a, b) => a.end - a.start - (b.end - b.start))[0];
}
/** A piece of a string says less than the whole value on that line. */
function widened(range, others) {
    const around = others.filter((other) => range && contains(other, range) && !(0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(other).includes("\n"));
    return around.toSorted((a, b) => a.start - b.start || b.end - a.end)[0] ?? range;
}
function contains(outer, inner) {
    return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}


/***/ }),

/***/ 3533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ fieldList),
/* harmony export */   HD: () => (/* binding */ shownName),
/* harmony export */   JJ: () => (/* binding */ shownValue),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   aF: () => (/* binding */ fieldKey),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   lz: () => (/* binding */ editsTo),
/* harmony export */   mc: () => (/* binding */ shownKind),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/** How rules speak of objects, fields and scenarios. */




const SECRET_FIELDS = new Set(["data", "stringData"]);
const ENVIRONMENTS = /^env$|[a-z]Env$/;
/** The object as it runs today, or else as it is planned. */
function subjectOf({ before, after }) {
    return (before ?? after);
}
function shownName(object) {
    const shown = (key) => object.trace(["metadata", key]).shown;
    return shown("name") ?? (shown("generateName") ?? "").concat("*");
}
function shownKind({ manifest }) {
    const kind = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(manifest));
    return /^\w+$/.test(kind) ? kind : (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(kind);
}
/** Deployment `web` */
function named(object) {
    return `${shownKind(object)} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(shownName(object))}`;
}
/** A Terraform address, or `Kind/name`. */
function labelOf(object) {
    return object.address ?? `${(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(object.manifest))}/${shownName(object)}`;
}
function holdsSecret({ manifest }, path) {
    const isSecretData = (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "Secret" && (path.length === 0 || SECRET_FIELDS.has(path[0]));
    return isSecretData || path.some((step) => ENVIRONMENTS.test(String(step)));
}
/** A single value that may be printed, as a code span. Maps and lists may have anything in them. */
function shownValue(object, path) {
    if (!object || holdsSecret(object, path) || typeof (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object.manifest, path) === "object")
        return undefined;
    const { shown } = object.trace(path);
    return shown === undefined ? undefined : (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(shown);
}
function fieldList(paths) {
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...new Set(paths.map((path) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(path))))], 3);
}
/** `` `spec.x` changes from `a` to `b` ``, or only which fields change. */
function editsTo({ before, after }, paths) {
    const [path = []] = paths;
    if (new Set(paths.map(_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)).size > 1)
        return `${fieldList(paths)} change`;
    const [from, to] = [shownValue(before, path), shownValue(after, path)];
    if (from === to || to === undefined)
        return `${fieldList(paths)} changes`;
    return from === undefined
        ? `${fieldList(paths)} is set to ${to}`
        : `${fieldList(paths)} changes from ${from} to ${to}`;
}
function inputsOf({ before, after }, paths) {
    return new Set([before, after].flatMap((side) => paths.flatMap((path) => [...(side?.trace(path).inputs ?? [])])));
}
/** ` for a 32-character username`, with its leading space, or nothing for the usual update. */
function when({ scenario }, change, paths = []) {
    const inputs = change && scenario.phrases ? inputsOf(change, paths) : undefined;
    const closer = Object.entries(scenario.phrases ?? {}).filter(([input]) => inputs?.has(input));
    const phrases = closer.length > 0 ? closer.map(([, phrase]) => phrase) : [scenario.phrase];
    const phrase = phrases
        .slice(0, 2)
        .reduce((first, second) => joined(first, second, scenario.isCumulative ? "and" : "or"));
    return phrase === "" ? "" : ` ${phrase}`;
}
/** `when the workspace or its owner is renamed`: the words that both phrases share are said once. */
function joined(first, second, conjunction) {
    const [a, b] = [first.split(" "), second.split(" ")];
    const sharedStart = b.findIndex((word, index) => word !== a[index]);
    const sharedEnd = a.toReversed().findIndex((word, index) => word !== b.at(-1 - index));
    return [...a.slice(0, a.length - sharedEnd), conjunction, ...b.slice(sharedStart)].join(" ");
}
/** The same for a field wherever it stands in its list. */
function fieldKey(path) {
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(path.filter((step) => typeof step === "string"));
}


/***/ }),

/***/ 8297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gv: () => (/* binding */ isWorkload),
/* harmony export */   he: () => (/* binding */ refusalsOf),
/* harmony export */   l0: () => (/* binding */ selectorEdits),
/* harmony export */   n8: () => (/* binding */ pathsWith),
/* harmony export */   or: () => (/* binding */ SELECTOR),
/* harmony export */   yM: () => (/* binding */ isUpdate)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1387);
/* harmony import */ var _kube_workloads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(669);
/* harmony import */ var _naming_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3533);
/** Which plans, changes and violations a rule looks at. */



const SELECTOR = ["spec", "selector"];
/** Whether the plan applies head to what base made. */
function isUpdate({ scenario }) {
    return scenario.kind === "update" || scenario.kind === "variant";
}
function isWorkload(change) {
    return (0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_0__/* .podTemplatePath */ .vt)((0,_naming_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change).manifest) !== undefined;
}
function pathsWith({ fields }, effect) {
    return fields.filter((field) => field.certain && field.effect === effect).map(({ path }) => path);
}
function refusalsOf({ refusals }, type) {
    return refusals.filter((violation) => violation.type === type && !violation.uncertain);
}
/** The parts of a workload's selector whose change replaces it or is refused. */
function selectorEdits(change) {
    if (!change.before || !isWorkload(change))
        return [];
    const replacing = pathsWith(change, "replace").filter((path) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, SELECTOR));
    return replacing.length > 0 ? replacing : refusalsOf(change, "selector-immutable").map(({ path }) => path);
}


/***/ }),

/***/ 2983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ mayName)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8226);


/** Whether a pod's reference names this object, or may. A namespace that only one of them gives may be the same. */
function mayName(pod, { kind, name }, target) {
    if ((0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInKindOf */ .fM)(target) !== kind || (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(name, (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target)) === "different")
        return false;
    const [own, other] = [(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(pod), (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(target)];
    return own === undefined || other === undefined || (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(own, other) !== "different";
}


/***/ })

};
