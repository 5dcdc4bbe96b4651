"use strict";
exports.id = 5225;
exports.ids = [5225];
exports.modules = {

/***/ 127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ CHARTS),
/* harmony export */   i: () => (/* binding */ referencesIn),
/* harmony export */   n: () => (/* binding */ folded),
/* harmony export */   o: () => (/* binding */ chartEntriesIn),
/* harmony export */   r: () => (/* binding */ isRemote),
/* harmony export */   t: () => (/* binding */ configsIn)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4497);


// src/tools/kustomize/chart-entries.ts
const CHARTS = "helmCharts";
function chartEntriesIn(config) {
	const chartHome = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(config, ["helmGlobals", "chartHome"]) || "charts";
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(config, [CHARTS]).map((item, index) => {
		const fields = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Jo)(item, []);
		const [name = "", repository, version] = [
			"name",
			"repo",
			"version"
		].map((key) => fields[key] ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(fields[key]) : void 0);
		const home = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Os)(chartHome, repository && version ? `${name}-${version}/${name}` : name);
		const valuesFiles = [fields.valuesFile, ...(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.qo)(fields, ["additionalValuesFiles"])].filter((file) => typeof file === "string" && file !== "");
		return {
			fields,
			path: [CHARTS, index],
			name,
			repository,
			version,
			home,
			valuesFiles
		};
	});
}
// src/tools/kustomize/kustomization.ts
const LISTS = new Map([...[
	"resources",
	"bases",
	"components"
].map((key) => [key, "resource"]), ...[
	"generators",
	"transformers",
	"validators"
].map((key) => [key, "plugin"])]);
const FILE_KEYS = new Set([...[
	"configurations",
	"crds",
	"env",
	"envs",
	"files",
	"path",
	"paths"
], ...[
	"patches",
	"patchesstrategicmerge",
	"targetfilepath"
]]);
const HOLDERS = new Set([...[
	"configmapgenerator",
	"secretgenerator",
	"openapi"
], ...[
	"patches",
	"patchesjson6902",
	"replacements"
]]);
function referencesIn(config) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(config).flatMap(([key, value]) => {
		const role = LISTS.get(folded(key));
		const held = itemsOf(value, [key]).flatMap(([item, path]) => HOLDERS.has(folded(key)) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(item).flatMap(([name, each]) => filesAt(name, each, path)) : []);
		return role ? textsOf(value, [key]).map((text) => written(text, role)) : [...filesAt(key, value, []), ...held];
	});
}
function isRemote({ target, role }) {
	if (role === "inline") return false;
	return /^https?:/i.test(target) || role !== "file" && /^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(target);
}
function folded(key) {
	return key.toUpperCase().toLowerCase();
}
function configsIn(file) {
	return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.t)(file).map((document) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__.r)(document)).filter(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko);
}
function isInline(text) {
	return /^\s*[{[]|:\s/.test(text) && !/^\w+:\//.test(text);
}
function filesAt(key, value, parent) {
	if (!FILE_KEYS.has(folded(key))) return [];
	const mayBeInline = [
		"patches",
		"patchesstrategicmerge",
		"paths"
	].includes(folded(key));
	return textsOf(value, [...parent, key]).filter(([text]) => text !== "" && !(mayBeInline && isInline(text))).map(([text, path]) => {
		const split = folded(key) === "files" ? text.indexOf("=") + 1 : 0;
		return {
			key: text.slice(0, split),
			target: text.slice(split),
			role: "file",
			path
		};
	});
}
function written([target, path], role) {
	return {
		target,
		path,
		role: role === "plugin" && isInline(target) ? "inline" : role
	};
}
function itemsOf(value, path) {
	return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}
function textsOf(value, path) {
	return itemsOf(value, path).filter((entry) => typeof entry[0] === "string");
}



/***/ }),

