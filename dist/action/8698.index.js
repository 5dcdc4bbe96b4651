"use strict";
exports.id = 8698;
exports.ids = [8698,7008,4905];
exports.modules = {

/***/ 9281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ chartChild)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1876);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2943);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3947);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26);





// src/deployers/helm/unshipped-edit.ts
function unshippedEdit(release, directory, { detail, alternative, packed = [] }, pair) {
	const [old, file] = [pair.base, pair.head].map((tree) => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(directory, "Chart.yaml")));
	const [before, after] = [old, file].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.u)(each), ["version"]));
	const isPart = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path, directory) && !path.endsWith(".md") && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(pair.head, directory, path) === void 0;
	if (!file || before !== after || ![...pair.changed].some((path) => packed.includes(path) || isPart(path))) return void 0;
	return {
		headline: `The edit to the chart does not reach ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(release)} yet.`,
		detail: `${detail} The edit goes out with some later upgrade.`,
		remedy: `Raise \`version\` in the chart's \`Chart.yaml\`${alternative ? `, or ${alternative}` : ""}.`,
		address: release,
		range: (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__.a)(file, ["version"]).range
	};
}
// src/deployers/helm/chart-child.ts
function chartChild(declared) {
	const { name, declaration, path, policy, installation, destination, by, content, directory, layers } = declared;
	const files = layers.flatMap((layer) => layer.type === "path" ? [{
		...layer,
		from: layer.from ?? content
	}] : []);
	return {
		name,
		declaration,
		path,
		policy,
		installation,
		destination,
		renderer: "helm",
		inputs: JSON.stringify([
			content,
			directory,
			layers,
			declared.release,
			declared.options,
			declared.afterwards?.inputs
		]),
		places: [...content.type === "here" ? [directory] : [], ...files.filter(({ from }) => from.type === "here").map((file) => file.path)],
		addresses: [content, ...files.map(({ from }) => from)].flatMap(_content_js__WEBPACK_IMPORTED_MODULE_3__.t),
		source: {
			row: "Chart",
			name: chartNameOf(content, directory) ?? name,
			version: (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.l)(content),
			by
		},
		async load(request) {
			for (const file of files) if (file.from.type === "here") request.tree.has(file.path);
			const early = content.type === "here" && files.every(({ from }) => from.type === "here") && await read(declared, request);
			return async () => [await (early || await read(declared, request))()];
		}
	};
}
async function read(declared, request) {
	const { name, content, directory, afterwards, waitsForVersion } = declared;
	const fallback = declared.versionAt();
	const opened = await (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.o)(content, name, request, fallback);
	if (opened.gap) return async () => (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(opened.gap);
	const layers = [];
	try {
		if (!opened.tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(directory, "Chart.yaml"))) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__._s(`There is no chart at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(directory)}.`, fallback);
		for (const layer of declared.layers) {
			if (layer.type !== "path") {
				if (layer.type !== "unknown" && layer.type !== "unchecked") layers.push(layer);
				continue;
			}
			const from = layer.from ? await (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.o)(layer.from, name, request, fallback) : opened;
			if (from.gap) return async () => (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(from.gap);
			layers.push(...fileLayer(layer, from.tree, from.tree !== request.tree, declared.declaration.location));
		}
	} catch (error) {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.r)(error, fallback);
		return async () => failed;
	}
	const chart = {
		tree: opened.tree,
		directory,
		isFetched: content.type !== "here"
	};
	const render = (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.t)({
		...declared.release,
		chart,
		layers,
		fallback
	}, request);
	const unknown = declared.layers.flatMap((layer) => gapsFor(layer, declared));
	return async () => {
		const rendered = await render();
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(rendered)) return unknown.length > 0 ? (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.t)(unknown, rendered.problems[0]?.message ?? "") : rendered;
		const release = {
			...rendered,
			gaps: [
				...rendered.gaps,
				...unknown,
				...(0,_content_js__WEBPACK_IMPORTED_MODULE_3__.n)(content, fallback)
			]
		};
		const { change } = request;
		const mayWait = waitsForVersion && change && content.type === "here";
		return {
			...afterwards && !release.isBlank ? await afterwards.apply(release, request) : release,
			unshipped: mayWait ? unshippedEdit(name, directory, waitsForVersion, change) : void 0
		};
	};
}
function fileLayer({ path, isOptional }, tree, isFetched, declaredAt) {
	const file = tree.source(path);
	if (!file && !isOptional) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__._s(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(path)} does not exist.`, declaredAt);
	return file ? [{
		type: "file",
		file,
		isFetched
	}] : [];
}
function gapsFor(layer, { declaration }) {
	if (layer.type !== "unknown" && layer.type !== "unchecked") return [];
	const about = {
		range: declaration.location,
		mayHideObjects: false
	};
	if (layer.type === "unchecked") return [{
		...about,
		reason: layer.reason,
		remedy: layer.remedy
	}];
	return [{
		...about,
		reason: `The values in ${layer.what} are not in the repository, so the chart is rendered without them.`,
		remedy: "Check that they do not alter this change. Values that are not secret can move into the repository.",
		isLeftAlone: layer.isOptional
	}];
}
function chartNameOf(content, directory) {
	if (content.type === "chart" && content.name) return content.name;
	const place = directory === "." ? (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.t)(content)[0] : directory;
	return place && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ha)(place.replace(/\/+$/, ""));
}



/***/ }),

/***/ 8154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ childName)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/deployers/child-name.ts
function childName(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ds)([
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(manifest) ?? [],
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(manifest)
	].flat().join("/"));
}



/***/ }),

/***/ 3947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ knownStartOf),
/* harmony export */   c: () => (/* binding */ pointedAt),
/* harmony export */   i: () => (/* binding */ isThisRepository),
/* harmony export */   l: () => (/* binding */ versionOf),
/* harmony export */   n: () => (/* binding */ branchGaps),
/* harmony export */   o: () => (/* binding */ openContent),
/* harmony export */   r: () => (/* binding */ hereOn),
/* harmony export */   s: () => (/* binding */ pathInSource),
/* harmony export */   t: () => (/* binding */ addressesOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3105);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1430);



// src/deployers/content.ts
const MAIN_BRANCH = /^(HEAD|(refs\/heads\/)?(main|master))$/;
function hereOn(branch) {
	return {
		type: "here",
		branch: branch && !MAIN_BRANCH.test(branch) ? branch.replace("refs/heads/", "") : void 0
	};
}
function branchGaps(content, range) {
	if (content.type !== "here" || !content.branch) return [];
	return [{
		reason: `It follows ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(content.branch)}, and is rendered as if that branch held what this change has.`,
		remedy: "Compare the two branches with `template-guard check --base OLD --head NEW`.",
		range,
		mayHideObjects: false,
		inputs: content.branch
	}];
}
function addressesOf(content) {
	if (content.type === "here" || content.type === "unknown") return [];
	return [content.type === "chart" ? content.repository : content.url];
}
function versionOf(content) {
	switch (content.type) {
		case "here": return;
		case "git": return content.commit ?? content.revision ?? content.semver ?? content.tag ?? content.branch;
		case "artifact":
		case "chart artifact": return [content.semver ?? content.tag, content.digest?.slice(0, 19)].filter(Boolean).join("@") || void 0;
		case "chart":
		case "unknown": return content.version;
	}
}
async function openContent(content, name, request, range) {
	const about = {
		address: name,
		version: versionOf(content),
		range,
		mayHideObjects: true
	};
	const unknown = (reason) => ({ gap: {
		...about,
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(name)} is not checked, because ${reason}.`,
		remedy: "Review what it deploys by hand."
	} });
	if (content.type === "here") return { tree: request.tree };
	if (content.type === "unknown") return unknown(content.reason);
	if (Object.values(content).some(_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)) return unknown("its source depends on a value that the repository does not hold");
	const permission = {
		allowed: request.trust.allowed,
		named: request.namedInBase
	};
	const result = await (content.type === "git" ? (0,_fetch_js__WEBPACK_IMPORTED_MODULE_2__.i)(content, permission) : content.type === "chart" ? (0,_fetch_js__WEBPACK_IMPORTED_MODULE_2__.n)(content, permission) : (content.type === "artifact" ? _fetch_js__WEBPACK_IMPORTED_MODULE_2__.t : _fetch_js__WEBPACK_IMPORTED_MODULE_2__.r)(content, permission));
	return result.tree ? { tree: result.tree } : { gap: {
		...(0,_fetch_js__WEBPACK_IMPORTED_MODULE_2__.c)(result, range),
		...about
	} };
}
function pathInSource(written) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._a)(".", written.replace(/^\/+/, "") || ".");
}
function knownStartOf(path) {
	const names = path.split("/");
	const unknown = names.findIndex(_start_js__WEBPACK_IMPORTED_MODULE_0__.cs);
	return unknown < 0 ? path : names.slice(0, unknown).join("/") || ".";
}
function isThisRepository(url, path, { base, head, remotes }) {
	const lastNames = (address) => address.toLowerCase().replace(/(\.git)?\/*$/, "").split(/[/:]/).slice(-2);
	const [owner, name] = lastNames(url ?? "");
	const known = (remotes?.() ?? []).filter((remote) => /:\/\/[^/]|@/.test(remote)).map(lastNames);
	const namesakes = known.filter(([, other]) => other === name);
	if (namesakes.some(([other]) => other === owner)) return true;
	if (known.length > 0 && namesakes.length === 0 && url !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(url)) return false;
	const place = knownStartOf(path);
	return place !== "." && [base, head].some((tree) => tree.has(place) || tree.filesBelow(place).length > 0);
}
function pointedAt(range, release) {
	const whereabouts = {
		location: () => range,
		origin: () => void 0
	};
	return {
		...release,
		objects: release.objects.map(({ manifest, file }) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_1__.r)(manifest, file, whereabouts)),
		problems: release.problems.map((problem) => ({
			...problem,
			range
		})),
		gaps: release.gaps.map((gap) => ({
			...gap,
			range
		}))
	};
}



/***/ }),

