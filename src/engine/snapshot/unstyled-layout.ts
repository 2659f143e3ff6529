import type { Box, Decoration, Layout, Paint, Size } from './layout';

// Without stylesheets nothing floats, and every block is a strip across the window.
export const UNSTYLED_VIEWPORT: Size = { width: 1280, height: 800 };
export const UNSTYLED_BOX: Box = { x: 0, y: 400, width: 1264, height: 20 };
export const UNSTYLED_PAINT: Paint = {
  position: 'static',
  zIndex: 0,
  showing: true,
  moving: false,
  tinted: false,
  takesClicks: true,
};
export const NO_DECORATION: Decoration = {
  text: '',
  hasPicture: false,
  isBoxed: false,
  isInvisible: false,
};

export function unstyledLayout(isShown: (node: number) => boolean): Layout {
  return {
    viewport: UNSTYLED_VIEWPORT,
    scroll: { x: 0, y: 0 },
    box: (node) => (isShown(node) ? UNSTYLED_BOX : null),
    isFixed: () => false,
    position: () => UNSTYLED_PAINT.position,
    paint: () => UNSTYLED_PAINT,
    decoration: () => NO_DECORATION,
  };
}
