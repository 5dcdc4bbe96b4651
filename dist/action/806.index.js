"use strict";
exports.id = 806;
exports.ids = [806];
exports.modules = {

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/manifests/placeholders.ts
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";
function withPlaceholders(manifest, variables, fillText = (text) => substitute(text, variables)) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest) === "CustomResourceDefinition") return manifest;
	const isEncrypted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, ["sops", "mac"]) !== void 0;
	const isOff = ["labels", "annotations"].some((map) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, [
		"metadata",
		map,
		SUBSTITUTE
	]) === "disabled");
	const fill = (text) => {
		if (isEncrypted && ENCRYPTED.test(text)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)("encrypted", text);
		return isOff || !text.includes("${") ? text : fillText(text);
	};
	return mapTexts(isEncrypted ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._t)(manifest, "sops") : manifest, fill);
}
function substitute(text, variables) {
	const filled = text.replace(PLACEHOLDER, (_, whole, name, edit = "") => variables.has(name) && /^(:?[=-]|$)/.test(edit) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(variables.get(name)) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(whole, `placeholder ${whole}`));
	return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}
function mapTexts(value, fill) {
	if (typeof value === "string") return fill(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, fill));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return value;
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(fill(key)), mapTexts(item, fill)]));
}



/***/ }),

/***/ 421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ read_objects_exports),
/* harmony export */   t: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3105);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9722);





// src/tools/manifests/read-objects.ts
var read_objects_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ objectsInFile: () => objectsInFile });
const NO_SETTINGS = {
	variables: new Map(),
	namespace: void 0
};
function objectsInFile(file, settings = NO_SETTINGS, budget) {
	return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.n)(file, budget).map(({ manifest, document, path: top }) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.r)((0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest, settings.variables), settings.namespace), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ua)(file.path), {
		location: () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, top).range,
		origin: (path) => ({
			range: (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, [...top, ...path]).range,
			from: []
		})
	}));
}



/***/ }),

/***/ 2943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ unrendered),
/* harmony export */   i: () => (/* binding */ leavesUnread),
/* harmony export */   n: () => (/* binding */ errorProblem),
/* harmony export */   o: () => (/* binding */ withoutObjects),
/* harmony export */   r: () => (/* binding */ failure),
/* harmony export */   t: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/release.ts
function withoutObjects(problems) {
	return {
		objects: [],
		problems,
		gaps: [],
		notes: [],
		later: []
	};
}
function unrendered(gap) {
	return {
		...withoutObjects([]),
		gaps: [gap],
		isBlank: true
	};
}
function blank(gaps, reason) {
	return {
		...withoutObjects([]),
		gaps: gaps.map((gap) => ({
			...gap,
			inputs: void 0
		})),
		isBlank: true,
		notes: [`Without what is left out, the rest does not render. ${reason}`]
	};
}
function failure(error, fallback) {
	if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
	return {
		...withoutObjects([errorProblem(error, fallback)]),
		isUnread: leavesUnread(error)
	};
}
function errorProblem(error, fallback) {
	const smaller = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds ? "Make the template smaller, or split it." : void 0;
	const remedy = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ea ? error.remedy : smaller;
	return {
		type: "error",
		message: error.message,
		remedy,
		range: error.range ?? {
			...fallback,
			approximate: true
		}
	};
}
function leavesUnread(error) {
	return error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds;
}



/***/ }),

/***/ 806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ render_directory_exports),
/* harmony export */   t: () => (/* binding */ loadFiles)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4905);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2943);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26);
/* harmony import */ var _read_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(421);






// src/tools/manifests/render-directory.ts
var render_directory_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ loadDirectory: () => loadDirectory });
function loadDirectory(request) {
	const { tree, directory, change } = request;
	const former = change && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kn)(change.base, directory) === "yaml" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Rr)(change.base, directory) : [];
	return loadFiles(new Set([...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Rr)(tree, directory), ...former]), request);
}
function loadFiles(paths, { tree, settings }) {
	const budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__.n)();
	const objects = [];
	const problems = [];
	const gaps = [];
	let isUnread = false;
	for (const path of paths) {
		let file;
		try {
			file = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zr)(tree, path);
			if (file) objects.push((0,_read_objects_js__WEBPACK_IMPORTED_MODULE_5__.t)(file, settings, budget));
		} catch (error) {
			if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ps)) throw error;
			const range = error.range ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(file ?? {
				path,
				text: ""
			});
			if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ea) {
				gaps.push({
					reason: error.message,
					remedy: error.remedy,
					range,
					mayHideObjects: true,
					inputs: error.contentId
				});
				continue;
			}
			if (file && !(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ds) && isTemplated(file)) gaps.push(templatedGap(file, range));
			else problems.push((0,_release_js__WEBPACK_IMPORTED_MODULE_3__.n)(error, range));
			isUnread ||= (0,_release_js__WEBPACK_IMPORTED_MODULE_3__.i)(error);
			if (budget.left < 0) break;
		}
	}
	return async () => [{
		objects: objects.flat(),
		problems,
		gaps,
		isUnread,
		notes: [],
		later: []
	}];
}
function templatedGap(file, range) {
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(file.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,
		remedy: "Review this file by hand, or list its directory under `exclude` in the settings.",
		range,
		mayHideObjects: true,
		inputs: file.text
	};
}
function isTemplated({ path, text }) {
	const filled = text.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g, "\0");
	if (filled === text) return false;
	const plain = filled.replace(/^[ \0]+(?=\r?$)/gm, "").replaceAll("\0", "x");
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ei)(() => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__.n)({
		path,
		text: plain
	})) !== void 0;
}



/***/ })

};
;