"use strict";
exports.id = 6848;
exports.ids = [6848];
exports.modules = {

/***/ 6848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   componentDeployment: () => (/* binding */ componentDeployment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4066);
/* harmony import */ var _render_overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5225);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _rendered_releases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3896);
/* harmony import */ var _policy2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3806);







// src/deployers/kubectl/unused-component.ts
const MOST_HOSTS = 4;
const EMPTY = `${_render_overlay_js__WEBPACK_IMPORTED_MODULE_3__.s}-empty`;
const LACKS_TARGET = /no matches for Id|failed to find unique target|no resource matches|nothing selected by|does not exist; cannot merge/;
function componentDeployment(template) {
	const deployable = {
		deployment: template,
		read: async (context) => readComponent(deployable, context)
	};
	return deployable;
}
function readComponent(deployable, context) {
	const { pair, settings, trusted } = context;
	const { path, basePath } = deployable.deployment;
	const load = (tree, host, component) => {
		const request = {
			tree,
			directory: host,
			settings: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Eo)(settings, host),
			trust: {
				tree: trusted,
				allowed: settings.remoteSources
			}
		};
		const added = component === void 0 ? [] : [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(host, component)];
		const loaded = (0,_render_overlay_js__WEBPACK_IMPORTED_MODULE_3__.t)(request, {
			declaredAt: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)({
				path: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(tree, component ?? host) ?? host,
				text: ""
			}),
			edit: (config) => ({
				...config,
				components: [...(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.qo)(config, ["components"]), ...added]
			})
		});
		return async () => (await loaded())[0];
	};
	const recorded = {
		base: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.j)(pair.base),
		head: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.j)(pair.head)
	};
	const before = basePath === void 0 ? void 0 : load(recorded.base.tree, EMPTY, basePath);
	const after = load(recorded.head.tree, EMPTY, path);
	const tryOn = async (host) => {
		const old = basePath !== void 0 && (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(pair.base, host) ? load(pair.base, host, basePath) : void 0;
		const [base, head, plain] = await Promise.all([
			old?.(),
			load(pair.head, host, path)(),
			load(pair.head, host, void 0)()
		]);
		return (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pr)(head) && isSound(base) && isSound(plain) || isSound(head) && !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(manifestsOf(head), manifestsOf(plain)) ? [{
			host,
			base,
			head
		}] : [];
	};
	return {
		reads: (files, side) => (side ? [recorded[side]] : [recorded.base, recorded.head]).some((each) => each.touches(files)),
		async render() {
			const policy = {
				base: _policy2_js__WEBPACK_IMPORTED_MODULE_6__.t,
				head: _policy2_js__WEBPACK_IMPORTED_MODULE_6__.t
			};
			const notes = ["No overlay in the repository uses this component."];
			const [base, head] = await Promise.all([before?.(), after()]);
			if ((0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pr)(head) && !head.problems.some(({ message }) => LACKS_TARGET.test(message))) return (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_5__.t)(deployable, context, {
				base: base ? [base] : [],
				head: [head],
				policy,
				notes
			});
			const hosted = (await Promise.all((await hostsFor(path, pair.head)).map(tryOn))).flat();
			const trials = [...hosted.map((each) => named(each, `with the component added to ${(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ws)(each.host)}`)), ...hosted.length === 0 && head.objects.length > 0 ? [named({
				base,
				head
			}, "with the component by itself")] : []];
			const usual = {
				...(0,_release_js__WEBPACK_IMPORTED_MODULE_4__.o)([]),
				gaps: trials.length > 0 ? [] : [untried(path, pair.head, basePath === void 0)]
			};
			return (0,_rendered_releases_js__WEBPACK_IMPORTED_MODULE_5__.t)(deployable, context, {
				base: [(0,_release_js__WEBPACK_IMPORTED_MODULE_4__.o)([]), ...trials.flatMap((each) => each.base ?? [])],
				head: [usual, ...trials.map((each) => each.head)],
				policy,
				notes: [...notes, ...trials.map(({ head: { name } }) => `Checked ${name}.`)]
			});
		}
	};
}
async function hostsFor(component, tree) {
	const nearness = (host) => (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ws)(component).filter((above) => above === host || (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ds)(host, above)).length;
	return ((await (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Xi)(tree))?.overlays() ?? []).filter((host) => !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ds)(host, component)).sort((a, b) => nearness(b) - nearness(a)).slice(0, MOST_HOSTS);
}
function named({ base, head }, phrase) {
	const own = {
		name: phrase,
		trial: {
			phrase,
			isFresh: !isSound(base)
		},
		gaps: []
	};
	return {
		base: isSound(base) ? {
			...base,
			...own
		} : void 0,
		head: {
			...head,
			...own
		}
	};
}
function untried(component, tree, isNew) {
	return {
		reason: "The component changes nothing in the overlays nearest to it, so what it patches is not checked.",
		remedy: "Add an overlay that uses it, for example beside its documentation.",
		range: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Qa)({
			path: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.Ji)(tree, component) ?? component,
			text: ""
		}),
		mayHideObjects: false,
		isLeftAlone: isNew
	};
}
function isSound(release) {
	return release !== void 0 && !(0,_start_js__WEBPACK_IMPORTED_MODULE_2__.pr)(release) && !release.isBlank;
}
function manifestsOf({ objects }) {
	return objects.map(({ manifest }) => manifest);
}



/***/ })

};
;