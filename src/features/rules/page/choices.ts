import { holds } from '../../../page/read/dom';
import { matchRules, stepsTo } from '../../../page/read/locate';
import { boxOf } from '../../../page/read/measure';
import { inSlices } from '../../../page/read/tasks';
import type { Finding } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Subscriber } from '../../../page/session/subscriber';
import { randomId } from '../../../protocol/address';
import type { Rule } from '../../../storage/rules/rule';
import { describeNow, findingOfRule } from './finding';

export function newRule(action: Rule['action'], element: Element): Rule {
  const label = describeNow(element).excerpt;
  return { id: randomId(), action, steps: stepsTo(element), label, created: Date.now() };
}

/** What the user has decided for this site, as elements of this page. It overrides every detector. */
export class Choices implements Subscriber {
  readonly #session: Session;
  readonly #site: Site;
  readonly #alike: () => Map<Element, string>;
  #kept: Element[] = [];
  /** The picker's selection, hidden on trial. */
  #previewed: Element | undefined;

  /** `alike` gives what looks like a hidden picture, each with that picture's id. */
  constructor(session: Session, site: Site, alike: () => Map<Element, string>) {
    this.#session = session;
    this.#site = site;
    this.#alike = alike;
  }

  /** The rules or switches have changed. */
  follow(): void {
    this.apply();
    this.#session.requestWholePass('now');
  }

  /** `null` ends the preview. */
  preview(element: Element | null): void {
    this.#previewed = element ?? undefined;
    this.follow();
  }

  /** At once, and without a pass. */
  apply(): void {
    if (this.#session.summary && this.#update(matchRules(this.#site.rules)))
      this.#session.announce();
  }

  beforePass(plan: Plan): Promise<void> | undefined {
    const hasAny =
      this.#site.rules.length + this.#site.spared.length + this.#kept.length > 0 ||
      this.#previewed !== undefined ||
      this.#alike().size > 0 ||
      this.#session.blocks.all().some(({ category }) => category === 'custom');
    return hasAny ? this.#prepare(plan) : undefined;
  }

  spares({ element, category }: Finding): boolean {
    return category !== 'custom' && this.#touchesKept(element);
  }

  async #prepare({ frame, meter, run, kept }: Plan): Promise<void> {
    await frame;
    const actions = new Map<Element, Rule['action']>();
    const rules = [...this.#site.rules];
    const step = (): boolean => {
      for (const [element, action] of matchRules(rules.splice(0, 1))) actions.set(element, action);
      return rules.length > 0;
    };
    const { rules: earlier } = this.#site;
    await inSlices(() => meter.time('apply', step), run.signal);
    run.signal.throwIfAborted();
    // Rules that changed meanwhile have been applied already.
    if (earlier === this.#site.rules) meter.time('apply', () => this.#update(actions));
    kept.push(...this.#kept);
  }

  /** Hides what the rules name, and shows what they or the category switches spare. Returns whether anything changed. */
  #update(actions: Map<Element, Rule['action']>): boolean {
    const session = this.#session;
    const { blocks } = session;
    if (this.#previewed) actions.set(this.#previewed, 'hide');
    const withAction = (action: Rule['action']): Element[] =>
      [...actions.keys()].filter((element) => actions.get(element) === action);
    this.#kept = withAction('keep');
    const alike = new Map(
      [...this.#alike()].filter(
        ([element]) => !actions.has(element) && !this.#touchesKept(element),
      ),
    );
    const hidden = [...withAction('hide'), ...alike.keys()];
    const release = blocks
      .all()
      .filter((block) =>
        block.category === 'custom'
          ? !hidden.includes(block.element)
          : session.spares(block) || hidden.includes(block.element),
      )
      .map(({ element }) => element);
    const hide = hidden
      .filter(
        (element) =>
          blocks.get(element)?.category !== 'custom' && (blocks.get(element) || boxOf(element)),
      )
      .map((element) => findingOfRule(element, alike.get(element)));
    return release.length + hide.length > 0 && session.update({ hide, release });
  }

  #touchesKept(element: Element): boolean {
    return this.#kept.some((kept) => holds(kept, element) || holds(element, kept));
  }
}
