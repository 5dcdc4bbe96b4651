"use strict";
exports.id = 5917;
exports.ids = [5917];
exports.modules = {

/***/ 1810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ writtenKey),
/* harmony export */   i: () => (/* binding */ withoutKeys),
/* harmony export */   n: () => (/* binding */ parseAddress),
/* harmony export */   r: () => (/* binding */ showAddress),
/* harmony export */   t: () => (/* binding */ ANY_KEY)
/* harmony export */ });
// src/tools/terraform/address.ts
const ANY_KEY = Symbol("any key");
function showAddress(address) {
	return address.map(({ name, key }) => `${name}${showKey(key)}`).join(".");
}
function showKey(key) {
	if (key === void 0) return "";
	return key === ANY_KEY ? "[*]" : `[${JSON.stringify(key)}]`;
}
function parseAddress(expression, keyOf) {
	const named = expression.kind === "index" ? expression.target : expression;
	if (named.kind !== "attribute") return void 0;
	const { target } = named;
	if (target.kind !== "variable" && target.kind !== "attribute") return void 0;
	const key = expression.kind === "index" ? keyOf(expression.key) : void 0;
	const step = {
		name: `${target.name}.${named.name}`,
		key
	};
	if (target.kind === "variable") return [step];
	const parent = parseAddress(target.target, keyOf);
	return parent?.at(-1)?.name.startsWith("module.") ? [...parent, step] : void 0;
}
function writtenKey(key) {
	if (key.kind === "number") return Number(key.digits);
	return key.kind === "string" ? key.value : ANY_KEY;
}
function withoutKeys(address) {
	return address.map(({ name }) => ({
		name,
		key: void 0
	}));
}



/***/ }),

/***/ 309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ referencesIn),
/* harmony export */   c: () => (/* binding */ META_BLOCKS),
/* harmony export */   d: () => (/* binding */ enabledOf),
/* harmony export */   f: () => (/* binding */ flagOf),
/* harmony export */   g: () => (/* binding */ typeOf),
/* harmony export */   h: () => (/* binding */ repetitionOf),
/* harmony export */   i: () => (/* binding */ escapeHint),
/* harmony export */   l: () => (/* binding */ argumentOf),
/* harmony export */   m: () => (/* binding */ modulesIn),
/* harmony export */   n: () => (/* binding */ usesIn),
/* harmony export */   o: () => (/* binding */ staticPath),
/* harmony export */   p: () => (/* binding */ lifecycleOf),
/* harmony export */   r: () => (/* binding */ callsIn),
/* harmony export */   s: () => (/* binding */ META_ARGUMENTS),
/* harmony export */   t: () => (/* binding */ iteratorOf),
/* harmony export */   u: () => (/* binding */ contentOf)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);


// src/tools/terraform/config.ts
const META_ARGUMENTS = new Set([
	"count",
	"for_each",
	"depends_on",
	"provider"
]);
const META_BLOCKS = new Set([
	"lifecycle",
	"provisioner",
	"connection"
]);
const LABELLED_BLOCKS = new Set(["dynamic", "provisioner"]);
function contentOf(bodies, isBlock = () => false) {
	const [only] = bodies;
	return only && bodies.length === 1 && !only.json ? nativeContent(only) : mergedContent(bodies, isBlock);
}
const nativeContent = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((body) => mergedContent([body], () => false));
function mergedContent(bodies, isBlock) {
	const attributes = new Map();
	let blocks = [];
	const labelCount = (name) => {
		if (LABELLED_BLOCKS.has(name)) return 1;
		return META_BLOCKS.has(name) || isBlock(name) ? 0 : void 0;
	};
	for (const body of bodies.map((each) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Qt)(each, labelCount))) {
		for (const attribute of body.attributes) attributes.set(attribute.name, {
			...attribute,
			body
		});
		const replaced = new Set(body.blocks.map(typeOf));
		blocks = [...blocks.filter((block) => block.type === "lifecycle" || !replaced.has(typeOf(block))), ...body.blocks];
	}
	return {
		attributes,
		blocks
	};
}
function argumentOf({ bodies }, name) {
	for (const body of bodies.toReversed()) {
		const attribute = body.attributes.find((each) => each.name === name);
		if (attribute) return {
			...attribute,
			body
		};
	}
}
function lifecycleOf(declaration) {
	return { bodies: declaration.bodies.flatMap((body) => contentOf([body]).blocks).filter((block) => block.type === "lifecycle").map((block) => block.body) };
}
function enabledOf(declaration) {
	return argumentOf(lifecycleOf(declaration), "enabled");
}
function repetitionOf(declaration) {
	return argumentOf(declaration, "count") ?? argumentOf(declaration, "for_each") ?? enabledOf(declaration);
}
function flagOf(declaration, name) {
	const expression = argumentOf(declaration, name)?.expression;
	if (expression?.kind === "bool") return expression.value;
	return expression?.kind === "string" ? expression.value === "true" : void 0;
}
function typeOf(block) {
	return block.type === "dynamic" ? block.labels[0] ?? "" : block.type;
}
function modulesIn(root) {
	return [...(0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Vt)([root], ({ calls }) => [...calls.values()].flatMap(({ module }) => module ?? []))];
}
// src/hcl/references.ts
function referencesIn(expression) {
	const found = [];
	function visit(node, bound) {
		const names = namesOf(node);
		if (names) {
			if (!bound.includes(names[0])) found.push({
				names,
				range: node.range
			});
			return;
		}
		for (const child of operandsOf(node)) visit(child, node.kind === "for" && child !== node.collection ? [
			...bound,
			node.keyName,
			node.valueName
		] : bound);
	}
	visit(expression, []);
	return found;
}
function escapeHint({ names, range }) {
	return names.length === 1 && range.file.text.endsWith("${", range.start) ? ` If it is meant for a shell, write ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`$\${${names[0]}}`)}.` : "";
}
function operandsOf(node) {
	return node.kind === "call" && /^(core::)?convert$/.test(node.name) ? node.args.slice(0, 1) : (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.$t)(node);
}
function callsIn(expression) {
	const inner = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.$t)(expression).flatMap(callsIn);
	return expression.kind === "call" ? [expression, ...inner] : inner;
}
function staticPath(expression) {
	if (expression.kind === "variable") return [expression.name];
	if (expression.kind !== "attribute" && expression.kind !== "index") return void 0;
	const step = expression.kind === "attribute" ? expression.name : constantKey(expression.key);
	return step === void 0 ? void 0 : staticPath(expression.target)?.concat(step);
}
function constantKey(key) {
	if (key.kind === "string") return key.value;
	return key.kind === "number" ? Number(key.digits) : void 0;
}
function namesOf(node) {
	if (node.kind === "variable") return [node.name];
	if (node.kind !== "attribute") return void 0;
	const before = namesOf(node.target);
	return before && [...before, node.name];
}
// src/tools/terraform/expressions.ts
const UNEVALUATED = {
	resource: ["provider"],
	module: ["providers"],
	lifecycle: ["ignore_changes"],
	provisioner: ["when", "on_failure"],
	dynamic: ["iterator"]
};
const AFTERWARDS = new Set([
	"provisioner",
	"connection",
	"postcondition"
]);
const usesIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)(collect);
function iteratorOf(block) {
	const argument = argumentOf({ bodies: [block.body] }, "iterator");
	const path = argument && staticPath((0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Zt)(argument.expression, argument.body));
	return String(path?.[0] ?? block.labels[0]);
}
function collect(module) {
	const uses = [];
	const visit = (bodies, place, bound, owner) => {
		const { attributes, blocks } = contentOf(bodies);
		const skipped = Object.hasOwn(UNEVALUATED, place) ? UNEVALUATED[place] : void 0;
		for (const { name, expression, body } of attributes.values()) {
			const isAmbiguous = body.json && /"dynamic"/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(expression.range));
			if (!skipped?.includes(name) && !isAmbiguous) uses.push({
				expression,
				bound,
				owner
			});
		}
		for (const block of blocks) {
			if (block.type === "action_trigger") continue;
			const afterwards = AFTERWARDS.has(block.type);
			const added = block.type === "dynamic" ? [iteratorOf(block)] : afterwards ? ["self"] : [];
			visit([block.body], block.type, added.length > 0 ? new Set([...bound, ...added]) : bound, afterwards ? void 0 : owner);
		}
	};
	const none = new Set();
	for (const [name, { expression }] of module.locals) uses.push({
		expression,
		bound: none,
		owner: `local.${name}`
	});
	for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
		const bound = new Set([...argumentOf(declaration, "count") ? ["count"] : [], ...argumentOf(declaration, "for_each") ? ["each"] : []]);
		if ("type" in declaration) visit(declaration.bodies, "resource", bound, declaration.name);
		else visit(declaration.bodies, "module", bound);
	}
	for (const output of module.outputs.values()) visit(output.bodies, "output", none);
	for (const block of module.blocks) if (block.type === "provider") visit([block.body], "provider", new Set(["each"]));
	return uses;
}



/***/ }),

