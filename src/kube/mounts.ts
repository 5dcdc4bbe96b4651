/** Follows each volume of a pod to the path where a container sees it. */
import { posix } from "node:path";
import { type JsonObject, type Path, stringAt, valueAt } from "../core/json.ts";
import { type Comparison, combine, compareText, isSymbolic } from "../core/symbolic.ts";
import { nameOf } from "./manifest.ts";
import { asText, isOpen, type Place, placesAt, rootOf } from "./values.ts";

export interface Mount {
  readonly container: Place;
  /** The entry of `volumeMounts` or `volumeDevices`. */
  readonly path: Path;
  /** Where the container sees it, without a final slash. */
  readonly at: string;
  /** The directory of the volume that it shows. Empty for the whole. */
  readonly subPath: string;
  /** The entry of `volumes` or `volumeClaimTemplates`. */
  readonly volume: Place | undefined;
  /** The claim's name, and the field that gives it. For a claim template, the name of the first pod's claim. */
  readonly claim?: { readonly name: string; readonly path: Path; readonly isTemplate: boolean };
}

/** The containers that keep running: sidecars count, and other init containers do not. */
export function lastingContainers(manifest: JsonObject, template: Path): Place[] {
  const listed = (list: string): Place[] => placesAt(rootOf(manifest), ...template, "spec", list, "*");
  return [...listed("containers"), ...listed("initContainers").filter(({ value }) => value.restartPolicy === "Always")];
}

export function mountsOf(manifest: JsonObject, template: Path): Mount[] {
  const volumes = volumesOf(manifest, template);
  return lastingContainers(manifest, template).flatMap((container) =>
    ["volumeMounts", "volumeDevices"]
      .flatMap((list) => placesAt(container, list, "*"))
      .map(({ path, value }): Mount => {
        const name = asText(value.name);
        return {
          container,
          path,
          at: cleaned(`/${asText(value.mountPath ?? value.devicePath ?? "")}`),
          subPath: cleaned(
            value.subPath ? asText(value.subPath) : expanded(asText(value.subPathExpr ?? ""), container),
          ),
          volume: undefined,
          ...volumes.find((volume) => compareText(volume.name, name) === "same")?.source,
        };
      }),
  );
}

/** Whether a symbol stands where further containers, volumes or mounts may be. */
export function hidesMounts(manifest: JsonObject, template: Path): boolean {
  const spec = [...template, "spec"];
  const lists = [
    ...["containers", "volumes"].map((list) => valueAt(manifest, [...spec, list])),
    valueAt(manifest, ["spec", "volumeClaimTemplates"]),
    ...lastingContainers(manifest, template).map(({ value }) => value.volumeMounts),
  ];
  const isHidden = (list: (typeof lists)[number]): boolean =>
    Array.isArray(list) ? list.some((item) => isOpen(item) || isSymbolic(stringAt(item, ["name"]))) : isOpen(list);
  return isOpen(valueAt(manifest, spec)) || lists.some(isHidden);
}

/** Whether `next`, a mount of the same claim, shows what `old` showed at the same path. It may show more around it. */
export function showsSameFiles(old: Mount, next: Mount): Comparison {
  if (next.subPath !== old.subPath && isWithin(old.subPath, next.subPath)) {
    return compareText(cleaned(`${next.at}/${old.subPath.slice(next.subPath.length)}`), old.at);
  }
  return combine([compareText(old.at, next.at), compareText(old.subPath, next.subPath)]);
}

/** Whether one directory of a volume is the other or lies inside it. */
export function isWithin(subPath: string, outer: string): boolean {
  return outer === "" || subPath === outer || subPath.startsWith(`${outer}/`);
}

/** A claim template comes first, since it takes the place of a volume of its name. */
function volumesOf(manifest: JsonObject, template: Path): { name: string; source: Pick<Mount, "volume" | "claim"> }[] {
  const firstPod = `${nameOf(manifest)}-${asText(valueAt(manifest, ["spec", "ordinals", "start"]) ?? 0)}`;
  const templates = placesAt(rootOf(manifest), "spec", "volumeClaimTemplates", "*").map((volume) => {
    const name = nameOf(volume.value);
    const claim = { name: `${name}-${firstPod}`, path: [...volume.path, "metadata", "name"], isTemplate: true };
    return { name, source: { volume, claim } };
  });
  const volumes = placesAt(rootOf(manifest), ...template, "spec", "volumes", "*").map((volume) => {
    const field = ["persistentVolumeClaim", "claimName"];
    const name = stringAt(volume.value, field);
    const claim = name ? { name, path: [...volume.path, ...field], isTemplate: false } : undefined;
    return { name: asText(volume.value.name), source: { volume, claim } };
  });
  return [...templates, ...volumes];
}

/** A `subPathExpr`, with the variables that the container sets to a text. */
function expanded(expression: string, container: Place): string {
  return expression.replace(/\$\(([^()]+)\)/g, (reference, name) => {
    const variable = placesAt(container, "env", "*").findLast(({ value }) => value.name === name);
    return stringAt(variable?.value, ["value"]) ?? reference;
  });
}

function cleaned(path: string): string {
  const normal = posix.normalize(path).replace(/(?<=.)\/$/, "");
  return normal === "." ? "" : normal;
}