/***/ 8482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/tools/manifests/placeholders.ts
const PLACEHOLDER = /(?<!\$)\$\{(([A-Za-z_]\w*)([:=/%#^,-][^{}]{0,200})?)\}/g;
const ENCRYPTED = /^ENC\[\w+,data:.*\]$/s;
const SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";
function withPlaceholders(manifest, variables, fillText = (text) => substitute(text, variables)) {
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ua)(manifest) === "CustomResourceDefinition") return manifest;
	const isEncrypted = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, ["sops", "mac"]) !== void 0;
	const isOff = ["labels", "annotations"].some((map) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$o)(manifest, [
		"metadata",
		map,
		SUBSTITUTE
	]) === "disabled");
	const fill = (text) => {
		if (isEncrypted && ENCRYPTED.test(text)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$s)("encrypted", text);
		return isOff || !text.includes("${") ? text : fillText(text);
	};
	return mapTexts(isEncrypted ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.yt)(manifest, "sops") : manifest, fill);
}
function substitute(text, variables) {
	const filled = text.replace(PLACEHOLDER, (_, whole, name, edit = "") => variables.has(name) && /^(:?[=-]|$)/.test(edit) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(variables.get(name)) : (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.$s)(whole, `placeholder ${whole}`));
	return variables.get(/^\$\{(\w+)(:?[=-][^{}]*)?\}$/.exec(text)?.[1] ?? "") ?? filled;
}
function mapTexts(value, fill) {
	if (typeof value === "string") return fill(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, fill));
	if (!(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ko)(value)) return value;
	return Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mo)(value).map(([key, item]) => [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.jo)(fill(key)), mapTexts(item, fill)]));
}



/***/ }),

/***/ 5225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ marked),
/* harmony export */   c: () => (/* binding */ asYaml),
/* harmony export */   i: () => (/* binding */ objectsBuilt),
/* harmony export */   n: () => (/* binding */ render_overlay_exports),
/* harmony export */   o: () => (/* binding */ unmarked),
/* harmony export */   r: () => (/* binding */ build),
/* harmony export */   s: () => (/* binding */ COPIES),
/* harmony export */   t: () => (/* binding */ loadOverlay)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6050);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);
/* harmony import */ var _manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8338);
/* harmony import */ var _manifest_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7641);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8482);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6601);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3918);
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(127);
/* harmony import */ var _render_release_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(892);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_11___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_11__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_12___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_12__);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4497);
/* harmony import */ var _run_program_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7078);















