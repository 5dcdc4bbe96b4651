/** Fills an ApplicationSet's template, in either of its two syntaxes. */
import { SourceError } from "../../../core/errors.ts";
import { field, isObject, type Json, type JsonObject, listAt, objectAt, valueAt } from "../../../core/json.ts";
import { memoized } from "../../../core/memo.ts";
import { isSymbolic, symbol } from "../../../core/symbolic.ts";
import { asText, entriesOf } from "../../../kube/values.ts";
import { nameOf } from "../../../source/paths.ts";
import { Tokens } from "../../../tools/helm/symbol-tokens.ts";
import { leavesOf } from "../../../tools/helm/values.ts";
import { parseFile } from "../../../yaml/parse.ts";
import { NotEvaluated, normalized } from "./go-functions.ts";
import { evaluateTemplate } from "./go-template.ts";

export interface Parameters {
  readonly values: JsonObject;
  /** Set if there are further parameters, which are not known. It tells their symbols from another generator's. */
  readonly unknown?: string;
}

/** Every value as text, under a name such as `cluster.address`. */
export const flattened = memoized(
  (values: JsonObject): JsonObject =>
    Object.fromEntries(leavesOf(values).map((path) => [path.join("."), asText(valueAt(values, path))])),
);

export class Templating {
  /** The Go templates that could not be evaluated, each with the symbol that took its place. */
  readonly unevaluated: { readonly reason: string; readonly standIn: string }[] = [];
  readonly #isGo: boolean;
  readonly #isStrict: boolean;

  constructor(spec: JsonObject) {
    this.#isGo = spec.goTemplate === true;
    this.#isStrict = listAt(spec, ["goTemplateOptions"]).includes("missingkey=error");
  }

  /** Each key and each text is a template of its own. Throws a `SourceError`. */
  fill(template: Json, parameters: Parameters): Json {
    if (typeof template === "string") return this.#text(template, parameters);
    if (Array.isArray(template)) return template.map((item) => this.fill(item, parameters));
    if (!isObject(template)) return template;
    return Object.fromEntries(
      entriesOf(template).map(([key, value]) => [this.#text(key, parameters), this.fill(value, parameters)]),
    );
  }

  /** A `templatePatch` that cannot be evaluated may set anything, which a symbol as a key stands for. */
  patch(template: string, parameters: Parameters): JsonObject {
    const patch = this.parse(this.#text(template, parameters), "`templatePatch`");
    return isSymbolic(patch) ? { spec: { [asText(patch)]: true } } : objectAt(patch, []);
  }

  /** YAML that may hold symbols. `what` names it in an error. */
  parse(text: string, what: string): Json {
    const tokens = new Tokens();
    try {
      return tokens.restore(parseFile({ path: "", text: tokens.hide(text) }));
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      if (isSymbolic(text)) return text;
      throw new SourceError(`${what} cannot be read. ${error.message}`);
    }
  }

  /** What a git generator says of a directory. */
  pathParameters(path: string, more: JsonObject): JsonObject {
    const names = { basename: nameOf(path), basenameNormalized: normalized(nameOf(path)), ...more };
    const segments = path.split("/");
    if (this.#isGo) return { path: { path, segments, ...names } };
    return Object.fromEntries([
      ["path", path],
      ...Object.entries(names).map(([key, value]) => [`path.${key}`, value]),
      ...segments.map((segment, index) => [`path[${index}]`, segment]),
    ]);
  }

  #text(template: string, { values, unknown }: Parameters): string {
    if (!template.includes("{{")) return template;
    const missing = (name: string): string | undefined => unknown && symbol(name, `${unknown} ${name}`);
    if (!this.#isGo) {
      return template.replace(/\{\{([^{}]*)\}\}/g, (whole, name: string) =>
        asText(field(flattened(values), name.trim()) ?? missing(name.trim()) ?? whole),
      );
    }
    try {
      return evaluateTemplate(template, values, { missing, isStrict: this.#isStrict });
    } catch (error) {
      if (!(error instanceof NotEvaluated)) throw error;
      const standIn = symbol("template", JSON.stringify([template, values, unknown]));
      this.unevaluated.push({ reason: error.message, standIn });
      return standIn;
    }
  }
}
