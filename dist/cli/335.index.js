export const id = 335;
export const ids = [335];
export const modules = {

/***/ 5608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ brokenBase),
/* harmony export */   YW: () => (/* binding */ noteAbout),
/* harmony export */   _5: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8226);
/** Notes that every planner makes: what was not checked, or was assumed. */



function brokenBase(base) {
    const error = base?.problems.find(({ type }) => type === "error");
    if (!error)
        return [];
    const place = error.range ? ` (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${error.range.file.path}:${(0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionOf */ .df)(error.range).line}`)})` : "";
    return [`Base does not render${place}, so only what could be read of it is compared.`];
}
/** How far the changed custom resources could be checked. */
function coverageOf(changes, api) {
    const changed = changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : []));
    const custom = changed.filter(({ manifest }) => (0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .builtInKindOf */ .fM)(manifest) === "");
    const rules = [...new Set(custom.flatMap(({ manifest }) => api.coverage(manifest).unevaluatedRules))];
    return [
        ...noteAbout(custom.filter(({ manifest }) => api.coverage(manifest).schema === "none"), (names) => `No CRD is at hand for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`),
        ...(rules.length > 0 ? [`These CEL rules are not evaluated: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(rules.map(_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY), 6)}.`] : []),
    ];
}
function noteAbout(objects, sentence) {
    const shownName = (object) => object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
    const names = new Set(objects.map((object) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${(0,_kube_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(object.manifest)}/${shownName(object)}`)));
    return names.size > 0 ? [sentence((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...names], 6))] : [];
}


/***/ }),

/***/ 3335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planTerraform: () => (/* binding */ planTerraform)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/render/terraform/config.js
var config = __webpack_require__(7419);
// EXTERNAL MODULE: ./src/hcl/evaluate.js + 6 modules
var evaluate = __webpack_require__(6539);
// EXTERNAL MODULE: ./src/hcl/references.js
var references = __webpack_require__(1023);
// EXTERNAL MODULE: ./src/render/terraform/expressions.js
var expressions = __webpack_require__(2594);
// EXTERNAL MODULE: ./src/render/terraform/faults.js
var faults = __webpack_require__(8636);
// EXTERNAL MODULE: ./src/render/terraform/module-instance.js + 3 modules
var module_instance = __webpack_require__(750);
;// CONCATENATED MODULE: ./src/render/terraform/reads.js






/** Looks at the files that any block reads, also one that feeds no Kubernetes object, so that the tree records them. */
function touchFiles(evaluation) {
    const { root, files } = evaluation.template;
    for (const module of (0,config/* modulesIn */.Dd)(root)) {
        const { scope } = module === root ? evaluation.root : new module_instance/* ModuleInstance */.k(evaluation, module);
        const touch = (call) => {
            const path = call.args[0] && (0,evaluate/* evaluate */._3)(call.args[0], scope);
            if (path?.kind !== "string")
                return;
            if (call.name === "fileset")
                files.below(path.value);
            else
                files.bytes(path.value);
        };
        for (const call of (0,expressions/* usesIn */.c)(module).flatMap(({ expression }) => (0,references/* callsIn */.Tz)(expression))) {
            if (/^(file|templatefile$)/.test(call.name))
                (0,faults/* quietly */.g)(() => touch(call));
        }
    }
}

// EXTERNAL MODULE: ./src/render/terraform/render.js + 3 modules
var render = __webpack_require__(8901);
// EXTERNAL MODULE: ./src/render/terraform/template.js + 29 modules
var terraform_template = __webpack_require__(3936);
// EXTERNAL MODULE: ./src/source/recording.js
var recording = __webpack_require__(8388);
// EXTERNAL MODULE: ./src/plan/notes.js
var notes = __webpack_require__(5608);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan_plan = __webpack_require__(7814);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
// EXTERNAL MODULE: ./src/core/memo.js
var memo = __webpack_require__(7);
// EXTERNAL MODULE: ./src/render/terraform/address.js
var terraform_address = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/render/terraform/resources/coder.js
var coder = __webpack_require__(4346);
;// CONCATENATED MODULE: ./src/plan/terraform/agents.js





/** These only hand the token on, so they do not show that an agent runs elsewhere. */
const PASSES_ON = /^(local\.|data\.|coder_|kubernetes_|kubectl_|envbuilder_)/;
function agentsOf({ evaluation }) {
    const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_agent");
    const agents = instances.map((instance) => {
        const address = (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(instance.address));
        return {
            address,
            location: instance.declaration.range,
            inputs: { token: (0,coder/* agentInput */.Y)(address, "token"), init_script: (0,coder/* agentInput */.Y)(address, "init_script") },
            usedElsewhere: usedElsewhere(instance.module.module).has(instance.declaration.name),
        };
    });
    return [...new Map(agents.map((agent) => [agent.address, agent])).values()];
}
/** The agents whose token or script another provider's resource refers to, directly or through locals and data. */
const usedElsewhere = (0,memo/* memoized */.x)((module) => {
    const uses = (0,expressions/* usesIn */.c)(module);
    const agents = new Set();
    const reached = new Set([...module.resources.keys()].filter((name) => !PASSES_ON.test(name)));
    for (const name of reached) {
        for (const { names } of uses
            .filter(({ owner }) => owner === name)
            .flatMap(({ expression }) => (0,references/* referencesIn */.ii)(expression))) {
            const target = names.slice(0, names[0] === "data" ? 3 : 2).join(".");
            if (names[0] === "coder_agent" && names[2] !== "id")
                agents.add(target);
            else if (names[0] === "local" || names[0] === "data")
                reached.add(target);
        }
    }
    return agents;
});

// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/plan/consequences.js
var consequences = __webpack_require__(191);
// EXTERNAL MODULE: ./src/plan/identity.js
var plan_identity = __webpack_require__(9739);
// EXTERNAL MODULE: ./src/render/terraform/moves.js
var moves = __webpack_require__(1627);
// EXTERNAL MODULE: ./src/core/json.js
var json = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/render/terraform/imports.js
var imports = __webpack_require__(1779);
// EXTERNAL MODULE: ./src/kube/one-per-field.js
var one_per_field = __webpack_require__(7952);
// EXTERNAL MODULE: ./src/kube/update-rules.js + 4 modules
var update_rules = __webpack_require__(6284);
// EXTERNAL MODULE: ./src/kube/validate.js + 11 modules
var validate = __webpack_require__(4354);
;// CONCATENATED MODULE: ./src/plan/terraform/admission.js







const defects = new WeakMap();
/** Why the provider or the API server would not take the object even as a new one. */
function defectsOf(object, { api }) {
    const find = () => {
        if (object.isMalformed)
            return [];
        if (api && isRaw(object))
            return api.create(object.manifest).violations;
        // The API model knows only today's Ingress, which has other fields.
        const isRetired = (0,kube_manifest/* kindOf */.I)(object.manifest) === "Ingress" && (0,kube_manifest/* apiVersionOf */.uO)(object.manifest).includes("beta");
        return (0,validate/* validateObject */.Q)(object.manifest).filter((each) => isRetired ? each.path[0] === "metadata" : !restsOnDoubt(each, object));
    };
    const found = defects.get(object) ?? (0,one_per_field/* onePerField */.K)([...object.violations, ...find()]).filter(({ uncertain }) => !uncertain);
    defects.set(object, found);
    return found;
}
/** Blocks that may not be there are often alternatives, so neither their content nor a clash with them is certain. */
function restsOnDoubt({ type, path }, { doubtful }) {
    if (type === "label" || type === "selector-mismatch")
        return false;
    const isSibling = (block) => typeof block.at(-1) === "string" && path.length === block.length && (0,json/* startsWith */.w1)(path, block.slice(0, -1));
    return doubtful.some((block) => (0,json/* startsWith */.w1)(path, block) || isSibling(block));
}
/** What comes of sending these fields to the existing object. */
function patch(before, after, sent, server) {
    if (sent.length === 0)
        return { refusals: [], restartsPods: false };
    const { live, stored, violations } = merge(before, after, server);
    const isSent = (path) => sent.some((field) => (0,json/* overlap */.EF)(field.path, path));
    const known = defectsOf(after, server);
    const isNews = (violation) => !known.some(({ path }) => (0,json/* overlap */.EF)(path, violation.path));
    return {
        refusals: violations.filter((violation) => isNews(violation) && (isRaw(after) || isSent(violation.path))),
        restartsPods: (isSent(["spec", "template"]) || isSent(["spec", "containers"])) && (0,workloads/* restartsPods */.Js)(live, stored),
    };
}
function merge(before, after, { api, context }) {
    const [live, stored] = [before.manifest, after.manifest];
    if (!api || !isRaw(after))
        return { live, stored, violations: (0,update_rules/* validateUpdate */.E)(live, stored, context) };
    const { declaration } = after.instance;
    const isClientSide = declaration.name.startsWith("kubectl_") && !(0,config/* flagOf */.iP)(declaration, "server_side_apply");
    return api.apply(live, stored, isClientSide ? "client" : "server", context);
}
function isRaw({ instance }) {
    return instance.type.kind === undefined;
}

;// CONCATENATED MODULE: ./src/plan/terraform/presence.js
/** Empty if the instance certainly exists; otherwise equal for instances that exist under the same condition. */
function presenceOf({ expansions }) {
    return expansions.map(({ unknown }) => unknown ?? "").join("");
}
/** The nearest `count` or `for_each` above an instance. */
function conditionOf({ expansions }) {
    return expansions.findLast(({ range }) => range)?.range;
}

;// CONCATENATED MODULE: ./src/plan/terraform/kept.js











