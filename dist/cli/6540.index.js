"use strict";
exports.id = 6540;
exports.ids = [6540];
exports.modules = {

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   downloadModule: () => (/* binding */ downloadModule)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6136);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9810);
/* harmony import */ var _oci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(379);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4557);






// src/tools/terraform/remote/constraints.ts
function chooseVersion(versions, constraint = "") {
	const parts = constraint.trim() === "" ? [] : constraint.split(",");
	const tests = parts.map((part) => conditionTest(part) ?? refuse(constraint));
	const isExact = parts.some((part) => /^=?\s*v?\d/.test(part.trim()));
	return (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__.n)(versions, (version) => (isExact || version.prerelease.length === 0) && tests.every((test) => test(version)));
}
function conditionTest(condition) {
	const [, operator = "=", text = ""] = /^(~>|[<>!]=|[<>=])?\s*(\S+)$/.exec(condition.trim()) ?? [];
	const bound = (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__.a)(text);
	if (bound === void 0) return void 0;
	if (operator === "~>") {
		const written = text.replace(/[-+].*/, "").split(".").length;
		return (version) => version.compare(bound) >= 0 && (written < 2 || version.major === bound.major) && (written < 3 || version.minor === bound.minor);
	}
	return (version) => {
		const sign = "<=>".charAt(version.compare(bound) + 1);
		return operator === "!=" ? sign !== "=" : operator.includes(sign);
	};
}
function refuse(constraint) {
	throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(constraint)} is not a version constraint`);
}
// src/tools/terraform/remote/download.ts
async function downloadModule(session, source) {
	const { tree, folder, version } = await packageOf(session, source);
	const inside = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ms)(".", folder);
	if (inside === void 0 || tree.filesBelow(inside).length === 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`it has no folder ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(folder)}`);
	return {
		tree,
		folder: inside,
		version
	};
}
async function packageOf(session, source) {
	const { kind, address, folder, version, query } = source;
	switch (kind) {
		case "registry": return fromRegistry(session, source);
		case "git": return {
			tree: (await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__.repositoryFrom)(session, {
				url: address,
				ref: version
			})).tree,
			folder,
			version
		};
		case "oci": {
			const reference = version?.startsWith("sha256:") ? { digest: version } : { tag: version };
			return {
				tree: (await (0,_oci_js__WEBPACK_IMPORTED_MODULE_4__.artifactFrom)(session, {
					url: address,
					...reference
				})).tree,
				folder,
				version
			};
		}
		case "archive": {
			const url = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(query === "" ? address : `${address}?${query}`);
			const tree = await session.once(["module archive", url], async () => (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.u)(await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.d)((await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, url)).body)));
			return {
				tree,
				folder: folder.replace(/^\*(?=\/|$)/, () => tree.paths()[0]?.split("/")[0] ?? "*"),
				version
			};
		}
		case "unsupported": throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po("only git, registries and archives over HTTP are supported", "Map it to a folder or a mirror under `modules` in the settings.");
	}
}
async function fromRegistry(session, source) {
	const [host = "", ...names] = source.address.split("/");
	const service = await session.once(["module service", host], () => serviceOf(session, host));
	const root = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(`${names.join("/")}/`, service);
	const version = chooseVersion(await session.once(["module versions", root], async () => {
		const answer = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.a)((await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, new URL("versions", root))).body, "the list of versions");
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(answer, [
			"modules",
			0,
			"versions"
		]).flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(each, ["version"]) ?? []);
	}), source.version);
	const location = await session.once([
		"module location",
		root,
		version
	], () => locationOf(session, root, version));
	if (location.kind === "registry") throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po("the registry points at a registry in turn");
	const { tree, folder } = await packageOf(session, location);
	return {
		tree,
		folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, source.folder),
		version
	};
}
async function serviceOf(session, host) {
	const { body, url } = await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.o)((0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(`https://${host}/.well-known/terraform.json`), (at) => (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, at));
	const service = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_http_js__WEBPACK_IMPORTED_MODULE_2__.a)(body, `the list of services of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(host)}`), ["modules.v1"]);
	if (service === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(host)} is not a module registry`);
	return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(service.replace(/\/?$/, "/"), url);
}
async function locationOf(session, root, version) {
	const { headers, body, url } = await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, new URL(`${encodeURIComponent(version)}/download`, root));
	const location = String(headers["x-terraform-get"] ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_http_js__WEBPACK_IMPORTED_MODULE_2__.a)(body, "the download's address"), ["location"]) ?? "");
	const source = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yi)(/^\.{0,2}\//.test(location) ? (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(location, url).href : location);
	const found = source.kind === "unsupported" && /^https?:/.test(source.address) ? {
		...source,
		kind: "archive",
		query: /\?(.*)/s.exec(location)?.[1] ?? ""
	} : source;
	const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w.-]+(?::\d+)?)/.exec(found.address)?.[1];
	if (host !== void 0) session.refer((0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(`https://${host}`), root);
	return found;
}