/***/ 5917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ spend),
/* harmony export */   A: () => (/* binding */ getIndex),
/* harmony export */   B: () => (/* binding */ add),
/* harmony export */   C: () => (/* binding */ evaluate),
/* harmony export */   D: () => (/* binding */ mergeMaps),
/* harmony export */   E: () => (/* binding */ buildObject),
/* harmony export */   F: () => (/* binding */ convert),
/* harmony export */   G: () => (/* binding */ allowanceOf),
/* harmony export */   H: () => (/* binding */ attempt),
/* harmony export */   I: () => (/* binding */ required),
/* harmony export */   J: () => (/* binding */ checkLength),
/* harmony export */   K: () => (/* binding */ checkCount),
/* harmony export */   L: () => (/* binding */ distinct),
/* harmony export */   M: () => (/* binding */ iterate),
/* harmony export */   N: () => (/* binding */ cleanText),
/* harmony export */   O: () => (/* binding */ parseType),
/* harmony export */   P: () => (/* binding */ concatenate),
/* harmony export */   Q: () => (/* binding */ sizeOf),
/* harmony export */   R: () => (/* binding */ setItems),
/* harmony export */   S: () => (/* binding */ quietly),
/* harmony export */   T: () => (/* binding */ compareValues),
/* harmony export */   U: () => (/* binding */ fail),
/* harmony export */   V: () => (/* binding */ compareNumbers),
/* harmony export */   W: () => (/* binding */ kindOf),
/* harmony export */   X: () => (/* binding */ grantForFile),
/* harmony export */   Y: () => (/* binding */ costOfSearch),
/* harmony export */   Z: () => (/* binding */ joinText),
/* harmony export */   _: () => (/* binding */ withEntry),
/* harmony export */   a: () => (/* binding */ TERRAFORM_DATA),
/* harmony export */   at: () => (/* binding */ toJson),
/* harmony export */   b: () => (/* binding */ Faults),
/* harmony export */   c: () => (/* binding */ opaque),
/* harmony export */   ct: () => (/* binding */ isFallible),
/* harmony export */   d: () => (/* binding */ bytesFrom),
/* harmony export */   dt: () => (/* binding */ splitSymbols),
/* harmony export */   et: () => (/* binding */ workOf),
/* harmony export */   f: () => (/* binding */ sample),
/* harmony export */   g: () => (/* binding */ argumentsValue),
/* harmony export */   h: () => (/* binding */ isDeferred),
/* harmony export */   i: () => (/* binding */ FOREIGN),
/* harmony export */   it: () => (/* binding */ fromJson),
/* harmony export */   j: () => (/* binding */ itemsOf),
/* harmony export */   k: () => (/* binding */ getAttribute),
/* harmony export */   l: () => (/* binding */ pendingIf),
/* harmony export */   lt: () => (/* binding */ isNotNull),
/* harmony export */   m: () => (/* binding */ decodeResource),
/* harmony export */   n: () => (/* binding */ parameterInput),
/* harmony export */   nt: () => (/* binding */ sameType),
/* harmony export */   o: () => (/* binding */ computedValue),
/* harmony export */   ot: () => (/* binding */ derived),
/* harmony export */   p: () => (/* binding */ uuidFrom),
/* harmony export */   q: () => (/* binding */ checkDepth),
/* harmony export */   r: () => (/* binding */ parametersOf),
/* harmony export */   rt: () => (/* binding */ typeOf),
/* harmony export */   s: () => (/* binding */ decodeAsWritten),
/* harmony export */   st: () => (/* binding */ hasLiteralText),
/* harmony export */   t: () => (/* binding */ PARAMETER),
/* harmony export */   tt: () => (/* binding */ commonType),
/* harmony export */   u: () => (/* binding */ planBy),
/* harmony export */   ut: () => (/* binding */ knownEntries),
/* harmony export */   v: () => (/* binding */ collect),
/* harmony export */   w: () => (/* binding */ withNames),
/* harmony export */   x: () => (/* binding */ at),
/* harmony export */   y: () => (/* binding */ expand),
/* harmony export */   z: () => (/* binding */ absolute)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(309);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1810);
/* harmony import */ var _tool_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7252);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_4__);





