/** Works out the parameters that an ApplicationSet's generators give. */
import { LimitError, SourceError } from "../../../core/errors.ts";
import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  type Path,
  stringAt,
  valueAt,
} from "../../../core/json.ts";
import { LIMITS } from "../../../core/limits.ts";
import type { Origin } from "../../../core/origin.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";
import { nameOf as objectName } from "../../../kube/manifest.ts";
import { matchesSelector } from "../../../kube/selectors.ts";
import { asText, entriesOf, holdsSymbol } from "../../../kube/values.ts";
import { locationOf } from "../../../model/blame.ts";
import type { Gap } from "../../../model/gap.ts";
import type { RenderedObject } from "../../../model/resource.ts";
import { ancestorsOf, isBelow, nameOf, parentOf } from "../../../source/paths.ts";
import { leavesOf, merged } from "../../../tools/helm/values.ts";
import { locateIn } from "../../../yaml/locate.ts";
import { parseFile } from "../../../yaml/parse.ts";
import { branchGaps, hereOn } from "../../content.ts";
import type { DeclarationContext } from "../../deployer.ts";
import { DIALECTS, fixedStartOf, matchesGlob } from "../glob.ts";
import { isHere } from "../sources.ts";
import { normalized } from "./go-functions.ts";
import { flattened, type Parameters, type Templating } from "./templating.ts";

/** The parameters of one Application. */
export interface Element extends Parameters {
  /** The places in the repository that give them. */
  readonly written: readonly { readonly values: Json; origin(path: Path): Origin | undefined }[];
}

export class Generators {
  readonly gaps: Gap[] = [];
  /** Where git generators look. */
  readonly places: string[] = [];
  /** The same, for those inside a generator that is not evaluated. */
  readonly unfollowed: string[] = [];
  readonly #set: RenderedObject;
  readonly #templating: Templating;
  readonly #context: DeclarationContext;

  constructor(set: RenderedObject, templating: Templating, context: DeclarationContext) {
    this.#set = set;
    this.#templating = templating;
    this.#context = context;
  }

  /** `at` is where the generator is in the set. Throws a `SourceError`. */
  elementsOf(generator: Json, at: Path): Element[] {
    const { selector, ...rest } = objectAt(generator, []);
    const [[type, written] = ["", {}]] = entriesOf(rest);
    const elements = this.#generate(type, objectAt(written, []), [...at, type]) ?? this.#standIn(type, generator, at);
    if (elements.length > LIMITS.instances) throw this.#tooMany(at);
    return elements.filter(
      ({ values, unknown }) => !selector || unknown || matchesSelector(selector, flattened(values)) !== false,
    );
  }

