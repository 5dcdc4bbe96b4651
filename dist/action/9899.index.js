"use strict";
exports.id = 9899;
exports.ids = [9899];
exports.modules = {

/***/ 6620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inKeyOrder),
/* harmony export */   i: () => (/* binding */ defines),
/* harmony export */   n: () => (/* binding */ counterpartsIn),
/* harmony export */   o: () => (/* binding */ itemKey),
/* harmony export */   r: () => (/* binding */ customKindOf),
/* harmony export */   s: () => (/* binding */ schemaAt),
/* harmony export */   t: () => (/* binding */ childrenOf)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/kube/custom/definitions.ts
function defines(crd, resource) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(crd) === "CustomResourceDefinition" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(crd, ["spec", "group"]) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(resource) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(crd, [
		"spec",
		"names",
		"kind"
	]) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(resource);
}
function customKindOf(crds, manifest) {
	const [group, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest)];
	const crd = crds.find((candidate) => defines(candidate, manifest));
	if (!crd) return void 0;
	const clusterScoped = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(crd, ["spec", "scope"]) === "Cluster";
	const served = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(crd, ["spec", "versions"]).filter((version) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(version, "served"));
	const names = served.map((version) => `${group}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(version, "name"))}`);
	const version = served[names.indexOf((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest))];
	if (version) {
		const schema = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(version, ["schema", "openAPIV3Schema"]);
		return {
			clusterScoped,
			hasStatus: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(version, ["subresources", "status"])),
			violations: [],
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(schema) && { schema }
		};
	}
	if (names.length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wo)(names) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest))) return {
		clusterScoped,
		violations: []
	};
	return {
		clusterScoped,
		violations: [{
			type: "schema",
			path: ["apiVersion"],
			detail: `The CRD of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(kind)} does not serve this version. It must be ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.dn)(names)}.`
		}]
	};
}
function schemaAt(schema, key) {
	const found = typeof key === "number" ? schema.items : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(schema, ["properties", key]) ?? schema.additionalProperties;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(found) ? found : void 0;
}
function childrenOf(schema, value) {
	return (Array.isArray(value) ? [...value.entries()] : Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(value, []))).flatMap(([key, child]) => {
		const childSchema = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(key) ? void 0 : schemaAt(schema, key);
		return childSchema && child !== void 0 ? [[
			key,
			childSchema,
			child
		]] : [];
	});
}
function itemKey(schema, item) {
	const keys = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(schema, ["x-kubernetes-list-map-keys"]).map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(item, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(key)));
	const listType = schema["x-kubernetes-list-type"];
	if (listType !== "set" && listType !== "map") return void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(JSON.stringify(listType === "map" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(item) ? keys : item));
}
function counterpartsIn(schema, live) {
	const items = schema["x-kubernetes-list-type"] === "map" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(live, []) : [];
	const byKey = new Map(items.map((item) => [itemKey(schema, item), item]));
	return (key, child) => typeof key === "string" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ho)(live, key) : byKey.get(itemKey(schema, child));
}
function inKeyOrder(schema, value) {
	const children = childrenOf(schema, value).map(([key, part, child]) => [key, inKeyOrder(part, child)]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(value)) return {
		...value,
		...Object.fromEntries(children)
	};
	if (!Array.isArray(value) || children.length !== value.length) return value;
	const keyOf = (item) => itemKey(schema, item) ?? "";
	return children.map(([, item]) => item).sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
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
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6620);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26);




