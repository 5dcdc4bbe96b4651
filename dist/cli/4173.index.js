"use strict";
exports.id = 4173;
exports.ids = [4173,1975];
exports.modules = {

/***/ 4173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditCommand: () => (/* binding */ auditCommand)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7873);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2021);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1975);
/* harmony import */ var _open_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9231);





// src/report/build/audited.ts
function auditedWorkload(standing, required) {
	const { party, labels, annotations, isOpen, selectedBy, answer } = standing;
	const missing = required.filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gn)(labels, key) === void 0);
	const known = Object.entries(labels).filter(([key]) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(key));
	return {
		...party,
		labels: Object.fromEntries(known.map(([key, value]) => [key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(value)])),
		missing,
		onlyAnnotations: missing.filter((key) => annotations.includes(key)),
		hasUnknownLabels: isOpen,
		selectedBy,
		answer
	};
}
// src/selectors/selected-by.ts
function podsAndTheirSelectors(matcher, asked) {
	const reached = new Map();
	for (const selector of matcher.selectors.filter(isTelling)) {
		const { party, role } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(selector);
		for (const subject of matcher.candidates(selector)) {
			const match = matcher.match(selector, subject, { side: "after" });
			if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mn)(match)) continue;
			const entry = {
				selector: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(party),
				role,
				certain: match === "yes"
			};
			reached.set(subject, (reached.get(subject) ?? new Map()).set(`${entry.selector} ${role}`, entry));
		}
	}
	return ({ subjects }) => subjects.flatMap((subject) => {
		if (subject.after?.target !== "pods") return [];
		const { party, labels, shown, annotations } = subject.after;
		return {
			party,
			labels: shown,
			annotations: annotations.filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gn)(labels, key) === void 0),
			isOpen: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(labels),
			selectedBy: [...reached.get(subject)?.values() ?? []],
			...asked && answerFor(matcher, asked, subject)
		};
	});
}
function isTelling(selector) {
	const { role } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(selector);
	return role !== "owner" && !((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(role) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.on)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(selector)) === "");
}
function answerFor(matcher, asked, subject) {
	const match = matcher.match(asked, subject, { side: "after" });
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mn)(match)) return { answer: "selected" };
	if (match !== "no") return { answer: "unknown" };
	return {
		answer: "missed",
		miss: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.an)(matcher, asked, subject.home, {
			type: "missed",
			subject
		}, [])
	};
}
// src/flows/audit.ts
const BATCH = 32;
async function audit(tree, options) {
	const { settings, selector, allow, cluster, census, today } = options;
	const acceptance = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nr)(settings, allow, today);
	const [asked] = selector === void 0 ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cn)({
		name: selector,
		selector,
		namespace: void 0
	}).selectors;
	const pair = {
		base: tree,
		head: tree,
		changed: new Set()
	};
	const policies = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ln)(pair, settings);
	const context = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(pair, settings, await cluster?.crds());
	const deployments = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mr)(context);
	const seen = [];
	const secrets = new Set();
	for (let start = 0; start < deployments.length; start += BATCH) for await (const planned of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__._r)(deployments.slice(start, start + BATCH)), context)) {
		for (const value of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)(planned)) secrets.add(value);
		seen.push(await see(planned, context, census, acceptance));
		options.onProgress?.({
			done: seen.length,
			total: deployments.length,
			path: planned.deployment.path
		});
	}
	const live = cluster ? [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sn)(await cluster.selectors())] : [];
	const matcher = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pn)([...seen.map(({ inventory }) => inventory), ...live], policies, tree, settings);
	const hazards = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__["in"])(matcher, { standing: true })].flatMap(([{ deployment }, reach]) => deployment ? {
		deployment,
		scenarios: [{
			scenario: _start_js__WEBPACK_IMPORTED_MODULE_0__.br,
			changes: reach
		}]
	} : []);
	const reports = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(seen.map(({ report }) => report), hazards, settings);
	const workloadsOf = podsAndTheirSelectors(matcher, asked);
	const templates = seen.map((each, at) => {
		const workloads = workloadsOf(each.inventory);
		const answers = selector === void 0 ? [] : answersTo(each, workloads, selector);
		const [report = each.report] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(reports.slice(at, at + 1), answers, { severities: {} });
		return {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rr)(report, acceptance),
			requiredLabels: each.required,
			workloads: workloads.map((pods) => auditedWorkload(pods, each.required))
		};
	});
	templates.sort(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ts);
	const printable = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(templates, await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$t)(pair, secrets));
	return {
		schemaVersion: 1,
		verdict: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ls)(templates),
		selector,
		templates: printable,
		reach: []
	};
}
async function see(planned, context, census, acceptance) {
	const { settings } = context;
	const { deployment, update } = planned;
	const inventory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.un)(planned, settings);
	const hasPods = inventory.subjects.some(({ after }) => after?.target === "pods");
	const predicted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(planned, settings);
	const plain = {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(planned, predicted, settings),
		changes: [],
		checks: []
	};
	const report = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(plain, {
		...context,
		planned,
		predicted
	}, census, acceptance);
	const notes = [...report.notes, ...report.checks.map(({ name, result }) => `${name}: ${result}`)];
	return {
		report: {
			...report,
			checks: [],
			notes
		},
		inventory,
		required: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(update, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Eo)(settings, deployment.path)),
		hidesPods: inventory.isCoder && !hasPods || update.gaps.some(({ mayHideObjects }) => mayHideObjects)
	};
}
function answersTo({ inventory: { deployment }, hidesPods }, workloads, selector) {
	if (!deployment) return [];
	const scenarios = [{
		scenario: _start_js__WEBPACK_IMPORTED_MODULE_0__.br,
		changes: workloads.flatMap(({ miss }) => miss ?? [])
	}];
	const unknown = workloads.filter(({ answer }) => answer === "unknown").map(({ party }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(party)));
	if (unknown.length === 0 && !hidesPods) return [{
		deployment,
		scenarios
	}];
	return [{
		deployment,
		scenarios,
		gaps: [{
			reason: hidesPods ? `Some of this template's pods cannot be seen, so ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(selector)} may miss them.` : `Whether ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(selector)} selects ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(unknown)} depends on a value that is not in the repository.`,
			remedy: "Give the template's variables in the settings, or describe its custom resources under `pod-templates`.",
			range: void 0,
			mayHideObjects: true
		}]
	}];
}
// src/report/audit.ts
function auditFails(report, failOn) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Is)(report, failOn) || failOn === "warning" && report.templates.some((each) => hazardsOf(each).length > 0);
}
function hazardsOf({ findings }) {
	return findings.filter(({ status, severity }) => status === "existing" && severity !== "notice");
}
function auditedName({ path, deployment }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)({
		path,
		name: deployment
	});
}
// src/report/audit-table.ts
const ANSWERS = {
	selected: "selected",
	missed: "MISSED",
	unknown: "cannot tell"
};
function auditTable({ selector, templates }) {
	const hasRequired = templates.some(({ requiredLabels }) => requiredLabels.length > 0);
	const row = (path, pods, answer, labels, by, hazards) => [
		...[path, pods],
		...selector === void 0 ? [] : [answer],
		...hasRequired ? [labels] : [],
		...[by, hazards]
	];
	const rows = templates.flatMap((template) => {
		const { workloads, requiredLabels } = template;
		const path = auditedName(template);
		const hazards = String(hazardsOf(template).length || "none");
		if (workloads.length === 0) return [row((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path), isBroken(template) ? "does not render" : "none seen", "", "", "", hazards)];
		return workloads.map((workload, at) => row(at === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path) : "", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${workload.kind}/${workload.name}`), workload.answer ? ANSWERS[workload.answer] : "", labelsCell(workload, requiredLabels), selectorsCell(workload), at === 0 ? hazards : ""));
	});
	return rows.length === 0 ? [] : [row("Template", "Pods", "Selector", "Required labels", "Selected by", "Hazards"), ...rows];
}
function labelsCell({ missing, onlyAnnotations, hasUnknownLabels }, required) {
	if (required.length === 0) return "";
	const carried = `${hasUnknownLabels && missing.length > 0 ? "at least " : ""}${required.length - missing.length} of ${required.length}`;
	return onlyAnnotations.length > 0 ? `${carried}; ${onlyAnnotations.length} only in annotations` : carried;
}
function selectorsCell({ selectedBy }) {
	const names = selectedBy.map(({ selector, role, certain }) => {
		const caveats = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(role) ? [`${role} peer`] : [], ...certain ? [] : ["if in its namespace"]];
		return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(selector)}${caveats.length > 0 ? ` (${caveats.join(", ")})` : ""}`;
	});
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(names) || "nothing";
}
function auditSummary({ selector, templates }) {
	const having = (test) => templates.filter(({ workloads }) => workloads.some(test)).map((template) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(auditedName(template)));
	const annotated = having(({ onlyAnnotations }) => onlyAnnotations.length > 0);
	const missed = having(({ answer }) => answer === "missed");
	const [broken, undecided] = [templates.filter(isBroken), templates.filter(({ verdict }) => verdict === "inconclusive")];
	const parts = [
		...selector === void 0 ? [] : [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(selector)} misses pods in ${missed.length || "none"}`],
		...undecided.length > 0 ? [`${undecided.length} cannot be decided`] : [],
		...broken.length > 0 ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(broken.length, "does", "do")} not render`] : [],
		`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(templates.filter((template) => hazardsOf(template).length > 0).length, "has", "have")} hazards`
	];
	return [...annotated.length > 0 ? [`Required labels are only annotations, which no selector can see, in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(annotated, 50)}.`] : [], templates.length === 0 ? "No template found." : `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(templates.length, "template")} audited: ${parts.join("; ")}.`];
}
function isBroken({ findings }) {
	return findings.some(({ rule, status }) => rule === "render-error" && status === "new");
}
// src/report/audit-printers.ts
const WIDEST_COLUMN = 60;
function printAuditText(report, { color }) {
	const paint = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kt)(color);
	const table = auditTable(report).map((row) => row.map((text) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text.replaceAll("`", ""))));
	const widths = (table[0] ?? []).map((_, at) => table.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
	const rows = table.map((row) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(row.map((text, at) => text.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN))).join("  ").trimEnd()));
	const details = report.templates.filter(hasDetails).map(({ findings, notes, ...template }) => [
		paint("bold", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(auditedName(template))),
		...findings.flatMap((finding) => finding.status === "existing" ? [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(`${finding.severity} [${finding.rule}] ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xn)(finding)} (${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.En)(finding)})`), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qt)(finding)].map((line, at) => `${at === 0 ? "  " : "    "}${line}`) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gt)(finding, [], paint)),
		...notes.flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.Jt).map((line) => `  ${paint("dim", line)}`)
	]);
	const summary = auditSummary(report);
	return `${[
		rows.map((row, at) => at === 0 ? paint("dim", row) : row),
		...details,
		...summary.slice(0, -1).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Jt),
		[paint(_start_js__WEBPACK_IMPORTED_MODULE_0__.Wt[report.verdict], (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(summary.at(-1) ?? ""))]
	].flatMap((lines) => lines.length > 0 ? lines.join("\n") : []).join("\n\n")}\n`;
}
function printAuditMarkdown(report, { maxBytes } = {}) {
	const top = [`## ${_markdown_js__WEBPACK_IMPORTED_MODULE_1__.t[report.verdict]} Audit ${report.verdict.toUpperCase()}`, ...auditSummary(report).reverse().map(_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)];
	const [headings, ...rows] = auditTable(report).map((row) => `| ${row.map(_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.t).join(" | ")} |`);
	const table = headings === void 0 ? [] : [[
		headings,
		headings.replace(/[^|]+/g, "---"),
		...rows
	].join("\n")];
	const details = report.templates.filter(hasDetails).flatMap(({ findings, notes, ...template }) => [`#### ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(auditedName(template)))}`, [...findings.map(findingItem), ...notes.map(_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)].map((item) => `- ${item}`).join("\n")]);
	return [[
		...top,
		...table,
		...details
	], [
		...top,
		...table,
		"_Shortened to fit. The JSON report has everything._"
	]].map((blocks) => `${blocks.join("\n\n")}\n`).find((text) => maxBytes === void 0 || Buffer.byteLength(text) <= maxBytes) ?? `${[...top, "_Shortened to fit. The JSON report has everything._"].join("\n\n")}\n`;
}
function findingItem(finding) {
	const { status, severity, rule, workspaces } = finding;
	const message = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xn)(finding);
	return [`${status === "new" ? `**${severity}:** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)(message)}` : `${status === "allowed" ? status : severity}: ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)(message)}`} ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.En)(finding)))} · rule ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(rule))}`, ...(workspaces?.list ?? []).map(_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)].join("\n  - ");
}
function hasDetails({ findings, notes }) {
	return findings.length + notes.length > 0;
}
// src/cli/commands/audit.ts
const PROGRESS_MILLISECONDS = 1e3;
const PRINTERS = {
	text: printAuditText,
	json: _start_js__WEBPACK_IMPORTED_MODULE_0__.us,
	markdown: (report) => printAuditMarkdown(report),
	sarif: (report) => (0,_sarif_js__WEBPACK_IMPORTED_MODULE_3__.t)(report)
};
const auditCommand = {
	name: "audit",
	summary: "List every template as it stands: its pods' labels, what selects them, its hazards",
	operands: [],
	flags: [
		{
			name: "selector",
			value: "SELECTOR",
			help: "As `kubectl -l` takes it. Exit 1 if it misses any template's pods."
		},
		..._open_template_js__WEBPACK_IMPORTED_MODULE_4__.t,
		_start_js__WEBPACK_IMPORTED_MODULE_0__.rs,
		{
			..._start_js__WEBPACK_IMPORTED_MODULE_0__.ns,
			help: "The mildest result that exits 1. Hazards count only with `warning`. Default: error."
		},
		_start_js__WEBPACK_IMPORTED_MODULE_0__.ts,
		_start_js__WEBPACK_IMPORTED_MODULE_0__.xo,
		{
			name: "kubeconfig",
			value: "FILE",
			help: "Also read this cluster's selectors and CRDs."
		},
		{
			..._start_js__WEBPACK_IMPORTED_MODULE_0__.eo,
			help: "Also list what an update would do to this Coder server's workspaces. The token is read from CODER_SESSION_TOKEN."
		},
		_start_js__WEBPACK_IMPORTED_MODULE_0__.to
	],
	examples: [["audit --selector com.coder.resource=true", "Ask which workspaces a policy would miss"], ["audit --format markdown", "Make a table of the whole fleet"]],
	async run(invocation, terminal) {
		const { flags } = invocation;
		const { tree } = (0,_open_template_js__WEBPACK_IMPORTED_MODULE_4__.n)(invocation, terminal);
		const report = await audit(tree, {
			settings: await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(tree, invocation, terminal),
			selector: flags.get("selector"),
			allow: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.as)(invocation),
			cluster: flags.has("kubeconfig") ? await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ls)(flags.get("kubeconfig"), terminal) : void 0,
			census: await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.no)(invocation, terminal),
			onProgress: progressOn(terminal.err)
		});
		terminal.out(PRINTERS[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(invocation)](report, terminal));
		return auditFails(report, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)(invocation)) ? 1 : 0;
	}
};
function progressOn(write, now = Date.now) {
	let last = now();
	return ({ done, total, path }) => {
		if (now() - last < PROGRESS_MILLISECONDS) return;
		last = now();
		write(`Audited ${done} of ${total} templates (${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(path)})\n`);
	};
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



/***/ }),

