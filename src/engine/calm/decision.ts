import { normalise } from '../buttons/normalise';
import type { Overlay, Topic } from '../detector';
import { ACCEPT, ACCEPTS, CLOSE, PASS, REFUSE } from '../phrases/buttons';
import { DECLINES } from '../phrases/consent';
import { ALLOW, CARRY_ON, LATER } from '../phrases/nags';
import { INVITATION } from '../phrases/overlays';
import { hasControl, isAction } from '../signals/controls';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { ReasonCode } from '../verdict';
import { asksForEmail } from './overlay-shape';

/** Pitches with one thing to take up, unlike an appeal with its amounts or a player with its buttons. */
const SINGLE_PITCHES: ReasonCode[] = ['promoWords', 'appWords', 'newsletterWords'];

function isWayOut(label: string): boolean {
  const plain = normalise(label);
  return (
    !plain || CLOSE.test(plain) || PASS.test(plain) || LATER.test(label) || CARRY_ON.test(label)
  );
}

/** What the controls say that do more than close it. */
function answersOf({ page, node }: Overlay, counts: (control: number) => boolean): string[] {
  const labels = new Set<string>();
  for (let part = node; part < page.end[node]; part++) {
    if (page.traits[part] & (Trait.Button | Trait.Link) && counts(part))
      labels.add((textOf(page, part, 60) || page.label[part]).toLowerCase());
  }
  return [...labels].filter((label) => !isWayOut(label));
}

/** By "Decline" or a bare "No", which answer somebody, and not by "No thanks", which ends a pitch. */
function canBeDeclined(overlay: Overlay): boolean {
  return answersOf(overlay, (control) => overlay.page.words[control] <= 4).some(
    (label) => DECLINES.test(label) || REFUSE.test(normalise(label)),
  );
}

/** "Approve" or "Accept offer", but not "OK" or "Yes, I want 10% off". */
function agreesTo(label: string): boolean {
  const words = normalise(label).split(' ');
  return words.length <= 2 && ACCEPTS.test(` ${words.join(' ')} `) && !ACCEPT.test(words[0]);
}

/** Whether its controls do more than close it or take up its pitch. Then it is no nag, whatever it says. */
export function awaitsDecision(overlay: Overlay, { category, code }: Topic): boolean {
  const { page, node } = overlay;
  if (category === 'consent' || (code === 'newsletterWords' && asksForEmail(page, node)))
    return false;
  // It copies the browser's question, with the browser's two answers.
  if (code === 'notificationWords' && hasControl(page, node, ALLOW)) return false;
  if (canBeDeclined(overlay)) return true;
  if (!SINGLE_PITCHES.includes(code)) return false;
  const answers = answersOf(overlay, (control) => isAction(page, control));
  const others = answers.filter((label) => !INVITATION.test(label));
  return others.some(agreesTo) || (answers.length > 1 && others.length > 0);
}
