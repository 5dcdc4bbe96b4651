export const id = 340;
export const ids = [340,761];
export const modules = {

/***/ 4340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  driftCommand: () => (/* binding */ driftCommand)
});

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/kube/labels.js
var labels = __webpack_require__(1728);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/plan/drift/pattern.js
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const WHOLE_UUID = new RegExp(`^${UUID}$`);
/** Matching takes time to the power of this. */
const MOST_HOLES = 4;
const LONGEST_TEXT = 253;
function anyText(name) {
    return [{ name, isId: false }];
}
/** `shown` names the parts of `sample` that are made up. */
function patternOf(shown, sample) {
    const pattern = piecesOf(shown);
    const samples = holesOf(pattern).length > MOST_HOLES ? undefined : capture(pattern, sample, ".*?");
    if (samples === undefined)
        return anyText(shown);
    const idNames = holesOf(pattern).flatMap(({ name }, index) => (isIdIn(pattern, index, sample) ? [name] : []));
    return pattern.map((piece) => (isText(piece) ? piece : { ...piece, isId: idNames.includes(piece.name) }));
}
function isLiteral(pattern) {
    return pattern.every(isText);
}
function hasId(pattern) {
    return holesOf(pattern).some(({ isId }) => isId);
}
function fits(pattern, text, known = new Map()) {
    return capture(filled(pattern, known), text, ".*") !== undefined;
}
/** The holes' values in a text, unless there is more than one way to read it. */
function bindingsIn(pattern, text) {
    const [longest, shortest] = [capture(pattern, text, ".*"), capture(pattern, text, ".*?")];
    return holesOf(pattern).flatMap((hole, index) => {
        const value = longest?.[index];
        return value !== undefined && value === shortest?.[index] ? [[hole, value]] : [];
    });
}
function filled(pattern, known) {
    return pattern.map((piece) => (isText(piece) ? piece : (known.get(piece.name) ?? piece)));
}
function showPattern(pattern) {
    return pattern.map((piece) => (isText(piece) ? piece : `\${${piece.name}}`)).join("");
}
function isText(piece) {
    return typeof piece === "string";
}
function holesOf(pattern) {
    return pattern.filter((piece) => typeof piece !== "string");
}
function isIdIn(pattern, index, sample) {
    const hole = holesOf(pattern)[index];
    const asId = pattern.map((piece) => (piece === hole ? { ...hole, isId: true } : piece));
    // Of two holes side by side, either could be the one that holds the id.
    const isAlone = holesOf(pattern).length === 1 || /\b(id|result)\b/.test(hole?.name ?? "");
    return isAlone && WHOLE_UUID.test(capture(asId, sample, ".*?")?.[index] ?? "");
}
function capture(pattern, text, anything) {
    if (isLiteral(pattern))
        return pattern.join("") === text ? [] : undefined;
    if (text.length > LONGEST_TEXT && pattern.length > 1)
        return undefined;
    const parts = pattern.map((piece) => isText(piece) ? piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : `(${piece.isId ? UUID : anything})`);
    return new RegExp(`^${parts.join("")}$`, "s").exec(text)?.slice(1);
}
/** A formula may hold braces of its own. */
function piecesOf(shown) {
    const start = shown.indexOf("${");
    if (start === -1)
        return shown === "" ? [] : [shown];
    let end = start + 2;
    for (let depth = 1; depth > 0 && end < shown.length; end++) {
        depth += Number(shown[end] === "{") - Number(shown[end] === "}");
    }
    const hole = { name: shown.slice(start + 2, end - 1), isId: false };
    return [...piecesOf(shown.slice(0, start)), hole, ...piecesOf(shown.slice(end))];
}

;// CONCATENATED MODULE: ./src/plan/drift/compare.js





