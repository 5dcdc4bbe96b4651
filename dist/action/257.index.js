export const id = 257;
export const ids = [257];
export const modules = {

/***/ 7257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dryRunUpdate: () => (/* binding */ dryRunUpdate)
});

// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/spelling.js
var spelling = __webpack_require__(2509);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/plan/live-values.js
/** What of an object may go to a cluster, and what of the cluster's answer may go into a report. */





const HIDDEN = "(hidden)";
const DATA_FIELDS = ["data", "stringData", "binaryData"];
const BASE64_FILLER = "YQ==";
/** Shorter values are looked for only as whole words, or `1` would be cut out of every number. */
const DISTINCTIVE_LENGTH = 6;
/**
 * The manifest with a filler for each unknown value whose content the server does not judge, and without an unknown
 * namespace. Other symbols stay.
 */
function sendable(manifest) {
    const fill = (value, path) => {
        if (Array.isArray(value))
            return value.map((item, index) => fill(item, [...path, index]));
        if ((0,json/* isObject */.Gv)(value))
            return Object.fromEntries((0,values/* entriesOf */.Mc)(value).map(([k, item]) => [k, fill(item, [...path, k])]));
        if (typeof value !== "string" || !(0,symbolic/* isSymbolic */.pE)(value))
            return value;
        const isEncoded = path[0] === "binaryData" || (path[0] === "data" && (0,kube_manifest/* kindOf */.I)(manifest) === "Secret");
        if (isData(path))
            return isEncoded ? BASE64_FILLER : (0,spelling/* mildest */.lk)(value);
        return isEnvironmentValue(path) || isCommandWord(path) ? (0,spelling/* mildest */.lk)(value) : value;
    };
    const { namespace, ...metadata } = (0,json/* objectAt */.lJ)(manifest, ["metadata"]);
    return fill((0,symbolic/* isSymbolic */.pE)(namespace) ? { ...manifest, metadata } : manifest, []);
}
/** The first line of a server's message, with no secret value in it, and each sample under its name. */
function withoutValues(message, object) {
    const replacements = new Map(textsIn(object.manifest, []).flatMap(([path, text]) => standInsFor(object, path, text)));
    const patterns = [...replacements.keys()]
        .sort((a, b) => b.length - a.length)
        .filter((text) => text.trim() !== "" && message.includes(text))
        .map((text) => {
        const literal = text.replace(/[^\w]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
        return text.length < DISTINCTIVE_LENGTH ? `(?<![\\w.-])${literal}(?![\\w-])` : literal;
    });
    const cleaned = patterns.length === 0
        ? message
        : message.replace(new RegExp(patterns.join("|"), "g"), (text) => replacements.get(text) ?? HIDDEN);
    // Further lines hold a diff against the running object, with its environment.
    return cleaned.split("\n")[0] ?? "";
}
function standInsFor(object, path, text) {
    const { sensitive, shown } = object.trace(path);
    const inSecret = (0,kube_manifest/* kindOf */.I)(object.manifest) === "Secret" && isData(path);
    if (!sensitive && !inSecret && !isEnvironmentValue(path)) {
        return shown === undefined || shown === text ? [] : [[text, shown]];
    }
    const forms = [
        text,
        ...(inSecret ? [Buffer.from(text, "base64").toString(), Buffer.from(text).toString("base64")] : []),
    ];
    return forms
        .flatMap((form) => [form, JSON.stringify(form).slice(1, -1), ...form.split("\n")])
        .map((form) => [form, HIDDEN]);
}
function textsIn(value, path) {
    if (Array.isArray(value))
        return value.flatMap((item, index) => textsIn(item, [...path, index]));
    if ((0,json/* isObject */.Gv)(value))
        return (0,values/* entriesOf */.Mc)(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
    return value === null ? [] : [[path, String(value)]];
}
function isData(path) {
    return path.length === 2 && DATA_FIELDS.includes(path[0] ?? "");
}
function isEnvironmentValue(path) {
    return path.at(-1) === "value" && path.at(-3) === "env";
}
function isCommandWord(path) {
    return path.at(-2) === "command" || path.at(-2) === "args";
}

;// CONCATENATED MODULE: ./src/plan/dry-runs.js




const SENDING = ["create", "update", "replace", "unknown"];
/** An object that is offered as new competes with its own running self. */
const COUNTED_TWICE = /exceeded quota|already allocated/;
const MISSING = /not found|was found/;
async function dryRunUpdate(planned, cluster) {
    const { update } = planned;
    if (update.changes.some(({ failsPlan }) => failsPlan))
        return planned;
    const tried = await Promise.all(update.changes.map((change) => tryChange(change, update, cluster)));
    const tally = (answer, word) => {
        const { length } = tried.filter((each) => each.answer === answer);
        return length === 0 ? [] : [`${length} ${word}`];
    };
    const results = [...tally("accepted", "accepted"), ...tally("refused", "refused"), ...tally("untried", "not tried")];
    if (results.length === 0)
        return planned;
    const admitted = { ...update, changes: tried.map(({ change }) => change) };
    const stored = planned.withStoredVariables;
    return {
        ...planned,
        update: admitted,
        ...(stored && {
            withStoredVariables: (plan) => (plan === admitted ? withRefusals(stored(update), tried) : stored(plan)),
        }),
        notes: [...planned.notes, ...new Set(tried.flatMap(({ note }) => note ?? []))],
        checks: [...(planned.checks ?? []), { name: "Cluster dry run", result: results.join(", ") }],
    };
}
async function tryChange(change, plan, cluster) {
    const { after } = change;
    const isSent = change.action !== "update" || change.fields.some(({ effect }) => effect === "update");
    if (!after || !SENDING.includes(change.action) || (plan.applier === "terraform" && !isSent))
        return { change };
    const untried = (why) => ({
        change,
        answer: "untried",
        note: `The cluster was not asked about ${titleOf(after)}: ${why}.`,
    });
    const manifest = sendable(after.manifest);
    const unknown = new Set((0,symbolic/* symbolNames */.Pm)(JSON.stringify(manifest)));
    if (unknown.size > 0)
        return untried(`it needs a value for ${(0,wording/* listOf */.c3)([...unknown].map(wording/* code */.aY))}`);
    // Terraform patches from its own state, which kubectl does not have.
    const verb = plan.applier === "terraform" || (0,kube_manifest/* nameOf */.Vb)(manifest) === "" ? "create" : "apply";
    const result = await cluster.dryRun(manifest, verb);
    const note = (0,kube_manifest/* namespaceOf */.N6)(manifest) === (0,kube_manifest/* namespaceOf */.N6)(after.manifest) ? undefined : elsewhere(after);
    if (result.answer === "accepted")
        return { change, answer: "accepted", note };
    const reason = (0,wording/* code */.aY)(withoutValues(result.reason, after));
    const isInconclusive = result.answer === "untried" ||
        (change.before !== undefined && COUNTED_TWICE.test(result.reason)) ||
        waitsForSibling(result.reason, change, plan);
    if (isInconclusive)
        return { ...untried(""), note: `The cluster could not try ${titleOf(after)}: ${reason}.` };
    const refusal = `The cluster refuses it in a dry run: ${reason}.`;
    return { change: refused(change, refusal), answer: "refused", refusal, note };
}
function elsewhere({ manifest }) {
    const unknown = (0,wording/* listOf */.c3)((0,symbolic/* symbolNames */.Pm)((0,kube_manifest/* namespaceOf */.N6)(manifest) ?? "").map(wording/* code */.aY));
    return `The settings give no value for ${unknown}, so the dry run used the kubeconfig's namespace.`;
}
/** Whatever else is sent to the same address is taken to be refused too. */
function withRefusals(plan, tried) {
    const changes = plan.changes.map((change) => {
        const { refusal } = tried.find((each) => each.change.after?.address === change.after?.address) ?? {};
        return refusal !== undefined && SENDING.includes(change.action) ? refused(change, refusal) : change;
    });
    return { ...plan, changes };
}
/** A dry run stores nothing, so a Pod cannot find the ServiceAccount that the same change creates. */
function waitsForSibling(reason, change, { changes }) {
    const words = new Set(reason.split(/[\s"/]+/));
    const isAwaited = (other) => other !== change && other.action === "create" && words.has((0,kube_manifest/* nameOf */.Vb)(other.after?.manifest ?? {}));
    return MISSING.test(reason) && changes.some(isAwaited);
}
/** Terraform destroys the old object before it learns that the new one is refused. */
function refused(change, detail) {
    const { destroys, before } = change;
    return {
        ...change,
        action: "rejected",
        defects: [...change.defects, { type: "schema", path: [], detail }],
        restartsPods: destroys && change.restartsPods,
        destroysData: destroys && change.destroysData,
        outcome: destroys ? undefined : before?.manifest,
    };
}
function titleOf(object) {
    return (0,wording/* code */.aY)(object.address ?? `${(0,kube_manifest/* kindOf */.I)(object.manifest)}/${object.trace(["metadata", "name"]).shown ?? ""}`);
}


/***/ })

};
