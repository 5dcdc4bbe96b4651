export const id = 86;
export const ids = [86,703,761];
export const modules = {

/***/ 8086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditCommand: () => (/* binding */ auditCommand),
  progressOn: () => (/* binding */ progressOn)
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
var reach_policies = __webpack_require__(8803);
// EXTERNAL MODULE: ./src/plan/reach/reach.js
var reach = __webpack_require__(7910);
// EXTERNAL MODULE: ./src/plan/reach/survey.js + 3 modules
var survey = __webpack_require__(5617);
// EXTERNAL MODULE: ./src/plan/reach/take-footprint.js + 2 modules
var take_footprint = __webpack_require__(8900);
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
// EXTERNAL MODULE: ./src/report/build/template.js + 21 modules
var template = __webpack_require__(2057);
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
        `## ${markdown.ICONS[report.verdict]} Audit ${report.verdict.toUpperCase()}`,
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
        [...top, ...table, markdown.SHORTENED],
    ].map((blocks) => `${blocks.join("\n\n")}\n`);
    return (versions.find((text) => maxBytes === undefined || Buffer.byteLength(text) <= maxBytes) ??
        `${[...top, markdown.SHORTENED].join("\n\n")}\n`);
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

// EXTERNAL MODULE: ./src/report/sarif.js
var sarif = __webpack_require__(5761);
// EXTERNAL MODULE: ./src/cli/flags.js
var cli_flags = __webpack_require__(8115);
// EXTERNAL MODULE: ./src/cli/settings.js
var settings = __webpack_require__(8671);
// EXTERNAL MODULE: ./src/cli/standing.js
var standing = __webpack_require__(8974);
;// CONCATENATED MODULE: ./src/cli/commands/audit.js








const PROGRESS_MILLISECONDS = 1_000;
const PRINTERS = {
    text: printAuditText,
    json: cli_flags/* printJson */.Q2,
    markdown: (report) => printAuditMarkdown(report),
    sarif: sarif.printSarif,
};
const auditCommand = {
    name: "audit",
    summary: "List every template as it stands: its pods' labels, what selects them, its hazards",
    operands: [],
    flags: [
        { name: "selector", value: "SELECTOR", help: "As `kubectl -l` takes it. Exit 1 if it misses any template's pods." },
        ...standing/* STANDING_FLAGS */.l,
        cli_flags/* FORMAT_FLAG */.rp,
        { ...cli_flags/* FAIL_ON_FLAG */.EK, help: "The mildest result that exits 1. Hazards count only with `warning`. Default: error." },
        cli_flags/* ALLOW_FLAG */.n1,
        settings/* CONFIG_FLAG */.YQ,
        { name: "kubeconfig", value: "FILE", help: "Also read this cluster's selectors and CRDs." },
    ],
    examples: [
        ["audit --selector com.coder.resource=true", "Ask which workspaces a policy would miss"],
        ["audit --format markdown", "Make a table of the whole fleet"],
    ],
    async run(invocation, terminal) {
        const { flags } = invocation;
        const { tree } = (0,standing/* standingTree */.J)(invocation, terminal);
        const report = await audit(tree, {
            settings: await (0,settings/* chosenSettings */.ki)(tree, invocation, terminal),
            selector: flags.get("selector"),
            allow: (0,cli_flags/* allowedRules */.Gf)(invocation),
            cluster: flags.has("kubeconfig") ? await (0,cli_flags/* clusterAt */.SE)(flags.get("kubeconfig"), terminal) : undefined,
            onProgress: progressOn(terminal.err),
        });
        terminal.out(PRINTERS[(0,cli_flags/* chosenFormat */.G_)(invocation)](report, terminal));
        return auditFails(report, (0,cli_flags/* chosenFailOn */.CZ)(invocation)) ? 1 : 0;
    },
};
/** A line a second at most, so a short run says nothing. */
function progressOn(write, now = Date.now) {
    let last = now();
    return ({ done, total, path }) => {
        if (now() - last < PROGRESS_MILLISECONDS)
            return;
        last = now();
        write(`Audited ${done} of ${total} templates (${(0,plain/* plain */.p)(path)})\n`);
    };
}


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

/***/ 703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DEFAULT_TITLE: () => (/* binding */ DEFAULT_TITLE),
  ICONS: () => (/* binding */ ICONS),
  SHORTENED: () => (/* binding */ SHORTENED),
  printComment: () => (/* binding */ printComment),
  printFailure: () => (/* binding */ printFailure),
  printMarkdown: () => (/* binding */ printMarkdown),
  printResolved: () => (/* binding */ printResolved),
  printSummary: () => (/* binding */ printSummary)
});

// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/report/gate.js
var gate = __webpack_require__(5417);
// EXTERNAL MODULE: ./src/report/markdown-escape.js
var markdown_escape = __webpack_require__(5119);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __webpack_require__(2664);
;// CONCATENATED MODULE: ./src/report/markdown-graph.js


const MOST_EDGES = 12;
const LONGEST_NAME = 70;
const WAYS = [
    { way: "lost", arrow: "-. no longer selects .-x", color: "#cf222e" },
    { way: "gained", arrow: "== now selects ==>", color: "#1a7f37" },
];
/** A Mermaid graph of selectors and the workloads that they lose and gain. Losses come first. */
function reachGraph(reach, most) {
    const all = WAYS.flatMap((style) => reach.flatMap((entry) => entry[style.way].map((to) => ({ ...style, from: entry.selector, to }))));
    const edges = all.slice(0, Math.min(most, MOST_EDGES));
    if (edges.length === 0)
        return [];
    const names = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
    const lines = [
        ...names.map((name, at) => `n${at}["${nodeText(name)}"]`),
        ...edges.map(({ from, arrow, to }) => `n${names.indexOf(from)} ${arrow} n${names.indexOf(to)}`),
        ...edges.map(({ color }, at) => `linkStyle ${at} stroke:${color}`),
    ];
    const rest = all.length - edges.length;
    return [
        ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n"),
        ...(rest > 0 ? [`_${(0,wording/* count */.U9)(rest, "more change")} of reach not shown._`] : []),
    ];
}
/** Mermaid reads HTML, Markdown, icons, formulas and directives in a label. None can be spelled in entity codes. */
function nodeText(name) {
    return (0,plain/* shorten */.m)((0,plain/* plain */.p)(name), LONGEST_NAME).replace(/[^A-Za-z0-9./-]/gu, (char) => `#${char.codePointAt(0)};`);
}

// EXTERNAL MODULE: ./src/report/patches.js
var patches = __webpack_require__(7370);
// EXTERNAL MODULE: ./src/report/phrases.js
var phrases = __webpack_require__(7886);
;// CONCATENATED MODULE: ./src/report/markdown-template.js
/** The Markdown for one template, below its heading. */






