/** Finds the branches of a chart's templates that a change edits, and makes a run of Helm tell which of them ran. */

import { isDeepStrictEqual } from "node:util";
import { overlap, valueAt } from "../../../core/json.ts";
import { memoized, remembered } from "../../../core/memo.ts";
import { type SourceFile, type SourceRange, textOf } from "../../../core/source-range.ts";
import { editedLines } from "../../../source/edited-lines.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { type Chart, isChartPart } from "../chart.ts";
import type { ChartRelease } from "../chart-release.ts";
import type { Contents } from "../run-helm.ts";
import { ACTION, isComment, textOfContent } from "../template-actions.ts";
import { linesOf } from "../template-lines.ts";
import { leavesOf, valuesIn } from "../values.ts";
import { type Action, type Branch, branchesOf } from "./go-template.ts";
import { type Outline, outlineOf, type Route } from "./guards.ts";

/** A branch that must run for the change to be seen. */
export interface Target {
  /** The same in every run of one side. */
  readonly id: string;
  /** Its path in the chart. */
  readonly file: string;
  readonly routes: readonly Route[];
  /** Its edited lines. None if it only reads an edited value or file, or calls an edited template. */
  readonly lines: readonly SourceRange[];
}

export interface Edits {
  readonly targets: readonly Target[];
  /** Files to lay over the chart's, with an action in each target that notes that it ran. */
  readonly marked: Contents;
  unreachedIn(output: string): Target[];
}

/** Files that make something which an edited label or name can destroy or block. */
const HOLDS_STATE = /\b(volumeClaimTemplates|PersistentVolumeClaim|StatefulSet|Deployment|DaemonSet)\b/;
const SEES_ROOT = /\.(Values|Release|Chart|Capabilities)\b/;

/** Helm renders templates in reverse order of their names, so this one comes last. */
const REPORT_FILE = "templates/!reached.yaml";
const REPORT_LINE = /^# reached: (.*)$/m;

/** `.Release` is the one map that all templates share. A named template finds it in its argument, or one level down. */
const REPORT = `{{- define "template-guard.mark" }}{{ $id := last . }}{{ $places := initial . }}
{{- if or (kindIs "map" (first .)) (kindIs "slice" (first .)) }}{{ range first . }}{{ $places = append $places . }}{{ end }}{{ end }}
{{- range $places }}{{ if typeIs "map[string]interface {}" . | or (typeIs "chartutil.Values" .) (typeIs "common.Values" .) }}
{{- if kindIs "map" .Release }}{{ $_ := set .Release (print "reached-" $id) true }}{{ end }}{{ end }}{{ end }}
{{- end }}
# reached: {{ keys .Release | sortAlpha | join " " }}
`;

const known = memoized((_: TreePair) => memoized((_: Tree) => new Map<string, { edits: Edits | undefined }>()));

/** Undefined if the change edits nothing that a template holds or reads. `tree` is one side of `change`. */
export function editsIn(chart: Chart, { tree, directory }: ChartRelease["chart"], change: TreePair): Edits | undefined {
  return remembered(known(change)(tree), directory, () => ({ edits: findEdits(chart, tree, change) })).edits;
}

