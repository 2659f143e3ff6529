import { build, type BuildOptions, type Plugin, type Rolldown } from 'vite';

/**
 * Builds a script for `scripting.executeScript` as one file. crxjs can do that too, but only by
 * making the file web-accessible, which would let any page probe for it.
 */
export function onDemandScript(entry: string, fileName: string, plugins: Plugin[] = []): Plugin {
  let root = '';
  let minify: BuildOptions['minify'];
  return {
    name: 'on-demand-script',
    configResolved(config) {
      root = config.root;
      minify = config.build.minify;
    },
    async generateBundle() {
      const bundle = (await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        plugins,
        build: {
          write: false,
          minify,
          sourcemap: 'hidden',
          rolldownOptions: { input: `${root}/${entry}`, output: { format: 'iife' } },
        },
      })) as Rolldown.RolldownOutput;
      const [{ code, map }] = bundle.output;
      this.emitFile({ type: 'asset', fileName, source: code });
      // The third-party notices are made from it.
      this.emitFile({ type: 'asset', fileName: `${fileName}.map`, source: String(map) });
    },
  };
}
