"use strict";
exports.id = 7988;
exports.ids = [7988];
exports.modules = {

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

/***/ 7988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   giveUpOn: () => (/* binding */ giveUpOn),
/* harmony export */   installSides: () => (/* binding */ installSides),
/* harmony export */   versionChanges: () => (/* binding */ versionChanges)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8085);


// src/tools/terraform/remote/install-sides.ts
async function installSides(base, head, { settings, trusted, changed, isAwaited }) {
	const calls = [base, head].flatMap((side) => side ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.S)(side.root) : []);
	const awaited = new Set(calls.filter(({ call }) => isAwaited(call)).map(idOf));
	const options = {
		settings,
		trusted,
		isLeftAlone: (call) => !awaited.has(idOf(call))
	};
	const old = base && new _install_js__WEBPACK_IMPORTED_MODULE_1__.t(base.tree, base.root, options);
	const alsoTrusted = (async () => {
		await old?.install();
		return old?.installations.map(({ source }) => source.address) ?? [];
	})();
	const sides = {
		base: old,
		head: new _install_js__WEBPACK_IMPORTED_MODULE_1__.t(head.tree, head.root, {
			...options,
			alsoTrusted
		})
	};
	await Promise.all([alsoTrusted, sides.head.install()]);
	for (const [earlier, later] of pairsIn(sides)) {
		const missing = later.installed.missing ?? earlier.installed.missing ?? staleFolder(earlier, later, changed);
		if (missing) {
			for (const each of [earlier, later]) if (each.installed.directory !== void 0) each.installed = { missing };
		}
	}
	return sides;
}
function giveUpOn({ message, range }, sides) {
	const open = [sides.base, sides.head].flatMap((side) => side?.installations ?? []).filter(({ installed }) => installed.directory);
	const isAtFault = ({ call, installed: { directory = "" } }) => range !== void 0 && ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(range.file.path, directory) || range.file === call.range.file && call.bodies.some((body) => range.start >= call.range.start && range.end <= body.range.end));
	const ids = new Set(open.filter(isAtFault).map(idOf));
	for (const each of open.filter((installation) => ids.size === 0 || ids.has(idOf(installation)))) each.installed = { missing: {
		message: `The template cannot be rendered with ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(each.source))}, even in base. ${message}`,
		remedy: "If a value is missing, give it in the settings. If the module holds no Kubernetes objects, say so under `modules` there."
	} };
	return open.length > 0;
}
function versionChanges(sides) {
	return pairsIn(sides).flatMap(([{ installed: before }, { installed: after, names }]) => {
		if (before.directory === void 0 || after.directory === void 0 || before.version === after.version) return [];
		const [from, to] = [before, after].map(({ version }) => version === void 0 ? "unpinned" : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(version));
		return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(names.map((name) => `module.${name}`).join("."))} ${from} → ${to}`;
	});
}
function staleFolder(earlier, later, changed) {
	const { directory } = later.installed;
	if (later.mapped.kind !== "folder" || directory === void 0 || directory !== earlier.installed.directory) return void 0;
	if (earlier.source.version === later.source.version || [...changed].some((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, directory))) return void 0;
	return {
		message: `The settings map both versions to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)}, which does not change.`,
		remedy: "Update that folder in the same change, or put `{version}` in its name under `modules` in the settings."
	};
}
function pairsIn({ base, head }) {
	const earlier = new Map(base?.installations.map((each) => [idOf(each), each]));
	return head.installations.flatMap((later) => {
		const old = earlier.get(idOf(later));
		return old ? [[old, later]] : [];
	});
}
function idOf({ names }) {
	return JSON.stringify(names);
}



/***/ }),

/***/ 8085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Installer)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1430);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// src/tools/terraform/remote/mappings.ts
function mapSource(source, mappings) {
	const inPackage = stepsOf(source.address);
	const steps = [...inPackage, ...source.folder === "." ? [] : source.folder.split("/")];
	const [match] = mappings.map((mapping) => ({
		mapping,
		start: stepsOf(mapping.source.replace(/\?.*/, ""))
	})).filter(({ start }) => start.length > 0 && start.every((step, at) => step.toLowerCase() === steps[at]?.toLowerCase())).sort((a, b) => b.start.length - a.start.length);
	const { folder, mirror, objects = !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.hr)(source.address) } = match?.mapping ?? {};
	const matched = match?.start.length ?? 0;
	if (folder !== void 0) {
		const version = source.version?.replace(/^\s*=\s*/, "") ?? "";
		return {
			kind: "folder",
			path: node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join(folder.replaceAll("{version}", () => version), ...steps.slice(matched))
		};
	}
	if (mirror === void 0) return objects ? {
		kind: "fetch",
		source,
		allowed: []
	} : { kind: "no objects" };
	const start = mirror.replace(source.kind === "registry" ? /^\w+:\/\// : /^git::/, "").replace(/\/+$/, "");
	const rest = inPackage.slice(matched);
	const address = [start, ...rest].join("/") + (rest.length > 0 && source.address.endsWith(".git") ? ".git" : "");
	return {
		kind: "fetch",
		source: {
			...source,
			address
		},
		allowed: [start]
	};
}
function stepsOf(address) {
	const steps = address.replace(/^(\w+::)?(\w+:\/\/)?([^@/]*@)?/, "").replace(/^([\w.-]+):(?!\d+(\/|$))/, "$1/").split("/").flatMap((step) => step.replace(/\.git$/, "") || []);
	return steps.length === 0 || /[.:]|^localhost$/.test(steps[0] ?? "") ? steps : [_start_js__WEBPACK_IMPORTED_MODULE_0__.dr, ...steps];
}
// src/tools/terraform/remote/mounted-tree.ts
function withMounts(tree, mounts) {
	const sources = new Map();
	const mountOf = (path) => mounts.find(({ directory }) => path === directory || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, directory));
	const locate = (path) => {
		const mount = mountOf(path);
		return mount ? [
			mount.tree,
			path.slice(mount.directory.length + 1) || ".",
			mount
		] : [tree, path];
	};
	const through = (read) => (path) => {
		const [from, inner] = locate(path);
		return read(from, inner);
	};
	return {
		has: through((from, inner) => from.has(inner)),
		bytes: through((from, inner) => from.bytes(inner)),
		filesIn: through((from, inner) => from.filesIn(inner)),
		filesBelow(directory) {
			const [from, inner, mount] = locate(directory);
			return from.filesBelow(inner).map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(mount?.directory ?? ".", path));
		},
		source(path) {
			const [from, inner, mount] = locate(path);
			if (!mount) return tree.source(path);
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(sources, path, () => {
				const file = from.source(inner);
				return file && {
					path,
					text: file.text,
					fetchedBy: mount.fetchedBy
				};
			});
		},
		prefetch: (paths) => tree.prefetch([...paths].filter((path) => !mountOf(path))),
		paths: () => tree.paths(),
		links: () => tree.links(),
		grep: (texts, endings) => tree.grep(texts, endings),
		route: (path) => tree.route(path)
	};
}
// src/tools/terraform/remote/install.ts
const MOST_MODULES = 200;
var Installer = class {
	tree;
	foundObjects = false;
	#root;
	#options;
	#mounts = [];
	#files;
	#byCall = new Map();
	#count = 0;
	constructor(tree, root, options) {
		this.#root = root;
		this.#options = options;
		this.#files = withMounts(tree, this.#mounts);
		this.tree = {
			...this.#files,
			installed: (caller, name) => this.#byCall.get(`${name} ${caller}`)?.installed
		};
	}
	get installations() {
		return [...this.#byCall.entries()].sort(([a], [b]) => a < b ? -1 : 1).map(([, each]) => each);
	}
	install() {
		return this.#installBelow(this.#root, [], {
			above: [],
			fetchedBy: void 0,
			isLeftAlone: void 0
		});
	}
	async #installBelow(module, names, lineage) {
		await Promise.all((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.S)(module).map((each) => this.#installOne({
			...each,
			names: [...names, ...each.names]
		}, lineage)));
	}
	async #installOne(remote, lineage) {
		const { call, caller, names } = remote;
		const [source, key] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.C)(call), `${call.name} ${caller}`];
		if (source === void 0 || this.#byCall.has(key)) return;
		const mapped = mapSource(source, this.#options.settings.modules);
		const installation = {
			...remote,
			source,
			mapped,
			installed: { holdsNoObjects: true }
		};
		this.#byCall.set(key, installation);
		if (mapped.kind === "no objects") return;
		const isLeftAlone = lineage.isLeftAlone ?? this.#options.isLeftAlone(remote);
		const fetchedBy = lineage.fetchedBy ?? versionLine(call);
		const excess = this.#excess(source, lineage);
		if (excess !== void 0) installation.installed = { missing: (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__.s)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source), new _main_js__WEBPACK_IMPORTED_MODULE_2__.l(excess)) };
		else if (mapped.kind === "folder") installation.installed = this.#inFolder(source, mapped.path);
		else installation.installed = await this.#fetched(installation, mapped, {
			...lineage,
			isLeftAlone
		}, fetchedBy);
		const { directory } = installation.installed;
		if (directory === void 0) return;
		const module = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.G)(this.#files, directory, new _start_js__WEBPACK_IMPORTED_MODULE_0__.ir());
		this.foundObjects ||= (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lr)(module).some(({ resources }) => [...resources.values()].some(({ type }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._r)(type)));
		const above = [...lineage.above, source];
		await this.#installBelow(module, names, {
			above,
			isLeftAlone,
			fetchedBy: mapped.kind === "fetch" ? fetchedBy : void 0
		});
	}
	#excess(source, { above }) {
		if (above.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(each) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source))) return "it calls itself";
		if (above.length >= _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth) return `modules are nested more than ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth} deep`;
		return ++this.#count > MOST_MODULES ? `the template calls more than ${MOST_MODULES} remote modules` : void 0;
	}
	#inFolder(source, path) {
		const directory = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(".", path);
		if (directory !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(this.#files, directory).length > 0) return {
			directory,
			version: source.version
		};
		return { missing: {
			message: `The settings map ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source))} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)}, which holds no Terraform files.`,
			remedy: "Put the module in that folder, or correct `modules` in the settings."
		} };
	}
	async #fetched({ names }, { source, allowed }, lineage, fetchedBy) {
		const { settings, trusted, alsoTrusted } = this.#options;
		const inherited = lineage.above.length === 0 ? [] : await alsoTrusted ?? [source.address];
		const permission = {
			allowed: [...settings.remoteSources, ...allowed],
			named: () => [...inherited, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.x)(trusted)]
		};
		const label = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(source);
		const fetched = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__.o)([source.address], label, permission, async (session) => (await Promise.all(/* import() */[__webpack_require__.e(9984), __webpack_require__.e(2371), __webpack_require__.e(8708)]).then(__webpack_require__.bind(__webpack_require__, 8708))).downloadModule(lineage.isLeftAlone ? session.brief() : session, source));
		if (!fetched.tree) return { missing: fetched };
		const name = names.map((each) => encodeURIComponent(each).replaceAll(".", "%2E")).join(".");
		const place = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(this.#root.directory, `.terraform/modules/${name || "_"}`);
		this.#mounts.push({
			directory: place,
			tree: fetched.tree,
			fetchedBy
		});
		return {
			directory: fetched.folder === "." ? place : `${place}/${fetched.folder}`,
			version: fetched.version
		};
	}
};
function versionLine(call) {
	return ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(call, "version") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(call, "source") ?? call).range;
}



/***/ })

};
;