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

resource "kubernetes_config_map_v1" "c" {
  metadata {
    name      = "c"
    namespace = var.namespace
  }
  data = { a = "1" }
}

module "disk" {
  source     = "./disk"
  namespace  = var.namespace
  depends_on = [kubernetes_config_map_v1.c]
}
