"use strict";
exports.id = 34;
exports.ids = [34];
exports.modules = {

/***/ 1762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Planner)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/deployers/terraform/planner.ts
var Planner = class {
	before;
	after;
	cluster;
	firstApply = {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.li,
		phrase: "on a first apply"
	};
	freshBuild;
	constructor(before, after, cluster) {
		this.before = before;
		this.after = after;
		this.cluster = cluster;
	}
	update() {
		return this.plan(_start_js__WEBPACK_IMPORTED_MODULE_0__.ui, this.before, this.after);
	}
	others(_isWanted) {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(this.after) || this.fresh() === this.after) return [];
		return [this.plan(this.firstApply, void 0, this.fresh())];
	}
	plan(scenario, prior, next) {
		const isBroken = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(next);
		return {
			scenario,
			applier: "terraform",
			problems: next.problems,
			gaps: isBroken || scenario.kind !== "update" ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.c)(prior, next),
			changes: isBroken ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.u)(prior, next, this.cluster)
		};
	}
	fresh() {
		if (!this.after.evaluation.carriesOver) return this.after;
		this.freshBuild ??= (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(this.after.evaluation.template);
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _planner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1762);


// src/deployers/terraform/workspaces.ts
function inUsualWorkspace(sides, { environment, environments }) {
	const named = [...new Set(sides.flatMap((side) => side && usesWorkspace(side) ? workspacesNamedIn(side) : []))];
	const first = sides[0] ?? sides[1];
	if (!first || named.length === 0) return sides;
	const isNamedLikeFiles = named.some((name) => environments.includes(name));
	const candidates = [first.workspace, ...named.filter((name) => !environments.includes(name))];
	const workspace = (isNamedLikeFiles ? environment : void 0) ?? candidates.find((name) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)({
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
	const uses = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nt)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Et)(root).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.xt)) ?? [];
	return [...new Set(uses.map(({ expression }) => expression.range.file))].some(({ text }) => /\b(terraform|tofu)\.workspace\b/.test(text));
}
function workspacesNamedIn(template) {
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.o)(template).get("terraform.workspace") ?? []].filter((name) => name !== "");
}
// src/deployers/terraform/runner.ts
const PLAIN_TERRAFORM = {
	remains: "Its objects stay in the cluster",
	build(written, edited, inputs) {
		const [base, head] = inUsualWorkspace([written, edited], inputs);
		const before = base && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(base);
		return {
			before,
			after: head && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(head, {}, before)
		};
	},
	planner: (before, after, cluster) => new _planner_js__WEBPACK_IMPORTED_MODULE_1__.t(before, after, cluster),
	takesOnlyFiles: true,
	mayTakeOver: () => true
};



/***/ })

};
;