import { SourceError } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { type SourceRange, startOfFile } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { ancestorsOf, isBelow, nameOf, relativeTo } from "../../../source/paths.ts";
import { tooLarge } from "../../../source/store.ts";
import type { Tree } from "../../../source/tree.ts";
import { argumentOf, type Module, modulesIn } from "../../../tools/terraform/config.ts";
import { configFilesIn } from "../../../tools/terraform/config-files.ts";
import { uploadedPaths, whyLeftOut } from "../../../tools/terraform/find/pushed-files.ts";

const MIB = 2 ** 20;
/** The CLI and the coderd provider refuse an archive of this size. A larger one can be uploaded by other means. */
const CLIENT_LIMIT = MIB;
/** The server cannot hand a larger archive to a provisioner. */
const SERVER_LIMIT = 4 * MIB;
const TAR_BLOCK = 512;
const OWN_ARCHIVE = "the pipeline packs the archive itself";

/** What the archive of `coder templates push` lacks, and whether it is too large. `reads` are the files read. */
export function checkUpload(tree: Tree, root: Module, reads: ReadonlyMap<string, SourceRange>): PushRefusal[] {
  const { directory } = root;
  const leftOut = (path: string, range: SourceRange | undefined): PushRefusal[] => {
    const reason = whyLeftOut(tree, directory, path);
    if (!reason) return [];
    const name = isBelow(path, directory) ? relativeTo(directory, path) : path;
    return [
      {
        message: `The template needs ${code(name)}, and a push leaves out ${reason}.`,
        remedy: "Keep it in the template's directory, as a real file or directory whose name has no leading dot.",
        unless: "the pipeline adds it to the archive",
        range,
      },
    ];
  };
  const uploaded = modulesIn(root).filter(
    (module) => module === root || !whyLeftOut(tree, directory, module.directory),
  );
  const ofModules = uploaded.flatMap((module) => [
    ...configFilesIn(tree, module.directory).flatMap((path) => leftOut(path, startOfFile({ path, text: "" }))),
    ...[...module.calls.values()].flatMap((call) =>
      call.module ? leftOut(call.module.directory, argumentOf(call, "source")?.range) : [],
    ),
  ]);
  // The files of a module that is itself left out need no finding of their own.
  const absent = modulesIn(root).filter((module) => !uploaded.includes(module));
  const ofReads = [...reads]
    .filter(([path]) => !absent.some((module) => isBelow(path, module.directory)))
    .flatMap(([path, range]) => leftOut(path, range));
  return [...ofModules, ...ofReads, ...checkSize(tree, directory)];
}

function checkSize(tree: Tree, directory: string): PushRefusal[] {
  const paths = uploadedPaths(tree, directory);
  tree.prefetch(paths);
  const files = paths.map((path) => ({ path, size: sizeOf(tree, path) }));
  const entries = new Set(
    paths
      .flatMap((path) => [path, ...ancestorsOf(path)])
      .filter((each) => each !== directory && isBelow(each, directory)),
  );
  const total = files.reduce((sum, { size }) => sum + Math.ceil(size / TAR_BLOCK), entries.size) * TAR_BLOCK;
  if (total < CLIENT_LIMIT) return [];
  const { path } = files.reduce((a, b) => (b.size > a.size ? b : a));
  const isHopeless = total > SERVER_LIMIT;
  const limit = isHopeless
    ? "Coder cannot import more than 4 MiB"
    : "Coder's CLI and the coderd provider stop at 1 MiB";
  return [
    {
      message: `The template's archive has ${(total / MIB).toFixed(1)} MiB, and ${limit}. Its largest file is ${code(nameOf(path))}.`,
      remedy: "Move the files that Terraform does not read out of the template's directory.",
      subject: limit,
      range: startOfFile({ path, text: "" }),
      ...(!isHopeless && { unless: OWN_ARCHIVE }),
    },
  ];
}

function sizeOf(tree: Tree, path: string): number {
  try {
    return tree.bytes(path)?.length ?? 0;
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    // The size of a file that is kept in Git LFS is not known.
    return error.message === tooLarge(path).message ? LIMITS.fileBytes : 0;
  }
}
