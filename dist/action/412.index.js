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
const b=8;const x=new WeakMap;function locateIn(e,t){return locate({file:e,start:0,end:e.text.length},t)}function locate(e,t,_){const v=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yn)(e);const i=`${e.start} ${e.end}`;const a=x.get(e.file)??new Map;const o=a.get(i)??(0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(_?.(v)??v,{schema:`failsafe`,uniqueKeys:false,prettyErrors:false});x.set(e.file,a.set(i,o));let s=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(o.contents)?{start:o.contents,value:o.contents}:void 0;let c=0;for(const e of t){const t=s&&childOf(o,s.value,e);if(!t)break;s=t;c++}const[u=0,d=0]=s?.start.range??[];const f=Math.max(d,(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(s?.value)&&s.value.range?.[1]||0);const m=v.slice(u,f).trimEnd().length;return{depth:c,range:{...e,start:e.start+u,end:e.start+u+m}}}function childOf(e,t,_){const v=resolved(e,t);if(typeof _===`string`)return (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(v)?entryOf(e,v,_,0):void 0;const i=(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(v)?v.items[_]:void 0;return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(i)?{start:i,value:i}:void 0}function entryOf(e,t,_,v){for(const{key:i,value:a}of t.items.toReversed()){if(!(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(i))continue;if(i.value===_)return{start:i,value:a};if(i.value!==`<<`||v===b)continue;for(const t of (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(a)?a.items:[a]){const i=resolved(e,t);const a=(0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(i)&&entryOf(e,i,_,v+1);if(a)return a}}}function resolved(e,t){return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(t)?t.resolve(e):t}function manifestsIn(e,t=(0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.n)()){return (0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.t)(e).flatMap(e=>itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).filter(isMeant).map(complete))}function readableManifests(t,_){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(()=>manifestsIn(t.source(_)??{path:_,text:``}))?.map(({manifest:e})=>e)??[]}function appliedObjectsIn(e,t){return itemsOf((0,_parse2_js__WEBPACK_IMPORTED_MODULE_2__.r)(e,t),e,[]).map(e=>complete(e).manifest)}function itemsOf(e,i,a){if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(e)||Object.keys(e).length===0)return[];const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.In)(e,`items`);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(e).endsWith(`List`)||!(Array.isArray(o)||o===null))return[{manifest:e,document:i,path:a}];const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(e)===`List`?{}:{apiVersion:e.apiVersion,kind:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(e).slice(0,-4)};return(o??[]).flatMap((e,t)=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(e)?itemsOf({...s,...e},i,[...a,`items`,t]):[])}function complete(e){const t=[`apiVersion`,`kind`].filter(t=>!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(e.manifest,[t]));if(t.length===0)return e;throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.yr(`This object has no ${t.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.sr).join(` and no `)}.`,locate(e.document,e.path).range)}function isMeant({manifest:e}){const[t,_]=[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nt)(e),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(e)];if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sn)(t,_))return false;if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(e,[`metadata`,`name`])!==void 0)return t+_!==``||e.spec!==void 0;if(_===``||!/^([a-z\d.-]+\/)?v\d/.test(t))return false;return e.metadata!==void 0||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pt)(e)!==``&&(e.spec??e.data)!==void 0}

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
function fill(a,o){if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sn)(a))return a;const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(o).map(([r,i])=>{const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.In)(a,r);if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)(o))return[r,i];return[r,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(o)&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(i)?fill(o,i):o]});return{...a,...Object.fromEntries(s)}}function fills(e){return t=>fill(t,e)}function without(e,...t){return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tn)(e).filter(([e])=>!t.includes(e)))}function editAt(n,r,i){const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.In)(n,r);if(Array.isArray(a))return{...n,[r]:a.map(e=>(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(e)?i(e):e)};return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(a)?{...n,[r]:i(a)}:n}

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
const l=(/* unused pure expression or super */ null && (`\uFDD3`));const u=/^(|~|null|Null|NULL)$/;const d=/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;const f=/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;const p=/^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;const m=/^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;let h=0;const g=js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.extend({implicit:[scalar(`null`,e=>u.test(e),()=>null),scalar(`bool`,e=>d.test(e)||f.test(e),e=>d.test(e)),scalar(`int`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`ordered-merge`,e=>e===`<<`,()=>`${`\uFDD3`}${h++}`)],explicit:[scalar(`float`,e=>Number.isFinite(numberIn(e)),numberIn),scalar(`binary`,()=>true,e=>Buffer.from(e,`base64`).toString()),...[`scalar`,`sequence`,`mapping`].map(e=>new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(``,{kind:e,multi:true}))]});function scalar(e,n,r){return new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU(`tag:yaml.org,2002:${e}`,{kind:`scalar`,resolve:e=>n(e??``),construct:e=>r(e??``)})}function numberIn(e){if(!/^[-+.\d]/.test(e))return NaN;const t=e.replaceAll(`_`,``);const[,n,r]=p.exec(t)??[];if(r===void 0)return m.test(t)?Number(t):NaN;return(n===`-`?-1:1)*Number(r.replace(/^0(?=\d)/,`0o`))||0}function newBudget(){return{left:_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn.manifestItems}}const _={schema:g,json:true,maxDepth:_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn.nestingDepth};const v=/^(?=---(?:\s|$))/m;const y=/(?<=\}\r?\n)(?=\{)/;const b=new Map;function documentsOf(e){let t=0;return e.text.split(v).flatMap(e=>e.startsWith(`{`)?e.split(y):e).map(n=>{t+=n.length;return{file:e,start:t-n.length,end:t}})}function parseDocument(e,t=newBudget()){const n=e.file.text.slice(e.start,e.end);const r=b.get(n);if(r){spend(t,r.size,e);return r.value}const i=t.left;const a=expand(loadText(n,e,t),0,t,e);b.set(n,{value:a,size:i-t.left});return a}function parseFile(e){const t=newBudget();return documentsOf(e).reduce((e,n)=>e??parseDocument(n,t),null)}function loadText(e,t,{left:i}){const a={left:6*i};try{return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .load */ .Hh)(e,{..._,listener:()=>spend(a,1,t)})}catch(r){if(!(r instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))throw r;if(r.reason.includes(`maxDepth`))throw tooDeep(t);const i=Math.min(t.start+(r.mark?.position??0),t.start+e.trimEnd().length);const a=r.reason.replace(/ ?["!].*/s,``);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.yr(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.sr)(a)}.`,{...t,start:i,end:i})}}function expand(e,t,n,r){if(t>_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn.nestingDepth)throw tooDeep(r);spend(n,typeof e===`string`?1+(e.length>>6):1,r);if(typeof e===`string`)return e.startsWith(`\uFDD3`)?`<<`:unmarked(e);if(Array.isArray(e))return e.map(e=>expand(e,t+1,n,r));if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ln)(e))return e??null;const o=[];for(const[i,a]of Object.entries(e)){if(i===`[object Object]`)throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.yr(`This is not valid YAML: a map is used as a key.`,r);const e=expand(a,t+1,n,r);if(!i.startsWith(`\uFDD3`))o.push([unmarked(i),e]);else for(const t of merged(e,r))o.push(t)}return Object.fromEntries(o)}function merged(e,t){return(Array.isArray(e)?e.toReversed():[e]).flatMap(e=>{if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ln)(e))throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.yr("This is not valid YAML: only maps can be merged with `<<`.",t);return Object.entries(e)})}function unmarked(e){return e.replace(/[\uFDD0-\uFDD3]/g,`\uFFFD`)}function spend(e,t,n){e.left-=t;if(e.left>=0)return;const r=_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn.manifestItems.toLocaleString(`en`);throw new _start_js__WEBPACK_IMPORTED_MODULE_1__._r(`With YAML aliases written out, the manifests pass the limit of ${r} items.`,n)}function tooDeep(e){return new _start_js__WEBPACK_IMPORTED_MODULE_1__._r(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn.nestingDepth} levels.`,e)}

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