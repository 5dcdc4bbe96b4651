export const id = 780;
export const ids = [780];
export const modules = {

/***/ 8780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settingsIn: () => (/* binding */ settingsIn)
});

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/kube/selecting/parse.js
var parse = __webpack_require__(6775);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(3483);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/config/error.js
var config_error = __webpack_require__(5730);
;// CONCATENATED MODULE: ./src/config/read-yaml.js



/** The content of a YAML file in which `faultsIn` finds nothing. An empty file is an empty map. */
function readYaml(file, faultsIn) {
    const fail = (start, message) => new config_error/* SettingsError */.G(message, file.path, (0,source_range/* positionOf */.df)({ file, start, end: start }).line);
    const document = (0,dist.parseDocument)(file.text, { merge: true, prettyErrors: false, stringKeys: true });
    const [error] = document.errors;
    if (error?.code === "MULTIPLE_DOCS")
        throw fail(error.pos[0], "The settings must be one YAML document.");
    if (error)
        throw fail(error.pos[0], `This is not valid YAML: ${error.message}.`);
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias, ancestors) {
            const target = alias.resolve(document);
            if (target && !ancestors.includes(target))
                return;
            throw fail(alias.range?.[0] ?? 0, "This alias names no finished anchor. A glob that starts with `*` needs quotes.");
        },
        // `1.10` and `007` are a version and an id. Terraform still converts them where a number is wanted.
        Scalar(_, scalar) {
            if (typeof scalar.value === "number" && String(scalar.value) !== scalar.source)
                scalar.value = scalar.source;
        },
    });
    let content;
    try {
        content = document.toJSON() ?? {};
    }
    catch (cause) {
        throw fail(0, `This is not valid YAML: ${cause.message}.`);
    }
    const [fault] = faultsIn(content);
    if (fault)
        throw fail(offsetOf(document, fault.path), fault.message);
    return content;
}
/** Where a key or item is written, or else the nearest thing that holds it. */
function offsetOf(document, path) {
    if (path.length === 0)
        return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = (0,dist.isMap)(parent)
        ? parent.items.find(({ key }) => (0,dist.isScalar)(key) && key.value === path.at(-1))?.key
        : document.getIn(path, true);
    return ((0,dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

// EXTERNAL MODULE: ./src/core/rule-ids.js
var rule_ids = __webpack_require__(8252);
;// CONCATENATED MODULE: ./src/config/schema.js

const GLOBS = {
    type: "array",
    items: { type: "string", pattern: "^[^!]", title: "a glob that does not start with `!`" },
};
const REQUIRED_LABELS = {
    description: "Label keys that every pod must carry. Unset, Coder templates need Coder's standard set and others none.",
    type: "array",
    items: { type: "string" },
};
const TEXT = { type: "string", pattern: "\\S", title: "some text" };
const TEXTS = { type: "array", items: TEXT };
const NAME = {
    type: "string",
    pattern: "^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$",
    title: "a name of lower-case letters, digits and dashes",
};
const SEVERITY = { enum: ["error", "warning", "notice", "off"] };
const TEMPLATE = {
    type: "object",
    additionalProperties: false,
    properties: {
        variables: {
            description: "Values of Terraform variables, and of `${VAR}` placeholders in manifests, by name.",
            type: "object",
        },
        parameters: { description: "Values of Coder parameters, by their `name`.", type: "object" },
        "required-labels": REQUIRED_LABELS,
        values: { description: "Helm values files, relative to the chart.", ...TEXTS },
        "value-sets": {
            description: "For a chart with several releases: by name, the values files that each adds to `values`.",
            type: "object",
            additionalProperties: TEXTS,
        },
        "release-name": { description: "The Helm release's name. Default: `release`.", ...NAME },
        namespace: { description: "The namespace of objects that name none.", ...NAME },
    },
};
const POLICY = {
    anyOf: [
        { description: "A file, directory or glob of manifests.", ...TEXT },
        {
            type: "object",
            additionalProperties: false,
            required: ["name", "selector"],
            properties: {
                name: { description: "What reports call it.", ...TEXT },
                selector: {
                    description: "As `kubectl -l` takes it, or a map of labels, or `matchLabels` and `matchExpressions`.",
                    anyOf: [TEXT, { type: "object" }],
                },
                namespace: { description: "The only namespace that it selects in. Default: all.", ...NAME },
            },
        },
    ],
};
const VCLUSTER = {
    description: "Templates run in this vcluster, and `policies` on its host.",
    type: "object",
    additionalProperties: false,
    required: ["name"],
    properties: {
        name: { description: "The vcluster's name.", ...NAME },
        version: {
            description: "Its version, which decides how label keys are rewritten. Default: the current scheme.",
            pattern: "^v?\\d+\\.\\d+",
            title: "a version such as `0.19.10`",
        },
        syncLabels: { description: "Its `--sync-labels` entries.", ...TEXTS },
    },
};
const WAIVER = {
    type: "object",
    additionalProperties: false,
    required: ["rule", "template", "reason"],
    properties: {
        rule: { description: "The rule whose findings are accepted.", enum: rule_ids/* RULE_IDS */.I.filter(rule_ids/* canBeAllowed */.S) },
        template: { description: "The templates in or below this directory (a glob).", ...GLOBS.items },
        object: { description: "Only this Terraform address or `Kind/name`.", ...TEXT },
        reason: { description: "Why. Reports show it.", ...TEXT },
        expires: {
            description: "The last day (UTC) on which it holds.",
            type: "string",
            pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])$",
            title: "a date such as `2027-01-31`",
        },
    },
};
/** The one description of the settings file: it drives validation, and `docs/generated/settings.schema.json` is made from it. */
const SETTINGS_SCHEMA = {
    type: "object",
    additionalProperties: false,
    properties: {
        version: { description: "The version of this file's format.", enum: [1] },
        include: { description: "Check only the templates in or below these directories (globs).", ...GLOBS },
        exclude: { description: "Skip the templates in or below these directories (globs).", ...GLOBS },
        "required-labels": REQUIRED_LABELS,
        rules: {
            description: "A severity for each rule that should not have its default.",
            type: "object",
            additionalProperties: false,
            properties: Object.fromEntries(rule_ids/* RULE_IDS */.I.map((id) => [id, SEVERITY])),
        },
        templates: {
            description: "Settings for the templates in or below each directory (a glob). Later entries override earlier ones.",
            type: "object",
            additionalProperties: TEMPLATE,
        },
        format: { description: "Add the result of `terraform fmt -check` to the comment.", type: "boolean" },
        crds: { description: "Files, directories or globs with further CustomResourceDefinitions.", ...TEXTS },
        "remote-sources": {
            description: "Chart dependencies and Kustomize bases may be fetched from addresses that begin with these.",
            ...TEXTS,
        },
        policies: { description: "Selectors that apply to every template.", type: "array", items: POLICY },
        "pod-templates": {
            description: "By kind, where a custom resource keeps its pod template, such as `spec.worker.template`.",
            type: "object",
            additionalProperties: TEXT,
        },
        vcluster: VCLUSTER,
        waivers: { description: "Findings that are accepted.", type: "array", items: WAIVER },
    },
};

// EXTERNAL MODULE: ./src/core/suggest.js
var suggest = __webpack_require__(815);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
;// CONCATENATED MODULE: ./src/config/validate.js



const TYPES = {
    object: { words: "a map", holds: json/* isObject */.Gv },
    array: { words: "a list", holds: Array.isArray },
    string: { words: "a string", holds: (value) => typeof value === "string" },
    boolean: { words: "`true` or `false`", holds: (value) => typeof value === "boolean" },
};
function* faultsIn(value, given, path = []) {
    const schema = given.anyOf?.find(({ type }) => TYPES[type].holds(value)) ?? given;
    const wanted = unmetDemand(value, schema);
    if (wanted !== undefined) {
        const subject = path.length === 0 ? "The settings" : (0,wording/* code */.aY)((0,json/* showPath */.P8)(path));
        const hint = typeof value === "string" ? (0,suggest/* didYouMean */.a)(value, schema.enum?.map(String) ?? []) : "";
        yield { path, message: `${subject} must be ${wanted}, not ${describe(value)}.${hint}` };
    }
    else if ((0,json/* isObject */.Gv)(value))
        yield* faultsInKeys(value, schema, path);
    else if (Array.isArray(value) && schema.items) {
        for (const [index, item] of value.entries())
            yield* faultsIn(item, schema.items, [...path, index]);
    }
}
function* faultsInKeys(object, schema, path) {
    const { properties = {}, additionalProperties = {} } = schema;
    for (const [key, value = null] of Object.entries(object)) {
        const inner = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
        if (!inner)
            yield { path: [...path, key], message: unknownKey(key, Object.keys(properties), path) };
        // A key is null when every line under it is commented out.
        else if (value !== null)
            yield* faultsIn(value, inner, [...path, key]);
    }
    const missing = schema.required?.find((key) => (object[key] ?? null) === null);
    if (missing)
        yield { path, message: `${(0,wording/* code */.aY)((0,json/* showPath */.P8)(path))} needs the key ${(0,wording/* code */.aY)(missing)}.` };
}
function unknownKey(key, known, path) {
    const place = path.length === 0 ? "" : ` in ${(0,wording/* code */.aY)((0,json/* showPath */.P8)(path))}`;
    return `Unknown key ${(0,wording/* code */.aY)(key)}${place}.${(0,suggest/* didYouMean */.a)(key, known) || ` Use ${choices(known)}.`}`;
}
function unmetDemand(value, schema) {
    if (schema.anyOf)
        return schema.anyOf.map(({ type }) => TYPES[type].words).join(" or ");
    if (schema.type && !TYPES[schema.type].holds(value))
        return TYPES[schema.type].words;
    if (schema.enum && !schema.enum.some((choice) => choice === value))
        return choices(schema.enum);
    if (schema.pattern && !new RegExp(schema.pattern).test(String(value)))
        return schema.title ?? (0,wording/* code */.aY)(schema.pattern);
    return undefined;
}
function choices(values) {
    return `${values.length > 1 ? "one of " : ""}${values.map((value) => (0,wording/* code */.aY)(String(value))).join(", ")}`;
}
function describe(value) {
    if ((0,json/* isObject */.Gv)(value))
        return TYPES.object.words;
    return Array.isArray(value) ? TYPES.array.words : (0,wording/* code */.aY)(JSON.stringify(value));
}

;// CONCATENATED MODULE: ./src/config/parse.js






function settingsIn(source) {
    const content = readYaml(source, faultsInSettings);
    return {
        include: stringsAt(content, "include") ?? [],
        exclude: stringsAt(content, "exclude") ?? [],
        requiredLabels: stringsAt(content, "required-labels"),
        severities: Object.fromEntries([...mapAt(content, "rules")].filter(([, severity]) => severity !== null)),
        templates: [...mapAt(content, "templates")].map(([glob, entry]) => [glob, templateSettings(entry)]),
        format: (0,json/* field */.ZZ)(content, "format") === true,
        crds: stringsAt(content, "crds") ?? [],
        remoteSources: stringsAt(content, "remote-sources") ?? [],
        policies: (0,json/* listAt */.gT)(content, ["policies"]).map(policy),
        podTemplates: new Map([...mapAt(content, "pod-templates")].map(([kind, path]) => [kind, String(path)])),
        vcluster: vcluster((0,json/* field */.ZZ)(content, "vcluster")),
        waivers: (0,json/* listAt */.gT)(content, ["waivers"]).map(waiver),
    };
}
function* faultsInSettings(content) {
    yield* faultsIn(content, SETTINGS_SCHEMA);
    for (const [index, entry] of (0,json/* listAt */.gT)(content, ["policies"]).map(policy).entries()) {
        try {
            if ("selector" in entry)
                (0,parse/* parseSelector */.P)(entry.selector);
        }
        catch (error) {
            if (!(error instanceof errors/* SetupError */.w3))
                throw error;
            yield { path: ["policies", index, "selector"], message: error.message };
        }
    }
}
function templateSettings(entry) {
    return {
        variables: mapAt(entry, "variables"),
        parameters: mapAt(entry, "parameters"),
        requiredLabels: stringsAt(entry, "required-labels"),
        values: stringsAt(entry, "values"),
        valueSets: new Map([...mapAt(entry, "value-sets")].map(([name, files]) => [name, (0,json/* listAt */.gT)(files, []).map(String)])),
        releaseName: (0,json/* stringAt */.bX)(entry, ["release-name"]),
        namespace: (0,json/* stringAt */.bX)(entry, ["namespace"]),
    };
}
function policy(entry) {
    if (typeof entry === "string")
        return { path: entry };
    return {
        name: String((0,json/* field */.ZZ)(entry, "name")),
        selector: (0,json/* stringAt */.bX)(entry, ["selector"]) ?? (0,json/* objectAt */.lJ)(entry, ["selector"]),
        namespace: (0,json/* stringAt */.bX)(entry, ["namespace"]),
    };
}
function vcluster(entry) {
    if (!entry)
        return undefined;
    return {
        name: String((0,json/* field */.ZZ)(entry, "name")),
        version: (0,json/* field */.ZZ)(entry, "version")?.toString(),
        syncLabels: stringsAt(entry, "syncLabels") ?? [],
    };
}
function waiver(entry) {
    return {
        rule: (0,json/* field */.ZZ)(entry, "rule"),
        template: String((0,json/* field */.ZZ)(entry, "template")),
        object: (0,json/* stringAt */.bX)(entry, ["object"]),
        reason: String((0,json/* field */.ZZ)(entry, "reason")),
        expires: (0,json/* stringAt */.bX)(entry, ["expires"]),
    };
}
function stringsAt(content, key) {
    const list = (0,json/* field */.ZZ)(content, key);
    return Array.isArray(list) ? list.map(String) : undefined;
}
function mapAt(content, key) {
    return new Map(Object.entries((0,json/* objectAt */.lJ)(content, [key])).map(([name, value = null]) => [name, value]));
}


/***/ })

};
