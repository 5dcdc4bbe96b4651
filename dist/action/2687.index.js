"use strict";
exports.id = 2687;
exports.ids = [2687];
exports.modules = {

/***/ 2687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkChange: () => (/* binding */ checkChange),
/* harmony export */   settingsOfChange: () => (/* binding */ settingsOfChange)
/* harmony export */ });
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5432);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6047);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(622);




// src/config/review.ts
function tryLoading(tree, file) {
	return (0,_load_js__WEBPACK_IMPORTED_MODULE_0__.t)(tree, file).catch((error) => {
		if (error instanceof _load_js__WEBPACK_IMPORTED_MODULE_0__.r) return error;
		throw error;
	});
}
async function faultAfter(pair, file) {
	const { head, changed } = pair;
	const path = (0,_load_js__WEBPACK_IMPORTED_MODULE_0__.n)(file).find((each) => head.has(each));
	if (path === void 0) return void 0;
	const removed = [...changed].filter((each) => !head.has(each));
	if (!changed.has(path) && removed.length === 0) return void 0;
	const next = await tryLoading(head, file);
	if (next instanceof _load_js__WEBPACK_IMPORTED_MODULE_0__.r) return changed.has(path) ? next : void 0;
	const named = [...next.crds, ...next.policies.flatMap((policy) => "path" in policy ? [policy.path] : [])];
	const coversAny = (glob, paths) => paths.some((each) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_2__.bn)(glob, each));
	const empty = named.find((glob) => (changed.has(path) || coversAny(glob, removed)) && !coversAny(glob, head.paths()));
	const source = head.source(path);
	if (empty === void 0 || source === void 0) return void 0;
	const start = Math.max(0, source.text.indexOf(empty));
	const { line } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)({
		file: source,
		start,
		end: start
	});
	return new _load_js__WEBPACK_IMPORTED_MODULE_0__.r(`They name ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(empty)}, and there is no file there.`, path, line);
}
// src/flows/check-change.ts
async function checkChange(pair, options) {
	const report = await (0,_check_js__WEBPACK_IMPORTED_MODULE_3__.t)(pair, {
		...options,
		settings: await settingsOfChange(pair, options)
	});
	const fault = await faultAfter(pair, options.file);
	return fault ? {
		...report,
		verdict: "failed",
		templates: [failureOf(fault), ...report.templates]
	} : report;
}
async function settingsOfChange({ changed }, { settings, trusted, file, remark }) {
	if (settings) return settings;
	const edited = (0,_load_js__WEBPACK_IMPORTED_MODULE_0__.n)(file).find((path) => changed.has(path));
	if (edited === void 0) return (0,_load_js__WEBPACK_IMPORTED_MODULE_0__.t)(trusted, file);
	const old = await tryLoading(trusted, file);
	if (old instanceof _load_js__WEBPACK_IMPORTED_MODULE_0__.r) {
		remark(`The old settings cannot be used, so the defaults apply. ${old.message}`);
		return _concealers_js__WEBPACK_IMPORTED_MODULE_2__.gn;
	}
	remark(`This change is judged by the old settings. Its edit to ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(edited)} applies once merged.`);
	return old;
}
function failureOf({ reason, file, line }) {
	const headline = "The settings are not valid after this change, so later checks could not run.";
	return {
		path: file,
		renderer: "yaml",
		verdict: "failed",
		changes: [],
		checks: [],
		labelChanges: [],
		notes: [],
		findings: [{
			rule: "render-error",
			severity: "error",
			status: "new",
			scenario: "update",
			headline,
			message: `${headline} ${reason}`,
			remedy: "Correct the settings file.",
			file,
			line
		}]
	};
}



/***/ }),

/***/ 5432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ settingsPaths),
/* harmony export */   r: () => (/* binding */ SettingsError),
/* harmony export */   t: () => (/* binding */ loadSettings)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);


// src/config/error.ts
var SettingsError = class extends _main_js__WEBPACK_IMPORTED_MODULE_0__.Qi {
	reason;
	file;
	line;
	constructor(reason, file, line = 1) {
		super(`${file}:${line}: ${reason}`);
		this.reason = reason;
		this.file = file;
		this.line = line;
	}
};
// src/config/load.ts
const SETTINGS_FILES = [".github/template-guard.yml", ".github/template-guard.yaml"];
async function loadSettings(tree, file) {
	const paths = settingsPaths(file);
	const [source, second] = paths.flatMap((each) => read(tree, each) ?? []);
	if (source && second) throw new SettingsError(`Both this and ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(source.path)} exist. Keep one.`, second.path);
	if (source) return parseSettings(source);
	if (paths === SETTINGS_FILES) return _concealers_js__WEBPACK_IMPORTED_MODULE_1__.gn;
	throw new SettingsError("This settings file is not in the base commit. Merge it before naming it.", paths.join());
}
async function parseSettings(source) {
	return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(9219)]).then(__webpack_require__.bind(__webpack_require__, 9219))).settingsIn(source);
}
function settingsPaths(file) {
	const path = file ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(".", file) ?? file : void 0;
	return path === void 0 || SETTINGS_FILES.includes(path) ? SETTINGS_FILES : [path];
}
function read(tree, path) {
	try {
		return tree.source(path);
	} catch (error) {
		throw error instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? new SettingsError(error.message, path) : error;
	}
}



/***/ })

};
;