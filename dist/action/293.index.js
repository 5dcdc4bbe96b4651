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
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5601);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2180);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(412);
function loadDirectory({tree:t,directory:c,settings:i,change:l}){const u=l&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mn)(l.base,c)===`yaml`?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(l.base,c):[];const d=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.n)();const p=[];const m=[];let h=false;for(const r of new Set([...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(t,c),...u])){let e;try{e=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(t,r);if(e)p.push((0,_read_js__WEBPACK_IMPORTED_MODULE_4__.objectsInFile)(e,i,d))}catch(t){if(!(t instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.yr))throw t;m.push(problemOf(t,e??{path:r,text:``}));h||=(0,_templates_js__WEBPACK_IMPORTED_MODULE_2__.a)(t);if(d.left<0)break}}return async()=>[{objects:p.flat(),problems:m,isUnread:h,notes:[],later:[]}]}function problemOf(e,t){const r=e.range??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(t);if(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__._r||!isTemplated(t))return (0,_templates_js__WEBPACK_IMPORTED_MODULE_2__.n)(e,r);return{type:`undecidable`,message:`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(t.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,remedy:"Review this file by hand, or list its directory under `exclude` in the settings.",range:r}}function isTemplated({path:e,text:c}){const r=c.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g,`\0`);if(r===c)return false;const i=r.replace(/^[ \0]+(?=\r?$)/gm,``).replaceAll(`\0`,`x`);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_3__.n)({path:e,text:i}))!==void 0}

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
const f=20;const p=new Set([`data`,`stringData`]);function manifestObject(d,o,l,u=[]){const t=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pt)(d)===`Secret`;const isHidden=e=>t&&p.has(e[0])||e.at(-1)===`value`&&/env/i.test(String(e.at(-3)));const show=(d,r)=>{if(isHidden(r))return"${sensitive}";if(typeof d!==`object`||d===null)return u.find(d=>d.shown!==void 0&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(r,d.path))?.shown??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mr)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)(d));const i=[...childrenOf(d).slice(0,f).map(([e,d])=>`${typeof e===`string`?`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mr)(e)}: `:``}${show(d,[...r,e])}`),...childrenOf(d).length>f?[`\u2026`]:[]].join(`, `);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(d)?`{${i}}`:`[${i}]`};const holdsHidden=(e,d)=>isHidden(d)||childrenOf(e).some(([e,n])=>holdsHidden(n,[...d,e]));return{manifest:d,file:o,get location(){return l.location()},trace(n){const r=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(d,n);const a=u.filter(d=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(d.path,n)||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(n,d.path));return{get origin(){return l.origin(n)},get shown(){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)(r)?void 0:show(r,n)},inputs:new Set([...a.map(({input:e})=>e),...variablesIn(r)]),sensitive:holdsHidden(r,n)}}}}function inNamespace(e,n){if(n===void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zt)(e)!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.It)(e))return e;return (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(e,`metadata`,e=>({...e,namespace:n}))}function childrenOf(e){return Array.isArray(e)?[...e.entries()]:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(e)}function variablesIn(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)(e)).map(e=>`var.${/^\w*/.exec(e)?.[0]}`)}

/***/ }),

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2828);
const s=/(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;const c=/^ENC\[\w+,data:.*\]$/s;const l=`kustomize.toolkit.fluxcd.io/substitute`;function withPlaceholders(e,r){if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pt)(e)===`CustomResourceDefinition`)return e;const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(e,[`sops`,`mac`])!==void 0;const s=[`labels`,`annotations`].some(t=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(e,[`metadata`,t,l])===`disabled`);const fill=e=>{if(a&&c.test(e))return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hr)(`encrypted`,e);return s||!e.includes("${")?e:substitute(e,r)};return mapTexts(a?(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(e,`sops`):e,fill)}function substitute(e,t){const n=e.replace(s,(e,n,a,i=``)=>t.has(a)&&/^(:?[=-]|$)/.test(i)?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)(t.get(a)):(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hr)(n,`placeholder ${n}`));return t.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(e)?.[1]??``)??n}function mapTexts(t,n){if(typeof t===`string`)return n(t);if(Array.isArray(t))return t.map(e=>mapTexts(e,n));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(t))return t;return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(t).map(([e,t])=>[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.en)(n(e)),mapTexts(t,n)]))}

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
const o={variables:new Map,namespace:void 0};function objectsInFile(s,c=o,l){return (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.n)(s,l).map(({manifest:n,document:o,path:l})=>(0,_object_js__WEBPACK_IMPORTED_MODULE_2__.r)((0,_object_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__.t)(n,c.variables),c.namespace),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(s.path),{location:()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,l).range,origin:e=>({range:(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,[...l,...e]).range,from:[]})}))}

/***/ })

};
;