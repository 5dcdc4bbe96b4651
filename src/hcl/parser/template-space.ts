import type { Piece, Text } from "./template-pieces.ts";

/** Go's idea of white space, which differs from JavaScript's in U+0085 and U+FEFF. */
const SPACE = /[\t-\r \x85\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;

/** Trims the text beside each `~`. */
export function applyStripMarkers(pieces: Piece[]): Piece[] {
  pieces.forEach((piece, index) => {
    if (piece.kind === "text") return;
    const before = piece.stripsBefore ? pieces[index - 1] : undefined;
    const after = piece.stripsAfter ? pieces[index + 1] : undefined;
    if (before?.kind === "text") before.text = withoutTrailingSpace(before.text);
    if (after?.kind === "text") after.text = after.text.slice(indentOf(after.text));
  });
  return pieces;
}

/** `<<-` removes the smallest indent. Blank lines neither count nor change, and strip markers have acted already. */
export function removeIndent(pieces: Piece[]): Piece[] {
  const lineStarts: Text[] = [];
  let smallest = Number.POSITIVE_INFINITY;
  let startsLine = true;
  for (const piece of pieces) {
    const endsLine = piece.kind === "text" && piece.text.endsWith("\n");
    if (startsLine) {
      if (piece.kind !== "text") return pieces;
      const indent = indentOf(piece.text);
      if (indent < piece.text.length || !endsLine) {
        smallest = Math.min(smallest, indent);
        lineStarts.push(piece);
      }
    }
    startsLine = endsLine;
  }
  for (const piece of lineStarts) piece.text = piece.text.slice(smallest);
  return pieces;
}

function indentOf(text: string): number {
  let length = 0;
  while (SPACE.test(text.charAt(length))) length++;
  return length;
}

function withoutTrailingSpace(text: string): string {
  let end = text.length;
  while (SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
