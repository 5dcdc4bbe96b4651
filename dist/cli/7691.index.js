"use strict";
exports.id = 7691;
exports.ids = [7691];
exports.modules = {

/***/ 8569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ chartChild)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(892);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5747);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8338);





// src/deployers/helm/unshipped-edit.ts
function unshippedEdit(release, directory, { detail, alternative, packed = [] }, pair) {
	const [old, file] = [pair.base, pair.head].map((tree) => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(directory, "Chart.yaml")));
	const [before, after] = [old, file].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.u)(each), ["version"]));
	const isPart = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ds)(path, directory) && !path.endsWith(".md") && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Li)(pair.head, directory, path) === void 0;
	if (!file || before !== after || ![...pair.changed].some((path) => packed.includes(path) || isPart(path))) return void 0;
	return {
		headline: `The edit to the chart does not reach ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(release)} yet.`,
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
		packing: declared.packing,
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
		guessedSource: content.type === "here" ? content.guessedSource : void 0,
		source: {
			row: "Chart",
			name: chartNameOf(content, directory) ?? name,
			version: (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.l)(content),
			by
		},
		secrets: () => layers.flatMap((layer) => "isSecret" in layer ? textsIn(layer) : []),
		async load(request) {
			for (const file of files) if (file.from.type === "here") request.tree.has(file.path);
			const early = content.type === "here" && files.every(({ from }) => from.type === "here") && await read(declared, request);
			return async () => {
				const release = await (early || await read(declared, request))();
				return [release, ...await asLastPacked(release, declared, request)];
			};
		}
	};
}
async function asLastPacked(usual, declared, request) {
	if (!usual.unshipped || !request.change) return [];
	const release = await (await read(declared, request, request.change.base))();
	const trial = {
		phrase: "with the chart as it was before this edit",
		isFresh: false
	};
	return [{
		...release,
		name: "last packed",
		trial,
		gaps: [],
		later: [],
		unshipped: void 0
	}];
}
async function read(declared, request, packed) {
	const { name, content, directory, afterwards, waitsForVersion } = declared;
	const fallback = declared.versionAt();
	const source = await (0,_content_js__WEBPACK_IMPORTED_MODULE_3__.o)(content, name, request, fallback);
	if (source.gap) return async () => (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(source.gap);
	const opened = packed ? {
		...source,
		tree: packed
	} : source;
	const layers = [];
	try {
		if (!opened.tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(directory, "Chart.yaml"))) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`There is no chart at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(directory)}.`, fallback);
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
		isFetched: content.type !== "here" || packed !== void 0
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
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(rendered)) return unknown.length > 0 ? (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.t)(unknown, rendered.problems[0]?.message ?? "") : rendered;
		const release = {
			...rendered,
			gaps: [
				...rendered.gaps,
				...unknown,
				...(0,_content_js__WEBPACK_IMPORTED_MODULE_3__.n)(content, fallback)
			]
		};
		const { change } = request;
		const mayWait = waitsForVersion && change && !request.isRepacked && content.type === "here";
		return {
			...afterwards && !release.isBlank ? await afterwards.apply(release, request) : release,
			unshipped: mayWait ? unshippedEdit(name, directory, waitsForVersion, change) : void 0
		};
	};
}
function textsIn(layer) {
	const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.l)(layer).values);
	return (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.o)(values).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(values, path)).flatMap((value) => typeof value === "object" ? [] : String(value));
}
function fileLayer({ path, isOptional }, tree, isFetched, declaredAt) {
	const file = tree.source(path);
	if (!file && !isOptional) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(path)} does not exist.`, declaredAt);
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
	return place && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ks)(place.replace(/\/+$/, ""));
}



/***/ }),

/***/ 1326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ chartSourceOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/deployers/helm/chart-source.ts
function chartSourceOf({ chart, repository = "", version }, tree, directory) {
	if (/^(https?|oci):\/\//.test(repository) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(repository)) return {
		content: {
			type: "chart",
			repository,
			name: chart,
			version
		},
		directory: "."
	};
	if (chart.startsWith("oci://")) return {
		content: {
			type: "chart",
			repository: chart,
			version
		},
		directory: "."
	};
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ms)(directory, repository === "" || chart.includes("/") ? chart : `${repository}/${chart}`);
	if (path !== void 0 && tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(path, "Chart.yaml"))) return {
		content: { type: "here" },
		directory: path
	};
	return {
		content: {
			type: "unknown",
			reason: `its chart ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(chart)} is neither a directory of the repository nor in a chart repository whose address is known`,
			version
		},
		directory: "."
	};
}



/***/ }),

/***/ 5747:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7641);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3918);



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
		reason: `It follows ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(content.branch)}, and is rendered as if that branch held what this change has.`,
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
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(name)} is not checked, because ${reason}.`,
		remedy: "Review what it deploys by hand."
	} });
	if (content.type === "here") return { tree: request.tree };
	if (content.type === "unknown") return unknown(content.reason);
	if (Object.values(content).some(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)) return unknown("its source depends on a value that the repository does not hold");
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ms)(".", written.replace(/^\/+/, "") || ".");
}
function knownStartOf(path) {
	const names = path.split("/");
	const unknown = names.findIndex(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys);
	return unknown < 0 ? path : names.slice(0, unknown).join("/") || ".";
}
function isThisRepository(url, path, { base, head, remotes }) {
	const lastNames = (address) => address.toLowerCase().replace(/(\.git)?\/*$/, "").split(/[/:]/).slice(-2);
	const [owner, name] = lastNames(url ?? "");
	const known = (remotes?.() ?? []).filter((remote) => /:\/\/[^/]|@/.test(remote)).map(lastNames);
	const namesakes = known.filter(([, other]) => other === name);
	if (namesakes.some(([other]) => other === owner)) return true;
	if (known.length > 0 && namesakes.length === 0 && url !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(url)) return false;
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

/***/ 8880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ find_crds_exports),
/* harmony export */   r: () => (/* binding */ isCrd),
/* harmony export */   t: () => (/* binding */ Definitions)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8338);



