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

resource "kubernetes_cron_job_v1" "main" {
  metadata {
    name      = "c-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    schedule = "0 1 * * *"
    job_template {
      metadata {}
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
  }
}
