"use strict";
exports.id = 6014;
exports.ids = [6014];
exports.modules = {

/***/ 3633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatOf: () => (/* binding */ formatOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _run_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3166);


// src/tools/terraform/format-check.ts
const PROGRAMS = ["terraform", "tofu"];
async function formatOf(tree, directory) {
	const names = tree.filesIn(directory).filter((name) => /\.(tf|tofu|tfvars)$/.test(name));
	const contents = names.map((name) => [name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.bytes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, name))) ?? ""]);
	for (const program of PROGRAMS) try {
		const outcome = await (0,_run_program_js__WEBPACK_IMPORTED_MODULE_1__.n)({
			program,
			args: [
				"fmt",
				"-write=false",
				"-list=true"
			],
			files: new Map(contents)
		});
		const command = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${program} fmt -check`);
		if (outcome.complaint !== void 0) return `${command} could not read the files`;
		const untidy = names.filter((name) => outcome.output.split("\n").includes(name));
		return untidy.length === 0 ? `${command} passes` : `${command} fails on ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(untidy.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo))}`;
	} catch (error) {
		if (!(error instanceof _run_program_js__WEBPACK_IMPORTED_MODULE_1__.t)) throw error;
	}
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The `format` setting needs `terraform` or `tofu` on PATH. Install one, for example with `hashicorp/setup-terraform`, or turn the setting off.");
}



/***/ }),

/***/ 3166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ runTool),
/* harmony export */   t: () => (/* binding */ MissingTool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7930);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5777);





// src/tools/programs/run-program.ts
var MissingTool = class extends _start_js__WEBPACK_IMPORTED_MODULE_3__.fs {};
const WATCH_MILLISECONDS = 50;
let free = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)();
const waiting = [];
async function runTool(run) {
	if (free > 0) free--;
	else await new Promise((resolve) => waiting.push(resolve));
	try {
		return await (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.n)(run.files, (folder, stop) => execute(run, folder, stop));
	} finally {
		const next = waiting.shift();
		if (next) next();
		else free++;
	}
}
function execute({ program, args, fetches = false }, folder, stop) {
	return new Promise((resolve, reject) => {
		const env = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.i)(folder, fetches);
		const isGroup = process.platform !== "win32";
		const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
			cwd: folder,
			env,
			stdio: [
				"ignore",
				"pipe",
				"pipe"
			],
			detached: isGroup
		});
		let passed;
		const kill = (limit) => {
			passed ??= limit;
			try {
				if (child.pid) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
			} catch {}
		};
		const abort = () => kill();
		stop.addEventListener("abort", abort);
		const seconds = fetches ? _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.fetchSeconds : _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolSeconds;
		let ticks = 0;
		const watch = setInterval(async () => {
			if (++ticks * WATCH_MILLISECONDS > seconds * 1e3) kill(`${seconds} seconds`);
			if (await processorSecondsOf(child.pid) > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolProcessorSeconds) kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolProcessorSeconds} seconds of processor time`);
			if (await memoryOf(child.pid) > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolMemoryBytes) kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolMemoryBytes / 2 ** 20} MiB of memory`);
		}, WATCH_MILLISECONDS);
		const [output = [], errors = []] = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.a)([child.stdout, child.stderr], _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolOutputBytes, () => kill(`${_start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.toolOutputBytes / 2 ** 20} MiB of output`));
		child.on("error", (error) => {
			reject(new MissingTool(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(program)} could not be started (${error.code}).`));
		});
		child.on("close", (status, signal) => {
			clearInterval(watch);
			stop.removeEventListener("abort", abort);
			if (passed) reject(new _start_js__WEBPACK_IMPORTED_MODULE_3__.ds(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(program)} was stopped at the limit of ${passed}.`));
			else if (status === 0) resolve({ output: Buffer.concat(output).toString() });
			else resolve({ complaint: complaintIn(Buffer.concat(errors).toString(), folder) || `ended with ${signal ?? status}` });
		});
	});
}
function complaintIn(text, folder) {
	return text.slice(Math.max(0, text.search(/^error: /im))).replace(/^error: /i, "").replaceAll(`${folder}/`, "").trim();
}
async function memoryOf(pid) {
	const status = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`/proc/${pid}/status`, "utf8").catch(() => "");
	return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}
async function processorSecondsOf(pid) {
	const stat = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`/proc/${pid}/stat`, "utf8").catch(() => "");
	return stat.slice(stat.lastIndexOf(")") + 2).split(" ").slice(11, 15).reduce((total, ticks) => total + Number(ticks), 0) / 100;
}



/***/ }),

/***/ 5777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ collectOutput),
/* harmony export */   i: () => (/* binding */ environmentFor),
/* harmony export */   n: () => (/* binding */ inFolder),
/* harmony export */   r: () => (/* binding */ sourceFilesOf),
/* harmony export */   t: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);




// src/tools/programs/collect-output.ts
function collectOutput(streams, mostBytes, onExcess) {
	let bytes = 0;
	return streams.map((stream) => {
		const chunks = [];
		stream.on("data", (chunk) => {
			bytes += chunk.length;
			if (bytes > mostBytes) onExcess();
			else chunks.push(chunk);
		});
		return chunks;
	});
}
// src/tools/programs/environment.ts
const ALWAYS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
const FOR_NETWORK = /^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;
function environmentFor(folder, fetches) {
	const empty = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "home");
	const inherited = Object.entries(process.env).filter(([name]) => ALWAYS.test(name) || fetches && FOR_NETWORK.test(name));
	return {
		...Object.fromEntries(inherited),
		HOME: fetches ? empty : process.env.HOME,
		TMPDIR: folder,
		KUBECONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(empty, "kubeconfig"),
		KUBERC: "off",
		HELM_CACHE_HOME: empty,
		HELM_CONFIG_HOME: empty,
		HELM_DATA_HOME: empty,
		GIT_ALLOW_PROTOCOL: fetches ? "https:http" : "",
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_TERMINAL_PROMPT: "0",
		GOMEMLIMIT: "320MiB"
	};
}
// src/tools/programs/scratch-folder.ts
var Files = class extends Map {
	#bytes = 0;
	set(path, content) {
		this.#bytes += content.length - (this.get(path)?.length ?? 0);
		if (this.size >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolFiles || this.#bytes > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolInputBytes) {
			const limit = `${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolFiles.toLocaleString("en")} files or ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.toolInputBytes / 2 ** 20} MiB`;
			throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`The template reads more than the limit of ${limit}.`);
		}
		return super.set(path, content);
	}
};
const CAUSED_BY_NAME = [
	"ENAMETOOLONG",
	"EEXIST",
	"ENOTDIR",
	"EISDIR",
	"ENOENT",
	"EINVAL",
	"EILSEQ",
	"ERR_INVALID_ARG_VALUE"
];
const open = new Map();
async function inFolder(files, work) {
	const folder = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._)();
	if (open.size === 0) listen("on");
	const controller = new AbortController();
	open.set(folder, controller);
	try {
		for (const [path, content] of files) write(folder, path, content);
		return await work(folder, controller.signal);
	} finally {
		close(folder);
	}
}
function write(folder, path, content) {
	const location = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
	if (!location.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} leads out of the repository.`);
	try {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(location), { recursive: true });
		(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)(location, content);
	} catch (error) {
		const reason = error.code ?? "";
		if (CAUSED_BY_NAME.includes(reason)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} cannot be copied (${reason}).`);
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`The temporary folder ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))} cannot be written (${reason}).`);
	}
}
function close(folder) {
	open.get(folder)?.abort();
	(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
	open.delete(folder);
	if (open.size === 0) listen("off");
}
function closeAll() {
	for (const folder of open.keys()) close(folder);
}
function die(signal) {
	closeAll();
	process.kill(process.pid, signal);
}
function listen(method) {
	for (const signal of _main_js__WEBPACK_IMPORTED_MODULE_1__.k) process[method](signal, die);
	process[method]("exit", closeAll);
}
function sourceFilesOf(files) {
	return [...files].map(([path, content]) => ({
		path,
		text: Buffer.from(content).toString()
	})).filter(({ text }) => !text.includes("\0"));
}



/***/ })

};
;