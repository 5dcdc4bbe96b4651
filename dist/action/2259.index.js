"use strict";
exports.id = 2259;
exports.ids = [2259,5912,8189];
exports.modules = {

/***/ 2259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartDeployments: () => (/* binding */ chartDeployments)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1876);
/* harmony import */ var _render_chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8189);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2943);
/* harmony import */ var _manifest_deployments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5912);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7632);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(901);









// src/tools/helm/reach/made-up-values.ts
const PASSES = /^(toYaml|toJson|toString|tpl|trim|lower|upper|int|int64|float64|len|keys|compact|uniq|concat|required|deepCopy|sortAlpha)$/;
const ROOT_FIELD = /^(Values|Release|Chart|Capabilities|Template|Files)$/;
const TO_BE_GIVEN = /^$|^<.*>$|^(change|replace)[-_ ]?me$|^todo$/i;
const IS_SWITCH = /^(enabled?|create|install)$|Enabled$|^(enable|create|use)[A-Z]/;
const MOST_NAMED = 12;
function noChoices(values) {
	return {
		set: [],
		values,
		apiVersions: [],
		isInstall: false,
		kept: []
	};
}
function describeChoices({ set, apiVersions, isInstall }, most = MOST_NAMED) {
	const latest = [...new Map(set.map(({ path, value }) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Vo)(path).replace(/(\[0\])+$/, ""), value]))];
	const all = [
		...isInstall ? ["a first install"] : [],
		...latest.filter(([, value]) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__._o)(value)).map(([name, value]) => showChoice(name, value)),
		...apiVersions.map((version) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(version)} served`),
		...latest.filter(([, value]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__._o)(value)).map(([name]) => `any ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(name)}`)
	];
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.es)(all, most);
}
function showChoice(name, value) {
	if (!Array.isArray(value) || value.length === 0) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(`${name}=${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)(value)}`);
	return `other items in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(name)}`;
}
var Chooser = class {
	#outline;
	#schema;
	#shapes;
	constructor(outline, schema, shapes) {
		this.#shapes = shapes;
		this.#outline = outline;
		this.#schema = schema;
	}
	reach({ guards }, from) {
		const choices = this.#all(guards, from);
		const kept = [...from.kept, ...guards];
		if (!choices || this.#all(kept, choices)?.set.length !== choices.set.length) return void 0;
		return {
			...choices,
			kept
		};
	}
	complete(from, given) {
		const sections = from.set.map(({ path }) => path.slice(0, -1)).filter((path) => path.length > 0);
		return this.#outline.uses.reduce((choices, { path, route, as }) => {
			const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(choices.values, path) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(given, path);
			if (!(as === "required" || as === "printed" && sections.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ho)(path, each))) || path.length === 0 || !TO_BE_GIVEN.test((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)(value ?? ""))) return choices;
			if (this.#all(route.guards, choices)?.set.length !== choices.set.length) return choices;
			const more = this.#set(choices, path, this.#sample(path, choices));
			return this.#all(choices.kept, more)?.set.length === more.set.length ? more : choices;
		}, from);
	}
	#all(guards, from) {
		return guards.reduce((choices, { term, isTrue }) => choices && this.#make(term, isTrue, choices), from);
	}
	#any(guards, from) {
		const isUnderstood = ({ term }) => term.type !== "call" || !/^(|include|semverCompare|lookup)$/.test(term.name);
		const ways = (guards.some(isUnderstood) ? guards.filter(isUnderstood) : guards).flatMap(({ term, isTrue }) => this.#make(term, isTrue, from) ?? []);
		const size = ({ set, apiVersions }) => set.length + apiVersions.length;
		return ways.sort((a, b) => size(a) - size(b))[0];
	}
	#make(term, isTrue, choices) {
		if (term.type === "literal") return Boolean(term.value) === isTrue ? choices : void 0;
		if (term.type === "path") return this.#makePath(term.path, isTrue, choices);
		const { name, args } = term;
		const [first, second] = args;
		const each = args.map((arg) => ({
			term: arg,
			isTrue
		}));
		if (!first) return choices;
		if (name === "not" || name === "empty") return this.#make(first, !isTrue, choices);
		if (name === "and") return isTrue ? this.#all(each, choices) : this.#any(each, choices);
		if (/^(or|default|coalesce|concat|merge|mergeOverwrite)$/.test(name)) return isTrue ? this.#any(each.reverse(), choices) : this.#all(each, choices);
		if (PASSES.test(name)) return this.#make(name === "required" && second ? second : first, isTrue, choices);
		if (!second) return choices;
		if (name === "eq" || name === "ne") return this.#makeEqual(args, isTrue === (name === "eq"), choices);
		if (name === "contains") return this.#makeEqual(args, isTrue, choices);
		if (name === "has" && second.type === "call" && second.name === "list") return this.#makeEqual([first, ...second.args], isTrue, choices);
		if (name === "has" && first.type === "literal") return this.#makeMember(first.value, valuePathOf(second), isTrue, choices);
		if (name === "gt" && second.type === "literal" && typeof second.value === "number") {
			const path = valuePathOf(first);
			const now = path && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(choices.values, path);
			if (!path || typeof now !== "number") return second.value === 0 ? this.#make(first, isTrue, choices) : choices;
			return now > second.value === isTrue ? choices : this.#set(choices, path, second.value + Number(isTrue));
		}
		if (name === "hasKey" && second.type === "literal") {
			const map = valuePathOf(first);
			const path = map && [...map, String(second.value)];
			if (!path || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(choices.values, path) !== void 0 === isTrue) return choices;
			return isTrue ? this.#set(choices, path, this.#sample(path, choices)) : void 0;
		}
		if (name === "kindIs" && isTrue && first.type === "literal" && first.value !== "invalid") {
			const path = valuePathOf(second);
			if (!path || kindOf((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(choices.values, path)) === first.value) return choices;
			const any = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Vo)(path));
			const sample = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)({
				string: any,
				slice: [any],
				map: { [`a${any}`]: any },
				bool: true
			}, String(first.value));
			return sample === void 0 ? choices : this.#set(choices, path, sample);
		}
		if (name === "kindIs" && first.type === "literal" && first.value === "invalid") return this.#makeNull(valuePathOf(second), isTrue, choices);
		const version = name === "method" && first.type === "path" && first.path.join(".") === "Capabilities.APIVersions.Has" && isTrue && second.type === "literal" ? String(second.value) : "";
		return /^[\w-]+(\.[\w-]+)+\/[\w/]+$/.test(version) && !/^(networking|storage|rbac\.authorization)\.k8s\.io/.test(version) && !choices.apiVersions.includes(version) ? {
			...choices,
			apiVersions: [...choices.apiVersions, version]
		} : choices;
	}
	#makePath([root, ...path], isTrue, choices) {
		if (root === "Release" && path[0] === (isTrue ? "IsInstall" : "IsUpgrade")) return {
			...choices,
			isInstall: true
		};
		if (root !== "Values" || path.length === 0) return choices;
		const now = itemAt(choices.values, path);
		if (!((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.yo)(now) || now === false || now === 0) === isTrue) return choices;
		if (isTrue) return this.#set(choices, path, this.#sample(path, choices));
		return this.#set(choices, path, (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)({
			bool: false,
			string: "",
			slice: [],
			float64: 0
		}, kindOf(now)) ?? null);
	}
	#makeEqual(args, isEqual, choices) {
		const wanted = args.flatMap((each) => each.type === "literal" ? [each.value] : []);
		const subject = args.find((each) => each.type !== "literal");
		const path = subject && valuePathOf(subject);
		const [literal] = wanted;
		if (!path || literal === void 0) return choices;
		if (literal === null) return this.#makeNull(path, isEqual, choices);
		const fallback = subject.type === "call" && subject.name === "default" && subject.args[0]?.type === "literal" ? subject.args[0].value : void 0;
		const given = itemAt(choices.values, path);
		const now = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.yo)(given) ? fallback ?? given ?? "" : given;
		const isSame = (value) => wanted.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)(each).toLowerCase() === (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)(value).toLowerCase());
		if (isSame(now) === isEqual) return choices;
		if (isEqual) return this.#set(choices, path, typeof given === "boolean" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)(literal) === "true" : literal);
		if (typeof now === "boolean") return this.#set(choices, path, !now);
		const listed = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(this.#schemaAt(path), "enum");
		const other = Array.isArray(listed) ? listed.find((each) => !isSame(each)) : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Vo)(path));
		return other === void 0 ? void 0 : this.#set(choices, path, other);
	}
	#makeMember(item, path, isMember, choices) {
		const list = path ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ro)(choices.values, path) : [];
		if (!path || list.includes(item) === isMember) return choices;
		return this.#set(choices, path, isMember ? [...list, item] : list.filter((each) => each !== item));
	}
	#makeNull(path, isNull, choices) {
		if (!path || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.vo)(itemAt(choices.values, path)) === isNull) return choices;
		return this.#set(choices, path, isNull ? null : this.#sample(path, choices));
	}
	#sample(path, choices, depth = 0) {
		const [usual, schema] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(choices.values, path), this.#schemaAt(path)];
		const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(schema, "type") ?? "");
		const any = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Vo)(path));
		const listed = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(schema, "enum");
		const uses = this.#shapes.filter((use) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ho)(use.path, path));
		const own = uses.filter((use) => use.path.length === path.length);
		const isOnlyTested = uses.length === own.length && own.every(({ as }) => as === "condition");
		if (typeof usual === "boolean" || type.includes("boolean")) return true;
		if (Array.isArray(listed)) return listed.find(Boolean) ?? any;
		if ((usual ?? null) === null && isOnlyTested && IS_SWITCH.test(String(path.at(-1)))) return true;
		if (typeof usual === "string" || typeof usual === "number" || depth > 4) return any;
		const isRanged = own.some(({ as }) => as === "ranged");
		if (Array.isArray(usual) || type.includes("array") || isRanged && !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(usual) && !type.includes("object")) return [this.#sample([...path, 0], choices, depth + 1)];
		if (isRanged) return { [`a${any}`]: this.#sample([...path, 0], choices, depth + 1) };
		const needed = uses.filter(({ path: used, as }) => used.length > path.length + Number(as === "condition"));
		const isOptional = (key) => uses.some((use) => use.as === "condition" && use.path.length === path.length + 1 && use.path.at(-1) === key);
		const keys = [...new Set(needed.map((use) => use.path[path.length]))].filter((key) => typeof key === "string" && !isOptional(key) && !ROOT_FIELD.test(key));
		if (keys.length > 0) return Object.fromEntries(keys.map((key) => [key, this.#sample([...path, key], choices, depth + 1)]));
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(usual) || type.includes("object") || uses.length > own.length ? { [`a${any}`]: any } : any;
	}
	#schemaAt(path) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(this.#schema, path.flatMap((step) => typeof step === "number" ? ["items"] : ["properties", step]));
	}
	#set(choices, path, value) {
		if (path.some((step) => ROOT_FIELD.test(String(step)))) return choices;
		const put = (into, [step, ...rest]) => {
			if (step === void 0) return value;
			const key = keyOfItem(into, step);
			if (typeof key === "string") return {
				...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(into) && into,
				[key]: put((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(into, key), rest)
			};
			const list = Array.isArray(into) ? into : [];
			return [put(list[0], rest), ...list.slice(1)];
		};
		return {
			...choices,
			values: put(choices.values, path),
			set: [...choices.set, {
				path,
				value
			}]
		};
	}
};
function overridesOf({ set, values }) {
	return set.map(({ path }) => {
		const list = path.findIndex((step) => typeof step === "number");
		const whole = list < 0 ? path : path.slice(0, list);
		return {
			path: whole,
			value: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Wo)(values, whole) ?? null
		};
	});
}
function isReadBy({ uses }, { set }) {
	return set.every(({ path }) => uses.some((use) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ho)(use.path, path)));
}
function keyOfItem(holder, step) {
	return typeof step === "number" && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(holder) ? Object.keys(holder)[0] ?? "a" : step;
}
function itemAt(values, path) {
	return path.reduce((value, step) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)(value, keyOfItem(value, step)), values);
}
function valuePathOf(term) {
	if (term.type === "path") return term.path[0] === "Values" && term.path.length > 1 ? term.path.slice(1) : void 0;
	const last = term.type === "call" && /^(default|toString|lower|upper|trim|int|int64|float64)$/.test(term.name) ? term.args.at(-1) : void 0;
	return last && valuePathOf(last);
}
function kindOf(value) {
	if (Array.isArray(value)) return "slice";
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(value)) return "map";
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Io)({
		boolean: "bool",
		string: "string",
		number: "float64"
	}, typeof value) ?? "invalid");
}
// src/tools/helm/reach/try-values.ts
const MOST_EXAMPLES = 3;
const MOST_MADE_UP = 10;
const MOST_APART = 6;
const MOST_ROUTES = 12;
var Trials = class {
	base = [];
	head = [];
	notes = [];
	gaps = [];
	wanted;
	#usual;
	#render;
	#choosers = new Map();
	constructor(usual, wanted, render) {
		this.#usual = usual;
		this.wanted = wanted;
		this.#render = render;
	}
	async run(examples) {
		const steady = examples.filter(({ isEdited }) => !isEdited);
		await Promise.all(this.#mostUseful(steady).map((example) => this.#tryExample(example)));
		let groups = this.#groupsFor(this.wanted);
		for (let left = MOST_MADE_UP; left > 0 && groups.length > 0;) {
			const round = groups.slice(0, left);
			left -= round.length;
			groups = (await Promise.all(round.map((group) => this.#tryMadeUp(group)))).flat();
		}
		await Promise.all(examples.filter(({ isEdited }) => isEdited).map((example) => this.#tryExample(example)));
		for (const releases of [this.base, this.head]) releases.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "", "en"));
	}
	async probe(render) {
		const sides = [...new Set(this.wanted.map(({ side }) => side))];
		for (const side of sides) this.#strike(side, await render(side));
	}
	#mostUseful(examples) {
		const needsNothing = (wanted, values) => {
			const choices = this.#reach(wanted, noChoices(values));
			return choices?.set.length === 0 && choices.apiVersions.length === 0 && !choices.isInstall;
		};
		let left = this.wanted.filter((each) => !needsNothing(each, this.#valuesOf(each.side)));
		const offers = (left.length > 0 ? examples : []).map((example) => {
			const [base, head] = ["base", "head"].map((side) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.s)([this.#valuesOf(side), (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.u)(example.file)]));
			return {
				example,
				reached: left.filter((each) => needsNothing(each, {
					base,
					head
				}[each.side] ?? {}))
			};
		});
		const chosen = [];
		while (chosen.length < MOST_EXAMPLES) {
			const gain = ({ reached }) => reached.filter((each) => left.includes(each)).length;
			const [best] = offers.filter(gain).sort((a, b) => gain(b) - gain(a));
			if (!best) break;
			chosen.push(best.example);
			left = left.filter((each) => !best.reached.includes(each));
		}
		return chosen;
	}
	async #tryExample({ name, file, isEdited }) {
		const { base, head } = await this.#renderBoth({ layers: [{
			type: "file",
			file
		}] });
		const isOwnFault = isEdited ? !head.isRefusal : base !== void 0 && isSound(base);
		if (isSound(head) || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(head) && isOwnFault) this.#keep((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(name), isEdited, base, head);
		else if (isEdited) this.notes.push(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(name)} does not render by itself, so it was not used.`);
	}
	async #tryMadeUp({ wanted, choices, isFresh }) {
		const sides = [...new Set(wanted.map(({ side }) => side))];
		const full = [...new Set([...sides, "head"])].reduce((each, side) => this.#chooser(side).complete(each, this.#valuesOf(side)), choices);
		const values = (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.s)(overridesOf(full).map(({ path, value }) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.c)(path, value)));
		const { base, head } = await this.#renderBoth({
			layers: [{
				type: "json",
				values,
				origin: () => void 0
			}],
			apiVersions: full.apiVersions,
			isUpgrade: !full.isInstall
		});
		const isBaseSound = base !== void 0 && isSound(base);
		const lacksValues = head.isRefusal || isFresh && !head.isCertainFault;
		if (isSound(head) || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(head) && !lacksValues && (isBaseSound || !base)) {
			this.#keep(describeChoices(full), isFresh, base, head);
			const missed = wanted.filter((each) => this.wanted.includes(each));
			return missed.length < wanted.length ? this.#groupsFor(missed) : this.#halves(missed);
		}
		const smaller = this.#halves(wanted);
		if (smaller.length === 0 && isBaseSound && !isFresh && !head.isRefusal && head.problem) this.gaps.push({
			reason: `With ${describeChoices(full)}, base renders and head does not, though the values are only made up. ${head.problem.message}`,
			remedy: "Add a file with real values for this to the chart's `ci` directory.",
			range: head.problem.range,
			mayHideObjects: false
		});
		return smaller;
	}
	#halves(wanted) {
		const kinds = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Hi)(wanted, (each) => JSON.stringify(this.#alone(each)?.choices.set)).values()];
		if (kinds.length < 2) return [];
		const half = Math.ceil(kinds.length / 2);
		return [kinds.slice(0, half), kinds.slice(half)].flatMap((some) => this.#merge(some.flat()));
	}
	#groupsFor(wanted) {
		const sorted = wanted.toSorted((a, b) => Number(b.target.lines.length > 0) - Number(a.target.lines.length > 0));
		const files = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Hi)(sorted, ({ target }) => target.file).values()];
		const distinct = (parts) => {
			const groups = parts.flatMap((some) => this.#merge(some));
			return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Hi)(groups, ({ choices }) => describeChoices(choices, Number.POSITIVE_INFINITY)).values()].map((same) => ({
				...same[0],
				wanted: same.flatMap((group) => group.wanted)
			}));
		};
		const apart = distinct(files);
		return apart.length > MOST_APART ? distinct([sorted]) : apart;
	}
	#merge(wanted) {
		const groups = [];
		for (const each of wanted) {
			const alone = this.#alone(each);
			if (!alone) continue;
			if (!groups.some((group, index) => {
				const choices = group.isFresh === alone.isFresh && group.choices.isInstall === alone.choices.isInstall && this.#reach(each, group.choices);
				if (choices) groups[index] = {
					...group,
					choices,
					wanted: [...group.wanted, each]
				};
				return choices;
			})) groups.push(alone);
		}
		return groups;
	}
	#alone(wanted) {
		const choices = this.#reach(wanted, noChoices(this.#valuesOf(wanted.side)), true);
		if (!choices) return void 0;
		const old = this.#usual.base?.chart;
		const isNamedInBase = (value) => typeof value !== "string" || !/^[\w-]+$/.test(value) || [...old?.files.values() ?? []].some((each) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.m)(each).includes(value));
		const isKnown = old && isReadBy((0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.a)(old), choices) && choices.set.every(({ value }) => isNamedInBase(value));
		return {
			wanted: [wanted],
			choices,
			isFresh: !isKnown || choices.isInstall
		};
	}
	#reach({ side, target }, from, mustDiffer = false) {
		const size = ({ set, apiVersions, isInstall }) => set.length + apiVersions.length + Number(isInstall);
		return target.routes.slice(0, MOST_ROUTES).flatMap((route) => this.#chooser(side).reach(route, from) ?? []).filter((choices) => !mustDiffer || size(choices) > 0).sort((a, b) => size(a) - size(b))[0];
	}
	#chooser(side) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Oo)(this.#choosers, side, () => {
			const chart = this.#usual[side]?.chart;
			const schema = (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.u)({
				path: "",
				text: (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.m)(chart.files.get("values.schema.json") ?? "")
			});
			const shapes = Object.values(this.#usual).flatMap((each) => each?.chart ? (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.a)(each.chart).uses : []);
			return new Chooser((0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.a)(chart), schema, shapes);
		});
	}
	#valuesOf(side) {
		return this.#usual[side]?.values?.() ?? {};
	}
	async #renderBoth(extra) {
		const [base, head] = await Promise.all([this.#usual.base && this.#render("base", extra), this.#render("head", extra)]);
		return {
			base,
			head
		};
	}
	#keep(values, isFresh, base, head) {
		const sound = base && isSound(base) ? base : void 0;
		const own = {
			name: `values ${values}`,
			trial: {
				phrase: `with ${values}`,
				isFresh: isFresh || !sound
			},
			gaps: [],
			notes: []
		};
		if (sound) this.base.push({
			...sound,
			...own
		});
		this.head.push({
			...head,
			...own
		});
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(head)) this.wanted = [];
		this.#strike("head", head);
		if (sound && !isFresh) this.#strike("base", sound);
	}
	#strike(side, { edits }) {
		const unreached = edits && new Set(edits.unreached.map(({ id }) => id));
		this.wanted = this.wanted.filter((each) => each.side !== side || !unreached || unreached.has(each.target.id));
	}
};
function isSound(release) {
	return !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(release) && !release.isBlank;
}
// src/deployers/helm/other-values.ts
const SIDES$1 = ["base", "head"];
const MOST_STAND_INS = 3;
const MOST_PROBED = 8;
const LONGEST_LIST = 200;
async function withOtherValues(defaults, requests, other) {
	const examples = other.examples.flatMap((path) => exampleAt(path, requests));
	const { usual, files } = await standInFor(defaults, requests, examples);
	if (!rendersAtAll(usual) && other.environments.length > 0) return void 0;
	const { base, head } = usual;
	const notes = files.map((file) => `The chart's defaults do not render, so it is checked with ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(file)}. Name other \`values\` in the settings.`);
	const isInHouse = other.environments.length > 0 && head.objects.some(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Vn)(manifest));
	if (base === head || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(head) || head.isBlank || isInHouse) return {
		base: base ? [base] : [],
		head: [base === head ? head : {
			...head,
			notes: [...notes, ...head.notes]
		}]
	};
	const sound = {
		head,
		base: base && !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(base) && !base.isBlank ? base : void 0
	};
	const edited = (pick) => SIDES$1.flatMap((side) => (sound[side]?.edits?.[pick] ?? []).filter((target) => !isOnlyMoved(target, requests)).map((target) => ({
		side,
		target
	})));
	const trials = new Trials(sound, edited("unreached"), (side, extra) => (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], files, extra)());
	await trials.run(examples);
	for (const environment of other.environments.slice(0, MOST_PROBED)) {
		if (linesOf(trials.wanted).length === 0) break;
		await trials.probe((side) => (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], environment)());
	}
	const [removed = [], added = []] = SIDES$1.map((side) => linesOf(trials.wanted.filter((each) => each.side === side)));
	const isWholeEdit = added.length + removed.length === linesOf(edited("targets")).length;
	const gaps = (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.r)({
		added,
		removed
	}, {
		isWholeEdit,
		mayHurt: base !== void 0
	});
	const tried = trials.head.map(({ trial }) => trial?.phrase ?? "");
	const listed = tried.join("; ");
	const summary = listed.length > LONGEST_LIST ? `with ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(tried.length, "more set")} of values` : listed;
	const first = {
		...head,
		gaps: [
			...head.gaps,
			...trials.gaps,
			...gaps
		],
		notes: [
			...notes,
			...head.objects.length === 0 ? ["With these values the chart makes no objects."] : [],
			...tried.length > 0 ? [`Also checked ${summary}.`] : [],
			...trials.notes,
			...head.notes
		]
	};
	return {
		base: base ? [base, ...trials.base] : [],
		head: [first, ...trials.head]
	};
}
async function standInFor(defaults, requests, examples) {
	const { tree, directory } = requests.base;
	const offered = rendersAtAll(defaults) ? [] : examples.filter(({ name }) => !defaults.base || tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.la)(directory, name)));
	for (const { name } of offered.slice(0, MOST_STAND_INS)) {
		const render = (side) => (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], [name])();
		const [base, head] = await Promise.all([defaults.base && render("base"), render("head")]);
		if (rendersAtAll({
			base,
			head
		})) return {
			usual: {
				base,
				head
			},
			files: [name]
		};
	}
	return {
		usual: defaults,
		files: []
	};
}
function exampleAt(path, { base, head }) {
	const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(head.directory, path);
	const [old, file] = [base, head].map(({ tree, directory }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ei)(() => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.la)(directory, name))));
	return file ? [{
		name,
		file,
		isEdited: old?.text !== file.text
	}] : [];
}
function isOnlyMoved({ file }, requests) {
	if (requests.base.directory === requests.head.directory) return false;
	const [old, next] = SIDES$1.map((side) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ei)(() => requests[side].tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.la)(requests[side].directory, file))));
	return old?.text === next?.text;
}
function linesOf(wanted) {
	return wanted.flatMap(({ target }) => target.lines);
}
function rendersAtAll({ base, head }) {
	return [base, head].some((release) => release && !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(release));
}
// src/deployers/helm/unknown-namespace.ts
const LITERAL_DEFAULT = /["']default["']|:\s*default\b|^\s*default\s*$/m;
const ASSUMED = "The release is taken to be in the namespace `default`. If it is not, set `namespace` in the settings.";
async function withUnknownNamespace(usual, renderIn) {
	const { base, head } = usual;
	if (!base || base === head || !head.objects.some(keepsData)) return usual;
	const moved = movedBetween(base, head);
	if (moved.some((pair) => pair.some(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Fo)(manifest) === "default"))) return {
		base,
		head: {
			...head,
			notes: [...head.notes, ASSUMED]
		}
	};
	if (moved.length > 0 || ![base, head].some(namesDefault)) return usual;
	const gaps = movedBetween(...await Promise.all([renderIn("base", "elsewhere"), renderIn("head", "elsewhere")])).map(([, object]) => ({
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.so)(object)} moves to another namespace, away from its data, unless the release is in \`default\`.`,
		remedy: "Give the release's `namespace` in the settings.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pi)(object, ["metadata", "namespace"]),
		mayHideObjects: false
	}));
	return {
		base,
		head: {
			...head,
			gaps: [...head.gaps, ...gaps]
		}
	};
}
function movedBetween(base, head) {
	const staying = new Set(head.objects.map(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__._i)(manifest)));
	return base.objects.filter((object) => keepsData(object) && !staying.has((0,_start_js__WEBPACK_IMPORTED_MODULE_2__._i)(object.manifest))).flatMap((old) => {
		const namesake = head.objects.find((object) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.so)(object) === (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.so)(old));
		return namesake ? [[old, namesake]] : [];
	});
}
function keepsData({ manifest }) {
	const template = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Di)(manifest);
	return template ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.En)(manifest, template).some(({ claim }) => claim) : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ao)(manifest) === "PersistentVolumeClaim";
}
function namesDefault({ chart, values, objects }) {
	if (!objects.some((object) => keepsData(object) && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Fo)(object.manifest) === "default")) return false;
	const templates = [...chart?.files ?? []].filter(([path]) => path.includes("templates/"));
	return [JSON.stringify(values?.() ?? null), ...templates.map(([, each]) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.m)(each))].some((text) => LITERAL_DEFAULT.test(text));
}
// src/deployers/helm/chart-deployments.ts
const SIDES = ["base", "head"];
const POLICY = {
	base: _policy3_js__WEBPACK_IMPORTED_MODULE_8__.t,
	head: _policy3_js__WEBPACK_IMPORTED_MODULE_8__.t
};
function chartDeployments(template, context) {
	const { basePath, removed } = template;
	const isConverted = basePath !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Kn)(context.pair.base, basePath) !== "helm";
	if (removed || isConverted) return (0,_manifest_deployments_js__WEBPACK_IMPORTED_MODULE_6__.manifestDeployments)(template, context);
	const sets = valueSetsOf(template, context);
	return sets.map((set) => {
		const deployable = {
			deployment: {
				...template,
				name: set.name,
				removed: set.files.head === void 0
			},
			read: async (given) => readChart(deployable, set, sets, given)
		};
		return deployable;
	});
}
function valueSetsOf({ path, basePath }, { pair, settings }) {
	const { values, valueSets } = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qr)(settings, basePath ?? path);
	const directories = {
		base: basePath,
		head: path
	};
	const found = new Map();
	const edited = new Set();
	const named = new Set([...values ?? [], ...[...valueSets.values()].flat()].map((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pa)(path, file)));
	for (const side of SIDES) {
		const directory = directories[side];
		for (const { key, files } of directory === void 0 ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Or)(pair[side], directory)) {
			const own = files.filter((file) => !named.has(file));
			if (own.at(-1) !== files.at(-1)) continue;
			found.set(key, {
				...found.get(key),
				[side]: own.map((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory ?? ".", file))
			});
			if (own.some((file) => pair.changed.has(file))) edited.add(key);
		}
	}
	const isDeclared = values !== void 0 || valueSets.size > 0;
	const everywhere = (files) => ({
		head: files,
		base: basePath === void 0 ? void 0 : files
	});
	const usual = valueSets.size > 0 ? [...valueSets].map(([name, files]) => ({
		name,
		files: everywhere(files),
		from: "settings"
	})) : [{
		name: void 0,
		files: everywhere([]),
		from: isDeclared ? "settings" : "defaults"
	}];
	const environments = [...found].filter(([key]) => !isDeclared || edited.has(key)).map(([, files]) => {
		const still = (side) => {
			const [directory, others = []] = [directories[side], files.base ?? files.head];
			const isThere = directory !== void 0 && others.every((file) => pair[side].has((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pa)(directory, file) ?? ""));
			return files[side] ?? (isThere ? others : void 0);
		};
		return {
			name: (files.head ?? files.base)?.at(-1),
			files: {
				base: still("base"),
				head: still("head")
			},
			from: "repository"
		};
	});
	return [...usual, ...environments];
}
function readChart(deployable, set, sets, context) {
	const { pair, trusted, settings } = context;
	const { path, basePath = path } = deployable.deployment;
	const recorded = {
		base: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.vt)(pair.base),
		head: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.vt)(pair.head)
	};
	const [base, head] = SIDES.map((side) => ({
		tree: recorded[side].tree,
		directory: side === "base" ? basePath : path,
		settings: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qr)(settings, basePath),
		trust: {
			tree: trusted,
			allowed: settings.remoteSources
		},
		change: pair
	}));
	const requests = {
		base,
		head
	};
	const [before, after] = SIDES.map((side) => set.files[side] && (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], set.files[side]));
	const examples = set.from === "defaults" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.kr)(pair.head, path) : [];
	for (const example of examples) head.tree.has(example);
	const reads = (files, side) => (side ? [side] : SIDES).some((each) => recorded[each].touches(files));
	return {
		reads,
		async render() {
			const rendered = (sides, more = {}) => (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_7__.t)(deployable, context, {
				...sides,
				policy: POLICY,
				cluster: set.name === void 0 ? void 0 : {
					root: set.name,
					route: ""
				},
				checks: (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_7__.n)(deployable.deployment, context.pair),
				...more
			});
			if (!after) return rendered({
				base: [],
				head: []
			}, {
				ending: { type: "orphaned" },
				notes: ["The values file is removed. Its release stays installed, and nothing is destroyed."]
			});
			const isSame = before !== void 0 && basePath === path && !reads(pair.changed);
			const [old, next] = await Promise.all([isSame ? void 0 : before?.(), after()]);
			const plain = {
				base: isSame ? next : old,
				head: next
			};
			const renderIn = (side, namespace) => (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], set.files[side] ?? [], { namespace })();
			const usual = head.settings.namespace === void 0 ? await withUnknownNamespace(plain, renderIn) : plain;
			if (set.from === "defaults") {
				const environments = sets.flatMap(({ from, files }) => from === "repository" && files.head ? [files.head] : []);
				const sides = await withOtherValues(usual, requests, {
					examples,
					environments
				});
				return sides && rendered(sides);
			}
			const isEdited = set.files.head?.some((file) => pair.changed.has((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pa)(path, file) ?? "")) ?? false;
			if (set.from === "repository" && isOnlyLayer(usual)) return rendered({
				base: [],
				head: [unchecked(set, next, isEdited)]
			});
			const notes = [...(0,_render_release_js__WEBPACK_IMPORTED_MODULE_3__.i)(next.edits?.unreached ?? []), ...usual.head.notes];
			const layered = isEdited && set.from === "repository" ? await overWiderSets(set, sets, usual.base, requests) : void 0;
			return rendered({
				base: [...usual.base ? [usual.base] : [], ...layered ? [layered.base] : []],
				head: [{
					...usual.head,
					notes
				}, ...layered ? [layered.head] : []]
			});
		}
	};
}
async function overWiderSets({ name = "", files }, sets, alone, requests) {
	const staysInPlace = (set) => SIDES.every((side) => set.files[side]?.at(-1) === set.name);
	const wider = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jr)(name, sets.filter(staysInPlace).flatMap((set) => set.name ?? []));
	if (wider.length === 0 || !alone) return void 0;
	const render = (side) => (0,_render_chart_js__WEBPACK_IMPORTED_MODULE_4__.t)(requests[side], files[side]?.toSpliced(-1, 0, ...wider) ?? [])();
	const [base, head] = await Promise.all([render("base"), render("head")]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(base) || base.isBlank || (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(base.values?.(), alone.values?.())) return void 0;
	const own = {
		name: "layered",
		trial: {
			phrase: `on top of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.es)(wider.map(_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo))}`,
			isFresh: false
		},
		gaps: []
	};
	return {
		base: {
			...base,
			...own
		},
		head: {
			...head,
			...own
		}
	};
}
function isOnlyLayer({ base, head }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(head) && head.isRefusal === true && (!base || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Cn)(base));
}
function unchecked({ name = "" }, { problems: [problem] }, isEdited) {
	const gap = {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(name)} does not render on top of the chart's defaults alone, so it is not checked. ${problem?.message}`,
		remedy: "Name all the values files of its release under `value-sets` in the settings.",
		range: problem?.range,
		mayHideObjects: true,
		isLeftAlone: !isEdited
	};
	return {
		...(0,_release_js__WEBPACK_IMPORTED_MODULE_5__.t)([gap], ""),
		notes: []
	};
}



