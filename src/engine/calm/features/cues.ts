import type { Page } from '../../signals/page';
import { findIn } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import type { Box, Size } from '../../snapshot/layout';
import type { Context } from '../../context';
import type { Parts } from './parts';

/** How an overlay is shown, beside what it says. */
export interface Setting {
  place: 'modal' | 'bar' | 'corner';
  mayBeApp: boolean;
  followsClick: boolean;
  isAnnounced: boolean;
  /** Links and buttons that do more than close it, since sites make either of the other. */
  controls: number;
  canClose: boolean;
  choices: number;
  emailFields: number;
  textFields: number;
}

const MESSAGE_ROLE = /^(?:alert|alertdialog|status|log|timer|tooltip)$/;

export function coversCentre(box: Box, viewport: Size): boolean {
  const [x, y] = [viewport.width / 2, viewport.height / 2];
  return box.x < x && box.x + box.width > x && box.y < y && box.y + box.height > y;
}

/** A live region that holds all that the overlay says, and not just a form's empty line for errors. */
function isAnnounced(page: Page, node: number): boolean {
  const speaks = (part: number): boolean =>
    (MESSAGE_ROLE.test(page.role[part]) ||
      (page.traits[part] & (Trait.Live | Trait.Dialog)) === Trait.Live) &&
    page.words[part] > 0.6 * page.words[node];
  return findIn(page, node, speaks) >= 0;
}

export function settingOf(
  { page, layout, parts, mayBeApp, followsClick = false }: Context & { parts: Parts },
  node: number,
  box: Box,
): Setting {
  const { viewport } = layout;
  let controls = 0;
  for (let part = node; part < page.end[node]; part++)
    if (page.traits[part] & (Trait.Link | Trait.Button)) controls++;
  return {
    place: coversCentre(box, viewport)
      ? 'modal'
      : box.width > 0.7 * viewport.width
        ? 'bar'
        : 'corner',
    mayBeApp,
    followsClick,
    isAnnounced: isAnnounced(page, node),
    controls: controls - parts.count(node, 'closeButtons'),
    canClose: parts.count(node, 'closeButtons') > 0,
    choices: parts.count(node, 'choices'),
    emailFields: parts.count(node, 'emailFields'),
    textFields: parts.count(node, 'textFields'),
  };
}

export function cuesOf(setting: Setting): string {
  const { place, mayBeApp, isAnnounced, canClose, choices, emailFields, textFields } = setting;
  const controls = `controls-${setting.controls > 5 ? 'many' : Math.min(3, setting.controls)}`;
  return [
    'overlay',
    place,
    controls,
    canClose && `closes closes-${controls}`,
    mayBeApp && 'app',
    setting.followsClick && 'clicked',
    isAnnounced && 'announced',
    choices > 0 && 'choices',
    emailFields > 0 && 'email',
    textFields > 0 && 'text',
  ]
    .filter(Boolean)
    .join(' ');
}
