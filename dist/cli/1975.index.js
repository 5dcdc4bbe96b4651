"use strict";
exports.id = 1975;
exports.ids = [1975];
exports.modules = {

/***/ 2021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ urlPath),
/* harmony export */   i: () => (/* binding */ prose),
/* harmony export */   n: () => (/* binding */ diffBlock),
/* harmony export */   r: () => (/* binding */ linkTarget),
/* harmony export */   t: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/report/markdown-escape.ts
const CODE_SPAN = /(`[^`]+`)/;
const PUNCTUATION = /[\\*_~[\]<>&|#$]/g;
const LINK_STARTS = /[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = "&#8203;";
function prose(text) {
	return escapeAround(text, (span) => span).replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function cell(text) {
	return escapeAround(text, (span) => span.replace(/\\+\|?|\|/g, escapeBar));
}
function escapeBar(run) {
	return run.endsWith("|") ? `${run.slice(0, -1).repeat(2)}\\|` : run;
}
function escapeAround(text, printSpan) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text).trim().split(CODE_SPAN).map((piece, index) => index % 2 === 1 ? printSpan(piece) : escapeText(piece)).join("");
}
function escapeText(text) {
	return text.replaceAll("`", "'").replace(PUNCTUATION, "\\$&").replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}
function diffBlock(lines) {
	return fenced("diff", lines.map(({ sign, text }) => `${sign} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text)}`.trimEnd()));
}
function fenced(language, lines) {
	const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
	const fence = "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), 3));
	return [
		`${fence}${language}`,
		...lines,
		fence
	].join("\n");
}
function urlPath(path) {
	return path.toWellFormed().split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function linkTarget(url) {
	return url.replace(/[\s()<>|\\`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}



/***/ }),

/***/ 1975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ sarif_exports),
/* harmony export */   t: () => (/* binding */ printSarif)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2021);



// src/report/sarif.ts
var sarif_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ printSarif: () => printSarif });
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function printSarif({ templates }, rules = _start_js__WEBPACK_IMPORTED_MODULE_1__.Vn) {
	const open = templates.flatMap((template) => template.findings.filter(({ status }) => status !== "allowed").map((finding) => ({
		finding,
		template
	})));
	const used = new Set(open.map(({ finding }) => finding.rule));
	const run = {
		tool: { driver: {
			name: "template-guard",
			rules: rules.filter(({ id }) => used.has(id)).map(descriptorOf)
		} },
		columnKind: "utf16CodeUnits",
		results: open.map(({ finding, template }) => resultOf(finding, template))
	};
	return `${JSON.stringify({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [run]
	}, void 0, 2)}\n`;
}
function descriptorOf({ id, severity, description, remedy }) {
	return {
		id,
		shortDescription: { text: description.split(/(?<=\.) /)[0] },
		fullDescription: { text: description },
		help: { text: remedy },
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function resultOf(finding, { path, deployment }) {
	const { rule, severity, status, message, remedy, object, scenario, patch } = finding;
	const caveat = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Tn)(finding);
	const place = caveat === "" ? "" : ` See ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.En)(finding)}${caveat}.`;
	const identity = JSON.stringify([
		path,
		rule,
		object,
		scenario,
		finding.headline,
		...deployment ? [deployment] : []
	]);
	return {
		ruleId: rule,
		level: LEVELS[severity],
		message: messageOf(`${message}${place} Fix: ${remedy}`),
		locations: [{ physicalLocation: {
			artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(finding.file) },
			region: regionOf(finding)
		} }],
		partialFingerprints: { "finding/v1": (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.tc)(identity) },
		baselineState: status === "existing" ? "unchanged" : "new",
		fixes: patch?.edits.length ? [{
			description: messageOf(remedy),
			artifactChanges: changesOf(patch)
		}] : void 0,
		properties: {
			template: path,
			deployment,
			object,
			scenario
		}
	};
}
function messageOf(text) {
	return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
function regionOf({ line, excerpt, inBase }) {
	if (inBase) return { startLine: 1 };
	return {
		startLine: line,
		startColumn: excerpt?.column,
		endColumn: excerpt?.endColumn
	};
}
function changesOf({ edits }) {
	return [...new Set(edits.map(({ file }) => file))].map((file) => ({
		artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(file) },
		replacements: edits.filter((edit) => edit.file === file).map(replacementOf)
	}));
}
function replacementOf({ line, removed, added }) {
	return {
		deletedRegion: {
			startLine: line,
			startColumn: 1,
			endLine: line + removed.length,
			endColumn: 1
		},
		insertedContent: { text: added.map((text) => `${text}\n`).join("") }
	};
}



/***/ })

};
;