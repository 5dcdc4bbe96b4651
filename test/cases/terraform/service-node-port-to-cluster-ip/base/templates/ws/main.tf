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

resource "kubernetes_service_v1" "main" {
  metadata {
    name      = "svc-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    type     = "NodePort"
    selector = { app = "ws" }
    port {
      port = 80
    }
  }
}