/** Controllers add these to selectors that they manage. */
const ADDED_BY_CONTROLLERS = /^(rollouts-pod-template-hash|(batch\.kubernetes\.io\/)?controller-uid)$/;
const HIDDEN = "(sensitive)";
/** Further labels are other people's business, but a further key in a selector narrows it. */
function differencesOf(match) {
    return match.wanted.places.flatMap((place) => differencesAt(place, place.path, match));
}
function differencesAt(place, path, match) {
    const [wanted, live] = [(0,json/* valueAt */.fK)(match.wanted.object.manifest, path), (0,json/* valueAt */.fK)(match.live, path)];
    const isLeaf = typeof wanted === "string" && (path.length > place.path.length || !(0,symbolic/* isSymbolic */.pE)(wanted));
    if ((0,values/* isOpen */.nT)(wanted) && !(0,json/* isObject */.Gv)(wanted) && (!isLeaf || (0,json/* isObject */.Gv)(live) || path.at(-1) === "matchLabels"))
        return [];
    if ((0,json/* isObject */.Gv)(wanted) || ((0,values/* isAbsent */.W0)(wanted) && (0,json/* isObject */.Gv)(live))) {
        const keys = (0,values/* entriesOf */.Mc)(wanted).map(([key]) => key);
        const extra = place.name !== "selector" || (0,values/* isOpen */.nT)(wanted) ? [] : (0,values/* entriesOf */.Mc)(live).map(([key]) => key);
        return [...new Set([...keys, ...extra.filter((key) => !ADDED_BY_CONTROLLERS.test(key))])]
            .filter((key) => !(0,symbolic/* isSymbolic */.pE)(key))
            .flatMap((key) => differencesAt(place, [...path, key], match));
    }
    if (agrees(path, live, match))
        return [];
    const { sensitive } = match.wanted.object.trace(path);
    const show = (value) => (0,values/* isAbsent */.W0)(value) ? undefined : sensitive && !(0,values/* isAbsent */.W0)(wanted) ? HIDDEN : (0,values/* asText */.e1)(value);
    const repair = sensitive && !(0,values/* isAbsent */.W0)(wanted) ? undefined : valueFor(path, match, true);
    return [{ place: place.name, path, live: show(live), wanted: show(valueFor(path, match, false)), repair }];
}
function agrees(path, live, match) {
    const wanted = (0,json/* valueAt */.fK)(match.wanted.object.manifest, path);
    if (typeof wanted !== "object" && wanted !== undefined) {
        if (Array.isArray(live))
            return (0,symbolic/* isSymbolic */.pE)(wanted);
        return !(0,values/* isAbsent */.W0)(live) && fits(match.wanted.patternAt(path), (0,values/* asText */.e1)(live), match.ids);
    }
    if ((0,values/* isEmpty */.Im)(wanted))
        return (0,values/* isEmpty */.Im)(live) && (live !== "" || wanted === null);
    if (Array.isArray(wanted)) {
        const isAmong = (index) => Array.isArray(live) && live.some((item) => agrees([...path, index], item, match));
        return Array.isArray(live) && live.length === wanted.length && wanted.every((_, index) => isAmong(index));
    }
    const keys = [...(0,values/* entriesOf */.Mc)(wanted), ...(0,values/* entriesOf */.Mc)(live)].map(([key]) => key);
    return keys.every((key) => agrees([...path, key], (0,json/* field */.ZZ)(live, key), match));
}
/** The wanted value for this live object. With `exactly`, undefined unless all of it is known and legal. */
function valueFor(path, match, exactly) {
    const wanted = (0,json/* valueAt */.fK)(match.wanted.object.manifest, path);
    if ((0,values/* isAbsent */.W0)(wanted))
        return null;
    if (typeof wanted !== "object") {
        const pattern = filled(match.wanted.patternAt(path), match.bindings());
        const text = showPattern(pattern);
        const isLegal = path.at(-1) === "key" || (0,labels/* labelValueProblem */.zV)(text) === undefined;
        return !exactly || (isLiteral(pattern) && isLegal) ? text : undefined;
    }
    const keys = Array.isArray(wanted) ? [...wanted.keys()] : Object.keys(wanted);
    const entries = keys.map((key) => [key, valueFor([...path, key], match, exactly)]);
    if (entries.some(([, value]) => value === undefined))
        return undefined;
    return Array.isArray(wanted) ? entries.map(([, value]) => value ?? null) : Object.fromEntries(entries);
}

// EXTERNAL MODULE: ./src/kube/selecting/pods.js + 1 modules
var selecting_pods = __webpack_require__(2612);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/kube/selecting/table.js
var table = __webpack_require__(8368);
;// CONCATENATED MODULE: ./src/plan/drift/wanted.js







const LABELS = ["metadata", "labels"];
const NAME = ["metadata", "name"];
const NAMESPACE = ["metadata", "namespace"];
function wantedOf(object, source) {
    const { manifest } = object;
    const pods = (0,selecting_pods/* podsOf */.EB)(manifest, source.podTemplates)?.template ?? [];
    const patterns = new Map();
    const patternAt = (path) => {
        const pattern = patterns.get(path.join("\0")) ?? patternIn(object, path, source);
        patterns.set(path.join("\0"), pattern);
        return pattern;
    };
    const written = (0,kube_manifest/* namespaceOf */.N6)(manifest);
    const isFixed = written !== undefined && isLiteral(patternAt(NAMESPACE));
    const namespace = isFixed ? written : source.namespace;
    return {
        template: source.template,
        object,
        scope: namespace === undefined && written !== undefined ? "all" : { namespace },
        places: [
            ...selectorPaths(manifest).map((path) => ({ name: "selector", path })),
            ...(pods.length > 0 ? [{ name: "pod labels", path: [...pods, ...LABELS] }] : []),
            { name: "labels", path: LABELS },
        ],
        patternAt,
    };
}
function patternIn(object, path, { isFree }) {
    const value = (0,json/* valueAt */.fK)(object.manifest, path);
    const text = (0,values/* isAbsent */.W0)(value) ? "" : (0,values/* asText */.e1)(value);
    const { shown = (0,symbolic/* showText */.h$)(text), inputs, sensitive } = object.trace(path);
    if (sensitive)
        return anyText(`sensitive ${path.at(-1)}`);
    if (shown !== text && shown.includes("${"))
        return patternOf(shown, text);
    const free = [...inputs].filter(isFree);
    return free.length > 0 ? anyText(`${path.at(-1)} from ${free.join(", ")}`) : [text];
}
/** Selectors inside lists, such as a policy's peers, are left out: no patch could say which item it means. */
function selectorPaths(manifest) {
    const entry = table/* SELECTING_KINDS */.Vf.find(({ group, kinds }) => group === (0,kube_manifest/* groupOf */.F8)(manifest) && kinds.includes((0,kube_manifest/* kindOf */.I)(manifest)));
    const paths = entry?.fields.map(({ each, at }) => [...each, ...at]).filter((path) => !path.includes("*"));
    const own = ["spec", "selector"];
    return paths ?? ((0,selecting_pods/* podsOf */.EB)(manifest) && (0,json/* valueAt */.fK)(manifest, own) !== undefined ? [own] : []);
}

