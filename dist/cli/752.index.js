export const id = 752;
export const ids = [752];
export const modules = {

/***/ 1533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ sparesNeighbours),
/* harmony export */   fQ: () => (/* binding */ reachesOutside)
/* harmony export */ });
/* unused harmony export MOST_NEIGHBOURS */
/* harmony import */ var _discover_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6070);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1703);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5744);



/** A file that more templates read than this gets no patch. */
const MOST_NEIGHBOURS = 8;
function reachesOutside(texts, directory) {
    return [...texts.keys()].some((file) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file) !== directory);
}
/** An edit outside the template's own directory, as in a shared module, must suit all who read the file. */
async function sparesNeighbours(before, after, texts, surroundings) {
    const { path } = before.planned.candidate;
    if (!reachesOutside(texts, path))
        return true;
    const edit = { base: before.pair.head, head: after.pair.head, changed: new Set(texts.keys()) };
    const others = (await (0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .discover */ .k4)(edit, surroundings.settings, [])).filter((each) => each.path !== path);
    if (others.length > MOST_NEIGHBOURS)
        return false;
    if (others.length === 0)
        return true;
    const paths = others.map((each) => each.path);
    for (const candidate of await (0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .discover */ .k4)(before.pair, surroundings.settings, paths)) {
        const old = await (0,_verify_js__WEBPACK_IMPORTED_MODULE_2__/* .recheck */ .gZ)(candidate, before.pair, surroundings);
        const next = old && (await (0,_verify_js__WEBPACK_IMPORTED_MODULE_2__/* .recheck */ .gZ)(candidate, after.pair, surroundings));
        if (old && !(next && (0,_verify_js__WEBPACK_IMPORTED_MODULE_2__/* .isNoWorse */ .wA)(old, next, surroundings.settings)))
            return false;
    }
    return true;
}


/***/ }),

/***/ 1157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withTexts)
/* harmony export */ });
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);

function withTexts(pair, texts) {
    return { base: pair.base, head: overlay(pair.head, texts), changed: new Set([...pair.changed, ...texts.keys()]) };
}
function overlay(tree, texts) {
    const sources = new Map();
    const textAt = (path) => texts.get(tree.route(path).real ?? "");
    return {
        bytes(path) {
            const text = textAt(path);
            return text === undefined ? tree.bytes(path) : Buffer.from(text);
        },
        source(path) {
            const text = textAt(path);
            if (text === undefined)
                return tree.source(path);
            if (!sources.has(path))
                sources.set(path, { path, text });
            return sources.get(path);
        },
        grep(wanted, endings) {
            const edited = [...texts].filter(([path, text]) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnding */ .yW)(path, endings) && wanted.some((each) => text.includes(each)));
            const others = tree.grep(wanted, endings).filter((path) => !texts.has(path));
            return [...others, ...edited.map(([path]) => path)].sort();
        },
        paths: () => tree.paths(),
        filesIn: (directory) => tree.filesIn(directory),
        filesBelow: (directory) => tree.filesBelow(directory),
        has: (path) => tree.has(path),
        prefetch: (paths) => tree.prefetch(paths),
        links: () => tree.links(),
        route: (path) => tree.route(path),
    };
}


/***/ }),

/***/ 1752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Repairer)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/source/store-tree.js
var store_tree = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
;// CONCATENATED MODULE: ./src/fix/fixer.js
function insertAt({ file }, at, text) {
    return { range: { file, start: at, end: at }, text };
}

// EXTERNAL MODULE: ./src/fix/text/lines.js
var text_lines = __webpack_require__(4258);
// EXTERNAL MODULE: ./src/discover/terraform-files.js
var terraform_files = __webpack_require__(9559);
// EXTERNAL MODULE: ./src/hcl/parser/children.js
var children = __webpack_require__(9262);
;// CONCATENATED MODULE: ./src/fix/hcl/lines.js


