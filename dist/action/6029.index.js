"use strict";
exports.id = 6029;
exports.ids = [6029,4905];
exports.modules = {

/***/ 6029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartArtifactFrom: () => (/* binding */ chartArtifactFrom),
/* harmony export */   chartFrom: () => (/* binding */ chartFrom)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4905);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1936);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3013);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2831);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8902);
/* harmony import */ var _oci_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4752);







// src/tools/remote/chart-index.ts
function publishedIn(session, repository, name) {
	return session.once([
		"versions",
		repository,
		name
	], async () => {
		return publishedBy(await session.once(["index", repository], async () => {
			const { body } = await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)("index.yaml", repository), { compressed: true });
			return { text: body.toString() };
		}), name);
	});
}
function publishedBy(index, name) {
	const content = parsed(partFor(index.text, name)) ?? parsedWhole(index);
	if (content === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_5__.l("the repository's `index.yaml` is not valid YAML");
	const published = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(content, ["entries", name]).flatMap((entry) => {
		const [version, address] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["version"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["urls", 0])];
		const digest = /^(?:sha256:)?([0-9a-f]{64})$/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["digest"]) ?? "")?.[1];
		return version && address ? [{
			version,
			address,
			digest: digest && `sha256:${digest}`
		}] : [];
	});
	if (published.length === 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_5__.l(`the repository has no chart ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}`);
	return published;
}
const parsedWhole = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)(({ text }) => parsed(text));
function partFor(index, name) {
	const start = index.indexOf(`\n  ${name}:\n`);
	if (start === -1 || !/^entries:$/m.test(index.slice(0, start))) return "";
	const nextKey = /\n(?: {2})?[^\s#-]/g;
	nextKey.lastIndex = start + 1;
	return `entries:${index.slice(start, nextKey.exec(index)?.index)}\n`;
}
function parsed(text) {
	try {
		return (0,js_yaml__WEBPACK_IMPORTED_MODULE_4__/* .load */ .Hh)(text, {
			schema: js_yaml__WEBPACK_IMPORTED_MODULE_4__/* .FAILSAFE_SCHEMA */ .uH,
			json: true
		});
	} catch {
		return;
	}
}
// src/tools/remote/charts.ts
const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
async function chartFrom(session, source) {
	const { name = "", insecure } = source;
	const base = source.repository.replace(/\/+$/, "");
	const [version, digest] = splitDigest(source);
	if (/^https?:\/\//i.test(base)) {
		const repository = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(`${base}/`);
		const get = () => fromIndex(session, repository, name, version, digest);
		return chartIn(session, await orLastKnown(new _versions_js__WEBPACK_IMPORTED_MODULE_3__.o(session, repository), [base, name], digest ?? version, get));
	}
	const repository = new _oci_js__WEBPACK_IMPORTED_MODULE_6__.t(session, name === "" ? base : `${base}/${name}`, insecure);
	const get = async () => repository.layer(digest ?? ((0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.r)(version) ? version : (0,_oci_js__WEBPACK_IMPORTED_MODULE_6__.n)(await repository.tags(), version)), CHART_LAYERS);
	return chartIn(session, await orLastKnown(repository.cache, [base, name], digest ?? version, get));
}
async function chartArtifactFrom(session, source) {
	const repository = new _oci_js__WEBPACK_IMPORTED_MODULE_6__.t(session, source.url, source.insecure);
	const reference = await (0,_oci_js__WEBPACK_IMPORTED_MODULE_6__.r)(repository, source);
	const get = () => repository.layer(reference, source.mediaType ? [source.mediaType] : void 0);
	return chartIn(session, await orLastKnown(repository.cache, [source.url, source.mediaType], reference, get));
}
function splitDigest({ version = "", digest }) {
	const [, plain = "", appended] = /^(.*?)@?(sha256:.*)?$/s.exec(version.trim()) ?? [];
	const chosen = digest || appended;
	return [plain, chosen && (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.c)(chosen)];
}
async function fromIndex(session, repository, name, range, digest) {
	const published = await publishedIn(session, repository, name);
	const versions = published.map(({ version }) => version);
	const wanted = digest ?? (versions.includes(range) ? range : (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.t)(versions, range));
	const entry = published.find((each) => (digest ? each.digest : each.version) === wanted);
	if (entry === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_5__.l("the repository lists no archive with that digest");
	const [, registry, tag = entry.version] = /^(oci:\/\/.*?)(?::([\w.+-]+))?$/.exec(entry.address) ?? [];
	if (registry !== void 0) {
		session.refer(repository, (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(registry.replace("oci:", "https:")));
		return new _oci_js__WEBPACK_IMPORTED_MODULE_6__.t(session, registry).layer(tag, CHART_LAYERS);
	}
	const url = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.c)(entry.address, repository);
	session.refer(repository, url);
	return session.once([
		"archive",
		url,
		entry.digest
	], async () => {
		const get = async () => (await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.r)(session, url)).body;
		const content = await (entry.digest ? new _versions_js__WEBPACK_IMPORTED_MODULE_3__.o(session, repository).verified(entry.digest, get) : get());
		return {
			content,
			digest: (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.s)(content)
		};
	});
}
async function orLastKnown(cache, chart, version, get) {
	if (!(0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.r)(version) && !version.startsWith("sha256:")) return get();
	const name = (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.s)(JSON.stringify([chart, version])).replace("sha256:", "version-");
	const known = (await cache.read(name))?.toString() ?? "";
	try {
		const layer = await get();
		const digests = `${(0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.s)(layer.content)} ${layer.digest}`;
		if (digests !== known) await cache.write(name, digests);
		return layer;
	} catch (error) {
		const [ofContent = "", digest] = known.split(" ");
		const content = error instanceof _main_js__WEBPACK_IMPORTED_MODULE_5__.u ? await cache.blob(ofContent) : void 0;
		if (content === void 0 || digest === void 0) throw error;
		return {
			content,
			digest
		};
	}
}
async function chartIn(session, { content, digest }) {
	const tree = await session.once(["chart", (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.s)(content)], () => chartTree(content));
	const version = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => {
		const file = tree.source("Chart.yaml");
		return file && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)((0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.i)(file), "version") ?? "");
	});
	if (version === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_5__.l(`the archive has no readable ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)("Chart.yaml")}`);
	return {
		tree,
		version,
		digest,
		archive: content
	};
}
async function chartTree(archive) {
	const inChart = [...await (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.d)(archive)].flatMap(([path, entry]) => {
		const rest = path.slice(path.indexOf("/") + 1);
		return entry.kind === "file" && path.includes("/") && rest !== ".helmignore" ? [[rest, entry]] : [];
	});
	return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__.u)(new Map(inChart));
}



