"use strict";
exports.id = 5820;
exports.ids = [5820,3746,2958,837];
exports.modules = {

/***/ 5820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withWorkspaces: () => (/* binding */ withWorkspaces)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5484);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8085);
/* harmony import */ var _parallel_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4187);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8902);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3746);






// src/flows/workspaces/describe-hits.ts
const MOST_VERSIONS = 6;
function describeHits(finding, hit, census) {
	const total = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(census.workspaces.length, "workspace");
	if (hit.size === 0) return {
		affected: 0,
		headline: census.workspaces.length === 0 ? "The template has no workspaces." : `None of its ${total} is affected.`,
		detail: ""
	};
	const automatic = [...hit].filter(({ updatesByItself }) => updatesByItself).length;
	const pace = automatic === 0 ? `${hit.size === 1 ? "It does not update" : "None of them updates"} by itself.` : `${automatic} of them ${automatic === 1 ? "updates by itself" : "update by themselves"}, at the next start.`;
	return {
		affected: hit.size,
		headline: `${hit.size} of ${total} ${fateOf(finding, hit.size === 1)}.`,
		detail: [pace, ...byVersion(hit, census)].join(" ")
	};
}
function fateOf({ rule, severity, headline, object = "" }, isOne) {
	const [s, their, updating] = isOne ? [
		"s",
		"its",
		"when it updates"
	] : [
		"",
		"their",
		"when they update"
	];
	if (rule === "data-loss") return `lose${s} ${/home/i.test(headline + object) ? `${their} home disk` : "a disk"} ${updating}`;
	if (rule === "workspace-blocked") return severity === "error" ? "can never update" : `need${s} an answer to update`;
	if (rule === "undecidable") return "could not be checked";
	return `${isOne ? "is" : "are"} affected ${updating}`;
}
function byVersion(hit, { workspaces, versionNames }) {
	const shares = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(workspaces, ({ latestBuild }) => latestBuild.versionId)].map(([id, all]) => ({
		name: versionNames.get(id) ?? id,
		hits: all.filter((workspace) => hit.has(workspace)).length,
		total: all.length
	}));
	if (new Set(shares.map(({ hits, total }) => hits / total)).size < 2) return [];
	const entries = shares.filter(({ hits }) => hits > 0).sort((a, b) => b.hits - a.hits || a.name.localeCompare(b.name, "en")).map(({ name, hits, total }) => `${hits} of ${total} on ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}`);
	return [`By version: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(entries, MOST_VERSIONS)}.`];
}
function censusRow({ workspaces }, unchecked) {
	if (workspaces.length === 0) return "none on Coder";
	const versions = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(new Set(workspaces.map(({ latestBuild }) => latestBuild.versionId)).size, "version");
	return `${workspaces.length} on ${versions}; ${unchecked > 0 ? `${unchecked} not fully checked` : "each checked with its own values"}`;
}
// src/deployers/coder/server/version-modules.ts
async function withModules(version, { settings, trusted }) {
	const { root } = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.W)(version.tree, version.directory, {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(settings, "."),
		values: void 0
	});
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(root).some(({ calls }) => [...calls.values()].some(_start_js__WEBPACK_IMPORTED_MODULE_0__.y))) return version;
	const installer = new _install_js__WEBPACK_IMPORTED_MODULE_2__.t(version.tree, root, {
		settings,
		trusted,
		isLeftAlone: () => false
	});
	await installer.install();
	return {
		...version,
		tree: installer.tree
	};
}
// src/flows/workspaces/group-holdings.ts
const PARAMETER = "parameter.";
const IDENTITY = {
	"workspace.id": ({ id }) => id,
	"workspace.name": ({ name }) => name,
	"owner.id": ({ owner }) => owner.id,
	"owner.name": ({ owner }) => owner.name
};
const TRAITS = [
	/[A-Z]/,
	/-/,
	/^\d/
];
async function* outcomesOf(holdings, planning) {
	for (const ofVersion of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(holdings, ({ version }) => version).values()) yield* outcomesOfVersion(ofVersion, planning);
}
async function* outcomesOfVersion(all, planning) {
	const { plan, isMentioned } = planning;
	const namesMatter = new Map();
	const groups = [all];
	for (const group of groups) {
		const first = group[0];
		const outcome = await plan(first);
		const { dependences } = outcome;
		const inputs = new Set([...planning.inputs, ...dependences.flatMap((each) => [...each.inputs])]);
		const identities = Object.entries(IDENTITY).filter(([input]) => inputs.has(input));
		const mentionsOf = (holding) => identities.map(([, read]) => read(holding.workspace)).map((text) => isMentioned(text, holding) && text);
		const keyOf = (holding, wanted) => JSON.stringify([
			valuesOf(holding, wanted),
			dependences.map((each) => each.refusalsOf(holding.parameters)),
			mentionsOf(holding)
		]);
		const [alike = [], ...others] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(group, (holding) => keyOf(holding, inputs)).values();
		groups.push(...others);
		const names = identities.filter(([input]) => input.endsWith(".name"));
		const namesOf = ({ workspace }) => names.map(([, read]) => read(workspace));
		const tryNames = async () => {
			const peers = all.filter((other) => `${mentionsOf(other)}` === `${mentionsOf(first)}`);
			for (const { workspace } of extremesOf([first, ...peers], namesOf)) if ((await plan({
				...first,
				workspace
			})).signature !== outcome.signature) return true;
			return false;
		};
		const question = keyOf(first, dependences.flatMap((each) => [...each.besideNames])) + names.map(([input]) => input);
		if (!await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(namesMatter, question, tryNames)) yield [outcome, alike];
		else for (const shape of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(alike, (holding) => `${measuresOf(namesOf(holding))}`).values()) yield [shape[0] === first ? outcome : await plan(shape[0]), shape];
	}
}
function valuesOf({ parameters }, inputs) {
	return [...inputs].filter((input) => input.startsWith(PARAMETER)).map((input) => [input, parameters.get(input.slice(10))]);
}
function measuresOf(names) {
	const each = names.flatMap((name) => [name.length, ...TRAITS.map((trait) => Number(trait.test(name)))]);
	return [names.join("").length, ...each];
}
function extremesOf(holdings, namesOf) {
	const measures = holdings.map((holding) => measuresOf(namesOf(holding)));
	const chosen = [0];
	for (const at of measures[0]?.keys() ?? []) {
		const column = measures.map((each) => each[at] ?? 0);
		for (const pick of [Math.max, Math.min]) {
			const wanted = column.reduce((a, b) => pick(a, b));
			if (!chosen.some((index) => column[index] === wanted)) chosen.push(column.indexOf(wanted));
		}
	}
	return chosen.slice(1).map((index) => holdings[index]);
}
// src/flows/workspaces/find-hazards.ts
const PROGRESS_EVERY$1 = 500;
const UNLISTED = /^(owner\.(?!id$|name$)|workspace\.template_)/;
function identitiesOf({ rule, change, address = "", subjects = [] }) {
	const object = change ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oo)(change.after ?? change.successor ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lo)(change)) : address;
	return (subjects.length > 0 ? subjects : [""]).map((subject) => `${rule.id}\n${object}\n${subject}`);
}
async function findHazards(holdings, search) {
	const { planned, predicted, pair, progress } = search;
	const { path, basePath = path } = planned.deployment;
	const inRepository = new Set([...wordsIn(pair.head, path), ...wordsIn(pair.base, basePath)]);
	const inVersion = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)(({ tree, directory, variables }) => {
		const values = [...variables?.values() ?? []].flatMap((value) => wordsOf(value ?? ""));
		return new Set([...wordsIn(tree, directory), ...values]);
	});
	const lacksModules = planned.update.gaps.some(({ address }) => address?.startsWith("module."));
	const complete = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)(async (version) => lacksModules ? version : withModules(version, search));
	const hazards = new Map();
	let [usesSamples, done] = [false, 0];
	for await (const [outcome, members] of outcomesOf(holdings, {
		plan: async (holding) => planFor(holding, await complete(holding.version), search),
		inputs: new Set(predicted.flatMap((each) => each.isNew ? inputsBehind(each) : [])),
		isMentioned: (text, { version }) => inRepository.has(text.toLowerCase()) || inVersion(version).has(text.toLowerCase())
	})) {
		usesSamples ||= outcome.dependences.some(({ inputs }) => [...inputs].some((input) => UNLISTED.test(input)));
		for (const judgement of outcome.judgements) {
			const identities = identitiesOf(judgement);
			const key = JSON.stringify([
				identities,
				judgement.isNew,
				judgement.severity
			]);
			const hazard = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(hazards, key, () => {
				const finding = withoutStoredValues(placed(judgement, path, pair.head), outcome.holding, inRepository);
				return {
					identities,
					finding,
					parameters: parametersBehind(judgement),
					holdings: []
				};
			});
			for (const member of members) hazard.holdings.push(member);
		}
		if (Math.floor((done + members.length) / PROGRESS_EVERY$1) > Math.floor(done / PROGRESS_EVERY$1)) progress(`Planning the workspaces of ${path}: ${done + members.length} of ${holdings.length}.`);
		done += members.length;
	}
	return {
		all: [...hazards.values()].sort((a, b) => _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[b.finding.severity] - _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[a.finding.severity]),
		usesSamples
	};
}
async function planFor(holding, version, { planned, pair, settings }) {
	const { activeVariables, parameters } = holding;
	const { id, name, owner } = holding.workspace;
	const baseline = {
		version,
		activeVariables,
		workspace: {
			id,
			name,
			owner,
			parameters
		},
		scenario: _start_js__WEBPACK_IMPORTED_MODULE_0__.li
	};
	const dependences = [];
	const edits = [];
	const judged = async (target) => {
		const update = await planned.against?.({
			...baseline,
			target,
			onDependence: (each) => dependences.push(each)
		});
		if (!update) return [];
		for (const { action, fields, defects } of update.changes) edits.push([
			action,
			fields,
			defects.map(({ path }) => path)
		]);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.dn)({
			...planned,
			update,
			others: [],
			baseline: () => []
		}, settings);
	};
	const found = await judged("head");
	const hasBase = planned.deployment.basePath !== void 0;
	const older = pair.base === pair.head ? found : hasBase && found.length > 0 ? await judged("base") : [];
	const olderKeys = new Set(older.flatMap(({ keys }) => keys));
	const judgements = found.map((each) => {
		const isBlind = each.rule.id === "undecidable" && each.plan.changes.length === 0;
		return {
			...each,
			isNew: isBlind || !each.keys.every((key) => olderKeys.has(key))
		};
	});
	return {
		holding,
		judgements,
		signature: JSON.stringify([edits, judgements.map((each) => [
			identitiesOf(each),
			each.isNew,
			each.severity
		])]),
		dependences
	};
}
function inputsBehind({ change, paths = [] }) {
	return change ? [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ao)(change, paths)] : [];
}
function parametersBehind(judgement) {
	const { rule, subjects = [], change, paths = [] } = judgement;
	if (rule.id === "workspace-blocked") return subjects.map((subject) => subject.replace(/ \w+$/, ""));
	return [...change ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ao)(change, paths.length > 0 ? paths : [["spec"]]) : []].flatMap((input) => /^parameter\.(.*)/s.exec(input)?.[1] ?? []);
}
function placed(judgement, directory, head) {
	const finding = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.un)(judgement, directory);
	if (!finding.inBase && head.has(finding.file)) return finding;
	const { excerpt: _excerpt, inBase: _inBase, ...rest } = finding;
	return {
		...rest,
		file: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(head, directory)[0] ?? directory,
		line: 1,
		approximate: true
	};
}
function withoutStoredValues(finding, holding, inRepository) {
	const { workspace, parameters, version, activeVariables } = holding;
	const values = [
		parameters,
		version.variables,
		activeVariables
	].flatMap((each) => [...each?.values() ?? []]);
	const hidden = [
		workspace.name,
		workspace.id,
		workspace.owner.name,
		workspace.owner.id,
		...values
	].flatMap((text) => wordsOf(text ?? "")).filter((word) => !inRepository.has(word));
	if (hidden.length === 0) return finding;
	const choices = [...new Set(hidden)].sort((a, b) => b.length - a.length);
	const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${choices.join("|")})(?:(?<=\\d)(?!\\d)|(?![\\p{L}\\d]))`, "giu");
	const inSpans = (text) => text.replace(/`[^`]*`/g, (span) => span.replace(pattern, "***"));
	const { headline, message, remedy, object } = finding;
	return {
		...finding,
		headline: inSpans(headline),
		message: inSpans(message),
		remedy: inSpans(remedy),
		...object !== void 0 && { object: object.replace(/\[.*\]/, (keys) => keys.replace(pattern, "***")) }
	};
}
function wordsIn(tree, directory) {
	return tree.filesBelow(directory).filter((path) => /\.(tf|tfvars|json|ya?ml)$/.test(path)).flatMap((path) => wordsOf((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path))?.text ?? ""));
}
function wordsOf(text) {
	return text.toLowerCase().match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];
}
// src/flows/workspaces/read-fleet.ts
const REQUESTS_AT_ONCE = 8;
const PROGRESS_EVERY = 500;
async function readFleet(server, template, progress) {
	const listed = await server.workspacesOf(template);
	const view = await viewOf(server, template, listed);
	const workspaces = listed.filter(isInUse);
	const activeVariables = await server.variablesOf(template.activeVersionId);
	const versionNames = new Map();
	const versions = new Map();
	const readVersion = async (id) => {
		const version = await server.version(id);
		versionNames.set(id, version.name);
		return {
			tree: await server.sourceOf(version),
			directory: ".",
			variables: await server.variablesOf(id)
		};
	};
	const holdingsOf = async (workspace) => {
		const holdings = [];
		for (const { id, versionId } of await buildsInState(server, workspace)) {
			const version = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(versions, versionId, () => readVersion(versionId));
			holdings.push({
				workspace,
				version,
				activeVariables,
				parameters: await server.parametersOf(id)
			});
		}
		return holdings;
	};
	const read = await (0,_parallel_js__WEBPACK_IMPORTED_MODULE_5__.t)(REQUESTS_AT_ONCE, workspaces, async (workspace, index) => {
		if (index % PROGRESS_EVERY === 0) progress(`Reading the workspaces of ${template.name}: ${index} of ${workspaces.length}.`);
		return {
			workspace,
			result: await (0,_main_js__WEBPACK_IMPORTED_MODULE_3__.D)(holdingsOf(workspace))
		};
	});
	const unread = read.flatMap(({ workspace, result }) => result instanceof _main_js__WEBPACK_IMPORTED_MODULE_3__.T ? {
		workspace,
		reason: result.message
	} : []);
	if (unread[0] && unread.length === workspaces.length) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`No workspace of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(template.name)} can be read. ${unread[0].reason}`);
	return {
		workspaces,
		holdings: read.flatMap(({ result }) => result instanceof _main_js__WEBPACK_IMPORTED_MODULE_3__.T ? [] : result),
		versionNames,
		unread,
		view
	};
}
async function viewOf(server, { organization }, listed) {
	const seesAll = await server.seesAllWorkspaces(organization.id);
	const hasSeveralOwners = new Set(listed.map(({ owner }) => owner.id)).size > 1;
	if (seesAll === "yes") return "all";
	if (seesAll === "sees none") return "probably all";
	if (seesAll === "roles unknown") return hasSeveralOwners ? "all" : "unknown";
	if (hasSeveralOwners) return "probably all";
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The Coder token cannot see other people's workspaces. Its user needs the role Template Admin.");
}
function isInUse({ isPrebuild, name, latestBuild: { transition, job } }) {
	const isGoing = transition === "delete" && (!(0,_main_js__WEBPACK_IMPORTED_MODULE_3__.E)(job) || job.status === "succeeded");
	return !isPrebuild && !isGoing && (0,_names_js__WEBPACK_IMPORTED_MODULE_4__.a)(name) === void 0;
}
async function buildsInState(server, { id, latestBuild }) {
	if (latestBuild.job.status === "succeeded") return [latestBuild];
	const lastGood = (await server.buildsOf(id)).find(({ job }) => job.status === "succeeded");
	return lastGood ? [latestBuild, lastGood] : [latestBuild];
}
// src/flows/workspaces/count-workspaces.ts
const ABOUT_UPDATES = [
	"data-loss",
	"data-detached",
	"selector-immutable",
	"immutable-field",
	"workspace-blocked",
	"undecidable"
];
const fleets = new WeakMap();
async function withWorkspaces(report, search, census, acceptance) {
	const { planned, predicted, pair, settings } = search;
	const { template, name = "", doubt } = await (0,_deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__.n)(planned.deployment, census.server, search);
	if (!template) {
		const reason = `No workspaces were counted. ${doubt ?? `Coder shows no template ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}.`} ${doubt ? _deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__.t : "If it has another name, set `coder-template`."}`;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.on)(report, [{
			...gapOf(reason),
			isLeftAlone: true
		}], settings);
	}
	const fleet = await fleetOf(template, census);
	const { all: hazards, usesSamples } = await findHazards(fleet.holdings, {
		...search,
		progress: census.progress
	});
	const hiding = hazards.filter(({ finding }) => hidesOutcome(finding));
	const unchecked = new Set([...fleet.unread.map(({ workspace }) => workspace), ...workspacesOf(hiding)]);
	const isWhole = unchecked.size === 0 && fleet.view === "all";
	const awaitsAnswers = hazards.some(({ finding }) => finding.rule === "workspace-blocked" && finding.severity !== "error");
	const count = (finding, found) => {
		const hit = workspacesOf(found);
		const list = census.listsWorkspaces ? { list: listed(found, fleet) } : {};
		return {
			finding: {
				...finding,
				workspaces: {
					...describeHits(finding, hit, fleet),
					...list
				}
			},
			hit
		};
	};
	const matchesOf = (judgement) => hazards.filter(({ identities }) => identitiesOf(judgement).some((each) => identities.includes(each)));
	const known = report.findings.map((finding, index) => {
		const judgement = predicted[index];
		if (!judgement?.isNew) return { finding };
		const found = matchesOf(judgement);
		const worst = found.find((hazard) => hazard.finding.status === "new")?.finding.severity ?? finding.severity;
		const weighed = _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[worst] > _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[finding.severity] ? {
			...finding,
			severity: worst
		} : finding;
		if (!isWorthCounting(weighed)) return { finding };
		if (found.length > 0) return count(weighed, found);
		return isWhole && (finding.rule === "workspace-blocked" || !(usesSamples || awaitsAnswers)) && needsSuchWorkspace(judgement) ? count(milder(finding), []) : { finding };
	});
	const matched = new Set(predicted.flatMap(matchesOf));
	const further = hazards.filter((hazard) => !matched.has(hazard)).filter(({ finding }) => finding.status === "new" ? isWorthCounting(finding) : ABOUT_UPDATES.includes(finding.rule) || finding.rule === "render-error").map((hazard) => count(hazard.finding, [hazard]));
	const counted = [...known, ...further];
	const findings = counted.map(({ finding }) => finding);
	const accepted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)({
		...report,
		findings
	}, acceptance).findings;
	const status = pair.base === pair.head ? "existing" : "new";
	const failing = counted.filter((_, at) => accepted[at]?.status === status && accepted[at].severity === "error");
	const row = {
		name: "Workspaces",
		result: censusRow(fleet, unchecked.size)
	};
	const gaps = [...report.gaps ?? [], ...further.flatMap(({ finding }) => gapBehind(finding))];
	return withUnread({
		...report,
		verdict: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fi)(findings),
		workspaces: {
			total: fleet.workspaces.length,
			affected: new Set(failing.flatMap(({ hit = [] }) => [...hit])).size
		},
		findings: findings.toSorted(_start_js__WEBPACK_IMPORTED_MODULE_0__.an),
		checks: [row, ...withLosses(report.checks, further)],
		...gaps.length > 0 && { gaps }
	}, fleet, settings);
}
function fleetOf(template, { server, progress }) {
	const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(fleets, server, () => new Map());
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(known, template.id, () => readFleet(server, template, progress));
}
function workspacesOf(hazards) {
	return new Set(hazards.flatMap(({ holdings }) => holdings.map(({ workspace }) => workspace)));
}
function hidesOutcome({ rule, severity }) {
	return rule === "render-error" || rule === "undecidable" && severity !== "notice";
}
function isWorthCounting({ rule, severity }) {
	return severity === "error" || severity === "warning" && ABOUT_UPDATES.includes(rule);
}
function needsSuchWorkspace(judgement) {
	const { rule, change, scenario } = judgement;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yi)(judgement) && !scenario.id.startsWith("stop") && ABOUT_UPDATES.includes(rule.id) && (rule.id !== "undecidable" || change !== void 0);
}
function milder(finding) {
	return {
		...finding,
		severity: finding.rule === "undecidable" ? "notice" : "warning"
	};
}
function listed(hazards, { versionNames }) {
	const lines = hazards.flatMap(({ holdings, parameters }) => holdings.map(({ workspace: { owner, name, latestBuild }, parameters: held }) => {
		const values = parameters.flatMap((each) => held.has(each) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${each}=${held.get(each)}`) : []);
		const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(versionNames.get(latestBuild.versionId) ?? latestBuild.versionId);
		return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${owner.name}/${name}`)} on ${version}${values.length > 0 ? `, with ${values.join(", ")}` : ""}`;
	}));
	return [...new Set(lines)].sort();
}
function withLosses(checks, further) {
	const isNew = (...rules) => further.some(({ finding }) => finding.status === "new" && rules.includes(finding.rule));
	const doubted = [...isNew("data-loss", "data-detached") ? ["Volumes", "Disks"] : [], ...isNew("selector-immutable", "immutable-field") ? ["Selector", "Running pods"] : []];
	return checks.map((row) => doubted.includes(row.name) ? {
		...row,
		result: `${row.result}; but not in every real workspace`
	} : row);
}
function gapBehind({ rule, status, message: reason, file, line }) {
	return rule === "undecidable" && status === "new" ? [{
		reason,
		file,
		line
	}] : [];
}
function gapOf(reason, remedy) {
	return {
		reason,
		remedy,
		range: void 0,
		mayHideObjects: false
	};
}
function withUnread(report, fleet, settings) {
	const remedy = "Use a token of a Template Admin, with the scopes that the manual lists.";
	const reasonOf = (cause) => `Some workspaces are not checked. ${cause}`;
	const blind = gapOf("It is not known whether the Coder token sees everyone's workspaces.", remedy);
	const gaps = [...fleet.unread.map(({ reason }) => gapOf(reasonOf(reason), remedy)), ...fleet.view === "all" ? [] : [{
		...blind,
		isLeftAlone: fleet.view === "probably all"
	}]];
	const result = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.on)(report, [...new Map(gaps.map((gap) => [gap.reason, gap])).values()], settings);
	const findings = result.findings.map((finding) => {
		const hit = fleet.unread.flatMap(({ workspace, reason }) => reasonOf(reason) === finding.message ? workspace : []);
		return hit.length > 0 ? {
			...finding,
			workspaces: describeHits(finding, new Set(hit), fleet)
		} : finding;
	});
	return {
		...result,
		findings
	};
}



/***/ }),

/***/ 5484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ deployedTemplateOf),
/* harmony export */   t: () => (/* binding */ NAME_IT)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2958);


// src/deployers/coder/server/deployed-templates.ts
const NAME_IT = "Give its name as `coder-template` in the settings on the base branch.";
async function deployedTemplateOf(deployment, server, context) {
	const [name, organization] = (await fullNameOf(deployment, context))?.split("/").reverse() ?? [];
	if (name === void 0) return { doubt: "The name of this template on Coder is not known." };
	const found = (await server.templatesNamed(name)).filter((each) => organization === void 0 || each.organization.name.toLowerCase() === organization.toLowerCase());
	if (found.length < 2) return {
		template: found[0],
		name,
		organization
	};
	return { doubt: `The organizations ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(found.map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(each.organization.name)))} each have a template ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}.` };
}
async function fullNameOf(deployment, context) {
	const { path, basePath = path, name } = deployment;
	const given = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(context.settings, basePath).coderTemplate;
	if (name !== void 0) return typeof given === "object" && given.get(name) || (0,_deployments_js__WEBPACK_IMPORTED_MODULE_1__.n)(deployment, context);
	return typeof given === "string" ? given : path === "." ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path);
}



/***/ }),

/***/ 2958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pushedName),
/* harmony export */   r: () => (/* binding */ pushedTemplate),
/* harmony export */   t: () => (/* binding */ deployments_exports)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _root_deployments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(837);



// src/deployers/coder/coderd-templates.ts
const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Do)((_) => new WeakMap());
function pushesIn(tree, settings) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Oo)(known(tree), settings, async () => {
		const places = tree.grep(["coderd_template"], _start_js__WEBPACK_IMPORTED_MODULE_1__.yr).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.da);
		if (places.length === 0) return [];
		const graph = new _start_js__WEBPACK_IMPORTED_MODULE_1__.ur(tree);
		const roots = [...graph.withCallers(places)].filter((directory) => graph.isRoot(directory));
		return (await Promise.all(roots.map((root) => pushesOfRoot(tree, root, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(settings, root))))).flat();
	});
}
async function pushesOfRoot(tree, root, settings) {
	const sets = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.r)({
		renderer: "terraform",
		path: root,
		basePath: root,
		removed: false
	}, {
		base: tree,
		head: tree,
		changed: new Set()
	}, settings);
	const inSet = async (inputs) => {
		const template = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.W)(tree, root, {
			...settings,
			values: inputs.head
		});
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.i)(inputs, template)) return [];
		return new _start_js__WEBPACK_IMPORTED_MODULE_1__.X(template).instancesOf(({ name }) => name.startsWith("coderd_template.")).map((instance) => pushOf$1(instance, root, inputs.name));
	};
	return (await Promise.all(sets.map(inSet))).flat();
}
function pushOf$1(instance, root, varSet) {
	const push = {
		root,
		name: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.z)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ar)(() => instance.argument("name"))) ?? instance.name,
		address: instance.name,
		varSet,
		range: instance.declaration.range
	};
	const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ar)(() => activeVersionOf(instance, root));
	if (!version) return {
		...push,
		directory: void 0,
		values: new Map(),
		content: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.v)(instance)
	};
	const sent = [...version.values].map(([label, value]) => JSON.stringify([label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ft)(value)]));
	return {
		...push,
		...version,
		content: [version.directory, ...sent.sort()].join("\n")
	};
}
function activeVersionOf(instance, root) {
	const versions = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Aa)(instance.argument("versions") ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.Oa);
	const version = versions.find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.z)(entryOf(each, "active")) === "true") ?? versions.at(-1);
	const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.z)(version && entryOf(version, "directory"));
	const directory = written === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.pa)(root, written);
	const variables = version && entryOf(version, "tf_vars");
	if (directory === void 0 || variables?.kind === "unknown") return void 0;
	const values = new Map();
	for (const variable of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Aa)(variables ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.Oa)) {
		const [label, value] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.z)(entryOf(variable, "name")), entryOf(variable, "value")];
		if (label === void 0) return void 0;
		if (value && !values.has(label)) values.set(label, value);
	}
	return {
		directory,
		values
	};
}
function entryOf(holder, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ja)(holder) && holder.entries.has(key) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.at)(holder, key) : void 0;
}
// src/deployers/coder/unplanned-pushes.ts
function unreadPush(push) {
	return standIn(push, { gaps: [unreadGap(push)] });
}
function lostPush(push) {
	const { address, directory = "", range } = push;
	const refusal = {
		message: `It pushes ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(directory)}, which holds no Terraform files.`,
		remedy: "Point its `directory` at the template.",
		address,
		range
	};
	return standIn(push, { pushRefusals: () => [refusal] });
}
function unreadGap({ address, directory, range }) {
	if (directory !== void 0) return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(address)} pushes ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(directory)}, which holds no Terraform files in the repository.`,
		remedy: "Check the path, or review what the pipeline puts there.",
		range,
		mayHideObjects: true
	};
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(address)} changes, and the repository does not say which directory it pushes or which variables it sends.`,
		remedy: "Give the values that it is made from under `variables` in the settings on the base branch.",
		range,
		mayHideObjects: true
	};
}
function standIn({ root, name }, found) {
	const deployment = {
		renderer: "terraform",
		path: root,
		basePath: root,
		removed: false,
		name: `coderd_template/${name}`
	};
	const planned = {
		deployment,
		update: {
			scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.li,
			applier: "terraform",
			changes: [],
			problems: [],
			gaps: [],
			...found
		},
		others: [],
		baseline: () => [],
		notes: []
	};
	const render = async () => ({
		deployable,
		base: void 0,
		head: void 0,
		deletes: () => false,
		plan: async () => planned
	});
	const deployable = {
		deployment,
		read: async () => ({
			reads: () => true,
			render
		})
	};
	return deployable;
}
// src/deployers/coder/deployments.ts
var deployments_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({
	pushedDeployments: () => pushedDeployments,
	repushed: () => repushed
});
const NO_FILES = {
	name: void 0,
	base: [],
	head: [],
	environments: [],
	variablesInFiles: new Set()
};
async function pushedDeployments(template, chooseRunner, context) {
	const pushes = await pushesIn(context.pair.head, context.settings);
	const own = pushes.filter(({ directory }) => directory === template.path);
	if (own.length === 0 || template.removed) return withVariablesFiles(template, chooseRunner, context);
	const earlier = await pushesIn(context.pair.base, context.settings);
	const wasPushed = earlier.some(({ directory }) => directory !== void 0 && directory === template.basePath);
	return own.map((push) => {
		const name = deploymentName(push, own);
		const basePath = earlierPush(push, earlier, pushes)?.directory ?? (wasPushed ? void 0 : template.basePath);
		return coderdDeployment({
			...template,
			name,
			basePath
		}, push, chooseRunner);
	});
}
function deploymentName(push, own) {
	const namesakes = own.filter((other) => other !== push && other.name === push.name);
	const hasTwin = namesakes.some(({ varSet }) => varSet === push.varSet);
	const suffix = namesakes.length > 0 && push.varSet !== void 0 ? ` with ${push.varSet}` : "";
	return `coderd_template/${hasTwin ? `${push.root}/${push.address}` : push.name}${suffix}`;
}
async function pushedName(deployment, { pair, settings }) {
	const pushes = await pushesIn(pair.head, settings);
	const push = pushOf(deployment, pushes);
	return push && (earlierPush(push, await pushesIn(pair.base, settings), pushes) ?? push).name;
}
async function repushed(context) {
	const { pair, settings } = context;
	const pushes = await pushesIn(pair.head, settings);
	const earlier = pushes.length > 0 ? await pushesIn(pair.base, settings) : [];
	const changed = pushes.filter((push) => earlierPush(push, earlier, pushes)?.content !== push.content);
	const paths = [...changed.flatMap(({ directory }) => directory ?? []), ...await usersOfChangedFiles(context)];
	const holds = (tree, path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.xr)(tree, path).length > 0;
	return {
		templates: [...new Set(paths)].filter((path) => holds(pair.head, path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kr)(settings, path)).map((path) => ({
			renderer: "terraform",
			path,
			basePath: holds(pair.base, path) ? path : void 0,
			removed: false
		})),
		unread: pushes.filter((push) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kr)(settings, push.root)).flatMap((push) => {
			if (!earlierPush(push, earlier, pushes) || push.directory && holds(pair.head, push.directory)) return [];
			if (push.directory && holds(pair.base, push.directory)) return lostPush(push);
			return changed.includes(push) ? unreadPush(push) : [];
		})
	};
}
function earlierPush(push, earlier, now) {
	const isSame = (a, b) => a.root === b.root && a.address === b.address && a.varSet === b.varSet;
	const heirs = now.filter((each) => each.name === push.name && !earlier.some((old) => isSame(old, each)));
	const mayShareServer = ({ varSet, content }) => varSet === push.varSet || content === push.content || heirs.length === 1 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mr)(varSet ?? "", push.varSet ?? "");
	return earlier.find((old) => isSame(old, push)) ?? earlier.find((old) => old.name === push.name && mayShareServer(old) && !now.some((other) => isSame(old, other)));
}
function coderdDeployment(deployment, push, chooseRunner) {
	const deployable = {
		deployment,
		async read(context) {
			const [earlier = [], now = []] = await Promise.all([context.pair.base, context.pair.head].map((tree) => pushesIn(tree, context.settings)));
			const old = earlierPush(push, earlier, now);
			const valuesOn = (side, template) => side === "head" ? push.values : old?.values ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(push.values, template);
			const supply = (template, side) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(template, valuesOn(side, template), "files win");
			const read = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.t)(deployable, {
				...NO_FILES,
				supply
			}, chooseRunner, context);
			return {
				...read,
				reads: (files, side) => old?.content !== push.content || read.reads(files, side)
			};
		}
	};
	return deployable;
}
async function withVariablesFiles(template, chooseRunner, { pair, settings }) {
	const { path, basePath = path, removed } = template;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(settings, basePath);
	const { values: common = [], valueSets } = own;
	const exists = (file) => pair.head.has(locate(path, file)) || pair.base.has(locate(basePath, file));
	if (removed || ![common, ...valueSets.values()].flat().filter(isVariablesFile).some(exists)) return void 0;
	if (!(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.W)(pair.head, path, own)).isCoder) return void 0;
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4905)]).then(__webpack_require__.bind(__webpack_require__, 4905)).then((n) => n.a);
	const valuesIn = (tree, file) => {
		const source = tree.source(file);
		if (!source && !pair.base.has(file) && !pair.head.has(file)) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ps(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(file)}, which the settings name, is not in the repository.`);
		return valuesOfFile(source, parseFile);
	};
	return (valueSets.size > 0 ? [...valueSets] : [[void 0, []]]).map(([name, more]) => {
		const files = [...common, ...more];
		const supply = (side, _, tree) => {
			const read = (file) => side.faults.attempt(() => valuesIn(tree, locate(side.root.directory, file))) ?? [];
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(side, new Map(files.filter(isVariablesFile).flatMap(read)), "values win");
		};
		const head = files.filter((file) => !isVariablesFile(file));
		const base = head.filter((file) => pair.base.has(locate(basePath, file)));
		const deployment = {
			...template,
			...name !== void 0 && { name }
		};
		return (0,_root_deployments_js__WEBPACK_IMPORTED_MODULE_2__.t)(deployment, {
			...NO_FILES,
			name,
			base,
			head,
			supply
		}, chooseRunner);
	});
}
async function usersOfChangedFiles({ pair, settings }) {
	const filesOf = ({ values = [], valueSets }) => [values, ...valueSets?.values() ?? []].flat().filter(isVariablesFile);
	const names = new Set(settings.templates.flatMap(([, entry]) => filesOf(entry)).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.ua));
	if (![...pair.changed].some((file) => names.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ua)(file)))) return [];
	return (await _start_js__WEBPACK_IMPORTED_MODULE_1__.qn.all(pair.head)).filter((root) => filesOf((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(settings, root)).some((file) => pair.changed.has(locate(root, file))));
}
function isVariablesFile(file) {
	return !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.aa)(file, _start_js__WEBPACK_IMPORTED_MODULE_1__.br);
}
function locate(root, file) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.pa)(root, file) ?? file;
}
async function pushedTemplate(deployment, { pair, settings }) {
	const { path, basePath = path, name } = deployment;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(settings, basePath);
	const push = pushOf(deployment, await pushesIn(pair.head, settings));
	if (push) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.W)(pair.head, path, {
		...own,
		values: []
	}), push.values, "files win");
	const named = [...own.values ?? [], ...own.valueSets.get(name ?? "") ?? []];
	const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.a)(deployment, pair, own).find((set) => set.name === name)?.head ?? named;
	const template = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.W)(pair.head, path, {
		...own,
		values
	});
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4905)]).then(__webpack_require__.bind(__webpack_require__, 4905)).then((n) => n.a);
	const sent = named.filter(isVariablesFile).flatMap((file) => valuesOfFile(pair.head.source(locate(path, file)), parseFile));
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(template, new Map(sent), "values win");
}
function pushOf({ path, name }, pushes) {
	const own = pushes.filter(({ directory }) => directory === path);
	return own.find((each) => deploymentName(each, own) === name);
}
function valuesOfFile(source, parse) {
	const values = (source && parse(source)) ?? {};
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(values)) return Object.entries(values).map(([label, value]) => [label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.dt)(value)]);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ps("A variables file must be a map from names to values.", source && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(source));
}