function findEdits(chart: Chart, tree: Tree, change: TreePair): Edits | undefined {
  const changed = [...chart.places].flatMap(([path, place]) => {
    const isRead = change.changed.has(place) && /(^|\/)templates\/|^values\.yaml$/.test(path);
    const file = isRead ? unlessUnreadable(() => tree.source(place)) : undefined;
    return file ? [[path, file] as const] : [];
  });
  const isFileEdited = [...chart.places].some(([path, place]) => change.changed.has(place) && !isChartPart(path));
  if (changed.length === 0 && !isFileEdited) return undefined;
  const outline = outlineOf(chart);
  const textIn = (path: string): string => textOfContent(chart.files.get(path) ?? "").replace(/^\uFEFF/, "");
  const found = new Map<Branch, { file: string; lines: SourceRange[] }>();
  const add = ({ branch, file }: Pick<Route, "branch" | "file">, lines: readonly SourceRange[] = []): void => {
    found.set(branch, { file, lines: [...(found.get(branch)?.lines ?? []), ...lines] });
  };

  for (const [path, file] of changed) {
    const template = outline.templates.get(path);
    if (!template) {
      for (const route of readersOfEditedValues(file, outline, change)) add(route);
      continue;
    }
    const branches = branchesOf(template);
    for (const line of editedCode(file, change)) {
      // A condition is on the first line of its branch, and is only tested if the branch runs.
      const branch = branches.findLast(({ opening, end }) => opening.start < line.end && line.start < end) ?? template;
      add({ branch, file: path }, /NOTES\.txt$|\/tests\//.test(path) ? [] : [line]);
    }
  }
  const fileReaders = (): Route[] =>
    [...outline.templates].flatMap(([file, template]) => {
      const readsFiles = (item: Action | Branch[]): boolean =>
        !Array.isArray(item) && textIn(file).slice(item.start, item.end).includes(".Files");
      const readers = branchesOf(template).filter(({ opening, items }) => [opening, ...items].some(readsFiles));
      return readers.flatMap((branch) => outline.routesTo(branch));
    });
  for (const route of isFileEdited ? fileReaders() : []) add(route);
  for (const branch of [...found.keys()]) {
    for (const route of outline.routesTo(branch).map(outermostCall))
      if (route && HOLDS_STATE.test(textIn(route.file))) add(route);
  }

  // A named template that is not given the root cannot tell that it ran, so its callers do.
  const witnessesOf = (branch: Branch, file: string): Pick<Route, "branch" | "file">[] => {
    const blind = branchesOf(outline.templates.get(file) as Branch).find(
      ({ keyword, opening, end }) =>
        keyword === "define" &&
        opening.start <= branch.opening.start &&
        branch.end <= end &&
        !SEES_ROOT.test(textIn(file).slice(opening.start, end)),
    );
    return blind ? outline.routesTo(branch).flatMap((route) => outermostCall(route) ?? []) : [{ branch, file }];
  };
  const marks = new Map<Branch, { file: string; number: number }>();
  const targets = [...found].flatMap(([branch, { file, lines }]) => {
    const own = outline.routesTo(branch);
    // Only the definitions in a `_` file run.
    if (branch.keyword === "file" && own.length === 0) return [];
    // A named template that no template calls may be called by a file that is given to `tpl`.
    const routes = own.length > 0 ? own : fileReaders();
    const numbers = witnessesOf(branch, file).map((witness) => {
      const mark = marks.get(witness.branch) ?? { file: witness.file, number: marks.size };
      marks.set(witness.branch, mark);
      return mark.number;
    });
    return [{ id: `${file}:${branch.opening.end}`, file, routes, lines, numbers }];
  });
  if (targets.length === 0) return undefined;

  const marked = new Map([[REPORT_FILE, REPORT]]);
  for (const [{ opening }, { file, number }] of [...marks].sort(([a], [b]) => b.opening.end - a.opening.end)) {
    const text = marked.get(file) ?? textIn(file);
    // It trims what the action before it trimmed, so that the output stays the same.
    const trim = /\s-\}\}$/.test(text.slice(0, opening.end)) ? "-" : "";
    const mark = `{{ include "template-guard.mark" (list $ ${number}) ${trim}}}`;
    marked.set(file, text.slice(0, opening.end) + mark + text.slice(opening.end));
  }
  return {
    targets,
    marked,
    unreachedIn(output) {
      const reached = new Set(REPORT_LINE.exec(output)?.[1]?.split(" "));
      return targets.filter(({ numbers }) => !numbers.some((number) => reached.has(`reached-${number}`)));
    },
  };
}

/** The edited lines that can make a difference: no comments, and no bare `end`. */
function editedCode(file: SourceFile, change: TreePair): SourceRange[] {
  const edited = editedLines(file, change);
  const text = file.text.replace(ACTION, (action) => (isComment(action) ? action.replace(/[^\r\n]/g, " ") : action));
  return linesOf({ file: { ...file, text }, start: 0, end: text.length })
    .filter((line, index) => edited.has(index + 1) && !/^(#((?!\{\{).)*|\{\{-? *end *-?\}\}|)$/.test(textOf(line)))
    .map((line) => ({ ...line, file }));
}

function readersOfEditedValues(file: SourceFile, { uses }: Outline, { base, head }: TreePair): Route[] {
  const [old, next] = [base, head].map((tree) => valuesIn(unlessUnreadable(() => tree.source(file.path))));
  const edited = leavesOf(valuesIn(file)).filter((path) => !isDeepStrictEqual(valueAt(old, path), valueAt(next, path)));
  const reads = uses.filter(
    ({ path, as }) => as !== "condition" && path.length > 0 && edited.some((each) => overlap(each, path)),
  );
  return reads.map(({ route }) => route);
}

/** For a route into a named template, the branch of the file that starts the calls. */
function outermostCall(route: Route): Route | undefined {
  let caller: Route | undefined;
  for (let each: Route | undefined = route; each; each = each.above)
    if (each.branch.keyword === "define") caller = each.above;
  return caller;
}
