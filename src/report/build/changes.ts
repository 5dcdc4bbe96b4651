import { showText } from "../../core/symbolic.ts";
import { kindOf } from "../../kube/manifest.ts";
import { shownName, shownNamespace, subjectOf } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";
import type { ChangeReport } from "../report.ts";
import { changedFields } from "./changed-fields.ts";

/** A new version of a CRD may change thousands. */
const MOST_FIELDS = 200;

export function changesIn({ changes }: Plan): ChangeReport[] {
  const failing = changes.filter(({ failsPlan }) => failsPlan);
  if (failing.length === 0) return changes.flatMap(changeReport);
  return failing.flatMap((change) =>
    changeReport({ ...change, action: "rejected", restartsPods: false, destroysData: false }),
  );
}

function changeReport(change: Change): ChangeReport[] {
  const { action, restartsPods, destroysData } = change;
  if (action === "none" || action === "forget") return [];
  const object = change.after ?? subjectOf(change);
  const { address } = object;
  const namespace = shownNamespace(object);
  const fields = changedFields(change);
  return [
    {
      ...(address !== undefined && { address }),
      kind: showText(kindOf(object.manifest)),
      name: shownName(object),
      ...(namespace !== undefined && { namespace }),
      ...{ action, restartsPods, destroysData, fields: fields.slice(0, MOST_FIELDS) },
      ...(fields.length > MOST_FIELDS && { moreFields: fields.length - MOST_FIELDS }),
    },
  ];
}
