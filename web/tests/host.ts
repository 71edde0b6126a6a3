// A static host for `dist`, in the folder /puzzles/.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { ADDRESS } from "./user";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** Paths that it answers in a way of their own. They may be changed while it runs. */
export type Quirks = Record<string, (response: ServerResponse) => void>;

export async function host(quirks: Quirks = {}) {
  const server = createServer(async ({ url = "" }, response) => {
    if (quirks[url]) return quirks[url](response);
    const name = url.replace(/^\/puzzles\//, "") || "index.html";
    const body = await readFile(new URL(name, ADDRESS)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "cache-control": "no-store",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  const { port } = server.address() as AddressInfo;
  return { port, address: `http://127.0.0.1:${port}/puzzles/`, stop };
}
