"use strict";
exports.id = 8302;
exports.ids = [8302];
exports.modules = {

/***/ 8302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ diskRow),
/* harmony export */   i: () => (/* binding */ diskObject),
/* harmony export */   n: () => (/* binding */ adoptsExisting),
/* harmony export */   o: () => (/* binding */ moveBetween),
/* harmony export */   r: () => (/* binding */ changesBetween),
/* harmony export */   t: () => (/* binding */ uncheckedAcross)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5917);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(309);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6697);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1810);






// src/deployers/terraform/clusters.ts
const SETTINGS = [
	"host",
	"config_context_cluster",
	"config_context",
	"config_path"
];
function withClusterMove(operation) {
	const { before, after } = operation;
	const otherCluster = before && after && moveBetween(before, after);
	return otherCluster ? {
		...operation,
		otherCluster
	} : operation;
}
function moveBetween(before, after) {
	if (before.instance.evaluation.template === after.instance.evaluation.template) return void 0;
	const [old, next] = [targetOf(before), targetOf(after)];
	if (!old || !next) return void 0;
	const isOtherProvider = old.name.split(".")[1] !== next.name.split(".")[1];
	const choice = isOtherProvider ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(after.instance.declaration, "provider")?.range : void 0;
	let doubt;
	for (const setting of SETTINGS) {
		const [a, b] = [old.settings.get(setting), next.settings.get(setting)];
		const lone = a && b ? void 0 : a ?? b;
		if (lone && setting !== "config_path" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(lone.value)) doubt ??= {
			setting,
			range: choice ?? b?.range,
			isCertain: false
		};
		if (!a || !b) continue;
		const comparison = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(a.value, b.value);
		if (comparison === "same") return setting === "config_path" ? doubt : void 0;
		if (comparison === "unknown" && !isOtherProvider && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(a.range) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(b.range)) return doubt;
		const isCertain = comparison === "different" && (setting !== "config_path" || isOtherProvider);
		return {
			setting,
			range: choice ?? b.range,
			isCertain: isCertain && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(a.value + b.value)
		};
	}
	const saysWhere = old.settings.size + next.settings.size > 0;
	return isOtherProvider && saysWhere ? {
		setting: "provider",
		range: choice,
		isCertain: false
	} : doubt;
}
function targetOf({ instance }) {
	const { declaration } = instance;
	const chosen = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "provider");
	let name = chosen ? referenceIn((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(chosen.expression.range)) : declaration.name.split("_")[0] ?? "";
	let module = instance.module;
	while (!targetsIn(module).has(name) && module.caller) {
		const passed = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(module.caller.call, "providers")?.expression;
		name = (passed ? [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(passed.range).matchAll(/([\w.-]+)"?\s*[=:]\s*"?([\w.-]+)/g)] : []).find(([, inner]) => inner === name)?.[2] ?? name;
		module = module.caller.module;
	}
	return targetsIn(module).get(name) ?? (name.includes(".") ? void 0 : {
		name,
		settings: new Map()
	});
}
function referenceIn(text) {
	return /[\w.-]+/.exec(text)?.[0] ?? "";
}
const targetsIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)(({ module, scope }) => {
	const targetIn = ({ labels: [type = ""], body }) => {
		const read = (key) => {
			const nested = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.u)([body], (name) => name === "kubernetes").blocks.filter((each) => each.type === "kubernetes");
			const direct = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)({ bodies: [body, ...nested.map((each) => each.body)] }, key);
			const argument = direct ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)({ bodies: [body] }, "kubernetes");
			const whole = argument && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(argument.expression, scope)));
			const value = direct ? whole : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(whole, key);
			return argument && typeof value === "string" && value !== "" ? [[key, {
				value,
				range: argument.range
			}]] : [];
		};
		const alias = read("alias")[0]?.[1].value;
		return {
			name: alias ? `${type}.${alias}` : type,
			settings: new Map(SETTINGS.flatMap(read))
		};
	};
	const providers = module.blocks.filter(({ type, labels }) => type === "provider" && /^(kube|k8s|helm$)/.test(labels[0] ?? ""));
	return new Map(providers.map(targetIn).map((target) => [target.name, target]));
});
// src/tools/terraform/dependencies.ts
function blockOf({ address }) {
	return (0,_address_js__WEBPACK_IMPORTED_MODULE_5__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_5__.i)(address));
}
function dependantsOf(root, blocks) {
	return reachable(reversedGraphOf(root), blocks);
}
function dependenciesOf(root, blocks) {
	return reachable(graphOf(root), blocks);
}
function reachable(graph, starts) {
	const next = (name) => graph.get(name) ?? [];
	return (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(starts.flatMap(next), next);
}
function link(graph, from, to) {
	if (!graph.has(from)) graph.set(from, []);
	graph.get(from)?.push(to);
}
const reversedGraphOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((root) => {
	const reversed = new Map();
	for (const [from, targets] of graphOf(root)) for (const to of targets) link(reversed, to, from);
	return reversed;
});
const graphOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((root) => {
	const graph = new Map();
	const visit = (module, prefix) => {
		const add = (from, expression) => {
			for (const to of expression ? targetsOf(module, expression) : []) link(graph, prefix + from, prefix + to);
		};
		for (const { owner, expression } of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.n)(module)) if (owner !== void 0) add(owner, expression);
		for (const [name, output] of module.outputs) add(`output.${name}`, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(output, "value")?.expression);
		for (const call of module.calls.values()) {
			for (const argument of [(0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.h)(call), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(call, "depends_on")]) add(startOf(call), argument?.expression);
			if (!call.module) continue;
			const { variables, resources, calls } = call.module;
			for (const name of variables.keys()) add(`${call.name}.var.${name}`, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(call, name)?.expression);
			const inside = `${prefix}${call.name}.`;
			for (const name of [...resources.keys(), ...[...calls.values()].map(startOf)]) link(graph, inside + name, prefix + startOf(call));
			for (const name of [...resources.keys(), ...calls.keys()]) link(graph, prefix + call.name, inside + name);
			visit(call.module, inside);
		}
	};
	visit(root, "");
	return graph;
});
function startOf({ name }) {
	return `start of ${name}`;
}
function targetsOf(module, expression) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.a)(expression).flatMap((reference) => {
		const referent = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.H)(module, reference));
		if (!referent) return [];
		const output = referent.kind === "call" ? reference.names[referent.used] : void 0;
		return output === void 0 ? referent.name : `${referent.name}.output.${output}`;
	});
}
// src/deployers/terraform/disk-users.ts
const DOCKER_MOUNTS = [[
	"volumes",
	"volume_name",
	"container_path"
], [
	"mounts",
	"source",
	"target"
]];
function detachmentOf(old, disk) {
	const [before, after] = [mountPathsOf(old), mountPathsOf(disk)];
	if (before.length > 0) {
		const isKept = (path) => after.some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(each, path) === "same");
		const left = before.find((path) => !isKept(path));
		return left && `The disk ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(disk.name)} is no longer mounted at ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(left)}, so the files that workspaces have there may be out of reach.`;
	}
	return isUsed(old) && !isUsed(disk) && after.length === 0 ? `No resource refers to the disk ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(disk.name)} any more, so its files may be out of reach.` : void 0;
}
function mountPathsOf(disk) {
	const textOf = (value) => String((value && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(value)) ?? "");
	const name = textOf((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => disk.applied().arguments.attributes.get("name")));
	return disk.evaluation.instancesOf((each) => "type" in each && each.type === "docker_container").flatMap((container) => DOCKER_MOUNTS.flatMap(([block, source, target]) => ((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => container.written().blocks.get(block)) ?? []).filter(({ attributes }) => name !== "" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(textOf(attributes.get(source)), name) === "same").map(({ attributes }) => textOf(attributes.get(target)).replace(/(?<=.)\/$/, ""))));
}
function isUsed(disk) {
	return [...dependantsOf(disk.evaluation.template.root, [blockOf(disk)])].some((name) => !/^(module\.[^.]+\.)*(coder_\w+|local|var|output)\.[^.]+$|^module\.[^.]+$/.test(name) || isRemoteCall(disk, name));
}
function isRemoteCall({ evaluation }, name) {
	const call = evaluation.template.root.calls.get(name);
	return call !== void 0 && !call.module;
}
// src/deployers/terraform/disks.ts
function diskOperations(prior, head) {
	if (!prior || prior.disks.length === 0) return [];
	const continued = new Set(head.disks.map((disk) => disk.moved()));
	const objects = head.disks.map(diskObject);
	const created = objects.filter(({ instance }) => !instance.moved());
	const dropped = prior.disks.filter((disk) => !continued.has(disk)).map((disk) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.t)(diskObject(disk), prior, {
		...head,
		objects
	}, created));
	const triggered = objects.flatMap(({ instance }) => {
		const [old, applied] = [formerDisk(instance), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.applied())];
		if (!old || applied?.action !== "replace") return [];
		return [{
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.F)(diskObject(old), void 0),
			action: "replace",
			destroys: true,
			trigger: applied.trigger
		}];
	});
	return [...dropped.filter(({ action }) => action !== "forget"), ...triggered].map((each) => besideDisks(each, prior));
}
function besideDisks(operation, { disks }) {
	const other = disks.find(({ declaration }) => !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(declaration));
	if (!other || !operation.destroys || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.K)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(operation).manifest)) return operation;
	return {
		...operation,
		action: "unknown",
		destroys: false,
		doubt: `The machine is deleted with its own disk. Whether workspaces have files there, or only on ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(other.name)}, is not known.`,
		settledBy: "Keep the machine, at a new address with a `moved` block. If its own disk can go, allow this rule."
	};
}
function formerDisk(disk) {
	const old = disk.moved();
	return old && (!(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(old.declaration) || (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.w)(old)) ? old : void 0;
}
function diskGaps({ disks }) {
	return disks.flatMap((disk) => {
		const old = formerDisk(disk);
		const doubt = old && doubtAbout(old, disk);
		const reason = doubt ?? (old && !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(disk.declaration) ? detachmentOf(old, disk) : void 0);
		if (!reason) return [];
		return [{
			reason,
			remedy: !doubt ? "Keep using the disk where it was, or check by hand that workspaces still find their files." : "Check in the provider's documentation that this is done in place, or set `ignore_changes = all` in its `lifecycle` so that only new workspaces get it.",
			inputs: (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(disk),
			range: disk.declaration.range,
			address: disk.name,
			mayHideObjects: false
		}];
	});
}
function doubtAbout(old, disk) {
	const name = `${(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(disk.declaration) ? "machine" : "disk"} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(disk.name)}`;
	if (![(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.o)(old), ""].includes((0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.o)(disk))) return `Whether the ${name} still exists depends on ${(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.a)(disk)}.`;
	const applied = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => disk.applied());
	if (applied ? ["none", "replace"].includes(applied.action) : (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(old) === (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(disk)) return void 0;
	const edited = [...new Set(applied?.edits.map(({ path }) => String(path[0])))];
	const risky = edited.filter((argument) => !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(disk.declaration) || !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.S)(disk, argument));
	if (edited.length > 0 && risky.length === 0) return void 0;
	return `The ${name} may be replaced, and its data lost: the change edits ${risky.length > 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(risky.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)) : "what it is made from"}, and its provider is not modelled.`;
}
function diskRow(head, plans) {
	const named = plans.flatMap(({ changes, gaps }) => [...changes.flatMap(({ before, after, successor }) => [
		before,
		after,
		successor
	]), ...gaps]);
	const addresses = new Set(named.map((each) => each?.address));
	const kept = head.disks.filter((disk) => formerDisk(disk) && !addresses.has(disk.name));
	return kept.length > 0 ? [{
		name: "Disks",
		result: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zi)(kept.length, "disk")} kept`
	}] : [];
}
function diskObject(instance) {
	const { declaration, name: address } = instance;
	const [kind = "", label = ""] = declaration.name.split(".");
	const name = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.argument("name")) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(label);
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)([
		["apiVersion", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(_main_js__WEBPACK_IMPORTED_MODULE_0__.W)],
		["kind", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(kind)],
		["metadata", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)([["name", name]])],
		["isMachine", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)((0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.C)(declaration))]
	]);
	return {
		address,
		instance,
		manifest: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(value),
		location: declaration.range,
		trace: (path) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.b)(value, path),
		violations: [],
		unsendable: [],
		doubtful: [],
		isMalformed: false
	};
}
// src/deployers/terraform/order.ts
function creatingFirst({ evaluation }) {
	const isSet = (declaration) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.f)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.p)(declaration), "create_before_destroy") === true;
	return ({ instance }) => {
		if (isSet(instance.declaration)) return true;
		const setters = evaluation.instancesOf(isSet).map(blockOf);
		return setters.length > 0 && dependenciesOf(evaluation.template.root, setters).has(blockOf(instance));
	};
}
function withBlockedUpdates(changes, { evaluation }) {
	const blockIn = ({ after }) => after ? blockOf(after.instance) : "";
	const refused = changes.filter(({ action }) => action === "rejected").map(blockIn);
	if (refused.length === 0 || !changes.some(({ write }) => write)) return changes;
	const waiting = dependantsOf(evaluation.template.root, refused);
	return changes.map((change) => change.action === "update" && waiting.has(blockIn(change)) ? {
		...change,
		write: void 0
	} : change);
}
// src/deployers/terraform/timing.ts
function withRaces(changes) {
	const deleted = changes.flatMap(({ action, before }) => action === "delete" ? [before] : []);
	const byIdentity = new Map(deleted.map((object) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.q)(object.manifest), object]));
	return changes.map((change) => {
		const after = change.after;
		const old = change.action === "create" && after ? byIdentity.get((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.q)(after.manifest)) : void 0;
		if (!after || !old || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(old.manifest) === "" || (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.W)(old.manifest, []) || moveBetween(old, after)) return change;
		return {
			...change,
			collision: raceOf(old, after, changes)
		};
	});
}
function raceOf(old, next, changes) {
	const dependants = dependantsOf(old.instance.evaluation.template.root, [blockOf(old.instance)]);
	const blocker = changes.find(({ destroys, before }) => destroys && before && dependants.has(blockOf(before.instance)))?.before;
	const [from, to] = [old, next].map(({ instance }) => instance.declaration.name.split(".")[0]);
	const order = blocker ? `The delete waits for that of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fr)(blocker)}, so the create finds the name taken, and the old object then goes.` : "If the create comes first, it finds the name taken, and the old object then goes.";
	const isUncertain = !blocker && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xt)(old.manifest) !== void 0;
	return {
		headline: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fr)(next)} is created while its predecessor is being deleted, so the apply ${blocker ? "fails" : "may fail"}.`,
		detail: `Its address changes from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(old.address)} to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(next.address)}, and its name stays. ${order}`,
		remedy: from === to ? `Add a \`moved\` block with ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`from = ${old.address}`)} and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`to = ${next.address}`)}.` : `Keep the type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(from ?? "")}, or give the object a new name: \`moved\` does not work across these types.`,
		range: next.location,
		isUncertain,
		isRace: true
	};
}
function withBindingWait(change, head) {
	const claim = change.after;
	const isNew = change.action === "create" || change.action === "replace";
	if (!claim || !isNew || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(claim.manifest) !== "PersistentVolumeClaim") return change;
	const { instance, manifest } = claim;
	if (!instance.declaration.name.startsWith("kubernetes_persistent_volume_claim")) return change;
	const setting = instance.written().attributes.get("wait_until_bound");
	if (setting && String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(setting)) !== "true") return change;
	const isIndependent = (user) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.it)(user.manifest).some((reference) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.st)(user.manifest, reference, manifest)) && !dependantsOf(head.evaluation.template.root, [blockOf(instance)]).has(blockOf(user.instance));
	return head.objects.some(isIndependent) ? change : {
		...change,
		waitsForBinding: true
	};
}
// src/deployers/terraform/pair-resources.ts
const NAME_TAKEN = {
	detail: "Another object of its kind has that name.",
	remedy: "Give it a name of its own, or `import` the one that is there."
};
const NAMESPACE_EXISTS = {
	detail: "The template already has it, or has objects in it.",
	remedy: "Use its name without declaring it again."
};
function adoptsExisting({ address = "" }) {
	return /(^|\.)(kubectl_manifest|kubernetes_default_service_account(_v1)?)\./.test(address);
}
function changesBetween(prior, head, { api, facts }) {
	const existing = prior?.objects ?? [];
	const around = {
		api,
		existing,
		context: (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.tt)(facts, head.objects),
		createsFirst: creatingFirst(head)
	};
	const objectOf = new Map(existing.map((each) => [each.instance, each]));
	const kept = head.objects.map((after) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.r)(after, objectOf.get(after.instance.prior()), around)).map((change) => withBindingWait(withClusterMove(change), head));
	const instances = [...head.objects.map(({ instance }) => instance), ...head.opaque];
	const continued = new Set(instances.map((instance) => instance.moved()));
	const imported = new Set(instances.map((instance) => instance.prior()));
	const created = head.objects.filter(({ instance }) => !instance.moved());
	const dropped = existing.filter(({ instance }) => !continued.has(instance)).flatMap((before) => {
		const change = prior && (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.t)(before, prior, head, created);
		return !change || change.action === "forget" && imported.has(before.instance) ? [] : [change];
	});
	return [...withBlockedUpdates(withRaces(withCollisions([...kept, ...dropped], existing)), head), ...diskOperations(prior, head)];
}
function withCollisions(changes, existing) {
	const isNew = ({ action }) => action === "create" || action === "replace";
	const taken = new Set(changes.flatMap((change) => !isNew(change) && change.outcome ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.q)(change.outcome) : []));
	return changes.map((change) => {
		const { after, condition } = change;
		if (!isNew(change) || !after || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(after.manifest) === "" || adoptsExisting(after)) return change;
		const identity = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.q)(after.manifest);
		const isCertain = !condition || (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.o)(after.instance) === "";
		const collision = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(after.manifest) === "Namespace" ? NAMESPACE_EXISTS : NAME_TAKEN;
		if (isCertain && (taken.has(identity) || isInhabited(after, existing))) return {
			...change,
			action: "rejected",
			collision,
			outcome: void 0
		};
		if (isCertain) taken.add(identity);
		return change;
	});
}
function isInhabited({ manifest }, existing) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(manifest) !== "Namespace") return false;
	const isIt = (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(name ?? "", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(manifest)) === "same";
	return !existing.some((old) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(old.manifest) === "Namespace" && isIt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(old.manifest))) && existing.some((old) => isIt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(old.manifest)));
}
// src/deployers/terraform/unchecked-edits.ts
function uncheckedAcross(base, head) {
	const now = (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.d)(head);
	const continued = new Set(now.map((instance) => instance.moved()));
	const edited = now.flatMap((instance) => {
		const old = instance.moved();
		if (!old) return base ? [doubt(instance, "new")] : [];
		return (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(old) === (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(instance) ? [] : [doubt(instance, changed(old, instance))];
	});
	const removed = (base ? (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.d)(base) : []).filter((old) => !continued.has(old) && !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.F)(old.address, head.evaluation.template.refactoring)).map((old) => doubt(old, "removed or rewritten"));
	const named = new Set(edited.map(({ address }) => address));
	return [
		...edited,
		...removed,
		...diskGaps(head),
		...now.filter(({ name }) => !named.has(name)).map(_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.c)
	];
}
function doubt(instance, verb) {
	const missing = (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.u)(instance);
	const reason = `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(instance.name)} is ${verb}, and cannot be checked because ${(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.p)(instance)}.`;
	return {
		...(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.c)(instance),
		isLeftAlone: false,
		inputs: (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.s)(instance),
		reason: missing ? `${reason} ${missing.message}` : reason,
		remedy: missing?.remedy ?? "Review this part by hand, with a `terraform plan` against real state."
	};
}
function changed(old, now) {
	const [from, to] = [old, now].map(_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.f);
	return from && to && from !== to ? `changed from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(from)} to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(to)}` : "changed";
}



/***/ })

};
;