/** Outside expressions, quoted text is a block's label or a constant key. */
const TOKEN = /(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|[=!<>]=|=>|[\w-]+|[ \t\r]+|[\s\S]/y;
/** Throws a `SourceError` if the file does not parse. */
function layoutLinesOf(file) {
    const { text } = file;
    const textEnds = new Map(textsIn((0,terraform_files/* parseConfigFile */.me)(file)).map(({ start, end }) => [start, end]));
    const lines = [];
    for (let at = 0; at < text.length;) {
        const start = at;
        let [opens, opensBefore, hasCode] = [0, 0, false];
        let equals;
        let comment;
        const comments = [];
        while (at < text.length && text[at] !== "\n") {
            TOKEN.lastIndex = at;
            const token = textEnds.has(at) ? text.slice(at, textEnds.get(at)) : (TOKEN.exec(text)?.[0] ?? " ");
            if (token === "=" && equals === undefined)
                [equals, opensBefore] = [at, opens];
            if (/^[([{]$/.test(token))
                opens++;
            if (/^[)\]}]$/.test(token))
                opens--;
            if (hasCode && /^(#|\/\/)/.test(token))
                comment = at;
            if (/^(#|\/[/*])/.test(token))
                comments.push({ file, start: at, end: at + token.length });
            hasCode ||= token.trim() !== "";
            at += token.length;
        }
        at++;
        lines.push({
            start,
            end: at,
            opens,
            equals,
            isAligned: equals !== undefined && opens === opensBefore,
            comment,
            comments,
        });
    }
    return lines;
}
function textsIn({ attributes, blocks }) {
    const within = (node) => node.kind === "string" || node.kind === "template" ? [node.range] : (0,children/* childrenOf */.L)(node).flatMap(within);
    return [
        ...attributes.flatMap(({ expression }) => within(expression)),
        ...blocks.flatMap(({ body }) => textsIn(body)),
    ];
}

;// CONCATENATED MODULE: ./src/fix/hcl/comments.js




/** For HCL. A comment that a proposal would drop is kept, on a line of its own above the edit. */
function keepingComments(proposal) {
    const rescues = proposal.flatMap(({ range }) => {
        const { file, start, end } = range;
        if (!/#|\/[/*]/.test((0,source_range/* textOf */.b6)(range)))
            return [];
        const lost = layoutLinesOf(file)
            .flatMap(({ comments }) => comments)
            .filter((comment) => start <= comment.start && comment.start < end)
            .map((comment) => (0,source_range/* textOf */.b6)(comment).trimEnd())
            .filter((comment) => !proposal.some(({ text }) => text.includes(comment)));
        return lost.length > 0 ? [insertAt(range, (0,text_lines/* lineStart */.PT)(file.text, start), `${lost.join("\n")}\n`)] : [];
    });
    return [...rescues, ...proposal];
}

;// CONCATENATED MODULE: ./src/fix/hcl/layout.js

/**
 * Indents new lines, and aligns `=` and comments around edits, as `terraform fmt` would.
 * The rest of the file stays as it is, tidy or not.
 */
function laidOut(file, spans) {
    const rows = layoutLinesOf(file).map((line) => rowOf(file.text, line, spans));
    indent(rows);
    for (const row of rows)
        if (row.isEdited && row.value !== "")
            align([row]);
    for (const run of runsOf(rows, ({ line }) => line.isAligned))
        align(run);
    for (const row of rows)
        [row.lead, row.value] = [row.lead + row.value, ""];
    for (const run of runsOf(rows, ({ comment }) => comment !== ""))
        align(run);
    return rows.map(({ lead, comment, ending }) => lead + comment + ending).join("");
}
function rowOf(text, line, spans) {
    const { start, end } = line;
    const ending = /\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0] ?? "";
    const last = Math.min(end, text.length) - ending.length;
    const { comment = last, equals = comment } = line;
    return {
        line,
        lead: text.slice(start, equals),
        value: text.slice(equals, comment),
        comment: text.slice(comment, last),
        ending,
        isNew: spans.some((span) => span.start <= start && start < span.end),
        isEdited: spans.some((span) => span.start < end && (start < span.end || start === span.start)),
    };
}
/** A line goes one step further in than the line with the bracket that it stands in. */
function indent(rows) {
    const marginOf = ({ lead }) => /^[ \t]*(?=\S)/.exec(lead)?.[0] ?? "";
    const step = rows.map((row) => (row.isNew ? "" : marginOf(row))).find(Boolean) ?? "  ";
    const open = [];
    for (const row of rows) {
        const { opens } = row.line;
        const [closed] = opens < 0 ? open.splice(opens) : [];
        // Several brackets of one line count as one step, which lasts until the last of them is closed.
        const isStepDone = closed !== undefined && closed !== open.at(-1);
        const margin = isStepDone ? closed : open.length > 0 ? open.at(-1) + step : "";
        if (row.isNew)
            row.lead = row.lead.trim() === "" ? "" : margin + row.lead.trimStart();
        for (let bracket = 0; bracket < opens; bracket++)
            open.push(marginOf(row));
    }
}
/** The runs of adjacent rows that have a column, where an edit in or next to one may have upset it. */
function runsOf(rows, hasColumn) {
    const runs = [];
    let start = 0;
    for (let end = 0; end <= rows.length; end++) {
        const row = rows[end];
        if (row && hasColumn(row))
            continue;
        if (rows.slice(Math.max(0, start - 1), end + 1).some(({ isEdited }) => isEdited))
            runs.push(rows.slice(start, end));
        start = end + 1;
    }
    return runs;
}
function align(run) {
    const width = run.reduce((most, { lead }) => Math.max(most, widthOf(lead.trimEnd())), 0);
    for (const row of run)
        row.lead = row.lead.trimEnd() + " ".repeat(width + 1 - widthOf(row.lead.trimEnd()));
}
function widthOf(text) {
    return /^[\0-~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}

// EXTERNAL MODULE: ./src/fix/text/diff.js
var diff = __webpack_require__(8762);
;// CONCATENATED MODULE: ./src/fix/apply.js







const HCL = [".tf", ".tofu"];
const YAML = [".yaml", ".yml"];
/** The files as a proposal leaves them. Undefined if it changes nothing, or cannot be carried out. */
function textsAfter(tree, proposal) {
    const files = [...new Set(proposal.map(({ range }) => range.file))];
    if (!files.every((file) => isEditable(tree, file)))
        return undefined;
    const splices = files.every(({ path }) => (0,paths/* hasEnding */.yW)(path, HCL)) ? keepingComments(proposal) : proposal;
    const texts = new Map();
    for (const file of files) {
        const wanted = spliced(file, splices.filter(({ range }) => range.file === file));
        // By way of line edits, so that what is verified is exactly what a printed patch gives.
        const text = wanted === undefined ? undefined : (0,text_lines/* applyEdits */.ct)(file.text, (0,diff/* editsBetween */.y)(file.path, file.text, wanted));
        if (text === undefined)
            return undefined;
        if (text !== file.text)
            texts.set(file.path, text);
    }
    return texts.size > 0 ? texts : undefined;
}
function isEditable(tree, { path, text }) {
    if (!(0,paths/* hasEnding */.yW)(path, [...HCL, ...YAML]) || tree.route(path).real !== path)
        return false;
    const bytes = (0,store_tree/* unlessUnreadable */.M)(() => tree.bytes(path));
    return bytes !== undefined && (0,external_node_buffer_.isUtf8)(bytes) && tree.source(path)?.text === text;
}
function spliced({ path, text: old }, splices) {
    const distinct = new Map(splices.map((each) => [`${each.range.start} ${each.range.end} ${each.text}`, each]));
    const ordered = [...distinct.values()].sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end);
    const spans = [];
    let [text, next] = ["", 0];
    for (const { range, text: added } of ordered) {
        if (range.start < next)
            return undefined;
        text += old.slice(next, range.start);
        spans.push({ start: text.length, end: text.length + added.length });
        text += added;
        next = range.end;
    }
    text += old.slice(next);
    return (0,paths/* hasEnding */.yW)(path, HCL) ? (0,store_tree/* unlessUnreadable */.M)(() => laidOut({ path, text }, spans)) : text;
}

// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
;// CONCATENATED MODULE: ./src/fix/hcl/containers.js
/** Blocks and object literals both hold named things, so a manifest can be walked in either spelling. */

function isLiteral(container) {
    return "kind" in container;
}
function entriesOf(container) {
    if (!isLiteral(container))
        return container.attributes;
    return container.items.map(({ key, value }) => ({
        name: key.kind === "string" ? key.value : undefined,
        range: { ...key.range, end: value.range.end },
        expression: value,
    }));
}
/** `name` is the API's; a block spells it in snake case. */
function entryIn(container, name) {
    return container && entriesOf(container).findLast((entry) => entry.name === spelt(container, name));
}
function childIn(container, name) {
    if (!container)
        return undefined;
    const value = entryIn(container, name)?.expression;
    if (value || isLiteral(container))
        return value?.kind === "object" ? value : undefined;
    const [block, ...more] = container.blocks.filter(({ type, labels }) => (labels[0] ?? type) === spelt(container, name));
    if (more.length > 0)
        return undefined;
    return block?.type === "dynamic" ? childIn(block.body, "content") : block?.body;
}
function wholeBlock({ range, body }) {
    return { ...range, end: body.range.end };
}
/** At every depth. */
function entriesBelow(container) {
    const blocks = isLiteral(container) ? [] : container.blocks.map(({ body }) => body);
    const own = entriesOf(container);
    const literals = own.flatMap(({ expression }) => (expression.kind === "object" ? [expression] : []));
    return [...own, ...[...blocks, ...literals].flatMap(entriesBelow)];
}
/** Spacing does not count. */
function readsSame(a, b) {
    const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : (0,source_range/* textOf */.b6)(each)).replace(/\s+/g, ""));
    return left === right;
}
function spelt(container, name) {
    return isLiteral(container) ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

;// CONCATENATED MODULE: ./src/fix/hcl/edit.js




const NOTHING_MORE = /^\s*,?\s*(#.*|\/\/.*|\/\*.*\*\/)?\s*$/;
function quoted(text) {
    return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}
function literalOf(lines) {
    return `{\n${lines.join("\n")}\n}`;
}
/** Adds lines at the end. A container whose `}` shares its line is opened out first. */
function append(container, lines) {
    const { range } = container;
    const close = { ...range, start: range.end - 1 };
    if (startsLine(close))
        return insertAt(range, (0,text_lines/* lineStart */.PT)(range.file.text, close.start), `${lines.join("\n")}\n`);
    const blocks = isLiteral(container) ? [] : container.blocks.map(wholeBlock);
    const members = [...entriesOf(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start);
    return { range, text: literalOf([...members.map(source_range/* textOf */.b6), ...lines]) };
}
/** Takes entries out of a literal, and gives them as lines, with the comments above and beside them. */
function cut(literal, isTaken) {
    const { range } = literal;
    const entries = entriesOf(literal);
    if (!entries.some(isTaken))
        return { splices: [], lines: [] };
    if (!entries.every((entry) => standsAlone(entry.range))) {
        const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
        const written = kept.map((entry) => (0,source_range/* textOf */.b6)(entry.range));
        const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
        const text = (0,source_range/* textOf */.b6)(range).includes("\n") ? literalOf(written) : inOneLine;
        return { splices: [{ range, text }], lines: taken.map((entry) => (0,source_range/* textOf */.b6)(entry.range)) };
    }
    const ends = [range.start + 1, ...entries.map((entry) => entry.range.end)].map((end) => (0,text_lines/* lineEnd */.kd)(range.file.text, end - 1));
    const pieces = entries.flatMap((entry, index) => isTaken(entry) ? [{ ...range, start: ends[index], end: ends[index + 1] }] : []);
    return {
        splices: pieces.map((piece) => ({ range: piece, text: "" })),
        lines: pieces.map((piece, index) => (index === 0 ? (0,source_range/* textOf */.b6)(piece).trim() : (0,source_range/* textOf */.b6)(piece).trimEnd())),
    };
}
/** Takes out an argument or a block with its lines, and the blank line that would be left over. */
function remove(range) {
    if (!standsAlone(range))
        return { range, text: "" };
    const { text } = range.file;
    const [start, end] = [(0,text_lines/* lineStart */.PT)(text, range.start), (0,text_lines/* lineEnd */.kd)(text, range.end - 1)];
    const above = start === 0 ? "" : text.slice((0,text_lines/* lineStart */.PT)(text, start - 1), start);
    const isSetOff = /^\s*$|\{\s*$/.test(above) && isBlankAt(text, end);
    if (isSetOff && end < text.length)
        return { range: { ...range, start, end: (0,text_lines/* lineEnd */.kd)(text, end) }, text: "" };
    return { range: { ...range, start: isSetOff && above.trim() === "" ? start - above.length : start, end }, text: "" };
}
/** Adds a paragraph after an argument or a block that stands alone. */
function addAfter(range, paragraph) {
    const { text } = range.file;
    const at = (0,text_lines/* lineEnd */.kd)(text, range.end - 1);
    const isClosed = isBlankAt(text, at) || text.slice(at, (0,text_lines/* lineEnd */.kd)(text, at)).trim().startsWith("}");
    return insertAt(range, at, `${text[at - 1] === "\n" ? "" : "\n"}\n${paragraph}\n${isClosed ? "" : "\n"}`);
}
function standsAlone(range) {
    const { text } = range.file;
    return startsLine(range) && NOTHING_MORE.test(text.slice(range.end, (0,text_lines/* lineEnd */.kd)(text, range.end - 1)));
}
function startsLine({ file: { text }, start }) {
    return text.slice((0,text_lines/* lineStart */.PT)(text, start), start).trim() === "";
}
function isBlankAt(text, at) {
    return text.slice(at, (0,text_lines/* lineEnd */.kd)(text, at)).trim() === "";
}

// EXTERNAL MODULE: ./src/hcl/references.js
var hcl_references = __webpack_require__(1023);
// EXTERNAL MODULE: ./src/render/terraform/config.js
var config = __webpack_require__(7419);
// EXTERNAL MODULE: ./src/render/terraform/expressions.js
var expressions = __webpack_require__(2594);
;// CONCATENATED MODULE: ./src/fix/terraform/locals.js





/** The local that an expression is nothing but. */
function localNamed(expression, module) {
    const [root, name, ...more] = (0,hcl_references/* staticPath */.cl)(expression) ?? [];
    return root === "local" && more.length === 0 ? module.locals.get(String(name)) : undefined;
}
/** The maps that a map is put together from, through locals, calls and conditions: itself first. */
function partsOf(expression, module) {
    const found = new Set([expression]);
    for (const part of found) {
        const local = localNamed(part, module);
        if (local)
            found.add(local.expression);
        else if (part.kind === "conditional")
            found.add(part.whenTrue).add(part.whenFalse);
        else if (part.kind === "call" || part.kind === "parentheses")
            for (const child of (0,children/* childrenOf */.L)(part))
                found.add(child);
    }
    return [...found];
}
function literalsOf(expression, module) {
    return expression ? partsOf(expression, module).filter((part) => part.kind === "object") : [];
}
function entryFeeding(expression, module, key) {
    return literalsOf(expression, module)
        .flatMap(entriesOf)
        .findLast(({ name }) => name === key);
}
function timesUsed({ name }, module) {
    const references = (0,expressions/* usesIn */.c)(module).flatMap(({ expression }) => (0,hcl_references/* referencesIn */.ii)(expression));
    return references.filter(({ names }) => names[0] === "local" && names[1] === name).length;
}
/** A local for the labels of pods alone, next to the one that the selector uses. One that says the same is reused. */
function podLabelsLocal({ module, resource, body }, shared, value) {
    const same = [...module.locals.values()].find(({ expression }) => readsSame(expression.range, value));
    if (same)
        return { reference: `local.${same.name}`, splices: [] };
    const name = freeName("pod_labels", (each) => module.locals.has(each));
    const paragraph = `# A selector cannot change, so these go on the pods alone.\n${name} = ${value}`;
    const splice = standsAlone(shared.range)
        ? addAfter(shared.range, paragraph)
        : addAfter(wholeBlock({ range: resource.range, body }), `locals {\n${paragraph}\n}`);
    return { reference: `local.${name}`, splices: [splice] };
}
function freeName(wanted, isTaken) {
    let name = wanted;
    for (let suffix = 2; isTaken(name); suffix++)
        name = `${wanted}_${suffix}`;
    return name;
}

;// CONCATENATED MODULE: ./src/fix/terraform/coder-sources.js






const RETIRED = new Map([
    ["owner.id", "owner_id"],
    ["owner.name", "owner"],
]);
const REQUIREMENT = 'coder = {\nsource = "coder/coder"\n}';
/** The provider has had `coder_workspace_owner` since 0.23. */
const OLD_VERSION = /^\s*(=|~>|<=?)?\s*v?0\.(1?\d|2[0-2])(\.|\s*$)/;
/** Refers to Coder's values from one resource, and notes the data sources that its module lacks for that. */
class CoderSources {
    site;
    isOld;
    missing = new Set();
    constructor(site, root) {
        const modules = (0,config/* modulesIn */.Dd)(root);
        this.site = site;
        this.isOld = !modules.some((each) => sourceIn(each, "coder_workspace_owner")) && modules.some(predatesOwner);
    }
    reference(value) {
        const [subject, attribute] = value.split(".");
        const retired = this.isOld ? RETIRED.get(value) : undefined;
        const type = subject === "owner" && !retired ? "coder_workspace_owner" : "coder_workspace";
        const { module } = this.site;
        const known = sourceIn(module, type)?.name;
        const label = freeName("me", (each) => module.resources.has(`data.${type}.${each}`));
        if (!known)
            this.missing.add(`data "${type}" "${label}" {}`);
        return `${known ?? `data.${type}.${label}`}.${retired ?? attribute}`;
    }
    /** What the references so far need. */
    declarations() {
        if (this.missing.size === 0)
            return [];
        const { module, resource } = this.site;
        const neighbour = sourceIn(module, "coder_workspace") ?? resource;
        const place = rangeOf(neighbour.bodies[0]?.json ? resource : neighbour);
        const blocks = [...this.missing].join("\n");
        const [providers] = requirementsOf(module);
        const isKnown = requirementsOf(module).some((each) => entryIn(each, "coder")) ||
            [...module.resources.values()].some(({ type }) => type.startsWith("coder_"));
        // A module does not inherit where a provider comes from: Terraform would look for `hashicorp/coder`.
        if (isKnown)
            return [addAfter(place, blocks)];
        if (providers)
            return [addAfter(place, blocks), append(providers, [REQUIREMENT])];
        return [addAfter(place, `${blocks}\n\nterraform ${literalOf([`required_providers ${literalOf([REQUIREMENT])}`])}`)];
    }
}
function sourceIn(module, type) {
    return [...module.resources.values()].find((each) => each.mode === "data" && each.type === type && !(0,config/* argumentOf */.Nf)(each, "count") && !(0,config/* argumentOf */.Nf)(each, "for_each"));
}
function predatesOwner(module) {
    const isPinned = requirementsOf(module).some((providers) => {
        const version = entryIn(childIn(providers, "coder"), "version")?.expression;
        return version?.kind === "string" && OLD_VERSION.test(version.value);
    });
    const references = (0,expressions/* usesIn */.c)(module).flatMap(({ expression }) => (0,hcl_references/* referencesIn */.ii)(expression));
    return isPinned || references.some(({ names }) => names[1] === "coder_workspace" && names[3]?.startsWith("owner"));
}
function requirementsOf({ blocks }) {
    return blocks.flatMap(({ type, body }) => (type === "terraform" && childIn(body, "required_providers")) || []);
}
function rangeOf({ range, bodies: [body] }) {
    return body ? wholeBlock({ range, body }) : range;
}

;// CONCATENATED MODULE: ./src/fix/terraform/site.js

const POD_TEMPLATES = [
    ["spec", "template"],
    ["spec", "jobTemplate", "spec", "template"],
];
function isTerraform(object) {
    return object !== undefined && "instance" in object;
}
/** Undefined unless it is one block in Terraform's native syntax. */
function siteOf(object) {
    if (!isTerraform(object))
        return undefined;
    const { declaration, module } = object.instance;
    return "type" in declaration ? siteIn(module.module, declaration) : undefined;
}
/** Those of all its Kubernetes objects. */
function sitesIn(module) {
    return [...module.resources.values()]
        .filter(({ mode, type }) => mode === "resource" && /^(kubernetes|kubectl)_/.test(type))
        .flatMap((resource) => siteIn(module, resource) ?? []);
}
/** `path` is a path in the manifest. */
function containerAt({ body }, path) {
    const encoded = entryIn(body, "yaml_body")?.expression;
    const [document] = encoded?.kind === "call" && encoded.name === "yamlencode" ? encoded.args : [];
    const root = document?.kind === "object" ? document : (childIn(body, "manifest") ?? body);
    return path.reduce((container, step) => childIn(container, String(step)), root);
}
function entryAt(site, path) {
    return entryIn(containerAt(site, path.slice(0, -1)), String(path.at(-1)));
}
/** The path of what holds the `metadata` of its pods, as far as the source shows. */
function podPathOf(site) {
    if (/^kubernetes_pod(_v1)?$/.test(site.resource.type))
        return [];
    return POD_TEMPLATES.find((path) => containerAt(site, path));
}
function siteIn(module, resource) {
    const [body, ...overrides] = resource.bodies;
    return body && !body.json && overrides.length === 0 ? { module, resource, body } : undefined;
}

;// CONCATENATED MODULE: ./src/fix/terraform/metadata.js






/** These mean nothing outside a resource. */
const OWN_NAMES = /\b(each|count)\./;
/**
 * Adds entries to the labels or annotations of the object or pod template at `path`, and to nothing else.
 * They win over what is there. Undefined if the place is not written out.
 */
function addToMetadata(site, path, map, lines) {
    const holder = containerAt(site, path);
    const metadata = childIn(holder, "metadata");
    const whole = `${map} = ${literalOf(lines)}`;
    if (!holder || (!metadata && entryIn(holder, "metadata")))
        return undefined;
    if (!metadata)
        return [append(holder, [`metadata ${isLiteral(holder) ? "= " : ""}${literalOf([whole])}`])];
    const value = entryIn(metadata, map)?.expression;
    if (!value)
        return [append(metadata, [whole])];
    const module = lines.some((line) => OWN_NAMES.test(line)) ? undefined : site.module;
    const own = ownLiteral(value, module);
    if (own)
        return [append(own, lines)];
    const shared = module && map === "labels" ? localNamed(value, module) : undefined;
    if (!shared)
        return merging(value, literalOf(lines));
    const { reference, splices } = podLabelsLocal(site, shared, `merge(${(0,source_range/* textOf */.b6)(value.range)}, ${literalOf(lines)})`);
    return [...splices, { range: value.range, text: reference }];
}
function merging(value, addition) {
    const { range } = value;
    if (value.kind === "null")
        return [{ range, text: addition }];
    const last = lastMerged(value);
    if (last)
        return [insertAt(range, last.range.end, `, ${addition}`)];
    return [{ range, text: `merge(${(0,source_range/* textOf */.b6)(range)}, ${addition})` }];
}
/** The literal that has the last word in a map, if it feeds nothing else. Without a module, locals are not followed. */
function ownLiteral(value, module) {
    if (value.kind === "object")
        return value;
    const local = module && localNamed(value, module);
    const next = local && timesUsed(local, module) === 1 ? local.expression : lastMerged(value);
    return next && ownLiteral(next, module);
}
function lastMerged(value) {
    return value.kind === "call" && value.name === "merge" && !value.expandLast ? value.args.at(-1) : undefined;
}

// EXTERNAL MODULE: ./src/rules/support/selecting.js
var selecting = __webpack_require__(8297);
;// CONCATENATED MODULE: ./src/fix/terraform/selector.js


/** A ReplicationController's selector is itself the map. */
function selectorLabelsOf(site) {
    return (entryAt(site, [...selecting/* SELECTOR */.or, "matchLabels"]) ?? entryAt(site, selecting/* SELECTOR */.or))?.expression;
}
function podLabelsOf(site) {
    const path = podPathOf(site);
    return path && entryAt(site, [...path, "metadata", "labels"])?.expression;
}

;// CONCATENATED MODULE: ./src/fix/fixers/add-labels.js








/** As Coder's own Kubernetes template writes them. */
const STANDARD = new Map([
    ["app.kubernetes.io/name", () => '"coder-workspace"'],
    ["app.kubernetes.io/instance", (coder) => `"coder-workspace-\${${coder.reference("workspace.id")}}"`],
    ["app.kubernetes.io/part-of", () => '"coder"'],
    ["com.coder.resource", () => '"true"'],
    ["com.coder.workspace.id", (coder) => coder.reference("workspace.id")],
    ["com.coder.workspace.name", (coder) => coder.reference("workspace.name")],
    ["com.coder.user.id", (coder) => coder.reference("owner.id")],
    ["com.coder.user.username", (coder) => coder.reference("owner.name")],
]);
/**
 * Missing labels go on the pod template. A value is the one in base, else Coder's standard one,
 * else that of an annotation or of the workload's own label with the same key. None is made up.
 */
const addLabels = {
    rules: ["required-labels"],
    propose: ({ change, subjects = [] }) => change ? [change, { ...change, before: undefined }].flatMap((each) => adding(each, subjects)) : [],
};
function adding({ before, after }, keys) {
    const [old, site] = [siteOf(before), siteOf(after)];
    const path = after && (0,workloads/* podTemplatePath */.vt)(after.manifest);
    if (!site || !path || !isTerraform(after))
        return [];
    const { root, isCoder } = after.instance.evaluation.template;
    const coder = new CoderSources(site, root);
    const nearby = [
        [...path, "metadata", "annotations"],
        ["metadata", "labels"],
        ["metadata", "annotations"],
    ].map((each) => entryAt(site, each)?.expression);
    const valueFor = (key) => {
        const former = old && entryFeeding(podLabelsOf(old), old.module, key);
        const standard = !former && isCoder ? STANDARD.get(key)?.(coder) : undefined;
        const written = former ?? nearby.map((map) => entryFeeding(map, site.module, key)).find(Boolean);
        return standard ?? (written && (0,source_range/* textOf */.b6)(written.expression.range));
    };
    const values = keys.map(valueFor);
    if (values.includes(undefined))
        return [];
    const lines = keys.map((key, index) => `${quoted(key)} = ${values[index]}`);
    const splices = addToMetadata(site, path, "labels", lines);
    return splices ? [[...splices, ...coder.declarations()]] : [];
}

// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/render/terraform/address.js
var terraform_address = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/references.js
var references = __webpack_require__(6121);
// EXTERNAL MODULE: ./src/rules/support/blame.js
var blame = __webpack_require__(2370);
// EXTERNAL MODULE: ./src/rules/support/targets.js
var targets = __webpack_require__(2983);
;// CONCATENATED MODULE: ./src/fix/terraform/claims.js











const NAME = ["metadata", "name"];
function isVolume({ manifest }) {
    return (0,kube_manifest/* builtInKindOf */.fM)(manifest).startsWith("PersistentVolume");
}
/** Ways to make an existing claim keep these fields: first no others, so that it can still grow. None if pods would lose it. */
function guardsOf(plan, old, claim, paths) {
    const site = siteOf(claim);
    // A pod cannot mount a claim that stays behind in another namespace.
    const staysPut = (0,symbolic/* compareText */.n6)((0,kube_manifest/* namespaceOf */.N6)(old.manifest) ?? "", (0,kube_manifest/* namespaceOf */.N6)(claim.manifest) ?? "") === "same";
    if (!site || !isVolume(claim) || !staysPut)
        return [];
    const keepsName = (0,json/* stringAt */.bX)(old.manifest, NAME) === (0,json/* stringAt */.bX)(claim.manifest, NAME);
    const followers = keepsName ? [] : followingClaim(plan, claim);
    const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
    const choices = fields.every((each) => each !== undefined) ? [fields, "all"] : ["all"];
    return followers ? choices.map((ignored) => [ignoring(site, ignored), ...followers]) : [];
}
/** Pods that spell out a claim's name a second time are made to ask the claim. Undefined if one cannot be. */
function followingClaim({ changes }, claim) {
    const site = siteOf(claim);
    const name = site && entryAt(site, NAME)?.range;
    const splices = changes.flatMap(({ after: pod }) => {
        const mounts = pod ? (0,references/* referencesOf */.C)(pod.manifest).filter((each) => (0,targets/* mayName */.v)(pod.manifest, each, claim.manifest)) : [];
        return mounts.flatMap(({ kind, path }) => {
            const ranges = pod && kind === "PersistentVolumeClaim" ? (0,blame/* originsOf */.TZ)(pod, path).flatMap(({ range }) => range ?? []) : [];
            if (ranges.length === 0 || ranges.some(({ file, start }) => file === name?.file && start === name.start))
                return [];
            const user = siteOf(pod);
            const entry = user && entriesBelow(user.body).find(({ range }) => range.start === ranges[0]?.start);
            const canAsk = site && user?.module === site.module && childIn(site.body, "metadata") && !claim.address?.endsWith("]");
            return [
                canAsk && entry ? { range: entry.expression.range, text: `${site.resource.name}.metadata[0].name` } : undefined,
            ];
        });
    });
    return splices.every((each) => each !== undefined) ? splices : undefined;
}
/** Such as `metadata[0].name`. */
function argumentAt(site, [block, name]) {
    const holder = childIn(site.body, String(block));
    return holder && typeof name === "string" ? `${block}[0].${spelt(holder, name)}` : undefined;
}
function ignoring({ body }, ignored) {
    const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
    const lifecycle = childIn(body, "lifecycle");
    const list = entryIn(lifecycle, "ignore_changes")?.expression;
    if (!lifecycle)
        return append(body, ["", `lifecycle ${literalOf([`ignore_changes = ${value}`])}`]);
    if (!list)
        return append(lifecycle, [`ignore_changes = ${value}`]);
    const first = list.kind === "tuple" ? list.items[0] : undefined;
    if (!first || ignored === "all")
        return { range: list.range, text: value };
    // At the front, where no comma has to go between an item and its comment.
    const second = (0,text_lines/* lineEnd */.kd)(list.range.file.text, list.range.start);
    return second <= first.range.start
        ? insertAt(list.range, second, ignored.map((each) => `${each},\n`).join(""))
        : insertAt(list.range, first.range.start, ignored.map((each) => `${each}, `).join(""));
}

;// CONCATENATED MODULE: ./src/fix/fixers/add-moved.js








/** Resources whose address changed get a `moved` block. Never across types, where it does not work. */
const addMoved = {
    rules: ["data-loss", "selector-immutable"],
    propose({ change, plan }) {
        const [before, after] = [change?.before, change?.after ?? change?.successor];
        if (!change || !(0,selecting/* isUpdate */.yM)(plan) || !isTerraform(before) || !isTerraform(after))
            return [];
        const randoms = randomMoves(before, after);
        if (change.after)
            return randoms.length > 0 ? [randoms] : [];
        const own = moveOf(change);
        if (own.length === 0)
            return [];
        const all = [...plan.changes.flatMap(moveOf), ...randoms];
        const moves = all.length > own.length ? [all, own] : [own];
        const isRenamed = (0,symbolic/* compareText */.n6)((0,kube_manifest/* nameOf */.Vb)(before.manifest), (0,kube_manifest/* nameOf */.Vb)(after.manifest)) !== "same";
        const guards = isRenamed ? guardsOf(plan, before, after, [NAME]) : [[]];
        return guards.flatMap((guard) => moves.map((each) => [...guard, ...each]));
    },
};
function moveOf({ before, successor }) {
    if (!isTerraform(before) || !isTerraform(successor))
        return [];
    const [from, to] = [before.instance, successor.instance];
    if (typeOf(from.declaration) !== typeOf(to.declaration))
        return [];
    return movedBlock(rootOf(successor), from.address, to.address);
}
/** A `random_*` result changes with its address, and takes every name and selector made from it along. */
function randomMoves(before, after) {
    const [old, next] = [before.instance.module, after.instance.module];
    const only = (module, other) => [...module.resources.values()].filter(({ name }) => name.startsWith("random_") && !other.resources.has(name));
    const [gone, added] = [only(old.module, next.module), only(next.module, old.module)];
    return gone.flatMap((from) => {
        const [rivals, heirs] = [gone, added].map((all) => all.filter((each) => typeOf(each) === typeOf(from)));
        const [to] = heirs ?? [];
        if (!to || heirs?.length !== 1 || rivals?.length !== 1)
            return [];
        const source = [...old.address, { name: from.name, key: undefined }];
        const target = [...next.address, { name: to.name, key: undefined }];
        return movedBlock(rootOf(after), source, target);
    });
}
/** In the root module, after the resource or the call of the module that holds it. */
function movedBlock(root, from, to) {
    const name = to[0]?.name ?? "";
    const declaration = root.resources.get(name) ?? root.calls.get(name);
    const [body] = declaration?.bodies ?? [];
    if (!declaration || !body)
        return [];
    const place = wholeBlock({ range: declaration.range, body });
    // Under the same keys, the resource moves as a whole.
    const isWhole = from.at(-1)?.key === to.at(-1)?.key;
    return [addAfter(place, `moved ${literalOf([`from = ${written(from, isWhole)}`, `to = ${written(to, isWhole)}`])}`)];
}
function written(address, isWhole) {
    const steps = address.map(({ name, key }, index) => {
        if (key === undefined || key === terraform_address/* ANY_KEY */.Vu || (isWhole && index === address.length - 1))
            return name;
        return `${name}[${typeof key === "string" ? quoted(key) : key}]`;
    });
    return steps.join(".");
}
function rootOf({ instance }) {
    return instance.evaluation.template.root;
}
function typeOf({ name }) {
    return name.split(".")[0];
}

;// CONCATENATED MODULE: ./src/fix/fixers/guard-claim.js

/** A claim that an edit or a later event would replace ignores the change. New ones still get it. */
const guardClaim = {
    rules: ["data-loss", "unstable-identity", "immutable-field"],
    propose({ change, plan, paths = [] }) {
        if (!change?.before || !change.after || paths.length === 0)
            return [];
        if (!change.destroysData && change.blocked !== "prevent-destroy")
            return [];
        // A size that users may change is meant to reach the claim.
        if (plan.scenario.kind === "event" && paths.some((path) => path.includes("resources")))
            return [];
        return guardsOf(plan, change.before, change.after, paths);
    },
};

;// CONCATENATED MODULE: ./src/fix/terraform/references.js



/** Every place in a module that is exactly this path, such as `kubernetes_pod.main` or `kubernetes_pod.main.0`. */
function mentionsOf(path, module) {
    const within = (node) => (0,hcl_references/* staticPath */.cl)(node)?.join(".") === path ? [node] : (0,children/* childrenOf */.L)(node).flatMap(within);
    return (0,expressions/* usesIn */.c)(module).flatMap(({ expression }) => within(expression));
}

;// CONCATENATED MODULE: ./src/fix/fixers/keep-claim-on-stop.js






/** A claim's `count` stops depending on `start_count`. Terraform itself moves `[0]` to the address without a key. */
const keepClaimOnStop = {
    rules: ["data-loss"],
    propose({ change, plan }) {
        const site = plan.scenario.kind === "stop" ? siteOf(change?.before) : undefined;
        const count = entryIn(site?.body, "count");
        if (!site || !count || !change?.before || !isVolume(change.before))
            return [];
        const starts = (0,hcl_references/* referencesIn */.ii)(count.expression).filter(({ names }) => names.at(-1) === "start_count");
        const constant = starts.map(({ range }) => ({ range, text: "1" }));
        const { name } = site.resource;
        const firsts = mentionsOf(`${name}.0`, site.module);
        const isOnlyIndexed = firsts.length === mentionsOf(name, site.module).length;
        if (starts.length === 0 || !(0,hcl_references/* staticPath */.cl)(count.expression) || !isOnlyIndexed)
            return [constant];
        return [[remove(count.range), ...firsts.map(({ range }) => ({ range, text: name }))], constant];
    },
};

;// CONCATENATED MODULE: ./src/fix/fixers/label-to-annotation.js





/** A label whose value no label may have becomes an annotation, on all that carried it. */
const labelToAnnotation = {
    rules: ["label-invalid"],
    propose({ change, plan, subjects: [key] = [] }) {
        const site = siteOf(change?.after);
        // A label that is legal for nearly everyone may well be selected on.
        if (!site || key === undefined || plan.scenario.unusual)
            return [];
        const holding = (bearer) => literalsOf(mapOf(bearer, "labels"), site.module).filter((literal) => entryIn(literal, key));
        const cuts = new Map(bearersOf(site)
            .flatMap(holding)
            .map((literal) => [literal, cut(literal, ({ name }) => name === key)]));
        const additions = sitesIn(site.module)
            .flatMap(bearersOf)
            .flatMap((bearer) => {
            const lines = holding(bearer).flatMap((literal) => cuts.get(literal)?.lines.slice(-1) ?? []);
            if (lines.length === 0 || entryFeeding(mapOf(bearer, "annotations"), site.module, key))
                return [];
            return addToMetadata(bearer.site, bearer.path, "annotations", lines.slice(-1)) ?? [undefined];
        });
        const isWhole = cuts.size > 0 && additions.every((splice) => splice !== undefined);
        return isWhole ? [[...[...cuts.values()].flatMap(({ splices }) => splices), ...additions]] : [];
    },
};
function bearersOf(site) {
    const pods = podPathOf(site);
    return [{ site, path: [] }, ...(pods?.length ? [{ site, path: pods }] : [])];
}
function mapOf({ site, path }, name) {
    return entryAt(site, [...path, "metadata", name])?.expression;
}

;// CONCATENATED MODULE: ./src/fix/fixers/lower-name.js




/** A name with capitals goes through `lower()`, which changes no name that is legal today. */
const lowerName = {
    rules: ["name-invalid"],
    propose({ change, plan, paths: [path = []] = [] }) {
        const site = siteOf(change?.after);
        const name = site && entryAt(site, path)?.expression;
        if (!change?.after || !name || !/[A-Z]/.test((0,json/* stringAt */.bX)(change.after.manifest, path) ?? ""))
            return [];
        const written = (0,source_range/* textOf */.b6)(name.range);
        const text = name.kind === "string" ? written.toLowerCase() : `lower(${written})`;
        const followers = followingClaim(plan, change.after);
        return followers ? [[{ range: name.range, text }, ...followers]] : [];
    },
};

;// CONCATENATED MODULE: ./src/fix/fixers/pin-selector.js







/** Wherever new labels come from, be it a variable or a module's caller, the selector takes only its old keys. */
const pinSelector = {
    rules: ["selector-immutable"],
    propose({ change }) {
        const site = siteOf(change?.after);
        const selector = site && selectorLabelsOf(site);
        const [old = [], next = []] = [change?.before, change?.after].map((side) => Object.keys((0,json/* objectAt */.lJ)(side?.manifest, [...selecting/* SELECTOR */.or, "matchLabels"])));
        const onlyGains = old.length > 0 && old.length < next.length && old.every((key) => next.includes(key));
        if (!selector || !onlyGains || old.some(symbolic/* isSymbolic */.pE))
            return [];
        const keys = old.map(quoted).join(", ");
        const text = `{ for key, value in ${(0,source_range/* textOf */.b6)(selector.range)} : key => value if contains([${keys}], key) }`;
        return [[{ range: selector.range, text }]];
    },
};

;// CONCATENATED MODULE: ./src/fix/yaml/entries.js




/** A field from its key to the end of its value, where it is written out in plain YAML. */
function yamlEntry(object, path) {
    if (!object || object.address !== undefined || (0,json/* valueAt */.fK)(object.manifest, path) === undefined)
        return undefined;
    const range = object.trace(path).origin?.range;
    return range?.approximate ? undefined : range;
}
/** Writes one entry of labels in place of another, at the other's depth. Comments that would go are kept above it. */
function replaceEntry(range, source) {
    const [from, to] = [source, range].map((each) => " ".repeat((0,source_range/* positionOf */.df)(each).column - 1));
    const text = (0,source_range/* textOf */.b6)(source).replaceAll(`\n${from}`, `\n${to}`);
    const start = (0,text_lines/* lineStart */.PT)(range.file.text, range.start);
    // No label holds a `#`.
    const lost = ((0,source_range/* textOf */.b6)(range).match(/(?<=\s)#.*/g) ?? []).filter((comment) => !text.includes(comment));
    return [insertAt(range, start, lost.map((comment) => `${to}${comment}\n`).join("")), { range, text }];
}

;// CONCATENATED MODULE: ./src/fix/fixers/quote-label.js



/** A label value that YAML reads as a number or a truth value is put in quotes, exactly as it is written. */
const quoteLabel = {
    rules: ["label-invalid"],
    async propose({ change, subjects = [] }) {
        const after = change?.after;
        const ranges = [...(change?.defects ?? []), ...(change?.refusals ?? [])]
            .filter(({ type, path }) => type === "label" && subjects.includes(String(path.at(-1))))
            .filter(({ path }) => /number|boolean/.test(typeof (0,json/* valueAt */.fK)(after?.manifest, path)))
            .flatMap(({ path }) => yamlEntry(after, path) ?? []);
        return [(await Promise.all(ranges.map(quoting))).flat()];
    },
};
async function quoting(entry) {
    const { isMap, isScalar, parseDocument } = await __webpack_require__.e(/* import() */ 483).then(__webpack_require__.t.bind(__webpack_require__, 3483, 19));
    const { contents } = parseDocument((0,source_range/* textOf */.b6)(entry), { schema: "failsafe" });
    const value = isMap(contents) ? contents.items[0]?.value : undefined;
    if (!isScalar(value) || value.type !== "PLAIN")
        return [];
    const [start, end] = value.range;
    return [
        { range: { ...entry, start: entry.start + start, end: entry.start + end }, text: JSON.stringify(value.source) },
    ];
}

// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
;// CONCATENATED MODULE: ./src/fix/fixers/restore-selector.js










/** A selector that was edited where it stands is written as in base, and the pods get back what it asks for. */
const restoreSelector = {
    rules: ["selector-immutable"],
    propose({ change }) {
        const [old, site] = [siteOf(change?.before), siteOf(change?.after)];
        const [was, is] = [old && selectorRange(old), site && selectorRange(site)];
        if (!change || !old || !site || !was || !is || readsSame(was, is))
            return [];
        return [[{ range: is, text: (0,source_range/* textOf */.b6)(was) }, ...podsMatching(change, old, site)]];
    },
};
function selectorRange(site) {
    return (entryAt(site, selecting/* SELECTOR */.or)?.expression ?? containerAt(site, selecting/* SELECTOR */.or))?.range;
}
function podsMatching({ before, after }, old, site) {
    const carried = new Map(Object.entries((after && (0,workloads/* podLabels */.z8)(after.manifest)) ?? {}));
    const lost = Object.entries((0,json/* objectAt */.lJ)(before?.manifest, [...selecting/* SELECTOR */.or, "matchLabels"]))
        .filter(([key, value]) => !(0,compare/* isSame */.Ft)(carried.get(key), value))
        .flatMap(([key]) => entryFeeding(selectorLabelsOf(old), old.module, key) ?? []);
    const labels = podLabelsOf(site);
    const twins = lost.map(({ name = "" }) => (labels?.kind === "object" ? entryIn(labels, name) : undefined));
    const restored = lost.flatMap(({ expression }, index) => {
        const twin = twins[index];
        return twin ? [{ range: twin.expression.range, text: (0,source_range/* textOf */.b6)(expression.range) }] : [];
    });
    const lines = lost.filter((_, index) => !twins[index]).map(({ range }) => (0,source_range/* textOf */.b6)(range));
    const added = lines.length > 0 ? addToMetadata(site, podPathOf(site) ?? [], "labels", lines) : [];
    return [...restored, ...(added ?? [])];
}

;// CONCATENATED MODULE: ./src/fix/fixers/restore-type.js





/** The provider cannot move an object to another type, not even to its `_v1` twin, so the old type comes back. */
const restoreType = {
    rules: ["data-loss", "immutable-field"],
    propose({ change }) {
        const [old, site] = [siteOf(change?.before), siteOf(change?.after ?? change?.successor)];
        if (!old || !site || old.resource.type === site.resource.type)
            return [];
        const { module, resource } = site;
        const { name } = old.resource;
        const movesHere = ({ type, body }) => {
            const to = entryIn(body, "to")?.expression;
            return type === "moved" && to !== undefined && (0,hcl_references/* staticPath */.cl)(to)?.slice(0, 2).join(".") === resource.name;
        };
        return [
            [
                { range: resource.range, text: `resource ${name.split(".").map(quoted).join(" ")}` },
                ...mentionsOf(resource.name, module).map(({ range }) => ({ range, text: name })),
                ...module.blocks.filter(movesHere).map((block) => remove(wholeBlock(block))),
            ],
        ];
    },
};

;// CONCATENATED MODULE: ./src/fix/fixers/restore-yaml-selector.js




/** In plain YAML, the selector is written as in base, and so are the pod labels that it asks for. */
const restoreYamlSelector = {
    rules: ["selector-immutable"],
    propose({ change }) {
        const { before, after } = change ?? {};
        const [was, is] = [yamlEntry(before, selecting/* SELECTOR */.or), yamlEntry(after, selecting/* SELECTOR */.or)];
        if (!before || !after || !was || !is)
            return [];
        const labels = [...((0,workloads/* podTemplatePath */.vt)(after.manifest) ?? []), "metadata", "labels"];
        const pods = Object.keys((0,json/* objectAt */.lJ)(before.manifest, [...selecting/* SELECTOR */.or, "matchLabels"])).flatMap((key) => {
            const path = [...labels, key];
            const [old, edited] = [yamlEntry(before, path), yamlEntry(after, path)];
            const isChanged = (0,json/* valueAt */.fK)(before.manifest, path) !== (0,json/* valueAt */.fK)(after.manifest, path);
            return old && edited && isChanged ? replaceEntry(edited, old) : [];
        });
        return [[...replaceEntry(is, was), ...pods]];
    },
};

;// CONCATENATED MODULE: ./src/fix/terraform/undo.js



/** Makes a map what it was in base. */
function undo(edited, old) {
    if (readsSame(edited.range, old.range))
        return { splices: [], additions: [] };
    if (edited.kind === "object" && old.kind === "object")
        return undoLiteral(edited, old);
    const [parts, oldParts] = [mergedParts(edited), mergedParts(old)];
    if (parts.length > 1 && parts.length === oldParts.length) {
        const each = parts.map((part, index) => undo(part, oldParts[index]));
        return { splices: each.flatMap(({ splices }) => splices), additions: each.flatMap(({ additions }) => additions) };
    }
    const added = parts.filter((part) => !oldParts.some(({ range }) => readsSame(part.range, range)));
    return {
        splices: [{ range: edited.range, text: (0,source_range/* textOf */.b6)(old.range) }],
        additions: added.map(({ range }) => (0,source_range/* textOf */.b6)(range)),
    };
}
function undoLiteral(edited, old) {
    const twinIn = (literal, { name, range }) => entriesOf(literal).find((other) => (name === undefined ? readsSame(other.range, range) : other.name === name));
    const { splices, lines } = cut(edited, (entry) => !twinIn(old, entry));
    const additions = lines.length > 0 ? [literalOf(lines)] : [];
    const isIntact = entriesOf(old).every((entry) => {
        const twin = twinIn(edited, entry);
        return twin && readsSame(twin.expression.range, entry.expression.range);
    });
    return { splices: isIntact ? splices : [{ range: edited.range, text: (0,source_range/* textOf */.b6)(old.range) }], additions };
}
function mergedParts(expression) {
    const isMerge = expression.kind === "call" && expression.name === "merge" && !expression.expandLast;
    return isMerge ? expression.args : [expression];
}

;// CONCATENATED MODULE: ./src/fix/fixers/split-labels.js






/** A local that feeds the selector gets its old value back, and what was added to it goes to the pods alone. */
const splitLabels = {
    rules: ["selector-immutable"],
    propose({ change }) {
        const [old, site] = [siteOf(change?.before), siteOf(change?.after)];
        const [oldSelector, selector] = [old && selectorLabelsOf(old), site && selectorLabelsOf(site)];
        if (!old || !site || !oldSelector || !selector)
            return [];
        const oldValue = localNamed(oldSelector, old.module)?.expression ?? oldSelector;
        return partsOf(selector, site.module).flatMap((part) => {
            const local = localNamed(part, site.module);
            // A local that the change brings or renames stands for the old selector as a whole.
            const was = local && (old.module.locals.get(local.name)?.expression ?? (part === selector && oldValue));
            return local && was && !readsSame(local.expression.range, was.range) ? split(site, local, was) : [];
        });
    },
};
function split(site, local, was) {
    const { splices, additions } = undo(local.expression, was);
    if (additions.length === 0)
        return [splices];
    const old = `local.${local.name}`;
    // In the second order, old values win over changed ones.
    return [
        [old, ...additions],
        [...additions, old],
    ].map((parts) => {
        const pods = podLabelsLocal(site, local, `merge(${parts.join(", ")})`);
        return [
            ...splices,
            ...pods.splices,
            ...sitesIn(site.module).flatMap((each) => redirect(each, local, pods.reference)),
        ];
    });
}
/** Pods that had the additions by way of the local keep them. */
function redirect(site, local, reference) {
    const { module } = site;
    const [labels, selector] = [podLabelsOf(site), selectorLabelsOf(site)];
    const uses = labels ? partsOf(labels, module).filter((part) => localNamed(part, module) === local) : [];
    if (!labels || uses.length === 0)
        return [];
    const selectorParts = selector ? partsOf(selector, module) : [];
    const own = uses.filter((use) => !selectorParts.includes(use));
    if (own.length > 0)
        return own.map(({ range }) => ({ range, text: reference }));
    return [{ range: labels.range, text: `merge(${reference}, ${(0,source_range/* textOf */.b6)(labels.range)})` }];
}

;// CONCATENATED MODULE: ./src/fix/fixers.js












/** In the order in which they are tried. */
const FIXERS = [
    addMoved,
    restoreType,
    restoreSelector,
    splitLabels,
    pinSelector,
    keepClaimOnStop,
    guardClaim,
    labelToAnnotation,
    lowerName,
    addLabels,
    restoreYamlSelector,
    quoteLabel,
];

// EXTERNAL MODULE: ./src/fix/neighbours.js
var neighbours = __webpack_require__(1533);
// EXTERNAL MODULE: ./src/fix/overlay.js
var overlay = __webpack_require__(1157);
// EXTERNAL MODULE: ./src/kube/selecting/selections.js
var selections = __webpack_require__(2025);
// EXTERNAL MODULE: ./src/plan/reach/change.js
var change = __webpack_require__(7301);
// EXTERNAL MODULE: ./src/plan/reach/survey.js + 3 modules
var survey = __webpack_require__(5617);
// EXTERNAL MODULE: ./src/plan/reach/take-footprint.js + 2 modules
var take_footprint = __webpack_require__(8900);
;// CONCATENATED MODULE: ./src/fix/reach.js






/** Whether every selector that keeps a workload before an edit keeps it after. Gains are what labels are added for. */
async function losesNoReach(before, after, settings) {
    // A survey searches the whole repository, and most fixes leave all labels as they are.
    if (labelling(before) === labelling(after))
        return true;
    const losses = await lossesIn(after, settings);
    const known = losses.length > 0 ? await lossesIn(before, settings) : [];
    return losses.every((loss) => known.includes(loss));
}
function labelling({ planned }) {
    const outcomes = planned.update.changes.flatMap(({ outcome }) => (outcome ? [outcome] : []));
    const parts = outcomes.map((each) => {
        const pods = (0,workloads/* podLabels */.z8)(each);
        const labels = [(0,json/* valueAt */.fK)(each, ["metadata", "labels"]), pods].map((map) => Object.entries(map ?? {}).sort());
        return JSON.stringify([each.kind, labels, !pods && (0,selections/* isSelecting */.P)(each) && each]);
    });
    return parts.sort().join("\n");
}
async function lossesIn({ pair, planned }, settings) {
    const footprints = [(0,take_footprint/* footprintOf */.bL)(planned, settings)];
    const plans = await (0,survey/* surveyReach */.u)(pair, { settings, footprints, isNarrowed: false, live: [] });
    return plans
        .flatMap(({ update }) => update.reach ?? [])
        .filter(change/* isLoss */.Q)
        .flatMap(({ selector, workloads }) => workloads.map((each) => `${(0,change/* partyName */.E)(selector)} ${(0,change/* partyName */.E)(each)}`));
}

// EXTERNAL MODULE: ./src/fix/verify.js
var verify = __webpack_require__(5744);
;// CONCATENATED MODULE: ./src/fix/repair.js






/** Fixes the findings of one template, checking it again no more often than it is allowed to. */
class Repairer {
    surroundings;
    checksLeft;
    constructor(surroundings, mostChecks) {
        this.surroundings = surroundings;
        this.checksLeft = mostChecks;
    }
    /** One finding after another, each on the result of the last, until none of them can be fixed. */
    async all(start, findings) {
        const wanted = new Set(findings.flatMap(({ keys }) => keys));
        let repair = { checked: start, texts: new Map(), steps: 0 };
        for (let isStuck = false; !isStuck;) {
            isStuck = true;
            const failed = new Set();
            const isOpen = ({ keys }) => keys.some((key) => wanted.has(key) && !failed.has(key));
            for (let next = repair.checked.findings.find(isOpen); next; next = repair.checked.findings.find(isOpen)) {
                const { checked } = repair;
                const fixed = findings.filter((each) => (0,verify/* isGone */.ST)(each, checked));
                const step = await this.one(checked, next, fixed);
                for (const key of next.keys)
                    failed.add(key);
                if (!step)
                    continue;
                repair = { checked: step.checked, texts: new Map([...repair.texts, ...step.texts]), steps: repair.steps + 1 };
                // What could not be fixed before this may be fixable now.
                isStuck = false;
            }
        }
        return repair;
    }
    /** The first proposal after which the finding is gone, those already `fixed` stay gone, and nothing is worse. */
    async one(before, finding, fixed = []) {
        const { surroundings } = this;
        for (const fixer of FIXERS.filter(({ rules }) => rules.includes(finding.rule.id))) {
            for (const proposal of this.checksLeft > 0 ? await fixer.propose(finding) : []) {
                const texts = textsAfter(before.pair.head, proposal);
                if (!texts || this.checksLeft-- <= 0)
                    continue;
                const after = await (0,verify/* recheck */.gZ)(before.planned.candidate, (0,overlay/* withTexts */.j)(before.pair, texts), surroundings);
                if (!after || ![finding, ...fixed].every((each) => (0,verify/* isGone */.ST)(each, after)))
                    continue;
                const isSafe = (0,verify/* isNoWorse */.wA)(before, after, surroundings.settings) &&
                    (await losesNoReach(before, after, surroundings.settings)) &&
                    (await (0,neighbours/* sparesNeighbours */.N)(before, after, texts, surroundings));
                if (isSafe)
                    return { checked: after, texts, steps: 1 };
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 8762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ diffLines),
/* harmony export */   y: () => (/* binding */ editsBetween)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4258);

/** Past this many differing lines, the rest is given as one edit. */
const MOST_DIFFERENCES = 2_000;
/** Line endings are not compared. */
function editsBetween(file, before, after) {
    return diffLines(file, (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(before).map(_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEnding */ .sP), (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(after).map(_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEnding */ .sP));
}
/** The fewest lines to remove and add, by Myers's method. */
function diffLines(file, old, next) {
    const slide = (from, diagonal) => {
        let x = from;
        while (x < old.length && old[x] === next[x - diagonal])
            x++;
        return x;
    };
    const furthest = new Map([[0, { x: slide(0, 0) }]]);
    const goal = old.length - next.length;
    for (let cost = 1; (furthest.get(goal)?.x ?? -1) < old.length; cost++) {
        if (cost > MOST_DIFFERENCES)
            return [{ file, line: 1, removed: old, added: next }];
        for (let diagonal = -cost; diagonal <= cost; diagonal += 2) {
            const [left, above] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)];
            const removes = left !== undefined && left.x < old.length && (above === undefined || left.x >= above.x);
            const from = removes ? left : above;
            if (!from)
                continue;
            const step = { x: from.x, y: from.x - diagonal + (removes ? 1 : -1), removes, earlier: from.step };
            furthest.set(diagonal, { x: slide(from.x + Number(removes), diagonal), step });
        }
    }
    const edits = [];
    for (const { x, y, removes } of stepsOf(furthest.get(goal))) {
        const last = edits.at(-1);
        const edit = last && last.line + last.removed.length === x + 1 ? last : { file, line: x + 1, removed: [], added: [] };
        if (edit !== last)
            edits.push(edit);
        if (removes)
            edit.removed.push(old[x] ?? "");
        else
            edit.added.push(next[y] ?? "");
    }
    return edits;
}
function stepsOf(walk) {
    const steps = [];
    for (let step = walk?.step; step; step = step.earlier)
        steps.push(step);
    return steps.reverse();
}


/***/ }),

/***/ 4258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   kd: () => (/* binding */ lineEnd),
/* harmony export */   sP: () => (/* binding */ withoutEnding)
/* harmony export */ });
/** Each line with its own ending. */
function linesOf(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function withoutEnding(line) {
    return line.replace(/\r?\n$/, "");
}
function lineStart(text, at) {
    return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}
/** Just past the line's ending. */
function lineEnd(text, at) {
    return text.indexOf("\n", at) + 1 || text.length;
}
/**
 * Keeps the text's byte order mark, its line endings and its lack of a last one.
 * Undefined if the edits overlap, or the text lacks the lines that they remove.
 */
function applyEdits(text, edits) {
    const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const ending = /\r?\n/.exec(text)?.[0] ?? "\n";
    const isOpenEnded = !text.endsWith("\n");
    const lines = linesOf(text.slice(mark.length) + (isOpenEnded ? ending : ""));
    const parts = [];
    let next = 0;
    for (const { line, removed, added } of edits.toSorted((a, b) => a.line - b.line)) {
        const at = line - 1;
        const fits = removed.every((each, index) => each === withoutEnding(lines[at + index] ?? "\0"));
        if (at < next || at > lines.length || !fits)
            return undefined;
        parts.push(lines.slice(next, at), added.map((each) => each + ending));
        next = at + removed.length;
    }
    const edited = [...parts.flat(), ...lines.slice(next)].join("");
    return mark + (isOpenEnded ? withoutEnding(edited) : edited);
}


/***/ }),

/***/ 5744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   gZ: () => (/* binding */ recheck),
/* harmony export */   wA: () => (/* binding */ isNoWorse)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1387);
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _kube_workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(669);
/* harmony import */ var _plan_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2762);
/* harmony import */ var _report_build_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2057);
/* harmony import */ var _rules_support_naming_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3533);






const SEVERITIES = ["notice", "warning", "error"];
/** Every finding counts as new, which spares planning base against itself. */
async function recheck(candidate, pair, { settings, crds }) {
    for await (const planned of (0,_plan_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .planTemplates */ .v)([candidate], pair, settings, { wanted: true, crds })) {
        return { pair, planned, findings: (0,_report_build_template_js__WEBPACK_IMPORTED_MODULE_2__/* .judgementsOn */ .a)({ ...planned, baseline: () => [] }, settings) };
    }
    return undefined;
}
function isGone({ keys }, { findings }) {
    return !findings.some((other) => other.keys.some((key) => keys.includes(key)));
}
/** Whether an edit brings no finding, makes none graver, destroys nothing more and takes nothing off pods. */
function isNoWorse(before, after, settings) {
    const harmed = new Set(harmsIn(before.planned.update));
    if (!harmsIn(after.planned.update).every((harm) => harmed.has(harm)))
        return false;
    if (dropsPodLabel(before.planned.update, after.planned.update))
        return false;
    const wasKnown = ({ keys, severity }) => keys.every((key) => before.findings.some((old) => old.keys.includes(key) && SEVERITIES.indexOf(old.severity) >= SEVERITIES.indexOf(severity)));
    // Undoing an edit may bring back a hazard that base has too.
    return (after.findings.every(wasKnown) ||
        (0,_report_build_template_js__WEBPACK_IMPORTED_MODULE_2__/* .judgementsOn */ .a)(after.planned, settings).every((each) => !each.isNew || wasKnown(each)));
}
/** No rule objects to replacing a Pod or a Job, yet a fix must not be the cause. */
function harmsIn({ changes }) {
    return changes
        .filter(({ destroys, action }) => destroys || action === "rejected" || action === "unknown")
        .map((change) => (0,_rules_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)((0,_rules_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)));
}
/** Putting labels on pods is what most changes are for. One may only become an annotation. */
function dropsPodLabel(before, after) {
    const edited = new Map(after.changes.flatMap(({ after: object }) => (object ? [[(0,_rules_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(object), object.manifest]] : [])));
    return before.changes.some(({ after: object }) => {
        const manifest = object && edited.get((0,_rules_support_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(object));
        if (!object || !manifest)
            return false;
        const annotations = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .objectAt */ .lJ)(manifest, [...((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .podTemplatePath */ .vt)(manifest) ?? []), "metadata", "annotations"]);
        const isLost = (key) => ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .podLabels */ .z8)(manifest), key) ?? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(annotations, key)) === undefined;
        return Object.keys((0,_kube_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .podLabels */ .z8)(object.manifest) ?? {}).some((key) => !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(key) && isLost(key));
    });
}


