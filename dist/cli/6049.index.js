"use strict";
exports.id = 6049;
exports.ids = [6049,1975];
exports.modules = {

/***/ 6049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   driftCommand: () => (/* binding */ driftCommand)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _release_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2459);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5924);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2021);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1975);
/* harmony import */ var _open_template_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9231);






// src/drift/pattern.ts
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const WHOLE_UUID = new RegExp(`^${UUID}$`);
const MOST_HOLES = 4;
const LONGEST_TEXT = 253;
function anyText(name) {
	return [{
		name,
		isId: false
	}];
}
function patternOf(shown, sample) {
	const pattern = piecesOf(shown);
	if ((holesOf(pattern).length > MOST_HOLES ? void 0 : capture(pattern, sample, ".*?")) === void 0) return anyText(shown);
	const idNames = holesOf(pattern).flatMap(({ name }, index) => isIdIn(pattern, index, sample) ? [name] : []);
	return pattern.map((piece) => isText(piece) ? piece : {
		...piece,
		isId: idNames.includes(piece.name)
	});
}
function isLiteral(pattern) {
	return pattern.every(isText);
}
function hasId(pattern) {
	return holesOf(pattern).some(({ isId }) => isId);
}
function fits(pattern, text, known = new Map()) {
	return capture(filled(pattern, known), text, ".*") !== void 0;
}
function bindingsIn(pattern, text) {
	const [longest, shortest] = [capture(pattern, text, ".*"), capture(pattern, text, ".*?")];
	return holesOf(pattern).flatMap((hole, index) => {
		const value = longest?.[index];
		return value !== void 0 && value === shortest?.[index] ? [[hole, value]] : [];
	});
}
function filled(pattern, known) {
	return pattern.map((piece) => isText(piece) ? piece : known.get(piece.name) ?? piece);
}
function showPattern(pattern) {
	return pattern.map((piece) => isText(piece) ? piece : `\${${piece.name}}`).join("");
}
function isText(piece) {
	return typeof piece === "string";
}
function holesOf(pattern) {
	return pattern.filter((piece) => typeof piece !== "string");
}
function isIdIn(pattern, index, sample) {
	const hole = holesOf(pattern)[index];
	const asId = pattern.map((piece) => piece === hole ? {
		...hole,
		isId: true
	} : piece);
	return (holesOf(pattern).length === 1 || /\b(id|result)\b/.test(hole?.name ?? "")) && WHOLE_UUID.test(capture(asId, sample, ".*?")?.[index] ?? "");
}
function capture(pattern, text, anything) {
	if (isLiteral(pattern)) return pattern.join("") === text ? [] : void 0;
	if (text.length > LONGEST_TEXT && pattern.length > 1) return void 0;
	const parts = pattern.map((piece) => isText(piece) ? piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : `(${piece.isId ? UUID : anything})`);
	return new RegExp(`^${parts.join("")}$`, "s").exec(text)?.slice(1);
}
function piecesOf(shown) {
	const start = shown.indexOf("${");
	if (start === -1) return shown === "" ? [] : [shown];
	let end = start + 2;
	for (let depth = 1; depth > 0 && end < shown.length; end++) depth += Number(shown[end] === "{") - Number(shown[end] === "}");
	const hole = {
		name: shown.slice(start + 2, end - 1),
		isId: false
	};
	return [
		...piecesOf(shown.slice(0, start)),
		hole,
		...piecesOf(shown.slice(end))
	];
}
// src/drift/compare.ts
const ADDED_BY_CONTROLLERS = /^(rollouts-pod-template-hash|(batch\.kubernetes\.io\/)?controller-uid)$/;
const HIDDEN = "(sensitive)";
function differencesOf(match) {
	return match.wanted.places.flatMap((place) => differencesAt(place, place.path, match));
}
function differencesAt(place, path, match) {
	const [wanted, live] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(match.wanted.object.manifest, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(match.live, path)];
	const isLeaf = typeof wanted === "string" && (path.length > place.path.length || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(wanted));
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(wanted) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(wanted) && (!isLeaf || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(live) || path.at(-1) === "matchLabels")) return [];
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(wanted) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(wanted) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(live)) {
		const keys = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(wanted).map(([key]) => key);
		const extra = place.name !== "selector" || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.zo)(wanted) ? [] : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(live).map(([key]) => key);
		return [...new Set([...keys, ...extra.filter((key) => !ADDED_BY_CONTROLLERS.test(key))])].filter((key) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(key)).flatMap((key) => differencesAt(place, [...path, key], match));
	}
	if (agrees(path, live, match)) return [];
	const { sensitive } = match.wanted.object.trace(path);
	const show = (value) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(value) ? void 0 : sensitive && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(wanted) ? HIDDEN : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(value);
	const repair = sensitive && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(wanted) ? void 0 : valueFor(path, match, true);
	return [{
		place: place.name,
		path,
		live: show(live),
		wanted: show(valueFor(path, match, false)),
		repair
	}];
}
function agrees(path, live, match) {
	const wanted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(match.wanted.object.manifest, path);
	if (typeof wanted !== "object" && wanted !== void 0) {
		if (Array.isArray(live)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(wanted);
		return !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(live) && fits(match.wanted.patternAt(path), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(live), match.ids);
	}
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(wanted)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)(live) && (live !== "" || wanted === null);
	if (Array.isArray(wanted)) {
		const isAmong = (index) => Array.isArray(live) && live.some((item) => agrees([...path, index], item, match));
		return Array.isArray(live) && live.length === wanted.length && wanted.every((_, index) => isAmong(index));
	}
	return [...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(wanted), ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(live)].map(([key]) => key).every((key) => agrees([...path, key], (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(live, key), match));
}
function valueFor(path, match, exactly) {
	const wanted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(match.wanted.object.manifest, path);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(wanted)) return null;
	if (typeof wanted !== "object") {
		const pattern = filled(match.wanted.patternAt(path), match.bindings());
		const text = showPattern(pattern);
		const isLegal = path.at(-1) === "key" || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Uo)(text) === void 0;
		return !exactly || isLiteral(pattern) && isLegal ? text : void 0;
	}
	const entries = (Array.isArray(wanted) ? [...wanted.keys()] : Object.keys(wanted)).map((key) => [key, valueFor([...path, key], match, exactly)]);
	if (entries.some(([, value]) => value === void 0)) return void 0;
	return Array.isArray(wanted) ? entries.map(([, value]) => value ?? null) : Object.fromEntries(entries);
}
// src/drift/wanted.ts
const LABELS = ["metadata", "labels"];
const NAME = ["metadata", "name"];
const NAMESPACE = ["metadata", "namespace"];
function wantedOf(object, source) {
	const { manifest } = object;
	const pods = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)(manifest, source.podTemplates) ?? [];
	const patterns = new Map();
	const patternAt = (path) => {
		const pattern = patterns.get(path.join("\0")) ?? patternIn(object, path, source);
		patterns.set(path.join("\0"), pattern);
		return pattern;
	};
	const written = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(manifest);
	const namespace = written !== void 0 && isLiteral(patternAt(NAMESPACE)) ? written : source.namespace;
	return {
		template: source.template,
		object,
		scope: namespace === void 0 && written !== void 0 ? "all" : { namespace },
		places: [
			...selectorPaths(manifest).map((path) => ({
				name: "selector",
				path
			})),
			...pods.length > 0 ? [{
				name: "pod labels",
				path: [...pods, ...LABELS]
			}] : [],
			{
				name: "labels",
				path: LABELS
			}
		],
		patternAt
	};
}
function patternIn(object, path, { isFree }) {
	const value = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(object.manifest, path);
	const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Po)(value) ? "" : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(value);
	const { shown = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(text), inputs, sensitive } = object.trace(path);
	if (sensitive) return anyText(`sensitive ${path.at(-1)}`);
	if (shown !== text && shown.includes("${")) return patternOf(shown, text);
	if (inputs.has("release.name") && path !== NAMESPACE) return patternOf(text.replace(_release_name_js__WEBPACK_IMPORTED_MODULE_1__.r, "${release}"), text);
	const free = [...inputs].filter(isFree);
	return free.length > 0 ? anyText(`${path.at(-1)} from ${free.join(", ")}`) : [text];
}
function selectorPaths(manifest) {
	const paths = _start_js__WEBPACK_IMPORTED_MODULE_0__.Hn.find(({ group, kinds }) => group === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(manifest) && kinds.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)))?.fields.map(({ each, at }) => [...each, ...at]).filter((path) => !path.includes("*"));
	const own = ["spec", "selector"];
	return paths ?? ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.da)(manifest) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, own) !== void 0 ? [own] : []);
}
// src/drift/recognise.ts
const CERTAIN = 1e3;
function recognise(wanted, live) {
	const name = wanted.patternAt(NAME);
	if (!fits(name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live))) return void 0;
	const isAnywhere = wanted.scope === "all";
	if (isAnywhere && !fits(wanted.patternAt(NAMESPACE), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(live) ?? "")) return void 0;
	const isCertain = isLiteral(name) && (!isAnywhere || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(live) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(wanted.object.manifest));
	const ids = new Map(bindingsIn(name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live)).flatMap(([{ name, isId }, id]) => isId ? [[name, id]] : []));
	const marks = markPaths(wanted).flatMap((path) => {
		const text = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(live, path);
		return text === void 0 ? [] : [[wanted.patternAt(path), text]];
	});
	const agreeing = marks.filter(([pattern, text]) => fits(pattern, text, ids));
	const evidence = 2 * agreeing.length - marks.length;
	const isPlausible = (hasId(name) || evidence > 0) && controllerOf(live) === void 0;
	if (!isCertain && !isPlausible) return void 0;
	return {
		wanted,
		live,
		likeness: evidence + Number(hasId(name)) + sameImages(wanted, live) + (isCertain ? CERTAIN : 0),
		ids,
		bindings: () => new Map([...agreed([[name, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live)], ...agreeing]), ...ids])
	};
}
function controllerOf(live) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(live, ["metadata", "ownerReferences"]).find((owner) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(owner, "controller") === true);
}
function markPaths({ object, places }) {
	return places.flatMap(({ name, path }) => name === "selector" ? [path, [...path, "matchLabels"]] : [path, [...path.slice(0, -1), "annotations"]]).flatMap((path) => Object.keys((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(object.manifest, path)).map((key) => [...path, key])).filter((path) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(path.at(-1)) && typeof (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(object.manifest, path) === "string");
}
function sameImages(wanted, live) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ja)(wanted.object.manifest).map(({ path }) => [...path, "image"]).filter((path) => {
		const pattern = wanted.patternAt(path);
		return isLiteral(pattern) && fits(pattern, (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(live, path) ?? "");
	}).length;
}
function agreed(texts) {
	const seen = new Map();
	for (const [{ name }, value] of texts.flatMap(([pattern, text]) => bindingsIn(pattern, text))) seen.set(name, (seen.get(name) ?? new Set()).add(value));
	return [...seen].flatMap(([name, [value, other]]) => value !== void 0 && other === void 0 ? [[name, value]] : []);
}
// src/drift/matches.ts
function isCompared({ object: { manifest }, places }) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest) !== "Secret" && ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(withService(manifest)) !== void 0 || places.some(({ name, path }) => name === "selector" || !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, path))));
}
async function search(wanted, cluster) {
	const { manifest } = wanted.object;
	const title = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)}/${showPattern(wanted.patternAt(NAME))}`);
	const listing = await cluster.list({
		group: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(manifest),
		kind: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(manifest)
	}, wanted.scope);
	if (!listing) return {
		wanted,
		matches: [],
		notes: [`The cluster does not serve the kind of ${title}.`]
	};
	const own = listing.flatMap((live) => recognise(wanted, live) ?? []);
	if (own.length === 0) {
		const alike = listing.filter((live) => fits(wanted.patternAt(NAME), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live)) && !controllerOf(live)).length;
		const doubt = `Nothing is recognised as ${title}: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(alike, "object")} with such a name, but not its labels.`;
		return {
			wanted,
			matches: [],
			notes: [alike > 0 ? doubt : `${title} is not in the cluster.`]
		};
	}
	const services = await Promise.all(own.map((match) => ownedService(match, cluster)));
	return {
		wanted,
		matches: [...own, ...services.flatMap((each) => typeof each === "object" ? [each] : [])],
		notes: services.filter((each) => typeof each === "string")
	};
}
async function ownedService(owner, cluster) {
	const { wanted, live, likeness } = owner;
	const manifest = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(withService(live));
	if (!manifest) return void 0;
	const service = (await cluster.list({
		group: "",
		kind: "Service"
	}, { namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(live) }))?.find((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(each) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live));
	const isOwner = (reference) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(reference, "kind") === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(live) && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(reference, "name") === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live);
	const isOwned = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(service, ["metadata", "ownerReferences"]).some(isOwner);
	if (!isOwned && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.fa)(wanted.object.manifest)) return void 0;
	const title = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(live)}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live)}`);
	if (!service) return `The Service of ${title} is not in the cluster.`;
	if (!isOwned && controllerOf(service)) return `The Service with the name of ${title} has another owner.`;
	const trace = () => ({
		origin: void 0,
		shown: void 0,
		inputs: new Set(),
		sensitive: false
	});
	const source = {
		template: wanted.template,
		namespace: void 0,
		podTemplates: new Map(),
		isFree: () => false
	};
	return {
		wanted: wantedOf({
			manifest,
			location: wanted.object.location,
			trace
		}, source),
		live: service,
		likeness,
		ids: new Map(),
		bindings: () => new Map()
	};
}
function withService(manifest) {
	return {
		...manifest,
		spec: {
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(manifest, ["spec"]),
			service: true
		}
	};
}
// src/drift/repair.ts
function repairOf(live, differences) {
	const attempt = differences.map(({ path, repair, wanted }) => [path, repair ?? wanted ?? null]);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ft)(live, edited(live, attempt, false)).length > 0) return { how: "recreate" };
	const isSelectorKnown = differences.every(({ place, repair }) => place !== "selector" || repair !== void 0);
	const edits = differences.flatMap(({ place, path, repair }) => repair !== void 0 && (place !== "selector" || isSelectorKnown) ? [[path, repair]] : []);
	if (edits.length === 0) return { how: "reapply" };
	return {
		how: "patch",
		patch: edited({}, edits, true),
		restartsPods: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Fa)(live, edited(live, edits, false))
	};
}
function edited(start, edits, keepsNulls) {
	const set = (holder, [key, ...rest], value) => {
		const inner = rest.length === 0 ? value : set((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Go)(holder, key ?? ""), rest, value);
		const others = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(holder).filter(([other]) => other !== key);
		return Object.fromEntries(inner === null && !keepsNulls ? others : [...others, [key, inner]]);
	};
	return edits.reduce((result, [path, value]) => set(result, path, value), start);
}
// src/report/drift.ts
function patchCommand(live, patch, kubeconfig) {
	const resource = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(live).toLowerCase(), (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Wa)(live)].filter(Boolean).join(".");
	const options = Object.entries({
		"--namespace": (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(live),
		"--kubeconfig": kubeconfig,
		"--type": "merge"
	});
	const words = [
		resource,
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live),
		...options.flatMap(([flag, value]) => value ? [flag, value] : [])
	];
	const quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
	return [
		"kubectl",
		"patch",
		...words,
		"-p",
		JSON.stringify(patch)
	].map(quoted).join(" ");
}
// src/flows/drift.ts
async function drift(tree, options) {
	const { settings, cluster, named } = options;
	const found = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.kr)(tree, settings);
	const paths = [...new Set(named.length > 0 ? named : found.map(({ path }) => path))];
	const chosen = await Promise.all(paths.map((path) => declaredIn(tree, path, options)));
	const others = found.filter(({ path, renderer }) => renderer === "terraform" && !paths.includes(path));
	const rivals = chosen.some(({ isCoder }) => isCoder) ? (await Promise.all(others.map(({ path }) => declaredIn(tree, path, options)))).filter(({ isCoder }) => isCoder) : [];
	const kindIn = ({ object }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(object.manifest);
	const kinds = new Set(chosen.flatMap(({ wanted }) => wanted.filter(isCompared).map(kindIn)));
	const wanted = [...chosen, ...rivals].flatMap(({ wanted, isCoder }) => wanted.filter((each) => isCoder ? kinds.has(kindIn(each)) : isCompared(each)));
	const searches = await Promise.all(wanted.map((each) => search(each, cluster)));
	if (searches.length === 0) await cluster.list({
		group: "",
		kind: "Service"
	}, { namespace: options.namespace });
	const claims = likeliest(searches.flatMap((each) => each.matches), paths).map((tied) => ({
		tied,
		drifted: driftOf(tied, options)
	}));
	const templates = chosen.map(({ path, errors, wanted: declared }) => {
		const own = claims.filter(({ tied, drifted }) => (drifted ? [tied[0]] : tied).some((match) => match.wanted.template === path));
		return {
			path,
			compared: own.length,
			drifted: own.flatMap(({ drifted }) => drifted ?? []),
			errors: errors.map(({ message, range }) => ({
				message,
				...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xa)(range, path)
			})),
			notes: [...errors.length > 0 || declared.some(isCompared) ? [] : ["It sets no labels or selectors."], ...searches.flatMap((each) => each.wanted.template === path && isCompared(each.wanted) ? each.notes : [])]
		};
	});
	return {
		schemaVersion: 1,
		verdict: templates.every(({ drifted, errors }) => drifted.length + errors.length === 0) ? "passed" : "failed",
		templates
	};
}
async function declaredIn(tree, path, { settings: given, namespace }) {
	const settings = {
		...given,
		templates: [...given.templates, ["**", { namespace }]]
	};
	const { objects, problems: errors, isCoder = false } = await (0,_render_js__WEBPACK_IMPORTED_MODULE_2__.t)(tree, path, settings);
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Eo)(settings, path);
	const isFree = (input) => input === "build" || isCoder && !own.variables.has(input.replace(/^var\./, ""));
	const source = {
		template: path,
		namespace: own.namespace,
		podTemplates: settings.podTemplates,
		isFree
	};
	return {
		path,
		wanted: errors.length > 0 ? [] : objects.map((object) => wantedOf(object, source)),
		errors,
		isCoder
	};
}
function likeliest(matches, chosen) {
	const best = new Map();
	for (const match of matches) {
		const identity = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sa)(match.live);
		const tied = best.get(identity) ?? [];
		const lead = match.likeness - (tied[0]?.likeness ?? 0);
		if (lead >= 0 || tied.length === 0) best.set(identity, lead > 0 ? [match] : [...tied, match]);
	}
	return [...best.values()].flatMap((tied) => {
		const [first, ...rest] = tied.filter(({ wanted }) => chosen.includes(wanted.template));
		return first ? [[first, ...rest]] : [];
	});
}
function driftOf(tied, { kubeconfig }) {
	const readings = tied.map(differencesOf);
	const [differences = []] = readings;
	if (readings.some(({ length }) => length === 0)) return void 0;
	const [{ live, wanted }] = tied;
	const isAmbiguous = new Set(readings.map((each) => JSON.stringify(each))).size > 1;
	const repair = isAmbiguous ? { how: "ambiguous" } : repairOf(live, differences);
	const { location } = wanted.object;
	return {
		kind: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ka)(live),
		name: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(live),
		namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ja)(live),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xa)(location, wanted.template),
		differences: differences.map(({ place, path, live, wanted, repair: value }) => ({
			place,
			key: String(path.at(-1)),
			live,
			wanted,
			known: value !== void 0
		})),
		repair: repair.how,
		...isAmbiguous && { templates: [...new Set(tied.map((match) => match.wanted.template))] },
		...repair.how === "patch" && {
			patch: repair.patch,
			command: patchCommand(live, repair.patch, kubeconfig),
			restartsPods: repair.restartsPods
		}
	};
}
// src/report/drift-printers.ts
function printDriftText(report) {
	return `${[...report.templates.map((template) => [
		`${headingOf(template)} ${template.path}`,
		...template.drifted.flatMap((object) => [
			`  ${titleOf(object)} (${object.file}:${object.line})`,
			...[...object.differences.map(describeKey), adviceOn(object)].map((line) => `    ${line}`),
			...object.command ? [`      ${object.command}`] : []
		]),
		...asidesOf(template).map((line) => `  ${line}`)
	]), [driftTally(report)]].map((lines) => lines.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs).join("\n")).join("\n\n")}\n`;
}
function printDriftMarkdown(report) {
	const sections = report.templates.flatMap((template) => [
		`#### ${headingOf(template)} ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__.i)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(template.path))}`,
		...template.drifted.flatMap((object) => [
			(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__.i)(`${titleOf(object)}:`),
			object.differences.map((each) => `- ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__.i)(describeKey(each))}`).join("\n"),
			(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__.i)(adviceOn(object)),
			...object.command ? [`\`\`\`sh\n${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(object.command)}\n\`\`\``] : []
		]),
		...asidesOf(template).map(_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__.i)
	]);
	return `${[`### ${report.verdict === "passed" ? "✅" : "❌"} ${driftTally(report)}`, ...sections].join("\n\n")}\n`;
}
const DRIFT = {
	id: "drift",
	severity: "error",
	description: "A running object's labels or selector differ from its template's.",
	remedy: "Bring the object in step with its template, as the result describes."
};
function printDriftSarif({ verdict, templates }) {
	const entries = templates.map(({ path, drifted, errors }) => {
		return {
			path,
			renderer: "yaml",
			verdict,
			findings: [...errors.map((error) => findingOf("render-error", error)), ...drifted.map(driftFinding)],
			changes: [],
			checks: [],
			labelChanges: [],
			notes: []
		};
	});
	return (0,_sarif_js__WEBPACK_IMPORTED_MODULE_4__.t)({
		schemaVersion: 1,
		verdict,
		templates: entries,
		reach: []
	}, [_start_js__WEBPACK_IMPORTED_MODULE_0__.qn, DRIFT]);
}
function driftFinding(object) {
	const message = [`${titleOf(object)} has drifted.`, ...object.differences.map(describeKey)].join(" ");
	const remedy = [adviceOn(object), object.command ?? []].flat().join(" ");
	return {
		...findingOf("drift", {
			file: object.file,
			line: object.line,
			message
		}),
		remedy
	};
}
function findingOf(rule, error) {
	return {
		rule,
		severity: "error",
		status: "new",
		scenario: "update",
		headline: error.message,
		remedy: "Correct the template.",
		...error
	};
}
function headingOf({ drifted, errors, compared }) {
	if (errors.length > 0) return "FAILED";
	return drifted.length > 0 ? "DRIFTED" : compared > 0 ? "IN STEP" : "NOT COMPARED";
}
function titleOf({ kind, name, namespace }) {
	return `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${kind}/${name}`)}${namespace === void 0 ? "" : ` in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(namespace)}`}`;
}
function describeKey({ place, key, live, wanted }) {
	const subject = `Its ${place}`;
	const plural = place === "selector" ? "s" : "";
	if (live === void 0) return `${subject} lack${plural} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${key}=${wanted}`)}.`;
	const holds = `${subject} hold${plural} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${key}=${live}`)}`;
	return wanted === void 0 ? `${holds}, which should not be there.` : `${holds}, which should be ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(wanted)}.`;
}
function adviceOn({ kind, repair, templates = [], differences, restartsPods }) {
	const unknown = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)([...new Set(differences.flatMap(({ key, known }) => known ? [] : [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(key)]))]);
	const reapply = `Apply the template again, or update the workspace: the value of ${unknown} cannot be told from here.`;
	switch (repair) {
		case "recreate": return `This is immutable, so recreate the ${kind}: delete it, then apply the template or restart the workspace.`;
		case "reapply": return reapply;
		case "ambiguous":
			if (templates.length === 1) return "The template makes several objects like it, which differ, so there is no patch.";
			return `It may come from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(templates.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws))}, which differ. Name one of them to get its repair.`;
		case "patch": return `${unknown && `${reapply} `}This restores ${unknown ? "the rest" : "it"}${restartsPods ? ", and restarts its pods" : ""}:`;
	}
}
function asidesOf({ errors, notes }) {
	return [...errors.map(({ file, line, message }) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(`${file}:${line}`)}: ${message}`), ...notes];
}
function driftTally({ templates }) {
	const drifted = templates.flatMap((template) => template.drifted).length;
	const broken = templates.filter(({ errors }) => errors.length > 0).length;
	const start = drifted > 0 ? `${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(drifted, "object has", "objects have")} drifted` : "No drift";
	const compared = templates.filter((template) => template.compared > 0).length;
	const rest = broken > 0 ? `; ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(broken, "template does", "templates do")} not render` : "";
	return `${start}, with live objects found for ${compared} of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Gs)(templates.length, "template")}${rest}`;
}
// src/cli/commands/drift.ts
const PRINTERS = {
	text: printDriftText,
	json: _start_js__WEBPACK_IMPORTED_MODULE_0__.us,
	markdown: printDriftMarkdown,
	sarif: printDriftSarif
};
const driftCommand = {
	name: "drift",
	summary: "Compare a cluster's labels and selectors with the templates'",
	operands: ["[TEMPLATE_DIR...]"],
	flags: [
		{
			name: "kubeconfig",
			value: "FILE",
			help: "The cluster, which is only read. Default: kubectl's own."
		},
		{
			name: "namespace",
			value: "NAME",
			help: "Where to look for objects whose template does not fix a namespace."
		},
		..._open_template_js__WEBPACK_IMPORTED_MODULE_5__.t,
		_start_js__WEBPACK_IMPORTED_MODULE_0__.rs,
		{
			..._start_js__WEBPACK_IMPORTED_MODULE_0__.ns,
			help: "With `never`, drift does not fail the command."
		},
		_start_js__WEBPACK_IMPORTED_MODULE_0__.xo
	],
	examples: [["drift --kubeconfig staging.yaml", "Find stale selectors and lost labels, with the patch for each"], ["drift templates/devbox --namespace workspaces", "Compare one template's workspaces"]],
	async run(invocation, terminal) {
		const { operands, flags } = invocation;
		const repo = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.cs)(invocation, terminal);
		const { tree, root } = (0,_open_template_js__WEBPACK_IMPORTED_MODULE_5__.n)(invocation, terminal);
		const named = operands.map((directory) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ds)(root, repo, directory));
		const empty = named.find((path) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(tree, path));
		if (empty !== void 0) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.ic(`There are no template files directly in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws)(empty)}.`);
		const [kubeconfig, namespace] = [flags.get("kubeconfig"), flags.get("namespace")];
		const report = await drift(tree, {
			settings: await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.So)(tree, invocation, terminal),
			cluster: await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ls)(kubeconfig, terminal),
			named,
			namespace,
			kubeconfig
		});
		terminal.out(PRINTERS[(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ss)(invocation)](report));
		return report.verdict === "failed" && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.os)(invocation) !== "never" ? 1 : 0;
	}
};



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

