import { field, listAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../values.ts";
import type { Violation } from "../violation.ts";
import { frozen, refuseChanges, type Update } from "./update.ts";

const VERSIONS = ["spec", "versions"];

export function updateDefinition(update: Update): Violation[] {
  return [
    ...frozen(update, ["spec"], ["scope", "group"]),
    ...frozen(update, ["spec", "names"], ["kind"]),
    ...keepsStoredVersion(update),
  ].map((violation) => ({ ...violation, type: "definition" }));
}

function keepsStoredVersion({ live, next }: Update): Violation[] {
  const stored = listAt(live, VERSIONS).find((version) => field(version, "storage") === true);
  const name = field(stored, "name");
  if (name === undefined || listAt(next, VERSIONS).some((version) => field(version, "name") === name)) return [];
  return refuseChanges(
    [{ path: VERSIONS, certain: true }],
    `Objects are stored as ${code(asText(name))}, so the CRD must keep that version until they have been migrated.`,
  );
}
