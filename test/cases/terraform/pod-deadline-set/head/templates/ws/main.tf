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

resource "kubernetes_pod_v1" "main" {
  target_state = ["Pending"]
  metadata {
    name      = "ws-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    container {
      name  = "dev"
      image = "ubuntu:24.04"
    }
    active_deadline_seconds = 600
  }
}
