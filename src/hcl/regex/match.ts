import { spend } from "../budget.ts";
import type { Scope } from "../scope.ts";
import type { Pattern, State } from "./compile.ts";
import type { Assertion } from "./syntax.ts";

/** This many visits to a state take about as long as one evaluation step. */
const VISITS_PER_STEP = 8;

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The whole match, then each group. */
  readonly texts: readonly (string | undefined)[];
}

interface Saved {
  readonly slot: number;
  readonly at: number;
  readonly earlier: Saved | undefined;
}

interface Thread {
  readonly state: State;
  readonly saved: Saved | undefined;
}

/** Counts positions across all searches, so that states need no clearing between them. */
let clock = 0;

/** Matches from left to right, as Go finds them: an empty one directly after another does not count. */
export function* findMatches(pattern: Pattern, text: string, scope: Pick<Scope, "budget">): Generator<Match> {
  let lastEnd = -1;
  for (let from = 0; from <= text.length; ) {
    const saved = search(pattern, text, from, scope);
    if (!saved) return;
    spend(scope, 1 + pattern.groups.length);
    const match = toMatch(saved, pattern, text);
    if (match.end > match.start || match.start !== lastEnd) yield match;
    lastEnd = match.end;
    from = match.end > from ? match.end : from + ((text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1);
  }
}

/** Follows every alternative at once, so no pattern takes more than the text's length times its own. */
function search(pattern: Pattern, text: string, from: number, scope: Pick<Scope, "budget">): Saved | undefined {
  let found: Saved | undefined;
  let threads: Thread[] = [];
  for (let at = from; at <= text.length && (found === undefined || threads.length > 0); ) {
    const codePoint = text.codePointAt(at);
    const pending = threads.reverse();
    if (found === undefined) pending.unshift({ state: pattern.start, saved: undefined });
    threads = [];
    clock++;
    let visits = 0;
    for (let thread = pending.pop(); thread; thread = pending.pop(), visits++) {
      const { state, saved } = thread;
      if (state.seenAt === clock) continue;
      state.seenAt = clock;
      if (state.kind === "match") {
        found = saved;
        break;
      }
      if (state.kind === "fork") pending.push({ state: state.other, saved }, { state: state.next, saved });
      else if (state.kind === "save")
        pending.push({ state: state.next, saved: { slot: state.slot, at, earlier: saved } });
      else if (state.kind === "assert") {
        if (holds(state.assertion, text, at)) pending.push({ state: state.next, saved });
      } else if (codePoint !== undefined && state.test(codePoint)) threads.push({ state: state.next, saved });
    }
    spend(scope, visits / VISITS_PER_STEP);
    at += (codePoint ?? 0) > 0xffff ? 2 : 1;
  }
  return found;
}

function holds(assertion: Assertion, text: string, at: number): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (assertion === "textStart" || assertion === "lineStart")
    return before === "" || (assertion === "lineStart" && before === "\n");
  if (assertion === "textEnd" || assertion === "lineEnd")
    return after === "" || (assertion === "lineEnd" && after === "\n");
  return (/\w/.test(before) !== /\w/.test(after)) === (assertion === "boundary");
}

function toMatch(last: Saved, pattern: Pattern, text: string): Match {
  const slots: number[] = [];
  for (let saved: Saved | undefined = last; saved; saved = saved.earlier) slots[saved.slot] ??= saved.at;
  const texts = Array.from({ length: pattern.groups.length + 1 }, (_, group) =>
    slots[group * 2] === undefined ? undefined : text.slice(slots[group * 2], slots[group * 2 + 1]),
  );
  return { start: slots[0] ?? 0, end: last.at, texts };
}