// src/apply/find-crds.ts
var find_crds_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ Definitions: () => Definitions });
const KIND = "CustomResourceDefinition";
function isCrd(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ua)(manifest) === KIND;
}
var Definitions = class {
	#pair;
	#tree;
	#settings;
	#live;
	#rendered;
	#byFile = new Map();
	#named;
	#files;
	constructor(pair, settings, live, side = "head", rendered = []) {
		this.#pair = pair;
		this.#tree = pair[side];
		this.#settings = settings;
		this.#live = live;
		this.#rendered = rendered;
	}
	for(manifests, directory) {
		const custom = manifests.filter((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ua)(manifest) === "");
		if (custom.length === 0) return [];
		this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
		const known = [...manifests.filter(isCrd), ...this.#named];
		return [...new Map(custom.map((manifest) => [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wa)(manifest)} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ka)(manifest)}`, manifest])).values()].flatMap((sample) => known.find((crd) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ct)(crd, sample)) ?? this.#best(sample, directory) ?? []);
	}
	#namedBy(glob) {
		const { base, head } = this.#pair;
		const filesOf = (tree) => tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Es)(path, _start_js__WEBPACK_IMPORTED_MODULE_1__.Hi) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Do)(glob, path));
		if (filesOf(head).length + filesOf(base).length === 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The settings name ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(glob)} under \`crds\`, and no YAML or JSON file is there.`);
		const files = filesOf(this.#tree);
		this.#tree.prefetch(files);
		return files.flatMap((path) => this.#read(path));
	}
	#best(sample, directory) {
		const around = [directory, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ws)(directory)];
		const rank = (path) => around.filter((above) => path === above || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ds)(path, above)).length + ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.na)(path) ? 0 : around.length);
		const isOwn = (crd) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ct)(crd, sample);
		const [rendered] = this.#rendered.filter(({ crd }) => isOwn(crd)).sort((a, b) => rank(b.path) - rank(a.path));
		const live = this.#live.find(isOwn);
		if (live) return rendered && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.na)(rendered.path) ? rendered.crd : live;
		const files = this.#candidates().filter((path) => !rendered || rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.As)(path)) > rank(rendered.path));
		for (const path of files.sort((a, b) => rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.As)(b)) - rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.As)(a)))) {
			const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ys)(() => this.#tree.source(path))?.text ?? "";
			const crd = text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wa)(sample)) && text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ka)(sample)) && this.#read(path).find(isOwn);
			if (crd && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qo)(crd, ["spec", "versions"]).length > 0) return crd;
		}
		return rendered?.crd;
	}
	#candidates() {
		if (!this.#files) {
			this.#files = this.#tree.grep([KIND], _start_js__WEBPACK_IMPORTED_MODULE_1__.Hi);
			this.#tree.prefetch(this.#files);
		}
		return this.#files;
	}
	#read(path) {
		const crds = this.#byFile.get(path) ?? (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.r)(this.#tree, path).filter(isCrd);
		this.#byFile.set(path, crds);
		return crds;
	}
};



