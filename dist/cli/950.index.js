"use strict";
exports.id = 950;
exports.ids = [950];
exports.modules = {

/***/ 5950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ m)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);
const d=`OWNER/template-guard@v1`;function starterWorkflow(e){return`name: template-guard

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  templates:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ${e}
`}function starterSettings(e){return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${e.replace(`@`,`/`)}/docs/generated/settings.schema.json
## Everything here is optional. A pull request is judged by this file as its base commit has it.
version: 1

## Templates to skip.
# exclude: [archive]

## Values that the repository does not hold, by template directory.
# templates:
#   templates/devbox:
#     variables: { namespace: workspaces }
#   charts/web:
#     values: [values-production.yaml]

## Selectors that live elsewhere, and should keep reaching the pods.
# policies:
#   - { name: isolate-workspaces, selector: com.coder.resource=true }

## Severities other than the default: error, warning, notice or "off".
# rules:
#   required-labels: error

## Findings that are accepted, and why.
# waivers:
#   - rule: selector-immutable
#     template: templates/devbox
#     reason: Every workspace is stopped for the migration.
#     expires: 2030-01-31
`}const f=[`.github/workflows/template-guard.yml`,`.github/workflows/template-guard.yaml`];const p=/^[\w.-]+\/[\w.-]+@[\w./-]+$/;const m={name:`init`,summary:`Write the workflow and a starter settings file, unless they exist`,operands:[],flags:[{name:`action`,value:`OWNER/REPO@REF`,help:`What the workflow uses. Default: ${d}.`},{..._start_js__WEBPACK_IMPORTED_MODULE_2__.Er,help:`The repository. Default: here.`}],examples:[[`init --action acme/template-guard@v1`,`Set up this repository`]],async run(e,t){const n=e.flags.get(`action`)??`OWNER/template-guard@v1`;if(!p.test(n))throw new _start_js__WEBPACK_IMPORTED_MODULE_2__._i(`The option \`--action\` takes OWNER/REPO@REF, not ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.oi)(n)}.`);const r=(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ar)(e,t);const i=(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ir)(r,t.env)?.directory??r;const o=[writeOnce(i,f,starterWorkflow(n)),writeOnce(i,_start_js__WEBPACK_IMPORTED_MODULE_2__.yr,starterSettings(n))];const d=[...n===`OWNER/template-guard@v1`?[`Replace OWNER with the account that hosts the Action.`]:[],`Commit what was written.`,"Once the workflow has run, require the check `templates` in the branch's rules."];const m=o.some(e=>e.startsWith(`Wrote`));t.out(`${[...o,...m?[``,`Next:`,...d.map(e=>`  - ${e}`)]:[]].join(`
`)}\n`);return 0}};function writeOnce(a,o,s){const[u=``]=o;try{const c=o.find(t=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(a,t),{throwIfNoEntry:false}));if(c!==void 0)return`Kept ${c}, which already exists.`;(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(a,u)),{recursive:true});(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(a,u),s,{flag:`wx`});return`Wrote ${u}.`}catch(e){throw new _start_js__WEBPACK_IMPORTED_MODULE_2__._i(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.oi)(u)} cannot be written (${e.code}).`)}}

/***/ })

};
;