"use strict";
exports.id = 4382;
exports.ids = [4382];
exports.modules = {

/***/ 4382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ bodiesOf),
/* harmony export */   B: () => (/* binding */ laterAddress),
/* harmony export */   C: () => (/* binding */ ModuleInstance),
/* harmony export */   D: () => (/* binding */ agentInput),
/* harmony export */   E: () => (/* binding */ shapeOf),
/* harmony export */   F: () => (/* binding */ variableValue),
/* harmony export */   I: () => (/* binding */ referentOf),
/* harmony export */   L: () => (/* binding */ MANIFEST_FUNCTIONS),
/* harmony export */   M: () => (/* binding */ unmetConditions),
/* harmony export */   N: () => (/* binding */ readTfvars),
/* harmony export */   O: () => (/* binding */ ignoredPaths),
/* harmony export */   P: () => (/* binding */ readVarFiles),
/* harmony export */   R: () => (/* binding */ earlierAddresses),
/* harmony export */   S: () => (/* binding */ Evaluation),
/* harmony export */   T: () => (/* binding */ importIdOf),
/* harmony export */   V: () => (/* binding */ readRefactoring),
/* harmony export */   _: () => (/* binding */ isMachine),
/* harmony export */   a: () => (/* binding */ uncheckedIn),
/* harmony export */   b: () => (/* binding */ followsStop),
/* harmony export */   c: () => (/* binding */ moduleAddressesIn),
/* harmony export */   d: () => (/* binding */ build),
/* harmony export */   f: () => (/* binding */ isDiskResource),
/* harmony export */   g: () => (/* binding */ changesInPlace),
/* harmony export */   h: () => (/* binding */ checkStructure),
/* harmony export */   i: () => (/* binding */ missingIn),
/* harmony export */   j: () => (/* binding */ rangeOf),
/* harmony export */   k: () => (/* binding */ lazy),
/* harmony export */   l: () => (/* binding */ remoteCallsIn),
/* harmony export */   m: () => (/* binding */ traceIn),
/* harmony export */   n: () => (/* binding */ gapFor),
/* harmony export */   o: () => (/* binding */ versionAskedBy),
/* harmony export */   p: () => (/* binding */ isObjectResource),
/* harmony export */   r: () => (/* binding */ mayHoldObjects),
/* harmony export */   s: () => (/* binding */ whyUnchecked),
/* harmony export */   t: () => (/* binding */ contentOfUnchecked),
/* harmony export */   u: () => (/* binding */ sourceOfCall),
/* harmony export */   v: () => (/* binding */ staysWithOwnDisk),
/* harmony export */   w: () => (/* binding */ WORKSPACE_INPUT),
/* harmony export */   x: () => (/* binding */ goesWithStop),
/* harmony export */   y: () => (/* binding */ STOP),
/* harmony export */   z: () => (/* binding */ isForgotten)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7781);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1373);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6762);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1626);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7878);







