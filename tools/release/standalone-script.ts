import { build, type BuildOptions, type Plugin, type Rolldown } from 'vite';

/**
 * Builds a script as one file, as `scripting.executeScript` needs. crxjs can do that too, but only by
 * making the file web-accessible, which would let any page probe for it.
 */
export function standaloneScript(entry: string, fileName: string): Plugin {
  let root = '';
  let inherited: Plugin[] = [];
  let minify: BuildOptions['minify'];
  return {
    name: 'standalone-script',
    configResolved(config) {
      root = config.root;
      inherited = config.plugins.filter(({ name }) => name === 'winnow:replacements');
      minify = config.build.minify;
    },
    async generateBundle() {
      const bundle = (await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        plugins: inherited,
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
