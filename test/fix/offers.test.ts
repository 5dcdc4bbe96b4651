import { describe, expect, it } from "vitest";
import { MOST_NEIGHBOURS } from "../../src/fix/neighbours.ts";
import { MOST_CHECKS } from "../../src/fix/patches.ts";
import { edit, findingsOf, fixed, LABELLED_ELSEWHERE, patched, type Texts } from "./harness.ts";
import { BARE, CLAIM, HEADER, LOCALS, MAIN, WORKSPACE } from "./workspace.ts";

const TEAM: [string, string] = ["# never changes\n", '# never changes\n    team = "a"\n'];
const RENAME: [string, string] = ['"home-$', '"disk-$'];

async function offered(base: Texts, head: Texts, options = {}) {
  return (await findingsOf(base, head, options)).map(({ rule, patch }) => `${rule} ${patch ? "patch" : "none"}`);
}

function afterEdits(base: string, ...edits: [string, string][]) {
  return offered({ [MAIN]: base }, { [MAIN]: edit(base, ...edits) });
}

describe("no patch is offered", () => {
  it("that leaves the finding: an illegal key is illegal in an annotation too", async () => {
    const labelled = 'labels = { "a/b/c" = "x" }\n    name = "ws-';
    expect(await afterEdits(BARE, ['name      = "ws-', labelled])).toEqual(["label-invalid none"]);
  });

  it("that leaves a claim behind in another namespace", async () => {
    expect(await afterEdits(WORKSPACE, ["= var.namespace", '= "${var.namespace}-new"'])).toEqual(["data-loss none"]);
  });

  it("that leaves a pod asking for a claim's new name", async () => {
    const base = edit(
      WORKSPACE,
      ["wait_until_bound", "count = 1\n  wait_until_bound"],
      ["kubernetes_persistent_volume_claim_v1.home.metadata[0].name", '"home-${data.coder_workspace.me.id}"'],
    );
    expect(await afterEdits(base, RENAME)).toEqual(["data-loss none"]);
  });

  it("that takes a Service's pods away", async () => {
    const service = `\nresource "kubernetes_service_v1" "web" {
  metadata {
    name      = "web-\${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    selector = { app = "dev" }
    port { port = 80 }
  }
}\n`;
    const value: [string, string] = ['app = "dev"', 'app = "web"'];
    expect(await afterEdits(WORKSPACE, value)).toEqual(["selector-immutable patch"]);
    expect(await afterEdits(WORKSPACE + service, value)).toEqual(["selector-immutable none"]);
  });

  it("whose lines hold a secret, but it is shown masked", async () => {
    const pod = (version: string) => ({
      "a/a.yaml": `{ apiVersion: v1, kind: ConfigMap, metadata: { name: a, labels: { v: ${version} } }, data: { a: hunter2 } }\n`,
    });
    const [{ patch, maskedPatch }] = await findingsOf(pod("a"), pod("1.10"));
    expect([patch, maskedPatch?.edits[0].added]).toEqual([
      undefined,
      [pod('"1.10"')["a/a.yaml"].replace("hunter2", "*******").trim()],
    ]);
  });

  it("that would print a secret", async () => {
    const base = edit(WORKSPACE, [LOCALS, '\nlocals {\n  labels = { app = "dev" }\n  password = "hunter2"\n}\n']);
    const head = edit(base, ['{ app = "dev" }', '{ app = "dev", team = "a" }']);
    const findings = await findingsOf({ [MAIN]: base }, { [MAIN]: head });
    expect(findings.map(({ rule }) => rule)).toEqual(["selector-immutable"]);
    expect(JSON.stringify(findings)).not.toContain("hunter2");
    expect((await fixed({ [MAIN]: base }, { [MAIN]: head }))[MAIN]).toContain("local.pod_labels");
  });

  it("for a file behind a symbolic link", async () => {
    const side = (text: string) => ({ [MAIN]: { link: "../../shared/main.txt" }, "shared/main.txt": text });
    const findings = await findingsOf(side(WORKSPACE), side(edit(WORKSPACE, TEAM)));
    expect(findings.map(({ rule, patch }) => [rule, patch])).toEqual([["selector-immutable", undefined]]);
  });

  it("for what is allowed", async () => {
    const head = { [MAIN]: edit(WORKSPACE, TEAM, RENAME) };
    const findings = await findingsOf({ [MAIN]: WORKSPACE }, head, { allow: ["selector-immutable"] });
    expect(findings.filter(({ patch }) => patch).map(({ rule }) => rule)).toEqual(["data-loss"]);
    expect(patched(head, findings)[MAIN]).not.toContain("pod_labels");
  });
});

