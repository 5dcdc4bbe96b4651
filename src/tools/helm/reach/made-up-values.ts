/**
 * Makes up values under which a branch runs. A switch is turned and a choice is one that the chart names, so both are
 * legal. Anything else is a symbol, which stands for any legal value and so can never be what is refused.
 */
import { field, isObject, type Json, listAt, type Path, showPath, startsWith, valueAt } from "../../../core/json.ts";
import { symbol } from "../../../core/symbolic.ts";
import { code, listOf } from "../../../core/wording.ts";
import { asText, holdsSymbol, isAbsent, isEmpty } from "../../../kube/values.ts";
import type { Guard, Outline, Route, Term, Use } from "./guards.ts";

export interface Choices {
  /** What is set on top of the values that were given, in order. */
  readonly set: readonly { readonly path: Path; readonly value: Json }[];
  /** The given values, with those. */
  readonly values: Json;
  readonly apiVersions: readonly string[];
  readonly isInstall: boolean;
  /** The conditions that hold, and that further choices must not undo. */
  readonly kept: readonly Guard[];
}

/** These give something true for something true. */
const PASSES =
  /^(toYaml|toJson|toString|tpl|trim|lower|upper|int|int64|float64|len|keys|compact|uniq|concat|required|deepCopy|sortAlpha)$/;
/** Asked of an item, these are a mistake, which a sample must not cover up. */
const ROOT_FIELD = /^(Values|Release|Chart|Capabilities|Template|Files)$/;
/** A default that only shows where the user's own value goes. */
const TO_BE_GIVEN = /^$|^<.*>$|^(change|replace)[-_ ]?me$|^todo$/i;
const IS_SWITCH = /^(enabled?|create|install)$|Enabled$|^(enable|create|use)[A-Z]/;

const MOST_NAMED = 12;

export function noChoices(values: Json): Choices {
  return { set: [], values, apiVersions: [], isInstall: false, kept: [] };
}

/** Switches come first, since they say the most. Of two choices for one value, the later counts. */
export function describeChoices({ set, apiVersions, isInstall }: Choices, most = MOST_NAMED): string {
  const latest = [...new Map(set.map(({ path, value }) => [showPath(path).replace(/(\[0\])+$/, ""), value]))];
  const all = [
    ...(isInstall ? ["a first install"] : []),
    ...latest.filter(([, value]) => !holdsSymbol(value)).map(([name, value]) => showChoice(name, value)),
    ...apiVersions.map((version) => `${code(version)} served`),
    ...latest.filter(([, value]) => holdsSymbol(value)).map(([name]) => `any ${code(name)}`),
  ];
  return listOf(all, most);
}

/** A list is not printed, since most of it is the chart's own values. */
function showChoice(name: string, value: Json): string {
  if (!Array.isArray(value) || value.length === 0) return code(`${name}=${asText(value)}`);
  return `other items in ${code(name)}`;
}

export class Chooser {
  readonly #outline: Outline;
  readonly #schema: Json;
  readonly #shapes: readonly Use[];

  /** `shapes` are the uses on both sides, since a sample must suit both. */
  constructor(outline: Outline, schema: Json, shapes: readonly Use[]) {
    this.#shapes = shapes;
    this.#outline = outline;
    this.#schema = schema;
  }

  /** Undefined if no values can get there beside the choices made. A condition that is not understood is hoped to hold. */
  reach({ guards }: Route, from: Choices): Choices | undefined {
    const choices = this.#all(guards, from);
    const kept = [...from.kept, ...guards];
    if (!choices || this.#all(kept, choices)?.set.length !== choices.set.length) return undefined;
    return { ...choices, kept };
  }

  /** Adds the values that the chart cannot do without where it runs: `required` ones, and those beside a switch. */
  complete(from: Choices, given: Json): Choices {
    const sections = from.set.map(({ path }) => path.slice(0, -1)).filter((path) => path.length > 0);
    return this.#outline.uses.reduce((choices, { path, route, as }) => {
      // The choices may have started from the other side's values, which lack a key that the change renames.
      const value = valueAt(choices.values, path) ?? valueAt(given, path);
      const isNeeded = as === "required" || (as === "printed" && sections.some((each) => startsWith(path, each)));
      if (!isNeeded || path.length === 0 || !TO_BE_GIVEN.test(asText(value ?? ""))) return choices;
      if (this.#all(route.guards, choices)?.set.length !== choices.set.length) return choices;
      const more = this.#set(choices, path, this.#sample(path, choices));
      return this.#all(choices.kept, more)?.set.length === more.set.length ? more : choices;
    }, from);
  }

