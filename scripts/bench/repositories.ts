/** The changes that the benchmark checks, each as the last commit of a repository. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const EXAMPLE = fileURLToPath(new URL("../../examples/six-templates", import.meta.url));

type Side = "base" | "head";

function repository(folder: string, write: (side: Side) => void): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull };
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args], {
      cwd: folder,
      env,
    });
  mkdirSync(folder);
  git("init", "--quiet", "--initial-branch=main");
  for (const side of ["base", "head"] as const) {
    write(side);
    git("add", "--all");
    git("commit", "--quiet", "--message", side);
  }
  // A clone's objects are packed.
  git("repack", "-adq");
  return folder;
}

/** Copies of the example's six templates, no two files alike, of which the first `changed` get the edit. */
export function fleet(folder: string, edit: "right" | "wrong", total: number, changed: number): string {
  const names = readdirSync(join(EXAMPLE, "base/templates"));
  return repository(folder, (side) => {
    for (let index = 0; index < (side === "base" ? total : changed); index++) {
      const name = names[index % names.length] ?? "";
      const target = join(folder, "templates", `${name}-${index}`);
      cpSync(join(EXAMPLE, side === "base" ? side : edit, "templates", name), target, { recursive: true });
      for (const file of readdirSync(target)) {
        writeFileSync(join(target, file), `${readFileSync(join(target, file), "utf8")}\n# Copy ${index}\n`);
      }
    }
  });
}

/** As many Deployments as Services, in one namespace. Every pod gains a label, and one loses its Service. */
export function services(folder: string, amount: number): string {
  const pair = (index: number, side: Side): string => {
    const tier = side === "head" && index === 0 ? "other" : "web";
    const labels = `app: app-${index}, tier: ${tier}${side === "head" ? ", team: core" : ""}`;
    return `apiVersion: apps/v1
kind: Deployment
metadata: { name: app-${index} }
spec:
  selector: { matchLabels: { app: app-${index} } }
  template:
    metadata: { labels: { ${labels} } }
    spec: { containers: [{ name: app, image: "app:1" }] }
---
apiVersion: v1
kind: Service
metadata: { name: app-${index} }
spec: { selector: { tier: web, app: app-${index} }, ports: [{ port: 80 }] }
`;
  };
  return repository(folder, (side) => {
    mkdirSync(join(folder, "apps"), { recursive: true });
    for (let index = 0; index < amount; index++) writeFileSync(join(folder, `apps/${index}.yaml`), pair(index, side));
  });
}
