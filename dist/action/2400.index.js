"use strict";
exports.id = 2400;
exports.ids = [2400,9928,4905];
exports.modules = {

/***/ 2400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assessCrds: () => (/* binding */ assessCrds)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7930);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4330);
/* harmony import */ var _find_crds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9928);




// src/apply/crd-impact.ts
function governedBy(crd, others, pair, settings) {
	const definitions = new _find_crds_js__WEBPACK_IMPORTED_MODULE_3__.t(pair, settings, [], "head", [{
		path: crd.path,
		crd: crd.after
	}]);
	return others.filter(({ path, objects }) => {
		const manifests = objects.map(({ manifest }) => manifest);
		const resource = manifests.find((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(crd.after, manifest));
		if (!resource || manifests.some((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(manifest, resource))) return false;
		const preferred = definitions.for([resource], path).find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(each, resource));
		return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(preferred, ["spec", "versions"]), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(crd.after, ["spec", "versions"]));
	});
}
async function holdAgainst(crd, deployed) {
	const resources = deployed.flatMap(({ path, objects }) => objects.filter(({ manifest }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.St)(crd.after, manifest)).map((object) => ({
		object,
		isFixture: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Dn)(path)
	})));
	if (resources.length === 0) return {
		invalidated: [],
		gaps: []
	};
	const [old, next] = await Promise.all([(0,_api_js__WEBPACK_IMPORTED_MODULE_2__.n)([crd.before]), (0,_api_js__WEBPACK_IMPORTED_MODULE_2__.n)([crd.after])]);
	const isCertain = ({ uncertain }) => !uncertain;
	return {
		invalidated: resources.flatMap((resource) => {
			const { manifest } = resource.object;
			const known = old.create(manifest).violations;
			const violation = next.create(manifest).violations.find(isCertain);
			return violation && !known.some(isCertain) ? [{
				...resource,
				violation
			}] : [];
		}),
		gaps: resources.flatMap(({ object, isFixture }) => {
			const known = old.coverage(object.manifest).unevaluatedRules;
			const rules = next.coverage(object.manifest).unevaluatedRules.filter((rule) => !known.includes(rule));
			return isFixture ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.no)(object, rules);
		})
	};
}
// src/kube/custom/compare-definitions.ts
const VERSIONS = ["spec", "versions"];
const SCHEMA = ["schema", "openAPIV3Schema"];
const KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
const RESOURCE_FIELDS = [
	"apiVersion",
	"kind",
	"metadata"
];
const LOWER_BOUNDS = [
	"minimum",
	"minLength",
	"minItems",
	"minProperties"
];
const UPPER_BOUNDS = [
	"maximum",
	"maxLength",
	"maxItems",
	"maxProperties"
];
function compareDefinitions(before, after) {
	const versions = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(after, VERSIONS);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(after, VERSIONS)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._o)(versions.map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(each, "name") ?? null))) return [];
	const compare = (old, index) => compareSchemas({
		old: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(old, SCHEMA),
		next: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.zo)(versions[index], SCHEMA),
		subject: "",
		path: [
			...VERSIONS,
			index,
			...SCHEMA
		]
	});
	const storage = versions.findIndex((version) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(version, "storage") === true);
	const isConverted = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(after, [
		"spec",
		"conversion",
		"strategy"
	]) === "Webhook";
	const edits = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(before, VERSIONS).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo).flatMap((old) => {
		const index = versions.findIndex((version) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(version, "name") === old.name);
		const own = index >= 0 && (old.served || old.storage) ? compare(old, index) : [];
		const moved = old.storage && storage >= 0 && storage !== index && !isConverted ? compare(old, storage) : [];
		return [...old.served && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(versions[index], "served") ? [unserved(before, old)] : [], ...[...moved.filter(({ effect }) => effect === "drops"), ...own].map((edit) => weighed(edit, old))];
	});
	const keyOf = ({ subject, predicate }) => `${subject} ${predicate}`;
	const dropped = new Set(edits.filter(({ effect }) => effect === "drops").map(keyOf));
	const loudest = edits.filter((edit) => edit.effect === "drops" || !dropped.has(keyOf(edit)));
	return [...new Map(loudest.map((edit) => [keyOf(edit), edit])).values()];
}
function weighed(edit, version) {
	if (/^status($|\.)/.test(edit.subject)) return {
		...edit,
		effect: edit.effect === "drops" ? "narrows" : "unlikely"
	};
	return edit.effect === "drops" && !version.storage ? {
		...edit,
		effect: "narrows"
	} : edit;
}
function unserved(crd, { name }) {
	return {
		effect: "narrows",
		subject: `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(crd, ["spec", "group"]))}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(name)}`,
		predicate: "is no longer served",
		path: VERSIONS
	};
}
function compareSchemas(pair) {
	const { old, next, subject, path } = pair;
	if ([old, next].some((side) => Object.keys(side).length === 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)(side) || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Co)(side.properties))) return [];
	return [
		...narrowings(old, next).map(([key, predicate]) => {
			return {
				effect: "narrows",
				subject,
				predicate,
				path: [...path, key]
			};
		}),
		...newlyRequired(pair),
		...newRules(pair),
		...compareParts(pair)
	];
}
function fieldIn(subject, key) {
	return subject === "" ? key : `${subject}.${key}`;
}
function compareParts({ old, next, subject, path }) {
	const keepsAnything = next[KEEPS_UNKNOWN] === true || next.additionalProperties === true;
	const compare = (before, after, name, steps) => {
		const at = {
			subject: name,
			path: [...path, ...steps]
		};
		if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(before) && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(after)) return compareSchemas({
			old: before,
			next: after,
			...at
		});
		return before && !after && !keepsAnything ? [{
			effect: "drops",
			predicate: "is removed",
			...at
		}] : [];
	};
	const isResource = subject === "" || next["x-kubernetes-embedded-resource"] === true;
	const fields = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.go)(old.properties).filter(([key]) => !isResource || !RESOURCE_FIELDS.includes(key));
	const anyField = old.additionalProperties || old[KEEPS_UNKNOWN] === true && old.type !== "array";
	return [
		...fields.flatMap(([key, part]) => compare(part, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Wo)(next, ["properties", key]) ?? next.additionalProperties, fieldIn(subject, key), ["properties", key])),
		...next.items ? compare(old.items, next.items, `${subject}[]`, ["items"]) : [],
		...compare(anyField, next.additionalProperties, fieldIn(subject, "*"), ["additionalProperties"]).map((edit) => next.properties && !next.additionalProperties ? {
			...edit,
			effect: "narrows",
			predicate: "is dropped, unless the schema now lists it"
		} : edit)
	];
}
function narrowings(old, next) {
	const isNew = (key) => next[key] !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_1__._o)([old[key] ?? null, next[key] ?? null]) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(old[key], next[key]);
	const isTighter = (key) => {
		const [before, after] = [old[key], Number(next[key])];
		if (LOWER_BOUNDS.includes(key)) return after > Number(before ?? (key === "minimum" ? -1e400 : 0));
		return after < Number(before ?? 1e400);
	};
	const choices = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(next, ["enum"]);
	const lost = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(old, ["enum"]).filter((choice) => !choices.some((each) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each, choice)));
	const shown = (list) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.es)(list.map((choice) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(choice))));
	const isWider = old.type === "integer" && next.type === "number";
	const isKeyed = ["set", "map"].includes((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(next["x-kubernetes-list-type"]));
	const found = [
		[
			"type",
			isNew("type") && !isWider,
			() => `must now be of type ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(next.type))}`
		],
		[
			"enum",
			isNew("enum") && lost.length > 0,
			() => `no longer allows ${shown(lost)}`
		],
		[
			"enum",
			isNew("enum") && !old.enum,
			() => `now allows only ${shown(choices)}`
		],
		[
			"pattern",
			isNew("pattern"),
			() => `must now match ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(next.pattern))}`
		],
		[
			"format",
			isNew("format") && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.xo)(next.format) && (0,_api_js__WEBPACK_IMPORTED_MODULE_2__.r)(next.format),
			() => `must now have the format ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(next.format))}`
		],
		[
			"x-kubernetes-list-type",
			isKeyed && ["x-kubernetes-list-type", "x-kubernetes-list-map-keys"].some(isNew),
			() => "may no longer repeat an item"
		]
	];
	const limits = [...[...LOWER_BOUNDS, ...UPPER_BOUNDS].filter((key) => isNew(key) && isTighter(key)), ...[
		"exclusiveMinimum",
		"exclusiveMaximum",
		"multipleOf"
	].filter((key) => isNew(key) && next[key])];
	const forms = next["x-kubernetes-int-or-string"] ? [] : [
		"allOf",
		"anyOf",
		"oneOf",
		"not"
	].filter(isNew);
	return [
		...found.flatMap(([key, applies, predicate]) => applies ? [[key, predicate()]] : []),
		...limits.map((key) => [key, `now has ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(`${key}: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ho)(next[key])}`)}`]),
		...forms.map((key) => [key, `has a new ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(key)} to meet`])
	];
}
function newlyRequired({ old, next, subject, path }) {
	const mustBeGiven = (schema) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ro)(schema, ["required"]).filter(_start_js__WEBPACK_IMPORTED_MODULE_1__.xo).filter((key) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Tt)(schema, key)?.default === void 0);
	const before = mustBeGiven(old);
	return mustBeGiven(next).filter((key) => !before.includes(key)).map((key) => ({
		effect: "narrows",
		subject: fieldIn(subject, key),
		predicate: "is now required",
		path: [...path, "required"]
	}));
}
function newRules({ old, next, subject, path }) {
	const known = new Set((0,_api_js__WEBPACK_IMPORTED_MODULE_2__.s)(old).map(_api_js__WEBPACK_IMPORTED_MODULE_2__.o));
	const added = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.go)(next.properties).flatMap(([key]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Io)(old.properties, key) === void 0 ? [key] : []);
	const isAboutNewField = (text) => text.split(/\W+/).some((word) => added.includes(word));
	return (0,_api_js__WEBPACK_IMPORTED_MODULE_2__.s)(next).map(_api_js__WEBPACK_IMPORTED_MODULE_2__.o).filter((text) => !known.has(text)).map((text) => ({
		effect: isAboutNewField(text) ? "unlikely" : "narrows",
		subject,
		predicate: `must now meet the rule ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo)(text)}`,
		path: [...path, "x-kubernetes-validations"]
	}));
}
// src/flows/crd-impact.ts
const ENDINGS = [
	..._start_js__WEBPACK_IMPORTED_MODULE_1__.Fr,
	".tpl",
	".tf",
	".tofu",
	".tftpl"
];
async function assessCrds(planned, context) {
	const { deployment } = planned;
	const update = await assess(planned.update, deployment, context, (crds) => usersOf(crds, deployment, context));
	const alone = async () => ({
		deployed: [],
		gaps: []
	});
	const others = planned.others.map((plan) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.yi)(plan) ? assess(plan, deployment, context, alone) : plan);
	return {
		...planned,
		update,
		others: await Promise.all(others)
	};
}
async function assess(plan, { path }, { pair, settings }, findUsers) {
	const edited = plan.changes.flatMap((change) => {
		const [before, after] = [change.before?.manifest, change.after?.manifest];
		if (!before || !after || !(0,_find_crds_js__WEBPACK_IMPORTED_MODULE_3__.r)(after) || change.action === "rejected") return [];
		const edits = compareDefinitions(before, after);
		return edits.length > 0 ? [{
			change,
			edits,
			before,
			after,
			path
		}] : [];
	});
	if (edited.length === 0) return plan;
	const users = await findUsers(edited);
	const own = {
		path,
		objects: plan.changes.flatMap(({ after }) => after ?? [])
	};
	const assessed = new Map();
	const gaps = [...plan.gaps, ...users.gaps];
	for (const crd of edited) {
		const held = await holdAgainst(crd, [own, ...governedBy(crd, users.deployed, pair, settings)]);
		const edits = crd.edits.map((edit) => edit.effect === "drops" && (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Dn)(path) ? {
			...edit,
			effect: "narrows"
		} : edit);
		assessed.set(crd.change, {
			...crd.change,
			crdImpact: {
				edits,
				invalidated: held.invalidated
			}
		});
		gaps.push(...held.gaps);
	}
	return {
		...plan,
		gaps,
		changes: plan.changes.map((change) => assessed.get(change) ?? change)
	};
}
async function usersOf(crds, own, context) {
	const files = new Set(crds.flatMap((crd) => filesUsing(crd, context.pair.head)));
	const search = {
		...context,
		pair: {
			base: context.pair.head,
			head: context.pair.head,
			changed: files
		}
	};
	const still = {
		...context,
		pair: {
			...search.pair,
			changed: new Set()
		}
	};
	const once = (each) => ({
		...each,
		read: () => each.read(still)
	});
	const [deployed, unread] = [[], []];
	try {
		const start = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.In)(search);
		const groups = start.groups.map((group) => group.map(once));
		for await (const { deployable, head } of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__._n)({
			...start,
			groups
		}, search)) {
			const label = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(deployable.deployment);
			if (!head || label === (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ko)(own)) continue;
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Cn)(head)) unread.push(label);
			else deployed.push({
				path: deployable.deployment.path,
				objects: head.objects
			});
		}
	} catch (error) {
		if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_1__.fs)) throw error;
		return {
			deployed,
			gaps: [{
				reason: `The repository's other resources are not held against the edited CRD. ${error.message}`,
				range: void 0,
				mayHideObjects: false
			}]
		};
	}
	const reason = `The resources in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.es)(unread.map(_start_js__WEBPACK_IMPORTED_MODULE_1__.Qo))} are not held against the edited CRD, because they could not be rendered.`;
	return {
		deployed,
		gaps: unread.length > 0 ? [{
			reason,
			range: void 0,
			mayHideObjects: false,
			isLeftAlone: true
		}] : []
	};
}
function filesUsing({ after }, tree) {
	const [group, kind] = [["group"], ["names", "kind"]].map((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Uo)(after.spec, path));
	if (!group || !kind || !/^\w+$/.test(kind)) return [];
	const files = tree.grep([`${group}/`], ENDINGS);
	tree.prefetch(files);
	const declaration = new RegExp(`kind["']? *[:=] *["']?${kind}\\b`);
	return files.filter((path) => declaration.test((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ei)(() => tree.source(path))?.text ?? ""));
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