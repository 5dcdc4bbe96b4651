import { type SourceRange, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { hasErrors, type Problem } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import { quoted } from "../programs/run-program.ts";
import { blank, failure, type Loaded, type Release, type Request, withoutObjects } from "../release.ts";
import { releaseOf } from "./build-release.ts";
import { type Chart, readChart } from "./chart.ts";
import { fetchDependencies } from "./fetch-dependencies.ts";
import { OutputError, printedIn } from "./helm-output.ts";
import { Sources } from "./locate-in-chart.ts";
import { DEFAULT_RELEASE } from "./release-name.ts";
import { template } from "./run-helm.ts";
import { linesOf } from "./template-lines.ts";
import { isSwitchedOff, type ValueSet, valueSetsOf } from "./value-sets.ts";

/** `app/templates/a.yaml:12`, where `app` is the chart's name. */
const PLACE = /[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[^\s:)"]+)(?::(\d+))?/g;

export function loadChart(request: Request): Loaded {
  const { tree, directory, trust } = request;
  const start = startOfFile({ path: joinPath(directory, "Chart.yaml"), text: "" });
  try {
    const [chart, sets] = [readChart(tree, directory), valueSetsOf(request)];
    const defaults = [tree.source(joinPath(directory, "values.yaml")) ?? []].flat();
    return async () => {
      try {
        const gaps = await fetchDependencies(chart, trust, ({ parent, condition }) =>
          sets.some(({ files }) => parent !== "" || !isSwitchedOff(condition, [...defaults, ...files])),
        );
        const wanted = request.change ? sets : sets.slice(0, 1);
        return await Promise.all(wanted.map((set) => renderSet(request, chart, set, gaps)));
      } catch (error) {
        return [failure(error, start)];
      }
    };
  } catch (error) {
    const failed = failure(error, start);
    // The fault may lie in a file that was not reached, so all of them count as read.
    tree.filesBelow(directory);
    return async () => [failed];
  }
}

async function renderSet(request: Request, chart: Chart, set: ValueSet, gaps: readonly Problem[]): Promise<Release> {
  const { releaseName = DEFAULT_RELEASE, namespace } = request.settings;
  const sources = new Sources(request, chart, set.files);
  const values = set.files.map(({ text }) => text);
  const installation = { files: chart.files, values, releaseName, namespace: namespace ?? "default" };
  const attempt = async (): Promise<Release> => {
    const outcome = await template(installation);
    if (outcome.complaint === undefined) {
      const isCompared = request.change !== undefined;
      const isNamed = request.settings.releaseName !== undefined;
      return releaseOf(printedIn(outcome.output), installation, sources, { namespace, isCompared, isNamed });
    }
    const problem = refusal(outcome.complaint, sources, set);
    // Templates may need the values and named templates of a dependency that is missing.
    const isExcused = gaps.length > 0 && !outcome.complaint.startsWith("parse error");
    return isExcused ? blank([], problem.message) : withoutObjects([problem]);
  };
  const release = await attempt().catch((error: unknown) =>
    failure(error, sources.line(error instanceof OutputError ? error.file : "Chart.yaml")),
  );
  const hint = `No setting names ${code(set.name ?? "")}, so it is checked on top of the chart's defaults alone.`;
  const notes = set.isGuess && !hasErrors(release) ? [hint, ...release.notes] : release.notes;
  return { ...release, notes, name: set.name, isGuess: set.isGuess, problems: [...release.problems, ...gaps] };
}

function refusal(complaint: string, sources: Sources, { files }: ValueSet): Problem {
  const said = complaint
    .replace(/\s*Use --debug flag to render out invalid YAML\s*$/, "")
    .replace(/\bvalues\/(\d+)\.yaml/g, (path, index) => files[Number(index)]?.path ?? path);
  const lacksValues = /^execution error|nil pointer|don't meet the specifications/.test(said);
  return {
    type: "error",
    message: `Helm says: ${quoted(said)}.`,
    remedy: lacksValues
      ? "Correct the chart. If it needs values that its defaults lack, name a file with them under `values` in the settings."
      : undefined,
    range: placeIn(said, sources, files),
  };
}

/** The last place that Helm names is the innermost. A YAML error's line is one of the rendered text. */
function placeIn(said: string, sources: Sources, files: ValueSet["files"]): SourceRange {
  const [, path, line] = [...said.matchAll(PLACE)].at(-1) ?? [];
  if (path !== undefined && line !== undefined) return sources.line(path, Number(line));
  const yamlLine = Number(/\bline (\d+):/.exec(said)?.[1]) || undefined;
  const values = files.find((file) => said.includes(file.path));
  if (values)
    return {
      ...(linesOf({ file: values, start: 0, end: values.text.length })[(yamlLine ?? 1) - 1] ?? startOfFile(values)),
      approximate: true,
    };
  const file = path ?? (/\bvalues\b/.test(said) ? "values.yaml" : "Chart.yaml");
  return { ...sources.line(file, yamlLine), approximate: true };
}
