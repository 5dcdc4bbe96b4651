import { SetupError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import { trialMinutes } from "../model/coder-server.ts";
import { COMMENT_MODES, type CommentMode } from "../report/comments.ts";
import { FAIL_ON, type FailOn } from "../report/gate.ts";
import { DEFAULT_TITLE } from "../report/markdown.ts";
import type { Runner } from "./runner.ts";

const MODES = ["check", "audit", "post"] as const;

export interface Inputs {
  readonly config: string | undefined;
  readonly failOn: FailOn;
  readonly comment: CommentMode;
  readonly title: string;
  readonly path: string;
  readonly base: string | undefined;
  readonly kubeconfig: string | undefined;
  readonly coderUrl: string | undefined;
  readonly trial: boolean;
  readonly trialMinutes: number;
  readonly mode: (typeof MODES)[number];
  readonly selector: string | undefined;
  readonly report: string;
}

/** An empty input, such as an unset workflow variable gives, means the default. */
export function readInputs({ input }: Pick<Runner, "input">): Inputs {
  function choice<Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice {
    const given = input(name) || choices[0];
    const chosen = choices.find((each) => each === given);
    if (chosen !== undefined) return chosen;
    const known = choices.map(code).join(", ");
    throw new SetupError(
      `The input ${code(name)} is ${code(given)}, not one of ${known}.${didYouMean(given, choices)}`,
    );
  }
  return {
    config: input("config") || undefined,
    failOn: choice("fail-on", FAIL_ON),
    comment: choice("comment", COMMENT_MODES),
    title: input("title") || DEFAULT_TITLE,
    path: input("path") || ".",
    base: input("base") || undefined,
    kubeconfig: input("kubeconfig") || undefined,
    coderUrl: input("coder-url") || undefined,
    trial: choice("trial", ["false", "true"]) === "true",
    trialMinutes: trialMinutes(input("trial-minutes") || undefined, "The input `trial-minutes`"),
    mode: choice("mode", MODES),
    selector: input("selector") || undefined,
    report: input("report") || "report.json",
  };
}

/** What sets this use of the Action apart from others in the repository. Reading it cannot fail. */
export function distinctions({ input }: Pick<Runner, "input">): string[] {
  const defaults = { title: DEFAULT_TITLE, config: "", path: "." };
  return Object.entries(defaults).flatMap(([name, usual]) => (["", usual].includes(input(name)) ? [] : [input(name)]));
}
