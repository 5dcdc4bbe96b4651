terraform {
  required_providers {
    coder      = { source = "coder/coder" }
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

variable "namespace" { type = string }

data "coder_workspace" "me" {}

resource "coder_agent" "main" {
  os   = "linux"
  arch = "amd64"
}

resource "kubernetes_manifest" "main" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "ws", namespace = var.namespace }
    spec = {
      replicas = 1
      selector = { matchLabels = { app = "ws" } }
      template = {
        metadata = { labels = { app = "ws", b = "1" } }
        spec     = { containers = [{ name = "dev", image = "ubuntu:24.04", resources = { limits = { cpu = "1" } } }] }
      }
    }
  }
}