const LONGEST_PROSE = 3_000;
function templateBlocks(template, layout) {
    const current = template.findings.filter(({ status }) => status !== "existing");
    const diffs = (0,patches/* diffsOf */.e)(layout.patches ? current : []);
    const blocksOf = (some) => limited(some, layout, "finding", (finding) => findingBlock(finding, diffs.get(finding), layout));
    const minor = template.verdict === "failed" ? current.filter(isMinor) : [];
    const findings = blocksOf(minor.length > 0 ? current.filter((finding) => !isMinor(finding)) : current);
    const table = checkTable(template, layout);
    const folds = layout.folds ? foldedSections(template, layout) : [];
    const notes = limited((0,phrases/* notesOf */.h$)(template), layout, "note", (note) => `> ${markdown_template_text(note)}`);
    const graph = reachGraph(template.reach ?? [], layout.most);
    if (template.verdict === "passed")
        return [...table, ...findings, ...graph, ...notes, ...folds];
    const offer = layout.offerLabels ? (0,phrases/* labelOffer */.TR)(template) : undefined;
    return [
        ...findings,
        ...graph,
        ...(offer === undefined ? [] : [(0,markdown_escape/* prose */.CS)(offer)]),
        ...notes,
        ...fold(tallyOf(minor), blocksOf(minor)),
        ...(layout.folds ? fold("All checks", table) : []),
        ...folds,
    ];
}
/** Beside an error, these are folded away. */
function isMinor({ status, severity, rule }) {
    return status === "new" && severity !== "error" && rule !== "undecidable";
}
function tallyOf(findings) {
    const amounts = ["warning", "notice"].map((kind) => [findings.filter(({ severity }) => severity === kind).length, kind]);
    return (0,wording/* listOf */.c3)(amounts.flatMap(([amount, kind]) => (amount > 0 ? (0,wording/* count */.U9)(amount, kind) : [])));
}
function foldedSections(template, layout) {
    const { labelChanges, changes } = template;
    const older = template.findings.filter(({ status }) => status === "existing");
    const changeItems = limited(changes, layout, "change", (change) => markdown_template_text((0,phrases/* describeChange */.uQ)(change)));
    const olderItems = limited(older, layout, "finding", (one) => `${markdown_template_text(one.headline)} ${whereabouts(one, layout)}`);
    return [
        ...fold("Label and selector diff", labelDiff(labelChanges, layout)),
        ...fold((0,wording/* count */.U9)(changes.length, "changed object"), bullets(changeItems)),
        ...fold((0,wording/* count */.U9)(older.length, "older finding"), bullets(olderItems)),
    ];
}
function checkTable({ checks }, { most }) {
    const rows = checks.slice(0, most).map(({ name, result }) => `| ${(0,markdown_escape/* cell */.Hn)(name)} | ${(0,markdown_escape/* cell */.Hn)(result)} |`);
    return rows.length === 0 ? [] : [["| Check | Result |", "|---|---|", ...rows].join("\n")];
}
function findingBlock(finding, diff, layout) {
    const label = finding.status === "allowed" ? "allowed" : finding.severity;
    const lead = label === "error" || finding.rule === "undecidable" ? "" : `${(0,wording/* capitalize */.ZH)(label)}: `;
    const story = `**${lead}${markdown_template_text(finding.headline)}** ${markdown_template_text((0,phrases/* explanationOf */.pg)(finding))}`.trimEnd();
    const advice = (0,phrases/* adviceOn */.ik)(finding);
    const patch = diff === undefined ? [] : [(0,markdown_escape/* diffBlock */.Ty)(diff)];
    return [story, whereabouts(finding, layout), `**${advice.lead}** ${markdown_template_text(advice.text)}`, ...patch].join("\n\n");
}
function whereabouts(finding, { linkTo }) {
    const place = (0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)((0,phrases/* placeOf */.$t)(finding)));
    const url = linkTo(finding);
    const linked = url === undefined ? place : `[${place}](${url})`;
    return `${linked}${(0,phrases/* placeCaveat */.E9)(finding)} · rule ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)(finding.rule))}`;
}
function labelDiff(changes, { most }) {
    const groups = new Map();
    for (const { object, place, key, before, after } of changes.slice(0, most)) {
        const heading = `${object}: ${place}`;
        const lines = groups.get(heading) ?? [{ sign: "#", text: heading }];
        if (before !== undefined)
            lines.push({ sign: "-", text: `${key}: ${before}` });
        if (after !== undefined)
            lines.push({ sign: "+", text: `${key}: ${after}` });
        groups.set(heading, lines);
    }
    const lines = [...groups.values()].flat();
    return [...(lines.length === 0 ? [] : [(0,markdown_escape/* diffBlock */.Ty)(lines)]), ...leftOut(changes.length - most, "label")];
}
function limited(items, { most }, noun, print) {
    return [...items.slice(0, most).map(print), ...leftOut(items.length - most, noun)];
}
function leftOut(amount, noun) {
    return amount > 0 ? [`_${(0,wording/* count */.U9)(amount, `more ${noun}`)} not shown._`] : [];
}
function bullets(items) {
    return items.length === 0 ? [] : [items.map((item) => `- ${item}`).join("\n")];
}
/** `summary` is HTML, so it must be our own words. */
function fold(summary, blocks) {
    return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}
function markdown_template_text(untrusted) {
    return (0,markdown_escape/* prose */.CS)((0,plain/* shorten */.m)(untrusted, LONGEST_PROSE));
}

;// CONCATENATED MODULE: ./src/report/markdown.js






