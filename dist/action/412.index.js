"use strict";
exports.id = 412;
exports.ids = [412];
exports.modules = {

/***/ 2180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ locateIn),
/* harmony export */   i: () => (/* binding */ locate),
/* harmony export */   n: () => (/* binding */ manifestsIn),
/* harmony export */   r: () => (/* binding */ readableManifests),
/* harmony export */   t: () => (/* binding */ appliedObjectsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3483);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9219);
const x=8;const S=new WeakMap;function locateIn(e,t){return locate({file:e,start:0,end:e.text.length},t)}function locate(e,t,v){const i=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xn)(e);const a=`${e.start} ${e.end}`;const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(S,e.file,()=>new Map);const s={schema:`failsafe`,uniqueKeys:false,prettyErrors:false};const c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(o,a,()=>(0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(v?.(i)??i,s));let l=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(c.contents)?{start:c.contents,value:c.contents}:void 0;let d=0;for(const e of t){const t=l&&childOf(c,l.value,e);if(!t)break;l=t;d++}const[f=0,p=0]=l?.start.range??[];const h=Math.max(p,(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(l?.value)&&l.value.range?.[1]||0);const g=i.slice(f,h).trimEnd().length;return{depth:d,range:{...e,start:e.start+f,end:e.start+f+g}}}function childOf(e,t,v){const y=resolved(e,t);if(typeof v===`string`)return (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(y)?entryOf(e,y,v,0):void 0;const i=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(y)?y.items[v]:void 0;return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(i)?{start:i,value:i}:void 0}function entryOf(e,t,v,y){for(const{key:i,value:a}of t.items.toReversed()){if(!(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(i))continue;if(i.value===v)return{start:i,value:a};if(i.value!==`<<`||y===x)continue;for(const t of (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(a)?a.items:[a]){const i=resolved(e,t);const a=(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(i)&&entryOf(e,i,v,y+1);if(a)return a}}}function resolved(e,t){return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(t)?t.resolve(e):t}function manifestsIn(e,t=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.n)()){return (0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.t)(e).flatMap(e=>itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).filter(isMeant).map(complete))}function readableManifests(e,t){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>manifestsIn(e.source(t)??{path:t,text:``}))?.map(({manifest:e})=>e)??[]}function appliedObjectsIn(e,t){return itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).map(e=>complete(e).manifest)}function itemsOf(t,v,y){if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(t)||Object.keys(t).length===0)return[];const i=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(t,`items`);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rt)(t).endsWith(`List`)||!(Array.isArray(i)||i===null))return[{manifest:t,document:v,path:y}];const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rt)(t)===`List`?{}:{apiVersion:t.apiVersion,kind:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rt)(t).slice(0,-4)};return(i??[]).flatMap((e,t)=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(e)?itemsOf({...s,...e},v,[...y,`items`,t]):[])}function complete(e){const v=[`apiVersion`,`kind`].filter(t=>!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qn)(e.manifest,[t]));if(v.length===0)return e;throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.Er(`This object has no ${v.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.mr).join(` and no `)}.`,locate(e.document,e.path).range)}function isMeant({manifest:e}){const[t,y]=[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pt)(e),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rt)(e)];if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(t,y))return false;if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qn)(e,[`metadata`,`name`])!==void 0)return t+y!==``||e.spec!==void 0;if(y===``||!/^([a-z\d.-]+\/)?v\d/.test(t))return false;return e.metadata!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(e)!==``&&(e.spec??e.data)!==void 0}

/***/ }),

/***/ 2828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ without),
/* harmony export */   n: () => (/* binding */ fill),
/* harmony export */   r: () => (/* binding */ fills),
/* harmony export */   t: () => (/* binding */ editAt)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
function fill(a,o){if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cn)(a))return a;const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(o).map(([n,i])=>{const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(a,n);if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__["in"])(o))return[n,i];return[n,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(o)&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(i)?fill(o,i):o]});return{...a,...Object.fromEntries(s)}}function fills(e){return t=>fill(t,e)}function without(e,...t){return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(e).filter(([e])=>!t.includes(e)))}function editAt(n,r,i){const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(n,r);if(Array.isArray(a))return{...n,[r]:a.map(e=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(e)?i(e):e)};return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(a)?{...n,[r]:i(a)}:n}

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

