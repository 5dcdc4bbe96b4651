"use strict";
exports.id = 5277;
exports.ids = [5277];
exports.modules = {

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

/***/ 2850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ namedValuesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7781);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1373);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4382);





// src/tools/terraform/named-values.ts
const namedValuesOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oo)((template) => {
	const evaluation = new _unchecked_js__WEBPACK_IMPORTED_MODULE_4__.S(template);
	evaluation.instancesOf((declaration) => "type" in declaration && declaration.mode === "resource");
	const named = new Map();
	for (const instance of evaluation.root.evaluated()) for (const comparison of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.n)(instance.module).flatMap(({ expression }) => comparisonsIn(expression))) for (const [input, value] of (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => namedBy(comparison, instance)) ?? []) (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ko)(named, input, () => new Set()).add(value);
	return named;
});
const comparisonsIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oo)((node) => [...ownComparisons(node).filter(({ subject }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.h)(subject).length > 0), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fr)(node).flatMap(comparisonsIn)]);
function ownComparisons(node) {
	if (node.kind === "index") return [{
		subject: node.key,
		others: node.target
	}];
	if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
		const { left, right } = node;
		return [{
			subject: left,
			others: right
		}, {
			subject: right,
			others: left
		}];
	}
	const [first, second] = node.kind === "call" ? node.args : [];
	if (node.kind !== "call" || !first) return [];
	if (/^(file|fileexists|templatefile)$/.test(node.name)) return [{ subject: first }];
	if (!second) return [];
	if (/^(startswith|endswith|strcontains)$/.test(node.name)) return [{
		subject: first,
		others: second
	}];
	const isPattern = /^regex(all)?$/.test(node.name);
	return isPattern || /^(contains|lookup)$/.test(node.name) ? [{
		subject: second,
		others: first,
		isPattern
	}] : [];
}
function namedBy({ subject, others, isPattern }, instance) {
	const value = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(subject, instance.scope);
	if (value.kind !== "string") return [];
	if (!others) return workspacesWithFiles(value, instance).map((name) => [_unchecked_js__WEBPACK_IMPORTED_MODULE_4__.w, name]);
	const inputs = [...value.marks.inputs].filter((input) => isPlainly(value, input, instance.evaluation));
	const texts = inputs.length === 0 ? [] : textsIn((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(others, instance.scope));
	const values = isPattern ? texts.flatMap(wordsMatching) : texts;
	return inputs.flatMap((input) => values.map((each) => [input, each]));
}
function isPlainly({ value, marks }, input, evaluation) {
	const { template, root } = evaluation;
	if (input === "terraform.workspace") return value.toLowerCase() === template.workspace.toLowerCase();
	if (!input.startsWith("var.")) return marks.formula?.replace(/^(lower|trimspace)\((.*)\)$/, "$2") === input;
	const label = input.slice(4);
	const declaration = template.root.variables.get(label);
	const own = declaration && root.variable(label, declaration);
	return own?.kind === "string" && own.value.toLowerCase() === value.toLowerCase();
}
function textsIn(value) {
	if (value.marks.formula !== void 0) return [];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(value)) return [...value.entries.keys()];
	return [value, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(value)].flatMap((each) => each.kind === "string" && each.marks.formula === void 0 ? each.value : []);
}
function wordsMatching(pattern) {
	const words = pattern.replace(/\.\*|\(\?:|[$^()]/g, "");
	return /^[\w|-]+$/.test(words) ? words.split("|") : [];
}
function workspacesWithFiles(path, { evaluation, scope }) {
	const [before, after, ...rest] = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.value).split(evaluation.template.workspace);
	if (!path.marks.inputs.has("terraform.workspace") || before === void 0 || after === void 0 || rest.length > 0) return [];
	const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(`${before}_`);
	return scope.files.below(directory).map((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, file)).filter((file) => file.startsWith(before) && file.endsWith(after)).map((file) => file.slice(before.length, file.length - after.length)).filter((name) => /^[\w-]+$/.test(name));
}



/***/ }),

/***/ 4633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ recordReads)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);

// src/source/recording.ts
function recordReads(tree) {
	const files = new Set();
	const directories = new Set();
	const note = (into, path) => {
		into.add(path);
		return path;
	};
	return {
		tree: {
			has: (path) => tree.has(note(files, path)),
			bytes: (path) => tree.bytes(note(files, path)),
			source: (path) => tree.source(note(files, path)),
			filesBelow: (directory) => tree.filesBelow(note(directories, directory)),
			filesIn: (directory) => tree.filesIn(directory),
			paths: () => tree.paths(),
			prefetch: (paths) => tree.prefetch(paths),
			grep: (texts, endings) => tree.grep(texts, endings),
			links: () => tree.links(),
			route: (path) => tree.route(path)
		},
		touches(changed) {
			const isChanged = (path) => {
				const { links, real } = tree.route(path);
				return links.some((link) => changed.has(link)) || real !== void 0 && changed.has(real);
			};
			const holdsChange = (directory) => directoriesOf(changed).has(tree.route(directory).real ?? directory) || tree.filesBelow(directory).some(isChanged);
			return [...files, ...directories].some(isChanged) || [...directories].some(holdsChange);
		}
	};
}
const directoriesOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((changed) => new Set([...changed].flatMap(_main_js__WEBPACK_IMPORTED_MODULE_0__.Io)));



/***/ }),

/***/ 5277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ varSetsOf),
/* harmony export */   n: () => (/* binding */ root_deployments_exports),
/* harmony export */   r: () => (/* binding */ readRoot),
/* harmony export */   t: () => (/* binding */ rootDeployment)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3093);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4382);
/* harmony import */ var _load_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7243);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7781);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1373);
/* harmony import */ var _unchecked_edits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5766);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_8__);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5495);
/* harmony import */ var _named_values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2850);
/* harmony import */ var _guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4818);












