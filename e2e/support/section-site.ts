import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Route = string | ((response: ServerResponse) => unknown);

/** A loopback site that logs its requests. A string is an HTML page, and any other path is missing. */
export async function startSite(routes: Record<string, Route>) {
  const requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  const server = createServer(({ url: path = '', headers }, response) => {
    if (path !== '/favicon.ico') requests.push({ path, headers });
    const route = routes[path] ?? (() => response.writeHead(404).end());
    if (typeof route !== 'string') route(response);
    else response.setHeader('content-type', 'text/html; charset=utf-8').end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
