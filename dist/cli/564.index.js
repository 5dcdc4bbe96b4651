"use strict";
exports.id = 564;
exports.ids = [564];
exports.modules = {

/***/ 564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   patchesFor: () => (/* binding */ patchesFor)
/* harmony export */ });
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4570);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3226);


const MOST_OBJECTS_CHECKED = 600;
async function patchesFor(start, findings) {
	const { head } = start.context.pair;
	const repairer = new _repair_js__WEBPACK_IMPORTED_MODULE_0__.t(Math.min(12, Math.ceil(MOST_OBJECTS_CHECKED / start.planned.update.changes.length)));
	const whole = await repairer.all(start, findings.slice(0, 12));
	const fixed = start.findings.filter((finding) => finding.isNew && finding.rule.id !== "schema-invalid" && (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.o)(finding, whole.checked));
	const parts = [];
	for (const finding of whole.steps > 1 ? fixed : []) {
		const part = parts.some(({ checked }) => (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.o)(finding, checked)) ? void 0 : await repairer.one(start, finding);
		if (part) parts.push(part);
	}
	const offered = parts.length > 1 && addUpTo(whole.texts, parts, head) ? parts : [whole];
	const printed = (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.i)(fixed);
	const patches = offered.map(({ texts }) => (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.r)(head, texts, printed));
	return new Map(fixed.flatMap((finding) => {
		const patch = patches[offered.findIndex(({ checked }) => (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.o)(finding, checked))];
		return patch ? [[finding, patch]] : [];
	}));
}
function addUpTo(whole, parts, tree) {
	const edits = parts.flatMap(({ texts }) => (0,_repair_js__WEBPACK_IMPORTED_MODULE_0__.n)(tree, texts));
	const gives = ([path, text]) => {
		const own = edits.filter(({ file }) => file === path);
		return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_1__.n)(tree.source(path)?.text ?? "", own) === text;
	};
	const touches = (a, b) => a !== b && a.file === b.file && a.line <= b.line && b.line <= a.line + a.removed.length;
	const isApart = (edit) => !edits.some((other) => touches(edit, other));
	return edits.every((edit) => whole.has(edit.file) && isApart(edit)) && [...whole].every(gives);
}



/***/ })

};
;