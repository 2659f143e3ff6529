import type { Rule } from '../../../storage/rules/rule';
import type { Work } from '../../../engine/slices';
import type { Finding } from '../../../page/session/block';
import { holds, isPageElement } from '../../../page/read/dom';
import { describe } from '../../memory/page/contents';
import type { Pictures } from '../../pictures/page/pictures';
import type { Site } from '../../../page/session/site';
import { locate, stepsTo } from './locate';

export function newRule(action: Rule['action'], element: Element): Rule {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return {
    id,
    action,
    steps: stepsTo(element),
    label: describe(element).excerpt,
    created: Date.now(),
  };
}

/** `pattern` is the id of the hidden picture that it looks like, if no rule names it. */
export function findingOfRule(element: Element, pattern?: string): Finding {
  const { sketch, excerpt, elements, words } = describe(element);
  const floats =
    getComputedStyle(element).position === 'fixed' || element instanceof HTMLDialogElement;
  const reasons: Finding['reasons'] = [
    pattern ? { code: 'likePicture', detail: pattern } : { code: 'userRule' },
  ];
  if (floats) reasons.push({ code: 'floats' });
  return {
    element,
    level: 'calm',
    signature: '',
    category: 'custom',
    reasons,
    sketch,
    excerpt,
    elements,
    words,
  };
}

/** What the user has decided for this site, as elements of this page. It overrides every detector. */
export class Choices {
  kept: Element[] = [];
  hidden: Element[] = [];
  /** Those of `hidden` that only look like a hidden picture, with its id. */
  alike = new Map<Element, string>();
  /** The picker's selection, hidden on trial. */
  previewed: Element | undefined;
  readonly #site: Pick<Site, 'rules' | 'spared'>;
  readonly #pictures: Pictures | undefined;

  constructor(site: Pick<Site, 'rules' | 'spared'>, pictures?: Pictures) {
    this.#site = site;
    this.#pictures = pictures;
  }

  /** Of two rules for one element, the later wins. */
  *update(): Work {
    const actions = new Map<Element, Rule['action']>();
    for (const rule of this.#site.rules) {
      for (const element of locate(rule))
        if (!isPageElement(element)) actions.set(element, rule.action);
      yield;
    }
    if (this.previewed) actions.set(this.previewed, 'hide');
    this.kept = [...actions.keys()].filter((element) => actions.get(element) === 'keep');
    const matches = [...(this.#pictures?.reader?.matches() ?? [])];
    this.alike = new Map(
      matches.filter(([element]) => !actions.has(element) && !this.#touchesKept(element)),
    );
    this.hidden = [
      ...[...actions.keys()].filter((element) => actions.get(element) === 'hide'),
      ...this.alike.keys(),
    ];
  }

  spares({ element, category }: Pick<Finding, 'element' | 'category'>): boolean {
    if (category === 'custom') return false;
    return this.#site.spared.includes(category) || this.#touchesKept(element);
  }

  #touchesKept(element: Element): boolean {
    return this.kept.some((kept) => holds(kept, element) || holds(element, kept));
  }
}
