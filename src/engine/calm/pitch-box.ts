import type { Context } from '../context';
import { CLOSE, SMALL_PRINT } from '../phrases/blocks';
import { GATE } from '../phrases/overlays';
import { isHomeLink } from '../signals/addresses';
import { hasControl } from '../signals/controls';
import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { isExample, isProse, recordsBeside, wrapperOf } from '../signals/siblings';
import type { Box } from '../snapshot/layout';
import { childrenOf, findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Subject } from './subject';
import { ramp, type Signs } from './weigh';

// A box in the flow with which a site asks for something: a heading, a pitch, and a control.

const MAX_WORDS = 130;
const MAX_LINKS = 6;
/** What a box's pitch may add to its control, without saying what it is for. */
const PLAIN_PITCH_WORDS = 45;
/** With this many words outside its controls, a box has its pitch. */
const PITCH_WORDS = 7;
/** Text in more pieces than this is a list. */
const MAX_PITCH_RUNS = 6;
const MAX_WRAPPERS = 4;
const NEVER_IN_BOXES = Trait.Title | Trait.Code | Trait.Editable | Trait.Player | Trait.Time;

export function lowerText(page: Page, node: number): string {
  return textOf(page, node, 900).toLowerCase();
}

/** The words that are neither a control's nor small print. */
export function pitchWords(page: Page, node: number): number {
  let words = 0;
  for (let run = page.runFrom[node]; run < page.runTo[node]; run++) {
    const holder = page.runParent[run];
    const isControl =
      page.traitsAbove[holder] & Trait.Button ||
      page.tag[holder] === 'label' ||
      page.tag[holder] === 'option' ||
      (page.traitsAbove[holder] & Trait.Link && page.text.words[run] <= 4);
    if (!isControl && !SMALL_PRINT.test(page.runs[run].toLowerCase()))
      words += page.text.words[run];
  }
  return words;
}

/** A paywall's notice, say. Small print names a CAPTCHA without being one. */
export function speaksOfGate(page: Page, node: number): boolean {
  const runs = page.runs
    .slice(page.runFrom[node], page.runTo[node])
    .map((run) => run.trim().toLowerCase());
  return GATE.test(runs.filter((run) => !SMALL_PRINT.test(run)).join(' '));
}

export function isClosable(page: Page, node: number): boolean {
  const isIcon = (part: number): boolean =>
    (page.traits[part] & (Trait.Link | Trait.Button)) !== 0 &&
    page.words[part] === 0 &&
    /close|dismiss/i.test(page.names[part]);
  return hasControl(page, node, CLOSE) || findIn(page, node, isIcon) >= 0;
}

function mayHoldOnlyPitch(page: Page, node: number): boolean {
  return (
    page.words[node] <= MAX_WORDS &&
    page.links[node] <= MAX_LINKS &&
    page.tag[node] !== 'main' &&
    !(page.traitsBelow[node] & NEVER_IN_BOXES) &&
    !(page.landmarksBelow[node] & Hint.Navigation) &&
    findIn(page, node, (part) => page.media[part] > 0 && isHomeLink(page, part)) < 0
  );
}

function isMenu(page: Page, node: number): boolean {
  const isLinks =
    page.links[node] > 0 && page.linkWords[node] > 0.8 * page.words[node] && page.words[node] > 0;
  return (
    isLinks &&
    (page.links[node] > 2 || !SMALL_PRINT.test(lowerText(page, node))) &&
    !isClosable(page, node)
  );
}

/** A copyright line, a telephone number, or a field that is there for something else. */
function isSiteBusiness(page: Page, node: number): boolean {
  const isOwn = (part: number): boolean =>
    page.address[part].startsWith('tel:') || /=(?:search|q\b)/.test(page.purpose[part]);
  return lowerText(page, node).includes('©') || findIn(page, node, isOwn) >= 0;
}

/**
 * Grows a control into its box. It takes in one short pitch, whatever that says, and after it only
 * what speaks of the same `topic`, so that it stops short of the text around it.
 */
export function boxAround(page: Page, control: number, topic: (text: string) => boolean): number {
  const form = climb(
    page,
    control,
    (outer, inner) => page.tag[inner] !== 'form' && mayHoldOnlyPitch(page, outer),
  );
  return climb(page, page.tag[form] === 'form' ? form : control, (outer, inner) => {
    if (!mayHoldOnlyPitch(page, outer)) return false;
    const others = childrenOf(page, outer).filter(
      (other) => other !== inner && page.words[other] + page.links[other] + page.fields[other] > 0,
    );
    if (others.some((other) => isMenu(page, other) || isSiteBusiness(page, other))) return false;
    const speaks = (other: number): boolean => topic(lowerText(page, other));
    const unrelated = others.filter(
      (other) =>
        !speaks(other) && !SMALL_PRINT.test(lowerText(page, other)) && !isClosable(page, other),
    );
    if (
      others.some(
        (other) => page.traitsBelow[other] & Trait.Form && page.traitsBelow[inner] & Trait.Form,
      )
    )
      return false;
    if (unrelated.length === 0) return true;
    const links = unrelated.reduce((sum, other) => sum + page.links[other], 0);
    const words = unrelated.reduce((sum, other) => sum + page.words[other], 0);
    const isHeading =
      unrelated.length === 1 &&
      unrelated[0] < inner &&
      links === 0 &&
      words <= 10 &&
      !(page.traitsBelow[inner] & Trait.Heading);
    const isNamed = (page.hints[outer] & Hint.Newsletter) !== 0;
    const runs = unrelated.reduce((sum, other) => sum + page.runTo[other] - page.runFrom[other], 0);
    if (runs > MAX_PITCH_RUNS && !isNamed) return false;
    return (
      isHeading ||
      ((isNamed || pitchWords(page, inner) < PITCH_WORDS) &&
        links <= 2 &&
        words <= (isNamed ? MAX_WORDS : PLAIN_PITCH_WORDS))
    );
  });
}

function isBoxed({ page, layout }: Context, node: number): boolean {
  let isBoxed = false;
  for (let part = node; part < node + MAX_WRAPPERS && page.words[part] === page.words[node]; part++)
    isBoxed = layout.decoration(part).isBoxed || isBoxed;
  return isBoxed;
}

/** Where a box stands, which tells a nag from the page's own call to action. */
export function placeOf(
  context: Context,
  node: number,
  box: Box,
  subject: Subject,
): Record<'noise' | 'content', Signs> {
  const { page, layout, documentWords } = context;
  const inChrome = (page.landmarksAbove[node] & (Hint.Sidebar | Hint.Footer)) !== 0;
  const top = box.y + layout.scroll.y;
  return {
    noise: {
      inChrome,
      boxed: isBoxed(context, node),
      closable: isClosable(page, node),
      topStrip: top < 100 && box.height < 200 && box.width > 0.8 * layout.viewport.width,
    },
    content: {
      example: isExample(page, node),
      inMenu: (page.landmarksAbove[node] & (Hint.Header | Hint.Navigation)) !== 0,
      mainAction: !inChrome && subject.leadsTo(node),
      shortPage: inChrome ? 0 : 1 - ramp(documentWords - page.words[node], 100, 400),
      record:
        recordsBeside(page, wrapperOf(page, node)).filter(
          (other) => page.end[other] - other === page.end[node] - node,
        ).length > 0,
      paragraph: isProse(page, node) || (page.traitsAbove[node] & Trait.Paragraph) !== 0,
    },
  };
}
