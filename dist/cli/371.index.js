"use strict";
exports.id = 371;
exports.ids = [371];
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

/***/ 8523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withDroppedValue),
/* harmony export */   t: () => (/* binding */ heirOf)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1373);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5495);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7781);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(785);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6020);






// src/deployers/coder/dropped-values.ts
function withDroppedValue(operation, prior, next) {
	if (!(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.n)(operation) || operation.cause || operation.trigger || operation.successor) return operation;
	const paths = operation.fields.filter(({ effect, certain }) => effect === "replace" && certain).map(({ path }) => path);
	const [old, now] = [inputsAt(operation.before, paths), inputsAt(operation.after, paths)];
	const effect = effectOn(operation, paths);
	for (const [name, earlier] of (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.r)(prior.evaluation)) {
		if (!old.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.n)(name))) continue;
		const lost = (what) => `${what} discards the value that each workspace has stored, so ${effect}.`;
		const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_5__.r)(next, name);
		if (form?.isEphemeral) {
			const range = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(form.instance.declaration, "ephemeral")?.range;
			const remedy = "Do not make it `ephemeral`.";
			return {
				...operation,
				cause: {
					detail: lost(`Making ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} ephemeral`),
					remedy,
					range
				}
			};
		}
		const hiding = form ? void 0 : hidingOf(earlier, next);
		const heir = form || hiding ? void 0 : heirOf(name, prior.evaluation, next.evaluation, now);
		if (heir) {
			const range = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(heir.declaration, "name")?.range;
			const remedy = "Keep the parameter's `name`, and put the new wording in `display_name`.";
			return {
				...operation,
				cause: {
					detail: lost(`Renaming the parameter ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}`),
					remedy,
					range
				}
			};
		}
		if (hiding) {
			const remedy = "Keep the parameter for every workspace that has it: leave out its `count`.";
			return {
				...operation,
				cause: {
					detail: lost(`Hiding the parameter ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}`),
					remedy,
					range: hiding
				}
			};
		}
		if (form && (!operation.after || now.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.n)(name)))) continue;
		const detail = form ? `The parameter ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} no longer sets it, so ${effect}.` : lost(`Removing the parameter ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}`);
		const remedy = `Keep using the parameter${operation.after ? ", or list the field under `ignore_changes`, so that only new claims get the edit" : ""}.`;
		return {
			...operation,
			cause: {
				detail,
				remedy,
				paths
			}
		};
	}
	return operation;
}
function heirOf(name, prior, next, inputs) {
	const earlier = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.r)(prior);
	const added = [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.r)(next)].filter(([other]) => !earlier.has(other));
	return (added.find(([, instance]) => instance.name === earlier.get(name)?.name) ?? added.find(([other]) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.n)(other))))?.[1];
}
function hidingOf({ declaration }, { evaluation }) {
	if ([...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_3__.r)(evaluation).values()].some((each) => each.declaration.name === declaration.name)) return void 0;
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.u)(evaluation.template.root).flatMap(({ resources }) => resources.get(declaration.name) ?? []).map((each) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.d)(each)?.range).find(Boolean);
}
function inputsAt(object, paths) {
	if (!(0,_site_js__WEBPACK_IMPORTED_MODULE_2__.r)(object)) return new Set();
	const marks = paths.length > 0 ? paths.map(object.trace) : object.instance.expansions.map((each) => each.marks);
	return new Set(marks.flatMap(({ inputs }) => [...inputs]));
}
function effectOn({ after }, paths) {
	if (!after) return "this instance goes";
	return paths.every((path) => path.at(-1) === "storage") ? "the claim gets smaller, and it cannot shrink in place" : `its ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.yi)(paths)} changes, which cannot be done in place`;
}



/***/ }),

/***/ 4276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ quoted),
/* harmony export */   i: () => (/* binding */ literalOf),
/* harmony export */   n: () => (/* binding */ append),
/* harmony export */   o: () => (/* binding */ remove),
/* harmony export */   r: () => (/* binding */ cut),
/* harmony export */   s: () => (/* binding */ standsAlone),
/* harmony export */   t: () => (/* binding */ addAfter)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5495);



