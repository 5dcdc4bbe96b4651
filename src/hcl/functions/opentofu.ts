/** The functions that OpenTofu has and Terraform lacks. */
import { gunzipSync } from "node:zlib";
import { fail } from "../failure.ts";
import { fromBase64, utf8 } from "./bytes.ts";
import { type Definitions, onStrings, stringTest } from "./define.ts";
import { networkContains } from "./network.ts";

/** A few kilobytes of gzip can unpack to gigabytes. */
const MOST_UNPACKED_BYTES = 16 * 2 ** 20;

function gunzip(encoded: string): string {
  const packed = fromBase64(encoded);
  try {
    return gunzipSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
  } catch {
    return fail("The bytes are not gzip data of at most 16 MiB.");
  }
}

function urlDecode(encoded: string): string {
  if (/%(?![\da-f]{2})/i.test(encoded)) fail("A `%` must be followed by two hexadecimal digits.");
  return encoded
    .replaceAll("+", " ")
    .replace(/(%[\da-f]{2})+/gi, (escapes) => utf8(Buffer.from(escapes.replaceAll("%", ""), "hex")));
}

export const OPENTOFU_FUNCTIONS: Definitions = {
  base64gunzip: {
    ...onStrings(gunzip),
    // Deflate packs at most about a thousand to one.
    surcharge: (encoded) => Math.min(encoded.length * 1000, MOST_UNPACKED_BYTES) >> 10,
  },
  cidrcontains: stringTest(networkContains),
  urldecode: onStrings(urlDecode),
};
