import type { Finding } from "./report.ts";

export type Patch = NonNullable<Finding["patch"]>;
export type Edit = Patch["edits"][number];

export interface Offer {
  readonly finding: Finding;
  readonly patch: Patch;
}

export interface DiffLine {
  readonly sign: "+" | "-" | "#";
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
  return new Map(offersOf(findings).map(({ finding, patch }) => [finding, patch.edits.flatMap(diffOf)]));
}

function diffOf({ file, line, removed, added }: Edit): DiffLine[] {
  return [
    { sign: "#", text: `${file}:${line}` },
    ...removed.map((text) => ({ sign: "-" as const, text })),
    ...added.map((text) => ({ sign: "+" as const, text })),
  ];
}