// src/tools/terraform/editing/edit.ts
const NOTHING_MORE = /^\s*,?\s*(#.*|\/\/.*|\/\*.*\*\/)?\s*$/;
function quoted(text) {
	return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}
function literalOf(lines) {
	return `{\n${lines.join("\n")}\n}`;
}
function append(container, lines) {
	const { range } = container;
	const close = {
		...range,
		start: range.end - 1
	};
	if (startsLine(close)) return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(range, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(range.file.text, close.start), `${lines.join("\n")}\n`);
	const blocks = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.d)(container) ? [] : container.blocks.map(_site_js__WEBPACK_IMPORTED_MODULE_1__.m);
	return {
		range,
		text: literalOf([...[...(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.l)(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.oa), ...lines])
	};
}
function cut(literal, isTaken) {
	const { range } = literal;
	const entries = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__.l)(literal);
	if (!entries.some(isTaken)) return {
		splices: [],
		lines: []
	};
	if (!entries.every((entry) => standsAlone(entry.range))) {
		const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
		const written = kept.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(entry.range));
		const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
		return {
			splices: [{
				range,
				text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(range).includes("\n") ? literalOf(written) : inOneLine
			}],
			lines: taken.map((entry) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(entry.range))
		};
	}
	const ends = [range.start + 1, ...entries.map((entry) => entry.range.end)].map((end) => (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(range.file.text, end - 1));
	const pieces = entries.flatMap((entry, index) => isTaken(entry) ? [{
		...range,
		start: ends[index],
		end: ends[index + 1]
	}] : []);
	return {
		splices: pieces.map((piece) => ({
			range: piece,
			text: ""
		})),
		lines: pieces.map((piece, index) => index === 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(piece).trim() : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(piece).trimEnd())
	};
}
function remove(range) {
	if (!standsAlone(range)) return {
		range,
		text: ""
	};
	const { text } = range.file;
	const [start, end] = [(0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, range.start), (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1)];
	const above = start === 0 ? "" : text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, start - 1), start);
	const isSetOff = /^\s*$|\{\s*$/.test(above) && isBlankAt(text, end);
	if (isSetOff && end < text.length) return {
		range: {
			...range,
			start,
			end: (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, end)
		},
		text: ""
	};
	return {
		range: {
			...range,
			start: isSetOff && above.trim() === "" ? start - above.length : start,
			end
		},
		text: ""
	};
}
function addAfter(range, paragraph) {
	const { text } = range.file;
	const at = (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1);
	const isClosed = isBlankAt(text, at) || text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, at)).trim().startsWith("}");
	return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.t)(range, at, `${text[at - 1] === "\n" ? "" : "\n"}\n${paragraph}\n${isClosed ? "" : "\n"}`);
}
function standsAlone(range) {
	const { text } = range.file;
	return startsLine(range) && NOTHING_MORE.test(text.slice(range.end, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, range.end - 1)));
}
function startsLine({ file: { text }, start }) {
	return text.slice((0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.i)(text, start), start).trim() === "";
}
function isBlankAt(text, at) {
	return text.slice(at, (0,_fixer_js__WEBPACK_IMPORTED_MODULE_2__.r)(text, at)).trim() === "";
}



