"use strict";
exports.id = 28;
exports.ids = [28];
exports.modules = {

/***/ 4583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ referencesIn),
/* harmony export */   n: () => (/* binding */ folded),
/* harmony export */   r: () => (/* binding */ isRemote),
/* harmony export */   t: () => (/* binding */ configsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9219);
const i=new Map([...[`resources`,`bases`,`components`].map(e=>[e,`resource`]),...[`generators`,`transformers`,`validators`].map(e=>[e,`plugin`])]);const a=new Set([...[`configurations`,`crds`,`env`,`envs`,`files`,`path`,`paths`],...[`patches`,`patchesstrategicmerge`,`targetfilepath`]]);const o=new Set([...[`configmapgenerator`,`secretgenerator`,`openapi`],...[`patches`,`patchesjson6902`,`replacements`]]);function referencesIn(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(e).flatMap(([e,r])=>{const t=i.get(folded(e));const a=itemsOf(r,[e]).flatMap(([r,t])=>o.has(folded(e))?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(r).flatMap(([e,n])=>filesAt(e,n,t)):[]);return t?textsOf(r,[e]).map(e=>written(e,t)):[...filesAt(e,r,[]),...a]})}function isRemote({target:e,role:n}){if(n===`inline`)return false;return/^https?:/i.test(e)||n!==`file`&&/^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(e)}function folded(e){return e.toUpperCase().toLowerCase()}function configsIn(n){return (0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.t)(n).map(e=>(0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.r)(e)).filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)}function isInline(e){return/^\s*[{[]|:\s/.test(e)&&!/^\w+:\//.test(e)}function filesAt(e,n,r){if(!a.has(folded(e)))return[];const t=[`patches`,`patchesstrategicmerge`,`paths`].includes(folded(e));return textsOf(n,[...r,e]).filter(([e])=>e!==``&&!(t&&isInline(e))).map(([n,r])=>{const t=folded(e)===`files`?n.indexOf(`=`)+1:0;return{key:n.slice(0,t),target:n.slice(t),role:`file`,path:r}})}function written([e,n],r){return{target:e,path:n,role:r===`plugin`&&isInline(e)?`inline`:r}}function itemsOf(e,n){return Array.isArray(e)?e.map((e,r)=>[e,[...n,r]]):[[e,n]]}function textsOf(e,n){return itemsOf(e,n).filter(e=>typeof e[0]===`string`)}

/***/ }),

/***/ 8028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KustomizeGraph: () => (/* binding */ KustomizeGraph)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4583);
var KustomizeGraph=class{#e;#t=new Map;#n=new Set;constructor(s){this.#e=s;const c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.kn)(s);s.prefetch(c);for(const s of c){const n=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tr)(s);const[c=null]=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.#a(s)))??[];if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(c,`kind`)!==`Component`)this.#n.add(n);this.#r(n,s);const l=c?(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i)(c):this.#o(s);for(const{target:e,role:o}of l){if(o===`inline`)this.#i(n,{path:s,text:e});const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nr)(n,e);if(a===void 0)continue;this.#r(n,a);if(o===`plugin`)this.#i(n,this.#a(a))}}}leaves(){return[...this.#n].filter(e=>this.isLeaf(e))}isLeaf(e){if(!this.#n.has(e))return false;return[...this.usersOf([e])].every(s=>this.usersOf([s]).has(e))}usersOf(e){const users=e=>[...this.#t.get(e)??[]];return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gn)([...e].flatMap(users),users)}#r(e,s){const{links:n,real:r=s}=this.#e.route(s);for(const o of[s,r,...n])this.#t.set(o,(this.#t.get(o)??new Set).add(e))}#i(e,s){for(const{target:n}of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(s).flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i))??[])this.#r(e,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nr)(e,n)??s.path)}#a(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>this.#e.source(e))??{path:e,text:``}}#o(e){return[...this.#a(e).text.matchAll(/^[ \t]*- +["']?([^\s"']+)/gm)].map(([,e=``])=>({target:e,role:`resource`}))}};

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

/***/ })

};
;