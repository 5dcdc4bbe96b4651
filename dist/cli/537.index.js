"use strict";
exports.id = 537;
exports.ids = [537];
exports.modules = {

/***/ 537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printYaml: () => (/* binding */ printYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
const n=/^(?:[-+.\d][-+.\da-fox_]*|<<|=)$/i;const r=/[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;const i=/^\s/;function printYaml(e){return e.map(printDocument).join(`---
`)}function printDocument(a){const o=new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(a,{compat:`yaml-1.1`,aliasDuplicateObjects:false});(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(o,{Scalar(e,t){const{value:a}=t;if(typeof a!==`string`)return;if(n.test(a)||i.test(a)||a.search(r)!==-1)t.type=`QUOTE_DOUBLE`}});return o.toString({lineWidth:0,doubleQuotedAsJSON:true}).replace(r,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`)}

/***/ })

};
;