/***/ 7628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isInstalledOnce),
/* harmony export */   r: () => (/* binding */ printedIn),
/* harmony export */   t: () => (/* binding */ OutputError)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4905);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);



// src/tools/helm/helm-output.ts
var OutputError = class extends _start_js__WEBPACK_IMPORTED_MODULE_0__._s {
	file;
	constructor(message, file) {
		super(`In what ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(file)} renders: ${message}`);
		this.file = file;
	}
};
function printedIn(output) {
	const budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.n)();
	let file = "";
	return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.t)({
		path: "",
		text: output
	}).flatMap((document) => {
		file = /^---\r?\n# Source: [^/\n]*\/([^\r\n]*)/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(document))?.[1] ?? file;
		try {
			return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.t)(document, budget).map((manifest) => ({
				manifest,
				file
			}));
		} catch (error) {
			throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__._s ? new OutputError(error.message, file) : error;
		}
	});
}
function isInstalledOnce(file) {
	return /^(charts\/[^/]+\/)*crds\//.test(file);
}



/***/ }),

/***/ 26:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ locateIn),
/* harmony export */   i: () => (/* binding */ locate),
/* harmony export */   n: () => (/* binding */ manifestsIn),
/* harmony export */   r: () => (/* binding */ readableManifests),
/* harmony export */   t: () => (/* binding */ appliedObjectsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3483);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(628);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4905);




