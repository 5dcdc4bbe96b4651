import { overlap, type Path } from "../../core/json.ts";
import { type SourceRange, startOfFile } from "../../core/source-range.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import type { Problem } from "../../model/resource.ts";
import { sourceFilesOf } from "../programs/scratch-folder.ts";
import type { Chart, Dependency } from "./chart.ts";
import type { Sources } from "./locate-in-chart.ts";
import type { Installation } from "./run-helm.ts";
import { textOfContent } from "./template-actions.ts";
import { linesOf } from "./template-lines.ts";
import type { Values } from "./values.ts";

/** `app/templates/a.yaml:12`, where `app` is the chart's name. */
const PLACE = /(?<![\w.-])[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[^\s:)"]+)(?::(\d+))?/g;
const CERTAIN_FAULTS = [
  /^parse error/,
  /wrong number of args|can't give argument to non-function/,
  // The root is asked for where `.` is something else.
  /can't evaluate field (Values|Release|Chart|Capabilities|Template|Files) /,
  /<\.(?:Values|Release|Chart|Capabilities|Template|Files)\.(\w+)[^>]*>:\s+nil pointer evaluating interface \{\}\.\1\b/,
];

const VALUES_FILE = /\bvalues\/(\d+)\.yaml/;

/** Helm 4 writes `- at '/a/b': …`, and Helm 3 `- a.b: …`. */
const SCHEMA_FAULT = /^[ \t]*- (?:at '\/?([^']*)'|([^\s:]+)):/gm;

export function refusal(
  complaint: string,
  sources: Sources,
  { files, values, releaseName }: Installation,
  layers: readonly Values[],
): Problem {
  const refused = values[Number(VALUES_FILE.exec(complaint)?.[1])]?.text;
  const [layer] = layers.flatMap(({ layer }) => (layer.type === "file" && layer.file.text === refused ? [layer] : []));
  const said = complaint
    .replace(/\s*Use --debug flag to render out invalid YAML\s*$/, "")
    .replace(VALUES_FILE, (path) => layer?.file.path ?? path);
  const lacksValues = /^execution error|nil pointer|don't meet the specifications/.test(said);
  const yamlLine = Number(/\bline (\d+):/.exec(said)?.[1]) || undefined;
  const file = layer?.isFetched ? undefined : layer?.file;
  const inValues =
    file && (linesOf({ file, start: 0, end: file.text.length })[(yamlLine ?? 1) - 1] ?? startOfFile(file));
  const given = [...sourceFilesOf(files), ...values.map(({ text }) => ({ path: "values.yaml", text }))];
  const names = [releaseName, layer?.file.path ?? "", ...(said.match(PLACE) ?? [])];
  return {
    type: "error",
    message: `Helm says: ${quoteToolError(said, { files: given, names })}.`,
    remedy: lacksValues ? sources.remedyForValues : undefined,
    range: inValues ? { ...inValues, approximate: true } : placeIn(said, sources, yamlLine),
  };
}

/** Whether the chart refuses the values, or may only lack some. */
export function isRefusal(complaint: string): boolean {
  return !isCertainFault(complaint) && /^execution error|^values don't meet|nil pointer|untyped nil/.test(complaint);
}

export function isCertainFault(complaint: string): boolean {
  return CERTAIN_FAULTS.some((pattern) => pattern.test(complaint));
}

/** Whether the error may come of these dependencies being left out. */
export function mayLack(dependencies: readonly Dependency[], complaint: string, { files }: Chart): boolean {
  const texts = [...complaint.matchAll(PLACE)].map(([, path = ""]) => textOfContent(files.get(path) ?? ""));
  const words = ["Subcharts", ".global", ...dependencies.flatMap(({ name, alias }) => [name, alias])];
  return (
    texts.length === 0 ||
    /no template|template "[^"]*" not defined/.test(complaint) ||
    dependencies.some(({ importsValues }) => importsValues) ||
    texts.some((text) => words.some((word) => text.includes(word)))
  );
}

/** The values that the chart's schema refuses, less those at `excused`. Undefined if it refuses none. */
export function schemaFaultsApartFrom(excused: readonly Path[], complaint: string): Path[] | undefined {
  const faults = complaint.startsWith("values don't meet") ? [...complaint.matchAll(SCHEMA_FAULT)] : [];
  if (faults.length === 0) return undefined;
  const paths = faults.map(([, pointer, dotted]) => (pointer?.split("/") ?? dotted?.split(".") ?? []).filter(Boolean));
  // A subchart's faults are named from its own root.
  const unknown = excused.flatMap((path) => [path, path.slice(1)]).filter((path) => path.length > 0);
  const isExcused = (fault: Path): boolean =>
    fault.length > 0 && unknown.some((path) => overlap(path.map(String), fault));
  return paths.filter((path) => !isExcused(path));
}

/** The last place that Helm names is the innermost. A YAML error's line is one of the rendered text. */
function placeIn(said: string, sources: Sources, yamlLine: number | undefined): SourceRange {
  const places = [...said.matchAll(PLACE)];
  const [, path, line] = places.findLast(([, , number]) => number !== undefined) ?? places.at(-1) ?? [];
  if (path !== undefined && line !== undefined) return sources.line(path, Number(line));
  const [fault] = schemaFaultsApartFrom([], said) ?? [];
  const value = fault && fault.length > 0 ? sources.written(fault) : undefined;
  const file = path ?? (/\bvalues\b/.test(said) ? "values.yaml" : "Chart.yaml");
  return { ...(value ?? sources.line(file, yamlLine)), approximate: true };
}
