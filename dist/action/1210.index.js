"use strict";
exports.id = 1210;
exports.ids = [1210];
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

/***/ 1210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helmfileDeployment: () => (/* binding */ helmfileDeployment)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2943);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(901);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7632);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3105);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4905);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9281);
/* harmony import */ var _chart_source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4838);










// src/deployers/helmfile/templating.ts
function isTemplated({ path, text }) {
	return (path.endsWith(".gotmpl") ? text : text.replace(/(^|\s)#.*/g, "")).includes("{{");
}
function filesNamedIn({ path, text }, tree) {
	const outsideActions = text.replace(/\{\{.*?(\}\}(\s*`\s*\}\})?|$)/gm, "*").replace(/\*+/g, "*");
	return [...new Set(`${outsideActions} ${text}`.split(/[\s"'`,[\]{}()]+/))].filter((word) => /\.(ya?ml|gotmpl|json)$/.test(word)).flatMap((word) => filesMatching(word, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path), tree));
}
function filesMatching(pattern, directory, tree) {
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, pattern);
	if (path === void 0) return [];
	return path.includes("*") ? tree.paths().filter((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jr)(path, file)).sort() : [path];
}
// src/deployers/helmfile/releases.ts
const NOT_MODELLED = [...[
	"inherit",
	"dependencies",
	"strategicMergePatches",
	"jsonPatches",
	"transformers"
], ...[
	"postRenderer",
	"forceNamespace",
	"installedTemplate",
	"valuesTemplate",
	"setTemplate"
]];
function entriesIn(file, tree) {
	const documents = (0,_parse_js__WEBPACK_IMPORTED_MODULE_7__.t)(file).map((range) => ({
		range,
		config: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)((0,_parse_js__WEBPACK_IMPORTED_MODULE_7__.r)(range), [])
	}));
	const bases = documents.flatMap(({ config }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, ["bases"])).flatMap((written) => filesMatching((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(written), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file.path), tree)).flatMap((path) => tree.source(path) ?? []);
	const layers = [...bases.flatMap((base) => isTemplated(base) ? [] : (0,_parse_js__WEBPACK_IMPORTED_MODULE_7__.t)(base)).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)((0,_parse_js__WEBPACK_IMPORTED_MODULE_7__.r)(each), [])), ...documents.map((each) => each.config)];
	const repositories = layers.flatMap((layer) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(layer, ["repositories"]).map(repositoryOf));
	const helmDefaults = Object.assign({}, ...layers.map((layer) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(layer, ["helmDefaults"])));
	const helmfile = {
		file,
		tree,
		config: Object.assign({}, ...layers, { helmDefaults }),
		bases,
		repositories: new Map(repositories)
	};
	return documents.flatMap(({ range, config: own }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(own, ["releases"]).map((fields, index) => {
		const at = (path) => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_6__.i)(range, [
			"releases",
			index,
			...path
		]).range;
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(fields) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vo)(fields.name)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps("A release needs a `name`.", at([]));
		return entryOf((0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_5__.r)(fields, "", {
			location: () => at([]),
			origin: (path) => ({
				range: at(path),
				from: []
			})
		}), at, helmfile);
	}));
}
function repositoryOf(entry) {
	const { name, url, oci } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(entry, []);
	return [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(name), oci === true ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(url).replace(/^(oci:\/\/)?/, "oci://") : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(url)];
}
function entryOf(declaration, at, helmfile) {
	const { file, tree, config, repositories } = helmfile;
	const fields = {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(config, ["helmDefaults"]),
		...declaration.manifest
	};
	const text = (key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vo)(fields[key]) ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(fields[key]);
	const [releaseName = "", chart = "", version] = [
		"name",
		"chart",
		"version"
	].map(text);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(config, ["namespace"]) ?? text("namespace");
	const [alias = "", ...rest] = chart.split("/");
	const repository = repositories.get(alias);
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file.path);
	const target = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(file.path) ? "" : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(file.path), text("kubeContext")].filter(Boolean).join(" ");
	const values = new ValueReader(declaration, helmfile, fields);
	const child = (0,_chart_child_js__WEBPACK_IMPORTED_MODULE_8__.t)({
		...(0,_chart_source_js__WEBPACK_IMPORTED_MODULE_9__.t)({
			chart: repository ? rest.join("/") : chart,
			repository,
			version
		}, tree, path),
		declaration,
		path,
		by: "helmfile",
		layers: values.layers,
		destination: target || void 0,
		name: [
			"release",
			namespace ?? [],
			releaseName
		].flat().join("/"),
		policy: (0,_policy3_js__WEBPACK_IMPORTED_MODULE_2__.n)({
			releaseName,
			namespace,
			takesOwnership: fields.takeOwnership === true,
			overwrites: fields.force === true ? "always" : void 0
		}),
		options: fields.force === true,
		release: {
			releaseName,
			namespace,
			isUpgrade: true,
			kubeVersion: text("kubeVersion") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(config, ["kubeVersion"]),
			apiVersions: [fields, config].flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(each, ["apiVersions"]).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho))
		},
		versionAt: () => at([version === void 0 ? "chart" : "version"])
	});
	const addresses = [...child.addresses, ...repositories.values()];
	return {
		child: {
			...child,
			addresses,
			isBound: !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(file.path)
		},
		isInstalled: fields.installed !== false,
		files: [...values.unread, ...helmfile.bases.map((base) => base.path)]
	};
}
var ValueReader = class {
	layers;
	unread = [];
	#release;
	#helmfile;
	#isLenient;
	constructor(release, helmfile, fields) {
		this.#release = release;
		this.#helmfile = helmfile;
		this.#isLenient = (fields.missingFileHandler ?? helmfile.config.missingFileHandler ?? "Error") !== "Error";
		const each = (key, read) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(fields, [key]).flatMap((item, index) => read(item, [key, index]));
		const unmodelled = NOT_MODELLED.filter((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yo)(fields[key]));
		const reason = `What ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.es)(unmodelled.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo))} of this release does is not checked.`;
		this.layers = [
			...helmfile.bases.filter(isTemplated).map(({ path }) => this.#templatedBase(path)),
			...each("values", (item, path) => this.#values(item, path)),
			...each("secrets", (item) => this.#matching(item).map((path) => this.#secret(path))),
			...each("set", (item, path) => [this.#set(item, path, "auto")]),
			...each("setString", (item, path) => [this.#set(item, path, "string")]),
			...unmodelled.length > 0 ? [this.#unchecked(reason, JSON.stringify(unmodelled.map((key) => fields[key])))] : []
		];
	}
	#values(item, at) {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(item)) return [{
			type: "json",
			values: item,
			origin: (path) => this.#release.trace([...at, ...path]).origin
		}];
		if (/^\w+:/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(item)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(item).startsWith("/")) return [{
			type: "unknown",
			what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(item))
		}];
		const { file, tree, config } = this.#helmfile;
		return this.#matching(item).map((path) => {
			const source = path.endsWith(".gotmpl") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path)) : void 0;
			if (!source || !isTemplated(source)) return {
				type: "path",
				path,
				from: { type: "here" },
				isOptional: this.#isLenient
			};
			const given = JSON.stringify([
				config.environments,
				config.values,
				config.bases
			]);
			const named = [...filesNamedIn({
				...file,
				text: given
			}, tree), ...filesNamedIn(source, tree)];
			const reason = `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} is a template, which is never run, so the chart is rendered without its values.`;
			return this.#unchecked(reason, given + this.#digestOf([path, ...named]));
		});
	}
	#templatedBase(path) {
		const reason = `The base ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} is a template, which is never run, so what it sets is not checked.`;
		return this.#unchecked(reason, this.#digestOf([path]));
	}
	#secret(path) {
		const reason = `The secrets in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} cannot be read, so the chart is rendered without them.`;
		return this.#unchecked(reason, this.#digestOf([path]));
	}
	#set(item, at, as) {
		const { name, value, values, file } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(item, []);
		const entry = {
			type: "set",
			key: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(name),
			origin: () => this.#release.trace(at).origin
		};
		const escaped = (each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(each).replace(/[{},]/g, "\\$&");
		if (Array.isArray(values)) return {
			...entry,
			as,
			value: `{${values.map(escaped).join()}}`
		};
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vo)(file)) return {
			...entry,
			as,
			value: escaped(value)
		};
		const [path = ""] = this.#matching(file);
		this.unread.push(path);
		const source = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => this.#helmfile.tree.source(path));
		return source ? {
			...entry,
			as: "literal",
			value: source.text
		} : {
			type: "unknown",
			what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(file))
		};
	}
	#unchecked(reason, identity) {
		return {
			type: "unchecked",
			reason,
			identity,
			remedy: "Review the change with `helmfile diff`."
		};
	}
	#matching(pattern) {
		return filesMatching((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(pattern), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(this.#helmfile.file.path), this.#helmfile.tree);
	}
	#digestOf(paths) {
		this.unread.push(...paths);
		const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.createHash)("sha256");
		for (const path of paths) hash.update((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => this.#helmfile.tree.bytes(path)) ?? "");
		return hash.digest("hex");
	}
};
// src/deployers/helmfile/helmfile.ts
const SIDES = ["base", "head"];
function helmfileDeployment(path) {
	const directory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path);
	const deployable = {
		deployment: {
			renderer: "helm",
			path: directory,
			basePath: directory,
			removed: false,
			name: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path)
		},
		read: async (context) => readDeployment(deployable, path, context)
	};
	return deployable;
}
function readDeployment(deployable, path, context) {
	const sides = {
		base: readHelmfile(context.pair.base, path),
		head: readHelmfile(context.pair.head, path)
	};
	const { base, head } = sides;
	return {
		reads(files, side) {
			const places = new Set([path, ...(side ? [side] : SIDES).flatMap((each) => sides[each].places)]);
			return [...files].some((file) => [file, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(file)].some((place) => places.has(place)));
		},
		async render() {
			const installed = ({ entries }) => base.isTemplated || head.isTemplated ? [] : entries.flatMap((each) => each.isInstalled ? each.child : []);
			const switchedOff = new Set(head.entries.flatMap(({ child, isInstalled }) => isInstalled ? [] : child.name));
			const old = context.pair.head.has(path) ? [base.own] : [];
			const policy = {
				base: _policy3_js__WEBPACK_IMPORTED_MODULE_2__.t,
				head: _policy3_js__WEBPACK_IMPORTED_MODULE_2__.t
			};
			return {
				...(0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__.t)(deployable, context, {
					base: old,
					head: [head.own],
					policy
				}),
				children: {
					base: installed(base),
					head: installed(head)
				},
				deletes: (object) => base.entries.some(({ child }) => child.declaration === object && switchedOff.has(child.name))
			};
		}
	};
}
function readHelmfile(tree, path) {
	const empty = {
		own: (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.o)([]),
		entries: [],
		places: []
	};
	try {
		const file = tree.source(path);
		if (!file) return empty;
		if (isTemplated(file)) return {
			...empty,
			own: unread(file),
			places: filesNamedIn(file, tree),
			isTemplated: true
		};
		const entries = entriesIn(file, tree);
		return {
			...empty,
			entries,
			places: entries.flatMap(({ child, files }) => [...child.places, ...files])
		};
	} catch (error) {
		return {
			...empty,
			own: (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
				path,
				text: ""
			}))
		};
	}
}
function unread(file) {
	return (0,_release_js__WEBPACK_IMPORTED_MODULE_1__.a)({
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(file.path)} is a templated helmfile, so its releases are not checked. Its templates could run commands.`,
		remedy: "Review the change with `helmfile diff`, or write the releases as plain YAML.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(file),
		mayHideObjects: true
	});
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



/***/ })

};
;