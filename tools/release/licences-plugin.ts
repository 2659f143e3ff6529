import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { noticesFor } from './notices';

/** A script that was built apart arrives as an asset, and only its source map says what went in. */
function sourcesOf(fileName: string, bundle: Rolldown.OutputBundle): string[] {
  const file = bundle[fileName];
  if (file.type === 'chunk') return file.moduleIds;
  if (!fileName.endsWith('.js')) return [];
  const map = bundle[`${fileName}.map`] as Rolldown.OutputAsset | undefined;
  if (!map) throw new Error(`Emit ${fileName}.map too: the third-party notices are made from it.`);
  return (JSON.parse(Buffer.from(map.source).toString()) as { sources: string[] }).sources;
}

/**
 * Adds Winnow's licence and those of the bundled packages and the training data to a build. Vite's own `build.license`
 * would miss the standalone scripts.
 */
export function licences(): Plugin {
  return {
    name: 'winnow:licences',
    config: () => ({ build: { sourcemap: 'hidden' } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const names = Object.keys(bundle);
        const sources = names.flatMap((name) => sourcesOf(name, bundle));
        for (const name of names) if (name.endsWith('.map')) delete bundle[name];
        const { root } = this.environment.config;
        const files = {
          LICENSE: readFileSync(join(root, 'LICENSE')),
          'THIRD-PARTY-NOTICES.txt': `${noticesFor(sources, root)}\n${readFileSync(join(root, 'TRAINING-DATA.txt'), 'utf8')}`,
        };
        for (const [fileName, source] of Object.entries(files))
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
