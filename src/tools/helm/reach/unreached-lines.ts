/** What a report says of edited lines that did not run. */
import { groupBy } from "../../../core/group.ts";
import { positionOf, type SourceRange, textOf } from "../../../core/source-range.ts";
import { code, listOf } from "../../../core/wording.ts";
import type { Gap } from "../../../model/gap.ts";
import type { Target } from "./edited-branches.ts";

/** Fields whose change is refused, or loses or hides data. */
const GUARDED =
  /\b(selector|[sS]electorLabels|matchLabels|volumeClaimTemplates|claimName|storageClassName|accessModes|storage|mountPath|subPath|serviceName|podManagementPolicy|clusterIP|roleRef):|[sS]electorLabels"|\bkind: *["']?(PersistentVolume|StatefulSet|Namespace|CustomResourceDefinition)/;
const MAKES_STORAGE = /^kind: *["']?(PersistentVolume|Namespace)/m;

/** Where the deployments are known, lines that none of them runs cannot hurt. */
export function noteOnUnreached(unreached: readonly Target[]): string[] {
  const lines = unreached.flatMap((target) => target.lines);
  return lines.length > 0 ? [`This deployment's values do not run the edited lines at ${placesOf(lines)}.`] : [];
}

/** `removed` are base's lines. `mayHurt` is false for a chart that nothing can be running yet. */
export function gapForUnreached(
  { added, removed }: Readonly<Record<"added" | "removed", readonly SourceRange[]>>,
  { isWholeEdit, mayHurt }: { readonly isWholeEdit: boolean; readonly mayHurt: boolean },
): Gap[] {
  if (added.length + removed.length === 0) return [];
  const isGuarded = (line: SourceRange): boolean => GUARDED.test(textOf(line)) || MAKES_STORAGE.test(line.file.text);
  const others = removed.filter(({ file }) => !added.some((line) => line.file.path === file.path));
  const subjects = [
    ...(added.length > 0 ? [`the edited lines in ${filesOf(added)}`] : []),
    ...(others.length > 0 ? [`the lines removed from ${filesOf(others)}`] : []),
  ];
  return [
    {
      reason: `No values that were tried run ${subjects.join(", or ")}.`,
      remedy:
        "Add a values file that runs them to the chart's `ci` directory, or name the chart's releases under `value-sets` in the settings.",
      range: added.find(isGuarded) ?? added[0],
      mayHideObjects: false,
      isLeftAlone: !mayHurt || !(isWholeEdit || [...added, ...removed].some(isGuarded)),
    },
  ];
}

/** Without line numbers, so that the finding stays the same when lines above it move. */
function filesOf(lines: readonly SourceRange[]): string {
  return listOf([...new Set(lines.map(({ file }) => code(file.path)))]);
}

function placesOf(lines: readonly SourceRange[]): string {
  const files = [...groupBy(lines, ({ file }) => file.path)];
  return listOf(files.map(([path, own]) => code(`${path}:${Math.min(...own.map((line) => positionOf(line).line))}`)));
}