/** What happens to an object that head declares. */
function changeTo(after, before, around) {
    const start = {
        ...(0,consequences/* untouched */.sF)(before, after),
        defects: defectsOf(after, around),
        failsPlan: after.isMalformed || after.violations.length > 0,
        condition: conditionOf(after.instance),
    };
    if (!before)
        return created(start, after);
    const moved = after.instance.moved()?.declaration;
    if (moved && typeName(moved.name) !== typeName(after.instance.declaration.name)) {
        return blocked(start, "move-across-types");
    }
    const fields = fieldsOf(before, after, around);
    const { trigger, action } = after.instance.applied();
    const replacing = fields.filter(({ effect }) => effect === "replace");
    const change = { ...start, fields, trigger };
    if ((trigger && action === "replace") || replacing.some(({ certain }) => certain))
        return replaced(change, before, after, around);
    if (trigger || replacing.length > 0)
        return { ...change, action: "unknown" };
    if (![presenceOf(before.instance), ""].includes(presenceOf(after.instance)) &&
        (0,consequences/* holdsData */.VU)(before.manifest, around.existing)) {
        return {
            ...change,
            action: "unknown",
            doubt: "Whether it still exists depends on a value that is not in the repository.",
        };
    }
    return fields.length > 0 ? updated(change, before, after, around) : change;
}
function created(start, { instance, manifest }) {
    // Base could not be evaluated this far, so nothing is known of what changes.
    if (instance.prior())
        return start;
    if (start.defects.length > 0)
        return { ...start, action: "rejected", outcome: undefined };
    if (!instance.evaluation.prior || !(0,faults/* quietly */.g)(() => (0,imports/* importIdOf */.I)(instance)))
        return { ...start, action: "create" };
    if (!(0,consequences/* holdsData */.VU)(manifest, []))
        return { ...start, action: "update" };
    return {
        ...start,
        action: "unknown",
        doubt: `It is imported, and is replaced unless ${(0,wording/* code */.aY)(instance.name)} matches it.`,
    };
}
function replaced(change, before, after, around) {
    const lifecycle = (0,config/* lifecycleOf */.o0)(after.instance.declaration);
    if ((0,config/* flagOf */.iP)(lifecycle, "prevent_destroy"))
        return blocked(change, "prevent-destroy");
    const isRefused = change.defects.length > 0;
    if ((0,config/* flagOf */.iP)(lifecycle, "create_before_destroy")) {
        const isNamed = (0,kube_manifest/* nameOf */.Vb)(after.manifest) !== "";
        const collides = isNamed && (0,plan_identity/* clusterIdentity */.B)(before.manifest) === (0,plan_identity/* clusterIdentity */.B)(after.manifest);
        const kept = { ...change, action: "rejected", outcome: before.manifest };
        if (collides || isRefused)
            return collides ? { ...kept, blocked: "already-exists" } : kept;
    }
    const outcome = isRefused ? undefined : after.manifest;
    return { ...change, ...(0,consequences/* destruction */.d5)(before, around.existing), action: isRefused ? "rejected" : "replace", outcome };
}
function updated(change, before, after, server) {
    const sent = change.fields.filter(({ effect }) => effect === "update");
    const { refusals, restartsPods } = patch(before, after, sent, server);
    // A flaw in what the provider never sends cannot be refused.
    const sendsAll = change.fields.every(({ effect }) => effect !== "ignored");
    const isFlawed = sent.length > 0 && change.defects.some(({ path }) => sendsAll || path[0] === "metadata");
    if (isFlawed || refusals.some(({ uncertain }) => !uncertain)) {
        return { ...change, action: "rejected", refusals, outcome: before.manifest };
    }
    return {
        ...change,
        action: refusals.length > 0 ? "unknown" : "update",
        refusals,
        restartsPods,
        destroysData: (0,workloads/* destroysDataOnScale */.fw)(before.manifest, after.manifest),
        outcome: sent.length > 0 ? after.manifest : before.manifest,
    };
}
function blocked(change, why) {
    return { ...change, action: "rejected", blocked: why, failsPlan: true, outcome: change.before?.manifest };
}
/** What was wrong in base was never applied, so mending it replaces nothing. */
function fieldsOf(before, after, server) {
    const flaws = defectsOf(before, server).filter(({ type }) => type !== "selector-mismatch");
    const isMended = ({ path }) => flaws.some((flaw) => (0,json/* overlap */.EF)(flaw.path, path)) ||
        (before.isMalformed && !after.isMalformed && before.trace(path).shown === undefined);
    return after.instance.applied().edits.map((field) => (isMended(field) ? { ...field, effect: "mended" } : field));
}
function typeName(name) {
    return name.split(".")[0];
}

;// CONCATENATED MODULE: ./src/plan/terraform/dropped.js








/** What happens to an object of the prior state that no instance in head continues. */
function changeOfDropped(before, prior, head, created) {
    const { template } = head.evaluation;
    const inPlace = declarationsAlong(template.root, before.instance.address).at(-1);
    const hasCount = inPlace !== undefined && (0,config/* argumentOf */.Nf)(inPlace, "count") !== undefined;
    const address = (0,moves/* laterAddress */.BF)(before.instance.address, template.refactoring, hasCount);
    const start = (0,consequences/* untouched */.sF)({ ...before, address: (0,terraform_address/* showAddress */.mC)(address) }, undefined);
    if ((0,moves/* isForgotten */.rP)(address, template.refactoring))
        return { ...start, action: "forget" };
    const declarations = declarationsAlong(template.root, address);
    const condition = declarations
        .map((each) => each && ((0,config/* argumentOf */.Nf)(each, "count") ?? (0,config/* argumentOf */.Nf)(each, "for_each"))?.range)
        .findLast(Boolean);
    const resource = declarations.at(-1);
    const loss = (0,consequences/* destruction */.d5)(before, prior.objects);
    const block = (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(address));
    const isDoubtful = ({ instance }) => (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(instance.address)) === block && presenceOf(instance) !== presenceOf(before.instance);
    if (loss.destroysData && head.objects.some(isDoubtful)) {
        const doubt = "Which of its instances remain depends on a value that is not in the repository.";
        return { ...start, action: "unknown", condition, doubt };
    }
    if (resource && (0,config/* flagOf */.iP)((0,config/* lifecycleOf */.o0)(resource), "prevent_destroy"))
        return blocked({ ...start, condition }, "prevent-destroy");
    return {
        ...start,
        ...loss,
        action: "delete",
        condition,
        successor: successorOf(before, created),
        outcome: undefined,
    };
}
function declarationsAlong(root, address) {
    let module = root;
    return address.map(({ name }) => {
        const found = module?.calls.get(name) ?? module?.resources.get(name);
        module = module?.calls.get(name)?.module;
        return found;
    });
}
function successorOf({ manifest }, created) {
    const kin = created.filter((other) => (0,kube_manifest/* kindOf */.I)(other.manifest) === (0,kube_manifest/* kindOf */.I)(manifest));
    const namesake = kin.find((other) => (0,plan_identity/* clusterIdentity */.B)(other.manifest) === (0,plan_identity/* clusterIdentity */.B)(manifest));
    return namesake ?? (kin.length === 1 ? kin[0] : undefined);
}

;// CONCATENATED MODULE: ./src/plan/terraform/changes.js






