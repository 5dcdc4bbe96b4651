"use strict";
exports.id = 2958;
exports.ids = [2958];
exports.modules = {

/***/ 2958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pushedName),
/* harmony export */   r: () => (/* binding */ pushedTemplate),
/* harmony export */   t: () => (/* binding */ deployments_exports)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5917);
/* harmony import */ var _bare_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3434);
/* harmony import */ var _root_deployments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(837);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6697);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2876);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(739);









// src/deployers/coder/coderd-templates.ts
const known = (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.mi)((_) => new WeakMap());
function pushesIn(tree, settings) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.hi)(known(tree), settings, async () => {
		const places = tree.grep(["coderd_template"], _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Ht).map(_main_js__WEBPACK_IMPORTED_MODULE_2__.cn);
		if (places.length === 0) return [];
		const graph = new _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Ot(tree);
		const roots = [...graph.withCallers(places)].filter((directory) => graph.isRoot(directory));
		const inRoot = async (root) => {
			return new _dropped_resource_js__WEBPACK_IMPORTED_MODULE_6__.O(await (0,_bare_text_js__WEBPACK_IMPORTED_MODULE_4__.o)(tree, root, (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.yn)(settings, root))).instancesOf(({ name }) => name.startsWith("coderd_template.")).map((instance) => pushOf$1(instance, root));
		};
		return (await Promise.all(roots.map(inRoot))).flat();
	});
}
function pushOf$1(instance, root) {
	const push = {
		root,
		name: (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_7__.o)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.S)(() => instance.argument("name"))) ?? instance.name,
		address: instance.name,
		range: instance.declaration.range
	};
	const version = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.S)(() => activeVersionOf(instance, root));
	if (!version) return {
		...push,
		directory: void 0,
		values: new Map(),
		content: (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_6__.s)(instance)
	};
	const sent = [...version.values].map(([label, value]) => JSON.stringify([label, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.at)(value)]));
	return {
		...push,
		...version,
		content: [version.directory, ...sent.sort()].join("\n")
	};
}
function activeVersionOf(instance, root) {
	const versions = (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.lr)(instance.argument("versions") ?? _main_js__WEBPACK_IMPORTED_MODULE_2__.sr);
	const version = versions.find((each) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_7__.o)(entryOf(each, "active")) === "true") ?? versions.at(-1);
	const written = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_7__.o)(version && entryOf(version, "directory"));
	const directory = written === void 0 ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.un)(root, written);
	const variables = version && entryOf(version, "tf_vars");
	if (directory === void 0 || variables?.kind === "unknown") return void 0;
	const values = new Map();
	for (const variable of (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.lr)(variables ?? _main_js__WEBPACK_IMPORTED_MODULE_2__.sr)) {
		const [label, value] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_7__.o)(entryOf(variable, "name")), entryOf(variable, "value")];
		if (label === void 0) return void 0;
		if (value && !values.has(label)) values.set(label, value);
	}
	return {
		directory,
		values
	};
}
function entryOf(holder, key) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.dr)(holder) && holder.entries.has(key) ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.k)(holder, key) : void 0;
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
	return `coderd_template/${own.some((other) => other !== push && other.name === push.name) ? `${push.root}/${push.address}` : push.name}`;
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
	const holds = (tree, path) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(tree, path).length > 0;
	return {
		templates: [...new Set(paths)].filter((path) => holds(pair.head, path) && (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.vn)(settings, path)).map((path) => ({
			renderer: "terraform",
			path,
			basePath: holds(pair.base, path) ? path : void 0,
			removed: false
		})),
		unread: changed.filter((push) => !push.directory && earlierPush(push, earlier, pushes) && (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.vn)(settings, push.root)).map(unreadPush)
	};
}
function earlierPush(push, earlier, now) {
	const isSame = (a, b) => a.root === b.root && a.address === b.address;
	return earlier.find((old) => isSame(old, push)) ?? earlier.find((old) => old.name === push.name && !now.some((other) => isSame(old, other)));
}
function coderdDeployment(deployment, push, chooseRunner) {
	const deployable = {
		deployment,
		async read(context) {
			const [earlier = [], now = []] = await Promise.all([context.pair.base, context.pair.head].map((tree) => pushesIn(tree, context.settings)));
			const old = earlierPush(push, earlier, now);
			const valuesOn = (side, template) => side === "head" ? push.values : old?.values ?? (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.r)(push.values, template);
			const supply = (template, side) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.i)(template, valuesOn(side, template), "files win");
			const read = await (0,_root_deployments_js__WEBPACK_IMPORTED_MODULE_5__.r)(deployable, {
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
function unreadPush({ root, name, address, range }) {
	const deployment = {
		renderer: "terraform",
		path: root,
		basePath: root,
		removed: false,
		name: `coderd_template/${name}`
	};
	const gap = {
		reason: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_2__.Ri)(address)} changes, and the repository does not say which directory it pushes or which variables it sends.`,
		remedy: "Give the values that it is made from under `variables` in the settings on the base branch.",
		range,
		mayHideObjects: true
	};
	const planned = {
		deployment,
		update: {
			scenario: _main_js__WEBPACK_IMPORTED_MODULE_2__.P,
			applier: "terraform",
			changes: [],
			problems: [],
			gaps: [gap]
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
async function withVariablesFiles(template, chooseRunner, { pair, settings }) {
	const { path, basePath = path, removed } = template;
	const own = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.yn)(settings, basePath);
	const { values: common = [], valueSets } = own;
	const exists = (file) => pair.head.has(locate(path, file)) || pair.base.has(locate(basePath, file));
	if (removed || ![common, ...valueSets.values()].flat().filter(isVariablesFile).some(exists)) return void 0;
	if (!(await (0,_bare_text_js__WEBPACK_IMPORTED_MODULE_4__.o)(pair.head, path, own)).isCoder) return void 0;
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4905)]).then(__webpack_require__.bind(__webpack_require__, 4905)).then((n) => n.a);
	const valuesIn = (tree, file) => {
		const source = tree.source(file);
		if (!source && !pair.base.has(file) && !pair.head.has(file)) throw new _main_js__WEBPACK_IMPORTED_MODULE_2__.$i(`The file ${(0,_main_js__WEBPACK_IMPORTED_MODULE_2__.Ri)(file)}, which the settings name, is not in the repository.`);
		return valuesOfFile(source, parseFile);
	};
	return (valueSets.size > 0 ? [...valueSets] : [[void 0, []]]).map(([name, more]) => {
		const files = [...common, ...more];
		const supply = (side, _, tree) => {
			const read = (file) => side.faults.attempt(() => valuesIn(tree, locate(side.root.directory, file))) ?? [];
			return (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.i)(side, new Map(files.filter(isVariablesFile).flatMap(read)), "values win");
		};
		const head = files.filter((file) => !isVariablesFile(file));
		const base = head.filter((file) => pair.base.has(locate(basePath, file)));
		const deployment = {
			...template,
			...name !== void 0 && { name }
		};
		return (0,_root_deployments_js__WEBPACK_IMPORTED_MODULE_5__.t)(deployment, {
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
	const names = new Set(settings.templates.flatMap(([, entry]) => filesOf(entry)).map(_main_js__WEBPACK_IMPORTED_MODULE_2__.sn));
	if (![...pair.changed].some((file) => names.has((0,_main_js__WEBPACK_IMPORTED_MODULE_2__.sn)(file)))) return [];
	return (await _concealers_js__WEBPACK_IMPORTED_MODULE_1__.gt.all(pair.head)).filter((root) => filesOf((0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.yn)(settings, root)).some((file) => pair.changed.has(locate(root, file))));
}
function isVariablesFile(file) {
	return !(0,_main_js__WEBPACK_IMPORTED_MODULE_2__["in"])(file, _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Wt);
}
function locate(root, file) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.un)(root, file) ?? file;
}
async function pushedTemplate(deployment, { pair, settings }) {
	const { path, basePath = path, name } = deployment;
	const own = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.yn)(settings, basePath);
	const push = pushOf(deployment, await pushesIn(pair.head, settings));
	if (push) return (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.i)(await (0,_bare_text_js__WEBPACK_IMPORTED_MODULE_4__.o)(pair.head, path, {
		...own,
		values: []
	}), push.values, "files win");
	const named = [...own.values ?? [], ...own.valueSets.get(name ?? "") ?? []];
	const values = (0,_root_deployments_js__WEBPACK_IMPORTED_MODULE_5__.i)(deployment, pair, own).find((set) => set.name === name)?.head ?? named;
	const template = await (0,_bare_text_js__WEBPACK_IMPORTED_MODULE_4__.o)(pair.head, path, {
		...own,
		values
	});
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4905)]).then(__webpack_require__.bind(__webpack_require__, 4905)).then((n) => n.a);
	const sent = named.filter(isVariablesFile).flatMap((file) => valuesOfFile(pair.head.source(locate(path, file)), parseFile));
	return (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__.i)(template, new Map(sent), "values win");
}
function pushOf({ path, name }, pushes) {
	const own = pushes.filter(({ directory }) => directory === path);
	return own.find((each) => deploymentName(each, own) === name);
}
function valuesOfFile(source, parse) {
	const values = (source && parse(source)) ?? {};
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_2__.wi)(values)) return Object.entries(values).map(([label, value]) => [label, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.it)(value)]);
	throw new _main_js__WEBPACK_IMPORTED_MODULE_2__.$i("A variables file must be a map from names to values.", source && (0,_main_js__WEBPACK_IMPORTED_MODULE_2__.zt)(source));
}



/***/ }),

/***/ 2876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isText),
/* harmony export */   c: () => (/* binding */ refusalOf),
/* harmony export */   i: () => (/* binding */ isOfType),
/* harmony export */   l: () => (/* binding */ rulesIn),
/* harmony export */   n: () => (/* binding */ areSameRules),
/* harmony export */   o: () => (/* binding */ knownText),
/* harmony export */   r: () => (/* binding */ formOf),
/* harmony export */   s: () => (/* binding */ matches),
/* harmony export */   t: () => (/* binding */ accepts)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5917);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(795);



// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.r)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => {
	const written = instance.written();
	const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
	return {
		...rulesIn(written),
		instance,
		current: knownText((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.k)(instance.value(), "value")),
		isEphemeral,
		isMutable: isEphemeral || knownText(written.attributes.get("mutable")) === "true",
		isRequired: !isEphemeral && !instance.argument("default")
	};
}));
function rulesIn({ attributes, blocks }) {
	const textIn = (block, key) => block?.repeated === void 0 ? knownText(block?.attributes.get(key)) : void 0;
	const [validation] = blocks.get("validation") ?? [];
	const written = (blocks.get("option") ?? []).map((option) => textIn(option, "value"));
	const options = written.filter((option) => option !== void 0);
	const type = attributes.has("type") ? knownText(attributes.get("type")) : "string";
	const [min, max, regex, monotonic] = [
		"min",
		"max",
		"regex",
		"monotonic"
	].map((key) => textIn(validation, key));
	return {
		type,
		options,
		min,
		max,
		regex,
		monotonic,
		hasOptions: written.length > 0,
		hasUnknownOptions: options.length < written.length,
		isMultiple: type === "list(string)" && options.some((option) => !itemsIn(option)),
		isWhole: Object.entries({
			min,
			max,
			regex
		}).every(([key, rule]) => rule !== void 0 || !validation?.attributes.has(key))
	};
}
function areSameRules(a, b) {
	const keyOf = ({ type, options, min, max, regex }) => JSON.stringify([
		type,
		options,
		min,
		max,
		regex
	]);
	return keyOf(a) === keyOf(b);
}
function refusalOf(rules, value) {
	const { type, options, min, max, regex } = rules;
	if (type !== void 0 && !isOfType(value, type)) return "type";
	const chosen = rules.isMultiple ? itemsIn(value) ?? [] : [value];
	if (rules.hasOptions && !rules.hasUnknownOptions && chosen.some((item) => !options.includes(item))) return "option";
	if (min !== void 0 && Number(value) < Number(min)) return "min";
	if (max !== void 0 && Number(value) > Number(max)) return "max";
	return regex && matches(regex, value) === false ? "regex" : void 0;
}
function matches(regex, text) {
	try {
		const budget = { steps: _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.evaluationSteps / _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.instances };
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.H)(() => !(0,_match_js__WEBPACK_IMPORTED_MODULE_2__.t)((0,_match_js__WEBPACK_IMPORTED_MODULE_2__.n)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi) return void 0;
		throw error;
	}
}
function accepts(form, value) {
	return form.isWhole && refusalOf(form, value) === void 0;
}
function isOfType(text, type) {
	if (type === "number") return /^[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|0x.+p.+|inf(inity)?|nan)$/i.test(text);
	if (type === "bool") return /^([01tTfF]|[tT]rue|TRUE|[fF]alse|FALSE)$/.test(text);
	return type !== "list(string)" || itemsIn(text) !== void 0;
}
function itemsIn(text) {
	try {
		const items = JSON.parse(text) ?? [];
		return Array.isArray(items) && items.every((item) => item === null || typeof item === "string") ? items.map((item) => item ?? "") : void 0;
	} catch {
		return;
	}
}
function knownText(value) {
	const json = value && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	return isText(json) ? String(json) : void 0;
}
function isText(json) {
	return json !== void 0 && typeof json !== "object" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(json);
}



/***/ }),

/***/ 739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withStoredValues),
/* harmony export */   i: () => (/* binding */ withSentValues),
/* harmony export */   n: () => (/* binding */ unshippedEdits),
/* harmony export */   r: () => (/* binding */ valuesBefore),
/* harmony export */   t: () => (/* binding */ pushedOver)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5917);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(309);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6697);




// src/deployers/coder/variables.ts
function pushedOver(head, active) {
	const kept = active ? keptValues(head, active) : [];
	return kept.length > 0 ? {
		...head,
		stored: new Map(kept)
	} : head;
}
function keptValues(head, active) {
	return [...head.root.variables].flatMap(([label, variable]) => {
		const earlier = active.root.variables.get(label);
		if (!earlier || isSent(head, label)) return [];
		if (!isSent(active, label) && defaultTextOf(earlier) === defaultTextOf(variable)) return [];
		const value = valueIn(active, label);
		return value && value.kind !== "null" ? [[label, value]] : [];
	});
}
function withStoredValues(template, stored) {
	const values = [...stored].map(([label, text]) => [label, text === void 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(`var.${label}`),
		notNull: true
	}, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		sensitive: true
	}) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(text)]);
	return withSentValues(template, new Map(values), "values win");
}
function withSentValues(template, values, precedence) {
	const sent = [...values].map(([label, value]) => [label, asTerraformReads(value, template.root.variables.get(label))]);
	const others = (given, isOverridden) => new Map([...given].filter(([label]) => !(isOverridden && values.has(label))));
	return {
		...template,
		tfvars: others(template.tfvars, precedence === "values win"),
		settings: {
			...template.settings,
			variables: others(template.settings.variables, true)
		},
		sent: new Map([...template.sent, ...sent])
	};
}
function valuesBefore(first, active) {
	const values = [...first].flatMap(([label, value]) => {
		const variable = active.root.variables.get(label);
		if (!variable || isSent(active, label)) return [];
		const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(variable, "default") && valueIn(active, label);
		return [[label, !fallback || fallback.kind === "null" || textIn(fallback) === textIn(asTerraformReads(value, variable)) ? value : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
			text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(`var.${label}`),
			notNull: true
		}, value.marks)]];
	});
	return new Map(values);
}
function asTerraformReads(value, variable) {
	const type = variable && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(variable, "type");
	if (value.kind !== "string" || !type || !/\(|\bany\b/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(type.expression.range))) return value;
	try {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(JSON.parse(value.value), value.marks);
	} catch {
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
			text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(variable.name, value.value),
			notNull: true
		}, value.marks);
	}
}
function unshippedEdits(head, active) {
	return [...head.stored].flatMap(([label, kept]) => {
		const [earlier, variable] = [active, head].map(({ root }) => root.variables.get(label));
		const fallback = variable && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(variable, "default");
		if (!earlier || !fallback || !isUsed(head, label)) return [];
		if (!isSent(active, label) && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(earlier, "default")) return [];
		const wanted = valueIn({
			...head,
			stored: new Map()
		}, label);
		if (!wanted || textIn(kept) === textIn(wanted)) return [];
		const isEdited = defaultTextOf(earlier) !== defaultTextOf(variable);
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`var.${label}`);
		return [{
			headline: `The ${isEdited ? "new " : ""}default of ${name} never reaches a workspace.`,
			detail: "A push keeps the value that the active version has stored, for new workspaces too.",
			remedy: `To ship it, set ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(label)} in \`terraform.tfvars\`, or make it a local. That change is then checked as an update.`,
			address: `var.${label}`,
			range: fallback.range
		}];
	});
}
function isSent({ tfvars, settings, sent }, label) {
	return tfvars.has(label) || settings.variables.has(label) || sent.has(label);
}
function isUsed({ root }, label) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.n)(root).some(({ owner, expression }) => owner !== `var.${label}` && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(expression).some(({ names }) => names[0] === "var" && names[1] === label));
}
function defaultTextOf(variable) {
	const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(variable, "default");
	return fallback && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(fallback.expression.range);
}
function valueIn(template, label) {
	const variable = template.root.variables.get(label);
	return variable && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => new _dropped_resource_js__WEBPACK_IMPORTED_MODULE_3__.O(template).root.variable(label, variable));
}
function textIn(value) {
	const json = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	return typeof json === "object" ? JSON.stringify(json) : String(json);
}



/***/ })

};
;