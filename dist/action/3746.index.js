"use strict";
exports.id = 3746;
exports.ids = [3746];
exports.modules = {

/***/ 3746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parseName),
/* harmony export */   i: () => (/* binding */ names_exports),
/* harmony export */   n: () => (/* binding */ VERSION_MESSAGE),
/* harmony export */   r: () => (/* binding */ nameFor),
/* harmony export */   t: () => (/* binding */ PREFIX)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/flows/trial/names.ts
var names_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({
	PREFIX: () => "tg-",
	VERSION_MESSAGE: () => VERSION_MESSAGE,
	nameFor: () => nameFor,
	newRun: () => newRun,
	parseName: () => parseName
});
const PREFIX = "tg-";
const VERSION_MESSAGE = "A template-guard trial. Do not activate it.";
const NAME = /^tg-([0-9a-f]{6})-([0-9a-f]{8})-([0-9a-z]{5})-([0-9a-z]+)(-active)?$/;
const MINUTE = 6e4;
function newRun(series) {
	return {
		series: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ls)(series).slice(0, 6),
		id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString("hex")
	};
}
function nameFor({ series, id, expires, index }) {
	return `tg-${series}-${id}-${Math.ceil(expires / MINUTE).toString(36)}-${index.toString(36)}`;
}
function parseName(name) {
	const [, series, id = "", expires = "", index = ""] = NAME.exec(name) ?? [];
	if (series === void 0) return void 0;
	return {
		series,
		id,
		expires: Number.parseInt(expires, 36) * MINUTE,
		index: Number.parseInt(index, 36)
	};
}



/***/ })

};
;