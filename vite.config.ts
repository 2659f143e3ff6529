import { crx } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import packageJson from './package.json' with { type: 'json' };
import { autoconsentRules } from './tools/release/autoconsent-rules';
import { compileEagerly } from './tools/release/compile-eagerly';
import { onDemandScript } from './tools/release/on-demand-script';
import { licences } from './tools/release/licences-plugin';

export default defineConfig({
  plugins: [
    crx({
      manifest: { ...manifest, version: packageJson.version },
      // The default loader is asynchronous and would miss document_start.
      contentScripts: { standaloneFiles: manifest.content_scripts[0].js },
    }),
    onDemandScript('src/content/cleaner.ts', 'cleaner.js'),
    onDemandScript('src/content/frame-cleaner.ts', 'frame-cleaner.js'),
    onDemandScript('src/features/frames/supervisor/frame-supervisor.ts', 'frame-supervisor.js'),
    onDemandScript('src/features/inspector/layer/inspector.ts', 'inspector.js'),
    onDemandScript('src/features/library/saver.ts', 'saver.js'),
    onDemandScript('src/features/pictures/reader/picture-reader.ts', 'picture-reader.js'),
    onDemandScript('src/features/overlays/notices/notices.ts', 'notices.js'),
    onDemandScript('src/features/prompts/answerer/answerer.ts', 'answerer.js', [
      autoconsentRules(),
    ]),
    compileEagerly('src/content/content.js', 'cleaner.js'),
    licences(),
  ],
  build: { outDir: 'dist/chrome', emptyOutDir: true, modulePreload: { polyfill: false } },
});
