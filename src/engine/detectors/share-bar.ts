import { Subject } from '../calm/subject';
import { ramp, type Evidence } from '../calm/weigh';
import type { Context } from '../context';
import type { Detector } from '../detector';
import { ABOUT_CONTACT, ABOUT_SHARING, SHARE, SIGN_IN } from '../phrases/blocks';
import { CHROME, Hint, hintWord } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { isExample } from '../signals/siblings';
import { visibleBox } from '../snapshot/layout';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason } from '../verdict';
import { countButtons, findBars, type Bar } from './share-bar/bars';

/** With less to read, a page is more likely an app or a profile. */
const ARTICLE_WORDS = 400;
const SIGN_IN_BOX_WORDS = 50;

/** Buttons that log in through a network look the same, and only the words around them tell. */
function offersSignIn(page: Page, bar: Bar): boolean {
  if (bar.network === 0 || bar.intent > 0 || SHARE.test(bar.caption)) return false;
  const around = climb(page, bar.parts[0], (ancestor) => page.words[ancestor] <= SIGN_IN_BOX_WORDS);
  return SIGN_IN.test(textOf(page, around, 400).toLowerCase()) && !bar.saysShare;
}

function evidenceOf(
  { page, documentWords }: Context,
  node: number,
  bar: Bar,
  subject: Subject,
): Evidence {
  const { intent, network, profile } = bar;
  const sharing = intent + network;
  const inChrome = (page.landmarksAbove[node] & CHROME) !== 0;
  const parent = page.parent[node];
  const looseWords =
    parent < 0 ? 0 : page.words[parent] - page.linkWords[parent] - bar.captionWords;
  const isInText =
    !(page.traits[node] & Trait.Block) &&
    page.traitsAbove[node] & (Trait.Paragraph | Trait.Heading) &&
    looseWords > 3;
  return {
    kind: 'share',
    noise: {
      intent: intent > 0,
      sharingButtons: ramp(sharing, 0, 3),
      profiles: ramp(profile, 1, 3),
      namedShare: (bar.hints & Hint.Share) !== 0,
    },
    content: {
      ownSubject: subject.covers(node, ABOUT_CONTACT, ABOUT_SHARING) && intent < 2,
      lone: sharing + profile < 2,
      noNetwork: sharing + profile === 0,
      profilesInBody: profile > sharing && !inChrome,
      underTitle: profile > sharing && !inChrome && subject.leadsTo(node),
      field: page.fields[node] > 0 && intent === 0,
      shortPage: intent === 0 && !inChrome ? 1 - ramp(documentWords, 100, ARTICLE_WORDS) : 0,
      inSentence: Boolean(isInText),
      inTable: (page.traitsAbove[node] & Trait.Table) !== 0 && intent === 0,
      inForm: (page.traitsAbove[node] & Trait.Form) !== 0 && intent === 0,
      example: isExample(page, node),
      scattered: bar.parts.length > 1,
      unlikeButtons: countButtons(bar) === 0,
    },
  };
}

function reasonsFor(page: Page, node: number, bar: Bar): Reason[] {
  const name = hintWord(page.tokens[node], Hint.Share | Hint.Social);
  const buttons = countButtons(bar);
  if (buttons === 1 || bar.parts.length > 1) return [{ code: 'shareButton' }];
  const reasons: Reason[] = buttons > 0 ? [{ code: 'shareLinks', detail: String(buttons) }] : [];
  return name || buttons === 0 ? [...reasons, { code: 'named', detail: name ?? 'share' }] : reasons;
}

/** Rows of buttons that share the page, or follow its site. */
export default {
  rank: 60,
  policy: { remembered: false, locksPage: false, requestable: true },
  nominate(page) {
    const bars = new Map(
      findBars(page)
        .filter((bar) => !offersSignIn(page, bar))
        .map((bar) => [bar.parts[0], bar]),
    );
    const subject = new Subject(page);
    return {
      candidates: [...bars.keys()].sort((a, b) => a - b),
      judge: (context, candidates, weigh) =>
        candidates.flatMap((first) => {
          const bar = bars.get(first) as Bar;
          const shown = bar.parts.filter((part) => visibleBox(context.layout, part));
          if (shown.length === 0 || !weigh(first, evidenceOf(context, first, bar, subject)))
            return [];
          return shown.map((node) => ({
            node,
            category: 'share',
            reasons: reasonsFor(page, node, bar),
          }));
        }),
    };
  },
} satisfies Detector;