/***/ }),

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ linesOf),
/* harmony export */   i: () => (/* binding */ lineStart),
/* harmony export */   n: () => (/* binding */ applyEdits),
/* harmony export */   o: () => (/* binding */ withoutEnding),
/* harmony export */   r: () => (/* binding */ lineEnd),
/* harmony export */   t: () => (/* binding */ insertAt)
/* harmony export */ });
// src/core/text-lines.ts
function linesOf(text) {
	return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function withoutEnding(line) {
	return line.replace(/\r?\n$/, "");
}
function lineStart(text, at) {
	return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}
function lineEnd(text, at) {
	return text.indexOf("\n", at) + 1 || text.length;
}
function applyEdits(text, edits) {
	const mark = text.startsWith("﻿") ? "﻿" : "";
	const ending = /\r?\n/.exec(text)?.[0] ?? "\n";
	const isOpenEnded = !text.endsWith("\n");
	const lines = linesOf(text.slice(mark.length) + (isOpenEnded ? ending : ""));
	const parts = [];
	let next = 0;
	for (const { line, removed, added } of edits.toSorted((a, b) => a.line - b.line)) {
		const at = line - 1;
		const fits = removed.every((each, index) => each === withoutEnding(lines[at + index] ?? "\0"));
		if (at < next || at > lines.length || !fits) return void 0;
		parts.push(lines.slice(next, at), added.map((each) => each + ending));
		next = at + removed.length;
	}
	const edited = [...parts.flat(), ...lines.slice(next)].join("");
	return mark + (isOpenEnded ? withoutEnding(edited) : edited);
}
// src/model/fixer.ts
function insertAt({ file }, at, text) {
	return {
		range: {
			file,
			start: at,
			end: at
		},
		text
	};
}



/***/ }),

/***/ 371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepParameterName: () => (/* binding */ keepParameterName)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1373);
/* harmony import */ var _edit2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4276);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5495);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7781);
/* harmony import */ var _dropped_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8523);






// src/deployers/coder/fixers/keep-parameter-name.ts
const keepParameterName = ({ change }) => {
	const [before, after] = [change?.before, change?.after];
	if (!change?.cause || !(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.r)(before) || !(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.r)(after)) return [];
	const [prior, next] = [before.instance.evaluation, after.instance.evaluation];
	const [oldInputs, newInputs] = [before.trace([]).inputs, after.trace([]).inputs];
	const renames = [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_4__.r)(prior).keys()].filter((name) => !(0,_parameter_js__WEBPACK_IMPORTED_MODULE_4__.r)(next).has(name)).flatMap((name) => {
		const heir = oldInputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_4__.n)(name)) ? (0,_dropped_values_js__WEBPACK_IMPORTED_MODULE_5__.t)(name, prior, next, newInputs) : void 0;
		const written = heir && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(heir.declaration, "name");
		if (!heir || !written || written.body.json) return [];
		const { range } = written.expression;
		const restored = {
			range,
			text: (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.a)(name)
		};
		if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(heir.declaration, "display_name")) return [restored];
		return [restored, (0,_edit2_js__WEBPACK_IMPORTED_MODULE_2__.n)(written.body, ["", `display_name = ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(range)}`])];
	});
	return renames.length > 0 ? [renames] : [];
};



/***/ }),

/***/ 8227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compilePattern),
/* harmony export */   r: () => (/* binding */ take),
/* harmony export */   t: () => (/* binding */ findMatches)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);