;// CONCATENATED MODULE: ./src/plan/drift/recognise.js
/** Which live objects were made from a rendered one, when its name holds a workspace's values. */






/** More than any amount of likeness. */
const CERTAIN = 1_000;
function recognise(wanted, live) {
    const name = wanted.patternAt(NAME);
    if (!fits(name, (0,kube_manifest/* nameOf */.Vb)(live)))
        return undefined;
    const isAnywhere = wanted.scope === "all";
    if (isAnywhere && !fits(wanted.patternAt(NAMESPACE), (0,kube_manifest/* namespaceOf */.N6)(live) ?? ""))
        return undefined;
    const isCertain = isLiteral(name) && (!isAnywhere || (0,kube_manifest/* namespaceOf */.N6)(live) === (0,kube_manifest/* namespaceOf */.N6)(wanted.object.manifest));
    const ids = new Map(bindingsIn(name, (0,kube_manifest/* nameOf */.Vb)(live)).flatMap(([{ name, isId }, id]) => (isId ? [[name, id]] : [])));
    const marks = markPaths(wanted).flatMap((path) => {
        const text = (0,json/* stringAt */.bX)(live, path);
        return text === undefined ? [] : [[wanted.patternAt(path), text]];
    });
    const agreeing = marks.filter(([pattern, text]) => fits(pattern, text, ids));
    const evidence = 2 * agreeing.length - marks.length;
    const isPlausible = (hasId(name) || evidence > 0) && controllerOf(live) === undefined;
    if (!isCertain && !isPlausible)
        return undefined;
    const likeness = evidence + Number(hasId(name)) + sameImages(wanted, live) + (isCertain ? CERTAIN : 0);
    return {
        wanted,
        live,
        likeness,
        ids,
        bindings: () => new Map([...agreed([[name, (0,kube_manifest/* nameOf */.Vb)(live)], ...agreeing]), ...ids]),
    };
}
/** The owner that manages the object, if any. */
function controllerOf(live) {
    return (0,json/* listAt */.gT)(live, ["metadata", "ownerReferences"]).find((owner) => (0,json/* field */.ZZ)(owner, "controller") === true);
}
/** Labels, selectors and the annotations beside them, which is where older templates keep their identity. */
function markPaths({ object, places }) {
    const maps = places.flatMap(({ name, path }) => name === "selector" ? [path, [...path, "matchLabels"]] : [path, [...path.slice(0, -1), "annotations"]]);
    return maps
        .flatMap((path) => Object.keys((0,json/* objectAt */.lJ)(object.manifest, path)).map((key) => [...path, key]))
        .filter((path) => !(0,symbolic/* isSymbolic */.pE)(path.at(-1)) && typeof (0,json/* valueAt */.fK)(object.manifest, path) === "string");
}
function sameImages(wanted, live) {
    const images = (0,workloads/* containersOf */.Mz)(wanted.object.manifest).map(({ path }) => [...path, "image"]);
    return images.filter((path) => {
        const pattern = wanted.patternAt(path);
        return isLiteral(pattern) && fits(pattern, (0,json/* stringAt */.bX)(live, path) ?? "");
    }).length;
}
function agreed(texts) {
    const seen = new Map();
    for (const [{ name }, value] of texts.flatMap(([pattern, text]) => bindingsIn(pattern, text))) {
        seen.set(name, (seen.get(name) ?? new Set()).add(value));
    }
    return [...seen].flatMap(([name, [value, other]]) => value !== undefined && other === undefined ? [[name, value]] : []);
}

;// CONCATENATED MODULE: ./src/plan/drift/matches.js








