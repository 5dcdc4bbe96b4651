export const id = 703;
export const ids = [703];
export const modules = {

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


/***/ })

};
