"use strict";
exports.id = 7603;
exports.ids = [7603];
exports.modules = {

/***/ 9984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateReport: () => (/* binding */ validateReport)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(458);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);


// src/action/report-schema.ts
function record(entries) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(_start_js__WEBPACK_IMPORTED_MODULE_0__.Lo), valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(entries));
}
function list(item) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item);
}
function optional(schema) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema);
}
function oneOf(choices) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(Object.keys(choices));
}
const TEXT = valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const FLAG = valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY();
const AMOUNT = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeInteger */ .Y2b(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0));
const LINE = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(AMOUNT, valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1));
const NAME = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(TEXT, valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(4096));
const COMMIT = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(TEXT, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[0-9a-f]{40,64}$/));
const REACH = record({
	selector: TEXT,
	lost: list(TEXT),
	gained: list(TEXT)
});
const CHANGE = record({
	address: optional(TEXT),
	kind: TEXT,
	name: TEXT,
	namespace: optional(TEXT),
	action: oneOf({
		create: true,
		update: true,
		replace: true,
		delete: true,
		rejected: true,
		unknown: true
	}),
	restartsPods: FLAG,
	destroysData: FLAG,
	fields: optional(list(record({
		path: TEXT,
		before: optional(TEXT),
		after: optional(TEXT),
		masked: optional(oneOf({
			added: true,
			removed: true,
			changed: true
		}))
	}))),
	moreFields: optional(AMOUNT)
});
const PATCH = record({ edits: list(record({
	file: TEXT,
	line: LINE,
	removed: list(TEXT),
	added: list(TEXT)
})) });
const FINDING = record({
	rule: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(_start_js__WEBPACK_IMPORTED_MODULE_0__.Za),
	severity: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(_start_js__WEBPACK_IMPORTED_MODULE_0__.Qa),
	status: oneOf({
		new: true,
		existing: true,
		allowed: true
	}),
	headline: TEXT,
	message: TEXT,
	remedy: TEXT,
	file: TEXT,
	line: LINE,
	approximate: optional(FLAG),
	inBase: optional(FLAG),
	object: optional(TEXT),
	scenario: TEXT,
	workspaces: optional(record({
		affected: AMOUNT,
		headline: TEXT,
		detail: TEXT
	})),
	waiver: optional(record({ reason: TEXT })),
	beyondLabel: optional(FLAG),
	patch: optional(PATCH),
	maskedPatch: optional(PATCH)
});
const TEMPLATE = record({
	path: NAME,
	previousPath: optional(TEXT),
	deployment: optional(NAME),
	title: optional(TEXT),
	renderer: oneOf({
		terraform: true,
		helm: true,
		kustomize: true,
		yaml: true
	}),
	verdict: oneOf({
		passed: true,
		inconclusive: true,
		failed: true
	}),
	changes: list(CHANGE),
	findings: list(FINDING),
	checks: list(record({
		name: TEXT,
		result: TEXT
	})),
	labelChanges: list(record({
		object: TEXT,
		place: oneOf({
			selector: true,
			"pod labels": true,
			labels: true
		}),
		key: TEXT,
		before: optional(TEXT),
		after: optional(TEXT)
	})),
	reach: optional(list(REACH)),
	notes: list(TEXT),
	gaps: optional(list(record({
		reason: TEXT,
		file: TEXT,
		line: LINE
	}))),
	workspaces: optional(record({
		total: AMOUNT,
		affected: AMOUNT
	}))
});
const REPORT = record({
	schemaVersion: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
	base: optional(COMMIT),
	head: optional(COMMIT),
	templates: list(TEMPLATE),
	reach: list(REACH)
});
function validateReport(value) {
	const result = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(REPORT, value, { abortEarly: true });
	if (result.success) return {
		...result.output,
		verdict: (0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Xo)(result.output.templates)
	};
	const path = (result.issues[0].path ?? []).map(({ key }) => key);
	throw new _start_js__WEBPACK_IMPORTED_MODULE_0__.fs(`The saved report is malformed${path.length > 0 ? ` at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Qo)((0,_start_js__WEBPACK_IMPORTED_MODULE_0__.Vo)(path))}` : ""}.`);
}



/***/ })

};
;