  /** Undefined if the repository alone does not decide it. */
  #generate(type: string, spec: JsonObject, at: Path): Element[] | undefined {
    if (type === "list") return this.#list(spec, at);
    if (type === "git") return this.#git(spec, at);
    return type === "matrix" ? this.#matrix(spec, at) : undefined;
  }

  #list({ elements, elementsYaml }: JsonObject, at: Path): Element[] | undefined {
    if (isSymbolic(elements) || isSymbolic(elementsYaml)) return undefined;
    const element = (values: Json, origin: (path: Path) => Origin | undefined): Element => ({
      values: objectAt(values, []),
      written: [{ values, origin }],
    });
    const further = this.#templating.parse(asText(elementsYaml ?? ""), "`elementsYaml`");
    return [
      ...listAt(elements, []).map((values, index) =>
        element(values, (path) => this.#set.trace([...at, "elements", index, ...path]).origin),
      ),
      ...listAt(further, []).map((values) => element(values, () => this.#set.trace([...at, "elementsYaml"]).origin)),
    ];
  }

  #git(spec: JsonObject, at: Path): Element[] | undefined {
    const places = this.#placesOf(spec);
    if (places.length === 0 || holdsSymbol([spec.directories ?? null, spec.files ?? null])) return undefined;
    this.places.push(...places);
    const followed = hereOn(stringAt(spec, ["revision"]));
    // Finding a line is slow, and most generators follow the main branch.
    const [gap] = followed.branch ? branchGaps(followed, locationOf(this.#set, [...at, "revision"])) : [];
    if (gap && !this.gaps.some(({ reason }) => reason === gap.reason)) this.gaps.push(gap);
    const prefix = stringAt(spec, ["pathParamPrefix"]);
    const { tree } = this.#context;
    const complete = (own: JsonObject, directory: string, more: JsonObject, written: Element["written"]): Element => {
      const path = this.#templating.pathParameters(directory, more);
      const values = { ...own, ...(prefix ? { [prefix]: path } : path) };
      const extra = spec.values && { values: this.#templating.fill(spec.values, { values }) };
      return { values: { ...values, ...(extra || {}) }, written };
    };
    const paths = tree.paths().filter((path) => places.some((place) => path === place || isBelow(path, place)));
    if (listAt(spec, ["directories"]).length > 0) {
      const visible = [...new Set(paths.flatMap(ancestorsOf))].filter((path) => !/(^|\/)\./.test(path));
      const matches = (glob: string, path: string): boolean => matchesGlob(glob, path, DIALECTS.directories);
      return chosen(visible, listAt(spec, ["directories"]), matches).map((path) => complete({}, path, {}, []));
    }
    const matches = (glob: string, path: string): boolean =>
      isBelow(path, glob) || matchesGlob(glob, path, DIALECTS.files);
    const files = chosen(paths, listAt(spec, ["files"]), matches);
    tree.prefetch(files);
    return files.flatMap((path) => {
      const file = tree.source(path) ?? { path, text: "" };
      const content = parseFile(file) ?? {};
      const names = { filename: nameOf(path), filenameNormalized: normalized(nameOf(path)) };
      return (Array.isArray(content) ? content : [content]).map((values: Json, index) => {
        const top = Array.isArray(content) ? [index] : [];
        const origin = (at: Path): Origin => ({ range: locateIn(file, [...top, ...at]).range, from: [] });
        if (!isObject(values)) throw new SourceError("A git generator's file must hold maps.", origin([]).range);
        return complete(values, parentOf(path), names, [{ values, origin }]);
      });
    });
  }

  /** None if the git generator reads another repository, or a fixed version of this one. */
  #placesOf(git: JsonObject): string[] {
    const globs = ["directories", "files"].flatMap((key) => listAt(git, [key])).map(globOf);
    const [url = "", revision] = ["repoURL", "revision"].map((key) => stringAt(git, [key]));
    return isHere(url, revision, globs, this.#context) ? globs.map(fixedStartOf) : [];
  }

  /** The second generator may use the parameters of the first, which win where both have one. */
  #matrix(spec: JsonObject, at: Path): Element[] {
    const [first, second, ...others] = listAt(spec, ["generators"]);
    if (!first || !second || others.length > 0)
      throw new SourceError("A matrix generator takes exactly two generators.", locationOf(this.#set, at));
    const elements: Element[] = [];
    for (const a of this.elementsOf(first, [...at, "generators", 0])) {
      for (const b of this.elementsOf(this.#interpolated(second, a), [...at, "generators", 1])) {
        const values = objectAt(merged([b.values, a.values]), []);
        elements.push({ values, unknown: a.unknown ?? b.unknown, written: [...a.written, ...b.written] });
      }
      if (elements.length > LIMITS.instances) throw this.#tooMany(at);
    }
    return elements;
  }

  /** A generator's `values` are filled later, with its own parameters. */
  #interpolated(generator: Json, element: Element): Json {
    const filled = entriesOf(generator).map(([type, spec]) => {
      const { values, ...rest } = objectAt(spec, []);
      return [type, { ...objectAt(this.#templating.fill(rest, element), []), values }];
    });
    return Object.fromEntries(filled);
  }

  /** One element whose parameters are unknown, so that all that the template says by itself is still checked. */
  #standIn(type: string, generator: Json, at: Path): Element[] {
    const inner = leavesOf(generator).filter((path) => path.at(-1) === "repoURL" && path.at(-2) === "git");
    const places = inner.flatMap((path) => this.#placesOf(objectAt(generator, path.slice(0, -1))));
    this.places.push(...places);
    this.unfollowed.push(...places);
    const name = objectName(this.#set.manifest);
    const address = `${name} ${at.join(" ")}`;
    if (!this.gaps.some((gap) => gap.address === address)) {
      this.gaps.push({
        reason: `The ${code(type)} generator of ${code(name)} is not evaluated, so it is not known which Applications it makes.`,
        remedy:
          "Compare what `argocd appset generate` gives before and after. An Application that it loses is deleted.",
        range: locationOf(this.#set, [...at, type]),
        address,
        mayHideObjects: false,
        inputs: JSON.stringify(this.#set.manifest.spec),
      });
    }
    const unknown = { values: {}, unknown: address };
    const values = valueAt(generator, [type, "values"]);
    return [{ ...unknown, values: values ? { values: this.#templating.fill(values, unknown) } : {}, written: [] }];
  }

  #tooMany(at: Path): LimitError {
    const message = `The generator passes the limit of ${LIMITS.instances} Applications.`;
    return new LimitError(message, locationOf(this.#set, at));
  }
}

function globOf(entry: Json): string {
  return stringAt(entry, ["path"])?.replace(/^\.\//, "") ?? "";
}

/** An exclusion wins, wherever it stands in the list. */
function chosen(
  paths: readonly string[],
  entries: readonly Json[],
  matches: (glob: string, path: string) => boolean,
): string[] {
  const isChosen = (path: string): boolean => {
    const matching = entries.filter((entry) => matches(globOf(entry), path));
    return matching.length > 0 && matching.every((entry) => valueAt(entry, ["exclude"]) !== true);
  };
  return paths.filter(isChosen).sort();
}
