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

resource "kubernetes_deployment_v1" "main" {
  wait_for_rollout = false
  metadata {
    name      = "ws-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    selector {
      match_labels = { app = "ws" }
    }
    template {
      metadata {
        labels = { app = "ws" }
      }
      spec {
        container {
          name  = "dev"
          image = "ubuntu:24.04"
        }
      }
    }
  }
}
