import { valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { dataKeyProblem } from "../names.ts";
import { entriesOf, isOpen, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { refuse, refuseIf, required } from "./checks.ts";

const KEYS_BY_TYPE = new Map<unknown, string[]>([
  ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
  ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
  ["kubernetes.io/dockercfg", [".dockercfg"]],
  ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);

export function validateConfigMap(root: Place): Violation[] {
  const repeats = entriesOf(root.value.binaryData).flatMap(([key]) => {
    const isRepeat = valueAt(root.value, ["data", key]) !== undefined;
    return refuseIf(isRepeat, root, ["binaryData", key], "A key cannot be in both `data` and `binaryData`.");
  });
  return [...validateKeys(root, ["data", "binaryData"]), ...repeats];
}

export function validateSecret(root: Place): Violation[] {
  const { type, data, stringData } = root.value;
  const keys = [...entriesOf(data), ...entriesOf(stringData)].map(([key]) => key);
  const isHidden = [root.value, data, stringData].some(isOpen);
  const needed = isHidden ? [] : (KEYS_BY_TYPE.get(type) ?? []);
  return [
    ...validateKeys(root, ["data", "stringData"]),
    ...needed.flatMap((key) =>
      refuseIf(!keys.includes(key), root, ["data", key], `A Secret of this type needs the key ${code(key)}.`),
    ),
    ...refuseIf(
      type === "kubernetes.io/basic-auth" && !isHidden && !keys.includes("username") && !keys.includes("password"),
      root,
      ["data"],
      "A Secret of this type needs the key `username` or `password`.",
    ),
    ...(type === "kubernetes.io/service-account-token"
      ? required(root, "metadata", "annotations", "kubernetes.io/service-account.name")
      : []),
  ];
}

function validateKeys(root: Place, maps: string[]): Violation[] {
  return maps
    .flatMap((name) => placesAt(root, name))
    .flatMap((map) =>
      entriesOf(map.value).flatMap(([key]) => {
        const problem = dataKeyProblem(key);
        return problem ? refuse(map, [key], problem) : [];
      }),
    );
}
