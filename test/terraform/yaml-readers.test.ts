import { describe, expect, test } from "vitest";
import { actions, checkAll, news } from "./workspace.ts";

const claim = (name: string): string => `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: ${name}, namespace: shop }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
`;
const SETTINGS = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: settings, namespace: shop }\n";
const FILE = '"${path.module}/../objects/all.yaml"';
const data = (type: string, body: string): string => `data "${type}" "all" {\n${body}\n}\n`;
const applied = (repeat: string, body: string): string =>
  `resource "kubectl_manifest" "all" {\n${repeat}\nyaml_body = ${body}\n}\n`;
const byLink = (type: string): string => applied(`for_each = data.${type}.all.manifests`, "each.value");
const splitting = (content: string): string =>
  data("kubectl_file_documents", `content = ${content}`) + byLink("kubectl_file_documents");
const PATH_DOCUMENTS = (more = ""): string =>
  data("kubectl_path_documents", `pattern = "../objects/*.yaml"\n${more}`) + byLink("kubectl_path_documents");

async function checkRoot(root: string, before: string, after: string) {
  const side = (yaml: string) => ({ "infra/main.tf": root, "objects/all.yaml": yaml });
  const template = (await checkAll(side(before), side(after))).templates.find(({ path }) => path === "infra");
  if (!template) throw new Error("The root was not checked.");
  return template;
}

describe.each([
  ["kubectl_path_documents", PATH_DOCUMENTS()],
  ["kubectl_file_documents", splitting(`file(${FILE})`)],
  ["local_file", data("local_file", `filename = ${FILE}`) + splitting("data.local_file.all.content")],
  ["template_file", data("template_file", `template = file(${FILE})`) + splitting("data.template_file.all.rendered")],
  [
    "kubectl_filename_list",
    data("kubectl_filename_list", 'pattern = "../*/all.yaml"') +
      splitting("file(data.kubectl_filename_list.all.matches[0])"),
  ],
  [
    "manifest_decode_multi",
    `resource "kubernetes_manifest" "all" {
      for_each = { for each in provider::kubernetes::manifest_decode_multi(file(${FILE})) : each.kind => each }
      manifest = each.value
    }`,
  ],
])("YAML that is read by %s", (_, root) => {
  const before = `---\n${SETTINGS}---\n# nothing\n---\n${claim("data")}`;

  test("loses a claim that is renamed", async () => {
    expect(news(await checkRoot(root, before, `${SETTINGS}---\n${claim("disk")}`))).toEqual(["error data-loss"]);
  });

  test("is the same in another order and with Windows line ends", async () => {
    const after = `${claim("data")}---\n${SETTINGS}`.replaceAll("\n", "\r\n");
    expect(await checkRoot(root, before, after)).toMatchObject({ verdict: "passed", changes: [] });
  });
});

test("documents are keyed as the provider keys them", async () => {
  expect(actions(await checkRoot(PATH_DOCUMENTS(), SETTINGS, `${SETTINGS}---\n${claim("data")}`))).toEqual([
    'kubectl_manifest.all["/api/v1/namespaces/shop/persistentvolumeclaims/data"] create',
  ]);
});

test("a finding points at its document", async () => {
  const before = `${SETTINGS}---\n# the disk\n${claim("data")}`;
  const { findings } = await checkRoot(PATH_DOCUMENTS(), before, before.replace("ReadWriteOnce", "ReadWriteMany"));
  expect(findings).toMatchObject([{ rule: "immutable-field", file: "objects/all.yaml", line: 6 }]);
});

test("a variable that the repository does not hold hides nothing around it", async () => {
  const root = `variable "team" {}\n${PATH_DOCUMENTS("vars = { team = var.team }")}`;
  const template = await checkRoot(root, claim('"${team}-data"'), claim('"${team}-disk"'));
  expect(news(template)).toEqual(["error data-loss"]);
});

test("documents that are applied by position replace one another when one is put in front", async () => {
  const documents = "data.kubectl_path_documents.all.documents";
  const root =
    data("kubectl_path_documents", 'pattern = "../objects/*.yaml"') +
    applied(`count = length(${documents})`, `element(${documents}, count.index)`);
  expect(news(await checkRoot(root, claim("data"), `${SETTINGS}---\n${claim("data")}`))).toContain("error data-loss");
});
