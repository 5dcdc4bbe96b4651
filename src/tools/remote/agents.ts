/** How connections are made: through the proxy and with the certificate authorities that Helm and git would use. */
import { readdirSync, readFileSync } from "node:fs";
import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import { delimiter, join } from "node:path";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback } from "./credentials.ts";
import type { Session } from "./session.ts";

/** Where Debian, Red Hat and macOS keep the authorities that the machine trusts. Node does not look there. */
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

export interface Connection {
  readonly agent: HttpAgent;
  readonly secureContext: SecureContext | undefined;
}

/** `signal` ends a connection to a proxy that is still being set up, which would keep the process alive. */
export async function connectionTo(session: Session, url: URL, signal: AbortSignal): Promise<Connection> {
  const proxy = isLoopback(url) ? "" : proxyFor(url);
  const isSecure = url.protocol === "https:";
  const needsTrust = isSecure || proxy.startsWith("https:");
  const secureContext = needsTrust ? await session.once(["authorities"], async () => authorities()) : undefined;
  if (proxy === "") {
    const direct = async (): Promise<HttpAgent> => new (isSecure ? HttpsAgent : HttpAgent)({ keepAlive: true });
    return { agent: await session.once(["agent", isSecure], direct), secureContext };
  }
  const options = { secureContext, signal };
  const agent = isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
  return { agent, secureContext };
}

/** `proxy.example.com:3128` is a plain HTTP proxy to Helm and git, and the library would make it an HTTPS one. */
function proxyFor(url: URL): string {
  const proxy = getProxyForUrl(url.href);
  return Object.values(process.env).includes(proxy) ? proxy : proxy.replace(/^https:/, "http:");
}

function authorities(): SecureContext {
  const { SSL_CERT_FILE, SSL_CERT_DIR = "", NODE_EXTRA_CA_CERTS } = process.env;
  const read = (file: string | undefined): string[] => orNone(() => (file ? [readFileSync(file, "utf8")] : []));
  const system = SYSTEM_BUNDLES.flatMap(read).slice(0, 1);
  const inFolders = SSL_CERT_DIR.split(delimiter).flatMap((folder) =>
    orNone(() => readdirSync(folder).map((name) => join(folder, name))),
  );
  const added = [SSL_CERT_FILE, NODE_EXTRA_CA_CERTS, ...inFolders].flatMap(read);
  return createSecureContext({ ca: [...(system.length > 0 ? system : rootCertificates), ...added] });
}

function orNone(list: () => string[]): string[] {
  try {
    return list();
  } catch {
    return [];
  }
}