/***/ 2021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ urlPath),
/* harmony export */   i: () => (/* binding */ prose),
/* harmony export */   n: () => (/* binding */ diffBlock),
/* harmony export */   r: () => (/* binding */ linkTarget),
/* harmony export */   t: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/report/markdown-escape.ts
const CODE_SPAN = /(`[^`]+`)/;
const PUNCTUATION = /[\\*_~[\]<>&|#$]/g;
const LINK_STARTS = /[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = "&#8203;";
function prose(text) {
	return escapeAround(text, (span) => span).replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function cell(text) {
	return escapeAround(text, (span) => span.replace(/\\+\|?|\|/g, escapeBar));
}
function escapeBar(run) {
	return run.endsWith("|") ? `${run.slice(0, -1).repeat(2)}\\|` : run;
}
function escapeAround(text, printSpan) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text).trim().split(CODE_SPAN).map((piece, index) => index % 2 === 1 ? printSpan(piece) : escapeText(piece)).join("");
}
function escapeText(text) {
	return text.replaceAll("`", "'").replace(PUNCTUATION, "\\$&").replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}
function diffBlock(lines) {
	return fenced("diff", lines.map(({ sign, text }) => `${sign} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(text)}`.trimEnd()));
}
function fenced(language, lines) {
	const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
	const fence = "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), 3));
	return [
		`${fence}${language}`,
		...lines,
		fence
	].join("\n");
}
function urlPath(path) {
	return path.toWellFormed().split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function linkTarget(url) {
	return url.replace(/[\s()<>|\\`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}



/***/ }),

/***/ 9231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ standingTree),
/* harmony export */   t: () => (/* binding */ STANDING_FLAGS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);


// src/cli/open-template.ts
const STANDING_FLAGS = [{
	..._start_js__WEBPACK_IMPORTED_MODULE_1__.is,
	help: "The repository, or a folder to take as one. Default: the one that you are in."
}, {
	name: "head",
	value: "REF",
	help: "A commit to read. Default: the work tree, uncommitted edits included."
}];
function standingTree(invocation, terminal) {
	const { env } = terminal;
	const [repo, head] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.cs)(invocation, terminal), invocation.flags.get("head")];
	if (head !== void 0) {
		const pair = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.fs)({
			repo,
			base: head,
			head,
			env
		});
		return {
			tree: pair.head,
			root: pair.root
		};
	}
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hs)(repo, env)?.hasWorkTree === false) throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The repository ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(repo)} has no work tree. Name a commit with \`--head\`.`);
	const opened = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ps)(repo, {
		cwd: repo,
		env
	});
	return opened.path === "." || !invocation.flags.has(_start_js__WEBPACK_IMPORTED_MODULE_1__.is.name) ? opened : {
		tree: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vs)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bs)(repo)),
		root: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repo)
	};
}



