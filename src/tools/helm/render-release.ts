import type { Json, Path } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { type SourceRange, startOfFile } from "../../core/source-range.ts";
import type { Gap } from "../../model/gap.ts";
import type { Problem } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import type { Outcome } from "../programs/run-program.ts";
import { blank, failure, type Release, type Request, withoutObjects } from "../release.ts";
import { releaseOf } from "./build-release.ts";
import { customApiVersions } from "./capabilities.ts";
import { type Chart, defaultsOf, readChart } from "./chart.ts";
import type { ChartRelease } from "./chart-release.ts";
import { fetchDependencies } from "./fetch-dependencies.ts";
import { isCertainFault, isRefusal, mayLack, refusal, schemaFaultsApartFrom } from "./helm-errors.ts";
import { OutputError } from "./helm-output.ts";
import { Sources } from "./locate-in-chart.ts";
import { addStandInNames, isSwitchedOff, keyOf, missingGap, standInValues } from "./missing-dependencies.ts";
import { editsIn, type Target } from "./reach/edited-branches.ts";
import { noteOnUnreached } from "./reach/unreached-lines.ts";
import { DEFAULT_RELEASE } from "./release-name.ts";
import { type Contents, type Installation, template } from "./run-helm.ts";
import { actionsIn, callsLookup, hasArchive } from "./template-actions.ts";
import { showValue, UnknownValues } from "./unknown-values.ts";
import { merged, readLayer, type Values } from "./values.ts";

/** The side of the repository that the release belongs to. Its `tree` is not the chart's if that was fetched. */
export type Side = Omit<Request, "directory">;

/** A release, with what is needed to choose other values for its chart. */
export interface ChartRendering extends Release {
  readonly chart?: Chart;
  /** The defaults and the layers, merged. */
  values?(): Json;
  /** The branches that the change edits on this side, and those of them that did not run. */
  readonly edits?: { readonly targets: readonly Target[]; readonly unreached: readonly Target[] };
  /** Its error may only mean that the values are not enough, or not allowed. */
  readonly isRefusal?: boolean;
  /** Its error is one that further values could not mend. */
  readonly isCertainFault?: boolean;
  /** Its error, also if a gap may explain it. */
  readonly problem?: Problem;
}

const actionsOf = memoized(({ files }: Chart): string[] =>
  [...files].flatMap(([path, content]) => actionsIn(path, content).split("\n")),
);

/**
 * Reads the chart's files at once, so that a caller can tell whether any has changed. Calling the result runs Helm.
 * A fault in the chart or its values is a problem of the release, and is not thrown.
 */
export function loadRelease(release: ChartRelease, side: Side): () => Promise<Release> {
  const render = loadRendering(release, side);
  return async () => {
    const rendering = await render();
    return { ...rendering, notes: [...noteOnUnreached(rendering.edits?.unreached ?? []), ...rendering.notes] };
  };
}

export function loadRendering(release: ChartRelease, side: Side): () => Promise<ChartRendering> {
  const { tree, directory, isFetched } = release.chart;
  const start = release.fallback ?? startOfFile({ path: joinPath(directory, "Chart.yaml"), text: "" });
  let chart: Chart;
  try {
    chart = readChart(tree, directory);
  } catch (error) {
    const unread = failure(error, start);
    // The fault may lie in a file that was not reached, so all of them count as read.
    tree.filesBelow(directory);
    return async () => (isFetched ? pointedAt(release.fallback, unread) : unread);
  }
  return async () => {
    let sources: Sources | undefined;
    try {
      const layers = release.layers.map(readLayer);
      sources = new Sources(release, chart, layers, side.change);
      return await render(release, side, chart, layers, sources);
    } catch (error) {
      return failure(error, sources?.line(error instanceof OutputError ? error.file : "Chart.yaml") ?? start);
    }
  };
}

