"use strict";
exports.id = 975;
exports.ids = [975];
exports.modules = {

/***/ 2021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ urlPath),
/* harmony export */   n: () => (/* binding */ diffBlock),
/* harmony export */   r: () => (/* binding */ prose),
/* harmony export */   t: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
const t=/(`[^`]+`)/;const n=/[\\*_~[\]<>&|#$]/g;const r=/[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;const i=`&#8203;`;function prose(e){return escapeAround(e,e=>e).replace(/^[-+=]/,`\\$&`).replace(/^(\d+)([.)])/,`$1\\$2`)}function cell(e){return escapeAround(e,e=>e.replace(/\\+\|?|\|/g,escapeBar))}function escapeBar(e){return e.endsWith(`|`)?`${e.slice(0,-1).repeat(2)}\\|`:e}function escapeAround(n,r){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ni)(n).trim().split(t).map((e,t)=>t%2===1?r(e):escapeText(e)).join(``)}function escapeText(e){return e.replaceAll("`",`'`).replace(n,`\\$&`).replace(r,`$&${i}`)}function diffBlock(t){return fenced(`diff`,t.map(({sign:t,text:n})=>`${t} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ni)(n)}`.trimEnd()))}function fenced(e,t){const n=t.flatMap(e=>e.match(/`+/g)??[]);const r="`".repeat(n.reduce((e,t)=>Math.max(e,t.length+1),3));return[`${r}${e}`,...t,r].join(`
`)}function urlPath(e){return e.toWellFormed().split(`/`).map(encodeURIComponent).join(`/`).replaceAll(`(`,`%28`).replaceAll(`)`,`%29`)}

/***/ }),

/***/ 1975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ a),
/* harmony export */   t: () => (/* binding */ printSarif)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2021);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4066);
var a=(0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({printSarif:()=>printSarif});const o=`https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json`;const s={error:`error`,warning:`warning`,notice:`note`};function printSarif({templates:e}){const t={tool:{driver:{name:`template-guard`,rules:[...new Set(e.flatMap(({findings:e})=>e.map(({rule:e})=>e)))].map(e=>({id:e}))}},columnKind:`utf16CodeUnits`,results:e.flatMap(e=>e.findings.map(t=>resultOf(t,e)))};return`${JSON.stringify({$schema:o,version:`2.1.0`,runs:[t]},void 0,2)}\n`}function resultOf(e,{path:a}){const{rule:o,severity:c,status:l,message:u,remedy:d,object:f,scenario:p,waiver:m,patch:h}=e;const g=(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.it)(e);const _=g===``?``:` See ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.at)(e)}${g}.`;const v=JSON.stringify([a,o,f,p,e.headline]);return{ruleId:o,level:s[c],message:messageOf(`${u}${_} Fix: ${d}`),locations:[{physicalLocation:{artifactLocation:{uri:(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)(e.file)},region:regionOf(e)}}],partialFingerprints:{"finding/v1":(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)(`sha256`).update(v).digest(`hex`)},baselineState:l===`existing`?`unchanged`:`new`,suppressions:l===`allowed`?[{kind:`external`,justification:m?.reason}]:[],fixes:h?.edits.length?[{description:messageOf(d),artifactChanges:changesOf(h)}]:void 0,properties:{template:a,object:f,scenario:p}}}function messageOf(e){return{text:e.replace(/[\\[\]]/g,`\\$&`).replace(/[{}]/g,`$&$&`)}}function regionOf({line:e,excerpt:t,inBase:i}){if(i)return{startLine:1};return{startLine:e,startColumn:t?.column,endColumn:t?.endColumn}}function changesOf({edits:e}){return[...new Set(e.map(({file:e})=>e))].map(t=>({artifactLocation:{uri:(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.i)(t)},replacements:e.filter(e=>e.file===t).map(replacementOf)}))}function replacementOf({line:e,removed:t,added:i}){return{deletedRegion:{startLine:e,startColumn:1,endLine:e+t.length,endColumn:1},insertedContent:{text:i.map(e=>`${e}\n`).join(``)}}}

/***/ })

};
;