// src/tools/terraform/moves.ts
function readRefactoring(root, faults, isOpenTofu) {
	const moves = [];
	const forgotten = [];
	let visits = 0;
	const visit = (module, within) => {
		if (++visits > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`There are more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances} module calls.`);
		const ends = new Map();
		for (const block of module.blocks.filter(({ type }) => type === "moved" || type === "removed")) faults.attempt(() => {
			const from = addressIn(block, "from");
			if (!from) return;
			const to = block.type === "moved" ? addressIn(block, "to") : void 0;
			refuseIfDeclared(module, from, to, block);
			const statement = {
				within,
				from,
				range: block.range
			};
			if (to) refuseIfAmbiguous(ends, from, to, block);
			if (to) moves.push({
				...statement,
				to
			});
			else if (!((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)({ bodies: [block.body] }), "destroy") ?? !isOpenTofu)) forgotten.push(statement);
		});
		for (const call of module.calls.values()) if (call.module) visit(call.module, [...within, call.name]);
	};
	faults.attempt(() => visit(root, []));
	return {
		moves,
		forgotten,
		movesModulesImplicitly: isOpenTofu
	};
}
function addressIn(block, name) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)({ bodies: [block.body] }, name);
	if (!argument) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`This ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(block.type)} block has no ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}.`, block.range);
	const address = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.n)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(argument.expression, argument.body), _address_js__WEBPACK_IMPORTED_MODULE_4__.a);
	if (address || /\bdata\./.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(argument.range))) return address;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} must be the address of a resource or a module.`, argument.range);
}
function refuseIfAmbiguous(ends, from, to, { range }) {
	const [source, target] = [(0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(from), (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(to)];
	for (const [end, other] of [[`from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(source)}`, target], [`to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(target)}`, source]]) {
		if ((ends.get(end) ?? other) !== other) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`Another \`moved\` block also leads ${end}.`, range);
		ends.set(end, other);
	}
}
function refuseIfDeclared(module, from, to, block) {
	let holder = module;
	for (const { name } of from.slice(0, -1)) holder = holder?.calls.get(name)?.module;
	const name = from.at(-1)?.name ?? "";
	const declaration = holder?.resources.get(name) ?? holder?.calls.get(name);
	if (!declaration || from.some(({ key }) => key !== void 0)) return;
	const isRepeated = ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "count") ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "for_each")) !== void 0;
	const movesOneInstance = to?.at(-1)?.key !== void 0 || to !== void 0 && to.length > from.length;
	if (isRepeated && movesOneInstance) return;
	if (to && to.length > 1 && to[0]?.name === from[0]?.name) return;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)((0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(from))} is ${block.type}, yet it is still declared.`, block.range);
}
function earlierAddresses(address, { moves, movesModulesImplicitly }) {
	const found = new Map([[(0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(address), address]]);
	for (const later of found.values()) {
		if (found.size > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.nestingDepth) break;
		for (const move of moves) {
			const earlier = translate(later, move.within, move.to, move.from);
			if (earlier) found.set((0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(earlier), earlier);
		}
	}
	const movesAway = (move) => translate(address, move.within, move.from, move.to) !== void 0;
	const movesHere = (move) => translate(address, move.within, move.to, move.from) !== void 0;
	const all = [...found.values()];
	if (moves.some((move) => movesAway(move) && !movesHere(move))) return all.slice(1);
	const implied = implicitlyMovedFrom(address, moves);
	const inOtherModules = movesModulesImplicitly ? [address, ...implied].flatMap((each) => withModuleMoved(each, moves)) : [];
	return [
		...all,
		...implied,
		...inOtherModules
	];
}
function laterAddress(address, { moves }, hasCount) {
	let current = address;
	for (const _ of moves) {
		const from = current;
		current = moves.map((move) => translate(from, move.within, move.from, move.to)).find(Boolean) ?? from;
		if (current === from) break;
	}
	return current === address && hasCount && address.at(-1)?.key === void 0 && implicitlyMovedFrom(address, moves)[0] || current;
}
function implicitlyMovedFrom(address, moves) {
	const last = address.at(-1);
	if (!last || last.key !== 0 && last.key !== void 0) return [];
	const speaksOfIt = ({ within, from, to }) => [from, to].some((end) => within.length + end.length === address.length && covers(address, within, end));
	return moves.some(speaksOfIt) ? [] : [[...address.slice(0, -1), {
		...last,
		key: last.key === 0 ? void 0 : 0
	}]];
}
function withModuleMoved(address, moves) {
	return address.slice(1).flatMap((_, index) => implicitlyMovedFrom(address.slice(0, index + 1), moves).map((module) => [...module, ...address.slice(index + 1)]));
}
function isForgotten(address, { forgotten }) {
	return forgotten.some(({ within, from }) => covers(address, within, from));
}
function covers(address, within, steps) {
	return [...within, ...steps.map(({ name }) => name)].every((name, index) => address[index]?.name === name);
}
function translate(address, within, from, to) {
	if (!covers(address, within, from)) return void 0;
	const matched = address.slice(within.length, within.length + from.length);
	const keepsKey = from.at(-1)?.key === void 0 && to.at(-1)?.key === void 0;
	const isLast = (steps, index) => index === steps.length - 1;
	if (!from.every(({ key }, index) => matched[index]?.key === key || keepsKey && isLast(from, index))) return void 0;
	const rewritten = to.map((step, index) => keepsKey && isLast(to, index) ? {
		...step,
		key: matched.at(-1)?.key
	} : step);
	return [
		...address.slice(0, within.length),
		...rewritten,
		...address.slice(within.length + from.length)
	];
}
// src/tools/terraform/call-function.ts
function callFunction({ scope, range }, name, ...values) {
	const named = new Map(values.map((value, index) => [`argument${index}`, value]));
	const args = [...named.keys()].map((each) => ({
		kind: "variable",
		name: each,
		range
	}));
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)({
		kind: "call",
		name,
		args,
		expandLast: false,
		range
	}, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.w)(scope, named));
}
// src/tools/terraform/providers/kubernetes/yaml-documents.ts
const SEPARATOR = /^---.*$/m;
const CONTENT = /^[ \t]*[^\s#]/m;
function splitDocuments(content) {
	const isPartlyKnown = content.kind === "unknown" && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.st)(content);
	return (content.kind === "string" ? content.value : isPartlyKnown ? content.term.text : void 0)?.replace(/^\uFEFF/, "").split(SEPARATOR).filter((document) => CONTENT.test(document)).map((document) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(document.trim(), content.marks));
}
function documentRanges(file) {
	let end = 0;
	return file.text.split(new RegExp(`(${SEPARATOR.source})`, "m")).flatMap((part, index) => {
		const start = end + part.search(CONTENT);
		end += part.length;
		return index % 2 === 0 && CONTENT.test(part) ? {
			file,
			start,
			end
		} : [];
	});
}
function decodeAll(content, site) {
	const manifests = splitDocuments(content)?.map((document) => callFunction(site, "yamldecode", document));
	return manifests && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gn)(manifests, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$t)(content.marks));
}
function definition(run) {
	return {
		parameters: ["any"],
		reads: "raw",
		run: ([argument], call) => run(argument, call)
	};
}
const MANIFEST_FUNCTIONS = new Map([["provider::kubernetes::manifest_decode", definition((text, site) => callFunction(site, "yamldecode", text))], ["provider::kubernetes::manifest_decode_multi", definition(decodeAll)]]);
// src/tools/terraform/referents.ts
const BUILT_IN = [
	"path.module",
	"path.root",
	"path.cwd",
	"terraform.workspace",
	"terraform.applying",
	"tofu.workspace"
];
const OUT_OF_PLACE = new Map([
	["count", "in a block that sets `count`"],
	["each", "in a block that sets `for_each`"],
	["self", "in a provisioner or a postcondition"]
]);
function referentOf(module, reference) {
	const { names, range } = reference;
	const [root, label = ""] = names;
	const used = root === "data" || root === "ephemeral" || root === "resource" ? 3 : 2;
	const name = names.slice(root === "resource" ? 1 : 0, used).join(".");
	const declaration = root === "var" ? module.variables.get(label) : void 0;
	if (declaration) return {
		kind: "variable",
		name,
		used,
		label,
		declaration
	};
	const attribute = root === "local" ? module.locals.get(label) : void 0;
	if (attribute) return {
		kind: "local",
		name,
		used,
		attribute
	};
	const resource = module.resources.get(name);
	if (resource) return {
		kind: "resource",
		name,
		used,
		resource
	};
	const call = module.calls.get(name);
	if (call) return {
		kind: "call",
		name,
		used,
		call
	};
	if (BUILT_IN.includes(name)) return {
		kind: "built-in",
		name,
		used
	};
	const place = OUT_OF_PLACE.get(root);
	if (place) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} can only be used ${place}.`, range);
	if (names.length === 1) {
		const hint = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.m)(reference) || " If it is text, put it in quotes.";
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(root)} is not declared.${hint}`, range);
	}
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is not declared.${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(name, namesIn(module))}`, range);
}
function namesIn({ variables, locals, resources, calls }) {
	return [
		...[...variables.keys()].map((name) => `var.${name}`),
		...[...locals.keys()].map((name) => `local.${name}`),
		...resources.keys(),
		...calls.keys(),
		...BUILT_IN
	];
}
// src/tools/terraform/variables.ts
function readTfvars(tree, directory, faults) {
	return valuesIn(tree, [...new Set([...["terraform.tfvars", "terraform.tfvars.json"], ...tree.filesIn(directory).filter(_main_js__WEBPACK_IMPORTED_MODULE_0__.kr)])].map((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(directory, name)).filter((path) => tree.has(path)), faults);
}
function readVarFiles(tree, directory, files, faults) {
	return valuesIn(tree, files.filter((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(file, _main_js__WEBPACK_IMPORTED_MODULE_0__.Er)).map((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(directory, file) ?? file), faults);
}
function valuesIn(tree, paths, faults) {
	const read = (path) => {
		const source = tree.source(path);
		if (!source) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`The file ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(path)}, which the settings name, is not in the repository.`);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ar)(source);
	};
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.o)(paths.flatMap((path) => faults.attempt(() => read(path), {
		path,
		spoilsAll: true
	}) ?? [])).attributes;
}
function rootVariable(declaration, name, values, scope) {
	const { setting, tfvars } = values;
	const value = variableValue(declaration, name, setting !== void 0 ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(setting) : tfvars ? constant(tfvars, name, scope) : values.stored(), scope);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(value, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
		inputs: new Set([name])
	});
}
function variableValue(declaration, name, given, scope) {
	const fallback = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "default");
	const isUnset = !given || given.kind === "null" && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)(declaration, "nullable") === false;
	const type = typeOfVariable(declaration, scope);
	const chosen = isUnset ? fallback && constant(fallback, name, scope) : given;
	const value = chosen ? converted(chosen, type, name, declaration) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(name),
		type,
		notNull: true
	}), declaration.range, name);
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)(declaration, "sensitive") ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(value, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
		sensitive: true,
		formula: name
	}) : value;
}
function typeOfVariable(declaration, scope) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "type");
	return argument ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.E)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(argument.expression, argument.body), scope) : "any";
}
function constant({ expression, body, range }, name, scope) {
	const resolve = (reference) => {
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`The value of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} cannot refer to anything.`, reference.range);
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Mr)(expression, body), {
		...scope,
		resolve
	}), range, name);
}
function converted(value, type, name, declaration) {
	try {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.F)(value, type);
	} catch (error) {
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__._s) || error.constructor !== _main_js__WEBPACK_IMPORTED_MODULE_0__._s) throw error;
		const range = value.marks.origin?.range ?? declaration.range;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`The value of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} does not fit its type. ${error.message}`, range);
	}
}
// src/tools/terraform/conditions.ts
function unmetConditions(holder, type, scope, evaluation) {
	const { situation } = evaluation;
	if (!situation.isImport && !situation.variables && (situation.parameters || situation.samples)) return [];
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.o)(holder.bodies, (name) => name === type).blocks.filter((block) => block.type === type).flatMap(({ body }) => {
		const [condition, text] = ["condition", "error_message"].map((name) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)({ bodies: [body] }, name));
		const value = condition && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(condition.expression, scope));
		if (value?.kind !== "bool" || value.value) return [];
		if (situation.variables) {
			evaluation.refusesVariables = true;
			return [];
		}
		const reason = text?.expression.kind === "string" ? ` (${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(text.expression.value)})` : "";
		return [{
			type: "schema",
			message: `Its ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)} is not met${reason}.`,
			remedy: "Give a value that meets the condition, or correct the condition.",
			range: condition?.range
		}];
	});
}
// src/tools/terraform/guards.ts
var Guards = class extends Map {
	record(guard) {
		const { file, start } = rangeOf(guard);
		const place = `${file.path}:${start}`;
		const earlier = this.get(place);
		if (earlier?.isOpen) return;
		this.set(place, earlier ? {
			...guard,
			inputs: new Set([...earlier.inputs, ...guard.inputs])
		} : guard);
	}
};
function rangeOf({ owner, block }) {
	return (block ?? owner).range;
}
function bodiesOf({ owner, block }) {
	return block ? [block.body] : owner.bodies;
}
// src/tools/terraform/lazy.ts
let depth = 0;
function lazy(name, range, compute) {
	let outcome;
	return () => {
		if (outcome === "running") throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} depends on itself, in a cycle.`, range);
		if (!outcome) {
			if (depth >= _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.referenceDepth) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`References are chained more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.referenceDepth} deep.`, range);
			outcome = "running";
			depth++;
			try {
				outcome = { value: compute() };
			} catch (error) {
				outcome = { error };
			} finally {
				depth--;
			}
		}
		if ("error" in outcome) throw outcome.error;
		return outcome.value;
	};
}
var Memo = class {
	known = new Map();
	get(name, range, compute) {
		const read = this.known.get(name) ?? lazy(name, range, compute);
		this.known.set(name, read);
		return read();
	}
};
var LazyMap = class {
	names;
	compute;
	constructor(names, compute) {
		this.names = new Set(names);
		this.compute = compute;
	}
	get size() {
		return this.names.size;
	}
	has(name) {
		return this.names.has(name);
	}
	get(name) {
		return this.names.has(name) ? this.compute(name) : void 0;
	}
	keys() {
		return this.names.values();
	}
	values() {
		return this.filled().values();
	}
	entries() {
		return this.filled().entries();
	}
	forEach(visit) {
		this.filled().forEach(visit);
	}
	[Symbol.iterator]() {
		return this.entries();
	}
	filled() {
		return new Map([...this.names].map((name) => [name, this.compute(name)]));
	}
};
// src/tools/terraform/ignore-changes.ts
function ignoredPaths(resource) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(resource), "ignore_changes");
	if (!argument) return [];
	const { expression, body, range } = argument;
	const refusal = () => new _main_js__WEBPACK_IMPORTED_MODULE_0__._s("`ignore_changes` must be `all` or a list of this resource's arguments.", range);
	if (expression.kind !== "tuple") {
		if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.g)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(expression, body))?.join() === "all") return [[]];
		throw refusal();
	}
	return expression.items.map((item) => {
		const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.g)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(item, body));
		if (!path) throw refusal();
		return path;
	});
}
function keepOld(next, old, path) {
	const [name, index, ...deeper] = path;
	if (name === void 0) return old;
	const key = String(name);
	const [blocks, oldBlocks] = [next.blocks.get(key), old.blocks.get(key)];
	if (!blocks && !oldBlocks) {
		const value = keepOldValue(next.attributes.get(key), old.attributes.get(key), path.slice(1));
		return {
			...next,
			attributes: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(next.attributes, key, value)
		};
	}
	const kept = index === void 0 ? oldBlocks : blocks?.map((block, at) => {
		const oldBlock = at === Number(index) ? oldBlocks?.[at] : void 0;
		return oldBlock ? keepOld(block, oldBlock, deeper) : block;
	});
	return {
		...next,
		blocks: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(next.blocks, key, kept)
	};
}
function keepOldValue(next, old, [step, ...deeper]) {
	if (step === void 0) return old;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(next) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(old)) {
		const keep = (item, at) => at === Number(step) && old.items[at] ? keepOldValue(item, old.items[at], deeper) ?? item : item;
		return {
			...next,
			items: next.items.map(keep)
		};
	}
	if (next?.kind === "unknown" || old?.kind === "unknown" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(next) || !next && !old) return next;
	const key = String(step);
	const mapping = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(next) ? next : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([]);
	const value = keepOldValue(mapping.entries.get(key), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(old) ? old.entries.get(key) : void 0, deeper);
	return {
		...mapping,
		entries: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(mapping.entries, key, value)
	};
}
// src/tools/terraform/providers/coder/coder-resources.ts
const SAMPLES = new Map(Object.entries({
	"workspace.id": "6f1c2b7e-3d4a-4e58-9b60-7a2c5d8e1f34",
	"workspace.name": "my-workspace",
	"workspace.start_count": 1,
	"workspace.transition": "start",
	"workspace.is_prebuild": false,
	"workspace.prebuild_count": 0,
	"workspace.is_prebuild_claim": false,
	"workspace.access_url": "https://coder.example.com",
	"workspace.access_port": 443,
	"workspace.template_id": "0b9d4e62-8c17-4f3a-a5d1-2e6f7c8b9a05",
	"workspace.template_name": "my-template",
	"workspace.template_version": "my_version1",
	"owner.id": "c3a8e5d1-72b6-4c09-8f4e-1d5b6a7c9e20",
	"owner.name": "username",
	"owner.email": "first.last@example.com",
	"owner.full_name": "First Last",
	"owner.login_type": "oidc",
	"owner.session_token": "session-token",
	"owner.oidc_access_token": "oidc-access-token",
	"provisioner.os": "linux",
	"provisioner.arch": "amd64"
}));
const SECRETS = /token|private_key/;
const PLAIN = new Set([
	"workspace.start_count",
	"workspace.prebuild_count",
	"workspace.is_prebuild"
]);
function agentInput(address, part) {
	return `agent ${part} ${address}`;
}
const CODER_TYPES = new Map([
	["data.coder_workspace", source$1("workspace", workspaceInput)],
	["data.coder_workspace_owner", source$1("owner", (key) => `owner.${key}`)],
	["data.coder_provisioner", source$1("provisioner", (key) => `provisioner.${key}`)],
	["coder_agent", {
		..._parameter_js__WEBPACK_IMPORTED_MODULE_1__.i,
		value: agentValue
	}]
]);
function workspaceInput(key) {
	if (key === "owner") return "owner.name";
	if (key === "owner_name") return "owner.full_name";
	return key.startsWith("owner_") ? `owner.${key.slice(6)}` : `workspace.${key}`;
}
function source$1(name, inputOf) {
	const value = (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(name, name, (key) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.l)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.h)(instance), coderValue(instance, inputOf(key))));
	return {
		..._parameter_js__WEBPACK_IMPORTED_MODULE_1__.i,
		value
	};
}
function coderValue({ evaluation }, input) {
	const known = evaluation.situation.samples?.[input] ?? SAMPLES.get(input);
	const marks = {
		inputs: new Set([input]),
		sensitive: SECRETS.test(input) && known === void 0
	};
	if (known === void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(input),
		notNull: true
	}, marks);
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(known, PLAIN.has(input) ? marks : {
		...marks,
		formula: input
	});
}
function agentValue(instance) {
	const { name, evaluation } = instance;
	const address = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)((0,_address_js__WEBPACK_IMPORTED_MODULE_4__.i)(instance.address));
	const build = evaluation.situation.build ?? "";
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(name, name, (key) => {
		if (key === "id") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.f)(instance, key, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.p)(`agent id ${build}`), new Set(["build"]));
		if (key === "token") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.f)(instance, key, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.p)(`agent token ${build}`), new Set(["build", agentInput(address, key)]));
		if (key === "init_script") {
			const script = `#!/usr/bin/env sh\n# Downloads and starts the agent for ${["os", "arch"].map((argument) => String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(instance.argument(argument) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on))).join(" on ")}.\n`;
			const inputs = new Set([agentInput(address, key)]);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(script) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)({
				text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)(`${name}.${key}`, script),
				type: "string",
				notNull: true
			}, {
				..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
				inputs
			}) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.f)(instance, key, script, inputs);
		}
		return instance.argument(key) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.k)(_parameter_js__WEBPACK_IMPORTED_MODULE_1__.i.value(instance), key);
	});
}
// src/tools/terraform/providers/file-sources.ts
const FILE_SOURCES = new Map([
	["data.kubectl_path_documents", source((instance) => documentAttributes(instance, () => documentsAtPattern(instance)))],
	["data.kubectl_file_documents", source((instance) => documentAttributes(instance, () => splitDocuments(instance.argument("content") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on)))],
	["data.kubectl_filename_list", source(filenameAttributes)],
	["data.local_file", source(localFileAttributes)],
	["data.local_sensitive_file", source(localFileAttributes)],
	["data.template_file", source(templateFileAttributes)]
]);
function source(attributesOf) {
	const value = (instance) => {
		const { name, declaration } = instance;
		const entries = Object.entries(attributesOf(instance));
		const known = new Map(entries.map(([key, compute]) => [key, lazy(name, declaration.range, compute)]));
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(name, name, (key) => known.get(key)?.() ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.k)(_parameter_js__WEBPACK_IMPORTED_MODULE_1__.i.value(instance), key));
	};
	return {
		..._parameter_js__WEBPACK_IMPORTED_MODULE_1__.i,
		value
	};
}
function call({ scope, declaration }, name, ...values) {
	return callFunction({
		scope,
		range: declaration.range
	}, name, ...values);
}
function documentAttributes(instance, read) {
	const documents = lazy(instance.name, instance.declaration.range, read);
	return {
		documents() {
			const found = documents();
			return found && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pn)(found, "string");
		},
		manifests() {
			const found = documents();
			if (!found) return void 0;
			const byLink = new Map();
			for (const document of found) {
				const link = selfLink(call(instance, "yamldecode", document));
				if (link === void 0) return void 0;
				if (byLink.has(link)) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s(`Two documents declare ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(link)}.`, instance.declaration.range);
				byLink.set(link, document);
			}
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(byLink);
		}
	};
}
function selfLink(document) {
	if (document.kind === "unknown") return void 0;
	const manifest = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(document);
	const at = (...path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ds)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.uo)(manifest, path) ?? "");
	const [apiVersion, kind, namespace] = [
		at("apiVersion"),
		at("kind").toLowerCase(),
		at("metadata", "namespace")
	];
	const plural = kind.endsWith("s") ? `${kind}es` : `${kind}s`;
	const steps = [
		apiVersion,
		namespace && `namespaces/${namespace}`,
		plural,
		at("metadata", "name")
	];
	return [apiVersion === "v1" ? "/api" : "/apis", ...steps.filter(Boolean)].join("/");
}
function documentsAtPattern(instance) {
	const paths = matchingPaths(instance);
	const isTemplate = String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(instance.argument("disable_template") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on)) !== "true";
	const given = ["vars", "sensitive_vars"].map((name) => instance.argument(name) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([]));
	const documents = paths?.map((path) => {
		const content = isTemplate ? call(instance, "templatefile", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(path), call(instance, "merge", ...given)) : call(instance, "file", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(path));
		const file = instance.scope.files.source(path);
		const parts = splitDocuments(content);
		const ranges = file ? documentRanges(file) : [];
		return parts?.map((part, index) => {
			const range = ranges[ranges.length === parts.length ? index : 0];
			return range ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])(part, range) : part;
		});
	});
	return documents?.every((each) => each !== void 0) ? documents.flat() : void 0;
}
function matchingPaths(instance) {
	const pattern = instance.argument("pattern");
	if (pattern?.kind !== "string") return void 0;
	const steps = node_path__WEBPACK_IMPORTED_MODULE_3__.posix.normalize(pattern.value).split("/");
	const fixed = steps.findIndex((step, index) => /[*?[]/.test(step) || index === steps.length - 1);
	const directory = steps.slice(0, fixed).join("/") || ".";
	const glob = steps.slice(fixed).join("/").replace(/\*+/g, "*").replace(/[{}]/g, "\\$&");
	const found = call(instance, "fileset", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(directory), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(glob));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cn)(found).map((name) => node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join(directory, String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(name))));
}
function filenameAttributes(instance) {
	const named = (nameOf) => () => {
		const names = matchingPaths(instance)?.map((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(nameOf(path)));
		return names && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pn)(names, "string");
	};
	return {
		matches: named((path) => path),
		basenames: named((path) => node_path__WEBPACK_IMPORTED_MODULE_3__.posix.basename(path))
	};
}
function localFileAttributes(instance) {
	const readWith = (name) => () => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => {
		const content = call(instance, name, instance.argument("filename") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on);
		return instance.declaration.name.startsWith("data.local_sensitive_file.") ? call(instance, "sensitive", content) : content;
	});
	return {
		content: readWith("file"),
		content_base64: readWith("filebase64")
	};
}
function templateFileAttributes(instance) {
	return { rendered() {
		const template = instance.argument("template");
		if (!template) return void 0;
		const rendered = call(instance, "templatestring", template, instance.argument("vars") ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([]));
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(rendered, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$t)(template.marks));
	} };
}
// src/tools/terraform/providers/kubernetes/server-values.ts
const FIXED = new Map([
	["completion_mode", "NonIndexed"],
	["external_traffic_policy", "Cluster"],
	["internal_traffic_policy", "Cluster"],
	["ip_family_policy", "SingleStack"],
	["pod_management_policy", "OrderedReady"],
	["replicas", "1"],
	["scheduler_name", "default-scheduler"],
	["termination_message_policy", "File"],
	["volume_mode", "Filesystem"]
]);
function serverValue(kind, name, block) {
	const sibling = (key) => {
		const value = block.attributes.get(key);
		return value && String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value));
	};
	if (name === "target_port") return sibling("port");
	if (name === "service_account_name" && kind === "Pod") return "default";
	const limits = name === "requests" && kind === "Pod" ? block.attributes.get("limits") : void 0;
	if (limits) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(limits);
	if (name === "api_group") return sibling("kind") === "ServiceAccount" ? void 0 : "rbac.authorization.k8s.io";
	if (name !== "image_pull_policy") return FIXED.get(name);
	const [tagged = "", digest] = (sibling("image") ?? "").split("@");
	return (/:([^/:]+)$/.exec(tagged)?.[1] ?? (digest ? "" : "latest")) === "latest" ? "Always" : "IfNotPresent";
}
// src/tools/terraform/providers/kubernetes/quirks.ts
const SIZE = [
	"spec",
	"resources",
	"requests",
	"storage"
];
const QUIRKS = new Map([
	["ConfigMap", replacesIfImmutable],
	["Job", patchesOnly("activeDeadlineSeconds", "backoffLimit", "manualSelector", "parallelism", "podFailurePolicy")],
	["PersistentVolumeClaim", replacesIfShrunk],
	["Pod", patchesOnly("activeDeadlineSeconds")],
	["Secret", replacesIfImmutable],
	["Service", ignoresUnsent],
	["StorageClass", (edit) => isOfStorageClassForGood(edit.path) ? {
		...edit,
		effect: "ignored"
	} : edit],
	["StatefulSet", patchesOnly("replicas", "template", "updateStrategy", "persistentVolumeClaimRetentionPolicy", "minReadySeconds")]
]);
function withQuirks(kind, edits, old, next) {
	const quirk = QUIRKS.get(kind);
	return quirk ? edits.map((edit) => edit.effect === "update" ? quirk(edit, old, next) : edit) : edits;
}
function unsentFields(kind, spec) {
	if (kind === "Service" && spec("type") !== "LoadBalancer") return ["allocateLoadBalancerNodePorts", "loadBalancerClass"];
	return kind === "Job" && spec("completionMode") !== "Indexed" ? ["backoffLimitPerIndex", "maxFailedIndexes"] : [];
}
function ignoresUnsent(edit, _, next) {
	const unsent = unsentFields("Service", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(next(), ["spec", name]));
	return edit.path[0] === "spec" && unsent.includes(String(edit.path[1])) ? {
		...edit,
		effect: "ignored"
	} : edit;
}
function isOfStorageClassForGood([name]) {
	return name === "reclaimPolicy" || name === "allowedTopologies";
}
function patchesOnly(...fields) {
	return (edit) => edit.path[0] === "spec" && !fields.includes(String(edit.path[1])) ? {
		...edit,
		effect: "ignored"
	} : edit;
}
function replacesIfImmutable(edit, old) {
	const immutable = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(old(), ["immutable"]);
	if (!immutable || edit.path[0] === "metadata") return edit;
	return {
		...edit,
		effect: "replace",
		certain: edit.certain && immutable === true
	};
}
function replacesIfShrunk(edit, old, next) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lo)(SIZE, edit.path)) return edit;
	const order = compareSizes((0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(next(), SIZE), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(old(), SIZE));
	if (order === void 0) return {
		...edit,
		effect: "replace",
		certain: false
	};
	return order < 0 ? {
		...edit,
		effect: "replace",
		certain: true
	} : edit;
}
function compareSizes(a, b) {
	if (typeof a !== "string" || typeof b !== "string") return void 0;
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(a) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(b)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.qi)(a, b) ?? 0;
	const number = (size) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ss)(size.replace(/[A-Za-z]+$/, ""));
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ps)(a).length !== 1 || number(a) !== number(b)) return void 0;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.qi)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.us)(a, () => "1"), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.us)(b, () => "1"));
}
// src/tools/terraform/providers/kubernetes/validators.ts
function validateArgument(name, entry, value, path) {
	const refuse = (detail, type, ...steps) => detail ? [{
		type,
		path: [...path, ...steps],
		detail
	}] : [];
	if (entry.validator === "labels" || entry.validator === "annotations") {
		const isLabels = entry.validator === "labels";
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.za)(value).flatMap(([key, item]) => {
			if (item === null) return [];
			const keyProblem = isLabels ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Za)(key) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xa)(key);
			if (keyProblem || !isLabels) return (0,_validate_js__WEBPACK_IMPORTED_MODULE_6__.r)("illegal-key", refuse(keyProblem, "label", key));
			return refuse((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qa)(withSampleTimes(String(item))), "label", key);
		});
	}
	if (entry.validator === "name") return refuse((0,_names_js__WEBPACK_IMPORTED_MODULE_5__.i)(String(value)), "name");
	const items = Array.isArray(value) ? [...value.entries()] : entry.collection ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.za)(value) : void 0;
	if (!items) return refuse(scalarProblem(name, entry, value), "schema");
	return items.flatMap(([key, item]) => refuse(scalarProblem(typeof key === "string" ? key : name, entry, item), "schema", key));
}
function withSampleTimes(text) {
	const isTime = (name) => /^(plan)?timestamp\(\)$/.test(name);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ps)(text).some(isTime) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.us)(text, (name) => isTime(name) ? "2024-01-31T09:00:00Z" : "a") : text;
}
function scalarProblem(name, entry, value) {
	if (value === null || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ba)(value)) return void 0;
	const { allowed, minimum, maximum, validator } = entry;
	const text = String(value);
	const must = (what) => `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} must be ${what}.`;
	if (allowed && !allowed.includes(text)) return must(`one of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(allowed.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns), 8).replace(/ and /, " or ")}`) + (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(text, allowed);
	if (minimum !== void 0 && Number(value) < minimum) return must(`at least ${minimum}`);
	if (maximum !== void 0 && Number(value) > maximum) return must(`at most ${maximum}`);
	if (text === "") return void 0;
	if (validator === "quantity" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(text)) return must("a quantity, such as `10Gi` or `250m`");
	if (validator === "integer" && !/^[-+]?\d+$/.test(text)) return must("a whole number");
	if (validator === "mode" && !/^0[0-7]{0,3}$/.test(text.replace(/^0+/, "0"))) return must("an octal mode in quotes, such as `\"0644\"`");
}
// src/tools/terraform/providers/kubernetes/to-manifest.ts
function toManifest({ object: { apiVersion, kind }, block }, values) {
	const found = {
		violations: [],
		unsendable: [],
		doubtful: []
	};
	const fields = fieldsOf(block, values, [], found);
	const spec = fields.get("spec");
	if (spec && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(spec)) {
		const unsent = unsentFields(kind, (name) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(spec.entries.get(name) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on));
		if (unsent.length > 0) fields.set("spec", {
			...spec,
			entries: new Map([...spec.entries].filter(([name]) => !unsent.includes(name)))
		});
	}
	return {
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([
			["apiVersion", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(apiVersion)],
			["kind", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(kind)],
			...fields
		], values.marks),
		...found
	};
}
function pathOfBlock(parent, { shape, api }, index) {
	if (shape === "inline") return parent;
	return api === void 0 ? void 0 : [
		...parent,
		api,
		...shape === "list" ? [index] : []
	];
}
function fieldsOf(schema, values, path, found) {
	const fields = new Map();
	const add = (name, value) => {
		const earlier = fields.get(name);
		fields.set(name, earlier ? merged(earlier, value) : value);
	};
	for (const [name, entry] of schema.attributes) {
		const written = values.attributes.get(name);
		if (entry.api === void 0 || !written && !entry.default) continue;
		if (written && (entry.validator || entry.allowed || entry.minimum !== void 0 || entry.maximum !== void 0)) found.violations.push(...validateArgument(name, entry, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(written), [...path, entry.api]));
		if (written && entry.encoding === "quantity" && !entry.validator) {
			const quantities = {
				...entry,
				validator: "quantity"
			};
			found.unsendable.push(...validateArgument(name, quantities, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(written), [...path, entry.api]));
		}
		const value = written ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(entry.default);
		if (!isSent(entry, value)) continue;
		const sensitive = entry.sensitive || entry.writeOnly;
		add(entry.api, encoded(sensitive ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(value, {
			..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
			sensitive
		}) : value, entry));
	}
	for (const [name, blocks] of values.blocks) {
		const nested = schema.blocks.get(name);
		if (!nested?.shape) continue;
		const items = blocks.map((block, index) => {
			const place = pathOfBlock(path, nested, index) ?? path;
			if (block.repeated !== void 0) found.doubtful.push(place);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(fieldsOf(nested.schema(), block, place, found), block.marks);
		});
		if (nested.api === void 0) for (const [key, value] of items.flatMap((item) => [...item.entries])) add(key, value);
		else if (nested.shape === "list") add(nested.api, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gn)(items));
		else for (const item of items) add(nested.api, item);
	}
	return fields;
}
function merged(earlier, later) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(earlier) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(later)) return {
		...earlier,
		items: [...earlier.items, ...later.items]
	};
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(earlier) || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(later)) return later;
	const entries = new Map(earlier.entries);
	for (const [key, value] of later.entries) {
		const other = entries.get(key);
		entries.set(key, other ? merged(other, value) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(value, later.marks));
	}
	return {
		...earlier,
		entries
	};
}
function isSent(entry, value) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(value)) return value.items.length > 0;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(value)) return value.entries.size > 0;
	const json = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	return json !== "" && (Boolean(json) || Boolean(entry.default) || entry.required === true);
}
function encoded(value, entry) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(value)) return {
		...value,
		items: value.items.map((item) => encoded(item, entry))
	};
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(value)) {
		const given = [...value.entries].filter(([, item]) => item.kind !== "null");
		return {
			...value,
			entries: new Map(given.map(([key, item]) => [key, encoded(item, entry)]))
		};
	}
	const text = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value);
	if (typeof text !== "string") return value;
	const { encoding } = entry;
	if (encoding === "base64") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(text) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fs)("sensitive", `base64 ${text}`) : Buffer.from(text).toString("base64"), value.marks);
	if (encoding === "boolean" && /^(true|false)$/.test(text)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(text === "true", value.marks);
	if (!/^[-+]?\d+$/.test(text)) return value;
	if (encoding === "octal" && /^0[0-7]*$/.test(text)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(Number.parseInt(text, 8), value.marks);
	return encoding === "integer" || encoding === "intOrString" ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(Number(text), value.marks) : value;
}
// src/tools/terraform/providers/kubernetes/diff.ts
const EMPTY = {
	attributes: new Map(),
	blocks: new Map(),
	marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.an
};
function diffArguments(schema, old, wanted) {
	const walk = {
		kind: schema.object.kind,
		edits: []
	};
	const result = diffBlock(walk, schema.block, {
		path: [],
		names: []
	}, old, wanted) ?? wanted;
	return {
		edits: walk.edits,
		result
	};
}
function diffBlock(walk, schema, place, old, next) {
	const attributes = new Map(next?.attributes);
	for (const [name, entry] of schema.attributes) {
		const [before, after] = [old?.attributes.get(name), next?.attributes.get(name)];
		if (entry.readOnly || entry.writeOnly || !before && !after && (entry.default === void 0 || old && next)) continue;
		if (entry.computed && next && isBlank(after)) {
			if (before) attributes.set(name, before);
			continue;
		}
		const [from, to] = [(entry.computed && old && isBlank(before) ? serverValue(walk.kind, name, old) : void 0) ?? stateOf(entry, old, before), stateOf(entry, next, after)];
		const path = place.path && entry.api !== void 0 ? [...place.path, entry.api] : void 0;
		const effect = entry.forceNew ? "replace" : path ? "update" : "local";
		const found = differing(entry, path ?? [...place.names, name], from, to, Boolean(old && next));
		walk.edits.push(...found.map((difference) => ({
			...difference,
			effect
		})));
		if (entry.forceNew && path && !found.some(({ certain }) => certain) && after && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ft)(after)) walk.edits.push({
			path,
			certain: true,
			effect
		});
	}
	const blocks = new Map(next?.blocks);
	for (const [name, nested] of schema.blocks) {
		const [before, after] = [old?.blocks.get(name) ?? [], next?.blocks.get(name) ?? []];
		if (before.length === 0 && after.length === 0) continue;
		if (nested.computed && next && after.length === 0) blocks.set(name, before);
		else {
			const isImplied = nested.computed && nested.shape === "object" && old && before.length === 0;
			const kept = diffBlocks(walk, nested, {
				...place,
				names: [...place.names, name]
			}, isImplied ? [EMPTY] : before, after);
			if (kept.length > 0) blocks.set(name, kept);
		}
	}
	return next && {
		...next,
		attributes,
		blocks
	};
}
function diffBlocks(walk, nested, place, old, next) {
	const [before, after] = nested.set ? [sorted(old), sorted(next)] : [old, next];
	const pathAt = (index) => place.path && pathOfBlock(place.path, nested, index);
	const repeats = (blocks) => blocks.map(({ repeated }) => repeated ?? "").filter(Boolean).join();
	const isOpen = repeats(before) !== repeats(after);
	const first = walk.edits.length;
	if (before.length !== after.length || isOpen) {
		const path = pathAt(Math.min(before.length, after.length));
		walk.edits.push({
			path: path ?? place.names,
			certain: true,
			effect: nested.forceNew ? "replace" : path ? "update" : "local"
		});
	}
	const kept = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => diffBlock(walk, nested.schema(), {
		...place,
		path: pathAt(index)
	}, before[index], after[index]));
	if (isOpen) walk.edits.push(...walk.edits.splice(first).map((edit) => ({
		...edit,
		certain: false
	})));
	return kept.filter((block) => block !== void 0);
}
function sorted(blocks) {
	return blocks.map((block) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.g)(block)), block]).sort(([a], [b]) => Number(a > b) - Number(a < b)).map(([, block]) => block);
}
function isAskedFor(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ga)(value) && /^\$\{(var|parameter)\.[\w-]+\}$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ds)(String(value)));
}
function isBlank(value) {
	const json = value ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value) : "";
	return json === "" || typeof json === "object" && Object.keys(json ?? {}).length === 0;
}
function stateOf(entry, block, value) {
	return block && (value ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value) : entry.default);
}
function differing(entry, path, old, next, stays) {
	const normal = (value) => {
		if (value === "" || stays && !value) return void 0;
		if (Array.isArray(value) && entry.collection === "set") return value.map(String).sort();
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(value)) return Object.keys(value).length > 0 ? value : void 0;
		return entry.encoding === "octal" && /^[0-7]+$/.test(String(value)) ? Number(value) : value;
	};
	const [from, to] = [normal(old), normal(next)];
	if (entry.collection === "set") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(from ?? [])) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(to ?? [])) ? [] : [{
		path,
		certain: !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ba)(from) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ba)(to)
	}];
	if (entry.collection) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(path, from, to).filter((found) => !isRespelled(entry, found.path.at(-1), from, to));
	if (from === void 0 || to === void 0) return from === to ? [] : [{
		path,
		certain: !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ga)(from ?? to) || old === void 0 && isAskedFor(to)
	}];
	if (entry.encoding === "quantity" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.qi)(String(from), String(to)) === 0) return [];
	const comparison = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(String(from), String(to));
	return comparison === "same" ? [] : [{
		path,
		certain: comparison === "different"
	}];
}
function isRespelled(entry, key, old, next) {
	if (entry.encoding !== "quantity" || key === void 0) return false;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.qi)(String((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(old, key)), String((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(next, key))) === 0;
}
// src/tools/terraform/providers/kubernetes/shape.ts
function typeOfAttribute({ type, collection }) {
	return collection ? {
		kind: collection,
		element: type
	} : type;
}
function shapeOf(schema, problems) {
	return {
		block(name) {
			const nested = schema.blocks.get(name);
			return nested && shapeOf(nested.schema(), problems);
		},
		admit(name, value, range) {
			const entry = schema.attributes.get(name);
			if (!entry) return void 0;
			if (entry.required && value.kind === "null") problems.push({
				type: "schema",
				message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is required, and cannot be null.`,
				range
			});
			try {
				return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.F)(value, typeOfAttribute(entry));
			} catch (error) {
				if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__._s) || error.constructor !== _main_js__WEBPACK_IMPORTED_MODULE_0__._s) throw error;
				problems.push({
					type: "schema",
					message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} has the wrong type. ${error.message}`,
					range
				});
				return;
			}
		}
	};
}
// src/tools/terraform/providers/kubernetes/read-back.ts
function readBack(schema, values, reader, prefix = "") {
	return {
		kind: "object",
		entries: new LazyMap([...schema.attributes.keys(), ...schema.blocks.keys()], (name) => {
			const path = prefix + name;
			const [entry, nested] = [schema.attributes.get(name), schema.blocks.get(name)];
			if (!entry) {
				const blocks = values.blocks.get(name);
				if (!nested || !blocks) return nested?.computed ? reader.computed(path) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gn)([]);
				return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gn)(blocks.map((block, index) => readBack(nested.schema(), block, reader, `${path}[${index}].`)));
			}
			const written = values.attributes.get(name);
			if (written) return entry.sensitive ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(written, {
				..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
				sensitive: true
			}) : written;
			const known = entry.default ?? (entry.computed ? serverValue(reader.kind, name, values) : void 0);
			if (known !== void 0) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(known);
			return entry.computed || entry.readOnly ? reader.computed(path) : {
				kind: "null",
				type: typeOfAttribute(entry),
				marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.an
			};
		}),
		marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.an
	};
}
// src/tools/terraform/providers/kubernetes/typed-resource.ts
function kubernetesType(schema) {
	const { kind } = schema.object;
	const json = (values) => lazy(kind, void 0, () => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(toManifest(schema, values).value));
	return {
		kind,
		decode: (instance) => decodeWith(schema.block, instance),
		manifest: (values) => toManifest(schema, values),
		plan(old, wanted) {
			const { edits, result } = diffArguments(schema, old, wanted);
			return {
				edits: withQuirks(kind, edits, json(old), json(result)),
				result
			};
		},
		value: (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(instance.name, instance.name, (key) => {
			const { arguments: values, identity } = instance.applied();
			const known = (path) => path === "id" && idOf(schema, values) || (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.o)(instance, path, /generation|resource_version/.test(path) ? identity + (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.g)(values)) : identity);
			const computed = (path) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.l)(instance.isCreated(), known(path));
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.k)(readBack(schema.block, values, {
				kind,
				computed
			}), key);
		}),
		isImportedBy(instance, id) {
			const own = idOf(schema, instance.applied().arguments);
			return own !== void 0 && typeof id === "string" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.os)(String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(own)), id) === "same";
		}
	};
}
function decodeWith(schema, { declaration, scope, evaluation, problems }) {
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.m)(declaration.bodies, declaration.range, {
		scope,
		shape: shapeOf(schema, problems),
		onDynamic: (guard) => evaluation.guards.record({
			...guard,
			owner: declaration
		}),
		onRepeat: ({ inputs }) => {
			for (const input of inputs) evaluation.shapingInputs.add(input);
		}
	});
}
function idOf({ object }, values) {
	const metadata = values.blocks.get("metadata")?.[0]?.attributes;
	const name = metadata?.get("name");
	if (!name || !object.namespaced) return name;
	const parts = [metadata?.get("namespace") ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)("default"), name];
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tn)(...parts.map((part) => part.marks));
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(parts.map(_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at).join("/"), {
		...marks,
		formula: marks.formula && `"${parts.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Dt).join("/")}"`
	});
}
// src/tools/terraform/providers/kubernetes/manifest-resource.ts
const IDENTITY = [
	["apiVersion"],
	["kind"],
	["metadata", "name"],
	["metadata", "namespace"]
];
const KUBERNETES_MANIFEST = {
	decode(instance) {
		const schema = instance.evaluation.template.provider.block("kubernetes_manifest");
		return schema ? decodeWith(schema, instance) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.s)(instance);
	},
	manifest: (values) => ({
		value: manifestIn(values),
		violations: []
	}),
	plan: (old, wanted) => ({
		edits: [...editsBetween(old, wanted, false), ...settingEdits(old, wanted)],
		result: wanted
	}),
	value: (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(instance.name, instance.name, (key) => {
		const { arguments: values } = instance.applied();
		if (key === "object") return withServerFields(instance, manifestIn(values), key);
		return values.attributes.get(key) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on;
	}),
	isImportedBy(instance, id) {
		const manifest = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(manifestIn(instance.applied().arguments));
		const given = new Map(String(id).split(",").map((part) => [part.split("=")[0], part.slice(part.indexOf("=") + 1)]));
		return IDENTITY.every((path) => given.get(String(path.at(-1))) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.uo)(manifest, path));
	}
};
const KUBECTL_MANIFEST = {
	decode(instance) {
		const values = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.s)(instance);
		const body = values.attributes.get("yaml_body");
		if (!body) return values;
		const decoded = callFunction({
			scope: instance.scope,
			range: instance.declaration.range
		}, "yamldecode", body);
		return {
			...values,
			attributes: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(values.attributes, "manifest", inNamespace(decoded, values.attributes.get("override_namespace")))
		};
	},
	manifest: KUBERNETES_MANIFEST.manifest,
	plan(old, wanted) {
		const forcesNew = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(wanted.attributes.get("force_new") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on);
		return {
			edits: editsBetween(old, wanted, forcesNew === true || forcesNew === "true"),
			result: wanted
		};
	},
	value: (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(instance.name, instance.name, (key) => {
		const { arguments: values, identity } = instance.applied();
		const known = IDENTITY.find((each) => String(each.at(-1)).toLowerCase() === key.replace("_", ""))?.reduce((at, step) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(at) ? at.entries.get(String(step)) : void 0, manifestIn(values));
		return values.attributes.get(key) ?? (known ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(known, manifestIn(values).marks) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.o)(instance, key, identity));
	})
};
const MANIFEST_TYPES = new Map([["kubernetes_manifest", KUBERNETES_MANIFEST], ["kubectl_manifest", KUBECTL_MANIFEST]]);
function manifestIn(values) {
	return values.attributes.get("manifest") ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)([]);
}
function editsBetween(old, wanted, forcesNew) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ui)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(manifestIn(old)), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(manifestIn(wanted))).map((difference) => {
		const replaces = forcesNew || IDENTITY.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lo)(path, difference.path));
		return {
			...difference,
			effect: replaces ? "replace" : "update"
		};
	});
}
function settingEdits(old, wanted) {
	const settings = (values) => ({
		...values,
		attributes: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(values.attributes, "manifest", void 0)
	});
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.u)(() => "local")(settings(old), settings(wanted)).edits;
}
function inNamespace(manifest, namespace) {
	const metadata = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(manifest) ? manifest.entries.get("metadata") : void 0;
	if (!namespace || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(manifest) || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(metadata)) return manifest;
	const placed = {
		...metadata,
		entries: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(metadata.entries, "namespace", namespace)
	};
	return {
		...manifest,
		entries: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(manifest.entries, "metadata", placed)
	};
}
function withServerFields(instance, written, path) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(written) || /\.(labels|annotations|matchLabels|data)$/.test(path)) return written;
	const attribute = (key) => {
		const value = written.entries.get(key);
		return value ? withServerFields(instance, value, `${path}.${key}`) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.o)(instance, `${path}.${key}`, instance.applied().identity);
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(`${instance.name}.${path}`, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)(written), attribute), written.marks);
}
// src/tools/terraform/providers/random.ts
const TEXT_DEFAULTS = {
	special: true,
	upper: true,
	lower: true,
	numeric: true,
	min_numeric: 0,
	min_upper: 0,
	min_lower: 0,
	min_special: 0
};
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const NUMBERS = new Set([
	"length",
	"byte_length",
	"min",
	"max"
]);
const RANDOM_TYPES = new Map([
	...[
		"random_uuid",
		"random_uuid4",
		"random_uuid7"
	].map((type) => [type, random((_, seed) => both((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.p)(seed)))]),
	["random_id", random(identifier)],
	["random_bytes", random(bytes, {}, true)],
	["random_string", random(text, TEXT_DEFAULTS)],
	["random_password", random(text, TEXT_DEFAULTS, true)],
	["random_pet", random(pet, {
		length: 2,
		separator: "-"
	})],
	["random_integer", random(integer)],
	["random_shuffle", random(() => ({}))]
]);
function random(generate, defaults = {}, sensitive = false) {
	const resultsOf = (instance) => {
		const { arguments: values, identity, action } = instance.applied();
		const prior = instance.prior();
		if (prior && action === "none") return resultsOf(prior);
		const { keepers: _, ...settings } = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.g)(values));
		if (action === "unknown" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ba)(settings)) return {};
		const earlier = JSON.stringify(prior && action === "replace" ? resultsOf(prior) : {});
		const tries = Array.from({ length: prior ? 8 : 1 }, (_, attempt) => generate(settings, `${identity} ${attempt}`));
		return tries.find((results) => JSON.stringify(results) !== earlier) ?? tries[0] ?? {};
	};
	return {
		decode: (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.x)(instance.declaration.range, () => normalized((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.s)(instance), defaults)),
		plan: (old, wanted) => ({
			edits: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.u)(() => "replace")(withoutIdleKeepers(old), withoutIdleKeepers(wanted)).edits,
			result: wanted
		}),
		value: (instance) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.c)(instance.name, instance.name, (key) => {
			const { arguments: values, identity } = instance.applied();
			const written = values.attributes.get(key);
			if (written || key === "keepers") return written ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.on;
			const { inputs, origin } = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.g)(values));
			const result = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(resultsOf(instance), key);
			const value = typeof result === "string" ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.f)(instance, key, result, inputs, origin) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.o)(instance, key, identity, inputs);
			const typed = generate === integer && key === "result" ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.F)(value, "number") : value;
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(typed, {
				..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
				sensitive
			});
		})
	};
}
function normalized(values, defaults) {
	const attributes = new Map(Object.entries(defaults).map(([name, value]) => [name, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.it)(value ?? null)]));
	for (const [written, value] of values.attributes) {
		const name = written === "number" ? "numeric" : written;
		const kind = NUMBERS.has(name) ? "number" : attributes.get(name)?.kind;
		const type = name === "keepers" ? {
			kind: "map",
			element: "string"
		} : kind === "number" || kind === "bool" ? kind : "any";
		attributes.set(name, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.F)(value, type));
	}
	return {
		...values,
		attributes
	};
}
function withoutIdleKeepers(values) {
	const keepers = values.attributes.get("keepers");
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(keepers)) return values;
	const entries = new Map([...keepers.entries].filter(([, value]) => value.kind !== "null"));
	const kept = entries.size > 0 ? {
		...keepers,
		entries
	} : void 0;
	return {
		...values,
		attributes: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__._)(values.attributes, "keepers", kept)
	};
}
function lengthOf(value) {
	const length = Math.max(1, Math.floor(Number(value ?? 1)));
	if (length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.collectionItems) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`A random value cannot be longer than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.collectionItems}.`);
	return length;
}
function both(result) {
	return {
		result,
		id: result
	};
}
function identifier({ byte_length, prefix = "" }, seed) {
	const raw = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.d)(seed, lengthOf(byte_length));
	return {
		id: raw.toString("base64url"),
		b64_url: `${prefix}${raw.toString("base64url")}`,
		b64_std: `${prefix}${raw.toString("base64")}`,
		hex: `${prefix}${raw.toString("hex")}`,
		dec: `${prefix}${BigInt(`0x${raw.toString("hex")}`)}`
	};
}
function bytes({ length }, seed) {
	const raw = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.d)(seed, lengthOf(length));
	return {
		base64: raw.toString("base64"),
		hex: raw.toString("hex")
	};
}
function text(settings, seed) {
	const classes = [
		settings.lower && LETTERS,
		settings.upper && LETTERS.toUpperCase(),
		settings.special && String(settings.override_special ?? "!@#$%&*"),
		settings.numeric && "0123456789"
	].filter((characters) => typeof characters === "string" && characters !== "");
	return both([...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.d)(seed, lengthOf(settings.length))].map((byte, index, all) => {
		const choices = classes[index === all.length - 1 && index > 1 ? 0 : index % classes.length] ?? LETTERS;
		return choices[byte % choices.length];
	}).join(""));
}
function pet({ length, prefix, separator }, seed) {
	const word = (index) => [...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.d)(`${seed} ${index}`, 6)].map((byte) => LETTERS[byte % 26]).join("");
	const words = Array.from({ length: lengthOf(length) }, (_, index) => word(index));
	return { id: [...prefix ? [prefix] : [], ...words].join(String(separator)) };
}
function integer({ min = 0, max = 0 }, seed) {
	const span = Math.max(1, Number(max) - Number(min) + 1);
	return both(String(Number(min) + (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.d)(seed, 4).readUInt32BE() % span));
}
// src/tools/terraform/providers/choose-type.ts
function typeFor(declaration, provider) {
	if (!("type" in declaration)) return _parameter_js__WEBPACK_IMPORTED_MODULE_1__.i;
	const { mode, type } = declaration;
	const name = mode === "resource" ? type : `${mode}.${type}`;
	if (name === "data.coder_parameter") return _parameter_js__WEBPACK_IMPORTED_MODULE_1__.t;
	if (name === "terraform_data" || name === "null_resource") return _parameter_js__WEBPACK_IMPORTED_MODULE_1__.a;
	const schema = provider.resource(name);
	return CODER_TYPES.get(name) ?? RANDOM_TYPES.get(name) ?? FILE_SOURCES.get(name) ?? MANIFEST_TYPES.get(name) ?? (schema ? kubernetesType(schema) : _parameter_js__WEBPACK_IMPORTED_MODULE_1__.i);
}
// src/tools/terraform/imports.ts
function importIdOf({ evaluation, name }) {
	const { root } = evaluation;
	for (const { body, range } of root.module.blocks.filter(({ type }) => type === "import")) {
		const declaration = {
			name: "import",
			range,
			bodies: [body]
		};
		const [to, id] = [(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "to"), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "id") ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(declaration, "identity")];
		if (!to || !id) continue;
		for (const { scope } of (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.y)(declaration, root.scope).instances) {
			const address = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.n)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(to.expression, to.body), (key) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(key, scope)));
			if (address && (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(address) === name) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(id.expression, scope);
		}
	}
}
function importedFrom(instance) {
	const { prior, template } = instance.evaluation;
	const id = prior && instance.type.isImportedBy && importIdOf(instance);
	if (!id || prior.template === template) return void 0;
	return prior.instancesOf((declaration) => typeFor(declaration, template.provider).kind === instance.type.kind).find((old) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => old.type.isImportedBy?.(old, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(id))));
}
// src/tools/terraform/triggers.ts
function firedTrigger(instance) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(instance.declaration), "replace_triggered_by");
	if (!argument) return void 0;
	if (argument.expression.kind !== "tuple") throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s("`replace_triggered_by` must be a list.", argument.range);
	const fired = argument.expression.items.flatMap((item) => {
		return changesOf((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(item, argument.body), instance).map((certain) => ({
			range: item.range,
			certain
		}));
	});
	return fired.find(({ certain }) => certain) ?? fired[0];
}
function changesOf(expression, { module, scope }) {
	const keyOf = (key) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(key, scope));
	let named = expression;
	while ((0,_address_js__WEBPACK_IMPORTED_MODULE_4__.n)(named, keyOf)?.length !== 1 && "target" in named) named = named.target;
	const [step] = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.n)(named, keyOf) ?? [];
	const resource = step && module.module.resources.get(step.name);
	if (!resource) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__._s("`replace_triggered_by` can only refer to resources.", expression.range);
	return module.resources(resource).all.filter(({ key }) => step.key === void 0 || key === step.key).flatMap((target) => {
		const { action, edits } = target.applied();
		if (action === "none" || action === "create") return [];
		if (named === expression) return [action === "replace" || edits.some(({ certain }) => certain)];
		const [before, after] = [target.prior(), target].map((side) => side && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => attributeOf(side, expression, named)));
		return before && after ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ui)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(before), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(after)).map(({ certain }) => certain) : [false];
	});
	function attributeOf(target, whole, part) {
		const swap = (node) => node === part || !("target" in node) ? {
			kind: "variable",
			name: "self",
			range: node.range
		} : {
			...node,
			target: swap(node.target)
		};
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(swap(whole), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.w)(scope, new Map([["self", target.value()]])));
	}
}
// src/tools/terraform/resource-instance.ts
var ResourceInstance = class {
	module;
	evaluation;
	declaration;
	key;
	address;
	name;
	scope;
	expansions;
	type;
	problems = [];
	written;
	prior;
	applied;
	value;
	constructor(module, declaration, expansion, key, scope) {
		this.module = module;
		this.evaluation = module.evaluation;
		this.declaration = declaration;
		this.key = key;
		this.address = [...module.address, {
			name: declaration.name,
			key
		}];
		this.name = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(this.address);
		this.scope = scope;
		this.expansions = [...module.expansions, expansion];
		this.type = typeFor(declaration, module.evaluation.template.provider);
		const once = (compute) => lazy(this.name, declaration.range, compute);
		this.written = once(() => this.type.decode(this));
		this.prior = once(() => this.moved() ?? importedFrom(this));
		this.applied = once(() => this.apply());
		this.value = once(() => this.type.value(this));
	}
	get ignoresChanges() {
		return ignoredPaths(this.declaration).length > 0;
	}
	isCreated() {
		const { action } = this.applied();
		if (action !== "create") return action === "replace";
		return this.evaluation.prior !== void 0 && !this.prior() && !(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => importIdOf(this));
	}
	argument(name) {
		const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(this.declaration, name);
		const value = argument && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(argument.expression, this.scope), argument.range);
		return value?.kind === "null" ? void 0 : value;
	}
	moved() {
		const { prior, template } = this.evaluation;
		if (!prior) return void 0;
		const isRebuild = prior.template === template;
		for (const address of isRebuild ? [this.address] : earlierAddresses(this.address, template.refactoring)) {
			const found = prior.instanceAt(address);
			if (found) return found;
		}
	}
	apply() {
		const written = this.written();
		const identity = `${this.name} of build ${this.evaluation.generation}`;
		const old = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => this.prior()?.applied());
		if (!old) return {
			arguments: written,
			action: "create",
			edits: [],
			identity
		};
		const wanted = ignoredPaths(this.declaration).reduce((next, path) => keepOld(next, old.arguments, path), written);
		if (wanted !== written && this.type.plan(wanted, written).edits.length > 0) this.evaluation.carriesOver = true;
		const { edits, result } = this.type.plan(old.arguments, wanted);
		const trigger = firedTrigger(this);
		const replacing = edits.filter(({ effect }) => effect === "replace");
		if (trigger?.certain || replacing.some(({ certain }) => certain)) return {
			arguments: written,
			action: "replace",
			edits,
			identity,
			trigger: trigger?.certain ? trigger.range : void 0
		};
		if (trigger || replacing.length > 0) return {
			arguments: result,
			action: "unknown",
			edits,
			identity,
			trigger: trigger?.range
		};
		return {
			arguments: result,
			action: edits.length > 0 ? "update" : "none",
			edits,
			identity: old.identity
		};
	}
};
// src/tools/terraform/situation.ts
const WORKSPACE_INPUT = "terraform.workspace";
// src/tools/terraform/module-instance.ts
var ModuleInstance = class ModuleInstance {
	evaluation;
	module;
	address;
	scope;
	expansions;
	caller;
	made = [];
	values = new Memo();
	resourceInstances = new Memo();
	moduleInstances = new Memo();
	constructor(evaluation, module, address = [], caller) {
		this.evaluation = evaluation;
		this.module = module;
		this.address = address;
		this.caller = caller;
		this.expansions = caller?.expansions ?? [];
		const { files, functions } = evaluation.template;
		const build = evaluation.situation.build ?? (evaluation.situation.isLater ? "later" : "");
		this.scope = {
			files,
			functions,
			build,
			budget: evaluation.budget,
			resolve: (name) => this.resolve(name)
		};
	}
	resources(declaration) {
		return this.resourceInstances.get(declaration.name, declaration.range, () => {
			const expansion = this.expand(declaration);
			return {
				expansion,
				all: expansion.instances.map(({ key, scope }) => new ResourceInstance(this, declaration, expansion, key, scope))
			};
		});
	}
	children(call) {
		return this.moduleInstances.get(call.name, call.range, () => {
			const { module, name } = call;
			const expansion = this.expand(call);
			const expansions = [...this.expansions, expansion];
			const all = expansion.instances.flatMap(({ key, scope }) => module ? new ModuleInstance(this.evaluation, module, [...this.address, {
				name,
				key
			}], {
				module: this,
				call,
				scope,
				expansions
			}) : []);
			this.made.push(...all);
			return {
				expansion,
				all
			};
		});
	}
	variable(label, declaration) {
		const name = `var.${label}`;
		return this.values.get(name, declaration.range, () => {
			const { caller, evaluation, scope } = this;
			if (!caller) return rootVariable(declaration, name, evaluation.rootValues(label), scope);
			const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(caller.call, label);
			const given = argument && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(argument.expression, caller.scope), argument.range);
			return variableValue(declaration, name, given, scope);
		});
	}
	evaluated() {
		return [this, ...this.made.flatMap((child) => child.evaluated())];
	}
	expand(declaration) {
		const expansion = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.y)(declaration, this.scope);
		this.evaluation.countInstances(expansion.instances.length, expansion.range ?? declaration.range);
		const { repeats, instances, marks } = expansion;
		if (repeats) this.evaluation.guards.record({
			owner: declaration,
			isOpen: instances.length > 0,
			inputs: marks.inputs
		});
		for (const input of marks.inputs) this.evaluation.shapingInputs.add(input);
		return expansion;
	}
	resolve(reference) {
		const referent = referentOf(this.module, reference);
		return {
			value: referent.kind === "variable" ? this.variable(referent.label, referent.declaration) : this.values.get(referent.name, reference.range, () => this.valueOf(referent)),
			used: referent.used
		};
	}
	valueOf(referent) {
		const { name } = referent;
		if (referent.kind === "built-in") return this.builtIn(name);
		if (referent.kind === "local") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(referent.attribute.expression, this.scope), referent.attribute.range, name);
		if (referent.kind === "call" && referent.call.module) {
			const { expansion, all } = this.children(referent.call);
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.v)(expansion, all.map((child) => child.outputs()), name);
		}
		const { expansion, all } = this.resources(referent.kind === "call" ? referent.call : referent.resource);
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.v)(expansion, all.map((instance) => instance.value()), name);
	}
	outputs() {
		return {
			kind: "object",
			entries: new LazyMap(this.module.outputs.keys(), (label) => {
				const output = this.module.outputs.get(label);
				const argument = output && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(output, "value");
				if (!argument) return _main_js__WEBPACK_IMPORTED_MODULE_0__.on;
				const name = `${(0,_address_js__WEBPACK_IMPORTED_MODULE_4__.r)(this.address)}.${label}`;
				return this.values.get(name, argument.range, () => {
					const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["in"])((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.C)(argument.expression, this.scope), argument.range, name);
					return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.c)(output, "sensitive") ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rn)(value, {
						..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
						sensitive: true,
						formula: name
					}) : value;
				});
			}),
			marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.an
		};
	}
	builtIn(name) {
		if (name === "terraform.applying") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.sn)(false);
		const { situation, template } = this.evaluation;
		if (name.endsWith(".workspace")) {
			const workspace = String(situation.samples?.["terraform.workspace"] ?? template.workspace);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(workspace, {
				..._main_js__WEBPACK_IMPORTED_MODULE_0__.an,
				inputs: new Set([WORKSPACE_INPUT])
			});
		}
		const { directory } = template.root;
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(name === "path.module" && node_path__WEBPACK_IMPORTED_MODULE_3__.posix.relative(`/${directory}`, `/${this.module.directory}`) || ".");
	}
};
// src/tools/terraform/evaluation.ts
var Evaluation = class {
	template;
	situation;
	prior;
	root;
	generation;
	budget = { steps: _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.evaluationSteps };
	shapingInputs = new Set();
	guards = new Guards();
	refusesVariables = false;
	carriesOver = false;
	instances = 0;
	constructor(template, situation = {}, prior) {
		this.template = template;
		this.situation = situation;
		this.prior = prior;
		this.generation = prior ? prior.generation + 1 : 0;
		this.root = new ModuleInstance(this, template.root);
	}
	instancesOf(wanted, faults = new _parameter_js__WEBPACK_IMPORTED_MODULE_1__.b()) {
		const holding = new Map();
		const holds = (module) => {
			const answer = holding.get(module) ?? (declarationsIn(module).some(wanted) || [...module.calls.values()].some((call) => call.module && holds(call.module)));
			holding.set(module, answer);
			return answer;
		};
		const expanded = (range, expand) => faults.attempt(expand, { range })?.all ?? [];
		const visit = (instance) => [...declarationsIn(instance.module).filter(wanted).flatMap((declaration) => expanded(declaration.range, () => instance.resources(declaration))), ...[...instance.module.calls.values()].filter((call) => call.module && holds(call.module)).flatMap((call) => expanded(call.range, () => instance.children(call)).flatMap(visit))];
		return visit(this.root);
	}
	instanceAt(address) {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => {
			let holder = this.root;
			for (const { name, key } of address.slice(0, -1)) {
				const call = holder?.module.calls.get(name);
				holder = call && holder?.children(call).all.find((child) => child.address.at(-1)?.key === key);
			}
			const { name = "", key } = address.at(-1) ?? {};
			const declaration = holder && declarationNamed(holder.module, name);
			return declaration && holder?.resources(declaration).all.find((instance) => instance.key === key);
		});
	}
	rootValues(label) {
		const { prior, situation, template } = this;
		const earlier = prior?.template.root.variables.get(label);
		const wasGiven = earlier && !(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(earlier, "default") && !prior?.template.tfvars.has(label);
		const now = template.root.variables.get(label);
		if (wasGiven && now && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(now, "default")) this.carriesOver = true;
		const declaration = wasGiven ? earlier : void 0;
		return {
			setting: situation.variables?.get(label) ?? template.settings.variables.get(label),
			tfvars: template.tfvars.get(label),
			stored: () => template.sent.get(label) ?? template.stored.get(label) ?? (declaration && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => prior?.root.variable(label, declaration)))
		};
	}
	countInstances(amount, range) {
		this.instances += amount;
		if (this.instances > _main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances * 2) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.hs(`The template has more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Ko.instances * 2} instances in all.`, range);
	}
};
function declarationsIn({ resources, calls }) {
	return [...resources.values(), ...[...calls.values()].filter((call) => !call.module)];
}
function declarationNamed({ resources, calls }, name) {
	const call = calls.get(name);
	return call?.module ? void 0 : call ?? resources.get(name);
}
// src/tools/terraform/providers/coder/stop.ts
const STOP = {
	"workspace.start_count": 0,
	"workspace.transition": "stop"
};
function goesWithStop({ expansions }) {
	return expansions.some(({ marks }) => followsStop(marks.inputs));
}
function followsStop(inputs) {
	return Object.keys(STOP).some((input) => inputs.has(input));
}
// src/tools/terraform/machines.ts
const IN_PLACE = new Set([
	...[
		"tags",
		"volume_tags",
		"labels",
		"metadata",
		"description",
		"config",
		"timeouts",
		"monitoring"
	],
	...[
		"instance_type",
		"machine_type",
		"server_type",
		"size",
		"vm_size",
		"flavor_name",
		"flavor_id",
		"shape_config"
	],
	...[
		"cpu",
		"cores",
		"num_cpus",
		"memory",
		"limits",
		"allow_stopping_for_update",
		"service_account"
	],
	...[
		"desired_status",
		"power_state",
		"running",
		"started",
		"deletion_protection",
		"disable_api_termination"
	],
	...[
		"iam_instance_profile",
		"vpc_security_group_ids",
		"metadata_options",
		"user_data_replace_on_change"
	]
]);
function isMachine(declaration) {
	return "type" in declaration && declaration.mode === "resource" && _main_js__WEBPACK_IMPORTED_MODULE_0__.yr.includes(declaration.type);
}
function isOwnDisk(machine) {
	const old = machine.moved();
	return staysWithOwnDisk(machine) || old !== void 0 && staysWithOwnDisk(old);
}
function staysWithOwnDisk(machine) {
	const [boot] = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => machine.written().blocks.get("boot_disk")) ?? [];
	const bootsFromKeptDisk = boot?.attributes.has("source") && flagIn(boot, "auto_delete") === "false";
	return !goesWithStop(machine) && !bootsFromKeptDisk;
}
function changesInPlace(machine, argument) {
	if (!/^user_data(_base64)?$/.test(argument)) return IN_PLACE.has(argument);
	const replaces = flagIn(machine.written(), "user_data_replace_on_change") ?? "false";
	return machine.declaration.name.startsWith("aws_instance.") && replaces === "false";
}
function flagIn({ attributes }, name) {
	const value = attributes.get(name);
	return value && String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(value));
}
// src/tools/terraform/providers/kubernetes/structure.ts
function checkStructure(resource, schema) {
	const problems = [];
	const refuse = (message, range) => problems.push({
		type: "schema",
		message,
		range
	});
	const check = (bodies, { attributes, blocks, isOpen }, place, range) => {
		const isTop = range === resource.range;
		const content = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.o)(bodies, (name) => blocks.has(name));
		const hint = (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(name, [...attributes.keys(), ...blocks.keys()]);
		for (const { name, range: at } of content.attributes.values()) {
			if (attributes.get(name)?.readOnly) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is set by the provider, and cannot be given.`, at);
			if (attributes.has(name) || isTop && _expressions_js__WEBPACK_IMPORTED_MODULE_2__.r.has(name)) continue;
			const advice = blocks.has(name) ? ` It is a block: write ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`${name} {`)}, without \`=\`.` : hint(name);
			if (advice || !isOpen) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(place)} has no argument ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}.${advice}`, at);
		}
		for (const [name, { required }] of attributes) if (required && !content.attributes.has(name)) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(place)} needs the argument ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}.`, range);
		for (const block of content.blocks) {
			const type = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.f)(block);
			const nested = blocks.get(type);
			if (nested) {
				const inner = block.type === "dynamic" ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.o)([block.body], (name) => name === "content").blocks : [block];
				for (const { body } of inner) check([body], nested.schema(), type, block.range);
			} else if (!isTop || !_expressions_js__WEBPACK_IMPORTED_MODULE_2__.i.has(type)) {
				const advice = attributes.has(type) ? ` It is an argument: write ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`${type} =`)}.` : hint(type);
				if (advice || !isOpen) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(place)} has no block ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)}.${advice}`, block.range);
			}
		}
		for (const [name, { minItems = 0, maxItems = Number.POSITIVE_INFINITY }] of blocks) {
			const given = content.blocks.filter((block) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.f)(block) === name);
			const surplus = given.filter((block) => block.type !== "dynamic")[maxItems];
			if (surplus) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(place)} takes at most ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rs)(maxItems, `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} block`)}.`, surplus.range);
			if (given.length < minItems && !content.attributes.has(name)) refuse(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(place)} needs a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} block.`, range);
		}
	};
	check(resource.bodies, schema, resource.type, resource.range);
	const ignored = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(resource), "ignore_changes");
	for (const path of (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => ignoredPaths(resource)) ?? []) {
		const fault = faultIn(path, schema);
		if (fault && ignored) refuse(`\`ignore_changes\` names ${fault}`, ignored.range);
	}
	return problems;
}
function faultIn([step, index, ...deeper], { attributes, blocks, isOpen }) {
	const name = String(step);
	if (step === void 0 || name === "id" || attributes.has(name)) return void 0;
	const nested = blocks.get(name);
	if (!nested) {
		const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(name, [...attributes.keys(), ...blocks.keys()]);
		return hint || !isOpen ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)}, which the resource does not have there.${hint}` : void 0;
	}
	if (index === void 0 || name === "timeouts") return void 0;
	if (/^\d+$/.test(String(index))) return faultIn(deeper, nested.schema());
	return `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`${name}.${index}`)}, but a block needs an index: ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(`${name}[0].${index}`)}.`;
}
// src/tools/terraform/trace.ts
function traceIn(manifest, path, mayBeYaml = false) {
	let [value, holder] = [manifest, manifest];
	for (const step of path) {
		const item = itemAt(value, step);
		if (!item) {
			const { origin, inputs, sensitive } = value.marks;
			return {
				origin,
				inputs,
				sensitive,
				shown: value.kind === "unknown" && !value.term.partial ? show(manifest, path, value) : void 0
			};
		}
		[value, holder] = [item, value];
	}
	const { inputs, sensitive } = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qt)(value);
	return {
		origin: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(value) && !value.marks.origin?.from.length && value.items[0]?.marks.origin || value.marks.origin,
		inputs,
		sensitive,
		get shown() {
			if (value.kind === "null") return void 0;
			return mayBeYaml && value.kind !== "bool" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Mi)(path) && isMixedUp(holder) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ai)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dt)(value)) : show(manifest, path, value);
		}
	};
}
function show(manifest, path, value) {
	const kind = itemAt(manifest, "kind");
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dt)(value);
	return value.kind === "bool" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ei)(kind?.kind === "string" ? kind.value : "", path) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ms)(text) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ai)(text);
}
const isMixedUp = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((map) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(labelsIn(map)));
function labelsIn(map) {
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(map) ? map.entries : []].flatMap(([key, value]) => {
		if (value.kind === "null") return [[key, void 0]];
		return value.kind === "string" ? [[key, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dt)(value)]] : [];
	});
}
function itemAt(value, step) {
	if (typeof step === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dn)(value) && value.items[step] ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.A)({
		...value,
		kind: "tuple"
	}, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(step)) : void 0;
	return ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(value) ? value.entries : value.kind === "unknown" ? value.term.partial?.entries : void 0)?.has(step) ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.A)(value, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hn)(step)) : void 0;
}
// src/tools/terraform/build.ts
function build(template, situation = {}, prior) {
	const evaluation = new Evaluation(template, situation, prior?.evaluation);
	const faults = new _parameter_js__WEBPACK_IMPORTED_MODULE_1__.b();
	const layout = layoutProblems(template);
	const problems = [...layout.values()].flat();
	const objects = [];
	const opaque = [];
	const instances = template.faults.spoiled ? [] : evaluation.instancesOf((each) => isObjectResource(each, template), faults);
	for (const instance of instances) {
		const object = faults.attempt(() => objectOf(instance, layout), { range: instance.declaration.range });
		problems.push(...instance.problems.map((problem) => ({
			...problem,
			address: instance.declaration.name
		})));
		const unmet = unmetConditions((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.l)(instance.declaration), "precondition", instance.scope, evaluation);
		problems.push(...unmet.map((problem) => ({
			...problem,
			address: instance.declaration.name
		})));
		if (object === "opaque") opaque.push(instance);
		else if (object) objects.push(unmet.length > 0 ? {
			...object,
			isMalformed: true
		} : object);
	}
	const disks = (template.faults.spoiled ? [] : evaluation.instancesOf((each) => isDiskResource(each, template), faults)).filter((each) => !isMachine(each.declaration) || isOwnDisk(each));
	if (!template.faults.spoiled) problems.push(...evaluation.root.evaluated().flatMap(invalidVariables));
	const errors = template.faults.problems.length > 0 ? template.faults.problems : faults.problems;
	return {
		evaluation,
		objects,
		opaque,
		disks,
		isUnread: template.faults.isUnread || faults.isUnread,
		gaps: [],
		problems: [...errors, ...problems]
	};
}
function isObjectResource(declaration, { provider }) {
	return typeFor(declaration, provider).manifest !== void 0;
}
function isDiskResource(declaration, { isCoder }) {
	const isDisk = "type" in declaration && declaration.mode === "resource" && _main_js__WEBPACK_IMPORTED_MODULE_0__.vr.includes(declaration.type);
	return isCoder && (isDisk || isMachine(declaration));
}
function invalidVariables({ module, scope, evaluation }) {
	const isAsWritten = ([, variable]) => !evaluation.template.isCoder || module !== evaluation.template.root || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(variable, "type") !== void 0;
	return [...module.variables].filter(isAsWritten).flatMap(([label, variable]) => unmetConditions(variable, "validation", scope, evaluation).map((each) => ({
		...each,
		address: `var.${label}`
	})));
}
function objectOf(instance, layout) {
	const { type, declaration, name } = instance;
	const [written, applied] = [instance.written(), instance.applied().arguments];
	const planned = type.manifest?.(applied);
	const manifest = planned && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.at)(planned.value);
	if (!planned || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(manifest) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)(manifest.kind) || Object.keys(manifest).some(_main_js__WEBPACK_IMPORTED_MODULE_0__.cs)) return "opaque";
	return {
		address: name,
		instance,
		manifest,
		location: declaration.range,
		trace: (path) => traceIn(planned.value, path, "type" in declaration && declaration.type.endsWith("_manifest")),
		violations: (instance.ignoresChanges ? type.manifest?.(written) : planned)?.violations ?? [],
		unsendable: planned.unsendable ?? [],
		doubtful: planned.doubtful ?? [],
		isMalformed: instance.problems.length > 0 || (layout.get(declaration) ?? []).length > 0
	};
}
const layoutProblems = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((template) => {
	const { provider } = template;
	const check = (resource) => {
		const { type, mode, range } = resource;
		if (mode !== "resource" || !type.startsWith("kubernetes_")) return [];
		const schema = provider.block(type);
		if (schema) return template.faults.attempt(() => checkStructure(resource, schema)) ?? [];
		const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.es)(type, provider.types());
		return hint ? [{
			type: "schema",
			message: `The provider has no resource type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(type)}.${hint}`,
			range
		}] : [];
	};
	return new Map(template.resources.map((each) => [each, check(each).map((problem) => ({
		...problem,
		address: each.name
	}))]));
});
// src/tools/terraform/remote/calls.ts
function remoteCallsIn(root) {
	const seen = new Set();
	const visit = (module, above) => {
		if (seen.has(module)) return [];
		seen.add(module);
		return [...module.calls.values()].flatMap((call) => {
			const names = [...above, call.name.replace("module.", "")];
			return call.module ? visit(call.module, names) : [{
				names,
				caller: module.directory,
				call
			}];
		});
	};
	return visit(root, []);
}
function sourceOfCall(call) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.a)(call, "version");
	const version = argument && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Mr)(argument.expression, argument.body);
	if (call.source === "" || version && version.kind !== "string") return void 0;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(call.source, version?.value);
}
const moduleAddressesIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oo)((tree) => {
	const files = tree.grep(["module"], _main_js__WEBPACK_IMPORTED_MODULE_0__.wr).filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Or)(path) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Zr)(path));
	tree.prefetch(files);
	return files.flatMap((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(tree, path).remoteSources ?? []).map((source) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(source).address);
});
// src/tools/terraform/unchecked.ts
function uncheckedIn({ evaluation, opaque }) {
	const isUnchecked = (declaration) => "type" in declaration ? declaration.mode === "resource" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(declaration.type) && !isObjectResource(declaration, evaluation.template) : mayHoldObjects(declaration);
	return [...evaluation.instancesOf(isUnchecked), ...opaque];
}
function mayHoldObjects({ module, source, installed }) {
	return !module && !(installed ? installed.holdsNoObjects : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.br)(source));
}
function gapFor(instance) {
	const { name, declaration, type } = instance;
	const onlyEdits = "type" in declaration && declaration.type.startsWith("kubernetes_") && !type.manifest;
	const missing = missingIn(instance);
	return {
		reason: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(name)} is not checked, because ${whyUnchecked(instance)}.${missing ? ` ${missing.message}` : ""}`,
		remedy: missing?.remedy,
		address: name,
		range: declaration.range,
		mayHideObjects: !onlyEdits,
		isLeftAlone: true
	};
}
function missingIn({ declaration }) {
	return "source" in declaration ? declaration.installed?.missing : void 0;
}
function versionAskedBy({ declaration }) {
	return "source" in declaration ? sourceOfCall(declaration)?.version : void 0;
}
function whyUnchecked({ declaration, type }) {
	if (!("type" in declaration)) return "it is a remote module, which may hold Kubernetes objects";
	if (declaration.type === "helm_release") return "a chart is rendered only for a change, and only with the template's usual values";
	return type.manifest ? "its manifest is not in the repository" : `what ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(declaration.type)} does is not modelled`;
}
function contentOfUnchecked(instance) {
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.S)(() => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.g)(instance.applied().arguments))) ?? instance.declaration.bodies.map(({ range }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(range).replace(/\s+/g, " ")).join();
}



/***/ })

};
;