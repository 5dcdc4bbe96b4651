/**
 * A release whose namespace is not known is rendered in `default`. So an edit between that literal name and the
 * release's namespace seems to change nothing, though it moves the object for every other release.
 */
import { clusterIdentity } from "../../kube/identity.ts";
import { builtInKindOf, namespaceOf } from "../../kube/manifest.ts";
import { mountsOf } from "../../kube/mounts.ts";
import { podTemplatePath } from "../../kube/workloads.ts";
import { locationOf } from "../../model/blame.ts";
import type { Side } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { named } from "../../model/naming.ts";
import type { ChartRendering } from "../../tools/helm/render-release.ts";
import { textOfContent } from "../../tools/helm/template-actions.ts";
import type { ManifestObject } from "../../tools/manifests/manifest-object.ts";
import type { Renderings } from "./other-values.ts";

const LITERAL_DEFAULT = /["']default["']|:\s*default\b|^\s*default\s*$/m;
const ASSUMED = "The release is taken to be in the namespace `default`. If it is not, set `namespace` in the settings.";

/** Says where the fate of a claim, or of a workload with one, depends on the release's namespace. */
export async function withUnknownNamespace(
  usual: Renderings,
  renderIn: (side: Side, namespace: string) => Promise<ChartRendering>,
): Promise<Renderings> {
  const { base, head } = usual;
  if (!base || base === head || !head.objects.some(keepsData)) return usual;
  const moved = movedBetween(base, head);
  if (moved.some((pair) => pair.some(({ manifest }) => namespaceOf(manifest) === "default")))
    return { base, head: { ...head, notes: [...head.notes, ASSUMED] } };
  if (moved.length > 0 || ![base, head].some(namesDefault)) return usual;
  const elsewhere = await Promise.all([renderIn("base", "elsewhere"), renderIn("head", "elsewhere")]);
  const gaps = movedBetween(...elsewhere).map(
    ([, object]): Gap => ({
      reason: `${named(object)} moves to another namespace, away from its data, unless the release is in \`default\`.`,
      remedy: "Give the release's `namespace` in the settings.",
      range: locationOf(object, ["metadata", "namespace"]),
      mayHideObjects: false,
    }),
  );
  return { base, head: { ...head, gaps: [...head.gaps, ...gaps] } };
}

function movedBetween(base: ChartRendering, head: ChartRendering): [ManifestObject, ManifestObject][] {
  const staying = new Set(head.objects.map(({ manifest }) => clusterIdentity(manifest)));
  const leaving = base.objects.filter((object) => keepsData(object) && !staying.has(clusterIdentity(object.manifest)));
  return leaving.flatMap((old) => {
    const namesake = head.objects.find((object) => named(object) === named(old));
    return namesake ? [[old, namesake]] : [];
  });
}

function keepsData({ manifest }: ManifestObject): boolean {
  const template = podTemplatePath(manifest);
  return template
    ? mountsOf(manifest, template).some(({ claim }) => claim)
    : builtInKindOf(manifest) === "PersistentVolumeClaim";
}

/** Whether the chart may itself have put data in `default`. The others are spared two runs of Helm. */
function namesDefault({ chart, values, objects }: ChartRendering): boolean {
  if (!objects.some((object) => keepsData(object) && namespaceOf(object.manifest) === "default")) return false;
  const templates = [...(chart?.files ?? [])].filter(([path]) => path.includes("templates/"));
  const texts = [JSON.stringify(values?.() ?? null), ...templates.map(([, each]) => textOfContent(each))];
  return texts.some((text) => LITERAL_DEFAULT.test(text));
}