/** Reading a Secret's labels would take the right to read its values. */
function isCompared({ object: { manifest }, places }) {
    return ((0,kube_manifest/* kindOf */.I)(manifest) !== "Secret" &&
        ((0,selecting_pods/* serviceOf */.z5)(withService(manifest)) !== undefined ||
            places.some(({ name, path }) => name === "selector" || !(0,values/* isEmpty */.Im)((0,json/* valueAt */.fK)(manifest, path)))));
}
/** The live objects that a rendered one may have made, and the Services that their controller keeps for them. */
async function search(wanted, cluster) {
    const { manifest } = wanted.object;
    const title = (0,wording/* code */.aY)(`${(0,kube_manifest/* kindOf */.I)(manifest)}/${showPattern(wanted.patternAt(NAME))}`);
    const listing = await cluster.list({ group: (0,kube_manifest/* groupOf */.F8)(manifest), kind: (0,kube_manifest/* kindOf */.I)(manifest) }, wanted.scope);
    if (!listing)
        return { wanted, matches: [], notes: [`The cluster does not serve the kind of ${title}.`] };
    const own = listing.flatMap((live) => recognise(wanted, live) ?? []);
    if (own.length === 0) {
        const alike = listing.filter((live) => fits(wanted.patternAt(NAME), (0,kube_manifest/* nameOf */.Vb)(live)) && !controllerOf(live)).length;
        const doubt = `Nothing is recognised as ${title}: ${(0,wording/* count */.U9)(alike, "object")} with such a name, but not its labels.`;
        return { wanted, matches: [], notes: [alike > 0 ? doubt : `${title} is not in the cluster.`] };
    }
    const services = await Promise.all(own.map((match) => ownedService(match, cluster)));
    return {
        wanted,
        matches: [...own, ...services.flatMap((each) => (typeof each === "object" ? [each] : []))],
        notes: services.filter((each) => typeof each === "string"),
    };
}
/** A match, or a note. A Service that is no longer asked for is still repaired while it is owned. */
async function ownedService(owner, cluster) {
    const { wanted, live, likeness } = owner;
    const manifest = (0,selecting_pods/* serviceOf */.z5)(withService(live));
    if (!manifest)
        return undefined;
    const services = await cluster.list({ group: "", kind: "Service" }, { namespace: (0,kube_manifest/* namespaceOf */.N6)(live) });
    const service = services?.find((each) => (0,kube_manifest/* nameOf */.Vb)(each) === (0,kube_manifest/* nameOf */.Vb)(live));
    const isOwner = (reference) => (0,json/* field */.ZZ)(reference, "kind") === (0,kube_manifest/* kindOf */.I)(live) && (0,json/* field */.ZZ)(reference, "name") === (0,kube_manifest/* nameOf */.Vb)(live);
    const isOwned = (0,json/* listAt */.gT)(service, ["metadata", "ownerReferences"]).some(isOwner);
    if (!isOwned && !(0,selecting_pods/* serviceOf */.z5)(wanted.object.manifest))
        return undefined;
    const title = (0,wording/* code */.aY)(`${(0,kube_manifest/* kindOf */.I)(live)}/${(0,kube_manifest/* nameOf */.Vb)(live)}`);
    if (!service)
        return `The Service of ${title} is not in the cluster.`;
    if (!isOwned && controllerOf(service))
        return `The Service with the name of ${title} has another owner.`;
    const trace = () => ({ origin: undefined, shown: undefined, inputs: new Set(), sensitive: false });
    const source = { template: wanted.template, namespace: undefined, podTemplates: new Map(), isFree: () => false };
    const made = wantedOf({ manifest, location: wanted.object.location, trace }, source);
    return { wanted: made, live: service, likeness, ids: new Map(), bindings: () => new Map() };
}
function withService(manifest) {
    return { ...manifest, spec: { ...(0,json/* objectAt */.lJ)(manifest, ["spec"]), service: true } };
}

// EXTERNAL MODULE: ./src/kube/update-rules.js + 4 modules
var update_rules = __webpack_require__(6284);
;// CONCATENATED MODULE: ./src/plan/drift/repair.js




/** A selector is restored whole or not at all: half of one could select other pods. */
function repairOf(live, differences) {
    const attempt = differences.map(({ path, repair, wanted }) => [path, repair ?? wanted ?? null]);
    if ((0,update_rules/* validateUpdate */.E)(live, edited(live, attempt, false)).length > 0)
        return { how: "recreate" };
    const isSelectorKnown = differences.every(({ place, repair }) => place !== "selector" || repair !== undefined);
    const edits = differences.flatMap(({ place, path, repair }) => repair !== undefined && (place !== "selector" || isSelectorKnown) ? [[path, repair]] : []);
    if (edits.length === 0)
        return { how: "reapply" };
    return { how: "patch", patch: edited({}, edits, true), restartsPods: (0,workloads/* restartsPods */.Js)(live, edited(live, edits, false)) };
}
function edited(start, edits, keepsNulls) {
    const set = (holder, [key, ...rest], value) => {
        const inner = rest.length === 0 ? value : set((0,json/* field */.ZZ)(holder, key ?? ""), rest, value);
        const others = (0,values/* entriesOf */.Mc)(holder).filter(([other]) => other !== key);
        return Object.fromEntries(inner === null && !keepsNulls ? others : [...others, [key, inner]]);
    };
    return edits.reduce((result, [path, value]) => set(result, path, value), start);
}

// EXTERNAL MODULE: ./src/plan/identity.js
var plan_identity = __webpack_require__(9739);
// EXTERNAL MODULE: ./src/render-template.js + 1 modules
var render_template = __webpack_require__(2054);
;// CONCATENATED MODULE: ./src/report/drift.js

function patchCommand(live, patch, kubeconfig) {
    const resource = [(0,kube_manifest/* kindOf */.I)(live).toLowerCase(), (0,kube_manifest/* groupOf */.F8)(live)].filter(Boolean).join(".");
    const options = Object.entries({ "--namespace": (0,kube_manifest/* namespaceOf */.N6)(live), "--kubeconfig": kubeconfig, "--type": "merge" });
    const words = [resource, (0,kube_manifest/* nameOf */.Vb)(live), ...options.flatMap(([flag, value]) => (value ? [flag, value] : []))];
    const quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
    return ["kubectl", "patch", ...words, "-p", JSON.stringify(patch)].map(quoted).join(" ");
}

