/** The values of `format` that the server checks in a custom resource. It ignores those that it does not know. */
import { isIP, isIPv6 } from "node:net";

const DATE = /^\d{4}-\d\d-\d\d$/;
const TIME = /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/;
/** The server is content with one number and unit anywhere in the text. */
const DURATION =
  /^[+-]?0$|\d\s*((ns|us|µs|ms|s|m|h|hr|d|w|wk)(?![a-zµ])|nano|micro|milli|sec|min|hour|day|week)|\d\.[nuµm]?[smh]/i;

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);
const uuid = (version: string, variant: string) =>
  matching(new RegExp(`^X{8}-?X{4}-?${version}X{3}-?${variant}X{3}-?X{12}$`.replaceAll("X", "[\\da-f]"), "i"));

/** By name without dashes, as on the server. */
const FORMATS = new Map<string, (text: string) => boolean>([
  ["bsonobjectid", matching(/^[\da-f]{24}$/i)],
  ["byte", matching(/^(?=.)([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/)],
  ["cidr", isCidr],
  ["date", isDate],
  ["datetime", isDateTime],
  ["duration", matching(DURATION)],
  ["email", matching(/[^\s@]@[^\s@]/)],
  ["hexcolor", matching(/^#?([\da-f]{3}){1,2}$/i)],
  ["hostname", isHostname],
  ["ipv4", (text) => isAddress(text) && text.includes(".")],
  ["ipv6", (text) => isIPv6(text) && !text.includes("%")],
  ["mac", matching(/^[\da-f]{2}([:-][\da-f]{2}){5,19}$|^[\da-f]{4}(\.[\da-f]{4}){2,9}$/i)],
  ["uri", isRequestUri],
  ["uuid", uuid("X", "X")],
  ["uuid3", uuid("3", "X")],
  ["uuid4", uuid("4", "[89ab]")],
  ["uuid5", uuid("5", "[89ab]")],
]);

/** Undefined for a format that is not checked. */
export function formatCheck(format: string): ((text: string) => boolean) | undefined {
  return FORMATS.get(format.replaceAll("-", ""));
}

export function isCidr(text: string): boolean {
  const [, address = "", bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return isAddress(address) && Number(bits) <= (address.includes(":") ? 128 : 32);
}

/** An absolute URL or an absolute path. */
export function isRequestUri(text: string): boolean {
  const host = /^[a-z][a-z\d+.-]*:\/\/(?:[^/?]*@)?([^/?]*)/i.exec(text)?.[1];
  if (host !== undefined && !/^(\[[^\]]*\]|[^ \\^`{|}#[]*?)(:\d*)?$/.test(host)) return false;
  if (host !== undefined && !/^[^:]*$|:\d*$|\]$/.test(host)) return false;
  return /^([a-z][a-z\d+.-]*:|\/|\*$)/i.test(text) && !/\p{Cc}/u.test(text);
}

/** Here the server allows leading zeros. */
function isAddress(text: string): boolean {
  return isIP(text.replace(/(^|\.)0+(?=\d)/g, "$1")) !== 0 && !text.includes("%");
}

function isDate(text: string): boolean {
  return DATE.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t");
  return isDate(date) && TIME.test(time);
}

function isHostname(text: string): boolean {
  const isLabel = (label: string): boolean => /^(?!-)[\p{L}\p{S}\d-]{1,63}$/u.test(label);
  return text.length <= 255 && text.split(".").every(isLabel);
}
