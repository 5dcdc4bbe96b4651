import { type SourceFile, type SourceRange, textOf } from "../../core/source-range.ts";
import { ACTION } from "./template-actions.ts";

/** A template as YAML of the same length: an action is a word inside a line, and blank on a line of its own. */
export function withoutActions(text: string): string {
  return text
    .replace(ACTION, (action) => action.replace(/[^\r\n]/g, "\0"))
    .replace(/^[ \t\0]+(?=\r?$)/gm, (line) => " ".repeat(line.length))
    .replace(/(?<=: *)\0[ \0]*(?=\r?$)/gm, (value) => " ".repeat(value.length))
    .replaceAll("\0", "x");
}

/** Without their indentation and line ends. */
export function linesOf(range: SourceRange): SourceRange[] {
  let next = range.start;
  return textOf(range)
    .split("\n")
    .map((line) => {
      const start = next + line.length - line.trimStart().length;
      next += line.length + 1;
      return { ...range, start, end: start + line.trim().length };
    });
}

/** The line on which a field starts, and the lines that belong to it, including actions at any indentation. */
export function linesUnder(field: SourceRange, isDocument: boolean): SourceRange[] {
  const { text } = field.file;
  const columnOf = ({ start }: SourceRange): number => start - text.lastIndexOf("\n", start - 1);
  const [first, ...rest] = linesOf({ ...field, end: text.length }).filter(({ start, end }) => end > start);
  const isOutside = (line: SourceRange): boolean => {
    if (isDocument) return textOf(line).startsWith("---");
    const isItem = /^- /.test(textOf(line)) && columnOf(line) === columnOf(field);
    return columnOf(line) <= columnOf(field) && !isItem && !/^(\{\{|#)/.test(textOf(line));
  };
  const end = rest.findIndex(isOutside);
  return first ? [first, ...(end < 0 ? rest : rest.slice(0, end))] : [field];
}

/** The named templates in a file. Each is taken to end where the next begins. */
export function definitionsIn(file: SourceFile): [string, SourceRange][] {
  const starts = [...file.text.matchAll(/\{\{-?\s*define\s+"([^"]+)"\s*-?\}\}/g)];
  return starts.map((match, index) => [
    match[1] ?? "",
    { file, start: match.index + match[0].length, end: starts[index + 1]?.index ?? file.text.length },
  ]);
}
