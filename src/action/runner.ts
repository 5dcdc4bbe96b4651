import * as core from "@actions/core";
import { plain } from "../report/plain.ts";

export type Level = "error" | "warning" | "notice";

export interface Annotation {
  readonly level: Level;
  readonly message: string;
  readonly title?: string;
  readonly file?: string;
  readonly line?: number;
}

/** All that the Action says to the workflow's runner, or hears from it. */
export interface Runner {
  input(name: string): string;
  output(name: string, value: string): void;
  log(text: string): void;
  annotate(annotation: Annotation): void;
  summarize(markdown: string): Promise<void>;
  mask(secret: string): void;
  /** State passes from the main step to its `post` step. */
  state(name: string): string;
  saveState(name: string, value: string): void;
}

/** The runner obeys commands that it finds in the log, so every line goes through `plain`. */
export const workflowRunner: Runner = {
  input: (name) => core.getInput(name),
  output: core.setOutput,
  log: (text) => core.info(plainLines(text)),
  annotate({ level, message, title, file, line }) {
    const issue = { error: core.error, warning: core.warning, notice: core.notice }[level];
    issue(plainLines(message), { title: title && plain(title), file: file && plain(file), startLine: line });
  },
  async summarize(markdown) {
    await core.summary.addRaw(markdown).write();
  },
  mask: core.setSecret,
  state: core.getState,
  saveState: core.saveState,
};

function plainLines(text: string): string {
  return text.trimEnd().split("\n").map(plain).join("\n");
}
