"use strict";
exports.id = 796;
exports.ids = [796];
exports.modules = {

/***/ 2796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ n),
/* harmony export */   t: () => (/* binding */ loadManifests)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
var n=(0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({renderManifests:()=>renderManifests});async function renderManifests(t,{renderer:n,path:r},i,a=t){const o={tree:a,allowed:i.remoteSources};const[s]=await(await loadManifests(n,{tree:t,directory:r,settings:(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.br)(i,r),trust:o}))();return s??{objects:[],problems:[],notes:[]}}async function loadManifests(t,e){if(t===`helm`)return(await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(847), __webpack_require__.e(36)]).then(__webpack_require__.bind(__webpack_require__, 6036))).loadChart(e);if(t===`kustomize`)return(await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(563)]).then(__webpack_require__.bind(__webpack_require__, 5563))).loadOverlay(e);return(await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(597)]).then(__webpack_require__.bind(__webpack_require__, 9597))).loadDirectory(e)}

/***/ })

};
;