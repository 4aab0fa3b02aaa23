// serve.js SITE: serves a folder to this computer alone, as the plainest static host would.
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * Takes the first free port from `port` on, and gives the site's address.
 * @type {(folder: string, port: number) => Promise<{server: http.Server, url: string}>}
 */
export async function serve(folder, port) {
  const server = http.createServer(async (request, response) => {
    try {
      // A URL's path has no "..", and the site's names need no decoding.
      const name = new URL(request.url ?? "", "http://site").pathname.replace(/\/$/, "/index.html");
      const bytes = await fs.readFile(path.join(folder, name));
      response.setHeader("Content-Type", types[path.extname(name)] ?? "application/octet-stream");
      response.end(bytes);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => {
    server.on("error", (/** @type {NodeJS.ErrnoException} */ error) =>
      error.code === "EADDRINUSE" ? server.listen(++port, "127.0.0.1") : reject(error),
    );
    server.listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`Open ${(await serve(process.argv[2], 8000)).url} in a browser. Ctrl+C stops it.`);
}