/***/ }),

/***/ 9810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   repositoryFrom: () => (/* binding */ repositoryFrom)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6136);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4557);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6601);








// src/tools/remote/run-git.ts
const EMPTY_REPOSITORY = new Map([
	["HEAD", "ref: refs/heads/main\n"],
	["objects/pack/.keep", ""],
	["refs/.keep", ""]
]);
const LOGIN_HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$LOGIN_USER" "$LOGIN_SECRET"; }; f`;
const WATCH_MILLISECONDS = 100;
function withGit(session, url, work) {
	return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_7__.n)(EMPTY_REPOSITORY, (folder, stop) => {
		const login = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.uo)(session.credentials, url);
		const env = {
			...(0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_7__.i)(folder, true),
			...login && {
				LOGIN_USER: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.fo)(login),
				LOGIN_SECRET: login.secret
			},
			GIT_SSL_CAINFO: process.env.GIT_SSL_CAINFO || process.env.SSL_CERT_FILE,
			GIT_ALLOW_PROTOCOL: url.protocol === "https:" ? "https" : "http:https",
			GIT_DIR: folder,
			LC_ALL: "C"
		};
		const config = [
			"fetch.unpackLimit=1",
			"gc.auto=0",
			"maintenance.auto=false"
		];
		if (login) config.push(`credential.${url.origin}.helper=${LOGIN_HELPER}`);
		const packFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(folder, "objects", "pack");
		const packs = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(packFolder).flatMap((name) => /^tmp_pack|\.pack$/.test(name) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(packFolder, name)] : []);
		const run = (args, { input, isFirstContact } = {}) => new Promise((resolve, reject) => {
			const isGroup = process.platform !== "win32";
			const options = {
				cwd: folder,
				env,
				detached: isGroup
			};
			const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_4__.spawn)("git", [...config.flatMap((each) => ["-c", each]), ...args], options);
			let failure;
			const kill = (reason) => {
				failure ??= reason;
				try {
					if (child.pid) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
				} catch {}
			};
			const abort = () => kill(new _start_js__WEBPACK_IMPORTED_MODULE_1__.po("the check was stopped"));
			stop.addEventListener("abort", abort);
			const seconds = isFirstContact ? session.limits.answerSeconds : session.limits.transferSeconds;
			const late = `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(url.host)} did not answer within ${seconds} seconds`;
			const timer = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.t)(seconds, () => kill(new (isFirstContact ? _start_js__WEBPACK_IMPORTED_MODULE_1__.mo : _start_js__WEBPACK_IMPORTED_MODULE_1__.po)(late)));
			const watch = setInterval(() => {
				if (packs().some(isTooLarge)) kill((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)("the download", _start_js__WEBPACK_IMPORTED_MODULE_1__.so.downloadBytes));
			}, WATCH_MILLISECONDS);
			const [output = [], errors = []] = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_7__.a)([child.stdout, child.stderr], _start_js__WEBPACK_IMPORTED_MODULE_1__.so.unpackedBytes, () => kill((0,_http_js__WEBPACK_IMPORTED_MODULE_2__.f)()));
			child.stdin.on("error", () => void 0).end(input);
			child.on("error", () => kill(new _start_js__WEBPACK_IMPORTED_MODULE_1__.po("`git` could not be started", "Put git on the PATH.")));
			child.on("close", (status) => {
				clearInterval(timer);
				clearInterval(watch);
				stop.removeEventListener("abort", abort);
				if (status === 0 && !failure) resolve(Buffer.concat(output));
				else reject(failure ?? errorIn(Buffer.concat(errors).toString(), session, url));
			});
		});
		return work({
			run,
			packs
		});
	});
}
function isTooLarge(file) {
	return ((0,node_fs__WEBPACK_IMPORTED_MODULE_5__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0) > _start_js__WEBPACK_IMPORTED_MODULE_1__.so.downloadBytes;
}
function errorIn(complaint, session, url) {
	if (/could not read (Username|Password)|Authentication failed|returned error: 40[13]/.test(complaint)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__["do"])(session.credentials, url);
	if (/Could not resolve|Failed to connect|Couldn't connect|timed out/i.test(complaint)) return new _start_js__WEBPACK_IMPORTED_MODULE_1__.mo(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(url.host)} cannot be reached`);
	const said = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? "it failed";
	const secret = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.uo)(session.credentials, url)?.secret;
	return new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`git says ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(secret ? said.replaceAll(secret, "…") : said, {})}`);
}
// src/tools/remote/git.ts
const COMMIT = /^[0-9a-f]{40}$/;
const SHORT_COMMIT = /^[0-9a-f]{7,39}$/;
async function repositoryFrom(session, source) {
	const url = overHttp(source.url);
	const [version, commit] = await resolve(session, url, source);
	return {
		tree: await session.once([
			"commit",
			url,
			commit
		], () => treeAt(session, url, commit)),
		version,
		digest: commit
	};
}
function overHttp(address) {
	const bare = address.replace(/^git::/i, "").replace(/\?.*/s, "");
	if (/^https?:\/\//i.test(bare)) return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(bare);
	const place = /^ssh:\/\//i.test(bare) ? bare.replace(/^ssh:\/\/(?:git@)?([^/:]+)(:\d+)?/i, "$1") : bare;
	return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(`https://${place.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/")}`);
}
async function resolve(session, url, source) {
	const { commit, revision, ref, semver, tag, branch } = source;
	const given = commit || revision || ref;
	if (given && COMMIT.test(given)) return [given, given];
	const other = given || (semver || tag || branch ? "" : "HEAD");
	const refs = await refsOf(session, url, /^(HEAD$|refs\/(?!heads\/|tags\/)[\w./-]+$)/.test(other) ? other : void 0);
	const found = (name, ...starts) => {
		const id = starts.map((start) => refs.get(start + name)).find((each) => each !== void 0);
		return id === void 0 ? void 0 : [name, id];
	};
	const inRange = (range) => {
		const tags = [...refs.keys()].flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.[1] ?? []);
		return found((0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.t)(tags, range), "refs/tags/");
	};
	const missing = (kind, name) => {
		throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`the repository has no ${kind} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(name)}`);
	};
	if (given) {
		const named = found(given, "", "refs/tags/", "refs/heads/");
		if (named) return named;
		if (SHORT_COMMIT.test(given)) return [given, await fullCommit(session, url, given, refs)];
		return (given === revision && (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.i)(given) ? inRange(given) : void 0) ?? missing("branch or tag", given);
	}
	if (semver) return inRange(semver) ?? missing("tag in", semver);
	if (tag) return found(tag, "refs/tags/") ?? missing("tag", tag);
	return branch ? found(branch, "refs/heads/") ?? missing("branch", branch) : found("HEAD", "") ?? missing("default branch", "HEAD");
}
function refsOf(session, url, other) {
	const args = other === void 0 ? [
		"--heads",
		"--tags",
		"--",
		url.href
	] : [
		"--",
		url.href,
		other
	];
	return session.once(["refs", args], async () => {
		const lines = (await session.contact(url, () => withGit(session, url, (git) => git.run(["ls-remote", ...args], { isFirstContact: true })))).toString().matchAll(/^([0-9a-f]{40})\t(.*?)(?:\^\{\})?$/gm);
		return new Map([...lines].map(([, id = "", name = ""]) => [name, id]));
	});
}
async function fullCommit(session, url, start, refs) {
	const history = () => withGit(session, url, async (git) => {
		await git.run([
			"fetch",
			"--quiet",
			"--tags",
			"--",
			url.href,
			"+refs/heads/*:refs/remotes/origin/*"
		]);
		return (await git.run(["rev-list", "--all"])).toString().split("\n");
	});
	const matches = (id) => id.startsWith(start);
	const commit = [...refs.values()].find(matches) ?? (await session.once(["history", url], history)).find(matches);
	if (commit === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`the repository has no branch, tag or commit ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(start)}`);
	return commit;
}
async function treeAt(session, url, commit) {
	const cache = new _versions_js__WEBPACK_IMPORTED_MODULE_3__.o(session, url);
	const pack = await cache.read(`git-${commit}`);
	const kept = pack && await withGit(session, url, async (git) => {
		await git.run(["index-pack", "--stdin"], { input: pack });
		return filesAt(git, commit);
	}).catch(() => void 0);
	if (kept) return kept;
	const refs = await refsOf(session, url);
	return withGit(session, url, async (git) => {
		const fetch = (...args) => git.run([
			"fetch",
			"--quiet",
			"--no-tags",
			...args
		]);
		await fetch("--depth=1", "--", url.href, commit).catch((error) => {
			if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.mo || !/shallow|unadvertised/.test(String(error))) throw error;
			return fetch("--", url.href, ...refs.keys());
		});
		const tree = await filesAt(git, commit);
		const [file, ...others] = git.packs();
		if (file !== void 0 && others.length === 0) await cache.write(`git-${commit}`, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file));
		return tree;
	});
}
async function filesAt(git, commit) {
	const listed = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ns)((await git.run([
		"ls-tree",
		"-r",
		"-z",
		commit
	])).toString()).flatMap((record) => {
		const [kind, tab] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ms)(record), record.indexOf("	")];
		return kind ? [{
			kind,
			id: record.slice(12, tab),
			path: record.slice(tab + 1)
		}] : [];
	});
	(0,_http_js__WEBPACK_IMPORTED_MODULE_2__.l)(listed.length);
	const blobs = await git.run(["cat-file", "--batch"], { input: listed.map(({ id }) => `${id}\n`).join("") });
	const entries = new Map();
	let at = 0;
	for (const { kind, path } of listed) {
		const start = blobs.indexOf("\n", at) + 1;
		const size = / blob (\d+)\n$/.exec(blobs.toString("latin1", at, start))?.[1];
		if (size === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.po(`the file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)} did not arrive`);
		at = start + Number(size) + 1;
		entries.set(path, {
			kind,
			content: blobs.subarray(start, at - 1)
		});
	}
	return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.u)(entries);
}



