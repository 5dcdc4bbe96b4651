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

resource "kubernetes_network_policy_v1" "main" {
  metadata {
    name      = "np-${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    pod_selector {
      match_labels = { app = "dev" }
    }
    policy_types = ["Ingress"]
  }
}
