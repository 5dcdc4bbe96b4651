/** Reports on disk. A fork controls the run that saves one, so reading keeps only known fields of the right shape. */

import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { RULE_IDS, SEVERITIES } from "../core/rule-ids.ts";
import { makeTemporaryFolder } from "../core/temporary-folder.ts";
import { code } from "../core/wording.ts";
import { worstVerdict } from "../report/gate.ts";
import type { Finding, Report, TemplateReport } from "../report/report.ts";
import { printSarif } from "../report/sarif.ts";
import { flag, list, matching, oneOf, optional, positive, type Reader, record, text } from "./shapes.ts";

const REACH = list(record({ selector: text, lost: list(text), gained: list(text) }));

export function saveReport(report: Report, temporaryFolder: string): { json: string; sarif: string } {
  const folder = makeTemporaryFolder(temporaryFolder);
  const files = { json: join(folder, "report.json"), sarif: join(folder, "report.sarif") };
  writeFileSync(files.json, `${JSON.stringify(report, undefined, 2)}\n`);
  writeFileSync(files.sarif, printSarif(report));
  return files;
}

export function loadReport(file: string): Report {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new SetupError(`There is no saved report at ${code(file)}. See the run that checks.`);
  if (stats.size > LIMITS.fileBytes) throw new SetupError("The saved report is too large.");
  const report = reportReader()(parse(readFileSync(file, "utf8")), []);
  return { ...report, verdict: worstVerdict(report.templates) };
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new SetupError("The saved report is not JSON.");
  }
}

function reportReader(): Reader<Omit<Report, "verdict">> {
  const commit = optional(matching(/^[0-9a-f]{40,64}$/));
  return record({
    schemaVersion: oneOf([1]),
    base: commit,
    head: commit,
    templates: list(templateReader()),
    reach: REACH,
  });
}

function templateReader(): Reader<TemplateReport> {
  return record({
    path: matching(/^.{1,4096}$/s),
    previousPath: optional(text),
    renderer: oneOf(["terraform", "helm", "kustomize", "yaml"]),
    verdict: oneOf(["passed", "inconclusive", "failed"]),
    changes: list(
      record({
        address: optional(text),
        kind: text,
        name: text,
        action: oneOf(["create", "update", "replace", "delete", "rejected", "unknown"]),
        restartsPods: flag,
        destroysData: flag,
      }),
    ),
    findings: list(findingReader()),
    checks: list(record({ name: text, result: text })),
    labelChanges: list(
      record({
        object: text,
        place: oneOf(["selector", "pod labels", "labels"]),
        key: text,
        before: optional(text),
        after: optional(text),
      }),
    ),
    reach: optional(REACH),
    notes: list(text),
  });
}

function findingReader(): Reader<Finding> {
  const edit = record({ file: text, line: positive, removed: list(text), added: list(text) });
  return record({
    rule: oneOf(RULE_IDS),
    severity: oneOf(SEVERITIES),
    status: oneOf(["new", "existing", "allowed"]),
    headline: text,
    message: text,
    remedy: text,
    file: text,
    line: positive,
    approximate: optional(flag),
    inBase: optional(flag),
    object: optional(text),
    scenario: text,
    waiver: optional(record({ reason: text })),
    patch: optional(record({ edits: list(edit) })),
  });
}
