import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { fail } from "../failure.ts";
import { asString, type Definition, type Definitions, onStrings, text } from "./define.ts";

type Digest = (bytes: Uint8Array | string) => string;

function digest(algorithm: string, encoding: "hex" | "base64"): Digest {
  return (bytes) => createHash(algorithm).update(bytes).digest(encoding);
}

/** Each is a function of a string, and with `file` before its name, of a file. */
export const DIGESTS: Readonly<Record<string, Digest>> = {
  md5: digest("md5", "hex"),
  sha1: digest("sha1", "hex"),
  sha256: digest("sha256", "hex"),
  sha512: digest("sha512", "hex"),
  base64sha256: digest("sha256", "base64"),
  base64sha512: digest("sha512", "base64"),
};

const UUID_NAMESPACES = new Map([
  ["dns", "6ba7b8109dad11d180b400c04fd430c8"],
  ["url", "6ba7b8119dad11d180b400c04fd430c8"],
  ["oid", "6ba7b8129dad11d180b400c04fd430c8"],
  ["x500", "6ba7b8149dad11d180b400c04fd430c8"],
]);

export function utf8(bytes: Uint8Array): string {
  return isUtf8(bytes) ? Buffer.from(bytes).toString() : fail("The bytes are not UTF-8 text.");
}

export function fromBase64(encoded: string): Buffer {
  const compact = encoded.replace(/[\r\n]/g, "");
  const isValid = compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact);
  return isValid ? Buffer.from(compact, "base64") : fail("The text is not valid Base64.");
}

function uuidV5(namespace: string, name: string): string {
  const hex = UUID_NAMESPACES.get(namespace) ?? namespace.replace(/^urn:uuid:|[-{}]/g, "");
  if (!/^[\da-f]{32}$/i.test(hex)) fail("The namespace must be `dns`, `url`, `oid`, `x500` or a UUID.");
  const bytes = createHash("sha1").update(Buffer.from(hex, "hex")).update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

interface Codec {
  encode(plain: string): Buffer;
  decode(bytes: Buffer): string;
}

const LITTLE_ENDIAN: Codec = {
  encode: (plain) => Buffer.from(plain, "utf16le"),
  decode: (bytes) => evenly(bytes).toString("utf16le"),
};
const LATIN_1: Codec = {
  encode: (plain) =>
    /[\u0100-\uffff]/.test(plain) ? fail("The encoding lacks a character.") : Buffer.from(plain, "latin1"),
  decode: (bytes) => bytes.toString("latin1"),
};
const CODECS = new Map<string, Codec>([
  ["utf-8", { encode: (plain) => Buffer.from(plain), decode: utf8 }],
  ["utf-16le", LITTLE_ENDIAN],
  [
    "utf-16be",
    {
      encode: (plain) => LITTLE_ENDIAN.encode(plain).swap16(),
      decode: (bytes) => LITTLE_ENDIAN.decode(evenly(bytes).swap16()),
    },
  ],
  ["iso-8859-1", LATIN_1],
  ["latin1", LATIN_1],
]);

function evenly(bytes: Buffer): Buffer {
  return bytes.length % 2 === 0 ? bytes : fail("The bytes are not UTF-16 text.");
}

/** Any other encoding gives a symbol. */
function transcoding(apply: (codec: Codec, subject: string) => string): Definition {
  return {
    parameters: ["string", "string"],
    returns: "string",
    run([subject, encoding]) {
      const codec = CODECS.get(asString(encoding).toLowerCase());
      return codec && text(apply(codec, asString(subject)));
    },
  };
}

export const BYTE_FUNCTIONS: Definitions = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [name, onStrings(compute)])),
  base64encode: onStrings((plain) => Buffer.from(plain).toString("base64")),
  base64decode: onStrings((encoded) => utf8(fromBase64(encoded))),
  textencodebase64: transcoding((codec, plain) => codec.encode(plain).toString("base64")),
  textdecodebase64: transcoding((codec, encoded) => codec.decode(fromBase64(encoded))),
  urlencode: onStrings((plain) =>
    encodeURIComponent(plain).replace(/%20|[!'()*]/g, (part) =>
      part === "%20" ? "+" : `%${part.charCodeAt(0).toString(16).toUpperCase()}`,
    ),
  ),
  uuidv5: onStrings(uuidV5),
  // Go's compressor makes other bytes than zlib does. A symbol still changes exactly when the argument does.
  base64gzip: { parameters: ["string"], returns: "string", run: () => undefined },
  // Its result is a secret, which no report needs.
  rsadecrypt: { parameters: ["string", "string"], returns: "string", run: () => undefined },
};