/***/ }),

/***/ 2459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ guessesIn),
/* harmony export */   r: () => (/* binding */ RELEASE_WORD)
/* harmony export */ });
/* unused harmony exports n, t */
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7641);


// src/tools/helm/release-name.ts
const DEFAULT_RELEASE = "release";
const GUESSED_RELEASE = "release.name";
const RELEASE_WORD = new RegExp(`\\b${DEFAULT_RELEASE}\\b`, "g");
const DEEPEST_LABEL = 7;
function guessesIn(manifest) {
	const holdsIt = (text) => text.search(RELEASE_WORD) >= 0;
	const within = (value, path) => {
		if (typeof value === "string") return holdsIt(value) ? [{
			path,
			input: GUESSED_RELEASE
		}] : [];
		return path.length < DEEPEST_LABEL ? (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_1__.t)(value).flatMap(([key, item]) => within(item, [...path, key])) : [];
	};
	return holdsIt((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qa)(manifest)) ? [] : within(manifest, []);
}



/***/ }),

/***/ 5924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ renderTemplate),
/* harmony export */   t: () => (/* binding */ renderObjects)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3058);


// src/flows/printable-manifests.ts
async function printable(objects) {
	const api = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__.n)([]);
	const replaced = new Set();
	const manifests = objects.map((object) => {
		const shown = (text, path) => shownText(object, text, path);
		if (object.address === void 0) return rewritten(object.manifest, shown);
		const chosen = standInsFor(object, api, shown);
		return rewritten(object.manifest, (text, path) => {
			const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(path);
			if (!chosen.has(key)) return shown(text, path);
			for (const name of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ec)(text) : [object.trace(path).shown ?? ""]) replaced.add(name);
			return chosen.get(key);
		});
	});
	const names = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)([...replaced].map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws), 8);
	return {
		manifests,
		standIns: replaced.size > 0 ? [`Made-up values stand in for ${names}. Variables can be given values in the settings.`] : []
	};
}
function shownText(object, text, path) {
	const { sensitive, shown = "" } = object.trace(path);
	const isEncoded = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(object.manifest) === "Secret" && path[0] === "data";
	const isHidden = sensitive && object.address !== void 0;
	const plain = isHidden ? shown : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(text);
	return isEncoded && (isHidden || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text) && object.address) ? Buffer.from(plain).toString("base64") : plain;
}
function standInsFor(object, api, shown) {
	const chosen = new Map();
	const open = new Map();
	const attempt = () => rewritten(object.manifest, (text, path) => {
		const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(path);
		const plain = shown(text, path);
		if (plain !== text && !open.has(key)) open.set(key, {
			path,
			candidates: candidatesFor(text, String(plain))
		});
		return chosen.has(key) ? chosen.get(key) : plain;
	});
	for (let isSettled = false; !isSettled;) {
		const { violations } = api.create(attempt());
		const refused = [...open].filter(([, { path, candidates }]) => candidates.length > 0 && violations.some((each) => each.path.length > 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zo)(each.path, path)));
		for (const [key, { candidates }] of refused) chosen.set(key, candidates.shift());
		isSettled = refused.length === 0;
	}
	return chosen;
}
function candidatesFor(text, plain) {
	const slug = (name) => name.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 40).replace(/^-|-$/g, "");
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ys)(text)) return [slug(plain), "1"];
	return [
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zs)(text, slug),
		(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zs)(text, () => "1"),
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(text) ? [
			1,
			false,
			void 0
		] : []
	];
}
function rewritten(manifest, rewrite) {
	const visit = (value, path) => {
		if (typeof value === "string") return rewrite(value, path);
		if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== void 0);
		if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return value;
		const entries = Object.entries(value).filter(([key, item]) => !((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ro)(key) && key === item));
		return Object.fromEntries(entries.map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qs)(key), visit(item, [...path, key])]).filter(([, item]) => item !== void 0));
	};
	return visit(manifest, []);
}
// src/flows/render.ts
async function renderObjects(tree, path, settings) {
	const renderer = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Nr)(tree, path) ?? "terraform";
	if (renderer !== "terraform") return (await __webpack_require__.e(/* import() */ 4655).then(__webpack_require__.bind(__webpack_require__, 4655)).then((n) => n.n)).renderManifests(tree, {
		renderer,
		path
	}, settings);
	return (await __webpack_require__.e(/* import() */ 1517).then(__webpack_require__.bind(__webpack_require__, 1517))).renderTerraform(tree, path, settings);
}
async function renderTemplate(tree, path, settings) {
	const { objects, problems, gaps, notes = [] } = await renderObjects(tree, path, settings);
	const { manifests, standIns } = await printable(objects);
	return {
		manifests,
		errors: problems.map(({ message, range }) => ({
			message,
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xa)(range, path)
		})),
		notes: [
			...notes,
			...gaps.map(({ reason }) => reason),
			...standIns
		]
	};
}



