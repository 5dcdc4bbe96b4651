"use strict";
exports.id = 5766;
exports.ids = [5766];
exports.modules = {

/***/ 785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ decidersOf),
/* harmony export */   i: () => (/* binding */ conditionOf),
/* harmony export */   n: () => (/* binding */ destroysData),
/* harmony export */   o: () => (/* binding */ presenceOf),
/* harmony export */   r: () => (/* binding */ changeTo),
/* harmony export */   t: () => (/* binding */ changeOfDropped)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6762);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1373);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4382);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7878);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7781);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9396);







// src/tools/terraform/providers/kubernetes/retired-apis.ts
const RETIRED_APIS = new Map([
	["autoscaling/v2beta2", "1.26"],
	["batch/v1beta1", "1.25"],
	["certificates.k8s.io/v1beta1", "1.22"],
	["extensions/v1beta1", "1.22"],
	["policy/v1beta1", "1.25"],
	["storage.k8s.io/v1beta1", "1.22"]
]);
const AUTOSCALER = "kubernetes_horizontal_pod_autoscaler";
function retiredApiOf({ manifest, instance: { declaration } }) {
	if (!("type" in declaration)) return void 0;
	const { type } = declaration;
	const field = type === AUTOSCALER ? ["metrics", "behavior"].find((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(manifest, ["spec", name])) : void 0;
	const release = RETIRED_APIS.get(field ? "autoscaling/v2beta2" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yi)(manifest));
	if (release === void 0) return void 0;
	const successor = type.startsWith(AUTOSCALER) ? `${AUTOSCALER}_v2` : `${type}_v1`;
	const detail = `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)} sends ${field ? "it with " : ""}an API version that Kubernetes has not served since ${release}. Use ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(successor)}.`;
	return {
		type: "schema",
		path: field ? ["spec", field] : ["apiVersion"],
		detail
	};
}
// src/deployers/terraform/raw-manifest.ts
const sent = new WeakMap();
function planRefusalsOf(object, api) {
	const { manifest } = object;
	if (!api || !isProviders(object)) return [];
	const refuse = (path, detail) => [{
		type: "schema",
		path,
		detail
	}];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(manifest, "status") !== void 0) return refuse(["status"], "`kubernetes_manifest` takes no `status`.");
	if (api.coverage(manifest).schema === "none" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest.metadata)) return [];
	const [path, isPlaced] = [["metadata", "namespace"], Boolean((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ta)(manifest))];
	if (api.isClusterScoped(manifest)) return isPlaced ? refuse(path, "An object of this kind has no namespace.") : [];
	return isPlaced ? [] : refuse(path, "`kubernetes_manifest` needs `metadata.namespace` for this kind.");
}
function isProviders({ instance }) {
	return instance.declaration.name.startsWith("kubernetes_manifest.");
}
function sentFor(object, api) {
	if (!isProviders(object)) return object.manifest;
	const manifest = sent.get(object) ?? coerced(object.manifest, api);
	sent.set(object, manifest);
	return manifest;
}
function coerced(manifest, api) {
	const faultsIn = (candidate) => api.create(candidate).violations.map(({ path }) => path);
	const converting = (paths) => paths.reduce(convertAt, manifest);
	const suspects = faultsIn(manifest).filter((path) => inOtherType((0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(manifest, path)) !== void 0);
	if (suspects.length === 0) return manifest;
	const remaining = new Set(faultsIn(converting(suspects)).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.co));
	return converting(suspects.filter((path) => !remaining.has((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.co)(path))));
}
function convertAt(value, [step, ...deeper]) {
	if (step === void 0) return inOtherType(value) ?? value;
	const item = convertAt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(value, step) ?? null, deeper);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(value)) return Object.fromEntries([...Object.entries(value), [step, item]]);
	return Array.isArray(value) ? value.with(Number(step), item) : value;
}
function inOtherType(value) {
	if (typeof value === "number" || typeof value === "boolean") return String(value);
	if (value === "true" || value === "false") return value === "true";
	return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : void 0;
}
function inconsistenciesOf(object, api) {
	if (!isProviders(object) || api.coverage(object.manifest).schema !== "built-in") return [];
	const written = sentFor(object, api);
	const { stored, violations } = api.create(written);
	const exempt = computedFields(object);
	if (violations.length > 0 || !exempt) return [];
	const visit = (value, kept, path) => {
		if (value === null || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(value) || exempt.includes(path.join("."))) return [];
		const isEmptyList = Array.isArray(value) && value.length === 0;
		if (typeof value === "object" && !isEmptyList) return (Array.isArray(value) ? [...value.entries()] : Object.entries(value)).flatMap(([step, item]) => visit(item, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(kept, step), [...path, step]));
		if (kept !== void 0 && String(kept) === String(value)) return [];
		const [fate, advice] = kept === void 0 ? ["does not keep", "Leave it out"] : ["respells", "Spell it as the server does"];
		return [{
			type: "schema",
			path,
			detail: `The server ${fate} this value, so the apply fails with "Provider produced inconsistent result". ${advice}, or list it under \`computed_fields\`.`
		}];
	};
	return visit(written, stored, []);
}
function computedFields({ instance }) {
	const given = instance.written().attributes.get("computed_fields");
	const names = given ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.at)(given) : [];
	if (!Array.isArray(names) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ba)(names)) return void 0;
	return ["metadata", ...names.map((name) => String(name).replace(/\["?(.*?)"?\]/g, ".$1"))];
}
// src/deployers/terraform/admission.ts
const defects = new WeakMap();
function defectsOf(object, { api }) {
	const find = () => {
		if (object.isMalformed) return [];
		if (api && isRaw(object)) return [
			...planRefusalsOf(object, api),
			...api.create(sentFor(object, api)).violations,
			...inconsistenciesOf(object, api)
		];
		const retired = retiredApiOf(object);
		if (retired) return [retired];
		return [...object.unsendable, ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_4__.t)(object.manifest)].filter((each) => !restsOnDoubt(each, object));
	};
	const found = defects.get(object) ?? (0,_validate_js__WEBPACK_IMPORTED_MODULE_4__.l)([...object.violations, ...find()]).filter(({ uncertain }) => !uncertain);
	defects.set(object, found);
	return found;
}
function restsOnDoubt({ type, path }, { doubtful }) {
	if (type === "label" || type === "selector-mismatch") return false;
	const isSibling = (block) => typeof block.at(-1) === "string" && path.length === block.length && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lo)(path, block.slice(0, -1));
	return doubtful.some((block) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lo)(path, block) || isSibling(block));
}
function patch(before, after, sent, server) {
	if (sent.length === 0) return { refusals: [] };
	const { live, stored, violations } = merge(before, after, server);
	const isSent = (path) => sent.some((field) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.so)(field.path, path));
	const known = defectsOf(after, server);
	const isNews = (violation) => !known.some(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.so)(path, violation.path));
	return {
		refusals: violations.filter((violation) => isNews(violation) && (isRaw(after) || isSent(violation.path))),
		write: {
			live,
			stored: withUnsentPods(live, stored, isSent)
		}
	};
}
function withUnsentPods(live, stored, isSent) {
	const unsent = ["template", "containers"].filter((key) => !isSent(["spec", key]));
	const kept = Object.fromEntries(unsent.map((key) => [key, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(live, ["spec", key])]));
	return (0,_edit_js__WEBPACK_IMPORTED_MODULE_6__.t)(stored, "spec", (spec) => ({
		...spec,
		...kept
	}));
}
function merge(before, after, { api, context }) {
	const [live, stored] = [before.manifest, after.manifest];
	if (!api || !isRaw(after)) return {
		live,
		stored,
		violations: [...(0,_validate_js__WEBPACK_IMPORTED_MODULE_4__.o)(live, stored, context), ...strayDefaults(live, stored)]
	};
	const { declaration } = after.instance;
	const isClientSide = declaration.name.startsWith("kubectl_") && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)(declaration, "server_side_apply");
	return api.apply(sentFor(before, api), sentFor(after, api), isClientSide ? "client" : "server", context);
}
function strayDefaults(live, next) {
	const path = ["spec", "updateStrategy"];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$i)(live) !== "StatefulSet" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(live, path) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(next, [...path, "type"]) !== "OnDelete") return [];
	return [{
		type: "schema",
		path,
		detail: "The live object has a default `rollingUpdate`, which `OnDelete` forbids and the provider does not remove."
	}];
}
function isRaw({ instance }) {
	return instance.type.kind === void 0;
}
// src/deployers/terraform/presence.ts
function presenceOf({ expansions }) {
	return expansions.map(({ unknown }) => unknown ?? "").join("");
}
function decidersOf({ expansions }) {
	const inputs = expansions.flatMap(({ unknown, marks }) => unknown === void 0 ? [] : [...marks.inputs]);
	const named = [...new Set(inputs)].filter((input) => /^(var|parameter)\./.test(input));
	return `${named.length > 0 ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(named.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns))},` : "a value"} which the repository does not hold`;
}
function conditionOf({ expansions }) {
	return expansions.findLast(({ range }) => range)?.range;
}
// src/deployers/terraform/kept-resource.ts
function changeTo(after, before, around) {
	const start = {
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(before, after),
		defects: defectsOf(after, around),
		failsPlan: after.isMalformed || after.violations.length > 0 || planRefusalsOf(after, around.api).length > 0,
		condition: conditionOf(after.instance)
	};
	if (!before) return created(start, after);
	const moved = after.instance.moved()?.declaration;
	if (moved && typeName(moved.name) !== typeName(after.instance.declaration.name)) return blocked(start, "move-across-types");
	const fields = fieldsOf(before, after, around);
	const { trigger, action } = after.instance.applied();
	const replacing = fields.filter(({ effect }) => effect === "replace");
	const change = {
		...start,
		fields,
		trigger
	};
	if (trigger && action === "replace" || replacing.some(({ certain }) => certain)) return replaced(change, before, after, around);
	if (trigger || replacing.length > 0) return {
		...change,
		action: "unknown"
	};
	if (![presenceOf(before.instance), ""].includes(presenceOf(after.instance)) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(before.manifest, around.existing)) return {
		...change,
		action: "unknown",
		doubt: `Whether it still exists depends on ${decidersOf(after.instance)}.`
	};
	return fields.length > 0 ? updated(change, before, after, around) : change;
}
function created(start, { instance, manifest }) {
	if (instance.prior()) return start;
	if (start.defects.length > 0) return {
		...start,
		action: "rejected",
		outcome: void 0
	};
	if (!instance.evaluation.prior || !(0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.S)(() => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.T)(instance))) return {
		...start,
		action: "create"
	};
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(manifest, [])) return {
		...start,
		action: "update"
	};
	return {
		...start,
		action: "unknown",
		doubt: `It is imported, and is replaced unless ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(instance.name)} matches it.`
	};
}
function replaced(change, before, after, around) {
	const lifecycle = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(after.instance.declaration);
	if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)(lifecycle, "prevent_destroy")) return blocked(change, "prevent-destroy");
	const isRefused = change.defects.length > 0;
	if (around.createsFirst(after)) {
		const collides = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(after.manifest) !== "" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(before.manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(after.manifest);
		const kept = {
			...change,
			action: "rejected",
			outcome: before.manifest
		};
		if (collides || isRefused) return collides ? {
			...kept,
			collision: withPredecessor(before)
		} : kept;
	}
	const outcome = isRefused ? void 0 : after.manifest;
	return {
		...change,
		destroys: true,
		action: isRefused ? "rejected" : "replace",
		outcome
	};
}
function withPredecessor(before) {
	return {
		detail: `With \`create_before_destroy\` on it or on what depends on it, the new ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(before)} is made while the old one still has the name.`,
		remedy: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(before.manifest, []) ? "Undo the edit, or add the field to `ignore_changes`. A replacement would lose the data." : "Give it a name of its own; to replace it under one name, remove `create_before_destroy`."
	};
}
function updated(change, before, after, server) {
	const sent = change.fields.filter(({ effect }) => effect === "update");
	const { refusals, write } = patch(before, after, sent, server);
	const sendsAll = change.fields.every(({ effect }) => effect !== "ignored");
	if (sent.length > 0 && change.defects.some(({ path }) => sendsAll || path[0] === "metadata") || refusals.some(({ uncertain }) => !uncertain)) return {
		...change,
		action: "rejected",
		refusals,
		outcome: before.manifest
	};
	return {
		...change,
		action: refusals.length > 0 ? "unknown" : "update",
		refusals,
		write,
		outcome: sent.length > 0 ? after.manifest : before.manifest
	};
}
function blocked(change, why) {
	return {
		...change,
		action: "rejected",
		blocked: why,
		failsPlan: true,
		outcome: change.before?.manifest
	};
}
function fieldsOf(before, after, server) {
	const flaws = defectsOf(before, server);
	const isMended = ({ path }) => flaws.some((flaw) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.so)((0,_validate_js__WEBPACK_IMPORTED_MODULE_4__.i)(flaw), path)) || before.isMalformed && !after.isMalformed && before.trace(path).shown === void 0;
	return after.instance.applied().edits.map((field) => isMended(field) ? {
		...field,
		effect: "mended"
	} : field);
}
function typeName(name) {
	return name.split(".")[0];
}
// src/deployers/terraform/dropped-resource.ts
function changeOfDropped(before, prior, head, created) {
	const { template } = head.evaluation;
	const inPlace = declarationsAlong(template.root, before.instance.address).at(-1);
	const hasCount = inPlace !== void 0 && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(inPlace, "count") !== void 0;
	const address = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.B)(before.instance.address, template.refactoring, hasCount);
	const start = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)({
		...before,
		address: (0,_address_js__WEBPACK_IMPORTED_MODULE_1__.r)(address)
	}, void 0);
	if ((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.z)(address, template.refactoring)) return {
		...start,
		action: "forget"
	};
	const declarations = declarationsAlong(template.root, address);
	const remote = declarations.find((each) => each && "source" in each && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.r)(each));
	if (remote) {
		const doubt = `It is kept only if ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(remote.name)}, which is now a remote module, declares it as before.`;
		return {
			...start,
			action: "unknown",
			condition: remote.range,
			doubt
		};
	}
	const condition = declarations.map((each) => each && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.d)(each)?.range).findLast(Boolean);
	const resource = declarations.at(-1);
	const block = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_1__.i)(address));
	const isDoubtful = ({ instance }) => (0,_address_js__WEBPACK_IMPORTED_MODULE_1__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_1__.i)(instance.address)) === block && presenceOf(instance) !== presenceOf(before.instance);
	const doubtful = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(before.manifest, prior.objects) ? head.objects.find(isDoubtful) : void 0;
	if (doubtful) {
		const doubt = `Which of its instances remain depends on ${decidersOf(doubtful.instance)}.`;
		return {
			...start,
			action: "unknown",
			condition,
			doubt
		};
	}
	if (resource && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(resource), "prevent_destroy")) return blocked({
		...start,
		condition
	}, "prevent-destroy");
	return {
		...start,
		destroys: true,
		action: "delete",
		condition,
		successor: successorOf(before, created),
		outcome: void 0
	};
}
function declarationsAlong(root, address) {
	let module = root;
	return address.map(({ name }) => {
		const found = module?.calls.get(name) ?? module?.resources.get(name);
		module = module?.calls.get(name)?.module;
		return found;
	});
}
function successorOf({ manifest }, created) {
	const kin = created.filter((other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$i)(other.manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$i)(manifest));
	return kin.find((other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(other.manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(manifest)) ?? (kin.length === 1 ? kin[0] : void 0);
}
function destroysData({ destroys, before }) {
	return destroys && before !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(before.manifest, []);
}



/***/ }),

