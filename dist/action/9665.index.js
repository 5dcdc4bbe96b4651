"use strict";
exports.id = 9665;
exports.ids = [9665];
exports.modules = {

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

/***/ 9665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ChildWalk: () => (/* binding */ ChildWalk)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2943);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7632);
/* harmony import */ var _child_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8154);
/* harmony import */ var _find_parents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2899);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3947);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8838);








// src/deployers/children.ts
async function childPairsOf(parent, context) {
	const { rendered } = parent;
	if (rendered.head && ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(rendered.head) || rendered.releases?.head[0]?.isBlank)) return [];
	const declaredIn = async (side) => {
		const scopes = lineageOf(parent).map(({ rendered: each }) => ({
			objects: each[side]?.objects ?? [],
			directory: each.deployable.deployment.path
		}));
		return [...(await (0,_find_parents_js__WEBPACK_IMPORTED_MODULE_5__.n)(context.pair[side], context)).childrenOf(scopes), ...rendered.children?.[side] ?? []].map((child) => ({ [side]: {
			...child,
			parent
		} }));
	};
	return paired([...await declaredIn("base"), ...await declaredIn("head")], ({ name }) => name);
}
function lineageOf(parent) {
	return parent ? [parent, ...lineageOf(parent.above)] : [];
}
function joinMoved(pairs) {
	const joined = (some, clusterOfRoot) => paired(some, ({ name, parent, isBound }) => {
		const label = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(parent.rendered.deployable.deployment);
		return `${isBound ? label : parent.cluster ?? clusterOfRoot(label)}\n${name}`;
	});
	return joinRaced(joined(joined(withoutEchoes(pairs), (label) => label), () => ""));
}
function withoutEchoes(pairs) {
	const keyOf = (pair) => `${childOf(pair).name} ${childOf(pair).declaration.location.file.path}`;
	const isLasting = ({ base, head }) => base !== void 0 && head !== void 0;
	const roots = pairs.filter(mayDeployItsParent);
	const lasting = new Set(roots.filter(isLasting).map(keyOf));
	const echoes = new Set(roots.filter((pair) => !isLasting(pair) && lasting.has(keyOf(pair))));
	return pairs.filter((pair) => !echoes.has(pair));
}
function mayDeployItsParent(pair) {
	const { parent, places } = childOf(pair);
	const { path } = parent.rendered.deployable.deployment;
	return !parent.above && [path, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ra)(path)].some((place) => places.includes(place));
}
function joinRaced(pairs) {
	const arriving = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(pairs.filter(({ base, head }) => !base && head?.parent.cluster !== void 0), (pair) => childOf(pair).name);
	const taken = new Set();
	return pairs.map((pair) => {
		const { base, head } = pair;
		if (!base || head) return pair;
		const heir = arriving.get(base.name)?.find((each) => !taken.has(each) && raceOf({
			base,
			head: each.head
		}));
		if (heir) taken.add(heir);
		return heir ? {
			base,
			head: heir.head
		} : pair;
	}).filter((pair) => !taken.has(pair));
}
function raceOf({ base, head }) {
	const [from, to] = [base, head].map((child) => child?.parent.rendered.releases);
	return base && from && to && from !== to ? (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__.i)(base.declaration, from, to) : void 0;
}
function doubtOf(pair) {
	const { base, head } = pair;
	const [from, to] = [base, head].map((child) => child?.parent.rendered.releases);
	if (!base?.policy.removes || !from || !to) return void 0;
	if (raceOf(pair) === "open") return (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__.r)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(base.name), from, to);
	return from.policy.base.removes?.(base.declaration) ? from.doubt : void 0;
}
function withRenames(pairs) {
	const added = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(pairs.filter(({ base, head }) => !base && head?.source), (pair) => childOf(pair).source?.name);
	const hasHeir = (old) => {
		const { source } = childOf(old);
		return (added.get(source?.name) ?? []).some((each) => clusterOf(each) === clusterOf(old) || childOf(each).source?.by !== source?.by);
	};
	return pairs.map((pair) => !pair.head && hasHeir(pair) ? {
		...pair,
		mayBeRenamed: true
	} : pair);
}
function paired(pairs, keyOf) {
	const single = pairs.filter(({ base, head }) => !base || !head);
	const joined = [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(single, (pair) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ns)(keyOf(childOf(pair)))).values()].flatMap((namesakes) => {
		const [old = [], next = []] = ["base", "head"].map((side) => namesakes.flatMap((each) => each[side] ?? []));
		return Array.from({ length: Math.max(old.length, next.length) }, (_, at) => ({
			base: old[at],
			head: next[at]
		}));
	});
	return [...pairs.filter(({ base, head }) => base && head), ...joined];
}
function childOf({ base, head }) {
	return head ?? base;
}
function isRedeclared(pair) {
	const { base, head } = pair;
	const [old, next] = [base, head].map((child) => child && [child.inputs, child.destination]);
	return !(0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(old, next) || whyReinstalled(pair) !== void 0 || doubtOf(pair) !== void 0;
}
function whyReinstalled({ base, head }) {
	if (!base || !head) return void 0;
	if (head.whyReinstalled !== void 0) return head.whyReinstalled;
	for (const [what, next] of Object.entries(head.installation ?? {})) {
		const old = base.installation?.[what];
		if (old === void 0 || next === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)(old, next) !== "different") continue;
		return `its ${what} changes from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(old)} to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(next)}`;
	}
	if (raceOf({
		base,
		head
	}) === "pruned") return "its new parent waits for the old one, which prunes it";
	const { releases, deletes } = base.parent.rendered;
	return releases?.ending && deletes(base.declaration) ? "what declared it is taken down first" : void 0;
}
function fingerprintOf({ base, head }) {
	const sides = [base, head].map((child) => child && [
		child.name,
		child.inputs,
		child.declaration.manifest
	]);
	return JSON.stringify([sides, base && !head && base.parent.rendered.deletes(base.declaration)]);
}
function clusterOf(pair) {
	const { parent, destination } = childOf(pair);
	return `${parent.cluster ?? rootOf(parent)}${destination ? ` ${destination}` : ""}`;
}
function rootOf(parent) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)((lineageOf(parent).at(-1) ?? parent).rendered.deployable.deployment);
}
function whereabouts(pair) {
	const { parent } = childOf(pair);
	const root = rootOf(parent);
	return {
		root,
		route: clusterOf(pair).slice(root.length),
		landmarks: () => landmarksOf(parent)
	};
}
const landmarksOf = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Do)((parent) => {
	const { rendered, above } = parent;
	const declared = ["base", "head"].flatMap((side) => (rendered[side]?.objects ?? []).flatMap(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(manifest) ? `${side} ${(0,_child_name_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest)}` : []));
	return new Set([...declared, ...above ? landmarksOf(above) : [rendered.deployable.deployment.path]]);
});
// src/deployers/cluster-move.ts
const FIELDS = [
	[
		"spec",
		"destination",
		"name"
	],
	[
		"spec",
		"destination",
		"server"
	],
	["spec", "kubeConfig"],
	["kubeContext"]
];
function withClusterMove(rendered, base, head) {
	const comparison = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)(base.destination ?? "", head.destination ?? "");
	if (comparison === "same") return rendered;
	const [old, next] = [base, head].map(({ declaration }) => FIELDS.find((at) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wo)(declaration.manifest, at)));
	const field = next ?? old ?? [];
	const isOtherSpelling = old !== void 0 && next !== void 0 && old !== next;
	const isOtherSecret = old === next && field.includes("kubeConfig");
	const otherCluster = {
		setting: field.length > 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(field) : "kubeContext",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(head.declaration, field),
		isCertain: comparison === "different" && !isOtherSpelling && !isOtherSecret
	};
	const moved = (change) => {
		const { before, after } = change;
		if (!before || !otherCluster.isCertain) return before && after ? {
			...change,
			otherCluster
		} : change;
		return after ? {
			...change,
			otherCluster
		} : {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.di)(before, void 0),
			action: "forget",
			otherCluster
		};
	};
	return {
		...rendered,
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			return {
				...planned,
				update: {
					...planned.update,
					changes: planned.update.changes.map(moved)
				}
			};
		}
	};
}
// src/deployers/self-deployed.ts
function prunesItself({ base, head }, old, next) {
	const [release] = next;
	if (!base?.policy.removes || !head || head.parent.above || !release || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(release)) return false;
	const own = objectNamed(base.name, old);
	const mayBeHidden = release.gaps.some(({ mayHideObjects }) => mayHideObjects);
	return own !== void 0 && head.policy.prunes(own) && !mayBeHidden && !objectNamed(base.name, next);
}
function strandedGaps({ base, head }, old) {
	if (!base || !head || base.path === head.path || !objectNamed(base.name, old)) return [];
	const [from, to] = [base, head].map(({ declaration }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(declaration.location.file.path, base.path));
	if (!from || to) return [];
	return [{
		reason: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(base.name)} deploys itself from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(base.path)}, and its declaration leaves that directory. So it never learns its new path: it stops syncing, or prunes itself if the directory stays.`,
		remedy: "Suspend it before merging, then apply the new declaration by hand.",
		range: head.declaration.location,
		mayHideObjects: false
	}];
}
function objectNamed(name, [release]) {
	return release?.objects.find(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(manifest) && (0,_child_name_js__WEBPACK_IMPORTED_MODULE_4__.t)(manifest) === name);
}
// src/deployers/child-deployment.ts
const MOST_FIELDS_LOCATED = 20;
function deployableOf(children, name) {
	const { base, head, mayBeRenamed } = children;
	const { renderer, path, parent } = childOf(children);
	const deployable = {
		deployment: {
			renderer,
			path,
			basePath: base?.path,
			removed: !head,
			name,
			parent: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(parent.rendered.deployable.deployment)
		},
		async read(context) {
			const { pair, settings, trusted } = context;
			const reads = {
				base: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.base),
				head: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vt)(pair.head)
			};
			const written = await (0,_find_parents_js__WEBPACK_IMPORTED_MODULE_5__.n)(trusted, context);
			const request = {
				settings: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qr)(settings, base?.path ?? path),
				trust: {
					tree: trusted,
					allowed: settings.remoteSources
				},
				change: pair,
				isRepacked: base?.packing !== head?.packing,
				namedInBase() {
					const own = base?.addresses ?? [];
					if ((head?.addresses ?? []).every((address) => own.includes(address))) return own;
					const others = [...parent.rendered.children?.base ?? [], ...written.written().map(({ child }) => child)];
					return [...own, ...others.flatMap(({ addresses }) => addresses)];
				}
			};
			const isDeleted = base && !head && base.policy.removes && base.parent.rendered.deletes(base.declaration);
			const isOrphaned = !head && !isDeleted;
			const before = !isOrphaned || mayBeRenamed || (base?.places.length ?? 0) > 0 ? await base?.load({
				...request,
				tree: reads.base.tree,
				directory: base.path
			}) : void 0;
			const after = await head?.load({
				...request,
				tree: reads.head.tree,
				directory: path
			});
			const touches = (files, side) => (side ? [reads[side]] : [reads.base, reads.head]).some((each) => each.touches(files));
			return {
				reads: touches,
				async render() {
					const isSame = !isRedeclared(children) && !touches(pair.changed);
					const [old = [], next = []] = await Promise.all([isSame ? void 0 : before?.(), after?.()]);
					const isEnded = prunesItself(children, old, next);
					const because = whyReinstalled(children);
					const reinstall = because === void 0 ? void 0 : {
						type: "reinstalled",
						because
					};
					const { policy } = childOf(children);
					const isHeldBack = head?.refusesEmpty === true && isEmpty(next) && old.some(({ objects }) => objects.some(policy.prunes));
					const gaps = [...sourceGaps(children), ...strandedGaps(children, old)];
					const rendered = (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__.t)(deployable, context, {
						base: isSame ? next : isOrphaned ? old.map((release) => orphaned(release, children)) : old,
						head: isEnded ? [] : next.map((release) => ({
							...release,
							gaps: [...release.gaps, ...gaps]
						})),
						policy: {
							base: base?.policy ?? policy,
							head: isHeldBack ? {
								...policy,
								prunes: () => false
							} : policy
						},
						ending: isOrphaned ? { type: "orphaned" } : isEnded || !head ? { type: "deleted" } : reinstall,
						relocate: touches(pair.changed) && head ? void 0 : (range) => editedDeclaration(children, range, pair),
						cluster: whereabouts(children),
						doubt: doubtOf(children),
						declaration: childOf(children).declaration,
						notes: [
							...isOrphaned ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} is removed, and what it deployed keeps running.`] : [],
							...isEnded ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} no longer deploys its own declaration, so it prunes itself.`] : [],
							...isHeldBack ? [`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(name)} becomes empty, so it is not synced. Its objects are pruned as soon as it has any other.`] : []
						],
						checks: sourceRow(children)
					});
					const secrets = [base, head].flatMap((child) => [...child?.secrets?.() ?? [], ...child?.parent.rendered.secrets ?? []]);
					return {
						...base && head ? withClusterMove(rendered, base, head) : rendered,
						secrets: [...new Set([...secrets, ...rendered.secrets ?? []])],
						declared: {
							base: base?.inputs,
							head: head?.inputs
						}
					};
				}
			};
		}
	};
	return deployable;
}
function orphaned(release, { mayBeRenamed }) {
	return {
		...release,
		gaps: release.gaps.filter(({ mayHideObjects }) => mayBeRenamed && mayHideObjects)
	};
}
function sourceGaps({ base, head }) {
	if (!base || !head?.guessedSource || head.guessedSource === base.guessedSource) return [];
	return [{
		reason: `Its source ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(head.guessedSource)} is not in the repository, and is only taken to be this one.`,
		remedy: "Check the name, or add the source to the repository.",
		range: head.declaration.location,
		mayHideObjects: false
	}];
}
function isEmpty(releases) {
	return releases.every(({ objects, problems, gaps }) => objects.length + problems.length + gaps.length === 0);
}
function editedDeclaration(children, range, pair) {
	const { base, head } = children;
	if (!head) return base && {
		range: base.declaration.location,
		inBase: true
	};
	if (!base || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sn)(range, pair)) return void 0;
	const [old = [], next = []] = [base, head].map(({ declaration, referred = [] }) => [declaration, ...referred]);
	const edits = next.flatMap((object, at) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oi)(old[at]?.manifest ?? {}, object.manifest).slice(0, MOST_FIELDS_LOCATED).flatMap(({ path }) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pi)(object, path), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.mi)(object, path).flatMap(({ range }) => range ?? [])]));
	const whole = whyReinstalled(children) ?? doubtOf(children) ? head.declaration.location : void 0;
	const edit = edits.find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Sn)(each, pair)) ?? edits[0] ?? whole;
	return edit && {
		range: edit,
		inBase: false
	};
}
function sourceRow({ base, head }) {
	const [old, next] = [base?.source, head?.source];
	const source = next ?? old;
	if (!source) return [];
	const show = ({ name, version }, withName) => [...withName ? [name] : [], ...version ? [version] : []].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo).join(" ");
	const change = old && next && (old.name !== next.name || old.version !== next.version) ? `${show(old, true)} → ${show(next, old.name !== next.name || !next.version)}` : show(source, true);
	return [{
		name: source.row,
		result: `${change}, by ${source.by}`
	}];
}
// src/deployers/follow-children.ts
const SIDES = ["base", "head"];
var ChildWalk = class {
	#start;
	#context;
	#leads;
	#wantedFiles;
	#declaringPlaces;
	#places = new Map();
	#edited = new Map();
	#seen = new Set();
	#labels = new Set();
	#read = [];
	#guessed = new Set();
	#reported = [];
	#pending = [];
	constructor(start, context) {
		this.#start = start;
		this.#context = context;
		this.#leads = start.leads ?? context.pair.changed;
		const declaring = SIDES.flatMap((side) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zn)(context.pair[side]).manifests);
		this.#declaringPlaces = new Set(declaring.filter((file) => context.pair.changed.has(file)).flatMap(_start_js__WEBPACK_IMPORTED_MODULE_0__.ra));
		this.#wantedFiles = new Set([...start.wanted].flatMap((each) => this.#filesOf(each, "head")));
	}
	async add(parent) {
		this.#pending.push(...await childPairsOf(parent, this.#context));
	}
	async renderChildren({ isLast }) {
		const turns = [
			mayDeployItsParent,
			(pair) => childOf(pair).onlyDeclares === true,
			({ base, head }) => base !== void 0 && head !== void 0,
			(pair) => childOf(pair).places.some((place) => this.#declaringPlaces.has(place)),
			(pair) => childOf(pair).places.length > 0 && childOf(pair).renderer !== "helm",
			(pair) => childOf(pair).places.length > 0,
			() => isLast
		];
		for (;;) {
			const pending = withRenames(joinMoved(this.#pending));
			const turn = turns.find((each) => pending.some(each));
			if (!turn) return;
			const parents = await Promise.all(pending.filter(turn).map((pair) => this.#render(pair)));
			const defaults = new Set(pending.map((pair) => childOf(pair).parent).filter(({ above }) => !above));
			const replaced = new Set([...defaults].filter(({ rendered }) => this.deploys(rendered.deployable)));
			this.#pending = pending.filter((pair) => !turn(pair) && !replaced.has(childOf(pair).parent));
			for (const parent of parents) if (parent) await this.add(parent);
		}
	}
	deploys(deployable) {
		if (deployable.deployment.renderer === "terraform") return false;
		const files = SIDES.flatMap((side) => this.#filesOf(deployable, side).map((file) => ({
			file,
			side
		})));
		const relevant = deployable.deployment.renderer === "yaml" ? files.filter(({ file }) => this.#leads.has(file)) : files;
		const { name, path } = deployable.deployment;
		const valuesFile = name === void 0 ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pa)(path, name) ?? name;
		const speaksFor = (child) => valuesFile === void 0 || !(this.#guessed.has(child) || this.#isEditedStage(valuesFile)) || child.reads(new Set([valuesFile]));
		const children = this.#read.filter(speaksFor);
		const isRead = ({ file, side }) => {
			const one = new Set([file]);
			return children.some((child) => child.reads(one, side));
		};
		return relevant.length > 0 && relevant.every(isRead);
	}
	async reported() {
		const { changed } = this.#context.pair;
		const unused = new Map();
		for (const deployable of this.#start.groups.flat().filter((each) => this.deploys(each))) {
			const files = new Set(SIDES.flatMap((side) => this.#filesOf(deployable, side)));
			if (this.#read.some((child) => child.reads(files) && child.reads(changed))) continue;
			if (this.#reported.some(({ read }) => read.reads(files))) continue;
			if (!(await deployable.read(this.#context)).reads(changed)) continue;
			const deployment = {
				...deployable.deployment,
				name: void 0
			};
			unused.set(deployment.path, (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_3__.t)({
				...deployable,
				deployment
			}, this.#context, {
				base: [],
				head: [],
				policy: {
					base: _policy2_js__WEBPACK_IMPORTED_MODULE_7__.t,
					head: _policy2_js__WEBPACK_IMPORTED_MODULE_7__.t
				},
				notes: ["No deployment in the repository uses the edited files, so nothing that runs changes."]
			}));
		}
		return [...this.#withoutStandIns(), ...unused.values()];
	}
	#withoutStandIns() {
		const isStandIn = ({ parent }) => !parent.above && this.deploys(parent.rendered.deployable);
		const idOf = ({ name, path }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)({
			name,
			path
		});
		const real = new Set(this.#reported.flatMap(({ child }) => isStandIn(child) ? [] : idOf(child)));
		return this.#reported.filter(({ child }) => !isStandIn(child) || !real.has(idOf(child))).map(({ rendered }) => rendered);
	}
	async #render(pair) {
		const { pair: trees, settings } = this.#context;
		const { name, parent, path, places, renderer, inputs, onlyDeclares, unfollowed = [] } = childOf(pair);
		const lineage = lineageOf(parent);
		if (lineage.some(({ cluster, childName }) => childName === name && cluster === clusterOf(pair))) return void 0;
		const isWanted = renderer === "helm" && (this.#start.wantsValues?.((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ho)(inputs)) ?? false);
		if (!isRedeclared(pair) && !isWanted && !await this.#mayReadLeads(pair)) return void 0;
		const fingerprint = fingerprintOf(pair);
		if (this.#seen.has(fingerprint) || this.#seen.size > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances) return void 0;
		this.#seen.add(fingerprint);
		const isPastLimit = lineage.length > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth || this.#seen.size > _start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances;
		const read = await deployableOf(isPastLimit ? pastLimit(pair) : pair, this.#uniqueName(pair)).read(this.#context);
		const isTouched = isRedeclared(pair) || isWanted || read.reads(trees.changed) || await this.#editsUnfollowed(pair);
		const isReported = isPastLimit || (this.#start.wanted.size > 0 ? read.reads(this.#wantedFiles) || isTouched && parent.isReported : isTouched && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kr)(settings, path));
		if (isReported && !isRedeclared(pair) && !isWanted && this.#start.admits?.(places[0] ?? path) === false) return void 0;
		const isFromDefaults = lineage.some(isChartWithDefaults);
		const rendered = isReported || isTouched || isFromDefaults || onlyDeclares || read.reads(this.#leads) ? await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vn)(read, this.#context) : void 0;
		const isBroken = SIDES.every((side) => rendered?.[side] && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(rendered[side]));
		if (isFromDefaults && isBroken && isCheckedAnyway(pair, read, trees.changed)) return void 0;
		this.#read.push(read);
		if (isFromDefaults || unfollowed.length > 0) this.#guessed.add(read);
		if (rendered && isReported) this.#reported.push({
			read,
			rendered,
			child: childOf(pair)
		});
		const cluster = onlyDeclares ? parent.cluster : clusterOf(pair);
		return rendered && {
			rendered,
			above: parent,
			cluster,
			childName: name,
			isReported
		};
	}
	async #mayReadLeads(pair) {
		for (const side of SIDES) {
			const places = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(this.#places, side, () => (0,_find_parents_js__WEBPACK_IMPORTED_MODULE_5__.t)(this.#leads, this.#context.pair[side], this.#context));
			if (pair[side]?.places.some((place) => places.has((0,_content_js__WEBPACK_IMPORTED_MODULE_6__.a)(place)))) return true;
		}
		return false;
	}
	async #editsUnfollowed(pair) {
		const { pair: trees } = this.#context;
		for (const side of SIDES) {
			const unfollowed = (pair[side]?.unfollowed ?? []).filter((place) => /[^/]/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.as)(place, () => "")));
			if (unfollowed.length === 0) continue;
			const files = new Set([...trees.changed].filter((path) => !path.endsWith(".md")));
			const edited = [...await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Oo)(this.#edited, side, () => (0,_find_parents_js__WEBPACK_IMPORTED_MODULE_5__.t)(files, trees[side], this.#context))];
			if (unfollowed.some((place) => edited.some((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ts)(place, each) !== "different"))) return true;
		}
		return false;
	}
	#uniqueName(pair) {
		const { name, path, parent } = childOf(pair);
		const environment = lineageOf(parent).at(-1)?.rendered.deployable.deployment.name;
		const unique = [
			environment === void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Un)(environment) ? name : `${name} with ${environment}`,
			`${name} in ${clusterOf(pair)}`,
			`${name} of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(parent.rendered.deployable.deployment)}`
		].find((each) => !this.#labels.has((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)({
			path,
			name: each
		}))) ?? `${name} ${this.#labels.size}`;
		this.#labels.add((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)({
			path,
			name: unique
		}));
		return unique;
	}
	#isEditedStage(file) {
		const { base, head, changed } = this.#context.pair;
		return changed.has(file) && base.has(file) && head.has(file) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pr)(file);
	}
	#filesOf({ deployment: { renderer, path, basePath } }, side) {
		const directory = side === "base" ? basePath : path;
		if (directory === void 0) return [];
		const tree = this.#context.pair[side];
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wn)(tree, renderer === "yaml" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(tree, directory) ?? renderer : renderer, directory);
	}
};
function isCheckedAnyway(pair, read, changed) {
	const { path, places } = childOf(pair);
	const elsewhere = [...changed].filter((file) => !places.includes(path) || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.oa)(file, path));
	return !isRedeclared(pair) && !read.reads(new Set(elsewhere));
}
function isChartWithDefaults({ above, rendered }) {
	const { renderer, name } = rendered.deployable.deployment;
	return !above && renderer === "helm" && name === void 0;
}
function pastLimit(pair) {
	const child = childOf(pair);
	const limit = `${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.instances} deployments, nested at most ${_start_js__WEBPACK_IMPORTED_MODULE_0__.Ta.moduleDepth} deep`;
	const error = new _start_js__WEBPACK_IMPORTED_MODULE_0__.ds(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(child.name)} is past the limit of ${limit}.`);
	return { head: {
		...child,
		load: () => async () => [(0,_release_js__WEBPACK_IMPORTED_MODULE_1__.r)(error, child.declaration.location)]
	} };
}



/***/ }),

/***/ 2943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ unrendered),
/* harmony export */   i: () => (/* binding */ leavesUnread),
/* harmony export */   n: () => (/* binding */ errorProblem),
/* harmony export */   o: () => (/* binding */ withoutObjects),
/* harmony export */   r: () => (/* binding */ failure),
/* harmony export */   t: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);

// src/tools/release.ts
function withoutObjects(problems) {
	return {
		objects: [],
		problems,
		gaps: [],
		notes: [],
		later: []
	};
}
function unrendered(gap) {
	return {
		...withoutObjects([]),
		gaps: [gap],
		isBlank: true
	};
}
function blank(gaps, reason) {
	return {
		...withoutObjects([]),
		gaps: gaps.map((gap) => ({
			...gap,
			inputs: void 0
		})),
		isBlank: true,
		notes: [`Without what is left out, the rest does not render. ${reason}`]
	};
}
function failure(error, fallback) {
	if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ps)) throw error;
	return {
		...withoutObjects([errorProblem(error, fallback)]),
		isUnread: leavesUnread(error)
	};
}
function errorProblem(error, fallback) {
	const smaller = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds ? "Make the template smaller, or split it." : void 0;
	const remedy = error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ea ? error.remedy : smaller;
	return {
		type: "error",
		message: error.message,
		remedy,
		range: error.range ?? {
			...fallback,
			approximate: true
		}
	};
}
function leavesUnread(error) {
	return error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ds;
}



/***/ })

};
;