/***/ }),

/***/ 1975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ sarif_exports),
/* harmony export */   t: () => (/* binding */ printSarif)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2021);



// src/report/sarif.ts
var sarif_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ printSarif: () => printSarif });
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function printSarif({ templates }, rules = _start_js__WEBPACK_IMPORTED_MODULE_1__.Vn) {
	const open = templates.flatMap((template) => template.findings.filter(({ status }) => status !== "allowed").map((finding) => ({
		finding,
		template
	})));
	const used = new Set(open.map(({ finding }) => finding.rule));
	const run = {
		tool: { driver: {
			name: "template-guard",
			rules: rules.filter(({ id }) => used.has(id)).map(descriptorOf)
		} },
		columnKind: "utf16CodeUnits",
		results: open.map(({ finding, template }) => resultOf(finding, template))
	};
	return `${JSON.stringify({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [run]
	}, void 0, 2)}\n`;
}
function descriptorOf({ id, severity, description, remedy }) {
	return {
		id,
		shortDescription: { text: description.split(/(?<=\.) /)[0] },
		fullDescription: { text: description },
		help: { text: remedy },
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function resultOf(finding, { path, deployment }) {
	const { rule, severity, status, message, remedy, object, scenario, patch } = finding;
	const caveat = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Tn)(finding);
	const place = caveat === "" ? "" : ` See ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.En)(finding)}${caveat}.`;
	const identity = JSON.stringify([
		path,
		rule,
		object,
		scenario,
		finding.headline,
		...deployment ? [deployment] : []
	]);
	return {
		ruleId: rule,
		level: LEVELS[severity],
		message: messageOf(`${message}${place} Fix: ${remedy}`),
		locations: [{ physicalLocation: {
			artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(finding.file) },
			region: regionOf(finding)
		} }],
		partialFingerprints: { "finding/v1": (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.tc)(identity) },
		baselineState: status === "existing" ? "unchanged" : "new",
		fixes: patch?.edits.length ? [{
			description: messageOf(remedy),
			artifactChanges: changesOf(patch)
		}] : void 0,
		properties: {
			template: path,
			deployment,
			object,
			scenario
		}
	};
}
function messageOf(text) {
	return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
function regionOf({ line, excerpt, inBase }) {
	if (inBase) return { startLine: 1 };
	return {
		startLine: line,
		startColumn: excerpt?.column,
		endColumn: excerpt?.endColumn
	};
}
function changesOf({ edits }) {
	return [...new Set(edits.map(({ file }) => file))].map((file) => ({
		artifactLocation: { uri: (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_2__.a)(file) },
		replacements: edits.filter((edit) => edit.file === file).map(replacementOf)
	}));
}
function replacementOf({ line, removed, added }) {
	return {
		deletedRegion: {
			startLine: line,
			startColumn: 1,
			endLine: line + removed.length,
			endColumn: 1
		},
		insertedContent: { text: added.map((text) => `${text}\n`).join("") }
	};
}



/***/ })

};
;