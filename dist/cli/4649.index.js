"use strict";
exports.id = 4649;
exports.ids = [4649];
exports.modules = {

/***/ 4649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fixCommand: () => (/* binding */ fixCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3601);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3226);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _fixer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4570);








// src/fix/dry-run.ts
const CONTEXTS = [
	3,
	2,
	1
];
function printableDiff({ path, before, after }, printed, concealers) {
	const [old = [], next = []] = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Yr)(path, before, after, printed).map((text) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$n)(text, concealers).split("\n"));
	const diffs = CONTEXTS.map((context) => {
		const patch = (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .structuredPatch */ .YB)(`a/${path}`, `b/${path}`, before, after, void 0, void 0, { context });
		const real = patch.hunks.map((hunk) => withoutMaskedStart(hunk, old));
		const hunks = real.map((hunk) => masked(hunk, old, next));
		const isMasked = hunks.some(({ lines }, index) => lines.join() !== real[index]?.lines.join());
		return {
			text: (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .formatPatch */ .Gu)({
				...patch,
				hunks
			}, diff__WEBPACK_IMPORTED_MODULE_6__/* .FILE_HEADERS_ONLY */ .jr),
			isMasked
		};
	});
	return diffs.find(({ isMasked }) => !isMasked) ?? diffs.at(-1);
}
function withoutMaskedStart(hunk, old) {
	const { oldStart, newStart, oldLines, newLines, lines } = hunk;
	const cut = lines.slice(0, lines.findIndex((line) => !line.startsWith(" "))).findLastIndex((line, index) => line.slice(1) !== old[oldStart - 1 + index]) + 1;
	return {
		oldStart: oldStart + cut,
		newStart: newStart + cut,
		oldLines: oldLines - cut,
		newLines: newLines - cut,
		lines: lines.slice(cut)
	};
}
function masked(hunk, old, next) {
	let [from, to] = [hunk.oldStart - 1, hunk.newStart - 1];
	const lines = hunk.lines.map((line) => {
		if (line.startsWith("+")) return `+${next[to++]}`;
		if (line.startsWith(" ")) to++;
		return line.startsWith("\\") ? line : `${line[0]}${old[from++]}`;
	});
	return {
		...hunk,
		lines
	};
}
// src/fix/work-tree.ts
function rewritesOf(root, tree, texts) {
	return [...texts.keys()].sort().map((path) => {
		const checked = tree.source(path)?.text ?? "";
		const bytes = onDisk(root, path, (location) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(location));
		const before = bytes.toString();
		const after = (0,node_buffer__WEBPACK_IMPORTED_MODULE_3__.isUtf8)(bytes) && normalised(before) === normalised(checked) ? (0,_fixer_js__WEBPACK_IMPORTED_MODULE_7__.n)(before, (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.c)(path, checked, texts.get(path) ?? "")) : void 0;
		if (after === void 0) throw changedOnDisk(path);
		return {
			path,
			before,
			after
		};
	});
}
function writeRewrites(root, rewrites) {
	const copies = new Set();
	const copy = (path, text) => onDisk(root, path, (file) => writeBeside(file, text, copies));
	const replaced = [];
	try {
		const staged = rewrites.map((each) => ({
			...each,
			next: copy(each.path, each.after),
			backup: copy(each.path, each.before)
		}));
		for (const { path, before, next, backup } of staged) {
			if (!onDisk(root, path, (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)).equals(Buffer.from(before))) throw changedOnDisk(path);
			onDisk(root, path, (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(next, file));
			replaced.push({
				path,
				backup
			});
		}
	} catch (error) {
		const stuck = replaced.filter(({ path, backup }) => !putBack(backup, (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(root, path)));
		for (const { backup } of stuck) copies.delete(backup);
		const left = stuck.map(({ path, backup }) => `${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)} was changed, and its old text is in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(backup)}.`);
		throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`${error.message} ${left.join(" ") || "No file was changed."}`);
	} finally {
		for (const each of copies) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(each, { force: true });
	}
}
function writeBeside(file, text, made) {
	(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
	const { mode, uid, gid } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
	const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(file), `.template-guard-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.randomUUID)()}`);
	const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(copy, "wx", 384);
	made.add(copy);
	try {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, text);
		try {
			(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
		} catch {}
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(descriptor, mode);
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
	} finally {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
	}
	return copy;
}
function putBack(backup, file) {
	try {
		(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(backup, file);
		return true;
	} catch {
		return false;
	}
}
function changedOnDisk(path) {
	return new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)} on disk is not the one that was checked. Run \`fix\` again.`);
}
function onDisk(root, path, use) {
	try {
		const location = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), path);
		if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(location) === location) return use(location);
	} catch (error) {
		throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)} cannot be edited (${error.code}).`);
	}
	throw new _start_js__WEBPACK_IMPORTED_MODULE_1__.ic(`The file ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ws)(path)} is behind a symbolic link, so it is not edited.`);
}
function normalised(text) {
	return (0,_fixer_js__WEBPACK_IMPORTED_MODULE_7__.a)(text.replace(/^\uFEFF/, "")).map(_fixer_js__WEBPACK_IMPORTED_MODULE_7__.o).join("\n");
}
// src/flows/fix.ts
const MOST_CHECKS = 200;
async function fix(pair, options) {
	const { settings, named = [] } = options;
	const context = {
		...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ar)(pair, settings),
		wantsStandardLabels: true
	};
	const changed = await fixEach(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.gr)(context, named), context, options);
	if (changed.templates.length > 0 || named.length > 0) return changed;
	return fixEach((0,_start_js__WEBPACK_IMPORTED_MODULE_1__._r)(await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.mr)(context)), context, options);
}
async function fixEach(start, original, { settings, allow = [], rules = [], today = new Date().toISOString().slice(0, 10) }) {
	const acceptance = {
		waivers: settings.waivers,
		allow,
		today
	};
	const isWanted = (rule) => rules.length === 0 || rules.includes(rule);
	const texts = new Map();
	const templates = [];
	const secrets = new Set();
	let sharedFileEdited = false;
	for await (const { deployable, ...first } of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.or)(start, original)) {
		for (const value of (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.en)(first)) secrets.add(value);
		const { path } = first.deployment;
		const context = {
			...original,
			pair: (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.l)(original.pair, new Map(texts))
		};
		const planned = (sharedFileEdited || [...texts.keys()].some((file) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.As)(file) === path)) && (await (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.s)(deployable, context))?.planned || first;
		const findings = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bn)(planned, settings);
		const targets = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.er)(findings, (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fn)(planned, findings, settings), acceptance).filter(({ rule }) => isWanted(rule.id));
		const repair = await new _repair_js__WEBPACK_IMPORTED_MODULE_2__.t(MOST_CHECKS).all({
			context,
			deployable,
			planned,
			findings
		}, targets);
		const after = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Fn)(repair.checked.planned, repair.checked.findings, settings);
		const fixed = findings.filter((finding) => (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.o)(finding, repair.checked)).map((each) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.In)(each, path));
		templates.push({
			path,
			fixed,
			printed: (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.i)(targets),
			left: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.rr)(after, acceptance).findings.filter(({ status, rule }) => status !== "allowed" && isWanted(rule))
		});
		for (const [file, text] of repair.texts) texts.set(file, text);
		sharedFileEdited ||= (0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.a)(repair.texts, path);
	}
	const concealers = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.$t)(original.pair, secrets);
	return {
		texts,
		templates: templates.map(({ fixed, left, ...rest }) => ({
			...rest,
			...(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Qn)({
				fixed,
				left
			}, concealers)
		})),
		concealers
	};
}
// src/cli/commands/fix.ts
const MASKED = "Parts of the diff are masked, so `git apply` does not take it. Run `fix` without `--dry-run`.\n";
const RULE_FLAG = {
	name: "rule",
	value: "RULE",
	choices: _start_js__WEBPACK_IMPORTED_MODULE_1__.zs,
	help: "Make only this rule's edits. May be repeated."
};
const fixCommand = {
	name: "fix",
	summary: "Apply the verified fixes to the work tree",
	operands: ["[TEMPLATE_DIR...]"],
	flags: [
		{
			name: "dry-run",
			help: "Print the edits as a diff for `git apply`, and write nothing."
		},
		{
			name: "base",
			value: "REF",
			help: "The old side. Default: where head left the default branch."
		},
		_start_js__WEBPACK_IMPORTED_MODULE_1__.is,
		RULE_FLAG,
		{
			..._start_js__WEBPACK_IMPORTED_MODULE_1__.ts,
			help: "Leave this rule's findings as they are. May be repeated."
		},
		{
			..._start_js__WEBPACK_IMPORTED_MODULE_1__.rs,
			help: "Any but text prints the report on the fixed tree, in place of the summary or the diff."
		},
		_start_js__WEBPACK_IMPORTED_MODULE_1__.ns,
		_start_js__WEBPACK_IMPORTED_MODULE_1__.xo
	],
	examples: [
		["fix", "Fix the templates that this branch changes, or all if it changes none"],
		["fix templates/devbox --dry-run", "See the edits for one template"],
		["fix --rule required-labels", "Only add the missing labels"]
	],
	async run(invocation, terminal) {
		const { operands, flags } = invocation;
		const repo = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.cs)(invocation, terminal);
		const pair = openWorkTree(repo, flags.get("base"), terminal);
		const named = operands.map((directory) => (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ds)(pair.root, repo, directory));
		const { texts, templates, concealers } = await fix(pair, {
			settings: await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.So)(pair.base, invocation, terminal),
			named,
			rules: _start_js__WEBPACK_IMPORTED_MODULE_1__.zs.filter((rule) => invocation.all(RULE_FLAG.name).includes(rule)),
			allow: (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.as)(invocation)
		});
		const rewrites = rewritesOf(pair.root, pair.head, texts);
		let report = "";
		const status = await (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Ht)((0,_repair_js__WEBPACK_IMPORTED_MODULE_2__.l)(pair, texts), named, invocation, {
			...terminal,
			out: (text) => report += text
		});
		const [isDry, isText] = [flags.has("dry-run"), (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.ss)(invocation) === "text"];
		if (!isDry) writeRewrites(pair.root, rewrites);
		const done = summary(templates, rewrites.length, isDry ? "Would fix" : "Fixed");
		const told = isText && status !== 0 ? `${done}\nWhat is left:\n\n${report}` : done;
		const printed = templates.flatMap((template) => template.printed);
		const diffs = isDry && isText ? rewrites.map((rewrite) => printableDiff(rewrite, printed, concealers)) : [];
		const diff = diffs.map(({ text }) => text).join("");
		terminal.out(!isText ? report : isDry ? diff : told);
		if (isDry || !isText) terminal.err(told);
		if (diffs.some(({ isMasked }) => isMasked)) terminal.err(MASKED);
		return status;
	}
};
function openWorkTree(repo, base, { env }) {
	if (base !== void 0 || (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.hs)(repo, env)) return (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.fs)({
		repo,
		base,
		env
	});
	const tree = (0,_start_js__WEBPACK_IMPORTED_MODULE_1__.vs)((0,_start_js__WEBPACK_IMPORTED_MODULE_1__.bs)(repo));
	return {
		base: tree,
		head: tree,
		changed: new Set(),
		root: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repo)
	};
}
function summary(templates, files, verb) {
	const sections = templates.flatMap(({ path, fixed, left }) => {
		const rows = [...fixed.map(({ rule, headline }) => `  ${verb} ${rule}: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(headline)}`), ...left.map(({ rule, headline, file, line }) => `  Not fixed ${rule}: ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(`${headline} (${file}:${line})`)}`)];
		return rows.length > 0 ? [
			(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(path),
			...rows,
			""
		] : [];
	});
	const fixed = templates.flatMap((each) => each.fixed).length;
	const left = templates.flatMap((each) => each.left).length;
	const done = fixed > 0 ? `${verb} ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Gs)(fixed, "finding")} in ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Gs)(files, "file")}.` : "Nothing to fix.";
	const rest = left > 0 ? ` No verified fix for ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Gs)(left, "finding")}.` : "";
	return `${[...sections, `${done}${rest} Looked at ${(0,_start_js__WEBPACK_IMPORTED_MODULE_1__.Gs)(templates.length, "template")}.`].join("\n")}\n`;
}



/***/ }),

/***/ 3601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jr: () => (/* binding */ FILE_HEADERS_ONLY),
  Gu: () => (/* binding */ formatPatch),
  YB: () => (/* binding */ structuredPatch)
});

// UNUSED EXPORTS: INCLUDE_HEADERS, OMIT_HEADERS, createPatch, createTwoFilesPatch

// EXTERNAL MODULE: ../../node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(4027);
;// CONCATENATED MODULE: ../../node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ../../node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
;