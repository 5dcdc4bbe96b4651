"use strict";
exports.id = 4964;
exports.ids = [4964];
exports.modules = {

/***/ 3434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ labelsIn),
/* harmony export */   c: () => (/* binding */ FILE_FUNCTIONS),
/* harmony export */   i: () => (/* binding */ hasTriggers),
/* harmony export */   l: () => (/* binding */ asString),
/* harmony export */   n: () => (/* binding */ guardedInputs),
/* harmony export */   o: () => (/* binding */ loadTemplate),
/* harmony export */   r: () => (/* binding */ guardedPaths),
/* harmony export */   s: () => (/* binding */ loadModule),
/* harmony export */   t: () => (/* binding */ bareLines),
/* harmony export */   u: () => (/* binding */ text)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _concealers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6047);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5917);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(309);
/* harmony import */ var _dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6697);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1810);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(795);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4379);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_8__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_9___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_9__);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_10___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_10__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_11___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_11__);












// src/hcl/functions/define.ts
const STRINGS = {
	kind: "list",
	element: "string"
};
const ANY_LIST = {
	kind: "list",
	element: "any"
};
const ANY_SET = {
	kind: "set",
	element: "any"
};
function asString(value) {
	return value.kind === "string" ? value.value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Expected a string, but this is null.");
}
function asNumber(value) {
	return value.kind === "number" ? value.value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Expected a number, but this is null.");
}
function asInteger(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Jn)(asNumber(value));
}
function asStrings(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(value).map(asString);
}
function text(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.N)(value));
}
function texts(values) {
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(values.length);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(values.map(text), "string");
}
function integer(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(value));
}
function onStrings(compute) {
	return {
		parameters: Array.from({ length: compute.length }, () => "string"),
		returns: "string",
		run: (args) => text(compute(...args.map(asString)))
	};
}
function stringTest(test) {
	return {
		parameters: ["string", "string"],
		returns: "bool",
		run: ([a, b]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(test(asString(a), asString(b)))
	};
}
// src/hcl/functions/bytes.ts
function digest(algorithm, encoding) {
	return (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_7__.createHash)(algorithm).update(bytes).digest(encoding);
}
const DIGESTS = {
	md5: digest("md5", "hex"),
	sha1: digest("sha1", "hex"),
	sha256: digest("sha256", "hex"),
	sha512: digest("sha512", "hex"),
	base64sha256: digest("sha256", "base64"),
	base64sha512: digest("sha512", "base64")
};
const UUID_NAMESPACES = new Map([
	["dns", "6ba7b8109dad11d180b400c04fd430c8"],
	["url", "6ba7b8119dad11d180b400c04fd430c8"],
	["oid", "6ba7b8129dad11d180b400c04fd430c8"],
	["x500", "6ba7b8149dad11d180b400c04fd430c8"]
]);
function utf8(bytes) {
	return (0,node_buffer__WEBPACK_IMPORTED_MODULE_10__.isUtf8)(bytes) ? Buffer.from(bytes).toString() : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The bytes are not UTF-8 text.");
}
function fromBase64(encoded) {
	const compact = encoded.replace(/[\r\n]/g, "");
	return compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact) ? Buffer.from(compact, "base64") : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The text is not valid Base64.");
}
function uuidV5(namespace, name) {
	const hex = UUID_NAMESPACES.get(namespace) ?? namespace.replace(/^urn:uuid:|[-{}]/g, "");
	if (!/^[\da-f]{32}$/i.test(hex)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The namespace must be `dns`, `url`, `oid`, `x500` or a UUID.");
	const bytes = (0,node_crypto__WEBPACK_IMPORTED_MODULE_7__.createHash)("sha1").update(Buffer.from(hex, "hex")).update(name).digest();
	bytes.writeUInt8(bytes.readUInt8(6) & 15 | 80, 6);
	bytes.writeUInt8(bytes.readUInt8(8) & 63 | 128, 8);
	return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
const LITTLE_ENDIAN = {
	encode: (plain) => Buffer.from(plain, "utf16le"),
	decode: (bytes) => evenly(bytes).toString("utf16le")
};
const LATIN_1 = {
	encode: (plain) => /[\u0100-\uffff]/.test(plain) ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The encoding lacks a character.") : Buffer.from(plain, "latin1"),
	decode: (bytes) => bytes.toString("latin1")
};
const CODECS = new Map([
	["utf-8", {
		encode: (plain) => Buffer.from(plain),
		decode: utf8
	}],
	["utf-16le", LITTLE_ENDIAN],
	["utf-16be", {
		encode: (plain) => LITTLE_ENDIAN.encode(plain).swap16(),
		decode: (bytes) => LITTLE_ENDIAN.decode(evenly(bytes).swap16())
	}],
	["iso-8859-1", LATIN_1],
	["latin1", LATIN_1]
]);
function evenly(bytes) {
	return bytes.length % 2 === 0 ? bytes : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The bytes are not UTF-16 text.");
}
function transcoding(apply) {
	return {
		parameters: ["string", "string"],
		returns: "string",
		run([subject, encoding]) {
			const codec = CODECS.get(asString(encoding).toLowerCase());
			return codec && text(apply(codec, asString(subject)));
		}
	};
}
const BYTE_FUNCTIONS = {
	...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [name, onStrings(compute)])),
	base64encode: onStrings((plain) => Buffer.from(plain).toString("base64")),
	base64decode: onStrings((encoded) => utf8(fromBase64(encoded))),
	textencodebase64: transcoding((codec, plain) => codec.encode(plain).toString("base64")),
	textdecodebase64: transcoding((codec, encoded) => codec.decode(fromBase64(encoded))),
	urlencode: onStrings((plain) => encodeURIComponent(plain).replace(/%20|[!'()*]/g, (part) => part === "%20" ? "+" : `%${part.charCodeAt(0).toString(16).toUpperCase()}`)),
	uuidv5: onStrings(uuidV5),
	base64gzip: {
		parameters: ["string"],
		returns: "string",
		run: () => void 0
	},
	rsadecrypt: {
		parameters: ["string", "string"],
		returns: "string",
		run: () => void 0
	}
};
// src/hcl/functions/conversions.ts
function unary(run) {
	return {
		parameters: ["any"],
		nullableFrom: 0,
		reads: "raw",
		run: ([value]) => run(value)
	};
}
function conversion(type) {
	return unary((value) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(value, type));
}
function nonsensitive(value) {
	if (!value.marks.sensitive) return value;
	const formula = value.marks.formula ?? "sensitive";
	return {
		...value,
		marks: {
			...value.marks,
			sensitive: false,
			formula
		}
	};
}
const CONVERSION_FUNCTIONS = {
	tostring: conversion("string"),
	tonumber: conversion("number"),
	tobool: conversion("bool"),
	tolist: conversion(ANY_LIST),
	toset: conversion(ANY_SET),
	tomap: conversion({
		kind: "map",
		element: "any"
	}),
	sensitive: unary((value) => ({
		...value,
		marks: {
			...value.marks,
			sensitive: true
		}
	})),
	nonsensitive: unary(nonsensitive),
	issensitive: unary(({ kind, marks }) => kind === "unknown" && !marks.sensitive ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(marks.sensitive, {
		...marks,
		sensitive: false,
		formula: void 0
	})),
	ephemeralasnull: unary((value) => value)
};
// src/hcl/functions/json-text.ts
function encodeJson(value) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return `[${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Z)(value.items.map(encodeJson), ",")}]`;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return `{${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Z)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.kn)(value.entries).map(([key, item]) => `${quote(key)}:${encodeJson(item)}`), ",")}}`;
	if (value.kind === "null") return "null";
	if (value.kind === "bool") return String(value.value);
	if (value.kind === "number") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(value.value) ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("JSON has no infinity.") : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(value.value);
	return quote(value.kind === "unknown" ? value.term.text : value.value);
}
function quote(text) {
	return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function decodeJson(source) {
	const cursor = {
		source,
		at: 0
	};
	let values = 0;
	const invalid = () => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`The text is not valid JSON, near character ${cursor.at + 1}.`);
	const peek = () => {
		(0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /[ \t\r\n]*/y);
		return source.charAt(cursor.at);
	};
	const accept = (mark) => peek() === mark && ++cursor.at > 0;
	const readString = () => {
		if (peek() !== "\"") invalid();
		const start = cursor.at++;
		while ((0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /[^"\\]+|\\./y));
		try {
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.N)(JSON.parse(source.slice(start, ++cursor.at)));
		} catch (error) {
			if (error instanceof SyntaxError) return invalid();
			throw error;
		}
	};
	const readUntil = (close, readItem) => {
		const items = [];
		if (accept(close)) return items;
		do
			items.push(readItem());
		while (accept(","));
		return accept(close) ? items : invalid();
	};
	const read = (depth) => {
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.q)(depth);
		if (++values > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.jsonValues) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`The JSON holds more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.jsonValues} values.`);
		if (accept("[")) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(readUntil("]", () => read(depth + 1)));
		if (accept("{")) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(readUntil("}", () => [readString(), accept(":") ? read(depth + 1) : invalid()]));
		if (peek() === "\"") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(readString());
		const word = (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y)?.[0] ?? invalid();
		const parsed = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Hn)(word);
		return parsed ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(parsed) : word === "null" ? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(word === "true");
	};
	const value = read(0);
	return peek() === "" ? value : invalid();
}
// src/hcl/functions/yaml-writer.ts
const LINE_WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = /["\\\n\u2028\u2029]|[^\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/gu;
const [ESCAPED, ESCAPE_LETTERS] = ["\0\x07\b	\n\v\f\r\x1B\"\\\u2028\u2029", "0abtnvfre\"\\NLP"];
function encodeYaml(value) {
	const written = writeNode(value, 0, 0);
	return value.kind === "null" || value.kind === "bool" || value.kind === "number" ? `${written}...\n` : written;
}
function writeNode(value, indent, column) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return value.items.length === 0 ? "[]\n" : lines(value.items, indent, (item) => `- ${writeNode(item, indent + 2, indent + 2)}`);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) {
		if (value.entries.size === 0) return "{}\n";
		return lines((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.kn)(value.entries), indent, ([key, item]) => writeEntry(key, item, indent));
	}
	if (value.kind === "null") return "null\n";
	if (value.kind === "bool") return `${value.value}\n`;
	if (value.kind === "number") return `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Nn)(value.value)}\n`;
	return writeString(value.kind === "unknown" ? value.term.text : value.value, indent || 2, column);
}
function lines(items, indent, write) {
	let written = "";
	for (const item of items) {
		written += (written === "" ? "" : " ".repeat(indent)) + write(item);
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(written.length);
	}
	return written;
}
function writeEntry(key, item, indent) {
	const inner = indent + 2;
	if (/[\n\r\x85\u2028\u2029]/.test(key) || Buffer.byteLength(key) > LONGEST_SIMPLE_KEY) return `? ${writeString(key, inner, inner)}${" ".repeat(indent)}: ${writeNode(item, inner, inner)}`;
	const label = `"${escaped(key)}":`;
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(item).length === 0) return `${label} ${writeNode(item, inner, indent + label.length + 1)}`;
	const start = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(item) ? indent : inner;
	return `${label}\n${" ".repeat(start)}${writeNode(item, start, start)}`;
}
function writeString(text, indent, column) {
	const margin = " ".repeat(indent);
	if (text.includes("\n") && !UNPRINTABLE.test(text) && !/ \n| $/.test(text)) {
		const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
		const body = lines(text.replace(/\n$/, "").split("\n"), 0, (line) => line === "" ? "\n" : `${margin}${line}\n`);
		return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${body}`;
	}
	const quoted = escaped(text);
	let lineStart = -column - 1;
	let added = 0;
	return `"${quoted.replace(/ +/g, (spaces, at) => {
		if (at - lineStart <= LINE_WIDTH || at === 0 || at === quoted.length - 1) return spaces;
		const kept = spaces.length > 1 ? `\\${spaces.slice(1)}` : "";
		lineStart = at + spaces.length - kept.length - indent;
		added += indent;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(added);
		return `\n${margin}${kept}`;
	})}"\n`;
}
function escaped(text) {
	return text.replace(NEEDS_ESCAPE, (letter) => {
		const hex = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase();
		const numeric = hex.length <= 2 ? `x${hex.padStart(2, "0")}` : hex.length <= 4 ? `u${hex.padStart(4, "0")}` : `U${hex.padStart(8, "0")}`;
		return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(letter)] ?? numeric}`;
	});
}
// src/hcl/functions/documents.ts
const STAND_IN = /\uE000(\d+)\uE001/g;
const SHORTEST_REMEMBERED = 4096;
const MOST_REMEMBERED_ITEMS = 1e6;
function hideSymbols(symbolic, symbols) {
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.dt)(symbolic).map((part) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(part) ? `\uE000${symbols.push(part) - 1}\uE001` : part).join("");
}
function restoreSymbols(hidden, symbols) {
	return hidden.replace(STAND_IN, (standIn, at) => symbols[Number(at)] ?? standIn);
}
function mapLeaves(value, change) {
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(value.items.map((item) => mapLeaves(item, change)));
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return change(value);
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.E)([...value.entries].map(([key, item]) => [change((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(key)), mapLeaves(item, change)]));
}
function markedAsCall(result, argument, { name }) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([argument], () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(name, [argument])));
}
function encoder(encode) {
	return {
		parameters: ["any"],
		nullableFrom: 0,
		returns: "string",
		run: ([value]) => text(encode(value)),
		simplify([value], call) {
			if (value.kind === "unknown") return void 0;
			const symbols = [];
			const written = restoreSymbols(encode(mapLeaves(value, (leaf) => leaf.kind === "unknown" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(hideSymbols(leaf.term.text, symbols)) : leaf)), symbols);
			return markedAsCall((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
				text: written,
				type: "string",
				notNull: true,
				fallible: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ct)(value)
			}), value, call);
		}
	};
}
function decoder(decode, cost) {
	const known = new Map();
	let held = 0;
	const paidFor = (source, { scope }) => {
		const earlier = known.get(source);
		const steps = earlier?.steps ?? cost(source);
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, steps);
		if (steps > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.documentSteps) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`One document takes more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.documentSteps} steps to decode.`);
		if (earlier) {
			scope.budget.reused = (scope.budget.reused ?? 0) + steps;
			return earlier.value;
		}
		const value = decode(source);
		if (value === void 0 || source.length < SHORTEST_REMEMBERED) return value;
		held += (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Q)(value) + (source.length >> 6);
		if (held > MOST_REMEMBERED_ITEMS) {
			known.clear();
			held = 0;
		} else known.set(source, {
			value,
			steps
		});
		return value;
	};
	return {
		parameters: ["string"],
		run: ([source], call) => paidFor(asString(source), call),
		simplify([source], call) {
			if (source.kind !== "unknown") return void 0;
			const symbols = [];
			const decoded = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.H)(() => paidFor(hideSymbols(source.term.text, symbols), call));
			if (!decoded || decoded instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i || decoded.kind === "string") return void 0;
			return markedAsCall(mapLeaves(decoded, (leaf) => {
				const symbolic = leaf.kind === "string" ? restoreSymbols(leaf.value, symbols) : "";
				if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(symbolic)) return leaf;
				const bare = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({ text: symbolic });
				return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.st)(bare) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
					text: symbolic,
					type: "string",
					notNull: true
				}) : bare;
			}), source, call);
		}
	};
}
function decodeCsv(source) {
	const cursor = {
		source: source.replaceAll("\r\n", "\n"),
		at: 0
	};
	const rows = [];
	let fields = 0;
	const readField = () => {
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(++fields);
		if (!(0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /"/y)) return (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /[^",\n]*/y)?.[0] ?? "";
		const start = cursor.at;
		while ((0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /[^"]+|""/y));
		if (!(0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /"/y)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("A quoted field does not end.");
		return cursor.source.slice(start, cursor.at - 1).replaceAll("\"\"", "\"");
	};
	while ((0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /\n*/y) && cursor.at < cursor.source.length) {
		const row = [readField()];
		while ((0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /,/y)) row.push(readField());
		if (!(0,_match_js__WEBPACK_IMPORTED_MODULE_6__.r)(cursor, /\n|$/y)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`Record ${rows.length + 1} has a stray quote.`);
		rows.push(row);
	}
	const [names = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The header line is missing."), ...records] = rows;
	if (new Set(names).size < names.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Two columns have the same name.");
	if (records.some((record) => record.length !== names.length)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("A record has the wrong number of fields.");
	const items = records.map((record) => record.map(text)).map((row) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(names.map((name, at) => [name, row[at] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr])));
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(items, {
		kind: "object",
		attributes: new Map(names.map((name) => [name, "string"]))
	});
}
const DOCUMENT_FUNCTIONS = {
	jsonencode: encoder(encodeJson),
	yamlencode: encoder(encodeYaml),
	jsondecode: decoder(decodeJson, (source) => source.length >> 4),
	csvdecode: {
		parameters: ["string"],
		run: ([source]) => decodeCsv(asString(source))
	}
};
// src/hcl/functions/paths.ts
function costOfPath(path) {
	return Math.floor(path.length ** 2 / 4096);
}
function withoutTrailingSlashes(path) {
	return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}
const PATH_FUNCTIONS = {
	basename: onStrings((path) => node_path__WEBPACK_IMPORTED_MODULE_8__.posix.basename(path) || (path === "" ? "." : "/")),
	dirname: {
		...onStrings((path) => withoutTrailingSlashes(node_path__WEBPACK_IMPORTED_MODULE_8__.posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)))),
		surcharge: costOfPath
	},
	abspath: {
		parameters: ["string"],
		returns: "string",
		surcharge: costOfPath,
		run: ([path]) => asString(path).startsWith("/") ? text(withoutTrailingSlashes(node_path__WEBPACK_IMPORTED_MODULE_8__.posix.normalize(asString(path)))) : void 0
	},
	pathexpand: {
		parameters: ["string"],
		returns: "string",
		run: ([path]) => asString(path).startsWith("~") ? void 0 : path
	}
};
// src/hcl/functions/files.ts
const STEPS_PER_DELIMITER = 2;
const templateDepths = new WeakMap();
function missing(path) {
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`There is no file ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(path))}.`);
}
function onFile(compute) {
	return {
		parameters: ["string"],
		returns: "string",
		surcharge: costOfPath,
		run([path], { scope }) {
			const bytes = scope.files.bytes(asString(path)) ?? missing(path);
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.X)(scope, node_path__WEBPACK_IMPORTED_MODULE_8__.posix.normalize(asString(path)), bytes.length);
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, bytes.length >> 8);
			return text(compute(bytes));
		}
	};
}
function render(file, variables, { scope }) {
	const depth = templateDepths.get(scope.budget) ?? 0;
	if (depth >= _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.moduleDepth) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`Templates are nested deeper than the limit of ${depth} levels.`);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(variables) && variables.kind !== "unknown") (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`The variables must be a map, but are ${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.W)(variables)}.`);
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, file.text.length >> 2);
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, (file.text.length - file.text.replace(/[$%]\{|\n/g, "").length) * STEPS_PER_DELIMITER);
	const template = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Yt)(file);
	if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(variables)) checkVariables(template, variables);
	const resolve = ({ names: [name] }) => ({
		value: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.k)(variables, name),
		used: 1
	});
	const { functions, files, budget, build } = scope;
	templateDepths.set(budget, depth + 1);
	try {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.C)(template, {
			resolve,
			functions,
			files,
			budget,
			build
		});
	} finally {
		templateDepths.set(budget, depth);
	}
}
function checkVariables(template, { entries }) {
	const illegal = [...entries.keys()].find((name) => !/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(name));
	if (illegal !== void 0) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(illegal)} cannot name a template variable.`);
	const absent = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.a)(template).find(({ names }) => !entries.has(names[0]));
	if (absent) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The template is given no variable ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(absent.names[0])}.${(0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.i)(absent)}`, absent.range);
}
function renderString(template, variables, call) {
	const file = {
		path: call.range.file.path,
		text: asString(template)
	};
	const result = withoutRanges(() => render(file, variables, call));
	const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([template, variables], () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(call.name, [template, variables]));
	return {
		...(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(result, "string"),
		marks
	};
}
function withoutRanges(compute) {
	const result = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.H)(compute);
	return result instanceof _main_js__WEBPACK_IMPORTED_MODULE_0__.$i ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(result.message) : result;
}
const GLOB_PARTS = {
	"**/": "(?:.*/)?",
	"**": ".*",
	"*": "[^/]*",
	"?": "[^/]",
	"{": "(?:",
	"}": ")"
};
function globPattern(glob) {
	let braces = 0;
	return `(?s)^${glob.replace(/(?<![^/])\*\*(?:\/|$)|\[[^\]]+\]|\\.|[^\w]/gs, (part) => {
		braces += Number(part === "{") - Number(part === "}");
		if (part === "," && braces > 0) return "|";
		if (part.startsWith("[")) return part.replace("[!", "[^");
		return GLOB_PARTS[part] ?? `\\Q${part.at(-1)}\\E`;
	})}$`;
}
const FILE_FUNCTIONS = {
	...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [`file${name}`, onFile(compute)])),
	file: onFile(utf8),
	filebase64: onFile((bytes) => Buffer.from(bytes).toString("base64")),
	fileexists: {
		parameters: ["string"],
		returns: "bool",
		surcharge: costOfPath,
		run: ([path], { scope }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(scope.files.bytes(asString(path)) !== void 0)
	},
	fileset: {
		parameters: ["string", "string"],
		returns: {
			kind: "set",
			element: "string"
		},
		surcharge: (directory, glob) => costOfPath(directory + glob),
		run([directory, glob], { scope }) {
			const normal = node_path__WEBPACK_IMPORTED_MODULE_8__.posix.normalize(asString(glob)).replace(/^\//, "");
			const up = /^(\.\.\/)*/.exec(normal)?.[0] ?? "";
			const pattern = (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.n)(globPattern(normal.slice(up.length)));
			const found = scope.files.below(up === "" ? asString(directory) : node_path__WEBPACK_IMPORTED_MODULE_8__.posix.join(asString(directory), up)).filter((path) => !(0,_match_js__WEBPACK_IMPORTED_MODULE_6__.t)(pattern, path, scope).next().done);
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(texts(found.map((path) => up + path)), ANY_SET);
		}
	},
	templatefile: {
		parameters: ["string", "any"],
		reads: "raw",
		surcharge: costOfPath,
		run([path, variables], call) {
			if (path.kind === "unknown") return void 0;
			const file = call.scope.files.source(asString(path)) ?? missing(path);
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.X)(call.scope, node_path__WEBPACK_IMPORTED_MODULE_8__.posix.normalize(asString(path)), file.text.length);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(render(file, variables, call), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(path.marks));
		}
	},
	templatestring: {
		parameters: ["string", "any"],
		returns: "string",
		reads: "raw",
		run: ([template, variables], call) => template.kind === "unknown" ? void 0 : renderString(template, variables, call)
	}
};
// src/hcl/functions/format-number.ts
const BASES = {
	b: 2,
	o: 8,
	d: 10,
	x: 16,
	X: 16
};
const PREFIXES = {
	b: "0b",
	o: "0",
	x: "0x",
	X: "0X"
};
function formatNumeric(n, verb) {
	const { letter, flags, width, precision } = verb;
	const plus = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
	const base = BASES[letter];
	const sign = (base ? n.mantissa < 0n : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ln)(n)) ? "-" : plus;
	const zeroed = flags.includes("0") && !(base && (precision !== void 0 || flags.includes("-")));
	const padded = (prefix, digits) => prefix + digits.padStart(zeroed ? width - prefix.length : 0, "0");
	if (base === void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(n) ? `${sign || "+"}Inf` : padded(sign, formatFraction(n, verb));
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(n)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`\`%${letter}\` needs a whole number.`);
	if (n.mantissa === 0n && precision === 0) return "";
	const digits = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(n)).toString(base).padStart(precision ?? 0, "0");
	return padded(sign + (flags.includes("#") ? PREFIXES[letter] ?? "" : ""), letter === "X" ? digits.toUpperCase() : digits);
}
function formatFraction(n, { letter, precision }) {
	const exact = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Mn)(n.mantissa, n.exponent);
	const places = precision ?? 6;
	const marker = letter < "a" ? "E" : "e";
	if (letter === "f") return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Un)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(exact, exact.point + places), places);
	if (letter === marker) return scientific((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(exact, places + 1), places, marker);
	if (n.mantissa === 0n) return "0";
	const kept = precision === void 0 ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.qn)(n) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(exact, precision || 1);
	return kept.point >= -3 && kept.point <= (precision === void 0 ? 6 : precision || 1) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Un)(kept) : scientific(kept, kept.digits.length - 1, marker);
}
function scientific({ digits, point }, places, marker) {
	const power = digits === "" ? 0 : point - 1;
	const exponent = `${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
	return `${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Un)({
		digits,
		point: 1
	}, places)}${marker}${exponent}`;
}
// src/hcl/functions/unicode.ts
const PIECE$1 = 512;
let segmenter;
function characters(text) {
	if (!/[\u0300-\uffff]|\r\n/.test(text)) return text;
	segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
	const found = [];
	for (let at = 0; at < text.length;) {
		const end = at + PIECE$1 + Number((text.codePointAt(at + PIECE$1 - 1) ?? 0) > 65535);
		const piece = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
		if (end < text.length && piece.length > 1) piece.pop();
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(found.push(...piece));
		at += piece.join("").length;
	}
	return found;
}
function changeCase(text, change) {
	return text.replace(/\p{ASCII}+|./gsu, (part) => {
		const changed = change(part);
		if (changed.length === part.length) return changed;
		return part === "İ" ? "i" : part;
	});
}
function isSpace(letter) {
	return /\p{White_Space}/u.test(letter);
}
function trimWhile(text, atStart, atEnd = atStart) {
	let start = 0;
	for (const letter of text) {
		if (!atStart(letter)) break;
		start += letter.length;
	}
	let end = text.length;
	while (end > start) {
		const width = (text.codePointAt(end - 2) ?? 0) > 65535 ? 2 : 1;
		if (!atEnd(text.slice(end - width, end))) break;
		end -= width;
	}
	return text.slice(start, end);
}
function splitText(text, separator) {
	const most = _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.collectionItems + 1;
	return separator === "" ? [...text.slice(0, most * 2)] : text.split(separator, most);
}
// src/hcl/functions/format.ts
const PIECE = /[^%]+|%%|%([-+ #0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])|%/g;
function format(template, args, scope) {
	const parts = [];
	let [next, highest] = [0, 0];
	for (const [piece, flags = "", width, precision, position, letter] of asString(template).matchAll(PIECE)) {
		if (piece === "%") (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The format has a `%` without a valid verb.");
		let part = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(piece === "%%" ? "%" : piece);
		if (letter !== void 0) {
			next = position === void 0 ? next + 1 : Number(position);
			highest = Math.max(highest, next);
			const verb = {
				letter,
				flags,
				width: Number(width ?? 0),
				precision: precision === void 0 ? void 0 : Number(precision)
			};
			const argument = args[next - 1] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("There are not enough values for the format.");
			const isMeasured = verb.width > 0 || verb.precision !== void 0;
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Q)(argument) * (isMeasured ? 64 : 1));
			part = formatValue(argument, verb, piece.replace(/\[\d+\]/, ""));
		}
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Q)(part));
		parts.push(part);
	}
	if (highest < args.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("There are more values than the format uses.");
	const result = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.P)(parts);
	if (template.marks.formula === void 0) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, template.marks);
	return {
		...result,
		marks: (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([template, ...args], () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("format", [template, ...args]))
	};
}
function formatValue(value, verb, spelling) {
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(verb.width + (verb.precision ?? 0));
	if (spelling === "%s" || spelling === "%v" && value.kind !== "null" && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value) === "string") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.I)(value, "string");
	if (spelling === "%d" && value.kind === "unknown" && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value) === "number") return value;
	const operands = [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(spelling), value];
	const formula = () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("format", operands);
	if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(value)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ot)("format", operands, formula(), {
		type: "string",
		notNull: true,
		fallible: true
	});
	const written = writeVerb(value, verb);
	const missing = verb.width === 0 || verb.letter === "t" || written === "" && /[bodxX]/.test(verb.letter) ? 0 : Math.max(0, verb.width - characters(written).length);
	const padding = (verb.flags.includes("0") && /[sqv]/.test(verb.letter) ? "0" : " ").repeat(missing);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(verb.flags.includes("-") ? written + padding : padding + written, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([value], formula));
}
function writeVerb(value, verb) {
	const { letter, precision } = verb;
	if (letter === "t") return encodeJson((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.I)(value, "bool"));
	if (/[bodxXeEfgG]/.test(letter)) return formatNumeric(asNumber((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.I)(value, "number")), verb);
	if (letter === "v") {
		if (verb.flags.includes("#")) return encodeJson(value);
		if (value.kind === "number") return formatNumeric(value.value, {
			letter: "g",
			flags: "",
			width: 0,
			precision: void 0
		});
		return value.kind === "string" ? value.value : encodeJson(value);
	}
	if (letter !== "s" && letter !== "q") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`\`%${letter}\` is not a verb.`);
	const whole = asString((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.I)(value, "string"));
	const cut = precision ? [...characters(whole).slice(0, precision)].join("") : whole;
	return letter === "q" ? encodeJson((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(cut)) : cut;
}
const FORMAT_FUNCTIONS = {
	format: {
		parameters: ["string"],
		rest: "any",
		nullableFrom: 1,
		returns: "string",
		reads: "raw",
		run: ([template, ...args], { scope }) => template.kind === "unknown" ? void 0 : format(template, args, scope)
	},
	formatlist: {
		parameters: ["string"],
		rest: "any",
		nullableFrom: 1,
		returns: STRINGS,
		reads: "raw",
		run([template, ...args], { scope }) {
			const mayBeList = (value) => value.kind === "unknown" && ![
				"string",
				"number",
				"bool"
			].includes(String((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value)));
			if (template.kind === "unknown" || args.some(mayBeList)) return void 0;
			const columns = args.map((argument) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(argument) ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(argument) : void 0);
			const [length = 1, other] = new Set(columns.flatMap((column) => column?.length ?? []));
			if (other !== void 0) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("All lists must have the same length.");
			const row = (_, at) => format(template, columns.map((column, position) => (column ? column[at] : args[position]) ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr), scope);
			const result = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(Array.from({ length }, row), "string");
			return args.filter(_main_js__WEBPACK_IMPORTED_MODULE_0__.fr).reduce((marked, { marks }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(marked, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(marks)), result);
		}
	}
};
// src/hcl/functions/impure.ts
function impure(parameters, optional = 0) {
	return {
		parameters,
		optional,
		reads: "raw",
		run(args, { name, range, scope }) {
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, range.start >> 8);
			const earlier = range.file.text.slice(0, range.start).split((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(range)).length;
			const site = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.gr)(`${scope.build}:${range.file.path.split("/").at(-1)}:${earlier}`);
			const result = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ot)(name, [site, ...args], (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(name, args), {
				type: "string",
				notNull: true
			});
			const inputs = new Set(scope.build === "" ? ["build"] : ["build", _main_js__WEBPACK_IMPORTED_MODULE_0__.J]);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, {
				inputs,
				sensitive: false
			});
		}
	};
}
const IMPURE_FUNCTIONS = {
	uuid: impure([]),
	timestamp: impure([]),
	plantimestamp: impure([]),
	bcrypt: impure(["string", "number"], 1)
};
// src/hcl/functions/lists.ts
function asSequence(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value) ? value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`Expected a list, a set or a tuple, but this is ${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.W)(value)}.`);
}
function asOrdered(value) {
	return value.kind === "list" || value.kind === "tuple" ? value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`Expected a list or a tuple, but this is ${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.W)(value)}.`);
}
function like(model, items) {
	return model.kind === "tuple" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(items) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(items, asSequence(model).elementType);
}
function flatten(sequence) {
	const flat = [];
	const marks = [];
	const visit = (value) => {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) {
			marks.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(value.marks));
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(value).every(visit);
		}
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(flat.push(value));
		if (value.kind !== "unknown" || value.term.partial) return true;
		const type = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value);
		return typeof type === "string" ? type !== "any" : type.kind === "map" || type.kind === "object";
	};
	return visit(asSequence(sequence)) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(flat, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(marks)) : void 0;
}
const LIST_FUNCTIONS = {
	element: {
		parameters: ["any", "number"],
		reads: "shape",
		run([sequence, index]) {
			const { length } = asOrdered(sequence).items;
			if (length === 0) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The list is empty.");
			return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.A)(sequence, integer((asInteger(index) % length + length) % length));
		}
	},
	slice: {
		parameters: [
			"any",
			"number",
			"number"
		],
		reads: "shape",
		run([sequence, from, to]) {
			const [start, end] = [asInteger(from), asInteger(to)];
			if (start < 0 || start > end || end > asOrdered(sequence).items.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The indexes are out of range.");
			return like(sequence, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(sequence).slice(start, end));
		}
	},
	concat: {
		parameters: ["any"],
		rest: "any",
		reads: "shape",
		run(sequences) {
			const joined = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(sequences.map(asOrdered).flatMap(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j));
			const type = sequences.every(({ kind }) => kind === "list") ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.tt)(sequences) : void 0;
			return type ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(joined, type) : joined;
		}
	},
	flatten: {
		parameters: ["any"],
		reads: "shape",
		run: ([sequence]) => flatten(sequence)
	},
	reverse: {
		parameters: ["any"],
		reads: "shape",
		run: ([sequence]) => like(sequence, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(asSequence(sequence)).toReversed())
	},
	distinct: {
		parameters: [ANY_LIST],
		reads: "shape",
		run: ([items]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(items) ? like(items, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.L)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(items))) : void 0
	},
	compact: {
		parameters: [STRINGS],
		returns: STRINGS,
		reads: "shape",
		run([strings]) {
			const items = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(strings);
			if (items.some((item) => item.kind === "unknown" && !(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.st)(item))) return void 0;
			const isEmpty = (item) => item.kind === "null" || item.kind === "string" && item.value === "";
			const kept = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(items.filter((item) => !isEmpty(item)), "string");
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(kept, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(items.filter(isEmpty).map(({ marks }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(marks))));
		}
	},
	chunklist: {
		parameters: [ANY_LIST, "number"],
		reads: "shape",
		run([sequence, given]) {
			const items = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(sequence);
			if (asInteger(given) < 0) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The size cannot be negative.");
			const size = asInteger(given) || items.length || 1;
			const chunk = (_, at) => like(sequence, items.slice(at * size, (at + 1) * size));
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(Array.from({ length: Math.ceil(items.length / size) }, chunk), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(sequence));
		}
	},
	coalescelist: {
		parameters: ["any"],
		rest: "any",
		reads: "shape",
		run: (sequences) => sequences.map(asOrdered).find(({ items }) => items.length > 0) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Every list is empty.")
	},
	one: {
		parameters: ["any"],
		reads: "shape",
		run([sequence]) {
			const { items, kind, elementType = "any" } = asSequence(sequence);
			if (items.length < 2) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(sequence)[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(_main_js__WEBPACK_IMPORTED_MODULE_0__.sr, elementType);
			return kind === "set" && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(sequence) ? void 0 : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("There is more than one item.");
		}
	},
	matchkeys: {
		parameters: [
			ANY_LIST,
			ANY_LIST,
			ANY_LIST
		],
		run([values, keys, wanted]) {
			const type = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.tt)([keys, wanted]) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The keys and the search set must have the same type.");
			const names = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(keys, type)).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.wn);
			if (names.length !== asSequence(values).items.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("There must be as many keys as values.");
			const search = new Set((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(wanted, type)).map(_main_js__WEBPACK_IMPORTED_MODULE_0__.wn));
			return like(values, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(values).filter((_, at) => search.has(names[at] ?? "")));
		}
	}
};
// src/hcl/functions/maps.ts
function asMapping(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value) ? value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`Expected a map or an object, but this is ${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.W)(value)}.`);
}
const MAP_FUNCTIONS = {
	keys: {
		parameters: ["any"],
		reads: "shape",
		run([map]) {
			const keys = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.M)(asMapping(map)).map(([key]) => key);
			return map.kind === "map" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(keys, "string") : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(keys);
		}
	},
	values: {
		parameters: ["any"],
		reads: "shape",
		run: ([map]) => map.kind === "map" ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(map), map.elementType) : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(asMapping(map)))
	},
	lookup: {
		parameters: [
			"any",
			"string",
			"any"
		],
		optional: 1,
		nullableFrom: 2,
		reads: "raw",
		run(args) {
			const [map, key, given] = args;
			const fallback = given && map.kind === "map" ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(given, map.elementType ?? "any") : given;
			if (key.kind === "string" && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ut)(map)?.has(key.value)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.A)(map, key);
			if (map.kind === "unknown" && map.term.attribute && key.kind === "string") {
				const item = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.A)(map, key);
				if ((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.lt)(item)) return item;
			}
			if (map.kind === "unknown" || key.kind === "unknown") return args.length < 3 ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.A)(map, key) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ot)("lookup", args, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("lookup", args));
			asMapping(map);
			if (args.length < 3) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`There is no key ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Dn)(key))}, and no default.`);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(fallback, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.nr)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(map.marks), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(key.marks)));
		}
	},
	merge: {
		parameters: [],
		rest: "any",
		nullableFrom: 0,
		reads: "raw",
		run(maps) {
			for (const map of maps) if (map.kind !== "null" && map.kind !== "unknown") asMapping(map);
			const merged = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.D)(maps);
			const [first = _main_js__WEBPACK_IMPORTED_MODULE_0__.sr] = maps;
			if (first.kind !== "map" || merged.kind !== "object") return merged;
			const type = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(first);
			return maps.every((map) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.nt)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(map), type)) ? {
				...first,
				...merged,
				kind: "map"
			} : merged;
		}
	},
	zipmap: {
		parameters: [STRINGS, "any"],
		reads: "shape",
		run([names, values]) {
			if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(values) || values.kind === "set") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The values must be a list or a tuple.");
			const [keys, items] = [(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(names), (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(values)];
			if (keys.length !== items.length) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`There are ${keys.length} keys but ${items.length} values.`);
			const zipped = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.E)(keys.map((key, at) => [key, items[at] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr]));
			if (values.kind === "tuple" || zipped.kind !== "object") return zipped;
			return {
				...zipped,
				kind: "map",
				elementType: values.elementType
			};
		}
	},
	transpose: {
		parameters: [{
			kind: "map",
			element: STRINGS
		}],
		returns: {
			kind: "map",
			element: STRINGS
		},
		run([map]) {
			const groups = new Map();
			for (const [key, items] of (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.M)(map)) {
				if (items.kind === "null") (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The map cannot hold null.");
				for (const item of asStrings(items)) {
					const group = groups.get(item) ?? [];
					group.push(asString(key));
					groups.set(item, group);
				}
			}
			return {
				kind: "map",
				entries: new Map([...groups].map(([item, keys]) => [item, texts(keys)])),
				elementType: STRINGS,
				marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.or
			};
		}
	}
};
// src/hcl/functions/network.ts
function size(bits) {
	return 1n << BigInt(bits);
}
function parseNetwork(cidr) {
	const [, written = "", length] = /^([\da-f:.]{2,60})\/(\d+)$/i.exec(cidr) ?? [];
	const address = written.includes(":") ? written : written.replace(/\b0+(?=\d)/g, "");
	const bits = (0,node_net__WEBPACK_IMPORTED_MODULE_11__.isIPv4)(address) ? 32 : 128;
	const prefix = Number(length);
	if (!((0,node_net__WEBPACK_IMPORTED_MODULE_11__.isIPv4)(address) || (0,node_net__WEBPACK_IMPORTED_MODULE_11__.isIPv6)(address)) || prefix > bits) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The text is not in CIDR notation.");
	const value = BigInt(`0x${bits === 32 ? hexOfIPv4(address) : hexOfIPv6(address)}`);
	return {
		start: value - value % size(bits - prefix),
		prefix,
		bits
	};
}
function hexOfIPv4(address) {
	return Buffer.from(address.split(".").map(Number)).toString("hex");
}
function hexOfIPv6(address) {
	const hexOf = (groups) => groups === "" ? "" : groups.split(":").map((group) => group.includes(".") ? hexOfIPv4(group) : group.padStart(4, "0")).join("");
	const [head = "", tail = ""] = address.split("::").map(hexOf);
	return head + tail.padStart(32 - head.length, "0");
}
function showAddress(value, bits) {
	const hex = value.toString(16).padStart(bits / 4, "0");
	if (bits === 32) return Buffer.from(hex, "hex").join(".");
	return new URL(`http://[${hex.replace(/.{4}(?!$)/g, "$&:")}]`).hostname.slice(1, -1);
}
function asBigInteger(value) {
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(asNumber(value)) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(asNumber(value)) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("A whole number is required.");
}
function extended({ prefix, bits }, extra) {
	const length = prefix + asInteger(extra);
	return length >= prefix && length <= bits ? length : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`The prefix cannot be extended to ${length} bits.`);
}
function networkContains(cidr, inner) {
	const outer = parseNetwork(cidr);
	const { start, prefix, bits } = parseNetwork(inner.includes("/") ? inner : `${inner}/${inner.includes(":") ? 128 : 32}`);
	if (bits !== outer.bits) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("One address is IPv4 and the other IPv6.");
	return prefix >= outer.prefix && start - start % size(bits - outer.prefix) === outer.start;
}
const NETWORK_FUNCTIONS = {
	cidrhost: {
		parameters: ["string", "number"],
		returns: "string",
		run([cidr, host]) {
			const { start, prefix, bits } = parseNetwork(asString(cidr));
			const [wanted, hosts] = [asBigInteger(host), size(bits - prefix)];
			if (wanted >= hosts || wanted < -hosts) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The network has no such host.");
			return text(showAddress(start + (wanted + hosts) % hosts, bits));
		}
	},
	cidrnetmask: onStrings((cidr) => {
		const { prefix, bits } = parseNetwork(cidr);
		return bits === 32 ? showAddress(size(32) - size(32 - prefix), 32) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Only IPv4 has netmasks.");
	}),
	cidrsubnet: {
		parameters: [
			"string",
			"number",
			"number"
		],
		returns: "string",
		run([cidr, extra, index]) {
			const network = parseNetwork(asString(cidr));
			const [length, wanted] = [extended(network, extra), asBigInteger(index)];
			if (wanted < 0n || wanted >= size(length - network.prefix)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The network has no such subnet.");
			return text(`${showAddress(network.start + wanted * size(network.bits - length), network.bits)}/${length}`);
		}
	},
	cidrsubnets: {
		parameters: ["string"],
		rest: "number",
		returns: STRINGS,
		run([cidr, ...extras]) {
			const network = parseNetwork(asString(cidr));
			let free = network.start;
			return texts(extras.map((extra) => {
				const length = extended(network, extra);
				if (length === network.prefix) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Each prefix must grow by at least one bit.");
				const step = size(network.bits - length);
				const start = (free + step - 1n) / step * step;
				free = start + step;
				if (free > network.start + size(network.bits - network.prefix)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The network has no room left.");
				return `${showAddress(start, network.bits)}/${length}`;
			}));
		}
	}
};
// src/hcl/functions/numbers.ts
const LONGEST_RANGE = 1024;
function onNumber(compute) {
	return {
		parameters: ["number"],
		returns: "number",
		run: ([n]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(compute(asNumber(n)))
	};
}
function onFloats(compute) {
	return {
		parameters: ["number", "number"],
		returns: "number",
		run: ([a, b]) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Pn)(compute((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(asNumber(a)), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yn)(asNumber(b)))))
	};
}
function rounding(direction) {
	return onNumber((n) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rn)(n) && n.mantissa !== 0n || (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.In)(n) ? n : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fn)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Xn)(n) + (n.mantissa * direction > 0n ? direction : 0n), n.precision));
}
function extreme(direction) {
	const better = (best, n) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.V)(n, best) === direction ? n : best;
	return {
		parameters: ["number"],
		rest: "number",
		returns: "number",
		run: (args) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(args.map(asNumber).reduce(better))
	};
}
function parseInteger(written, base) {
	if (base < 2 || base > 62) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The base must be from 2 to 62.");
	if (written.length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.numberDigits) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A number has more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.numberDigits} digits.`);
	const [, sign, digits = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The text is not a whole number.")] = /^([-+]?)([\dA-Za-z]+)$/.exec(written) ?? [];
	let total = 0n;
	for (const letter of digits) {
		const digit = Number.parseInt(letter, 36) + (base > 36 && /[A-Z]/.test(letter) ? 26 : 0);
		if (digit >= base) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`The text is not a whole number in base ${base}.`);
		total = total * BigInt(base) + BigInt(digit);
	}
	return sign === "-" ? -total : total;
}
function range(given) {
	const zero = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fn)(0);
	const [start = zero, end = zero, chosen] = given.length === 1 ? [zero, ...given] : given;
	const step = chosen ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Fn)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.V)(end, start) < 0 ? -1 : 1);
	const direction = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.V)(step, zero) || 1;
	if ((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.V)(start, end) === direction) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The step leads away from the end.");
	const items = [];
	for (let n = start; (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.V)(end, n) === direction; n = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.B)(n, step)) if (items.push((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(n)) > LONGEST_RANGE) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`It would make more than the limit of ${LONGEST_RANGE} numbers.`);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(items, "number");
}
const NUMBER_FUNCTIONS = {
	abs: onNumber(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.z),
	ceil: rounding(1n),
	floor: rounding(-1n),
	max: extreme(1),
	min: extreme(-1),
	log: onFloats((n, base) => Math.log(n) / Math.log(base)),
	pow: onFloats((n, power) => n ** power),
	signum: {
		parameters: ["number"],
		returns: "number",
		run: ([n]) => integer(Math.sign(asInteger(n)))
	},
	parseint: {
		parameters: ["any", "number"],
		returns: "number",
		surcharge: (written) => Math.min(written.length, _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.numberDigits),
		run: ([written, base]) => integer(parseInteger(written.kind === "string" ? written.value : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Expected a string."), asInteger(base)))
	},
	sum: {
		parameters: ["any"],
		returns: "number",
		run([numbers]) {
			const terms = asSequence(numbers).items.map((item) => asNumber((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.I)(item, "number")));
			return terms.length === 0 ? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The list is empty.") : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Vn)(terms.reduce(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.B));
		}
	},
	range: {
		parameters: [
			"number",
			"number",
			"number"
		],
		optional: 2,
		returns: {
			kind: "list",
			element: "number"
		},
		run: (args) => range(args.map(asNumber))
	}
};
// src/hcl/functions/opentofu.ts
const MOST_UNPACKED_BYTES = 16 * 2 ** 20;
function gunzip(encoded) {
	const packed = fromBase64(encoded);
	try {
		return (0,node_zlib__WEBPACK_IMPORTED_MODULE_9__.gunzipSync)(packed, { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
	} catch {
		return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The bytes are not gzip data of at most 16 MiB.");
	}
}
function urlDecode(encoded) {
	if (/%(?![\da-f]{2})/i.test(encoded)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("A `%` must be followed by two hexadecimal digits.");
	return encoded.replaceAll("+", " ").replace(/(%[\da-f]{2})+/gi, (escapes) => utf8(Buffer.from(escapes.replaceAll("%", ""), "hex")));
}
const OPENTOFU_FUNCTIONS = {
	base64gunzip: {
		...onStrings(gunzip),
		surcharge: (encoded) => Math.min(encoded.length * 1e3, MOST_UNPACKED_BYTES) >> 10
	},
	cidrcontains: stringTest(networkContains),
	urldecode: onStrings(urlDecode)
};
// src/hcl/functions/patterns.ts
function compile(source, scope) {
	const pattern = (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.n)(source);
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, pattern.size);
	return pattern;
}
function captured({ groups }, texts) {
	const [whole = _main_js__WEBPACK_IMPORTED_MODULE_0__.sr, ...parts] = texts.map((part) => part === void 0 ? {
		..._main_js__WEBPACK_IMPORTED_MODULE_0__.sr,
		type: "string"
	} : text(part));
	if (groups.length === 0) return whole;
	if (groups.every((name) => name === void 0)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(parts);
	return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.hr)(groups.map((name, at) => [name ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("A pattern cannot mix named and unnamed groups."), parts[at] ?? _main_js__WEBPACK_IMPORTED_MODULE_0__.sr]));
}
function replacePattern(subject, pattern, replacement, scope) {
	const pieces = replacement.split(/\$(\$|\w+)|\$\{(\w+)\}/);
	let result = "";
	let copied = 0;
	for (const { start, end, texts } of (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.t)(pattern, subject, scope)) {
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, pieces.length >> 2);
		const expanded = pieces.map((piece, at) => {
			if (at % 3 === 0 || piece === void 0 || piece === "$") return piece ?? "";
			return texts[/^(0|[1-9]\d*)$/.test(piece) ? Number(piece) : pattern.groups.indexOf(piece) + 1 || -1] ?? "";
		});
		result += subject.slice(copied, start) + (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Z)(expanded);
		copied = end;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(result.length);
	}
	return result + subject.slice(copied);
}
function replacePlain(subject, part, replacement, scope) {
	(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Y)(subject, part));
	let growth = 0;
	const replace = () => {
		growth += replacement.length - part.length;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(subject.length + growth);
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.$)(scope, .25);
		return replacement;
	};
	return subject.replaceAll(part === "" ? /(?:)/gu : part, replace);
}
const PATTERN_FUNCTIONS = {
	regex: {
		parameters: ["string", "string"],
		run([source, subject], { scope }) {
			const pattern = compile(asString(source), scope);
			const [match] = (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.t)(pattern, asString(subject), scope);
			return match ? captured(pattern, match.texts) : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The pattern does not match.");
		}
	},
	regexall: {
		parameters: ["string", "string"],
		run([source, subject], { scope }) {
			const pattern = compile(asString(source), scope);
			const elementType = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(captured(pattern, ["", ...pattern.groups.map(() => "")]));
			const matches = [];
			for (const { texts } of (0,_match_js__WEBPACK_IMPORTED_MODULE_6__.t)(pattern, asString(subject), scope)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(matches.push(captured(pattern, texts)) * Math.max(1, pattern.groups.length));
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(matches, elementType);
		}
	},
	replace: {
		parameters: [
			"string",
			"string",
			"string"
		],
		returns: "string",
		run(args, { scope }) {
			const [subject = "", part = "", replacement = ""] = args.map(asString);
			if (!/^\/.*\/$/s.test(part)) return text(replacePlain(subject, part, replacement, scope));
			return text(replacePattern(subject, compile(part.slice(1, -1), scope), replacement, scope));
		}
	}
};
// src/hcl/functions/queries.ts
function query(parameters, returns, answer) {
	const run = ([first, second]) => first.kind === "unknown" ? void 0 : answer(first, second);
	const simplify = (args, call) => {
		const result = run(args, call);
		return result && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)(args, () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(call.name, args)));
	};
	return {
		parameters,
		returns,
		run,
		simplify
	};
}
function quantifier(deciding) {
	return query([{
		kind: "list",
		element: "bool"
	}], "bool", (bools) => {
		if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.lr)(bools).filter(({ kind }) => kind !== "unknown").some((item) => (item.kind === "bool" && item.value) === deciding)) return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(deciding);
		return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(bools) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(!deciding) : void 0;
	});
}
function isEmpty(value) {
	return value.kind === "null" || value.kind === "string" && value.value === "";
}
function isCertainlyFilled(value) {
	if (value.kind !== "unknown") return !isEmpty(value);
	return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.st)(value) || (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.lt)(value) && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value) !== "string" && (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.rt)(value) !== "any";
}
const QUERY_FUNCTIONS = {
	length: {
		byCharacter: true,
		parameters: ["any"],
		returns: "number",
		reads: "raw",
		run([value]) {
			if (value.kind === "unknown") return void 0;
			const formula = value.marks.formula && (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("length", [value]);
			const counted = (size) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(integer(size), {
				...value.marks,
				formula
			});
			if (value.kind === "string") return counted(characters(value.value).length);
			if ((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.dr)(value)) return counted(value.entries.size);
			if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.fr)(value)) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)(`Expected a string or a collection, but this is ${(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.W)(value)}.`);
			if (value.kind !== "set") return counted(value.items.length);
			if (value.items.length > 1 && !(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(value)) return void 0;
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(counted(value.items.length), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.$n)(value)));
		}
	},
	contains: query(["any", "any"], "bool", (sequence, wanted) => {
		const answers = new Set(asSequence(sequence).items.map((item) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.T)(item, wanted)));
		return answers.has("same") || !answers.has("unknown") ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cr)(answers.has("same")) : void 0;
	}),
	index: query(["any", "any"], "number", (sequence, wanted) => {
		const answers = asOrdered(sequence).items.map((item) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.T)(item, wanted));
		const at = answers.findIndex((answer) => answer !== "different");
		if (at === -1) return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The list does not hold the value.");
		return answers[at] === "same" ? integer(at) : void 0;
	}),
	alltrue: quantifier(false),
	anytrue: quantifier(true),
	coalesce: {
		parameters: ["any"],
		rest: "any",
		nullableFrom: 0,
		reads: "raw",
		run(args) {
			const type = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.tt)(args) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("All arguments must have the same type.");
			const filled = args.findIndex(isCertainlyFilled);
			const considered = filled === -1 ? args : args.slice(0, filled + 1);
			const candidates = considered.filter((each) => !isEmpty(each)).map((each) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(each, type));
			const first = candidates[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("Every argument is null or empty.");
			const result = candidates.length === 1 ? first : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.ot)("coalesce", candidates, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)("coalesce", candidates), {
				type,
				notNull: true
			});
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)(result, (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(considered.filter(isEmpty).map(({ marks }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(marks))));
		}
	}
};
// src/hcl/functions/sets.ts
function set(items, elementType) {
	return {
		kind: "set",
		items: (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.R)(items),
		elementType,
		marks: _main_js__WEBPACK_IMPORTED_MODULE_0__.or
	};
}
function setOperation(combine) {
	return {
		parameters: [ANY_SET],
		rest: ANY_SET,
		reads: "shape",
		run(sets) {
			if (!sets.every(_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)) return void 0;
			const typed = sets.map(asSequence).filter(({ items, elementType }) => items.length > 0 || elementType !== "any");
			const type = typed.length === 0 ? ANY_SET : (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.tt)(typed);
			if (typeof type !== "object" || type.kind !== "set") return (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The sets must hold the same type.");
			return set(sets.map((each) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(each, type))).reduce(combine), type.element);
		}
	};
}
function filtering(keepShared) {
	return setOperation((left, right) => {
		const others = new Set(right.map(_main_js__WEBPACK_IMPORTED_MODULE_0__.wn));
		return left.filter((item) => others.has((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.wn)(item)) === keepShared);
	});
}
const SET_FUNCTIONS = {
	setunion: setOperation((left, right) => [...left, ...right]),
	setintersection: filtering(true),
	setsubtract: {
		...filtering(false),
		parameters: [ANY_SET, ANY_SET],
		rest: void 0
	},
	setproduct: {
		parameters: ["any", "any"],
		rest: "any",
		reads: "shape",
		run(args) {
			const factors = args.map((each) => asSequence((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.F)(asSequence(each), ANY_LIST)));
			const total = factors.reduce((product, { items }) => product * items.length, 1) || 0;
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.K)(total * factors.length);
			let rows = total === 0 ? [] : [[]];
			for (const items of factors.map(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)) rows = rows.flatMap((row) => items.map((item) => [...row, item]));
			const type = {
				kind: "tuple",
				elements: factors.map(({ elementType }) => elementType ?? "any")
			};
			return (args.some(({ kind }) => kind === "set") ? set : _main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(rows.map((row) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__._r)(row)), type);
		}
	}
};
// src/hcl/functions/strings.ts
function caseChange(change) {
	return {
		...onStrings((subject) => changeCase(subject, change)),
		byCharacter: true,
		simplify([subject], { name }) {
			if (subject.kind !== "unknown") return void 0;
			const parts = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.dt)(subject.term.text).map((part) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Wi)(part) ? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(`${name}(${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Yi)(part)[0]})`, `${name}(${part})`) : changeCase(part, change));
			const marks = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Qn)([subject], () => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Cn)(name, [subject]));
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.vr)({
				text: parts.join(""),
				type: "string",
				notNull: true,
				fallible: subject.term.fallible
			}, marks);
		}
	};
}
function title(subject) {
	return subject.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, (letter) => {
		const capital = letter.toUpperCase();
		return capital.length === letter.length ? capital : letter;
	});
}
function substring(subject, offset, length) {
	const all = characters(subject);
	const start = offset < 0 ? Math.max(0, all.length + offset) : offset;
	const part = all.slice(start, length < 0 || length === 0 && offset < 0 ? void 0 : start + length);
	return typeof part === "string" ? part : part.join("");
}
const STRING_FUNCTIONS = {
	lower: caseChange((letters) => letters.toLowerCase()),
	upper: caseChange((letters) => letters.toUpperCase()),
	title: {
		...onStrings(title),
		byCharacter: true
	},
	chomp: onStrings((subject) => trimWhile(subject, () => false, (letter) => letter === "\n" || letter === "\r")),
	trimspace: onStrings((subject) => trimWhile(subject, isSpace)),
	trim: onStrings((subject, cut) => {
		const letters = new Set(cut);
		return trimWhile(subject, (letter) => letters.has(letter));
	}),
	trimprefix: onStrings((subject, prefix) => subject.startsWith(prefix) ? subject.slice(prefix.length) : subject),
	trimsuffix: onStrings((subject, suffix) => subject.endsWith(suffix) ? subject.slice(0, subject.length - suffix.length) : subject),
	strrev: {
		...onStrings((subject) => [...characters(subject)].reverse().join("")),
		byCharacter: true
	},
	startswith: stringTest((subject, prefix) => subject.startsWith(prefix)),
	endswith: stringTest((subject, suffix) => subject.endsWith(suffix)),
	strcontains: {
		...stringTest((subject, part) => subject.includes(part)),
		surcharge: _parameter_js__WEBPACK_IMPORTED_MODULE_2__.Y
	},
	substr: {
		byCharacter: true,
		parameters: [
			"string",
			"number",
			"number"
		],
		returns: "string",
		run: ([subject, offset, length]) => text(substring(asString(subject), asInteger(offset), asInteger(length)))
	},
	indent: {
		parameters: ["number", "string"],
		returns: "string",
		run([spaces, subject]) {
			const width = asInteger(spaces);
			if (width < 0) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The number of spaces cannot be negative.");
			(0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.J)(width);
			return text((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Z)(asString(subject).split("\n"), `\n${" ".repeat(width)}`));
		}
	},
	split: {
		parameters: ["string", "string"],
		returns: STRINGS,
		surcharge: (separator, subject) => (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.Y)(subject, separator),
		run: ([separator, subject]) => texts(splitText(asString(subject), asString(separator)))
	},
	join: {
		parameters: ["string", STRINGS],
		rest: STRINGS,
		returns: "string",
		reads: "raw",
		run([separator, ...lists]) {
			if (lists.some(({ kind }) => kind === "unknown")) return void 0;
			const parts = lists.flatMap(_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j).flatMap((item, at) => at === 0 ? [item] : [separator, item]);
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ir)((0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.P)(parts), (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.tr)(lists.map(({ marks }) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.er)(marks))));
		}
	},
	sort: {
		parameters: [STRINGS],
		returns: STRINGS,
		reads: "shape",
		run([strings]) {
			if (!(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.pr)(strings)) return void 0;
			const keyed = (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.j)(strings).map((item) => ({
				item,
				key: asString(item)
			}));
			return (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mr)(keyed.sort((a, b) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.On)(a.key, b.key)).map(({ item }) => item), "string");
		}
	}
};
// src/hcl/functions/time.ts
const SECOND = 1000000000n;
const UNITS = {
	ns: 1n,
	us: 1000n,
	µs: 1000n,
	μs: 1000n,
	ms: 1000000n,
	s: SECOND,
	m: 60n * SECOND,
	h: 3600n * SECOND
};
const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([-+])([01]\d|2[0-3]):([0-5]\d))$/;
const DURATION_PART = /(\d{0,20})(?:\.(\d{0,30}))?(ns|us|µs|μs|ms|s|m|h)/gy;
function parseTime(written) {
	const [, local = "none", fraction = "", sign = "+", hours = 0, minutes = 0] = TIMESTAMP.exec(written) ?? [];
	const date = new Date(`${local}Z`);
	if (!date.toJSON()?.startsWith(local)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The text is not an RFC 3339 timestamp.");
	return {
		nanoseconds: BigInt(date.getTime()) * 1000000n + BigInt(fraction.slice(0, 9).padEnd(9, "0")),
		offset: (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1)
	};
}
function parseDuration(written) {
	const unsigned = written.replace(/^[-+]/, "");
	let [total, read] = [0n, 0];
	for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(DURATION_PART)) {
		if (whole + fraction === "") break;
		total += BigInt(whole + fraction) * (UNITS[unit] ?? 0n) / 10n ** BigInt(fraction.length);
		read += part.length;
	}
	if (unsigned !== "0" && (read === 0 || read < unsigned.length || total >= 2n ** 63n)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The text is not a duration.");
	return written.startsWith("-") ? -total : total;
}
function fieldsOf({ nanoseconds, offset }) {
	const date = new Date(Number((nanoseconds - (nanoseconds % SECOND + SECOND) % SECOND) / 1000000n));
	const two = (n) => String(n).padStart(2, "0");
	const months = "January February March April May June July August September October November December".split(" ");
	const days = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
	const [month = "", day = "", hour] = [
		months[date.getUTCMonth()],
		days[date.getUTCDay()],
		date.getUTCHours()
	];
	const zone = `${offset < 0 ? "-" : "+"}${two(Math.floor(Math.abs(offset) / 60))}:${two(Math.abs(offset) % 60)}`;
	const numbers = {
		M: date.getUTCMonth() + 1,
		D: date.getUTCDate(),
		h: hour,
		H: hour % 12 || 12,
		m: date.getUTCMinutes(),
		s: date.getUTCSeconds()
	};
	return new Map([...Object.entries(numbers).flatMap(([letter, n]) => [[letter, String(n)], [letter + letter, two(n)]]), ...Object.entries({
		YYYY: String(date.getUTCFullYear()).padStart(4, "0"),
		YY: two(date.getUTCFullYear() % 100),
		MMMM: month,
		MMM: month.slice(0, 3),
		EEEE: day,
		EEE: day.slice(0, 3),
		AA: hour < 12 ? "AM" : "PM",
		aa: hour < 12 ? "am" : "pm",
		ZZZZZ: zone,
		ZZZZ: zone.replace(":", ""),
		ZZZ: offset === 0 ? "UTC" : zone.replace(":", ""),
		Z: offset === 0 ? "Z" : zone
	})]);
}
function formatTime(format, time) {
	const fields = fieldsOf(time);
	return format.replace(/''|'((?:[^']|''){1,1000})'|'|([A-Za-z])\2{0,9}/g, (token, quoted) => {
		if (token === "''") return "'";
		return quoted?.replaceAll("''", "'") ?? fields.get(token) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_2__.U)("The format has an unknown field or an open quote.");
	});
}
const TIME_FUNCTIONS = {
	formatdate: {
		...onStrings((format, written) => formatTime(format, parseTime(written))),
		surcharge: (format) => format.length * 2
	},
	timeadd: onStrings((written, duration) => {
		const { nanoseconds, offset } = parseTime(written);
		return formatTime("YYYY-MM-DD'T'hh:mm:ssZ", {
			nanoseconds: nanoseconds + parseDuration(duration),
			offset
		});
	}),
	timecmp: {
		parameters: ["string", "string"],
		returns: "number",
		run(args) {
			const [a = 0n, b = 0n] = args.map((each) => parseTime(asString(each))).map(({ nanoseconds, offset }) => nanoseconds - BigInt(offset) * 60n * SECOND);
			return integer(Math.sign(Number(a - b)));
		}
	}
};
// src/hcl/functions/table.ts
const MAY_READ_YAML = [
	"yamldecode",
	"templatefile",
	"templatestring"
];
async function loadFunctions(called) {
	const readsYaml = MAY_READ_YAML.some((name) => called.has(name) || called.has(`core::${name}`));
	return tableWith(readsYaml ? (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(5931)]).then(__webpack_require__.bind(__webpack_require__, 5931))).decodeYaml : notLoaded);
}
function withOpenTofuFunctions(table) {
	return new Map([...table, ...Object.entries(OPENTOFU_FUNCTIONS)]);
}
const tableWith = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)((decodeYaml) => new Map(Object.entries({
	...BYTE_FUNCTIONS,
	...CONVERSION_FUNCTIONS,
	...DOCUMENT_FUNCTIONS,
	...FILE_FUNCTIONS,
	...FORMAT_FUNCTIONS,
	...IMPURE_FUNCTIONS,
	...LIST_FUNCTIONS,
	...MAP_FUNCTIONS,
	...NETWORK_FUNCTIONS,
	...NUMBER_FUNCTIONS,
	...PATH_FUNCTIONS,
	...PATTERN_FUNCTIONS,
	...QUERY_FUNCTIONS,
	...SET_FUNCTIONS,
	...STRING_FUNCTIONS,
	...TIME_FUNCTIONS,
	yamldecode: decoder(decodeYaml, costOfYaml)
})));
function costOfYaml(source) {
	return source.length / 4 + (source.length - source.replace(/[-:,?[{\n]+/g, "").length) * 10;
}
function notLoaded() {
	throw new Error("loadFunctions was not told that yamldecode is called.");
}
// src/tools/terraform/file-access.ts
function filesFrom(tree, root) {
	const locate = (path) => {
		const inside = path.startsWith("~") ? void 0 : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(root, path);
		if (inside === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The path ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(path)} is outside the repository.`);
		return inside;
	};
	return {
		bytes: (path) => tree.bytes(locate(path)),
		source: (path) => tree.source(locate(path)),
		below(path) {
			const directory = locate(path);
			return tree.filesBelow(directory).map((file) => (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.ln)(directory, file));
		}
	};
}
// src/tools/terraform/load-modules.ts
const LABEL_COUNTS = new Map([
	...[
		"resource",
		"data",
		"ephemeral",
		"action"
	].map((type) => [type, 2]),
	...[
		"variable",
		"output",
		"module",
		"provider",
		"check"
	].map((type) => [type, 1]),
	...[
		"locals",
		"terraform",
		"moved",
		"removed",
		"import"
	].map((type) => [type, 0])
]);
const OVERRIDE_FILE = /(^|[/_])override\.(tf|tofu)(\.json)?$/;
function loadModule(tree, directory, faults) {
	return load({
		tree,
		faults,
		loaded: new Map(),
		parts: 0
	}, directory, []);
}
function load(loader, directory, callers) {
	const { tree, faults } = loader;
	const declared = new Declarations(faults);
	const paths = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(tree, directory);
	tree.prefetch(paths);
	for (const overrides of [false, true]) for (const path of paths.filter((each) => OVERRIDE_FILE.test(each) === overrides)) {
		if (loader.parts > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.templateParts) break;
		const body = faults.attempt(() => readFile(loader, path), {
			path,
			spoilsAll: overrides
		});
		if (body) declared.addFile(body, overrides);
	}
	const calls = new Map();
	for (const [name, declaration] of declared.calls) {
		const call = faults.attempt(() => loadCall(loader, declaration, [...callers, directory]));
		if (call) calls.set(name, call);
	}
	const { variables, locals, outputs, resources, blocks } = declared;
	return {
		directory,
		variables,
		locals,
		outputs,
		resources,
		blocks,
		calls
	};
}
function readFile(loader, path) {
	const source = loader.tree.source(path);
	if (!source) return void 0;
	const body = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Jt)(source);
	loader.parts += body.parts ?? 0;
	if (loader.parts > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.templateParts) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`The template's files have more than the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.templateParts} blocks, arguments and values.`);
	return (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Qt)(body, (name) => LABEL_COUNTS.get(name));
}
function loadCall(loader, declaration, callers) {
	const argument = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "source");
	if (!argument) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(declaration.name)} has no \`source\`.`, declaration.range);
	const expression = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Xt)(argument.expression, argument.body);
	if (expression.kind !== "string") return {
		...declaration,
		source: "",
		module: void 0
	};
	const source = expression.value;
	const caller = callers.at(-1) ?? ".";
	const installed = loader.tree.installed?.(caller, declaration.name);
	if (!(0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Mt)(source) && installed?.directory === void 0) return {
		...declaration,
		source,
		module: void 0,
		installed
	};
	const directory = installed?.directory ?? (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.un)(caller, source.replaceAll("\\", "/"));
	const refuse = (why) => new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`The module ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(source)} ${why}.`, expression.range);
	if (directory === void 0) throw refuse("is outside the repository");
	if (callers.includes(directory)) throw refuse("calls itself");
	if (callers.length > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.moduleDepth) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`Modules are nested more than ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.moduleDepth} deep.`, expression.range);
	const module = loader.loaded.get(directory) ?? load(loader, directory, callers);
	loader.loaded.set(directory, module);
	if (loader.tree.filesIn(directory).length === 0 && loader.tree.filesBelow(directory).length === 0) throw refuse("does not exist");
	return {
		...declaration,
		source,
		module,
		installed
	};
}
var Declarations = class {
	variables = new Map();
	locals = new Map();
	outputs = new Map();
	resources = new Map();
	calls = new Map();
	blocks = [];
	faults;
	constructor(faults) {
		this.faults = faults;
	}
	addFile(body, overrides) {
		for (const { name, range } of body.attributes) this.faults.add(new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} must be inside a block, such as \`locals\`.`, range));
		for (const block of body.blocks) this.faults.attempt(() => this.addBlock(block, overrides));
	}
	addBlock(block, overrides) {
		const { type, labels, range, body } = block;
		const expected = LABEL_COUNTS.get(type);
		if (expected === void 0) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`There is no block type ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(type)}.${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(type, LABEL_COUNTS.keys())}`, range);
		if (labels.length !== expected) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(type)} takes ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.zi)(expected, "label")}.`, range);
		const [label = ""] = labels;
		const name = [...type === "resource" ? [] : [type], ...labels].join(".");
		const declaration = {
			name,
			range,
			bodies: [body]
		};
		const declare = (into, key, added) => {
			const earlier = into.get(key);
			requireFirst(name, range, earlier, overrides);
			into.set(key, earlier ? {
				...earlier,
				bodies: [...earlier.bodies, body]
			} : added);
		};
		if (type === "variable") declare(this.variables, label, declaration);
		else if (type === "output") declare(this.outputs, label, declaration);
		else if (type === "module") declare(this.calls, name, declaration);
		else if (type === "resource" || type === "data" || type === "ephemeral") declare(this.resources, name, {
			...declaration,
			mode: type,
			type: label
		});
		else if (type === "locals") this.addLocals(body, overrides);
		else this.blocks.push(block);
	}
	addLocals(body, overrides) {
		const [stray] = body.blocks;
		if (stray) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`\`locals\` holds no blocks. Write ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`${stray.type} = {`)}.`, stray.range);
		for (const attribute of body.attributes) this.faults.attempt(() => {
			requireFirst(`local.${attribute.name}`, attribute.range, this.locals.get(attribute.name), overrides);
			this.locals.set(attribute.name, attribute);
		});
	}
};
function requireFirst(name, range, earlier, overrides) {
	if (overrides && !earlier) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`There is no ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} to override.`, range);
	if (!overrides && earlier) {
		const place = `${earlier.range.file.path}:${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Rt)(earlier.range).line}`;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)} is already declared at ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(place)}.`, range);
	}
}
// src/tools/terraform/opentofu.ts
function showsOpenTofu(tree, root) {
	const usesOwnSyntax = ({ directory, resources, calls }) => (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(tree, directory).some((path) => /\.tofu(\.json)?$/.test(path)) || [...resources.values(), ...calls.values()].some(_expressions_js__WEBPACK_IMPORTED_MODULE_3__.d);
	const lock = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.h)(() => tree.source((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.on)(root.directory, _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Ut)));
	const folders = (0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Vt)([root.directory], (folder) => folder === "." ? [] : [(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.cn)(folder)]);
	return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.m)(root).some(usesOwnSyntax) || (lock?.text.includes("provider \"registry.opentofu.org/") ?? false) || [...folders].some((folder) => tree.filesIn(folder).includes(".opentofu-version"));
}
// src/tools/terraform/providers/kubernetes/schema.ts
let loaded;
function loadProvider() {
	loaded ??= __webpack_require__.e(/* import() */ 64).then(__webpack_require__.t.bind(__webpack_require__, 64, 19)).then((table) => providerOver(table.default));
	return loaded;
}
function providerOver(table) {
	const schemas = new Map();
	const schemaAt = (index) => {
		const known = schemas.get(index);
		if (known) return known;
		const { attributes = {}, blocks = {} } = table.blocks[index] ?? {};
		const nested = Object.entries(blocks).map(([name, entry]) => [name, {
			...entry,
			schema: () => schemaAt(entry.block)
		}]);
		const schema = {
			attributes: new Map(Object.entries(attributes)),
			blocks: new Map(nested)
		};
		schemas.set(index, schema);
		return schema;
	};
	const entries = new Map(Object.entries(table.resources));
	return {
		version: table.versions.provider,
		types: () => [...entries.keys()],
		resource(type) {
			const entry = entries.get(type);
			return entry?.object && {
				object: entry.object,
				block: schemaAt(entry.block)
			};
		},
		block(type) {
			const entry = entries.get(type);
			return entry && schemaAt(entry.block);
		}
	};
}
// src/tools/terraform/static-check.ts
const CALL_SETTINGS = new Set([
	"source",
	"version",
	"count",
	"for_each",
	"depends_on",
	"providers"
]);
const LIFECYCLE_SETTINGS = [
	"create_before_destroy",
	"prevent_destroy",
	"ignore_changes",
	"replace_triggered_by"
];
function checkStatically(root, faults) {
	for (const block of root.blocks) if (block.type === "import") faults.attempt(() => checkImport(root, block));
	for (const module of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.m)(root)) {
		for (const resource of module.resources.values()) faults.attempt(() => checkLifecycle(resource));
		const edges = new Map();
		for (const { expression, bound, owner } of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.n)(module)) for (const reference of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.a)(expression).filter(({ names }) => !bound.has(names[0]))) {
			const referent = faults.attempt(() => checked((0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.H)(module, reference), reference));
			if (!referent || owner === void 0) continue;
			if (!edges.has(owner)) edges.set(owner, []);
			edges.get(owner)?.push({
				to: referent.name,
				range: reference.range
			});
		}
		faults.attempt(() => refuseCycles(edges));
		for (const call of module.calls.values()) faults.attempt(() => checkInputs(call));
		for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
			const forEach = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "count") && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "for_each");
			if (forEach) faults.add(new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i("A block cannot have both `count` and `for_each`.", forEach.range));
		}
	}
}
function checked(referent, { names, range }) {
	const member = names[referent.used];
	if (member === void 0 || referent.kind !== "call" && referent.kind !== "resource") return referent;
	const declaration = referent.kind === "call" ? referent.call : referent.resource;
	if ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "for_each")) return referent;
	const isCounted = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(declaration, "count") !== void 0;
	if (isCounted && referent.kind === "resource") {
		const indexed = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(`${referent.name}[0].${member}`);
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(referent.name)} has \`count\`, so it needs an index: ${indexed}.`, range);
	}
	const outputs = referent.kind === "call" && !isCounted ? referent.call.module?.outputs : void 0;
	if (outputs && !outputs.has(member)) {
		const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(member, outputs.keys());
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(referent.name)} has no output ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(member)}.${hint}`, range);
	}
	return referent;
}
function checkLifecycle(resource) {
	for (const { name, range } of (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.p)(resource).bodies.flatMap(({ attributes }) => attributes)) {
		const hint = LIFECYCLE_SETTINGS.includes(name) ? "" : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(name, LIFECYCLE_SETTINGS);
		if (hint) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`\`lifecycle\` has no argument ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)}.${hint}`, range);
	}
}
function checkImport(root, { body }) {
	const to = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)({ bodies: [body] }, "to");
	const [step, ...deeper] = (to && (0,_address_js__WEBPACK_IMPORTED_MODULE_5__.n)((0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.Zt)(to.expression, body), _address_js__WEBPACK_IMPORTED_MODULE_5__.a)) ?? [];
	if (!step || deeper.length > 0 || root.resources.has(step.name)) return;
	const hint = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(step.name, root.resources.keys());
	throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(step.name)} is imported, yet it is not declared.${hint}`, to?.range);
}
function checkInputs(call) {
	if (!call.module) return;
	const { variables } = call.module;
	const { attributes } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.u)(call.bodies);
	for (const { name, range } of attributes.values()) {
		if (CALL_SETTINGS.has(name) || variables.has(name)) continue;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(call.name)} has no variable ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)}.${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mn)(name, variables.keys())}`, range);
	}
	for (const [name, variable] of variables) {
		if (attributes.has(name) || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)(variable, "default")) continue;
		throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(call.name)} needs a value for ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(name)}.`, call.range);
	}
}
function refuseCycles(edges) {
	const finished = new Set();
	for (const start of edges.keys()) {
		const open = new Set([start]);
		const stack = [{
			name: start,
			next: 0
		}];
		for (let top = stack.at(-1); top; top = stack.at(-1)) {
			const edge = finished.has(top.name) ? void 0 : edges.get(top.name)?.[top.next++];
			if (!edge) {
				finished.add(top.name);
				open.delete(top.name);
				stack.pop();
			} else if (open.has(edge.to)) {
				const names = stack.map(({ name }) => name);
				const circle = [...names.slice(names.indexOf(edge.to)), edge.to];
				throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.$i(`These refer to each other in a cycle: ${(0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ri)(circle.join(" → "))}.`, edge.range);
			} else {
				open.add(edge.to);
				stack.push({
					name: edge.to,
					next: 0
				});
			}
		}
	}
}
// src/tools/terraform/load-template.ts
async function loadTemplate(tree, directory, settings) {
	const faults = new _parameter_js__WEBPACK_IMPORTED_MODULE_2__.b();
	const root = loadModule(tree, directory, faults);
	const given = (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.j)(tree, directory, settings.values ?? [], faults);
	const tfvars = new Map([...(0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.A)(tree, directory, faults), ...given]);
	const isWhole = faults.problems.length === 0;
	if (isWhole) faults.attempt(() => checkStatically(root, faults));
	const modules = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.m)(root);
	const resources = modules.flatMap((module) => [...module.resources.values()]);
	const uses = faults.attempt(() => modules.flatMap(_expressions_js__WEBPACK_IMPORTED_MODULE_3__.n)) ?? [];
	const called = new Set(uses.flatMap(({ expression }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.r)(expression)).map(({ name }) => name));
	if (resources.some(({ type, bodies }) => /^(kubectl_|template_file$)/.test(type) || bodies.some((body) => body.json)) || [...called].some((name) => _dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.z.has(name))) called.add("yamldecode");
	const isCoder = resources.some(({ type }) => _concealers_js__WEBPACK_IMPORTED_MODULE_1__.Ft.includes(type));
	const isOpenTofu = showsOpenTofu(tree, root);
	const functions = new Map([...await loadFunctions(called), ..._dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.z]);
	return {
		root,
		resources,
		tfvars,
		sent: new Map(),
		stored: new Map(),
		settings: {
			...settings,
			variables: new Map([...settings.variables].filter(([name]) => !given.has(name)))
		},
		workspace: "default",
		faults,
		isWhole,
		refactoring: (0,_dropped_resource_js__WEBPACK_IMPORTED_MODULE_4__.I)(root, faults, isOpenTofu),
		isCoder,
		files: filesFrom(tree, directory),
		functions: isOpenTofu || !isCoder ? withOpenTofuFunctions(functions) : functions,
		provider: await loadProvider()
	};
}
// src/deployers/terraform/guarded-inputs.ts
function guardedInputs(side) {
	return new Set([...side.evaluation.shapingInputs, ...inputsOfGuardedFields(side)]);
}
const inputsOfGuardedFields = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.mi)(({ objects }) => objects.flatMap((object) => guardedPaths(object).flatMap((path) => [...object.trace(path).inputs])));
function hasTriggers({ objects }) {
	return objects.some(({ instance }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.l)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_3__.p)(instance.declaration), "replace_triggered_by"));
}
function labelsIn({ objects }, inputs) {
	return objects.flatMap((object) => {
		const template = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xt)(object.manifest) ?? [];
		return [[], ...template.length > 0 ? [template] : []].map((owner) => [
			...owner,
			"metadata",
			"labels"
		]).filter((path) => [...object.trace(path).inputs].some(inputs)).flatMap((path) => Object.keys((0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Ei)(object.manifest, path)).map((key) => object.trace([...path, key]))).filter((label) => [...label.inputs].some(inputs));
	});
}
function guardedPaths({ manifest }) {
	const template = (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.xt)(manifest);
	return [
		["metadata", "name"],
		["metadata", "namespace"],
		...template ? [
			...[
				"selector",
				"volumeClaimTemplates",
				"serviceName"
			].map((name) => ["spec", name]),
			...["volumes", "hostname"].map((name) => [
				...template,
				"spec",
				name
			]),
			...(0,_main_js__WEBPACK_IMPORTED_MODULE_0__._t)(manifest).map(({ path }) => [...path, "name"]),
			...(0,_concealers_js__WEBPACK_IMPORTED_MODULE_1__.q)(manifest, template).flatMap(({ claim, path }) => claim ? [path] : [])
		] : [["spec"], ["roleRef"]]
	];
}
// src/tools/terraform/bare-text.ts
function bareLines(text) {
	return text.replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[\s\S]*?\*\/|[ \t\r]+/g, "$1").split("\n").filter((line) => line !== "");
}



/***/ }),

/***/ 795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compilePattern),
/* harmony export */   r: () => (/* binding */ take),
/* harmony export */   t: () => (/* binding */ findMatches)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);
/* harmony import */ var _parameter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5917);


// src/hcl/regex/classes.ts
const NAMED_CLASSES = new Map(Object.entries({
	alnum: "0-9A-Za-z",
	alpha: "A-Za-z",
	ascii: "\\x00-\\x7f",
	blank: "\\t\\x20",
	cntrl: "\\x00-\\x1f\\x7f",
	digit: "0-9",
	graph: "\\x21-\\x7e",
	lower: "a-z",
	print: "\\x20-\\x7e",
	punct: "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
	space: "\\t-\\r\\x20",
	upper: "A-Z",
	word: "0-9A-Za-z_",
	xdigit: "0-9A-Fa-f"
}));
const SHORT_CLASSES = {
	d: "0-9",
	s: "\\t\\n\\f\\r\\x20",
	w: "0-9A-Za-z_"
};
const CONTROLS = {
	a: "\x07",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
function take(cursor, pattern) {
	pattern.lastIndex = cursor.at;
	const match = pattern.exec(cursor.source) ?? void 0;
	if (match) cursor.at = pattern.lastIndex;
	return match;
}
function characterTest(set, ignoreCase) {
	const pattern = compileSet(set, ignoreCase) ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an invalid character class.");
	const ascii = [];
	return (codePoint) => {
		if (codePoint > 127) return pattern.test(String.fromCodePoint(codePoint));
		ascii[codePoint] ??= pattern.test(String.fromCharCode(codePoint));
		return ascii[codePoint];
	};
}
function compileSet(set, ignoreCase = false) {
	try {
		return new RegExp(set, ignoreCase ? "vi" : "v");
	} catch {
		return;
	}
}
function literal(letter) {
	return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
}
function readEscape(cursor) {
	const short = take(cursor, /[dsw]/iy)?.[0];
	if (short) return `[${short < "a" ? "^" : ""}${SHORT_CLASSES[short.toLowerCase()]}]`;
	const property = take(cursor, /([pP])(?:\{(\^?)(\w+)\}|(\w))/y);
	if (property) {
		const name = property[3] ?? property[4];
		const sign = property[1] === "P" === (property[2] === "^") ? "p" : "P";
		return compileSet(`\\p{Script=${name}}`) ? `\\${sign}{Script=${name}}` : `\\${sign}{${name}}`;
	}
	const numeric = take(cursor, /x\{([\dA-Fa-f]+)\}|x([\dA-Fa-f]{2})|(0[0-7]{0,2}|[1-7][0-7]{1,2})/y);
	if (numeric) return `\\u{${numeric[1] ?? numeric[2] ?? Number.parseInt(numeric[0], 8).toString(16)}}`;
	const letter = take(cursor, /[afnrtv]|[^\dA-Za-z\P{ASCII}]/uy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an invalid escape.");
	return literal(CONTROLS[letter] ?? letter);
}
function readClass(cursor) {
	let set = take(cursor, /\^/y) ? "[^" : "[";
	do {
		const member = readMember(cursor);
		const isRange = member.startsWith("\\u") && take(cursor, /-(?!\])/y);
		set += isRange ? `${member}-${readMember(cursor)}` : member;
	} while (!take(cursor, /\]/y));
	return `${set}]`;
}
function readMember(cursor) {
	const named = take(cursor, /\[:(\^?)(\w*):\]/y);
	if (named) return `[${named[1]}${NAMED_CLASSES.get(named[2] ?? "") ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern names an unknown class.")}]`;
	const letter = take(cursor, /./suy)?.[0] ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an unmatched `[`.");
	return letter === "\\" ? readEscape(cursor) : literal(letter);
}
// src/hcl/regex/syntax.ts
const MOST_REPEATS = 1e3;
const REPEAT = /[*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}/y;
const ASSERTIONS = {
	A: "textStart",
	z: "textEnd",
	b: "boundary",
	B: "notBoundary"
};
function parsePattern(source) {
	const parser = {
		source,
		at: 0,
		flags: "",
		depth: 0,
		groups: []
	};
	const root = readChoice(parser);
	if (parser.at < source.length) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an unmatched `)`.");
	return {
		root,
		groups: parser.groups
	};
}
function readChoice(parser) {
	const parts = [readSequence(parser)];
	while (take(parser, /\|/y)) parts.push(readSequence(parser));
	return {
		kind: "choice",
		parts
	};
}
function readSequence(parser) {
	const parts = [];
	while (![
		"",
		"|",
		")"
	].includes(parser.source.charAt(parser.at))) {
		const repeat = take(parser, REPEAT);
		if (repeat) parts.push(repeated(parser, parts.pop() ?? (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern repeats nothing."), repeat));
		else for (const atom of readAtoms(parser)) parts.push(atom);
	}
	return {
		kind: "sequence",
		parts
	};
}
function repeated(parser, inner, [sign, from, comma, to]) {
	const min = Number(from ?? sign === "+");
	const max = sign === "?" ? 1 : from !== void 0 && comma === void 0 ? min : Number(to ?? 1e400);
	if (min > max || (max === 1e400 ? min : max) > MOST_REPEATS) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an invalid repeat count.");
	const lazy = take(parser, /\?/y) !== void 0 !== parser.flags.includes("U");
	if (take(parser, REPEAT)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern repeats a repetition.");
	return {
		kind: "repeat",
		inner,
		min,
		max,
		lazy
	};
}
function readAtoms(parser) {
	const has = (flag) => parser.flags.includes(flag);
	const character = (set) => ({
		kind: "character",
		test: characterTest(set, has("i"))
	});
	const quoted = take(parser, /\\Q(.*?)(?:\\E|$)/sy);
	if (quoted) return Array.from(quoted[1] ?? "", (letter) => character(literal(letter)));
	const assertion = ASSERTIONS[take(parser, /\\([AzbB])/y)?.[1] ?? ""];
	if (assertion) return [{
		kind: "assert",
		assertion
	}];
	const letter = take(parser, /./suy)?.[0] ?? "";
	if (letter === "(") return readGroup(parser);
	if (letter === "^") return [{
		kind: "assert",
		assertion: has("m") ? "lineStart" : "textStart"
	}];
	if (letter === "$") return [{
		kind: "assert",
		assertion: has("m") ? "lineEnd" : "textEnd"
	}];
	if (letter === ".") return [character(has("s") ? "\\p{Any}" : "[^\\n]")];
	return [character(letter === "[" ? readClass(parser) : letter === "\\" ? readEscape(parser) : literal(letter))];
}
function readGroup(parser) {
	const outerFlags = parser.flags;
	const options = take(parser, /\?([imsU]*)(?:-([imsU]+))?([:)])/y);
	if (options) {
		const [, on = "", off = "", end] = options;
		parser.flags = [...new Set(outerFlags + on)].filter((flag) => !off.includes(flag)).join("");
		if (end === ")") return [];
	}
	const name = options ? void 0 : take(parser, /\?P?<(\w+)>/y)?.[1];
	const group = options ? void 0 : parser.groups.push(name);
	if (++parser.depth > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.nestingDepth) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern is nested too deeply.");
	const inner = readChoice(parser);
	parser.depth--;
	parser.flags = outerFlags;
	if (!take(parser, /\)/y)) (0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.U)("The pattern has an unmatched `(`.");
	return [group === void 0 ? inner : {
		kind: "capture",
		group,
		inner
	}];
}
// src/hcl/regex/compile.ts
function compilePattern(source) {
	let size = 0;
	const grow = (by) => {
		size += by;
		if (size > _main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.patternSize) throw new _main_js__WEBPACK_IMPORTED_MODULE_0__.Zi(`A regular expression expands past the limit of ${_main_js__WEBPACK_IMPORTED_MODULE_0__.Zn.patternSize} parts.`);
	};
	grow(source.length);
	const { root, groups } = parsePattern(source);
	const compile = (node, next) => {
		grow(1);
		switch (node.kind) {
			case "character":
			case "assert": return {
				...node,
				next
			};
			case "sequence": return node.parts.reduceRight((after, part) => compile(part, after), next);
			case "choice": return node.parts.map((part) => compile(part, next)).reduceRight((other, first) => fork(first, other, false));
			case "capture": return {
				kind: "save",
				slot: node.group * 2,
				next: compile(node.inner, {
					kind: "save",
					slot: node.group * 2 + 1,
					next
				})
			};
			case "repeat": return compileRepeat(node, next);
		}
	};
	const compileRepeat = ({ inner, min, max, lazy }, next) => {
		let start = next;
		if (max === 1e400) {
			const again = fork(next, next, lazy);
			const body = compile(inner, again);
			again[lazy ? "other" : "next"] = body;
			start = min > 0 ? body : matchesEmpty(inner) ? fork(body, next, lazy) : again;
		} else for (let copies = min; copies < max; copies++) start = fork(compile(inner, start), next, lazy);
		for (let copies = max === 1e400 ? 1 : 0; copies < min; copies++) start = compile(inner, start);
		return start;
	};
	return {
		start: compile({
			kind: "capture",
			group: 0,
			inner: root
		}, { kind: "match" }),
		groups,
		size
	};
}
function matchesEmpty(node) {
	if ("parts" in node) return node.kind === "choice" ? node.parts.some(matchesEmpty) : node.parts.every(matchesEmpty);
	if ("inner" in node) return node.kind === "repeat" && node.min === 0 || matchesEmpty(node.inner);
	return node.kind === "assert";
}
function fork(more, done, lazy) {
	return lazy ? {
		kind: "fork",
		next: done,
		other: more
	} : {
		kind: "fork",
		next: more,
		other: done
	};
}
// src/hcl/regex/match.ts
const VISITS_PER_STEP = 8;
let clock = 0;
function* findMatches(pattern, text, scope) {
	let lastEnd = -1;
	for (let from = 0; from <= text.length;) {
		const saved = search(pattern, text, from, scope);
		if (!saved) return;
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.$)(scope, 1 + pattern.groups.length);
		const match = toMatch(saved, pattern, text);
		if (match.end > match.start || match.start !== lastEnd) yield match;
		lastEnd = match.end;
		from = match.end > from ? match.end : from + ((text.codePointAt(from) ?? 0) > 65535 ? 2 : 1);
	}
}
function search(pattern, text, from, scope) {
	let found;
	let threads = [];
	for (let at = from; at <= text.length && (found === void 0 || threads.length > 0);) {
		const codePoint = text.codePointAt(at);
		const pending = threads.reverse();
		if (found === void 0) pending.unshift({
			state: pattern.start,
			saved: void 0
		});
		threads = [];
		clock++;
		let visits = 0;
		for (let thread = pending.pop(); thread; thread = pending.pop(), visits++) {
			const { state, saved } = thread;
			if (state.seenAt === clock) continue;
			state.seenAt = clock;
			if (state.kind === "match") {
				found = saved;
				break;
			}
			if (state.kind === "fork") pending.push({
				state: state.other,
				saved
			}, {
				state: state.next,
				saved
			});
			else if (state.kind === "save") pending.push({
				state: state.next,
				saved: {
					slot: state.slot,
					at,
					earlier: saved
				}
			});
			else if (state.kind === "assert") {
				if (holds(state.assertion, text, at)) pending.push({
					state: state.next,
					saved
				});
			} else if (codePoint !== void 0 && state.test(codePoint)) threads.push({
				state: state.next,
				saved
			});
		}
		(0,_parameter_js__WEBPACK_IMPORTED_MODULE_1__.$)(scope, visits / VISITS_PER_STEP);
		at += (codePoint ?? 0) > 65535 ? 2 : 1;
	}
	return found;
}
function holds(assertion, text, at) {
	const [before, after] = [text.charAt(at - 1), text.charAt(at)];
	if (assertion === "textStart" || assertion === "lineStart") return before === "" || assertion === "lineStart" && before === "\n";
	if (assertion === "textEnd" || assertion === "lineEnd") return after === "" || assertion === "lineEnd" && after === "\n";
	return /\w/.test(before) !== /\w/.test(after) === (assertion === "boundary");
}
function toMatch(last, pattern, text) {
	const slots = [];
	for (let saved = last; saved; saved = saved.earlier) slots[saved.slot] ??= saved.at;
	const texts = Array.from({ length: pattern.groups.length + 1 }, (_, group) => slots[group * 2] === void 0 ? void 0 : text.slice(slots[group * 2], slots[group * 2 + 1]));
	return {
		start: slots[0] ?? 0,
		end: last.at,
		texts
	};
}



/***/ }),