;// CONCATENATED MODULE: ./src/drift.js











/** Where the labels and selectors in a cluster differ from those that the templates render. */
async function drift(tree, options) {
    const { settings, cluster, named } = options;
    const found = await (0,discover/* allTemplates */.lV)(tree, settings);
    const paths = [...new Set(named.length > 0 ? named : found.map(({ path }) => path))];
    const chosen = await Promise.all(paths.map((path) => standing(tree, path, options)));
    // Coder templates name their objects alike, so each has to claim its own workspaces, even if it sets no labels.
    const others = found.filter(({ path, renderer }) => renderer === "terraform" && !paths.includes(path));
    const rivals = chosen.some(({ isCoder }) => isCoder)
        ? (await Promise.all(others.map(({ path }) => standing(tree, path, options)))).filter(({ isCoder }) => isCoder)
        : [];
    const kindIn = ({ object }) => (0,kube_manifest/* kindOf */.I)(object.manifest);
    const kinds = new Set(chosen.flatMap(({ wanted }) => wanted.filter(isCompared).map(kindIn)));
    const wanted = [...chosen, ...rivals].flatMap(({ wanted, isCoder }) => wanted.filter((each) => (isCoder ? kinds.has(kindIn(each)) : isCompared(each))));
    const searches = await Promise.all(wanted.map((each) => search(each, cluster)));
    // Even with nothing to compare, a cluster that cannot be read is no pass.
    if (searches.length === 0)
        await cluster.list({ group: "", kind: "Service" }, { namespace: options.namespace });
    const matches = searches.flatMap((each) => each.matches);
    const claims = likeliest(matches, paths).map((tied) => ({ tied, drifted: driftOf(tied, options) }));
    const templates = chosen.map(({ path, errors, wanted: declared }) => {
        // An object that several templates may have made is reported once, and vouches for none of the others.
        const own = claims.filter(({ tied, drifted }) => (drifted ? [tied[0]] : tied).some((match) => match.wanted.template === path));
        return {
            path,
            compared: own.length,
            drifted: own.flatMap(({ drifted }) => drifted ?? []),
            errors: errors.map(({ message, range }) => ({
                message,
                file: range?.file.path ?? path,
                line: range ? (0,source_range/* positionOf */.df)(range).line : 1,
            })),
            notes: [
                ...(errors.length > 0 || declared.some(isCompared) ? [] : ["It sets no labels or selectors."]),
                ...searches.flatMap((each) => (each.wanted.template === path && isCompared(each.wanted) ? each.notes : [])),
            ],
        };
    });
    const isClean = templates.every(({ drifted, errors }) => drifted.length + errors.length === 0);
    return { schemaVersion: 1, verdict: isClean ? "passed" : "failed", templates };
}
async function standing(tree, path, { settings: given, namespace }) {
    // A chart is rendered for its release's namespace.
    const settings = { ...given, templates: [...given.templates, ["**", { namespace }]] };
    const { objects, problems, isCoder = false } = await (0,render_template/* renderObjects */.d)(tree, path, settings);
    const errors = problems.filter(({ type }) => type !== "undecidable");
    const own = (0,config_settings/* settingsFor */.zc)(settings, path);
    // Coder keeps a template's variables outside the repository, and each workspace's parameters too.
    const isFree = (input) => input === "build" || (isCoder && !own.variables.has(input.replace(/^var\./, "")));
    const source = { template: path, namespace: own.namespace, podTemplates: settings.podTemplates, isFree };
    const wanted = errors.length > 0 ? [] : objects.map((object) => wantedOf(object, source));
    return { path, wanted, errors, isCoder };
}
/** For each live object, the chosen templates that are likeliest to have made it. */
function likeliest(matches, chosen) {
    const best = new Map();
    for (const match of matches) {
        const identity = (0,plan_identity/* clusterIdentity */.B)(match.live);
        const tied = best.get(identity) ?? [];
        const lead = match.likeness - (tied[0]?.likeness ?? 0);
        if (lead >= 0 || tied.length === 0)
            best.set(identity, lead > 0 ? [match] : [...tied, match]);
    }
    return [...best.values()].flatMap((tied) => {
        const [first, ...rest] = tied.filter(({ wanted }) => chosen.includes(wanted.template));
        return first ? [[first, ...rest]] : [];
    });
}
function driftOf(tied, { kubeconfig }) {
    const readings = tied.map(differencesOf);
    const [differences = []] = readings;
    if (readings.some(({ length }) => length === 0))
        return undefined;
    const [{ live, wanted }] = tied;
    const isAmbiguous = new Set(readings.map((each) => JSON.stringify(each))).size > 1;
    const repair = isAmbiguous ? { how: "ambiguous" } : repairOf(live, differences);
    const { location } = wanted.object;
    return {
        kind: (0,kube_manifest/* kindOf */.I)(live),
        name: (0,kube_manifest/* nameOf */.Vb)(live),
        namespace: (0,kube_manifest/* namespaceOf */.N6)(live),
        file: location.file.path,
        line: (0,source_range/* positionOf */.df)(location).line,
        differences: differences.map(({ place, path, live, wanted, repair: value }) => ({
            ...{ place, key: String(path.at(-1)), live, wanted },
            known: value !== undefined,
        })),
        repair: repair.how,
        ...(isAmbiguous && { templates: [...new Set(tied.map((match) => match.wanted.template))] }),
        ...(repair.how === "patch" && {
            patch: repair.patch,
            command: patchCommand(live, repair.patch, kubeconfig),
            restartsPods: repair.restartsPods,
        }),
    };
}

