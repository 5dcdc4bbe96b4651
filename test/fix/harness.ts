import { loadSettings } from "../../src/config/load.ts";
import type { LineEdit } from "../../src/core/text-lines.ts";
import { CODER_LABELS } from "../../src/deployers/coder/labels.ts";
import { check } from "../../src/flows/check.ts";
import { fix } from "../../src/flows/fix.ts";
import type { Finding } from "../../src/report/report.ts";
import { type Files, pairOf } from "../support/repository.ts";

export type Texts = Record<string, string>;

export async function findingsOf(base: Files, head: Files, options = {}): Promise<Finding[]> {
  const pair = pairOf(base, head);
  const report = await check(pair, { settings: await loadSettings(pair.base), ...options });
  return report.templates.flatMap(({ findings }) => findings).filter(({ status }) => status !== "existing");
}

/** Head as the `fix` command would leave it. */
export async function fixed(base: Texts, head: Texts = base): Promise<Texts> {
  const pair = pairOf(base, head);
  const { texts } = await fix(pair, { settings: await loadSettings(pair.base) });
  return { ...head, ...Object.fromEntries(texts) };
}

/** Head with every patch of the report, applied as a reader would, with none of the product's code. */
export function patched(head: Texts, findings: readonly Finding[]): Texts {
  const patches = new Set(findings.flatMap(({ patch }) => (patch ? JSON.stringify(patch.edits) : [])));
  const edits: LineEdit[] = [...patches].flatMap((each) => JSON.parse(each));
  const result = { ...head };
  for (const { file, line, removed, added } of edits.sort((a, b) => b.line - a.line)) {
    const [, mark = "", text = ""] = /^(\uFEFF?)(.*)$/s.exec(result[file] ?? "") ?? [];
    const ending = text.includes("\r\n") ? "\r\n" : "\n";
    const lines = text.split(ending);
    const gone = lines.splice(line - 1, removed.length, ...added);
    if (gone.join("\n") !== removed.join("\n")) throw new Error(`${file}:${line} lacks the lines to remove`);
    result[file] = mark + lines.join(ending);
  }
  return result;
}

export function mapTexts(files: Texts, change: (text: string) => string): Texts {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

/** Replaces each first text by the second, everywhere. */
export function edit(text: string, ...pairs: [string, string][]): string {
  return pairs.reduce((result, [from, to]) => {
    if (!result.includes(from)) throw new Error(`There is no ${from} to replace`);
    return result.split(from).join(to);
  }, text);
}

/** A repository whose other template has Coder's labels, so that a new one is asked for them. */
export const LABELLED_ELSEWHERE: Texts = { "other/main.tf": `locals { keys = ${JSON.stringify(CODER_LABELS)} }\n` };
