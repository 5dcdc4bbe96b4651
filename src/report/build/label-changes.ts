import { type Path, valueAt } from "../../core/json.ts";
import { showText } from "../../core/symbolic.ts";
import { differencesAt } from "../../kube/compare.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { labelOf } from "../../model/naming.ts";
import type { Change } from "../../model/plan.ts";
import type { RenderedObject } from "../../model/resource.ts";
import type { LabelChange } from "../report.ts";

const LABELS: Path = ["metadata", "labels"];

export function labelChangesOf({ before, after, podTemplate }: Change): LabelChange[] {
  if (!before || !after) return [];
  return placesIn(after, podTemplate).flatMap(([place, map]) =>
    differencesAt(map, valueAt(before.manifest, map), valueAt(after.manifest, map)).map(({ path }) => ({
      object: labelOf(after),
      place,
      key:
        showText(
          path
            .slice(map.length)
            .filter((step) => step !== "matchLabels")
            .join("."),
        ) || "(all)",
      before: before.trace(path).shown,
      after: after.trace(path).shown,
    })),
  );
}

function placesIn({ manifest }: RenderedObject, template: Path | undefined): [LabelChange["place"], Path][] {
  const selector = ["spec", builtInKindOf(manifest) === "NetworkPolicy" ? "podSelector" : "selector"];
  if (template?.length === 0) return [["pod labels", LABELS]];
  return [
    ["selector", selector],
    ...(template ? [["pod labels", [...template, ...LABELS]] as [LabelChange["place"], Path]] : []),
    ["labels", LABELS],
  ];
}
