import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES: Record<string, string> = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Empty script',
    version: '1',
    permissions: ['storage'],
    background: { service_worker: 'worker.js' },
    content_scripts: [{ js: ['content.js'], matches: ['<all_urls>'], run_at: 'document_start' }],
  }),
  'content.js':
    "chrome.storage.local.get('settings').then((stored) => chrome.runtime.sendMessage(stored));",
  'worker.js': 'chrome.runtime.onMessage.addListener((message, sender, reply) => reply(true));',
};

/** The least that a content script with settings and a worker can cost. Returns the folder. */
export function writeEmptyExtension(folder: string): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  return folder;
}
