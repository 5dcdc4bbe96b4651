"use strict";
exports.id = 1235;
exports.ids = [1235,7008,9928,4905];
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
	const [old, file] = [pair.base, pair.head].map((tree) => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml")));
	const [before, after] = [old, file].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.u)(each), ["version"]));
	const isPart = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, directory) && !path.endsWith(".md") && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ar)(pair.head, directory, path) === void 0;
	if (!file || before !== after || ![...pair.changed].some((path) => packed.includes(path) || isPart(path))) return void 0;
	return {
		headline: `The edit to the chart does not reach ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(release)} yet.`,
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
		if (!opened.tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml"))) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`There is no chart at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)}.`, fallback);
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
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(rendered)) return unknown.length > 0 ? (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.t)(unknown, rendered.problems[0]?.message ?? "") : rendered;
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
	const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.l)(layer).values);
	return (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.o)(values).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path)).flatMap((value) => typeof value === "object" ? [] : String(value));
}
function fileLayer({ path, isOptional }, tree, isFetched, declaredAt) {
	const file = tree.source(path);
	if (!file && !isOptional) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} does not exist.`, declaredAt);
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
	return place && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(place.replace(/\/+$/, ""));
}



/***/ }),

/***/ 4838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ chartSourceOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/deployers/helm/chart-source.ts
function chartSourceOf({ chart, repository = "", version }, tree, directory) {
	if (/^(https?|oci):\/\//.test(repository) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(repository)) return {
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
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, repository === "" || chart.includes("/") ? chart : `${repository}/${chart}`);
	if (path !== void 0 && tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(path, "Chart.yaml"))) return {
		content: { type: "here" },
		directory: path
	};
	return {
		content: {
			type: "unknown",
			reason: `its chart ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(chart)} is neither a directory of the repository nor in a chart repository whose address is known`,
			version
		},
		directory: "."
	};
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
		reason: `It follows ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(content.branch)}, and is rendered as if that branch held what this change has.`,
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
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not checked, because ${reason}.`,
		remedy: "Review what it deploys by hand."
	} });
	if (content.type === "here") return { tree: request.tree };
	if (content.type === "unknown") return unknown(content.reason);
	if (Object.values(content).some(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)) return unknown("its source depends on a value that the repository does not hold");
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(".", written.replace(/^\/+/, "") || ".");
}
function knownStartOf(path) {
	const names = path.split("/");
	const unknown = names.findIndex(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs);
	return unknown < 0 ? path : names.slice(0, unknown).join("/") || ".";
}
function isThisRepository(url, path, { base, head, remotes }) {
	const lastNames = (address) => address.toLowerCase().replace(/(\.git)?\/*$/, "").split(/[/:]/).slice(-2);
	const [owner, name] = lastNames(url ?? "");
	const known = (remotes?.() ?? []).filter((remote) => /:\/\/[^/]|@/.test(remote)).map(lastNames);
	const namesakes = known.filter(([, other]) => other === name);
	if (namesakes.some(([other]) => other === owner)) return true;
	if (known.length > 0 && namesakes.length === 0 && url !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(url)) return false;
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

/***/ 9928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ find_crds_exports),
/* harmony export */   r: () => (/* binding */ isCrd),
/* harmony export */   t: () => (/* binding */ Definitions)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);



