import { errorMessage } from '../../../common/error-message';
import { localName } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';
import { SCOPES } from '../../../storage/rules/key';
import type { Scope } from '../../../storage/rules/rule';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { counted } from '../../../ui/counted';
import { formatCount } from '../../../ui/format';
import type { PickerHost, Point } from '../contract';
import { elementAt, firstInView } from './element-at';
import { hideAlike, pictureOf } from './hide-alike';
import { create, swallow, type Layer } from './layer';
import { createOutline, outlineAll, place, scrollToIfOutside, visibleRectOf } from './outline';
import { Selection } from './selection';
import { offerUndo } from './undo-bar';

/** On a keyboard of another script, a letter's key is the one in its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[PS]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

/** The selection follows the pointer until a click or key fixes it. */
export function pick(layer: Layer, start: Point | undefined, host: PickerHost): void {
  const first = start && elementAt(start.x, start.y);
  let selection = first && new Selection(first);
  let scope: Scope = 'site';
  /** What the rule would hide on this page. Known once the selection is fixed. */
  let matches: Element[] | undefined;
  /** Finds the fixed selection again. */
  let findAgain: (() => Element | undefined) | undefined;
  let isPreviewing = false;
  let isPicking = true;
  const outline = createOutline('removed current', CATEGORY_COLOURS.ad, ' ');
  const others = create('div', '');
  const status = create('span', 'status');
  status.role = 'status';

  function statusText(): string {
    if (!matches) return t('pickHelp');
    if (matches.length === 0) return t('pickUnmatched');
    const count = counted('matches', matches.length);
    return `${t(isPreviewing ? 'pickPreviewing' : `pickFixed_${scope}`)} ${count}`;
  }
  /** When the page has taken the selection out, it becomes the same block drawn anew, or nothing. */
  function followRedraw(): void {
    if (!isPicking || (selection ? selection.element.isConnected : !findAgain)) return;
    const element = findAgain?.();
    if (!selection && !element) return;
    selection = element && Selection.exactly(element);
    if (!element && isPreviewing) {
      isPreviewing = false;
      host.preview([]);
    }
    fix();
  }
  function draw(): void {
    followRedraw();
    const isOutlined = isPicking && !isPreviewing;
    const rect = selection && isOutlined ? visibleRectOf(selection.element) : new DOMRect();
    place(outline, rect);
    const rest = matches?.filter((match) => isOutlined && match !== selection?.element);
    outlineAll(others, rest ?? []);
    if (selection)
      outline.children[0].textContent = `${localName.call(selection.element)} · ${t('size', formatCount(rect.width), formatCount(rect.height))}`;
    if (!isPreviewing) alike.hidden = !(selection && pictureOf(selection.element));
    SCOPES.forEach((own, index) => (scopes[index].ariaPressed = String(own === scope)));
    const text = statusText();
    if (status.textContent !== text) status.textContent = text;
  }
  function fix(): void {
    if (selection) findAgain = host.follow(selection.element);
    matches = selection && host.matches(selection.element, scope);
    if (isPreviewing) host.preview(matches ?? []);
    draw();
  }
  /** With nothing selected, the first key selects what is in view. */
  function adjust(change: (selected: Selection) => void): void {
    followRedraw();
    // What the preview hides has no box to move from.
    if (isPreviewing) host.preview([]);
    const inView = selection ? undefined : firstInView();
    if (selection) change(selection);
    else if (inView) selection = new Selection(inView);
    if (selection) scrollToIfOutside(selection.element);
    fix();
  }
  function setScope(own: Scope): void {
    followRedraw();
    scope = own;
    fix();
  }
  function stepAside(): void {
    isPicking = false;
    redraws.disconnect();
    host.preview([]);
    layer.release();
    layer.sheet.replaceChildren();
  }
  function hidePictures(): void {
    followRedraw();
    if (!selection || !isPicking) return;
    stepAside();
    hideAlike(layer, pictureOf(selection.element), host);
  }
  function hide(): void {
    followRedraw();
    fix();
    if (!selection || !isPicking || !matches?.length) return;
    isPicking = false;
    const onHidden = (undo: () => Promise<void>): void => {
      stepAside();
      offerUndo(layer, t(`pickDone_${scope}`), undo);
    };
    host.hide(selection.element, scope).then(onHidden, (error: unknown) => {
      isPicking = true;
      status.textContent = t('failure', errorMessage(error));
    });
  }
  const keys: Partial<Record<string, () => void>> = {
    ArrowUp: () => adjust((selected) => selected.widen()),
    ArrowDown: () => adjust((selected) => selected.narrow()),
    ArrowLeft: () => adjust((selected) => selected.move(-1)),
    ArrowRight: () => adjust((selected) => selected.move(1)),
    ' ': () => adjust(() => (isPreviewing = !isPreviewing)),
    Enter: hide,
    p: () => alike.hidden || hidePictures(),
    s: () => setScope(SCOPES[(SCOPES.indexOf(scope) + 1) % SCOPES.length]),
  };
  const button = (label: string, key: string, className?: string): HTMLElement =>
    layer.button(label, () => keys[key]?.(), className);
  const alike = button(t('pickAlike'), 'p');
  const scopes = SCOPES.map((own) => layer.button(t(`scope_${own}`), () => setScope(own)));
  const bar = create(
    'div',
    'bar picker',
    create('div', 'line', status, create('span', 'line', t('pickScope'), ...scopes)),
    create(
      'div',
      'line',
      button(t('pickWider'), 'ArrowUp'),
      button(t('pickNarrower'), 'ArrowDown'),
      button(t('pickPreview'), ' '),
      alike,
      button(t('pickHide'), 'Enter', 'primary'),
      layer.button(t('pickCancel'), () => layer.close()),
    ),
  );
  layer.sheet.append(others, outline, bar);
  const redraws = new MutationObserver(layer.redrawWith(draw));
  if (selection) fix();
  redraws.observe(document, { subtree: true, childList: true });
  layer.signal.addEventListener('abort', () => {
    redraws.disconnect();
    host.preview([]);
  });

  function selectAt({ clientX, clientY }: MouseEvent): void {
    const element = elementAt(clientX, clientY);
    selection = element && new Selection(element);
    findAgain = undefined;
  }
  layer.grab(
    (event) => {
      if (!matches) selectAt(event);
      draw();
    },
    (event) => {
      if (isPreviewing || !isPicking) return;
      selectAt(event);
      fix();
    },
  );
  layer.on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = keys[keyOf(event)];
    const isButtons = layer.hasFocusedButton && /^(?:Enter| )$/.test(event.key);
    if (!action || !isPicking || isButtons) return;
    swallow(event);
    action();
  });
}