/***/ }),

/***/ 1430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fetch_exports),
/* harmony export */   c: () => (/* binding */ gapOf),
/* harmony export */   d: () => (/* binding */ notFetched),
/* harmony export */   i: () => (/* binding */ fetchGit),
/* harmony export */   l: () => (/* binding */ mayFetch),
/* harmony export */   n: () => (/* binding */ fetchChart),
/* harmony export */   o: () => (/* binding */ guarded),
/* harmony export */   r: () => (/* binding */ fetchChartArtifact),
/* harmony export */   s: () => (/* binding */ failed),
/* harmony export */   t: () => (/* binding */ fetchArtifact),
/* harmony export */   u: () => (/* binding */ notAllowed)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/tools/remote/trust.ts
const FORGES = /^(github\.com|raw\.githubusercontent\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;
function mayFetch(address, allowed, named) {
	const place = placeOf(address);
	if (place === void 0) return false;
	const isUnder = (start) => start !== void 0 && `${place}/`.startsWith(`${start}/`);
	return allowed.map(placeOf).some(isUnder) || named().some((other) => sourceOf(placeOf(other)) === sourceOf(place));
}
function untrusted(address) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
		remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy."
	};
}
function failed(address, { message, remedy }) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.us)(message)}. What it holds is not checked.`,
		remedy: remedy ?? "Check the address and the version, or commit a copy."
	};
}
function gapOf({ message, remedy }, range) {
	return {
		reason: message,
		remedy,
		range,
		mayHideObjects: true
	};
}
function notAllowed(address, range) {
	return gapOf(untrusted(address), range);
}
function notFetched(address, complaint, range) {
	return {
		mayHideObjects: true,
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched, so what it holds is not checked.`,
		remedy: `Make it reachable without a login, or commit a copy. The tool said: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.or)(complaint, {})}.`,
		range
	};
}
function placeOf(address) {
	const [location = "", query = ""] = address.replace(/^git::/i, "").split("?", 2);
	const bare = /^(https?|oci|ssh):\/\//i.test(location) ? location.replace(/^\w+:\/\/(git@)?/, "") : location.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/");
	if (!(/^\w[\w.-]*(:\d+)?(\/[\w.~+@/-]*)?$/.test(bare) && !/\/\.\.?(\/|$)/.test(bare)) || /=(-|%2d)/i.test(query)) return void 0;
	return bare.toLowerCase().replace(/\/+$/, "").replace(/\.git$/, "");
}
function sourceOf(place) {
	const repository = place?.split(/\.git\/|\/\/|\/-\//)[0];
	return repository && (FORGES.exec(repository)?.[0] ?? repository);
}
// src/tools/remote/fetch.ts
var fetch_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ fetchChart: () => fetchChart });
async function fetchChart(source, permission) {
	const { repository, name, version, digest } = source;
	const address = [repository.replace(/\/+$/, ""), name || []].flat().join("/");
	const label = labelOf(address, digest || version);
	if (/^(@|alias:)/.test(repository)) return failed(label, new _main_js__WEBPACK_IMPORTED_MODULE_1__.l("a repository must be given by its address, not by an alias"));
	return guarded([repository, address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartFrom(session, source));
}
function fetchChartArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartArtifactFrom(session, source));
}
function fetchArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2371)]).then(__webpack_require__.bind(__webpack_require__, 4752))).artifactFrom(session, source));
}
function fetchGit(source, permission) {
	const { url, commit, revision, ref, semver, tag, branch } = source;
	return guarded([url], labelOf(url, commit || revision || ref || semver || tag || branch), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2378)]).then(__webpack_require__.bind(__webpack_require__, 2378))).repositoryFrom(session, source));
}
async function guarded(addresses, label, { allowed, named }, fetch) {
	if (!addresses.some((address) => mayFetch(address, allowed, named))) return untrusted(label);
	try {
		return await fetch((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.n)());
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.l) return failed(label, error);
		throw error;
	}
}
function artifactLabel({ url, digest, semver, tag }) {
	return labelOf(url, digest || semver || tag || "latest");
}
function labelOf(address, version) {
	return version ? `${address} ${version}` : address;
}



