import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { BUNDLES, PACKAGES } from './prepare';

const FOLDERS: Record<string, string | undefined> = { npm: PACKAGES, bundles: BUNDLES };
const TYPES: Record<string, string | undefined> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

export type LibraryServer = Awaited<ReturnType<typeof startLibraryServer>>;

/** Serves `pages` by path, the packages under /npm and the bundles under /bundles. */
export async function startLibraryServer() {
  const pages = new Map<string, string>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const [, top, ...rest] = pathname.split('/');
    const folder = FOLDERS[top];
    const send = (body?: string | Buffer) => {
      const type = TYPES[extname(pathname)] ?? 'text/html';
      response.writeHead(body ? 200 : 404, { 'content-type': `${type}; charset=utf-8` }).end(body);
    };
    if (folder) readFile(join(folder, ...rest)).then(send, () => send());
    else send(pages.get(pathname));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    pages,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
