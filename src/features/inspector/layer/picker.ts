import { errorMessage } from '../../../common/error-message';
import { localName } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';
import type { Rule } from '../../../storage/rules/rule';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { formatCount } from '../../../ui/format';
import type { PickerHost, Point } from '../contract';
import { elementAt } from './element-at';
import { hideAlike, pictureOf } from './hide-alike';
import { create, swallow, type Layer } from './layer';
import { createOutline, place, visibleRectOf } from './outline';
import { Selection } from './selection';
import { offerUndo } from './undo-bar';

/** The selection follows the pointer until a click or key fixes it. */
export function pick(layer: Layer, start: Point | undefined, host: PickerHost): void {
  const first = start && elementAt(start.x, start.y);
  let selection = first && new Selection(first);
  let isFixed = selection !== undefined;
  let isPreviewing = false;
  let isPicking = true;
  const outline = createOutline('removed current', CATEGORY_COLOURS.ad, ' ');
  const status = create('span', '');
  status.role = 'status';

  function draw(): void {
    const rect =
      selection && isPicking && !isPreviewing ? visibleRectOf(selection.element) : new DOMRect();
    place(outline, rect);
    if (selection)
      outline.children[0].textContent = `${localName.call(selection.element)} · ${t('size', formatCount(rect.width), formatCount(rect.height))}`;
    if (!isPreviewing) alike.hidden = !(selection && pictureOf(selection.element));
    const text = t(isPreviewing ? 'pickPreviewing' : isFixed ? 'pickFixed' : 'pickHelp');
    if (status.textContent !== text) status.textContent = text;
  }
  function adjust(change: (selected: Selection) => void): void {
    if (!selection) return;
    change(selection);
    isFixed = true;
    host.preview(isPreviewing ? selection.element : null);
    draw();
  }
  function stepAside(): void {
    isPicking = false;
    host.preview(null);
    layer.release();
    layer.sheet.replaceChildren();
  }
  function hidePictures(): void {
    if (!selection || !isPicking) return;
    stepAside();
    hideAlike(layer, pictureOf(selection.element), host);
  }
  function hide(): void {
    if (!selection || !isPicking) return;
    isPicking = false;
    const onHidden = (rule: Rule): void => {
      stepAside();
      offerUndo(layer, t('pickDone'), () => host.undo(rule));
    };
    host.hide(selection.element).then(onHidden, (error: unknown) => {
      isPicking = true;
      status.textContent = t('failure', errorMessage(error));
    });
  }
  const keys: Partial<Record<string, () => void>> = {
    ArrowUp: () => adjust((selected) => selected.widen()),
    ArrowDown: () => adjust((selected) => selected.narrow()),
    ' ': () => adjust(() => (isPreviewing = !isPreviewing)),
    Enter: hide,
    p: () => alike.hidden || hidePictures(),
  };
  const button = (label: string, key: string, className?: string): HTMLElement =>
    layer.button(label, () => keys[key]?.(), className);
  const alike = button(t('pickAlike'), 'p');
  const bar = create(
    'div',
    'bar',
    status,
    button(t('pickWider'), 'ArrowUp'),
    button(t('pickNarrower'), 'ArrowDown'),
    button(t('pickPreview'), ' '),
    alike,
    button(t('pickHide'), 'Enter', 'primary'),
    layer.button(t('pickCancel'), () => layer.close()),
  );
  layer.sheet.append(outline, bar);
  layer.redrawWith(draw);
  layer.signal.addEventListener('abort', () => host.preview(null));

  function selectAt({ clientX, clientY }: MouseEvent): void {
    const element = elementAt(clientX, clientY);
    selection = element && new Selection(element);
  }
  layer.grab(
    (event) => {
      if (!isFixed) selectAt(event);
      draw();
    },
    (event) => {
      if (isPreviewing || !isPicking) return;
      selectAt(event);
      isFixed = selection !== undefined;
      draw();
    },
  );
  layer.on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // On a keyboard of another script, the key in P's place.
    const isP = /^p$/i.test(event.key) || (event.code === 'KeyP' && !/^[a-z]$/i.test(event.key));
    const action = keys[isP ? 'p' : event.key];
    if (!action || !isPicking || (layer.hasFocusedButton && !event.key.startsWith('Arrow'))) return;
    swallow(event);
    action();
  });
}
