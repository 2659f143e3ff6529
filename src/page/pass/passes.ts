import { judgeCalm } from '../../core/calm/calm';
import type { Scene } from '../../core/calm/scene';
import type { Genre } from '../../core/genre/genre';
import { likeliestGenre, predict } from '../../core/model/predict';
import { read, type Reading } from '../../core/model/reading';
import { classifyGenre } from '../../core/genre/classify';
import { shippedModel } from '../../core/model/shipped';
import { planFocus } from '../../core/focus/plan';
import { findGuards } from '../../core/guards';
import type { ActiveLevel } from '../../core/level';
import { segment } from '../../core/segment/structure';
import { analyse, type Page } from '../../core/signals/page';
import { finish, type Work } from '../../core/slices';
import { findingOf, type Finding } from '../block';
import type { Blocks } from '../blocks';
import { capture } from '../capture';
import { isVisible } from '../dom';
import { liveLayout } from '../live-layout';
import { readPageMeta } from '../page-meta';
import { holdReadingPosition } from '../repair/reading-position';
import { removeStrayMarks } from '../strays';
import type { UserAttention } from '../watch/attention';
import { Meter } from './meter';

/** Parts of the page that a walk of the document cannot follow by itself. */
interface Discoveries {
  onShadowRoot: (root: ShadowRoot) => void;
  onUndefinedHosts: (hosts: Element[]) => void;
  onSilentFrames: (frames: Element[]) => void;
}

interface Look {
  scene: Scene;
  elements: Element[];
  findings: Finding[];
  dialogs: number[];
}

/** Looks at the page, or a part of it, and brings the hidden blocks up to date. */
export class Passes {
  meter = new Meter();
  /** The page's size at the last whole pass, plus what has been added since. */
  readonly totals = { elements: 0, words: 0 };
  /** Focus could not tell where the content is. */
  unsure = false;
  genre: Genre | null = null;
  readonly #blocks: Blocks;
  readonly #attention: UserAttention;
  readonly #discoveries: Discoveries;

  constructor(blocks: Blocks, attention: UserAttention, discoveries: Discoveries) {
    this.#blocks = blocks;
    this.#attention = attention;
    this.#discoveries = discoveries;
  }

  /** Returns whether anything changed. `asked` says that what is new answers the user's gesture. */
  *whole(level: ActiveLevel, asked: boolean): Work<boolean> {
    const reviewed = this.review();
    const look = yield* this.#look(document.documentElement, asked);
    this.totals.elements = look.scene.page.size;
    this.totals.words = look.scene.page.words[0];
    const focus = level === 'focus' ? yield* this.#focus(look, asked) : null;
    this.unsure = level === 'focus' && focus === null;

    const wanted = new Set(focus?.map(({ element }) => element));
    const outdated = this.#blocks
      .all()
      .filter(
        (block) =>
          block.level === 'focus' &&
          !wanted.has(block.element) &&
          (!block.restored || level === 'calm'),
      );
    const calm = new Set(look.findings.map(({ element }) => element));
    const hide = [...look.findings, ...(focus ?? []).filter(({ element }) => !calm.has(element))];
    this.#blocks.centres = focus !== null;
    const changed = yield* this.meter.time(
      'apply',
      this.#blocks.update({ hide, release: outdated.map(({ element }) => element) }),
    );
    this.meter.cost.passes++;
    return changed || reviewed;
  }