// src/tools/kustomize/copied-secrets.ts
const COPIES_FROM_SECRET = /\b(?:source|objref)"?:[\s\S]{0,200}?\bkind"?: *["']?Secret\b/;
function copiedSecrets(manifests, { files }) {
	const secrets = manifests.filter((manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ka)(manifest) === "Secret");
	return secrets.length > 0 && (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_6__.r)(files).some(({ text }) => COPIES_FROM_SECRET.test(text)) ? secrets.flatMap((secret) => [...(0,_render_release_js__WEBPACK_IMPORTED_MODULE_10__.f)(secret).values()]) : [];
}
// src/tools/kustomize/gap-inputs.ts
const ADDING = new Set([...[
	"resources",
	"bases",
	"generators",
	"configmapgenerator",
	"secretgenerator",
	"generatoroptions"
], ...["helmcharts", "helmglobals"]]);
const COPYING = new Set(["replacements", "vars"]);
var GapInputs = class {
	#tree;
	#layers;
	constructor(tree, layers) {
		this.#tree = tree;
		this.#layers = layers;
	}
	ofReference(reference, directory) {
		const own = this.#referred(reference, directory, true, new Set());
		if (ADDING.has((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.n)(String(reference.path[0])))) return digest([own, this.above(directory)]);
		const isComponent = (each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(this.#layers.get(each)?.config, "kind") === "Component";
		const given = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ti)([directory], (each) => isComponent(each) ? this.#usersOf(each) : []);
		return digest([
			own,
			this.above(directory),
			[...given].map((each) => this.#content(each, true, new Set()))
		]);
	}
	ofChart(entry, directory) {
		return digest([entry.fields, this.#filesOfChart(entry, directory)]);
	}
	above(directory) {
		const copies = [...this.#layers.values()].some(({ config }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Mo)(config).some(([key]) => COPYING.has((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.n)(key))));
		return digest([...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ti)([directory], (each) => this.#usersOf(each))].map((each) => this.#content(each, copies, new Set())));
	}
	#usersOf(directory) {
		return [...this.#layers.get(directory)?.users ?? []];
	}
	#content(directory, withObjects, seen) {
		if (seen.has(directory)) return void 0;
		seen.add(directory);
		const fields = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Mo)(this.#layers.get(directory)?.config);
		const config = Object.fromEntries(fields.filter(([key]) => withObjects || !ADDING.has((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.n)(key))));
		return [
			config,
			(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.i)(config).map((each) => this.#referred(each, directory, withObjects, seen)),
			(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.o)(config).map((each) => this.#filesOfChart(each, directory))
		];
	}
	#referred({ target, role }, directory, withObjects, seen) {
		const path = role === "inline" ? void 0 : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(directory, target);
		const real = path && this.#tree.route(path).real;
		if (real && role === "resource" && this.#layers.has(real)) return this.#content(real, withObjects, seen);
		if (role === "resource" || role === "file") return [target, this.#filesAt(target, directory)];
		const settings = path === void 0 ? target : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ys)(() => this.#tree.source(path))?.text;
		return [target, [...new Set([target, ...settings?.match(/[^\s"'=:,[\]{}]+/g) ?? []])].flatMap((word) => this.#filesAt(word, directory))];
	}
	#filesOfChart({ valuesFiles, home }, directory) {
		return [...valuesFiles, home].flatMap((path) => this.#filesAt(path, directory));
	}
	#filesAt(written, directory) {
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(directory, written);
		if (path === void 0) return [];
		return (this.#tree.has(path) ? [path] : this.#tree.filesBelow(path)).map((file) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_11__.createHash)("sha256").update((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ys)(() => this.#tree.bytes(file)) ?? "").digest("hex"));
	}
};
function digest(parts) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.tc)(JSON.stringify(parts));
}
// src/tools/kustomize/left-out.ts
function leftOut(what, range) {
	return {
		mayHideObjects: true,
		reason: `${what} are left out, so what they make or change is not checked.`,
		remedy: "Review this part by hand, with `kustomize build`.",
		range
	};
}
function namesOf({ target, role, path }, place) {
	const [location = "", query = ""] = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.nc)(target).split("?");
	const ref = /[?&](?:ref|version)=([^&]+)/.exec(target)?.[1];
	const version = ref ?? (query === "" ? /\/(v?\d+\.\d+[\w.+-]*)\//.exec(location)?.[1] : void 0);
	const name = role === "inline" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Xo)(path) : ref || !version ? location : location.replaceAll(version, "*");
	return {
		address: place === "" ? name : `${name} in ${place}`,
		version: role === "inline" ? void 0 : version
	};
}
function isBuiltIn(plugin) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(plugin, "apiVersion") === "builtin" && !/^Helm|List$/.test((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(plugin, "kind")));
}
function isInSubmodule(tree, path) {
	return [...(tree.source(".gitmodules")?.text ?? "").matchAll(/^[ \t]*path *= *(.*\S)/gm)].some(([, module = ""]) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ds)(`${path}/`, module));
}
// src/tools/kustomize/rewrite.ts
function rewritten(config, edits) {
	const byPath = new Map(edits.map(([path, value]) => [JSON.stringify(path), value]));
	const visit = (value, path) => {
		const key = JSON.stringify(path);
		if (byPath.has(key)) return byPath.get(key);
		if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== void 0);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ko)(value) ? Object.fromEntries((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Mo)(value).map(([name, item]) => [name, visit(item, [...path, name])])) : value;
	};
	return visit(config, []) ?? null;
}
function asYaml(documents) {
	return documents.map((document) => `---\n${JSON.stringify(document)}\n`).join("").replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
// src/tools/kustomize/copy-inputs.ts
const COPIES = `.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_11__.randomUUID)()}`;
var Gathering = class {
	files = new _scratch_folder_js__WEBPACK_IMPORTED_MODULE_6__.t();
	gaps;
	charts = [];
	inputs;
	remote = [];
	kustomizations = [];
	sources = new Set();
	#tree;
	#policy;
	#layers = new Map();
	#leftOut = [];
	constructor(tree, directory, policy, edit) {
		this.#tree = tree;
		this.#policy = policy;
		this.inputs = new GapInputs(tree, this.#layers);
		this.#kustomization(directory, void 0, edit);
		this.gaps = this.#leftOut.map(({ gap, site }) => ({
			...gap,
			...namesOf(site.listed, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(directory, site.directory)),
			inputs: this.inputs.ofReference(site.listed, site.directory)
		}));
	}
	#kustomization(directory, from, edit) {
		const known = this.#layers.get(directory);
		const layer = known ?? {
			config: null,
			users: new Set()
		};
		if (from) layer.users.add(from.directory);
		if (known) return;
		this.#layers.set(directory, layer);
		const depth = from ? from.depth + 1 : 0;
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(this.#tree, directory) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Os)(directory, "kustomization.yaml");
		const file = this.#tree.source(path) ?? {
			path,
			text: ""
		};
		if (depth > _start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.moduleDepth) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.rc(`Bases are nested deeper than the limit of ${_start_js__WEBPACK_IMPORTED_MODULE_2__.Ps.moduleDepth}.`, (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)(file));
		this.kustomizations.push(file);
		const [written = null] = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.t)(file);
		const config = edit ? edit.edit((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Jo)(written, [])) : written;
		layer.config = config;
		const here = {
			directory,
			depth,
			namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(config, ["namespace"]) || from?.namespace
		};
		const references = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.i)(config);
		this.#tree.prefetch(references.flatMap(({ target }) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(directory, target) ?? []));
		const edits = references.map((each) => {
			const addedAt = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(written, each.path) === void 0 ? edit?.declaredAt : void 0;
			const site = {
				...here,
				listed: each,
				range: () => addedAt ?? (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.a)(file, each.path).range
			};
			return [each.path, this.#load(each, site)];
		});
		const own = this.#withoutCharts((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Jo)(rewritten(config, edits), []), file, here);
		this.files.set(file.path, config === null ? "" : asYaml([own]));
	}
	#withoutCharts(config, file, here) {
		const { directory, namespace } = here;
		const keys = Object.keys(config).filter((key) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.n)(key).startsWith("helmchart"));
		for (const key of keys.filter((each) => each !== _kustomization_js__WEBPACK_IMPORTED_MODULE_9__.a)) {
			const listed = {
				target: JSON.stringify(config[key]),
				role: "inline",
				path: [key]
			};
			this.#skip(`The charts under ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(key)}`, {
				...here,
				listed,
				range: () => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.a)(file, [key]).range
			});
		}
		const outputs = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.o)(config).map((entry, index) => {
			const name = `${COPIES}/0/${_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.a}.${index}`;
			this.charts.push({
				entry,
				file,
				directory,
				namespace,
				output: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Os)(directory, name)
			});
			return `./${name}`;
		});
		const rest = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.yt)(config, ...keys);
		return outputs.length > 0 ? {
			...rest,
			resources: [...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(config, ["resources"]), ...outputs]
		} : rest;
	}
	#load(reference, site) {
		const { target, role, key = "" } = reference;
		if (role === "inline") return this.#plugins({
			path: "",
			text: target
		}, site);
		const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(site.directory, target);
		const isFile = path !== void 0 && this.#tree.has(path);
		if ((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.r)(reference) && (!isFile || target.includes(":"))) return this.#fetched(reference, site);
		const real = path && this.#tree.route(path).real;
		if (!path || !real) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(`The path ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(target)} leads out of the repository.`, site.range());
		if (!isFile) return this.#directory(reference, real, site);
		const content = role === "plugin" ? this.#plugins(this.#tree.source(path), site) : this.#tree.bytes(path);
		if (content === void 0) return void 0;
		const place = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ds)(path, site.directory) && role !== "plugin" && !/^kustomization/i.test((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ks)(path)) ? path : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Os)(site.directory, `${COPIES}/${this.files.size}/${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ks)(path)}`);
		this.files.set(place, content);
		this.sources.add(path);
		return `${key}./${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(site.directory, place)}`;
	}
	#directory({ role, target }, path, site) {
		if (role === "file" || !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(this.#tree, path)) {
			if (isInSubmodule(this.#tree, path)) return this.#skip(`The submodule's files at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(target)}`, site);
			const what = role === "file" ? "not a file" : "neither a file nor a directory with a kustomization";
			throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(`${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(target)} is ${what} in the repository.`, site.range());
		}
		if (role === "plugin") return this.#skip(`The transformers in the directory ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(target)}`, site);
		this.#kustomization(path, site);
		return `./${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(site.directory, path)}`;
	}
	#plugins(file, site) {
		const configs = this.#parsed(file, site);
		if (!configs.every(isBuiltIn)) return this.#skip("Plugins", site);
		return asYaml(configs.map((config) => {
			return rewritten(config, (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.i)(config).filter(({ role }) => role === "file").map((each) => [each.path, this.#load(each, site)]));
		}));
	}
	#parsed(file, site) {
		try {
			return (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.t)(file);
		} catch (error) {
			throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_2__.ac && file.path === "" ? new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(error.message, site.range()) : error;
		}
	}
	#fetched({ target, role, key = "" }, site) {
		if (role === "plugin") return this.#skip("Remote transformers", site);
		const gap = this.#policy(target, site.range());
		if (gap) this.#leftOut.push({
			gap,
			site
		});
		else this.remote.push(target);
		return gap ? void 0 : key + target;
	}
	#skip(what, site) {
		this.#leftOut.push({
			gap: leftOut(what, site.range()),
			site
		});
	}
};
// src/tools/kustomize/inflate-chart.ts
function loadChart(use, request, permission) {
	const { entry, directory } = use;
	const { name, repository, version } = entry;
	const range = rangeIn(use, [version === void 0 ? "name" : "version"]);
	if (name === "") throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac("An entry of `helmCharts` needs a `name`.", range);
	const [address] = entry.valuesFiles.filter((target) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.r)({
		target,
		role: "file",
		path: []
	}));
	if (address) return async () => (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.a)({
		...leftOut("Charts with remote values", range),
		version
	});
	const files = new Map(entry.valuesFiles.map((path) => [path, valuesFile(path, use, request.tree)]));
	const load = (chart) => (0,_render_release_js__WEBPACK_IMPORTED_MODULE_10__.t)({
		...optionsOf(use),
		chart,
		layers: layersOf(use, files, chart),
		fallback: range
	}, request);
	const home = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(directory, entry.home);
	if (home !== void 0 && request.tree.has((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Os)(home, "Chart.yaml"))) return load({
		tree: request.tree,
		directory: home
	});
	if (repository === void 0) {
		const gap = leftOut(`The files of the chart ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(name)}, which has no \`repo\` and is not in the repository,`, range);
		return async () => (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.a)(gap);
	}
	return async () => {
		const { fetchChart } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3918)).then((n) => n.a);
		const fetched = await fetchChart({
			repository,
			name,
			version
		}, permission);
		if (!fetched.tree) return (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.a)({
			...(0,_fetch_js__WEBPACK_IMPORTED_MODULE_8__.c)(fetched, range),
			version
		});
		return load({
			tree: fetched.tree,
			directory: ".",
			isFetched: true
		})();
	};
}
function optionsOf({ entry: { fields }, namespace }) {
	return {
		releaseName: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(fields, ["releaseName"]) || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(fields, ["nameTemplate"]) || "release-name",
		namespace: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(fields, ["namespace"]) || namespace,
		leavesNamespaces: true,
		skipsCrds: fields.includeCRDs !== true,
		skipsHooks: fields.skipHooks === true,
		kubeVersion: fields.kubeVersion ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)(fields.kubeVersion) : void 0,
		apiVersions: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(fields, ["apiVersions"]).map(_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)
	};
}
function layersOf(use, files, { tree, directory, isFetched }) {
	const { fields } = use.entry;
	const named = (path) => {
		const file = files.get((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)(path));
		return file ? [{
			type: "file",
			file
		}] : [];
	};
	const inline = (values) => ({
		type: "json",
		values,
		origin: (path) => ({
			range: rangeIn(use, ["valuesInline", ...path]),
			from: []
		})
	});
	const [main, written] = [named(fields.valuesFile), (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Jo)(fields, ["valuesInline"])];
	const further = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(fields, ["additionalValuesFiles"]).flatMap(named);
	if ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Fo)(written)) return [...main, ...further];
	if (fields.valuesMerge === "replace") return [inline(written), ...further];
	if (fields.valuesMerge !== "merge") return [
		...main,
		inline(withoutNulls(written)),
		...further
	];
	const defaults = main.length === 0 ? tree.source((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Os)(directory, "values.yaml")) : void 0;
	const upper = defaults ? [{
		type: "file",
		file: defaults,
		isFetched
	}] : main;
	return [
		inline(written),
		...upper,
		...further
	];
}
function withoutNulls(values) {
	const entries = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Mo)(values).filter(([, value]) => value !== null);
	return Object.fromEntries(entries.map(([key, value]) => [key, (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ko)(value) ? withoutNulls(value) : value]));
}
function valuesFile(written, use, tree) {
	const path = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(use.directory, written);
	const file = path === void 0 ? void 0 : tree.source(path);
	if (!file) throw new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(`The values file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(written)} is not in the repository.`, rangeIn(use, []));
	return file;
}
function rangeIn({ file, entry }, path) {
	return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.a)(file, [...entry.path, ...path]).range;
}
// src/tools/kustomize/locate-in-overlay.ts
const SETTERS = new Map([
	["name", ["namePrefix", "nameSuffix"]],
	["namespace", ["namespace"]],
	["image", ["images"]],
	["replicas", ["replicas"]]
]);
const PATCHES = [
	"patches",
	"patchesJson6902",
	"patchesStrategicMerge",
	"replacements"
];
var Sources = class {
	#tree;
	#gathering;
	#written;
	constructor(tree, gathering) {
		this.#tree = tree;
		this.#gathering = gathering;
	}
	whereabouts(manifest, inflated) {
		const own = this.#whereabouts(manifest);
		if (!inflated) return own;
		const isAsMade = (path) => (0,node_util__WEBPACK_IMPORTED_MODULE_12__.isDeepStrictEqual)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(manifest, path), (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(inflated.manifest, path));
		return {
			location: () => inflated.location,
			origin: (path) => isAsMade(path) ? inflated.trace(path).origin : own.origin(path)
		};
	}
	#whereabouts(manifest) {
		return {
			location: () => {
				const [first] = this.#matches(manifest);
				return guessed(first ? (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.i)(first.document, first.path).range : this.#generator(manifest));
			},
			origin: (path) => {
				const found = this.#matches(manifest).map((each) => fieldIn(each, manifest, path));
				const deepest = Math.max(...found.map(({ depth }) => depth));
				const written = found.filter(({ depth }) => depth === deepest).map(({ range }) => range);
				const set = this.#gathering.kustomizations.flatMap((file) => settersIn(file, path));
				return { from: (deepest >= path.length ? [...written.reverse(), ...set] : [...set, ...written]).map((range) => ({
					range: guessed(range),
					from: []
				})) };
			}
		};
	}
	#matches(manifest) {
		this.#written ??= [...this.#gathering.sources].filter(_start_js__WEBPACK_IMPORTED_MODULE_2__.Ui).flatMap((path) => {
			const file = this.#tree.source(path);
			return (file && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ys)(() => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.n)(file))) ?? [];
		});
		const kin = this.#written.filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ka)(each.manifest) === (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ka)(manifest) && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qa)(manifest).includes((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qa)(each.manifest)));
		const longest = Math.max(...kin.map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qa)(each.manifest).length));
		return kin.filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qa)(each.manifest).length === longest);
	}
	#generator(manifest) {
		const key = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ka)(manifest) === "Secret" ? "secretGenerator" : "configMapGenerator";
		const { kustomizations } = this.#gathering;
		for (const file of kustomizations) {
			const index = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)((0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.t)(file)[0], [key]).findIndex((entry) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qa)(manifest).includes((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(entry, "name"))));
			if (index >= 0) return (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.a)(file, [key, index]).range;
		}
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)(kustomizations[0]);
	}
};
function fieldIn({ manifest: source, document, path: top }, built, path) {
	const own = [];
	for (const [index, step] of path.entries()) {
		const name = typeof step === "number" ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(built, [...path.slice(0, index + 1), "name"]) : void 0;
		own.push(name === void 0 ? step : (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(source, own).findIndex((item) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(item, "name") === name));
	}
	const { range, depth } = (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.i)(document, [...top, ...own]);
	return {
		range,
		depth: depth - top.length
	};
}
function settersIn(file, path) {
	const [config] = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.t)(file);
	const key = String(path.findLast((step) => typeof step === "string"));
	const labels = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(config, ["labels"]).map((_, index) => [
		"labels",
		index,
		"pairs",
		key
	]);
	const mentions = (patch) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.jo)(patch).includes(key);
	return [
		...(SETTERS.get(key) ?? []).filter(() => key !== "name" || path.length === 2).map((name) => [name]),
		...[
			["commonLabels", key],
			["commonAnnotations", key],
			...labels
		],
		...PATCHES.flatMap((list) => (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_4__.t)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Go)(config, list)).flatMap(([index, patch]) => mentions(patch) ? [[list, index]] : []))
	].filter((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.$o)(config, each) !== void 0).map((each) => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.a)(file, each).range);
}
function guessed(range) {
	return {
		...range,
		approximate: true
	};
}
// src/tools/kustomize/marks.ts
const MARK = "template-guard/index";
function marked(manifest, index) {
	return annotated(manifest, (old) => ({
		...old,
		[MARK]: String(index)
	}));
}
function unmarked(built) {
	const mark = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(built, [
		"metadata",
		"annotations",
		MARK
	]);
	if (mark === void 0) return {
		manifest: built,
		index: -1
	};
	return {
		manifest: annotated(built, (all) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.yt)(all, MARK)),
		index: Number(mark)
	};
}
function annotated(manifest, edit) {
	return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.gt)(manifest, "metadata", (metadata) => {
		const annotations = edit((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Jo)(metadata, ["annotations"]));
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Fo)(annotations) ? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.yt)(metadata, "annotations") : {
			...metadata,
			annotations
		};
	});
}
// src/tools/kustomize/run-kustomize.ts
const COMMANDS = new Map([["kustomize", "build"], ["kubectl", "kustomize"]]);
async function build({ files, remote }, directory) {
	const run = {
		files: new Map([...files].map(([path, content]) => [`repository/${path}`, content])),
		fetches: remote.length > 0
	};
	for (const [program, command] of COMMANDS) try {
		const outcome = await (0,_run_program_js__WEBPACK_IMPORTED_MODULE_14__.n)({
			...run,
			program,
			args: [command, `./repository/${directory}`]
		});
		return outcome.complaint === void 0 ? outcome : { complaint: cause(outcome.complaint) };
	} catch (error) {
		if (!(error instanceof _run_program_js__WEBPACK_IMPORTED_MODULE_14__.t)) throw error;
	}
	throw new _run_program_js__WEBPACK_IMPORTED_MODULE_14__.t("An overlay needs `kustomize` or `kubectl`, and neither could be started. Install one (https://kubectl.docs.kubernetes.io/installation/) and put it on the PATH.");
}
function cause(complaint) {
	return complaint.replace(new RegExp(`(?<![\\w/.-])(\\./)?repository/|\\${COPIES}/\\d+/`, "g"), "").replace(/^[\s\S]*recursed accumulation of path '[^']*': /, "").replace(/^accumulating resources: (accumulation err=')?/, "").replace(/': must build at directory: .*file is not directory$/, "");
}
function objectsBuilt(output) {
	const budget = (0,_parse_js__WEBPACK_IMPORTED_MODULE_13__.n)();
	try {
		return (0,_parse_js__WEBPACK_IMPORTED_MODULE_13__.t)({
			path: "",
			text: output
		}).flatMap((document) => (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.t)(document, budget));
	} catch (error) {
		throw error instanceof _start_js__WEBPACK_IMPORTED_MODULE_2__.ac ? new _start_js__WEBPACK_IMPORTED_MODULE_2__.ac(`In what Kustomize builds: ${error.message}`) : error;
	}
}
// src/tools/kustomize/render-overlay.ts
var render_overlay_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ loadOverlay: () => loadOverlay });
function loadOverlay(request, adjustments) {
	const { tree, trust } = request;
	const directory = tree.route(request.directory).real ?? request.directory;
	const own = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(tree, directory);
	const start = (own ? void 0 : adjustments?.declaredAt) ?? (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)({
		path: own ?? directory,
		text: ""
	});
	const policy = (address, range) => (0,_fetch_js__WEBPACK_IMPORTED_MODULE_8__.l)(address, trust.allowed, () => addressesIn(trust.tree)) ? void 0 : (0,_fetch_js__WEBPACK_IMPORTED_MODULE_8__.u)(address, range);
	const permission = {
		allowed: trust.allowed,
		named: () => addressesIn(trust.tree)
	};
	let gathering;
	let charts;
	try {
		gathering = new Gathering(tree, directory, policy, adjustments);
		charts = gathering.charts.map((use) => loadChart(use, request, permission));
	} catch (error) {
		const failed = (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.r)(error, start);
		return async () => [failed];
	}
	const render = async () => {
		const inflated = await Promise.all(charts.map((chart) => chart()));
		const broken = inflated.find(_start_js__WEBPACK_IMPORTED_MODULE_2__.pr);
		if (broken) return broken;
		const outcome = await buildWith(inflated, gathering, directory).catch((error) => {
			if (error instanceof _start_js__WEBPACK_IMPORTED_MODULE_2__.rc && gathering.remote.length > 0) return {
				complaint: error.message,
				isSlow: true
			};
			throw error;
		});
		const { complaint = "" } = outcome;
		if (!("isSlow" in outcome) && !gathering.remote.some((address) => complaint.includes(address))) return releaseOf(outcome, inflated, gathering, request, adjustments);
		const local = new Gathering(tree, directory, (address, range) => policy(address, range) ?? (0,_fetch_js__WEBPACK_IMPORTED_MODULE_8__.d)(address, complaint, range), adjustments);
		return releaseOf(await buildWith(inflated, local, directory), inflated, local, request, adjustments);
	};
	return async () => [await render().catch((error) => (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.r)(error, start))];
}
async function buildWith(inflated, gathering, directory) {
	let index = 0;
	for (const [at, { output }] of gathering.charts.entries()) {
		const manifests = (inflated[at]?.objects ?? []).map(({ manifest }) => marked(manifest, index++));
		gathering.files.set(output, asYaml(manifests));
	}
	return build(gathering, directory);
}
function releaseOf(outcome, inflated, gathering, { tree, settings }, adjustments) {
	const gaps = [...gathering.gaps, ...chartGaps(inflated, gathering)].map((gap) => ({
		...gap,
		inputs: gap.inputs && JSON.stringify([gap.inputs, adjustments?.afterwards])
	}));
	if (outcome.complaint !== void 0) return refusal(outcome.complaint, gaps, gathering, tree, adjustments?.declaredAt);
	const sources = new Sources(tree, gathering);
	const fromCharts = inflated.flatMap(({ objects }) => objects);
	const objects = objectsBuilt(outcome.output).map((each) => {
		const { manifest: built, index } = unmarked(each);
		const manifest = (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_4__.n)((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_5__.t)(built, settings.variables, adjustments?.substitute), settings.namespace);
		return (0,_manifest_object_js__WEBPACK_IMPORTED_MODULE_4__.r)(manifest, "", sources.whereabouts(built, fromCharts[index]));
	});
	return {
		objects,
		problems: [],
		gaps,
		notes: [...new Set(inflated.flatMap((each) => each.notes))],
		secrets: copiedSecrets(objects.map(({ manifest }) => manifest), gathering),
		later: [],
		charts: gathering.charts.map(({ entry }) => entry)
	};
}
function chartGaps(inflated, { charts, inputs, kustomizations }) {
	const overlay = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.As)(kustomizations[0]?.path ?? ".");
	return charts.flatMap(({ entry, directory }, at) => {
		const { gaps = [], isBlank } = inflated[at] ?? {};
		const name = [(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qo)(entry.fields, ["releaseName"]) ?? entry.name, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(overlay, directory)];
		return gaps.map((gap) => {
			const own = isBlank ? inputs.ofChart(entry, directory) : gap.inputs;
			const address = [gap.address, ...name].filter(Boolean).join(" in ");
			return {
				...gap,
				address,
				inputs: own && own + inputs.above(directory)
			};
		});
	});
}
function refusal(complaint, gaps, { files, sources, kustomizations }, tree, declaredAt) {
	const suspects = [...sources].filter((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ui)(path) && complaint.includes((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ks)(path)));
	for (const path of suspects) (0,_manifest_documents_js__WEBPACK_IMPORTED_MODULE_3__.n)((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ki)(tree, path));
	const message = `Kustomize says: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qr)(complaint, { files: (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_6__.r)(files) })}.`;
	if (gaps.length > 0) return (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.t)(gaps, message);
	const own = kustomizations[0];
	const range = {
		...own.text === "" && declaredAt || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)(own),
		approximate: true
	};
	return (0,_release_js__WEBPACK_IMPORTED_MODULE_7__.o)([{
		type: "error",
		message,
		range
	}]);
}
const addressesIn = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.gs)((tree) => {
	const files = (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Yi)(tree);
	tree.prefetch(files);
	const configs = files.flatMap((path) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ys)(() => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.t)(tree.source(path))) ?? []);
	return [...configs.flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.i).filter(_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.r).map(({ target }) => target), ...configs.flatMap(_kustomization_js__WEBPACK_IMPORTED_MODULE_9__.o).flatMap(({ repository }) => repository ?? [])];
});



/***/ })

};
;