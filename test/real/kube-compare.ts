/** Asks the real server and our model the same questions, and describes where they part. */
import { isObject, showPath, valueAt } from "../../src/core/json.ts";
import { differences, isSame } from "../../src/kube/compare.ts";
import { GROWING_CLASS } from "./kube-samples.ts";

export const NAMESPACE = "differential";
const BOOKKEEPING =
  /^(metadata\.(uid|resourceVersion|generation|creationTimestamp|managedFields|annotations)|status)\b/;
/** What only a cluster can choose, and what its admission plugins add. The model leaves all of this out. */
const ALLOCATED =
  /^spec\.(clusterIPs?|ipFamilies|healthCheckNodePort|ports\[\d+\]\.nodePort|volumeName|tolerations\[\d+\]|volumeClaimTemplates\[\d+\]\.(status|apiVersion|kind))|controller-uid("\])?$/;

export function named(manifest, name) {
  return { ...manifest, metadata: { ...manifest.metadata, name, namespace: NAMESPACE } };
}

/** Makes the object that later trials update. A claim is bound, as one in use is. */
export async function install(server, manifest, mode) {
  await server.change(["apply", `--server-side=${mode === "server"}`, "-f", "-"], manifest);
  if (manifest.kind !== "PersistentVolumeClaim") return;
  const patch = ["patch", "pvc", manifest.metadata.name, "-n", NAMESPACE, "--type=merge"];
  const status = { phase: "Bound", capacity: manifest.spec.resources.requests };
  await server.change([...patch, "-p", JSON.stringify({ spec: { volumeName: "disk" } })]);
  await server.change([...patch, "--subresource=status", "-p", JSON.stringify({ status })]);
}

/** `mode` is `create`, or the kind of apply. Each disagreement is one line: mode, change, and what happened. */
export async function disagreements(api, server, name, sample, mutations, mode) {
  const previous = named(sample, `${name}-${mode}`);
  if (mode !== "create") await install(server, previous, mode);
  const manifests = mutations.map(({ manifest }) => named(manifest, previous.metadata.name));
  const flags = mode === "server" ? ["--server-side", "--force-conflicts"] : [];
  const [untouched, ...answers] = await server.tryAll([previous, ...manifests], flags);
  if (!untouched.stored) throw new Error(`The sample ${name} is refused: ${untouched.refusal}`);
  return answers.flatMap((answer, index) => {
    const next = manifests[index];
    const ours =
      mode === "create" ? api.create(next) : api.apply(previous, next, mode, { storageClass: () => GROWING_CLASS });
    const problem = compare(ours, answer, untouched.stored);
    return problem ? [`${name} ${mode} ${mutations[index].change}: ${problem}`] : [];
  });
}

function compare({ live, stored, violations }, answer, realLive) {
  const certain = violations.find(({ uncertain }) => !uncertain);
  if (!answer.stored) return violations.length > 0 ? undefined : `missed: ${answer.refusal.replace(/\s+/g, " ")}`;
  if (certain) return `false alarm: ${certain.detail}`;
  const unlike = significant(stored, answer.stored).filter((path) => {
    const [ours, real] = [stored, answer.stored].map((side) => valueAt(side, path));
    return ours !== undefined || !(isZero(real) || ALLOCATED.test(showPath(path)));
  });
  if (unlike.length > 0) {
    const [ours, real] = [stored, answer.stored].map((side) => JSON.stringify(valueAt(side, unlike[0])));
    return `stored differently: ${showPath(unlike[0])} is ${real}, not ${ours}`;
  }
  const changes = significant(realLive, answer.stored).length > 0;
  if (live && changes === isSame(live, stored)) return changes ? "change overlooked" : "change imagined";
  return undefined;
}

function significant(before, after) {
  return differences(before, after)
    .map(({ path }) => path)
    .filter((path) => !BOOKKEEPING.test(showPath(path)));
}

/** The server prints some fields even when they hold nothing. */
function isZero(value) {
  return value === "" || value === 0 || (isObject(value) && Object.keys(value).length === 0);
}