// EXTERNAL MODULE: ./src/report/markdown-escape.js
var markdown_escape = __webpack_require__(5119);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __webpack_require__(2664);
// EXTERNAL MODULE: ./src/report/sarif.js
var sarif = __webpack_require__(5761);
;// CONCATENATED MODULE: ./src/report/drift-printers.js




function printDriftText(report) {
    const blocks = report.templates.map((template) => [
        `${headingOf(template)} ${template.path}`,
        ...template.drifted.flatMap((object) => [
            `  ${titleOf(object)} (${object.file}:${object.line})`,
            ...[...object.differences.map(describeKey), adviceOn(object)].map((line) => `    ${line}`),
            ...(object.command ? [`      ${object.command}`] : []),
        ]),
        ...asidesOf(template).map((line) => `  ${line}`),
    ]);
    return `${[...blocks, [driftTally(report)]].map((lines) => lines.map(plain/* plain */.p).join("\n")).join("\n\n")}\n`;
}
function printDriftMarkdown(report) {
    const sections = report.templates.flatMap((template) => [
        `#### ${headingOf(template)} ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)(template.path))}`,
        ...template.drifted.flatMap((object) => [
            (0,markdown_escape/* prose */.CS)(`${titleOf(object)}:`),
            object.differences.map((each) => `- ${(0,markdown_escape/* prose */.CS)(describeKey(each))}`).join("\n"),
            (0,markdown_escape/* prose */.CS)(adviceOn(object)),
            // The line starts with `kubectl`, so it cannot close the fence.
            ...(object.command ? [`\`\`\`sh\n${(0,plain/* plain */.p)(object.command)}\n\`\`\``] : []),
        ]),
        ...asidesOf(template).map(markdown_escape/* prose */.CS),
    ]);
    return `${[`### ${report.verdict === "passed" ? "✅" : "❌"} ${driftTally(report)}`, ...sections].join("\n\n")}\n`;
}
function printDriftSarif({ verdict, templates }) {
    const entries = templates.map(({ path, drifted, errors }) => {
        const findings = [...errors.map((error) => findingOf("render-error", error)), ...drifted.map(driftFinding)];
        return { path, renderer: "yaml", verdict, findings, changes: [], checks: [], labelChanges: [], notes: [] };
    });
    return (0,sarif.printSarif)({ schemaVersion: 1, verdict, templates: entries, reach: [] });
}
function driftFinding(object) {
    const message = [`${titleOf(object)} has drifted.`, ...object.differences.map(describeKey)].join(" ");
    const remedy = [adviceOn(object), object.command ?? []].flat().join(" ");
    // Drift is no rule of the gate, but SARIF wants an id for every result.
    return { ...findingOf("drift", { file: object.file, line: object.line, message }), remedy };
}
function findingOf(rule, error) {
    const remedy = "Correct the template.";
    return { rule, severity: "error", status: "new", scenario: "update", headline: error.message, remedy, ...error };
}
function headingOf({ drifted, errors, compared }) {
    if (errors.length > 0)
        return "FAILED";
    return drifted.length > 0 ? "DRIFTED" : compared > 0 ? "IN STEP" : "NOT COMPARED";
}
function titleOf({ kind, name, namespace }) {
    return `${(0,wording/* code */.aY)(`${kind}/${name}`)}${namespace === undefined ? "" : ` in ${(0,wording/* code */.aY)(namespace)}`}`;
}
function describeKey({ place, key, live, wanted }) {
    const subject = `Its ${place}`;
    const plural = place === "selector" ? "s" : "";
    if (live === undefined)
        return `${subject} lack${plural} ${(0,wording/* code */.aY)(`${key}=${wanted}`)}.`;
    const holds = `${subject} hold${plural} ${(0,wording/* code */.aY)(`${key}=${live}`)}`;
    return wanted === undefined ? `${holds}, which should not be there.` : `${holds}, which should be ${(0,wording/* code */.aY)(wanted)}.`;
}
function adviceOn({ kind, repair, templates = [], differences, restartsPods }) {
    const unknown = (0,wording/* listOf */.c3)([...new Set(differences.flatMap(({ key, known }) => (known ? [] : [(0,wording/* code */.aY)(key)])))]);
    const reapply = `Apply the template again, or update the workspace: the value of ${unknown} cannot be told from here.`;
    switch (repair) {
        case "recreate":
            return `This is immutable, so recreate the ${kind}: delete it, then apply the template or restart the workspace.`;
        case "reapply":
            return reapply;
        case "ambiguous":
            if (templates.length === 1)
                return "The template makes several objects like it, which differ, so there is no patch.";
            return `It may come from ${(0,wording/* listOf */.c3)(templates.map(wording/* code */.aY))}, which differ. Name one of them to get its repair.`;
        case "patch":
            return `${unknown && `${reapply} `}This restores ${unknown ? "the rest" : "it"}${restartsPods ? ", and restarts its pods" : ""}:`;
    }
}
function asidesOf({ errors, notes }) {
    return [...errors.map(({ file, line, message }) => `${(0,wording/* code */.aY)(`${file}:${line}`)}: ${message}`), ...notes];
}
function driftTally({ templates }) {
    const drifted = templates.flatMap((template) => template.drifted).length;
    const broken = templates.filter(({ errors }) => errors.length > 0).length;
    const start = drifted > 0 ? `${(0,wording/* count */.U9)(drifted, "object has", "objects have")} drifted` : "No drift";
    const compared = templates.filter((template) => template.compared > 0).length;
    const rest = broken > 0 ? `; ${(0,wording/* count */.U9)(broken, "template does", "templates do")} not render` : "";
    return `${start}, with live objects found for ${compared} of ${(0,wording/* count */.U9)(templates.length, "template")}${rest}`;
}

