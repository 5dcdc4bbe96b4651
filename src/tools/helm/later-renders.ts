import { field, type Json, type JsonObject, objectAt, type Path, stringAt, valueAt } from "../../core/json.ts";
import { differences } from "../../kube/compare.ts";
import { builtInKindOf, kindOf } from "../../kube/manifest.ts";
import { sharedStart } from "../../kube/names.ts";
import { asText } from "../../kube/values.ts";
import { nameOf } from "../../source/paths.ts";
import { parseFile } from "../../yaml/parse.ts";
import type { Printed } from "./helm-output.ts";
import type { Installation } from "./run-helm.ts";
import { actionsIn, editActions, hasArchive, REVISION, textOfContent } from "./template-actions.ts";

const RANDOM =
  /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|gen(CA|PrivateKey|SelfSignedCert|SignedCert)\w*|htpasswd|bcrypt|encryptAES|ago)\b/;
const NOW = /(?<![\w.$])now\b/g;

/** Just over a year, so that every part of a date differs. */
const LATER = "(now | dateModify `9553h1m1s`)";

/** The same installation at its next upgrade. Undefined if nothing in it can differ from run to run. */
export function nextRun(installation: Installation, printed: readonly Printed[]): Installation | undefined {
  const { files, values } = installation;
  const varies = (path: string, content: Uint8Array | string): boolean => {
    const actions = actionsIn(path, content);
    return RANDOM.test(actions) || actions.search(NOW) >= 0 || actions.search(REVISION) >= 0;
  };
  // A template that printed nothing and defines nothing is switched off.
  const isInUse = (path: string, content: Uint8Array | string): boolean =>
    !/(^|\/)templates\//.test(path) ||
    printed.some(({ file }) => nameOf(file) === nameOf(path)) ||
    /\bdefine\b/.test(actionsIn(path, content)) ||
    nameOf(path).startsWith("_");
  const varying = [...files].filter(([path, content]) => varies(path, content) && isInUse(path, content));
  if (varying.length === 0 && !hasArchive(files) && !values.some(({ text }) => varies("", text))) return undefined;
  const advanced = (content: Uint8Array | string): string =>
    editActions(textOfContent(content), (code) => code.replace(NOW, LATER).replace(REVISION, "2"));
  return {
    ...installation,
    files: new Map([...files, ...varying.map(([path, content]) => [path, advanced(content)] as const)]),
    values: values.map((given) => ({ ...given, text: advanced(given.text) })),
  };
}

/** The same with a new `version` or `appVersion`. Undefined, to save a run, if no name or selector seems to hold it. */
export function nextVersion(
  installation: Installation,
  key: string,
  printed: readonly Printed[],
): Installation | undefined {
  const text = textOfContent(installation.files.get("Chart.yaml") ?? "");
  const metadata = objectAt(parseFile({ path: "Chart.yaml", text }), []);
  const version = asText(field(metadata, key) ?? "");
  const numbers = version.match(/\d+/g)?.slice(0, 2);
  if (!numbers) return undefined;
  // The version in any spelling, or what may be a hash of it. A word such as `feedback` is none.
  const sign = new RegExp(`${numbers.join("\\D?")}|[0-9a-f]{6}(?![a-f]*[g-z])|(?=[a-f]*\\d)[0-9a-f]{6}`);
  if (!printed.some(({ manifest }) => sign.test(asText(identifyingParts(manifest))))) return undefined;
  const bumped = version.replace(/\d+/g, (digits) => String(BigInt(digits) + 1n));
  const files = new Map(installation.files).set(
    "Chart.yaml",
    JSON.stringify({ ...metadata, [key]: bumped, kubeVersion: undefined }),
  );
  return { ...installation, files };
}

function identifyingParts(manifest: JsonObject): Json {
  const kind = builtInKindOf(manifest);
  const paths: Path[] = [
    ["metadata", "name"],
    ["metadata", "namespace"],
    ["spec", "selector"],
    ["spec", "volumeClaimTemplates"],
  ];
  return [...paths, ...(kind === "Job" ? [["spec", "template"]] : [])].map((path) => valueAt(manifest, path) ?? null);
}

/** For each object, its counterpart in another run. Names may differ, so the rest go by file and order. */
export function counterparts(first: readonly Printed[], second: readonly Printed[]): (Printed | undefined)[] {
  const keysOf = (printed: readonly Printed[]): string[] => {
    const counts = new Map<string, number>();
    return printed.map(({ file, manifest }) => {
      const key = `${file} ${kindOf(manifest)}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return `${key} ${counts.get(key)}`;
    });
  };
  const byKey = new Map(keysOf(second).map((key, index) => [key, second[index]]));
  return keysOf(first).map((key) => byKey.get(key));
}

export function differingPaths(first: Printed, second: Printed | undefined): Path[] {
  return second ? differences(first.manifest, second.manifest).map(({ path }) => path) : [];
}

/** `release-db-${random}`. Only the start of a name is kept: any other value may be a secret. */
export function withoutSample(first: Printed, second: Printed | undefined, path: Path): string {
  const [a = "", b = ""] = [first, second].map((each) => stringAt(each?.manifest, path));
  return `${path.at(-1) === "name" ? sharedStart(a, b) : ""}\${random}`;
}
