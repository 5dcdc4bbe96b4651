"use strict";
exports.id = 816;
exports.ids = [816];
exports.modules = {

/***/ 7816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderTerraform: () => (/* binding */ renderTerraform)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
async function renderTerraform(a,o,s){const c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.i)(await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.r)(a,o,s));const l=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.On)(c)?[]:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.n)(c).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.t);return{objects:c.objects,problems:c.problems,notes:l,isCoder:c.evaluation.template.isCoder}}

/***/ })

};
;