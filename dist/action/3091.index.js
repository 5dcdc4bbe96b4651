"use strict";
exports.id = 3091;
exports.ids = [3091];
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

/***/ 3091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Reader: () => (/* binding */ Reader),
/* harmony export */   a: () => (/* binding */ QUESTION),
/* harmony export */   c: () => (/* binding */ VERSION),
/* harmony export */   d: () => (/* binding */ listOf),
/* harmony export */   i: () => (/* binding */ PRESETS),
/* harmony export */   l: () => (/* binding */ WITH_ID),
/* harmony export */   n: () => (/* binding */ LOG),
/* harmony export */   o: () => (/* binding */ TEMPLATE),
/* harmony export */   r: () => (/* binding */ LOGINS),
/* harmony export */   s: () => (/* binding */ UPLOAD),
/* harmony export */   t: () => (/* binding */ BUILD),
/* harmony export */   u: () => (/* binding */ WORKSPACE)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1936);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(458);





// src/coder-api/connection.ts
const ANSWER_SECONDS = 30;
const MOST_REDIRECTS = 5;
const RATE_WINDOW_SECONDS = 60;
const MOST_RATE_WAITS = 8;
const GATEWAY_FAULTS = [
	502,
	503,
	504
];
const MOST_RETRIES = 2;
const RETRY_MILLISECONDS = 300;
var Connection = class {
	api;
	#access;
	#session;
	constructor(access) {
		const { url, token, answerSeconds = ANSWER_SECONDS } = access;
		this.api = `${addressOf(url)}/api/v2`;
		if (!/^[!-~]+$/.test(token)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The Coder token holds a space or a character that no token has.");
		this.#access = access;
		const limits = {
			answerSeconds,
			transferSeconds: 4 * answerSeconds
		};
		this.#session = new _main_js__WEBPACK_IMPORTED_MODULE_1__.t({
			credentials: new Map(),
			cacheFolder: void 0
		}, limits);
	}
	async json(request, schema) {
		const reply = parsed(await this.bytes(request));
		const result = valibot__WEBPACK_IMPORTED_MODULE_4__/* .safeParse */ .xLC(schema, reply, { abortEarly: true });
		if (result.success) return result.output;
		const path = (result.issues[0].path ?? []).map(({ key }) => key);
		const fault = reply === void 0 ? "is not JSON" : `is malformed${path.length ? ` at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path))}` : ""}`;
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder was asked to ${request.purpose}, and its reply ${fault}. Is this Coder's own address?`);
	}
	async bytes(request) {
		let url = new URL(this.api + request.path);
		for (let [redirects, waits, retries] = [
			0,
			0,
			0
		];;) {
			const answer = await this.#send(url, request);
			const { status, headers } = answer;
			if (status >= 200 && status < 300) return answer.body;
			if (status === 429 && waits < MOST_RATE_WAITS) await this.#waitOut(headers["retry-after"], waits++);
			else if (GATEWAY_FAULTS.includes(status) && (request.method ?? "GET") === "GET" && retries < MOST_RETRIES) await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(RETRY_MILLISECONDS * ++retries);
			else if (status >= 300 && status < 400) url = redirected(answer, redirects++);
			else throw this.#errorOf(answer, request);
		}
	}
	async #send(url, { method = "GET", body, purpose }) {
		const isTar = Buffer.isBuffer(body);
		const headers = {
			accept: "application/json",
			"user-agent": "template-guard",
			"coder-session-token": this.#access.token,
			...body && { "content-type": isTar ? "application/x-tar" : "application/json" }
		};
		try {
			const content = isTar ? body : body && Buffer.from(JSON.stringify(body));
			return await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.i)(this.#session, url, {
				method,
				headers,
				body: content
			});
		} catch (error) {
			if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.l)) throw error;
			throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder could not be asked to ${purpose}: ${error.message}.`);
		}
	}
	async #waitOut(retryAfter, earlierWaits) {
		const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) : 2 ** earlierWaits;
		const seconds = Math.min(asked, RATE_WINDOW_SECONDS);
		this.#access.progress?.(`Waiting ${seconds} s for Coder's rate limit.`);
		await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(seconds * 1e3);
	}
	#errorOf({ status, body }, { purpose }) {
		if (status === 401) return new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("Coder does not accept the token (401). It is wrong or has expired.");
		const message = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(parsed(body), ["message"])?.replaceAll(this.#access.token, "***");
		const reason = message === void 0 ? `${status}` : `${status}, ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(message)}`;
		if (status === 429 || GATEWAY_FAULTS.includes(status)) return new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder is too busy or not available to ${purpose} (${reason}).`);
		const hint = {
			403: " The token lacks a right.",
			404: " It is not there, or the token may not see it."
		}[status];
		return new _main_js__WEBPACK_IMPORTED_MODULE_1__.T(`Coder refuses to ${purpose} (${reason}).${hint ?? ""}`, status);
	}
};
function addressOf(given) {
	const url = URL.canParse(given) ? new URL(given) : void 0;
	if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("Coder's address must look like `https://coder.example.com`, with no login and no query.");
	if (url.protocol === "http:" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.a)(url)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("Coder's address must use HTTPS, since the token would otherwise travel unencrypted.");
	return url.origin + url.pathname.replace(/(\/api\/v2)?\/*$/, "");
}
function redirected({ url, headers: { location = "" } }, earlier) {
	const next = URL.canParse(location, url.href) ? new URL(location, url) : void 0;
	if (next?.origin !== url.origin) {
		const target = next ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(next.origin) : "an address that is not valid";
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder redirects to ${target}, and the token goes only to the address that was given.`);
	}
	if (earlier === MOST_REDIRECTS) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder redirects more than ${MOST_REDIRECTS} times.`);
	return next;
}
function parsed(body) {
	try {
		return JSON.parse(body.toString());
	} catch {
		return;
	}
}
// src/coder-api/replies.ts
const TEXT = valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP();
const OPTIONAL_TEXT = valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(TEXT, "");
const FLAG = valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), false);
const ID = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(TEXT, valibot__WEBPACK_IMPORTED_MODULE_4__/* .uuid */ .uRe());
function listOf(item) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item), []);
}
function mapped(schema, convert) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(convert));
}
const WITH_ID = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: ID });
const UPLOAD = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ hash: ID });
const COUNT = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ count: valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() });
const LOG = listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ output: TEXT }));
const LOGINS = listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	id: TEXT,
	authenticated: valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
	optional: FLAG
}));
const ROLES = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	roles: listOf(TEXT),
	organization_roles: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(TEXT, listOf(TEXT)), {})
});
const VARIABLES = listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	name: TEXT,
	value: TEXT,
	sensitive: valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()
}));
const PARAMETERS = listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	name: TEXT,
	value: TEXT
}));
const PRESETS = listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	Parameters: listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
		Name: TEXT,
		Value: TEXT
	})),
	DesiredPrebuildInstances: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig())
}));
const TEMPLATE = mapped(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	id: ID,
	name: TEXT,
	organization_id: ID,
	organization_name: OPTIONAL_TEXT,
	active_version_id: ID,
	deprecated: FLAG
}), (template) => ({
	id: template.id,
	name: template.name,
	organization: {
		id: template.organization_id,
		name: template.organization_name
	},
	activeVersionId: template.active_version_id,
	isDeprecated: template.deprecated
}));
const JOB = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	status: valibot__WEBPACK_IMPORTED_MODULE_4__/* .picklist */ .KIO([
		"pending",
		"running",
		"canceling",
		"unknown",
		"succeeded",
		"failed",
		"canceled"
	]),
	error: OPTIONAL_TEXT,
	error_code: OPTIONAL_TEXT,
	logs_overflowed: FLAG
});
function jobOf({ status, error, error_code, logs_overflowed }) {
	return {
		status,
		error,
		errorCode: error_code,
		isLogCut: logs_overflowed
	};
}
const VERSION = mapped(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	id: ID,
	name: TEXT,
	message: OPTIONAL_TEXT,
	job: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
		...JOB.entries,
		file_id: ID,
		tags: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(TEXT, TEXT), {})
	}),
	matched_provisioners: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(COUNT)
}), ({ job, matched_provisioners: matched, ...version }) => ({
	...version,
	job: jobOf(job),
	fileId: job.file_id,
	tags: job.tags,
	lacksProvisioner: job.status === "pending" && matched?.count === 0
}));
const AGENT = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	name: TEXT,
	status: TEXT,
	lifecycle_state: TEXT,
	parent_id: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(TEXT)
});
const BUILD = mapped(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	id: ID,
	template_version_id: ID,
	transition: valibot__WEBPACK_IMPORTED_MODULE_4__/* .picklist */ .KIO([
		"start",
		"stop",
		"delete"
	]),
	job: JOB,
	resources: listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ agents: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(listOf(AGENT), []) }))
}), (build) => ({
	id: build.id,
	versionId: build.template_version_id,
	transition: build.transition,
	job: jobOf(build.job),
	agents: build.resources.flatMap(({ agents }) => agents).filter(({ parent_id }) => !parent_id).map(({ name, status, lifecycle_state }) => ({
		name,
		status,
		lifecycle: lifecycle_state
	}))
}));
const WORKSPACE = mapped(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	id: ID,
	name: TEXT,
	owner_id: ID,
	owner_name: TEXT,
	template_id: ID,
	automatic_updates: OPTIONAL_TEXT,
	template_require_active_version: FLAG,
	is_prebuild: FLAG,
	latest_build: BUILD
}), (workspace) => ({
	id: workspace.id,
	name: workspace.name,
	owner: {
		id: workspace.owner_id,
		name: workspace.owner_name
	},
	templateId: workspace.template_id,
	updatesByItself: workspace.automatic_updates === "always" || workspace.template_require_active_version,
	isPrebuild: workspace.is_prebuild,
	latestBuild: workspace.latest_build
}));
const WORKSPACE_PAGE = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	...COUNT.entries,
	workspaces: listOf(WORKSPACE)
});
const QUESTION = mapped(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
	name: TEXT,
	required: valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
	options: listOf(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ value: TEXT }))
}), ({ name, required, options }) => ({
	name,
	isRequired: required,
	options: options.map(({ value }) => value)
}));
const MOST_WORKSPACES = 2e5;
const MOST_PASSES = 3;
const ROLES_THAT_SEE_ALL = [
	"owner",
	"template-admin",
	"organization-admin",
	"organization-template-admin"
];
const TEMPLATE_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/i;
var Reader = class {
	connection;
	constructor(access) {
		this.connection = new Connection(access);
	}
	async templatesNamed(name) {
		const found = [];
		for (const isDeprecated of TEMPLATE_NAME.test(name) ? [false, true] : []) {
			const path = `/templates?${new URLSearchParams({ q: `exact_name:${name} deprecated:${isDeprecated}` })}`;
			found.push(...await this.connection.json({
				path,
				purpose: "list templates"
			}, listOf(TEMPLATE)));
		}
		return found;
	}
	async workspacesOf({ id, name }) {
		return (await this.search(`template:${name}`)).filter(({ templateId }) => templateId === id);
	}
	async seesAllWorkspaces(organizationId) {
		const { connection } = this;
		const held = await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.D)(connection.json({
			path: "/users/me/roles",
			purpose: "list roles"
		}, ROLES));
		if (held instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.T) return "roles unknown";
		if (![...held.roles, ...held.organization_roles[organizationId] ?? []].some((role) => ROLES_THAT_SEE_ALL.includes(role))) return "no";
		const { count } = await connection.json({
			path: "/workspaces?limit=1",
			purpose: "list workspaces"
		}, COUNT);
		return count > 0 ? "yes" : "sees none";
	}
	version(id) {
		return this.connection.json({
			path: `/templateversions/${id}`,
			purpose: "show a version"
		}, VERSION);
	}
	async sourceOf({ fileId }) {
		const archive = await this.connection.bytes({
			path: `/files/${fileId}`,
			purpose: "hand out a version's source"
		});
		try {
			return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.u)(new Map([...await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.d)(archive)].filter(([, { kind }]) => kind === "file")));
		} catch (error) {
			if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.l)) throw error;
			throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.T(`A version's source cannot be read: ${error.message}.`, 200);
		}
	}
	async variablesOf(versionId) {
		const request = {
			path: `/templateversions/${versionId}/variables`,
			purpose: "list a version's variables"
		};
		const variables = await this.connection.json(request, VARIABLES);
		return new Map(variables.map(({ name, value, sensitive }) => [name, sensitive ? void 0 : value]));
	}
	async parametersOf(buildId) {
		const request = {
			path: `/workspacebuilds/${buildId}/parameters`,
			purpose: "list a workspace's parameters"
		};
		return new Map((await this.connection.json(request, PARAMETERS)).map(({ name, value }) => [name, value]));
	}
	buildsOf(workspaceId) {
		const request = {
			path: `/workspaces/${workspaceId}/builds?limit=100`,
			purpose: "list a workspace's builds"
		};
		return this.connection.json(request, listOf(BUILD));
	}
	async search(q) {
		const found = new Map();
		for (let pass = 0, total = 1; pass < MOST_PASSES && found.size < total; pass++) {
			const known = found.size;
			for (let offset = 0; offset < total; offset += 100) {
				const path = `/workspaces?${new URLSearchParams({
					q,
					limit: `100`,
					offset: `${offset}`
				})}`;
				const page = await this.connection.json({
					path,
					purpose: "list workspaces"
				}, WORKSPACE_PAGE);
				for (const workspace of page.workspaces) found.set(workspace.id, workspace);
				total = page.count;
				if (total > MOST_WORKSPACES) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Coder lists more than ${MOST_WORKSPACES} workspaces.`);
			}
			if (found.size === known) break;
		}
		return [...found.values()];
	}
};



/***/ }),

/***/ 7557:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



var parseUrl = (__webpack_require__(7016).parse);

var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

var stringEndsWith = String.prototype.endsWith || function(s) {
  return s.length <= this.length &&
    this.indexOf(s, this.length - s.length) !== -1;
};

/**
 * @param {string|object} url - The URL, or the result from url.parse.
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = typeof url === 'string' ? parseUrl(url) : url || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy =
    getEnv('npm_config_' + proto + '_proxy') ||
    getEnv(proto + '_proxy') ||
    getEnv('npm_config_proxy') ||
    getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY =
    (getEnv('npm_config_no_proxy') || getEnv('no_proxy')).toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !stringEndsWith.call(hostname, parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}

exports.T = getProxyForUrl;


/***/ })

};
;