/***/ 9231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ standingTree),
/* harmony export */   t: () => (/* binding */ STANDING_FLAGS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


// src/cli/open-template.ts
const STANDING_FLAGS = [{
	..._start_js__WEBPACK_IMPORTED_MODULE_1__.is,
	help: "The repository, or a folder to take as one. Default: the one that you are in."
}, {
	name: "head",
	value: "REF",
	help: "A commit to read. Default: the work tree, uncommitted edits included."
}];
function standingTree(invocation, terminal) {
	const { env } = terminal;
	const [repo, head] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.cs)(invocation, terminal), invocation.flags.get("head")];
	if (head !== void 0) {
		const pair = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.fs)({
			repo,
			base: head,
			head,
			env
		});
		return {
			tree: pair.head,
			root: pair.root
		};
	}
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hs)(repo, env)?.hasWorkTree === false) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The repository ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(repo)} has no work tree. Name a commit with \`--head\`.`);
	const opened = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ps)(repo, {
		cwd: repo,
		env
	});
	return opened.path === "." || !invocation.flags.has(_start_js__WEBPACK_IMPORTED_MODULE_1__.is.name) ? opened : {
		tree: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vs)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bs)(repo)),
		root: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repo)
	};
}



/***/ }),

/***/ 1975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ sarif_exports),
/* harmony export */   t: () => (/* binding */ printSarif)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2021);



