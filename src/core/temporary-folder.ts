import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "./errors.ts";
import { code } from "./wording.ts";

/** A new folder that only this user can read. The caller removes it. */
export function makeTemporaryFolder(parent: string = tmpdir()): string {
  try {
    return realpathSync(mkdtempSync(join(parent, "template-guard-")));
  } catch (error) {
    const variable = parent === tmpdir() ? "TMPDIR" : "RUNNER_TEMP";
    throw new SetupError(
      `No temporary folder can be made in ${code(parent)} (${(error as NodeJS.ErrnoException).code}). ` +
        `Set ${code(variable)} to a directory that exists and can be written.`,
    );
  }
}