/** These take over an object that is already there. */
const ADOPTS = /(^|\.)(kubectl_manifest|kubernetes_default_service_account(_v1)?)\./;
/** Pairs objects by address, as Terraform does, and decides what happens to each. */
function changesBetween(prior, head, api) {
    const existing = prior?.objects ?? [];
    const around = { api, existing, context: (0,consequences/* storageClassesIn */.Tr)(head.objects) };
    const objectOf = new Map(existing.map((each) => [each.instance, each]));
    const kept = head.objects.map((after) => changeTo(after, objectOf.get(after.instance.prior()), around));
    const instances = [...head.objects.map(({ instance }) => instance), ...head.opaque];
    const continued = new Set(instances.map((instance) => instance.moved()));
    const imported = new Set(instances.map((instance) => instance.prior()));
    const created = head.objects.filter(({ instance }) => !instance.moved());
    const dropped = existing
        .filter(({ instance }) => !continued.has(instance))
        .flatMap((before) => {
        const change = prior && changeOfDropped(before, prior, head, created);
        return !change || (change.action === "forget" && imported.has(before.instance)) ? [] : [change];
    });
    return withCollisions([...kept, ...dropped]);
}
/** An object cannot be created under a name that another one keeps. */
function withCollisions(changes) {
    const isNew = ({ action }) => action === "create" || action === "replace";
    const taken = new Set(changes.flatMap((change) => (!isNew(change) && change.outcome ? (0,plan_identity/* clusterIdentity */.B)(change.outcome) : [])));
    return changes.map((change) => {
        const { after, condition } = change;
        if (!isNew(change) || !after || (0,kube_manifest/* nameOf */.Vb)(after.manifest) === "" || ADOPTS.test(after.address ?? ""))
            return change;
        const identity = (0,plan_identity/* clusterIdentity */.B)(after.manifest);
        // Two resources under unknown conditions may well be alternatives.
        const isCertain = !condition || presenceOf(after.instance) === "";
        if (isCertain && taken.has(identity))
            return { ...change, action: "rejected", blocked: "already-exists", outcome: undefined };
        if (isCertain)
            taken.add(identity);
        return change;
    });
}

// EXTERNAL MODULE: ./src/render/terraform/resources/parameter.js
var parameter = __webpack_require__(4755);
// EXTERNAL MODULE: ./src/core/symbolic.js
var symbolic = __webpack_require__(3185);
// EXTERNAL MODULE: ./src/hcl/json.js
var hcl_json = __webpack_require__(4639);
// EXTERNAL MODULE: ./src/hcl/traverse.js
var traverse = __webpack_require__(5739);
;// CONCATENATED MODULE: ./src/plan/terraform/choices.js







