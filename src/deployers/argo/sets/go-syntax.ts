/** Parses a Go template for evaluation. Unlike the reader for charts, it gives up on whatever it does not know. */
import { ACTION } from "../../../tools/helm/template-actions.ts";
import { NotEvaluated, type Value } from "./go-functions.ts";

export type Node = string | Pipeline | Block;

export interface Block {
  readonly keyword: "if" | "with" | "range";
  readonly pipeline: Pipeline;
  readonly body: readonly Node[];
  readonly otherwise: readonly Node[];
}

export interface Pipeline {
  readonly variables: readonly string[];
  /** The variables exist already. */
  readonly assigns: boolean;
  readonly commands: readonly (readonly Operand[])[];
}

export type Operand =
  | { readonly type: "literal"; readonly value: Value }
  | { readonly type: "function"; readonly name: string }
  /** `of` is empty for the dot, or else a variable or what stands in parentheses. */
  | { readonly type: "field"; readonly of: string | Pipeline; readonly steps: readonly string[] };

/** Text, or the words of an action. */
type Piece = string | string[];

const WORD = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|\)(?:\.\w+)*|[^\s"`|,()=:]+|\S/g;
const DEEPEST = 50;

export function parseTemplate(text: string): Node[] {
  const pieces = piecesOf(text).reverse();
  const nodes = takeNodes(pieces, 0);
  if (pieces.length > 0) throw unreadable();
  return nodes;
}

function piecesOf(text: string): Piece[] {
  const actions = [...text.matchAll(ACTION)];
  return [...actions, undefined].flatMap((action, at): Piece[] => {
    const earlier = actions[at - 1];
    let plain = text.slice(earlier ? earlier.index + earlier[0].length : 0, action?.index);
    if (plain.includes("{{")) throw unreadable();
    if (earlier && /\s-\}\}$/.test(earlier[0])) plain = plain.trimStart();
    if (action && /^\{\{-\s/.test(action[0])) plain = plain.trimEnd();
    const inside = action?.[0].replace(/^\{\{(-\s)?|(\s-)?\}\}$/g, "");
    return inside === undefined || /^\/\*.*\*\/$/s.test(inside) ? [plain] : [plain, inside.match(WORD) ?? []];
  });
}

/** Takes pieces off the end of the list, up to an `else` or `end`. */
function takeNodes(pieces: Piece[], depth: number): Node[] {
  const nodes: Node[] = [];
  for (let piece = pieces.at(-1); piece !== undefined; piece = pieces.at(-1)) {
    if (typeof piece !== "string" && (piece[0] === "else" || piece[0] === "end")) break;
    pieces.pop();
    nodes.push(typeof piece === "string" ? piece : takeAction(piece, pieces, depth));
  }
  return nodes;
}

function takeAction(words: readonly string[], pieces: Piece[], depth: number): Node {
  const [keyword, ...rest] = words;
  if (keyword !== "if" && keyword !== "with" && keyword !== "range") return pipelineOf(words);
  if (depth > DEEPEST) throw unreadable();
  const block = { keyword, pipeline: pipelineOf(rest), body: takeNodes(pieces, depth + 1) } as const;
  const [closing, ...chained] = pieces.pop() ?? [];
  if (closing === "end") return { ...block, otherwise: [] };
  if (chained[0] === keyword) return { ...block, otherwise: [takeAction(chained, pieces, depth + 1)] };
  const otherwise = takeNodes(pieces, depth + 1);
  if (chained.length > 0 || pieces.pop()?.[0] !== "end") throw unreadable();
  return { ...block, otherwise };
}

function pipelineOf(words: readonly string[]): Pipeline {
  const sign = words.slice(0, 4).findIndex((word) => word === ":=" || word === "=");
  const variables = words.slice(0, sign + 1).filter((word) => word.startsWith("$"));
  const rest = words.slice(sign + 1).reverse();
  const commands = takeCommands(rest, 0);
  if (rest.length > 0) throw unreadable();
  return { variables, assigns: words[sign] === "=", commands };
}

/** Takes words off the end of the list, up to a closing parenthesis. */
function takeCommands(words: string[], depth: number): Operand[][] {
  if (depth > DEEPEST) throw unreadable();
  const commands: Operand[][] = [[]];
  while (words.length > 0 && !words.at(-1)?.startsWith(")")) {
    const word = words.pop() ?? "";
    if (word === "|") commands.push([]);
    else if (word !== "(") commands.at(-1)?.push(operandOf(word));
    else {
      const of = { variables: [], assigns: false, commands: takeCommands(words, depth + 1) };
      const closing = words.pop();
      if (closing === undefined) throw unreadable();
      commands.at(-1)?.push({ type: "field", of, steps: closing.split(".").slice(1) });
    }
  }
  return commands;
}

function operandOf(word: string): Operand {
  if (/^`.*`$/s.test(word)) return { type: "literal", value: word.slice(1, -1) };
  if (/^("([^"\\\p{Cc}]|\\["\\nrt])*"|-?(0|[1-9]\d{0,5})|true|false)$/u.test(word))
    return { type: "literal", value: JSON.parse(word) };
  if (word === "nil") return { type: "literal", value: null };
  if (/^[a-z]\w*$/.test(word)) return { type: "function", name: word };
  if (!/^(\.|(\$\w*)?(\.[A-Za-z_]\w*)*)$/.test(word)) throw unreadable();
  const [of = "", ...steps] = word.split(".");
  return { type: "field", of, steps: steps.filter(Boolean) };
}

function unreadable(): NotEvaluated {
  return new NotEvaluated("its syntax is not understood");
}
