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
async function printable(n){const r=await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__.n)([]);const i=new Set;const a=n.map(e=>{const shown=(t,n)=>shownText(e,t,n);if(e.address===void 0)return rewritten(e.manifest,shown);const n=standInsFor(e,r,shown);return rewritten(e.manifest,(r,a)=>{const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(a);if(!n.has(o))return shown(r,a);for(const t of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(r)?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ci)(r):[e.trace(a).shown??``])i.add(t);return n.get(o)})});const o=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ti)([...i].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.$r),8);return{manifests:a,standIns:i.size>0?[`Made-up values stand in for ${o}. Variables can be given values in the settings.`]:[]}}function shownText(e,t,n){const{sensitive:r,shown:i=``}=e.trace(n);const a=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jn)(e.manifest)===`Secret`&&n[0]===`data`;const o=r&&e.address!==void 0;const s=o?i:(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oi)(t);return a&&(o||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(t)&&e.address)?Buffer.from(s).toString(`base64`):s}function standInsFor(e,n,r){const a=new Map;const o=new Map;const attempt=()=>rewritten(e.manifest,(e,n)=>{const i=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(n);const s=r(e,n);if(s!==e&&!o.has(i))o.set(i,{path:n,candidates:candidatesFor(e,String(s))});return a.has(i)?a.get(i):s});for(let e=false;!e;){const{violations:t}=n.create(attempt());const r=[...o].filter(([,{path:e,candidates:n}])=>n.length>0&&t.some(t=>t.path.length>0&&(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(t.path,e)));for(const[e,{candidates:t}]of r)a.set(e,t.shift());e=r.length===0}return a}function candidatesFor(e,t){const slug=e=>e.toLowerCase().replace(/[^a-z0-9]+/g,`-`).slice(0,40).replace(/^-|-$/g,``);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(e))return[slug(t),`1`];return[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ai)(e,slug),(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ai)(e,()=>`1`),...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(e)?[1,false,void 0]:[]]}function rewritten(e,t){const visit=(e,n)=>{if(typeof e===`string`)return t(e,n);if(Array.isArray(e))return e.map((e,t)=>visit(e,[...n,t])).filter(e=>e!==void 0);if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(e))return e;const i=Object.entries(e).filter(([e,t])=>!((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wn)(e)&&e===t));return Object.fromEntries(i.map(([e,t])=>[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oi)(e),visit(t,[...n,e])]).filter(([,e])=>e!==void 0))};return visit(e,[])}async function renderObjects(e,t,n){const r=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(e,t)??`terraform`;if(r!==`terraform`)return(await __webpack_require__.e(/* import() */ 796).then(__webpack_require__.bind(__webpack_require__, 2796)).then(e=>e.n)).renderManifests(e,{renderer:r,path:t},n);return(await __webpack_require__.e(/* import() */ 816).then(__webpack_require__.bind(__webpack_require__, 7816))).renderTerraform(e,t,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gr)(n,t))}async function renderTemplate(e,t,r){const{objects:i,problems:a,notes:o}=await renderObjects(e,t,r);const s=a.filter(({type:e})=>e===`undecidable`);const{manifests:c,standIns:l}=await printable(i);return{manifests:c,errors:a.filter(({type:e})=>e!==`undecidable`).map(({message:e,range:r})=>({message:e,file:r?.file.path??t,line:r?(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(r).line:1})),notes:[...o,...s.map(({message:e})=>e),...l]}}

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
const u={name:`render`,summary:`Print the Kubernetes manifests that a template plans`,operands:[`TEMPLATE_DIR`],flags:[{name:`format`,value:[`text`,`yaml`,`json`],help:`YAML documents (the default), or one JSON List.`},_start_js__WEBPACK_IMPORTED_MODULE_1__.pr],examples:[[`render templates/devbox`,`See what a template creates`],[`render templates/devbox --format json`,`The same, for a script`]],async run(s,u){const[d=``]=s.operands;const{tree:f,path:p}=(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jr)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(u.cwd,d),{cwd:u.cwd});if(!(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yn)(f,p))throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ui(`There are no template files directly in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$r)(d)}.`);const m=await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mr)(f,s,u);const{manifests:h,errors:g,notes:_}=await (0,_render_template_js__WEBPACK_IMPORTED_MODULE_2__.n)(f,p,m);for(const e of _)u.err(`Note: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(e)}\n`);for(const{file:e,line:t,message:l}of g)u.err(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(`${e}:${t}: ${l}`)}\n`);if(g.length>0)return 1;if(s.flags.get(`format`)===`json`)u.out((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Or)({apiVersion:`v1`,kind:`List`,items:h}));else u.out((await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(537)]).then(__webpack_require__.bind(__webpack_require__, 537))).printYaml(h));return 0}};

/***/ })

};
;