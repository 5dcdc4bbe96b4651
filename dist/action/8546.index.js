"use strict";
exports.id = 8546;
exports.ids = [8546,3746,1773,2958,837];
exports.modules = {

/***/ 1773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanUp: () => (/* binding */ cleanUp),
/* harmony export */   i: () => (/* binding */ requireUninterrupted),
/* harmony export */   n: () => (/* binding */ endJob),
/* harmony export */   r: () => (/* binding */ poll),
/* harmony export */   t: () => (/* binding */ CLEAN_UP_MILLISECONDS)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parallel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4187);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);





// src/flows/trial/waiting.ts
const FIRST_PAUSE = 50;
const LONGEST_PAUSE = 3e3;
async function poll(ask, isAwaited, { deadline, signal }) {
	for (let pause = FIRST_PAUSE;; pause = Math.min(pause * 1.5, LONGEST_PAUSE)) {
		requireUninterrupted(signal);
		const answer = await ask();
		if (isAwaited(answer) || Date.now() >= deadline) return answer;
		await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(Math.min(pause, deadline - Date.now()), void 0, { signal }).catch(() => {});
	}
}
function requireUninterrupted(signal) {
	if (signal?.aborted) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The trial was interrupted.");
}
// src/flows/trial/clean-up.ts
const CLEAN_UP_MILLISECONDS = 6e5;
const ATTEMPTS = 3;
const AT_ONCE = 4;
async function cleanUp(server, templateIds, isWanted) {
	const limit = { deadline: Date.now() + CLEAN_UP_MILLISECONDS };
	const left = [];
	const templates = new Set(templateIds);
	const isOurs = (name, templateId) => {
		const parsed = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__.a)(name);
		return parsed !== void 0 && isWanted(parsed, templateId);
	};
	const persist = async (failure, work) => {
		for (let attempt = 1;; attempt++) try {
			await work(attempt);
			return;
		} catch (error) {
			if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.fs)) throw error;
			if (attempt === ATTEMPTS || Date.now() >= limit.deadline) return void left.push(`${failure} ${error.message}`);
		}
	};
	await persist("A trial's workspace may be left.", async () => {
		const workspaces = (await server.ownWorkspaces("tg-")).filter(({ name, templateId }) => isOurs(name, templateId));
		await (0,_parallel_js__WEBPACK_IMPORTED_MODULE_4__.t)(AT_ONCE, workspaces, (workspace) => {
			templates.add(workspace.templateId);
			return persist(`The workspace ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(workspace.name)} is left, and must be deleted by hand.`, (attempt) => deleteWorkspace(server, workspace, attempt > 1, limit));
		});
	});
	for (const id of templates) await persist("A trial's version is not archived.", async () => {
		const ours = (await server.versionsOf(id)).filter(({ name, message }) => message === "A template-guard trial. Do not activate it." && isOurs(name, id));
		const active = ours.length > 0 ? (await server.template(id)).activeVersionId : void 0;
		for (const version of ours.filter((each) => each.id !== active)) {
			await endJob(server, "import", version.id, limit);
			await server.archive(version.id);
		}
	});
	return left;
}
async function deleteWorkspace(server, { id, templateId }, onActiveVersion, limit) {
	const latest = (await server.ownWorkspaces("tg-")).find((each) => each.id === id)?.latestBuild;
	if (!latest) return;
	const isDeleting = latest.transition === "delete";
	const { status } = await (isDeleting ? awaitJob : endJob)(server, "build", latest.id, limit);
	if (isDeleting && status === "succeeded") return;
	const versionId = onActiveVersion ? (await server.template(templateId)).activeVersionId : void 0;
	if ((await awaitJob(server, "build", (await server.startBuild(id, {
		transition: "delete",
		versionId
	})).id, limit)).status !== "succeeded") throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The build that deletes it fails.");
}
async function endJob(server, kind, id, limit) {
	const job = await jobOf(server, kind, id);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)(job)) return job;
	await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.D)(server.cancel(kind, id, job.status));
	return awaitJob(server, kind, id, limit);
}
async function awaitJob(server, kind, id, limit) {
	const job = await poll(() => jobOf(server, kind, id), _main_js__WEBPACK_IMPORTED_MODULE_1__.E, limit);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)(job)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Its ${kind} does not end.`);
	return job;
}
async function jobOf(server, kind, id) {
	return (await (kind === "build" ? server.build(id) : server.version(id))).job;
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



/***/ }),

/***/ 8546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   trial: () => (/* binding */ trial)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parallel_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4187);
/* harmony import */ var _deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5484);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2958);
/* harmony import */ var _clean_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1773);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3746);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8902);







// src/deployers/coder/server/trial-source.ts
function changedCoderTemplates({ head, changed }, settings) {
	const templates = [...new Set([...changed].filter((path) => !/\.md$/i.test(path)).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.ra))].filter((path) => isCoderDirectory(head, path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(settings, path));
	const graph = templates.length > 0 ? new _start_js__WEBPACK_IMPORTED_MODULE_0__.ur(head) : void 0;
	return templates.filter((path) => graph?.isRoot(path));
}
function isCoderDirectory(tree, path) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(tree, path).length > 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(tree, path);
}
async function trialSource(deployable, context) {
	const [tree, directory] = [context.pair.head, deployable.deployment.path];
	const paths = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(tree, directory);
	tree.prefetch(paths);
	const files = new Map(paths.map((path) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(directory, path), tree.bytes(path) ?? new Uint8Array()]));
	const template = await (0,_deployments_js__WEBPACK_IMPORTED_MODULE_2__.r)(deployable.deployment, context);
	const [problem] = template.faults.spoiled ? template.faults.problems : [];
	if (problem) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(problem.message, problem.range);
	const { root } = new _start_js__WEBPACK_IMPORTED_MODULE_0__.X({
		...template,
		settings: {
			...template.settings,
			variables: new Map()
		}
	});
	const sent = [...template.root.variables].filter(([label]) => template.tfvars.has(label) || template.sent.has(label)).map(([label, variable]) => [label, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(root.variable(label, variable))]);
	const fallbacks = [...template.settings.variables].filter(([label]) => template.root.variables.has(label));
	return {
		files,
		sent: asCoderValues(sent),
		fallbacks: asCoderValues(fallbacks)
	};
}
function asCoderValues(values) {
	const texts = [...values].filter(([, value]) => value !== null).map(([name, value]) => [name, typeof value === "object" ? JSON.stringify(value) : String(value)]);
	return new Map(texts.filter(([, text]) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(text)));
}
// src/deployers/coder/server/plan-log.ts
const ADDRESS = String.raw`(?:[\w.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])+`;
const DESTROYED = new RegExp(`^(${ADDRESS}): Plan to (replace|delete)\\b`);
const REFRESHED = new RegExp(`^(${ADDRESS}): Refreshing state`);
const SUMMARY = /^Plan: .*\b(\d+) to destroy/;
function readPlanLog(lines) {
	const matches = (pattern) => lines.map((line) => pattern.exec(line.trim())).filter((match) => match !== null);
	const actions = new Map(matches(DESTROYED).map(([, address = "", action]) => [address, action]));
	const found = new Set(matches(REFRESHED).map(([, address = ""]) => address));
	const counted = matches(SUMMARY).map(([, amount]) => Number(amount));
	return {
		destroyed: [...actions].map(([address, action]) => ({
			address,
			action,
			role: roleOf(address)
		})).filter(({ role }) => role !== "own"),
		keptDisks: [...found].filter((address) => roleOf(address) === "data" && !actions.has(address)).length,
		isWhole: counted.length > 0 && Math.max(...counted) <= actions.size
	};
}
function roleOf(address) {
	const steps = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "").split(".");
	const type = steps.at(-2) ?? "";
	if (type.startsWith("coder_") || steps.at(-3) === "data") return "own";
	if (/^kubernetes_persistent_volume(_claim)?(_v1)?$/.test(type) || _start_js__WEBPACK_IMPORTED_MODULE_0__.mr.includes(type)) return "data";
	if (/^kubernetes_(deployment|stateful_set|daemon_?set)(_v1)?$/.test(type)) return "workload";
	return /^(kubernetes_namespace(_v1)?|(kubernetes|kubectl)_manifest|helm_release)$/.test(type) ? "container" : "other";
}
// src/flows/trial/steps.ts
const MORE_TIME = "Run it again, or give it more minutes.";
var Ended = class extends Error {
	outcome;
	constructor(outcome) {
		super(outcome.type);
		this.outcome = outcome;
	}
};
function undecided(reason, remedy, link) {
	return new Ended({
		type: "undecided",
		reason,
		remedy,
		link
	});
}
async function tryTemplate(attempt, template, organization = "default") {
	try {
		return await (template ? tryUpdate(attempt, template) : tryImport(attempt, organization));
	} catch (error) {
		if (error instanceof Ended) return error.outcome;
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_5__.T) || error.status === 403 || error.status === 404) throw error;
		return {
			type: "undecided",
			reason: error.message,
			remedy: "Run it again, and look into Coder's own log."
		};
	}
}
async function tryImport(attempt, organization) {
	const { server } = attempt;
	const { id } = await importHead(attempt, {
		organizationId: await server.organizationId(organization),
		templateId: void 0,
		tags: {}
	}, new Set());
	return {
		type: "imported only",
		because: "the template is not deployed yet",
		link: server.logUrl("import", id)
	};
}
async function tryUpdate(attempt, template) {
	const { server, settings, name, progress } = attempt;
	const active = await server.version(template.activeVersionId);
	const place = {
		organizationId: template.organization.id,
		templateId: template.id,
		tags: active.tags
	};
	const head = await importHead(attempt, place, new Set((await server.variablesOf(active.id)).keys()));
	if (template.isDeprecated) return {
		type: "imported only",
		because: "the template is deprecated",
		link: server.logUrl("import", head.id)
	};
	const answers = await answersFor(attempt, active.id, new Map());
	const first = await withoutPrebuilds(attempt, place, active, answers);
	progress("building a workspace on the active version");
	(0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.i)(attempt.limit.signal);
	const workspace = await server.createWorkspace(name, first.id, answers);
	const before = await untilAgentsAreUp(attempt, await onActiveVersion(attempt, workspace.latestBuild));
	if (!before.agents.every(isUp)) throw undecided("The workspace's agent does not come up on the active version, so the update was not tried.", MORE_TIME, server.logUrl("build", before.id));
	const held = await server.parametersOf(before.id);
	const parameters = await answersFor(attempt, head.id, held);
	const start = (request) => {
		(0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.i)(attempt.limit.signal);
		return server.startBuild(workspace.id, request);
	};
	if (settings.stopsFirst) await onActiveVersion(attempt, await start({ transition: "stop" }));
	progress("updating the workspace");
	const started = await (0,_main_js__WEBPACK_IMPORTED_MODULE_5__.D)(start({
		transition: "start",
		versionId: head.id,
		parameters
	}));
	if (started instanceof _main_js__WEBPACK_IMPORTED_MODULE_5__.T) {
		if (started.status === 400) return {
			type: "update refused",
			reason: started.message
		};
		throw started;
	}
	const built = await untilBuilt(attempt, started);
	const log = readPlanLog(await server.logOf(built.id));
	const hasFailed = built.job.status === "failed";
	const after = hasFailed ? built : await untilAgentsAreUp(attempt, built);
	return {
		type: "updated",
		from: active.name,
		hasFailed,
		wasStopped: settings.stopsFirst === true,
		log: {
			...log,
			isWhole: log.isWhole && !built.job.isLogCut
		},
		agents: {
			before: before.agents,
			after: after.agents
		},
		link: server.logUrl("build", built.id)
	};
}
async function importHead(attempt, place, stored) {
	const { server, source, name, progress } = attempt;
	progress("importing head");
	const variables = new Map([...[...source.fallbacks].filter(([label]) => !stored.has(label)), ...source.sent]);
	const version = await imported(attempt, {
		...place,
		name,
		variables,
		fileId: await server.upload(source.files)
	});
	const { status, error, errorCode } = version.job;
	if (status === "succeeded") return version;
	const link = server.logUrl("import", version.id);
	if (errorCode === "REQUIRED_TEMPLATE_VARIABLES") throw undecided("Head has a variable for which neither the repository nor Coder has a value.", "Give it a default, or a value under `variables` in the settings on the base branch.", link);
	throw new Ended({
		type: "import refused",
		reason: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)(error.split("\n", 1)[0] ?? "", { values: [name, ...variables.values()] }),
		link
	});
}
async function imported(attempt, request) {
	const { server, limit } = attempt;
	(0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.i)(limit.signal);
	let version = await server.createVersion({
		...request,
		message: _names_js__WEBPACK_IMPORTED_MODULE_4__.n
	});
	const { id } = version;
	try {
		if (version.lacksProvisioner) throw undecided("No provisioner can take the import.", "Start one that has the template's provisioner tags.");
		version = await (0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.r)(() => server.version(id), ({ job }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_5__.E)(job), limit);
		requireResult(version.job, "import", server.logUrl("import", id));
		return version;
	} finally {
		if (request.templateId === void 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_5__.E)(version.job)) await (0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.n)(server, "import", id, { deadline: Date.now() + _clean_up_js__WEBPACK_IMPORTED_MODULE_3__.t });
	}
}
async function withoutPrebuilds(attempt, place, active, answers) {
	if (!(await attempt.server.prebuiltPresetsOf(active.id)).some((preset) => [...preset].every(([name, value]) => answers.get(name) === value))) return active;
	const copy = await imported(attempt, {
		...place,
		name: `${attempt.name}-active`,
		fileId: active.fileId,
		variables: new Map()
	});
	if (copy.job.status === "succeeded") return copy;
	throw undecided("The active version's own source no longer imports.", "Mend the active version first.", attempt.server.logUrl("import", copy.id));
}
async function answersFor({ server, settings }, versionId, held) {
	const logins = await server.missingLoginsOf(versionId);
	if (logins.length > 0) throw undecided(`The template needs a login to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(logins.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo))}.`, "Link it for the token's user.");
	const given = asCoderValues(settings.parameters);
	const answers = new Map();
	for (const { name, isRequired, options } of await server.questionsOf(versionId)) {
		if (held.has(name) || !(isRequired || given.has(name))) continue;
		const value = given.get(name) ?? options[0];
		const remedy = "Give it under `parameters` in the settings on the base branch.";
		if (value === void 0) throw undecided(`The parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} needs a value.`, remedy);
		answers.set(name, value);
	}
	return answers;
}
async function onActiveVersion(attempt, started) {
	const build = await untilBuilt(attempt, started);
	if (build.job.status === "succeeded") return build;
	throw undecided(`The workspace fails to ${build.transition} on the active version, so the update was not tried.`, "Read the build's log.", attempt.server.logUrl("build", build.id));
}
async function untilBuilt({ server, limit }, { id }) {
	const build = await (0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.r)(() => server.build(id), ({ job }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_5__.E)(job), limit);
	requireResult(build.job, "build", server.logUrl("build", id));
	return build;
}
function requireResult(job, what, link) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_5__.E)(job)) throw undecided(`The time limit passed during the ${what}.`, MORE_TIME, link);
	if (job.status === "canceled") throw undecided(`The ${what} was cancelled.`, "Run it again.", link);
	if (/insufficient quota/i.test(job.error)) throw undecided("The token's user is out of quota.", "Raise it.", link);
	if (/detected as (hung|pending)/.test(job.error)) throw undecided(`The provisioner did not finish the ${what}.`, "Run it again.", link);
}
function untilAgentsAreUp({ server, limit, progress }, { id }) {
	progress("waiting for the agent");
	return (0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.r)(() => server.build(id), ({ agents }) => agents.every(isUp), limit);
}
function isUp({ status, lifecycle }) {
	return status === "connected" && (lifecycle === "ready" || lifecycle === "start_error");
}
// src/flows/trial/results.ts
const UNFORESEEN = "This contradicts the check, which did not predict it.";
const READ_THE_LOG = "Read the log that the table links to.";
const PAST = {
	replace: "replaced",
	delete: "deleted"
};
function withTrial(report, trial, settings) {
	const { outcome, leftovers, file } = trial;
	const { summary, rows = [], faults = [], gaps = [] } = resultOf(outcome, report);
	const added = faults.flatMap((fault) => findingFor(fault, report, file, settings) ?? []);
	const checks = [
		...report.checks,
		{
			name: "Trial",
			result: summary,
			link: outcome.link
		},
		...rows
	];
	const allGaps = [...gaps, ...leftovers.map((reason) => gap(reason, "Remove it on Coder. The next trial tries again too."))];
	const findings = [...report.findings, ...added].sort(_start_js__WEBPACK_IMPORTED_MODULE_0__.an);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.on)({
		...report,
		checks,
		findings
	}, allGaps, settings);
}
function gap(reason, remedy) {
	return {
		reason,
		remedy,
		range: void 0,
		mayHideObjects: false
	};
}
function findingFor(fault, report, file, { severities }) {
	const { rule, headline, detail, remedy, object } = fault;
	const severity = severities[rule] ?? "error";
	if (severity === "off") return void 0;
	const alike = report.findings.filter(fault.isLike);
	if (alike.some((each) => _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[each.severity] >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Xa[severity] || each.status !== "new")) return void 0;
	return {
		rule,
		severity,
		status: "new",
		headline,
		message: [
			headline,
			detail,
			alike.length === 0 && UNFORESEEN
		].filter(Boolean).join(" "),
		remedy,
		file,
		line: 1,
		approximate: true,
		object,
		scenario: "trial"
	};
}
function ofRules(...rules) {
	return ({ rule }) => rules.includes(rule);
}
function resultOf(outcome, report) {
	switch (outcome.type) {
		case "undecided": return {
			summary: "not finished",
			gaps: [gap(`The trial has no result. ${outcome.reason}`, outcome.remedy)]
		};
		case "imported only": return {
			summary: `imported only, because ${outcome.because}; no workspace was built`,
			rows: refuted(report)
		};
		case "import refused": {
			const headline = "In the trial, Coder refused to import the template.";
			const isLike = (each) => each.status !== "existing" && stopsImport(each);
			return {
				summary: "the import failed",
				faults: [{
					rule: "push-refused",
					headline,
					detail: `It said ${outcome.reason}.`,
					remedy: READ_THE_LOG,
					isLike
				}]
			};
		}
		case "update refused": {
			const headline = "In the trial, Coder refused to update the workspace.";
			const remedy = "Keep accepting the parameter values that the active version gives a workspace.";
			const isLike = ofRules("workspace-blocked");
			return report.findings.some(isLike) ? {
				summary: "the update was refused, as predicted",
				gaps: [gap(`${headline} Its effects are not known.`, remedy)]
			} : {
				summary: "the update was refused",
				faults: [{
					rule: "workspace-blocked",
					headline,
					detail: outcome.reason,
					remedy,
					isLike
				}]
			};
		}
		case "updated": return resultOfUpdate(outcome, report);
	}
}
function stopsImport({ rule }) {
	return rule === "push-refused" || rule === "render-error" || rule === "schema-invalid";
}
function resultOfUpdate(update, report) {
	const { from, hasFailed, wasStopped, log } = update;
	const destroyed = log.destroyed.map((each) => withKnownRole(each, report));
	const agent = hasFailed ? void 0 : agentResult(update);
	const unknown = destroyed.filter(({ role, address }) => role === "container" && !isPredicted(address, report));
	const failure = {
		rule: "rollout-hazard",
		headline: "In the trial, the build that updates the workspace failed.",
		remedy: READ_THE_LOG,
		isLike: ({ rule, status }) => status !== "existing" && FAIL_A_BUILD.includes(rule)
	};
	const deed = `${wasStopped ? "stopped and updated" : "updated"} a workspace from version ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(from)}`;
	return {
		summary: hasFailed ? `the update from version ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(from)} failed` : deed,
		rows: [
			...planRows(destroyed, update),
			...agent ? [{
				name: "Trial: agent",
				result: agent.summary
			}] : [],
			...hasFailed ? [] : refuted(report, update)
		],
		faults: [...destroyed.flatMap((each) => faultOf(each, report, hasFailed) ?? []), ...agent?.faults ?? (hasFailed ? [failure] : [])],
		gaps: [
			...agent?.gaps ?? [],
			...log.isWhole || hasFailed ? [] : [gap("The trial's log does not hold the whole plan, so more may have been destroyed.", READ_THE_LOG)],
			...unknown.map(({ address, action }) => gap(`In the trial, ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(address)} was ${PAST[action]}, and it may hold data. ${UNFORESEEN}`, READ_THE_LOG))
		]
	};
}
const FAIL_A_BUILD = [
	"render-error",
	"schema-invalid",
	"selector-mismatch",
	"immutable-field",
	"label-invalid",
	"name-invalid",
	"name-collision",
	"rollout-hazard"
];
function withKnownRole(destroyed, { changes }) {
	return changes.some(({ address, destroysData }) => address === destroyed.address && destroysData) ? {
		...destroyed,
		role: "data"
	} : destroyed;
}
function isPredicted(wanted, { changes }) {
	return changes.some(({ address, action }) => address === wanted && (action === "replace" || action === "delete"));
}
function planRows(destroyed, { log, hasFailed, wasStopped }) {
	const list = (some) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(some.map(({ address, action }) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(address)} ${hasFailed ? "to be " : ""}${PAST[action]}`));
	const [lost, others] = [destroyed.filter(({ role }) => role === "data"), destroyed.filter(({ role }) => role !== "data")];
	const kept = log.keptDisks > 0 ? `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(log.keptDisks, "volume")} kept` : "none destroyed";
	const nothing = `nothing replaced or deleted${wasStopped ? " after the stop" : ""}`;
	const isSure = log.isWhole && !hasFailed;
	return [{
		name: "Trial: objects",
		result: list(others) || (isSure ? lost.length > 0 ? "nothing else destroyed" : nothing : "")
	}, {
		name: "Trial: volumes",
		result: list(lost) || (isSure ? kept : "")
	}].filter(({ result }) => result !== "");
}
function faultOf({ address, action, role }, report, hasFailed) {
	const about = (...rules) => (each) => each.object === address && rules.includes(each.rule);
	const event = `In the trial, ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(address)} was ${hasFailed ? "to be " : ""}${PAST[action]}`;
	const remedy = `${READ_THE_LOG} If this is meant, allow this rule for the change.`;
	const fault = role === "data" ? {
		rule: "data-loss",
		headline: `${event}, which loses its data.`,
		remedy,
		isLike: about("data-loss")
	} : role === "workload" && action === "replace" ? {
		rule: "immutable-field",
		headline: `${event}, which stops all its pods at once.`,
		remedy,
		isLike: about("selector-immutable", "immutable-field", "unstable-identity")
	} : void 0;
	const isHarmless = fault && isPredicted(address, report) && !report.findings.some(fault.isLike);
	return fault && !isHarmless ? {
		...fault,
		object: address
	} : void 0;
}
function agentResult({ agents: { before, after } }) {
	const failing = (summary, headline) => {
		const isLike = ({ rule, status }) => rule === "agent-wiring" && status !== "existing";
		return {
			summary,
			faults: [{
				rule: "agent-wiring",
				headline: `In the trial, ${headline}`,
				remedy: "Check that the pod can start, and that it gets the agent's token and init script.",
				isLike
			}]
		};
	};
	if (after.length === 0) return before.length === 0 ? { summary: "not checked: the workspace has none" } : failing("gone", "the update left the workspace without an agent.");
	const lost = after.find(({ status }) => status === "timeout" || status === "disconnected");
	if (lost) return failing("did not come back", `the agent ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(lost.name)} did not come back after the update.`);
	if (!after.every(isUp)) return {
		summary: "not ready in time",
		gaps: [gap("The trial's time limit passed before the agent was back and ready.", "Run it again, or give it more minutes.")]
	};
	const broken = after.filter(({ lifecycle }) => lifecycle === "start_error");
	const fresh = broken.find(({ name }) => !before.some((old) => old.name === name && old.lifecycle === "start_error"));
	if (fresh) return failing("reconnected, but a startup script fails", `a startup script of the agent ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(fresh.name)} failed after the update.`);
	return { summary: broken.length > 0 ? "reconnected; a startup script fails, as before" : "reconnected and ready" };
}
function refuted({ changes, findings }, update) {
	const seen = new Set(update?.log.destroyed.map(({ address }) => address));
	const wrong = (update?.log.isWhole ? changes : []).flatMap(({ address, action, destroysData }) => {
		if (address === void 0) return [];
		if (action === "rejected") return [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(address)} was accepted`];
		return (action === "replace" || action === "delete") && !seen.has(address) && (destroysData || !update?.wasStopped) ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(address)} was not ${PAST[action]}`] : [];
	});
	const all = [...findings.some(({ rule, severity }) => rule === "push-refused" && severity === "error") ? ["the import succeeded"] : [], ...wrong];
	return all.length > 0 ? [{
		name: "Trial: prediction",
		result: `contradicts the check: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(all)}`
	}] : [];
}
// src/flows/trial.ts
const TEMPLATES_AT_ONCE = 3;
async function trial(pair, report, options) {
	const { settings, allow } = options;
	const context = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(pair, settings);
	const deployments = await deploymentsToTry(context, report, options);
	const stop = new AbortController();
	const signal = AbortSignal.any([stop.signal, ...options.signal ? [options.signal] : []]);
	if (deployments.length > 0) await sweep(options, [], ({ expires }) => expires < Date.now());
	const errors = [];
	const trials = await (0,_parallel_js__WEBPACK_IMPORTED_MODULE_6__.t)(TEMPLATES_AT_ONCE, deployments, (deployment, index) => tryDeployment(deployment, index, context, {
		...options,
		signal
	}).catch((error) => {
		errors.push(error);
		stop.abort();
		throw errors[0];
	}));
	return (checked) => {
		const reports = new Map(checked.templates.map((each) => [labelOf(each), each]));
		for (const [index, { deployment }] of deployments.entries()) {
			const label = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(deployment);
			const tried = withTrial(reports.get(label) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cn)(deployment, []), trials[index], settings);
			const accepted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)(tried, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(settings, allow));
			reports.set(label, {
				...accepted,
				notes: [...new Set(accepted.notes)]
			});
		}
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rt)([...reports.values()], pair);
	};
}
function labelOf({ path, deployment }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)({
		path,
		name: deployment
	});
}
async function deploymentsToTry(context, report, { named = [] }) {
	const { pair, settings } = context;
	const stranger = named.find((path) => !isCoderDirectory(pair.head, path));
	if (stranger !== void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`The directory ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(stranger)} holds no Coder template.`);
	const checked = report.templates.filter(({ renderer, path, notes }) => renderer === "terraform" && !notes.includes("The change does not touch this template.") && isCoderDirectory(pair.head, path));
	const paths = [...checked.map(({ path }) => path), ...named.length > 0 ? named : changedCoderTemplates(pair, settings)];
	const directories = [...new Set(paths)].map((path) => {
		const earlier = checked.find((each) => each.path === path)?.previousPath ?? path;
		return {
			renderer: "terraform",
			path,
			basePath: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(pair.base, earlier).length > 0 ? earlier : void 0,
			removed: false
		};
	});
	return (await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(directories, context)).filter(({ deployment }) => {
		const reports = checked.filter(({ path }) => path === deployment.path);
		return !deployment.removed && (reports.length === 0 || reports.some((each) => each.deployment === deployment.name));
	});
}
async function tryDeployment(deployable, index, context, options) {
	const { server, settings, run, minutes, signal } = options;
	const { deployment } = deployable;
	const { path, basePath } = deployment;
	(0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.i)(signal);
	const file = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(context.pair.head, path)[0] ?? path;
	const notTried = (reason, remedy) => ({
		file,
		leftovers: [],
		outcome: {
			type: "undecided",
			reason,
			remedy
		}
	});
	const { template, organization, doubt } = await (0,_deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__.n)(deployment, server, context);
	if (doubt !== void 0) return notTried(doubt, _deployed_templates_js__WEBPACK_IMPORTED_MODULE_1__.t);
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(settings, basePath ?? path);
	const source = await trialSource(deployable, context).catch((error) => {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps) return error;
		throw error;
	});
	if (source instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps) return notTried(source.message, "Mend that file.");
	const ids = template ? [template.id] : [];
	for (const id of ids) options.onTemplate?.(id);
	if (template) await sweep(options, ids, (name, templateId) => {
		const isReplaced = name.series === run.series && name.id !== run.id;
		return templateId === template.id && (isReplaced || name.expires < Date.now());
	});
	const deadline = Date.now() + minutes * 6e4;
	const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__.r)({
		...run,
		index,
		expires: deadline + 2 * _clean_up_js__WEBPACK_IMPORTED_MODULE_3__.t
	});
	const progress = (message) => options.progress(`Trial of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(deployment)}: ${message}.`);
	const attempt = {
		server,
		source,
		settings: own,
		name,
		limit: {
			deadline,
			signal
		},
		progress
	};
	let outcome;
	let leftovers = [];
	try {
		outcome = await tryTemplate(attempt, template, organization);
	} finally {
		progress("cleaning up");
		if (template) leftovers = await sweep(options, ids, (made) => made.id === run.id && made.index === index);
	}
	return {
		outcome,
		leftovers,
		file
	};
}
async function sweep({ server, progress }, templateIds, isWanted) {
	const left = await (0,_clean_up_js__WEBPACK_IMPORTED_MODULE_3__.cleanUp)(server, templateIds, isWanted);
	for (const sentence of left) progress(sentence);
	return left;
}



/***/ })

};
;