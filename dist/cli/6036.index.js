"use strict";
exports.id = 6036;
exports.ids = [6036];
exports.modules = {

/***/ 5924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ renderTemplate),
/* harmony export */   t: () => (/* binding */ renderObjects)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3058);


// src/flows/printable-manifests.ts
async function printable(objects) {
	const api = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__.n)([]);
	const replaced = new Set();
	const manifests = objects.map((object) => {
		const shown = (text, path) => shownText(object, text, path);
		if (object.address === void 0) return rewritten(object.manifest, shown);
		const chosen = standInsFor(object, api, shown);
		return rewritten(object.manifest, (text, path) => {
			const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(path);
			if (!chosen.has(key)) return shown(text, path);
			for (const name of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ec)(text) : [object.trace(path).shown ?? ""]) replaced.add(name);
			return chosen.get(key);
		});
	});
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)([...replaced].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws), 8);
	return {
		manifests,
		standIns: replaced.size > 0 ? [`Made-up values stand in for ${names}. Variables can be given values in the settings.`] : []
	};
}
function shownText(object, text, path) {
	const { sensitive, shown = "" } = object.trace(path);
	const isEncoded = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(object.manifest) === "Secret" && path[0] === "data";
	const isHidden = sensitive && object.address !== void 0;
	const plain = isHidden ? shown : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(text);
	return isEncoded && (isHidden || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text) && object.address) ? Buffer.from(plain).toString("base64") : plain;
}
function standInsFor(object, api, shown) {
	const chosen = new Map();
	const open = new Map();
	const attempt = () => rewritten(object.manifest, (text, path) => {
		const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(path);
		const plain = shown(text, path);
		if (plain !== text && !open.has(key)) open.set(key, {
			path,
			candidates: candidatesFor(text, String(plain))
		});
		return chosen.has(key) ? chosen.get(key) : plain;
	});
	for (let isSettled = false; !isSettled;) {
		const { violations } = api.create(attempt());
		const refused = [...open].filter(([, { path, candidates }]) => candidates.length > 0 && violations.some((each) => each.path.length > 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zo)(each.path, path)));
		for (const [key, { candidates }] of refused) chosen.set(key, candidates.shift());
		isSettled = refused.length === 0;
	}
	return chosen;
}
function candidatesFor(text, plain) {
	const slug = (name) => name.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 40).replace(/^-|-$/g, "");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text)) return [slug(plain), "1"];
	return [
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zs)(text, slug),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zs)(text, () => "1"),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(text) ? [
			1,
			false,
			void 0
		] : []
	];
}
function rewritten(manifest, rewrite) {
	const visit = (value, path) => {
		if (typeof value === "string") return rewrite(value, path);
		if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== void 0);
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return value;
		const entries = Object.entries(value).filter(([key, item]) => !((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(key) && key === item));
		return Object.fromEntries(entries.map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(key), visit(item, [...path, key])]).filter(([, item]) => item !== void 0));
	};
	return visit(manifest, []);
}
// src/flows/render.ts
async function renderObjects(tree, path, settings) {
	const renderer = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(tree, path) ?? "terraform";
	if (renderer !== "terraform") return (await __webpack_require__.e(/* import() */ 4655).then(__webpack_require__.bind(__webpack_require__, 4655)).then((n) => n.n)).renderManifests(tree, {
		renderer,
		path
	}, settings);
	return (await __webpack_require__.e(/* import() */ 1517).then(__webpack_require__.bind(__webpack_require__, 1517))).renderTerraform(tree, path, settings);
}
async function renderTemplate(tree, path, settings) {
	const { objects, problems, gaps, notes = [] } = await renderObjects(tree, path, settings);
	const { manifests, standIns } = await printable(objects);
	return {
		manifests,
		errors: problems.map(({ message, range }) => ({
			message,
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xa)(range, path)
		})),
		notes: [
			...notes,
			...gaps.map(({ reason }) => reason),
			...standIns
		]
	};
}



/***/ }),

/***/ 6036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCommand: () => (/* binding */ renderCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5924);



// src/cli/commands/render.ts
const renderCommand = {
	name: "render",
	summary: "Print the Kubernetes manifests that a template plans",
	operands: ["TEMPLATE_DIR"],
	flags: [{
		name: "format",
		value: [
			"text",
			"yaml",
			"json"
		],
		help: "YAML documents (the default), or one JSON List."
	}, _start_js__WEBPACK_IMPORTED_MODULE_1__.xo],
	examples: [["render templates/devbox", "See what a template creates"], ["render templates/devbox --format json", "The same, for a script"]],
	async run(invocation, terminal) {
		const [directory = ""] = invocation.operands;
		const { tree, path } = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ps)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, directory), { cwd: terminal.cwd });
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Nr)(tree, path)) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`There are no template files directly in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(directory)}.`);
		const settings = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.So)(tree, invocation, terminal);
		const { manifests, errors, notes } = await (0,_render_js__WEBPACK_IMPORTED_MODULE_2__.n)(tree, path, settings);
		for (const note of notes) terminal.err(`Note: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(note)}\n`);
		for (const { file, line, message } of errors) terminal.err(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(`${file}:${line}: ${message}`)}\n`);
		if (errors.length > 0) return 1;
		if (invocation.flags.get("format") === "json") terminal.out((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.us)({
			apiVersion: "v1",
			kind: "List",
			items: manifests
		}));
		else terminal.out((await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(537)]).then(__webpack_require__.bind(__webpack_require__, 537))).printYaml(manifests));
		return 0;
	}
};



/***/ })

};
;