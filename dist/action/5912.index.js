"use strict";
exports.id = 5912;
exports.ids = [5912];
exports.modules = {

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

/***/ 5912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestDeployments: () => (/* binding */ manifestDeployments)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _policy3_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(901);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7632);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8838);




// src/tools/load-manifests.ts
async function loadManifests(renderer, request) {
	if (renderer === "helm") return (await Promise.all(/* import() */[__webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(8189)]).then(__webpack_require__.bind(__webpack_require__, 8189))).loadChart(request);
	if (renderer === "kustomize") return (await Promise.all(/* import() */[__webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(1537)]).then(__webpack_require__.bind(__webpack_require__, 1537)).then((n) => n.n)).loadOverlay(request);
	return (await __webpack_require__.e(/* import() */ 806).then(__webpack_require__.bind(__webpack_require__, 806)).then((n) => n.n)).loadDirectory(request);
}
// src/deployers/kubectl/manifest-deployments.ts
function manifestDeployments(template, _context) {
	const deployable = {
		deployment: template,
		read: (context) => readTemplate(deployable, context)
	};
	return [deployable];
}
async function readTemplate(deployable, context) {
	const { deployment } = deployable;
	const { path, basePath, removed, renderer } = deployment;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(context.settings, basePath ?? path);
	const baseRenderer = basePath === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(context.pair.base, basePath);
	const { reads, run } = await readSides(deployment, own, context);
	const policy = {
		base: policyOf(baseRenderer),
		head: {
			...policyOf(renderer),
			prunes: policyOf(baseRenderer).prunes
		}
	};
	return {
		reads,
		async render() {
			if (removed && baseRenderer === "helm") return (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__.t)(deployable, context, {
				base: [],
				head: [],
				policy,
				ending: { type: "orphaned" },
				notes: ["The chart is removed. Its releases stay installed, and nothing is destroyed."]
			});
			const sides = await run();
			return matters(sides) ? (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_2__.t)(deployable, context, {
				...sides,
				policy
			}) : void 0;
		}
	};
}
async function readSides({ path, basePath, removed, renderer }, settings, { pair, trusted, settings: { remoteSources } }) {
	const shared = {
		settings,
		trust: {
			tree: trusted,
			allowed: remoteSources
		},
		change: pair
	};
	const recorded = {
		base: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.base),
		head: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.head)
	};
	const baseRenderer = basePath === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(pair.base, basePath);
	const before = basePath !== void 0 && baseRenderer ? await loadManifests(baseRenderer, {
		...shared,
		tree: recorded.base.tree,
		directory: basePath
	}) : void 0;
	const after = removed && renderer !== "yaml" ? void 0 : await loadManifests(renderer, {
		...shared,
		tree: recorded.head.tree,
		directory: path
	});
	const reads = (files, side) => (side ? [recorded[side]] : [recorded.base, recorded.head]).some((each) => each.touches(files));
	return {
		reads,
		async run() {
			const isSame = basePath === path && !reads(pair.changed);
			const [base = [], head = []] = await Promise.all([isSame ? void 0 : before?.(), after?.()]);
			return {
				base: isSame ? head : base,
				head
			};
		}
	};
}
function policyOf(renderer) {
	return renderer === "helm" ? _policy3_js__WEBPACK_IMPORTED_MODULE_1__.t : _policy2_js__WEBPACK_IMPORTED_MODULE_3__.t;
}
function matters({ base, head }) {
	const holdsAnything = ({ objects, gaps, isUnread }) => objects.length + gaps.length > 0 || !!isUnread;
	return [...base, ...head].some(holdsAnything) || head.some(({ problems }) => problems.length > 0);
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