// src/yaml/locate.ts
const MOST_MERGES = 8;
const outlines = new WeakMap();
function locateIn(file, path) {
	return locate({
		file,
		start: 0,
		end: file.text.length
	}, path);
}
function locate(document, path, prepare) {
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(document);
	const key = `${document.start} ${document.end}`;
	const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(outlines, document.file, () => new Map());
	const options = {
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false
	};
	const outline = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(known, key, () => (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__.t)(prepare?.(text) ?? text, options) ?? new yaml__WEBPACK_IMPORTED_MODULE_1__/* .Document */ .yo());
	let entry = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(outline.contents) ? {
		start: outline.contents,
		value: outline.contents
	} : void 0;
	let depth = 0;
	for (const step of path) {
		const next = entry && childOf(outline, entry.value, step);
		if (!next) break;
		entry = next;
		depth++;
	}
	const [start = 0, keyEnd = 0] = entry?.start.range ?? [];
	const end = Math.max(keyEnd, (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(entry?.value) && entry.value.range?.[1] || 0);
	const length = text.slice(start, end).trimEnd().length;
	return {
		depth,
		range: {
			...document,
			start: document.start + start,
			end: document.start + start + length
		}
	};
}
function childOf(outline, parent, step) {
	const node = resolved(outline, parent);
	if (typeof step === "string") return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(node) ? entryOf(outline, node, step, 0) : void 0;
	const item = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) ? node.items[step] : void 0;
	return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(item) ? {
		start: item,
		value: item
	} : void 0;
}
function entryOf(outline, map, name, merges) {
	for (const { key, value } of map.items.toReversed()) {
		if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key)) continue;
		if (key.value === name) return {
			start: key,
			value
		};
		if (key.value !== "<<" || merges === MOST_MERGES) continue;
		for (const each of (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(value) ? value.items : [value]) {
			const source = resolved(outline, each);
			const found = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(source) && entryOf(outline, source, name, merges + 1);
			if (found) return found;
		}
	}
}
function resolved(outline, node) {
	return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(node) ? node.resolve(outline) : node;
}
// src/tools/manifests/manifest-documents.ts
function manifestsIn(file, budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.n)()) {
	return (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.t)(file).flatMap((document) => itemsOf((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.r)(document, budget), document, []).filter(isMeant).map(complete));
}
function readableManifests(tree, path) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.li)(() => manifestsIn(tree.source(path) ?? {
		path,
		text: ""
	}))?.map(({ manifest }) => manifest) ?? [];
}
function appliedObjectsIn(document, budget) {
	return itemsOf((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.r)(document, budget), document, []).map((written) => complete(written).manifest);
}
function itemsOf(value, document, path) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(value) || Object.keys(value).length === 0) return [];
	const items = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(value, "items");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(value).endsWith("List") || !(Array.isArray(items) || items === null)) return [{
		manifest: value,
		document,
		path
	}];
	const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(value) === "List" ? {} : {
		apiVersion: value.apiVersion,
		kind: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(value).slice(0, -4)
	};
	return (items ?? []).flatMap((item, index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(item) ? itemsOf({
		...type,
		...item
	}, document, [
		...path,
		"items",
		index
	]) : []);
}
function complete(written) {
	const missing = ["apiVersion", "kind"].filter((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(written.manifest, [key]));
	if (missing.length === 0) return withOneName(written);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__._s(`This object has no ${missing.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs).join(" and no ")}.`, locate(written.document, written.path).range);
}
function withOneName(written) {
	const { manifest, document } = written;
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest);
	if (!/^(Secret|ConfigMap)$/.test(kind) || (manifest.data ?? manifest.stringData) !== void 0) return written;
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(document);
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sa)(text).filter(({ path }) => /^(items\.)?metadata\.name$/.test(path?.join(".") ?? ""));
	const second = names.find(({ start, end, isRepeated }, index) => {
		const first = names[index - 1];
		return isRepeated && text.slice(start, end) !== text.slice(first?.start, first?.end);
	});
	if (second === void 0) return written;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__._s(`This ${kind} has two names and no data. Is ${kind === "Secret" ? "`stringData:` or `data:`" : "`data:`"} missing above, or indented too far?`, {
		file: document.file,
		start: document.start + second.start,
		end: document.start + second.end
	});
}
function isMeant({ manifest }) {
	const [apiVersion, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest)];
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(apiVersion, kind)) return false;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(manifest, ["metadata", "name"]) !== void 0) return apiVersion + kind !== "" || manifest.spec !== void 0;
	if (kind === "" || !/^([a-z\d.-]+\/)?v\d/.test(apiVersion)) return false;
	return manifest.metadata !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(manifest) !== "" && (manifest.spec ?? manifest.data) !== void 0;
}



