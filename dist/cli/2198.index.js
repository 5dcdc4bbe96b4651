"use strict";
exports.id = 2198;
exports.ids = [2198,5277];
exports.modules = {

/***/ 2198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pushedName),
/* harmony export */   r: () => (/* binding */ pushedTemplate),
/* harmony export */   t: () => (/* binding */ deployments_exports)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _root_deployments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5277);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6020);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5019);





// src/deployers/coder/coderd-templates.ts
const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vs)((_) => new WeakMap());
function pushesIn(tree, settings) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Hs)(known(tree), settings, async () => {
		const places = tree.grep(["coderd_template"], _start_js__WEBPACK_IMPORTED_MODULE_1__.ea).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.tc);
		if (places.length === 0) return [];
		const graph = new _start_js__WEBPACK_IMPORTED_MODULE_1__.Gi(tree);
		const roots = [...graph.withCallers(places)].filter((directory) => graph.isRoot(directory));
		const inRoot = async (root) => {
			return new _start_js__WEBPACK_IMPORTED_MODULE_1__.N(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.J)(tree, root, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(settings, root))).instancesOf(({ name }) => name.startsWith("coderd_template.")).map((instance) => pushOf$1(instance, root));
		};
		return (await Promise.all(roots.map(inRoot))).flat();
	});
}
function pushOf$1(instance, root) {
	const push = {
		root,
		name: (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_3__.o)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rt)(() => instance.argument("name"))) ?? instance.name,
		address: instance.name,
		range: instance.declaration.range
	};
	const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rt)(() => activeVersionOf(instance, root));
	if (!version) return {
		...push,
		directory: void 0,
		values: new Map(),
		content: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.v)(instance)
	};
	const sent = [...version.values].map(([label, value]) => JSON.stringify([label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bt)(value)]));
	return {
		...push,
		...version,
		content: [version.directory, ...sent.sort()].join("\n")
	};
}
function activeVersionOf(instance, root) {
	const versions = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jr)(instance.argument("versions") ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.Kr);
	const version = versions.find((each) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_3__.o)(entryOf(each, "active")) === "true") ?? versions.at(-1);
	const written = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_3__.o)(version && entryOf(version, "directory"));
	const directory = written === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rc)(root, written);
	const variables = version && entryOf(version, "tf_vars");
	if (directory === void 0 || variables?.kind === "unknown") return void 0;
	const values = new Map();
	for (const variable of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jr)(variables ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.Kr)) {
		const [label, value] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_3__.o)(entryOf(variable, "name")), entryOf(variable, "value")];
		if (label === void 0) return void 0;
		if (value && !values.has(label)) values.set(label, value);
	}
	return {
		directory,
		values
	};
}
function entryOf(holder, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(holder) && holder.entries.has(key) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ct)(holder, key) : void 0;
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
	const holds = (tree, path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ra)(tree, path).length > 0;
	return {
		templates: [...new Set(paths)].filter((path) => holds(pair.head, path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(settings, path)).map((path) => ({
			renderer: "terraform",
			path,
			basePath: holds(pair.base, path) ? path : void 0,
			removed: false
		})),
		unread: changed.filter((push) => !push.directory && earlierPush(push, earlier, pushes) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(settings, push.root)).map(unreadPush)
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
			const valuesOn = (side, template) => side === "head" ? push.values : old?.values ?? (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__.r)(push.values, template);
			const supply = (template, side) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__.i)(template, valuesOn(side, template), "files win");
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
function unreadPush({ root, name, address, range }) {
	const deployment = {
		renderer: "terraform",
		path: root,
		basePath: root,
		removed: false,
		name: `coderd_template/${name}`
	};
	const gap = {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hc)(address)} changes, and the repository does not say which directory it pushes or which variables it sends.`,
		remedy: "Give the values that it is made from under `variables` in the settings on the base branch.",
		range,
		mayHideObjects: true
	};
	const planned = {
		deployment,
		update: {
			scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.Si,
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
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(settings, basePath);
	const { values: common = [], valueSets } = own;
	const exists = (file) => pair.head.has(locate(path, file)) || pair.base.has(locate(basePath, file));
	if (removed || ![common, ...valueSets.values()].flat().filter(isVariablesFile).some(exists)) return void 0;
	if (!(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.J)(pair.head, path, own)).isCoder) return void 0;
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4497)]).then(__webpack_require__.bind(__webpack_require__, 4497)).then((n) => n.a);
	const valuesIn = (tree, file) => {
		const source = tree.source(file);
		if (!source && !pair.base.has(file) && !pair.head.has(file)) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.kc(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hc)(file)}, which the settings name, is not in the repository.`);
		return valuesOfFile(source, parseFile);
	};
	return (valueSets.size > 0 ? [...valueSets] : [[void 0, []]]).map(([name, more]) => {
		const files = [...common, ...more];
		const supply = (side, _, tree) => {
			const read = (file) => side.faults.attempt(() => valuesIn(tree, locate(side.root.directory, file))) ?? [];
			return (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__.i)(side, new Map(files.filter(isVariablesFile).flatMap(read)), "values win");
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
	const names = new Set(settings.templates.flatMap(([, entry]) => filesOf(entry)).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.ec));
	if (![...pair.changed].some((file) => names.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ec)(file)))) return [];
	return (await _start_js__WEBPACK_IMPORTED_MODULE_1__.Fi.all(pair.head)).filter((root) => filesOf((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(settings, root)).some((file) => pair.changed.has(locate(root, file))));
}
function isVariablesFile(file) {
	return !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zs)(file, _start_js__WEBPACK_IMPORTED_MODULE_1__.na);
}
function locate(root, file) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rc)(root, file) ?? file;
}
async function pushedTemplate(deployment, { pair, settings }) {
	const { path, basePath = path, name } = deployment;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(settings, basePath);
	const push = pushOf(deployment, await pushesIn(pair.head, settings));
	if (push) return (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__.i)(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.J)(pair.head, path, {
		...own,
		values: []
	}), push.values, "files win");
	const named = [...own.values ?? [], ...own.valueSets.get(name ?? "") ?? []];
	const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(deployment, pair, own).find((set) => set.name === name)?.head ?? named;
	const template = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.J)(pair.head, path, {
		...own,
		values
	});
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4497)]).then(__webpack_require__.bind(__webpack_require__, 4497)).then((n) => n.a);
	const sent = named.filter(isVariablesFile).flatMap((file) => valuesOfFile(pair.head.source(locate(path, file)), parseFile));
	return (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__.i)(template, new Map(sent), "values win");
}
function pushOf({ path, name }, pushes) {
	const own = pushes.filter(({ directory }) => directory === path);
	return own.find((each) => deploymentName(each, own) === name);
}
function valuesOfFile(source, parse) {
	const values = (source && parse(source)) ?? {};
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__._s)(values)) return Object.entries(values).map(([label, value]) => [label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yt)(value)]);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.kc("A variables file must be a map from names to values.", source && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)(source));
}



