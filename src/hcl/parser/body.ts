import { positionOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Attribute, Block, Body } from "../syntax.ts";
import { requireShallow } from "./children.ts";
import { expression } from "./expression.ts";
import type { Scanner } from "./scanner.ts";
import { quotedPieces } from "./template-pieces.ts";

export function fileBody(scanner: Scanner): Body {
  scanner.newlinesMatter = true;
  const content = items(scanner);
  if (scanner.at < scanner.text.length) throw scanner.error("This `}` closes nothing.", scanner.at, scanner.at + 1);
  return { range: scanner.range(0), ...content, parts: scanner.parts.count };
}

/** Stops at a `}` or the end of the file. */
function items(scanner: Scanner): Pick<Body, "attributes" | "blocks"> {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  while (scanner.skipLines() < scanner.text.length && scanner.text[scanner.at] !== "}") {
    const start = scanner.at;
    const name = scanner.expectName("an argument or a block");
    if (scanner.takeEquals()) {
      const earlier = attributes.get(name);
      if (earlier) {
        const message = `The argument ${code(name)} is already set on line ${positionOf(earlier.range).line}.`;
        throw scanner.error(message, start, start + name.length);
      }
      attributes.set(name, attribute(scanner, name, start));
    } else blocks.push(block(scanner, name, start));
    if (!scanner.seesLineEnd()) throw scanner.expected(`a new line after ${code(name)}`);
  }
  return { attributes: [...attributes.values()], blocks };
}

function attribute(scanner: Scanner, name: string, start: number): Attribute {
  return { name, expression: requireShallow(expression(scanner), scanner.depth), range: scanner.range(start) };
}

function block(scanner: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  while (!scanner.sees("{")) {
    const label = scanner.sees('"') ? quotedLabel(scanner) : scanner.takeName();
    if (label === undefined) throw scanner.expected(`${labels.length === 0 ? "`=` or " : ""}\`{\` after ${code(type)}`);
    scanner.countPart();
    labels.push(label);
  }
  const range = scanner.range(start);
  const open = scanner.skip();
  scanner.at++;
  scanner.descend();
  const content = scanner.seesLineEnd() || scanner.sees("}") ? items(scanner) : singleLine(scanner);
  scanner.close("}", open);
  scanner.depth--;
  return { type, labels, body: { range: scanner.range(open), ...content }, range };
}

function singleLine(scanner: Scanner): Pick<Body, "attributes" | "blocks"> {
  const start = scanner.skip();
  const name = scanner.expectName("an argument or a new line");
  const only = scanner.takeEquals() ? attribute(scanner, name, start) : undefined;
  if (only && scanner.sees("}")) return { attributes: [only], blocks: [] };
  throw scanner.error("A block on one line holds one argument and then `}`. Start a new line after the `{`.", start);
}

function quotedLabel(scanner: Scanner): string {
  const start = scanner.skip();
  let label = "";
  for (const piece of quotedPieces(scanner)) {
    if (piece.kind !== "text") throw scanner.error("A block label cannot hold `${` or `%{`.", start);
    label += piece.text;
  }
  return label;
}
