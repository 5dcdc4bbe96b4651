/** The changes that the benchmark checks, each as the last commit of a repository. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const EXAMPLE = fileURLToPath(new URL("../../examples/six-templates", import.meta.url));

const NOTES_CHART = fileURLToPath(new URL("../../test/cases/charts/notes-1.0.0", import.meta.url));

type Side = "base" | "head";

function repository(folder: string, writeSide: (side: Side) => void): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull };
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args], {
      cwd: folder,
      env,
    });
  mkdirSync(folder);
  git("init", "--quiet", "--initial-branch=main");
  for (const side of ["base", "head"] as const) {
    writeSide(side);
    git("add", "--all");
    git("commit", "--quiet", "--message", side);
  }
  // A clone's objects are packed.
  git("repack", "-adq");
  return folder;
}

/** Copies of the example's six templates, no two files alike, of which the first `changed` get the edit. Each also gets the Terraform in `more`. */
export function fleet(folder: string, edit: "right" | "wrong", total: number, changed: number, more = ""): string {
  const names = readdirSync(join(EXAMPLE, "base/templates"));
  return repository(folder, (side) => {
    for (let index = 0; index < (side === "base" ? total : changed); index++) {
      const name = names[index % names.length] ?? "";
      const target = join(folder, "templates", `${name}-${index}`);
      cpSync(join(EXAMPLE, side === "base" ? side : edit, "templates", name), target, { recursive: true });
      for (const file of readdirSync(target)) {
        writeFileSync(join(target, file), `${readFileSync(join(target, file), "utf8")}\n# Copy ${index}\n`);
      }
      if (more) write(target, "more.tf", `${more}# Copy ${index}\n`);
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

/** Deployments in one folder, each with a changed selector. */
export function changedSelectors(folder: string, amount: number): string {
  const deployment = (index: number, app: string): string => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-${index}
spec:
  selector:
    matchLabels:
      app: ${app}
  template:
    metadata:
      labels:
        app: ${app}
    spec: { containers: [{ name: app, image: "app:1" }] }
`;
  return repository(folder, (side) => {
    for (let index = 0; index < amount; index++) {
      write(folder, `apps/${index}.yaml`, deployment(index, `${side}-${index}`));
    }
  });
}

/** Flux with a Kustomization and a HelmRelease for each application, of which one gets another value. */
export function fluxReleases(folder: string, amount: number): string {
  const source = "{ kind: GitRepository, name: flux-system, namespace: flux-system }";
  const kustomization = (name: string, path: string): string => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: ${name}, namespace: flux-system }
spec: { path: ${path}, prune: true, sourceRef: ${source} }
`;
  const release = (name: string, size: string): string => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: ${name}, namespace: team }
spec:
  chart: { spec: { chart: ./charts/notes, sourceRef: ${source} } }
  values: { persistence: { enabled: true, size: ${size} } }
`;
  return repository(folder, (side) => {
    cpSync(NOTES_CHART, join(folder, "charts/notes"), { recursive: true });
    write(folder, "clusters/prod/apps.yaml", kustomization("apps", "./deploy"));
    for (let index = 0; index < amount; index++) {
      const name = `app-${index}`;
      write(folder, `deploy/${name}.yaml`, kustomization(name, `./apps/${name}`));
      write(folder, `apps/${name}/kustomization.yaml`, "resources: [release.yaml]\n");
      write(folder, `apps/${name}/release.yaml`, release(name, side === "head" && index === 0 ? "8Gi" : "5Gi"));
    }
    const all = Array.from({ length: amount }, (_, index) => `app-${index}.yaml`);
    write(folder, "deploy/kustomization.yaml", `resources: [${all.join(", ")}]\n`);
  });
}

function write(folder: string, path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** The example's `java` template, whose disk parameter is renamed. */
export function renamedDisk(folder: string): string {
  return repository(folder, (side) => {
    const file = join(folder, "templates/java/parameters.tf");
    cpSync(join(EXAMPLE, "right/templates/java"), join(folder, "templates/java"), { recursive: true });
    if (side === "head") writeFileSync(file, readFileSync(file, "utf8").replace('= "disk"', '= "size"'));
  });
}
