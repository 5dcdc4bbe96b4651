export const id = 761;
export const ids = [761];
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