// EXTERNAL MODULE: ./src/cli/flags.js
var cli_flags = __webpack_require__(8115);
// EXTERNAL MODULE: ./src/cli/settings.js
var cli_settings = __webpack_require__(8671);
// EXTERNAL MODULE: ./src/cli/standing.js
var cli_standing = __webpack_require__(8974);
;// CONCATENATED MODULE: ./src/cli/commands/drift.js








const PRINTERS = {
    text: printDriftText,
    json: cli_flags/* printJson */.Q2,
    markdown: printDriftMarkdown,
    sarif: printDriftSarif,
};
const driftCommand = {
    name: "drift",
    summary: "Compare a cluster's labels and selectors with the templates'",
    operands: ["[TEMPLATE_DIR...]"],
    flags: [
        { name: "kubeconfig", value: "FILE", help: "The cluster, which is only read. Default: kubectl's own." },
        { name: "namespace", value: "NAME", help: "Where to look for objects whose template does not fix a namespace." },
        ...cli_standing/* STANDING_FLAGS */.l,
        cli_flags/* FORMAT_FLAG */.rp,
        { ...cli_flags/* FAIL_ON_FLAG */.EK, help: "With `never`, drift does not fail the command." },
        cli_settings/* CONFIG_FLAG */.YQ,
    ],
    examples: [
        ["drift --kubeconfig staging.yaml", "Find stale selectors and lost labels, with the patch for each"],
        ["drift templates/devbox --namespace workspaces", "Compare one template's workspaces"],
    ],
    async run(invocation, terminal) {
        const { operands, flags } = invocation;
        const repo = (0,cli_flags/* chosenRepo */.bW)(invocation, terminal);
        const { tree, root } = (0,cli_standing/* standingTree */.J)(invocation, terminal);
        const named = operands.map((directory) => (0,cli_flags/* treePath */.ON)(root, repo, directory));
        const empty = named.find((path) => !(0,discover/* rendererOf */.Dq)(tree, path));
        if (empty !== undefined)
            throw new errors/* SetupError */.w3(`There are no template files directly in ${(0,wording/* code */.aY)(empty)}.`);
        const [kubeconfig, namespace] = [flags.get("kubeconfig"), flags.get("namespace")];
        const settings = await (0,cli_settings/* chosenSettings */.ki)(tree, invocation, terminal);
        const cluster = await (0,cli_flags/* clusterAt */.SE)(kubeconfig, terminal);
        const report = await drift(tree, { settings, cluster, named, namespace, kubeconfig });
        terminal.out(PRINTERS[(0,cli_flags/* chosenFormat */.G_)(invocation)](report));
        return report.verdict === "failed" && (0,cli_flags/* chosenFailOn */.CZ)(invocation) !== "never" ? 1 : 0;
    },
};


/***/ }),

/***/ 8974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ standingTree),
/* harmony export */   l: () => (/* binding */ STANDING_FLAGS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9470);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3397);
/* harmony import */ var _source_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4575);
/* harmony import */ var _source_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8023);
/* harmony import */ var _source_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3391);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3055);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8115);








/** For the commands that look at one side only. */
const STANDING_FLAGS = [
    { ..._flags_js__WEBPACK_IMPORTED_MODULE_7__/* .REPO_FLAG */ .a8, help: "The repository, or a folder to take as one. Default: the one that you are in." },
    { name: "head", value: "REF", help: "A commit to read. Default: the work tree, uncommitted edits included." },
];
/** `root` is the directory on disk that the tree's paths start from. */
function standingTree(invocation, terminal) {
    const { env } = terminal;
    const [repo, head] = [(0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .chosenRepo */ .bW)(invocation, terminal), invocation.flags.get("head")];
    if (head !== undefined) {
        const pair = (0,_source_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openCommits */ .J8)({ repo, base: head, head, env });
        return { tree: pair.head, root: pair.root };
    }
    // A bare repository would otherwise be read as a folder with no templates, and pass.
    if ((0,_source_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepository */ .W1)(repo, env)?.hasWorkTree === false) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The repository ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(repo)} has no work tree. Name a commit with \`--head\`.`);
    }
    const opened = (0,_source_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openTree */ .rB)(repo, { cwd: repo, env });
    const isWhole = opened.path === "." || !invocation.flags.has(_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .REPO_FLAG */ .a8.name);
    return isWhole ? opened : { tree: (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .treeOver */ .b)((0,_source_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .folderStore */ .s4)(repo)), root: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repo) };
}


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


