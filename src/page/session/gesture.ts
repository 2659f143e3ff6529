import { BUSY } from '../../engine/phrases/controls';
import { getAttribute, holds, isPageElement, isVisible, lineageOf, MARK_PREFIX } from '../read/dom';
import { afterFrame } from '../read/tasks';

/** A handler may wait for a frame or a short timer before it opens anything. */
const HANDLER_MILLISECONDS = 300;
const MAX_RECORDS = 300;
const MAX_LABEL_LENGTH = 200;
const FIELD =
  'textarea, select, [contenteditable], input:not([type="button"], [type="submit"], [type="image"])';
/** Controls whose whole job is their own state. */
const SELF_CONTAINED =
  'summary, [aria-pressed], [role="tab"], [role="switch"], [role="checkbox"], [role="radio"], [role="option"], [role="slider"]';
const STEPPER = /^[-+−–<>‹›«»←→\d]{1,2}$/;
const BUSY_NAME = /load|busy|pending|spin|wait|progress/i;

export function isField(element: Element): boolean {
  const field = element instanceof HTMLLabelElement ? element.control : element;
  // The label of an unseen checkbox is a button in all but name.
  return field !== null && Element.prototype.matches.call(field, FIELD) && isVisible(field);
}

function isSelfContained(control: Element): boolean {
  return (
    isField(control) ||
    Element.prototype.matches.call(control, SELF_CONTAINED) ||
    STEPPER.test(control.textContent.trim())
  );
}

/** The browser has answered it, by going there. */
function isFollowedLink(control: Element, { type, defaultPrevented }: Event): boolean {
  const address = control instanceof HTMLAnchorElement ? getAttribute.call(control, 'href') : null;
  return type === 'click' && !defaultPrevented && !/^(?:#!?$|$|javascript:)/.test(address ?? '');
}

/** What a change says of the click before it: that it has had its answer, or that one is on its way. */
function meaningOf(record: MutationRecord, control: Element): 'answer' | 'wait' | undefined {
  const { target, type, attributeName: name } = record;
  if (type !== 'attributes') {
    const added = type === 'childList' ? [...record.addedNodes] : [target];
    const text = added.map((node) => node.textContent).join('');
    if (added.some((node) => node instanceof HTMLScriptElement)) return 'wait';
    if (text.length < MAX_LABEL_LENGTH && BUSY.test(text.trim().toLowerCase())) return 'wait';
    // An empty element is a spinner, a backdrop or a widget's frame.
    return text.trim() !== '' || added.length === 0 ? 'answer' : 'wait';
  }
  const element = target as Element;
  const value = getAttribute.call(element, name ?? '');
  if (/disabled|busy/.test(name ?? '')) return 'wait';
  if (name === 'class' && BUSY_NAME.test(value ?? '')) return 'wait';
  if (name === 'src') return element instanceof HTMLImageElement ? 'answer' : 'wait';
  if (isPageElement(element) || holds(element, control)) return undefined;
  if (!/^(?:class|style|hidden|open)$/.test(name ?? '')) return undefined;
  const text = element.textContent.trim();
  if (text === '') return element instanceof HTMLImageElement ? 'answer' : 'wait';
  return text.length < MAX_LABEL_LENGTH && BUSY.test(text.toLowerCase()) ? 'wait' : 'answer';
}

function labelOf(control: Element): string {
  const attributes = ['aria-label', 'title', 'value', 'id', 'class'].map((name) =>
    getAttribute.call(control, name),
  );
  return [control.textContent, ...attributes]
    .map((part) => part?.trim().slice(0, MAX_LABEL_LENGTH) ?? '')
    .join('\n')
    .toLowerCase();
}

/** One click or key, and what the page did about it straight away. */
export class Gesture {
  readonly at = performance.now();
  /** `undefined` for a key, or a click on nothing in particular. */
  readonly control: Element | undefined;
  /** The control's text and names, a line each, in lower case. Empty for a field, or no control. */
  readonly label: string;
  /** The page has shown nothing for it yet, or only that it is busy. */
  isUnanswered: boolean;
  readonly #changed = new Set<Node>();

  constructor(control: Element | undefined, event: Event) {
    this.control = control;
    this.label = control && !isField(control) ? labelOf(control) : '';
    this.isUnanswered = control !== undefined && !isSelfContained(control);
    const records: MutationRecord[] = [];
    const observer = new MutationObserver((some) => {
      for (const record of some.slice(0, MAX_RECORDS - records.length)) {
        if (record.attributeName?.startsWith(MARK_PREFIX)) continue;
        records.push(record);
        this.#note(record);
      }
    });
    const options = { subtree: true, childList: true, characterData: true, attributes: true };
    for (const root of new Set([document, control?.getRootNode() ?? document]))
      observer.observe(root, options);
    void afterFrame().then(() => {
      // Later changes are as likely to be a carousel's or a ticker's.
      const meanings = control && records.map((record) => meaningOf(record, control));
      if (meanings?.includes('answer') && !meanings.includes('wait')) this.isUnanswered = false;
      if (control && isFollowedLink(control, event)) this.isUnanswered = false;
      const isBrief = control !== undefined && isField(control);
      setTimeout(() => observer.disconnect(), isBrief ? 0 : HANDLER_MILLISECONDS);
    });
  }

  /** Whether its handlers made, filled or restyled this element. */
  hasChanged(element: Element): boolean {
    const lineage = lineageOf(element);
    return [...this.#changed].some(
      (node) => node instanceof Element && (lineage.includes(node) || holds(element, node)),
    );
  }

  #note({ type, target, addedNodes }: MutationRecord): void {
    if (type === 'childList') {
      for (const node of addedNodes)
        this.#changed.add(node instanceof Element || target === document.body ? node : target);
    } else if (!(target instanceof Element && this.#isAround(target))) {
      this.#changed.add(target);
    }
  }

  /** Pages mark these for many reasons, as to tell the mouse from the keyboard, so that says nothing of what is in them. */
  #isAround(element: Element): boolean {
    return isPageElement(element) || (this.control !== undefined && holds(element, this.control));
  }
}