// src/hcl/regex/classes.ts
const NAMED_CLASSES = new Map(Object.entries({
	alnum: "0-9A-Za-z",
	alpha: "A-Za-z",
	ascii: "\\x00-\\x7f",
	blank: "\\t\\x20",
	cntrl: "\\x00-\\x1f\\x7f",
	digit: "0-9",
	graph: "\\x21-\\x7e",
	lower: "a-z",
	print: "\\x20-\\x7e",
	punct: "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
	space: "\\t-\\r\\x20",
	upper: "A-Z",
	word: "0-9A-Za-z_",
	xdigit: "0-9A-Fa-f"
}));
const SHORT_CLASSES = {
	d: "0-9",
	s: "\\t\\n\\f\\r\\x20",
	w: "0-9A-Za-z_"
};
const CONTROLS = {
	a: "\x07",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
function take(cursor, pattern) {
	pattern.lastIndex = cursor.at;
	const match = pattern.exec(cursor.source) ?? void 0;
	if (match) cursor.at = pattern.lastIndex;
	return match;
}
function characterTest(set, ignoreCase) {
	const pattern = compileSet(set, ignoreCase) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid character class.");
	const ascii = [];
	return (codePoint) => {
		if (codePoint > 127) return pattern.test(String.fromCodePoint(codePoint));
		ascii[codePoint] ??= pattern.test(String.fromCharCode(codePoint));
		return ascii[codePoint];
	};
}
function compileSet(set, ignoreCase = false) {
	try {
		return new RegExp(set, ignoreCase ? "vi" : "v");
	} catch {
		return;
	}
}
function literal(letter) {
	return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
}
function readEscape(cursor) {
	const short = take(cursor, /[dsw]/iy)?.[0];
	if (short) return `[${short < "a" ? "^" : ""}${SHORT_CLASSES[short.toLowerCase()]}]`;
	const property = take(cursor, /([pP])(?:\{(\^?)(\w+)\}|(\w))/y);
	if (property) {
		const name = property[3] ?? property[4];
		const sign = property[1] === "P" === (property[2] === "^") ? "p" : "P";
		return compileSet(`\\p{Script=${name}}`) ? `\\${sign}{Script=${name}}` : `\\${sign}{${name}}`;
	}
	const numeric = take(cursor, /x\{([\dA-Fa-f]+)\}|x([\dA-Fa-f]{2})|(0[0-7]{0,2}|[1-7][0-7]{1,2})/y);
	if (numeric) return `\\u{${numeric[1] ?? numeric[2] ?? Number.parseInt(numeric[0], 8).toString(16)}}`;
	const letter = take(cursor, /[afnrtv]|[^\dA-Za-z\P{ASCII}]/uy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid escape.");
	return literal(CONTROLS[letter] ?? letter);
}
function readClass(cursor) {
	let set = take(cursor, /\^/y) ? "[^" : "[";
	do {
		const member = readMember(cursor);
		const isRange = member.startsWith("\\u") && take(cursor, /-(?!\])/y);
		set += isRange ? `${member}-${readMember(cursor)}` : member;
	} while (!take(cursor, /\]/y));
	return `${set}]`;
}
function readMember(cursor) {
	const named = take(cursor, /\[:(\^?)(\w*):\]/y);
	if (named) return `[${named[1]}${NAMED_CLASSES.get(named[2] ?? "") ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern names an unknown class.")}]`;
	const letter = take(cursor, /./suy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `[`.");
	return letter === "\\" ? readEscape(cursor) : literal(letter);
}
// src/hcl/regex/syntax.ts
const MOST_REPEATS = 1e3;
const REPEAT = /[*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}/y;
const ASSERTIONS = {
	A: "textStart",
	z: "textEnd",
	b: "boundary",
	B: "notBoundary"
};
function parsePattern(source) {
	const parser = {
		source,
		at: 0,
		flags: "",
		depth: 0,
		groups: []
	};
	const root = readChoice(parser);
	if (parser.at < source.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `)`.");
	return {
		root,
		groups: parser.groups
	};
}
function readChoice(parser) {
	const parts = [readSequence(parser)];
	while (take(parser, /\|/y)) parts.push(readSequence(parser));
	return {
		kind: "choice",
		parts
	};
}
function readSequence(parser) {
	const parts = [];
	while (![
		"",
		"|",
		")"
	].includes(parser.source.charAt(parser.at))) {
		const repeat = take(parser, REPEAT);
		if (repeat) parts.push(repeated(parser, parts.pop() ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern repeats nothing."), repeat));
		else for (const atom of readAtoms(parser)) parts.push(atom);
	}
	return {
		kind: "sequence",
		parts
	};
}
function repeated(parser, inner, [sign, from, comma, to]) {
	const min = Number(from ?? sign === "+");
	const max = sign === "?" ? 1 : from !== void 0 && comma === void 0 ? min : Number(to ?? 1e400);
	if (min > max || (max === 1e400 ? min : max) > MOST_REPEATS) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an invalid repeat count.");
	const lazy = take(parser, /\?/y) !== void 0 !== parser.flags.includes("U");
	if (take(parser, REPEAT)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern repeats a repetition.");
	return {
		kind: "repeat",
		inner,
		min,
		max,
		lazy
	};
}
function readAtoms(parser) {
	const has = (flag) => parser.flags.includes(flag);
	const character = (set) => ({
		kind: "character",
		test: characterTest(set, has("i"))
	});
	const quoted = take(parser, /\\Q(.*?)(?:\\E|$)/sy);
	if (quoted) return Array.from(quoted[1] ?? "", (letter) => character(literal(letter)));
	const assertion = ASSERTIONS[take(parser, /\\([AzbB])/y)?.[1] ?? ""];
	if (assertion) return [{
		kind: "assert",
		assertion
	}];
	const letter = take(parser, /./suy)?.[0] ?? "";
	if (letter === "(") return readGroup(parser);
	if (letter === "^") return [{
		kind: "assert",
		assertion: has("m") ? "lineStart" : "textStart"
	}];
	if (letter === "$") return [{
		kind: "assert",
		assertion: has("m") ? "lineEnd" : "textEnd"
	}];
	if (letter === ".") return [character(has("s") ? "\\p{Any}" : "[^\\n]")];
	return [character(letter === "[" ? readClass(parser) : letter === "\\" ? readEscape(parser) : literal(letter))];
}
function readGroup(parser) {
	const outerFlags = parser.flags;
	const options = take(parser, /\?([imsU]*)(?:-([imsU]+))?([:)])/y);
	if (options) {
		const [, on = "", off = "", end] = options;
		parser.flags = [...new Set(outerFlags + on)].filter((flag) => !off.includes(flag)).join("");
		if (end === ")") return [];
	}
	const name = options ? void 0 : take(parser, /\?P?<(\w+)>/y)?.[1];
	const group = options ? void 0 : parser.groups.push(name);
	if (++parser.depth > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.nestingDepth) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern is nested too deeply.");
	const inner = readChoice(parser);
	parser.depth--;
	parser.flags = outerFlags;
	if (!take(parser, /\)/y)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.nt)("The pattern has an unmatched `(`.");
	return [group === void 0 ? inner : {
		kind: "capture",
		group,
		inner
	}];
}
// src/hcl/regex/compile.ts
function compilePattern(source) {
	let size = 0;
	const grow = (by) => {
		size += by;
		if (size > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.patternSize) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`A regular expression expands past the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.patternSize} parts.`);
	};
	grow(source.length);
	const { root, groups } = parsePattern(source);
	const compile = (node, next) => {
		grow(1);
		switch (node.kind) {
			case "character":
			case "assert": return {
				...node,
				next
			};
			case "sequence": return node.parts.reduceRight((after, part) => compile(part, after), next);
			case "choice": return node.parts.map((part) => compile(part, next)).reduceRight((other, first) => fork(first, other, false));
			case "capture": return {
				kind: "save",
				slot: node.group * 2,
				next: compile(node.inner, {
					kind: "save",
					slot: node.group * 2 + 1,
					next
				})
			};
			case "repeat": return compileRepeat(node, next);
		}
	};
	const compileRepeat = ({ inner, min, max, lazy }, next) => {
		let start = next;
		if (max === 1e400) {
			const again = fork(next, next, lazy);
			const body = compile(inner, again);
			again[lazy ? "other" : "next"] = body;
			start = min > 0 ? body : matchesEmpty(inner) ? fork(body, next, lazy) : again;
		} else for (let copies = min; copies < max; copies++) start = fork(compile(inner, start), next, lazy);
		for (let copies = max === 1e400 ? 1 : 0; copies < min; copies++) start = compile(inner, start);
		return start;
	};
	return {
		start: compile({
			kind: "capture",
			group: 0,
			inner: root
		}, { kind: "match" }),
		groups,
		size
	};
}
function matchesEmpty(node) {
	if ("parts" in node) return node.kind === "choice" ? node.parts.some(matchesEmpty) : node.parts.every(matchesEmpty);
	if ("inner" in node) return node.kind === "repeat" && node.min === 0 || matchesEmpty(node.inner);
	return node.kind === "assert";
}
function fork(more, done, lazy) {
	return lazy ? {
		kind: "fork",
		next: done,
		other: more
	} : {
		kind: "fork",
		next: more,
		other: done
	};
}
// src/hcl/regex/match.ts
const VISITS_PER_STEP = 8;
let clock = 0;
function* findMatches(pattern, text, scope) {
	let lastEnd = -1;
	for (let from = 0; from <= text.length;) {
		const saved = search(pattern, text, from, scope);
		if (!saved) return;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.X)(scope, 1 + pattern.groups.length);
		const match = toMatch(saved, pattern, text);
		if (match.end > match.start || match.start !== lastEnd) yield match;
		lastEnd = match.end;
		from = match.end > from ? match.end : from + ((text.codePointAt(from) ?? 0) > 65535 ? 2 : 1);
	}
}
function search(pattern, text, from, scope) {
	let found;
	let threads = [];
	for (let at = from; at <= text.length && (found === void 0 || threads.length > 0);) {
		const codePoint = text.codePointAt(at);
		const pending = threads.reverse();
		if (found === void 0) pending.unshift({
			state: pattern.start,
			saved: void 0
		});
		threads = [];
		clock++;
		let visits = 0;
		for (let thread = pending.pop(); thread; thread = pending.pop(), visits++) {
			const { state, saved } = thread;
			if (state.seenAt === clock) continue;
			state.seenAt = clock;
			if (state.kind === "match") {
				found = saved;
				break;
			}
			if (state.kind === "fork") pending.push({
				state: state.other,
				saved
			}, {
				state: state.next,
				saved
			});
			else if (state.kind === "save") pending.push({
				state: state.next,
				saved: {
					slot: state.slot,
					at,
					earlier: saved
				}
			});
			else if (state.kind === "assert") {
				if (holds(state.assertion, text, at)) pending.push({
					state: state.next,
					saved
				});
			} else if (codePoint !== void 0 && state.test(codePoint)) threads.push({
				state: state.next,
				saved
			});
		}
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.X)(scope, visits / VISITS_PER_STEP);
		at += (codePoint ?? 0) > 65535 ? 2 : 1;
	}
	return found;
}
function holds(assertion, text, at) {
	const [before, after] = [text.charAt(at - 1), text.charAt(at)];
	if (assertion === "textStart" || assertion === "lineStart") return before === "" || assertion === "lineStart" && before === "\n";
	if (assertion === "textEnd" || assertion === "lineEnd") return after === "" || assertion === "lineEnd" && after === "\n";
	return /\w/.test(before) !== /\w/.test(after) === (assertion === "boundary");
}
function toMatch(last, pattern, text) {
	const slots = [];
	for (let saved = last; saved; saved = saved.earlier) slots[saved.slot] ??= saved.at;
	const texts = Array.from({ length: pattern.groups.length + 1 }, (_, group) => slots[group * 2] === void 0 ? void 0 : text.slice(slots[group * 2], slots[group * 2 + 1]));
	return {
		start: slots[0] ?? 0,
		end: last.at,
		texts
	};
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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8227);



