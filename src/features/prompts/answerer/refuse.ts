import { normalise } from '../../../engine/buttons/normalise';
import { isRefusable, warnsOfRefusing } from '../../../engine/buttons/refusable';
import { optsOut } from '../../../engine/buttons/switches';
import { ASKS_TO_REFUSE, BARE_NO } from '../../../engine/phrases/questions';
import { PURPOSE } from '../../../engine/phrases/switches';
import { holds, lineageOf } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import type { TakeLayer } from '../contract';
import { elementsIn } from '../elements-in';
import { hasGone, pollFor, whenStill } from '../has-gone';
import { showsSignsOfApp } from '../reading-page';
import { readChoices } from './choices';
import {
  controlsIn,
  labelOf,
  layerOf,
  leadsAway,
  matches,
  namesOf,
  proseIn,
  withRole,
} from './controls';
import { mayPress, press } from './press';

const EFFECT_MILLISECONDS = 1000;
const OPENING_MILLISECONDS = 2500;
const FOLLOW_UP_MILLISECONDS = 400;
const CONSENT_NAME = /cookie|consent|gdpr/i;

/** Each heading and paragraph, in lower case. The names of tabs say nothing of what a prompt is about. */
function shownPassages(layer: Element): string[] {
  const blocks: (Element | undefined)[] = [];
  const texts = proseIn(layer, (part) => {
    const lineage = lineageOf(part);
    if (!part.checkVisibility({ visibilityProperty: true })) return false;
    if (lineage.some((own) => matches(own, '[role="tab"]'))) return false;
    blocks.push(lineage.find((own) => getComputedStyle(own).display !== 'inline'));
    return true;
  });
  const joined = texts.map((text, at) => text + (blocks[at] === blocks[at + 1] ? ' ' : '\n'));
  return joined.join('').trim().toLowerCase().split('\n');
}

function shownText(layer: Element): string {
  return shownPassages(layer).join(' ');
}

/** One attempt to refuse a consent prompt, which may lead to a second layer. */
class Refusal {
  readonly #root: Element;
  readonly #takeLayer: TakeLayer;
  readonly #before = new Set<Element>(controlsIn(document.body));
  readonly #pressed = new Set<Element>();

  constructor(root: Element, takeLayer: TakeLayer) {
    this.#root = root;
    this.#takeLayer = takeLayer;
  }

