export const id = 286;
export const ids = [286,824,678];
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

/***/ 6286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planManifests: () => (/* binding */ planManifests)
});

// EXTERNAL MODULE: ./src/kube/api.js + 21 modules
var api = __webpack_require__(1287);
// EXTERNAL MODULE: ./src/plan/kubectl/crds.js
var crds = __webpack_require__(4678);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
// EXTERNAL MODULE: ./src/render/release.js
var render_release = __webpack_require__(4235);
// EXTERNAL MODULE: ./src/plan/consequences.js
var consequences = __webpack_require__(191);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan = __webpack_require__(7814);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
;// CONCATENATED MODULE: ./src/plan/kubectl/lifecycle.js


/** A hook, or an object with only a `generateName`, is made anew each time and is never updated or pruned. */
function isOneOff(manifest) {
    const isGenerated = (0,kube_manifest/* nameOf */.Vb)(manifest) === "" && (0,json/* stringAt */.bX)(manifest, ["metadata", "generateName"]) !== undefined;
    return isGenerated || ["helm.sh/hook", "argocd.argoproj.io/hook"].some((key) => annotation(manifest, key) !== "");
}
/** Whether the object stays in the cluster when it leaves its template. */
function isKept({ manifest, file }, renderer) {
    if (renderer === "helm") {
        return isInstalledOnce(file) || annotation(manifest, "helm.sh/resource-policy").toLowerCase() === "keep";
    }
    return fluxOption(manifest, "prune") === "disabled" || argoOptions(manifest).includes("Prune=false");
}
/** Whether Flux or Argo CD is told to delete and create the object when an update is refused. */
function isForced(manifest) {
    const options = argoOptions(manifest);
    return (fluxOption(manifest, "force") === "enabled" || ["Force=true", "Replace=true"].every((o) => options.includes(o)));
}
/** Helm neither upgrades nor deletes what is in a chart's `crds` directory. */
function isInstalledOnce(file) {
    return /^(charts\/[^/]+\/)*crds\//.test(file);
}
function fluxOption(manifest, name) {
    const key = `kustomize.toolkit.fluxcd.io/${name}`;
    return (annotation(manifest, key) || (0,json/* stringAt */.bX)(manifest, ["metadata", "labels", key]) || "").toLowerCase();
}
function argoOptions(manifest) {
    return annotation(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}
function annotation(manifest, key) {
    return (0,json/* stringAt */.bX)(manifest, ["metadata", "annotations", key])?.trim() ?? "";
}

;// CONCATENATED MODULE: ./src/plan/kubectl/change.js






function creation(after, server) {
    const defects = server.defectsOf(after.manifest);
    const start = { ...(0,consequences/* untouched */.sF)(undefined, after), defects };
    if (defects.length > 0)
        return { ...start, action: "rejected", outcome: undefined };
    return { ...start, action: "create", outcome: server.create(after.manifest).stored };
}
function unchanged(before, after, server) {
    const { manifest } = after;
    return { ...(0,consequences/* untouched */.sF)(before, after), defects: server.defectsOf(manifest), outcome: server.create(manifest).stored };
}
/** What applying `after` does to the object that `before` made. */
function update(before, after, server, context) {
    const start = unchanged(before, after, server);
    if ((0,external_node_util_.isDeepStrictEqual)(before.manifest, after.manifest))
        return start;
    const { live, stored, violations } = server.api.apply(before.manifest, after.manifest, "client", context);
    const flaws = server.defectsOf(before.manifest);
    // What was wrong in base was never applied, so mending it is no update of that field.
    const isMended = (path) => flaws.some((flaw) => flaw.type !== "selector-mismatch" && (0,json/* overlap */.EF)(flaw.path, path) && !has(start.defects, flaw));
    const isRefusal = (violation) => !has(server.create(after.manifest).violations, violation) && !isMended(violation.path);
    const refusals = violations.filter(isRefusal);
    // The two have one identity, so a namespace is at most written out or left out.
    const edits = (0,compare/* differences */.tX)(live, stored).filter(({ path }) => !(0,json/* startsWith */.w1)(path, ["metadata", "namespace"]));
    const sent = edits.map((field) => ({ ...field, effect: isMended(field.path) ? "mended" : "update" }));
    const change = { ...start, refusals, fields: sent };
    // A flaw that base has too is taken to be one that this cluster lets pass, such as an older API version.
    const isFlawed = start.defects.some((defect) => !has(flaws, defect));
    const isRefused = refusals.some(({ uncertain }) => !uncertain);
    if (isRefused && !isFlawed && isForced(after.manifest))
        return replacement(change, before);
    if (isFlawed || isRefused)
        return { ...change, action: "rejected", outcome: live };
    const ignored = (0,compare/* differences */.tX)(stored, start.outcome)
        .filter(({ path }) => (0,json/* valueAt */.fK)(before.manifest, path) !== undefined && (0,json/* valueAt */.fK)(after.manifest, path) === undefined)
        .map((field) => ({ ...field, effect: "ignored" }));
    if (sent.length === 0)
        return { ...start, fields: ignored, outcome: live };
    const serverSide = ({ manifest }) => server.api.apply(before.manifest, manifest, "server", context).violations;
    const stricter = serverSide(after).filter((each) => !each.uncertain && !has(violations, each) && isRefusal(each));
    // If server-side apply refuses base itself, it is not what applies this object.
    const isClientSide = stricter.length > 0 && serverSide(before).some((each) => !each.uncertain && !has(flaws, each));
    return {
        ...change,
        action: refusals.length > 0 ? "unknown" : "update",
        fields: [...sent, ...ignored],
        serverSideRefusals: isClientSide ? [] : stricter,
        restartsPods: (0,workloads/* restartsPods */.Js)(live, stored),
        destroysData: (0,workloads/* destroysDataOnScale */.fw)(live, stored),
        outcome: stored,
    };
}
function replacement(change, before) {
    const forces = ({ path }) => change.refusals.some((refusal) => (0,json/* overlap */.EF)(refusal.path, path));
    return {
        ...change,
        ...(0,consequences/* destruction */.d5)(before, []),
        action: "replace",
        refusals: [],
        fields: change.fields.map((field) => (forces(field) ? { ...field, effect: "replace" } : field)),
    };
}
function has(violations, { type, path }) {
    return violations.some((other) => other.type === type && (0,external_node_util_.isDeepStrictEqual)(other.path, path));
}

// EXTERNAL MODULE: ./src/core/group.js
var group = __webpack_require__(2318);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
;// CONCATENATED MODULE: ./src/plan/kubectl/deletion.js




/** Makes the change for each object of `before` that is pruned, given the objects that are new. */
function deleter(before, added) {
    const byType = (0,group/* groupBy */.$)(added, ({ manifest }) => typeOf(manifest));
    const byName = (0,group/* groupBy */.$)(added, ({ manifest }) => typeOf(manifest) + (0,kube_manifest/* nameOf */.Vb)(manifest));
    const open = added.filter(({ manifest }) => hasPlaceholder(manifest));
    return (old) => {
        const { manifest } = old;
        const kin = byType.get(typeOf(manifest)) ?? [];
        const loss = (0,consequences/* destruction */.d5)(old, before);
        const rivals = loss.destroysData ? (hasPlaceholder(manifest) ? kin : open) : [];
        const twin = rivals.find((other) => mayBeSame(other.manifest, manifest));
        const successor = twin ?? byName.get(typeOf(manifest) + (0,kube_manifest/* nameOf */.Vb)(manifest))?.[0] ?? (kin.length === 1 ? kin[0] : undefined);
        const start = { ...(0,consequences/* untouched */.sF)(old, undefined), successor };
        if (!twin)
            return { ...start, ...loss, action: "delete", outcome: undefined };
        const doubt = "It is deleted unless the placeholder in its name or namespace still gives the same text.";
        return { ...start, action: "unknown", doubt };
    };
}
function mayBeSame(a, b) {
    return (typeOf(a) === typeOf(b) &&
        (0,symbolic/* compareText */.n6)((0,kube_manifest/* nameOf */.Vb)(a), (0,kube_manifest/* nameOf */.Vb)(b)) !== "different" &&
        (0,symbolic/* compareText */.n6)((0,kube_manifest/* namespaceOf */.N6)(a) ?? "default", (0,kube_manifest/* namespaceOf */.N6)(b) ?? "default") !== "different");
}
function hasPlaceholder(manifest) {
    return (0,symbolic/* isSymbolic */.pE)((0,kube_manifest/* nameOf */.Vb)(manifest)) || (0,symbolic/* isSymbolic */.pE)((0,kube_manifest/* namespaceOf */.N6)(manifest));
}
function typeOf(manifest) {
    return `${(0,kube_manifest/* groupOf */.F8)(manifest)}/${(0,kube_manifest/* kindOf */.I)(manifest)}/`;
}

;// CONCATENATED MODULE: ./src/plan/kubectl/changes.js





/** Pairs objects as the cluster does, by group, kind, namespace and name. What leaves the template is pruned. */
function changesBetween(comparison, server) {
    const { renderer, baseHasGaps, headHasGaps } = comparison;
    const [before, after] = [comparison.before.filter(isLasting), comparison.after.filter(isLasting)];
    const own = (0,consequences/* storageClassesIn */.Tr)([...after, ...before]);
    const context = { storageClass: (name) => own.storageClass(name) ?? server.elsewhere?.storageClass(name) };
    const existing = byIdentity(before, server);
    const applied = after.map((object) => {
        const namesakes = existing.get(server.identityOf(object.manifest)) ?? [];
        // Files that declare the same object are usually alternatives, each applied somewhere else.
        const old = namesakes.findLast(({ file }) => file === object.file) ?? namesakes.at(-1);
        if (old)
            return update(old, object, server, context);
        return baseHasGaps ? unchanged(undefined, object, server) : creation(object, server);
    });
    const remaining = byIdentity(after, server);
    const added = after.filter((object) => !existing.has(server.identityOf(object.manifest)));
    const dropped = [...existing].flatMap(([identity, namesakes]) => remaining.has(identity) ? [] : namesakes.slice(-1));
    const deletion = deleter(before, added);
    const hooks = comparison.after.filter((object) => !isLasting(object)).map((hook) => creation(hook, server));
    return [
        ...applied,
        ...hooks.filter(({ action }) => action === "rejected"),
        ...dropped.map((old) => {
            if (headHasGaps)
                return (0,consequences/* untouched */.sF)(old, undefined);
            return isKept(old, renderer) ? { ...(0,consequences/* untouched */.sF)(old, undefined), action: "forget" } : deletion(old);
        }),
    ];
}
function isLasting({ manifest }) {
    return !isOneOff(manifest);
}
function byIdentity(objects, server) {
    return (0,group/* groupBy */.$)(objects, ({ manifest }) => server.identityOf(manifest));
}

// EXTERNAL MODULE: ./src/plan/notes.js
var notes = __webpack_require__(5608);
;// CONCATENATED MODULE: ./src/plan/kubectl/notes.js




/** What a reviewer should know was not checked, or was assumed. */
function notesOn(changes, base, head, server) {
    const changed = new Set(changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : [])));
    return [
        ...(0,notes/* brokenBase */.JY)(base),
        ...(0,notes/* coverageOf */._5)(changes, server.api),
        ...(0,notes/* noteAbout */.YW)(changedHooks(base, head), (names) => `Made anew on each run, so checked only as new: ${names}.`),
        ...(0,notes/* noteAbout */.YW)((head?.objects ?? []).filter((object) => base && isInstalledOnce(object.file) && changed.has(object)), (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`),
        ...(changes.some(gainsOrLosesNamespace)
            ? [
                "An object that names no namespace is taken to be in `default`. If it is not, set `namespace` in the settings.",
            ]
            : []),
    ];
}
function changedHooks(base, head) {
    const old = new Set(base?.objects.flatMap((object) => (isLasting(object) ? [] : JSON.stringify(object.manifest))));
    return (head?.objects ?? []).filter((hook) => !isLasting(hook) && !old.has(JSON.stringify(hook.manifest)));
}
function gainsOrLosesNamespace({ before, successor }) {
    if (!before || !successor || (0,kube_manifest/* nameOf */.Vb)(before.manifest) !== (0,kube_manifest/* nameOf */.Vb)(successor.manifest))
        return false;
    return (0,kube_manifest/* namespaceOf */.N6)(before.manifest) === undefined || (0,kube_manifest/* namespaceOf */.N6)(successor.manifest) === undefined;
}

;// CONCATENATED MODULE: ./src/plan/kubectl/plans.js








const NOTHING = { objects: [], problems: [], notes: [], later: [] };
function planTemplate(sides, transfer, server) {
    const { candidate, baseRenderer: renderer } = sides;
    const baseOf = (head) => sides.base.find(({ name }) => name === head.name);
    const heads = sides.head.length > 0 ? sides.head.map((head) => excused(head, baseOf(head))) : [NOTHING];
    const updates = heads.map((head, index) => {
        const base = baseOf(head) ?? (index === 0 ? sides.base[0] : undefined);
        const stayed = (base?.objects ?? []).filter(({ manifest }) => !transfer.left.has(server.identityOf(manifest)));
        const comparison = {
            renderer,
            before: index === 0 ? [...stayed, ...transfer.arrived] : stayed,
            after: head.reapplied ?? head.objects,
            baseHasGaps: lacksMore(base, head),
            headHasGaps: lacksMore(head, base),
        };
        const changes = (0,render_release/* hasErrors */.Cs)(head) ? [] : changesBetween(comparison, server);
        const plan = planOf(scenarioOf(head, index), changes, [...head.problems, ...doubtsOfBase(base, head)]);
        return { plan, base, notes: (0,render_release/* hasErrors */.Cs)(head) ? [] : [...head.notes, ...notesOn(changes, base, head, server)] };
    });
    const [first, ...variants] = updates.map(({ plan }) => plan);
    const isGone = candidate.removed && renderer === "helm";
    return {
        candidate,
        update: first ?? planOf(plan/* UPDATE */.q, [], []),
        others: [...variants, ...heads.flatMap((head, index) => eventsOf(head, scenarioOf(head, index), server))],
        notes: [
            ...(isGone ? ["The chart is removed. Its releases stay installed, and nothing is destroyed."] : []),
            ...transfer.notes,
            ...new Set(updates.flatMap(({ notes }) => notes)),
        ],
        baseline: (ids) => updates
            .flatMap(({ plan: { scenario }, base = sides.base[0] ?? NOTHING }, index) => {
            const arrived = index === 0 ? transfer.arrived : [];
            const [before, after] = [base.objects, base.reapplied ?? base.objects].map((own) => [...own, ...arrived]);
            const changes = changesBetween({ renderer, before: before ?? [], after: after ?? [] }, server);
            return [planOf(scenario, changes, []), ...eventsOf(base, scenario, server)];
        })
            .filter(({ scenario }) => scenario === plan/* UPDATE */.q || ids.has(scenario.id)),
    };
}
/** A values file that did not render by itself in base either is only a layer of some release. */
function excused(head, base) {
    if (!head.isGuess || !(0,render_release/* hasErrors */.Cs)(head) || (base && !(0,render_release/* hasErrors */.Cs)(base)))
        return head;
    const note = `${(0,wording/* code */.aY)(head.name ?? "")} does not render by itself, so it is not checked. Name its release under \`value-sets\` in the settings.`;
    return { ...NOTHING, name: head.name, isBlank: true, notes: [note] };
}
/** Gaps that both sides have hide the same objects, and leave the rest comparable. */
function lacksMore(side, other) {
    if (!side)
        return false;
    return side.isBlank === true || side.problems.some((problem) => problem.type === "error" || !isAmong(problem, other));
}
/** A base that is broken was never applied, but one that only could not be read here was. */
function doubtsOfBase(base, head) {
    if (head.problems.length > 0)
        return [];
    return (base?.problems ?? [])
        .filter(({ type }) => type === "undecidable" || base?.isUnread)
        .map(({ message, remedy }) => ({ type: "undecidable", message: `In base: ${message}`, remedy, range: undefined }));
}
function isAmong(problem, side) {
    return side?.problems.some(({ message }) => message === problem.message) ?? false;
}
function scenarioOf({ name }, index) {
    if (index === 0 || name === undefined)
        return plan/* UPDATE */.q;
    return { id: `values ${name}`, kind: "variant", phrase: `with the values ${(0,wording/* code */.aY)(name)}` };
}
function eventsOf(release, { id, kind, phrase }, server) {
    return release.later.map((later) => {
        const own = kind === "update" ? later : { id: `${later.id}, ${id}`, phrase: `${later.phrase}, ${phrase}` };
        return planOf({ id: own.id, kind: "event", phrase: own.phrase }, changesOf(later, server), []);
    });
}
/** Here an object is followed through a change of its name. */
function changesOf({ pairs }, server) {
    const context = (0,consequences/* storageClassesIn */.Tr)(pairs.map(([before]) => before));
    return pairs
        .filter(([before]) => isLasting(before))
        .map(([before, after]) => {
        if (server.identityOf(before.manifest) === server.identityOf(after.manifest)) {
            return update(before, after, server, context);
        }
        const fields = (0,compare/* differences */.tX)(before.manifest, after.manifest).map(({ path, certain }) => {
            const isIdentity = path[0] === "metadata" && (path[1] === "name" || path[1] === "namespace");
            return { path, certain, effect: isIdentity ? "replace" : "update" };
        });
        return { ...unchanged(before, after, server), ...(0,consequences/* destruction */.d5)(before, []), action: "replace", fields };
    });
}
function planOf(scenario, changes, problems) {
    return { scenario, applier: "kubectl", changes, problems };
}

// EXTERNAL MODULE: ./src/kube/defaults/edit.js
var edit = __webpack_require__(3188);
// EXTERNAL MODULE: ./src/plan/identity.js
var identity = __webpack_require__(9739);
;// CONCATENATED MODULE: ./src/plan/kubectl/server.js


/** The API model, with its answers about single objects remembered: most objects are in several plans. */
class Server {
    api;
    /** What the cluster is known to hold beyond the template. */
    elsewhere;
    #created = new WeakMap();
    constructor(api, elsewhere) {
        this.api = api;
        this.elsewhere = elsewhere;
    }
    create(manifest) {
        const created = this.#created.get(manifest) ?? this.api.create(manifest);
        this.#created.set(manifest, created);
        return created;
    }
    defectsOf(manifest) {
        return this.create(manifest).violations.filter(({ uncertain }) => !uncertain);
    }
    identityOf(manifest) {
        const isGlobal = this.api.isClusterScoped(manifest);
        return (0,identity/* clusterIdentity */.B)(isGlobal ? (0,edit/* editAt */.aU)(manifest, "metadata", (meta) => (0,edit/* without */.FF)(meta, "namespace")) : manifest);
    }
}

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/discover/helm.js
var helm = __webpack_require__(3129);
// EXTERNAL MODULE: ./src/render/manifests.js
var manifests = __webpack_require__(824);
// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/source/recording.js
var recording = __webpack_require__(8388);
;// CONCATENATED MODULE: ./src/plan/kubectl/sides.js








const MOST_STAND_INS = 3;
/** Undefined, and no tool is run, if the template reads no changed file and is not `wanted` anyway. */
async function renderSides(candidate, pair, settings, wanted) {
    const { path, basePath, renderer } = candidate;
    // Values set for a template's old place still describe its releases after a move.
    const own = (0,config_settings/* settingsFor */.zc)(settings, basePath ?? path);
    const trust = { tree: pair.base, allowed: settings.remoteSources };
    const sides = await renderWith(candidate, { settings: own, trust, change: pair }, wanted);
    if (!sides || renderer !== "helm" || own.values || own.valueSets.size > 0 || candidate.removed || rendersAtAll(sides))
        return sides;
    // Defaults that fail in base too were never what is installed.
    const offered = (0,helm/* examplesOfValues */.d_)(pair.head, path).filter((file) => !basePath || pair.base.has((0,paths/* joinPath */.uJ)(basePath, file)));
    for (const file of offered.slice(0, MOST_STAND_INS)) {
        const again = await renderWith(candidate, { settings: { ...own, values: [file] }, trust, change: pair }, true);
        if (!again || !rendersAtAll(again))
            continue;
        const note = `The chart's defaults do not render, so it is checked with ${(0,wording/* code */.aY)(file)}. Name other \`values\` in the settings.`;
        return { ...again, head: again.head.map((release) => ({ ...release, notes: [note, ...release.notes] })) };
    }
    return sides;
}
async function renderWith(candidate, shared, wanted) {
    const { path, basePath, removed, renderer } = candidate;
    const pair = shared.change;
    const [baseReads, headReads] = [(0,recording/* recordReads */.f)(pair.base), (0,recording/* recordReads */.f)(pair.head)];
    const baseRenderer = basePath === undefined ? undefined : (0,discover/* manifestRendererOf */.YW)(pair.base, basePath);
    const before = basePath !== undefined && baseRenderer
        ? await (0,manifests.loadManifests)(baseRenderer, { ...shared, tree: baseReads.tree, directory: basePath })
        : undefined;
    // A directory whose last manifest is mangled looks removed, and reading it shows that it is not.
    const isGone = removed && renderer !== "yaml";
    const after = isGone
        ? undefined
        : await (0,manifests.loadManifests)(renderer, { ...shared, tree: headReads.tree, directory: path });
    if (!wanted && !baseReads.touches(pair.changed) && !headReads.touches(pair.changed))
        return undefined;
    // Nothing is compared with a removed chart, so its tool is not needed.
    if (removed && baseRenderer === "helm")
        return { candidate, baseRenderer, base: [], head: [] };
    const isOwnBase = pair.base === pair.head && basePath === path;
    const [base = [], head = []] = await Promise.all([isOwnBase ? undefined : before?.(), after?.()]);
    return { candidate, baseRenderer, base: isOwnBase ? head : base, head };
}
function rendersAtAll({ base, head }) {
    return [base[0], head[0]].some((release) => release && !(0,render_release/* hasErrors */.Cs)(release));
}

// EXTERNAL MODULE: ./src/discover/manifest-text.js
var manifest_text = __webpack_require__(4162);
// EXTERNAL MODULE: ./src/render/yaml/documents.js
var documents = __webpack_require__(6518);
;// CONCATENATED MODULE: ./src/plan/kubectl/storage-classes.js



/** The StorageClasses written anywhere in a repository, which is searched only when a claim grows. */
function storageClassesOf(tree) {
    let all;
    return {
        storageClass(name) {
            all ??= tree
                .grep(["StorageClass"], manifest_text/* MANIFEST_ENDINGS */.lP)
                .flatMap((path) => (0,documents/* readableManifests */.vh)(tree, path))
                .filter((manifest) => (0,kube_manifest/* builtInKindOf */.fM)(manifest) === "StorageClass");
            const named = all.filter((manifest) => (0,kube_manifest/* nameOf */.Vb)(manifest) === name);
            // Several are patches or belong to several clusters, so the most lenient counts.
            return named.find((each) => each.allowVolumeExpansion) ?? named.find((each) => each.provisioner);
        },
    };
}

;// CONCATENATED MODULE: ./src/plan/kubectl/transfers.js




/** An object that leaves one template and appears in another has moved, and is compared there. */
function transfersAmong(templates, server) {
    const transfers = new Map(templates.map((sides) => [sides, { arrived: [], left: new Set(), notes: [] }]));
    if (templates.length < 2)
        return transfers;
    const leaving = new Map();
    for (const from of templates) {
        for (const [identity, object] of onlyIn(from, "base", server)) {
            // An upgrade deletes what leaves a chart, whoever else wants it.
            if (from.baseRenderer === "helm" && !isKept(object, "helm"))
                continue;
            leaving.set(identity, [...(leaving.get(identity) ?? []), { from, object }]);
        }
    }
    for (const [to, transfer] of transfers) {
        const amounts = new Map();
        for (const [identity] of onlyIn(to, "head", server)) {
            const [source] = (leaving.get(identity) ?? []).toSorted((a, b) => kinship(b.from, to) - kinship(a.from, to));
            if (!source)
                continue;
            transfer.arrived.push(source.object);
            transfers.get(source.from)?.left.add(identity);
            amounts.set(source.from, (amounts.get(source.from) ?? 0) + 1);
        }
        for (const [from, amount] of amounts) {
            const objects = (0,wording/* count */.U9)(amount, "object");
            transfer.notes.push(`${objects} moved here from ${(0,wording/* code */.aY)(from.candidate.basePath ?? from.candidate.path)}.`);
            const caveat = "Nothing is deleted as long as both go to the same cluster, and this one does not prune first.";
            transfers.get(from)?.notes.push(`${objects} moved to ${(0,wording/* code */.aY)(to.candidate.path)}. ${caveat}`);
        }
    }
    return transfers;
}
function onlyIn(sides, side, server) {
    const [own, other] = side === "base" ? [sides.base[0], sides.head[0]] : [sides.head[0], sides.base[0]];
    if (other && (0,render_release/* hasErrors */.Cs)(other))
        return [];
    const others = byIdentity(other?.objects.filter(isLasting) ?? [], server);
    const objects = own?.objects.filter(isLasting) ?? [];
    return [...new Map(objects.map((object) => [server.identityOf(object.manifest), object]))].filter(([identity]) => !others.has(identity));
}
/** How many directory names two templates' paths share. */
function kinship(from, to) {
    const names = new Set(to.candidate.path.split("/"));
    return from.candidate.path.split("/").filter((name) => names.has(name)).length;
}

;// CONCATENATED MODULE: ./src/plan/kubectl/templates.js







/**
 * Plans charts, overlays and plain YAML, all at once, since objects may move between them. Leaves out templates
 * without objects and, unless they are `wanted` anyway, those that read no changed file.
 */
async function planManifests(candidates, pair, settings, options) {
    const rendered = await Promise.all(candidates.map((each) => renderSides(each, pair, settings, options.wanted)));
    const templates = rendered.filter((sides) => sides !== undefined && matters(sides));
    if (templates.length === 0)
        return [];
    const neighbours = templates.flatMap(({ head }) => manifestsOf(head)).filter(crds/* isCrd */.E);
    const definitions = new crds.Definitions(pair, settings, [...neighbours, ...options.crds]);
    const storageClasses = storageClassesOf(pair.head);
    const planned = [];
    for (const [sides, transfer] of transfersAmong(templates, new Server(await (0,api.loadApi)([])))) {
        const crds = definitions.for(manifestsOf(sides.head), sides.candidate.path);
        planned.push(planTemplate(sides, transfer, new Server(await (0,api.loadApi)(crds), storageClasses)));
    }
    return planned;
}
function matters({ candidate, baseRenderer, base, head }) {
    if (candidate.removed && baseRenderer === "helm")
        return true;
    const isUnread = base.some((each) => each.isUnread || each.problems.some(({ type }) => type === "undecidable"));
    return manifestsOf([...base, ...head]).length > 0 || isUnread || head.some(({ problems }) => problems.length > 0);
}
function manifestsOf(releases) {
    return releases.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
}


/***/ }),

