/** Sums up what a change does to all that a deployment is made from, for when the result cannot be checked. */
import { structuredPatch } from "diff";
import { digestOf } from "../core/digest.ts";
import type { Json } from "../core/json.ts";
import type { Edit } from "../model/edit.ts";
import { withoutComments } from "../model/masking/source.ts";
import { MOST_EDITS } from "../source/edited-lines.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { RenderedDeployment } from "./deployer.ts";

export function editsTo({ reads = () => false, declared }: RenderedDeployment, pair: TreePair): Edit[] {
  const files = readAmong(
    [...pair.changed].filter((path) => !path.endsWith(".md")),
    reads,
  );
  return [
    ...files.flatMap((path) => editOf(path, contentOf(pair.base, path), contentOf(pair.head, path))),
    ...(declared ? editOf("", inLines(declared.base), inLines(declared.head)) : []),
  ];
}

/** By halves, since each question goes through all that was read, and a change may have thousands of files. */
function readAmong(paths: readonly string[], reads: (files: ReadonlySet<string>) => boolean): string[] {
  if (paths.length === 0 || !reads(new Set(paths))) return [];
  const half = paths.length >> 1;
  return half === 0 ? [...paths] : [paths.slice(0, half), paths.slice(half)].flatMap((some) => readAmong(some, reads));
}

function contentOf(tree: Tree, path: string): string {
  const bytes = unlessUnreadable(() => tree.bytes(path));
  // Unlike UTF-8, this keeps every byte of an archive apart.
  const text = withoutComments({ path, text: Buffer.from(bytes ?? []).toString("latin1") });
  // `terraform fmt` aligns the equals signs of an edited line's neighbours.
  const lines = text.split("\n").map((line) => line.trimEnd().replace(/^(\s*[\w"./-]+) +(?== )/, "$1 "));
  return lines.filter(Boolean).join("\n");
}

function inLines(inputs: Json | undefined): string {
  return JSON.stringify(inputs ?? null).replace(/,|\\n/g, "$&\n");
}

function editOf(input: string, base: string, head: string): Edit[] {
  if (base === head) return [];
  const patch = structuredPatch("", "", base, head, "", "", { context: 1, maxEditLength: MOST_EDITS });
  const passages = patch?.hunks.map(({ lines }) => lines) ?? [base, head];
  return [{ input, base: digestOf(base), head: digestOf(head), patch: digestOf(JSON.stringify(passages)) }];
}
