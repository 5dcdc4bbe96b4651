import type { Json, Path } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { type SourceRange, startOfFile } from "../../core/source-range.ts";
import type { Gap } from "../../model/gap.ts";
import { joinPath } from "../../source/paths.ts";
import type { Outcome } from "../programs/run-program.ts";
import { blank, failure, type Release, type Request, withoutObjects } from "../release.ts";
import { releaseOf } from "./build-release.ts";
import { customApiVersions } from "./capabilities.ts";
import { type Chart, defaultsOf, readChart } from "./chart.ts";
import type { ChartRelease } from "./chart-release.ts";
import { fetchDependencies } from "./fetch-dependencies.ts";
import { refusal, schemaFaultsApartFrom } from "./helm-errors.ts";
import { OutputError } from "./helm-output.ts";
import { Sources } from "./locate-in-chart.ts";
import { DEFAULT_RELEASE } from "./release-name.ts";
import { type Installation, template } from "./run-helm.ts";
import { actionsIn, callsLookup, hasArchive } from "./template-actions.ts";
import { showValue, UnknownValues } from "./unknown-values.ts";
import { isSwitchedOff } from "./value-sets.ts";
import { merged, readLayer, type Values } from "./values.ts";

/** The side of the repository that the release belongs to. Its `tree` is not the chart's if that was fetched. */
export type Side = Omit<Request, "directory">;

const actionsOf = memoized(({ files }: Chart): string[] =>
  [...files].flatMap(([path, content]) => actionsIn(path, content).split("\n")),
);

/**
 * Reads the chart's files at once, so that a caller can tell whether any has changed. Calling the result runs Helm.
 * A fault in the chart or its values is a problem of the release, and is not thrown.
 */
export function loadRelease(release: ChartRelease, side: Side): () => Promise<Release> {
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
): Promise<Release> {
  if (release.replacesDefaults) chart.files.set("values.yaml", "");
  const effective = (): Json => merged([defaultsOf(chart), ...layers.map(({ values }) => values)]);
  const unfetched = await fetchDependencies(
    chart,
    side.trust,
    ({ parent, condition }) => parent !== "" || !isSwitchedOff(condition, effective()),
  );
  const missing = unfetched.map((each) => (release.chart.isFetched ? { ...each, range: release.fallback } : each));
  const unknown = new UnknownValues(
    layers,
    () => defaultsOf(chart),
    () => actionsOf(chart),
  );
  const { installation, outcome } = await firstRun(installationOf(release, side, chart, unknown), unknown);
  const doubt = (path: Path): Gap => ({
    mayHideObjects: true,
    reason: `What the chart makes depends on ${showValue(path)}, which the repository does not hold.`,
    remedy: "Give the variable that it comes from under `variables` in the settings.",
    range: sources.value(path),
  });

  if (outcome.complaint === undefined) {
    const { undecided, ...rendered } = await releaseOf(outcome.output, installation, sources, unknown, {
      namespace: release.namespace,
      isCompared: side.change !== undefined,
      isNamed: release.releaseName !== undefined,
      isFetched: release.chart.isFetched === true,
    });
    return { ...rendered, gaps: [...missing, ...[...unknown.steering, ...undecided].map(doubt)] };
  }
  const problem = refusal(outcome.complaint, sources, installation, layers);
  const isCertain = /^parse error|^values don't meet/.test(outcome.complaint) && missing.length === 0;
  // Templates may need the named templates of a dependency that is missing, or the real value of a symbol.
  const excuses = [...missing, ...(isCertain ? [] : unknown.paths.slice(0, 1).map(doubt))];
  const isExcused = excuses.length > 0 && !outcome.complaint.startsWith("parse error");
  return isExcused ? blank(excuses, problem.message) : withoutObjects([problem]);
}

function installationOf(release: ChartRelease, side: Side, chart: Chart, unknown: UnknownValues): Installation {
  return {
    files: chart.files,
    values: unknown.given,
    releaseName: unknown.hide(release.releaseName ?? DEFAULT_RELEASE),
    namespace: unknown.hide(release.namespace ?? "default"),
    skipsCrds: release.skipsCrds,
    skipsHooks: release.skipsHooks,
    isUpgrade: release.isUpgrade,
    kubeVersion: release.kubeVersion ?? side.settings.kubeVersion,
    apiVersions: [...(release.apiVersions ?? []), ...customApiVersions(side.tree, chart.files)],
  };
}

/** Runs Helm again only if it refuses for a reason that a real upgrade would not have. */
async function firstRun(
  installation: Installation,
  unknown: UnknownValues,
): Promise<{ installation: Installation; outcome: Outcome }> {
  const outcome = await template(installation);
  if (outcome.complaint === undefined) return { installation, outcome };
  if (!installation.skipsSchema && schemaFaultsApartFrom(unknown.paths, outcome.complaint)?.length === 0)
    return firstRun({ ...installation, skipsSchema: true }, unknown);
  // Such a chart may refuse an upgrade because `lookup` does not find the password that its install made.
  const mayLookUp = callsLookup(installation.files) || hasArchive(installation.files);
  if (installation.isUpgrade && mayLookUp && outcome.complaint.startsWith("execution error"))
    return firstRun({ ...installation, isUpgrade: false }, unknown);
  return { installation, outcome };
}

function pointedAt(range: SourceRange | undefined, release: Release): Release {
  return { ...release, problems: release.problems.map((problem) => ({ ...problem, range })) };
}
