import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export type PageServer = Awaited<ReturnType<typeof startPageServer>>;

/**
 * Serves pages by path on loopback, and an empty one for any other. As a browser's proxy it does so
 * for every `http` host, and drops `https`: it forwards nothing.
 */
export async function startPageServer() {
  const pages = new Map<string, string | Buffer | Promise<string>>();
  const redirects = new Map<string, string>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const location = redirects.get(pathname);
    if (location) return void response.writeHead(302, { location }).end();
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.setHeader('cache-control', 'no-store');
    // Firefox can report a frame that fails to load as a failure of the whole navigation.
    void Promise.resolve(pages.get(pathname) ?? '').then((body) =>
      response.end(typeof body === 'string' ? body.replaceAll('https://', 'http://') : body),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    pages,
    redirects,
    port,
    origin: `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}
