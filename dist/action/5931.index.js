"use strict";
exports.id = 5931;
exports.ids = [5931];
exports.modules = {

/***/ 5931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decodeYaml: () => (/* binding */ decodeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(628);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/hcl/functions/yaml-reader.ts
const TAG = "tag:yaml.org,2002:";
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(?:\.\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
function decodeYaml(source) {
	const document = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__.t)(source, {
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false
	});
	if (!document || document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) {
		(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.lt)(1e400);
		return;
	}
	const [error] = document.errors;
	if (error && error.pos[0] < source.trimEnd().length && /^Flow .* sufficiently indented|^Missing closing .quote/.test(error.message)) return void 0;
	if (error) (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)(`The text is not one valid YAML document, near character ${error.pos[0] + 1}.`);
	if (document.contents === null) (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("The text holds no YAML document.");
	const anchors = new Map();
	let merged = 0;
	const read = (node, depth) => {
		(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.lt)(depth);
		if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) return anchors.get(node.source) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("An alias names no earlier anchor.");
		if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) return _start_js__WEBPACK_IMPORTED_MODULE_2__.Oa;
		const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? readScalar(node) : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Fa)(node.items.map((item) => read(item, depth + 1))) : readMap(node, depth + 1);
		if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.tag && node.tag !== TAG + ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? "seq" : "map")) (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("A tag is not supported.");
		(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ut)(value);
		if (node.anchor) anchors.set(node.anchor, value);
		return value;
	};
	const readMap = ({ items }, depth) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Na)(items.flatMap((pair) => {
		const [key, value] = [read(pair.key, depth), read(pair.value, depth)];
		if (!((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.key) && pair.key.type === "PLAIN" && pair.key.source === "<<")) return [[(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.K)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ot)(key, "string")), value]];
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ja)(value)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("Only a mapping can be merged with `<<`.");
		merged += value.entries.size;
		(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ct)(merged);
		return [...value.entries];
	}));
	return read(document.contents, 0);
}
function readScalar({ source = "", tag, type }) {
	const wanted = tag?.replace(TAG, "");
	if (wanted === "str" || wanted === "binary" || type?.startsWith("QUOTE") || !wanted && type !== "PLAIN") return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.q)(source);
	const value = resolvePlain(source);
	const fitting = {
		number: ["int", "float"],
		string: timestamp(source) ? ["timestamp"] : []
	};
	const allowed = value.kind === "number" || value.kind === "string" ? fitting[value.kind] : [value.kind];
	return wanted === void 0 || allowed.includes(wanted) ? value : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("A tag is not supported, or does not fit its value.");
}
function resolvePlain(source) {
	if (/^(|~|null|Null|NULL)$/.test(source)) return _start_js__WEBPACK_IMPORTED_MODULE_2__.Oa;
	if (TRUE.test(source) || FALSE.test(source)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ka)(TRUE.test(source));
	if (/^[-+]?\.(inf|Inf|INF)$/.test(source)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ca)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.xa)(source.startsWith("-") ? -1e400 : 1e400));
	if (/^\.(nan|NaN|NAN)$/.test(source)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.st)("Terraform has no NaN.");
	if (/^(0x[\dA-Fa-f]{1,16}|0o[0-7]{1,21})$/.test(source)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ca)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Sa)(BigInt(source), _start_js__WEBPACK_IMPORTED_MODULE_2__.ba.count));
	const parsed = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/.test(source) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.wa)(source) : void 0;
	return parsed ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ca)(parsed) : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.q)(timestamp(source) ?? source);
}
function timestamp(source) {
	const [, year, month, day, separator = " ", hour, minute, second, zone] = TIMESTAMP.exec(source) ?? [];
	if (year === void 0 || separator === " " !== (zone === void 0)) return void 0;
	const two = (digits = "") => digits.padStart(2, "0");
	const local = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}`;
	return new Date(`${local}Z`).toJSON()?.startsWith(local) ? local + (zone ?? "Z").replace(/[-+]00:00/, "Z") : void 0;
}



/***/ }),

/***/ 628:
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