terraform {
  required_providers {
    coder      = { source = "coder/coder" }
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

variable "namespace" { type = string }

data "coder_workspace" "me" {}
data "coder_workspace_owner" "me" {}

resource "coder_agent" "main" {
  os   = "linux"
  arch = "amd64"
}

resource "kubernetes_manifest" "m" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "p", namespace = var.namespace }
    spec = {
      replicas = 0
      selector = { matchLabels = { a = "b" } }
      template = {
        metadata = { labels = { a = "b" } }
        spec     = { containers = [{ name = "a", image = "a:1", resources = { limits = { cpu = 1 } }, securityContext = { privileged = false, runAsUser = 0 }, ports = [{ containerPort = 80 }] }] }
      }
    }
  }

}
