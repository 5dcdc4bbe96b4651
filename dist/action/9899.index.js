"use strict";
exports.id = 9899;
exports.ids = [9899,7008,9928,4905];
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

/***/ 8154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ childName)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/deployers/child-name.ts
function childName(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)([
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest) ?? [],
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)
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

/***/ 9899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   flux: () => (/* binding */ flux)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1876);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3105);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5777);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2943);
/* harmony import */ var _render_overlay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1537);
/* harmony import */ var _child_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8154);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3947);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9281);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(901);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8838);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6046);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_12___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_12__);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4134);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_13___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_13__);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4905);















// src/tools/kustomize/transform-objects.ts
function withImages(config, images) {
	if (images.length === 0) return config;
	const byName = new Map((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, ["images"]).map((image) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(image, ["name"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(image, [])]));
	for (const image of images.map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []))) {
		const old = byName.get((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(image, ["name"])) ?? {};
		byName.set((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(image, ["name"]), {
			...image.newTag || image.digest ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._t)(old, "newTag", "digest") : old,
			...image
		});
	}
	return {
		...config,
		images: [...byName.values()]
	};
}
async function transformed(release, { patches, images }, declaredAt) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yo)(patches) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yo)(images) || release.objects.length === 0) return release;
	const inline = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(patches, []).map((each) => ({
		patch: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(each, ["patch"]),
		target: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []).target
	}));
	try {
		const files = new _scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__.t().set("objects.yaml", (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.c)(release.objects.map(({ manifest }, index) => (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.a)(manifest, index)))).set("kustomization.yaml", (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.c)([{
			resources: ["objects.yaml"],
			patches: inline,
			images
		}]));
		const outcome = await (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.r)({
			files,
			remote: []
		}, ".");
		if (outcome.complaint !== void 0) {
			const message = `The post-renderer fails: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.or)(outcome.complaint, { files: (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__.r)(files) })}.`;
			return (0,_release_js__WEBPACK_IMPORTED_MODULE_4__.o)([{
				type: "error",
				message,
				range: declaredAt
			}]);
		}
		const objects = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.i)(outcome.output).flatMap((built) => {
			const { manifest, index } = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.o)(built);
			const source = release.objects[index] ?? release.objects.find((each) => each.manifest.kind === built.kind);
			return source ? (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.i)(source, manifest) : [];
		});
		return {
			...release,
			objects,
			reapplied: void 0,
			later: []
		};
	} catch (error) {
		return (0,_release_js__WEBPACK_IMPORTED_MODULE_4__.r)(error, declaredAt);
	}
}
// src/deployers/flux/sources.ts
const BOOTSTRAP = "flux-system";
function sourceObject(reference, namespace, context) {
	const [kind = "", name = ""] = ["kind", "name"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, [key]));
	return context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, ["namespace"]) ?? namespace);
}
function contentOf(reference, namespace, path, context) {
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, ["kind"]);
	const source = sourceObject(reference, namespace, context)?.manifest;
	const url = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(source, ["spec", "url"]);
	const ref = (key) => {
		const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(source, [
			"spec",
			"ref",
			key
		]);
		return value === void 0 || value === null ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value);
	};
	if (url === void 0) {
		const [name, place = namespace] = ["name", "namespace"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, [key]));
		if (!(name === BOOTSTRAP || kind === "GitRepository" && context.isThisRepository(void 0, path))) return notHeld(reference, source !== void 0);
		return {
			type: "here",
			guessedSource: name === BOOTSTRAP && kind === "GitRepository" && (place ?? BOOTSTRAP) === BOOTSTRAP ? void 0 : [
				kind,
				place,
				name
			].filter(Boolean).join("/")
		};
	}
	if (kind === "OCIRepository") return {
		type: "artifact",
		url,
		digest: ref("digest"),
		semver: ref("semver"),
		semverFilter: ref("semverFilter"),
		tag: ref("tag"),
		mediaType: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(source, [
			"spec",
			"layerSelector",
			"mediaType"
		]),
		insecure: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(source, ["spec"]).insecure === true
	};
	const pinned = {
		commit: ref("commit"),
		semver: ref("semver"),
		tag: ref("tag")
	};
	const revision = ref("name");
	if (Object.values(pinned).every((each) => !each) && (revision?.startsWith("refs/heads/") ?? true) && context.isThisRepository(url, path)) return (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.r)(revision ?? ref("branch"));
	return {
		type: "git",
		url,
		...pinned,
		revision,
		branch: ref("branch")
	};
}
function notHeld(reference, isDeclared = false, version) {
	return {
		type: "unknown",
		version,
		reason: `its source ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, ["kind"])}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, ["name"])}`)} ${isDeclared ? "cannot be fetched" : "is not in the repository"}`
	};
}
// src/deployers/flux/helm-release.ts
const LONGEST_RELEASE_NAME = 53;
const BY_VERSION = {
	detail: "Flux packs a chart from git again only when its version changes.",
	alternative: "set `reconcileStrategy: Revision` beside the release's `chart`"
};
function helmReleaseChild(declaration, context) {
	const { manifest } = declaration;
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec"]);
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest);
	const [target, storage] = ["targetNamespace", "storageNamespace"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, [key]));
	const releaseName = shortened((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["releaseName"]) || [target || [], (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)].flat().join("-"));
	const chart = chartOf(declaration, context);
	const renderers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["postRenderers"]).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, ["kustomize"]));
	const keepsRelease = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["upgrade", "chartNameChangeStrategy"]) === "InPlaceUpdate";
	return (0,_chart_child_js__WEBPACK_IMPORTED_MODULE_8__.t)({
		...chart,
		name: (0,_child_name_js__WEBPACK_IMPORTED_MODULE_6__.t)(manifest),
		declaration,
		path: context.directory(),
		by: "Flux",
		policy: policyOf$1(spec, releaseName, target || own),
		options: [spec.install ?? null, spec.upgrade ?? null].map(applyOptionsIn),
		layers: [...chart.layers, ...valuesOf(declaration, context)],
		release: {
			releaseName,
			namespace: target || own,
			replacesDefaults: chart.layers.length > 0,
			isUpgrade: true,
			skipsCrds: skipsCrds(spec)
		},
		installation: {
			"release name": releaseName,
			namespace: target || own,
			"storage namespace": storage || own,
			chart: keepsRelease ? void 0 : chartNameOf(chart, context)
		},
		destination: spec.kubeConfig ? JSON.stringify(spec.kubeConfig) : void 0,
		afterwards: {
			inputs: [renderers, spec.commonMetadata ?? null],
			async apply(rendered) {
				let release = rendered;
				for (const renderer of renderers) release = await transformed(release, renderer, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, ["spec", "postRenderers"]));
				return (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.r)(release, spec.commonMetadata);
			}
		}
	});
}
function chartNameOf({ content, directory }, { tree }) {
	if (content.type === "chart") return content.name?.split("/").at(-1);
	if (content.type !== "here") return void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.u)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "Chart.yaml")))), ["name"]);
}
function shortened(name) {
	if (name.length <= LONGEST_RELEASE_NAME || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(name)) return name;
	return `${name.slice(0, 40)}-${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ls)(name).slice(0, 12)}`;
}
function chartOf(release, context) {
	const reference = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(release.manifest, ["spec", "chartRef"]);
	if (!reference) return chartFromSpec(release, [
		"spec",
		"chart",
		"spec"
	], context);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(release.manifest);
	const source = sourceObject(reference, namespace, context);
	if (source && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, ["kind"]) === "HelmChart") return chartFromSpec(source, ["spec"], context);
	const content = source ? contentOf(reference, namespace, ".", context) : notHeld(reference);
	const key = [
		"digest",
		"semver",
		"tag"
	].find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(source?.manifest, [
		"spec",
		"ref",
		each
	]));
	return {
		content: content.type === "artifact" ? {
			...content,
			type: "chart artifact"
		} : content,
		directory: ".",
		layers: [],
		versionAt: () => source ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(source, [
			"spec",
			"ref",
			key ?? "tag"
		]) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(release, ["spec", "chartRef"])
	};
}
function chartFromSpec(holder, at, context) {
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(holder.manifest, at);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(holder.manifest);
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["chart"]) ?? "";
	const version = spec.version === void 0 || spec.version === null ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(spec.version);
	const isOptional = spec.ignoreMissingValuesFiles === true;
	const packed = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["valuesFiles"]).map((file) => (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.s)(String(file)) ?? "");
	const layers = packed.map((path) => ({
		type: "path",
		path,
		isOptional
	}));
	const versionAt = () => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(holder, [...at, version === void 0 ? "chart" : "version"]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["sourceRef", "kind"]) !== "HelmRepository") {
		const directory = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.s)(name) ?? name;
		return {
			content: contentOf(spec.sourceRef, namespace, directory, context),
			directory,
			layers,
			versionAt,
			waitsForVersion: spec.reconcileStrategy === "Revision" ? void 0 : {
				...BY_VERSION,
				packed
			},
			packing: JSON.stringify(spec)
		};
	}
	const { url, insecure } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(sourceObject(spec.sourceRef, namespace, context)?.manifest, ["spec"]);
	return {
		content: typeof url === "string" ? {
			type: "chart",
			repository: url,
			name,
			version,
			insecure: insecure === true
		} : notHeld(spec.sourceRef, false, version),
		directory: ".",
		layers,
		versionAt
	};
}
function valuesOf(release, context) {
	const { manifest } = release;
	const references = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(manifest, ["spec", "valuesFrom"]);
	const layersOf = (setsOne) => references.filter((each) => Boolean((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(each, ["targetPath"])) === setsOne).flatMap((each) => referredValues(each, release, context));
	const inline = {
		type: "json",
		values: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec", "values"]),
		origin: (path) => release.trace([
			"spec",
			"values",
			...path
		]).origin
	};
	return [
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, [
			"spec",
			"upgrade",
			"preserveValues"
		]) === true ? [{
			type: "unknown",
			what: "the running release, which `preserveValues` keeps,"
		}] : [],
		...layersOf(false),
		inline,
		...layersOf(true)
	];
}
function referredValues(reference, release, context) {
	const [kind = "", name = "", key = "values.yaml", target] = [
		"kind",
		"name",
		"valuesKey",
		"targetPath"
	].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, [each]));
	const source = context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(release.manifest));
	const text = source && (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.f)(source.manifest).get(key);
	const isOptional = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(reference, ["optional"]) === true;
	const origin = () => source?.trace(["data", key]).origin;
	if (target) {
		const value = text !== void 0 && kind !== "Secret" ? text : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(`${kind}/${name} ${key}`, `${kind}/${name} ${key} ${text}`);
		return [{
			type: "set",
			as: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(reference, ["literal"]) === true ? "literal" : "auto",
			key: target,
			value,
			origin
		}];
	}
	const isEncrypted = text !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(text) && !text.includes(":");
	if (text !== void 0 && !isEncrypted) return [{
		type: "text",
		text,
		origin,
		...kind === "Secret" && { isSecret: true }
	}];
	return [{
		type: "unknown",
		what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`${kind}/${name}`),
		identity: text,
		isOptional: isOptional && !source
	}];
}
function applyOptionsIn(action) {
	return [
		"crds",
		"force",
		"serverSideApply"
	].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(action, [key]) ?? null);
}
function skipsCrds(spec) {
	const { crds, skipCRDs } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, ["install"]);
	return (crds ? crds === "Skip" : skipCRDs === true) && ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["upgrade", "crds"]) ?? "Skip") === "Skip";
}
function policyOf$1(spec, releaseName, namespace) {
	const { crds, force, serverSideApply, disableTakeOwnership } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, ["upgrade"]);
	const policy = (0,_policy3_js__WEBPACK_IMPORTED_MODULE_9__.n)({
		releaseName,
		namespace,
		takesOwnership: disableTakeOwnership !== true,
		crds: crds === "CreateReplace" ? "replace" : crds === "Create" ? "create" : "skip",
		overwrites: force === true ? serverSideApply === "disabled" ? "always" : serverSideApply === "enabled" ? void 0 : "client-side" : void 0
	});
	const remediation = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, ["upgrade", "remediation"]);
	const remediates = (remediation.retries ?? 0) !== 0 || remediation.remediateLastFailure === true;
	return {
		...policy,
		removes: spec.suspend === true ? void 0 : policy.removes,
		uninstallsOnFailure: remediates && remediation.strategy === "uninstall"
	};
}
// src/deployers/flux/scan-directory.ts
const LEFT_OUT = [...[
	".github/",
	".circleci/",
	".travis.yml",
	".gitlab-ci.yml",
	"appveyor.yml",
	".drone.yml",
	"cloudbuild.yaml"
], ...[
	"codeship-services.yml",
	"codeship-steps.yml",
	".goreleaser.yml",
	".sops.yaml",
	".flux.yaml"
]];
function resourcesBelow(tree, directory, ignored) {
	const real = tree.route(directory).real ?? directory;
	const files = tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, real));
	const ignoreFiles = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(real, "x")).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(each, ".sourceignore")), ...files];
	const rules = [{
		root: ".",
		matcher: ignore__WEBPACK_IMPORTED_MODULE_13___default()().add(ignored ?? LEFT_OUT)
	}, ...[...new Set(ignoreFiles)].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path) === ".sourceignore" && tree.has(path)).map((path) => ({
		root: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path),
		matcher: ignore__WEBPACK_IMPORTED_MODULE_13___default()().add(tree.source(path)?.text ?? "")
	}))];
	const isIgnored = (path) => rules.some(({ root, matcher }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, root) && matcher.ignores(node_path__WEBPACK_IMPORTED_MODULE_12__.posix.relative(root, path)));
	const resources = files.filter((path) => /\.ya?ml$|(^|\/)Kustomization$/.test(path) && !isIgnored(path)).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(path).findLast((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(above, real) && above !== real && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, above)) ?? path);
	return [...new Set(resources)].sort().map((path) => `./${node_path__WEBPACK_IMPORTED_MODULE_12__.posix.relative(real, path)}`);
}
// src/deployers/flux/substitute.ts
const EXPRESSION = /\$\$(?=\{)|\$\{([A-Za-z_]\w*)((?:[^{}]|\$\{[^{}]*\}){0,500})\}/g;
function variablesOf(kustomization, context) {
	const postBuild = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(kustomization, ["spec", "postBuild"]);
	const values = new Map();
	let isIncomplete = false;
	for (const reference of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(postBuild, ["substituteFrom"])) {
		const [kind = "", name = ""] = ["kind", "name"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reference, [key]));
		const source = context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(kustomization));
		isIncomplete ||= source === void 0;
		for (const [key, value] of source ? (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.f)(source.manifest) : []) values.set(key, kind === "Secret" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(key, `secret ${key} ${value}`) : value);
	}
	for (const [key, value] of Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(postBuild, ["substitute"]))) values.set(key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value ?? ""));
	if (values.size === 0 && !isIncomplete && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(postBuild, ["substituteStrategy"]) !== "Always") return void 0;
	return {
		values: Object.fromEntries([...values].map(([key, value]) => [key, value.replaceAll("\n", "")])),
		isIncomplete
	};
}
function substitute(text, variables, given) {
	const filled = expand(text, variables, given);
	const parsed = /^[\d.-]*\$\{/.test(text) && !/\n|: | #/.test(text) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(filled) && /^([[{"'].*[\]}"']|[\w.+-]+)$/.test(filled) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_14__.i)({
		path: "",
		text: `value: ${filled}`
	})) : void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(parsed, ["value"]) ?? filled;
}
function expand(text, variables, given) {
	return text.replace(EXPRESSION, (_, name, edit) => {
		if (name === void 0) return "$";
		const unknown = (identity) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(name, `${identity} ${edit}`);
		const known = Object.hasOwn(variables.values, name) ? variables.values[name] : given.has(name) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(given.get(name)) : void 0;
		if (known === void 0 && variables.isIncomplete) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(name, `placeholder ${name}${edit}`);
		const value = known ?? "";
		const [, fallback] = /^:?[=-](.*)$/s.exec(edit) ?? [];
		if (edit === "" || fallback !== void 0) return value || expand(fallback ?? "", variables, given);
		return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(value) ? void 0 : edited$1(value, edit)) ?? unknown(value);
	});
}
function edited$1(value, edit) {
	const [, start, length] = /^:(\d+)(?::(\d+))?$/.exec(edit) ?? [];
	if (start !== void 0) return value.slice(Number(start), length === void 0 ? void 0 : Number(start) + Number(length));
	const [, all, from, to = ""] = /^\/(\/?)([^/#%\\][^/\\]*)\/([^\\]*)$/.exec(edit) ?? [];
	if (from !== void 0) return all ? value.split(from).join(to) : value.replace(from, () => to);
	return edit === "^^" ? value.toUpperCase() : edit === ",," ? value.toLowerCase() : void 0;
}
// src/deployers/flux/kustomization.ts
const BUILD_FIELDS = [...[
	"targetNamespace",
	"namePrefix",
	"nameSuffix",
	"patches",
	"patchesStrategicMerge",
	"patchesJson6902"
], ...[
	"images",
	"components",
	"ignoreMissingComponents",
	"commonMetadata"
]];
function kustomizationChild(declaration, context) {
	const { manifest } = declaration;
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec"]);
	const name = (0,_child_name_js__WEBPACK_IMPORTED_MODULE_6__.t)(manifest);
	const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["path"]) ?? ".";
	const path = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.s)(written) ?? ".";
	const found = contentOf(spec.sourceRef, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest), path, context);
	const content = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(path) ? {
		type: "unknown",
		reason: "its `path` depends on a value that the repository does not hold"
	} : found;
	const ignore = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(sourceObject(spec.sourceRef, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest), context)?.manifest, ["spec", "ignore"]);
	const variables = variablesOf(manifest, context);
	const components = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["components"]).flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(path, String(each)) ?? []);
	const build = async (request) => {
		const declaredAt = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, ["spec", "path"]);
		const opened = await (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.o)(content, name, request, declaredAt);
		if (opened.gap) return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_4__.a)(opened.gap)];
		const { tree } = opened;
		if (tree.filesIn(path).length === 0 && !tree.paths().some((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(file, path)) && tree.filesBelow(path).length === 0 || (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.s)(written) === void 0) {
			const error = new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(written)} of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not a directory of its source.`, declaredAt);
			return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_4__.r)(error, declaredAt)];
		}
		const render = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_5__.t)({
			...request,
			tree,
			directory: path,
			settings: {
				...request.settings,
				namespace: void 0
			}
		}, {
			declaredAt,
			afterwards: JSON.stringify([variables, spec.commonMetadata]),
			edit: (config) => edited((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, path) ? config : { resources: resourcesBelow(tree, path, ignore) }, spec, tree, path),
			substitute: variables && ((text) => substitute(text, variables, request.settings.variables))
		});
		return async () => (await render()).map((built) => {
			const objects = built.objects.filter((object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, "ssa") !== "ignore");
			const applied = {
				...built,
				objects,
				gaps: [...built.gaps, ...(0,_content_js__WEBPACK_IMPORTED_MODULE_7__.n)(content, declaredAt)]
			};
			const release = (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.r)(applied, spec.commonMetadata);
			return tree === request.tree ? release : (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.c)(declaredAt, release);
		});
	};
	return {
		name,
		declaration,
		renderer: "kustomize",
		path: content.type === "here" ? path : context.directory(),
		inputs: JSON.stringify([
			content,
			path,
			ignore,
			variables,
			BUILD_FIELDS.map((key) => spec[key])
		]),
		places: found.type === "here" ? [path, ...components] : [],
		addresses: (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.t)(content),
		guessedSource: content.type === "here" ? content.guessedSource : void 0,
		policy: {
			...policyOf(spec),
			order: orderOf(manifest)
		},
		destination: spec.kubeConfig ? JSON.stringify(spec.kubeConfig) : void 0,
		source: {
			row: "Source",
			name: (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.t)(content)[0] ?? path,
			version: (0,_content_js__WEBPACK_IMPORTED_MODULE_7__.l)(content),
			by: "Flux"
		},
		load: (request) => content.type === "here" ? build(request) : async () => (await build(request))()
	};
}
function edited(config, spec, tree, path) {
	const isThere = (component) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(path, String(component)) ?? path) !== void 0;
	const components = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["components"]).filter((each) => spec.ignoreMissingComponents !== true || isThere(each));
	const inline = (patch) => JSON.stringify(patch);
	const added = {
		components,
		patches: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["patches"]),
		patchesStrategicMerge: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["patchesStrategicMerge"]).map(inline),
		patchesJson6902: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["patchesJson6902"]).map((each) => ({
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []),
			patch: inline((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []).patch)
		}))
	};
	const lists = Object.entries(added).filter(([, items]) => items.length > 0);
	const set = {
		namespace: spec.targetNamespace,
		namePrefix: spec.namePrefix,
		nameSuffix: spec.nameSuffix
	};
	return {
		...withImages(config, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["images"])),
		...Object.fromEntries(Object.entries(set).filter(([, value]) => typeof value === "string")),
		...Object.fromEntries(lists.map(([key, items]) => [key, [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, [key]), ...items]]))
	};
}
function orderOf(manifest) {
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest);
	const { kind, name: source, namespace: sourceNamespace = own } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec", "sourceRef"]);
	const idOf = ({ name, namespace = own }) => JSON.stringify([
		kind,
		sourceNamespace,
		source,
		namespace,
		name
	]);
	const dependencies = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(manifest, ["spec", "dependsOn"]).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []));
	return {
		name: idOf({ name: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest) }),
		after: dependencies.filter(({ readyExpr }) => !readyExpr).map(idOf)
	};
}
function policyOf({ prune, force, suspend, deletionPolicy = "MirrorPrune" }) {
	const mayPrune = (object) => ["prune", "reconcile"].every((name) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, name) !== "disabled");
	return {
		merge: "server",
		isOneOff: ({ manifest }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.n)(manifest),
		prunes: (object) => prune === true && mayPrune(object),
		forces: (object) => force === true || (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, "force") === "enabled",
		removes: suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan") ? mayPrune : void 0,
		skipsUpdate: (object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, "ssa") === "ifnotpresent" || (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, "reconcile") === "disabled",
		mayExist: (object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_10__.n)(object, "ssa") === "merge",
		handsOver: true
	};
}
// src/deployers/flux/flux.ts
const flux = { childrenOf(object, context) {
	switch (`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(object.manifest)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(object.manifest)}`) {
		case "kustomize.toolkit.fluxcd.io/Kustomization": return [kustomizationChild(object, context)];
		case "helm.toolkit.fluxcd.io/HelmRelease": return [helmReleaseChild(object, context)];
		default: return [];
	}
} };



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