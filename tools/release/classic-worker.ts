import type { Plugin } from 'vite';
import { standaloneScript } from './standalone-script';

const FILE_NAME = 'worker.js';

/** crxjs would make the worker a module, and a stopped module worker takes Chromium longer to start. */
export function classicWorker(entry: string): Plugin[] {
  const declare: Plugin = {
    name: 'winnow:classic-worker',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const file = bundle['manifest.json'];
        if (file?.type !== 'asset') throw new Error('The build has no manifest.');
        const manifest = JSON.parse(Buffer.from(file.source).toString()) as object;
        const background = { service_worker: FILE_NAME };
        file.source = JSON.stringify({ ...manifest, background }, null, 2);
      },
    },
  };
  return [standaloneScript(entry, FILE_NAME), declare];
}
