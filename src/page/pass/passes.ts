import { judgeCalm } from '../../core/calm/calm';
import type { Scene } from '../../core/calm/scene';
import type { Genre } from '../../core/genre/genre';
import type { FocusContext, FocusResult } from '../../core/focus/focus';
import { PHASES } from '../../core/report/report';
import type { Snapshot } from '../../core/snapshot/snapshot';
import { findGuards, NO_ATTENTION, type Attention } from '../../core/guards';
import type { ActiveLevel } from '../../core/level';
import { analyse } from '../../core/signals/page';
import { finish, waitFor, type Work } from '../../core/slices';
import { REPAIR_ATTRIBUTE } from '../../core/stylesheet';
import { findingOf, type Finding } from '../block';
import type { Blocks } from '../blocks';
import { capture } from '../capture';
import { isVisible, lineageOf, localName, selectAll } from '../dom';
import { liveLayout } from '../live-layout';
import { readPageMeta } from '../page-meta';
import { holdReadingPosition } from '../repair/reading-position';
import { removeStrayMarks } from '../strays';
import type { UserAttention } from '../watch/attention';
import { measureParts } from './measure-parts';
import { Meter } from './meter';

export type AskFocus = (snapshot: Snapshot, context: FocusContext) => Promise<FocusResult>;

/** The model, and whoever follows the parts of the page that a walk of the document cannot. */
interface Outside {
  askFocus: AskFocus;
  onShadowRoot: (root: ShadowRoot) => void;
  onUndefinedHosts: (hosts: Element[]) => void;
  onSilentFrames: (frames: Element[]) => void;
}

interface Look {
  scene: Scene;
  elements: Element[];
  findings: Finding[];
  dialogs: number[];
  attention: Attention;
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
  readonly #outside: Outside;

  constructor(blocks: Blocks, attention: UserAttention, outside: Outside) {
    this.#blocks = blocks;
    this.#attention = attention;
    this.#outside = outside;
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
    const { modality } = this.#blocks.curtain;
    const repairsBefore = modality.repairCount;
    const changed = yield* this.meter.time(
      'apply',
      this.#blocks.update({ hide, release: outdated.map(({ element }) => element) }),
    );
    // A blurred wrapper holds its fixed children in place. Once it is sharp, they float.
    const sharpened =
      modality.repairCount > repairsBefore
        ? selectAll(document.documentElement, `[${REPAIR_ATTRIBUTE}~="sharp"]`)
        : [];
    if (sharpened.length > 0) yield* this.patch(sharpened, asked);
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

  *#look(root: Element, wasAsked: boolean): Work<Look> {
    const { meter } = this;
    removeStrayMarks(root, this.#blocks.curtain.isHidden);
    const { snapshot, elements, shadowRoots, undefinedHosts, nodesVisited } = yield* meter.time(
      'capture',
      capture(root, readPageMeta()),
    );
    meter.cost.nodesVisited += nodesVisited;
    shadowRoots.forEach(this.#outside.onShadowRoot);
    this.#outside.onUndefinedHosts(undefinedHosts);
    const page = yield* meter.time(
      'signals',
      analyse(
        snapshot,
        lineageOf(root)
          .slice(1)
          .map((ancestor) => localName.call(ancestor)),
      ),
    );
    const restored = this.#blocks
      .all()
      .filter((block) => block.restored)
      .map(({ element }) => element);
    const attention = this.#attention.among(elements, restored);
    const guards = yield* meter.time('judge', findGuards(page, attention));
    const documentWords =
      root === document.documentElement
        ? page.words[0]
        : Math.max(this.totals.words, page.words[0]);
    const scene: Scene = { page, guards, documentWords, layout: liveLayout(elements) };
    const { verdicts, backdrops, dialogs, silentFrames } = yield* meter.time(
      'judge',
      judgeCalm(scene),
    );

    // The user may have clicked between two slices.
    const asked = wasAsked || this.#attention.expectsAnswer();
    if (!asked) this.#outside.onSilentFrames(silentFrames.map((node) => elements[node]));

    const all = verdicts.map((verdict) => findingOf(page, elements, verdict, 'calm'));
    // Ads load after clicks too, and nobody asked for those.
    const opened = asked
      ? all.filter(({ category }) => category !== 'ad' && category !== 'sponsored')
      : [];
    const standing = (asked ? [...dialogs, ...backdrops] : dialogs).map((node) => elements[node]);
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
      attention,
      findings: all.filter((finding) => !opened.includes(finding)),
    };
  }

  /** Calm has no use for the genre, so there it is worked out only when somebody asks. */
  *findGenre(): Work {
    const { snapshot } = yield* capture(document.documentElement, readPageMeta());
    this.genre = (yield* waitFor(
      this.#outside.askFocus(snapshot, { attention: NO_ATTENTION, dialogs: [], sizes: [] }),
    )).genre;
  }

  *#focus({ scene, elements, dialogs, attention }: Look, asked: boolean): Work<Finding[] | null> {
    const sizes = yield* this.meter.time('judge', measureParts(scene));
    const { verdicts, genre, milliseconds } = yield* waitFor(
      this.#outside.askFocus(scene.page, { attention, dialogs, sizes }),
    );
    for (const phase of PHASES) this.meter.cost.milliseconds[phase] += milliseconds[phase] ?? 0;
    this.genre = genre;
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
