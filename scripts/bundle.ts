/**
 * `tsx scripts/bundle.ts [FOLDER] [--only cli|action]` writes FOLDER/cli and FOLDER/action; FOLDER defaults to dist.
 * The same sources give the same bytes on any machine. Types are not checked here.
 */
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "rolldown";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PROGRAMS: readonly string[] = ["cli", "action"];
const EXPECTED_FILE = /^((\d+\.)?index\.js|package\.json)$/;
/** These and their imports become one module, so that a Terraform check loads one file and not several. */
const LOADED_AT_START = /src.(cli.run|action.judge|deployers.terraform.plan-root|deployers.coder.coder)\.ts$/;

async function bundle(output: string, programs: readonly string[]): Promise<void> {
  // Module ids are hashes of paths relative to the stage, so it must always lie at the same depth in the project.
  mkdirSync(join(ROOT, "build"), { recursive: true });
  const stage = mkdtempSync(join(ROOT, "build", "stage-"));
  try {
    // Without `"type": "module"`, ncc writes CommonJS, which Node starts sooner.
    writeFileSync(join(stage, "package.json"), "{}");
    for (const program of programs) {
      await compile(stage, program);
      const packed = pack(stage, program);
      if (program === "cli") await addStarter(packed);
      rmSync(join(output, program), { recursive: true, force: true });
      cpSync(packed, join(output, program), { recursive: true });
    }
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/**
 * ncc cannot drive TypeScript 7, so it is given JavaScript. It also makes each call from one module to another go
 * through a getter, so ours are joined into a few first.
 */
async function compile(stage: string, program: string): Promise<void> {
  await build({
    cwd: ROOT,
    input: `./src/${program}/main.ts`,
    platform: "node",
    // Packages and tables are left to ncc.
    external: (id, _, isResolved) => (isResolved ? id.endsWith(".json") : !id.startsWith(".")),
    makeAbsoluteExternalsRelative: false,
    output: {
      dir: join(stage, program),
      chunkFileNames: "[name].js",
      comments: false,
      codeSplitting: { groups: [{ name: "start", test: LOADED_AT_START }] },
    },
  });
}

function pack(stage: string, program: string): string {
  const folder = join(stage, "packed", program);
  const options = ["--out", folder, "--stats-out", "stats.json", "--no-cache", "--quiet"];
  runTool("@vercel/ncc/dist/ncc/cli.js", ["build", `${program}/main.js`, ...options], stage);
  // ncc copies in any file of ours that a path in the code seems to name, and the program then reads that copy.
  const strays = readdirSync(folder).filter((name) => !EXPECTED_FILE.test(name));
  if (strays.length > 0) throw new Error(`ncc copied ${strays.join(", ")} into the ${program} bundle.`);
  if (readFileSync(join(stage, "stats.json"), "utf8").includes("@@notfound")) {
    throw new Error(`ncc could not find a module of the ${program} bundle.`);
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(folder, "licenses.txt"), licenses(join(stage, "stats.json")));
  parseModulesOnce(join(folder, "index.js"));
  return folder;
}

interface Modules {
  readonly name?: string;
  readonly modules?: readonly Modules[];
}

/** ncc's own `--license` lists the packages of one chunk only. */
function licenses(statsFile: string): string {
  const namesIn = ({ name = "", modules = [] }: Modules): string[] => [name, ...modules.flatMap(namesIn)];
  const names = namesIn(JSON.parse(readFileSync(statsFile, "utf8")));
  const packages = names.flatMap((name) => /^\.\.\/\.\.\/(.*node_modules\/(@[^/]+\/)?[^/]+)\//.exec(name)?.[1] ?? []);
  const notices = [...new Set(packages)].sort().map((path) => {
    const { name, license } = JSON.parse(readFileSync(join(ROOT, path, "package.json"), "utf8"));
    const file = readdirSync(join(ROOT, path)).find((each) => /^licen[sc]e/i.test(each));
    return `${name} (${license})\n\n${file === undefined ? "" : readFileSync(join(ROOT, path, file), "utf8").trim()}\n`;
  });
  return notices.join("\n\n");
}

/** V8 compiles a `(function` as it meets it. An arrow function it skims first, and reads again when it is called. */
function parseModulesOnce(file: string): void {
  writeFileSync(file, readFileSync(file, "utf8").replace(/^(\/\*{3}\/ \()(\([\w, ]*\)) => \{$/gm, "$1function $2 {"));
}

/** The command is `start.ts`, which runs the bundle with its compiled code kept between runs. */
async function addStarter(folder: string): Promise<void> {
  const file = join(folder, "index.js");
  renameSync(file, join(folder, "main.js"));
  await build({
    cwd: ROOT,
    input: "./src/cli/start.ts",
    platform: "node",
    output: { file, format: "cjs", comments: false },
  });
  chmodSync(file, 0o755);
}

function runTool(script: string, args: readonly string[], cwd: string): void {
  execFileSync(process.execPath, [join(ROOT, "node_modules", script), ...args], { cwd, stdio: "inherit" });
}

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
if (values.only !== undefined && !PROGRAMS.includes(values.only)) throw new Error("--only takes cli or action.");
await bundle(resolve(positionals[0] ?? join(ROOT, "dist")), values.only === undefined ? PROGRAMS : [values.only]);
