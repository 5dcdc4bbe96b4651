/**
 * A third of a small check is V8 compiling the program. So the compiled code is kept for the next run, as Python keeps
 * it. Node's own compile cache is not in Node 20, and leaves out the functions that are compiled on their first call.
 *
 * The cache is code. It lies in the program's own folder, where only those can write who could change the program too;
 * a home or temporary folder may be inside the checkout of a pull request.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

interface Loaded {
  readonly script: Script;
  readonly cacheFile: string;
  readonly sourceChecksum: number;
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
    const sourceChecksum = crc32(source);
    const cachedData = readCode(cacheFile, sourceChecksum);
    const script = new Script(`(function (exports, require, module, __dirname) {${source}\n})`, {
      filename,
      cachedData,
    });
    loaded.push({ script, cacheFile, sourceChecksum });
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

/** V8 compares only the length of the source, and crashes on damaged code, so a checksum covers both. */
function readCode(cacheFile: string, sourceChecksum: number): Buffer | undefined {
  try {
    const saved = readFileSync(cacheFile);
    const code = saved.subarray(CHECKSUM_BYTES);
    return saved.readUInt32BE() === crc32(code, sourceChecksum) ? code : undefined;
  } catch {
    return undefined;
  }
}

function saveCode(cacheFolder: string, loaded: readonly Loaded[]): void {
  try {
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(join(cacheFolder, ".gitignore"), "*\n");
    for (const { script, cacheFile, sourceChecksum } of loaded) {
      const [code, checksum] = [script.createCachedData(), Buffer.alloc(CHECKSUM_BYTES)];
      checksum.writeUInt32BE(crc32(code, sourceChecksum));
      writeFileSync(cacheFile, Buffer.concat([checksum, code]));
    }
  } catch {
    // Where the folder cannot be written, every run compiles.
  }
}