/***/ }),

/***/ 7691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withHelmReleases: () => (/* binding */ withHelmReleases)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7641);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8569);
/* harmony import */ var _chart_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1326);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3725);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(892);







// src/deployers/terraform/helm-values.ts
const SETTERS = [
	"set",
	"set_list",
	"set_sensitive",
	"set_wo"
];
function layersOf(given, template) {
	const whole = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hr)(given);
	return [...itemsOf(memberOf(whole, "values")).flatMap((item) => documentLayer(item, template)), ...SETTERS.flatMap((setter) => itemsOf(memberOf(whole, setter)).map((entry) => setLayer(setter, entry)))];
}
function plainText(value) {
	if (!value || value.kind === "null") return void 0;
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(value));
	return value.marks.sensitive ? hidden(text) : text;
}
function hidden(text) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$s)("sensitive value", `sensitive ${text}`);
}
function itemsOf(list) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ui)(list)) return list ? [list] : [];
	const passed = {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.ai,
		sensitive: list.marks.sensitive
	};
	return list.items.filter(({ kind }) => kind !== "null").map((item) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(item, item.marks.origin && !passed.sensitive ? _start_js__WEBPACK_IMPORTED_MODULE_0__.ai : list.marks));
}
function memberOf(holder, key) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.li)(holder)) return holder;
	const member = holder.entries.get(key);
	if (!member || member.kind === "null") return void 0;
	return holder.marks.sensitive ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ii)(member, {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.ai,
		sensitive: true
	}) : member;
}
function setLayer(setter, entry) {
	const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(memberOf(entry, "name") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)("")));
	const value = memberOf(entry, "value");
	const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(memberOf(entry, "type") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)("auto")));
	const written = setter === "set_list" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ui)(value) ? `{${itemsOf(value).map(plainText).join()}}` : plainText(value) ?? "";
	const text = setter === "set" || setter === "set_list" ? written : hidden(written);
	const origin = () => value?.marks.origin ?? entry.marks.origin;
	if (type === "literal") return {
		type: "text",
		text: `${key}: ${text}`,
		origin
	};
	return {
		type: "set",
		as: type === "string" ? "string" : "auto",
		key,
		value: text,
		origin
	};
}
function documentLayer(document, template) {
	const layer = {
		type: "text",
		text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(document)),
		origin: () => document.marks.origin
	};
	if (layer.text === "") return [];
	const read = document.marks.sensitive ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_6__.l)(layer)) : void 0;
	if (!read || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(read.values)) return [layer];
	const secrets = secretsBehind(document.marks.origin, template);
	const isSecret = (text) => secrets.some((secret) => text.includes(secret));
	const isExplained = secrets.length > 0 ? isSecret(layer.text) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(layer.text);
	const hide = (value) => {
		if (Array.isArray(value)) return value.map(hide);
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(value).map(([key, item]) => [key, hide(item)]));
		return isSecret((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(value)) || !isExplained && typeof value === "string" ? hidden((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(value)) : value;
	};
	const origin = (path) => ({
		range: read.placesOf(path)[0],
		from: []
	});
	return [{
		type: "json",
		values: hide(read.values),
		origin
	}];
}
function secretsBehind(origin, { root }) {
	const variables = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gi)(root).flatMap((module) => [...module.variables]);
	const names = new Set(variables.flatMap(([label, each]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hi)(each, "sensitive") ? `var.${label}` : []));
	const textAt = ({ range }) => range ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(range) : "";
	const all = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(origin ? [origin] : [], ({ from }) => from)];
	return [...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(all.filter((each) => names.has(each.name ?? "") || names.has(textAt(each))), ({ from }) => from)].map(textAt).filter((text) => !/^variable\s/.test(text)), ...all.flatMap((each) => textAt(each).match(/\bsensitive\([^\n]*?\)/g) ?? [])].flatMap((text) => [...text.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].flatMap(([, quoted]) => quoted || []));
}
// src/deployers/terraform/helm-releases.ts
const IDENTITY = ["name", "namespace"];
const TAKE_OVER = { remedy: "Add an `import` block for it, or set `upgrade_install = true`." };
function withHelmReleases(rendered, root) {
	const { before, after } = root;
	const instancesIn = (side) => side && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(side) ? side.evaluation.instancesOf(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ci) : [];
	const now = instancesIn(after);
	const successors = new Map(now.map((instance) => [instance.moved(), instance]));
	const base = instancesIn(before).map((old) => childOf(old, "base", successors.get(old) ?? old, root));
	const head = now.map((instance) => childOf(instance, "head", instance, root));
	const declarations = new Set(base.map(({ declaration }) => declaration));
	const isUninstalled = (declaration) => before !== void 0 && !["forget", "unknown"].includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.m)(declaration, before, after, []).action);
	return {
		...rendered,
		children: {
			base,
			head
		},
		deletes: (each) => declarations.has(each) ? isUninstalled(each) : rendered.deletes(each),
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			const unshippedEdits = [...planned.update.unshippedEdits ?? [], ...now.flatMap(droppedValues)];
			return {
				...planned,
				update: {
					...planned.update,
					unshippedEdits
				}
			};
		}
	};
}
function childOf(instance, side, latest, root) {
	const { deployment, pair, runner } = root;
	const { declaration } = instance;
	const given = argumentsOf(instance);
	const text = (key) => plainText(given?.attributes.get(key)) || void 0;
	const isOn = (key) => isSet(instance, key);
	const [releaseName = "", namespace = "default"] = IDENTITY.map(text);
	const path = side === "base" && deployment.basePath || deployment.path;
	const reference = {
		chart: text("chart") ?? "",
		repository: text("repository"),
		version: text("version")
	};
	const source = (0,_chart_source_js__WEBPACK_IMPORTED_MODULE_4__.t)(reference, pair[side], path);
	const old = side === "head" ? instance.moved() : void 0;
	const uninstalledWhen = runner.endOf?.(instance);
	const isDeferred = old && source.content.type === "here" && !uninstalledWhen && isUnchanged(instance);
	const policy = {
		...(0,_policy3_js__WEBPACK_IMPORTED_MODULE_5__.n)({
			releaseName,
			namespace,
			isHelm3: true,
			takesOwnership: isOn("take_ownership"),
			overwrites: isOn("force_update") ? "always" : void 0
		}),
		uninstalledWhen,
		onlyInstalls: mayTakeOver(instance) ? void 0 : TAKE_OVER
	};
	const samples = samplesIn(given);
	const declared = {
		...source,
		path,
		policy,
		by: "Terraform",
		declaration: declarationOf(instance, given, path),
		name: latest.name,
		waitsForVersion: isDeferred ? { detail: "Terraform plans no change while the chart's version stays." } : void 0,
		destination: deployment.name,
		layers: [
			...reusedLayers(instance),
			...ownLayers(instance),
			...doubtsAbout(instance, old)
		],
		release: {
			releaseName,
			namespace,
			isUpgrade: true,
			skipsCrds: isOn("skip_crds"),
			skipsHooks: isOn("disable_webhooks")
		},
		options: [isOn("force_update"), uninstalledWhen !== void 0],
		versionAt: () => ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(declaration, "version") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(declaration, "chart") ?? declaration).range,
		afterwards: {
			inputs: null,
			apply: async (release) => ({
				...release,
				objects: release.objects.map((each) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_1__.a)(each, samples))
			})
		}
	};
	const child = {
		...(0,_chart_child_js__WEBPACK_IMPORTED_MODULE_3__.t)(declared),
		isBound: true,
		whyReinstalled: old && whyReplaced(old, instance)
	};
	if (!given) return {
		...child,
		load: () => async () => [unevaluated(instance)]
	};
	const later = runner.laterFormOf?.(instance);
	return later ? withLaterValues(child, later.scenario, {
		...declared,
		layers: ownLayers(later.instance)
	}) : child;
}
function mayTakeOver(instance) {
	return (plainText(argumentsOf(instance)?.attributes.get("upgrade_install")) ?? "false") !== "false" || instance.moved() !== void 0 || Boolean((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.O)(instance)));
}
function unevaluated(instance) {
	const faults = new _start_js__WEBPACK_IMPORTED_MODULE_0__.Gr();
	faults.attempt(() => instance.applied(), { range: instance.declaration.range });
	return {
		...(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.o)(faults.problems),
		isUnread: faults.isUnread
	};
}
function withLaterValues(child, scenario, declared) {
	const later = (0,_chart_child_js__WEBPACK_IMPORTED_MODULE_3__.t)(declared);
	return {
		...child,
		inputs: [child.inputs, later.inputs],
		async load(request) {
			const [render, renderLater] = [await child.load(request), await later.load(request)];
			return async () => {
				const [[usual, ...others], [next]] = await Promise.all([render(), renderLater()]);
				if (!usual) return [];
				return [next && !next.isBlank && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(usual) ? {
					...usual,
					upgraded: {
						scenario,
						release: next
					}
				} : usual, ...others];
			};
		}
	};
}
function argumentsOf(instance) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(() => instance.applied().arguments);
}
function isSet(instance, flag) {
	return plainText(argumentsOf(instance)?.attributes.get(flag)) === "true";
}
function isUnchanged(instance) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(() => instance.applied().action) === "none";
}
function declarationOf(instance, given, path) {
	const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)([
		["kind", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)("helm_release")],
		["root", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)(path)],
		["spec", given ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hr)(given) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)([])]
	]);
	return {
		instance,
		address: instance.name,
		location: instance.declaration.range,
		violations: [],
		unsendable: [],
		doubtful: [],
		isMalformed: false,
		manifest: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(value),
		trace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.T)(value)
	};
}
function identityChanges(old, now) {
	const [before, after] = [old, now].map(argumentsOf);
	if (!before || !after) return [];
	return IDENTITY.flatMap((key) => {
		const [from, to] = [before, after].map(({ attributes }) => attributes.get(key) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fi)("default"));
		const comparison = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(from)), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(to)));
		const edit = `its ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(key)} changes from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(from))} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(to))}`;
		return comparison === "same" ? [] : [{
			isCertain: comparison === "different",
			edit
		}];
	});
}
function whyReplaced(old, now) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(() => now.applied().action) === "replace") return "something in its `replace_triggered_by` changes";
	return identityChanges(old, now).find(({ isCertain }) => isCertain)?.edit;
}
function ownLayers(instance) {
	const given = argumentsOf(instance);
	return given ? layersOf(given, instance.evaluation.template) : [];
}
function reusedLayers(now) {
	const old = now.moved();
	if (!old || isUnchanged(now) || whyReplaced(old, now) || isSet(now, "reset_values")) return [];
	return isSet(now, "reuse_values") || ownLayers(now).length === 0 ? ownLayers(old) : [];
}
function droppedValues(now) {
	if (!argumentsOf(now) || isSet(now, "reuse_values") || reusedLayers(now).length === 0) return [];
	return [{
		headline: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(now.name)} keeps its old values.`,
		detail: "All of its values are removed, and Helm reuses the last ones when an upgrade is given none.",
		remedy: "Set `reset_values = true`.",
		address: now.name,
		range: now.declaration.range
	}];
}
function doubtsAbout(instance, old) {
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(instance.name);
	const given = argumentsOf(instance);
	const [block] = given?.blocks.get("postrender") ?? [];
	const postrender = block ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hr)(block) : given?.attributes.get("postrender");
	const move = old && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.p)({ instance: old }, { instance });
	const doubts = [
		move && `${name} may go to another cluster, since its provider's ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(move.setting)} changes. It would start there on empty claims.`,
		postrender && `${name} has a \`postrender\` program, which is never run, so its edits are not checked.`,
		old && ![(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.g)(old), ""].includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.g)(instance)) && `Whether ${name} stays installed depends on ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.h)(instance)}.`,
		old && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(() => instance.applied().action) === "unknown" && `${name} is uninstalled if what its \`replace_triggered_by\` names changes, which is not known.`,
		...(old ? identityChanges(old, instance) : []).map(({ isCertain, edit }) => !isCertain && `${name} may be uninstalled, since ${edit}, which may be the same text.`)
	];
	const identity = postrender && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(postrender));
	const remedy = "Review this by hand, with a `terraform plan` against real state.";
	return doubts.flatMap((reason) => reason ? [{
		type: "unchecked",
		reason,
		remedy,
		identity
	}] : []);
}
function samplesIn(given) {
	return IDENTITY.flatMap((key) => {
		const value = given?.attributes.get(key);
		return value?.kind === "string" && value.value !== "" && value.marks.formula ? [[value.value, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(value)]] : [];
	});
}