/***/ 9219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseFile),
/* harmony export */   n: () => (/* binding */ newBudget),
/* harmony export */   r: () => (/* binding */ parseDocument),
/* harmony export */   t: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2831);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
const l=(/* unused pure expression or super */ null && (`\uFDD3`));const u=/^(|~|null|Null|NULL)$/;const d=/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;const f=/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;const p=/^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;const m=/^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;let h=0;const g=js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.extend({implicit:[scalar(`null`,e=>u.test(e),()=>null),scalar(`bool`,e=>d.test(e)||f.test(e),e=>d.test(e)),scalar(`int`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`ordered-merge`,e=>e===`<<`,()=>`${`\uFDD3`}${h++}`)],explicit:[scalar(`float`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`binary`,()=>true,e=>Buffer.from(e,`base64`).toString()),...[`scalar`,`sequence`,`mapping`].map(e=>new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(``,{kind:e,multi:true}))]});function scalar(e,n,r){return new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(`tag:yaml.org,2002:${e}`,{kind:`scalar`,resolve:e=>n(e??``),construct:e=>r(e??``)})}function numberIn(e){if(!/^[-+.\d]/.test(e))return NaN;const t=e.replaceAll(`_`,``);const[,n,r]=p.exec(t)??[];if(r===void 0)return m.test(t)?Number(t):NaN;return(n===`-`?-1:1)*Number(r.replace(/^0(?=\d)/,`0o`))||0}function newBudget(){return{left:_start_js__WEBPACK_IMPORTED_MODULE_1__.rr.manifestItems}}const _={schema:g,json:true,maxDepth:_start_js__WEBPACK_IMPORTED_MODULE_1__.rr.nestingDepth};const v=/^(?=---(?:\s|$))/m;const y=/(?<=\}\r?\n)(?=\{)/;const b=new Map;function documentsOf(e){let t=0;return e.text.split(v).flatMap(e=>e.startsWith(`{`)?e.split(y):e).map(n=>{t+=n.length;return{file:e,start:t-n.length,end:t}})}function parseDocument(e,t=newBudget()){const n=e.file.text.slice(e.start,e.end);const r=b.get(n);if(r){spend(t,r.size,e);return r.value}const i=t.left;const a=expand(loadText(n,e,t),0,t,e);b.set(n,{value:a,size:i-t.left});return a}function parseFile(e){const t=newBudget();return documentsOf(e).reduce((e,n)=>e??parseDocument(n,t),null)}function loadText(e,t,{left:a}){const s={left:6*a};try{return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .load */ .Hh)(e,{..._,listener:()=>spend(s,1,t)})}catch(r){if(!(r instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))throw r;if(r.reason.includes(`maxDepth`))throw tooDeep(t);const a=Math.min(t.start+(r.mark?.position??0),t.start+e.trimEnd().length);const s=r.reason.replace(/ ?["!].*/s,``);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.Er(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mr)(s)}.`,{...t,start:a,end:a})}}function expand(e,t,n,r){if(t>_start_js__WEBPACK_IMPORTED_MODULE_1__.rr.nestingDepth)throw tooDeep(r);spend(n,typeof e===`string`?1+(e.length>>6):1,r);if(typeof e===`string`)return e.startsWith(`\uFDD3`)?`<<`:unmarked(e);if(Array.isArray(e))return e.map(e=>expand(e,t+1,n,r));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vn)(e))return e??null;const o=[];for(const[a,s]of Object.entries(e)){if(a===`[object Object]`)throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.Er(`This is not valid YAML: a map is used as a key.`,r);const e=expand(s,t+1,n,r);if(!a.startsWith(`\uFDD3`))o.push([unmarked(a),e]);else for(const t of merged(e,r))o.push(t)}return Object.fromEntries(o)}function merged(e,t){return(Array.isArray(e)?e.toReversed():[e]).flatMap(e=>{if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vn)(e))throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.Er("This is not valid YAML: only maps can be merged with `<<`.",t);return Object.entries(e)})}function unmarked(e){return e.replace(/[\uFDD0-\uFDD3]/g,`\uFFFD`)}function spend(e,t,n){e.left-=t;if(e.left>=0)return;const r=_start_js__WEBPACK_IMPORTED_MODULE_1__.rr.manifestItems.toLocaleString(`en`);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.wr(`With YAML aliases written out, the manifests pass the limit of ${r} items.`,n)}function tooDeep(e){return new _start_js__WEBPACK_IMPORTED_MODULE_1__.wr(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_1__.rr.nestingDepth} levels.`,e)}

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

/***/ })

};
;