import { type Json, type JsonObject, valueAt } from "../../core/json.ts";
import { replaceSymbols, showText, symbol } from "../../core/symbolic.ts";
import { asNumber, openEntriesOf } from "../values.ts";
import { type Edit, editAt, fill, fills } from "./edit.ts";

const FILE_MODE = fills({ defaultMode: 0o644 });

export const POD_DEFAULTS: Record<string, Edit> = {
  ConfigMapVolumeSource: FILE_MODE,
  Container: (container) =>
    fill(container, {
      imagePullPolicy: pullPolicyFor(container.image),
      terminationMessagePath: "/dev/termination-log",
      terminationMessagePolicy: "File",
    }),
  DownwardAPIVolumeSource: FILE_MODE,
  FileKeySelector: fills({ optional: false }),
  HTTPGetAction: fills({ path: "/", scheme: "HTTP" }),
  ObjectFieldSelector: fills({ apiVersion: "v1" }),
  Pod: (pod) => editAt(pod, "spec", barePodSpec),
  PodSpec: podSpec,
  Probe: fills({ timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 }),
  ProjectedVolumeSource: FILE_MODE,
  ResourceFieldSelector: fills({ divisor: "0" }),
  SecretVolumeSource: FILE_MODE,
  ServiceAccountTokenProjection: fills({ expirationSeconds: 3600 }),
  Volume: (volume) => (Object.keys(volume).every((key) => key === "name") ? { ...volume, emptyDir: {} } : volume),
};

function pullPolicyFor(image: Json | undefined): string {
  if (typeof image !== "string") return "IfNotPresent";
  // Each symbol becomes a character that no image name holds.
  const [name = "", digest] = replaceSymbols(image, () => "?").split("@");
  const tag = /:([^:/]*)$/.exec(name)?.[1];
  if ((tag ?? name).includes("?")) return symbol(`pull policy for ${showText(image)}`, `pull policy for ${image}`);
  // The server sees no tag at all in a name that it cannot parse.
  const isLegal = /^([\w.?-]+(:\d+)?\/)?[a-z0-9?][a-z0-9._/?-]*(:[\w.-]+)?$/.test(name);
  return isLegal && (tag === "latest" || (tag === undefined && digest === undefined)) ? "Always" : "IfNotPresent";
}

function podSpec(spec: JsonObject): JsonObject {
  // The old field is an alias, so deleting only the new one from a manifest changes nothing.
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  return fill(account === undefined ? spec : { ...spec, serviceAccountName: account, serviceAccount: account }, {
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    schedulerName: "default-scheduler",
    securityContext: {},
    terminationGracePeriodSeconds: 30,
  });
}

/** A Pod gets these, and a pod template does not. */
function barePodSpec(spec: JsonObject): JsonObject {
  const complete: Edit = (container) => {
    const limits = openEntriesOf(valueAt(container, ["resources", "limits"]));
    const sized =
      limits.length > 0 ? fill(container, { resources: { requests: Object.fromEntries(limits) } }) : container;
    if (spec.hostNetwork !== true) return sized;
    return editAt(sized, "ports", (port) => fill(port, { hostPort: port.containerPort }));
  };
  const graced =
    asNumber(spec.terminationGracePeriodSeconds) < 0 ? { ...spec, terminationGracePeriodSeconds: 1 } : spec;
  return fill(editAt(editAt(graced, "containers", complete), "initContainers", complete), {
    enableServiceLinks: true,
    ...(spec.priorityClassName === undefined && { priority: 0, preemptionPolicy: "PreemptLowerPriority" }),
  });
}
