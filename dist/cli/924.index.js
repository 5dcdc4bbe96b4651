"use strict";
exports.id = 924;
exports.ids = [924];
exports.modules = {

/***/ 415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ renderTemplate),
/* harmony export */   t: () => (/* binding */ renderObjects)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3058);
async function printable(e){const n=await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__.n)([]);const r=new Set;const i=e.map(e=>{const shown=(t,n)=>shownText(e,t,n);if(e.address===void 0)return rewritten(e.manifest,shown);const i=standInsFor(e,n,shown);return rewritten(e.manifest,(n,a)=>{const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(a);if(!i.has(s))return shown(n,a);for(const t of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)(n)?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hi)(n):[e.trace(a).shown??``])r.add(t);return i.get(s)})});const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ci)([...r].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.oi),8);return{manifests:i,standIns:r.size>0?[`Made-up values stand in for ${s}. Variables can be given values in the settings.`]:[]}}function shownText(t,n,r){const{sensitive:i,shown:a=``}=t.trace(r);const s=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(t.manifest)===`Secret`&&r[0]===`data`;const c=i&&t.address!==void 0;const l=c?a:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(n);return s&&(c||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)(n)&&t.address)?Buffer.from(l).toString(`base64`):l}function standInsFor(e,r,i){const a=new Map;const o=new Map;const attempt=()=>rewritten(e.manifest,(e,n)=>{const r=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(n);const s=i(e,n);if(s!==e&&!o.has(r))o.set(r,{path:n,candidates:candidatesFor(e,String(s))});return a.has(r)?a.get(r):s});for(let e=false;!e;){const{violations:t}=r.create(attempt());const i=[...o].filter(([,{path:e,candidates:r}])=>r.length>0&&t.some(t=>t.path.length>0&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(t.path,e)));for(const[e,{candidates:t}]of i)a.set(e,t.shift());e=i.length===0}return a}function candidatesFor(e,t){const slug=e=>e.toLowerCase().replace(/[^a-z0-9]+/g,`-`).slice(0,40).replace(/^-|-$/g,``);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)(e))return[slug(t),`1`];return[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)(e,slug),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)(e,()=>`1`),...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(e)?[1,false,void 0]:[]]}function rewritten(e,t){const visit=(e,n)=>{if(typeof e===`string`)return t(e,n);if(Array.isArray(e))return e.map((e,t)=>visit(e,[...n,t])).filter(e=>e!==void 0);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(e))return e;const r=Object.entries(e).filter(([e,t])=>!((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(e)&&e===t));return Object.fromEntries(r.map(([e,t])=>[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(e),visit(t,[...n,e])]).filter(([,e])=>e!==void 0))};return visit(e,[])}async function renderObjects(e,t,n){const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(e,t)??`terraform`;if(a!==`terraform`)return(await __webpack_require__.e(/* import() */ 796).then(__webpack_require__.bind(__webpack_require__, 2796)).then(e=>e.n)).renderManifests(e,{renderer:a,path:t},n);return(await __webpack_require__.e(/* import() */ 816).then(__webpack_require__.bind(__webpack_require__, 7816))).renderTerraform(e,t,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.br)(n,t))}async function renderTemplate(e,t,n){const{objects:r,problems:i,notes:a}=await renderObjects(e,t,n);const o=i.filter(({type:e})=>e===`undecidable`);const{manifests:c,standIns:l}=await printable(r);return{manifests:c,errors:i.filter(({type:e})=>e!==`undecidable`).map(({message:e,range:n})=>({message:e,file:n?.file.path??t,line:n?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.er)(n).line:1})),notes:[...a,...o.map(({message:e})=>e),...l]}}

/***/ }),

/***/ 5924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCommand: () => (/* binding */ u)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _render_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(415);
const u={name:`render`,summary:`Print the Kubernetes manifests that a template plans`,operands:[`TEMPLATE_DIR`],flags:[{name:`format`,value:[`text`,`yaml`,`json`],help:`YAML documents (the default), or one JSON List.`},_start_js__WEBPACK_IMPORTED_MODULE_1__._r],examples:[[`render templates/devbox`,`See what a template creates`],[`render templates/devbox --format json`,`The same, for a script`]],async run(a,u){const[d=``]=a.operands;const{tree:f,path:p}=(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fr)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(u.cwd,d),{cwd:u.cwd});if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xn)(f,p))throw new _start_js__WEBPACK_IMPORTED_MODULE_1__._i(`There are no template files directly in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.oi)(d)}.`);const m=await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vr)(f,a,u);const{manifests:h,errors:g,notes:_}=await (0,_render_template_js__WEBPACK_IMPORTED_MODULE_2__.n)(f,p,m);for(const e of _)u.err(`Note: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ni)(e)}\n`);for(const{file:e,line:t,message:l}of g)u.err(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ni)(`${e}:${t}: ${l}`)}\n`);if(g.length>0)return 1;if(a.flags.get(`format`)===`json`)u.out((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mr)({apiVersion:`v1`,kind:`List`,items:h}));else u.out((await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(537)]).then(__webpack_require__.bind(__webpack_require__, 537))).printYaml(h));return 0}};

/***/ })

};
;