// src/apply/find-crds.ts
var find_crds_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ Definitions: () => Definitions });
const KIND = "CustomResourceDefinition";
function isCrd(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ao)(manifest) === KIND;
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
		const custom = manifests.filter((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ao)(manifest) === "");
		if (custom.length === 0) return [];
		this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
		const known = [...manifests.filter(isCrd), ...this.#named];
		return [...new Map(custom.map((manifest) => [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(manifest)} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(manifest)}`, manifest])).values()].flatMap((sample) => known.find((crd) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(crd, sample)) ?? this.#best(sample, directory) ?? []);
	}
	#namedBy(glob) {
		const { base, head } = this.#pair;
		const filesOf = (tree) => tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.aa)(path, _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Jr)(glob, path));
		if (filesOf(head).length + filesOf(base).length === 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.fs(`The settings name ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(glob)} under \`crds\`, and no YAML or JSON file is there.`);
		const files = filesOf(this.#tree);
		this.#tree.prefetch(files);
		return files.flatMap((path) => this.#read(path));
	}
	#best(sample, directory) {
		const around = [directory, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ra)(directory)];
		const rank = (path) => around.filter((above) => path === above || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.oa)(path, above)).length + ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Dn)(path) ? 0 : around.length);
		const isOwn = (crd) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(crd, sample);
		const [rendered] = this.#rendered.filter(({ crd }) => isOwn(crd)).sort((a, b) => rank(b.path) - rank(a.path));
		const live = this.#live.find(isOwn);
		if (live) return rendered && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Dn)(rendered.path) ? rendered.crd : live;
		const files = this.#candidates().filter((path) => !rendered || rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.da)(path)) > rank(rendered.path));
		for (const path of files.sort((a, b) => rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.da)(b)) - rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.da)(a)))) {
			const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ei)(() => this.#tree.source(path))?.text ?? "";
			const crd = text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(sample)) && text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(sample)) && this.#read(path).find(isOwn);
			if (crd && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(crd, ["spec", "versions"]).length > 0) return crd;
		}
		return rendered?.crd;
	}
	#candidates() {
		if (!this.#files) {
			this.#files = this.#tree.grep([KIND], _start_js__WEBPACK_IMPORTED_MODULE_1__.Fr);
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
var OutputError = class extends _start_js__WEBPACK_IMPORTED_MODULE_0__.ps {
	file;
	constructor(message, file) {
		super(`In what ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(file)} renders: ${message}`);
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
		file = /^---\r?\n# Source: [^/\n]*\/([^\r\n]*)/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(document))?.[1] ?? file;
		try {
			return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.t)(document, budget).map((manifest) => ({
				manifest,
				file
			}));
		} catch (error) {
			throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps ? new OutputError(error.message, file) : error;
		}
	});
}
function isInstalledOnce(file) {
	return /^(charts\/[^/]+\/)*crds\//.test(file);
}



/***/ }),

/***/ 1235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withHelmReleases: () => (/* binding */ withHelmReleases)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3105);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2943);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9281);
/* harmony import */ var _chart_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4838);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(901);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1876);







