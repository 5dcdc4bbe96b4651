"use strict";
exports.id = 6523;
exports.ids = [6523];
exports.modules = {

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settingsIn: () => (/* binding */ settingsIn)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(458);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9580);




// src/config/parse.ts
function settingsIn(file) {
	const fail = (start, message) => new _start_js__WEBPACK_IMPORTED_MODULE_1__.es(message, file.path, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Za)({
		file,
		start,
		end: start
	}).line);
	const document = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__.t)(file.text, {
		merge: true,
		prettyErrors: false,
		stringKeys: true
	});
	if (!document) throw fail(0, "The settings are nested too deeply.");
	const [error] = document.errors;
	if (error?.code === "MULTIPLE_DOCS") throw fail(error.pos[0], "The settings must be one YAML document.");
	if (error) throw fail(error.pos[0], `This is not valid YAML: ${error.message}.`);
	(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
		Alias(_, alias, ancestors) {
			const target = alias.resolve(document);
			if (target && !ancestors.includes(target)) return;
			throw fail(alias.range?.[0] ?? 0, "This alias names no finished anchor. A glob that starts with `*` needs quotes.");
		},
		Scalar(_, scalar) {
			if (typeof scalar.value === "number" && String(scalar.value) !== scalar.source) scalar.value = scalar.source;
		}
	});
	let content;
	try {
		content = document.toJSON() ?? {};
	} catch (cause) {
		throw fail(0, `This is not valid YAML: ${cause.message}.`);
	}
	const result = (0,valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC)(_start_js__WEBPACK_IMPORTED_MODULE_1__.wo, content);
	if (result.success) return result.output;
	const { path, message } = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Oo)(result.issues[0]);
	throw fail(offsetOf(document, path), message);
}
function offsetOf(document, path) {
	if (path.length === 0) return 0;
	const parent = document.getIn(path.slice(0, -1), true);
	const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent) ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && key.value === path.at(-1))?.key : document.getIn(path, true);
	return ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) ? node.range?.[0] : void 0) ?? offsetOf(document, path.slice(0, -1));
}



/***/ }),

/***/ 9580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ syntaxTreeOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);

// src/core/yaml-tree.ts
function syntaxTreeOf(...given) {
	const { stackTraceLimit } = Error;
	Error.stackTraceLimit = 0;
	try {
		return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(...given);
	} catch (error) {
		if (error instanceof RangeError) return void 0;
		throw error;
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}



/***/ })

};
;