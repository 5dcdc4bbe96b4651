"use strict";
exports.id = 4655;
exports.ids = [4655];
exports.modules = {

/***/ 4655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ load_manifests_exports),
/* harmony export */   t: () => (/* binding */ loadManifests)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


// src/tools/load-manifests.ts
var load_manifests_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ renderManifests: () => renderManifests });
async function renderManifests(tree, { renderer, path }, settings, trusted = tree) {
	const trust = {
		tree: trusted,
		allowed: settings.remoteSources
	};
	const [release] = await (await loadManifests(renderer, {
		tree,
		directory: path,
		settings: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Eo)(settings, path),
		trust
	}))();
	return release ?? {
		objects: [],
		problems: [],
		gaps: [],
		notes: []
	};
}
async function loadManifests(renderer, request) {
	if (renderer === "helm") return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2831), __webpack_require__.e(6847), __webpack_require__.e(892), __webpack_require__.e(7765)]).then(__webpack_require__.bind(__webpack_require__, 7765))).loadChart(request);
	if (renderer === "kustomize") return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2831), __webpack_require__.e(6847), __webpack_require__.e(892), __webpack_require__.e(5225)]).then(__webpack_require__.bind(__webpack_require__, 5225)).then((n) => n.n)).loadOverlay(request);
	return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(2831), __webpack_require__.e(7742)]).then(__webpack_require__.bind(__webpack_require__, 7742)).then((n) => n.n)).loadDirectory(request);
}



/***/ })

};
;