import { holds } from '../../../page/read/dom';
import { boxOf } from '../../../page/read/measure';
import { inSlices } from '../../../page/read/tasks';
import type { Finding } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Subscriber } from '../../../page/session/subscriber';
import type { RuleReport } from '../../../protocol/report';
import type { Rule } from '../../../storage/rules/rule';
import { findingOfRule } from './finding';
import { isForThisPage, locate, matchRules } from '../../../page/read/locate';

type Matches = Map<Element, Rule>;

const FRAME = 'header, nav, aside, footer, [role="complementary"], [role="navigation"]';

/** For a rule that does not say which level hid its block, the markup does. */
function levelOf(element: Element, { level }: Rule): Finding['level'] {
  return level ?? (Element.prototype.matches.call(element, FRAME) ? 'focus' : 'calm');
}

/** What the user has decided for this site, as elements of this page. It overrides every verdict. */
export class Choices implements Subscriber {
  readonly #session: Session;
  readonly #site: Site;
  readonly #alike: () => Map<Element, string>;
  /** Each with the level from which it is kept. Calm still cleans inside what is kept from Focus. */
  #kept: [Element, Finding['level']][] = [];
  /** What the picker's rule would match, hidden on trial. */
  #previewed: Element[] = [];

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

  /** None ends the preview. */
  preview(elements: Element[]): void {
    this.#previewed = elements;
    this.follow();
  }

  /** At once and without a pass, unless the first is under way: that one has read the choices already. */
  apply(): void {
    if (!this.#session.summary) this.#session.requestPatch(0);
    else if (this.#update(matchRules(this.#site.rules))) this.#session.announce();
  }

  describe(): RuleReport[] {
    return this.#site.rules.map((rule) => {
      const { id, action, label, scope, page } = rule;
      const matches = isForThisPage(rule) ? locate(rule).length : null;
      return { id, action, label, scope, page, matches };
    });
  }

  beforePass(plan: Plan): Promise<void> | undefined {
    const hasAny =
      this.#site.rules.length + this.#site.spared.length + this.#kept.length > 0 ||
      this.#previewed.length + this.#alike().size > 0 ||
      this.#session.blocks.all().some(({ category }) => category === 'custom');
    return hasAny ? this.#prepare(plan) : undefined;
  }

  spares({ element, category, level }: Finding): boolean {
    return category !== 'custom' && this.#touchesKept(element, level);
  }

  async #prepare({ frame, meter, run, kept }: Plan): Promise<void> {
    await frame;
    const matches: Matches = new Map();
    const rules = [...this.#site.rules];
    const step = (): boolean => {
      for (const [element, rule] of matchRules(rules.splice(0, 1))) matches.set(element, rule);
      return rules.length > 0;
    };
    const { rules: earlier } = this.#site;
    await inSlices(() => meter.time('apply', step), run.signal);
    run.signal.throwIfAborted();
    // Rules that changed meanwhile have been applied already.
    if (earlier === this.#site.rules) meter.time('apply', () => this.#update(matches));
    for (const [element, level] of this.#kept) kept[level].push(element);
  }

  /** Hides what the rules name, and shows what they or the category switches spare. Returns whether anything changed. */
  #update(matches: Matches): boolean {
    const session = this.#session;
    const { blocks } = session;
    for (const element of this.#previewed) matches.delete(element);
    this.#kept = [...matches]
      .filter(([, { action }]) => action === 'keep')
      .map(([element, rule]) => [element, levelOf(element, rule)]);
    const alike = new Map(
      [...this.#alike()].filter(
        ([element]) => !matches.has(element) && !this.#touchesKept(element, 'calm'),
      ),
    );
    const hidden = new Set([
      ...[...matches].flatMap(([element, { action }]) => (action === 'hide' ? element : [])),
      ...this.#previewed,
      ...alike.keys(),
    ]);
    const release = blocks
      .all()
      .filter((block) =>
        block.category === 'custom'
          ? !hidden.has(block.element)
          : session.spares(block) || hidden.has(block.element),
      )
      .map(({ element }) => element);
    const hide = [...hidden]
      .filter(
        (element) =>
          blocks.get(element)?.category !== 'custom' && (blocks.get(element) || boxOf(element)),
      )
      .map((element) => findingOfRule(element, alike.get(element)));
    return release.length + hide.length > 0 && session.update({ hide, release });
  }

  #touchesKept(element: Element, level: Finding['level']): boolean {
    return this.#kept.some(
      ([kept, from]) =>
        holds(element, kept) || ((from === 'calm' || level === 'focus') && holds(kept, element)),
    );
  }
}