  #all(guards: readonly Guard[], from: Choices): Choices | undefined {
    return guards.reduce<Choices | undefined>(
      (choices, { term, isTrue }) => choices && this.#make(term, isTrue, choices),
      from,
    );
  }

  /** The way that sets the fewest values. */
  #any(guards: readonly Guard[], from: Choices): Choices | undefined {
    const isUnderstood = ({ term }: Guard): boolean =>
      term.type !== "call" || !/^(|include|semverCompare|lookup)$/.test(term.name);
    const ways = (guards.some(isUnderstood) ? guards.filter(isUnderstood) : guards).flatMap(
      ({ term, isTrue }) => this.#make(term, isTrue, from) ?? [],
    );
    const size = ({ set, apiVersions }: Choices): number => set.length + apiVersions.length;
    return ways.sort((a, b) => size(a) - size(b))[0];
  }

  #make(term: Term, isTrue: boolean, choices: Choices): Choices | undefined {
    if (term.type === "literal") return Boolean(term.value) === isTrue ? choices : undefined;
    if (term.type === "path") return this.#makePath(term.path, isTrue, choices);
    const { name, args } = term;
    const [first, second] = args;
    const each = args.map((arg) => ({ term: arg, isTrue }));
    if (!first) return choices;
    if (name === "not" || name === "empty") return this.#make(first, !isTrue, choices);
    if (name === "and") return isTrue ? this.#all(each, choices) : this.#any(each, choices);
    if (/^(or|default|coalesce|concat|merge|mergeOverwrite)$/.test(name))
      return isTrue ? this.#any(each.reverse(), choices) : this.#all(each, choices);
    if (PASSES.test(name)) return this.#make(name === "required" && second ? second : first, isTrue, choices);
    if (!second) return choices;
    if (name === "eq" || name === "ne") return this.#makeEqual(args, isTrue === (name === "eq"), choices);
    if (name === "contains") return this.#makeEqual(args, isTrue, choices);
    if (name === "has" && second.type === "call" && second.name === "list")
      return this.#makeEqual([first, ...second.args], isTrue, choices);
    if (name === "has" && first.type === "literal")
      return this.#makeMember(first.value, valuePathOf(second), isTrue, choices);
    if (name === "gt" && second.type === "literal" && typeof second.value === "number") {
      const path = valuePathOf(first);
      const now = path && valueAt(choices.values, path);
      if (!path || typeof now !== "number") return second.value === 0 ? this.#make(first, isTrue, choices) : choices;
      return now > second.value === isTrue ? choices : this.#set(choices, path, second.value + Number(isTrue));
    }
    if (name === "hasKey" && second.type === "literal") {
      const map = valuePathOf(first);
      const path = map && [...map, String(second.value)];
      if (!path || (valueAt(choices.values, path) !== undefined) === isTrue) return choices;
      return isTrue ? this.#set(choices, path, this.#sample(path, choices)) : undefined;
    }
    if (name === "kindIs" && isTrue && first.type === "literal" && first.value !== "invalid") {
      const path = valuePathOf(second);
      if (!path || kindOf(valueAt(choices.values, path)) === first.value) return choices;
      const any = symbol(showPath(path));
      const sample = field({ string: any, slice: [any], map: { [`a${any}`]: any }, bool: true }, String(first.value));
      return sample === undefined ? choices : this.#set(choices, path, sample);
    }
    if (name === "kindIs" && first.type === "literal" && first.value === "invalid")
      return this.#makeNull(valuePathOf(second), isTrue, choices);
    const asksForApi =
      name === "method" && first.type === "path" && first.path.join(".") === "Capabilities.APIVersions.Has";
    const version = asksForApi && isTrue && second.type === "literal" ? String(second.value) : "";
    // Helm is told of the built-in kinds anyway, and one that it is not told of has been removed.
    const isCustom =
      /^[\w-]+(\.[\w-]+)+\/[\w/]+$/.test(version) &&
      !/^(networking|storage|rbac\.authorization)\.k8s\.io/.test(version);
    return isCustom && !choices.apiVersions.includes(version)
      ? { ...choices, apiVersions: [...choices.apiVersions, version] }
      : choices;
  }

  #makePath([root, ...path]: Path, isTrue: boolean, choices: Choices): Choices | undefined {
    if (root === "Release" && path[0] === (isTrue ? "IsInstall" : "IsUpgrade")) return { ...choices, isInstall: true };
    if (root !== "Values" || path.length === 0) return choices;
    const now = itemAt(choices.values, path);
    if (!(isEmpty(now) || now === false || now === 0) === isTrue) return choices;
    if (isTrue) return this.#set(choices, path, this.#sample(path, choices));
    // Helm merges maps, so only null empties one.
    return this.#set(choices, path, field({ bool: false, string: "", slice: [], float64: 0 }, kindOf(now)) ?? null);
  }

  #makeEqual(args: readonly Term[], isEqual: boolean, choices: Choices): Choices | undefined {
    const wanted = args.flatMap((each) => (each.type === "literal" ? [each.value] : []));
    const subject = args.find((each) => each.type !== "literal");
    const path = subject && valuePathOf(subject);
    const [literal] = wanted;
    if (!path || literal === undefined) return choices;
    if (literal === null) return this.#makeNull(path, isEqual, choices);
    const fallback =
      subject.type === "call" && subject.name === "default" && subject.args[0]?.type === "literal"
        ? subject.args[0].value
        : undefined;
    const given = itemAt(choices.values, path);
    const now = isEmpty(given) ? (fallback ?? given ?? "") : given;
    const isSame = (value: Json | undefined): boolean =>
      wanted.some((each) => asText(each).toLowerCase() === asText(value).toLowerCase());
    if (isSame(now) === isEqual) return choices;
    if (isEqual) return this.#set(choices, path, typeof given === "boolean" ? asText(literal) === "true" : literal);
    if (typeof now === "boolean") return this.#set(choices, path, !now);
    const listed = field(this.#schemaAt(path), "enum");
    const other = Array.isArray(listed) ? listed.find((each) => !isSame(each)) : symbol(showPath(path));
    return other === undefined ? undefined : this.#set(choices, path, other);
  }

  #makeMember(item: Json, path: Path | undefined, isMember: boolean, choices: Choices): Choices {
    const list = path ? listAt(choices.values, path) : [];
    if (!path || list.includes(item) === isMember) return choices;
    return this.#set(choices, path, isMember ? [...list, item] : list.filter((each) => each !== item));
  }

  #makeNull(path: Path | undefined, isNull: boolean, choices: Choices): Choices {
    if (!path || isAbsent(itemAt(choices.values, path)) === isNull) return choices;
    return this.#set(choices, path, isNull ? null : this.#sample(path, choices));
  }

  /** Something true, of the shape that the chart's values, its schema or its templates show. */
  #sample(path: Path, choices: Choices, depth = 0): Json {
    const [usual, schema] = [valueAt(choices.values, path), this.#schemaAt(path)];
    const type = asText(field(schema, "type") ?? "");
    const any = symbol(showPath(path));
    const listed = field(schema, "enum");
    const uses = this.#shapes.filter((use) => startsWith(use.path, path));
    const own = uses.filter((use) => use.path.length === path.length);
    const isOnlyTested = uses.length === own.length && own.every(({ as }) => as === "condition");
    if (typeof usual === "boolean" || type.includes("boolean")) return true;
    if (Array.isArray(listed)) return listed.find(Boolean) ?? any;
    if ((usual ?? null) === null && isOnlyTested && IS_SWITCH.test(String(path.at(-1)))) return true;
    if (typeof usual === "string" || typeof usual === "number" || depth > 4) return any;
    const isRanged = own.some(({ as }) => as === "ranged");
    if (Array.isArray(usual) || type.includes("array") || (isRanged && !isObject(usual) && !type.includes("object")))
      return [this.#sample([...path, 0], choices, depth + 1)];
    if (isRanged) return { [`a${any}`]: this.#sample([...path, 0], choices, depth + 1) };
    // The fields that are read wherever the value is, and not only behind a condition of their own.
    const needed = uses.filter(({ path: used, as }) => used.length > path.length + Number(as === "condition"));
    const isOptional = (key: string): boolean =>
      uses.some((use) => use.as === "condition" && use.path.length === path.length + 1 && use.path.at(-1) === key);
    const keys = [...new Set(needed.map((use) => use.path[path.length]))].filter(
      (key): key is string => typeof key === "string" && !isOptional(key) && !ROOT_FIELD.test(key),
    );
    if (keys.length > 0)
      return Object.fromEntries(keys.map((key) => [key, this.#sample([...path, key], choices, depth + 1)]));
    return isObject(usual) || type.includes("object") || uses.length > own.length ? { [`a${any}`]: any } : any;
  }

  #schemaAt(path: Path): Json | undefined {
    return valueAt(
      this.#schema,
      path.flatMap((step) => (typeof step === "number" ? ["items"] : ["properties", step])),
    );
  }

  #set(choices: Choices, path: Path, value: Json): Choices {
    if (path.some((step) => ROOT_FIELD.test(String(step)))) return choices;
    const put = (into: Json | undefined, [step, ...rest]: Path): Json => {
      if (step === undefined) return value;
      const key = keyOfItem(into, step);
      if (typeof key === "string") return { ...(isObject(into) && into), [key]: put(field(into, key), rest) };
      const list: readonly Json[] = Array.isArray(into) ? into : [];
      return [put(list[0], rest), ...list.slice(1)];
    };
    return { ...choices, values: put(choices.values, path), set: [...choices.set, { path, value }] };
  }
}

/** What must be laid over the given values to get the chosen ones. A list is replaced as a whole. */
export function overridesOf({ set, values }: Choices): { readonly path: Path; readonly value: Json }[] {
  return set.map(({ path }) => {
    const list = path.findIndex((step) => typeof step === "number");
    const whole = list < 0 ? path : path.slice(0, list);
    return { path: whole, value: valueAt(values, whole) ?? null };
  });
}

/** Whether a chart reads each of these values, so that a release of it may have them already. */
export function isReadBy({ uses }: Outline, { set }: Choices): boolean {
  return set.every(({ path }) => uses.some((use) => startsWith(use.path, path)));
}

/** In a path, 0 stands for the first item of a list or a map. */
function keyOfItem(holder: Json | undefined, step: string | number): string | number {
  return typeof step === "number" && isObject(holder) ? (Object.keys(holder)[0] ?? "a") : step;
}

function itemAt(values: Json, path: Path): Json | undefined {
  return path.reduce<Json | undefined>((value, step) => field(value, keyOfItem(value, step)), values);
}

function valuePathOf(term: Term): Path | undefined {
  if (term.type === "path") return term.path[0] === "Values" && term.path.length > 1 ? term.path.slice(1) : undefined;
  const last =
    term.type === "call" && /^(default|toString|lower|upper|trim|int|int64|float64)$/.test(term.name)
      ? term.args.at(-1)
      : undefined;
  return last && valuePathOf(last);
}

/** As Go names it. */
function kindOf(value: Json | undefined): string {
  if (Array.isArray(value)) return "slice";
  if (isObject(value)) return "map";
  return asText(field({ boolean: "bool", string: "string", number: "float64" }, typeof value) ?? "invalid");
}
