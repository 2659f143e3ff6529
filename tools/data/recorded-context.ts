import type { Context } from '../../src/engine/context';
import { analyseTree } from '../../src/engine/judge';
import { mayBeApp } from '../../src/engine/signals/app-signs';
import type { Layout } from '../../src/engine/snapshot/layout';
import { NO_DECORATION, UNSTYLED_PAINT } from '../../src/engine/snapshot/unstyled-layout';
import type { RenderedPage } from './capture-in-page';

export function layoutOf({ measurements }: RenderedPage): Layout {
  const boxes = new Map(
    measurements.boxes.map(([node, x, y, width, height]) => [node, { x, y, width, height }]),
  );
  const [paints, decorations] = [new Map(measurements.paints), new Map(measurements.decorations)];
  const paint: Layout['paint'] = (node) => paints.get(node) ?? UNSTYLED_PAINT;
  return {
    viewport: measurements.viewport,
    scroll: measurements.scroll,
    box: (node) => boxes.get(node) ?? null,
    isFixed: (node) => paint(node).position === 'fixed',
    position: (node) => paint(node).position,
    paint,
    decoration: (node) => decorations.get(node) ?? NO_DECORATION,
  };
}

/** What the engine would see of a page, with no browser to ask. */
export function contextOf(rendered: RenderedPage): Context {
  const page = analyseTree({ tokens: rendered.tokens, ancestors: [] }, rendered.meta);
  return {
    page,
    layout: layoutOf(rendered),
    documentWords: page.words[0],
    mayBeApp: mayBeApp(page),
  };
}
