import { type JsonObject, type Path, valueAt } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import { type SourceFile, type SourceRange, startOfFile, textOf } from "../../core/source-range.ts";
import { kindOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { isEdited } from "../../source/edited-lines.ts";
import type { TreePair } from "../../source/tree.ts";
import { locate } from "../../yaml/locate.ts";
import { documentsOf } from "../../yaml/parse.ts";
import type { Whereabouts } from "../manifests/manifest-object.ts";
import type { Chart } from "./chart.ts";
import type { ChartRelease } from "./chart-release.ts";
import type { Printed } from "./helm-output.ts";
import { ACTION } from "./template-actions.ts";
import { definitionsIn, linesOf, linesUnder, withoutActions } from "./template-lines.ts";
import { leavesOf, readLayer, type Values } from "./values.ts";

const MOST_ORIGINS = 300;
const MOST_VALUES = 2000;

interface EditedValue {
  readonly path: Path;
  readonly value: string;
  readonly range: SourceRange;
}

/** Guesses where in a chart a rendered field is written, by following `include`, `.Values` and `.Chart`. */
export class Sources {
  readonly #release: ChartRelease;
  readonly #chart: Chart;
  readonly #layers: readonly Values[];
  readonly #change: TreePair | undefined;
  #definitions: ReadonlyMap<string, SourceRange> | undefined;
  #edited: EditedValue[] | undefined;

  constructor(release: ChartRelease, chart: Chart, layers: readonly Values[], change: TreePair | undefined) {
    this.#release = release;
    this.#chart = chart;
    this.#layers = layers;
    this.#change = change;
  }

  get remedyForValues(): string {
    return this.#release.fallback
      ? "Give the chart the values that it needs."
      : "Correct the chart. If it needs values that its defaults lack, name a file with them under `values` in the settings.";
  }

  /** A line of one of the chart's files, or else the start of `Chart.yaml`. In a fetched chart, the likely edit. */
  line(path: string, line?: number): SourceRange {
    if (this.#release.chart.isFetched) return { ...this.#likelyEdit(), isStandIn: true };
    const file = this.#file(path) ?? this.#file("Chart.yaml") ?? { path, text: "" };
    const found =
      line !== undefined && this.#file(path) && linesOf({ file, start: 0, end: file.text.length })[line - 1];
    return found || { ...startOfFile(file), approximate: true };
  }

  /** Where the last layer that has this value sets it. */
  written(path: Path): SourceRange | undefined {
    return this.#layers.findLast(({ values }) => valueAt(values, path) !== undefined)?.placesOf(path)[0];
  }

  value(path: Path): SourceRange {
    return this.written(path) ?? this.#release.fallback ?? this.line("values.yaml");
  }

  whereabouts({ manifest, file: path }: Printed): Whereabouts {
    let document: SourceRange | undefined;
    const find = (at: Path): ReturnType<typeof locate> | undefined => {
      const file = this.#file(path);
      const documents = document || !file ? [] : documentsOf(file);
      const isKind = (each: SourceRange): boolean => /^kind: *["']?(\w+)/m.exec(textOf(each))?.[1] === kindOf(manifest);
      document ??= documents.find(isKind) ?? documents.find((each) => /^[^#-]/m.test(textOf(each)));
      return document && locate({ ...document, approximate: true }, at, withoutActions);
    };
    return {
      location: () => (this.#release.chart.isFetched ? undefined : find([])?.range) ?? this.line(path),
      origin: (at) => {
        const found = find(at);
        const lines = found ? linesUnder(found.range, found.depth === 0) : [];
        const rest = at.slice(found?.depth);
        const traced = this.#follow(relevant(lines, rest), rest, path);
        const ranges = [
          ...traced,
          ...(traced.some((range) => this.#isEdited(range)) ? [] : this.#untraced(manifest, at)),
        ];
        const from = ranges.map((range): Origin => ({ range: { ...range, approximate: true }, from: [] }));
        if (!this.#release.chart.isFetched) return found || from.length > 0 ? { range: lines[0], from } : undefined;
        return { range: ranges.length > 0 ? undefined : this.#release.fallback, from };
      },
    };
  }

  /** Undefined for a file in an archive. */
  #file(path: string): SourceFile | undefined {
    const place = this.#chart.places.get(path);
    return place === undefined ? undefined : this.#release.chart.tree.source(place);
  }

  #likelyEdit(): SourceRange {
    const { fallback = startOfFile({ path: ".", text: "" }) } = this.#release;
    return this.#isEdited(fallback) ? fallback : (this.#editedValues()[0]?.range ?? fallback);
  }

  /** For a field that could not be followed to an edit: the edited values that look like it, or else any edit. */
  #untraced(manifest: JsonObject, at: Path): SourceRange[] {
    const { fallback, chart } = this.#release;
    const shown = asText(valueAt(manifest, at));
    const alike = this.#editedValues().filter(
      ({ path, value }) => path.at(-1) === at.at(-1) || (value.length > 2 && shown.includes(value)),
    );
    if (alike.length > 0) return alike.map(({ range }) => range);
    if (fallback && this.#isEdited(fallback)) return [fallback];
    const isChartEdited =
      !chart.isFetched && [...this.#chart.places.values()].some((place) => this.#change?.changed.has(place));
    return isChartEdited ? [] : this.#editedValues().map(({ range }) => range);
  }

  #editedValues(): EditedValue[] {
    const isUnchanged = ({ layer }: Values): boolean =>
      layer.type === "file" && !this.#change?.changed.has(layer.file.path);
    this.#edited ??= this.#layers
      .filter((layer) => this.#change && !isUnchanged(layer))
      .flatMap(({ values, placesOf }) =>
        leavesOf(values)
          .slice(0, MOST_VALUES)
          .flatMap((path) =>
            placesOf(path)
              .filter((range) => this.#isEdited(range))
              .map((range) => ({ path, range, value: asText(valueAt(values, path)) })),
          ),
      );
    return this.#edited;
  }

  #follow(first: readonly SourceRange[], rest: Path, path: string): SourceRange[] {
    const lines = [...first];
    const ends: SourceRange[] = [];
    const seen = new Set<string>();
    for (const line of lines) {
      if (lines.length + ends.length > MOST_ORIGINS) break;
      const actions = (textOf(line).match(ACTION) ?? []).join(" ");
      for (const [, name = ""] of actions.matchAll(/\b(?:include|template)\s+"([^"]+)"/g)) {
        const body = seen.has(name) ? undefined : this.#definition(name);
        seen.add(name);
        if (body) lines.push(...relevant(linesOf(body), rest));
      }
      ends.push(...this.#inputs(actions, rest, /^(charts\/[^/]+\/)*/.exec(path)?.[0] ?? ""));
    }
    const own = this.#release.chart.isFetched ? [] : lines;
    // A version is bumped with most edits, so an edited template says more than an edited input.
    const isExplained = own.some((line) => this.#isEdited(line));
    const telling = ends.filter(
      (range) => textOf(range).startsWith(String(rest.at(-1))) || (!isExplained && this.#isEdited(range)),
    );
    return [...own, ...telling];
  }

  #isEdited(range: SourceRange): boolean {
    return this.#change !== undefined && isEdited(range, this.#change);
  }

  #inputs(actions: string, rest: Path, chart: string): SourceRange[] {
    const parents = chart.split("/").filter((_, index) => index % 2 === 1);
    const inChart = (path: string, steps: Path, more: Path): SourceRange[] => {
      const file = this.#release.chart.isFetched ? undefined : this.#file(path);
      return file ? written(readLayer({ type: "file", file }), steps, more) : [];
    };
    return [...actions.matchAll(/\.(Values|Chart)((?:\.\w+)+)/g)].flatMap(([, root, dotted = ""]) => {
      const steps = dotted.slice(1).split(".");
      if (root === "Chart")
        return inChart(`${chart}Chart.yaml`, [dotted.slice(1).replace(/^./, (c) => c.toLowerCase())], []);
      return [
        ...inChart(`${chart}values.yaml`, steps, rest),
        ...(chart === "" ? [] : inChart("values.yaml", [...parents, ...steps], rest)),
        ...this.#layers.flatMap((layer) => written(layer, [...parents, ...steps], rest)),
      ];
    });
  }

  #definition(name: string): SourceRange | undefined {
    this.#definitions ??= new Map(
      [...this.#chart.places.keys()]
        .filter((path) => /(^|\/)templates\//.test(path))
        .flatMap((path) => definitionsIn(this.#file(path) ?? { path, text: "" })),
    );
    return this.#definitions.get(name);
  }
}

/** The lines that set the wanted key, if any do. Otherwise, those with an action, which may bring it in. */
function relevant(lines: readonly SourceRange[], rest: Path): SourceRange[] {
  const key = rest.findLast((step) => typeof step === "string");
  const keyOf = (line: SourceRange): string | undefined => /^[\s"'-]*([\w./-]+)["']?:(\s|$)/.exec(textOf(line))?.[1];
  const setting = lines.filter((line) => key !== undefined && keyOf(line) === key);
  if (key === undefined) return [...lines];
  return setting.length > 0
    ? setting
    : lines.filter((line) => textOf(line).includes("{{") && keyOf(line) === undefined);
}

/** Where a layer sets the value at `steps`, or the part of it that the rest of the field's path names. */
function written({ values, placesOf }: Values, steps: Path, rest: Path): SourceRange[] {
  const below = [rest, rest.slice(-1)].flatMap((more) => more.map((_, index) => more.slice(0, index + 1)));
  const paths = [...below.sort((a, b) => b.length - a.length), []].map((more) => [...steps, ...more]);
  const deepest = paths.find((path) => valueAt(values, path) !== undefined);
  return deepest ? placesOf(deepest) : [];
}