// src/hcl/terms.ts
function derived(operation, operands, display, facts = {}) {
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(display, `${operation}(${operands.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.wn).join()})`);
	const fallible = facts.fallible ?? operands.some(isFallible);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		...facts,
		text,
		fallible
	}, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(operands, () => display));
}
function isFallible(value) {
	return value.kind === "unknown" ? value.term.fallible === true : !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(value).some(isFallible);
}
function isNotNull(value) {
	if (value.kind !== "unknown") return value.kind !== "null";
	return value.term.notNull === true || value.term.partial !== void 0 || hasLiteralText(value);
}
function splitSymbols(text) {
	return text.split(/(\uFDD0[^\uFDD2]*\uFDD2)/);
}
function hasLiteralText({ term }) {
	return splitSymbols(term.text).some((part) => part !== "" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(part));
}
function partialMap(entries, rest, marks) {
	const text = entries.size === 0 ? rest : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)("merge(…)", `partial(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(entries))},${rest})`);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text,
		notNull: true,
		partial: {
			entries,
			rest
		}
	}, marks);
}
function knownEntries(value) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return value.entries;
	return value.kind === "unknown" ? value.term.partial?.entries : void 0;
}
function retyped(value, type, partial) {
	const term = Object.create(value.term, {
		type: { value: type },
		...partial && { partial: { value: partial } }
	});
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)(term, value.marks);
}
// src/hcl/json.ts
function fromJson(json, marks = _main_js__WEBPACK_IMPORTED_MODULE_0__.or) {
	if (json === null || json === void 0) return {
		kind: "null",
		marks
	};
	if (typeof json === "boolean") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(json, marks);
	if (typeof json === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(json, marks);
	if (typeof json === "string") {
		if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(json)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(json, marks);
		const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text: json }, marks);
		return hasLiteralText(value) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
			text: json,
			type: "string",
			notNull: true
		}, marks) : value;
	}
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(json)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(json.map((item) => fromJson(item)), marks);
	const rest = Object.keys(json).find((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(key) && json[key] === key);
	const present = Object.entries(json).filter(([key, item]) => item !== void 0 && key !== rest);
	const entries = new Map(present.map(([key, item]) => [key, fromJson(item)]));
	return rest === void 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(entries, marks) : partialMap(entries, rest, marks);
}
function toJson(value) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return value.items.map(toJson);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return Object.fromEntries(jsonEntries(value.entries));
	if (value.kind === "null") return null;
	if (value.kind === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(value.value);
	if (value.kind !== "unknown") return value.value;
	const { partial } = value.term;
	return partial ? Object.fromEntries([...jsonEntries(partial.entries), [partial.rest, partial.rest]]) : value.term.text;
}
function jsonEntries(entries) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.kn)(entries).map(([key, item]) => [key, toJson(item)]);
}
// src/hcl/unify.ts
function typeOf(value) {
	switch (value.kind) {
		case "string":
		case "number":
		case "bool": return value.kind;
		case "null": return value.type ?? "any";
		case "unknown": return value.term.type ?? "any";
		case "tuple": return {
			kind: "tuple",
			elements: value.items.map(typeOf)
		};
		case "object":
			if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value)) return "any";
			return {
				kind: "object",
				attributes: new Map([...value.entries].map(([key, item]) => [key, typeOf(item)]))
			};
		case "list":
		case "set": return {
			kind: value.kind,
			element: value.elementType ?? commonType(value.items) ?? "any"
		};
		case "map":
			if (value.elementType === void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value)) return "any";
			return {
				kind: "map",
				element: value.elementType ?? commonType([...value.entries.values()]) ?? "any"
			};
	}
}
function commonType(values) {
	return unify(values.map(typeOf));
}
function kindOfType(type) {
	return typeof type === "string" ? type : type.kind;
}
function partsOf(type) {
	if (typeof type === "string") return [];
	if (type.kind === "tuple") return type.elements;
	return type.kind === "object" ? [...type.attributes.values()] : [type.element];
}
function holdsAny(type) {
	return type === "any" || partsOf(type).some(holdsAny);
}
function sameType(a, b) {
	if (a === b) return true;
	if (kindOfType(a) !== kindOfType(b) || typeof a === "string" || typeof b === "string") return false;
	if (a.kind === "object" && b.kind === "object") {
		if (!sameKeys(a, b)) return false;
		return [...a.attributes].every(([key, type]) => sameType(type, b.attributes.get(key) ?? "any"));
	}
	const [left, right] = [partsOf(a), partsOf(b)];
	return left.length === right.length && left.every((type, index) => sameType(type, right[index] ?? "any"));
}
function sameKeys(a, b) {
	return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((key) => b.attributes.has(key));
}
function unify(all) {
	const types = [...new Set(all)].filter((type) => type !== "any");
	if (all.includes("any") && types.some((type) => typeof type !== "string")) return "any";
	if (types.length < 2) return types[0] ?? "any";
	const kinds = new Set(types.map(kindOfType));
	const only = (...allowed) => [...kinds].every((kind) => allowed.includes(kind));
	if (only("string", "number", "bool")) return kinds.has("string") ? "string" : void 0;
	const alike = only("tuple") ? unifyTuples(types) : only("object") && unifyObjects(types);
	if (alike) return alike;
	if (!only("object", "map") && !only("tuple", "list", "set")) return void 0;
	const ofKind = (kind) => types.filter((type) => kindOfType(type) === kind);
	if (kinds.has("set") && kinds.size > 1) {
		const winner = unify(ofKind(kinds.has("list") ? "list" : "set"));
		return winner && unify(types.flatMap(partsOf)) && winner;
	}
	if (kinds.has("list") && !unify(ofKind("tuple").flatMap(partsOf))) {
		const list = unify(ofKind("list"));
		return list && !holdsAny(list) && unify(types.flatMap(partsOf)) ? list : void 0;
	}
	if (kinds.has("map") && ofKind("map").every((map) => partsOf(map)[0] === "any") && !unify(ofKind("object").flatMap(partsOf))) return unify(ofKind("object"));
	const element = unify(types.flatMap(partsOf));
	return element && {
		kind: only("object", "map") ? "map" : only("set") ? "set" : "list",
		element
	};
}
function unifyTuples(types) {
	const [first] = types;
	if (!first || types.some((type) => type.elements.length !== first.elements.length)) return void 0;
	const elements = first.elements.map((_, index) => unify(types.map((type) => type.elements[index] ?? "any")));
	return elements.every((type) => type !== void 0) ? {
		kind: "tuple",
		elements
	} : void 0;
}
function unifyObjects(types) {
	const [first] = types;
	if (!first || types.some((type) => !sameKeys(first, type))) return void 0;
	const attributes = new Map();
	for (const key of first.attributes.keys()) {
		const attribute = unify(types.map((type) => type.attributes.get(key) ?? "any"));
		if (attribute === void 0) return void 0;
		attributes.set(key, attribute);
	}
	return {
		kind: "object",
		attributes
	};
}
// src/hcl/budget.ts
const CHARACTERS_PER_ITEM = 64;
const extents = new WeakMap();
const filesRead = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((_) => new Set());
const typeSizes = new WeakMap();
function spend(scope, steps) {
	scope.budget.steps -= steps;
	if (scope.budget.steps < 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`Evaluation takes more than the limit of ${allowanceOf(scope.budget)} steps.`);
}
function spendOnExpression(scope) {
	spend(scope, 1);
	scope.budget.expressions = (scope.budget.expressions ?? 0) + 1;
	if (scope.budget.expressions > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.evaluationSteps) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`Evaluation takes more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.evaluationSteps} expressions.`);
}
function grantForFile({ budget }, path, bytes) {
	const paths = filesRead(budget);
	if (paths.has(path)) return;
	paths.add(path);
	const steps = Math.min(bytes * _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.stepsPerByte, _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.stepsForFiles - (budget.granted ?? 0));
	budget.granted = (budget.granted ?? 0) + steps;
	budget.steps += steps;
}
function allowanceOf({ granted = 0 }) {
	return _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.evaluationSteps + granted;
}
function workOf(budget) {
	return allowanceOf(budget) - budget.steps - (budget.reused ?? 0);
}
function checkLength(length) {
	if (length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.stringLength) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A string is longer than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.stringLength} characters.`);
}
function checkCount(items) {
	if (items > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.collectionItems) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A collection has more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.collectionItems} items.`);
}
function checkDepth(depth) {
	if (depth > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.nestingDepth) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A value is nested deeper than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.nestingDepth} levels.`);
}
function costOfSearch(subject, part) {
	return subject.length * (part.length >> 10);
}
function joinText(parts, separator = "") {
	checkLength(parts.reduce((total, part) => total + part.length + separator.length, -separator.length));
	return parts.join(separator);
}
function sizeOfText(text) {
	return Math.floor(text.length / CHARACTERS_PER_ITEM);
}
function sizeOf(value) {
	return extentOf(value).size;
}
function extentOf(value) {
	if (value.kind === "string") return {
		size: 1 + sizeOfText(value.value),
		depth: 0
	};
	if (value.kind === "number") return {
		size: 1 + Math.min(Math.abs(value.value.exponent) >> 4, 1e3),
		depth: 0
	};
	if (value.kind === "null") return {
		size: sizeOfType(value.type),
		depth: 0
	};
	if (value.kind === "unknown") {
		const { partial, text } = value.term;
		if (partial === void 0) return {
			size: sizeOfType(value.term.type) + sizeOfText(text),
			depth: 0
		};
		return extentOf({
			kind: "object",
			entries: partial.entries,
			marks: value.marks
		});
	}
	if (isEmpty(value)) return {
		size: sizeOfType(value.elementType),
		depth: 1
	};
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return extents.get(value.items) ?? measure(value, value.items, []);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value)) return {
		size: 1,
		depth: 0
	};
	return extents.get(value.entries) ?? measure(value, value.entries, value.entries.keys());
}
function isEmpty(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value) ? value.items.length === 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value) && value.entries.size === 0;
}
function sizeOfType(type = "any") {
	if (typeof type === "string") return 1;
	const size = typeSizes.get(type) ?? partsOf(type).reduce((total, part) => total + sizeOfType(part), 1);
	checkSize(size);
	typeSizes.set(type, size);
	return size;
}
function checkSize(size) {
	if (size > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.valueSize) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A value holds more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.valueSize} items.`);
}
function measure(collection, contents, keys) {
	const children = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(collection);
	checkCount(children.length);
	let [size, depth] = [1, 1];
	for (const key of keys) size += sizeOfText(key);
	for (const child of children) {
		const extent = extentOf(child);
		size += extent.size;
		depth = Math.max(depth, extent.depth + 1);
	}
	checkDepth(depth);
	checkSize(size);
	if (size > 16) extents.set(contents, {
		size,
		depth
	});
	return {
		size,
		depth
	};
}
// src/hcl/failure.ts
function locate(error, range) {
	if (error instanceof RangeError && error.message.includes("call stack")) return new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi("Expressions and the references between them are nested too deeply.", range);
	if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) || error.range !== void 0) return error;
	return Object.assign(error, { range });
}
function located(range, compute) {
	try {
		return compute();
	} catch (error) {
		throw locate(error, range);
	}
}
function attempt(compute) {
	try {
		return compute();
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i && !(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi)) return error;
		throw error;
	}
}
function fail(message) {
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(message);
}
function failLazily(word) {
	throw Object.defineProperty(new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(""), "message", { get: word });
}
function kindOf(value) {
	if (value.kind === "null") return "null";
	const type = value.kind === "unknown" ? value.term.type ?? "value" : value.kind;
	return withArticle(typeof type === "string" ? type : type.kind);
}
function withArticle(noun) {
	return `${noun === "object" ? "an" : "a"} ${noun}`;
}
// src/hcl/arithmetic.ts
function roughly(n) {
	return Math.sign(Number(n.mantissa)) * ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(n) ? 1e400 : 1);
}
function aligned(a, b) {
	const exponent = Math.min(a.exponent, b.exponent);
	return [
		a.mantissa << BigInt(a.exponent - exponent),
		b.mantissa << BigInt(b.exponent - exponent),
		exponent
	];
}
function compareNumbers(a, b) {
	const [left, right] = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(a) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(b) ? [roughly(a), roughly(b)] : aligned(a, b);
	return left < right ? -1 : Number(left > right);
}
function negate(n) {
	return signed({
		...n,
		mantissa: -n.mantissa
	}, !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(n));
}
function absolute(n) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(n) ? negate(n) : n;
}
function signed(n, negativeZero) {
	return n.mantissa === 0n ? {
		...n,
		negativeZero
	} : n;
}
function add(a, b) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(a) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(b)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(roughly(a) + roughly(b));
	const [left, right, exponent] = aligned(a, b);
	return signed((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(left + right, exponent, Math.max(a.precision, b.precision)), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(a) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(b));
}
function subtract(a, b) {
	return add(a, negate(b));
}
function multiply(a, b) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(a) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(b)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(roughly(a) * roughly(b));
	const product = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(a.mantissa * b.mantissa, a.exponent + b.exponent, _main_js__WEBPACK_IMPORTED_MODULE_0__.An.written);
	const size = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zn)(product.mantissa);
	const needed = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jn)(size) - (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jn)(size & -size) + 1;
	const precision = Math.max(a.precision, b.precision, needed);
	return signed({
		...product,
		precision
	}, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(a) !== (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(b));
}
function divide(a, b) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(a) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(b) || b.mantissa === 0n) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(roughly(a) / roughly(b));
	return signed((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(a.mantissa, b.mantissa, a.exponent - b.exponent, Math.max(a.precision, b.precision)), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(a) !== (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(b));
}
function modulo(a, b) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(a) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(b)) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("The remainder of an infinity is not a number.");
	if (b.mantissa === 0n) return a;
	const times = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(divide(a, b)), 0, a.precision);
	return subtract(a, signed((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(times.mantissa * b.mantissa, times.exponent + b.exponent, a.precision), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(b)));
}
// src/hcl/sets.ts
function distinct(items) {
	const firsts = new Map();
	for (const item of items) {
		const key = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(item);
		const first = firsts.get(key);
		firsts.set(key, first ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(first, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(item))) : item);
	}
	return [...firsts.values()];
}
function setItems(items) {
	const rank = ({ kind }) => ["unknown", "null"].indexOf(kind);
	return distinct(items).map((item) => ({
		item,
		key: item.kind === "string" ? item.value : sortKey(item)
	})).sort(({ item: a, key: left }, { item: b, key: right }) => a.kind === "number" && b.kind === "number" ? compareNumbers(a.value, b.value) : rank(a) - rank(b) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.On)(left, right)).map(({ item }) => item);
}
function sortKey(value) {
	const each = (items) => items.map((item) => `${sortKey(item)};`).join("");
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return value.kind === "tuple" ? `<${each(value.items)}>` : `[${each(value.items)}]`;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) {
		const entries = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.kn)(value.entries);
		if (value.kind === "object") return `<${each(entries.map(([, item]) => item))}>`;
		return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${sortKey(item)};`).join("")}}`;
	}
	if (value.kind === "number") return Math.abs((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(value.value)) < 1e10 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(value.value) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(value.value).toExponential();
	return value.kind === "null" ? "~" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(value);
}
// src/hcl/convert.ts
const BOOLS = new Map([
	["true", true],
	["1", true],
	["false", false],
	["0", false]
]);
function convert(value, type) {
	if (type === "any" || type === value.kind) return value;
	if (value.kind === "null") return {
		...value,
		type
	};
	if (value.kind === "unknown") return convertUnknown(value, type);
	return (typeof type === "string" ? convertPrimitive(value, type) : convertStructure(value, type)) ?? mismatch(value, type);
}
function mismatch(value, type) {
	const given = value.kind === "string" && typeof type === "string" ? "a string that does not spell one" : kindOf(value);
	return fail(`Expected ${withArticle(kindOfType(type))}, but this is ${given}.`);
}
function convertUnknown(value, type) {
	if (value.term.type === type) return value;
	if (typeof type === "string" && value.term.partial) return fail(`Expected ${withArticle(type)}, but this is a map.`);
	if (typeof type === "string" && value.term.attribute) return fail(`Expected ${withArticle(type)}, but this is an object. Pick one of its attributes.`);
	const isMap = typeof type !== "string" && type.kind === "map";
	const partial = isMap ? value.term.partial : void 0;
	if (!isMap || !partial) return retyped(value, type);
	return retyped(value, type, {
		entries: new Map([...partial.entries].map(([key, item]) => [key, convert(item, type.element)])),
		rest: partial.rest
	});
}
function convertPrimitive(value, type) {
	if (type === "string" && value.kind === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(value.value), value.marks);
	if (type === "string" && value.kind === "bool") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(String(value.value), value.marks);
	if (value.kind !== "string") return void 0;
	if (type === "number") {
		const parsed = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(value.value);
		return parsed && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(parsed, value.marks);
	}
	const truth = BOOLS.get(value.value);
	return truth === void 0 ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(truth, value.marks);
}
function convertStructure(value, type) {
	const { marks } = value;
	if (type.kind === "object") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) ? {
		kind: "object",
		entries: convertAttributes(value.entries, type),
		marks
	} : void 0;
	if (type.kind === "map") {
		if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return void 0;
		const keys = [...value.entries.keys()];
		const { items, elementType } = convertItems([...value.entries.values()], type, value.elementType);
		return {
			kind: "map",
			entries: new Map(keys.map((key, at) => [key, items[at] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr])),
			elementType,
			marks
		};
	}
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return void 0;
	if (type.kind === "tuple") {
		if (value.kind !== "tuple" || value.items.length !== type.elements.length) return void 0;
		return {
			kind: "tuple",
			items: value.items.map((item, at) => convert(item, type.elements[at] ?? "any")),
			marks
		};
	}
	if (value.kind === type.kind && (type.element === "any" || type.element === value.elementType)) return value;
	const { items, elementType } = convertItems(value.items, type, value.elementType);
	return {
		kind: type.kind,
		items: type.kind === "set" ? setItems(items) : items,
		elementType,
		marks
	};
}
function convertItems(given, type, old) {
	const items = given.map((item) => convert(item, type.element));
	if (items.length === 0 && old && !mayConvert(old, type.element)) fail(`The ${type.kind} has the wrong type of items.`);
	if (!holdsAny(type.element)) return {
		items,
		elementType: type.element
	};
	if (items.length === 0) return {
		items,
		elementType: type.element === "any" ? old ?? "any" : type.element
	};
	const elementType = commonType(items) ?? fail(`All items of a ${type.kind} must have the same type.`);
	return {
		items: items.map((item) => convert(item, elementType)),
		elementType
	};
}
function mayConvert(from, to) {
	return from === "any" || to === "any" || typeof from === typeof to;
}
function convertAttributes(entries, type) {
	const converted = new Map();
	for (const [name, attribute] of type.attributes) {
		const given = entries.get(name);
		if (given === void 0 && !type.optional?.has(name)) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The attribute ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} is required.`);
		const fallback = given === void 0 || given.kind === "null" ? type.optional?.get(name) : void 0;
		converted.set(name, convert(fallback ?? given ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr, attribute));
	}
	return converted;
}
function required(value, type) {
	return value.kind === "null" ? mismatch(value, type === "any" ? "string" : type) : convert(value, type);
}
// src/hcl/text.ts
function cleanText(text) {
	checkLength(text.length);
	if (!mayCompose(text)) return text;
	if (/[\uFDD0-\uFDD2]/.test(text)) return fail("Text cannot hold the Unicode noncharacters U+FDD0 to U+FDD2.");
	return text.replace(/(?:(?!\u034F)\p{M}){30}(?=(?!\u034F)\p{M})/gu, "$&͏").toWellFormed().normalize("NFC");
}
function mayCompose(text) {
	return /[\u0300-\uffff]/.test(text);
}
function textOfValue(value) {
	const text = required(value, "string");
	if (text.kind === "unknown") return text.term.text;
	return text.kind === "string" ? text.value : "";
}
function concatenate(parts) {
	const text = joinText(parts.map(textOfValue));
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(parts, () => `"${parts.map((part) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(part))).join("")}"`);
	if (!parts.some((part) => part.kind === "unknown")) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(cleanText(text), marks);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text,
		type: "string",
		notNull: true,
		fallible: parts.some(isFallible)
	}, marks);
}
// src/hcl/charges.ts
function paidFor(value, scope) {
	spend(scope, sizeOf(value) - 1);
	return value;
}
function paidForText(value, scope) {
	return value.kind === "string" || value.kind === "unknown" && value.term.type === "string" ? paidFor(value, scope) : value;
}
function composed(value, scope) {
	if (value.kind !== "string" || !mayCompose(value.value)) return value;
	const notAscii = value.value.replace(/[ -~\s]+/g, "");
	spend(scope, (value.value.length >> 5) + (notAscii.length >> 2));
	return value;
}
function bounded(value, scope) {
	const size = sizeOf(value);
	if (value.kind === "unknown") spend(scope, size);
	return value;
}
// src/hcl/traverse.ts
function getAttribute(value, name) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) || value.kind === "unknown") return getIndex(value, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(name));
	const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value) ? " Pick one item with an index, or all of them with `[*]`." : "";
	return fail(`Cannot read the attribute ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} of ${kindOf(value)}.${hint}`);
}
function getIndex(value, key) {
	if (key.kind === "null") return fail("An index cannot be null.");
	if (value.kind === "unknown") return indexUnknown(value, key);
	if (value.kind === "set") return fail("A set has no index. Convert it with `tolist` first.");
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return fail(`Cannot index ${kindOf(value)}.`);
	const step = required(key, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) ? "string" : "number");
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) && step.kind === "string") {
		const item = value.entries.get(step.value);
		if (item) return itemOf(value, step, item);
		return failLazily(() => {
			const hint = value.marks.sensitive || step.value.length > 100 ? "" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(step.value, value.entries.keys());
			return `This ${value.kind} has no ${value.kind === "map" ? "key" : "attribute"} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(step))}.${hint}`;
		});
	}
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value) && step.kind === "number") {
		const item = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(step.value) ? value.items[(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(step.value)] : void 0;
		if (item) return itemOf(value, step, item);
		return fail(`There is no index ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(step))} in a ${value.kind} of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zi)(value.items.length, "item")}.`);
	}
	return derived("index", [value, step], stepFormula(value, step), {
		type: value.elementType,
		fallible: true
	});
}
function indexUnknown(value, key) {
	const { term } = value;
	const item = key.kind === "string" ? term.attribute?.(key.value) ?? term.partial?.entries.get(key.value) : void 0;
	if (item) return itemOf(value, key, item);
	const source = term.partial && key.kind === "string" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text: term.partial.rest }, value.marks) : value;
	const type = itemType(term.type, key);
	const fallible = !(typeof term.type === "object" && term.type.kind === "object" && type !== void 0) || term.notNull !== true || term.fallible === true;
	return derived("index", [source, key], stepFormula(source, key), {
		type,
		fallible
	});
}
function itemType(type, key) {
	if (typeof type !== "object" || type.kind === "tuple") return void 0;
	if (type.kind !== "object") return type.element;
	return key.kind === "string" ? type.attributes.get(key.value) : void 0;
}
function stepFormula(container, key) {
	const shown = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(key);
	const step = /^"[A-Za-z_][\w-]*"$/.test(shown) ? `.${shown.slice(1, -1)}` : `[${shown}]`;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.En)(container) + step);
}
function itemOf(container, key, item) {
	const own = container.marks.keyFormulas ? {
		...container.marks,
		keyFormulas: void 0
	} : container.marks;
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.nr)(own, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(key.marks));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(item, marks.formula === void 0 ? marks : {
		...marks,
		formula: stepFormula(container, key)
	});
}
function iterate(value) {
	const pair = (key, item, formula) => {
		const marked = itemOf(value, key, item);
		return [value.kind === "set" ? marked : {
			...key,
			marks: {
				...value.marks,
				formula,
				keyFormulas: void 0
			}
		}, marked];
	};
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) {
		const { formula, keyFormulas } = value.marks;
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.kn)(value.entries).map(([key, item], at) => pair((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(key), item, keyFormulas?.get(key) ?? (formula && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.rr)(`keys(${formula})[${at}]`))));
	}
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return value.items.map((item, at) => pair((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(at)), item));
	return fail(`Cannot iterate over ${kindOf(value)}.`);
}
function itemsOf(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value) && value.marks === _main_js__WEBPACK_IMPORTED_MODULE_0__.or ? value.items : iterate(value).map(([, item]) => item);
}
function entriesOf(value, entries) {
	return [...entries].map(([key, item]) => [key, itemOf(value, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(key), item)]);
}
// src/hcl/conditional.ts
function choose(condition, whenTrue, whenFalse) {
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(condition.marks);
	if (condition.kind === "bool") {
		const taken = condition.value ? whenTrue() : whenFalse();
		const other = attempt(condition.value ? whenFalse : whenTrue);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(other instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? taken : alike(taken, other), marks);
	}
	const [yes, no] = [attempt(whenTrue), attempt(whenFalse)];
	if (yes instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) {
		if (no instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) throw yes;
		return onlyBranch(condition, no);
	}
	return no instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? onlyBranch(condition, yes) : either(condition, alike(yes, no), alike(no, yes));
}
function onlyBranch(condition, branch) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(branch, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(condition.marks));
}
function alike(value, other) {
	if (other.kind === "null" && other.type === void 0) return value;
	if (value.kind === "null" && value.type === void 0) return convert(value, typeOf(other));
	const type = commonType([value, other]);
	const converted = type && attempt(() => convert(value, type));
	if (converted && !(converted instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i)) return converted;
	if (![value, other].every(hasExactType)) return value;
	return fail(`The two results of a condition must have matching types, but are ${kindOf(value)} and ${kindOf(other)}.`);
}
function hasExactType(value) {
	return value.kind !== "unknown" && value.kind !== "null" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(value) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(value).every(hasExactType);
}
function either(condition, yes, no) {
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.nr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(condition.marks), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(yes.marks), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(no.marks));
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(yes) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(no) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(yes) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ur)(no)) {
		const merged = eitherMapping(condition, yes, no);
		if (merged) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(merged, marks);
	}
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(yes) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(no) && yes.kind !== "set" && yes.items.length === no.items.length) {
		const others = itemsOf(no);
		return {
			...yes,
			items: itemsOf(yes).map((item, at) => either(condition, item, others[at] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr)),
			marks
		};
	}
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(yes) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(no)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(yes, no.marks);
	return undecided(condition, yes, no);
}
function eitherMapping(condition, yes, no) {
	const [left, right] = [new Map(entriesOf(yes, yes.entries)), new Map(entriesOf(no, no.entries))];
	const entries = new Map();
	for (const [key, item] of left) {
		const other = right.get(key);
		if (other === void 0) continue;
		entries.set(key, either(condition, item, other));
		left.delete(key);
		right.delete(key);
	}
	if (left.size + right.size === 0) return {
		...yes,
		entries,
		marks: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(yes.marks)
	};
	if (entries.size === 0) return void 0;
	const rest = undecided(condition, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(left), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(right));
	return partialMap(entries, rest.term.text, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(rest.marks));
}
function undecided(condition, yes, no) {
	const display = `(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(condition)} ? ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(yes)} : ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(no)})`;
	const facts = {
		type: commonType([yes, no]),
		notNull: isNotNull(yes) && isNotNull(no)
	};
	return derived("if", [
		condition,
		yes,
		no
	], display, facts);
}
// src/hcl/types.ts
const KEYWORDS = [
	"string",
	"number",
	"bool",
	"any"
];
function parseType(expression, scope) {
	if (expression.kind === "variable" && (expression.name === "list" || expression.name === "map")) return {
		kind: expression.name,
		element: "any"
	};
	return readType(expression, scope);
}
function readType(expression, scope) {
	spend(scope, 1);
	if (expression.kind === "parentheses") return readType(expression.inner, scope);
	if (expression.kind === "variable") {
		const keyword = KEYWORDS.find((each) => each === expression.name);
		if (keyword) return keyword;
		const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(expression.name, KEYWORDS);
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(expression.name)} is not a type.${hint}`, expression.range);
	}
	const [argument] = expression.kind === "call" && expression.args.length === 1 ? expression.args : [];
	if (expression.kind === "call" && argument) {
		const kind = expression.name;
		if (kind === "list" || kind === "set" || kind === "map") return {
			kind,
			element: readType(argument, scope)
		};
		if (kind === "tuple" && argument.kind === "tuple") return {
			kind,
			elements: argument.items.map((item) => readType(item, scope))
		};
		if (kind === "object" && argument.kind === "object") return readObjectType(argument, scope);
	}
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("Expected a type, such as `string`, `list(string)` or `object({…})`.", expression.range);
}
function readObjectType({ items }, scope) {
	const attributes = new Map();
	const optional = new Map();
	for (const { key, value } of items) {
		if (key.kind !== "string") throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("An object type's keys must be attribute names.", key.range);
		const isOptional = value.kind === "call" && value.name === "optional";
		const [written, fallback, extra] = isOptional ? value.args : [value];
		if (!written || extra) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`optional` takes a type and at most one default.", value.range);
		const type = readType(written, scope);
		attributes.set(key.value, type);
		if (!isOptional) continue;
		optional.set(key.value, fallback && located(fallback.range, () => convert(evaluate(fallback, scope), type)));
	}
	return {
		kind: "object",
		attributes,
		optional
	};
}
// src/hcl/functions/try.ts
function tryOut(expression, scope, causes) {
	const read = [];
	const resolve = (reference) => {
		const found = scope.resolve(reference);
		read.push({
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(found.value.marks),
			sensitive: false
		});
		return found;
	};
	const { functions, files, budget, build } = scope;
	const result = attempt(() => evaluate(expression, {
		resolve,
		functions,
		files,
		budget,
		build
	}));
	if (result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) causes.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(read));
	else spend(scope, sizeOf(result) >> 3);
	return result;
}
function evaluateTry(alternatives, scope) {
	const causes = [];
	const candidates = [];
	let lastError;
	for (const alternative of alternatives) {
		const result = tryOut(alternative, scope, causes);
		if (result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) lastError = result;
		else if (candidates.push(result) && !isFallible(result)) break;
	}
	const last = candidates.at(-1) ?? failLazily(() => `No argument of \`try\` succeeds. ${lastError?.message ?? "It has none."}`);
	const result = candidates.length === 1 ? last : derived("try", candidates, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("try", candidates), { fallible: isFallible(last) });
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(causes));
}
function evaluateCan([expression, extra], scope) {
	if (!expression || extra) return fail("`can` takes exactly 1 argument.");
	const causes = [];
	const result = tryOut(expression, scope, causes);
	if (result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(false, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(causes));
	if (!isFallible(result)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(true, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(result.marks));
	return derived("can", [result], (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("can", [result]), {
		type: "bool",
		notNull: true,
		fallible: false
	});
}
// src/hcl/functions/call.ts
const STEPS_PER_CALL = 6;
const STEPS_PER_EXPANDED_ITEM = 4;
function evaluateCall(node, scope) {
	const name = node.name.replace(/^core::/, "");
	if (name === "try") return evaluateTry(node.args, scope);
	if (name === "can") return evaluateCan(node.args, scope);
	if (name === "convert") return evaluateConvert(node.args, scope);
	const definition = scope.functions.get(name);
	if (!definition && !name.startsWith("provider::")) {
		const names = [
			"try",
			"can",
			"convert",
			...scope.functions.keys()
		];
		return failLazily(() => `There is no function called ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)}.${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(name, names)}`);
	}
	const given = node.args.map((argument) => evaluate(argument, scope));
	const last = node.expandLast ? given.at(-1) : void 0;
	if (last && last.kind !== "unknown" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(last)) return fail(`Cannot expand ${kindOf(last)} with \`...\`.`);
	const args = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(last) ? [...given.slice(0, -1), ...itemsOf(last)] : given;
	const isCheap = readsOneItem(name, args) && args[1]?.kind !== "unknown";
	spend(scope, STEPS_PER_CALL + (last ? args.length * STEPS_PER_EXPANDED_ITEM : 0));
	for (const argument of args.slice(Number(isCheap))) spend(scope, costOf(argument, definition));
	if (!definition || last?.kind === "unknown") return derived(`${name}${last?.kind === "unknown" ? "..." : ""}`, args, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(name, args), { fallible: true });
	const call = {
		name,
		range: node.range,
		scope
	};
	const checked = checkArguments(definition, args, name);
	spend(scope, definition.surcharge?.(...checked.map((each) => each.kind === "string" ? each.value : "")) ?? 0);
	const result = apply(definition, checked, call);
	if (!isCheap) spend(scope, sizeOf(result));
	return last ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(last.marks)) : result;
}
function readsOneItem(name, [first]) {
	return ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(first) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(first) && first.kind !== "set") && [
		"lookup",
		"element",
		"length"
	].includes(name);
}
function costOf(argument, definition) {
	const text = argument.kind === "unknown" ? argument.term.text : argument.kind === "string" ? argument.value : "";
	const isSlow = definition?.byCharacter && /[^\n -~]/.test(text);
	return sizeOf(argument) + (isSlow ? text.length : text.length >> 4);
}
function evaluateConvert([subject, type, extra], scope) {
	if (!subject || !type || extra) return fail("`convert` takes a value and a type.");
	const value = evaluate(subject, scope);
	spend(scope, sizeOf(value));
	return convert(value, readType(type, scope));
}
function checkArguments(definition, args, name) {
	const { parameters, optional = 0, rest, nullableFrom = 1e400 } = definition;
	const fewest = parameters.length - optional;
	if (args.length < fewest) fail(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} needs ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zi)(fewest, "argument")}, but has ${args.length}.`);
	if (args.length > parameters.length && rest === void 0) fail(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} takes at most ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zi)(parameters.length, "argument")}, but has ${args.length}.`);
	return args.map((argument, at) => {
		if (argument.kind === "null" && at < nullableFrom) fail(`Argument ${at + 1} of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} cannot be null.`);
		const result = attempt(() => convert(argument, parameters[at] ?? rest ?? "any"));
		return result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? fail(`Argument ${at + 1} of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} is wrong. ${result.message}`) : result;
	});
}
function apply(definition, args, call) {
	const { reads = "whole", returns } = definition;
	const formula = () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(call.name, args);
	const canRun = reads === "raw" || args.every(reads === "whole" ? _main_js__WEBPACK_IMPORTED_MODULE_0__.pr : ({ kind }) => kind !== "unknown");
	const result = attempt(() => canRun ? definition.run(args, call) : definition.simplify?.(args, call));
	if (result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) throw result.range ? result : new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The call of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(call.name)} fails. ${result.message}`);
	if (!result) return derived(call.name, args, formula(), {
		type: returns,
		notNull: returns !== void 0,
		fallible: true
	});
	if (!canRun || reads === "raw") return result;
	if (reads === "shape") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(args.map(({ marks }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(marks))));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(args, formula));
}
// src/hcl/objects.ts
function buildObject(pairs) {
	const entries = new Map();
	const unknowns = [];
	const marks = [];
	for (const [given, item] of pairs) {
		const key = required(given, "string");
		if (key.kind === "string") entries.set(key.value, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(item, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(key.marks)));
		else unknowns.push(derived("entry", [key, item], `{(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(key)}) = ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.En)(item)}}`));
		const { inputs, sensitive, formula } = key.marks;
		const keyFormulas = formula && key.kind === "string" ? new Map([[key.value, formula]]) : void 0;
		if (inputs.size > 0 || sensitive || keyFormulas) marks.push({
			inputs,
			sensitive,
			keyFormulas
		});
	}
	const known = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(entries, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(marks));
	return unknowns.length === 0 ? known : mergeMaps([...unknowns, known]);
}
function mergeMaps(maps) {
	const entries = new Map();
	const rests = [];
	let mayReplace = false;
	for (const map of maps) {
		if (map.kind === "unknown") {
			rests.push(map.term.partial?.rest ?? map.term.text);
			mayReplace ||= entries.size > 0;
		}
		for (const [key, item] of entriesOf(map, knownEntries(map) ?? new Map())) entries.set(key, item);
	}
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(maps.map((map) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(map.marks)));
	const [first] = rests;
	if (first === void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(entries, marks);
	if (rests.length === 1 && !mayReplace) return partialMap(entries, first, marks);
	const display = rests.map((text) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text }))).join(", ");
	return partialMap(entries, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(display, `rest(${rests.join()},${mayReplace})`), marks);
}
const STEPS_PER_ITEM = 4;
function evaluateFor(loop, scope) {
	const collection = evaluate(loop.collection, scope);
	if (collection.kind === "unknown") return loopOverUnknown(loop, collection, scope);
	const rows = [];
	const marks = [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(collection.marks)];
	const pairs = located(loop.collection.range, () => iterate(collection));
	spend(scope, pairs.length * STEPS_PER_ITEM);
	for (const [key, item] of pairs) {
		const inner = bind(loop, key, item, scope);
		const condition = conditionOf(loop, inner);
		if (condition.kind === "bool" && !condition.value) marks.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(condition.marks));
		else rows.push(condition.kind === "bool" ? rowOf(loop, condition, inner) : possibleRow(loop, condition, inner));
	}
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(loop.key ? collectObject(loop, rows, scope) : collectTuple(loop, rows, scope), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(marks));
}
function bind(loop, key, item, scope) {
	const names = new Map([[loop.valueName, item]]);
	return withNames(scope, loop.keyName === void 0 ? names : names.set(loop.keyName, key));
}
function conditionOf(loop, scope) {
	return loop.condition ? evaluateAs(loop.condition, "bool", scope) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(true);
}
function rowOf(loop, condition, scope) {
	return {
		condition,
		key: loop.key ? evaluateAs(loop.key, "string", scope) : _main_js__WEBPACK_IMPORTED_MODULE_0__.sr,
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(evaluate(loop.value, scope), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(condition.marks))
	};
}
function possibleRow(loop, condition, scope) {
	const row = attempt(() => rowOf(loop, condition, scope));
	return row instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? {
		condition,
		key: _main_js__WEBPACK_IMPORTED_MODULE_0__.sr,
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(loop.range))
	} : row;
}
function opaque$1(loop, rows, scope, collection) {
	const others = collection ? [collection] : [];
	const operands = [...others, ...rows.flatMap(({ condition, key, value }) => [
		condition,
		key,
		value
	])];
	const source = collection ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.En)(collection) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(loop.collection.range).replace(/["<].*/s, "…");
	spend(scope, sizeOf((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)([...others, ...rows.map(({ value }) => value)])) + sizeOf((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(loop.range))));
	const display = loop.key ? `{for … in ${source}}` : `[for … in ${source}]`;
	return derived(loop.grouped ? "group" : "for", operands, display, { notNull: true });
}
function collectTuple(loop, rows, scope) {
	if (rows.some(({ condition }) => condition.kind === "unknown")) return opaque$1(loop, rows, scope);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(rows.map(({ value }) => value));
}
function collectObject(loop, rows, scope) {
	const isCertain = ({ condition, key }) => condition.kind === "bool" && key.kind === "string";
	const uncertain = rows.filter((row) => !isCertain(row));
	if (loop.grouped && uncertain.length > 0) return opaque$1(loop, rows, scope);
	const groups = new Map();
	for (const { key, value } of rows.filter(isCertain)) {
		const group = groups.get((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(key)) ?? {
			key,
			values: []
		};
		if (group.values.push(value) > 1 && !loop.grouped) fail(`Two items give the key ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(key))}. Add \`...\` after the value to group them.`);
		groups.set((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(key), group);
	}
	const known = buildObject([...groups.values()].map(({ key, values }) => [key, loop.grouped ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(values) : values[0] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr]));
	return uncertain.length === 0 ? known : mergeMaps([opaque$1(loop, uncertain, scope), known]);
}
const loopDepths = new WeakMap();
function withPlaceholders(collection, scope, compute) {
	const depth = loopDepths.get(scope.budget) ?? 0;
	const placeholder = (role) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(role, `${role}(${depth},${collection.term.text})`) }, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(collection.marks));
	loopDepths.set(scope.budget, depth + 1);
	try {
		return compute(placeholder("key"), placeholder("item"));
	} finally {
		loopDepths.set(scope.budget, depth);
	}
}
function loopOverUnknown(loop, collection, scope) {
	return opaque$1(loop, [withPlaceholders(collection, scope, (key, item) => {
		const inner = bind(loop, key, item, scope);
		const condition = attempt(() => conditionOf(loop, inner));
		return possibleRow(loop, condition instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(loop.range)) : condition, inner);
	})], scope, collection);
}
function evaluateSplat({ target, each }, scope) {
	const source = evaluate(target, scope);
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(source.marks);
	const apply = (item) => evaluate(each, withNames(scope, new Map([["*", item]])));
	if (source.kind === "null") return typeof source.type === "object" && source.type.kind !== "map" && source.type.kind !== "object" ? required(source, source.type) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)([], marks);
	if (source.kind === "unknown") {
		spend(scope, sizeOf(source));
		const result = withPlaceholders(source, scope, (_, item) => apply(item));
		return derived("splat", [source, result], `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(source)}[*]${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(result).replace(/^item/, "")}`, { notNull: true });
	}
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(source)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)([apply(source)], marks);
	spend(scope, source.items.length * STEPS_PER_ITEM);
	return {
		kind: source.kind === "tuple" ? "tuple" : "list",
		items: itemsOf(source).map(apply),
		marks
	};
}
// src/hcl/equality.ts
function compareValues(a, b) {
	if (a.kind === "unknown") return compareUnknown(a, b);
	if (b.kind === "unknown") return compareUnknown(b, a);
	if (a.kind !== b.kind) return "different";
	if (a.kind === "number" && b.kind === "number") {
		const order = compareNumbers(a.value, b.value);
		if (order === 0 && a.value.precision === b.value.precision) return "same";
		return ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(a.value) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(b.value) ? order === 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(a.value) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(b.value)) ? "same" : "different";
	}
	if ("value" in a && "value" in b) return a.value === b.value ? "same" : "different";
	if (a.kind === "null") return "same";
	const contents = compareContents(a, b);
	return contents === "same" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(a) && !sameType(typeOf(a), typeOf(b)) ? "different" : contents;
}
function compareContents(a, b) {
	const compare = (item, other) => other ? compareValues(item, other) : "different";
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(a) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(b) && a.entries.size === b.entries.size) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vi)([...a.entries].map(([key, item]) => compare(item, b.entries.get(key))));
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(a) || !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(b)) return "different";
	if (a.kind === "set" && !((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(a) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(b))) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(a) === (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(b) ? "same" : "unknown";
	return a.items.length === b.items.length ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(a.items.map((item, at) => compare(item, b.items[at]))) : "different";
}
function compareUnknown(a, b) {
	if (b.kind === "null") return isNotNull(a) ? "different" : "unknown";
	const [left, right] = [kindOfType(typeOf(a)), kindOfType(typeOf(b))];
	if (left !== right && left !== "any" && right !== "any") return isNotNull(a) || isNotNull(b) ? "different" : "unknown";
	if (b.kind === "unknown") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(a.term.text, b.term.text);
	return b.kind === "string" && hasLiteralText(a) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(a.term.text, b.value) : "unknown";
}
// src/hcl/operators.ts
const NUMERIC = {
	"+": add,
	"-": subtract,
	"*": multiply,
	"/": divide,
	"%": modulo,
	"<": (a, b) => compareNumbers(a, b) < 0,
	"<=": (a, b) => compareNumbers(a, b) <= 0,
	">": (a, b) => compareNumbers(a, b) > 0,
	">=": (a, b) => compareNumbers(a, b) >= 0
};
function applyUnary(operator, given) {
	const type = operator === "-" ? "number" : "bool";
	const operand = required(given, type);
	const formula = () => `${operator}${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(operand)}`;
	if (operand.kind === "bool") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(!operand.value, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([operand], formula));
	if (operand.kind === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(negate(operand.value), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([operand], formula));
	return derived(operator, [operand], formula(), {
		type,
		notNull: true
	});
}
function applyBinary(operator, left, right) {
	const formula = () => binaryFormula(operator, left, right);
	if (operator === "==" || operator === "!=") {
		const comparison = compareValues(left, right);
		if (comparison === "unknown") return derived(operator, [left, right], formula(), {
			type: "bool",
			notNull: true
		});
		const isEqual = comparison === "same" === (operator === "==");
		const operands = [left, right].map((side, _, both) => both.some(({ kind }) => kind === "null") ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(true, side.marks) : side);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(isEqual, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(operands, formula));
	}
	const [a, b] = [required(left, "number"), required(right, "number")];
	if (a.kind !== "number" || b.kind !== "number") return derived(operator, [a, b], formula(), {
		type: /[<>]/.test(operator) ? "bool" : "number",
		notNull: true
	});
	const result = NUMERIC[operator](a.value, b.value);
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([a, b], formula);
	return typeof result === "boolean" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(result, marks) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(result, marks);
}
function applyLogical(operator, evaluateLeft, evaluateRight) {
	const outcomes = [attempt(evaluateLeft), attempt(evaluateRight)];
	const error = outcomes.find((outcome) => outcome instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i);
	const sides = outcomes.flatMap((outcome) => outcome instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? [] : convert(outcome, "bool"));
	const deciding = operator === "||";
	const settling = sides.find((side) => side.kind !== "unknown" && (side.kind === "bool" && side.value) === deciding);
	if (settling) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(deciding, settling.marks);
	if (error && sides[0]?.kind === "unknown") return sides[0];
	const [left, right] = sides.map((side) => required(side, "bool"));
	if (!left || !right) throw error;
	if (left.kind === "bool") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(right, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(left.marks));
	if (right.kind === "bool") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(left, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(right.marks));
	return derived(operator, [left, right], binaryFormula(operator, left, right), {
		type: "bool",
		notNull: true
	});
}
function binaryFormula(operator, left, right) {
	return `(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.En)(left)} ${operator} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.En)(right)})`;
}
// src/hcl/evaluate.ts
const STEPS_PER_SYMBOL = 8;
const STEPS_PER_ERROR = 20;
function evaluate(expression, scope) {
	try {
		spendOnExpression(scope);
		const value = compute(expression, scope);
		if (value.kind === "unknown") spend(scope, STEPS_PER_SYMBOL);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ar)(paidForText(value, scope), expression.range);
	} catch (error) {
		scope.budget.steps -= STEPS_PER_ERROR;
		throw locate(error, expression.range);
	}
}
function evaluateAs(expression, type, scope) {
	const value = evaluate(expression, scope);
	return located(expression.range, () => required(value, type));
}
function withNames(scope, names) {
	const { functions, files, budget, build } = scope;
	const resolve = (reference) => {
		const value = names.get(reference.names[0]);
		return value ? {
			value,
			used: 1
		} : scope.resolve(reference);
	};
	return {
		resolve,
		functions,
		files,
		budget,
		build
	};
}
function compute(node, scope) {
	switch (node.kind) {
		case "null": return _main_js__WEBPACK_IMPORTED_MODULE_0__.sr;
		case "bool": return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(node.value);
		case "number": return paidFor((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(node.digits) ?? fail("This is not a valid number.")), scope);
		case "string": return composed((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(cleanText(node.value)), scope);
		case "template":
			if (node.unwrap && node.parts[0]) return evaluate(node.parts[0], scope);
			return composed(concatenate(node.parts.map((part) => evaluateAs(part, "string", scope))), scope);
		case "join": return composed(joinItems(evaluate(node.loop, scope)), scope);
		case "tuple": return bounded((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(node.items.map((item) => evaluate(item, scope))), scope);
		case "object": return bounded(buildObject(node.items.map((item) => evaluateItem(item, scope))), scope);
		case "variable": return resolve({
			names: [node.name],
			range: node.range
		}, scope);
		case "splatItem": return resolve({
			names: ["*"],
			range: node.range
		}, scope);
		case "attribute": return evaluateAttribute(node, scope);
		case "index": return evaluateIndex(node, scope);
		case "splat": return bounded(evaluateSplat(node, scope), scope);
		case "call": return evaluateCall(node, scope);
		case "unary": return applyUnary(node.operator, evaluate(node.operand, scope));
		case "binary": return evaluateBinary(node, scope);
		case "conditional": return evaluateConditional(node, scope);
		case "parentheses": return evaluate(node.inner, scope);
		case "for": return bounded(evaluateFor(node, scope), scope);
	}
}
function joinItems(items) {
	if (items.kind !== "unknown") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(concatenate(itemsOf(items)), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(items.marks));
	return derived("join", [items], `join("", ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(items)})`, {
		type: "string",
		notNull: true
	});
}
function evaluateItem({ key, value }, scope) {
	return [key.kind === "string" ? composed((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(cleanText(key.value)), scope) : evaluateAs(key, "string", scope), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ar)(evaluate(value, scope), {
		...key.range,
		end: value.range.end
	})];
}
function resolve(reference, scope) {
	const { value, used } = scope.resolve(reference);
	return follow(value, reference.names.slice(used), scope);
}
function follow(root, names, scope) {
	return names.reduce((value, name) => getAttribute(paidForText(value, scope), name), root);
}
function evaluateAttribute(node, scope) {
	const names = [];
	let root = node;
	for (; root.kind === "attribute"; root = root.target) names.push(root.name);
	names.reverse();
	if (root.kind === "variable") return resolve({
		names: [root.name, ...names],
		range: node.range
	}, scope);
	return follow(evaluate(root, scope), names, scope);
}
function evaluateConditional(node, scope) {
	const branches = [node.whenTrue, node.whenFalse];
	const branch = (expression) => () => paidFor(evaluate(expression, scope), scope);
	const result = choose(evaluateAs(node.condition, "bool", scope), branch(node.whenTrue), branch(node.whenFalse));
	return branches.some((each) => each.kind === "template" && !each.unwrap) ? convert(result, "string") : result;
}
function evaluateIndex(node, scope) {
	const [target, key] = [evaluate(node.target, scope), evaluate(node.key, scope)];
	return getIndex(key.kind === "unknown" ? paidFor(target, scope) : target, paidFor(key, scope));
}
function evaluateBinary({ operator, left, right }, scope) {
	if (operator === "&&" || operator === "||") return applyLogical(operator, () => evaluate(left, scope), () => evaluate(right, scope));
	return applyBinary(operator, paidFor(evaluate(left, scope), scope), paidFor(evaluate(right, scope), scope));
}
// src/tools/terraform/faults.ts
var Faults = class {
	spoiled = false;
	isUnread = false;
	found = new Map();
	get problems() {
		return [...this.found.values()].map((problem) => problem.range ? {
			...problem,
			message: (0,_tool_errors_js__WEBPACK_IMPORTED_MODULE_3__.n)(problem.range.file, problem.message)
		} : problem);
	}
	add(error, { range, path, spoilsAll } = {}) {
		const place = error.range ?? range ?? (path === void 0 ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zt)({
			path,
			text: ""
		}));
		const key = error.range ? `${error.range.file.path}:${error.range.start}` : error.message;
		const advice = error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$t && { remedy: error.remedy };
		if (!this.found.has(key)) this.found.set(key, {
			type: "error",
			message: error.message,
			...advice,
			range: place
		});
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi) this.isUnread = true;
		if (spoilsAll) this.spoiled = true;
	}
	attempt(work, context) {
		try {
			return work();
		} catch (error) {
			if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i)) throw error;
			this.add(error, context);
			return;
		}
	}
};
function quietly(work) {
	return new Faults().attempt(work);
}
function at(range, work) {
	try {
		return work();
	} catch (error) {
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) || error.range || error.constructor !== _main_js__WEBPACK_IMPORTED_MODULE_0__.$i) throw error;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(error.message, range);
	}
}
// src/tools/terraform/expand.ts
function expand(declaration, scope) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.h)(declaration);
	if (!argument) return {
		repeats: void 0,
		instances: [{
			key: void 0,
			scope
		}],
		marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.or
	};
	const { name, expression, range } = argument;
	const repeats = name === "count" || name === "for_each" ? name : "enabled";
	const enabled = repeats === "enabled" ? void 0 : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.d)(declaration);
	if (enabled) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`A block cannot have both \`${name}\` and \`enabled\`.`, enabled.range);
	const value = evaluate(expression, scope);
	const expandBy = {
		count: byCount,
		for_each: byKeys,
		enabled: byEnabled
	}[repeats];
	return {
		repeats,
		instances: at(expression.range, () => expandBy(value, scope)),
		marks: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(value),
		range,
		...!isListable(value) && { unknown: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(value) }
	};
}
function collect(expansion, values, name) {
	const [first] = values;
	const marks = {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		inputs: expansion.marks.inputs
	};
	if (!expansion.repeats && first) return first;
	if (expansion.repeats === "enabled") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(first ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr, marks);
	if (expansion.repeats === "count") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(values, marks);
	if (expansion.unknown !== void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(name, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(values))),
		notNull: true
	}, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(values, marks)));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(values.map((value, index) => [String(expansion.instances[index]?.key), value]), marks);
}
function anyItem(collection, name) {
	const part = (which) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(`${name}.${which}`, `${which} of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(collection)}`) }, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(collection));
	return [part("key"), part("value")];
}
function refuseTooMany(amount, range) {
	if (amount > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.instances) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`This makes more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.instances} instances.`, range);
}
function isListable(value) {
	return value.kind !== "unknown" && !(value.kind === "set" && value.items.some((item) => item.kind === "unknown"));
}
function byCount(value, scope) {
	const converted = convert(value, "number");
	const amount = converted.kind === "number" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(converted.value) : converted.kind === "unknown" ? 1 : -1;
	if (!Number.isInteger(amount) || amount < 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`count` must be a whole number, 0 or more.");
	refuseTooMany(amount);
	return Array.from({ length: amount }, (_, key) => ({
		key,
		scope: withNames(scope, new Map([["count", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)([["index", (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(key)]])]]))
	}));
}
function byEnabled(value, scope) {
	const converted = convert(value, "bool");
	if (converted.kind === "null") throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`enabled` must be true or false, but is null.");
	if (value.marks.sensitive) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`enabled` cannot be sensitive, since the plan would show it.");
	return converted.kind === "bool" && !converted.value ? [] : [{
		key: void 0,
		scope
	}];
}
function byKeys(value, scope) {
	const instance = (key, [name, item]) => {
		const each = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(Object.entries({
			key: name,
			value: item
		}));
		return {
			key,
			scope: withNames(scope, new Map([["each", each]]))
		};
	};
	if (!isListable(value)) return [instance(_address_js__WEBPACK_IMPORTED_MODULE_2__.t, anyItem(value, "each"))];
	if (value.kind !== "set" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`for_each` must be a map or a set of strings. For a list, use `toset`.");
	if (value.marks.sensitive) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("`for_each` cannot be sensitive, since its keys would be shown.");
	const items = iterate(value);
	refuseTooMany(items.length);
	return items.map(([name, item]) => {
		if (name.kind !== "string") throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("A set in `for_each` must hold only strings.");
		return instance(name.value, [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(name, value.marks), item]);
	});
}
// src/tools/terraform/arguments.ts
function argumentsValue({ attributes, blocks, marks }) {
	const lists = [...blocks].map(([name, items]) => [name, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(items.map(argumentsValue))]);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)([...attributes, ...lists], marks);
}
function withEntry(map, key, value) {
	const copy = new Map(map);
	if (value === void 0) copy.delete(key);
	else copy.set(key, value);
	return copy;
}
// src/tools/terraform/deferred.ts
function isDeferred({ evaluation, module, declaration }) {
	return evaluation.prior !== void 0 && waitsForChange(module, declaration);
}
function waitsForChange(holder, declaration) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.l)(declaration, "depends_on");
	const named = argument ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.a)(argument.expression).map(({ names }) => names.slice(0, 2).join(".")) : [];
	const { caller } = holder;
	return named.some((name) => quietly(() => instancesNamed(holder, name).some(changes))) || caller !== void 0 && waitsForChange(caller.module, caller.call);
}
function instancesNamed(holder, name) {
	const [resource, call] = [holder.module.resources.get(name), holder.module.calls.get(name)];
	if (resource) return resource.mode === "resource" ? holder.resources(resource).all : [];
	if (!call?.module) return [];
	const names = [...call.module.resources.keys(), ...call.module.calls.keys()];
	return holder.children(call).all.flatMap((child) => names.flatMap((each) => instancesNamed(child, each)));
}
function changes(instance) {
	const { action, edits } = instance.applied();
	return instance.isCreated() || action === "update" && edits.some(({ certain }) => certain);
}
// src/tools/terraform/decode.ts
function decodeResource(bodies, range, decoding) {
	return decode(bodies, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		origin: {
			range,
			from: []
		}
	}, decoding, true);
}
function decode(bodies, marks, decoding, isTop = false) {
	const { scope, shape } = decoding;
	const content = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.u)(bodies, (name) => shape?.block(name) !== void 0);
	const attributes = new Map();
	for (const { name, expression, range } of content.attributes.values()) {
		if (isTop && _expressions_js__WEBPACK_IMPORTED_MODULE_1__.s.has(name)) continue;
		const written = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ar)(evaluate(expression, scope), range);
		const value = shape ? shape.admit(name, written, range) : written;
		if (value && value.kind !== "null") attributes.set(name, value);
		else if (written.marks.inputs.size > 0) decoding.onRepeat(written.marks);
	}
	const blocks = new Map();
	for (const block of content.blocks) {
		const type = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.g)(block);
		const nested = {
			...decoding,
			shape: shape?.block(type)
		};
		if (isTop && _expressions_js__WEBPACK_IMPORTED_MODULE_1__.c.has(type) || shape && !nested.shape) continue;
		const own = {
			..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
			origin: {
				range: block.range,
				from: []
			}
		};
		const made = block.type === "dynamic" ? repeat(block, own, nested) : [decode([block.body], own, nested)];
		if (made.length > 0) blocks.set(type, [...blocks.get(type) ?? [], ...made]);
	}
	return {
		attributes,
		blocks,
		marks
	};
}
function repeat(block, own, decoding) {
	const forEach = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.l)({ bodies: [block.body] }, "for_each");
	const content = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.u)([block.body], (name) => name === "content").blocks.find(({ type }) => type === "content");
	if (!forEach || !content) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("A `dynamic` block needs `for_each` and a `content` block.", block.range);
	const collection = evaluate(forEach.expression, decoding.scope);
	decoding.onRepeat(collection.marks);
	const isOpen = collection.kind === "unknown" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(collection).length > 0;
	decoding.onDynamic?.({
		block,
		isOpen,
		inputs: collection.marks.inputs
	});
	const iterator = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.t)(block);
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.nr)(own, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		origin: collection.marks.origin,
		inputs: collection.marks.inputs
	});
	const make = ([key, value]) => {
		const scope = withNames(decoding.scope, new Map([[iterator, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(Object.entries({
			key,
			value
		}))]]));
		return decode([content.body], marks, {
			...decoding,
			scope
		});
	};
	if (collection.kind === "unknown") return [{
		...make(anyItem(collection, iterator)),
		repeated: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(collection)
	}];
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(collection) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(collection)) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("The `for_each` of a `dynamic` block must be a list, a set or a map.", forEach.range);
	const items = iterate(collection);
	if (items.length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.dynamicBlocks) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`This makes more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.dynamicBlocks} blocks.`, forEach.range);
	decoding.scope.budget.steps -= items.length * BLOCK_STEPS;
	return items.map(make);
}
const BLOCK_STEPS = 10;
// src/tools/terraform/providers/coder/samples.ts
function sample({ name, declaration }, key, text, inputs, madeFrom) {
	const origin = {
		range: declaration.range,
		name,
		from: madeFrom ? [madeFrom] : []
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(text, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		inputs,
		origin,
		formula: `${name}.${key}`
	});
}
function bytesFrom(seed, length) {
	return (0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.createHash)("shake256", { outputLength: length }).update(seed).digest();
}
function uuidFrom(seed) {
	return bytesFrom(seed, 16).toString("hex").replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-");
}
// src/tools/terraform/providers/other-providers.ts
const FOREIGN = {
	decode: decodeAsWritten,
	plan: planBy(() => "update"),
	value(instance) {
		const { declaration, name } = instance;
		const isModule = !("type" in declaration);
		const isRead = isModule || declaration.mode !== "resource";
		const attribute = (key) => {
			const applied = instance.applied();
			const whole = argumentsValue(applied.arguments);
			const owner = !isModule && isRead ? declaration.type : applied.identity;
			const computed = (path) => pendingIf(!isModule && isRead && isDeferred(instance), computedValue(instance, path, `${owner} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(whole)}`, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(whole).inputs));
			return isModule ? computed(key) : readBack(applied.arguments, key, key, computed);
		};
		return opaque(name, `${name} of build ${instance.evaluation.generation}`, attribute);
	}
};
const TRIGGERS = new Set(["triggers", "triggers_replace"]);
const TERRAFORM_DATA = {
	decode: decodeAsWritten,
	plan: planBy(([name]) => TRIGGERS.has(name) ? "replace" : "update"),
	value: (instance) => opaque(instance.name, instance.name, (key) => {
		const { arguments: values, identity, action, edits } = instance.applied();
		if (key === "output") return pendingIf(instance.isCreated() || action === "update" && edits.some(({ certain }) => certain), values.attributes.get("input") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr);
		if (key !== "id") return values.attributes.get(key) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr;
		const { inputs, origin } = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(argumentsValue(values));
		return action === "unknown" ? computedValue(instance, key, identity, inputs) : sample(instance, key, uuidFrom(identity), inputs, origin);
	})
};
function decodeAsWritten({ declaration, scope, evaluation }) {
	return decodeResource(declaration.bodies, declaration.range, {
		scope,
		shape: void 0,
		onRepeat: () => {},
		onDynamic: (guard) => evaluation.guards.record({
			...guard,
			owner: declaration
		})
	});
}
function planBy(effectOf) {
	return (old, wanted) => {
		const found = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wt)(toJson(argumentsValue(old)), toJson(argumentsValue(wanted)));
		const isCertain = ({ path, certain }) => certain || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Y)(wanted.attributes.get(String(path[0])) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr);
		return {
			edits: found.map((edit) => ({
				...edit,
				certain: isCertain(edit),
				effect: effectOf(edit.path)
			})),
			result: wanted
		};
	};
}
function opaque(name, identity, attribute) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(name, identity),
		notNull: true,
		attribute
	});
}
function pendingIf(condition, value) {
	return condition ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(value, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		inputs: new Set([_main_js__WEBPACK_IMPORTED_MODULE_0__.J])
	}) : value;
}
function computedValue({ name, declaration }, path, identity, inputs = _main_js__WEBPACK_IMPORTED_MODULE_0__.or.inputs) {
	const shown = `${name}.${path}`;
	const origin = {
		range: declaration.range,
		name,
		from: []
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(shown, `${identity} ${path}`),
		notNull: true
	}, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
		inputs,
		origin
	});
}
function readBack(values, key, path, computed) {
	const blocks = values.blocks.get(key)?.map((block, index) => {
		const place = `${path}[${index}]`;
		const attribute = (inner) => readBack(block, inner, `${place}.${inner}`, computed);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(opaque(place, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(computed(place)), attribute), {
			..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
			inputs: block.marks.inputs
		});
	});
	return values.attributes.get(key) ?? (blocks ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(blocks) : computed(path));
}
// src/tools/terraform/providers/coder/parameter.ts
const NESTED = new Set(["option", "validation"]);
const AS_WRITTEN = {
	block: () => void 0,
	admit: (_, value) => value
};
const PARAMETER = {
	...FOREIGN,
	decode: ({ declaration, scope }) => decodeResource(declaration.bodies, declaration.range, {
		scope,
		shape: {
			...AS_WRITTEN,
			block: (name) => NESTED.has(name) ? AS_WRITTEN : void 0
		},
		onRepeat: () => {}
	}),
	value: (instance) => opaque(instance.name, instance.name, (key) => key === "value" ? pendingIf(isDeferred(instance), parameterValue(instance)) : getAttribute(FOREIGN.value(instance), key))
};
function parameterInput(name) {
	return `parameter.${name}`;
}
function parameterName(instance) {
	const name = instance.argument("name");
	return name ? String(toJson(name)) : instance.name;
}
const parametersOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((evaluation) => {
	const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_parameter");
	return new Map(instances.map((each) => [quietly(() => parameterName(each)) ?? each.name, each]));
});
function parameterValue(instance) {
	const name = parameterName(instance);
	const input = parameterInput(name);
	const value = at(instance.declaration.range, () => convert(chosenValue(instance, name), "string"));
	const { inputs, origin } = value.marks;
	return {
		...value,
		marks: {
			origin,
			sensitive: false,
			inputs: new Set([...inputs, input]),
			formula: input
		}
	};
}
function chosenValue(instance, name) {
	const { situation, template, prior } = instance.evaluation;
	const declared = (value) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ar)(value, instance.declaration.range, instance.name);
	if (situation.isImport) return instance.argument("default") ?? declared((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(""));
	const chosen = situation.parameters?.get(name) ?? template.settings.parameters.get(name);
	if (chosen !== void 0) return declared(typeof chosen === "object" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(JSON.stringify(chosen)) : fromJson(chosen));
	const ephemeral = instance.argument("ephemeral");
	const isStored = !ephemeral || String(toJson(ephemeral)) !== "true";
	const earlier = isStored && prior ? parametersOf(prior).get(name) : void 0;
	const stored = earlier && quietly(() => parameterValue(earlier));
	if (stored && !(situation.rechooses && isWithdrawn(instance, stored))) {
		const initial = quietly(() => instance.argument("default"));
		if (initial && String(toJson(initial)) !== toJson(stored)) instance.evaluation.carriesOver = true;
		return declared({
			...stored,
			marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.or
		});
	}
	const fallback = instance.argument("default");
	if (fallback) return isStored ? {
		...fallback,
		marks: {
			..._main_js__WEBPACK_IMPORTED_MODULE_0__.or,
			origin: fallback.marks.origin
		}
	} : fallback;
	const [first] = !prior || earlier ? optionsOf(instance) : [];
	if (first?.kind === "string") return declared((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(first.value));
	return declared((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
		text: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(parameterInput(name)),
		type: "string",
		notNull: true
	}));
}
function optionsOf(instance) {
	const read = () => {
		const { attributes, blocks } = instance.written();
		if (toJson(attributes.get("type") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr) === "list(string)") return [];
		return (blocks.get("option") ?? []).map((option) => convert(option.attributes.get("value") ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr, "string"));
	};
	return quietly(read) ?? [];
}
function isWithdrawn(instance, stored) {
	const options = optionsOf(instance);
	const differs = (option) => option.kind === "string" && option.value !== toJson(stored);
	return options.length > 0 && options.every(differs);
}



