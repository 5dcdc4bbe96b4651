/**
 * `helm template` always renders the first revision, on an empty cluster. A real upgrade has a later revision, and its
 * `lookup` finds the release's own objects. What the chart then leaves out, Helm deletes.
 */
import { groupBy } from "../../core/group.ts";
import { type JsonObject, objectAt } from "../../core/json.ts";
import { isClusterScoped, kindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText, entriesOf } from "../../kube/values.ts";
import type { Printed } from "./helm-output.ts";
import type { Installation } from "./run-helm.ts";
import { actionsIn, editActions, LOOKUP, pipeCalls, REVISION, textOfContent } from "./template-actions.ts";

const FINDER = "template-guard.lookup";

/** The same installation once it has made `printed`. Undefined if the chart cannot tell the difference. */
export function installedRun(installation: Installation, printed: readonly Printed[]): Installation | undefined {
  const asking = [...installation.files].filter(([path, content]) => {
    const actions = actionsIn(path, content);
    return LOOKUP.test(actions) || actions.search(REVISION) >= 0;
  });
  if (asking.length === 0) return undefined;
  const answered = asking.map(([path, content]) => {
    const later = editActions(textOfContent(content), (code) => code.replace(REVISION, "2"));
    return [path, pipeCalls(later, LOOKUP, `include \`${FINDER}\` | fromJson`)] as const;
  });
  const finder = [`templates/_${FINDER}.tpl`, finderOf(printed, installation.namespace)] as const;
  return { ...installation, files: new Map([...installation.files, ...answered, finder]) };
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
function finderOf(printed: readonly Printed[], namespace: string): string {
  const entries = printed.flatMap(({ manifest }) => {
    const namespaces = isClusterScoped(manifest) ? ["", namespace] : [namespaceOf(manifest) ?? namespace];
    const answer = encoded(JSON.stringify(asStored(manifest)));
    return namespaces.map((each) => `"${encoded(`${kindOf(manifest)}/${each}/${nameOf(manifest)}`)}" "${answer}"`);
  });
  const found = `get (dict ${entries.join(" ")}) (rest . | join "/" | b64enc)`;
  return `{{ define "${FINDER}" }}{{ ${found} | b64dec | default "{}" }}{{ end }}`;
}

/** Enough of what the server adds for a chart to read its own Secret back. */
function asStored(manifest: JsonObject): JsonObject {
  const texts = entriesOf(manifest.stringData).map(([key, value]) => [key, encoded(asText(value))]);
  const data = { ...objectAt(manifest, ["data"]), ...Object.fromEntries(texts) };
  return { status: {}, ...manifest, ...(texts.length > 0 && { data }) };
}

function encoded(text: string): string {
  return Buffer.from(text).toString("base64");
}
