export const id = 749;
export const ids = [749];
export const modules = {

/***/ 3749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/report/build/template.js + 22 modules
var template = __webpack_require__(751);
// EXTERNAL MODULE: ./src/report/build/waivers.js
var waivers = __webpack_require__(10);
;// CONCATENATED MODULE: ./src/fix/report.js


/** The rules that have a fixer. Listed here, so that a check without such a finding loads none. */
const FIXABLE = [
    "selector-immutable",
    "label-invalid",
    "name-invalid",
    "data-loss",
    "immutable-field",
    "required-labels",
    "unstable-identity",
];
/** `reportOn`, with a verified patch on each new finding that has one. Waivers are not yet applied. */
async function reportWithPatches(planned, pair, settings, { acceptance, crds = [] } = {}) {
    const judgements = (0,template/* judgementsOn */.a)(planned, settings);
    const report = (0,template/* reportOn */.S)(planned, settings, judgements);
    const wanted = worthFixing(judgements, report, acceptance).filter(({ isNew }) => isNew);
    if (wanted.length === 0)
        return report;
    const { patchesFor } = await __webpack_require__.e(/* import() */ 46).then(__webpack_require__.bind(__webpack_require__, 1046));
    const patches = await patchesFor({ pair, planned, findings: judgements }, wanted, { settings, crds });
    const findings = report.findings.map((finding, index) => {
        const patch = patches.get(judgements[index]);
        return patch ? { ...finding, patch } : finding;
    });
    return { ...report, findings };
}
/** Those with a fixer and no waiver, however old. `report` is made from the judgements. */
function worthFixing(judgements, report, acceptance) {
    const asNew = { ...report, findings: report.findings.map((finding) => ({ ...finding, status: "new" })) };
    const { findings } = acceptance ? (0,waivers/* withWaivers */.k)(asNew, acceptance) : asNew;
    return judgements.filter(({ rule }, index) => FIXABLE.includes(rule.id) && findings[index]?.status === "new");
}

;// CONCATENATED MODULE: ./src/plan/live.js
/** The plan once the cluster's admission has had its say on each object that the update sends. */
async function withDryRuns(planned, cluster) {
    return (await __webpack_require__.e(/* import() */ 257).then(__webpack_require__.bind(__webpack_require__, 7257))).dryRunUpdate(planned, cluster);
}

// EXTERNAL MODULE: ./src/plan/reach/survey.js + 3 modules
var survey = __webpack_require__(5617);
// EXTERNAL MODULE: ./src/plan/reach/take-footprint.js + 4 modules
var take_footprint = __webpack_require__(1686);
// EXTERNAL MODULE: ./src/plan/templates.js
var plan_templates = __webpack_require__(2762);
// EXTERNAL MODULE: ./src/report/build/reach.js
var build_reach = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/report/gate.js
var gate = __webpack_require__(5417);
;// CONCATENATED MODULE: ./src/check.js









/** What going from base to head does to the objects that are running. */
async function check(pair, options) {
    const { settings, named = [], allow = [], cluster, today = new Date().toISOString().slice(0, 10) } = options;
    const acceptance = { waivers: settings.waivers, allow, today };
    const candidates = await (0,discover/* discover */.k4)(pair, settings, named);
    const crds = cluster && candidates.length > 0 ? await cluster.crds() : [];
    const reports = [];
    const footprints = [];
    for await (const planned of (0,plan_templates/* planTemplates */.v)(candidates, pair, settings, { wanted: named.length > 0, crds })) {
        const admitted = cluster ? await withDryRuns(planned, cluster) : planned;
        reports.push(await reportWithPatches(admitted, pair, settings, { acceptance, crds }));
        footprints.push((0,take_footprint/* footprintOf */.bL)(admitted, settings));
    }
    const live = cluster && footprints.length > 0 ? await cluster.selectors() : [];
    const reach = await (0,survey/* surveyReach */.u)(pair, { settings, footprints, isNarrowed: named.length > 0, live });
    const templates = (0,build_reach/* withReach */.o)(reports, reach, settings)
        .map((template) => (0,waivers/* withWaivers */.k)(template, acceptance))
        .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
    const { baseCommit: base, headCommit: head } = pair;
    const verdict = (0,gate/* worstVerdict */.zP)(templates);
    return {
        schemaVersion: 1,
        verdict,
        base,
        head,
        templates,
        reach: (0,build_reach/* mergedReach */.K)(templates.flatMap((each) => each.reach ?? [])),
    };
}

// EXTERNAL MODULE: ./src/config/error.js
var config_error = __webpack_require__(5730);
// EXTERNAL MODULE: ./src/config/load.js
var load = __webpack_require__(1178);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/config/glob.js
var config_glob = __webpack_require__(7136);
;// CONCATENATED MODULE: ./src/config/review.js





function tryLoading(tree, file) {
    return (0,load/* loadSettings */.M5)(tree, file).catch((error) => {
        if (error instanceof config_error/* SettingsError */.G)
            return error;
        throw error;
    });
}
/** Why the settings could no longer be used once the change is merged: it breaks them, or removes what they name. */
async function faultAfter(pair, file) {
    const { head, changed } = pair;
    // Whoever deletes a named file may be changing the workflow that names it as well.
    const path = (0,load/* settingsPaths */.Ku)(file).find((each) => head.has(each));
    if (path === undefined)
        return undefined;
    const removed = [...changed].filter((each) => !head.has(each));
    if (!changed.has(path) && removed.length === 0)
        return undefined;
    const next = await tryLoading(head, file);
    if (next instanceof config_error/* SettingsError */.G)
        return changed.has(path) ? next : undefined;
    const named = [...next.crds, ...next.policies.flatMap((policy) => ("path" in policy ? [policy.path] : []))];
    const coversAny = (glob, paths) => paths.some((each) => (0,config_glob/* covers */.h)(glob, each));
    const empty = named.find((glob) => (changed.has(path) || coversAny(glob, removed)) && !coversAny(glob, head.paths()));
    const source = head.source(path);
    if (empty === undefined || source === undefined)
        return undefined;
    const start = Math.max(0, source.text.indexOf(empty));
    const { line } = (0,source_range/* positionOf */.df)({ file: source, start, end: start });
    return new config_error/* SettingsError */.G(`They name ${(0,wording/* code */.aY)(empty)}, and there is no file there.`, path, line);
}

// EXTERNAL MODULE: ./src/config/settings.js
var settings = __webpack_require__(9359);
;// CONCATENATED MODULE: ./src/check-change.js






/** `check`, under the settings from before the change. If the change edits them, the new ones must be valid. */
async function checkChange(pair, options) {
    const report = await check(pair, { ...options, settings: options.settings ?? (await oldSettings(pair, options)) });
    const fault = await faultAfter(pair, options.file);
    return fault ? { ...report, verdict: "failed", templates: [failureOf(fault), ...report.templates] } : report;
}
async function oldSettings({ changed }, { trusted, file, remark }) {
    const edited = (0,load/* settingsPaths */.Ku)(file).find((path) => changed.has(path));
    if (edited === undefined)
        return (0,load/* loadSettings */.M5)(trusted, file);
    const old = await tryLoading(trusted, file);
    if (old instanceof config_error/* SettingsError */.G) {
        // Otherwise the change that mends the settings could never pass.
        remark(`The old settings cannot be used, so the defaults apply. ${old.message}`);
        return settings/* DEFAULT_SETTINGS */.a$;
    }
    remark(`This change is judged by the old settings. Its edit to ${(0,wording/* code */.aY)(edited)} applies once merged.`);
    return old;
}
/** As an entry of its own, the fault gets a comment, an annotation and a line in every format. */
function failureOf({ reason, file, line }) {
    const headline = "The settings are not valid after this change, so later checks could not run.";
    const finding = { headline, message: `${headline} ${reason}`, remedy: "Correct the settings file.", file, line };
    return {
        ...{ path: file, renderer: "yaml", verdict: "failed", changes: [], checks: [], labelChanges: [], notes: [] },
        findings: [{ rule: "render-error", severity: "error", status: "new", scenario: "update", ...finding }],
    };
}

;// CONCATENATED MODULE: ./src/action/judge.js

function judge(pair, { config, ...rest }) {
    return checkChange(pair, { ...rest, file: config });
}


/***/ })

};