/***/ 5608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ brokenBase),
/* harmony export */   YW: () => (/* binding */ noteAbout),
/* harmony export */   _5: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/** Notes that every planner makes: what was not checked, or was assumed. */



function brokenBase(base) {
    const error = base?.problems.find(({ type }) => type === "error");
    if (!error)
        return [];
    const place = error.range ? ` (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${error.range.file.path}:${(0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionOf */ .df)(error.range).line}`)})` : "";
    return [`Base does not render${place}, so only what could be read of it is compared.`];
}
/** How far the changed custom resources could be checked. */
function coverageOf(changes, api) {
    const changed = changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : []));
    const custom = changed.filter(({ manifest }) => (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "");
    const rules = [...new Set(custom.flatMap(({ manifest }) => api.coverage(manifest).unevaluatedRules))];
    return [
        ...noteAbout(custom.filter(({ manifest }) => api.coverage(manifest).schema === "none"), (names) => `No CRD is at hand for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`),
        ...(rules.length > 0 ? [`These CEL rules are not evaluated: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(rules.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY), 6)}.`] : []),
    ];
}
function noteAbout(objects, sentence) {
    const shownName = (object) => object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
    const names = new Set(objects.map((object) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(object.manifest)}/${shownName(object)}`)));
    return names.size > 0 ? [sentence((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...names], 6))] : [];
}


