"use strict";
exports.id = 34;
exports.ids = [34];
exports.modules = {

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

/***/ 34:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLAIN_TERRAFORM: () => (/* binding */ PLAIN_TERRAFORM)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4382);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7781);
/* harmony import */ var _planner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1762);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1373);
/* harmony import */ var _named_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2850);






// src/tools/terraform/backends.ts
const CHOOSING = {
	local: {
		path: "terraform.tfstate",
		workspace_dir: "terraform.tfstate.d"
	},
	s3: {
		bucket: "",
		key: "",
		workspace_key_prefix: "env:",
		endpoint: ""
	},
	gcs: {
		bucket: "",
		prefix: ""
	},
	azurerm: {
		storage_account_name: "",
		container_name: "",
		key: ""
	},
	cloud: {
		hostname: "app.terraform.io",
		organization: "",
		"workspaces.name": "",
		"workspaces.prefix": "",
		"workspaces.tags": ""
	},
	kubernetes: {
		secret_suffix: "",
		namespace: "default",
		host: "",
		config_context: "",
		config_context_cluster: ""
	},
	consul: {
		path: "",
		address: "",
		datacenter: ""
	},
	http: { address: "" },
	pg: {
		conn_str: "",
		schema_name: "terraform_remote_state",
		table_name: "states"
	}
};
const USUAL = {
	bucket: "",
	container: "",
	namespace: "",
	prefix: "",
	workspace_key_prefix: "",
	key: "",
	path: ""
};
const NEWER_NAMES = { endpoint: "endpoints.s3" };
const LABEL_COUNTS = new Map([
	["backend", 1],
	["cloud", 0],
	["workspaces", 0]
]);
function statesOf(evaluation, tree) {
	const { directory, blocks } = evaluation.template.root;
	const block = blocks.filter(({ type }) => type === "terraform").flatMap(({ body }) => blocksIn(body)).findLast(({ type }) => type === "backend" || type === "cloud");
	const files = (block?.type === "backend" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.sr)(tree, directory) : []).flatMap((path) => {
		const source = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jo)(() => tree.source(path));
		const body = source && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.jo)(() => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ar)(source));
		return body ? [{
			...addressOf(block, [body], evaluation),
			file: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(directory, path)
		}] : [];
	});
	return files.length > 0 ? files : [addressOf(block, [], evaluation)];
}
function addressOf(block, further, { root }) {
	const [written = block?.type ?? "local"] = block?.labels ?? [];
	const type = written === "remote" ? "cloud" : written;
	const given = new Map();
	const read = (body, prefix) => {
		for (const { name, expression, range } of body.attributes) {
			const json = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(expression, root.scope))) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oa)(expression.range);
			given.set(prefix + name, {
				json,
				range
			});
		}
		for (const inner of blocksIn(body)) read(inner.body, `${prefix}${inner.type}.`);
	};
	for (const body of [...block ? [block.body] : [], ...further]) read(body, "");
	const find = (name) => {
		const [outer = "", ...rest] = name.split(".");
		const whole = given.get(outer);
		return given.get(name) ?? (whole && {
			...whole,
			json: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__["do"])(whole.json, rest)
		});
	};
	const settings = Object.entries(Object.hasOwn(CHOOSING, type) ? CHOOSING[type] ?? {} : USUAL).map(([name, usual]) => {
		const found = find(name) ?? find(NEWER_NAMES[name] ?? name);
		return [name, {
			value: plainly(found?.json ?? usual),
			range: found?.range
		}];
	});
	return {
		type,
		settings: new Map(settings),
		range: block?.range
	};
}
function blocksIn(body) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pr)(body, (name) => LABEL_COUNTS.get(name)).blocks;
}
function plainly(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ra)(Array.isArray(value) ? value.toSorted() : value).replace(/(?<=:\/\/)[^/@]{0,500}@/, "").replace(/[?& ]?\b(user|password|token|ssl[a-z]{0,9})=[^& ]*/g, "").replace(/^\.\/|\/$/g, "").trim();
}
// src/deployers/terraform/other-state.ts
function otherStateGaps({ before, after }, pair) {
	if (!before || pair.base === pair.head || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(before) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(after) || !mayHaveObjects(before)) return [];
	const next = statesOf(after.evaluation, pair.head);
	return statesOf(before.evaluation, pair.base).flatMap((old) => {
		if (next.some((each) => each.type === old.type && differing(old, each).length === 0)) return [];
		const heir = next.find(({ file }) => file === old.file || file === void 0 || old.file === void 0);
		return heir ? [gapFor(old, heir)] : [];
	});
}
function mayHaveObjects(side) {
	return side.evaluation.template.resources.some(({ type }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(type)) || (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.a)(side).length > 0;
}
function differing(a, b) {
	return [...a.settings].flatMap(([name, { value }]) => b.settings.get(name)?.value === value ? [] : name);
}
function gapFor(old, next) {
	const names = old.type === next.type ? differing(old, next) : [];
	const edit = names.length > 0 ? `the backend's ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.is)(names.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.ns))} ${names.length > 1 ? "change" : "changes"}` : `its backend changes from ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(old.type)} to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(next.type)}`;
	const ranges = names.flatMap((name) => next.settings.get(name)?.range ?? []);
	return {
		reason: `The root may start on another state, because ${edit}${next.file ? ` with ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ns)(next.file)}` : ""}. Unless the state moves too, what runs today is left unmanaged, and Terraform tries to create it all again.`,
		remedy: "Move the state with `terraform init -migrate-state`, and check that `terraform plan` creates nothing that exists. Then allow this rule for the change.",
		range: ranges[0] ?? next.range,
		mayHideObjects: false
	};
}
// src/deployers/terraform/workspaces.ts
function inUsualWorkspace(sides, { environment, environments }) {
	const named = [...new Set(sides.flatMap((side) => side && usesWorkspace(side) ? workspacesNamedIn(side) : []))];
	const first = sides[0] ?? sides[1];
	if (!first || named.length === 0) return sides;
	const isNamedLikeFiles = named.some((name) => environments.includes(name));
	const candidates = [first.workspace, ...named.filter((name) => !environments.includes(name))];
	const workspace = (isNamedLikeFiles ? environment : void 0) ?? candidates.find((name) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)({
		...first,
		workspace: name
	}))) ?? first.workspace;
	const [base, head] = sides.map((side) => side && {
		...side,
		workspace
	});
	return workspace === first.workspace ? sides : [base, head];
}
function usesWorkspace({ root, faults }) {
	if (faults.spoiled) return false;
	const uses = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.S)(() => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__.u)(root).flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_4__.n)) ?? [];
	return [...new Set(uses.map(({ expression }) => expression.range.file))].some(({ text }) => /\b(terraform|tofu)\.workspace\b/.test(text));
}
function workspacesNamedIn(template) {
	return [...(0,_named_values_js__WEBPACK_IMPORTED_MODULE_5__.t)(template).get("terraform.workspace") ?? []].filter((name) => name !== "");
}
// src/deployers/terraform/runner.ts
const PLAIN_TERRAFORM = {
	remains: "Its objects stay in the cluster",
	build(written, edited, inputs) {
		const [base, head] = inUsualWorkspace([written, edited], inputs);
		const before = base && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(base);
		return {
			before,
			after: head && (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_1__.d)(head, {}, before)
		};
	},
	planner: (before, after, cluster) => new _planner_js__WEBPACK_IMPORTED_MODULE_3__.t(before, after, cluster),
	takesOnlyFiles: true,
	mayTakeOver: () => true,
	extendRead: (read, { deployment }, root, { pair }) => ({
		...read,
		reads: (files, side) => read.reads(files, side) || [...files].some((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(pair.head, file) === deployment.path) && otherStateGaps(root, pair).length > 0
	}),
	extendPlans: async (planned, root, _, { pair }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(planned, otherStateGaps(root, pair))
};



/***/ })

};
;