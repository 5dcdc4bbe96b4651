"use strict";
exports.id = 2371;
exports.ids = [2371];
exports.modules = {

/***/ 1936:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7930);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7557);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8902);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_9___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_9__);










// src/tools/remote/archive.ts
const LONGEST_PATH = 1024;
function treeOf(entries) {
	requireFewEnough(entries.size);
	for (const path of entries.keys()) {
		if (path.length > LONGEST_PATH || (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.pa)(".", path) !== path || path === ".") throw unsafePath(path);
		const file = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.ra)(path).find((ancestor) => entries.has(ancestor));
		if (file !== void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`it holds ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(file)} both as a file and as a folder`);
	}
	const listings = (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.ta)(entries);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.$r)({
		list: (directory) => listings.get(directory),
		read(path) {
			const { content } = entries.get(path);
			if (content.length > _start_js__WEBPACK_IMPORTED_MODULE_3__.Ta.fileBytes) throw (0,_start_js__WEBPACK_IMPORTED_MODULE_3__.na)(path);
			return content;
		}
	});
}
function requireFewEnough(files) {
	if (files <= _main_js__WEBPACK_IMPORTED_MODULE_8__.r.files) return;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`it holds more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_8__.r.files.toLocaleString("en")} files`);
}
function unpackedTooLarge() {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.d)("its unpacked content", _main_js__WEBPACK_IMPORTED_MODULE_8__.r.unpackedBytes);
}
function gunzipped(content) {
	try {
		return (0,node_zlib__WEBPACK_IMPORTED_MODULE_9__.gunzipSync)(content, { maxOutputLength: _main_js__WEBPACK_IMPORTED_MODULE_8__.r.unpackedBytes });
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
			if (found.length <= _main_js__WEBPACK_IMPORTED_MODULE_8__.r.files && /^(\w*File|SymbolicLink)$/.test(type)) found.push({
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
		if (bytes > _main_js__WEBPACK_IMPORTED_MODULE_8__.r.unpackedBytes) throw unpackedTooLarge();
		return !name.endsWith("/");
	};
	try {
		const found = Object.entries(unzipSync(zip, { filter }));
		return new Map(found.map(([path, content]) => [safePath(path), {
			kind: "file",
			content: Buffer.from(content)
		}]));
	} catch (error) {
		throw error instanceof _main_js__WEBPACK_IMPORTED_MODULE_8__.l ? error : damaged();
	}
}
function safePath(given) {
	const path = given.replaceAll("\\", "/");
	if (/^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i.test(path)) throw unsafePath(given);
	return node_path__WEBPACK_IMPORTED_MODULE_5__.posix.normalize(path);
}
function unsafePath(path) {
	return new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`it holds the path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(path)}, which leads outside it or is too long`);
}
function isGzip(content) {
	return content[0] === 31 && content[1] === 139;
}
function damaged() {
	return new _main_js__WEBPACK_IMPORTED_MODULE_8__.l("the archive is damaged, or is not a tar or zip file");
}
// src/tools/remote/agents.ts
const SYSTEM_BUNDLES = [
	"/etc/ssl/certs/ca-certificates.crt",
	"/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/cert.pem"
];
async function connectionTo(session, url, signal) {
	const proxy = (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.a)(url) ? "" : proxyFor(url);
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
	if (status === 401 || status === 403) throw (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.s)(session.credentials, url);
	throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host + url.pathname)} ${status === 404 ? "does not exist" : `answered ${status}`}`);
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
		if (url.protocol === "https:" && next.protocol === "http:") throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} redirects from HTTPS to plain HTTP`);
		session.refer(url, next);
		url = next;
	}
	throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(start.host)} redirects more than ${MOST_REDIRECTS} times`);
}
function orPlain(url, get, insecure = false) {
	return get(url).catch((error) => {
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_8__.u && (insecure || (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.a)(url)))) throw error;
		return get(new URL(url.href.replace("https:", "http:")));
	});
}
function webAddress(address, from) {
	const url = URL.canParse(address, from?.href) ? new URL(address, from) : void 0;
	if (url?.protocol === "https:" || url?.protocol === "http:") return url;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(address.replace(/\?.*/s, ""))} is not an HTTP or HTTPS address`);
}
function jsonIn(content, what) {
	try {
		return JSON.parse(content.toString());
	} catch {
		throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`${what} is not valid JSON`);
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
	const login = (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.o)(session.credentials, url);
	const bearer = question.bearer ?? (login?.user === void 0 && !basicOnly ? login?.secret : void 0);
	const authorization = bearer === void 0 ? login && `Basic ${(0,_main_js__WEBPACK_IMPORTED_MODULE_8__.i)(login)}` : `Bearer ${bearer}`;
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
				reject(new _main_js__WEBPACK_IMPORTED_MODULE_8__.u(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} did not answer within ${session.limits.answerSeconds} seconds`));
				request$2.destroy();
				giveUp.abort();
			});
		});
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_8__.l) throw error;
		const cause = error.code ?? "no connection";
		if (cause === "ECONNRESET" && method === "GET" && retries > 0) return open(session, url, outgoing, retries - 1);
		if (!/CERT|SIGNATURE/.test(cause)) throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.u(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} cannot be reached (${cause})`);
		throw new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`the certificate of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} is not trusted (${cause})`, "If your own authority signed it, name that authority's certificate in `SSL_CERT_FILE`.");
	} finally {
		clearInterval(timer);
	}
}
async function bodyOf(response, url, seconds) {
	const slow = `the download from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} took longer than the limit of ${seconds} seconds`;
	const timer = afterSeconds(seconds, () => response.destroy(new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(slow)));
	const chunks = [];
	let bytes = 0;
	try {
		for await (const chunk of response) {
			bytes += chunk.length;
			if (bytes > _main_js__WEBPACK_IMPORTED_MODULE_8__.r.downloadBytes) throw (0,_main_js__WEBPACK_IMPORTED_MODULE_8__.d)("the download", _main_js__WEBPACK_IMPORTED_MODULE_8__.r.downloadBytes);
			chunks.push(chunk);
		}
		return Buffer.concat(chunks);
	} catch (error) {
		throw error instanceof _main_js__WEBPACK_IMPORTED_MODULE_8__.l ? error : new _main_js__WEBPACK_IMPORTED_MODULE_8__.l(`the download from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_3__.Qo)(url.host)} broke off`);
	} finally {
		clearInterval(timer);
	}
}
function afterSeconds(seconds, act) {
	let left = seconds;
	return setInterval(() => --left === 0 && act(), 1e3);
}