/***/ }),

/***/ 6020:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.z)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vs)((instance) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rt)(() => {
	const written = instance.written();
	const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
	return {
		...rulesIn(written),
		instance,
		current: knownText((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ct)(instance.value(), "value")),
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
		const budget = { steps: _start_js__WEBPACK_IMPORTED_MODULE_0__.ac.evaluationSteps / _start_js__WEBPACK_IMPORTED_MODULE_0__.ac.instances };
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._t)(() => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.at)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ot)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Dc) return void 0;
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
	const json = value && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bt)(value);
	return isText(json) ? String(json) : void 0;
}
function isText(json) {
	return json !== void 0 && typeof json !== "object" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bc)(json);
}



/***/ }),

/***/ 5277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ root_deployments_exports),
/* harmony export */   t: () => (/* binding */ rootDeployment)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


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
				scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.Si,
				applier: "terraform",
				changes: [],
				problems: [],
				gaps
			};
			const matters = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zi)(pair.head, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zi)(pair.base, basePath);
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(tree, unit).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(() => tree.source(path)) ?? {
		path,
		text: ""
	});
}
function differing(files, others) {
	const meaningOf = ({ path, text }) => `${path}\n${path.endsWith(".hcl") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.a)(text).join("\n") : text}`;
	const known = new Set(others.map(meaningOf));
	return files.filter((file) => !known.has(meaningOf(file)));
}
async function gapFor(edited, first, pair) {
	const { editedLines } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 4066)).then((n) => n.mi);
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._c)([...new Set(edited.map(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hc)(path)))]);
	const [line] = editedLines(first, pair);
	const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
	return {
		reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
		remedy: "Review a `terragrunt plan` of this unit against real state.",
		range: {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)(first),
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
	const isUnit = sides.some(({ tree, root }) => tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$s)(root, _start_js__WEBPACK_IMPORTED_MODULE_1__.Li)));
	if (isUnit && sides.every(({ tree, root }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ra)(tree, root).length === 0)) return [terragruntUnit(template)];
	const sets = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(template, pair, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(settings, basePath ?? path));
	const variablesIn = (side, root) => new Set(sets.flatMap((set) => set[side] ?? []).flatMap((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rc)(root, file) ?? []).flatMap((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ii)(pair[side], file)));
	const variablesInHeadFiles = variablesIn("head", path);
	const shared = {
		environments: sets.flatMap(({ environment }) => environment ?? []),
		variablesInFiles: basePath === void 0 ? variablesInHeadFiles : variablesIn("base", basePath),
		variablesInHeadFiles
	};
	const roots = sets.map((set) => {
		return rootDeployment({
			...template,
			basePath: set.base && basePath,
			removed: !set.head,
			...set.name !== void 0 && { name: set.name }
		}, {
			...set,
			...shared
		}, chooseRunner);
	});
	return isUnit ? [...roots, terragruntUnit({
		...template,
		name: _start_js__WEBPACK_IMPORTED_MODULE_1__.Li
	})] : roots;
}
function rootDeployment(deployment, inputs, chooseRunner) {
	const deployable = {
		deployment,
		read: (context) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.t)(deployable, inputs, chooseRunner, context)
	};
	return deployable;
}



