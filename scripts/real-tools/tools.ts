/**
 * The real programs that the tests and generators use as oracles.
 * As a command, `tsx scripts/real-tools/tools.ts [TOOL...]` ensures them and prints the folder to put on PATH.
 */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TOOLS_FOLDER = fileURLToPath(new URL("../../.tools", import.meta.url));
const PREFIX = join(TOOLS_FOLDER, "conda");
const BIN = join(PREFIX, "bin");
const PROVIDERS = { kubernetes: "3.1.0", random: "3.9.0" };

/** The conda-forge packages behind each tool, at the versions that the cases were recorded with. */
const PACKAGES = {
  terraform: [
    "terraform=1.15.5",
    ...Object.entries(PROVIDERS).map(([name, version]) => `terraform-provider-${name}=${version}`),
  ],
  tofu: ["opentofu=1.11.5"],
  helm: ["kubernetes-helm=4.2.0"],
  kustomize: ["kustomize=5.8.1"],
  kubectl: ["kubernetes-client=1.34.3"],
  // The package also holds kube-controller-manager and kube-scheduler.
  "kube-apiserver": ["kubernetes-server=1.34.3"],
  etcd: ["etcd=3.4.16"],
  actionlint: ["actionlint=1.7.12"],
  python3: ["python=3.11", "pyyaml=6"],
} satisfies Record<string, readonly string[]>;

export type Tool = keyof typeof PACKAGES;

const ORACLES: readonly Tool[] = [
  "terraform",
  "tofu",
  "helm",
  "kustomize",
  "kubectl",
  "kube-apiserver",
  "etcd",
  "actionlint",
];

/** Installs whichever tools PATH lacks and puts them on it. `pluginDir` is for `terraform init -plugin-dir`. */
export async function ensureTools(tools: readonly Tool[] = ORACLES): Promise<{ pluginDir: string }> {
  if (!pathFolders().includes(BIN)) process.env.PATH = [BIN, ...pathFolders()].join(delimiter);
  const missing = tools.filter((tool) => !isPresent(tool));
  if (missing.length > 0) install(missing);
  return { pluginDir: pluginFolder() };
}

/** Helm 3 and Terraform's provider, which embeds it. They have a folder of their own, since Helm 4 is on PATH. */
export function ensureHelm3(): { helm3: string; pluginDir: string } {
  const prefix = join(TOOLS_FOLDER, "helm3");
  const helm3 = join(prefix, "bin", "helm");
  if (!existsSync(helm3) && !installInto(prefix, ["kubernetes-helm=3.19.0", "terraform-provider-helm=3.1.2"]))
    throw new Error("micromamba could not install Helm 3 and Terraform's helm provider from conda-forge.");
  return { helm3, pluginDir: join(prefix, "plugins") };
}

function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => folder !== "");
}

function locate(program: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}

/** conda-forge puts providers in `plugins`, beside the `bin` folder that holds Terraform. */
function pluginFolder(): string {
  const terraform = locate("terraform");
  return join(terraform === undefined ? PREFIX : dirname(dirname(realpathSync(terraform))), "plugins");
}

function isPresent(tool: Tool): boolean {
  if (locate(tool) === undefined) return false;
  if (tool === "python3") return spawnSync(tool, ["-c", "import yaml"]).status === 0;
  if (tool !== "terraform") return true;
  return Object.entries(PROVIDERS).every(([name, version]) =>
    existsSync(join(pluginFolder(), "registry.terraform.io", "hashicorp", name, version)),
  );
}

function install(tools: readonly Tool[]): void {
  if (locate("micromamba") === undefined) {
    throw new Error(`Missing from PATH: ${tools.join(", ")}. Install micromamba, and they will come from conda-forge.`);
  }
  const packages = tools.flatMap((tool) => PACKAGES[tool]);
  if (!installInto(PREFIX, packages) || !tools.every(isPresent)) {
    throw new Error(`micromamba could not install ${tools.join(", ")} from conda-forge.`);
  }
}

function installInto(prefix: string, packages: readonly string[]): boolean {
  const verb = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  const options = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  // Its output goes to stderr, since stdout carries the folder that the command prints.
  return spawnSync("micromamba", [verb, ...options, ...packages], { stdio: ["ignore", 2, 2] }).status === 0;
}

function toolNamed(name: string): Tool {
  if (Object.hasOwn(PACKAGES, name)) return name as Tool;
  throw new Error(`There is no tool called ${name}. The tools are ${Object.keys(PACKAGES).join(", ")}.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  try {
    await ensureTools(names.length > 0 ? names.map(toolNamed) : ORACLES);
    console.log(BIN);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
