import { Subject } from '../calm/subject';
import type { Weigh } from '../calm/weigh';
import type { Context } from '../context';
import type { Detector } from '../detector';
import { Disclosure } from '../phrases/disclosures';
import { Hint } from '../signals/names';
import { climb } from '../signals/page';
import { visibleBox } from '../snapshot/layout';
import type { Verdict } from '../verdict';
import { findCandidates, mayBeAd } from './ads/candidates';
import { readContents, type Contents } from './ads/contents';
import { evidenceOf } from './ads/evidence';
import { findLabels, readLabels, type Label } from './ads/labels';
import { SLOT_WORDS } from './ads/markup';
import { countByHeight } from './ads/surroundings';

function verdictOf(node: number, contents: Contents): Verdict {
  const reasons = [...contents.reasons];
  const isCard = contents.words > SLOT_WORDS;
  const isWidget = isCard && contents.outboundLinks >= 3;
  if (isWidget) reasons.push({ code: 'sponsoredLinks', detail: String(contents.outboundLinks) });
  if (contents.pictures + contents.frames + contents.innerAds === 0 && !isCard)
    reasons.push({ code: 'emptySlot' });
  const isPromoted =
    isWidget || contents.names & Hint.Sponsored || contents.label?.kind === Disclosure.Paid;
  return { node, category: isPromoted && isCard ? 'sponsored' : 'ad', reasons };
}

/** A label that stands just before its ad, with no wrapper around the two. */
function labelsBefore(
  { page, documentWords }: Context,
  labels: Map<number, Label>,
  found: Map<number, Verdict>,
): Verdict[] {
  return [...labels].flatMap(([node, { words, text }]): Verdict | [] => {
    const line = climb(page, node, (outer) => page.words[outer] === words && !page.media[outer]);
    return page.words[line] === words &&
      found.has(page.end[line]) &&
      mayBeAd(page, line, documentWords)
      ? { node: line, category: 'ad', reasons: [{ code: 'adLabel', detail: text }] }
      : [];
  });
}

/** Judges from the inside out, so that a wrapper is judged on what is left once its ads are gone. */
function judge(
  context: Context,
  candidates: number[],
  weigh: Weigh,
  { labels, subject }: { labels: Map<number, Label>; subject: Subject },
): Verdict[] {
  const { page, layout } = context;
  const found = new Map<number, Verdict>();
  const bareLabels: Verdict[] = [];
  const countAlike = countByHeight(context, candidates);
  for (const node of candidates.toReversed()) {
    const box = visibleBox(layout, node);
    if (!box) continue;
    const contents = readContents(context, node, labels, found);
    if (page.fields[node] > 0 && contents.outboundLinks === 0 && !contents.label) continue;
    const evidence = evidenceOf({ ...context, node, box, contents, subject, labels, countAlike });
    if (!weigh(node, evidence)) continue;
    if (evidence.noise.wallpaper && page.media[node] === 0)
      contents.reasons.push({ code: 'wallpaper' });
    // A label on its own must stay in view as evidence for the block around it.
    if (evidence.kind === 'slot' && page.words[node] > 0 && contents.label && !contents.innerAds)
      bareLabels.push(verdictOf(node, contents));
    else found.set(node, verdictOf(node, contents));
  }
  return [...found.values(), ...bareLabels, ...labelsBefore(context, labels, found)];
}

/** Ads, their empty slots, and sponsored cards and widgets. */
export default {
  rank: 50,
  // Ads load after clicks too, and nobody asked for those.
  policy: { remembered: true, locksPage: false, requestable: false },
  nominate(page, documentWords) {
    const labels = findLabels(page);
    const subject = new Subject(page);
    return {
      candidates: findCandidates(page, labels, documentWords),
      judge: (context, candidates, weigh) =>
        judge(context, candidates, weigh, { labels: readLabels(context, labels), subject }),
    };
  },
} satisfies Detector;
