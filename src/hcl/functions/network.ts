import { isIPv4, isIPv6 } from "node:net";
import { fail } from "../failure.ts";
import { isWhole, truncate } from "../number.ts";
import type { Value } from "../value.ts";
import { asInteger, asNumber, asString, type Definitions, onStrings, STRINGS, text, texts } from "./define.ts";

interface Network {
  readonly start: bigint;
  readonly prefix: number;
  readonly bits: 32 | 128;
}

function size(bits: number): bigint {
  return 1n << BigInt(bits);
}

function parseNetwork(cidr: string): Network {
  const [, written = "", length] = /^([\da-f:.]{2,60})\/(\d+)$/i.exec(cidr) ?? [];
  // Terraform reads an octet with leading zeros as decimal.
  const address = written.includes(":") ? written : written.replace(/\b0+(?=\d)/g, "");
  const bits = isIPv4(address) ? 32 : 128;
  const prefix = Number(length);
  if (!(isIPv4(address) || isIPv6(address)) || prefix > bits) fail("The text is not in CIDR notation.");
  const value = BigInt(`0x${bits === 32 ? hexOfIPv4(address) : hexOfIPv6(address)}`);
  return { start: value - (value % size(bits - prefix)), prefix, bits };
}

function hexOfIPv4(address: string): string {
  return Buffer.from(address.split(".").map(Number)).toString("hex");
}

function hexOfIPv6(address: string): string {
  const hexOf = (groups: string): string =>
    groups === ""
      ? ""
      : groups
          .split(":")
          .map((group) => (group.includes(".") ? hexOfIPv4(group) : group.padStart(4, "0")))
          .join("");
  const [head = "", tail = ""] = address.split("::").map(hexOf);
  return head + tail.padStart(32 - head.length, "0");
}

function showAddress(value: bigint, bits: number): string {
  const hex = value.toString(16).padStart(bits / 4, "0");
  if (bits === 32) return Buffer.from(hex, "hex").join(".");
  // A URL's host is written in the same shortest form.
  return new URL(`http://[${hex.replace(/.{4}(?!$)/g, "$&:")}]`).hostname.slice(1, -1);
}

function asBigInteger(value: Value): bigint {
  return isWhole(asNumber(value)) ? truncate(asNumber(value)) : fail("A whole number is required.");
}

function extended({ prefix, bits }: Network, extra: Value): number {
  const length = prefix + asInteger(extra);
  return length >= prefix && length <= bits ? length : fail(`The prefix cannot be extended to ${length} bits.`);
}

/** `inner` is an address or a network. */
export function networkContains(cidr: string, inner: string): boolean {
  const outer = parseNetwork(cidr);
  const { start, prefix, bits } = parseNetwork(
    inner.includes("/") ? inner : `${inner}/${inner.includes(":") ? 128 : 32}`,
  );
  if (bits !== outer.bits) fail("One address is IPv4 and the other IPv6.");
  return prefix >= outer.prefix && start - (start % size(bits - outer.prefix)) === outer.start;
}

export const NETWORK_FUNCTIONS: Definitions = {
  cidrhost: {
    parameters: ["string", "number"],
    returns: "string",
    run([cidr, host]) {
      const { start, prefix, bits } = parseNetwork(asString(cidr));
      const [wanted, hosts] = [asBigInteger(host), size(bits - prefix)];
      if (wanted >= hosts || wanted < -hosts) fail("The network has no such host.");
      return text(showAddress(start + ((wanted + hosts) % hosts), bits));
    },
  },
  cidrnetmask: onStrings((cidr) => {
    const { prefix, bits } = parseNetwork(cidr);
    return bits === 32 ? showAddress(size(32) - size(32 - prefix), 32) : fail("Only IPv4 has netmasks.");
  }),
  cidrsubnet: {
    parameters: ["string", "number", "number"],
    returns: "string",
    run([cidr, extra, index]) {
      const network = parseNetwork(asString(cidr));
      const [length, wanted] = [extended(network, extra), asBigInteger(index)];
      if (wanted < 0n || wanted >= size(length - network.prefix)) fail("The network has no such subnet.");
      return text(`${showAddress(network.start + wanted * size(network.bits - length), network.bits)}/${length}`);
    },
  },
  cidrsubnets: {
    parameters: ["string"],
    rest: "number",
    returns: STRINGS,
    run([cidr, ...extras]) {
      const network = parseNetwork(asString(cidr));
      let free = network.start;
      const subnets = extras.map((extra) => {
        const length = extended(network, extra);
        if (length === network.prefix) fail("Each prefix must grow by at least one bit.");
        const step = size(network.bits - length);
        const start = ((free + step - 1n) / step) * step;
        free = start + step;
        if (free > network.start + size(network.bits - network.prefix)) fail("The network has no room left.");
        return `${showAddress(start, network.bits)}/${length}`;
      });
      return texts(subnets);
    },
  },
};
