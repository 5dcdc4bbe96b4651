"use strict";
exports.id = 252;
exports.ids = [252];
exports.modules = {

/***/ 127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ referencesIn),
/* harmony export */   n: () => (/* binding */ folded),
/* harmony export */   r: () => (/* binding */ isRemote),
/* harmony export */   t: () => (/* binding */ configsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6523);
const i=new Map([...[`resources`,`bases`,`components`].map(e=>[e,`resource`]),...[`generators`,`transformers`,`validators`].map(e=>[e,`plugin`])]);const a=new Set([...[`configurations`,`crds`,`env`,`envs`,`files`,`path`,`paths`],...[`patches`,`patchesstrategicmerge`,`targetfilepath`]]);const o=new Set([...[`configmapgenerator`,`secretgenerator`,`openapi`],...[`patches`,`patchesjson6902`,`replacements`]]);function referencesIn(t){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(t).flatMap(([t,r])=>{const n=i.get(folded(t));const a=itemsOf(r,[t]).flatMap(([r,n])=>o.has(folded(t))?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(r).flatMap(([e,t])=>filesAt(e,t,n)):[]);return n?textsOf(r,[t]).map(e=>written(e,n)):[...filesAt(t,r,[]),...a]})}function isRemote({target:e,role:t}){if(t===`inline`)return false;return/^https?:/i.test(e)||t!==`file`&&/^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(e)}function folded(e){return e.toUpperCase().toLowerCase()}function configsIn(e){return (0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.t)(e).map(e=>(0,_parse2_js__WEBPACK_IMPORTED_MODULE_1__.r)(e)).filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)}function isInline(e){return/^\s*[{[]|:\s/.test(e)&&!/^\w+:\//.test(e)}function filesAt(e,t,r){if(!a.has(folded(e)))return[];const n=[`patches`,`patchesstrategicmerge`,`paths`].includes(folded(e));return textsOf(t,[...r,e]).filter(([e])=>e!==``&&!(n&&isInline(e))).map(([t,r])=>{const n=folded(e)===`files`?t.indexOf(`=`)+1:0;return{key:t.slice(0,n),target:t.slice(n),role:`file`,path:r}})}function written([e,t],r){return{target:e,path:t,role:r===`plugin`&&isInline(e)?`inline`:r}}function itemsOf(e,t){return Array.isArray(e)?e.map((e,r)=>[e,[...t,r]]):[[e,t]]}function textsOf(e,t){return itemsOf(e,t).filter(e=>typeof e[0]===`string`)}

/***/ }),

/***/ 5252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KustomizeGraph: () => (/* binding */ KustomizeGraph)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(127);
var KustomizeGraph=class{#e;#t=new Map;#n=new Set;constructor(r){this.#e=r;const c=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ur)(r);r.prefetch(c);for(const r of c){const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(r);const[c=null]=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rr)(()=>(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.#a(r)))??[];if((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(c,`kind`)!==`Component`)this.#n.add(a);this.#r(a,r);const l=c?(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i)(c):this.#o(r);for(const{target:s,role:n}of l){if(n===`inline`)this.#i(a,{path:r,text:s});const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jr)(a,s);if(o===void 0)continue;this.#r(a,o);if(n===`plugin`)this.#i(a,this.#a(o))}}}leaves(){return[...this.#n].filter(e=>this.isLeaf(e))}isLeaf(e){if(!this.#n.has(e))return false;return[...this.usersOf([e])].every(s=>this.usersOf([s]).has(e))}usersOf(e){const users=e=>[...this.#t.get(e)??[]];return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)([...e].flatMap(users),users)}#r(e,s){const{links:n,real:r=s}=this.#e.route(s);for(const o of[s,r,...n])this.#t.set(o,(this.#t.get(o)??new Set).add(e))}#i(s,r){for(const{target:o}of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rr)(()=>(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.t)(r).flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.i))??[])this.#r(s,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jr)(s,o)??r.path)}#a(e){return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rr)(()=>this.#e.source(e))??{path:e,text:``}}#o(e){return[...this.#a(e).text.matchAll(/^[ \t]*- +["']?([^\s"']+)/gm)].map(([,e=``])=>({target:e,role:`resource`}))}};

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

/***/ })

};
;