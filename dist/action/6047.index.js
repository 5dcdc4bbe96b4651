"use strict";
exports.id = 6047;
exports.ids = [6047];
exports.modules = {

/***/ 6047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ intended),
/* harmony export */   $t: () => (/* binding */ childrenOf),
/* harmony export */   A: () => (/* binding */ hasChanges),
/* harmony export */   At: () => (/* binding */ outlineOf),
/* harmony export */   B: () => (/* binding */ editedLines),
/* harmony export */   Bt: () => (/* binding */ isKubernetesType),
/* harmony export */   C: () => (/* binding */ withReach),
/* harmony export */   Cn: () => (/* binding */ labelKeyProblem),
/* harmony export */   Ct: () => (/* binding */ uploadedPaths),
/* harmony export */   D: () => (/* binding */ judge),
/* harmony export */   Dt: () => (/* binding */ findMoves),
/* harmony export */   E: () => (/* binding */ findingOf),
/* harmony export */   Et: () => (/* binding */ rootConfiguredBy),
/* harmony export */   F: () => (/* binding */ factsFor),
/* harmony export */   Ft: () => (/* binding */ CODER_TYPES),
/* harmony export */   G: () => (/* binding */ withBrokenReferences),
/* harmony export */   Gt: () => (/* binding */ configFilesIn),
/* harmony export */   H: () => (/* binding */ isEdited),
/* harmony export */   Ht: () => (/* binding */ CONFIG_ENDINGS),
/* harmony export */   I: () => (/* binding */ planDeployments),
/* harmony export */   It: () => (/* binding */ DISK_TYPES),
/* harmony export */   J: () => (/* binding */ isFixture),
/* harmony export */   Jt: () => (/* binding */ parseConfigFile),
/* harmony export */   K: () => (/* binding */ withEffects),
/* harmony export */   Kt: () => (/* binding */ isConfigFile),
/* harmony export */   L: () => (/* binding */ renderDeployments),
/* harmony export */   Lt: () => (/* binding */ MACHINE_TYPES),
/* harmony export */   M: () => (/* binding */ labelOf),
/* harmony export */   Mt: () => (/* binding */ isLocalSource),
/* harmony export */   N: () => (/* binding */ concealed),
/* harmony export */   Nt: () => (/* binding */ parseModuleSource),
/* harmony export */   O: () => (/* binding */ changedKeys),
/* harmony export */   Ot: () => (/* binding */ ModuleGraph),
/* harmony export */   P: () => (/* binding */ contextOf),
/* harmony export */   Pt: () => (/* binding */ showModuleSource),
/* harmony export */   Q: () => (/* binding */ imagesOf),
/* harmony export */   Qt: () => (/* binding */ withBlocks),
/* harmony export */   R: () => (/* binding */ renderOnBaseline),
/* harmony export */   Rt: () => (/* binding */ isCoderRegistry),
/* harmony export */   S: () => (/* binding */ withFurtherGaps),
/* harmony export */   Sn: () => (/* binding */ annotationKeyProblem),
/* harmony export */   St: () => (/* binding */ mentionsAgent),
/* harmony export */   T: () => (/* binding */ reportOn),
/* harmony export */   Tt: () => (/* binding */ backendFilesOf),
/* harmony export */   U: () => (/* binding */ hasErrors),
/* harmony export */   Ut: () => (/* binding */ LOCK_FILE),
/* harmony export */   V: () => (/* binding */ edited_lines_exports),
/* harmony export */   Vt: () => (/* binding */ closure),
/* harmony export */   W: () => (/* binding */ holdsData),
/* harmony export */   Wt: () => (/* binding */ VAR_FILE_ENDINGS),
/* harmony export */   X: () => (/* binding */ brokenReferencesIn),
/* harmony export */   Xt: () => (/* binding */ literally),
/* harmony export */   Y: () => (/* binding */ dataOwnedBy),
/* harmony export */   Yt: () => (/* binding */ parseTemplate),
/* harmony export */   Z: () => (/* binding */ mayMakeObjects),
/* harmony export */   Zt: () => (/* binding */ unquote),
/* harmony export */   _: () => (/* binding */ acceptanceOf),
/* harmony export */   _n: () => (/* binding */ SETTINGS_SCHEMA),
/* harmony export */   _t: () => (/* binding */ keysOf$1),
/* harmony export */   a: () => (/* binding */ reachIn),
/* harmony export */   an: () => (/* binding */ roleOf),
/* harmony export */   at: () => (/* binding */ only),
/* harmony export */   b: () => (/* binding */ byImportance),
/* harmony export */   bn: () => (/* binding */ covers),
/* harmony export */   bt: () => (/* binding */ filesOfUnit),
/* harmony export */   c: () => (/* binding */ selectorText),
/* harmony export */   cn: () => (/* binding */ isToolConfig),
/* harmony export */   ct: () => (/* binding */ isDeclaration),
/* harmony export */   d: () => (/* binding */ loadPolicies),
/* harmony export */   dn: () => (/* binding */ seemsManifest),
/* harmony export */   dt: () => (/* binding */ hasDefaultName),
/* harmony export */   en: () => (/* binding */ chartFileIn),
/* harmony export */   et: () => (/* binding */ NO_FACTS),
/* harmony export */   f: () => (/* binding */ inventoryOf),
/* harmony export */   fn: () => (/* binding */ kustomizationIn),
/* harmony export */   ft: () => (/* binding */ allTemplates),
/* harmony export */   g: () => (/* binding */ isSelected),
/* harmony export */   gn: () => (/* binding */ DEFAULT_SETTINGS),
/* harmony export */   gt: () => (/* binding */ terraformFinder),
/* harmony export */   h: () => (/* binding */ matcherOf),
/* harmony export */   hn: () => (/* binding */ isDownloaded),
/* harmony export */   ht: () => (/* binding */ manifestRendererOf),
/* harmony export */   i: () => (/* binding */ withCensus),
/* harmony export */   "in": () => (/* binding */ examplesOf),
/* harmony export */   it: () => (/* binding */ findDeployments),
/* harmony export */   j: () => (/* binding */ isChanged),
/* harmony export */   jt: () => (/* binding */ PUBLIC_REGISTRY),
/* harmony export */   k: () => (/* binding */ either),
/* harmony export */   kt: () => (/* binding */ isGuardedRoot),
/* harmony export */   l: () => (/* binding */ clusterInventory),
/* harmony export */   ln: () => (/* binding */ manifestFilesIn),
/* harmony export */   lt: () => (/* binding */ onlyTellsDeployer),
/* harmony export */   m: () => (/* binding */ isSelecting),
/* harmony export */   mn: () => (/* binding */ kustomizeGraphOf),
/* harmony export */   mt: () => (/* binding */ findTemplates),
/* harmony export */   n: () => (/* binding */ secretsOf),
/* harmony export */   nn: () => (/* binding */ chartsReading),
/* harmony export */   nt: () => (/* binding */ allDeployments),
/* harmony export */   o: () => (/* binding */ changeOf),
/* harmony export */   on: () => (/* binding */ MANIFEST_ENDINGS),
/* harmony export */   ot: () => (/* binding */ declaringFiles),
/* harmony export */   p: () => (/* binding */ withTracesOnly),
/* harmony export */   pn: () => (/* binding */ kustomizationsOf),
/* harmony export */   pt: () => (/* binding */ definingFiles),
/* harmony export */   q: () => (/* binding */ mountsOf),
/* harmony export */   qt: () => (/* binding */ isLoadedUnasked),
/* harmony export */   r: () => (/* binding */ movedAnnotations),
/* harmony export */   rn: () => (/* binding */ environmentsOf),
/* harmony export */   rt: () => (/* binding */ deploymentsOf),
/* harmony export */   s: () => (/* binding */ unmatched),
/* harmony export */   sn: () => (/* binding */ isManifestName),
/* harmony export */   st: () => (/* binding */ deployersIn),
/* harmony export */   t: () => (/* binding */ concealersFor),
/* harmony export */   tn: () => (/* binding */ chartsOf),
/* harmony export */   tt: () => (/* binding */ withOwnObjects),
/* harmony export */   u: () => (/* binding */ literalInventory),
/* harmony export */   un: () => (/* binding */ manifestSource),
/* harmony export */   ut: () => (/* binding */ CHILD_DEPLOYERS),
/* harmony export */   v: () => (/* binding */ withWaivers),
/* harmony export */   vn: () => (/* binding */ isIncluded),
/* harmony export */   vt: () => (/* binding */ varFilesOf),
/* harmony export */   w: () => (/* binding */ bareReport),
/* harmony export */   wn: () => (/* binding */ labelValueProblem),
/* harmony export */   wt: () => (/* binding */ whyLeftOut),
/* harmony export */   x: () => (/* binding */ mergedReach),
/* harmony export */   xn: () => (/* binding */ faultOf),
/* harmony export */   xt: () => (/* binding */ mayDeployObjects),
/* harmony export */   y: () => (/* binding */ UNTOUCHED),
/* harmony export */   yn: () => (/* binding */ settingsFor),
/* harmony export */   yt: () => (/* binding */ UNIT_FILE),
/* harmony export */   z: () => (/* binding */ MOST_EDITS),
/* harmony export */   zt: () => (/* binding */ isHelmRelease)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3242);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(458);