// src/tools/terraform/reads.ts
function touchFiles(evaluation) {
	const { root, files } = evaluation.template;
	for (const module of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.u)(root)) {
		const { scope } = module === root ? evaluation.root : new _unchecked_js__WEBPACK_IMPORTED_MODULE_3__.C(evaluation, module);
		const touch = (call) => {
			const path = call.args[0] && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.C)(call.args[0], scope);
			if (path?.kind !== "string") return;
			if (call.name === "fileset") files.below(path.value);
			else files.bytes(path.value);
		};
		for (const call of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.n)(module).flatMap(({ expression }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.p)(expression))) if (/^(file|templatefile$)/.test(call.name)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.S)(() => touch(call));
	}
}
// src/deployers/terraform/remote-modules.ts
async function withRemoteModules(root, { pair, settings, trusted }) {
	const { trees, buildBoth, plain, namesKubernetes } = root;
	const isWanted = (call) => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.r)(call) || !call.module && settings.modules.length > 0;
	if (!plain.after || !callsIn(plain).some(isWanted)) return plain;
	const base = plain.before && {
		tree: trees.base,
		root: plain.before.evaluation.template.root
	};
	const head = {
		tree: trees.head,
		root: plain.after.evaluation.template.root
	};
	const gaps = (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_7__.t)(plain.before, plain.after);
	const touched = new Set(gaps.flatMap(({ isLeftAlone, range }) => isLeftAlone ? [] : [range]));
	const isAwaited = (call) => !base || pair.changed.size === 0 || touched.has(call.range);
	if (!namesKubernetes && !callsIn(plain).some(isAwaited)) return plain;
	const { giveUpOn, installSides, versionChanges } = await __webpack_require__.e(/* import() */ 3932).then(__webpack_require__.bind(__webpack_require__, 1551));
	const sides = await installSides(base, head, {
		settings,
		trusted,
		changed: pair.changed,
		isAwaited
	});
	const modulesHoldObjects = sides.head.foundObjects || sides.base?.foundObjects;
	for (;;) {
		const builds = await buildBoth({
			base: sides.base?.tree ?? trees.base,
			head: sides.head.tree
		});
		const error = plain.before !== void 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(plain.before) ? builds.before?.problems.find(({ type }) => type === "error") : void 0;
		if (error && giveUpOn(error, sides)) continue;
		const result = versionChanges(sides).join(", ");
		return {
			...builds,
			modulesHoldObjects,
			checks: result === "" ? [] : [{
				name: "Modules",
				result
			}]
		};
	}
}
function sidesOf({ before, after }) {
	return [before, after].filter((side) => side !== void 0);
}
function callsIn(builds) {
	return sidesOf(builds).flatMap(({ evaluation }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.u)(evaluation.template.root)).flatMap(({ calls }) => [...calls.values()]);
}
// src/deployers/terraform/removed-root.ts
async function removal(deployment, before, chooseRunner, context) {
	const runner = await chooseRunner(before?.evaluation.template);
	const gaps = before && deployment.name === void 0 ? await successorGaps(deployment, before, chooseRunner, context) : [];
	const subject = deployment.name === void 0 ? "The template" : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(deployment.name);
	return {
		deployment,
		update: {
			scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.zn,
			applier: "terraform",
			changes: [],
			problems: [],
			gaps
		},
		others: [],
		baseline: () => [],
		notes: gaps.length > 0 ? [] : [`${subject} is removed. ${runner.remains}, and nothing is destroyed.`]
	};
}
async function successorGaps({ path }, before, chooseRunner, { pair, settings }) {
	const runner = await chooseRunner(before.evaluation.template);
	const touched = await _main_js__WEBPACK_IMPORTED_MODULE_1__.Qn.touched(pair, settings);
	for (const root of touched.head) {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Dr)(pair.head, root).length === 0) continue;
		if (!runner.mayTakeOver(root, path)) continue;
		const isNew = !touched.base.includes(root);
		const load = async (tree) => (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.d)(await (0,_load_template_js__WEBPACK_IMPORTED_MODULE_4__.t)(tree, root, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Na)(settings, root)));
		const other = await load(pair.head);
		if (await chooseRunner(other.evaluation.template) !== runner) continue;
		if (!mayContinue(before, other, isNew ? void 0 : await load(pair.base))) continue;
		return [{
			reason: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(path)} is removed, and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(root)} may take over its objects. If the state moves too, whatever has a new address there is destroyed.`,
			remedy: "Move the root in one change, and restructure it in another, with `moved` blocks.",
			range: void 0,
			mayHideObjects: true
		}];
	}
	return [];
}
function mayContinue(removed, other, otherBefore) {
	const mayHave = (side, { manifest }) => (side?.objects ?? []).some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$i)(each.manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$i)(manifest) && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.os)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ea)(each.manifest), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ea)(manifest)) !== "different");
	const hasData = removed.disks.length > 0 || removed.objects.some(({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(manifest, []));
	const hidesObjects = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.a)(other).some(({ declaration }) => "source" in declaration);
	return removed.objects.some((object) => mayHave(other, object) && !mayHave(otherBefore, object)) || !otherBefore && hasData && (hidesObjects || other.disks.length > 0);
}
// src/deployers/terraform/var-sets.ts
const SHARED = /^_?(common|globals?|shared|base|defaults?|all|secrets?)\./i;
function isNeverApplied(inputs, template) {
	return inputs.name === void 0 && leftOpenAmong(inputs.variablesInFiles, template).size > 0;
}
function missingValues(inputs, base, head) {
	if (inputs.name === void 0 || !base) return [];
	const { name } = inputs;
	return [...leftOpenAmong(inputs.variablesInHeadFiles, head)].filter(([label]) => !isLeftOpen(base, label)).map(([label, { range }]) => ({
		reason: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(name)} gives ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(`var.${label}`)} no value, though another var file does. It has no default, so the plan fails unless the pipeline supplies one.`,
		remedy: "Set it there too, or give it a default.",
		range,
		mayHideObjects: false
	}));
}
function leftOpenAmong(labels, template) {
	return new Map([...template.root.variables].filter(([label]) => labels?.has(label) && isLeftOpen(template, label)));
}
function isLeftOpen({ root, tfvars, settings }, label) {
	const variable = root.variables.get(label);
	return variable !== void 0 && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.a)(variable, "default") && !tfvars.has(label) && !settings.variables.has(label);
}
function varSetsOf(template, pair, settings) {
	const isVarFile = (file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(file, _main_js__WEBPACK_IMPORTED_MODULE_1__.Er);
	const common = settings.values?.filter(isVarFile) ?? [];
	const named = [...settings.valueSets].filter(([, files]) => files.every(isVarFile));
	const { path, basePath, removed } = template;
	const set = (name, files) => ({
		name,
		environment: name,
		base: basePath === void 0 ? void 0 : files.filter((file) => pair.base.has(locate(basePath, file))),
		head: removed ? void 0 : files
	});
	if (named.length > 0) return named.map(([name, files]) => set(name, [...common, ...files]));
	if (common.length > 0 || removed) return [set(void 0, common)];
	const [old, next] = [layersOf(pair.base, basePath), layersOf(pair.head, path)];
	const earlier = earlierFiles(template, pair, old.own, next.own);
	const continued = new Set(earlier.values());
	const sets = next.own.map((file) => {
		const was = earlier.get(file);
		const base = was === void 0 ? void 0 : [...old.shared, was];
		return {
			name: file,
			environment: environmentOf(file),
			base,
			head: [...next.shared, file]
		};
	});
	const gone = old.own.filter((file) => !continued.has(file)).map((file) => ({
		name: file,
		base: [...old.shared, file],
		head: void 0
	}));
	return [
		...[...continued].some(_main_js__WEBPACK_IMPORTED_MODULE_1__.kr) ? [] : [set(void 0, [])],
		...sets,
		...gone
	];
}
function layersOf(tree, root) {
	const files = root === void 0 ? [] : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.er)(tree, root).map((file) => node_path__WEBPACK_IMPORTED_MODULE_8__.posix.relative(`/${root}`, `/${file}`));
	const shared = files.filter((file) => SHARED.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(file)) && !isInOwnFolder(file, files));
	return shared.length < files.length ? {
		shared,
		own: files.filter((file) => !shared.includes(file))
	} : {
		shared: [],
		own: files
	};
}
function isInOwnFolder(file, files) {
	return files.some((other) => other !== file && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(other) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(file));
}
function earlierFiles({ path, basePath = path }, pair, old, next) {
	const earlier = new Map(next.filter((file) => old.includes(file)).map((file) => [file, file]));
	const unloaded = pair.base.filesIn(basePath).filter((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.kr)(name) && !pair.head.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bo)(path, name)));
	const gone = new Set([...old.filter((file) => !earlier.has(file)), ...unloaded]);
	for (const file of next.filter((each) => !earlier.has(each))) {
		const namesake = [...gone].find((each) => environmentOf(each) === environmentOf(file));
		if (namesake !== void 0 && gone.delete(namesake)) earlier.set(file, namesake);
	}
	const added = next.filter((file) => !earlier.has(file));
	const ownFiles = (tree, file) => [locate(tree === pair.base ? basePath : path, file)];
	const moved = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.lr)({ ownFiles }, pair, [...gone], added);
	const [only] = gone;
	if (only !== void 0 && added[0] !== void 0 && gone.size === 1 && added.length === 1) moved.set(added[0], only);
	return new Map([...earlier, ...moved]);
}
function environmentOf(file) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(file).replace(/(\.auto)?\.tfvars(\.json)?$/, "").replace(/^(terraform|variables|values|vars|inputs|main|env)([-._]|$)/, "") || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vo)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ho)(file));
}
function locate(root, file) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(root, file) ?? file;
}
// src/deployers/terraform/choices.ts
const [VARIABLE, PARAMETER] = ["var.", "parameter."];
const IDENTITY = /^(terraform\.workspace|owner\.(name|email|full_name|id|login_type)|workspace\.(name|template_name))$/;
var Choices = class {
	sides;
	inputs;
	runner;
	constructor(sides, inputs, runner) {
		this.runner = runner;
		this.sides = sides;
		this.inputs = inputs;
	}
	get areVariablesKnown() {
		const hasOwnValues = ({ evaluation: { template } }) => this.runner.takesOnlyFiles && template.tfvars.size > 0;
		return this.inputs.name !== void 0 || this.inputs.variablesInFiles.size > 0 || this.sides.some(hasOwnValues);
	}
	for(input) {
		return this.valuesFor(input).map((value) => ({
			input,
			value
		}));
	}
	held(input, side) {
		return (this.runner.heldValues?.(input, side) ?? this.valuesFor(input)).filter((value) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cs)(value)).map((value) => ({
			input,
			value
		}));
	}
	companionsIn(side) {
		return [...side.evaluation.template.root.variables.keys()].filter((label) => this.isFree(label) && /^(false|null|0|""|\[\]|\{\})$/.test(JSON.stringify(usualValue(side, label)))).map((label) => anyValueFor(VARIABLE + label));
	}
	isNoLongerNamed({ input, value }) {
		const [base, head] = this.sides.map(({ evaluation }) => (0,_named_values_js__WEBPACK_IMPORTED_MODULE_10__.t)(evaluation.template).get(input)?.has(String(value)));
		return this.sides.length === 2 && base === true && head !== true;
	}
	isOffered(choice, side) {
		const { variables } = side.evaluation.template.root;
		if (isVariable(choice.input)) return variables.has(choice.input.slice(VARIABLE.length));
		return this.runner.isOffered?.(choice, side) ?? true;
	}
	phraseFor(choices) {
		const state = ({ input, value }) => {
			if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cs)(value)) return "is set";
			return this.isPrintable({
				input,
				value
			}) ? `is ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(String(value))}` : "has a value that the template names";
		};
		return `when ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.is)(choices.map((choice) => `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(choice.input)} ${state(choice)}`))}`;
	}
	isPrintable({ input, value }) {
		if (!input.startsWith(VARIABLE)) return true;
		const isSensitive = ({ evaluation }) => {
			const variable = evaluation.template.root.variables.get(input.slice(VARIABLE.length));
			return variable !== void 0 && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.c)(variable, "sensitive") === true;
		};
		return typeof value !== "string" || /^([A-Za-z][a-z_-]{0,15}\d?)?$/.test(value) && !this.sides.some(isSensitive);
	}
	valuesFor(input) {
		if (input.startsWith(VARIABLE)) return this.variableValues(input);
		const supplied = this.runner.otherValues?.(input, this.sides);
		if (supplied) return supplied;
		if (input === "terraform.workspace") return this.otherWorkspaces();
		return isIdentity(input) ? this.named(input).filter(Boolean) : [];
	}
	named(input) {
		return [...new Set(this.sides.flatMap(({ evaluation }) => [...(0,_named_values_js__WEBPACK_IMPORTED_MODULE_10__.t)(evaluation.template).get(input) ?? []]))];
	}
	variableValues(input) {
		const label = input.slice(VARIABLE.length);
		if (!this.isFree(label)) return [];
		const usual = this.sides.map((side) => usualValue(side, label)).filter((value) => value !== void 0);
		const isSwitch = usual.every((value) => /^(true|false)$/.test(String(value)));
		const others = (isSwitch ? [true, false] : this.named(input)).filter((value) => usual.some((each) => String(each) !== String(value)));
		if (!isSwitch) return [...others, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.fs)(input)];
		return usual.some((value) => typeof value === "string") ? others.map(String) : others;
	}
	isFree(label) {
		return !this.areVariablesKnown && this.sides.every(({ evaluation: { template } }) => {
			const variable = template.root.variables.get(label);
			const isGiven = [
				template.settings.variables,
				template.tfvars,
				template.sent
			].some((values) => values.has(label));
			return !variable || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.a)(variable, "default") !== void 0 && !isGiven;
		});
	}
	otherWorkspaces() {
		const template = this.sides[0]?.evaluation.template;
		const { environments } = this.inputs;
		if (!template || environments.includes(template.workspace)) return [];
		return this.named(_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.w).filter((name) => ![
			...environments,
			template.workspace,
			""
		].includes(name));
	}
};
function isIdentity(input) {
	return IDENTITY.test(input);
}
function anyValueFor(input) {
	return {
		input,
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.fs)(input)
	};
}
function isVariable(input) {
	return input.startsWith(VARIABLE);
}
function situationOf(choices) {
	const under = (prefix) => choices.flatMap(({ input, value }) => input.startsWith(prefix) ? [[input.slice(prefix.length), value]] : []);
	const [variables, parameters] = [under(VARIABLE), under(PARAMETER)];
	const samples = choices.filter(({ input }) => !input.startsWith(VARIABLE) && !input.startsWith(PARAMETER));
	return {
		...variables.length > 0 && { variables: new Map(variables) },
		...parameters.length > 0 && { parameters: new Map(parameters.map(([name, value]) => [name, String(value)])) },
		...samples.length > 0 && { samples: Object.fromEntries(samples.map(({ input, value }) => [input, value])) }
	};
}
function chosenIn({ parameters, variables, samples }) {
	return variables || samples ? [] : [...parameters ?? []].map(([name, value]) => ({
		input: PARAMETER + name,
		value
	}));
}
function usualValue({ evaluation }, label) {
	const declaration = evaluation.template.root.variables.get(label);
	return declaration && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.at)(evaluation.root.variable(label, declaration)));
}
// src/deployers/terraform/closed-blocks.ts
const UNGUARDED_LINE = /^"?(image|image_pull_policy|value|cpu|memory|replicas|command|args|description|timeout)"?=/;
function guardsIn({ guards, template }, side) {
	return [...guards].filter(([, { owner }]) => matters(owner, template)).map(([place, guard]) => ({
		...guard,
		side,
		id: `${side} ${place}`
	}));
}
function matters(declaration, template) {
	if ("type" in declaration) return declaration.mode === "resource" && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Sr)(declaration.type) || (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.f)(declaration, template);
	const { module } = declaration;
	return module ? declarationsIn(module).some((each) => !calledBy(each) && matters(each, template)) : (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.r)(declaration);
}
function editOf(guard, other) {
	const module = guard.block ? void 0 : calledBy(guard.owner);
	const edited = [{
		name: guard.owner.name,
		bodies: (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.A)(guard)
	}, ...module ? declarationsIn(module) : []].flatMap(({ name, bodies }) => {
		const [own, theirs = []] = [linesOf(bodies), linesByName(other).get(name)];
		if (theirs.some((lines) => lines.join("\n").includes(own.join("\n")))) return [];
		const differing = own.filter((line) => !theirs.flat().includes(line));
		return [differing.length > 0 && differing.every((line) => UNGUARDED_LINE.test(line))];
	});
	return edited.length === 0 ? "none" : edited.every(Boolean) ? "unguarded" : "guarded";
}
function inputsOfEditedObjects(before, after) {
	return after.objects.filter((object) => mayBeEdited(object, before, after)).flatMap(inputsOf);
}
function mayBeEdited({ instance }, before, after) {
	const [old, next] = [before.evaluation.template, after.evaluation.template];
	const editsLocals = [...localsOf(next)].some((local) => !localsOf(old).has(local));
	const other = instance.evaluation.template.root === old.root ? next : old;
	return editsLocals || editOf({ owner: instance.declaration }, other) !== "none";
}
const localsOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oo)(({ root }) => new Set((0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.u)(root).flatMap(({ locals }) => [...locals.values()].map(({ range }) => (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__.a)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oa)(range)).join()))));
function inputsOf({ instance }) {
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.g)(instance.written())).inputs];
}
function nameOfBlock({ owner, block }) {
	return block ? `The dynamic ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(block.labels[0] ?? "")} block of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(owner.name)}` : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(owner.name);
}
const linesByName = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oo)(({ root }) => {
	const named = new Map();
	for (const { name, bodies } of declarationsIn(root)) named.set(name, [...named.get(name) ?? [], linesOf(bodies)]);
	return named;
});
function linesOf(bodies) {
	return bodies.flatMap(({ range }) => (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__.a)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oa)(range)));
}
function calledBy(declaration) {
	return "source" in declaration ? declaration.module : void 0;
}
function declarationsIn(module) {
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__.u)(module).flatMap(({ resources, calls }) => [...resources.values(), ...calls.values()]);
}
// src/deployers/terraform/combinations.ts
function inputsBeside(choices, objects, usual) {
	const chosen = choices.map(({ input }) => input);
	return objects.flatMap((object) => {
		const earlier = usual.filter(({ address }) => address === object.address).map(inputsByField);
		return [...inputsByField(object)].flatMap(([field, inputs]) => {
			const isShared = chosen.every((input) => inputs.includes(input));
			const isUncovered = (input) => !earlier.some((fields) => fields.get(field)?.includes(input));
			return inputs.filter((input) => !chosen.includes(input) && (isShared || isUncovered(input))).map((input) => [input, object]);
		});
	});
}
const inputsByField = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oo)((object) => {
	const { manifest, instance } = object;
	const presence = instance.expansions.flatMap(({ marks }) => [...marks.inputs]);
	const parts = Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oo)(manifest, ["spec"])).map((key) => ["spec", key]);
	const paths = (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__.n)(object).flatMap((path) => path.join() === "spec" ? parts : [path]);
	return new Map(paths.map((path) => [path.join(), [...presence, ...object.trace(path).inputs]]));
});
// src/deployers/terraform/variants.ts
const MOST_VALUE_SETS = 32;
function withVariants(planned, usual) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(usual.after) || usual.before && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(usual.before)) return planned;
	const { update, others } = planned;
	const search = new Search(usual);
	search.run([update, ...others]);
	const seen = new Set(happeningsIn(update));
	const telling = search.variants.filter(({ plan }) => happeningsIn(plan).some((each) => !seen.has(each)));
	const { gaps, notes } = search.leftOver(seen.size === 0 && telling.length === 0);
	const all = [...others, ...telling.map(({ plan }) => plan)];
	const { workspace } = usual.after.evaluation.template;
	return {
		...planned,
		update: gaps.length > 0 ? {
			...update,
			gaps: [...update.gaps, ...gaps]
		} : update,
		others: all,
		notes: [...planned.notes, ...notes],
		checks: [...workspace === "default" ? [] : [{
			name: "Workspace",
			result: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(workspace)
		}], ...planned.checks ?? []],
		baseline: (scenarios) => [...planned.baseline(scenarios), ...telling.flatMap(({ plan: { scenario }, prior }) => prior && scenarios.has(scenario.id) ? planOf(scenario, void 0, prior, usual) : [])]
	};
}
function planOf(scenario, prior, next, { runner, cluster }) {
	return {
		...runner.planner(prior, next, cluster).plan({
			...scenario,
			kind: "update"
		}, prior, next),
		scenario
	};
}
function happeningsIn({ changes, problems, gaps, scenario }) {
	return [
		...changes.filter(({ action }) => action !== "none" && !(action === "create" && scenario.kind === "fresh")).map(({ before, after, action, fields, defects }) => {
			const paths = [...fields, ...defects].map(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.co)(path));
			return `${(after ?? before)?.address} ${action} ${paths}`;
		}),
		...problems.map(({ message }) => message),
		...gaps.filter(({ isLeftAlone }) => !isLeftAlone).map(({ reason }) => reason)
	];
}
var Search = class {
	variants = [];
	usual;
	sides;
	choices;
	opened = new Set();
	closed = new Map();
	tried = new Set();
	skipped = [];
	untriedCombination;
	work = 0;
	constructor(usual) {
		this.usual = usual;
		this.sides = usual.before ? [usual.before, usual.after] : [usual.after];
		this.choices = new Choices(this.sides, usual.inputs, usual.runner);
	}
	run(plans) {
		const evaluations = plans.flatMap(({ changes }) => changes.flatMap(({ before, after }) => [before, after])).flatMap((object) => object?.instance.evaluation ?? []);
		for (const evaluation of new Set([...this.sides.map((side) => side.evaluation), ...evaluations])) this.meet(evaluation, []);
		const guarded = new Set(this.sides.flatMap((side) => [...(0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__.t)(side)]));
		const traced = this.sides.flatMap((side) => side.objects.flatMap(inputsOf));
		for (const input of [...new Set([...guarded, ...traced])].filter(isIdentity)) for (const choice of this.choices.for(input)) if (!this.attempt([choice])) this.skipped.push(choice);
		this.openBlocks((block) => this.editOf(block) !== "none");
		this.openBlocks(() => true);
		const { before, after } = this.usual;
		const edited = before ? inputsOfEditedObjects(before, after) : [];
		for (const input of new Set([...guarded, ...edited].filter(isVariable))) for (const choice of this.choices.for(input)) if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cs)(choice.value)) this.attempt([choice]);
		this.combine(plans);
	}
	combine(plans) {
		const starts = [...plans.filter(({ scenario }) => scenario.kind === "variant").flatMap((plan) => {
			const [old] = objectsIn(plan, "before");
			return old ? {
				plan,
				choices: chosenIn(old.instance.evaluation.situation)
			} : [];
		}), ...this.variants.filter(({ prior }) => prior)].filter(({ choices }) => choices.length > 0 && !choices.some(({ value }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cs)(value)));
		const seen = new Set([...plans, ...this.variants.map(({ plan }) => plan)].flatMap(happeningsIn));
		const usual = this.sides.flatMap(({ objects }) => objects);
		for (const { plan, choices } of starts) {
			const old = objectsIn(plan, "before");
			const side = old[0]?.instance;
			if (!side) continue;
			for (const [input, object] of inputsBeside(choices, [...old, ...objectsIn(plan, "after")], usual)) for (const choice of this.choices.held(input, side)) {
				const known = this.variants.length;
				if (!this.attempt([...choices, choice]) && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(object.manifest, [])) this.untriedCombination ??= object;
				const [variant] = this.variants.splice(known);
				if (!variant || !this.isHeld(variant)) continue;
				starts.push(variant);
				if (happeningsIn(variant.plan).some((each) => !seen.has(each))) this.variants.push(variant);
			}
		}
	}
	isHeld({ choices, prior, next }) {
		return prior !== void 0 && [prior, next].every((side) => choices.every((choice) => this.choices.isOffered(choice, side)));
	}
	combinationGaps() {
		const { before, after } = this.usual;
		const object = this.untriedCombination;
		if (!object || !before) return [];
		return [{
			reason: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(object.address)} depends on more combinations of values than the ${MOST_VALUE_SETS} that are tried.`,
			remedy: "Check by hand that the change leaves its name, class and size as they are for every combination.",
			range: void 0,
			mayHideObjects: false,
			isLeftAlone: !mayBeEdited(object, before, after)
		}];
	}
	leftOver(isWholeEdit) {
		const edited = [...this.closed.values()].map(({ block }) => block).filter((block) => !this.opened.has(block.id) && this.editOf(block) !== "none").sort((a, b) => Number(a.side === "head") - Number(b.side === "head"));
		const blocks = [...new Map(edited.map((block) => [nameOfBlock(block), block])).values()];
		const mayRun = ({ inputs }) => [...inputs].some((input) => this.choices.for(input).length > 0);
		const gaps = blocks.filter(mayRun).map((block) => ({
			reason: `${nameOfBlock(block)} is edited, and none of the values that were tried gives it an instance, so the edit is not checked.`,
			remedy: "Give the template's real values under `variables` or `value-sets` in the settings on the base branch.",
			range: block.side === "head" ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.j)(block) : void 0,
			mayHideObjects: false,
			isLeftAlone: !isWholeEdit && this.editOf(block) === "unguarded"
		}));
		const untried = this.skipped.slice(0, 1).map((choice) => ({
			reason: `The template names more owners or workspaces than the ${MOST_VALUE_SETS} that are tried, so what happens ${this.choices.phraseFor([choice])} is not checked.`,
			range: void 0,
			mayHideObjects: false
		}));
		return {
			gaps: [
				...gaps,
				...untried,
				...this.combinationGaps()
			],
			notes: blocks.filter((block) => !mayRun(block)).map((block) => `${nameOfBlock(block)} is edited, but has no instance with this deployment's values.`)
		};
	}
	openBlocks(isWanted) {
		for (const { block, under } of this.closed.values()) {
			if (this.opened.has(block.id) || !isWanted(block)) continue;
			const ordered = [...block.inputs].filter((input) => !under.some((choice) => choice.input === input)).map((input) => this.choices.for(input)).filter((values) => values.length > 0).toSorted((a, b) => Number(isState(a)) - Number(isState(b)));
			const together = (at) => ordered.flatMap((values) => isState(values) ? [] : values.at(at) ?? []);
			const anyValues = together(0).flatMap((choice) => isVariable(choice.input) ? anyValueFor(choice.input) : choice);
			const sets = [
				...ordered.flat().map((choice) => [choice]),
				together(0),
				together(-1),
				anyValues
			];
			for (const set of sets) if (set.length > 0 && !this.opened.has(block.id)) this.attempt([...under, ...set]);
		}
	}
	attempt(choices) {
		const { before, after } = this.usual;
		const id = `values ${choices.map(({ input, value }) => `${input}=${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ss)(String(value))}`).sort()}`;
		if (this.tried.has(id)) return true;
		if (this.tried.size >= MOST_VALUE_SETS || this.work > (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.H)(after.evaluation.budget)) return false;
		this.tried.add(id);
		const isUpdate = before !== void 0 && choices.every((choice) => this.choices.isOffered(choice, before));
		const scenario = {
			id,
			kind: isUpdate ? "variant" : "fresh",
			phrase: this.choices.phraseFor(choices),
			unusual: !choices.every((choice) => this.choices.isOffered(choice, after))
		};
		const plain = this.follow(scenario, choices);
		const companions = plain && !isFaulty(plain) ? [] : this.choices.companionsIn(isUpdate ? before : after);
		const helped = companions.length > 0 ? this.follow(scenario, [...companions, ...choices]) : void 0;
		const variant = helped && (!plain || !isFaulty(helped)) ? helped : plain;
		if (!variant) return true;
		if (!((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(variant.next) && choices.some((choice) => this.choices.isNoLongerNamed(choice)))) this.variants.push(variant);
		for (const side of [variant.prior, variant.next]) if (side) this.meet(side.evaluation, choices);
		return true;
	}
	follow(scenario, choices) {
		const situation = situationOf(choices);
		const { before, after } = this.usual;
		const old = before && scenario.kind === "variant" ? (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.d)(before.evaluation.template, situation) : void 0;
		const prior = old && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(old) && !old.evaluation.refusesVariables ? old : void 0;
		const { template, situation: usualSituation } = after.evaluation;
		const next = (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.d)(template, {
			...usualSituation,
			...situation
		}, prior);
		for (const side of [old, next]) this.work += side ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_5__.Z)(side.evaluation.budget) : 0;
		if (next.evaluation.refusesVariables || old && !prior && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(next)) return void 0;
		return {
			choices,
			prior,
			next,
			plan: planOf(prior ? scenario : {
				...scenario,
				kind: "fresh"
			}, prior, next, this.usual)
		};
	}
	meet(evaluation, under) {
		const side = evaluation.template.root === this.usual.after.evaluation.template.root ? "head" : "base";
		for (const block of guardsIn(evaluation, side)) {
			const key = `${block.id} ${[...block.inputs].sort()}`;
			if (block.isOpen) this.opened.add(block.id);
			else if (!this.closed.has(key)) this.closed.set(key, {
				block,
				under
			});
		}
	}
	editOf(block) {
		const { before, after } = this.usual;
		return before ? editOf(block, (block.side === "head" ? before : after).evaluation.template) : "none";
	}
};
function objectsIn({ changes }, side) {
	return changes.map((change) => change[side]).filter(_site_js__WEBPACK_IMPORTED_MODULE_9__.r);
}
function isState(values) {
	return values.some(({ input }) => input.startsWith("workspace.") && !isIdentity(input));
}
function isFaulty({ plan }) {
	return plan.problems.length > 0 || plan.changes.some(({ defects }) => defects.length > 0);
}
// src/deployers/terraform/plan-root.ts
async function readRoot(deployable, inputs, chooseRunner, context) {
	const { pair, settings } = context;
	const { path, basePath, removed } = deployable.deployment;
	const recorded = {
		base: (0,_recording_js__WEBPACK_IMPORTED_MODULE_2__.t)(pair.base),
		head: (0,_recording_js__WEBPACK_IMPORTED_MODULE_2__.t)(pair.head)
	};
	const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Na)(settings, basePath ?? path);
	const trees = {
		base: recorded.base.tree,
		head: recorded.head.tree
	};
	const loadBoth = async (from) => {
		const load = async (side, directory) => {
			const template = await (0,_load_template_js__WEBPACK_IMPORTED_MODULE_4__.t)(from[side], directory, {
				...own,
				values: inputs[side]
			});
			return inputs.supply?.(template, side, from[side]) ?? template;
		};
		return [basePath === void 0 ? void 0 : await load("base", basePath), removed ? void 0 : await load("head", path)];
	};
	const loaded = await loadBoth(trees);
	const runner = await chooseRunner(loaded[1] ?? loaded[0]);
	const buildBoth = async (from) => runner.build(...await loadBoth(from), inputs);
	const plain = runner.build(...loaded, inputs);
	const { before, after } = plain;
	const sides = sidesOf(plain);
	const touches = (files) => recorded.base.touches(files) || recorded.head.touches(files);
	const read = {
		reads(files) {
			if (touches(files)) return true;
			for (const { evaluation } of sides) touchFiles(evaluation);
			return touches(files);
		},
		async render() {
			if (sides[0] && isNeverApplied(inputs, sides[0].evaluation.template)) return void 0;
			const namesKubernetes = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.dr)(pair.head, path) || basePath !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.dr)(pair.base, basePath);
			const builds = await withRemoteModules({
				plain,
				trees,
				buildBoth,
				namesKubernetes
			}, context);
			if (!(namesKubernetes || builds.modulesHoldObjects || sides.some(({ disks }) => disks.length > 0)) && !before?.isUnread && (after?.evaluation.template.isWhole ?? true)) return void 0;
			const rendered = renderedRoot(deployable, inputs, {
				runner,
				chooseRunner
			}, builds, context);
			if (!builds.after || !sidesOf(builds).some(({ evaluation }) => evaluation.template.resources.some(_main_js__WEBPACK_IMPORTED_MODULE_1__.xr))) return rendered;
			const { withHelmReleases } = await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2831), __webpack_require__.e(6847), __webpack_require__.e(892), __webpack_require__.e(7691)]).then(__webpack_require__.bind(__webpack_require__, 7691));
			return withHelmReleases(rendered, {
				before: builds.before,
				after: builds.after,
				deployment: deployable.deployment,
				pair,
				runner
			});
		}
	};
	return (after && runner.extendRead?.(read, deployable, {
		before,
		after
	}, context)) ?? read;
}
function renderedRoot(deployable, inputs, { runner, chooseRunner }, { before, after, checks = [] }, context) {
	const { deployment } = deployable;
	const { pair, settings, crds } = context;
	return {
		deployable,
		base: before,
		head: after,
		deletes: (object) => before !== void 0 && after !== void 0 && (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_7__.r)(before, after, {
			api: void 0,
			facts: _main_js__WEBPACK_IMPORTED_MODULE_1__.ti
		}).some((change) => change.destroys && change.before?.manifest === object.manifest),
		async plan(facts) {
			if (!after) return removal(deployment, before, chooseRunner, context);
			const [cluster, isOwnBase] = [{
				api: await apiFor(before ? [before, after] : [after], async (manifests) => {
					const { Definitions } = await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2831), __webpack_require__.e(8880)]).then(__webpack_require__.bind(__webpack_require__, 8880)).then((n) => n.n);
					return new Definitions(pair, settings, crds).for(manifests, deployment.path);
				}),
				facts
			}, pair.base === pair.head];
			const missing = isOwnBase ? [] : missingValues(inputs, before?.evaluation.template, after.evaluation.template);
			const usual = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vn)(planned(deployment, {
				before,
				after
			}, runner, cluster, isOwnBase), missing);
			const varied = isOwnBase ? usual : withVariants(usual, {
				before,
				after,
				inputs,
				cluster,
				runner
			});
			const template = await runner.extendPlans?.(varied, {
				before,
				after
			}, cluster, context) ?? varied;
			const disks = !isOwnBase && before !== void 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(before) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(after) ? (0,_unchecked_edits_js__WEBPACK_IMPORTED_MODULE_7__.o)(after, [template.update, ...template.others]) : [];
			const rows = [
				...checks,
				...disks,
				...template.checks ?? []
			];
			if (!settings.format || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(after)) return {
				...template,
				checks: rows
			};
			const { formatOf } = await __webpack_require__.e(/* import() */ 4310).then(__webpack_require__.bind(__webpack_require__, 4310));
			return {
				...template,
				checks: [...rows, {
					name: "Format",
					result: await formatOf(pair.head, deployment.path)
				}]
			};
		}
	};
}
function planned(deployment, { before, after }, runner, cluster, isOwnBase) {
	const planner = runner.planner(before, after, cluster);
	const update = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(planner.update(), cluster.api);
	const { problems, gaps } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.et)(isOwnBase ? [] : before?.problems ?? [], update.problems);
	const others = planner.others();
	const unread = before && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Nn)(update) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.tt)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nt)(before), []) : [];
	if (unread.length > 0) gaps.push(...update.gaps, ...unread);
	return {
		deployment,
		update: gaps.length > 0 ? {
			...update,
			problems,
			gaps
		} : update,
		others,
		notes: cluster.api ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(update.changes, cluster.api) : [],
		baseline(scenarios) {
			if (!before) return [];
			const readable = {
				...before,
				problems: before.problems.filter(({ type }) => type !== "error")
			};
			const self = runner.planner(void 0, readable, cluster);
			const standing = self.update();
			const further = [...scenarios].some((id) => id !== _main_js__WEBPACK_IMPORTED_MODULE_1__.zn.id && id !== _main_js__WEBPACK_IMPORTED_MODULE_1__.Rn.id) ? self.others((id) => scenarios.has(id)) : [];
			return [
				standing,
				{
					...standing,
					scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.Rn
				},
				...further
			];
		}
	};
}
async function apiFor(sides, crdsFor) {
	const isRaw = ({ evaluation: { template } }) => template.resources.some((each) => each.type.endsWith("_manifest") && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_3__.p)(each, template));
	if (!sides.some(isRaw)) return void 0;
	const { loadApi } = await __webpack_require__.e(/* import() */ 3058).then(__webpack_require__.bind(__webpack_require__, 3058)).then((n) => n.t);
	return loadApi(await crdsFor(sides.at(-1)?.objects.map(({ manifest }) => manifest) ?? []));
}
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
				scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.zn,
				applier: "terraform",
				changes: [],
				problems: [],
				gaps
			};
			const matters = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.rr)(pair.head, path) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.rr)(pair.base, basePath);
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
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nr)(tree, unit).map((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.jo)(() => tree.source(path)) ?? {
		path,
		text: ""
	});
}
function differing(files, others) {
	const meaningOf = ({ path, text }) => `${path}\n${path.endsWith(".hcl") ? (0,_guarded_inputs_js__WEBPACK_IMPORTED_MODULE_11__.a)(text).join("\n") : text}`;
	const known = new Set(others.map(meaningOf));
	return files.filter((file) => !known.has(meaningOf(file)));
}
async function gapFor(edited, first, pair) {
	const { editedLines } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3093)).then((n) => n.jn);
	const files = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.is)([...new Set(edited.map(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ns)(path)))]);
	const [line] = editedLines(first, pair);
	const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
	return {
		reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
		remedy: "Review a `terragrunt plan` of this unit against real state.",
		range: {
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.aa)(first),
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
	const isUnit = sides.some(({ tree, root }) => tree.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bo)(root, _main_js__WEBPACK_IMPORTED_MODULE_1__.tr)));
	if (isUnit && sides.every(({ tree, root }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Dr)(tree, root).length === 0)) return [terragruntUnit(template)];
	const sets = varSetsOf(template, pair, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Na)(settings, basePath ?? path));
	const variablesIn = (side, root) => new Set(sets.flatMap((set) => set[side] ?? []).flatMap((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(root, file) ?? []).flatMap((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$n)(pair[side], file)));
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
		name: _main_js__WEBPACK_IMPORTED_MODULE_1__.tr
	})] : roots;
}
function rootDeployment(deployment, inputs, chooseRunner) {
	const deployable = {
		deployment,
		read: (context) => readRoot(deployable, inputs, chooseRunner, context)
	};
	return deployable;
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