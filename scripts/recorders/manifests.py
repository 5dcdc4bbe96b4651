#!/usr/bin/env python3
"""Record expected.json for each case by asking the real tools.

    manifests.py [CASE...]                  write CASE/expected.json (default: all)
    manifests.py --check [CASE...]          write nothing; exit 1 if a verdict differs
    manifests.py --server-side [CASE...]    as --check, using server-side apply

The CASES variable names another folder of cases.
Needs PyYAML, and kubectl, helm and kustomize on PATH. KUBECONFIG must name a
throwaway kube-apiserver with no controllers, a service range that includes
10.96.0.0/16, and these admission plugins off: ServiceAccount,
StorageObjectInUseProtection, MutatingAdmissionWebhook, ValidatingAdmissionWebhook.

For each case: render both sides, apply base, mark its claims Bound, apply head
one object at a time with strict field validation, delete what only base had,
and compare what the server stores. Documents reach kubectl as written, so it
is kubectl that decides what `yes` or `0644` means. "summary" is copied from
the case's about.txt; every other field comes from the run.

Reach is measured on what the server holds after each side is applied, so a
rejected workload keeps its old pod labels. The server does the matching; this
script supplies only the meaning of an empty or absent selector (see selectors).
"""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import uuid
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import yaml

CASES = Path(os.environ.get("CASES") or Path(__file__).resolve().parents[2] / "test" / "cases" / "manifests")
APPLIED_FIRST = ["Namespace", "CustomResourceDefinition", "StorageClass"]
CLUSTER_SCOPED = {
    *APPLIED_FIRST, "PersistentVolume", "ClusterRole", "ClusterRoleBinding", "PriorityClass",
    "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration",
}
ROLLING = {"Deployment", "StatefulSet", "DaemonSet"}
WORKLOADS = ROLLING | {"ReplicaSet", "Job", "CronJob", "Pod"}
STORAGE = {"PersistentVolumeClaim", "PersistentVolume"}
# Any other failure (a lost connection, say) stops the run; it is not a verdict.
REFUSAL = re.compile(r"is invalid|is forbidden|\(BadRequest\)|strict decoding error|"
                     r"cannot unmarshal|unable to decode|failed to create typed patch")
CACHE = tempfile.TemporaryDirectory(prefix="record-")


def run(*argv, stdin=None, check=True):
    done = subprocess.run(argv, input=stdin, capture_output=True, text=True)
    if check and done.returncode:
        raise RuntimeError(f"{' '.join(map(str, argv))}\n{done.stderr}")
    return done


def kubectl(*argv, **kwargs):
    return run("kubectl", "--cache-dir", CACHE.name, *argv, **kwargs)


def dig(value, *path):
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def as_list(items):
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": items})


def key_of(obj, default_namespace=""):
    meta = obj["metadata"]
    namespace = "" if obj["kind"] in CLUSTER_SCOPED else meta.get("namespace", default_namespace)
    return obj["kind"], meta["name"], namespace


@dataclass
class Doc:
    text: str
    api_version: str
    key: tuple

    def stub(self):
        kind, name, namespace = self.key
        meta = {"name": name, **({"namespace": namespace} if namespace else {})}
        return {"apiVersion": self.api_version, "kind": kind, "metadata": meta}


def render(root):
    """The text of every object that one side of a case deploys."""
    streams = [f.read_text() for f in sorted((root / "deploy").rglob("*"))
               if f.suffix in (".yaml", ".yml", ".json")]
    if (root / "charts/app").is_dir():
        streams.append(run("helm", "template", "release", root / "charts/app", "--include-crds").stdout)
    if (root / "k8s/overlays/prod").is_dir():
        streams.append(run("kustomize", "build", root / "k8s/overlays/prod").stdout)
    texts = []
    for stream in streams:
        for text in re.split(r"(?m)^---[ \t]*(?:#.*)?$", stream):
            obj = yaml.safe_load(text)
            if obj and obj["kind"] == "List":
                texts += [json.dumps(item) for item in obj["items"]]
            elif obj:
                texts.append(text)
    return texts


def stable(obj):
    """An object without the bookkeeping that moves on every write."""
    meta = {k: v for k, v in obj["metadata"].items()
            if k not in ("resourceVersion", "generation", "managedFields")}
    meta["annotations"] = {k: v for k, v in meta.get("annotations", {}).items()
                           if k != "kubectl.kubernetes.io/last-applied-configuration"}
    return {**obj, "metadata": meta, "status": None}


