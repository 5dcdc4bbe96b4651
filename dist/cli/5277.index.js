"use strict";
exports.id = 5277;
exports.ids = [5277];
exports.modules = {

/***/ 5277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ root_deployments_exports),
/* harmony export */   t: () => (/* binding */ rootDeployment)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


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
				scenario: _start_js__WEBPACK_IMPORTED_MODULE_1__.br,
				applier: "terraform",
				changes: [],
				problems: [],
				gaps
			};
			const matters = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lr)(pair.head, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lr)(pair.base, basePath);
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(tree, unit).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ys)(() => tree.source(path)) ?? {
		path,
		text: ""
	});
}
function differing(files, others) {
	const meaningOf = ({ path, text }) => `${path}\n${path.endsWith(".hcl") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.c)(text).join("\n") : text}`;
	const known = new Set(others.map(meaningOf));
	return files.filter((file) => !known.has(meaningOf(file)));
}
async function gapFor(edited, first, pair) {
	const { editedLines } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 4066)).then((n) => n.dr);
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ks)([...new Set(edited.map(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)))]);
	const [line] = editedLines(first, pair);
	const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
	return {
		reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
		remedy: "Review a `terragrunt plan` of this unit against real state.",
		range: {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qa)(first),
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
	const isUnit = sides.some(({ tree, root }) => tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Os)(root, _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr)));
	if (isUnit && sides.every(({ tree, root }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(tree, root).length === 0)) return [terragruntUnit(template)];
	const roots = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.u)(template, pair, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, basePath ?? path)).map((set) => {
		return rootDeployment({
			...template,
			basePath: set.base && basePath,
			removed: !set.head,
			...set.name !== void 0 && { name: set.name }
		}, set, chooseRunner);
	});
	return isUnit ? [...roots, terragruntUnit({
		...template,
		name: _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr
	})] : roots;
}
function rootDeployment(deployment, inputs, chooseRunner) {
	const deployable = {
		deployment,
		read: (context) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.s)(deployable, inputs, chooseRunner, context)
	};
	return deployable;
}



/***/ })

};
;