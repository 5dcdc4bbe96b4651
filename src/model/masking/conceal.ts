/** Takes out of a finished report the values that their field would let it print, but their source does not. */
import { MASK } from "../../core/mask.ts";

/** Gives the text with `fill`'s answer in place of each such value. */
export type Concealer = (text: string, fill: (found: string) => string) => string;

/** The fields that hold only our own words, or a place in the repository. */
const OWN = /^(?:rule|severity|status|verdict|renderer|action|place|masked|kind|file|previousPath|link)$/;
/** In these, whatever comes from a template is in a code span. */
const PROSE = /^(?:headline|message|remedy|detail|result|reason|notes)$/;

export function concealed<Part>(part: Part, concealers: readonly Concealer[]): Part {
  if (concealers.length === 0) return part;
  const mask = (text: string): string => concealers.reduce((rest, each) => each(rest, () => MASK), text);
  const inText = (text: string, key: string): string => {
    if (key === "text") return concealedSource(text, concealers);
    // In a field's path, only the names of a list's items are values.
    if (key === "path") return text.replace(/(?<=\[)[^\]]*/g, mask);
    return PROSE.test(key) ? text.replace(/`[^`]*`/g, mask) : mask(text);
  };
  const walk = (value: unknown, key: string): unknown => {
    if (OWN.test(key)) return value;
    if (typeof value === "string") return inText(value, key);
    if (Array.isArray(value)) return value.map((item) => walk(item, key));
    if (typeof value !== "object" || value === null) return value;
    // The keys of an audit's labels are the user's, and say nothing about their values.
    const entries = Object.entries(value).map(([name, item]) => [name, walk(item, key === "labels" ? "" : name)]);
    const result = { ...value, ...Object.fromEntries(entries) };
    // Masked, a patch would be suggested with the mask in it.
    const isPatch = key === "patch" || key === "maskedPatch";
    return isPatch && JSON.stringify(result) !== JSON.stringify(value) ? undefined : result;
  };
  return walk(part, "") as Part;
}

/** With a `*` for each masked character, so that lines and columns stay true. */
export function concealedSource(text: string, concealers: readonly Concealer[]): string {
  return concealers.reduce((rest, each) => each(rest, (found) => "*".repeat(found.length)), text);
}
