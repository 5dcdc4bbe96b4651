"use strict";
exports.id = 564;
exports.ids = [564];
exports.modules = {

/***/ 564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   patchesFor: () => (/* binding */ patchesFor)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(845);
const s=30;function printablePatch(e,t){const n=editsTo(e,t);return[...t].every(([t,l])=>{let o=0;return n.filter(({file:e})=>e===t).every(({line:n,removed:r,added:i})=>{const s=n+o;o+=i.length-r.length;return mayShow(t,e.source(t)?.text??``,n,r)&&mayShow(t,l,s,i)})})?{edits:n}:void 0}function editsTo(e,n){return[...n].flatMap(([n,l])=>{const i=e.source(n)?.text??``;return inWholePassages((0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.r)(n,i,l),(0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.a)(i).map(_repair_js__WEBPACK_IMPORTED_MODULE_1__.o))})}function inWholePassages(e,t){const opens=e=>e.join(``).split(/[([{]/).length-e.join(``).split(/[)\]}]/).length;const n=[];for(const l of e){const e=n.at(-1);const o=e?t.slice(e.line-1+e.removed.length,l.line-1):[];if(e&&opens(e.removed)!==opens(e.added)&&o.length<=s){const[t,r]=[[...e.removed,...o,...l.removed],[...e.added,...o,...l.added]];n.splice(-1,1,{...e,removed:t,added:r})}else n.push(l)}return n}function mayShow(n,l,o,r){const i=(0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.a)(l);let s=i.slice(0,o-1).join(``).length;return r.every((t,r)=>{const c={file:{path:n,text:l},start:s,end:s+t.length};s+=i[o-1+r]?.length??0;return t.trim()===``||(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lt)(c)!==void 0})}const c=12;async function patchesFor(e,t,n){const{head:o}=e.pair;const r=new _repair_js__WEBPACK_IMPORTED_MODULE_1__.t(n,12);const s=await r.all(e,t);const c=e.findings.filter(e=>e.isNew&&e.rule.id!==`schema-invalid`&&(0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.l)(e,s.checked));const a=[];for(const t of s.steps>1?c:[]){const n=a.some(({checked:e})=>(0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.l)(t,e))?void 0:await r.one(e,t);if(n)a.push(n)}const u=a.length>1&&addUpTo(s.texts,a,o)?a:[s];const d=u.map(({texts:e})=>printablePatch(o,e));return new Map(c.flatMap(e=>{const t=d[u.findIndex(({checked:t})=>(0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.l)(e,t))];return t?[[e,t]]:[]}))}function addUpTo(e,t,l){const o=t.flatMap(({texts:e})=>editsTo(l,e));const gives=([e,t])=>{const r=o.filter(({file:t})=>t===e);return (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__.i)(l.source(e)?.text??``,r)===t};const touches=(e,t)=>e!==t&&e.file===t.file&&e.line<=t.line&&t.line<=e.line+e.removed.length;const isApart=e=>!o.some(t=>touches(e,t));return o.every(t=>e.has(t.file)&&isApart(t))&&[...e].every(gives)}

/***/ })

};
;