// src/deployers/coder/parameter-form.ts
function formOf({ evaluation }, name) {
	const instance = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.r)(evaluation).get(name);
	return instance && readForm(instance);
}
const readForm = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => {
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
		const budget = { steps: _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.evaluationSteps / _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances };
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.tt)(() => !(0,_match_js__WEBPACK_IMPORTED_MODULE_2__.t)((0,_match_js__WEBPACK_IMPORTED_MODULE_2__.n)(regex), text, { budget }).next().done);
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.hs) return void 0;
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
	return json !== void 0 && typeof json !== "object" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(json);
}



/***/ }),

/***/ 5495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ siteOf),
/* harmony export */   c: () => (/* binding */ entriesBelow),
/* harmony export */   d: () => (/* binding */ isLiteral),
/* harmony export */   f: () => (/* binding */ readsSame),
/* harmony export */   i: () => (/* binding */ podPathOf),
/* harmony export */   l: () => (/* binding */ entriesOf),
/* harmony export */   m: () => (/* binding */ wholeBlock),
/* harmony export */   n: () => (/* binding */ entryAt),
/* harmony export */   o: () => (/* binding */ sitesIn),
/* harmony export */   p: () => (/* binding */ spelt),
/* harmony export */   r: () => (/* binding */ isTerraform),
/* harmony export */   s: () => (/* binding */ childIn),
/* harmony export */   t: () => (/* binding */ containerAt),
/* harmony export */   u: () => (/* binding */ entryIn)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);

