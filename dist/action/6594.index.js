"use strict";
exports.id = 6594;
exports.ids = [6594];
exports.modules = {

/***/ 6594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ruleCompiler: () => (/* binding */ ruleCompiler)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4973);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4330);






// src/kube/custom/cel-functions.ts
const RE2_MATCHES = "matchesRe2";
const BAD_ARGUMENT = "bad_argument";
var Parsed = class {
	text;
	constructor(text) {
		this.text = text;
	}
};
var Quantity = class extends Parsed {};
var Url = class extends Parsed {};
var Ip = class extends Parsed {};
var Sets = class {};
function kubernetesEnvironment(patterns) {
	const environment = new _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__/* .Environment */ .OH({
		enableOptionalTypes: true,
		homogeneousAggregateLiterals: false
	}).registerVariable("self", "dyn").registerVariable("oldSelf", "dyn");
	for (const [name, type] of Object.entries({
		Quantity,
		Url,
		Ip,
		Sets
	})) environment.registerType(name, type);
	environment.registerConstant("sets", "Sets", new Sets());
	environment.registerOperator("Quantity == Quantity", (a, b) => compare(a, b) === 0);
	const functions = {
		...textFunctions(patterns),
		...LISTS,
		...QUANTITIES,
		...ADDRESSES
	};
	for (const [signature, handler] of Object.entries(functions)) environment.registerFunction(signature, handler);
	return environment;
}
function textFunctions(patterns) {
	const search = (text, pattern) => {
		const regex = patterns(pattern);
		if (!regex) throw new Error("The pattern is not valid RE2.");
		return regex.matcher(text);
	};
	const findAll = (text, pattern) => {
		const [matcher, found] = [search(text, pattern), []];
		while (matcher.find()) found.push(matcher.group() ?? "");
		return found;
	};
	const matches = (text, pattern) => search(text, pattern).find();
	return {
		[`string.${RE2_MATCHES}(string): bool`]: matches,
		[`${RE2_MATCHES}(string, string): bool`]: matches,
		"string.find(string): string": (text, pattern) => findAll(text, pattern)[0] ?? "",
		"string.findAll(string): list<string>": findAll,
		"string.charAt(int): string": (text, index) => [...text, ""][Number(index)] ?? refuse("The index is out of range."),
		"string.replace(string, string): string": (text, old, next) => {
			if (text.length * next.length > _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.stringLength) throw new Error("The result may be too long.");
			return text.replaceAll(old, () => next);
		}
	};
}
const LISTS = {
	"list.isSorted(): bool": (list) => list.every((item, index) => (list[index - 1] ?? item) <= item),
	"list.sum(): dyn": (list) => list.length === 0 ? 0n : list.reduce((a, b) => a + b),
	"list.min(): dyn": (list) => ascending(list).at(0),
	"list.max(): dyn": (list) => ascending(list).at(-1),
	"list.indexOf(dyn): int": (list, item) => BigInt(list.findIndex(equalTo(item))),
	"list.lastIndexOf(dyn): int": (list, item) => BigInt(list.findLastIndex(equalTo(item))),
	"Sets.contains(list, list): bool": (_, a, b) => b.every(heldBy(a)),
	"Sets.intersects(list, list): bool": (_, a, b) => b.some(heldBy(a)),
	"Sets.equivalent(list, list): bool": (_, a, b) => b.every(heldBy(a)) && a.every(heldBy(b))
};
const QUANTITIES = {
	"isQuantity(string): bool": _start_js__WEBPACK_IMPORTED_MODULE_2__.Ni,
	"quantity(string): Quantity": (text) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ni)(text) ? new Quantity(text) : refuse("Not a quantity."),
	"Quantity.compareTo(Quantity): int": (a, b) => BigInt(compare(a, b)),
	"Quantity.isGreaterThan(Quantity): bool": (a, b) => compare(a, b) > 0,
	"Quantity.isLessThan(Quantity): bool": (a, b) => compare(a, b) < 0
};
const ADDRESSES = {
	"isURL(string): bool": _api_js__WEBPACK_IMPORTED_MODULE_5__.a,
	"url(string): Url": (text) => (0,_api_js__WEBPACK_IMPORTED_MODULE_5__.a)(text) ? new Url(text) : refuse("Not a URL."),
	"Url.getScheme(): string": ({ text }) => /^([^/:]+):/.exec(text)?.[1]?.toLowerCase() ?? "",
	"Url.getHost(): string": hostOf,
	"Url.getHostname(): string": (url) => hostOf(url).replace(/:\d*$|[[\]]/g, ""),
	"Url.getPort(): string": (url) => /:(\d*)$/.exec(hostOf(url))?.[1] ?? "",
	"isIP(string): bool": isPlainIp,
	"ip(string): Ip": (text) => isPlainIp(text) ? new Ip(text) : refuse("Not an IP address."),
	"Ip.family(): int": ({ text }) => BigInt((0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIP)(text)),
	"isCIDR(string): bool": (text) => (0,_api_js__WEBPACK_IMPORTED_MODULE_5__.i)(text) && isPlainIp(text.split("/")[0] ?? "")
};
function refuse(message) {
	throw new _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__/* .EvaluationError */ .ZN({
		code: BAD_ARGUMENT,
		message
	});
}
function ascending(list) {
	return list.length > 0 ? list.toSorted((a, b) => a < b ? -1 : 1) : refuse("The list is empty.");
}
function equalTo(item) {
	return (other) => (0,node_util__WEBPACK_IMPORTED_MODULE_4__.isDeepStrictEqual)(item, other);
}
function heldBy(list) {
	return (item) => list.some(equalTo(item));
}
function compare(a, b) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Mi)(a.text, b.text) ?? 0;
}
function hostOf({ text }) {
	return /^[^/:]+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(text)?.[1] ?? "";
}
function isPlainIp(text) {
	return (0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIP)(text) !== 0 && !/%|^::ffff:/i.test(text);
}
// src/kube/custom/cel-values.ts
const ESCAPES = new Map([
	["__", "__underscores__"],
	[".", "__dot__"],
	["-", "__dash__"],
	["/", "__slash__"]
]);
const UNESCAPES = new Map([...ESCAPES].map(([text, escaped]) => [escaped, text]));
const KEYWORD = /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
function fieldNamed(name) {
	const word = /^__(\w+)__$/.exec(name)?.[1] ?? "";
	return KEYWORD.test(word) ? word : name.replace(/__[a-z]+__/g, (escaped) => UNESCAPES.get(escaped) ?? escaped);
}
function celValue(schema, value, isCompared) {
	return convert(schema, isCompared ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(schema, value) : value);
}
function convert(schema, value) {
	if (typeof value === "number") return schema.type !== "number" && Number.isInteger(value) ? BigInt(value) : value;
	if (typeof value === "string") return formatted(schema, value);
	if (Array.isArray(value)) return value.map((item) => convert((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Tt)(schema, 0) ?? {}, item));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(value)) return value;
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.go)(value).sort(([a], [b]) => a < b ? -1 : 1);
	return new Map(entries.flatMap(([key, child]) => {
		const converted = convert((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Tt)(schema, key) ?? {}, child);
		return ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(schema.properties, key) === void 0 ? [key] : namesOf(key)).map((name) => [name, converted]);
	}));
}
function namesOf(key) {
	return KEYWORD.test(key) ? [key, `__${key}__`] : [key.replace(/__|[./-]/g, (text) => ESCAPES.get(text) ?? text)];
}
function formatted({ format }, text) {
	if (format === "date" || format === "date-time") return new Date(text);
	if (format === "byte") return new Uint8Array(Buffer.from(text, "base64"));
	return format === "duration" ? duration(text) : text;
}
function duration(text) {
	try {
		return (0,_marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)("duration(text)", { text });
	} catch {
		return Symbol("unreadable duration");
	}
}
// src/kube/custom/cel.ts
const REFUSALS = new Set([
	"no_such_key",
	"index_out_of_bounds",
	"division_by_zero",
	"modulo_by_zero",
	"optional_value_missing",
	"invalid_duration",
	"int_conversion_error",
	BAD_ARGUMENT
]);
const LOOPS = new Set([
	"all",
	"exists",
	"exists_one",
	"map",
	"filter",
	"bind"
]);
function ruleCompiler(patterns, milliseconds = _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.ruleMilliseconds) {
	const environment = kubernetesEnvironment(patterns);
	const withinTime = timeLimit(milliseconds);
	const known = new Map();
	const compile = (text) => {
		try {
			return compiled(parse(environment, text), withinTime);
		} catch {
			return;
		}
	};
	return (text) => {
		if (!known.has(text)) known.set(text, compile(text));
		return known.get(text);
	};
}
function parse(environment, text) {
	const program = environment.parse(text);
	const isChain = (node) => node.op === "id" || node.op === "." && isChain(node.args[0]);
	const call = nodesIn(program.ast).find((node) => node.op === "call" && node.args[0] === "has" && !node.args[1].every(isChain));
	if (!call) return program;
	const written = text.slice(call.start, call.end);
	const rewritten = written.replace(/^has\s*\((.*)\.(\w+)\s*\)$/s, "$1.?$2.hasValue()");
	return rewritten === written ? program : parse(environment, text.slice(0, call.start) + rewritten + text.slice(call.end));
}
function compiled(program, withinTime) {
	const calls = nodesIn(program.ast).flatMap((node) => node.op === "rcall" || node.op === "call" ? [node.args] : []);
	for (const call of calls) if (call[0] === "matches") call[0] = RE2_MATCHES;
	const run = calls.some(([name]) => LOOPS.has(name)) ? withinTime : (work) => work();
	const reads = readsOf(program.ast);
	const isTransition = reads.some(({ isOld }) => isOld);
	return {
		reads,
		freezes: isFreeze(program.ast),
		holds(schema, self, old, isOldOptional) {
			try {
				const oldSelf = old === void 0 || !isTransition ? void 0 : celValue(schema, old, true);
				const variables = {
					self: celValue(schema, self, isTransition),
					oldSelf: isOldOptional ? _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__/* .Optional */ .Xx.of(oldSelf) : oldSelf
				};
				const result = run(() => program(variables));
				return typeof result === "boolean" ? result : void 0;
			} catch (error) {
				return error instanceof _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_1__/* .EvaluationError */ .ZN && REFUSALS.has(error.code) ? false : void 0;
			}
		}
	};
}
function timeLimit(milliseconds) {
	const [script, context] = [new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"), (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)()];
	let remaining = milliseconds;
	return (work) => {
		if (remaining < 1) return void 0;
		context.work = work;
		const start = performance.now();
		try {
			return script.runInContext(context, { timeout: Math.ceil(remaining) });
		} finally {
			remaining -= performance.now() - start;
		}
	};
}
function childrenOf(node) {
	if (node.op === "value") return [];
	return [node.args].flat(2).filter((part) => typeof part === "object");
}
function nodesIn(node) {
	return [node, ...childrenOf(node).flatMap(nodesIn)];
}
function selection(node) {
	if (node.op === "id") {
		const isOld = node.args === "oldSelf";
		return isOld || node.args === "self" ? {
			steps: [],
			isOld,
			isPresence: false
		} : void 0;
	}
	if (node.op !== "." && node.op !== ".?") return void 0;
	const parent = selection(node.args[0]);
	return parent && {
		...parent,
		steps: [...parent.steps, fieldNamed(node.args[1])]
	};
}
function readsOf(node) {
	const tested = node.op === "call" && node.args[0] === "has" ? node.args[1][0] : void 0;
	const read = selection(tested ?? node);
	return read ? [{
		...read,
		isPresence: tested !== void 0
	}] : childrenOf(node).flatMap(readsOf);
}
function isFreeze(node) {
	const [left, right] = node.op === "==" ? node.args.map(selection) : [];
	return !!left && !!right && left.isOld !== right.isOld && left.steps.join(".") === right.steps.join(".");
}



/***/ })

};
;