export const id = 315;
export const ids = [315];
export const modules = {

/***/ 6315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  patchesFor: () => (/* binding */ patchesFor)
});

// UNUSED EXPORTS: MOST_CHECKS

// EXTERNAL MODULE: ./src/report/build/excerpt.js
var excerpt = __webpack_require__(6970);
// EXTERNAL MODULE: ./src/fix/text/diff.js
var diff = __webpack_require__(8762);
// EXTERNAL MODULE: ./src/fix/text/lines.js
var text_lines = __webpack_require__(4258);
;// CONCATENATED MODULE: ./src/fix/printable.js



const LONGEST_GAP = 30;
/** Undefined if it might show a secret, as when aligning draws in a neighbouring line. */
function printablePatch(tree, texts) {
    const edits = editsTo(tree, texts);
    const isSafe = [...texts].every(([path, text]) => {
        let growth = 0;
        return edits
            .filter(({ file }) => file === path)
            .every(({ line, removed, added }) => {
            const newLine = line + growth;
            growth += added.length - removed.length;
            return mayShow(path, tree.source(path)?.text ?? "", line, removed) && mayShow(path, text, newLine, added);
        });
    });
    return isSafe ? { edits } : undefined;
}
function editsTo(tree, texts) {
    return [...texts].flatMap(([path, text]) => {
        const old = tree.source(path)?.text ?? "";
        return inWholePassages((0,diff/* editsBetween */.y)(path, old, text), (0,text_lines/* linesOf */.Dx)(old).map(text_lines/* withoutEnding */.sP));
    });
}
/** A patch is printed without context, where a stray bracket says nothing. So an edit runs on until its brackets match. */
function inWholePassages(edits, lines) {
    const opens = (passage) => passage.join("").split(/[([{]/).length - passage.join("").split(/[)\]}]/).length;
    const joined = [];
    for (const edit of edits) {
        const last = joined.at(-1);
        const gap = last ? lines.slice(last.line - 1 + last.removed.length, edit.line - 1) : [];
        if (last && opens(last.removed) !== opens(last.added) && gap.length <= LONGEST_GAP) {
            const [removed, added] = [
                [...last.removed, ...gap, ...edit.removed],
                [...last.added, ...gap, ...edit.added],
            ];
            joined.splice(-1, 1, { ...last, removed, added });
        }
        else
            joined.push(edit);
    }
    return joined;
}
function mayShow(path, text, line, passage) {
    const lines = (0,text_lines/* linesOf */.Dx)(text);
    let start = lines.slice(0, line - 1).join("").length;
    return passage.every((each, index) => {
        const range = { file: { path, text }, start, end: start + each.length };
        start += lines[line - 1 + index]?.length ?? 0;
        return each.trim() === "" || (0,excerpt/* excerptOf */.z)(range) !== undefined;
    });
}

// EXTERNAL MODULE: ./src/fix/repair.js + 30 modules
var repair = __webpack_require__(1752);
// EXTERNAL MODULE: ./src/fix/verify.js
var verify = __webpack_require__(5744);
;// CONCATENATED MODULE: ./src/fix/patches.js




/** How often one template may be checked again for the sake of a report. */
const MOST_CHECKS = 12;
/** Findings whose fixes do not touch each get their own patch. Otherwise all share one, so that patches never conflict. */
async function patchesFor(start, findings, surroundings) {
    const { head } = start.pair;
    const repairer = new repair/* Repairer */.D(surroundings, MOST_CHECKS);
    const whole = await repairer.all(start, findings);
    // One fix may clear other findings too. A live cluster's refusal only seems gone, since it is not asked again.
    const fixed = start.findings.filter((finding) => finding.isNew && finding.rule.id !== "schema-invalid" && (0,verify/* isGone */.ST)(finding, whole.checked));
    const parts = [];
    for (const finding of whole.steps > 1 ? fixed : []) {
        const part = parts.some(({ checked }) => (0,verify/* isGone */.ST)(finding, checked)) ? undefined : await repairer.one(start, finding);
        if (part)
            parts.push(part);
    }
    const offered = parts.length > 1 && addUpTo(whole.texts, parts, head) ? parts : [whole];
    const patches = offered.map(({ texts }) => printablePatch(head, texts));
    return new Map(fixed.flatMap((finding) => {
        const patch = patches[offered.findIndex(({ checked }) => (0,verify/* isGone */.ST)(finding, checked))];
        return patch ? [[finding, patch]] : [];
    }));
}
function addUpTo(whole, parts, tree) {
    const edits = parts.flatMap(({ texts }) => editsTo(tree, texts));
    const gives = ([path, text]) => {
        const own = edits.filter(({ file }) => file === path);
        return (0,text_lines/* applyEdits */.ct)(tree.source(path)?.text ?? "", own) === text;
    };
    // A suggestion that only inserts also rewrites the line next to it.
    const touches = (a, b) => a !== b && a.file === b.file && a.line <= b.line && b.line <= a.line + a.removed.length;
    const isApart = (edit) => !edits.some((other) => touches(edit, other));
    return edits.every((edit) => whole.has(edit.file) && isApart(edit)) && [...whole].every(gives);
}


/***/ })

};
