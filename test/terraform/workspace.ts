import { parseSettings } from "../../src/config/load.ts";
import { check } from "../../src/flows/check.ts";
import { pairOf } from "../support/repository.ts";

export const CODER = `
data "coder_workspace" "me" {}
data "coder_workspace_owner" "me" {}
resource "coder_agent" "main" {
  os   = "linux"
  arch = "amd64"
}
`;

export const CLAIM = `
resource "kubernetes_persistent_volume_claim_v1" "home" {
  metadata {
    name = "home-\${data.coder_workspace.me.id}"
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = "10Gi" }
    }
  }
  # claim
}
`;

export const DEPLOYMENT = `
locals {
  labels = {
    instance = data.coder_workspace.me.id
  }
}
resource "kubernetes_deployment_v1" "main" {
  count = data.coder_workspace.me.start_count
  metadata {
    name = "ws-\${data.coder_workspace.me.id}"
  }
  spec {
    selector {
      match_labels = local.labels
    }
    template {
      metadata {
        labels = merge(local.labels, { tier = "dev" })
      }
      spec {
        container {
          name    = "dev"
          image   = "ubuntu:24.04"
          command = ["sh", "-c", coder_agent.main.init_script]
          env {
            name  = "CODER_AGENT_TOKEN"
            value = coder_agent.main.token
          }
          volume_mount {
            name       = "home"
            mount_path = "/home/coder"
          }
          # container
        }
        volume {
          name = "home"
          persistent_volume_claim {
            claim_name = kubernetes_persistent_volume_claim_v1.home.metadata[0].name
          }
        }
      }
    }
  }
}
`;

export const POD = `
resource "kubernetes_pod_v1" "main" {
  count = data.coder_workspace.me.start_count
  metadata {
    name = "pod-\${data.coder_workspace.me.id}"
  }
  spec {
    container {
      name  = "dev"
      image = "ubuntu:24.04"
      volume_mount {
        name       = "scratch"
        mount_path = "/scratch"
      }
    }
    volume {
      name = "scratch"
      empty_dir {}
    }
  }
}
`;

/** A sound workspace: a claim, and a Deployment that mounts it and runs the agent. */
export const WORKSPACE = CODER + CLAIM + DEPLOYMENT;

/** Replaces every occurrence of each text, all of which must occur. */
export function edit(text, ...pairs) {
  return pairs.reduce((result, [from, to]) => {
    if (!result.includes(from)) throw new Error(`There is no ${from} to edit.`);
    return result.replaceAll(from, () => to);
  }, text);
}

/** A side is the text of `ws/main.tf`, or files by path. No labels are required unless the settings say so. */
export async function checkAll(base, head, { settings = "required-labels: []", ...options } = {}) {
  const files = (side) => (typeof side === "string" ? { "ws/main.tf": side } : side);
  const parsed = await parseSettings({ path: "settings.yml", text: settings });
  return check(pairOf(files(base), files(head)), { settings: parsed, ...options });
}

export async function checkOne(base, head, options) {
  const { templates } = await checkAll(base, head, options);
  if (templates.length !== 1) throw new Error(`${templates.length} templates were checked.`);
  return templates[0];
}

/** `error data-loss`, for each new finding. */
export function news({ findings }) {
  return findings.filter(({ status }) => status === "new").map(({ severity, rule }) => `${severity} ${rule}`);
}

export function actions({ changes }) {
  return changes.map(({ address, action }) => `${address} ${action}`);
}

export function lineOf(text, part) {
  return text.split("\n").findIndex((line) => line.includes(part)) + 1;
}
