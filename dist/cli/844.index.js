export const id = 844;
export const ids = [844];
export const modules = {

/***/ 4844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixCommand: () => (/* binding */ fixCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/discover/discover.js + 5 modules
var discover = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/plan/templates.js
var plan_templates = __webpack_require__(2762);
// EXTERNAL MODULE: ./src/report/build/finding.js
var finding = __webpack_require__(5534);
// EXTERNAL MODULE: ./src/report/build/template.js + 21 modules
var template = __webpack_require__(2057);
// EXTERNAL MODULE: ./src/report/build/waivers.js
var waivers = __webpack_require__(10);
// EXTERNAL MODULE: ./src/fix/neighbours.js
var neighbours = __webpack_require__(1533);
// EXTERNAL MODULE: ./src/fix/overlay.js
var overlay = __webpack_require__(1157);
// EXTERNAL MODULE: ./src/fix/repair.js + 30 modules
var fix_repair = __webpack_require__(1752);
// EXTERNAL MODULE: ./src/fix/report.js
var fix_report = __webpack_require__(9319);
// EXTERNAL MODULE: ./src/fix/verify.js
var verify = __webpack_require__(5744);
;// CONCATENATED MODULE: ./src/fix/fix.js










/** How often one template may be checked again. */
const MOST_CHECKS = 200;
/** Head with every verified fix, for findings of any age, in the templates that changed or, if none did, in all. */
async function fix(pair, options) {
    const { settings, named = [] } = options;
    const changed = await fixEach(await (0,discover/* discover */.k4)(pair, settings, named), pair, named.length > 0, options);
    if (changed.templates.length > 0 || named.length > 0)
        return changed;
    return fixEach(await (0,discover/* allTemplates */.lV)(pair.head, settings), pair, true, options);
}
async function fixEach(candidates, original, wanted, { settings, allow = [], today = new Date().toISOString().slice(0, 10) }) {
    const acceptance = { waivers: settings.waivers, allow, today };
    const surroundings = { settings, crds: [] };
    const texts = new Map();
    const templates = [];
    let sharedFileEdited = false;
    for await (const first of (0,plan_templates/* planTemplates */.v)(candidates, original, settings, { wanted, crds: [] })) {
        const { path } = first.candidate;
        const pair = (0,overlay/* withTexts */.j)(original, new Map(texts));
        const planned = (sharedFileEdited && (await (0,verify/* recheck */.gZ)(first.candidate, pair, surroundings))?.planned) || first;
        const findings = (0,template/* judgementsOn */.a)(planned, settings);
        const report = (0,template/* reportOn */.S)(planned, settings, findings);
        const targets = (0,fix_report/* worthFixing */.OF)(findings, report, acceptance);
        const repair = await new fix_repair/* Repairer */.D(surroundings, MOST_CHECKS).all({ pair, planned, findings }, targets);
        const after = (0,template/* reportOn */.S)(repair.checked.planned, settings, repair.checked.findings);
        const fixed = findings.filter((finding) => (0,verify/* isGone */.ST)(finding, repair.checked)).map((each) => (0,finding/* findingOf */.h)(each, path));
        templates.push({
            path,
            fixed,
            left: (0,waivers/* withWaivers */.k)(after, acceptance).findings.filter(({ status }) => status !== "allowed").length,
        });
        for (const [file, text] of repair.texts)
            texts.set(file, text);
        sharedFileEdited ||= (0,neighbours/* reachesOutside */.fQ)(repair.texts, path);
    }
    return { texts, templates };
}

// EXTERNAL MODULE: ./src/fix/text/diff.js
var diff = __webpack_require__(8762);
// EXTERNAL MODULE: ./src/fix/text/lines.js
var lines = __webpack_require__(4258);
;// CONCATENATED MODULE: ./src/fix/text/unified.js


const CONTEXT = 3;
/** One file's part of a diff that `git apply` takes. */
function unifiedDiff(path, before, after) {
    const old = (0,lines/* linesOf */.Dx)(before);
    const parts = [`--- ${quoted(`a/${path}`)}\n+++ ${quoted(`b/${path}`)}\n`];
    let growth = 0;
    for (const edits of hunksOf((0,diff/* diffLines */.P)(path, old, (0,lines/* linesOf */.Dx)(after)))) {
        const start = Math.max(0, (edits[0]?.line ?? 1) - 1 - CONTEXT);
        let at = start;
        const lines = edits.flatMap(({ line, removed, added }) => {
            const kept = old.slice(at, line - 1);
            at = line - 1 + removed.length;
            return [...signed(" ", kept), ...signed("-", removed), ...signed("+", added)];
        });
        const all = [...lines, ...signed(" ", old.slice(at, at + CONTEXT))];
        const without = (sign) => all.filter((line) => !line.startsWith(sign)).length;
        parts.push(`@@ -${start + 1},${without("+")} +${start + 1 + growth},${without("-")} @@\n`, all.join(""));
        growth += without("-") - without("+");
    }
    return parts.join("");
}
function hunksOf(edits) {
    const hunks = [];
    for (const edit of edits) {
        const last = hunks.at(-1)?.at(-1);
        if (last && edit.line - last.line - last.removed.length <= 2 * CONTEXT)
            hunks.at(-1)?.push(edit);
        else
            hunks.push([edit]);
    }
    return hunks;
}
function signed(sign, lines) {
    return lines.map((line) => `${sign}${line}${line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"}`);
}
/** In git's own way: C's quotes, with a byte in octal. */
function quoted(path) {
    const octal = (char) => [...Buffer.from(char)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    const escaped = path.replace(/["\\\p{Cc}]/gu, octal);
    return escaped === path && !path.includes(" ") ? path : `"${escaped}"`;
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
;// CONCATENATED MODULE: ./src/fix/work-tree.js







/** `root` is where `tree` is on disk. Throws unless every file is as it was checked. */
function rewritesOf(root, tree, texts) {
    return [...texts.keys()].sort().map((path) => {
        const checked = tree.source(path)?.text ?? "";
        const bytes = onDisk(root, path, (location) => (0,external_node_fs_.readFileSync)(location));
        const before = bytes.toString();
        const isSame = (0,external_node_buffer_.isUtf8)(bytes) && normalised(before) === normalised(checked);
        const after = isSame ? (0,lines/* applyEdits */.ct)(before, (0,diff/* editsBetween */.y)(path, checked, texts.get(path) ?? "")) : undefined;
        if (after === undefined)
            throw new errors/* SetupError */.w3(`The file ${(0,wording/* code */.aY)(path)} on disk is not the one that was checked.`);
        return { path, before, after };
    });
}
function writeRewrites(root, rewrites) {
    // Half of a fix is not verified, so nothing is written unless all can be.
    for (const { path } of rewrites)
        onDisk(root, path, (location) => (0,external_node_fs_.accessSync)(location, external_node_fs_.constants.W_OK));
    for (const { path, after } of rewrites)
        onDisk(root, path, (location) => (0,external_node_fs_.writeFileSync)(location, after));
}
function onDisk(root, path, use) {
    try {
        const location = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(root), path);
        if ((0,external_node_fs_.realpathSync)(location) === location)
            return use(location);
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`The file ${(0,wording/* code */.aY)(path)} cannot be edited (${error.code}).`);
    }
    throw new errors/* SetupError */.w3(`The file ${(0,wording/* code */.aY)(path)} is behind a symbolic link, so it is not edited.`);
}
function normalised(text) {
    return (0,lines/* linesOf */.Dx)(text.replace(/^\uFEFF/, ""))
        .map(lines/* withoutEnding */.sP)
        .join("\n");
}

// EXTERNAL MODULE: ./src/report/plain.js
var plain = __webpack_require__(2664);
// EXTERNAL MODULE: ./src/source/folder.js
var folder = __webpack_require__(4575);
// EXTERNAL MODULE: ./src/source/open.js + 4 modules
var source_open = __webpack_require__(8023);
// EXTERNAL MODULE: ./src/source/repository.js
var repository = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/cli/compare.js + 4 modules
var compare = __webpack_require__(5023);
// EXTERNAL MODULE: ./src/cli/flags.js
var cli_flags = __webpack_require__(8115);
// EXTERNAL MODULE: ./src/cli/settings.js
var cli_settings = __webpack_require__(8671);
;// CONCATENATED MODULE: ./src/cli/commands/fix.js














const fixCommand = {
    name: "fix",
    summary: "Apply the verified fixes to the work tree",
    operands: ["[TEMPLATE_DIR...]"],
    flags: [
        { name: "dry-run", help: "Print the edits as a diff for `git apply`, and write nothing." },
        { name: "base", value: "REF", help: "The old side. Default: where head left the default branch." },
        cli_flags/* REPO_FLAG */.a8,
        { ...cli_flags/* ALLOW_FLAG */.n1, help: "Leave this rule's findings as they are. May be repeated." },
        { ...cli_flags/* FORMAT_FLAG */.rp, help: "Any but text prints the report on the fixed tree, in place of the summary or the diff." },
        cli_flags/* FAIL_ON_FLAG */.EK,
        cli_settings/* CONFIG_FLAG */.YQ,
    ],
    examples: [
        ["fix", "Fix the templates that this branch changes, or all if it changes none"],
        ["fix templates/devbox --dry-run", "See the edits for one template"],
    ],
    async run(invocation, terminal) {
        const { operands, flags } = invocation;
        const repo = (0,cli_flags/* chosenRepo */.bW)(invocation, terminal);
        const pair = openWorkTree(repo, flags.get("base"), terminal);
        const named = operands.map((directory) => (0,cli_flags/* treePath */.ON)(pair.root, repo, directory));
        const settings = await (0,cli_settings/* chosenSettings */.ki)(pair.base, invocation, terminal);
        const { texts, templates } = await fix(pair, { settings, named, allow: (0,cli_flags/* allowedRules */.Gf)(invocation) });
        const rewrites = rewritesOf(pair.root, pair.head, texts);
        let report = "";
        const status = await (0,compare/* compare */.B)((0,overlay/* withTexts */.j)(pair, texts), named, invocation, {
            ...terminal,
            out: (text) => (report += text),
        });
        const [isDry, isText] = [flags.has("dry-run"), (0,cli_flags/* chosenFormat */.G_)(invocation) === "text"];
        if (!isDry)
            writeRewrites(pair.root, rewrites);
        const done = summary(templates, rewrites.length, isDry ? "Would fix" : "Fixed");
        const told = isText && status !== 0 ? `${done}\nWhat is left:\n\n${report}` : done;
        const diff = rewrites.map(({ path, before, after }) => (isDry ? unifiedDiff(path, before, after) : "")).join("");
        terminal.out(!isText ? report : isDry ? diff : told);
        if (isDry || !isText)
            terminal.err(told);
        return status;
    },
};
/** Outside git there is no change, so the folder is its own base. */
function openWorkTree(repo, base, { env }) {
    if (base !== undefined || (0,repository/* findRepository */.W1)(repo, env))
        return (0,source_open/* openCommits */.J8)({ repo, base, env });
    const tree = (0,store_tree/* treeOver */.b)((0,folder/* folderStore */.s4)(repo));
    return { base: tree, head: tree, changed: new Set(), root: (0,external_node_fs_.realpathSync)(repo) };
}
function summary(templates, files, verb) {
    const sections = templates.flatMap(({ path, fixed }) => {
        const rows = fixed.map(({ rule, headline }) => `  ${verb} ${rule}: ${(0,plain/* plain */.p)(headline)}`);
        return rows.length > 0 ? [(0,plain/* plain */.p)(path), ...rows, ""] : [];
    });
    const fixed = templates.flatMap((each) => each.fixed).length;
    const left = templates.reduce((sum, each) => sum + each.left, 0);
    const done = fixed > 0 ? `${verb} ${(0,wording/* count */.U9)(fixed, "finding")} in ${(0,wording/* count */.U9)(files, "file")}.` : "Nothing to fix.";
    const rest = left > 0 ? ` No verified fix for ${(0,wording/* count */.U9)(left, "finding")}.` : "";
    return `${[...sections, `${done}${rest} Looked at ${(0,wording/* count */.U9)(templates.length, "template")}.`].join("\n")}\n`;
}


/***/ })

};
