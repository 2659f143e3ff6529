import type { Rule } from '../../core/rules/rule';
import type { Work } from '../../core/slices';
import type { Finding } from '../block';
import { holds, isPageElement } from '../dom';
import { describe } from '../memory/contents';
import type { Site } from '../site';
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

export function findingOfRule(element: Element): Finding {
  const { sketch, excerpt, elements, words } = describe(element);
  const floats =
    getComputedStyle(element).position === 'fixed' || element instanceof HTMLDialogElement;
  const reasons: Finding['reasons'] = floats
    ? [{ code: 'userRule' }, { code: 'floats' }]
    : [{ code: 'userRule' }];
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
  /** The picker's selection, hidden on trial. */
  previewed: Element | undefined;
  readonly #site: Pick<Site, 'rules' | 'spared'>;

  constructor(site: Pick<Site, 'rules' | 'spared'>) {
    this.#site = site;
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
    this.hidden = [...actions.keys()].filter((element) => actions.get(element) === 'hide');
  }

  spares({ element, category }: Pick<Finding, 'element' | 'category'>): boolean {
    if (category === 'custom') return false;
    return (
      this.#site.spared.includes(category) ||
      this.kept.some((kept) => holds(kept, element) || holds(element, kept))
    );
  }
}
