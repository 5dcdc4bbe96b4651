"use strict";
exports.id = 622;
exports.ids = [622];
exports.modules = {

/***/ 622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ FIXERS),
/* harmony export */   i: () => (/* binding */ search),
/* harmony export */   n: () => (/* binding */ wholeReport),
/* harmony export */   r: () => (/* binding */ surveyReach),
/* harmony export */   t: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6047);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);


// src/apply/reference-clues.ts
const WORKLOAD = /target_?ref|deployment|stateful_?set/i;
const MENTIONS = new Map([
	["Service", /service|backend/i],
	["Secret", /secret/i],
	["ConfigMap", /config_?map/i],
	["PersistentVolumeClaim", /claim/i],
	["ServiceAccount", /service_?account/i]
]);
function cluesIn({ changes }) {
	const edited = changes.filter(({ action, before }) => before && action !== "none");
	const remaining = changes.flatMap((change) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.$)(change) ?? []).map(({ manifest }) => manifest);
	return edited.flatMap((change) => [...takenAway(change), ...redirected(change, remaining)]);
}
function takenAway(change) {
	const { before, podTemplate } = change;
	const [old = {}, next] = [before?.manifest, (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.$)(change)?.manifest];
	const beside = MENTIONS.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(old));
	if (!beside && !podTemplate) return [];
	if (!next || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(next) !== (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(old)) return [clueTo((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(old), beside ?? /target_?ref/i)];
	const partsOf = (manifest) => [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.lt)(manifest, podTemplate) ?? [], ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ot)(manifest) ?? []];
	const kept = new Set(partsOf(next));
	if (partsOf(old).every((part) => kept.has(part))) return [];
	if (beside) return [clueTo((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(old), beside)];
	return Object.values((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pt)(old, podTemplate) ?? {}).map((value) => clueTo(value, /target_?port/i));
}
function redirected({ before, after, podTemplate }, remaining) {
	if (!before || !after) return [];
	const [old = [], next = []] = [before, after].map(({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(manifest, podTemplate).filter(({ purpose }) => purpose !== "pods" && purpose !== "endpoints"));
	const isAmong = (all, { name, port }) => all.some((each) => each.name === name && each.port?.value === port?.value);
	const foreign = next.filter((each) => !isAmong(old, each) && !remaining.some((target) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.st)(after.manifest, each, target)));
	const dropped = foreign.length > 0 ? old.filter((each) => !isAmong(next, each)) : [];
	return [...foreign, ...dropped].map(({ name, kind }) => clueTo(name, MENTIONS.get(kind) ?? WORKLOAD));
}
function clueTo(word, beside) {
	return {
		word: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(word) ? "" : word,
		beside
	};
}
// src/fix/fixers.ts
const FIXERS = [
	{
		rules: ["data-loss"],
		load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8043)]).then(__webpack_require__.bind(__webpack_require__, 8043))).keepParameterName
	},
	{
		rules: ["unstable-identity"],
		load: async () => (await Promise.all(/* import() */[__webpack_require__.e(5917), __webpack_require__.e(8632)]).then(__webpack_require__.bind(__webpack_require__, 8632))).onlyGrow
	},
	{
		rules: ["data-loss", "selector-immutable"],
		load: async () => (await __webpack_require__.e(/* import() */ 7187).then(__webpack_require__.bind(__webpack_require__, 7187))).addMoved
	},
	{
		rules: ["data-loss", "immutable-field"],
		load: async () => (await __webpack_require__.e(/* import() */ 8765).then(__webpack_require__.bind(__webpack_require__, 8765))).restoreType
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __webpack_require__.e(/* import() */ 6356).then(__webpack_require__.bind(__webpack_require__, 6356))).restoreSelector
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __webpack_require__.e(/* import() */ 4200).then(__webpack_require__.bind(__webpack_require__, 4200))).splitLabels
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __webpack_require__.e(/* import() */ 1267).then(__webpack_require__.bind(__webpack_require__, 1267))).pinSelector
	},
	{
		rules: ["data-loss"],
		load: async () => (await __webpack_require__.e(/* import() */ 2657).then(__webpack_require__.bind(__webpack_require__, 2657))).keepClaimOnStop
	},
	{
		rules: [
			"data-loss",
			"unstable-identity",
			"immutable-field"
		],
		load: async () => (await Promise.all(/* import() */[__webpack_require__.e(5917), __webpack_require__.e(2770)]).then(__webpack_require__.bind(__webpack_require__, 2770))).guardClaim
	},
	{
		rules: ["label-invalid"],
		load: async () => (await __webpack_require__.e(/* import() */ 5820).then(__webpack_require__.bind(__webpack_require__, 3439))).labelToAnnotation
	},
	{
		rules: ["name-invalid"],
		load: async () => (await __webpack_require__.e(/* import() */ 8611).then(__webpack_require__.bind(__webpack_require__, 992))).lowerName
	},
	{
		rules: ["required-labels"],
		load: async () => (await __webpack_require__.e(/* import() */ 3953).then(__webpack_require__.bind(__webpack_require__, 3953))).addLabels
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __webpack_require__.e(/* import() */ 4010).then(__webpack_require__.bind(__webpack_require__, 4010))).restoreYamlSelector
	},
	{
		rules: ["label-invalid"],
		load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2209)]).then(__webpack_require__.bind(__webpack_require__, 2209))).quoteLabel
	}
];
// src/fix/offer-patches.ts
async function withPatches(report, checked, acceptance) {
	const { findings: judgements } = checked;
	const wanted = worthFixing(judgements, report, acceptance).filter(({ isNew }) => isNew);
	if (wanted.length === 0) return report;
	const { patchesFor } = await __webpack_require__.e(/* import() */ 5004).then(__webpack_require__.bind(__webpack_require__, 5004));
	const patches = await patchesFor(checked, wanted);
	const findings = report.findings.map((finding, index) => ({
		...finding,
		...patches.get(judgements[index])
	}));
	return {
		...report,
		findings
	};
}
function worthFixing(judgements, report, acceptance) {
	const asNew = {
		...report,
		findings: report.findings.map((finding) => ({
			...finding,
			status: "new"
		}))
	};
	const { findings } = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.v)(asNew, acceptance);
	return judgements.filter(({ rule }, index) => FIXERS.some(({ rules }) => rules.includes(rule.id)) && findings[index]?.status === "new");
}
// src/report/build/quiet.ts
function placeOf({ deployment, update }) {
	const onlyDeclares = update.changes.every((change) => ["none", "forget"].includes(change.action) || (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.lt)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest));
	return {
		...deployment,
		onlyDeclares
	};
}
function withoutIdle(reports, deployments) {
	const labelOf = ({ path, deployment: name }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)({
		path,
		name
	});
	const isCalm = ({ verdict, findings }) => verdict === "passed" && findings.every(({ status }) => status === "existing");
	const placed = new Map(deployments.map((deployment) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)(deployment), deployment]));
	const isIdle = (report) => {
		const { name, removed, basePath } = placed.get(labelOf(report)) ?? {};
		return (name !== void 0 || reports.some((other) => other !== report && other.path === report.path)) && !removed && basePath !== void 0 && isCalm(report) && report.changes.length === 0;
	};
	const active = reports.filter((report) => !isIdle(report));
	const parents = new Set(active.map((report) => placed.get(labelOf(report))?.parent));
	const isRelay = (report) => parents.has(labelOf(report)) && isCalm(report) && placed.get(labelOf(report))?.onlyDeclares === true;
	const telling = active.filter((report) => !isRelay(report));
	return telling.length > 0 ? telling : reports.slice(0, 1);
}
// src/report/build/titles.ts
const MAY_BE_A_TEMPLATE = /\.(tf|tofu|ya?ml)(\.json)?$/;
function withTitles(templates, head) {
	if (templates.length === 0) return [];
	const names = new Set(templates.map(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path)));
	const files = head.paths().filter((file) => MAY_BE_A_TEMPLATE.test(file));
	const rivals = [...new Set([...templates.map(({ path }) => path), ...files.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)])].filter((directory) => names.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(directory)));
	const candidates = templates.map((template) => titlesFor(template, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Cr)(template.path, rivals)));
	const isOwn = (title) => candidates.filter((titles) => titles.includes(title)).length === 1;
	return templates.map((template, index) => {
		const titles = candidates[index] ?? [];
		return {
			...template,
			title: titles.find(isOwn) ?? titles.at(-1)
		};
	});
}
function titlesFor({ deployment, renderer }, directory) {
	if (deployment === void 0) return [directory, `${directory} (${renderer})`];
	const declared = /^[A-Z]\w+\/([^/]+\/.+)/.exec(deployment)?.[1];
	return [...declared ? [declared, deployment] : [], `${directory} (${deployment})`];
}
// src/selectors/searches.ts
const POLICY_MARKS = _main_js__WEBPACK_IMPORTED_MODULE_1__.S.flatMap(({ fields, marks }) => fields.some(({ role }) => role === "service" || role === "owner") ? [] : marks);
const NAMES_NAMESPACE = /^[ "']*namespace["']?: *["']?\w|[{,] *"?namespace"?: *["']?\w/m;
const LOOKS_ABROAD = /[nN]amespaceSelector|Webhook|Admission|istio\.io|cilium\.io/;
function forSelectors(changed, isOverlaid) {
	const values = new Map();
	const places = new Set();
	for (const { before, after } of changed.flatMap(({ subjects }) => subjects)) {
		if (!before || !after || before === after) continue;
		const isMoved = before.namespace !== after.namespace;
		for (const key of (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.O)(before.labels, isMoved ? {} : after.labels)) values.set(key, (values.get(key) ?? new Set()).add((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.M)(before.labels, key)).add((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.M)(after.labels, key)));
		for (const { namespace } of [before, after]) places.add((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ti)(namespace) ? namespace : void 0);
	}
	if (values.size === 0) return void 0;
	let isAnywhere;
	const mayBeHere = (words, document) => {
		if (!NAMES_NAMESPACE.test(document) || LOOKS_ABROAD.test(document) || words.some((word) => places.has(word))) return true;
		isAnywhere ??= [...places].some((place) => place === void 0 || isOverlaid(place));
		return isAnywhere;
	};
	return {
		marks: POLICY_MARKS,
		accepts(words, document) {
			if (words.has("coder_agent")) return false;
			const testsPresence = words.has("Exists") || words.has("DoesNotExist");
			const all = [...words];
			const names = (key) => {
				const known = values.get(key.replace(/^io\.cilium\.k8s\.namespace\.labels\./, ""));
				return known !== void 0 && (testsPresence || known.has("") || all.some((word) => word !== key && known.has(word)));
			};
			return all.some(names) && (document === void 0 || mayBeHere(all, document));
		}
	};
}
function forServices(changed) {
	const lost = changed.flatMap(({ subjects }) => subjects).flatMap(({ before, after }) => before?.target === "pods" && after && before !== after ? (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.O)(before.labels, after.labels).map((key) => [key, (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.M)(before.labels, key)]) : []).filter((label) => label.every(_main_js__WEBPACK_IMPORTED_MODULE_1__.ti));
	if (lost.length === 0) return void 0;
	return {
		marks: ["kind: Service", "\"kind\": \"Service\""],
		isPlain: true,
		accepts: (words) => words.has("Service") && lost.some((label) => label.every((word) => words.has(word)))
	};
}
function forWorkloads(matcher) {
	const { selectors, subjects } = matcher;
	const edited = selectors.filter((selector) => {
		if (!(0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.j)(selector) || selector.home.source !== "template" || !selector.after) return false;
		return !matcher.staysHome(selector) && (selector.before !== void 0 || (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.s)(matcher, selector, false).length > 0);
	});
	const asked = new Set(selectors.map(_concealers_js__WEBPACK_IMPORTED_MODULE_0__.k).flatMap(namespaceKeys));
	const relabelled = subjects.flatMap(({ before, after }) => before && after?.target === "namespaces" && (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.O)(before.labels, after.labels).some((key) => asked.has(key)) ? [[[after.name]]] : []);
	const clues = [...edited.flatMap(({ before, after }) => [before, after].flatMap(cluesTo)), ...relabelled];
	const byMark = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(clues, (clue) => clue[0]?.[0] ?? "");
	if (byMark.size === 0) return void 0;
	const fits = (clue, words) => clue.every((any) => any.some((word) => words.has(word)));
	return {
		marks: [...byMark.keys()],
		readsHelpers: true,
		accepts: (words) => [...words].some((word) => byMark.get(word)?.some((clue) => fits(clue, words)))
	};
}
function cluesTo(selector) {
	const lengthOf = ({ values }) => values[0]?.length ?? 0;
	return (selector?.terms ?? []).flatMap(({ labels, namespaces }) => {
		const readable = labels.filter(({ key, values }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ti)(key) && values.every(_main_js__WEBPACK_IMPORTED_MODULE_1__.ti));
		const [best] = readable.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.T).sort((a, b) => lengthOf(b) - lengthOf(a));
		if (best) return [[[best.key], ...best.values.length > 0 ? [best.values] : []]];
		const names = namespaces === "own" ? [selector?.namespace] : namespaces.flatMap(namesIn);
		return [...readable.map(({ key }) => key), ...names].filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.ti).map((word) => [[word]]);
	});
}
function namesIn({ key, operator, values }) {
	return key === "kubernetes.io/metadata.name" && operator === "In" ? values : [];
}
function forNamespaces(matcher) {
	const { selectors, subjects } = matcher;
	const asking = selectors.filter((selector) => namespaceKeys((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.k)(selector)).length > 0);
	if (asking.length === 0) return void 0;
	const isUndeclared = (home, { namespace }) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(namespace) && !matcher.namespaces.find(namespace, home);
	const takesAll = asking.some(_concealers_js__WEBPACK_IMPORTED_MODULE_0__.j);
	const undeclared = subjects.filter((each) => (takesAll || (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.j)(each)) && isUndeclared(each.home, (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.k)(each)));
	const names = new Set(undeclared.flatMap((each) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.k)(each).namespace ?? []));
	if (names.size === 0) return void 0;
	const declares = (word) => /^(Namespace|kubernetes_namespace(_v1)?)$/.test(word);
	return {
		marks: ["Namespace", "kubernetes_namespace"],
		accepts: (words) => !words.has("coder_agent") && [...words].some(declares) && [...words].some((word) => names.has(word))
	};
}
function namespaceKeys({ terms }) {
	return terms.flatMap(({ namespaces }) => namespaces === "own" ? [] : namespaces.map(({ key }) => key)).filter((key) => key !== _main_js__WEBPACK_IMPORTED_MODULE_1__.w);
}
// src/selectors/search.ts
const DEFINITION = /^kind: *CustomResourceDefinition/m;
const TERRAFORM_ENDINGS = [
	..._concealers_js__WEBPACK_IMPORTED_MODULE_0__.Ht,
	".tfvars",
	".tfvars.json"
];
function search(tree, { marks, readsHelpers = false, isPlain = false, accepts }, skips) {
	const endings = [
		..._concealers_js__WEBPACK_IMPORTED_MODULE_0__.on,
		..._concealers_js__WEBPACK_IMPORTED_MODULE_0__.Ht,
		...readsHelpers ? [".tpl"] : []
	];
	const chartOf = (file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(file).find((directory) => tree.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, "Chart.yaml")));
	const files = grep(tree, marks, endings).filter((file) => !skips(file) && !(isPlain && chartOf(file) !== void 0));
	let graph;
	const feedersOf = (file) => {
		if ((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.Kt)(file)) {
			graph ??= new _concealers_js__WEBPACK_IMPORTED_MODULE_0__.Ot(tree);
			return [...graph.withCallers([(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file)])].flatMap((place) => filesIn(tree, place, TERRAFORM_ENDINGS));
		}
		const chart = chartOf(file);
		return (chart === void 0 ? [] : filesIn(tree, chart, _concealers_js__WEBPACK_IMPORTED_MODULE_0__.on)).filter((path) => readsHelpers || !path.endsWith("Chart.yaml"));
	};
	const feeders = new Map(files.map((file) => [file, feedersOf(file)]));
	tree.prefetch([...feeders].flat(2));
	const textOf = (path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.un)(tree, path))?.text ?? "";
	return files.filter((file) => {
		const others = feeders.get(file) ?? [];
		const isWanted = (text) => marks.some((mark) => text.includes(mark)) && !DEFINITION.test(text);
		const documents = textOf(file).split(/^---(?=\s|$)/m).filter(isWanted);
		if (others.length === 0) return documents.some((text) => accepts(wordsIn(text), text.includes("${") ? void 0 : text));
		return documents.length > 0 && accepts(wordsIn([...documents, ...others.map(textOf)].join("\n")), void 0);
	});
}
const greps = new WeakMap();
function grep(tree, marks, endings) {
	const known = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(greps, tree, () => new Map());
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(known, JSON.stringify([marks, endings]), () => tree.grep(marks, endings));
}
function filesIn(tree, directory, endings) {
	return tree.filesIn(directory).flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(name, endings) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name) : []);
}
function wordsIn(text) {
	return new Set(text.match(/[\w./-]+/g));
}
// src/selectors/unchanged-templates.ts
var UnchangedTemplates = class {
	inventories = [];
	unread = [];
	#pair;
	#settings;
	#known;
	constructor(pair, settings, checked) {
		this.#pair = pair;
		this.#settings = settings;
		this.#known = new Set(checked);
	}
	async find(wanted) {
		const { head } = this.#pair;
		const files = wanted ? search(head, wanted, (file) => this.#known.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file))) : [];
		return this.#read(await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.mt)({
			base: head,
			head,
			changed: new Set(files)
		}, this.#settings, []));
	}
	async findAll() {
		return this.#read(await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.ft)(this.#pair.head, this.#settings));
	}
	async #read(found) {
		const { base } = this.#pair;
		const candidates = found.filter(({ path }) => !this.#known.has(path)).map((each) => base.filesIn(each.path).length > 0 ? each : {
			...each,
			basePath: void 0
		});
		for (const { path } of candidates) this.#known.add(path);
		const context = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.P)(this.#pair, this.#settings);
		for (const group of (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(candidates, ({ renderer }) => renderer).values()) try {
			for await (const planned of (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.I)((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.at)(await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.rt)(group, context)), context)) if ((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.U)(planned.update)) this.unread.push(planned.deployment.path);
			else this.inventories.push((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.f)(planned, this.#settings));
		} catch (error) {
			if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi)) throw error;
			this.unread.push(...group.map(({ path }) => path));
		}
		return candidates.length > 0;
	}
};
// src/selectors/survey.ts
async function surveyReach(pair, survey) {
	const { settings, inventories, isNarrowed, live } = survey;
	const { head } = pair;
	const policies = await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.d)(pair, settings);
	const checked = new Set(inventories.map(({ name }) => name));
	const unchanged = new UnchangedTemplates(isNarrowed ? pair : {
		base: pair.base,
		head: pair.base,
		changed: new Set()
	}, settings, inventories.flatMap(({ name, deployment }) => [deployment?.path ?? name, deployment?.basePath ?? name]));
	const cluster = live.length > 0 ? [(0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.l)(live)] : [];
	const gather = () => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.h)([
		...inventories,
		...unchanged.inventories,
		...cluster
	], policies, head, settings);
	if (!isNarrowed && policies.inventories.some(_concealers_js__WEBPACK_IMPORTED_MODULE_0__.A)) await unchanged.findAll();
	const isOverlaid = (namespace) => head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
	await unchanged.find(forSelectors(inventories, isOverlaid));
	await unchanged.find(forServices(inventories));
	let matcher = gather();
	for (const next of [forWorkloads, forNamespaces]) if (await unchanged.find(next(matcher))) matcher = gather();
	const found = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.a)(matcher);
	const variantsOf = ({ variants }) => variants.map(([scenario, variant]) => {
		return {
			scenario,
			changes: ((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.a)((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.h)([variant], policies, head, settings)).get(variant) ?? []).filter(({ type }) => type !== "unmatched" && type !== "unseen")
		};
	});
	const unread = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(unchanged.unread.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri));
	const reason = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
	const outcomes = [...new Set([...inventories, ...found.keys()])].flatMap((inventory) => {
		const { deployment, name } = inventory;
		const reach = found.get(inventory) ?? [];
		if (!deployment || !(checked.has(name) || !isNarrowed && reach.some(({ isInBase }) => !isInBase))) return [];
		const others = variantsOf(inventory);
		const gaps = unread !== "" && checked.has(name) && (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.A)(inventory) ? [{
			reason,
			range: void 0,
			mayHideObjects: true,
			isLeftAlone: true
		}] : [];
		const scenarios = [{
			scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.P,
			changes: reach
		}, ...others];
		return reach.length + others.length + gaps.length > 0 ? [{
			deployment,
			scenarios,
			gaps
		}] : [];
	});
	const broken = policies.broken.map(({ deployment, problem }) => ({
		deployment,
		scenarios: [],
		problems: [problem]
	}));
	return [...outcomes, ...broken];
}
// src/flows/check.ts
async function check(pair, options) {
	const { settings, named = [], allow, cluster, census, today } = options;
	const acceptance = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__._)(settings, allow, today);
	const deployments = await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.it)((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.P)(pair, settings), named);
	const crds = cluster && deployments.groups.flat().length > 0 ? await cluster.crds() : [];
	const context = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.P)(pair, settings, crds);
	const reports = [];
	const inventories = [];
	const places = [];
	const secrets = new Set();
	for await (const rendered of (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.L)(deployments, context)) {
		const facts = await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.F)(rendered, context);
		const operations = await withDryRuns(await rendered.plan(facts), cluster);
		const planned = await withOtherTemplates(await withCrdImpact((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.K)(operations, facts, settings), context), context);
		for (const value of (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.n)({
			...planned,
			secrets: rendered.secrets
		})) secrets.add(value);
		const findings = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.D)(planned, settings);
		const checked = {
			context,
			deployable: rendered.deployable,
			planned,
			findings
		};
		const report = await withPatches((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.T)(planned, findings, settings), checked, acceptance);
		const counted = await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.i)(report, {
			...context,
			planned,
			predicted: findings
		}, census, acceptance);
		reports.push(await withEdits(counted, rendered, pair));
		inventories.push((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.f)(planned, settings));
		places.push(placeOf(planned));
	}
	const live = cluster && inventories.length > 0 ? await cluster.selectors() : [];
	const reach = await surveyReach(pair, {
		settings,
		inventories,
		isNarrowed: named.length > 0,
		live
	});
	return wholeReport(withoutIdle((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.C)(reports, reach, settings).map((template) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.v)(template, acceptance)), places), pair, await (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.t)(pair, secrets));
}
async function withEdits(report, rendered, pair) {
	if (!report.findings.some((finding) => finding.status === "new" && finding[_main_js__WEBPACK_IMPORTED_MODULE_1__.Mt]?.gap)) return report;
	return {
		...report,
		[_main_js__WEBPACK_IMPORTED_MODULE_1__.Mt]: (await __webpack_require__.e(/* import() */ 6048).then(__webpack_require__.bind(__webpack_require__, 6048))).editsTo(rendered, pair)
	};
}
async function withDryRuns(planned, cluster) {
	return cluster ? (await __webpack_require__.e(/* import() */ 3734).then(__webpack_require__.bind(__webpack_require__, 3734))).askCluster(planned, cluster) : planned;
}
async function withCrdImpact(planned, context) {
	return [planned.update, ...planned.others].some(({ changes }) => changes.some(({ before }) => before && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(before.manifest) === "CustomResourceDefinition")) ? (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(4330), __webpack_require__.e(2400)]).then(__webpack_require__.bind(__webpack_require__, 2400))).assessCrds(planned, context) : planned;
}
async function withOtherTemplates(planned, context) {
	const clues = planned.update.isPerWorkspace ? [] : cluesIn(planned.update);
	return clues.length > 0 ? (await __webpack_require__.e(/* import() */ 8306).then(__webpack_require__.bind(__webpack_require__, 8306))).followReferences(planned, clues, context) : planned;
}
function wholeReport(reports, pair, concealers = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.r)(pair)) {
	const { baseCommit: base, headCommit: head } = pair;
	const templates = withTitles((0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.N)(reports, concealers), pair.head).toSorted((a, b) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.rn)(a, b) || (a.deployment ?? "").localeCompare(b.deployment ?? "", "en"));
	const reach = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_0__.x)(templates.flatMap((each) => each.reach ?? []));
	return {
		schemaVersion: 1,
		verdict: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Li)(templates),
		base,
		head,
		templates,
		reach
	};
}



/***/ })

};
;