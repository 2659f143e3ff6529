import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';

/** Holds space-separated repairs. */
export const REPAIR_ATTRIBUTE = 'data-winnow-repair';

const WIDTH_STEP = 20;
const MAX_WIDTH = 2000;

const REPAIRS = {
  backdrop: 'display: none',
  scroll: 'overflow-y: auto',
  overflow: 'overflow: visible',
  unclip: 'overflow: visible; height: auto; max-height: none',
  unpin: 'position: static',
  sharp: 'filter: none',
  opaque: 'opacity: 1',
  clickable: 'pointer-events: auto; user-select: auto',
  selectable: 'user-select: text',
  'padding-top': 'padding-top: calc(var(--winnow-width) * 1px)',
  'margin-top': 'margin-top: calc(var(--winnow-width) * 1px)',
  'padding-bottom': 'padding-bottom: 0',
  'margin-bottom': 'margin-bottom: 0',
  'to-top': 'top: 0',
  'to-bottom': 'bottom: 0',
  unshift: 'transform: none',
  'no-wallpaper': 'background-image: none',
  unstick: 'inset: auto',
};

/** These close the gaps that hidden blocks leave. */
export const LAYOUT_REPAIRS = {
  'auto-rows': 'grid-template-rows: none',
  'one-track': 'grid-template-columns: minmax(0, 1fr); grid-template-areas: none',
  'any-cell': 'grid-area: auto',
  row: 'display: flex; flex-flow: row nowrap',
  share: 'flex: var(--winnow-width) 1 0; min-width: 0',
  fill: 'float: none; box-sizing: border-box; width: 100%; flex: 1 1 auto; margin-inline: auto; inset-inline: auto',
  capped: 'max-width: calc(var(--winnow-width) * 1px)',
  'no-wider': 'max-width: min(100%, var(--winnow-width) * 1px)',
  'hold-floats': 'display: flow-root',
  unpad: 'padding-inline: 16px',
};

/** Widths come in steps, because a repair is an attribute and cannot carry an inline style. */
export type Repair =
  | keyof typeof REPAIRS
  | keyof typeof LAYOUT_REPAIRS
  | 'no-before'
  | 'no-after'
  | 'keep-cell'
  | 'answering'
  | 'focusable'
  | 'claimed'
  | `w${number}`;

export function widthRepair(pixels: number): Repair {
  return `w${Math.min(MAX_WIDTH, Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP)}`;
}

export function rule(selector: string, declarations: string): string {
  return `${selector} { ${declarations.replaceAll(';', ' !important;')} !important }`;
}

/** Inserted with USER origin, where `!important` beats the page's own, inline or not. */
export function stylesheet(): string {
  const repaired = (repair: string): string => `[${REPAIR_ATTRIBUTE}~="${repair}"]`;
  const widths = Array.from({ length: MAX_WIDTH / WIDTH_STEP + 1 }, (_, step) => step * WIDTH_STEP);
  const answering = `[${HIDDEN_ATTRIBUTE}]${repaired('answering')}`;
  const focusable = `[${HIDDEN_ATTRIBUTE}]${repaired('focusable')}`;
  const gone = `[${HIDDEN_ATTRIBUTE}]:not(${answering}, ${focusable})`;
  return [
    ...Object.entries({ ...REPAIRS, ...LAYOUT_REPAIRS }).map(([repair, declarations]) =>
      rule(repaired(repair), declarations),
    ),
    ...widths.map((width) => rule(repaired(`w${width}`), `--winnow-width: ${width}`)),
    rule(`${repaired('no-before')}::before, ${repaired('no-after')}::after`, 'display: none'),
    rule(gone, 'display: none; transition: none'),
    // Unseen and out of the flow, but the page can put the cursor in it.
    rule(focusable, 'position: fixed; top: 0; clip-path: inset(50%); transition: none'),
    // Unseen, but laid out: only then can its buttons be told from those that it does not show.
    rule(`${answering}, ${answering} dialog`, 'clip-path: inset(50%)'),
    rule(`${answering}::backdrop, ${answering} dialog::backdrop`, 'display: none'),
    // It goes on holding its grid cell, or its siblings would move into tracks not meant for them.
    rule(
      `${gone}${repaired('keep-cell')}`,
      'display: block; visibility: hidden; content-visibility: hidden; height: 0; min-height: 0; padding-block: 0; margin-block: 0',
    ),
  ].join('\n');
}
