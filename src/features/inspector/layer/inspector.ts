import { extractHtml } from '../../../page/read/extract/extract';
import { liveSource } from '../../../page/read/extract/source';
import type { Inspector, InspectorGlobal } from '../contract';
import { hideAlikeAt } from './hide-alike';
import { highlight, notify } from './highlight';
import { Layer } from './layer';
import { pick } from './picker';
import { xray } from './xray';

(globalThis as InspectorGlobal).winnowInspector = (): Inspector => {
  let layer: Layer | undefined;
  const open = (): Layer => {
    layer?.close();
    return (layer = new Layer());
  };
  return {
    xray: (blocks, onEnd) => xray(open(), blocks, onEnd),
    pick: (start, host) => pick(open(), start, host),
    hideAlike: (point, host) => hideAlikeAt(open(), point, host),
    highlight: (...parts) => highlight(open(), ...parts),
    notify: (text) => notify(open(), text),
    close: () => layer?.close(),
    extract: () => extractHtml(liveSource()),
  };
};
