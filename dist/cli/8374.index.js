"use strict";
exports.id = 8374;
exports.ids = [8374];
exports.modules = {

/***/ 8374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printComments: () => (/* binding */ printComments)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7873);


// src/report/comments.ts
const FOLD_PAST = 10;
function splitComments(report, mode, failOn) {
	const { templates } = report;
	const isFailure = (template) => template.verdict !== "passed" || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Is)({
		...report,
		verdict: "passed",
		templates: [template]
	}, failOn);
	const due = mode === "per-template" && templates.length <= FOLD_PAST ? templates : templates.filter(isFailure);
	const worstFirst = _start_js__WEBPACK_IMPORTED_MODULE_0__.Fs.flatMap((verdict) => due.filter((template) => template.verdict === verdict));
	const alone = new Set(mode === "summary" ? [] : worstFirst.slice(0, 25));
	return {
		alone,
		folded: (mode === "failures" ? due : templates).filter((template) => !alone.has(template))
	};
}
function printComments(report, failOn) {
	if (report.templates.length === 0) return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__.i)(report);
	const { alone, folded } = splitComments(report, "per-template", failOn);
	const options = { offerLabels: true };
	return [...report.templates.filter((each) => alone.has(each)).map((each) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__.r)(each, report, options)), ...folded.length > 0 ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__.a)(folded, report, options)] : []].join("\n");
}



/***/ }),

/***/ 2021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ urlPath),
/* harmony export */   i: () => (/* binding */ prose),
/* harmony export */   n: () => (/* binding */ diffBlock),
/* harmony export */   r: () => (/* binding */ linkTarget),
/* harmony export */   t: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/report/markdown-escape.ts
const CODE_SPAN = /(`[^`]+`)/;
const PUNCTUATION = /[\\*_~[\]<>&|#$]/g;
const LINK_STARTS = /[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = "&#8203;";
function prose(text) {
	return escapeAround(text, (span) => span).replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function cell(text) {
	return escapeAround(text, (span) => span.replace(/\\+\|?|\|/g, escapeBar));
}
function escapeBar(run) {
	return run.endsWith("|") ? `${run.slice(0, -1).repeat(2)}\\|` : run;
}
function escapeAround(text, printSpan) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text).trim().split(CODE_SPAN).map((piece, index) => index % 2 === 1 ? printSpan(piece) : escapeText(piece)).join("");
}
function escapeText(text) {
	return text.replaceAll("`", "'").replace(PUNCTUATION, "\\$&").replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}
