export const id = 645;
export const ids = [645];
export const modules = {

/***/ 9645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderTerraform: () => (/* binding */ renderTerraform)
/* harmony export */ });
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8901);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3936);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7885);



/** What a first apply would make: for a Coder template, one started workspace. */
async function renderTerraform(tree, directory, settings) {
    const made = (0,_render_js__WEBPACK_IMPORTED_MODULE_0__/* .build */ .j)(await (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTemplate */ .P)(tree, directory, settings));
    const isBroken = made.problems.some(({ type }) => type === "error");
    const notes = isBroken ? [] : (0,_unchecked_js__WEBPACK_IMPORTED_MODULE_2__/* .uncheckedIn */ .kD)(made).map(_unchecked_js__WEBPACK_IMPORTED_MODULE_2__/* .noteOn */ .k9);
    return { objects: made.objects, problems: made.problems, notes, isCoder: made.evaluation.template.isCoder };
}


/***/ })

};