// src/deployers/terraform/helm-values.ts
const SETTERS = [
	"set",
	"set_list",
	"set_sensitive",
	"set_wo"
];
function layersOf(given, template) {
	const whole = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tr)(given);
	return [...itemsOf(memberOf(whole, "values")).flatMap((item) => documentLayer(item, template)), ...SETTERS.flatMap((setter) => itemsOf(memberOf(whole, setter)).map((entry) => setLayer(setter, entry)))];
}
function plainText(value) {
	if (!value || value.kind === "null") return void 0;
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(value));
	return value.marks.sensitive ? hidden(text) : text;
}
function hidden(text) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)("sensitive value", `sensitive ${text}`);
}
function itemsOf(list) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ma)(list)) return list ? [list] : [];
	const passed = {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.Da,
		sensitive: list.marks.sensitive
	};
	return list.items.filter(({ kind }) => kind !== "null").map((item) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ea)(item, item.marks.origin && !passed.sensitive ? _start_js__WEBPACK_IMPORTED_MODULE_0__.Da : list.marks));
}
function memberOf(holder, key) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ja)(holder)) return holder;
	const member = holder.entries.get(key);
	if (!member || member.kind === "null") return void 0;
	return holder.marks.sensitive ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ea)(member, {
		..._start_js__WEBPACK_IMPORTED_MODULE_0__.Da,
		sensitive: true
	}) : member;
}
function setLayer(setter, entry) {
	const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(memberOf(entry, "name") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)("")));
	const value = memberOf(entry, "value");
	const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(memberOf(entry, "type") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)("auto")));
	const written = setter === "set_list" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ma)(value) ? `{${itemsOf(value).map(plainText).join()}}` : plainText(value) ?? "";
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
		text: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(document)),
		origin: () => document.marks.origin
	};
	if (layer.text === "") return [];
	const read = document.marks.sensitive ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_6__.l)(layer)) : void 0;
	if (!read || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(read.values)) return [layer];
	const secrets = secretsBehind(document.marks.origin, template);
	const isSecret = (text) => secrets.some((secret) => text.includes(secret));
	const isExplained = secrets.length > 0 ? isSecret(layer.text) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(layer.text);
	const hide = (value) => {
		if (Array.isArray(value)) return value.map(hide);
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).map(([key, item]) => [key, hide(item)]));
		return isSecret((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value)) || !isExplained && typeof value === "string" ? hidden((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value)) : value;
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
	const variables = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(root).flatMap((module) => [...module.variables]);
	const names = new Set(variables.flatMap(([label, each]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cr)(each, "sensitive") ? `var.${label}` : []));
	const textAt = ({ range }) => range ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(range) : "";
	const all = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vr)(origin ? [origin] : [], ({ from }) => from)];
	return [...[...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vr)(all.filter((each) => names.has(each.name ?? "") || names.has(textAt(each))), ({ from }) => from)].map(textAt).filter((text) => !/^variable\s/.test(text)), ...all.flatMap((each) => textAt(each).match(/\bsensitive\([^\n]*?\)/g) ?? [])].flatMap((text) => [...text.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].flatMap(([, quoted]) => quoted || []));
}
// src/deployers/terraform/helm-releases.ts
const IDENTITY = ["name", "namespace"];
const TAKE_OVER = { remedy: "Add an `import` block for it, or set `upgrade_install = true`." };
function withHelmReleases(rendered, root) {
	const { before, after } = root;
	const instancesIn = (side) => side && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(side) ? side.evaluation.instancesOf(_start_js__WEBPACK_IMPORTED_MODULE_0__.gr) : [];
	const now = instancesIn(after);
	const successors = new Map(now.map((instance) => [instance.moved(), instance]));
	const base = instancesIn(before).map((old) => childOf(old, "base", successors.get(old) ?? old, root));
	const head = now.map((instance) => childOf(instance, "head", instance, root));
	const declarations = new Set(base.map(({ declaration }) => declaration));
	const isUninstalled = (declaration) => before !== void 0 && !["forget", "unknown"].includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.f)(declaration, before, after, []).action);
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
		versionAt: () => ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(declaration, "version") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(declaration, "chart") ?? declaration).range,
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
	return (plainText(argumentsOf(instance)?.attributes.get("upgrade_install")) ?? "false") !== "false" || instance.moved() !== void 0 || Boolean((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Q)(instance)));
}
function unevaluated(instance) {
	const faults = new _start_js__WEBPACK_IMPORTED_MODULE_0__.ir();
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
				return [next && !next.isBlank && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(usual) ? {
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => instance.applied().arguments);
}
function isSet(instance, flag) {
	return plainText(argumentsOf(instance)?.attributes.get(flag)) === "true";
}
function isUnchanged(instance) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => instance.applied().action) === "none";
}
function declarationOf(instance, given, path) {
	const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Na)([
		["kind", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)("helm_release")],
		["root", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)(path)],
		["spec", given ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tr)(given) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Na)([])]
	]);
	return {
		instance,
		address: instance.name,
		location: instance.declaration.range,
		violations: [],
		unsendable: [],
		doubtful: [],
		isMalformed: false,
		manifest: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(value),
		trace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Y)(value)
	};
}
function identityChanges(old, now) {
	const [before, after] = [old, now].map(argumentsOf);
	if (!before || !after) return [];
	return IDENTITY.flatMap((key) => {
		const [from, to] = [before, after].map(({ attributes }) => attributes.get(key) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)("default"));
		const comparison = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(from)), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(to)));
		const edit = `its ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(key)} changes from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)(from))} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)(to))}`;
		return comparison === "same" ? [] : [{
			isCertain: comparison === "different",
			edit
		}];
	});
}
function whyReplaced(old, now) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => now.applied().action) === "replace") return "something in its `replace_triggered_by` changes";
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
		headline: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(now.name)} keeps its old values.`,
		detail: "All of its values are removed, and Helm reuses the last ones when an upgrade is given none.",
		remedy: "Set `reset_values = true`.",
		address: now.name,
		range: now.declaration.range
	}];
}
function doubtsAbout(instance, old) {
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(instance.name);
	const given = argumentsOf(instance);
	const [block] = given?.blocks.get("postrender") ?? [];
	const postrender = block ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.tr)(block) : given?.attributes.get("postrender");
	const move = old && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.d)({ instance: old }, { instance });
	const doubts = [
		move && `${name} may go to another cluster, since its provider's ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(move.setting)} changes. It would start there on empty claims.`,
		postrender && `${name} has a \`postrender\` program, which is never run, so its edits are not checked.`,
		old && ![(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.m)(old), ""].includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.m)(instance)) && `Whether ${name} stays installed depends on ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.p)(instance)}.`,
		old && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ar)(() => instance.applied().action) === "unknown" && `${name} is uninstalled if what its \`replace_triggered_by\` names changes, which is not known.`,
		...(old ? identityChanges(old, instance) : []).map(({ isCertain, edit }) => !isCertain && `${name} may be uninstalled, since ${edit}, which may be the same text.`)
	];
	const identity = postrender && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(postrender));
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
		return value?.kind === "string" && value.value !== "" && value.marks.formula ? [[value.value, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ya)(value)]] : [];
	});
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
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(document);
	const key = `${document.start} ${document.end}`;
	const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(outlines, document.file, () => new Map());
	const options = {
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false
	};
	const outline = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(known, key, () => (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__.t)(prepare?.(text) ?? text, options) ?? new yaml__WEBPACK_IMPORTED_MODULE_1__/* .Document */ .yo());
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => manifestsIn(tree.source(path) ?? {
		path,
		text: ""
	}))?.map(({ manifest }) => manifest) ?? [];
}
function appliedObjectsIn(document, budget) {
	return itemsOf((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.r)(document, budget), document, []).map((written) => complete(written).manifest);
}
function itemsOf(value, document, path) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value) || Object.keys(value).length === 0) return [];
	const items = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(value, "items");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(value).endsWith("List") || !(Array.isArray(items) || items === null)) return [{
		manifest: value,
		document,
		path
	}];
	const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(value) === "List" ? {} : {
		apiVersion: value.apiVersion,
		kind: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(value).slice(0, -4)
	};
	return (items ?? []).flatMap((item, index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(item) ? itemsOf({
		...type,
		...item
	}, document, [
		...path,
		"items",
		index
	]) : []);
}
function complete(written) {
	const missing = ["apiVersion", "kind"].filter((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(written.manifest, [key]));
	if (missing.length === 0) return withOneName(written);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`This object has no ${missing.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo).join(" and no ")}.`, locate(written.document, written.path).range);
}
function withOneName(written) {
	const { manifest, document } = written;
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest);
	if (!/^(Secret|ConfigMap)$/.test(kind) || (manifest.data ?? manifest.stringData) !== void 0) return written;
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vi)(document);
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.va)(text).filter(({ path }) => /^(items\.)?metadata\.name$/.test(path?.join(".") ?? ""));
	const second = names.find(({ start, end, isRepeated }, index) => {
		const first = names[index - 1];
		return isRepeated && text.slice(start, end) !== text.slice(first?.start, first?.end);
	});
	if (second === void 0) return written;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`This ${kind} has two names and no data. Is ${kind === "Secret" ? "`stringData:` or `data:`" : "`data:`"} missing above, or indented too far?`, {
		file: document.file,
		start: document.start + second.start,
		end: document.start + second.end
	});
}
function isMeant({ manifest }) {
	const [apiVersion, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ko)(manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)];
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lr)(apiVersion, kind)) return false;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(manifest, ["metadata", "name"]) !== void 0) return apiVersion + kind !== "" || manifest.spec !== void 0;
	if (kind === "" || !/^([a-z\d.-]+\/)?v\d/.test(apiVersion)) return false;
	return manifest.metadata !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest) !== "" && (manifest.spec ?? manifest.data) !== void 0;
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
		const sample = dependences.find((each) => each.shown !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ho)(path, each.path));
		const own = typeof value === "object" ? value : sample?.shown ?? value;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.po)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.No)(manifest), path, own, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(manifest, path.slice(0, -1)));
	};
	return {
		manifest,
		file,
		get location() {
			return whereabouts.location();
		},
		trace(path) {
			const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(manifest, path);
			const followed = dependences.filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ho)(each.path, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ho)(path, each.path));
			return {
				get origin() {
					return whereabouts.origin(path);
				},
				get shown() {
					return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vo)(value) ? void 0 : show(value, path);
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
	const trace = (path) => ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(manifest, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(object.manifest, path)) ? object : edited).trace(path);
	return {
		manifest,
		file: object.file,
		isMadeOnce: object.isMadeOnce,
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
		isMadeOnce: object.isMadeOnce,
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
	if (namespace === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fo)(manifest) !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(manifest)) return manifest;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mt)(manifest, "metadata", (metadata) => ({
		...metadata,
		namespace
	}));
}
function childrenOf(value) {
	return Array.isArray(value) ? [...value.entries()] : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.go)(value);
}
function variablesIn(value) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.cs)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(value)).map((name) => `var.${/^\w*/.exec(name)?.[0]}`);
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(manifest, [
		"metadata",
		"annotations",
		key
	])?.trim() ?? "";
}
function hasOnlyGeneratedName(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest) === "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(manifest, ["metadata", "generateName"]) !== void 0;
}



