/** The cases of `crd-breaking`. */
import { stringify } from "yaml";

const TEXT = { type: "string" };
const FIELDS = { size: { type: "integer" }, tier: { type: "string", enum: ["free", "paid"] }, owner: TEXT };

export const version = (name, spec = {}, { status = {}, ...flags } = {}) => ({
  name,
  served: true,
  storage: name === "v1",
  ...flags,
  schema: {
    openAPIV3Schema: {
      type: "object",
      properties: {
        spec: { type: "object", properties: FIELDS, ...spec },
        status: { type: "object", properties: status },
      },
    },
  },
});
export const crd = (versions = [version("v1")], spec = {}) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "vaults.example.com" },
  spec: { group: "example.com", scope: "Namespaced", names: { kind: "Vault", plural: "vaults" }, versions, ...spec },
});
const fields = (changed) => ({ properties: { ...FIELDS, ...changed } });
const withSpec = (spec) => crd([version("v1", spec)]);
const withFields = (changed) => withSpec(fields(changed));
const ruled = (rule, changed = {}) => withSpec({ ...fields(changed), "x-kubernetes-validations": [{ rule }] });
const list = (properties) => ({ type: "array", items: { type: "object", properties } });
const vault = (spec, name = "v1") => ({
  apiVersion: `example.com/${name}`,
  kind: "Vault",
  metadata: { name: "main" },
  spec,
});

const yaml = (value) => stringify(value, { aliasDuplicateObjects: false });
const edited = (before, after, others = {}, path = "operator/crd.yaml") => {
  const files = Object.fromEntries(Object.entries(others).map(([name, value]) => [name, yaml(value)]));
  return { base: { ...files, [path]: yaml(before) }, head: { ...files, [path]: yaml(after) } };
};
const error = (says, ...change) => ({ ...edited(...change), severity: "error", says });
const warning = (says, ...change) => ({ ...edited(...change), severity: "warning", says });
const terraform = (manifest) => `resource "kubernetes_manifest" "it" {\n manifest = ${JSON.stringify(manifest)}\n}\n`;

const V1 = crd();
const TWO = crd([version("v1"), version("v2")]);
const NO_OWNER = fields({ owner: undefined });
const SMALL = withFields({ size: { type: "integer", maximum: 5 } });
const WEBHOOK = { conversion: { strategy: "Webhook" } };
const MOVED = [version("v1", {}, { storage: false }), version("v2", NO_OWNER, { storage: true })];
const BIG = vault({ size: 9 });

/** A CRD before and after, where the server refuses the edit. */
export const REFUSED_EDITS = [
  ["stored as `v1`", V1, crd([version("v2", {}, { storage: true })])],
  ["`spec.scope`", V1, crd(undefined, { scope: "Cluster" })],
  ["Exactly one version", V1, crd([version("v1"), version("v2", {}, { storage: true })])],
  ["needs a `type`", V1, withFields({ note: { description: "A note." } })],
  ["needs `items`", V1, withFields({ notes: { type: "array" } })],
  ["needs a `schema", V1, crd([version("v1"), { name: "v2", served: true, storage: false }])],
  ["name must be `safes.example.com`", V1, crd(undefined, { names: { kind: "Vault", plural: "safes" } })],
];

