"use strict";
exports.id = 1773;
exports.ids = [1773,3746];
exports.modules = {

/***/ 1773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanUp: () => (/* binding */ cleanUp),
/* harmony export */   i: () => (/* binding */ requireUninterrupted),
/* harmony export */   n: () => (/* binding */ endJob),
/* harmony export */   r: () => (/* binding */ poll),
/* harmony export */   t: () => (/* binding */ CLEAN_UP_MILLISECONDS)
/* harmony export */ });
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _parallel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4187);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);





// src/flows/trial/waiting.ts
const FIRST_PAUSE = 50;
const LONGEST_PAUSE = 3e3;
async function poll(ask, isAwaited, { deadline, signal }) {
	for (let pause = FIRST_PAUSE;; pause = Math.min(pause * 1.5, LONGEST_PAUSE)) {
		requireUninterrupted(signal);
		const answer = await ask();
		if (isAwaited(answer) || Date.now() >= deadline) return answer;
		await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(Math.min(pause, deadline - Date.now()), void 0, { signal }).catch(() => {});
	}
}
function requireUninterrupted(signal) {
	if (signal?.aborted) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The trial was interrupted.");
}
// src/flows/trial/clean-up.ts
const CLEAN_UP_MILLISECONDS = 6e5;
const ATTEMPTS = 3;
const AT_ONCE = 4;
async function cleanUp(server, templateIds, isWanted) {
	const limit = { deadline: Date.now() + CLEAN_UP_MILLISECONDS };
	const left = [];
	const templates = new Set(templateIds);
	const isOurs = (name, templateId) => {
		const parsed = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__.a)(name);
		return parsed !== void 0 && isWanted(parsed, templateId);
	};
	const persist = async (failure, work) => {
		for (let attempt = 1;; attempt++) try {
			await work(attempt);
			return;
		} catch (error) {
			if (!(error instanceof _start_js__WEBPACK_IMPORTED_MODULE_0__.fs)) throw error;
			if (attempt === ATTEMPTS || Date.now() >= limit.deadline) return void left.push(`${failure} ${error.message}`);
		}
	};
	await persist("A trial's workspace may be left.", async () => {
		const workspaces = (await server.ownWorkspaces("tg-")).filter(({ name, templateId }) => isOurs(name, templateId));
		await (0,_parallel_js__WEBPACK_IMPORTED_MODULE_4__.t)(AT_ONCE, workspaces, (workspace) => {
			templates.add(workspace.templateId);
			return persist(`The workspace ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)(workspace.name)} is left, and must be deleted by hand.`, (attempt) => deleteWorkspace(server, workspace, attempt > 1, limit));
		});
	});
	for (const id of templates) await persist("A trial's version is not archived.", async () => {
		const ours = (await server.versionsOf(id)).filter(({ name, message }) => message === "A template-guard trial. Do not activate it." && isOurs(name, id));
		const active = ours.length > 0 ? (await server.template(id)).activeVersionId : void 0;
		for (const version of ours.filter((each) => each.id !== active)) {
			await endJob(server, "import", version.id, limit);
			await server.archive(version.id);
		}
	});
	return left;
}
async function deleteWorkspace(server, { id, templateId }, onActiveVersion, limit) {
	const latest = (await server.ownWorkspaces("tg-")).find((each) => each.id === id)?.latestBuild;
	if (!latest) return;
	const isDeleting = latest.transition === "delete";
	const { status } = await (isDeleting ? awaitJob : endJob)(server, "build", latest.id, limit);
	if (isDeleting && status === "succeeded") return;
	const versionId = onActiveVersion ? (await server.template(templateId)).activeVersionId : void 0;
	if ((await awaitJob(server, "build", (await server.startBuild(id, {
		transition: "delete",
		versionId
	})).id, limit)).status !== "succeeded") throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs("The build that deletes it fails.");
}
async function endJob(server, kind, id, limit) {
	const job = await jobOf(server, kind, id);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)(job)) return job;
	await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__.D)(server.cancel(kind, id, job.status));
	return awaitJob(server, kind, id, limit);
}
async function awaitJob(server, kind, id, limit) {
	const job = await poll(() => jobOf(server, kind, id), _main_js__WEBPACK_IMPORTED_MODULE_1__.E, limit);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_1__.E)(job)) throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`Its ${kind} does not end.`);
	return job;
}
async function jobOf(server, kind, id) {
	return (await (kind === "build" ? server.build(id) : server.version(id))).job;
}



/***/ }),

/***/ 3746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parseName),
/* harmony export */   i: () => (/* binding */ names_exports),
/* harmony export */   n: () => (/* binding */ VERSION_MESSAGE),
/* harmony export */   r: () => (/* binding */ nameFor),
/* harmony export */   t: () => (/* binding */ PREFIX)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);



// src/flows/trial/names.ts
var names_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({
	PREFIX: () => "tg-",
	VERSION_MESSAGE: () => VERSION_MESSAGE,
	nameFor: () => nameFor,
	newRun: () => newRun,
	parseName: () => parseName
});
const PREFIX = "tg-";
const VERSION_MESSAGE = "A template-guard trial. Do not activate it.";
const NAME = /^tg-([0-9a-f]{6})-([0-9a-f]{8})-([0-9a-z]{5})-([0-9a-z]+)(-active)?$/;
const MINUTE = 6e4;
function newRun(series) {
	return {
		series: (0,_start_js__WEBPACK_IMPORTED_MODULE_2__.ls)(series).slice(0, 6),
		id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString("hex")
	};
}
function nameFor({ series, id, expires, index }) {
	return `tg-${series}-${id}-${Math.ceil(expires / MINUTE).toString(36)}-${index.toString(36)}`;
}
function parseName(name) {
	const [, series, id = "", expires = "", index = ""] = NAME.exec(name) ?? [];
	if (series === void 0) return void 0;
	return {
		series,
		id,
		expires: Number.parseInt(expires, 36) * MINUTE,
		index: Number.parseInt(index, 36)
	};
}



/***/ }),

/***/ 4187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ mapAtMost)
/* harmony export */ });
// src/core/parallel.ts
async function mapAtMost(most, items, work) {
	const results = [];
	const failures = [];
	const queue = items.entries();
	const worker = async () => {
		for (const [index, item] of queue) {
			if (failures.length > 0) return;
			results[index] = await work(item, index);
		}
	};
	await Promise.all(Array.from({ length: most }, () => worker().catch((error) => failures.push(error))));
	if (failures.length > 0) throw failures[0];
	return results;
}



/***/ })

};
;