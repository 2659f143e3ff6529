export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** How an element is painted, as far as overlays are concerned. */
export interface Paint {
  position: string;
  zIndex: number;
  /** Neither transparent nor `visibility: hidden`, or on its way in. */
  showing: boolean;
  /** Its background darkens or blurs what lies under it, and lets it show through. */
  tinted: boolean;
  /** It is being animated, so its box may be about to enter the window. */
  moving: boolean;
  takesClicks: boolean;
}

/** What the stylesheets draw for an element, beyond its content. */
export interface Decoration {
  /** Of `::before` and `::after`, where many sites keep an ad's label. */
  text: string;
  hasPicture: boolean;
  /** A background colour, a border or a shadow sets it apart. */
  isBoxed: boolean;
  /** Transparent, `visibility: hidden` or with no font size: it takes room, and shows nothing. */
  isInvisible: boolean;
}

/** Rendered evidence. The page measures only what is asked for. Nodes are snapshot indices. */
export interface Layout {
  viewport: Size;
  scroll: { x: number; y: number };
  /** Relative to the window; `null` for an element that is not rendered. */
  box(node: number): Box | null;
  /** The cheapest question, for a sweep over containers. */
  isFixed(node: number): boolean;
  /** Any but `absolute` and `sticky` may read as `static`. */
  position(node: number): string;
  paint(node: number): Paint;
  decoration(node: number): Decoration;
}

export function areaOf(size: Size): number {
  return size.width * size.height;
}

/** The share of the window that a box covers, 0 to 1. */
export function coverOf(box: Box, viewport: Size): number {
  const width = Math.min(box.x + box.width, viewport.width) - Math.max(box.x, 0);
  const height = Math.min(box.y + box.height, viewport.height) - Math.max(box.y, 0);
  return width > 0 && height > 0 ? (width * height) / areaOf(viewport) : 0;
}

const LAPTOP: Size = { width: 1280, height: 800 };

/** A box's size as a share of the window, or of a laptop's if that is smaller: few boxes grow with a large screen. */
export function relativeSizeOf(box: Size, viewport: Size): number {
  const share = (side: keyof Size): number =>
    Math.min(1, box[side] / Math.min(viewport[side], LAPTOP[side]));
  return share('width') * share('height');
}

const MIN_VISIBLE_SIDE = 8;

/** The box of an element that a person could see, here or after scrolling. Ad bait has none. */
export function visibleBox(layout: Layout, node: number): Box | null {
  const box = layout.box(node);
  if (!box || box.width < MIN_VISIBLE_SIDE || box.height < MIN_VISIBLE_SIDE) return null;
  const offPage =
    box.x + box.width + layout.scroll.x <= 0 || box.y + box.height + layout.scroll.y <= 0;
  // What a pane has scrolled away lies there too, but bait is put there.
  return offPage && (box.x + box.width <= 0 || layout.paint(node).position !== 'static')
    ? null
    : box;
}