/***/ }),

/***/ 824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadManifests: () => (/* binding */ loadManifests),
/* harmony export */   renderManifests: () => (/* binding */ renderManifests)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9359);

/**
 * Renders a chart (with its first set of values), an overlay or a directory of YAML.
 * Only the remote sources that `trusted` names or the settings allow are fetched.
 */
async function renderManifests(tree, { renderer, path }, settings, trusted = tree) {
    const trust = { tree: trusted, allowed: settings.remoteSources };
    const render = await loadManifests(renderer, { tree, directory: path, settings: (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(settings, path), trust });
    const [release] = await render();
    return release ?? { objects: [], problems: [], notes: [] };
}
async function loadManifests(renderer, request) {
    if (renderer === "helm")
        return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(420), __webpack_require__.e(337), __webpack_require__.e(966)]).then(__webpack_require__.bind(__webpack_require__, 2966))).loadChart(request);
    if (renderer === "kustomize")
        return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(337), __webpack_require__.e(243)]).then(__webpack_require__.bind(__webpack_require__, 1243))).loadOverlay(request);
    return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(951)]).then(__webpack_require__.bind(__webpack_require__, 1951))).loadDirectory(request);
}


/***/ }),

/***/ 4235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ withoutObjects),
/* harmony export */   Cs: () => (/* binding */ hasErrors),
/* harmony export */   K9: () => (/* binding */ leavesUnread),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   gx: () => (/* binding */ errorProblem),
/* harmony export */   hQ: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _source_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(110);


