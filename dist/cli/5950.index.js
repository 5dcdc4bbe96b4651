"use strict";
exports.id = 5950;
exports.ids = [5950];
exports.modules = {

/***/ 5950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ initCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);



// src/cli/starters.ts
const PLACEHOLDER_ACTION = "OWNER/template-guard@v1";
function starterWorkflow(action) {
	return `name: template-guard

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
      - uses: ${action}
`;
}
function starterSettings(action) {
	return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${action.replace("@", "/")}/docs/generated/settings.schema.json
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
`;
}
// src/cli/commands/init.ts
const WORKFLOW_FILES = [".github/workflows/template-guard.yml", ".github/workflows/template-guard.yaml"];
const ACTION = /^[\w.-]+\/[\w.-]+@[\w./-]+$/;
const initCommand = {
	name: "init",
	summary: "Write the workflow and a starter settings file, unless they exist",
	operands: [],
	flags: [{
		name: "action",
		value: "OWNER/REPO@REF",
		help: `What the workflow uses. Default: ${PLACEHOLDER_ACTION}.`
	}, {
		..._start_js__WEBPACK_IMPORTED_MODULE_2__.is,
		help: "The repository. Default: here."
	}],
	examples: [["init --action acme/template-guard@v1", "Set up this repository"]],
	async run(invocation, terminal) {
		const action = invocation.flags.get("action") ?? "OWNER/template-guard@v1";
		if (!ACTION.test(action)) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ic(`The option \`--action\` takes OWNER/REPO@REF, not ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(action)}.`);
		const repo = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.cs)(invocation, terminal);
		const root = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.hs)(repo, terminal.env)?.directory ?? repo;
		const lines = [writeOnce(root, WORKFLOW_FILES, starterWorkflow(action)), writeOnce(root, _start_js__WEBPACK_IMPORTED_MODULE_2__.Co, starterSettings(action))];
		const steps = [
			...action === "OWNER/template-guard@v1" ? ["Replace OWNER with the account that hosts the Action."] : [],
			"Commit what was written.",
			"Once the workflow has run, require the check `templates` in the branch's rules."
		];
		const isNew = lines.some((line) => line.startsWith("Wrote"));
		terminal.out(`${[...lines, ...isNew ? [
			"",
			"Next:",
			...steps.map((step) => `  - ${step}`)
		] : []].join("\n")}\n`);
		return 0;
	}
};
function writeOnce(root, spellings, text) {
	const [path = ""] = spellings;
	try {
		const existing = spellings.find((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, each), { throwIfNoEntry: false }));
		if (existing !== void 0) return `Kept ${existing}, which already exists.`;
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)), { recursive: true });
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), text, { flag: "wx" });
		return `Wrote ${path}.`;
	} catch (error) {
		throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ic(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(path)} cannot be written (${error.code}).`);
	}
}



/***/ })

};
;