/***/ }),

/***/ 8085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Installer)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1430);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// src/tools/terraform/remote/mappings.ts
function mapSource(source, mappings) {
	const inPackage = stepsOf(source.address);
	const steps = [...inPackage, ...source.folder === "." ? [] : source.folder.split("/")];
	const [match] = mappings.map((mapping) => ({
		mapping,
		start: stepsOf(mapping.source.replace(/\?.*/, ""))
	})).filter(({ start }) => start.length > 0 && start.every((step, at) => step.toLowerCase() === steps[at]?.toLowerCase())).sort((a, b) => b.start.length - a.start.length);
	const { folder, mirror, objects = !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hr)(source.address) } = match?.mapping ?? {};
	const matched = match?.start.length ?? 0;
	if (folder !== void 0) {
		const version = source.version?.replace(/^\s*=\s*/, "") ?? "";
		return {
			kind: "folder",
			path: node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join(folder.replaceAll("{version}", () => version), ...steps.slice(matched))
		};
	}
	if (mirror === void 0) return objects ? {
		kind: "fetch",
		source,
		allowed: []
	} : { kind: "no objects" };
	const start = mirror.replace(source.kind === "registry" ? /^\w+:\/\// : /^git::/, "").replace(/\/+$/, "");
	const rest = inPackage.slice(matched);
	const address = [start, ...rest].join("/") + (rest.length > 0 && source.address.endsWith(".git") ? ".git" : "");
	return {
		kind: "fetch",
		source: {
			...source,
			address
		},
		allowed: [start]
	};
}
function stepsOf(address) {
	const steps = address.replace(/^(\w+::)?(\w+:\/\/)?([^@/]*@)?/, "").replace(/^([\w.-]+):(?!\d+(\/|$))/, "$1/").split("/").flatMap((step) => step.replace(/\.git$/, "") || []);
	return steps.length === 0 || /[.:]|^localhost$/.test(steps[0] ?? "") ? steps : [_start_js__WEBPACK_IMPORTED_MODULE_0__.dr, ...steps];
}
// src/tools/terraform/remote/mounted-tree.ts
function withMounts(tree, mounts) {
	const sources = new Map();
	const mountOf = (path) => mounts.find(({ directory }) => path === directory || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, directory));
	const locate = (path) => {
		const mount = mountOf(path);
		return mount ? [
			mount.tree,
			path.slice(mount.directory.length + 1) || ".",
			mount
		] : [tree, path];
	};
	const through = (read) => (path) => {
		const [from, inner] = locate(path);
		return read(from, inner);
	};
	return {
		has: through((from, inner) => from.has(inner)),
		bytes: through((from, inner) => from.bytes(inner)),
		filesIn: through((from, inner) => from.filesIn(inner)),
		filesBelow(directory) {
			const [from, inner, mount] = locate(directory);
			return from.filesBelow(inner).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(mount?.directory ?? ".", path));
		},
		source(path) {
			const [from, inner, mount] = locate(path);
			if (!mount) return tree.source(path);
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(sources, path, () => {
				const file = from.source(inner);
				return file && {
					path,
					text: file.text,
					fetchedBy: mount.fetchedBy
				};
			});
		},
		prefetch: (paths) => tree.prefetch([...paths].filter((path) => !mountOf(path))),
		paths: () => tree.paths(),
		links: () => tree.links(),
		grep: (texts, endings) => tree.grep(texts, endings),
		route: (path) => tree.route(path)
	};
}
// src/tools/terraform/remote/install.ts
const MOST_MODULES = 200;
var Installer = class {
	tree;
	foundObjects = false;
	#root;
	#options;
	#mounts = [];
	#files;
	#byCall = new Map();
	#count = 0;
	constructor(tree, root, options) {
		this.#root = root;
		this.#options = options;
		this.#files = withMounts(tree, this.#mounts);
		this.tree = {
			...this.#files,
			installed: (caller, name) => this.#byCall.get(`${name} ${caller}`)?.installed
		};
	}
	get installations() {
		return [...this.#byCall.entries()].sort(([a], [b]) => a < b ? -1 : 1).map(([, each]) => each);
	}
	install() {
		return this.#installBelow(this.#root, [], {
			above: [],
			fetchedBy: void 0,
			isLeftAlone: void 0
		});
	}
	async #installBelow(module, names, lineage) {
		await Promise.all((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.S)(module).map((each) => this.#installOne({
			...each,
			names: [...names, ...each.names]
		}, lineage)));
	}
	async #installOne(remote, lineage) {
		const { call, caller, names } = remote;
		const [source, key] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.C)(call), `${call.name} ${caller}`];
		if (source === void 0 || this.#byCall.has(key)) return;
		const mapped = mapSource(source, this.#options.settings.modules);
		const installation = {
			...remote,
			source,
			mapped,
			installed: { holdsNoObjects: true }
		};
		this.#byCall.set(key, installation);
		if (mapped.kind === "no objects") return;
		const isLeftAlone = lineage.isLeftAlone ?? this.#options.isLeftAlone(remote);
		const fetchedBy = lineage.fetchedBy ?? versionLine(call);
		const excess = this.#excess(source, lineage);
		if (excess !== void 0) installation.installed = { missing: (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__.s)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source), new _main_js__WEBPACK_IMPORTED_MODULE_2__.l(excess)) };
		else if (mapped.kind === "folder") installation.installed = this.#inFolder(source, mapped.path);
		else installation.installed = await this.#fetched(installation, mapped, {
			...lineage,
			isLeftAlone
		}, fetchedBy);
		const { directory } = installation.installed;
		if (directory === void 0) return;
		const module = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(this.#files, directory, new _start_js__WEBPACK_IMPORTED_MODULE_0__.ir());
		this.foundObjects ||= (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(module).some(({ resources }) => [...resources.values()].some(({ type }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._r)(type)));
		const above = [...lineage.above, source];
		await this.#installBelow(module, names, {
			above,
			isLeftAlone,
			fetchedBy: mapped.kind === "fetch" ? fetchedBy : void 0
		});
	}
	#excess(source, { above }) {
		if (above.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(each) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source))) return "it calls itself";
		if (above.length >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth) return `modules are nested more than ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth} deep`;
		return ++this.#count > MOST_MODULES ? `the template calls more than ${MOST_MODULES} remote modules` : void 0;
	}
	#inFolder(source, path) {
		const directory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(".", path);
		if (directory !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(this.#files, directory).length > 0) return {
			directory,
			version: source.version
		};
		return { missing: {
			message: `The settings map ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source))} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)}, which holds no Terraform files.`,
			remedy: "Put the module in that folder, or correct `modules` in the settings."
		} };
	}
	async #fetched({ names }, { source, allowed }, lineage, fetchedBy) {
		const { settings, trusted, alsoTrusted } = this.#options;
		const inherited = lineage.above.length === 0 ? [] : await alsoTrusted ?? [source.address];
		const permission = {
			allowed: [...settings.remoteSources, ...allowed],
			named: () => [...inherited, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.x)(trusted)]
		};
		const label = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source);
		const fetched = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__.o)([source.address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(8708)]).then(__webpack_require__.bind(__webpack_require__, 8708))).downloadModule(lineage.isLeftAlone ? session.brief() : session, source));
		if (!fetched.tree) return { missing: fetched };
		const name = names.map((each) => encodeURIComponent(each).replaceAll(".", "%2E")).join(".");
		const place = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(this.#root.directory, `.terraform/modules/${name || "_"}`);
		this.#mounts.push({
			directory: place,
			tree: fetched.tree,
			fetchedBy
		});
		return {
			directory: fetched.folder === "." ? place : `${place}/${fetched.folder}`,
			version: fetched.version
		};
	}
};
function versionLine(call) {
	return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(call, "version") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(call, "source") ?? call).range;
}