  async run(): Promise<boolean> {
    const root = this.#root;
    if (await this.#refuseIn(root)) {
      // "Reject" may only lead on to the choices.
      await pause(FOLLOW_UP_MILLISECONDS);
      if (!this.#findChoices()) return true;
    } else if (!this.#findChoices()) {
      const opener = this.#findOpener();
      // A refusal that has changed nothing may be waiting for the page to reload.
      if (!opener || this.#pressed.size > 0) return false;
      const isOptOut = optsOut(labelOf(opener));
      const height = root.scrollHeight;
      if (!(await this.#press([opener], isOptOut ? 'answer' : 'step'))) return false;
      // A prompt may unfold its switches above a button that was there before.
      const hasUnfolded = (): boolean => !hasGone(root) && root.scrollHeight > height;
      await pollFor(() => this.#findChoices() ?? hasUnfolded(), OPENING_MILLISECONDS);
      // "Do not sell" is either the refusal itself, or the way to it.
      if (!this.#findChoices() && hasGone(opener)) return isOptOut && !this.#fresh().some(layerOf);
    }
    return this.#refuseInChoices(this.#findChoices() ?? root);
  }

  async #refuseInChoices(choices: Element): Promise<boolean> {
    if (choices !== this.#root && !this.#takeLayer(choices)) return false;
    await whenStill(choices);
    // It takes back what the first press seemed to be.
    if (!(await mayPress('step'))) return false;
    const isRefused = !warnsOfRefusing(shownText(choices)) && (await this.#refuseIn(choices));
    // Closing choices that are unanswered may save them as they are, so those are only hidden.
    const [close] =
      isRefused && choices !== this.#root ? withRole(controlsIn(choices), 'close') : [];
    if (close && !(await pollFor(() => hasGone(close), EFFECT_MILLISECONDS)))
      await this.#press([close], 'answer');
    return isRefused;
  }

  /** Resolves to whether a refusal was pressed that ended the layer, or the choices were saved. */
  async #refuseIn(layer: Element): Promise<boolean> {
    const refusals = this.#refusalsIn(layer);
    if (await this.#press(refusals, 'answer')) {
      if (await pollFor(() => refusals.every(hasGone), EFFECT_MILLISECONDS)) return true;
    }
    return this.#switchOffAndSave(layer);
  }

  #refusalsIn(layer: Element): HTMLElement[] {
    const all = withRole(controlsIn(layer), 'refuse');
    // To "Do you want to opt out?", or as one answer of several, a bare "No" may be no refusal.
    const isNoInDoubt = all.length > 1 || ASKS_TO_REFUSE.test(shownText(layer));
    const says = (control: Element, words: RegExp): boolean =>
      words.test(normalise(labelOf(control)));
    return (
      all
        .filter((control) => !(isNoInDoubt && says(control, BARE_NO)))
        // One that names a purpose may refuse only that, and end the prompt.
        .sort((a, b) => Number(says(a, PURPOSE)) - Number(says(b, PURPOSE)))
    );
  }

  async #switchOffAndSave(layer: Element): Promise<boolean> {
    // One switch may move others, or have the page draw them anew.
    for (let earlier = Infinity; ;) {
      const choices = readChoices(layer, this.#pressed);
      if (!choices || choices.granting.length >= earlier) return false;
      const { granting, save } = choices;
      if (granting.length === 0) {
        if (!(await mayPress('answer'))) return false;
        const isUnchanged = readChoices(layer, this.#pressed)?.granting.length === 0;
        if (isUnchanged) press(save);
        return isUnchanged;
      }
      if (!(await mayPress('step'))) return false;
      earlier = granting.length;
      for (const turn of granting) {
        turn();
        await pause(0);
      }
    }
  }

  /** Presses those that show, none of them twice. Resolves to whether there was any. */
  async #press(controls: HTMLElement[], purpose: 'step' | 'answer'): Promise<boolean> {
    const fresh = controls.filter((control) => !this.#pressed.has(control));
    // One that is still fading in would seem to have gone.
    if (fresh.length === 0 || !(await pollFor(() => !fresh.every(hasGone), EFFECT_MILLISECONDS)))
      return false;
    if (!(await mayPress(purpose))) return false;
    for (const control of fresh) {
      if (hasGone(control)) continue;
      this.#pressed.add(control);
      press(control);
    }
    return true;
  }

  #findOpener(): HTMLElement | undefined {
    const controls = controlsIn(this.#root).filter(
      (control) => !leadsAway(control) && !matches(control, '[role="tab"]'),
    );
    return (
      withRole(controls, 'settings').at(0) ?? controls.find((control) => optsOut(labelOf(control)))
    );
  }

  #fresh(): HTMLElement[] {
    return controlsIn(document.body).filter((control) => !this.#before.has(control));
  }

  /** The layer with a manager's choices, if one has opened. The page may open any other dialog meanwhile. */
  #findChoices(): Element | undefined {
    const fresh = this.#fresh();
    return [...withRole(fresh, 'refuse'), ...withRole(fresh, 'save')]
      .map((answer) => (holds(this.#root, answer) ? this.#root : layerOf(answer)))
      .find((layer) => layer && (layer === this.#root || isAboutConsent(layer)));
  }
}

function isAboutConsent(layer: Element): boolean {
  const canSave = withRole(controlsIn(layer), 'save').length > 0;
  return (canSave && PURPOSE.test(shownText(layer))) || isRefusableLayer(layer);
}

function isRefusableLayer(layer: Element): boolean {
  const controls = controlsIn(layer).filter((control) => !leadsAway(control));
  return isRefusable({
    passages: shownPassages(layer),
    buttons: controls.map(labelOf),
    isNamed: elementsIn(layer).some((part) => CONSENT_NAME.test(namesOf(part))),
    // A frame cannot see the page around it.
    mayBeInApp: window !== top || showsSignsOfApp(layer),
  });
}

/** Refuses a consent prompt by what its buttons say. */
export async function refuse(root: Element, takeLayer: TakeLayer): Promise<boolean> {
  return isRefusableLayer(root) && new Refusal(root, takeLayer).run();
}