/***/ }),

/***/ 4752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   artifactFrom: () => (/* binding */ artifactFrom),
/* harmony export */   n: () => (/* binding */ highestTag),
/* harmony export */   r: () => (/* binding */ referenceIn),
/* harmony export */   t: () => (/* binding */ OciRepository)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1936);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3013);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8902);




// src/tools/remote/oci.ts
const MANIFESTS = "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json";
const MOST_PAGES = 200;
async function artifactFrom(session, source) {
	const repository = new OciRepository(session, source.url, source.insecure);
	const reference = await referenceIn(repository, source);
	const { content, digest } = await repository.layer(reference, source.mediaType ? [source.mediaType] : void 0);
	return {
		tree: await session.once(["artifact", (0,_versions_js__WEBPACK_IMPORTED_MODULE_2__.s)(content)], async () => (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.u)(await (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.d)(content))),
		version: reference.replaceAll("_", "+"),
		digest
	};
}
async function referenceIn(repository, source) {
	const { digest, semver, semverFilter, tag } = source;
	if (digest) return (0,_versions_js__WEBPACK_IMPORTED_MODULE_2__.c)(digest);
	if (!semver) return tag || "latest";
	const tags = await repository.tags();
	return highestTag(semverFilter ? await matching(tags, semverFilter) : tags, semver);
}
function highestTag(tags, range) {
	const versions = tags.filter((tag) => /^v?\d+\.\d+\.\d+/.test(tag)).map((tag) => tag.replaceAll("_", "+"));
	return (0,_versions_js__WEBPACK_IMPORTED_MODULE_2__.t)(versions, range);
}
async function matching(tags, filter) {
	const { RE2JS } = await __webpack_require__.e(/* import() */ 3980).then(__webpack_require__.bind(__webpack_require__, 3980));
	try {
		const pattern = RE2JS.compile(filter);
		return tags.filter((tag) => pattern.matcher(tag).find());
	} catch {
		throw new _main_js__WEBPACK_IMPORTED_MODULE_3__.l(`the filter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(filter)} is not a regular expression`);
	}
}
var OciRepository = class {
	cache;
	#session;
	#root;
	#name;
	#isInsecure;
	constructor(session, address, insecure = false) {
		const [, host, name] = /^(?:oci:\/\/)?([\w.-]+(?::\d+)?)\/(\w[\w.-]*(?:\/\w[\w.-]*)*)\/?$/.exec(address) ?? [];
		if (host === void 0 || name === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_3__.l("that is not the address of an OCI repository");
		const isDockerHub = /^(index\.)?docker\.io$/.test(host);
		this.#session = session;
		this.#name = name;
		this.#root = (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.c)(`https://${isDockerHub ? "registry-1.docker.io" : host}/v2/${name}/`);
		this.#isInsecure = insecure;
		this.cache = new _versions_js__WEBPACK_IMPORTED_MODULE_2__.o(session, this.#root);
	}
	tags() {
		return this.#session.once(["tags", this.#root], async () => {
			const tags = [];
			let next = "tags/list";
			for (let pages = 0; next !== void 0; pages++) {
				if (pages === MOST_PAGES) throw new _main_js__WEBPACK_IMPORTED_MODULE_3__.l(`the list of tags is longer than ${MOST_PAGES} pages`);
				const { body, headers } = await this.#get(next, "application/json");
				for (const tag of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)((0,_http_js__WEBPACK_IMPORTED_MODULE_1__.a)(body, "the list of tags"), ["tags"])) tags.push(tag);
				next = /<[^>?]*(\?[^>]*)>;\s*rel="?next/.exec(String(headers.link))?.[1]?.replace("?", "tags/list?");
			}
			return tags.filter((tag) => typeof tag === "string");
		});
	}
	async layer(reference, mediaTypes) {
		const manifest = await this.#manifest(reference.replaceAll("+", "_"));
		const layer = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)((0,_http_js__WEBPACK_IMPORTED_MODULE_1__.a)(manifest, "the manifest"), ["layers"]).find((each) => mediaTypes?.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(each, ["mediaType"]) ?? "") ?? true);
		const digest = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(layer, ["digest"]);
		if (digest === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_3__.l(`it has no layer${mediaTypes?.[0] ? ` of the type ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(mediaTypes[0])}` : ""}`);
		return {
			content: await this.#session.once([
				"blob",
				this.#root,
				digest
			], () => this.cache.verified(digest, async () => (await this.#get(`blobs/${digest}`)).body)),
			digest: (0,_versions_js__WEBPACK_IMPORTED_MODULE_2__.s)(manifest)
		};
	}
	async #manifest(reference) {
		const isDigest = reference.includes(":");
		if (!isDigest && !/^\w[\w.-]{0,127}$/.test(reference)) throw new _main_js__WEBPACK_IMPORTED_MODULE_3__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(reference)} is not a tag`);
		const get = async () => (await this.#get(`manifests/${reference}`, MANIFESTS)).body;
		return this.#session.once([
			"manifest",
			this.#root,
			reference
		], () => isDigest ? this.cache.verified(reference, get) : get());
	}
	async #get(path, accept) {
		const session = this.#session;
		let url = new URL(path, this.#root);
		const attempt = (at) => {
			url = at;
			return (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.n)(session, at, {
				accept,
				basicOnly: true
			});
		};
		const first = await (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.o)(url, attempt, this.#isInsecure);
		const challenge = first.headers["www-authenticate"] ?? "";
		if (!(first.status === 401 && first.url.origin === url.origin && /^bearer /i.test(challenge))) return (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.s)(session, first);
		return (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.r)(session, url, {
			accept,
			bearer: await this.#token(challenge, url)
		});
	}
	#token(challenge, registry) {
		return this.#session.once(["token", this.#root], async () => {
			const parameter = (name) => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1] ?? "";
			const url = (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.c)(parameter("realm"), registry);
			this.#session.refer(registry, url);
			url.searchParams.set("service", parameter("service"));
			url.searchParams.set("scope", `repository:${this.#name}:pull`);
			const answer = (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.a)((await (0,_http_js__WEBPACK_IMPORTED_MODULE_1__.r)(this.#session, url, { basicOnly: true })).body, "the registry's token");
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(answer, ["token"]) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(answer, ["access_token"]) ?? "";
		});
	}
};