/***/ }),

/***/ 3746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parseName),
/* harmony export */   i: () => (/* binding */ names_exports),
/* harmony export */   n: () => (/* binding */ VERSION_MESSAGE),
/* harmony export */   r: () => (/* binding */ nameFor),
/* harmony export */   t: () => (/* binding */ PREFIX)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/flows/trial/names.ts
var names_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({
	PREFIX: () => "tg-",
	VERSION_MESSAGE: () => VERSION_MESSAGE,
	nameFor: () => nameFor,
	newRun: () => newRun,
	parseName: () => parseName
});
const PREFIX = "tg-";
const VERSION_MESSAGE = "A template-guard trial. Do not activate it.";
const NAME = /^tg-([0-9a-f]{6})-([0-9a-f]{8})-([0-9a-z]{5})-([0-9a-z]+)(-active)?$/;
const MINUTE = 6e4;
function newRun(series) {
	return {
		series: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ls)(series).slice(0, 6),
		id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString("hex")
	};
}
function nameFor({ series, id, expires, index }) {
	return `tg-${series}-${id}-${Math.ceil(expires / MINUTE).toString(36)}-${index.toString(36)}`;
}
function parseName(name) {
	const [, series, id = "", expires = "", index = ""] = NAME.exec(name) ?? [];
	if (series === void 0) return void 0;
	return {
		series,
		id,
		expires: Number.parseInt(expires, 36) * MINUTE,
		index: Number.parseInt(index, 36)
	};
}



