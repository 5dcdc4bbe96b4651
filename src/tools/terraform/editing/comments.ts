import { textOf } from "../../../core/source-range.ts";
import { lineStart } from "../../../core/text-lines.ts";
import { insertAt, type Proposal } from "../../../model/fixer.ts";
import { layoutLinesOf } from "./classify-lines.ts";

/** For HCL. A comment that a proposal would drop is kept, on a line of its own above the edit. */
export function keepingComments(proposal: Proposal): Proposal {
  const rescues = proposal.flatMap(({ range }) => {
    const { file, start, end } = range;
    if (!/#|\/[/*]/.test(textOf(range))) return [];
    const lost = layoutLinesOf(file)
      .flatMap(({ comments }) => comments)
      .filter((comment) => start <= comment.start && comment.start < end)
      .map((comment) => textOf(comment).trimEnd())
      .filter((comment) => !proposal.some(({ text }) => text.includes(comment)));
    return lost.length > 0 ? [insertAt(range, lineStart(file.text, start), `${lost.join("\n")}\n`)] : [];
  });
  return [...rescues, ...proposal];
}