/***/ }),

/***/ 7628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isInstalledOnce),
/* harmony export */   r: () => (/* binding */ printedIn),
/* harmony export */   t: () => (/* binding */ OutputError)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4905);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);



// src/tools/helm/helm-output.ts
var OutputError = class extends _start_js__WEBPACK_IMPORTED_MODULE_0__.ps {
	file;
	constructor(message, file) {
		super(`In what ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(file)} renders: ${message}`);
		this.file = file;
	}
};
function printedIn(output) {
	const budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.n)();
	let file = "";
	return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.t)({
		path: "",
		text: output
	}).flatMap((document) => {
		file = /^---\r?\n# Source: [^/\n]*\/([^\r\n]*)/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(document))?.[1] ?? file;
		try {
			return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.t)(document, budget).map((manifest) => ({
				manifest,
				file
			}));
		} catch (error) {
			throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps ? new OutputError(error.message, file) : error;
		}
	});
}
function isInstalledOnce(file) {
	return /^(charts\/[^/]+\/)*crds\//.test(file);
}



/***/ }),

/***/ 5912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestDeployments: () => (/* binding */ manifestDeployments)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(901);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7632);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8838);




// src/tools/load-manifests.ts
async function loadManifests(renderer, request) {
	if (renderer === "helm") return (await Promise.all(/* import() */[__webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(8189)]).then(__webpack_require__.bind(__webpack_require__, 8189))).loadChart(request);
	if (renderer === "kustomize") return (await Promise.all(/* import() */[__webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(1537)]).then(__webpack_require__.bind(__webpack_require__, 1537)).then((n) => n.n)).loadOverlay(request);
	return (await __webpack_require__.e(/* import() */ 806).then(__webpack_require__.bind(__webpack_require__, 806)).then((n) => n.n)).loadDirectory(request);
}
// src/deployers/kubectl/manifest-deployments.ts
function manifestDeployments(template, _context) {
	const deployable = {
		deployment: template,
		read: (context) => readTemplate(deployable, context)
	};
	return [deployable];
}
async function readTemplate(deployable, context) {
	const { deployment } = deployable;
	const { path, basePath, removed, renderer } = deployment;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(context.settings, basePath ?? path);
	const baseRenderer = basePath === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(context.pair.base, basePath);
	const { reads, run } = await readSides(deployment, own, context);
	const policy = {
		base: policyOf(baseRenderer),
		head: {
			...policyOf(renderer),
			prunes: policyOf(baseRenderer).prunes
		}
	};
	return {
		reads,
		async render() {
			if (removed && baseRenderer === "helm") return (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__.t)(deployable, context, {
				base: [],
				head: [],
				policy,
				ending: { type: "orphaned" },
				notes: ["The chart is removed. Its releases stay installed, and nothing is destroyed."]
			});
			const sides = await run();
			return matters(sides) ? (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__.t)(deployable, context, {
				...sides,
				policy
			}) : void 0;
		}
	};
}
async function readSides({ path, basePath, removed, renderer }, settings, { pair, trusted, settings: { remoteSources } }) {
	const shared = {
		settings,
		trust: {
			tree: trusted,
			allowed: remoteSources
		},
		change: pair
	};
	const recorded = {
		base: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.base),
		head: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.head)
	};
	const baseRenderer = basePath === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(pair.base, basePath);
	const before = basePath !== void 0 && baseRenderer ? await loadManifests(baseRenderer, {
		...shared,
		tree: recorded.base.tree,
		directory: basePath
	}) : void 0;
	const after = removed && renderer !== "yaml" ? void 0 : await loadManifests(renderer, {
		...shared,
		tree: recorded.head.tree,
		directory: path
	});
	const reads = (files, side) => (side ? [recorded[side]] : [recorded.base, recorded.head]).some((each) => each.touches(files));
	return {
		reads,
		async run() {
			const isSame = basePath === path && !reads(pair.changed);
			const [base = [], head = []] = await Promise.all([isSame ? void 0 : before?.(), after?.()]);
			return {
				base: isSame ? head : base,
				head
			};
		}
	};
}
function policyOf(renderer) {
	return renderer === "helm" ? _policy3_js__WEBPACK_IMPORTED_MODULE_1__.t : _policy2_js__WEBPACK_IMPORTED_MODULE_3__.t;
}
function matters({ base, head }) {
	const holdsAnything = ({ objects, gaps, isUnread }) => objects.length + gaps.length > 0 || !!isUnread;
	return [...base, ...head].some(holdsAnything) || head.some(({ problems }) => problems.length > 0);
}