/***/ }),

/***/ 5019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withStoredValues),
/* harmony export */   i: () => (/* binding */ withSentValues),
/* harmony export */   n: () => (/* binding */ unshippedEdits),
/* harmony export */   r: () => (/* binding */ valuesBefore),
/* harmony export */   t: () => (/* binding */ pushedOver)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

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
	const values = [...stored].map(([label, text]) => [label, text === void 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)({
		text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wc)(`var.${label}`),
		notNull: true
	}, {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.Gr,
		sensitive: true
	}) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(text)]);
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
		const fallback = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(variable, "default") && valueIn(active, label);
		return [[label, !fallback || fallback.kind === "null" || textIn(fallback) === textIn(asTerraformReads(value, variable)) ? value : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)({
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wc)(`var.${label}`),
			notNull: true
		}, value.marks)]];
	});
	return new Map(values);
}
function asTerraformReads(value, variable) {
	const type = variable && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(variable, "type");
	if (value.kind !== "string" || !type || !/\(|\bany\b/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(type.expression.range))) return value;
	try {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yt)(JSON.parse(value.value), value.marks);
	} catch {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)({
			text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wc)(variable.name, value.value),
			notNull: true
		}, value.marks);
	}
}
function unshippedEdits(head, active) {
	return [...head.stored].flatMap(([label, kept]) => {
		const [earlier, variable] = [active, head].map(({ root }) => root.variables.get(label));
		const fallback = variable && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(variable, "default");
		if (!earlier || !fallback || !isUsed(head, label)) return [];
		if (!isSent(active, label) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(earlier, "default")) return [];
		const wanted = valueIn({
			...head,
			stored: new Map()
		}, label);
		if (!wanted || textIn(kept) === textIn(wanted)) return [];
		const isEdited = defaultTextOf(earlier) !== defaultTextOf(variable);
		const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(`var.${label}`);
		return [{
			headline: `The ${isEdited ? "new " : ""}default of ${name} never reaches a workspace.`,
			detail: "A push keeps the value that the active version has stored, for new workspaces too.",
			remedy: `To ship it, set ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hc)(label)} in \`terraform.tfvars\`, or make it a local. That change is then checked as an update.`,
			address: `var.${label}`,
			range: fallback.range
		}];
	});
}
function isSent({ tfvars, settings, sent }, label) {
	return tfvars.has(label) || settings.variables.has(label) || sent.has(label);
}
function isUsed({ root }, label) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.St)(root).some(({ owner, expression }) => owner !== `var.${label}` && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jt)(expression).some(({ names }) => names[0] === "var" && names[1] === label));
}
function defaultTextOf(variable) {
	const fallback = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(variable, "default");
	return fallback && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(fallback.expression.range);
}
function valueIn(template, label) {
	const variable = template.root.variables.get(label);
	return variable && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rt)(() => new _start_js__WEBPACK_IMPORTED_MODULE_0__.N(template).root.variable(label, variable));
}
function textIn(value) {
	const json = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bt)(value);
	return typeof json === "object" ? JSON.stringify(json) : String(json);
}



/***/ })

};
;