/***/ 5766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ diskObject),
/* harmony export */   i: () => (/* binding */ moveBetween),
/* harmony export */   n: () => (/* binding */ adoptsExisting),
/* harmony export */   o: () => (/* binding */ diskRow),
/* harmony export */   r: () => (/* binding */ changesBetween),
/* harmony export */   t: () => (/* binding */ uncheckedAcross)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1373);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7781);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6762);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4382);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(785);






// src/tools/terraform/dependencies.ts
function blockOf({ address }) {
	return (0,_address_js__WEBPACK_IMPORTED_MODULE_3__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_3__.i)(address));
}
function dependantsOf(root, blocks) {
	return reachable(reversedGraphOf(root), blocks);
}
function dependenciesOf(root, blocks) {
	return reachable(graphOf(root), blocks);
}
function reachable(graph, starts) {
	const next = (name) => graph.get(name) ?? [];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cr)(starts.flatMap(next), next);
}
function link(graph, from, to) {
	if (!graph.has(from)) graph.set(from, []);
	graph.get(from)?.push(to);
}
const reversedGraphOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((root) => {
	const reversed = new Map();
	for (const [from, targets] of graphOf(root)) for (const to of targets) link(reversed, to, from);
	return reversed;
});
const graphOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((root) => {
	const graph = new Map();
	const visit = (module, prefix) => {
		const add = (from, expression) => {
			for (const to of expression ? targetsOf(module, expression) : []) link(graph, prefix + from, prefix + to);
		};
		for (const { owner, expression } of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.n)(module)) if (owner !== void 0) add(owner, expression);
		for (const [name, output] of module.outputs) add(`output.${name}`, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(output, "value")?.expression);
		for (const call of module.calls.values()) {
			for (const argument of [(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.d)(call), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(call, "depends_on")]) add(startOf(call), argument?.expression);
			if (!call.module) continue;
			const { variables, resources, calls } = call.module;
			for (const name of variables.keys()) add(`${call.name}.var.${name}`, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(call, name)?.expression);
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
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.h)(expression).flatMap((reference) => {
		const referent = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.I)(module, reference));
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
		const isKept = (path) => after.some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(each, path) === "same");
		const left = before.find((path) => !isKept(path));
		return left && `The disk ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(disk.name)} is no longer mounted at ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(left)}, so the files that workspaces have there may be out of reach.`;
	}
	return isUsed(old) && !isUsed(disk) && after.length === 0 ? `No resource refers to the disk ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(disk.name)} any more, so its files may be out of reach.` : void 0;
}
function mountPathsOf(disk) {
	const textOf = (value) => String((value && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(value)) ?? "");
	const name = textOf((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => disk.applied().arguments.attributes.get("name")));
	return disk.evaluation.instancesOf((each) => "type" in each && each.type === "docker_container").flatMap((container) => DOCKER_MOUNTS.flatMap(([block, source, target]) => ((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => container.written().blocks.get(block)) ?? []).filter(({ attributes }) => name !== "" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(textOf(attributes.get(source)), name) === "same").map(({ attributes }) => textOf(attributes.get(target)).replace(/(?<=.)\/$/, ""))));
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
	const dropped = prior.disks.filter((disk) => !continued.has(disk)).map((disk) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.t)(diskObject(disk), prior, {
		...head,
		objects
	}, created));
	const triggered = objects.flatMap(({ instance }) => {
		const [old, applied] = [formerDisk(instance), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.applied())];
		if (!old || applied?.action !== "replace") return [];
		return [{
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(diskObject(old), void 0),
			action: "replace",
			destroys: true,
			trigger: applied.trigger
		}];
	});
	return [...dropped.filter(({ action }) => action !== "forget"), ...triggered].map((each) => besideDisks(each, prior));
}
function besideDisks(operation, { disks }) {
	const other = disks.find(({ declaration }) => !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(declaration));
	if (!other || !operation.destroys || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fi)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(operation).manifest)) return operation;
	return {
		...operation,
		action: "unknown",
		destroys: false,
		doubt: `The machine is deleted with its own disk. Whether workspaces have files there, or only on ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(other.name)}, is not known.`,
		settledBy: "Keep the machine, at a new address with a `moved` block. If its own disk can go, allow this rule."
	};
}
function formerDisk(disk) {
	const old = disk.moved();
	return old && (!(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(old.declaration) || (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.v)(old)) ? old : void 0;
}
function diskGaps({ disks }) {
	return disks.flatMap((disk) => {
		const old = formerDisk(disk);
		const doubt = old && doubtAbout(old, disk);
		const reason = doubt ?? (old && !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(disk.declaration) ? detachmentOf(old, disk) : void 0);
		if (!reason) return [];
		return [{
			reason,
			remedy: !doubt ? "Keep using the disk where it was, or check by hand that workspaces still find their files." : "Check in the provider's documentation that this is done in place, or set `ignore_changes = all` in its `lifecycle` so that only new workspaces get it.",
			inputs: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(disk),
			range: disk.declaration.range,
			address: disk.name,
			mayHideObjects: false
		}];
	});
}
function doubtAbout(old, disk) {
	const name = `${(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(disk.declaration) ? "machine" : "disk"} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(disk.name)}`;
	if (![(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.o)(old), ""].includes((0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.o)(disk))) return `Whether the ${name} still exists depends on ${(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.a)(disk)}.`;
	const applied = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => disk.applied());
	if (applied ? ["none", "replace"].includes(applied.action) : (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(old) === (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(disk)) return void 0;
	const edited = [...new Set(applied?.edits.map(({ path }) => String(path[0])))];
	const risky = edited.filter((argument) => !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(disk.declaration) || !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.g)(disk, argument));
	if (edited.length > 0 && risky.length === 0) return void 0;
	return `The ${name} may be replaced, and its data lost: the change edits ${risky.length > 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(risky.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)) : "what it is made from"}, and its provider is not modelled.`;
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
		result: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rs)(kept.length, "disk")} kept`
	}] : [];
}
function diskObject(instance) {
	const { declaration, name: address } = instance;
	const [kind = "", label = ""] = declaration.name.split(".");
	const name = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.argument("name")) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(label);
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([
		["apiVersion", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ni)],
		["kind", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(kind)],
		["metadata", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([["name", name]])],
		["isMachine", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.sn)((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__._)(declaration))]
	]);
	return {
		address,
		instance,
		manifest: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(value),
		location: declaration.range,
		trace: (path) => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.m)(value, path),
		violations: [],
		unsendable: [],
		doubtful: [],
		isMalformed: false
	};
}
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
	const choice = isOtherProvider ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(after.instance.declaration, "provider")?.range : void 0;
	let doubt;
	for (const setting of SETTINGS) {
		const [a, b] = [old.settings.get(setting), next.settings.get(setting)];
		const lone = a && b ? void 0 : a ?? b;
		if (lone && setting !== "config_path" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(lone.value)) doubt ??= {
			setting,
			range: choice ?? b?.range,
			isCertain: false
		};
		if (!a || !b) continue;
		const comparison = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(a.value, b.value);
		if (comparison === "same") return setting === "config_path" ? doubt : void 0;
		if (comparison === "unknown" && !isOtherProvider && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(a.range) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(b.range)) return doubt;
		const isCertain = comparison === "different" && (setting !== "config_path" || isOtherProvider);
		return {
			setting,
			range: choice ?? b.range,
			isCertain: isCertain && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(a.value + b.value)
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
	const chosen = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(declaration, "provider");
	let name = chosen ? referenceIn((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(chosen.expression.range)) : declaration.name.split("_")[0] ?? "";
	let module = instance.module;
	while (!targetsIn(module).has(name) && module.caller) {
		const passed = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(module.caller.call, "providers")?.expression;
		name = (passed ? [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(passed.range).matchAll(/([\w.-]+)"?\s*[=:]\s*"?([\w.-]+)/g)] : []).find(([, inner]) => inner === name)?.[2] ?? name;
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
const targetsIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(({ module, scope }) => {
	const targetIn = ({ labels: [type = ""], body }) => {
		const read = (key) => {
			const nested = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.o)([body], (name) => name === "kubernetes").blocks.filter((each) => each.type === "kubernetes");
			const direct = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)({ bodies: [body, ...nested.map((each) => each.body)] }, key);
			const argument = direct ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)({ bodies: [body] }, "kubernetes");
			const whole = argument && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(argument.expression, scope)));
			const value = direct ? whole : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(whole, key);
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
// src/deployers/terraform/order.ts
function creatingFirst({ evaluation }) {
	const isSet = (declaration) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.c)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.l)(declaration), "create_before_destroy") === true;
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
	const byIdentity = new Map(deleted.map((object) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(object.manifest), object]));
	return changes.map((change) => {
		const after = change.after;
		const old = change.action === "create" && after ? byIdentity.get((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(after.manifest)) : void 0;
		if (!after || !old || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(old.manifest) === "" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(old.manifest, []) || moveBetween(old, after)) return change;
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
	const order = blocker ? `The delete waits for that of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(blocker)}, so the create finds the name taken, and the old object then goes.` : "If the create comes first, it finds the name taken, and the old object then goes.";
	const isUncertain = !blocker && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(old.manifest) !== void 0;
	return {
		headline: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Si)(next)} is created while its predecessor is being deleted, so the apply ${blocker ? "fails" : "may fail"}.`,
		detail: `Its address changes from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(old.address)} to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(next.address)}, and its name stays. ${order}`,
		remedy: from === to ? `Add a \`moved\` block with ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`from = ${old.address}`)} and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`to = ${next.address}`)}.` : `Keep the type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(from ?? "")}, or give the object a new name: \`moved\` does not work across these types.`,
		range: next.location,
		isUncertain,
		isRace: true
	};
}
function withBindingWait(change, head) {
	const claim = change.after;
	const isNew = change.action === "create" || change.action === "replace";
	if (!claim || !isNew || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(claim.manifest) !== "PersistentVolumeClaim") return change;
	const { instance, manifest } = claim;
	if (!instance.declaration.name.startsWith("kubernetes_persistent_volume_claim")) return change;
	const setting = instance.written().attributes.get("wait_until_bound");
	if (setting && String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(setting)) !== "true") return change;
	const isIndependent = (user) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.li)(user.manifest).some((reference) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ui)(user.manifest, reference, manifest)) && !dependantsOf(head.evaluation.template.root, [blockOf(instance)]).has(blockOf(user.instance));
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
		context: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ni)(facts, head.objects),
		createsFirst: creatingFirst(head)
	};
	const objectOf = new Map(existing.map((each) => [each.instance, each]));
	const kept = head.objects.map((after) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.r)(after, objectOf.get(after.instance.prior()), around)).map((change) => withBindingWait(withClusterMove(change), head));
	const instances = [...head.objects.map(({ instance }) => instance), ...head.opaque];
	const continued = new Set(instances.map((instance) => instance.moved()));
	const imported = new Set(instances.map((instance) => instance.prior()));
	const created = head.objects.filter(({ instance }) => !instance.moved());
	const dropped = existing.filter(({ instance }) => !continued.has(instance)).flatMap((before) => {
		const change = prior && (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.t)(before, prior, head, created);
		return !change || change.action === "forget" && imported.has(before.instance) ? [] : [change];
	});
	return [...withBlockedUpdates(withRaces(withCollisions([...kept, ...dropped], existing)), head), ...diskOperations(prior, head)];
}
function withCollisions(changes, existing) {
	const isNew = ({ action }) => action === "create" || action === "replace";
	const taken = new Set(changes.flatMap((change) => !isNew(change) && change.outcome ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(change.outcome) : []));
	return changes.map((change) => {
		const { after, condition } = change;
		if (!isNew(change) || !after || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(after.manifest) === "" || adoptsExisting(after)) return change;
		const identity = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ci)(after.manifest);
		const isCertain = !condition || (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_5__.o)(after.instance) === "";
		const collision = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(after.manifest) === "Namespace" ? NAMESPACE_EXISTS : NAME_TAKEN;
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
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(manifest) !== "Namespace") return false;
	const isIt = (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(name ?? "", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(manifest)) === "same";
	return !existing.some((old) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(old.manifest) === "Namespace" && isIt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(old.manifest))) && existing.some((old) => isIt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ta)(old.manifest)));
}
// src/deployers/terraform/unchecked-edits.ts
function uncheckedAcross(base, head) {
	const now = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.a)(head);
	const continued = new Set(now.map((instance) => instance.moved()));
	const edited = now.flatMap((instance) => {
		const old = instance.moved();
		if (!old) return base ? [doubt(instance, "new")] : [];
		return (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(old) === (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(instance) ? [] : [doubt(instance, changed(old, instance))];
	});
	const removed = (base ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.a)(base) : []).filter((old) => !continued.has(old) && !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.z)(old.address, head.evaluation.template.refactoring)).map((old) => doubt(old, "removed or rewritten"));
	const named = new Set(edited.map(({ address }) => address));
	return [
		...edited,
		...removed,
		...diskGaps(head),
		...now.filter(({ name }) => !named.has(name)).map(_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.n)
	];
}
function doubt(instance, verb) {
	const missing = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.i)(instance);
	const reason = `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(instance.name)} is ${verb}, and cannot be checked because ${(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.s)(instance)}.`;
	return {
		...(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.n)(instance),
		isLeftAlone: false,
		inputs: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.t)(instance),
		reason: missing ? `${reason} ${missing.message}` : reason,
		remedy: missing?.remedy ?? "Review this part by hand, with a `terraform plan` against real state."
	};
}
function changed(old, now) {
	const [from, to] = [old, now].map(_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.o);
	return from && to && from !== to ? `changed from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(from)} to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(to)}` : "changed";
}



/***/ })

};
;