/***/ }),

/***/ 4187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ mapAtMost)
/* harmony export */ });
// src/core/parallel.ts
async function mapAtMost(most, items, work) {
	const results = [];
	const failures = [];
	const queue = items.entries();
	const worker = async () => {
		for (const [index, item] of queue) {
			if (failures.length > 0) return;
			results[index] = await work(item, index);
		}
	};
	await Promise.all(Array.from({ length: most }, () => worker().catch((error) => failures.push(error))));
	if (failures.length > 0) throw failures[0];
	return results;
}



/***/ }),

/***/ 837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ root_deployments_exports),
/* harmony export */   t: () => (/* binding */ rootDeployment)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);


// src/deployers/terraform/terragrunt-unit.ts
function terragruntUnit(deployment) {
	const { path, basePath = path } = deployment;
	const deployable = {
		deployment,
		async read({ pair }) {
			const [old, next] = [sourcesOf(pair.base, basePath), sourcesOf(pair.head, path)];
			const edited = [...differing(next, old), ...differing(old, next)];
			const isRemoved = next.length === 0;
			const gaps = edited[0] && !isRemoved ? [await gapFor(edited, edited[0], pair)] : [];
			const notes = isRemoved ? ["The Terragrunt unit is removed. Its objects stay in the cluster."] : [];
			const update = {
				scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.li,
				applier: "terraform",
				changes: [],
				problems: [],
				gaps
			};
			const matters = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xn)(pair.head, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xn)(pair.base, basePath);
			return {
				reads: (files) => edited.some((file) => files.has(file.path)),
				render: async () => matters ? {
					deployable,
					base: void 0,
					head: void 0,
					deletes: () => false,
					plan: async () => ({
						deployment,
						update,
						others: [],
						baseline: () => [],
						notes
					})
				} : void 0
			};
		}
	};
	return deployable;
}
function sourcesOf(tree, unit) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yn)(tree, unit).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ei)(() => tree.source(path)) ?? {
		path,
		text: ""
	});
}
function differing(files, others) {
	const meaningOf = ({ path, text }) => `${path}\n${path.endsWith(".hcl") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.o)(text).join("\n") : text}`;
	const known = new Set(others.map(meaningOf));
	return files.filter((file) => !known.has(meaningOf(file)));
}
async function gapFor(edited, first, pair) {
	const { editedLines } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 7930)).then((n) => n.xn);
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.es)([...new Set(edited.map(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(path)))]);
	const [line] = editedLines(first, pair);
	const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
	return {
		reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
		remedy: "Review a `terragrunt plan` of this unit against real state.",
		range: {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(first),
			start,
			end: start
		},
		mayHideObjects: true
	};
}
// src/deployers/terraform/root-deployments.ts
var root_deployments_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ rootDeployments: () => rootDeployments });
function rootDeployments(template, chooseRunner, { pair, settings }) {
	const { path, basePath } = template;
	const sides = [{
		tree: pair.head,
		root: path
	}, ...basePath === void 0 ? [] : [{
		tree: pair.base,
		root: basePath
	}]];
	const isUnit = sides.some(({ tree, root }) => tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.la)(root, _start_js__WEBPACK_IMPORTED_MODULE_1__.Jn)));
	if (isUnit && sides.every(({ tree, root }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.xr)(tree, root).length === 0)) return [terragruntUnit(template)];
	const roots = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.r)(template, pair, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(settings, basePath ?? path)).map((set) => {
		return rootDeployment({
			...template,
			basePath: set.base && basePath,
			removed: !set.head,
			...set.name !== void 0 && { name: set.name }
		}, set, chooseRunner);
	});
	return isUnit ? [...roots, terragruntUnit({
		...template,
		name: _start_js__WEBPACK_IMPORTED_MODULE_1__.Jn
	})] : roots;
}
function rootDeployment(deployment, inputs, chooseRunner) {
	const deployable = {
		deployment,
		read: (context) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.t)(deployable, inputs, chooseRunner, context)
	};
	return deployable;
}



/***/ })

};
;