"use strict";
exports.id = 2899;
exports.ids = [2899];
exports.modules = {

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

/***/ 1430:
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
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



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
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
		remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy."
	};
}
function failed(address, { message, remedy }) {
	return {
		message: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.us)(message)}. What it holds is not checked.`,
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
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(address)} could not be fetched, so what it holds is not checked.`,
		remedy: `Make it reachable without a login, or commit a copy. The tool said: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.or)(complaint, {})}.`,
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
	if (/^(@|alias:)/.test(repository)) return failed(label, new _main_js__WEBPACK_IMPORTED_MODULE_1__.l("a repository must be given by its address, not by an alias"));
	return guarded([repository, address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartFrom(session, source));
}
function fetchChartArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(6029)]).then(__webpack_require__.bind(__webpack_require__, 6029))).chartArtifactFrom(session, source));
}
function fetchArtifact(source, permission) {
	return guarded([source.url], artifactLabel(source), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2371)]).then(__webpack_require__.bind(__webpack_require__, 4752))).artifactFrom(session, source));
}
function fetchGit(source, permission) {
	const { url, commit, revision, ref, semver, tag, branch } = source;
	return guarded([url], labelOf(url, commit || revision || ref || semver || tag || branch), permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2378)]).then(__webpack_require__.bind(__webpack_require__, 2378))).repositoryFrom(session, source));
}
async function guarded(addresses, label, { allowed, named }, fetch) {
	if (!addresses.some((address) => mayFetch(address, allowed, named))) return untrusted(label);
	try {
		return await fetch((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.n)());
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.l) return failed(label, error);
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

/***/ 2899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findParents: () => (/* binding */ findParents),
/* harmony export */   n: () => (/* binding */ declarationsIn),
/* harmony export */   t: () => (/* binding */ placesReading)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3947);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4905);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3105);
/* harmony import */ var _read_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(421);






