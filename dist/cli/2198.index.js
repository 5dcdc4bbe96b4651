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



// src/deployers/coder/coderd-templates.ts
const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gs)((_) => new WeakMap());
function pushesIn(tree, settings) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._s)(known(tree), settings, async () => {
		const places = tree.grep(["coderd_template"], _start_js__WEBPACK_IMPORTED_MODULE_1__.Ei).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.As);
		if (places.length === 0) return [];
		const graph = new _start_js__WEBPACK_IMPORTED_MODULE_1__._i(tree);
		const roots = [...graph.withCallers(places)].filter((directory) => graph.isRoot(directory));
		return (await Promise.all(roots.map((root) => pushesOfRoot(tree, root, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, root))))).flat();
	});
}
async function pushesOfRoot(tree, root, settings) {
	const sets = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.u)({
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
		const template = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.M)(tree, root, {
			...settings,
			values: inputs.head
		});
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.d)(inputs, template)) return [];
		return new _start_js__WEBPACK_IMPORTED_MODULE_1__.E(template).instancesOf(({ name }) => name.startsWith("coderd_template.")).map((instance) => pushOf$1(instance, root, inputs.name));
	};
	return (await Promise.all(sets.map(inSet))).flat();
}
function pushOf$1(instance, root, varSet) {
	const push = {
		root,
		name: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.o)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kr)(() => instance.argument("name"))) ?? instance.name,
		address: instance.name,
		varSet,
		range: instance.declaration.range
	};
	const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kr)(() => activeVersionOf(instance, root));
	if (!version) return {
		...push,
		directory: void 0,
		values: new Map(),
		content: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._)(instance)
	};
	const sent = [...version.values].map(([label, value]) => JSON.stringify([label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.G)(value)]));
	return {
		...push,
		...version,
		content: [version.directory, ...sent.sort()].join("\n")
	};
}
function activeVersionOf(instance, root) {
	const versions = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ci)(instance.argument("versions") ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.oi);
	const version = versions.find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.o)(entryOf(each, "active")) === "true") ?? versions.at(-1);
	const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.o)(version && entryOf(version, "directory"));
	const directory = written === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ms)(root, written);
	const variables = version && entryOf(version, "tf_vars");
	if (directory === void 0 || variables?.kind === "unknown") return void 0;
	const values = new Map();
	for (const variable of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ci)(variables ?? _start_js__WEBPACK_IMPORTED_MODULE_1__.oi)) {
		const [label, value] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.o)(entryOf(variable, "name")), entryOf(variable, "value")];
		if (label === void 0) return void 0;
		if (value && !values.has(label)) values.set(label, value);
	}
	return {
		directory,
		values
	};
}
function entryOf(holder, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.li)(holder) && holder.entries.has(key) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.I)(holder, key) : void 0;
}
// src/deployers/coder/unplanned-pushes.ts
function unreadPush(push) {
	return standIn(push, { gaps: [unreadGap(push)] });
}
function lostPush(push) {
	const { address, directory = "", range } = push;
	const refusal = {
		message: `It pushes ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(directory)}, which holds no Terraform files.`,
		remedy: "Point its `directory` at the template.",
		address,
		range
	};
	return standIn(push, { pushRefusals: () => [refusal] });
}
function unreadGap({ address, directory, range }) {
	if (directory !== void 0) return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(address)} pushes ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(directory)}, which holds no Terraform files in the repository.`,
		remedy: "Check the path, or review what the pipeline puts there.",
		range,
		mayHideObjects: true
	};
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(address)} changes, and the repository does not say which directory it pushes or which variables it sends.`,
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
			scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.br,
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
	const holds = (tree, path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(tree, path).length > 0;
	return {
		templates: [...new Set(paths)].filter((path) => holds(pair.head, path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.To)(settings, path)).map((path) => ({
			renderer: "terraform",
			path,
			basePath: holds(pair.base, path) ? path : void 0,
			removed: false
		})),
		unread: pushes.filter((push) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.To)(settings, push.root)).flatMap((push) => {
			if (!earlierPush(push, earlier, pushes) || push.directory && holds(pair.head, push.directory)) return [];
			if (push.directory && holds(pair.base, push.directory)) return lostPush(push);
			return changed.includes(push) ? unreadPush(push) : [];
		})
	};
}
function earlierPush(push, earlier, now) {
	const isSame = (a, b) => a.root === b.root && a.address === b.address && a.varSet === b.varSet;
	const heirs = now.filter((each) => each.name === push.name && !earlier.some((old) => isSame(old, each)));
	const mayShareServer = ({ varSet, content }) => varSet === push.varSet || content === push.content || heirs.length === 1 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zi)(varSet ?? "", push.varSet ?? "");
	return earlier.find((old) => isSame(old, push)) ?? earlier.find((old) => old.name === push.name && mayShareServer(old) && !now.some((other) => isSame(old, other)));
}
function coderdDeployment(deployment, push, chooseRunner) {
	const deployable = {
		deployment,
		async read(context) {
			const [earlier = [], now = []] = await Promise.all([context.pair.base, context.pair.head].map((tree) => pushesIn(tree, context.settings)));
			const old = earlierPush(push, earlier, now);
			const valuesOn = (side, template) => side === "head" ? push.values : old?.values ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.r)(push.values, template);
			const supply = (template, side) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.i)(template, valuesOn(side, template), "files win");
			const read = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(deployable, {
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
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, basePath);
	const { values: common = [], valueSets } = own;
	const exists = (file) => pair.head.has(locate(path, file)) || pair.base.has(locate(basePath, file));
	if (removed || ![common, ...valueSets.values()].flat().filter(isVariablesFile).some(exists)) return void 0;
	if (!(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.M)(pair.head, path, own)).isCoder) return void 0;
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4497)]).then(__webpack_require__.bind(__webpack_require__, 4497)).then((n) => n.a);
	const valuesIn = (tree, file) => {
		const source = tree.source(file);
		if (!source && !pair.base.has(file) && !pair.head.has(file)) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ac(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(file)}, which the settings name, is not in the repository.`);
		return valuesOfFile(source, parseFile);
	};
	return (valueSets.size > 0 ? [...valueSets] : [[void 0, []]]).map(([name, more]) => {
		const files = [...common, ...more];
		const supply = (side, _, tree) => {
			const read = (file) => side.faults.attempt(() => valuesIn(tree, locate(side.root.directory, file))) ?? [];
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.i)(side, new Map(files.filter(isVariablesFile).flatMap(read)), "values win");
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
	const names = new Set(settings.templates.flatMap(([, entry]) => filesOf(entry)).map(_start_js__WEBPACK_IMPORTED_MODULE_1__.ks));
	if (![...pair.changed].some((file) => names.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ks)(file)))) return [];
	return (await _start_js__WEBPACK_IMPORTED_MODULE_1__.Pr.all(pair.head)).filter((root) => filesOf((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, root)).some((file) => pair.changed.has(locate(root, file))));
}
function isVariablesFile(file) {
	return !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Es)(file, _start_js__WEBPACK_IMPORTED_MODULE_1__.Di);
}
function locate(root, file) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ms)(root, file) ?? file;
}
async function pushedTemplate(deployment, { pair, settings }) {
	const { path, basePath = path, name } = deployment;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, basePath);
	const push = pushOf(deployment, await pushesIn(pair.head, settings));
	if (push) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.i)(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.M)(pair.head, path, {
		...own,
		values: []
	}), push.values, "files win");
	const named = [...own.values ?? [], ...own.valueSets.get(name ?? "") ?? []];
	const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.f)(deployment, pair, own).find((set) => set.name === name)?.head ?? named;
	const template = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.M)(pair.head, path, {
		...own,
		values
	});
	const { parseFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(4497)]).then(__webpack_require__.bind(__webpack_require__, 4497)).then((n) => n.a);
	const sent = named.filter(isVariablesFile).flatMap((file) => valuesOfFile(pair.head.source(locate(path, file)), parseFile));
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.i)(template, new Map(sent), "values win");
}
function pushOf({ path, name }, pushes) {
	const own = pushes.filter(({ directory }) => directory === path);
	return own.find((each) => deploymentName(each, own) === name);
}
function valuesOfFile(source, parse) {
	const values = (source && parse(source)) ?? {};
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(values)) return Object.entries(values).map(([label, value]) => [label, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.W)(value)]);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ac("A variables file must be a map from names to values.", source && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qa)(source));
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
				scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.br,
				applier: "terraform",
				changes: [],
				problems: [],
				gaps
			};
			const matters = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lr)(pair.head, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lr)(pair.base, basePath);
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(tree, unit).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ys)(() => tree.source(path)) ?? {
		path,
		text: ""
	});
}
function differing(files, others) {
	const meaningOf = ({ path, text }) => `${path}\n${path.endsWith(".hcl") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(text).join("\n") : text}`;
	const known = new Set(others.map(meaningOf));
	return files.filter((file) => !known.has(meaningOf(file)));
}
async function gapFor(edited, first, pair) {
	const { editedLines } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 4066)).then((n) => n.dr);
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ks)([...new Set(edited.map(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)))]);
	const [line] = editedLines(first, pair);
	const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
	return {
		reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
		remedy: "Review a `terragrunt plan` of this unit against real state.",
		range: {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qa)(first),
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
	const isUnit = sides.some(({ tree, root }) => tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Os)(root, _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr)));
	if (isUnit && sides.every(({ tree, root }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(tree, root).length === 0)) return [terragruntUnit(template)];
	const roots = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.u)(template, pair, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, basePath ?? path)).map((set) => {
		return rootDeployment({
			...template,
			basePath: set.base && basePath,
			removed: !set.head,
			...set.name !== void 0 && { name: set.name }
		}, set, chooseRunner);
	});
	return isUnit ? [...roots, terragruntUnit({
		...template,
		name: _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr
	})] : roots;
}
function rootDeployment(deployment, inputs, chooseRunner) {
	const deployable = {
		deployment,
		read: (context) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(deployable, inputs, chooseRunner, context)
	};
	return deployable;
}



/***/ })

};
;