def changed_paths(old, new, path=""):
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for k in sorted({*old, *new})
                for p in changed_paths(old.get(k), new.get(k), f"{path}.{k}".lstrip("."))]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for i, pair in enumerate(zip(old, new)) for p in changed_paths(*pair, f"{path}[{i}]")]
    return [path]


def restarts(old, new):
    if old["kind"] in ROLLING:
        return old["spec"]["template"] != new["spec"]["template"]
    if old["kind"] == "Pod":
        before, after = ([c["image"] for c in pod["spec"]["containers"]] for pod in (old, new))
        return before != after
    return False


def excerpt(stderr):
    """The reason for a refusal, without the echoed patch, object dumps and diffs."""
    text = stderr.rsplit('"STDIN": ', 1)[-1]
    text = re.split(r"\n(?:@@|  core\.)", text)[0]
    text = re.sub(r'Invalid value: "?(?:[\w.&]*\{|map\[).*[}\]]"?: ', "Invalid value: ...: ", text)
    text = " ".join(text.split())
    return text if len(text) <= 260 else text[:257] + "..."


def query(selector):
    """A LabelSelector in the form the labelSelector list parameter takes."""
    terms = [f"{k}={v}" for k, v in sorted(selector.get("matchLabels", {}).items())]
    for e in selector.get("matchExpressions", []):
        key, values = e["key"], ",".join(e.get("values", []))
        terms.append({"In": f"{key} in ({values})", "NotIn": f"{key} notin ({values})",
                      "Exists": key, "DoesNotExist": f"!{key}"}[e["operator"]])
    return ",".join(terms)


def selectors(obj):
    """Yield (field, terms). The field reaches the union of its terms; a term is
    (namespace selector, or None for the object's own namespace; pod selector)."""
    kind, spec = obj["kind"], obj.get("spec", {})
    if kind == "Service":  # empty or absent: no pods
        yield "spec.selector", [(None, {"matchLabels": spec["selector"]})] if spec.get("selector") else []
    elif kind == "PodDisruptionBudget":  # empty: every pod; absent: no pods
        yield "spec.selector", [(None, spec["selector"])] if "selector" in spec else []
    elif kind == "NetworkPolicy":  # empty or absent: every pod
        yield "spec.podSelector", [(None, spec.get("podSelector", {}))]
        for direction, side in (("ingress", "from"), ("egress", "to")):
            for i, rule in enumerate(spec.get(direction, [])):
                peers = rule.get(side) or [{"namespaceSelector": {}}]
                yield f"spec.{direction}[{i}].{side}", [
                    (peer.get("namespaceSelector"), peer.get("podSelector", {}))
                    for peer in peers if "ipBlock" not in peer]
    elif kind.endswith("WebhookConfiguration"):  # the server defaults both selectors to {}
        for hook in obj.get("webhooks", []):
            if any({"pods", "*"} & set(rule["resources"]) for rule in hook.get("rules", [])):
                yield f"webhooks[{hook['name']}]", [(hook["namespaceSelector"], hook["objectSelector"])]


def pod_template(obj):
    if obj["kind"] == "CronJob":
        return dig(obj, "spec", "jobTemplate", "spec", "template")
    if obj["kind"] in WORKLOADS:
        return dig(obj, "spec", "template")
    return dig(obj, "spec", "podTemplate")