// src/kube/labels.ts
function labelValueProblem(value) {
	return value === "" ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pi)("A label value", value, _main_js__WEBPACK_IMPORTED_MODULE_1__.ui);
}
function labelKeyProblem(key) {
	return qualifiedNameProblem("A label key", key);
}
function annotationKeyProblem(key) {
	return qualifiedNameProblem("An annotation key", key.toLowerCase());
}
function qualifiedNameProblem(subject, key) {
	const [first = "", name, ...rest] = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.fi)(key).split("/");
	if (rest.length > 0) return `${subject} can hold only one \`/\`.`;
	if (name !== void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.di)(`${subject}'s prefix`, first) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pi)(`${subject}'s name`, name, _main_js__WEBPACK_IMPORTED_MODULE_1__.ui);
	const mayHavePrefix = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ki)(key, () => "/") !== key;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pi)(subject, key, mayHavePrefix ? {
		..._main_js__WEBPACK_IMPORTED_MODULE_1__.ui,
		longest: 316
	} : _main_js__WEBPACK_IMPORTED_MODULE_1__.ui);
}
// src/kube/selecting/parse.ts
const WORD = String.raw`[^\s!=(),<>]`;
const PRESENCE = new RegExp(String.raw`^(!?)\s*(${WORD}+)$`);
const EQUALITY = new RegExp(String.raw`^(${WORD}+)\s*(!=|==?)\s*(${WORD}*)$`);
const MEMBERSHIP = new RegExp(String.raw`^(${WORD}+)\s+(in|notin)\s*\(([^()]*)\)$`);
const OPERATORS = [
	"In",
	"NotIn",
	"Exists",
	"DoesNotExist"
];
const FORMS = "Write `key=value`, `key!=value`, `key in (a,b)`, `key notin (a,b)`, `key` or `!key`, joined by commas.";
function parseSelector(selector) {
	const refuse = (problem) => {
		const text = typeof selector === "string" ? selector : JSON.stringify(selector);
		throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The selector ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(text)} is not valid. ${problem}`);
	};
	return (typeof selector === "string" ? (selector.trim() === "" ? [] : selector.split(/,(?![^()]*\))/)).map((part) => parsePart(part.trim())) : fromManifest(selector, refuse)).map((requirement) => {
		const problem = requirement ? problemOf(requirement) : FORMS;
		return requirement && problem === void 0 ? requirement : refuse(problem ?? FORMS);
	});
}
function parsePart(part) {
	const [, not, present] = PRESENCE.exec(part) ?? [];
	if (present) return {
		key: present,
		operator: not ? "DoesNotExist" : "Exists",
		values: [],
		paths: []
	};
	const [, key, sign, values = ""] = EQUALITY.exec(part) ?? MEMBERSHIP.exec(part) ?? [];
	if (!key) return void 0;
	return {
		key,
		operator: sign === "!=" || sign === "notin" ? "NotIn" : "In",
		values: values.split(",").map((value) => value.trim()),
		paths: []
	};
}
function fromManifest(selector, refuse) {
	const { matchLabels = {}, matchExpressions = [], ...labels } = selector;
	if (!["matchLabels", "matchExpressions"].some((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(selector, name) !== void 0)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.O)(selector, []);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Xr)(labels).length === 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(matchLabels) && Array.isArray(matchExpressions)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.D)(selector, []);
	return refuse("It may hold a map `matchLabels`, a list `matchExpressions`, and nothing else.");
}
function problemOf({ key, operator, values }) {
	if (!OPERATORS.includes(operator)) return `The operator must be one of ${OPERATORS.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri).join(", ")}.`;
	if (operator.endsWith("In") !== values.length > 0) return "`In` and `NotIn` need values, and no other operator takes any.";
	return labelKeyProblem(key) ?? values.map(labelValueProblem).find(Boolean);
}
// src/config/fields.ts
const ANY = valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J();
const MAP = valibot__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY(_main_js__WEBPACK_IMPORTED_MODULE_1__.wi, "a map");
const STRING = valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP("a string");
const BOOLEAN = valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY("`true` or `false`");
function matching(pattern, wanted) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(STRING, valibot__WEBPACK_IMPORTED_MODULE_4__/* .regex */ .yGV(pattern, wanted));
}
function oneOf(options) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .picklist */ .KIO(options, ({ input }) => {
		const hint = typeof input === "string" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mn)(input, options.map(String)) : "";
		return `${choices(options)}\n${hint}`;
	});
}
function listOf(item) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item, "a list");
}
function mapOf(value) {
	const entriesOf = value === ANY ? Object.entries : givenEntries;
	const toMap = valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((object) => new Map(entriesOf(object)));
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(MAP, toMap, valibot__WEBPACK_IMPORTED_MODULE_4__/* .map */ .TjK(STRING, value));
}
function fixedKeys(entries) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(MAP, valibot__WEBPACK_IMPORTED_MODULE_4__/* .rawCheck */ .H0v(({ dataset: { value: input }, addIssue }) => {
		if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(input)) return;
		const known = Object.keys(entries);
		const key = Object.keys(input).find((each) => !known.includes(each));
		if (key === void 0) return;
		addIssue({
			message: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mn)(key, known) || ` Use ${choices(known)}.`,
			path: [{
				type: "object",
				origin: "key",
				input,
				key,
				value: input[key]
			}]
		});
	}), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((input) => Object.fromEntries(givenEntries(input))), valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc(entries));
}
function section(entries) {
	const camelCase = (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
	const renamed = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [camelCase(key), value]));
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(fixedKeys(entries), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(renamed));
}
function givenEntries(object) {
	return Object.entries(object).filter(([, value]) => value !== null);
}
function stringOrMap(string, map) {
	const choose = (input) => typeof input === "string" ? string : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(input) ? map : valibot__WEBPACK_IMPORTED_MODULE_4__/* .never */ .ZmZ("a string or a map");
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(choose), valibot__WEBPACK_IMPORTED_MODULE_4__/* .metadata */ .yuE({ alternatives: [string, map] }));
}
function required(description, field) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(field, valibot__WEBPACK_IMPORTED_MODULE_4__/* .description */ .h_(description));
}
function optional(description, field, fallback) {
	return valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(required(description, field), fallback);
}
function faultOf(issue) {
	const path = (issue.path ?? []).map(({ key }) => key);
	if (issue.path?.at(-1)?.origin === "key") {
		const [parent, key] = [path.slice(0, -1), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(String(path.at(-1)))];
		if (issue.type === "object") return {
			path: parent,
			message: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(parent))} needs the key ${key}.`
		};
		return {
			path,
			message: `Unknown key ${key}${parent.length === 0 ? "" : ` in ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(parent))}`}.${issue.message}`
		};
	}
	if (issue.type === "raw_check") return {
		path,
		message: issue.message
	};
	const [wanted, hint = ""] = issue.message.split("\n");
	return {
		path,
		message: `${path.length === 0 ? "The settings" : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(path))} must be ${wanted}, not ${describe(issue.input)}.${hint}`
	};
}
function choices(values) {
	return `${values.length > 1 ? "one of " : ""}${values.map((value) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(String(value))).join(", ")}`;
}
function describe(value) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(value)) return "a map";
	return Array.isArray(value) ? "a list" : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(JSON.stringify(value));
}
// src/config/glob.ts
const TOKEN$1 = /\/\*\*(?=\/|$)|\*+|\{[^{}]*\}|[^/*?{]+|./gs;
function covers(glob, directory) {
	const names = glob.split("/").filter((name) => name !== "" && name !== ".");
	if (names.length === 0) return directory === ".";
	return endsOf(`/${names.join("/")}/`, directory === "." ? "/" : `/${directory}/`, [0]).length > 0;
}
function endsOf(glob, path, starts) {
	const isInName = (at) => at < path.length && path[at] !== "/";
	const step = (from, token) => {
		if (from.length === 0) return from;
		if (token === "?") return from.filter(isInName).map((at) => at + 1);
		if (token === "/**" || token.startsWith("*")) {
			const reached = new Set(from);
			for (const at of reached) {
				if (token === "/**" && path[at] === "/" && isInName(at + 1)) reached.add(path.indexOf("/", at + 1));
				if (token !== "/**" && isInName(at)) reached.add(at + 1);
			}
			return [...reached];
		}
		if (token.length > 1 && token.startsWith("{")) {
			const options = token.slice(1, -1).split(",");
			return [...new Set(options.flatMap((option) => endsOf(option, path, from)))];
		}
		return from.filter((at) => path.startsWith(token, at)).map((at) => at + token.length);
	};
	return (glob.match(TOKEN$1) ?? []).reduce(step, starts);
}
// src/config/settings.ts
const GLOB = matching(/^[^!]/, "a glob that does not start with `!`");
const TEXT = matching(/\S/, "some text");
const TEXTS = listOf(TEXT);
const NAME = matching(/^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/, "a name of lower-case letters, digits and dashes");
const CODER_NAME = matching(/^([a-zA-Z0-9-]+\/)?[a-zA-Z0-9-]+$/, "a name such as `devbox` or `platform/devbox`");
const DATE = matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "a date such as `2027-01-31`");
const VERSION_PATTERN = /^v?\d+\.\d+/;
const VERSION = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((input) => typeof input !== "object" && VERSION_PATTERN.test(String(input)), "a version such as `0.19.10`"), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(String), valibot__WEBPACK_IMPORTED_MODULE_4__/* .metadata */ .yuE({ json: {
	type: ["string", "number"],
	pattern: VERSION_PATTERN.source,
	not: { type: "integer" }
} }));
const SELECTOR = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(stringOrMap(TEXT, MAP), valibot__WEBPACK_IMPORTED_MODULE_4__/* .rawCheck */ .H0v(({ dataset, addIssue }) => {
	try {
		if (dataset.typed && !dataset.issues) parseSelector(dataset.value);
	} catch (error) {
		if (!(error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi)) throw error;
		addIssue({ message: error.message });
	}
}));
const REQUIRED_LABELS = optional("Label keys that every pod must carry. Unset, Coder templates need Coder's standard set and others none.", listOf(STRING));
const KUBE_VERSION = optional("The clusters' Kubernetes version, which charts see in `.Capabilities`. Default: the one that Helm was built for.", matching(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, "a version in quotes, such as `\"1.33\"`"));
const TEMPLATE = section({
	variables: optional("Values of Terraform variables, and of `${VAR}` placeholders in manifests, by name.", mapOf(ANY), {}),
	parameters: optional("Values of Coder parameters, by their `name`.", mapOf(ANY), {}),
	"coder-template": optional("Its `NAME` or `ORGANIZATION/NAME` on Coder. For named deployments, a map from each one's name to that.", stringOrMap(CODER_NAME, mapOf(CODER_NAME))),
	"stops-first": optional("Coder workspaces are always stopped before they update, as the dashboard and `coder update` do.", BOOLEAN),
	"required-labels": REQUIRED_LABELS,
	values: optional("Helm values files or Terraform `*.tfvars` files, relative to the template.", TEXTS),
	"value-sets": optional("For a template with several deployments: by name, the files that each adds to `values`.", mapOf(TEXTS), {}),
	"release-name": optional("The Helm release's name. Default: `release`.", NAME),
	namespace: optional("The namespace of objects that name none.", NAME),
	"kube-version": KUBE_VERSION
});
const POLICY = stringOrMap(valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(required("A file, directory or glob of manifests.", TEXT), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((path) => ({ path }))), section({
	name: required("What reports call it.", TEXT),
	selector: required("As `kubectl -l` takes it, or a map of labels, or `matchLabels` and `matchExpressions`.", SELECTOR),
	namespace: optional("The only namespace that it selects in. Default: all.", NAME)
}));
const VCLUSTER = section({
	name: required("The vcluster's name.", NAME),
	version: optional("Its version, which decides how label keys are rewritten. Default: the current scheme.", VERSION),
	syncLabels: optional("Its `--sync-labels` entries.", TEXTS, [])
});
const WAIVER = section({
	rule: required("The rule whose findings are accepted.", oneOf(_main_js__WEBPACK_IMPORTED_MODULE_1__.Tr.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.Dr))),
	template: required("The templates in or below this directory (a glob).", GLOB),
	object: optional("Only this Terraform address or `Kind/name`.", TEXT),
	reason: required("Why. Reports show it.", TEXT),
	expires: optional("The last day (UTC) on which it holds.", DATE)
});
const MODULE = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(section({
	source: required("Remote Terraform modules whose source begins with this.", TEXT),
	folder: optional("Read them from this folder. `{version}` stands for the call's `version` or `ref`.", TEXT),
	mirror: optional("Fetch them from this address, which takes the place of `source`.", TEXT),
	objects: optional("`false` if they hold no Kubernetes objects, and so need not be read.", BOOLEAN)
}), valibot__WEBPACK_IMPORTED_MODULE_4__/* .rawCheck */ .H0v(({ dataset, addIssue }) => {
	if (!dataset.typed || dataset.issues) return;
	const { folder, mirror, objects } = dataset.value;
	if ([
		folder,
		mirror,
		objects
	].filter((each) => each !== void 0).length === 1) return;
	addIssue({ message: "An entry of `modules` needs exactly one of `folder`, `mirror` and `objects`." });
}));
const RULES = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(fixedKeys(Object.fromEntries(_main_js__WEBPACK_IMPORTED_MODULE_1__.Tr.map((id) => [id, valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(oneOf([..._main_js__WEBPACK_IMPORTED_MODULE_1__.Er, "off"]))]))), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((chosen) => chosen));
const SETTINGS_SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(section({
	version: optional("The version of this file's format.", oneOf([1]), 1),
	include: optional("Check only the templates in or below these directories (globs).", listOf(GLOB), []),
	exclude: optional("Skip the templates in or below these directories (globs).", listOf(GLOB), []),
	"required-labels": REQUIRED_LABELS,
	rules: optional("A severity for each rule that should not have its default.", RULES, {}),
	templates: optional("Settings for the templates in or below each directory (a glob). Later entries override earlier ones.", valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(mapOf(TEMPLATE), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((entries) => [...entries])), {}),
	"kube-version": KUBE_VERSION,
	format: optional("Add the result of `terraform fmt -check` to the comment.", BOOLEAN, false),
	crds: optional("Files, directories or globs with further CustomResourceDefinitions.", TEXTS, []),
	"remote-sources": optional("Charts, modules and other remote sources may be fetched from addresses that begin with these.", TEXTS, []),
	modules: optional("Where remote Terraform modules are, or that they hold no objects.", listOf(MODULE), []),
	policies: optional("Selectors that apply to every template.", listOf(POLICY), []),
	"pod-templates": optional("By kind, where a custom resource keeps its pod template, such as `spec.worker.template`.", mapOf(TEXT), {}),
	vcluster: optional("Templates run in this vcluster, and `policies` on its host.", VCLUSTER),
	waivers: optional("Findings that are accepted.", listOf(WAIVER), [])
}), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(({ rules, ...rest }) => ({
	...rest,
	severities: rules
})));
const DEFAULT_SETTINGS = valibot__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qgA(SETTINGS_SCHEMA, {});
const DEFAULT_TEMPLATE_SETTINGS = valibot__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qgA(TEMPLATE, {});
function isIncluded({ include, exclude }, path) {
	const coversPath = (glob) => covers(glob, path);
	return (include.length === 0 || include.some(coversPath)) && !exclude.some(coversPath);
}
function settingsFor(settings, path) {
	const { requiredLabels, kubeVersion } = settings;
	const merged = {
		...DEFAULT_TEMPLATE_SETTINGS,
		requiredLabels,
		kubeVersion
	};
	for (const [glob, entry] of settings.templates) for (const [key, value] of covers(glob, path) ? Object.entries(entry) : []) {
		const earlier = merged[key];
		merged[key] = earlier instanceof Map && value instanceof Map ? new Map([...earlier, ...value]) : value ?? earlier;
	}
	return merged;
}
// src/tools/finder.ts
function isDownloaded(path) {
	return /(^|\/)(\.terraform|\.terragrunt-cache|node_modules)(\/|$)/.test(path);
}
const DEPLOYMENT_NAME = /(^|[/_-])(templates?|charts?|manifests|k8s|kubernetes|helm|kustomize|terraform|gitops|deploy|deployments?|clusters|crds)(\/|$)/i;
function hasDeploymentName(path) {
	return DEPLOYMENT_NAME.test(path);
}
// src/tools/kustomize/kustomization-files.ts
const KUSTOMIZATION_NAMES = [
	"kustomization.yaml",
	"kustomization.yml",
	"Kustomization"
];
function kustomizationIn(tree, directory) {
	const names = tree.filesIn(directory);
	const name = KUSTOMIZATION_NAMES.find((each) => names.includes(each));
	return name && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name);
}
function kustomizationsOf(tree) {
	return tree.paths().filter((path) => KUSTOMIZATION_NAMES.includes((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path)) && !isDownloaded(path));
}
const graphs = new WeakMap();
async function kustomizeGraphOf(tree) {
	if (!graphs.has(tree) && kustomizationsOf(tree).length === 0) return void 0;
	const { KustomizeGraph } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(8028)]).then(__webpack_require__.bind(__webpack_require__, 8028));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(graphs, tree, () => new KustomizeGraph(tree));
}
// src/tools/manifests/manifest-files.ts
const MANIFEST_ENDINGS = [
	".yaml",
	".yml",
	".json"
];
const TOOL_GROUP = /^(skaffold|builtin|.*\.config\.k8s\.io|(kubeadm|audit)\.k8s\.io|(kind|clusterctl\.cluster)\.x-k8s\.io|kind\.sigs\.k8s\.io|(backstage|scaffolder\.backstage|eksctl|k3d|score)\.(io|dev)|kpt\.dev|k0sctl\.k0sproject\.io|(chainsaw|cli)\.kyverno\.io|kuttl\.dev|deploy\.cloud\.google\.com|blueprints\.cloud\.google\.com)(\/|$)/;
const VERSION_IN_FLOW = /\bapiVersion["']?\s*:\s*["']?([a-z\d.-]+\/)?v\d/;
function isToolConfig(apiVersion, kind) {
	return TOOL_GROUP.test(apiVersion) || apiVersion === "v1" && kind === "Config";
}
function isManifestName(path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(path, MANIFEST_ENDINGS) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path).startsWith(".");
}
function manifestFilesIn(tree, directory) {
	const paths = tree.filesIn(directory).filter(isManifestName).map((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name));
	tree.prefetch(paths);
	return paths.filter((path) => seemsManifest(tree, path));
}
function seemsManifest(tree, path) {
	if (!tree.has(path)) return false;
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => manifestSource(tree, path))?.text;
	if (text === void 0) return !path.endsWith(".json") || isAmongManifests(tree, path);
	return /kind|apiVersion/.test(text) && text.split(/^---(?=\s|$)/m).some(seemsObject);
}
function isAmongManifests(tree, path) {
	const directory = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(path);
	const isYamlManifest = (name) => isManifestName(name) && !name.endsWith(".json") && seemsManifest(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name));
	return hasDeploymentName(directory) || tree.filesIn(directory).some(isYamlManifest);
}
function manifestSource(tree, path) {
	const source = tree.source(path);
	if (!source?.text.startsWith("��")) return source;
	const bytes = tree.bytes(path);
	return {
		path,
		text: new TextDecoder(bytes?.[0] === 254 ? "utf-16be" : "utf-16le").decode(bytes)
	};
}
function seemsObject(document) {
	const [, indent = "", first] = /^([ \t]*)([^\s#])/m.exec(document) ?? [];
	if (first === "{" && VERSION_IN_FLOW.test(document) && /\bkind["']?\s*:/.test(document)) return true;
	const keys = new Map([...document.matchAll(/^( *)["']?(apiVersion|kind|metadata)["']?[ \t]*:[ \t]*["']?([\w./-]*)/gm)].flatMap(([, own, ...rest]) => own === indent ? [rest] : []));
	return keys.size >= 2 && !isToolConfig(keys.get("apiVersion") ?? "", keys.get("kind") ?? "");
}
// src/tools/helm/values-files.ts
const HOLDER = /^(values?|envs?|environments?|stages?|clusters?|overrides?|overlays?|configs?|deploy(ments?)?|releases?|helm)$/;
const STAGE = /^(prod(uction)?|prd|stag(e|ing)|stg|dev(elopment)?|qa|uat|live|pre-?prod|sandbox|integration|canary)\d*$/;
const SHARED = /^(common|base|shared|globals?|defaults?)$/;
const EXAMPLE = /^(ci|examples?|samples?|tests?|unittests?|e2e|docs?|hack|minimal|linter|lint)$/;
const CHART_PART = /^((templates|crds|charts)\/|(Chart|requirements|values)\.yaml$)/;
const yamlFilesOf = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => tree.paths().filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)\./.test(path) && !isDownloaded(path)));
function environmentsOf(tree, chart) {
	const paths = yamlFilesOf(tree).filter((path) => roleOf(tree, chart, path) === "environment");
	const found = paths.filter((path) => !paths.some((other) => other !== path && other === tree.route(path).real)).map((path) => ({
		path,
		key: ownWords(path, chart).map(shortStage).join("-")
	}));
	const shared = found.filter(({ key }) => SHARED.test(key) || key === "");
	const own = found.filter((each) => !shared.includes(each));
	const below = (path) => shared.map((each) => each.path).filter((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(each)));
	const alone = shared.filter(({ path }) => !own.some((each) => below(each.path).includes(path)));
	const isAmbiguous = (key) => found.filter((each) => each.key === key).length > 1;
	return [...own.map(({ path, key }) => ({
		key: isAmbiguous(key) ? path : key,
		files: [...below(path), path]
	})), ...alone.map(({ path }) => ({
		key: path,
		files: [path]
	}))];
}
function examplesOf(tree, chart) {
	const isDefault = (path) => Number((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path).includes("default"));
	return yamlFilesOf(tree).filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, chart) && roleOf(tree, chart, path) === "example").sort((a, b) => isDefault(b) - isDefault(a));
}
function roleOf(tree, chart, path) {
	if (!/\.ya?ml$/.test(path)) return void 0;
	const isInside = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, chart);
	const relative = pathFrom(chart, path);
	const words = wordsOf(relative);
	const isNamedValues = wordsOf((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path)).includes("values");
	const [isStage, isExample] = [STAGE, EXAMPLE].map((pattern) => words.some((word) => pattern.test(word)));
	const isHeld = words.some((word) => HOLDER.test(word));
	if (isInside ? CHART_PART.test(relative) : isExample || !(isHeld || isStage)) return void 0;
	const holder = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(path).find((above) => tree.filesIn(above).includes("Chart.yaml"));
	if (holder !== void 0 && holder !== chart && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(chart, holder)) return void 0;
	const isOwn = (word) => !HOLDER.test(word) && !STAGE.test(word) && !SHARED.test(word);
	const [chartName, ...steps] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(chart), ...relative.split("/")].map((step) => wordsOf(step).filter(isOwn).join());
	const namesChart = chartName !== "" && steps.includes(chartName ?? "");
	const strange = relative.split("/").filter((step) => !wordsOf(step).every((word) => HOLDER.test(word) || SHARED.test(word)));
	if (!isInside && !namesChart && (strange.length > 1 || !isHeld)) return void 0;
	const keys = keysOf$2(tree, path);
	if (!tree.has(path) || keys.includes("sops") || seemsManifest(tree, path)) return void 0;
	const role = isExample && !isStage ? "example" : "environment";
	if (isInside && isNamedValues) return role;
	const known = keysReadBy(tree, chart);
	const fitting = keys.filter((key) => known.has(key)).length;
	if (isInside ? isHeld || isStage || relative.startsWith("ci/") : namesChart) return fitting * 2 >= keys.length && !(keys.length === 0 && !isInside) ? role : void 0;
	const isApart = !isInside || isExample || !relative.includes("/");
	const isSure = isInside || isStage || isNamedValues || strange.length === 0;
	return isApart && isSure && keys.length > 0 && fitting === keys.length ? role : void 0;
}
function pathFrom(chart, path) {
	const shared = [chart, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(chart)].find((above) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, above)) ?? ".";
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ln)(shared, path);
}
function wordsOf(path) {
	return path.toLowerCase().replace(/\.ya?ml$/, "").split(/[/._-]/).filter(Boolean);
}
function shortStage(word) {
	return word.replace(/^(production|prd)$/, "prod").replace(/^(staging|stg)$/, "stage").replace(/^development$/, "dev");
}
function ownWords(path, chart) {
	const ofChart = wordsOf((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(chart));
	return wordsOf(pathFrom(chart, path)).filter((word) => !HOLDER.test(word) && !ofChart.includes(word));
}
function keysOf$2(tree, path) {
	return [...((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "").matchAll(/^["']?([A-Za-z_][\w./-]*)["']? *:(?=\s|$)/gm)].map(([, key = ""]) => key);
}
const knownKeys = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((_) => new Map());
function keysReadBy(tree, chart) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(knownKeys(tree), chart, () => {
		const found = (path, pattern) => [...((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "").matchAll(pattern)].map(([, key = ""]) => key);
		const templates = tree.filesBelow((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, "templates"));
		tree.prefetch(templates);
		return new Set([
			"global",
			...keysOf$2(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, "values.yaml")),
			...templates.flatMap((path) => found(path, /\.Values\.(\w+)/g)),
			...found((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, "Chart.yaml"), /^[ -]+(?:name|alias): *["']?([\w.-]+)/gm)
		]);
	});
}
// src/tools/helm/find-charts.ts
const LOCAL_DEPENDENCY = /\brepository["']?\s*:\s*["']?file:\/\/([^\r\n"',}#]*)/g;
const LIBRARY = /^type\s*:\s*["']?library\b/m;
const helmFinder = {
	renderer: "helm",
	ownFiles(tree, directory) {
		const chartFile = chartFileIn(tree, directory);
		return chartFile ? [chartFile, ...tree.filesBelow((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, "templates"))] : [];
	},
	async all(tree) {
		return withoutInflated(chartsOf(tree).filter((chart) => isInstallable(tree, chart)), () => tree);
	},
	async touched({ base, head, changed }, settings) {
		const [before, after] = [chartsReading(base, changed, settings), chartsReading(head, changed, settings)];
		const old = [...new Set([...before, ...after.filter((path) => chartFileIn(base, path))])];
		const treeOf = (chart) => chartFileIn(head, chart) ? head : base;
		return {
			base: await withoutInflated(old, treeOf),
			head: await withoutInflated(after, treeOf)
		};
	}
};
async function withoutInflated(charts, treeOf) {
	const graphs = await Promise.all(charts.map((chart) => kustomizeGraphOf(treeOf(chart))));
	return charts.filter((chart, index) => !graphs[index]?.inflates(chart));
}
function chartFileIn(tree, directory) {
	return tree.filesIn(directory).includes("Chart.yaml") ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, "Chart.yaml") : void 0;
}
function chartsOf(tree) {
	const files = tree.paths().filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path) === "Chart.yaml" && !isDownloaded(path));
	tree.prefetch(files);
	return files.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn);
}
function isInstallable(tree, chart) {
	return !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(chart).some((above) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(above) === "charts" && chartFileIn(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(above))) && !LIBRARY.test(textOf$1(tree, chart, "Chart.yaml"));
}
function chartsReading(tree, changed, settings) {
	const charts = chartsOf(tree);
	if (charts.length === 0) return [];
	const places = new Set([...changed].flatMap((path) => [path, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(path)]));
	const isChanged = (path) => path !== void 0 && (places.has(path) || places.has(tree.route(path).real ?? path));
	for (const chart of charts) if ([...changed].some((path) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, chart) && roleOf(tree, chart, path))) places.add(chart);
	const uses = new Map(charts.map((chart) => [chart, placesUsedBy(tree, chart, settings)]));
	for (let size = 0; size < places.size;) {
		size = places.size;
		for (const [chart, used] of uses) if (used.some(isChanged)) for (const up of [chart, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(chart)]) places.add(up);
	}
	return charts.filter((chart) => places.has(chart) && isInstallable(tree, chart));
}
function placesUsedBy(tree, chart, settings) {
	const { values = [], valueSets } = settingsFor(settings, chart);
	return [...[
		...[...(textOf$1(tree, chart, "Chart.yaml") + textOf$1(tree, chart, "requirements.yaml")).matchAll(LOCAL_DEPENDENCY)].map(([, path = ""]) => path.trim()),
		...values,
		...[...valueSets.values()].flat()
	].map((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(chart, path)), ...tree.links().filter((link) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(link, chart))];
}
function textOf$1(tree, chart, name) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, name)))?.text ?? "";
}
// src/tools/kustomize/find-overlays.ts
const kustomizeFinder = {
	renderer: "kustomize",
	ownFiles(tree, directory) {
		const kustomization = kustomizationIn(tree, directory);
		if (!kustomization) return [];
		const others = tree.filesIn(directory).filter(isManifestName);
		return [...new Set([kustomization, ...others.map((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name))])];
	},
	async all(tree) {
		return ((await kustomizeGraphOf(tree))?.leaves() ?? []).filter((path) => !chartFileIn(tree, path));
	},
	async touched(pair) {
		const { base, head, changed } = pair;
		const [before, after] = [await overlaysUsing(base, changed), await overlaysUsing(head, changed)];
		after.push(...await unusedComponents(pair));
		return {
			base: [...new Set([...before, ...after.filter((path) => kustomizationIn(base, path))])],
			head: after
		};
	}
};
async function overlaysUsing(tree, changed) {
	const graph = await kustomizeGraphOf(tree);
	return [...graph?.usersOf(changed) ?? []].filter((path) => graph?.isLeaf(path) && !chartFileIn(tree, path));
}
async function unusedComponents({ base, head, changed }) {
	const graphs = [await kustomizeGraphOf(base), await kustomizeGraphOf(head)];
	return [...new Set(graphs.flatMap((graph) => [...graph?.usersOf(changed) ?? []]))].filter((path) => graphs[1]?.isComponent(path) && graphs.every((graph) => !graph?.usersOf([path]).size));
}
// src/hcl/parser/scanner.ts
const ASCII_NAME = /[A-Za-z_][\w-]*/y;
const UNICODE_NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const TOKEN = /[\w-]+|[=!<>]=|=>|&&|\|\||\.\.\.|./suy;
var Scanner = class {
	text;
	at = 0;
	newlinesMatter = false;
	depth = 0;
	parts = { count: 0 };
	#file;
	#offsetInFile;
	constructor(file, text = file.text, offsetInFile) {
		this.#file = file;
		this.text = text;
		this.#offsetInFile = offsetInFile;
	}
	range(start, end = this.at) {
		this.countPart();
		return this.#rangeInFile(start, end);
	}
	countPart() {
		if (++this.parts.count <= _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.fileParts) return;
		const message = `This file has more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.fileParts} blocks, arguments, values and lines of text.`;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Zi(message, this.#rangeInFile(this.at, this.at));
	}
	#rangeInFile(start, end) {
		const map = this.#offsetInFile;
		return map ? {
			file: this.#file,
			start: map(start),
			end: map(end)
		} : {
			file: this.#file,
			start,
			end
		};
	}
	next() {
		const { text } = this;
		let at = this.at;
		for (;;) {
			const char = text[at];
			if (char === " " || char === "	") at++;
			else if (char === "\n" || char === "\r" && text[at + 1] === "\n") {
				if (this.newlinesMatter) return at;
				at++;
			} else if (char === "#" || char === "/" && text[at + 1] === "/") {
				const end = text.indexOf("\n", at);
				at = end === -1 ? text.length : end;
			} else if (char === "/" && text[at + 1] === "*") {
				const end = text.indexOf("*/", at + 2);
				if (end === -1) throw this.error("This comment has no closing `*/`.", at, at + 2);
				at = end + 2;
			} else return at;
		}
	}
	skip() {
		this.at = this.next();
		return this.at;
	}
	skipLines() {
		const outer = this.newlinesMatter;
		this.newlinesMatter = false;
		this.skip();
		this.newlinesMatter = outer;
		return this.at;
	}
	sees(token) {
		return this.text.startsWith(token, this.next());
	}
	seesLineEnd() {
		const at = this.next();
		return at === this.text.length || this.text[at] === "\n" || this.text.startsWith("\r\n", at);
	}
	take(token) {
		const at = this.next();
		if (!this.text.startsWith(token, at)) return false;
		this.at = at + token.length;
		return true;
	}
	takeEquals() {
		const after = this.text[this.next() + 1];
		return after !== "=" && after !== ">" && this.take("=");
	}
	takeKeyword(keyword) {
		return this.nameAt(this.next()) === keyword && this.take(keyword);
	}
	takeName() {
		const at = this.next();
		const name = this.nameAt(at);
		if (name === void 0) return void 0;
		this.at = at + name.length;
		return this.shortName(name, at);
	}
	shortName(name, start) {
		if (name.length <= _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nameLength) return name;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Zi(`This name is longer than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nameLength} characters.`, this.range(start));
	}
	expectName(what) {
		const name = this.takeName();
		if (name === void 0) throw this.expected(what);
		return name;
	}
	nameAt(at) {
		const name = this.match(ASCII_NAME, at);
		return this.text.charCodeAt(at + (name?.length ?? 0)) > 127 ? this.match(UNICODE_NAME, at) : name;
	}
	match(sticky, at) {
		sticky.lastIndex = at;
		return sticky.test(this.text) ? this.text.slice(at, sticky.lastIndex) : void 0;
	}
	descend() {
		if (++this.depth > _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nestingDepth) throw tooDeep(this.range(this.at));
	}
	close(bracket, open, what = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(bracket)) {
		if (this.take(bracket)) return;
		const opener = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(this.text[open] ?? "");
		if (this.next() === this.text.length) throw this.error(`This ${opener} has no closing ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(bracket)}.`, open, open + 1);
		throw this.expected(`${what} for the ${opener} on line ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(this.range(open)).line}`);
	}
	error(message, start, end = this.at) {
		return new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i(message, this.range(start, end));
	}
	expected(what) {
		const at = this.next();
		if (this.seesLineEnd()) {
			const place = at < this.text.length ? "line" : this.#offsetInFile ? "string" : "file";
			return this.error(`Expected ${what}, but the ${place} ends here.`, this.at);
		}
		const token = this.match(TOKEN, at) ?? "";
		return this.error(`Expected ${what}, but found ${this.#describe(token, at)}.`, at, at + token.length);
	}
	#describe(token, at) {
		if (/^(<{7}|={7}|>{7})/.test(this.text.slice(at, at + 7))) return "a merge conflict marker";
		if (/['`‘’“”]/.test(token)) return "a quotation mark that HCL does not use; write strings in `\"`";
		if (/[\0\uFFFD]/.test(token)) return "bytes that are not UTF-8 text; save the file as UTF-8";
		if (token === "\r") return "a carriage return without a line feed; save the file with LF or CRLF line ends";
		if (!/[\p{C}\p{Z}]/u.test(token)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(token);
		return `the invisible character U+${token.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
	}
};
function scanFile(file) {
	const scanner = new Scanner(file);
	if (file.text.startsWith("﻿")) scanner.at = 1;
	return scanner;
}
function tooDeep(range) {
	return new _main_js__WEBPACK_IMPORTED_MODULE_1__.Zi(`This is nested or chained more deeply than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nestingDepth}.`, range);
}
// src/hcl/parser/template.ts
function assemble(pieces, range) {
	const first = pieces[0];
	if (pieces.length === 1 && first?.kind === "text") return literal(first.text, range);
	if (pieces.length === 1 && first?.kind === "interpolation") return {
		kind: "template",
		parts: [first.expression],
		unwrap: true,
		range
	};
	const { parts, end } = run(pieces.toReversed(), 0);
	if (end) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i(`This \`%{ ${end.kind} }\` has no directive to belong to.`, end.range);
	return joined$1(parts, range);
}
function literal(text, range) {
	return {
		kind: "string",
		value: text,
		range
	};
}
function joined$1(parts, range) {
	const [first = literal("", range)] = parts;
	if (parts.length <= 1 && first.kind === "string") return literal(first.value, range);
	return {
		kind: "template",
		parts,
		unwrap: false,
		range
	};
}
function run(pending, depth) {
	const parts = [];
	for (let piece = pending.pop(); piece; piece = pending.pop()) if (piece.kind === "text") {
		let { text, range } = piece;
		for (let next = pending.at(-1); next?.kind === "text"; next = pending.at(-1)) {
			text += next.text;
			range = next.range;
			pending.pop();
		}
		parts.push(literal(text, span(piece.range, range)));
	} else if (piece.kind === "interpolation") parts.push(piece.expression);
	else if (depth > _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nestingDepth) throw tooDeep(piece.range);
	else if (piece.kind === "if") parts.push(conditional(piece, pending, depth + 1));
	else if (piece.kind === "for") parts.push(loop$1(piece, pending, depth + 1));
	else return {
		parts,
		end: piece
	};
	return {
		parts,
		end: void 0
	};
}
function conditional(open, pending, depth) {
	const first = run(pending, depth);
	const second = first.end?.kind === "else" ? run(pending, depth) : {
		parts: [],
		end: first.end
	};
	const range = closedRange(open, second.end, "endif");
	const [whenTrue, whenFalse] = [joined$1(first.parts, range), joined$1(second.parts, range)];
	return {
		kind: "conditional",
		condition: open.condition,
		whenTrue,
		whenFalse,
		range
	};
}
function loop$1(open, pending, depth) {
	const { parts, end } = run(pending, depth);
	const range = closedRange(open, end, "endfor");
	const body = {
		key: void 0,
		value: joined$1(parts, range),
		condition: void 0,
		grouped: false
	};
	return {
		kind: "join",
		loop: {
			kind: "for",
			...open.head,
			...body,
			range
		},
		range
	};
}
function closedRange(open, end, wanted) {
	if (!end) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i(`This \`%{ ${open.kind} }\` has no \`%{ ${wanted} }\`.`, open.range);
	if (end.kind === wanted) return span(open.range, end.range);
	throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i(`Expected \`%{ ${wanted} }\`, but found \`%{ ${end.kind} }\`.`, end.range);
}
function span(first, last) {
	return {
		file: first.file,
		start: first.start,
		end: last.end
	};
}
// src/hcl/parser/children.ts
function childrenOf(node) {
	switch (node.kind) {
		case "null":
		case "bool":
		case "number":
		case "string":
		case "variable":
		case "splatItem": return [];
		case "template": return node.parts;
		case "join": return [node.loop];
		case "tuple": return node.items;
		case "object": return node.items.flatMap(({ key, value }) => [key, value]);
		case "attribute": return [node.target];
		case "index": return [node.target, node.key];
		case "splat": return [node.target, node.each];
		case "call": return node.args;
		case "unary": return [node.operand];
		case "binary": return [node.left, node.right];
		case "conditional": return [
			node.condition,
			node.whenTrue,
			node.whenFalse
		];
		case "parentheses": return [node.inner];
		case "for": return [
			node.collection,
			node.key,
			node.value,
			node.condition
		].filter((part) => part !== void 0);
	}
}
function requireShallow(node, depth = 0) {
	if (depth + node.range.end - node.range.start < _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nestingDepth) return node;
	if (depth >= _main_js__WEBPACK_IMPORTED_MODULE_1__.Zn.nestingDepth) throw tooDeep(node.range);
	for (const child of childrenOf(node)) requireShallow(child, depth + 1);
	return node;
}
// src/hcl/parser/collections.ts
function tupleLiteral(scanner) {
	return collection(scanner, "]", tupleItems);
}
function objectLiteral(scanner) {
	return collection(scanner, "}", objectItems);
}
function loopHead(scanner) {
	const first = scanner.expectName("a name after `for`");
	const second = scanner.take(",") ? scanner.expectName("a second name after `,`") : void 0;
	if (!scanner.takeKeyword("in")) throw scanner.expected("`in` after the names of a `for`");
	return {
		keyName: second && first,
		valueName: second ?? first,
		collection: expression(scanner)
	};
}
function collection(scanner, bracket, items) {
	const open = scanner.at++;
	const outer = scanner.newlinesMatter;
	scanner.newlinesMatter = false;
	const result = scanner.takeKeyword("for") ? loop(scanner, open, bracket) : items(scanner, open);
	scanner.newlinesMatter = outer;
	return result;
}
function tupleItems(scanner, open) {
	const items = [];
	while (scanner.skip() < scanner.text.length && !scanner.sees("]")) {
		items.push(expression(scanner));
		if (!scanner.take(",")) break;
	}
	scanner.close("]", open, "`,` or `]`");
	return {
		kind: "tuple",
		items,
		range: scanner.range(open)
	};
}
function objectItems(scanner, open) {
	scanner.newlinesMatter = true;
	const items = [];
	while (scanner.skipLines() < scanner.text.length && !scanner.sees("}")) {
		const key = asKey(expression(scanner));
		if (!scanner.takeEquals() && !scanner.take(":")) throw scanner.expected("`=` after the key");
		items.push({
			key,
			value: expression(scanner)
		});
		if (!scanner.take(",") && !scanner.seesLineEnd()) break;
	}
	scanner.close("}", open, "`,`, a new line or `}`");
	return {
		kind: "object",
		items,
		range: scanner.range(open)
	};
}
function asKey(key) {
	const { range } = key;
	if (key.kind === "variable") return {
		kind: "string",
		value: key.name,
		range
	};
	if (key.kind === "bool") return {
		kind: "string",
		value: String(key.value),
		range
	};
	return key.kind === "null" ? {
		kind: "string",
		value: "null",
		range
	} : key;
}
function loop(scanner, open, bracket) {
	const head = loopHead(scanner);
	if (!scanner.take(":")) throw scanner.expected("`:` after the collection of a `for`");
	const key = bracket === "}" ? expression(scanner) : void 0;
	if (key && !scanner.take("=>")) throw scanner.expected("`=>`, since a `for` in braces gives `key => value`");
	const value = expression(scanner);
	const grouped = key !== void 0 && scanner.take("...");
	const condition = scanner.takeKeyword("if") ? expression(scanner) : void 0;
	scanner.close(bracket, open);
	return {
		kind: "for",
		...head,
		key,
		value,
		condition,
		grouped,
		range: scanner.range(open)
	};
}
// src/hcl/parser/template-space.ts
const SPACE$1 = /[\t-\r \x85\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
function applyStripMarkers(pieces) {
	pieces.forEach((piece, index) => {
		if (piece.kind === "text") return;
		const before = piece.stripsBefore ? pieces[index - 1] : void 0;
		const after = piece.stripsAfter ? pieces[index + 1] : void 0;
		if (before?.kind === "text") before.text = withoutTrailingSpace(before.text);
		if (after?.kind === "text") after.text = after.text.slice(indentOf(after.text));
	});
	return pieces;
}
function removeIndent(pieces) {
	const lineStarts = [];
	let smallest = Number.POSITIVE_INFINITY;
	let startsLine = true;
	for (const piece of pieces) {
		const endsLine = piece.kind === "text" && piece.text.endsWith("\n");
		if (startsLine) {
			if (piece.kind !== "text") return pieces;
			const indent = indentOf(piece.text);
			if (indent < piece.text.length || !endsLine) {
				smallest = Math.min(smallest, indent);
				lineStarts.push(piece);
			}
		}
		startsLine = endsLine;
	}
	for (const piece of lineStarts) piece.text = piece.text.slice(smallest);
	return pieces;
}
function indentOf(text) {
	let length = 0;
	while (SPACE$1.test(text.charAt(length))) length++;
	return length;
}
function withoutTrailingSpace(text) {
	let end = text.length;
	while (SPACE$1.test(text.charAt(end - 1))) end--;
	return text.slice(0, end);
}
// src/hcl/parser/template-pieces.ts
const QUOTED_STOP = /["\\\r\n]|\$\$?\{|%%?\{/g;
const LINE_STOP = /\r?\n|\$\$?\{|%%?\{/g;
const ESCAPE = /\\(?:[nrt"\\]|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8})/y;
const ESCAPED = {
	n: "\n",
	r: "\r",
	t: "	",
	"\"": "\"",
	"\\": "\\"
};
const LINE_END = /\r?\n/y;
const BLANKS = /[^\P{White_Space}\r\n]*/uy;
function quotedPieces(scanner) {
	const open = scanner.at++;
	const pieces = [];
	for (;;) {
		const stop = readText(scanner, QUOTED_STOP, pieces);
		if (stop === "\"") break;
		if (stop === "${" || stop === "%{") pieces.push(sequence(scanner));
		else throw scanner.error("This string has no closing `\"` on its line.", open);
	}
	scanner.at++;
	return applyStripMarkers(pieces);
}
function heredocPieces(scanner) {
	const open = scanner.at;
	const indented = scanner.text.startsWith("<<-", open);
	const markerAt = open + (indented ? 3 : 2);
	const marker = scanner.text.startsWith("<<", open) ? scanner.nameAt(markerAt) : void 0;
	if (marker === void 0) throw scanner.expected("a value");
	const headEnd = markerAt + marker.length;
	const lineEnd = scanner.match(LINE_END, headEnd);
	if (!lineEnd) throw scanner.error(`Nothing may follow ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(marker)} on its line, even a space.`, open, headEnd);
	scanner.at = headEnd + lineEnd.length;
	const pieces = [];
	while (!takeClosingMarker(scanner, marker)) {
		if (readLine(scanner, pieces)) continue;
		const message = `This heredoc never ends. It needs ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(marker)} alone on a line, and a line break after that.`;
		throw scanner.error(message, open, headEnd);
	}
	const stray = pieces.find((piece) => piece.kind === "text" && piece.text.includes("\r"));
	if (stray) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i("A heredoc cannot hold a carriage return without a line feed.", stray.range);
	applyStripMarkers(pieces);
	return indented ? removeIndent(pieces) : pieces;
}
function barePieces(scanner) {
	const pieces = [];
	while (scanner.at < scanner.text.length) readLine(scanner, pieces);
	return applyStripMarkers(pieces);
}
function takeClosingMarker(scanner, marker) {
	const start = scanner.at + (scanner.match(BLANKS, scanner.at)?.length ?? 0);
	if (!scanner.text.startsWith(marker, start)) return false;
	const end = start + marker.length;
	const lineEnd = end + (scanner.match(BLANKS, end)?.length ?? 0);
	if (!scanner.match(LINE_END, lineEnd)) return false;
	scanner.at = lineEnd;
	return true;
}
function readLine(scanner, pieces) {
	for (;;) {
		const stop = readText(scanner, LINE_STOP, pieces);
		if (stop !== "${" && stop !== "%{") return stop !== void 0;
		pieces.push(sequence(scanner));
	}
}
function readText(scanner, stops, pieces) {
	const start = scanner.at;
	let text = "";
	let stop;
	for (;;) {
		if (text !== "") scanner.countPart();
		stops.lastIndex = scanner.at;
		const found = stops.exec(scanner.text);
		const end = found?.index ?? scanner.text.length;
		text += scanner.text.slice(scanner.at, end);
		scanner.at = end;
		stop = found?.[0];
		if (stop === "\\") text += readEscape(scanner);
		else if (stop === "$${" || stop === "%%{") {
			text += stop.slice(1);
			scanner.at += stop.length;
		} else break;
	}
	if (stops === LINE_STOP && stop?.endsWith("\n")) {
		text += "\n";
		scanner.at += stop.length;
	}
	if (scanner.at > start) pieces.push({
		kind: "text",
		text,
		range: scanner.range(start)
	});
	return stop;
}
function readEscape(scanner) {
	const start = scanner.at;
	const written = scanner.match(ESCAPE, start);
	if (written === void 0) {
		const shown = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(scanner.text.slice(start, start + 2));
		throw scanner.error(`${shown} does not start a valid escape. Write \`\\\\\` for a backslash.`, start, start + 1);
	}
	scanner.at += written.length;
	if (written.length === 2) return ESCAPED[written.slice(1)] ?? "";
	const point = Number.parseInt(written.slice(2), 16);
	if (point <= 1114111 && (point < 55296 || point > 57343)) return String.fromCodePoint(point);
	throw scanner.error(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(written)} is not a Unicode character.`, start);
}
function sequence(scanner) {
	const start = scanner.at;
	const stripsBefore = scanner.text[start + 2] === "~";
	scanner.at += stripsBefore ? 3 : 2;
	const outer = scanner.newlinesMatter;
	scanner.newlinesMatter = false;
	const content = scanner.text[start] === "$" ? {
		kind: "interpolation",
		expression: expression(scanner)
	} : directive(scanner);
	const stripsAfter = scanner.take("~}");
	if (!stripsAfter) {
		if (scanner.sees(":")) throw scanner.expected("`}` (write `$${` for a `${` that is meant for a shell)");
		scanner.close("}", start + 1);
	}
	scanner.newlinesMatter = outer;
	return {
		...content,
		stripsBefore,
		stripsAfter,
		range: scanner.range(start)
	};
}
function directive(scanner) {
	if (scanner.takeKeyword("if")) return {
		kind: "if",
		condition: expression(scanner)
	};
	if (scanner.takeKeyword("for")) return {
		kind: "for",
		head: loopHead(scanner)
	};
	for (const kind of [
		"else",
		"endif",
		"endfor"
	]) if (scanner.takeKeyword(kind)) return { kind };
	throw scanner.expected("`if`, `else`, `endif`, `for` or `endfor` (write `%%{` for a literal `%{`)");
}
// src/hcl/parser/expression.ts
const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*/%]/y;
const PRECEDENCE = {
	"||": 1,
	"&&": 2,
	"==": 3,
	"!=": 3,
	"<": 4,
	"<=": 4,
	">": 4,
	">=": 4,
	"+": 5,
	"-": 5,
	"*": 6,
	"/": 6,
	"%": 6
};
const NUMBER_TOKEN = /\d(?:[\d.]*\d)?(?:\.*[eE][-+]?\d(?:[\d.]*\d)?){0,2}/y;
const NUMBER$1 = /^(\d+(?:\.\d*)?)(?:[eE][-+]?(\d+))?$/;
const LARGEST_EXPONENT = 2 ** 31 - 1;
function expression(scanner) {
	const start = scanner.skip();
	scanner.descend();
	let result = operation(scanner, 1);
	if (scanner.take("?")) {
		const whenTrue = expression(scanner);
		if (!scanner.take(":")) throw scanner.expected("`:` and the value for a false condition");
		const whenFalse = expression(scanner);
		result = {
			kind: "conditional",
			condition: result,
			whenTrue,
			whenFalse,
			range: scanner.range(start)
		};
	}
	scanner.depth--;
	return result;
}
function operation(scanner, weakest) {
	const start = scanner.skip();
	let left = operand(scanner);
	for (;;) {
		const operator = scanner.match(OPERATOR, scanner.next());
		if (operator === void 0 || PRECEDENCE[operator] < weakest) return left;
		scanner.take(operator);
		const right = operation(scanner, PRECEDENCE[operator] + 1);
		left = {
			kind: "binary",
			operator,
			left,
			right,
			range: scanner.range(start)
		};
	}
}
function operand(scanner) {
	const start = scanner.skip();
	const operator = scanner.text[start];
	if (operator !== "-" && operator !== "!") return traversal(scanner, term(scanner, start), start);
	scanner.at++;
	scanner.descend();
	const inner = operand(scanner);
	scanner.depth--;
	return {
		kind: "unary",
		operator,
		operand: inner,
		range: scanner.range(start)
	};
}
function term(scanner, start) {
	switch (scanner.text[start]) {
		case "\"": return assemble(quotedPieces(scanner), scanner.range(start));
		case "<": return assemble(heredocPieces(scanner), scanner.range(start));
		case "[": return tupleLiteral(scanner);
		case "{": return objectLiteral(scanner);
		case "(": return {
			kind: "parentheses",
			inner: enclosed(scanner, start, ")"),
			range: scanner.range(start)
		};
		default: {
			const name = scanner.takeName();
			return name === void 0 ? number(scanner, "a value") : named(scanner, name, start);
		}
	}
}
function enclosed(scanner, open, bracket) {
	const outer = scanner.newlinesMatter;
	scanner.newlinesMatter = false;
	scanner.at = open + 1;
	const inner = expression(scanner);
	scanner.close(bracket, open);
	scanner.newlinesMatter = outer;
	return inner;
}
function number(scanner, what) {
	const start = scanner.next();
	const token = scanner.match(NUMBER_TOKEN, start);
	if (token === void 0) throw scanner.expected(what);
	scanner.at = start + token.length;
	const [, mantissa, exponent] = NUMBER$1.exec(token) ?? [];
	if (mantissa === void 0 || Number(exponent) > LARGEST_EXPONENT && Number(mantissa) !== 0) throw scanner.error(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(token)} is not a number.`, start);
	return {
		kind: "number",
		digits: token.replace(/\.(?=[eE])/, ".0"),
		range: scanner.range(start)
	};
}
function named(scanner, name, start) {
	if (scanner.sees("(") || scanner.sees("::")) return call(scanner, name, start);
	const range = scanner.range(start);
	if (name === "true" || name === "false") return {
		kind: "bool",
		value: name === "true",
		range
	};
	return name === "null" ? {
		kind: "null",
		range
	} : {
		kind: "variable",
		name,
		range
	};
}
function call(scanner, firstName, start) {
	let name = firstName;
	while (scanner.take("::")) name = scanner.shortName(`${name}::${scanner.expectName("a function name after `::`")}`, start);
	const open = scanner.next();
	if (!scanner.take("(")) throw scanner.expected(`\`(\` after the function name ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(name)}`);
	const outer = scanner.newlinesMatter;
	scanner.newlinesMatter = false;
	const args = [];
	let expandLast = false;
	while (!scanner.sees(")")) {
		args.push(expression(scanner));
		expandLast = scanner.take("...");
		if (expandLast || !scanner.take(",")) break;
	}
	scanner.close(")", open, expandLast ? "`)`" : "`,` or `)`");
	scanner.newlinesMatter = outer;
	return {
		kind: "call",
		name,
		args,
		expandLast,
		range: scanner.range(start)
	};
}
function traversal(scanner, root, start) {
	for (let target = root;;) {
		const open = scanner.next();
		if (takeDot(scanner)) target = scanner.take("*") ? attributeSplat(scanner, target, start) : step(scanner, target, start);
		else if (!scanner.take("[")) return target;
		else if (scanner.take("*")) {
			scanner.close("]", open);
			scanner.descend();
			const each = traversal(scanner, {
				kind: "splatItem",
				range: scanner.range(start)
			}, start);
			scanner.depth--;
			return {
				kind: "splat",
				target,
				each,
				range: scanner.range(start)
			};
		} else target = {
			kind: "index",
			target,
			key: enclosed(scanner, open, "]"),
			range: scanner.range(start)
		};
	}
}
function attributeSplat(scanner, target, start) {
	let each = {
		kind: "splatItem",
		range: scanner.range(start)
	};
	while (takeDot(scanner)) each = step(scanner, each, start);
	return {
		kind: "splat",
		target,
		each,
		range: scanner.range(start)
	};
}
function takeDot(scanner) {
	return scanner.sees(".") && !scanner.sees("...") && scanner.take(".");
}
function step(scanner, target, start) {
	const name = scanner.takeName();
	if (name !== void 0) return {
		kind: "attribute",
		target,
		name,
		range: scanner.range(start)
	};
	const key = number(scanner, "an attribute name after `.`");
	if (key.digits.includes(".")) throw scanner.error("Indexes in a row need brackets, as in `a[0][1]`.", start);
	return {
		kind: "index",
		target,
		key,
		range: scanner.range(start)
	};
}
// src/hcl/parser/whole.ts
function wholeExpression(scanner) {
	const result = expression(scanner);
	if (scanner.next() < scanner.text.length) throw scanner.expected("the end of the expression");
	return requireShallow(result);
}
function wholeTemplate(scanner, range) {
	return requireShallow(assemble(barePieces(scanner), range), scanner.depth);
}
function scanString(content, { file, start, end }) {
	const offsets = new Uint32Array(content.length + 1).fill(end);
	for (let at = start + 1, offset = 0; at < end; offset++) {
		offsets[offset] = at;
		at += file.text[at] !== "\\" ? 1 : file.text[at + 1] === "u" ? 6 : 2;
	}
	return new Scanner(file, content, (offset) => offsets[offset] ?? end);
}
// src/hcl/parser/json.ts
const SPACE = /[ \t\r\n]*/y;
const NUMBER = /(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const KEYWORD = /true|false|null/y;
function wholeJson(scanner) {
	const root = value(scanner);
	if (peek(scanner) !== void 0) throw expected(scanner, "the end of the file");
	return root;
}
function decodeString(range) {
	try {
		return JSON.parse((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bt)(range));
	} catch {
		throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i("This JSON string is not closed, or holds a bad escape or a control character.", range);
	}
}
function value(scanner) {
	const first = peek(scanner);
	const start = scanner.at;
	if (first === "\"") return string(scanner);
	if (first === "[") return {
		kind: "tuple",
		items: list(scanner, "]", value),
		range: scanner.range(start)
	};
	if (first === "{") return {
		kind: "object",
		items: list(scanner, "}", member),
		range: scanner.range(start)
	};
	if (first === "-") scanner.at++;
	const digits = scanner.match(NUMBER, scanner.at);
	const token = digits ?? scanner.match(KEYWORD, start);
	if (token === void 0) throw expected(scanner, "a value");
	scanner.at += token.length;
	const range = scanner.range(start);
	if (digits === void 0) return token === "null" ? {
		kind: "null",
		range
	} : {
		kind: "bool",
		value: token === "true",
		range
	};
	const number = {
		kind: "number",
		digits,
		range
	};
	return first === "-" ? {
		kind: "unary",
		operator: "-",
		operand: number,
		range
	} : number;
}
function list(scanner, bracket, item) {
	scanner.at++;
	scanner.descend();
	const items = [];
	while (peek(scanner) !== bracket) {
		if (items.length > 0) expect(scanner, ",", `\`,\` or \`${bracket}\``);
		items.push(item(scanner));
	}
	scanner.at++;
	scanner.depth--;
	return items;
}
function member(scanner) {
	if (peek(scanner) !== "\"") throw expected(scanner, "a name in double quotes");
	const key = string(scanner);
	expect(scanner, ":", "`:`");
	return {
		key,
		value: value(scanner)
	};
}
function string(scanner) {
	const { text, at: start } = scanner;
	let end = start + 1;
	while (end < text.length && text[end] !== "\"" && text[end] !== "\n") end += text[end] === "\\" ? 2 : 1;
	scanner.at = Math.min(end + 1, text.length);
	const range = scanner.range(start);
	const content = decodeString(range);
	if (!/[$%]\{/.test(content)) return literal(content, range);
	try {
		const inner = scanString(content, range);
		inner.depth = scanner.depth;
		inner.parts = scanner.parts;
		return wholeTemplate(inner, range);
	} catch (error) {
		return {
			kind: "template",
			unwrap: false,
			range,
			get parts() {
				throw error;
			}
		};
	}
}
function peek(scanner) {
	scanner.at += scanner.match(SPACE, scanner.at)?.length ?? 0;
	return scanner.text[scanner.at];
}
function expect(scanner, token, what) {
	if (peek(scanner) !== token) throw expected(scanner, what);
	scanner.at++;
}
function expected(scanner, what) {
	return scanner.error(`This is not valid JSON: expected ${what}.`, scanner.at);
}
// src/hcl/json-syntax.ts
const COMMENT_KEY = "//";
function parseJsonBody(file) {
	const scanner = scanFile(file);
	return {
		...bodyOf(wholeJson(scanner), "The file"),
		parts: scanner.parts.count
	};
}
function withBlocks(body, labelCount) {
	if (!body.json) return body;
	const attributes = [];
	const blocks = [body.blocks];
	for (const attribute of body.attributes) {
		const { name, expression, range } = attribute;
		const count = labelCount(name);
		if (count === void 0) attributes.push(attribute);
		else blocks.push(blocksIn(expression, {
			type: name,
			labels: [],
			range
		}, count));
	}
	return {
		...body,
		attributes,
		blocks: blocks.flat()
	};
}
function unquote(expression, body) {
	const { range } = expression;
	if (expression.kind === "tuple") return {
		...expression,
		items: expression.items.map((item) => unquote(item, body))
	};
	if (expression.kind === "object") return {
		...expression,
		items: expression.items.map(({ key, value }) => ({
			key,
			value: unquote(value, body)
		}))
	};
	if (expression.kind === "string") return wholeExpression(scanString(expression.value, range));
	return body.json && expression.kind === "template" && expression.unwrap && expression.parts[0] || expression;
}
function literally(expression, body) {
	if (!body.json) return expression;
	const plain = (inner) => literally(inner, body);
	if (expression.kind === "tuple") return {
		...expression,
		items: expression.items.map(plain)
	};
	if (expression.kind === "object") return {
		...expression,
		items: expression.items.map(({ key, value }) => ({
			key: plain(key),
			value: plain(value)
		}))
	};
	return expression.kind === "string" || expression.kind === "template" ? literal(decodeString(expression.range), expression.range) : expression;
}
function bodyOf(value, owner) {
	const attributes = membersOf(value, owner).map((member) => ({
		name: decodeString(member.key.range),
		expression: member.value,
		range: rangeOf(member)
	})).filter(({ name }) => name !== COMMENT_KEY);
	return {
		range: value.range,
		attributes,
		blocks: [],
		json: true
	};
}
function blocksIn(value, head, labelCount) {
	const owner = `The block ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)([head.type, ...head.labels].join("."))}`;
	if (head.labels.length < labelCount) return membersOf(value, owner).flatMap(({ key, value: inner }) => blocksIn(inner, {
		...head,
		labels: [...head.labels, decodeString(key.range)],
		range: key.range
	}, labelCount));
	if (value.kind === "null") return [];
	return (value.kind === "tuple" ? value.items : [value]).map((item) => ({
		...head,
		body: bodyOf(item, owner)
	}));
}
function membersOf(value, owner) {
	return (value.kind === "tuple" ? value.items : [value]).flatMap((item) => {
		if (item.kind === "object") return item.items;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.$i(`${owner} must be a JSON object, or a list of objects.`, item.range);
	});
}
function rangeOf({ key, value }) {
	return {
		...key.range,
		end: value.range.end
	};
}
// src/hcl/parser/body.ts
function fileBody(scanner) {
	scanner.newlinesMatter = true;
	const content = items(scanner);
	if (scanner.at < scanner.text.length) throw scanner.error("This `}` closes nothing.", scanner.at, scanner.at + 1);
	return {
		range: scanner.range(0),
		...content,
		parts: scanner.parts.count
	};
}
function items(scanner) {
	const attributes = new Map();
	const blocks = [];
	while (scanner.skipLines() < scanner.text.length && scanner.text[scanner.at] !== "}") {
		const start = scanner.at;
		const name = scanner.expectName("an argument or a block");
		if (scanner.takeEquals()) {
			const earlier = attributes.get(name);
			if (earlier) {
				const message = `The argument ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(name)} is already set on line ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(earlier.range).line}.`;
				throw scanner.error(message, start, start + name.length);
			}
			attributes.set(name, attribute(scanner, name, start));
		} else blocks.push(block(scanner, name, start));
		if (!scanner.seesLineEnd()) throw scanner.expected(`a new line after ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(name)}`);
	}
	return {
		attributes: [...attributes.values()],
		blocks
	};
}
function attribute(scanner, name, start) {
	return {
		name,
		expression: requireShallow(expression(scanner), scanner.depth),
		range: scanner.range(start)
	};
}
function block(scanner, type, start) {
	const labels = [];
	while (!scanner.sees("{")) {
		const label = scanner.sees("\"") ? quotedLabel(scanner) : scanner.takeName();
		if (label === void 0) throw scanner.expected(`${labels.length === 0 ? "`=` or " : ""}\`{\` after ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(type)}`);
		scanner.countPart();
		labels.push(label);
	}
	const range = scanner.range(start);
	const open = scanner.skip();
	scanner.at++;
	scanner.descend();
	const content = scanner.seesLineEnd() || scanner.sees("}") ? items(scanner) : singleLine(scanner);
	scanner.close("}", open);
	scanner.depth--;
	return {
		type,
		labels,
		body: {
			range: scanner.range(open),
			...content
		},
		range
	};
}
function singleLine(scanner) {
	const start = scanner.skip();
	const name = scanner.expectName("an argument or a new line");
	const only = scanner.takeEquals() ? attribute(scanner, name, start) : void 0;
	if (only && scanner.sees("}")) return {
		attributes: [only],
		blocks: []
	};
	throw scanner.error("A block on one line holds one argument and then `}`. Start a new line after the `{`.", start);
}
function quotedLabel(scanner) {
	const start = scanner.skip();
	let label = "";
	for (const piece of quotedPieces(scanner)) {
		if (piece.kind !== "text") throw scanner.error("A block label cannot hold `${` or `%{`.", start);
		label += piece.text;
	}
	return label;
}
// src/hcl/parse.ts
function parseHcl(file) {
	return fileBody(scanFile(file));
}
function parseTemplate(file) {
	return wholeTemplate(scanFile(file), {
		file,
		start: 0,
		end: file.text.length
	});
}
// src/tools/terraform/config-files.ts
const CONFIG_ENDINGS = [
	".tf",
	".tf.json",
	".tofu",
	".tofu.json"
];
const LOCK_FILE = ".terraform.lock.hcl";
function isConfigFile(path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(path, CONFIG_ENDINGS) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path).startsWith(".");
}
function configFilesIn(tree, directory) {
	const names = new Set(tree.filesIn(directory).filter(isConfigFile));
	const isShadowed = (name) => /\.tf(\.json)?$/.test(name) && names.has(name.replace(/\.tf(\.json)?$/, ".tofu$1"));
	return [...names].filter((name) => !isShadowed(name)).map((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name));
}
const parsed = new Map();
const MOST_PARTS_KEPT = 1e5;
let partsKept = 0;
function parseConfigFile(source) {
	const outcome = parsed.get(source) ?? remember(source);
	if (outcome instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i) throw outcome;
	return outcome;
}
function remember(source) {
	for (const [old, outcome] of parsed) {
		if (partsKept <= MOST_PARTS_KEPT) break;
		partsKept -= partsOf(outcome);
		parsed.delete(old);
	}
	const outcome = parse(source);
	parsed.set(source, outcome);
	partsKept += partsOf(outcome);
	return outcome;
}
function parse(source) {
	try {
		return source.path.endsWith(".json") ? parseJsonBody(source) : parseHcl(source);
	} catch (error) {
		if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i) return error;
		throw error;
	}
}
function partsOf(outcome) {
	return outcome instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i ? 1 : outcome.parts ?? 1;
}
const VAR_FILE_ENDINGS = [".tfvars", ".tfvars.json"];
function isLoadedUnasked(name) {
	return /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name);
}
// src/core/closure.ts
function closure(starts, next) {
	const reached = new Set(starts);
	for (const item of reached) for (const each of next(item)) reached.add(each);
	return reached;
}
// src/tools/terraform/guarded-types.ts
const KUBERNETES_PREFIXES = [
	"kubernetes_",
	"kubectl_",
	"helm_release",
	"helmfile_release",
	"k8s_",
	"kustomization_",
	"kubevirt_",
	"carvel_kapp",
	"flux_bootstrap_git",
	"argocd_application",
	"rancher2_app",
	"rancher2_namespace"
];
const KUBERNETES_PROVIDERS = [
	"kubernetes",
	"helm",
	"kubectl"
];
const CODER_TYPES = [
	"coder_agent",
	"coder_workspace",
	"coder_workspace_owner",
	"coder_parameter"
];
const DISK_TYPES = [
	"alicloud_disk",
	"alicloud_ecs_disk",
	"aws_ebs_volume",
	"aws_efs_file_system",
	"aws_lightsail_disk",
	"azurerm_managed_disk",
	"azurerm_storage_share",
	"civo_volume",
	"digitalocean_volume",
	"docker_volume",
	"exoscale_block_storage_volume",
	"fly_volume",
	"google_compute_disk",
	"google_compute_region_disk",
	"google_filestore_instance",
	"harvester_volume",
	"hcloud_volume",
	"ibm_is_volume",
	"incus_storage_volume",
	"incus_volume",
	"libvirt_volume",
	"linode_volume",
	"lxd_volume",
	"nomad_csi_volume",
	"nomad_dynamic_host_volume",
	"nomad_external_volume",
	"oci_core_volume",
	"openstack_blockstorage_volume_v2",
	"openstack_blockstorage_volume_v3",
	"scaleway_block_volume",
	"scaleway_instance_volume",
	"upcloud_storage",
	"vsphere_virtual_disk",
	"vultr_block_storage",
	"yandex_compute_disk"
];
const MACHINE_TYPES = [
	"alicloud_instance",
	"aws_instance",
	"aws_lightsail_instance",
	"aws_spot_instance_request",
	"azurerm_linux_virtual_machine",
	"azurerm_virtual_machine",
	"azurerm_windows_virtual_machine",
	"civo_instance",
	"digitalocean_droplet",
	"exoscale_compute_instance",
	"google_compute_instance",
	"google_compute_instance_from_machine_image",
	"google_compute_instance_from_template",
	"hcloud_server",
	"ibm_is_instance",
	"incus_instance",
	"linode_instance",
	"lxd_container",
	"lxd_instance",
	"oci_core_instance",
	"openstack_compute_instance_v2",
	"proxmox_lxc",
	"proxmox_virtual_environment_container",
	"proxmox_virtual_environment_vm",
	"proxmox_vm_qemu",
	"scaleway_instance_server",
	"upcloud_server",
	"vsphere_virtual_machine",
	"vultr_instance",
	"yandex_compute_instance"
];
const CODER_REGISTRY = /^(git::)?(https:\/\/)?((\w+\.)?registry\.coder\.com\/|github\.com\/coder\/(modules|registry)\b)/;
function isKubernetesType(type) {
	return KUBERNETES_PREFIXES.some((prefix) => type.startsWith(prefix));
}
function isHelmRelease(declaration) {
	return "type" in declaration && declaration.mode === "resource" && declaration.type === "helm_release";
}
function isCoderRegistry(source) {
	return CODER_REGISTRY.test(source);
}
// src/tools/terraform/remote/module-source.ts
const PUBLIC_REGISTRY = "registry.terraform.io";
const REGISTRY = /^(?:([\w-]+(?:\.[\w-]+)+(?::\d+)?)\/)?(\w[\w-]*\/\w[\w-]*\/[0-9a-z]+)$/;
const FORGE = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/;
const ARCHIVE = /\.(zip|tar|tar\.gz|tgz)$/;
function isLocalSource(source) {
	return /^(\.\.?([/\\]|$)|\/)/.test(source);
}
function parseModuleSource(text, constraint) {
	const [, forced, location = "", search = ""] = /^(?:(\w+)::)?([^?]*)(?:\?(.*))?$/s.exec(text) ?? [];
	const [, address = "", inner = ""] = /^((?:\w+:\/\/)?.*?)(?:\/\/(.*))?$/s.exec(location) ?? [];
	const parameters = new URLSearchParams(search);
	const make = (kind, at, version, above = "") => {
		const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join(".", above, inner).replace(/\/$/, "");
		const query = search.replace(/(^|&)(archive|checksum)=[^&]*/g, "").replace(/^&/, "");
		return {
			kind,
			address: at,
			folder,
			version: version || void 0,
			query: kind === "archive" ? query : ""
		};
	};
	const [, repository, below] = FORGE.exec(address) ?? [];
	if (repository !== void 0) return make("git", repository, parameters.get("ref"), below);
	if (forced === "git" || !forced && address.startsWith("git@")) return make("git", address, parameters.get("ref"));
	if (forced && !/^https?$/.test(forced)) return make("unsupported", `${forced}::${address}`);
	const [, host = PUBLIC_REGISTRY, name] = REGISTRY.exec(address) ?? [];
	if (name !== void 0) return make("registry", `${host.toLowerCase()}/${name}`, constraint);
	if (address.startsWith("oci://")) return make("oci", address, parameters.get("digest") ?? parameters.get("tag"));
	return make(/^https?:\/\//.test(address) && (ARCHIVE.test(address) || parameters.has("archive")) ? "archive" : "unsupported", address);
}
function showModuleSource({ address, folder, version }) {
	const place = address.replace(`${PUBLIC_REGISTRY}/`, "") + (folder === "." ? "" : `//${folder}`);
	return version === void 0 ? place : `${place} ${version}`;
}
function providerOf({ kind, address }) {
	return kind === "registry" ? address.slice(address.lastIndexOf("/") + 1) : void 0;
}
// src/tools/terraform/find/outline.ts
const GUARDED_HINTS = [
	...KUBERNETES_PREFIXES,
	...KUBERNETES_PROVIDERS,
	...CODER_TYPES
];
const LOCAL_SOURCE = /^\.\.?(?:[/\\]|$)/;
const WORTH_PARSING = new RegExp([
	"module",
	...GUARDED_HINTS,
	...DISK_TYPES,
	"\\\\u",
	"\\0"
].join("|"));
const LABEL_COUNTS = new Map([
	["terraform", 0],
	["module", 1],
	["provider", 1],
	["resource", 2],
	["data", 2]
]);
function isGuarded(outlines) {
	const has = (fact) => outlines.some((outline) => outline[fact]);
	return has("declaresKubernetes") || has("declaresCoder") && has("declaresDisk") || has("callsRemoteModule") && (has("declaresCoder") || has("usesKubernetesProvider"));
}
function seemsKubernetes(tree, path) {
	return /^resource "kubernetes_/m.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "");
}
function outlineOf(tree, path) {
	const source = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path));
	if (!source) return {
		localSources: [],
		declaresKubernetes: true
	};
	if (!WORTH_PARSING.test(source.text)) return { localSources: [] };
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => parsedOutline(parseConfigFile(source))) ?? guessedOutline(source.text);
}
function parsedOutline(body) {
	const { blocks } = withBlocks(body, (name) => LABEL_COUNTS.get(name));
	const labelsOf = (kind) => blocks.flatMap(({ type, labels: [label = ""] }) => type === kind ? label : []);
	const sources = blocks.flatMap(sourceOf);
	const resources = labelsOf("resource");
	const remoteSources = sources.filter((source) => source !== "" && !LOCAL_SOURCE.test(source));
	const providers = [
		...labelsOf("provider"),
		...blocks.flatMap(requiredProviders),
		...remoteSources.flatMap((source) => providerOf(parseModuleSource(source)) ?? [])
	];
	return {
		localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
		remoteSources,
		declaresKubernetes: resources.some(isKubernetesType),
		declaresCoder: [...resources, ...labelsOf("data")].some((type) => CODER_TYPES.includes(type)),
		declaresDisk: resources.some((type) => DISK_TYPES.includes(type)),
		usesKubernetesProvider: providers.some((name) => KUBERNETES_PROVIDERS.includes(name)),
		callsRemoteModule: sources.some((source) => !LOCAL_SOURCE.test(source) && !isCoderRegistry(source))
	};
}
function sourceOf({ type, body }) {
	const attribute = type === "module" ? body.attributes.find(({ name }) => name === "source") : void 0;
	const source = attribute && literally(attribute.expression, body);
	return source ? [source.kind === "string" ? source.value : ""] : [];
}
function requiredProviders({ type, body }) {
	if (type !== "terraform") return [];
	return withBlocks(body, (name) => name === "required_providers" ? 0 : void 0).blocks.filter((block) => block.type === "required_providers").flatMap((block) => block.body.attributes.map(({ name }) => name));
}
function guessedOutline(text) {
	const letters = text.replaceAll("\0", "");
	const sources = [...letters.matchAll(/\bsource"?\s*[=:]\s*"([^"\n]*)/g)].map(([, source = ""]) => source);
	const words = letters.split(/\W+/);
	return {
		localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
		declaresKubernetes: words.some(isKubernetesType),
		declaresCoder: words.some((word) => CODER_TYPES.includes(word)),
		declaresDisk: words.some((word) => DISK_TYPES.includes(word))
	};
}
// src/tools/terraform/find/module-graph.ts
const RELATIVE_PATH = /"(\.\.?(?:[/\\][^"\n]*)?)"/g;
const DEMONSTRATION = /^[._]?(examples?|tests?|testdata|fixtures?|e2e)$/i;
const pathsMentionedIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)(({ path, text }) => [...text.matchAll(RELATIVE_PATH)].flatMap(([, source = ""]) => pathOf(path, source) ?? []));
var ModuleGraph = class {
	#tree;
	#mentions = new Map();
	#callers = new Map();
	constructor(tree) {
		this.#tree = tree;
		const files = tree.grep([
			"\"./",
			"\"../",
			"\"..\"",
			"\".\\",
			"\"..\\"
		], CONFIG_ENDINGS).filter(isConfigFile);
		tree.prefetch(files);
		for (const file of files) {
			const source = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file));
			for (const path of source ? pathsMentionedIn(source) : []) for (const place of placesOn(tree, path)) this.#mentions.set(place, (this.#mentions.get(place) ?? new Set()).add(file));
		}
	}
	withCallers(places) {
		return closure(places, (place) => this.#callersOf(place));
	}
	isCalled(directory) {
		return this.#callersOf(directory).length > 0;
	}
	isRoot(directory) {
		const users = (callee) => this.#callersOf(callee).filter((each) => !demonstrates$1(each, callee));
		return [...closure([directory], users)].every((user) => closure([user], users).has(directory));
	}
	#callersOf(place) {
		const callers = this.#callers.get(place) ?? [...this.#mentions.get(place) ?? []].filter((file) => calleesOf(this.#tree, file).includes(place)).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn);
		this.#callers.set(place, callers);
		return callers;
	}
};
function bearsKubernetes(tree, directory) {
	return configFilesIn(tree, directory).some((file) => seemsKubernetes(tree, file)) || isGuardedRoot(tree, directory);
}
function isGuardedRoot(tree, directory) {
	return isGuarded(filesWithModules(tree, directory).map((file) => outlineOf(tree, file)));
}
function callsUnlabelledModule(tree, directory) {
	return filesWithModules(tree, directory).flatMap((file) => outlineOf(tree, file).remoteSources ?? []).some((source) => !isCoderRegistry(source) && providerOf(parseModuleSource(source)) === void 0);
}
function filesWithModules(tree, directory) {
	return [...closure([directory], (each) => configFilesIn(tree, each).flatMap((file) => calleesOf(tree, file)))].flatMap((each) => configFilesIn(tree, each));
}
function calleesOf(tree, file) {
	return outlineOf(tree, file).localSources.flatMap((source) => pathOf(file, source) ?? []).flatMap((path) => placesOn(tree, path));
}
function pathOf(file, source) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file), source.replaceAll("\\", "/"));
}
function placesOn(tree, path) {
	const { links, real } = tree.route(path);
	return real === void 0 ? [...links] : [...links, real];
}
function demonstrates$1(caller, callee) {
	const calleeNames = callee.split("/");
	return DEMONSTRATION.test(caller.split("/").find((name, index) => name !== calleeNames[index]) ?? "");
}
// src/tools/manifests/other-readers.ts
const COMMENT = /^[ \t]*(#|\/\/).*|^[ \t]*\/\*[\s\S]*?\*\//gm;
const TERRAFORM_PATH = /(fileset\s*\(\s*)?"(\$\{path\.(?:module|root|cwd)\}\/|\.\/)?((?:\$\{[^{}\n]*\}|[^"\s$])+)"/g;
const CHART_PATH = /"([^"\s{}]+)"/g;
function isReadByOtherTool(tree, directory) {
	const files = tree.filesIn(directory).filter(isManifestName).map((name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name));
	return [directory, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(directory)].some((owner) => {
		const isNamedIn = (globs) => globs.flatMap((glob) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(owner, glob) ?? []).some((glob) => glob !== owner && files.some((file) => covers(glob, file)));
		if (chartFileIn(tree, owner)) {
			if (/^(templates|crds|charts)(\/|$)/.test(node_path__WEBPACK_IMPORTED_MODULE_3__.posix.relative(owner, directory))) return true;
			if (isNamedIn(pathsInChart(tree, owner))) return true;
		}
		return isNamedIn(pathsInTerraform(tree, owner)) && bearsKubernetes(tree, owner);
	});
}
function pathsInChart(tree, chart) {
	const templates = tree.filesBelow((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, "templates"));
	tree.prefetch(templates);
	const readers = templates.map((path) => textOf(tree, path)).filter((text) => text.includes(".Files"));
	const values = readers.length > 0 ? textOf(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(chart, "values.yaml")).match(/[\w*.-]+\/[\w*./-]+/g) ?? [] : [];
	return [...readers.flatMap((text) => [...text.matchAll(CHART_PATH)].map(([, path = ""]) => path.replace(/%[sv]/g, "*"))).filter((path) => /^\w[^/]*\/|\.(ya?ml|json)$/.test(path)), ...values];
}
function pathsInTerraform(tree, module) {
	return configFilesIn(tree, module).flatMap((file) => [...textOf(tree, file).replace(COMMENT, "").matchAll(TERRAFORM_PATH)].flatMap(([, listed, start, path = ""]) => {
		const glob = path.replace(/\$\{[^{}]*\}|%s/g, "*");
		return (listed || start || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(glob, MANIFEST_ENDINGS) || /^[\w.-]+\/.*\*/.test(glob)) && !/^\*+$/.test(glob) ? [glob] : [];
	}));
}
function textOf(tree, path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "";
}
// src/tools/manifests/find-directories.ts
const yamlFinder = {
	renderer: "yaml",
	ownFiles: (tree, directory) => chartFileIn(tree, directory) || kustomizationIn(tree, directory) ? [] : manifestFilesIn(tree, directory),
	all: (tree) => directoriesOf(tree, tree.grep(["apiVersion"], MANIFEST_ENDINGS)),
	async touched({ base, head, changed }) {
		const links = [...base.links(), ...head.links()].filter((link) => changed.has(head.route(link).real ?? link));
		const paths = [...changed, ...links].filter(isManifestName);
		if (paths.length === 0) return {
			base: [],
			head: []
		};
		const [before, after] = [await directoriesOf(base, paths), await directoriesOf(head, paths)];
		const grown = after.filter((path) => yamlFinder.ownFiles(base, path).length > 0);
		return {
			base: [...new Set([...before, ...grown])],
			head: after
		};
	}
};
async function directoriesOf(tree, files) {
	const named = files.filter((file) => isManifestName(file) && !isDownloaded(file));
	const free = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(named, _main_js__WEBPACK_IMPORTED_MODULE_1__.cn)].filter(([directory]) => !chartFileIn(tree, directory) && !kustomizationIn(tree, directory) && !isReadByOtherTool(tree, directory));
	tree.prefetch(free.flatMap(([, own]) => own));
	const directories = free.filter(([, own]) => own.some((file) => seemsManifest(tree, file))).map(([each]) => each);
	const graph = directories.length > 0 ? await kustomizeGraphOf(tree) : void 0;
	return directories.filter((directory) => !graph?.usersOf(manifestFilesIn(tree, directory)).size);
}
// src/tools/moved-templates.ts
const LEAST_SIMILARITY = .5;
function findMoves(finder, pair, gone, added) {
	const movedFrom = new Map();
	if (gone.length === 0 || added.length === 0) return movedFrom;
	const [olds, news] = [contentsOf(finder, pair.base, gone), contentsOf(finder, pair.head, added)];
	for (const needsSameName of [true, false]) {
		const matches = [...olds].flatMap((from) => [...news].filter((to) => !needsSameName || to.name === from.name).map((to) => ({
			from,
			to,
			score: similarity(from.lines, to.lines)
		})).filter(({ score }) => score >= LEAST_SIMILARITY)).sort((a, b) => b.score - a.score);
		for (const { from, to } of matches) {
			if (!olds.has(from) || !news.delete(to)) continue;
			olds.delete(from);
			movedFrom.set(to.path, from.path);
		}
	}
	return movedFrom;
}
function contentsOf(finder, tree, directories) {
	const filesOf = finder.movingFiles ?? finder.ownFiles;
	tree.prefetch(directories.flatMap((path) => filesOf(tree, path)));
	return new Set(directories.toSorted().map((path) => {
		const lines = filesOf(tree, path).map((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file))?.text ?? "").flatMap((text) => text.replace(/[ \t\r]+/g, "").split("\n"));
		return {
			path,
			name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path),
			lines: new Set(lines.filter((line) => /\w/.test(line)))
		};
	}));
}
function similarity(a, b) {
	let shared = 0;
	for (const line of a) if (b.has(line)) shared++;
	return 2 * shared / (a.size + b.size);
}
// src/tools/terraform/find/backend-files.ts
const BACKEND_FILE = /\.tfbackend$|(^|[-._/])backends?([-._][^/]{0,80})?(\/[^/]{0,80})?\.(hcl|conf|config|tfvars)$/i;
function rootConfiguredBy(tree, file) {
	if (!BACKEND_FILE.test(file) || isDownloaded(file)) return void 0;
	const root = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(file).find((directory) => configFilesIn(tree, directory).length > 0);
	return root !== void 0 && BACKEND_FILE.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ln)(root, file)) ? root : void 0;
}
function backendFilesOf(tree, root) {
	return tree.filesBelow(root).filter((file) => rootConfiguredBy(tree, file) === root);
}
// src/tools/terraform/find/file-readers.ts
const CALL_HINTS = [
	"file(",
	"file (",
	"fileset",
	"fileexists",
	"filebase64",
	"filemd5",
	"filesha"
];
const READING_TYPES = [
	"kubectl_path_documents",
	"kubectl_filename_list",
	"\"local_file\"",
	"\"local_sensitive_file\""
];
const READ = /\b(templatefile|file(?:set|exists|base64\w*|md5|sha\d+)?)\s*\(\s*(?:"(\$\{path\.module\}\/)?([^"$%\\]*)"\s*[,)])?/g;
function readersOf(tree, graph, isChanged) {
	const files = tree.grep([...CALL_HINTS, ...READING_TYPES], CONFIG_ENDINGS).filter(isConfigFile);
	tree.prefetch(files);
	const reads = files.flatMap((file) => readsIn(tree, graph, file));
	tree.prefetch(reads.flatMap(({ isTemplate, path }) => isTemplate && path !== void 0 ? path : []));
	const readsFurther = (path) => textAt$1(tree, path).search(READ) !== -1;
	return reads.filter(({ path, isTemplate }) => path === void 0 || isChanged(path) || isTemplate && readsFurther(path)).map(({ directory }) => directory);
}
function readsIn(tree, graph, file) {
	const directory = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file);
	const text = textAt$1(tree, file);
	if (READING_TYPES.some((type) => text.includes(type))) return [{
		directory,
		isTemplate: false,
		path: void 0
	}];
	return [...text.matchAll(READ)].map(([, name, fromModule, written]) => {
		const path = written !== void 0 && name !== "fileset" && (fromModule || !graph.isCalled(directory)) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(directory, written) : void 0;
		return {
			directory,
			isTemplate: name === "templatefile",
			path
		};
	});
}
function textAt$1(tree, path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "";
}
// src/tools/terraform/find/linked-files.ts
const ROOT_BLOCK = /^[ \t]*(resource|module|backend|cloud)\b/m;
function isLinkLibrary(tree, directory) {
	const lent = linkedFromElsewhere(tree);
	const files = configFilesIn(tree, directory);
	if (!files.some((path) => lent.has(path))) return false;
	const showsRoot = (path) => path.endsWith(".json") || ROOT_BLOCK.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "");
	const values = tree.filesIn(directory).flatMap((name) => isLoadedUnasked(name) || name === ".terraform.lock.hcl" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, name) : []);
	return [...files.filter(showsRoot), ...values].every((path) => lent.has(path));
}
const linkedFromElsewhere = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => {
	const targets = tree.links().flatMap((link) => {
		const { real } = tree.route(link);
		return real === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(real) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(link) ? [] : real;
	});
	return new Set(targets);
});
// src/tools/terraform/find/pushed-files.ts
const NOTABLE_BYTES = 32768;
function uploadedPaths(tree, directory) {
	return tree.filesBelow(directory).filter((path) => !whyLeftOut(tree, directory, path));
}
function whyLeftOut(tree, directory, path) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(path, directory)) return "everything outside the template's directory";
	const relative = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ln)(directory, path);
	const isHidden = (name) => name.startsWith(".") && name !== ".terraform.lock.hcl";
	if (relative.split("/").some(isHidden)) return "files and directories whose names start with a dot";
	if (relative.includes(".tfstate")) return "state files";
	if (/(^terraform|\.auto)\.tfvars(\.json)?$/.test(relative)) return "variables files";
	return tree.route(path).links.length > tree.route(directory).links.length ? "symbolic links" : void 0;
}
function mentionsAgent(tree, directory) {
	return filesWithModules(tree, directory).some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text.includes("coder_agent"));
}
function templatesUploading({ head, changed }) {
	const others = [...changed].filter((path) => !isConfigFile(path) && head.has(path));
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(others.flatMap((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(path).map((directory) => ({
		path,
		directory
	}))), ({ directory }) => directory)].flatMap(([directory, files]) => {
		if (configFilesIn(head, directory).length === 0 || !mentionsAgent(head, directory)) return [];
		const paths = files.map(({ path }) => path).filter((path) => !whyLeftOut(head, directory, path));
		head.prefetch(paths);
		return paths.reduce((sum, path) => sum + ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => head.bytes(path))?.length ?? NOTABLE_BYTES), 0) >= NOTABLE_BYTES || paths.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path) === ".terraform.lock.hcl") ? [directory] : [];
	});
}
// src/tools/terraform/find/terragrunt.ts
const UNIT_FILE = "terragrunt.hcl";
const NAMED_FILE = /(?<![\w./-])[\w./-]*\w\.(?:hcl|ya?ml|json|tfvars)(?=")/g;
const SOURCE = /^[ \t]*source\s*=\s*"(.*)"/gm;
const PROVIDER = new RegExp(`provider\\s+\\\\?"(${KUBERNETES_PROVIDERS.join("|")})\\b`);
function touchedUnits(tree, changed) {
	if (![...changed].some((path) => /\.(hcl|ya?ml|json|tfvars)$/.test(path))) return [];
	const files = tree.grep(["{"], [UNIT_FILE]).filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path) === "terragrunt.hcl" && !isDownloaded(path));
	tree.prefetch(files);
	const units = files.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn);
	const parents = new Set(units.flatMap(_main_js__WEBPACK_IMPORTED_MODULE_1__.nn));
	return units.filter((unit) => (!parents.has(unit) || configFilesIn(tree, unit).length > 0 || /^[ \t]*include\b/m.test(unitText(tree, unit))) && filesOfUnit(tree, unit).some((file) => changed.has(file)) && mayDeployObjects(tree, unit));
}
function filesOfUnit(tree, unit) {
	const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(unit, UNIT_FILE);
	if (!tree.has(own)) return [];
	const read = (file) => {
		const text = file.endsWith(".hcl") ? textAt(tree, file) : "";
		return [.../find_in_parent_folders\(\s*\)/.test(text) ? [`../${UNIT_FILE}`] : [], ...text.match(NAMED_FILE) ?? []].flatMap((name) => placesFor(unit, name).find((path) => tree.has(path)) ?? []);
	};
	return [...closure([own], read)];
}
function mayDeployObjects(tree, unit) {
	const text = filesOfUnit(tree, unit).filter((file) => file.endsWith(".hcl")).map((file) => textAt(tree, file)).join("\n");
	if (text === "") return false;
	const sources = [...text.matchAll(SOURCE)].map(([, source = ""]) => source);
	const modules = sources.flatMap((source) => {
		const path = source.replace(/^.*\}/, "").replace(/^.*\.git\/\/|\?.*/g, "");
		return placesFor(unit, path).find((place) => path !== "" && configFilesIn(tree, place).length > 0) ?? [];
	});
	if ([unit, ...modules].some((directory) => bearsKubernetes(tree, directory))) return true;
	return PROVIDER.test(text) || modules.length === 0 && sources.some((source) => /k8s|kube|helm/i.test(source));
}
function placesFor(unit, path) {
	return [unit, ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(unit)].flatMap((start) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(start, path.replace(/^\/+/, "")) ?? []);
}
function unitText(tree, unit) {
	return textAt(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(unit, UNIT_FILE));
}
function textAt(tree, path) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "";
}
// src/tools/terraform/find/var-files.ts
const NOT_DEPLOYED_FILE = /(^|[-._])(backend|examples?|samples?|template|tpl|dist)[-._]/i;
const NOT_DEPLOYED_FOLDER = /^[._]?(backends?|examples?|tests|testdata|fixtures?)$/i;
function varFilesOf(tree, root) {
	return varFilesIn(tree).filter((file) => rootsUsing(tree, file).includes(root));
}
const varFilesIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => {
	const files = tree.grep([
		"=",
		":",
		"#",
		"{"
	], VAR_FILE_ENDINGS).toSorted();
	tree.prefetch(files);
	return files;
});
const knownUsers = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((_) => new Map());
function rootsUsing(tree, file) {
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(file, VAR_FILE_ENDINGS) || isDownloaded(file) || NOT_DEPLOYED_FILE.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(file))) return [];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(knownUsers(tree), file, () => likelyRoots(tree, file).filter((root) => !demonstrates(file, root)));
}
function likelyRoots(tree, file) {
	const above = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(file).find((directory) => configFilesIn(tree, directory).length > 0);
	const isBeside = above === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file);
	if (!tree.has(file) || isBeside && isLoadedUnasked((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(file))) return [];
	const keys = keysOf$1(tree, file);
	const declaredBy = (directory) => {
		const names = variablesIn(tree, directory);
		return keys.filter((key) => names.has(key));
	};
	if (above !== void 0 && declaredBy(above).length === keys.length) return [above];
	if (isBeside) return declaredBy(above).length > 0 ? [above] : [];
	const candidates = rootsWithVariables(tree).map((root) => ({
		root,
		declared: declaredBy(root),
		closeness: closeness(file, root)
	})).filter(({ declared }) => declared.length > 0).sort((a, b) => b.declared.length - a.declared.length || b.closeness - a.closeness);
	const [best] = candidates;
	return candidates.filter(({ declared, closeness }) => declared.every((key) => best?.declared.includes(key)) ? declared.length === best?.declared.length && closeness === best.closeness : closeness >= (best?.closeness ?? 0)).map(({ root }) => root);
}
function closeness(file, root) {
	const names = new Set([
		...file.split("/"),
		...file.split(/[/.]/),
		...file.split(/[-/._]/)
	]);
	return root.split("/").filter((name) => names.has(name)).length;
}
function demonstrates(file, root) {
	const shared = root.split("/");
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file).split("/").some((name, index) => name !== shared[index] && NOT_DEPLOYED_FOLDER.test(name));
}
function keysOf$1(tree, file) {
	const source = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file));
	if (!source) return [];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => parseConfigFile(source).attributes.map(({ name }) => name)) ?? [...source.text.matchAll(/^ {0,2}"?([\w-]+)"?\s*[=:]/gm)].map(([, key = ""]) => key);
}
const knownVariables = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((_) => new Map());
function variablesIn(tree, directory) {
	const namesIn = (path) => {
		const declaration = path.endsWith(".json") ? /"([\w-]+)"\s*:\s*[[{]/g : /^[ \t]*variable\s+"?([\w-]+)/gm;
		return [...((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "").matchAll(declaration)].map(([, name = ""]) => name);
	};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(knownVariables(tree), directory, () => new Set(configFilesIn(tree, directory).flatMap(namesIn)));
}
const rootsWithVariables = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => {
	const files = tree.grep(["variable"], CONFIG_ENDINGS).filter((path) => isConfigFile(path) && !isDownloaded(path));
	const directories = [...new Set(files.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn))];
	tree.prefetch(directories.flatMap((directory) => configFilesIn(tree, directory)));
	const graph = new ModuleGraph(tree);
	return directories.filter((directory) => graph.isRoot(directory));
});
// src/tools/terraform/find/find-roots.ts
const terraformFinder = {
	renderer: "terraform",
	ownFiles(tree, directory) {
		const files = configFilesIn(tree, directory);
		return files.length === 0 && tree.filesIn(directory).includes("terragrunt.hcl") ? [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(directory, UNIT_FILE)] : files;
	},
	movingFiles: (tree, directory) => [...terraformFinder.ownFiles(tree, directory), ...filesWithModules(tree, directory)],
	hasMovedOut({ base, head, changed }, directory) {
		if (!configFilesIn(base, directory).some((file) => changed.has(file))) return false;
		if (!hasBackend(base, directory) || hasBackend(head, directory)) return false;
		const callers = [...new ModuleGraph(head).withCallers([directory])].filter((each) => hasBackend(head, each));
		return callers.length === 1 && callers.every((each) => configFilesIn(base, each).length === 0);
	},
	async all(tree) {
		const graph = new ModuleGraph(tree);
		const mentioning = tree.grep(GUARDED_HINTS, CONFIG_ENDINGS).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn);
		return rootsAmong(tree, graph, graph.withCallers(mentioning)).filter((path) => bearsKubernetes(tree, path));
	},
	async touched(pair, settings) {
		const { base, head, changed } = pair;
		const graph = new ModuleGraph(head);
		const places = graph.withCallers([...changedPlaces(pair, graph), ...templatesUploading(pair)]);
		for (const root of await usersOfVarFiles(pair, settings)) places.add(root);
		for (const root of [...changed].flatMap((file) => rootConfiguredBy(head, file) ?? [])) places.add(root);
		const units = [...touchedUnits(base, changed), ...touchedUnits(head, changed)];
		for (const tree of [base, head]) tree.prefetch([...places].flatMap((place) => configFilesIn(tree, place)));
		const matters = (path) => [head, base].some((tree) => bearsKubernetes(tree, path) || callsUnlabelledModule(tree, path)) || mentionsAgent(head, path);
		const touchedIn = (tree) => {
			const roots = places.size === 0 ? [] : rootsAmong(tree, tree === head ? graph : new ModuleGraph(tree), places);
			const unitsHere = units.filter((unit) => tree.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.on)(unit, UNIT_FILE)));
			return [...new Set([...roots.filter(matters), ...unitsHere])];
		};
		return {
			base: touchedIn(base),
			head: touchedIn(head)
		};
	}
};
function isTerraformFile(path) {
	return isConfigFile(path) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(path, VAR_FILE_ENDINGS);
}
function changedPlaces({ base, head, changed }, graph) {
	const isChanged = (path) => {
		const { links, real = path } = head.route(path);
		return changed.has(real) || links.some((link) => changed.has(link));
	};
	const links = [...base.links(), ...head.links()].filter(isChanged);
	const ownFiles = [...changed, ...links].filter((path) => isTerraformFile(path));
	const readers = [...changed].every(isConfigFile) ? [] : readersOf(head, graph, isChanged);
	return [
		...ownFiles.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.cn),
		...links,
		...readers
	];
}
async function usersOfVarFiles({ base, head, changed }, settings) {
	const files = [...changed].filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(path, VAR_FILE_ENDINGS));
	if (files.length === 0) return [];
	if (settings.templates.flatMap(([, { values = [], valueSets }]) => [values, ...valueSets?.values() ?? []]).flat().some((file) => files.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(file)))) return terraformFinder.all(head);
	return files.flatMap((file) => [...rootsUsing(base, file), ...rootsUsing(head, file)]);
}
function rootsAmong(tree, graph, places) {
	const directories = [...places].filter((path) => !isDownloaded(path) && tree.route(path).real === path && configFilesIn(tree, path).length > 0);
	tree.prefetch(directories.flatMap((path) => configFilesIn(tree, path)));
	return directories.filter((path) => graph.isRoot(path) && !isLinkLibrary(tree, path));
}
function hasBackend(tree, directory) {
	return configFilesIn(tree, directory).map((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file))?.text ?? "").some((text) => /^[ \t]*(backend\s+"|cloud\s*\{)/m.test(text));
}
// src/tools/find-templates.ts
const MANIFEST_FINDERS = [
	helmFinder,
	kustomizeFinder,
	yamlFinder
];
const FINDERS = [terraformFinder, ...MANIFEST_FINDERS];
async function findTemplates(pair, settings, named) {
	if (named.length > 0) {
		const templates = await Promise.all(named.map((path) => namedTemplate(pair, settings, path)));
		return sorted([...new Map(templates.map((template) => [template.path, template])).values()]);
	}
	if (pair.changed.size === 0) return [];
	const finders = [...pair.changed].every(isTerraformFile) ? [terraformFinder] : FINDERS;
	return sorted(withConversions((await Promise.all(finders.map((finder) => touchedTemplates(finder, pair, settings)))).flat(), pair).filter(({ path, basePath = path }) => isIncluded(settings, path) || isIncluded(settings, basePath)));
}
async function allTemplates(tree, settings) {
	return sorted((await Promise.all(FINDERS.map(async (finder) => (await finder.all(tree)).map((path) => inPlace(finder.renderer, path))))).flat().filter(({ path }) => isIncluded(settings, path)));
}
function definingFiles(tree, renderer, directory) {
	const files = FINDERS.find((finder) => finder.renderer === renderer)?.ownFiles(tree, directory) ?? [];
	return renderer === "yaml" ? [...files] : files.slice(0, 1);
}
function manifestRendererOf(tree, directory) {
	return MANIFEST_FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
}
function withConversions(templates, { base, head }) {
	const converted = templates.map((template) => {
		const { renderer, path, basePath = path } = template;
		const now = renderer !== "terraform" && manifestRendererOf(base, path) && manifestRendererOf(head, path);
		return now && basePath === path ? inPlace(now, path) : template;
	});
	return [...new Map(converted.map((template) => [`${template.renderer} ${template.path}`, template])).values()];
}
async function touchedTemplates(finder, pair, settings) {
	const { renderer } = finder;
	const touched = await finder.touched(pair, settings);
	const before = new Set(touched.base);
	const kept = touched.base.filter((path) => holds(finder, pair.head, path) && !finder.hasMovedOut?.(pair, path));
	const gone = touched.base.filter((path) => !kept.includes(path));
	const added = touched.head.filter((path) => !before.has(path));
	const movedFrom = findMoves(finder, pair, gone, added);
	const followed = new Set(movedFrom.values());
	return [
		...kept.map((path) => inPlace(renderer, path)),
		...added.map((path) => ({
			renderer,
			path,
			basePath: movedFrom.get(path),
			removed: false
		})),
		...gone.filter((path) => !followed.has(path)).map((path) => ({
			...inPlace(renderer, path),
			removed: true
		}))
	];
}
async function namedTemplate(pair, settings, path) {
	const finderIn = (tree) => FINDERS.find((each) => holds(each, tree, path));
	const [old, now] = [finderIn(pair.base), finderIn(pair.head)];
	const finder = old === terraformFinder ? old : now ?? old;
	if (!finder) throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`There are no template files directly in ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(path)}, in base or in head.`);
	const [inBase, inHead] = [finder === terraformFinder ? old === finder : old !== void 0, now === finder];
	if (inBase && inHead) return inPlace(finder.renderer, path);
	return (await touchedTemplates(finder, pair, settings)).find((each) => each.path === path || each.basePath === path) ?? {
		renderer: finder.renderer,
		path,
		basePath: inBase ? path : void 0,
		removed: !inHead
	};
}
function holds(finder, tree, directory) {
	return finder.ownFiles(tree, directory).length > 0;
}
function inPlace(renderer, path) {
	return {
		renderer,
		path,
		basePath: path,
		removed: false
	};
}
function sorted(templates) {
	return templates.sort(_main_js__WEBPACK_IMPORTED_MODULE_1__.rn);
}
// src/deployers/helmfile/find-helmfiles.ts
const ENDINGS = [
	".yaml",
	".yml",
	".gotmpl"
];
function helmfilesOf({ base, head, changed }) {
	const current = head.grep(["releases:"], ENDINGS);
	const former = [...changed].filter((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(path, ENDINGS) && !current.includes(path));
	head.prefetch(current);
	base.prefetch(former);
	return [...current.filter((path) => isHelmfile(head, path)), ...former.filter((path) => isHelmfile(base, path))];
}
function hasDefaultName(path) {
	return /(^|\/)helmfile(\.ya?ml(\.gotmpl)?|\.d\/[^/]+)$/.test(path);
}
function isHelmfile(tree, path) {
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "";
	if (!/^releases:/m.test(text) || isDownloaded(path)) return false;
	if (hasDefaultName(path)) return true;
	const isValues = /^values\b/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path)) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(path).some((above) => chartFileIn(tree, above));
	return /[\s{,]chart:/.test(text) && !/^kind:/m.test(text) && !isValues;
}
// src/deployers/deployers.ts
const CHILD_DEPLOYERS = [{
	groups: ["kustomize.toolkit.fluxcd.io", "helm.toolkit.fluxcd.io"],
	sourceGroups: ["source.toolkit.fluxcd.io"],
	load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(4134), __webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(1537), __webpack_require__.e(7884)]).then(__webpack_require__.bind(__webpack_require__, 9899))).flux
}, {
	groups: ["argoproj.io"],
	kinds: ["Application", "ApplicationSet"],
	writesUrls: true,
	load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(1537), __webpack_require__.e(9665)]).then(__webpack_require__.bind(__webpack_require__, 1605))).argo
}];
async function declaringDeployments({ pair }) {
	const helmfiles = helmfilesOf(pair);
	return helmfiles.length > 0 ? helmfiles.map((await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(4330), __webpack_require__.e(8369), __webpack_require__.e(517)]).then(__webpack_require__.bind(__webpack_require__, 1210))).helmfileDeployment) : [];
}
async function defaultDeployments(template, context) {
	if (template.renderer === "kustomize" && (await kustomizeGraphOf(context.pair.head))?.isComponent(template.path)) return [(await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(4330), __webpack_require__.e(8369), __webpack_require__.e(1537), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 744))).componentDeployment(template)];
	if (template.renderer === "helm") return (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(1287), __webpack_require__.e(1876), __webpack_require__.e(4330), __webpack_require__.e(8369), __webpack_require__.e(4450)]).then(__webpack_require__.bind(__webpack_require__, 2259))).chartDeployments(template, context);
	if (template.renderer !== "terraform") return (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(4330), __webpack_require__.e(8369), __webpack_require__.e(5912)]).then(__webpack_require__.bind(__webpack_require__, 5912))).manifestDeployments(template, context);
	return mayPush(context) && await (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(4964), __webpack_require__.e(837), __webpack_require__.e(2958)]).then(__webpack_require__.bind(__webpack_require__, 2958)).then((n) => n.t)).pushedDeployments(template, chooseRunner, context) || (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(4964), __webpack_require__.e(837)]).then(__webpack_require__.bind(__webpack_require__, 837)).then((n) => n.n)).rootDeployments(template, chooseRunner, context);
}
function mayPush({ pair, settings }) {
	return settings.templates.some(([, { values, valueSets }]) => values || valueSets?.size) || mentionsCoderd(pair.head);
}
const mentionsCoderd = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => tree.grep(["coderd_template"], CONFIG_ENDINGS).length > 0);
const chooseRunner = async (template) => template?.isCoder ? (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(4964), __webpack_require__.e(6591)]).then(__webpack_require__.bind(__webpack_require__, 6591))).CODER : (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(7930)]).then(__webpack_require__.bind(__webpack_require__, 7930))).PLAIN_TERRAFORM;
// src/deployers/mentions.ts
const TERRAFORM_ENDINGS = [".tf", ".tofu"];
const TERRAFORM_RELEASE = "helm_release";
function isDeclaration(manifest) {
	return CHILD_DEPLOYERS.some(({ groups, kinds }) => groups.includes((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest)) && (kinds?.includes((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest)) ?? true));
}
function onlyTellsDeployer(manifest) {
	return isDeclaration(manifest) || CHILD_DEPLOYERS.some(({ sourceGroups }) => sourceGroups?.includes((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest)));
}
function deployerGroups() {
	return CHILD_DEPLOYERS.flatMap(({ groups, sourceGroups = [] }) => [...groups, ...sourceGroups]);
}
function deployersIn(text) {
	const sets = (key, values) => new RegExp(`${key}"? *[:=] *["']?(${values})`).test(text);
	return CHILD_DEPLOYERS.filter(({ groups, kinds }) => sets("apiVersion", `(${groups.join("|")})/`) && (!kinds || sets("kind", `(${kinds.join("|")})\\b`)));
}
const declaringFiles = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((tree) => {
	const marks = CHILD_DEPLOYERS.flatMap(({ groups }) => groups.map((group) => `${group}/v`));
	const paths = tree.grep([...marks, TERRAFORM_RELEASE], [...MANIFEST_ENDINGS, ...TERRAFORM_ENDINGS]);
	tree.prefetch(paths);
	const found = {
		manifests: [],
		terraform: []
	};
	for (const path of paths) {
		const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path))?.text ?? "";
		const isTerraform = TERRAFORM_ENDINGS.some((ending) => path.endsWith(ending));
		if (deployersIn(text).length > 0 || isTerraform && text.includes(TERRAFORM_RELEASE)) found[isTerraform ? "terraform" : "manifests"].push(path);
	}
	return found;
});
// src/deployers/submodules.ts
const TERRAFORM = [
	".tf",
	".tofu",
	".tf.json",
	".tofu.json",
	".hcl"
];
const YAML = [
	".yaml",
	".yml",
	"Kustomization"
];
const DEPLOYING_YAML = /^["']?(apiVersion|resources|bases|components|dependencies|releases)["']?:/m;
const PATH = /[^\s"'=:,[\]{}()?]+/g;
function submoduleDeployments(pair, named) {
	return (pair.submodules ?? []).flatMap((change) => {
		const { path } = change;
		const trees = [pair.head, pair.base];
		const users = trees.flatMap((tree) => usersOf(tree, path));
		const isDeployed = users.length > 0 || hasDeploymentName(path) || trees.some((tree) => hasDeploymentUrl(tree, path));
		const isNamed = named.some((directory) => [path, ...users].some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(each, directory)));
		return isDeployed && (named.length === 0 || isNamed) ? [unchecked(path, gapOf(change, users[0]))] : [];
	});
}
function usersOf(tree, submodule) {
	const leadsIn = (path) => path !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.an)(`${path}/`, submodule);
	const links = tree.links().filter((link) => leadsIn(tree.route(link).real));
	const charts = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nn)(submodule).filter((directory) => /^(charts|templates|crds|files)$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(directory))).flatMap((directory) => chartFileIn(tree, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(directory)) ?? []);
	const files = tree.grep([(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(submodule)], [...TERRAFORM, ...YAML]).filter((file) => {
		const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file))?.text ?? "";
		const isTerraform = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__["in"])(file, TERRAFORM);
		if (!isTerraform && !DEPLOYING_YAML.test(text)) return false;
		const isGitOps = deployerGroups().some((group) => text.includes(group));
		if (!isTerraform && /^metadata:/m.test(text) && !/^(resources|bases|components):/m.test(text) && !isGitOps) return false;
		return (text.replace(/^[ \t]*(#|\/\/).*/gm, "").match(PATH) ?? []).filter((word) => !isTerraform || word.includes("/")).some((word) => leadsIn((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(isGitOps ? "." : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.cn)(file), word.replace(/^\/+/, ""))));
	});
	return [
		...links,
		...charts,
		...files
	];
}
function hasDeploymentUrl(tree, submodule) {
	const own = ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(".gitmodules"))?.text ?? "").split(/^[ \t]*\[/m).find((section) => /^[ \t]*path\s*=\s*(.*\S)/m.exec(section)?.[1] === submodule) ?? "";
	return hasDeploymentName((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(/^[ \t]*url\s*=\s*(.*?)(\.git)?\/?\s*$/m.exec(own)?.[1] ?? ""));
}
function gapOf({ path, before, after }, user) {
	const short = (commit) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(commit.slice(0, 7));
	const what = !before ? "is added" : !after ? "is removed" : `changes from ${short(before)} to ${short(after)}`;
	const why = user ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(user)} uses it.` : "Going by its name, it may hold templates.";
	return {
		reason: `The submodule ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(path)} ${what}, and its files are not checked. ${why}`,
		remedy: `Run \`template-guard check --base OLD --head NEW\` in the submodule. If nothing in it is deployed, list it under \`exclude\` in the settings.`,
		range: void 0,
		inputs: `${before} ${after}`,
		mayHideObjects: true
	};
}
function unchecked(path, gap) {
	const deployment = {
		renderer: "yaml",
		path,
		basePath: path,
		removed: false
	};
	const update = {
		scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.P,
		applier: "kubectl",
		changes: [],
		problems: [],
		gaps: [gap]
	};
	const deployable = {
		deployment,
		read: async () => ({
			reads: () => true,
			render: async () => ({
				deployable,
				base: void 0,
				head: void 0,
				deletes: () => false,
				plan: async () => ({
					deployment,
					update,
					others: [],
					baseline: () => [],
					notes: []
				})
			})
		})
	};
	return deployable;
}
// src/deployers/find-deployments.ts
async function findDeployments(context, named = []) {
	const { pair, settings } = context;
	const templates = await findTemplates(pair, settings, named);
	const pushed = named.length === 0 && pair.changed.size > 0 && mayPush(context) ? await (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(4964), __webpack_require__.e(837), __webpack_require__.e(2958)]).then(__webpack_require__.bind(__webpack_require__, 2958)).then((n) => n.t)).repushed(context) : void 0;
	const isKnown = ({ path }) => templates.some((each) => each.renderer === "terraform" && each.path === path);
	const own = [
		...await deploymentsOf([...templates, ...pushed?.templates.filter((each) => !isKnown(each)) ?? []], context),
		...pushed?.unread ?? [],
		...submoduleDeployments(pair, named)
	];
	const wanted = new Set(named.length > 0 ? own : []);
	const files = new Set([...pair.changed, ...[...wanted].flatMap(({ deployment }) => definingFiles(pair.head, deployment.renderer, deployment.path))]);
	if ([...files].every(isTerraformFile)) return {
		groups: [own],
		wanted,
		leads: files
	};
	const declaring = await declaringDeployments(context);
	if (!mentionsDeployer(context)) return {
		groups: [declaring, own],
		wanted,
		leads: files
	};
	const { leads, parents } = await (await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(2899), __webpack_require__.e(7008)]).then(__webpack_require__.bind(__webpack_require__, 2899))).findParents(files, context);
	const keyOf = ({ renderer, path }) => `${renderer} ${path}`;
	const groups = [declaring];
	const left = new Set(own);
	for (const group of parents) {
		const keys = new Set(group.map(keyOf));
		const known = own.filter(({ deployment }) => keys.has(keyOf(deployment)));
		for (const each of known) left.delete(each);
		const knownKeys = new Set(known.map(({ deployment }) => keyOf(deployment)));
		const further = group.filter((template) => !knownKeys.has(keyOf(template)));
		groups.push([...known, ...await deploymentsOf(further, context)]);
	}
	return {
		groups: [...groups, [...left]],
		wanted,
		leads
	};
}
function only(deployables) {
	return {
		groups: [deployables],
		wanted: new Set(deployables),
		leads: void 0
	};
}
async function allDeployments(context) {
	return deploymentsOf(await allTemplates(context.pair.head, context.settings), context);
}
async function deploymentsOf(templates, context) {
	return (await Promise.all(templates.map((template) => defaultDeployments(template, context)))).flat();
}
function mentionsDeployer({ pair }) {
	return [pair.head, pair.base].some((tree) => Object.values(declaringFiles(tree)).flat().length > 0);
}
// src/apply/cluster-facts.ts
const NO_FACTS = {
	storageClass: () => void 0,
	storageClasses: () => [],
	volume: () => void 0,
	objectsIn: () => []
};
async function clusterFactsFor(objects, { base, head }) {
	if (!objects.some(dependsOnCluster)) return NO_FACTS;
	const { factsIn } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(7094)]).then(__webpack_require__.bind(__webpack_require__, 7094));
	return {
		...factsIn(head),
		earlier: factsIn(base)
	};
}
function withOwnObjects(facts, objects) {
	const own = (kind, name) => objects.find(({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === kind && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest) === name)?.manifest;
	return {
		...facts,
		storageClass: (name) => own("StorageClass", name) ?? facts.storageClass(name),
		storageClasses(name) {
			const declared = own("StorageClass", name);
			return declared ? [declared] : facts.storageClasses(name);
		},
		volume: (name) => own("PersistentVolume", name) ?? facts.volume(name)
	};
}
function dependsOnCluster({ manifest }) {
	const namesStorage = (claim) => ["storageClassName", "volumeName"].some((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(claim, ["spec", key]));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "Namespace" || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.gt)(manifest).some(namesStorage);
}
function isRetained(claim, facts) {
	const named = (key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(claim, ["spec", key]) ?? "";
	const volume = named("volumeName") ? facts.volume(named("volumeName")) : void 0;
	if (volume) return ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(volume, ["spec", "persistentVolumeReclaimPolicy"]) ?? "Retain") === "Retain";
	const classes = named("storageClassName") && !named("volumeName") ? facts.storageClasses(named("storageClassName")) : [];
	return classes.length > 0 && classes.every(({ reclaimPolicy }) => reclaimPolicy === "Retain");
}
function isExpandable(claim, facts) {
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(claim, ["spec", "storageClassName"]);
	const classes = name ? facts.storageClasses(name) : [];
	return classes.length > 0 && classes.every(({ allowVolumeExpansion }) => allowVolumeExpansion === true);
}
// src/apply/aftermaths.ts
const AFTERMATHS = [[(manifest) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "StatefulSet" && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bt)(manifest), (names) => `The claims of ${names} stay behind. A StatefulSet of another name starts with empty ones.`], [(manifest) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "PersistentVolumeClaim", (names) => `The data of ${names} stays on its \`Retain\` volume, which no new claim can bind until its \`claimRef\` is cleared.`]];
function aftermathsOf(changes) {
	const deleted = changes.flatMap(({ action, before, destroysData }) => before && action === "delete" && !destroysData ? [before] : []);
	return AFTERMATHS.flatMap(([applies, sentence]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ar)(deleted.filter(({ manifest }) => applies(manifest)), sentence));
}
// src/apply/sides.ts
function intended({ before, after, destroys, action, fields }) {
	if (!after) return destroys ? void 0 : before;
	return action === "none" && fields.length > 0 && after.address === void 0 ? before : after;
}
function heirOf(change, changes) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(heirs, change, () => heirsOf(change, changes))[0];
}
const heirs = new WeakMap();
function heirsOf({ before, podTemplate }, changes) {
	if (!before) return [];
	const created = changes.filter((other) => !other.before && other.after && other.podTemplate);
	const images = imagesOf(before.manifest, podTemplate);
	const likeness = ({ after, podTemplate: template }) => {
		const manifest = after?.manifest ?? {};
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)(manifest) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)(before.manifest)) return 8;
		const isNamesake = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(before.manifest)) === "same";
		const runsSame = imagesOf(manifest, template)[0] === images[0];
		if (!isNamesake && !runsSame) return 0;
		return Number(isNamesake) * 2 + Number(runsSame) * 2 + Number(manifest.kind === before.manifest.kind);
	};
	return created.map((other) => ({
		other,
		score: likeness(other)
	})).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ other }) => other);
}
const claimIndex = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((changes) => {
	const claims = changes.filter(({ before, after }) => isClaim$1((before ?? after)?.manifest));
	const byName = (side) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(claims, (change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(change[side]?.manifest ?? {})));
	return {
		before: byName("before"),
		after: byName("after")
	};
});
function claimNamed(name, workload, changes, side) {
	const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(workload);
	return claimIndex(changes)[side].get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(name))?.find((change) => {
		const other = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(change[side]?.manifest ?? {});
		return own === void 0 || other === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(own, other) !== "different";
	});
}
function isClaim$1(manifest = {}) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "PersistentVolumeClaim";
}
function imagesOf(manifest, template) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._t)(manifest, template).map(({ container }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(container.image).replace(/^.*\//, "").replace(/[:@].*/, ""));
}
// src/apply/broken-references.ts
const INERT = /(Route|Monitor|Rule|Policy|Certificate|Issuer|Middleware|ScaledObject|Autoscaler|(Git|Helm|OCI)Repository)$/;
function brokenReferencesIn(plan, path, neighbours = []) {
	const own = (pick) => plan.changes.flatMap((change) => {
		const object = pick(change);
		return object ? [{
			object,
			podTemplate: change.podTemplate,
			change
		}] : [];
	});
	const others = (side) => neighbours.flatMap((home) => home[side].map((held) => ({
		...held,
		home
	})));
	const sources = [...own(intended), ...others("after")];
	const sides = {
		before: new Targets([...own(({ before }) => before), ...others("before")], path),
		after: new Targets(sources, path),
		hidesTargets: hidesObjects(plan) || neighbours.some((each) => each.hidesObjects)
	};
	return sources.flatMap((source) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(source.object.manifest, source.podTemplate).flatMap((reference) => {
		const found = reference.optional ? void 0 : breakOf(source, reference, sides);
		const change = source.change ?? found?.target.change;
		if (!found || !change) return [];
		const isApart = source.home !== found.target.home && !sharesNamespace(source, reference, found.target);
		const parties = {
			source: partyOf(source),
			target: partyOf(found.target)
		};
		return [[change, {
			...found,
			...parties,
			reference,
			isDoubtful: found.isDoubtful || isApart
		}]];
	}));
}
function hidesObjects({ gaps, changes }) {
	return gaps.some(({ mayHideObjects, isLeftAlone }) => mayHideObjects && !isLeftAlone) || changes.some(({ after, action }) => after && action !== "none" && mayMakeObjects(after.manifest));
}
function mayMakeObjects(manifest) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "" && !INERT.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest));
}
function breakOf(source, reference, sides) {
	const old = sides.before.nearest(source, reference);
	const rivals = new Set(sides.before.all(source, reference).map(({ home }) => home));
	const isReachable = ({ home }) => !rivals.has(home) || old.some((entry) => entry.home === home) || home === source.home;
	const now = sides.after.all(source, reference).filter(isReachable);
	const [first] = now;
	if (first && reference.purpose === "pods") return missingKeys(source, reference, now, old);
	if (now.some((target) => hasPort(target, reference)) || !first && reference.purpose === "endpoints") return void 0;
	const resolved = old.find((target) => hasPort(target, reference));
	if (resolved?.home) return void 0;
	const former = resolved ?? formerTarget(source, reference, sides.before);
	if (!former || first && onlyUndeclared(reference, first, former)) return void 0;
	if (!first && reference.kind === "Secret" && sides.after.hasMakerOf(reference.name)) return void 0;
	if (first) return {
		target: first,
		missing: [reference.port?.value ?? ""],
		isDoubtful: isMinor(source, reference, first, former)
	};
	const isSlip = resolved !== void 0 || resembles(reference.name, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(former.object.manifest));
	return {
		target: former,
		isDoubtful: sides.hidesTargets || !isSlip || isMinor(source, reference, void 0, former)
	};
}
function formerTarget(source, reference, before) {
	const object = source.change?.before;
	if (!object || reference.purpose === "pods") return void 0;
	const earlier = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(object.manifest, source.podTemplate);
	const isAlike = (a, b) => a.kind === b.kind && a.name === b.name && a.namespace === b.namespace && a.port?.value === b.port?.value;
	const was = earlier.find(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(path.slice(0, -1)) === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(reference.path.slice(0, -1)));
	const isAdded = was && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(source.object.manifest, source.podTemplate).some((each) => isAlike(each, was)) && earlier.length < (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(source.object.manifest, source.podTemplate).length;
	if (!was || isAdded || earlier.some((each) => isAlike(each, reference))) return void 0;
	return before.nearest({
		...source,
		object
	}, was).find((target) => hasPort(target, was));
}
function missingKeys(source, reference, now, old) {
	const [target] = now.filter(({ home }) => !home);
	const [keys, oldKeys] = [target, old[0]].map((entry) => entry && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ot)(entry.object.manifest));
	if (!target || !keys || keys.length === 0 && !oldKeys?.length) return void 0;
	const missing = reference.keys.filter((key) => !keys.includes(key) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ri)(key) && (!source.home || oldKeys?.includes(key)));
	return missing.length > 0 ? {
		target,
		missing,
		isDoubtful: false
	} : void 0;
}
function hasPort({ object, podTemplate }, { port }) {
	const ports = port && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.lt)(object.manifest, podTemplate);
	return !port || !ports || ports.some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(each, port.value) !== "different");
}
function onlyUndeclared({ purpose, port }, now, former) {
	if (purpose !== "endpoints" || !isNumber(port?.value)) return false;
	const [old = [], next = []] = [former, now].map(({ object, podTemplate }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.lt)(object.manifest, podTemplate));
	return next.filter(isNumber).every((each) => old.includes(each));
}
function isNumber(port = "") {
	return /^\d+$/.test(port);
}
function isMinor(source, { purpose, port }, now, former) {
	if (purpose === "names") return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(former.object.manifest, ["spec", "clusterIP"]) !== "None";
	if (purpose === "scaling") return former.change?.destroys === true && former.change.successor === void 0;
	if (purpose !== "endpoints" || !now) return false;
	if (isNumber(port?.value)) return true;
	const amountIn = ({ object, podTemplate }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.lt)(object.manifest, podTemplate)?.length ?? 0;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(source.object.manifest).some((other) => hasPort(now, other)) && amountIn(now) < amountIn(former);
}
function resembles(name, old) {
	return name.startsWith(old) || old.startsWith(name) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mn)(name, [old]) !== "";
}
function sharesNamespace(source, reference, target) {
	const namespace = reference.namespace ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(source.object.manifest);
	return namespace !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Et)(namespace, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(target.object.manifest));
}
function partyOf({ object, home }) {
	return {
		object,
		elsewhere: home?.label
	};
}
function labelTexts(labels) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Xr)(labels).map(([key, value]) => `${key}=${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(value)}`);
}
var Targets = class {
	#byKind;
	#byName;
	#unnamed;
	#byLabel = new Map();
	#workloads;
	#ownPath;
	constructor(entries, ownPath) {
		this.#byKind = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(entries, ({ object }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(object.manifest));
		this.#byName = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(entries, ({ object }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(object.manifest));
		this.#unnamed = entries.filter(({ object }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(object.manifest)));
		this.#workloads = entries.filter(({ podTemplate }) => podTemplate);
		this.#ownPath = ownPath;
		for (const entry of this.#workloads) {
			const labels = labelTexts((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pt)(entry.object.manifest, entry.podTemplate));
			for (const label of labels.some(_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi) ? [""] : labels) (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(this.#byLabel, label, () => []).push(entry);
		}
	}
	all({ object: { manifest } }, reference) {
		const { purpose, kind, name } = reference;
		if (purpose === "endpoints") {
			const [fewest] = labelTexts((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ei)(manifest, ["spec", "selector"])).filter((label) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(label)).map((label) => this.#byLabel.get(label) ?? []).sort((a, b) => a.length - b.length);
			return (fewest ? [...fewest, ...this.#byLabel.get("") ?? []] : this.#workloads).filter(({ object, podTemplate = [] }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ct)(manifest, object.manifest, podTemplate));
		}
		return (((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(name) ? this.#byKind.get(kind) : [...this.#byName.get(name) ?? [], ...this.#unnamed]) ?? []).filter(({ object }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.st)(manifest, reference, object.manifest));
	}
	hasMakerOf(name) {
		return [...this.#byKind].flatMap(([kind, entries]) => /.Secret$|^Certificate$/.test(kind) ? entries : []).some(({ object: { manifest } }) => [
			(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest),
			(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, [
				"spec",
				"target",
				"name"
			]),
			(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, ["spec", "secretName"])
		].includes(name));
	}
	nearest(source, reference) {
		const stepsOf = ({ home }) => (home?.path ?? this.#ownPath).split("/");
		const closeness = (entry) => entry.home === source.home ? Number.POSITIVE_INFINITY : stepsOf(entry).filter((step) => stepsOf(source).includes(step)).length;
		const found = this.all(source, reference);
		const most = Math.max(...found.map(closeness));
		return found.filter((entry) => closeness(entry) === most);
	}
};
// src/kube/data-owners.ts
const CLAIMS = "its volume claims";
const OWNERS = [
	[
		"postgresql.cnpg.io",
		"Cluster",
		CLAIMS
	],
	[
		"acid.zalan.do",
		"postgresql",
		CLAIMS
	],
	[
		"postgres-operator.crunchydata.com",
		"PostgresCluster",
		CLAIMS
	],
	[
		"pgv2.percona.com",
		"PerconaPGCluster",
		CLAIMS
	],
	[
		"pxc.percona.com",
		"PerconaXtraDBCluster",
		CLAIMS
	],
	[
		"psmdb.percona.com",
		"PerconaServerMongoDB",
		CLAIMS
	],
	[
		"k8s.mariadb.com",
		"Database",
		"its database"
	],
	[
		"moco.cybozu.com",
		"MySQLCluster",
		CLAIMS
	],
	[
		"kafka.strimzi.io",
		"Kafka KafkaNodePool",
		CLAIMS
	],
	[
		"kafka.strimzi.io",
		"KafkaTopic",
		"its topic, with every message"
	],
	[
		"rabbitmq.com",
		"RabbitmqCluster",
		CLAIMS
	],
	[
		"rabbitmq.com",
		"Queue Vhost",
		"its messages"
	],
	[
		"elasticsearch.k8s.elastic.co",
		"Elasticsearch",
		CLAIMS
	],
	[
		"clickhouse.altinity.com",
		"ClickHouseInstallation",
		CLAIMS
	],
	[
		"cassandra.datastax.com",
		"CassandraDatacenter",
		CLAIMS
	],
	[
		"k8ssandra.io",
		"K8ssandraCluster",
		CLAIMS
	],
	[
		"redis.redis.opstreelabs.in",
		"Redis RedisCluster RedisReplication",
		CLAIMS
	],
	[
		"databases.spotahome.com",
		"RedisFailover",
		CLAIMS
	],
	[
		"ceph.rook.io",
		"CephCluster CephBlockPool CephFilesystem CephObjectStore",
		"its pools"
	],
	[
		"objectbucket.io",
		"ObjectBucketClaim",
		"its bucket"
	],
	[
		"longhorn.io",
		"Volume",
		"its replicas"
	],
	[
		"kubevirt.io",
		"VirtualMachine",
		"the disks of its `dataVolumeTemplates`"
	],
	[
		"cdi.kubevirt.io",
		"DataVolume",
		"its volume claim"
	],
	[
		"snapshot.storage.k8s.io",
		"VolumeSnapshot",
		"its snapshot"
	],
	[
		"agents.x-k8s.io",
		"Sandbox",
		CLAIMS
	],
	[
		"extensions.agents.x-k8s.io",
		"SandboxClaim",
		"its Sandbox, with that one's volume claims"
	],
	[
		"kubeflow.org",
		"Profile",
		"its Namespace, with all that it holds"
	]
];
function dataOwnedBy(manifest) {
	const [group, kind] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest)];
	return OWNERS.find(([each, kinds]) => each === group && kinds.split(" ").includes(kind))?.[2];
}
// src/source/fixtures.ts
const FIXTURES = /^(tests?|test[-_]?data|(test[-_]?)?fixtures?|__\w+__|e2e)$/;
const ENVIRONMENTS = /^(clusters?|envs?|environments?|overlays?|stages?|apps|infra(structure)?|deploy)$/;
function isFixture(path) {
	const steps = path.split("/");
	return steps.some((step, index) => FIXTURES.test(step) && !steps.slice(0, index).some((above) => ENVIRONMENTS.test(above)));
}
// src/apply/cascades.ts
const MENTIONS_STORAGE = /"(storage|persistence|volumeClaimTemplates?)":/;
function cascadeOf(change, changes, facts, directory) {
	const { before, destroys, destroysData, action, successor } = change;
	if (!before || !destroys || destroysData) return void 0;
	const { manifest } = before;
	const kind = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest);
	if (kind === "CustomResourceDefinition") return {
		type: "resources",
		kind: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(manifest, [
			"spec",
			"names",
			"kind"
		]) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest),
		isFixture: isFixture(directory)
	};
	if (kind === "Namespace") return namespaceCascade(manifest, changes, facts, directory);
	const data = dataOwnedBy(manifest);
	if (data) return {
		type: "owner",
		data
	};
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(manifest) === "kube-system" && action === "delete" && !isCarriedOn(manifest, successor?.manifest)) return { type: "system" };
	const isDeployers = facts.deployerGroups?.includes((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest));
	return kind === "" && !isDeployers && MENTIONS_STORAGE.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(manifest.spec)) ? {
		type: "owner",
		data: void 0
	} : void 0;
}
function namespaceCascade(namespace, changes, facts, directory) {
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(namespace);
	const isInside = (manifest) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(manifest) ?? "", name) === "same";
	const contents = changes.flatMap((change) => {
		const object = intended(change);
		return object && change.before && !change.destroys && isInside(object.manifest) ? [object] : [];
	});
	const keyOf = (manifest) => `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest)} ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest)}`;
	const own = new Set(changes.flatMap(({ before }) => before ? keyOf(before.manifest) : []));
	const others = facts.objectsIn(name, directory).filter(({ manifest }) => !own.has(keyOf(manifest)));
	return {
		type: "namespace",
		contents,
		files: [...new Set(others.map(({ file }) => file))]
	};
}
function isCarriedOn(manifest, next) {
	const stemOf = (each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)(each).replace(/-[a-z\d]{10}"/, "\"");
	return next !== void 0 && stemOf(manifest) === stemOf(next);
}
// src/kube/mounts.ts
function lastingContainers(manifest, template) {
	const listed = (list) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oi)(manifest), ...template, "spec", list, "*");
	return [...listed("containers"), ...listed("initContainers").filter(({ value }) => value.restartPolicy === "Always")];
}
function mountsOf(manifest, template) {
	const volumes = volumesOf(manifest, template);
	return lastingContainers(manifest, template).flatMap((container) => ["volumeMounts", "volumeDevices"].flatMap((list) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)(container, list, "*")).map(({ path, value }) => {
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(value.name);
		return {
			container,
			path,
			at: cleaned(`/${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(value.mountPath ?? value.devicePath ?? "")}`),
			subPath: cleaned((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(value.subPath || value.subPathExpr || "")),
			volume: void 0,
			...volumes.find((volume) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(volume.name, name) === "same")?.source
		};
	}));
}
function hidesMounts(manifest, template) {
	const spec = [...template, "spec"];
	const lists = [
		...["containers", "volumes"].map((list) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, [...spec, list])),
		(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, ["spec", "volumeClaimTemplates"]),
		...lastingContainers(manifest, template).map(({ value }) => value.volumeMounts)
	];
	const isHidden = (list) => Array.isArray(list) ? list.some((item) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ri)(item) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(item, ["name"]))) : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ri)(list);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, spec)) || lists.some(isHidden);
}
function showsSameFiles(old, next) {
	if (next.subPath !== old.subPath && isWithin(old.subPath, next.subPath)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(cleaned(`${next.at}/${old.subPath.slice(next.subPath.length)}`), old.at);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vi)([(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(old.at, next.at), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(old.subPath, next.subPath)]);
}
function isWithin(subPath, outer) {
	return outer === "" || subPath === outer || subPath.startsWith(`${outer}/`);
}
function volumesOf(manifest, template) {
	const firstPod = `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest)}-${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, [
		"spec",
		"ordinals",
		"start"
	]) ?? 0)}`;
	const templates = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oi)(manifest), "spec", "volumeClaimTemplates", "*").map((volume) => {
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(volume.value);
		return {
			name,
			source: {
				volume,
				claim: {
					name: `${name}-${firstPod}`,
					path: [
						...volume.path,
						"metadata",
						"name"
					],
					isTemplate: true
				}
			}
		};
	});
	const volumes = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oi)(manifest), ...template, "spec", "volumes", "*").map((volume) => {
		const field = ["persistentVolumeClaim", "claimName"];
		const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(volume.value, field);
		const claim = name ? {
			name,
			path: [...volume.path, ...field],
			isTemplate: false
		} : void 0;
		return {
			name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(volume.value.name),
			source: {
				volume,
				claim
			}
		};
	});
	return [...templates, ...volumes];
}
function cleaned(path) {
	const normal = node_path__WEBPACK_IMPORTED_MODULE_3__.posix.normalize(path).replace(/(?<=.)\/$/, "");
	return normal === "." ? "" : normal;
}
// src/apply/detached-data.ts
const SETUP = [
	"image",
	"command",
	"args",
	"env",
	"envFrom",
	"workingDir"
];
function detachmentsIn$1(plan, ended) {
	const changes = [...plan.changes, ...ended];
	const isSuperseded = (change) => ended.includes(change) || change.action === "forget" && !change.otherCluster;
	const viewOf = (change, object) => {
		const template = change.podTemplate;
		return object && template ? [{
			change,
			object,
			template,
			mounts: mountsOf(object.manifest, template)
		}] : [];
	};
	const today = changes.flatMap((change) => viewOf(change, change.before));
	const affected = today.filter(({ change, mounts }) => mounts.some(({ claim }) => claim) && (change.destroys || change.fields.length > 0 || isSuperseded(change)) && change.action !== "rejected" && !change.destroysData);
	if (affected.length === 0) return [];
	const afterwards = changes.flatMap((change) => viewOf(change, intended(change)));
	const claims = new Claims(plan, today, afterwards);
	const heirTo = (old) => {
		if (isSuperseded(old.change)) return claims.newUserOf(old) ?? heirOf(old.change, changes);
		return intended(old.change) ? old.change : heirOf(old.change, changes) ?? claims.newUserOf(old);
	};
	return affected.flatMap((old) => {
		const heir = heirTo(old);
		const next = afterwards.find(({ change }) => change === heir);
		if (next && (next.change.action === "rejected" || hidesMounts(next.object.manifest, next.template))) return [];
		return old.mounts.flatMap((was) => {
			const claim = was.claim && claimNamed(was.claim.name, old.object.manifest, changes, "before");
			if (!was.claim || claim?.destroysData || claim?.action === "unknown" || claim?.action === "rejected") return [];
			const found = isSuperseded(old.change) ? next && claims.superseded(old, was, next) : next ? claims.compare(old, was, next) : claims.orphaned(old, was, claim);
			return found ? [[heir ?? old.change, {
				...found,
				workload: old.object,
				was,
				claim: claim?.before
			}]] : [];
		});
	});
}
var Claims = class {
	#plan;
	#today;
	#afterwards;
	constructor(plan, today, afterwards) {
		this.#plan = plan;
		this.#today = today;
		this.#afterwards = afterwards;
	}
	newUserOf(old) {
		const isHeir = (next) => !next.change.before && !isOneOff(next) && old.mounts.some((was) => this.#mountsIn(next, old, was).length > 0);
		return this.#afterwards.find(isHeir)?.change;
	}
	orphaned(old, was, claim) {
		const isUsed = this.#afterwards.some((next) => this.#mountsIn(next, old, was).length > 0);
		return claim?.after && !isUsed && !isOneOff(old) ? { type: "orphaned" } : void 0;
	}
	superseded(old, was, next) {
		const found = isOneOff(old) || isOneOff(next) ? void 0 : this.#compareMounts(old, was, next);
		if (!found?.now) return void 0;
		return this.#mountsIn(next, old, was).length > 0 ? found : {
			...found,
			type: "superseded"
		};
	}
	compare(old, was, next) {
		const found = this.#compareMounts(old, was, next);
		return found && {
			...found,
			excuse: found.excuse ?? (isOneOff(old) ? "one-off" : void 0)
		};
	}
	#compareMounts(old, was, next) {
		const inPod = this.#mountsIn(next, old, was);
		const container = counterpartOf(was.container, old, next);
		const isOwn = (mount) => isSamePlace(mount.container, container);
		const own = inPod.filter(isOwn);
		const occupant = next.mounts.find((mount) => isOwn(mount) && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(mount.at, was.at) === "same");
		if (inPod.length === 0) return this.#lost(old, was, next, occupant);
		if (own.length === 0) {
			if (!isSamePlace(was.container, lastingContainers(old.object.manifest, old.template)[0]) || !container) return void 0;
			return {
				type: occupant ? "swapped" : "unmounted",
				now: occupant
			};
		}
		const likeness = own.map((now) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vi)([this.#compareClaims(old, was, next, now), showsSameFiles(was, now)]));
		if (likeness.includes("same")) return void 0;
		const siblings = this.#mountsIn(old, old, was).filter((mount) => isSamePlace(mount.container, was.container));
		const added = own.filter((now) => !siblings.some((each) => showsSameFiles(each, now) === "same"));
		const now = own[likeness.indexOf("unknown")] ?? own.find((mount) => mount === occupant) ?? added[0];
		if (!now) return {
			type: occupant ? "swapped" : "unmounted",
			now: occupant,
			excuse: "other-mounts"
		};
		const isElsewhere = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(was.at, now.at) !== "same";
		const type = isElsewhere ? "moved" : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(was.subPath, now.subPath) === "same" ? "swapped" : "sub-path";
		if (likeness.includes("unknown")) return {
			type,
			now,
			excuse: "unknown-value"
		};
		if (isWithin(now.subPath, was.subPath) && showsSameFiles(now, was) === "same") return {
			type: "unmounted",
			now,
			excuse: "other-mounts"
		};
		return {
			type,
			now,
			excuse: isElsewhere && (isSetUpAnew(was, now, next.object) || this.#isConfigured(now.at)) ? "container-changed" : void 0
		};
	}
	#lost(old, was, next, occupant) {
		const namesake = next.mounts.find(({ claim }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(claim?.name ?? "", was.claim?.name ?? "") === "same");
		if (namesake) return {
			type: "left-behind",
			now: namesake
		};
		const template = [occupant, ...next.mounts].find((mount) => mount?.claim?.isTemplate);
		if (template && was.claim?.isTemplate && (template === occupant || next.change !== old.change)) return {
			type: "set-renamed",
			now: template
		};
		if (occupant) return {
			type: "swapped",
			now: occupant
		};
		const uses = (view) => !isOneOff(view) && this.#mountsIn(view, old, was).length > 0;
		const users = this.#afterwards.filter(uses);
		return users.some(({ change }) => !this.#today.some((view) => view.change === change && uses(view))) ? void 0 : {
			type: "unmounted",
			excuse: users.length > 0 ? "other-pods" : void 0
		};
	}
	#mountsIn(view, old, was) {
		return view.mounts.filter((mount) => this.#compareClaims(old, was, view, mount) !== "different");
	}
	#compareClaims(old, was, next, now) {
		if (!was.claim || !now.claim) return "different";
		const [a, b] = [old, next].map(({ object }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(object.manifest));
		const namespaces = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(a ?? "default", b ?? "default");
		const isOpen = this.#plan.applier !== "terraform" && (a === void 0 || b === void 0);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vi)([(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(was.claim.name, now.claim.name), isOpen && namespaces !== "same" ? "unknown" : namespaces]);
	}
	#isConfigured(path) {
		const mentions = (manifest = {}) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "ConfigMap" && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(manifest.data).includes(path);
		return this.#plan.changes.some(({ before, after }) => mentions(after?.manifest) && !mentions(before?.manifest));
	}
};
function counterpartOf(container, old, next) {
	const [before = [], after = []] = [old, next].map(({ object, template }) => lastingContainers(object.manifest, template));
	const isNamesake = (a, b) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(a.value.name), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(b.value.name)) === "same";
	const inPlace = after[before.findIndex((each) => isSamePlace(each, container))];
	const isNew = inPlace && !before.some((each) => isNamesake(each, inPlace));
	return after.find((each) => isNamesake(each, container)) ?? (isNew ? inPlace : void 0);
}
function isSamePlace(a, b) {
	return a.path.join() === b?.path.join();
}
function isSetUpAnew(was, now, workload) {
	return SETUP.flatMap((key) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Tt)([...now.container.path, key], (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(was.container.value, key), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(now.container.value, key))).some(({ path }) => !workload.trace(path).inputs.has("build"));
}
function isOneOff({ object }) {
	return /^(Cron)?Job$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(object.manifest));
}
// src/apply/duplicates.ts
const VARIANT_NAME = /(^|[-_.])(dev|test|stag(e|ing)|prod(uction)?|local|example|sample|patch|ha|old|new|v\d+)([-_.]|$)/i;
function withDuplicates(plan, { renderer, name }) {
	const defined = plan.changes.filter(({ after, condition, collision }) => after && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(after.manifest) !== "" && !condition && !collision);
	const objects = defined.flatMap(({ after }) => after ?? []);
	const groups = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(objects, ({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)(manifest)).values()].filter((group) => group.length > 1);
	const rivals = new Map(groups.flatMap((group) => {
		const isOld = (object) => isUnedited(defined.find(({ after }) => after === object));
		const [first, ...rest] = group.toSorted((a, b) => Number(isOld(b)) - Number(isOld(a)));
		return rest.flatMap((object) => first && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Et)(first.manifest, object.manifest) ? [[object, first]] : []);
	}));
	if (rivals.size === 0) return plan.changes;
	const isPlainFolder = renderer === "yaml" && name === void 0;
	return plan.changes.map((operation) => {
		const { after } = operation;
		const rival = after && rivals.get(after);
		if (!after || !rival) return operation;
		const isAlternative = isPlainFolder && mayBeAlternatives([after, rival], objects, groups);
		const collision = {
			headline: `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fr)(after)} has two different definitions${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hr)(plan)}.`,
			detail: `The other one is in ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(fileOf(rival))}. Whichever is applied last wins, if the tool does not refuse both.`,
			remedy: isAlternative ? "Give one of them another name. If they are alternatives, keep them in separate folders." : "Give one of them another name, or merge them.",
			range: after.location,
			isUncertain: isAlternative || renderer === "helm" && plan.scenario.kind !== "update"
		};
		return {
			...operation,
			collision
		};
	});
}
function mayBeAlternatives(pair, objects, groups) {
	const files = [...new Set(pair.map(fileOf))];
	if (files.length === 1) return false;
	const repeated = new Set(groups.flat());
	const isWholeCopy = (file) => {
		const own = objects.filter((object) => fileOf(object) === file);
		return own.length > 1 && own.every((object) => repeated.has(object));
	};
	return new Set([...repeated].map(fileOf)).size > 2 || files.some((file) => VARIANT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_3__.posix.basename(file)) || isWholeCopy(file));
}
function isUnedited(operation) {
	return operation?.action === "none";
}
function fileOf({ location }) {
	return location.file.path;
}
// src/apply/rollouts.ts
const REPLICAS = ["spec", "replicas"];
const SCALABLE = /^(Deployment|StatefulSet|ReplicaSet|ReplicationController)$/;
const LATE_BINDING = /^(local-path|(standard|premium)-rwo|gp2|managed-csi(-premium)?)$/;
const NODE_LOCAL = /local|host-?path|topolvm|lvm|no-provisioner/i;
const HARMLESS_KEY = /\.(crt|key|pem)$|cert|htpasswd|^auth$/i;
function scaleDownOf({ before, after, write }, podTemplate) {
	const isBuiltIn = SCALABLE.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(after?.manifest ?? {}));
	if (!write || !before || !after || !podTemplate) return void 0;
	const [from = 0, to = 0] = [write.live, write.stored].map((manifest) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Jr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, REPLICAS) ?? (isBuiltIn ? 1 : null)));
	return to < from ? {
		from,
		to,
		isUnset: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(after.manifest, REPLICAS))
	} : void 0;
}
function hazardsOf(change, plan, facts) {
	const { after, action } = change;
	if (!after || action === "rejected") return [];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(after.manifest) === "Secret") return randomSecret(after, plan.changes);
	if (change.waitsForBinding) return waitsForPod(after.manifest, facts);
	if (!change.podTemplate) return [];
	return [
		...newSharing(change, plan.changes, facts),
		...fightsAutoscaler(change, plan.changes),
		...lowerCeiling(change, plan.changes)
	];
}
function newSharing(change, changes, facts) {
	const found = sharing(change, "after", changes, facts);
	if (found.every(({ isForOnePod }) => isForOnePod)) return found;
	const former = change.before ? change : changes.find((old) => old.podTemplate && !old.after && heirOf(old, changes) === change);
	const known = former ? sharing(former, "before", changes, facts) : [];
	const isRunning = changes.some(({ before }) => before);
	return found.filter(({ type, isForOnePod }) => isForOnePod || isRunning && !known.some((old) => old.type === type));
}
function sharing(change, side, changes, facts) {
	const [manifest, template] = [change[side]?.manifest, change.podTemplate];
	if (!manifest || !template) return [];
	const names = mountsOf(manifest, template).flatMap(({ claim }) => claim && !claim.isTemplate ? claim.name : []);
	const type = names.length > 0 && overlapOf(manifest, autoscalerOf(manifest, side, changes)?.manifest);
	if (!type) return [];
	return [...new Set(names)].flatMap((name) => {
		const claim = claimNamed(name, manifest, changes, side)?.[side];
		const modes = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)(claim?.manifest, ["spec", "accessModes"]);
		const isForOnePod = modes.includes("ReadWriteOncePod");
		const isForOneNode = modes.length === 1 && modes[0] === "ReadWriteOnce";
		if (!claim || !(isForOnePod || isForOneNode)) return [];
		const staysOnNode = isPinned((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ei)(manifest, [...template, "spec"])) || isNodeLocal(claim.manifest, facts);
		return isForOnePod || !staysOnNode ? [{
			type,
			claim,
			isForOnePod
		}] : [];
	});
}
function overlapOf(manifest, autoscaler) {
	const kind = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest);
	if (!SCALABLE.test(kind)) return void 0;
	const replicas = mostPods(manifest, autoscaler);
	if (replicas > 1) return "replicas";
	const { type = "RollingUpdate", rollingUpdate } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ei)(manifest, ["spec", "strategy"]);
	if (kind !== "Deployment" || replicas !== 1 || type !== "RollingUpdate") return void 0;
	const share = (key) => shareOfOne((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(rollingUpdate, [key]) ?? "25%");
	return share("maxSurge") > 0 && share("maxUnavailable") < 1 ? "surge" : void 0;
}
function mostPods(workload, autoscaler) {
	const ceiling = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(autoscaler, ["spec", "maxReplicas"]) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(autoscaler, ["spec", "maxReplicaCount"]);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Jr)(ceiling ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(workload, REPLICAS) ?? 1);
}
function shareOfOne(amount) {
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(amount);
	return text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
}
function isPinned({ nodeName, nodeSelector, affinity }) {
	const required = (kind) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(affinity, [kind, "requiredDuringSchedulingIgnoredDuringExecution"]);
	const placement = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)([
		nodeSelector ?? null,
		required("nodeAffinity") ?? null,
		required("podAffinity") ?? null
	]);
	return !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$r)(nodeName) || placement.includes("kubernetes.io/hostname");
}
function isNodeLocal(claim, facts) {
	const { hostPath, local, nfs } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ei)(facts.volume((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(claim, ["spec", "volumeName"]) ?? ""), ["spec"]);
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(claim, ["spec", "storageClassName"]) ?? "";
	const marks = [name, ...facts.storageClasses(name).map(({ provisioner }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(provisioner))];
	return Boolean(hostPath ?? local ?? nfs) || marks.some((mark) => NODE_LOCAL.test(mark) || /nfs/i.test(mark));
}
const autoscalersIn = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((changes) => changes.filter(({ before, after }) => /^(HorizontalPodAutoscaler|ScaledObject)$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)((before ?? after)?.manifest ?? {}))));
function autoscalerOf(workload, side, changes) {
	return autoscalersIn(changes).flatMap((change) => change[side] ?? []).find(({ manifest }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(manifest).some((reference) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.st)(manifest, reference, workload)));
}
function fightsAutoscaler({ before, after }, changes) {
	if (!before || !after) return [];
	const autoscaler = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(before.manifest, REPLICAS)) && !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(after.manifest, REPLICAS)) && autoscalerOf(before.manifest, "before", changes) && autoscalerOf(after.manifest, "after", changes);
	return autoscaler ? [{
		type: "fights-autoscaler",
		autoscaler
	}] : [];
}
function lowerCeiling({ before, after }, changes) {
	if (!before || !after) return [];
	const [old, next] = [autoscalerOf(before.manifest, "before", changes), autoscalerOf(after.manifest, "after", changes)];
	const isLower = mostPods(after.manifest, next?.manifest) < mostPods(before.manifest, old?.manifest);
	return next && isLower ? [{ type: "lower-ceiling" }] : [];
}
function waitsForPod(claim, facts) {
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(claim, ["spec", "storageClassName"]);
	if (!name || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(claim, ["spec", "volumeName"])) return [];
	const classes = facts.storageClasses(name);
	const late = classes.filter(({ volumeBindingMode }) => volumeBindingMode === "WaitForFirstConsumer");
	return (classes.length > 0 ? late.length > 0 : LATE_BINDING.test(name)) ? [{
		type: "waits-for-pod",
		isKnown: late.length > 0 && late.length === classes.length
	}] : [];
}
function randomSecret(secret, changes) {
	const isRandom = (path) => {
		const inputs = [...secret.trace(path).inputs];
		return inputs.includes("build") && !inputs.some((input) => input === "lookup" || input.startsWith("agent "));
	};
	return _main_js__WEBPACK_IMPORTED_MODULE_1__.at.flatMap((map) => Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ei)(secret.manifest, [map])).map((key) => [map, key])).filter((path) => !HARMLESS_KEY.test(path[1] ?? "") && isRandom(path)).flatMap((path) => {
		const workload = changes.find(({ after, podTemplate }) => {
			if (!after || !podTemplate || !mountsOf(after.manifest, podTemplate).some(({ claim }) => claim)) return false;
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.it)(after.manifest, podTemplate).some((reference) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.st)(after.manifest, reference, secret.manifest) && (reference.keys.length === 0 || reference.keys.includes(path[1] ?? "")));
		})?.after;
		return workload ? [{
			type: "random-secret",
			path,
			workload
		}] : [];
	});
}
// src/apply/effects.ts
function withEffects(planned, facts, { podTemplates }) {
	const { against, ...rest } = planned;
	const complete = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((plan) => completed(plan, planned.deployment, facts, podTemplates));
	return {
		...rest,
		update: complete(planned.update),
		notes: [...planned.notes, ...aftermathsOf(complete(planned.update).changes)],
		others: planned.others.map(complete),
		baseline: (scenarios) => planned.baseline(scenarios).map(complete),
		...against && { against: async (baseline) => complete(await against(baseline)) }
	};
}
function withBrokenReferences(plan, path, neighbours = []) {
	const broken = byChange(brokenReferencesIn(plan, path, neighbours));
	return {
		...plan,
		changes: plan.changes.map((change) => ({
			...change,
			brokenReferences: broken(change)
		}))
	};
}
function holdsData(manifest, neighbours) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) !== "Namespace") return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.G)(manifest) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vt)(manifest);
	return claimsGoingWith(manifest, neighbours).length > 0;
}
function completed(plan, deployment, cluster, podTemplates) {
	const existing = plan.changes.flatMap(({ before }) => before ?? []);
	const facts = {
		before: withOwnObjects(cluster.earlier ?? cluster, existing),
		after: withOwnObjects(cluster, [...plan.changes.flatMap(({ after }) => after ?? []), ...existing])
	};
	const around = {
		existing,
		facts,
		podTemplates,
		isUpdate: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.et)(plan)
	};
	const alone = {
		...plan,
		changes: withDuplicates(plan, deployment).map((operation) => effectsOf(operation, around))
	};
	if (plan.scenario.kind === "event") return alone;
	const outgoing = plan.predecessor?.changes ?? [];
	const theirs = outgoing.flatMap(({ before }) => before ?? []);
	const formerly = {
		...around,
		existing: theirs,
		facts: {
			...facts,
			before: withOwnObjects(facts.before, theirs)
		}
	};
	const ended = outgoing.map((operation) => effectsOf(operation, formerly));
	const detached = byChange((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.et)(plan) ? detachmentsIn$1(alone, ended) : []);
	const changes = alone.changes.map((change) => ({
		...change,
		detachments: detached(change),
		cascade: cascadeOf(change, alone.changes, facts.after, deployment.path),
		hazards: plan.scenario.kind === "stop" ? [] : hazardsOf(change, alone, facts.after)
	}));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.et)(plan) ? withBrokenReferences({
		...plan,
		changes
	}, deployment.path) : {
		...plan,
		changes
	};
}
function byChange(found) {
	const groups = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(found, ([change]) => change);
	return (change) => groups.get(change)?.map(([, effect]) => effect) ?? [];
}
function effectsOf(operation, around) {
	const { before, after, destroys, write } = operation;
	const podTemplate = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xt)((after ?? before)?.manifest ?? {}, around.podTemplates);
	if (destroys && before) {
		const leavesVolume = staysOnVolumes(operation, around);
		const isSpared = leavesVolume && around.isUpdate && !after && !operation.successor;
		const destroysData = holdsData(before.manifest, around.existing) && !isSpared;
		return {
			...operation,
			podTemplate,
			restartsPods: podTemplate !== void 0,
			destroysData,
			leavesVolume
		};
	}
	return {
		...operation,
		podTemplate,
		restartsPods: write !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.St)(write.live, write.stored),
		destroysData: write !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.yt)(write.live, write.stored),
		scaleDown: scaleDownOf(operation, podTemplate),
		canGrow: write !== void 0 && isExpandable(write.live, around.facts.after)
	};
}
function staysOnVolumes({ before }, { existing, facts }) {
	if (!before) return false;
	const claims = claimsGoingWith(before.manifest, existing);
	return claims.length > 0 && claims.every((claim) => isRetained(claim, facts.before));
}
function claimsGoingWith(manifest, neighbours) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) !== "Namespace") return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.gt)(manifest);
	const isInside = (other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(other) ?? "", (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest)) === "same";
	return neighbours.flatMap((other) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bt)(other.manifest) && isInside(other.manifest) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.gt)(other.manifest) : []);
}
// src/model/resource.ts
function hasErrors({ problems }) {
	return problems.some(({ type }) => type === "error");
}
// src/source/edited-lines.ts
var edited_lines_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ editedLines: () => editedLines });
const MOST_EDITS = 2e3;
const known = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mi)((_) => new WeakMap());
function editedLines(file, pair) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(known(pair), file, () => {
		if (!pair.changed.has(file.path)) return new Set();
		const [other = [], own = []] = [[pair.base, pair.head].map((tree) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(file.path))?.text ?? "").find((text) => text !== file.text) ?? file.text, file.text].map((text) => text.split(/\r?\n/));
		const kept = ((0,diff__WEBPACK_IMPORTED_MODULE_5__/* .diffArrays */ .E)(other, own, { maxEditLength: 2e3 }) ?? [{
			added: true,
			removed: false,
			value: own
		}]).flatMap(({ added, removed, value }) => removed ? [] : value.map(() => added));
		return new Set(kept.flatMap((isAdded, index) => isAdded ? [index + 1] : []));
	});
}
function isEdited(range, pair) {
	const lines = editedLines(range.file, pair);
	if (lines.size === 0) return false;
	const [first, last] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(range).line, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)({
		...range,
		start: range.end
	}).line];
	return [...lines].some((line) => first <= line && line <= last);
}
function firstEdit(path, pair) {
	for (const tree of [pair.head, pair.base]) {
		const file = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => tree.source(path));
		if (!file) continue;
		const edited = editedLines(file, pair);
		const lines = [...file.text.matchAll(/[^\n]*\n?/g)].filter(([text], at) => edited.has(at + 1) && /^\s*[^\s#]/.test(text));
		const [first] = lines;
		if (!first) continue;
		const { 0: text, index } = first;
		return {
			range: {
				file,
				start: index + text.search(/\S/),
				end: index + text.trimEnd().length,
				approximate: lines.length > 1
			},
			inBase: tree === pair.base
		};
	}
}
// src/deployers/edited-input.ts
function pointedAtEdit(rendered, read, pair) {
	if (!rendered.releases || !rendered.base || !rendered.head) return rendered;
	const atEdit = (range) => {
		if (pair.changed.has(range.file.path)) return void 0;
		const [only = "", ...others] = [...pair.changed].filter((path) => !path.endsWith(".md") && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.sn)(path) !== "Chart.yaml" && read.reads(new Set([path])));
		return /\.ya?ml$/.test(only) && !/(^|\/)templates\//.test(only) && others.length === 0 ? firstEdit(only, pair) : void 0;
	};
	return {
		...rendered,
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			return {
				...planned,
				relocate: planned.relocate ?? atEdit
			};
		}
	};
}
// src/deployers/baselines.ts
const MOST_VERSIONS = 10;
async function renderOnBaseline(read, context) {
	const rendered = await againstRunning(read, context);
	return rendered && {
		...rendered,
		reads: (files, side) => read.reads(files, side)
	};
}
async function againstRunning(read, context) {
	const rendered = await read.render();
	if (!rendered?.base || !rendered.head || hasErrors(rendered.head)) return rendered;
	if (!isBroken(rendered.base)) return withAcceptedSelectors(pointedAtEdit(rendered, read, context.pair), context);
	const errors = rendered.base.problems.filter(({ type }) => type === "error");
	for await (const { commit, older } of earlierVersions(rendered, errors.flatMap(({ range }) => range?.file.path ?? []), context)) {
		if (!older) return amended(rendered, "Base does not render, and no earlier version did, so nothing of it is running.");
		if (older.base && !hasErrors(older.base)) return amended(older, `Base does not render, so head is compared with ${commit}, the last commit that does.`);
	}
	return amended(rendered, void 0, {
		reason: "Base does not render, and no earlier version that does is at hand, so what is running is not known.",
		remedy: "Compare head with the last version that was applied, for example with `template-guard check --base COMMIT`.",
		range: void 0,
		mayHideObjects: true
	});
}
function withAcceptedSelectors(rendered, context) {
	const mendsSelector = ({ update }) => update.changes.some(({ fields }) => fields.some(({ effect, path }) => effect === "mended" && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ki)(path, _main_js__WEBPACK_IMPORTED_MODULE_1__.$)));
	return {
		...rendered,
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			if (!mendsSelector(planned)) return planned;
			for await (const { commit, older } of earlierVersions(rendered, [], context)) {
				if (!older) break;
				const again = older.base && !hasErrors(older.base) ? await older.plan(facts, neighbours) : void 0;
				if (!again || mendsSelector(again)) continue;
				const note = `A selector in base is refused, so head is compared with ${commit}, the last commit without that.`;
				return {
					...again,
					notes: [note, ...again.notes]
				};
			}
			return planned;
		}
	};
}
async function* earlierVersions({ deployable }, files, context) {
	const { pair } = context;
	const { basePath = "." } = deployable.deployment;
	for (const { commit, tree } of pair.earlier?.([basePath, ...files], MOST_VERSIONS) ?? []) {
		const own = tree.filesBelow(basePath);
		const earlier = {
			...pair,
			base: tree,
			changed: new Set([...pair.changed, ...own])
		};
		const older = own.length > 0 ? await (await deployable.read({
			...context,
			pair: earlier
		})).render() : void 0;
		if (older || own.length === 0) yield {
			commit: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(commit.slice(0, 7)),
			older
		};
	}
}
function isBroken(base) {
	return hasErrors(base) && !base.isUnread;
}
function amended(rendered, note, ...gaps) {
	return {
		...rendered,
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			const update = {
				...planned.update,
				gaps: [...planned.update.gaps, ...gaps]
			};
			return {
				...planned,
				update,
				notes: [...note ? [note] : [], ...planned.notes]
			};
		}
	};
}
// src/deployers/render-deployments.ts
async function* renderDeployments(start, context) {
	let walk;
	const follow = async (parent) => {
		if (!parent || !start.leads || !declaresChildren(parent.rendered)) return;
		walk ??= new (await (Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(9642), __webpack_require__.e(4330), __webpack_require__.e(8369), __webpack_require__.e(2899), __webpack_require__.e(2046)]).then(__webpack_require__.bind(__webpack_require__, 9665)))).ChildWalk(start, context);
		await walk.add(parent);
	};
	const held = [];
	for (const group of start.groups) {
		const open = group.filter((each) => !walk?.deploys(each));
		for (const root of open.filter(isTerraform)) {
			const parent = await renderDefault(root, start, context);
			await follow(parent);
			if (parent?.isReported) yield start.leads ? withoutChildGaps(parent.rendered) : parent.rendered;
		}
		const others = open.filter((each) => !isTerraform(each));
		for (const parent of await Promise.all(others.map((each) => renderDefault(each, start, context)))) {
			await follow(parent);
			if (parent?.isReported) held.push(parent.rendered);
		}
		await walk?.renderChildren({ isLast: group === start.groups.at(-1) });
	}
	const all = [...held.filter(({ deployable }) => !walk?.deploys(deployable)), ...await walk?.reported() ?? []];
	for (const rendered of all) yield {
		...rendered,
		plan: (facts) => rendered.plan(facts, all)
	};
}
async function renderDefault(deployable, start, context) {
	const { pair, settings } = context;
	const { path, basePath = path } = deployable.deployment;
	const read = await deployable.read(context);
	const isReported = start.wanted.size > 0 ? start.wanted.has(deployable) : read.reads(pair.changed) && (isIncluded(settings, path) || isIncluded(settings, basePath));
	if (!isReported && !(start.leads && read.reads(start.leads))) return void 0;
	const rendered = await renderOnBaseline(read, context);
	return rendered && {
		rendered,
		above: void 0,
		cluster: void 0,
		isReported
	};
}
function withoutChildGaps(rendered) {
	if (!rendered.children) return rendered;
	const { base, head } = rendered.children;
	const addresses = new Set([...base, ...head].flatMap(({ declaration }) => declaration.address ?? []));
	return {
		...rendered,
		async plan(facts, neighbours) {
			const planned = await rendered.plan(facts, neighbours);
			const { update, others, against } = planned;
			const isSettled = ({ address = "", reason, isLeftAlone }) => addresses.has(address) && (isLeftAlone || update.gaps.some((usual) => usual.reason === reason));
			const settled = (plan) => ({
				...plan,
				gaps: plan.gaps.map((gap) => isSettled(gap) ? {
					...gap,
					isLeftAlone: true,
					isChild: true
				} : gap)
			});
			return {
				...planned,
				update: settled(update),
				others: others.map(settled),
				against: against && (async (baseline) => settled(await against(baseline)))
			};
		}
	};
}
function isTerraform({ deployment }) {
	return deployment.renderer === "terraform";
}
function declaresChildren({ base, head, children }) {
	return children !== void 0 && children.base.length + children.head.length > 0 || [base, head].some((side) => side?.objects.some(({ manifest }) => isDeclaration(manifest)));
}
// src/deployers/plan-deployments.ts
function contextOf(pair, settings, crds = []) {
	return {
		pair,
		settings,
		trusted: pair.base,
		crds
	};
}
async function factsFor({ base, head }, { pair }) {
	return {
		...await clusterFactsFor([...base?.objects ?? [], ...head?.objects ?? []], pair),
		deployerGroups: deployerGroups()
	};
}
async function* planDeployments(start, context) {
	for await (const rendered of renderDeployments(start, context)) {
		const facts = await factsFor(rendered, context);
		const { deployable, secrets } = rendered;
		yield {
			...withEffects(await rendered.plan(facts), facts, context.settings),
			deployable,
			secrets
		};
	}
}
// src/model/masking/conceal.ts
const OWN = /^(?:rule|severity|status|verdict|renderer|action|place|masked|kind|file|previousPath|link)$/;
const PROSE = /^(?:headline|message|remedy|detail|result|reason|notes)$/;
function concealed(part, concealers) {
	if (concealers.length === 0) return part;
	const mask = (text) => concealers.reduce((rest, each) => each(rest, () => "***"), text);
	const inText = (text, key) => {
		if (key === "text") return concealedSource(text, concealers);
		if (key === "path") return text.replace(/(?<=\[)[^\]]*/g, mask);
		return PROSE.test(key) ? text.replace(/`[^`]*`/g, mask) : mask(text);
	};
	const walk = (value, key) => {
		if (OWN.test(key)) return value;
		if (typeof value === "string") return inText(value, key);
		if (Array.isArray(value)) return value.map((item) => walk(item, key));
		if (typeof value !== "object" || value === null) return value;
		const entries = Object.entries(value).map(([name, item]) => [name, walk(item, key === "labels" ? "" : name)]);
		const result = {
			...value,
			...Object.fromEntries(entries)
		};
		return (key === "patch" || key === "maskedPatch") && JSON.stringify(result) !== JSON.stringify(value) ? void 0 : result;
	};
	return walk(part, "");
}
function concealedSource(text, concealers) {
	return concealers.reduce((rest, each) => each(rest, (found) => "*".repeat(found.length)), text);
}
// src/selectors/inventory.ts
function either({ before, after }) {
	return after ?? before;
}
function isChanged({ before, after }) {
	return before !== after;
}
function hasChanges({ selectors, subjects }) {
	return selectors.some(isChanged) || subjects.some(isChanged);
}
function labelOf(labels, key) {
	return labels && Object.hasOwn(labels, key) ? labels[key] : void 0;
}
function changedKeys(before, after) {
	return Object.keys({
		...before,
		...after
	}).filter((key) => labelOf(before, key) !== labelOf(after, key));
}
// src/rules/judge.ts
function judge(planned, settings) {
	const { deployment, update, others } = planned;
	const context = ruleContextOf(deployment, settings);
	const earlier = earlierNames(update);
	const judgePlan = (plan, names = earlier) => _main_js__WEBPACK_IMPORTED_MODULE_1__.v.flatMap((rule) => {
		const observe = () => rule.check?.(plan, context) ?? [];
		return weighed(rule, observe, plan.scenario, settings.severities, names).map((each) => ({
			...each,
			plan
		}));
	});
	if (hasErrors(update)) return weighed(_main_js__WEBPACK_IMPORTED_MODULE_1__.U, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.H)(update), update.scenario, {}).map((each) => ({
		...each,
		plan: update
	}));
	const general = withoutRepeats([update, ...others.filter(isForEveryone)].flatMap((plan) => judgePlan(plan)), []);
	const particular = others.filter((plan) => !isForEveryone(plan)).flatMap((plan) => withoutRepeats(judgePlan(plan), general));
	const all = [...general, ...particular];
	if (all.length === 0) return [];
	return oncePerSource(ordered(dated(all, planned.baseline(new Set(all.map(({ scenario }) => scenario.id))).flatMap((plan) => judgePlan(plan, new Map())))));
}
function judgeReach({ scenarios, problems = [], gaps = [] }, severities) {
	const judgeChanges = (counts) => scenarios.map(({ scenario, changes }) => _main_js__WEBPACK_IMPORTED_MODULE_1__.v.flatMap((rule) => weighed(rule, () => rule.checkReach?.(changes.filter(counts), scenario) ?? [], scenario, severities)));
	const [general = [], ...others] = judgeChanges(() => true);
	const all = [...general, ...others.flatMap((each) => withoutRepeats(each, general))];
	return ordered([
		...weighed(_main_js__WEBPACK_IMPORTED_MODULE_1__.U, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.H)({
			problems,
			scenario: _main_js__WEBPACK_IMPORTED_MODULE_1__.P
		}), _main_js__WEBPACK_IMPORTED_MODULE_1__.P, {}),
		...weighed(_main_js__WEBPACK_IMPORTED_MODULE_1__.b, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.y)(gaps), _main_js__WEBPACK_IMPORTED_MODULE_1__.P, severities),
		...dated(all, judgeChanges(({ isInBase }) => isInBase).flat())
	]);
}
function ruleContextOf({ path, basePath = path }, settings) {
	return { requiredLabels: settingsFor(settings, basePath).requiredLabels };
}
function dated(items, inBase) {
	const keysOf = ({ scenario, keys }) => keys.map((key) => `${scenario.id}\n${key}`);
	const older = new Set(inBase.flatMap(keysOf));
	return items.map((each) => ({
		...each,
		isNew: !keysOf(each).every((key) => older.has(key))
	}));
}
function ordered(items) {
	return withoutRepeats(items.toSorted((a, b) => Number(b.isNew) - Number(a.isNew) || _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[b.severity] - _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[a.severity] || _main_js__WEBPACK_IMPORTED_MODULE_1__.v.indexOf(a.rule) - _main_js__WEBPACK_IMPORTED_MODULE_1__.v.indexOf(b.rule)), []);
}
function oncePerSource(judgements) {
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(judgements, (each) => each.source === void 0 ? each : [
		each.rule.id,
		each.severity,
		each.isNew,
		each.source
	].join("\n")).values()].flatMap(([first, ...alike]) => {
		if (!first || alike.length === 0) return first ?? [];
		const others = alike.flatMap(({ change }) => change?.after && change.after.address !== first.change?.after?.address ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fr)(change.after) : []);
		const also = others.length > 0 ? ` The same goes for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)([...new Set(others)])}.` : "";
		const keys = [first, ...alike].flatMap((each) => each.keys);
		return {
			...first,
			detail: `${first.detail ?? ""}${also}`,
			keys,
			alike
		};
	});
}
function isForEveryone({ scenario }) {
	return scenario.id === _main_js__WEBPACK_IMPORTED_MODULE_1__.N.id;
}
function weighed(rule, observe, scenario, severities, earlier) {
	const chosen = severities[rule.id];
	if (chosen === "off") return [];
	return observe().map((observation) => {
		const { change, address = "", subjects = [] } = observation;
		const usual = observation.severity ?? rule.severity;
		const set = chosen && (usual === rule.severity || _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[chosen] < _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[usual]) ? chosen : usual;
		const severity = scenario.unusual && set === "error" ? "warning" : set;
		const object = change?.after ?? change?.before;
		const name = object ? identityOf$1(object) : address;
		const keys = (subjects.length > 0 ? subjects : [""]).map((subject) => `${rule.id}\n${earlier?.get(name) ?? name}\n${subject}`);
		return {
			...observation,
			rule,
			scenario,
			severity,
			isNew: true,
			keys
		};
	});
}
function identityOf$1({ address, manifest }) {
	return address ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)(manifest);
}
function earlierNames({ changes }) {
	return new Map(changes.flatMap(({ before, after, successor }) => {
		const next = after ?? successor;
		return before && next ? [[identityOf$1(next), identityOf$1(before)]] : [];
	}));
}
function withoutRepeats(judgements, said) {
	const loudest = new Map();
	const isNews = ({ keys, severity }) => {
		const fresh = keys.filter((key) => (loudest.get(key) ?? -1) < _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[severity]);
		for (const key of fresh) loudest.set(key, _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[severity]);
		return fresh.length > 0;
	};
	for (const each of said) isNews(each);
	return judgements.filter(isNews);
}
// src/report/build/excerpt.ts
const LONGEST_LINE = 400;
function excerptOf(range, printed) {
	const { column } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(range);
	const start = range.start - column + 1;
	const line = range.file.text.slice(start, start + LONGEST_LINE + 1).split(/\r?\n/)[0] ?? "";
	if (line.trim() === "" || line.length > LONGEST_LINE || range.end === 0) return void 0;
	const text = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.yn)({
		file: range.file,
		start,
		end: start + line.length
	}, printed);
	return {
		text,
		column,
		endColumn: Math.max(column + 1, Math.min(column + range.end - range.start, text.length + 1))
	};
}
// src/report/build/finding.ts
function findingOf(judgement, directory, relocate) {
	const { rule, severity, isNew, headline, detail, change, paths = [], address, scenario } = judgement;
	const blamed = change && !judgement.range ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.L)(change, paths) : void 0;
	const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Lt)(judgement.range ?? blamed?.range ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.zt)({
		path: directory,
		text: ""
	}));
	const staysPut = rule.id === "render-error" || rule.id === "undecidable" && !change?.settledBy;
	const { range, inBase } = (isNew && !staysPut ? relocate?.(own) : void 0) ?? {
		range: own,
		inBase: blamed?.inBase
	};
	const object = change && (change.after ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change));
	const excerpt = excerptOf(range, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Lr)(judgement));
	const message = detail ? `${headline} ${detail}` : headline;
	return {
		rule: rule.id,
		severity,
		status: isNew ? "new" : "existing",
		headline,
		message,
		remedy: judgement.remedy ?? rule.remedy,
		file: range.file.path,
		line: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(range).line,
		...range.approximate && { approximate: true },
		...inBase && /^(update|variant)$/.test(scenario.kind) && { inBase: true },
		...excerpt && { excerpt },
		...(object || address) && { object: object ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(object) : address },
		scenario: scenario.id,
		[_main_js__WEBPACK_IMPORTED_MODULE_1__.Mt]: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.At)(judgement, message)
	};
}
// src/report/build/changed-fields.ts
const ITEM_NAMES = [
	["name"],
	["metadata", "name"],
	["mountPath"],
	["host"]
];
function changedFields({ before, after, fields }) {
	if (!before || !after) return [];
	const sent = fields.filter(({ effect }) => effect !== "ignored" && effect !== "local").map(({ path }) => keysOf(path));
	const distinct = [...new Map(sent.map((path) => [path.join("\n"), path])).values()];
	if (distinct.length === 0) return [];
	const root = (object) => ({
		object,
		path: [],
		value: object.manifest
	});
	return editsBetween("", root(before), root(after)).filter((edit) => distinct.some((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Di)(path, keysOf(edit.after.path)))).map(reportOf);
}
function keysOf(path) {
	return path.filter((step) => typeof step === "string").map((key) => key === "stringData" ? "data" : key);
}
function editsBetween(label, before, after) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Tt)(after.path, before.value, after.value).length === 0) return [];
	const values = [before.value, after.value].filter((value) => !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(value));
	const isListOfMaps = (value) => Array.isArray(value) && value.every(_main_js__WEBPACK_IMPORTED_MODULE_1__.wi);
	const inner = values.every(_main_js__WEBPACK_IMPORTED_MODULE_1__.wi) ? entryEdits(label, before, after) : values.every(isListOfMaps) ? itemEdits(label, before, after) : [];
	return inner.length > 0 ? inner : [{
		label,
		before,
		after
	}];
}
function entryEdits(label, before, after) {
	return [...new Set([...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Xr)(after.value), ...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Xr)(before.value)].map(([key]) => key))].flatMap((key) => {
		const step = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)([(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wr)(key, after.path.at(-1))]);
		return editsBetween(label === "" || step.startsWith("[") ? label + step : `${label}.${step}`, below(before, key), below(after, key));
	});
}
function itemEdits(label, before, after) {
	const [old = [], next = []] = [before, after].map((side) => (Array.isArray(side.value) ? side.value : []).map((_, index) => below(side, index)));
	const namesIn = (items, key) => items.map((item) => nameOf(item, key));
	const isUnique = (names) => !names.includes(void 0) && new Set(names).size === names.length;
	const key = ITEM_NAMES.find((each) => isUnique(namesIn(old, each)) && isUnique(namesIn(next, each)));
	const [olds, nexts] = [old, next].map((items) => new Map(items.map((item, index) => [key ? nameOf(item, key) : String(index), item])));
	return [...new Set([...nexts?.keys() ?? [], ...olds?.keys() ?? []])].flatMap((name) => {
		const [from, to] = [olds?.get(name) ?? below(before, old.length), nexts?.get(name) ?? below(after, next.length)];
		const edits = editsBetween(`${label}[${name}]`, from, to);
		const others = edits.filter((edit) => edit.label !== `${label}[${name}].${key?.join(".")}`);
		return others.length > 0 ? others : edits;
	});
}
function nameOf({ object, path, value }, key) {
	const shown = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(value, key) === void 0 ? void 0 : object.trace([...path, ...key]).shown;
	return shown?.includes("***") ? void 0 : shown;
}
function below({ object, path, value }, step) {
	return {
		object,
		path: [...path, step],
		value: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(value, step)
	};
}
function reportOf({ label: path, before, after }) {
	const [from, to] = [shownAt$1(before), shownAt$1(after)];
	if (from !== to && ![from, to].some((shown) => shown !== void 0 && isMasked(shown))) return {
		path,
		...from !== void 0 && { before: from },
		...to !== void 0 && { after: to }
	};
	return {
		path,
		masked: from === void 0 ? "added" : to === void 0 ? "removed" : "changed"
	};
}
function shownAt$1(side) {
	const { object, path, value } = side;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(value)) return void 0;
	if (Array.isArray(value)) return `[${value.map((_, index) => shownAt$1(below(side, index))).join(", ")}]`;
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(value) && Object.keys(value).length === 0 ? "{}" : object.trace(path).shown;
}
function isMasked(shown) {
	return shown.replaceAll(`***@`, "").includes("***");
}
// src/report/build/changes.ts
const MOST_FIELDS = 200;
function changesIn({ changes }) {
	const failing = changes.filter(({ failsPlan }) => failsPlan);
	if (failing.length === 0) return changes.flatMap(changeReport);
	return failing.flatMap((change) => changeReport({
		...change,
		action: "rejected",
		restartsPods: false,
		destroysData: false
	}));
}
function changeReport(change) {
	const { action, restartsPods, destroysData } = change;
	if (action === "none" || action === "forget") return [];
	const object = change.after ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change);
	const { address } = object;
	const namespace = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Br)(object);
	const fields = changedFields(change);
	return [{
		...address !== void 0 && { address },
		kind: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.qi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(object.manifest)),
		name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.zr)(object),
		...namespace !== void 0 && { namespace },
		action,
		restartsPods,
		destroysData,
		fields: fields.slice(0, MOST_FIELDS),
		...fields.length > MOST_FIELDS && { moreFields: fields.length - MOST_FIELDS }
	}];
}
// src/report/build/image-row.ts
const IMAGE = /(^|\.)(image|imageName)$/;
function imageRow(changes) {
	const edits = changes.flatMap(({ fields = [] }) => fields.filter(({ path }) => IMAGE.test(path))).flatMap(({ before, after }) => {
		if (before !== void 0 && after !== void 0) return replaced(before, after);
		const only = before ?? after;
		return only === void 0 ? [] : `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(brief(only, folderOf(only)))} ${before ? "removed" : "added"}`;
	});
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)([...new Set(edits)]);
}
function replaced(before, after) {
	const shared = folderOf(before) === folderOf(after) ? folderOf(before) : "";
	return `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(brief(before, shared))} → ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(brief(after, shared))}`;
}
function folderOf(image) {
	return /^[\w.:/-]*\//.exec(image)?.[0] ?? "";
}
function brief(image, folder) {
	return image.slice(folder.length).replace(/(@sha256:\w{12})\w+$/, "$1…");
}
// src/report/build/running-rows.ts
const MOST_SCENARIOS = 2;
function podRow(plan, others) {
	const usual = podFatesIn(plan);
	const said = new Set(usual.map(([, fate]) => fate));
	const further = others.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.et).flatMap((other) => {
		const fresh = podFatesIn(other).filter(([change, fate]) => !said.has(fate) && (!plan.isPerWorkspace || change.scaleDown));
		for (const [, fate] of fresh) said.add(fate);
		return fresh.length > 0 ? `${podPhrase(fresh, other)}${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hr)(other) || " in some cases"}` : [];
	});
	const exceptions = further.length > MOST_SCENARIOS ? [...further.slice(0, MOST_SCENARIOS), "and more"] : further;
	if (usual.length > 0) return [podPhrase(usual, plan), ...exceptions].join("; ");
	if (exceptions.length > 0) return [...exceptions, "otherwise untouched"].join("; ");
	if (runningIn(plan).length === 0) return void 0;
	return plan.isPerWorkspace ? "restart only when their workspace updates" : "keep running";
}
function runningIn({ changes }) {
	return changes.filter((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.tt)(change) && change.before);
}
function podFatesIn(plan) {
	const isDoomed = goesWithNamespace(plan);
	return runningIn(plan).flatMap((change) => {
		const fate = isDoomed(change) && !change.destroys ? "stop, with their Namespace" : fateOfPods(change);
		return fate === void 0 ? [] : [[change, fate]];
	});
}
function podPhrase(fates, plan) {
	const name = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(plan.changes.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.tt));
	const isAlone = runningIn(plan).length === 1;
	return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(fates, ([, fate]) => fate)].map(([fate, group]) => {
		const names = group.map(([change]) => name((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change)));
		return isAlone ? fate : `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(names, 3)}: ${fate}`;
	}).join("; ");
}
function fateOfPods(change) {
	const { action, after, restartsPods, destroys, successor, scaleDown, otherCluster } = change;
	if (action === "unknown") return "in doubt";
	if (otherCluster) return otherCluster.isCertain ? "are left behind in the old cluster" : "in doubt";
	if (action === "rejected") return destroys ? "stop, and do not come back" : "keep running, without the change";
	if (scaleDown) {
		const { from, to } = scaleDown;
		if (to === 0) return "stop, scaled to zero";
		return `${from - to} of ${from} ${from - to === 1 ? "stops" : "stop"}${restartsPods ? ", and the rest restart" : ""}`;
	}
	if (!destroys && change.hazards?.some(({ type }) => type === "fights-autoscaler" || type === "lower-ceiling")) return restartsPods ? "restart once, and may be scaled down" : "may be scaled down";
	if (!destroys && change.detachments?.some(({ type }) => type === "set-renamed")) return "stop, and start again on other claims";
	if (!restartsPods) return isLeftToController(change, ["spec"]) ? "up to its controller" : void 0;
	if (action === "delete" && !successor) return "stop";
	if (destroys) return `stop, and start again under a new ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change))}`;
	const strategy = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(after?.manifest, [
		"spec",
		"strategy",
		"type"
	]) ?? "RollingUpdate";
	return after && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(after.manifest) === "Pod" ? "restart once" : `restart once (strategy ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(strategy)})`;
}
const CLAIM_FATES = [
	"lost",
	"lost at each stop",
	"lost in some cases",
	"detached",
	"detached in some cases",
	"mounted at another path",
	"in doubt",
	"released, with the data on its volume",
	"left behind",
	"kept now, but lost",
	"kept, at the same path",
	"kept",
	"new",
	"refused"
];
function volumeRow(plan, others) {
	const fateOf = claimFates(plan, others);
	const holders = plan.changes.filter((change) => amountOf(change) > 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest) !== "Namespace");
	const fates = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(holders, fateOf);
	const undeclared = new Set(detachmentsIn([plan]).flatMap(({ claim, was }) => claim || was.claim?.isTemplate ? [] : was.claim?.name ?? []));
	const onlyElsewhere = lostOnlyIn(others, plan);
	const unlisted = {
		detached: undeclared.size,
		"lost in some cases": onlyElsewhere.length
	};
	const tallies = CLAIM_FATES.flatMap((fate) => {
		const total = (fates.get(fate) ?? []).reduce((sum, change) => sum + amountOf(change), 0) + (unlisted[fate] ?? 0);
		const noun = [...fates.get(fate) ?? [], ...fate === "lost in some cases" ? onlyElsewhere : []].some((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.G)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest)) ? "disk" : "claim";
		return total > 0 ? `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.zi)(total, noun)} ${fate}${fate === "kept now, but lost" ? laterLoss(others) : ""}` : [];
	});
	return tallies.join(tallies.some((tally) => tally.includes(",")) ? "; " : ", ");
}
function lostOnlyIn(others, usual) {
	const listed = new Set(usual.changes.flatMap(({ before, after }) => [before, after].flatMap((each) => each ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(each) : [])));
	const lost = others.filter((plan) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.et)(plan) && !plan.scenario.unusual).flatMap(({ changes }) => changes.filter((change) => change.destroysData && isClaim(change))).filter(({ before, after, successor }) => ![
		before,
		after,
		successor
	].some((each) => each && listed.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(each))));
	return [...new Map(lost.map((change) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change)), change])).values()];
}
function laterLoss(others) {
	const phrases = others.filter(({ scenario }) => scenario.kind === "event").flatMap((plan) => plan.changes.filter(({ destroysData }) => destroysData).map((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hr)(plan, change, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.nt)(change, "replace"))));
	const [first = "", ...rest] = new Set(phrases);
	return rest.length > 0 ? `${first}, among other cases` : first;
}
function amountOf(change) {
	const { manifest } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change);
	const each = (change.destroysData && change.scaleDown ? change.scaleDown.from - change.scaleDown.to : void 0) ?? ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Jr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, ["spec", "replicas"])) || 1);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.gt)(manifest).length * each || Number(change.destroysData || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.G)(manifest));
}
function claimFates(plan, others) {
	const lostIn = (plans) => new Set(plans.flatMap(({ changes }) => changes.filter(({ destroysData }) => destroysData)).flatMap((change) => [change.after ?? change.successor ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change)].map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)));
	const ofKind = (kind) => others.filter(({ scenario }) => scenario.kind === kind);
	const updates = others.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.et);
	const [elsewhere, rarely] = [lostIn(updates.filter(({ scenario }) => !scenario.unusual)), lostIn(updates)];
	const [atStop, later] = [lostIn(ofKind("stop")), lostIn(ofKind("event"))];
	const byHolder = (plans) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(detachmentsIn(plans), ({ claim, was, workload }) => was.claim?.isTemplate ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(workload) : claim ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(claim) : "");
	const [detached, detachedElsewhere] = [byHolder([plan]), byHolder(updates)];
	const [isDoomed, isMounted] = [goesWithNamespace(plan), staysMounted(plan)];
	return (change) => {
		const { before, after, action, destroys, destroysData, otherCluster } = change;
		const label = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(after ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change));
		if (!before) return action === "rejected" ? "refused" : "new";
		if (destroysData || isDoomed(change)?.destroysData) return "lost";
		if (atStop.has(label)) return "lost at each stop";
		if (elsewhere.has(label)) return "lost in some cases";
		const own = detached.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(before)) ?? [];
		if (own.some(({ excuse }) => excuse === "unknown-value") || otherCluster?.isCertain === false) return "in doubt";
		if (own.length > 0 && own.every(({ type }) => type === "moved")) return "mounted at another path";
		if (own.length > 0 || otherCluster) return "detached";
		if (detachedElsewhere.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(before))) return "detached in some cases";
		if (action === "unknown" || rarely.has(label)) return "in doubt";
		if (isClaim(change) && (destroys || isDoomed(change))) return "released, with the data on its volume";
		if (destroys && !after && !change.successor) return "left behind";
		if (later.has(label)) return "kept now, but lost";
		return isMounted(change) ? "kept, at the same path" : "kept";
	};
}
function detachmentsIn(plans) {
	return plans.flatMap(({ changes }) => changes.flatMap(({ detachments = [] }) => detachments));
}
function staysMounted({ changes }) {
	const mountsOn = (side) => changes.flatMap(({ podTemplate, [side]: object }) => {
		if (!object || !podTemplate || hidesMounts(object.manifest, podTemplate)) return [];
		return mountsOf(object.manifest, podTemplate).flatMap(({ claim, at }) => claim ? {
			name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(claim.isTemplate ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(object.manifest) : claim.name),
			at: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(at)
		} : []);
	});
	const before = new Set(mountsOn("before").map(({ name, at }) => `${name} ${at}`));
	const staying = new Set(mountsOn("after").flatMap(({ name, at }) => before.has(`${name} ${at}`) ? name : []));
	return (change) => staying.has((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest)));
}
function goesWithNamespace({ changes }) {
	const manifestOf = (change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest;
	const deleted = changes.filter((change) => change.destroys && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifestOf(change)) === "Namespace");
	return (change) => deleted.find((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifestOf(each)), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(manifestOf(change)) ?? "") === "same");
}
function isClaim(change) {
	const { manifest } = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "PersistentVolumeClaim" || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.G)(manifest);
}
function isLeftToController(change, part) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change).manifest) === "" && change.fields.some(({ path }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ki)(path, part));
}
// src/report/build/checks.ts
function checksOf({ update: plan, others }, changes, labelChanges, required) {
	const workloads = plan.changes.filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.tt);
	const isStuck = plan.changes.some(({ failsPlan }) => failsPlan);
	const rows = {
		Images: imageRow(changes),
		Selector: selectorRow(workloads, labelChanges),
		"Pod labels": labelRow(workloads, labelChanges, required),
		"Running pods": isStuck ? "untouched, because the plan fails" : podRow(plan, others),
		Volumes: isStuck ? void 0 : volumeRow(plan, others),
		"Other objects": isStuck ? void 0 : otherRow(plan.changes),
		Agent: agentRow(plan)
	};
	return Object.entries(rows).flatMap(([name, result]) => result ? {
		name,
		result
	} : []);
}
function selectorRow(workloads, labelChanges) {
	const kept = workloads.filter(({ before, after }) => before && after && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(before.manifest, _main_js__WEBPACK_IMPORTED_MODULE_1__.$) !== void 0);
	const changed = kept.filter((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.rt)(change).length > 0 || isLeftToController(change, _main_js__WEBPACK_IMPORTED_MODULE_1__.$));
	if (changed.length > 0) return `changed on ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(changed.map((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(workloads)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change))))}`;
	if (kept.length === 0) return void 0;
	if (labelChanges.some(({ place, object }) => place === "selector" && kept.some(({ after }) => after && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(after) === object))) return "written differently; see the diff";
	const kinds = [...new Set(kept.map((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change))))];
	return kept.every(({ action }) => action === "none" || action === "update") ? `unchanged, so no ${kinds.length === 1 ? kinds[0] : "workload"} is replaced` : "unchanged";
}
function labelRow(workloads, labelChanges, required) {
	const pods = workloads.flatMap(({ after, podTemplate }) => after ? [{
		after,
		podTemplate
	}] : []);
	if (pods.length === 0) return void 0;
	const edits = labelChanges.filter(({ place }) => place === "pod labels");
	const verbOf = ({ before, after }) => before === void 0 ? "added" : after === void 0 ? "removed" : "changed";
	const edited = [
		"added",
		"changed",
		"removed"
	].flatMap((verb) => {
		const keys = new Set(edits.filter((edit) => verbOf(edit) === verb).map(({ key }) => key));
		return keys.size > 0 ? `${keys.size} ${verb}` : [];
	}).join(", ") || (workloads.some(({ before, after }) => before && after) ? "unchanged" : "new");
	if (required.length === 0) return edited;
	const missing = new Set(pods.flatMap(({ after, podTemplate }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.B)(after, podTemplate, required) ?? []));
	if (missing.size === 0) return `${edited}; ${required.length === 1 ? "the required label is" : `all ${required.length} required labels`} present`;
	const state = pods.some(({ after, podTemplate }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.pt)(after.manifest, podTemplate))) ? "not seen in the repository" : "missing";
	return `${edited}; ${missing.size} of ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.zi)(required.length, "required label")} ${state}`;
}
function otherRow(changes) {
	const others = changes.filter((change) => !isClaim(change) && !((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.tt)(change) && change.before));
	return Object.entries({
		rejected: "refused",
		delete: "deleted",
		replace: "replaced",
		unknown: "in doubt",
		update: "updated",
		create: "created"
	}).flatMap(([action, verb]) => {
		const found = others.filter((change) => change.action === action);
		return found.length === 0 ? [] : `${found.length > 2 ? found.length : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(found.map((change) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(changes)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change))))} ${verb}`;
	}).join("; ");
}
function agentRow(plan) {
	if (!plan.agents) return void 0;
	const [old, next] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Z)(plan, "before"), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Z)(plan, "after")];
	const reached = new Set(plan.agents.before.flatMap((agent) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Q)(old, agent)));
	const reaching = new Set(plan.agents.after.flatMap((agent) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Q)(next, agent)));
	const lost = [...reached].filter((part) => !reaching.has(part));
	const parts = (lost.length > 0 ? lost : [...reaching]).map((part) => _main_js__WEBPACK_IMPORTED_MODULE_1__.X[part]);
	if (parts.length === 0) return void 0;
	const adverb = lost.length > 0 ? "no longer " : reached.size > 0 ? "still " : "";
	return `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Bi)(parts)} ${adverb}${parts.length === 1 ? "reaches" : "reach"} the pod`;
}
// src/report/build/label-changes.ts
const LABELS = ["metadata", "labels"];
function labelChangesOf({ before, after, podTemplate }) {
	if (!before || !after) return [];
	return placesIn(after, podTemplate).flatMap(([place, map]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Tt)(map, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(before.manifest, map), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(after.manifest, map)).map(({ path }) => ({
		object: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Pr)(after),
		place,
		key: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.qi)(path.slice(map.length).filter((step) => step !== "matchLabels").join(".")) || "(all)",
		before: before.trace(path).shown,
		after: after.trace(path).shown
	})));
}
function placesIn({ manifest }, template) {
	const selector = ["spec", (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "NetworkPolicy" ? "podSelector" : "selector"];
	if (template?.length === 0) return [["pod labels", LABELS]];
	return [
		["selector", selector],
		...template ? [["pod labels", [...template, ...LABELS]]] : [],
		["labels", LABELS]
	];
}
// src/report/build/template.ts
const MOST_GAPS_SHOWN = 3;
function reportOn(planned, judgements, settings) {
	const { deployment, update, others, notes } = planned;
	const findings = judgements.map((judgement) => findingOf(withNamespace(judgement), deployment.path, planned.relocate));
	const labelChanges = update.changes.flatMap(labelChangesOf);
	const required = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.V)(update, ruleContextOf(deployment, settings));
	const changes = changesIn(update);
	return withGaps({
		...bareReport(deployment, findings),
		changes,
		checks: [...planned.checks ?? [], ...checksOf(planned, changes, labelChanges, required)],
		labelChanges,
		notes
	}, [update, ...others].flatMap(({ gaps }) => gaps));
}
function bareReport({ path, basePath = path, renderer, name }, findings) {
	return {
		path,
		...name !== void 0 && { deployment: name },
		...basePath !== path && { previousPath: basePath },
		renderer,
		verdict: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.jt)(findings),
		changes: [],
		findings,
		checks: [],
		labelChanges: [],
		notes: []
	};
}
function withGaps(report, gaps) {
	const distinct = [...new Map(gaps.filter(({ isChild }) => !isChild).map((gap) => [gap.reason, gap])).values()];
	if (distinct.length === 0) return report;
	const listed = distinct.map(({ reason, range }) => ({
		reason,
		...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.It)(range, report.path)
	}));
	const reasons = distinct.filter(({ isLeftAlone }) => isLeftAlone).map(({ reason }) => reason);
	const more = reasons.length > MOST_GAPS_SHOWN ? [`The JSON report lists ${reasons.length - MOST_GAPS_SHOWN} more.`] : [];
	const rows = reasons.length > 0 ? [{
		name: "Not checked",
		result: [...reasons.slice(0, MOST_GAPS_SHOWN), ...more].join(" ")
	}] : [];
	return {
		...report,
		gaps: [...report.gaps ?? [], ...listed],
		checks: [...report.checks, ...rows]
	};
}
function withNamespace(judgement) {
	const { change, headline, plan } = judgement;
	if (!change) return judgement;
	const object = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vr)(change);
	return {
		...judgement,
		headline: headline.replace((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fr)(object), () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ir)(plan.changes)(object))
	};
}
// src/report/build/reach.ts
const UNTOUCHED = "The change does not touch this template.";
function withReach(reports, outcomes, { severities }) {
	const byLabel = new Map(reports.map((report) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)({
		path: report.path,
		name: report.deployment
	}), report]));
	for (const outcome of outcomes) {
		const { deployment, scenarios, gaps = [] } = outcome;
		const known = byLabel.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)(deployment));
		const more = judgeReach(outcome, severities).map((judged) => findingOf(judged, deployment.path));
		if (!known && more.length === 0) continue;
		const reach = mergedReach([...known?.reach ?? [], ...(scenarios[0]?.changes ?? []).flatMap(entryOf)]);
		const isKnown = ({ rule, file }) => rule === "render-error" && (known?.findings.some((each) => each.rule === rule && each.file === file) ?? false);
		const findings = [...known?.findings ?? [], ...more.filter((each) => !isKnown(each))].sort(byImportance);
		const report = {
			...known ?? {
				...bareReport(deployment, []),
				notes: ["The change does not touch this template."]
			},
			verdict: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.jt)(findings),
			findings,
			...reach.length > 0 && { reach }
		};
		byLabel.set((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)(deployment), withGaps(report, gaps));
	}
	return [...byLabel.values()];
}
function withFurtherGaps(report, gaps, { severities }) {
	const more = judgeReach({
		scenarios: [],
		gaps
	}, severities).map((judged) => findingOf(judged, report.path));
	const findings = [...report.findings, ...more].sort(byImportance);
	return withGaps({
		...report,
		verdict: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.jt)(findings),
		findings
	}, gaps);
}
function mergedReach(entries) {
	const merged = new Map();
	for (const { selector, lost, gained } of entries) {
		const entry = merged.get(selector) ?? {
			lost: new Set(),
			gained: new Set()
		};
		for (const workload of lost) entry.lost.add(workload);
		for (const workload of gained) entry.gained.add(workload);
		merged.set(selector, entry);
	}
	return [...merged].sort(([a], [b]) => a < b ? -1 : 1).map(([selector, { lost, gained }]) => ({
		selector,
		lost: [...lost].sort(),
		gained: [...gained].sort()
	}));
}
function entryOf(change) {
	const [selector, workloads] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.M)(change.selector), change.workloads.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.M)];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.j)(change)) return [{
		selector,
		lost: workloads,
		gained: []
	}];
	return change.type === "gained" || change.type === "joined" ? [{
		selector,
		lost: [],
		gained: workloads
	}] : [];
}
function byImportance(a, b) {
	return Number(a.status === "existing") - Number(b.status === "existing") || _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[b.severity] - _main_js__WEBPACK_IMPORTED_MODULE_1__.wr[a.severity] || _main_js__WEBPACK_IMPORTED_MODULE_1__.Tr.indexOf(a.rule) - _main_js__WEBPACK_IMPORTED_MODULE_1__.Tr.indexOf(b.rule);
}
// src/report/build/waivers.ts
function acceptanceOf({ waivers }, allow = [], today = new Date().toISOString().slice(0, 10)) {
	return {
		waivers,
		allow,
		today
	};
}
function withWaivers(template, { waivers, allow, today }) {
	const expired = new Set();
	const findings = template.findings.map((finding) => {
		if (finding.status !== "new" || !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Dr)(finding.rule)) return finding;
		const matching = waivers.filter((waiver) => applies(waiver, finding, template));
		const reason = matching.find(({ expires = today }) => expires >= today)?.reason ?? (allow.includes(finding.rule) ? "This rule is allowed for this change." : void 0);
		if (reason !== void 0) return {
			...finding,
			status: "allowed",
			waiver: { reason }
		};
		for (const waiver of matching) expired.add(waiver);
		return finding;
	});
	const lapses = [...expired].map(({ rule, expires }) => `The waiver for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(rule)} expired after ${expires}.`);
	return {
		...template,
		verdict: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.jt)(findings),
		findings,
		notes: [...template.notes, ...lapses]
	};
}
function applies(waiver, finding, { path, previousPath, changes }) {
	if (waiver.rule !== finding.rule || !covers(waiver.template, previousPath ?? path)) return false;
	const { object = "" } = finding;
	const change = changes.find(({ address }) => address === object);
	const names = [
		object,
		object.replace(/\[[^\]]*\]$/, ""),
		...change ? [`${change.kind}/${change.name}`] : []
	];
	return waiver.object === void 0 || names.includes(waiver.object);
}
// src/kube/selecting/vcluster.ts
const PREFIX = "vcluster.loft.sh/";
const RESERVED = [
	"release",
	`${PREFIX}namespace`,
	`${PREFIX}managed-by`,
	`${PREFIX}controlled-by`
];
function hostLabels(vcluster, labels, namespace, namespaceLabels) {
	const isOld = rewritesAll(vcluster);
	const taken = isOld ? [] : RESERVED.map((key) => hostKey(vcluster.name, key));
	const keysFor = (key) => {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(key)) return [key];
		if (isOld) return [hostKey(vcluster.name, key), ...isSynced(vcluster, key) ? [key] : []];
		return RESERVED.includes(key) ? [hostKey(vcluster.name, key)] : taken.includes(key) ? [] : [key];
	};
	return Object.fromEntries([
		...Object.entries(labels).flatMap(([key, value]) => keysFor(key).map((each) => [each, value])),
		...Object.entries(namespaceLabels).map(([key, value]) => [hostKey(vcluster.name, key, "ns-label"), value]),
		[`${PREFIX}managed-by`, vcluster.name],
		[`${PREFIX}namespace`, namespace]
	]);
}
function hostKey(vclusterName, key, kind = "label") {
	const whole = `${PREFIX}${kind}-${vclusterName}-x-${digest(key)}`;
	return whole.length > 63 ? `${whole.slice(0, 52)}-${digest(whole)}`.replaceAll(".-", "-") : whole;
}
function syncSetting(vcluster, key) {
	if (!rewritesAll(vcluster) || isBefore(vcluster, 7)) return void 0;
	return isBefore(vcluster, 20) ? `--sync-labels=${key}` : `experimental.syncSettings.syncLabels: [${key}]`;
}
function rewritesAll(vcluster) {
	return isBefore(vcluster, 21);
}
function isSynced(vcluster, key) {
	if (isBefore(vcluster, 7)) return false;
	return vcluster.syncLabels.some((entry) => {
		if (!entry.endsWith("/*") || isBefore(vcluster, 15, 3)) return entry === key;
		return new RegExp(entry.replaceAll("/*", "/\0").replace(/[^\w./\0-]/g, "\\$&").replaceAll("\0", ".*")).test(key);
	});
}
function isBefore({ version }, minor, patch = 0) {
	const [ownMajor = 1, ownMinor = 0, ownPatch = patch] = (version?.match(/\d+/g) ?? []).map(Number);
	return ownMajor === 0 && (ownMinor < minor || ownMinor === minor && ownPatch < patch);
}
function digest(text) {
	return (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.createHash)("sha256").update(text).digest("hex").slice(0, 10);
}
// src/selectors/environments.ts
var Environments = class {
	#hasDirectory;
	#workloads = new Map();
	#selectors = new Map();
	#marks = new Map();
	constructor(hasDirectory) {
		this.#hasDirectory = hasDirectory;
	}
	hasCopyOf(home, workload) {
		const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(this.#workloads, home, () => new Set(home.subjects.flatMap((each) => this.#marksOf(each))));
		return own.size > 0 && this.#marksOf(workload).some((mark) => own.has(mark));
	}
	hasSelector(home, { party, namespace }) {
		const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(this.#selectors, home, () => {
			return new Map(home.selectors.map(either).map((each) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.M)(each.party), each]));
		}).get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.M)(party));
		return own !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(own.namespace ?? namespace ?? "", namespace ?? own.namespace ?? "") !== "different";
	}
	areParallel(first, second) {
		const [a, b] = [first.split("/"), second.split("/")];
		const fork = a.findIndex((name, at) => name !== b[at]) + 1;
		const [restOfA, restOfB] = [a.slice(fork), b.slice(fork)];
		if (restOfA.length === 0 || restOfB.length === 0 || restOfA.join() === restOfB.join()) return false;
		return [[...a.slice(0, fork), ...restOfB], [...b.slice(0, fork), ...restOfA]].some((names) => this.#hasDirectory(names.join("/")));
	}
	#marksOf(entry) {
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(this.#marks, entry, () => [...new Set([entry.before, entry.after])].flatMap((subject) => {
			if (!subject) return [];
			const { target, party, file, labels } = subject;
			const entries = Object.entries(labels).sort();
			return [
				party.name,
				...file ? [file] : [],
				...entries.length > 0 ? [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(JSON.stringify(entries))] : []
			].map((mark) => `${target} ${party.kind} ${mark}`);
		}));
	}
};
// src/selectors/label-index.ts
var LabelIndex = class {
	#lists = new Map();
	add(entry, views, isMoved) {
		const [before, after] = [views("before"), views("after")];
		const keys = new Set([
			key("all"),
			key("home", entry.home.name),
			...isMoved ? [key("moved")] : []
		]);
		for (const [label, value] of [...before, ...after].flatMap((labels) => Object.entries(labels))) {
			if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(label)) keys.add(key("open"));
			keys.add(key("has", label)).add((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(value) ? key("unknown", label) : key("is", label, value));
		}
		for (const { namespace } of [entry.before, entry.after].flatMap((subject) => subject ?? [])) keys.add(namespace === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(namespace) ? key("anywhere") : key("in", namespace));
		for (const label of before.flatMap((labels, at) => changedKeys(labels, after[at] ?? {}))) keys.add((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(label) ? key("moved") : key("changed", label));
		for (const each of keys) {
			const name = key(either(entry).target, each);
			const list = this.#lists.get(name);
			if (list) list.push(entry);
			else this.#lists.set(name, [entry]);
		}
	}
	*candidates(selector, within, changedOnly) {
		const seen = new Set();
		for (const target of selector.targets) for (const term of selector.terms) {
			const shortest = [
				[key("all")],
				...within ? [[key("home", within.name)]] : [],
				...changedOnly ? changesTo(term) : [],
				...term.labels.flatMap(holdersOf$1),
				...placesOf(term, selector)
			].map((keys) => keys.map((each) => this.#lists.get(key(target, each)) ?? [])).reduce((best, choice) => sizeOf(choice) < sizeOf(best) ? choice : best);
			for (const list of shortest) for (const entry of list) if (!seen.has(entry) && seen.add(entry)) yield entry;
		}
	}
};
function holdersOf$1(requirement) {
	const { key: label, operator, values } = requirement;
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.T)(requirement) || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(label)) return [];
	if (operator !== "In" || values.some(_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)) return [[key("open"), key("has", label)]];
	return [[
		key("open"),
		key("unknown", label),
		...values.map((value) => key("is", label, value))
	]];
}
function changesTo({ labels }) {
	if (labels.some((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(each.key))) return [];
	return [[key("moved"), ...labels.map((each) => key("changed", each.key))]];
}
function placesOf({ namespaces }, { namespace }) {
	const names = namespaces === "own" ? [namespace] : namespaces.find((each) => each.key === "kubernetes.io/metadata.name" && each.operator === "In")?.values;
	if (!names || names.some((name) => name === void 0 || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(name))) return [];
	return [[key("anywhere"), ...names.map((name) => key("in", name ?? ""))]];
}
function sizeOf(choice) {
	return choice.reduce((sum, list) => sum + list.length, 0);
}
function key(...parts) {
	return parts.join("\0");
}
// src/selectors/namespaces.ts
const UNKNOWN = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ji)("namespace");
var Namespaces = class {
	#byName = new Map();
	constructor(subjects) {
		for (const entry of subjects) {
			const { target, name } = either(entry);
			if (target !== "namespaces") continue;
			const declarations = this.#byName.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(name)) ?? new Map();
			this.#byName.set((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(name), declarations.set(entry.home, entry));
		}
	}
	find(name, home) {
		const declarations = name === void 0 ? void 0 : this.#byName.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(name));
		return declarations?.get(home) ?? ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(name) ? void 0 : declarations?.values().next().value);
	}
	labels(name, home, side) {
		const declared = this.find(name, home);
		return {
			...declared && (declared[side] ?? either(declared)).labels,
			[_main_js__WEBPACK_IMPORTED_MODULE_1__.w]: name ?? UNKNOWN
		};
	}
	areSame(a, b, home) {
		if (a === void 0 || b === void 0) {
			const named = a ?? b;
			if (home && (named === void 0 || named === "default")) return "yes";
			return home && this.find(named, home)?.home === home ? "no" : "perhaps";
		}
		const comparison = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Hi)(a, b);
		if (comparison === "different") return "no";
		return comparison === "same" && (home || !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(a)) ? "yes" : "perhaps";
	}
	meets(wanted, name, home, side, isLocal) {
		if (wanted.length === 0) return "yes";
		const known = this.labels(name ?? (isLocal ? "default" : void 0), home, side);
		const answer = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(known, wanted);
		if (answer !== false) return answer ? "yes" : "perhaps";
		if (this.find(name, home)) return "no";
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)({
			["kubernetes.io/metadata.name"]: name ?? UNKNOWN,
			[UNKNOWN]: UNKNOWN
		}, wanted) === false) return "no";
		return isLocal ? "unlikely" : "perhaps";
	}
};
// src/selectors/match-selectors.ts
const MATCHES = [
	"yes",
	"assumed",
	"faint",
	"open",
	"unlikely",
	"no"
];
var Matcher = class {
	selectors;
	subjects;
	namespaces;
	vcluster;
	#index = new LabelIndex();
	#environments;
	#hostLabels = {
		before: new Map(),
		after: new Map()
	};
	constructor(selectors, subjects, { vcluster, hasDirectory }) {
		this.selectors = selectors;
		this.subjects = subjects;
		this.vcluster = vcluster;
		this.namespaces = new Namespaces(subjects);
		this.#environments = new Environments(hasDirectory);
		for (const entry of subjects.filter(({ home }) => home.source === "template")) {
			const { home, before, after } = entry;
			const views = (side) => (vcluster ? [false, true] : [false]).map((onHost) => this.labelsOf(entry, side, onHost));
			const namespace = this.namespaces.find(either(entry).namespace, home);
			const isMoved = !before || !after || before.namespace !== after.namespace || namespace && isChanged(namespace);
			this.#index.add(entry, views, isMoved ?? false);
		}
	}
	*candidates(selector, { changedOnly = false } = {}) {
		const within = this.staysHome(selector) ? selector.home : void 0;
		const seen = new Set();
		for (const side of new Set([selector.before, selector.after])) {
			const placed = side && this.isOnHost(selector) ? {
				...side,
				terms: side.terms.map(anywhere)
			} : side;
			for (const subject of placed ? this.#index.candidates(placed, within, changedOnly) : []) if ((subject.home === selector.home || !within && this.#appliesAbroad(selector, subject)) && !seen.has(subject) && seen.add(subject)) yield subject;
		}
	}
	hasNewcomer(selector) {
		const fits = ({ labels }) => selector.terms.some((term) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(labels, term.labels));
		return [...this.#index.candidates(selector, void 0, false)].some(({ before, after }) => !before && after && fits(after));
	}
	match(selector, subject, viewpoint) {
		const [selecting, selected] = [selector[viewpoint.side], subject[viewpoint.side]];
		if (!selecting || !selected || !selecting.targets.includes(selected.target)) return "no";
		const matches = selecting.terms.map((term) => this.matchTerm(selector, term, subject, viewpoint));
		return MATCHES.find((match) => matches.includes(match)) ?? "no";
	}
	matchTerm(selector, term, subject, viewpoint) {
		const { side, labelsFrom = side, virtual = false } = viewpoint;
		const fits = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(this.labelsOf(subject, labelsFrom, this.isOnHost(selector) && !virtual), term.labels);
		const placement = fits === false ? "no" : this.placement(selector, term, subject, side);
		if (placement === "no" || placement === "unlikely") return placement;
		if (fits === void 0) return "open";
		if (placement === "yes") return placement;
		return selector.home.source === "policy" && term.namespaces === "own" || term.labels.some(_main_js__WEBPACK_IMPORTED_MODULE_1__.T) ? "assumed" : "faint";
	}
	placement(selector, { namespaces }, subject, side) {
		if (this.isOnHost(selector)) return namespaces === "own" || namespaces.length === 0 ? "yes" : "perhaps";
		const isLocal = subject.home === selector.home;
		const { namespace } = subject[side] ?? either(subject);
		if (namespaces !== "own") return this.namespaces.meets(namespaces, namespace, subject.home, side, isLocal);
		return this.namespaces.areSame(selector[side]?.namespace, namespace, isLocal ? subject.home : void 0);
	}
	isOnHost({ home }) {
		return this.vcluster !== void 0 && home.source === "policy";
	}
	labelsOf(entry, side, onHost) {
		const subject = entry[side];
		if (!subject || !onHost || !this.vcluster) return subject?.labels ?? {};
		const { labels, namespace = "default" } = subject;
		const seen = this.#hostLabels[side].get(subject) ?? hostLabels(this.vcluster, labels, namespace, this.namespaces.labels(namespace, entry.home, side));
		this.#hostLabels[side].set(subject, seen);
		return seen;
	}
	staysHome(selector) {
		const { home } = selector;
		if (home.isCoder) return true;
		if (either(selector).role !== "service" || home.source !== "template") return false;
		for (const side of ["before", "after"]) {
			const own = selector[side];
			for (const each of own ? this.#index.candidates(own, home, false) : []) if (each.home === home && this.match(selector, each, { side }) !== "no") return true;
		}
		return false;
	}
	#appliesAbroad(selector, subject) {
		const { home } = selector;
		const environments = this.#environments;
		if (home.source === "policy") return true;
		if (environments.hasCopyOf(home, subject) || environments.hasSelector(subject.home, either(selector))) return false;
		return home.source === "cluster" || !environments.areParallel(home.deployment?.path ?? home.name, subject.home.deployment?.path ?? subject.home.name);
	}
};
function anywhere({ labels }) {
	return {
		labels,
		namespaces: []
	};
}
function isSelected(match) {
	return match === "yes" || match === "assumed";
}
// src/selectors/gather.ts
function matcherOf(inventories, policies, tree, settings) {
	const all = [...inventories, ...policies.inventories];
	const idOf = ({ party }, namespace) => `${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.M)(party)} ${namespace ?? ""}`;
	const written = all.flatMap(({ source, selectors }) => source === "cluster" ? [] : selectors.map(either));
	const declared = new Set(written.map((each) => idOf(each, each.namespace)));
	const isRepeat = (sides) => {
		const selector = either(sides);
		if (sides.home.source !== "cluster") return policies.files.has(selector.file ?? "");
		return declared.has(idOf(selector, selector.namespace)) || declared.has(idOf(selector, void 0));
	};
	return new Matcher([...inventories.flatMap((each) => each.selectors).filter((each) => !isRepeat(each)), ...policies.inventories.flatMap((each) => each.selectors)], all.flatMap((each) => each.subjects), {
		vcluster: settings.vcluster,
		hasDirectory: (path) => tree.filesIn(path).length > 0
	});
}
// src/kube/selecting/selections.ts
const FIELDS = new Map(_main_js__WEBPACK_IMPORTED_MODULE_1__.S.flatMap(({ group, kinds, fields }) => kinds.map((kind) => [`${group}/${kind}`, fields])));
const CILIUM_NAMESPACE = "io.kubernetes.pod.namespace";
const CILIUM_NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";
function isSelecting(manifest) {
	return FIELDS.has(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest)}/${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest)}`);
}
function selectionsIn(manifest) {
	const holds = (exception) => exception.every(({ at, is }) => is ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, at) === is : !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$r)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, at)));
	return (FIELDS.get(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vi)(manifest)}/${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest)}`) ?? []).filter(({ unless = [] }) => !unless.some(holds)).flatMap((entry) => holdersOf(manifest, entry).flatMap((place) => selectionAt(place, entry, manifest) ?? []));
}
function holdersOf(manifest, { each }) {
	return each.length === 1 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, each)) && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(manifest.specs) ? [{
		path: each,
		value: {}
	}] : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.oi)(manifest), ...each);
}
function selectionAt(place, entry, manifest) {
	const { role, peers, at } = entry;
	const selection = {
		role,
		qualifier: qualifierOf(place.value),
		targets: targetsOf(place.value, entry)
	};
	if (!peers) return {
		...selection,
		path: [...place.path, ...at],
		terms: termsAt(place, entry, manifest)
	};
	const path = [...place.path, peers.at];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$r)(place.value[peers.at])) return peers.missing === "all" ? {
		...selection,
		path,
		terms: [{
			labels: [],
			namespaces: []
		}]
	} : void 0;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Wi)(place.value[peers.at])) return void 0;
	const alternatives = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ai)(place, peers.at, "*").filter(({ value }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.$r)(value.ipBlock));
	return {
		...selection,
		path,
		terms: alternatives.flatMap((peer) => termsAt(peer, entry, manifest))
	};
}
function qualifierOf({ name, ports, toPorts }) {
	const spell = (port) => [
		(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(port, "protocol") ?? "TCP",
		(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(port, "port"),
		(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(port, "endPort")
	].map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr).join(" ");
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(name ?? toPorts ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)(ports, []).map(spell).sort().join());
}
function termsAt(place, entry, manifest) {
	const selector = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(place.value, entry.at);
	const labels = (entry.form === "map" ? _main_js__WEBPACK_IMPORTED_MODULE_1__.O : _main_js__WEBPACK_IMPORTED_MODULE_1__.D)(selector, [...place.path, ...entry.at]);
	if (labels.length === 0 && ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(selector) ? entry.missing : entry.empty) === "none") return [];
	const term = {
		labels,
		namespaces: namespacesAt(place, entry, manifest)
	};
	return entry.form === "cilium" ? ciliumTerms(term) : [term];
}
function namespacesAt(place, { namespaces }, manifest) {
	const simply = (scope) => scope === "own" ? scope : [];
	if (namespaces === "mesh") return simply((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(manifest) === "istio-system" ? "any" : "own");
	if (typeof namespaces === "string") return simply(namespaces);
	const [selector, path] = [place.value[namespaces.at], [...place.path, namespaces.at]];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Qr)(selector)) return simply(namespaces.missing);
	if (namespaces.form === "selector" || !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.wi)(selector)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.D)(selector, path);
	if (selector.any === true) return [];
	const names = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)(selector, ["matchNames"]).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr);
	const paths = names.map((_, index) => [
		...path,
		"matchNames",
		index
	]);
	return names.length === 0 ? "own" : [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)(_main_js__WEBPACK_IMPORTED_MODULE_1__.w, names, paths)];
}
function ciliumTerms({ labels, namespaces }) {
	const all = labels.map((each) => ({
		...each,
		key: each.key.replace(/^(k8s|any)[:.]/, "")
	}));
	if (all.some(({ key }) => /^(reserved|cidr|fqdn|node)[:.]/.test(key))) return [];
	const outer = all.flatMap((each) => {
		if (each.key === CILIUM_NAMESPACE) return [{
			...each,
			key: _main_js__WEBPACK_IMPORTED_MODULE_1__.w
		}];
		return each.key.startsWith(CILIUM_NAMESPACE_LABEL) ? [{
			...each,
			key: each.key.slice(31)
		}] : [];
	});
	return [{
		labels: all.filter(({ key }) => key !== CILIUM_NAMESPACE && !key.startsWith(CILIUM_NAMESPACE_LABEL)).filter(({ key }) => key !== "io.cilium.k8s.policy.cluster"),
		namespaces: outer.length > 0 ? outer : namespaces
	}];
}
function targetsOf(holder, { selects = "pods" }) {
	if (typeof selects === "string") return [selects];
	const rules = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)(holder, [selects.rules]);
	if (rules.length === 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ai)(holder, ["name"]) === void 0 ? ["pods"] : [];
	const texts = (rule, name) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ti)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(rule, name), []).map(_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr);
	const seesPods = (rule) => texts(rule, "resources").some((resource) => [
		"pods",
		"*",
		"*/*"
	].includes(resource)) && texts(rule, "apiGroups").some((group) => group === "" || group === "*");
	return rules.some(seesPods) ? ["pods"] : [...new Set(rules.flatMap((rule) => texts(rule, "resources")))];
}
// src/selectors/source-location.ts
const UNTRACED = {
	origin: void 0,
	shown: void 0,
	inputs: new Set(),
	sensitive: false
};
function withTracesOnly(object, paths) {
	if (object?.address === void 0) return object;
	const wanted = new Map(paths.flatMap((path) => [path, path.slice(0, -1)]).map((path) => [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(path), path]));
	const traces = new Map([...wanted].map(([key, path]) => [key, { ...object.trace(path) }]));
	const { address, location, manifest } = object;
	return {
		address,
		location,
		manifest: { kind: manifest.kind },
		trace: tracer(traces)
	};
}
function tracer(traces) {
	return (path) => traces.get((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Oi)(path)) ?? UNTRACED;
}
function labelPath(place, key) {
	return place ? [
		...place,
		"metadata",
		"labels",
		key
	] : ["metadata", "name"];
}
// src/selectors/extract.ts
const SELECTABLE = new Set([
	"Service",
	"Namespace",
	"ServiceMonitor",
	"PodMonitor"
]);
const PERSONAL = /^(workspace\.id|owner\.(id|name|email)|build)$/;
function subjectsOf(held, reading) {
	const { manifest } = held;
	const pods = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.mt)(manifest, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xt)(manifest, reading.podTemplates));
	const kind = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest);
	const isSelectable = pods ? kind !== "Pod" : SELECTABLE.has(kind);
	if (!pods && !isSelectable) return [];
	const placed = placedOf(held, reading);
	const runs = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._t)(manifest).map(({ container }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(container.image).replace(/[:@][^/]*$/, "")).join() || kind;
	const found = (target, labels, place, party = placed.party) => {
		const annotations = place ? Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ft)(manifest, place, "annotations")) : [];
		const shown = shownLabels(held, labels, place, party.name);
		return {
			...placed,
			party,
			target,
			name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest),
			labels,
			shown,
			annotations,
			place,
			runs
		};
	};
	const service = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ht)(manifest);
	const target = kind === "Service" && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "" ? "" : `${kind.toLowerCase()}s`;
	return [
		...pods ? [found("pods", pods.labels, pods.template)] : [],
		...isSelectable ? [found(target, (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ft)(manifest, []), [])] : [],
		...service ? [found("services", (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ft)(service, []), void 0, {
			...placed.party,
			kind: "Service"
		})] : []
	];
}
function selectorsOf(held, reading) {
	const service = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ht)(held.manifest);
	const selections = selectionsIn(service ?? held.manifest).filter(({ role }) => role !== "owner" || reading.isCoder);
	if (selections.length === 0) return [];
	const placed = placedOf(held, reading);
	const made = madeUpLabels(held.manifest, placed.party.name);
	const show = (each) => ({
		...each,
		values: each.values.map((value, at) => (service ? labelOf(made, each.key) : shownAt(held, each.paths[at])) ?? value)
	});
	const isPersonal = ({ labels }) => service ? isPersonalAt(held, ["metadata", "name"]) : labels.some(({ operator, paths }) => operator === "In" && paths.every((path) => isPersonalAt(held, path)));
	return selections.map((selection) => ({
		...placed,
		...selection,
		object: withTracesOnly(held.object, [selection.path]),
		party: service ? {
			...placed.party,
			kind: "Service"
		} : placed.party,
		shown: selection.terms.map(({ labels, namespaces }) => ({
			labels: labels.map(show),
			namespaces: namespaces === "own" ? namespaces : namespaces.map(show)
		})),
		isImpersonal: reading.isCoder && !isPersonalAt(held, ["metadata", "namespace"]) && !selection.terms.every(isPersonal)
	}));
}
function placedOf(held, reading) {
	const { manifest, object } = held;
	const written = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Si)(manifest);
	const namespace = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.yi)(manifest) ? void 0 : written ?? reading.namespace;
	const name = shownAt(held, ["metadata", "name"]) ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.qi)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest));
	return {
		party: {
			kind: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest),
			name,
			...object?.address && { address: object.address }
		},
		namespace,
		shownNamespace: written && shownAt(held, ["metadata", "namespace"]) || namespace,
		object: withTracesOnly(object, []),
		file: object && "file" in object && object.file ? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.un)(reading.directory, String(object.file)) : void 0
	};
}
function shownLabels(held, labels, place, shownName) {
	const isTerraform = held.object?.address !== void 0;
	const made = isTerraform ? madeUpLabels(held.manifest, shownName) : void 0;
	const map = [
		...place ?? [],
		"metadata",
		"labels"
	];
	const written = place && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(held.manifest, map);
	const show = (key, value) => {
		if (isTerraform) return labelOf(made, key) ?? (place && shownAt(held, [...map, key]));
		const own = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ci)(written, key);
		return own === void 0 || own === null ? value : (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Kr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(held.manifest), [...map, key], own, written);
	};
	return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, show(key, value) ?? value]));
}
function madeUpLabels(manifest, shownName) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.dt)(manifest, shownName, shownName === (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.xi)(manifest));
}
function shownAt({ object }, path) {
	return path && object?.address !== void 0 ? object.trace(path).shown : void 0;
}
function isPersonalAt({ manifest, object }, path) {
	const { inputs = new Set(), shown = "" } = object?.trace(path) ?? {};
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Yi)(JSON.stringify((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(manifest, path) ?? "")).some((name) => !/\b(var|data)\./.test(name)) || /\$\{.*\brandom_\w+\./.test(shown) || [...inputs].some((input) => PERSONAL.test(input));
}
// src/selectors/pairs.ts
function pairedSubjects(step, reading) {
	const read = (held) => held ? subjectsOf(held, reading) : [];
	const old = read(step.before);
	const [next, refused] = [step.after === step.before ? old : read(step.after), read(step.refused)];
	return [...new Set([...old, ...next].map(({ target }) => target))].map((target) => {
		const [before, after, wanted] = [
			old,
			next,
			refused
		].map((all) => all.find((each) => each.target === target));
		if (!before || !after) return {
			before,
			after
		};
		const keys = changedKeys(before.labels, after.labels);
		if (keys.length === 0 && before.namespace === after.namespace) {
			const same = wanted ? {
				...after,
				refused: wanted.labels
			} : after;
			return {
				before: same,
				after: same
			};
		}
		const paths = keys.map((key) => labelPath(after.place, key));
		const lingers = target === "pods" && step.keepsPods;
		return {
			before: {
				...before,
				object: withTracesOnly(step.before?.object, paths)
			},
			after: {
				...after,
				object: withTracesOnly(step.after?.object, paths),
				lingers
			}
		};
	});
}
function pairedSelectors(step, reading) {
	const read = (held) => held ? selectorsOf(held, reading) : [];
	const old = read(step.before);
	if (step.after === step.before) return old.map((each) => ({
		before: each,
		after: each
	}));
	const [left, waiting] = [new Set(old), new Set(read(step.after))];
	const pairs = [];
	const qualifierOf = ({ qualifier }) => qualifier;
	for (const keyOf of [
		(each) => qualifierOf(each) + meaningOf(each),
		meaningOf,
		qualifierOf,
		() => ""
	]) {
		const queues = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(left, (each) => each.role + keyOf(each));
		for (const after of waiting) {
			const before = queues.get(after.role + keyOf(after))?.shift();
			if (!before) continue;
			left.delete(before);
			waiting.delete(after);
			pairs.push({
				before: meaningOf(before) === meaningOf(after) ? after : before,
				after
			});
		}
	}
	return [
		...pairs,
		...[...left].map((before) => ({
			before,
			after: void 0
		})),
		...[...waiting].map((after) => ({
			before: void 0,
			after
		}))
	];
}
function meaningOf({ namespace, targets, terms }) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ui)(JSON.stringify([
		namespace,
		targets,
		terms
	], (key, value) => key === "paths" ? void 0 : value));
}
// src/selectors/take-inventory.ts
const LONG_RUNNING = /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;
function inventoryOf(planned, settings) {
	const { deployment, update } = planned;
	const { path } = deployment;
	const isCoder = update.isPerWorkspace === true;
	const { namespace = update.applier === "terraform" ? "default" : void 0 } = settingsFor(settings, path);
	const reading = {
		directory: path,
		namespace,
		podTemplates: settings.podTemplates,
		isCoder
	};
	const hidesPods = update.gaps.some(({ mayHideObjects }) => mayHideObjects);
	const take = ({ changes }, variants = []) => {
		const isIncomplete = changes.some(({ action, outcome }) => action === "rejected" && !outcome);
		return inventoryFrom({
			name: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Fi)(deployment),
			deployment,
			source: "template",
			isCoder,
			isIncomplete,
			variants,
			hidesPods
		}, joined(changes.map(stepOf)), reading);
	};
	return take(update, planned.others.filter(({ scenario }) => scenario.kind === "variant" && !scenario.unusual).map((plan) => [plan.scenario, take(plan)]).filter(([, variant]) => hasChanges(variant)));
}
function inventoryFrom(facts, steps, reading) {
	const home = {
		...facts,
		selectors: [],
		subjects: []
	};
	for (const step of steps) {
		const subjects = pairedSubjects(step, reading);
		for (const sides of subjects) home.subjects.push({
			home,
			...sides
		});
		for (const sides of pairedSelectors(step, reading)) home.selectors.push({
			home,
			...sides
		});
		home.hidesPods ||= subjects.length === 0 && step.after !== void 0 && isForOperator(step.after.manifest);
	}
	return home;
}
function joined(steps) {
	const gone = new Map(steps.flatMap((step) => step.before && !step.after ? [[identityOf(step.before), step]] : []));
	const continued = new Set();
	return steps.map((step) => {
		const earlier = step.after && !step.before ? gone.get(identityOf(step.after)) : void 0;
		continued.add(earlier);
		return earlier ? {
			...step,
			before: earlier.before
		} : step;
	}).filter((step) => !continued.has(step));
}
function identityOf({ manifest }) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.q)({
		...manifest,
		apiVersion: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "" ? manifest.apiVersion : "v1"
	});
}
function stepOf(change) {
	const { before, after, outcome, action, restartsPods } = change;
	const old = before && {
		manifest: before.manifest,
		object: before
	};
	if (!outcome) return {
		before: old,
		after: void 0
	};
	if (!old && after && action === "none") return stepOf({
		...change,
		before: after
	});
	if (old && action === "rejected") return {
		before: old,
		after: old,
		refused: after && {
			manifest: after.manifest,
			object: after
		}
	};
	if (old && (action === "none" || outcome === old.manifest)) return {
		before: old,
		after: old
	};
	const keepsPods = action === "update" && !restartsPods && LONG_RUNNING.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(outcome));
	return {
		before: old,
		after: {
			manifest: outcome,
			object: after ?? before
		},
		keepsPods
	};
}
function isForOperator(manifest) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._i)(manifest) === "" && !isSelecting(manifest) && !/Route$|Secret$|Rule$/.test((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.bi)(manifest));
}
// src/selectors/policies.ts
const OUTSIDE = {
	deployment: void 0,
	isCoder: false,
	hidesPods: false,
	isIncomplete: false,
	variants: []
};
async function loadPolicies(pair, settings) {
	const literals = settings.policies.flatMap((policy) => "selector" in policy ? [literalInventory(policy)] : []);
	const files = new Set(settings.policies.flatMap((policy) => "path" in policy ? filesOf(pair, policy.path) : []));
	if (files.size === 0) return {
		inventories: literals,
		files,
		broken: []
	};
	const { objectsInFile } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(3483), __webpack_require__.e(421)]).then(__webpack_require__.bind(__webpack_require__, 421)).then((n) => n.n);
	const read = (tree, path) => {
		try {
			const source = manifestSource(tree, path);
			return source ? objectsInFile(source).map((object) => ({
				manifest: object.manifest,
				object
			})) : [];
		} catch (error) {
			if (error instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i) return error;
			throw error;
		}
	};
	const broken = [];
	const stepsIn = (path, deployment) => {
		const head = read(pair.head, path);
		const base = pair.changed.has(path) ? read(pair.base, path) : head;
		if (head instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i) {
			if (base === head) throw unreadable(path, head);
			const range = head.range ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.zt)({
				path,
				text: ""
			});
			broken.push({
				deployment,
				problem: {
					type: "error",
					message: head.message,
					range
				}
			});
		}
		const [before, after] = [base, head].map((side) => side instanceof _main_js__WEBPACK_IMPORTED_MODULE_1__.$i ? void 0 : side);
		if (!before || !after || before === after) return (after ?? before ?? []).map((held) => ({
			before: held,
			after: held
		}));
		return [...before.map((held) => ({
			before: held,
			after: void 0
		})), ...after.map((held) => ({
			before: void 0,
			after: held
		}))];
	};
	const inventories = [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(files, _main_js__WEBPACK_IMPORTED_MODULE_1__.cn)].map(([directory, paths]) => {
		const deployment = {
			renderer: "yaml",
			path: directory,
			basePath: directory,
			removed: false
		};
		const steps = joined(paths.flatMap((path) => stepsIn(path, deployment)));
		const reading = {
			directory,
			namespace: void 0,
			podTemplates: settings.podTemplates,
			isCoder: false
		};
		return inventoryFrom({
			...OUTSIDE,
			name: directory,
			deployment,
			source: "policy"
		}, steps, reading);
	});
	return {
		inventories: [...literals, ...inventories],
		files,
		broken
	};
}
function clusterInventory(manifests) {
	const steps = manifests.map((manifest) => ({
		manifest,
		object: void 0
	})).map((held) => ({
		before: held,
		after: held
	}));
	const reading = {
		directory: ".",
		namespace: void 0,
		podTemplates: new Map(),
		isCoder: false
	};
	return inventoryFrom({
		...OUTSIDE,
		name: "the cluster",
		source: "cluster"
	}, steps, reading);
}
function literalInventory({ name, selector, namespace }) {
	const terms = [{
		labels: parseSelector(selector),
		namespaces: namespace === void 0 ? [] : "own"
	}];
	const only = {
		party: {
			kind: "",
			name
		},
		namespace,
		shownNamespace: namespace,
		object: void 0,
		file: void 0,
		role: "policy",
		path: [],
		targets: ["pods"],
		terms,
		shown: terms,
		qualifier: "",
		isImpersonal: false
	};
	const selectors = [];
	const home = {
		...OUTSIDE,
		name: "the settings",
		source: "policy",
		selectors,
		subjects: []
	};
	selectors.push({
		home,
		before: only,
		after: only
	});
	return home;
}
function filesOf({ base, head }, glob) {
	const files = [base, head].flatMap((tree) => {
		const paths = tree.paths().filter((path) => isManifestName(path) && covers(glob, path));
		tree.prefetch(paths);
		return paths.filter((path) => seemsManifest(tree, path));
	});
	if (files.length > 0) return files;
	throw new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The settings list ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(glob)} under ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)("policies")}, and there is no manifest there.`);
}
function unreadable(path, { message, range }) {
	const place = range ? `${path}:${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Rt)(range).line}` : path;
	return new _main_js__WEBPACK_IMPORTED_MODULE_1__.Qi(`The policy file ${(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Ri)(place)} cannot be read. ${message}`);
}
// src/selectors/cause.ts
function causeOf(matcher, selector, subject, side) {
	const selecting = selector[side];
	if (!selecting) return void 0;
	const onHost = matcher.isOnHost(selector);
	const labels = matcher.labelsOf(subject, side, onHost);
	const other = side === "after" ? "before" : "after";
	const closest = selecting.terms.map((term, at) => {
		const shown = selecting.shown[at] ?? term;
		const unmet = shown.labels.filter((_, index) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(labels, term.labels.slice(index, index + 1)) !== true);
		const matched = [
			"yes",
			"assumed",
			"faint"
		].includes(matcher.matchTerm(selector, term, subject, { side: other }));
		const isMisplaced = ["no", "unlikely"].includes(matcher.placement(selector, term, subject, side));
		return {
			term,
			shown,
			unmet,
			distance: matched ? -1 : unmet.length + Number(isMisplaced)
		};
	}).sort((a, b) => a.distance - b.distance)[0];
	if (!closest) return void 0;
	const { annotations } = either(subject);
	const wanted = closest.unmet.find(({ key }) => annotations.includes(key)) ?? closest.unmet[0];
	if (wanted) {
		const real = closest.term.labels[closest.shown.labels.indexOf(wanted)] ?? wanted;
		const isRewritten = onHost && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(matcher.labelsOf(subject, side, false), [real]) === true;
		const { vcluster } = matcher;
		const { refused, target } = either(subject);
		const key = Object.keys({
			...subject.before?.labels,
			...subject.after?.labels
		}).find((each) => onHost && vcluster && hostKey(vcluster.name, each) === real.key) ?? real.key;
		return {
			...labelCause(target === "pods" ? "pods" : "object", wanted, subject, key),
			isRefused: refused !== void 0 && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(refused, [real]) === true,
			...isRewritten && vcluster && { host: {
				key: hostKey(vcluster.name, real.key),
				setting: syncSetting(vcluster, real.key)
			} }
		};
	}
	const { namespaces } = closest.term;
	const { namespace } = subject[side] ?? either(subject);
	const known = matcher.namespaces.labels(namespace, subject.home, side);
	const at = namespaces === "own" ? -1 : namespaces.findIndex((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(known, [each]) !== true);
	const requirement = closest.shown.namespaces === "own" ? void 0 : closest.shown.namespaces[at];
	if (requirement && requirement.key !== "kubernetes.io/metadata.name") return labelCause("namespace", requirement, matcher.namespaces.find(namespace, subject.home));
	const [before, after] = [subject.before, subject.after].map((each) => each && (each.shownNamespace ?? "default"));
	return {
		...labelCause("namespace", requirement ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)("kubernetes.io/metadata.name", [selecting.shownNamespace ?? "default"]), void 0),
		before,
		after
	};
}
function labelCause(of, wanted, holder, key = wanted.key) {
	const [before, after] = [holder?.before, holder?.after].map((each) => labelOf(each?.shown, key));
	const isAnnotation = after === void 0 && (holder?.after?.annotations.includes(key) ?? false);
	return {
		of,
		key: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.qi)(key),
		wanted: (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.A)(wanted),
		before,
		after,
		isAnnotation,
		isRefused: false
	};
}
function selectorText({ shown }) {
	if (shown.length === 0) return void 0;
	const texts = shown.map(({ labels, namespaces }) => {
		const where = namespaces === "own" || namespaces.length === 0 ? "" : `in namespaces with ${namespaces.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.A).join()}`;
		return `${labels.map(_main_js__WEBPACK_IMPORTED_MODULE_1__.A).join()} ${where}`.trim();
	});
	return texts.includes("") ? "" : texts.join(" or ");
}
// src/selectors/transitions.ts
function transitionsOf(matcher, selector) {
	if (!selector.before || !selector.after) return [];
	const isEdited = isChanged(selector);
	return [...matcher.candidates(selector, { changedOnly: !isEdited })].flatMap((subject) => {
		if (!subject.after) return [];
		const trustsFaint = !isEdited && subject.before !== void 0;
		const [before = "no", after = "no"] = ["before", "after"].map((side) => matcher.match(selector, subject, { side })).map((match) => match === "faint" && trustsFaint ? "assumed" : match);
		const type = typeOf(matcher, selector, subject, before, after);
		return type ? [{
			type,
			subject,
			assumesNamespace: before === "assumed" || after === "assumed"
		}] : [];
	});
}
function typeOf(matcher, selector, subject, before, after) {
	const isMissed = (match) => match === "no" || match === "unlikely";
	const isAbroad = subject.home !== selector.home && selector.home.source !== "policy";
	if (!subject.before) return after === "yes" || after === "assumed" && !isAbroad ? "joined" : void 0;
	if (isMissed(before) && isSelected(after)) return isCovered(matcher, selector, subject, "before") ? void 0 : "gained";
	if (isSelected(before) && isMissed(after)) return isCovered(matcher, selector, subject, "after") ? void 0 : "lost";
	if (isSelected(before) && after === "open") return "doubtful";
	if (isSelected(before) && isSelected(after) && subject.after?.lingers) return matcher.match(selector, subject, {
		side: "after",
		labelsFrom: "before"
	}) === "no" ? "lingering" : void 0;
	const isNear = subject.home === selector.home || !isAbroad && isChanged(subject);
	const wasPossible = before === "open" || before === "unlikely" && !isChanged(selector);
	return isNear && wasPossible && after === "no" ? "doubtful" : void 0;
}
function isCovered(matcher, selector, subject, side) {
	const { party, role, qualifier, namespace } = selector[side] ?? either(selector);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(role)) return false;
	return siblingsOf(selector).some((other) => {
		const rule = other[side];
		if (rule?.role !== role || rule.namespace !== namespace || rule.party.name !== party.name) return false;
		return [qualifier, ""].includes(rule.qualifier) && isSelected(matcher.match(other, subject, { side }));
	});
}
const siblings = new WeakMap();
function siblingsOf(selector) {
	const { home } = selector;
	const nameOf = (each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.M)(either(each).party);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(siblings, home, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(home.selectors, nameOf)).get(nameOf(selector)) ?? [];
}
function selectedBy(matcher, selector, side, most, counts = isSelected) {
	const found = [];
	for (const subject of matcher.candidates(selector)) if (counts(matcher.match(selector, subject, { side }), subject) && found.push(subject) >= most) break;
	return found;
}
const isPossible = (match) => match !== "no";
function unmatched(matcher, selector, isInBase) {
	const { home, after } = selector;
	if (!after || after.role === "owner" || home.isIncomplete || after.terms.length === 0) return [];
	if (!after.terms.every((term) => isForKnownPods(term, after))) return [];
	if (selectedBy(matcher, selector, "after", 1, isPossible).length > 0) return [];
	const nearest = nearestTo(after, home.subjects.slice(0, 200));
	const isGateway = after.role === "mesh" && after.terms.some(({ namespaces }) => namespaces !== "own");
	if (nearest?.isClose || !(home.hidesPods || isGateway)) return [{
		type: "unmatched",
		subject: nearest?.subject,
		isInBase
	}];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(after.role) || isGateway ? [] : [{
		type: "unseen",
		subject: void 0,
		isInBase
	}];
}
function isForKnownPods({ labels, namespaces }, { role, namespace }) {
	const isHere = (name) => name === (namespace ?? "default");
	const staysHere = namespaces === "own" || namespaces.some(({ key, values }) => key === "kubernetes.io/metadata.name" && values.some(isHere));
	return labels.some(_main_js__WEBPACK_IMPORTED_MODULE_1__.T) && (staysHere || !(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(role) && namespaces.length === 0);
}
function nearestTo(selector, subjects) {
	const wanted = selector.terms.flatMap(({ labels }) => labels).filter(_main_js__WEBPACK_IMPORTED_MODULE_1__.T);
	const scored = subjects.flatMap((subject) => {
		const { after } = subject;
		if (!after || !selector.targets.includes(after.target)) return [];
		const values = Object.values(after.labels);
		return [{
			subject,
			score: wanted.filter((each) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.k)(after.labels, [each]) || labelOf(after.labels, each.key) === void 0 && after.annotations.includes(each.key) || each.values.some((value) => values.includes(value))).length
		}];
	});
	const best = scored.sort((a, b) => b.score - a.score)[0];
	if (!best || best.score === 0 && scored.length > 1) return void 0;
	return {
		subject: best.subject,
		isClose: best.score === wanted.length
	};
}
function shared(matcher, selector) {
	const own = (side) => {
		const { isImpersonal = false, terms = [] } = selector[side] ?? {};
		const isAnyone = terms.some(({ labels, namespaces }) => labels.length === 0 && namespaces !== "own");
		return isImpersonal && !isAnyone ? selectedBy(matcher, selector, side, 1)[0] : void 0;
	};
	const subject = own("after");
	return subject ? [{
		type: "shared",
		subject,
		isInBase: own("before") !== void 0
	}] : [];
}
function rewritten(matcher, selector) {
	if (!matcher.isOnHost(selector) || !selector.after) return [];
	return [...matcher.candidates(selector)].flatMap((subject) => {
		const isMissed = (side) => isSelected(matcher.match(selector, subject, {
			side,
			virtual: true
		})) && matcher.match(selector, subject, { side }) === "no";
		const isLost = isSelected(matcher.match(selector, subject, { side: "before" }));
		return isMissed("after") && !isLost ? [{
			type: "rewritten",
			subject,
			isInBase: isMissed("before")
		}] : [];
	});
}
function emptied(matcher, selector) {
	const { home, before, after } = selector;
	if (!before || after?.role !== "service" || after.terms.length === 0 || home.isIncomplete) return [];
	const isGone = (subject) => !subject.after && isSelected(matcher.match(selector, subject, { side: "before" }));
	const gone = [...matcher.candidates(selector, { changedOnly: !isChanged(selector) })].filter(isGone);
	if (gone.length === 0 || selectedBy(matcher, selector, "after", 1, isPossible).length > 0) return [];
	return matcher.hasNewcomer(after) ? [] : gone.map((subject) => ({
		type: "emptied",
		subject
	}));
}
function outgrown(matcher, selector) {
	const { before, after } = selector;
	if (!before || !after || after.role === "service") return [];
	return [...matcher.candidates(selector, { changedOnly: !isChanged(selector) })].flatMap((gone) => {
		const { home, before: old } = gone;
		if (!old || gone.after || old.target !== "pods") return [];
		if (!isSelected(matcher.match(selector, gone, { side: "before" }))) return [];
		const [heir, rival] = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(newcomers, home, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(home.subjects.filter((each) => !each.before && each.after?.target === "pods"), (each) => either(each).runs)).get(old.runs) ?? [];
		if (!heir?.after || rival || heir.after.namespace !== old.namespace || isJob(heir.after) !== isJob(old)) return [];
		if (takenOver(matcher, after.role).has(heir)) return [];
		const subject = {
			home,
			before: old,
			after: {
				...heir.after,
				party: old.party
			}
		};
		return matcher.match(selector, subject, { side: "after" }) === "no" && !isCovered(matcher, selector, subject, "after") ? [{
			type: "lost",
			subject
		}] : [];
	});
}
const newcomers = new WeakMap();
function isJob({ party }) {
	return party.kind.endsWith("Job");
}
function removed(matcher, selector) {
	const { role } = either(selector);
	if (selector.after || !(selector.home.source === "policy" || role === "policy" || (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(role))) return [];
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.C)(role) && !siblingsOf(selector).some(({ after }) => after)) return [];
	const isLeft = (match, subject) => isSelected(match) && subject.after !== void 0 && !isCovered(matcher, selector, subject, "after") && !takenOver(matcher, role).has(subject);
	return selectedBy(matcher, selector, "before", Number.POSITIVE_INFINITY, isLeft).map((subject) => ({
		type: "removed",
		subject
	}));
}
const takeovers = new WeakMap();
function takenOver(matcher, role) {
	const byRole = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(takeovers, matcher, () => new Map());
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.hi)(byRole, role, () => {
		const added = matcher.selectors.filter(({ before, after }) => !before && after?.role === role);
		return new Set(added.flatMap((each) => selectedBy(matcher, each, "after", Number.POSITIVE_INFINITY, isPossible)));
	});
}
// src/selectors/describe.ts
const OTHERS_NAMED = 3;
const WITHOUT_CAUSE = [
	"joined",
	"shared",
	"removed",
	"lingering"
];
const WITH_OTHERS = [
	"lost",
	"gained",
	"joined"
];
function changeOf(matcher, selector, home, first, rest) {
	const { type, subject, isInBase = false } = first;
	const subjects = new Set([first, ...rest].flatMap((event) => event.subject ?? []));
	const partyOf = (entry) => ({
		...either(entry).party,
		...entry.home.name !== home.name && { elsewhere: entry.home.name }
	});
	const successors = type === "emptied" ? successorsOf(subject) : [];
	const explained = type === "emptied" ? successors[0] : WITHOUT_CAUSE.includes(type) ? void 0 : subject;
	const cause = explained && causeOf(matcher, selector, explained, type === "gained" ? "before" : "after");
	const edit = cause && explained && labelEdit(matcher, explained, cause);
	const { before, after } = selector;
	const others = WITH_OTHERS.includes(type) ? selectedBy(matcher, selector, "after", OTHERS_NAMED, (match, each) => isSelected(match) && !subjects.has(each)) : successors;
	return {
		type,
		selector: {
			...partyOf(selector),
			role: either(selector).role,
			isPolicy: selector.home.source === "policy",
			text: selectorText(either(selector)),
			...before && after && before !== after && { was: { text: selectorText(before) } }
		},
		workloads: [...subjects].map(partyOf),
		others: others.map(partyOf),
		cause,
		assumesNamespace: [first, ...rest].every((event) => event.assumesNamespace),
		location: edit ?? locationOf(selector, type === "joined" || selector.home !== home ? subject : void 0),
		isInBase
	};
}
function labelEdit(matcher, subject, { of, key, before, after }) {
	const holder = of === "namespace" ? matcher.namespaces.find(either(subject).namespace, subject.home) : subject;
	if (!holder?.before || !holder.after || before === after || !isChanged(holder)) return void 0;
	return {
		before: holder.before.object,
		after: holder.after.object,
		path: labelPath(holder.after.place, key)
	};
}
function locationOf(selector, workload) {
	const { object, path } = either(selector);
	if (object && (isChanged(selector) || !workload)) return {
		before: selector.before?.object,
		after: selector.after?.object,
		path
	};
	const after = workload?.after?.object;
	return after && {
		before: void 0,
		after,
		path: void 0
	};
}
function successorsOf(gone) {
	const isNew = ({ before, after }) => !before && after?.target === "pods" && !isJob(after);
	const distance = ({ after }) => changedKeys(gone?.before?.labels ?? {}, after?.labels ?? {}).length;
	return (gone?.home.subjects.filter(isNew).slice(0, 200) ?? []).sort((a, b) => distance(a) - distance(b)).slice(0, 1);
}
// src/selectors/reach.ts
function reachIn(matcher, { standing = false } = {}) {
	const { selectors } = matcher;
	const said = new Set();
	const changes = selectors.flatMap((selector) => {
		const { party, role, namespace } = either(selector);
		const events = eventsOf(matcher, selector, standing).flatMap((event) => {
			const home = homeOf(matcher, selector, event);
			const subject = event.subject && either(event.subject);
			const whom = [event.subject?.home.name, subject?.party];
			const key = JSON.stringify([
				home.name,
				event.type,
				party,
				role,
				namespace,
				whom
			]);
			return !said.has(key) && said.add(key) ? [{
				...event,
				home
			}] : [];
		});
		return [...(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(events, ({ home, type, isInBase }) => `${home.name} ${type} ${isInBase}`).values()].flatMap(([first, ...rest]) => first ? [{
			home: first.home,
			change: changeOf(matcher, selector, first.home, first, rest)
		}] : []);
	});
	const byHome = (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Vt)(changes, ({ home }) => home);
	return new Map([...byHome].map(([home, all]) => [home, all.map(({ change }) => change)]));
}
function eventsOf(matcher, selector, standing) {
	if (either(selector).role === "owner") return shared(matcher, selector);
	const events = [
		...transitionsOf(matcher, selector),
		...emptied(matcher, selector),
		...outgrown(matcher, selector),
		...removed(matcher, selector),
		...rewritten(matcher, selector),
		...shared(matcher, selector)
	];
	if (events.some(({ type }) => type === "lost" || type === "emptied" || type === "rewritten") || !(standing || isChanged(selector))) return events;
	return [...events, ...unmatched(matcher, selector, !isChanged(selector))];
}
function homeOf(matcher, selector, { type, subject }) {
	if (!subject || type === "unmatched" || type === "unseen") return selector.home;
	if (isChanged(subject)) return subject.home;
	if (isChanged(selector)) return selector.home.source === "template" ? selector.home : subject.home;
	const namespace = matcher.namespaces.find(either(subject).namespace, subject.home);
	return namespace && isChanged(namespace) ? namespace.home : subject.home;
}
// src/flows/census.ts
async function withCensus(report, search, census, acceptance) {
	const { against, update } = search.planned;
	if (!census || !against || update.changes.length + (update.agents?.after.length ?? 0) === 0) return report;
	return (await Promise.all(/* import() */[__webpack_require__.e(9642), __webpack_require__.e(5917), __webpack_require__.e(6697), __webpack_require__.e(8302), __webpack_require__.e(4964), __webpack_require__.e(837), __webpack_require__.e(6865), __webpack_require__.e(3439)]).then(__webpack_require__.bind(__webpack_require__, 5820))).withWorkspaces(report, search, census, acceptance);
}
// src/model/masking/moved-annotations.ts
const SHORTEST = 6;
const START = 24;
function movedAnnotations(pair) {
	const values = [...pair.changed].filter((path) => /\.ya?ml$/.test(path)).flatMap((path) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.h)(() => movedValues(pair.base.source(path), pair.head.source(path))) ?? []);
	if (values.length === 0) return [];
	const starts = values.map((value) => value.slice(0, START).replace(/\W/g, "\\$&"));
	const moved = new RegExp(`(?<!\\w)(?:${starts.join("|")})[^\\s\`"']*`, "g");
	return [(text, fill) => text.replace(moved, fill)];
}
function annotationsTurnedLabels(changes) {
	return changes.flatMap(({ before, after, podTemplate }) => [[], podTemplate ?? []].flatMap((owner) => {
		const labels = [
			...owner,
			"metadata",
			"labels"
		];
		const isMoved = ([key, value]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ci)([...labels, key]) && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(after?.manifest, [...labels, key]) === value && (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(before?.manifest, [...labels, key]) !== value;
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.Xr)((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.ji)(before?.manifest, [
			...owner,
			"metadata",
			"annotations"
		])).filter(isMoved).map(([, value]) => String(value));
	}));
}
function movedValues(base, head) {
	const headings = ({ text }) => String(text.match(/^[ \t]*\w*annotations:/gim));
	if (!base || !head || headings(base) === headings(head)) return [];
	const [before, after] = [(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vn)(base), (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.vn)(head)];
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_1__._n)(base).filter(({ path, isComment }) => !isComment && /annotations$/i.test(String(path?.at(-2)))).map(({ start, end }) => base.text.slice(start, end)).filter((value) => value.length >= SHORTEST).filter((value) => after.includes(value.slice(0, START)) && !before.includes(value.slice(0, START)));
}
// src/flows/concealers.ts
function secretsOf({ secrets = [], update }) {
	return [...secrets, ...update.applier === "terraform" ? [] : annotationsTurnedLabels(update.changes)];
}
async function concealersFor(pair, secrets) {
	if (secrets.size === 0) return movedAnnotations(pair);
	const { secretValues } = await __webpack_require__.e(/* import() */ 175).then(__webpack_require__.bind(__webpack_require__, 175));
	const { isPublicIn } = await Promise.all(/* import() */[__webpack_require__.e(2831), __webpack_require__.e(9272)]).then(__webpack_require__.bind(__webpack_require__, 9272));
	return [...movedAnnotations(pair), secretValues(secrets, isPublicIn([pair.head, pair.base]))];
}



/***/ }),

/***/ 554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ __exportAll)
/* harmony export */ });
// \0rolldown/runtime.js
var __defProp = Object.defineProperty;
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};



/***/ })

};
;