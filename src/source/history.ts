import { type Git, tryGit } from "./git.ts";

/**
 * The commits that earlier versions of these paths were last seen in, newest first: the first parent of each commit
 * up to `base` that edits them. A shallow clone ends the list early, unless `deepen` can fetch more.
 */
export function earlierCommits(
  git: Git,
  base: string,
  paths: readonly string[],
  most: number,
  deepen?: (commit: string) => boolean,
): string[] {
  const edits = (): string[][] => {
    const pathspecs = paths.map((path) => `:(top,literal)${path === "." ? "" : path}`);
    const log = tryGit(git, [
      "log",
      "--first-parent",
      "--format=%H %P",
      `--max-count=${most}`,
      base,
      "--",
      ...pathspecs,
    ]);
    const lines = log.status === 0 ? log.stdout.toString().trim().split("\n") : [];
    return lines.map((line) => line.split(" ").filter(Boolean));
  };
  const found = edits();
  const isCutShort = found.at(-1)?.length === 1;
  return (isCutShort && deepen?.(base) ? edits() : found).flatMap(([, parent]) => parent ?? []);
}