class Recording:
    def __init__(self, case, server_side):
        self.case = case
        self.flags = ["--server-side", "--force-conflicts"] if server_side else []
        self.namespace = f"yaml-{uuid.uuid4().hex[:8]}"
        sides = [render(case / side) for side in ("base", "head")]
        # Namespaces that a case declares get a private name for the length of the run.
        parsed = [yaml.safe_load(text) for side in sides for text in side]
        self.private = {o["metadata"]["name"]: f"{self.namespace}-{o['metadata']['name']}"
                        for o in parsed if o["kind"] == "Namespace"}
        self.namespaces = [self.namespace, *self.private.values()]
        self.base, self.head = ([self.doc(text) for text in side] for side in sides)
        for docs in (self.base, self.head):
            docs.sort(key=lambda d: [*APPLIED_FIRST, d.key[0]].index(d.key[0]))
        self.created = {}

    def doc(self, text):
        for name, private in self.private.items():
            text = re.sub(rf"(?<![\w./-]){re.escape(name)}(?![\w./-])", private, text)
        obj = yaml.safe_load(text)
        key = key_of(obj, self.namespace)
        if key[2] and key[2] not in self.namespaces:
            raise RuntimeError(f"{key}: the case must declare this Namespace")
        return Doc(text, obj["apiVersion"], key)

    def public(self, text):
        return text.replace(f"{self.namespace}-", "").replace(self.namespace, "default")

    def stored(self, docs):
        if not docs:
            return {}
        out = kubectl("get", "-f", "-", "-o", "json", "--ignore-not-found",
                      stdin=as_list([d.stub() for d in docs])).stdout
        found = json.loads(out) if out.strip() else {"items": []}
        return {key_of(obj): obj for obj in found.get("items", [found])}

    def delete(self, stubs):
        if stubs:
            return kubectl("delete", "-f", "-", "--ignore-not-found", "--wait=false",
                           "--grace-period=0", "--force", stdin=as_list(stubs))

    def apply(self, doc):
        """Returns (accepted, what the tool said)."""
        kind, name, namespace = doc.key
        done = kubectl("apply", "--validate=strict", *self.flags, "-n", namespace or self.namespace,
                       "-f", "-", stdin=doc.text, check=False)
        if done.returncode:
            if not REFUSAL.search(done.stderr):
                raise RuntimeError(done.stderr)
            return False, excerpt(done.stderr)
        self.created[doc.key] = doc
        if kind == "CustomResourceDefinition":
            kubectl("wait", "--for=condition=Established", f"crd/{name}")
        return True, done.stdout.strip()

    def bind(self, doc):
        """Do for a claim what the volume controller would have done."""
        _, name, namespace = doc.key
        patch = ("patch", "pvc", name, "-n", namespace, "--type=merge", "-o", "json", "-p")
        spec = json.loads(kubectl(*patch, json.dumps({"spec": {"volumeName": f"pv-{name}"}})).stdout)["spec"]
        status = {"phase": "Bound", "accessModes": spec["accessModes"], "capacity": spec["resources"]["requests"]}
        kubectl(*patch, json.dumps({"status": status}), "--subresource=status")

    def matching(self, path, selector):
        out = kubectl("get", "--raw", f"/api/v1/{path}?labelSelector={quote(query(selector))}").stdout
        return [item["metadata"]["name"] for item in json.loads(out)["items"]]

    def reach(self, objects):
        """{(object key, field): (workloads reached, the queries used)}"""
        wanted = [(key, field, terms) for key, obj in objects.items() for field, terms in selectors(obj)]
        if not wanted:
            return {}
        owner, probes = {}, []
        for (kind, name, namespace), obj in objects.items():
            if kind == "Pod":
                owner[namespace, name] = f"Pod/{name}"
            elif template := pod_template(obj):
                claims = [{"name": c["metadata"]["name"], "emptyDir": {}}
                          for c in obj["spec"].get("volumeClaimTemplates", [])]
                probe = f"probe-{len(probes)}"
                owner[namespace, probe] = f"{kind}/{name}"
                probes.append({
                    "apiVersion": "v1", "kind": "Pod",
                    "metadata": {**template.get("metadata", {}), "name": probe, "namespace": namespace},
                    "spec": {**template["spec"], "volumes": template["spec"].get("volumes", []) + claims}})
        result = {}
        try:
            if probes:
                kubectl("create", "-f", "-", stdin=as_list(probes))
            for key, field, terms in wanted:
                reached, asked = set(), []
                for namespaces, pods in terms:
                    scope = [key[2]] if namespaces is None else [
                        n for n in self.matching("namespaces", namespaces) if n in self.namespaces]
                    reached |= {owner[n, pod] for n in scope for pod in self.matching(f"namespaces/{n}/pods", pods)}
                    where = "" if namespaces is None else f" in namespaces '{query(namespaces)}'"
                    asked.append(f"'{query(pods)}'{where}")
                result[key, field] = reached, " or ".join(asked) or "no selector"
        finally:
            self.delete(probes)
        return result

    def measure(self):
        for doc in self.base:
            accepted, words = self.apply(doc)
            if not accepted:
                raise RuntimeError(f"base does not apply: {words}")
            if doc.key[0] == "PersistentVolumeClaim":
                self.bind(doc)
        before = self.stored(self.base)
        reach_before = self.reach(before)
        said = {doc.key: self.apply(doc) for doc in self.head}
        self.delete([doc.stub() for doc in self.base if doc.key not in said])
        after = self.stored(self.head)
        reach_after = self.reach(after)

        changes, reach, evidence, untouched = [], [], [], []
        for key in sorted({*before, *said}):
            kind, name, _ = key
            accepted, words = said.get(key, (True, f"{kind}/{name} is only in base"))
            restart = destroy = False
            if key not in said:
                action, restart, destroy = "delete", kind in WORKLOADS, kind in STORAGE
            elif not accepted:
                action = "rejected"
                words = words if f'"{name}"' in words else f"{kind}/{name}: {words}"
            elif key not in before:
                action = "create"
            elif paths := changed_paths(stable(before[key]), stable(after[key])):
                action, restart = "update", restarts(before[key], after[key])
                words += f" ({', '.join(paths[:6])}{', ...' if paths[6:] else ''})"
            else:
                untouched.append(f"{words} (stored form identical)")
                continue
            changes.append({"kind": kind, "name": self.public(name), "action": action,
                            "restartsPods": restart, "destroysData": destroy})
            evidence.append(words)
        for key, field in sorted(reach_before.keys() & reach_after.keys()):
            (old, old_query), (new, new_query) = reach_before[key, field], reach_after[key, field]
            if old != new:
                selector = f"{key[0]}/{key[1]}"
                if any(entry["selector"] == selector for entry in reach):
                    raise RuntimeError(f"two selectors of {selector} changed reach; split the case")
                reach.append({"selector": selector, "lost": sorted(old - new), "gained": sorted(new - old)})
                evidence.append(f"{selector} {field}: {old_query} listed [{', '.join(sorted(old))}], "
                                f"then {new_query} listed [{', '.join(sorted(new))}]")
        return changes, reach, self.public(" | ".join(evidence or untouched))

    def clean_up(self):
        docs = list(self.created.values())
        self.delete([d.stub() for d in reversed(docs) if d.key[0] != "Namespace"])
        for name in [self.namespace, *(d.key[1] for d in docs if d.key[0] == "Namespace")]:
            # With no namespace controller, nothing else would release the emptied namespace.
            kubectl("delete", "namespace", name, "--wait=false")
            namespace = json.loads(kubectl("get", "namespace", name, "-o", "json").stdout)
            kubectl("replace", "--raw", f"/api/v1/namespaces/{name}/finalize", "-f", "-",
                    stdin=json.dumps({**namespace, "spec": {"finalizers": []}}))
        for doc in docs:
            if doc.key[0] == "CustomResourceDefinition":
                kubectl("wait", "--for=delete", f"crd/{doc.key[1]}", "--timeout=60s")

    def record(self, versions):
        if taken := self.stored([d for d in self.base + self.head if not d.key[2]]):
            raise RuntimeError(f"already on the server, and not ours to change: {sorted(taken)}")
        kubectl("create", "namespace", self.namespace)
        try:
            changes, reach, evidence = self.measure()
        finally:
            self.clean_up()
        tools = ["kube-apiserver", "kubectl"] + [
            tool for tool, folder in (("helm", "charts"), ("kustomize", "k8s"))
            if (self.case / "head" / folder).is_dir()]
        return {"summary": (self.case / "about.txt").read_text().strip(),
                "recordedWith": ", ".join(f"{tool} {versions[tool]}" for tool in tools),
                "changes": changes, "reach": reach, "evidence": evidence}


