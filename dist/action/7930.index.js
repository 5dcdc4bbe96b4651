"use strict";
exports.id = 7930;
exports.ids = [7930];
exports.modules = {

/***/ 5549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLAIN_TERRAFORM: () => (/* binding */ PLAIN_TERRAFORM)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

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
	const files = (block?.type === "backend" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$n)(tree, directory) : []).flatMap((path) => {
		const source = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path));
		const body = source && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(source));
		return body ? [{
			...addressOf(block, [body], evaluation),
			file: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(directory, path)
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
			const json = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.it)(expression, root.scope))) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(expression.range);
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
			json: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(whole.json, rest)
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cr)(body, (name) => LABEL_COUNTS.get(name)).blocks;
}
function plainly(value) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(Array.isArray(value) ? value.toSorted() : value).replace(/(?<=:\/\/)[^/@]{0,500}@/, "").replace(/[?& ]?\b(user|password|token|ssl[a-z]{0,9})=[^& ]*/g, "").replace(/^\.\/|\/$/g, "").trim();
}
// src/deployers/terraform/other-state.ts
function otherStateGaps({ before, after }, pair) {
	if (!before || pair.base === pair.head || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(before) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(after) || !mayHaveObjects(before)) return [];
	const next = statesOf(after.evaluation, pair.head);
	return statesOf(before.evaluation, pair.base).flatMap((old) => {
		if (next.some((each) => each.type === old.type && differing(old, each).length === 0)) return [];
		const heir = next.find(({ file }) => file === old.file || file === void 0 || old.file === void 0);
		return heir ? [gapFor(old, heir)] : [];
	});
}
function mayHaveObjects(side) {
	return side.evaluation.template.resources.some(({ type }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._r)(type)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.b)(side).length > 0;
}
function differing(a, b) {
	return [...a.settings].flatMap(([name, { value }]) => b.settings.get(name)?.value === value ? [] : name);
}
function gapFor(old, next) {
	const names = old.type === next.type ? differing(old, next) : [];
	const edit = names.length > 0 ? `the backend's ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(names.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo))} ${names.length > 1 ? "change" : "changes"}` : `its backend changes from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(old.type)} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(next.type)}`;
	const ranges = names.flatMap((name) => next.settings.get(name)?.range ?? []);
	return {
		reason: `The root may start on another state, because ${edit}${next.file ? ` with ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(next.file)}` : ""}. Unless the state moves too, what runs today is left unmanaged, and Terraform tries to create it all again.`,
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
	const workspace = (isNamedLikeFiles ? environment : void 0) ?? candidates.find((name) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.J)({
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
	const uses = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(root).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.nt)) ?? [];
	return [...new Set(uses.map(({ expression }) => expression.range.file))].some(({ text }) => /\b(terraform|tofu)\.workspace\b/.test(text));
}
function workspacesNamedIn(template) {
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.n)(template).get("terraform.workspace") ?? []].filter((name) => name !== "");
}
// src/deployers/terraform/runner.ts
const PLAIN_TERRAFORM = {
	remains: "Its objects stay in the cluster",
	build(written, edited, inputs) {
		const [base, head] = inUsualWorkspace([written, edited], inputs);
		const before = base && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.J)(base);
		return {
			before,
			after: head && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.J)(head, {}, before)
		};
	},
	planner: (before, after, cluster) => new _start_js__WEBPACK_IMPORTED_MODULE_0__.u(before, after, cluster),
	takesOnlyFiles: true,
	mayTakeOver: () => true,
	extendRead: (read, { deployment }, root, { pair }) => ({
		...read,
		reads: (files, side) => read.reads(files, side) || [...files].some((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.er)(pair.head, file) === deployment.path) && otherStateGaps(root, pair).length > 0
	}),
	extendPlans: async (planned, root, _, { pair }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)(planned, otherStateGaps(root, pair))
};



/***/ })

};
;