"use strict";
exports.id = 9396;
exports.ids = [9396];
exports.modules = {

/***/ 9396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ without),
/* harmony export */   n: () => (/* binding */ fill),
/* harmony export */   r: () => (/* binding */ fills),
/* harmony export */   t: () => (/* binding */ editAt)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3093);

// src/kube/defaults/edit.ts
function fill(object, defaults) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(object)) return object;
	const filled = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.za)(defaults).map(([key, fallback]) => {
		const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(object, key);
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Va)(value)) return [key, fallback];
		return [key, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(value) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(fallback) ? fill(value, fallback) : value];
	});
	return {
		...object,
		...Object.fromEntries(filled)
	};
}
function fills(defaults) {
	return (object) => fill(object, defaults);
}
function without(object, ...keys) {
	return Object.fromEntries((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.za)(object).filter(([key]) => !keys.includes(key)));
}
function editAt(object, key, edit) {
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ro)(object, key);
	if (Array.isArray(value)) return {
		...object,
		[key]: value.map((item) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(item) ? edit(item) : item)
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.io)(value) ? {
		...object,
		[key]: edit(value)
	} : object;
}



/***/ })

};
;