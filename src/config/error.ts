import { SetupError } from "../core/errors.ts";

/** A fault in a settings file. */
export class SettingsError extends SetupError {
  readonly reason: string;
  readonly file: string;
  readonly line: number;

  constructor(reason: string, file: string, line = 1) {
    super(`${file}:${line}: ${reason}`);
    this.reason = reason;
    this.file = file;
    this.line = line;
  }
}
