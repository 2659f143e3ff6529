import { afterAll, expect, test } from 'vitest';
import { startDemoServer } from './demo-server';

const demo = await startDemoServer();
afterAll(() => demo.close());

test('serves the ads of the start page from a second port', async () => {
  const page = await (await fetch(demo.url)).text();
  const frame = new URL(/<iframe\s+src="([^"]+)"/.exec(page)?.[1] ?? '');
  expect(frame.hostname).toBe('127.0.0.1');
  expect(frame.port).not.toBe(new URL(demo.url).port);
  expect((await fetch(frame)).status).toBe(200);
});

test.each(['missing.html', 'art', '%', '..%2F..%2Ftools%2Fsetup%2Finstall-packages.js'])(
  'has nothing at /%s',
  async (path) => {
    expect((await fetch(demo.url + path)).status).toBe(404);
  },
);
