"use strict";
exports.id = 1111;
exports.ids = [1111];
exports.modules = {

/***/ 1111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CODER: () => (/* binding */ CODER)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4382);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7781);
/* harmony import */ var _load_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7243);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7878);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1373);
/* harmony import */ var _parameter_form_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6020);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5495);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(785);
/* harmony import */ var _unchecked_edits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5766);
/* harmony import */ var _planner_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1762);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6762);
/* harmony import */ var _dropped_values_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8523);
/* harmony import */ var _guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4818);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5019);















// src/deployers/coder/made-up-values.ts
function valuesLike(current, type, options) {
	if (type !== "list(string)") return textsLike(current || (type === "number" ? "1" : "value"));
	const [first = "value"] = current.match(/(?<=^\s*\[\s*")[^"\\]+/) ?? [];
	return (options ?? textsLike(first)).map((item) => JSON.stringify([item]));
}
function isAmount(text) {
	return /^\d{1,6}(\.\d+)?[a-zA-Z]{0,2}$/.test(text);
}
function textsLike(text) {
	const [, before, digits, after] = /^(.*?)(\d{1,15})(\D*)$/s.exec(text) ?? [];
	if (digits === void 0) return /[a-z]$/i.test(text) ? [`${text}2`, text + text.slice(-1)] : [];
	return [Number(digits) - 1, Number(digits) + 1].filter((number) => number > 0).map((number) => `${before}${number}${after}`);
}
function* textsAround(seeds) {
	yield* seeds;
	const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(126 - index));
	for (const seed of seeds) {
		const [first, rest] = [seed.slice(0, 1), seed.slice(1)];
		for (const each of characters) yield* [
			first + each + rest,
			seed + each,
			each + seed,
			each + rest
		];
		for (let length = 0; length < seed.length && length < 64; length++) yield seed.slice(0, length);
		for (let extra = 1; extra <= 256; extra += extra < 64 ? 1 : 64) yield* [seed + seed.slice(-1).repeat(extra), first.repeat(extra) + seed];
	}
}
// src/deployers/coder/parameter-choices.ts
function choicesOf(build, name) {
	const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(build, name);
	if (!form) return void 0;
	const { current, type, options, hasOptions, isMultiple, min, max, monotonic } = form;
	const fits = (value) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(form, value);
	const listed = (type === "bool" ? ["true", "false"] : isMultiple ? [] : options).filter(fits);
	const bounds = listed.length > 0 ? [] : [min, max].filter((end) => end !== void 0);
	const isOpen = type !== "bool" && (!hasOptions || isMultiple) && bounds.length < 2 && current !== void 0;
	const similar = isOpen ? valuesLike(current, type, isMultiple ? options : void 0).filter(fits) : [];
	const larger = isOpen ? multiplesOf(current).filter(fits) : [];
	const isAllowed = (value) => value !== current && (monotonic === void 0 || Number(value) > Number(current) === (monotonic === "increasing"));
	const named = [...listed, ...bounds].filter(isAllowed);
	return {
		current,
		listed,
		bounds,
		madeUp: [...similar, ...larger].filter((value) => value !== current),
		later: form.isMutable ? [...named, ...similar.filter(isAllowed).slice(0, 1)] : []
	};
}
function valuesOf(choices) {
	return choices ? [...new Set([
		...choices.listed,
		...choices.bounds,
		...choices.madeUp
	])] : [];
}
function multiplesOf(value) {
	const [, digits, unit] = /^([1-9]\d{0,8})([KMGT]i?)?$/.exec(value) ?? [];
	return digits ? [`${Number(digits) * 100}${unit ?? ""}`] : [];
}
function presetsOf({ evaluation }) {
	return evaluation.instancesOf((each) => "type" in each && each.type === "coder_workspace_preset").flatMap((instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => readPreset(instance)) ?? []);
}
function readPreset(instance) {
	const given = instance.argument("parameters");
	const values = given && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(given);
	const entries = Object.entries((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(values) ? values : {}).filter(([, value]) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.a)(value));
	return {
		name: (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.o)(instance.argument("name")) ?? instance.name,
		parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
		hasPrebuilds: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.o)(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some((block) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.f)(block) === "prebuilds")
	};
}
// src/deployers/coder/parameter-views.ts
const MOST_TRIES = 48;
function viewsOf(fresh, existing) {
	const usual = {
		under: new Map(),
		fresh,
		existing
	};
	const views = [{
		...usual,
		names: [...new Set(buildsOf(usual).flatMap(namesIn))]
	}];
	let tries = 0;
	for (const parent of views) {
		const sides = buildsOf(parent);
		for (const gate of new Set(sides.flatMap(gatesIn))) {
			if (parent.under.has(gate) || !(parent.names.includes(gate) || decidesAmong(parent, gate))) continue;
			for (const value of new Set(sides.flatMap((side) => valuesOf(choicesOf(side, gate))))) {
				if (sides.every((side) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(side, gate)?.current === value) || tries++ >= MOST_TRIES) continue;
				const view = viewUnder(parent, gate, value);
				if (view.names.length > 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(view.fresh)) views.push(view);
			}
		}
	}
	return views;
}
function conditionOf({ under }) {
	const choices = [...under].map(([name, value]) => `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(value)}`);
	return choices.length > 0 ? ` and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(choices)}` : "";
}
function viewUnder(parent, gate, value) {
	const parameters = new Map([...parent.under, [gate, value]]);
	const { before: old, after: next } = parent.existing ?? {};
	const [offered, kept] = [old && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(old, gate), next && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(next, gate)];
	const before = old && offered && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(offered, value) && !(kept && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(kept, value)) ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(old.evaluation.template, { parameters }) : void 0;
	const head = parent.fresh.evaluation.template;
	const existing = before && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) ? {
		before,
		after: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(head, { parameters }, before)
	} : void 0;
	const fresh = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(head, { parameters });
	const earlier = buildsOf(parent);
	const differing = buildsOf({
		fresh,
		existing
	}).flatMap((side, index) => {
		const then = earlier[index];
		const differs = (name) => {
			const [a, b] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(side, name), then && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(then, name)];
			return a && b ? !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.n)(a, b) : a !== b;
		};
		return [...namesIn(side), ...then ? namesIn(then) : []].filter(differs);
	});
	return {
		under: parameters,
		fresh,
		existing,
		names: [...new Set(differing)]
	};
}
function decidesAmong({ under, fresh }, gate) {
	return conditionsIn(fresh).some((inputs) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(gate)) && [...under.keys()].some((name) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name))));
}
function buildsOf({ fresh, existing }) {
	return existing ? [
		fresh,
		existing.before,
		existing.after
	] : [fresh];
}
function namesIn({ evaluation }) {
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(evaluation).keys()];
}
function gatesIn(side) {
	const conditions = [...conditionsIn(side), ...inputsOfRules(side)];
	return namesIn(side).filter((name) => conditions.some((inputs) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name))));
}
function inputsOfRules({ evaluation }) {
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(evaluation).values()].flatMap((instance) => [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.written().blocks.values()) ?? []].flat().map((block) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.g)(block)).inputs));
}
function conditionsIn({ evaluation }) {
	return evaluation.root.evaluated().flatMap((holder) => {
		const { resources, calls } = holder.module;
		return [...[...resources.values()].filter(({ type }) => type === "coder_parameter").map((each) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => holder.resources(each))), ...[...calls.values()].map((call) => call.module && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => holder.children(call)))].flatMap((made) => made ? [made.expansion.marks.inputs] : []);
	});
}
// src/deployers/coder/blocked-updates.ts
const MOST_BUILDS = 4;
function blockedIn(views) {
	const found = views.flatMap(({ existing, names, under }) => existing ? names.flatMap((name) => {
		const [old, next] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(existing.before, name), (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(existing.after, name)];
		if (!next || next.isEphemeral) return [];
		if (!old) return next.isRequired ? [unanswered(name, next)] : [];
		const canBuild = (value) => {
			const parameters = new Map([...under, [name, value]]);
			return faultsIn((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(existing.before.evaluation.template, { parameters })) <= faultsIn(existing.before);
		};
		return [...refusedValues(old, next, valuesOf(choicesOf(existing.before, name)), canBuild)].map(([why, values]) => refused(name, next, why, whichOf(why, values, old, next) + conditionOf({ under })));
	}) : []);
	return found.filter((each) => each === found.find(({ subject }) => subject === each.subject));
}
function blockedBetween(before, after) {
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(after.evaluation).keys()].flatMap((name) => {
		const [old, next] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(before, name), (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(after, name)];
		if (!next || next.isEphemeral) return [];
		if (!old) return next.isRequired ? [unanswered(name, next)] : [];
		const why = old.current === void 0 ? void 0 : (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(next, old.current);
		return why ? [refused(name, next, why, "has a value that head does not accept")] : [];
	});
}
function failsPlan(made) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(made) || made.objects.some(({ violations }) => violations.length > 0);
}
function faultsIn({ problems, objects }) {
	return problems.length + objects.flatMap(({ violations, manifest }) => [...violations, ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest)]).length;
}
function refusedValues(old, next, named, canBuild) {
	const found = new Map();
	if ((0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.n)(old, next)) return found;
	const isListed = old.hasOptions || old.type === "bool";
	const usual = old.current === void 0 ? [] : [old.current];
	let builds = 0;
	for (const value of new Set([
		...usual,
		...named,
		...isListed ? [] : probesFor(old, next)
	])) {
		const why = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(next, value);
		if (!why || !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, value) || !isListed && found.has(why)) continue;
		if (isListed || value === old.current || builds++ < MOST_BUILDS && canBuild(value)) found.set(why, [...found.get(why) ?? [], value]);
	}
	return found;
}
function probesFor(old, next) {
	const outside = [Number(next.min) - 1, Number(next.max) + 1].filter((number) => number >= 0).map(String);
	if (old.type === "number") return [
		...outside,
		"1",
		"2"
	];
	const words = old.regex?.replace(/\\./g, " ").match(/[\w-]{2,}/g) ?? [];
	const seeds = [...new Set([
		old.current ?? "",
		...words.slice(0, 8),
		"value",
		"10"
	])];
	return [
		...outside,
		...textsAround(seeds.filter((seed) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, seed)).slice(0, 4)),
		...words
	];
}
function whichOf(why, values, old, next) {
	const shown = values.map((value) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(old.isMultiple ? value.replace(/^\["(.*)"\]$/, "$1") : value));
	const any = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(shown).replace(/ and (?=[^,]*$)/, " or ");
	if (old.isMultiple) return why === "option" ? `includes ${any}` : "is a list";
	if (old.hasOptions || old.type === "bool") return `is ${any}`;
	switch (why) {
		case "option": return "is none of its new options";
		case "type": return `is not a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(next.type ?? "")}`;
		case "min": return `is below ${Number(next.min)}`;
		case "max": return `is above ${Number(next.max)}`;
		case "regex": {
			const example = probesFor({
				...old,
				current: void 0
			}, next).find((value) => value !== "" && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, value) && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(next, value) === "regex");
			return example ? `misses its new pattern, as ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(example)} does,` : "misses its new pattern";
		}
	}
}
const CAUSES = {
	option: "is no longer an option",
	type: "does not fit the new type",
	min: "is below the new minimum",
	max: "is above the new maximum",
	regex: "does not match the pattern"
};
function refused(name, form, why, which) {
	const isOneWay = form.monotonic === {
		max: "increasing",
		min: "decreasing"
	}[why];
	const isStuck = form.monotonic !== void 0 && isOneWay;
	const isFinal = !form.isMutable || isStuck;
	const reason = isStuck ? `it may only be ${form.monotonic}` : "the parameter is not mutable";
	return {
		who: `Workspaces whose ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} ${which}`,
		detail: `Their stored value ${CAUSES[why]}, ${isFinal ? `and ${reason}` : "so automatic updates fail too"}.`,
		remedy: why === "option" ? "Keep the option, and mark it as retired in its `name`, until no workspace has it." : "Keep accepting the old values until no workspace has them.",
		isFinal,
		subject: `${name} ${why}`,
		address: form.instance.name,
		range: placeOf$1(form, why)
	};
}
function unanswered(name, { instance }) {
	return {
		who: "Existing workspaces",
		detail: `The new parameter ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} has no default, so automatic updates fail too.`,
		remedy: "Give it a `default`.",
		isFinal: false,
		subject: `${name} required`,
		address: instance.name,
		range: instance.declaration.range
	};
}
function placeOf$1({ instance: { declaration } }, why) {
	const validation = declaration.bodies.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "validation"));
	const holder = why === "type" ? declaration : { bodies: validation.map(({ body }) => body) };
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(holder, why)?.range ?? declaration.range;
}
// src/deployers/coder/agents.ts
const PASSES_ON = /^(local\.|data\.|coder_|kubernetes_|kubectl_|envbuilder_)/;
function agentsOf(build) {
	const unchecked = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.a)(build);
	const handedOn = new Set(unchecked.flatMap(inputsOf));
	const agents = declaredAgents(build.evaluation).map((agent) => handedOn.has(agent.inputs.token) ? {
		...agent,
		usedElsewhere: true
	} : agent);
	const { prior } = build.evaluation;
	return agents.length === 0 && prior && unchecked.some(isNewOrEditedModule) ? declaredAgents(prior).map((agent) => ({
		...agent,
		usedElsewhere: true
	})) : agents;
}
function inputsOf(instance) {
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.g)(instance.written())).inputs]) ?? [];
}
function isNewOrEditedModule(instance) {
	const old = instance.moved();
	return "source" in instance.declaration && (!old || (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.t)(old) !== (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.t)(instance));
}
function declaredAgents(evaluation) {
	const agents = evaluation.instancesOf((each) => "type" in each && each.type === "coder_agent").map((instance) => {
		const address = (0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.i)(instance.address));
		return {
			address,
			location: instance.declaration.range,
			inputs: {
				token: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.D)(address, "token"),
				init_script: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.D)(address, "init_script")
			},
			usedElsewhere: usedElsewhere(instance.module.module).has(instance.declaration.name)
		};
	});
	return [...new Map(agents.map((agent) => [agent.address, agent])).values()];
}
const usedElsewhere = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((module) => {
	const uses = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.n)(module);
	const agents = new Set();
	const reached = new Set([...module.resources.keys()].filter((name) => !PASSES_ON.test(name)));
	for (const name of reached) for (const { names } of uses.filter(({ owner }) => owner === name).flatMap(({ expression }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.h)(expression))) {
		const target = names.slice(0, names[0] === "data" ? 3 : 2).join(".");
		if (names[0] === "coder_agent" && names[2] !== "id") agents.add(target);
		else if (names[0] === "local" || names[0] === "data") reached.add(target);
	}
	return agents;
});
// src/deployers/coder/hit-values.ts
const SIZE = /^(\d{1,15})(\D*)$/;
function hitValues(name, tried, loses) {
	const withOutcome = (outcome) => [...tried.keys()].filter((value) => tried.get(value) === outcome);
	const [hit, safe] = [withOutcome(true), withOutcome(false)];
	if (safe.length === 0) return void 0;
	if (!loses) return `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(hit.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns), 6).replace(/ and (?=[^,]*$)/, " or ")}`;
	const units = new Set([...tried.keys()].map((value) => SIZE.exec(value)?.[2]));
	const [unit] = units;
	if (safe.length === 1 && safe[0] === "") return `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is not ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)("")}`;
	if (unit === void 0 || units.size > 1 || !safe.every(isAmount)) return void 0;
	const [bad = [], good = []] = [hit, safe].map((values) => values.map((value) => Number.parseInt(value, 10)));
	const [low, high] = [Math.min(...good), Math.max(...good)];
	if (bad.some((number) => low < number && number < high)) return void 0;
	const lastSafe = (from, towards) => {
		let [fine, harmful] = [from, towards];
		for (let next = from + Math.sign(towards - from); Math.abs(harmful - fine) > 1;) {
			if (loses(`${next}${unit}`)) harmful = next;
			else fine = next;
			next = Math.round((fine + harmful) / 2);
		}
		return unit === "" ? String(fine) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`${fine}${unit}`);
	};
	const [below, above] = [bad.filter((number) => number < low), bad.filter((number) => number > high)];
	const ends = [...below.length > 0 ? [`below ${lastSafe(low, Math.max(...below))}`] : [], ...above.length > 0 ? [`above ${lastSafe(high, Math.min(...above))}`] : []];
	return `for every ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} ${ends.join(" or ")}`;
}
// src/deployers/coder/labels.ts
const CODER_LABELS = [
	"app.kubernetes.io/name",
	"app.kubernetes.io/instance",
	"app.kubernetes.io/part-of",
	"com.coder.resource",
	"com.coder.workspace.id",
	"com.coder.workspace.name",
	"com.coder.user.id",
	"com.coder.user.username"
];
function usesLabelsElsewhere(tree, directory) {
	const hasAll = (file) => {
		const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jo)(() => tree.source(file))?.text ?? "";
		return CODER_LABELS.every((key) => text.includes(key));
	};
	return tree.grep(["com.coder.resource"], _main_js__WEBPACK_IMPORTED_MODULE_0__.wr).some((file) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zo)(file, directory) && hasAll(file));
}
// src/deployers/coder/option-scenarios.ts
function unguardedOptionRecipes(head, base, covered) {
	const reaching = new Set(head.objects.flatMap((object) => [...object.trace([]).inputs]));
	const edited = inputsOfEditedResources(head);
	return [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(head.evaluation).keys()].filter((name) => reaching.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name))).flatMap((name) => {
		const { listed = [], current } = choicesOf(head, name) ?? {};
		const old = base && !edited.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name)) ? choicesOf(base, name)?.listed ?? [] : [];
		return listed.filter((value) => value !== current && !old.includes(value)).map((value) => recipe(name, value));
	}).filter(({ scenario }) => !covered.some((other) => other.scenario.id === scenario.id));
}
function recipe(name, value) {
	return {
		scenario: {
			id: `parameter ${name}=${value}`,
			kind: "fresh",
			phrase: `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(value)}`
		},
		second: { parameters: new Map([[name, value]]) }
	};
}
function inputsOfEditedResources({ objects }) {
	return new Set(objects.flatMap(({ instance, trace }) => instance.applied().edits.flatMap(({ path }) => {
		const depth = path.indexOf("resources") + 1;
		return depth > 0 ? [...trace(path.slice(0, depth)).inputs] : [];
	})));
}
// src/deployers/coder/parameter-scenarios.ts
function tellingParameters({ fresh, existing, names }) {
	const inLabels = (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.i)(fresh, (input) => input.startsWith((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(""))).flatMap(({ inputs }) => [...inputs]);
	const sides = existing ? [fresh, existing.before] : [fresh];
	const inputs = new Set([...inLabels, ...sides.flatMap((side) => [...(0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.t)(side)])]);
	return names.filter((name) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name)));
}
function parameterRecipes(view, usual) {
	return tellingParameters(view).flatMap((name) => {
		const choices = choicesOf(view.fresh, name);
		const offered = [...choices?.listed ?? [], ...choices?.bounds ?? []];
		const held = heldValues$1(view, name, offered);
		const unheld = offered.filter((value) => value !== choices?.current && !held.includes(value));
		return [
			...held.map((value) => ({
				...heldRecipe(view, name, value),
				needsPrior: !offered.includes(value)
			})),
			...unheld.map((value) => ({
				scenario: {
					...chosen$1(view, name, value),
					kind: "fresh"
				},
				second: { parameters: withValue(view, name, value) }
			})),
			...(choices?.later ?? []).map((value) => changed(view, name, value, !offered.includes(value))),
			...hiding(view, usual, name)
		];
	});
}
function heldRecipe(view, name, value) {
	const parameters = withValue(view, name, value);
	const { before, after } = view.existing ?? {};
	const kept = after && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(after, name);
	const madeUp = (before && choicesOf(before, name)?.madeUp) ?? [];
	const isMadeUp = madeUp.includes(value);
	return {
		scenario: {
			...isMadeUp && !isAmount(value) ? otherText(view, name, madeUp.indexOf(value)) : chosen$1(view, name, value),
			kind: "variant"
		},
		first: { parameters },
		second: { parameters: kept && !kept.isEphemeral ? parameters : view.under },
		isMadeUp,
		held: {
			view,
			name,
			value
		}
	};
}
function heldValues$1({ existing }, name, offered) {
	const old = existing && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(existing.before, name);
	if (!old || old.isEphemeral) return [];
	const kept = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(existing.after, name);
	const candidates = [...valuesOf(choicesOf(existing.before, name)), ...offered.filter((value) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, value))];
	const isRefused = (value) => kept !== void 0 && !kept.isEphemeral && !!(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(kept, value);
	return [...new Set(candidates)].filter((value) => value !== old.current && !isRefused(value));
}
function changed(view, name, value, isMadeUp) {
	return {
		scenario: {
			id: `parameter ${name} changed`,
			kind: "event",
			phrase: `when its owner changes ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}${isMadeUp && !isAmount(value) ? "" : ` to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(value)}`}`,
			restartsAnyway: true
		},
		first: view.under.size > 0 ? { parameters: view.under } : void 0,
		second: { parameters: withValue(view, name, value) },
		isMadeUp
	};
}
function hiding(view, usual, name) {
	const [gate, shown] = [...view.under].at(-1) ?? [];
	if (gate === void 0 || (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(view.fresh, name) && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(usual.fresh, name)) return [];
	const [from, to] = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(view.fresh, name) ? [view, (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(usual.fresh, gate)?.current] : [usual, shown];
	if (to === void 0 || !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(view.fresh, gate)?.isMutable) return [];
	return valuesOf(choicesOf(from.fresh, name)).map((value) => ({
		...changed(view, gate, to, true),
		first: { parameters: withValue(from, name, value) }
	}));
}
function chosen$1(view, name, value) {
	return {
		id: `parameter ${name}=${value}${[...view.under].map(([gate, choice]) => ` ${gate}=${choice}`).join("")}`,
		phrase: `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(value)}${conditionOf(view)}`
	};
}
function otherText(view, name, index) {
	return {
		id: chosen$1(view, name, `(other text ${index + 1})`).id,
		phrase: `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is not its default${conditionOf(view)}`
	};
}
function withValue({ under }, name, value) {
	return new Map([...under, [name, value]]);
}
// src/deployers/coder/stops.ts
const STOP_SCENARIO = {
	id: "stop",
	kind: "stop",
	phrase: "when the workspace stops"
};
const LONG_RUNNING = /^(Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;
function stopOf(running) {
	const { template, situation } = running.evaluation;
	return (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(template, {
		...situation,
		samples: {
			...situation.samples,
			..._unchecked_js__WEBPACK_IMPORTED_MODULE_1__.y
		}
	}, running);
}
function uninstalledByStop(instance) {
	if (!(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x)(instance)) return void 0;
	const cause = {
		detail: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(instance.name)} exists only while the workspace runs, and uninstalling it deletes its claims.`,
		remedy: "Make the claim outside the chart, or annotate it with `helm.sh/resource-policy: keep`.",
		range: (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.i)(instance)
	};
	return {
		scenario: STOP_SCENARIO,
		cause
	};
}
function dependsOnStop({ objects, disks }) {
	return disks.some(_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x) || objects.some(({ instance, manifest, trace }) => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x)(instance) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(manifest, objects) : (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.b)(trace([]).inputs));
}
function acrossStop(started, direct) {
	const known = new Set(started.flatMap(({ before }) => before?.address ?? []));
	const isRemoved = ({ before }) => before !== void 0 && !known.has(before.address ?? "") && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(before.manifest, []);
	const removed = direct.filter(isRemoved);
	return [...started.map((operation) => {
		const { before } = removed.find(({ after }) => after && after.address === operation.after?.address) ?? {};
		if (!before || operation.before) return operation;
		return {
			...operation,
			before,
			destroys: true,
			action: operation.action === "create" ? "replace" : operation.action
		};
	}), ...removed.filter(({ after }) => !after)];
}
function withEndlessWorkloads(changes, prior, next) {
	const runsAgent = ({ trace }) => [...trace([]).inputs].some((input) => input.startsWith("agent token "));
	const formerOf = ({ before, after }) => before ?? changes.find(({ successor }) => successor === after)?.before ?? changes.find((other) => !other.after && after && runsAgent(after) && other.before && runsAgent(other.before))?.before;
	const suspects = changes.filter((operation) => {
		const [former, { after }] = [formerOf(operation), operation];
		return (0,_site_js__WEBPACK_IMPORTED_MODULE_7__.r)(former) && (0,_site_js__WEBPACK_IMPORTED_MODULE_7__.r)(after) && runsPods(after) && mayStop(former) && !mayStop(after);
	});
	if (suspects.length === 0) return changes;
	const stopped = stopOf(prior);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(stopped) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(next)) return changes;
	const didStop = (former) => !stopped.objects.some((object) => object.address === former?.address && runsPods(object));
	return changes.map((operation) => suspects.includes(operation) && didStop(formerOf(operation)) ? {
		...operation,
		neverStops: true
	} : operation);
}
function mayStop({ instance, trace }) {
	return (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x)(instance) || (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.b)(trace(["spec", "replicas"]).inputs);
}
function runsPods({ manifest }) {
	return LONG_RUNNING.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(manifest)) && String((0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(manifest, ["spec", "replicas"])) !== "0";
}
// src/deployers/coder/scenarios.ts
const LONG_NAMES = {
	"owner.name": ["username-of-thirty-two-character", "for a 32-character username"],
	"workspace.name": ["my-workspace-with-a-longest-name", "for a 32-character workspace name"],
	"workspace.template_name": ["my-template-with-a-longest-title", "for a 32-character template name"],
	"workspace.template_version": [`my_version${"1".repeat(54)}`, "for a 64-character version name"]
};
const MIXED_CASE = {
	"owner.name": ["UserName", "for a username with a capital letter"],
	"workspace.name": ["My-Workspace", "for a workspace name with a capital letter"],
	"workspace.template_name": ["My-Template", "for a template name with a capital letter"]
};
const ODD_TEXT = {
	"owner.email": ["first.last+work@example.com", "for an email address with a `+`"],
	"owner.full_name": ["First O'Last", "for a full name with an apostrophe"]
};
const RENAME = {
	"workspace.name": ["renamed-workspace", "when the workspace is renamed"],
	"owner.name": ["renamed-user", "when its owner is renamed"],
	"owner.email": ["other.address@example.org", "when its owner's email changes"],
	"owner.full_name": ["Other Name", "when its owner's full name changes"],
	"workspace.template_name": ["renamed-template", "when the template is renamed"]
};
const REBUILD = {
	build: ["", "on every build"],
	"workspace.template_version": ["next_version2", "with every new template version"]
};
const PREBUILD = {
	"workspace.name": "prebuild-3k9x2m7q",
	"workspace.is_prebuild": true,
	"workspace.prebuild_count": 1,
	"owner.id": "c42fdf75-3097-471c-8c33-fb52454d81c0",
	"owner.name": "prebuilds",
	"owner.email": "prebuilds@system",
	"owner.full_name": "Prebuilds Owner"
};
function recipesFor(views) {
	const [usual] = views;
	if (!usual) return [];
	const { fresh, existing } = usual;
	const guarded = (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.t)(fresh);
	return [
		...nameRecipes(fresh, new Set([...guarded, ...existing ? (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.t)(existing.before) : []])),
		...lifeRecipes(fresh, guarded),
		...presetRecipes(usual, views.flatMap(tellingParameters)),
		...views.flatMap((view) => parameterRecipes(view, usual))
	];
}
function varies(inputs, variation) {
	return Object.keys(variation).some((name) => inputs.has(name));
}
function nameRecipes(fresh, guarded) {
	const recipe = (id, kind, variation) => {
		const { scenario, samples } = vary(id, kind, variation);
		const isCumulative = variation === LONG_NAMES;
		return {
			scenario: {
				...scenario,
				unusual: true,
				isCumulative
			},
			first: { samples },
			second: { samples }
		};
	};
	const mayOverflow = () => (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.i)(fresh, (input) => Object.hasOwn(LONG_NAMES, input)).some(({ shown = "" }) => !/^\$\{\w+\.\w*name\}$/.test(shown));
	const longKind = varies(guarded, LONG_NAMES) ? "variant" : mayOverflow() ? "fresh" : void 0;
	return [
		...longKind ? [recipe("long names", longKind, LONG_NAMES)] : [],
		...varies(guarded, MIXED_CASE) ? [recipe("mixed case", "variant", MIXED_CASE)] : [],
		...varies(guarded, ODD_TEXT) || (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.i)(fresh, (input) => Object.hasOwn(ODD_TEXT, input)).length > 0 ? [recipe("odd characters", "fresh", ODD_TEXT)] : []
	];
}
function lifeRecipes(fresh, guarded) {
	const isTriggered = (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.r)(fresh);
	const stop = {
		scenario: STOP_SCENARIO,
		second: {
			samples: _unchecked_js__WEBPACK_IMPORTED_MODULE_1__.y,
			isLater: true
		}
	};
	const event = (id, variation, build) => {
		const { scenario, samples } = vary(id, "event", variation);
		const restartsAnyway = variation === RENAME;
		return isTriggered || varies(guarded, variation) ? [{
			scenario: {
				...scenario,
				restartsAnyway
			},
			second: {
				samples,
				build
			}
		}] : [];
	};
	return [
		...isTriggered || guarded.has("build") || dependsOnStop(fresh) ? [stop] : [],
		...event("rename", RENAME),
		...event("rebuild", REBUILD, "next")
	];
}
function vary(id, kind, variation) {
	const pick = (choose) => Object.fromEntries(Object.entries(variation).map(([input, entry]) => [input, choose(entry)]));
	const phrases = pick(([, phrase]) => phrase);
	return {
		scenario: {
			id,
			kind,
			phrase: Object.values(phrases)[0] ?? "",
			phrases
		},
		samples: pick(([sample]) => sample)
	};
}
function chosen(scenario, parameters, wasOffered) {
	return {
		scenario: {
			...scenario,
			kind: wasOffered ? "variant" : "fresh"
		},
		first: { parameters },
		second: { parameters }
	};
}
function presetRecipes({ fresh, existing }, reaching) {
	const presets = presetsOf(fresh);
	const earlier = presets.length > 0 && existing ? presetsOf(existing.before) : [];
	return presets.flatMap(({ name, parameters, hasPrebuilds }) => {
		const wasOffered = earlier.some((old) => reaching.every((each) => old.parameters.get(each) === parameters.get(each)));
		const preset = chosen({
			id: `preset ${name}`,
			phrase: `with the preset ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}`
		}, parameters, wasOffered);
		const claim = {
			scenario: {
				id: "prebuild claim",
				kind: "event",
				phrase: "when a prebuilt workspace is claimed"
			},
			first: {
				parameters,
				samples: PREBUILD
			},
			second: {
				parameters,
				samples: { "workspace.is_prebuild_claim": true }
			}
		};
		return [...reaching.some((each) => parameters.has(each)) ? [preset] : [], ...hasPrebuilds ? [claim] : []];
	});
}
// src/deployers/coder/shared-names.ts
const IDENTITY = [["metadata", "name"], ["metadata", "namespace"]];
const REMEDY$1 = "Put the workspace's `id` in the name. If all workspaces are meant to share the object, create it outside the template.";
function sharedNamesIn(fresh) {
	const shared = fresh.objects.flatMap((object) => {
		const whose = sharersOf(object, fresh);
		const detail = `Its name is the same for ${whose}, and the first one has taken it.`;
		return whose ? [[object, {
			detail,
			remedy: REMEDY$1
		}]] : [];
	});
	return new Map(shared.length > 0 && sharesCluster(fresh) ? shared : []);
}
function sharersOf(object, fresh) {
	const { manifest, instance } = object;
	const inputs = IDENTITY.flatMap((path) => [...object.trace(path).inputs]);
	const [hasOwner, hasName] = [inputs.some((input) => input.startsWith("owner.")), inputs.includes("workspace.name")];
	const parameters = inputs.filter((input) => input.startsWith("parameter."));
	const isCommon = (input) => /^(var\.|owner\.|parameter\.|workspace\.(name|template_))/.test(input);
	if (hasOwner && hasName || !inputs.every(isCommon)) return void 0;
	if (parameters.some((input) => !choicesOf(fresh, input.slice(10))?.listed.length)) return void 0;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(manifest) === "" || (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_9__.n)(object) || (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.T)(instance))) return void 0;
	if (IDENTITY.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lt)(object, path).some(({ name }) => /\brandom_/.test(name ?? ""))) || !isFromVariables(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ea)(manifest)} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ta)(manifest)}`)) return void 0;
	const conditions = instance.expansions.flatMap(({ marks }) => [...marks.inputs]);
	if ((0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.o)(instance) !== "" || !conditions.every((input) => input in _unchecked_js__WEBPACK_IMPORTED_MODULE_1__.y || input.startsWith("var."))) return void 0;
	if (hasOwner) return "all the workspaces of one owner";
	if (hasName) return "two owners' workspaces of one name";
	return parameters.length > 0 ? "all workspaces with the same options" : "every workspace";
}
function sharesCluster({ evaluation }) {
	return evaluation.root.evaluated().flatMap(({ module, scope }) => module.blocks.filter(({ type, labels }) => type === "provider" && /^(kubernetes|kubectl)$/.test(labels[0] ?? "")).flatMap(({ body }) => body.attributes.map(({ expression }) => ({
		expression,
		scope
	})))).every(({ expression, scope }) => {
		const value = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(expression, scope));
		const isFromWorkspace = (input) => /^(workspace|owner)\.(id|name)$/.test(input);
		if (!value || [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)(value).inputs].some(isFromWorkspace)) return false;
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ps)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ra)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)(value))).every((name) => /\b(var|data|owner|parameter)\.|^file/.test(name));
	});
}
function isFromVariables(text) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ps)(text).every((name) => /^(\w+\()*var\./.test(name));
}
// src/deployers/coder/planner.ts
const MOST_UNGUARDED_OPTIONS = 40;
const SECOND_WORKSPACE = {
	id: "second workspace",
	kind: "fresh",
	phrase: "for a second workspace"
};
const STOP_THEN_START = {
	id: "stop, then start",
	kind: "variant",
	phrase: "when the workspace is stopped and then updated"
};
var WorkspacePlanner = class extends _planner_js__WEBPACK_IMPORTED_MODULE_10__.t {
	firstApply = _main_js__WEBPACK_IMPORTED_MODULE_0__.Rn;
	steps = 0;
	knownViews;
	update() {
		const { before, after } = this;
		const plan = super.update();
		if (!before?.evaluation.template.isCoder || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(after)) return plan;
		return {
			...plan,
			changes: withEndlessWorkloads(plan.changes, before, after).map((operation) => this.withOthersHit(operation)),
			blockedUpdates: blockedIn(this.views()),
			unshippedEdits: (0,_variables_js__WEBPACK_IMPORTED_MODULE_14__.n)(after.evaluation.template, before.evaluation.template)
		};
	}
	others(isWanted = () => true) {
		const first = super.others();
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(this.after) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(this.fresh())) return first;
		const wanted = (all) => all.filter(({ scenario }) => isWanted(scenario.id));
		const needed = wanted(recipesFor(this.views()));
		if (needed.length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.scenarios) return this.pastLimit(`make more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.scenarios} scenarios`);
		const further = wanted(unguardedOptionRecipes(this.after, this.before, needed));
		const followed = [];
		for (const recipe of [...needed, ...further.slice(0, MOST_UNGUARDED_OPTIONS)]) {
			const plan = this.follow(recipe);
			if (plan) followed.push({
				recipe,
				plan
			});
			const most = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.H)(this.after.evaluation.budget);
			if (this.steps > most) return this.pastLimit(`take more than ${most} steps in all`);
		}
		const telling = this.withHitValues(followed).filter((each) => !each.recipe.isMadeUp || this.isTelling(each.plan));
		const own = [
			...this.sharedNames(),
			...this.stopThenStart(),
			...this.firstStop()
		];
		return [
			...first,
			...own,
			...telling.map(({ plan }) => plan)
		];
	}
	plan(scenario, prior, next) {
		const plan = super.plan(scenario, prior, next);
		const agents = (side) => side && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(next) ? agentsOf(side) : [];
		const stopsFirst = scenario === STOP_THEN_START || next.evaluation.template.settings.stopsFirst;
		const updated = (old) => (stopsFirst ? this.afterStop(plan.changes, old, next) : plan.changes).map((operation) => (0,_dropped_values_js__WEBPACK_IMPORTED_MODULE_12__.n)(operation, old, next));
		return {
			...plan,
			changes: (prior && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Li)(plan) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(next) ? updated(prior) : plan.changes).map(withLifetime),
			agents: {
				before: agents(prior),
				after: agents(next)
			},
			standardLabels: CODER_LABELS,
			isPerWorkspace: true
		};
	}
	views() {
		const { before, after } = this;
		const isRunning = before?.evaluation.template.isCoder && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before);
		this.knownViews ??= viewsOf(this.fresh(), isRunning ? {
			before,
			after
		} : void 0);
		return this.knownViews;
	}
	follow({ scenario, first, second, needsPrior }) {
		const prior = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Li)({ scenario }) ? this.baseIn(first) : scenario.kind === "fresh" ? void 0 : this.headIn(first);
		if (needsPrior && !prior) return void 0;
		const { template, situation } = this.after.evaluation;
		const next = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(template, {
			...situation,
			...second
		}, prior);
		const plan = this.plan(scenario, prior, next);
		for (const made of first && prior ? [prior, next] : [next]) this.steps += (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Z)(made.evaluation.budget);
		return plan;
	}
	withHitValues(followed) {
		const phrases = new Map();
		return followed.map((each) => {
			const { held } = each.recipe;
			if (!held || !losesData(each.plan)) return each;
			const alike = followed.filter(({ recipe }) => recipe.held?.view === held.view && recipe.held.name === held.name);
			const [leader = each] = alike;
			if (!phrases.has(leader)) phrases.set(leader, this.hitPhrase(held.view, held.name, alike));
			const phrase = phrases.get(leader);
			return phrase ? {
				...each,
				plan: {
					...each.plan,
					scenario: {
						...each.plan.scenario,
						phrase
					}
				}
			} : each;
		});
	}
	withOthersHit(operation) {
		const { cause, before } = operation;
		const [view] = this.views();
		if (!view || !cause || !(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.n)(operation)) return operation;
		const name = view.names.find((each) => before?.trace(["spec"]).inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(each)));
		const alike = parameterRecipes(view, view).flatMap((recipe) => {
			const plan = name !== void 0 && recipe.held?.name === name ? this.follow(recipe) : void 0;
			return plan ? [{
				recipe,
				plan
			}] : [];
		});
		const phrase = name !== void 0 && this.hitPhrase(view, name, alike);
		return phrase ? {
			...operation,
			cause: {
				...cause,
				detail: `${cause.detail} This happens ${phrase}.`
			}
		} : operation;
	}
	hitPhrase(view, name, alike) {
		const old = view.existing && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(view.existing.before, name);
		if (!old) return void 0;
		const loses = (value) => {
			const plan = this.follow({
				...heldRecipe(view, name, value),
				needsPrior: true
			});
			return plan !== void 0 && losesData(plan);
		};
		const tried = new Map(alike.map(({ recipe, plan }) => [recipe.held?.value ?? "", losesData(plan)]));
		if (old.current !== void 0 && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, old.current)) tried.set(old.current, loses(old.current));
		const phrase = hitValues(name, tried, old.hasOptions || old.type === "bool" ? void 0 : loses);
		return phrase && phrase + conditionOf(view).replace(/^ and/, ", if");
	}
	isTelling(plan) {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Li)(plan)) return losesData(plan);
		const faults = ({ problems, changes }) => problems.length + changes.flatMap(({ defects }) => defects).length;
		return !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(plan) && faults(plan) <= faults(this.plan(_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn, void 0, this.fresh()));
	}
	sharedNames() {
		const shared = sharedNamesIn(this.fresh());
		if (shared.size === 0) return [];
		const first = this.plan(SECOND_WORKSPACE, void 0, this.fresh());
		const changes = first.changes.map((operation) => {
			const collision = ["rejected", "unknown"].includes(operation.action) ? void 0 : shared.get(operation.after);
			return collision ? {
				...operation,
				action: "rejected",
				outcome: void 0,
				collision
			} : operation;
		});
		return [{
			...first,
			changes
		}];
	}
	stopThenStart() {
		const { before, after } = this;
		if (!before || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) || after.evaluation.template.settings.stopsFirst || !dependsOnStop(before)) return [];
		return [this.plan(STOP_THEN_START, before, after)];
	}
	firstStop() {
		const { after } = this;
		return after.disks.some((disk) => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__._)(disk.declaration) && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x)(disk)) ? [this.plan(STOP_SCENARIO, after, stopOf(after))] : [];
	}
	afterStop(direct, running, next) {
		const stopped = stopOf(running);
		const started = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(next.evaluation.template, next.evaluation.situation, stopped);
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(stopped) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(started)) return direct;
		return acrossStop((0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_9__.r)(stopped, started, this.cluster), direct);
	}
	pastLimit(what) {
		const message = `The template's parameters and presets ${what}.`;
		const plan = this.plan(_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn, void 0, this.fresh());
		return [{
			...plan,
			changes: [],
			problems: [...plan.problems, {
				type: "error",
				message,
				range: void 0
			}]
		}];
	}
	baseIn(situation) {
		if (!this.before || !situation) return this.before;
		const variant = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(this.before.evaluation.template, situation);
		return failsPlan(variant) && !failsPlan(this.before) ? void 0 : variant;
	}
	headIn(situation) {
		return situation ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(this.after.evaluation.template, situation) : this.fresh();
	}
};
function losesData({ changes }) {
	return changes.some(_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.n);
}
function withLifetime(operation) {
	const object = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(operation);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(object.manifest) === "Pod") operation = {
		...operation,
		isReplacedEachBuild: true
	};
	return (0,_site_js__WEBPACK_IMPORTED_MODULE_7__.r)(object) && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.x)(object.instance) ? {
		...operation,
		goesWithStop: true
	} : operation;
}
// src/deployers/coder/server/dependence.ts
const HARMLESS = new Set([
	"annotations",
	"args",
	"command",
	"data",
	"env",
	"image",
	"resources",
	"stringData"
]);
function dependenceOf(prior, next) {
	const forms = [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(next.evaluation).keys()].flatMap((name) => {
		const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(next, name);
		return form && !form.isEphemeral ? {
			name,
			form,
			refusals: new Map()
		} : [];
	});
	const sides = [prior, next];
	const [fields, shaping] = [sides.flatMap(inputsByField), sides.flatMap(shapingInputsOf)];
	const named = fields.filter((inputs) => inputs.includes("workspace.name") || inputs.includes("owner.name"));
	return {
		inputs: new Set([
			...shaping,
			...fields.flat(),
			...sides.flatMap((side) => [...(0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.t)(side)])
		]),
		besideNames: new Set([...shaping, ...named.flat()]),
		refusalsOf: (parameters) => forms.map(({ name, form, refusals }) => {
			const value = parameters.get(name);
			return value === void 0 ? "unset" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ko)(refusals, value, () => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(form, value) ?? "");
		})
	};
}
function shapingInputsOf(build) {
	const open = failsPlan(build) || (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.r)(build) ? [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(build.evaluation).keys()] : [];
	return [...build.evaluation.shapingInputs, ...open.map(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)];
}
function inputsByField({ objects, disks, evaluation }) {
	return [...objects.flatMap((object) => inputsBelow(object, [], object.manifest)), ...[...disks, ...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(evaluation).values()].map(inputsOfBlock)];
}
function inputsBelow(object, path, value) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(value) && !Array.isArray(value)) return [[...object.trace(path).inputs]];
	const isHarmless = (key) => HARMLESS.has(key) && path.at(-1) !== "spec";
	return Object.entries(value).flatMap(([key, item]) => isHarmless(key) || item === void 0 ? [] : inputsBelow(object, [...path, Array.isArray(value) ? Number(key) : key], item));
}
function inputsOfBlock(instance) {
	const written = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => instance.written());
	const values = (written ? [written, ...[...written.blocks.values()].flat()] : []).flatMap(({ attributes }) => [...attributes].filter(([key]) => key !== "default"));
	return [...instance.expansions.map((each) => each.marks), ...values.map(([, value]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)(value))].flatMap(({ inputs }) => [...inputs]);
}
// src/deployers/coder/baselines.ts
var Baselines = class {
	head;
	base;
	planner;
	constructor({ before, after }, cluster) {
		this.head = after.evaluation.template;
		this.base = before?.evaluation.template;
		this.planner = new WorkspacePlanner(before, after, cluster);
	}
	async plan(baseline, target = baseline.target === "base" && this.base || this.head) {
		const { scenario, workspace, activeVariables } = baseline;
		const version = await this.load(baseline.version);
		const samples = workspace && samplesOf(workspace);
		const state = workspace?.isStopped ? {
			...samples,
			..._unchecked_js__WEBPACK_IMPORTED_MODULE_1__.y
		} : samples;
		const prior = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(version, {
			samples: state,
			parameters: workspace?.parameters
		});
		const head = activeVariables ? this.pushedWith(target)(activeVariables) : target;
		const next = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(workspace ? withoutSampleValues(head) : head, { samples }, prior);
		baseline.onDependence?.(dependenceOf(prior, next));
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(prior)) return this.unbuildable(baseline, prior);
		const plan = this.planner.plan(scenario, prior, next);
		const blockedUpdates = blockedBetween(prior, next);
		return workspace && blockedUpdates.length > 0 ? {
			...plan,
			changes: [],
			problems: [],
			agents: void 0,
			blockedUpdates
		} : plan;
	}
	load = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(async ({ tree, directory, variables }) => {
		const { settings, sent } = this.base ?? this.head;
		const template = await (0,_load_template_js__WEBPACK_IMPORTED_MODULE_3__.t)(tree, directory, {
			...settings,
			values: void 0
		});
		return variables ? (0,_variables_js__WEBPACK_IMPORTED_MODULE_14__.a)(template, variables) : (0,_variables_js__WEBPACK_IMPORTED_MODULE_14__.t)({
			...template,
			sent
		}, this.base);
	});
	pushedWith = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((target) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((values) => {
		const kept = new Map([...values].filter(([label]) => !target.tfvars.has(label) && !target.sent.has(label)));
		return (0,_variables_js__WEBPACK_IMPORTED_MODULE_14__.a)({
			...target,
			stored: new Map()
		}, kept);
	}));
	unbuildable({ scenario }, { problems }) {
		const { message = "" } = problems.find(({ type }) => type === "error") ?? {};
		return {
			scenario,
			applier: "terraform",
			changes: [],
			problems: [],
			gaps: [{
				reason: `The version that is running cannot be rendered, so its update is not checked. ${message}`,
				range: void 0,
				mayHideObjects: true
			}]
		};
	}
};
function samplesOf({ id, name, owner }) {
	const samples = {
		"workspace.id": id,
		"workspace.name": name,
		"owner.id": owner.id,
		"owner.name": owner.name
	};
	return owner.email === void 0 ? samples : {
		...samples,
		"owner.email": owner.email
	};
}
function withoutSampleValues(template) {
	const { settings } = template;
	return settings.parameters.size > 0 ? {
		...template,
		settings: {
			...settings,
			parameters: new Map()
		}
	} : template;
}
// src/deployers/coder/earlier-versions.ts
const MOST_VERSIONS = 30;
const MAY_HOLD_DATA = /^(module\.|kubernetes_(persistent_volume|namespace|stateful_set|manifest)|kubectl_manifest)/;
async function withEarlierVersions(planned, { before, after }, baselines, { pair }) {
	if (!before || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(planned.update)) return planned;
	const guards = droppedGuards(before, after);
	const [first] = guards;
	if (!first) return planned;
	const base = before.evaluation.template;
	const { directory } = base.root;
	const plans = [];
	const lost = new Set(planned.update.changes.filter(_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.n).map(keyOf$1));
	const places = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(base.root).map((module) => module.directory);
	let [seen, isComplete] = [0, false];
	for (const { commit, tree } of pair.earlier?.(places, MOST_VERSIONS) ?? []) {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dr)(tree, directory).length === 0) {
			isComplete = tree.grep(["coder_agent"], _main_js__WEBPACK_IMPORTED_MODULE_0__.wr).every((file) => pair.base.has(file));
			break;
		}
		seen++;
		const id = commit.slice(0, 7);
		const phrase = `for a workspace that was last built from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(id)}`;
		const baseline = {
			version: {
				tree,
				directory
			},
			scenario: {
				id: `version ${id}`,
				kind: "variant",
				phrase
			}
		};
		const [plan, onBase] = [await baselines.plan(baseline), await baselines.plan(baseline, base)];
		const lostAnyway = new Set(onBase.changes.filter(_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.n).map(originOf));
		const losses = plan.changes.filter((each) => (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_8__.n)(each) && !lostAnyway.has(originOf(each)) && !lost.has(keyOf$1(each)));
		if (losses.length === 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(onBase)) continue;
		for (const loss of losses) lost.add(keyOf$1(loss));
		const explained = (operation) => ({
			...operation,
			cause: causeOf(guardOf(operation, guards) ?? first, operation)
		});
		plans.push(withOnly(plan, new Map(losses.map((loss) => [loss, explained(loss)]))));
	}
	const isSettled = ({ kind }) => isComplete || plans.length > 0 || kind === "ignore_changes" && seen > 0 && seen < MOST_VERSIONS;
	const assumed = guards.filter((guard) => !isSettled(guard) && !(guard.object && lost.has(guard.object.address)));
	return {
		...planned,
		others: [
			...planned.others,
			...plans,
			...assumed.flatMap((guard) => assumedLoss(guard, planned.update))
		]
	};
}
function droppedGuards(before, after) {
	const [old, next] = [before.evaluation.template.refactoring, after.evaluation.template.refactoring];
	const holders = [...after.objects.filter(({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(manifest, after.objects)), ...after.disks.map(_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_9__.a)];
	const guardsOf = (instance, object) => {
		const earlier = instance.moved();
		if (!earlier) return [];
		const kept = new Set((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.R)(instance.address, next).map((address) => (0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.i)(address))));
		const [from] = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.R)(earlier.address, old).filter((address) => !kept.has((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.i)(address))));
		const [was = [], is = []] = [earlier, instance].map(({ declaration }) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.O)(declaration)));
		const ignoresLess = was.some((path) => !is.some((other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lo)(path, other)) && mayReplace(path, object));
		return [...from ? [{
			kind: "moved",
			object,
			from
		}] : [], ...ignoresLess ? [{
			kind: "ignore_changes",
			object
		}] : []];
	};
	const randoms = holders.length === 0 ? [] : after.evaluation.instancesOf(({ name }) => name.startsWith("random_"));
	const forgotten = old.forgotten.map(({ within, from }) => [...within.map((name) => ({
		name,
		key: void 0
	})), ...from]).filter((address) => mayHoldData(address) && !(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.z)(address, next));
	return [
		...holders.flatMap((object) => guardsOf(object.instance, object)),
		...forgotten.map((from) => ({
			kind: "removed",
			from
		})),
		...randoms.flatMap((instance) => guardsOf(instance))
	];
}
function mayReplace(path, object) {
	return !object || !path.some((step) => /^(labels|annotations|tags)$/.test(String(step)));
}
function mayHoldData(address) {
	const name = address.at(-1)?.name ?? "";
	return MAY_HOLD_DATA.test(name) || _main_js__WEBPACK_IMPORTED_MODULE_0__.vr.includes(name.split(".")[0] ?? "");
}
function guardOf({ after, successor }, guards) {
	const kind = after ? "ignore_changes" : successor ? "moved" : "removed";
	const fitting = guards.filter((guard) => guard.kind === kind);
	return fitting.find(({ object }) => object?.address === (after ?? successor)?.address) ?? fitting[0];
}
function causeOf({ kind, object, from }, { fields, after, successor }) {
	return {
		detail: `The change drops ${from ? `the ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(kind)} block for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)(from))}` : "`ignore_changes`"}, which kept it. A workspace updates straight from its own version, however old.`,
		remedy: "Put it back, and keep it for as long as such a workspace may exist.",
		range: (object ?? after ?? successor)?.location,
		paths: fields.filter(({ effect }) => effect === "replace").map(({ path }) => path)
	};
}
function assumedLoss(guard, update) {
	const { kind, object, from } = guard;
	if (!object) {
		if (kind !== "removed" || !from) return [];
		const gaps = [{
			reason: `The change drops the \`removed\` block for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)(from))}, and the versions that had that resource are not at hand. A workspace that still runs one of them loses it.`,
			remedy: "Keep the block.",
			range: void 0,
			mayHideObjects: false
		}];
		const scenario = {
			id: "older version",
			kind: "variant",
			phrase: ""
		};
		return [{
			...withOnly({
				...update,
				scenario
			}, new Map()),
			gaps
		}];
	}
	const scenario = from ? {
		id: "older version",
		kind: "variant",
		phrase: "for a workspace from before the `moved` block"
	} : {
		id: "older version",
		kind: "variant",
		phrase: "if an older version made it with other values",
		unusual: true
	};
	const loss = from ? {
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)({
			...object,
			address: (0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)(from)
		}, void 0),
		action: "delete",
		successor: object,
		outcome: void 0
	} : {
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(object, object),
		action: "replace"
	};
	const plan = withOnly({
		...update,
		scenario
	}, new Map());
	const rest = plan.changes.filter(({ after }) => from || after?.address !== object.address);
	return [{
		...plan,
		changes: [...rest, {
			...loss,
			destroys: true,
			cause: causeOf(guard, loss)
		}]
	}];
}
function withOnly(plan, wanted) {
	const changes = plan.changes.flatMap((each) => wanted.get(each) ?? (each.after ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(each.after, each.after) : []));
	return {
		scenario: plan.scenario,
		applier: plan.applier,
		isPerWorkspace: true,
		changes,
		problems: [],
		gaps: []
	};
}
function keyOf$1(operation) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(operation.after ?? operation.successor ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(operation));
}
function originOf({ before }) {
	return before.instance.name;
}
// src/deployers/coder/other-values.ts
const PARAMETER = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)("");
const OTHER_STATES = {
	..._unchecked_js__WEBPACK_IMPORTED_MODULE_1__.y,
	"workspace.is_prebuild": true,
	"workspace.prebuild_count": 1,
	"workspace.is_prebuild_claim": true
};
function otherValues(input, sides) {
	if (input === "terraform.workspace") return [];
	const state = OTHER_STATES[input];
	if (!input.startsWith(PARAMETER)) return state === void 0 ? void 0 : [state];
	const { listed = [], current } = sides.map((side) => choicesOf(side, input.slice(PARAMETER.length))).findLast(Boolean) ?? {};
	return (listed.length > 0 ? listed : [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(input)]).filter((value) => value !== current);
}
function heldValues(input, side) {
	if (!input.startsWith(PARAMETER)) return input in OTHER_STATES ? [] : void 0;
	const choices = choicesOf(side, input.slice(PARAMETER.length));
	return valuesOf(choices).filter((value) => value !== choices?.current && (isAmount(value) || !choices?.madeUp.includes(value)));
}
function isOffered({ input, value }, side) {
	if (!input.startsWith(PARAMETER)) return true;
	const form = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(side, input.slice(PARAMETER.length));
	if (!form) return false;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(value) ? !form.hasOptions || form.isMultiple || form.options.length === 0 : !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(form, String(value));
}
// src/tools/terraform/providers/coder/cron.ts
const SIXTY = {
	least: 0,
	most: 59
};
const FROM_MINUTE = [
	SIXTY,
	{
		least: 0,
		most: 23
	},
	{
		least: 1,
		most: 31
	},
	{
		least: 1,
		most: 12,
		names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ")
	},
	{
		least: 0,
		most: 6,
		names: "sun mon tue wed thu fri sat".split(" ")
	}
];
const DESCRIPTOR = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(0|([\d.]+([nuµm]?s|m|h))+))$/;
const scriptCron = (text) => {
	const schedule = text.replace(/^(CRON_)?TZ=\S*\s+/, "");
	const fields = fieldsOf(schedule);
	return DESCRIPTOR.test(schedule) || fields.length >= 5 && areValid(fields, [SIXTY, ...FROM_MINUTE]) ? void 0 : "be a cron schedule of six fields, starting with seconds";
};
const prebuildCron = (text) => {
	const fields = fieldsOf(text);
	return fields.length === 5 && fields[0] === "*" && areValid(fields, FROM_MINUTE) ? void 0 : "be a cron schedule of five fields, with `*` for the minute";
};
function overlap(first, second) {
	const [a, b] = [fieldsOf(first), fieldsOf(second)];
	const share = (index) => {
		const [left, right] = [a, b].map((fields) => numbersIn(fields[index] ?? "", FROM_MINUTE[index] ?? SIXTY));
		return left?.some((each) => right?.includes(each)) ?? false;
	};
	const isAny = (index) => a[index] === "*" || b[index] === "*";
	const shareDay = isAny(2) ? share(4) : isAny(4) ? share(2) : share(2) || share(4);
	return share(3) && shareDay && share(1);
}
function fieldsOf(schedule) {
	return schedule.trim().split(/\s+/);
}
function areValid(texts, fields) {
	return texts.every((text, index) => fields[index] && numbersIn(text, fields[index]));
}
function numbersIn(text, { least, most, names = [] }) {
	const read = (word) => names.includes(word) ? names.indexOf(word) + least : Number(word);
	const numbers = new Set();
	for (const part of text.toLowerCase().split(",").filter(Boolean)) {
		const match = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/(\d+))?$/.exec(part);
		if (!match) return void 0;
		const [, from, to, step] = match;
		const start = from === void 0 ? least : read(from);
		const end = to !== void 0 ? read(to) : from === void 0 || step !== void 0 ? most : start;
		if (!(least <= start && start <= end && end <= most) || Number(step) === 0) return void 0;
		for (let each = start; each <= end; each += Number(step ?? 1)) numbers.add(each);
	}
	return [...numbers];
}
// src/tools/terraform/providers/coder/validators.ts
function oneOf(...allowed) {
	return (text) => allowed.includes(text) ? void 0 : `be one of ${allowed.filter(Boolean).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns).join(", ")}`;
}
function between(least, most = Number.POSITIVE_INFINITY) {
	const range = Number.isFinite(most) ? `from ${least} to ${most}` : `at least ${least}`;
	return (text) => Number(text) < least || Number(text) > most ? `be ${range}` : void 0;
}
function atMostBytes(most) {
	return (text) => Buffer.byteLength(text) > most ? `have at most ${most} bytes` : void 0;
}
function matching(pattern, requirement) {
	return (text) => pattern.test(text) ? void 0 : requirement;
}
const notEmpty = matching(/./s, "not be empty");
const slug = matching(/^[a-z0-9](-?[a-z0-9])*$/, "be lower-case letters, digits and single inner hyphens");
const variableName = matching(/^[a-z_]\w*$/i, "be letters, digits and underscores, and not start with a digit");
const absolutePath = matching(/^\//, "be an absolute path");
const secretPath = matching(/^(~?\/|$)/, "start with `/` or `~/`");
const uuid = matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "be an app's `id`");
const prebuildLifetime = (text) => text === "0" ? void 0 : between(3600, 31536e3)(text);
const url = (text) => {
	const [beforeFragment = ""] = text.split("#");
	const path = /^[a-z][a-z\d+.-]*:[^/]/i.test(text) ? "" : beforeFragment.split("?")[0] ?? "";
	return /^:|[^ -~\P{ASCII}]/u.test(beforeFragment) || /%(?![\da-f]{2})/i.test(path) ? "be a URL" : void 0;
};
const timeZone = (text) => {
	try {
		if (text !== "" && text !== "Local") new Intl.DateTimeFormat("en", { timeZone: text });
		return;
	} catch {
		return "be an IANA time zone, such as `Europe/Paris`";
	}
};
const ALWAYS = {};
const TEXT = {};
const INTEGER = { type: "integer" };
const FLAG = { type: "bool" };
const OUTPUT = { readOnly: true };
const REQUIRED = { required: true };
const ICON = { checks: [url] };
const MONITOR = {
	enabled: {
		...FLAG,
		...REQUIRED
	},
	threshold: {
		...INTEGER,
		...REQUIRED,
		checks: [between(0, 100)]
	}
};
const ownerAttribute = (name, since) => ({
	...OUTPUT,
	since,
	until: "2.0.0",
	successor: `data.coder_workspace_owner.me.${name}`
});
const CODER_TABLE = {
	coder_agent: { members: {
		os: {
			...REQUIRED,
			checks: [oneOf("linux", "darwin", "windows")]
		},
		arch: {
			...REQUIRED,
			checks: [oneOf("amd64", "armv7", "arm64")]
		},
		auth: { checks: [oneOf("token", "google-instance-identity", "aws-instance-identity", "azure-instance-identity")] },
		api_key_scope: {
			since: "2.4.2",
			checks: [oneOf("all", "no_user_data")]
		},
		connection_timeout: {
			...INTEGER,
			checks: [between(0)]
		},
		dir: TEXT,
		env: { type: "map" },
		motd_file: TEXT,
		order: {
			...INTEGER,
			since: "0.17.0"
		},
		troubleshooting_url: TEXT,
		startup_script: TEXT,
		shutdown_script: TEXT,
		startup_script_behavior: {
			since: "0.8.3",
			checks: [oneOf("blocking", "non-blocking")]
		},
		startup_script_timeout: {
			...INTEGER,
			until: "2.0.0",
			successor: "coder_script"
		},
		shutdown_script_timeout: {
			...INTEGER,
			until: "2.0.0",
			successor: "coder_script"
		},
		delay_login_until_ready: {
			...FLAG,
			until: "0.6.10",
			successor: "startup_script_behavior"
		},
		login_before_ready: {
			...FLAG,
			until: "2.0.0",
			successor: "startup_script_behavior",
			conflicts: { startup_script_behavior: ALWAYS }
		},
		init_script: OUTPUT,
		token: OUTPUT,
		metadata: {
			since: "0.7.0",
			unique: { key: { since: "0.12.3" } },
			members: {
				key: REQUIRED,
				script: REQUIRED,
				interval: {
					...INTEGER,
					...REQUIRED
				},
				display_name: TEXT,
				timeout: INTEGER,
				order: {
					...INTEGER,
					since: "0.14.0"
				}
			}
		},
		display_apps: {
			since: "0.11.2",
			single: true,
			members: {
				vscode: FLAG,
				vscode_insiders: FLAG,
				web_terminal: FLAG,
				port_forwarding_helper: FLAG,
				ssh_helper: FLAG
			}
		},
		resources_monitoring: {
			since: "2.2.0",
			single: true,
			members: {
				memory: {
					single: true,
					members: MONITOR
				},
				volume: {
					unique: { path: ALWAYS },
					members: {
						...MONITOR,
						path: {
							...REQUIRED,
							checks: [absolutePath]
						}
					}
				}
			}
		}
	} },
	coder_agent_instance: { members: {
		agent_id: REQUIRED,
		instance_id: REQUIRED
	} },
	coder_ai_task: {
		since: "2.7.0",
		members: {
			app_id: {
				since: "2.12.0",
				checks: [uuid],
				conflicts: { sidebar_app: ALWAYS }
			},
			sidebar_app: {
				single: true,
				members: { id: {
					...REQUIRED,
					checks: [uuid]
				} }
			},
			prompt: {
				...OUTPUT,
				since: "2.12.0"
			},
			enabled: {
				...OUTPUT,
				since: "2.13.0"
			}
		}
	},
	coder_app: { members: {
		agent_id: REQUIRED,
		slug: {
			...REQUIRED,
			checks: [slug]
		},
		url: TEXT,
		command: { conflicts: {
			url: ALWAYS,
			healthcheck: ALWAYS,
			subdomain: { since: "2.14.0" }
		} },
		external: {
			...FLAG,
			conflicts: {
				healthcheck: ALWAYS,
				command: ALWAYS,
				subdomain: ALWAYS,
				share: ALWAYS
			}
		},
		display_name: {
			checks: [atMostBytes(64)],
			checkedSince: "2.2.0"
		},
		group: {
			since: "2.5.0",
			checks: [atMostBytes(64)]
		},
		tooltip: {
			since: "2.11.0",
			checks: [atMostBytes(2048)]
		},
		hidden: {
			...FLAG,
			since: "1.0.2"
		},
		icon: ICON,
		open_in: {
			since: "2.1.0",
			checks: [oneOf("tab", "slim-window")],
			checkedSince: "2.1.2"
		},
		order: {
			...INTEGER,
			since: "0.14.2"
		},
		share: { checks: [oneOf("owner", "authenticated", "public")] },
		subdomain: FLAG,
		name: {
			until: "2.0.0",
			successor: "display_name",
			conflicts: { display_name: ALWAYS }
		},
		relative_path: {
			...FLAG,
			until: "2.0.0",
			successor: "subdomain",
			conflicts: { subdomain: ALWAYS }
		},
		healthcheck: {
			single: true,
			members: {
				url: REQUIRED,
				interval: {
					...INTEGER,
					...REQUIRED
				},
				threshold: {
					...INTEGER,
					...REQUIRED
				}
			}
		}
	} },
	coder_devcontainer: {
		since: "2.3.0",
		members: {
			agent_id: REQUIRED,
			workspace_folder: {
				...REQUIRED,
				checks: [notEmpty]
			},
			config_path: TEXT,
			subagent_id: {
				...OUTPUT,
				since: "2.14.0"
			}
		}
	},
	coder_env: {
		since: "0.12.4",
		members: {
			agent_id: REQUIRED,
			name: {
				...REQUIRED,
				checks: [variableName]
			},
			value: TEXT,
			merge_strategy: {
				since: "2.15.0",
				checks: [oneOf("replace", "append", "prepend", "error")]
			}
		}
	},
	coder_external_agent: {
		since: "2.10.0",
		members: { agent_id: REQUIRED }
	},
	coder_metadata: { members: {
		resource_id: REQUIRED,
		daily_cost: INTEGER,
		hide: FLAG,
		icon: ICON,
		item: {
			unique: { key: { since: "2.0.0" } },
			members: {
				key: REQUIRED,
				value: TEXT,
				sensitive: FLAG,
				is_null: OUTPUT
			}
		}
	} },
	coder_script: {
		since: "0.12.0",
		members: {
			agent_id: REQUIRED,
			display_name: REQUIRED,
			script: REQUIRED,
			cron: { checks: [scriptCron] },
			icon: TEXT,
			log_path: TEXT,
			run_on_start: FLAG,
			run_on_stop: FLAG,
			start_blocks_login: FLAG,
			timeout: {
				...INTEGER,
				checks: [between(1)]
			}
		}
	},
	"data.coder_external_auth": {
		since: "0.12.2",
		members: {
			id: {
				...REQUIRED,
				checks: [notEmpty]
			},
			optional: {
				...FLAG,
				since: "0.16.0"
			},
			access_token: OUTPUT
		}
	},
	"data.coder_git_auth": {
		until: "2.0.0",
		successor: "coder_external_auth",
		members: {
			id: REQUIRED,
			access_token: OUTPUT
		}
	},
	"data.coder_parameter": { members: {
		name: REQUIRED,
		type: { checks: [oneOf("string", "number", "bool", "list(string)")] },
		default: TEXT,
		description: TEXT,
		display_name: TEXT,
		ephemeral: {
			...FLAG,
			since: "0.10.0"
		},
		form_type: { since: "2.4.0" },
		styling: { since: "2.4.0" },
		icon: ICON,
		mutable: FLAG,
		order: {
			...INTEGER,
			since: "0.9.0"
		},
		legacy_variable: { until: "0.11.0" },
		legacy_variable_name: { until: "0.11.0" },
		optional: OUTPUT,
		value: OUTPUT,
		option: {
			unique: {
				name: ALWAYS,
				value: ALWAYS
			},
			conflicts: { validation: { until: "0.19.0" } },
			members: {
				name: REQUIRED,
				value: REQUIRED,
				description: TEXT,
				icon: ICON
			}
		},
		validation: {
			single: true,
			members: {
				min: INTEGER,
				max: INTEGER,
				monotonic: { checks: [oneOf("", "increasing", "decreasing")] },
				regex: { conflicts: {
					min: ALWAYS,
					max: ALWAYS,
					monotonic: ALWAYS
				} },
				error: TEXT,
				min_disabled: OUTPUT,
				max_disabled: OUTPUT
			}
		}
	} },
	"data.coder_provisioner": { members: {
		os: OUTPUT,
		arch: OUTPUT
	} },
	"data.coder_secret": {
		since: "2.16.0",
		members: {
			help_message: REQUIRED,
			env: { checks: [(text) => text === "" ? void 0 : variableName(text)] },
			file: { checks: [secretPath] },
			value: OUTPUT
		}
	},
	"data.coder_task": {
		since: "2.13.0",
		members: {
			prompt: OUTPUT,
			enabled: OUTPUT
		}
	},
	"data.coder_workspace": { members: {
		name: OUTPUT,
		start_count: OUTPUT,
		transition: OUTPUT,
		access_url: OUTPUT,
		access_port: OUTPUT,
		template_id: {
			...OUTPUT,
			since: "0.12.0"
		},
		template_name: {
			...OUTPUT,
			since: "0.12.0"
		},
		template_version: {
			...OUTPUT,
			since: "0.12.3"
		},
		is_prebuild: {
			...OUTPUT,
			since: "2.4.0"
		},
		is_prebuild_claim: {
			...OUTPUT,
			since: "2.4.1"
		},
		prebuild_count: {
			...OUTPUT,
			since: "2.4.0"
		},
		owner: ownerAttribute("name"),
		owner_id: ownerAttribute("id"),
		owner_email: ownerAttribute("email"),
		owner_name: ownerAttribute("full_name", "0.13.0"),
		owner_groups: ownerAttribute("groups", "0.20.0"),
		owner_session_token: ownerAttribute("session_token", "0.8.0"),
		owner_oidc_access_token: ownerAttribute("oidc_access_token")
	} },
	"data.coder_workspace_owner": {
		since: "0.23.0",
		members: {
			name: OUTPUT,
			full_name: OUTPUT,
			email: OUTPUT,
			groups: OUTPUT,
			login_type: {
				...OUTPUT,
				since: "2.0.0"
			},
			rbac_roles: {
				...OUTPUT,
				since: "2.3.0"
			},
			session_token: OUTPUT,
			oidc_access_token: OUTPUT,
			ssh_public_key: OUTPUT,
			ssh_private_key: OUTPUT
		}
	},
	"data.coder_workspace_preset": {
		since: "2.1.3",
		members: {
			name: {
				...REQUIRED,
				checks: [notEmpty]
			},
			parameters: { type: "map" },
			default: {
				...FLAG,
				since: "2.8.0"
			},
			description: {
				since: "2.9.0",
				checks: [atMostBytes(128)]
			},
			icon: {
				since: "2.9.0",
				checks: [url, atMostBytes(256)]
			},
			prebuilds: {
				since: "2.4.0",
				single: true,
				members: {
					instances: {
						...INTEGER,
						...REQUIRED,
						checks: [between(0)]
					},
					expiration_policy: {
						since: "2.5.0",
						single: true,
						members: { ttl: {
							...INTEGER,
							...REQUIRED,
							checks: [prebuildLifetime]
						} }
					},
					scheduling: {
						since: "2.6.0",
						single: true,
						members: {
							timezone: {
								...REQUIRED,
								checks: [timeZone]
							},
							schedule: {
								...REQUIRED,
								members: {
									cron: {
										...REQUIRED,
										checks: [prebuildCron]
									},
									instances: {
										...INTEGER,
										...REQUIRED
									}
								}
							}
						}
					}
				}
			}
		}
	},
	"data.coder_workspace_tags": {
		since: "0.22.0",
		members: { tags: { type: "map" } }
	}
};
// src/tools/terraform/providers/coder/schema.ts
function coderTypeOf(declaration) {
	if (!("type" in declaration) || !declaration.type.startsWith("coder_")) return void 0;
	return declaration.mode === "resource" ? declaration.type : `${declaration.mode}.${declaration.type}`;
}
function entryFor(declaration) {
	return CODER_TABLE[coderTypeOf(declaration) ?? ""];
}
const membersOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(({ members = {} }) => new Map(Object.entries(members)));
const schemaOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((block) => {
	const members = [...membersOf(block)];
	const nested = members.filter(([, entry]) => entry.members);
	return {
		isOpen: true,
		attributes: new Map(members.filter(([, entry]) => !entry.members).map(([name, entry]) => [name, attribute(entry)])),
		blocks: new Map(nested.map(([name, entry]) => [name, {
			minItems: entry.required && 1,
			maxItems: entry.single && 1,
			schema: () => schemaOf(entry)
		}]))
	};
});
function attribute({ type, required, readOnly }) {
	if (readOnly) return {
		type: "any",
		readOnly
	};
	if (type === "map") return {
		type: "string",
		collection: "map",
		required
	};
	return {
		type: type === "integer" ? "number" : type ?? "string",
		required
	};
}
// src/deployers/coder/push/coder-block.ts
function argumentText({ attributes }, name, fallback) {
	return attributes.has(name) ? (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.o)(attributes.get(name)) : fallback;
}
function certainBlocks({ blocks }, type) {
	return (blocks.get(type) ?? []).filter(({ repeated }) => repeated === void 0);
}
function placeOf({ attributes, marks }, name = "") {
	return attributes.get(name)?.marks.origin?.range ?? marks.origin?.range ?? marks.origin?.from[0]?.range;
}
const usesByOwner = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((module) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.na)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.n)(module), ({ owner }) => owner));
function expressionsOf(module, owner) {
	return (usesByOwner(module).get(owner) ?? []).map(({ expression }) => expression);
}
function repeats(items, keyOf) {
	const firsts = new Map();
	return items.flatMap((item) => {
		const key = keyOf(item);
		if (key === void 0) return [];
		const first = firsts.get(key);
		if (first === void 0) firsts.set(key, item);
		return first === void 0 ? [] : [[item, first]];
	});
}
// src/deployers/coder/push/provider-version.ts
const [MAJOR, MINOR] = [1e6, 1e3];
const ANY = {
	oldest: 0,
	newest: Number.POSITIVE_INFINITY
};
function versionNumber(text) {
	const [major = 0, minor = 0, patch = 0] = text.split(".").map(Number);
	return major * MAJOR + minor * MINOR + patch;
}
function isInstalled({ since = "0", until }, { newest }) {
	return versionNumber(since) <= newest && (until === void 0 || newest < versionNumber(until));
}
function unlessOlder(release, { oldest }) {
	return Math.floor(oldest / MAJOR) >= Math.floor(versionNumber(release ?? "0") / MAJOR) ? {} : { unless: `the provisioner installs a Coder provider older than ${release}` };
}
function requirementsOf({ blocks }) {
	const lists = blocks.filter(({ type }) => type === "terraform").flatMap(({ body }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.o)([body], (name) => name === "required_providers").blocks).filter(({ type }) => type === "required_providers");
	return new Map(lists.flatMap(({ body }) => body.attributes.map(({ name, expression }) => [name, expression])));
}
function settingOf(requirement, name) {
	if (requirement?.kind !== "object") return void 0;
	return requirement.items.find(({ key }) => writtenText(key) === name)?.value;
}
function allowedVersions(tree, root) {
	const constraints = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(root).flatMap((module) => [...requirementsOf(module).values()]).filter((requirement) => isCoders(writtenText(settingOf(requirement, "source")))).flatMap((requirement) => settingOf(requirement, "version") ?? []);
	const asked = narrowest(constraints.flatMap((each) => (writtenText(each) ?? "").split(",")).map(boundsOf));
	const range = constraints[0]?.range;
	if (asked.oldest > asked.newest) {
		const message = `No version of Coder's provider meets ${constraints.map((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(writtenText(each) ?? "")).join(" and ")}, so \`terraform init\` fails.`;
		return {
			allowed: ANY,
			refusals: [{
				message,
				range,
				remedy: "Make the `version` constraints agree."
			}]
		};
	}
	const locked = lockedVersion(tree, root.directory);
	if (locked === void 0) return {
		allowed: asked,
		refusals: []
	};
	const allowed = narrowest([asked, boundsOf(locked)]);
	if (allowed.oldest <= allowed.newest) return {
		allowed,
		refusals: []
	};
	return {
		allowed: asked,
		refusals: [{
			message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(_main_js__WEBPACK_IMPORTED_MODULE_0__.Tr)} holds Coder's provider at ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(locked)}, which \`version\` does not allow, so \`terraform init\` fails.`,
			range,
			remedy: "Run `terraform init -upgrade`, and commit the lock file."
		}]
	};
}
function lockedVersion(tree, directory) {
	const file = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => tree.source((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(directory, _main_js__WEBPACK_IMPORTED_MODULE_0__.Tr)));
	const block = ((file && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ar)(file).blocks)) ?? []).find(({ type, labels }) => type === "provider" && isCoders(labels[0]));
	return block && writtenText((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)({ bodies: [block.body] }, "version")?.expression);
}
function isCoders(source = "") {
	return /(^|\/)coder\/coder$/i.test(source);
}
function writtenText(expression) {
	if (expression?.kind === "string") return expression.value;
	return expression && /^"([^"\\$%]*)"$/.exec((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(expression.range))?.[1];
}
function boundsOf(constraint) {
	const [, operator = "=", text] = /^(~>|[<>!]?=|[<>])?\s*v?(\d+(?:\.\d+){0,2})(?:[-+].*)?$/.exec(constraint.trim()) ?? [];
	if (text === void 0 || operator === "!=") return ANY;
	const version = versionNumber(text);
	if (operator === "=") return {
		oldest: version,
		newest: version
	};
	if (operator.startsWith(">")) return {
		...ANY,
		oldest: version + Number(operator === ">")
	};
	if (operator.startsWith("<")) return {
		...ANY,
		newest: version - Number(operator === "<")
	};
	const unit = text.split(".").length === 3 ? MINOR : MAJOR;
	return {
		oldest: version,
		newest: (Math.floor(version / unit) + 1) * unit - 1
	};
}
function narrowest(all) {
	return all.reduce((a, b) => ({
		oldest: Math.max(a.oldest, b.oldest),
		newest: Math.min(a.newest, b.newest)
	}), ANY);
}
// src/deployers/coder/push/declarations.ts
const VARIABLE_ARGUMENTS = [
	"type",
	"default",
	"description",
	"sensitive",
	"nullable",
	"ephemeral",
	"validation"
];
const OUTPUT_ARGUMENTS = [
	"value",
	"description",
	"sensitive",
	"ephemeral",
	"depends_on",
	"precondition"
];
const RESERVED_VARIABLES = [
	"source",
	"version",
	"providers",
	"count",
	"for_each",
	"lifecycle",
	"depends_on",
	"locals"
];
function checkDeclarations(module, isRoot) {
	const { variables, outputs, resources, calls } = module;
	const aliases = aliasesIn(module);
	return [
		...[
			...variables.values(),
			...outputs.values(),
			...resources.values(),
			...calls.values()
		].flatMap(checkName),
		...[...variables.values()].flatMap((variable) => misspeltArguments(variable, VARIABLE_ARGUMENTS)),
		...[...outputs.values()].flatMap((output) => checkOutput(output, module, isRoot)),
		...[...resources.values()].flatMap((resource) => undeclaredAliases(resource, "provider", aliases)),
		...[...calls.values()].flatMap((call) => [...undeclaredAliases(call, "providers", aliases), ...checkCall(call)]),
		...repeatedProviders(module)
	];
}
function checkProviderSource(module) {
	const user = [...module.resources.values()].find((each) => coderTypeOf(each) && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(each, "provider"));
	if (!user || settingOf(requirementsOf(module).get("coder"), "source")) return [];
	return [{
		message: `The module of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(user.name)} does not say where Coder's provider comes from, so \`terraform init\` fails.`,
		remedy: "Add `coder = { source = \"coder/coder\" }` to `required_providers` in that directory.",
		range: user.range,
		subject: "provider source"
	}];
}
function checkName({ name, range }) {
	const label = name.slice(name.lastIndexOf(".") + 1);
	if (name.startsWith("variable.") && RESERVED_VARIABLES.includes(label)) return [{
		message: `Terraform reserves the variable name ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(label)}.`,
		range
	}];
	if (/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(label)) return [];
	return [{
		message: `The name ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(label)} must start with a letter or an underscore, and hold only letters, digits, underscores and hyphens.`,
		range
	}];
}
function misspeltArguments({ name: address, bodies }, known) {
	const { attributes, blocks } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.o)(bodies);
	return [...attributes.values(), ...blocks.map(({ type, range }) => ({
		name: type,
		range
	}))].flatMap(({ name, range }) => {
		const hint = known.includes(name) ? "" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(name, known);
		return hint ? [{
			message: `It has no argument ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}.${hint}`,
			range,
			address
		}] : [];
	});
}
function checkOutput(output, { variables }, isRoot) {
	const { name: address, range } = output;
	const misspelt = misspeltArguments(output, OUTPUT_ARGUMENTS);
	const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(output, "value")?.expression;
	if (!value) return misspelt.length > 0 ? misspelt : [{
		message: "It needs a `value`.",
		range,
		address
	}];
	if (!isRoot || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(output, "sensitive") || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.p)(value).length > 0) return misspelt;
	const isSensitive = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.h)(value).some(({ names: [root, label = "", attribute] }) => {
		const variable = root === "var" ? variables.get(label) : void 0;
		return variable ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.c)(variable, "sensitive") : root === "coder_agent" && attribute === "token";
	});
	const leak = {
		message: "It holds a sensitive value.",
		remedy: "Add `sensitive = true`.",
		range,
		address
	};
	return isSensitive ? [...misspelt, leak] : misspelt;
}
function checkCall(call) {
	const { name: address, module } = call;
	if (!module) return [];
	const version = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(call, "version");
	if (version) return [{
		message: "A local module cannot have a `version`.",
		range: version.range,
		address
	}];
	const repetition = [
		"count",
		"for_each",
		"depends_on"
	].flatMap((name) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(call, name) ?? [])[0];
	const configures = providersIn(module).some(({ body }) => body.blocks.length > 0 || body.attributes.some(({ name }) => name !== "alias" && name !== "version"));
	if (!repetition || !configures) return [];
	return [{
		message: `A module that configures a provider cannot have ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(repetition.name)}.`,
		remedy: "Move its `provider` block to the root module.",
		range: repetition.range,
		address
	}];
}
function providersIn({ blocks }) {
	return blocks.filter(({ type }) => type === "provider");
}
function configurationName({ labels, body }) {
	const alias = writtenText((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)({ bodies: [body] }, "alias")?.expression);
	return alias === void 0 ? `${labels[0]}` : `${labels[0]}.${alias}`;
}
function configurationOf(resource) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(resource, "provider");
	return (argument && pathIn(argument.expression, argument.body)) ?? resource.type.replace(/_.*/s, "");
}
function pathIn(expression, body) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.g)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(expression, body))?.slice(0, 2).join(".");
}
function aliasesIn(module) {
	const expected = [...requirementsOf(module).values()].flatMap((requirement) => {
		const list = settingOf(requirement, "configuration_aliases");
		return list?.kind === "tuple" ? list.items.flatMap((item) => writtenText(item) ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.g)(item)?.join(".") ?? []) : [];
	});
	return [...providersIn(module).map(configurationName), ...expected];
}
function undeclaredAliases(declaration, name, declared) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(declaration, name);
	if (!argument) return [];
	const { expression, body } = argument;
	return (expression.kind === "object" ? expression.items.map(({ value }) => value) : [expression]).flatMap((each) => {
		const alias = pathIn(each, body);
		if (!alias?.includes(".") || declared.includes(alias)) return [];
		return [{
			message: `No \`provider\` block declares ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(alias)}.${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(alias, declared)}`,
			remedy: "Add a `provider` block with that `alias`, or name one that exists.",
			range: each.range,
			address: declaration.name
		}];
	});
}
function repeatedProviders(module) {
	return repeats(providersIn(module).filter(({ range }) => !/override\.[a-z.]+$/.test(range.file.path)), configurationName).map(([again]) => ({
		message: `The provider ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(configurationName(again))} is configured twice.`,
		remedy: "Merge the blocks, or give one an `alias`.",
		range: again.range
	}));
}
// src/deployers/coder/push/empty-state.ts
function checkImportBlocks({ root }) {
	const faults = new _parameter_js__WEBPACK_IMPORTED_MODULE_2__.b();
	return [...root.module.blocks.filter(({ type }) => type === "import").flatMap(({ body, range }) => {
		const block = {
			name: "import",
			range,
			bodies: [body]
		};
		const [to, id] = [(0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(block, "to"), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(block, "id") ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(block, "identity")];
		const expansion = faults.attempt(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.y)(block, root.scope));
		const instance = expansion?.unknown === void 0 ? expansion?.instances[0] : void 0;
		const value = id && instance && faults.attempt(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(id.expression, instance.scope));
		if (!to || !value) return [];
		const isPerWorkspace = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)(value).inputs].some((input) => /^(workspace\.(id|name)$|owner\.)/.test(input));
		return [{
			message: `Terraform cannot import ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.yt)(to.expression.range))} where the object does not exist, and the push and every new workspace start with an empty state.`,
			remedy: "Keep the resource's old type and address, or give the `import` a `for_each` over the objects that exist.",
			range,
			...!isPerWorkspace && { unless: "the object already exists" }
		}];
	}), ...faults.problems];
}
function requiredParameters(blocks) {
	return blocks.filter(({ type, values }) => type === "data.coder_parameter" && !values.attributes.has("default")).flatMap(({ values }) => argumentText(values, "name") ?? []);
}
function checkObjects({ template, situation }, names) {
	const imported = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(template, situation);
	const inFields = imported.objects.flatMap(({ violations, trace, instance, location }) => violations.flatMap(({ path, detail, uncertain }) => {
		const { inputs, origin } = trace(path);
		if (uncertain || !names.some((name) => inputs.has((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.n)(name)))) return [];
		return [{
			message: `The Kubernetes provider refuses its ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(path.join("."))}. ${detail}`,
			range: origin?.range ?? location,
			address: instance.declaration.name
		}];
	}));
	return [...imported.problems, ...inFields];
}
// src/deployers/coder/push/file-reads.ts
const WRITES_FILES = new Set(["archive_file", "external"]);
function notingReads(template, tree, reads) {
	const mayWriteFiles = template.resources.some(({ mode, type }) => mode === "data" && WRITES_FILES.has(type));
	const noting = (name, definition) => ({
		...definition,
		run(args, call) {
			const [given] = args;
			if (given.kind !== "string") return definition.run(args, call);
			const path = given.value.startsWith("~") ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(template.root.directory, given.value);
			if (path === void 0) return void 0;
			if (name === "fileset") return definition.run(args, call);
			if (!tree.has(path)) return mayWriteFiles ? void 0 : definition.run(args, call);
			if (!reads.has(path)) reads.set(path, call.range);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jo)(() => tree.bytes(path)) ? definition.run(args, call) : void 0;
		}
	});
	const noted = Object.entries(_load_template_js__WEBPACK_IMPORTED_MODULE_3__.r).filter(([name]) => name.includes("file")).map(([name, definition]) => [name, noting(name, definition)]);
	return {
		...template,
		functions: new Map([...template.functions, ...noted])
	};
}
// src/deployers/coder/push/parameter-rules.ts
const FORMS = new Map([
	["string", {
		withOptions: ["radio", "dropdown"],
		without: ["input", "textarea"]
	}],
	["number", {
		withOptions: ["radio", "dropdown"],
		without: ["input", "slider"]
	}],
	["bool", {
		withOptions: ["radio", "dropdown"],
		without: ["checkbox", "switch"]
	}],
	["list(string)", {
		withOptions: ["radio", "multi-select"],
		without: ["tag-select"]
	}]
]);
const FAULTS = {
	option: "is not among its options",
	min: "is below its `min`",
	max: "is above its `max`",
	regex: "does not match its `regex`"
};
const CHECKS_EMPTY_DEFAULT = "2.4.0";
function checkParameter(parameter, allowed) {
	const type = argumentText(parameter, "type", "string");
	if (type === void 0 || !FORMS.has(type)) return [];
	const refusal = checkEphemeral(parameter, allowed) ?? checkForm(parameter, type) ?? checkOptions(parameter, type) ?? checkValidation(parameter, type) ?? checkDefault(parameter, allowed);
	return refusal ? [refusal] : [];
}
function checkEphemeral(parameter, allowed) {
	if (argumentText(parameter, "ephemeral") !== "true") return void 0;
	const range = placeOf(parameter, "ephemeral");
	if (argumentText(parameter, "mutable", "false") === "false") return {
		message: "An ephemeral parameter must be mutable.",
		remedy: "Add `mutable = true`.",
		range
	};
	if (parameter.attributes.has("default") || !isInstalled({ since: "0.11.1" }, allowed)) return void 0;
	return {
		message: "An ephemeral parameter must have a default.",
		remedy: "Add a `default`.",
		range
	};
}
function checkForm(parameter, type) {
	const form = argumentText(parameter, "form_type");
	const hasOptions = certainBlocks(parameter, "option").length > 0;
	if (!form || hasOptions !== parameter.blocks.has("option")) return void 0;
	const forms = FORMS.get(type)?.[hasOptions ? "withOptions" : "without"] ?? [];
	if (forms.includes(form)) return void 0;
	return {
		message: `The \`form_type\` of ${`a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)} parameter ${hasOptions ? "with" : "without"} options`} must be ${forms.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns).join(" or ")}.`,
		range: placeOf(parameter, "form_type")
	};
}
function checkOptions(parameter, type) {
	const form = argumentText(parameter, "form_type", "");
	if (form === void 0 || form === "multi-select") return void 0;
	const wrong = certainBlocks(parameter, "option").find((option) => {
		const value = argumentText(option, "value");
		return value !== void 0 && !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.i)(value, type);
	});
	return wrong && {
		message: `An option's \`value\` is not a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)}.`,
		range: placeOf(wrong, "value")
	};
}
function checkValidation(parameter, type) {
	const [validation] = certainBlocks(parameter, "validation");
	if (!validation) return void 0;
	const misplaced = (type === "number" ? [] : [
		"min",
		"max",
		"monotonic"
	]).concat(type === "string" ? [] : ["regex"]).find((name) => argumentText(validation, name));
	if (misplaced) return {
		message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(misplaced)} cannot validate a parameter of type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)}.`,
		range: placeOf(validation, misplaced)
	};
	const regex = argumentText(validation, "regex");
	if (!regex) return void 0;
	const [outcome, range] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.s)(regex, ""), placeOf(validation, "regex")];
	if (outcome instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__._s) return {
		message: `\`regex\` does not compile. ${outcome.message}`,
		range
	};
	return argumentText(validation, "error", "") === "" ? {
		message: "`regex` needs an `error` beside it.",
		range
	} : void 0;
}
function checkDefault(parameter, allowed) {
	const hasDefault = parameter.attributes.has("default");
	const text = argumentText(parameter, "default", "");
	const isValidated = certainBlocks(parameter, "validation").length > 0;
	if (text === void 0 || !hasDefault && !isValidated) return void 0;
	const always = text === "" ? validationFault(parameter, text) : valueFault(parameter, text);
	const fault = always ?? (isInstalled({ since: CHECKS_EMPTY_DEFAULT }, allowed) && valueFault(parameter, text));
	if (!fault) return void 0;
	return {
		range: placeOf(parameter, "default"),
		message: hasDefault ? `Its default ${fault}.` : `It has a \`validation\` and no default, so the import validates an empty value, which ${fault}.`,
		remedy: "Give it a default that it accepts.",
		...!always && unlessOlder(CHECKS_EMPTY_DEFAULT, allowed)
	};
}
function valueFault(parameter, text) {
	const rules = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.l)(parameter);
	if (rules.type === void 0 || argumentText(parameter, "form_type", "") === void 0) return void 0;
	const why = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(rules, text);
	if (why === "type") return `is not a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(rules.type)}`;
	return why === "option" ? FAULTS.option : validationFault(parameter, text);
}
function validationFault(parameter, text) {
	if (certainBlocks(parameter, "validation").length === 0) return void 0;
	const rules = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.l)(parameter);
	if (rules.type === "bool") return text === "true" || text === "false" ? void 0 : "is neither `true` nor `false`";
	if (rules.type === "number" && !/^[-+]?\d+$/.test(text)) return "is not a whole number";
	const why = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)({
		...rules,
		type: void 0,
		hasOptions: false
	}, text);
	return why && FAULTS[why];
}
// src/deployers/coder/push/provider-values.ts
const PRINTABLE = new Set([
	"key",
	"name",
	"path",
	"slug"
]);
function checkValues(values, block, allowed) {
	return [...membersOf(block)].flatMap(([name, entry]) => {
		if (!isSet(values, name)) return [];
		const own = entry.members ? checkNested(name, values, entry, allowed) : checkArgument(name, values, entry, allowed);
		const conflicts = Object.entries(entry.conflicts ?? {}).filter(([other, releases]) => isSet(values, other) && isInstalled(releases, allowed)).map(([other, { since }]) => ({
			message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(other)} cannot both be set, whatever their values.`,
			range: placeOf(values, name),
			...unlessOlder(since, allowed)
		}));
		return [...own, ...conflicts];
	});
}
function isSet(values, name) {
	const value = values.attributes.get(name);
	return value ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.lt)(value) : certainBlocks(values, name).length > 0;
}
function checkArgument(name, values, entry, allowed) {
	const { type, checks = [], checkedSince } = entry;
	const text = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.o)(values.attributes.get(name));
	if (text === void 0 || !isInstalled({ since: checkedSince }, allowed)) return [];
	const requirement = type === "integer" && !Number.isInteger(Number(text)) ? "be a whole number" : checks.map((check) => check(text)).find(Boolean);
	if (!requirement) return [];
	return [{
		message: `${named(values, name)} must ${requirement}.`,
		range: placeOf(values, name),
		...unlessOlder(checkedSince, allowed)
	}];
}
function checkNested(type, values, entry, allowed) {
	const blocks = certainBlocks(values, type);
	const isWrittenOut = ({ marks: { origin } }) => origin?.range !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(origin.range) === type;
	const surplus = entry.single && !blocks.every(isWrittenOut) ? blocks.slice(1, 2) : [];
	const repeated = Object.entries(entry.unique ?? {}).filter(([, releases]) => isInstalled(releases, allowed)).flatMap(([name, { since }]) => repeats(blocks, (block) => argumentText(block, name)).map(([again]) => ({
		message: `Two ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)} blocks have the same ${named(again, name)}.`,
		range: placeOf(again, name),
		...unlessOlder(since, allowed)
	})));
	return [
		...surplus.map((block) => ({
			message: `There can be only one ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)} block.`,
			range: placeOf(block)
		})),
		...repeated,
		...blocks.flatMap((block) => checkValues(block, entry, allowed))
	];
}
function named({ attributes }, name) {
	const value = PRINTABLE.has(name) ? attributes.get(name) : void 0;
	return value ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} (${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dt)(value))})` : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name);
}
function checkInstance({ type, values }, allowed) {
	if (type === "data.coder_parameter") return checkParameter(values, allowed);
	const message = RULES.get(type)?.(values);
	return message ? [{
		message,
		range: placeOf(values)
	}] : [];
}
const AT_BUILD = "The import takes it, and then every build of a workspace fails.";
const RULES = new Map([
	["coder_agent", emptyMonitoring],
	["coder_ai_task", taskWithoutApp],
	["coder_script", scriptTiming],
	["data.coder_secret", secretTarget],
	["data.coder_workspace_preset", overlappingSchedules]
]);
function emptyMonitoring(values) {
	return certainBlocks(values, "resources_monitoring").some(({ blocks }) => blocks.size === 0) ? "`resources_monitoring` needs a `memory` or `volume` block." : void 0;
}
function taskWithoutApp({ attributes, blocks }) {
	return attributes.has("app_id") || blocks.has("sidebar_app") ? void 0 : `It needs an \`app_id\`. ${AT_BUILD}`;
}
function scriptTiming(values) {
	const flag = (name) => argumentText(values, name, "false");
	if (flag("run_on_start") !== "false") return void 0;
	if (flag("run_on_stop") === "false" && argumentText(values, "cron", "") === "") return `It needs one of \`run_on_start\`, \`run_on_stop\` and \`cron\`. ${AT_BUILD}`;
	return flag("start_blocks_login") === "true" ? `\`start_blocks_login\` needs \`run_on_start\`. ${AT_BUILD}` : void 0;
}
function secretTarget(values) {
	const targets = ["env", "file"].map((name) => argumentText(values, name, ""));
	return !targets.includes(void 0) && targets.filter(Boolean).length !== 1 ? "It needs exactly one of `env` and `file`." : void 0;
}
function overlappingSchedules(values) {
	const schedules = certainBlocks(values, "prebuilds").flatMap((prebuilds) => certainBlocks(prebuilds, "scheduling")).flatMap((scheduling) => certainBlocks(scheduling, "schedule")).flatMap((schedule) => argumentText(schedule, "cron") ?? []).filter((cron) => prebuildCron(cron) === void 0);
	return schedules.some((cron, index) => schedules.slice(0, index).some((other) => overlap(cron, other))) ? "Two of its prebuild schedules cover the same hour." : void 0;
}
// src/deployers/coder/push/import-plan.ts
const UNKNOWN_INPUTS = `workspace.access_url workspace.access_port workspace.template_name workspace.template_version
  owner.login_type owner.session_token owner.oidc_access_token provisioner.os provisioner.arch`.split(/\s+/);
