export const id = 842;
export const ids = [842];
export const modules = {

/***/ 9842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatOf: () => (/* binding */ formatOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1703);
/* harmony import */ var _source_store_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3055);
/* harmony import */ var _tools_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8746);





const PROGRAMS = ["terraform", "tofu"];
/** What `fmt -check` says of the files directly in a directory. It only parses them, and starts no provider. */
async function formatOf(tree, directory) {
    const names = tree.filesIn(directory).filter((name) => /\.(tf|tofu|tfvars)$/.test(name));
    const contents = names.map((name) => [name, (0,_source_store_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessUnreadable */ .M)(() => tree.bytes((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(directory, name))) ?? ""]);
    for (const program of PROGRAMS) {
        try {
            // Without `-check`, the same list comes with exit status 0, which tells it from a failure.
            const outcome = await (0,_tools_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runTool */ .qI)({ program, args: ["fmt", "-write=false", "-list=true"], files: new Map(contents) });
            const command = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${program} fmt -check`);
            if (outcome.complaint !== undefined)
                return `${command} could not read the files`;
            const untidy = names.filter((name) => outcome.output.split("\n").includes(name));
            return untidy.length === 0 ? `${command} passes` : `${command} fails on ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(untidy.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))}`;
        }
        catch (error) {
            if (!(error instanceof _tools_run_js__WEBPACK_IMPORTED_MODULE_4__/* .MissingTool */ .XJ))
                throw error;
        }
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("The `format` setting needs `terraform` or `tofu` on PATH. Install one, for example with `hashicorp/setup-terraform`, or turn the setting off.");
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ inFolder),
/* harmony export */   s: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9121);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3397);






/** All that a tool gets to see, by path in its folder. There are no links, so it can reach nothing else. */
class Files extends Map {
    #bytes = 0;
    set(path, content) {
        this.#bytes += content.length - (this.get(path)?.length ?? 0);
        if (this.size >= _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolFiles || this.#bytes > _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolInputBytes) {
            const limit = `${_core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolFiles.toLocaleString("en")} files or ${_core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.toolInputBytes / 2 ** 20} MiB`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitError */ .oC(`The template reads more than the limit of ${limit}.`);
        }
        return super.set(path, content);
    }
}
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** For each folder in use, what stops the program that works in it. */
const open = new Map();
/** The folder is removed when `work` ends, and when the process does. */
async function inFolder(files, work) {
    if (open.size === 0)
        listen("on");
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "template-guard-")));
    const controller = new AbortController();
    open.set(folder, controller);
    try {
        for (const [path, content] of files)
            write(folder, path, content);
        return await work(folder, controller.signal);
    }
    finally {
        close(folder);
    }
}
function write(folder, path, content) {
    const location = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
    if (!location.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`The path ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} leads out of the repository.`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(location), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(location, content);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`The file ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)} cannot be copied (${error.code}).`);
    }
}
function close(folder) {
    open.get(folder)?.abort();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    open.delete(folder);
    if (open.size === 0)
        listen("off");
}
function closeAll() {
    for (const folder of open.keys())
        close(folder);
}
function die(signal) {
    closeAll();
    process.kill(process.pid, signal);
}
function listen(method) {
    for (const signal of SIGNALS)
        process[method](signal, die);
    process[method]("exit", closeAll);
}


/***/ }),

/***/ 8746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XJ: () => (/* binding */ MissingTool),
  TL: () => (/* binding */ quoted),
  qI: () => (/* binding */ runTool)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/core/errors.js
var core_errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/render/tools/environment.js

const ALWAYS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
const FOR_NETWORK = /^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;
/** No token, no kubeconfig, no plugins and no stored logins. */
function environmentFor(folder, fetches) {
    const empty = (0,external_node_path_.join)(folder, "home");
    const inherited = Object.entries(process.env).filter(([name]) => ALWAYS.test(name) || (fetches && FOR_NETWORK.test(name)));
    return {
        ...Object.fromEntries(inherited),
        // A version manager's shim needs the real home. A fetch would find credentials there.
        HOME: fetches ? empty : process.env.HOME,
        TMPDIR: folder,
        KUBECONFIG: (0,external_node_path_.join)(empty, "kubeconfig"),
        KUBERC: "off",
        HELM_CACHE_HOME: empty,
        HELM_CONFIG_HOME: empty,
        HELM_DATA_HOME: empty,
        GIT_ALLOW_PROTOCOL: fetches ? "https:http" : "",
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_TERMINAL_PROMPT: "0",
        // Makes Go collect garbage before it nears the limit on memory.
        GOMEMLIMIT: "320MiB",
    };
}

// EXTERNAL MODULE: ./src/render/tools/folder.js
var folder = __webpack_require__(6332);
;// CONCATENATED MODULE: ./src/render/tools/run.js








class MissingTool extends core_errors/* SetupError */.w3 {
}
const WATCH_MILLISECONDS = 50;
let free = (0,external_node_os_.availableParallelism)();
const waiting = [];
/** Runs as many tools at once as there are cores. Throws a `LimitError` if one has to be stopped. */
async function runTool(run) {
    if (free > 0)
        free--;
    else
        await new Promise((resolve) => waiting.push(resolve));
    try {
        return await (0,folder/* inFolder */._)(run.files, async (folder, stop) => {
            const outcome = await execute(run, folder, stop);
            if (outcome.complaint === undefined)
                run.collect?.(folder);
            return outcome;
        });
    }
    finally {
        const next = waiting.shift();
        if (next)
            next();
        else
            free++;
    }
}
/** A tool's message on one line. Its start says where and its end says why, so a long one loses its middle. */
function quoted(complaint) {
    const line = complaint.replace(/\s+/g, " ").trim();
    return (0,wording/* code */.aY)(line.length > 290 ? `${line.slice(0, 100)} … ${line.slice(-185)}`.toWellFormed() : line);
}
function execute({ program, args, fetches = false }, folder, stop) {
    return new Promise((resolve, reject) => {
        const env = environmentFor(folder, fetches);
        const isGroup = process.platform !== "win32";
        const child = (0,external_node_child_process_.spawn)(program, args, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"], detached: isGroup });
        let passed;
        const kill = (limit) => {
            passed ??= limit;
            try {
                // The whole group, since Kustomize starts git.
                if (child.pid)
                    process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
            }
            catch {
                // It has just ended.
            }
        };
        const abort = () => kill();
        stop.addEventListener("abort", abort);
        const seconds = fetches ? limits/* LIMITS */.b.fetchSeconds : limits/* LIMITS */.b.toolSeconds;
        let ticks = 0;
        // Counting ticks leaves out the time for which this process was too busy to take the tool's output.
        const watch = setInterval(async () => {
            if (++ticks * WATCH_MILLISECONDS > seconds * 1000)
                kill(`${seconds} seconds`);
            if ((await memoryOf(child.pid)) > limits/* LIMITS */.b.toolMemoryBytes)
                kill(`${limits/* LIMITS */.b.toolMemoryBytes / 2 ** 20} MiB of memory`);
        }, WATCH_MILLISECONDS);
        let bytes = 0;
        const [output = [], errors = []] = [child.stdout, child.stderr].map((stream) => {
            const chunks = [];
            stream.on("data", (chunk) => {
                bytes += chunk.length;
                if (bytes <= limits/* LIMITS */.b.toolOutputBytes)
                    chunks.push(chunk);
                else
                    kill(`${limits/* LIMITS */.b.toolOutputBytes / 2 ** 20} MiB of output`);
            });
            return chunks;
        });
        child.on("error", (error) => {
            reject(new MissingTool(`${(0,wording/* code */.aY)(program)} could not be started (${error.code}).`));
        });
        child.on("close", (status, signal) => {
            clearInterval(watch);
            stop.removeEventListener("abort", abort);
            if (passed)
                reject(new core_errors/* LimitError */.oC(`${(0,wording/* code */.aY)(program)} was stopped at the limit of ${passed}.`));
            else if (status === 0)
                resolve({ output: Buffer.concat(output).toString() });
            else
                resolve({
                    complaint: complaintIn(Buffer.concat(errors).toString(), folder) || `ended with ${signal ?? status}`,
                });
        });
    });
}
/** Warnings come before the error. */
function complaintIn(text, folder) {
    return text
        .slice(Math.max(0, text.search(/^error: /im)))
        .replace(/^error: /i, "")
        .replaceAll(`${folder}/`, "")
        .trim();
}
async function memoryOf(pid) {
    const status = await (0,promises_.readFile)(`/proc/${pid}/status`, "utf8").catch(() => "");
    return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}


/***/ })

};
