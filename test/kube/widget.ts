/** A CRD, and answers about it that the unit tests check against the model and the real tests against a server. */
import { parse } from "yaml";
import { object } from "./objects.ts";

export const WIDGET_CRD = parse(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: { type: object, properties: { ready: { type: boolean } } }
            spec:
              type: object
              x-kubernetes-validations: [{ rule: self.tier == oldSelf.tier }]
              properties:
                tier: { type: string, enum: [free, paid], default: free }
                size: { type: integer, minimum: 1, maximum: 10, exclusiveMaximum: true }
                ratio: { type: number, multipleOf: 0.5 }
                code: { type: string, pattern: "^[a-z]+$", minLength: 2, maxLength: 4 }
                word: { type: string, pattern: "(?i)^on$" }
                port: { x-kubernetes-int-or-string: true, anyOf: [{ type: integer }, { type: string }] }
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
                tags: { type: object, maxProperties: 1, additionalProperties: { type: string } }
                owner: { type: object, required: [name], properties: { name: { type: string } } }
                backup: { type: object, default: {}, properties: { days: { type: integer, default: 7 } } }
                engine: { type: string, x-kubernetes-validations: [{ rule: self == oldSelf, message: fixed }] }
                even: { type: integer, x-kubernetes-validations: [{ rule: self % 2 == 0 }] }
                count: { type: integer, x-kubernetes-validations: [{ rule: self >= oldSelf }] }
                name:
                  type: string
                  maxLength: 20
                  x-kubernetes-validations:
                    - rule: self.size() < 4 || (oldSelf.hasValue() && oldSelf.value().size() >= 4)
                      optionalOldSelf: true
                span:
                  type: object
                  properties: { low: { type: integer }, high: { type: integer }, note: { type: string, maxLength: 9 } }
                  x-kubernetes-validations:
                    - rule: "!has(self.low) || self.low <= self.high"
                    - rule: "!has(self.note) || !format.dns1123Label().validate(self.note).hasValue()"
                source:
                  type: object
                  properties: { git: { type: string }, url: { type: string } }
                  oneOf: [{ required: [git] }, { required: [url] }]
                template: { type: object, x-kubernetes-embedded-resource: true, properties: { spec: { type: object } } }
                zones:
                  type: array
                  maxItems: 2
                  items: { type: string, maxLength: 9 }
                  x-kubernetes-list-type: set
                  x-kubernetes-validations: [{ rule: oldSelf == self }]
                disks:
                  type: array
                  maxItems: 9
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string, maxLength: 5 }
                      size: { type: integer, x-kubernetes-validations: [{ rule: self == oldSelf }] }
`);

export const widget = (spec) => object("Widget", `spec: { ${spec} }`);

/** A spec, and why it is refused. */
export const WIDGET_CREATES = [
  ["", []],
  ["size: 9, ratio: 1.5, code: ab, word: 'ON', port: http, extra: { a: { b: 1 } }, tags: { a: b }", []],
  ["size: null, unknown: null, port: 80, source: { git: x }", []],
  ["template: { apiVersion: v1, kind: Pod, metadata: { name: a } }", []],
  ["port: 3000000000", []],
  ["size: '2'", ["schema spec.size"]],
  ["size: 1.5", ["schema spec.size"]],
  ["size: 0", ["schema spec.size"]],
  ["size: 10", ["schema spec.size"]],
  ["ratio: 0.3", ["schema spec.ratio"]],
  ["tier: Free", ["schema spec.tier"]],
  ["code: a", ["schema spec.code"]],
  ["code: abcde", ["schema spec.code"]],
  ["code: a1", ["schema spec.code"]],
  ["word: 'off'", ["schema spec.word"]],
  ["port: true", ["schema spec.port"]],
  ["sizes: 1", ["schema spec.sizes"]],
  ["tags: { a: 1 }", ["schema spec.tags.a"]],
  ["tags: { a: b, c: d }", ["schema spec.tags"]],
  ["owner: {}", ["schema spec.owner.name"]],
  ["owner: []", ["schema spec.owner"]],
  ["source: {}", ["schema spec.source"]],
  ["source: { git: x, url: x }", ["schema spec.source"]],
  ["zones: [a, a]", ["schema spec.zones[1]"]],
  ["zones: [a, b, c]", ["schema spec.zones"]],
  ["zones: [null]", ["schema spec.zones[0]"]],
  ["even: 2, count: 1, name: abc, span: { low: 1, high: 1 }", []],
  ["even: 3", ["schema spec.even"]],
  ["even: a", ["schema spec.even"]],
  ["name: abcd", ["schema spec.name"]],
  ["span: { low: 2, high: 1 }", ["schema spec.span"]],
  ["span: { low: 2 }", ["schema spec.span"]],
  ["disks: [{ name: a, size: 1 }, { name: a }]", ["schema spec.disks[1]"]],
];

/** A spec before and after, and why the update is refused. */
export const WIDGET_UPDATES = [
  ["engine: a", "engine: b", ["immutable spec.engine"]],
  ["engine: a", "", []],
  ["count: 2", "count: 3", []],
  ["count: 2", "count: 1", ["immutable spec.count"]],
  ["even: 2", "even: 3", ["schema spec.even"]],
  ["name: abc", "name: abcd", ["immutable spec.name"]],
  ["", "engine: a", []],
  ["", "tier: free", []],
  ["", "tier: paid", ["immutable spec.tier"]],
  ["tier: paid", "", ["immutable spec.tier"]],
  ["zones: [a, b]", "zones: [b, a]", []],
  ["zones: [a]", "zones: [a, b]", ["immutable spec.zones"]],
  ["disks: [{ name: a, size: 1 }]", "disks: [{ name: b, size: 2 }, { name: a, size: 1 }]", []],
  ["disks: [{ name: a, size: 1 }]", "disks: [{ name: b }, { name: a, size: 2 }]", ["immutable spec.disks[1].size"]],
];

/** The same for a resource that was stored before the CRD had its rules and bounds. */
export const RATCHETS = [
  ["even: 3", "even: 3, size: 1", []],
  ["even: 3", "even: 5", ["schema spec.even"]],
  ["code: a1", "code: a1, size: 1", []],
  ["owner: {}", "owner: {}, size: 1", []],
  ["name: abcd", "name: abcde", []],
  ["span: { low: 2, high: 1 }", "span: { low: 2, high: 1 }, size: 1", []],
  ["span: { low: 2, high: 1 }", "span: { low: 2, high: 1, note: a }", ["schema spec.span"]],
  ["disks: [{ name: toolong }]", "disks: [{ name: a }, { name: toolong }]", []],
];