const REMEDY = "Correct the source at this place. If it only fails with a default that nobody uses, give the real value in the settings.";
function importSituation(transition) {
	return {
		isImport: true,
		samples: {
			...Object.fromEntries(UNKNOWN_INPUTS.map((input) => [input, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(input)])),
			"workspace.transition": transition,
			"workspace.start_count": transition === "start" ? 1 : 0,
			"workspace.name": "default",
			"owner.name": "default",
			"owner.full_name": "default",
			"owner.email": "default@example.com"
		}
	};
}
var ImportPlan = class {
	evaluation;
	blocks = [];
	refusals = [];
	failures = [];
	allowed;
	constructor(template, situation, allowed) {
		this.evaluation = new _unchecked_js__WEBPACK_IMPORTED_MODULE_1__.S(template, situation);
		this.allowed = allowed;
		this.visit(this.evaluation.root);
	}
	validate() {
		const known = this.failures.length;
		const planned = new Set(this.blocks.map(({ instance }) => instance.declaration));
		for (const module of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(this.evaluation.template.root)) {
			const scope = withUnknownReferences(new _unchecked_js__WEBPACK_IMPORTED_MODULE_1__.C(this.evaluation, module).scope);
			const idle = this.idleProviders(module);
			for (const [label, variable] of module.variables) this.attempt(() => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.F)(variable, `var.${label}`, void 0, scope));
			for (const { expression } of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.n)(module)) if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.p)(expression).length > 0 && !idle.some((body) => holds(body, expression.range))) this.attempt(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(expression, scope));
			for (const resource of module.resources.values()) if (entryFor(resource) && !planned.has(resource)) this.decodeCoderBlock(resource, scope, resource.name);
		}
		return this.failures.splice(known);
	}
	visit(holder) {
		const { module, scope } = holder;
		const { template } = this.evaluation;
		for (const [label, variable] of module.variables) {
			this.attempt(() => holder.variable(label, variable));
			if (holder.caller || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(variable, "type")) this.checkConditions(variable, "validation", scope, `var.${label}`);
		}
		for (const [name, { range }] of module.locals) this.attempt(() => scope.resolve({
			names: ["local", name],
			range
		}));
		for (const resource of module.resources.values()) if (!(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.p)(resource, template) || readsFiles(module, resource)) this.visitResource(holder, resource);
		for (const call of module.calls.values()) if (!call.module) this.visitResource(holder, call);
		else for (const child of certain(this.attempt(() => holder.children(call), call))) this.visit(child);
		for (const output of module.outputs.values()) {
			const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(output, "value");
			if (value) this.attempt(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(value.expression, scope));
			this.checkConditions(output, "precondition", scope, output.name);
		}
		const idle = this.idleProviders(module);
		for (const { type, body, range } of module.blocks) if (type === "provider" && !idle.includes(body)) this.decode({
			name: type,
			bodies: [body],
			range
		}, scope);
	}
	visitResource(holder, declaration) {
		for (const instance of certain(this.attempt(() => holder.resources(declaration), declaration))) {
			const address = (0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_11__.i)(instance.address));
			const type = coderTypeOf(declaration);
			this.checkConditions((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.l)(declaration), "precondition", instance.scope, address);
			if (!type || !entryFor(declaration) || !this.allowed) {
				if ("type" in declaration) this.attempt(instance.written);
				else this.decode(withoutProviders(declaration), instance.scope);
				continue;
			}
			const values = this.decodeCoderBlock(declaration, instance.scope, address);
			if (!values) continue;
			const block = {
				type,
				address,
				instance,
				values
			};
			this.blocks.push(block);
			this.refuse(checkInstance(block, this.allowed), address);
		}
	}
	decodeCoderBlock(declaration, scope, address) {
		const entry = entryFor(declaration);
		if (!entry || !this.allowed) return void 0;
		const problems = [];
		const values = this.decode(declaration, scope, (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.E)(schemaOf(entry), problems));
		this.refuse(problems, address);
		if (values) this.refuse(checkValues(values, entry, this.allowed), address);
		return problems.length === 0 ? values : void 0;
	}
	decode({ bodies, range }, scope, shape) {
		return this.attempt(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.m)(bodies, range, {
			scope,
			shape,
			onRepeat: () => {}
		}));
	}
	checkConditions(holder, type, scope, address) {
		this.refuse((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.M)(holder, type, scope, this.evaluation), address);
	}
	idleProviders({ blocks }) {
		const used = new Set(this.evaluation.template.resources.map(configurationOf));
		return blocks.filter(({ type }) => type === "provider").filter((block) => !used.has(configurationName(block)) || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)({ bodies: [block.body] }, "for_each")).map(({ body }) => body);
	}
	refuse(found, address) {
		for (const each of found) this.refusals.push({
			...each,
			address
		});
	}
	attempt(work, owner) {
		try {
			return work();
		} catch (error) {
			if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__._s)) throw error;
			const { message, range = owner?.range } = error;
			if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.hs) this.refusals.push({
				message,
				range,
				isUnchecked: true
			});
			else this.failures.push({
				message,
				range,
				remedy: REMEDY
			});
			return;
		}
	}
};
function certain(instances) {
	return instances && instances.expansion.unknown === void 0 ? instances.all : [];
}
function readsFiles(module, { name }) {
	return expressionsOf(module, name).flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_5__.p).some((call) => call.name.includes("file"));
}
function withoutProviders(call) {
	const strip = (body) => ({
		...body,
		attributes: body.attributes.filter(({ name }) => name !== "providers")
	});
	return {
		...call,
		bodies: call.bodies.map(strip)
	};
}
function holds({ range }, inner) {
	return range.file === inner.file && range.start <= inner.start && inner.end <= range.end;
}
function withUnknownReferences(scope) {
	const resolve = (reference) => reference.names[0] === "path" ? scope.resolve(reference) : {
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({ text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(reference.names.join(".")) }),
		used: reference.names.length
	};
	return {
		...scope,
		resolve
	};
}
// src/deployers/coder/push/provider-names.ts
const ALIASES = new Map([
	["coder_workspace_owner.username", "name"],
	["coder_workspace_owner.user_id", "id"],
	["coder_workspace.workspace_name", "name"],
	["coder_workspace.workspace_id", "id"]
]);
function checkProviderNames(module, allowed) {
	const ofBlocks = [...module.resources.values()].flatMap((resource) => ((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => checkBlock(resource, allowed)) ?? []).map((each) => ({
		...each,
		address: resource.name
	})));
	const ofReads = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.n)(module).flatMap(({ expression }) => attributeReads(expression, module)).flatMap((read) => checkRead(read, allowed));
	return [...ofBlocks, ...ofReads];
}
function checkBlock(resource, allowed) {
	const [type, entry] = [coderTypeOf(resource), entryFor(resource)];
	if (type === void 0) return [];
	if (!entry) return unknownType(resource);
	const missing = unavailable(resource.type, entry, resource.range, allowed);
	if (missing.length > 0) return missing;
	return [...(0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.h)(resource, schemaOf(entry)).map(({ message, range }) => ({
		message,
		range
	})), ...unavailableIn(resource.bodies, entry, allowed)];
}
function unknownType({ mode, type, range }) {
	const [kind, prefix, other] = mode === "data" ? [
		"data source",
		"data.",
		"resource"
	] : [
		"resource",
		"",
		"data"
	];
	const types = Object.keys(CODER_TABLE);
	const sameMode = types.filter((each) => each.startsWith(`${prefix}coder_`)).map((each) => each.slice(prefix.length));
	const hint = mode !== "ephemeral" && (types.includes(type) || types.includes(`data.${type}`)) ? ` Declare it with ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(other)}.` : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(type, sameMode);
	return hint ? [{
		message: `Coder's provider has no ${kind} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)}.${hint}`,
		range
	}] : [];
}
function unavailableIn(bodies, block, allowed) {
	const members = membersOf(block);
	const { attributes, blocks } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.o)(bodies, (name) => members.get(name)?.members !== void 0);
	const ofArguments = [...attributes.values()].flatMap(({ name, range }) => unavailable(name, members.get(name), range, allowed));
	const ofBlocks = blocks.flatMap((nested) => {
		const entry = members.get((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.f)(nested));
		if (!entry?.members) return [];
		const inner = nested.type === "dynamic" ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.o)([nested.body], (name) => name === "content").blocks : [nested];
		const missing = unavailable((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.f)(nested), entry, nested.range, allowed);
		return missing.length > 0 ? missing : inner.flatMap(({ body }) => unavailableIn([body], entry, allowed));
	});
	return [...ofArguments, ...ofBlocks];
}
function unavailable(name, entry, range, allowed) {
	if (!entry || isInstalled(entry, allowed)) return [];
	const { since = "0", until, successor } = entry;
	if (versionNumber(since) > allowed.newest) return [{
		message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} needs version ${since} of Coder's provider, and the template asks for an older one.`,
		range,
		remedy: "Raise the provider's `version` in `required_providers`."
	}];
	return [{
		message: `Version ${until} of Coder's provider removed ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}.`,
		range,
		remedy: successor ? `Use ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(successor)} instead.` : "Remove it.",
		...unlessOlder(until, allowed)
	}];
}
function checkRead({ resource, attribute, range }, allowed) {
	const block = entryFor(resource);
	if (!block || attribute === "id" || !isInstalled(block, allowed)) return [];
	const members = membersOf(block);
	const address = resource.name;
	if (members.has(attribute)) return unavailable(attribute, members.get(attribute), range, allowed).map((each) => ({
		...each,
		address
	}));
	const alias = ALIASES.get(`${resource.type}.${attribute}`);
	const hint = alias ? ` Did you mean ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(alias)}?` : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(attribute, ["id", ...members.keys()]);
	return hint ? [{
		message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(address)} has no attribute ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(attribute)}.${hint}`,
		range,
		address
	}] : [];
}
function attributeReads(node, module) {
	if (node.kind === "call" && (node.name === "try" || node.name === "can")) return [];
	const inner = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fr)(node).flatMap((child) => attributeReads(child, module));
	const [target, step] = node.kind === "splat" ? [node.target, node.each] : [void 0, node];
	if (step.kind !== "attribute" || target && step.target.kind !== "splatItem") return inner;
	const holder = target ?? (step.target.kind === "index" ? step.target.target : step.target);
	const resource = module.resources.get((0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.g)(holder)?.join(".") ?? "");
	const isKey = resource && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(resource, "for_each") && step.target.kind !== "index";
	return resource && !isKey ? [...inner, {
		resource,
		attribute: step.name,
		range: node.range
	}] : inner;
}
// src/deployers/coder/push/server-rules.ts
function checkServerRules(blocks) {
	const ofType = (wanted) => blocks.filter(({ type }) => type === wanted);
	const [parameters, presets] = [ofType("data.coder_parameter"), ofType("data.coder_workspace_preset")];
	return [
		...agentNames(ofType("coder_agent")),
		...repeated(ofType("coder_app"), "slug"),
		...repeated(parameters, "name"),
		...repeated(presets, "name"),
		...defaultPresets(presets),
		...presets.flatMap((preset) => prebuildValues(preset, parameters)),
		...repeatedMetadata(ofType("coder_metadata")),
		...ofType("data.coder_workspace_tags").flatMap(unknowableTags),
		...ofType("coder_ai_task").slice(1).map((task) => ({
			...refusal(task, "A template can have only one `coder_ai_task`."),
			unless: "the server is new enough to ignore `coder_ai_task`"
		}))
	];
}
function refusal({ address, values }, message, argument) {
	return {
		message,
		address,
		range: placeOf(values, argument)
	};
}
function other(again, first) {
	return again.address === first.address ? "Another of its instances" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(first.address);
}
function agentNames(agents) {
	const nameOf = ({ address }) => address.slice(address.lastIndexOf(".") + 1).toLowerCase();
	const illegal = agents.filter((agent) => slug(nameOf(agent))).map((agent) => ({
		...refusal(agent, "An agent's name must be letters, digits and single inner hyphens, with no underscore."),
		remedy: "Rename the block, and the references to it."
	}));
	const clashes = repeats(agents, nameOf).map(([again, first]) => ({
		...refusal(again, `${other(again, first)} has the same name, ignoring case. Agents' names must differ.`),
		remedy: "Declare each agent in a block of its own, under its own name."
	}));
	return [...illegal, ...clashes];
}
function repeated(blocks, argument) {
	return repeats(blocks, ({ values }) => argumentText(values, argument)).map(([again, first]) => ({
		...refusal(again, `${other(again, first)} has the same ${named(again.values, argument)}.`, argument),
		remedy: `Give each its own ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(argument)}.`
	}));
}
function defaultPresets(presets) {
	return repeats(presets.filter(({ values }) => argumentText(values, "default") === "true"), () => "default").map(([again, first]) => refusal(again, `${other(again, first)} is the default preset too, and there can be only one.`, "default"));
}
function prebuildValues(preset, parameters) {
	const [prebuilds] = certainBlocks(preset.values, "prebuilds");
	const given = preset.values.attributes.get("parameters");
	if (!prebuilds || !(Number(argumentText(prebuilds, "instances")) > 0) || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(given)) return [];
	return parameters.flatMap(({ values, instance }) => {
		const text = (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.o)(given.entries.get(argumentText(values, "name") ?? ""));
		const isDynamic = dependenciesOf(instance.module.module, instance.declaration.name).some(isParameter);
		const fault = text === void 0 || isDynamic ? void 0 : valueFault(values, text);
		const message = `It has prebuilds, and its value for the parameter with the ${named(values, "name")} ${fault}.`;
		return fault ? [refusal(preset, message, "parameters")] : [];
	});
}
function isParameter(resource) {
	return coderTypeOf(resource) === "data.coder_parameter";
}
function repeatedMetadata(all) {
	const targetOf = ({ instance: { module, declaration } }) => {
		const [target, ...more] = dependenciesOf(module.module, declaration.name).filter((each) => each.mode === "resource" && !coderTypeOf(each));
		if (!target || more.length > 0 || module.expansions.some((each) => each.repeats)) return void 0;
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => module.resources(target).all.length > 0) ? (0,_address_js__WEBPACK_IMPORTED_MODULE_11__.r)([...module.address, {
			name: target.name,
			key: void 0
		}]) : void 0;
	};
	if (all.length < 2) return [];
	return repeats(all, targetOf).map(([again, first]) => ({
		...refusal(again, `${other(again, first)} also describes ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(targetOf(again) ?? "")}.`, "resource_id"),
		remedy: "Put all of a resource's items in one `coder_metadata`."
	}));
}
function unknowableTags(block) {
	const { module, declaration } = block.instance;
	const tags = block.values.attributes.get("tags");
	const foreign = dependenciesOf(module.module, declaration.name).find((each) => !coderTypeOf(each));
	if (!tags || !foreign || module.caller || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cn)(tags).every(({ kind }) => kind !== "unknown")) return [];
	return [{
		...refusal(block, `Its tags depend on ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(foreign.name)}, which Coder cannot evaluate before it picks a provisioner.`, "tags"),
		remedy: "Make the tags from variables and parameters alone."
	}];
}
function dependenciesOf(module, name) {
	const referredBy = (owner) => expressionsOf(module, owner).flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_5__.h).map(({ names }) => names.slice(0, names[0] === "data" ? 3 : 2).join("."));
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cr)(referredBy(name), (each) => each.startsWith("local.") ? referredBy(each) : [])].flatMap((each) => module.resources.get(each) ?? []);
}
// src/deployers/coder/push/upload.ts
const MIB = 2 ** 20;
const CLIENT_LIMIT = MIB;
const SERVER_LIMIT = 4 * MIB;
const TAR_BLOCK = 512;
const OWN_ARCHIVE = "the pipeline packs the archive itself";
function checkUpload(tree, root, reads) {
	const { directory } = root;
	const leftOut = (path, range) => {
		const reason = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.or)(tree, directory, path);
		if (!reason) return [];
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zo)(path, directory) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(directory, path) : path;
		return [{
			message: `The template needs ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}, and a push leaves out ${reason}.`,
			remedy: "Keep it in the template's directory, as a real file or directory whose name has no leading dot.",
			unless: "the pipeline adds it to the archive",
			range
		}];
	};
	const uploaded = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(root).filter((module) => module === root || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.or)(tree, directory, module.directory));
	const ofModules = uploaded.flatMap((module) => [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dr)(tree, module.directory).flatMap((path) => leftOut(path, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.aa)({
		path,
		text: ""
	}))), ...[...module.calls.values()].flatMap((call) => call.module ? leftOut(call.module.directory, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(call, "source")?.range) : [])]);
	const absent = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(root).filter((module) => !uploaded.includes(module));
	const ofReads = [...reads].filter(([path]) => !absent.some((module) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zo)(path, module.directory))).flatMap(([path, range]) => leftOut(path, range));
	return [
		...ofModules,
		...ofReads,
		...checkSize(tree, directory)
	];
}
function checkSize(tree, directory) {
	const paths = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ar)(tree, directory);
	tree.prefetch(paths);
	const files = paths.map((path) => ({
		path,
		size: sizeOf(tree, path)
	}));
	const entries = new Set(paths.flatMap((path) => [path, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Io)(path)]).filter((each) => each !== directory && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, directory)));
	const total = files.reduce((sum, { size }) => sum + Math.ceil(size / TAR_BLOCK), entries.size) * TAR_BLOCK;
	if (total < CLIENT_LIMIT) return [];
	const { path } = files.reduce((a, b) => b.size > a.size ? b : a);
	const isHopeless = total > SERVER_LIMIT;
	const limit = isHopeless ? "Coder cannot import more than 4 MiB" : "Coder's CLI and the coderd provider stop at 1 MiB";
	return [{
		message: `The template's archive has ${(total / MIB).toFixed(1)} MiB, and ${limit}. Its largest file is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path))}.`,
		remedy: "Move the files that Terraform does not read out of the template's directory.",
		subject: limit,
		range: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.aa)({
			path,
			text: ""
		}),
		...!isHopeless && { unless: OWN_ARCHIVE }
	}];
}
function sizeOf(tree, path) {
	try {
		return tree.bytes(path)?.length ?? 0;
	} catch (error) {
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__._s)) throw error;
		return error.message === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(path).message ? _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.fileBytes : 0;
	}
}
// src/deployers/coder/push/variables.ts
const READ_BY_CLI = /((^|\/)terraform|\.auto)\.tfvars$/;
function checkVariables(template, active) {
	const { root, tfvars, sent, settings } = template;
	const unset = [...root.variables].flatMap(([label, variable]) => {
		if (active?.root.variables.has(label) || tfvars.has(label) || sent.has(label) || settings.variables.has(label)) return [];
		const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.a)(variable, "default");
		if (fallback ? fallback.expression.kind !== "null" : !active) return [];
		return [{
			message: fallback ? "Coder takes `default = null` as no default." : "It has no default, and no stored value.",
			remedy: "Give it a default other than `null`, or name its value in the settings.",
			unless: "the pipeline gives it a value",
			range: fallback?.range ?? variable.range,
			address: `var.${label}`
		}];
	});
	const unreadable = [...tfvars.values()].filter(({ body, expression }) => READ_BY_CLI.test(body.range.file.path) && isUnreadable(expression)).map(({ name, range }) => ({
		message: `Coder's CLI reads only strings, numbers and lists of strings from a \`.tfvars\` file, and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is none of these.`,
		remedy: "Write it as a string, such as `\"true\"`, or move it to a `.tfvars.json` file.",
		unless: "the pipeline removes the file first",
		range
	}));
	return [...unset, ...unreadable];
}
function isUnreadable({ kind }) {
	return kind === "bool" || kind === "object";
}
// src/deployers/coder/push/check-push.ts
function checkPush(template, tree, active) {
	const { root, faults } = template;
	if (faults.problems.length > 0) return faults.problems;
	const modules = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(root);
	const versions = allowedVersions(tree, root);
	const allowed = isInstalled({ since: "0.6.3" }, versions.allowed) ? versions.allowed : void 0;
	const declaresProviders = [template, active].some((side) => side && requirementsOf(side.root).size > 0);
	const reads = new Map();
	return distinct([
		...versions.refusals,
		...declaresProviders ? modules.flatMap(checkProviderSource) : [],
		...modules.flatMap((module) => checkDeclarations(module, module === root)),
		...allowed ? modules.flatMap((module) => checkProviderNames(module, allowed)) : [],
		...checkVariables(template, active),
		...checkWithEitherValues(notingReads(template, tree, reads), allowed),
		...checkUpload(tree, root, reads)
	]);
}
function checkWithEitherValues(template, allowed) {
	if (template.stored.size === 0) return checkPlans(template, allowed);
	const withDefaults = checkPlans({
		...template,
		stored: new Map()
	}, allowed);
	const withStored = checkPlans(template, allowed);
	const hedged = (own, other, unless) => {
		const shared = new Set(other.map(placeKey));
		return own.map((each) => shared.has(placeKey(each)) ? each : {
			unless,
			...each
		});
	};
	return [...hedged(withStored, withDefaults, "the pipeline sends new values for the variables, whose stored values remain"), ...hedged(withDefaults, withStored, "the variables keep their stored values")];
}
function placeKey({ range }) {
	return `${range?.file.path}:${range?.start}`;
}
function checkPlans(template, allowed) {
	const start = new ImportPlan(template, importSituation("start"), allowed);
	const stop = new ImportPlan(template, importSituation("stop"), allowed);
	return [
		...start.validate(),
		...start.refusals,
		...failuresAtStart(start, allowed),
		...checkImportBlocks(start.evaluation),
		...checkServerRules(start.blocks),
		...[
			...stop.refusals,
			...stop.failures,
			...checkServerRules(stop.blocks)
		].map((each) => explained(each, "This is in the plan of a stopped workspace, where `start_count` is 0."))
	];
}
function failuresAtStart(start, allowed) {
	const required = requiredParameters(start.blocks);
	if (required.length === 0) return start.failures;
	const failuresOf = (plan) => [...plan.failures, ...checkObjects(plan.evaluation, required)];
	const failures = failuresOf(start);
	if (failures.length === 0) return [];
	const { template, situation } = start.evaluation;
	const answered = new ImportPlan(template, {
		...situation,
		isImport: false
	}, allowed);
	const anyway = new Set(failuresOf(answered).map(placeKey));
	const cause = `The import leaves a parameter without a default empty, as it does ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(required.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns))}.`;
	return failures.map((each) => anyway.has(placeKey(each)) ? each : {
		...explained(each, cause),
		remedy: "Give the parameter a default."
	});
}
function explained(refusal, context) {
	return {
		...refusal,
		subject: refusal.subject ?? refusal.message,
		message: `${refusal.message} ${context}`
	};
}
function distinct(refusals) {
	const seen = new Set();
	return refusals.filter((refusal) => {
		const key = `${placeKey(refusal)}:${refusal.subject ?? refusal.message}`;
		return !seen.has(key) && seen.add(key);
	});
}
// src/deployers/coder/push/with-push.ts
function withPush(read, deployable, { before, after }, { pair, settings }) {
	const [base, head] = [before?.evaluation.template, after.evaluation.template];
	const active = pair.base === pair.head ? void 0 : base;
	const refusals = {
		head: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.k)("push", void 0, () => checkPush(head, pair.head, active)),
		base: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.k)("push", void 0, () => base?.isCoder ? checkPush(base, pair.base) : [])
	};
	const isOld = (refusal) => refusals.base().some((old) => keyOf(old) === keyOf(refusal));
	const blocked = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.k)("blocked updates", void 0, () => active?.isCoder && before && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(after) ? blockedIn(viewsOf((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(head), {
		before,
		after
	})) : []);
	const gaps = () => {
		const own = settings.severities["push-refused"] === "off" ? [] : limitGaps(refusals.head(), head);
		if (own.length === 0 || !base) return own;
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tt)(limitGaps(refusals.base(), base), own).slice(0, own.length);
	};
	const hasNews = () => [base, head].some((side) => side?.resources.some(({ type }) => type === "coder_agent")) && (!refusals.head().every(isOld) || gaps().some(({ isLeftAlone }) => !isLeftAlone) || blocked().length > 0);
	return {
		reads: (files, side) => read.reads(files, side) || [...files].some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zo)(path, head.root.directory)) && hasNews(),
		async render() {
			const rendered = await read.render() ?? (hasNews() ? withoutObjects(deployable, blocked()) : void 0);
			if (!rendered || rendered.head && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(rendered.head)) return rendered;
			return {
				...rendered,
				plan: async (...given) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(withRefusals(await rendered.plan(...given), refusals), gaps())
			};
		}
	};
}
function keyOf({ address, subject, message }) {
	return `${address}\n${subject ?? message}`;
}
function limitGaps(refusals, { root }) {
	const declarations = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__.u)(root).flatMap(({ resources, calls }) => [...resources.values(), ...calls.values()]);
	return refusals.filter(({ isUnchecked }) => isUnchecked).map(({ message, range }) => {
		const holds = (outer) => outer.file === range?.file && outer.start <= range.start && range.end <= outer.end;
		const owner = declarations.find((each) => [each, ...each.bodies].some((part) => holds(part.range)));
		const written = owner?.bodies.map((body) => body.range) ?? (range && [range]);
		return {
			reason: `${owner ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(owner.name) : "Part of the template"} is too large to check whether Coder takes it. ${message}`,
			remedy: "Try it with `coder templates push --activate=false`.",
			range,
			mayHideObjects: false,
			inputs: written?.flatMap((each) => (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_13__.a)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(each))).join("\n")
		};
	});
}
function withoutObjects(deployable, blockedUpdates) {
	const update = {
		scenario: _main_js__WEBPACK_IMPORTED_MODULE_0__.zn,
		applier: "terraform",
		changes: [],
		problems: [],
		gaps: []
	};
	const nothing = {
		objects: [],
		problems: [],
		gaps: []
	};
	return {
		deployable,
		base: nothing,
		head: nothing,
		deletes: () => false,
		plan: async () => ({
			deployment: deployable.deployment,
			update: {
				...update,
				blockedUpdates
			},
			others: [],
			baseline: () => [update],
			notes: []
		})
	};
}
function withRefusals(planned, refusals) {
	const { update, others } = planned;
	const isReported = (range) => [update, ...others].some(({ problems, scenario }) => !scenario.unusual && problems.some((each) => each.range?.file === range?.file && each.range?.start === range?.start));
	const attach = (plan, pushRefusals) => plan.scenario.id === _main_js__WEBPACK_IMPORTED_MODULE_0__.zn.id ? {
		...plan,
		pushRefusals
	} : plan;
	const ofHead = () => refusals.head().filter(({ range, isUnchecked }) => !isUnchecked && !isReported(range));
	return {
		...planned,
		update: attach(update, ofHead),
		baseline: (scenarios) => planned.baseline(scenarios).map((plan) => attach(plan, () => ofHead().length > 0 ? refusals.base() : []))
	};
}
// src/deployers/coder/coder.ts
const CODER = {
	remains: "Its workspaces keep their version",
	build: usualUpdate,
	planner: (before, after, cluster) => new WorkspacePlanner(before, after, cluster),
	takesOnlyFiles: false,
	otherValues,
	heldValues,
	isOffered,
	endOf: uninstalledByStop,
	extendRead: withPush,
	mayTakeOver: (path, removedPath) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(removedPath),
	async extendPlans(planned, root, cluster, context) {
		const baselines = new Baselines(root, cluster);
		const all = {
			...await withEarlierVersions(planned, root, baselines, context),
			against: (baseline) => baselines.plan(baseline)
		};
		if (root.before || context.wantsStandardLabels || usesLabelsElsewhere(context.pair.head, planned.deployment.path)) return all;
		const [update = all.update, ...others] = [all.update, ...all.others].map((plan) => ({
			...plan,
			standardLabels: []
		}));
		return {
			...all,
			update,
			others
		};
	}
};
function usualUpdate(base, head) {
	const usual = base && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(base);
	if (!head) return {
		before: usual,
		after: void 0
	};
	const pushed = (0,_variables_js__WEBPACK_IMPORTED_MODULE_14__.t)(head, base?.isCoder ? base : void 0);
	const direct = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(pushed, {}, usual);
	const before = usual && withAcceptedValues(usual, direct);
	const after = before === usual ? direct : (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(pushed, {}, before);
	return {
		before,
		after: before && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(after) ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(pushed, { rechooses: true }, before) : after
	};
}
function withAcceptedValues(before, after) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) || after.evaluation.template.faults.spoiled) return before;
	const others = [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.r)(before.evaluation).keys()].flatMap((name) => {
		const [old, next] = [(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(before, name), (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.r)(after, name)];
		if (old?.current === void 0 || !next || next.isEphemeral || !(0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.c)(next, old.current)) return [];
		const value = [before, after].flatMap((side) => valuesOf(choicesOf(side, name))).find((each) => (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(old, each) && (0,_parameter_form_js__WEBPACK_IMPORTED_MODULE_6__.t)(next, each));
		return value === void 0 ? [] : [[name, value]];
	});
	if (others.length === 0) return before;
	const { template } = before.evaluation;
	const parameters = new Map([...template.settings.parameters, ...others]);
	const other = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)({
		...template,
		settings: {
			...template.settings,
			parameters
		}
	});
	return failsPlan(other) ? before : other;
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

/***/ 4818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ bareLines),
/* harmony export */   i: () => (/* binding */ labelsIn),
/* harmony export */   n: () => (/* binding */ guardedPaths),
/* harmony export */   r: () => (/* binding */ hasTriggers),
/* harmony export */   t: () => (/* binding */ guardedInputs)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1373);


