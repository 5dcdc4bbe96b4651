"use strict";
exports.id = 619;
exports.ids = [619];
exports.modules = {

/***/ 2619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatOf: () => (/* binding */ formatOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8603);
const s=[`terraform`,`tofu`];async function formatOf(c,l){const u=c.filesIn(l).filter(e=>/\.(tf|tofu|tfvars)$/.test(e));const d=u.map(o=>[o,(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(()=>c.bytes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$n)(l,o)))??``]);for(const e of s)try{const o=await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__.r)({program:e,args:[`fmt`,`-write=false`,`-list=true`],files:new Map(d)});const i=(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mr)(`${e} fmt -check`);if(o.complaint!==void 0)return`${i} could not read the files`;const t=u.filter(e=>o.output.split(`
`).includes(e));return t.length===0?`${i} passes`:`${i} fails on ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gr)(t.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.mr))}`}catch(e){if(!(e instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__.t))throw e}throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.Tr("The `format` setting needs `terraform` or `tofu` on PATH. Install one, for example with `hashicorp/setup-terraform`, or turn the setting off.")}

/***/ }),

/***/ 8603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Files),
/* harmony export */   n: () => (/* binding */ quoted),
/* harmony export */   r: () => (/* binding */ runTool),
/* harmony export */   t: () => (/* binding */ MissingTool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7930);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_5__);
const _=/^(PATH|PATHEXT|SYSTEMROOT)$/i;const v=/^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;function environmentFor(e,t){const n=(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(e,`home`);const r=Object.entries(process.env).filter(([e])=>_.test(e)||t&&v.test(e));return{...Object.fromEntries(r),HOME:t?n:process.env.HOME,TMPDIR:e,KUBECONFIG:(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(n,`kubeconfig`),KUBERC:`off`,HELM_CACHE_HOME:n,HELM_CONFIG_HOME:n,HELM_DATA_HOME:n,GIT_ALLOW_PROTOCOL:t?`https:http`:``,GIT_CONFIG_NOSYSTEM:`1`,GIT_TERMINAL_PROMPT:`0`,GOMEMLIMIT:`320MiB`}}var Files=class extends Map{#e=0;set(e,t){this.#e+=t.length-(this.get(e)?.length??0);if(this.size>=_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolFiles||this.#e>_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolInputBytes){const e=`${_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolFiles.toLocaleString(`en`)} files or ${_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolInputBytes/2**20} MiB`;throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.wr(`The template reads more than the limit of ${e}.`)}return super.set(e,t)}};const y=[`SIGINT`,`SIGTERM`,`SIGHUP`];const b=new Map;async function inFolder(e,t){if(b.size===0)listen(`on`);const n=(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_5__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),`template-guard-`)));const i=new AbortController;b.set(n,i);try{for(const[t,r]of e)write(n,t,r);return await t(n,i.signal)}finally{close(n)}}function write(e,t,n){const r=(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(e,t);if(!r.startsWith(e+node_path__WEBPACK_IMPORTED_MODULE_4__.sep))throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.Er(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.mr)(t)} leads out of the repository.`);try{(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(r),{recursive:true});(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.writeFileSync)(r,n)}catch(e){throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.Er(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.mr)(t)} cannot be copied (${e.code}).`)}}function close(e){b.get(e)?.abort();(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.rmSync)(e,{recursive:true,force:true,maxRetries:3});b.delete(e);if(b.size===0)listen(`off`)}function closeAll(){for(const e of b.keys())close(e)}function die(e){closeAll();process.kill(process.pid,e)}function listen(e){for(const t of y)process[e](t,die);process[e](`exit`,closeAll)}var MissingTool=class extends _start_js__WEBPACK_IMPORTED_MODULE_3__.Tr{};const x=50;let S=(0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)();const C=[];async function runTool(e){if(S>0)S--;else await new Promise(e=>C.push(e));try{return await inFolder(e.files,async(t,n)=>{const r=await execute(e,t,n);if(r.complaint===void 0)e.collect?.(t);return r})}finally{const e=C.shift();if(e)e();else S++}}function quoted(e){const t=e.replace(/\s+/g,` `).trim();return (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.mr)(t.length>290?`${t.slice(0,100)} \u2026 ${t.slice(-185)}`.toWellFormed():t)}function execute({program:t,args:n,fetches:r=false},i,a){return new Promise((l,u)=>{const d=environmentFor(i,r);const f=process.platform!==`win32`;const p=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(t,n,{cwd:i,env:d,stdio:[`ignore`,`pipe`,`pipe`],detached:f});let m;const kill=e=>{m??=e;try{if(p.pid)process.kill(f?-p.pid:p.pid,`SIGKILL`)}catch{}};const abort=()=>kill();a.addEventListener(`abort`,abort);const h=r?_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.fetchSeconds:_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolSeconds;let g=0;const _=setInterval(async()=>{if(++g*x>h*1e3)kill(`${h} seconds`);if(await memoryOf(p.pid)>_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolMemoryBytes)kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolMemoryBytes/2**20} MiB of memory`)},x);let v=0;const[y=[],b=[]]=[p.stdout,p.stderr].map(e=>{const t=[];e.on(`data`,e=>{v+=e.length;if(v<=_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolOutputBytes)t.push(e);else kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.rr.toolOutputBytes/2**20} MiB of output`)});return t});p.on(`error`,e=>{u(new MissingTool(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.mr)(t)} could not be started (${e.code}).`))});p.on(`close`,(e,n)=>{clearInterval(_);a.removeEventListener(`abort`,abort);if(m)u(new _start_js__WEBPACK_IMPORTED_MODULE_3__.wr(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.mr)(t)} was stopped at the limit of ${m}.`));else if(e===0)l({output:Buffer.concat(y).toString()});else l({complaint:complaintIn(Buffer.concat(b).toString(),i)||`ended with ${n??e}`})})})}function complaintIn(e,t){return e.slice(Math.max(0,e.search(/^error: /im))).replace(/^error: /i,``).replaceAll(`${t}/`,``).trim()}async function memoryOf(e){const n=await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`/proc/${e}/status`,`utf8`).catch(()=>``);return 1024*Number(/^RssAnon:\s*(\d+)/m.exec(n)?.[1]??0)}

/***/ })

};
;