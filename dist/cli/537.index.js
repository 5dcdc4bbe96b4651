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

// src/cli/print-yaml.ts
const MISREAD = /^(?:[-+.\d][-+.\da-fox_]*|<<|=)$/i;
const UNPRINTABLE = /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;
const LEADING_SPACE = /^\s/;
function printYaml(manifests) {
	return manifests.map(printDocument).join("---\n");
}
function printDocument(manifest) {
	const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(manifest, {
		compat: "yaml-1.1",
		aliasDuplicateObjects: false
	});
	(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, { Scalar(_, scalar) {
		const { value } = scalar;
		if (typeof value !== "string") return;
		if (MISREAD.test(value) || LEADING_SPACE.test(value) || value.search(UNPRINTABLE) !== -1) scalar.type = "QUOTE_DOUBLE";
	} });
	return document.toString({
		lineWidth: 0,
		doubleQuotedAsJSON: true
	}).replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}



/***/ })

};
;