it("gives unrelated findings a patch each, which works alone", async () => {
  const [base, head] = [{ [MAIN]: WORKSPACE }, { [MAIN]: edit(WORKSPACE, TEAM, RENAME) }];
  const findings = await findingsOf(base, head);
  expect(findings).toHaveLength(2);
  for (const finding of findings) {
    const others = findings.filter((other) => other !== finding).map(({ rule }) => `${rule} patch`);
    expect(await offered(base, patched(head, [finding]))).toEqual(others);
  }
});

it("bounds its attempts in a report, and goes on in `fix`", async () => {
  const claims = Array.from({ length: MOST_CHECKS + 2 }, (_, index) => CLAIM.replaceAll('"home', `"home${index}`));
  const base = { [MAIN]: HEADER + claims.join("") };
  const head = { [MAIN]: edit(base[MAIN], ["-${data", "-new-${data"]) };
  expect((await offered(base, head)).filter((each) => each.endsWith("patch"))).toHaveLength(MOST_CHECKS);
  expect(await offered(base, await fixed(base, head))).toEqual([]);
});

describe("a shared module", () => {
  const MODULE = "modules/app/main.tf";
  const module = `variable "labels" {}
resource "kubernetes_deployment_v1" "app" {
  metadata { name = "app" }
  spec {
    selector { match_labels = var.labels }
    template {
      metadata { labels = var.labels }
      spec {
        container {
          name  = "app"
          image = "app"
        }
      }
    }
  }
}\n`;
  const call = (labels: string) => `module "app" {\n  source = "../modules/app"\n  labels = { ${labels} }\n}\n`;
  const withCallers = (...others: string[]) => {
    const callers = others.map((labels, index) => [`other${index}/main.tf`, call(labels)]);
    const base = { [MODULE]: module, "one/main.tf": call('app = "one"'), ...Object.fromEntries(callers) };
    return offered(base, { ...base, "one/main.tf": call('app = "one", team = "a"') });
  };

  it("is patched where that suits every caller", async () => {
    expect(await withCallers('app = "two"')).toEqual(["selector-immutable patch"]);
  });

  it("is not patched where that would replace another caller's Deployment", async () => {
    expect(await withCallers('app = "two", tier = "x"')).toEqual(["selector-immutable none"]);
  });

  it("is not patched where too many would have to be checked", async () => {
    expect(await withCallers(...Array(MOST_NEIGHBOURS + 1).fill('app = "two"'))).toEqual(["selector-immutable none"]);
  });
});

describe("`fix` leaves alone", () => {
  it("a Job that new labels would replace or never reach", async () => {
    const job = `\nresource "kubernetes_job_v1" "seed" {
  metadata { name = "seed-\${data.coder_workspace.me.id}" }
  spec {
    template {
      metadata {}
      spec {
        container {
          name  = "seed"
          image = "ubuntu"
        }
      }
    }
  }
}\n`;
    const files = { [MAIN]: HEADER + job };
    expect(await offered(LABELLED_ELSEWHERE, { ...LABELLED_ELSEWHERE, ...files })).toEqual(["required-labels patch"]);
    expect(await fixed(files)).toEqual(files);
  });

  it("an older finding with a waiver", async () => {
    const waiver = "waivers:\n  - { rule: required-labels, template: templates/ws, reason: Retiring }\n";
    const files = { [MAIN]: WORKSPACE, ".github/template-guard.yml": waiver };
    expect(await fixed(files)).toEqual(files);
  });
});

it("takes a required label's value from an annotation, and makes none up", async () => {
  const settings = { ".github/template-guard.yml": "required-labels: [team]\n" };
  const plain = { ...settings, [MAIN]: BARE };
  expect(await fixed(plain)).toEqual(plain);
  const annotated = edit(BARE, ['name      = "ws-', 'annotations = { team = "a" }\n    name = "ws-']);
  expect((await fixed({ ...settings, [MAIN]: annotated }))[MAIN]).toContain('labels = {\n      "team" = "a"\n    }');
});
