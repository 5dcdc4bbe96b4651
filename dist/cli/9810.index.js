"use strict";
exports.id = 9810;
exports.ids = [9810];
exports.modules = {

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

/***/ 6136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ jsonIn),
/* harmony export */   c: () => (/* binding */ webAddress),
/* harmony export */   d: () => (/* binding */ unpack),
/* harmony export */   f: () => (/* binding */ unpackedTooLarge),
/* harmony export */   i: () => (/* binding */ exchange),
/* harmony export */   l: () => (/* binding */ requireFewEnough),
/* harmony export */   n: () => (/* binding */ ask),
/* harmony export */   o: () => (/* binding */ orPlain),
/* harmony export */   r: () => (/* binding */ download),
/* harmony export */   s: () => (/* binding */ successful),
/* harmony export */   t: () => (/* binding */ afterSeconds),
/* harmony export */   u: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4066);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7557);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_8__);









// src/tools/remote/archive.ts
const LONGEST_PATH = 1024;
function treeOf(entries) {
	requireFewEnough(entries.size);
	for (const path of entries.keys()) {
		if (path.length > LONGEST_PATH || (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ms)(".", path) !== path || path === ".") throw unsafePath(path);
		const file = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.ws)(path).find((ancestor) => entries.has(ancestor));
		if (file !== void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`it holds ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(file)} both as a file and as a folder`);
	}
	const listings = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ss)(entries);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.vs)({
		list: (directory) => listings.get(directory),
		read(path) {
			const { content } = entries.get(path);
			if (content.length > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ps.fileBytes) throw (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Cs)(path);
			return content;
		}
	});
}
function requireFewEnough(files) {
	if (files <= _start_js__WEBPACK_IMPORTED_MODULE_3__.so.files) return;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`it holds more than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_3__.so.files.toLocaleString("en")} files`);
}
function unpackedTooLarge() {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.ho)("its unpacked content", _start_js__WEBPACK_IMPORTED_MODULE_3__.so.unpackedBytes);
}
function gunzipped(content) {
	try {
		return (0,node_zlib__WEBPACK_IMPORTED_MODULE_8__.gunzipSync)(content, { maxOutputLength: _start_js__WEBPACK_IMPORTED_MODULE_3__.so.unpackedBytes });
	} catch (error) {
		throw error.code === "ERR_BUFFER_TOO_LARGE" ? unpackedTooLarge() : damaged();
	}
}
function unpack(archive) {
	if (archive.toString("latin1", 0, 4) === "PK") return unzip(archive);
	return untar(isGzip(archive) ? gunzipped(archive) : archive);
}
async function untar(tar) {
	if (isGzip(tar)) throw damaged();
	const { Parser } = await Promise.all(/* import() */[__webpack_require__.e(6418), __webpack_require__.e(295)]).then(__webpack_require__.bind(__webpack_require__, 295));
	const found = [];
	await new Promise((resolve, reject) => {
		const parser = new Parser({
			strict: true,
			brotli: false,
			zstd: false
		});
		parser.on("entry", (entry) => {
			const { path, type, linkpath = "" } = entry;
			const chunks = type === "SymbolicLink" ? [Buffer.from(linkpath)] : [];
			if (found.length <= _start_js__WEBPACK_IMPORTED_MODULE_3__.so.files && /^(\w*File|SymbolicLink)$/.test(type)) found.push({
				path,
				kind: type === "SymbolicLink" ? "link" : "file",
				chunks
			});
			entry.on("data", (chunk) => chunks.push(chunk));
		});
		parser.on("error", () => reject(damaged()));
		parser.on("end", resolve);
		parser.end(tar);
	});
	requireFewEnough(found.length);
	return new Map(found.map(({ path, kind, chunks }) => [safePath(path), {
		kind,
		content: Buffer.concat(chunks)
	}]));
}
async function unzip(zip) {
	const { unzipSync } = await __webpack_require__.e(/* import() */ 6238).then(__webpack_require__.bind(__webpack_require__, 6238));
	let [files, bytes] = [0, 0];
	const filter = ({ name, size, originalSize }) => {
		requireFewEnough(++files);
		bytes += Math.max(size, originalSize);
		if (bytes > _start_js__WEBPACK_IMPORTED_MODULE_3__.so.unpackedBytes) throw unpackedTooLarge();
		return !name.endsWith("/");
	};
	try {
		const found = Object.entries(unzipSync(zip, { filter }));
		return new Map(found.map(([path, content]) => [safePath(path), {
			kind: "file",
			content: Buffer.from(content)
		}]));
	} catch (error) {
		throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_3__.po ? error : damaged();
	}
}
function safePath(given) {
	const path = given.replaceAll("\\", "/");
	if (/^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i.test(path)) throw unsafePath(given);
	return node_path__WEBPACK_IMPORTED_MODULE_5__.posix.normalize(path);
}
function unsafePath(path) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`it holds the path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(path)}, which leads outside it or is too long`);
}
function isGzip(content) {
	return content[0] === 31 && content[1] === 139;
}
function damaged() {
	return new _start_js__WEBPACK_IMPORTED_MODULE_3__.po("the archive is damaged, or is not a tar or zip file");
}
// src/tools/remote/agents.ts
const SYSTEM_BUNDLES = [
	"/etc/ssl/certs/ca-certificates.crt",
	"/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/cert.pem"
];
async function connectionTo(session, url, signal) {
	const proxy = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.lo)(url) ? "" : proxyFor(url);
	const isSecure = url.protocol === "https:";
	const secureContext = isSecure || proxy.startsWith("https:") ? await session.once(["authorities"], async () => authorities()) : void 0;
	if (proxy === "") {
		const direct = async () => new (isSecure ? node_https__WEBPACK_IMPORTED_MODULE_1__.Agent : node_http__WEBPACK_IMPORTED_MODULE_0__.Agent)({ keepAlive: true });
		return {
			agent: await session.once(["agent", isSecure], direct),
			secureContext
		};
	}
	const options = {
		secureContext,
		signal
	};
	return {
		agent: isSecure ? new (await (Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(4129)]).then(__webpack_require__.t.bind(__webpack_require__, 4129, 23)))).HttpsProxyAgent(proxy, options) : new (await (Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(1286)]).then(__webpack_require__.t.bind(__webpack_require__, 1286, 23)))).HttpProxyAgent(proxy, options),
		secureContext
	};
}
function proxyFor(url) {
	const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_7__/* .getProxyForUrl */ .T)(url.href);
	return Object.values(process.env).includes(proxy) ? proxy : proxy.replace(/^https:/, "http:");
}
function authorities() {
	const { SSL_CERT_FILE, SSL_CERT_DIR = "", NODE_EXTRA_CA_CERTS } = process.env;
	const read = (file) => orNone(() => file ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readFileSync)(file, "utf8")] : []);
	const system = SYSTEM_BUNDLES.flatMap(read).slice(0, 1);
	const added = [
		SSL_CERT_FILE,
		NODE_EXTRA_CA_CERTS,
		...SSL_CERT_DIR.split(node_path__WEBPACK_IMPORTED_MODULE_5__.delimiter).flatMap((folder) => orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name))))
	].flatMap(read);
	return (0,node_tls__WEBPACK_IMPORTED_MODULE_6__.createSecureContext)({ ca: [...system.length > 0 ? system : node_tls__WEBPACK_IMPORTED_MODULE_6__.rootCertificates, ...added] });
}
function orNone(list) {
	try {
		return list();
	} catch {
		return [];
	}
}
// src/tools/remote/http.ts
const MOST_REDIRECTS = 10;
const RETRY_MILLISECONDS = 300;
const PASSING_FAULTS = [
	429,
	502,
	503,
	504
];
async function exchange(session, url, outgoing) {
	return answerOf(await open(session, url, outgoing), url, session);
}
async function download(session, url, question = {}) {
	return successful(session, await ask(session, url, question));
}
function successful(session, answer) {
	const { status, url } = answer;
	if (status >= 200 && status < 300) return answer;
	if (status === 401 || status === 403) throw (0,_start_js__WEBPACK_IMPORTED_MODULE_3__["do"])(session.credentials, url);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host + url.pathname)} ${status === 404 ? "does not exist" : `answered ${status}`}`);
}
async function ask(session, start, question = {}) {
	let url = start;
	for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
		const own = url.origin === start.origin ? question : {
			...question,
			bearer: void 0
		};
		let answer = await askOnce(session, url, own);
		if (PASSING_FAULTS.includes(answer.status)) {
			await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MILLISECONDS);
			answer = await askOnce(session, url, own);
		}
		const { location } = answer.headers;
		if (answer.status < 300 || answer.status >= 400 || location === void 0) return answer;
		const next = webAddress(location, url);
		if (url.protocol === "https:" && next.protocol === "http:") throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} redirects from HTTPS to plain HTTP`);
		session.refer(url, next);
		url = next;
	}
	throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(start.host)} redirects more than ${MOST_REDIRECTS} times`);
}
function orPlain(url, get, insecure = false) {
	return get(url).catch((error) => {
		if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_3__.mo && (insecure || (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.lo)(url)))) throw error;
		return get(new URL(url.href.replace("https:", "http:")));
	});
}
function webAddress(address, from) {
	const url = URL.canParse(address, from?.href) ? new URL(address, from) : void 0;
	if (url?.protocol === "https:" || url?.protocol === "http:") return url;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(address.replace(/\?.*/s, ""))} is not an HTTP or HTTPS address`);
}
function jsonIn(content, what) {
	try {
		return JSON.parse(content.toString());
	} catch {
		throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`${what} is not valid JSON`);
	}
}
async function askOnce(session, url, question) {
	const outgoing = {
		method: "GET",
		headers: headersFor(session, url, question)
	};
	const answer = await answerOf(await session.contact(url, () => open(session, url, outgoing)), url, session);
	return question.compressed && answer.headers["content-encoding"] === "gzip" ? {
		...answer,
		body: gunzipped(answer.body)
	} : answer;
}
async function answerOf(response, url, { limits }) {
	const { statusCode: status = 0, headers } = response;
	return {
		url,
		status,
		headers,
		body: await bodyOf(response, url, limits.transferSeconds)
	};
}
function headersFor(session, url, question) {
	const { accept = "*/*", compressed, basicOnly } = question;
	const login = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.uo)(session.credentials, url);
	const bearer = question.bearer ?? (login?.user === void 0 && !basicOnly ? login?.secret : void 0);
	const authorization = bearer === void 0 ? login && `Basic ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.co)(login)}` : `Bearer ${bearer}`;
	return {
		accept,
		"user-agent": "template-guard",
		"accept-encoding": compressed ? "gzip" : "identity",
		...authorization && { authorization }
	};
}
async function open(session, url, outgoing, retries = 1) {
	const { method, headers, body } = outgoing;
	let timer;
	const giveUp = new AbortController();
	try {
		const options = {
			...await connectionTo(session, url, giveUp.signal),
			method,
			headers
		};
		return await new Promise((resolve, reject) => {
			const request$2 = (url.protocol === "https:" ? node_https__WEBPACK_IMPORTED_MODULE_1__.request : node_http__WEBPACK_IMPORTED_MODULE_0__.request)(url, options, resolve).on("error", reject).end(body);
			timer = afterSeconds(session.limits.answerSeconds, () => {
				reject(new _start_js__WEBPACK_IMPORTED_MODULE_3__.mo(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} did not answer within ${session.limits.answerSeconds} seconds`));
				request$2.destroy();
				giveUp.abort();
			});
		});
	} catch (error) {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_3__.po) throw error;
		const cause = error.code ?? "no connection";
		if (cause === "ECONNRESET" && method === "GET" && retries > 0) return open(session, url, outgoing, retries - 1);
		if (!/CERT|SIGNATURE/.test(cause)) throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.mo(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} cannot be reached (${cause})`);
		throw new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`the certificate of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} is not trusted (${cause})`, "If your own authority signed it, name that authority's certificate in `SSL_CERT_FILE`.");
	} finally {
		clearInterval(timer);
	}
}
async function bodyOf(response, url, seconds) {
	const slow = `the download from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} took longer than the limit of ${seconds} seconds`;
	const timer = afterSeconds(seconds, () => response.destroy(new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(slow)));
	const chunks = [];
	let bytes = 0;
	try {
		for await (const chunk of response) {
			bytes += chunk.length;
			if (bytes > _start_js__WEBPACK_IMPORTED_MODULE_3__.so.downloadBytes) throw (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.ho)("the download", _start_js__WEBPACK_IMPORTED_MODULE_3__.so.downloadBytes);
			chunks.push(chunk);
		}
		return Buffer.concat(chunks);
	} catch (error) {
		throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_3__.po ? error : new _start_js__WEBPACK_IMPORTED_MODULE_3__.po(`the download from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Ws)(url.host)} broke off`);
	} finally {
		clearInterval(timer);
	}
}
function afterSeconds(seconds, act) {
	let left = seconds;
	return setInterval(() => --left === 0 && act(), 1e3);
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



/***/ }),

/***/ 4557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ versionOf),
/* harmony export */   c: () => (/* binding */ requireDigest),
/* harmony export */   i: () => (/* binding */ isRange),
/* harmony export */   n: () => (/* binding */ highestWhere),
/* harmony export */   o: () => (/* binding */ Cache),
/* harmony export */   r: () => (/* binding */ isExact),
/* harmony export */   s: () => (/* binding */ digestOf),
/* harmony export */   t: () => (/* binding */ highestIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var semver_classes_range_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2946);
/* harmony import */ var semver_classes_range_js__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(semver_classes_range_js__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5797);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_5__);






