import { build, type Plugin, type Rolldown } from 'vite';

/**
 * Builds a script for `scripting.executeScript` as one file. crxjs can do that too, but only by
 * making the file web-accessible, which would let any page probe for it.
 */
export function onDemandScript(entry: string, fileName: string): Plugin {
  let root = '';
  return {
    name: 'on-demand-script',
    configResolved: (config) => void (root = config.root),
    async generateBundle() {
      const bundle = (await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        build: {
          write: false,
          rolldownOptions: { input: `${root}/${entry}`, output: { format: 'iife' } },
        },
      })) as Rolldown.RolldownOutput;
      this.emitFile({ type: 'asset', fileName, source: bundle.output[0].code });
    },
  };
}
