variable "namespace" { type = string }

data "terraform_remote_state" "shared" {
  backend = "local"
  config  = { path = "${path.module}/shared.json" }
}

resource "kubernetes_persistent_volume_claim_v1" "home" {
  wait_until_bound = false
  metadata {
    name      = "home-${data.terraform_remote_state.shared.outputs.team}"
    namespace = var.namespace
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = "10Gi" }
    }
  }
}
