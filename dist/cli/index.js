#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 3093:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findingOf),
/* harmony export */   $a: () => (/* binding */ DNS_LABEL),
/* harmony export */   $i: () => (/* binding */ kindOf),
/* harmony export */   $n: () => (/* binding */ keysOf$1),
/* harmony export */   $o: () => (/* binding */ shorten),
/* harmony export */   $r: () => (/* binding */ withBrokenReferences),
/* harmony export */   $t: () => (/* binding */ influence),
/* harmony export */   A: () => (/* binding */ matcherOf),
/* harmony export */   Aa: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   Ai: () => (/* binding */ referencesIn),
/* harmony export */   An: () => (/* binding */ editedLines),
/* harmony export */   Ao: () => (/* binding */ treeOver),
/* harmony export */   Ar: () => (/* binding */ parseConfigFile),
/* harmony export */   At: () => (/* binding */ PRECISION),
/* harmony export */   B: () => (/* binding */ notesOf),
/* harmony export */   Ba: () => (/* binding */ holdsSymbol),
/* harmony export */   Bi: () => (/* binding */ podTemplatePath),
/* harmony export */   Bn: () => (/* binding */ untouched),
/* harmony export */   Bo: () => (/* binding */ joinPath),
/* harmony export */   Br: () => (/* binding */ examplesOf),
/* harmony export */   Bt: () => (/* binding */ number),
/* harmony export */   C: () => (/* binding */ selectorText),
/* harmony export */   Ca: () => (/* binding */ mayBeTried),
/* harmony export */   Ci: () => (/* binding */ printedValues),
/* harmony export */   Cn: () => (/* binding */ withWaivers),
/* harmony export */   Co: () => (/* binding */ treePath),
/* harmony export */   Cr: () => (/* binding */ closure),
/* harmony export */   Ct: () => (/* binding */ callFormula),
/* harmony export */   D: () => (/* binding */ inventoryOf),
/* harmony export */   Da: () => (/* binding */ trialMinutes),
/* harmony export */   Di: () => (/* binding */ printableKey),
/* harmony export */   Dn: () => (/* binding */ renderDeployments),
/* harmony export */   Do: () => (/* binding */ findRepository),
/* harmony export */   Dr: () => (/* binding */ configFilesIn),
/* harmony export */   Dt: () => (/* binding */ showValue),
/* harmony export */   E: () => (/* binding */ loadPolicies),
/* harmony export */   Ea: () => (/* binding */ orRefusal),
/* harmony export */   Ei: () => (/* binding */ isPrintable),
/* harmony export */   En: () => (/* binding */ planDeployments),
/* harmony export */   Eo: () => (/* binding */ kindOfMode),
/* harmony export */   Er: () => (/* binding */ VAR_FILE_ENDINGS),
/* harmony export */   Et: () => (/* binding */ outlineOf),
/* harmony export */   F: () => (/* binding */ commitsChecked),
/* harmony export */   Fa: () => (/* binding */ faultOf),
/* harmony export */   Fi: () => (/* binding */ isMachineDisk),
/* harmony export */   Fn: () => (/* binding */ deploymentsOf),
/* harmony export */   Fo: () => (/* binding */ tooLarge$1),
/* harmony export */   Fr: () => (/* binding */ childrenOf$1),
/* harmony export */   Ft: () => (/* binding */ fromInteger),
/* harmony export */   G: () => (/* binding */ storyOf),
/* harmony export */   Ga: () => (/* binding */ isOpaque),
/* harmony export */   Gi: () => (/* binding */ isSame),
/* harmony export */   Gn: () => (/* binding */ CHILD_DEPLOYERS),
/* harmony export */   Go: () => (/* binding */ recordsOf),
/* harmony export */   Gr: () => (/* binding */ manifestFilesIn),
/* harmony export */   Gt: () => (/* binding */ roundDecimal),
/* harmony export */   H: () => (/* binding */ placeCaveat),
/* harmony export */   Ha: () => (/* binding */ isEmpty),
/* harmony export */   Hi: () => (/* binding */ controllerOf),
/* harmony export */   Hn: () => (/* binding */ declaringFiles),
/* harmony export */   Ho: () => (/* binding */ parentOf),
/* harmony export */   Hr: () => (/* binding */ MANIFEST_ENDINGS),
/* harmony export */   Ht: () => (/* binding */ parseNumber),
/* harmony export */   I: () => (/* binding */ describeChange),
/* harmony export */   Ia: () => (/* binding */ matchesSelector),
/* harmony export */   Ii: () => (/* binding */ SELECTOR$1),
/* harmony export */   In: () => (/* binding */ findDeployments),
/* harmony export */   Io: () => (/* binding */ ancestorsOf),
/* harmony export */   Ir: () => (/* binding */ chartFileIn),
/* harmony export */   It: () => (/* binding */ isInfinite),
/* harmony export */   J: () => (/* binding */ byImportance),
/* harmony export */   Ja: () => (/* binding */ placesAt),
/* harmony export */   Ji: () => (/* binding */ isQuantity),
/* harmony export */   Jn: () => (/* binding */ definingFiles),
/* harmony export */   Jo: () => (/* binding */ gateFails),
/* harmony export */   Jr: () => (/* binding */ kustomizationIn),
/* harmony export */   Jt: () => (/* binding */ toInteger),
/* harmony export */   K: () => (/* binding */ tally),
/* harmony export */   Ka: () => (/* binding */ isOpen),
/* harmony export */   Ki: () => (/* binding */ canonicalQuantity),
/* harmony export */   Kn: () => (/* binding */ hasDefaultName),
/* harmony export */   Ko: () => (/* binding */ LIMITS),
/* harmony export */   Kr: () => (/* binding */ manifestSource),
/* harmony export */   Kt: () => (/* binding */ rounded),
/* harmony export */   L: () => (/* binding */ describeReach),
/* harmony export */   La: () => (/* binding */ asNumber),
/* harmony export */   Li: () => (/* binding */ isUpdate),
/* harmony export */   Ln: () => (/* binding */ only),
/* harmony export */   Lo: () => (/* binding */ byPath),
/* harmony export */   Lr: () => (/* binding */ chartsOf),
/* harmony export */   Lt: () => (/* binding */ isNegative),
/* harmony export */   M: () => (/* binding */ either),
/* harmony export */   Ma: () => (/* binding */ isIncluded),
/* harmony export */   Mi: () => (/* binding */ mayBeStray),
/* harmony export */   Mn: () => (/* binding */ isEdited),
/* harmony export */   Mo: () => (/* binding */ folderStore),
/* harmony export */   Mr: () => (/* binding */ literally),
/* harmony export */   Mt: () => (/* binding */ exactDecimal),
/* harmony export */   N: () => (/* binding */ labelOf),
/* harmony export */   Na: () => (/* binding */ settingsFor),
/* harmony export */   Ni: () => (/* binding */ DISK_API_VERSION),
/* harmony export */   Nn: () => (/* binding */ hasErrors),
/* harmony export */   No: () => (/* binding */ UnreadableError),
/* harmony export */   Nr: () => (/* binding */ unquote),
/* harmony export */   Nt: () => (/* binding */ formatNumber),
/* harmony export */   O: () => (/* binding */ withTracesOnly),
/* harmony export */   Oa: () => (/* binding */ CONFIG_FLAG),
/* harmony export */   Oi: () => (/* binding */ printableSymbol),
/* harmony export */   On: () => (/* binding */ renderOnBaseline),
/* harmony export */   Oo: () => (/* binding */ memoized),
/* harmony export */   Or: () => (/* binding */ isConfigFile),
/* harmony export */   Ot: () => (/* binding */ compareStrings),
/* harmony export */   P: () => (/* binding */ adviceOn),
/* harmony export */   Pa: () => (/* binding */ covers),
/* harmony export */   Pi: () => (/* binding */ isDisk),
/* harmony export */   Pn: () => (/* binding */ allDeployments),
/* harmony export */   Po: () => (/* binding */ listingsOf),
/* harmony export */   Pr: () => (/* binding */ withBlocks),
/* harmony export */   Pt: () => (/* binding */ fromFloat),
/* harmony export */   Q: () => (/* binding */ reportOn),
/* harmony export */   Qa: () => (/* binding */ labelValueProblem),
/* harmony export */   Qi: () => (/* binding */ isClusterScoped),
/* harmony export */   Qn: () => (/* binding */ terraformFinder),
/* harmony export */   Qo: () => (/* binding */ plain),
/* harmony export */   Qr: () => (/* binding */ holdsData),
/* harmony export */   Qt: () => (/* binding */ deepMarks),
/* harmony export */   R: () => (/* binding */ fullMessage),
/* harmony export */   Ra: () => (/* binding */ asText),
/* harmony export */   Ri: () => (/* binding */ containersOf),
/* harmony export */   Rn: () => (/* binding */ FRESH),
/* harmony export */   Ro: () => (/* binding */ hasEnding),
/* harmony export */   Rr: () => (/* binding */ chartsReading),
/* harmony export */   Rt: () => (/* binding */ isWhole),
/* harmony export */   S: () => (/* binding */ changeOf),
/* harmony export */   Sa: () => (/* binding */ tooLarge),
/* harmony export */   Si: () => (/* binding */ named$1),
/* harmony export */   Sn: () => (/* binding */ acceptanceOf),
/* harmony export */   So: () => (/* binding */ printJson),
/* harmony export */   Sr: () => (/* binding */ isKubernetesType),
/* harmony export */   St: () => (/* binding */ yamlLiterals),
/* harmony export */   T: () => (/* binding */ literalInventory),
/* harmony export */   Ta: () => (/* binding */ hasEnded),
/* harmony export */   Ti: () => (/* binding */ subjectOf),
/* harmony export */   Tn: () => (/* binding */ contextOf),
/* harmony export */   To: () => (/* binding */ openTree),
/* harmony export */   Tr: () => (/* binding */ LOCK_FILE),
/* harmony export */   Tt: () => (/* binding */ formulaOf),
/* harmony export */   U: () => (/* binding */ placeOf),
/* harmony export */   Ua: () => (/* binding */ isGiven),
/* harmony export */   Ui: () => (/* binding */ differences),
/* harmony export */   Un: () => (/* binding */ deployersIn),
/* harmony export */   Uo: () => (/* binding */ relativeTo),
/* harmony export */   Ur: () => (/* binding */ isManifestName),
/* harmony export */   Ut: () => (/* binding */ positional),
/* harmony export */   V: () => (/* binding */ objectNamer),
/* harmony export */   Va: () => (/* binding */ isAbsent),
/* harmony export */   Vi: () => (/* binding */ restartsPods),
/* harmony export */   Vn: () => (/* binding */ withUpdateGaps),
/* harmony export */   Vo: () => (/* binding */ nameOf$2),
/* harmony export */   Vr: () => (/* binding */ roleOf),
/* harmony export */   Vt: () => (/* binding */ numberValue),
/* harmony export */   W: () => (/* binding */ shortestName),
/* harmony export */   Wa: () => (/* binding */ isLiteral),
/* harmony export */   Wi: () => (/* binding */ differencesAt),
/* harmony export */   Wn: () => (/* binding */ isDeclaration),
/* harmony export */   Wo: () => (/* binding */ resolveInside),
/* harmony export */   Wr: () => (/* binding */ isToolConfig),
/* harmony export */   Wt: () => (/* binding */ quotient),
/* harmony export */   X: () => (/* binding */ withReach),
/* harmony export */   Xa: () => (/* binding */ annotationKeyProblem),
/* harmony export */   Xi: () => (/* binding */ builtInKindOf),
/* harmony export */   Xn: () => (/* binding */ manifestRendererOf),
/* harmony export */   Xo: () => (/* binding */ RANK),
/* harmony export */   Xr: () => (/* binding */ kustomizeGraphOf),
/* harmony export */   Xt: () => (/* binding */ truncate),
/* harmony export */   Y: () => (/* binding */ withFurtherGaps),
/* harmony export */   Ya: () => (/* binding */ rootOf),
/* harmony export */   Yi: () => (/* binding */ apiVersionOf),
/* harmony export */   Yn: () => (/* binding */ findTemplates),
/* harmony export */   Yo: () => (/* binding */ worstVerdict),
/* harmony export */   Yr: () => (/* binding */ kustomizationsOf),
/* harmony export */   Yt: () => (/* binding */ toJsNumber),
/* harmony export */   Z: () => (/* binding */ bareReport),
/* harmony export */   Za: () => (/* binding */ labelKeyProblem),
/* harmony export */   Zi: () => (/* binding */ groupOf),
/* harmony export */   Zn: () => (/* binding */ rendererOf),
/* harmony export */   Zo: () => (/* binding */ RULE_IDS),
/* harmony export */   Zr: () => (/* binding */ isDownloaded),
/* harmony export */   Zt: () => (/* binding */ computedMarks),
/* harmony export */   _: () => (/* binding */ secretsOf),
/* harmony export */   _a: () => (/* binding */ loginFor),
/* harmony export */   _i: () => (/* binding */ noteAbout),
/* harmony export */   _n: () => (/* binding */ unknown),
/* harmony export */   _o: () => (/* binding */ allowedRules),
/* harmony export */   _r: () => (/* binding */ CODER_TYPES),
/* harmony export */   _s: () => (/* binding */ SourceError),
/* harmony export */   _t: () => (/* binding */ hiddenLiterals),
/* harmony export */   a: () => (/* binding */ compare),
/* harmony export */   aa: () => (/* binding */ startOfFile),
/* harmony export */   ai: () => (/* binding */ brokenReferencesIn),
/* harmony export */   an: () => (/* binding */ NO_MARKS),
/* harmony export */   ao: () => (/* binding */ listAt),
/* harmony export */   ar: () => (/* binding */ uploadedPaths),
/* harmony export */   as: () => (/* binding */ combine),
/* harmony export */   at: () => (/* binding */ RULES),
/* harmony export */   b: () => (/* binding */ search),
/* harmony export */   ba: () => (/* binding */ FetchError),
/* harmony export */   bi: () => (/* binding */ inputsOf),
/* harmony export */   bn: () => (/* binding */ worthFixing),
/* harmony export */   bo: () => (/* binding */ chosenRepo),
/* harmony export */   br: () => (/* binding */ isCoderRegistry),
/* harmony export */   bt: () => (/* binding */ maskedVersions),
/* harmony export */   c: () => (/* binding */ findingLines),
/* harmony export */   ca: () => (/* binding */ LIST_FLAG),
/* harmony export */   ci: () => (/* binding */ clusterIdentity),
/* harmony export */   cn: () => (/* binding */ childrenOf),
/* harmony export */   co: () => (/* binding */ showPath),
/* harmony export */   cr: () => (/* binding */ rootConfiguredBy),
/* harmony export */   cs: () => (/* binding */ isSymbolic),
/* harmony export */   ct: () => (/* binding */ locationOf$1),
/* harmony export */   d: () => (/* binding */ wrap),
/* harmony export */   da: () => (/* binding */ inWorkflowThatFails),
/* harmony export */   di: () => (/* binding */ podLabels),
/* harmony export */   dn: () => (/* binding */ isSequence),
/* harmony export */   "do": () => (/* binding */ valueAt),
/* harmony export */   dr: () => (/* binding */ isGuardedRoot),
/* harmony export */   ds: () => (/* binding */ showText),
/* harmony export */   dt: () => (/* binding */ PENDING),
/* harmony export */   ea: () => (/* binding */ nameOf$1),
/* harmony export */   ei: () => (/* binding */ mountsOf),
/* harmony export */   en: () => (/* binding */ joinAll),
/* harmony export */   eo: () => (/* binding */ dottedNameProblem),
/* harmony export */   er: () => (/* binding */ varFilesOf),
/* harmony export */   es: () => (/* binding */ didYouMean),
/* harmony export */   et: () => (/* binding */ excuseOldErrors),
/* harmony export */   f: () => (/* binding */ diffsOf),
/* harmony export */   fa: () => (/* binding */ Session),
/* harmony export */   fi: () => (/* binding */ podsOf),
/* harmony export */   fn: () => (/* binding */ isWhollyKnown),
/* harmony export */   fo: () => (/* binding */ SettingsError),
/* harmony export */   fr: () => (/* binding */ outlineOf$1),
/* harmony export */   fs: () => (/* binding */ symbol),
/* harmony export */   ft: () => (/* binding */ isPending),
/* harmony export */   g: () => (/* binding */ concealersFor),
/* harmony export */   ga: () => (/* binding */ isLoopback),
/* harmony export */   gi: () => (/* binding */ gapOfRules),
/* harmony export */   gn: () => (/* binding */ tuple),
/* harmony export */   go: () => (/* binding */ REPO_FLAG),
/* harmony export */   gr: () => (/* binding */ showModuleSource),
/* harmony export */   gs: () => (/* binding */ SetupError),
/* harmony export */   gt: () => (/* binding */ deploymentLabel),
/* harmony export */   h: () => (/* binding */ wholeReport),
/* harmony export */   ha: () => (/* binding */ basicOf),
/* harmony export */   hi: () => (/* binding */ coverageOf),
/* harmony export */   hn: () => (/* binding */ string),
/* harmony export */   ho: () => (/* binding */ FORMAT_FLAG),
/* harmony export */   hr: () => (/* binding */ parseModuleSource),
/* harmony export */   hs: () => (/* binding */ LimitError),
/* harmony export */   ht: () => (/* binding */ partyName$1),
/* harmony export */   i: () => (/* binding */ changeOptions),
/* harmony export */   ia: () => (/* binding */ positionOf),
/* harmony export */   ii: () => (/* binding */ dataOwnedBy),
/* harmony export */   "in": () => (/* binding */ withOrigin),
/* harmony export */   io: () => (/* binding */ isObject),
/* harmony export */   ir: () => (/* binding */ mentionsAgent),
/* harmony export */   is: () => (/* binding */ listOf$1),
/* harmony export */   it: () => (/* binding */ judge),
/* harmony export */   j: () => (/* binding */ isSelected),
/* harmony export */   ja: () => (/* binding */ SETTINGS_SCHEMA),
/* harmony export */   ji: () => (/* binding */ holdsStrays),
/* harmony export */   jn: () => (/* binding */ edited_lines_exports),
/* harmony export */   jo: () => (/* binding */ unlessUnreadable),
/* harmony export */   jr: () => (/* binding */ parseTemplate),
/* harmony export */   jt: () => (/* binding */ bitLength),
/* harmony export */   k: () => (/* binding */ isSelecting),
/* harmony export */   ka: () => (/* binding */ chosenSettings),
/* harmony export */   ki: () => (/* binding */ printableValue),
/* harmony export */   kn: () => (/* binding */ MOST_EDITS),
/* harmony export */   ko: () => (/* binding */ remembered),
/* harmony export */   kr: () => (/* binding */ isLoadedUnasked),
/* harmony export */   kt: () => (/* binding */ sortedEntries),
/* harmony export */   l: () => (/* binding */ painter),
/* harmony export */   la: () => (/* binding */ chosenCensus),
/* harmony export */   li: () => (/* binding */ referencesOf),
/* harmony export */   ln: () => (/* binding */ isLazy),
/* harmony export */   lo: () => (/* binding */ startsWith),
/* harmony export */   lr: () => (/* binding */ findMoves),
/* harmony export */   ls: () => (/* binding */ mapSymbols),
/* harmony export */   lt: () => (/* binding */ originsOf),
/* harmony export */   m: () => (/* binding */ settingsOfChange),
/* harmony export */   ma: () => (/* binding */ FETCH_LIMITS),
/* harmony export */   mi: () => (/* binding */ NO_CRD),
/* harmony export */   mn: () => (/* binding */ object),
/* harmony export */   mo: () => (/* binding */ FAIL_ON_FLAG),
/* harmony export */   mr: () => (/* binding */ isLocalSource),
/* harmony export */   ms: () => (/* binding */ withoutLogins),
/* harmony export */   mt: () => (/* binding */ isLoss),
/* harmony export */   n: () => (/* binding */ openChange),
/* harmony export */   na: () => (/* binding */ groupBy),
/* harmony export */   ni: () => (/* binding */ withOwnObjects),
/* harmony export */   nn: () => (/* binding */ shortened),
/* harmony export */   no: () => (/* binding */ spellingProblem),
/* harmony export */   nr: () => (/* binding */ filesOfUnit),
/* harmony export */   ns: () => (/* binding */ code),
/* harmony export */   nt: () => (/* binding */ unreadGaps),
/* harmony export */   o: () => (/* binding */ conclude),
/* harmony export */   oa: () => (/* binding */ textOf$2),
/* harmony export */   oi: () => (/* binding */ mayMakeObjects),
/* harmony export */   on: () => (/* binding */ NULL),
/* harmony export */   oo: () => (/* binding */ objectAt),
/* harmony export */   or: () => (/* binding */ whyLeftOut),
/* harmony export */   os: () => (/* binding */ compareText),
/* harmony export */   ot: () => (/* binding */ SELECTING_KINDS),
/* harmony export */   p: () => (/* binding */ checkChange),
/* harmony export */   pa: () => (/* binding */ currentSession),
/* harmony export */   pi: () => (/* binding */ serviceOf),
/* harmony export */   pn: () => (/* binding */ list),
/* harmony export */   po: () => (/* binding */ ALLOW_FLAG),
/* harmony export */   pr: () => (/* binding */ PUBLIC_REGISTRY),
/* harmony export */   ps: () => (/* binding */ symbolNames),
/* harmony export */   pt: () => (/* binding */ renderError),
/* harmony export */   q: () => (/* binding */ UNTOUCHED),
/* harmony export */   qa: () => (/* binding */ openEntriesOf),
/* harmony export */   qi: () => (/* binding */ compareQuantities),
/* harmony export */   qn: () => (/* binding */ allTemplates),
/* harmony export */   qo: () => (/* binding */ WORST_FIRST),
/* harmony export */   qr: () => (/* binding */ seemsManifest),
/* harmony export */   qt: () => (/* binding */ shortestDecimal),
/* harmony export */   r: () => (/* binding */ COMPARE_FLAGS),
/* harmony export */   ra: () => (/* binding */ fileAndLine),
/* harmony export */   ri: () => (/* binding */ isFixture),
/* harmony export */   rn: () => (/* binding */ withMarks),
/* harmony export */   ro: () => (/* binding */ field),
/* harmony export */   rr: () => (/* binding */ mayDeployObjects),
/* harmony export */   rs: () => (/* binding */ count),
/* harmony export */   rt: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ VERDICT_STYLES),
/* harmony export */   sa: () => (/* binding */ CODER_URL_FLAG),
/* harmony export */   si: () => (/* binding */ imagesOf),
/* harmony export */   sn: () => (/* binding */ bool),
/* harmony export */   so: () => (/* binding */ overlap),
/* harmony export */   sr: () => (/* binding */ backendFilesOf),
/* harmony export */   ss: () => (/* binding */ identityOf$3),
/* harmony export */   st: () => (/* binding */ isPeer),
/* harmony export */   t: () => (/* binding */ COMMIT_FLAGS),
/* harmony export */   ta: () => (/* binding */ namespaceOf),
/* harmony export */   ti: () => (/* binding */ NO_FACTS),
/* harmony export */   tn: () => (/* binding */ joinMarks),
/* harmony export */   to: () => (/* binding */ mildest),
/* harmony export */   tr: () => (/* binding */ UNIT_FILE),
/* harmony export */   ts: () => (/* binding */ capitalize),
/* harmony export */   tt: () => (/* binding */ gapsAcross),
/* harmony export */   u: () => (/* binding */ workspaceLines),
/* harmony export */   ua: () => (/* binding */ coderAccess),
/* harmony export */   ui: () => (/* binding */ mayName),
/* harmony export */   un: () => (/* binding */ isMapping),
/* harmony export */   uo: () => (/* binding */ stringAt),
/* harmony export */   ur: () => (/* binding */ ModuleGraph),
/* harmony export */   us: () => (/* binding */ replaceSymbols),
/* harmony export */   ut: () => (/* binding */ labelsRequiredIn),
/* harmony export */   v: () => (/* binding */ withCensus),
/* harmony export */   va: () => (/* binding */ loginRefused),
/* harmony export */   vi: () => (/* binding */ withRuleGaps),
/* harmony export */   vn: () => (/* binding */ concealed),
/* harmony export */   vo: () => (/* binding */ chosenFailOn),
/* harmony export */   vr: () => (/* binding */ DISK_TYPES),
/* harmony export */   vt: () => (/* binding */ maskedFile),
/* harmony export */   w: () => (/* binding */ clusterInventory),
/* harmony export */   wa: () => (/* binding */ Refusal),
/* harmony export */   wi: () => (/* binding */ shownKind),
/* harmony export */   wn: () => (/* binding */ verdictOf),
/* harmony export */   wo: () => (/* binding */ openCommits),
/* harmony export */   wr: () => (/* binding */ CONFIG_ENDINGS),
/* harmony export */   wt: () => (/* binding */ fingerprint),
/* harmony export */   x: () => (/* binding */ reachIn),
/* harmony export */   xa: () => (/* binding */ UnreachableError),
/* harmony export */   xi: () => (/* binding */ labelOf$1),
/* harmony export */   xn: () => (/* binding */ FIXERS),
/* harmony export */   xo: () => (/* binding */ clusterAt),
/* harmony export */   xr: () => (/* binding */ isHelmRelease),
/* harmony export */   xt: () => (/* binding */ withoutComments),
/* harmony export */   y: () => (/* binding */ surveyReach),
/* harmony export */   ya: () => (/* binding */ userOf),
/* harmony export */   yi: () => (/* binding */ fieldList),
/* harmony export */   yn: () => (/* binding */ concealedSource),
/* harmony export */   yo: () => (/* binding */ chosenFormat),
/* harmony export */   yr: () => (/* binding */ MACHINE_TYPES),
/* harmony export */   yt: () => (/* binding */ maskedText),
/* harmony export */   z: () => (/* binding */ labelOffer),
/* harmony export */   za: () => (/* binding */ entriesOf),
/* harmony export */   zi: () => (/* binding */ hasClaims),
/* harmony export */   zn: () => (/* binding */ UPDATE),
/* harmony export */   zo: () => (/* binding */ isBelow),
/* harmony export */   zr: () => (/* binding */ environmentsOf),
/* harmony export */   zt: () => (/* binding */ magnitude)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6050);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(458);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3242);








// src/core/errors.ts
var SetupError = class extends Error {};
var SourceError = class extends Error {
	range;
	constructor(message, range) {
		super(message);
		this.range = range;
	}
};
var LimitError = class extends SourceError {};
const LOGIN = /(?<=:\/\/)(?!git@)(?:[^\s/:@]{0,500}:(?!\d+\/)[^\s"'`]{0,2000}|[^\s/"'`]{1,2000})(?=@)/g;
const BARE_LOGIN = /(?<![^\s"'`=(])[\w.-]{1,200}:(?!\/\/)[^\s"'`@]{1,500}(?=@(?!sha\d+:|\$\{))/g;
const QUERY_VALUE = /(?<=[?&](?!(?:ref|version|timeout|submodules|depth)=)[\w.-]{1,64}=)[^\s&"'`]+/g;
function withoutLogins(text, mask = () => "***") {
	if (!/[@?]/.test(text)) return text;
	return text.replace(LOGIN, mask).replace(BARE_LOGIN, mask).replace(QUERY_VALUE, mask);
}
// src/core/symbolic.ts
const OPEN = "﷐";
const SYMBOL = /\uFDD0([0-9a-f]*)\uFDD1([^\uFDD2]*)\uFDD2/g;
const LONGEST_DISPLAY = 160;
function symbol(display, identity = display) {
	const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(identityOf$3(identity)).digest("hex").slice(0, 16);
	const name = showText(display).replace(/[\uFDD0-\uFDD2]/g, "");
	return `${OPEN}${digest}\uFDD1${name.length > LONGEST_DISPLAY ? `${name.slice(0, LONGEST_DISPLAY)}…` : name}\uFDD2`;
}
function isSymbolic(value) {
	return typeof value === "string" && value.includes(OPEN);
}
function showText(text) {
	return replaceSymbols(text, (display) => `\${${display}}`);
}
function replaceSymbols(text, replace) {
	return text.includes(OPEN) ? text.replace(SYMBOL, (_, _identity, display) => replace(display)) : text;
}
function mapSymbols(text, replace) {
	return text.replace(SYMBOL, (whole) => replace(whole));
}
function symbolNames(text) {
	return [...text.matchAll(SYMBOL)].map((match) => match[2] ?? "");
}
function identityOf$3(text) {
	return text.includes(OPEN) ? text.replace(SYMBOL, "﷐$1﷑﷒") : text;
}
function compareText(left, right) {
	if (left === right) return "same";
	if (!left.includes(OPEN) && !right.includes(OPEN)) return "different";
	const [a, b] = withoutCommonEnds(tokens(left), tokens(right));
	if (a.length === 0 && b.length === 0) return "same";
	const clashes = (x, y) => x !== void 0 && y !== void 0 && !isSymbolic(x) && !isSymbolic(y);
	if (clashes(a[0], b[0]) || clashes(a.at(-1), b.at(-1))) return "different";
	return canSpell(a, b) && canSpell(b, a) ? "unknown" : "different";
}
function combine(comparisons) {
	let result = "same";
	for (const comparison of comparisons) {
		if (comparison === "different") return comparison;
		if (comparison === "unknown") result = comparison;
	}
	return result;
}
function tokens(text) {
	return identityOf$3(text).match(/\uFDD0[^\uFDD2]*\uFDD2|[\s\S]/g) ?? [];
}
function withoutCommonEnds(a, b) {
	const shortest = Math.min(a.length, b.length);
	let start = 0;
	while (start < shortest && a[start] === b[start]) start++;
	let end = 0;
	while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
	return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}
function canSpell(pattern, target) {
	if (target.some(isSymbolic)) return true;
	let next = 0;
	for (const token of pattern) {
		if (isSymbolic(token)) continue;
		next = target.indexOf(token, next) + 1;
		if (next === 0) return false;
	}
	return true;
}
// src/core/wording.ts
const LONGEST_QUOTE = 300;
function code(text) {
	const flat = withoutLogins(showText(text).slice(0, 10 * LONGEST_QUOTE)).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").replaceAll("`", "'");
	const shown = flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE).toWellFormed()}…` : flat;
	return `\`${shown.trim() === "" ? `"${shown}"` : shown}\``;
}
function count(amount, noun, plural = `${noun}s`) {
	return `${amount} ${amount === 1 ? noun : plural}`;
}
function listOf$1(items, most = 4) {
	const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function capitalize(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
// src/core/suggest.ts
function didYouMean(given, candidates) {
	let best;
	let bestDistance = given.length < 5 ? 2 : 3;
	const wanted = simplify(given);
	for (const candidate of candidates) {
		const other = simplify(candidate);
		if (Math.abs(other.length - wanted.length) >= bestDistance) continue;
		const distance = editDistance(wanted, other);
		if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
	}
	return best === void 0 ? "" : ` Did you mean ${code(best)}?`;
}
function simplify(name) {
	return name.toLowerCase().replace(/[-_]/g, "");
}
function editDistance(a, b) {
	let beforeLast = [];
	let last = Array.from({ length: b.length + 1 }, (_, index) => index);
	const at = (row, index) => row[index] ?? Number.POSITIVE_INFINITY;
	for (let i = 1; i <= a.length; i++) {
		const row = [i];
		for (let j = 1; j <= b.length; j++) {
			const substitute = at(last, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
			const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(beforeLast, j - 2) + 1 : substitute;
			row.push(Math.min(at(last, j) + 1, at(row, j - 1) + 1, substitute, swap));
		}
		[beforeLast, last] = [last, row];
	}
	return at(last, b.length);
}
// src/report/plain.ts
function plain(text) {
	return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ").replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1: ");
}
function shorten(text, most) {
	return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}
// src/core/rule-ids.ts
const RULE_IDS = [
	"render-error",
	"data-loss",
	"selector-immutable",
	"selector-mismatch",
	"immutable-field",
	"label-invalid",
	"name-invalid",
	"schema-invalid",
	"selector-reach",
	"required-labels",
	"agent-wiring",
	"dangling-reference",
	"unstable-identity",
	"silent-no-op",
	"undecidable",
	"crd-breaking",
	"push-refused",
	"name-collision",
	"rollout-hazard",
	"workspace-blocked",
	"data-detached"
];
const SEVERITIES = [
	"error",
	"warning",
	"notice"
];
const RANK = {
	error: 2,
	warning: 1,
	notice: 0
};
function canBeAllowed(rule) {
	return rule !== "render-error";
}
// src/report/gate.ts
const FAIL_ON = [
	"error",
	"inconclusive",
	"warning",
	"never"
];
const WORST_FIRST = [
	"failed",
	"inconclusive",
	"passed"
];
function worstVerdict(templates) {
	return WORST_FIRST.find((verdict) => templates.some((template) => template.verdict === verdict)) ?? "passed";
}
function gateFails(report, failOn) {
	switch (failOn) {
		case "error": return report.verdict === "failed";
		case "inconclusive": return report.verdict !== "passed";
		case "warning": return report.verdict !== "passed" || hasNewWarning(report);
		case "never": return false;
	}
}
function hasNewWarning(report) {
	return report.templates.some(({ findings }) => findings.some(({ status, severity }) => status === "new" && severity === "warning"));
}
// src/core/limits.ts
const LIMITS = {
	fileBytes: 67108864,
	fileParts: 5e5,
	templateParts: 6e5,
	nameLength: 500,
	nestingDepth: 200,
	moduleDepth: 16,
	referenceDepth: 300,
	instances: 2e3,
	dynamicBlocks: 1e4,
	scenarios: 500,
	collectionItems: 1e5,
	valueSize: 2e6,
	jsonValues: 5e5,
	numberDigits: 5e3,
	stringLength: 8388608,
	evaluationSteps: 2e6,
	ruleMilliseconds: 3e3,
	stepsPerByte: 2,
	stepsForFiles: 1e7,
	documentSteps: 4e6,
	patternSize: 2e4,
	manifestItems: 1e6,
	toolFiles: 2e4,
	toolInputBytes: 0x8000000,
	toolProcessorSeconds: 30,
	toolSeconds: 300,
	fetchSeconds: 180,
	toolOutputBytes: 33554432,
	toolMemoryBytes: 469762048
};
// src/source/git.ts
const OLDEST_GIT = "2.30";
const FETCH_MILLISECONDS = 6e5;
const MISLEADING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CONFIG|\w+_PATHSPECS)$/;
const READ_ONLY = {
	GIT_OPTIONAL_LOCKS: "0",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_NO_LAZY_FETCH: "1",
	GIT_ALLOW_PROTOCOL: ""
};
function tryGit(git, args, options = {}) {
	return start({
		directory: git.directory,
		env: {
			...git.env,
			...READ_ONLY
		}
	}, args, options);
}
function runGit(git, args, options = {}) {
	const result = tryGit(git, args, options);
	if (result.status === 0) return result.stdout.toString();
	throw gitError(git, `Git failed in ${code(git.directory)}: ${code(complaintOf(result))}.`);
}
function tryFetch(git, args, options = {}) {
	return tryRemote(git, [
		"fetch",
		"--quiet",
		"--no-tags",
		"--no-recurse-submodules",
		"--no-auto-gc",
		...args
	], options);
}
function tryRemote(git, args, options = {}) {
	const env = {
		...git.env,
		GIT_TERMINAL_PROMPT: "0",
		GCM_INTERACTIVE: "never"
	};
	return start({
		directory: git.directory,
		env
	}, args, options, FETCH_MILLISECONDS);
}
function complaintOf(result) {
	const lines = result.stderr.toString().trim().split("\n");
	return (lines.find((each) => each.startsWith("fatal: ")) ?? lines[0])?.replace(/^(fatal|error): /, "") || `it ended with ${result.signal ?? `status ${result.status}`}`;
}
function gitError(git, message) {
	const version = /\d+\.\d+/.exec(tryGit(git, ["version"]).stdout.toString())?.[0] ?? OLDEST_GIT;
	if (version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0) return new SetupError(message);
	return new SetupError(`This is git ${version}, and ${OLDEST_GIT} or newer is needed. ${message}`);
}
function recordsOf(output) {
	return output.split("\0").slice(0, -1);
}
function withConfig(env, config) {
	const parameters = [env.GIT_CONFIG_PARAMETERS, ...config.map(([key, value]) => parameter(key, value))];
	return {
		...env,
		GIT_CONFIG_PARAMETERS: parameters.filter(Boolean).join(" ")
	};
}
function parameter(key, value) {
	const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
	return key.includes("=") ? `${quoted(key)}=${quoted(value)}` : quoted(`${key}=${value}`);
}
function start(git, args, options, timeout) {
	const inherited = Object.fromEntries(Object.entries(git.env).filter(([name]) => !MISLEADING.test(name)));
	const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_5__.spawnSync)("git", [
		"-C",
		git.directory,
		...namedIfSafe(git),
		...args
	], {
		env: withConfig({
			...inherited,
			LC_ALL: "C"
		}, [["core.fsmonitor", ""], ...options.config ?? []]),
		input: options.input,
		maxBuffer: options.maxBuffer ?? Number.POSITIVE_INFINITY,
		timeout
	});
	if (result.error && !result.pid) throw new SetupError(`Git could not be started (${result.error.message}). Install it and put it on the PATH.`);
	return result;
}
function namedIfSafe({ directory, env }) {
	return env.GIT_CONFIG_PARAMETERS?.includes(parameter("safe.directory", directory)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(directory, ".git")) ? ["--git-dir=.git"] : [];
}
// src/source/partial-clone.ts
function promisorOf(git) {
	const config = tryGit(git, [
		"config",
		"--get-regexp",
		"^(remote\\..*\\.promisor|extensions\\.partialclone)$"
	]).stdout.toString();
	return (/^remote\.(.*)\.promisor true$/m.exec(config) ?? /^extensions\.partialclone (.*)$/m.exec(config))?.[1];
}
function missingIn(git, commits, wanted) {
	return tryGit(git, [
		"rev-list",
		"--objects",
		"--no-walk",
		"--missing=print",
		...wanted === "trees" ? ["--filter=blob:none"] : [],
		...commits,
		"--"
	]).stdout.toString().match(/(?<=^\?)[0-9a-f]+$/gm) ?? [];
}
function fetchObjects(git, ids) {
	if (ids.length === 0) return void 0;
	const remote = promisorOf(git);
	if (remote === void 0) return "the clone is not a partial one, so it may be damaged";
	if (/^(1|true|yes|on)$/i.test(git.env.GIT_NO_LAZY_FETCH ?? "")) return "`GIT_NO_LAZY_FETCH` is set";
	const result = tryFetch(git, [
		"--no-write-fetch-head",
		"--filter=blob:none",
		"--stdin",
		"--",
		remote
	], {
		input: `${ids.join("\n")}\n`,
		config: [["fetch.negotiationAlgorithm", "noop"]]
	});
	return result.status === 0 ? void 0 : code(complaintOf(result));
}
function notInClone(what, reason = "the remote did not send it") {
	return `${what} is not in this clone and could not be fetched: ${reason}. Make the remote reachable, or clone without \`--filter\`.`;
}
// src/source/paths.ts
function resolveInside(directory, relative) {
	if (node_path__WEBPACK_IMPORTED_MODULE_4__.posix.isAbsolute(relative)) return void 0;
	const path = node_path__WEBPACK_IMPORTED_MODULE_4__.posix.join(directory, relative).replace(/\/$/, "");
	return path === ".." || path.startsWith("../") ? void 0 : path;
}
function parentOf(path) {
	const slash = path.lastIndexOf("/");
	return slash === -1 ? "." : path.slice(0, slash);
}
function nameOf$2(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function joinPath(directory, name) {
	return directory === "." ? name : `${directory}/${name}`;
}
function isBelow(path, directory) {
	return directory === "." ? path !== "." : path.startsWith(`${directory}/`);
}
function ancestorsOf(path) {
	const ancestors = [];
	for (let at = path; at !== "."; at = parentOf(at)) ancestors.push(parentOf(at));
	return ancestors;
}
function hasEnding(path, endings) {
	return endings.some((ending) => path.endsWith(ending));
}
function relativeTo(directory, path) {
	return directory === "." ? path : path.slice(directory.length + 1);
}
function byPath(a, b) {
	return Number(a.path > b.path) - Number(a.path < b.path);
}
function isTemplateName(path) {
	return /\.(tf|tofu|tfvars|tftpl|hcl|ya?ml|json|tpl|gotmpl)$|(^|\/)(Kustomization|Chart\.lock|\.helmignore)$/.test(path);
}
function isRenderedName(path) {
	return isTemplateName(path) || path.endsWith(".tgz");
}
// src/source/store.ts
var UnreadableError = class extends LimitError {
	remedy;
	contentId;
	constructor(message, { remedy, contentId }) {
		super(message);
		this.remedy = remedy;
		this.contentId = contentId;
	}
};
function tooLarge$1(path, contentId) {
	return new UnreadableError(`The file ${code(path)} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`, {
		remedy: "Split the file.",
		contentId
	});
}
function listingsOf(entries) {
	const listings = new Map([[".", new Map()]]);
	for (const [path, entry] of entries) for (let at = path, kind = entry.kind;; at = parentOf(at), kind = "directory") {
		if (listings.get(parentOf(at))?.set(nameOf$2(at), kind)) break;
		listings.set(parentOf(at), new Map().set(nameOf$2(at), kind));
	}
	return listings;
}
// src/source/blobs.ts
const BATCH_BYTES = LIMITS.fileBytes + 1024;
var Blobs = class {
	#git;
	#snapshots;
	#known = new Map();
	#expected = new Set();
	#unfetched;
	#fetchFailure;
	constructor(git, snapshots) {
		this.#git = git;
		this.#snapshots = snapshots;
	}
	read(id, path) {
		if (!this.#known.has(id)) this.#load([id, ...this.#expected]);
		const blob = this.#known.get(id);
		if (blob instanceof Buffer) return blob;
		if (blob === "too large") throw tooLarge$1(path, id);
		throw gitError(this.#git, notInClone(`The content of ${code(path)}`, this.#fetchFailure));
	}
	expect(ids) {
		for (const id of ids) if (!this.#known.has(id)) this.#expected.add(id);
	}
	isLoaded(id) {
		return this.#known.has(id);
	}
	#load(ids) {
		this.#expected.clear();
		const absent = this.#loadPresent(ids);
		if (absent.length > 0 && this.#fetch(absent)) this.#loadPresent(absent);
	}
	#loadPresent(ids) {
		const wanted = [...new Set(ids)].filter((id) => !this.#known.has(id));
		for (let done = 0; done < wanted.length;) {
			const rest = wanted.slice(done);
			const input = `${rest.join("\n")}\n`;
			const { stdout } = tryGit(this.#git, ["cat-file", "--batch"], {
				input,
				maxBuffer: BATCH_BYTES
			});
			const answered = this.#take(rest, stdout);
			if (answered === 0) break;
			done += answered;
		}
		return wanted.filter((id) => !this.#known.has(id));
	}
	#fetch(ids) {
		if (this.#fetchFailure !== void 0) return false;
		const commits = this.#snapshots.map(({ commit }) => commit ?? "HEAD");
		this.#unfetched ??= new Set(missingIn(this.#git, commits, "all"));
		const likely = this.#snapshots.flatMap(({ entries }) => [...entries].flatMap(([path, { kind, id }]) => id && (kind === "link" || isTemplateName(path)) ? [id] : []));
		const batch = [...ids, ...likely].filter((id) => this.#unfetched?.delete(id));
		this.#fetchFailure = fetchObjects(this.#git, batch);
		return batch.length > 0 && this.#fetchFailure === void 0;
	}
	#take(ids, output) {
		let at = 0;
		for (const [index, id] of ids.entries()) {
			const start = output.indexOf("\n", at) + 1;
			if (start === 0) return index;
			const size = Number(output.toString("latin1", at, start).split(" ")[2]);
			at = Number.isNaN(size) ? start : start + size + 1;
			if (Number.isNaN(size)) continue;
			if (size > LIMITS.fileBytes) this.#known.set(id, "too large");
			else if (at > output.length) return index;
			else this.#known.set(id, output.subarray(start, start + size));
		}
		return ids.length;
	}
};
// src/source/folder.ts
const SKIPPED = new Set([".git", ".terraform"]);
function folderStore(root) {
	requireDirectory(root);
	const listings = new Map();
	function list(directory) {
		const known = listings.get(directory);
		if (known) return known;
		if (directory !== "." && list(parentOf(directory))?.get(nameOf$2(directory)) !== "directory") return void 0;
		const listing = listDirectory((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, directory));
		listings.set(directory, listing);
		return listing;
	}
	return {
		list,
		read: (path) => readEntry((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path), path)
	};
}
function requireDirectory(directory) {
	if (!statsOf(node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync, directory)?.isDirectory()) throw new SetupError(`There is no directory ${code(directory)}.`);
}
function kindOnDisk(location) {
	const stats = statsOf(node_fs__WEBPACK_IMPORTED_MODULE_3__.lstatSync, location);
	return stats && kindOf$1(stats);
}
function readEntry(location, path) {
	try {
		const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.lstatSync)(location);
		if (stats.size > LIMITS.fileBytes) throw tooLarge$1(path);
		return stats.isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readlinkSync)(location, "buffer") : (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(location);
	} catch (error) {
		if (error instanceof SourceError) throw error;
		throw new UnreadableError(`The file ${code(path)} cannot be read (${reasonOf(error)}).`, { remedy: "Make the file readable." });
	}
}
function listDirectory(location) {
	try {
		const listing = new Map();
		for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readdirSync)(location, { withFileTypes: true })) {
			const kind = kindOf$1(entry);
			if (kind && !SKIPPED.has(entry.name)) listing.set(entry.name, kind);
		}
		return listing;
	} catch (error) {
		throw new SetupError(`The directory ${code(location)} cannot be read (${reasonOf(error)}).`);
	}
}
function kindOf$1(entry) {
	if (entry.isFile()) return "file";
	if (entry.isDirectory()) return "directory";
	return entry.isSymbolicLink() ? "link" : void 0;
}
function statsOf(stat, location) {
	try {
		return stat(location);
	} catch {
		return;
	}
}
function reasonOf(error) {
	return error instanceof Error && "code" in error ? String(error.code) : "unknown reason";
}
// src/source/history.ts
function earlierCommits(git, base, paths, most, deepen) {
	const edits = () => {
		const pathspecs = paths.map((path) => `:(top,literal)${path === "." ? "" : path}`);
		const log = tryGit(git, [
			"log",
			"--first-parent",
			"--format=%H %P",
			`--max-count=${most}`,
			base,
			"--",
			...pathspecs
		]);
		return (log.status === 0 ? log.stdout.toString().trim().split("\n") : []).map((line) => line.split(" ").filter(Boolean));
	};
	const found = edits();
	return (found.at(-1)?.length === 1 && deepen?.(base) ? edits() : found).flatMap(([, parent]) => parent ?? []);
}
// src/source/lfs.ts
const LFS_MARK = "git-lfs.github.com/spec/v1";
const LONGEST_POINTER = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\n/;
function contentIdOf(bytes) {
	return bytes.length < LONGEST_POINTER ? POINTER.exec(bytes.toString("latin1"))?.[1] : void 0;
}
function withLfsContent(git, bytes, path) {
	const id = contentIdOf(bytes);
	if (id === void 0) return bytes;
	const gitDirectory = runGit(git, ["rev-parse", "--git-common-dir"]).trim();
	const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(git.directory, gitDirectory, "lfs/objects", id.slice(0, 2), id.slice(2, 4), id);
	return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(file) ? readEntry(file, path) : bytes;
}
function refusePointer(bytes, path) {
	const id = contentIdOf(bytes);
	if (id === void 0) return;
	throw new UnreadableError(`The file ${code(path)} is a Git LFS pointer, and its content is not in this clone.`, {
		remedy: "Run `git lfs fetch` for base and head before the check, or keep the file out of LFS.",
		contentId: id
	});
}
// src/source/store-tree.ts
const MOST_LINKS = 40;
const UTF8 = new TextDecoder();
function treeOver(store, pool = new Map()) {
	return new StoreTree(store, pool);
}
var StoreTree = class {
	#store;
	#pool;
	#sources = new Map();
	#plainFiles = new Set();
	#everything;
	constructor(store, pool) {
		this.#store = store;
		this.#pool = pool;
	}
	paths() {
		this.#everything ??= this.#walk(".");
		return this.#everything.files;
	}
	links() {
		this.#everything ??= this.#walk(".");
		return this.#everything.links;
	}
	filesIn(directory) {
		const real = this.#realDirectory(directory);
		if (real === void 0) return [];
		return [...this.#store.list(real) ?? []].filter(([name, kind]) => kind === "file" || kind === "link" && this.has(joinPath(real, name))).map(([name]) => name).sort();
	}
	filesBelow(directory) {
		const real = this.#realDirectory(directory);
		if (real === void 0) return [];
		return this.#walk(real).files.map((path) => joinPath(directory, relativeTo(real, path)));
	}
	has(path) {
		const { real } = this.route(path);
		return real === void 0 || this.#kindOf(real) === "file";
	}
	bytes(path) {
		const { real } = this.route(path);
		if (real === void 0) throw new SourceError(`The path ${code(path)} leads out of the repository, or round a circle of symbolic links.`);
		const bytes = this.#kindOf(real) === "file" ? this.#store.read(real) : void 0;
		if (bytes && isRenderedName(path)) refusePointer(bytes, path);
		return bytes;
	}
	source(path) {
		const known = this.#sources.get(path);
		if (known) return known;
		const bytes = this.bytes(path);
		if (!bytes) return void 0;
		refusePointer(bytes, path);
		const text = UTF8.decode(bytes);
		const versions = this.#pool.get(path) ?? [];
		const source = versions.find((version) => version.text === text) ?? {
			path,
			text
		};
		this.#pool.set(path, [...versions, source]);
		this.#sources.set(path, source);
		return source;
	}
	prefetch(paths) {
		const reals = [...paths].flatMap((path) => this.route(path).real ?? []);
		this.#store.prefetch?.(reals.filter((real) => this.#kindOf(real) === "file"));
	}
	grep(texts, endings) {
		const paths = this.paths().filter((path) => hasEnding(path, endings));
		if (paths.length === 0 || texts.length === 0) return [];
		const candidates = this.#store.narrow?.({
			texts,
			endings,
			paths
		}) ?? paths;
		this.prefetch(candidates);
		return candidates.filter((path) => this.#mayHold(path, texts));
	}
	route(path) {
		if (this.#plainFiles.has(path)) return {
			links: [],
			real: path
		};
		const links = [];
		const pending = path.split("/").reverse();
		let real = ".";
		for (let name = pending.pop(); name !== void 0; name = pending.pop()) {
			if (name === "" || name === ".") continue;
			if (name === ".." && real === ".") return {
				links,
				real: void 0
			};
			const next = name === ".." ? parentOf(real) : joinPath(real, name);
			if (this.#store.list(real)?.get(name) !== "link") {
				real = next;
				continue;
			}
			links.push(next);
			const target = this.#targetOf(next);
			if (target === void 0 || target.startsWith("/") || links.length > MOST_LINKS) return {
				links,
				real: void 0
			};
			pending.push(...target.split("/").reverse());
		}
		return {
			links,
			real
		};
	}
	#targetOf(link) {
		return unlessUnreadable(() => this.#store.read(link).toString());
	}
	#mayHold(path, texts) {
		const bytes = unlessUnreadable(() => this.bytes(path));
		return bytes === void 0 || texts.some((text) => bytes.includes(text));
	}
	#kindOf(real) {
		if (this.#plainFiles.has(real)) return "file";
		return real === "." ? "directory" : this.#store.list(parentOf(real))?.get(nameOf$2(real));
	}
	#realDirectory(path) {
		const { real } = this.route(path);
		return real !== void 0 && this.#kindOf(real) === "directory" ? real : void 0;
	}
	#walk(top) {
		const found = {
			file: [],
			link: [],
			directory: [top]
		};
		for (const directory of found.directory) for (const [name, kind] of this.#store.list(directory) ?? []) found[kind].push(joinPath(directory, name));
		for (const file of found.file) this.#plainFiles.add(file);
		this.#store.prefetch?.(found.link);
		return {
			files: found.file.concat(found.link.filter((link) => this.has(link))).sort(),
			links: found.link
		};
	}
};
function unlessUnreadable(read) {
	try {
		return read();
	} catch (error) {
		if (error instanceof SourceError) return void 0;
		throw error;
	}
}
// src/source/pair.ts
function pairByContent(baseStore, headStore) {
	const { base, head } = treesOver(baseStore, headStore);
	const paths = new Set([base, head].flatMap((tree) => [...tree.paths(), ...tree.links()]));
	return {
		base,
		head,
		changed: new Set([...paths].filter((path) => !sameContent(baseStore, headStore, path)))
	};
}
function pairByIds(base, head, storeOf) {
	const [baseStore, headStore] = [storeOf(base), storeOf(head)];
	const changed = new Set([...base.entries.keys()].filter((path) => !head.entries.has(path)));
	const unsure = [];
	for (const [path, after] of head.entries) {
		const before = base.entries.get(path);
		if (before?.kind !== after.kind) changed.add(path);
		else if (after.id === void 0) unsure.push(path);
		else if (before.id !== after.id) changed.add(path);
	}
	baseStore.prefetch?.(unsure);
	for (const path of unsure) if (!sameContent(baseStore, headStore, path)) changed.add(path);
	const submodules = [...new Set([...base.submodules.keys(), ...head.submodules.keys()])].map((path) => ({
		path,
		before: base.submodules.get(path),
		after: head.submodules.get(path)
	})).filter(({ before, after }) => before !== after);
	return {
		...treesOver(baseStore, headStore),
		changed,
		submodules,
		baseCommit: base.commit,
		headCommit: head.commit
	};
}
function treesOver(base, head) {
	const pool = new Map();
	return {
		base: treeOver(base, pool),
		head: treeOver(head, pool)
	};
}
function sameContent(base, head, path) {
	const [before, after] = [base, head].map((store) => store.list(parentOf(path))?.get(nameOf$2(path)));
	return before === after && unlessUnreadable(() => base.read(path).equals(head.read(path))) === true;
}
// src/core/memo.ts
function memoized(compute) {
	const known = new WeakMap();
	return (key) => {
		if (!known.has(key)) known.set(key, compute(key));
		return known.get(key);
	};
}
function remembered(known, key, make) {
	const value = known.get(key) ?? make();
	known.set(key, value);
	return value;
}
// src/source/repository.ts
const DEFAULT_BRANCHES = [
	"refs/remotes/origin/HEAD",
	"refs/remotes/origin/main",
	"refs/heads/main",
	"refs/remotes/origin/master",
	"refs/heads/master"
];
function findRepository(directory, env) {
	requireDirectory(directory);
	const result = tryGit({
		directory,
		env
	}, [
		"rev-parse",
		"--is-inside-work-tree",
		"--show-cdup"
	]);
	if (result.status !== 0) {
		if (complaintOf(result).startsWith("not a git repository")) return void 0;
		throw gitError({
			directory,
			env
		}, `Git cannot open ${code(directory)}: ${code(complaintOf(result))}.`);
	}
	const [inside, wayUp = ""] = result.stdout.toString().split("\n");
	const hasWorkTree = inside === "true";
	return {
		directory: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(directory), hasWorkTree ? wayUp : "."),
		env,
		hasWorkTree
	};
}
function requireRepository(directory, env) {
	const repository = findRepository(directory, env);
	if (repository) return repository;
	throw new SetupError(`${code((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(directory))} is not in a git repository. To compare two folders, use \`diff\`.`);
}
function resolveSides(git, base, head) {
	const [headId, ...baseIds] = commitIds(git, [head, ...base === void 0 ? DEFAULT_BRANCHES : [base]]);
	const baseId = baseIds.find((id) => id !== void 0);
	if (headId === void 0) throw noSuchCommit("head", head);
	if (baseId !== void 0) return {
		base: base === void 0 ? mergeBase(git, baseId, headId) : baseId,
		head: headId
	};
	if (base !== void 0) throw noSuchCommit("base", base);
	throw new SetupError("There is no `origin/HEAD`, `main` or `master` to compare with. Name a base with `--base`.");
}
function commitIds(git, refs) {
	const lines = runGit(git, ["cat-file", "--batch-check"], { input: refs.map((ref) => `${ref.replace(/\p{Cc}/gu, "?")}^{commit}\n`).join("") }).split("\n");
	return refs.map((_, index) => /^([0-9a-f]+) commit \d+$/.exec(lines[index] ?? "")?.[1]);
}
function mergeBase(git, branch, head) {
	if (branch === head) return head;
	const result = tryGit(git, [
		"merge-base",
		branch,
		head
	]);
	if (result.status === 0) return result.stdout.toString().trim();
	throw new SetupError("Head and the default branch share no commit in this clone. Fetch more history, or name a base with `--base`.");
}
function noSuchCommit(side, ref) {
	return new SetupError(`The ${side} ${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
}
const remotesOf = memoized((git) => {
	return tryGit(git, [
		"config",
		"--get-regexp",
		"^remote\\..*\\.url$"
	]).stdout.toString().split("\n").flatMap((line) => line.split(" ")[1] ?? []);
});
// src/source/narrow-search.ts
const FEW_FILES = 50;
const answersFor = memoized((_) => new Map());
function narrowSearch(git, blobs, snapshot, search) {
	const answers = remembered(answersFor(blobs), JSON.stringify(search.texts), () => new Map());
	const blobOf = (path) => {
		const entry = snapshot.entries.get(path);
		return entry?.kind === "file" ? entry.id : void 0;
	};
	const isUnseen = (id) => id !== void 0 && !answers.has(id) && !blobs.isLoaded(id);
	const matches = search.paths.map(blobOf).filter(isUnseen).length > FEW_FILES && gitGrep(git, snapshot, search);
	return search.paths.filter((path) => {
		const id = blobOf(path);
		if (id === void 0) return true;
		if (matches) answers.set(id, matches.has(path));
		return answers.get(id) ?? true;
	});
}
function gitGrep(git, { commit }, { texts, endings }) {
	const result = tryGit(git, [
		...[
			"grep",
			"-l",
			"-z",
			"--fixed-strings",
			"--text",
			"--no-color",
			"--no-textconv",
			"--no-recurse-submodules"
		],
		...[...texts, LFS_MARK].flatMap((text) => ["-e", text]),
		...[
			commit ?? "--cached",
			"--",
			...endings.map((ending) => `*${ending}`)
		]
	]);
	if (result.status !== 0 && result.status !== 1 || result.stderr.length > 0) return void 0;
	return new Set(recordsOf(result.stdout.toString()).map((name) => name.slice(commit ? commit.length + 1 : 0)));
}
// src/source/snapshot.ts
function commitSnapshot(git, commit) {
	const entries = new Map();
	const submodules = new Map();
	for (const record of recordsOf(listCommit(git, commit))) {
		const tab = record.indexOf("	");
		const kind = kindOfMode(record);
		if (kind) entries.set(record.slice(tab + 1), {
			kind,
			id: record.slice(12, tab)
		});
		else submodules.set(record.slice(tab + 1), record.slice(14, tab));
	}
	return {
		entries,
		submodules,
		commit
	};
}
function listCommit(git, commit) {
	const args = [
		"ls-tree",
		"-r",
		"-z",
		"--full-tree",
		commit
	];
	const result = tryGit(git, args);
	if (result.status === 0) return result.stdout.toString();
	const failure = fetchObjects(git, missingIn(git, [commit], "trees"));
	if (failure !== void 0) throw gitError(git, notInClone(`The list of files in ${code(commit)}`, failure));
	return runGit(git, args);
}
function kindOfMode(mode) {
	if (mode.startsWith("10")) return "file";
	return mode.startsWith("12") ? "link" : void 0;
}
function snapshotStore(git, blobs, snapshot) {
	const { entries } = snapshot;
	let listings;
	return {
		list(directory) {
			listings ??= listingsOf(entries);
			return listings.get(directory);
		},
		read(path) {
			const id = entries.get(path)?.id;
			const bytes = id === void 0 ? readEntry((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(git.directory, path), path) : blobs.read(id, path);
			return isRenderedName(path) ? withLfsContent(git, bytes, path) : bytes;
		},
		prefetch: (paths) => blobs.expect(paths.flatMap((path) => entries.get(path)?.id ?? [])),
		narrow: (search) => narrowSearch(git, blobs, snapshot, search)
	};
}
// src/source/work-tree.ts
const LIST = [
	"ls-files",
	"-z",
	"-v",
	"--stage",
	"--modified",
	"--others",
	"--exclude-standard"
];
const RECORD = /^(?:\? |(.) (\d+) (\w+) \d\t)(.*)$/s;
function workTreeSnapshot(git) {
	const entries = new Map();
	const submodules = new Map();
	for (const record of recordsOf(runGit(git, LIST, { config: withoutFilters(git) }))) {
		const [, tag = "?", mode = "", id, path = ""] = RECORD.exec(record) ?? [];
		if (mode === "160000" && id) submodules.set(path, tag === "C" ? checkedOutCommit(git, path) ?? id : id);
		const onDisk = tag === "H" ? void 0 : kindOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(git.directory, path));
		const outsideSparseCheckout = tag.toUpperCase() === "S" && onDisk === void 0;
		const indexed = tag === "H" || outsideSparseCheckout ? kindOfMode(mode) : void 0;
		if (indexed) entries.set(path, {
			kind: indexed,
			id
		});
		else if (onDisk === "file" || onDisk === "link") entries.set(path, {
			kind: onDisk,
			id: void 0
		});
		else entries.delete(path);
	}
	return {
		entries,
		submodules,
		commit: void 0
	};
}
function checkedOutCommit({ directory, env }, submodule) {
	const result = tryGit({
		directory: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(directory, submodule),
		env
	}, [
		"--git-dir=.git",
		"rev-parse",
		"HEAD"
	]);
	return result.status === 0 ? result.stdout.toString().trim() : void 0;
}
function withoutFilters(git) {
	return recordsOf(tryGit(git, [
		"config",
		"-z",
		"--name-only",
		"--get-regexp",
		"^filter\\."
	]).stdout.toString()).map((key) => [key, ""]);
}
// src/source/open.ts
function openCommits({ repo, base, head, env = process.env, deepen }) {
	const git = requireRepository(repo, env);
	if (head === void 0 && !git.hasWorkTree) throw new SetupError(`The repository ${code(repo)} has no work tree. Name a commit with \`--head\`.`);
	const commits = resolveSides(git, base, head ?? "HEAD");
	const before = commitSnapshot(git, commits.base);
	const after = head === void 0 ? workTreeSnapshot(git) : commitSnapshot(git, commits.head);
	const blobs = new Blobs(git, [before, after]);
	return {
		...pairByIds(before, after, (snapshot) => snapshotStore(git, blobs, snapshot)),
		root: git.directory,
		remotes: () => remotesOf(git),
		*earlier(paths, most) {
			for (const commit of earlierCommits(git, commits.base, paths, most, deepen)) {
				const snapshot = commitSnapshot(git, commit);
				yield {
					commit,
					tree: treeOver(snapshotStore(git, new Blobs(git, [snapshot]), snapshot))
				};
			}
		}
	};
}
function openFolders(baseDirectory, headDirectory) {
	return pairByContent(folderStore(baseDirectory), folderStore(headDirectory));
}
function openTree(directory, { cwd = process.cwd(), env = process.env } = {}) {
	requireDirectory(directory);
	const git = findRepository(directory, env);
	const outer = git?.hasWorkTree ? git.directory : (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(cwd);
	const path = pathFrom$1(outer, (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(directory));
	if (path === void 0) return {
		tree: treeOver(folderStore(directory)),
		path: ".",
		root: (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(directory)
	};
	const snapshot = git?.hasWorkTree ? workTreeSnapshot(git) : void 0;
	const tracked = git && snapshot && snapshotStore(git, new Blobs(git, [snapshot]), snapshot);
	return {
		tree: treeOver(tracked?.list(path) ? tracked : folderStore(outer)),
		path,
		root: outer
	};
}
function pathFrom$1(root, location) {
	return resolveInside(".", (0,node_path__WEBPACK_IMPORTED_MODULE_4__.relative)(root, location).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_4__.sep, "/"));
}
// src/cli/flags.ts
const FORMATS = [
	"text",
	"json",
	"markdown",
	"sarif"
];
const FORMAT_FLAG = {
	name: "format",
	value: FORMATS,
	help: "How to print the report. Default: text."
};
const FAIL_ON_FLAG = {
	name: "fail-on",
	value: FAIL_ON,
	help: "The mildest result that fails the gate. Default: error."
};
const ALLOW_FLAG = {
	name: "allow",
	value: "RULE",
	choices: RULE_IDS.filter(canBeAllowed),
	help: "Accept this rule's findings, which stay visible. May be repeated."
};
const REPO_FLAG = {
	name: "repo",
	value: "DIR",
	help: "The repository; each TEMPLATE_DIR is relative to it. Default: here."
};
function chosenFormat({ flags }) {
	return FORMATS.find((format) => format === flags.get(FORMAT_FLAG.name)) ?? "text";
}
function chosenFailOn({ flags }) {
	return FAIL_ON.find((level) => level === flags.get(FAIL_ON_FLAG.name)) ?? "error";
}
function allowedRules({ all }) {
	return RULE_IDS.filter((rule) => all(ALLOW_FLAG.name).includes(rule));
}
function chosenRepo({ flags }, { cwd }) {
	return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(cwd, flags.get(REPO_FLAG.name) ?? ".");
}
async function clusterAt(path, { cwd, env }) {
	const { openCluster } = await __nccwpck_require__.e(/* import() */ 9512).then(__nccwpck_require__.bind(__nccwpck_require__, 9512));
	return openCluster({
		kubeconfig: path && (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(cwd, path),
		env
	});
}
function treePath(root, repo, directory) {
	const path = pathFrom$1(root, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.isAbsolute)(directory) && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(directory) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(directory) : (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(repo), directory));
	if (path === void 0) throw new SetupError(`The directory ${code(directory)} is outside the repository.`);
	return path;
}
function printJson(value) {
	return `${JSON.stringify(value, null, 2)}\n`;
}
// src/cli/help.ts
const PURPOSE = "Tells you what a template change does to the Kubernetes objects that are already running.";
const EXIT_CODES = "Exit status: 0 the gate passes, 1 it fails, 2 the check could not run.";
function usageOf({ name, operands }) {
	return [
		"template-guard",
		name,
		...operands,
		"[options]"
	].join(" ");
}
function spellingOf({ name, value = [] }) {
	return `--${name} ${[value].flat().join("|")}`.trimEnd();
}
function overallHelp(commands) {
	return paragraphs(PURPOSE, "Usage: template-guard COMMAND [options]", table("Commands", commands.map(({ name, operands, summary }) => [[name, ...operands].join(" "), summary])), table("Options", [["-h, --help", "Show this help, or after a command, its options"], ["-v, --version", "Show the version"]]), examples(commands.flatMap((command) => command.examples.slice(0, 1))), EXIT_CODES);
}
function commandHelp(command) {
	return paragraphs(`${command.summary}.`, `Usage: ${usageOf(command)}`, `Options:\n${command.flags.map((flag) => `  ${spellingOf(flag)}\n      ${flag.help}`).join("\n")}`, examples(command.examples), EXIT_CODES);
}
function examples(list) {
	return `Examples:\n${list.map(([args, meaning]) => `  # ${meaning}\n  template-guard ${args}`).join("\n\n")}`;
}
function table(title, rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return `${title}:\n${rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n")}`;
}
function paragraphs(...texts) {
	return `${texts.join("\n\n")}\n`;
}
// src/config/error.ts
var SettingsError = class extends SetupError {
	reason;
	file;
	line;
	constructor(reason, file, line = 1) {
		super(`${file}:${line}: ${reason}`);
		this.reason = reason;
		this.file = file;
		this.line = line;
	}
};
// src/core/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function field(value, key) {
	if (typeof key === "number") return Array.isArray(value) ? value[key] : void 0;
	return isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
}
function valueAt(value, path) {
	return path.reduce(field, value);
}
function stringAt(value, path) {
	const found = valueAt(value, path);
	return typeof found === "string" ? found : void 0;
}
function listAt(value, path) {
	const found = valueAt(value, path);
	return Array.isArray(found) ? found : [];
}
function objectAt(value, path) {
	const found = valueAt(value, path);
	return isObject(found) ? found : {};
}
function startsWith(path, prefix) {
	return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}
function overlap(a, b) {
	return startsWith(a, b) || startsWith(b, a);
}
function showPath(path) {
	return path.map((step) => typeof step === "string" && /^[A-Za-z_][\w-]*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`).join("").replace(/^\./, "");
}
// src/kube/spelling.ts
const DNS_LABEL = {
	longest: 63,
	illegal: /[^a-z0-9-]/u,
	edge: /[a-z0-9]/
};
const DNS_SUBDOMAIN = {
	longest: 253,
	illegal: /[^a-z0-9.-]/u,
	edge: /[a-z0-9]/
};
const LABEL_TEXT = {
	longest: 63,
	illegal: /[^\w.-]/u,
	edge: /[A-Za-z0-9]/
};
function mildest(text) {
	return replaceSymbols(text, () => "a");
}
function spellingProblem(subject, text, spelling) {
	if (text === "") return `${subject} cannot be empty.`;
	const sample = mildest(text);
	const illegal = spelling.illegal.exec(sample)?.[0];
	if (illegal !== void 0) return `${subject} cannot hold ${describeCharacter(illegal)}.`;
	const { length } = replaceSymbols(text, () => "");
	if (length > spelling.longest) {
		const amount = isSymbolic(text) ? `at least ${length}` : length;
		return `${subject.replace(/^An? /, "This ")} is ${amount} characters long, and the limit is ${spelling.longest}.`;
	}
	const [first, last] = [sample.slice(0, 1), sample.slice(-1)];
	if (spelling.edge?.test(first) === false) return `${subject} must start with a letter or digit, not ${code(first)}.`;
	if (spelling.edge?.test(last) === false) return `${subject} must end with a letter or digit, not ${code(last)}.`;
}
function dottedNameProblem(subject, text, longest = DNS_SUBDOMAIN.longest) {
	const problem = spellingProblem(subject, text, {
		...DNS_SUBDOMAIN,
		longest
	});
	if (problem) return problem;
	return /\.[.-]|-\./.test(mildest(text)) ? `${subject} needs a letter or digit on each side of a dot.` : void 0;
}
function describeCharacter(character) {
	if (character === " ") return "a space";
	if (character === "\n" || character === "\r") return "a line break";
	if (/[A-Z]/.test(character)) return `the upper-case letter ${code(character)}`;
	if (!/[\p{C}\p{Z}`]/u.test(character)) return code(character);
	return `the character U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
// src/kube/labels.ts
function labelValueProblem(value) {
	return value === "" ? void 0 : spellingProblem("A label value", value, LABEL_TEXT);
}
function labelKeyProblem(key) {
	return qualifiedNameProblem("A label key", key);
}
function annotationKeyProblem(key) {
	return qualifiedNameProblem("An annotation key", key.toLowerCase());
}
function qualifiedNameProblem(subject, key) {
	const [first = "", name, ...rest] = mildest(key).split("/");
	if (rest.length > 0) return `${subject} can hold only one \`/\`.`;
	if (name !== void 0) return dottedNameProblem(`${subject}'s prefix`, first) ?? spellingProblem(`${subject}'s name`, name, LABEL_TEXT);
	return spellingProblem(subject, key, replaceSymbols(key, () => "/") !== key ? {
		...LABEL_TEXT,
		longest: 316
	} : LABEL_TEXT);
}
// src/kube/values.ts
function rootOf(manifest) {
	return {
		path: [],
		value: manifest
	};
}
function placesAt(place, ...steps) {
	const star = steps.indexOf("*");
	if (star < 0) {
		const value = valueAt(place.value, steps);
		return isObject(value) ? [{
			path: [...place.path, ...steps],
			value
		}] : [];
	}
	const list = steps.slice(0, star);
	return listAt(place.value, list).flatMap((_, index) => placesAt(place, ...list, index, ...steps.slice(star + 1)));
}
function isAbsent(value) {
	return value === void 0 || value === null;
}
function isEmpty(value) {
	return isAbsent(value) || value === "" || typeof value === "object" && Object.keys(value).length === 0;
}
function isGiven(value) {
	return !isAbsent(value) && value !== "" && !isOpaque(value);
}
function isOpaque(value) {
	return typeof value === "string" && isSymbolic(value) && replaceSymbols(value, () => "") === "";
}
function isLiteral(value) {
	return typeof value === "string" && value !== "" && !isSymbolic(value);
}
function isOpen(value) {
	return isSymbolic(value) || isObject(value) && Object.keys(value).some(isSymbolic);
}
function holdsSymbol(value) {
	return isOpen(value) || typeof value === "object" && value !== null && Object.values(value).some(holdsSymbol);
}
function entriesOf(value) {
	return isObject(value) ? Object.entries(value).filter((entry) => entry[1] !== void 0) : [];
}
function openEntriesOf(value) {
	return typeof value === "string" && isSymbolic(value) ? [[value, value]] : entriesOf(value);
}
function asText(value) {
	return typeof value === "string" ? value : JSON.stringify(value) ?? "";
}
function asNumber(value) {
	return typeof value === "number" ? value : NaN;
}
// src/kube/selectors.ts
function matchesSelector(selector, labels) {
	if (!isObject(selector)) return isSymbolic(selector) ? void 0 : false;
	const { matchLabels, matchExpressions } = selector;
	return all([
		isOpen(selector) || isSymbolic(matchLabels) || isSymbolic(matchExpressions) ? void 0 : true,
		...entriesOf(matchLabels).map(([key, value]) => hasValue(labels, key, [value])),
		...listAt(matchExpressions, []).map((expression) => meets(expression, labels))
	]);
}
function meets(expression, labels) {
	const [key, operator, values] = [
		"key",
		"operator",
		"values"
	].map((name) => field(expression, name));
	if (typeof key !== "string") return isOpen(expression) ? void 0 : false;
	const isIn = () => isSymbolic(values) ? all([hasKey(labels, key), void 0]) : hasValue(labels, key, listAt(values, []));
	switch (operator) {
		case "In": return isIn();
		case "NotIn": return not(isIn());
		case "Exists": return hasKey(labels, key);
		case "DoesNotExist": return not(hasKey(labels, key));
		default: return isSymbolic(operator) ? void 0 : false;
	}
}
function hasKey(labels, key) {
	const found = some(entriesOf(labels).map(([other]) => equals(key, other)));
	return found === false && isOpaque(key) ? void 0 : found;
}
function hasValue(labels, key, values) {
	const own = entriesOf(labels).find(([other]) => equals(key, other));
	if (own) return some(values.map((value) => equals(value, own[1])));
	return hasKey(labels, key) === false ? false : void 0;
}
function equals(a, b) {
	const comparison = compareText(isAbsent(a) ? "" : asText(a), isAbsent(b) ? "" : asText(b));
	return comparison === "unknown" ? void 0 : comparison === "same";
}
function not(answer) {
	return answer === void 0 ? void 0 : !answer;
}
function all(answers) {
	if (answers.includes(false)) return false;
	return answers.includes(void 0) ? void 0 : true;
}
function some(answers) {
	return not(all(answers.map(not)));
}
// src/kube/selecting/requirements.ts
const NAMESPACE_NAME = "kubernetes.io/metadata.name";
function oneOf$1(key, values, paths = []) {
	return {
		key,
		operator: "In",
		values,
		paths
	};
}
function requirementsOfMap(map, path) {
	return openEntriesOf(map).filter(([, value]) => !isAbsent(value)).map(([key, value]) => oneOf$1(key, [textOf$3(value)], [[...path, key]]));
}
function requirementsOf(selector, path) {
	const expressions = field(selector, "matchExpressions");
	const hidden = isOpen(selector) ? openEntriesOf(selector).map(([key]) => key) : [expressions];
	return [
		...requirementsOfMap(field(selector, "matchLabels"), [...path, "matchLabels"]),
		...listAt(expressions, []).map((each, index) => expressionOf(each, [
			...path,
			"matchExpressions",
			index
		])),
		...hidden.filter(isSymbolic).map((symbol) => unknowable(asText(symbol)))
	];
}
function expressionOf(expression, path) {
	if (typeof expression === "string") return unknowable(expression);
	const listed = field(expression, "values");
	const values = isSymbolic(listed) ? [asText(listed)] : listAt(listed, []).map(textOf$3);
	return {
		key: textOf$3(field(expression, "key")),
		operator: textOf$3(field(expression, "operator")),
		values,
		paths: values.map((_, index) => [
			...path,
			"values",
			index
		])
	};
}
function unknowable(key) {
	return {
		key,
		operator: "Exists",
		values: [],
		paths: []
	};
}
function textOf$3(value) {
	return isAbsent(value) ? "" : asText(value);
}
function satisfies(labels, requirements) {
	return matchesSelector({ matchExpressions: requirements }, labels);
}
function isPositive({ operator }) {
	return operator === "In" || operator === "Exists";
}
function showRequirement({ key, operator, values }) {
	if (isSymbolic(key)) return showText(key);
	if (operator === "Exists" || operator === "DoesNotExist") return `${operator === "Exists" ? "" : "!"}${key}`;
	const isIn = operator === "In";
	return showText(`${key}${values.length === 1 ? `${isIn ? "" : "!"}=${values[0]}` : ` ${isIn ? "in" : "notin"} (${values.join()})`}`);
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
		throw new SetupError(`The selector ${code(typeof selector === "string" ? selector : JSON.stringify(selector))} is not valid. ${problem}`);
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
	if (!["matchLabels", "matchExpressions"].some((name) => field(selector, name) !== void 0)) return requirementsOfMap(selector, []);
	if (entriesOf(labels).length === 0 && isObject(matchLabels) && Array.isArray(matchExpressions)) return requirementsOf(selector, []);
	return refuse("It may hold a map `matchLabels`, a list `matchExpressions`, and nothing else.");
}
function problemOf({ key, operator, values }) {
	if (!OPERATORS.includes(operator)) return `The operator must be one of ${OPERATORS.map(code).join(", ")}.`;
	if (operator.endsWith("In") !== values.length > 0) return "`In` and `NotIn` need values, and no other operator takes any.";
	return labelKeyProblem(key) ?? values.map(labelValueProblem).find(Boolean);
}
// src/config/fields.ts
const ANY = valibot__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J();
const MAP = valibot__WEBPACK_IMPORTED_MODULE_6__/* .custom */ .IeY(isObject, "a map");
const STRING = valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP("a string");
const BOOLEAN = valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY("`true` or `false`");
function matching(pattern, wanted) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(STRING, valibot__WEBPACK_IMPORTED_MODULE_6__/* .regex */ .yGV(pattern, wanted));
}
function oneOf(options) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(options, ({ input }) => {
		const hint = typeof input === "string" ? didYouMean(input, options.map(String)) : "";
		return `${choices(options)}\n${hint}`;
	});
}
function listOf(item) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item, "a list");
}
function mapOf(value) {
	const entriesOf = value === ANY ? Object.entries : givenEntries;
	const toMap = valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi((object) => new Map(entriesOf(object)));
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(MAP, toMap, valibot__WEBPACK_IMPORTED_MODULE_6__/* .map */ .TjK(STRING, value));
}
function fixedKeys(entries) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(MAP, valibot__WEBPACK_IMPORTED_MODULE_6__/* .rawCheck */ .H0v(({ dataset: { value: input }, addIssue }) => {
		if (!isObject(input)) return;
		const known = Object.keys(entries);
		const key = Object.keys(input).find((each) => !known.includes(each));
		if (key === void 0) return;
		addIssue({
			message: didYouMean(key, known) || ` Use ${choices(known)}.`,
			path: [{
				type: "object",
				origin: "key",
				input,
				key,
				value: input[key]
			}]
		});
	}), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi((input) => Object.fromEntries(givenEntries(input))), valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(entries));
}
function section(entries) {
	const camelCase = (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
	const renamed = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [camelCase(key), value]));
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(fixedKeys(entries), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi(renamed));
}
function givenEntries(object) {
	return Object.entries(object).filter(([, value]) => value !== null);
}
function stringOrMap(string, map) {
	const choose = (input) => typeof input === "string" ? string : isObject(input) ? map : valibot__WEBPACK_IMPORTED_MODULE_6__/* .never */ .ZmZ("a string or a map");
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(choose), valibot__WEBPACK_IMPORTED_MODULE_6__/* .metadata */ .yuE({ alternatives: [string, map] }));
}
function required(description, field) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(field, valibot__WEBPACK_IMPORTED_MODULE_6__/* .description */ .h_(description));
}
function optional(description, field, fallback) {
	return valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(required(description, field), fallback);
}
function faultOf(issue) {
	const path = (issue.path ?? []).map(({ key }) => key);
	if (issue.path?.at(-1)?.origin === "key") {
		const [parent, key] = [path.slice(0, -1), code(String(path.at(-1)))];
		if (issue.type === "object") return {
			path: parent,
			message: `${code(showPath(parent))} needs the key ${key}.`
		};
		return {
			path,
			message: `Unknown key ${key}${parent.length === 0 ? "" : ` in ${code(showPath(parent))}`}.${issue.message}`
		};
	}
	if (issue.type === "raw_check") return {
		path,
		message: issue.message
	};
	const [wanted, hint = ""] = issue.message.split("\n");
	return {
		path,
		message: `${path.length === 0 ? "The settings" : code(showPath(path))} must be ${wanted}, not ${describe$5(issue.input)}.${hint}`
	};
}
function choices(values) {
	return `${values.length > 1 ? "one of " : ""}${values.map((value) => code(String(value))).join(", ")}`;
}
function describe$5(value) {
	if (isObject(value)) return "a map";
	return Array.isArray(value) ? "a list" : code(JSON.stringify(value));
}
// src/config/glob.ts
const TOKEN$2 = /\/\*\*(?=\/|$)|\*+|\{[^{}]*\}|[^/*?{]+|./gs;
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
	return (glob.match(TOKEN$2) ?? []).reduce(step, starts);
}
// src/config/settings.ts
const GLOB = matching(/^[^!]/, "a glob that does not start with `!`");
const TEXT$1 = matching(/\S/, "some text");
const TEXTS = listOf(TEXT$1);
const NAME = matching(/^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/, "a name of lower-case letters, digits and dashes");
const CODER_NAME = matching(/^([a-zA-Z0-9-]+\/)?[a-zA-Z0-9-]+$/, "a name such as `devbox` or `platform/devbox`");
const DATE = matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "a date such as `2027-01-31`");
const VERSION_PATTERN = /^v?\d+\.\d+/;
const VERSION$1 = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .custom */ .IeY((input) => typeof input !== "object" && VERSION_PATTERN.test(String(input)), "a version such as `0.19.10`"), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi(String), valibot__WEBPACK_IMPORTED_MODULE_6__/* .metadata */ .yuE({ json: {
	type: ["string", "number"],
	pattern: VERSION_PATTERN.source,
	not: { type: "integer" }
} }));
const SELECTOR$2 = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(stringOrMap(TEXT$1, MAP), valibot__WEBPACK_IMPORTED_MODULE_6__/* .rawCheck */ .H0v(({ dataset, addIssue }) => {
	try {
		if (dataset.typed && !dataset.issues) parseSelector(dataset.value);
	} catch (error) {
		if (!(error instanceof SetupError)) throw error;
		addIssue({ message: error.message });
	}
}));
const REQUIRED_LABELS = optional("Label keys that every pod must carry. Unset, Coder templates need Coder's standard set and others none.", listOf(STRING));
const KUBE_VERSION = optional("The clusters' Kubernetes version, which charts see in `.Capabilities`. Default: the one that Helm was built for.", matching(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, "a version in quotes, such as `\"1.33\"`"));
const TEMPLATE$1 = section({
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
const POLICY = stringOrMap(valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(required("A file, directory or glob of manifests.", TEXT$1), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi((path) => ({ path }))), section({
	name: required("What reports call it.", TEXT$1),
	selector: required("As `kubectl -l` takes it, or a map of labels, or `matchLabels` and `matchExpressions`.", SELECTOR$2),
	namespace: optional("The only namespace that it selects in. Default: all.", NAME)
}));
const VCLUSTER = section({
	name: required("The vcluster's name.", NAME),
	version: optional("Its version, which decides how label keys are rewritten. Default: the current scheme.", VERSION$1),
	syncLabels: optional("Its `--sync-labels` entries.", TEXTS, [])
});
const WAIVER = section({
	rule: required("The rule whose findings are accepted.", oneOf(RULE_IDS.filter(canBeAllowed))),
	template: required("The templates in or below this directory (a glob).", GLOB),
	object: optional("Only this Terraform address or `Kind/name`.", TEXT$1),
	reason: required("Why. Reports show it.", TEXT$1),
	expires: optional("The last day (UTC) on which it holds.", DATE)
});
const MODULE = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(section({
	source: required("Remote Terraform modules whose source begins with this.", TEXT$1),
	folder: optional("Read them from this folder. `{version}` stands for the call's `version` or `ref`.", TEXT$1),
	mirror: optional("Fetch them from this address, which takes the place of `source`.", TEXT$1),
	objects: optional("`false` if they hold no Kubernetes objects, and so need not be read.", BOOLEAN)
}), valibot__WEBPACK_IMPORTED_MODULE_6__/* .rawCheck */ .H0v(({ dataset, addIssue }) => {
	if (!dataset.typed || dataset.issues) return;
	const { folder, mirror, objects } = dataset.value;
	if ([
		folder,
		mirror,
		objects
	].filter((each) => each !== void 0).length === 1) return;
	addIssue({ message: "An entry of `modules` needs exactly one of `folder`, `mirror` and `objects`." });
}));
const RULES$1 = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(fixedKeys(Object.fromEntries(RULE_IDS.map((id) => [id, valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(oneOf([...SEVERITIES, "off"]))]))), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi((chosen) => chosen));
const SETTINGS_SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(section({
	version: optional("The version of this file's format.", oneOf([1]), 1),
	include: optional("Check only the templates in or below these directories (globs).", listOf(GLOB), []),
	exclude: optional("Skip the templates in or below these directories (globs).", listOf(GLOB), []),
	"required-labels": REQUIRED_LABELS,
	rules: optional("A severity for each rule that should not have its default.", RULES$1, {}),
	templates: optional("Settings for the templates in or below each directory (a glob). Later entries override earlier ones.", valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(mapOf(TEMPLATE$1), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi((entries) => [...entries])), {}),
	"kube-version": KUBE_VERSION,
	format: optional("Add the result of `terraform fmt -check` to the comment.", BOOLEAN, false),
	crds: optional("Files, directories or globs with further CustomResourceDefinitions.", TEXTS, []),
	"remote-sources": optional("Charts, modules and other remote sources may be fetched from addresses that begin with these.", TEXTS, []),
	modules: optional("Where remote Terraform modules are, or that they hold no objects.", listOf(MODULE), []),
	policies: optional("Selectors that apply to every template.", listOf(POLICY), []),
	"pod-templates": optional("By kind, where a custom resource keeps its pod template, such as `spec.worker.template`.", mapOf(TEXT$1), {}),
	vcluster: optional("Templates run in this vcluster, and `policies` on its host.", VCLUSTER),
	waivers: optional("Findings that are accepted.", listOf(WAIVER), [])
}), valibot__WEBPACK_IMPORTED_MODULE_6__/* .transform */ .pdi(({ rules, ...rest }) => ({
	...rest,
	severities: rules
})));
const DEFAULT_SETTINGS = valibot__WEBPACK_IMPORTED_MODULE_6__/* .parse */ .qgA(SETTINGS_SCHEMA, {});
const DEFAULT_TEMPLATE_SETTINGS = valibot__WEBPACK_IMPORTED_MODULE_6__/* .parse */ .qgA(TEMPLATE$1, {});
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
// src/config/load.ts
const SETTINGS_FILES = [".github/template-guard.yml", ".github/template-guard.yaml"];
async function loadSettings(tree, file) {
	const paths = settingsPaths(file);
	const [source, second] = paths.flatMap((each) => read(tree, each) ?? []);
	if (source && second) throw new SettingsError(`Both this and ${code(source.path)} exist. Keep one.`, second.path);
	if (source) return parseSettings(source);
	if (paths === SETTINGS_FILES) return DEFAULT_SETTINGS;
	throw new SettingsError("This settings file is not in the base commit. Merge it before naming it.", paths.join());
}
async function parseSettings(source) {
	return (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(6523)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6523))).settingsIn(source);
}
function settingsPaths(file) {
	const path = file ? resolveInside(".", file) ?? file : void 0;
	return path === void 0 || SETTINGS_FILES.includes(path) ? SETTINGS_FILES : [path];
}
function read(tree, path) {
	try {
		return tree.source(path);
	} catch (error) {
		throw error instanceof SourceError ? new SettingsError(error.message, path) : error;
	}
}
// src/cli/settings.ts
const CONFIG_FLAG = {
	name: "config",
	value: "FILE",
	help: `A settings file on disk, to use in place of ${SETTINGS_FILES[0]}.`
};
async function chosenSettings(tree, invocation, terminal) {
	return await namedSettings(invocation, terminal) ?? loadSettings(tree);
}
async function namedSettings({ flags }, { cwd }) {
	const path = flags.get(CONFIG_FLAG.name);
	return path === void 0 ? void 0 : parseSettings({
		path,
		text: readText$1(cwd, path)
	});
}
function readText$1(cwd, path) {
	try {
		return new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(cwd, path)));
	} catch (error) {
		throw new SetupError(`The settings file ${code(path)} cannot be read (${error.code}).`);
	}
}
// src/cli/arguments.ts
const COMMON_FLAGS = [
	FORMAT_FLAG,
	CONFIG_FLAG,
	ALLOW_FLAG,
	FAIL_ON_FLAG
];
function parseInvocation(command, args) {
	const flags = [...command.flags, ...COMMON_FLAGS];
	const options = Object.fromEntries(flags.map(({ name, value }) => [name, { type: value === void 0 ? "boolean" : "string" }]));
	const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.parseArgs)({
		args: [...args],
		options,
		strict: false,
		tokens: true
	});
	const given = [];
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const flag = flags.find(({ name }) => name === token.name);
		if (!flag) throw unknownFlag(command, token.rawName);
		const isNextFlag = !token.inlineValue && token.value?.startsWith("-");
		given.push([flag.name, checkedValue(flag, isNextFlag ? void 0 : token.value)]);
	}
	if (!command.operands.some((operand) => operand.endsWith("...]")) && positionals.length !== command.operands.length) throw new SetupError(`Wrong number of arguments. Usage: ${code(usageOf(command))}.`);
	const all = (wanted) => given.flatMap(([name, value]) => name === wanted ? [value] : []);
	return {
		operands: positionals,
		flags: new Map(given),
		all
	};
}
function unknownFlag({ name, flags }, given) {
	const hint = didYouMean(given, flags.map((flag) => `--${flag.name}`)) || ` See \`template-guard ${name} --help\`.`;
	return new SetupError(`${code(name)} has no option ${code(given)}.${hint}`);
}
function checkedValue({ name, value, choices }, given) {
	const allowed = choices ?? value;
	if (allowed === void 0) {
		if (given === void 0) return "";
		throw new SetupError(`The option \`--${name}\` takes no value.`);
	}
	if (!given) throw new SetupError(`The option \`--${name}\` needs a value.`);
	if (typeof allowed === "string" || allowed.includes(given)) return given;
	throw new SetupError(`The option \`--${name}\` takes one of ${allowed.map(code).join(", ")}, not ${code(given)}.${didYouMean(given, allowed)}`);
}
// src/model/coder-server.ts
const TOKEN_VARIABLE$1 = "CODER_SESSION_TOKEN";
const MOST_TRIAL_MINUTES = 360;
function trialMinutes(given, source) {
	const minutes = given === void 0 ? 20 : Number(given);
	if (minutes > 0 && minutes <= MOST_TRIAL_MINUTES) return minutes;
	throw new SetupError(`${source} takes a number above 0, and at most ${MOST_TRIAL_MINUTES}.`);
}
var Refusal = class extends SetupError {
	status;
	constructor(message, status) {
		super(message);
		this.status = status;
	}
};
function orRefusal(asked) {
	return asked.catch((error) => {
		if (error instanceof Refusal) return error;
		throw error;
	});
}
function hasEnded({ status }) {
	return status === "succeeded" || status === "failed" || status === "canceled";
}
// src/github/fork.ts
function mayBeFork({ name, payload }, repository) {
	if ([
		"push",
		"merge_group",
		"workflow_dispatch",
		"schedule"
	].includes(name)) return false;
	return (stringAt(payload, [
		"pull_request",
		"head",
		"repo",
		"full_name"
	]) ?? stringAt(payload, [
		"workflow_run",
		"head_repository",
		"full_name"
	]))?.toLowerCase() !== repository.toLowerCase();
}
function mayBeTried(event, repository) {
	return [
		"pull_request",
		"pull_request_target",
		"push",
		"workflow_dispatch",
		"schedule"
	].includes(event.name) && !mayBeFork(event, repository);
}
// src/tools/remote/fetch-error.ts
var FetchError = class extends Error {
	remedy;
	constructor(reason, remedy) {
		super(reason);
		this.remedy = remedy;
	}
};
var UnreachableError = class extends FetchError {
	constructor(reason) {
		super(reason, "Make the host reachable from where the check runs, or commit a copy.");
	}
};
function tooLarge(what, bytes) {
	return new FetchError(`${what} is larger than the limit of ${bytes / 2 ** 20} MiB`);
}
// src/tools/remote/credentials.ts
const CREDENTIALS_VARIABLE = "TEMPLATE_GUARD_REMOTE_CREDENTIALS";
function parseCredentials(text, origin) {
	const credentials = new Map();
	for (const [index, line] of text.split("\n").entries()) {
		if (line.trim() === "") continue;
		const [, host, user, secret] = /^(?:(?:https?|oci):\/\/)?([\w.-]+(?::\d+)?)\/?\s*=\s*(?:([^:]*):)?(.*)$/.exec(line.trim()) ?? [];
		if (host === void 0) throw new SetupError(`Line ${index + 1} of ${code(origin)} is not \`HOST=TOKEN\` or \`HOST=USER:PASSWORD\`.`);
		if (secret) credentials.set(host.toLowerCase().replace(/:443$/, ""), {
			user,
			secret
		});
	}
	return credentials;
}
function loginFor(credentials, url) {
	return url.protocol === "https:" || isLoopback(url) ? credentials.get(url.host) : void 0;
}
function isLoopback({ hostname }) {
	return /^(localhost|127(\.\d+){3})$/.test(hostname);
}
function userOf({ user }) {
	return user ?? "x-access-token";
}
function basicOf(login) {
	return Buffer.from(`${userOf(login)}:${login.secret}`).toString("base64");
}
function loginRefused(credentials, url) {
	const host = code(url.host);
	if (loginFor(credentials, url)) return new FetchError(`${host} refused the login`, `Check the address, and the credentials for ${host}.`);
	return new FetchError(`${host} asks for a login, or has no such address`, `If it is private, give credentials for ${host} in the input \`remote-credentials\` or in ${code(CREDENTIALS_VARIABLE)}. They are sent over HTTPS only, and not used for a fork.`);
}
// src/tools/remote/limits.ts
const FETCH_LIMITS = {
	answerSeconds: 10,
	transferSeconds: LIMITS.fetchSeconds,
	downloadBytes: 0x8000000,
	unpackedBytes: 268435456,
	files: 5e4
};
const BRIEF_LIMITS = {
	answerSeconds: 2,
	transferSeconds: 10
};
// src/tools/remote/session.ts
var Session = class Session {
	credentials;
	cacheFolder;
	limits;
	#brief;
	#answers = new Map();
	#unreachable = new Map();
	#referrals = new Map();
	constructor({ credentials, cacheFolder }, limits = FETCH_LIMITS) {
		this.limits = limits;
		this.credentials = credentials;
		this.cacheFolder = cacheFolder;
	}
	brief() {
		this.#brief ??= new Session(this, BRIEF_LIMITS);
		return this.#brief;
	}
	once(key, work) {
		const text = JSON.stringify(key);
		if (!this.#answers.has(text)) this.#answers.set(text, work());
		return this.#answers.get(text);
	}
	refer(from, to) {
		remembered(this.#referrals, from.host, () => new Set()).add(to.host);
	}
	mayBePrivate({ host }) {
		const hosts = new Set([host]);
		for (const each of hosts) for (const next of this.#referrals.get(each) ?? []) hosts.add(next);
		return [...hosts].some((each) => this.credentials.has(each));
	}
	async contact({ origin }, talk) {
		const attempt = async () => {
			const failure = this.#unreachable.get(origin);
			if (failure) throw failure;
			return talk().catch((error) => {
				if (error instanceof UnreachableError) this.#unreachable.set(origin, error);
				throw error;
			});
		};
		let own;
		await this.once(["first contact", origin], () => {
			own = attempt();
			return Promise.allSettled([own]);
		});
		return own ?? attempt();
	}
};
let current = new Session({
	credentials: new Map(),
	cacheFolder: void 0
});
function startFetching(access) {
	current = new Session(access);
}
function currentSession() {
	return current;
}
function cacheFolderIn(env) {
	if (env.TEMPLATE_GUARD_CACHE) return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(env.TEMPLATE_GUARD_CACHE);
	const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.HOME, ".cache");
	return caches ? (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(caches, "template-guard") : void 0;
}
// src/cli/remote.ts
function prepareFetching({ env, err }) {
	const given = parseCredentials(env["TEMPLATE_GUARD_REMOTE_CREDENTIALS"] ?? "", CREDENTIALS_VARIABLE);
	delete process.env[CREDENTIALS_VARIABLE];
	const isWithheld = given.size > 0 && mayRunForFork(env);
	if (isWithheld) err("template-guard: Private sources are not fetched for a change that may come from a fork.\n");
	startFetching({
		credentials: isWithheld ? new Map() : given,
		cacheFolder: cacheFolderIn(env)
	});
}
function mayRunForFork(env) {
	return inWorkflowThatFails(env, (event, repository) => !mayBeFork(event, repository));
}
function inWorkflowThatFails({ GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH = "", GITHUB_REPOSITORY = "" }, test) {
	if (!name) return false;
	try {
		return !test({
			name,
			payload: JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(GITHUB_EVENT_PATH, "utf8"))
		}, GITHUB_REPOSITORY);
	} catch {
		return true;
	}
}
// src/cli/coder.ts
const CODER_URL_FLAG = {
	name: "coder-url",
	value: "URL",
	help: `Also count the workspaces on this Coder server that are hit. The token is read from ${TOKEN_VARIABLE$1}.`
};
const LIST_FLAG = {
	name: "list-workspaces",
	help: "With `--coder-url`, name the workspaces that are hit, their owners and the values at fault."
};
function withoutSharedToken(terminal) {
	const { [TOKEN_VARIABLE$1]: token, ...env } = terminal.env;
	delete process.env[TOKEN_VARIABLE$1];
	return token === void 0 ? terminal : {
		...terminal,
		env,
		coderToken: token.trim()
	};
}
function coderAccess({ flags }, { coderToken: token, err }) {
	const url = flags.get(CODER_URL_FLAG.name);
	if (url === void 0) throw new SetupError("Name the Coder server with `--coder-url`.");
	if (!token) throw new SetupError(`\`--coder-url\` needs a token in \`${TOKEN_VARIABLE$1}\`.`);
	return {
		url,
		token,
		progress: (message) => err(`${plain(message)}\n`)
	};
}
async function chosenCensus(invocation, terminal) {
	const listsWorkspaces = invocation.flags.has(LIST_FLAG.name);
	if (!invocation.flags.has(CODER_URL_FLAG.name) && !listsWorkspaces) return void 0;
	if (mayRunForFork(terminal.env)) {
		terminal.err("Note: Coder is not asked about a change that may come from a fork.\n");
		return;
	}
	const access = coderAccess(invocation, terminal);
	const { Reader } = await __nccwpck_require__.e(/* import() */ 7499).then(__nccwpck_require__.bind(__nccwpck_require__, 7499)).then((n) => n.n);
	return {
		server: new Reader(access),
		listsWorkspaces,
		progress: access.progress
	};
}
// src/core/source-range.ts
const lineStartsOf = memoized(({ text }) => {
	const starts = [0];
	for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
	return starts;
});
function positionOf({ file, start }) {
	const starts = lineStartsOf(file);
	let [low, high] = [0, starts.length - 1];
	while (low < high) {
		const middle = low + high + 1 >> 1;
		if ((starts[middle] ?? 0) <= start) low = middle;
		else high = middle - 1;
	}
	return {
		line: low + 1,
		column: start - (starts[low] ?? 0) + 1
	};
}
function inRepository(range) {
	return range.file.fetchedBy ?? range;
}
function fileAndLine(range, directory) {
	const shown = range && inRepository(range);
	return shown ? {
		file: shown.file.path,
		line: positionOf(shown).line
	} : {
		file: directory,
		line: 1
	};
}
function textOf$2({ file, start, end }) {
	return file.text.slice(start, end);
}
function startOfFile(file) {
	return {
		file,
		start: 0,
		end: 0
	};
}
// src/config/review.ts
function tryLoading(tree, file) {
	return loadSettings(tree, file).catch((error) => {
		if (error instanceof SettingsError) return error;
		throw error;
	});
}
async function faultAfter(pair, file) {
	const { head, changed } = pair;
	const path = settingsPaths(file).find((each) => head.has(each));
	if (path === void 0) return void 0;
	const removed = [...changed].filter((each) => !head.has(each));
	if (!changed.has(path) && removed.length === 0) return void 0;
	const next = await tryLoading(head, file);
	if (next instanceof SettingsError) return changed.has(path) ? next : void 0;
	const named = [...next.crds, ...next.policies.flatMap((policy) => "path" in policy ? [policy.path] : [])];
	const coversAny = (glob, paths) => paths.some((each) => covers(glob, each));
	const empty = named.find((glob) => (changed.has(path) || coversAny(glob, removed)) && !coversAny(glob, head.paths()));
	const source = head.source(path);
	if (empty === void 0 || source === void 0) return void 0;
	const start = Math.max(0, source.text.indexOf(empty));
	const { line } = positionOf({
		file: source,
		start,
		end: start
	});
	return new SettingsError(`They name ${code(empty)}, and there is no file there.`, path, line);
}
// src/core/group.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	}
	return groups;
}
// src/kube/manifest.ts
const CLUSTER_SCOPED = new Set([
	"APIService",
	"CSIDriver",
	"CSINode",
	"CertificateSigningRequest",
	"ClusterRole",
	"ClusterRoleBinding",
	"ClusterTrustBundle",
	"ComponentStatus",
	"CustomResourceDefinition",
	"DeviceClass",
	"FlowSchema",
	"IPAddress",
	"IngressClass",
	"MutatingAdmissionPolicy",
	"MutatingAdmissionPolicyBinding",
	"MutatingWebhookConfiguration",
	"Namespace",
	"Node",
	"PersistentVolume",
	"PodSecurityPolicy",
	"PriorityClass",
	"PriorityLevelConfiguration",
	"ResourceSlice",
	"RuntimeClass",
	"ServiceCIDR",
	"StorageClass",
	"ValidatingAdmissionPolicy",
	"ValidatingAdmissionPolicyBinding",
	"ValidatingWebhookConfiguration",
	"VolumeAttachment",
	"VolumeAttributesClass"
]);
const DOTTED_BUILT_IN_GROUP = /^(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io$/;
function kindOf(manifest) {
	return stringAt(manifest, ["kind"]) ?? "";
}
function nameOf$1(manifest) {
	return stringAt(manifest, ["metadata", "name"]) ?? "";
}
function namespaceOf(manifest) {
	return stringAt(manifest, ["metadata", "namespace"]) || void 0;
}
function apiVersionOf(manifest) {
	return stringAt(manifest, ["apiVersion"]) ?? "";
}
function groupOf(manifest) {
	const apiVersion = apiVersionOf(manifest);
	return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function builtInKindOf(manifest) {
	const group = groupOf(manifest);
	return !group.includes(".") || DOTTED_BUILT_IN_GROUP.test(group) ? kindOf(manifest) : "";
}
function isClusterScoped(manifest) {
	return CLUSTER_SCOPED.has(builtInKindOf(manifest));
}
// src/kube/quantity.ts
const QUANTITY = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d{1,3})|([numkMGTPE]?))$/;
const DECIMAL_SUFFIXES = [
	"n",
	"u",
	"m",
	"",
	"k",
	"M",
	"G",
	"T",
	"P",
	"E"
];
const BINARY_SUFFIXES = [
	"",
	"Ki",
	"Mi",
	"Gi",
	"Ti",
	"Pi",
	"Ei"
];
const NANO_DIGITS = 9;
const ONE = 10n ** BigInt(NANO_DIGITS);
const LONGEST_QUANTITY = 200;
function isQuantity(text) {
	return parse$1(text) !== void 0;
}
function compareQuantities(a, b) {
	const [left, right] = [parse$1(a), parse$1(b)];
	if (!left || !right) return void 0;
	if (left.nanos === right.nanos) return 0;
	return left.nanos < right.nanos ? -1 : 1;
}
function canonicalQuantity(text) {
	const quantity = parse$1(text);
	if (!quantity) return void 0;
	const { nanos, format } = quantity;
	if (nanos === 0n) return "0";
	if (format === "binary" && nanos % ONE === 0n) {
		const [amount, steps] = divideOut(nanos / ONE, 1024n, BINARY_SUFFIXES.length - 1);
		return `${amount}${BINARY_SUFFIXES[steps]}`;
	}
	const [amount, steps] = divideOut(nanos, 1000n, DECIMAL_SUFFIXES.length - 1);
	const exponent = steps * 3 - NANO_DIGITS;
	return format === "exponent" && exponent !== 0 ? `${amount}e${exponent}` : `${amount}${DECIMAL_SUFFIXES[steps]}`;
}
function divideOut(amount, base, most) {
	let steps = 0;
	while (steps < most && amount % base ** BigInt(steps + 1) === 0n) steps++;
	return [amount / base ** BigInt(steps), steps];
}
function parse$1(value) {
	const text = String(value).trim();
	const match = text.length > LONGEST_QUANTITY ? null : QUANTITY.exec(text);
	if (!match) return void 0;
	const [, sign, whole = "", fraction = "", binary, exponent, decimal] = match;
	const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ""));
	const power = DECIMAL_SUFFIXES.indexOf(decimal ?? "") * 3 + Number(exponent ?? 0) - fraction.length;
	const scale = 10n ** BigInt(Math.abs(power));
	const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
	const format = binary ? "binary" : exponent ? "exponent" : "decimal";
	return {
		nanos: sign === "-" ? -size : size,
		format
	};
}
// src/kube/compare.ts
const TEXT_MAPS = new Set([
	"annotations",
	"binaryData",
	"data",
	"labels",
	"matchLabels",
	"nodeSelector",
	"parameters",
	"stringData"
]);
const SAME_WHEN_EMPTY = new Set([
	"limits",
	"metadata",
	"requests",
	"resources"
]);
const QUANTITY_MAPS = new Set([
	"capacity",
	"hard",
	"limits",
	"overhead",
	"requests"
]);
function differences(before, after) {
	return differencesAt([], before, after);
}
function differencesAt(path, before, after) {
	if (before === after) return [];
	if (isAbsent(before) || isAbsent(after)) return presence(path, before ?? after);
	if (isObject(before) && isObject(after)) return mapDifferences(path, before, after);
	if (Array.isArray(before) && Array.isArray(after)) return listDifferences(path, before, after);
	if (typeof before === "object" || typeof after === "object") return [{
		path,
		certain: !isSymbolic(before) && !isSymbolic(after)
	}];
	if (isEqualQuantity(path, before, after)) return [];
	if (!isSymbolic(before) && !isSymbolic(after)) return [{
		path,
		certain: true
	}];
	const comparison = compareText(asText(before), asText(after));
	return comparison === "same" ? [] : [{
		path,
		certain: comparison === "different"
	}];
}
function isSame(before, after) {
	return differences(before, after).length === 0;
}
function isEqualQuantity(path, before, after) {
	return (QUANTITY_MAPS.has(path.at(-2)) || path.at(-1) === "sizeLimit") && compareQuantities(asText(before), asText(after)) === 0;
}
function presence(path, value) {
	if (isAbsent(value)) return [];
	if (Array.isArray(value)) return listDifferences(path, [], value);
	if (!isObject(value)) return [{
		path,
		certain: !isOpaque(value) || TEXT_MAPS.has(path.at(-2))
	}];
	const leaves = mapDifferences(path, {}, value);
	const vanishes = TEXT_MAPS.has(path.at(-1)) || SAME_WHEN_EMPTY.has(path.at(-1));
	return leaves.length > 0 || vanishes ? leaves : [{
		path,
		certain: true
	}];
}
function listDifferences(path, before, after) {
	return (before.length > after.length ? before : after).flatMap((_, index) => differencesAt([...path, index], before[index], after[index]));
}
function mapDifferences(path, before, after) {
	const [old, next] = [keysByIdentity(before), keysByIdentity(after)];
	const [oldUnknown, nextUnknown] = [[...old.values()].filter(isSymbolic), [...next.values()].filter(isSymbolic)];
	return [...new Map([...old, ...next])].flatMap(([identity, key]) => {
		const [oldKey, nextKey] = [old.get(identity), next.get(identity)];
		const value = field(nextKey === void 0 ? before : after, key);
		if (oldKey !== void 0 && nextKey !== void 0) {
			const found = differencesAt([...path, key], field(before, oldKey), value);
			return isOpaque(key) ? doubted(found) : found;
		}
		const [others, unknown] = oldKey === void 0 ? [old, oldUnknown] : [next, nextUnknown];
		const rivals = isSymbolic(key) ? [...others.values()] : unknown;
		if (isOpaque(key)) return [{
			path: [...path, key],
			certain: false
		}];
		const found = presence([...path, key], value);
		return rivals.some((other) => compareText(key, other) !== "different") ? doubted(found) : found;
	});
}
function keysByIdentity(map) {
	return new Map(entriesOf(map).map(([key]) => [identityOf$3(key), key]));
}
function doubted(found) {
	return found.map(({ path }) => ({
		path,
		certain: false
	}));
}
// src/kube/selecting/controllers.ts
const SANDBOX = {
	template: ["spec", "podTemplate"],
	reserved: ["agents.x-k8s.io/", "extensions.agents.x-k8s.io/"]
};
const CONTROLLERS = [
	{
		group: "agents.x-k8s.io",
		kind: "Sandbox",
		...SANDBOX,
		copied: ["agents.x-k8s.io/created-by"],
		labels: { "agents.x-k8s.io/sandbox-name-hash": "{hash}" },
		service: ["spec", "service"],
		claims: {
			at: ["spec", "volumeClaimTemplates"],
			frozenIn: "agents.x-k8s.io/v1beta1"
		}
	},
	{
		group: "extensions.agents.x-k8s.io",
		kind: "SandboxTemplate",
		...SANDBOX,
		labels: {
			"agents.x-k8s.io/sandbox-template-ref-hash": "{hash}",
			"agents.x-k8s.io/sandbox-name-hash": "{any}"
		}
	},
	{
		group: "coder.com",
		kind: "CoderControlPlane",
		labels: {
			"app.kubernetes.io/name": "coder-control-plane",
			"app.kubernetes.io/instance": "{name}",
			"app.kubernetes.io/managed-by": "coder-k8s"
		},
		service: "always"
	},
	{
		group: "apps",
		kind: "StatefulSet",
		labels: {
			"statefulset.kubernetes.io/pod-name": "{name}-{any}",
			"apps.kubernetes.io/pod-index": "{any}"
		}
	},
	{
		group: "batch",
		kind: "Job",
		labels: {
			"job-name": "{name}",
			"batch.kubernetes.io/job-name": "{name}"
		}
	},
	{
		group: "batch",
		kind: "CronJob",
		labels: {
			"job-name": "{name}-{any}",
			"batch.kubernetes.io/job-name": "{name}-{any}"
		}
	}
];
function controllerOf(manifest) {
	return CONTROLLERS.find(({ group, kind }) => kind === kindOf(manifest) && group === groupOf(manifest));
}
// src/kube/workloads.ts
const TEMPLATE = ["spec", "template"];
const TEMPLATE_PATHS = new Map([
	["Pod", []],
	["Deployment", TEMPLATE],
	["StatefulSet", TEMPLATE],
	["DaemonSet", TEMPLATE],
	["ReplicaSet", TEMPLATE],
	["ReplicationController", TEMPLATE],
	["Job", TEMPLATE],
	["CronJob", [
		"spec",
		"jobTemplate",
		...TEMPLATE
	]]
]);
const POD_TEMPLATE = ["spec", "podTemplate"];
function podTemplatePath(manifest, configured) {
	const kind = builtInKindOf(manifest);
	if (kind !== "") return TEMPLATE_PATHS.get(kind);
	const steps = configured?.get(kindOf(manifest))?.match(/[^.[\]]+/g);
	if (steps) return steps.map((step) => /^\d+$/.test(step) ? Number(step) : step);
	if (valueAt(manifest, [
		...TEMPLATE,
		"spec",
		"containers"
	]) !== void 0) return TEMPLATE;
	return isObject(valueAt(manifest, POD_TEMPLATE)) ? POD_TEMPLATE : controllerOf(manifest)?.template;
}
function containersOf(manifest, template = podTemplatePath(manifest)) {
	if (!template) return [];
	return ["containers", "initContainers"].flatMap((list) => placesAt(rootOf(manifest), ...template, "spec", list, "*")).map(({ path, value }) => ({
		path,
		container: value
	}));
}
function restartsPods(before, after) {
	const changesTemplate = () => !isSame(valueAt(before, TEMPLATE), valueAt(after, TEMPLATE));
	switch (builtInKindOf(after)) {
		case "Pod": return !isSame(imagesOf$1(before), imagesOf$1(after));
		case "Deployment": return valueAt(after, ["spec", "paused"]) !== true && changesTemplate();
		case "StatefulSet":
		case "DaemonSet": return valueAt(after, [
			"spec",
			"updateStrategy",
			"type"
		]) !== "OnDelete" && changesTemplate();
		default: return false;
	}
}
function destroysDataOnDelete(manifest) {
	switch (builtInKindOf(manifest)) {
		case "PersistentVolumeClaim": return true;
		case "PersistentVolume": return valueAt(manifest, ["spec", "persistentVolumeReclaimPolicy"]) === "Delete";
		default: return deletesClaims(manifest, "whenDeleted") || ownsClaims(manifest);
	}
}
function claimsOf(manifest) {
	if (builtInKindOf(manifest) === "PersistentVolumeClaim") return [manifest];
	return listAt(manifest, ["spec", "volumeClaimTemplates"]).map((claim) => objectAt(claim, []));
}
function hasClaims(manifest) {
	return claimsOf(manifest).length > 0;
}
function ownsClaims(manifest) {
	const claims = controllerOf(manifest)?.claims;
	return claims !== void 0 && listAt(manifest, claims.at).length > 0;
}
function destroysDataOnScale(before, after) {
	const [old, next] = [ordinalsOf(before), ordinalsOf(after)];
	if (!old || !next || !deletesClaims(after, "whenScaled")) return false;
	return old.end > old.start && (next.start > old.start || next.end < old.end);
}
function deletesClaims(manifest, moment) {
	return builtInKindOf(manifest) === "StatefulSet" && listAt(manifest, ["spec", "volumeClaimTemplates"]).length > 0 && valueAt(manifest, [
		"spec",
		"persistentVolumeClaimRetentionPolicy",
		moment
	]) === "Delete";
}
function ordinalsOf(manifest) {
	const start = asNumber(valueAt(manifest, [
		"spec",
		"ordinals",
		"start"
	]) ?? 0);
	const end = start + asNumber(valueAt(manifest, ["spec", "replicas"]) ?? 1);
	return Number.isNaN(end) ? void 0 : {
		start,
		end
	};
}
function imagesOf$1(pod) {
	return containersOf(pod).filter(({ path, container }) => path.at(-2) === "containers" || container.restartPolicy !== void 0).map(({ container }) => ({ image: container.image }));
}
// src/model/change-queries.ts
const SELECTOR$1 = ["spec", "selector"];
function isUpdate({ scenario }) {
	return scenario.kind === "update" || scenario.kind === "variant";
}
function isWorkload(change) {
	return change.podTemplate !== void 0;
}
function pathsWith({ fields }, effect) {
	return fields.filter((field) => field.certain && field.effect === effect).map(({ path }) => path);
}
function refusalsOf({ refusals }, type) {
	return refusals.filter((violation) => violation.type === type && !violation.uncertain);
}
function selectorEdits(change) {
	if (!change.before || !isWorkload(change)) return [];
	const replacing = pathsWith(change, "replace").filter((path) => startsWith(path, SELECTOR$1));
	return replacing.length > 0 ? replacing : refusalsOf(change, "selector-immutable").map(({ path }) => path);
}
// src/model/disk.ts
const DISK_API_VERSION = "disks.template-guard/v1";
function isMachineDisk(manifest) {
	return isDisk(manifest) && manifest.isMachine === true;
}
function isDisk(manifest) {
	return manifest.apiVersion === DISK_API_VERSION;
}
// src/kube/stray-labels.ts
const LABEL_MAP = /^(?:labels|podLabels|commonLabels|pairs|matchLabels|selector|nodeSelector)$/;
const ANNOTATION_HEADINGS = [
	"annotations",
	"podAnnotations",
	"commonAnnotations"
];
const WELL_KNOWN_KEY = /^(?:app|k8s-app|name|chart|release|heritage|version|component|helm\.sh\/chart|app\.kubernetes\.io\/.+|com\.coder\..+)$/;
const REFERENCE$1 = /\$\{.*\}|\$\(\w+\)/s;
function mayBeStray(path) {
	return LABEL_MAP.test(String(path.at(-2))) && !WELL_KNOWN_KEY.test(String(path.at(-1)));
}
function holdsStrays(entries) {
	return entries.some(([key, text]) => {
		if (text === void 0) return ANNOTATION_HEADINGS.includes(key);
		const literal = text.trim().replace(REFERENCE$1, "");
		return !WELL_KNOWN_KEY.test(key) && (LABEL_TEXT.illegal.test(literal) || literal.length > LABEL_TEXT.longest);
	});
}
// src/kube/printable.ts
const FIELDS$1 = `
  apiVersion apiGroup apiGroups kind namespace namespaces generateName finalizers
  image imageName imagePullPolicy newName newTag digest appVersion kubeVersion chart targetRevision repoURL
  serviceName serviceAccountName storageClass storageClassName ingressClassName runtimeClassName priorityClassName
  schedulerName nodeName volumeName claimName secretName containerName className gatewayClassName controllerName
  volumeAttributesClassName sectionName releaseName targetNamespace namePrefix nameSuffix nameOverride
  fullnameOverride externalName hostname hostnames subdomain topologyKey provisioner
  mountPath subPath subPathExpr devicePath workingDir mountPropagation fieldPath pathType defaultMode fsType
  port containerPort targetPort nodePort hostPort endPort healthCheckNodePort protocol appProtocol
  clusterIP clusterIPs loadBalancerIP loadBalancerClass loadBalancerSourceRanges ipFamilies ipFamilyPolicy cidr
  sessionAffinity externalTrafficPolicy internalTrafficPolicy policyTypes
  replicas replicaCount minReplicas maxReplicas instances minAvailable maxUnavailable maxSurge partition maxSkew
  parallelism completions backoffLimit revisionHistoryLimit successfulJobsHistoryLimit failedJobsHistoryLimit
  averageUtilization averageValue weight priority size sizeLimit medium accessMode accessModes volumeMode
  minReadySeconds progressDeadlineSeconds activeDeadlineSeconds startingDeadlineSeconds ttlSecondsAfterFinished
  terminationGracePeriodSeconds initialDelaySeconds periodSeconds timeoutSeconds tolerationSeconds
  successThreshold failureThreshold schedule timeZone interval retryInterval timeout
  restartPolicy dnsPolicy concurrencyPolicy podManagementPolicy completionMode preemptionPolicy failurePolicy
  reclaimPolicy persistentVolumeReclaimPolicy volumeBindingMode whenDeleted whenScaled whenUnsatisfiable
  terminationMessagePolicy terminationMessagePath runAsUser runAsGroup fsGroup fsGroupChangePolicy supplementalGroups
  verbs resourceNames storedVersions matchLabelKeys labelSelector
`;
const CHILDREN = `
  labels.* matchLabels.* selector.* nodeSelector.* podLabels.* commonLabels.* pairs.* matchLabel.*
  capacity.* hard.* overhead.*
  matchExpressions.key,operator,values matchFields.key,operator,values tolerations.key,operator,value,effect
  metadata.name,namespace,generateName,finalizers containers.name initContainers.name ephemeralContainers.name env.name envFrom.prefix
  volumes.name volumeMounts.name volumeDevices.name ports.name,number imagePullSecrets.name
  configMap.name secret.name configMapRef.name secretRef.name configMapKeyRef.name,key secretKeyRef.name,key
  items.key,path,mode hostPath.path,type nfs.path,server local.path csi.driver,volumeHandle httpGet.path,scheme
  dataSource.name dataSourceRef.name claimRef.name scaleTargetRef.name targetRef.name roleRef.name subjects.name
  service.name,type backendRefs.name parentRefs.name sourceRef.name chartRef.name issuerRef.name dependsOn.name
  rules.host,resources tls.hosts paths.path path.type,value listeners.name ipBlock.except webhooks.name
  capabilities.add,drop seccompProfile.type appArmorProfile.type strategy.type updateStrategy.type
  resource.name metrics.type target.name,type spec.type,version,path,url,group,scope
  names.plural,singular,shortNames,listKind versions.name
  image.repository,registry,tag,pullPolicy images.name ref.tag,branch,semver,commit source.path destination.name
  dependencies.name,version,repository,alias,condition helmCharts.name,version,repo
  secretGenerator.name,behavior,envs,files configMapGenerator.name,behavior,envs,files patches.path
  module.source,version required_providers.* terraform.required_version helm_release.name,version,repository set.name
  coder_agent.os,arch,dir coder_env.name coder_app.slug,display_name coder_parameter.name,display_name,type,form_type
  coder_workspace_preset.name option.name,value validation.min,max,monotonic,error_message
  precondition.error_message postcondition.error_message
`;
const FREE_MAPS = "metadata data stringData binaryData annotations parameters volumeAttributes options env substitute";
const OF_A_SECRET = "apiVersion kind type metadata.name metadata.generateName metadata.namespace";
const RESOURCE = /^(?:cpu|memory|storage|ephemeral-storage|hugepages-.+|.+\/.+|type|#)$/;
const MOST_ITEMS_SHOWN$1 = 20;
const wordsOf$1 = (list) => list.trim().split(/\s+/);
const spelling = (name) => name.toLowerCase().replaceAll("_", "").replace(/s$/, "");
const pairsOf = (entry) => {
	const [parent = "", children = ""] = entry.split(".");
	return children.split(",").map((child) => `${spelling(parent)}.${spelling(child)}`);
};
const fields = new Set(wordsOf$1(FIELDS$1).map(spelling));
const children = new Set(wordsOf$1(CHILDREN).flatMap(pairsOf));
const freeMaps = new Set(wordsOf$1(FREE_MAPS).map(spelling));
const ofASecret = new Set(wordsOf$1(OF_A_SECRET));
function isPrintable(kind, path) {
	const keys = path.filter((step) => typeof step === "string");
	if (kind === "Secret") return ofASecret.has(keys.join("."));
	if (kind === "ConfigMap" && keys.length === 1) return ofASecret.has(keys.join());
	if (keys.at(-1) === "ports") return false;
	const [key = "", parent = ""] = [keys.at(-1), keys.at(-2)].map((name) => name && spelling(name));
	if (/^(?:request|limit)$/.test(parent)) return RESOURCE.test(key);
	if (`${parent}.${key}` === "spec.url" && !/^$|Repository$/.test(kind)) return false;
	if (children.has(`${parent}.${key}`) || children.has(`${parent}.*`)) return true;
	return fields.has(key) && !freeMaps.has(parent);
}
function printableValue(kind, path, value, holder) {
	if (typeof value === "boolean" || value === null) return String(value);
	if (typeof value !== "object") {
		const text = showText(asText(value));
		const isStray = mayBeStray(path) && isObject(holder) && isMixedUp(holder);
		return isPrintable(kind, path) && !isStray ? withoutLogins(ownPart(path, text)) : referencesIn(text);
	}
	const entries = isObject(value) ? entriesOf(value) : [...value.entries()];
	const text = [...entries.slice(0, MOST_ITEMS_SHOWN$1).map(([key, item]) => {
		const shown = printableValue(kind, [...path, key], item, value);
		return typeof key === "string" ? `${printableKey(key, path.at(-1))}: ${shown}` : shown;
	}), ...entries.length > MOST_ITEMS_SHOWN$1 ? ["…"] : []].join(", ");
	return isObject(value) ? `{${text}}` : `[${text}]`;
}
const isMixedUp = memoized((labels) => holdsStrays(entriesOf(labels).flatMap(([key, value]) => {
	if (value === null) return [[key, void 0]];
	return typeof value === "object" ? [] : [[key, showText(asText(value))]];
})));
function ownPart(path, text) {
	const cut = assignedFrom(path, text);
	if (cut !== void 0) return text.slice(0, cut) + "***";
	return path.at(-1) === "schedule" && /^[\w*/,?@ -]*$/.test(text) ? text : text.replace(/(?<=\S\s)\s*\S.*/s, "***");
}
function assignedFrom(path, text) {
	return path.at(-1) === "name" ? /^[\w.-]+=(?=.)/.exec(text)?.[0].length : void 0;
}
function referencesIn(text) {
	return text.split(/(\$\{[\w.]+\})/).map((part, index) => index % 2 === 1 || part === "" ? part : "***").join("");
}
function printableKey(key, parent) {
	if (key.includes("﷐")) return showText(key);
	const isEncoded = /^[A-Za-z\d+/]{32,}$/.test(key) && [
		/[a-z]/,
		/[A-Z]/,
		/\d/
	].every((each) => each.test(key));
	const isStrayLine = /^(?:data|stringData)$/.test(String(parent)) && !/^[\w.-]*$|^[\w./ -]+\.[a-z]+$|^[\w.-]+[:=]/.test(key);
	return isEncoded || isStrayLine ? "***" : key.replace(/(?<=[:=]|\S\s).+/s, "***");
}
function printableSymbol(name) {
	return name.replace(/(?<=^\w+)[:=/%#^,-].*/s, "").replace(/".*"/s, `"***"`);
}
// src/model/naming.ts
function subjectOf({ before, after }) {
	return before ?? after;
}
function shownName(object) {
	const shown = (key) => object.trace(["metadata", key]).shown;
	return shown("name") ?? (shown("generateName") ?? "").concat("*");
}
function shownNamespace(object) {
	return object.trace(["metadata", "namespace"]).shown || void 0;
}
const namerAmong = memoized((changes) => {
	const namespaces = new Map();
	for (const object of changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat())) remembered(namespaces, named$1(object), () => new Set()).add(shownNamespace(object));
	return (object) => {
		const namespace = shownNamespace(object);
		return namespace !== void 0 && (namespaces.get(named$1(object))?.size ?? 0) > 1 ? `${named$1(object)} in ${code(namespace)}` : named$1(object);
	};
});
function shownKind({ manifest }) {
	const kind = showText(kindOf(manifest));
	return /^\w+$/.test(kind) ? kind : code(kind);
}
function named$1(object) {
	return `${shownKind(object)} ${code(shownName(object))}`;
}
function labelOf$1(object) {
	return object.address ?? `${showText(kindOf(object.manifest))}/${shownName(object)}`;
}
function shownValue(object, path) {
	if (!object || typeof valueAt(object.manifest, path) === "object") return void 0;
	const { shown } = object.trace(path);
	return shown === void 0 || shown === "***" ? void 0 : code(shown);
}
function fieldList(paths) {
	return listOf$1([...new Set(paths.map((path) => code(shownPath(path))))], 3);
}
function shownPath(path) {
	return showPath(path.map((step, at) => typeof step === "string" ? printableKey(step, path[at - 1]) : step));
}
function editsTo({ before, after }, paths) {
	const [path = []] = paths;
	if (new Set(paths.map(showPath)).size > 1) return `${fieldList(paths)} change`;
	const [from, to] = [shownValue(before, path), shownValue(after, path)];
	if (from === to || to === void 0) return `${fieldList(paths)} changes`;
	return from === void 0 ? `${fieldList(paths)} is set to ${to}` : `${fieldList(paths)} changes from ${from} to ${to}`;
}
function inputsOf({ before, after }, paths) {
	return new Set([before, after].flatMap((side) => paths.flatMap((path) => [...side?.trace(path).inputs ?? []])));
}
function when({ scenario }, change, paths = []) {
	const inputs = change && scenario.phrases ? inputsOf(change, paths) : void 0;
	const closer = Object.entries(scenario.phrases ?? {}).filter(([input]) => inputs?.has(input));
	const phrase = (closer.length > 0 ? closer.map(([, phrase]) => phrase) : [scenario.phrase]).slice(0, 2).reduce((first, second) => joined$2(first, second, scenario.isCumulative ? "and" : "or"));
	return phrase === "" ? "" : ` ${phrase}`;
}
function unlessStopped({ goesWithStop }) {
	return goesWithStop ? " This needs a start on a running workspace, as Coder's REST API makes; the Update button and `coder update` stop it first." : "";
}
function onceItPlans({ changes }) {
	return changes.some(({ failsPlan }) => failsPlan) ? ", as soon as the plan no longer fails" : "";
}
function joined$2(first, second, conjunction) {
	const [a, b] = [first.split(" "), second.split(" ")];
	const sharedStart = b.findIndex((word, index) => word !== a[index]);
	const sharedEnd = a.toReversed().findIndex((word, index) => word !== b.at(-1 - index));
	return [
		...a.slice(0, a.length - sharedEnd),
		conjunction,
		...b.slice(sharedStart)
	].join(" ");
}
function fieldKey(path) {
	return showPath(path.filter((step) => typeof step === "string"));
}
function printedValues({ change, paths = [] }) {
	const below = (object, path) => {
		const value = valueAt(object.manifest, path);
		if (typeof value !== "object" || value === null) {
			if (!isPrintable(kindOf(object.manifest), path)) return [];
			const isLabel = /^(labels|matchLabels)$/.test(String(path.at(-2)));
			return [{
				text: object.trace(path).shown ?? "",
				labelKey: isLabel ? String(path.at(-1)) : void 0
			}];
		}
		return (Array.isArray(value) ? [...value.keys()] : Object.keys(value)).flatMap((step) => below(object, [...path, step]));
	};
	const parents = new Map(paths.map((path) => [showPath(path.slice(0, -1)), path.slice(0, -1)]));
	return [change?.before, change?.after].flatMap((object) => object ? (parents.size > 0 ? [...parents.values()] : [[]]).flatMap((path) => below(object, path)) : []);
}
// src/apply/coverage.ts
const NO_CRD = "No CRD is at hand";
function coverageOf(changes, api) {
	return noteAbout(changes.flatMap(({ action, after }) => after && action !== "none" ? [after] : []).filter(({ manifest }) => builtInKindOf(manifest) === "" && api.coverage(manifest).schema === "none"), (names) => `${NO_CRD} for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`);
}
function withRuleGaps(plan, api) {
	const gaps = plan.changes.flatMap(({ action, before, after }) => {
		if (!api || !after || action === "none" || action === "rejected") return [];
		return gapOfRules(after, api.coverage(after.manifest, action === "replace" ? void 0 : before?.manifest).unevaluatedRules);
	});
	return gaps.length > 0 ? {
		...plan,
		gaps: [...plan.gaps, ...gaps]
	} : plan;
}
function gapOfRules(object, rules) {
	if (rules.length === 0) return [];
	return [{
		reason: `${named$1(object)} may be refused. Its CRD has rules that cannot be evaluated here: ${listOf$1(rules.map(code))}.`,
		remedy: "Try it with `kubectl apply --dry-run=server`.",
		range: object.location,
		inputs: JSON.stringify(object.manifest),
		mayHideObjects: false
	}];
}
function noteAbout(objects, sentence) {
	const shownName = (object) => object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
	const names = new Set(objects.map((object) => code(`${kindOf(object.manifest)}/${shownName(object)}`)));
	return names.size > 0 ? [sentence(listOf$1([...names], 6))] : [];
}
// src/apply/aftermaths.ts
const AFTERMATHS = [[(manifest) => builtInKindOf(manifest) === "StatefulSet" && hasClaims(manifest), (names) => `The claims of ${names} stay behind. A StatefulSet of another name starts with empty ones.`], [(manifest) => builtInKindOf(manifest) === "PersistentVolumeClaim", (names) => `The data of ${names} stays on its \`Retain\` volume, which no new claim can bind until its \`claimRef\` is cleared.`]];
function aftermathsOf(changes) {
	const deleted = changes.flatMap(({ action, before, destroysData }) => before && action === "delete" && !destroysData ? [before] : []);
	return AFTERMATHS.flatMap(([applies, sentence]) => noteAbout(deleted.filter(({ manifest }) => applies(manifest)), sentence));
}
// src/kube/selecting/pods.ts
function podsOf(manifest, template = podTemplatePath(manifest)) {
	const controller = controllerOf(manifest);
	if (!controller) return template && {
		template,
		labels: labelsAt(manifest, template)
	};
	const { reserved = [], copied = [] } = controller;
	const written = Object.entries(template ? labelsAt(manifest, template) : {});
	return {
		template,
		labels: Object.fromEntries([
			...written.filter(([key]) => !reserved.some((prefix) => key.startsWith(prefix))),
			...Object.entries(labelsAt(manifest, [])).filter(([key]) => copied.includes(key)),
			...Object.entries(controllerLabels(manifest, nameOf$1(manifest)))
		])
	};
}
function podLabels(manifest, template = podTemplatePath(manifest)) {
	return podsOf(manifest, template)?.labels;
}
function serviceOf(manifest) {
	const { service } = controllerOf(manifest) ?? {};
	if (!service || service !== "always" && valueAt(manifest, service) !== true) return void 0;
	const [name, namespace] = [nameOf$1(manifest), namespaceOf(manifest)];
	const labels = controllerLabels(manifest, name);
	return {
		apiVersion: "v1",
		kind: "Service",
		metadata: {
			name,
			namespace,
			labels
		},
		spec: { selector: labels }
	};
}
function controllerLabels(manifest, name, isKnown = !isSymbolic(name)) {
	const fill = (part) => {
		if (part === "{name}") return name;
		if (part === "{any}") return symbol("…");
		return isKnown ? nameHash(name) : symbol(`hash(${name})`);
	};
	const patterns = Object.entries(controllerOf(manifest)?.labels ?? {});
	return Object.fromEntries(patterns.map(([key, pattern]) => [key, pattern.replace(/\{\w+\}/g, fill)]));
}
function nameHash(name) {
	return (Buffer.from(name).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 0x811c9dc5) >>> 0).toString(16).padStart(8, "0");
}
function labelsAt(manifest, place, map = "labels") {
	const path = [
		...place,
		"metadata",
		map
	];
	const hidden = path.map((_, index) => valueAt(manifest, path.slice(0, index + 1))).find(isSymbolic);
	if (typeof hidden === "string") return { [hidden]: hidden };
	return Object.fromEntries(entriesOf(objectAt(manifest, path)).flatMap(([key, value]) => isAbsent(value) ? [] : [[key, asText(value)]]));
}
// src/kube/reference-targets.ts
const DATA_FIELDS = [
	"data",
	"stringData",
	"binaryData"
];
function mayName(source, reference, target) {
	if ((reference.purpose === "scaling" ? kindOf(target) : builtInKindOf(target)) !== reference.kind || compareText(reference.name, nameOf$1(target)) === "different") return false;
	return mayShareNamespace(reference.namespace ?? namespaceOf(source), namespaceOf(target));
}
function maySelect(service, target, template) {
	const matchLabels = objectAt(service, ["spec", "selector"]);
	if (isEmpty(matchLabels) || !mayShareNamespace(namespaceOf(service), namespaceOf(target))) return false;
	return matchesSelector({ matchLabels }, podLabels(target, template) ?? {}) !== false;
}
function keysOf$3(manifest) {
	const maps = DATA_FIELDS.map((name) => field(manifest, name));
	return maps.some(isOpen) ? void 0 : maps.flatMap(entriesOf).map(([key]) => key);
}
function portsOf(manifest, template) {
	if (valueAt(manifest, ["spec", "type"]) === "ExternalName") return void 0;
	const lists = template ? containersOf(manifest, template).map(({ container }) => container.ports) : [valueAt(manifest, ["spec", "ports"])];
	const ports = lists.flatMap((list) => listAt(list, []));
	if (lists.length === 0 || [...lists, ...ports].some(isOpen)) return void 0;
	return ports.flatMap((port) => [field(port, "name"), field(port, template ? "containerPort" : "port")]).flatMap((value) => isAbsent(value) ? [] : asText(value));
}
function mayShareNamespace(own, other) {
	return own === void 0 || other === void 0 || compareText(own, other) !== "different";
}
// src/kube/references.ts
const POD = {
	from: "pod",
	purpose: "pods"
};
const CONTAINER = {
	from: "container",
	purpose: "pods"
};
const ROUTE = {
	purpose: "traffic",
	to: "Service",
	ports: ["port"]
};
const INGRESS = {
	...ROUTE,
	from: ["networking.k8s.io", "Ingress"],
	ports: ["port.number", "port.name"]
};
const SCALER = {
	purpose: "scaling",
	to: "Deployment"
};
const TRAEFIK = [
	"IngressRoute",
	"IngressRouteTCP",
	"IngressRouteUDP"
];
const GATEWAY = [
	"HTTPRoute",
	"GRPCRoute",
	"TLSRoute",
	"TCPRoute",
	"UDPRoute"
];
const WEBHOOKS = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];
const SITES = [
	{
		...POD,
		at: "volumes.*.persistentVolumeClaim",
		to: "PersistentVolumeClaim",
		name: "claimName"
	},
	{
		...POD,
		at: "volumes.*.secret",
		to: "Secret",
		name: "secretName"
	},
	{
		...POD,
		at: "volumes.*.configMap",
		to: "ConfigMap"
	},
	{
		...POD,
		at: "volumes.*.projected.sources.*.secret",
		to: "Secret"
	},
	{
		...POD,
		at: "volumes.*.projected.sources.*.configMap",
		to: "ConfigMap"
	},
	{
		...POD,
		at: "imagePullSecrets.*",
		to: "Secret"
	},
	{
		...POD,
		at: "",
		to: "ServiceAccount",
		name: "serviceAccountName"
	},
	{
		...CONTAINER,
		at: "env.*.valueFrom.secretKeyRef",
		to: "Secret"
	},
	{
		...CONTAINER,
		at: "env.*.valueFrom.configMapKeyRef",
		to: "ConfigMap"
	},
	{
		...CONTAINER,
		at: "envFrom.*.secretRef",
		to: "Secret"
	},
	{
		...CONTAINER,
		at: "envFrom.*.configMapRef",
		to: "ConfigMap"
	},
	{
		...INGRESS,
		at: "spec.rules.*.http.paths.*.backend.service"
	},
	{
		...INGRESS,
		at: "spec.defaultBackend.service"
	},
	{
		...INGRESS,
		at: "spec.rules.*.http.paths.*.backend",
		name: "serviceName",
		ports: ["servicePort"]
	},
	{
		...ROUTE,
		from: ["gateway.networking.k8s.io", ...GATEWAY],
		at: "spec.rules.*.backendRefs.*"
	},
	{
		...ROUTE,
		from: ["traefik.io", ...TRAEFIK],
		at: "spec.routes.*.services.*"
	},
	{
		...ROUTE,
		from: ["traefik.containo.us", ...TRAEFIK],
		at: "spec.routes.*.services.*"
	},
	{
		...ROUTE,
		from: ["projectcontour.io", "HTTPProxy"],
		at: "spec.routes.*.services.*"
	},
	{
		...ROUTE,
		from: ["route.openshift.io", "Route"],
		at: "spec.to"
	},
	{
		...ROUTE,
		from: ["admissionregistration.k8s.io", ...WEBHOOKS],
		at: "webhooks.*.clientConfig.service"
	},
	{
		...ROUTE,
		from: ["apiregistration.k8s.io", "APIService"],
		at: "spec.service"
	},
	{
		...SCALER,
		from: ["autoscaling", "HorizontalPodAutoscaler"],
		at: "spec.scaleTargetRef"
	},
	{
		...SCALER,
		from: ["keda.sh", "ScaledObject"],
		at: "spec.scaleTargetRef"
	},
	{
		...SCALER,
		from: ["autoscaling.k8s.io", "VerticalPodAutoscaler"],
		at: "spec.targetRef"
	},
	{
		from: ["apps", "StatefulSet"],
		purpose: "names",
		at: "spec",
		to: "Service",
		name: "serviceName"
	},
	{
		from: ["", "Service"],
		purpose: "endpoints",
		at: "spec.ports.*",
		to: "",
		ports: ["targetPort", "port"]
	}
];
function referencesOf(manifest, template = podTemplatePath(manifest)) {
	const [root, group, kind] = [
		rootOf(manifest),
		groupOf(manifest),
		kindOf(manifest)
	];
	const parts = {
		pod: template ? placesAt(root, ...template, "spec") : [],
		container: containersOf(manifest, template).map(({ path, container }) => ({
			path,
			value: container
		}))
	};
	return SITES.flatMap((site) => {
		const { from, at } = site;
		return (typeof from === "string" ? parts[from] : from[0] === group && from.includes(kind, 1) ? [root] : []).flatMap((owner) => placesAt(owner, ...stepsOf(at))).flatMap((place) => referenceAt(place, site));
	});
}
function referenceAt(place, { purpose, to, name: nameField = "name", ports = [] }) {
	const { value, path } = place;
	const name = to === "" ? "" : stringAt(value, [nameField]);
	if (name === void 0 || name === "" && to !== "") return [];
	const port = ports.map(stepsOf).find((steps) => isPort(valueAt(value, steps)));
	const keys = [place, ...placesAt(place, "items", "*")].flatMap((each) => stringAt(each.value, ["key"]) ?? []);
	return [{
		purpose,
		kind: stringAt(value, ["kind"]) || to,
		name,
		namespace: stringAt(value, ["namespace"]) || void 0,
		keys,
		port: port && {
			value: String(valueAt(value, port)),
			path: [...path, ...port]
		},
		optional: Boolean(value.optional || value.group) || value.weight === 0,
		path: [...path, ...to === "" ? port ?? [] : [nameField]]
	}];
}
function isPort(value) {
	return (typeof value === "number" || typeof value === "string") && Boolean(value);
}
function stepsOf(dotted) {
	return dotted === "" ? [] : dotted.split(".");
}
// src/kube/identity.ts
function clusterIdentity(manifest) {
	const namespace = isClusterScoped(manifest) ? "" : namespaceOf(manifest) ?? "default";
	return identityOf$3(JSON.stringify([
		groupOf(manifest),
		kindOf(manifest),
		namespace,
		nameOf$1(manifest)
	]));
}
// src/apply/sides.ts
function intended({ before, after, destroys, action, fields }) {
	if (!after) return destroys ? void 0 : before;
	return action === "none" && fields.length > 0 && after.address === void 0 ? before : after;
}
function heirOf(change, changes) {
	return remembered(heirs, change, () => heirsOf(change, changes))[0];
}
const heirs = new WeakMap();
function heirsOf({ before, podTemplate }, changes) {
	if (!before) return [];
	const created = changes.filter((other) => !other.before && other.after && other.podTemplate);
	const images = imagesOf(before.manifest, podTemplate);
	const likeness = ({ after, podTemplate: template }) => {
		const manifest = after?.manifest ?? {};
		if (clusterIdentity(manifest) === clusterIdentity(before.manifest)) return 8;
		const isNamesake = compareText(nameOf$1(manifest), nameOf$1(before.manifest)) === "same";
		const runsSame = imagesOf(manifest, template)[0] === images[0];
		if (!isNamesake && !runsSame) return 0;
		return Number(isNamesake) * 2 + Number(runsSame) * 2 + Number(manifest.kind === before.manifest.kind);
	};
	return created.map((other) => ({
		other,
		score: likeness(other)
	})).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ other }) => other);
}
const claimIndex = memoized((changes) => {
	const claims = changes.filter(({ before, after }) => isClaim$1((before ?? after)?.manifest));
	const byName = (side) => groupBy(claims, (change) => identityOf$3(nameOf$1(change[side]?.manifest ?? {})));
	return {
		before: byName("before"),
		after: byName("after")
	};
});
function claimNamed(name, workload, changes, side) {
	const own = namespaceOf(workload);
	return claimIndex(changes)[side].get(identityOf$3(name))?.find((change) => {
		const other = namespaceOf(change[side]?.manifest ?? {});
		return own === void 0 || other === void 0 || compareText(own, other) !== "different";
	});
}
function isClaim$1(manifest = {}) {
	return builtInKindOf(manifest) === "PersistentVolumeClaim";
}
function imagesOf(manifest, template) {
	return containersOf(manifest, template).map(({ container }) => asText(container.image).replace(/^.*\//, "").replace(/[:@].*/, ""));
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
	return sources.flatMap((source) => referencesOf(source.object.manifest, source.podTemplate).flatMap((reference) => {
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
	return builtInKindOf(manifest) === "" && !INERT.test(kindOf(manifest));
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
	const isSlip = resolved !== void 0 || resembles(reference.name, nameOf$1(former.object.manifest));
	return {
		target: former,
		isDoubtful: sides.hidesTargets || !isSlip || isMinor(source, reference, void 0, former)
	};
}
function formerTarget(source, reference, before) {
	const object = source.change?.before;
	if (!object || reference.purpose === "pods") return void 0;
	const earlier = referencesOf(object.manifest, source.podTemplate);
	const isAlike = (a, b) => a.kind === b.kind && a.name === b.name && a.namespace === b.namespace && a.port?.value === b.port?.value;
	const was = earlier.find(({ path }) => showPath(path.slice(0, -1)) === showPath(reference.path.slice(0, -1)));
	const isAdded = was && referencesOf(source.object.manifest, source.podTemplate).some((each) => isAlike(each, was)) && earlier.length < referencesOf(source.object.manifest, source.podTemplate).length;
	if (!was || isAdded || earlier.some((each) => isAlike(each, reference))) return void 0;
	return before.nearest({
		...source,
		object
	}, was).find((target) => hasPort(target, was));
}
function missingKeys(source, reference, now, old) {
	const [target] = now.filter(({ home }) => !home);
	const [keys, oldKeys] = [target, old[0]].map((entry) => entry && keysOf$3(entry.object.manifest));
	if (!target || !keys || keys.length === 0 && !oldKeys?.length) return void 0;
	const missing = reference.keys.filter((key) => !keys.includes(key) && !isOpen(key) && (!source.home || oldKeys?.includes(key)));
	return missing.length > 0 ? {
		target,
		missing,
		isDoubtful: false
	} : void 0;
}
function hasPort({ object, podTemplate }, { port }) {
	const ports = port && portsOf(object.manifest, podTemplate);
	return !port || !ports || ports.some((each) => compareText(each, port.value) !== "different");
}
function onlyUndeclared({ purpose, port }, now, former) {
	if (purpose !== "endpoints" || !isNumber(port?.value)) return false;
	const [old = [], next = []] = [former, now].map(({ object, podTemplate }) => portsOf(object.manifest, podTemplate));
	return next.filter(isNumber).every((each) => old.includes(each));
}
function isNumber(port = "") {
	return /^\d+$/.test(port);
}
function isMinor(source, { purpose, port }, now, former) {
	if (purpose === "names") return valueAt(former.object.manifest, ["spec", "clusterIP"]) !== "None";
	if (purpose === "scaling") return former.change?.destroys === true && former.change.successor === void 0;
	if (purpose !== "endpoints" || !now) return false;
	if (isNumber(port?.value)) return true;
	const amountIn = ({ object, podTemplate }) => portsOf(object.manifest, podTemplate)?.length ?? 0;
	return referencesOf(source.object.manifest).some((other) => hasPort(now, other)) && amountIn(now) < amountIn(former);
}
function resembles(name, old) {
	return name.startsWith(old) || old.startsWith(name) || didYouMean(name, [old]) !== "";
}
function sharesNamespace(source, reference, target) {
	const namespace = reference.namespace ?? namespaceOf(source.object.manifest);
	return namespace !== void 0 && isSame(namespace, namespaceOf(target.object.manifest));
}
function partyOf({ object, home }) {
	return {
		object,
		elsewhere: home?.label
	};
}
function labelTexts(labels) {
	return entriesOf(labels).map(([key, value]) => `${key}=${asText(value)}`);
}
var Targets = class {
	#byKind;
	#byName;
	#unnamed;
	#byLabel = new Map();
	#workloads;
	#ownPath;
	constructor(entries, ownPath) {
		this.#byKind = groupBy(entries, ({ object }) => kindOf(object.manifest));
		this.#byName = groupBy(entries, ({ object }) => nameOf$1(object.manifest));
		this.#unnamed = entries.filter(({ object }) => isSymbolic(nameOf$1(object.manifest)));
		this.#workloads = entries.filter(({ podTemplate }) => podTemplate);
		this.#ownPath = ownPath;
		for (const entry of this.#workloads) {
			const labels = labelTexts(podLabels(entry.object.manifest, entry.podTemplate));
			for (const label of labels.some(isSymbolic) ? [""] : labels) remembered(this.#byLabel, label, () => []).push(entry);
		}
	}
	all({ object: { manifest } }, reference) {
		const { purpose, kind, name } = reference;
		if (purpose === "endpoints") {
			const [fewest] = labelTexts(objectAt(manifest, ["spec", "selector"])).filter((label) => !isSymbolic(label)).map((label) => this.#byLabel.get(label) ?? []).sort((a, b) => a.length - b.length);
			return (fewest ? [...fewest, ...this.#byLabel.get("") ?? []] : this.#workloads).filter(({ object, podTemplate = [] }) => maySelect(manifest, object.manifest, podTemplate));
		}
		return ((isSymbolic(name) ? this.#byKind.get(kind) : [...this.#byName.get(name) ?? [], ...this.#unnamed]) ?? []).filter(({ object }) => mayName(manifest, reference, object.manifest));
	}
	hasMakerOf(name) {
		return [...this.#byKind].flatMap(([kind, entries]) => /.Secret$|^Certificate$/.test(kind) ? entries : []).some(({ object: { manifest } }) => [
			nameOf$1(manifest),
			valueAt(manifest, [
				"spec",
				"target",
				"name"
			]),
			valueAt(manifest, ["spec", "secretName"])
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
	const [group, kind] = [groupOf(manifest), kindOf(manifest)];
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
	const kind = builtInKindOf(manifest);
	if (kind === "CustomResourceDefinition") return {
		type: "resources",
		kind: stringAt(manifest, [
			"spec",
			"names",
			"kind"
		]) ?? nameOf$1(manifest),
		isFixture: isFixture(directory)
	};
	if (kind === "Namespace") return namespaceCascade(manifest, changes, facts, directory);
	const data = dataOwnedBy(manifest);
	if (data) return {
		type: "owner",
		data
	};
	if (namespaceOf(manifest) === "kube-system" && action === "delete" && !isCarriedOn(manifest, successor?.manifest)) return { type: "system" };
	const isDeployers = facts.deployerGroups?.includes(groupOf(manifest));
	return kind === "" && !isDeployers && MENTIONS_STORAGE.test(asText(manifest.spec)) ? {
		type: "owner",
		data: void 0
	} : void 0;
}
function namespaceCascade(namespace, changes, facts, directory) {
	const name = nameOf$1(namespace);
	const isInside = (manifest) => compareText(namespaceOf(manifest) ?? "", name) === "same";
	const contents = changes.flatMap((change) => {
		const object = intended(change);
		return object && change.before && !change.destroys && isInside(object.manifest) ? [object] : [];
	});
	const keyOf = (manifest) => `${kindOf(manifest)} ${nameOf$1(manifest)}`;
	const own = new Set(changes.flatMap(({ before }) => before ? keyOf(before.manifest) : []));
	const others = facts.objectsIn(name, directory).filter(({ manifest }) => !own.has(keyOf(manifest)));
	return {
		type: "namespace",
		contents,
		files: [...new Set(others.map(({ file }) => file))]
	};
}
function isCarriedOn(manifest, next) {
	const stemOf = (each) => clusterIdentity(each).replace(/-[a-z\d]{10}"/, "\"");
	return next !== void 0 && stemOf(manifest) === stemOf(next);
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
	const { factsIn } = await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9982)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9982));
	return {
		...factsIn(head),
		earlier: factsIn(base)
	};
}
function withOwnObjects(facts, objects) {
	const own = (kind, name) => objects.find(({ manifest }) => builtInKindOf(manifest) === kind && nameOf$1(manifest) === name)?.manifest;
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
	const namesStorage = (claim) => ["storageClassName", "volumeName"].some((key) => valueAt(claim, ["spec", key]));
	return builtInKindOf(manifest) === "Namespace" || claimsOf(manifest).some(namesStorage);
}
function isRetained(claim, facts) {
	const named = (key) => stringAt(claim, ["spec", key]) ?? "";
	const volume = named("volumeName") ? facts.volume(named("volumeName")) : void 0;
	if (volume) return (stringAt(volume, ["spec", "persistentVolumeReclaimPolicy"]) ?? "Retain") === "Retain";
	const classes = named("storageClassName") && !named("volumeName") ? facts.storageClasses(named("storageClassName")) : [];
	return classes.length > 0 && classes.every(({ reclaimPolicy }) => reclaimPolicy === "Retain");
}
function isExpandable(claim, facts) {
	const name = stringAt(claim, ["spec", "storageClassName"]);
	const classes = name ? facts.storageClasses(name) : [];
	return classes.length > 0 && classes.every(({ allowVolumeExpansion }) => allowVolumeExpansion === true);
}
// src/kube/mounts.ts
function lastingContainers(manifest, template) {
	const listed = (list) => placesAt(rootOf(manifest), ...template, "spec", list, "*");
	return [...listed("containers"), ...listed("initContainers").filter(({ value }) => value.restartPolicy === "Always")];
}
function mountsOf(manifest, template) {
	const volumes = volumesOf(manifest, template);
	return lastingContainers(manifest, template).flatMap((container) => ["volumeMounts", "volumeDevices"].flatMap((list) => placesAt(container, list, "*")).map(({ path, value }) => {
		const name = asText(value.name);
		return {
			container,
			path,
			at: cleaned(`/${asText(value.mountPath ?? value.devicePath ?? "")}`),
			subPath: cleaned(asText(value.subPath || value.subPathExpr || "")),
			volume: void 0,
			...volumes.find((volume) => compareText(volume.name, name) === "same")?.source
		};
	}));
}
function hidesMounts(manifest, template) {
	const spec = [...template, "spec"];
	const lists = [
		...["containers", "volumes"].map((list) => valueAt(manifest, [...spec, list])),
		valueAt(manifest, ["spec", "volumeClaimTemplates"]),
		...lastingContainers(manifest, template).map(({ value }) => value.volumeMounts)
	];
	const isHidden = (list) => Array.isArray(list) ? list.some((item) => isOpen(item) || isSymbolic(stringAt(item, ["name"]))) : isOpen(list);
	return isOpen(valueAt(manifest, spec)) || lists.some(isHidden);
}
function showsSameFiles(old, next) {
	if (next.subPath !== old.subPath && isWithin(old.subPath, next.subPath)) return compareText(cleaned(`${next.at}/${old.subPath.slice(next.subPath.length)}`), old.at);
	return combine([compareText(old.at, next.at), compareText(old.subPath, next.subPath)]);
}
function isWithin(subPath, outer) {
	return outer === "" || subPath === outer || subPath.startsWith(`${outer}/`);
}
function volumesOf(manifest, template) {
	const firstPod = `${nameOf$1(manifest)}-${asText(valueAt(manifest, [
		"spec",
		"ordinals",
		"start"
	]) ?? 0)}`;
	const templates = placesAt(rootOf(manifest), "spec", "volumeClaimTemplates", "*").map((volume) => {
		const name = nameOf$1(volume.value);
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
	const volumes = placesAt(rootOf(manifest), ...template, "spec", "volumes", "*").map((volume) => {
		const field = ["persistentVolumeClaim", "claimName"];
		const name = stringAt(volume.value, field);
		const claim = name ? {
			name,
			path: [...volume.path, ...field],
			isTemplate: false
		} : void 0;
		return {
			name: asText(volume.value.name),
			source: {
				volume,
				claim
			}
		};
	});
	return [...templates, ...volumes];
}
function cleaned(path) {
	const normal = node_path__WEBPACK_IMPORTED_MODULE_4__.posix.normalize(path).replace(/(?<=.)\/$/, "");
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
		const occupant = next.mounts.find((mount) => isOwn(mount) && compareText(mount.at, was.at) === "same");
		if (inPod.length === 0) return this.#lost(old, was, next, occupant);
		if (own.length === 0) {
			if (!isSamePlace(was.container, lastingContainers(old.object.manifest, old.template)[0]) || !container) return void 0;
			return {
				type: occupant ? "swapped" : "unmounted",
				now: occupant
			};
		}
		const likeness = own.map((now) => combine([this.#compareClaims(old, was, next, now), showsSameFiles(was, now)]));
		if (likeness.includes("same")) return void 0;
		const siblings = this.#mountsIn(old, old, was).filter((mount) => isSamePlace(mount.container, was.container));
		const added = own.filter((now) => !siblings.some((each) => showsSameFiles(each, now) === "same"));
		const now = own[likeness.indexOf("unknown")] ?? own.find((mount) => mount === occupant) ?? added[0];
		if (!now) return {
			type: occupant ? "swapped" : "unmounted",
			now: occupant,
			excuse: "other-mounts"
		};
		const isElsewhere = compareText(was.at, now.at) !== "same";
		const type = isElsewhere ? "moved" : compareText(was.subPath, now.subPath) === "same" ? "swapped" : "sub-path";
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
		const namesake = next.mounts.find(({ claim }) => compareText(claim?.name ?? "", was.claim?.name ?? "") === "same");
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
		const [a, b] = [old, next].map(({ object }) => namespaceOf(object.manifest));
		const namespaces = compareText(a ?? "default", b ?? "default");
		const isOpen = this.#plan.applier !== "terraform" && (a === void 0 || b === void 0);
		return combine([compareText(was.claim.name, now.claim.name), isOpen && namespaces !== "same" ? "unknown" : namespaces]);
	}
	#isConfigured(path) {
		const mentions = (manifest = {}) => builtInKindOf(manifest) === "ConfigMap" && asText(manifest.data).includes(path);
		return this.#plan.changes.some(({ before, after }) => mentions(after?.manifest) && !mentions(before?.manifest));
	}
};
function counterpartOf(container, old, next) {
	const [before = [], after = []] = [old, next].map(({ object, template }) => lastingContainers(object.manifest, template));
	const isNamesake = (a, b) => compareText(asText(a.value.name), asText(b.value.name)) === "same";
	const inPlace = after[before.findIndex((each) => isSamePlace(each, container))];
	const isNew = inPlace && !before.some((each) => isNamesake(each, inPlace));
	return after.find((each) => isNamesake(each, container)) ?? (isNew ? inPlace : void 0);
}
function isSamePlace(a, b) {
	return a.path.join() === b?.path.join();
}
function isSetUpAnew(was, now, workload) {
	return SETUP.flatMap((key) => differencesAt([...now.container.path, key], field(was.container.value, key), field(now.container.value, key))).some(({ path }) => !workload.trace(path).inputs.has("build"));
}
function isOneOff({ object }) {
	return /^(Cron)?Job$/.test(builtInKindOf(object.manifest));
}
// src/apply/duplicates.ts
const VARIANT_NAME = /(^|[-_.])(dev|test|stag(e|ing)|prod(uction)?|local|example|sample|patch|ha|old|new|v\d+)([-_.]|$)/i;
function withDuplicates(plan, { renderer, name }) {
	const defined = plan.changes.filter(({ after, condition, collision }) => after && nameOf$1(after.manifest) !== "" && !condition && !collision);
	const objects = defined.flatMap(({ after }) => after ?? []);
	const groups = [...groupBy(objects, ({ manifest }) => clusterIdentity(manifest)).values()].filter((group) => group.length > 1);
	const rivals = new Map(groups.flatMap((group) => {
		const isOld = (object) => isUnedited(defined.find(({ after }) => after === object));
		const [first, ...rest] = group.toSorted((a, b) => Number(isOld(b)) - Number(isOld(a)));
		return rest.flatMap((object) => first && !isSame(first.manifest, object.manifest) ? [[object, first]] : []);
	}));
	if (rivals.size === 0) return plan.changes;
	const isPlainFolder = renderer === "yaml" && name === void 0;
	return plan.changes.map((operation) => {
		const { after } = operation;
		const rival = after && rivals.get(after);
		if (!after || !rival) return operation;
		const isAlternative = isPlainFolder && mayBeAlternatives([after, rival], objects, groups);
		const collision = {
			headline: `${named$1(after)} has two different definitions${when(plan)}.`,
			detail: `The other one is in ${code(fileOf(rival))}. Whichever is applied last wins, if the tool does not refuse both.`,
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
	return new Set([...repeated].map(fileOf)).size > 2 || files.some((file) => VARIANT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_4__.posix.basename(file)) || isWholeCopy(file));
}
function isUnedited(operation) {
	return operation?.action === "none";
}
function fileOf({ location }) {
	return location.file.path;
}
// src/apply/rollouts.ts
const REPLICAS$1 = ["spec", "replicas"];
const SCALABLE = /^(Deployment|StatefulSet|ReplicaSet|ReplicationController)$/;
const LATE_BINDING = /^(local-path|(standard|premium)-rwo|gp2|managed-csi(-premium)?)$/;
const NODE_LOCAL = /local|host-?path|topolvm|lvm|no-provisioner/i;
const HARMLESS_KEY = /\.(crt|key|pem)$|cert|htpasswd|^auth$/i;
function scaleDownOf({ before, after, write }, podTemplate) {
	const isBuiltIn = SCALABLE.test(builtInKindOf(after?.manifest ?? {}));
	if (!write || !before || !after || !podTemplate) return void 0;
	const [from = 0, to = 0] = [write.live, write.stored].map((manifest) => asNumber(valueAt(manifest, REPLICAS$1) ?? (isBuiltIn ? 1 : null)));
	return to < from ? {
		from,
		to,
		isUnset: isAbsent(valueAt(after.manifest, REPLICAS$1))
	} : void 0;
}
function hazardsOf(change, plan, facts) {
	const { after, action } = change;
	if (!after || action === "rejected") return [];
	if (builtInKindOf(after.manifest) === "Secret") return randomSecret(after, plan.changes);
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
		const modes = listAt(claim?.manifest, ["spec", "accessModes"]);
		const isForOnePod = modes.includes("ReadWriteOncePod");
		const isForOneNode = modes.length === 1 && modes[0] === "ReadWriteOnce";
		if (!claim || !(isForOnePod || isForOneNode)) return [];
		const staysOnNode = isPinned(objectAt(manifest, [...template, "spec"])) || isNodeLocal(claim.manifest, facts);
		return isForOnePod || !staysOnNode ? [{
			type,
			claim,
			isForOnePod
		}] : [];
	});
}
function overlapOf(manifest, autoscaler) {
	const kind = builtInKindOf(manifest);
	if (!SCALABLE.test(kind)) return void 0;
	const replicas = mostPods(manifest, autoscaler);
	if (replicas > 1) return "replicas";
	const { type = "RollingUpdate", rollingUpdate } = objectAt(manifest, ["spec", "strategy"]);
	if (kind !== "Deployment" || replicas !== 1 || type !== "RollingUpdate") return void 0;
	const share = (key) => shareOfOne(valueAt(rollingUpdate, [key]) ?? "25%");
	return share("maxSurge") > 0 && share("maxUnavailable") < 1 ? "surge" : void 0;
}
function mostPods(workload, autoscaler) {
	return asNumber(valueAt(autoscaler, ["spec", "maxReplicas"]) ?? valueAt(autoscaler, ["spec", "maxReplicaCount"]) ?? valueAt(workload, REPLICAS$1) ?? 1);
}
function shareOfOne(amount) {
	const text = asText(amount);
	return text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
}
function isPinned({ nodeName, nodeSelector, affinity }) {
	const required = (kind) => valueAt(affinity, [kind, "requiredDuringSchedulingIgnoredDuringExecution"]);
	const placement = asText([
		nodeSelector ?? null,
		required("nodeAffinity") ?? null,
		required("podAffinity") ?? null
	]);
	return !isEmpty(nodeName) || placement.includes("kubernetes.io/hostname");
}
function isNodeLocal(claim, facts) {
	const { hostPath, local, nfs } = objectAt(facts.volume(stringAt(claim, ["spec", "volumeName"]) ?? ""), ["spec"]);
	const name = stringAt(claim, ["spec", "storageClassName"]) ?? "";
	const marks = [name, ...facts.storageClasses(name).map(({ provisioner }) => asText(provisioner))];
	return Boolean(hostPath ?? local ?? nfs) || marks.some((mark) => NODE_LOCAL.test(mark) || /nfs/i.test(mark));
}
const autoscalersIn = memoized((changes) => changes.filter(({ before, after }) => /^(HorizontalPodAutoscaler|ScaledObject)$/.test(kindOf((before ?? after)?.manifest ?? {}))));
function autoscalerOf(workload, side, changes) {
	return autoscalersIn(changes).flatMap((change) => change[side] ?? []).find(({ manifest }) => referencesOf(manifest).some((reference) => mayName(manifest, reference, workload)));
}
function fightsAutoscaler({ before, after }, changes) {
	if (!before || !after) return [];
	const autoscaler = isAbsent(valueAt(before.manifest, REPLICAS$1)) && !isAbsent(valueAt(after.manifest, REPLICAS$1)) && autoscalerOf(before.manifest, "before", changes) && autoscalerOf(after.manifest, "after", changes);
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
	const name = stringAt(claim, ["spec", "storageClassName"]);
	if (!name || valueAt(claim, ["spec", "volumeName"])) return [];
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
	return DATA_FIELDS.flatMap((map) => Object.keys(objectAt(secret.manifest, [map])).map((key) => [map, key])).filter((path) => !HARMLESS_KEY.test(path[1] ?? "") && isRandom(path)).flatMap((path) => {
		const workload = changes.find(({ after, podTemplate }) => {
			if (!after || !podTemplate || !mountsOf(after.manifest, podTemplate).some(({ claim }) => claim)) return false;
			return referencesOf(after.manifest, podTemplate).some((reference) => mayName(after.manifest, reference, secret.manifest) && (reference.keys.length === 0 || reference.keys.includes(path[1] ?? "")));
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
	const complete = memoized((plan) => completed(plan, planned.deployment, facts, podTemplates));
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
	if (builtInKindOf(manifest) !== "Namespace") return isDisk(manifest) || destroysDataOnDelete(manifest);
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
		isUpdate: isUpdate(plan)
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
	const detached = byChange(isUpdate(plan) ? detachmentsIn$1(alone, ended) : []);
	const changes = alone.changes.map((change) => ({
		...change,
		detachments: detached(change),
		cascade: cascadeOf(change, alone.changes, facts.after, deployment.path),
		hazards: plan.scenario.kind === "stop" ? [] : hazardsOf(change, alone, facts.after)
	}));
	return isUpdate(plan) ? withBrokenReferences({
		...plan,
		changes
	}, deployment.path) : {
		...plan,
		changes
	};
}
function byChange(found) {
	const groups = groupBy(found, ([change]) => change);
	return (change) => groups.get(change)?.map(([, effect]) => effect) ?? [];
}
function effectsOf(operation, around) {
	const { before, after, destroys, write } = operation;
	const podTemplate = podTemplatePath((after ?? before)?.manifest ?? {}, around.podTemplates);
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
		restartsPods: write !== void 0 && restartsPods(write.live, write.stored),
		destroysData: write !== void 0 && destroysDataOnScale(write.live, write.stored),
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
	if (builtInKindOf(manifest) !== "Namespace") return claimsOf(manifest);
	const isInside = (other) => compareText(namespaceOf(other) ?? "", nameOf$1(manifest)) === "same";
	return neighbours.flatMap((other) => hasClaims(other.manifest) && isInside(other.manifest) ? claimsOf(other.manifest) : []);
}
// src/apply/reference-clues.ts
const WORKLOAD = /target_?ref|deployment|stateful_?set/i;
const MENTIONS = new Map([
	["Service", /service|backend/i],
	["Secret", /secret/i],
	["ConfigMap", /config_?map/i],
	["PersistentVolumeClaim", /claim/i],
	["ServiceAccount", /service_?account/i]
]);
function cluesIn({ changes }) {
	const edited = changes.filter(({ action, before }) => before && action !== "none");
	const remaining = changes.flatMap((change) => intended(change) ?? []).map(({ manifest }) => manifest);
	return edited.flatMap((change) => [...takenAway(change), ...redirected(change, remaining)]);
}
function takenAway(change) {
	const { before, podTemplate } = change;
	const [old = {}, next] = [before?.manifest, intended(change)?.manifest];
	const beside = MENTIONS.get(builtInKindOf(old));
	if (!beside && !podTemplate) return [];
	if (!next || nameOf$1(next) !== nameOf$1(old)) return [clueTo(nameOf$1(old), beside ?? /target_?ref/i)];
	const partsOf = (manifest) => [...portsOf(manifest, podTemplate) ?? [], ...keysOf$3(manifest) ?? []];
	const kept = new Set(partsOf(next));
	if (partsOf(old).every((part) => kept.has(part))) return [];
	if (beside) return [clueTo(nameOf$1(old), beside)];
	return Object.values(podLabels(old, podTemplate) ?? {}).map((value) => clueTo(value, /target_?port/i));
}
function redirected({ before, after, podTemplate }, remaining) {
	if (!before || !after) return [];
	const [old = [], next = []] = [before, after].map(({ manifest }) => referencesOf(manifest, podTemplate).filter(({ purpose }) => purpose !== "pods" && purpose !== "endpoints"));
	const isAmong = (all, { name, port }) => all.some((each) => each.name === name && each.port?.value === port?.value);
	const foreign = next.filter((each) => !isAmong(old, each) && !remaining.some((target) => mayName(after.manifest, each, target)));
	const dropped = foreign.length > 0 ? old.filter((each) => !isAmong(next, each)) : [];
	return [...foreign, ...dropped].map(({ name, kind }) => clueTo(name, MENTIONS.get(kind) ?? WORKLOAD));
}
function clueTo(word, beside) {
	return {
		word: isSymbolic(word) ? "" : word,
		beside
	};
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
	return name && joinPath(directory, name);
}
function kustomizationsOf(tree) {
	return tree.paths().filter((path) => KUSTOMIZATION_NAMES.includes(nameOf$2(path)) && !isDownloaded(path));
}
const graphs = new WeakMap();
async function kustomizeGraphOf(tree) {
	if (!graphs.has(tree) && kustomizationsOf(tree).length === 0) return void 0;
	const { KustomizeGraph } = await Promise.all(/* import() */[__nccwpck_require__.e(2831), __nccwpck_require__.e(5252)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5252));
	return remembered(graphs, tree, () => new KustomizeGraph(tree));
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
	return hasEnding(path, MANIFEST_ENDINGS) && !nameOf$2(path).startsWith(".");
}
function manifestFilesIn(tree, directory) {
	const paths = tree.filesIn(directory).filter(isManifestName).map((name) => joinPath(directory, name));
	tree.prefetch(paths);
	return paths.filter((path) => seemsManifest(tree, path));
}
function seemsManifest(tree, path) {
	if (!tree.has(path)) return false;
	const text = unlessUnreadable(() => manifestSource(tree, path))?.text;
	if (text === void 0) return !path.endsWith(".json") || isAmongManifests(tree, path);
	return /kind|apiVersion/.test(text) && text.split(/^---(?=\s|$)/m).some(seemsObject);
}
function isAmongManifests(tree, path) {
	const directory = parentOf(path);
	const isYamlManifest = (name) => isManifestName(name) && !name.endsWith(".json") && seemsManifest(tree, joinPath(directory, name));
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
const yamlFilesOf = memoized((tree) => tree.paths().filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)\./.test(path) && !isDownloaded(path)));
function environmentsOf(tree, chart) {
	const paths = yamlFilesOf(tree).filter((path) => roleOf(tree, chart, path) === "environment");
	const found = paths.filter((path) => !paths.some((other) => other !== path && other === tree.route(path).real)).map((path) => ({
		path,
		key: ownWords(path, chart).map(shortStage).join("-")
	}));
	const shared = found.filter(({ key }) => SHARED.test(key) || key === "");
	const own = found.filter((each) => !shared.includes(each));
	const below = (path) => shared.map((each) => each.path).filter((each) => isBelow(path, parentOf(each)));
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
	const isDefault = (path) => Number(nameOf$2(path).includes("default"));
	return yamlFilesOf(tree).filter((path) => isBelow(path, chart) && roleOf(tree, chart, path) === "example").sort((a, b) => isDefault(b) - isDefault(a));
}
function roleOf(tree, chart, path) {
	if (!/\.ya?ml$/.test(path)) return void 0;
	const isInside = isBelow(path, chart);
	const relative = pathFrom(chart, path);
	const words = wordsOf(relative);
	const isNamedValues = wordsOf(nameOf$2(path)).includes("values");
	const [isStage, isExample] = [STAGE, EXAMPLE].map((pattern) => words.some((word) => pattern.test(word)));
	const isHeld = words.some((word) => HOLDER.test(word));
	if (isInside ? CHART_PART.test(relative) : isExample || !(isHeld || isStage)) return void 0;
	const holder = ancestorsOf(path).find((above) => tree.filesIn(above).includes("Chart.yaml"));
	if (holder !== void 0 && holder !== chart && !isBelow(chart, holder)) return void 0;
	const isOwn = (word) => !HOLDER.test(word) && !STAGE.test(word) && !SHARED.test(word);
	const [chartName, ...steps] = [nameOf$2(chart), ...relative.split("/")].map((step) => wordsOf(step).filter(isOwn).join());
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
	return relativeTo([chart, ...ancestorsOf(chart)].find((above) => isBelow(path, above)) ?? ".", path);
}
function wordsOf(path) {
	return path.toLowerCase().replace(/\.ya?ml$/, "").split(/[/._-]/).filter(Boolean);
}
function shortStage(word) {
	return word.replace(/^(production|prd)$/, "prod").replace(/^(staging|stg)$/, "stage").replace(/^development$/, "dev");
}
function ownWords(path, chart) {
	const ofChart = wordsOf(nameOf$2(chart));
	return wordsOf(pathFrom(chart, path)).filter((word) => !HOLDER.test(word) && !ofChart.includes(word));
}
function keysOf$2(tree, path) {
	return [...(unlessUnreadable(() => tree.source(path))?.text ?? "").matchAll(/^["']?([A-Za-z_][\w./-]*)["']? *:(?=\s|$)/gm)].map(([, key = ""]) => key);
}
const knownKeys = memoized((_) => new Map());
function keysReadBy(tree, chart) {
	return remembered(knownKeys(tree), chart, () => {
		const found = (path, pattern) => [...(unlessUnreadable(() => tree.source(path))?.text ?? "").matchAll(pattern)].map(([, key = ""]) => key);
		const templates = tree.filesBelow(joinPath(chart, "templates"));
		tree.prefetch(templates);
		return new Set([
			"global",
			...keysOf$2(tree, joinPath(chart, "values.yaml")),
			...templates.flatMap((path) => found(path, /\.Values\.(\w+)/g)),
			...found(joinPath(chart, "Chart.yaml"), /^[ -]+(?:name|alias): *["']?([\w.-]+)/gm)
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
		return chartFile ? [chartFile, ...tree.filesBelow(joinPath(directory, "templates"))] : [];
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
	return tree.filesIn(directory).includes("Chart.yaml") ? joinPath(directory, "Chart.yaml") : void 0;
}
function chartsOf(tree) {
	const files = tree.paths().filter((path) => nameOf$2(path) === "Chart.yaml" && !isDownloaded(path));
	tree.prefetch(files);
	return files.map(parentOf);
}
function isInstallable(tree, chart) {
	return !ancestorsOf(chart).some((above) => nameOf$2(above) === "charts" && chartFileIn(tree, parentOf(above))) && !LIBRARY.test(textOf$1(tree, chart, "Chart.yaml"));
}
function chartsReading(tree, changed, settings) {
	const charts = chartsOf(tree);
	if (charts.length === 0) return [];
	const places = new Set([...changed].flatMap((path) => [path, ...ancestorsOf(path)]));
	const isChanged = (path) => path !== void 0 && (places.has(path) || places.has(tree.route(path).real ?? path));
	for (const chart of charts) if ([...changed].some((path) => !isBelow(path, chart) && roleOf(tree, chart, path))) places.add(chart);
	const uses = new Map(charts.map((chart) => [chart, placesUsedBy(tree, chart, settings)]));
	for (let size = 0; size < places.size;) {
		size = places.size;
		for (const [chart, used] of uses) if (used.some(isChanged)) for (const up of [chart, ...ancestorsOf(chart)]) places.add(up);
	}
	return charts.filter((chart) => places.has(chart) && isInstallable(tree, chart));
}
function placesUsedBy(tree, chart, settings) {
	const { values = [], valueSets } = settingsFor(settings, chart);
	return [...[
		...[...(textOf$1(tree, chart, "Chart.yaml") + textOf$1(tree, chart, "requirements.yaml")).matchAll(LOCAL_DEPENDENCY)].map(([, path = ""]) => path.trim()),
		...values,
		...[...valueSets.values()].flat()
	].map((path) => resolveInside(chart, path)), ...tree.links().filter((link) => isBelow(link, chart))];
}
function textOf$1(tree, chart, name) {
	return unlessUnreadable(() => tree.source(joinPath(chart, name)))?.text ?? "";
}
// src/tools/kustomize/find-overlays.ts
const kustomizeFinder = {
	renderer: "kustomize",
	ownFiles(tree, directory) {
		const kustomization = kustomizationIn(tree, directory);
		if (!kustomization) return [];
		const others = tree.filesIn(directory).filter(isManifestName);
		return [...new Set([kustomization, ...others.map((name) => joinPath(directory, name))])];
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
const TOKEN$1 = /[\w-]+|[=!<>]=|=>|&&|\|\||\.\.\.|./suy;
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
		if (++this.parts.count <= LIMITS.fileParts) return;
		throw new LimitError(`This file has more than the limit of ${LIMITS.fileParts} blocks, arguments, values and lines of text.`, this.#rangeInFile(this.at, this.at));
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
		if (name.length <= LIMITS.nameLength) return name;
		throw new LimitError(`This name is longer than the limit of ${LIMITS.nameLength} characters.`, this.range(start));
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
		if (++this.depth > LIMITS.nestingDepth) throw tooDeep(this.range(this.at));
	}
	close(bracket, open, what = code(bracket)) {
		if (this.take(bracket)) return;
		const opener = code(this.text[open] ?? "");
		if (this.next() === this.text.length) throw this.error(`This ${opener} has no closing ${code(bracket)}.`, open, open + 1);
		throw this.expected(`${what} for the ${opener} on line ${positionOf(this.range(open)).line}`);
	}
	error(message, start, end = this.at) {
		return new SourceError(message, this.range(start, end));
	}
	expected(what) {
		const at = this.next();
		if (this.seesLineEnd()) {
			const place = at < this.text.length ? "line" : this.#offsetInFile ? "string" : "file";
			return this.error(`Expected ${what}, but the ${place} ends here.`, this.at);
		}
		const token = this.match(TOKEN$1, at) ?? "";
		return this.error(`Expected ${what}, but found ${this.#describe(token, at)}.`, at, at + token.length);
	}
	#describe(token, at) {
		if (/^(<{7}|={7}|>{7})/.test(this.text.slice(at, at + 7))) return "a merge conflict marker";
		if (/['`‘’“”]/.test(token)) return "a quotation mark that HCL does not use; write strings in `\"`";
		if (/[\0\uFFFD]/.test(token)) return "bytes that are not UTF-8 text; save the file as UTF-8";
		if (token === "\r") return "a carriage return without a line feed; save the file with LF or CRLF line ends";
		if (!/[\p{C}\p{Z}]/u.test(token)) return code(token);
		return `the invisible character U+${token.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
	}
};
function scanFile(file) {
	const scanner = new Scanner(file);
	if (file.text.startsWith("﻿")) scanner.at = 1;
	return scanner;
}
function tooDeep(range) {
	return new LimitError(`This is nested or chained more deeply than the limit of ${LIMITS.nestingDepth}.`, range);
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
	const { parts, end } = run$1(pieces.toReversed(), 0);
	if (end) throw new SourceError(`This \`%{ ${end.kind} }\` has no directive to belong to.`, end.range);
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
function run$1(pending, depth) {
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
	else if (depth > LIMITS.nestingDepth) throw tooDeep(piece.range);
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
	const first = run$1(pending, depth);
	const second = first.end?.kind === "else" ? run$1(pending, depth) : {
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
	const { parts, end } = run$1(pending, depth);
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
	if (!end) throw new SourceError(`This \`%{ ${open.kind} }\` has no \`%{ ${wanted} }\`.`, open.range);
	if (end.kind === wanted) return span(open.range, end.range);
	throw new SourceError(`Expected \`%{ ${wanted} }\`, but found \`%{ ${end.kind} }\`.`, end.range);
}
function span(first, last) {
	return {
		file: first.file,
		start: first.start,
		end: last.end
	};
}
// src/hcl/parser/children.ts
function childrenOf$1(node) {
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
	if (depth + node.range.end - node.range.start < LIMITS.nestingDepth) return node;
	if (depth >= LIMITS.nestingDepth) throw tooDeep(node.range);
	for (const child of childrenOf$1(node)) requireShallow(child, depth + 1);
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
	if (!lineEnd) throw scanner.error(`Nothing may follow ${code(marker)} on its line, even a space.`, open, headEnd);
	scanner.at = headEnd + lineEnd.length;
	const pieces = [];
	while (!takeClosingMarker(scanner, marker)) {
		if (readLine(scanner, pieces)) continue;
		const message = `This heredoc never ends. It needs ${code(marker)} alone on a line, and a line break after that.`;
		throw scanner.error(message, open, headEnd);
	}
	const stray = pieces.find((piece) => piece.kind === "text" && piece.text.includes("\r"));
	if (stray) throw new SourceError("A heredoc cannot hold a carriage return without a line feed.", stray.range);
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
		const shown = code(scanner.text.slice(start, start + 2));
		throw scanner.error(`${shown} does not start a valid escape. Write \`\\\\\` for a backslash.`, start, start + 1);
	}
	scanner.at += written.length;
	if (written.length === 2) return ESCAPED[written.slice(1)] ?? "";
	const point = Number.parseInt(written.slice(2), 16);
	if (point <= 1114111 && (point < 55296 || point > 57343)) return String.fromCodePoint(point);
	throw scanner.error(`${code(written)} is not a Unicode character.`, start);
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
			return name === void 0 ? number$1(scanner, "a value") : named(scanner, name, start);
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
function number$1(scanner, what) {
	const start = scanner.next();
	const token = scanner.match(NUMBER_TOKEN, start);
	if (token === void 0) throw scanner.expected(what);
	scanner.at = start + token.length;
	const [, mantissa, exponent] = NUMBER$1.exec(token) ?? [];
	if (mantissa === void 0 || Number(exponent) > LARGEST_EXPONENT && Number(mantissa) !== 0) throw scanner.error(`${code(token)} is not a number.`, start);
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
	if (!scanner.take("(")) throw scanner.expected(`\`(\` after the function name ${code(name)}`);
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
	const key = number$1(scanner, "an attribute name after `.`");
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
const KEYWORD$1 = /true|false|null/y;
function wholeJson(scanner) {
	const root = value(scanner);
	if (peek(scanner) !== void 0) throw expected(scanner, "the end of the file");
	return root;
}
function decodeString(range) {
	try {
		return JSON.parse(textOf$2(range));
	} catch {
		throw new SourceError("This JSON string is not closed, or holds a bad escape or a control character.", range);
	}
}
function value(scanner) {
	const first = peek(scanner);
	const start = scanner.at;
	if (first === "\"") return string$1(scanner);
	if (first === "[") return {
		kind: "tuple",
		items: list$1(scanner, "]", value),
		range: scanner.range(start)
	};
	if (first === "{") return {
		kind: "object",
		items: list$1(scanner, "}", member),
		range: scanner.range(start)
	};
	if (first === "-") scanner.at++;
	const digits = scanner.match(NUMBER, scanner.at);
	const token = digits ?? scanner.match(KEYWORD$1, start);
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
function list$1(scanner, bracket, item) {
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
	const key = string$1(scanner);
	expect(scanner, ":", "`:`");
	return {
		key,
		value: value(scanner)
	};
}
function string$1(scanner) {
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
	const owner = `The block ${code([head.type, ...head.labels].join("."))}`;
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
		throw new SourceError(`${owner} must be a JSON object, or a list of objects.`, item.range);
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
				const message = `The argument ${code(name)} is already set on line ${positionOf(earlier.range).line}.`;
				throw scanner.error(message, start, start + name.length);
			}
			attributes.set(name, attribute(scanner, name, start));
		} else blocks.push(block(scanner, name, start));
		if (!scanner.seesLineEnd()) throw scanner.expected(`a new line after ${code(name)}`);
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
		if (label === void 0) throw scanner.expected(`${labels.length === 0 ? "`=` or " : ""}\`{\` after ${code(type)}`);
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
	return hasEnding(path, CONFIG_ENDINGS) && !nameOf$2(path).startsWith(".");
}
function configFilesIn(tree, directory) {
	const names = new Set(tree.filesIn(directory).filter(isConfigFile));
	const isShadowed = (name) => /\.tf(\.json)?$/.test(name) && names.has(name.replace(/\.tf(\.json)?$/, ".tofu$1"));
	return [...names].filter((name) => !isShadowed(name)).map((name) => joinPath(directory, name));
}
const parsed = new Map();
const MOST_PARTS_KEPT = 1e5;
let partsKept = 0;
function parseConfigFile(source) {
	const outcome = parsed.get(source) ?? remember(source);
	if (outcome instanceof SourceError) throw outcome;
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
		if (error instanceof SourceError) return error;
		throw error;
	}
}
function partsOf(outcome) {
	return outcome instanceof SourceError ? 1 : outcome.parts ?? 1;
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
		const folder = node_path__WEBPACK_IMPORTED_MODULE_4__.posix.join(".", above, inner).replace(/\/$/, "");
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
	return /^resource "kubernetes_/m.test(unlessUnreadable(() => tree.source(path))?.text ?? "");
}
function outlineOf$1(tree, path) {
	const source = unlessUnreadable(() => tree.source(path));
	if (!source) return {
		localSources: [],
		declaresKubernetes: true
	};
	if (!WORTH_PARSING.test(source.text)) return { localSources: [] };
	return unlessUnreadable(() => parsedOutline(parseConfigFile(source))) ?? guessedOutline(source.text);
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
const pathsMentionedIn = memoized(({ path, text }) => [...text.matchAll(RELATIVE_PATH)].flatMap(([, source = ""]) => pathOf$1(path, source) ?? []));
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
			const source = unlessUnreadable(() => tree.source(file));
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
		const callers = this.#callers.get(place) ?? [...this.#mentions.get(place) ?? []].filter((file) => calleesOf(this.#tree, file).includes(place)).map(parentOf);
		this.#callers.set(place, callers);
		return callers;
	}
};
function bearsKubernetes(tree, directory) {
	return configFilesIn(tree, directory).some((file) => seemsKubernetes(tree, file)) || isGuardedRoot(tree, directory);
}
function isGuardedRoot(tree, directory) {
	return isGuarded(filesWithModules(tree, directory).map((file) => outlineOf$1(tree, file)));
}
function callsUnlabelledModule(tree, directory) {
	return filesWithModules(tree, directory).flatMap((file) => outlineOf$1(tree, file).remoteSources ?? []).some((source) => !isCoderRegistry(source) && providerOf(parseModuleSource(source)) === void 0);
}
function filesWithModules(tree, directory) {
	return [...closure([directory], (each) => configFilesIn(tree, each).flatMap((file) => calleesOf(tree, file)))].flatMap((each) => configFilesIn(tree, each));
}
function calleesOf(tree, file) {
	return outlineOf$1(tree, file).localSources.flatMap((source) => pathOf$1(file, source) ?? []).flatMap((path) => placesOn(tree, path));
}
function pathOf$1(file, source) {
	return resolveInside(parentOf(file), source.replaceAll("\\", "/"));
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
	const files = tree.filesIn(directory).filter(isManifestName).map((name) => joinPath(directory, name));
	return [directory, ...ancestorsOf(directory)].some((owner) => {
		const isNamedIn = (globs) => globs.flatMap((glob) => resolveInside(owner, glob) ?? []).some((glob) => glob !== owner && files.some((file) => covers(glob, file)));
		if (chartFileIn(tree, owner)) {
			if (/^(templates|crds|charts)(\/|$)/.test(node_path__WEBPACK_IMPORTED_MODULE_4__.posix.relative(owner, directory))) return true;
			if (isNamedIn(pathsInChart(tree, owner))) return true;
		}
		return isNamedIn(pathsInTerraform(tree, owner)) && bearsKubernetes(tree, owner);
	});
}
function pathsInChart(tree, chart) {
	const templates = tree.filesBelow(joinPath(chart, "templates"));
	tree.prefetch(templates);
	const readers = templates.map((path) => textOf(tree, path)).filter((text) => text.includes(".Files"));
	const values = readers.length > 0 ? textOf(tree, joinPath(chart, "values.yaml")).match(/[\w*.-]+\/[\w*./-]+/g) ?? [] : [];
	return [...readers.flatMap((text) => [...text.matchAll(CHART_PATH)].map(([, path = ""]) => path.replace(/%[sv]/g, "*"))).filter((path) => /^\w[^/]*\/|\.(ya?ml|json)$/.test(path)), ...values];
}
function pathsInTerraform(tree, module) {
	return configFilesIn(tree, module).flatMap((file) => [...textOf(tree, file).replace(COMMENT, "").matchAll(TERRAFORM_PATH)].flatMap(([, listed, start, path = ""]) => {
		const glob = path.replace(/\$\{[^{}]*\}|%s/g, "*");
		return (listed || start || hasEnding(glob, MANIFEST_ENDINGS) || /^[\w.-]+\/.*\*/.test(glob)) && !/^\*+$/.test(glob) ? [glob] : [];
	}));
}
function textOf(tree, path) {
	return unlessUnreadable(() => tree.source(path))?.text ?? "";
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
	const free = [...groupBy(files.filter((file) => isManifestName(file) && !isDownloaded(file)), parentOf)].filter(([directory]) => !chartFileIn(tree, directory) && !kustomizationIn(tree, directory) && !isReadByOtherTool(tree, directory));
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
		const lines = filesOf(tree, path).map((file) => unlessUnreadable(() => tree.source(file))?.text ?? "").flatMap((text) => text.replace(/[ \t\r]+/g, "").split("\n"));
		return {
			path,
			name: nameOf$2(path),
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
	const root = ancestorsOf(file).find((directory) => configFilesIn(tree, directory).length > 0);
	return root !== void 0 && BACKEND_FILE.test(relativeTo(root, file)) ? root : void 0;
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
	const directory = parentOf(file);
	const text = textAt$1(tree, file);
	if (READING_TYPES.some((type) => text.includes(type))) return [{
		directory,
		isTemplate: false,
		path: void 0
	}];
	return [...text.matchAll(READ)].map(([, name, fromModule, written]) => {
		const path = written !== void 0 && name !== "fileset" && (fromModule || !graph.isCalled(directory)) ? resolveInside(directory, written) : void 0;
		return {
			directory,
			isTemplate: name === "templatefile",
			path
		};
	});
}
function textAt$1(tree, path) {
	return unlessUnreadable(() => tree.source(path))?.text ?? "";
}
// src/tools/terraform/find/linked-files.ts
const ROOT_BLOCK = /^[ \t]*(resource|module|backend|cloud)\b/m;
function isLinkLibrary(tree, directory) {
	const lent = linkedFromElsewhere(tree);
	const files = configFilesIn(tree, directory);
	if (!files.some((path) => lent.has(path))) return false;
	const showsRoot = (path) => path.endsWith(".json") || ROOT_BLOCK.test(unlessUnreadable(() => tree.source(path))?.text ?? "");
	const values = tree.filesIn(directory).flatMap((name) => isLoadedUnasked(name) || name === ".terraform.lock.hcl" ? joinPath(directory, name) : []);
	return [...files.filter(showsRoot), ...values].every((path) => lent.has(path));
}
const linkedFromElsewhere = memoized((tree) => {
	const targets = tree.links().flatMap((link) => {
		const { real } = tree.route(link);
		return real === void 0 || parentOf(real) === parentOf(link) ? [] : real;
	});
	return new Set(targets);
});
// src/tools/terraform/find/pushed-files.ts
const NOTABLE_BYTES = 32768;
function uploadedPaths(tree, directory) {
	return tree.filesBelow(directory).filter((path) => !whyLeftOut(tree, directory, path));
}
function whyLeftOut(tree, directory, path) {
	if (!isBelow(path, directory)) return "everything outside the template's directory";
	const relative = relativeTo(directory, path);
	const isHidden = (name) => name.startsWith(".") && name !== ".terraform.lock.hcl";
	if (relative.split("/").some(isHidden)) return "files and directories whose names start with a dot";
	if (relative.includes(".tfstate")) return "state files";
	if (/(^terraform|\.auto)\.tfvars(\.json)?$/.test(relative)) return "variables files";
	return tree.route(path).links.length > tree.route(directory).links.length ? "symbolic links" : void 0;
}
function mentionsAgent(tree, directory) {
	return filesWithModules(tree, directory).some((path) => unlessUnreadable(() => tree.source(path))?.text.includes("coder_agent"));
}
function templatesUploading({ head, changed }) {
	return [...groupBy([...changed].filter((path) => !isConfigFile(path) && head.has(path)).flatMap((path) => ancestorsOf(path).map((directory) => ({
		path,
		directory
	}))), ({ directory }) => directory)].flatMap(([directory, files]) => {
		if (configFilesIn(head, directory).length === 0 || !mentionsAgent(head, directory)) return [];
		const paths = files.map(({ path }) => path).filter((path) => !whyLeftOut(head, directory, path));
		head.prefetch(paths);
		return paths.reduce((sum, path) => sum + (unlessUnreadable(() => head.bytes(path))?.length ?? NOTABLE_BYTES), 0) >= NOTABLE_BYTES || paths.some((path) => nameOf$2(path) === ".terraform.lock.hcl") ? [directory] : [];
	});
}
// src/tools/terraform/find/terragrunt.ts
const UNIT_FILE = "terragrunt.hcl";
const NAMED_FILE = /(?<![\w./-])[\w./-]*\w\.(?:hcl|ya?ml|json|tfvars)(?=")/g;
const SOURCE = /^[ \t]*source\s*=\s*"(.*)"/gm;
const PROVIDER = new RegExp(`provider\\s+\\\\?"(${KUBERNETES_PROVIDERS.join("|")})\\b`);
function touchedUnits(tree, changed) {
	if (![...changed].some((path) => /\.(hcl|ya?ml|json|tfvars)$/.test(path))) return [];
	const files = tree.grep(["{"], [UNIT_FILE]).filter((path) => nameOf$2(path) === "terragrunt.hcl" && !isDownloaded(path));
	tree.prefetch(files);
	const units = files.map(parentOf);
	const parents = new Set(units.flatMap(ancestorsOf));
	return units.filter((unit) => (!parents.has(unit) || configFilesIn(tree, unit).length > 0 || /^[ \t]*include\b/m.test(unitText(tree, unit))) && filesOfUnit(tree, unit).some((file) => changed.has(file)) && mayDeployObjects(tree, unit));
}
function filesOfUnit(tree, unit) {
	const own = joinPath(unit, UNIT_FILE);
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
	return [unit, ...ancestorsOf(unit)].flatMap((start) => resolveInside(start, path.replace(/^\/+/, "")) ?? []);
}
function unitText(tree, unit) {
	return textAt(tree, joinPath(unit, UNIT_FILE));
}
function textAt(tree, path) {
	return unlessUnreadable(() => tree.source(path))?.text ?? "";
}
// src/tools/terraform/find/var-files.ts
const NOT_DEPLOYED_FILE = /(^|[-._])(backend|examples?|samples?|template|tpl|dist)[-._]/i;
const NOT_DEPLOYED_FOLDER = /^[._]?(backends?|examples?|tests|testdata|fixtures?)$/i;
function varFilesOf(tree, root) {
	return varFilesIn(tree).filter((file) => rootsUsing(tree, file).includes(root));
}
const varFilesIn = memoized((tree) => {
	const files = tree.grep([
		"=",
		":",
		"#",
		"{"
	], VAR_FILE_ENDINGS).toSorted();
	tree.prefetch(files);
	return files;
});
const knownUsers = memoized((_) => new Map());
function rootsUsing(tree, file) {
	if (!hasEnding(file, VAR_FILE_ENDINGS) || isDownloaded(file) || NOT_DEPLOYED_FILE.test(nameOf$2(file))) return [];
	return remembered(knownUsers(tree), file, () => likelyRoots(tree, file).filter((root) => !demonstrates(file, root)));
}
function likelyRoots(tree, file) {
	const above = ancestorsOf(file).find((directory) => configFilesIn(tree, directory).length > 0);
	const isBeside = above === parentOf(file);
	if (!tree.has(file) || isBeside && isLoadedUnasked(nameOf$2(file))) return [];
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
	return parentOf(file).split("/").some((name, index) => name !== shared[index] && NOT_DEPLOYED_FOLDER.test(name));
}
function keysOf$1(tree, file) {
	const source = unlessUnreadable(() => tree.source(file));
	if (!source) return [];
	return unlessUnreadable(() => parseConfigFile(source).attributes.map(({ name }) => name)) ?? [...source.text.matchAll(/^ {0,2}"?([\w-]+)"?\s*[=:]/gm)].map(([, key = ""]) => key);
}
const knownVariables = memoized((_) => new Map());
function variablesIn(tree, directory) {
	const namesIn = (path) => {
		const declaration = path.endsWith(".json") ? /"([\w-]+)"\s*:\s*[[{]/g : /^[ \t]*variable\s+"?([\w-]+)/gm;
		return [...(unlessUnreadable(() => tree.source(path))?.text ?? "").matchAll(declaration)].map(([, name = ""]) => name);
	};
	return remembered(knownVariables(tree), directory, () => new Set(configFilesIn(tree, directory).flatMap(namesIn)));
}
const rootsWithVariables = memoized((tree) => {
	const files = tree.grep(["variable"], CONFIG_ENDINGS).filter((path) => isConfigFile(path) && !isDownloaded(path));
	const directories = [...new Set(files.map(parentOf))];
	tree.prefetch(directories.flatMap((directory) => configFilesIn(tree, directory)));
	const graph = new ModuleGraph(tree);
	return directories.filter((directory) => graph.isRoot(directory));
});
// src/tools/terraform/find/find-roots.ts
const terraformFinder = {
	renderer: "terraform",
	ownFiles(tree, directory) {
		const files = configFilesIn(tree, directory);
		return files.length === 0 && tree.filesIn(directory).includes("terragrunt.hcl") ? [joinPath(directory, UNIT_FILE)] : files;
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
		const mentioning = tree.grep(GUARDED_HINTS, CONFIG_ENDINGS).map(parentOf);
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
			const unitsHere = units.filter((unit) => tree.has(joinPath(unit, UNIT_FILE)));
			return [...new Set([...roots.filter(matters), ...unitsHere])];
		};
		return {
			base: touchedIn(base),
			head: touchedIn(head)
		};
	}
};
function isTerraformFile(path) {
	return isConfigFile(path) || hasEnding(path, VAR_FILE_ENDINGS);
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
		...ownFiles.map(parentOf),
		...links,
		...readers
	];
}
async function usersOfVarFiles({ base, head, changed }, settings) {
	const files = [...changed].filter((path) => hasEnding(path, VAR_FILE_ENDINGS));
	if (files.length === 0) return [];
	if (settings.templates.flatMap(([, { values = [], valueSets }]) => [values, ...valueSets?.values() ?? []]).flat().some((file) => files.some((path) => nameOf$2(path) === nameOf$2(file)))) return terraformFinder.all(head);
	return files.flatMap((file) => [...rootsUsing(base, file), ...rootsUsing(head, file)]);
}
function rootsAmong(tree, graph, places) {
	const directories = [...places].filter((path) => !isDownloaded(path) && tree.route(path).real === path && configFilesIn(tree, path).length > 0);
	tree.prefetch(directories.flatMap((path) => configFilesIn(tree, path)));
	return directories.filter((path) => graph.isRoot(path) && !isLinkLibrary(tree, path));
}
function hasBackend(tree, directory) {
	return configFilesIn(tree, directory).map((file) => unlessUnreadable(() => tree.source(file))?.text ?? "").some((text) => /^[ \t]*(backend\s+"|cloud\s*\{)/m.test(text));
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
function rendererOf(tree, directory) {
	return FINDERS.find((finder) => holds(finder, tree, directory))?.renderer;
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
	if (!finder) throw new SetupError(`There are no template files directly in ${code(path)}, in base or in head.`);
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
	return templates.sort(byPath);
}
// src/deployers/helmfile/find-helmfiles.ts
const ENDINGS = [
	".yaml",
	".yml",
	".gotmpl"
];
function helmfilesOf({ base, head, changed }) {
	const current = head.grep(["releases:"], ENDINGS);
	const former = [...changed].filter((path) => hasEnding(path, ENDINGS) && !current.includes(path));
	head.prefetch(current);
	base.prefetch(former);
	return [...current.filter((path) => isHelmfile(head, path)), ...former.filter((path) => isHelmfile(base, path))];
}
function hasDefaultName(path) {
	return /(^|\/)helmfile(\.ya?ml(\.gotmpl)?|\.d\/[^/]+)$/.test(path);
}
function isHelmfile(tree, path) {
	const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
	if (!/^releases:/m.test(text) || isDownloaded(path)) return false;
	if (hasDefaultName(path)) return true;
	const isValues = /^values\b/.test(nameOf$2(path)) || ancestorsOf(path).some((above) => chartFileIn(tree, above));
	return /[\s{,]chart:/.test(text) && !/^kind:/m.test(text) && !isValues;
}
// src/deployers/deployers.ts
const CHILD_DEPLOYERS = [{
	groups: ["kustomize.toolkit.fluxcd.io", "helm.toolkit.fluxcd.io"],
	sourceGroups: ["source.toolkit.fluxcd.io"],
	load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(4134), __nccwpck_require__.e(6847), __nccwpck_require__.e(892), __nccwpck_require__.e(5225), __nccwpck_require__.e(2720)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5952))).flux
}, {
	groups: ["argoproj.io"],
	kinds: ["Application", "ApplicationSet"],
	writesUrls: true,
	load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(6847), __nccwpck_require__.e(892), __nccwpck_require__.e(5225), __nccwpck_require__.e(6383)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7725))).argo
}];
async function declaringDeployments({ pair }) {
	const helmfiles = helmfilesOf(pair);
	return helmfiles.length > 0 ? helmfiles.map((await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(6847), __nccwpck_require__.e(3058), __nccwpck_require__.e(892), __nccwpck_require__.e(59), __nccwpck_require__.e(2899)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3682))).helmfileDeployment) : [];
}
async function defaultDeployments(template, context) {
	if (template.renderer === "kustomize" && (await kustomizeGraphOf(context.pair.head))?.isComponent(template.path)) return [(await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(6847), __nccwpck_require__.e(3058), __nccwpck_require__.e(892), __nccwpck_require__.e(59), __nccwpck_require__.e(5225), __nccwpck_require__.e(6848)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6848))).componentDeployment(template)];
	if (template.renderer === "helm") return (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(6847), __nccwpck_require__.e(3058), __nccwpck_require__.e(892), __nccwpck_require__.e(59), __nccwpck_require__.e(6502)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6235))).chartDeployments(template, context);
	if (template.renderer !== "terraform") return (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(3058), __nccwpck_require__.e(59), __nccwpck_require__.e(2548)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8128))).manifestDeployments(template, context);
	return mayPush(context) && await (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(5277), __nccwpck_require__.e(2198)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2198)).then((n) => n.t)).pushedDeployments(template, chooseRunner, context) || (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(5277)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5277)).then((n) => n.n)).rootDeployments(template, chooseRunner, context);
}
function mayPush({ pair, settings }) {
	return settings.templates.some(([, { values, valueSets }]) => values || valueSets?.size) || mentionsCoderd(pair.head);
}
const mentionsCoderd = memoized((tree) => tree.grep(["coderd_template"], CONFIG_ENDINGS).length > 0);
const chooseRunner = async (template) => template?.isCoder ? (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(1111)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1111))).CODER : (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(5766), __nccwpck_require__.e(34)]).then(__nccwpck_require__.bind(__nccwpck_require__, 34))).PLAIN_TERRAFORM;
// src/deployers/mentions.ts
const TERRAFORM_ENDINGS$1 = [".tf", ".tofu"];
const TERRAFORM_RELEASE = "helm_release";
function isDeclaration(manifest) {
	return CHILD_DEPLOYERS.some(({ groups, kinds }) => groups.includes(groupOf(manifest)) && (kinds?.includes(kindOf(manifest)) ?? true));
}
function onlyTellsDeployer(manifest) {
	return isDeclaration(manifest) || CHILD_DEPLOYERS.some(({ sourceGroups }) => sourceGroups?.includes(groupOf(manifest)));
}
function deployerGroups() {
	return CHILD_DEPLOYERS.flatMap(({ groups, sourceGroups = [] }) => [...groups, ...sourceGroups]);
}
function deployersIn(text) {
	const sets = (key, values) => new RegExp(`${key}"? *[:=] *["']?(${values})`).test(text);
	return CHILD_DEPLOYERS.filter(({ groups, kinds }) => sets("apiVersion", `(${groups.join("|")})/`) && (!kinds || sets("kind", `(${kinds.join("|")})\\b`)));
}
const declaringFiles = memoized((tree) => {
	const marks = CHILD_DEPLOYERS.flatMap(({ groups }) => groups.map((group) => `${group}/v`));
	const paths = tree.grep([...marks, TERRAFORM_RELEASE], [...MANIFEST_ENDINGS, ...TERRAFORM_ENDINGS$1]);
	tree.prefetch(paths);
	const found = {
		manifests: [],
		terraform: []
	};
	for (const path of paths) {
		const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
		const isTerraform = TERRAFORM_ENDINGS$1.some((ending) => path.endsWith(ending));
		if (deployersIn(text).length > 0 || isTerraform && text.includes(TERRAFORM_RELEASE)) found[isTerraform ? "terraform" : "manifests"].push(path);
	}
	return found;
});
// src/model/plan.ts
const UPDATE = {
	id: "update",
	kind: "update",
	phrase: ""
};
const FRESH = {
	id: "new workspace",
	kind: "fresh",
	phrase: "for a new workspace"
};
function untouched(before, after) {
	return {
		before,
		after,
		action: "none",
		fields: [],
		defects: [],
		refusals: [],
		destroys: false,
		outcome: (after ?? before)?.manifest
	};
}
function withUpdateGaps(planned, gaps) {
	const { update } = planned;
	return gaps.length > 0 ? {
		...planned,
		update: {
			...update,
			gaps: [...update.gaps, ...gaps]
		}
	} : planned;
}
// src/deployers/submodules.ts
const TERRAFORM = [
	".tf",
	".tofu",
	".tf.json",
	".tofu.json",
	".hcl"
];
const YAML$1 = [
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
		const isNamed = named.some((directory) => [path, ...users].some((each) => isBelow(each, directory)));
		return isDeployed && (named.length === 0 || isNamed) ? [unchecked(path, gapOf(change, users[0]))] : [];
	});
}
function usersOf(tree, submodule) {
	const leadsIn = (path) => path !== void 0 && isBelow(`${path}/`, submodule);
	const links = tree.links().filter((link) => leadsIn(tree.route(link).real));
	const charts = ancestorsOf(submodule).filter((directory) => /^(charts|templates|crds|files)$/.test(nameOf$2(directory))).flatMap((directory) => chartFileIn(tree, parentOf(directory)) ?? []);
	const files = tree.grep([nameOf$2(submodule)], [...TERRAFORM, ...YAML$1]).filter((file) => {
		const text = unlessUnreadable(() => tree.source(file))?.text ?? "";
		const isTerraform = hasEnding(file, TERRAFORM);
		if (!isTerraform && !DEPLOYING_YAML.test(text)) return false;
		const isGitOps = deployerGroups().some((group) => text.includes(group));
		if (!isTerraform && /^metadata:/m.test(text) && !/^(resources|bases|components):/m.test(text) && !isGitOps) return false;
		return (text.replace(/^[ \t]*(#|\/\/).*/gm, "").match(PATH) ?? []).filter((word) => !isTerraform || word.includes("/")).some((word) => leadsIn(resolveInside(isGitOps ? "." : parentOf(file), word.replace(/^\/+/, ""))));
	});
	return [
		...links,
		...charts,
		...files
	];
}
function hasDeploymentUrl(tree, submodule) {
	const own = (unlessUnreadable(() => tree.source(".gitmodules"))?.text ?? "").split(/^[ \t]*\[/m).find((section) => /^[ \t]*path\s*=\s*(.*\S)/m.exec(section)?.[1] === submodule) ?? "";
	return hasDeploymentName(nameOf$2(/^[ \t]*url\s*=\s*(.*?)(\.git)?\/?\s*$/m.exec(own)?.[1] ?? ""));
}
function gapOf({ path, before, after }, user) {
	const short = (commit) => code(commit.slice(0, 7));
	const what = !before ? "is added" : !after ? "is removed" : `changes from ${short(before)} to ${short(after)}`;
	const why = user ? `${code(user)} uses it.` : "Going by its name, it may hold templates.";
	return {
		reason: `The submodule ${code(path)} ${what}, and its files are not checked. ${why}`,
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
		scenario: UPDATE,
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
	const pushed = named.length === 0 && pair.changed.size > 0 && mayPush(context) ? await (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(5277), __nccwpck_require__.e(2198)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2198)).then((n) => n.t)).repushed(context) : void 0;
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
	const { leads, parents } = await (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(4427), __nccwpck_require__.e(9396)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4427))).findParents(files, context);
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
// src/model/resource.ts
function hasErrors({ problems }) {
	return problems.some(({ type }) => type === "error");
}
// src/source/edited-lines.ts
var edited_lines_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ editedLines: () => editedLines });
const MOST_EDITS = 2e3;
const known = memoized((_) => new WeakMap());
function editedLines(file, pair) {
	return remembered(known(pair), file, () => {
		if (!pair.changed.has(file.path)) return new Set();
		const [other = [], own = []] = [[pair.base, pair.head].map((tree) => unlessUnreadable(() => tree.source(file.path))?.text ?? "").find((text) => text !== file.text) ?? file.text, file.text].map((text) => text.split(/\r?\n/));
		const kept = ((0,diff__WEBPACK_IMPORTED_MODULE_7__/* .diffArrays */ .E)(other, own, { maxEditLength: 2e3 }) ?? [{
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
	const [first, last] = [positionOf(range).line, positionOf({
		...range,
		start: range.end
	}).line];
	return [...lines].some((line) => first <= line && line <= last);
}
function firstEdit(path, pair) {
	for (const tree of [pair.head, pair.base]) {
		const file = unlessUnreadable(() => tree.source(path));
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
		const [only = "", ...others] = [...pair.changed].filter((path) => !path.endsWith(".md") && nameOf$2(path) !== "Chart.yaml" && read.reads(new Set([path])));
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
	const mendsSelector = ({ update }) => update.changes.some(({ fields }) => fields.some(({ effect, path }) => effect === "mended" && startsWith(path, SELECTOR$1)));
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
			commit: code(commit.slice(0, 7)),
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
		walk ??= new (await (Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(3058), __nccwpck_require__.e(59), __nccwpck_require__.e(4427), __nccwpck_require__.e(5033)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5033)))).ChildWalk(start, context);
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
// src/report/build/verdict.ts
function verdictOf(findings) {
	const introduced = findings.filter(({ status }) => status === "new");
	if (introduced.some(({ severity }) => severity === "error")) return "failed";
	return introduced.some(({ rule, severity }) => rule === "undecidable" && severity !== "notice") ? "inconclusive" : "passed";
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
		if (finding.status !== "new" || !canBeAllowed(finding.rule)) return finding;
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
	const lapses = [...expired].map(({ rule, expires }) => `The waiver for ${code(rule)} expired after ${expires}.`);
	return {
		...template,
		verdict: verdictOf(findings),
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
// src/fix/fixers.ts
const FIXERS = [
	{
		rules: ["data-loss"],
		load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(371)]).then(__nccwpck_require__.bind(__nccwpck_require__, 371))).keepParameterName
	},
	{
		rules: ["unstable-identity"],
		load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(7781), __nccwpck_require__.e(5744)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5744))).onlyGrow
	},
	{
		rules: ["data-loss", "selector-immutable"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 4219).then(__nccwpck_require__.bind(__nccwpck_require__, 4219))).addMoved
	},
	{
		rules: ["data-loss", "immutable-field"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 1445).then(__nccwpck_require__.bind(__nccwpck_require__, 1445))).restoreType
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 9180).then(__nccwpck_require__.bind(__nccwpck_require__, 9180))).restoreSelector
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 80).then(__nccwpck_require__.bind(__nccwpck_require__, 80))).splitLabels
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 3803).then(__nccwpck_require__.bind(__nccwpck_require__, 3803))).pinSelector
	},
	{
		rules: ["data-loss"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 41).then(__nccwpck_require__.bind(__nccwpck_require__, 41))).keepClaimOnStop
	},
	{
		rules: [
			"data-loss",
			"unstable-identity",
			"immutable-field"
		],
		load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(7781), __nccwpck_require__.e(634)]).then(__nccwpck_require__.bind(__nccwpck_require__, 634))).guardClaim
	},
	{
		rules: ["label-invalid"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 2916).then(__nccwpck_require__.bind(__nccwpck_require__, 2916))).labelToAnnotation
	},
	{
		rules: ["name-invalid"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 2779).then(__nccwpck_require__.bind(__nccwpck_require__, 2779))).lowerName
	},
	{
		rules: ["required-labels"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 7769).then(__nccwpck_require__.bind(__nccwpck_require__, 7769))).addLabels
	},
	{
		rules: ["selector-immutable"],
		load: async () => (await __nccwpck_require__.e(/* import() */ 5506).then(__nccwpck_require__.bind(__nccwpck_require__, 5506))).restoreYamlSelector
	},
	{
		rules: ["label-invalid"],
		load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(7721)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7721))).quoteLabel
	}
];
// src/fix/offer-patches.ts
async function withPatches(report, checked, acceptance) {
	const { findings: judgements } = checked;
	const wanted = worthFixing(judgements, report, acceptance).filter(({ isNew }) => isNew);
	if (wanted.length === 0) return report;
	const { patchesFor } = await Promise.all(/* import() */[__nccwpck_require__.e(3226), __nccwpck_require__.e(564)]).then(__nccwpck_require__.bind(__nccwpck_require__, 564));
	const patches = await patchesFor(checked, wanted);
	const findings = report.findings.map((finding, index) => ({
		...finding,
		...patches.get(judgements[index])
	}));
	return {
		...report,
		findings
	};
}
function worthFixing(judgements, report, acceptance) {
	const { findings } = withWaivers({
		...report,
		findings: report.findings.map((finding) => ({
			...finding,
			status: "new"
		}))
	}, acceptance);
	return judgements.filter(({ rule }, index) => FIXERS.some(({ rules }) => rules.includes(rule.id)) && findings[index]?.status === "new");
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
// src/hcl/value.ts
const NO_MARKS = {
	inputs: new Set(),
	sensitive: false
};
const NULL = {
	kind: "null",
	marks: NO_MARKS
};
function bool(value, marks = NO_MARKS) {
	return {
		kind: "bool",
		value,
		marks
	};
}
function string(value, marks = NO_MARKS) {
	return {
		kind: "string",
		value,
		marks
	};
}
function tuple(items, marks = NO_MARKS) {
	return {
		kind: "tuple",
		items,
		marks
	};
}
function object(entries, marks = NO_MARKS) {
	return {
		kind: "object",
		entries: new Map(entries),
		marks
	};
}
function unknown(term, marks = NO_MARKS) {
	return {
		kind: "unknown",
		term,
		marks
	};
}
function isSequence(value) {
	return value?.kind === "tuple" || value?.kind === "list" || value?.kind === "set";
}
function isMapping(value) {
	return value?.kind === "object" || value?.kind === "map";
}
function list(items, elementType) {
	return {
		kind: "list",
		items,
		elementType,
		marks: NO_MARKS
	};
}
function childrenOf(value) {
	if (isSequence(value)) return value.items;
	return isMapping(value) ? [...value.entries.values()] : [];
}
function isWhollyKnown(value) {
	return value.kind !== "unknown" && childrenOf(value).every(isWhollyKnown);
}
function isLazy(value) {
	return isMapping(value) && value.entries.constructor !== Map;
}
// src/hcl/marks.ts
const NOWHERE = [];
const MOST_KEY_FORMULAS = 16;
function joinMarks(...marks) {
	return joinAll(marks);
}
function joinAll(all) {
	const marks = all.filter((each) => each !== NO_MARKS);
	if (marks.length < 2) return marks[0] ?? NO_MARKS;
	const origins = new Set();
	let { inputs, sensitive, formula, keyFormulas } = NO_MARKS;
	let merged;
	for (const each of marks) {
		if (each.origin) origins.add(each.origin);
		sensitive ||= each.sensitive;
		formula ??= each.formula;
		keyFormulas = bothKeyFormulas(keyFormulas, each.keyFormulas);
		if (inputs.size === 0) inputs = each.inputs;
		if (each.inputs === inputs) continue;
		for (const input of each.inputs) {
			if (inputs.has(input)) continue;
			merged ??= new Set(inputs);
			inputs = merged.add(input);
		}
	}
	const from = [...origins];
	return {
		origin: from.length > 1 ? { from } : from[0],
		inputs,
		sensitive,
		formula,
		keyFormulas
	};
}
function bothKeyFormulas(a, b) {
	if (!a || !b || a === b || a.size >= MOST_KEY_FORMULAS) return a ?? b;
	return [...b.keys()].every((key) => a.has(key)) ? a : new Map([...a, ...b]);
}
function withMarks(value, marks) {
	return marks === NO_MARKS ? value : {
		...value,
		marks: joinAll([value.marks, marks])
	};
}
function withOrigin(value, range, name) {
	const { origin: old, inputs, sensitive, formula, keyFormulas } = value.marks;
	const from = old === void 0 ? NOWHERE : old.range === void 0 && old.name === void 0 ? old.from : [old];
	const origin = name === void 0 ? {
		range,
		from
	} : {
		range,
		name,
		from
	};
	return {
		...value,
		marks: {
			origin,
			inputs,
			sensitive,
			formula,
			keyFormulas
		}
	};
}
function influence(marks) {
	return marks.formula === void 0 ? marks : {
		...marks,
		formula: void 0
	};
}
function deepMarks(value) {
	const found = [];
	const visit = (each) => {
		found.push(each.marks);
		const partial = each.kind === "unknown" ? each.term.partial : void 0;
		for (const child of partial?.entries.values() ?? childrenOf(each)) visit(child);
	};
	visit(value);
	return joinAll(found);
}
function computedMarks(operands, formula) {
	const marks = joinAll(operands.map(deepMarks));
	return marks.formula === void 0 && marks.keyFormulas === void 0 ? marks : {
		...marks,
		formula: shortened(formula()),
		keyFormulas: void 0
	};
}
const LONGEST_FORMULA = 400;
function shortened(formula) {
	if (formula.length <= LONGEST_FORMULA) return formula;
	return `${formula.slice(0, LONGEST_FORMULA).toWellFormed()}…${formula.startsWith("\"") ? "\"" : ""}`;
}
// src/hcl/number.ts
const PRECISION = {
	written: 512,
	count: 64,
	float: 53
};
const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:([eEpP])([-+]?\d+))?$/;
function number(n, marks = NO_MARKS) {
	return numberValue((Number.isSafeInteger(n) ? void 0 : parseNumber(String(n))) ?? fromFloat(n, PRECISION.written), marks);
}
function numberValue(value, marks = NO_MARKS) {
	return {
		kind: "number",
		value,
		marks
	};
}
function fromInteger(n, precision = PRECISION.count) {
	const mantissa = BigInt(n);
	return rounded(mantissa, 0, Math.max(precision, bitLength(mantissa)));
}
function fromFloat(n, precision = PRECISION.float) {
	if (Number.isNaN(n)) throw new SourceError("The result is not a number.");
	if (!Number.isFinite(n)) return {
		mantissa: n < 0 ? -1n : 1n,
		exponent: 1e400,
		precision
	};
	let [scaled, exponent] = [n, 0];
	for (; !Number.isInteger(scaled); exponent--) scaled *= 2;
	return rounded(BigInt(scaled), exponent, precision);
}
function parseNumber(text) {
	if (/^\d{1,15}$/.test(text)) return {
		mantissa: BigInt(text),
		exponent: 0,
		precision: PRECISION.written
	};
	if (/^[-+]?[Ii]nf$/.test(text)) return fromFloat(text.startsWith("-") ? -1e400 : 1e400, PRECISION.written);
	const [, sign = "", whole = "", fraction = "", marker = "e", power = "0"] = DECIMAL.exec(text) ?? [];
	if (whole + fraction === "") return void 0;
	if (text.length > LIMITS.numberDigits || Math.abs(Number(power)) > LIMITS.numberDigits) throw tooManyDigits();
	const digits = BigInt(whole + fraction) * (sign === "-" ? -1n : 1n);
	if (digits === 0n) return {
		...fromInteger(0, PRECISION.written),
		negativeZero: sign === "-"
	};
	const twos = Number(power) - fraction.length;
	const fives = marker.toLowerCase() === "e" ? twos : -fraction.length;
	const scale = 5n ** BigInt(Math.abs(fives));
	return fives < 0 ? quotient(digits, scale, twos, PRECISION.written) : rounded(digits * scale, twos, PRECISION.written);
}
function tooManyDigits() {
	return new LimitError(`A number has more than the limit of ${LIMITS.numberDigits} digits.`);
}
function magnitude(n) {
	return n < 0n ? -n : n;
}
function bitLength(n) {
	const hex = magnitude(n).toString(16);
	return hex.length * 4 - (Math.clz32(Number.parseInt(hex.charAt(0), 16)) - 28);
}
function rounded(mantissa, exponent, precision) {
	if (mantissa === 0n) return {
		mantissa,
		exponent: 0,
		precision
	};
	const bits = bitLength(mantissa);
	if (Math.abs(exponent + bits) > LIMITS.numberDigits * Math.log2(10)) throw tooManyDigits();
	let kept = magnitude(mantissa);
	let shift = Math.max(0, bits - precision);
	if (shift > 0) {
		const half = 1n << BigInt(shift - 1);
		const dropped = kept & half * 2n - 1n;
		kept >>= BigInt(shift);
		if (dropped > half || dropped === half && kept % 2n === 1n) kept++;
	}
	if (exponent + shift < 0) {
		const zeros = bitLength(kept & -kept) - 1;
		kept >>= BigInt(zeros);
		shift += zeros;
	}
	return {
		mantissa: mantissa < 0n ? -kept : kept,
		exponent: exponent + shift,
		precision
	};
}
function quotient(top, bottom, exponent, precision) {
	const shift = Math.max(0, precision + 2 + bitLength(bottom) - bitLength(top));
	const scaled = magnitude(top) << BigInt(shift);
	const digits = scaled / magnitude(bottom) * 2n + (scaled % bottom === 0n ? 0n : 1n);
	return rounded(top < 0n === bottom < 0n ? digits : -digits, exponent - shift - 1, precision);
}
function isNegative(n) {
	return n.mantissa < 0n || n.negativeZero === true;
}
function isInfinite(n) {
	return n.exponent === 1e400;
}
function isWhole(n) {
	return n.exponent >= 0 && !isInfinite(n);
}
function truncate(n) {
	if (isInfinite(n)) throw new SourceError("A finite number is required.");
	return n.exponent >= 0 ? n.mantissa << BigInt(n.exponent) : n.mantissa / (1n << BigInt(-n.exponent));
}
function toJsNumber(n) {
	if (n.exponent >= 0) return Number(n.mantissa) * 2 ** n.exponent;
	const near = rounded(n.mantissa, n.exponent, PRECISION.float);
	return Number(near.mantissa) * 2 ** Math.ceil(near.exponent / 2) * 2 ** Math.floor(near.exponent / 2);
}
function toInteger(n) {
	if (!isWhole(n) || BigInt.asIntN(64, truncate(n)) !== truncate(n)) throw new SourceError("A whole number that fits in 64 bits is required.");
	return toJsNumber(n);
}
function exactDecimal(mantissa, exponent) {
	const size = magnitude(mantissa);
	const text = String(exponent >= 0 ? size << BigInt(exponent) : size * 5n ** BigInt(-exponent));
	return {
		digits: withoutTrailingZeros(text),
		point: size === 0n ? 0 : text.length + Math.min(exponent, 0)
	};
}
function withoutTrailingZeros(digits) {
	let end = digits.length;
	while (digits[end - 1] === "0") end--;
	return digits.slice(0, end);
}
function roundDecimal({ digits, point }, length, up) {
	if (length >= digits.length) return {
		digits,
		point
	};
	if (length < 0) return {
		digits: "",
		point: 0
	};
	const [kept, dropped] = [digits.slice(0, length), digits.slice(length)];
	const result = up ?? (dropped === "5" ? /[13579]$/.test(kept) : dropped > "5") ? String(BigInt(kept) + 1n) : kept;
	return {
		digits: withoutTrailingZeros(result),
		point: point + result.length - kept.length
	};
}
function shortestDecimal(n) {
	const exact = exactDecimal(n.mantissa, n.exponent);
	const shift = n.precision + 1 - bitLength(n.mantissa);
	const widened = magnitude(n.mantissa) << BigInt(shift);
	const lower = exactDecimal(widened - 1n, n.exponent - shift).digits;
	const upper = exactDecimal(widened + 1n, n.exponent - shift).digits;
	const inclusive = (widened & 2n) === 0n;
	for (let at = 0; at < exact.digits.length; at++) {
		const [low, digit, high] = [
			Number(lower[at] ?? 0),
			Number(exact.digits[at]),
			Number(upper[at] ?? 0)
		];
		const mayGoDown = low !== digit || inclusive && at + 1 === lower.length;
		const mayGoUp = digit !== high && (inclusive || digit + 1 < high || at + 1 < upper.length);
		if (mayGoDown || mayGoUp) return roundDecimal(exact, at + 1, mayGoDown && mayGoUp ? void 0 : mayGoUp);
	}
	return exact;
}
function positional({ digits, point }, places = Math.max(0, digits.length - point)) {
	const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
	const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
	return places === 0 ? whole : `${whole}.${fraction.slice(0, places).padEnd(places, "0")}`;
}
function formatNumber(n) {
	if (isInfinite(n)) return n.mantissa < 0n ? "-Inf" : "+Inf";
	if (n.negativeZero) return "-0";
	if (isWhole(n) && bitLength(n.mantissa) + n.exponent < n.precision) return String(truncate(n));
	return (n.mantissa < 0n ? "-" : "") + positional(shortestDecimal(n));
}
// src/hcl/order.ts
function compareStrings(a, b) {
	if (a === b) return 0;
	let at = 0;
	while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
	return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
function sortedEntries(entries) {
	return [...entries].sort(([a], [b]) => compareStrings(a, b));
}
// src/hcl/describe.ts
const MOST_ITEMS_SHOWN = 20;
const KEEPS_ITS_TEXT = new Set(`lower upper title format join replace substr trim trimspace trimprefix trimsuffix chomp coalesce try lookup merge
  concat compact flatten distinct tostring tonumber tolist toset tomap min max`.split(/\s+/));
function showValue(value) {
	const formula = formulaOf(value);
	if (formula.startsWith("\"")) return formula.slice(1, -1);
	return value.kind !== "unknown" && value.marks.formula === void 0 && !value.marks.sensitive ? formula : `\${${formula}}`;
}
function formulaOf(value) {
	if (value.marks.formula !== void 0) return value.marks.formula;
	if (value.marks.sensitive) return "sensitive";
	if (isSequence(value)) return `[${abridged(value.items, formulaOf)}]`;
	if (isMapping(value)) return showEntries(value.entries, value.marks);
	if (value.kind === "null") return "null";
	if (value.kind === "bool") return String(value.value);
	if (value.kind === "number") return formatNumber(value.value);
	if (value.kind === "string") return `"${value.value}"`;
	const { text, partial } = value.term;
	if (partial) return `merge(${showEntries(partial.entries, value.marks)}, ${symbolNames(partial.rest).join(", ")})`;
	const [name] = symbolNames(text);
	const shown = showText(text);
	return name !== void 0 && shown === `\${${name}}` ? name : `"${shown}"`;
}
function callFormula(name, args) {
	return `${name}(${abridged(args, KEEPS_ITS_TEXT.has(name) ? formulaOf : outlineOf)})`;
}
function outlineOf(value) {
	const isWritten = value.marks.formula === void 0 && !value.marks.sensitive;
	if (isWritten && isSequence(value)) return `[${abridged(value.items, outlineOf)}]`;
	const formula = formulaOf(value);
	if (!formula.replaceAll(`"***"`, "").includes("\"")) return formula;
	const inputs = isWritten && value.kind === "string" ? [] : [...value.marks.inputs];
	return inputs.length === 0 ? `"***"` : `…${abridged(inputs, String)}…`;
}
function showEntries(entries, { keyFormulas }) {
	const name = (key) => keyFormulas?.has(key) ? `(${keyFormulas.get(key)})` : key;
	return `{${abridged(sortedEntries(entries), ([key, item]) => `${name(key)} = ${outlineOf(item)}`)}}`;
}
function abridged(items, show) {
	return [...items.slice(0, MOST_ITEMS_SHOWN).map((item) => shortened(show(item))), ...items.length > MOST_ITEMS_SHOWN ? ["…"] : []].join(", ");
}
function fingerprint(value) {
	if (isSequence(value)) return `[${value.items.map(fingerprint).join()}]`;
	if (isMapping(value)) return `{${sortedEntries(value.entries).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`)}}`;
	if (value.kind === "null") return "null";
	if (value.kind === "number") return formatNumber(value.value);
	return JSON.stringify(value.kind === "unknown" ? identityOf$3(value.term.text) : value.value);
}
// src/model/masking/hcl-literals.ts
const TOKEN = /(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)|<<-?[\w-]+|[=!<>]=|[\p{L}\p{N}_][\p{L}\p{N}_-]*(?:\.[\w*-]+)*|\S|\n/uy;
const BLOCK = /([\w-]+)((?:[ \t]+"[\w./-]*")*)[ \t]*\{/y;
const KEY$1 = /(?:([\w-]+)|"([\w./-]+)")[ \t]*(?:=(?![=>]|\s*\n)|:(?=\s))/y;
const TEXT = /(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"\\\n])*/y;
const KEYWORD = /^(?:true|false|null|for|in|if|else|endif|endfor|string|number|bool|any|all)$/;
const REFERENCE = /^(?:(?:var|local|data|module|each|count|path|self|terraform)s?|[a-z][a-z\d]*(?:_[a-z\d]+)+)\./;
const INTERPOLATED = /(?<!\$)\$\{(?:var|local|data|module)\.[\w.-]+\}/g;
const BOUND_NAMES = /\bfor\s+([\w-]+)(?:\s*,\s*([\w-]+))?\s+in\b|\bdynamic\s+"([\w-]+)"|\biterator\s*=\s*([\w-]+)/g;
const NAMES_ONLY = /^(?:ignore_changes|depends_on|replace_triggered_by|provider|providers|from|to)$/;
const TAKES_A_PATH = /\b(?:templatefile|file\w*)\(\s*$/;
const HIDDEN = "()";
function hclLiterals(text) {
	return new Scan(text).run();
}
var Scan = class {
	#text;
	#literals = [];
	#bound;
	#frames = [{ opener: "{" }];
	#at = 0;
	#previous = "\n";
	constructor(text) {
		this.#text = text;
		this.#bound = new Set([...text.matchAll(BOUND_NAMES)].flatMap((match) => match.slice(1)));
	}
	run() {
		while (this.#at < this.#text.length) if (this.#top.opener === "\"") this.#string();
		else if (!this.#blockOrKey()) this.#token();
		return this.#literals;
	}
	get #top() {
		return this.#frames.at(-1);
	}
	#take(pattern) {
		pattern.lastIndex = this.#at;
		const match = pattern.exec(this.#text);
		if (match) this.#at = pattern.lastIndex;
		return match;
	}
	#path() {
		const path = this.#frames.slice(-40).flatMap(({ step, key }) => [step ?? [], key ?? []].flat());
		return path.includes(HIDDEN) ? void 0 : path;
	}
	#blockOrKey() {
		this.#take(/[^\S\n]+/y);
		if (this.#top.opener !== "{" || !/^[\n{,]$/.test(this.#previous)) return false;
		const block = this.#take(BLOCK);
		if (block) {
			const [, type = "", labels = ""] = block;
			const step = /^(resource|data|dynamic)$/.test(type) ? labels.split("\"")[1] : type;
			this.#frames.push({
				opener: "{",
				step: step === "content" ? void 0 : step
			});
			this.#previous = "{";
			return true;
		}
		const key = this.#take(KEY$1);
		if (!key) return false;
		const [top, name] = [this.#top, key[1] ?? key[2]];
		top.key = top.given?.has(name) ? HIDDEN : name;
		top.given = (top.given ?? new Set()).add(name);
		this.#previous = "=";
		return true;
	}
	#string() {
		const start = this.#at;
		this.#take(TEXT);
		const isClosed = this.#text[this.#at] === "\"" || this.#text[this.#at + 1] === "{";
		if (!(this.#top.isName && isClosed)) this.#literals.push({
			start,
			end: this.#at,
			path: isClosed ? this.#path() : void 0
		});
		if (this.#take(/[$%]\{/y)) this.#frames.push({ opener: "${" });
		else {
			this.#take(/["\\]/y);
			this.#frames.pop();
		}
		this.#previous = "\"";
	}
	#token() {
		const start = this.#at;
		const token = this.#take(TOKEN)?.[0] ?? "";
		const before = this.#text.slice(Math.max(0, start - 40), start);
		if (/^(#|\/[/*])/.test(token)) {
			const map = this.#path()?.slice(0, this.#top.key === void 0 ? void 0 : -1);
			const path = map && [...map, "#"];
			this.#literals.push({
				start: start + (token[0] === "#" ? 1 : 2),
				end: this.#at,
				path,
				isComment: true
			});
			return;
		}
		if (token.startsWith("<<")) this.#heredoc(token.replace(/^<<-?/, ""));
		else if (token === "\"") {
			const isName = /[\w\])]\[$/.test(before) || TAKES_A_PATH.test(before);
			this.#frames.push({
				opener: "\"",
				isName
			});
		} else if (token === "(") {
			const name = /\w*$/.exec(before)?.[0] ?? "";
			this.#frames.push({
				opener: "(",
				step: name === "" || KEEPS_ITS_TEXT.has(name) ? void 0 : HIDDEN
			});
		} else if (token === "{" || token === "[") this.#frames.push({ opener: token });
		else if (/^[}\])]$/.test(token)) this.#close(token);
		else if (token === "\n" || token === ",") this.#endItem(token);
		else if (token === "=" && this.#text[this.#at] !== ">") this.#top.key = HIDDEN;
		else if (/^[\p{L}\p{N}_]/u.test(token) && !this.#isCode(token, before)) this.#literals.push({
			start,
			end: this.#at,
			path: this.#previous === "\"" ? void 0 : this.#path()
		});
		this.#previous = token;
	}
	#isCode(word, before) {
		if (KEYWORD.test(word) || REFERENCE.test(word) || this.#bound.has(word.split(".")[0])) return true;
		if (/[\])]\.$/.test(before) || /^\d{1,2}$/.test(word) && /[[?:(,] ?$/.test(before)) return true;
		if (/^[a-z][a-z\d_]*$/.test(word) && /^(\(|::)/.test(this.#text.slice(this.#at, this.#at + 2))) return true;
		return this.#frames.slice(-2).some(({ key }) => NAMES_ONLY.test(key ?? ""));
	}
	#close(bracket) {
		if ({
			"}": /\{/,
			"]": /\[/,
			")": /\(/
		}[bracket]?.test(this.#top.opener) && this.#frames.length > 1) this.#frames.pop();
		else this.#frames = [{ opener: "{" }];
	}
	#endItem(token) {
		if (this.#top.opener === "{") this.#top.key = void 0;
		else if (token === "\n" && /^\s*[\w"./-]+\s*(=(?![=>])|\{)/.test(this.#text.slice(this.#at, this.#at + 200))) this.#frames = [{ opener: "{" }];
	}
	#heredoc(marker) {
		const end = new RegExp(`\\n[ \\t]*${marker}[ \\t]*(?=\\r?\\n|$)`, "g");
		const first = this.#at;
		const found = this.#take(end);
		const [last, path] = [found?.index ?? this.#text.length, found ? this.#path() : void 0];
		let start = first;
		for (const { 0: reference, index } of this.#text.slice(first, last).matchAll(INTERPOLATED)) {
			this.#literals.push({
				start,
				end: first + index,
				path
			});
			start = first + index + reference.length;
		}
		this.#literals.push({
			start,
			end: last,
			path
		});
		if (!found) this.#at = this.#text.length;
	}
};
// src/model/masking/yaml-literals.ts
const ACTION = /\{\{(?:(?!\{\{).)*?\}\}/gs;
const BLANK = "";
const ACTION_TOKEN = /\/\*.*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|`[^`]*`?|[.$][\w.]*|\w[\w-]*/gs;
const TAKES_A_NAME = /\b(?:required|fail(?:\s*\(\s*printf)?|include|template|define|(?:index|hasKey|get) [.$][\w.]*)\s*$/;
const FUNCTION_OR_COUNT = /^(?:[a-z]+(?:[A-Z][a-z]*)*|\d{1,3}|b(?:32|64)(?:enc|dec)|sha\d+sum|(?:int|float)64)$/;
const KEY = /^(?:"([\w./-]+)"|'([\w./-]+)'|([\w./<\uE000-]+)) *:(?=\s|$)/;
const FLOW_TOKEN = /(?:"([\w./-]+)"\s*:|([\w./-]+):(?=\s|$))|[[\]{},]|#.*|"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s[\]{},]+/g;
const SCALAR = /^("(?:\\.|[^"\\])*"|'[^']*'|.*?(?<!\s)(?=\s+#|\s*$))(.*)$/;
const OPENS_TEXT = /^(?:[|>]|"(?:\\.|[^"\\])*\\?$|'(?:''|[^'])*$)/;
const HOLDS_TEXTS = /^(?:args|command|literals)$/;
const NOT_DATA = /^(?:true|false|null|~|[|>][-+\d]*|""|'')?$/;
function yamlLiterals(text) {
	const literals = [];
	const blanked = text.replace(ACTION, (action, start) => {
		for (const literal of literalsOfAction(action, start)) literals.push(literal);
		return action.replace(/[^\n]/g, BLANK);
	});
	let offset = 0;
	for (const document of blanked.split(/^(?=---(?:\s|$))/m)) {
		const kind = kindIn(document);
		const base = offset;
		scanDocument(document, (start, end, about) => {
			for (const { index, 0: piece } of document.slice(start, end).matchAll(/[^\uE000]+/g)) literals.push({
				start: base + start + index,
				end: base + start + index + piece.length,
				kind,
				...about
			});
		});
		offset += document.length;
	}
	return literals;
}
function kindIn(document) {
	const own = /^"?kind"?: *["']?(\w+)/m.exec(document)?.[1] ?? "";
	if (/^[ \t]*"?kind"?: *["']?(?:Secret)?List\b/m.test(document) && /\bkind"?: *["']?Secret/.test(document)) return "Secret";
	return /(?:^|[{,]\s*)"?kind"?: *["']?(Secret|ConfigMap)\b/m.exec(document)?.[1] ?? own;
}
function literalsOfAction(action, offset) {
	return [...action.matchAll(ACTION_TOKEN)].flatMap(({ index, 0: token }) => {
		if (/^"[^\n]*"$/.test(token) && TAKES_A_NAME.test(action.slice(Math.max(0, index - 200), index)) || /^[.$]/.test(token) || FUNCTION_OR_COUNT.test(token)) return [];
		const quote = /^["`]/.test(token) ? 1 : 0;
		const end = index + token.length - (quote && token.at(-1) === token[0] ? 1 : 0);
		return [{
			start: offset + index + quote,
			end: offset + end,
			isComment: token.startsWith("/*")
		}];
	});
}
function scanDocument(document, found) {
	const levels = [];
	const flow = [];
	for (const { index, 0: line } of document.matchAll(/[^\r\n]+/g)) {
		const [lead = ""] = /^\uFEFF?(?:---(?=\s|$))?\s*(?:-(?:\s+|$))*/.exec(line) ?? [];
		const [start, end, rest] = [
			index + lead.length,
			index + line.length,
			line.slice(lead.length)
		];
		const margin = line.search(/\S/);
		if (/^[\s\uE000]*$/.test(rest)) continue;
		const above = levels.at(-1);
		if (above?.holds === "block" && margin > above.indent) {
			found(index + margin, end);
			continue;
		}
		if (rest.startsWith("#")) {
			const map = levels.filter(({ indent }) => indent < margin).map(({ key }) => key);
			found(start + 1, end, {
				path: [...map, "#"],
				isComment: true
			});
			continue;
		}
		if (above && margin <= above.indent && !/^[\]}]/.test(rest)) flow.length = 0;
		const sibling = lead.includes("-") ? void 0 : levels.findLast(({ indent }) => indent === lead.length);
		if (flow.length === 0) while ((levels.at(-1)?.indent ?? -1) >= lead.length) levels.pop();
		const isText = lead.includes("-") && HOLDS_TEXTS.test(levels.at(-1)?.key ?? "");
		const key = flow.length === 0 && !isText ? KEY.exec(rest) : null;
		const isStray = levels.some(({ holds }) => holds) || !key && flow.length === 0 && !/-|^[[{]/.test(lead + rest[0]);
		const name = key?.[1] ?? key?.[2] ?? key?.[3];
		const path = isStray ? void 0 : [...levels.map((level) => level.key), ...name ? [name] : []];
		const value = rest.slice(key?.[0].length ?? 0).replace(/^\s*(?:&[\w-]+\s*$)?/, "");
		const isFlow = flow.length > 0 || /^[[{]/.test(value);
		const siblings = sibling?.siblings ?? new Set();
		const isRepeated = name !== void 0 && siblings.has(name);
		const field = path && mayBeStray(path) && ANNOTATION_HEADINGS.some((each) => siblings.has(each)) ? void 0 : path;
		if (isFlow) scanFlow(value, end - value.length, field, flow, found);
		else scanScalar(value, end - value.length, field, (from, to, about) => found(from, to, {
			...about,
			isRepeated
		}));
		const holds = OPENS_TEXT.test(value) ? "block" : isFlow || /^[\s\uE000]*(#|$)/.test(value) ? void 0 : "scalar";
		if (name !== void 0) levels.push({
			indent: lead.length,
			key: name,
			holds,
			siblings: siblings.add(name)
		});
		else if (holds === "block") levels.push({
			indent: margin,
			key: "",
			holds
		});
	}
}
function scanScalar(text, at, path, found) {
	const [, value = "", after = ""] = text.startsWith("#") ? [
		"",
		"",
		text
	] : SCALAR.exec(text) ?? ["", text];
	const quote = /^(["']).*\1$/.test(value) ? 1 : 0;
	const isOneValue = quote === 1 || !/\s/.test(value);
	if (!NOT_DATA.test(value)) found(at + quote, at + value.length - quote, { path: isOneValue ? path : void 0 });
	const [mark = ""] = /^\s*#?/.exec(after) ?? [];
	const comment = mark.endsWith("#") ? {
		path: path && [...path.slice(0, -1), "#"],
		isComment: true
	} : {};
	found(at + value.length + mark.length, at + text.length, comment);
}
function scanFlow(text, at, path, flow, found) {
	let [isExpected, followsKey] = [true, false];
	for (const { index, 0: token, 1: quotedKey, 2: plainKey } of text.matchAll(FLOW_TOKEN)) {
		const key = followsKey ? void 0 : quotedKey ?? plainKey;
		followsKey = key !== void 0;
		if (key !== void 0) flow.splice(-1, 1, key);
		else if (token === "{") flow.push("");
		else if (token === "[") flow.push(void 0);
		else if (token === "}" || token === "]") flow.pop();
		else if (token === ",") flow.splice(-1, 1, ...flow.slice(-1).map((open) => open && ""));
		else {
			const isNamed = isExpected && flow.length <= LIMITS.nestingDepth;
			const field = path && isNamed ? [...path, ...flow.filter((step) => step !== void 0)] : void 0;
			scanScalar(token, at + index, field, found);
		}
		isExpected = key !== void 0 || /^[[{,]$/.test(token);
	}
}
// src/model/masking/source.ts
const HCL = /\.(tf|tofu|tfvars|hcl)$/;
const YAML = /(\.(ya?ml|json|tpl)|(^|\/)Kustomization)$/;
const hiddenLiterals = memoized(({ path, text }) => {
	const literals = literalsOf({
		path,
		text
	});
	const strays = new Set(HCL.test(path) ? [] : strayLabels(literals, text));
	return literals.flatMap((literal) => {
		const { start, end, kind = "", path: field, isRepeated } = literal;
		if (!field || isRepeated || strays.has(literal) || !isPrintable(kind, field)) return literal;
		const cut = literal.isComment ? void 0 : assignedFrom(field, text.slice(start, end));
		return cut === void 0 ? [] : {
			...literal,
			start: start + cut
		};
	}).filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
});
function literalsOf({ path, text }) {
	return HCL.test(path) ? hclLiterals(text) : YAML.test(path) ? yamlLiterals(text) : [{
		start: 0,
		end: text.length
	}];
}
function strayLabels(literals, text) {
	const maps = [];
	let current;
	for (const literal of literals) {
		if (!literal.path) continue;
		const map = literal.path.slice(0, -1).join("\n");
		if (map !== current) maps.push([]);
		current = map;
		if (mayBeStray(literal.path)) maps.at(-1)?.push(literal);
	}
	const entryOf = ({ path = [], start, end }) => [String(path.at(-1)), text.slice(start, end)];
	return maps.filter((map) => holdsStrays(map.filter(({ isComment }) => !isComment).map(entryOf))).flat();
}
function maskedText({ file, start, end }, printed = []) {
	const parts = [];
	const isInLabels = labelMapsIn(file, printed);
	let at = start;
	for (const literal of hiddenLiterals(file)) {
		if (literal.end <= at || literal.start >= end) continue;
		const text = file.text.slice(literal.start, literal.end);
		const isPrinted = (each) => literal.isComment ? each.text === text.trim() : each.labelKey === text || isPartOf(each.text, text);
		if (isInLabels(literal) || printed.some(isPrinted)) continue;
		const [from, to] = [Math.max(at, literal.start), Math.min(end, literal.end)];
		parts.push(file.text.slice(at, from), file.text.slice(from, to).replace(/\S(?:.*\S)?/g, stars));
		at = to;
	}
	return withoutLogins(parts.join("") + file.text.slice(at, end), stars);
}
function maskedFile(file, printed = []) {
	return maskedText({
		file,
		start: 0,
		end: file.text.length
	}, printed);
}
function withoutComments({ path, text }) {
	const comments = literalsOf({
		path,
		text
	}).filter(({ isComment }) => isComment);
	let [kept, at] = ["", 0];
	for (const { start, end } of comments.sort((a, b) => a.start - b.start)) {
		kept += text.slice(at, start).replace(/(?:#|\/[/*])$/, "");
		at = Math.max(at, end);
	}
	return (kept + text.slice(at)).replace(/\{\{-? *-?\}\}/g, "");
}
function maskedVersions(path, before, after, printed) {
	const [old, file] = [maskedFile({
		path,
		text: before
	}, printed), {
		path,
		text: after
	}];
	const moved = hiddenLiterals(file).filter(({ isComment }) => isComment).map(({ start, end }) => after.slice(start - 1, end).trimEnd()).filter((comment) => old.includes(comment));
	return [old, maskedFile(file, [...printed, ...moved.map((comment) => ({ text: comment.slice(1).trim() }))])];
}
function labelMapsIn(file, printed) {
	const keys = new Set(printed.flatMap(({ labelKey }) => labelKey ?? []));
	const isLabel = ({ path = [] }) => path[0] === "locals" && path.length === 3 && keys.has(path[2]);
	const locals = new Set((keys.size > 0 ? hiddenLiterals(file) : []).filter(isLabel).map(({ path }) => path?.[1]));
	return (literal) => isLabel(literal) || literal.isComment === true && literal.path?.[0] === "locals" && locals.has(literal.path[1]);
}
function isPartOf(value, text) {
	const at = value.indexOf(text);
	const splitsWord = (index) => index > 0 && /^[a-z\d]{2}/i.test(value.slice(index - 1));
	return at >= 0 && !splitsWord(at) && !splitsWord(at + text.length);
}
function stars(text) {
	return "*".repeat(text.length);
}
// src/model/masking/moved-annotations.ts
const SHORTEST = 6;
const START = 24;
function movedAnnotations(pair) {
	const values = [...pair.changed].filter((path) => /\.ya?ml$/.test(path)).flatMap((path) => unlessUnreadable(() => movedValues(pair.base.source(path), pair.head.source(path))) ?? []);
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
		const isMoved = ([key, value]) => mayBeStray([...labels, key]) && valueAt(after?.manifest, [...labels, key]) === value && valueAt(before?.manifest, [...labels, key]) !== value;
		return entriesOf(valueAt(before?.manifest, [
			...owner,
			"metadata",
			"annotations"
		])).filter(isMoved).map(([, value]) => String(value));
	}));
}
function movedValues(base, head) {
	const headings = ({ text }) => String(text.match(/^[ \t]*\w*annotations:/gim));
	if (!base || !head || headings(base) === headings(head)) return [];
	const [before, after] = [maskedFile(base), maskedFile(head)];
	return hiddenLiterals(base).filter(({ path, isComment }) => !isComment && /annotations$/i.test(String(path?.at(-2)))).map(({ start, end }) => base.text.slice(start, end)).filter((value) => value.length >= SHORTEST).filter((value) => after.includes(value.slice(0, START)) && !before.includes(value.slice(0, START)));
}
// src/model/deployment.ts
function deploymentLabel({ path, name }) {
	return name === void 0 ? path : `${path} (${name})`;
}
// src/report/build/quiet.ts
function placeOf$1({ deployment, update }) {
	const onlyDeclares = update.changes.every((change) => ["none", "forget"].includes(change.action) || onlyTellsDeployer(subjectOf(change).manifest));
	return {
		...deployment,
		onlyDeclares
	};
}
function withoutIdle(reports, deployments) {
	const labelOf = ({ path, deployment: name }) => deploymentLabel({
		path,
		name
	});
	const isCalm = ({ verdict, findings }) => verdict === "passed" && findings.every(({ status }) => status === "existing");
	const placed = new Map(deployments.map((deployment) => [deploymentLabel(deployment), deployment]));
	const isIdle = (report) => {
		const { name, removed, basePath } = placed.get(labelOf(report)) ?? {};
		return (name !== void 0 || reports.some((other) => other !== report && other.path === report.path)) && !removed && basePath !== void 0 && isCalm(report) && report.changes.length === 0;
	};
	const active = reports.filter((report) => !isIdle(report));
	const parents = new Set(active.map((report) => placed.get(labelOf(report))?.parent));
	const isRelay = (report) => parents.has(labelOf(report)) && isCalm(report) && placed.get(labelOf(report))?.onlyDeclares === true;
	const telling = active.filter((report) => !isRelay(report));
	return telling.length > 0 ? telling : reports.slice(0, 1);
}
// src/model/reach.ts
function partyName$1({ kind, name }) {
	return kind === "" ? name : `${kind}/${name}`;
}
function isLoss({ type, selector, others }) {
	return type === "lost" || type === "emptied" && others.length > 0 || type === "removed" && selector.isPolicy;
}
// src/rules/render-error.ts
const renderError = {
	id: "render-error",
	severity: "error",
	description: "Head does not parse or evaluate, refers to something undeclared, or passes a stated limit.",
	remedy: "Correct the source at this place. If it only fails with a default that nobody uses, give the real value in the settings.",
	check: errorsIn
};
function errorsIn(plan) {
	return plan.problems.filter(({ type }) => type === "error").map(({ message, remedy, range }) => ({
		headline: `The template cannot be rendered${when(plan)}.`,
		detail: message,
		remedy,
		range,
		subjects: [message]
	}));
}
// src/rules/agent-wiring.ts
const TOKEN_VARIABLE = "CODER_AGENT_TOKEN";
const AGENT_PARTS = {
	token: "token",
	init_script: "init script"
};
const agentWiring = {
	id: "agent-wiring",
	severity: "error",
	description: "A Coder agent's token or init script reached a pod before and no longer does.",
	remedy: "Run the agent's `init_script` in a container, and give that container its `token` as `CODER_AGENT_TOKEN`.",
	check(plan) {
		const { agents } = plan;
		if (!agents || !isUpdate(plan)) return [];
		const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
		const gone = agents.before.filter(({ address }) => !agents.after.some((agent) => agent.address === address));
		if (agents.after.length === 0) return gone.flatMap((agent) => lost(plan, agent, partsIn(old, agent)));
		return agents.after.flatMap((agent) => {
			const earlier = agents.before.find(({ address }) => address === agent.address) ?? gone[0];
			const parts = earlier && !agent.usedElsewhere ? partsIn(old, earlier) : [];
			const missing = parts.filter((part) => !next.has(agent.inputs[part]));
			return missing.length === 0 && parts.includes("token") ? misnamed(plan, agent) : lost(plan, agent, missing);
		});
	}
};
function partsIn(inputs, agent) {
	return ["token", "init_script"].filter((part) => inputs.has(agent.inputs[part]));
}
function inputsReachingPods({ changes }, side) {
	const objects = changes.flatMap((change) => change[side] ?? []);
	const reaching = (pod) => {
		const template = podTemplatePath(pod.manifest);
		if (!template) return [];
		const references = referencesOf(pod.manifest);
		const used = objects.flatMap((object) => references.filter((each) => mayName(pod.manifest, each, object.manifest)).flatMap(({ keys }) => partsUsed(object, keys).map((path) => object.trace(path))));
		return [pod.trace([...template, "spec"]), ...used].flatMap(({ inputs }) => [...inputs]);
	};
	return new Set(objects.flatMap(reaching));
}
function partsUsed({ manifest }, keys) {
	const paths = keys.map((key) => DATA_FIELDS.map((name) => [name, key]).find((path) => valueAt(manifest, path) !== void 0));
	return keys.length > 0 && paths.every((path) => path !== void 0) ? paths : [[]];
}
function misnamed(plan, agent) {
	const mentions = (side) => plan.changes.some((change) => new RegExp(`${TOKEN_VARIABLE}(_FILE)?\\b`).test(asText(change[side]?.manifest)));
	const carriers = plan.changes.flatMap((change) => containersOf(change.after?.manifest ?? {}).flatMap(({ container, path }) => listAt(container, ["env"]).map((entry, index) => ({
		change,
		entry,
		path: [
			...path,
			"env",
			index
		]
	})))).filter(({ change, path }) => change.after?.trace(path).inputs.has(agent.inputs.token));
	const names = carriers.map(({ entry }) => stringAt(entry, ["name"]));
	const [first] = carriers;
	if (!first || !names.every(isLiteral) || names.includes(TOKEN_VARIABLE) || mentions("after") || !mentions("before")) return [];
	return [{
		headline: `The agent never connects${when(plan)}, so nobody can use the workspace.`,
		detail: `The token of ${code(agent.address)} is now in ${listOf$1(names.map(code))}, but the agent reads ${code(TOKEN_VARIABLE)}.`,
		subjects: [`${agent.address} token`],
		change: first.change,
		paths: [[...first.path, "name"]]
	}];
}
function lost(plan, agent, parts) {
	if (parts.length === 0) return [];
	const input = agent.inputs[parts[0]];
	const change = plan.changes.find(({ before }) => before?.trace([]).inputs.has(input));
	const template = change?.before && podTemplatePath(change.before.manifest);
	return [{
		headline: `The agent never connects${when(plan)}, so nobody can use the workspace.`,
		detail: `The ${listOf$1(parts.map((part) => AGENT_PARTS[part]))} of ${code(agent.address)} reached a pod before, and no longer ${parts.length === 1 ? "does" : "do"}.`,
		subjects: parts.map((part) => `${agent.address} ${part}`),
		...change ? {
			change,
			paths: template && [[
				...template,
				"spec",
				"containers",
				0
			]]
		} : { range: agent.location }
	}];
}
// src/rules/support/refused.ts
function refusedFor(plan, type, describe) {
	return plan.changes.flatMap((change) => [...change.defects, ...change.refusals].filter((violation) => violation.type === type && !violation.uncertain).map((violation) => {
		const paths = [violation.path];
		const { detail, ...rest } = describe(violation, change);
		return {
			headline: `${change.after ? named$1(change.after) : "The object"} is refused${when(plan, change, paths)}.`,
			detail: [detail, ...aftermath(change)].join(" "),
			subjects: [fieldKey(violation.path)],
			change,
			paths,
			...rest
		};
	}));
}
function aftermath({ failsPlan, destroys }) {
	if (failsPlan) return ["Terraform's plan fails, so nothing is applied."];
	return destroys ? ["The old one is destroyed first, so none is left."] : [];
}
// src/rules/crd-breaking.ts
const MOST_SHOWN = 5;
const crdBreaking = {
	id: "crd-breaking",
	severity: "error",
	description: "An edit to a CRD is refused, drops a field from stored resources, or invalidates resources in the repository. A warning if it only allows less than before, which may break resources elsewhere.",
	remedy: "Leave the existing version as it is, and make the edit in a new version of the CRD.",
	check: (plan) => [...refused$1(plan), ...plan.changes.flatMap((change) => accepted(plan, change))]
};
function refused$1(plan) {
	return refusedFor(plan, "definition", ({ path, detail }, { refusals }) => {
		if (!refusals.some((refusal) => refusal.path === path)) return {
			detail: `${detail} See ${code(showPath(path))}.`,
			remedy: "Correct the CRD as the message says."
		};
		return {
			detail,
			remedy: path.at(-1) === "versions" ? "Keep the old version with `storage: false`. Remove it once every resource has been written again and `status.storedVersions` no longer lists it." : "Undo the edit. Deleting the CRD to create it again would delete all its resources."
		};
	});
}
function accepted(plan, change) {
	if (!change.crdImpact) return [];
	const { edits, invalidated } = change.crdImpact;
	const crd = subjectOf(change);
	const kind = code(stringAt(crd.manifest, [
		"spec",
		"names",
		"kind"
	]) ?? "");
	const [drops, narrows] = [edits.filter(({ effect }) => effect === "drops"), edits.filter(({ effect }) => effect === "narrows")];
	const about = (own) => ({
		change,
		paths: own.map(({ path }) => path),
		subjects: own.map(({ subject, predicate }) => `${subject} ${predicate}`)
	});
	const observations = [];
	if (drops.length > 0) observations.push({
		...about(drops),
		headline: `Stored ${kind} resources lose ${listOf$1(drops.map(({ subject }) => code(subject)), MOST_SHOWN)}${when(plan)}.`,
		detail: `The schema of ${named$1(crd)} no longer has ${drops.length === 1 ? "this field" : "these fields"}. The server hides the value at once, and erases it at the next write.`,
		remedy: "Keep the field in the schema, marked as deprecated, until no resource sets it."
	});
	if (invalidated.length > 0) observations.push({
		...about([...drops, ...narrows]),
		headline: `${named$1(crd)} now refuses ${count(invalidated.length, "resource")} in this repository${when(plan)}.`,
		detail: firstFew(invalidated.map(describe$4)),
		remedy: "Update those resources in the same change, or keep accepting them.",
		subjects: invalidated.map(({ object, violation }) => `${named$1(object)} ${fieldKey(violation.path)}`),
		...invalidated.every(({ isFixture }) => isFixture) && { severity: "warning" }
	});
	if (narrows.length > 0) observations.push({
		...about(narrows),
		headline: `${named$1(crd)} allows less than before${when(plan)}, so ${kind} resources that are kept elsewhere may break.`,
		detail: firstFew(narrows.map(({ subject, predicate }) => `${subject ? code(subject) : "The resource"} ${predicate}.`)),
		remedy: "Check the resources in your clusters first, or make the edit in a new version of the CRD.",
		severity: "warning"
	});
	return observations;
}
function describe$4({ object, violation: { path, detail } }) {
	const place = path.length > 0 ? `, at ${code(showPath(path))}` : "";
	return `${named$1(object)} in ${code(object.location.file.path)}${place}: ${detail}`;
}
function firstFew(sentences) {
	const rest = sentences.length - MOST_SHOWN;
	return [...sentences.slice(0, MOST_SHOWN), ...rest > 0 ? [`And ${rest} more.`] : []].join(" ");
}
// src/rules/dangling-reference.ts
const CONSEQUENCES = {
	pods: (source) => `New pods of ${source} cannot start`,
	traffic: (source) => `Requests through ${source} reach no backend`,
	scaling: (source) => `${source} has nothing to scale`,
	names: (source) => `The pods of ${source} lose their DNS names`,
	endpoints: (source) => `A port of ${source} no longer leads to its pods`
};
const danglingReference = {
	id: "dangling-reference",
	severity: "warning",
	description: "A Secret, ConfigMap, key, account or claim that a pod needs is gone. An error if a route, a Service's named port, an autoscaler or a StatefulSet loses its target, or if a mount names no volume.",
	remedy: "Put back what is referred to, or change the reference with it.",
	check(plan) {
		const refused = refusedFor(plan, "reference", ({ path, detail }, { after }) => ({
			detail: [detail, ...[shownValue(after, path)].flatMap((name) => name ? `It asks for ${name}.` : [])].join(" "),
			remedy: "Give the mount the name of one of the pod's volumes, or add that volume."
		})).map((observation) => ({
			...observation,
			severity: "error"
		}));
		const broken = plan.changes.flatMap((change) => (change.brokenReferences ?? []).map((each) => observe$8(plan, change, each)));
		return [...refused, ...broken];
	}
};
function observe$8(plan, change, broken) {
	const { reference, source, missing, isDoubtful } = broken;
	const isPods = reference.purpose === "pods";
	const doubt = isDoubtful && !isPods && !missing ? " That is harmless if something that is not rendered here makes it." : "";
	const own = missing && reference.port ? reference.port.path : reference.path;
	return {
		headline: `${CONSEQUENCES[reference.purpose](partyName(source))}${when(plan)}.`,
		detail: `${isPods ? "They need" : "It needs"} ${need(broken)}.${doubt}`,
		severity: isPods || isDoubtful ? "warning" : "error",
		subjects: (missing ?? [`${reference.kind} ${reference.name}`]).map((each) => source.elsewhere ? `${partyName(source)} ${each}` : each),
		change,
		paths: source.elsewhere ? [] : [own]
	};
}
function need({ reference, source, target, missing }) {
	if (missing) {
		const part = reference.port ? "the port" : "the key";
		const verb = reference.purpose === "endpoints" ? "declare" : "have";
		return `${part} ${listOf$1(missing.map(code))}, which ${partyName(target)} does not ${verb}`;
	}
	const name = source.elsewhere ? void 0 : shownValue(source.object, reference.path);
	const wanted = name && /^\w+$/.test(reference.kind) ? `${reference.kind} ${name}` : partyName(target);
	return wanted === partyName(target) ? `${wanted}, which leaves the template` : `${wanted}, which no template has. Until now it led to ${partyName(target)}`;
}
function partyName({ object, elsewhere }) {
	return elsewhere ? `${named$1(object)} in ${code(elsewhere)}` : named$1(object);
}
// src/rules/data-detached.ts
const EXCUSES = {
	"container-changed": "The container's image or settings change too, so this may be meant.",
	"other-mounts": "The container still has another mount of the claim.",
	"other-pods": "Other pods still mount the claim.",
	"one-off": "Only later runs are affected.",
	"unknown-value": "Whether this happens depends on a value that the repository does not hold."
};
const dataDetached = {
	id: "data-detached",
	severity: "error",
	description: "The data survives, and the application no longer sees it: a claim is unmounted or swapped, a mount or `subPath` moves, a StatefulSet or a renamed release starts on new claims, or objects move to another cluster. A warning if a mount moves with the container's image, command or environment.",
	remedy: "Mount the claim as before. If the data has been moved or can go, allow this rule for the change.",
	check(plan) {
		if (!isUpdate(plan)) return [];
		const detached = plan.changes.flatMap((change) => (change.detachments ?? []).map((each) => observe$7(plan, change, each)));
		return [...otherCluster(plan), ...detached];
	}
};
function observe$7(plan, change, detachment) {
	const { type, was, excuse } = detachment;
	const { headline, detail, remedy, paths } = describe$3(detachment, change.after, plan);
	return {
		headline: `${headline}${when(plan, change, paths)}${onceItPlans(plan)}.`,
		detail: excuse ? `${detail} ${EXCUSES[excuse]}` : detail,
		remedy,
		...(excuse || type === "orphaned") && { severity: "warning" },
		subjects: [String(was.volume?.path.join() ?? "")],
		change,
		paths,
		...type === "superseded" && { range: plan.predecessor?.range }
	};
}
function describe$3({ type, workload, was, now, claim }, next, { predecessor }) {
	const data = claim ? named$1(claim) : claimOf(workload, was);
	const [from, to] = [pathOf(workload, was), pathOf(next, now)];
	const unseen = `${named$1(workload)} no longer sees ${data} at ${from}`;
	const fieldOf = (key) => now ? [[...now.path, key]] : [];
	switch (type) {
		case "orphaned": return {
			headline: `${data} is no longer mounted`,
			detail: `Its data is kept, but ${named$1(workload)} is deleted and no other pod of the template mounts it.`,
			remedy: "Mount the claim again. If its data has moved, remove the claim in a later change.",
			paths: []
		};
		case "unmounted": return {
			headline: unseen,
			detail: "The data is kept, but it is no longer mounted there, and what is written there goes with the pod.",
			paths: [was.path]
		};
		case "swapped": return {
			headline: unseen,
			detail: now?.claim ? `The data is kept, but ${claimOf(next, now)} is mounted there instead.` : "The data is kept, but a volume that is no claim is mounted there instead.",
			paths: [now?.claim?.path ?? now?.volume?.path ?? was.path]
		};
		case "moved": return {
			headline: unseen,
			detail: `The claim is mounted at ${to} instead, so what is written to the old path goes with the pod.`,
			remedy: `Keep the mount at ${from}, or tell the application of the new path in the same change.`,
			paths: fieldOf("mountPath")
		};
		case "sub-path": return {
			headline: `${named$1(workload)} no longer sees its files at ${from}`,
			detail: `The mount shows ${directoryOf(next, now)} of ${data} in place of ${directoryOf(workload, was)}.`,
			remedy: "Keep the `subPath` as it was, or move the files within the volume first and allow this rule.",
			paths: fieldOf("subPath")
		};
		case "set-renamed": return {
			headline: `${named$1(next ?? workload)} starts on new, empty claims`,
			detail: `The claims of ${named$1(workload)} are kept, but a pod finds its claim by the names of the StatefulSet and of the claim template, and by its ordinal.`,
			remedy: "Keep both names and the namespace, or copy the data to the new claims.",
			paths: [["metadata", "name"], ...now?.claim ? [now.claim.path] : []]
		};
		case "left-behind": return {
			headline: unseen,
			detail: "The workload moves to another namespace, and a pod can mount only the claims of its own.",
			remedy: "Keep the namespace, or copy the data to a claim in the new one.",
			paths: [["metadata", "namespace"]]
		};
		case "superseded": {
			const [from, to] = [workload, next].map((each) => each && shownNamespace(each));
			const place = from !== void 0 && from !== to ? ` in ${code(from)}` : "";
			return {
				headline: `${named$1(next ?? workload)} starts without the data of ${named$1(workload)}${place}`,
				detail: `${predecessor ? `It takes the place of ${code(predecessor.name)}. ` : ""}The data stays behind in ${data}, and ${now?.claim ? "another claim" : "a volume that is no claim"} is mounted instead.`,
				remedy: "Keep the names and the namespace, mount the old claim, or copy the data. If a fresh start is meant, allow this rule.",
				paths: [["metadata", "name"]]
			};
		}
	}
}
function claimOf(object, { claim }) {
	const name = claim && shownValue(object, claim.path);
	return claim?.isTemplate ? `the claim of template ${name}` : name ? `the claim ${name}` : "its claim";
}
function pathOf(object, mount) {
	const shown = (key) => mount && shownValue(object, [...mount.path, key]);
	return shown("mountPath") ?? shown("devicePath") ?? "its path";
}
function directoryOf(object, mount) {
	if (!mount?.subPath) return "the root";
	const [name] = ["subPath", "subPathExpr"].flatMap((key) => shownValue(object, [...mount.path, key]) ?? []);
	return name ? `the directory ${name}` : "a directory";
}
function otherCluster(plan) {
	const moving = plan.changes.filter(({ otherCluster }) => otherCluster);
	const weight = (change) => Number(change.otherCluster?.isCertain) * 2 + Number(hasClaims(subjectOf(change).manifest));
	const [change] = moving.toSorted((a, b) => weight(b) - weight(a));
	if (!change?.otherCluster) return [];
	const { setting, range, isCertain } = change.otherCluster;
	const object = subjectOf(change);
	const subject = moving.length > 1 ? `${named$1(object)} and ${count(moving.length - 1, "other object")}` : named$1(object);
	const verb = isCertain ? moving.length > 1 ? "move" : "moves" : "may move";
	const isData = hasClaims(object.manifest) || builtInKindOf(object.manifest) === "PersistentVolume";
	return [{
		headline: `${subject} ${verb} to another cluster${when(plan)}.`,
		detail: `The ${code(setting)} that they are applied with changes. What runs today is left behind, unmanaged${isData ? ", and the new claim starts empty" : ""}.`,
		remedy: "Keep the cluster for what already exists. If it is the same cluster under a new name, allow this rule.",
		...!isCertain && { severity: "warning" },
		subjects: ["cluster"],
		range,
		change
	}];
}
// src/hcl/functions/pending.ts
const PENDING = "known after apply";
function isPending(value) {
	return deepMarks(value).inputs.has(PENDING);
}
// src/rules/support/cascades.ts
function cascadesIn(plan) {
	const ending = `${when(plan)}${onceItPlans(plan)}.`;
	const subjects = [isUpdate(plan) ? "cascade" : "cascade at a stop"];
	const cascades = plan.changes.flatMap((change) => {
		const { cascade, cause } = change;
		if (!cascade || cascade.type === "system" || !isUpdate(plan) && cascade.type !== "owner") return [];
		const { headline, detail, ...rest } = describe$2(change, cascade);
		const why = cause ? `${cause.detail} ${detail}` : detail;
		return [{
			...rest,
			headline: headline + ending,
			detail: why,
			subjects,
			change,
			paths: pathsWith(change, "replace")
		}];
	});
	const system = isUpdate(plan) ? plan.changes.filter(({ cascade }) => cascade?.type === "system") : [];
	if (system.length === 0) return cascades;
	const names = listOf$1(system.map((change) => named$1(subjectOf(change))));
	return [...cascades, {
		headline: `${names} ${system.length > 1 ? "are" : "is"} deleted from \`kube-system\`${ending}`,
		detail: "What is there often serves the whole cluster, as its DNS, its network and access to it do.",
		remedy: "Make sure that nothing relies on it. To stop managing it without deleting it, protect it first.",
		severity: "warning",
		subjects,
		change: system[0]
	}];
}
function describe$2(change, cascade) {
	const deleted = `${named$1(subjectOf(change))} is ${change.after ? "replaced" : "deleted"}`;
	const protect = change.before?.address ? "Keep it under its address, or let go of it with a `removed` block that sets `destroy = false`." : "Keep it, or first protect it from pruning; in a chart, with `helm.sh/resource-policy: keep`.";
	switch (cascade.type) {
		case "resources": return {
			headline: `${deleted}, and with it every ${code(cascade.kind)} in the cluster`,
			detail: "Whatever those resources own goes too.",
			remedy: protect,
			severity: cascade.isFixture ? "warning" : void 0
		};
		case "namespace": {
			const held = [...cascade.contents.map(named$1), ...cascade.files.map((file) => `what ${code(file)} puts there`)];
			return {
				headline: `${deleted}, with all that is in it`,
				detail: held.length > 0 ? `That includes ${listOf$1(held)}.` : "That includes whatever others have put there, such as claims.",
				remedy: protect,
				severity: held.length > 0 ? void 0 : "warning"
			};
		}
		case "owner": return {
			headline: `${deleted}, and its operator may delete ${cascade.data ?? "its volumes"} with it`,
			detail: change.successor ? `${named$1(change.successor)} takes its place, and starts empty.` : "Whether the data is kept depends on the operator's settings.",
			remedy: "Keep it under its name, or back the data up first.",
			severity: cascade.data ? "warning" : "notice"
		};
	}
}
// src/rules/data-loss.ts
const IGNORE_CHANGES = "Undo that, or list the field under `ignore_changes` in the resource's `lifecycle`, so that only new claims get the edit. Pods must then take the claim's name from the resource.";
const dataLoss = {
	id: "data-loss",
	severity: "error",
	description: "A volume claim is deleted or replaced, now or at the next stop, or a CRD or a Namespace that holds something is deleted. A warning for any other Namespace, for an operator's resource that owns data, and for a deletion in `kube-system`.",
	remedy: "Keep the claim as it is. If its data can go, or is backed up, allow this rule for the change.",
	check(plan) {
		if (plan.scenario.kind !== "stop" && !isUpdate(plan)) return [];
		return [...plan.changes.filter(({ destroysData }) => destroysData).map((change) => ({
			headline: `${lossOf(change)}${when(plan, change, pathsWith(change, "replace"))}${onceItPlans(plan)}.`,
			change,
			subjects: [isUpdate(plan) ? "now" : "stop"],
			...withRecovery(causeOf$1(plan, change), change)
		})), ...cascadesIn(plan)];
	}
};
function lossOf(change) {
	const object = subjectOf(change);
	if (!change.destroys) return `${named$1(object)} deletes the volumes of the pods that it scales away`;
	const isVolume = isDisk(object.manifest) || builtInKindOf(object.manifest).startsWith("PersistentVolume");
	return `${named$1(object)} is ${change.action === "replace" || change.failsPlan && change.after ? "replaced" : "deleted"}, and ${isVolume ? "its data is" : "its volumes are"} lost`;
}
function withRecovery(cause, { leavesVolume }) {
	const recovery = "The old volume is `Retain`, so its data can be recovered by hand.";
	return leavesVolume ? {
		...cause,
		detail: `${cause.detail ?? ""} ${recovery}`.trim()
	} : cause;
}
function causeOf$1(plan, change) {
	const { after, successor, condition, trigger, destroys } = change;
	if (!destroys) return {
		paths: [["spec", "replicas"]],
		remedy: "Keep the replicas, or first set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Retain`."
	};
	if (change.cause) return change.cause;
	if (trigger) return {
		detail: `${code(maskedText(trigger))} in \`replace_triggered_by\` changes.`,
		remedy: "Remove that entry from `replace_triggered_by`.",
		range: trigger
	};
	if (after) return replacement(change);
	if (successor && isUpdate(plan)) return succession(plan, subjectOf(change), successor);
	if (!condition) return removal(plan);
	return {
		detail: `${code(maskedText(condition))} no longer gives this instance.`,
		range: condition,
		remedy: isUpdate(plan) ? "Keep the instance, under its old key or with a `moved` block to its new one." : remedyAtStop(subjectOf(change))
	};
}
function remedyAtStop({ manifest }) {
	if (isMachineDisk(manifest)) return "Stop the machine instead of deleting it, or first move the workspaces' files to a disk that stays.";
	return isDisk(manifest) ? "Do not let a disk's `count` depend on `start_count`: only the container or machine should come and go with the workspace." : "Do not let a claim's `count` depend on `start_count`: only pods should come and go with the workspace.";
}
function replacement(change) {
	const paths = pathsWith(change, "replace");
	const isSize = paths.every((path) => path.at(-1) === "storage");
	if (paths.every((path) => change.after?.trace(path).inputs.has("known after apply")) && paths.every((path) => isUnchanged(change, path))) return {
		detail: `Its ${fieldList(paths)} is \`(known after apply)\` in the plan, which Terraform takes for a change even if the value stays the same.`,
		remedy: "Make it from what the plan already knows: no `id` or `output` of a resource that changes, and no data source behind a `depends_on`.",
		paths
	};
	const limit = isSize ? "which makes it smaller, and a claim cannot shrink in place" : "which cannot be done in place";
	const refused = change.action === "rejected" && !change.failsPlan ? " The new one is then refused." : "";
	return {
		detail: `Its ${editsTo(change, paths)}, ${limit}.${refused}`,
		remedy: change.after?.address && !paths.some((path) => path.at(-1) === "namespace") ? IGNORE_CHANGES : void 0,
		paths
	};
}
function isUnchanged({ before, after }, path) {
	return differencesAt(path, valueAt(before?.manifest, path), valueAt(after?.manifest, path)).length === 0;
}
function succession({ applier, isPerWorkspace }, old, next) {
	const range = next.location;
	if (applier === "kubectl" || !old.address || !next.address) {
		const remedy = `Keep the name ${code(shownName(old))} and its namespace, or copy the data before the change.`;
		return {
			detail: `${named$1(next)} takes its place, and starts empty.`,
			remedy,
			range
		};
	}
	const detail = `Its address changes from ${code(old.address)} to ${code(next.address)}, so Terraform destroys it and creates an empty one.`;
	const [from, to] = [old.address, next.address].map(typeIn);
	if (from === to) {
		const move = `Add a \`moved\` block with ${code(`from = ${old.address}`)} and ${code(`to = ${next.address}`)}`;
		return {
			detail,
			range,
			remedy: clusterIdentity(old.manifest) === clusterIdentity(next.manifest) ? `${move}.` : `${move}, and keep its ${isDisk(old.manifest) ? "name" : "name and namespace"}.`
		};
	}
	const keep = `Keep the type ${code(from ?? "")} for this resource: \`moved\` does not work across these types.`;
	return {
		detail,
		range,
		remedy: isPerWorkspace ? keep : keep + " Or forget the old address with a `removed` block (`destroy = false`) and `import` the new one."
	};
}
function removal({ applier }) {
	return applier === "terraform" ? {
		detail: "Its resource is no longer in the template.",
		remedy: "Put it back, or keep the volume with a `removed` block that sets `destroy = false`."
	} : {
		detail: "It is no longer in the template, so an apply that prunes deletes it.",
		remedy: "Put it back, or first protect it from pruning; in a chart, with `helm.sh/resource-policy: keep`."
	};
}
function typeIn(address) {
	return address.replace(/\[.*?\]/g, "").split(".").at(-2);
}
// src/rules/immutable-field.ts
const SIZE = [
	"spec",
	"resources",
	"requests",
	"storage"
];
const immutableField = {
	id: "immutable-field",
	severity: "error",
	description: "The update is refused, by the API server or by Terraform. A warning if only server-side apply refuses it, and a notice for a claim that grows, unless its StorageClass is known to allow that.",
	remedy: "Undo the edit, or give the object a new name, so that it is created afresh.",
	check: (plan) => plan.changes.flatMap((change) => [...blocked(plan, change), ...isUpdate(plan) ? [
		...refused(plan, change),
		...serverSide(plan, change),
		...mayBeRefused(plan, change),
		...growing(plan, change)
	] : []])
};
function refused(plan, change) {
	const refusals = refusalsOf(change, "immutable");
	if (refusals.length === 0) return [];
	const object = subjectOf(change);
	const kind = builtInKindOf(object.manifest);
	const remedies = {
		Pod: "Delete the Pod and create it again, or give it a new name.",
		PersistentVolumeClaim: "Undo the edit. To change this, create a second claim and copy the data to it.",
		PersistentVolume: "Undo the edit. To change this, create a second volume and a claim for it.",
		CustomResourceDefinition: "Undo the edit. Deleting the CRD to create it again would delete every object of its kind.",
		StorageClass: "Undo the edit, or delete the class and create it again. Its volumes are not affected.",
		Service: "Undo the edit, or delete the Service and create it again, which changes its IP address.",
		RoleBinding: "Delete the binding and create it again, or give it a new name.",
		ClusterRoleBinding: "Delete the binding and create it again, or give it a new name.",
		StatefulSet: "Undo the edit, or first run `kubectl delete --cascade=orphan` on it, which keeps its pods and claims."
	};
	const headline = `${named$1(object)} cannot be updated, so the apply is refused`;
	const usual = hasClaims(object.manifest) ? "Undo the edit. Under a new name, it would start on empty claims." : kind === "" ? "Undo the edit. Its operator may delete what it made for this object if the object is replaced." : void 0;
	return [{
		...about(plan, change, refusals, headline),
		remedy: Object.hasOwn(remedies, kind) ? remedies[kind] : usual
	}];
}
function serverSide(plan, change) {
	const refusals = (change.serverSideRefusals ?? []).filter(({ uncertain }) => !uncertain);
	if (refusals.length === 0) return [];
	const headline = `${named$1(subjectOf(change))} is refused by server-side apply, which Flux and Helm 4 use`;
	const remedy = "Apply this change once with client-side `kubectl apply`, or remove the field from the live object first.";
	return [{
		...about(plan, change, refusals, headline),
		remedy,
		severity: "warning"
	}];
}
function mayBeRefused(plan, change) {
	if (!change.mayBeRefused) return [];
	const headline = `${named$1(subjectOf(change))} may be refused${when(plan)}.`;
	return [{
		...change.mayBeRefused,
		headline,
		change,
		severity: "warning"
	}];
}
function about(plan, change, refusals, headline) {
	const paths = refusals.map(({ path }) => path);
	const sentences = refusals.flatMap(({ detail }) => detail.split(/(?<=\.) (?=[A-Z])/));
	const details = sentences.filter((sentence, index) => sentences.lastIndexOf(sentence) === index);
	return {
		headline: `${headline}${when(plan, change, paths)}.`,
		detail: details.slice(-6).join(" ") + unlessStopped(change),
		subjects: paths.map(fieldKey),
		change,
		paths
	};
}
function blocked(plan, change) {
	const { blocked: why, before, after, condition } = change;
	if (!why || plan.scenario.kind === "event") return [];
	const paths = pathsWith(change, "replace");
	const common = {
		change,
		paths,
		subjects: [why]
	};
	const object = named$1(subjectOf(change));
	const fails = `Terraform's plan fails${when(plan, change, paths)}`;
	switch (why) {
		case "prevent-destroy": {
			const cause = paths.length > 0 ? `Its ${editsTo(change, paths)}, which replaces it` : "It would be destroyed";
			const range = after ? change.trigger : condition;
			const remedy = "Undo the edit, or add the field to `ignore_changes`, so that only new ones get it.";
			return [{
				...common,
				headline: `${fails} on ${object}.`,
				detail: `${cause}, and \`prevent_destroy\` forbids that.`,
				range,
				remedy
			}];
		}
		case "move-across-types": {
			const detail = `The provider cannot move ${code(before?.address ?? "")} to another resource type.`;
			const remedy = "Remove the `moved` block and keep the old resource type.";
			return [{
				...common,
				headline: `${fails} on ${object}.`,
				detail,
				remedy
			}];
		}
	}
}
function growing(plan, change) {
	const { before, after, action } = change;
	if (action !== "update" || !before || builtInKindOf(before.manifest) !== "PersistentVolumeClaim") return [];
	if (!pathsWith(change, "update").some((path) => startsWith(path, SIZE) && valueAt(after?.manifest, SIZE)) || change.canGrow) return [];
	return [{
		headline: `${named$1(before)} grows in place${when(plan)}.`,
		detail: `Its ${editsTo(change, [SIZE])}. That is refused unless its StorageClass allows expansion.`,
		remedy: "Make sure that the StorageClass sets `allowVolumeExpansion: true`.",
		severity: "notice",
		subjects: [showPath(SIZE)],
		change,
		paths: [SIZE]
	}];
}
// src/rules/label-invalid.ts
const EXAMPLES = new Map([
	["owner.email", "an email address such as `first.last@example.com`"],
	["owner.full_name", "a full name such as `First Last`"],
	["workspace.access_url", "an address such as `https://coder.example.com`"]
]);
const labelInvalid = {
	id: "label-invalid",
	severity: "error",
	description: "A label key or value is illegal. A warning if only unusual names hit it.",
	remedy: "Make it an annotation, whose value may be any text, or keep to 63 letters, digits, `-`, `_` and `.`.",
	check: (plan) => refusedFor(plan, "label", (violation, change) => describe$1(plan, violation, change))
};
function describe$1({ scenario }, { path, detail, code: fault }, { after }) {
	const isEntry = /(labels|annotations|selector)$/i.test(String(path.at(-2)));
	const key = isEntry ? String(path.at(-1)) : fieldKey(path);
	const subject = isEntry ? code(key) : fieldList([path]);
	const subjects = [key];
	if (fault === "illegal-key") return {
		detail: `The key ${subject} is illegal. ${detail}`,
		remedy: "Use a key of letters, digits, `-`, `_` and `.`, with at most one prefix such as `example.com/`.",
		subjects
	};
	const value = shownValue(after, path);
	const example = [...EXAMPLES].find(([input]) => after?.trace(path).inputs.has(input) && !scenario.phrases?.[input])?.[1];
	const lead = value ? `The label ${subject} is ${value}${example ? `, made from ${example}` : ""}.` : `The label ${subject} is illegal.`;
	const remedy = fault === "not-a-string" ? "Put the value in quotes." : void 0;
	return {
		detail: `${lead} ${detail}`,
		remedy,
		subjects
	};
}
// src/rules/name-collision.ts
const nameCollision = {
	id: "name-collision",
	severity: "error",
	description: "The apply fails on a name that is taken: by another workspace, by the object's own predecessor, or by another object. Also two different definitions of one object. A warning if it depends on timing, or if the two may be alternatives.",
	remedy: "Give the object a name of its own.",
	check: (plan) => plan.scenario.kind === "event" ? [] : plan.changes.flatMap((change) => observe$6(plan, change))
};
function observe$6(plan, change) {
	if (!change.collision || selectorEdits(change).length > 0) return [];
	const { headline, isUncertain, isRace, ...explanation } = change.collision;
	const replacing = pathsWith(change, "replace");
	return [{
		headline: headline ?? `${named$1(subjectOf(change))} cannot be created${when(plan)}, because it already exists.`,
		...explanation,
		...isRace && { detail: explanation.detail + unlessStopped(change) },
		...isUncertain && { severity: "warning" },
		change,
		paths: replacing.length > 0 ? replacing : [["metadata", "name"]]
	}];
}
// src/rules/name-invalid.ts
const nameInvalid = {
	id: "name-invalid",
	severity: "error",
	description: "The name of an object, or of something in it, is illegal. A warning if only unusual names hit it.",
	remedy: "Use a short name of lower-case letters, digits and `-`.",
	check: (plan) => refusedFor(plan, "name", ({ path, detail }, { after }) => {
		const value = shownValue(after, path);
		const isMadeFromNames = [...after?.trace(path).inputs ?? []].filter((input) => /^(owner|workspace)\..*(name|email)$/.test(input)).length > 0;
		const advice = /[A-Z]/.test(replaceSymbols(stringAt(after?.manifest, path) ?? "", () => "")) ? "Pass the name through `lower()`, which changes no name that is legal today." : "Make the name from the workspace's `id`, which is always short and legal.";
		return {
			detail: value ? `Its ${fieldList([path])} is ${value}. ${detail}` : detail,
			remedy: isMadeFromNames ? advice : void 0,
			source: !plan.isPerWorkspace ? void 0 : plan.scenario.unusual && isMadeFromNames ? plan.scenario.id : value
		};
	})
};
// src/rules/push-refused.ts
const pushRefused = {
	id: "push-refused",
	severity: "error",
	description: "Terraform, Coder's provider or Coder's server refuses a Coder template when it is pushed. A warning if the pipeline can still supply what is missing, such as a variable's value or a file that the upload leaves out.",
	remedy: "Correct the template as the message says.",
	check: ({ pushRefusals }) => (pushRefusals?.() ?? []).map(({ message, remedy, range, address, unless, subject }) => {
		const fails = `The push to Coder fails${address === void 0 ? "" : ` on ${code(address)}`}`;
		return {
			headline: unless === void 0 ? `${fails}.` : `${fails}, unless ${unless}.`,
			detail: message,
			severity: unless === void 0 ? "error" : "warning",
			subjects: [subject ?? message],
			remedy,
			range,
			address
		};
	})
};
// src/rules/required-labels.ts
const requiredLabels = {
	id: "required-labels",
	severity: "warning",
	description: "Pods lack a required label. An error if the change removes it.",
	remedy: "Add the labels to the pod template, and not to the selector.",
	check(plan, context) {
		const required = labelsRequiredIn(plan, context);
		if (required.length === 0 || plan.scenario.kind === "stop" || plan.scenario.kind === "event") return [];
		return plan.changes.flatMap((change) => observe$5(plan, change, required));
	}
};
function labelsRequiredIn(plan, context) {
	return context.requiredLabels ?? plan.standardLabels ?? [];
}
function labelsMissingFrom({ manifest }, podTemplate, required) {
	const labels = podLabels(manifest, podTemplate);
	return labels && required.filter((key) => isAbsent(field(labels, key)));
}
function observe$5(plan, change, required) {
	const { after, podTemplate } = change;
	if (!podTemplate) return [];
	const missing = after && labelsMissingFrom(after, podTemplate, required);
	if (!missing || missing.length === 0) return [];
	const earlier = change.before ? change : plan.changes.find(({ successor }) => successor === after);
	const before = isUpdate(plan) ? earlier?.before : void 0;
	const lackedBefore = (before && labelsMissingFrom(before, earlier?.podTemplate, required)) ?? required;
	const labelsPath = [
		...podTemplate,
		"metadata",
		"labels"
	];
	const isHidden = isOpen(podLabels(after.manifest, podTemplate));
	const pods = labelsPath.length > 2 ? `The pods of ${named$1(after)}` : named$1(after);
	const report = (keys, plural, singular) => ({
		headline: `${pods} ${isHidden ? `may ${plural}` : labelsPath.length > 2 ? plural : singular} ${count(keys.length, "required label")}${when(plan)}.`,
		detail: `Whatever selects on ${listOf$1(keys.map(code), 8)} misses ${labelsPath.length > 2 ? "them" : "it"}.${annotated(after, podTemplate, keys)}`,
		subjects: keys,
		paths: keys.map((key) => [...labelsPath, key]),
		change
	});
	const removed = missing.filter((key) => !lackedBefore.includes(key));
	const lacking = isHidden ? [] : missing.filter((key) => lackedBefore.includes(key));
	const loss = {
		severity: isHidden ? "warning" : "error",
		remedy: "Put the labels back on the pod template."
	};
	return [...removed.length > 0 ? [{
		...report(removed, "lose", "loses"),
		...loss
	}] : [], ...lacking.length > 0 ? [report(lacking, "lack", "lacks")] : []];
}
function annotated(object, podTemplate, keys) {
	const path = [
		...podTemplate,
		"metadata",
		"annotations"
	];
	const found = keys.filter((key) => object.trace([...path, key]).shown !== void 0);
	if (found.length === 0) return "";
	return ` ${listOf$1(found.map(code))} ${found.length === 1 ? "is an annotation" : "are annotations"}, which no selector can see.`;
}
// src/rules/rollout-hazard.ts
const REPLICAS = ["spec", "replicas"];
const CLASS = ["spec", "storageClassName"];
const rolloutHazard = {
	id: "rollout-hazard",
	severity: "error",
	description: "The apply or the rollout can never finish: Terraform waits for a claim that binds only for a pod, or two pods need a `ReadWriteOncePod` claim. A warning if it may stall on a `ReadWriteOnce` claim, drops capacity, leaves pods running, or changes a stored password at every upgrade.",
	remedy: "Undo the edit.",
	check: (plan) => plan.changes.flatMap((change) => [
		...neverStops(change),
		...isUpdate(plan) ? dropsCapacity(plan, change) : [],
		...(change.hazards ?? []).flatMap((hazard) => hazard.type === "lower-ceiling" ? [] : {
			...describe(plan, change, hazard),
			change
		})
	])
};
function neverStops(change) {
	if (!change.neverStops) return [];
	return [{
		headline: `${named$1(change.after ?? subjectOf(change))} keeps running when its workspace stops.`,
		detail: "Neither its `count` nor its `replicas` follows `start_count` any more.",
		remedy: "Give it `count = data.coder_workspace.me.start_count`.",
		severity: "warning",
		subjects: ["stop"],
		range: change.after?.location,
		change
	}];
}
function dropsCapacity(plan, change) {
	const { scaleDown } = change;
	if (!scaleDown || !(scaleDown.to === 0 || scaleDown.isUnset)) return [];
	const { from, to, isUnset } = scaleDown;
	const workload = named$1(subjectOf(change));
	const common = {
		severity: "warning",
		subjects: ["capacity"],
		paths: [REPLICAS],
		change
	};
	if (!isUnset) {
		const headline = `${workload} is scaled to zero${when(plan)}, so ${from === 1 ? "its pod stops" : `all ${from} pods stop`}.`;
		return [{
			...common,
			headline,
			remedy: "Nothing, if it is meant to stop. Otherwise keep its `replicas`."
		}];
	}
	return [{
		...common,
		headline: `${workload} drops from ${from} pods to ${to}${when(plan)}.`,
		detail: "Removing `replicas` resets it to the default. An autoscaler adds pods back only afterwards.",
		remedy: "First add an autoscaler and let it take the field over; with client-side apply, also drop `replicas` with `kubectl apply edit-last-applied`. Remove it here after that."
	}];
}
function describe(plan, change, hazard) {
	const object = change.after ?? subjectOf(change);
	switch (hazard.type) {
		case "surge":
		case "replicas": return sharedClaim(change, hazard, when(plan));
		case "fights-autoscaler": return {
			headline: `${named$1(object)} is reset to a fixed number of pods${when(plan)}.`,
			detail: `It gains \`replicas\`, while ${named$1(hazard.autoscaler)} sizes it. Pods above that number are deleted.`,
			remedy: "Leave `replicas` out, and set the autoscaler's minimum.",
			severity: "warning",
			subjects: ["autoscaler"],
			paths: [REPLICAS]
		};
		case "waits-for-pod": return {
			headline: `The apply ${hazard.isKnown ? "times" : "may time"} out waiting for ${named$1(object)}${when(plan)}.`,
			detail: `Its StorageClass ${shownValue(object, CLASS)} ${hazard.isKnown ? "" : "usually "}binds a volume only once a pod uses the claim, and Terraform makes no such pod until the claim is bound.`,
			remedy: "Set `wait_until_bound = false` on the claim.",
			severity: hazard.isKnown ? void 0 : "warning",
			subjects: ["binding"],
			paths: [CLASS]
		};
		case "random-secret": return {
			headline: `${named$1(object)} gets a new random value at every upgrade${when(plan)}.`,
			detail: `${named$1(hazard.workload)} reads its ${code(shownPath(hazard.path))}, and the data on its claims may still expect the first value.`,
			remedy: "Take the value from outside, or keep it: in a chart, by reading it back with `lookup`.",
			severity: "warning",
			subjects: ["random"],
			paths: [hazard.path]
		};
	}
}
function sharedClaim(change, { type, claim, isForOnePod }, scenario) {
	const workload = named$1(change.after ?? subjectOf(change));
	const limit = isForOnePod ? `${named$1(claim)} is \`ReadWriteOncePod\`, so no second pod can start.` : `${named$1(claim)} is \`ReadWriteOnce\`, so a pod on another node cannot start.`;
	const common = {
		severity: isForOnePod ? void 0 : "warning",
		subjects: [`${type} ${isForOnePod}`]
	};
	if (type === "surge") return {
		...common,
		headline: `A rolling update of ${workload} ${isForOnePod ? "never finishes" : "may stall"}${scenario}.`,
		detail: `The old pod stays until the new one is ready, and ${limit}${unlessStopped(change)}`,
		remedy: "Set its strategy to `Recreate`.",
		paths: [[
			"spec",
			"strategy",
			"type"
		]]
	};
	return {
		...common,
		headline: `Some pods of ${workload} ${isForOnePod ? "never start" : "may never start"}${scenario}.`,
		detail: `Its replicas share one claim, and ${limit}`,
		remedy: "Keep one replica, or give each its own claim with a StatefulSet's `volumeClaimTemplates`.",
		paths: [REPLICAS]
	};
}
// src/rules/schema-invalid.ts
const schemaInvalid = {
	id: "schema-invalid",
	severity: "error",
	description: "A field is unknown, missing, of the wrong type or illegal, by the provider's schema, the API's or a CRD's.",
	remedy: "Correct the field as the message says.",
	check: (plan) => [...plan.problems.filter(({ type }) => type === "schema").map(({ message, remedy, range, address }) => ({
		headline: `${address === void 0 ? "An object" : code(address)} is refused${when(plan)}.`,
		detail: plan.applier === "terraform" ? `${message} Terraform's plan fails, so nothing is applied.` : message,
		subjects: [message],
		remedy,
		range,
		address
	})), ...refusedFor(plan, "schema", ({ path, detail }, { after }) => {
		if (path.length === 0) return {
			detail,
			remedy: "Change the object to meet that rule.",
			subjects: [detail]
		};
		const value = shownValue(after, path);
		return {
			detail: (detail.includes(fieldList([path])) && !value ? "" : `Its ${fieldList([path])} ${value ? `is ${value}` : "is at fault"}. `) + detail,
			subjects: [`${fieldKey(path)} ${detail.replace(/\d+/g, "")}`]
		};
	})]
};
// src/model/blame.ts
const MOST_FIELDS$1 = 12;
function blame({ before, after }, path) {
	const object = after ?? before;
	const inBase = after === void 0;
	const origins = path ? originsOf(object, path) : [];
	const ranges = origins.flatMap(({ range }) => range ?? []);
	const edited = before && after && path ? editedAmong(ranges, before, path) : [];
	const range = widened(smallest(edited), edited) ?? smallest(ranges.filter(isEntry(path))) ?? ranges[0] ?? object.location;
	const definition = origins.find((each) => each.name && each.range && contains(each.range, range))?.name;
	return {
		range,
		inBase,
		isEdited: edited.length > 0,
		definition
	};
}
function blameFirst(change, paths) {
	const blames = (paths.length > 0 ? paths.slice(0, MOST_FIELDS$1) : [void 0]).map((path) => ({
		...blame(change, path),
		path
	}));
	const isEarlier = ({ range }, other) => range.file === other.range.file && range.start < other.range.start;
	return blames.reduce((best, next) => next.isEdited && (!best.isEdited || isEarlier(next, best)) ? next : best);
}
function locationOf$1(object, path) {
	return originsOf(object, path).find(({ range }) => range)?.range ?? object.location;
}
function originsOf(object, path) {
	const { origin } = object.trace(path);
	const found = new Set(origin ? [origin] : []);
	for (const { from } of found) for (const next of from) found.add(next);
	return [...found];
}
function editedAmong(ranges, before, path) {
	const old = [path, path.slice(0, -1)].flatMap((each) => originsOf(before, each)).flatMap(({ range }) => range ?? []);
	const known = new Set(old.map((range) => squeezed(textOf$2(range))));
	const unknown = ranges.filter((range) => !known.has(squeezed(textOf$2(range))));
	const files = [...new Set([before.location, ...old].map(({ file }) => file))];
	const written = unknown.filter((range) => !files.some((file) => holdsLines(file, wholeLines(range))));
	const innermost = smallest(written);
	return innermost ? unknown.filter((range) => written.includes(range) || contains(innermost, range)) : unknown;
}
const linesOf = memoized(({ text }) => new Set(text.split("\n").map(squeezed)));
function holdsLines(file, text) {
	return text.split("\n").every((line) => linesOf(file).has(squeezed(line)));
}
function isEntry(path) {
	const key = String(path?.at(-1));
	return (range) => wholeLines(range).trim().replace(/^["']/, "").startsWith(key);
}
function wholeLines({ file: { text }, start, end }) {
	const next = text.indexOf("\n", Math.max(start, end - 1));
	return text.slice(text.lastIndexOf("\n", start) + 1, next < 0 ? void 0 : next);
}
function squeezed(text) {
	return text.replace(/\s+/g, "");
}
function smallest(ranges) {
	return ranges.toSorted((a, b) => a.end - a.start - (b.end - b.start))[0];
}
function widened(range, others) {
	return others.filter((other) => range && contains(other, range) && !textOf$2(other).includes("\n")).toSorted((a, b) => a.start - b.start || b.end - a.end)[0] ?? range;
}
function contains(outer, inner) {
	return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}
// src/rules/selector-immutable.ts
const POD_LABELS = [
	"spec",
	"template",
	"metadata",
	"labels"
];
const selectorImmutable = {
	id: "selector-immutable",
	severity: "error",
	description: "An existing workload's selector changes: Terraform replaces it, or the API server refuses.",
	remedy: "Keep the selector as it was, and put new labels on the pod template alone.",
	check: (plan) => isUpdate(plan) ? plan.changes.flatMap((change) => observe$4(plan, change)) : []
};
function observe$4(plan, change) {
	const edits = selectorEdits(change);
	if (edits.length === 0) return [];
	const [old, next] = [change.before, change.after].map((side) => valueAt(side?.manifest, SELECTOR$1));
	const leaves = differencesAt(SELECTOR$1, old, next).flatMap(({ path, certain }) => certain ? [path] : []);
	const paths = leaves.length > 0 ? leaves : edits;
	const shared = sharedDefinition(change, paths[0]);
	const because = shared ? `, because ${code(shared)} feeds the selector as well as the pod template` : "";
	const object = subjectOf(change);
	const recreate = change.destroys ? "" : ` If it must change, ${wayToRecreate(object)}.`;
	const isFetched = !change.destroys && change.after?.location.isStandIn === true;
	const split = shared && `Leave ${code(shared)} as it was, and give the pod template ${code(`merge(${shared}, {...})`)}.`;
	return [{
		headline: `${named$1(object)} ${fate(change)}${when(plan, change, paths)}${change.destroys ? onceItPlans(plan) : ""}.`,
		detail: `Its selector ${summary(change, paths)}${because}, and a selector cannot be updated.${unlessStopped(change)}`,
		remedy: isFetched ? remedyForFetched(object) : (split ?? selectorImmutable.remedy) + recreate,
		change,
		paths
	}];
}
function remedyForFetched(object) {
	return `Stay on the earlier version and values, or follow their upgrade notes. If the selector must change, ${hasClaims(object.manifest) ? wayToRecreate(object) : `delete the ${shownKind(object)} just before the upgrade, which stops its pods until then`}.`;
}
function wayToRecreate(object) {
	return hasClaims(object.manifest) ? "keep the name and first run `kubectl delete --cascade=orphan` on it, then delete any pods that the new selector misses; their claims stay" : `give the ${shownKind(object)} a new name`;
}
function fate({ action, destroys, failsPlan, goesWithStop }) {
	if (action !== "replace" && !(destroys && failsPlan)) return destroys ? "is destroyed, and its replacement is refused" : "cannot be updated, so the apply is refused";
	return goesWithStop ? "is replaced if a running workspace updates without a stop" : "is replaced, so all its pods stop at once";
}
function summary({ before, after }, paths) {
	const verbs = new Map();
	for (const path of paths.filter((each) => each[2] === "matchLabels" && each.length === 4)) {
		const [was, is] = [before, after].map((side) => valueAt(side?.manifest, path) !== void 0);
		const verb = was && is ? "changes the value of" : is ? "gains" : "loses";
		verbs.set(verb, [...verbs.get(verb) ?? [], String(path[3])]);
	}
	const parts = [...verbs].map(([verb, keys]) => `${verb} ${keys.length > 2 ? count(keys.length, "label") : listOf$1(keys.map(code))}`);
	return parts.length > 0 ? listOf$1(parts) : `changes at ${code(showPath(paths[0] ?? SELECTOR$1))}`;
}
function sharedDefinition(change, path) {
	const { before, after } = change;
	if (!after || !path || valueAt(before?.manifest, path) !== void 0) return void 0;
	const { definition } = blame(change, path);
	const feedsPods = originsOf(after, [...POD_LABELS, ...path.slice(3)]).some(({ name }) => name === definition);
	return definition?.startsWith("local.") && feedsPods ? definition : void 0;
}
// src/rules/selector-mismatch.ts
const selectorMismatch = {
	id: "selector-mismatch",
	severity: "error",
	description: "A workload's pod labels do not satisfy its own selector.",
	remedy: "Give the pod template every label that the selector asks for, with the same value.",
	check: (plan) => refusedFor(plan, "selector-mismatch", ({ detail }) => ({ detail }))
};
// src/kube/selecting/table.ts
function isPeer(role) {
	return role === "ingress" || role === "egress";
}
const MESH_ROOT = "istio-system";
const SPEC = {
	each: ["spec"],
	at: ["selector"],
	form: "selector",
	namespaces: "own"
};
const ALL = {
	empty: "all",
	missing: "all"
};
const IF_GIVEN = {
	empty: "all",
	missing: "none"
};
const NONE = {
	empty: "none",
	missing: "none"
};
const SELECTOR = { at: ["spec", "selector"] };
const peers = (role, at) => ({
	role,
	each: [
		"spec",
		role,
		"*"
	],
	peers: {
		at,
		missing: "all"
	},
	at: ["podSelector"],
	form: "selector",
	...ALL,
	namespaces: {
		at: "namespaceSelector",
		form: "selector",
		missing: "own"
	}
});
const admission = (each, rules) => ({
	role: "webhook",
	each,
	at: ["objectSelector"],
	form: "selector",
	...ALL,
	selects: { rules },
	namespaces: {
		at: "namespaceSelector",
		form: "selector",
		missing: "any"
	}
});
const monitor = (selects) => ({
	role: "monitor",
	...SPEC,
	...IF_GIVEN,
	selects,
	namespaces: {
		at: "namespaceSelector",
		form: "names",
		missing: "own"
	}
});
const prometheus = (noun) => ({
	role: "monitor",
	...SPEC,
	at: [`${noun}Selector`],
	...IF_GIVEN,
	selects: `${noun.toLowerCase()}s`,
	namespaces: {
		at: `${noun}NamespaceSelector`,
		form: "selector",
		missing: "own"
	}
});
const cilium = (namespaces) => [["spec"], ["specs", "*"]].flatMap((each) => {
	const common = {
		form: "cilium",
		namespaces,
		...IF_GIVEN
	};
	const rules = (role, at) => ({
		role,
		each: [
			...each,
			role,
			"*"
		],
		peers: {
			at,
			missing: "skip"
		},
		at: [],
		...common
	});
	return [
		{
			role: "policy",
			each,
			at: ["endpointSelector"],
			...common
		},
		rules("ingress", "fromEndpoints"),
		rules("egress", "toEndpoints")
	];
});
const mesh = (role, at, more = {}) => {
	const unless = [[{ at: ["spec", "targetRef"] }], [{ at: ["spec", "targetRefs"] }]];
	return [{
		role,
		each: ["spec"],
		at,
		form: "map",
		namespaces: "mesh",
		...ALL,
		unless,
		...more
	}];
};
const MATCH_LABELS = ["selector", "matchLabels"];
const WORKLOAD_LABELS = ["workloadSelector", "labels"];
const kinds = (group, names, fields, ...marks) => ({
	group,
	kinds: names.split(" "),
	fields,
	marks: marks.length > 0 ? marks : [group]
});
const SELECTING_KINDS = [
	kinds("", "Service", [{
		role: "service",
		...SPEC,
		form: "map",
		...NONE,
		unless: [[{
			at: ["spec", "type"],
			is: "ExternalName"
		}, SELECTOR]]
	}]),
	kinds("apps", "Deployment StatefulSet DaemonSet ReplicaSet", [{
		role: "owner",
		...SPEC,
		...NONE
	}]),
	kinds("policy", "PodDisruptionBudget", [{
		role: "budget",
		...SPEC,
		...IF_GIVEN
	}], "PodDisruptionBudget", "_pod_disruption_budget"),
	kinds("networking.k8s.io", "NetworkPolicy", [
		{
			role: "policy",
			...SPEC,
			at: ["podSelector"],
			...ALL
		},
		peers("ingress", "from"),
		peers("egress", "to")
	], "NetworkPolicy", "_network_policy"),
	kinds("admissionregistration.k8s.io", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", [admission(["webhooks", "*"], "rules")], "WebhookConfiguration", "_webhook_configuration"),
	kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicy MutatingAdmissionPolicy", [admission(["spec", "matchConstraints"], "resourceRules")], "AdmissionPolicy", "_admission_policy"),
	kinds("admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding MutatingAdmissionPolicyBinding", [admission(["spec", "matchResources"], "resourceRules")]),
	kinds("monitoring.coreos.com", "ServiceMonitor", [monitor("services")]),
	kinds("monitoring.coreos.com", "PodMonitor", [monitor("pods")]),
	kinds("monitoring.coreos.com", "Prometheus PrometheusAgent", ["serviceMonitor", "podMonitor"].map(prometheus)),
	kinds("cilium.io", "CiliumNetworkPolicy", cilium("own")),
	kinds("cilium.io", "CiliumClusterwideNetworkPolicy", cilium("any")),
	kinds("security.istio.io", "AuthorizationPolicy RequestAuthentication", mesh("policy", MATCH_LABELS)),
	kinds("security.istio.io", "PeerAuthentication", mesh("policy", MATCH_LABELS, { unless: [[{
		at: ["metadata", "namespace"],
		is: MESH_ROOT
	}, SELECTOR]] })),
	kinds("telemetry.istio.io", "Telemetry", mesh("mesh", MATCH_LABELS)),
	kinds("extensions.istio.io", "WasmPlugin", mesh("mesh", MATCH_LABELS)),
	kinds("networking.istio.io", "EnvoyFilter", mesh("mesh", WORKLOAD_LABELS)),
	kinds("networking.istio.io", "Sidecar", mesh("mesh", WORKLOAD_LABELS, { namespaces: "own" })),
	kinds("networking.istio.io", "ServiceEntry", mesh("mesh", WORKLOAD_LABELS, {
		namespaces: "own",
		...IF_GIVEN
	})),
	kinds("networking.istio.io", "DestinationRule", mesh("mesh", ["workloadSelector", "matchLabels"], { namespaces: "own" })),
	kinds("networking.istio.io", "Gateway", mesh("mesh", ["selector"], { namespaces: "any" }))
];
// src/rules/support/reach-headlines.ts
const LOSSES = {
	service: (selector, whom) => `${selector} stops sending traffic to ${whom}`,
	policy: (selector, whom) => `${selector} no longer applies to ${whom}`,
	ingress: (selector, whom) => `an ingress rule of ${selector} no longer admits ${whom}`,
	egress: (selector, whom) => `an egress rule of ${selector} no longer allows traffic to ${whom}`,
	budget: (selector, whom) => `${selector} no longer protects ${whom} from eviction`,
	webhook: (selector, whom) => `${selector} is no longer consulted for ${whom}`,
	monitor: (selector, whom) => `${selector} stops monitoring ${whom}`,
	mesh: (selector, whom) => `${selector} no longer applies to ${whom}`,
	owner: (selector, whom) => `${selector} no longer selects ${whom}`
};
const GAINS = {
	service: (selector, whom) => `${selector} starts sending traffic to ${whom}`,
	policy: (selector, whom) => `${selector} now applies to ${whom}`,
	ingress: (selector, whom) => `an ingress rule of ${selector} now admits ${whom}`,
	egress: (selector, whom) => `an egress rule of ${selector} now allows traffic to ${whom}`,
	budget: (selector, whom) => `${selector} now counts ${whom}`,
	webhook: (selector, whom) => `${selector} is now consulted for ${whom}`,
	monitor: (selector, whom) => `${selector} starts monitoring ${whom}`,
	mesh: (selector, whom) => `${selector} now applies to ${whom}`,
	owner: (selector, whom) => `${selector} now selects ${whom}`
};
function headlineOf(reach, when) {
	return `${capitalize(sentenceFor(reach))}${when}.`;
}
function sentenceFor({ type, selector: party, workloads, others }) {
	const { role } = party;
	const [selector, whom] = [partyPhrase(party), partiesPhrase(workloads)];
	const rule = isPeer(role) ? `an ${role} rule of ${selector}` : selector;
	switch (type) {
		case "lost":
			if (role === "service" && others.length === 0) return `${selector} has no endpoints: it no longer selects ${whom}`;
			if (role === "policy") return `the pods of ${whom} leave ${selector}`;
			return LOSSES[role](selector, whom);
		case "gained":
		case "joined": return GAINS[role](selector, whom);
		case "doubtful": return `${rule} may stop selecting ${whom}`;
		case "lingering": return `${rule} misses the running pods of ${whom} until they are replaced`;
		case "emptied": return `${selector} has no endpoints once ${whom} ${workloads.length === 1 ? "is" : "are"} deleted`;
		case "removed": return `${rule} is deleted, and ${LOSSES[isPeer(role) ? "owner" : role]("", whom).trim()}`;
		case "unmatched":
		case "unseen":
			if (workloads.length === 0) return `${rule} selects nothing that the repository declares`;
			return role === "service" ? `${selector} selects no pods, so it has no endpoints` : `${rule} selects nothing`;
		case "shared": return `${rule} also selects the pods of other people's workspaces`;
		case "missed": return `the selector ${code(party.name)} misses the pods of ${whom}`;
		case "rewritten": return `${rule} misses ${whom} on the host, because vcluster rewrites a label's key`;
	}
}
function partyPhrase({ kind, name, elsewhere }) {
	const shownKind = kind === "" ? "the policy" : /^\w+$/.test(kind) ? kind : code(kind);
	const place = elsewhere === void 0 ? "" : ` (in ${elsewhere === "the cluster" || elsewhere === "the settings" ? elsewhere : code(elsewhere)})`;
	return `${shownKind} ${code(name)}${place}`;
}
function partiesPhrase(parties) {
	return listOf$1(parties.map(partyPhrase));
}
// src/rules/support/reach-causes.ts
const HOLDERS = {
	pods: "the pods'",
	object: "its",
	namespace: "the namespace's"
};
function detailOf(reach) {
	const { type, selector, others, cause, assumesNamespace } = reach;
	return [
		selector.was && `Its selector changes from ${selection(selector.was.text)} to ${selection(selector.text)}.`,
		cause ? explain(cause, reach) : !selector.was && `It selects ${selection(selector.text)}.`,
		cause?.isAnnotation && `${code(cause.key)} is only an annotation, which no selector can see.`,
		cause?.isRefused && "The edit that would give them this label is refused, so the old pods keep running.",
		cause?.host && `On the host, that key is ${code(cause.host.key)}.`,
		type === "doubtful" && "That depends on a value that is not in the repository.",
		type === "lingering" && "This update restarts no pod, so those that run keep their old labels.",
		type === "shared" && "Nothing in that is particular to one workspace or its owner.",
		type !== "emptied" && others.length > 0 && `It ${type === "lost" ? "still" : "also"} selects ${partiesPhrase(others)}.`,
		assumesNamespace && "This holds if it covers their namespace, which the repository does not settle."
	].filter(Boolean).join(" ");
}
function selection(text) {
	return text === void 0 ? "none" : text === "" ? "everything in its scope" : code(text);
}
function explain(cause, { type, selector, workloads, others }) {
	const { of, key, wanted, before, after, host } = cause;
	const [example] = type === "emptied" ? others : workloads;
	const isNamed = example && (workloads.length > 1 || [
		"emptied",
		"unmatched",
		"unseen"
	].includes(type));
	const where = isNamed ? ` on ${partyPhrase(example)}` : "";
	const asks = `It asks for ${code(wanted)}`;
	if (host) return `${asks}, which they carry inside the vcluster.`;
	if (of === "namespace" && key === "kubernetes.io/metadata.name") {
		if (before !== void 0 && after !== void 0 && before !== after) return `The namespace${where} changes from ${code(before)} to ${code(after)}.`;
		return `It looks in namespaces with ${code(wanted)}, and the namespace${where} is ${code(after ?? before ?? "")}.`;
	}
	const label = `${isNamed && of !== "namespace" ? "the" : HOLDERS[of]} label ${code(key)}${of === "namespace" ? "" : where}`;
	if (before === after || [
		"emptied",
		"unmatched",
		"unseen"
	].includes(type)) {
		if (type === "gained") return selector.was ? void 0 : `${asks}.`;
		return `${asks}, and ${label} is ${after === void 0 ? "not set" : code(after)}.`;
	}
	if (before === void 0) return `${asks}, and ${label} is added as ${code(after ?? "")}.`;
	return `${asks}, and ${label} ${after === void 0 ? "is removed" : `changes from ${code(before)} to ${code(after)}`}.`;
}
function remedyOf({ type, selector, cause }) {
	if (cause?.host) {
		const { key, setting } = cause.host;
		return setting ? `Start the vcluster with ${code(setting)} and list the key under ${code("vcluster.syncLabels")}, or select on ${code(key)}.` : `This version of vcluster has no setting to keep the key. Select on ${code(key)}, or use another label.`;
	}
	switch (type) {
		case "gained":
		case "joined": return "Nothing, if this is meant. Otherwise narrow the selector, or change the label.";
		case "shared": return selector.role === "owner" ? `Add ${code("com.coder.workspace.id")} to the selector and the pod labels. For a workload that exists, that replaces it.` : `Add ${code("com.coder.workspace.id")}, with the workspace's id, to the selector and the pod labels.`;
		case "doubtful": return "Give the value in the settings, so that this can be decided.";
		case "lingering": return "Change the labels first, replace the pods, and change the selector in a later step.";
		case "emptied": return "Point the Service at the pods that take over, or delete it too.";
		case "removed": return "Nothing, if this is meant. Otherwise keep it, or add one that selects the same pods.";
		case "missed": return "Set the label on the pod template, and leave the workload's own selector alone.";
		case "unseen": return "Nothing, if an operator or another repository makes what it selects. Otherwise correct the selector.";
		default: return cause && remedyFor$1(cause, selector.was !== void 0);
	}
}
function remedyFor$1({ of, key, before, after, isAnnotation, isRefused }, isEdited) {
	if (isRefused) return "Leave this selector as it was until the pods carry the new labels.";
	if (isAnnotation) return `Set ${code(key)} as a label${of === "pods" ? " of the pod template" : ""}. It can stay an annotation too.`;
	if (of === "namespace" && key === "kubernetes.io/metadata.name") return "Keep the selector and what it selects in matching namespaces.";
	if (before === after) return isEdited ? "Put the selector back, or first add the labels that it now asks for." : void 0;
	return `${before === void 0 ? `Leave out the label ${code(key)}` : `Keep the label ${code(`${key}=${before}`)}`}, or change the selector along with it.`;
}
// src/rules/selector-reach.ts
const MOST_LOCATED = 100;
const NO_EFFECTS = {
	podTemplate: void 0,
	restartsPods: false,
	destroysData: false
};
const selectorReach = {
	id: "selector-reach",
	severity: "error",
	description: "A Service, policy, budget, monitor or webhook stops selecting a workload. A warning if it starts to, or if a new selector matches nothing.",
	remedy: "Give the pods the labels that the selector asks for, or change the selector to labels that they carry.",
	checkReach(changes, scenario) {
		const all = changes.filter(isWorthSaying);
		return [...all.filter(isLoss), ...all.filter((reach) => !isLoss(reach))].map((reach, at) => observe$3(at < MOST_LOCATED ? reach : {
			...reach,
			location: void 0
		}, scenario));
	}
};
function isWorthSaying({ type, selector, others }) {
	return type !== "joined" || selector.text !== "" && (selector.role !== "service" || others.length > 0);
}
function observe$3(reach, scenario) {
	const { type, selector, workloads, location } = reach;
	return {
		headline: headlineOf(reach, when({ scenario })),
		detail: detailOf(reach),
		remedy: remedyOf(reach),
		severity: severityOf(reach),
		...location ? {
			change: {
				...untouched(location.before, location.after),
				...NO_EFFECTS
			},
			paths: location.path && [location.path]
		} : { address: partyName$1(selector) },
		subjects: [JSON.stringify([
			type,
			partyName$1(selector),
			selector.role,
			workloads.map(partyName$1)
		])]
	};
}
function severityOf(reach) {
	const { type, selector, others } = reach;
	if (isLoss(reach)) return "error";
	if (type === "missed") return "error";
	if (type === "unseen") return "notice";
	const sharesTraffic = others.length > 0 && (selector.role === "service" || selector.role === "budget");
	return type === "joined" && !sharesTraffic ? "notice" : "warning";
}
// src/rules/silent-no-op.ts
const KEEP = "Undo the edit, or make it on the live object. Creating the object again would lose what it holds.";
const silentNoOp = {
	id: "silent-no-op",
	severity: "warning",
	description: "The apply succeeds and the edit never reaches the object, as with a Coder variable's new default. A notice if the edit is to a setting of the provider's own.",
	remedy: "Have the object created again, for example under a new name, or undo the edit.",
	check: (plan) => isUpdate(plan) ? [...plan.changes.flatMap((change) => observe$2(plan, change)), ...plan.unshippedEdits ?? []] : []
};
function observe$2(plan, change) {
	if (change.action !== "update" && change.action !== "none") return [];
	const object = subjectOf(change);
	const paths = pathsWith(change, "ignored");
	if (paths.length > 0) {
		const isPrecious = /^(PersistentVolume(Claim)?|CustomResourceDefinition|Namespace)$/.test(builtInKindOf(object.manifest));
		const why = plan.applier === "terraform" ? "Terraform plans an update, but the provider never sends" : "The API server ignores";
		return [{
			headline: `The edit never reaches the existing ${named$1(object)}${when(plan, change, paths)}.`,
			detail: `${why} ${fieldList(paths)}.${unlessStopped(change)}`,
			remedy: isPrecious ? KEEP : change.goesWithStop ? "Tell users to stop and start their workspaces, which creates it again." : void 0,
			...change.cause,
			subjects: paths.map(fieldKey),
			change,
			paths
		}];
	}
	const local = pathsWith(change, "local");
	if (local.length === 0 || local.length < change.fields.length) return [];
	return [{
		headline: `${named$1(object)} does not change in the cluster${when(plan)}.`,
		detail: `Terraform plans an update, but ${fieldList(local)} only steers the provider.`,
		remedy: "Nothing, unless the edit was meant to change the object.",
		severity: "notice",
		subjects: local.map(fieldKey),
		change
	}];
}
// src/rules/undecidable.ts
const undecidable = {
	id: "undecidable",
	severity: "warning",
	description: "The change touches something that could not be checked, or a field whose change would replace an object or be refused may differ. The template is inconclusive.",
	remedy: "Compare the two values by hand, against a real plan or the live object.",
	check(plan) {
		const { kind, unusual } = plan.scenario;
		if (kind === "fresh" || kind === "event" || unusual && plan.applier === "terraform") return [];
		return [...touchedGaps(plan.gaps), ...plan.changes.filter(({ action, failsPlan }) => action === "unknown" && !failsPlan).map((change) => observe$1(plan, change))];
	}
};
function touchedGaps(gaps) {
	return gaps.filter(({ isLeftAlone }) => !isLeftAlone).map((gap) => {
		const { reason, remedy, range, address } = gap;
		const [headline = reason] = /^(?:`[^`]*`|[^`])*?\.(?= [A-Z`]|$)/.exec(reason) ?? [];
		return {
			headline,
			detail: reason.slice(headline.length).trim(),
			subjects: [reason],
			remedy,
			range,
			address,
			gap
		};
	});
}
function observe$1(plan, change) {
	const replacing = change.fields.filter(({ effect, certain }) => effect === "replace" && !certain);
	const refusals = [...change.refusals, ...change.defects].filter(({ uncertain }) => uncertain);
	const paths = (replacing.length > 0 ? replacing : refusals).map(({ path }) => path);
	const fate = replacing.length > 0 || change.trigger ? "replaced" : refusals.length > 0 ? "refused" : "destroyed";
	const symbols = [...new Set(paths.flatMap((path) => symbolsAt(change, path)))];
	const cause = symbols.length > 0 ? `Whether its ${fieldList(paths)} ${new Set(paths.map(fieldKey)).size > 1 ? "change" : "changes"} depends on ${listOf$1(symbols.map(code))}, which the repository does not hold.` : refusals[0]?.detail ?? (paths.length > 0 ? `Its ${fieldList(paths)} may change.` : "What `replace_triggered_by` names may change.");
	return {
		headline: `${named$1(subjectOf(change))} may be ${fate}${when(plan)}.`,
		detail: change.doubt ?? cause,
		remedy: change.settledBy ?? settlingInput(change, paths, symbols),
		...change.isReplacedEachBuild && refusals.length === 0 && { severity: "notice" },
		subjects: paths.map(fieldKey),
		range: paths.length > 0 ? void 0 : change.trigger ?? change.condition,
		change,
		paths
	};
}
function symbolsAt({ before, after }, path) {
	const [old = [], next = []] = [before, after].map((side) => {
		const nearest = (at) => valueAt(side?.manifest, at) ?? (at.length > 2 ? nearest(at.slice(0, -1)) : void 0);
		const names = symbolNames(asText(nearest(path)));
		return side && isPrintable(kindOf(side.manifest), path) ? names : names.map(printableSymbol);
	});
	const differing = [...old.filter((name) => !next.includes(name)), ...next.filter((name) => !old.includes(name))];
	return differing.length > 0 ? differing : next;
}
function settlingInput(change, paths, symbols) {
	const open = [...inputsOf(change, paths)].filter((input) => symbols.some((name) => name.includes(input)));
	const wishes = Object.entries({
		"var.": "variables",
		"parameter.": "parameters"
	}).flatMap(([prefix, key]) => {
		const names = open.filter((input) => input.startsWith(prefix)).map((input) => code(input.slice(prefix.length)));
		return names.length > 0 ? `${listOf$1(names)} under ${code(key)}` : [];
	});
	if (wishes.length === 0) return void 0;
	return `In \`.github/template-guard.yml\` on the base branch, give this template's value of ${listOf$1(wishes)}.`;
}
// src/rules/unstable-identity.ts
const IDENTITY = [["metadata", "name"], ["metadata", "namespace"]];
function observe(plan, change) {
	if (!change.before) return [];
	const object = change.before;
	const changed = [...change.fields.filter(({ effect }) => effect !== "ignored"), ...change.refusals].map(({ path }) => path);
	const names = changed.filter((path) => IDENTITY.some((each) => startsWith(path, each)));
	const selectors = isWorkload(change) ? changed.filter((path) => startsWith(path, SELECTOR$1)) : [];
	const report = (what, consequence, paths) => {
		const varied = [...inputsOf(change, paths)].filter((input) => Object.hasOwn(plan.scenario.phrases ?? {}, input));
		return [{
			headline: `${consequence}${when(plan, change, paths)}.`,
			detail: cause(change, paths),
			remedy: remedyFor(plan, change, what === "data" ? paths : []),
			subjects: (varied.length > 0 ? varied : [plan.scenario.id]).map((input) => `${what} ${input}`),
			range: change.after ? change.trigger : change.condition,
			change,
			paths
		}];
	};
	if (change.destroysData) return report("data", lossOf(change), pathsWith(change, "replace"));
	const fate = plan.applier === "terraform" && change.action !== "rejected" ? "is replaced" : "is refused";
	if (plan.scenario.restartsAnyway && change.action !== "rejected") return [];
	if (selectors.length > 0) return report("selector", `${named$1(object)} ${fate}`, selectors);
	const isMadeAfresh = change.isReplacedEachBuild && plan.scenario.id !== "prebuild claim";
	return names.length > 0 && !isMadeAfresh ? report("name", `${named$1(object)} ${fate}`, names) : [];
}
function remedyFor({ isPerWorkspace }, change, claimFields) {
	if (builtInKindOf(subjectOf(change).manifest) === "Job") return "Nothing, if the Job is meant to run each time. Under a fixed name, it cannot be given a new pod template.";
	if (!isPerWorkspace) return void 0;
	if (claimFields.length > 0 && claimFields.every((path) => path.at(-1) === "storage")) return "Let the size only grow: give its parameter `monotonic = \"increasing\"` in its `validation`, and no `count`.";
	return claimFields.length > 0 ? "List the field under `ignore_changes` in the resource's `lifecycle`." : "Make it only from values that never change, such as the workspace's `id`.";
}
function cause(change, paths) {
	const [path] = paths;
	if (!path) return change.after ? "Its `replace_triggered_by` fires then." : "Its `count` or `for_each` no longer gives it then.";
	const value = shownValue(subjectOf(change), path);
	return value ? `Its ${fieldList([path])} is ${value}.` : `Its ${fieldList([path])} changes then.`;
}
// src/rules/rules.ts
const RULES = [
	renderError,
	dataLoss,
	selectorImmutable,
	selectorMismatch,
	immutableField,
	labelInvalid,
	nameInvalid,
	schemaInvalid,
	selectorReach,
	requiredLabels,
	agentWiring,
	danglingReference,
	{
		id: "unstable-identity",
		severity: "warning",
		description: "A name or selector depends on something that changes later: a rename, a prebuild's claim, a parameter, a build, a chart version.",
		remedy: "Make it only from values that never change, such as the release's name.",
		check: (plan) => plan.scenario.kind === "event" ? plan.changes.flatMap((change) => observe(plan, change)) : []
	},
	silentNoOp,
	undecidable,
	crdBreaking,
	pushRefused,
	nameCollision,
	rolloutHazard,
	{
		id: "workspace-blocked",
		severity: "error",
		description: "Coder refuses to update some existing workspaces, because an immutable parameter no longer accepts their value. A warning if their owners can answer again, or must answer a new parameter.",
		remedy: "Keep accepting the values that workspaces hold, and give a new parameter a default.",
		check: ({ blockedUpdates = [] }) => blockedUpdates.map(({ who, isFinal, subject, ...rest }) => ({
			...rest,
			headline: `${who} ${isFinal ? "can never update" : "cannot update until their owners answer"}.`,
			severity: isFinal ? "error" : "warning",
			subjects: [subject]
		}))
	},
	dataDetached
];
// src/rules/judge.ts
function judge(planned, settings) {
	const { deployment, update, others } = planned;
	const context = ruleContextOf(deployment, settings);
	const earlier = earlierNames(update);
	const judgePlan = (plan, names = earlier) => RULES.flatMap((rule) => {
		const observe = () => rule.check?.(plan, context) ?? [];
		return weighed(rule, observe, plan.scenario, settings.severities, names).map((each) => ({
			...each,
			plan
		}));
	});
	if (hasErrors(update)) return weighed(renderError, () => errorsIn(update), update.scenario, {}).map((each) => ({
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
	const judgeChanges = (counts) => scenarios.map(({ scenario, changes }) => RULES.flatMap((rule) => weighed(rule, () => rule.checkReach?.(changes.filter(counts), scenario) ?? [], scenario, severities)));
	const [general = [], ...others] = judgeChanges(() => true);
	const all = [...general, ...others.flatMap((each) => withoutRepeats(each, general))];
	return ordered([
		...weighed(renderError, () => errorsIn({
			problems,
			scenario: UPDATE
		}), UPDATE, {}),
		...weighed(undecidable, () => touchedGaps(gaps), UPDATE, severities),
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
	return withoutRepeats(items.toSorted((a, b) => Number(b.isNew) - Number(a.isNew) || RANK[b.severity] - RANK[a.severity] || RULES.indexOf(a.rule) - RULES.indexOf(b.rule)), []);
}
function oncePerSource(judgements) {
	return [...groupBy(judgements, (each) => each.source === void 0 ? each : [
		each.rule.id,
		each.severity,
		each.isNew,
		each.source
	].join("\n")).values()].flatMap(([first, ...alike]) => {
		if (!first || alike.length === 0) return first ?? [];
		const others = alike.flatMap(({ change }) => change?.after && change.after.address !== first.change?.after?.address ? named$1(change.after) : []);
		const also = others.length > 0 ? ` The same goes for ${listOf$1([...new Set(others)])}.` : "";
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
	return scenario.id === FRESH.id;
}
function weighed(rule, observe, scenario, severities, earlier) {
	const chosen = severities[rule.id];
	if (chosen === "off") return [];
	return observe().map((observation) => {
		const { change, address = "", subjects = [] } = observation;
		const usual = observation.severity ?? rule.severity;
		const set = chosen && (usual === rule.severity || RANK[chosen] < RANK[usual]) ? chosen : usual;
		const severity = scenario.unusual && set === "error" ? "warning" : set;
		const object = change?.after ?? change?.before;
		const name = object ? identityOf$2(object) : address;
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
function identityOf$2({ address, manifest }) {
	return address ?? clusterIdentity(manifest);
}
function earlierNames({ changes }) {
	return new Map(changes.flatMap(({ before, after, successor }) => {
		const next = after ?? successor;
		return before && next ? [[identityOf$2(next), identityOf$2(before)]] : [];
	}));
}
function withoutRepeats(judgements, said) {
	const loudest = new Map();
	const isNews = ({ keys, severity }) => {
		const fresh = keys.filter((key) => (loudest.get(key) ?? -1) < RANK[severity]);
		for (const key of fresh) loudest.set(key, RANK[severity]);
		return fresh.length > 0;
	};
	for (const each of said) isNews(each);
	return judgements.filter(isNews);
}
// src/report/report.ts
const UNPRINTED = Symbol("unprinted");
// src/report/build/excerpt.ts
const LONGEST_LINE = 400;
function excerptOf(range, printed) {
	const { column } = positionOf(range);
	const start = range.start - column + 1;
	const line = range.file.text.slice(start, start + LONGEST_LINE + 1).split(/\r?\n/)[0] ?? "";
	if (line.trim() === "" || line.length > LONGEST_LINE || range.end === 0) return void 0;
	const text = maskedText({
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
// src/core/digest.ts
function digestOf(text) {
	return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(text).digest("hex");
}
// src/model/gap.ts
function gapsAcross(base, head) {
	const idOf = ({ address, reason }) => address ?? reason;
	const earlier = new Map(base.map((gap) => [idOf(gap), gap]));
	const remaining = head.map((gap) => {
		const old = earlier.get(idOf(gap));
		if (old?.version && gap.version && old.version !== gap.version) return {
			...gap,
			reason: `${gap.reason} It changes from ${code(old.version)} to ${code(gap.version)}.`
		};
		return gap.inputs !== void 0 && gap.inputs === old?.inputs ? {
			...gap,
			isLeftAlone: true
		} : gap;
	});
	const ids = new Set(head.map(idOf));
	const gone = base.filter((gap) => !ids.has(idOf(gap)));
	return [...remaining, ...gone.map((gap) => ({
		...gap,
		reason: `In base: ${gap.reason}`,
		range: void 0
	}))];
}
function excuseOldErrors(base, head) {
	const known = new Set(base.filter(({ type }) => type === "error").flatMap(signaturesOf));
	const isOld = (problem) => problem.type === "error" && signaturesOf(problem).some((each) => known.has(each));
	return {
		problems: head.filter((problem) => !isOld(problem)),
		gaps: head.filter(isOld).map(({ message, remedy, range }) => ({
			reason: `The template cannot be rendered, and base fails too, so the change is not checked. ${message}`,
			remedy: remedy ?? "Mend this error. If only a value is missing, give it in the settings on the base branch.",
			range,
			mayHideObjects: true
		}))
	};
}
function unreadGaps({ isUnread, problems }) {
	return (isUnread ? problems : []).map(({ message, remedy }) => ({
		reason: message,
		remedy,
		range: void 0,
		mayHideObjects: true
	}));
}
function withoutPositions(message) {
	return message.replace(/(?<=line |:)\d+/g, "");
}
function signaturesOf({ message, range }) {
	const said = withoutPositions(message);
	if (!range || range.approximate) return [said];
	const { file, start } = range;
	const firstLine = (text) => (text.split("\n", 1)[0] ?? "").replace(/\s+/g, "");
	const line = firstLine(file.text.slice(start - positionOf(range).column + 1));
	return [`file ${file.path.split("/").at(-1)}`, `line ${line}`].map((place) => [
		said,
		firstLine(textOf$2(range)),
		place
	].join("\n"));
}
// src/report/build/labels.ts
function identityOf$1({ change, gap }, message) {
	const namespace = change && namespaceOf(subjectOf(change).manifest);
	return {
		subject: digestOf(JSON.stringify([gap ? withoutPositions(message) : message, namespace])),
		...gap && { gap: { inputs: gap.inputs === void 0 ? void 0 : digestOf(gap.inputs) } }
	};
}
// src/report/build/finding.ts
function findingOf(judgement, directory, relocate) {
	const { rule, severity, isNew, headline, detail, change, paths = [], address, scenario } = judgement;
	const blamed = change && !judgement.range ? blameFirst(change, paths) : void 0;
	const own = inRepository(judgement.range ?? blamed?.range ?? startOfFile({
		path: directory,
		text: ""
	}));
	const staysPut = rule.id === "render-error" || rule.id === "undecidable" && !change?.settledBy;
	const { range, inBase } = (isNew && !staysPut ? relocate?.(own) : void 0) ?? {
		range: own,
		inBase: blamed?.inBase
	};
	const object = change && (change.after ?? subjectOf(change));
	const excerpt = excerptOf(range, printedValues(judgement));
	const message = detail ? `${headline} ${detail}` : headline;
	return {
		rule: rule.id,
		severity,
		status: isNew ? "new" : "existing",
		headline,
		message,
		remedy: judgement.remedy ?? rule.remedy,
		file: range.file.path,
		line: positionOf(range).line,
		...range.approximate && { approximate: true },
		...inBase && /^(update|variant)$/.test(scenario.kind) && { inBase: true },
		...excerpt && { excerpt },
		...(object || address) && { object: object ? labelOf$1(object) : address },
		scenario: scenario.id,
		[UNPRINTED]: identityOf$1(judgement, message)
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
	return editsBetween("", root(before), root(after)).filter((edit) => distinct.some((path) => overlap(path, keysOf(edit.after.path)))).map(reportOf);
}
function keysOf(path) {
	return path.filter((step) => typeof step === "string").map((key) => key === "stringData" ? "data" : key);
}
function editsBetween(label, before, after) {
	if (differencesAt(after.path, before.value, after.value).length === 0) return [];
	const values = [before.value, after.value].filter((value) => !isAbsent(value));
	const isListOfMaps = (value) => Array.isArray(value) && value.every(isObject);
	const inner = values.every(isObject) ? entryEdits(label, before, after) : values.every(isListOfMaps) ? itemEdits(label, before, after) : [];
	return inner.length > 0 ? inner : [{
		label,
		before,
		after
	}];
}
function entryEdits(label, before, after) {
	return [...new Set([...entriesOf(after.value), ...entriesOf(before.value)].map(([key]) => key))].flatMap((key) => {
		const step = showPath([printableKey(key, after.path.at(-1))]);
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
	const shown = stringAt(value, key) === void 0 ? void 0 : object.trace([...path, ...key]).shown;
	return shown?.includes("***") ? void 0 : shown;
}
function below({ object, path, value }, step) {
	return {
		object,
		path: [...path, step],
		value: field(value, step)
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
	if (isAbsent(value)) return void 0;
	if (Array.isArray(value)) return `[${value.map((_, index) => shownAt$1(below(side, index))).join(", ")}]`;
	return isObject(value) && Object.keys(value).length === 0 ? "{}" : object.trace(path).shown;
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
	const object = change.after ?? subjectOf(change);
	const { address } = object;
	const namespace = shownNamespace(object);
	const fields = changedFields(change);
	return [{
		...address !== void 0 && { address },
		kind: showText(kindOf(object.manifest)),
		name: shownName(object),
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
		return only === void 0 ? [] : `${code(brief(only, folderOf(only)))} ${before ? "removed" : "added"}`;
	});
	return listOf$1([...new Set(edits)]);
}
function replaced(before, after) {
	const shared = folderOf(before) === folderOf(after) ? folderOf(before) : "";
	return `${code(brief(before, shared))} → ${code(brief(after, shared))}`;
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
	const further = others.filter(isUpdate).flatMap((other) => {
		const fresh = podFatesIn(other).filter(([change, fate]) => !said.has(fate) && (!plan.isPerWorkspace || change.scaleDown));
		for (const [, fate] of fresh) said.add(fate);
		return fresh.length > 0 ? `${podPhrase(fresh, other)}${when(other) || " in some cases"}` : [];
	});
	const exceptions = further.length > MOST_SCENARIOS ? [...further.slice(0, MOST_SCENARIOS), "and more"] : further;
	if (usual.length > 0) return [podPhrase(usual, plan), ...exceptions].join("; ");
	if (exceptions.length > 0) return [...exceptions, "otherwise untouched"].join("; ");
	if (runningIn(plan).length === 0) return void 0;
	return plan.isPerWorkspace ? "restart only when their workspace updates" : "keep running";
}
function runningIn({ changes }) {
	return changes.filter((change) => isWorkload(change) && change.before);
}
function podFatesIn(plan) {
	const isDoomed = goesWithNamespace(plan);
	return runningIn(plan).flatMap((change) => {
		const fate = isDoomed(change) && !change.destroys ? "stop, with their Namespace" : fateOfPods(change);
		return fate === void 0 ? [] : [[change, fate]];
	});
}
function podPhrase(fates, plan) {
	const name = namerAmong(plan.changes.filter(isWorkload));
	const isAlone = runningIn(plan).length === 1;
	return [...groupBy(fates, ([, fate]) => fate)].map(([fate, group]) => {
		const names = group.map(([change]) => name(subjectOf(change)));
		return isAlone ? fate : `${listOf$1(names, 3)}: ${fate}`;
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
	if (destroys) return `stop, and start again under a new ${shownKind(subjectOf(change))}`;
	const strategy = stringAt(after?.manifest, [
		"spec",
		"strategy",
		"type"
	]) ?? "RollingUpdate";
	return after && builtInKindOf(after.manifest) === "Pod" ? "restart once" : `restart once (strategy ${code(strategy)})`;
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
	const fates = groupBy(plan.changes.filter((change) => amountOf(change) > 0 && builtInKindOf(subjectOf(change).manifest) !== "Namespace"), fateOf);
	const undeclared = new Set(detachmentsIn([plan]).flatMap(({ claim, was }) => claim || was.claim?.isTemplate ? [] : was.claim?.name ?? []));
	const onlyElsewhere = lostOnlyIn(others, plan);
	const unlisted = {
		detached: undeclared.size,
		"lost in some cases": onlyElsewhere.length
	};
	const tallies = CLAIM_FATES.flatMap((fate) => {
		const total = (fates.get(fate) ?? []).reduce((sum, change) => sum + amountOf(change), 0) + (unlisted[fate] ?? 0);
		const noun = [...fates.get(fate) ?? [], ...fate === "lost in some cases" ? onlyElsewhere : []].some((change) => isDisk(subjectOf(change).manifest)) ? "disk" : "claim";
		return total > 0 ? `${count(total, noun)} ${fate}${fate === "kept now, but lost" ? laterLoss(others) : ""}` : [];
	});
	return tallies.join(tallies.some((tally) => tally.includes(",")) ? "; " : ", ");
}
function lostOnlyIn(others, usual) {
	const listed = new Set(usual.changes.flatMap(({ before, after }) => [before, after].flatMap((each) => each ? labelOf$1(each) : [])));
	const lost = others.filter((plan) => isUpdate(plan) && !plan.scenario.unusual).flatMap(({ changes }) => changes.filter((change) => change.destroysData && isClaim(change))).filter(({ before, after, successor }) => ![
		before,
		after,
		successor
	].some((each) => each && listed.has(labelOf$1(each))));
	return [...new Map(lost.map((change) => [labelOf$1(subjectOf(change)), change])).values()];
}
function laterLoss(others) {
	const phrases = others.filter(({ scenario }) => scenario.kind === "event").flatMap((plan) => plan.changes.filter(({ destroysData }) => destroysData).map((change) => when(plan, change, pathsWith(change, "replace"))));
	const [first = "", ...rest] = new Set(phrases);
	return rest.length > 0 ? `${first}, among other cases` : first;
}
function amountOf(change) {
	const { manifest } = subjectOf(change);
	const each = (change.destroysData && change.scaleDown ? change.scaleDown.from - change.scaleDown.to : void 0) ?? (asNumber(valueAt(manifest, ["spec", "replicas"])) || 1);
	return claimsOf(manifest).length * each || Number(change.destroysData || isDisk(manifest));
}
function claimFates(plan, others) {
	const lostIn = (plans) => new Set(plans.flatMap(({ changes }) => changes.filter(({ destroysData }) => destroysData)).flatMap((change) => [change.after ?? change.successor ?? subjectOf(change), subjectOf(change)].map(labelOf$1)));
	const ofKind = (kind) => others.filter(({ scenario }) => scenario.kind === kind);
	const updates = others.filter(isUpdate);
	const [elsewhere, rarely] = [lostIn(updates.filter(({ scenario }) => !scenario.unusual)), lostIn(updates)];
	const [atStop, later] = [lostIn(ofKind("stop")), lostIn(ofKind("event"))];
	const byHolder = (plans) => groupBy(detachmentsIn(plans), ({ claim, was, workload }) => was.claim?.isTemplate ? labelOf$1(workload) : claim ? labelOf$1(claim) : "");
	const [detached, detachedElsewhere] = [byHolder([plan]), byHolder(updates)];
	const [isDoomed, isMounted] = [goesWithNamespace(plan), staysMounted(plan)];
	return (change) => {
		const { before, after, action, destroys, destroysData, otherCluster } = change;
		const label = labelOf$1(after ?? subjectOf(change));
		if (!before) return action === "rejected" ? "refused" : "new";
		if (destroysData || isDoomed(change)?.destroysData) return "lost";
		if (atStop.has(label)) return "lost at each stop";
		if (elsewhere.has(label)) return "lost in some cases";
		const own = detached.get(labelOf$1(before)) ?? [];
		if (own.some(({ excuse }) => excuse === "unknown-value") || otherCluster?.isCertain === false) return "in doubt";
		if (own.length > 0 && own.every(({ type }) => type === "moved")) return "mounted at another path";
		if (own.length > 0 || otherCluster) return "detached";
		if (detachedElsewhere.has(labelOf$1(before))) return "detached in some cases";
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
			name: identityOf$3(claim.isTemplate ? nameOf$1(object.manifest) : claim.name),
			at: identityOf$3(at)
		} : []);
	});
	const before = new Set(mountsOn("before").map(({ name, at }) => `${name} ${at}`));
	const staying = new Set(mountsOn("after").flatMap(({ name, at }) => before.has(`${name} ${at}`) ? name : []));
	return (change) => staying.has(identityOf$3(nameOf$1(subjectOf(change).manifest)));
}
function goesWithNamespace({ changes }) {
	const manifestOf = (change) => subjectOf(change).manifest;
	const deleted = changes.filter((change) => change.destroys && builtInKindOf(manifestOf(change)) === "Namespace");
	return (change) => deleted.find((each) => compareText(nameOf$1(manifestOf(each)), namespaceOf(manifestOf(change)) ?? "") === "same");
}
function isClaim(change) {
	const { manifest } = subjectOf(change);
	return builtInKindOf(manifest) === "PersistentVolumeClaim" || isDisk(manifest);
}
function isLeftToController(change, part) {
	return builtInKindOf(subjectOf(change).manifest) === "" && change.fields.some(({ path }) => startsWith(path, part));
}
// src/report/build/checks.ts
function checksOf({ update: plan, others }, changes, labelChanges, required) {
	const workloads = plan.changes.filter(isWorkload);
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
	const kept = workloads.filter(({ before, after }) => before && after && valueAt(before.manifest, SELECTOR$1) !== void 0);
	const changed = kept.filter((change) => selectorEdits(change).length > 0 || isLeftToController(change, SELECTOR$1));
	if (changed.length > 0) return `changed on ${listOf$1(changed.map((change) => namerAmong(workloads)(subjectOf(change))))}`;
	if (kept.length === 0) return void 0;
	if (labelChanges.some(({ place, object }) => place === "selector" && kept.some(({ after }) => after && labelOf$1(after) === object))) return "written differently; see the diff";
	const kinds = [...new Set(kept.map((change) => shownKind(subjectOf(change))))];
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
	const missing = new Set(pods.flatMap(({ after, podTemplate }) => labelsMissingFrom(after, podTemplate, required) ?? []));
	if (missing.size === 0) return `${edited}; ${required.length === 1 ? "the required label is" : `all ${required.length} required labels`} present`;
	const state = pods.some(({ after, podTemplate }) => isOpen(podLabels(after.manifest, podTemplate))) ? "not seen in the repository" : "missing";
	return `${edited}; ${missing.size} of ${count(required.length, "required label")} ${state}`;
}
function otherRow(changes) {
	const others = changes.filter((change) => !isClaim(change) && !(isWorkload(change) && change.before));
	return Object.entries({
		rejected: "refused",
		delete: "deleted",
		replace: "replaced",
		unknown: "in doubt",
		update: "updated",
		create: "created"
	}).flatMap(([action, verb]) => {
		const found = others.filter((change) => change.action === action);
		return found.length === 0 ? [] : `${found.length > 2 ? found.length : listOf$1(found.map((change) => namerAmong(changes)(subjectOf(change))))} ${verb}`;
	}).join("; ");
}
function agentRow(plan) {
	if (!plan.agents) return void 0;
	const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
	const reached = new Set(plan.agents.before.flatMap((agent) => partsIn(old, agent)));
	const reaching = new Set(plan.agents.after.flatMap((agent) => partsIn(next, agent)));
	const lost = [...reached].filter((part) => !reaching.has(part));
	const parts = (lost.length > 0 ? lost : [...reaching]).map((part) => AGENT_PARTS[part]);
	if (parts.length === 0) return void 0;
	const adverb = lost.length > 0 ? "no longer " : reached.size > 0 ? "still " : "";
	return `${listOf$1(parts)} ${adverb}${parts.length === 1 ? "reaches" : "reach"} the pod`;
}
// src/report/build/label-changes.ts
const LABELS = ["metadata", "labels"];
function labelChangesOf({ before, after, podTemplate }) {
	if (!before || !after) return [];
	return placesIn(after, podTemplate).flatMap(([place, map]) => differencesAt(map, valueAt(before.manifest, map), valueAt(after.manifest, map)).map(({ path }) => ({
		object: labelOf$1(after),
		place,
		key: showText(path.slice(map.length).filter((step) => step !== "matchLabels").join(".")) || "(all)",
		before: before.trace(path).shown,
		after: after.trace(path).shown
	})));
}
function placesIn({ manifest }, template) {
	const selector = ["spec", builtInKindOf(manifest) === "NetworkPolicy" ? "podSelector" : "selector"];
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
	const required = labelsRequiredIn(update, ruleContextOf(deployment, settings));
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
		verdict: verdictOf(findings),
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
		...fileAndLine(range, report.path)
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
	const object = subjectOf(change);
	return {
		...judgement,
		headline: headline.replace(named$1(object), () => namerAmong(plan.changes)(object))
	};
}
// src/report/build/reach.ts
const UNTOUCHED = "The change does not touch this template.";
function withReach(reports, outcomes, { severities }) {
	const byLabel = new Map(reports.map((report) => [deploymentLabel({
		path: report.path,
		name: report.deployment
	}), report]));
	for (const outcome of outcomes) {
		const { deployment, scenarios, gaps = [] } = outcome;
		const known = byLabel.get(deploymentLabel(deployment));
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
			verdict: verdictOf(findings),
			findings,
			...reach.length > 0 && { reach }
		};
		byLabel.set(deploymentLabel(deployment), withGaps(report, gaps));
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
		verdict: verdictOf(findings),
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
	const [selector, workloads] = [partyName$1(change.selector), change.workloads.map(partyName$1)];
	if (isLoss(change)) return [{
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
	return Number(a.status === "existing") - Number(b.status === "existing") || RANK[b.severity] - RANK[a.severity] || RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule);
}
// src/report/phrases.ts
const ALLOW_LABEL = "template-guard:allow:";
const ACTIONS = {
	create: "is created",
	update: "is updated in place",
	replace: "is replaced",
	delete: "is deleted",
	rejected: "is refused",
	unknown: "is in doubt"
};
function tally({ templates }) {
	if (templates.length === 0) return "No template changed";
	const parts = WORST_FIRST.flatMap((verdict) => {
		const amount = templates.filter((template) => template.verdict === verdict).length;
		return amount === 0 ? [] : [`${amount} ${verdict}`];
	});
	return `${count(templates.length, "template")} checked: ${parts.join(", ")}`;
}
function commitsChecked({ base, head }) {
	if (base === void 0) return void 0;
	return `checked ${head === void 0 ? "the work tree" : shortCommit(head)} against ${shortCommit(base)}`;
}
function shortCommit(commit) {
	return code(commit.slice(0, 7));
}
function objectNamer(changes) {
	const isSpread = new Set(changes.flatMap(({ namespace }) => namespace ?? [])).size > 1;
	return ({ kind, name, namespace }) => `${kind} ${code(name)}${isSpread && namespace ? ` in ${code(namespace)}` : ""}`;
}
function describeChange(change, name) {
	const { address, action, restartsPods, destroysData } = change;
	const object = `${name(change)}${address === void 0 ? "" : ` (${code(address)})`}`;
	const effects = [...restartsPods ? [action === "delete" ? "pods stop" : "pods restart"] : [], ...destroysData ? ["its data is lost"] : []];
	return [`${object} ${ACTIONS[action]}`, ...effects].join("; ");
}
function describeReach({ selector, lost, gained }) {
	return [...lost.map((workload) => `${code(selector)} no longer selects ${code(workload)}`), ...gained.map((workload) => `${code(selector)} now selects ${code(workload)}`)];
}
function placeOf({ file, line }) {
	return `${file}:${line}`;
}
function placeCaveat({ inBase, approximate }) {
	const caveats = [...inBase ? ["before the change"] : [], ...approximate ? ["approximate"] : []];
	return caveats.length === 0 ? "" : ` (${caveats.join(", ")})`;
}
function storyOf({ headline, message, workspaces }) {
	if (workspaces && workspaces.affected > 0) return {
		headline: workspaces.headline,
		explanation: `${message} ${workspaces.detail}`.trim()
	};
	return {
		headline,
		explanation: `${message.startsWith(headline) ? message.slice(headline.length) : message} ${workspaces?.headline ?? ""}`.trim()
	};
}
function fullMessage(finding) {
	const { headline, explanation } = storyOf(finding);
	return finding.workspaces ? `${headline} ${explanation}` : finding.message;
}
function adviceOn({ status, waiver, remedy }) {
	return status === "allowed" && waiver ? {
		lead: "Reason:",
		text: waiver.reason
	} : {
		lead: "Fix:",
		text: remedy
	};
}
function labelOffer({ findings }) {
	const open = findings.filter(({ status, rule }) => status === "new" && canBeAllowed(rule));
	const labelsFor = (some) => {
		const labels = [...new Set(some.map(({ rule }) => code(ALLOW_LABEL + rule)))];
		return labels.length === 0 ? void 0 : `${labels.length === 1 ? "label" : "labels"} ${listOf$1(labels, labels.length)}`;
	};
	const toAdd = labelsFor(open.filter(({ severity, beyondLabel }) => severity === "error" && !beyondLabel));
	const toRenew = labelsFor(open.filter(({ beyondLabel }) => beyondLabel));
	return [toAdd && `Meant to do this? Add the ${toAdd}.`, toRenew && `A label accepts only what the pull request had when it was added. To accept this too, remove and add again the ${toRenew}.`].filter(Boolean).join(" ") || void 0;
}
function notesOf({ previousPath, notes }) {
	return previousPath === void 0 ? notes : [`The template moved here from ${code(previousPath)}.`, ...notes];
}
function shortestName(path, allPaths) {
	const segments = path.split("/");
	for (let length = 1; length < segments.length; length++) {
		const name = segments.slice(-length).join("/");
		if (!allPaths.some((other) => other !== path && `/${other}`.endsWith(`/${name}`))) return name;
	}
	return path;
}
// src/report/build/titles.ts
const MAY_BE_A_TEMPLATE = /\.(tf|tofu|ya?ml)(\.json)?$/;
function withTitles(templates, head) {
	if (templates.length === 0) return [];
	const names = new Set(templates.map(({ path }) => nameOf$2(path)));
	const files = head.paths().filter((file) => MAY_BE_A_TEMPLATE.test(file));
	const rivals = [...new Set([...templates.map(({ path }) => path), ...files.map(parentOf)])].filter((directory) => names.has(nameOf$2(directory)));
	const candidates = templates.map((template) => titlesFor(template, shortestName(template.path, rivals)));
	const isOwn = (title) => candidates.filter((titles) => titles.includes(title)).length === 1;
	return templates.map((template, index) => {
		const titles = candidates[index] ?? [];
		return {
			...template,
			title: titles.find(isOwn) ?? titles.at(-1)
		};
	});
}
function titlesFor({ deployment, renderer }, directory) {
	if (deployment === void 0) return [directory, `${directory} (${renderer})`];
	const declared = /^[A-Z]\w+\/([^/]+\/.+)/.exec(deployment)?.[1];
	return [...declared ? [declared, deployment] : [], `${directory} (${deployment})`];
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
		if (isSymbolic(key)) return [key];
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
	return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(text).digest("hex").slice(0, 10);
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
		const own = remembered(this.#workloads, home, () => new Set(home.subjects.flatMap((each) => this.#marksOf(each))));
		return own.size > 0 && this.#marksOf(workload).some((mark) => own.has(mark));
	}
	hasSelector(home, { party, namespace }) {
		const own = remembered(this.#selectors, home, () => {
			return new Map(home.selectors.map(either).map((each) => [partyName$1(each.party), each]));
		}).get(partyName$1(party));
		return own !== void 0 && compareText(own.namespace ?? namespace ?? "", namespace ?? own.namespace ?? "") !== "different";
	}
	areParallel(first, second) {
		const [a, b] = [first.split("/"), second.split("/")];
		const fork = a.findIndex((name, at) => name !== b[at]) + 1;
		const [restOfA, restOfB] = [a.slice(fork), b.slice(fork)];
		if (restOfA.length === 0 || restOfB.length === 0 || restOfA.join() === restOfB.join()) return false;
		return [[...a.slice(0, fork), ...restOfB], [...b.slice(0, fork), ...restOfA]].some((names) => this.#hasDirectory(names.join("/")));
	}
	#marksOf(entry) {
		return remembered(this.#marks, entry, () => [...new Set([entry.before, entry.after])].flatMap((subject) => {
			if (!subject) return [];
			const { target, party, file, labels } = subject;
			const entries = Object.entries(labels).sort();
			return [
				party.name,
				...file ? [file] : [],
				...entries.length > 0 ? [identityOf$3(JSON.stringify(entries))] : []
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
			if (isSymbolic(label)) keys.add(key("open"));
			keys.add(key("has", label)).add(isSymbolic(value) ? key("unknown", label) : key("is", label, value));
		}
		for (const { namespace } of [entry.before, entry.after].flatMap((subject) => subject ?? [])) keys.add(namespace === void 0 || isSymbolic(namespace) ? key("anywhere") : key("in", namespace));
		for (const label of before.flatMap((labels, at) => changedKeys(labels, after[at] ?? {}))) keys.add(isSymbolic(label) ? key("moved") : key("changed", label));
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
	if (!isPositive(requirement) || isSymbolic(label)) return [];
	if (operator !== "In" || values.some(isSymbolic)) return [[key("open"), key("has", label)]];
	return [[
		key("open"),
		key("unknown", label),
		...values.map((value) => key("is", label, value))
	]];
}
function changesTo({ labels }) {
	if (labels.some((each) => isSymbolic(each.key))) return [];
	return [[key("moved"), ...labels.map((each) => key("changed", each.key))]];
}
function placesOf({ namespaces }, { namespace }) {
	const names = namespaces === "own" ? [namespace] : namespaces.find((each) => each.key === "kubernetes.io/metadata.name" && each.operator === "In")?.values;
	if (!names || names.some((name) => name === void 0 || isSymbolic(name))) return [];
	return [[key("anywhere"), ...names.map((name) => key("in", name ?? ""))]];
}
function sizeOf(choice) {
	return choice.reduce((sum, list) => sum + list.length, 0);
}
function key(...parts) {
	return parts.join("\0");
}
// src/selectors/namespaces.ts
const UNKNOWN = symbol("namespace");
var Namespaces = class {
	#byName = new Map();
	constructor(subjects) {
		for (const entry of subjects) {
			const { target, name } = either(entry);
			if (target !== "namespaces") continue;
			const declarations = this.#byName.get(identityOf$3(name)) ?? new Map();
			this.#byName.set(identityOf$3(name), declarations.set(entry.home, entry));
		}
	}
	find(name, home) {
		const declarations = name === void 0 ? void 0 : this.#byName.get(identityOf$3(name));
		return declarations?.get(home) ?? (isSymbolic(name) ? void 0 : declarations?.values().next().value);
	}
	labels(name, home, side) {
		const declared = this.find(name, home);
		return {
			...declared && (declared[side] ?? either(declared)).labels,
			[NAMESPACE_NAME]: name ?? UNKNOWN
		};
	}
	areSame(a, b, home) {
		if (a === void 0 || b === void 0) {
			const named = a ?? b;
			if (home && (named === void 0 || named === "default")) return "yes";
			return home && this.find(named, home)?.home === home ? "no" : "perhaps";
		}
		const comparison = compareText(a, b);
		if (comparison === "different") return "no";
		return comparison === "same" && (home || !isSymbolic(a)) ? "yes" : "perhaps";
	}
	meets(wanted, name, home, side, isLocal) {
		if (wanted.length === 0) return "yes";
		const answer = satisfies(this.labels(name ?? (isLocal ? "default" : void 0), home, side), wanted);
		if (answer !== false) return answer ? "yes" : "perhaps";
		if (this.find(name, home)) return "no";
		if (satisfies({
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
		const fits = ({ labels }) => selector.terms.some((term) => satisfies(labels, term.labels));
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
		const fits = satisfies(this.labelsOf(subject, labelsFrom, this.isOnHost(selector) && !virtual), term.labels);
		const placement = fits === false ? "no" : this.placement(selector, term, subject, side);
		if (placement === "no" || placement === "unlikely") return placement;
		if (fits === void 0) return "open";
		if (placement === "yes") return placement;
		return selector.home.source === "policy" && term.namespaces === "own" || term.labels.some(isPositive) ? "assumed" : "faint";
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
	const idOf = ({ party }, namespace) => `${partyName$1(party)} ${namespace ?? ""}`;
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
const FIELDS = new Map(SELECTING_KINDS.flatMap(({ group, kinds, fields }) => kinds.map((kind) => [`${group}/${kind}`, fields])));
const CILIUM_NAMESPACE = "io.kubernetes.pod.namespace";
const CILIUM_NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";
function isSelecting(manifest) {
	return FIELDS.has(`${groupOf(manifest)}/${kindOf(manifest)}`);
}
function selectionsIn(manifest) {
	const holds = (exception) => exception.every(({ at, is }) => is ? valueAt(manifest, at) === is : !isEmpty(valueAt(manifest, at)));
	return (FIELDS.get(`${groupOf(manifest)}/${kindOf(manifest)}`) ?? []).filter(({ unless = [] }) => !unless.some(holds)).flatMap((entry) => holdersOf(manifest, entry).flatMap((place) => selectionAt(place, entry, manifest) ?? []));
}
function holdersOf(manifest, { each }) {
	return each.length === 1 && isAbsent(valueAt(manifest, each)) && isAbsent(manifest.specs) ? [{
		path: each,
		value: {}
	}] : placesAt(rootOf(manifest), ...each);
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
	if (isEmpty(place.value[peers.at])) return peers.missing === "all" ? {
		...selection,
		path,
		terms: [{
			labels: [],
			namespaces: []
		}]
	} : void 0;
	if (isSymbolic(place.value[peers.at])) return void 0;
	const alternatives = placesAt(place, peers.at, "*").filter(({ value }) => isEmpty(value.ipBlock));
	return {
		...selection,
		path,
		terms: alternatives.flatMap((peer) => termsAt(peer, entry, manifest))
	};
}
function qualifierOf({ name, ports, toPorts }) {
	const spell = (port) => [
		field(port, "protocol") ?? "TCP",
		field(port, "port"),
		field(port, "endPort")
	].map(asText).join(" ");
	return asText(name ?? toPorts ?? listAt(ports, []).map(spell).sort().join());
}
function termsAt(place, entry, manifest) {
	const selector = valueAt(place.value, entry.at);
	const labels = (entry.form === "map" ? requirementsOfMap : requirementsOf)(selector, [...place.path, ...entry.at]);
	if (labels.length === 0 && (isAbsent(selector) ? entry.missing : entry.empty) === "none") return [];
	const term = {
		labels,
		namespaces: namespacesAt(place, entry, manifest)
	};
	return entry.form === "cilium" ? ciliumTerms(term) : [term];
}
function namespacesAt(place, { namespaces }, manifest) {
	const simply = (scope) => scope === "own" ? scope : [];
	if (namespaces === "mesh") return simply(namespaceOf(manifest) === "istio-system" ? "any" : "own");
	if (typeof namespaces === "string") return simply(namespaces);
	const [selector, path] = [place.value[namespaces.at], [...place.path, namespaces.at]];
	if (isAbsent(selector)) return simply(namespaces.missing);
	if (namespaces.form === "selector" || !isObject(selector)) return requirementsOf(selector, path);
	if (selector.any === true) return [];
	const names = listAt(selector, ["matchNames"]).map(asText);
	const paths = names.map((_, index) => [
		...path,
		"matchNames",
		index
	]);
	return names.length === 0 ? "own" : [oneOf$1(NAMESPACE_NAME, names, paths)];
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
			key: NAMESPACE_NAME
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
	const rules = listAt(holder, [selects.rules]);
	if (rules.length === 0) return stringAt(holder, ["name"]) === void 0 ? ["pods"] : [];
	const texts = (rule, name) => listAt(field(rule, name), []).map(asText);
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
	const wanted = new Map(paths.flatMap((path) => [path, path.slice(0, -1)]).map((path) => [showPath(path), path]));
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
	return (path) => traces.get(showPath(path)) ?? UNTRACED;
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
	const pods = podsOf(manifest, podTemplatePath(manifest, reading.podTemplates));
	const kind = kindOf(manifest);
	const isSelectable = pods ? kind !== "Pod" : SELECTABLE.has(kind);
	if (!pods && !isSelectable) return [];
	const placed = placedOf(held, reading);
	const runs = containersOf(manifest).map(({ container }) => asText(container.image).replace(/[:@][^/]*$/, "")).join() || kind;
	const found = (target, labels, place, party = placed.party) => {
		const annotations = place ? Object.keys(labelsAt(manifest, place, "annotations")) : [];
		const shown = shownLabels(held, labels, place, party.name);
		return {
			...placed,
			party,
			target,
			name: nameOf$1(manifest),
			labels,
			shown,
			annotations,
			place,
			runs
		};
	};
	const service = serviceOf(manifest);
	const target = kind === "Service" && builtInKindOf(manifest) === "" ? "" : `${kind.toLowerCase()}s`;
	return [
		...pods ? [found("pods", pods.labels, pods.template)] : [],
		...isSelectable ? [found(target, labelsAt(manifest, []), [])] : [],
		...service ? [found("services", labelsAt(service, []), void 0, {
			...placed.party,
			kind: "Service"
		})] : []
	];
}
function selectorsOf(held, reading) {
	const service = serviceOf(held.manifest);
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
	const written = namespaceOf(manifest);
	const namespace = isClusterScoped(manifest) ? void 0 : written ?? reading.namespace;
	const name = shownAt(held, ["metadata", "name"]) ?? showText(nameOf$1(manifest));
	return {
		party: {
			kind: kindOf(manifest),
			name,
			...object?.address && { address: object.address }
		},
		namespace,
		shownNamespace: written && shownAt(held, ["metadata", "namespace"]) || namespace,
		object: withTracesOnly(object, []),
		file: object && "file" in object && object.file ? resolveInside(reading.directory, String(object.file)) : void 0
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
	const written = place && valueAt(held.manifest, map);
	const show = (key, value) => {
		if (isTerraform) return labelOf(made, key) ?? (place && shownAt(held, [...map, key]));
		const own = field(written, key);
		return own === void 0 || own === null ? value : printableValue(kindOf(held.manifest), [...map, key], own, written);
	};
	return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, show(key, value) ?? value]));
}
function madeUpLabels(manifest, shownName) {
	return controllerLabels(manifest, shownName, shownName === nameOf$1(manifest));
}
function shownAt({ object }, path) {
	return path && object?.address !== void 0 ? object.trace(path).shown : void 0;
}
function isPersonalAt({ manifest, object }, path) {
	const { inputs = new Set(), shown = "" } = object?.trace(path) ?? {};
	return symbolNames(JSON.stringify(valueAt(manifest, path) ?? "")).some((name) => !/\b(var|data)\./.test(name)) || /\$\{.*\brandom_\w+\./.test(shown) || [...inputs].some((input) => PERSONAL.test(input));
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
		const queues = groupBy(left, (each) => each.role + keyOf(each));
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
	return identityOf$3(JSON.stringify([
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
			name: deploymentLabel(deployment),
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
	return clusterIdentity({
		...manifest,
		apiVersion: builtInKindOf(manifest) === "" ? manifest.apiVersion : "v1"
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
	const keepsPods = action === "update" && !restartsPods && LONG_RUNNING.test(builtInKindOf(outcome));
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
	return builtInKindOf(manifest) === "" && !isSelecting(manifest) && !/Route$|Secret$|Rule$/.test(kindOf(manifest));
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
	const { objectsInFile } = await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(845)]).then(__nccwpck_require__.bind(__nccwpck_require__, 845)).then((n) => n.n);
	const read = (tree, path) => {
		try {
			const source = manifestSource(tree, path);
			return source ? objectsInFile(source).map((object) => ({
				manifest: object.manifest,
				object
			})) : [];
		} catch (error) {
			if (error instanceof SourceError) return error;
			throw error;
		}
	};
	const broken = [];
	const stepsIn = (path, deployment) => {
		const head = read(pair.head, path);
		const base = pair.changed.has(path) ? read(pair.base, path) : head;
		if (head instanceof SourceError) {
			if (base === head) throw unreadable(path, head);
			const range = head.range ?? startOfFile({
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
		const [before, after] = [base, head].map((side) => side instanceof SourceError ? void 0 : side);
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
	const inventories = [...groupBy(files, parentOf)].map(([directory, paths]) => {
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
	throw new SetupError(`The settings list ${code(glob)} under ${code("policies")}, and there is no manifest there.`);
}
function unreadable(path, { message, range }) {
	return new SetupError(`The policy file ${code(range ? `${path}:${positionOf(range).line}` : path)} cannot be read. ${message}`);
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
		const unmet = shown.labels.filter((_, index) => satisfies(labels, term.labels.slice(index, index + 1)) !== true);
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
		const isRewritten = onHost && satisfies(matcher.labelsOf(subject, side, false), [real]) === true;
		const { vcluster } = matcher;
		const { refused, target } = either(subject);
		const key = Object.keys({
			...subject.before?.labels,
			...subject.after?.labels
		}).find((each) => onHost && vcluster && hostKey(vcluster.name, each) === real.key) ?? real.key;
		return {
			...labelCause(target === "pods" ? "pods" : "object", wanted, subject, key),
			isRefused: refused !== void 0 && satisfies(refused, [real]) === true,
			...isRewritten && vcluster && { host: {
				key: hostKey(vcluster.name, real.key),
				setting: syncSetting(vcluster, real.key)
			} }
		};
	}
	const { namespaces } = closest.term;
	const { namespace } = subject[side] ?? either(subject);
	const known = matcher.namespaces.labels(namespace, subject.home, side);
	const at = namespaces === "own" ? -1 : namespaces.findIndex((each) => satisfies(known, [each]) !== true);
	const requirement = closest.shown.namespaces === "own" ? void 0 : closest.shown.namespaces[at];
	if (requirement && requirement.key !== "kubernetes.io/metadata.name") return labelCause("namespace", requirement, matcher.namespaces.find(namespace, subject.home));
	const [before, after] = [subject.before, subject.after].map((each) => each && (each.shownNamespace ?? "default"));
	return {
		...labelCause("namespace", requirement ?? oneOf$1("kubernetes.io/metadata.name", [selecting.shownNamespace ?? "default"]), void 0),
		before,
		after
	};
}
function labelCause(of, wanted, holder, key = wanted.key) {
	const [before, after] = [holder?.before, holder?.after].map((each) => labelOf(each?.shown, key));
	const isAnnotation = after === void 0 && (holder?.after?.annotations.includes(key) ?? false);
	return {
		of,
		key: showText(key),
		wanted: showRequirement(wanted),
		before,
		after,
		isAnnotation,
		isRefused: false
	};
}
function selectorText({ shown }) {
	if (shown.length === 0) return void 0;
	const texts = shown.map(({ labels, namespaces }) => {
		const where = namespaces === "own" || namespaces.length === 0 ? "" : `in namespaces with ${namespaces.map(showRequirement).join()}`;
		return `${labels.map(showRequirement).join()} ${where}`.trim();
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
	if (!isPeer(role)) return false;
	return siblingsOf(selector).some((other) => {
		const rule = other[side];
		if (rule?.role !== role || rule.namespace !== namespace || rule.party.name !== party.name) return false;
		return [qualifier, ""].includes(rule.qualifier) && isSelected(matcher.match(other, subject, { side }));
	});
}
const siblings = new WeakMap();
function siblingsOf(selector) {
	const { home } = selector;
	const nameOf = (each) => partyName$1(either(each).party);
	return remembered(siblings, home, () => groupBy(home.selectors, nameOf)).get(nameOf(selector)) ?? [];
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
	return isPeer(after.role) || isGateway ? [] : [{
		type: "unseen",
		subject: void 0,
		isInBase
	}];
}
function isForKnownPods({ labels, namespaces }, { role, namespace }) {
	const isHere = (name) => name === (namespace ?? "default");
	const staysHere = namespaces === "own" || namespaces.some(({ key, values }) => key === "kubernetes.io/metadata.name" && values.some(isHere));
	return labels.some(isPositive) && (staysHere || !isPeer(role) && namespaces.length === 0);
}
function nearestTo(selector, subjects) {
	const wanted = selector.terms.flatMap(({ labels }) => labels).filter(isPositive);
	const scored = subjects.flatMap((subject) => {
		const { after } = subject;
		if (!after || !selector.targets.includes(after.target)) return [];
		const values = Object.values(after.labels);
		return [{
			subject,
			score: wanted.filter((each) => satisfies(after.labels, [each]) || labelOf(after.labels, each.key) === void 0 && after.annotations.includes(each.key) || each.values.some((value) => values.includes(value))).length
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
		const [heir, rival] = remembered(newcomers, home, () => groupBy(home.subjects.filter((each) => !each.before && each.after?.target === "pods"), (each) => either(each).runs)).get(old.runs) ?? [];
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
	if (selector.after || !(selector.home.source === "policy" || role === "policy" || isPeer(role))) return [];
	if (isPeer(role) && !siblingsOf(selector).some(({ after }) => after)) return [];
	const isLeft = (match, subject) => isSelected(match) && subject.after !== void 0 && !isCovered(matcher, selector, subject, "after") && !takenOver(matcher, role).has(subject);
	return selectedBy(matcher, selector, "before", Number.POSITIVE_INFINITY, isLeft).map((subject) => ({
		type: "removed",
		subject
	}));
}
const takeovers = new WeakMap();
function takenOver(matcher, role) {
	return remembered(remembered(takeovers, matcher, () => new Map()), role, () => {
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
	const byHome = groupBy(selectors.flatMap((selector) => {
		const { party, role, namespace } = either(selector);
		return [...groupBy(eventsOf(matcher, selector, standing).flatMap((event) => {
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
		}), ({ home, type, isInBase }) => `${home.name} ${type} ${isInBase}`).values()].flatMap(([first, ...rest]) => first ? [{
			home: first.home,
			change: changeOf(matcher, selector, first.home, first, rest)
		}] : []);
	}), ({ home }) => home);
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
// src/selectors/searches.ts
const POLICY_MARKS = SELECTING_KINDS.flatMap(({ fields, marks }) => fields.some(({ role }) => role === "service" || role === "owner") ? [] : marks);
const NAMES_NAMESPACE = /^[ "']*namespace["']?: *["']?\w|[{,] *"?namespace"?: *["']?\w/m;
const LOOKS_ABROAD = /[nN]amespaceSelector|Webhook|Admission|istio\.io|cilium\.io/;
function forSelectors(changed, isOverlaid) {
	const values = new Map();
	const places = new Set();
	for (const { before, after } of changed.flatMap(({ subjects }) => subjects)) {
		if (!before || !after || before === after) continue;
		const isMoved = before.namespace !== after.namespace;
		for (const key of changedKeys(before.labels, isMoved ? {} : after.labels)) values.set(key, (values.get(key) ?? new Set()).add(labelOf(before.labels, key)).add(labelOf(after.labels, key)));
		for (const { namespace } of [before, after]) places.add(isLiteral(namespace) ? namespace : void 0);
	}
	if (values.size === 0) return void 0;
	let isAnywhere;
	const mayBeHere = (words, document) => {
		if (!NAMES_NAMESPACE.test(document) || LOOKS_ABROAD.test(document) || words.some((word) => places.has(word))) return true;
		isAnywhere ??= [...places].some((place) => place === void 0 || isOverlaid(place));
		return isAnywhere;
	};
	return {
		marks: POLICY_MARKS,
		accepts(words, document) {
			if (words.has("coder_agent")) return false;
			const testsPresence = words.has("Exists") || words.has("DoesNotExist");
			const all = [...words];
			const names = (key) => {
				const known = values.get(key.replace(/^io\.cilium\.k8s\.namespace\.labels\./, ""));
				return known !== void 0 && (testsPresence || known.has("") || all.some((word) => word !== key && known.has(word)));
			};
			return all.some(names) && (document === void 0 || mayBeHere(all, document));
		}
	};
}
function forServices(changed) {
	const lost = changed.flatMap(({ subjects }) => subjects).flatMap(({ before, after }) => before?.target === "pods" && after && before !== after ? changedKeys(before.labels, after.labels).map((key) => [key, labelOf(before.labels, key)]) : []).filter((label) => label.every(isLiteral));
	if (lost.length === 0) return void 0;
	return {
		marks: ["kind: Service", "\"kind\": \"Service\""],
		isPlain: true,
		accepts: (words) => words.has("Service") && lost.some((label) => label.every((word) => words.has(word)))
	};
}
function forWorkloads(matcher) {
	const { selectors, subjects } = matcher;
	const edited = selectors.filter((selector) => {
		if (!isChanged(selector) || selector.home.source !== "template" || !selector.after) return false;
		return !matcher.staysHome(selector) && (selector.before !== void 0 || unmatched(matcher, selector, false).length > 0);
	});
	const asked = new Set(selectors.map(either).flatMap(namespaceKeys));
	const relabelled = subjects.flatMap(({ before, after }) => before && after?.target === "namespaces" && changedKeys(before.labels, after.labels).some((key) => asked.has(key)) ? [[[after.name]]] : []);
	const byMark = groupBy([...edited.flatMap(({ before, after }) => [before, after].flatMap(cluesTo)), ...relabelled], (clue) => clue[0]?.[0] ?? "");
	if (byMark.size === 0) return void 0;
	const fits = (clue, words) => clue.every((any) => any.some((word) => words.has(word)));
	return {
		marks: [...byMark.keys()],
		readsHelpers: true,
		accepts: (words) => [...words].some((word) => byMark.get(word)?.some((clue) => fits(clue, words)))
	};
}
function cluesTo(selector) {
	const lengthOf = ({ values }) => values[0]?.length ?? 0;
	return (selector?.terms ?? []).flatMap(({ labels, namespaces }) => {
		const readable = labels.filter(({ key, values }) => isLiteral(key) && values.every(isLiteral));
		const [best] = readable.filter(isPositive).sort((a, b) => lengthOf(b) - lengthOf(a));
		if (best) return [[[best.key], ...best.values.length > 0 ? [best.values] : []]];
		const names = namespaces === "own" ? [selector?.namespace] : namespaces.flatMap(namesIn);
		return [...readable.map(({ key }) => key), ...names].filter(isLiteral).map((word) => [[word]]);
	});
}
function namesIn({ key, operator, values }) {
	return key === "kubernetes.io/metadata.name" && operator === "In" ? values : [];
}
function forNamespaces(matcher) {
	const { selectors, subjects } = matcher;
	const asking = selectors.filter((selector) => namespaceKeys(either(selector)).length > 0);
	if (asking.length === 0) return void 0;
	const isUndeclared = (home, { namespace }) => !isSymbolic(namespace) && !matcher.namespaces.find(namespace, home);
	const takesAll = asking.some(isChanged);
	const undeclared = subjects.filter((each) => (takesAll || isChanged(each)) && isUndeclared(each.home, either(each)));
	const names = new Set(undeclared.flatMap((each) => either(each).namespace ?? []));
	if (names.size === 0) return void 0;
	const declares = (word) => /^(Namespace|kubernetes_namespace(_v1)?)$/.test(word);
	return {
		marks: ["Namespace", "kubernetes_namespace"],
		accepts: (words) => !words.has("coder_agent") && [...words].some(declares) && [...words].some((word) => names.has(word))
	};
}
function namespaceKeys({ terms }) {
	return terms.flatMap(({ namespaces }) => namespaces === "own" ? [] : namespaces.map(({ key }) => key)).filter((key) => key !== NAMESPACE_NAME);
}
// src/selectors/search.ts
const DEFINITION = /^kind: *CustomResourceDefinition/m;
const TERRAFORM_ENDINGS = [
	...CONFIG_ENDINGS,
	".tfvars",
	".tfvars.json"
];
function search(tree, { marks, readsHelpers = false, isPlain = false, accepts }, skips) {
	const endings = [
		...MANIFEST_ENDINGS,
		...CONFIG_ENDINGS,
		...readsHelpers ? [".tpl"] : []
	];
	const chartOf = (file) => ancestorsOf(file).find((directory) => tree.has(joinPath(directory, "Chart.yaml")));
	const files = grep(tree, marks, endings).filter((file) => !skips(file) && !(isPlain && chartOf(file) !== void 0));
	let graph;
	const feedersOf = (file) => {
		if (isConfigFile(file)) {
			graph ??= new ModuleGraph(tree);
			return [...graph.withCallers([parentOf(file)])].flatMap((place) => filesIn(tree, place, TERRAFORM_ENDINGS));
		}
		const chart = chartOf(file);
		return (chart === void 0 ? [] : filesIn(tree, chart, MANIFEST_ENDINGS)).filter((path) => readsHelpers || !path.endsWith("Chart.yaml"));
	};
	const feeders = new Map(files.map((file) => [file, feedersOf(file)]));
	tree.prefetch([...feeders].flat(2));
	const textOf = (path) => unlessUnreadable(() => manifestSource(tree, path))?.text ?? "";
	return files.filter((file) => {
		const others = feeders.get(file) ?? [];
		const isWanted = (text) => marks.some((mark) => text.includes(mark)) && !DEFINITION.test(text);
		const documents = textOf(file).split(/^---(?=\s|$)/m).filter(isWanted);
		if (others.length === 0) return documents.some((text) => accepts(wordsIn(text), text.includes("${") ? void 0 : text));
		return documents.length > 0 && accepts(wordsIn([...documents, ...others.map(textOf)].join("\n")), void 0);
	});
}
const greps = new WeakMap();
function grep(tree, marks, endings) {
	return remembered(remembered(greps, tree, () => new Map()), JSON.stringify([marks, endings]), () => tree.grep(marks, endings));
}
function filesIn(tree, directory, endings) {
	return tree.filesIn(directory).flatMap((name) => hasEnding(name, endings) ? joinPath(directory, name) : []);
}
function wordsIn(text) {
	return new Set(text.match(/[\w./-]+/g));
}
// src/selectors/unchanged-templates.ts
var UnchangedTemplates = class {
	inventories = [];
	unread = [];
	#pair;
	#settings;
	#known;
	constructor(pair, settings, checked) {
		this.#pair = pair;
		this.#settings = settings;
		this.#known = new Set(checked);
	}
	async find(wanted) {
		const { head } = this.#pair;
		const files = wanted ? search(head, wanted, (file) => this.#known.has(parentOf(file))) : [];
		return this.#read(await findTemplates({
			base: head,
			head,
			changed: new Set(files)
		}, this.#settings, []));
	}
	async findAll() {
		return this.#read(await allTemplates(this.#pair.head, this.#settings));
	}
	async #read(found) {
		const { base } = this.#pair;
		const candidates = found.filter(({ path }) => !this.#known.has(path)).map((each) => base.filesIn(each.path).length > 0 ? each : {
			...each,
			basePath: void 0
		});
		for (const { path } of candidates) this.#known.add(path);
		const context = contextOf(this.#pair, this.#settings);
		for (const group of groupBy(candidates, ({ renderer }) => renderer).values()) try {
			for await (const planned of planDeployments(only(await deploymentsOf(group, context)), context)) if (hasErrors(planned.update)) this.unread.push(planned.deployment.path);
			else this.inventories.push(inventoryOf(planned, this.#settings));
		} catch (error) {
			if (!(error instanceof SetupError)) throw error;
			this.unread.push(...group.map(({ path }) => path));
		}
		return candidates.length > 0;
	}
};
// src/selectors/survey.ts
async function surveyReach(pair, survey) {
	const { settings, inventories, isNarrowed, live } = survey;
	const { head } = pair;
	const policies = await loadPolicies(pair, settings);
	const checked = new Set(inventories.map(({ name }) => name));
	const unchanged = new UnchangedTemplates(isNarrowed ? pair : {
		base: pair.base,
		head: pair.base,
		changed: new Set()
	}, settings, inventories.flatMap(({ name, deployment }) => [deployment?.path ?? name, deployment?.basePath ?? name]));
	const cluster = live.length > 0 ? [clusterInventory(live)] : [];
	const gather = () => matcherOf([
		...inventories,
		...unchanged.inventories,
		...cluster
	], policies, head, settings);
	if (!isNarrowed && policies.inventories.some(hasChanges)) await unchanged.findAll();
	const isOverlaid = (namespace) => head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
	await unchanged.find(forSelectors(inventories, isOverlaid));
	await unchanged.find(forServices(inventories));
	let matcher = gather();
	for (const next of [forWorkloads, forNamespaces]) if (await unchanged.find(next(matcher))) matcher = gather();
	const found = reachIn(matcher);
	const variantsOf = ({ variants }) => variants.map(([scenario, variant]) => {
		return {
			scenario,
			changes: (reachIn(matcherOf([variant], policies, head, settings)).get(variant) ?? []).filter(({ type }) => type !== "unmatched" && type !== "unseen")
		};
	});
	const unread = listOf$1(unchanged.unread.map(code));
	const reason = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
	const outcomes = [...new Set([...inventories, ...found.keys()])].flatMap((inventory) => {
		const { deployment, name } = inventory;
		const reach = found.get(inventory) ?? [];
		if (!deployment || !(checked.has(name) || !isNarrowed && reach.some(({ isInBase }) => !isInBase))) return [];
		const others = variantsOf(inventory);
		const gaps = unread !== "" && checked.has(name) && hasChanges(inventory) ? [{
			reason,
			range: void 0,
			mayHideObjects: true,
			isLeftAlone: true
		}] : [];
		const scenarios = [{
			scenario: UPDATE,
			changes: reach
		}, ...others];
		return reach.length + others.length + gaps.length > 0 ? [{
			deployment,
			scenarios,
			gaps
		}] : [];
	});
	const broken = policies.broken.map(({ deployment, problem }) => ({
		deployment,
		scenarios: [],
		problems: [problem]
	}));
	return [...outcomes, ...broken];
}
// src/flows/census.ts
async function withCensus(report, search, census, acceptance) {
	const { against, update } = search.planned;
	if (!census || !against || update.changes.length + (update.agents?.after.length ?? 0) === 0) return report;
	return (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(5277), __nccwpck_require__.e(5844), __nccwpck_require__.e(244)]).then(__nccwpck_require__.bind(__nccwpck_require__, 244))).withWorkspaces(report, search, census, acceptance);
}
// src/flows/concealers.ts
function secretsOf({ secrets = [], update }) {
	return [...secrets, ...update.applier === "terraform" ? [] : annotationsTurnedLabels(update.changes)];
}
async function concealersFor(pair, secrets) {
	if (secrets.size === 0) return movedAnnotations(pair);
	const { secretValues } = await __nccwpck_require__.e(/* import() */ 8167).then(__nccwpck_require__.bind(__nccwpck_require__, 8167));
	const { isPublicIn } = await Promise.all(/* import() */[__nccwpck_require__.e(2831), __nccwpck_require__.e(736)]).then(__nccwpck_require__.bind(__nccwpck_require__, 736));
	return [...movedAnnotations(pair), secretValues(secrets, isPublicIn([pair.head, pair.base]))];
}
// src/flows/check.ts
async function check(pair, options) {
	const { settings, named = [], allow, cluster, census, today } = options;
	const acceptance = acceptanceOf(settings, allow, today);
	const deployments = await findDeployments(contextOf(pair, settings), named);
	const context = contextOf(pair, settings, cluster && deployments.groups.flat().length > 0 ? await cluster.crds() : []);
	const reports = [];
	const inventories = [];
	const places = [];
	const secrets = new Set();
	for await (const rendered of renderDeployments(deployments, context)) {
		const facts = await factsFor(rendered, context);
		const planned = await withOtherTemplates(await withCrdImpact(withEffects(await withDryRuns(await rendered.plan(facts), cluster), facts, settings), context), context);
		for (const value of secretsOf({
			...planned,
			secrets: rendered.secrets
		})) secrets.add(value);
		const findings = judge(planned, settings);
		const checked = {
			context,
			deployable: rendered.deployable,
			planned,
			findings
		};
		const counted = await withCensus(await withPatches(reportOn(planned, findings, settings), checked, acceptance), {
			...context,
			planned,
			predicted: findings
		}, census, acceptance);
		reports.push(await withEdits(counted, rendered, pair));
		inventories.push(inventoryOf(planned, settings));
		places.push(placeOf$1(planned));
	}
	const live = cluster && inventories.length > 0 ? await cluster.selectors() : [];
	return wholeReport(withoutIdle(withReach(reports, await surveyReach(pair, {
		settings,
		inventories,
		isNarrowed: named.length > 0,
		live
	}), settings).map((template) => withWaivers(template, acceptance)), places), pair, await concealersFor(pair, secrets));
}
async function withEdits(report, rendered, pair) {
	if (!report.findings.some((finding) => finding.status === "new" && finding[UNPRINTED]?.gap)) return report;
	return {
		...report,
		[UNPRINTED]: (await __nccwpck_require__.e(/* import() */ 6347).then(__nccwpck_require__.bind(__nccwpck_require__, 6347))).editsTo(rendered, pair)
	};
}
async function withDryRuns(planned, cluster) {
	return cluster ? (await __nccwpck_require__.e(/* import() */ 9662).then(__nccwpck_require__.bind(__nccwpck_require__, 9662))).askCluster(planned, cluster) : planned;
}
async function withCrdImpact(planned, context) {
	return [planned.update, ...planned.others].some(({ changes }) => changes.some(({ before }) => before && kindOf(before.manifest) === "CustomResourceDefinition")) ? (await Promise.all(/* import() */[__nccwpck_require__.e(3483), __nccwpck_require__.e(2831), __nccwpck_require__.e(9245), __nccwpck_require__.e(3058), __nccwpck_require__.e(8744)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8744))).assessCrds(planned, context) : planned;
}
async function withOtherTemplates(planned, context) {
	const clues = planned.update.isPerWorkspace ? [] : cluesIn(planned.update);
	return clues.length > 0 ? (await __nccwpck_require__.e(/* import() */ 4826).then(__nccwpck_require__.bind(__nccwpck_require__, 4826))).followReferences(planned, clues, context) : planned;
}
function wholeReport(reports, pair, concealers = movedAnnotations(pair)) {
	const { baseCommit: base, headCommit: head } = pair;
	const templates = withTitles(concealed(reports, concealers), pair.head).toSorted((a, b) => byPath(a, b) || (a.deployment ?? "").localeCompare(b.deployment ?? "", "en"));
	const reach = mergedReach(templates.flatMap((each) => each.reach ?? []));
	return {
		schemaVersion: 1,
		verdict: worstVerdict(templates),
		base,
		head,
		templates,
		reach
	};
}
// src/flows/check-change.ts
async function checkChange(pair, options) {
	const report = await check(pair, {
		...options,
		settings: await settingsOfChange(pair, options)
	});
	const fault = await faultAfter(pair, options.file);
	return fault ? {
		...report,
		verdict: "failed",
		templates: [failureOf(fault), ...report.templates]
	} : report;
}
async function settingsOfChange({ changed }, { settings, trusted, file, remark }) {
	if (settings) return settings;
	const edited = settingsPaths(file).find((path) => changed.has(path));
	if (edited === void 0) return loadSettings(trusted, file);
	const old = await tryLoading(trusted, file);
	if (old instanceof SettingsError) {
		remark(`The old settings cannot be used, so the defaults apply. ${old.message}`);
		return DEFAULT_SETTINGS;
	}
	remark(`This change is judged by the old settings. Its edit to ${code(edited)} applies once merged.`);
	return old;
}
function failureOf({ reason, file, line }) {
	const headline = "The settings are not valid after this change, so later checks could not run.";
	return {
		path: file,
		renderer: "yaml",
		verdict: "failed",
		changes: [],
		checks: [],
		labelChanges: [],
		notes: [],
		findings: [{
			rule: "render-error",
			severity: "error",
			status: "new",
			scenario: "update",
			headline,
			message: `${headline} ${reason}`,
			remedy: "Correct the settings file.",
			file,
			line
		}]
	};
}
// src/report/patches.ts
const MOST_ALIGNED = 200;
function offersOf(findings) {
	const offers = new Map();
	for (const finding of findings) {
		const { patch, status } = finding;
		if (status !== "new" || patch === void 0 || patch.edits.length === 0) continue;
		const key = JSON.stringify(patch.edits.map(({ file, line, removed, added }) => [
			file,
			line,
			removed,
			added
		]));
		if (!offers.has(key)) offers.set(key, {
			finding,
			patch
		});
	}
	return [...offers.values()];
}
function diffsOf(findings) {
	const originals = new Map(findings.map((finding) => [{
		...finding,
		patch: finding.patch ?? finding.maskedPatch
	}, finding]));
	const caveat = {
		sign: "#",
		text: "Parts are masked. Run `template-guard fix` to apply this."
	};
	return new Map(offersOf([...originals.keys()]).map(({ finding, patch }) => [originals.get(finding), [...diffOf(patch.edits), ...finding.maskedPatch ? [caveat] : []]]));
}
function diffOf(edits) {
	return edits.flatMap(({ file, line, removed, added }, at) => [
		...edits[at - 1]?.file === file ? [] : [{
			sign: "#",
			text: file
		}],
		{
			sign: "@@",
			text: `line ${line}`
		},
		...aligned(removed, added)
	]);
}
function aligned(removed, added) {
	return ((0,diff__WEBPACK_IMPORTED_MODULE_7__/* .diffArrays */ .E)([...removed], [...added], { maxEditLength: MOST_ALIGNED }) ?? [{
		value: removed,
		added: false,
		removed: true
	}, {
		value: added,
		added: true,
		removed: false
	}]).flatMap((change) => change.value.map((text) => ({
		sign: change.added ? "+" : change.removed ? "-" : " ",
		text
	})));
}
// src/report/text.ts
const EXCERPT_WIDTH = 120;
const STYLES = {
	bold: "1",
	dim: "2",
	red: "1;31",
	green: "1;32",
	yellow: "1;33",
	cyan: "1;36"
};
const VERDICT_STYLES = {
	passed: "green",
	inconclusive: "yellow",
	failed: "red"
};
const SEVERITY_STYLES = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
const DIFF_STYLES = {
	"+": "green",
	"-": "red",
	" ": "dim",
	"#": "dim",
	"@@": "dim"
};
const SIGNS = {
	create: ["+", "green"],
	update: ["~", "cyan"],
	replace: ["±", "yellow"],
	delete: ["-", "red"],
	rejected: ["!", "red"],
	unknown: ["?", "yellow"]
};
function printText(report, { color }) {
	const paint = painter(color);
	return `${[
		...report.templates.flatMap((template) => templateBlocks(template, paint)),
		report.reach.flatMap(describeReach).map(plain),
		[closingLine(report, paint)]
	].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
function painter(color) {
	return color ? (style, text) => `\u001b[${STYLES[style]}m${text}\u001b[0m` : (_, text) => text;
}
function templateBlocks(template, paint) {
	const { verdict, path, deployment, changes, findings } = template;
	const current = findings.filter(({ status }) => status !== "existing");
	const name = objectNamer(changes);
	const diffs = diffsOf(current);
	const older = findings.length - current.length;
	const asides = [...notesOf(template), ...older > 0 ? [`${count(older, "older finding")} not shown.`] : []];
	return [
		[`${paint(VERDICT_STYLES[verdict], verdict.toUpperCase())} ${paint("bold", plain(deploymentLabel({
			path,
			name: deployment
		})))}`, ...checks(template, paint)],
		changes.map((change) => changeLine(change, describeChange(change, name), paint)),
		...current.map((finding) => findingLines(finding, diffs.get(finding) ?? [], paint)),
		asides.flatMap(wrap).map((line) => `  ${paint("dim", line)}`)
	];
}
function checks(template, paint) {
	const rows = template.checks.map(({ name, result, link }) => ({
		name: plain(name).trim(),
		result: plain(link ? `${result} (${link})` : result)
	}));
	const width = Math.max(0, ...rows.map(({ name }) => name.length));
	return rows.map(({ name, result }) => `  ${paint("dim", name.padEnd(width))}  ${result}`);
}
function changeLine(change, description, paint) {
	const [sign, style] = SIGNS[change.action];
	return `  ${paint(style, sign)} ${plain(description)}`;
}
function findingLines(finding, diff, paint) {
	const allowed = finding.status === "allowed";
	const style = allowed ? "dim" : SEVERITY_STYLES[finding.severity];
	const label = paint(style, `${allowed ? "allowed" : finding.severity} [${finding.rule}]`);
	const { headline, explanation } = storyOf(finding);
	const { lead, text: advice } = adviceOn(finding);
	const body = [
		...wrap(headline).map((line) => paint("bold", line)),
		...wrap(explanation),
		...workspaceLines(finding),
		...excerptLines(finding, style, paint),
		...wrap(`${lead} ${advice}`).map((line, index) => index === 0 ? line.replace(lead, paint("green", lead)) : line),
		...diff.map(({ sign, text }) => `  ${paint(DIFF_STYLES[sign], `${sign} ${plain(text)}`.trimEnd())}`)
	];
	return [`  ${label} ${plain(placeOf(finding))}${placeCaveat(finding)}`, ...body.map((line) => `    ${line}`)];
}
function workspaceLines({ workspaces }) {
	return (workspaces?.list ?? []).map((line) => `- ${plain(line)}`);
}
function excerptLines({ excerpt, line }, style, paint) {
	if (excerpt === void 0) return [];
	const { text, column, endColumn } = excerpt;
	const from = text.length > EXCERPT_WIDTH ? Math.max(0, column - 1 - EXCERPT_WIDTH / 4) : 0;
	const to = Math.min(text.length, from + EXCERPT_WIDTH);
	const upTo = (end) => plain(`${from > 0 ? "…" : ""}${text.slice(from, end)}`);
	const indent = upTo(column - 1).length;
	const underline = "^".repeat(Math.max(1, upTo(Math.min(endColumn - 1, to)).length - indent));
	const number = String(line);
	return [`${paint("dim", `${number} |`)} ${upTo(to).trimEnd()}${to < text.length ? "…" : ""}`, `${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(indent)}${paint(style, underline)}`];
}
function closingLine(report, paint) {
	const commits = commitsChecked(report)?.replace("checked ", "").replaceAll("`", "");
	const aside = commits === void 0 ? "" : ` ${paint("dim", `(${plain(commits)})`)}`;
	return `${paint(VERDICT_STYLES[report.verdict], tally(report))}${aside}`;
}
function wrap(text) {
	const lines = [];
	for (const word of plain(text).match(/(?:`[^`]*`|\S)+/g) ?? []) {
		const last = lines.at(-1);
		if (last !== void 0 && last.length + word.length < 96) lines[lines.length - 1] = `${last} ${word}`;
		else lines.push(word);
	}
	return lines.map(plain);
}
// src/cli/compare.ts
const PRINTERS = {
	text: printText,
	json: printJson,
	markdown: async (report, _, failOn) => (await __nccwpck_require__.e(/* import() */ 8374).then(__nccwpck_require__.bind(__nccwpck_require__, 8374))).printComments(report, failOn),
	sarif: async (report) => (await __nccwpck_require__.e(/* import() */ 1975).then(__nccwpck_require__.bind(__nccwpck_require__, 1975)).then((n) => n.n)).printSarif(report)
};
const COMPARE_FLAGS = [
	FORMAT_FLAG,
	FAIL_ON_FLAG,
	ALLOW_FLAG,
	CONFIG_FLAG,
	{
		name: "kubeconfig",
		value: "FILE",
		help: "Also read this cluster's selectors and CRDs, and dry-run head in it."
	},
	CODER_URL_FLAG,
	LIST_FLAG
];
async function compare(pair, named, invocation, terminal) {
	return conclude(await checkChange(pair, await changeOptions(pair, named, invocation, terminal)), invocation, terminal);
}
async function changeOptions(pair, named, invocation, terminal) {
	const kubeconfig = invocation.flags.get("kubeconfig");
	return {
		named,
		trusted: pair.base,
		settings: await namedSettings(invocation, terminal),
		allow: allowedRules(invocation),
		cluster: kubeconfig === void 0 ? void 0 : await clusterAt(kubeconfig, terminal),
		census: await chosenCensus(invocation, terminal),
		remark: (message) => terminal.err(`Note: ${plain(message)}\n`)
	};
}
async function conclude(report, invocation, terminal) {
	terminal.out(await PRINTERS[chosenFormat(invocation)](report, terminal, chosenFailOn(invocation)));
	return gateFails(report, chosenFailOn(invocation)) ? 1 : 0;
}
// src/cli/commands/check.ts
const COMMIT_FLAGS = [
	{
		name: "base",
		value: "REF",
		help: "The old side. Default: where head left the default branch."
	},
	{
		name: "head",
		value: "REF",
		help: "The new side. Default: the work tree, uncommitted edits included."
	},
	REPO_FLAG
];
const checkCommand = {
	name: "check",
	summary: "Check the templates that changed in a git repository",
	operands: ["[TEMPLATE_DIR...]"],
	flags: [...COMMIT_FLAGS, ...COMPARE_FLAGS],
	examples: [
		["check", "Check this branch, uncommitted edits included"],
		["check templates/devbox", "Check one template"],
		["check --base HEAD~1 --head HEAD --format json", "Check the last commit, for a script"],
		["check --allow selector-immutable", "Accept an intended replacement"]
	],
	run(invocation, terminal) {
		const { pair, named } = openChange(invocation, terminal);
		return compare(pair, named, invocation, terminal);
	}
};
function openChange(invocation, terminal) {
	const { operands, flags } = invocation;
	const repo = chosenRepo(invocation, terminal);
	const pair = openCommits({
		repo,
		base: flags.get("base"),
		head: flags.get("head")
	});
	return {
		pair,
		named: operands.map((directory) => treePath(pair.root, repo, directory))
	};
}
// src/cli/commands/diff.ts
const diffCommand = {
	name: "diff",
	summary: "Check the change between two folders, each a repository root",
	operands: ["BASE_DIR", "HEAD_DIR"],
	flags: COMPARE_FLAGS,
	examples: [["diff old new", "Compare two copies, without git"], ["diff old new --format markdown", "Print the report as a pull request shows it"]],
	run(invocation, terminal) {
		const [base = "", head = ""] = invocation.operands.map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(terminal.cwd, directory));
		return compare(openFolders(base, head), [], invocation, terminal);
	}
};
// src/cli/run.ts
const VERSION = "1.0.0";
const COMMANDS = new Map([
	["check", () => checkCommand],
	["diff", () => diffCommand],
	["render", async () => (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(3058), __nccwpck_require__.e(6036)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6036))).renderCommand],
	["audit", async () => (await __nccwpck_require__.e(/* import() */ 4173).then(__nccwpck_require__.bind(__nccwpck_require__, 4173))).auditCommand],
	["fix", async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3226), __nccwpck_require__.e(4649)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4649))).fixCommand],
	["drift", async () => (await Promise.all(/* import() */[__nccwpck_require__.e(9245), __nccwpck_require__.e(3058), __nccwpck_require__.e(6049)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6049))).driftCommand],
	["trial", async () => (await Promise.all(/* import() */[__nccwpck_require__.e(6418), __nccwpck_require__.e(9245), __nccwpck_require__.e(7781), __nccwpck_require__.e(4382), __nccwpck_require__.e(7243), __nccwpck_require__.e(5766), __nccwpck_require__.e(5277), __nccwpck_require__.e(7499), __nccwpck_require__.e(5844), __nccwpck_require__.e(6554)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6554))).trialCommand],
	["init", async () => (await __nccwpck_require__.e(/* import() */ 5950).then(__nccwpck_require__.bind(__nccwpck_require__, 5950))).initCommand]
]);
function allCommands() {
	return Promise.all([...COMMANDS.values()].map((load) => load()));
}
async function run(args, terminal) {
	try {
		prepareFetching(terminal);
		return await dispatch(args, withoutSharedToken(terminal));
	} catch (error) {
		if (error instanceof SetupError) terminal.err(`template-guard: ${plain(error.message)}\n`);
		else terminal.err(`template-guard: Internal error; please report it. ${error?.stack ?? error}\n`);
		return 2;
	}
}
async function dispatch(args, terminal) {
	const [name, ...rest] = args[0] === "help" ? [...args.slice(1), "--help"] : args;
	const command = await COMMANDS.get(name ?? "")?.();
	const asks = (...spellings) => [name, ...rest].some((arg) => arg && spellings.includes(arg));
	if (asks("--help", "-h")) terminal.out(command ? commandHelp(command) : overallHelp(await allCommands()));
	else if (asks("--version", "-v")) terminal.out(`${VERSION}\n`);
	else if (command) return command.run(parseInvocation(command, rest), terminal);
	else throw unknownCommand(name);
	return 0;
}
function unknownCommand(given) {
	const names = [...COMMANDS.keys()];
	const advice = ` Start with one of ${names.map(code).join(", ")}, or see \`template-guard --help\`.`;
	if (given === void 0) return new SetupError(`No command was given.${advice}`);
	return new SetupError(`There is no command ${code(given)}.${didYouMean(given, names) || advice}`);
}
// src/cli/main.ts
const { stdout, stderr, env } = process;
stdout.on("error", (error) => {
	if (error.code === "EPIPE") return;
	stderr.write(`template-guard: The output could not be written (${error.code}).\n`);
	process.exit(2);
});
run(process.argv.slice(2), {
	cwd: process.cwd(),
	env,
	color: env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY === true && stdout.hasColors(),
	out: (text) => stdout.write(text),
	err: (text) => stderr.write(text)
}).then((code) => {
	process.exitCode = code;
});



/***/ }),

/***/ 6050:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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



/***/ }),

/***/ 2613:
/***/ (function (module) {

module.exports = require("assert");

/***/ }),

/***/ 181:
/***/ (function (module) {

module.exports = require("buffer");

/***/ }),

/***/ 4434:
/***/ (function (module) {

module.exports = require("events");

/***/ }),

/***/ 8611:
/***/ (function (module) {

module.exports = require("http");

/***/ }),

/***/ 5692:
/***/ (function (module) {

module.exports = require("https");

/***/ }),

/***/ 3339:
/***/ (function (module) {

module.exports = require("module");

/***/ }),

/***/ 9278:
/***/ (function (module) {

module.exports = require("net");

/***/ }),

/***/ 6954:
/***/ (function (module) {

module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ (function (module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 7598:
/***/ (function (module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 8474:
/***/ (function (module) {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ (function (module) {

module.exports = require("node:fs");

/***/ }),

/***/ 1455:
/***/ (function (module) {

module.exports = require("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ (function (module) {

module.exports = require("node:http");

/***/ }),

/***/ 4708:
/***/ (function (module) {

module.exports = require("node:https");

/***/ }),

/***/ 7030:
/***/ (function (module) {

module.exports = require("node:net");

/***/ }),

/***/ 8161:
/***/ (function (module) {

module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ (function (module) {

module.exports = require("node:path");

/***/ }),

/***/ 7075:
/***/ (function (module) {

module.exports = require("node:stream");

/***/ }),

/***/ 6193:
/***/ (function (module) {

module.exports = require("node:string_decoder");

/***/ }),

/***/ 8500:
/***/ (function (module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ (function (module) {

module.exports = require("node:tls");

/***/ }),

/***/ 7975:
/***/ (function (module) {

module.exports = require("node:util");

/***/ }),

/***/ 714:
/***/ (function (module) {

module.exports = require("node:vm");

/***/ }),

/***/ 8522:
/***/ (function (module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 857:
/***/ (function (module) {

module.exports = require("os");

/***/ }),

/***/ 932:
/***/ (function (module) {

module.exports = require("process");

/***/ }),

/***/ 4756:
/***/ (function (module) {

module.exports = require("tls");

/***/ }),

/***/ 2018:
/***/ (function (module) {

module.exports = require("tty");

/***/ }),

/***/ 7016:
/***/ (function (module) {

module.exports = require("url");

/***/ }),

/***/ 9023:
/***/ (function (module) {

module.exports = require("util");

/***/ }),

/***/ 3106:
/***/ (function (module) {

module.exports = require("zlib");

/***/ }),

/***/ 3242:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4027);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ }),

/***/ 4027:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Diff)
});

;// CONCATENATED MODULE: ../../node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
// Adds `callback` to the event queue as a macrotask, much like setTimeout(callback, 0) would.
// Unlike setTimeout(callback, 0), this MessageChannel-based approach isn't delayed by timer
// clamping (at least 4ms per nested timer in browsers, 1ms per timer in Node). We want to avoid
// timer clamping because it would make jsdiff's async mode much much slower than sync mode for
// no good reason.
function enqueueTask(callback) {
    // The occasional setTimeout calls are a compromise to mitigate
    // https://bugs.webkit.org/show_bug.cgi?id=327531.
    // Without this workaround, async mode would be effectively sync inside a web worker in Safari.
    // Instead, we very occasionally yield just so that really long-running async diffs will
    // occasionally yield in Safari. We do it on every 10th call, but at most once per 50ms, so the
    // clamping adds at most a few percent to the time a diff takes in all environments.
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
        lastSetTimeoutTime = Date.now();
        setTimeout(callback, 0);
        return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
        // An open port would keep a Node process alive
        port1.close();
        callback();
    };
    port2.postMessage(undefined);
}
//# sourceMappingURL=yield.js.map
;// CONCATENATED MODULE: ../../node_modules/diff/libesm/diff/base.js

class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
            // The main Myers algorithm loop (henceforth "the main loop", implemented below via repeated
            // calls to execEditLength) produced components for the skeleton of the rump only (the rump
            // being each input minus its cut common prefix, and the skeleton the rump minus its dropped
            // tokens), as a back-to-front linked list. Walk it into an array in output order (detaching
            // the links as we go, so the components end up as plain objects), then reinstate the dropped
            // tokens and the cut prefix with expandDiscarded, before buildValues (which slices the
            // *original* token arrays by component count).
            let components = [];
            for (let component = lastComponent; component;) {
                const previous = component.previousComponent;
                delete component.previousComponent;
                components.push(component);
                component = previous;
            }
            components.reverse();
            if (plan) {
                components = this.expandDiscarded(components, plan, options);
            }
            let value = this.buildValues(components, newTokens, oldTokens);
            value = this.postProcess(value, options);
            if (callback) {
                enqueueTask(function () { callback(value); });
                return undefined;
            }
            else {
                return value;
            }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        // Tokens are compared in normalized form, but the returned change objects are built from the
        // original tokens.
        const oldNormalizedAll = oldTokens.map(token => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map(token => this.normalizeToken(token, options));
        // A token that occurs (post-normalization) on only one side must be an insertion or a
        // deletion: no common subsequence can contain it, since every token of a common
        // subsequence occurs on both sides. Dropping such tokens before diffing therefore leaves
        // every possible match intact while shrinking the N and the D of the O(ND) main loop; the
        // dropped tokens are reinstated afterwards. The maximal common prefix is cut first so that
        // the occurrence scan only has to look at the part that changed - the unoptimised algorithm
        // consumes a common prefix in linear time anyway, so cutting it is not itself a speedup.
        // The common suffix is deliberately left in place - see the comment at the cut in
        // buildDiscardPlan.
        const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        // So long as we were able to generate a `plan`, the main loop then runs on the skeleton.
        // All lengths from here on are skeleton lengths.
        const oldNormalized = plan
            ? (plan.discard.oldSkNorm)
            : oldNormalizedAll;
        const newNormalized = plan
            ? (plan.discard.newSkNorm)
            : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan) {
            // The dropped tokens (representing guaranteed insertions or deletions) cost one edit each:
            maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
        }
        // If the discard step has ALREADY used our full quota of edits - or if the maxEditLength
        // provided by the caller was negative, for some reason - then abort immediately:
        if (maxEditLength < 0) {
            if (callback) {
                enqueueTask(function () { callback(undefined); });
            }
            return undefined;
        }
        // Seed editLength = 0, i.e. the content starts with the same values
        const initialPath = { oldPos: -1, lastComponent: undefined };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // The main loop's inputs are unchanged; the full inputs differ only by dropped tokens.
            return done(initialPath.lastComponent);
        }
        // bestPath[offset + k] holds the furthest-reaching path on diagonal k = oldPos - newPos.
        // Positions range over -1 <= oldPos < oldLen and -1 <= newPos < newLen, so the edit graph has
        // the oldLen + newLen + 1 diagonals -newLen..oldLen, and the loop below never leaves them: a
        // path that reaches an edge of the graph stops the exploration beyond it (see
        // minDiagonalToConsider and maxDiagonalToConsider). The loop also reads k - 1 and k + 1, hence
        // one spare slot on each side. Diagonals go negative, and JavaScript engines store negative
        // array indices as ordinary named properties rather than as array elements, which would make
        // every lookup in the loop a slow dictionary access; the offset keeps every index within
        // [0, oldLen + newLen + 2].
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // The seed path may already sit on an edge of the graph (one text empty, or a prefix of the
        // other). Apply the same rule as the loop below; otherwise the first iteration would read one
        // slot before the start of bestPath when the new text is empty.
        if (initialPath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
            minDiagonalToConsider = 1;
        }
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            // k here represents the number of a diagonal in the edit graph
            // (The variable name k is chosen to match the Myers diff paper)
            for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
                let basePath;
                const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k - 1] = undefined;
                }
                const canAdd = addPath && addPath.oldPos - k < newLen;
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(basePath.lastComponent) || true;
                }
                else {
                    bestPath[offset + k] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                enqueueTask(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                });
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right;
        }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
        // Only strings have a case. Tokens can be any value in diffArrays, which has no ignoreCase
        // option but may still be passed one, so leave other tokens alone rather than throwing.
        if (options.ignoreCase && typeof token === 'string') {
            return token.toLowerCase();
        }
        return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
            return undefined;
        }
        if (this.equals !== Diff.prototype.equals) {
            return undefined;
        }
        // Cut the maximal common prefix, so that the occurrence scan below only looks at the part
        // that changed after it. The comparison here is the same one the main loop's seed path uses
        // to consume the prefix, so this cuts exactly the unoptimised algorithm's first equal run.
        // Note that the common *suffix* cannot be cut the same way: the unoptimised algorithm's final
        // equal run is whatever its chosen alignment matches last, which is not necessarily the
        // maximal common suffix (e.g. diffChars('aa', 'ba') produces [insert 'b'][equal 'a']
        // [delete 'a'], matching the old leading 'a' against the new trailing 'a' and deleting the
        // old trailing 'a' - cutting the suffix would force [delete 'a'][insert 'b'][equal 'a']
        // instead), so forcing the suffix to the ends would change which minimal edit script gets
        // picked.
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
            prefixLen++;
        }
        // The values occurring anywhere in each side's rump; a rump token whose value is absent from
        // the other side's set is dropped.
        const oldValues = new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
            oldValues.add(oldNormalized[i]);
        }
        const newValues = new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
            newValues.add(newNormalized[i]);
        }
        // Set equality agrees with === except for NaN, which never matches and must be dropped even
        // if it occurs on both sides. Remember where each retained token sat in its input.
        function buildSkeleton(norm, otherValues) {
            const skNorm = [];
            const skToOrig = [];
            for (let i = prefixLen; i < norm.length; i++) {
                if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
                    skNorm.push(norm[i]);
                    skToOrig.push(i);
                }
            }
            return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
            prefixLen,
            discard: {
                oldSkNorm: oldS.skNorm,
                newSkNorm: newS.skNorm,
                oldSkToOrig: oldS.skToOrig,
                newSkToOrig: newS.skToOrig,
                discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
                discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
            }
        };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
        const { prefixLen, discard } = plan;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count, added, removed) {
            if (options.oneChangePerToken) {
                for (let i = 0; i < count; i++) {
                    out.push({ added, removed, count: 1 });
                }
            }
            else if (count) {
                out.push({ added, removed, count });
            }
        }
        emit(prefixLen, false, false);
        // Next skeleton index unconsumed on each side.
        let skOld = 0, skNew = 0;
        // Each "gap" between matches (i.e. conserved/equal/unchanged tokens) begins just after the
        // previous match on each side.
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
            if (component.added) {
                skNew += component.count;
            }
            else if (component.removed) {
                skOld += component.count;
            }
            else {
                let equalCount = 0;
                for (let i = 0; i < component.count; i++) {
                    const oldGapEnd = discard.oldSkToOrig[skOld++];
                    const newGapEnd = discard.newSkToOrig[skNew++];
                    if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                        // Everything since the previous match is an edit, whether it came from the skeleton
                        // or was discarded. Emit removals first, as in the unoptimised diff.
                        emit(equalCount, false, false);
                        equalCount = 0;
                        emit(oldGapEnd - oldGapStart, false, true);
                        emit(newGapEnd - newGapStart, true, false);
                    }
                    equalCount++;
                    oldGapStart = oldGapEnd + 1;
                    newGapStart = newGapEnd + 1;
                }
                emit(equalCount, false, false);
            }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(components, newTokens, oldTokens) {
        // The components arrive in output order, covering the full inputs (the dropped tokens and the
        // cut prefix have already been reinstated), so walking them in order walks both token arrays.
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}
//# sourceMappingURL=base.js.map

/***/ }),

/***/ 458:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FsL: () => (/* binding */ pipe),
/* harmony export */   H0v: () => (/* binding */ rawCheck),
/* harmony export */   IeY: () => (/* binding */ custom),
/* harmony export */   Ikc: () => (/* binding */ object),
/* harmony export */   KIO: () => (/* binding */ picklist),
/* harmony export */   L5J: () => (/* binding */ unknown),
/* harmony export */   RZV: () => (/* binding */ lazy),
/* harmony export */   TjK: () => (/* binding */ map),
/* harmony export */   YOg: () => (/* binding */ array),
/* harmony export */   YjP: () => (/* binding */ string),
/* harmony export */   ZmZ: () => (/* binding */ never),
/* harmony export */   aig: () => (/* binding */ number),
/* harmony export */   cl6: () => (/* binding */ nullish),
/* harmony export */   g1P: () => (/* binding */ record),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   lqM: () => (/* binding */ optional),
/* harmony export */   mee: () => (/* binding */ nullable),
/* harmony export */   pdi: () => (/* binding */ transform),
/* harmony export */   qgA: () => (/* binding */ parse),
/* harmony export */   uRe: () => (/* binding */ uuid),
/* harmony export */   xLC: () => (/* binding */ safeParse),
/* harmony export */   yGV: () => (/* binding */ regex),
/* harmony export */   yuE: () => (/* binding */ metadata),
/* harmony export */   zMY: () => (/* binding */ boolean)
/* harmony export */ });
/* unused harmony exports BASE64_REGEX, BIC_REGEX, CUID2_REGEX, DECIMAL_REGEX, DIGITS_REGEX, DOMAIN_REGEX, EMAIL_REGEX, EMOJI_REGEX, HEXADECIMAL_REGEX, HEX_COLOR_REGEX, IMEI_REGEX, IPV4_REGEX, IPV6_REGEX, IP_REGEX, ISO_DATE_REGEX, ISO_DATE_TIME_REGEX, ISO_DATE_TIME_SECOND_REGEX, ISO_TIMESTAMP_REGEX, ISO_TIME_REGEX, ISO_TIME_SECOND_REGEX, ISO_WEEK_REGEX, ISRC_REGEX, JWS_COMPACT_REGEX, KSUID_REGEX, MAC48_REGEX, MAC64_REGEX, MAC_REGEX, NANO_ID_REGEX, OCTAL_REGEX, RFC_EMAIL_REGEX, SLUG_REGEX, ULID_REGEX, UUID_REGEX, ValiError, _addIssue, _cloneDataset, _formatCase, _getByteCount, _getCodePointCount, _getGraphemeCount, _getLastMetadata, _getWordCount, _isLuhnAlgo, _isSameValueZero, _isValidObjectKey, _isValueMatch, _joinExpects, _standardSchema, _stringify, any, args, argsAsync, arrayAsync, assert, awaitAsync, base64, bic, bigint, blob, brand, bytes, cache, cacheAsync, check, checkAsync, checkItems, checkItemsAsync, codePoints, config, creditCard, cuid2, customAsync, date, decimal, deleteGlobalConfig, deleteGlobalMessage, deleteSchemaMessage, deleteSpecificMessage, digits, domain, email, emoji, empty, endsWith, entries, entriesFromList, entriesFromObjects, enum, enum_, everyItem, exactOptional, exactOptionalAsync, examples, excludes, fallback, fallbackAsync, file, filterItems, findItem, finite, flatten, flavor, forward, forwardAsync, function, function_, getDefault, getDefaults, getDefaultsAsync, getDescription, getDotPath, getExamples, getFallback, getFallbacks, getFallbacksAsync, getGlobalConfig, getGlobalMessage, getMetadata, getSchemaMessage, getSpecificMessage, getTitle, graphemes, gtValue, guard, hash, hexColor, hexadecimal, imei, includes, instance, integer, intersect, intersectAsync, ip, ipv4, ipv6, is, isOfKind, isOfType, isValiError, isbn, isoDate, isoDateTime, isoDateTimeSecond, isoTime, isoTimeSecond, isoTimestamp, isoWeek, isrc, jwsCompact, keyof, ksuid, lazyAsync, length, literal, looseObject, looseObjectAsync, looseTuple, looseTupleAsync, ltValue, mac, mac48, mac64, mapAsync, mapItems, maxBytes, maxCodePoints, maxEntries, maxGraphemes, maxLength, maxSize, maxValue, maxWords, message, mimeType, minBytes, minCodePoints, minEntries, minGraphemes, minLength, minSize, minValue, minWords, multipleOf, nan, nanoid, nonEmpty, nonNullable, nonNullableAsync, nonNullish, nonNullishAsync, nonOptional, nonOptionalAsync, nonTrimmed, normalize, notBytes, notCodePoints, notEntries, notGraphemes, notLength, notSize, notValue, notValues, notWords, null, null_, nullableAsync, nullishAsync, objectAsync, objectWithRest, objectWithRestAsync, octal, omit, optionalAsync, parseAsync, parseBoolean, parseJson, parser, parserAsync, partial, partialAsync, partialCheck, partialCheckAsync, pick, pipeAsync, promise, rawCheckAsync, rawTransform, rawTransformAsync, readonly, recordAsync, reduceItems, required, requiredAsync, returns, returnsAsync, rfcEmail, safeInteger, safeParseAsync, safeParser, safeParserAsync, set, setAsync, setGlobalConfig, setGlobalMessage, setSchemaMessage, setSpecificMessage, size, slug, someItem, sortItems, startsWith, strictObject, strictObjectAsync, strictTuple, strictTupleAsync, stringifyJson, summarize, symbol, title, toBigint, toBoolean, toCamelCase, toDate, toKebabCase, toLowerCase, toMaxValue, toMinValue, toNumber, toPascalCase, toSnakeCase, toString, toUpperCase, transformAsync, trim, trimEnd, trimStart, trimmed, tuple, tupleAsync, tupleWithRest, tupleWithRestAsync, ulid, undefined, undefined_, undefinedable, undefinedableAsync, union, unionAsync, unwrap, url, value, values, variant, variantAsync, void, void_, words */
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			8792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module is referenced by other modules so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__(3093);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;