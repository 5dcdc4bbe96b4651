/** The functions that Kubernetes adds to CEL, as far as CRDs commonly use them. */
import { isIP } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { Environment, EvaluationError, type RegisteredFunctionHandler } from "@marcbachmann/cel-js";
import { LIMITS } from "../../core/limits.ts";
import { compareQuantities, isQuantity } from "../quantity.ts";
import { isCidr, isRequestUri } from "./formats.ts";
import type { Patterns } from "./pattern.ts";

/** What `matches` is renamed to in a parsed rule. */
export const RE2_MATCHES = "matchesRe2";
/** The code of the error for text that is no quantity, URL or address. The server then refuses the object. */
export const BAD_ARGUMENT = "bad_argument";

type Functions = Record<string, RegisteredFunctionHandler>;
type Ordered = bigint | number | string;

/** A value that rules can only hand to its own functions. */
class Parsed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
class Quantity extends Parsed {}
class Url extends Parsed {}
class Ip extends Parsed {}
class Sets {}

export function kubernetesEnvironment(patterns: Patterns): Environment {
  const environment = new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false })
    .registerVariable("self", "dyn")
    .registerVariable("oldSelf", "dyn");
  for (const [name, type] of Object.entries({ Quantity, Url, Ip, Sets })) environment.registerType(name, type);
  environment.registerConstant("sets", "Sets", new Sets());
  environment.registerOperator("Quantity == Quantity", (a: Quantity, b: Quantity) => compare(a, b) === 0);
  const functions = { ...textFunctions(patterns), ...LISTS, ...QUANTITIES, ...ADDRESSES };
  for (const [signature, handler] of Object.entries(functions)) environment.registerFunction(signature, handler);
  return environment;
}

function textFunctions(patterns: Patterns): Functions {
  const search = (text: string, pattern: string) => {
    const regex = patterns(pattern);
    if (!regex) throw new Error("The pattern is not valid RE2.");
    return regex.matcher(text);
  };
  const findAll = (text: string, pattern: string): string[] => {
    const [matcher, found] = [search(text, pattern), [] as string[]];
    while (matcher.find()) found.push(matcher.group() ?? "");
    return found;
  };
  const matches = (text: string, pattern: string): boolean => search(text, pattern).find();
  return {
    [`string.${RE2_MATCHES}(string): bool`]: matches,
    [`${RE2_MATCHES}(string, string): bool`]: matches,
    "string.find(string): string": (text: string, pattern: string) => findAll(text, pattern)[0] ?? "",
    "string.findAll(string): list<string>": findAll,
    "string.charAt(int): string": (text: string, index: bigint) =>
      [...text, ""][Number(index)] ?? refuse("The index is out of range."),
    "string.replace(string, string): string": (text: string, old: string, next: string) => {
      if (text.length * next.length > LIMITS.stringLength) throw new Error("The result may be too long.");
      return text.replaceAll(old, () => next);
    },
  };
}

const LISTS: Functions = {
  "list.isSorted(): bool": (list: Ordered[]) => list.every((item, index) => (list[index - 1] ?? item) <= item),
  "list.sum(): dyn": (list: number[]) => (list.length === 0 ? 0n : list.reduce((a, b) => a + b)),
  "list.min(): dyn": (list: Ordered[]) => ascending(list).at(0),
  "list.max(): dyn": (list: Ordered[]) => ascending(list).at(-1),
  "list.indexOf(dyn): int": (list: unknown[], item: unknown) => BigInt(list.findIndex(equalTo(item))),
  "list.lastIndexOf(dyn): int": (list: unknown[], item: unknown) => BigInt(list.findLastIndex(equalTo(item))),
  "Sets.contains(list, list): bool": (_: Sets, a: unknown[], b: unknown[]) => b.every(heldBy(a)),
  "Sets.intersects(list, list): bool": (_: Sets, a: unknown[], b: unknown[]) => b.some(heldBy(a)),
  "Sets.equivalent(list, list): bool": (_: Sets, a: unknown[], b: unknown[]) =>
    b.every(heldBy(a)) && a.every(heldBy(b)),
};

const QUANTITIES: Functions = {
  "isQuantity(string): bool": isQuantity,
  "quantity(string): Quantity": (text: string) => (isQuantity(text) ? new Quantity(text) : refuse("Not a quantity.")),
  "Quantity.compareTo(Quantity): int": (a: Quantity, b: Quantity) => BigInt(compare(a, b)),
  "Quantity.isGreaterThan(Quantity): bool": (a: Quantity, b: Quantity) => compare(a, b) > 0,
  "Quantity.isLessThan(Quantity): bool": (a: Quantity, b: Quantity) => compare(a, b) < 0,
};

const ADDRESSES: Functions = {
  "isURL(string): bool": isRequestUri,
  "url(string): Url": (text: string) => (isRequestUri(text) ? new Url(text) : refuse("Not a URL.")),
  "Url.getScheme(): string": ({ text }: Url) => /^([^/:]+):/.exec(text)?.[1]?.toLowerCase() ?? "",
  "Url.getHost(): string": hostOf,
  "Url.getHostname(): string": (url: Url) => hostOf(url).replace(/:\d*$|[[\]]/g, ""),
  "Url.getPort(): string": (url: Url) => /:(\d*)$/.exec(hostOf(url))?.[1] ?? "",
  "isIP(string): bool": isPlainIp,
  "ip(string): Ip": (text: string) => (isPlainIp(text) ? new Ip(text) : refuse("Not an IP address.")),
  "Ip.family(): int": ({ text }: Ip) => BigInt(isIP(text)),
  "isCIDR(string): bool": (text: string) => isCidr(text) && isPlainIp(text.split("/")[0] ?? ""),
};

function refuse(message: string): never {
  throw new EvaluationError({ code: BAD_ARGUMENT, message });
}

function ascending(list: Ordered[]): Ordered[] {
  return list.length > 0 ? list.toSorted((a, b) => (a < b ? -1 : 1)) : refuse("The list is empty.");
}

function equalTo(item: unknown): (other: unknown) => boolean {
  return (other) => isDeepStrictEqual(item, other);
}

function heldBy(list: unknown[]): (item: unknown) => boolean {
  return (item) => list.some(equalTo(item));
}

function compare(a: Quantity, b: Quantity): number {
  return compareQuantities(a.text, b.text) ?? 0;
}

function hostOf({ text }: Url): string {
  return /^[^/:]+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(text)?.[1] ?? "";
}

/** Kubernetes rules out zones, and IPv4 addresses written as IPv6. */
function isPlainIp(text: string): boolean {
  return isIP(text) !== 0 && !/%|^::ffff:/i.test(text);
}