/***/ }),

/***/ 3105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withShownText),
/* harmony export */   i: () => (/* binding */ withManifest),
/* harmony export */   n: () => (/* binding */ inNamespace),
/* harmony export */   r: () => (/* binding */ manifestObject),
/* harmony export */   t: () => (/* binding */ childrenOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);


// src/tools/manifests/manifest-object.ts
function manifestObject(manifest, file, whereabouts, dependences = []) {
	const show = (value, path) => {
		const sample = dependences.find((each) => each.shown !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(path, each.path));
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(manifest), path, typeof value === "object" ? value : sample?.shown ?? value);
	};
	return {
		manifest,
		file,
		get location() {
			return whereabouts.location();
		},
		trace(path) {
			const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(manifest, path);
			const followed = dependences.filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(each.path, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(path, each.path));
			return {
				get origin() {
					return whereabouts.origin(path);
				},
				get shown() {
					return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.To)(value) ? void 0 : show(value, path);
				},
				inputs: new Set([...followed.map(({ input }) => input), ...variablesIn(value)]),
				sensitive: false
			};
		}
	};
}
function withManifest(object, manifest) {
	const edited = manifestObject(manifest, object.file, {
		location: () => object.location,
		origin: (path) => object.trace(path).origin
	});
	const trace = (path) => ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(manifest, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Xo)(object.manifest, path)) ? object : edited).trace(path);
	return {
		manifest,
		file: object.file,
		trace,
		get location() {
			return object.location;
		}
	};
}
function withShownText(object, texts) {
	if (texts.length === 0) return object;
	const reworded = (shown) => texts.reduce((all, [text, words]) => all.split(text).join(words), shown);
	return {
		manifest: object.manifest,
		file: object.file,
		get location() {
			return object.location;
		},
		trace(path) {
			const trace = object.trace(path);
			return {
				inputs: trace.inputs,
				sensitive: trace.sensitive,
				get origin() {
					return trace.origin;
				},
				get shown() {
					return trace.shown && reworded(trace.shown);
				}
			};
		}
	};
}
function inNamespace(manifest, namespace) {
	if (namespace === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Vo)(manifest) !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(manifest)) return manifest;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$t)(manifest, "metadata", (metadata) => ({
		...metadata,
		namespace
	}));
}
function childrenOf(value) {
	return Array.isArray(value) ? [...value.entries()] : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)(value);
}
function variablesIn(value) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ps)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.So)(value)).map((name) => `var.${/^\w*/.exec(name)?.[0]}`);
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
	return { left: _start_js__WEBPACK_IMPORTED_MODULE_2__.ka.manifestItems };
}
const OPTIONS = {
	schema: KUBECTL_SCHEMA,
	json: true,
	maxDepth: _start_js__WEBPACK_IMPORTED_MODULE_2__.ka.nestingDepth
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
		throw new _start_js__WEBPACK_IMPORTED_MODULE_2__._s(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.rs)(reason)}.`, {
			...range,
			start,
			end: start
		});
	}
}
function expand(value, depth, budget, range) {
	if (depth > _start_js__WEBPACK_IMPORTED_MODULE_2__.ka.nestingDepth) throw tooDeep(range);
	spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
	if (typeof value === "string") return value.startsWith("﷓") ? "<<" : unmarked(value);
	if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1, budget, range));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Uo)(value)) return value ?? null;
	const entries = [];
	for (const [key, item] of Object.entries(value)) {
		if (key === "[object Object]") throw new _start_js__WEBPACK_IMPORTED_MODULE_2__._s("This is not valid YAML: a map is used as a key.", range);
		const child = expand(item, depth + 1, budget, range);
		if (!key.startsWith("﷓")) entries.push([unmarked(key), child]);
		else for (const entry of merged(child, range)) entries.push(entry);
	}
	return Object.fromEntries(entries);
}
function merged(value, range) {
	return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Uo)(map)) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__._s("This is not valid YAML: only maps can be merged with `<<`.", range);
		return Object.entries(map);
	});
}
function unmarked(text) {
	return text.replace(/[\uFDD0-\uFDD3]/g, "�");
}
function spend(budget, size, range) {
	budget.left -= size;
	if (budget.left >= 0) return;
	const most = _start_js__WEBPACK_IMPORTED_MODULE_2__.ka.manifestItems.toLocaleString("en");
	throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.hs(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}
function tooDeep(range) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_2__.hs(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_2__.ka.nestingDepth} levels.`, range);
}



/***/ }),

/***/ 6046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ hasOnlyGeneratedName),
/* harmony export */   t: () => (/* binding */ annotationOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/apply/policy.ts
function annotationOf(manifest, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(manifest, [
		"metadata",
		"annotations",
		key
	])?.trim() ?? "";
}
function hasOnlyGeneratedName(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(manifest) === "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(manifest, ["metadata", "generateName"]) !== void 0;
}



/***/ }),

/***/ 628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ syntaxTreeOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3483);

// src/core/yaml-tree.ts
function syntaxTreeOf(...given) {
	try {
		return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(...given);
	} catch (error) {
		if (error instanceof RangeError) return void 0;
		throw error;
	}
}



/***/ })

};
;