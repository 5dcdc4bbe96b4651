/** Reports on disk. */

import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { makeTemporaryFolder } from "../core/temporary-folder.ts";
import { code } from "../core/wording.ts";
import type { Report } from "../report/report.ts";
import { printSarif } from "../report/sarif.ts";

export function saveReport(report: Report, temporaryFolder: string): { json: string; sarif: string } {
  const folder = makeTemporaryFolder(temporaryFolder);
  const files = { json: join(folder, "report.json"), sarif: join(folder, "report.sarif") };
  writeFileSync(files.json, `${JSON.stringify(report, undefined, 2)}\n`);
  writeFileSync(files.sarif, printSarif(report));
  return files;
}

export async function loadReport(file: string): Promise<Report> {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new SetupError(`There is no saved report at ${code(file)}. See the run that checks.`);
  if (stats.size > LIMITS.fileBytes) throw new SetupError("The saved report is too large.");
  const { validateReport } = await import("./report-schema.ts");
  return validateReport(parse(readFileSync(file, "utf8")));
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new SetupError("The saved report is not JSON.");
  }
}
