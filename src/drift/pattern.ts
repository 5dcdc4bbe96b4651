/** A text that differs from one workspace to the next, such as `coder-${workspace.id}-home`. */
export type Pattern = readonly (string | Hole)[];

export interface Hole {
  readonly name: string;
  /** Set when every value is a UUID, which is never shared by chance and never changes. */
  readonly isId: boolean;
}

/** What the holes stand for in one live object. */
export type Bindings = ReadonlyMap<string, string>;

const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const WHOLE_UUID = new RegExp(`^${UUID}$`);
/** Matching takes time to the power of this. */
const MOST_HOLES = 4;
const LONGEST_TEXT = 253;

export function anyText(name: string): Pattern {
  return [{ name, isId: false }];
}

/** `shown` names the parts of `sample` that are made up. */
export function patternOf(shown: string, sample: string): Pattern {
  const pattern = piecesOf(shown);
  const samples = holesOf(pattern).length > MOST_HOLES ? undefined : capture(pattern, sample, ".*?");
  if (samples === undefined) return anyText(shown);
  const idNames = holesOf(pattern).flatMap(({ name }, index) => (isIdIn(pattern, index, sample) ? [name] : []));
  return pattern.map((piece) => (isText(piece) ? piece : { ...piece, isId: idNames.includes(piece.name) }));
}

export function isLiteral(pattern: Pattern): boolean {
  return pattern.every(isText);
}

export function hasId(pattern: Pattern): boolean {
  return holesOf(pattern).some(({ isId }) => isId);
}

export function fits(pattern: Pattern, text: string, known: Bindings = new Map()): boolean {
  return capture(filled(pattern, known), text, ".*") !== undefined;
}

/** The holes' values in a text, unless there is more than one way to read it. */
export function bindingsIn(pattern: Pattern, text: string): [Hole, string][] {
  const [longest, shortest] = [capture(pattern, text, ".*"), capture(pattern, text, ".*?")];
  return holesOf(pattern).flatMap((hole, index) => {
    const value = longest?.[index];
    return value !== undefined && value === shortest?.[index] ? [[hole, value]] : [];
  });
}

export function filled(pattern: Pattern, known: Bindings): Pattern {
  return pattern.map((piece) => (isText(piece) ? piece : (known.get(piece.name) ?? piece)));
}

export function showPattern(pattern: Pattern): string {
  return pattern.map((piece) => (isText(piece) ? piece : `\${${piece.name}}`)).join("");
}

function isText(piece: Pattern[number]): piece is string {
  return typeof piece === "string";
}

function holesOf(pattern: Pattern): Hole[] {
  return pattern.filter((piece) => typeof piece !== "string");
}

function isIdIn(pattern: Pattern, index: number, sample: string): boolean {
  const hole = holesOf(pattern)[index];
  const asId = pattern.map((piece) => (piece === hole ? { ...hole, isId: true } : piece));
  // Of two holes side by side, either could be the one that holds the id.
  const isAlone = holesOf(pattern).length === 1 || /\b(id|result)\b/.test(hole?.name ?? "");
  return isAlone && WHOLE_UUID.test(capture(asId, sample, ".*?")?.[index] ?? "");
}

function capture(pattern: Pattern, text: string, anything: string): string[] | undefined {
  if (isLiteral(pattern)) return pattern.join("") === text ? [] : undefined;
  if (text.length > LONGEST_TEXT && pattern.length > 1) return undefined;
  const parts = pattern.map((piece) =>
    isText(piece) ? piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : `(${piece.isId ? UUID : anything})`,
  );
  return new RegExp(`^${parts.join("")}$`, "s").exec(text)?.slice(1);
}

/** A formula may hold braces of its own. */
function piecesOf(shown: string): Pattern {
  const start = shown.indexOf("${");
  if (start === -1) return shown === "" ? [] : [shown];
  let end = start + 2;
  for (let depth = 1; depth > 0 && end < shown.length; end++) {
    depth += Number(shown[end] === "{") - Number(shown[end] === "}");
  }
  const hole = { name: shown.slice(start + 2, end - 1), isId: false };
  return [...piecesOf(shown.slice(0, start)), hole, ...piecesOf(shown.slice(end))];
}