/***/ }),

/***/ 1023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   cl: () => (/* binding */ staticPath),
/* harmony export */   ii: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _parser_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9262);

/** The names that no enclosing `for` binds, in source order, each with the attribute names directly after it. */
function referencesIn(expression) {
    const found = [];
    function visit(node, bound) {
        const names = namesOf(node);
        if (names) {
            if (!bound.includes(names[0]))
                found.push({ names, range: node.range });
            return;
        }
        for (const child of (0,_parser_children_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .L)(node)) {
            const inLoop = node.kind === "for" && child !== node.collection;
            visit(child, inLoop ? [...bound, node.keyName, node.valueName] : bound);
        }
    }
    visit(expression, []);
    return found;
}
/** Every function call, outer ones first. */
function callsIn(expression) {
    const inner = (0,_parser_children_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .L)(expression).flatMap(callsIn);
    return expression.kind === "call" ? [expression, ...inner] : inner;
}
/** `a.b[0]["k"]` as `["a", "b", 0, "k"]`. Undefined for anything but a name followed by constant steps. */
function staticPath(expression) {
    if (expression.kind === "variable")
        return [expression.name];
    if (expression.kind !== "attribute" && expression.kind !== "index")
        return undefined;
    const step = expression.kind === "attribute" ? expression.name : constantKey(expression.key);
    return step === undefined ? undefined : staticPath(expression.target)?.concat(step);
}
function constantKey(key) {
    if (key.kind === "string")
        return key.value;
    return key.kind === "number" ? Number(key.digits) : undefined;
}
function namesOf(node) {
    if (node.kind === "variable")
        return [node.name];
    if (node.kind !== "attribute")
        return undefined;
    const before = namesOf(node.target);
    return before && [...before, node.name];
}