// src/apply/find-crds.ts
var find_crds_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ Definitions: () => Definitions });
const KIND = "CustomResourceDefinition";
function isCrd(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(manifest) === KIND;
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
		const custom = manifests.filter((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(manifest) === "");
		if (custom.length === 0) return [];
		this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
		const known = [...manifests.filter(isCrd), ...this.#named];
		return [...new Map(custom.map((manifest) => [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(manifest)} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(manifest)}`, manifest])).values()].flatMap((sample) => known.find((crd) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__.i)(crd, sample)) ?? this.#best(sample, directory) ?? []);
	}
	#namedBy(glob) {
		const { base, head } = this.#pair;
		const filesOf = (tree) => tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ua)(path, _start_js__WEBPACK_IMPORTED_MODULE_1__.Wr) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qi)(glob, path));
		if (filesOf(head).length + filesOf(base).length === 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.gs(`The settings name ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rs)(glob)} under \`crds\`, and no YAML or JSON file is there.`);
		const files = filesOf(this.#tree);
		this.#tree.prefetch(files);
		return files.flatMap((path) => this.#read(path));
	}
	#best(sample, directory) {
		const around = [directory, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ca)(directory)];
		const rank = (path) => around.filter((above) => path === above || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.da)(path, above)).length + ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$n)(path) ? 0 : around.length);
		const isOwn = (crd) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__.i)(crd, sample);
		const [rendered] = this.#rendered.filter(({ crd }) => isOwn(crd)).sort((a, b) => rank(b.path) - rank(a.path));
		const live = this.#live.find(isOwn);
		if (live) return rendered && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$n)(rendered.path) ? rendered.crd : live;
		const files = this.#candidates().filter((path) => !rendered || rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ga)(path)) > rank(rendered.path));
		for (const path of files.sort((a, b) => rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ga)(b)) - rank((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ga)(a)))) {
			const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.li)(() => this.#tree.source(path))?.text ?? "";
			const crd = text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(sample)) && text.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(sample)) && this.#read(path).find(isOwn);
			if (crd && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(crd, ["spec", "versions"]).length > 0) return crd;
		}
		return rendered?.crd;
	}
	#candidates() {
		if (!this.#files) {
			this.#files = this.#tree.grep([KIND], _start_js__WEBPACK_IMPORTED_MODULE_1__.Wr);
			this.#tree.prefetch(this.#files);
		}
		return this.#files;
	}
	#read(path) {
		const crds = this.#byFile.get(path) ?? (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.r)(this.#tree, path).filter(isCrd);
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1876);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3105);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5777);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2943);
/* harmony import */ var _render_overlay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1537);
/* harmony import */ var _child_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8154);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3947);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9281);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(901);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8838);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6046);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_13___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_13__);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4134);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_14___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_14__);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4905);
