export const CRD_CASES = {
  fires: [
    ...REFUSED_EDITS.map((edit) => error(...edit)),
    error("Stored `Vault` resources lose `spec.owner`", V1, withSpec(NO_OWNER)),
    error(
      "lose `spec.disks[].b`",
      withFields({ disks: list({ a: TEXT, b: TEXT }) }),
      withFields({ disks: list({ a: TEXT }) }),
    ),
    error("lose `spec.owner`", V1, crd(MOVED)),
    error(
      "lose `spec.*`",
      withSpec({ properties: undefined, additionalProperties: TEXT }),
      withSpec({ properties: undefined }),
    ),
    error("lose `spec.owner`", V1, withSpec(NO_OWNER), {}, "clusters/test/crd.yaml"),
    error("Vault `main` in `shop/vault.yaml`, at `spec.size`", V1, SMALL, { "shop/vault.yaml": BIG }),
    error("refuses 1 resource", V1, SMALL, { "operator/vault.yaml": BIG }),
    error("refuses 1 resource", V1, SMALL, { "shop/vault.yaml": BIG, "test/old/crd.yaml": V1 }),
    error("does not serve this version", TWO, V1, { "shop/vault.yaml": vault({}, "v2") }),
    error("rule `has(self.zone)` is not met", V1, ruled("has(self.zone)", { zone: TEXT }), { "shop/vault.yaml": BIG }),
    { base: terraform(V1), head: terraform(withSpec(NO_OWNER)), severity: "error", says: "lose `spec.owner`" },
    warning("`spec.owner` is removed", V1, withSpec(NO_OWNER), {}, "test/old/crd.yaml"),
    warning("refuses 1 resource", V1, SMALL, { "test/vault.yaml": BIG }),
    warning("`example.com/v2` is no longer served", TWO, V1),
    warning("`spec.owner` is removed", TWO, crd([version("v1"), version("v2", NO_OWNER)])),
    warning("`status.phase` is removed", crd([version("v1", {}, { status: { phase: TEXT } })]), V1),
    warning("`spec.owner` is now required", V1, withSpec({ required: ["owner"] })),
    warning("`spec.tier` no longer allows `paid`", V1, withFields({ tier: { type: "string", enum: ["free"] } })),
    warning("`spec.size` must now be of type `string`", V1, withFields({ size: TEXT })),
    warning("`spec.size` now has `maximum: 5`", V1, SMALL, { "shop/vault.yaml": vault({ size: 5 }) }),
    warning("must now match `^a`", V1, withFields({ owner: { ...TEXT, pattern: "^a" } })),
    warning("must now meet the rule `self.size > 1`", V1, ruled("self.size > 1")),
  ],
  silent: [
    edited(V1, withFields({ note: TEXT }), { "shop/vault.yaml": BIG }),
    edited(V1, withFields({ owner: { ...TEXT, description: "Who pays." } })),
    edited(V1, withFields({ backup: { type: "object", required: ["days"], properties: { days: TEXT } } })),
    edited(V1, withFields({ tier: { type: "string", enum: ["paid", "trial", "free"] } })),
    edited(V1, withFields({ tier: TEXT })),
    edited(V1, withFields({ size: { type: "number" } })),
    edited(V1, withFields({ size: { type: "integer", format: "int32" } })),
    edited(V1, withFields({ size: { "x-kubernetes-int-or-string": true, anyOf: [{ type: "integer" }, TEXT] } })),
    edited(V1, withFields({ owner: { ...TEXT, minLength: 0 } })),
    edited(V1, withFields({ owner: { ...TEXT, default: "nobody" } })),
    edited(V1, withFields({ extra: { "x-kubernetes-preserve-unknown-fields": true } })),
    edited(V1, withSpec({ ...fields({ owner: { ...TEXT, default: "nobody" } }), required: ["owner"] })),
    edited(V1, withSpec({ ...NO_OWNER, "x-kubernetes-preserve-unknown-fields": true })),
    edited(withSpec({ properties: { owner: TEXT } }), withSpec({ properties: undefined, additionalProperties: TEXT })),
    edited(withSpec({ required: ["owner"] }), V1),
    edited(withFields({ owner: { ...TEXT, pattern: "^a" } }), V1),
    edited(withFields({ disks: list({}) }), withFields({ disks: { ...list({}), "x-kubernetes-list-type": "atomic" } })),
    edited(SMALL, withFields({ size: { type: "integer", maximum: 6 } }), { "shop/vault.yaml": BIG }),
    edited(ruled("self.size > 1"), V1),
    edited(ruled("self.size > 1"), ruled("self.size  >\n  1\n")),
    edited(V1, ruled("!(has(self.size) && has(self.zone))", { zone: TEXT }), { "shop/vault.yaml": BIG }),
    edited(V1, TWO),
    edited(...[TEXT, { ...TEXT, minLength: 1 }].map((phase) => crd([version("v1", {}, { status: { phase } })]))),
    edited(V1, crd([version("v1"), version("v2", NO_OWNER)])),
    edited(TWO, crd([version("v2"), version("v1")])),
    edited(TWO, crd([version("v1"), version("v2", {}, { deprecated: true })])),
    edited(V1, crd(MOVED, WEBHOOK)),
    edited(crd([version("v1"), version("v2", {}, { served: false })]), V1),
    edited(V1, withFields({ owner: { ...TEXT, nullable: true } })),
    edited(
      V1,
      ruled("has(self.zone)", { zone: TEXT }),
      { "shop/vault.yaml": BIG, "operator/crd.yaml": V1 },
      "test/crd.yaml",
    ),
    edited(
      V1,
      ruled("has(self.zone)", { zone: TEXT }),
      { "b/crds/crd.yaml": V1, "b/shop/vault.yaml": BIG },
      "a/crds/crd.yaml",
    ),
  ],
};
