export const id = 454;
export const ids = [454];
export const modules = {

/***/ 3454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decodeYaml: () => (/* binding */ decodeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9540);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(758);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9179);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9528);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1708);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5244);







const TAG = "tag:yaml.org,2002:";
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(?:\.\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
/** The library only finds the structure: Terraform has its own rules for what a scalar means. */
function decodeYaml(source) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
    const [error] = document.errors;
    if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION"))
        (0,_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .checkDepth */ .kP)(Infinity);
    // Terraform allows these to be indented less than YAML does, so they may well be valid.
    const isMidway = error && error.pos[0] < source.trimEnd().length;
    if (isMidway && /^Flow .* sufficiently indented|^Missing closing .quote/.test(error.message))
        return undefined;
    if (error)
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)(`The text is not one valid YAML document, near character ${error.pos[0] + 1}.`);
    if (document.contents === null)
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("The text holds no YAML document.");
    const anchors = new Map();
    let merged = 0;
    const read = (node, depth) => {
        (0,_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .checkDepth */ .kP)(depth);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            return anchors.get(node.source) ?? (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("An alias names no earlier anchor.");
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node))
            return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node)
            ? readScalar(node)
            : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)
                ? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)(node.items.map((item) => read(item, depth + 1)))
                : readMap(node, depth + 1);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) && node.tag && node.tag !== TAG + ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? "seq" : "map"))
            (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("A tag is not supported.");
        (0,_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(value);
        if (node.anchor)
            anchors.set(node.anchor, value);
        return value;
    };
    const readMap = ({ items }, depth) => (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(items.flatMap((pair) => {
        const [key, value] = [read(pair.key, depth), read(pair.value, depth)];
        const isMerge = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(pair.key) && pair.key.type === "PLAIN" && pair.key.source === "<<";
        if (!isMerge)
            return [[(0,_define_js__WEBPACK_IMPORTED_MODULE_6__/* .asString */ .oJ)((0,_convert_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .m)(key, "string")), value]];
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(value))
            return (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("Only a mapping can be merged with `<<`.");
        merged += value.entries.size;
        (0,_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCount */ .wE)(merged);
        return [...value.entries];
    }));
    return read(document.contents, 0);
}
function readScalar({ source = "", tag, type }) {
    const wanted = tag?.replace(TAG, "");
    if (wanted === "str" || wanted === "binary" || type?.startsWith("QUOTE") || (!wanted && type !== "PLAIN"))
        return (0,_define_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(source);
    const value = resolvePlain(source);
    const fitting = { number: ["int", "float"], string: timestamp(source) ? ["timestamp"] : [] };
    const allowed = value.kind === "number" || value.kind === "string" ? fitting[value.kind] : [value.kind];
    return wanted === undefined || allowed.includes(wanted)
        ? value
        : (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("A tag is not supported, or does not fit its value.");
}
function resolvePlain(source) {
    if (/^(|~|null|Null|NULL)$/.test(source))
        return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq;
    if (TRUE.test(source) || FALSE.test(source))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .bool */ .lc)(TRUE.test(source));
    if (/^[-+]?\.(inf|Inf|INF)$/.test(source))
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .numberValue */ .Vg)((0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .fromFloat */ .Jk)(source.startsWith("-") ? -Infinity : Infinity));
    if (/^\.(nan|NaN|NAN)$/.test(source))
        return (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("Terraform has no NaN.");
    if (/^(0x[\dA-Fa-f]{1,16}|0o[0-7]{1,21})$/.test(source))
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .numberValue */ .Vg)((0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .fromInteger */ .Ro)(BigInt(source), _number_js__WEBPACK_IMPORTED_MODULE_4__/* .PRECISION */ .Pk.count));
    const parsed = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/.test(source) ? (0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .parseNumber */ .$J)(source) : undefined;
    return parsed ? (0,_number_js__WEBPACK_IMPORTED_MODULE_4__/* .numberValue */ .Vg)(parsed) : (0,_define_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(timestamp(source) ?? source);
}
function timestamp(source) {
    const [, year, month, day, separator = " ", hour, minute, second, zone] = TIMESTAMP.exec(source) ?? [];
    if (year === undefined || (separator === " ") !== (zone === undefined))
        return undefined;
    const two = (digits = "") => digits.padStart(2, "0");
    const local = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}`;
    const isReal = new Date(`${local}Z`).toJSON()?.startsWith(local);
    return isReal ? local + (zone ?? "Z").replace(/[-+]00:00/, "Z") : undefined;
}


/***/ })

};