/***/ }),

/***/ 2918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ hasOnlyGeneratedName),
/* harmony export */   t: () => (/* binding */ annotationOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/apply/policy.ts
function annotationOf(manifest, key) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(manifest, [
		"metadata",
		"annotations",
		key
	])?.trim() ?? "";
}
function hasOnlyGeneratedName(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest) === "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(manifest, ["metadata", "generateName"]) !== void 0;
}



/***/ }),

/***/ 3806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ fluxOption),
/* harmony export */   r: () => (/* binding */ withCommonMetadata),
/* harmony export */   t: () => (/* binding */ KUBECTL_POLICY)
/* harmony export */ });
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2918);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7641);



// src/deployers/flux/metadata.ts
function fluxOption({ manifest }, name) {
	const key = `kustomize.toolkit.fluxcd.io/${name}`;
	return ((0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.t)(manifest, key) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(manifest, [
		"metadata",
		"labels",
		key
	]) || "").toLowerCase();
}
function withCommonMetadata(release, common) {
	const maps = ["labels", "annotations"].filter((key) => Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(common, [key])).length > 0);
	if (maps.length === 0) return release;
	const add = (metadata) => ({
		...metadata,
		...Object.fromEntries(maps.map((key) => [key, {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(metadata, [key]),
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jo)(common, [key])
		}]))
	});
	const edit = (objects) => objects.map((object) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.i)(object, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(object.manifest, "metadata", add)));
	return {
		...release,
		objects: edit(release.objects),
		reapplied: release.reapplied && edit(release.reapplied)
	};
}
// src/deployers/kubectl/policy.ts
const KUBECTL_POLICY = {
	merge: "either",
	isOneOff: ({ manifest }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.n)(manifest) || ["helm.sh/hook", "argocd.argoproj.io/hook"].some((key) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.t)(manifest, key) !== ""),
	prunes: isPruned,
	forces: ({ manifest }) => fluxOption({ manifest }, "force") === "enabled" || ["Force=true", "Replace=true"].every((option) => argoOptions(manifest).includes(option)),
	removes: isPruned,
	handsOver: true
};
function isPruned({ manifest }) {
	return fluxOption({ manifest }, "prune") !== "disabled" && !argoOptions(manifest).includes("Prune=false");
}
function argoOptions(manifest) {
	return (0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.t)(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}



/***/ }),