/***/ }),

/***/ 8405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   R7: () => (/* binding */ writtenKey),
/* harmony export */   Vu: () => (/* binding */ ANY_KEY),
/* harmony export */   mC: () => (/* binding */ showAddress),
/* harmony export */   or: () => (/* binding */ parseAddress)
/* harmony export */ });
/** Stands for all the keys of a `for_each` over a collection that the repository does not hold. */
const ANY_KEY = Symbol("any key");
function showAddress(address) {
    return address.map(({ name, key }) => `${name}${showKey(key)}`).join(".");
}
function showKey(key) {
    if (key === undefined)
        return "";
    return key === ANY_KEY ? "[*]" : `[${JSON.stringify(key)}]`;
}
/** Undefined unless the expression names a module, a resource or an instance of one. */
function parseAddress(expression, keyOf) {
    const named = expression.kind === "index" ? expression.target : expression;
    if (named.kind !== "attribute")
        return undefined;
    const { target } = named;
    if (target.kind !== "variable" && target.kind !== "attribute")
        return undefined;
    const key = expression.kind === "index" ? keyOf(expression.key) : undefined;
    const step = { name: `${target.name}.${named.name}`, key };
    if (target.kind === "variable")
        return [step];
    const parent = parseAddress(target.target, keyOf);
    return parent?.at(-1)?.name.startsWith("module.") ? [...parent, step] : undefined;
}
function writtenKey(key) {
    if (key.kind === "number")
        return Number(key.digits);
    return key.kind === "string" ? key.value : ANY_KEY;
}
function withoutKeys(address) {
    return address.map(({ name }) => ({ name, key: undefined }));
}


