import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface DemoServer {
  /** The start page. It ends in a slash. */
  url: string;
  close(): void;
}

const DEMO_DIR = fileURLToPath(new URL('../../e2e/demo', import.meta.url));
const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Requests are looked up in this map and never reach the disk, so no path can leave the folder. */
function readSite(folder: string, adOrigin = ''): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    files
      .filter((file) => TYPES[extname(file)])
      .map((file) => [
        `/${file.replaceAll(sep, '/')}`,
        readFileSync(join(folder, file), 'utf8').replaceAll('{{AD_ORIGIN}}', adOrigin),
      ]),
  );
}

async function serve(site: Map<string, string>): Promise<Server> {
  const server = createServer(({ url = '/' }, response) => {
    const path = url.split('?')[0].replace(/^\/$/, '/index.html');
    const body = site.get(path);
    const type = body === undefined ? 'text/plain' : TYPES[extname(path)];
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': `${type}; charset=utf-8`,
      // As on the real web, some ads reveal their size to the page and some do not.
      ...(type === 'image/svg+xml' && { 'timing-allow-origin': '*' }),
    });
    response.end(body ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function originOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Serves the demo site on one free loopback port, and its ads on another. */
export async function startDemoServer(): Promise<DemoServer> {
  const ads = await serve(readSite(join(DEMO_DIR, 'ads')));
  const site = await serve(readSite(DEMO_DIR, originOf(ads)));
  return {
    url: `${originOf(site)}/`,
    close() {
      for (const server of [site, ads]) server.close().closeAllConnections();
    },
  };
}