// src/tools/terraform/bare-text.ts
function bareLines(text) {
	return text.replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[\s\S]*?\*\/|[ \t\r]+/g, "$1").split("\n").filter((line) => line !== "");
}
// src/deployers/terraform/guarded-inputs.ts
function guardedInputs(side) {
	return new Set([...side.evaluation.shapingInputs, ...inputsOfGuardedFields(side)]);
}
const inputsOfGuardedFields = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(({ objects }) => objects.flatMap((object) => guardedPaths(object).flatMap((path) => [...object.trace(path).inputs])));
function hasTriggers({ objects }) {
	return objects.some(({ instance }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.l)(instance.declaration), "replace_triggered_by"));
}
function labelsIn({ objects }, inputs) {
	return objects.flatMap((object) => {
		const template = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(object.manifest) ?? [];
		return [[], ...template.length > 0 ? [template] : []].map((owner) => [
			...owner,
			"metadata",
			"labels"
		]).filter((path) => [...object.trace(path).inputs].some(inputs)).flatMap((path) => Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oo)(object.manifest, path)).map((key) => object.trace([...path, key]))).filter((label) => [...label.inputs].some(inputs));
	});
}
function guardedPaths({ manifest }) {
	const template = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(manifest);
	return [
		["metadata", "name"],
		["metadata", "namespace"],
		...template ? [
			...[
				"selector",
				"volumeClaimTemplates",
				"serviceName"
			].map((name) => ["spec", name]),
			...["volumes", "hostname"].map((name) => [
				...template,
				"spec",
				name
			]),
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(manifest).map(({ path }) => [...path, "name"]),
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(manifest, template).flatMap(({ claim, path }) => claim ? [path] : [])
		] : [["spec"], ["roleRef"]]
	];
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

/***/ 1762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Planner)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4382);
/* harmony import */ var _unchecked_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5766);



