/** The changed objects and their fields as a list in which nothing is said twice. */
import { code, count, listOf } from "../core/wording.ts";
import { describeChange, objectNamer } from "./phrases.ts";
import type { ChangeReport, FieldReport } from "./report.ts";

/** One entry of the list, with the lines below it. All are plain text with `code spans`. */
export interface FieldGroup {
  readonly heading: string;
  readonly lines: readonly string[];
}

/** The same label is usually set on the object, in its selector and on its pods. */
const LABEL = /^(.*?)\.?(?:labels|matchLabels|(?<=^spec\.)selector(?!\.match[LE]))(?:\.([\w-]+)|\["(.+)"\])$/;
const POD_SPEC = /^spec\.(jobTemplate\.spec\.)?template\.spec\./;
const MASKED = { added: "is added", removed: "is removed", changed: "changes" };

interface Use {
  readonly change: ChangeReport;
  readonly place: string | undefined;
}

export function foldFields(changes: readonly ChangeReport[]): FieldGroup[] {
  const uses = new Map<string, Use[]>();
  for (const change of changes) {
    for (const field of change.fields ?? []) {
      const line = describeField(field);
      if (!uses.get(line)?.push({ change, place: placeOf(field) })) uses.set(line, [{ change, place: placeOf(field) }]);
    }
  }
  const name = objectNamer(changes);
  const own = new Map(changes.map((change) => [change, [] as string[]]));
  const shared = new Map<string, string[]>();
  for (const [line, all] of uses) {
    const objects = [...new Set(all.map(({ change }) => change))];
    const places = listOf([...new Set(all.flatMap(({ place }) => place ?? []))]);
    const [only] = objects;
    if (only && objects.length === 1) own.get(only)?.push(places === "" ? line : `${line} (${places})`);
    else {
      const heading = `On ${objects.length > 3 ? count(objects.length, "object") : listOf(objects.map(name))}`;
      const key = `${heading}\n${objects.map((object) => changes.indexOf(object))}`;
      shared.set(key, [...(shared.get(key) ?? []), places.includes("selector") ? `${line} (${places})` : line]);
    }
  }
  // An object of which there is nothing else to say is counted in a shared entry.
  const isTold = (change: ChangeReport): boolean =>
    change.action === "update" && !change.restartsPods && own.get(change)?.length === 0 && !!change.fields?.length;
  return [
    ...changes
      .filter((change) => !isTold(change))
      .map((change) => ({
        heading: describeChange(change, name),
        lines: [...(own.get(change) ?? []), ...(change.moreFields ? [count(change.moreFields, "more field")] : [])],
      })),
    ...[...shared].map(([key, lines]) => ({ heading: key.slice(0, key.lastIndexOf("\n")), lines })),
  ];
}

/** How many different edits there are. */
export function countFields(changes: readonly ChangeReport[]): number {
  const edits = new Set(changes.flatMap(({ fields = [] }) => fields.map(describeField)));
  return changes.reduce((sum, { moreFields = 0 }) => sum + moreFields, edits.size);
}

export function labelKeyOf({ path }: FieldReport): string | undefined {
  const [, , plain, quoted] = LABEL.exec(path) ?? [];
  return plain ?? quoted;
}

function describeField(field: FieldReport): string {
  const { path, before, after, masked } = field;
  const label = labelKeyOf(field);
  const subject = label === undefined ? code(path.replace(POD_SPEC, "")) : `label ${code(label)}`;
  if (before !== undefined && after !== undefined) return `${subject}: ${code(before)} → ${code(after)}`;
  if (after !== undefined) return `${subject} is added: ${code(after)}`;
  if (before !== undefined) return `${subject} is removed, and was ${code(before)}`;
  return `${subject} ${MASKED[masked ?? "changed"]}`;
}

function placeOf({ path }: FieldReport): string | undefined {
  const holder = LABEL.exec(path)?.[1];
  if (holder === undefined) return undefined;
  if (holder === "metadata") return "own labels";
  if (/^spec(\.selector)?$/.test(holder)) return "selector";
  return /^spec\.(jobTemplate\.spec\.)?template\.metadata$/.test(holder) ? "pod labels" : code(holder);
}