/***/ }),

/***/ 7419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Dd: () => (/* binding */ modulesIn),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   PU: () => (/* binding */ META_ARGUMENTS),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   bm: () => (/* binding */ META_BLOCKS),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   o0: () => (/* binding */ lifecycleOf)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);


const META_ARGUMENTS = new Set(["count", "for_each", "depends_on", "provider"]);
const META_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);
const LABELLED_BLOCKS = new Set(["dynamic", "provisioner"]);
/** Applies overrides: an argument replaces its namesake, and blocks replace all earlier ones of their type. */
function contentOf(bodies, isBlock = () => false) {
    const [only] = bodies;
    return only && bodies.length === 1 && !only.json ? nativeContent(only) : mergedContent(bodies, isBlock);
}
const nativeContent = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((body) => mergedContent([body], () => false));
function mergedContent(bodies, isBlock) {
    const attributes = new Map();
    let blocks = [];
    const labelCount = (name) => {
        if (LABELLED_BLOCKS.has(name))
            return 1;
        return META_BLOCKS.has(name) || isBlock(name) ? 0 : undefined;
    };
    for (const body of bodies.map((each) => (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .withBlocks */ .hn)(each, labelCount))) {
        for (const attribute of body.attributes)
            attributes.set(attribute.name, { ...attribute, body });
        const replaced = new Set(body.blocks.map(typeOf));
        blocks = [...blocks.filter((block) => block.type === "lifecycle" || !replaced.has(typeOf(block))), ...body.blocks];
    }
    return { attributes, blocks };
}
function argumentOf({ bodies }, name) {
    for (const body of bodies.toReversed()) {
        const attribute = body.attributes.find((each) => each.name === name);
        if (attribute)
            return { ...attribute, body };
    }
    return undefined;
}
/** Unlike other blocks, `lifecycle` is overridden one argument at a time. */
function lifecycleOf(declaration) {
    const blocks = declaration.bodies.flatMap((body) => contentOf([body]).blocks);
    return { bodies: blocks.filter((block) => block.type === "lifecycle").map((block) => block.body) };
}
/** For settings such as `sensitive` and `prevent_destroy`, which must be written out. */
function flagOf(declaration, name) {
    const expression = argumentOf(declaration, name)?.expression;
    if (expression?.kind === "bool")
        return expression.value;
    return expression?.kind === "string" ? expression.value === "true" : undefined;
}
/** The type of the blocks that it stands for. */
function typeOf(block) {
    return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}
