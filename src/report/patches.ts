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
  return new Map(offersOf(findings).map(({ finding, patch }) => [finding, diffOf(patch.edits)]));
}

function diffOf(edits: readonly Edit[]): DiffLine[] {
  return edits.flatMap(({ file, line, removed, added }, at): DiffLine[] => [
    ...(edits[at - 1]?.file === file ? [] : [{ sign: "#" as const, text: file }]),
    { sign: "@@", text: `line ${line}` },
    ...aligned(removed, added),
  ]);
}

/** The longest run of lines that both have becomes context, and the same goes for what is before and after it. */
function aligned(removed: readonly string[], added: readonly string[]): DiffLine[] {
  const signed = (sign: DiffLine["sign"], lines: readonly string[]): DiffLine[] =>
    lines.map((text) => ({ sign, text }));
  let [from, to, longest] = [0, 0, 0];
  for (const old of removed.length + added.length > MOST_ALIGNED ? [] : removed.keys()) {
    for (const next of added.keys()) {
      let length = 0;
      while (old + length < removed.length && removed[old + length] === added[next + length]) length++;
      if (length > longest) [from, to, longest] = [old, next, length];
    }
  }
  if (longest === 0) return [...signed("-", removed), ...signed("+", added)];
  return [
    ...aligned(removed.slice(0, from), added.slice(0, to)),
    ...signed(" ", removed.slice(from, from + longest)),
    ...aligned(removed.slice(from + longest), added.slice(to + longest)),
  ];
}
