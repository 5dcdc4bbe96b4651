/** Nobody knows with which values a published chart is installed, so its defaults are only the first that are tried. */
import { posix } from "node:path";
import type { SourceRange } from "../../core/source-range.ts";
import { code, count } from "../../core/wording.ts";
import type { Side } from "../../model/deployment.ts";
import { hasErrors } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Target } from "../../tools/helm/reach/edited-branches.ts";
import { type Example, Trials, type Wanted } from "../../tools/helm/reach/try-values.ts";
import { gapForUnreached } from "../../tools/helm/reach/unreached-lines.ts";
import { loadWithValues } from "../../tools/helm/render-chart.ts";
import type { ChartRendering } from "../../tools/helm/render-release.ts";
import type { Release, Request } from "../../tools/release.ts";
import { isDeclaration } from "../mentions.ts";

const SIDES: readonly Side[] = ["base", "head"];
const MOST_STAND_INS = 3;
const MOST_PROBED = 8;
const LONGEST_LIST = 200;

export interface Renderings {
  readonly base: ChartRendering | undefined;
  readonly head: ChartRendering;
}

type Requests = Readonly<Record<Side, Request>>;

interface OtherValues {
  /** Paths in head. */
  readonly examples: readonly string[];
  /** The files of each, from the chart's directory. They are deployments of their own. */
  readonly environments: readonly (readonly string[])[];
}

/** The usual release of each side, then one for each further set of values. Undefined if only environments render. */
export async function withOtherValues(
  defaults: Renderings,
  requests: Requests,
  other: OtherValues,
): Promise<Record<Side, Release[]> | undefined> {
  const examples = other.examples.flatMap((path) => exampleAt(path, requests));
  const { usual, files } = await standInFor(defaults, requests, examples);
  if (!rendersAtAll(usual) && other.environments.length > 0) return undefined;
  const { base, head } = usual;
  const notes = files.map(
    (file) =>
      `The chart's defaults do not render, so it is checked with ${code(file)}. Name other \`values\` in the settings.`,
  );
  // A chart that declares the repository's deployments is not published: its environments are all that it is run with.
  const isInHouse = other.environments.length > 0 && head.objects.some(({ manifest }) => isDeclaration(manifest));
  if (base === head || hasErrors(head) || head.isBlank || isInHouse) {
    return { base: base ? [base] : [], head: [base === head ? head : { ...head, notes: [...notes, ...head.notes] }] };
  }

  const sound = { head, base: base && !hasErrors(base) && !base.isBlank ? base : undefined };
  const edited = (pick: "targets" | "unreached"): Wanted[] =>
    SIDES.flatMap((side) =>
      (sound[side]?.edits?.[pick] ?? [])
        .filter((target) => !isOnlyMoved(target, requests))
        .map((target) => ({ side, target })),
    );
  const trials = new Trials(sound, edited("unreached"), (side, extra) =>
    loadWithValues(requests[side], files, extra)(),
  );
  await trials.run(examples);
  for (const environment of other.environments.slice(0, MOST_PROBED)) {
    if (linesOf(trials.wanted).length === 0) break;
    await trials.probe((side) => loadWithValues(requests[side], environment)());
  }

  const [removed = [], added = []] = SIDES.map((side) => linesOf(trials.wanted.filter((each) => each.side === side)));
  const isWholeEdit = added.length + removed.length === linesOf(edited("targets")).length;
  const gaps = gapForUnreached({ added, removed }, { isWholeEdit, mayHurt: base !== undefined });
  const tried = trials.head.map(({ trial }) => trial?.phrase ?? "");
  const listed = tried.join("; ");
  const summary = listed.length > LONGEST_LIST ? `with ${count(tried.length, "more set")} of values` : listed;
  const first = {
    ...head,
    gaps: [...head.gaps, ...trials.gaps, ...gaps],
    notes: [
      ...notes,
      ...(head.objects.length === 0 ? ["With these values the chart makes no objects."] : []),
      ...(tried.length > 0 ? [`Also checked ${summary}.`] : []),
      ...trials.notes,
      ...head.notes,
    ],
  };
  return { base: base ? [base, ...trials.base] : [], head: [first, ...trials.head] };
}

/** Defaults that fail in base too were never what is installed, so one of the chart's examples stands in for them. */
async function standInFor(
  defaults: Renderings,
  requests: Requests,
  examples: readonly Example[],
): Promise<{ usual: Renderings; files: string[] }> {
  const { tree, directory } = requests.base;
  const offered = rendersAtAll(defaults)
    ? []
    : examples.filter(({ name }) => !defaults.base || tree.has(joinPath(directory, name)));
  for (const { name } of offered.slice(0, MOST_STAND_INS)) {
    const render = (side: Side): Promise<ChartRendering> => loadWithValues(requests[side], [name])();
    const [base, head] = await Promise.all([defaults.base && render("base"), render("head")]);
    if (rendersAtAll({ base, head })) return { usual: { base, head }, files: [name] };
  }
  return { usual: defaults, files: [] };
}

function exampleAt(path: string, { base, head }: Requests): Example[] {
  const name = posix.relative(head.directory, path);
  const [old, file] = [base, head].map(({ tree, directory }) =>
    unlessUnreadable(() => tree.source(joinPath(directory, name))),
  );
  return file ? [{ name, file, isEdited: old?.text !== file.text }] : [];
}

/** In a chart that moves, every file is new at its path. */
function isOnlyMoved({ file }: Target, requests: Requests): boolean {
  if (requests.base.directory === requests.head.directory) return false;
  const [old, next] = SIDES.map((side) =>
    unlessUnreadable(() => requests[side].tree.source(joinPath(requests[side].directory, file))),
  );
  return old?.text === next?.text;
}

function linesOf(wanted: readonly Wanted[]): SourceRange[] {
  return wanted.flatMap(({ target }) => target.lines);
}

function rendersAtAll({ base, head }: Renderings): boolean {
  return [base, head].some((release) => release && !hasErrors(release));
}
