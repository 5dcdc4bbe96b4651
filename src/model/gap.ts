import { positionOf, type SourceRange, textOf } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import type { Problem, RenderedObject, Rendering } from "./resource.ts";

/** Something that was not checked. If the change touches it, the template is inconclusive. */
export interface Gap {
  /** What is not checked and why, in full sentences, with pull-request text inside `code()`. */
  readonly reason: string;
  /** What would settle it. */
  readonly remedy?: string;
  readonly range: SourceRange | undefined;
  /** Names it alike on both sides, such as a Terraform address or a chart's name. */
  readonly address?: string;
  readonly version?: string;
  /** It may hold pods or disks that the plan does not list. */
  readonly mayHideObjects: boolean;
  /** Whether an object that the other side makes may have moved into it. Unset if any may. */
  mayHold?(object: RenderedObject): boolean;
  /** All that the unchecked part is given. Without it, nothing shows that a change leaves the part alone. */
  readonly inputs?: string;
  /** The change does not touch it, so it is listed and does not affect the verdict. */
  readonly isLeftAlone?: boolean;
  /** It is checked as a deployment of its own. It is not reported here, and only tells that there are further objects. */
  readonly isChild?: boolean;
}

/** The gaps of both sides as those of the change: each once, and marked if it is the same on both. */
export function gapsAcross(base: readonly Gap[], head: readonly Gap[]): Gap[] {
  const idOf = ({ address, reason }: Gap): string => address ?? reason;
  const earlier = new Map(base.map((gap) => [idOf(gap), gap]));
  const remaining = head.map((gap): Gap => {
    const old = earlier.get(idOf(gap));
    if (old?.version && gap.version && old.version !== gap.version) {
      return { ...gap, reason: `${gap.reason} It changes from ${code(old.version)} to ${code(gap.version)}.` };
    }
    return gap.inputs !== undefined && gap.inputs === old?.inputs ? { ...gap, isLeftAlone: true } : gap;
  });
  const ids = new Set(head.map(idOf));
  const gone = base.filter((gap) => !ids.has(idOf(gap)));
  return [...remaining, ...gone.map((gap) => ({ ...gap, reason: `In base: ${gap.reason}`, range: undefined }))];
}

/** An error that base has too is not the change's fault. It becomes a gap, since nothing behind it was checked. */
export function excuseOldErrors(
  base: readonly Problem[],
  head: readonly Problem[],
): { problems: Problem[]; gaps: Gap[] } {
  const known = new Set(base.filter(({ type }) => type === "error").flatMap(signaturesOf));
  const isOld = (problem: Problem): boolean =>
    problem.type === "error" && signaturesOf(problem).some((each) => known.has(each));
  return {
    problems: head.filter((problem) => !isOld(problem)),
    gaps: head.filter(isOld).map(({ message, remedy, range }) => ({
      reason: `The template cannot be rendered, and base fails too, so the change is not checked. ${message}`,
      remedy: remedy ?? "Mend this error. If only a value is missing, give it in the settings on the base branch.",
      range,
      mayHideObjects: true,
    })),
  };
}

/** A base that is broken was never applied, but one that only could not be read here may have been. */
export function unreadGaps({ isUnread, problems }: Pick<Rendering, "isUnread" | "problems">): Gap[] {
  return (isUnread ? problems : []).map(({ message, remedy }) => ({
    reason: message,
    remedy,
    range: undefined,
    mayHideObjects: true,
  }));
}

export function withoutPositions(message: string): string {
  return message.replace(/(?<=line |:)\d+/g, "");
}

/**
 * Two errors are the same if they say the same of the same text, in a file of the same name or on an equal line.
 * Line numbers are left out, because an edit above the error moves them.
 */
function signaturesOf({ message, range }: Problem): string[] {
  const said = withoutPositions(message);
  if (!range || range.approximate) return [said];
  const { file, start } = range;
  const firstLine = (text: string): string => (text.split("\n", 1)[0] ?? "").replace(/\s+/g, "");
  const line = firstLine(file.text.slice(start - positionOf(range).column + 1));
  const places = [`file ${file.path.split("/").at(-1)}`, `line ${line}`];
  return places.map((place) => [said, firstLine(textOf(range)), place].join("\n"));
}