def tool_versions():
    kube = json.loads(kubectl("version", "-o", "json").stdout)
    raw = {"kube-apiserver": kube["serverVersion"]["gitVersion"],
           "kubectl": kube["clientVersion"]["gitVersion"],
           "helm": run("helm", "version", "--short").stdout,
           "kustomize": run("kustomize", "version").stdout}
    return {tool: re.search(r"\d+\.\d+\.\d+", text).group() for tool, text in raw.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--server-side", action="store_true")
    args = parser.parse_args()
    if not os.environ.get("KUBECONFIG"):
        parser.error("set KUBECONFIG to a throwaway API server")
    versions, failures = tool_versions(), 0
    for name in args.cases or sorted(p.name for p in CASES.iterdir() if p.is_dir()):
        target = CASES / name / "expected.json"
        try:
            result = Recording(CASES / name, args.server_side).record(versions)
        except RuntimeError as error:
            print(f"ERROR    {name}: {error}", flush=True)
            failures += 1
            continue
        if not (args.check or args.server_side):
            target.write_text(json.dumps(result, indent=2) + "\n")
            print(f"recorded {name}", flush=True)
        elif all(json.loads(target.read_text())[part] == result[part] for part in ("changes", "reach")):
            print(f"same     {name}", flush=True)
        else:
            print(f"DIFFERS  {name}: {result['evidence']}", flush=True)
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
