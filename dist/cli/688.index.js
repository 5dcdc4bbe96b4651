export const id = 688;
export const ids = [688];
export const modules = {

/***/ 7688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/load.js
var load = __webpack_require__(1178);
// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/source/repository.js
var repository = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/cli/flags.js
var flags = __webpack_require__(8115);
;// CONCATENATED MODULE: ./src/cli/starters.js
/** The files that `init` writes. `action` is as `uses` takes it. */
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

;// CONCATENATED MODULE: ./src/cli/commands/init.js








const WORKFLOW_FILES = [".github/workflows/template-guard.yml", ".github/workflows/template-guard.yaml"];
const ACTION = /^[\w.-]+\/[\w.-]+@[\w./-]+$/;
const initCommand = {
    name: "init",
    summary: "Write the workflow and a starter settings file, unless they exist",
    operands: [],
    flags: [
        { name: "action", value: "OWNER/REPO@REF", help: `What the workflow uses. Default: ${PLACEHOLDER_ACTION}.` },
        { ...flags/* REPO_FLAG */.a8, help: "The repository. Default: here." },
    ],
    examples: [["init --action acme/template-guard@v1", "Set up this repository"]],
    async run(invocation, terminal) {
        const action = invocation.flags.get("action") ?? PLACEHOLDER_ACTION;
        if (!ACTION.test(action))
            throw new errors/* SetupError */.w3(`The option \`--action\` takes OWNER/REPO@REF, not ${(0,wording/* code */.aY)(action)}.`);
        const repo = (0,flags/* chosenRepo */.bW)(invocation, terminal);
        const root = (0,repository/* findRepository */.W1)(repo, terminal.env)?.directory ?? repo;
        const lines = [
            writeOnce(root, WORKFLOW_FILES, starterWorkflow(action)),
            writeOnce(root, load/* SETTINGS_FILES */.ER, starterSettings(action)),
        ];
        const steps = [
            ...(action === PLACEHOLDER_ACTION ? ["Replace OWNER with the account that hosts the Action."] : []),
            "Commit what was written.",
            "Once the workflow has run, require the check `templates` in the branch's rules.",
        ];
        const isNew = lines.some((line) => line.startsWith("Wrote"));
        terminal.out(`${[...lines, ...(isNew ? ["", "Next:", ...steps.map((step) => `  - ${step}`)] : [])].join("\n")}\n`);
        return 0;
    },
};
/** Writes the first of a file's spellings, unless any of them exists. Returns what it did. */
function writeOnce(root, spellings, text) {
    const [path = ""] = spellings;
    try {
        const existing = spellings.find((each) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, each), { throwIfNoEntry: false }));
        if (existing !== undefined)
            return `Kept ${existing}, which already exists.`;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: "wx" });
        return `Wrote ${path}.`;
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`${(0,wording/* code */.aY)(path)} cannot be written (${error.code}).`);
    }
}


/***/ })

};