// src/tools/kustomize/generated-config-maps.ts
const generatingFiles = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((tree) => {
	const paths = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hr)(tree);
	tree.prefetch(paths);
	return paths.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path)) ?? []).filter(({ text }) => text.includes("disableNameSuffixHash"));
});
function generatedConfigMaps(tree, name) {
	return generatingFiles(tree).flatMap((file) => {
		const config = file.text.includes(name) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__.i)(file)) : void 0;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, ["configMapGenerator"]).flatMap((generator, index) => {
			if (![(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(config, ["generatorOptions"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(generator, ["options"])].some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(each, ["disableNameSuffixHash"]) === true) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(generator, ["name"]) !== name) return [];
			const at = ["configMapGenerator", index];
			const entries = new Map(entriesOf(generator, at, file, tree).map((entry) => [entry.key, entry]));
			const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(config, ["namespace"]) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(generator, ["namespace"]);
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
	const texts = (key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(generator, [key]).map(String);
	const read = (written) => {
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(kustomization.path), written);
		return path === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path));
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
			key: path ? key : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(key),
			value: file.text,
			range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(file)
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
	written(files = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(this.#tree).manifests) {
		return this.#declaring(files).flatMap((source) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(this.#writtenIn, source.path, () => {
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
					directory: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file)
				}], notes).map((child) => ({
					...notes,
					child
				}));
			});
		}));
	}
	templated(files) {
		const inCharts = this.#declaring(files ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(this.#tree).manifests).filter((source) => source.path.includes("templates/") || !objectsWritten(source));
		const isRemoteOnly = ({ text }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(text).every(({ groups }) => this.#deployers.get(groups[0] ?? "")?.isRemoteOnly?.(text));
		const inTerraform = files ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(this.#tree).terraform;
		return [...inCharts.filter((source) => !isRemoteOnly(source)).map(({ path }) => path), ...inTerraform];
	}
	filesOf(kind, name, namespace) {
		return this.#writtenAs(kind, name).filter(({ object }) => mayBeIn(namespace, object)).flatMap(({ file, inputs = [] }) => [file, ...inputs]);
	}
	#declaring(files) {
		const manifests = [...files].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.aa)(path, _start_js__WEBPACK_IMPORTED_MODULE_0__.Fr));
		return this.#sources(manifests).filter(({ text }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(text).length > 0);
	}
	#declaredBy(object, scopes, written) {
		const { pair, settings } = this.#context;
		const referred = [];
		return (this.#deployers.get((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(object.manifest))?.childrenOf(object, {
			tree: this.#tree,
			settings,
			directory: () => {
				const file = written?.file ?? object.location.file.path;
				return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(file).find((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tr)(this.#tree, above)) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file);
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
			const cluster = clusterFolderOf((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(file));
			return own.length === 0 || !cluster || own.includes(cluster) || !this.#isBootstrapped(cluster);
		};
		const written = this.#writtenAs(kind, name).filter((each) => mayBeIn(namespace, each.object) && mayBeOurs(each));
		const names = new Set(scopes.flatMap(({ directory }) => directory.split("/")));
		const likeness = ({ file }) => file.split("/").filter((each) => names.has(each)).length;
		return written.toSorted((a, b) => likeness(b) - likeness(a))[0]?.object;
	}
	#isBootstrapped(cluster) {
		return this.#tree.filesIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(cluster, "flux-system")).length > 0;
	}
	#writtenAs(kind, name) {
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(this.#named, `${kind}/${name}`, () => {
			return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(this.#filesOfKind, `kind ${kind}`, () => {
				const isOfKind = new RegExp(`^ {0,2}"?kind"?: *["']?${kind.replace(/\W/g, "")}\\b`, "m");
				return this.#sources(this.#tree.grep([kind], _start_js__WEBPACK_IMPORTED_MODULE_0__.Fr)).filter(({ text }) => isOfKind.test(text));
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
		return paths.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zr)(this.#tree, path)) ?? []);
	}
};
const known = new WeakMap();
async function declarationsIn(tree, context) {
	const loaded = await Promise.all(_start_js__WEBPACK_IMPORTED_MODULE_0__.Hn.map(async ({ groups, load }) => {
		const deployer = await load();
		return groups.map((group) => [group, deployer]);
	}));
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(known, tree, () => new Declarations(tree, context, new Map(loaded.flat())));
}
function clusterFolderOf(directory) {
	return /^(.*\/)?clusters\/[^/]+/.exec(directory)?.[0];
}
function mayBeIn(namespace, { manifest }) {
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest);
	return own === void 0 || namespace === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)(own, namespace) !== "different";
}
const byKindAndName = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((objects) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(objects, ({ manifest }) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)}`));
const objectsWritten = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((source) => {
	const isDefinition = (text) => /^kind: *CustomResourceDefinition/m.test(text);
	const withoutDefinitions = () => {
		const documents = source.text.split(/^(?=---(?:\s|$))/m);
		return {
			...source,
			text: documents.map((each) => isDefinition(each) ? each.replace(/[^\n]+/g, "") : each).join("")
		};
	};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => (0,_read_objects_js__WEBPACK_IMPORTED_MODULE_5__.t)(isDefinition(source.text) ? withoutDefinitions() : source));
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
	const former = [...pair.changed].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.aa)(path, _start_js__WEBPACK_IMPORTED_MODULE_0__.Fr)).flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => pair.base.source(path))?.text ?? []);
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
	const templates = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gn)({
		...pair,
		changed: declaring
	}, {
		...settings,
		include: []
	}, []);
	const [top, deployed] = [[], []];
	for (const template of templates) {
		const { renderer, path } = template;
		const places = await placesReading(new Set([pair.base, pair.head].flatMap((tree) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(tree, renderer, path))), pair.head, context);
		const deploysIt = ({ file, child }) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(file, path) && child.places.some((place) => places.has(place));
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
	return [...(await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(pair.head))?.usersOf(files) ?? [], ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Dr)(pair.head, files, settings)].length > 0;
}
function withoutOffers(files, pair) {
	const { head } = pair;
	const textOf = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => head.source(path))?.text ?? "";
	const answers = new Map();
	const namesRepository = (chart) => {
		const paths = [...head.filesBelow(chart).filter((path) => /\.(ya?ml|tpl)$/.test(path) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path) !== "Chart.yaml"), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Or)(head, chart).flatMap((environment) => environment.files)];
		head.prefetch(paths);
		return [...new Set(paths.flatMap((path) => [...textOf(path).matchAll(REPOSITORY_URL)].map(([, url]) => url)))].some((url) => (0,_content_js__WEBPACK_IMPORTED_MODULE_1__.i)(url, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(chart, "Chart.yaml"), pair));
	};
	return files.filter((file) => {
		const chart = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(file).findLast((above) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Tr)(head, above));
		const deployers = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bn)(textOf(file));
		if (chart === void 0 || deployers.length === 0 || deployers.some(({ writesUrls }) => !writesUrls)) return true;
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(answers, chart, () => namesRepository(chart));
	});
}
async function placesReading(files, tree, { settings }) {
	const overlays = (await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(tree))?.usersOf(files) ?? [];
	const ignorable = [...files].flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path) === ".sourceignore" ? tree.filesBelow((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path)) : []);
	return new Set([
		...files,
		...ignorable,
		...overlays,
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Dr)(tree, files, settings)
	].flatMap((path) => [path, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(path)]));
}



/***/ }),

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/manifests/placeholders.ts
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";
function withPlaceholders(manifest, variables, fillText = (text) => substitute(text, variables)) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest) === "CustomResourceDefinition") return manifest;
	const isEncrypted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, ["sops", "mac"]) !== void 0;
	const isOff = ["labels", "annotations"].some((map) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, [
		"metadata",
		map,
		SUBSTITUTE
	]) === "disabled");
	const fill = (text) => {
		if (isEncrypted && ENCRYPTED.test(text)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)("encrypted", text);
		return isOff || !text.includes("${") ? text : fillText(text);
	};
	return mapTexts(isEncrypted ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._t)(manifest, "sops") : manifest, fill);
}
function substitute(text, variables) {
	const filled = text.replace(PLACEHOLDER, (_, whole, name, edit = "") => variables.has(name) && /^(:?[=-]|$)/.test(edit) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(variables.get(name)) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(whole, `placeholder ${whole}`));
	return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}
function mapTexts(value, fill) {
	if (typeof value === "string") return fill(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, fill));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return value;
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(fill(key)), mapTexts(item, fill)]));
}



/***/ }),

/***/ 421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ read_objects_exports),
/* harmony export */   t: () => (/* binding */ objectsInFile)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3105);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9722);





// src/tools/manifests/read-objects.ts
var read_objects_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ objectsInFile: () => objectsInFile });
const NO_SETTINGS = {
	variables: new Map(),
	namespace: void 0
};
function objectsInFile(file, settings = NO_SETTINGS, budget) {
	return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.n)(file, budget).map(({ manifest, document, path: top }) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.r)((0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest, settings.variables), settings.namespace), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ua)(file.path), {
		location: () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, top).range,
		origin: (path) => ({
			range: (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_2__.i)(document, [...top, ...path]).range,
			from: []
		})
	}));
}



/***/ })

};
;