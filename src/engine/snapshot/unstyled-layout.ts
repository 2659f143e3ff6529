import type { Layout, Paint } from './layout';

export const UNSTYLED_PAINT: Paint = {
  position: 'static',
  zIndex: 0,
  showing: true,
  moving: false,
  tinted: false,
  takesClicks: true,
};

/** Without stylesheets nothing floats, and every block is a strip across the window. */
export function unstyledLayout(isShown: (node: number) => boolean): Layout {
  return {
    viewport: { width: 1280, height: 800 },
    scroll: { x: 0, y: 0 },
    box: (node) => (isShown(node) ? { x: 0, y: 400, width: 1264, height: 20 } : null),
    flow: () => 'normal',
    paint: () => UNSTYLED_PAINT,
  };
}