// src/tools/terraform/editing/containers.ts
function isLiteral(container) {
	return "kind" in container;
}
function entriesOf(container) {
	if (!isLiteral(container)) return container.attributes;
	return container.items.map(({ key, value }) => ({
		name: key.kind === "string" ? key.value : void 0,
		range: {
			...key.range,
			end: value.range.end
		},
		expression: value
	}));
}
function entryIn(container, name) {
	return container && entriesOf(container).findLast((entry) => entry.name === spelt(container, name));
}
function childIn(container, name) {
	if (!container) return void 0;
	const value = entryIn(container, name)?.expression;
	if (value || isLiteral(container)) return value?.kind === "object" ? value : void 0;
	const [block, ...more] = container.blocks.filter(({ type, labels }) => (labels[0] ?? type) === spelt(container, name));
	if (more.length > 0) return void 0;
	return block?.type === "dynamic" ? childIn(block.body, "content") : block?.body;
}
function wholeBlock({ range, body }) {
	return {
		...range,
		end: body.range.end
	};
}
function entriesBelow(container) {
	const blocks = isLiteral(container) ? [] : container.blocks.map(({ body }) => body);
	const own = entriesOf(container);
	const literals = own.flatMap(({ expression }) => expression.kind === "object" ? [expression] : []);
	return [...own, ...[...blocks, ...literals].flatMap(entriesBelow)];
}
function readsSame(a, b) {
	const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(each)).replace(/\s+/g, ""));
	return left === right;
}
function spelt(container, name) {
	return isLiteral(container) ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
// src/tools/terraform/editing/site.ts
const POD_TEMPLATES = [["spec", "template"], [
	"spec",
	"jobTemplate",
	"spec",
	"template"
]];
function isTerraform(object) {
	return object !== void 0 && "instance" in object;
}
function siteOf(object) {
	if (!isTerraform(object)) return void 0;
	const { declaration, module } = object.instance;
	return "type" in declaration ? siteIn(module.module, declaration) : void 0;
}
function sitesIn(module) {
	return [...module.resources.values()].filter(({ mode, type }) => mode === "resource" && /^(kubernetes|kubectl)_/.test(type)).flatMap((resource) => siteIn(module, resource) ?? []);
}
function containerAt({ body }, path) {
	const encoded = entryIn(body, "yaml_body")?.expression;
	const [document] = encoded?.kind === "call" && encoded.name === "yamlencode" ? encoded.args : [];
	const root = document?.kind === "object" ? document : childIn(body, "manifest") ?? body;
	return path.reduce((container, step) => childIn(container, String(step)), root);
}
function entryAt(site, path) {
	return entryIn(containerAt(site, path.slice(0, -1)), String(path.at(-1)));
}
function podPathOf(site) {
	if (/^kubernetes_pod(_v1)?$/.test(site.resource.type)) return [];
	return POD_TEMPLATES.find((path) => containerAt(site, path));
}
function siteIn(module, resource) {
	const [body, ...overrides] = resource.bodies;
	return body && !body.json && overrides.length === 0 ? {
		module,
		resource,
		body
	} : void 0;
}



/***/ })

};
;