/***/ }),

/***/ 3013:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var semver_classes_range_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2946);
/* harmony import */ var semver_classes_range_js__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(semver_classes_range_js__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5797);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_6__);







// src/tools/remote/cache.ts
const UNUSED_MILLISECONDS = 2592e6;
const ENTRY_NAME = /^(sha256|git|version)-[0-9a-f]{40,64}(\.[0-9a-f-]{36})?$/;
function digestOf(content) {
	return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.createHash)("sha256").update(content).digest("hex")}`;
}
function requireDigest(digest) {
	if (/^sha256:[0-9a-f]{64}$/.test(digest)) return digest;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(digest)} is not a SHA-256 digest`);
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
		if (digestOf(content) !== digest) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.l(`what arrived does not have the digest ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(digest)} that it should have`);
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
		const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.#folder, name);
		const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.lstat)(file).catch(() => void 0);
		if (!stats?.isFile() || stats.size > _main_js__WEBPACK_IMPORTED_MODULE_1__.r.downloadBytes) return void 0;
		await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.utimes)(file, new Date(), new Date()).catch(() => void 0);
		return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.readFile)(file).catch(() => void 0);
	}
	async write(name, content) {
		const folder = this.#folder;
		if (folder === void 0 || this.#session.mayBePrivate(this.#source)) return;
		try {
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.mkdir)(folder, {
				recursive: true,
				mode: 448
			});
			const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `${name}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.randomUUID)()}`);
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.writeFile)(draft, content);
			await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.rename)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name));
			await this.#session.once(["prune"], () => removeUnused(folder));
		} catch {}
	}
};
async function removeUnused(folder) {
	for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.readdir)(folder)).filter((each) => ENTRY_NAME.test(each))) {
		const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
		if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.lstat)(file)).mtimeMs > UNUSED_MILLISECONDS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_4__.rm)(file);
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
	if (test === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.l(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(range)} is not a version or a range of versions`);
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
	const newest = sorted[0] ? ` (the newest is ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(sorted[0].text)})` : "";
	throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.l(`no such version is published${newest}`, "Correct the version, or publish it first.");
}
function versionOf(text) {
	const [, major, minor = 0, patch = 0, rest = ""] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+].*)?$/.exec(text) ?? [];
	return major && semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_6___default()(`${Number(major)}.${Number(minor)}.${Number(patch)}${rest}`, { loose: true }) || void 0;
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
	const range = new (semver_classes_range_js__WEBPACK_IMPORTED_MODULE_5___default())(forNpm(operator, bound), {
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