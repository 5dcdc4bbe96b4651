"use strict";
exports.id = 9642;
exports.ids = [9642];
exports.modules = {

/***/ 5445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ notNegative),
/* harmony export */   c: () => (/* binding */ refuseIf),
/* harmony export */   d: () => (/* binding */ spelled),
/* harmony export */   f: () => (/* binding */ unique),
/* harmony export */   i: () => (/* binding */ isMissing),
/* harmony export */   l: () => (/* binding */ required),
/* harmony export */   n: () => (/* binding */ atMostOne),
/* harmony export */   o: () => (/* binding */ oneOf),
/* harmony export */   p: () => (/* binding */ within),
/* harmony export */   r: () => (/* binding */ exactlyOne),
/* harmony export */   s: () => (/* binding */ refuse),
/* harmony export */   t: () => (/* binding */ MAX_INT32),
/* harmony export */   u: () => (/* binding */ showChoices)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/kube/validation/checks.ts
const MAX_INT32 = 2 ** 31 - 1;
function refuse(place, steps, detail, type = "schema") {
	return [{
		type,
		path: [...place.path, ...steps],
		detail
	}];
}
function refuseIf(condition, place, steps, detail) {
	return condition ? refuse(place, steps, detail) : [];
}
function isMissing(place, ...steps) {
	return !steps.some((_, index) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(place.value, steps.slice(0, index)))) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(place.value, steps));
}
function required(place, ...steps) {
	const { path } = place;
	if (!isMissing(place, ...steps)) return [];
	return refuse(place, steps, `The field ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oi)([...path, ...steps]))} is required.`);
}
function spelled(place, key, problemOf, type = "name") {
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
	const problem = typeof text === "string" && text !== "" ? problemOf(text) : void 0;
	return problem ? refuse(place, [key], problem, type) : [];
}
function oneOf(place, key, choices) {
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(value) || choices.includes(value)) return [];
	return refuse(place, [key], `The field ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} must be ${showChoices(choices)}.`);
}
function showChoices(choices) {
	const shown = choices.map((choice) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(typeof choice === "string" ? choice : JSON.stringify(choice)));
	return shown.length === 1 ? shown.join("") : `one of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(shown, 12)}`;
}
function within(place, key, least, most = Number.POSITIVE_INFINITY) {
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
	if (typeof value !== "number" || value >= least && value <= most) return [];
	const range = Number.isFinite(most) ? `between ${least} and ${most}` : `at least ${least}`;
	return refuse(place, [key], `The field ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} must be ${range}.`);
}
function notNegative(place, ...keys) {
	return keys.flatMap((key) => within(place, key, 0));
}
function unique(places, key, noun) {
	const seen = new Set();
	return places.flatMap((place) => {
		const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
		if (typeof value !== "string" || value === "") return [];
		const isRepeat = seen.has((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ui)(value));
		seen.add((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ui)(value));
		return refuseIf(isRepeat, place, [key], `Another ${noun} has the same ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)}.`);
	});
}
function atMostOne(place, keys) {
	const given = keys.filter((key) => {
		const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
		return !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(value) && value !== "" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(value);
	});
	const last = given.at(-1);
	if (given.length < 2 || last === void 0) return [];
	return refuse(place, [last], `Only one of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(given.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri))} can be set.`);
}
function exactlyOne(place, keys) {
	return !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(place.value) && keys.every((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key))) ? refuse(place, [], `One of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bi)(keys.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri), 8)} must be set.`) : atMostOne(place, keys);
}



/***/ }),

/***/ 2828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ without),
/* harmony export */   n: () => (/* binding */ fill),
/* harmony export */   r: () => (/* binding */ fills),
/* harmony export */   t: () => (/* binding */ editAt)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/kube/defaults/edit.ts
function fill(object, defaults) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(object)) return object;
	const filled = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(defaults).map(([key, fallback]) => {
		const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(object, key);
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qr)(value)) return [key, fallback];
		return [key, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(fallback) ? fill(value, fallback) : value];
	});
	return {
		...object,
		...Object.fromEntries(filled)
	};
}
function fills(defaults) {
	return (object) => fill(object, defaults);
}
function without(object, ...keys) {
	return Object.fromEntries((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(object).filter(([key]) => !keys.includes(key)));
}
function editAt(object, key, edit) {
	const value = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(object, key);
	if (Array.isArray(value)) return {
		...object,
		[key]: value.map((item) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(item) ? edit(item) : item)
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(value) ? {
		...object,
		[key]: edit(value)
	} : object;
}



/***/ }),

/***/ 3746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ subdomainProblem),
/* harmony export */   n: () => (/* binding */ nameProblem),
/* harmony export */   r: () => (/* binding */ sharedStart),
/* harmony export */   t: () => (/* binding */ dataKeyProblem)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/kube/names.ts
const PATH_SEGMENT_KINDS = new Set([
	"APIService",
	"CertificateSigningRequest",
	"ClusterRole",
	"ClusterRoleBinding",
	"ClusterTrustBundle",
	"Event",
	"IPAddress",
	"LeaseCandidate",
	"PodDisruptionBudget",
	"Role",
	"RoleBinding"
]);
function nameProblem(kind, name) {
	if (PATH_SEGMENT_KINDS.has(kind)) return pathSegmentProblem(name);
	switch (kind) {
		case "Namespace":
		case "StatefulSet": return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)(`A ${kind} name`, name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li);
		case "Service": return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A Service name", name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li) ?? (/^\d/.test(name) ? "A Service name must start with a letter." : void 0);
		case "Job": return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.di)("A Job name", name, 63);
		case "CronJob": return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.di)("A CronJob name", name, 52);
		case "CSIDriver": return subdomainProblem(name.toLowerCase());
		default: return subdomainProblem(name);
	}
}
function subdomainProblem(name) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.di)("A name", name);
}
function dataKeyProblem(key) {
	if (key === "." || key.startsWith("..")) return "A data key cannot be `.` or start with `..`.";
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A data key", key, {
		longest: 253,
		illegal: /[^\w.-]/u
	});
}
function pathSegmentProblem(name) {
	if (/^\.\.?$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(name))) return "A name cannot be `.` or `..`.";
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A name", name, {
		longest: Number.POSITIVE_INFINITY,
		illegal: /[/%]/
	});
}
function sharedStart(a, b) {
	const words = a.split(/(?<=-)/);
	const shared = words.findIndex((_, index) => !b.startsWith(words.slice(0, index + 1).join("")));
	return words.slice(0, shared).join("");
}



/***/ }),

/***/ 2943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ validateRequirement),
/* harmony export */   c: () => (/* binding */ coded),
/* harmony export */   i: () => (/* binding */ validateObject),
/* harmony export */   l: () => (/* binding */ neverStored),
/* harmony export */   n: () => (/* binding */ clearest),
/* harmony export */   o: () => (/* binding */ RBAC_GROUP),
/* harmony export */   r: () => (/* binding */ refuseChanges),
/* harmony export */   s: () => (/* binding */ onePerField),
/* harmony export */   t: () => (/* binding */ validateUpdate)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5445);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3746);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_4__);





