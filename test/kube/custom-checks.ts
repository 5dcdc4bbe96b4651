/** Rules, patterns and formats, with answers that the unit tests hold against the model and the real tests against a server. */
import { parse } from "yaml";

const TEXT = "type: string, maxLength: 60";
const NUMBERS = "type: array, maxItems: 9, items: { type: integer }";
const WORDS = `type: array, maxItems: 9, items: { ${TEXT} }`;
const PORTS = `type: array, maxItems: 9, items: { type: object, properties: { name: { ${TEXT} }, port: { type: integer } } }`;
const LABELS = `type: object, maxProperties: 9, additionalProperties: { ${TEXT} }`;
const FIELDS = `type: object, properties: { a: { type: integer }, b: { ${TEXT} }, max-size: { type: integer }, namespace: { ${TEXT} } }`;

const answers = (schema, accepted, refused) => [
  ...accepted.map((value) => [schema, value, true]),
  ...refused.map((value) => [schema, value, false]),
];
const rule = (schema, text, accepted, ...refused) =>
  answers(`${schema}, x-kubernetes-validations: [{ rule: ${JSON.stringify(text)} }]`, [accepted], refused);
const texts = (key, name, accepted, refused) =>
  answers(
    `type: string, ${key}: '${name}'`,
    ...[accepted, refused].map((list) => list.map((each) => JSON.stringify(each))),
  );

