// Builds what the `winnow` command needs, so that an installed copy compiles and writes nothing.
import { build } from 'vite';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';

await buildExtension();
await build({
  root: PROJECT_ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: {
    ssr: 'tools/launcher/main.ts',
    // Two folders deep, as its sources are: they find the package's root from their own address.
    outDir: 'dist/command',
    rolldownOptions: { output: { entryFileNames: 'winnow.js', banner: '#!/usr/bin/env node' } },
  },
});
