import type { Environment } from "../source/git.ts";

/** What a command may touch of the process that runs it. */
export interface Terminal {
  readonly cwd: string;
  readonly color: boolean;
  readonly env: Environment;
  /** It is taken out of `env` at the start. */
  readonly coderToken?: string;
  out(text: string): void;
  err(text: string): void;
}

export interface Flag {
  readonly name: string;
  /** What its value is called in the help, or the values that it allows. Unset for a switch. */
  readonly value?: string | readonly string[];
  /** The only values of a flag that allows too many to list in the help. */
  readonly choices?: readonly string[];
  readonly help: string;
}

export interface Invocation {
  readonly operands: readonly string[];
  /** The last value of each flag. A switch's is empty. */
  readonly flags: ReadonlyMap<string, string>;
  /** Every value of a flag that may be repeated. */
  all(name: string): string[];
}

/** 0 if the gate passes and 1 if it fails. A command that cannot run throws a `SetupError`. */
export type ExitCode = 0 | 1;

export interface Command {
  readonly name: string;
  readonly summary: string;
  /** As the usage line shows them. One that ends in `...]` stands for any number. */
  readonly operands: readonly string[];
  readonly flags: readonly Flag[];
  readonly examples: readonly (readonly [args: string, meaning: string])[];
  run(invocation: Invocation, terminal: Terminal): Promise<ExitCode>;
}
