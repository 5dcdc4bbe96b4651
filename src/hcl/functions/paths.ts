import { posix } from "node:path";
import { asString, type Definitions, onStrings, text } from "./define.ts";

/** Node normalises a path of many `..` in quadratic time. */
export function costOfPath(path: string): number {
  return Math.floor(path.length ** 2 / 2 ** 12);
}

function withoutTrailingSlashes(path: string): string {
  return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}

export const PATH_FUNCTIONS: Definitions = {
  basename: onStrings((path) => posix.basename(path) || (path === "" ? "." : "/")),
  dirname: {
    ...onStrings((path) => withoutTrailingSlashes(posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)))),
    surcharge: costOfPath,
  },
  // The working and home directories belong to the machine that applies the template.
  abspath: {
    parameters: ["string"],
    returns: "string",
    surcharge: costOfPath,
    run: ([path]) =>
      asString(path).startsWith("/") ? text(withoutTrailingSlashes(posix.normalize(asString(path)))) : undefined,
  },
  pathexpand: {
    parameters: ["string"],
    returns: "string",
    run: ([path]) => (asString(path).startsWith("~") ? undefined : path),
  },
};