// src/deployers/terraform/planner.ts
var Planner = class {
	before;
	after;
	cluster;
	firstApply = {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.Rn,
		phrase: "on a first apply"
	};
	freshBuild;
	constructor(before, after, cluster) {
		this.before = before;
		this.after = after;
		this.cluster = cluster;
	}
	update() {
		return this.plan(_main_js__WEBPACK_IMPORTED_MODULE_0__.zn, this.before, this.after);
	}
	others(_isWanted) {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(this.after) || this.fresh() === this.after) return [];
		return [this.plan(this.firstApply, void 0, this.fresh())];
	}
	plan(scenario, prior, next) {
		const isBroken = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(next);
		return {
			scenario,
			applier: "terraform",
			problems: next.problems,
			gaps: isBroken || scenario.kind !== "update" ? [] : (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_2__.t)(prior, next),
			changes: isBroken ? [] : (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_2__.r)(prior, next, this.cluster)
		};
	}
	fresh() {
		if (!this.after.evaluation.carriesOver) return this.after;
		this.freshBuild ??= (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(this.after.evaluation.template);
		return this.freshBuild;
	}
};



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
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1373);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4382);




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
	const values = [...stored].map(([label, text]) => [label, text === void 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(`var.${label}`),
		notNull: true
	}, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
		sensitive: true
	}) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(text)]);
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
		const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(variable, "default") && valueIn(active, label);
		return [[label, !fallback || fallback.kind === "null" || textIn(fallback) === textIn(asTerraformReads(value, variable)) ? value : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
			text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(`var.${label}`),
			notNull: true
		}, value.marks)]];
	});
	return new Map(values);
}
function asTerraformReads(value, variable) {
	const type = variable && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(variable, "type");
	if (value.kind !== "string" || !type || !/\(|\bany\b/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(type.expression.range))) return value;
	try {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(JSON.parse(value.value), value.marks);
	} catch {
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
			text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(variable.name, value.value),
			notNull: true
		}, value.marks);
	}
}
function unshippedEdits(head, active) {
	return [...head.stored].flatMap(([label, kept]) => {
		const [earlier, variable] = [active, head].map(({ root }) => root.variables.get(label));
		const fallback = variable && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(variable, "default");
		if (!earlier || !fallback || !isUsed(head, label)) return [];
		if (!isSent(active, label) && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(earlier, "default")) return [];
		const wanted = valueIn({
			...head,
			stored: new Map()
		}, label);
		if (!wanted || textIn(kept) === textIn(wanted)) return [];
		const isEdited = defaultTextOf(earlier) !== defaultTextOf(variable);
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`var.${label}`);
		return [{
			headline: `The ${isEdited ? "new " : ""}default of ${name} never reaches a workspace.`,
			detail: "A push keeps the value that the active version has stored, for new workspaces too.",
			remedy: `To ship it, set ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(label)} in \`terraform.tfvars\`, or make it a local. That change is then checked as an update.`,
			address: `var.${label}`,
			range: fallback.range
		}];
	});
}
function isSent({ tfvars, settings, sent }, label) {
	return tfvars.has(label) || settings.variables.has(label) || sent.has(label);
}
function isUsed({ root }, label) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.n)(root).some(({ owner, expression }) => owner !== `var.${label}` && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.h)(expression).some(({ names }) => names[0] === "var" && names[1] === label));
}
function defaultTextOf(variable) {
	const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(variable, "default");
	return fallback && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(fallback.expression.range);
}
function valueIn(template, label) {
	const variable = template.root.variables.get(label);
	return variable && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => new _unchecked_js__WEBPACK_IMPORTED_MODULE_3__.S(template).root.variable(label, variable));
}
function textIn(value) {
	const json = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	return typeof json === "object" ? JSON.stringify(json) : String(json);
}



/***/ })

};
;