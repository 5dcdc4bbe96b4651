import { isUtf8 } from "node:buffer";
import { groupBy } from "../core/group.ts";
import type { SourceFile } from "../core/source-range.ts";
import { applyEdits } from "../core/text-lines.ts";
import type { Proposal, Splice } from "../model/fixer.ts";
import { hasEnding } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { keepingComments } from "../tools/terraform/editing/comments.ts";
import { laidOut, type Span } from "../tools/terraform/editing/layout.ts";
import { editsBetween } from "./diff.ts";
import type { Texts } from "./overlay.ts";

const HCL = [".tf", ".tofu"];
const YAML = [".yaml", ".yml"];

/** The files as a proposal leaves them. Undefined if it changes nothing, or cannot be carried out. */
export function textsAfter(tree: Tree, proposal: Proposal): Texts | undefined {
  const files = [...new Set(proposal.map(({ range }) => range.file))];
  if (!files.every((file) => isEditable(tree, file))) return undefined;
  const splices = files.every(({ path }) => hasEnding(path, HCL)) ? keepingComments(proposal) : proposal;
  const texts = new Map<string, string>();
  for (const [file, own] of groupBy(splices, ({ range }) => range.file)) {
    const wanted = spliced(file, own);
    // By way of line edits, so that what is verified is exactly what a printed patch gives.
    const text = wanted === undefined ? undefined : applyEdits(file.text, editsBetween(file.path, file.text, wanted));
    if (text === undefined) return undefined;
    if (text !== file.text) texts.set(file.path, text);
  }
  return texts.size > 0 ? texts : undefined;
}

function isEditable(tree: Tree, { path, text }: SourceFile): boolean {
  if (!hasEnding(path, [...HCL, ...YAML]) || tree.route(path).real !== path) return false;
  const bytes = unlessUnreadable(() => tree.bytes(path));
  return bytes !== undefined && isUtf8(bytes) && tree.source(path)?.text === text;
}

function spliced({ path, text: old }: SourceFile, splices: readonly Splice[]): string | undefined {
  const distinct = new Map(splices.map((each) => [`${each.range.start} ${each.range.end} ${each.text}`, each]));
  const ordered = [...distinct.values()].sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end);
  const spans: Span[] = [];
  let [text, next] = ["", 0];
  for (const { range, text: added } of ordered) {
    if (range.start < next) return undefined;
    text += old.slice(next, range.start);
    spans.push({ start: text.length, end: text.length + added.length });
    text += added;
    next = range.end;
  }
  text += old.slice(next);
  return hasEnding(path, HCL) ? unlessUnreadable(() => laidOut({ path, text }, spans)) : text;
}
