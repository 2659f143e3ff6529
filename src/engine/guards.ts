import { Hint } from './signals/names';
import { climb, type Page } from './signals/page';
import { Trait } from './snapshot/traits';
import { upwards } from './snapshot/traverse';
import { isFloating, type Verdict } from './verdict';

/** What the user is doing on the page, as snapshot nodes. */
export interface Attention {
  /** Restored, or opened by the user's own click or key: neither it nor any part of it is hidden. */
  chosen: number[];
  /** Edited, or focused by the user. */
  touched: number[];
  /** Focused, perhaps by the page: banners focus their own buttons. */
  focused: number[];
}

export const NO_ATTENTION: Attention = { chosen: [], touched: [], focused: [] };

/** What must stay, whatever the models say. */
export interface Guards {
  /** An overlay may go although it took the focus or has a box to tick. */
  allows(node: number, isOverlay?: boolean): boolean;
  /** From now on, neither this node nor anything around or inside it may go. */
  keep(node: number): void;
  /** The verdicts that may stand. Every verdict passes through here last. */
  enforce<Some extends Verdict>(verdicts: Some[]): Some[];
}

const FIRM = 1;
const IN_FLOW_ONLY = 2;
export const SENSITIVE_FIELD =
  /type=password|autocomplete=\S*(?:cc-|one-time-code|street-address|address-line)|name=\S*(?:card.?num|cc.?num|cvv|cvc|iban)/;
const SENSITIVE_FRAME = /captcha|challenge|turnstile|payment|checkout|3ds/i;
/** A form larger than this wraps a whole page, as ASP.NET's does. */
const MAX_FORM_WORDS = 250;
const NEAR_FIELD_WORDS = 40;

function formAround(page: Page, field: number): number {
  const form = climb(
    page,
    field,
    (ancestor, child) => page.tag[child] !== 'form' && page.words[ancestor] <= MAX_FORM_WORDS,
  );
  if (page.tag[form] === 'form') return form;
  return climb(
    page,
    field,
    (ancestor) =>
      page.words[ancestor] <= NEAR_FIELD_WORDS && page.depth[field] - page.depth[ancestor] <= 4,
  );
}

export function findGuards(page: Page, attention: Attention): Guards {
  const { traits, purpose, parent } = page;
  const holds = new Uint8Array(page.size);
  const inside = new Uint8Array(page.size);
  const guardWhole = (node: number, strength: number): void => {
    holds[node] |= strength;
    inside[node] |= strength;
  };
  for (const node of attention.chosen) guardWhole(node, FIRM);
  for (const node of attention.touched) holds[node] |= FIRM;
  for (const node of attention.focused) holds[node] |= IN_FLOW_ONLY;

  for (let node = 0; node < page.size; node++) {
    const own = traits[node];
    if (own & Trait.Incomplete) holds[node] |= FIRM;
    if (own & Trait.Concealed) continue;
    if (own & Trait.Editable && !(own & Trait.Field)) guardWhole(node, FIRM);
    if (own & Trait.Frame && SENSITIVE_FRAME.test(page.address[node] + page.label[node]))
      holds[node] |= FIRM;
    // A form is often named for the unseen CAPTCHA that checks it.
    const named = own & Trait.Form ? Hint.Gate : Hint.Captcha | Hint.Gate;
    if (page.hints[node] & named && page.words[node] <= MAX_FORM_WORDS) {
      guardWhole(node, page.hints[node] & Hint.Gate ? FIRM : IN_FLOW_ONLY);
    }
    if (!(own & Trait.Field)) continue;
    if (SENSITIVE_FIELD.test(purpose[node])) guardWhole(formAround(page, node), FIRM);
    else if (own & Trait.Required && purpose[node].includes('type=checkbox'))
      guardWhole(formAround(page, node), IN_FLOW_ONLY);
  }
  upwards(page.size, (node) => (holds[parent[node]] |= holds[node]));
  for (let node = 1; node < page.size; node++) inside[node] |= inside[parent[node]];
  const allows = (node: number, isOverlay = false): boolean =>
    ((holds[node] | inside[node]) & (isOverlay ? FIRM : FIRM | IN_FLOW_ONLY)) === 0;
  return {
    allows,
    keep(node) {
      inside.fill(FIRM, node, page.end[node]);
      for (let up = node; up >= 0; up = parent[up]) holds[up] |= FIRM;
    },
    enforce: (verdicts) => verdicts.filter((verdict) => allows(verdict.node, isFloating(verdict))),
  };
}
