/**
 * `helm template` always renders the first revision, on an empty cluster. A real upgrade has a later revision, and its
 * `lookup` finds the release's own objects. What the chart then leaves out, Helm deletes.
 */
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../core/group.ts";
import { type JsonObject, objectAt } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { isClusterScoped, kindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText, entriesOf } from "../../kube/values.ts";
import type { Gap } from "../../model/gap.ts";
import type { Printed } from "./helm-output.ts";
import type { Given, Installation } from "./run-helm.ts";
import {
  ACTION,
  actionsIn,
  editActions,
  IS_INSTALL,
  isComment,
  LOOKUP,
  pipeCalls,
  REVISION,
  textOfContent,
} from "./template-actions.ts";
import { merged } from "./values.ts";

const FINDER = "template-guard.lookup";
const STEERS = /^\{\{-?\s*(if|else|with|range|\$\w+\s*:?=)\s/;
const ADDRESS = "192.0.2.1";

/** The same installation once it has made `printed`. Undefined if the chart cannot tell the difference. */
export function installedRun(installation: Installation, printed: readonly Printed[]): Installation | undefined {
  const asking = [...installation.files].filter(([path, content]) => asks(actionsIn(path, content), installation));
  const values = installation.values.map((given) => withTexts(given, answered));
  if (asking.length === 0 && isDeepStrictEqual(values, installation.values)) return undefined;
  const files = asking.map(([path, content]) => [path, answered(textOfContent(content))] as const);
  const finder = [`templates/_${FINDER}.tpl`, finderOf(printed, installation)] as const;
  return { ...installation, values, files: new Map([...installation.files, ...files, finder]) };
}

/**
 * For a run that fails, as it does if the chart reads what only a server adds. What `lookup` finds may reach any
 * condition through a variable or a named template, so an edit to any of those touches it.
 */
export function unknownAbsences({ files }: Installation, range: SourceRange | undefined): Gap {
  const templates = [...files].filter(([path, content]) => actionsIn(path, content) !== "");
  const actions = templates.flatMap(([, content]) => textOfContent(content).match(ACTION) ?? []);
  const mayDecide = (action: string): boolean =>
    !isComment(action) && (LOOKUP.test(action) || action.search(REVISION) >= 0 || STEERS.test(action));
  return {
    reason: "What the chart leaves out once `lookup` finds its objects could not be worked out. Helm deletes that.",
    remedy: "Compare with `helm upgrade --dry-run=server` on a running release.",
    range,
    mayHideObjects: false,
    inputs: actions.filter(mayDecide).join("\n"),
  };
}

function asks(actions: string, { isUpgrade }: Installation): boolean {
  return LOOKUP.test(actions) || actions.search(REVISION) >= 0 || (!isUpgrade && actions.search(IS_INSTALL) >= 0);
}

/** A chart that refuses an upgrade on an empty cluster is run as an install, so `IsInstall` is answered here too. */
function answered(template: string): string {
  const later = editActions(template, (code) => code.replace(REVISION, "2").replace(IS_INSTALL, "false"));
  return pipeCalls(later, LOOKUP, `include \`${FINDER}\` | fromJson`);
}

/** Values may hold templates for `tpl`. In JSON, their quotes are escaped. */
function withTexts(given: Given, edit: (text: string) => string): Given {
  if (!given.text.includes("{{")) return given;
  try {
    const values = JSON.parse(given.text, (_, value) => (typeof value === "string" ? edit(value) : value));
    return { ...given, text: JSON.stringify(values) };
  } catch {
    return { ...given, text: edit(given.text) };
  }
}

/** For each object of the first run, whether the second lacks it. A mere change of name is no absence. */
export function leftOut(first: readonly Printed[], second: readonly Printed[]): boolean[] {
  const sourceOf = ({ file, manifest }: Printed): string => `${file} ${kindOf(manifest)}`;
  const [before, after] = [groupBy(first, sourceOf), groupBy(second, sourceOf)];
  return first.map((object) => {
    const [kin = [], later = []] = [before, after].map((run) => run.get(sourceOf(object)));
    return later.length < kin.length && !later.some(({ manifest }) => nameOf(manifest) === nameOf(object.manifest));
  });
}

/** A named template that takes `lookup`'s arguments. All is in base 64, so that no object's text becomes code. */
function finderOf(printed: readonly Printed[], installation: Installation): string {
  const { namespace } = installation;
  const entries = printed.flatMap(({ manifest }) => {
    const namespaces = isClusterScoped(manifest) ? ["", namespace] : [namespaceOf(manifest) ?? namespace];
    const answer = encoded(JSON.stringify(asStored(manifest, installation)));
    return namespaces.map((each) => `"${encoded(`${kindOf(manifest)}/${each}/${nameOf(manifest)}`)}" "${answer}"`);
  });
  const found = `get (dict ${entries.join(" ")}) (rest . | join "/" | b64enc)`;
  return `{{ define "${FINDER}" }}{{ ${found} | b64dec | default "{}" }}{{ end }}`;
}

/** With what Helm adds, and what charts most often read of the server's: a Secret's `data`, the `uid`, an address. */
function asStored(manifest: JsonObject, { releaseName, namespace }: Installation): JsonObject {
  const texts = entriesOf(manifest.stringData).map(([key, value]) => [key, encoded(asText(value))]);
  const added = {
    metadata: {
      ...{ uid: "00000000-0000-4000-8000-000000000000", resourceVersion: "1" },
      labels: { "app.kubernetes.io/managed-by": "Helm" },
      annotations: { "meta.helm.sh/release-name": releaseName, "meta.helm.sh/release-namespace": namespace },
    },
    ...(texts.length > 0 && { data: Object.fromEntries(texts) }),
  };
  const defaults = {
    metadata: { namespace },
    status: {},
    ...(kindOf(manifest) === "Service" && { spec: { clusterIP: ADDRESS, clusterIPs: [ADDRESS] } }),
  };
  return objectAt(merged([defaults, manifest, added]), []);
}

function encoded(text: string): string {
  return Buffer.from(text).toString("base64");
}
