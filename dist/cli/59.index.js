"use strict";
exports.id = 59;
exports.ids = [59];
exports.modules = {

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

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ raceFor),
/* harmony export */   n: () => (/* binding */ chartRow),
/* harmony export */   r: () => (/* binding */ doubtAbout),
/* harmony export */   t: () => (/* binding */ renderedReleases)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _find_crds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8880);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7641);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2918);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3058);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4497);







// src/apply/handovers.ts
function compareClusters({ cluster: a }, { cluster: b }) {
	if (!a || !b) return "same";
	if (a.route !== b.route) return "different";
	if (a.root === b.root) return "same";
	const [ours, theirs] = [a.landmarks?.(), b.landmarks?.()];
	return ours && theirs && ![...ours].some((each) => theirs.has(each)) ? "unknown" : "different";
}
function isMigration(from, to) {
	const [old, next] = [from, to].map(({ declaration }) => declaration && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(declaration.manifest));
	if (old === void 0 || next === void 0 || old === next) return false;
	const placeOf = ({ cluster, declaration }) => `${cluster?.root} ${cluster?.route} ${declaration?.location.file.path}`;
	return from.ending?.type === "orphaned" && to.base.length === 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zi)(placeOf(from), placeOf(to));
}
function raceFor(object, from, to) {
	const { declaration, ending, policy } = from;
	if (!declaration || ending || !policy.base.handsOver || !policy.head.prunes(object)) return void 0;
	if (compareClusters(from, to) === "different") return void 0;
	if (waitsFor(to, from)) return "pruned";
	return waitsFor(from, to) ? "taken-over" : "open";
}
function waitsFor({ policy }, other) {
	const name = other.policy.head.order?.name ?? "";
	return [policy.base, policy.head].every(({ order }) => order?.after.includes(name));
}
function doubtAbout(subject, from, to) {
	const [old, next] = [from, to].map(({ deployment: { name, path } }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(name ?? path));
	return {
		detail: `${subject} moves from ${old} to ${next}, and is pruned unless the new one happens to be applied first.${compareClusters(from, to) === "unknown" ? " Nothing shows that both go to one cluster, either." : ""}`,
		remedy: `First merge a change that stops ${old} from pruning it, and move it afterwards.`
	};
}
function withDoubt(operation, doubt, others) {
	const { before, destroys, action } = operation;
	if (!doubt || !before || destroys || action === "rejected") return operation;
	const { manifest } = before;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zi)(manifest, others) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) === "Namespace" || (0,_find_crds_js__WEBPACK_IMPORTED_MODULE_1__.r)(manifest) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(manifest) ? {
		...operation,
		action: "unknown",
		doubt: doubt.detail,
		settledBy: doubt.remedy
	} : operation;
}
// src/apply/api-server.ts
var Server = class {
	api;
	facts;
	earlier;
	wasDefined;
	#created = new WeakMap();
	constructor(api, facts = _start_js__WEBPACK_IMPORTED_MODULE_0__.ea, earlier, wasDefined = () => true) {
		this.api = api;
		this.facts = facts;
		this.earlier = earlier ?? this;
		this.wasDefined = wasDefined;
	}
	create(manifest) {
		const created = this.#created.get(manifest) ?? this.api.create(manifest);
		this.#created.set(manifest, created);
		return created;
	}
	defectsOf(manifest) {
		return this.create(manifest).violations.filter(({ uncertain }) => !uncertain);
	}
	identityOf(manifest) {
		const isGlobal = this.api.isClusterScoped(manifest);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sa)(isGlobal ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gt)(manifest, "metadata", (meta) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yt)(meta, "namespace")) : manifest);
	}
};
function byIdentity(objects, server) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ya)(objects, ({ manifest }) => server.identityOf(manifest));
}
// src/apply/apply-object.ts
function creation(after, server) {
	const defects = server.defectsOf(after.manifest);
	const start = {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(void 0, after),
		defects
	};
	if (defects.length > 0) return {
		...start,
		action: "rejected",
		outcome: void 0
	};
	return {
		...start,
		action: "create",
		outcome: server.create(after.manifest).stored
	};
}
function unchanged(before, after, server) {
	const { manifest } = after;
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after),
		defects: server.defectsOf(manifest),
		outcome: server.create(manifest).stored
	};
}
function update(before, after, server, { policy, context }) {
	const fresh = unchanged(before, after, server);
	if (!!(0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(before.manifest, after.manifest) && (server.earlier === server || fresh.defects.length === 0)) return fresh;
	const merge = policy.mergeOf?.(after) ?? (policy.merge === "server" ? "server" : "client");
	const { live, stored, violations } = server.api.apply(before.manifest, after.manifest, merge, context);
	const flaws = server.earlier.defectsOf(before.manifest);
	const isSpared = (defect) => ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(after.manifest) === "" || (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(before.manifest, defect.path), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(after.manifest, defect.path))) && !has(flaws, defect) && !violations.some(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(path, defect.path));
	const start = {
		...fresh,
		defects: fresh.defects.filter((defect) => !isSpared(defect))
	};
	const isMended = (path) => flaws.some((flaw) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.lt)(flaw), path) && (flaw.type === "selector-mismatch" || !has(start.defects, flaw)));
	const isRefusal = (violation) => !has(server.create(after.manifest).violations, violation) && !isMended(violation.path);
	const refusals = violations.filter(isRefusal);
	const sent = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ia)(live, stored).filter(({ path }) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zo)(path, ["metadata", "namespace"])).map((field) => ({
		...field,
		effect: isMended(field.path) ? "mended" : "update"
	}));
	const change = {
		...start,
		refusals,
		fields: sent
	};
	const isFlawed = start.defects.some((defect) => !has(flaws, defect));
	const isRefused = refusals.some(({ uncertain }) => !uncertain);
	if (isRefused && !isFlawed && policy.forces(after)) return replacement(change);
	if (isFlawed || isRefused) return {
		...change,
		action: "rejected",
		outcome: live
	};
	const ignored = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ia)(stored, start.outcome).filter(({ path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(before.manifest, path) !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(after.manifest, path) === void 0).map((field) => ({
		...field,
		effect: "ignored"
	}));
	if (sent.length === 0) return {
		...start,
		fields: ignored,
		outcome: live
	};
	const serverSide = ({ manifest }) => policy.merge === "either" ? server.api.apply(before.manifest, manifest, "server", context).violations : [];
	const stricter = serverSide(after).filter((each) => !each.uncertain && !has(violations, each) && isRefusal(each));
	const isClientSide = stricter.length > 0 && serverSide(before).some((each) => !each.uncertain && !has(flaws, each));
	return {
		...change,
		action: refusals.length > 0 ? "unknown" : "update",
		fields: [...sent, ...ignored],
		serverSideRefusals: isClientSide ? [] : stricter,
		write: {
			live,
			stored
		},
		outcome: stored
	};
}
function refusalWhenWhole({ before, after, destroys }, sender) {
	const key = before && {
		PersistentVolumeClaim: "volumeName",
		Job: "selector"
	}[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(before.manifest)];
	if (!key || destroys || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(after?.manifest, ["spec", key])) return void 0;
	const detail = `${sender} replaces it whole, without the ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`spec.${key}`)} that the cluster gave it.`;
	return {
		type: "immutable",
		path: ["spec", key],
		detail
	};
}
function replacement(change) {
	const forces = ({ path }) => change.refusals.some((refusal) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Yo)(refusal.path, path));
	return {
		...change,
		destroys: true,
		action: "replace",
		refusals: [],
		fields: change.fields.map((field) => forces(field) ? {
			...field,
			effect: "replace"
		} : field)
	};
}
function has(violations, { type, path }) {
	return violations.some((other) => other.type === type && (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(other.path, path));
}
// src/apply/deletion.ts
function deleter(before, added) {
	const byType = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ya)(added, ({ manifest }) => typeOf(manifest));
	const byName = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ya)(added, ({ manifest }) => typeOf(manifest) + (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest));
	const open = added.filter(({ manifest }) => hasPlaceholder(manifest));
	return (old) => {
		const { manifest } = old;
		const kin = byType.get(typeOf(manifest)) ?? [];
		const twin = ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zi)(manifest, before) ? hasPlaceholder(manifest) ? kin : open : []).find((other) => mayBeSame(other.manifest, manifest));
		const successor = twin ?? byName.get(typeOf(manifest) + (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest))?.[0] ?? (kin.length === 1 ? kin[0] : void 0);
		if (!twin) return {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(old),
			successor
		};
		const doubt = "It is deleted unless the placeholder in its name or namespace still gives the same text.";
		return {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(old, void 0),
			successor,
			action: "unknown",
			doubt
		};
	};
}
function mayBeSame(a, b) {
	return typeOf(a) === typeOf(b) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(a), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(b)) !== "different" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(a) ?? "default", (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(b) ?? "default") !== "different";
}
function hasPlaceholder(manifest) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest));
}
function typeOf(manifest) {
	return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(manifest)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)}/`;
}
// src/apply/ownership.ts
const KEEP_FIRST = "Undo that, or first release a version that annotates it with `helm.sh/resource-policy: keep`.";
const CRD_FIRST = "Get the CRD into the cluster first, and add this object in a later change.";
const NAMELESS = {
	type: "name",
	path: ["metadata", "generateName"],
	detail: "Helm needs a `name` for every object that is not a hook."
};
function withOwnership(operations, comparison, ownership, server) {
	const { policy, before, after } = comparison;
	const isUninstalled = (object) => comparison.uninstall !== void 0 && !policy.isOneOff(object) && comparison.deletes(object);
	const [old, next] = [byIdentity(before.filter((object) => isStanding(object, policy) && !isUninstalled(object)), server), byIdentity(after, server)];
	const upgrade = {
		...comparison,
		ownership,
		server,
		existing: ({ manifest }) => old.get(server.identityOf(manifest)) ?? [],
		rendered: ({ manifest }) => next.get(server.identityOf(manifest)) ?? []
	};
	const hooks = after.flatMap((hook) => rerun(hook, upgrade) ?? hookOfNewKind(hook, upgrade) ?? []);
	const taken = new Set(hooks.map(({ before }) => before));
	return [...operations.filter(({ before }) => !taken.has(before)).map((each) => corrected(each, upgrade)), ...hooks];
}
function refusedInstall(operations, remedy) {
	const collision = {
		headline: "A release of this name is already installed, so the apply fails.",
		detail: "Another deployer leaves it running, and this one installs it anew.",
		remedy
	};
	return operations.flatMap(({ before, after }) => before ? {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after ?? before),
		outcome: before.manifest
	} : []).map((operation, index) => index === 0 ? {
		...operation,
		action: "rejected",
		collision
	} : operation);
}
function isStanding(object, policy) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(object.manifest) === "") return false;
	const hook = policy.hookOf?.(object);
	return hook ? (hook.runsOnInstall || hook.runsOnUpdate) && !hook.isDeletedAfter : !policy.isOneOff(object);
}
function isOwn(object, { policy, ownership, isForeign }) {
	return !policy.isOneOff(object) && !ownership.excludes(object) && !isForeign?.(object);
}
function corrected(operation, upgrade) {
	const [before, after] = [operation.before, operation.after];
	if (after && upgrade.ownership.excludes(after)) return movedOutside(after, upgrade) ?? operation;
	if (after) return upgrade.policy.isOneOff(after) ? operation : joining(operation, after, upgrade);
	const [hook] = before ? upgrade.rendered(before) : [];
	if (!hook || !operation.destroys || operation.cause) return operation;
	const detail = "It becomes a hook, which is no part of the release, so the upgrade deletes it.";
	return {
		...operation,
		successor: void 0,
		cause: {
			detail,
			remedy: KEEP_FIRST,
			range: hook.location
		}
	};
}
function movedOutside(object, upgrade) {
	const old = upgrade.existing(object).find((each) => isOwn(each, upgrade) && upgrade.deletes(each));
	if (!old || upgrade.rendered(object).some((each) => isOwn(each, upgrade))) return void 0;
	const cause = {
		detail: "It moves to the chart's `crds` directory, which is no part of the release, so the upgrade deletes it.",
		remedy: KEEP_FIRST,
		range: object.location
	};
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(old),
		cause
	};
}
function joining(operation, object, upgrade) {
	if ((0,_policy_js__WEBPACK_IMPORTED_MODULE_4__.n)(object.manifest)) return {
		...operation,
		action: "rejected",
		outcome: void 0,
		defects: [NAMELESS]
	};
	const existing = upgrade.existing(object);
	const [old] = existing;
	if (operation.action === "rejected") return operation;
	if (old && existing.some((each) => isOwn(each, upgrade))) return overwritten(operation, old, upgrade);
	if (old && upgrade.ownership.adopts(old)) return operation;
	if (old) {
		const collision = notOwned(old, object, upgrade);
		return {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(old, object),
			action: "rejected",
			outcome: old.manifest,
			collision
		};
	}
	if (operation.action !== "create") return operation;
	const crd = lateCrdOf(object, upgrade);
	if (crd) return undefinedKind(operation, crd, upgrade);
	const isRepeat = upgrade.rendered(object).find((each) => isOwn(each, upgrade)) !== object;
	const serverSideRefusals = refusedServerSide(object, upgrade);
	return {
		...operation,
		serverSideRefusals,
		...isRepeat && { collision: repeated(object) }
	};
}
function refusedServerSide({ manifest }, { policy, server }) {
	if (policy.merge !== "either" || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) === "") return [];
	return server.api.apply(manifest, manifest, "server").violations;
}
function notOwned(old, object, upgrade) {
	const origin = upgrade.isForeign?.(old) ? "Another deployment or release made it" : upgrade.ownership.excludes(old) ? "It was made from the chart's `crds` directory" : "It was made as a hook";
	return {
		headline: `Helm refuses to take over ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ba)(object)}, so nothing is applied.`,
		detail: `${origin}, so it lacks the marks that say which release owns it.`,
		remedy: "First give the existing object the label `app.kubernetes.io/managed-by: Helm` and the annotations `meta.helm.sh/release-name` and `meta.helm.sh/release-namespace`, or upgrade once with `--take-ownership`."
	};
}
function repeated(object) {
	return {
		headline: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ba)(object)} is rendered twice.`,
		detail: "Helm 3 fails on the second one. Helm 4 applies both, and the last wins.",
		remedy: "Remove one, or give it a name of its own.",
		isUncertain: true
	};
}
function lateCrdOf({ manifest }, upgrade) {
	const { before, after, policy, ownership, server, isFirst } = upgrade;
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) !== "") return void 0;
	const crds = after.filter((each) => (0,_find_crds_js__WEBPACK_IMPORTED_MODULE_1__.r)(each.manifest) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(each.manifest, manifest));
	const comesFirst = (crd) => ownership.excludes(crd) && (isFirst || !policy.skipsCreation?.(crd));
	const [crd] = crds;
	if (!crd || crds.some(comesFirst) || before.some((old) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(crd.manifest, old.manifest))) return void 0;
	return server.wasDefined(manifest) ? void 0 : crd;
}
function undefinedKind(created, crd, { ownership }) {
	const detail = `Its CRD is new too, and ${ownership.excludes(crd) ? "an upgrade does not install the chart's `crds` directory" : "Helm looks up every kind before it applies anything"}. ${CRD_FIRST}`;
	return {
		...created,
		action: "rejected",
		outcome: void 0,
		defects: [{
			type: "schema",
			path: ["kind"],
			detail
		}]
	};
}
function hookOfNewKind(object, upgrade) {
	const hook = upgrade.policy.hookOf?.(object);
	const crd = hook && runsNow(hook, upgrade) ? lateCrdOf(object, upgrade) : void 0;
	const created = crd && creation(object, upgrade.server);
	if (!crd || created?.action !== "create") return void 0;
	if (!hook?.runsLast || upgrade.ownership.excludes(crd)) return undefinedKind(created, crd, upgrade);
	const detail = "Its CRD is new too. Helm 4 finds it by the time that this hook runs, and Helm 3 does not.";
	return {
		...created,
		mayBeRefused: {
			detail,
			remedy: CRD_FIRST,
			paths: [["kind"]]
		}
	};
}
function runsNow(hook, { isFirst }) {
	return isFirst ? hook.runsOnInstall : hook.runsOnUpdate;
}
function overwritten(operation, old, { policy }) {
	const refusal = policy.overwrites && refusalWhenWhole({
		...operation,
		before: old
	}, "A forced upgrade");
	if (!refusal) return operation;
	return policy.overwrites === "always" ? {
		...operation,
		action: "rejected",
		refusals: [refusal],
		write: void 0,
		outcome: old.manifest
	} : {
		...operation,
		mayBeRefused: {
			detail: `${refusal.detail} That fails unless the release is applied server-side.`,
			remedy: "Do not force the upgrade.",
			paths: [refusal.path]
		}
	};
}
function rerun(object, upgrade) {
	const hook = upgrade.policy.hookOf?.(object);
	const [old] = upgrade.existing(object);
	if (!hook || !old || !runsNow(hook, upgrade)) return void 0;
	if (isOwn(old, upgrade) && upgrade.deletes(old)) return void 0;
	const created = creation(object, upgrade.server);
	if (created.action === "rejected") return void 0;
	if ((hook.isDeletedBefore || hook.isDeletedAfter) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zi)(old.manifest, upgrade.before)) {
		const cause = {
			detail: "It is a hook that runs with this change, and Helm deletes a hook whatever its resource policy says.",
			remedy: "Do not let it run on an upgrade: name only `pre-install` in `helm.sh/hook`.",
			paths: [[
				"metadata",
				"annotations",
				"helm.sh/hook"
			]]
		};
		return {
			...created,
			before: old,
			action: "replace",
			destroys: true,
			cause
		};
	}
	if (hook.isDeletedBefore) return void 0;
	const collision = {
		headline: `The hook ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ba)(object)} finds its name taken.`,
		detail: "Nothing deletes the old one first, so Helm 3 fails. Helm 4 updates it instead.",
		remedy: (0,_find_crds_js__WEBPACK_IMPORTED_MODULE_1__.r)(object.manifest) ? "Make it an ordinary object, or a hook that runs only on install." : "Add `before-hook-creation` to its `helm.sh/hook-delete-policy`.",
		isUncertain: true
	};
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(old, object),
		collision
	};
}
// src/apply/apply-objects.ts
const LEFT_OUT = "The chart leaves it out once it is installed, by `lookup` or the release's revision.";
function changesBetween(comparison, server) {
	const { policy, deletes, uninstall, baseHasGaps, headMayHide } = comparison;
	const isLasting = (object) => !policy.isOneOff(object);
	const [before, after] = [comparison.before.filter(isLasting), comparison.after.filter(isLasting)];
	const context = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ta)(server.facts, [...after, ...before]);
	const existing = byIdentity(before, server);
	const applied = after.map((object) => {
		const namesakes = existing.get(server.identityOf(object.manifest)) ?? [];
		const old = namesakes.findLast(({ file }) => file === object.file) ?? namesakes.at(-1);
		if (old && uninstall && deletes(old)) return madeAgain(old, creation(object, server), uninstall);
		if (old && object.isMadeOnce && !comparison.isForeign?.(old)) return leftOut(old, object, comparison);
		if (policy.mayExist?.(object) && server.defectsOf(object.manifest).length > 0) return laidOver(old, object);
		if (old && policy.skipsUpdate?.(object)) return skipped(old, object, policy);
		if (old) return updated(old, object, server, {
			policy,
			context
		});
		return baseHasGaps ? unchanged(void 0, object, server) : creation(object, server);
	});
	const remaining = byIdentity(after, server);
	const added = after.filter((object) => !existing.has(server.identityOf(object.manifest)));
	const dropped = [...existing].flatMap(([identity, namesakes]) => remaining.has(identity) ? [] : namesakes.slice(-1));
	const deletion = deleter(before, added);
	const hooks = comparison.after.filter((object) => !isLasting(object)).map((hook) => creation(hook, server));
	const operations = [
		...applied,
		...hooks.filter(({ action }) => action === "rejected"),
		...dropped.map((old) => {
			if (!deletes(old)) return {
				...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(old, void 0),
				action: "forget"
			};
			const deleted = {
				...deletion(old),
				cause: uninstall
			};
			return headMayHide?.(old) && !deleted.successor && !uninstall ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(old, void 0) : deleted;
		})
	];
	return policy.ownership ? withOwnership(operations, comparison, policy.ownership, server) : operations;
}
function updated(old, object, server, how) {
	const { policy } = how;
	const withheld = policy.withholds?.(old, object);
	const sent = withheld ? (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.i)(object, withheld.manifest) : object;
	const isEdited = !(0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(old.manifest, sent.manifest);
	const cause = isEdited && policy.recreates?.(old, sent);
	if (cause) return madeAgain(old, creation(sent, server), cause);
	const operation = update(old, sent, server, how);
	const sender = isEdited && operation.action !== "rejected" && policy.sendsWhole?.(old, sent);
	const refusal = sender && refusalWhenWhole(operation, sender);
	if (refusal) return {
		...operation,
		action: "rejected",
		refusals: [refusal],
		write: void 0,
		outcome: old.manifest
	};
	if (!withheld || operation.destroys || operation.action === "rejected") return operation;
	return {
		...operation,
		fields: [...operation.fields, ...ignoredFields(sent, object)],
		cause: withheld.cause
	};
}
function ignoredFields(before, after) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ia)(before.manifest, after.manifest).map((field) => ({
		...field,
		effect: "ignored"
	}));
}
function laidOver(before, after) {
	if ((0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(before?.manifest, after.manifest)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after);
	const doubt = "It is not a whole object, so it is accepted only if something else has made one of that name.";
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after),
		action: "unknown",
		doubt
	};
}
function skipped(before, after, { ownership }) {
	const fields = ignoredFields(before, after);
	const cause = ownership?.excludes(after) ? {
		detail: "An upgrade does not apply what is in a chart's `crds` directory.",
		remedy: "Apply the new CRD yourself before the upgrade. With Flux, set `upgrade.crds: CreateReplace`."
	} : {
		detail: "It is marked to be created once and never updated.",
		remedy: "Undo the edit, or make it on the live object."
	};
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after),
		fields,
		cause,
		outcome: before.manifest
	};
}
function deletionOnceMade(before, after) {
	const remedy = "Render it always, or first release a version that annotates it with `helm.sh/resource-policy: keep`.";
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.xr)(before),
		cause: {
			detail: LEFT_OUT,
			remedy,
			range: after.location
		}
	};
}
function leftOut(before, after, comparison) {
	if ((!before.isMadeOnce || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zi)(before.manifest, comparison.before)) && comparison.deletes(before)) return deletionOnceMade(before, after);
	const isIncidental = (path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zo)(path, ["metadata", "labels"]) || after.trace(path).inputs.has("build") && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(before.manifest, path) !== void 0;
	const fields = ignoredFields(before, after).filter(({ path }) => !isIncidental(path));
	const cause = {
		detail: LEFT_OUT,
		remedy: "Render it always, or make the edit on the live object."
	};
	return {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sr)(before, after),
		fields,
		cause,
		outcome: before.manifest
	};
}
function madeAgain(before, created, cause) {
	return {
		...created,
		before,
		destroys: true,
		cause,
		action: created.action === "create" ? "replace" : created.action
	};
}
// src/apply/further-plans.ts
const ANEW = {
	id: "anew",
	kind: "event",
	phrase: "wherever it does not exist yet",
	unusual: true
};
function anew(plan, server) {
	const spared = (plan?.changes ?? []).flatMap(({ after, defects }) => after && server.defectsOf(after.manifest).length > defects.length ? creation(after, server) : []);
	return spared.length > 0 ? [planOf(ANEW, spared)] : [];
}
function nextUpgrade(plan, policy) {
	const deletions = (plan?.changes ?? []).flatMap(({ action, after }) => {
		const object = after;
		return action === "create" && object?.isMadeOnce && policy.prunes(object) ? deletionOnceMade(object, object) : [];
	});
	return deletions.length > 0 ? [planOf(_start_js__WEBPACK_IMPORTED_MODULE_0__.yr, deletions)] : [];
}
function eventsOf(release, { id, kind, phrase }, server, policy) {
	const events = release.later.map((later) => {
		const own = kind === "update" ? later : {
			id: `${later.id}, ${id}`,
			phrase: `${later.phrase}, ${phrase}`
		};
		return planOf({
			id: own.id,
			kind: "event",
			phrase: own.phrase
		}, changesOf(later, server, policy));
	});
	if (kind !== "update") return events;
	if (release.upgraded) events.push(laterUpgrade(release, release.upgraded, server, policy));
	if (!policy.uninstalledWhen) return events;
	const { scenario, cause } = policy.uninstalledWhen;
	const deletes = (object) => policy.removes?.(object) ?? false;
	const comparison = {
		policy,
		deletes,
		before: release.objects,
		after: [],
		uninstall: cause
	};
	return [...events, planOf(scenario, changesBetween(comparison, server))];
}
function laterUpgrade({ objects: before }, { scenario, release }, server, policy) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(release)) return {
		...planOf(scenario, []),
		problems: release.problems
	};
	const cause = {
		detail: "The values that it gets then leave it out.",
		remedy: "Render it with those values too."
	};
	return planOf(scenario, changesBetween({
		policy,
		deletes: policy.prunes,
		before,
		after: release.objects
	}, server).map((change) => change.action === "delete" ? {
		...change,
		cause
	} : change));
}
function changesOf({ pairs }, server, policy) {
	const context = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ta)(server.facts, pairs.map(([before]) => before));
	return pairs.filter(([before]) => !policy.isOneOff(before)).map(([before, after]) => {
		if (server.identityOf(before.manifest) === server.identityOf(after.manifest)) return update(before, after, server, {
			policy,
			context
		});
		const fields = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ia)(before.manifest, after.manifest).map(({ path, certain }) => {
			return {
				path,
				certain,
				effect: path[0] === "metadata" && (path[1] === "name" || path[1] === "namespace") ? "replace" : "update"
			};
		});
		return {
			...unchanged(before, after, server),
			after: underStem(before, after),
			destroys: true,
			action: "replace",
			fields
		};
	});
}
function underStem(before, after) {
	const name = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.dt)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(before.manifest), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(after.manifest));
	return {
		manifest: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gt)(after.manifest, "metadata", (metadata) => ({
			...metadata,
			name
		})),
		trace: after.trace,
		get location() {
			return after.location;
		}
	};
}
function planOf(scenario, changes) {
	return {
		scenario,
		applier: "kubectl",
		changes,
		problems: [],
		gaps: []
	};
}
// src/apply/implied-claims.ts
function impliedClaims(before, after) {
	const ofKind = (objects, kind) => objects.filter(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) === kind);
	const sets = ofKind(before, "StatefulSet");
	if (sets.length === 0) return [];
	const written = new Set(ofKind(before, "PersistentVolumeClaim").map(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sa)(manifest)));
	return ofKind(after, "PersistentVolumeClaim").flatMap((claim) => {
		const { manifest } = claim;
		const [template] = written.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sa)(manifest)) ? [] : sets.flatMap((set) => templatesFor(manifest, set.manifest));
		if (!template) return [];
		const spec = Object.entries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(manifest, ["spec"])).map(([key, value]) => [key, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(template, ["spec", key]) ?? value]);
		return (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_3__.i)(claim, {
			...manifest,
			spec: Object.fromEntries(spec)
		});
	});
}
function templatesFor(claim, set) {
	const [, stem, ordinal] = /^(.*)-(\d+)$/.exec((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(claim)) ?? [];
	const { start = 0, end = 0 } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Na)(set) ?? {};
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(claim) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(set) && Number(ordinal) >= start && Number(ordinal) < end ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Aa)(set).filter((template) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(template)}-${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(set)}` === stem) : [];
}
// src/apply/notes.ts
function notesOn(changes, base, head, server, policy) {
	const changed = new Set(changes.flatMap(({ action, after }) => after && action !== "none" ? [after] : []));
	return [
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ma)(changes, server.api),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ga)(changedHooks(base, head, policy), (names) => `Made anew on each run, so checked only as new: ${names}.`),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ga)((head?.objects ?? []).filter((object) => base && policy.skipsCreation?.(object) && changed.has(object)), (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`),
		...changes.some(gainsOrLosesNamespace) ? ["An object that names no namespace is taken to be in `default`. If it is not, set `namespace` in the settings."] : []
	];
}
function changedHooks(base, head, { isOneOff }) {
	const old = new Set(base?.objects.flatMap((object) => isOneOff(object) ? JSON.stringify(object.manifest) : []));
	return (head?.objects ?? []).filter((hook) => isOneOff(hook) && !old.has(JSON.stringify(hook.manifest)));
}
function gainsOrLosesNamespace({ before, successor }) {
	if (!before || !successor || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(before.manifest) !== (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(successor.manifest)) return false;
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(before.manifest) === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(successor.manifest) === void 0;
}
// src/apply/plan-releases.ts
const NOTHING = {
	objects: [],
	problems: [],
	gaps: [],
	notes: [],
	later: []
};
function isDeleted({ policy, ending }, object) {
	if (ending === void 0) return policy.head.prunes(object);
	return ending.type !== "orphaned" && (policy.base.removes?.(object) ?? false);
}
function planReleases(releases, transfer, server) {
	const planned = planOnce(releases, transfer, server);
	if (!planned.update.changes.some(({ action, before }) => before && action === "rejected") || releases.ending || !releases.policy.head.uninstallsOnFailure) return planned;
	const ending = {
		type: "reinstalled",
		because: "its upgrade is refused, and its remediation is `uninstall`"
	};
	return planOnce({
		...releases,
		ending
	}, transfer, server);
}
function planOnce(releases, transfer, server) {
	const { deployment, policy } = releases;
	const deletes = (object) => isDeleted(releases, object);
	const baseOf = (head) => releases.base.find(({ name }) => name === head.name);
	const heads = releases.head.length > 0 ? releases.head : [NOTHING];
	const updates = heads.map((head, index) => {
		const old = baseOf(head) ?? (index === 0 ? releases.base[0] : void 0);
		const base = head.trial?.isFresh ? void 0 : old;
		const stayed = (base?.objects ?? []).filter(({ manifest }) => !transfer.left.has(server.identityOf(manifest)));
		const running = index === 0 ? [...stayed, ...transfer.arrived] : stayed;
		const after = head.reapplied ?? head.objects;
		const implied = releases.ending ? [] : impliedClaims(running, after);
		const comparison = {
			policy: policy.head,
			deletes,
			uninstall: uninstallOf(releases),
			before: [...running, ...implied],
			after,
			isFirst: base === void 0 && !transfer.continuesRelease || releases.ending !== void 0 || !policy.base.ownership,
			isForeign: (object) => transfer.foreign.has(object) || implied.includes(object) || isOtherOwner(policy) && stayed.includes(object),
			baseHasGaps: lacksMore(base, head),
			headMayHide: (object) => lacksMore(head, base, object)
		};
		const doubtFor = (object) => object && (transfer.raced.get(object) ?? (policy.base.removes?.(object) ? releases.doubt : void 0));
		const applied = ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(head) ? [] : changesBetween(comparison, server)).map((change) => withDoubt(change, doubtFor(change.before), comparison.before));
		const { onlyInstalls } = policy.head;
		const changes = onlyInstalls && transfer.continuesRelease ? refusedInstall(applied, onlyInstalls.remedy) : applied;
		const unshipped = base && !releases.ending ? head.unshipped : void 0;
		const unshippedEdits = unshipped && changes.some(({ action }) => action !== "none") ? [unshipped] : [];
		const plan = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._a)({
			...planOf(scenarioOf(head), changes),
			...uncheckedIn(base, head),
			unshippedEdits
		}, server.api);
		const notes = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(head) ? [] : [...head.notes, ...notesOn(changes, base, head, server, policy.head)];
		return {
			plan,
			base: old,
			notes: head.trial ? [] : notes
		};
	});
	const [first, ...variants] = updates.map(({ plan }) => plan);
	return {
		deployment,
		update: {
			...first ?? planOf(_start_js__WEBPACK_IMPORTED_MODULE_0__.br, []),
			predecessor: predecessorOf(releases, transfer, server)
		},
		others: [
			...variants,
			...anew(first, server),
			...nextUpgrade(first, policy.head),
			...heads.flatMap((head) => eventsOf(head, scenarioOf(head), server, policy.head))
		],
		notes: [
			...releases.notes ?? [],
			...transfer.notes,
			...new Set(updates.flatMap(({ notes }) => notes))
		],
		checks: releases.checks,
		relocate: releases.relocate,
		baseline: (ids) => updates.flatMap(({ plan: { scenario }, base = releases.base[0] ?? NOTHING }, index) => {
			const arrived = index === 0 ? transfer.arrived : [];
			const [before = [], after = []] = [base.objects, base.reapplied ?? base.objects].map((own) => [...own, ...arrived]);
			return [planOf(scenario, changesBetween({
				policy: policy.base,
				deletes: policy.base.prunes,
				before,
				after
			}, server.earlier)), ...eventsOf(base, scenario, server.earlier, policy.base)];
		}).filter(({ scenario }) => scenario === _start_js__WEBPACK_IMPORTED_MODULE_0__.br || ids.has(scenario.id))
	};
}
function predecessorOf({ declaration }, { predecessor }, server) {
	if (!predecessor) return void 0;
	const { releases, objects } = predecessor;
	const deletes = (object) => isDeleted(releases, object);
	return {
		name: releases.deployment.name ?? releases.deployment.path,
		changes: changesBetween({
			policy: releases.policy.base,
			deletes,
			before: objects,
			after: []
		}, server),
		range: declaration?.location
	};
}
function isOtherOwner({ base, head }) {
	return !base.ownership || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)(base.ownership.name ?? "", head.ownership?.name ?? "") === "different";
}
function uninstallOf({ ending, deployment: { name = "" } }) {
	if (ending?.type === "deleted") return {
		detail: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(name)} is removed, which deletes what it deployed.`,
		remedy: "Keep it, or first merge a change that makes it leave its objects behind."
	};
	if (ending?.type !== "reinstalled") return void 0;
	return {
		detail: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(name)} is uninstalled and installed again, because ${ending.because}.`,
		remedy: "Undo that, or first merge a change that makes it leave its claims behind."
	};
}
function uncheckedIn(base, head) {
	if (!base || base === head) return {
		problems: head.problems,
		gaps: head.gaps
	};
	const { problems, gaps } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(base.problems, head.problems);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(head)) return {
		problems,
		gaps
	};
	return {
		problems,
		gaps: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Rn)([...base.gaps, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(base)], head.gaps)
	};
}
function lacksMore(side, other, object) {
	if (!side) return false;
	const isShared = ({ reason }) => other?.gaps.some((gap) => gap.reason === reason) ?? false;
	const mayHide = (gap) => gap.mayHideObjects && (!object || (gap.mayHold?.(object) ?? true));
	return side.isBlank === true || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(side) || side.gaps.some((gap) => mayHide(gap) && !isShared(gap));
}
function scenarioOf({ name = "", trial }) {
	return trial ? {
		id: name,
		kind: trial.isFresh ? "fresh" : "variant",
		phrase: trial.phrase
	} : _start_js__WEBPACK_IMPORTED_MODULE_0__.br;
}
// src/apply/predecessors.ts
function predecessorsAmong(all) {
	const declared = all.filter(({ declaration }) => declaration);
	const ended = declared.filter(({ head }) => head.length === 0).map((releases) => traitsOf(releases, releases.base[0])).filter(({ claims }) => claims.size > 0);
	if (ended.length === 0) return new Map();
	const begun = declared.filter(({ base }) => base.length === 0).map((releases) => traitsOf(releases, releases.head[0]));
	const candidates = ended.flatMap((from) => begun.filter((to) => isSameApplication(from, to)).map((to) => ({
		from,
		to
	}))).map((each) => ({
		...each,
		claims: shared(each.from.claims, each.to.claims),
		names: shared(each.from.names, each.to.names)
	})).sort((a, b) => b.claims - a.claims || b.names - a.names);
	const predecessors = new Map();
	const taken = new Set();
	for (const { from, to } of candidates) {
		if (taken.has(from) || taken.has(to)) continue;
		taken.add(from).add(to);
		predecessors.set(to.releases, from.releases);
	}
	return predecessors;
}
function isSameApplication(a, b) {
	const common = shared(a.images, b.images);
	const all = a.images.size + b.images.size - common;
	return common * 2 > all && (compareClusters(a.releases, b.releases) === "same" || isMigration(a.releases, b.releases));
}
function traitsOf(releases, release) {
	const { isOneOff } = releases.policy.base;
	const manifests = (release?.objects ?? []).flatMap((object) => isOneOff(object) ? [] : [object.manifest]);
	const workloads = manifests.flatMap((manifest) => {
		const template = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)(manifest);
		return template ? [{
			manifest,
			template
		}] : [];
	});
	const claims = workloads.flatMap(({ manifest, template }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$i)(manifest, template).flatMap(({ claim }) => claim ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Js)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest)}/${claim.name}`) : []));
	return {
		releases,
		images: new Set(workloads.flatMap(({ manifest, template }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(manifest, template).slice(0, 1))),
		claims: new Set(claims),
		names: new Set(manifests.flatMap((each) => [
			(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sa)(each),
			(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(each),
			`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(each)}/`
		]))
	};
}
function shared(a, b) {
	return [...a].filter((each) => b.has(each)).length;
}
// src/apply/transfers.ts
const NO_TRANSFER = noTransfer();
function noTransfer() {
	return {
		arrived: [],
		foreign: new Set(),
		raced: new Map(),
		left: new Set(),
		notes: []
	};
}
function transfersAmong(templates, server) {
	const transfers = new Map(templates.map((releases) => [releases, noTransfer()]));
	if (templates.length < 2) return transfers;
	const leaving = new Map();
	for (const from of templates) for (const [identity, object] of onlyIn(from, "base", server)) {
		if (isDeleted(from, object) && (from.ending || !from.policy.base.handsOver)) continue;
		leaving.set(identity, [...leaving.get(identity) ?? [], {
			from,
			object
		}]);
	}
	for (const [to, transfer] of transfers) {
		const amounts = new Map();
		const earlier = templates.find((from) => isSameRelease(from, to));
		transfer.continuesRelease = earlier !== void 0;
		const wanted = new Map([...onlyIn(to, "head", server), ...earlier ? onlyIn(earlier, "base", server) : []]);
		for (const identity of wanted.keys()) {
			const [source] = (leaving.get(identity) ?? []).filter(({ from, object }) => mayArrive(object, from, to)).toSorted((a, b) => kinship(b.from, to) - kinship(a.from, to));
			if (!source) continue;
			transfer.arrived.push(source.object);
			if (!mayShareRelease(source.from.policy.base, to.policy.head)) transfer.foreign.add(source.object);
			if (raceFor(source.object, source.from, to) === "open") transfer.raced.set(source.object, doubtAbout("It", source.from, to));
			transfers.get(source.from)?.left.add(identity);
			amounts.set(source.from, (amounts.get(source.from) ?? 0) + 1);
		}
		for (const [from, amount] of amounts) {
			const objects = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(amount, "object");
			transfer.notes.push(`${objects} moved here from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)({
				...from.deployment,
				path: from.deployment.basePath ?? from.deployment.path
			}))}.`);
			transfers.get(from)?.notes.push(`${objects} moved to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(to.deployment))}. Nothing is deleted as long as both go to the same cluster, and this one does not prune first.`);
		}
	}
	for (const [to, releases] of predecessorsAmong(templates)) {
		const [transfer, left] = [transfers.get(to), transfers.get(releases)?.left];
		const objects = onlyIn(releases, "base", server).flatMap(([identity, each]) => left?.has(identity) ? [] : each);
		if (transfer) transfer.predecessor = {
			releases,
			objects
		};
	}
	return transfers;
}
function onlyIn(releases, side, server) {
	const [own, other] = side === "base" ? [releases.base[0], releases.head[0]] : [releases.head[0], releases.base[0]];
	if (other && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(other)) return [];
	const isLasting = (object) => !releases.policy[side].isOneOff(object);
	const others = byIdentity(other?.objects.filter(isLasting) ?? [], server);
	const objects = own?.objects.filter(isLasting) ?? [];
	return [...new Map(objects.map((object) => [server.identityOf(object.manifest), object]))].filter(([identity]) => !others.has(identity));
}
function mayShareRelease({ ownership: a }, { ownership: b }) {
	if (!a || !b) return false;
	return a.name && b.name ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qs)(a.name, b.name) !== "different" : a.name !== b.name;
}
function isSameRelease(from, to) {
	const name = to.policy.head.ownership?.name;
	const isRendered = to.head.some((release) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(release) && !release.isBlank);
	return name !== void 0 && name === from.policy.base.ownership?.name && isRendered && isMigration(from, to);
}
function mayArrive(object, from, to) {
	if (isStranded(object, from, to)) return false;
	const race = raceFor(object, from, to);
	return race ? race !== "pruned" : compareClusters(from, to) === "same" || isMigration(from, to);
}
function isStranded(object, from, to) {
	const isOwnRoot = from.cluster?.root === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(to.deployment) && from.cluster.route === "";
	const isUndeployed = to.deployment.parent === void 0 && !isOwnRoot;
	return from.deployment.parent !== void 0 && isUndeployed && isDeleted(from, object);
}
function kinship(from, to) {
	const names = new Set(to.deployment.path.split("/"));
	return from.deployment.path.split("/").filter((name) => names.has(name)).length;
}
// src/deployers/helm/chart-row.ts
function chartRow({ path, basePath }, { base, head }) {
	if (basePath === void 0) return [];
	return rowOf(versionsIn(base, basePath), versionsIn(head, path));
}
function inflatedChartRow(base, head) {
	const versionsOf = (side) => new Map(side?.charts?.flatMap(({ name, version }) => version ? [[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(name), version]] : []));
	return rowOf(versionsOf(base), versionsOf(head));
}
function rowOf(before, after) {
	const edits = [...after].flatMap(([name, version]) => {
		const old = before.get(name);
		return old === void 0 || old === version ? [] : `${name} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(old)} → ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(version)}`;
	});
	return edits.length > 0 ? [{
		name: "Chart",
		result: edits.join("; ")
	}] : [];
}
function versionsIn(tree, directory) {
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(directory, "Chart.yaml");
	const chart = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ys)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.i)(tree.source(path) ?? {
		path,
		text: ""
	}));
	const dependencies = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(chart, "dependencies");
	return new Map([chart, ...Array.isArray(dependencies) ? dependencies : []].flatMap((each, index) => {
		const [name, version] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, "alias") ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, "name"), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(each, "version")];
		return name && version ? [[`${index > 0 ? "dependency " : ""}${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(name))}`, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(version)]] : [];
	}));
}
// src/deployers/rendered-releases.ts
const sharedBy = new WeakMap();
function renderedReleases(deployable, context, sides) {
	const checks = [...sides.checks ?? [], ...inflatedChartRow(sides.base[0], sides.head[0])];
	const releases = {
		...sides,
		checks,
		deployment: deployable.deployment
	};
	const rendered = {
		deployable,
		releases,
		base: releases.base[0],
		head: releases.head[0],
		secrets: [...releases.base, ...releases.head].flatMap(({ secrets = [] }) => secrets),
		deletes: (object) => isDeleted(releases, object),
		async plan(facts, neighbours = [rendered]) {
			const { definitions, transfers } = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(sharedBy, neighbours, () => share(neighbours, context));
			const server = await serverFor(releases, definitions, facts);
			return planReleases(releases, transfers.get(releases) ?? NO_TRANSFER, server);
		}
	};
	return rendered;
}
async function share(neighbours, { pair, settings, crds }) {
	const all = neighbours.flatMap(({ releases }) => releases ?? []);
	const definitionsIn = (side) => {
		const deployed = all.flatMap((releases) => manifestsOf(releases[side]).filter(_find_crds_js__WEBPACK_IMPORTED_MODULE_1__.r).map((crd) => ({
			path: releases.deployment.path,
			crd
		})));
		return new _find_crds_js__WEBPACK_IMPORTED_MODULE_1__.t(pair, settings, crds, side, deployed);
	};
	return {
		definitions: {
			base: definitionsIn("base"),
			head: definitionsIn("head")
		},
		transfers: transfersAmong(all, new Server(await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__.n)([])))
	};
}
async function serverFor({ deployment, base, head }, definitions, facts) {
	const manifests = manifestsOf(head);
	const crds = definitions.head.for(manifests, deployment.path);
	const oldCrdsFor = (some) => definitions.base.for(some, deployment.basePath ?? deployment.path);
	const wasDefined = (manifest) => oldCrdsFor([manifest]).length > 0;
	const server = new Server(await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__.n)(crds), facts, void 0, wasDefined);
	if (!manifests.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(each) === "" && server.defectsOf(each).length > 0)) return server;
	const earlier = new Server(await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__.n)([...oldCrdsFor(manifestsOf(base)), ...crds]), facts);
	return new Server(server.api, facts, earlier, wasDefined);
}
function manifestsOf(releases) {
	return releases.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
}



/***/ })

};
;