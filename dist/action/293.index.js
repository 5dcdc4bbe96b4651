"use strict";
exports.id = 293;
exports.ids = [293];
exports.modules = {

/***/ 2674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadDirectory: () => (/* binding */ loadDirectory)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9219);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2943);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2180);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(412);
function loadDirectory({tree:r,directory:a,settings:o,change:s}){const u=s&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hn)(s.base,a)===`yaml`?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(s.base,a):[];const d=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.n)();const p=[];const m=[];let h=false;for(const l of new Set([...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tn)(r,a),...u])){let c;try{c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.En)(r,l);if(c)p.push((0,_read_js__WEBPACK_IMPORTED_MODULE_4__.objectsInFile)(c,o,d))}catch(e){if(!(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Er))throw e;m.push(problemOf(e,c??{path:l,text:``}));h||=(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.i)(e);if(d.left<0)break}}return async()=>[{objects:p.flat(),problems:m,isUnread:h,notes:[],later:[]}]}function problemOf(e,t){const c=e.range??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bn)(t);if(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.wr||!isTemplated(t))return (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.n)(e,c);return{type:`undecidable`,message:`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mr)(t.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,remedy:"Review this file by hand, or list its directory under `exclude` in the settings.",range:c}}function isTemplated({path:e,text:t}){const c=t.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g,`\0`);if(c===t)return false;const r=c.replace(/^[ \0]+(?=\r?$)/gm,``).replaceAll(`\0`,`x`);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_3__.n)({path:e,text:r}))!==void 0}

/***/ }),

/***/ 7191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ inNamespace),
/* harmony export */   r: () => (/* binding */ manifestObject),
/* harmony export */   t: () => (/* binding */ childrenOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
const f=20;const p=new Set([`data`,`stringData`]);function manifestObject(e,d,a,c=[]){const t=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(e)===`Secret`;const isHidden=e=>t&&p.has(e[0])||e.at(-1)===`value`&&/env/i.test(String(e.at(-3)));const show=(e,d)=>{if(isHidden(d))return"${sensitive}";if(typeof e!==`object`||e===null)return c.find(e=>e.shown!==void 0&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(d,e.path))?.shown??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(e));const n=[...childrenOf(e).slice(0,f).map(([e,n])=>`${typeof e===`string`?`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(e)}: `:``}${show(n,[...d,e])}`),...childrenOf(e).length>f?[`\u2026`]:[]].join(`, `);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(e)?`{${n}}`:`[${n}]`};const holdsHidden=(e,d)=>isHidden(d)||childrenOf(e).some(([e,n])=>holdsHidden(n,[...d,e]));return{manifest:e,file:d,get location(){return a.location()},trace(d){const n=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jn)(e,d);const o=c.filter(e=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(e.path,d)||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(d,e.path));return{get origin(){return a.origin(d)},get shown(){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__["in"])(n)?void 0:show(n,d)},inputs:new Set([...o.map(({input:e})=>e),...variablesIn(n)]),sensitive:holdsHidden(n,d)}}}}function inNamespace(d,n){if(n===void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(d)!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(d))return d;return (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(d,`metadata`,e=>({...e,namespace:n}))}function childrenOf(e){return Array.isArray(e)?[...e.entries()]:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(e)}function variablesIn(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cr)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(e)).map(e=>`var.${/^\w*/.exec(e)?.[0]}`)}

/***/ }),

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
const s=/(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;const c=/^ENC\[\w+,data:.*\]$/s;const l=`kustomize.toolkit.fluxcd.io/substitute`;function withPlaceholders(r,o){if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(r)===`CustomResourceDefinition`)return r;const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jn)(r,[`sops`,`mac`])!==void 0;const s=[`labels`,`annotations`].some(e=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jn)(r,[`metadata`,e,l])===`disabled`);const fill=e=>{if(a&&c.test(e))return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(`encrypted`,e);return s||!e.includes("${")?e:substitute(e,o)};return mapTexts(a?(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(r,`sops`):r,fill)}function substitute(e,t){const r=e.replace(s,(e,r,o,i=``)=>t.has(o)&&/^(:?[=-]|$)/.test(i)?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(t.get(o)):(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(r,`placeholder ${r}`));return t.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(e)?.[1]??``)??r}function mapTexts(e,t){if(typeof e===`string`)return t(e);if(Array.isArray(e))return e.map(e=>mapTexts(e,t));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(e))return e;return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(e).map(([e,n])=>[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(t(e)),mapTexts(n,t)]))}

/***/ }),

/***/ 412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   objectsInFile: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2180);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7191);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9722);
const o={variables:new Map,namespace:void 0};function objectsInFile(s,c=o,l){return (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.n)(s,l).map(({manifest:n,document:o,path:l})=>(0,_object_js__WEBPACK_IMPORTED_MODULE_2__.r)((0,_object_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__.t)(n,c.variables),c.namespace),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.er)(s.path),{location:()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,l).range,origin:e=>({range:(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,[...l,...e]).range,from:[]})}))}

/***/ }),

/***/ 2943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withoutObjects),
/* harmony export */   i: () => (/* binding */ leavesUnread),
/* harmony export */   n: () => (/* binding */ errorProblem),
/* harmony export */   r: () => (/* binding */ failure),
/* harmony export */   t: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6069);
function withoutObjects(e){return{objects:[],problems:e,notes:[],later:[]}}function blank(e,t){return{...withoutObjects(e),isBlank:true,notes:[`Without what is left out, the rest does not render. ${t}`]}}function failure(t,n){if(!(t instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Er))throw t;return{...withoutObjects([errorProblem(t,n)]),isUnread:leavesUnread(t)}}function errorProblem(e,n){const r=e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.wr?`Make the template smaller, or split it.`:void 0;return{type:`error`,message:e.message,remedy:r,range:e.range??{...n,approximate:true}}}function leavesUnread(e){return e instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.d||e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.wr}

/***/ })

};
;