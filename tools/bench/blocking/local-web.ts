import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Session } from '../../browser/extension';
import { launchWithExtension } from '../../browser/extension';
import { SHARED_PROCESS } from '../browser';

/** Runs a browser whose every `http` request ends at `listener`, on loopback. It forwards nothing. */
export async function withLocalWeb<Result>(
  extensionDir: string,
  listener: RequestListener,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = `--proxy-server=127.0.0.1:${(server.address() as AddressInfo).port}`;
  const args = ['--disable-gpu', proxy, ...SHARED_PROCESS];
  const session = await launchWithExtension({
    extensionDir,
    headless: true,
    loopbackOnly: true,
    args,
  });
  try {
    return await use(session);
  } finally {
    await session.close();
    server.close().closeAllConnections();
  }
}
