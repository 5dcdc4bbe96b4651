import { count } from "../core/wording.ts";
import { plain, shorten } from "./plain.ts";
import type { ReachReport } from "./report.ts";

const MOST_EDGES = 12;
const LONGEST_NAME = 70;
const WAYS = [
  { way: "lost", arrow: "-. no longer selects .-x", color: "#cf222e" },
  { way: "gained", arrow: "== now selects ==>", color: "#1a7f37" },
] as const;

/** A Mermaid graph of selectors and the workloads that they lose and gain. Losses come first. */
export function reachGraph(reach: readonly ReachReport[], most: number): string[] {
  const all = WAYS.flatMap((style) =>
    reach.flatMap((entry) => entry[style.way].map((to) => ({ ...style, from: entry.selector, to }))),
  );
  const edges = all.slice(0, Math.min(most, MOST_EDGES));
  if (edges.length === 0) return [];
  const names = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const lines = [
    ...names.map((name, at) => `n${at}["${nodeText(name)}"]`),
    ...edges.map(({ from, arrow, to }) => `n${names.indexOf(from)} ${arrow} n${names.indexOf(to)}`),
    ...edges.map(({ color }, at) => `linkStyle ${at} stroke:${color}`),
  ];
  const rest = all.length - edges.length;
  return [
    ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n"),
    ...(rest > 0 ? [`_${count(rest, "more change")} of reach not shown._`] : []),
  ];
}

/** Mermaid reads HTML, Markdown, icons, formulas and directives in a label. None can be spelled in entity codes. */
function nodeText(name: string): string {
  return shorten(plain(name), LONGEST_NAME).replace(/[^A-Za-z0-9./-]/gu, (char) => `#${char.codePointAt(0)};`);
}