/***/ }),

/***/ 8838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ fluxOption),
/* harmony export */   r: () => (/* binding */ withCommonMetadata),
/* harmony export */   t: () => (/* binding */ KUBECTL_POLICY)
/* harmony export */ });
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3105);



// src/deployers/flux/metadata.ts
function fluxOption({ manifest }, name) {
	const key = `kustomize.toolkit.fluxcd.io/${name}`;
	return ((0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.t)(manifest, key) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Uo)(manifest, [
		"metadata",
		"labels",
		key
	]) || "").toLowerCase();
}
function withCommonMetadata(release, common) {
	const maps = ["labels", "annotations"].filter((key) => Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(common, [key])).length > 0);
	if (maps.length === 0) return release;
	const add = (metadata) => ({
		...metadata,
		...Object.fromEntries(maps.map((key) => [key, {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(metadata, [key]),
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(common, [key])
		}]))
	});
	const edit = (objects) => objects.map((object) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.i)(object, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mt)(object.manifest, "metadata", add)));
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

/***/ 901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ helmPolicy),
/* harmony export */   t: () => (/* binding */ HELM_POLICY)
/* harmony export */ });
/* harmony import */ var _find_crds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9928);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6046);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);
/* harmony import */ var _helm_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7628);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8838);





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
		return written !== "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ts)(written, wanted ?? written) !== "different";
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Uo)(manifest, [
		"metadata",
		"labels",
		"app.kubernetes.io/managed-by"
	]) === "Helm" && names("name", releaseName) && names("namespace", namespace);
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
	const { stackTraceLimit } = Error;
	Error.stackTraceLimit = 0;
	try {
		return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(...given);
	} catch (error) {
		if (error instanceof RangeError) return void 0;
		throw error;
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}



/***/ })

};
;