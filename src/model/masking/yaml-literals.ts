/** Finds the literals of YAML, JSON or a Helm template. It goes by lines, because the text may not parse. */
import { LIMITS } from "../../core/limits.ts";
import { ANNOTATION_HEADINGS, mayBeStray } from "../../kube/stray-labels.ts";
import type { Literal } from "./literal.ts";

const ACTION = /\{\{(?:(?!\{\{).)*?\}\}/gs;
/** Fills the place of an action, so that offsets stay as they are. */
const BLANK = "\uE000";
const ACTION_TOKEN = /\/\*.*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|`[^`]*`?|[.$][\w.]*|\w[\w-]*/gs;
/** The text that follows is a message to the chart's user, or the name of a template or a key. */
const TAKES_A_NAME =
  /\b(?:required|fail(?:\s*\(\s*printf)?|include|template|define|(?:index|hasKey|get) [.$][\w.]*)\s*$/;
const FUNCTION_OR_COUNT = /^(?:[a-z]+(?:[A-Z][a-z]*)*|\d{1,3}|b(?:32|64)(?:enc|dec)|sha\d+sum|(?:int|float)64)$/;

const KEY = /^(?:"([\w./-]+)"|'([\w./-]+)'|([\w./<\uE000-]+)) *:(?=\s|$)/;
const FLOW_TOKEN = /(?:"([\w./-]+)"\s*:|([\w./-]+):(?=\s|$))|[[\]{},]|#.*|"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s[\]{},]+/g;
const SCALAR = /^("(?:\\.|[^"\\])*"|'[^']*'|.*?(?<!\s)(?=\s+#|\s*$))(.*)$/;
/** A block scalar, or a quote that a later line closes. */
const OPENS_TEXT = /^(?:[|>]|"(?:\\.|[^"\\])*\\?$|'(?:''|[^'])*$)/;
/** Lists of texts, where an item that looks like a key is a text that needed quotes. */
const HOLDS_TEXTS = /^(?:args|command|literals)$/;
const NOT_DATA = /^(?:true|false|null|~|[|>][-+\d]*|""|'')?$/;

interface Level {
  readonly indent: number;
  readonly key: string;
  /** What is indented further continues the key's value, and is no field. */
  readonly holds?: "block" | "scalar";
  /** The keys of its map so far. */
  readonly siblings?: Set<string>;
}

type Found = (start: number, end: number, about?: Omit<Literal, "start" | "end">) => void;

export function yamlLiterals(text: string): Literal[] {
  const literals: Literal[] = [];
  const blanked = text.replace(ACTION, (action, start: number) => {
    for (const literal of literalsOfAction(action, start)) literals.push(literal);
    return action.replace(/[^\n]/g, BLANK);
  });
  let offset = 0;
  for (const document of blanked.split(/^(?=---(?:\s|$))/m)) {
    const kind = kindIn(document);
    const base = offset;
    scanDocument(document, (start, end, about) => {
      for (const { index, 0: piece } of document.slice(start, end).matchAll(/[^\uE000]+/g)) {
        literals.push({ start: base + start + index, end: base + start + index + piece.length, kind, ...about });
      }
    });
    offset += document.length;
  }
  return literals;
}

/** A Secret comes first, since a lost `---` or a list puts it in one document with other objects. */
function kindIn(document: string): string {
  const own = /^"?kind"?: *["']?(\w+)/m.exec(document)?.[1] ?? "";
  const isList = /^[ \t]*"?kind"?: *["']?(?:Secret)?List\b/m.test(document);
  if (isList && /\bkind"?: *["']?Secret/.test(document)) return "Secret";
  return /(?:^|[{,]\s*)"?kind"?: *["']?(Secret|ConfigMap)\b/m.exec(document)?.[1] ?? own;
}

function literalsOfAction(action: string, offset: number): Literal[] {
  return [...action.matchAll(ACTION_TOKEN)].flatMap(({ index, 0: token }) => {
    const isName = /^"[^\n]*"$/.test(token) && TAKES_A_NAME.test(action.slice(Math.max(0, index - 200), index));
    if (isName || /^[.$]/.test(token) || FUNCTION_OR_COUNT.test(token)) return [];
    const quote = /^["`]/.test(token) ? 1 : 0;
    const end = index + token.length - (quote && token.at(-1) === token[0] ? 1 : 0);
    return [{ start: offset + index + quote, end: offset + end, isComment: token.startsWith("/*") }];
  });
}

