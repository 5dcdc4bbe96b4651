/** Changes that draw findings close to a secret. Every secret starts with `planted`. */
import type { Files } from "./repository.ts";

export const PLANTED = /planted|cGxhbnRlZ/;

const terraform = (version: number, labels: string) => `
data "coder_workspace" "me" {}
variable "password" {
  sensitive = true
  default   = "planted-variable-${version}"
}
variable "from_settings" { sensitive = true }
locals {
  labels = { ${labels} }
}
resource "kubernetes_secret_v1" "main" {
  metadata { name = "main" }
  immutable = true
  data      = { key = "planted-secret-${version}" }
}
resource "kubernetes_persistent_volume_claim_v1" "main" {
  metadata { name = "home-\${var.password}-\${var.from_settings}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}
resource "kubernetes_service_v1" "main" {
  metadata { name = "main" }
  spec {
    selector = { app = "\${var.password}${version > 1 ? "-gone" : ""}" }
    port { port = 80 }
  }
}
resource "kubernetes_deployment_v1" "main" {
  metadata { name = "main" }
  spec {
    selector { match_labels = local.labels }
    template {
      metadata { labels = local.labels }
      spec {
        container {
          name  = "main"
          image = "main"
          env {
            name  = "KEY"
            value = "planted-environment-${version}"
          }
        }
      }
    }
  }
}
`;

const pod = (app: string, value: string) =>
  `{ apiVersion: v1, kind: Pod, metadata: { name: a, labels: { app: "${app}" } }, spec: { containers: [{ name: a, image: a, env: [{ name: A, value: ${value} }] }] } }\n`;
const secret = (rest: string) => `apiVersion: v1\nkind: Secret\nmetadata: { name: a }\n${rest}\n`;
const raw = (version: number) => `resource "kubernetes_manifest" "a" {
  manifest = { apiVersion = "v1", kind = "Secret", metadata = { name = "a${version > 1 ? "_" : ""}" }, stringData = { a = "planted-raw" } }
}\n`;
const inline = (value: string) =>
  `resource "kubectl_manifest" "a" {\n  yaml_body = <<-END\n    ${pod("a", value)}  END\n}\n`;
const LABELS = "app = var.password";
const SOUND = terraform(1, LABELS);

/** By template, its file before and after. Each change fails. */
const CHANGES: Record<string, readonly [string, string]> = {
  "selector/main.tf": [SOUND, terraform(2, `${LABELS}, version = "2"`)],
  "illegal-label/main.tf": [SOUND, terraform(1, `${LABELS}, key = "@\${var.password}"`)],
  "syntax/main.tf": [SOUND, SOUND.replace('"planted-environment-1"', '"planted-environment-1" oops')],
  "reference/main.tf": [SOUND, SOUND.replace("planted-secret-1", "planted-secret-${var.nope}")],
  "conversion/main.tf": [SOUND, SOUND.replace("port = 80", "port = tonumber(var.password)")],
  "wrong-type/main.tf": [SOUND, SOUND.replace("sensitive = true", "sensitive = true\n  type = number")],
  "unknown-argument/main.tf": [SOUND, SOUND.replace('value = "planted', 'valeu = "planted')],
  "raw/main.tf": [raw(1), raw(2)],
  "inline/main.tf": [inline("planted-1"), inline("planted-2")],
  "environment/pod.yaml": [pod("a", "planted-1"), pod("a", "planted-2")],
  "one-line/pod.yaml": [pod("a", "planted-1"), pod("@", "planted-1")],
  "list/pod.yaml": [pod("a", "planted-1"), pod("a", "[planted-1]")],
  "frozen/secret.yaml": [1, 2].map((n) => secret(`immutable: true\ndata: { a: ${btoa(`planted-${n}`)} }`)) as [
    string,
    string,
  ],
  "not-base64/secret.yaml": [secret(""), secret("data:\n  a: planted!")],
  "misspelt/secret.yaml": [secret(""), secret("stringdata: { a: planted }")],
  "not-yaml/secret.yaml": [secret(""), secret('stringData:\n  a: "planted" b: c')],
};

export const PLANTED_TEMPLATES = Object.keys(CHANGES).length;

export function plantedFiles(side: "base" | "head"): Files {
  return {
    ".github/template-guard.yml": 'templates: { "**": { variables: { from_settings: planted-setting } } }\n',
    ...Object.fromEntries(Object.entries(CHANGES).map(([path, texts]) => [path, texts[side === "base" ? 0 : 1]])),
  };
}
