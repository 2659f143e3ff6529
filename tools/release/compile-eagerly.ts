import type { Plugin } from 'vite';

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Has V8 compile these scripts in one go. Left to compile function by function, it parses each twice,
 * which costs more than it saves in a script that runs nearly whole in every tab.
 */
export function compileEagerly(...fileNames: string[]): Plugin {
  return {
    name: 'winnow:compile-eagerly',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const fileName of fileNames) {
          const file = bundle[fileName];
          if (file?.type !== 'asset') throw new Error(`The build has no script ${fileName}.`);
          file.source = HINT + Buffer.from(file.source).toString();
        }
      },
    },
  };
}
