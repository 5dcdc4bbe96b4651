import { code } from "../../../../core/wording.ts";

/** Says what a value must be, if it is not: completes `… must`. Numbers arrive as text. */
export type Validator = (text: string) => string | undefined;

export function oneOf(...allowed: string[]): Validator {
  return (text) => (allowed.includes(text) ? undefined : `be one of ${allowed.filter(Boolean).map(code).join(", ")}`);
}

export function between(least: number, most = Number.POSITIVE_INFINITY): Validator {
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `at least ${least}`;
  return (text) => (Number(text) < least || Number(text) > most ? `be ${range}` : undefined);
}

export function atMostBytes(most: number): Validator {
  return (text) => (Buffer.byteLength(text) > most ? `have at most ${most} bytes` : undefined);
}

function matching(pattern: RegExp, requirement: string): Validator {
  return (text) => (pattern.test(text) ? undefined : requirement);
}

export const notEmpty = matching(/./s, "not be empty");
export const slug = matching(/^[a-z0-9](-?[a-z0-9])*$/, "be lower-case letters, digits and single inner hyphens");
export const variableName = matching(/^[a-z_]\w*$/i, "be letters, digits and underscores, and not start with a digit");
export const absolutePath = matching(/^\//, "be an absolute path");
export const secretPath = matching(/^(~?\/|$)/, "start with `/` or `~/`");
export const uuid = matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "be an app's `id`");

export const prebuildLifetime: Validator = (text) => (text === "0" ? undefined : between(3600, 31_536_000)(text));

/** Go's URL parser takes nearly anything. These are the things that it certainly refuses. */
export const url: Validator = (text) => {
  const [beforeFragment = ""] = text.split("#");
  const path = /^[a-z][a-z\d+.-]*:[^/]/i.test(text) ? "" : (beforeFragment.split("?")[0] ?? "");
  return /^:|[^ -~\P{ASCII}]/u.test(beforeFragment) || /%(?![\da-f]{2})/i.test(path) ? "be a URL" : undefined;
};

export const timeZone: Validator = (text) => {
  try {
    if (text !== "" && text !== "Local") new Intl.DateTimeFormat("en", { timeZone: text });
    return undefined;
  } catch {
    return "be an IANA time zone, such as `Europe/Paris`";
  }
};