/***/ }),

/***/ 7252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withoutLiteralsOf),
/* harmony export */   t: () => (/* binding */ quoteToolError)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/model/masking/tool-errors.ts
const WORD = /(?:\\[nrt])|[\p{L}\p{N}_+-]+/gu;
const ORDINARY = /^(?:[-_+]|[A-Za-z][a-z]+(?![a-z])|[A-Z]{2,5}(?![A-Z])|k8s){1,12}$|^[a-zA-Z]$|^v\d+((alpha|beta)\d+)?$|^\d{1,5}[a-zA-Z]{0,2}$/;
const WORDING = new Set(`a an and are as at be but by can cannot chart context data default did directory does error exist expected failed
  field file find for found from function go got has have id in int int32 int64 float64 base64 x509 utf-8 interface into
  invalid is it json key kind line list map match missing must name nil no not null number object of on or parse
  path pattern pointer property range required resource resources source string t template the this to true false type
  unknown value values want was with yaml array boolean bool integer`.split(/\s+/));
const PHRASE = 3;
const LONGEST_MESSAGE = 2e4;
function quoteToolError(message, input) {
	const half = LONGEST_MESSAGE / 2;
	const bounded = message.length > LONGEST_MESSAGE ? `${message.slice(0, half).replace(/\S{1,400}$/, "")} ${message.slice(-1e4).replace(/^\S+/, "")}` : message;
	const line = withoutValues((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(bounded), textsOf(input)).replace(/\s+/g, " ").trim();
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(line.length > 290 ? `${line.slice(0, 100)} … ${line.slice(-185)}`.toWellFormed() : line);
}
function withoutLiteralsOf(file, message) {
	const found = hiddenWordsOf(file);
	const mask = (word) => found.has(word.toLowerCase()) && !WORDING.has(word) ? "***" : word;
	return message.replace(/(Did you mean )?`[^`]*`/g, (span, isHint) => isHint ? span : joined(span.replace(WORD, mask)));
}
const hiddenWordsOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((file) => {
	const { hidden, shown } = textsOf({ files: [file] });
	const known = new Set(shown.flatMap(wordsOf));
	return new Set(hidden.flatMap(wordsOf).filter((word) => !known.has(word)));
});
function withoutValues(message, { hidden, shown }) {
	if (hidden.length === 0) return message;
	const words = wordsOf(message);
	const [said, echoed] = [new Set(words), echoedAmong(words, hidden)];
	const known = new Set(shown.flatMap((text) => wordsOf(text).filter((word) => said.has(word))));
	let index = -1;
	return joined(message.replace(WORD, (word, at) => {
		if (word.startsWith("\\")) return word;
		index++;
		if (/^\d{1,6}$/.test(word) && /(\bline |\.[a-z]+:(\d+:)?)$/.test(message.slice(Math.max(0, at - 20), at)) || known.has(word.toLowerCase()) || WORDING.has(word.toLowerCase())) return word;
		const isCut = message.startsWith("...", at + word.length);
		return echoed.has(index) || isCut || !ORDINARY.test(word) ? "***" : word;
	}));
}
function echoedAmong(words, hidden) {
	const phrasesOf = (all) => all.map((_, at) => all.slice(at, at + PHRASE).join(" "));
	const [said, phrases] = [new Set(words), phrasesOf(words)];
	const found = new Set();
	for (const line of hidden.flatMap((text) => text.split("\n"))) {
		const own = wordsOf(line);
		if (!own.some((word) => said.has(word))) continue;
		const isProse = line.trim().split(/\s+/).length > PHRASE;
		for (const each of isProse ? phrasesOf(own).slice(0, -2) : own) found.add(each);
	}
	const isInPhrase = (at) => phrases.slice(Math.max(0, at - PHRASE + 1), at + 1).some((phrase) => found.has(phrase));
	return new Set([...words.keys()].filter((at) => found.has(words[at] ?? "") || isInPhrase(at)));
}
function textsOf({ files = [], manifests = [], values = [], names = [] }) {
	const texts = {
		hidden: [...values],
		shown: [...names]
	};
	for (const file of files) {
		texts.shown.push(file.path, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vn)(file));
		for (const { start, end, isComment } of (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._n)(file)) if (!isComment) texts.hidden.push(file.text.slice(start, end));
	}
	for (const manifest of manifests) collect((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(manifest), [], manifest, texts);
	return texts;
}
function collect(kind, path, value, texts, holder) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value)) for (const [key, item] of (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(value)) {
		texts.shown.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wr)(key, path.at(-1)));
		collect(kind, [...path, key], item, texts, value);
	}
	else if (Array.isArray(value)) for (const item of value) collect(kind, path, item, texts);
	else {
		const [text, shown] = [String(value), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(kind, path, value, holder)];
		texts.shown.push(shown);
		if (shown !== text) texts.hidden.push(text, Buffer.from(text, "base64").toString());
	}
}
function wordsOf(text) {
	return (text.toLowerCase().match(WORD) ?? []).filter((word) => !word.startsWith("\\"));
}
function joined(text) {
	return text.replace(/\*\*\*(?:(?:[^\s*"'`]{0,40}| )\*\*\*)*=*/g, "***");
}



/***/ })

};
;