async function render(
  release: ChartRelease,
  side: Side,
  chart: Chart,
  layers: readonly Values[],
  sources: Sources,
): Promise<ChartRendering> {
  if (release.replacesDefaults) chart.files.set("values.yaml", "");
  let values: Json | undefined;
  const effective = (): Json => {
    values ??= merged([defaultsOf(chart), ...layers.map((layer) => layer.values)]);
    return values;
  };
  const edits = side.change && !release.chart.isFetched ? editsIn(chart, release.chart, side.change) : undefined;
  const unfetched = await fetchDependencies(
    chart,
    side.trust,
    ({ parent, condition }) => parent !== "" || !isSwitchedOff(condition, effective()),
  );
  const missing = unfetched.map(({ dependency, gap }) => missingGap(dependency, gap, release, effective()));
  const absent = unfetched.map(({ dependency }) => dependency);
  const standIns = absent.length > 0 ? [standInValues(absent, chart, effective())] : [];
  const unknown = new UnknownValues(
    [...standIns.map((values) => readLayer({ type: "json", values, origin: () => undefined })), ...layers],
    () => defaultsOf(chart),
    () => actionsOf(chart),
  );
  if (absent.length > 0) addStandInNames(absent, chart, (text) => unknown.hide(text));
  const { installation, outcome } = await firstRun(
    installationOf(release, side, chart, unknown),
    unknown,
    edits?.marked,
  );
  // The gap for a dependency covers its values too.
  const doubts = (paths: readonly Path[]): Gap[] =>
    paths.filter(([key]) => !absent.some((each) => keyOf(each) === key)).map(doubt);
  const doubt = (path: Path): Gap => ({
    mayHideObjects: true,
    reason: `What the chart makes depends on ${showValue(path)}, which the repository does not hold.`,
    remedy: "Give the variable that it comes from under `variables` in the settings.",
    range: sources.value(path),
  });

  if (outcome.complaint === undefined) {
    const { undecided, ...rendered } = await releaseOf(outcome.output, installation, sources, unknown, {
      namespace: release.leavesNamespaces ? undefined : release.namespace,
      isCompared: side.change !== undefined,
      isNamed: release.releaseName !== undefined,
      isFetched: release.chart.isFetched === true,
      isUpgrade: release.isUpgrade === true,
    });
    return {
      ...rendered,
      gaps: [...rendered.gaps, ...missing, ...doubts([...unknown.steering, ...undecided])],
      chart,
      values: effective,
      edits: edits && { targets: edits.targets, unreached: edits.unreachedIn(outcome.output) },
    };
  }
  const { complaint } = outcome;
  const problem = refusal(complaint, sources, installation, layers);
  // Templates may need the values and named templates of a dependency that is missing, or the real value of a symbol.
  const excuses = [
    ...(mayLack(absent, complaint, chart) ? missing : []),
    ...(complaint.startsWith("values don't meet") ? [] : doubts(unknown.paths).slice(0, 1)),
  ];
  const isExcused = excuses.length > 0 && !isCertainFault(complaint);
  return {
    ...(isExcused ? blank(excuses, problem.message) : withoutObjects([problem])),
    problem,
    isRefusal: isRefusal(complaint),
    isCertainFault: isCertainFault(complaint) || (!isExcused && complaint.startsWith("YAML parse error")),
  };
}

function installationOf(release: ChartRelease, side: Side, chart: Chart, unknown: UnknownValues): Installation {
  return {
    files: chart.files,
    values: unknown.given,
    releaseName: unknown.hide(release.releaseName ?? DEFAULT_RELEASE),
    namespace: unknown.hide(release.namespace ?? "default"),
    skipsCrds: release.skipsCrds,
    skipsHooks: release.skipsHooks,
    skipsSchema: release.skipsSchema,
    isUpgrade: release.isUpgrade,
    kubeVersion: release.kubeVersion ?? side.settings.kubeVersion,
    apiVersions: [...(release.apiVersions ?? []), ...customApiVersions(side.tree, chart.files)],
  };
}

/** Runs Helm again only if it refuses for a reason that a real upgrade would not have. */
async function firstRun(
  installation: Installation,
  unknown: UnknownValues,
  marked: Contents | undefined,
): Promise<{ installation: Installation; outcome: Outcome }> {
  const outcome = await template({ ...installation, files: new Map([...installation.files, ...(marked ?? [])]) });
  if (outcome.complaint === undefined) return { installation, outcome };
  if (!installation.skipsSchema && schemaFaultsApartFrom(unknown.paths, outcome.complaint)?.length === 0)
    return firstRun({ ...installation, skipsSchema: true }, unknown, marked);
  // Such a chart may refuse an upgrade because `lookup` does not find the password that its install made.
  const mayLookUp = callsLookup(installation.files) || hasArchive(installation.files);
  if (installation.isUpgrade && mayLookUp && outcome.complaint.startsWith("execution error"))
    return firstRun({ ...installation, isUpgrade: false }, unknown, marked);
  // The marks move the columns that an error names.
  return marked && /templates\//.test(outcome.complaint)
    ? firstRun(installation, unknown, undefined)
    : { installation, outcome };
}

function pointedAt(range: SourceRange | undefined, release: Release): Release {
  return { ...release, problems: release.problems.map((problem) => ({ ...problem, range })) };
}
