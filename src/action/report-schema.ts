/** A fork controls the run that saves a report, so only known fields of the right shape are read from one. */

import * as v from "valibot";
import { SetupError } from "../core/errors.ts";
import { isObject, showPath } from "../core/json.ts";
import { RULE_IDS, SEVERITIES } from "../core/rule-ids.ts";
import { code } from "../core/wording.ts";
import { worstVerdict } from "../report/gate.ts";
import type { Patch } from "../report/patches.ts";
import type {
  ChangeReport,
  CheckResult,
  Finding,
  ReachReport,
  Report,
  TemplateReport,
  WorkspacesHit,
} from "../report/report.ts";

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Optional fields need an entry too, so a field that is added to the report's types does not compile without one. */
type Entries<Value> = { readonly [Key in keyof Required<Value> as Exclude<Key, symbol>]: Schema<Value[Key]> };

function record<Value>(entries: NoInfer<Entries<Value>>): Schema<Value> {
  return v.pipe(v.custom<unknown>(isObject), v.object(entries as v.ObjectEntries) as Schema<Value>);
}

function list<Item>(item: NoInfer<Schema<Item>>): Schema<readonly Item[]> {
  return v.array(item);
}

function optional<Value>(schema: NoInfer<Schema<Value>>): Schema<Value | undefined> {
  return v.optional(schema);
}

/** The compiler asks for each member of the union, as it does for each field of a record. */
function oneOf<Choice extends string>(choices: NoInfer<Record<Choice, true>>): Schema<Choice> {
  return v.picklist(Object.keys(choices) as Choice[]);
}

const TEXT = v.string();
const FLAG = v.boolean();
const AMOUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const LINE = v.pipe(AMOUNT, v.minValue(1));
/** Goes into a comment's marker, which cannot be shortened. */
const NAME = v.pipe(TEXT, v.nonEmpty(), v.maxLength(4_096));
const COMMIT = v.pipe(TEXT, v.regex(/^[0-9a-f]{40,64}$/));

const REACH = record<ReachReport>({ selector: TEXT, lost: list(TEXT), gained: list(TEXT) });

const CHANGE = record<ChangeReport>({
  address: optional(TEXT),
  kind: TEXT,
  name: TEXT,
  namespace: optional(TEXT),
  action: oneOf({ create: true, update: true, replace: true, delete: true, rejected: true, unknown: true }),
  restartsPods: FLAG,
  destroysData: FLAG,
  fields: optional(
    list(
      record({
        path: TEXT,
        before: optional(TEXT),
        after: optional(TEXT),
        masked: optional(oneOf({ added: true, removed: true, changed: true })),
      }),
    ),
  ),
  moreFields: optional(AMOUNT),
});

const PATCH = record<Patch>({
  edits: list(record({ file: TEXT, line: LINE, removed: list(TEXT), added: list(TEXT) })),
});

/** No comment shows an excerpt. */
const FINDING = record<Omit<Finding, "excerpt">>({
  rule: v.picklist(RULE_IDS),
  severity: v.picklist(SEVERITIES),
  status: oneOf({ new: true, existing: true, allowed: true }),
  headline: TEXT,
  message: TEXT,
  remedy: TEXT,
  file: TEXT,
  line: LINE,
  approximate: optional(FLAG),
  inBase: optional(FLAG),
  object: optional(TEXT),
  scenario: TEXT,
  workspaces: optional(record<Omit<WorkspacesHit, "list">>({ affected: AMOUNT, headline: TEXT, detail: TEXT })),
  waiver: optional(record({ reason: TEXT })),
  beyondLabel: optional(FLAG),
  patch: optional(PATCH),
  maskedPatch: optional(PATCH),
});

const TEMPLATE = record<TemplateReport>({
  path: NAME,
  previousPath: optional(TEXT),
  deployment: optional(NAME),
  title: optional(TEXT),
  renderer: oneOf({ terraform: true, helm: true, kustomize: true, yaml: true }),
  verdict: oneOf({ passed: true, inconclusive: true, failed: true }),
  changes: list(CHANGE),
  findings: list(FINDING),
  // A fork must not be able to put a link into a comment.
  checks: list(record<Omit<CheckResult, "link">>({ name: TEXT, result: TEXT })),
  labelChanges: list(
    record({
      object: TEXT,
      place: oneOf({ selector: true, "pod labels": true, labels: true }),
      key: TEXT,
      before: optional(TEXT),
      after: optional(TEXT),
    }),
  ),
  reach: optional(list(REACH)),
  notes: list(TEXT),
  gaps: optional(list(record({ reason: TEXT, file: TEXT, line: LINE }))),
  workspaces: optional(record({ total: AMOUNT, affected: AMOUNT })),
});

const REPORT = record<Omit<Report, "verdict">>({
  schemaVersion: v.literal(1),
  base: optional(COMMIT),
  head: optional(COMMIT),
  templates: list(TEMPLATE),
  reach: list(REACH),
});

/** The error names the field at fault and quotes nothing from the report. */
export function validateReport(value: unknown): Report {
  const result = v.safeParse(REPORT, value, { abortEarly: true });
  if (result.success) return { ...result.output, verdict: worstVerdict(result.output.templates) };
  const path = (result.issues[0].path ?? []).map(({ key }) => key as string | number);
  throw new SetupError(`The saved report is malformed${path.length > 0 ? ` at ${code(showPath(path))}` : ""}.`);
}