function diffBlock(lines) {
	return fenced("diff", lines.map(({ sign, text }) => `${sign} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text)}`.trimEnd()));
}
function fenced(language, lines) {
	const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
	const fence = "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), 3));
	return [
		`${fence}${language}`,
		...lines,
		fence
	].join("\n");
}
function urlPath(path) {
	return path.toWellFormed().split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function linkTarget(url) {
	return url.replace(/[\s()<>|\\`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}



/***/ }),

/***/ 7873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ printSummary),
/* harmony export */   i: () => (/* binding */ printMarkdown),
/* harmony export */   r: () => (/* binding */ printComment),
/* harmony export */   t: () => (/* binding */ ICONS)
/* harmony export */ });
/* unused harmony export n */
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2021);


// src/report/fold-fields.ts
const LABEL = /^(.*?)\.?(?:labels|matchLabels|(?<=^spec\.)selector(?!\.match[LE]))(?:\.([\w-]+)|\["(.+)"\])$/;
const POD_SPEC = /^spec\.(jobTemplate\.spec\.)?template\.spec\./;
const MASKED = {
	added: "is added",
	removed: "is removed",
	changed: "changes"
};
function foldFields(changes) {
	const uses = new Map();
	for (const change of changes) for (const field of change.fields ?? []) {
		const line = describeField(field);
		if (!uses.get(line)?.push({
			change,
			place: placeOf(field)
		})) uses.set(line, [{
			change,
			place: placeOf(field)
		}]);
	}
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(changes);
	const own = new Map(changes.map((change) => [change, []]));
	const shared = new Map();
	for (const [line, all] of uses) {
		const objects = [...new Set(all.map(({ change }) => change))];
		const places = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)([...new Set(all.flatMap(({ place }) => place ?? []))]);
		const [only] = objects;
		if (only && objects.length === 1) own.get(only)?.push(places === "" ? line : `${line} (${places})`);
		else {
			const key = `${`On ${objects.length > 3 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(objects.length, "object") : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(objects.map(name))}`}\n${objects.map((object) => changes.indexOf(object))}`;
			shared.set(key, [...shared.get(key) ?? [], places.includes("selector") ? `${line} (${places})` : line]);
		}
	}
	const isTold = (change) => change.action === "update" && !change.restartsPods && own.get(change)?.length === 0 && !!change.fields?.length;
	return [...changes.filter((change) => !isTold(change)).map((change) => ({
		heading: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yn)(change, name),
		lines: [...own.get(change) ?? [], ...change.moreFields ? [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(change.moreFields, "more field")] : []]
	})), ...[...shared].map(([key, lines]) => ({
		heading: key.slice(0, key.lastIndexOf("\n")),
		lines
	}))];
}
function countFields(changes) {
	const edits = new Set(changes.flatMap(({ fields = [] }) => fields.map(describeField)));
	return changes.reduce((sum, { moreFields = 0 }) => sum + moreFields, edits.size);
}
function labelKeyOf({ path }) {
	const [, , plain, quoted] = LABEL.exec(path) ?? [];
	return plain ?? quoted;
}
function describeField(field) {
	const { path, before, after, masked } = field;
	const label = labelKeyOf(field);
	const subject = label === void 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path.replace(POD_SPEC, "")) : `label ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(label)}`;
	if (before !== void 0 && after !== void 0) return `${subject}: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(before)} → ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(after)}`;
	if (after !== void 0) return `${subject} is added: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(after)}`;
	if (before !== void 0) return `${subject} is removed, and was ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(before)}`;
	return `${subject} ${MASKED[masked ?? "changed"]}`;
}
function placeOf({ path }) {
	const holder = LABEL.exec(path)?.[1];
	if (holder === void 0) return void 0;
	if (holder === "metadata") return "own labels";
	if (/^spec(\.selector)?$/.test(holder)) return "selector";
	return /^spec\.(jobTemplate\.spec\.)?template\.metadata$/.test(holder) ? "pod labels" : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(holder);
}
// src/report/markdown-graph.ts
const MOST_EDGES = 12;
const LONGEST_NAME = 70;
const WAYS = [{
	way: "lost",
	arrow: "-. no longer selects .-x",
	color: "#cf222e"
}, {
	way: "gained",
	arrow: "== now selects ==>",
	color: "#1a7f37"
}];
function reachGraph(reach, most) {
	const all = WAYS.flatMap((style) => reach.flatMap((entry) => entry[style.way].map((to) => ({
		...style,
		from: entry.selector,
		to
	}))));
	const edges = all.slice(0, Math.min(most, MOST_EDGES));
	if (edges.length === 0) return [];
	const names = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
	const lines = [
		...names.map((name, at) => `n${at}["${nodeText(name)}"]`),
		...edges.map(({ from, arrow, to }) => `n${names.indexOf(from)} ${arrow} n${names.indexOf(to)}`),
		...edges.map(({ color }, at) => `linkStyle ${at} stroke:${color}`)
	];
	const rest = all.length - edges.length;
	return [[
		"```mermaid",
		"flowchart LR",
		...lines.map((line) => `  ${line}`),
		"```"
	].join("\n"), ...rest > 0 ? [`_${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(rest, "more change")} of reach not shown._`] : []];
}
function nodeText(name) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(name), LONGEST_NAME).replace(/[^A-Za-z0-9./-]/gu, (char) => `#${char.codePointAt(0)};`);
}
// src/report/markdown-template.ts
const LONGEST_PROSE = 3e3;
const MOST_FIELDS_SHOWN = 40;
function templateBlocks(template, layout) {
	const current = template.findings.filter(({ status }) => status !== "existing");
	const diffs = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yt)(layout.patches ? current : []);
	const blocksOf = (some) => limited(some, layout, "finding", (finding) => findingBlock(finding, diffs.get(finding), layout));
	const minor = template.verdict === "failed" ? current.filter(isMinor) : [];
	const findings = blocksOf(minor.length > 0 ? current.filter((finding) => !isMinor(finding)) : current);
	const table = checkTable(template, layout);
	const folds = layout.folds ? foldedSections(template, layout) : [];
	const notes = limited((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(template).filter((note) => !note.startsWith(_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)), layout, "note", (note) => `> ${text(note)}`);
	const graph = reachGraph(template.reach ?? [], layout.most);
	if (template.verdict === "passed") return [
		...table,
		...findings,
		...graph,
		...notes,
		...folds
	];
	const offer = layout.offerLabels ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sn)(template) : void 0;
	return [
		...findings,
		...graph,
		...offer === void 0 ? [] : [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)(offer)],
		...notes,
		...fold(tallyOf(minor), blocksOf(minor)),
		...layout.folds ? fold("All checks", table) : [],
		...folds
	];
}
function isMinor({ status, severity, rule }) {
	return status === "new" && severity !== "error" && rule !== "undecidable";
}
function tallyOf(findings) {
	const amounts = ["warning", "notice"].map((kind) => [findings.filter(({ severity }) => severity === kind).length, kind]);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(amounts.flatMap(([amount, kind]) => amount > 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(amount, kind) : []));
}
function foldedSections(template, layout) {
	const { labelChanges, changes } = template;
	const older = template.findings.filter(({ status }) => status === "existing");
	const listed = new Set(changes.flatMap(({ fields = [] }) => fields.map(labelKeyOf)));
	const otherLabels = labelChanges.filter(({ key }) => !listed.has(key));
	const olderItems = limited(older, layout, "finding", (one) => `${text(one.workspaces ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xn)(one) : one.headline)} ${whereabouts(one, layout)}`);
	return [
		...fold("Label and selector diff", labelDiff(otherLabels, layout)),
		...changeFold(changes, layout),
		...fold("Custom resources of which only metadata is checked", missingCrds(template.notes)),
		...fold((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(older.length, "older finding"), bullets(olderItems))
	];
}
function changeFold(changes, layout) {
	const items = limited(foldFields(changes), layout, "change", ({ heading, lines }) => {
		const fields = limited(lines, {
			...layout,
			most: Math.min(layout.most, MOST_FIELDS_SHOWN)
		}, "field", text);
		return [text(heading), ...fields].join("\n  - ");
	});
	const [fields, objects] = [countFields(changes), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(changes.length, "changed object")];
	const isAll = changes.every((change) => change.fields?.length);
	return fold(fields === 0 ? objects : isAll ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(fields, "changed field") : `${objects}, ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(fields, "field")}`, bullets(items));
}
function missingCrds(notes) {
	const [longest] = notes.filter((note) => note.startsWith(_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)).sort((a, b) => b.length - a.length);
	return longest === void 0 ? [] : [text(longest)];
}
function checkTable({ checks }, { most }) {
	const rows = checks.slice(0, most).map(({ name, result, link }) => `| ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.t)(name)} | ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.t)(result)}${link ? ` ([log](${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.r)(link)}))` : ""} |`);
	return rows.length === 0 ? [] : [[
		"| Check | Result |",
		"|---|---|",
		...rows
	].join("\n")];
}
function findingBlock(finding, diff, layout) {
	const label = finding.status === "allowed" ? "allowed" : finding.severity;
	const lead = label === "error" || finding.rule === "undecidable" ? "" : `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Us)(label)}: `;
	const { headline, explanation } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.On)(finding);
	const story = `**${lead}${text(headline)}** ${text(explanation)}`.trimEnd();
	const workspaces = bullets(limited(finding.workspaces?.list ?? [], layout, "workspace", text));
	const advice = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._n)(finding);
	const patch = diff === void 0 ? [] : [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.n)(diff)];
	return [
		story,
		...workspaces,
		whereabouts(finding, layout),
		`**${advice.lead}** ${text(advice.text)}`,
		...patch
	].join("\n\n");
}
function whereabouts(finding, { linkTo }) {
	const place = (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.En)(finding)));
	const url = linkTo(finding);
	return `${url === void 0 ? place : `[${place}](${url})`}${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(finding)} · rule ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(finding.rule))}`;
}
function labelDiff(changes, { most }) {
	const groups = new Map();
	for (const { object, place, key, before, after } of changes.slice(0, most)) {
		const heading = `${object}: ${place}`;
		const lines = groups.get(heading) ?? [{
			sign: "#",
			text: heading
		}];
		if (before !== void 0) lines.push({
			sign: "-",
			text: `${key}: ${before}`
		});
		if (after !== void 0) lines.push({
			sign: "+",
			text: `${key}: ${after}`
		});
		groups.set(heading, lines);
	}
	const lines = [...groups.values()].flat();
	return [...lines.length === 0 ? [] : [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.n)(lines)], ...leftOut(changes.length - most, "label")];
}
function limited(items, { most }, noun, print) {
	return [...items.slice(0, most).map(print), ...leftOut(items.length - most, noun)];
}
function leftOut(amount, noun) {
	return amount > 0 ? [`_${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(amount, `more ${noun}`)} not shown._`] : [];
}
function bullets(items) {
	return items.length === 0 ? [] : [items.map((item) => `- ${item}`).join("\n")];
}
function fold(summary, blocks) {
	return blocks.length === 0 ? [] : [[
		`<details><summary>${summary}</summary>`,
		...blocks,
		"</details>"
	].join("\n\n")];
}
function text(untrusted) {
	return (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vs)(untrusted, LONGEST_PROSE));
}
// src/report/markdown.ts
const DEFAULT_TITLE = "Validation";
const LONGEST_TITLE = 100;
const ICONS = {
	passed: "✅",
	inconclusive: "⚠️",
	failed: "❌"
};
const SHORTENED = "_Shortened to fit. The JSON report has everything._";
const STANDING = "; the result has been the same since that commit";
const DETAIL = [
	{
		most: Number.POSITIVE_INFINITY,
		folds: true,
		patches: true
	},
	{
		most: 50,
		folds: true,
		patches: true
	},
	{
		most: 20,
		folds: false,
		patches: true
	},
	{
		most: 5,
		folds: false,
		patches: false
	},
	{
		most: 1,
		folds: false,
		patches: false
	},
	{
		most: 0,
		folds: false,
		patches: false
	}
];
function printMarkdown(report, options = {}) {
	const overall = `## ${verdictWords(report.verdict, options)}\n\n${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.kn)(report)}.`;
	const reach = report.reach.flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.bn);
	return withinSize(report, options, overall, (layout) => [
		...report.templates.length === 1 ? [] : [overall],
		...report.templates.flatMap((template) => [heading(template, report, options), ...templateBlocks(template, layout)]),
		...reach.slice(0, layout.most).map((line) => `- ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)(line)}`)
	]);
}
function printComment(template, report, options = {}) {
	const verdict = heading(template, report, options);
	return withinSize(report, options, verdict, (layout) => [verdict, ...templateBlocks(template, layout)]);
}
function printSummary(templates, report, options = {}) {
	if (templates.length === 0) return `### ☑️ ${titleOf(options)} RESOLVED\n\nThis pull request no longer changes a template.\n`;
	const which = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(templates.length, templates.length < report.templates.length ? "more template" : "template");
	const verdict = `### ${verdictWords((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ls)(templates), options)} for ${which}\n\n${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.kn)(report)}.`;
	const sorted = _start_js__WEBPACK_IMPORTED_MODULE_0__.Fs.flatMap((kind) => templates.filter((template) => template.verdict === kind));
	const notable = sorted.filter(({ findings }) => findings.some(({ status }) => status !== "existing"));
	return withinSize(report, options, verdict, (layout) => [
		verdict,
		[
			"| Template | Verdict | Running objects |",
			"|---|---|---|",
			...sorted.map(summaryRow)
		].join("\n"),
		...notable.slice(0, layout.most).flatMap((one) => [heading(one, report, options), ...templateBlocks(one, layout)])
	]);
}
function summaryRow({ path, deployment: name, verdict, changes, checks }) {
	const unchanged = verdict === "passed" ? "no change" : "no change found";
	const effects = [
		...checks.filter((row) => /^(Chart|Images)$/.test(row.name) && row.result.includes("→")).map((row) => row.result),
		changes.length === 0 ? unchanged : `${changes.length} changed`,
		...changes.some(({ restartsPods }) => restartsPods) ? ["pods restart"] : [],
		...changes.some(({ destroysData }) => destroysData) ? ["data is lost"] : []
	];
	return `| ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.t)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)({
		path,
		name
	})))} | ${ICONS[verdict]} ${verdict.toUpperCase()} | ${effects.join("; ")} |`;
}
function withinSize(report, options, verdict, print) {
	const commits = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)({
		base: report.base,
		head: options.headCommit ?? report.head
	});
	const footer = commits === void 0 ? [] : [`<sub>${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)(commits)}${options.standing ? STANDING : ""}</sub>`];
	const finish = (blocks) => `${[...blocks, ...footer].join("\n\n")}\n`;
	const linkTo = (finding) => urlOf(finding, report, options);
	for (const [level, detail] of DETAIL.entries()) {
		const text = finish([...print({
			...detail,
			linkTo,
			offerLabels: options.offerLabels ?? false
		}), ...level > 0 ? [SHORTENED] : []]);
		if (options.maxBytes === void 0 || Buffer.byteLength(text) <= options.maxBytes) return text;
	}
	return finish([verdict, SHORTENED]);
}
function heading({ path, title, verdict }, { templates }, options) {
	if (verdict === "failed" && /\.ya?ml$/.test(path)) return `### ${verdictWords(verdict, options)} for the settings`;
	const allPaths = templates.map((template) => template.path);
	return `### ${verdictWords(verdict, options)} for template ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(title ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(path, allPaths)))}`;
}
function verdictWords(verdict, options) {
	return `${ICONS[verdict]} ${titleOf(options)} ${verdict.toUpperCase()}`;
}
function titleOf({ title = DEFAULT_TITLE }) {
	return (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vs)(title, LONGEST_TITLE));
}
function urlOf({ file, line, inBase }, report, { repositoryUrl }) {
	const commit = inBase ? report.base : report.head;
	if (repositoryUrl === void 0 || commit === void 0 || file.split("/").includes("..")) return void 0;
	return `${repositoryUrl}/blob/${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_1__.a)(`${commit}/${file}`)}#L${line}`;
}



/***/ })

};
;