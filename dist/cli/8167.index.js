"use strict";
exports.id = 8167;
exports.ids = [8167];
exports.modules = {

/***/ 8167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretValues: () => (/* binding */ secretValues),
/* harmony export */   t: () => (/* binding */ asWholeWords)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/model/masking/secret-values.ts
const WORD = /[\p{L}\p{N}]+/gu;
const TRIVIAL = /^(?:.{0,3}|true|false|null|\d{1,5}(?:[kmgt]i?|[sh])?)$/;
const SHORTEST_PART = 8;
const MOST_WORDS = 3;
function secretValues(values, isPublic) {
	const lines = [...new Set([...values].flatMap(formsOf))].sort((a, b) => b.length - a.length);
	const words = new Set(lines.flatMap(wordsOf));
	const long = [...words].filter((word) => word.length >= SHORTEST_PART);
	const known = new Map();
	const isSecretWord = (word) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(known, word, () => words.has(word) || word.length >= SHORTEST_PART && long.some((each) => each.includes(word) || word.includes(each)));
	return (text, fill) => {
		const hide = (found) => isPublic(found) ? found : fill(found);
		const lower = text.toLowerCase();
		return lines.filter((line) => lower.includes(line)).reduce((rest, line) => rest.replace(asWholeWords(line, "gi"), hide), text).replace(WORD, (word) => isSecretWord(word.toLowerCase()) ? hide(word) : word);
	};
}
function asWholeWords(text, flags = "") {
	return new RegExp(`(?<![a-zA-Z\\d])${text.replace(/[^\w\s]/g, "\\$&")}(?![a-zA-Z\\d])`, flags);
}
function formsOf(value) {
	const lines = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zs)(value, () => "\n").trim().split("\n");
	const telling = (lines.length > 1 ? lines.map((line) => line.replace(/^[\s-]*(?:[\w./-]+:(?=\s|$))?/, "")) : lines).map((line) => line.trim().toLowerCase()).filter((line) => !TRIVIAL.test(line));
	if (telling.length === 0) return [];
	return [
		telling,
		/^\d+$/.test(value) ? Number(value).toExponential().replace(/\+(\d)$/, "+0$1") : [],
		Buffer.from(value).toString("base64").toLowerCase()
	].flat();
}
function wordsOf(line) {
	const isProse = line.split(/\s+/).length > MOST_WORDS;
	const isTelling = (word, at) => !isProse || at === 0 || /\d/.test(word);
	return (line.match(WORD) ?? []).filter((word, at) => !TRIVIAL.test(word) && isTelling(word, at));
}



/***/ })

};
;