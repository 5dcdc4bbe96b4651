"use strict";
exports.id = 8280;
exports.ids = [8280,7008,4905];
exports.modules = {

/***/ 1605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   argo: () => (/* binding */ argo)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1876);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2943);
/* harmony import */ var _child_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8154);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3947);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4905);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _render_directory_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(806);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3105);
/* harmony import */ var _chart_child_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9281);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_10___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_10__);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6046);
/* harmony import */ var _render_overlay_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1537);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(26);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2831);















// src/deployers/argo/glob.ts
const DIALECTS = {
	filter: {
		crossesSlashes: true,
		hasBraces: true
	},
	values: {
		hasBraces: true,
		hasDoubleStar: true
	},
	directories: {},
	files: { crossesSlashes: true }
};
const TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\[[!^]?[^\]]{1,256}\]|\{[^{}]*\}|\\?./gs;
const SPECIAL = /[*?[{]/;
function matchesGlob(glob, path, dialect) {
	return endsOf(glob, path, [0], dialect).includes(path.length);
}
function isGlob(text) {
	return !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(text) && SPECIAL.test(text);
}
function fixedStartOf(glob) {
	const names = glob.split("/");
	const first = names.findIndex(isGlob);
	return first < 0 ? glob : names.slice(0, first).join("/") || ".";
}
function endsOf(glob, path, starts, dialect) {
	const isWild = (at) => at < path.length && (dialect.crossesSlashes === true || path[at] !== "/");
	const run = (from, passes) => {
		const reached = new Set(from);
		for (const at of reached) if (passes(at)) reached.add(at + 1);
		return [...reached];
	};
	const step = (from, token) => {
		if (token.startsWith("**") && dialect.hasDoubleStar) {
			const all = run(from, (at) => at < path.length);
			return token === "**" ? all : all.filter((at) => from.includes(at) || path[at - 1] === "/");
		}
		if (token.startsWith("*")) return token.endsWith("/") ? step(run(from, isWild), "/") : run(from, isWild);
		if (token.length > 1 && token.startsWith("{") && dialect.hasBraces) {
			const options = token.slice(1, -1).split(",");
			return [...new Set(options.flatMap((option) => endsOf(option, path, from, dialect)))];
		}
		if (token === "?" || /^\[./.test(token)) return from.filter((at) => isWild(at) && (token === "?" || isInClass(token, path[at] ?? ""))).map((at) => at + 1);
		const literal = token.replace(/^\\(?=.)/, "");
		return from.filter((at) => path.startsWith(literal, at)).map((at) => at + literal.length);
	};
	return (glob.match(TOKEN) ?? []).reduce(step, starts);
}
function isInClass(token, character) {
	const isNegated = /^\[[!^]/.test(token);
	return isNegated !== [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)].some(([, low = "", high = low]) => low <= character && character <= high);
}
// src/deployers/argo/directory-source.ts
const SKIP_MARK = "+argocd:skip-file-rendering";
function loadDirectorySource({ spec }, { name }, request) {
	const { tree, directory, change } = request;
	const options = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, ["directory"]);
	const chosen = chosenFiles(tree, directory, options);
	tree.prefetch(chosen);
	const files = chosen.filter((path) => !textAt(tree, path)?.includes(SKIP_MARK));
	const isManifest = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Br)(tree, path) || change?.changed.has(path) === true && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Br)(change.base, path);
	const render = (0,_render_directory_js__WEBPACK_IMPORTED_MODULE_7__.t)(files.filter((path) => !path.endsWith(".jsonnet") && isManifest(path)), request);
	const program = files.find((path) => path.endsWith(".jsonnet"));
	const gaps = program === void 0 ? [] : [jsonnetGap(program, name, options, request)];
	return async () => (await render()).map((release) => ({
		...release,
		gaps: [...release.gaps, ...gaps]
	}));
}
function chosenFiles(tree, directory, options) {
	const real = tree.route(directory).real ?? directory;
	const [include, exclude] = ["include", "exclude"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(options, [key]));
	const matches = (glob, path) => matchesGlob(glob, node_path__WEBPACK_IMPORTED_MODULE_6__.posix.relative(real, path), DIALECTS.filter);
	return (options.recurse === true ? tree.paths().filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, real)) : tree.filesIn(real).map((name) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(real, name))).filter((path) => options.disableExtensionFilter === true || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.aa)(path, [..._start_js__WEBPACK_IMPORTED_MODULE_0__.Fr, ".jsonnet"])).filter((path) => !(exclude && matches(exclude, path)) && (!include || matches(include, path))).sort();
}
function jsonnetGap(program, name, options, { tree, directory, settings }) {
	const places = [directory, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(options, ["jsonnet", "libs"]).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)];
	const programs = tree.paths().filter((path) => /\.(j|lib)sonnet$/.test(path) && places.some((place) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, place)));
	tree.prefetch(programs);
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} has Jsonnet files, which are not evaluated.`,
		remedy: "Review what they make by hand.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bi)({
			path: program,
			text: ""
		}),
		mayHideObjects: true,
		inputs: JSON.stringify([
			options,
			settings.namespace,
			programs.map((path) => [path, textAt(tree, path)])
		])
	};
}
function textAt(tree, path) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ei)(() => tree.source(path))?.text;
}
// src/deployers/argo/ignore-differences.ts
const JQ_STEP = /\.([A-Za-z_]\w*)\??|\.?\[(\d*)\]\??|\.?\["([^"\\]*)"\]\??|\."([^"\\]*)"\??/gy;
function withoutIgnoredEdits(application, before, after) {
	const kept = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(application, ["spec", "ignoreDifferences"]).filter((entry) => isAbout(entry, after)).flatMap((entry) => [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(entry, ["jsonPointers"]).map((pointer) => pointerSteps((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(pointer))), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(entry, ["jqPathExpressions"]).map((expression) => jqSteps((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(expression).trim()))]).filter((steps) => steps.length > 0).reduce((manifest, steps) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(restored(before, manifest, steps), []), after);
	return (0,node_util__WEBPACK_IMPORTED_MODULE_10__.isDeepStrictEqual)(kept, after) ? after : kept;
}
function isAbout(entry, manifest) {
	const matches = (key, own) => matchesGlob((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, [key]) ?? "", own, DIALECTS.filter);
	const equals = (key, own) => ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, [key]) || own) === own;
	return matches("group", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(manifest)) && matches("kind", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest)) && equals("name", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)) && equals("namespace", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest));
}
function pointerSteps(pointer) {
	return pointer.split("/").slice(1).map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function jqSteps(expression) {
	const steps = [...expression.matchAll(JQ_STEP)];
	if (steps.map(([text]) => text).join("") !== expression) return [];
	return steps.map(([, name, index, key, quoted]) => name ?? key ?? quoted ?? (index || null));
}
function restored(before, after, [step, ...rest]) {
	if (before === void 0) return after;
	if (step === void 0) return before;
	if (Array.isArray(after)) {
		const isChosen = (index) => step === null || step === String(index);
		return after.map((item, index) => isChosen(index) ? restored((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(before, index), item, rest) : item);
	}
	if (step === null || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(after)) return after;
	const value = restored((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(before, step), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(after, step), rest);
	return value === void 0 ? after : {
		...after,
		[step]: value
	};
}
// src/deployers/argo/policy.ts
const FINALIZER = "resources-finalizer.argocd.argoproj.io";
const FORCED = {
	detail: "With `Force=true` and `Replace=true`, a sync deletes it and creates it again.",
	remedy: "Remove `Force=true` from its `argocd.argoproj.io/sync-options` in an earlier change."
};
const HOOK_RERUN = {
	detail: "It is a hook, which Argo CD deletes and creates again on every sync.",
	remedy: "Make it an ordinary object. To have it applied early, give it an `argocd.argoproj.io/sync-wave`."
};
const IGNORED = {
	detail: "The Application's `ignoreDifferences` keeps the edit from being applied.",
	remedy: "Undo the edit, make it on the live object, or take the field out of `ignoreDifferences`."
};
function policyOf$1(application) {
	const { automated, syncOptions } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(application, ["spec", "syncPolicy"]);
	const { prune, enabled } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(automated, []);
	const shared = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(syncOptions, []).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho);
	const option = (name, { manifest }) => valueAmong([...ownOptions(manifest), ...shared], name);
	const isServerSide = (object) => option("ServerSideApply", object) === "true";
	const isMarked = (mark, ...objects) => objects.some(({ manifest }) => ownOptions(manifest).includes(mark));
	const isReplaced = (before, after) => shared.includes("Replace=true") || isMarked("Replace=true", before, after);
	const isDeleted = (object) => option("Delete", object) !== "false" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(object.manifest) !== "CustomResourceDefinition" && (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(object.manifest, "helm.sh/resource-policy") !== "keep";
	return {
		merge: shared.includes("ServerSideApply=true") ? "server" : "client",
		mergeOf: (object) => isServerSide(object) ? "server" : "client",
		isOneOff: ({ manifest }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.n)(manifest) || isHook(manifest) && !isClaimHook(manifest),
		prunes: (object) => (prune === true || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(prune)) && enabled !== false && !isHook(object.manifest) && !["false", "confirm"].includes(option("Prune", object) ?? ""),
		forces: (object) => isMarked("Force=true", object) && !isServerSide(object),
		recreates(before, after) {
			if (isClaimHook(after.manifest)) return HOOK_RERUN;
			const isSpared = /^(Namespace|CustomResourceDefinition)$/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(after.manifest));
			return isReplaced(before, after) && isMarked("Force=true", before, after) && !isSpared ? FORCED : void 0;
		},
		sendsWhole: (before, after) => isReplaced(before, after) ? "`Replace=true`" : void 0,
		withholds(before, after) {
			const manifest = withoutIgnoredEdits(application, before.manifest, after.manifest);
			return (shared.includes("ApplyOutOfSyncOnly=true") && (0,node_util__WEBPACK_IMPORTED_MODULE_10__.isDeepStrictEqual)(manifest, before.manifest) || shared.includes("RespectIgnoreDifferences=true")) && manifest !== after.manifest ? {
				manifest,
				cause: IGNORED
			} : void 0;
		},
		removes: hasFinalizer(application) ? isDeleted : void 0,
		skipsUpdate: ({ manifest }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(manifest, "argocd.argoproj.io/hook") === "Skip",
		mayExist: (object) => isServerSide(object) && option("Validate", object) === "false",
		handsOver: true
	};
}
function hasFinalizer(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(manifest, ["metadata", "finalizers"]).some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(each).split("/")[0] === FINALIZER);
}
function isHook(manifest) {
	const [own, helm] = ["argocd.argoproj.io/hook", "helm.sh/hook"].map((key) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(manifest, key));
	return own ? own !== "Skip" : helm !== "" && helm !== "crd-install";
}
function isClaimHook(manifest) {
	const annotation = (name) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(manifest, `argocd.argoproj.io/${name}`) || (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(manifest, `helm.sh/${name}`);
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ao)(manifest) === "PersistentVolumeClaim" && /Sync\b|(pre|post)-(install|upgrade)/.test(annotation("hook")) && !/^(HookFailed|hook-failed)$/.test(annotation("hook-delete-policy"));
}
function ownOptions(manifest) {
	return (0,_policy_js__WEBPACK_IMPORTED_MODULE_11__.t)(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}
function valueAmong(options, name) {
	return options.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
}
// src/deployers/argo/sources.ts
const HERE = { type: "here" };
const PINNED = /^([\da-f]{7,64}$|refs\/tags\/|[<>=~^*])|(^|[-/_v])\d+\.[\dx*]/;
function sourcesOf(manifest, context) {
	const several = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(manifest, ["spec", "sources"]).map((_, index) => [
		"spec",
		"sources",
		index
	]);
	const specs = ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, ["spec", "sourceHydrator"]) !== void 0 ? [[
		"spec",
		"sourceHydrator",
		"drySource"
	]] : several.length > 0 ? several : [["spec", "source"]]).flatMap((at) => {
		const spec = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, at);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(spec) ? [{
			spec,
			at
		}] : [];
	});
	const named = specs.flatMap(({ spec }) => filesNamedBy(spec));
	return specs.map(({ spec, at }) => {
		const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["path"]);
		const prefix = `$${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["ref"])}/`;
		const lent = named.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
		const directory = Boolean(spec.ref) && !written && !spec.chart ? void 0 : spec.chart ? "." : (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.s)(written ?? ".") ?? written;
		return {
			spec,
			at,
			directory,
			content: contentOf(spec, [directory ?? [], lent].flat(), context)
		};
	});
}
function contentOf(spec, wanted, context) {
	const url = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["repoURL"]);
	const revision = revisionOf(spec);
	if (!url) return {
		type: "unknown",
		reason: "its source has no `repoURL`"
	};
	if (spec.chart) return {
		type: "chart",
		repository: url,
		name: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(spec.chart),
		version: revision
	};
	if (url.startsWith("oci://")) return {
		type: "artifact",
		url,
		[revision?.startsWith("sha256:") ? "digest" : /[<>=~^*]|\.x/.test(revision ?? "") ? "semver" : "tag"]: revision
	};
	return isHere(url, revision, wanted, context) ? HERE : {
		type: "git",
		url,
		revision
	};
}
function revisionOf(spec) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(spec.targetRevision ?? "") || void 0;
}
function isHere(url, revision, wanted, context) {
	if (revision && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(revision) && PINNED.test(revision)) return false;
	return wanted.some((path) => context.isThisRepository(url, fixedStartOf(path)));
}
function filesNamedBy(spec) {
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["helm", "valueFiles"]).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["helm", "fileParameters"]).flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(each, ["path"]) ?? [])];
}
function missingRefIn(written, { at }, { sources }) {
	const ref = at.includes("sources") ? /^\$([\w-]+)\//.exec(written)?.[1] : void 0;
	return sources.some(({ spec }) => spec.ref === ref || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(spec.ref)) ? void 0 : ref;
}
function resolveFile(written, source, application) {
	const [first, ...rest] = written.split("/");
	const lender = application.sources.find(({ spec }) => spec.ref && first === `$${spec.ref}`);
	const text = withVariables(lender ? `/${rest.join("/")}` : written, source, application);
	if (/^[\w+]+:\/\//.test(text)) return {
		path: text,
		from: void 0
	};
	return {
		path: (text.startsWith("/") ? (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.s)(text) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(source.directory ?? ".", text)) ?? text,
		from: (lender ?? source).content
	};
}
function withVariables(text, { spec }, { declaration, namespace }) {
	const { manifest } = declaration;
	const known = new Map([
		["ARGOCD_APP_NAME", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)],
		["ARGOCD_APP_NAMESPACE", namespace],
		["ARGOCD_APP_PROJECT_NAME", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(manifest, ["spec", "project"])],
		["ARGOCD_APP_SOURCE_REPO_URL", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["repoURL"])],
		["ARGOCD_APP_SOURCE_PATH", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["path"])],
		["ARGOCD_APP_SOURCE_TARGET_REVISION", revisionOf(spec)]
	]);
	const valueFor = (name) => name.startsWith("ARGOCD_APP_REVISION") ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(name) : known.get(name) ?? "";
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.is)(text, (whole) => {
		const [name = ""] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(whole);
		return /^ARGOCD_APP_\w+$/.test(name) ? `\${${name}}` : whole;
	}).replace(/\uFDD0[^\uFDD2]*\uFDD2|\$(?:\$|\{(\w+)\}|(\d|\w+))/g, (whole, braced, bare) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(whole) ? whole : whole === "$$" ? "$" : valueFor(braced ?? bare));
}
// src/deployers/argo/helm-source.ts
async function loadHelmSource(source, application, request, versionAt) {
	const { name, declaration } = application;
	const { spec, content, directory = "." } = source;
	const trees = await openNamedSources(source, application, request);
	if (!(trees instanceof Map)) return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(trees)];
	const reading = {
		source,
		application,
		trees
	};
	const helm = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, ["helm"]);
	const render = await (0,_chart_child_js__WEBPACK_IMPORTED_MODULE_9__.t)({
		name,
		declaration,
		path: request.directory,
		by: "Argo CD",
		policy: policyOf$1(declaration.manifest),
		content,
		directory,
		versionAt: () => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, versionAt),
		layers: [
			...valueFilesOf(reading),
			...inlineValuesOf(reading),
			...parametersOf(reading)
		],
		release: {
			releaseName: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(helm, ["releaseName"]) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(declaration.manifest),
			namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(helm, ["namespace"]) || application.namespace,
			leavesNamespaces: Boolean(helm.namespace),
			skipsCrds: helm.skipCrds === true,
			skipsSchema: helm.skipSchemaValidation === true,
			kubeVersion: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(helm, ["kubeVersion"]) || void 0,
			apiVersions: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(helm, ["apiVersions"]).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)
		}
	}).load(request);
	if (!helm.namespace) return render;
	const placed = (objects) => objects.map((object) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_8__.i)(object, (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_8__.n)(object.manifest, application.namespace)));
	return async () => (await render()).map((each) => ({
		...each,
		objects: placed(each.objects),
		reapplied: each.reapplied && placed(each.reapplied)
	}));
}
function noteOwnFiles(files, tree) {
	for (const { from, path } of files) if (from?.type === "here") for (const each of isGlob(path) ? matchesIn(tree, path) : [path]) tree.has(each);
}
async function openNamedSources(source, application, request) {
	const trees = new Map();
	for (const written of filesNamedBy(source.spec)) {
		const { from } = resolveFile(written, source, application);
		if (from?.type === "here") trees.set(from, request.tree);
		if (!from || trees.has(from)) continue;
		const { at } = application.sources.find(({ content }) => content === from) ?? source;
		const range = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(application.declaration, [...at, "targetRevision"]);
		const opened = await (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.o)(from, application.name, request, range);
		if (opened.gap) return opened.gap;
		trees.set(from, opened.tree);
	}
	return trees;
}
function valueFilesOf({ source, application, trees }) {
	const isOptional = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(source.spec, ["helm", "ignoreMissingValueFiles"]) === true;
	const placeOf = (index) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(application.declaration, [
		...source.at,
		"helm",
		"valueFiles",
		index
	]);
	const named = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(source.spec, ["helm", "valueFiles"]).map((each, index) => {
		const ref = missingRefIn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(each), source, application);
		if (ref) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`No source has ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(`ref: ${ref}`)}.`, placeOf(index));
		return resolveFile((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(each), source, application);
	});
	const isAmong = (files, { from, path }) => files.some((other) => other.from === from && other.path === path);
	const used = [];
	return named.flatMap(({ from, path }, index) => {
		const tree = trees.get(from);
		if (!tree || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(path)) return [{
			type: "unknown",
			what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)
		}];
		const paths = isGlob(path) ? matchesIn(tree, path) : [path].filter((each) => tree.has(each));
		if (paths.length === 0 && !isOptional) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} does not exist.`, placeOf(index));
		const files = paths.map((each) => ({
			from,
			path: each
		})).filter((file) => !isAmong(used, file) && !(isGlob(path) && isAmong(named, file)));
		used.push(...files);
		return files.flatMap((file) => tree.source(file.path) ?? []).map((file) => ({
			type: "file",
			file,
			isFetched: from?.type !== "here"
		}));
	});
}
function matchesIn(tree, glob) {
	const keyOf = (path) => path.replace(/\/(?=[^/]*$)/, "\0").replaceAll("/", "");
	return tree.paths().filter((path) => matchesGlob(glob, path, DIALECTS.values)).sort((a, b) => keyOf(a) < keyOf(b) ? -1 : 1);
}
function inlineValuesOf(reading) {
	const { values, valuesObject } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(reading.source.spec, ["helm"]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(valuesObject)) return [{
		type: "json",
		values: valuesObject,
		origin: (path) => originOf(reading, ["valuesObject", ...path])
	}];
	const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(valuesObject) ? "valuesObject" : "values";
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(reading.source.spec, ["helm", key]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(values)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps("`helm.values` must be text. For a map, use `helm.valuesObject`.");
	return text ? [{
		type: "text",
		text,
		origin: () => originOf(reading, [key])
	}] : [];
}
function parametersOf(reading) {
	const { source, application, trees } = reading;
	const parameters = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(source.spec, ["helm", "parameters"]).map((parameter, index) => {
		const value = withVariables((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(parameter, ["value"]) ?? ""), source, application);
		return {
			type: "set",
			as: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(parameter, ["forceString"]) === true ? "string" : "auto",
			key: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(parameter, ["name"]) ?? "",
			value: /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,"),
			origin: () => originOf(reading, [
				"parameters",
				index,
				"value"
			])
		};
	});
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(source.spec, ["helm", "fileParameters"]).map((parameter, index) => {
		const { from, path } = resolveFile((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(parameter, ["path"]) ?? "", source, application);
		if (!from || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(path)) return {
			type: "unknown",
			what: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)
		};
		const at = [
			"fileParameters",
			index,
			"path"
		];
		const value = trees.get(from)?.source(path)?.text;
		if (value === void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(path)} does not exist.`, originOf(reading, at)?.range);
		return {
			type: "set",
			as: "literal",
			key: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(parameter, ["name"]) ?? "",
			value,
			origin: () => originOf(reading, at)
		};
	});
	return [...["auto", "string"].flatMap((as) => parameters.filter((each) => each.as === as)), ...files];
}
function originOf({ source, application }, path) {
	return application.declaration.trace([
		...source.at,
		"helm",
		...path
	]).origin;
}
// src/deployers/argo/kustomize-source.ts
function loadKustomizeSource(source, application, request) {
	const { tree, directory } = request;
	const { name, declaration } = application;
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, directory) && !tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, "kustomization.yaml"))) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} asks for Kustomize, and ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)} has no kustomization.`);
	const options = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(source.spec, ["kustomize"]);
	const isThere = (component) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(component)) ?? directory) !== void 0;
	const components = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(options, ["components"]).filter((each) => !options.ignoreMissingComponents || isThere(each));
	return (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_12__.t)(request, {
		get declaredAt() {
			return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, [...source.at, "kustomize"]);
		},
		afterwards: application.namespace,
		edit: (config) => edited(config, {
			...options,
			components
		}, (text) => withVariables(text, source, application))
	});
}
function edited(config, options, expand) {
	const own = (key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, [key]);
	const given = (key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(options, [key]);
	const replicas = given("replicas").map((each) => {
		const { name, count = 0 } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(each, []);
		return {
			name,
			count: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(count) ? count : Number(count)
		};
	});
	const lists = {
		images: byName(own("images"), given("images").map((image) => imageEntry(expand((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(image)), own("images")))),
		replicas: byName(own("replicas"), replicas),
		patches: [...own("patches"), ...given("patches")],
		components: [...new Set([...own("components"), ...given("components")])]
	};
	const texts = [
		"namePrefix",
		"nameSuffix",
		"namespace"
	].filter((key) => options[key]);
	const annotations = textsOf(options.commonAnnotations, options.commonAnnotationsEnvsubst ? expand : (text) => text);
	return {
		...config,
		...Object.fromEntries(texts.map((key) => [key, options[key]])),
		...Object.fromEntries(Object.entries(lists).filter(([key]) => given(key).length > 0)),
		...added(config, "commonAnnotations", annotations, options.forceCommonAnnotations === true),
		...labelsOf(config, options, textsOf(options.commonLabels, expand))
	};
}
function labelsOf(config, options, pairs) {
	if (options.labelWithoutSelector !== true || Object.keys(pairs).length === 0) return added(config, "commonLabels", pairs, options.forceCommonLabels === true);
	const entry = {
		pairs,
		includeTemplates: options.labelIncludeTemplates === true
	};
	return { labels: [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(config, ["labels"]), entry] };
}
function added(config, key, entries, isForced) {
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(config, [key]);
	const taken = Object.keys(entries).find((name) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(own, name) !== void 0);
	if (taken !== void 0 && !isForced) {
		const option = `forceC${key.slice(1)}`;
		throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`The kustomization already has ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(taken)} in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(key)}. Set ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(option)}.`);
	}
	return Object.keys(entries).length > 0 ? { [key]: {
		...own,
		...entries
	} } : {};
}
function textsOf(map, expand) {
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(map).map(([key, value]) => [key, expand((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value))]));
}
function byName(own, given) {
	return [...new Map([...own, ...given].map((entry) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["name"]), entry])).values()];
}
function imageEntry(text, own) {
	const [, old, image, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(text) ?? [];
	const name = old ?? image;
	const earlier = own.find((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["name"]) === name);
	const parts = Object.entries({
		newName: old === void 0 ? void 0 : image,
		newTag,
		digest
	}).map(([key, value]) => [key, value === "*" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(earlier, key) : value]).filter(([, value]) => value);
	return {
		name,
		...Object.fromEntries(parts)
	};
}
// src/deployers/argo/merge-patch.ts
function mergePatch(target, patch) {
	const patched = (key, value) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value) ? mergePatch((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(target, [key]), value) : value;
	const entries = [...Object.entries(target), ...Object.entries(patch).map(([key, value]) => [key, patched(key, value)])];
	return Object.fromEntries(entries.filter(([key, value]) => value !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(patch, key) !== null));
}
// src/deployers/argo/load-source.ts
const TOOLS = [
	"plugin",
	"helm",
	"kustomize",
	"directory"
];
function toolOf(spec, tree, directory) {
	const configured = TOOLS.find((tool) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vo)(spec[tool]));
	if (configured) return configured;
	if (tree && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vr)(tree, directory)) return "kustomize";
	return spec.chart || tree?.filesIn(directory).includes("Chart.yaml") ? "helm" : "directory";
}
function uncheckedGap({ name, declaration }, at, reason) {
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not checked, because ${reason}.`,
		remedy: "Review what it deploys by hand.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, at),
		address: name,
		mayHideObjects: true
	};
}
async function loadSource(source, application, request) {
	const { spec, content, directory = "." } = source;
	const files = filesNamedBy(spec).map((written) => resolveFile(written, source, application));
	const isLocal = [content, ...files.flatMap(({ from }) => from ?? [])].every(({ type }) => type === "here");
	const read = () => readSource(source, application, request).catch((error) => {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.r)(error, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(application.declaration, source.at));
		return async () => [failed];
	});
	if (spec.plugin) return read();
	noteOwnFiles(files, request.tree);
	if (isLocal) return read();
	if (content.type === "here") request.tree.filesBelow(directory);
	return async () => (await read())();
}
async function readSource(written, application, request) {
	const { at, content } = written;
	const unchecked = (key, reason) => async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(uncheckedGap(application, [...at, key], reason))];
	const byPlugin = ({ spec }) => {
		const plugin = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["plugin", "name"]);
		return unchecked("plugin", `${plugin ? `the plugin ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(plugin)}` : "a plugin"} builds it`);
	};
	if (written.spec.plugin) return byPlugin(written);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(written.directory) || isOpenSource(written.spec)) return unchecked("path", "its source depends on a value that the repository does not hold");
	const versionAt = [...at, content.type === "here" ? "path" : "targetRevision"];
	const opened = content.type === "here" ? { tree: request.tree } : await (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.o)(content, application.name, request, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(application.declaration, versionAt));
	if (opened.gap) return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(opened.gap)];
	const { tree } = opened;
	const directory = directoryIn(tree, written, application);
	const source = {
		...written,
		directory,
		spec: withOverrides(written.spec, tree, directory, application)
	};
	const configured = TOOLS.filter((tool) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vo)(source.spec[tool]));
	if (configured.length > 1) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`A source of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(application.name)} has both ${configured.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo).join(" and ")}.`);
	const tool = toolOf(source.spec, tree, directory);
	if (tool === "plugin") return byPlugin(source);
	if (tool === "helm") return loadHelmSource(source, application, request, versionAt);
	const own = {
		...request,
		tree,
		directory,
		settings: {
			...request.settings,
			namespace: application.namespace
		}
	};
	const isFetched = content.type !== "here";
	const render = tool === "kustomize" ? loadKustomizeSource(source, application, own) : loadDirectorySource(source, application, isFetched ? {
		...own,
		change: void 0
	} : own);
	if (!isFetched) return render;
	return async () => (await render()).map((each) => (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.c)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(application.declaration, versionAt), each));
}
function isOpenSource(spec) {
	return [...Object.keys(spec), ...TOOLS.map((tool) => spec[tool])].some(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._o)(spec.directory);
}
function directoryIn(tree, { at, content, directory = "." }, { name, declaration }) {
	const chart = content.type === "artifact" && directory === "." && tree.filesIn(".").length === 0 && tree.paths().find((path) => /^[^/]+\/Chart\.yaml$/.test(path));
	if (chart && tree.paths().every((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(chart)))) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(chart);
	if (tree.filesIn(directory).length > 0 || tree.paths().some((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, directory)) || tree.filesBelow(directory).length > 0) return directory;
	const message = `The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(directory)} of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not a directory of its source.`;
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(message, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, [...at, "path"]));
}
function withOverrides(spec, tree, directory, { declaration }) {
	return [".argocd-source.yaml", `.argocd-source-${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(declaration.manifest)}.yaml`].reduce((merged, name) => {
		const file = tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.la)(directory, name));
		const patch = file && (0,_parse_js__WEBPACK_IMPORTED_MODULE_5__.i)(file);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(patch) ? mergePatch(merged, patch) : merged;
	}, spec);
}
// src/deployers/argo/application.ts
const OWN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;
function applicationChild(declaration, context) {
	const { manifest } = declaration;
	const name = (0,_child_name_js__WEBPACK_IMPORTED_MODULE_3__.t)(manifest);
	const namespace = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(manifest, [
		"spec",
		"destination",
		"namespace"
	]) || void 0;
	const application = {
		name,
		declaration,
		namespace,
		sources: sourcesOf(manifest, context)
	};
	const built = application.sources.filter(({ directory }) => directory !== void 0);
	const isUnknown = built.length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Co)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec"]));
	const isFollowed = ({ spec }) => !isUnknown && !spec.plugin;
	const places = built.flatMap((source) => placesOf(source, application));
	const own = built.find(({ content, directory }) => content.type === "here" && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(directory));
	const shown = built.find(({ content }) => content.type !== "here") ?? built[0];
	const renderer = shown ? rendererOf(shown, context) : "yaml";
	return {
		name,
		declaration,
		renderer,
		path: own?.directory ?? context.directory(),
		inputs: JSON.stringify([
			namespace,
			isUnknown && manifest.spec,
			application.sources.map(({ spec }) => spec)
		]),
		places,
		unfollowed: [...places.filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs), ...built.filter((source) => !isFollowed(source)).flatMap((source) => placesOf(source, application))],
		addresses: application.sources.flatMap(({ spec }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["repoURL"]) ?? []),
		policy: policyOf$1(manifest),
		refusesEmpty: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, [
			"spec",
			"syncPolicy",
			"automated",
			"allowEmpty"
		]) !== true,
		destination: destinationOf(manifest),
		source: shown && {
			row: renderer === "helm" ? "Chart" : "Source",
			name: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(shown.spec, ["chart"]) ?? (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.t)(shown.content)[0] ?? shown.directory ?? ".",
			version: (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.l)(shown.content),
			by: "Argo CD"
		},
		async load(request) {
			const reason = "the repository does not say what its sources are";
			if (isUnknown) return async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.a)(uncheckedGap(application, ["spec"], reason))];
			const parts = await Promise.all(built.map((source) => loadPart(source, application, request)));
			return async () => {
				const release = combined((await Promise.all(parts.map((part) => part()))).flat());
				const branches = application.sources.flatMap((source) => branchGap(source, application));
				return [{
					...release,
					gaps: [...release.gaps, ...branches]
				}];
			};
		}
	};
}
function destinationOf(manifest) {
	const { name, server } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(manifest, ["spec", "destination"]);
	const cluster = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(name || server || "");
	return cluster === "" || OWN_CLUSTER.test(cluster) ? void 0 : cluster;
}
function rendererOf({ spec, content, directory = "." }, { tree }) {
	const tool = toolOf(spec, content.type === "here" ? tree : void 0, directory);
	return tool === "helm" || tool === "kustomize" ? tool : "yaml";
}
function placesOf(source, application) {
	const { spec, content, directory = "." } = source;
	const files = filesNamedBy(spec).map((written) => resolveFile(written, source, application));
	const own = [
		directory,
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["kustomize", "components"]).flatMap((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(directory, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(each)) ?? []),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, [
			"directory",
			"jsonnet",
			"libs"
		]).map(_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)
	];
	return [...content.type === "here" ? own : [], ...files.flatMap(({ from, path }) => from?.type === "here" ? fixedStartOf(path) : [])];
}
async function loadPart(source, application, request) {
	const recorded = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(request.tree);
	const render = await loadSource(source, application, {
		...request,
		tree: recorded.tree
	});
	if (application.sources.filter((each) => each !== source && each.directory !== void 0).length === 0) return render;
	const lenders = application.sources.filter(({ spec }) => spec.ref).map(({ content }) => content);
	const inputs = source.content.type === "here" || recorded.touches(request.change?.changed ?? new Set()) ? void 0 : JSON.stringify([
		source.spec,
		application.namespace,
		lenders
	]);
	const address = `${application.name} ${JSON.stringify([
		source.spec.repoURL,
		source.spec.chart,
		source.directory
	])}`;
	const own = (gap) => gap.address === application.name ? {
		...gap,
		address,
		inputs
	} : gap;
	return async () => (await render()).map((release) => ({
		...release,
		gaps: release.gaps.map(own)
	}));
}
function combined(parts) {
	const [first] = parts;
	if (first && parts.length === 1) return first;
	if (parts.some(_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)) {
		const isUnread = parts.every((part) => part.isUnread || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(part));
		return {
			...(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.o)(parts.flatMap(({ problems }) => problems)),
			isUnread
		};
	}
	const keyOf = ({ manifest }) => [
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(manifest),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(manifest),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(manifest),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)
	].join("/");
	const lastPart = new Map(parts.flatMap((part) => part.objects.map((object) => [keyOf(object), part])));
	const kept = (pick) => parts.flatMap((part) => pick(part).filter((object) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(object.manifest) === "" || (lastPart.get(keyOf(object)) ?? part) === part));
	return {
		objects: kept(({ objects }) => objects),
		reapplied: parts.some(({ reapplied }) => reapplied) ? kept((part) => part.reapplied ?? part.objects) : void 0,
		problems: parts.flatMap(({ problems }) => problems),
		gaps: parts.flatMap(({ gaps }) => gaps),
		notes: [...new Set(parts.flatMap(({ notes }) => notes))],
		later: parts.flatMap(({ later }) => later),
		isBlank: parts.every(({ isBlank }) => isBlank)
	};
}
function branchGap({ spec, at, content }, { declaration }) {
	const followed = content.type === "here" ? (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.r)(revisionOf(spec)) : content;
	return "branch" in followed && followed.branch ? (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.n)(followed, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(declaration, [...at, "targetRevision"])) : [];
}
// src/deployers/argo/sets/go-functions.ts
var NotEvaluated = class extends Error {};
const LONGEST_TEXT = 16777216;
const FUNCTIONS = new Map(Object.entries({
	not: [/^.$/, (value) => !isTrue(value)],
	empty: [/^.$/, (value) => !isTrue(value)],
	eq: [/^([s_]{2,}|[b_]{2,})$/, (a, ...others) => others.some((b) => (a ?? null) === (b ?? null))],
	ne: [/^([s_]{2}|[b_]{2})$/, (a, b) => (a ?? null) !== (b ?? null)],
	default: [/^..$/, (fallback, value) => isTrue(value) ? value : fallback],
	coalesce: [/^/, (...values) => values.find(isTrue)],
	ternary: [/^..b$/, (yes, no, condition) => condition ? yes : no],
	index: [/^[lm][sn]+$/, (whole, ...keys) => keys.reduce(itemOf, whole)],
	dig: [/^s+.m$/, dig],
	hasKey: [/^ms$/, (map, key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(map, key) !== void 0],
	get: [/^ms$/, (map, key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(map, key) === void 0 ? "" : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(map, key)],
	list: [/^[^_]*$/, (...items) => items],
	first: [/^l$/, (list) => list[0]],
	last: [/^l$/, (list) => list.at(-1)],
	has: [/^sl$/, (item, list) => list.includes(item)],
	join: [/^sl$/, (separator, list) => list.map(printedItem).join(separator)],
	splitList: [/^ss$/, (separator, text) => text.split(separator)],
	toString: [/^[sbn]$/, printed],
	quote: [/^[sbn]$/, (value) => JSON.stringify(ascii(printed(value)))],
	squote: [/^[sbn]$/, (value) => `'${printed(value)}'`],
	printf: [/^s[sbn]*$/, printf],
	lower: [/^s$/, (text) => ascii(text).toLowerCase()],
	upper: [/^s$/, (text) => ascii(text).toUpperCase()],
	trim: [/^s$/, (text) => text.trim()],
	trimPrefix: [/^ss$/, (start, text) => text.startsWith(start) ? text.slice(start.length) : text],
	trimSuffix: [/^ss$/, (end, text) => end && text.endsWith(end) ? text.slice(0, -end.length) : text],
	trunc: [/^ns$/, (size, text) => size < 0 ? ascii(text).slice(size) : ascii(text).slice(0, size)],
	replace: [/^sss$/, (old, next, text) => text.replaceAll(old, () => next)],
	contains: [/^ss$/, (part, text) => text.includes(part)],
	hasPrefix: [/^ss$/, (start, text) => text.startsWith(start)],
	hasSuffix: [/^ss$/, (end, text) => text.endsWith(end)],
	base: [/^s$/, (path) => node_path__WEBPACK_IMPORTED_MODULE_6__.posix.basename(path) || (path ? "/" : ".")],
	dir: [/^s$/, (path) => node_path__WEBPACK_IMPORTED_MODULE_6__.posix.join(path.slice(0, path.lastIndexOf("/") + 1), ".").replace(/(.)\/$/, "$1")],
	indent: [/^ns$/, indented],
	nindent: [/^ns$/, (width, text) => `\n${indented(width, text)}`],
	normalize: [/^s$/, normalized],
	toJson: [/^[^_]$/, toJson],
	toYaml: [/^[lm]$/, (value) => (0,js_yaml__WEBPACK_IMPORTED_MODULE_14__/* .dump */ .Bh)(value, {
		sortKeys: true,
		noRefs: true,
		lineWidth: -1
	}).trimEnd()]
}));
function callFunction(name, values) {
	const [types, call] = FUNCTIONS.get(name) ?? [];
	if (!types || !call) throw new NotEvaluated(`it uses ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}`);
	const sizes = values.map((value) => JSON.stringify(value ?? "").length).sort((a, b) => b - a);
	if (!types.test(values.map(typeOf).join("")) || (sizes[0] ?? 1) * (sizes[1] ?? 1) > LONGEST_TEXT) throw new NotEvaluated(`it uses ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} on such values`);
	return call(...values);
}
function isTrue(value) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(value)) throw new NotEvaluated("a condition depends on a value that the repository does not hold");
	return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function printed(value) {
	if (value === void 0 || value === null) return "<no value>";
	if (typeof value === "object" || !(typeof value !== "number" || value === 0 || Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6)) throw new NotEvaluated("it prints a list, a map or a large number");
	return String(value);
}
function normalized(name) {
	return name.toLowerCase().replace(/[^-a-z\d.]/gu, "-").slice(0, 253).replace(/^[-.]+|[-.]+$/g, "");
}
function typeOf(value) {
	if (value === void 0 || value === null) return "_";
	if (typeof value === "object") return Array.isArray(value) ? "l" : "m";
	return typeof value === "string" ? "s" : typeof value === "boolean" ? "b" : Number.isInteger(value) ? "n" : "?";
}
function printedItem(item) {
	if (item === null) throw new NotEvaluated("it prints a null");
	return printed(item);
}
function ascii(text) {
	if (/[^ -~\n\t]/.test(text)) throw new NotEvaluated("it edits text that is not ASCII");
	return text;
}
function itemOf(whole, key) {
	const item = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(whole, key);
	if (item === void 0 && !((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(whole) && typeof key === "string")) throw new NotEvaluated("it indexes what is not there");
	return item;
}
function dig(...values) {
	let found = values.at(-1);
	for (const key of values.slice(0, -2)) {
		found = itemOf(found, String(key));
		if (found === void 0) return values.at(-2);
	}
	return found;
}
function printf(format, ...values) {
	const verbs = format.match(/%.?/g) ?? [];
	const fits = (verb, at) => verb === "%v" || verb === "%s" && typeOf(values[at]) === "s";
	if (verbs.length !== values.length || !verbs.every(fits)) throw new NotEvaluated(`it formats with ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(format)}`);
	return format.replace(/%./g, () => printed(values.shift()));
}
function indented(width, text) {
	if (width < 0 || width > 1e3) throw new NotEvaluated("it indents too far");
	return text.replace(/^|\n/g, (start) => start + " ".repeat(width));
}
function toJson(value) {
	if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) return JSON.stringify(value).replace(/[<>&]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`);
	return `{${Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1).map(([key, item]) => `${toJson(key)}:${toJson(item ?? null)}`).join(",")}}`;
}
// src/deployers/argo/sets/go-syntax.ts
const WORD = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|\)(?:\.\w+)*|[^\s"`|,()=:]+|\S/g;
const DEEPEST = 50;
function parseTemplate(text) {
	const pieces = piecesOf(text).reverse();
	const nodes = takeNodes(pieces, 0);
	if (pieces.length > 0) throw unreadable();
	return nodes;
}
function piecesOf(text) {
	const actions = [...text.matchAll(_render_release_js__WEBPACK_IMPORTED_MODULE_1__.p)];
	return [...actions, void 0].flatMap((action, at) => {
		const earlier = actions[at - 1];
		let plain = text.slice(earlier ? earlier.index + earlier[0].length : 0, action?.index);
		if (plain.includes("{{")) throw unreadable();
		if (earlier && /\s-\}\}$/.test(earlier[0])) plain = plain.trimStart();
		if (action && /^\{\{-\s/.test(action[0])) plain = plain.trimEnd();
		const inside = action?.[0].replace(/^\{\{(-\s)?|(\s-)?\}\}$/g, "");
		return inside === void 0 || /^\/\*.*\*\/$/s.test(inside) ? [plain] : [plain, inside.match(WORD) ?? []];
	});
}
function takeNodes(pieces, depth) {
	const nodes = [];
	for (let piece = pieces.at(-1); piece !== void 0; piece = pieces.at(-1)) {
		if (typeof piece !== "string" && (piece[0] === "else" || piece[0] === "end")) break;
		pieces.pop();
		nodes.push(typeof piece === "string" ? piece : takeAction(piece, pieces, depth));
	}
	return nodes;
}
function takeAction(words, pieces, depth) {
	const [keyword, ...rest] = words;
	if (keyword !== "if" && keyword !== "with" && keyword !== "range") return pipelineOf(words);
	if (depth > DEEPEST) throw unreadable();
	const block = {
		keyword,
		pipeline: pipelineOf(rest),
		body: takeNodes(pieces, depth + 1)
	};
	const [closing, ...chained] = pieces.pop() ?? [];
	if (closing === "end") return {
		...block,
		otherwise: []
	};
	if (chained[0] === keyword) return {
		...block,
		otherwise: [takeAction(chained, pieces, depth + 1)]
	};
	const otherwise = takeNodes(pieces, depth + 1);
	if (chained.length > 0 || pieces.pop()?.[0] !== "end") throw unreadable();
	return {
		...block,
		otherwise
	};
}
function pipelineOf(words) {
	const sign = words.slice(0, 4).findIndex((word) => word === ":=" || word === "=");
	const variables = words.slice(0, sign + 1).filter((word) => word.startsWith("$"));
	const rest = words.slice(sign + 1).reverse();
	const commands = takeCommands(rest, 0);
	if (rest.length > 0) throw unreadable();
	return {
		variables,
		assigns: words[sign] === "=",
		commands
	};
}
function takeCommands(words, depth) {
	if (depth > DEEPEST) throw unreadable();
	const commands = [[]];
	while (words.length > 0 && !words.at(-1)?.startsWith(")")) {
		const word = words.pop() ?? "";
		if (word === "|") commands.push([]);
		else if (word !== "(") commands.at(-1)?.push(operandOf(word));
		else {
			const of = {
				variables: [],
				assigns: false,
				commands: takeCommands(words, depth + 1)
			};
			const closing = words.pop();
			if (closing === void 0) throw unreadable();
			commands.at(-1)?.push({
				type: "field",
				of,
				steps: closing.split(".").slice(1)
			});
		}
	}
	return commands;
}
function operandOf(word) {
	if (/^`.*`$/s.test(word)) return {
		type: "literal",
		value: word.slice(1, -1)
	};
	if (/^("([^"\\\p{Cc}]|\\["\\nrt])*"|-?(0|[1-9]\d{0,5})|true|false)$/u.test(word)) return {
		type: "literal",
		value: JSON.parse(word)
	};
	if (word === "nil") return {
		type: "literal",
		value: null
	};
	if (/^[a-z]\w*$/.test(word)) return {
		type: "function",
		name: word
	};
	if (!/^(\.|(\$\w*)?(\.[A-Za-z_]\w*)*)$/.test(word)) throw unreadable();
	const [of = "", ...steps] = word.split(".");
	return {
		type: "field",
		of,
		steps: steps.filter(Boolean)
	};
}
function unreadable() {
	return new NotEvaluated("its syntax is not understood");
}
// src/deployers/argo/sets/go-template.ts
const MOST_STEPS = 1e5;
function evaluateTemplate(text, parameters, options) {
	const scope = {
		dot: parameters,
		variables: new Map([["$", { value: parameters }]])
	};
	return new Evaluation(parameters, options).run(parseTemplate(text), scope);
}
var Evaluation = class {
	#parameters;
	#options;
	#steps = 0;
	constructor(parameters, options) {
		this.#parameters = parameters;
		this.#options = options;
	}
	run(nodes, outer) {
		const variables = new Map(outer.variables);
		const scope = {
			dot: outer.dot,
			variables
		};
		this.#spend(1);
		const output = (node) => {
			if (typeof node === "string") return node;
			if ("keyword" in node) return this.#block(node, scope);
			const value = this.#pipeline(node, scope);
			const [name] = node.variables;
			if (name === void 0) return printed(value);
			if (node.assigns) this.#variable(name, scope).value = value;
			else variables.set(name, { value });
			return "";
		};
		return nodes.map((node) => this.#counted(output(node))).join("");
	}
	#block({ keyword, pipeline, body, otherwise }, scope) {
		if (pipeline.assigns) throw new NotEvaluated("it assigns to a variable in a condition");
		const value = this.#pipeline(pipeline, scope);
		const inner = (dot, ...values) => {
			const own = pipeline.variables.toReversed().map((name, at) => [name, { value: values[at] }]);
			return {
				dot,
				variables: new Map([...scope.variables, ...own])
			};
		};
		if (!isTrue(value)) return this.run(otherwise, inner(scope.dot, value));
		if (keyword !== "range") return this.run(body, inner(keyword === "with" ? value : scope.dot, value));
		if (typeof value !== "object") throw new NotEvaluated("it ranges over what is neither a list nor a map");
		return (Array.isArray(value) ? [...value.entries()] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(value).sort(([a], [b]) => a < b ? -1 : 1)).map(([key, item]) => this.run(body, inner(item, item, key))).join("");
	}
	#pipeline({ commands }, scope) {
		let piped = [];
		for (const [first, ...rest] of commands) if (first?.type === "function") piped = [this.#counted(this.#call(first.name, rest, piped, scope))];
		else if (first && rest.length + piped.length === 0) piped = [this.#operand(first, scope)];
		else throw new NotEvaluated("it gives arguments to what is not a function");
		return piped[0];
	}
	#call(name, operands, piped, scope) {
		const values = [];
		for (const operand of operands) {
			values.push(this.#operand(operand, scope));
			if ((name === "and" || name === "or") && isTrue(values.at(-1)) === (name === "or")) return values.at(-1);
		}
		const all = [...values, ...piped];
		if (name === "and" || name === "or") return all.at(-1);
		const [whole, ...keys] = all;
		if (name === "index" && whole === this.#parameters && typeof keys[0] === "string") return keys.slice(1).reduce((value, key) => this.#apply(name, [value, key]), this.#field(whole, keys[0], false));
		return this.#apply(name, all);
	}
	#apply(name, values) {
		const isOpen = (value) => value === this.#parameters && this.#options.missing("") !== void 0;
		if (!values.some((value) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(value) || isOpen(value))) return callFunction(name, values);
		const identity = JSON.stringify([
			name,
			values,
			this.#options.missing("")
		]);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(values.filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.rs).join(""))[0] ?? name, identity);
	}
	#operand(operand, scope) {
		if (operand.type === "literal") return operand.value;
		if (operand.type === "function") return this.#call(operand.name, [], [], scope);
		const { of, steps } = operand;
		const start = typeof of !== "string" ? this.#pipeline(of, scope) : of === "" ? scope.dot : this.#variable(of, scope).value;
		return steps.reduce((value, step) => this.#field(value, step, this.#options.isStrict), start);
	}
	#field(value, name, isStrict) {
		if (typeof value === "string" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(value)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(value)[0]}.${name}`, `${value}.${name}`);
		if (value !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value)) throw new NotEvaluated(`it reads ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} of what is not a map`);
		const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(value, name);
		const found = own === void 0 && value === this.#parameters ? this.#options.missing(name) : own;
		if (found === void 0 && isStrict) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`A template reads the parameter ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)}, which its generator does not give.`);
		return found;
	}
	#variable(name, { variables }) {
		const variable = variables.get(name);
		if (!variable) throw new NotEvaluated(`the variable ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not defined`);
		return variable;
	}
	#counted(value) {
		this.#spend(1 + (typeof value === "string" ? value.length >> 6 : 0));
		return value;
	}
	#spend(steps) {
		this.#steps += steps;
		if (this.#steps > MOST_STEPS) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`A Go template passes the limit of ${MOST_STEPS} steps.`);
	}
};
// src/deployers/argo/sets/templating.ts
const flattened = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((values) => Object.fromEntries((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.o)(values).map((path) => [path.join("."), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, path))])));
var Templating = class {
	unevaluated = [];
	#isGo;
	#isStrict;
	constructor(spec) {
		this.#isGo = spec.goTemplate === true;
		this.#isStrict = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["goTemplateOptions"]).includes("missingkey=error");
	}
	fill(template, parameters) {
		if (typeof template === "string") return this.#text(template, parameters);
		if (Array.isArray(template)) return template.map((item) => this.fill(item, parameters));
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(template)) return template;
		return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(template).map(([key, value]) => [this.#text(key, parameters), this.fill(value, parameters)]));
	}
	patch(template, parameters) {
		const patch = this.parse(this.#text(template, parameters), "`templatePatch`");
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(patch) ? { spec: { [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(patch)]: true } } : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(patch, []);
	}
	parse(text, what) {
		const tokens = new _render_release_js__WEBPACK_IMPORTED_MODULE_1__.d();
		try {
			return tokens.restore((0,_parse_js__WEBPACK_IMPORTED_MODULE_5__.i)({
				path: "",
				text: tokens.hide(text)
			}));
		} catch (error) {
			if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(text)) return text;
			throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps(`${what} cannot be read. ${error.message}`);
		}
	}
	pathParameters(path, more) {
		const names = {
			basename: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path),
			basenameNormalized: normalized((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path)),
			...more
		};
		const segments = path.split("/");
		if (this.#isGo) return { path: {
			path,
			segments,
			...names
		} };
		return Object.fromEntries([
			["path", path],
			...Object.entries(names).map(([key, value]) => [`path.${key}`, value]),
			...segments.map((segment, index) => [`path[${index}]`, segment])
		]);
	}
	#text(template, { values, unknown }) {
		if (!template.includes("{{")) return template;
		const missing = (name) => unknown && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(name, `${unknown} ${name}`);
		if (!this.#isGo) return template.replace(/\{\{([^{}]*)\}\}/g, (whole, name) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Io)(flattened(values), name.trim()) ?? missing(name.trim()) ?? whole));
		try {
			return evaluateTemplate(template, values, {
				missing,
				isStrict: this.#isStrict
			});
		} catch (error) {
			if (!(error instanceof NotEvaluated)) throw error;
			const standIn = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)("template", JSON.stringify([
				template,
				values,
				unknown
			]));
			this.unevaluated.push({
				reason: error.message,
				standIn
			});
			return standIn;
		}
	}
};
// src/deployers/argo/sets/generators.ts
var Generators = class {
	gaps = [];
	places = [];
	unfollowed = [];
	#set;
	#templating;
	#context;
	constructor(set, templating, context) {
		this.#set = set;
		this.#templating = templating;
		this.#context = context;
	}
	elementsOf(generator, at) {
		const { selector, ...rest } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(generator, []);
		const [[type, written] = ["", {}]] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(rest);
		const elements = this.#generate(type, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(written, []), [...at, type]) ?? this.#standIn(type, generator, at);
		if (elements.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances) throw this.#tooMany(at);
		return elements.filter(({ values, unknown }) => !selector || unknown || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Si)(selector, flattened(values)) !== false);
	}
	#generate(type, spec, at) {
		if (type === "list") return this.#list(spec, at);
		if (type === "git") return this.#git(spec, at);
		return type === "matrix" ? this.#matrix(spec, at) : void 0;
	}
	#list({ elements, elementsYaml }, at) {
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(elements) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(elementsYaml)) return void 0;
		const element = (values, origin) => ({
			values: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(values, []),
			written: [{
				values,
				origin
			}]
		});
		const further = this.#templating.parse((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(elementsYaml ?? ""), "`elementsYaml`");
		return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(elements, []).map((values, index) => element(values, (path) => this.#set.trace([
			...at,
			"elements",
			index,
			...path
		]).origin)), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(further, []).map((values) => element(values, () => this.#set.trace([...at, "elementsYaml"]).origin))];
	}
	#git(spec, at) {
		const places = this.#placesOf(spec);
		if (places.length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._o)([spec.directories ?? null, spec.files ?? null])) return void 0;
		this.places.push(...places);
		const followed = (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.r)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["revision"]));
		const [gap] = followed.branch ? (0,_content_js__WEBPACK_IMPORTED_MODULE_4__.n)(followed, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(this.#set, [...at, "revision"])) : [];
		if (gap && !this.gaps.some(({ reason }) => reason === gap.reason)) this.gaps.push(gap);
		const prefix = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(spec, ["pathParamPrefix"]);
		const { tree } = this.#context;
		const complete = (own, directory, more, written) => {
			const path = this.#templating.pathParameters(directory, more);
			const values = {
				...own,
				...prefix ? { [prefix]: path } : path
			};
			const extra = spec.values && { values: this.#templating.fill(spec.values, { values }) };
			return {
				values: {
					...values,
					...extra || {}
				},
				written
			};
		};
		const paths = tree.paths().filter((path) => places.some((place) => path === place || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, place)));
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["directories"]).length > 0) {
			const visible = [...new Set(paths.flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.ra))].filter((path) => !/(^|\/)\./.test(path));
			const matches = (glob, path) => matchesGlob(glob, path, DIALECTS.directories);
			return chosen(visible, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["directories"]), matches).map((path) => complete({}, path, {}, []));
		}
		const matches = (glob, path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(path, glob) || matchesGlob(glob, path, DIALECTS.files);
		const files = chosen(paths, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["files"]), matches);
		tree.prefetch(files);
		return files.flatMap((path) => {
			const file = tree.source(path) ?? {
				path,
				text: ""
			};
			const content = (0,_parse_js__WEBPACK_IMPORTED_MODULE_5__.i)(file) ?? {};
			const names = {
				filename: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path),
				filenameNormalized: normalized((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ua)(path))
			};
			return (Array.isArray(content) ? content : [content]).map((values, index) => {
				const top = Array.isArray(content) ? [index] : [];
				const origin = (at) => ({
					range: (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_13__.a)(file, [...top, ...at]).range,
					from: []
				});
				if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(values)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps("A git generator's file must hold maps.", origin([]).range);
				return complete(values, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(path), names, [{
					values,
					origin
				}]);
			});
		});
	}
	#placesOf(git) {
		const globs = ["directories", "files"].flatMap((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(git, [key])).map(globOf);
		const [url = "", revision] = ["repoURL", "revision"].map((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(git, [key]));
		return isHere(url, revision, globs, this.#context) ? globs.map(fixedStartOf) : [];
	}
	#matrix(spec, at) {
		const [first, second, ...others] = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(spec, ["generators"]);
		if (!first || !second || others.length > 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ps("A matrix generator takes exactly two generators.", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(this.#set, at));
		const elements = [];
		for (const a of this.elementsOf(first, [
			...at,
			"generators",
			0
		])) {
			for (const b of this.elementsOf(this.#interpolated(second, a), [
				...at,
				"generators",
				1
			])) {
				const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)((0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.s)([b.values, a.values]), []);
				elements.push({
					values,
					unknown: a.unknown ?? b.unknown,
					written: [...a.written, ...b.written]
				});
			}
			if (elements.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances) throw this.#tooMany(at);
		}
		return elements;
	}
	#interpolated(generator, element) {
		const filled = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.go)(generator).map(([type, spec]) => {
			const { values, ...rest } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(spec, []);
			return [type, {
				...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(this.#templating.fill(rest, element), []),
				values
			}];
		});
		return Object.fromEntries(filled);
	}
	#standIn(type, generator, at) {
		const places = (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.o)(generator).filter((path) => path.at(-1) === "repoURL" && path.at(-2) === "git").flatMap((path) => this.#placesOf((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(generator, path.slice(0, -1))));
		this.places.push(...places);
		this.unfollowed.push(...places);
		const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(this.#set.manifest);
		const address = `${name} ${at.join(" ")}`;
		if (!this.gaps.some((gap) => gap.address === address)) this.gaps.push({
			reason: `The ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(type)} generator of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is not evaluated, so it is not known which Applications it makes.`,
			remedy: "Compare what `argocd appset generate` gives before and after. An Application that it loses is deleted.",
			range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(this.#set, [...at, type]),
			address,
			mayHideObjects: false,
			inputs: JSON.stringify(this.#set.manifest.spec)
		});
		const unknown = {
			values: {},
			unknown: address
		};
		const values = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(generator, [type, "values"]);
		return [{
			...unknown,
			values: values ? { values: this.#templating.fill(values, unknown) } : {},
			written: []
		}];
	}
	#tooMany(at) {
		const message = `The generator passes the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances} Applications.`;
		return new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(message, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(this.#set, at));
	}
};
function globOf(entry) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(entry, ["path"])?.replace(/^\.\//, "") ?? "";
}
function chosen(paths, entries, matches) {
	const isChosen = (path) => {
		const matching = entries.filter((entry) => matches(globOf(entry), path));
		return matching.length > 0 && matching.every((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(entry, ["exclude"]) !== true);
	};
	return paths.filter(isChosen).sort();
}
// src/deployers/argo/sets/application-set.ts
function applicationSetChild(declaration, context) {
	const name = (0,_child_name_js__WEBPACK_IMPORTED_MODULE_3__.t)(declaration.manifest);
	const templating = new Templating((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(declaration.manifest, ["spec"]));
	const generators = new Generators(declaration, templating, context);
	const release = generate(declaration, generators, templating);
	const { objects, gaps, problems } = release;
	const applications = objects.map((object) => applicationChild(object, {
		...context,
		directory: () => "."
	}));
	return {
		name,
		declaration,
		renderer: "yaml",
		path: context.directory(),
		inputs: JSON.stringify([
			objects.map(({ manifest }) => manifest),
			gaps.map(({ inputs }) => inputs),
			problems.map(({ message }) => message)
		]),
		places: [...new Set([...generators.places, ...applications.flatMap(({ places }) => places)])],
		unfollowed: generators.unfollowed,
		addresses: applications.flatMap(({ addresses }) => addresses),
		policy: policyOf(declaration.manifest, objects),
		onlyDeclares: true,
		load: () => async () => [release]
	};
}
function generate(set, generators, templating) {
	try {
		const objects = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(set.manifest, ["spec", "generators"]).flatMap((generator, index) => {
			const at = [
				"spec",
				"generators",
				index
			];
			const [own] = Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(generator, [])).filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(generator, [key, "template"]));
			const templates = [["spec", "template"], ...own ? [[
				...at,
				own,
				"template"
			]] : []];
			return generators.elementsOf(generator, at).map((element) => generated(set, templates, element, templating));
		});
		return {
			...(0,_release_js__WEBPACK_IMPORTED_MODULE_2__.o)([]),
			objects,
			gaps: [...generators.gaps, ...templateGaps(set, templating)]
		};
	} catch (error) {
		if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
		return (0,_release_js__WEBPACK_IMPORTED_MODULE_2__.r)(error, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(set, ["spec", "generators"]));
	}
}
function generated(set, templates, element, templating) {
	const template = templates.map((at) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(set.manifest, at)).reduce((low, high) => mergePatch(low, given(high)));
	const filled = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(templating.fill(template, element), []);
	const isPreserved = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(set.manifest, [
		"spec",
		"syncPolicy",
		"preserveResourcesOnDeletion"
	]) === true;
	const patch = templating.patch((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(set.manifest, ["spec", "templatePatch"]) ?? "", element);
	const [named = [], patched = []] = [filled, patch].map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(each, ["metadata", "finalizers"]));
	const finalizers = [...new Set([...isPreserved || named.length > 0 ? named : [FINALIZER], ...patched])];
	const { metadata, spec } = mergePatch(filled, patch);
	const manifest = mergePatch({
		apiVersion: "argoproj.io/v1alpha1",
		kind: "Application",
		metadata,
		spec
	}, { metadata: {
		namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(set.manifest) ?? null,
		finalizers
	} });
	const origin = (path) => {
		const at = templates.findLast((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(set.manifest, [...each, ...path]) !== void 0);
		const isPatched = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(patch, path) !== void 0;
		const own = set.trace(isPatched ? ["spec", "templatePatch"] : [...at ?? ["spec", "template"], ...path]).origin;
		const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(manifest, path));
		const isFilled = isPatched || value !== (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(template, path));
		const parameters = element.written.flatMap(({ values, origin }) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_1__.o)(values).flatMap((leaf) => isFilled && value.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(values, leaf))) && origin(leaf) || []));
		return {
			range: own?.range,
			from: [...own?.from ?? [], ...parameters]
		};
	};
	const location = () => element.written[0]?.origin([])?.range ?? set.location;
	return (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_8__.r)(manifest, "", {
		location,
		origin
	});
}
function given(template) {
	const entries = Object.entries(template).filter(([, value]) => value && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(value) !== "[]");
	return Object.fromEntries(entries.map(([key, value]) => [key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo)(value) ? given(value) : value]));
}
function templateGaps(set, { unevaluated }) {
	const [first] = unevaluated;
	if (!first) return [];
	return [{
		reason: `A Go template in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_child_name_js__WEBPACK_IMPORTED_MODULE_3__.t)(set.manifest))} is not evaluated, because ${first.reason}.`,
		remedy: "Review the Applications that it generates by hand, for example with `argocd appset generate`.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(set, ["spec", "goTemplate"]),
		mayHideObjects: false,
		inputs: JSON.stringify([...new Set(unevaluated.map(({ standIn }) => standIn))].sort())
	}];
}
function policyOf(set, applications) {
	const mayDelete = !/^create-(only|update)$/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(set, [
		"spec",
		"syncPolicy",
		"applicationsSync"
	]) ?? "");
	const names = applications.map(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest));
	const mayRemain = (name) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rs)(name) || names.some((other) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)(name, other) !== "different");
	return {
		merge: "client",
		isOneOff: () => false,
		prunes: ({ manifest }) => mayDelete && !mayRemain((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(manifest)),
		forces: () => false,
		removes: mayDelete || !hasFinalizer(set) ? () => true : void 0,
		handsOver: true
	};
}
// src/deployers/argo/argo.ts
const argo = {
	childrenOf(object, context) {
		switch ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.No)(object.manifest)) {
			case "Application": return [applicationChild(object, context)];
			case "ApplicationSet": return [applicationSetChild(object, context)];
			default: return [];
		}
	},
	isRemoteOnly(template) {
		const text = template.replace(_render_release_js__WEBPACK_IMPORTED_MODULE_1__.p, (action) => action.replace(/\s+/g, " ")).replaceAll("\r", "");
		const fieldsOfEach = [...text.matchAll(/^ {2}source:.*\n((?: {3}.*\n|\{\{.*\n|\n)*)/gm)].map(([, block = ""]) => block.replace(/^ {5}.*/gm, (line) => /^ *\{\{/.test(line) ? line : ""));
		const namesChart = (fields) => /^ +chart:|"chart" "/m.test(fields) && !/path/i.test(fields);
		const applications = text.match(/^kind: *["']?Application\b/gm) ?? [];
		return !/ApplicationSet|\bsources:/.test(text) && applications.length > 0 && fieldsOfEach.length === applications.length && fieldsOfEach.every(namesChart);
	}
};



/***/ }),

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



/***/ }),

/***/ 806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ render_directory_exports),
/* harmony export */   t: () => (/* binding */ loadFiles)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4905);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2943);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26);
/* harmony import */ var _read_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(421);






// src/tools/manifests/render-directory.ts
var render_directory_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ loadDirectory: () => loadDirectory });
function loadDirectory(request) {
	const { tree, directory, change } = request;
	const former = change && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Kn)(change.base, directory) === "yaml" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Rr)(change.base, directory) : [];
	return loadFiles(new Set([...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Rr)(tree, directory), ...former]), request);
}
function loadFiles(paths, { tree, settings }) {
	const budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__.n)();
	const objects = [];
	const problems = [];
	const gaps = [];
	let isUnread = false;
	for (const path of paths) {
		let file;
		try {
			file = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zr)(tree, path);
			if (file) objects.push((0,_read_objects_js__WEBPACK_IMPORTED_MODULE_5__.t)(file, settings, budget));
		} catch (error) {
			if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ps)) throw error;
			const range = error.range ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(file ?? {
				path,
				text: ""
			});
			if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ea) {
				gaps.push({
					reason: error.message,
					remedy: error.remedy,
					range,
					mayHideObjects: true,
					inputs: error.contentId
				});
				continue;
			}
			if (file && !(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.ds) && isTemplated(file)) gaps.push(templatedGap(file, range));
			else problems.push((0,_release_js__WEBPACK_IMPORTED_MODULE_3__.n)(error, range));
			isUnread ||= (0,_release_js__WEBPACK_IMPORTED_MODULE_3__.i)(error);
			if (budget.left < 0) break;
		}
	}
	return async () => [{
		objects: objects.flat(),
		problems,
		gaps,
		isUnread,
		notes: [],
		later: []
	}];
}
function templatedGap(file, range) {
	return {
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(file.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,
		remedy: "Review this file by hand, or list its directory under `exclude` in the settings.",
		range,
		mayHideObjects: true,
		inputs: file.text
	};
}
function isTemplated({ path, text }) {
	const filled = text.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g, "\0");
	if (filled === text) return false;
	const plain = filled.replace(/^[ \0]+(?=\r?$)/gm, "").replaceAll("\0", "x");
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ei)(() => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_4__.n)({
		path,
		text: plain
	})) !== void 0;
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