"use strict";
exports.id = 4826;
exports.ids = [4826];
exports.modules = {

/***/ 4826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followReferences: () => (/* binding */ followReferences)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);

// src/flows/references.ts
const MOST_FILES = 30;
async function followReferences(planned, clues, context) {
	const { deployment, update } = planned;
	const { path, basePath } = deployment;
	const isOwn = (directory) => [path, basePath].includes(directory);
	const isLodged = isLodger(deployment, context);
	const files = filesWith(clues, context, (file) => isOwn((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.As)(file)) && !isLodged || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.na)(file));
	const isEnvironment = ({ deployment: other }) => isOwn(other.path) && (!(isLodged || isLodger(other, context)) || (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(other) === (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(deployment));
	const apart = (all) => [...new Map(all.map((each) => [each.label, each])).values()].filter((each) => !isEnvironment(each));
	const mentioning = await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__._s)(surveyed(context), files.join("\n"), () => deploymentsReading(files.slice(0, MOST_FILES), context, 5));
	const changed = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ia)(update, path, apart(mentioning.neighbours)).length > 0 ? (await changedDeployments(context)).neighbours : [];
	const neighbours = apart([...mentioning.neighbours, ...changed]);
	const gaps = gapsOf(mentioning, files.length - MOST_FILES);
	const follow = (plan) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.ka)(plan) && neighbours.length > 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qi)(plan, path, neighbours) : plan;
	return {
		...planned,
		update: {
			...follow(update),
			gaps: [...update.gaps, ...gaps]
		},
		others: planned.others.map(follow)
	};
}
function isLodger({ renderer, parent, path }, { pair }) {
	return renderer === "helm" && parent !== void 0 && ![pair.base, pair.head].some((tree) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Mi)(tree, path));
}
function filesWith(clues, { pair }, skips) {
	const fits = ({ word, beside }, words) => words.has(word) && [...words].some((each) => beside.test(each));
	const marks = [...new Set(clues.map(({ word }) => word))].filter((word) => word !== "");
	const accepts = (words) => !words.has("coder_agent") && clues.some((clue) => fits(clue, words));
	return marks.length > 0 ? (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.rn)(pair.head, {
		marks,
		accepts
	}, skips) : [];
}
const surveyed = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)((_) => new Map());
const changedDeployments = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gs)((context) => deploymentsReading([...context.pair.changed], context));
async function deploymentsReading(files, context, most = 1e400) {
	const [neighbours, unread] = [[], []];
	if (files.length === 0) return {
		neighbours,
		unread,
		sampled: []
	};
	const { admits, sampled } = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.vr)(most);
	const asIfEdited = {
		...context,
		pair: {
			...context.pair,
			changed: new Set(files)
		}
	};
	const heldIn = (side) => (side?.objects ?? []).map((object) => ({
		object: detached(object),
		podTemplate: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Pa)(object.manifest, context.settings.podTemplates)
	}));
	try {
		const start = {
			...await (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.gr)(asIfEdited),
			admits
		};
		for await (const { deployable, base, head } of (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.sr)(start, asIfEdited)) {
			const [label, { path }] = [(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Zn)(deployable.deployment), deployable.deployment];
			if (head && (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.pr)(head)) unread.push(label);
			else neighbours.push({
				deployment: deployable.deployment,
				label,
				path,
				before: heldIn(base),
				after: heldIn(head),
				hidesObjects: hidesMore(base, head)
			});
		}
	} catch (error) {
		if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.ic)) throw error;
		unread.push(...new Set(files.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.As)));
	}
	return {
		neighbours,
		unread,
		sampled: sampled()
	};
}
function hidesMore(base, head) {
	const isMaker = (manifest) => (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.aa)(manifest) && !(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Er)(manifest);
	const makersIn = (side) => [...(side?.gaps ?? []).flatMap(({ mayHideObjects, reason, inputs }) => mayHideObjects ? reason + inputs : []), ...(side?.objects ?? []).flatMap(({ manifest }) => isMaker(manifest) ? JSON.stringify(manifest) : [])];
	const known = new Set(makersIn(base));
	return makersIn(head).some((each) => !known.has(each));
}
function detached(object) {
	const copy = (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.dn)(object, [["metadata", "name"]]);
	return copy && copy !== object ? {
		...copy,
		manifest: object.manifest
	} : object;
}
function gapsOf({ unread, sampled }, skipped) {
	return [
		unread.length > 0 && `References from ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(unread.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws))} are not followed, because they could not be rendered.`,
		sampled.length > 0 && `References are followed into only 5 of the deployments of ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Ks)(sampled.map(_start_js__WEBPACK_IMPORTED_MODULE_0__.Ws))}.`,
		skipped > 0 && `References are followed into only ${MOST_FILES} of the ${MOST_FILES + skipped} other files that may hold one.`
	].flatMap((reason) => reason ? {
		reason,
		range: void 0,
		mayHideObjects: false,
		isLeftAlone: true
	} : []);
}



/***/ })

};
;