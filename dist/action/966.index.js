export const id = 966;
export const ids = [966];
export const modules = {

/***/ 2966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadChart: () => (/* binding */ loadChart)
});

// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/source/paths.js
var source_paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/render/release.js
var render_release = __webpack_require__(4235);
// EXTERNAL MODULE: ./src/render/tools/run.js + 1 modules
var tools_run = __webpack_require__(8746);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/yaml/locate.js
var locate = __webpack_require__(3119);
// EXTERNAL MODULE: ./src/yaml/parse.js + 1 modules
var parse = __webpack_require__(977);
// EXTERNAL MODULE: ./src/render/tools/folder.js
var folder = __webpack_require__(6332);
;// CONCATENATED MODULE: ./src/render/helm/actions.js
/** One `{{ … }}` of a Go template, whose comments and strings may hold braces. */
const ACTION = /\{\{(?:-? ?\/\*[\s\S]*?(?:\*\/|$))?(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`{}]+(?![^"`{}]))*\}\}|\{\{-? ?\/\*[\s\S]*/g;
const QUOTED_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[\s\S]*?(?:\*\/|$))/;
/** The code in a file's actions, without strings and comments. Values count too, since `tpl` may run them. */
function actionsIn(path, content) {
    if (/\.tgz$|(^|\/)(crds\/[^/]*|NOTES\.txt)$/.test(path))
        return "";
    const actions = textOfContent(content).match(ACTION) ?? [];
    return actions
        .map((action) => action
        .split(QUOTED_OR_COMMENT)
        .filter((_, index) => index % 2 === 0)
        .join(" "))
        .join("\n");
}
/** Rewrites the code in actions, and leaves their strings and all other text alone. */
function editActions(text, edit) {
    return text.replace(ACTION, (action) => action
        .split(QUOTED_OR_COMMENT)
        .map((part, index) => (index % 2 === 0 ? edit(part) : part))
        .join(""));
}
function textOfContent(content) {
    return typeof content === "string" ? content : new TextDecoder().decode(content);
}

;// CONCATENATED MODULE: ./src/render/helm/chart.js










/** What Helm reads of a chart whose templates do not use `.Files`. */
const RENDERED = /^(charts\/[^/]+\/)*((templates|crds)\/|charts\/[^/]+\.tgz$|(Chart|requirements)\.(yaml|lock)$|values\.(yaml|schema\.json)$|\.helmignore$)/;
/** Throws a `SourceError`. */
function readChart(tree, directory) {
    const chart = { files: new folder/* Files */.s(), places: new Map(), remote: [] };
    const others = new Map();
    const copy = (entries) => {
        tree.prefetch(entries.map(([, place]) => place));
        for (const [path, place] of entries) {
            chart.files.set(path, tree.bytes(place) ?? "");
            chart.places.set(path, place);
        }
    };
    const add = (from, parent, depth) => {
        const entries = filesOf(tree, from, 0).map((path) => [parent + path, (0,source_paths/* joinPath */.uJ)(from, path)]);
        for (const [path, place] of entries)
            if (!RENDERED.test(path))
                others.set(path, place);
        copy(entries.filter(([path]) => RENDERED.test(path)));
        for (const dependency of dependenciesOf(tree, from, parent)) {
            const local = localPlace(tree, from, dependency, depth);
            if (local === undefined) {
                if (dependency.repository !== "" && !isVendored(chart, dependency))
                    chart.remote.push(dependency);
                continue;
            }
            const into = `${parent}charts/${dependency.name}/`;
            if ((0,source_paths/* isBelow */.Yw)(local, (0,source_paths/* joinPath */.uJ)(from, "charts")) || chart.files.has(`${into}Chart.yaml`))
                continue;
            for (const path of archivesOf(chart, dependency))
                chart.files.delete(path);
            add(local, into, depth + 1);
        }
    };
    add(directory, "", 0);
    const readsFiles = [...chart.files].some(([path, content]) => /\.Files\b/.test(actionsIn(path, content)));
    if (readsFiles)
        copy([...others].filter(([path]) => !/(^|\/)(README|CHANGELOG)\.md$/.test(path)));
    return chart;
}
function dependenciesOf(tree, directory, parent = "") {
    return ["Chart", "requirements"].flatMap((stem) => {
        const [file, lock] = [".yaml", ".lock"].map((ending) => tree.source((0,source_paths/* joinPath */.uJ)(directory, stem + ending)));
        const listed = (source) => (0,json/* listAt */.gT)(source && (0,parse/* parseFile */.CJ)(source), ["dependencies"]);
        return listed(file).map((entry, index) => {
            const [name = "", repository = "", version = ""] = ["name", "repository", "version"].map((key) => (0,values/* asText */.e1)((0,json/* field */.ZZ)(entry, key) ?? ""));
            const pinned = listed(lock).find((each) => (0,json/* field */.ZZ)(each, "name") === name && (0,json/* field */.ZZ)(each, "repository") === repository);
            const isRange = !/^v?\d+\.\d+\.\d+([-+][\w.+-]*)?$/.test(version);
            return {
                name,
                repository,
                parent,
                version: (isRange && (0,json/* stringAt */.bX)(pinned, ["version"])) || version,
                condition: (0,json/* stringAt */.bX)(entry, ["condition"]),
                range: () => (0,locate/* locateIn */._)(file, ["dependencies", index]).range,
            };
        });
    });
}
/** Paths from `directory`. Helm follows links to directories, too. */
function filesOf(tree, directory, depth) {
    if (depth > limits/* LIMITS */.b.moduleDepth)
        throw new errors/* LimitError */.oC(`The links in ${(0,wording/* code */.aY)(directory)} go round in a circle.`);
    const real = tree.route(directory).real ?? directory;
    const relative = (path) => (real === "." ? path : path.slice(real.length + 1));
    const linked = tree
        .links()
        .filter((link) => (0,source_paths/* isBelow */.Yw)(link, real) && !tree.filesIn((0,source_paths/* parentOf */.gN)(link)).includes((0,source_paths/* nameOf */.Vb)(link)));
    const paths = tree
        .paths()
        .filter((path) => (0,source_paths/* isBelow */.Yw)(path, real))
        .map(relative);
    for (const link of linked) {
        for (const path of filesOf(tree, link, depth + 1))
            paths.push(`${relative(link)}/${path}`);
        if (paths.length > limits/* LIMITS */.b.toolFiles)
            throw new errors/* LimitError */.oC(`The links in ${(0,wording/* code */.aY)(directory)} lead to too many files.`);
    }
    return paths;
}
function localPlace(tree, from, dependency, depth) {
    const { name, repository } = dependency;
    const fail = (message) => {
        throw new errors/* SourceError */.c8(`The dependency ${(0,wording/* code */.aY)(name)} ${message}.`, dependency.range());
    };
    if (!/^\w[\w.-]*$/.test(name))
        fail("has a name that no chart can have");
    if (!repository.startsWith("file://"))
        return undefined;
    if (depth >= limits/* LIMITS */.b.moduleDepth)
        fail(`lies deeper than the limit of ${limits/* LIMITS */.b.moduleDepth} charts`);
    const place = (0,source_paths/* resolveInside */.LI)(from, repository.slice("file://".length)) ?? fail("is outside the repository");
    return tree.has((0,source_paths/* joinPath */.uJ)(place, "Chart.yaml")) ? place : fail(`is not there: ${(0,wording/* code */.aY)(place)} has no \`Chart.yaml\``);
}
function isVendored(chart, dependency) {
    const { parent, name } = dependency;
    return chart.files.has(`${parent}charts/${name}/Chart.yaml`) || archivesOf(chart, dependency).length > 0;
}
function archivesOf({ files }, { parent, name }) {
    const stem = `${parent}charts/${name}`;
    return [...files.keys()].filter((path) => path.startsWith(stem) && /^(-v?\d[^/]*)?\.tgz$/.test(path.slice(stem.length)));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(4379);
// EXTERNAL MODULE: ./src/discover/helm.js
var helm = __webpack_require__(3129);
// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/render/tools/remote.js
var remote = __webpack_require__(9482);
// EXTERNAL MODULE: ./src/kube/generated/api-table.js
var api_table = __webpack_require__(8420);
// EXTERNAL MODULE: ./src/render/yaml/object.js
var object = __webpack_require__(4021);
;// CONCATENATED MODULE: ./src/render/helm/helm.js






const INSTALL = "Install Helm 3.16 or later (https://helm.sh/docs/intro/install/) and put it on the PATH.";
/** Without a cluster Helm knows no kinds, and a chart that asks for `policy/v1/PodDisruptionBudget` falls back. */
const KINDS = Object.entries(api_table.API_TABLE.served).flatMap(([version, kinds]) => [
    version,
    ...Object.keys(kinds).map((kind) => `${version}/${kind}`),
]);
function template({ files, values, releaseName, namespace }) {
    return runHelm({
        args: [
            ...["template", "--include-crds", "--skip-tests", `--namespace=${namespace}`, `--api-versions=${KINDS.join()}`],
            ...values.map((_, index) => `--values=values/${index}.yaml`),
            ...([...files].some(mayLoadSchemas) ? ["--skip-schema-validation"] : []),
            ...["--", releaseName, "./chart"],
        ],
        files: new Map([
            ...[...files].map(([path, content]) => [`chart/${path}`, content]),
            ...values.map((text, index) => [`values/${index}.yaml`, text]),
        ]),
    });
}
async function runHelm(run) {
    const outcome = await (0,tools_run/* runTool */.qI)({ ...run, program: "helm" }).catch((error) => {
        throw error instanceof tools_run/* MissingTool */.XJ ? new tools_run/* MissingTool */.XJ(`A chart needs Helm, and ${error.message} ${INSTALL}`) : error;
    });
    if (outcome.complaint?.startsWith("unknown flag"))
        throw new errors/* SetupError */.w3(`This Helm is too old. ${INSTALL}`);
    return outcome;
}
/** Helm follows a schema's references to any address or file, and an archive may hold such a schema. */
function mayLoadSchemas([path, content]) {
    if (!path.endsWith("values.schema.json"))
        return path.endsWith(".tgz");
    const refersOutside = (value) => (0,object/* childrenOf */.LU)(value).some(([key, item]) => (0,json/* isObject */.Gv)(value) && /^\$(ref|dynamicRef|recursiveRef|schema)$/.test(String(key)) && typeof item === "string"
        ? !/^(#|https?:\/\/json-schema\.org\/)/.test(item)
        : refersOutside(item));
    try {
        return refersOutside(JSON.parse(textOfContent(content)));
    }
    catch {
        return true;
    }
}

;// CONCATENATED MODULE: ./src/render/helm/fetch.js








/** An archive, or why there is none. Shared, so that base and head get the same version for a range. */
const pulls = new Map();
const repositories = new WeakMap();
/** Puts the remote dependencies into the chart, with an empty chart for each that is not `needed` or not to be had. */
async function fetchDependencies({ files, remote }, trust, isNeeded) {
    const results = await Promise.all(remote.map((each) => (isNeeded(each) ? fetchOne(each, trust) : undefined)));
    return remote.flatMap(({ parent, name, version }, index) => {
        const result = results[index];
        if (result instanceof Uint8Array) {
            files.set(`${parent}charts/${name}-${Buffer.from(version).toString("hex")}.tgz`, result);
            return [];
        }
        files.set(`${parent}charts/${name}/Chart.yaml`, JSON.stringify({ apiVersion: "v2", name, version: "0.0.0" }));
        return result ?? [];
    });
}
async function fetchOne(dependency, { tree, allowed }) {
    const { name, version, repository } = dependency;
    const address = `${repository.replace(/\/$/, "")}/${name} ${version}`.trim();
    if (!/^(https?|oci):\/\//.test(repository)) {
        return (0,remote/* notFetched */.XQ)(address, "a repository must be given by its address, not by an alias", dependency.range());
    }
    if (!(0,remote/* mayFetch */.Ik)(repository, allowed, () => repositoriesIn(tree)))
        return (0,remote/* notAllowed */.mj)(address, dependency.range());
    const pending = pulls.get(address) ?? pull(dependency);
    pulls.set(address, pending);
    const result = await pending;
    return typeof result === "string" ? (0,remote/* notFetched */.XQ)(address, result, dependency.range()) : result;
}
async function pull({ name, version, repository }) {
    const source = repository.startsWith("oci:")
        ? ["--", `${repository.replace(/\/$/, "")}/${name}`]
        : [`--repo=${repository}`, "--", name];
    let archive;
    const collect = (folder) => {
        const file = (0,external_node_fs_.readdirSync)(folder).find((each) => each.endsWith(".tgz"));
        archive = file === undefined ? undefined : (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, file));
    };
    try {
        const args = ["pull", `--version=${version}`, ...source];
        const { complaint } = await runHelm({ args, files: new Map(), fetches: true, collect });
        return archive ?? complaint ?? "no archive arrived";
    }
    catch (error) {
        if (error instanceof errors/* LimitError */.oC)
            return error.message;
        throw error;
    }
}
function repositoriesIn(tree) {
    const found = repositories.get(tree) ??
        (0,helm/* chartsOf */.B4)(tree)
            .flatMap((chart) => (0,store_tree/* unlessUnreadable */.M)(() => dependenciesOf(tree, chart)) ?? [])
            .map(({ repository }) => repository);
    repositories.set(tree, found);
    return found;
}

;// CONCATENATED MODULE: ./src/render/helm/lines.js


/** A template as YAML of the same length: an action is a word inside a line, and blank on a line of its own. */
function withoutActions(text) {
    return text
        .replace(ACTION, (action) => action.replace(/[^\r\n]/g, "\0"))
        .replace(/^[ \t\0]+(?=\r?$)/gm, (line) => " ".repeat(line.length))
        .replace(/(?<=: *)\0[ \0]*(?=\r?$)/gm, (value) => " ".repeat(value.length))
        .replaceAll("\0", "x");
}
/** Without their indentation and line ends. */
function linesOf(range) {
    let next = range.start;
    return (0,source_range/* textOf */.b6)(range)
        .split("\n")
        .map((line) => {
        const start = next + line.length - line.trimStart().length;
        next += line.length + 1;
        return { ...range, start, end: start + line.trim().length };
    });
}
/** The line on which a field starts, and the lines that belong to it, including actions at any indentation. */
function linesUnder(field, isDocument) {
    const { text } = field.file;
    const columnOf = ({ start }) => start - text.lastIndexOf("\n", start - 1);
    const [first, ...rest] = linesOf({ ...field, end: text.length }).filter(({ start, end }) => end > start);
    const isOutside = (line) => {
        if (isDocument)
            return (0,source_range/* textOf */.b6)(line).startsWith("---");
        const isItem = /^- /.test((0,source_range/* textOf */.b6)(line)) && columnOf(line) === columnOf(field);
        return columnOf(line) <= columnOf(field) && !isItem && !/^(\{\{|#)/.test((0,source_range/* textOf */.b6)(line));
    };
    const end = rest.findIndex(isOutside);
    return first ? [first, ...(end < 0 ? rest : rest.slice(0, end))] : [field];
}
/** The named templates in a file. Each is taken to end where the next begins. */
function definitionsIn(file) {
    const starts = [...file.text.matchAll(/\{\{-?\s*define\s+"([^"]+)"\s*-?\}\}/g)];
    return starts.map((match, index) => [
        match[1] ?? "",
        { file, start: match.index + match[0].length, end: starts[index + 1]?.index ?? file.text.length },
    ]);
}

// EXTERNAL MODULE: ./src/render/yaml/documents.js
var documents = __webpack_require__(6518);
;// CONCATENATED MODULE: ./src/render/helm/output.js





/** A fault in what one of the chart's files renders to. */
class OutputError extends errors/* SourceError */.c8 {
    file;
    constructor(message, file) {
        super(`In what ${(0,wording/* code */.aY)(file)} renders: ${message}`);
        this.file = file;
    }
}
function printedIn(output) {
    const budget = (0,parse/* newBudget */.k$)();
    let file = "";
    return (0,parse/* documentsOf */.uo)({ path: "", text: output }).flatMap((document) => {
        file = /^---\r?\n# Source: [^/\n]*\/([^\r\n]*)/.exec((0,source_range/* textOf */.b6)(document))?.[1] ?? file;
        try {
            return (0,documents/* appliedObjectsIn */.tu)(document, budget).map((manifest) => ({ manifest, file }));
        }
        catch (error) {
            throw error instanceof errors/* SourceError */.c8 ? new OutputError(error.message, file) : error;
        }
    });
}

// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
;// CONCATENATED MODULE: ./src/render/helm/variations.js






const RANDOM = /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|gen(CA|PrivateKey|SelfSignedCert|SignedCert)\w*|htpasswd|bcrypt|encryptAES|ago)\b/;
const NOW = /(?<![\w.$])now\b/g;
const REVISION = /(?<![\w.$)])(\$\w*)?(\.\w+)*\.Release\.Revision\b/g;
/** Just over a year, so that every part of a date differs. */
const LATER = '(now | dateModify "9553h1m1s")';
/** The same installation at its next upgrade. Undefined if nothing in it can differ from run to run. */
function nextRun(installation) {
    const { files, values } = installation;
    const varies = (path, content) => {
        const actions = actionsIn(path, content);
        return RANDOM.test(actions) || actions.search(NOW) >= 0 || actions.search(REVISION) >= 0;
    };
    const varying = [...files].filter(([path, content]) => varies(path, content));
    const hasArchive = [...files.keys()].some((path) => path.endsWith(".tgz"));
    if (varying.length === 0 && !hasArchive && !values.some((text) => varies("", text)))
        return undefined;
    const advanced = (content) => editActions(textOfContent(content), (code) => code.replace(NOW, LATER).replace(REVISION, "2"));
    return {
        ...installation,
        files: new Map([...files, ...varying.map(([path, content]) => [path, advanced(content)])]),
        values: values.map(advanced),
    };
}
/** The same with a new `version` or `appVersion`. Undefined, to save a run, if no name or selector seems to hold it. */
function nextVersion(installation, key, printed) {
    const text = textOfContent(installation.files.get("Chart.yaml") ?? "");
    const metadata = (0,json/* objectAt */.lJ)((0,parse/* parseFile */.CJ)({ path: "Chart.yaml", text }), []);
    const version = (0,values/* asText */.e1)((0,json/* field */.ZZ)(metadata, key) ?? "");
    const numbers = version.match(/\d+/g)?.slice(0, 2);
    if (!numbers)
        return undefined;
    // The version in any spelling, or what may be a hash of it.
    const sign = new RegExp(`${numbers.join("\\D?")}|[0-9a-f]{6}`);
    if (!printed.some(({ manifest }) => sign.test((0,values/* asText */.e1)(identifyingParts(manifest)))))
        return undefined;
    const bumped = version.replace(/\d+/g, (digits) => String(BigInt(digits) + 1n));
    const files = new Map(installation.files).set("Chart.yaml", JSON.stringify({ ...metadata, [key]: bumped }));
    return { ...installation, files };
}
function identifyingParts(manifest) {
    const kind = (0,kube_manifest/* builtInKindOf */.fM)(manifest);
    const paths = [
        ["metadata", "name"],
        ["metadata", "namespace"],
        ["spec", "selector"],
        ["spec", "volumeClaimTemplates"],
    ];
    return [...paths, ...(kind === "Job" ? [["spec", "template"]] : [])].map((path) => (0,json/* valueAt */.fK)(manifest, path) ?? null);
}
/** For each object, its counterpart in another run. Names may differ, so the rest go by file and order. */
function counterparts(first, second) {
    const keysOf = (printed) => {
        const counts = new Map();
        return printed.map(({ file, manifest }) => {
            const key = `${file} ${(0,kube_manifest/* kindOf */.I)(manifest)}`;
            counts.set(key, (counts.get(key) ?? 0) + 1);
            return `${key} ${counts.get(key)}`;
        });
    };
    const byKey = new Map(keysOf(second).map((key, index) => [key, second[index]]));
    return keysOf(first).map((key) => byKey.get(key));
}
function differingPaths(first, second) {
    return second ? (0,compare/* differences */.tX)(first.manifest, second.manifest).map(({ path }) => path) : [];
}
/** `release-db-${random}`. Only the start of a name is kept: any other value may be a secret. */
function withoutSample(first, second, path) {
    const [a = "", b = ""] = [first, second].map((each) => (0,json/* stringAt */.bX)(each?.manifest, path));
    const words = path.at(-1) === "name" ? a.split(/(?<=-)/) : [];
    const shared = words.findIndex((_, index) => !b.startsWith(words.slice(0, index + 1).join("")));
    return `${words.slice(0, Math.max(0, shared)).join("")}\${random}`;
}

;// CONCATENATED MODULE: ./src/render/helm/release.js






const VERSIONS = [
    { key: "version", id: "chart version", phrase: "with every new chart version" },
    { key: "appVersion", id: "app version", phrase: "with every new `appVersion`" },
];
/** Runs Helm again where a value may differ next time, to learn which fields do. */
async function releaseOf(first, installation, sources, options) {
    const vary = async (varied, about) => {
        const outcome = varied && (await template(varied));
        if (!outcome || outcome.complaint !== undefined)
            return [];
        return [{ ...about, printed: counterparts(first, printedIn(outcome.output)) }];
    };
    const runs = await Promise.all([
        vary(nextRun(installation), { id: "render", phrase: "on every render", input: "build" }),
        ...(options.isCompared ? VERSIONS : []).map(({ key, ...about }) => vary(nextVersion(installation, key, first), { ...about, input: "chart.version" })),
    ]);
    const [again] = runs[0] ?? [];
    const looksUp = [...installation.files].some(([path, content]) => /(?<![\w.$])lookup\b/.test(actionsIn(path, content)));
    const dependences = first.map((printed, index) => dependencesOf(printed, index, runs.flat()));
    const objectOf = (printed, index) => (0,object/* manifestObject */.b0)((0,object/* inNamespace */.d2)(printed.manifest, options.namespace), printed.file, sources.whereabouts(printed), dependences[index]);
    const objects = first.map(objectOf);
    const pairsOf = ({ printed, input }) => objects.flatMap((object, index) => {
        const other = printed[index];
        return other && dependences[index]?.some((each) => each.input === input)
            ? [[object, objectOf(other, index)]]
            : [];
    });
    const later = runs.flat().map((each) => ({ id: each.id, phrase: each.phrase, pairs: pairsOf(each) }));
    const rerun = new Map(again && pairsOf(again));
    return {
        objects,
        problems: [],
        notes: looksUp
            ? ["The chart calls `lookup`, which finds nothing without a cluster, so it is rendered as for a first install."]
            : [],
        later: later.filter(({ pairs }) => pairs.length > 0),
        ...(rerun.size > 0 && { reapplied: objects.map((object) => rerun.get(object) ?? object) }),
    };
}
function dependencesOf(printed, index, variations) {
    const found = [];
    for (const { input, printed: others } of variations) {
        // What differs on every render also differs between two versions.
        const isRandom = (path) => found.some((each) => each.input === "build" && (0,json/* startsWith */.w1)(path, each.path));
        for (const path of differingPaths(printed, others[index]).filter((each) => input === "build" || !isRandom(each))) {
            found.push({ path, input, shown: input === "build" ? withoutSample(printed, others[index], path) : undefined });
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/render/helm/sources.js







const MOST_ORIGINS = 300;
/** Guesses where in a chart a rendered field is written, by following `include`, `.Values` and `.Chart`. */
class Sources {
    #request;
    #chart;
    #values;
    #definitions;
    constructor(request, chart, values) {
        this.#request = request;
        this.#chart = chart;
        this.#values = values;
    }
    /** Undefined for a file in an archive. */
    file(path) {
        const place = this.#chart.places.get(path);
        return place === undefined ? undefined : this.#request.tree.source(place);
    }
    /** A line of one of the chart's files, or else the start of `Chart.yaml`. */
    line(path, line) {
        const file = this.file(path) ?? this.file("Chart.yaml") ?? { path, text: "" };
        const found = line !== undefined && this.file(path) && linesOf({ file, start: 0, end: file.text.length })[line - 1];
        return found || { ...(0,source_range/* startOfFile */.Si)(file), approximate: true };
    }
    whereabouts({ manifest, file: path }) {
        let document;
        const find = (at) => {
            const file = this.file(path);
            const documents = document || !file ? [] : (0,parse/* documentsOf */.uo)(file);
            const isKind = (each) => /^kind: *["']?(\w+)/m.exec((0,source_range/* textOf */.b6)(each))?.[1] === (0,kube_manifest/* kindOf */.I)(manifest);
            document ??= documents.find(isKind) ?? documents.find((each) => /^[^#-]/m.test((0,source_range/* textOf */.b6)(each)));
            return document && (0,locate/* locate */.x)({ ...document, approximate: true }, at, withoutActions);
        };
        return {
            location: () => find([])?.range ?? this.line(path),
            origin: (at) => {
                const found = find(at);
                if (!found)
                    return undefined;
                const lines = linesUnder(found.range, found.depth === 0);
                const rest = at.slice(found.depth);
                return { range: lines[0], from: this.#follow(relevant(lines, rest), rest, path) };
            },
        };
    }
    #follow(first, rest, path) {
        const lines = [...first];
        const ends = [];
        const seen = new Set();
        for (const line of lines) {
            if (lines.length + ends.length > MOST_ORIGINS)
                break;
            const actions = ((0,source_range/* textOf */.b6)(line).match(ACTION) ?? []).join(" ");
            for (const [, name = ""] of actions.matchAll(/\b(?:include|template)\s+"([^"]+)"/g)) {
                const body = seen.has(name) ? undefined : this.#definition(name);
                seen.add(name);
                if (body)
                    lines.push(...relevant(linesOf(body), rest));
            }
            ends.push(...this.#inputs(actions, rest, /^(charts\/[^/]+\/)*/.exec(path)?.[0] ?? ""));
        }
        // A version is bumped with most edits, so an edited template says more than an edited input.
        const isExplained = lines.some((line) => this.#isEdited(line));
        const telling = ends.filter((range) => (0,source_range/* textOf */.b6)(range).startsWith(String(rest.at(-1))) || (!isExplained && this.#isEdited(range)));
        return [...lines, ...telling].map((range) => ({ range: { ...range, approximate: true }, from: [] }));
    }
    #isEdited(range) {
        const old = (0,store_tree/* unlessUnreadable */.M)(() => this.#request.change?.base.source(range.file.path));
        return old?.text.includes((0,source_range/* textOf */.b6)(range)) === false;
    }
    #inputs(actions, rest, chart) {
        const parents = chart.split("/").filter((_, index) => index % 2 === 1);
        const outer = chart === "" ? this.#values : [this.file("values.yaml"), ...this.#values];
        return [...actions.matchAll(/\.(Values|Chart)((?:\.\w+)+)/g)].flatMap(([, root, dotted = ""]) => {
            const steps = dotted.slice(1).split(".");
            if (root === "Chart")
                return written(this.file(`${chart}Chart.yaml`), [dotted.slice(1).replace(/^./, (c) => c.toLowerCase())], []);
            const own = written(this.file(`${chart}values.yaml`), steps, rest);
            return [...own, ...outer.flatMap((file) => written(file, [...parents, ...steps], rest))];
        });
    }
    #definition(name) {
        this.#definitions ??= new Map([...this.#chart.places.keys()]
            .filter((path) => /(^|\/)templates\//.test(path))
            .flatMap((path) => definitionsIn(this.file(path) ?? { path, text: "" })));
        return this.#definitions.get(name);
    }
}
/** The lines that set the wanted key, if any do. Otherwise, those with an action, which may bring it in. */
function relevant(lines, rest) {
    const key = rest.findLast((step) => typeof step === "string");
    const keyOf = (line) => /^[\s"'-]*([\w./-]+)["']?:(\s|$)/.exec((0,source_range/* textOf */.b6)(line))?.[1];
    const setting = lines.filter((line) => key !== undefined && keyOf(line) === key);
    if (key === undefined)
        return [...lines];
    return setting.length > 0
        ? setting
        : lines.filter((line) => (0,source_range/* textOf */.b6)(line).includes("{{") && keyOf(line) === undefined);
}
function written(file, steps, rest) {
    const found = file && [rest, rest.slice(-1)].map((more) => (0,locate/* locateIn */._)(file, [...steps, ...more]));
    const deepest = found?.sort((a, b) => b.depth - a.depth)[0];
    return deepest && deepest.depth >= steps.length ? [deepest.range] : [];
}

// EXTERNAL MODULE: ./src/discover/manifest-text.js
var manifest_text = __webpack_require__(4162);
;// CONCATENATED MODULE: ./src/render/helm/values.js








/** The sets that the settings name. Without any: the chart's defaults, and each changed `values-*.yaml` beside them. */
function valueSetsOf({ tree, directory, settings, change }) {
    const read = (written) => {
        const path = (0,source_paths/* resolveInside */.LI)(directory, written);
        const file = path === undefined ? undefined : tree.source(path);
        if (!file)
            throw new errors/* SourceError */.c8(`The values file ${(0,wording/* code */.aY)(written)}, which the settings name, is not in the repository.`);
        return file;
    };
    const common = (settings.values ?? []).map(read);
    const named = [...settings.valueSets].map(([name, files]) => ({ name, files: [...common, ...files.map(read)] }));
    if (named.length > 0)
        return named;
    const isEdited = (path) => change?.changed.has(path) === true && !(0,manifest_text/* seemsManifest */.pk)(tree, path);
    const guessed = (0,helm/* valuesFilesIn */.Rc)(tree, directory).filter((name) => isEdited((0,source_paths/* joinPath */.uJ)(directory, name)));
    return [
        { name: undefined, files: common },
        ...(settings.values ? [] : guessed).map((name) => ({ name, files: [read(name)], isGuess: true })),
    ];
}
/** Whether a dependency's `condition` is false. The first of its paths that is set decides. */
function isSwitchedOff(condition, files) {
    const layers = files.map((file) => (0,store_tree/* unlessUnreadable */.M)(() => (0,parse/* parseFile */.CJ)(file)));
    const values = (condition?.split(",") ?? []).map((path) => layers.map((layer) => (0,json/* valueAt */.fK)(layer, path.trim().split("."))).findLast((value) => value !== undefined));
    return values.find((value) => typeof value === "boolean") === false;
}

;// CONCATENATED MODULE: ./src/render/helm/render.js













/** `app/templates/a.yaml:12`, where `app` is the chart's name. */
const PLACE = /[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[^\s:)"]+)(?::(\d+))?/g;
function loadChart(request) {
    const { tree, directory, trust } = request;
    const start = (0,source_range/* startOfFile */.Si)({ path: (0,source_paths/* joinPath */.uJ)(directory, "Chart.yaml"), text: "" });
    try {
        const [chart, sets] = [readChart(tree, directory), valueSetsOf(request)];
        const defaults = [tree.source((0,source_paths/* joinPath */.uJ)(directory, "values.yaml")) ?? []].flat();
        return async () => {
            try {
                const gaps = await fetchDependencies(chart, trust, ({ parent, condition }) => sets.some(({ files }) => parent !== "" || !isSwitchedOff(condition, [...defaults, ...files])));
                const wanted = request.change ? sets : sets.slice(0, 1);
                return await Promise.all(wanted.map((set) => renderSet(request, chart, set, gaps)));
            }
            catch (error) {
                return [(0,render_release/* failure */.V2)(error, start)];
            }
        };
    }
    catch (error) {
        const failed = (0,render_release/* failure */.V2)(error, start);
        // The fault may lie in a file that was not reached, so all of them count as read.
        tree.filesBelow(directory);
        return async () => [failed];
    }
}
async function renderSet(request, chart, set, gaps) {
    const { releaseName = "release", namespace } = request.settings;
    const sources = new Sources(request, chart, set.files);
    const values = set.files.map(({ text }) => text);
    const installation = { files: chart.files, values, releaseName, namespace: namespace ?? "default" };
    const attempt = async () => {
        const outcome = await template(installation);
        if (outcome.complaint === undefined) {
            const isCompared = request.change !== undefined;
            return releaseOf(printedIn(outcome.output), installation, sources, { namespace, isCompared });
        }
        const problem = refusal(outcome.complaint, sources, set);
        // Templates may need the values and named templates of a dependency that is missing.
        const isExcused = gaps.length > 0 && !outcome.complaint.startsWith("parse error");
        return isExcused ? (0,render_release/* blank */.hQ)([], problem.message) : (0,render_release/* withoutObjects */.B0)([problem]);
    };
    const release = await attempt().catch((error) => (0,render_release/* failure */.V2)(error, sources.line(error instanceof OutputError ? error.file : "Chart.yaml")));
    const hint = `No setting names ${(0,wording/* code */.aY)(set.name ?? "")}, so it is checked on top of the chart's defaults alone.`;
    const notes = set.isGuess && !(0,render_release/* hasErrors */.Cs)(release) ? [hint, ...release.notes] : release.notes;
    return { ...release, notes, name: set.name, isGuess: set.isGuess, problems: [...release.problems, ...gaps] };
}
function refusal(complaint, sources, { files }) {
    const said = complaint
        .replace(/\s*Use --debug flag to render out invalid YAML\s*$/, "")
        .replace(/\bvalues\/(\d+)\.yaml/g, (path, index) => files[Number(index)]?.path ?? path);
    const lacksValues = /^execution error|nil pointer|don't meet the specifications/.test(said);
    return {
        type: "error",
        message: `Helm says: ${(0,tools_run/* quoted */.TL)(said)}.`,
        remedy: lacksValues
            ? "Correct the chart. If it needs values that its defaults lack, name a file with them under `values` in the settings."
            : undefined,
        range: placeIn(said, sources, files),
    };
}
/** The last place that Helm names is the innermost. A YAML error's line is one of the rendered text. */
function placeIn(said, sources, files) {
    const [, path, line] = [...said.matchAll(PLACE)].at(-1) ?? [];
    if (path !== undefined && line !== undefined)
        return sources.line(path, Number(line));
    const yamlLine = Number(/\bline (\d+):/.exec(said)?.[1]) || undefined;
    const values = files.find((file) => said.includes(file.path));
    if (values)
        return {
            ...(linesOf({ file: values, start: 0, end: values.text.length })[(yamlLine ?? 1) - 1] ?? (0,source_range/* startOfFile */.Si)(values)),
            approximate: true,
        };
    const file = path ?? (/\bvalues\b/.test(said) ? "values.yaml" : "Chart.yaml");
    return { ...sources.line(file, yamlLine), approximate: true };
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


/***/ })

};
