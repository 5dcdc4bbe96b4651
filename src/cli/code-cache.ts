/**
 * A third of a small check is V8 compiling the program. So the compiled code is kept for the next run, as Python keeps
 * it. Node's own compile cache is not in Node 20, and leaves out the functions that are compiled on their first call.
 *
 * The cache is code. It lies in the program's own folder, where only those can write who could change the program too;
 * a home or temporary folder may be inside the checkout of a pull request.
 */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const CHECKSUM_BYTES = 32;

interface Loaded {
  readonly script: Script;
  readonly cacheFile: string;
  readonly source: Buffer;
}

/** Runs a CommonJS bundle, whose entry loads each of its other files once, as `./NAME`. */
export function runWithCodeCache(folder: string, entry: string): void {
  const cacheFolder = join(folder, ".cache");
  const requireBuiltIn = createRequire(join(folder, entry));
  const loaded: Loaded[] = [];

  function load(name: string): unknown {
    if (!name.startsWith("./")) return requireBuiltIn(name);
    const [filename, cacheFile] = [join(folder, name), join(cacheFolder, `${name}.${process.version}.${process.arch}`)];
    const source = readFileSync(filename);
    const cachedData = readCode(cacheFile, source);
    const script = new Script(`(function (exports, require, module, __dirname) {${source}\n})`, {
      filename,
      cachedData,
    });
    loaded.push({ script, cacheFile, source });
    const module = { exports: {} };
    script.runInThisContext()(module.exports, load, module, folder);
    return module.exports;
  }

  // A run that needs a new file has also called new functions in the others, so all are saved again.
  process.on("exit", () => {
    if (loaded.some(({ script }) => script.cachedDataRejected !== false)) saveCode(cacheFolder, loaded);
  });
  load(`./${entry}`);
}

/** V8 compares only the length of the source, and crashes on damaged code, so this covers both. */
function checksumOf(source: Buffer, code: Buffer): Buffer {
  return createHash("sha256").update(source).update(code).digest();
}

function readCode(cacheFile: string, source: Buffer): Buffer | undefined {
  try {
    const saved = readFileSync(cacheFile);
    const code = saved.subarray(CHECKSUM_BYTES);
    return checksumOf(source, code).equals(saved.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function saveCode(cacheFolder: string, loaded: readonly Loaded[]): void {
  try {
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(join(cacheFolder, ".gitignore"), "*\n");
    for (const { script, cacheFile, source } of loaded) {
      const code = script.createCachedData();
      writeFileSync(cacheFile, Buffer.concat([checksumOf(source, code), code]));
    }
  } catch {
    // Where the folder cannot be written, every run compiles.
  }
}