function hasErrors({ problems }) {
    return problems.some(({ type }) => type === "error");
}
function withoutObjects(problems) {
    return { objects: [], problems, notes: [], later: [] };
}
function blank(gaps, reason) {
    return {
        ...withoutObjects(gaps),
        isBlank: true,
        notes: [`Without what is left out, the rest does not render. ${reason}`],
    };
}
/** Anything but a fault in the template's source is thrown again. */
function failure(error, fallback) {
    if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8))
        throw error;
    return { ...withoutObjects([errorProblem(error, fallback)]), isUnread: leavesUnread(error) };
}
function errorProblem(error, fallback) {
    const remedy = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC ? "Make the template smaller, or split it." : undefined;
    return { type: "error", message: error.message, remedy, range: error.range ?? { ...fallback, approximate: true } };
}
function leavesUnread(error) {
    return error instanceof _source_store_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableError */ .Gy || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC;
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

/***/ 8388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recordReads)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);

/** Notes the files that are read or tested for, present or not, and the directories that are listed in depth. */
function recordReads(tree) {
    const files = new Set();
    const directories = new Set();
    const note = (into, path) => {
        into.add(path);
        return path;
    };
    return {
        tree: {
            has: (path) => tree.has(note(files, path)),
            bytes: (path) => tree.bytes(note(files, path)),
            source: (path) => tree.source(note(files, path)),
            filesBelow: (directory) => tree.filesBelow(note(directories, directory)),
            filesIn: (directory) => tree.filesIn(directory),
            paths: () => tree.paths(),
            prefetch: (paths) => tree.prefetch(paths),
            grep: (texts, endings) => tree.grep(texts, endings),
            links: () => tree.links(),
            route: (path) => tree.route(path),
        },
        touches(changed) {
            const isChanged = (path) => {
                const { links, real } = tree.route(path);
                return links.some((link) => changed.has(link)) || (real !== undefined && changed.has(real));
            };
            const holdsChange = (directory) => directoriesOf(changed).has(tree.route(directory).real ?? directory) ||
                tree.filesBelow(directory).some(isChanged);
            return [...files, ...directories].some(isChanged) || [...directories].some(holdsChange);
        },
    };
}
/** Every template asks about the same set, so this is worked out once. */
const changedDirectories = new WeakMap();
function directoriesOf(changed) {
    const directories = changedDirectories.get(changed) ?? new Set([...changed].flatMap(_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw));
    changedDirectories.set(changed, directories);
    return directories;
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