/** A module and all that it calls, each once. */
function modulesIn(root) {
    const found = new Set([root]);
    for (const module of found) {
        for (const call of module.calls.values())
            if (call.module)
                found.add(call.module);
    }
    return [...found];
}


/***/ }),

/***/ 2594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ iteratorOf),
/* harmony export */   c: () => (/* binding */ usesIn)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1023);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7419);





/** These hold keywords or addresses, not values. */
const UNEVALUATED = {
    resource: ["provider"],
    module: ["providers"],
    lifecycle: ["ignore_changes"],
    provisioner: ["when", "on_failure"],
    dynamic: ["iterator"],
};
/** These run after their resource exists, so they may refer to it. */
const AFTERWARDS = new Set(["provisioner", "connection", "postcondition"]);
const usesIn = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)(collect);
/** The name by which a `dynamic` block's content refers to its item. */
function iteratorOf(block) {
    const argument = (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)({ bodies: [block.body] }, "iterator");
    const path = argument && (0,_hcl_references_js__WEBPACK_IMPORTED_MODULE_2__/* .staticPath */ .cl)((0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(argument.expression, argument.body));
    return String(path?.[0] ?? block.labels[0]);
}
function collect(module) {
    const uses = [];
    const visit = (bodies, place, bound, owner) => {
        const { attributes, blocks } = (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .contentOf */ .$E)(bodies);
        const skipped = Object.hasOwn(UNEVALUATED, place) ? UNEVALUATED[place] : undefined;
        for (const { name, expression, body } of attributes.values()) {
            // Without a schema, JSON does not show which of its objects are `dynamic` blocks, with names of their own.
            const isAmbiguous = body.json && /"dynamic"/.test((0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(expression.range));
            if (!skipped?.includes(name) && !isAmbiguous)
                uses.push({ expression, bound, owner });
        }
        for (const block of blocks) {
            if (block.type === "action_trigger")
                continue;
            const afterwards = AFTERWARDS.has(block.type);
            const added = block.type === "dynamic" ? [iteratorOf(block)] : afterwards ? ["self"] : [];
            visit([block.body], block.type, added.length > 0 ? new Set([...bound, ...added]) : bound, afterwards ? undefined : owner);
        }
    };
    const none = new Set();
    for (const [name, { expression }] of module.locals)
        uses.push({ expression, bound: none, owner: `local.${name}` });
    for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
        const bound = new Set([
            ...((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(declaration, "count") ? ["count"] : []),
            ...((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(declaration, "for_each") ? ["each"] : []),
        ]);
        // A module's inputs and outputs are separate in Terraform's graph, so a call may feed on what it feeds.
        if ("type" in declaration)
            visit(declaration.bodies, "resource", bound, declaration.name);
        else
            visit(declaration.bodies, "module", bound);
    }
    for (const output of module.outputs.values())
        visit(output.bodies, "output", none);
    for (const block of module.blocks) {
        if (block.type === "provider")
            visit([block.body], "provider", new Set(["each"]));
    }
    return uses;
}


/***/ })

};
