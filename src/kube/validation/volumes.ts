import { field, type Json, listAt } from "../../core/json.ts";
import { compareText, isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { DNS_LABEL, mildest, spellingProblem } from "../spelling.ts";
import { isOpen, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { atMostOne, refuse, refuseIf, required, spelled, unique, within } from "./checks.ts";
import { validateLabelsAndAnnotations } from "./metadata.ts";
import { validateClaimSpec } from "./storage.ts";

const REQUIRED_BY_SOURCE = {
  persistentVolumeClaim: ["claimName"],
  configMap: ["name"],
  secret: ["secretName"],
  hostPath: ["path"],
  nfs: ["server", "path"],
  csi: ["driver"],
  ephemeral: ["volumeClaimTemplate"],
};

/** `claimNames` are a StatefulSet's claim templates, which count as volumes. */
export function validateVolumes(spec: Place, containers: readonly Place[], claimNames: readonly Json[]): Violation[] {
  const volumes = placesAt(spec, "volumes", "*");
  const names = [...claimNames, ...listAt(spec.value, ["volumes"]).map((volume) => field(volume, "name") ?? volume)];
  const isComplete = !isOpen(spec.value) && !isSymbolic(spec.value.volumes) && !volumes.some((v) => isOpen(v.value));
  // A claim template takes the place of a volume with its name, which is then never looked at.
  const own = volumes.filter(({ value }) => !claimNames.includes(value.name ?? null));
  return [
    ...unique(own, "name", "volume"),
    ...own.flatMap(validateVolume),
    ...containers.flatMap((container) => {
      const mounts = placesAt(container, "volumeMounts", "*");
      const uses = [...mounts, ...placesAt(container, "volumeDevices", "*")];
      return [
        ...unique(mounts, "mountPath", "mount of this container"),
        ...mounts.flatMap((mount) => validateMount(mount, container)),
        ...(isComplete ? uses.flatMap((use) => validateUse(use, names)) : []),
      ];
    }),
  ];
}

function validateUse(use: Place, names: readonly Json[]): Violation[] {
  const { name } = use.value;
  if (typeof name !== "string" || name === "") return required(use, "name");
  const mayExist = names.some((other) => typeof other === "string" && compareText(name, other) !== "different");
  return mayExist ? [] : refuse(use, ["name"], "This mount names a volume that the pod does not have.", "reference");
}

function validateMount(mount: Place, container: Place): Violation[] {
  const context = container.value.securityContext;
  const privileged = field(context, "privileged");
  const mayBePrivileged = privileged === true || [privileged, context, container.value].some(isOpen);
  return [
    ...required(mount, "mountPath"),
    ...atMostOne(mount, ["subPath", "subPathExpr"]),
    ...["subPath", "subPathExpr"].flatMap((key) => validateRelativePath(mount, key)),
    ...refuseIf(
      mount.value.mountPropagation === "Bidirectional" && !mayBePrivileged,
      mount,
      ["mountPropagation"],
      "Only a privileged container can have `Bidirectional` mount propagation.",
    ),
  ];
}

function validateRelativePath(place: Place, key: string): Violation[] {
  const problem = (text: string): string | undefined =>
    /^\/|(^|\/)\.\.(\/|$)/.test(mildest(text))
      ? `The ${code(key)} must be relative, and cannot hold \`..\`.`
      : undefined;
  return spelled(place, key, problem, "schema");
}

function validateVolume(volume: Place): Violation[] {
  const sources = Object.keys(volume.value).filter((key) => key !== "name" && !isSymbolic(key));
  return [
    ...required(volume, "name"),
    ...spelled(volume, "name", (name) => spellingProblem("A volume name", name, DNS_LABEL)),
    ...atMostOne(volume, sources),
    ...Object.entries(REQUIRED_BY_SOURCE).flatMap(([name, keys]) =>
      placesAt(volume, name).flatMap((source) => keys.flatMap((key) => required(source, key))),
    ),
    ...["configMap", "secret", "downwardAPI", "projected"]
      .flatMap((name) => placesAt(volume, name))
      .flatMap(validateFiles),
    ...placesAt(volume, "ephemeral", "volumeClaimTemplate").flatMap((template) => [
      ...validateLabelsAndAnnotations(template),
      ...validateClaimSpec(template),
    ]),
  ];
}

function validateFiles(source: Place): Violation[] {
  return [
    ...validateMode(source, "defaultMode"),
    ...placesAt(source, "items", "*").flatMap((item) => [
      ...required(item, "path"),
      ...validateRelativePath(item, "path"),
      ...validateMode(item, "mode"),
    ]),
  ];
}

function validateMode(place: Place, key: string): Violation[] {
  const detail = "A file mode must be between 0 and 0777 in octal, which is 511 in decimal.";
  return within(place, key, 0, 0o777).map((violation) => ({ ...violation, detail }));
}
