/** The parts of a Coder template, as `terraform fmt` leaves them. */
export const MAIN = "templates/ws/main.tf";

export const HEADER = `terraform {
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
`;

export const LOCALS = `
locals {
  # Identity.
  labels = {
    app = "dev" # never changes
  }
}
`;

export const CLAIM = `
resource "kubernetes_persistent_volume_claim_v1" "home" {
  wait_until_bound = false
  metadata {
    name      = "home-\${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = "1Gi" }
    }
  }
}
`;

const POD_SPEC = `spec {
  container {
    name    = "dev"
    image   = "ubuntu"
    command = ["sh", "-c", coder_agent.main.init_script]
    env {
      name  = "CODER_AGENT_TOKEN"
      value = coder_agent.main.token
    }
    volume_mount {
      name       = "home"
      mount_path = "/home"
    }
  }
  volume {
    name = "home"
    persistent_volume_claim {
      claim_name = kubernetes_persistent_volume_claim_v1.home.metadata[0].name
    }
  }
}`;

export const DEPLOYMENT = `
resource "kubernetes_deployment_v1" "main" {
  count            = data.coder_workspace.me.start_count
  wait_for_rollout = false
  metadata {
    name      = "ws-\${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
  spec {
    selector {
      match_labels = local.labels
    }
    template {
      metadata {
        labels = local.labels
      }
${POD_SPEC.replace(/^/gm, "      ")}
    }
  }
}
`;

export const POD = `
resource "kubernetes_pod_v1" "main" {
  count = data.coder_workspace.me.start_count
  metadata {
    name      = "ws-\${data.coder_workspace.me.id}"
    namespace = var.namespace
  }
${POD_SPEC.replace(/^/gm, "  ")}
}
`;

export const WORKSPACE = HEADER + LOCALS + CLAIM + DEPLOYMENT;
export const BARE = HEADER + CLAIM + POD;