const DEFAULT_TITLE = "Validation";
const LONGEST_TITLE = 100;
const ICONS = { passed: "✅", inconclusive: "⚠️", failed: "❌" };
const SHORTENED = "_Shortened to fit. The JSON report has everything._";
/** Tried in turn until the text fits. */
const DETAIL = [
    { most: Number.POSITIVE_INFINITY, folds: true, patches: true },
    { most: 50, folds: true, patches: true },
    { most: 20, folds: false, patches: true },
    { most: 5, folds: false, patches: false },
    { most: 1, folds: false, patches: false },
    { most: 0, folds: false, patches: false },
];
/** The whole report, ending in a line break. */
function printMarkdown(report, options = {}) {
    const overall = `## ${verdictWords(report.verdict, options)}\n\n${(0,phrases/* tally */.N4)(report)}.`;
    const reach = report.reach.flatMap(phrases/* describeReach */.Lo);
    return withinSize(report, options, overall, (layout) => [
        ...(report.templates.length === 1 ? [] : [overall]),
        ...report.templates.flatMap((template) => [
            heading(template, report, options),
            ...templateBlocks(template, layout),
        ]),
        ...reach.slice(0, layout.most).map((line) => `- ${(0,markdown_escape/* prose */.CS)(line)}`),
    ]);
}
/** The pull-request comment for one of the report's templates. */
function printComment(template, report, options = {}) {
    const verdict = heading(template, report, options);
    return withinSize(report, options, verdict, (layout) => [verdict, ...templateBlocks(template, layout)]);
}
/** One comment for several of the report's templates: a row for each, then whatever was found. */
function printSummary(templates, report, options = {}) {
    if (templates.length === 0)
        return `### ☑️ ${titleOf(options)} RESOLVED\n\nThis pull request no longer changes a template.\n`;
    const which = (0,wording/* count */.U9)(templates.length, templates.length < report.templates.length ? "more template" : "template");
    const verdict = `### ${verdictWords((0,gate/* worstVerdict */.zP)(templates), options)} for ${which}\n\n${(0,phrases/* tally */.N4)(report)}.`;
    const sorted = gate/* WORST_FIRST */.vh.flatMap((kind) => templates.filter((template) => template.verdict === kind));
    const notable = sorted.filter(({ findings }) => findings.some(({ status }) => status !== "existing"));
    return withinSize(report, options, verdict, (layout) => [
        verdict,
        ["| Template | Verdict | Running objects |", "|---|---|---|", ...sorted.map(summaryRow)].join("\n"),
        ...notable.slice(0, layout.most).flatMap((one) => [heading(one, report, options), ...templateBlocks(one, layout)]),
    ]);
}
function summaryRow({ path, verdict, changes }) {
    // A template that does not render has no changes either.
    const unchanged = verdict === "passed" ? "no change" : "no change found";
    const effects = [
        changes.length === 0 ? unchanged : `${changes.length} changed`,
        ...(changes.some(({ restartsPods }) => restartsPods) ? ["pods restart"] : []),
        ...(changes.some(({ destroysData }) => destroysData) ? ["data is lost"] : []),
    ];
    return `| ${(0,markdown_escape/* cell */.Hn)((0,wording/* code */.aY)(path))} | ${ICONS[verdict]} ${verdict.toUpperCase()} | ${effects.join("; ")} |`;
}
/** What replaces a comment once its template has left the change. It names no commit, so it is written only once. */
function printResolved(path, options = {}) {
    const verdict = `### ☑️ ${titleOf(options)} RESOLVED for template ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)(path))}`;
    return `${verdict}\n\nThis pull request no longer changes anything that is checked in this template.\n`;
}
/** Stands in for the report when the check could not run. */
function printFailure(reason) {
    return `## ❌ The check could not run\n\n${(0,markdown_escape/* prose */.CS)(reason)}\n`;
}
function withinSize(report, options, verdict, print) {
    const commits = (0,phrases/* commitsChecked */.i7)({ base: report.base, head: options.headCommit ?? report.head });
    const footer = commits === undefined ? [] : [`<sub>${(0,markdown_escape/* prose */.CS)(commits)}</sub>`];
    const finish = (blocks) => `${[...blocks, ...footer].join("\n\n")}\n`;
    const linkTo = (finding) => urlOf(finding, report, options);
    for (const [level, detail] of DETAIL.entries()) {
        const text = finish([
            ...print({ ...detail, linkTo, offerLabels: options.offerLabels ?? false }),
            ...(level > 0 ? [SHORTENED] : []),
        ]);
        if (options.maxBytes === undefined || Buffer.byteLength(text) <= options.maxBytes)
            return text;
    }
    return finish([verdict, SHORTENED]);
}
function heading({ path, verdict }, { templates }, options) {
    if (verdict === "failed" && /\.ya?ml$/.test(path))
        return `### ${verdictWords(verdict, options)} for the settings`;
    const allPaths = templates.map((template) => template.path);
    return `### ${verdictWords(verdict, options)} for template ${(0,markdown_escape/* prose */.CS)((0,wording/* code */.aY)((0,phrases/* templateName */.G)(path, allPaths)))}`;
}
function verdictWords(verdict, options) {
    return `${ICONS[verdict]} ${titleOf(options)} ${verdict.toUpperCase()}`;
}
function titleOf({ title = DEFAULT_TITLE }) {
    return (0,markdown_escape/* prose */.CS)((0,plain/* shorten */.m)(title, LONGEST_TITLE));
}
function urlOf({ file, line, inBase }, report, { repositoryUrl }) {
    const commit = inBase ? report.base : report.head;
    // A browser would resolve `..` and so leave the repository.
    if (repositoryUrl === undefined || commit === undefined || file.split("/").includes(".."))
        return undefined;
    return `${repositoryUrl}/blob/${(0,markdown_escape/* urlPath */.Lx)(`${commit}/${file}`)}#L${line}`;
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