// src/tools/kustomize/transform-objects.ts
function withImages(config, images) {
	if (images.length === 0) return config;
	const byName = new Map((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(config, ["images"]).map((image) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(image, ["name"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(image, [])]));
	for (const image of images.map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, []))) {
		const old = byName.get((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(image, ["name"])) ?? {};
		byName.set((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(image, ["name"]), {
			...image.newTag || image.digest ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.nn)(old, "newTag", "digest") : old,
			...image
		});
	}
	return {
		...config,
		images: [...byName.values()]
	};
}
async function transformed(release, { patches, images }, declaredAt) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Eo)(patches) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Eo)(images) || release.objects.length === 0) return release;
	const inline = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(patches, []).map((each) => ({
		patch: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(each, ["patch"]),
		target: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, []).target
	}));
	try {
		const files = new _scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.t().set("objects.yaml", (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.c)(release.objects.map(({ manifest }, index) => (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.a)(manifest, index)))).set("kustomization.yaml", (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.c)([{
			resources: ["objects.yaml"],
			patches: inline,
			images
		}]));
		const outcome = await (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.r)({
			files,
			remote: []
		}, ".");
		if (outcome.complaint !== void 0) {
			const message = `The post-renderer fails: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mn)(outcome.complaint, { files: (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__.r)(files) })}.`;
			return (0,_release_js__WEBPACK_IMPORTED_MODULE_5__.o)([{
				type: "error",
				message,
				range: declaredAt
			}]);
		}
		const objects = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.i)(outcome.output).flatMap((built) => {
			const { manifest, index } = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.o)(built);
			const source = release.objects[index] ?? release.objects.find((each) => each.manifest.kind === built.kind);
			return source ? (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.i)(source, manifest) : [];
		});
		return {
			...release,
			objects,
			reapplied: void 0,
			later: []
		};
	} catch (error) {
		return (0,_release_js__WEBPACK_IMPORTED_MODULE_5__.r)(error, declaredAt);
	}
}
// src/deployers/flux/sources.ts
function sourceObject(reference, namespace, context) {
	const [kind = "", name = ""] = ["kind", "name"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, [key]));
	return context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["namespace"]) ?? namespace);
}
function contentOf(reference, namespace, path, context) {
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["kind"]);
	const source = sourceObject(reference, namespace, context)?.manifest;
	const url = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(source, ["spec", "url"]);
	const ref = (key) => {
		const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(source, [
			"spec",
			"ref",
			key
		]);
		return value === void 0 || value === null ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(value);
	};
	if (url === void 0) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["name"]) === "flux-system" || kind === "GitRepository" && context.isThisRepository(void 0, path) ? { type: "here" } : notHeld(reference, source !== void 0);
	if (kind === "OCIRepository") return {
		type: "artifact",
		url,
		digest: ref("digest"),
		semver: ref("semver"),
		semverFilter: ref("semverFilter"),
		tag: ref("tag"),
		mediaType: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(source, [
			"spec",
			"layerSelector",
			"mediaType"
		]),
		insecure: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(source, ["spec"]).insecure === true
	};
	const pinned = {
		commit: ref("commit"),
		semver: ref("semver"),
		tag: ref("tag")
	};
	const revision = ref("name");
	if (Object.values(pinned).every((each) => !each) && (revision?.startsWith("refs/heads/") ?? true) && context.isThisRepository(url, path)) return (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.r)(revision ?? ref("branch"));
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
		reason: `its source ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["kind"])}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["name"])}`)} ${isDeclared ? "cannot be fetched" : "is not in the repository"}`
	};
}
function dataOf({ manifest }) {
	const entries = (key) => Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(manifest, [key])).map(([name, value]) => [name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(value ?? "")]);
	const decoded = ([name, value]) => manifest.kind === "Secret" && /^[\w+/=\s]*$/.test(value) ? [name, Buffer.from(value, "base64").toString()] : [name, value];
	return new Map([...entries("data").map(decoded), ...entries("stringData")]);
}
// src/deployers/flux/helm-release.ts
const LONGEST_RELEASE_NAME = 53;
const BY_VERSION = {
	detail: "Flux packs a chart from git again only when its version changes.",
	alternative: "set `reconcileStrategy: Revision` beside the release's `chart`"
};
function helmReleaseChild(declaration, context) {
	const { manifest } = declaration;
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(manifest, ["spec"]);
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(manifest);
	const [target, storage] = ["targetNamespace", "storageNamespace"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, [key]));
	const releaseName = shortened((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["releaseName"]) || [target || [], (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bo)(manifest)].flat().join("-"));
	const chart = chartOf(declaration, context);
	const renderers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["postRenderers"]).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, ["kustomize"]));
	const keepsRelease = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["upgrade", "chartNameChangeStrategy"]) === "InPlaceUpdate";
	return (0,_chart_child_js__WEBPACK_IMPORTED_MODULE_9__.t)({
		...chart,
		name: (0,_child_name_js__WEBPACK_IMPORTED_MODULE_7__.t)(manifest),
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
				for (const renderer of renderers) release = await transformed(release, renderer, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(declaration, ["spec", "postRenderers"]));
				return (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.r)(release, spec.commonMetadata);
			}
		}
	});
}
function chartNameOf({ content, directory }, { tree }) {
	if (content.type === "chart") return content.name?.split("/").at(-1);
	if (content.type !== "here") return void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_2__.u)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.li)(() => tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(directory, "Chart.yaml")))), ["name"]);
}
function shortened(name) {
	if (name.length <= LONGEST_RELEASE_NAME || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(name)) return name;
	return `${name.slice(0, 40)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(name).digest("hex").slice(0, 12)}`;
}
function chartOf(release, context) {
	const reference = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(release.manifest, ["spec", "chartRef"]);
	if (!reference) return chartFromSpec(release, [
		"spec",
		"chart",
		"spec"
	], context);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(release.manifest);
	const source = sourceObject(reference, namespace, context);
	if (source && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, ["kind"]) === "HelmChart") return chartFromSpec(source, ["spec"], context);
	const content = source ? contentOf(reference, namespace, ".", context) : notHeld(reference);
	const key = [
		"digest",
		"semver",
		"tag"
	].find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(source?.manifest, [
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
		versionAt: () => source ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(source, [
			"spec",
			"ref",
			key ?? "tag"
		]) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(release, ["spec", "chartRef"])
	};
}
function chartFromSpec(holder, at, context) {
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(holder.manifest, at);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(holder.manifest);
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["chart"]) ?? "";
	const version = spec.version === void 0 || spec.version === null ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(spec.version);
	const isOptional = spec.ignoreMissingValuesFiles === true;
	const packed = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["valuesFiles"]).map((file) => (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.s)(String(file)) ?? "");
	const layers = packed.map((path) => ({
		type: "path",
		path,
		isOptional
	}));
	const versionAt = () => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(holder, [...at, version === void 0 ? "chart" : "version"]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["sourceRef", "kind"]) !== "HelmRepository") {
		const directory = (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.s)(name) ?? name;
		return {
			content: contentOf(spec.sourceRef, namespace, directory, context),
			directory,
			layers,
			versionAt,
			waitsForVersion: spec.reconcileStrategy === "Revision" ? void 0 : {
				...BY_VERSION,
				packed
			}
		};
	}
	const { url, insecure } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(sourceObject(spec.sourceRef, namespace, context)?.manifest, ["spec"]);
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
	const references = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, ["spec", "valuesFrom"]);
	const layersOf = (setsOne) => references.filter((each) => Boolean((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(each, ["targetPath"])) === setsOne).flatMap((each) => referredValues(each, release, context));
	const inline = {
		type: "json",
		values: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(manifest, ["spec", "values"]),
		origin: (path) => release.trace([
			"spec",
			"values",
			...path
		]).origin
	};
	return [
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(manifest, [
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
	].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, [each]));
	const source = context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(release.manifest));
	const text = source && dataOf(source).get(key);
	const isOptional = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(reference, ["optional"]) === true;
	const origin = () => source?.trace(["data", key]).origin;
	if (target) {
		const value = text !== void 0 && kind !== "Secret" ? text : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fs)(`${kind}/${name} ${key}`, `${kind}/${name} ${key} ${text}`);
		return [{
			type: "set",
			as: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(reference, ["literal"]) === true ? "literal" : "auto",
			key: target,
			value,
			origin
		}];
	}
	const isEncrypted = text !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(text) && !text.includes(":");
	if (text !== void 0 && !isEncrypted) return [{
		type: "text",
		text,
		origin
	}];
	return [{
		type: "unknown",
		what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(`${kind}/${name}`),
		identity: text,
		isOptional: isOptional && !source
	}];
}
function applyOptionsIn(action) {
	return [
		"crds",
		"force",
		"serverSideApply"
	].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(action, [key]) ?? null);
}
function skipsCrds(spec) {
	const { crds, skipCRDs } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(spec, ["install"]);
	return (crds ? crds === "Skip" : skipCRDs === true) && ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["upgrade", "crds"]) ?? "Skip") === "Skip";
}
function policyOf$1(spec, releaseName, namespace) {
	const { crds, force, serverSideApply, disableTakeOwnership } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(spec, ["upgrade"]);
	const policy = (0,_policy3_js__WEBPACK_IMPORTED_MODULE_10__.n)({
		releaseName,
		namespace,
		takesOwnership: disableTakeOwnership !== true,
		crds: crds === "CreateReplace" ? "replace" : crds === "Create" ? "create" : "skip",
		overwrites: force === true ? serverSideApply === "disabled" ? "always" : serverSideApply === "enabled" ? void 0 : "client-side" : void 0
	});
	const remediation = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(spec, ["upgrade", "remediation"]);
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
	const files = tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path, real));
	const ignoreFiles = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(real, "x")).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(each, ".sourceignore")), ...files];
	const rules = [{
		root: ".",
		matcher: ignore__WEBPACK_IMPORTED_MODULE_14___default()().add(ignored ?? LEFT_OUT)
	}, ...[...new Set(ignoreFiles)].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ha)(path) === ".sourceignore" && tree.has(path)).map((path) => ({
		root: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ga)(path),
		matcher: ignore__WEBPACK_IMPORTED_MODULE_14___default()().add(tree.source(path)?.text ?? "")
	}))];
	const isIgnored = (path) => rules.some(({ root, matcher }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path, root) && matcher.ignores(node_path__WEBPACK_IMPORTED_MODULE_13__.posix.relative(root, path)));
	const resources = files.filter((path) => /\.ya?ml$|(^|\/)Kustomization$/.test(path) && !isIgnored(path)).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ca)(path).findLast((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(above, real) && above !== real && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(tree, above)) ?? path);
	return [...new Set(resources)].sort().map((path) => `./${node_path__WEBPACK_IMPORTED_MODULE_13__.posix.relative(real, path)}`);
}
// src/deployers/flux/substitute.ts
const EXPRESSION = /\$\$(?=\{)|\$\{([A-Za-z_]\w*)((?:[^{}]|\$\{[^{}]*\}){0,500})\}/g;
function variablesOf(kustomization, context) {
	const postBuild = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(kustomization, ["spec", "postBuild"]);
	const values = new Map();
	let isIncomplete = false;
	for (const reference of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(postBuild, ["substituteFrom"])) {
		const [kind = "", name = ""] = ["kind", "name"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(reference, [key]));
		const source = context.lookup(kind, name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(kustomization));
		isIncomplete ||= source === void 0;
		for (const [key, value] of source ? dataOf(source) : []) values.set(key, kind === "Secret" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fs)(key, `secret ${key} ${value}`) : value);
	}
	for (const [key, value] of Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(postBuild, ["substitute"]))) values.set(key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(value ?? ""));
	if (values.size === 0 && !isIncomplete && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(postBuild, ["substituteStrategy"]) !== "Always") return void 0;
	return {
		values: Object.fromEntries([...values].map(([key, value]) => [key, value.replaceAll("\n", "")])),
		isIncomplete
	};
}
function substitute(text, variables, given) {
	const filled = expand(text, variables, given);
	const parsed = /^[\d.-]*\$\{/.test(text) && !/\n|: | #/.test(text) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(filled) && /^([[{"'].*[\]}"']|[\w.+-]+)$/.test(filled) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.li)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_15__.i)({
		path: "",
		text: `value: ${filled}`
	})) : void 0;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(parsed, ["value"]) ?? filled;
}
function expand(text, variables, given) {
	return text.replace(EXPRESSION, (_, name, edit) => {
		if (name === void 0) return "$";
		const unknown = (identity) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fs)(name, `${identity} ${edit}`);
		const known = Object.hasOwn(variables.values, name) ? variables.values[name] : given.has(name) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(given.get(name)) : void 0;
		if (known === void 0 && variables.isIncomplete) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fs)(name, `placeholder ${name}${edit}`);
		const value = known ?? "";
		const [, fallback] = /^:?[=-](.*)$/s.exec(edit) ?? [];
		if (edit === "" || fallback !== void 0) return value || expand(fallback ?? "", variables, given);
		return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(value) ? void 0 : edited$1(value, edit)) ?? unknown(value);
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
	const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(manifest, ["spec"]);
	const name = (0,_child_name_js__WEBPACK_IMPORTED_MODULE_7__.t)(manifest);
	const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(spec, ["path"]) ?? ".";
	const path = (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.s)(written) ?? ".";
	const found = contentOf(spec.sourceRef, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(manifest), path, context);
	const content = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(path) ? {
		type: "unknown",
		reason: "its `path` depends on a value that the repository does not hold"
	} : found;
	const ignore = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(sourceObject(spec.sourceRef, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(manifest), context)?.manifest, ["spec", "ignore"]);
	const variables = variablesOf(manifest, context);
	const components = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["components"]).flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._a)(path, String(each)) ?? []);
	const build = async (request) => {
		const declaredAt = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xi)(declaration, ["spec", "path"]);
		const opened = await (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.o)(content, name, request, declaredAt);
		if (opened.gap) return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_5__.a)(opened.gap)];
		const { tree } = opened;
		if (tree.filesIn(path).length === 0 && !tree.paths().some((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file, path)) && tree.filesBelow(path).length === 0 || (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.s)(written) === void 0) {
			const error = new _start_js__WEBPACK_IMPORTED_MODULE_0__._s(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(written)} of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(name)} is not a directory of its source.`, declaredAt);
			return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_5__.r)(error, declaredAt)];
		}
		const render = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_6__.t)({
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
			edit: (config) => edited((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(tree, path) ? config : { resources: resourcesBelow(tree, path, ignore) }, spec, tree, path),
			substitute: variables && ((text) => substitute(text, variables, request.settings.variables))
		});
		return async () => (await render()).map((built) => {
			const objects = built.objects.filter((object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, "ssa") !== "ignore");
			const applied = {
				...built,
				objects,
				gaps: [...built.gaps, ...(0,_content_js__WEBPACK_IMPORTED_MODULE_8__.n)(content, declaredAt)]
			};
			const release = (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.r)(applied, spec.commonMetadata);
			return tree === request.tree ? release : (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.c)(declaredAt, release);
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
		addresses: (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.t)(content),
		policy: policyOf(spec),
		destination: spec.kubeConfig ? JSON.stringify(spec.kubeConfig) : void 0,
		source: {
			row: "Source",
			name: (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.t)(content)[0] ?? path,
			version: (0,_content_js__WEBPACK_IMPORTED_MODULE_8__.l)(content),
			by: "Flux"
		},
		load: (request) => content.type === "here" ? build(request) : async () => (await build(request))()
	};
}
function edited(config, spec, tree, path) {
	const isThere = (component) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(tree, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._a)(path, String(component)) ?? path) !== void 0;
	const components = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["components"]).filter((each) => spec.ignoreMissingComponents !== true || isThere(each));
	const inline = (patch) => JSON.stringify(patch);
	const added = {
		components,
		patches: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["patches"]),
		patchesStrategicMerge: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["patchesStrategicMerge"]).map(inline),
		patchesJson6902: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["patchesJson6902"]).map((each) => ({
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, []),
			patch: inline((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, []).patch)
		}))
	};
	const lists = Object.entries(added).filter(([, items]) => items.length > 0);
	const set = {
		namespace: spec.targetNamespace,
		namePrefix: spec.namePrefix,
		nameSuffix: spec.nameSuffix
	};
	return {
		...withImages(config, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(spec, ["images"])),
		...Object.fromEntries(Object.entries(set).filter(([, value]) => typeof value === "string")),
		...Object.fromEntries(lists.map(([key, items]) => [key, [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(config, [key]), ...items]]))
	};
}
function policyOf({ prune, force, suspend, deletionPolicy = "MirrorPrune" }) {
	const mayPrune = (object) => ["prune", "reconcile"].every((name) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, name) !== "disabled");
	return {
		merge: "server",
		isOneOff: ({ manifest }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_12__.n)(manifest),
		prunes: (object) => prune === true && mayPrune(object),
		forces: (object) => force === true || (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, "force") === "enabled",
		removes: suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan") ? mayPrune : void 0,
		skipsUpdate: (object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, "ssa") === "ifnotpresent" || (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, "reconcile") === "disabled",
		mayExist: (object) => (0,_policy2_js__WEBPACK_IMPORTED_MODULE_11__.n)(object, "ssa") === "merge",
		handsOver: true
	};
}
// src/deployers/flux/flux.ts
const flux = { childrenOf(object, context) {
	switch (`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(object.manifest)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(object.manifest)}`) {
		case "kustomize.toolkit.fluxcd.io/Kustomization": return [kustomizationChild(object, context)];
		case "helm.toolkit.fluxcd.io/HelmRelease": return [helmReleaseChild(object, context)];
		default: return [];
	}
} };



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
	return ((0,_policy_js__WEBPACK_IMPORTED_MODULE_0__.t)(manifest, key) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yo)(manifest, [
		"metadata",
		"labels",
		key
	]) || "").toLowerCase();
}
function withCommonMetadata(release, common) {
	const maps = ["labels", "annotations"].filter((key) => Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(common, [key])).length > 0);
	if (maps.length === 0) return release;
	const add = (metadata) => ({
		...metadata,
		...Object.fromEntries(maps.map((key) => [key, {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(metadata, [key]),
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Go)(common, [key])
		}]))
	});
	const edit = (objects) => objects.map((object) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_2__.i)(object, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$t)(object.manifest, "metadata", add)));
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
		return written !== "" && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.os)(written, wanted ?? written) !== "different";
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Yo)(manifest, [
		"metadata",
		"labels",
		"app.kubernetes.io/managed-by"
	]) === "Helm" && names("name", releaseName) && names("namespace", namespace);
}



/***/ })

};
;