/***/ }),

/***/ 1657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ interruptibly),
/* harmony export */   t: () => (/* binding */ STOP_SIGNALS)
/* harmony export */ });
// src/core/interrupt.ts
const STOP_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
async function interruptibly(work) {
	const controller = new AbortController();
	const abort = () => controller.abort();
	for (const name of STOP_SIGNALS) process.once(name, abort);
	try {
		return await work(controller.signal);
	} finally {
		for (const name of STOP_SIGNALS) process.off(name, abort);
	}
}



/***/ }),

/***/ 6601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ collectOutput),
/* harmony export */   i: () => (/* binding */ environmentFor),
/* harmony export */   n: () => (/* binding */ inFolder),
/* harmony export */   r: () => (/* binding */ sourceFilesOf),
/* harmony export */   t: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1657);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);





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
// src/core/temporary-folder.ts
function makeTemporaryFolder(parent = (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)()) {
	try {
		return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, "template-guard-")));
	} catch (error) {
		const variable = parent === (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)() ? "TMPDIR" : "RUNNER_TEMP";
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ic(`No temporary folder can be made in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(parent)} (${error.code}). Set ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(variable)} to a directory that exists and can be written.`);
	}
}
// src/tools/programs/scratch-folder.ts
var Files = class extends Map {
	#bytes = 0;
	set(path, content) {
		this.#bytes += content.length - (this.get(path)?.length ?? 0);
		if (this.size >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ps.toolFiles || this.#bytes > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ps.toolInputBytes) {
			const limit = `${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ps.toolFiles.toLocaleString("en")} files or ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ps.toolInputBytes / 2 ** 20} MiB`;
			throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.rc(`The template reads more than the limit of ${limit}.`);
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
	const folder = makeTemporaryFolder();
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
	if (!location.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path)} leads out of the repository.`);
	try {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(location), { recursive: true });
		(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(location, content);
	} catch (error) {
		const reason = error.code ?? "";
		if (CAUSED_BY_NAME.includes(reason)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path)} cannot be copied (${reason}).`);
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ic(`The temporary folder ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))} cannot be written (${reason}).`);
	}
}
function close(folder) {
	open.get(folder)?.abort();
	(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, {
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
	for (const signal of _interrupt_js__WEBPACK_IMPORTED_MODULE_4__.t) process[method](signal, die);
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