/***/ 2527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ siteOf),
/* harmony export */   c: () => (/* binding */ entriesBelow),
/* harmony export */   d: () => (/* binding */ isLiteral),
/* harmony export */   f: () => (/* binding */ readsSame),
/* harmony export */   i: () => (/* binding */ podPathOf),
/* harmony export */   l: () => (/* binding */ entriesOf),
/* harmony export */   m: () => (/* binding */ wholeBlock),
/* harmony export */   n: () => (/* binding */ entryAt),
/* harmony export */   o: () => (/* binding */ sitesIn),
/* harmony export */   p: () => (/* binding */ spelt),
/* harmony export */   r: () => (/* binding */ isTerraform),
/* harmony export */   s: () => (/* binding */ childIn),
/* harmony export */   t: () => (/* binding */ containerAt),
/* harmony export */   u: () => (/* binding */ entryIn)
/* harmony export */ });
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8902);

// src/tools/terraform/editing/containers.ts
function isLiteral(container) {
	return "kind" in container;
}
function entriesOf(container) {
	if (!isLiteral(container)) return container.attributes;
	return container.items.map(({ key, value }) => ({
		name: key.kind === "string" ? key.value : void 0,
		range: {
			...key.range,
			end: value.range.end
		},
		expression: value
	}));
}
function entryIn(container, name) {
	return container && entriesOf(container).findLast((entry) => entry.name === spelt(container, name));
}
function childIn(container, name) {
	if (!container) return void 0;
	const value = entryIn(container, name)?.expression;
	if (value || isLiteral(container)) return value?.kind === "object" ? value : void 0;
	const [block, ...more] = container.blocks.filter(({ type, labels }) => (labels[0] ?? type) === spelt(container, name));
	if (more.length > 0) return void 0;
	return block?.type === "dynamic" ? childIn(block.body, "content") : block?.body;
}
function wholeBlock({ range, body }) {
	return {
		...range,
		end: body.range.end
	};
}
function entriesBelow(container) {
	const blocks = isLiteral(container) ? [] : container.blocks.map(({ body }) => body);
	const own = entriesOf(container);
	const literals = own.flatMap(({ expression }) => expression.kind === "object" ? [expression] : []);
	return [...own, ...[...blocks, ...literals].flatMap(entriesBelow)];
}
function readsSame(a, b) {
	const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : (0,_main_js__WEBPACK_IMPORTED_MODULE_0__.Bt)(each)).replace(/\s+/g, ""));
	return left === right;
}
function spelt(container, name) {
	return isLiteral(container) ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
// src/tools/terraform/editing/site.ts
const POD_TEMPLATES = [["spec", "template"], [
	"spec",
	"jobTemplate",
	"spec",
	"template"
]];
function isTerraform(object) {
	return object !== void 0 && "instance" in object;
}
function siteOf(object) {
	if (!isTerraform(object)) return void 0;
	const { declaration, module } = object.instance;
	return "type" in declaration ? siteIn(module.module, declaration) : void 0;
}
function sitesIn(module) {
	return [...module.resources.values()].filter(({ mode, type }) => mode === "resource" && /^(kubernetes|kubectl)_/.test(type)).flatMap((resource) => siteIn(module, resource) ?? []);
}
function containerAt({ body }, path) {
	const encoded = entryIn(body, "yaml_body")?.expression;
	const [document] = encoded?.kind === "call" && encoded.name === "yamlencode" ? encoded.args : [];
	const root = document?.kind === "object" ? document : childIn(body, "manifest") ?? body;
	return path.reduce((container, step) => childIn(container, String(step)), root);
}
function entryAt(site, path) {
	return entryIn(containerAt(site, path.slice(0, -1)), String(path.at(-1)));
}
function podPathOf(site) {
	if (/^kubernetes_pod(_v1)?$/.test(site.resource.type)) return [];
	return POD_TEMPLATES.find((path) => containerAt(site, path));
}
function siteIn(module, resource) {
	const [body, ...overrides] = resource.bodies;
	return body && !body.json && overrides.length === 0 ? {
		module,
		resource,
		body
	} : void 0;
}



/***/ })

};
;