function choicesOf(build, name) {
    const instance = (0,parameter/* parametersOf */.mC)(build.evaluation).get(name);
    return instance && (0,faults/* quietly */.g)(() => readChoices(instance));
}
function readChoices(instance) {
    const { attributes, blocks } = instance.written();
    const rules = blocks.get("validation")?.[0]?.attributes;
    const current = textOf((0,traverse/* getAttribute */.D$)(instance.value(), "value"));
    const type = textOf(attributes.get("type"));
    const options = (blocks.get("option") ?? []).flatMap((option) => textOf(option.attributes.get("value")) ?? []);
    const listed = type === "bool" ? ["true", "false"] : type === "list(string)" ? [] : options;
    const bounds = listed.length > 0 ? [] : ["min", "max"].flatMap((end) => textOf(rules?.get(end)) ?? []);
    const isMutable = ["mutable", "ephemeral"].some((flag) => textOf(attributes.get(flag)) === "true");
    const direction = textOf(rules?.get("monotonic"));
    const isAllowed = (value) => direction === undefined || Number(value) > Number(current) === (direction === "increasing");
    const free = current === undefined ? [] : [/^\d+$/.test(current) ? String(Math.abs(Number(current) - 1)) : `${current}2`];
    const others = [listed, bounds, free].find((values) => values.length > 0) ?? [];
    return {
        current,
        listed,
        bounds,
        later: isMutable ? others.filter((value) => value !== current && isAllowed(value)) : [],
    };
}
function presetsOf({ evaluation }) {
    const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_workspace_preset");
    return instances.flatMap((instance) => (0,faults/* quietly */.g)(() => readPreset(instance)) ?? []);
}
function readPreset(instance) {
    const given = instance.argument("parameters");
    const values = given && (0,hcl_json/* toJson */.a)(given);
    const entries = Object.entries((0,json/* isObject */.Gv)(values) ? values : {}).filter(([, value]) => isText(value));
    return {
        name: textOf(instance.argument("name")) ?? instance.name,
        parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
        hasPrebuilds: (0,config/* contentOf */.$E)(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some((block) => (0,config/* typeOf */.QP)(block) === "prebuilds"),
    };
}
function textOf(value) {
    const json = value && (0,hcl_json/* toJson */.a)(value);
    return isText(json) ? String(json) : undefined;
}
function isText(json) {
    return json !== undefined && typeof json !== "object" && !(0,symbolic/* isSymbolic */.pE)(json);
}

;// CONCATENATED MODULE: ./src/plan/terraform/reaching.js
/** Which inputs can make a difference to a build. A scenario that varies none of them is not worth running. */




/** Those that reach a name, or a field whose change replaces an object or is refused, or decide what there is. */
function guardedInputs({ objects, evaluation }) {
    const own = objects.flatMap((object) => guardedPaths(object).flatMap((path) => [...object.trace(path).inputs]));
    return new Set([...evaluation.shapingInputs, ...own]);
}
/** What `replace_triggered_by` names is in no field, so any input may reach it. */
function hasTriggers({ objects }) {
    return objects.some(({ instance }) => (0,config/* argumentOf */.Nf)((0,config/* lifecycleOf */.o0)(instance.declaration), "replace_triggered_by"));
}
/** The labels of objects and of their pods, which can be illegal though they change in place. */
function labelsIn({ objects }, inputs) {
    return objects.flatMap((object) => {
        const template = (0,workloads/* podTemplatePath */.vt)(object.manifest) ?? [];
        const maps = [[], ...(template.length > 0 ? [template] : [])].map((owner) => [...owner, "metadata", "labels"]);
        return maps
            .filter((path) => [...object.trace(path).inputs].some(inputs))
            .flatMap((path) => Object.keys((0,json/* objectAt */.lJ)(object.manifest, path)).map((key) => object.trace([...path, key])))
            .filter((label) => [...label.inputs].some(inputs));
    });
}
/** Whether a stop does more than remove the objects that come and go with the workspace, and hold no data. */
function feelsStop({ objects }, isStopInput) {
    return objects.some((object) => {
        const comesAndGoes = object.instance.expansions.some(({ marks }) => [...marks.inputs].some(isStopInput));
        return comesAndGoes ? (0,consequences/* holdsData */.VU)(object.manifest, objects) : [...object.trace([]).inputs].some(isStopInput);
    });
}
function guardedPaths({ manifest }) {
    const template = (0,workloads/* podTemplatePath */.vt)(manifest);
    const own = template
        ? [
            ...["selector", "volumeClaimTemplates", "serviceName"].map((name) => ["spec", name]),
            ...["volumes", "hostname"].map((name) => [...template, "spec", name]),
            ...(0,workloads/* containersOf */.Mz)(manifest).map(({ path }) => [...path, "name"]),
        ]
        : [["spec"], ["roleRef"]];
    return [["metadata", "name"], ["metadata", "namespace"], ...own];
}

;// CONCATENATED MODULE: ./src/plan/terraform/scenarios.js




const LONG_NAMES = {
    "owner.name": ["username-of-thirty-two-character", "for a 32-character username"],
    "workspace.name": ["my-workspace-with-a-longest-name", "for a 32-character workspace name"],
    "workspace.template_name": ["my-template-with-a-longest-title", "for a 32-character template name"],
    "workspace.template_version": [`my_version${"1".repeat(54)}`, "for a 64-character version name"],
};
const MIXED_CASE = {
    "owner.name": ["UserName", "for a username with a capital letter"],
    "workspace.name": ["My-Workspace", "for a workspace name with a capital letter"],
    "workspace.template_name": ["My-Template", "for a template name with a capital letter"],
};
const RENAME = {
    "workspace.name": ["renamed-workspace", "when the workspace is renamed"],
    "owner.name": ["renamed-user", "when its owner is renamed"],
    "owner.email": ["other.address@example.org", "when its owner's email changes"],
    "owner.full_name": ["Other Name", "when its owner's full name changes"],
    "workspace.template_name": ["renamed-template", "when the template is renamed"],
};
const REBUILD = {
    build: ["", "on every build"],
    "workspace.template_version": ["next_version2", "with every new template version"],
};
const STOP = { "workspace.start_count": 0, "workspace.transition": "stop" };
const PREBUILD = {
    "workspace.name": "prebuild-3k9x2m7q",
    "workspace.is_prebuild": true,
    "workspace.prebuild_count": 1,
    "owner.id": "c42fdf75-3097-471c-8c33-fb52454d81c0",
    "owner.name": "prebuilds",
    "owner.email": "prebuilds@system",
    "owner.full_name": "Prebuilds Owner",
};
/** The scenarios that can make a difference to a template. Each varies one thing, so their number is a sum. */
function recipesFor(fresh, base) {
    const guarded = guardedInputs(fresh);
    const either = new Set([...guarded, ...(base ? guardedInputs(base) : [])]);
    const declared = [...(0,parameter/* parametersOf */.mC)(fresh.evaluation).keys()];
    const inLabels = labelsIn(fresh, (input) => input.startsWith((0,parameter/* parameterInput */.OM)(""))).flatMap(({ inputs }) => [
        ...inputs,
    ]);
    const parameters = declared.filter((name) => either.has((0,parameter/* parameterInput */.OM)(name)) || inLabels.includes((0,parameter/* parameterInput */.OM)(name)));
    return [
        ...nameRecipes(fresh, either),
        ...lifeRecipes(fresh, guarded),
        ...presetRecipes(fresh, base, parameters),
        ...parameters.flatMap((name) => parameterRecipes(fresh, base, name)),
        ...(base ? retiredRecipes(fresh, base, either) : []),
    ];
}
function varies(inputs, variation) {
    return Object.keys(variation).some((name) => inputs.has(name));
}
function nameRecipes(fresh, guarded) {
    const recipe = (id, kind, variation) => {
        const { scenario, samples } = vary(id, kind, variation);
        const isCumulative = variation === LONG_NAMES;
        return { scenario: { ...scenario, unusual: true, isCumulative }, first: { samples }, second: { samples } };
    };
    // Any name is a legal label by itself, in either case.
    const mayOverflow = () => labelsIn(fresh, (input) => Object.hasOwn(LONG_NAMES, input)).some(({ shown = "" }) => !/^\$\{\w+\.\w*name\}$/.test(shown));
    const longKind = varies(guarded, LONG_NAMES) ? "variant" : mayOverflow() ? "fresh" : undefined;
    return [
        ...(longKind ? [recipe("long names", longKind, LONG_NAMES)] : []),
        ...(varies(guarded, MIXED_CASE) ? [recipe("mixed case", "variant", MIXED_CASE)] : []),
    ];
}
function lifeRecipes(fresh, guarded) {
    const isTriggered = hasTriggers(fresh);
    const stop = {
        scenario: { id: "stop", kind: "stop", phrase: "when the workspace stops" },
        second: { samples: STOP },
    };
    const event = (id, variation, build) => {
        const { scenario, samples } = vary(id, "event", variation);
        return isTriggered || varies(guarded, variation) ? [{ scenario, second: { samples, build } }] : [];
    };
    return [
        ...(isTriggered || feelsStop(fresh, (input) => Object.hasOwn(STOP, input)) ? [stop] : []),
        ...event("rename", RENAME),
        ...event("rebuild", REBUILD, "next"),
    ];
}
function vary(id, kind, variation) {
    const pick = (choose) => Object.fromEntries(Object.entries(variation).map(([input, entry]) => [input, choose(entry)]));
    const phrases = pick(([, phrase]) => phrase);
    return {
        scenario: { id, kind, phrase: Object.values(phrases)[0] ?? "", phrases },
        samples: pick(([sample]) => sample),
    };
}
/** A choice that base did not offer is one that no existing workspace has made. */
function chosen(scenario, parameters, wasOffered) {
    return {
        scenario: { ...scenario, kind: wasOffered ? "variant" : "fresh" },
        first: { parameters },
        second: { parameters },
    };
}
function presetRecipes(fresh, base, reaching) {
    const presets = presetsOf(fresh);
    const earlier = presets.length > 0 && base ? presetsOf(base) : [];
    return presets.flatMap(({ name, parameters, hasPrebuilds }) => {
        const wasOffered = earlier.some((old) => reaching.every((each) => old.parameters.get(each) === parameters.get(each)));
        const preset = chosen({ id: `preset ${name}`, phrase: `with the preset ${(0,wording/* code */.aY)(name)}` }, parameters, wasOffered);
        const claim = {
            scenario: { id: "prebuild claim", kind: "event", phrase: "when a prebuilt workspace is claimed" },
            first: { parameters, samples: PREBUILD },
            second: { parameters, samples: { "workspace.is_prebuild_claim": true } },
        };
        return [...(reaching.some((each) => parameters.has(each)) ? [preset] : []), ...(hasPrebuilds ? [claim] : [])];
    });
}
function parameterRecipes(fresh, base, name) {
    const choices = choicesOf(fresh, name);
    if (!choices)
        return [];
    const old = base && choicesOf(base, name);
    const withValue = (value, unusual) => {
        const wasOffered = old !== undefined && (unusual ? old.bounds : old.listed).includes(value);
        const scenario = { id: `parameter ${name}=${value}`, phrase: `when ${(0,wording/* code */.aY)(name)} is ${(0,wording/* code */.aY)(value)}`, unusual };
        return chosen(scenario, new Map([[name, value]]), wasOffered);
    };
    const isCovered = (value) => value === choices.current && (!old || value === old.current);
    const changed = (value) => ({
        scenario: {
            id: `parameter ${name} changed`,
            kind: "event",
            phrase: `when its owner changes ${(0,wording/* code */.aY)(name)} to ${(0,wording/* code */.aY)(value)}`,
        },
        second: { parameters: new Map([[name, value]]) },
    });
    return [
        ...choices.listed.filter((value) => !isCovered(value)).map((value) => withValue(value, false)),
        ...choices.bounds.filter((value) => !isCovered(value)).map((value) => withValue(value, true)),
        ...choices.later.map(changed),
    ];
}
/** A parameter that is removed or renamed takes every owner's choice with it. */
function retiredRecipes(fresh, base, reaching) {
    const isRetired = (name) => reaching.has((0,parameter/* parameterInput */.OM)(name)) && !(0,parameter/* parametersOf */.mC)(fresh.evaluation).has(name);
    return [...(0,parameter/* parametersOf */.mC)(base.evaluation).keys()].filter(isRetired).flatMap((name) => {
        const { listed = [], bounds = [], current } = choicesOf(base, name) ?? {};
        return [...listed, ...bounds]
            .filter((value) => value !== current)
            .map((value) => {
            const scenario = {
                id: `parameter ${name}=${value}`,
                phrase: `where ${(0,wording/* code */.aY)(name)} was ${(0,wording/* code */.aY)(value)}`,
                unusual: true,
            };
            return chosen(scenario, new Map([[name, value]]), true);
        });
    });
}

;// CONCATENATED MODULE: ./src/plan/terraform/planner.js






/** Plans one template in each scenario. Without a base, it finds what a template has as it stands. */
class Planner {
    before;
    after;
    head;
    api;
    situations = new WeakMap();
    /** Spent on the further scenarios. */
    steps = 0;
    freshBuild;
    constructor(before, after, api) {
        this.before = before;
        this.after = after;
        this.head = after.evaluation.template;
        this.api = api;
    }
    update(problems = []) {
        const plan = this.plan(plan_plan/* UPDATE */.q, this.before, this.after, problems);
        this.situations.set(plan, { scenario: plan_plan/* UPDATE */.q, second: {} });
        return plan;
    }
    /** The further scenarios, or just those that are wanted. */
    others(isWanted = () => true) {
        if (hasErrors(this.after))
            return [];
        const first = this.fresh() === this.after ? [] : [this.plan(this.freshScenario(), undefined, this.fresh())];
        if (!this.head.isCoder || hasErrors(this.fresh()))
            return first;
        const recipes = recipesFor(this.fresh(), this.before).filter(({ scenario }) => isWanted(scenario.id));
        if (recipes.length > limits/* LIMITS */.b.scenarios)
            return this.pastLimit(`make more than ${limits/* LIMITS */.b.scenarios} scenarios`);
        const plans = [...first];
        for (const recipe of recipes) {
            plans.push(this.follow(recipe));
            if (this.steps > limits/* LIMITS */.b.evaluationSteps)
                return this.pastLimit(`take more than ${limits/* LIMITS */.b.evaluationSteps} steps in all`);
        }
        return plans;
    }
    /** The same plan, had the variables kept the values that they have in base. */
    withStoredVariables(plan) {
        const recipe = this.situations.get(plan);
        return recipe ? this.follow({ ...recipe, second: { ...recipe.second, storesVariables: true } }) : plan;
    }
    pastLimit(what) {
        const message = `The template's parameters and presets ${what}.`;
        return [this.plan(plan_plan/* FRESH */.N, undefined, this.fresh(), [{ type: "error", message, range: undefined }])];
    }
    follow(recipe) {
        const { scenario, first, second } = recipe;
        const isUpdate = scenario.kind === "update" || scenario.kind === "variant";
        const prior = isUpdate ? this.baseIn(first) : scenario.kind === "fresh" ? undefined : this.headIn(first);
        const next = (0,render/* build */.j)(this.head, second, prior);
        const plan = this.plan(scenario, prior, next);
        for (const made of first && prior ? [prior, next] : [next])
            this.steps += limits/* LIMITS */.b.evaluationSteps - made.evaluation.budget.steps;
        if (isUpdate)
            this.situations.set(plan, recipe);
        return plan;
    }
    plan(scenario, prior, next, more = []) {
        const problems = [...next.problems, ...more];
        const isBroken = problems.some(({ type }) => type === "error");
        const agents = (side) => (side && !isBroken ? agentsOf(side) : []);
        return {
            scenario,
            applier: "terraform",
            problems,
            changes: isBroken ? [] : changesBetween(prior, next, this.api),
            ...(this.head.isCoder && { coder: { before: agents(prior), after: agents(next) } }),
        };
    }
    freshScenario() {
        return this.head.isCoder ? plan_plan/* FRESH */.N : { ...plan_plan/* FRESH */.N, phrase: "on a first apply" };
    }
    fresh() {
        if (!this.after.evaluation.carriesOver)
            return this.after;
        this.freshBuild ??= (0,render/* build */.j)(this.head);
        return this.freshBuild;
    }
    baseIn(situation) {
        if (!this.before || !situation)
            return this.before;
        const variant = (0,render/* build */.j)(this.before.evaluation.template, situation);
        // Where base could not even be planned, there is no such workspace to update.
        return failsPlan(variant) && !failsPlan(this.before) ? undefined : variant;
    }
    headIn(situation) {
        return situation ? (0,render/* build */.j)(this.head, situation) : this.fresh();
    }
}
function failsPlan(made) {
    return hasErrors(made) || made.objects.some(({ violations }) => violations.length > 0);
}
function hasErrors({ problems }) {
    return problems.some(({ type }) => type === "error");
}

// EXTERNAL MODULE: ./src/render/terraform/unchecked.js
var unchecked = __webpack_require__(7885);
;// CONCATENATED MODULE: ./src/plan/terraform/unchecked.js



/** Names what cannot be rendered. When that is also what changed, the template is undecidable. */
function reviewUnchecked(base, head) {
    const now = (0,unchecked/* uncheckedIn */.kD)(head);
    const doubt = (instance, verb) => ({
        type: "undecidable",
        address: instance.name,
        message: `${(0,wording/* code */.aY)(instance.name)} is ${verb}, and cannot be checked because ${(0,unchecked/* whyUnchecked */.XQ)(instance)}.`,
        remedy: "Review this part by hand, with a `terraform plan` against real state.",
        range: instance.declaration.range,
    });
    const continued = new Set(now.map((instance) => instance.moved()));
    const edited = now.flatMap((instance) => {
        const old = instance.moved();
        if (!old)
            return base ? [doubt(instance, "new")] : [];
        return (0,unchecked/* contentOfUnchecked */.LB)(old) === (0,unchecked/* contentOfUnchecked */.LB)(instance) ? [] : [doubt(instance, "changed")];
    });
    const removed = (base ? (0,unchecked/* uncheckedIn */.kD)(base) : [])
        .filter((old) => !continued.has(old) && !(0,moves/* isForgotten */.rP)(old.address, head.evaluation.template.refactoring))
        .map((old) => doubt(old, "removed or rewritten"));
    const named = new Set(edited.map(({ address }) => address));
    return {
        problems: [...edited, ...removed],
        notes: now.filter(({ name }) => !named.has(name)).map(unchecked/* noteOn */.k9),
    };
}

;// CONCATENATED MODULE: ./src/plan/terraform/templates.js











const KUBERNETES_TYPE = /^(kubernetes_|kubectl_|helm_release$)/;
async function* planTerraform(candidates, pair, settings, planning) {
    for (const candidate of candidates) {
        const template = await planOne(candidate, pair, settings, planning);
        if (template)
            yield template;
    }
}
/** Undefined if the template has no Kubernetes objects or, unless it is `wanted` anyway, reads no changed file. */
async function planOne(candidate, pair, settings, { wanted, crds }) {
    const { path, basePath, removed } = candidate;
    const [baseReads, headReads] = [(0,recording/* recordReads */.f)(pair.base), (0,recording/* recordReads */.f)(pair.head)];
    // Values set for a template's old place still describe its workspaces after a move.
    const own = (0,config_settings/* settingsFor */.zc)(settings, basePath ?? path);
    const load = (tree, directory) => (0,terraform_template/* loadTemplate */.P)(tree, directory, own);
    const before = basePath === undefined ? undefined : (0,render/* build */.j)(await load(baseReads.tree, basePath));
    if (removed)
        return before && bearsObjects(before) ? removal(candidate, before) : undefined;
    const after = (0,render/* build */.j)(await load(headReads.tree, path), {}, before);
    const sides = before ? [before, after] : [after];
    if (!sides.some(bearsObjects) && after.evaluation.template.isWhole)
        return undefined;
    const isTouched = () => [baseReads, headReads].some((reads) => reads.touches(pair.changed));
    if (!wanted && !isTouched()) {
        for (const { evaluation } of sides)
            touchFiles(evaluation);
        if (!isTouched())
            return undefined;
    }
    const api = await apiFor(sides, async (manifests) => {
        const { Definitions } = await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(678)]).then(__webpack_require__.bind(__webpack_require__, 4678));
        return new Definitions(pair, settings, crds).for(manifests, path);
    });
    const template = planned(candidate, before, after, api);
    if (!settings.format || hasErrors(after))
        return template;
    const { formatOf } = await __webpack_require__.e(/* import() */ 842).then(__webpack_require__.bind(__webpack_require__, 9842));
    return { ...template, checks: [{ name: "Format", result: await formatOf(pair.head, path) }] };
}
function planned(candidate, before, after, api) {
    const planner = new Planner(before, after, api);
    const unchecked = hasErrors(after) ? { notes: [], problems: [] } : reviewUnchecked(before, after);
    const update = planner.update(unchecked.problems);
    return {
        candidate,
        update,
        others: planner.others(),
        notes: hasErrors(after)
            ? []
            : [...(0,notes/* brokenBase */.JY)(before), ...unchecked.notes, ...(api ? (0,notes/* coverageOf */._5)(update.changes, api) : [])],
        baseline(scenarios) {
            if (!before)
                return [];
            // What base does render still shows which hazards are old.
            const readable = { ...before, problems: before.problems.filter(({ type }) => type !== "error") };
            const self = new Planner(undefined, readable, api);
            const standing = self.update();
            const further = [...scenarios].some((id) => id !== plan_plan/* UPDATE */.q.id && id !== plan_plan/* FRESH */.N.id)
                ? self.others((id) => scenarios.has(id))
                : [];
            return [standing, { ...standing, scenario: plan_plan/* FRESH */.N }, ...further];
        },
        ...(before &&
            after.evaluation.template.isCoder &&
            defaultsOf(before) !== defaultsOf(after) && { withStoredVariables: (plan) => planner.withStoredVariables(plan) }),
    };
}
function defaultsOf({ evaluation: { template } }) {
    const written = [...template.root.variables.values()].map((variable) => (0,config/* argumentOf */.Nf)(variable, "default"));
    return written.map((argument) => argument && (0,source_range/* textOf */.b6)(argument.range)).join("\n");
}
/** No build is ever made from a template that is gone. */
function removal(candidate, before) {
    const remains = before.evaluation.template.isCoder
        ? "Its workspaces keep their version"
        : "Its objects stay in the cluster";
    return {
        candidate,
        update: { scenario: plan_plan/* UPDATE */.q, applier: "terraform", changes: [], problems: [] },
        others: [],
        baseline: () => [],
        notes: [`The template is removed. ${remains}, and nothing is destroyed.`],
    };
}
function bearsObjects({ evaluation: { template } }) {
    return template.resources.some(({ mode, type }) => mode === "resource" && KUBERNETES_TYPE.test(type));
}
/** The API's own schemas are large, and only raw manifests need them. */
async function apiFor(sides, crdsFor) {
    const isRaw = ({ evaluation: { template } }) => template.resources.some((each) => each.type.endsWith("_manifest") && (0,render/* isObjectResource */.s)(each, template));
    if (!sides.some(isRaw))
        return undefined;
    const { loadApi } = await __webpack_require__.e(/* import() */ 287).then(__webpack_require__.bind(__webpack_require__, 1287));
    return loadApi(await crdsFor(sides.at(-1)?.objects.map(({ manifest }) => manifest) ?? []));
}


