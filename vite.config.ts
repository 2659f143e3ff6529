import { crx } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import packageJson from './package.json' with { type: 'json' };
import { classicWorker } from './tools/release/classic-worker';
import { compileEagerly } from './tools/release/compile-eagerly';
import { standaloneScript } from './tools/release/standalone-script';
import { licences } from './tools/release/licences-plugin';

export default defineConfig({
  plugins: [
    crx({
      manifest: { ...manifest, version: packageJson.version },
      // The default loader is asynchronous and would miss document_start.
      contentScripts: { standaloneFiles: manifest.content_scripts[0].js },
    }),
    classicWorker('src/background/worker.ts'),
    standaloneScript('src/content/cleaner.ts', 'cleaner.js'),
    standaloneScript('src/content/frame-cleaner.ts', 'frame-cleaner.js'),
    standaloneScript('src/features/frames/supervisor/frame-supervisor.ts', 'frame-supervisor.js'),
    standaloneScript('src/features/inspector/layer/inspector.ts', 'inspector.js'),
    standaloneScript('src/features/library/saver.ts', 'saver.js'),
    standaloneScript('src/features/pictures/reader/picture-reader.ts', 'picture-reader.js'),
    standaloneScript('src/features/overlays/notices/notices.ts', 'notices.js'),
    standaloneScript('src/features/prompts/answerer/answerer.ts', 'answerer.js'),
    compileEagerly('src/content/content.js', 'cleaner.js'),
    licences(),
  ],
  build: { outDir: 'dist/chrome', emptyOutDir: true, modulePreload: { polyfill: false } },
});
