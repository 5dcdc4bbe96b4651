"use strict";
exports.id = 3613;
exports.ids = [3613];
exports.modules = {

/***/ 3613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditCheckout: () => (/* binding */ auditCheckout)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);


// src/report/build/audited.ts
function auditedWorkload(standing, required) {
	const { party, labels, annotations, isOpen, selectedBy, answer } = standing;
	const missing = required.filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pn)(labels, key) === void 0);
	const known = Object.entries(labels).filter(([key]) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(key));
	return {
		...party,
		labels: Object.fromEntries(known.map(([key, value]) => [key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)(value)])),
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
		const { party, role } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fn)(selector);
		for (const subject of matcher.candidates(selector)) {
			const match = matcher.match(selector, subject, { side: "after" });
			if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(match)) continue;
			const entry = {
				selector: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.si)(party),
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
			annotations: annotations.filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pn)(labels, key) === void 0),
			isOpen: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Co)(labels),
			selectedBy: [...reached.get(subject)?.values() ?? []],
			...asked && answerFor(matcher, asked, subject)
		};
	});
}
function isTelling(selector) {
	const { role } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fn)(selector);
	return role !== "owner" && !((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ai)(role) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qt)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fn)(selector)) === "");
}
function answerFor(matcher, asked, subject) {
	const match = matcher.match(asked, subject, { side: "after" });
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(match)) return { answer: "selected" };
	if (match !== "no") return { answer: "unknown" };
	return {
		answer: "missed",
		miss: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kt)(matcher, asked, subject.home, {
			type: "missed",
			subject
		}, [])
	};
}
// src/flows/audit.ts
const BATCH = 32;
async function audit(tree, options) {
	const { settings, selector, allow, cluster, census, today } = options;
	const acceptance = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(settings, allow, today);
	const [asked] = selector === void 0 ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yt)({
		name: selector,
		selector,
		namespace: void 0
	}).selectors;
	const pair = {
		base: tree,
		head: tree,
		changed: new Set()
	};
	const policies = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xt)(pair, settings);
	const context = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(pair, settings, await cluster?.crds());
	const deployments = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(context);
	const seen = [];
	const secrets = new Set();
	for (let start = 0; start < deployments.length; start += BATCH) for await (const planned of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gn)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(deployments.slice(start, start + BATCH)), context)) {
		for (const value of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ut)(planned)) secrets.add(value);
		seen.push(await see(planned, context, census, acceptance));
		options.onProgress?.({
			done: seen.length,
			total: deployments.length,
			path: planned.deployment.path
		});
	}
	const live = cluster ? [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(await cluster.selectors())] : [];
	const matcher = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)([...seen.map(({ inventory }) => inventory), ...live], policies, tree, settings);
	const hazards = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gt)(matcher, { standing: true })].flatMap(([{ deployment }, reach]) => deployment ? {
		deployment,
		scenarios: [{
			scenario: _start_js__WEBPACK_IMPORTED_MODULE_0__.li,
			changes: reach
		}]
	} : []);
	const reports = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sn)(seen.map(({ report }) => report), hazards, settings);
	const workloadsOf = podsAndTheirSelectors(matcher, asked);
	const templates = seen.map((each, at) => {
		const workloads = workloadsOf(each.inventory);
		const answers = selector === void 0 ? [] : answersTo(each, workloads, selector);
		const [report = each.report] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sn)(reports.slice(at, at + 1), answers, { severities: {} });
		return {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)(report, acceptance),
			requiredLabels: each.required,
			workloads: workloads.map((pods) => auditedWorkload(pods, each.required))
		};
	});
	templates.sort(_start_js__WEBPACK_IMPORTED_MODULE_0__.ia);
	const printable = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mn)(templates, await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ht)(pair, secrets));
	return {
		schemaVersion: 1,
		verdict: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(templates),
		selector,
		templates: printable,
		reach: []
	};
}
async function see(planned, context, census, acceptance) {
	const { settings } = context;
	const { deployment, update } = planned;
	const inventory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zt)(planned, settings);
	const hasPods = inventory.subjects.some(({ after }) => after?.target === "pods");
	const predicted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.dn)(planned, settings);
	const plain = {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ln)(planned, predicted, settings),
		changes: [],
		checks: []
	};
	const report = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wt)(plain, {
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
		required: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hi)(update, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(settings, deployment.path)),
		hidesPods: inventory.isCoder && !hasPods || update.gaps.some(({ mayHideObjects }) => mayHideObjects)
	};
}
function answersTo({ inventory: { deployment }, hidesPods }, workloads, selector) {
	if (!deployment) return [];
	const scenarios = [{
		scenario: _start_js__WEBPACK_IMPORTED_MODULE_0__.li,
		changes: workloads.flatMap(({ miss }) => miss ?? [])
	}];
	const unknown = workloads.filter(({ answer }) => answer === "unknown").map(({ party }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.si)(party)));
	if (unknown.length === 0 && !hidesPods) return [{
		deployment,
		scenarios
	}];
	return [{
		deployment,
		scenarios,
		gaps: [{
			reason: hidesPods ? `Some of this template's pods cannot be seen, so ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(selector)} may miss them.` : `Whether ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(selector)} selects ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(unknown)} depends on a value that is not in the repository.`,
			remedy: "Give the template's variables in the settings, or describe its custom resources under `pod-templates`.",
			range: void 0,
			mayHideObjects: true
		}]
	}];
}
// src/report/audit.ts
function auditFails(report, failOn) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(report, failOn) || failOn === "warning" && report.templates.some((each) => hazardsOf(each).length > 0);
}
function hazardsOf({ findings }) {
	return findings.filter(({ status, severity }) => status === "existing" && severity !== "notice");
}
function auditedName({ path, deployment }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)({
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
		if (workloads.length === 0) return [row((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path), isBroken(template) ? "does not render" : "none seen", "", "", "", hazards)];
		return workloads.map((workload, at) => row(at === 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path) : "", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${workload.kind}/${workload.name}`), workload.answer ? ANSWERS[workload.answer] : "", labelsCell(workload, requiredLabels), selectorsCell(workload), at === 0 ? hazards : ""));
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
		const caveats = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ai)(role) ? [`${role} peer`] : [], ...certain ? [] : ["if in its namespace"]];
		return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(selector)}${caveats.length > 0 ? ` (${caveats.join(", ")})` : ""}`;
	});
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(names) || "nothing";
}
function auditSummary({ selector, templates }) {
	const having = (test) => templates.filter(({ workloads }) => workloads.some(test)).map((template) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(auditedName(template)));
	const annotated = having(({ onlyAnnotations }) => onlyAnnotations.length > 0);
	const missed = having(({ answer }) => answer === "missed");
	const [broken, undecided] = [templates.filter(isBroken), templates.filter(({ verdict }) => verdict === "inconclusive")];
	const parts = [
		...selector === void 0 ? [] : [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(selector)} misses pods in ${missed.length || "none"}`],
		...undecided.length > 0 ? [`${undecided.length} cannot be decided`] : [],
		...broken.length > 0 ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(broken.length, "does", "do")} not render`] : [],
		`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(templates.filter((template) => hazardsOf(template).length > 0).length, "has", "have")} hazards`
	];
	return [...annotated.length > 0 ? [`Required labels are only annotations, which no selector can see, in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(annotated, 50)}.`] : [], templates.length === 0 ? "No template found." : `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(templates.length, "template")} audited: ${parts.join("; ")}.`];
}
function isBroken({ findings }) {
	return findings.some(({ rule, status }) => rule === "render-error" && status === "new");
}
// src/report/audit-printers.ts
const WIDEST_COLUMN = 60;
function printAuditText(report, { color }) {
	const paint = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.x)(color);
	const table = auditTable(report).map((row) => row.map((text) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.P)(text.replaceAll("`", ""))));
	const widths = (table[0] ?? []).map((_, at) => table.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
	const rows = table.map((row) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.P)(row.map((text, at) => text.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN))).join("  ").trimEnd()));
	const details = report.templates.filter(hasDetails).map(({ findings, notes, ...template }) => [
		paint("bold", (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.P)(auditedName(template))),
		...findings.flatMap((finding) => finding.status === "existing" ? [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(`${finding.severity} [${finding.rule}] ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Va)(finding)} (${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(finding)})`), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.S)(finding)].map((line, at) => `${at === 0 ? "  " : "    "}${line}`) : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.b)(finding, [], paint)),
		...notes.flatMap(_main_js__WEBPACK_IMPORTED_MODULE_1__.C).map((line) => `  ${paint("dim", line)}`)
	]);
	const summary = auditSummary(report);
	return `${[
		rows.map((row, at) => at === 0 ? paint("dim", row) : row),
		...details,
		...summary.slice(0, -1).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.C),
		[paint(_main_js__WEBPACK_IMPORTED_MODULE_1__.y[report.verdict], (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.P)(summary.at(-1) ?? ""))]
	].flatMap((lines) => lines.length > 0 ? lines.join("\n") : []).join("\n\n")}\n`;
}
function printAuditMarkdown(report, { maxBytes } = {}) {
	const top = [`## ${_main_js__WEBPACK_IMPORTED_MODULE_1__.A[report.verdict]} Audit ${report.verdict.toUpperCase()}`, ...auditSummary(report).reverse().map(_main_js__WEBPACK_IMPORTED_MODULE_1__.N)];
	const [headings, ...rows] = auditTable(report).map((row) => `| ${row.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.M).join(" | ")} |`);
	const table = headings === void 0 ? [] : [[
		headings,
		headings.replace(/[^|]+/g, "---"),
		...rows
	].join("\n")];
	const details = report.templates.filter(hasDetails).flatMap(({ findings, notes, ...template }) => [`#### ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.N)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(auditedName(template)))}`, [...findings.map(findingItem), ...notes.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.N)].map((item) => `- ${item}`).join("\n")]);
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
	const message = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Va)(finding);
	return [`${status === "new" ? `**${severity}:** ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.N)(message)}` : `${status === "allowed" ? status : severity}: ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.N)(message)}`} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.N)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(finding)))} · rule ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.N)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(rule))}`, ...(workspaces?.list ?? []).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.N)].join("\n  - ");
}
function hasDetails({ findings, notes }) {
	return findings.length + notes.length > 0;
}
// src/action/audit-mode.ts
const PROGRESS_EVERY = 25;
async function auditCheckout(job, inputs) {
	const { runner } = job;
	const checkout = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.w)(job, inputs.path);
	const head = checkout.require("HEAD");
	const tree = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.f)(checkout, {
		base: head,
		head
	}).pair.head;
	const settings = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wr)(tree, inputs.config);
	const onProgress = ({ done, total }) => {
		if (done % PROGRESS_EVERY === 0) runner.log(`Audited ${done} of ${total} templates.`);
	};
	const census = await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.O)(job, inputs);
	const report = await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.g)(job, inputs.kubeconfig, (cluster) => audit(tree, {
		settings,
		selector: inputs.selector,
		cluster,
		census,
		onProgress
	}));
	const markdown = printAuditMarkdown(report, { maxBytes: _main_js__WEBPACK_IMPORTED_MODULE_1__.m });
	await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(job, report, {
		text: printAuditText(report, { color: false }),
		markdown
	});
	for (const annotation of (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.v)(report)) runner.annotate(annotation);
	if (!auditFails(report, inputs.failOn)) return 0;
	runner.annotate({
		level: "error",
		message: "The audit failed. See the job summary."
	});
	return 1;
}



/***/ })

};
;