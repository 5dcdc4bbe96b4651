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
    apiVersion = "v1"
    kind       = "PersistentVolumeClaim"
    metadata   = { name = "ws", namespace = var.namespace }
    spec = {
      accessModes = ["ReadWriteMany"]
      resources   = { requests = { storage = "10Gi" } }
    }
  }
}
