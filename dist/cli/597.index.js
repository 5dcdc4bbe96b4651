"use strict";
exports.id = 597;
exports.ids = [597];
exports.modules = {

/***/ 9597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadDirectory: () => (/* binding */ loadDirectory)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6523);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9996);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5012);
function loadDirectory({tree:e,directory:c,settings:r,change:o}){const u=o&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(o.base,c)===`yaml`?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)(o.base,c):[];const d=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.n)();const p=[];const m=[];let h=false;for(const t of new Set([...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)(e,c),...u])){let c;try{c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(e,t);if(c)p.push((0,_read_js__WEBPACK_IMPORTED_MODULE_4__.objectsInFile)(c,r,d))}catch(e){if(!(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.vi))throw e;m.push(problemOf(e,c??{path:t,text:``}));h||=(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.i)(e);if(d.left<0)break}}return async()=>[{objects:p.flat(),problems:m,isUnread:h,notes:[],later:[]}]}function problemOf(e,t){const l=e.range??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tr)(t);if(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.gi||!isTemplated(t))return (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.n)(e,l);return{type:`undecidable`,message:`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oi)(t.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,remedy:"Review this file by hand, or list its directory under `exclude` in the settings.",range:l}}function isTemplated({path:t,text:c}){const r=c.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g,`\0`);if(r===c)return false;const l=r.replace(/^[ \0]+(?=\r?$)/gm,``).replaceAll(`\0`,`x`);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rr)(()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_3__.n)({path:t,text:l}))!==void 0}

/***/ }),

/***/ 9996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ locateIn),
/* harmony export */   i: () => (/* binding */ locate),
/* harmony export */   n: () => (/* binding */ manifestsIn),
/* harmony export */   r: () => (/* binding */ readableManifests),
/* harmony export */   t: () => (/* binding */ appliedObjectsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3483);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6523);
const x=8;const S=new WeakMap;function locateIn(e,t){return locate({file:e,start:0,end:e.text.length},t)}function locate(e,t,v){const y=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nr)(e);const i=`${e.start} ${e.end}`;const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(S,e.file,()=>new Map);const o={schema:`failsafe`,uniqueKeys:false,prettyErrors:false};const c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(a,i,()=>(0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(v?.(y)??y,o));let u=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(c.contents)?{start:c.contents,value:c.contents}:void 0;let d=0;for(const e of t){const t=u&&childOf(c,u.value,e);if(!t)break;u=t;d++}const[f=0,p=0]=u?.start.range??[];const h=Math.max(p,(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(u?.value)&&u.value.range?.[1]||0);const g=y.slice(f,h).trimEnd().length;return{depth:d,range:{...e,start:e.start+f,end:e.start+f+g}}}function childOf(e,t,v){const y=resolved(e,t);if(typeof v===`string`)return (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(y)?entryOf(e,y,v,0):void 0;const i=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(y)?y.items[v]:void 0;return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(i)?{start:i,value:i}:void 0}function entryOf(e,t,v,y){for(const{key:i,value:a}of t.items.toReversed()){if(!(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(i))continue;if(i.value===v)return{start:i,value:a};if(i.value!==`<<`||y===x)continue;for(const t of (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(a)?a.items:[a]){const i=resolved(e,t);const a=(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(i)&&entryOf(e,i,v,y+1);if(a)return a}}}function resolved(e,t){return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(t)?t.resolve(e):t}function manifestsIn(e,t=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.n)()){return (0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.t)(e).flatMap(e=>itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).filter(isMeant).map(complete))}function readableManifests(e,t){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rr)(()=>manifestsIn(e.source(t)??{path:t,text:``}))?.map(({manifest:e})=>e)??[]}function appliedObjectsIn(e,t){return itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).map(e=>complete(e).manifest)}function itemsOf(t,v,i){if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(t)||Object.keys(t).length===0)return[];const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(t,`items`);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(t).endsWith(`List`)||!(Array.isArray(a)||a===null))return[{manifest:t,document:v,path:i}];const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(t)===`List`?{}:{apiVersion:t.apiVersion,kind:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(t).slice(0,-4)};return(a??[]).flatMap((e,t)=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(e)?itemsOf({...o,...e},v,[...i,`items`,t]):[])}function complete(e){const v=[`apiVersion`,`kind`].filter(v=>!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(e.manifest,[v]));if(v.length===0)return e;throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.vi(`This object has no ${v.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.oi).join(` and no `)}.`,locate(e.document,e.path).range)}function isMeant({manifest:y}){const[i,s]=[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jn)(y),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(y)];if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(i,s))return false;if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(y,[`metadata`,`name`])!==void 0)return i+s!==``||y.spec!==void 0;if(s===``||!/^([a-z\d.-]+\/)?v\d/.test(i))return false;return y.metadata!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(y)!==``&&(y.spec??y.data)!==void 0}

/***/ }),

/***/ 5087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ inNamespace),
/* harmony export */   r: () => (/* binding */ manifestObject),
/* harmony export */   t: () => (/* binding */ childrenOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);
const f=20;const p=new Set([`data`,`stringData`]);function manifestObject(d,r,s,l=[]){const t=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(d)===`Secret`;const isHidden=e=>t&&p.has(e[0])||e.at(-1)===`value`&&/env/i.test(String(e.at(-3)));const show=(e,d)=>{if(isHidden(d))return"${sensitive}";if(typeof e!==`object`||e===null)return l.find(e=>e.shown!==void 0&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(d,e.path))?.shown??(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__._n)(e));const n=[...childrenOf(e).slice(0,f).map(([e,n])=>`${typeof e===`string`?`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(e)}: `:``}${show(n,[...d,e])}`),...childrenOf(e).length>f?[`\u2026`]:[]].join(`, `);return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(e)?`{${n}}`:`[${n}]`};const holdsHidden=(e,d)=>isHidden(d)||childrenOf(e).some(([e,n])=>holdsHidden(n,[...d,e]));return{manifest:d,file:r,get location(){return s.location()},trace(n){const r=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(d,n);const a=l.filter(e=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(e.path,n)||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(n,e.path));return{get origin(){return s.origin(n)},get shown(){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.bn)(r)?void 0:show(r,n)},inputs:new Set([...a.map(({input:e})=>e),...variablesIn(r)]),sensitive:holdsHidden(r,n)}}}}function inNamespace(e,n){if(n===void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(e)!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(e))return e;return (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.t)(e,`metadata`,e=>({...e,namespace:n}))}function childrenOf(e){return Array.isArray(e)?[...e.entries()]:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(e)}function variablesIn(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hi)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__._n)(e)).map(e=>`var.${/^\w*/.exec(e)?.[0]}`)}

/***/ }),

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseFile),
/* harmony export */   n: () => (/* binding */ newBudget),
/* harmony export */   r: () => (/* binding */ parseDocument),
/* harmony export */   t: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2831);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
const l=(/* unused pure expression or super */ null && (`\uFDD3`));const u=/^(|~|null|Null|NULL)$/;const d=/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;const f=/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;const p=/^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;const m=/^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;let h=0;const g=js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.extend({implicit:[scalar(`null`,e=>u.test(e),()=>null),scalar(`bool`,e=>d.test(e)||f.test(e),e=>d.test(e)),scalar(`int`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`ordered-merge`,e=>e===`<<`,()=>`${`\uFDD3`}${h++}`)],explicit:[scalar(`float`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`binary`,()=>true,e=>Buffer.from(e,`base64`).toString()),...[`scalar`,`sequence`,`mapping`].map(e=>new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(``,{kind:e,multi:true}))]});function scalar(e,n,r){return new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(`tag:yaml.org,2002:${e}`,{kind:`scalar`,resolve:e=>n(e??``),construct:e=>r(e??``)})}function numberIn(e){if(!/^[-+.\d]/.test(e))return NaN;const t=e.replaceAll(`_`,``);const[,n,r]=p.exec(t)??[];if(r===void 0)return m.test(t)?Number(t):NaN;return(n===`-`?-1:1)*Number(r.replace(/^0(?=\d)/,`0o`))||0}function newBudget(){return{left:_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr.manifestItems}}const _={schema:g,json:true,maxDepth:_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr.nestingDepth};const v=/^(?=---(?:\s|$))/m;const y=/(?<=\}\r?\n)(?=\{)/;const b=new Map;function documentsOf(e){let t=0;return e.text.split(v).flatMap(e=>e.startsWith(`{`)?e.split(y):e).map(n=>{t+=n.length;return{file:e,start:t-n.length,end:t}})}function parseDocument(e,t=newBudget()){const n=e.file.text.slice(e.start,e.end);const r=b.get(n);if(r){spend(t,r.size,e);return r.value}const i=t.left;const a=expand(loadText(n,e,t),0,t,e);b.set(n,{value:a,size:i-t.left});return a}function parseFile(e){const t=newBudget();return documentsOf(e).reduce((e,n)=>e??parseDocument(n,t),null)}function loadText(e,t,{left:i}){const a={left:6*i};try{return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .load */ .Hh)(e,{..._,listener:()=>spend(a,1,t)})}catch(r){if(!(r instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))throw r;if(r.reason.includes(`maxDepth`))throw tooDeep(t);const i=Math.min(t.start+(r.mark?.position??0),t.start+e.trimEnd().length);const a=r.reason.replace(/ ?["!].*/s,``);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.vi(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.oi)(a)}.`,{...t,start:i,end:i})}}function expand(e,t,n,r){if(t>_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr.nestingDepth)throw tooDeep(r);spend(n,typeof e===`string`?1+(e.length>>6):1,r);if(typeof e===`string`)return e.startsWith(`\uFDD3`)?`<<`:unmarked(e);if(Array.isArray(e))return e.map(e=>expand(e,t+1,n,r));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zn)(e))return e??null;const a=[];for(const[i,o]of Object.entries(e)){if(i===`[object Object]`)throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.vi(`This is not valid YAML: a map is used as a key.`,r);const e=expand(o,t+1,n,r);if(!i.startsWith(`\uFDD3`))a.push([unmarked(i),e]);else for(const t of merged(e,r))a.push(t)}return Object.fromEntries(a)}function merged(e,t){return(Array.isArray(e)?e.toReversed():[e]).flatMap(e=>{if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zn)(e))throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.vi("This is not valid YAML: only maps can be merged with `<<`.",t);return Object.entries(e)})}function unmarked(e){return e.replace(/[\uFDD0-\uFDD3]/g,`\uFFFD`)}function spend(e,t,n){e.left-=t;if(e.left>=0)return;const r=_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr.manifestItems.toLocaleString(`en`);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.gi(`With YAML aliases written out, the manifests pass the limit of ${r} items.`,n)}function tooDeep(e){return new _start_js__WEBPACK_IMPORTED_MODULE_1__.gi(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr.nestingDepth} levels.`,e)}

/***/ }),

/***/ 8482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);
const s=/(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;const c=/^ENC\[\w+,data:.*\]$/s;const l=`kustomize.toolkit.fluxcd.io/substitute`;function withPlaceholders(n,o){if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(n)===`CustomResourceDefinition`)return n;const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(n,[`sops`,`mac`])!==void 0;const s=[`labels`,`annotations`].some(t=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(n,[`metadata`,t,l])===`disabled`);const fill=e=>{if(a&&c.test(e))return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(`encrypted`,e);return s||!e.includes("${")?e:substitute(e,o)};return mapTexts(a?(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__.i)(n,`sops`):n,fill)}function substitute(e,t){const o=e.replace(s,(e,o,a,i=``)=>t.has(a)&&/^(:?[=-]|$)/.test(i)?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__._n)(t.get(a)):(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(o,`placeholder ${o}`));return t.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(e)?.[1]??``)??o}function mapTexts(e,t){if(typeof e===`string`)return t(e);if(Array.isArray(e))return e.map(e=>mapTexts(e,t));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(e))return e;return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(e).map(([e,r])=>[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__._n)(t(e)),mapTexts(r,t)]))}

/***/ }),

/***/ 5012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   objectsInFile: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9996);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5087);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8482);
const o={variables:new Map,namespace:void 0};function objectsInFile(s,c=o,l){return (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.n)(s,l).map(({manifest:n,document:o,path:l})=>(0,_object_js__WEBPACK_IMPORTED_MODULE_2__.r)((0,_object_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_3__.t)(n,c.variables),c.namespace),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(s.path),{location:()=>(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,l).range,origin:e=>({range:(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.i)(o,[...l,...e]).range,from:[]})}))}

/***/ }),

/***/ 2503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withoutObjects),
/* harmony export */   i: () => (/* binding */ leavesUnread),
/* harmony export */   n: () => (/* binding */ errorProblem),
/* harmony export */   r: () => (/* binding */ failure),
/* harmony export */   t: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
function withoutObjects(e){return{objects:[],problems:e,notes:[],later:[]}}function blank(e,t){return{...withoutObjects(e),isBlank:true,notes:[`Without what is left out, the rest does not render. ${t}`]}}function failure(e,t){if(!(e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.vi))throw e;return{...withoutObjects([errorProblem(e,t)]),isUnread:leavesUnread(e)}}function errorProblem(e,n){const r=e instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.gi?`Make the template smaller, or split it.`:void 0;return{type:`error`,message:e.message,remedy:r,range:e.range??{...n,approximate:true}}}function leavesUnread(n){return n instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.Br||n instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.gi}

/***/ })

};
;