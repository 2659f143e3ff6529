import { errorMessage } from '../../../common/error-message';
import { t } from '../../../platform/i18n';
import { closeLater } from './highlight';
import { create, swallow, type Layer } from './layer';

const UNDO_MILLISECONDS = 10_000;

/** Says what was done, and for a while offers to undo it. */
export function offerUndo(layer: Layer, text: string, undo: () => Promise<void>): void {
  const run = (): void =>
    void undo().then(
      () => layer.close(),
      (error: unknown) => bar.replaceChildren(t('failure', errorMessage(error))),
    );
  const bar = create(
    'div',
    'bar',
    text,
    layer.button(t('undo'), run),
    layer.button(t('closeTool'), () => layer.close()),
  );
  bar.role = 'status';
  layer.sheet.append(bar);
  layer.on('keydown', (event) => {
    const [target] = event.composedPath();
    const isTyping = target instanceof HTMLElement && target.matches(':read-write');
    if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || isTyping) return;
    swallow(event);
    run();
  });
  closeLater(layer, UNDO_MILLISECONDS);
}