/***/ }),

/***/ 8388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recordReads)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1703);

/** Notes the files that are read or tested for, present or not, and the directories that are listed in depth. */
function recordReads(tree) {
    const files = new Set();
    const directories = new Set();
    const note = (into, path) => {
        into.add(path);
        return path;
    };
    return {
        tree: {
            has: (path) => tree.has(note(files, path)),
            bytes: (path) => tree.bytes(note(files, path)),
            source: (path) => tree.source(note(files, path)),
            filesBelow: (directory) => tree.filesBelow(note(directories, directory)),
            filesIn: (directory) => tree.filesIn(directory),
            paths: () => tree.paths(),
            prefetch: (paths) => tree.prefetch(paths),
            grep: (texts, endings) => tree.grep(texts, endings),
            links: () => tree.links(),
            route: (path) => tree.route(path),
        },
        touches(changed) {
            const isChanged = (path) => {
                const { links, real } = tree.route(path);
                return links.some((link) => changed.has(link)) || (real !== undefined && changed.has(real));
            };
            const holdsChange = (directory) => directoriesOf(changed).has(tree.route(directory).real ?? directory) ||
                tree.filesBelow(directory).some(isChanged);
            return [...files, ...directories].some(isChanged) || [...directories].some(holdsChange);
        },
    };
}
/** Every template asks about the same set, so this is worked out once. */
const changedDirectories = new WeakMap();
function directoriesOf(changed) {
    const directories = changedDirectories.get(changed) ?? new Set([...changed].flatMap(_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw));
    changedDirectories.set(changed, directories);
    return directories;
}


/***/ })

};