/** A schema, a value, and whether the value is accepted. */
export const CHECKS = [
  ...rule("type: number", "self * 2.0 > 3.0", "2", "1.5"),
  ...rule("type: integer", "10 / self > 1", "5", "6", "0"),
  ...rule("x-kubernetes-int-or-string: true", "type(self) == string ? self == '100%' : self < 5", "100%", "5", "a"),
  ...rule("x-kubernetes-int-or-string: true", "self == 1 || self == 'one'", "one", "2", "two"),
  ...rule(TEXT, "self in ['a', 'b']", "a", "c"),
  ...rule(TEXT, "self.matches('(?i)^[[:alpha:]]+$')", "Ab", "a1"),
  ...rule(TEXT, String.raw`self.matches(r"""^(a+)+\z""")`, "aa", `${"a".repeat(50)}_`),
  ...rule(TEXT, "self.find('[0-9]+') == '12' && self.findAll('[a-z]').size() == 2", "a12b", "a1b", "a12"),
  ...rule(TEXT, "self.replace('-', '').lowerAscii().charAt(1) == 'b'", "A-B", "a-c", "a"),
  ...rule(TEXT, "self.split('/')[1].startsWith('x')", "a/x", "a/b", "a"),
  ...rule(TEXT, "duration(self) >= duration('1m')", "1h", "59s", "soon"),
  ...rule(TEXT, "int(self) > 1", "'2'", "'1'", "two"),
  ...rule(TEXT, "isQuantity(self)", "1Gi", "1GB"),
  ...rule(TEXT, "quantity(self).isGreaterThan(quantity('1Gi'))", "1025Mi", "1G", "much"),
  ...rule(TEXT, "quantity(self).compareTo(quantity('1')) <= 0", "500m", "'2'"),
  ...rule(TEXT, "isURL(self) && url(self).getScheme() == 'https'", "https://a.example/b", "http://a", "a.example"),
  ...rule(TEXT, "url(self).getHostname() == 'a' && url(self).getPort() == '80'", "http://u@a:80/b", "http://a", "a"),
  ...rule(TEXT, "isIP(self) && ip(self).family() == 6", "'::1'", "10.0.0.1", "'::ffff:1.2.3.4'", "a"),
  ...rule(TEXT, "isCIDR(self)", "10.0.0.0/8", "10.0.0.0/33", "10.0.0.0"),
  ...rule(`${TEXT}, format: duration`, "self < duration('1h')", "30m", "2h"),
  ...rule(
    `${TEXT}, format: date-time`,
    "self > timestamp('2020-01-01T00:00:00Z')",
    "'2021-01-01T00:00:00Z'",
    "'2019-01-01T00:00:00Z'",
  ),
  ...rule(`${TEXT}, format: byte`, "size(self) == 2", "YWI=", "YWJj"),
  ...rule(NUMBERS, "self.isSorted() && self.sum() == 3", "[1, 2]", "[2, 1]", "[]"),
  ...rule(NUMBERS, "self.min() > 0 && self.max() < 9 && self.indexOf(2) == 1", "[1, 2]", "[0, 2]", "[2]", "[]"),
  ...rule(WORDS, "sets.contains(['a', 'b'], self) && sets.intersects(self, ['a'])", "[a]", "[a, c]", "[b]"),
  ...rule(
    PORTS,
    "self.all(a, self.exists_one(b, a.name == b.name))",
    "[{ name: a }, { name: b }]",
    "[{ name: a }, { name: a }]",
  ),
  ...rule(PORTS, "self.filter(p, has(p.port)).map(p, p.port).all(n, n > 0)", "[{}, { port: 1 }]", "[{ port: 0 }]"),
  ...rule(PORTS, "self.exists(p, p.port == 1)", "[{}, { port: 1 }]", "[{}]"),
  ...rule(PORTS, "self.size() == 0 || has(self[0].port)", "[{ port: 1 }]", "[{ name: a }]"),
  ...rule(LABELS, "self.all(key, key.size() < 4) && 'a-b' in self && self['a-b'] != ''", "{ a-b: c }", "{ a: b }"),
  ...rule(FIELDS, "has(self.a) != has(self.b)", "{ a: 1 }", "{ a: 1, b: c }", "{}"),
  ...rule(FIELDS, "[has(self.a), has(self.b)].filter(x, x).size() <= 1", "{}", "{ a: 1, b: c }"),
  ...rule(FIELDS, "self.?a.orValue(0) < 2", "{}", "{ a: 2 }"),
  ...rule(FIELDS, "self.max__dash__size > 1", "{ max-size: 2 }", "{ max-size: 1 }", "{}"),
  ...rule(FIELDS, "self.__namespace__ == 'a'", "{ namespace: a }", "{ namespace: b }"),
  ...rule(FIELDS, "self.namespace == 'a'", "{ namespace: a }", "{ namespace: b }"),
  ...texts("pattern", String.raw`^\pL+\z`, ["é"], ["a1", "a\n"]),
  ...texts("pattern", "^(?P<word>[[:alpha:]])(?i)b$", ["aB"], ["1b"]),
  ...texts("pattern", "^(a+)+$", ["aa"], [`${"a".repeat(60)}!`]),
  ...texts("format", "date", ["2024-02-29"], ["2023-02-29", "2024-1-1", ""]),
  ...texts(
    "format",
    "date-time",
    ["2024-01-01T10:00:00Z", "2024-01-01t10:00:00.5+01:00"],
    ["2024-01-01", "2024-01-01T24:00:00Z", "2024-01-01T10:00:00"],
  ),
  ...texts("format", "duration", ["1h30m", "0", "1.5s", "3 days", "2w", "P1D"], ["5", "soon", "1y", ""]),
  ...texts("format", "byte", ["YQ==", "YWJj"], ["YQ", "a b", ""]),
  ...texts(
    "format",
    "uri",
    ["https://a.example:8/b?c", "/a b", "mailto:a", "http://[::1]"],
    ["a.example", "http://a b", "http://a:b", ""],
  ),
  ...texts("format", "email", ["a@b", "A <a@b.example>"], ["a", "a@"]),
  ...texts("format", "hostname", ["a", "a-b.example", "A.Example"], ["-a", "a_b", "a..b", "a:80", ""]),
  ...texts("format", "ipv4", ["10.0.0.1", "010.0.0.1"], ["10.0.0.256", "::1", "a"]),
  ...texts("format", "ipv6", ["::1", "::ffff:1.2.3.4"], ["10.0.0.1", "fe80::1%a"]),
  ...texts("format", "cidr", ["10.0.0.1/8", "::/0"], ["10.0.0.0", "10.0.0.0/33"]),
  ...texts("format", "mac", ["00:1a:2b:3c:4d:5e", "001a.2b3c.4d5e"], ["00:1a"]),
  ...texts("format", "uuid", ["123e4567-e89b-12d3-a456-426614174000", "123E4567E89B12D3A456426614174000"], ["123"]),
  ...texts("format", "uuid4", ["123e4567-e89b-42d3-a456-426614174000"], ["123e4567-e89b-12d3-a456-426614174000"]),
  ...texts("format", "hexcolor", ["#fff", "A0B1C2"], ["#ff"]),
  ...texts("format", "bsonobjectid", ["507f1f77bcf86cd799439011"], ["507f"]),
  ...texts("format", "k8s-short-name", ["A"], []),
  ...texts("format", "made-up", ["anything"], []),
  ...answers("type: integer, format: int32", ["2147483648"], []),
];

/** A CRD with one field for each schema. */
export function probeCrd(schemas) {
  const properties = Object.fromEntries(schemas.map((schema, index) => [`f${index}`, parse(`{ ${schema} }`)]));
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", properties } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "probes.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Probe", plural: "probes" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

export function probe(index, value) {
  const spec = { [`f${index}`]: parse(value) };
  return { apiVersion: "example.com/v1", kind: "Probe", metadata: { name: "probe" }, spec };
}