/***/ }),

/***/ 4905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parse_exports),
/* harmony export */   i: () => (/* binding */ parseFile),
/* harmony export */   n: () => (/* binding */ newBudget),
/* harmony export */   r: () => (/* binding */ parseDocument),
/* harmony export */   t: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2831);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



const NULL = /^(|~|null|Null|NULL)$/;
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
let merges = 0;
const KUBECTL_SCHEMA = js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .FAILSAFE_SCHEMA */ .uH.extend({
	implicit: [
		scalar("null", (text) => NULL.test(text), () => null),
		scalar("bool", (text) => TRUE.test(text) || FALSE.test(text), (text) => TRUE.test(text)),
		scalar("int", (text) => Number.isFinite(numberIn(text)), numberIn),
		scalar("ordered-merge", (text) => text === "<<", () => `﷓${merges++}`)
	],
	explicit: [
		scalar("float", (text) => Number.isFinite(numberIn(text)), numberIn),
		scalar("binary", () => true, (text) => Buffer.from(text, "base64").toString()),
		...[
			"scalar",
			"sequence",
			"mapping"
		].map((kind) => new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU("", {
			kind,
			multi: true
		}))
	]
});
function scalar(name, resolve, construct) {
	return new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU(`tag:yaml.org,2002:${name}`, {
		kind: "scalar",
		resolve: (text) => resolve(text ?? ""),
		construct: (text) => construct(text ?? "")
	});
}
function numberIn(text) {
	if (!/^[-+.\d]/.test(text)) return NaN;
	const bare = text.replaceAll("_", "");
	const [, sign, digits] = INTEGER.exec(bare) ?? [];
	if (digits === void 0) return DECIMAL.test(bare) ? Number(bare) : NaN;
	return (sign === "-" ? -1 : 1) * Number(digits.replace(/^0(?=\d)/, "0o")) || 0;
}
// src/yaml/parse.ts
var parse_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ parseFile: () => parseFile });
function newBudget() {
	return { left: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.manifestItems };
}
const OPTIONS = {
	schema: KUBECTL_SCHEMA,
	json: true,
	maxDepth: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth
};
const SEPARATOR = /^(?=---(?:\s|$))/m;
const JSON_SEPARATOR = /(?<=\}\r?\n)(?=\{)/;
const parsed = new Map();
function documentsOf(file) {
	let end = 0;
	return file.text.split(SEPARATOR).flatMap((text) => text.startsWith("{") ? text.split(JSON_SEPARATOR) : text).map((text) => {
		end += text.length;
		return {
			file,
			start: end - text.length,
			end
		};
	});
}
function parseDocument(range, budget = newBudget()) {
	const text = range.file.text.slice(range.start, range.end);
	const known = parsed.get(text);
	if (known) {
		spend(budget, known.size, range);
		return known.value;
	}
	const before = budget.left;
	const value = expand(loadText(text, range, budget), 0, budget, range);
	parsed.set(text, {
		value,
		size: before - budget.left
	});
	return value;
}
function parseFile(file) {
	const budget = newBudget();
	return documentsOf(file).reduce((found, range) => found ?? parseDocument(range, budget), null);
}
function loadText(text, range, { left }) {
	const events = { left: 6 * left };
	try {
		return (0,js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .load */ .Hh)(text, {
			...OPTIONS,
			listener: () => spend(events, 1, range)
		});
	} catch (error) {
		if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .YAMLException */ .tB)) throw error;
		if (error.reason.includes("maxDepth")) throw tooDeep(range);
		const start = Math.min(range.start + (error.mark?.position ?? 0), range.start + text.trimEnd().length);
		const reason = error.reason.replace(/ ?["!].*/s, "");
		throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(reason)}.`, {
			...range,
			start,
			end: start
		});
	}
}
function expand(value, depth, budget, range) {
	if (depth > _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth) throw tooDeep(range);
	spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
	if (typeof value === "string") return value.startsWith("﷓") ? "<<" : unmarked(value);
	if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1, budget, range));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(value)) return value ?? null;
	const entries = [];
	for (const [key, item] of Object.entries(value)) {
		if (key === "[object Object]") throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps("This is not valid YAML: a map is used as a key.", range);
		const child = expand(item, depth + 1, budget, range);
		if (!key.startsWith("﷓")) entries.push([unmarked(key), child]);
		else for (const entry of merged(child, range)) entries.push(entry);
	}
	return Object.fromEntries(entries);
}
function merged(value, range) {
	return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Lo)(map)) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ps("This is not valid YAML: only maps can be merged with `<<`.", range);
		return Object.entries(map);
	});
}
function unmarked(text) {
	return text.replace(/[\uFDD0-\uFDD3]/g, "�");
}
function spend(budget, size, range) {
	budget.left -= size;
	if (budget.left >= 0) return;
	const most = _start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.manifestItems.toLocaleString("en");
	throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ds(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}
function tooDeep(range) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_2__.ds(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_2__.Ta.nestingDepth} levels.`, range);
}



/***/ })

};
;