// src/kube/violation.ts
function neverStored({ type, path }) {
	const selector = ["spec", "selector"];
	return type === "selector-mismatch" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ki)(path, selector) ? selector : path;
}
function coded(code, violations) {
	return violations.map((violation) => ({
		...violation,
		code
	}));
}
// src/kube/one-per-field.ts
function onePerField(violations) {
	const seen = new Set();
	return violations.filter(({ type, path }) => {
		const key = JSON.stringify([type, path]);
		return !seen.has(key) && seen.add(key);
	});
}
// src/kube/validation/access.ts
const RBAC_GROUP = "rbac.authorization.k8s.io";
function validateRole(root) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "rules", "*").flatMap((rule) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(rule, "verbs"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(rule, "nonResourceURLs") ? [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(rule, "apiGroups"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(rule, "resources")] : []]);
}
function validateBinding(root) {
	const isClusterWide = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(root.value) === "ClusterRoleBinding";
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "roleRef", "kind"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "roleRef", "name"),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "roleRef").flatMap((role) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(role, "apiGroup", [RBAC_GROUP]), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(role, "kind", isClusterWide ? ["ClusterRole"] : ["Role", "ClusterRole"])]),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "subjects", "*").flatMap((subject) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(subject, "kind"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(subject, "name"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(subject, "kind", [
				"ServiceAccount",
				"User",
				"Group"
			]),
			...subject.value.kind === "ServiceAccount" ? validateAccount(subject, isClusterWide) : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(subject, "apiGroup", [RBAC_GROUP])
		])
	];
}
function validateAccount(subject, needsNamespace) {
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(subject, "name", _names_js__WEBPACK_IMPORTED_MODULE_3__.i),
		...needsNamespace ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(subject, "namespace") : [],
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(subject.value.apiGroup), subject, ["apiGroup"], "A ServiceAccount subject has no `apiGroup`.")
	];
}
// src/kube/validation/config.ts
const KEYS_BY_TYPE = new Map([
	["kubernetes.io/tls", ["tls.crt", "tls.key"]],
	["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
	["kubernetes.io/dockercfg", [".dockercfg"]],
	["kubernetes.io/ssh-auth", ["ssh-privatekey"]]
]);
function validateConfigMap(root) {
	const repeats = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(root.value.binaryData).flatMap(([key]) => {
		const isRepeat = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(root.value, ["data", key]) !== void 0;
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isRepeat, root, ["binaryData", key], "A key cannot be in both `data` and `binaryData`.");
	});
	return [...validateKeys(root, ["data", "binaryData"]), ...repeats];
}
function validateSecret(root) {
	const { type, data, stringData } = root.value;
	const keys = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(data), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(stringData)].map(([key]) => key);
	const isHidden = [
		root.value,
		data,
		stringData
	].some(_main_js__WEBPACK_IMPORTED_MODULE_0__.ri);
	const needed = isHidden ? [] : KEYS_BY_TYPE.get(type) ?? [];
	return [
		...validateKeys(root, ["data", "stringData"]),
		...needed.flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(!keys.includes(key), root, ["data", key], `A Secret of this type needs the key ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)}.`)),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(type === "kubernetes.io/basic-auth" && !isHidden && !keys.includes("username") && !keys.includes("password"), root, ["data"], "A Secret of this type needs the key `username` or `password`."),
		...type === "kubernetes.io/service-account-token" ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "metadata", "annotations", "kubernetes.io/service-account.name") : []
	];
}
function validateKeys(root, maps) {
	return maps.flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, name)).flatMap((map) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(map.value).flatMap(([key]) => {
		const problem = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.t)(key);
		return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(map, [key], problem) : [];
	}));
}
// src/kube/validation/definition.ts
function validateDefinition(root) {
	if (root.value.apiVersion !== "apiextensions.k8s.io/v1") return [];
	const [plural, group] = [["names", "plural"], ["group"]].map((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ai)(root.value.spec, path));
	const isMisnamed = [
		plural,
		group,
		(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(root.value)
	].every(_main_js__WEBPACK_IMPORTED_MODULE_0__.ti) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xi)(root.value) !== `${plural}.${group}`;
	const flags = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(root.value, ["spec", "versions"]).map((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(each) ? each : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ei)(each, []).storage ?? false);
	const isStorageUnclear = flags.length > 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Zr)(flags) && flags.filter(Boolean).length !== 1;
	return [
		...isMisnamed ? fault(root, ["metadata", "name"], `Its name must be ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`${plural}.${group}`)}.`) : [],
		...isStorageUnclear ? fault(root, ["spec", "versions"], "Exactly one version must have `storage: true`.") : [],
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "versions", "*").flatMap((version) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(version, "schema", "openAPIV3Schema") ? fault(version, ["schema"], "Every version needs a `schema.openAPIV3Schema`.") : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(version, "schema", "openAPIV3Schema").flatMap(untyped))
	];
}
function fault(place, steps, detail) {
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(place, steps, detail, "definition");
}
function untyped(place) {
	const schema = place.value;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(schema)) return [];
	const isTyped = schema.type || schema["x-kubernetes-int-or-string"] || schema["x-kubernetes-preserve-unknown-fields"];
	const parts = [
		["items"],
		["additionalProperties"],
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(schema.properties).map(([key]) => ["properties", key])
	];
	return [
		...isTyped ? [] : fault(place, ["type"], "Every field of a schema needs a `type`."),
		...schema.type === "array" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(schema.items) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(schema.items) ? fault(place, ["items"], "A list needs `items`.") : [],
		...parts.flatMap((steps) => steps.includes("*") ? [] : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(place, ...steps)).flatMap(untyped)
	];
}
// src/kube/validation/schedule.ts
const SHORTHAND = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every .+)$/;
const FIELDS = [
	{
		name: "minute",
		least: 0,
		most: 59
	},
	{
		name: "hour",
		least: 0,
		most: 23
	},
	{
		name: "day of the month",
		least: 1,
		most: 31
	},
	{
		name: "month",
		least: 1,
		most: 12,
		words: "jan feb mar apr may jun jul aug sep oct nov dec"
	},
	{
		name: "day of the week",
		least: 0,
		most: 6,
		words: "sun mon tue wed thu fri sat"
	}
];
function scheduleProblem(schedule) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(schedule) || SHORTHAND.test(schedule)) return void 0;
	if (schedule.includes("TZ")) return "A schedule cannot name a time zone. Use `timeZone` for that.";
	const parts = schedule.trim().split(/\s+/);
	if (parts.length !== FIELDS.length) return `A schedule has five fields, and this one has ${parts.length}.`;
	const wrong = FIELDS.find((rule, index) => parts[index]?.split(",").some((item) => !isRange(item, rule)));
	return wrong && `The schedule's ${wrong.name} must be \`*\`, or values from ${wrong.least} to ${wrong.most}.`;
}
function isRange(item, { least, most, words }) {
	if (item === "") return true;
	const [range = "", step = "1", ...rest] = item.toLowerCase().split("/");
	if (rest.length > 0 || !(Number(step) > 0)) return false;
	if (/^[*?](-|$)/.test(range)) return true;
	const ends = range.split("-").map((end) => {
		const position = words?.split(" ").indexOf(end) ?? -1;
		return position < 0 ? Number(end || NaN) : least + position;
	});
	const [from = NaN, to = from] = ends;
	return ends.length <= 2 && least <= from && from <= to && to <= most;
}
// src/kube/validation/metadata.ts
const ANNOTATION_BYTES = 262144;
function validateMetadata(manifest) {
	const root = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oi)(manifest);
	const kind = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(manifest);
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(root, "metadata", "name") && (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(root, "metadata", "generateName") ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(root, ["metadata", "name"], "The object has no name.", "name") : [],
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "metadata").flatMap((metadata) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(metadata, "name", (name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.n)(kind, name)), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.yi)(manifest) ? [] : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(metadata, "namespace", (name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.n)("Namespace", name))]),
		...validateLabelsAndAnnotations(root)
	];
}
function validateLabelsAndAnnotations(owner) {
	return [...validateLabels(owner, "metadata", "labels"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(owner, "metadata", "annotations").flatMap(validateAnnotations)];
}
function validateLabels(owner, ...steps) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(owner, ...steps).flatMap((labels) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(labels.value).flatMap(([key, value]) => {
		const keyProblem = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Cn)(key);
		if (keyProblem) return coded("illegal-key", (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(labels, [key], keyProblem, "label"));
		const problem = typeof value === "string" ? (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.wn)(value) : notText("A label", value);
		const refused = problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(labels, [key], problem, "label") : [];
		return typeof value === "string" ? refused : coded("not-a-string", refused);
	}));
}
function validateSelector(owner, ...steps) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(owner, ...steps).flatMap((selector) => [...validateLabels(selector, "matchLabels"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(selector, "matchExpressions", "*").flatMap((expression) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(expression, "operator", [
		"In",
		"NotIn",
		"Exists",
		"DoesNotExist"
	]), ...validateRequirement(expression)])]);
}
function validateRequirement(expression) {
	const operator = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(expression.value, "operator");
	const values = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(expression.value, ["values"]);
	const takesNoValues = operator === "Exists" || operator === "DoesNotExist";
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(expression, "key"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(expression, "operator"),
		...coded("illegal-key", (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(expression, "key", _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Cn, "label")),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(operator) && !takesNoValues ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(expression, "values") : [],
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(takesNoValues && values.length > 0, expression, ["values"], "This operator takes no `values`."),
		...values.flatMap((value, index) => {
			const problem = typeof value === "string" ? (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.wn)(value) : void 0;
			return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(expression, ["values", index], problem, "label") : [];
		})
	];
}
function validateAnnotations(annotations) {
	const entries = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(annotations.value);
	const bytes = Buffer.byteLength((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ki)(entries.flat().join(""), () => ""));
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(bytes > ANNOTATION_BYTES, annotations, [], "Annotations cannot take more than 256 KiB in all."), ...entries.flatMap(([key, value]) => {
		const keyProblem = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Sn)(key);
		if (keyProblem) return coded("illegal-key", (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(annotations, [key], keyProblem, "label"));
		const problem = typeof value === "string" || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(key) ? void 0 : notText("An annotation", value);
		return problem ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(annotations, [key], problem) : [];
	})];
}
function notText(subject, value) {
	if (value === null) return void 0;
	if (typeof value === "object") return `${subject} value must be a string, not a list or a map.`;
	return `${subject} value must be a string, and this one is read as a ${typeof value}. Put it in quotes.`;
}
// src/kube/validation/container.ts
const PROTOCOLS = [
	"TCP",
	"UDP",
	"SCTP"
];
const PROBES = [
	"livenessProbe",
	"readinessProbe",
	"startupProbe"
];
const ENV_SOURCES = [
	"fieldRef",
	"resourceFieldRef",
	"configMapKeyRef",
	"secretKeyRef",
	"fileKeyRef"
];
const ENV_FIELD = /^(metadata\.(name|namespace|uid|(labels|annotations)\['.+'\])|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$/;
const NATIVE_RESOURCE = /^(cpu|memory|ephemeral-storage|hugepages-.*)$|\//;
function validateContainer(container) {
	const ports = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "ports", "*");
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(container, "name"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(container, "name", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A container name", name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li)),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(container, "image"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(container, "imagePullPolicy", [
			"Always",
			"IfNotPresent",
			"Never"
		]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(ports, "name", "port of this container"),
		...ports.flatMap(validatePort),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "env", "*").flatMap(validateVariable),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "envFrom", "*").flatMap(validateVariableSource),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "resources").flatMap(validateResources),
		...PROBES.flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, name)).flatMap(validateProbe),
		...["postStart", "preStop"].flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "lifecycle", name)).flatMap(validateHook),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "securityContext").flatMap(validateSecurityContext)
	];
}
function validatePortReference(place, key) {
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(place, key, 1, 65535), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(place, key, portNameProblem)];
}
function validateSecurityContext(context) {
	const { privileged, allowPrivilegeEscalation } = context.value;
	const escalates = privileged === true || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(context.value, ["capabilities", "add"]).includes("CAP_SYS_ADMIN");
	return [
		...[
			"runAsUser",
			"runAsGroup",
			"fsGroup"
		].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(context, key, 0, _checks_js__WEBPACK_IMPORTED_MODULE_2__.t)),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(escalates && allowPrivilegeEscalation === false, context, ["allowPrivilegeEscalation"], "A container that is privileged, or has `CAP_SYS_ADMIN`, cannot turn off `allowPrivilegeEscalation`."),
		...["seccompProfile", "appArmorProfile"].flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(context, name)).flatMap(validateProfile)
	];
}
function validateProfile(profile) {
	const { type, localhostProfile } = profile.value;
	if (type === "Localhost") return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(profile, "localhostProfile");
	const isStray = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(type) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(localhostProfile);
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isStray, profile, ["localhostProfile"], "A `localhostProfile` needs the type `Localhost`.");
}
function portNameProblem(name) {
	const problem = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A port name", name, {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.li,
		longest: 15
	});
	if (problem) return problem;
	if (!/[a-z]/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(name))) return "A port name needs a letter, and a port number must not be in quotes.";
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(name).includes("--") ? "A port name cannot hold `--`." : void 0;
}
function validatePort(port) {
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(port, "name", portNameProblem),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(port, "containerPort"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(port, "containerPort", 1, 65535),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(port, "hostPort", 0, 65535),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(port, "protocol", PROTOCOLS)
	];
}
function validateVariable(variable) {
	const spelling = {
		longest: Number.POSITIVE_INFINITY,
		illegal: /[^ -<>-~]/u
	};
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(variable, "name"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(variable, "name", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A variable name", name, spelling), "schema"),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(variable, "valueFrom").flatMap((source) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(variable.value.value), source, [], "A variable cannot have both `value` and `valueFrom`."),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(source, ENV_SOURCES),
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(source, "fieldRef").flatMap(validateFieldReference),
			...[...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(source, "configMapKeyRef"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(source, "secretKeyRef")].flatMap((reference) => [
				...validateReference(reference),
				...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(reference, "key"),
				...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(reference, "key", _names_js__WEBPACK_IMPORTED_MODULE_3__.t, "schema")
			])
		])
	];
}
function validateFieldReference(reference) {
	const { fieldPath } = reference.value;
	const isUnknown = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(fieldPath) && !ENV_FIELD.test(fieldPath);
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(reference, "fieldPath"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(reference, "apiVersion", ["v1"]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isUnknown, reference, ["fieldPath"], "A variable cannot be read from this field of the pod.")
	];
}
function validateVariableSource(source) {
	const kinds = ["configMapRef", "secretRef"];
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(source, kinds), ...kinds.flatMap((kind) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(source, kind)).flatMap(validateReference)];
}
function validateReference(reference) {
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(reference, "name"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(reference, "name", _names_js__WEBPACK_IMPORTED_MODULE_3__.i)];
}
function validateResources(resources) {
	const amounts = ["limits", "requests"].flatMap((list) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(resources.value, list)).flatMap(([name, amount]) => {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(name) && !NATIVE_RESOURCE.test(name)) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(resources, [list, name], `A container has no resource called ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)}.`);
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(compare(amount, 0) === -1, resources, [list, name], "An amount cannot be negative.");
	}));
	const requests = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)(resources.value.requests).flatMap(([name, request]) => {
		const order = compare(request, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(resources.value, ["limits", name]));
		const path = ["requests", name];
		if (order === 1) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(resources, path, `The request for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} is above its limit.`);
		const isExact = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(name) && /^hugepages-|\//.test(name) && !name.includes("kubernetes.io/");
		const isUnequal = order === -1 || (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(resources, "limits", name);
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isExact && isUnequal, resources, path, `The request for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} needs an equal limit.`);
	});
	return [...amounts, ...requests];
}
function compare(a, b) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ot)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(a), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(b));
}
function validateProbe(probe) {
	const isReadiness = probe.path.at(-1) === "readinessProbe";
	const { successThreshold, terminationGracePeriodSeconds: grace } = probe.value;
	const needsRepeats = typeof successThreshold === "number" && successThreshold > 1;
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(probe, [
			"exec",
			"httpGet",
			"tcpSocket",
			"grpc"
		]),
		...validateActions(probe, [
			"httpGet",
			"tcpSocket",
			"grpc"
		]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(probe, "initialDelaySeconds", "timeoutSeconds", "periodSeconds"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(probe, "successThreshold", "failureThreshold"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(probe, "terminationGracePeriodSeconds", 1),
		...isReadiness ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(grace), probe, ["terminationGracePeriodSeconds"], "A readiness probe has no grace period.") : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(needsRepeats, probe, ["successThreshold"], "This probe's `successThreshold` must be 1.")
	];
}
function validateHook(hook) {
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(hook, [
		"exec",
		"httpGet",
		"tcpSocket",
		"sleep"
	]), ...validateActions(hook, ["httpGet", "tcpSocket"])];
}
function validateActions(handler, withPorts) {
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(handler, "exec").flatMap((action) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(action, "command")), ...withPorts.flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(handler, name)).flatMap((action) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(action, "port"), ...validatePortReference(action, "port")])];
}
// src/kube/validation/storage.ts
const ACCESS_MODES = [
	"ReadWriteOnce",
	"ReadOnlyMany",
	"ReadWriteMany",
	"ReadWriteOncePod"
];
function validateClaimSpec(claim) {
	return [...validateVolumeSpec(claim, [
		"spec",
		"resources",
		"requests",
		"storage"
	]), ...validateSelector(claim, "spec", "selector")];
}
function validatePersistentVolume(root) {
	return [...validateVolumeSpec(root, [
		"spec",
		"capacity",
		"storage"
	]), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(root.value, ["spec", "local"])) ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "spec", "nodeAffinity") : []];
}
function validateStorageClass(root) {
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "provisioner"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(root, "reclaimPolicy", ["Delete", "Retain"]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(root, "volumeBindingMode", ["Immediate", "WaitForFirstConsumer"])
	];
}
function validateVolumeSpec(owner, sizePath) {
	const sign = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ot)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(owner.value, sizePath)), 0);
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(owner, "spec", "accessModes"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(owner, ...sizePath),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(sign !== void 0 && sign <= 0, owner, sizePath, "The size must be greater than zero."),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(owner, "spec").flatMap((spec) => [
			...validateAccessModes(spec),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "volumeMode", ["Filesystem", "Block"]),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, "storageClassName", _names_js__WEBPACK_IMPORTED_MODULE_3__.i)
		])
	];
}
function validateAccessModes(spec) {
	const modes = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(spec.value, ["accessModes"]);
	const isMixed = modes.includes("ReadWriteOncePod") && new Set(modes.filter(_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)).size > 1;
	const detail = `An access mode must be ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.u)(ACCESS_MODES)}.`;
	return [...modes.flatMap((mode, index) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(mode) && !ACCESS_MODES.includes(mode), spec, ["accessModes", index], detail)), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isMixed, spec, ["accessModes"], "The mode `ReadWriteOncePod` cannot be combined with another.")];
}
// src/kube/validation/volumes.ts
const REQUIRED_BY_SOURCE = {
	persistentVolumeClaim: ["claimName"],
	configMap: ["name"],
	secret: ["secretName"],
	hostPath: ["path"],
	nfs: ["server", "path"],
	csi: ["driver"],
	ephemeral: ["volumeClaimTemplate"]
};
function validateVolumes(spec, containers, claimNames) {
	const volumes = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "volumes", "*");
	const names = [...claimNames, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(spec.value, ["volumes"]).map((volume) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(volume, "name") ?? volume)];
	const isComplete = !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(spec.value) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(spec.value.volumes) && !volumes.some((v) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ri)(v.value));
	const own = volumes.filter(({ value }) => !claimNames.includes(value.name ?? null));
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(own, "name", "volume"),
		...own.flatMap(validateVolume),
		...containers.flatMap((container) => {
			const mounts = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "volumeMounts", "*");
			const uses = [...mounts, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(container, "volumeDevices", "*")];
			return [
				...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(mounts, "mountPath", "mount of this container"),
				...mounts.flatMap((mount) => validateMount(mount, container)),
				...isComplete ? uses.flatMap((use) => validateUse(use, names)) : []
			];
		})
	];
}
function validateUse(use, names) {
	const { name } = use.value;
	if (typeof name !== "string" || name === "") return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(use, "name");
	return names.some((other) => typeof other === "string" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hi)(name, other) !== "different") ? [] : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(use, ["name"], "This mount names a volume that the pod does not have.", "reference");
}
function validateMount(mount, container) {
	const context = container.value.securityContext;
	const privileged = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(context, "privileged");
	const mayBePrivileged = privileged === true || [
		privileged,
		context,
		container.value
	].some(_main_js__WEBPACK_IMPORTED_MODULE_0__.ri);
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(mount, "mountPath"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.n)(mount, ["subPath", "subPathExpr"]),
		...["subPath", "subPathExpr"].flatMap((key) => validateRelativePath(mount, key)),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(mount.value.mountPropagation === "Bidirectional" && !mayBePrivileged, mount, ["mountPropagation"], "Only a privileged container can have `Bidirectional` mount propagation.")
	];
}
function validateRelativePath(place, key) {
	const problem = (text) => /^\/|(^|\/)\.\.(\/|$)/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(text)) ? `The ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} must be relative, and cannot hold \`..\`.` : void 0;
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(place, key, problem, "schema");
}
function validateVolume(volume) {
	const sources = Object.keys(volume.value).filter((key) => key !== "name" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(key));
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(volume, "name"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(volume, "name", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A volume name", name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li)),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.n)(volume, sources),
		...Object.entries(REQUIRED_BY_SOURCE).flatMap(([name, keys]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(volume, name).flatMap((source) => keys.flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(source, key)))),
		...[
			"configMap",
			"secret",
			"downwardAPI",
			"projected"
		].flatMap((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(volume, name)).flatMap(validateFiles),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(volume, "ephemeral", "volumeClaimTemplate").flatMap((template) => [...validateLabelsAndAnnotations(template), ...validateClaimSpec(template)])
	];
}
function validateFiles(source) {
	return [...validateMode(source, "defaultMode"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(source, "items", "*").flatMap((item) => [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(item, "path"),
		...validateRelativePath(item, "path"),
		...validateMode(item, "mode")
	])];
}
function validateMode(place, key) {
	const detail = "A file mode must be between 0 and 0777 in octal, which is 511 in decimal.";
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(place, key, 0, 511).map((violation) => ({
		...violation,
		detail
	}));
}
// src/kube/validation/pod.ts
const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
function validatePod(pod, claimNames = []) {
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(pod, "spec", "containers"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(pod, "spec").flatMap((spec) => {
		const initContainers = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "initContainers", "*");
		const containers = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "containers", "*"), ...initContainers];
		return [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(containers, "name", "container"),
			...containers.flatMap(validateContainer),
			...initContainers.flatMap(validateInitContainer),
			...validateVolumes(spec, containers, claimNames),
			...validateSettings(spec),
			...validateScheduling(spec)
		];
	})];
}
function validateInitContainer(container) {
	if (!(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(container, "restartPolicy")) return [];
	return [...PROBES, "lifecycle"].flatMap((key) => {
		const detail = `An init container can have a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} only with \`restartPolicy: Always\`.`;
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(container.value[key]), container, [key], detail);
	});
}
function validateSettings(spec) {
	const { dnsPolicy, hostPID, shareProcessNamespace } = spec.value;
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "restartPolicy", [
			"Always",
			"OnFailure",
			"Never"
		]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "dnsPolicy", [
			"ClusterFirst",
			"ClusterFirstWithHostNet",
			"Default",
			"None"
		]),
		...dnsPolicy === "None" ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "dnsConfig", "nameservers") : [],
		...[
			"serviceAccountName",
			"nodeName",
			"priorityClassName",
			"runtimeClassName"
		].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, key, _names_js__WEBPACK_IMPORTED_MODULE_3__.i)),
		...["hostname", "subdomain"].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, key, (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)(`A pod's ${key}`, name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li))),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(spec, "activeDeadlineSeconds", 1, _checks_js__WEBPACK_IMPORTED_MODULE_2__.t),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "securityContext").flatMap(validateSecurityContext),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(hostPID === true && shareProcessNamespace === true, spec, ["shareProcessNamespace"], "A pod cannot have both `hostPID` and `shareProcessNamespace`.")
	];
}
function validateScheduling(spec) {
	const affinities = [
		"nodeAffinity",
		"podAffinity",
		"podAntiAffinity"
	].flatMap((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "affinity", key));
	const podTerms = affinities.filter(({ path }) => path.at(-1) !== "nodeAffinity").flatMap((place) => [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(place, REQUIRED, "*"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(place, PREFERRED, "*", "podAffinityTerm")]);
	return [
		...validateLabels(spec, "nodeSelector"),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "tolerations", "*").flatMap(validateToleration),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "affinity", "nodeAffinity", REQUIRED).flatMap((selector) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(selector, "nodeSelectorTerms"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(selector, "nodeSelectorTerms", "*", "matchExpressions", "*").flatMap(validateRequirement)]),
		...affinities.flatMap((place) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(place, PREFERRED, "*")).flatMap((term) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(term, "weight", 1, 100)),
		...podTerms.flatMap((term) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(term, "topologyKey"),
			...coded("illegal-key", (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(term, "topologyKey", _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Cn, "label")),
			...validateSelector(term, "labelSelector"),
			...validateSelector(term, "namespaceSelector")
		]),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "topologySpreadConstraints", "*").flatMap((constraint) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(constraint, "topologyKey"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(constraint, "maxSkew", 1),
			...validateSelector(constraint, "labelSelector")
		])
	];
}
function validateToleration(toleration) {
	const { operator, value, effect, tolerationSeconds } = toleration.value;
	const isEqual = operator === "Equal" || (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(toleration, "operator");
	const evicts = effect === "NoExecute" || !((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(effect) || (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(toleration, "effect"));
	return [
		...coded("illegal-key", (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(toleration, "key", _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Cn, "label")),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(toleration, "value", _concealers_js__WEBPACK_IMPORTED_MODULE_1__.wn, "label"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(toleration, "operator", ["Equal", "Exists"]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(toleration, "effect", [
			"NoSchedule",
			"PreferNoSchedule",
			"NoExecute"
		]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isEqual && (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(toleration, "key"), toleration, ["operator"], "A toleration without a key needs the operator `Exists`."),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(operator === "Exists" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(value), toleration, ["value"], "The operator `Exists` takes no value."),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(tolerationSeconds) && !evicts, toleration, ["effect"], "A toleration with `tolerationSeconds` needs the effect `NoExecute`.")
	];
}
// src/kube/validation/workloads.ts
const SELECTOR = ["spec", "selector"];
function validateController(root) {
	return [
		...validateOwnSelector(root),
		...validateLongRunning(root),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "strategy").flatMap((strategy) => validateStrategy(strategy, "Recreate")),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "updateStrategy").flatMap((strategy) => validateStrategy(strategy, "OnDelete"))
	];
}
function validateReplicationController(root) {
	const matchLabels = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(root.value, SELECTOR);
	return [
		...validateLabels(root, ...SELECTOR),
		...validateMatch(root, { matchLabels }),
		...validateLongRunning(root)
	];
}
function validateDeployment(root) {
	const deadlines = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => {
		const { progressDeadlineSeconds: deadline = 600, minReadySeconds: ready = 0 } = spec.value;
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(typeof deadline === "number" && typeof ready === "number" && deadline <= ready, spec, ["progressDeadlineSeconds"], "The `progressDeadlineSeconds` must be greater than `minReadySeconds`.");
	});
	return [...validateController(root), ...deadlines];
}
function validateDaemonSet(root) {
	const surges = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "updateStrategy", "rollingUpdate").flatMap((rolling) => {
		const { maxSurge = 0, maxUnavailable = 1 } = rolling.value;
		const isBoth = [maxSurge, maxUnavailable].every((amount) => amountOf(amount) > 0);
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isBoth, rolling, ["maxSurge"], "A DaemonSet can surge only if `maxUnavailable` is 0.");
	});
	return [...validateController(root), ...surges];
}
function validateStatefulSet(root) {
	return [...validateController(root), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "podManagementPolicy", ["OrderedReady", "Parallel"]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, "serviceName", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A `serviceName`", name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li)),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "ordinals").flatMap((ordinals) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(ordinals, "start")),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "persistentVolumeClaimRetentionPolicy").flatMap((policy) => ["whenDeleted", "whenScaled"].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(policy, key, ["Retain", "Delete"]))),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "volumeClaimTemplates", "*").flatMap((claim) => [...validateLabelsAndAnnotations(claim), ...validateClaimSpec(claim)])
	])];
}
function validateTemplate(spec, restartPolicies) {
	const claims = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(spec.value, "volumeClaimTemplates");
	const claimNames = ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(claims) ? [claims ?? null] : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(claims, [])).map((claim) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(claim, ["metadata", "name"]) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(claim, "metadata") ?? claim);
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "template"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "template").flatMap((template) => {
		const path = ["spec", "restartPolicy"];
		const policy = (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(template, ...path) ? "Always" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(template.value, path);
		const detail = `The \`restartPolicy\` of these pods must be ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.u)(restartPolicies)}.`;
		return [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(policy) && !restartPolicies.includes(policy), template, path, detail),
			...validateLabelsAndAnnotations(template),
			...validatePod(template, claimNames)
		];
	})];
}
function validateOwnSelector(root) {
	if (["matchLabels", "matchExpressions"].every((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(root, ...SELECTOR, key))) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(root, SELECTOR, `A ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(root.value)} needs a selector that is not empty.`);
	return [...validateSelector(root, ...SELECTOR), ...validateMatch(root, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(root.value, SELECTOR))];
}
function validateAmount(place, key, isCapped) {
	const amount = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(place.value, key);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(amount)) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(place, key);
	if (!/^\d+%$/.test(amount)) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.s)(place, [key], `The ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} must be a number or a percentage.`);
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isCapped && amountOf(amount) > 100, place, [key], `The ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)} cannot be above 100%.`);
}
function validateLongRunning(root) {
	const deadline = [
		"template",
		"spec",
		"activeDeadlineSeconds"
	];
	const detail = `The pods of a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(root.value)} cannot have \`activeDeadlineSeconds\`.`;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(spec, "replicas", "minReadySeconds"),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(root.value) === "StatefulSet" ? [] : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(spec, "revisionHistoryLimit"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(spec.value, deadline)), spec, deadline, detail),
		...validateTemplate(spec, ["Always"])
	]);
}
function validateMatch(root, selector) {
	const labels = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pt)(root.value) ?? {};
	const matches = selector === void 0 ? true : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ut)(selector, labels);
	if (matches) return [];
	const [key] = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(selector, "matchLabels")).find(([name, value]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ut)({ matchLabels: { [name]: value } }, labels) === matches) ?? [];
	const path = [
		"spec",
		"template",
		"metadata",
		"labels",
		...key === void 0 ? [] : [key]
	];
	const part = key === void 0 ? "" : `, which asks for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)}`;
	return [{
		type: "selector-mismatch",
		path,
		detail: `The pod labels ${matches === false ? "do" : "may"} not satisfy the selector${part}.`,
		...matches === void 0 && { uncertain: true }
	}];
}
function validateStrategy(strategy, other) {
	const { type, rollingUpdate } = strategy.value;
	const isDaemonSet = other === "OnDelete" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)(rollingUpdate) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(rollingUpdate, "partition") === void 0;
	if (type === other) {
		const advice = other === "OnDelete" ? " Set that to null." : "";
		const detail = `A strategy of type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(other)} cannot have \`rollingUpdate\`.${advice}`;
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(rollingUpdate) && !isDaemonSet, strategy, ["rollingUpdate"], detail);
	}
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(strategy, "type", ["RollingUpdate", other]), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(strategy, "rollingUpdate").flatMap((rolling) => {
		const { maxSurge = other === "OnDelete" ? 0 : 1, maxUnavailable } = rolling.value;
		const isStuck = amountOf(maxSurge) === 0 && amountOf(maxUnavailable) === 0;
		return [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(rolling, "partition"),
			...validateAmount(rolling, "maxSurge", other === "OnDelete"),
			...validateAmount(rolling, "maxUnavailable", true),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isStuck, rolling, ["maxUnavailable"], "The `maxSurge` and `maxUnavailable` cannot both be 0.")
		];
	})];
}
function amountOf(amount) {
	return Number.parseInt((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(amount), 10);
}
// src/kube/validation/jobs.ts
function validateJob(root) {
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "spec"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => [
		...spec.value.manualSelector === true ? validateOwnSelector(root) : [],
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((spec.value.manualSelector === false || (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "manualSelector")) && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "selector", "matchLabels").some(({ value }) => Object.keys(value).some(isOwnLabel)), spec, ["selector"], "A Job can have a selector of its own only with `manualSelector: true`."),
		...validateJobSpec(spec)
	])];
}
function validateCronJob(root) {
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "spec", "schedule"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "spec", "jobTemplate", "spec"),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, "schedule", scheduleProblem, "schema"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "concurrencyPolicy", [
				"Allow",
				"Forbid",
				"Replace"
			]),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(spec, "startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit")
		]),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "jobTemplate", "spec").flatMap((spec) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(spec.value.selector), spec, ["selector"], "The Jobs of a CronJob cannot have a selector."),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(spec.value.manualSelector === true, spec, ["manualSelector"], "A CronJob makes its own selectors."),
			...validateJobSpec(spec)
		])
	];
}
function isOwnLabel(key) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(key) && !/^(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/.test(key);
}
function validateJobSpec(spec) {
	const { completionMode, parallelism, podFailurePolicy, maxFailedIndexes } = spec.value;
	const isPlain = completionMode === "NonIndexed" || (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "completionMode");
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(spec, "parallelism", "completions", "activeDeadlineSeconds", "ttlSecondsAfterFinished"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.a)(spec, "backoffLimit", "backoffLimitPerIndex", "maxFailedIndexes"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "completionMode", ["NonIndexed", "Indexed"]),
		...completionMode === "Indexed" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(parallelism) ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "completions") : [],
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(maxFailedIndexes) ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "backoffLimitPerIndex") : [],
		...["backoffLimitPerIndex", "successPolicy"].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isPlain && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(spec.value[key]), spec, [key], `Only an Indexed Job can have a ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)}.`)),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(podFailurePolicy) ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "podReplacementPolicy", ["Failed"]) : [],
		...validateTemplate(spec, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(podFailurePolicy) ? ["Never"] : ["OnFailure", "Never"])
	];
}
// src/kube/validation/network.ts
function validateNetworkPolicy(root) {
	const peers = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "ingress", "*", "from", "*"), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "egress", "*", "to", "*")];
	return [
		...validateSelector(root, "spec", "podSelector"),
		...peers.flatMap(validatePeer),
		...["ingress", "egress"].flatMap((direction) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", direction, "*", "ports", "*")).flatMap((port) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(port, "protocol", PROTOCOLS), ...validatePortReference(port, "port")])
	];
}
function validateIngress(root) {
	const paths = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "rules", "*", "http", "paths", "*");
	const backends = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "defaultBackend"), ...paths.flatMap((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(path, "backend"))];
	const isBlank = (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(root, "spec", "rules") && (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(root, "spec", "defaultBackend");
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isBlank, root, ["spec"], "An Ingress needs `rules` or a `defaultBackend`."),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "rules", "*").flatMap((rule) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(rule, "host", hostProblem)),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec", "rules", "*", "http").flatMap((http) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(http, "paths")),
		...paths.flatMap((path) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(path, "pathType"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(path, "path", pathProblem, "schema")]),
		...backends.flatMap((backend) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(backend, ["service", "resource"]), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(backend, "service").flatMap((service) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(service, "name", (name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.n)("Service", name)), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(service, "port")])])
	];
}
function hostProblem(host) {
	if ((0,node_net__WEBPACK_IMPORTED_MODULE_4__.isIP)(host) !== 0) return "A host must be a name, not an IP address.";
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.di)("A host name", host.replace(/^\*\./, ""));
}
function pathProblem(path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fi)(path) === path && !path.startsWith("/") ? "A path must start with `/`." : void 0;
}
function validatePeer(peer) {
	const selectors = ["podSelector", "namespaceSelector"];
	return [
		...selectors.some((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(peer.value[key])) ? [] : (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(peer, [...selectors, "ipBlock"]),
		...selectors.flatMap((key) => [...validateSelector(peer, key), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.n)(peer, [key, "ipBlock"])]),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(peer, "ipBlock").flatMap((block) => [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(block, "cidr"), ...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)([block.value.cidr, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(block.value, ["except"])].some((range) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(range) && !/\/\d+$/.test(range)), block, [], "An address range needs a prefix length, as in `10.0.0.0/8`.")])
	];
}
// src/kube/validation/policies.ts
function validateDisruptionBudget(root) {
	const amounts = ["minAvailable", "maxUnavailable"];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.n)(spec, amounts),
		...amounts.flatMap((key) => validateAmount(spec, key, true)),
		...validateSelector(spec, "selector")
	]);
}
function validateAutoscaler(root) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec").flatMap((spec) => {
		const { minReplicas: least, maxReplicas: most } = spec.value;
		const isReversed = typeof least === "number" && typeof most === "number" && most < least;
		return [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "maxReplicas"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(spec, "maxReplicas", 1),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isReversed, spec, ["maxReplicas"], "The `maxReplicas` cannot be below `minReplicas`."),
			...["kind", "name"].flatMap((key) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "scaleTargetRef", key))
		];
	});
}
function validateWebhooks(root) {
	const webhooks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "webhooks", "*");
	return [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(webhooks, "name", "webhook"), ...webhooks.flatMap((webhook) => [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(webhook, "sideEffects", ["None", "NoneOnDryRun"]),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(webhook, "timeoutSeconds", 1, 30),
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(webhook, "clientConfig").flatMap((client) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.r)(client, ["url", "service"])),
		...["namespaceSelector", "objectSelector"].flatMap((key) => validateSelector(webhook, key))
	])];
}
// src/kube/validation/service.ts
const LOAD_BALANCER_FIELDS = [
	"loadBalancerClass",
	"loadBalancerSourceRanges",
	"allocateLoadBalancerNodePorts"
];
function validateService(root) {
	const specs = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(root, "spec");
	if (specs.length === 0) return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(root, "spec", "ports");
	return specs.flatMap((spec) => {
		const type = (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "type") ? "ClusterIP" : spec.value.type;
		return [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(spec, "type", [
				"ClusterIP",
				"NodePort",
				"LoadBalancer",
				"ExternalName"
			]),
			...validateLabels(spec, "selector"),
			...validatePorts(spec),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, "clusterIP", clusterIpProblem, "schema"),
			...validateClusterIps(spec),
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(type) ? validateType(spec, type) : []
		];
	});
}
function clusterIpProblem(address) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(address) && address !== "None" && (0,node_net__WEBPACK_IMPORTED_MODULE_4__.isIP)(address) === 0 ? "The `clusterIP` must be an IP address or `None`." : void 0;
}
function validateClusterIps(spec) {
	const [address, first] = [spec.value.clusterIP, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(spec.value, ["clusterIPs", 0])];
	const differs = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(address) && address !== "" && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(first) && first !== address;
	return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(differs, spec, ["clusterIPs", 0], "The first of `clusterIPs` must be the `clusterIP`.");
}
function validateType(spec, type) {
	const forbid = (place, key) => {
		const value = place.value[key];
		const isSet = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(value) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)(value) && value !== 0;
		return (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isSet, place, [key], `A Service of type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(type)} cannot have ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(key)}.`);
	};
	const isHeadless = spec.value.clusterIP === "None";
	const hasAddress = (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "clusterIPs") && ((0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "clusterIP") || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ti)(spec.value.clusterIP));
	const isInternal = type === "ExternalName" || type === "ClusterIP" && (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(spec, "externalIPs");
	return [
		...type === "LoadBalancer" ? [] : LOAD_BALANCER_FIELDS.flatMap((key) => forbid(spec, key)),
		...type === "ClusterIP" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "ports", "*").flatMap((port) => forbid(port, "nodePort")) : [],
		...isInternal ? forbid(spec, "externalTrafficPolicy") : [],
		...type === "LoadBalancer" && spec.value.externalTrafficPolicy !== "Cluster" ? [] : forbid(spec, "healthCheckNodePort"),
		...type === "ExternalName" ? [
			...[
				"clusterIP",
				"ipFamilies",
				"ipFamilyPolicy"
			].flatMap((key) => forbid(spec, key)),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "externalName"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(spec, "externalName", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.di)("A host name", name.replace(/\.$/, "")))
		] : [...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(isHeadless && type !== "ClusterIP", spec, ["clusterIP"], "Only a `ClusterIP` Service can be headless."), ...hasAddress && !isHeadless ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(spec, "ports") : []]
	];
}
function validatePorts(spec) {
	const ports = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ai)(spec, "ports", "*");
	const numbered = ports.map(({ path, value }) => ({
		path,
		value: { port: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ei)(value.port) ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(value.port)}/${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(value.protocol || "TCP")}` : void 0 }
	}));
	return [
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(ports, "name", "port"),
		...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.f)(numbered, "port", "entry with this protocol"),
		...ports.flatMap((port) => [
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.c)(ports.length > 1 && (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.i)(port, "name"), port, ["name"], "With several ports, each needs a name."),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.d)(port, "name", (name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pi)("A port name", name, _main_js__WEBPACK_IMPORTED_MODULE_0__.li)),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.l)(port, "port"),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(port, "port", 1, 65535),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.p)(port, "nodePort", 0, 65535),
			...(0,_checks_js__WEBPACK_IMPORTED_MODULE_2__.o)(port, "protocol", PROTOCOLS),
			...port.value.targetPort === 0 ? [] : validatePortReference(port, "targetPort")
		])
	];
}
// src/kube/validate.ts
const VALIDATORS = new Map([
	["ClusterRole", validateRole],
	["ClusterRoleBinding", validateBinding],
	["ConfigMap", validateConfigMap],
	["CronJob", validateCronJob],
	["CustomResourceDefinition", validateDefinition],
	["DaemonSet", validateDaemonSet],
	["Deployment", validateDeployment],
	["HorizontalPodAutoscaler", validateAutoscaler],
	["Ingress", validateIngress],
	["Job", validateJob],
	["MutatingWebhookConfiguration", validateWebhooks],
	["NetworkPolicy", validateNetworkPolicy],
	["PersistentVolume", validatePersistentVolume],
	["PersistentVolumeClaim", validateClaimSpec],
	["Pod", validatePod],
	["PodDisruptionBudget", validateDisruptionBudget],
	["ReplicaSet", validateController],
	["ReplicationController", validateReplicationController],
	["Role", validateRole],
	["RoleBinding", validateBinding],
	["Secret", validateSecret],
	["Service", validateService],
	["StatefulSet", validateStatefulSet],
	["StorageClass", validateStorageClass],
	["ValidatingWebhookConfiguration", validateWebhooks]
]);
function validateObject(manifest) {
	const validate = VALIDATORS.get((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(manifest));
	return onePerField([...validateMetadata(manifest), ...validate?.((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.oi)(manifest)) ?? []]);
}
// src/kube/updates/update.ts
function changesAt(update, path) {
	const { live, next } = update;
	const hiding = path.findIndex((_, index) => [live, next].some((side) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(side, path.slice(0, index)))));
	const visible = hiding < 0 ? path : path.slice(0, hiding);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Tt)(visible, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(live, visible), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(next, visible));
}
function bothAt(update, path) {
	return [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, path) ?? void 0, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.next, path) ?? void 0];
}
function outside(changes, paths) {
	return changes.filter((change) => !paths.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ki)(change.path, path)));
}
function refuseChanges(changes, detail, type = "immutable") {
	return changes.map(({ path, certain }) => ({
		type,
		path,
		detail,
		...!certain && { uncertain: true }
	}));
}
function clearest(changes) {
	const first = changes.find((change) => change.certain) ?? changes[0];
	return first ? [first] : [];
}
function frozen(update, parent, keys) {
	return keys.flatMap((key) => {
		const path = [...parent, key];
		return refuseChanges(clearest(changesAt(update, path)), cannotChange(update, path));
	});
}
function cannotChange(update, path) {
	return `The ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Oi)(path))} of an existing ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(update.next)} cannot be changed.`;
}
function specFieldsExcept(update, mutable) {
	const keys = bothAt(update, ["spec"]).flatMap((spec) => typeof spec === "string" ? [spec] : Object.keys(spec ?? {}));
	return [...new Set(keys)].filter((key) => !mutable.includes(key));
}
// src/kube/updates/definition.ts
const VERSIONS = ["spec", "versions"];
function updateDefinition(update) {
	return [
		...frozen(update, ["spec"], ["scope", "group"]),
		...frozen(update, ["spec", "names"], ["kind"]),
		...keepsStoredVersion(update)
	].map((violation) => ({
		...violation,
		type: "definition"
	}));
}
function keepsStoredVersion({ live, next }) {
	const stored = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(live, VERSIONS).find((version) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(version, "storage") === true);
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(stored, "name");
	if (name === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(next, VERSIONS).some((version) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ci)(version, "name") === name)) return [];
	return refuseChanges([{
		path: VERSIONS,
		certain: true
	}], `Objects are stored as ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(name))}, so the CRD must keep that version until they have been migrated.`);
}
// src/kube/updates/pod.ts
const DEADLINE = ["spec", "activeDeadlineSeconds"];
const TOLERATIONS = ["spec", "tolerations"];
const GATES = ["spec", "schedulingGates"];
const ADVICE = "The Pod must be deleted and created again, whereas an image or a label can change in place.";
function updatePod(update) {
	const changes = outside(changesAt(update, ["spec"]), [
		DEADLINE,
		TOLERATIONS,
		GATES
	]).filter(({ path }) => !isImage(update, path) && !isPlacementOfGatedPod(update, path));
	const byField = new Map();
	for (const change of changes) {
		const name = fieldName(change.path);
		byField.set(name, [...byField.get(name) ?? [], change]);
	}
	const oneWay = [
		...updateDeadline(update),
		...keepsItems(update, TOLERATIONS, "live", `A Pod's tolerations can only be added to. ${ADVICE}`),
		...keepsItems(update, GATES, "next", `A Pod's scheduling gates can only be removed. ${ADVICE}`)
	];
	const isHidden = bothAt(update, ["spec"]).some(_main_js__WEBPACK_IMPORTED_MODULE_0__.ri);
	return [...[...byField].flatMap(([name, group]) => refuseChanges(clearest(group), `The ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} of an existing Pod cannot be updated. ${ADVICE}`)), ...oneWay.map((violation) => isHidden ? {
		...violation,
		uncertain: true
	} : violation)];
}
function isContainerField(path) {
	return (path[1] === "containers" || path[1] === "initContainers") && path.length > 3;
}
function isImage(update, path) {
	return isContainerField(path) && path[3] === "image" && bothAt(update, path.slice(0, 3)).every(_main_js__WEBPACK_IMPORTED_MODULE_0__.wi);
}
function fieldName(path) {
	const name = isContainerField(path) && path[3] !== "name" && path[3] !== "image" ? path[3] : path[1] ?? "spec";
	return name === "serviceAccount" ? "serviceAccountName" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(name);
}
function isPlacementOfGatedPod(update, path) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(update.live, GATES).length === 0) return false;
	const isAdded = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, path) === void 0;
	if (path[1] === "nodeSelector") return isAdded;
	return path[2] === "nodeAffinity" && (isAdded || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(path[3]).startsWith("preferred"));
}
function updateDeadline(update) {
	const [old, next] = bothAt(update, DEADLINE);
	if (old === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Et)(old, next) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Jr)(next) <= (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Jr)(old)) return [];
	const certain = !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(old) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(next);
	return refuseChanges([{
		path: DEADLINE,
		certain
	}], `A Pod's deadline can only be shortened. ${ADVICE}`);
}
function keepsItems(update, path, side, detail) {
	const sides = bothAt(update, path);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Et)(...sides)) return [];
	const [few, many] = side === "live" ? sides : sides.toReversed();
	const kept = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(many, []).map(withoutSeconds);
	const lost = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(few, []).filter((item) => !kept.some((other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Et)(withoutSeconds(item), other)));
	if (lost.length === 0 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(few)) return [];
	return refuseChanges([{
		path,
		certain: lost.length > 0 && (kept.length < (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ti)(few, []).length ? !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(many) : !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Zr)([lost, kept]))
	}], detail);
}
function withoutSeconds(item) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wi)(item) ? {
		...item,
		tolerationSeconds: void 0
	} : item;
}
// src/kube/updates/service.ts
function updateService(update) {
	const types = bothAt(update, ["spec", "type"]);
	if (types.includes("ExternalName")) return [];
	const staysBalanced = types.every((type) => type === "LoadBalancer");
	const staysLocal = bothAt(update, ["spec", "externalTrafficPolicy"]).every((policy) => policy === "Local");
	const family = [
		"spec",
		"ipFamilies",
		0
	];
	const isHeadless = bothAt(update, ["spec", "clusterIP"]).includes("None");
	const address = updateAllocated(update, ["spec", "clusterIP"]);
	return [
		...!bothAt(update, ["spec", "clusterIP"]).every(_main_js__WEBPACK_IMPORTED_MODULE_0__.$r) ? address : updateAllocated(update, [
			"spec",
			"clusterIPs",
			0
		]),
		...isHeadless || bothAt(update, family).some(_main_js__WEBPACK_IMPORTED_MODULE_0__.$r) ? [] : updateAllocated(update, family),
		...staysBalanced ? frozen(update, ["spec"], ["loadBalancerClass"]) : [],
		...staysBalanced && staysLocal ? updateAllocated(update, ["spec", "healthCheckNodePort"]) : []
	];
}
function updateAllocated(update, path) {
	const [old, next] = bothAt(update, path);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)(next) || next === 0) return [];
	const reason = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)(old) ? " The cluster allocated one when the Service was created." : "";
	return refuseChanges(changesAt(update, path), cannotChange(update, path) + reason);
}
// src/kube/updates/storage.ts
const SIZE = [
	"spec",
	"resources",
	"requests",
	"storage"
];
const ASSIGNED = ["storageClassName", "volumeName"];
const VOLUME_MUTABLE = [
	"accessModes",
	"capacity",
	"claimRef",
	"mountOptions",
	"nodeAffinity",
	"persistentVolumeReclaimPolicy",
	"storageClassName",
	"volumeAttributesClassName"
];
function updateClaim(update) {
	const resources = outside(changesAt(update, ["spec", "resources"]), [SIZE]);
	return [
		...frozen(update, ["spec"], specFieldsExcept(update, [
			...ASSIGNED,
			"resources",
			"volumeAttributesClassName"
		])),
		...frozen(update, ["metadata", "annotations"], ["volume.beta.kubernetes.io/storage-class"]),
		...refuseChanges(clearest(resources), "Of a claim's `resources`, only the requested storage can be changed."),
		...ASSIGNED.flatMap((key) => updateAssigned(update, key)),
		...updateSize(update)
	];
}
function updatePersistentVolume(update) {
	const hasAffinity = !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$r)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, ["spec", "nodeAffinity"]));
	const fields = specFieldsExcept(update, [...VOLUME_MUTABLE, "csi"]);
	const expandSecret = [
		"spec",
		"csi",
		"controllerExpandSecretRef"
	];
	const source = outside(changesAt(update, ["spec", "csi"]), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, expandSecret) ? [] : [expandSecret]);
	return [...frozen(update, ["spec"], hasAffinity ? [...fields, "nodeAffinity"] : fields), ...refuseChanges(clearest(source), cannotChange(update, ["spec", "csi"]))];
}
function updateAssigned(update, key) {
	const path = ["spec", key];
	const [old, next] = bothAt(update, path);
	if (old !== void 0 || next === void 0) return frozen(update, ["spec"], [key]);
	const detail = `${cannotChange(update, path)} This is accepted only if the cluster gave the claim that very value.`;
	return refuseChanges([{
		path,
		certain: false
	}], detail);
}
function updateSize(update) {
	const changes = changesAt(update, SIZE);
	const [old, next] = bothAt(update, SIZE);
	if (changes.length === 0 || next === void 0) return [];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(old) || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(next)) return refuseChanges([{
		path: SIZE,
		certain: false
	}], "A claim cannot shrink.");
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ot)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(next), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yr)(old)) === -1) return refuseChanges(changes, "A claim cannot shrink.");
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, ["spec", "storageClassName"]) === "") return refuseChanges(changes, "This claim cannot grow, since it has no StorageClass.");
	if (!forbidsExpansion(update)) return [];
	return refuseChanges(changes, "This claim cannot grow, since its StorageClass does not set `allowVolumeExpansion`.");
}
function forbidsExpansion({ live, context }) {
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(live, ["spec", "storageClassName"]);
	const storageClass = typeof name === "string" ? context?.storageClass(name) : void 0;
	return storageClass !== void 0 && !storageClass.allowVolumeExpansion;
}
// src/kube/updates/workloads.ts
const STATEFUL_SET_MUTABLE = [
	"replicas",
	"ordinals",
	"template",
	"updateStrategy",
	"revisionHistoryLimit",
	"persistentVolumeClaimRetentionPolicy",
	"minReadySeconds"
];
const JOB_FROZEN = [
	"completionMode",
	"podFailurePolicy",
	"backoffLimitPerIndex",
	"managedBy",
	"successPolicy"
];
const TEMPLATE = ["spec", "template"];
const MUTABLE_WHILE_SUSPENDED = [
	["metadata", "labels"],
	["metadata", "annotations"],
	["spec", "nodeSelector"],
	["spec", "tolerations"],
	["spec", "schedulingGates"],
	[
		"spec",
		"affinity",
		"nodeAffinity"
	]
].map((path) => [...TEMPLATE, ...path]);
function updateSelector(update) {
	const detail = `The selector of an existing ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(update.next)} cannot be changed.`;
	return refuseChanges(changesAt(update, ["spec", "selector"]), detail, "selector-immutable");
}
function updateStatefulSet(update) {
	const fields = specFieldsExcept(update, [...STATEFUL_SET_MUTABLE, "selector"]);
	return [...updateSelector(update), ...frozen(update, ["spec"], fields)];
}
function updateJob(update) {
	return [
		...updateSelector(update),
		...frozen(update, ["spec"], JOB_FROZEN),
		...updateJobTemplate(update),
		...updateCompletions(update)
	];
}
function updateJobTemplate(update) {
	const suspend = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.live, ["spec", "suspend"]);
	const changes = changesAt(update, TEMPLATE);
	const always = outside(changes, MUTABLE_WHILE_SUSPENDED).filter(({ path, certain }) => !certain || path.at(-1) !== "affinity");
	const unlessSuspended = changes.map(({ path, certain }) => ({
		path,
		certain: certain && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(suspend)
	}));
	return refuseChanges(clearest(suspend === true ? always : [...always, ...unlessSuspended]), "The pod template of an existing Job cannot be changed, so the Job must be deleted or given a new name.");
}
function updateCompletions(update) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ji)(update.next, ["spec", "completionMode"]) !== "Indexed") return frozen(update, ["spec"], ["completions"]);
	const [, completions] = bothAt(update, ["spec", "completions"]);
	const [, parallelism] = bothAt(update, ["spec", "parallelism"]);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Et)(completions, parallelism)) return [];
	const isVisible = !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(completions) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(parallelism);
	return refuseChanges(changesAt(update, ["spec", "completions"]).map(({ path, certain }) => ({
		path,
		certain: certain && isVisible
	})), "The `completions` of an Indexed Job can change only together with `parallelism`, to the same number.");
}
// src/kube/update-rules.ts
const RULES = new Map([
	["CSIDriver", freezes(["spec"], "attachRequired", "volumeLifecycleModes")],
	["ClusterRoleBinding", freezes([], "roleRef")],
	["ConfigMap", updateData],
	["CustomResourceDefinition", updateDefinition],
	["DaemonSet", updateSelector],
	["Deployment", updateSelector],
	["EndpointSlice", freezes([], "addressType")],
	["IngressClass", freezes(["spec"], "controller")],
	["Job", updateJob],
	["PersistentVolume", updatePersistentVolume],
	["PersistentVolumeClaim", updateClaim],
	["Pod", updatePod],
	["PriorityClass", freezes([], "value", "preemptionPolicy")],
	["ReplicaSet", updateSelector],
	["ResourceClaim", freezes([], "spec")],
	["ResourceClaimTemplate", freezes([], "spec")],
	["ResourceQuota", freezes(["spec"], "scopes")],
	["RoleBinding", freezes([], "roleRef")],
	["RuntimeClass", freezes([], "handler")],
	["Secret", (update) => [...frozen(update, [], ["type"]), ...updateData(update)]],
	["Service", updateService],
	["StatefulSet", updateStatefulSet],
	["StorageClass", freezes([], "provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")],
	["VolumeAttributesClass", freezes([], "driverName", "parameters")]
]);
function validateUpdate(live, next, context) {
	return onePerField((RULES.get((0,_main_js__WEBPACK_IMPORTED_MODULE_0__._i)(next)) ?? updateOwnedClaims)({
		live,
		next,
		context
	}));
}
function updateOwnedClaims(update) {
	const claims = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(update.next)?.claims;
	if (!claims || claims.frozenIn !== update.next.apiVersion) return [];
	return refuseChanges(clearest(changesAt(update, claims.at)), cannotChange(update, claims.at));
}
function freezes(parent, ...keys) {
	return (update) => frozen(update, parent, keys);
}
function updateData(update) {
	const { immutable } = update.live;
	if (immutable !== true && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(immutable)) return [];
	return refuseChanges([
		"data",
		"binaryData",
		"stringData",
		"immutable"
	].flatMap((key) => clearest(changesAt(update, [key]))).map(({ path, certain }) => ({
		path,
		certain: certain && immutable === true
	})), `This ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.bi)(update.next)} is marked \`immutable\`, so neither its data nor that mark can be changed.`);
}



/***/ })

};
;