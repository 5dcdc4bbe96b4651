import { diffArrays } from "diff";
import type { Finding } from "./report.ts";

export type Patch = NonNullable<Finding["patch"]>;
export type Edit = Patch["edits"][number];

/** Aligning is slow, and a saved report may hold an edit of any size. */
const MOST_ALIGNED = 200;

export interface Offer {
  readonly finding: Finding;
  readonly patch: Patch;
}

export interface DiffLine {
  readonly sign: "+" | "-" | " " | "#" | "@@";
  readonly text: string;
}

/** Each distinct patch for a new finding, with the first finding that carries it. */
export function offersOf(findings: readonly Finding[]): Offer[] {
  const offers = new Map<string, Offer>();
  for (const finding of findings) {
    const { patch, status } = finding;
    if (status !== "new" || patch === undefined || patch.edits.length === 0) continue;
    const key = JSON.stringify(patch.edits.map(({ file, line, removed, added }) => [file, line, removed, added]));
    if (!offers.has(key)) offers.set(key, { finding, patch });
  }
  return [...offers.values()];
}

/** The diff to print under each finding that has one. */
export function diffsOf(findings: readonly Finding[]): Map<Finding, DiffLine[]> {
  const originals = new Map<Finding, Finding>(
    findings.map((finding) => [{ ...finding, patch: finding.patch ?? finding.maskedPatch }, finding]),
  );
  const caveat: DiffLine = { sign: "#", text: "Parts are masked. Run `template-guard fix` to apply this." };
  return new Map(
    offersOf([...originals.keys()]).map(({ finding, patch }) => [
      originals.get(finding) as Finding,
      [...diffOf(patch.edits), ...(finding.maskedPatch ? [caveat] : [])],
    ]),
  );
}

function diffOf(edits: readonly Edit[]): DiffLine[] {
  return edits.flatMap(({ file, line, removed, added }, at): DiffLine[] => [
    ...(edits[at - 1]?.file === file ? [] : [{ sign: "#" as const, text: file }]),
    { sign: "@@", text: `line ${line}` },
    ...aligned(removed, added),
  ]);
}

/** Lines that both have become context. */
function aligned(removed: readonly string[], added: readonly string[]): DiffLine[] {
  const changes = diffArrays([...removed], [...added], { maxEditLength: MOST_ALIGNED }) ?? [
    { value: removed, added: false, removed: true },
    { value: added, added: true, removed: false },
  ];
  return changes.flatMap((change) =>
    change.value.map((text): DiffLine => ({ sign: change.added ? "+" : change.removed ? "-" : " ", text })),
  );
}
