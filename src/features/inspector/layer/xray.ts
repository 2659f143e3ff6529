import { lineageOf } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';
import { CATEGORY_COLOURS, KEPT_COLOUR } from '../../../ui/category-colours';
import type { InspectedBlock } from '../contract';
import { elementAt } from './element-at';
import { create, swallow, type Layer } from './layer';
import { createOutline, place, scrollTo, visibleRectOf } from './outline';
import { cardContents } from './signal-card';

const CARD_GAP = 14;

function colourOf({ verdict }: InspectedBlock): string {
  return verdict ? CATEGORY_COLOURS[verdict.category] : KEPT_COLOUR;
}

export function xray(layer: Layer, blocks: InspectedBlock[], onEnd: () => void): void {
  const outlines = blocks.map((block) =>
    createOutline(
      block.verdict ? 'removed' : 'kept',
      colourOf(block),
      block.verdict ? t(`category_${block.verdict.category}`) : '',
    ),
  );
  const card = create('div', 'card');
  card.role = 'status';
  card.hidden = true;
  const bar = create(
    'div',
    'bar',
    create('strong', '', t('xray')),
    t('xrayBar'),
    layer.button(t('closeTool'), () => layer.close()),
  );
  layer.sheet.append(...outlines, card, bar);
  layer.signal.addEventListener('abort', onEnd);

  let rects: DOMRect[] = [];
  let current = -1;
  layer.redrawWith(() => {
    rects = blocks.map(({ element }) => visibleRectOf(element));
    outlines.forEach((outline, index) => place(outline, rects[index]));
  });

  function show(index: number, x: number, y: number): void {
    if (index !== current) {
      outlines[current]?.classList.remove('current');
      outlines[index]?.classList.add('current');
      current = index;
      card.hidden = index < 0;
      if (index >= 0) card.replaceChildren(...cardContents(blocks[index]));
      if (index >= 0) card.style.setProperty('--colour', colourOf(blocks[index]));
    }
    const fit = (at: number, size: number, room: number): string =>
      `${Math.max(0, at + CARD_GAP + size < room ? at + CARD_GAP : at - CARD_GAP - size)}px`;
    Object.assign(card.style, {
      left: fit(x, card.offsetWidth, innerWidth),
      top: fit(y, card.offsetHeight, innerHeight),
    });
  }

  function point({ clientX: x, clientY: y }: MouseEvent): void {
    const top = elementAt(x, y);
    const lineage = top ? lineageOf(top) : [];
    const hit = blocks.findLastIndex(({ element }) => lineage.includes(element));
    // A backdrop, or a modal dialog's inertness, can keep the block under the pointer from being hit.
    const under = rects.findLastIndex(
      ({ left, right, top: upper, bottom }) => x >= left && x < right && y >= upper && y < bottom,
    );
    show(hit >= 0 ? hit : under, x, y);
  }
  layer.grab(point, point);

  layer.on('keydown', (event) => {
    if (event.key !== 'ArrowRight' && event.key !== 'ArrowLeft') return;
    swallow(event);
    const shown = [...blocks.keys()].filter(
      (index) => rects[index].width > 1 && rects[index].height > 1,
    );
    const next =
      event.key === 'ArrowRight'
        ? (shown.find((index) => index > current) ?? shown.at(0))
        : (shown.findLast((index) => index < current) ?? shown.at(-1));
    if (next === undefined) return;
    scrollTo(blocks[next].element);
    const { left, top, height } = visibleRectOf(blocks[next].element);
    show(next, left, top + Math.min(height, innerHeight / 3));
  });
}