/***/ 3725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ helmPolicy),
/* harmony export */   t: () => (/* binding */ HELM_POLICY)
/* harmony export */ });
/* harmony import */ var _find_crds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8880);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2918);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);
/* harmony import */ var _helm_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6564);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3806);





// src/deployers/helm/policy.ts
function helmPolicy(options) {
	const { releaseName, namespace, crds = "skip", overwrites, takesOwnership, isHelm3 } = options;
	return {
		merge: isHelm3 ? "client" : "either",
		isOneOff: (object) => hookOf(object) !== void 0,
		hookOf,
		prunes: isDeleted,
		removes: isDeleted,
		forces: () => false,
		overwrites,
		skipsUpdate: (object) => crds !== "replace" && isInCrds(object),
		skipsCreation: (object) => crds === "skip" && isInCrds(object),
		handsOver: false,
		ownership: {
			name: releaseName && `${namespace ?? ""}/${releaseName}`,
			excludes: isInCrds,
			adopts: (existing) => takesOwnership === true || isMarkedFor(existing, options)
		}
	};
}
const PLAIN = helmPolicy({});
const HELM_POLICY = {
	...PLAIN,
	isOneOff: (object) => PLAIN.isOneOff(object) || (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, "argocd.argoproj.io/hook") !== "",
	forces: _policy2_js__WEBPACK_IMPORTED_MODULE_4__.t.forces,
	skipsUpdate: void 0
};
function isInCrds({ file = "" }) {
	return (0,_helm_output_js__WEBPACK_IMPORTED_MODULE_3__.n)(file);
}
function isDeleted(object) {
	return !isInCrds(object) && (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, "helm.sh/resource-policy").toLowerCase() !== "keep";
}
function hookOf(object) {
	const [events = [], written = []] = ["helm.sh/hook", "helm.sh/hook-delete-policy"].map((key) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(object.manifest, key).toLowerCase().match(/[^\s,]+/g) ?? []);
	if (events.length === 0 || isInCrds(object)) return void 0;
	const policies = (0,_find_crds_js__WEBPACK_IMPORTED_MODULE_0__.r)(object.manifest) ? [] : written.length > 0 ? written : ["before-hook-creation"];
	return {
		runsOnInstall: events.some((event) => event.endsWith("-install")),
		runsOnUpdate: events.some((event) => event.endsWith("-upgrade")),
		runsLast: !events.some((event) => /^pre-(install|upgrade)$/.test(event)),
		isDeletedBefore: policies.includes("before-hook-creation"),
		isDeletedAfter: policies.includes("hook-succeeded")
	};
}
function isMarkedFor({ manifest }, { releaseName, namespace }) {
	const names = (key, wanted) => {
		const written = (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__.t)(manifest, `meta.helm.sh/release-${key}`);
		return written !== "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qs)(written, wanted ?? written) !== "different";
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(manifest, [
		"metadata",
		"labels",
		"app.kubernetes.io/managed-by"
	]) === "Helm" && names("name", releaseName) && names("namespace", namespace);
}



/***/ })

};
;