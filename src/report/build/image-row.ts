import { code, listOf } from "../../core/wording.ts";
import type { ChangeReport } from "../report.ts";

const IMAGE = /(^|\.)(image|imageName)$/;

/** `notes:3.1` → `notes:3.2`, once however many containers have it. The changed fields have the full names. */
export function imageRow(changes: readonly ChangeReport[]): string {
  const images = changes.flatMap(({ fields = [] }) => fields.filter(({ path }) => IMAGE.test(path)));
  const edits = images.flatMap(({ before, after }) => {
    if (before !== undefined && after !== undefined) return replaced(before, after);
    const only = before ?? after;
    return only === undefined ? [] : `${code(brief(only, folderOf(only)))} ${before ? "removed" : "added"}`;
  });
  return listOf([...new Set(edits)]);
}

function replaced(before: string, after: string): string {
  const shared = folderOf(before) === folderOf(after) ? folderOf(before) : "";
  return `${code(brief(before, shared))} → ${code(brief(after, shared))}`;
}

function folderOf(image: string): string {
  return /^[\w.:/-]*\//.exec(image)?.[0] ?? "";
}

function brief(image: string, folder: string): string {
  return image.slice(folder.length).replace(/(@sha256:\w{12})\w+$/, "$1…");
}
