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

resource "kubernetes_job_v1" "main" {
  wait_for_completion = false
  metadata {
    name      = "job-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    template {
      metadata {
        labels = { app = "ws" }
      }
      spec {
        container {
          name  = "dev"
          image = "ubuntu:24.04"
        }
        restart_policy = "Never"
      }
    }
  }
}
