export const id = 480;
export const ids = [480];
export const modules = {

/***/ 8480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditCheckout: () => (/* binding */ auditCheckout)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/kube/selecting/table.js
var table = __webpack_require__(8368);
// EXTERNAL MODULE: ./src/kube/values.js
var values = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/plan/reach/cause.js
var cause = __webpack_require__(8590);
// EXTERNAL MODULE: ./src/plan/reach/change.js
var change = __webpack_require__(7301);
// EXTERNAL MODULE: ./src/plan/reach/describe.js
var describe = __webpack_require__(1772);
// EXTERNAL MODULE: ./src/plan/reach/footprint.js
var footprint = __webpack_require__(7629);
// EXTERNAL MODULE: ./src/plan/reach/world.js + 3 modules
var reach_world = __webpack_require__(6580);
;// CONCATENATED MODULE: ./src/plan/reach/census.js







/** The workloads of each template, and what selects them. */
function censusOf(world, asked) {
    const reached = new Map();
    for (const selector of world.selectors.filter(isTelling)) {
        const { party, role } = (0,footprint/* either */.gP)(selector);
        for (const subject of world.candidates(selector)) {
            const match = world.match(selector, subject, { side: "after" });
            if (!(0,reach_world/* isSelected */.s)(match))
                continue;
            const entry = { selector: (0,change/* partyName */.E)(party), role, certain: match === "yes" };
            reached.set(subject, (reached.get(subject) ?? new Map()).set(`${entry.selector} ${role}`, entry));
        }
    }
    return ({ subjects }) => subjects.flatMap((subject) => {
        if (subject.after?.target !== "pods")
            return [];
        const { party, labels, shown, annotations } = subject.after;
        return {
            party,
            labels: shown,
            annotations: annotations.filter((key) => (0,footprint/* labelOf */.Wy)(labels, key) === undefined),
            isOpen: (0,values/* isOpen */.nT)(labels),
            selectedBy: [...(reached.get(subject)?.values() ?? [])],
            ...(asked && answerFor(world, asked, subject)),
        };
    });
}
/** A rule that admits anyone says nothing about a workload. */
function isTelling(selector) {
    const { role } = (0,footprint/* either */.gP)(selector);
    return role !== "owner" && !((0,table/* isPeer */.vr)(role) && (0,cause/* selectorText */.n)((0,footprint/* either */.gP)(selector)) === "");
}
function answerFor(world, asked, subject) {
    const match = world.match(asked, subject, { side: "after" });
    if ((0,reach_world/* isSelected */.s)(match))
        return { answer: "selected" };
    if (match !== "no")
        return { answer: "unknown" };
    return { answer: "missed", miss: (0,describe/* changeOf */.C)(world, asked, subject.home, { type: "missed", subject }, []) };
}

// EXTERNAL MODULE: ./src/plan/reach/gather.js
var gather = __webpack_require__(2510);
// EXTERNAL MODULE: ./src/plan/reach/policies.js
var reach_policies = __webpack_require__(1184);
// EXTERNAL MODULE: ./src/plan/reach/reach.js
var reach = __webpack_require__(7910);
// EXTERNAL MODULE: ./src/plan/reach/survey.js + 3 modules
var survey = __webpack_require__(5617);
// EXTERNAL MODULE: ./src/plan/reach/take-footprint.js + 4 modules
var take_footprint = __webpack_require__(1686);
// EXTERNAL MODULE: ./src/plan/templates.js
var plan_templates = __webpack_require__(2762);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
;// CONCATENATED MODULE: ./src/report/build/audited.js


function auditedWorkload(standing, required) {
    const { party, labels, annotations, isOpen, selectedBy, answer } = standing;
    const missing = required.filter((key) => (0,footprint/* labelOf */.Wy)(labels, key) === undefined);
    const known = Object.entries(labels).filter(([key]) => !(0,symbolic/* isSymbolic */.pE)(key));
    return {
        ...party,
        labels: Object.fromEntries(known.map(([key, value]) => [key, (0,symbolic/* showText */.h$)(value)])),
        missing,
        onlyAnnotations: missing.filter((key) => annotations.includes(key)),
        hasUnknownLabels: isOpen,
        selectedBy,
        answer,
    };
}

// EXTERNAL MODULE: ./src/report/build/reach.js
var build_reach = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/report/build/template.js + 22 modules
var template = __webpack_require__(751);
// EXTERNAL MODULE: ./src/report/build/waivers.js
var waivers = __webpack_require__(10);
// EXTERNAL MODULE: ./src/report/gate.js
var gate = __webpack_require__(5417);
// EXTERNAL MODULE: ./src/rules/required-labels.js
var required_labels = __webpack_require__(6170);
;// CONCATENATED MODULE: ./src/audit.js

















/** Charts and overlays are rendered together, so they go in batches to keep progress moving. */
const BATCH = 32;
/** Every template as it stands: its pods' labels, what selects them, and its hazards. */
async function audit(tree, options) {
    const { settings, selector, allow = [], cluster, today = new Date().toISOString().slice(0, 10) } = options;
    const [asked] = selector === undefined ? [] : (0,reach_policies/* literalFootprint */.p1)({ name: selector, selector, namespace: undefined }).selectors;
    const pair = { base: tree, head: tree, changed: new Set() };
    const policies = await (0,reach_policies/* loadPolicies */.hd)(pair, settings);
    const candidates = await (0,discover/* allTemplates */.lV)(tree, settings);
    const seen = [];
    const planning = { wanted: true, crds: (await cluster?.crds()) ?? [] };
    for (let start = 0; start < candidates.length; start += BATCH) {
        for await (const planned of (0,plan_templates/* planTemplates */.v)(candidates.slice(start, start + BATCH), pair, settings, planning)) {
            seen.push(see(planned, settings));
            options.onProgress?.({ done: seen.length, total: candidates.length, path: planned.candidate.path });
        }
    }
    const live = cluster ? [(0,reach_policies/* clusterFootprint */._W)(await cluster.selectors())] : [];
    const world = (0,gather/* worldOf */.c)([...seen.map(({ footprint }) => footprint), ...live], policies, tree, settings);
    const hazards = [...(0,reach/* reachIn */.h)(world, { standing: true })].flatMap(([{ candidate }, reach]) => candidate ? (0,survey/* plannedReach */.E)(candidate, reach) : []);
    const reports = (0,build_reach/* withReach */.o)(seen.map(({ report }) => report), hazards, settings);
    const census = censusOf(world, asked);
    const templates = seen.map((each, at) => {
        const standings = census(each.footprint);
        const answers = selector === undefined ? [] : answerPlans(each, standings, selector);
        // The question was asked outright, so no setting softens the answer.
        const [report = each.report] = (0,build_reach/* withReach */.o)(reports.slice(at, at + 1), answers, { ...settings, severities: {} });
        return {
            ...(0,waivers/* withWaivers */.k)(report, { waivers: settings.waivers, allow, today }),
            requiredLabels: each.required,
            workloads: standings.map((standing) => auditedWorkload(standing, each.required)),
        };
    });
    templates.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
    return { schemaVersion: 1, verdict: (0,gate/* worstVerdict */.zP)(templates), selector, templates, reach: [] };
}
function see(planned, settings) {
    const { candidate, update } = planned;
    const footprint = (0,take_footprint/* footprintOf */.bL)(planned, settings);
    const hasPods = footprint.subjects.some(({ after }) => after?.target === "pods");
    return {
        report: { ...(0,template/* reportOn */.S)(planned, settings), changes: [], checks: [] },
        footprint,
        required: (0,required_labels/* labelsRequiredIn */.YT)(update, (0,config_settings/* settingsFor */.zc)(settings, candidate.path)),
        hidesPods: (footprint.isCoder && !hasPods) || update.problems.some(({ type }) => type === "undecidable"),
    };
}
function answerPlans({ footprint: { candidate }, hidesPods }, standings, selector) {
    if (!candidate)
        return [];
    const misses = standings.flatMap(({ miss }) => miss ?? []);
    const unknown = standings.filter(({ answer }) => answer === "unknown").map(({ party }) => (0,wording/* code */.aY)((0,change/* partyName */.E)(party)));
    if (unknown.length === 0 && !hidesPods)
        return [(0,survey/* plannedReach */.E)(candidate, misses)];
    const message = hidesPods
        ? `Some of this template's pods cannot be seen, so ${(0,wording/* code */.aY)(selector)} may miss them.`
        : `Whether ${(0,wording/* code */.aY)(selector)} selects ${(0,wording/* listOf */.c3)(unknown)} depends on a value that is not in the repository.`;
    const remedy = "Give the template's variables in the settings, or describe its custom resources under `pod-templates`.";
    return [(0,survey/* plannedReach */.E)(candidate, misses, [{ type: "undecidable", message, remedy, range: undefined }])];
}

// EXTERNAL MODULE: ./src/config/load.js
var load = __webpack_require__(1178);
;// CONCATENATED MODULE: ./src/report/audit.js

/** Hazards fail an audit only with `warning`. */
function auditFails(report, failOn) {
    return ((0,gate/* gateFails */.xd)(report, failOn) || (failOn === "warning" && report.templates.some((each) => hazardsOf(each).length > 0)));
}
function hazardsOf({ findings }) {
    return findings.filter(({ status, severity }) => status === "existing" && severity !== "notice");
}

;// CONCATENATED MODULE: ./src/report/audit-table.js
/** What the audit's printers share. All of it is prose as in a report: plain text with `code spans`. */



const ANSWERS = { selected: "selected", missed: "MISSED", unknown: "cannot tell" };
/** The headings, then a row for each workload, or one for a template that has none. */
function auditTable({ selector, templates }) {
    const hasRequired = templates.some(({ requiredLabels }) => requiredLabels.length > 0);
    const row = (path, pods, answer, labels, by, hazards) => [
        ...[path, pods],
        ...(selector === undefined ? [] : [answer]),
        ...(hasRequired ? [labels] : []),
        ...[by, hazards],
    ];
    const rows = templates.flatMap((template) => {
        const { path, workloads, requiredLabels } = template;
        const hazards = String(hazardsOf(template).length || "none");
        if (workloads.length === 0)
            return [row((0,wording/* code */.aY)(path), isBroken(template) ? "does not render" : "none seen", "", "", "", hazards)];
        return workloads.map((workload, at) => row(at === 0 ? (0,wording/* code */.aY)(path) : "", (0,wording/* code */.aY)(`${workload.kind}/${workload.name}`), workload.answer ? ANSWERS[workload.answer] : "", labelsCell(workload, requiredLabels), selectorsCell(workload), at === 0 ? hazards : ""));
    });
    return rows.length === 0
        ? []
        : [row("Template", "Pods", "Selector", "Required labels", "Selected by", "Hazards"), ...rows];
}
function labelsCell({ missing, onlyAnnotations, hasUnknownLabels }, required) {
    if (required.length === 0)
        return "";
    const carried = `${hasUnknownLabels && missing.length > 0 ? "at least " : ""}${required.length - missing.length} of ${required.length}`;
    return onlyAnnotations.length > 0 ? `${carried}; ${onlyAnnotations.length} only in annotations` : carried;
}
function selectorsCell({ selectedBy }) {
    const names = selectedBy.map(({ selector, role, certain }) => {
        const caveats = [...((0,table/* isPeer */.vr)(role) ? [`${role} peer`] : []), ...(certain ? [] : ["if in its namespace"])];
        return `${(0,wording/* code */.aY)(selector)}${caveats.length > 0 ? ` (${caveats.join(", ")})` : ""}`;
    });
    return (0,wording/* listOf */.c3)(names) || "nothing";
}
/** The sentences that close the report. The last one is its tally. */
function auditSummary({ selector, templates }) {
    const having = (test) => templates.filter(({ workloads }) => workloads.some(test)).map(({ path }) => (0,wording/* code */.aY)(path));
    const annotated = having(({ onlyAnnotations }) => onlyAnnotations.length > 0);
    const missed = having(({ answer }) => answer === "missed");
    const [broken, undecided] = [
        templates.filter(isBroken),
        templates.filter(({ verdict }) => verdict === "inconclusive"),
    ];
    const parts = [
        ...(selector === undefined ? [] : [`${(0,wording/* code */.aY)(selector)} misses pods in ${missed.length || "none"}`]),
        ...(undecided.length > 0 ? [`${undecided.length} cannot be decided`] : []),
        ...(broken.length > 0 ? [`${(0,wording/* count */.U9)(broken.length, "does", "do")} not render`] : []),
        `${(0,wording/* count */.U9)(templates.filter((template) => hazardsOf(template).length > 0).length, "has", "have")} hazards`,
    ];
    return [
        ...(annotated.length > 0
            ? [`Required labels are only annotations, which no selector can see, in ${(0,wording/* listOf */.c3)(annotated, 50)}.`]
            : []),
        templates.length === 0
            ? "No template found."
            : `${(0,wording/* count */.U9)(templates.length, "template")} audited: ${parts.join("; ")}.`,
    ];
}
function isBroken({ findings }) {
    return findings.some(({ rule, status }) => rule === "render-error" && status === "new");
}

// EXTERNAL MODULE: ./src/report/markdown.js + 2 modules
var markdown = __webpack_require__(703);
// EXTERNAL MODULE: ./src/report/markdown-escape.js
var markdown_escape = __webpack_require__(5119);
// EXTERNAL MODULE: ./src/report/phrases.js
var phrases = __webpack_require__(7886);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __webpack_require__(2664);
// EXTERNAL MODULE: ./src/report/text.js
var report_text = __webpack_require__(3101);
;// CONCATENATED MODULE: ./src/report/audit-printers.js







/** A longer cell pushes its own row out, and not the whole column. */
const WIDEST_COLUMN = 60;
/** The table, then each template's findings: in full if they fail the audit, and otherwise in a line. */
function printAuditText(report, { color }) {
    const paint = (0,report_text/* painter */.C2)(color);
    const table = auditTable(report).map((row) => row.map((text) => (0,plain/* plain */.p)(text.replaceAll("`", ""))));
    const widths = (table[0] ?? []).map((_, at) => table.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const rows = table.map((row) => (0,plain/* plain */.p)(row
        .map((text, at) => text.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN)))
        .join("  ")
        .trimEnd()));
    const details = report.templates
        .filter(hasDetails)
        .map(({ path, findings, notes }) => [
        paint("bold", (0,plain/* plain */.p)(path)),
        ...findings.flatMap((finding) => finding.status === "existing"
            ? (0,report_text/* wrap */.LV)(`${finding.severity} [${finding.rule}] ${finding.message} (${(0,phrases/* placeOf */.$t)(finding)})`).map((line, at) => `${at === 0 ? "  " : "    "}${line}`)
            : (0,report_text/* findingLines */.hq)(finding, [], paint)),
        ...notes.flatMap(report_text/* wrap */.LV).map((line) => `  ${paint("dim", line)}`),
    ]);
    const summary = auditSummary(report);
    const blocks = [
        rows.map((row, at) => (at === 0 ? paint("dim", row) : row)),
        ...details,
        ...summary.slice(0, -1).map(report_text/* wrap */.LV),
        [paint(report_text/* VERDICT_STYLES */.zL[report.verdict], (0,plain/* plain */.p)(summary.at(-1) ?? ""))],
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
/** To stay within `maxBytes`, the findings are dropped first, and then the table. */
function printAuditMarkdown(report, { maxBytes } = {}) {
    const top = [
        `## ${markdown/* ICONS */.Ze[report.verdict]} Audit ${report.verdict.toUpperCase()}`,
        ...auditSummary(report).reverse().map(markdown_escape/* prose */.CS),
    ];
    const [headings, ...rows] = auditTable(report).map((row) => `| ${row.map(markdown_escape/* cell */.Hn).join(" | ")} |`);
    const table = headings === undefined ? [] : [[headings, headings.replace(/[^|]+/g, "---"), ...rows].join("\n")];
    const details = report.templates
        .filter(hasDetails)
        .flatMap(({ path, findings, notes }) => [
        `#### ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)(path))}`,
        [...findings.map(findingItem), ...notes.map(markdown_escape/* prose */.CS)].map((item) => `- ${item}`).join("\n"),
    ]);
    const versions = [
        [...top, ...table, ...details],
        [...top, ...table, markdown/* SHORTENED */.VB],
    ].map((blocks) => `${blocks.join("\n\n")}\n`);
    return (versions.find((text) => maxBytes === undefined || Buffer.byteLength(text) <= maxBytes) ??
        `${[...top, markdown/* SHORTENED */.VB].join("\n\n")}\n`);
}
function findingItem(finding) {
    const { status, severity, rule, message } = finding;
    const story = status === "new"
        ? `**${severity}:** ${(0,markdown_escape/* prose */.CS)(message)}`
        : `${status === "allowed" ? status : severity}: ${(0,markdown_escape/* prose */.CS)(message)}`;
    return `${story} ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)((0,phrases/* placeOf */.$t)(finding)))} · rule ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)(rule))}`;
}
function hasDetails({ findings, notes }) {
    return findings.length + notes.length > 0;
}

// EXTERNAL MODULE: ./src/action/annotations.js
var annotations = __webpack_require__(6982);
// EXTERNAL MODULE: ./src/action/cluster.js
var cluster = __webpack_require__(298);
// EXTERNAL MODULE: ./src/action/job.js + 6 modules
var action_job = __webpack_require__(5518);
// EXTERNAL MODULE: ./src/action/results.js
var results = __webpack_require__(7954);
// EXTERNAL MODULE: ./src/action/sides.js + 5 modules
var sides = __webpack_require__(9108);
;// CONCATENATED MODULE: ./src/action/audit-mode.js









const PROGRESS_EVERY = 25;
/** Audits the checked-out commit, under its own settings. Returns the step's exit code. */
async function auditCheckout(job, inputs) {
    const { runner } = job;
    const checkout = (0,action_job/* openCheckout */.H)(job, inputs.path);
    const head = checkout.require("HEAD");
    const tree = (0,sides/* openSides */.P)(checkout, { base: head, head }).pair.head;
    const settings = await (0,load/* loadSettings */.M5)(tree, inputs.config);
    const onProgress = ({ done, total }) => {
        if (done % PROGRESS_EVERY === 0)
            runner.log(`Audited ${done} of ${total} templates.`);
    };
    const report = await (0,cluster/* withCluster */.B)(job, inputs.kubeconfig, (cluster) => audit(tree, { settings, selector: inputs.selector, cluster, onProgress }));
    const markdown = printAuditMarkdown(report, { maxBytes: results/* SUMMARY_BYTES */.R$ });
    await (0,results/* deliver */.cK)(job, report, { text: printAuditText(report, { color: false }), markdown });
    for (const annotation of (0,annotations/* annotationsOf */.I)(report))
        runner.annotate(annotation);
    if (!auditFails(report, inputs.failOn))
        return 0;
    runner.annotate({ level: "error", message: "The audit failed. See the job summary." });
    return 1;
}


/***/ })

};