/***/ }),

/***/ 5119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   Lx: () => (/* binding */ urlPath),
/* harmony export */   Ty: () => (/* binding */ diffBlock)
/* harmony export */ });
/* unused harmony export suggestionBlock */
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2664);

const CODE_SPAN = /(`[^`]+`)/;
const PUNCTUATION = /[\\*_~[\]<>&|#$]/g;
/** GitHub finds mentions, references, emoji and bare links after parsing, so a backslash does not stop them. */
const LINK_STARTS = /[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = "&#8203;";
/** Text with `code spans`, on one line, in which nothing but the spans has any effect. */
function prose(text) {
    return escapeAround(text, (span) => span)
        .replace(/^[-+=]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2");
}
/** In a table, a bar ends the cell even inside a code span. */
function cell(text) {
    return escapeAround(text, (span) => span.replace(/\\+\|?|\|/g, escapeBar));
}
function escapeBar(run) {
    return run.endsWith("|") ? `${run.slice(0, -1).repeat(2)}\\|` : run;
}
function escapeAround(text, printSpan) {
    const pieces = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .p)(text).trim().split(CODE_SPAN);
    return pieces.map((piece, index) => (index % 2 === 1 ? printSpan(piece) : escapeText(piece))).join("");
}
function escapeText(text) {
    return text.replaceAll("`", "'").replace(PUNCTUATION, "\\$&").replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}
function diffBlock(lines) {
    return fenced("diff", lines.map(({ sign, text }) => `${sign} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .p)(text)}`.trimEnd()));
}
/** GitHub commits these lines as they are. */
function suggestionBlock(lines) {
    return fenced("suggestion", lines);
}
/** The fence grows until no line can close it. */
function fenced(language, lines) {
    const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
    const fence = "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), 3));
    return [`${fence}${language}`, ...lines, fence].join("\n");
}
function urlPath(path) {
    const encoded = path.toWellFormed().split("/").map(encodeURIComponent).join("/");
    return encoded.replaceAll("(", "%28").replaceAll(")", "%29");
}


/***/ }),

/***/ 5761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printSarif: () => (/* binding */ printSarif)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5119);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7886);



const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = { error: "error", warning: "warning", notice: "note" };
/** The findings as SARIF 2.1.0, ending in a line break. Older ones are `unchanged`, allowed ones suppressed. */
function printSarif({ templates }) {
    const rules = [...new Set(templates.flatMap(({ findings }) => findings.map(({ rule }) => rule)))];
    const run = {
        tool: { driver: { name: "template-guard", rules: rules.map((id) => ({ id })) } },
        columnKind: "utf16CodeUnits",
        results: templates.flatMap((template) => template.findings.map((finding) => resultOf(finding, template))),
    };
    return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}
function resultOf(finding, { path }) {
    const { rule, severity, status, message, remedy, object, scenario, waiver, patch } = finding;
    const caveat = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeCaveat */ .E9)(finding);
    const place = caveat === "" ? "" : ` See ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding)}${caveat}.`;
    const identity = JSON.stringify([path, rule, object, scenario, finding.headline]);
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: messageOf(`${message}${place} Fix: ${remedy}`),
        locations: [{ physicalLocation: { artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .urlPath */ .Lx)(finding.file) }, region: regionOf(finding) } }],
        partialFingerprints: { "finding/v1": (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(identity).digest("hex") },
        baselineState: status === "existing" ? "unchanged" : "new",
        suppressions: status === "allowed" ? [{ kind: "external", justification: waiver?.reason }] : [],
        fixes: patch?.edits.length ? [{ description: messageOf(remedy), artifactChanges: changesOf(patch) }] : undefined,
        properties: { template: path, object, scenario },
    };
}
/** In a SARIF message, square brackets make links and braces make placeholders. */
function messageOf(text) {
    return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
/** A line of base would be another line in the commit that the results are for, so it is only named in the message. */
function regionOf({ line, excerpt, inBase }) {
    if (inBase)
        return { startLine: 1 };
    return { startLine: line, startColumn: excerpt?.column, endColumn: excerpt?.endColumn };
}
function changesOf({ edits }) {
    return [...new Set(edits.map(({ file }) => file))].map((file) => ({
        artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .urlPath */ .Lx)(file) },
        replacements: edits.filter((edit) => edit.file === file).map(replacementOf),
    }));
}
function replacementOf({ line, removed, added }) {
    return {
        deletedRegion: { startLine: line, startColumn: 1, endLine: line + removed.length, endColumn: 1 },
        insertedContent: { text: added.map((text) => `${text}\n`).join("") },
    };
}


/***/ })

};
