"use strict";
exports.id = 8189;
exports.ids = [8189];
exports.modules = {

/***/ 8189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadChart: () => (/* binding */ loadChart),
/* harmony export */   t: () => (/* binding */ loadWithValues)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2943);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1876);



// src/tools/helm/render-chart.ts
function loadChart(request) {
	const [first = []] = request.settings.valueSets.values();
	const render = loadWithValues(request, first);
	return async () => [await render()];
}
function loadWithValues(request, files, extra = {}) {
	const { tree, directory, settings, change } = request;
	const read = (written) => {
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, written);
		const file = path === void 0 ? void 0 : tree.source(path);
		if (file) return {
			type: "file",
			file
		};
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(written)}, which the settings name, is not in the repository.`);
	};
	try {
		const release = {
			chart: {
				tree,
				directory
			},
			releaseName: settings.releaseName,
			namespace: settings.namespace,
			isUpgrade: change !== void 0,
			...extra,
			layers: [...[...settings.values ?? [], ...files].map(read), ...extra.layers ?? []]
		};
		return (0,_render_release_js__WEBPACK_IMPORTED_MODULE_2__.n)(release, request);
	} catch (error) {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
			path: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml"),
			text: ""
		}));
		tree.filesBelow(directory);
		return async () => failed;
	}
}



/***/ })

};
;