function scanDocument(document: string, found: Found): void {
  const levels: Level[] = [];
  /** For each open bracket, the key that is being read in it. */
  const flow: (string | undefined)[] = [];
  for (const { index, 0: line } of document.matchAll(/[^\r\n]+/g)) {
    const [lead = ""] = /^\uFEFF?(?:---(?=\s|$))?\s*(?:-(?:\s+|$))*/.exec(line) ?? [];
    const [start, end, rest] = [index + lead.length, index + line.length, line.slice(lead.length)];
    const margin = line.search(/\S/);
    if (/^[\s\uE000]*$/.test(rest)) continue;
    const above = levels.at(-1);
    if (above?.holds === "block" && margin > above.indent) {
      found(index + margin, end);
      continue;
    }
    if (rest.startsWith("#")) {
      const map = levels.filter(({ indent }) => indent < margin).map(({ key }) => key);
      found(start + 1, end, { path: [...map, "#"], isComment: true });
      continue;
    }
    // A bracket that is never closed must not lend its field to the rest of the file.
    if (above && margin <= above.indent && !/^[\]}]/.test(rest)) flow.length = 0;
    const sibling = lead.includes("-") ? undefined : levels.findLast(({ indent }) => indent === lead.length);
    if (flow.length === 0) while ((levels.at(-1)?.indent ?? -1) >= lead.length) levels.pop();
    const isText = lead.includes("-") && HOLDS_TEXTS.test(levels.at(-1)?.key ?? "");
    const key = flow.length === 0 && !isText ? KEY.exec(rest) : null;
    const isStray = levels.some(({ holds }) => holds) || (!key && flow.length === 0 && !/-|^[[{]/.test(lead + rest[0]));
    const name = key?.[1] ?? key?.[2] ?? key?.[3];
    const path = isStray ? undefined : [...levels.map((level) => level.key), ...(name ? [name] : [])];
    const value = rest.slice(key?.[0].length ?? 0).replace(/^\s*(?:&[\w-]+\s*$)?/, "");
    const isFlow = flow.length > 0 || /^[[{]/.test(value);
    const siblings = sibling?.siblings ?? new Set();
    const isRepeated = name !== undefined && siblings.has(name);
    const isBelowHeading = path && mayBeStray(path) && ANNOTATION_HEADINGS.some((each) => siblings.has(each));
    const field = isBelowHeading ? undefined : path;
    if (isFlow) scanFlow(value, end - value.length, field, flow, found);
    else scanScalar(value, end - value.length, field, (from, to, about) => found(from, to, { ...about, isRepeated }));
    const holds = OPENS_TEXT.test(value) ? "block" : isFlow || /^[\s\uE000]*(#|$)/.test(value) ? undefined : "scalar";
    if (name !== undefined) levels.push({ indent: lead.length, key: name, holds, siblings: siblings.add(name) });
    else if (holds === "block") levels.push({ indent: margin, key: "", holds });
  }
}

function scanScalar(text: string, at: number, path: string[] | undefined, found: Found): void {
  const [, value = "", after = ""] = text.startsWith("#") ? ["", "", text] : (SCALAR.exec(text) ?? ["", text]);
  const quote = /^(["']).*\1$/.test(value) ? 1 : 0;
  // Two lines that were joined look like one value with spaces.
  const isOneValue = quote === 1 || !/\s/.test(value);
  if (!NOT_DATA.test(value)) found(at + quote, at + value.length - quote, { path: isOneValue ? path : undefined });
  const [mark = ""] = /^\s*#?/.exec(after) ?? [];
  const comment = mark.endsWith("#") ? { path: path && [...path.slice(0, -1), "#"], isComment: true } : {};
  found(at + value.length + mark.length, at + text.length, comment);
}

function scanFlow(
  text: string,
  at: number,
  path: string[] | undefined,
  flow: (string | undefined)[],
  found: Found,
): void {
  let [isExpected, followsKey] = [true, false];
  for (const { index, 0: token, 1: quotedKey, 2: plainKey } of text.matchAll(FLOW_TOKEN)) {
    const key: string | undefined = followsKey ? undefined : (quotedKey ?? plainKey);
    followsKey = key !== undefined;
    if (key !== undefined) flow.splice(-1, 1, key);
    else if (token === "{") flow.push("");
    else if (token === "[") flow.push(undefined);
    else if (token === "}" || token === "]") flow.pop();
    else if (token === ",") flow.splice(-1, 1, ...flow.slice(-1).map((open) => open && ""));
    else {
      const isNamed = isExpected && flow.length <= LIMITS.nestingDepth;
      const field = path && isNamed ? [...path, ...flow.filter((step) => step !== undefined)] : undefined;
      scanScalar(token, at + index, field, found);
    }
    isExpected = key !== undefined || /^[[{,]$/.test(token);
  }
}