// src/tools/remote/cache.ts
const UNUSED_MILLISECONDS = 2592e6;
const ENTRY_NAME = /^(sha256|git|version)-[0-9a-f]{40,64}(\.[0-9a-f-]{36})?$/;
function digestOf(content) {
	return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(content).digest("hex")}`;
}
function requireDigest(digest) {
	if (/^sha256:[0-9a-f]{64}$/.test(digest)) return digest;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(digest)} is not a SHA-256 digest`);
}
var Cache = class {
	#session;
	#folder;
	#source;
	constructor(session, source) {
		this.#session = session;
		this.#folder = session.cacheFolder;
		this.#source = source;
	}
	async verified(digest, download) {
		const kept = await this.blob(requireDigest(digest));
		if (kept) return kept;
		const content = await download();
		if (digestOf(content) !== digest) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.po(`what arrived does not have the digest ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(digest)} that it should have`);
		await this.keepBlob(content);
		return content;
	}
	async blob(digest) {
		const content = await this.read(digest.replace(":", "-"));
		return content && digestOf(content) === digest ? content : void 0;
	}
	keepBlob(content) {
		return this.write(digestOf(content).replace(":", "-"), content);
	}
	async read(name) {
		if (this.#folder === void 0 || !ENTRY_NAME.test(name)) return void 0;
		const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#folder, name);
		const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.lstat)(file).catch(() => void 0);
		if (!stats?.isFile() || stats.size > _start_js__WEBPACK_IMPORTED_MODULE_0__.so.downloadBytes) return void 0;
		await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.utimes)(file, new Date(), new Date()).catch(() => void 0);
		return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.readFile)(file).catch(() => void 0);
	}
	async write(name, content) {
		const folder = this.#folder;
		if (folder === void 0 || this.#session.mayBePrivate(this.#source)) return;
		try {
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdir)(folder, {
				recursive: true,
				mode: 448
			});
			const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${name}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}`);
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.writeFile)(draft, content);
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rename)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
			await this.#session.once(["prune"], () => removeUnused(folder));
		} catch {}
	}
};
async function removeUnused(folder) {
	for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.readdir)(folder)).filter((each) => ENTRY_NAME.test(each))) {
		const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
		if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.lstat)(file)).mtimeMs > UNUSED_MILLISECONDS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(file);
	}
}
// src/tools/remote/versions.ts
const CONDITION = /(!=|>=|=>|<=|=<|~>|[=<>~^])?\s*(v?[\dxX*]+(?:\.[\dxX*]+){0,2}(-[\w.-]+)?(?:\+[\w.-]+)?)(?:[\s,]+|$)/gy;
const LONGEST_RANGE = 1024;
function isExact(version) {
	return /^v?\d+\.\d+\.\d+([-+][\w.+-]*)?$/.test(version);
}
function isRange(text) {
	return testOf(text) !== void 0;
}
function highestIn(versions, range) {
	const test = testOf(range.trim() || "*");
	if (test === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.po(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(range)} is not a version or a range of versions`);
	return highestWhere(versions, test);
}
function highestWhere(versions, test) {
	const sorted = versions.flatMap((text) => {
		const version = versionOf(text);
		return version ? [{
			text,
			version
		}] : [];
	}).sort((a, b) => b.version.compare(a.version) || b.version.compareBuild(a.version));
	const found = sorted.find(({ version }) => test(version));
	if (found) return found.text;
	const newest = sorted[0] ? ` (the newest is ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(sorted[0].text)})` : "";
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.po(`no such version is published${newest}`, "Correct the version, or publish it first.");
}
function versionOf(text) {
	const [, major, minor = 0, patch = 0, rest = ""] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+].*)?$/.exec(text) ?? [];
	return major && semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_5___default()(`${Number(major)}.${Number(minor)}.${Number(patch)}${rest}`, { loose: true }) || void 0;
}
function testOf(range) {
	if (range.length > LONGEST_RANGE) return void 0;
	const groups = range.split("||").map((group) => groupTest(group.replace(/(\S+)\s+-\s+(\S+)/g, ">=$1 <=$2").trim()));
	return groups.includes(void 0) ? void 0 : (version) => groups.some((test) => test?.(version));
}
function groupTest(group) {
	const conditions = [...group.matchAll(CONDITION)];
	if (group === "" || conditions.map(([text]) => text).join("") !== group) return void 0;
	const takesPrereleases = conditions.some(([, , , prerelease]) => prerelease !== void 0);
	try {
		const tests = conditions.map(([, operator = "", bound = ""]) => conditionTest(operator, bound));
		return (version) => (takesPrereleases || version.prerelease.length === 0) && tests.every((test) => test(version));
	} catch {
		return;
	}
}
function conditionTest(operator, bound) {
	const range = new (semver_classes_range_js__WEBPACK_IMPORTED_MODULE_4___default())(forNpm(operator, bound), {
		includePrerelease: true,
		loose: true
	});
	return (version) => range.test(version.version) !== (operator === "!=");
}
function forNpm(operator, bound) {
	if (operator.startsWith("~") && /^v?0\.0\.0(-|$)/.test(bound)) return "*";
	const [, numbers = "", prerelease = ""] = /^([^-+]*)(-.*)?/.exec(bound) ?? [];
	const isFull = /^v?\d+\.\d+\.\d+$/.test(numbers);
	return ({
		"=>": ">=",
		"=<": "<=",
		"!=": "="
	}[operator] ?? operator) + numbers + (isFull ? prerelease : "");
}



/***/ })

};
;