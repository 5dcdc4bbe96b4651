import { field, isObject, type Json, type JsonObject, type Path, showPath, valueAt } from "../../core/json.ts";
import { isSymbolic, showText, symbol, symbolNames } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { asText, entriesOf, holdsSymbol, isOpaque } from "../../kube/values.ts";
import type { Given } from "./run-helm.ts";
import { Tokens } from "./symbol-tokens.ts";
import { givenToHelm, merged, type Values } from "./values.ts";

const COMPARES = /\b(eq|ne|semverCompare|has|hasPrefix|hasSuffix|contains|regexMatch)\b/;
const COMPUTES = /\b(int|int64|float64|atoi|add1?|sub|mul|div|max|min|b64enc|b64dec|sha\d+sum)\b/;

interface Unknown {
  readonly path: Path;
  readonly text: string;
  /** Two values to try in its place. None if it stands for a map or a list, which is left as the chart has it. */
  readonly samples: readonly Json[];
}

/**
 * The symbols among a release's values. Helm is given a token for each text, and the tokens in its output become
 * symbols again. Where that cannot work, as for a number or a hash, a second run with other samples shows which
 * fields follow the symbol.
 */
export class UnknownValues {
  readonly given: readonly Given[];
  readonly #layers: readonly Values[];
  readonly #defaults: Json;
  readonly #actions: () => readonly string[];
  readonly #tokens = new Tokens();
  readonly #unknowns = new Map<string, Unknown>();
  #varied: readonly Unknown[] = [];

  /** `actions` gives the code of each action in the chart's templates. */
  constructor(layers: readonly Values[], defaults: () => Json, actions: () => readonly string[]) {
    const symbolic = layers.filter(({ values }) => holdsSymbol(values));
    this.#layers = layers;
    this.#defaults = symbolic.length > 0 ? defaults() : null;
    this.#actions = actions;
    this.given = this.#give();
    // A symbol that a later layer overrides has no effect.
    const effective = symbolic.length > 0 ? merged(layers.map(({ values }) => (isObject(values) ? values : {}))) : null;
    for (const [key, { path, text, samples }] of this.#unknowns)
      if (samples.length > 0 && !path.some(Number.isInteger) && valueAt(effective, path) !== text)
        this.#unknowns.delete(key);
  }

  /** For a name that may hold symbols. */
  hide(text: string): string {
    return this.#tokens.hide(text);
  }

  get paths(): Path[] {
    return [...this.#unknowns.values()].map(({ path }) => path);
  }

  /** Those that Helm is not given, or that the chart compares with something. Other objects may follow from them. */
  get steering(): Path[] {
    const steers = ({ path, text, samples }: Unknown): boolean =>
      samples.length === 0 || (isOpaque(text) && this.#isUsed(`.Values.${path.join(".")}`, COMPARES));
    return [...this.#unknowns.values()].filter(steers).map(({ path }) => path);
  }

  /** The values for a second run, and which of them differ. Undefined if the first one's `output` shows everything. */
  vary(output: string): { readonly given: Given[]; readonly paths: Path[] } | undefined {
    const isLost = ({ path, samples: [first] }: Unknown): boolean =>
      typeof first !== "string" || !output.includes(first) || this.#isUsed(`.${String(path.at(-1))}`, COMPUTES);
    this.#varied = [...this.#unknowns.values()].filter((each) => each.samples.length > 0 && isLost(each));
    return this.#varied.length > 0 ? { given: this.#give(), paths: this.#varied.map(({ path }) => path) } : undefined;
  }

  /** A manifest with its symbols back. `following` are the fields that differ in the second run. */
  restore(manifest: JsonObject, following: readonly Path[]): JsonObject {
    const texts = this.#varied.map(({ text }) => text).join(" ");
    const name = [...new Set(symbolNames(texts))].join(", ");
    const replace = (value: Json | undefined, [step, ...rest]: Path): Json => {
      if (step === undefined) {
        const restored = this.#tokens.restore(value ?? null);
        return isSymbolic(restored) ? restored : symbol(name, `${texts} gives ${asText(value)}`);
      }
      if (Array.isArray(value)) return value.map((item, index) => (index === step ? replace(item, rest) : item));
      return { ...(isObject(value) && value), [step]: replace(field(value, step), rest) };
    };
    return this.#tokens.restore(following.reduce<Json>(replace, manifest)) as JsonObject;
  }

  #give(): Given[] {
    return givenToHelm(this.#layers, (values) => this.#withSamples(values, []) ?? {});
  }

  #withSamples(value: Json, path: Path): Json | undefined {
    if (typeof value === "string" && isSymbolic(value)) {
      const unknown = this.#note(path, value, this.#samplesFor(value, path));
      return unknown.samples[this.#varied.some((each) => keyOf(each) === keyOf(unknown)) ? 1 : 0];
    }
    if (Array.isArray(value)) return value.map((item, index) => this.#withSamples(item, [...path, index]) ?? null);
    if (!isObject(value)) return value;
    const entries = entriesOf(value).flatMap(([key, item]) => {
      if (!isOpaque(key)) return [[this.#tokens.hide(key), this.#withSamples(item, [...path, key])] as const];
      this.#note(path, key, []);
      return [];
    });
    return Object.fromEntries(entries);
  }

  #samplesFor(text: string, path: Path): Json[] {
    const usual = valueAt(this.#defaults, path);
    const token = this.#tokens.hide(text);
    if (path.length === 0) return [];
    if (!isOpaque(text)) return [token, token.replaceAll("zq9", "zq8")];
    if (typeof usual === "boolean") return [usual, !usual];
    if (typeof usual === "number") return [2, 3];
    // A digit also shows a field that the template casts to a number, where any token would give 0.
    return typeof usual === "object" && usual !== null ? [] : [token, "3"];
  }

  #note(path: Path, text: string, samples: readonly Json[]): Unknown {
    const unknown = { path, text, samples };
    if (this.#varied.length === 0) this.#unknowns.set(keyOf(unknown), unknown);
    return unknown;
  }

  #isUsed(reference: string, by: RegExp): boolean {
    const holdsIt = (action: string): boolean =>
      action.split(reference).some((after, index) => index > 0 && !/^[\w.]/.test(after));
    return this.#actions().some((action) => holdsIt(action) && by.test(action));
  }
}

export function showValue(path: Path): string {
  return path.length > 0 ? `the value ${code(showText(showPath(path)))}` : "some of its values";
}

function keyOf({ path, text }: Unknown): string {
  return JSON.stringify([path, text]);
}
