import type { Context } from '../context';
import { isAction } from '../signals/controls';
import { CHROME } from '../signals/names';
import type { Page } from '../signals/page';
import { areaOf, visibleBox, type Box } from '../snapshot/layout';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const APP_BUTTONS = 5;
/** Around a frame that the page fills itself, as a mail client does. */
const APP_BUTTONS_IF_FILLED = 2;
const FILLED_ADDRESS = /^(?:$|about:|blob:|data:|javascript:)/;
const APP_ROLE = /^(?:application|toolbar|grid|treegrid|tree|listbox|code)$/;
const EDITOR_SHARE = 0.2;
const SUBSTANCE = Trait.Heading | Trait.Picture | Trait.Player | Trait.Frame | Trait.Field;

/** What a page has of its own beside a frame, leaving out its noise, its dialogs and the site's header, menus and footer. */
export interface Surroundings {
  frame: number;
  nodes: number[];
  wordsBefore: number;
  wordsAfter: number;
  linkWords: number;
}

/** `layers` are the page's noise and dialogs. */
export function surroundingsOf(page: Page, frame: number, layers: number[]): Surroundings {
  const nodes: number[] = [];
  const isOwn = new Uint8Array(page.size);
  for (let node = 0; node < page.size; node++) {
    const isApart =
      page.hints[node] & CHROME || page.traits[node] & Trait.Dialog || layers.includes(node);
    if (node === frame || (isApart && !contains(page, node, frame))) {
      node = page.end[node] - 1;
      continue;
    }
    nodes.push(node);
    isOwn[node] = page.traits[node] & Trait.Frame ? 0 : 1;
  }
  const words = { wordsBefore: 0, wordsAfter: 0, linkWords: 0 };
  page.runParent.forEach((node, run) => {
    if (!isOwn[node]) return;
    const side = run < page.runFrom[frame] ? 'wordsBefore' : 'wordsAfter';
    words[page.traitsAbove[node] & Trait.Link ? 'linkWords' : side] += page.text.words[run];
  });
  return { frame, nodes, ...words };
}

/** Whether the frame, which has `box`, is a pane among an app's controls. */
export function isInApp(
  { page, layout }: Context,
  { frame, nodes }: Surroundings,
  box: Box,
): boolean {
  const isEditor = (node: number): boolean => {
    const field = page.traits[node] & Trait.Editable ? layout.box(node) : null;
    // A code editor takes its input through a tiny field, and a comment box is small beside a page.
    return field !== null && (field.width < 8 || areaOf(field) > EDITOR_SHARE * areaOf(box));
  };
  const isButton = (node: number): boolean =>
    (page.traits[node] & Trait.Button) !== 0 || (page.address[node] !== '' && isAction(page, node));
  // Nothing stops early, so that the page is asked for all the boxes in one round.
  const parts = nodes.filter(
    (node) => isEditor(node) || (APP_ROLE.test(page.role[node]) && visibleBox(layout, node)),
  );
  const buttons = nodes.filter((node) => isButton(node) && visibleBox(layout, node));
  const limit = FILLED_ADDRESS.test(page.address[frame]) ? APP_BUTTONS_IF_FILLED : APP_BUTTONS;
  return parts.length > 0 || buttons.length >= limit;
}

/** The page's headings, media and fields that lie under `box`. */
export function coveredBy({ page, layout }: Context, { nodes }: Surroundings, box: Box): number[] {
  return nodes.filter((node) => {
    const own = page.traits[node] & SUBSTANCE ? visibleBox(layout, node) : null;
    if (!own) return false;
    const [x, y] = [own.x + own.width / 2 - box.x, own.y + own.height / 2 - box.y];
    return x > 0 && x < box.width && y > 0 && y < box.height;
  });
}
