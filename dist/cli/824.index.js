export const id = 824;
export const ids = [824];
export const modules = {

/***/ 824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadManifests: () => (/* binding */ loadManifests),
/* harmony export */   renderManifests: () => (/* binding */ renderManifests)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9359);

/**
 * Renders a chart (with its first set of values), an overlay or a directory of YAML.
 * Only the remote sources that `trusted` names or the settings allow are fetched.
 */
async function renderManifests(tree, { renderer, path }, settings, trusted = tree) {
    const trust = { tree: trusted, allowed: settings.remoteSources };
    const render = await loadManifests(renderer, { tree, directory: path, settings: (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(settings, path), trust });
    const [release] = await render();
    return release ?? { objects: [], problems: [], notes: [] };
}
async function loadManifests(renderer, request) {
    if (renderer === "helm")
        return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(420), __webpack_require__.e(337), __webpack_require__.e(966)]).then(__webpack_require__.bind(__webpack_require__, 2966))).loadChart(request);
    if (renderer === "kustomize")
        return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(337), __webpack_require__.e(243)]).then(__webpack_require__.bind(__webpack_require__, 1243))).loadOverlay(request);
    return (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(951)]).then(__webpack_require__.bind(__webpack_require__, 1951))).loadDirectory(request);
}


/***/ })

};
