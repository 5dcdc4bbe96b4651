import type { Path } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import { type SourceFile, type SourceRange, startOfFile, textOf } from "../../core/source-range.ts";
import { kindOf } from "../../kube/manifest.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { locate, locateIn } from "../../yaml/locate.ts";
import { documentsOf } from "../../yaml/parse.ts";
import type { Whereabouts } from "../manifests/manifest-object.ts";
import type { Request } from "../release.ts";
import type { Chart } from "./chart.ts";
import type { Printed } from "./helm-output.ts";
import { ACTION } from "./template-actions.ts";
import { definitionsIn, linesOf, linesUnder, withoutActions } from "./template-lines.ts";

const MOST_ORIGINS = 300;

/** Guesses where in a chart a rendered field is written, by following `include`, `.Values` and `.Chart`. */
export class Sources {
  readonly #request: Request;
  readonly #chart: Chart;
  readonly #values: readonly SourceFile[];
  #definitions: ReadonlyMap<string, SourceRange> | undefined;

  constructor(request: Request, chart: Chart, values: readonly SourceFile[]) {
    this.#request = request;
    this.#chart = chart;
    this.#values = values;
  }

  /** Undefined for a file in an archive. */
  file(path: string): SourceFile | undefined {
    const place = this.#chart.places.get(path);
    return place === undefined ? undefined : this.#request.tree.source(place);
  }

  /** A line of one of the chart's files, or else the start of `Chart.yaml`. */
  line(path: string, line?: number): SourceRange {
    const file = this.file(path) ?? this.file("Chart.yaml") ?? { path, text: "" };
    const found = line !== undefined && this.file(path) && linesOf({ file, start: 0, end: file.text.length })[line - 1];
    return found || { ...startOfFile(file), approximate: true };
  }

  whereabouts({ manifest, file: path }: Printed): Whereabouts {
    let document: SourceRange | undefined;
    const find = (at: Path): ReturnType<typeof locate> | undefined => {
      const file = this.file(path);
      const documents = document || !file ? [] : documentsOf(file);
      const isKind = (each: SourceRange): boolean => /^kind: *["']?(\w+)/m.exec(textOf(each))?.[1] === kindOf(manifest);
      document ??= documents.find(isKind) ?? documents.find((each) => /^[^#-]/m.test(textOf(each)));
      return document && locate({ ...document, approximate: true }, at, withoutActions);
    };
    return {
      location: () => find([])?.range ?? this.line(path),
      origin: (at) => {
        const found = find(at);
        if (!found) return undefined;
        const lines = linesUnder(found.range, found.depth === 0);
        const rest = at.slice(found.depth);
        return { range: lines[0], from: this.#follow(relevant(lines, rest), rest, path) };
      },
    };
  }

  #follow(first: readonly SourceRange[], rest: Path, path: string): Origin[] {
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
    // A version is bumped with most edits, so an edited template says more than an edited input.
    const isExplained = lines.some((line) => this.#isEdited(line));
    const telling = ends.filter(
      (range) => textOf(range).startsWith(String(rest.at(-1))) || (!isExplained && this.#isEdited(range)),
    );
    return [...lines, ...telling].map((range) => ({ range: { ...range, approximate: true }, from: [] }));
  }

  #isEdited(range: SourceRange): boolean {
    const old = unlessUnreadable(() => this.#request.change?.base.source(range.file.path));
    return old?.text.includes(textOf(range)) === false;
  }

  #inputs(actions: string, rest: Path, chart: string): SourceRange[] {
    const parents = chart.split("/").filter((_, index) => index % 2 === 1);
    const outer = chart === "" ? this.#values : [this.file("values.yaml"), ...this.#values];
    return [...actions.matchAll(/\.(Values|Chart)((?:\.\w+)+)/g)].flatMap(([, root, dotted = ""]) => {
      const steps = dotted.slice(1).split(".");
      if (root === "Chart")
        return written(this.file(`${chart}Chart.yaml`), [dotted.slice(1).replace(/^./, (c) => c.toLowerCase())], []);
      const own = written(this.file(`${chart}values.yaml`), steps, rest);
      return [...own, ...outer.flatMap((file) => written(file, [...parents, ...steps], rest))];
    });
  }

  #definition(name: string): SourceRange | undefined {
    this.#definitions ??= new Map(
      [...this.#chart.places.keys()]
        .filter((path) => /(^|\/)templates\//.test(path))
        .flatMap((path) => definitionsIn(this.file(path) ?? { path, text: "" })),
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

function written(file: SourceFile | undefined, steps: Path, rest: Path): SourceRange[] {
  const found = file && [rest, rest.slice(-1)].map((more) => locateIn(file, [...steps, ...more]));
  const deepest = found?.sort((a, b) => b.depth - a.depth)[0];
  return deepest && deepest.depth >= steps.length ? [deepest.range] : [];
}
