"use strict";
exports.id = 4427;
exports.ids = [4427,845,4497];
exports.modules = {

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

/***/ 3918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fetch_exports),
/* harmony export */   c: () => (/* binding */ gapOf),
/* harmony export */   d: () => (/* binding */ notFetched),
/* harmony export */   i: () => (/* binding */ fetchGit),
/* harmony export */   l: () => (/* binding */ mayFetch),
/* harmony export */   n: () => (/* binding */ fetchChart),
/* harmony export */   o: () => (/* binding */ guarded),
/* harmony export */   r: () => (/* binding */ fetchChartArtifact),
/* harmony export */   s: () => (/* binding */ failed),
/* harmony export */   t: () => (/* binding */ fetchArtifact),
/* harmony export */   u: () => (/* binding */ notAllowed)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


// src/tools/remote/trust.ts
const FORGES = /^(github\.com|raw\.githubusercontent\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;
function mayFetch(address, allowed, named) {
	const place = placeOf(address);
	if (place === void 0) return false;
	const isUnder = (start) => start !== void 0 && `${place}/`.startsWith(`${start}/`);
	return allowed.map(placeOf).some(isUnder) || named().some((other) => sourceOf(placeOf(other)) === sourceOf(place));
}
function untrusted(address) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
		remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy."
	};
}
function failed(address, { message, remedy }) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(address)} could not be fetched: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.nc)(message)}. What it holds is not checked.`,
		remedy: remedy ?? "Check the address and the version, or commit a copy."
	};
}
function gapOf({ message, remedy }, range) {
	return {
		reason: message,
		remedy,
		range,
		mayHideObjects: true
	};
}
function notAllowed(address, range) {
	return gapOf(untrusted(address), range);
}
function notFetched(address, complaint, range) {
	return {
		mayHideObjects: true,
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(address)} could not be fetched, so what it holds is not checked.`,
		remedy: `Make it reachable without a login, or commit a copy. The tool said: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.qr)(complaint, {})}.`,
		range
	};
}
function placeOf(address) {
	const [location = "", query = ""] = address.replace(/^git::/i, "").split("?", 2);
	const bare = /^(https?|oci|ssh):\/\//i.test(location) ? location.replace(/^\w+:\/\/(git@)?/, "") : location.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/");
	if (!(/^\w[\w.-]*(:\d+)?(\/[\w.~+@/-]*)?$/.test(bare) && !/\/\.\.?(\/|$)/.test(bare)) || /=(-|%2d)/i.test(query)) return void 0;
	return bare.toLowerCase().replace(/\/+$/, "").replace(/\.git$/, "");
}
function sourceOf(place) {
	const repository = place?.split(/\.git\/|\/\/|\/-\//)[0];
	return repository && (FORGES.exec(repository)?.[0] ?? repository);
}
// src/tools/remote/fetch.ts
var fetch_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ fetchChart: () => fetchChart });
async function fetchChart(source, permission) {
	const { repository, name, version, digest } = source;
	const address = [repository.replace(/\/+$/, ""), name || []].flat().join("/");
	const label = labelOf(address, digest || version);
	if (/^(@|alias:)/.test(repository)) return failed(label, new _start_js__WEBPACK_IMPORTED_MODULE_1__.po("a repository must be given by its address, not by an alias"));
	return guarded([repository, address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(379), __webpack_require__.e(1557)]).then(__webpack_require__.bind(__webpack_require__, 1557))).chartFrom(session, source));
}
function fetchChartArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(379), __webpack_require__.e(1557)]).then(__webpack_require__.bind(__webpack_require__, 1557))).chartArtifactFrom(session, source));
}
function fetchArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(379)]).then(__webpack_require__.bind(__webpack_require__, 379))).artifactFrom(session, source));
}
function fetchGit(source, permission) {
	const { url, commit, revision, ref, semver, tag, branch } = source;
	return guarded([url], labelOf(url, commit || revision || ref || semver || tag || branch), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(9810)]).then(__webpack_require__.bind(__webpack_require__, 9810))).repositoryFrom(session, source));
}
async function guarded(addresses, label, { allowed, named }, fetch) {
	if (!addresses.some((address) => mayFetch(address, allowed, named))) return untrusted(label);
	try {
		return await fetch((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.oo)());
	} catch (error) {
		if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.po) return failed(label, error);
		throw error;
	}
}
function artifactLabel({ url, digest, semver, tag }) {
	return labelOf(url, digest || semver || tag || "latest");
}
function labelOf(address, version) {
	return version ? `${address} ${version}` : address;
}