  /** Applies Calm to changed subtrees. */
  *patch(roots: Element[], asked: boolean): Work<boolean> {
    const hide: Finding[] = [];
    for (const root of roots) hide.push(...(yield* this.#look(root, asked)).findings);
    return yield* this.meter.time('apply', this.#blocks.update({ hide, release: [] }));
  }

  /** Judges afresh the hidden blocks that the page has changed. All in one task, so nothing flashes. */
  review(isSuspect: (element: Element) => boolean = () => true): boolean {
    this.#attention.dropClosed();
    const stale = this.#blocks
      .all()
      .filter(
        (block) =>
          (!block.element.isConnected || isSuspect(block.element)) && this.#blocks.isStale(block),
      );
    if (stale.length === 0) return false;
    for (const block of stale) this.#blocks.fights.noteLost(block);
    const returnToLine = holdReadingPosition(() => false);
    const neighbours = this.#blocks.release(stale.map(({ element }) => element));
    const present = stale.filter(({ element }) => element.isConnected);
    const asked = this.#attention.expectsAnswer();
    const again = present.flatMap((block) =>
      block.level === 'focus' ? [block] : finish(this.#look(block.element, asked)).findings,
    );
    finish(
      this.#blocks.update({
        hide: [...neighbours, ...again],
        release: neighbours.map(({ element }) => element),
      }),
    );
    returnToLine();
    return true;
  }

  *#look(root: Element, asked: boolean): Work<Look> {
    const { meter } = this;
    removeStrayMarks(root, this.#blocks.curtain.isHidden);
    const { snapshot, elements, shadowRoots, undefinedHosts, nodesVisited } = yield* meter.time(
      'capture',
      capture(root, readPageMeta()),
    );
    meter.cost.nodesVisited += nodesVisited;
    shadowRoots.forEach(this.#discoveries.onShadowRoot);
    this.#discoveries.onUndefinedHosts(undefinedHosts);
    const page = yield* meter.time('signals', analyse(snapshot));
    const restored = this.#blocks
      .all()
      .filter((block) => block.restored)
      .map(({ element }) => element);
    const guards = yield* meter.time(
      'judge',
      findGuards(page, this.#attention.among(elements, restored)),
    );
    const documentWords =
      root === document.documentElement
        ? page.words[0]
        : Math.max(this.totals.words, page.words[0]);
    const scene: Scene = { page, guards, documentWords, layout: liveLayout(elements) };
    const { verdicts, backdrops, dialogs, silentFrames } = yield* meter.time(
      'judge',
      judgeCalm(scene),
    );

    if (!asked) this.#discoveries.onSilentFrames(silentFrames.map((node) => elements[node]));

    const all = verdicts.map((verdict) => findingOf(page, elements, verdict, 'calm'));
    // Ads load after clicks too, and nobody asked for those.
    const opened = asked
      ? all.filter(({ category }) => category !== 'ad' && category !== 'sponsored')
      : [];
    const standing = [
      ...(asked ? [...dialogs, ...backdrops] : dialogs).map((node) => elements[node]),
    ];
    if (asked)
      for (const element of [...standing, ...opened.map((finding) => finding.element)])
        this.#attention.keepOpen(element);
    const openOverlays = opened
      .filter(({ category }) => category !== 'share')
      .map(({ element }) => element);
    this.#blocks.curtain.modality.note(
      backdrops.map((node) => elements[node]),
      [...standing, ...openOverlays],
    );
    return {
      scene,
      elements,
      dialogs,
      findings: all.filter((finding) => !opened.includes(finding)),
    };
  }

  /** Calm has no use for the genre, so there it is worked out only when somebody asks. */
  *findGenre(): Work {
    const { snapshot } = yield* this.meter.time(
      'capture',
      capture(document.documentElement, readPageMeta()),
    );
    const { genreEvidence } = yield* this.#read(
      yield* this.meter.time('signals', analyse(snapshot)),
    );
    this.genre = likeliestGenre(classifyGenre(genreEvidence, shippedModel().genre));
  }

  *#read(page: Page): Work<Reading> {
    return yield* this.meter.time(
      'signals',
      read(page, yield* this.meter.time('segment', segment(page))),
    );
  }

  *#focus({ scene, elements, dialogs }: Look, asked: boolean): Work<Finding[] | null> {
    const { meter } = this;
    const reading = yield* this.#read(scene.page);
    const prediction = yield* meter.time('judge', predict(reading, shippedModel()));
    this.genre = prediction.genre;
    const verdicts = yield* meter.time('judge', planFocus(scene, reading, prediction, dialogs));
    const findings =
      verdicts?.map((verdict) => findingOf(scene.page, elements, verdict, 'focus')) ?? null;
    return (
      findings &&
      findings.filter(
        ({ element }) => !this.#attention.isOpen(element) && !(asked && this.#isRevealed(element)),
      )
    );
  }

  /** Keeps a block that a click has just brought into view, such as comments or a menu. */
  #isRevealed(element: Element): boolean {
    if (this.#blocks.get(element) || !this.#blocks.centres || !isVisible(element)) return false;
    this.#attention.keepOpen(element);
    return true;
  }
}