// src/report/sarif.ts
var sarif_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ printSarif: () => printSarif });
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function printSarif({ templates }, rules = _start_js__WEBPACK_IMPORTED_MODULE_1__.Vn) {
	const open = templates.flatMap((template) => template.findings.filter(({ status }) => status !== "allowed").map((finding) => ({
		finding,
		template
	})));
	const used = new Set(open.map(({ finding }) => finding.rule));
	const run = {
		tool: { driver: {
			name: "template-guard",
			rules: rules.filter(({ id }) => used.has(id)).map(descriptorOf)
		} },
		columnKind: "utf16CodeUnits",
		results: open.map(({ finding, template }) => resultOf(finding, template))
	};
	return `${JSON.stringify({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [run]
	}, void 0, 2)}\n`;
}
function descriptorOf({ id, severity, description, remedy }) {
	return {
		id,
		shortDescription: { text: description.split(/(?<=\.) /)[0] },
		fullDescription: { text: description },
		help: { text: remedy },
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function resultOf(finding, { path, deployment }) {
	const { rule, severity, status, message, remedy, object, scenario, patch } = finding;
	const caveat = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Tn)(finding);
	const place = caveat === "" ? "" : ` See ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.En)(finding)}${caveat}.`;
	const identity = JSON.stringify([
		path,
		rule,
		object,
		scenario,
		finding.headline,
		...deployment ? [deployment] : []
	]);
	return {
		ruleId: rule,
		level: LEVELS[severity],
		message: messageOf(`${message}${place} Fix: ${remedy}`),
		locations: [{ physicalLocation: {
			artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(finding.file) },
			region: regionOf(finding)
		} }],
		partialFingerprints: { "finding/v1": (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.tc)(identity) },
		baselineState: status === "existing" ? "unchanged" : "new",
		fixes: patch?.edits.length ? [{
			description: messageOf(remedy),
			artifactChanges: changesOf(patch)
		}] : void 0,
		properties: {
			template: path,
			deployment,
			object,
			scenario
		}
	};
}
function messageOf(text) {
	return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
function regionOf({ line, excerpt, inBase }) {
	if (inBase) return { startLine: 1 };
	return {
		startLine: line,
		startColumn: excerpt?.column,
		endColumn: excerpt?.endColumn
	};
}
function changesOf({ edits }) {
	return [...new Set(edits.map(({ file }) => file))].map((file) => ({
		artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(file) },
		replacements: edits.filter((edit) => edit.file === file).map(replacementOf)
	}));
}
function replacementOf({ line, removed, added }) {
	return {
		deletedRegion: {
			startLine: line,
			startColumn: 1,
			endLine: line + removed.length,
			endColumn: 1
		},
		insertedContent: { text: added.map((text) => `${text}\n`).join("") }
	};
}



/***/ })

};
;