/***/ }),

/***/ 901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ helmPolicy),
/* harmony export */   t: () => (/* binding */ HELM_POLICY)
/* harmony export */ });
/* harmony import */ var _find_crds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9928);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6046);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);
/* harmony import */ var _helm_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7628);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8838);





// src/deployers/helm/policy.ts
function helmPolicy(options) {
	const { releaseName, namespace, crds = "skip", overwrites, takesOwnership, isHelm3 } = options;
	return {
		merge: isHelm3 ? "client" : "either",
		isOneOff: (object) => hookOf(object) !== void 0,
		hookOf,
		prunes: isDeleted,
		removes: isDeleted,
		forces: () => false,
		overwrites,
		skipsUpdate: (object) => crds !== "replace" && isInCrds(object),
		skipsCreation: (object) => crds === "skip" && isInCrds(object),
		handsOver: false,
		ownership: {
			name: releaseName && `${namespace ?? ""}/${releaseName}`,
			excludes: isInCrds,
			adopts: (existing) => takesOwnership === true || isMarkedFor(existing, options)
		}
	};
}
const PLAIN = helmPolicy({});
const HELM_POLICY = {
	...PLAIN,
	isOneOff: (object) => PLAIN.isOneOff(object) || (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, "argocd.argoproj.io/hook") !== "",
	forces: _policy2_js__WEBPACK_IMPORTED_MODULE_4__.t.forces,
	skipsUpdate: void 0
};
function isInCrds({ file = "" }) {
	return (0,_helm_output_js__WEBPACK_IMPORTED_MODULE_3__.n)(file);
}
function isDeleted(object) {
	return !isInCrds(object) && (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, "helm.sh/resource-policy").toLowerCase() !== "keep";
}
function hookOf(object) {
	const [events = [], written = []] = ["helm.sh/hook", "helm.sh/hook-delete-policy"].map((key) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, key).toLowerCase().match(/[^\s,]+/g) ?? []);
	if (events.length === 0 || isInCrds(object)) return void 0;
	const policies = (0,_find_crds_js__WEBPACK_IMPORTED_MODULE_0__.r)(object.manifest) ? [] : written.length > 0 ? written : ["before-hook-creation"];
	return {
		runsOnInstall: events.some((event) => event.endsWith("-install")),
		runsOnUpdate: events.some((event) => event.endsWith("-upgrade")),
		runsLast: !events.some((event) => /^pre-(install|upgrade)$/.test(event)),
		isDeletedBefore: policies.includes("before-hook-creation"),
		isDeletedAfter: policies.includes("hook-succeeded")
	};
}
function isMarkedFor({ manifest }, { releaseName, namespace }) {
	const names = (key, wanted) => {
		const written = (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(manifest, `meta.helm.sh/release-${key}`);
		return written !== "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ts)(written, wanted ?? written) !== "different";
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Uo)(manifest, [
		"metadata",
		"labels",
		"app.kubernetes.io/managed-by"
	]) === "Helm" && names("name", releaseName) && names("namespace", namespace);
}



/***/ }),

/***/ 8189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadChart: () => (/* binding */ loadChart),
/* harmony export */   t: () => (/* binding */ loadWithValues)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2943);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1876);



// src/tools/helm/render-chart.ts
function loadChart(request) {
	const [first = []] = request.settings.valueSets.values();
	const render = loadWithValues(request, first);
	return async () => [await render()];
}
function loadWithValues(request, files, extra = {}) {
	const { tree, directory, settings, change } = request;
	const read = (written) => {
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, written);
		const file = path === void 0 ? void 0 : tree.source(path);
		if (file) return {
			type: "file",
			file
		};
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(written)}, which the settings name, is not in the repository.`);
	};
	try {
		const release = {
			chart: {
				tree,
				directory
			},
			releaseName: settings.releaseName,
			namespace: settings.namespace,
			isUpgrade: change !== void 0,
			...extra,
			layers: [...[...settings.values ?? [], ...files].map(read), ...extra.layers ?? []]
		};
		return (0,_render_release_js__WEBPACK_IMPORTED_MODULE_2__.n)(release, request);
	} catch (error) {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
			path: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml"),
			text: ""
		}));
		tree.filesBelow(directory);
		return async () => failed;
	}
}



/***/ })

};
;