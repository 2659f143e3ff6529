export const HIDDEN_ATTRIBUTE = 'data-winnow-hidden';
/** Holds space-separated repairs. */
export const REPAIR_ATTRIBUTE = 'data-winnow-repair';

const WIDTH_STEP = 20;
const MAX_WIDTH = 2000;

const REPAIRS = {
  backdrop: 'display: none',
  scroll: 'overflow-y: auto',
  overflow: 'overflow: visible',
  unpin: 'position: static',
  sharp: 'filter: none',
  clickable: 'pointer-events: auto; user-select: auto',
  'auto-rows': 'grid-template-rows: none',
  'one-track': 'grid-template-columns: minmax(0, 1fr); grid-template-areas: none',
  'any-cell': 'grid-area: auto',
  row: 'display: flex; flex-flow: row nowrap',
  share: 'flex: var(--winnow-width) 1 0; min-width: 0',
  fill: 'float: none; box-sizing: border-box; width: 100%; flex: 1 1 auto; margin-inline: auto; inset-inline: auto',
  capped: 'max-width: calc(var(--winnow-width) * 1px)',
  unpad: 'padding-inline: 16px',
};

/** Widths come in steps, because a repair is an attribute and cannot carry an inline style. */
export type Repair = keyof typeof REPAIRS | 'keep-cell' | 'claimed' | `w${number}`;

export function widthRepair(pixels: number): Repair {
  return `w${Math.min(MAX_WIDTH, Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP)}`;
}

export function rule(selector: string, declarations: string): string {
  return `${selector} { ${declarations.replaceAll(';', ' !important;')} !important }`;
}

/** Inserted with USER origin, where `!important` beats the page's own, inline or not. */
export function stylesheet(): string {
  const repaired = (repair: string): string => `[${REPAIR_ATTRIBUTE}~="${repair}"]`;
  const widths = Array.from(
    { length: MAX_WIDTH / WIDTH_STEP },
    (_, step) => (step + 1) * WIDTH_STEP,
  );
  return [
    ...Object.entries(REPAIRS).map(([repair, declarations]) =>
      rule(repaired(repair), declarations),
    ),
    ...widths.map((width) => rule(repaired(`w${width}`), `--winnow-width: ${width}`)),
    rule(`[${HIDDEN_ATTRIBUTE}]`, 'display: none; transition: none'),
    // It goes on holding its grid cell, or its siblings would move into tracks not meant for them.
    rule(
      `[${HIDDEN_ATTRIBUTE}]${repaired('keep-cell')}`,
      'display: block; visibility: hidden; content-visibility: hidden; height: 0; min-height: 0; padding-block: 0; margin-block: 0',
    ),
  ].join('\n');
}