/***/ }),

/***/ 4427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findParents: () => (/* binding */ findParents),
/* harmony export */   n: () => (/* binding */ declarationsIn),
/* harmony export */   t: () => (/* binding */ placesReading)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5747);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8338);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4497);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7641);
/* harmony import */ var _read_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(845);






// src/tools/kustomize/generated-config-maps.ts
const generatingFiles = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)((tree) => {
	const paths = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yi)(tree);
	tree.prefetch(paths);
	return paths.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => tree.source(path)) ?? []).filter(({ text }) => text.includes("disableNameSuffixHash"));
});
function generatedConfigMaps(tree, name) {
	return generatingFiles(tree).flatMap((file) => {
		const config = file.text.includes(name) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.i)(file)) : void 0;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(config, ["configMapGenerator"]).flatMap((generator, index) => {
			if (![(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(config, ["generatorOptions"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(generator, ["options"])].some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(each, ["disableNameSuffixHash"]) === true) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(generator, ["name"]) !== name) return [];
			const at = ["configMapGenerator", index];
			const entries = new Map(entriesOf(generator, at, file, tree).map((entry) => [entry.key, entry]));
			const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(config, ["namespace"]) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(generator, ["namespace"]);
			const manifest = {
				apiVersion: "v1",
				kind: "ConfigMap",
				metadata: {
					name,
					...namespace && { namespace }
				},
				data: Object.fromEntries([...entries].map(([key, { value }]) => [key, value]))
			};
			const location = () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.a)(file, at).range;
			const origin = ([, key]) => ({
				range: entries.get(String(key))?.range ?? location(),
				from: []
			});
			const inputs = [...entries.values()].map(({ range }) => range.file.path);
			return [{
				file: file.path,
				object: (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_4__.r)(manifest, "", {
					location,
					origin
				}),
				inputs
			}];
		});
	});
}
function entriesOf(generator, at, kustomization, tree) {
	const texts = (key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(generator, [key]).map(String);
	const read = (written) => {
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ms)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(kustomization.path), written);
		return path === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => tree.source(path));
	};
	const fromEnvs = texts("envs").flatMap((written) => read(written) ?? []).flatMap((file) => [...file.text.matchAll(/^[ \t\uFEFF]*([^\s#=]+)=(.*)/gm)].map(({ 0: line, 1: key = "", 2: value = "", index }) => ({
		key,
		value,
		range: {
			file,
			start: index,
			end: index + line.length
		}
	})));
	const fromLiterals = texts("literals").map((literal, index) => {
		const [key = "", ...rest] = literal.split("=");
		const { range } = (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.a)(kustomization, [
			...at,
			"literals",
			index
		]);
		return {
			key,
			value: rest.join("=").replace(/^(["'])(.*)\1$/s, "$2"),
			range
		};
	});
	const fromFiles = texts("files").flatMap((written) => {
		const [key = "", path] = written.split("=");
		const file = read(path ?? key);
		return file ? [{
			key: path ? key : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ks)(key),
			value: file.text,
			range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qa)(file)
		}] : [];
	});
	return [
		...fromEnvs,
		...fromLiterals,
		...fromFiles
	];
}
// src/deployers/declarations.ts
var Declarations = class {
	#tree;
	#context;
	#deployers;
	#filesOfKind = new Map();
	#named = new Map();
	#writtenIn = new Map();
	constructor(tree, context, deployers) {
		this.#tree = tree;
		this.#context = context;
		this.#deployers = deployers;
	}
	childrenOf(scopes) {
		return (scopes[0]?.objects ?? []).flatMap((object) => this.#declaredBy(object, scopes));
	}
	written(files = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wr)(this.#tree).manifests) {
		return this.#declaring(files).flatMap((source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(this.#writtenIn, source.path, () => {
			const { path: file } = source;
			const objects = objectsWritten(source) ?? [];
			return objects.flatMap((object) => {
				const notes = {
					file,
					referred: [],
					missing: []
				};
				return this.#declaredBy(object, [{
					objects,
					directory: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(file)
				}], notes).map((child) => ({
					...notes,
					child
				}));
			});
		}));
	}
	templated(files) {
		const inCharts = this.#declaring(files ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wr)(this.#tree).manifests).filter((source) => source.path.includes("templates/") || !objectsWritten(source));
		const isRemoteOnly = ({ text }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tr)(text).every(({ groups }) => this.#deployers.get(groups[0] ?? "")?.isRemoteOnly?.(text));
		const inTerraform = files ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.wr)(this.#tree).terraform;
		return [...inCharts.filter((source) => !isRemoteOnly(source)).map(({ path }) => path), ...inTerraform];
	}
	filesOf(kind, name, namespace) {
		return this.#writtenAs(kind, name).filter(({ object }) => mayBeIn(namespace, object)).flatMap(({ file, inputs = [] }) => [file, ...inputs]);
	}
	#declaring(files) {
		const manifests = [...files].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, _start_js__WEBPACK_IMPORTED_MODULE_0__.Hi));
		return this.#sources(manifests).filter(({ text }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tr)(text).length > 0);
	}
	#declaredBy(object, scopes, written) {
		const { pair, settings } = this.#context;
		const referred = [];
		return (this.#deployers.get((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(object.manifest))?.childrenOf(object, {
			tree: this.#tree,
			settings,
			directory: () => {
				const file = written?.file ?? object.location.file.path;
				return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ws)(file).find((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mi)(this.#tree, above)) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(file);
			},
			isThisRepository: (url, path) => (0,_content_js__WEBPACK_IMPORTED_MODULE_1__.i)(url, path, pair),
			lookup: (kind, name, namespace) => {
				const rendered = scopes.flatMap(({ objects }) => byKindAndName(objects).get(`${kind}/${name}`) ?? []).find((each) => mayBeIn(namespace, each));
				const found = rendered ?? this.#nearestWritten({
					kind,
					name,
					namespace
				}, scopes);
				if (!rendered) written?.referred.push(...this.filesOf(kind, name, namespace));
				if (found) referred.push(found);
				else written?.missing.push({
					kind,
					name,
					namespace
				});
				return found;
			}
		}) ?? []).map((child) => ({
			...child,
			referred
		}));
	}
	#nearestWritten({ kind, name, namespace }, scopes) {
		const own = scopes.flatMap(({ directory }) => clusterFolderOf(directory) ?? []);
		const mayBeOurs = ({ file }) => {
			const cluster = clusterFolderOf((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(file));
			return own.length === 0 || !cluster || own.includes(cluster) || !this.#isBootstrapped(cluster);
		};
		const written = this.#writtenAs(kind, name).filter((each) => mayBeIn(namespace, each.object) && mayBeOurs(each));
		const names = new Set(scopes.flatMap(({ directory }) => directory.split("/")));
		const likeness = ({ file }) => file.split("/").filter((each) => names.has(each)).length;
		return written.toSorted((a, b) => likeness(b) - likeness(a))[0]?.object;
	}
	#isBootstrapped(cluster) {
		return this.#tree.filesIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(cluster, "flux-system")).length > 0;
	}
	#writtenAs(kind, name) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(this.#named, `${kind}/${name}`, () => {
			return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(this.#filesOfKind, `kind ${kind}`, () => {
				const isOfKind = new RegExp(`^ {0,2}"?kind"?: *["']?${kind.replace(/\W/g, "")}\\b`, "m");
				return this.#sources(this.#tree.grep([kind], _start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)).filter(({ text }) => isOfKind.test(text));
			}).filter(({ text }) => text.includes(name)).flatMap((source) => {
				return (byKindAndName(objectsWritten(source) ?? []).get(`${kind}/${name}`) ?? []).map((object) => ({
					file: source.path,
					object
				}));
			}), ...kind === "ConfigMap" ? generatedConfigMaps(this.#tree, name) : []];
		});
	}
	#sources(paths) {
		this.#tree.prefetch(paths);
		return paths.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ki)(this.#tree, path)) ?? []);
	}
};
const known = new WeakMap();
async function declarationsIn(tree, context) {
	const loaded = await Promise.all(_start_js__WEBPACK_IMPORTED_MODULE_0__.Dr.map(async ({ groups, load }) => {
		const deployer = await load();
		return groups.map((group) => [group, deployer]);
	}));
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(known, tree, () => new Declarations(tree, context, new Map(loaded.flat())));
}
function clusterFolderOf(directory) {
	return /^(.*\/)?clusters\/[^/]+/.exec(directory)?.[0];
}
function mayBeIn(namespace, { manifest }) {
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest);
	return own === void 0 || namespace === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)(own, namespace) !== "different";
}
const byKindAndName = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)((objects) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ya)(objects, ({ manifest }) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest)}`));
const objectsWritten = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)((source) => {
	const isDefinition = (text) => /^kind: *CustomResourceDefinition/m.test(text);
	const withoutDefinitions = () => {
		const documents = source.text.split(/^(?=---(?:\s|$))/m);
		return {
			...source,
			text: documents.map((each) => isDefinition(each) ? each.replace(/[^\n]+/g, "") : each).join("")
		};
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_read_objects_js__WEBPACK_IMPORTED_MODULE_5__.t)(isDefinition(source.text) ? withoutDefinitions() : source));
});
// src/deployers/find-parents.ts
const MAY_BE_DEPLOYED = /\.(ya?ml|json|tpl|tgz|env|properties|jsonnet|libsonnet)$|(^|\/)(templates|files)\//;
const REPOSITORY_URL = /^[^#\n]{0,200}?(?:repo|git|url)[^#\n]{0,200}?((?:\w{1,9}:\/\/|git@)[^\s"']+)/gim;
async function findParents(changed, context) {
	const { pair, settings } = context;
	const [old, next] = [await declarationsIn(pair.base, context), await declarationsIn(pair.head, context)];
	const sides = [{
		tree: pair.base,
		declarations: old.written(pair.changed)
	}, {
		tree: pair.head,
		declarations: next.written()
	}];
	const templated = await mayBeDeployed(changed, context) ? next.templated() : [];
	const leads = new Set([...changed, ...templated]);
	const leading = new Set();
	const former = [...pair.changed].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Es)(path, _start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)).flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => pair.base.source(path))?.text ?? []);
	const isGone = ({ kind, name, namespace }) => former.some((text) => text.includes(name) && text.toLowerCase().includes(kind.toLowerCase())) && old.filesOf(kind, name, namespace).some((file) => pair.changed.has(file));
	const orphans = new Set(next.written().filter(({ missing }) => missing.some(isGone)));
	for (let size = -1; size < leads.size;) {
		size = leads.size;
		const touched = new Set([...await placesReading(leads, pair.base, context), ...await placesReading(leads, pair.head, context)]);
		for (const { declarations } of sides) for (const written of declarations) {
			const places = [
				written.file,
				...written.referred,
				...written.child.places.map(_content_js__WEBPACK_IMPORTED_MODULE_1__.a)
			];
			if (!orphans.has(written) && !places.some((place) => touched.has(place))) continue;
			leading.add(written);
			leads.add(written.file);
		}
	}
	const inTemplates = [...templated, ...old.templated(pair.changed)];
	const declaring = new Set([...withoutOffers(inTemplates, pair), ...[...leading].map(({ file }) => file)]);
	const templates = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jr)({
		...pair,
		changed: declaring
	}, {
		...settings,
		include: []
	}, []);
	const [top, deployed] = [[], []];
	for (const template of templates) {
		const { renderer, path } = template;
		const places = await placesReading(new Set([pair.base, pair.head].flatMap((tree) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ar)(tree, renderer, path))), pair.head, context);
		const deploysIt = ({ file, child }) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ds)(file, path) && child.places.some((place) => places.has(place));
		([...leading].some(deploysIt) ? deployed : top).push(template);
	}
	return {
		leads,
		parents: [top, deployed]
	};
}
async function mayBeDeployed(changed, { pair, settings }) {
	const files = new Set([...changed].filter((path) => !path.endsWith(".md")));
	if ([...files].some((path) => MAY_BE_DEPLOYED.test(path))) return true;
	return [...(await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(pair.head))?.usersOf(files) ?? [], ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pi)(pair.head, files, settings)].length > 0;
}
function withoutOffers(files, pair) {
	const { head } = pair;
	const textOf = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => head.source(path))?.text ?? "";
	const answers = new Map();
	const namesRepository = (chart) => {
		const paths = [...head.filesBelow(chart).filter((path) => /\.(ya?ml|tpl)$/.test(path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ks)(path) !== "Chart.yaml"), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fi)(head, chart).flatMap((environment) => environment.files)];
		head.prefetch(paths);
		return [...new Set(paths.flatMap((path) => [...textOf(path).matchAll(REPOSITORY_URL)].map(([, url]) => url)))].some((url) => (0,_content_js__WEBPACK_IMPORTED_MODULE_1__.i)(url, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(chart, "Chart.yaml"), pair));
	};
	return files.filter((file) => {
		const chart = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ws)(file).findLast((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mi)(head, above));
		const deployers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tr)(textOf(file));
		if (chart === void 0 || deployers.length === 0 || deployers.some(({ writesUrls }) => !writesUrls)) return true;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(answers, chart, () => namesRepository(chart));
	});
}
async function placesReading(files, tree, { settings }) {
	const overlays = (await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xi)(tree))?.usersOf(files) ?? [];
	const ignorable = [...files].flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ks)(path) === ".sourceignore" ? tree.filesBelow((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(path)) : []);
	return new Set([
		...files,
		...ignorable,
		...overlays,
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pi)(tree, files, settings)
	].flatMap((path) => [path, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ws)(path)]));
}



/***/ }),

/***/ 8338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ locateIn),
/* harmony export */   i: () => (/* binding */ locate),
/* harmony export */   n: () => (/* binding */ manifestsIn),
/* harmony export */   r: () => (/* binding */ readableManifests),
/* harmony export */   t: () => (/* binding */ appliedObjectsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3483);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9580);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4497);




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
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(document);
	const key = `${document.start} ${document.end}`;
	const known = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(outlines, document.file, () => new Map());
	const options = {
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false
	};
	const outline = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(known, key, () => (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__.t)(prepare?.(text) ?? text, options) ?? new yaml__WEBPACK_IMPORTED_MODULE_1__/* .Document */ .yo());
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
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => manifestsIn(tree.source(path) ?? {
		path,
		text: ""
	}))?.map(({ manifest }) => manifest) ?? [];
}
function appliedObjectsIn(document, budget) {
	return itemsOf((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.r)(document, budget), document, []).map((written) => complete(written).manifest);
}
function itemsOf(value, document, path) {
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value) || Object.keys(value).length === 0) return [];
	const items = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(value, "items");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(value).endsWith("List") || !(Array.isArray(items) || items === null)) return [{
		manifest: value,
		document,
		path
	}];
	const type = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(value) === "List" ? {} : {
		apiVersion: value.apiVersion,
		kind: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(value).slice(0, -4)
	};
	return (items ?? []).flatMap((item, index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(item) ? itemsOf({
		...type,
		...item
	}, document, [
		...path,
		"items",
		index
	]) : []);
}
function complete(written) {
	const missing = ["apiVersion", "kind"].filter((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(written.manifest, [key]));
	if (missing.length === 0) return withOneName(written);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`This object has no ${missing.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws).join(" and no ")}.`, locate(written.document, written.path).range);
}
function withOneName(written) {
	const { manifest, document } = written;
	const kind = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest);
	if (!/^(Secret|ConfigMap)$/.test(kind) || (manifest.data ?? manifest.stringData) !== void 0) return written;
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$a)(document);
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zr)(text).filter(({ path }) => /^(items\.)?metadata\.name$/.test(path?.join(".") ?? ""));
	const second = names.find(({ start, end, isRepeated }, index) => {
		const first = names[index - 1];
		return isRepeated && text.slice(start, end) !== text.slice(first?.start, first?.end);
	});
	if (second === void 0) return written;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ac(`This ${kind} has two names and no data. Is ${kind === "Secret" ? "`stringData:` or `data:`" : "`data:`"} missing above, or indented too far?`, {
		file: document.file,
		start: document.start + second.start,
		end: document.start + second.end
	});
}
function isMeant({ manifest }) {
	const [apiVersion, kind] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ha)(manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)];
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(apiVersion, kind)) return false;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(manifest, ["metadata", "name"]) !== void 0) return apiVersion + kind !== "" || manifest.spec !== void 0;
	if (kind === "" || !/^([a-z\d.-]+\/)?v\d/.test(apiVersion)) return false;
	return manifest.metadata !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) !== "" && (manifest.spec ?? manifest.data) !== void 0;
}



/***/ }),

/***/ 7641:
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
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


// src/tools/manifests/manifest-object.ts
function manifestObject(manifest, file, whereabouts, dependences = []) {
	const show = (value, path) => {
		const sample = dependences.find((each) => each.shown !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(path, each.path));
		const own = typeof value === "object" ? value : sample?.shown ?? value;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ea)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ka)(manifest), path, own, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(manifest, path.slice(0, -1)));
	};
	return {
		manifest,
		file,
		get location() {
			return whereabouts.location();
		},
		trace(path) {
			const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(manifest, path);
			const followed = dependences.filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(each.path, path) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Zo)(path, each.path));
			return {
				get origin() {
					return whereabouts.origin(path);
				},
				get shown() {
					return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Po)(value) ? void 0 : show(value, path);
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
	const trace = (path) => ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(manifest, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$o)(object.manifest, path)) ? object : edited).trace(path);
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
	if (namespace === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ja)(manifest) !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ga)(manifest)) return manifest;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gt)(manifest, "metadata", (metadata) => ({
		...metadata,
		namespace
	}));
}
function childrenOf(value) {
	return Array.isArray(value) ? [...value.entries()] : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Mo)(value);
}
function variablesIn(value) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ec)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.jo)(value)).map((name) => `var.${/^\w*/.exec(name)?.[0]}`);
}



/***/ }),

/***/ 4497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parse_exports),
/* harmony export */   i: () => (/* binding */ parseFile),
/* harmony export */   n: () => (/* binding */ newBudget),
/* harmony export */   r: () => (/* binding */ parseDocument),
/* harmony export */   t: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2831);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);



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
	return { left: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.manifestItems };
}
const OPTIONS = {
	schema: KUBECTL_SCHEMA,
	json: true,
	maxDepth: _start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.nestingDepth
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
		throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(`This is not valid YAML: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(reason)}.`, {
			...range,
			start,
			end: start
		});
	}
}
function expand(value, depth, budget, range) {
	if (depth > _start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.nestingDepth) throw tooDeep(range);
	spend(budget, typeof value === "string" ? 1 + (value.length >> 6) : 1, range);
	if (typeof value === "string") return value.startsWith("﷓") ? "<<" : unmarked(value);
	if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1, budget, range));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ko)(value)) return value ?? null;
	const entries = [];
	for (const [key, item] of Object.entries(value)) {
		if (key === "[object Object]") throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac("This is not valid YAML: a map is used as a key.", range);
		const child = expand(item, depth + 1, budget, range);
		if (!key.startsWith("﷓")) entries.push([unmarked(key), child]);
		else for (const entry of merged(child, range)) entries.push(entry);
	}
	return Object.fromEntries(entries);
}
function merged(value, range) {
	return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => {
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ko)(map)) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac("This is not valid YAML: only maps can be merged with `<<`.", range);
		return Object.entries(map);
	});
}
function unmarked(text) {
	return text.replace(/[\uFDD0-\uFDD3]/g, "�");
}
function spend(budget, size, range) {
	budget.left -= size;
	if (budget.left >= 0) return;
	const most = _start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.manifestItems.toLocaleString("en");
	throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.rc(`With YAML aliases written out, the manifests pass the limit of ${most} items.`, range);
}
function tooDeep(range) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_2__.rc(`The YAML is nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.nestingDepth} levels.`, range);
}



/***/ }),

/***/ 8482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/tools/manifests/placeholders.ts
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";
function withPlaceholders(manifest, variables, fillText = (text) => substitute(text, variables)) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) === "CustomResourceDefinition") return manifest;
	const isEncrypted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, ["sops", "mac"]) !== void 0;
	const isOff = ["labels", "annotations"].some((map) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, [
		"metadata",
		map,
		SUBSTITUTE
	]) === "disabled");
	const fill = (text) => {
		if (isEncrypted && ENCRYPTED.test(text)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$s)("encrypted", text);
		return isOff || !text.includes("${") ? text : fillText(text);
	};
	return mapTexts(isEncrypted ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yt)(manifest, "sops") : manifest, fill);
}
function substitute(text, variables) {
	const filled = text.replace(PLACEHOLDER, (_, whole, name, edit = "") => variables.has(name) && /^(:?[=-]|$)/.test(edit) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(variables.get(name)) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$s)(whole, `placeholder ${whole}`));
	return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}
function mapTexts(value, fill) {
	if (typeof value === "string") return fill(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, fill));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return value;
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(value).map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(fill(key)), mapTexts(item, fill)]));
}



/***/ }),

/***/ 845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ read_objects_exports),
/* harmony export */   t: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8338);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7641);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8482);





// src/tools/manifests/read-objects.ts
var read_objects_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ objectsInFile: () => objectsInFile });
const NO_SETTINGS = {
	variables: new Map(),
	namespace: void 0
};
function objectsInFile(file, settings = NO_SETTINGS, budget) {
	return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.n)(file, budget).map(({ manifest, document, path: top }) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.r)((0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest, settings.variables), settings.namespace), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ks)(file.path), {
		location: () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, top).range,
		origin: (path) => ({
			range: (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, [...top, ...path]).range,
			from: []
		})
	}));
}



/***/ }),

/***/ 9580:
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