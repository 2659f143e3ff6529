import type { FocusContext, FocusResult } from '../../engine/focus/focus';
import type { Genre } from '../../engine/genre/genre';
import { NO_ATTENTION } from '../../engine/guards';
import type { ActiveLevel } from '../../common/level';
import { PHASES } from '../../protocol/report';
import { finish, waitFor, type Work } from '../../engine/slices';
import type { Snapshot } from '../../engine/snapshot/snapshot';
import { REPAIR_ATTRIBUTE } from '../write/stylesheet';
import { findingOf, type Finding } from './block';
import type { BlockChanges, Blocks } from './blocks';
import { capture, type Skipped } from '../read/capture';
import { isVisible, selectAll } from '../read/dom';
import type { Survey } from '../../features/memory/page/learner';
import type { Memory } from '../../features/memory/page/memory';
import { findingsOfTemplates } from '../../features/memory/page/templates';
import { readPageMeta } from '../read/page-meta';
import type { Pictures } from '../../features/pictures/page/pictures';
import { holdOnceLoaded, holdReadingPosition } from '../write/reading-position';
import { applyChoices } from '../../features/rules/page/apply-choices';
import type { UserAttention } from './attention';
import { patchRootOf, withoutNested } from '../read/patch-roots';
import { landmarksOf } from './landmarks';
import { lookAt, type Follower, type Look } from './look';
import { measureParts } from './measure-parts';
import { Meter } from './meter';

export type AskFocus = (snapshot: Snapshot, context: FocusContext) => Promise<FocusResult>;

interface Means {
  blocks: Blocks;
  attention: UserAttention;
  memory: Memory;
  follower: Follower;
  pictures: Pictures;
  askFocus: AskFocus;
}

const CHARACTERS_PER_WORD = 8;
const PICTURES_PER_PASS = 40;

/** Looks at the page, or a part of it, and brings the hidden blocks up to date. */
export class Passes {
  meter = new Meter();
  /** The page's size at the last whole pass. */
  readonly totals = { elements: 0, words: 0 };
  /** Focus could not tell where the content is. */
  unsure = false;
  genre: Genre | null = null;
  /** How many blocks memory hid or skipped. */
  recalled = 0;
  readonly #means: Means;

  constructor(means: Means) {
    this.#means = means;
  }

  /** `asked` says that what is new answers the user's gesture. */
  *whole(level: ActiveLevel, asked: boolean): Work<{ changed: boolean; survey: Survey }> {
    const { blocks, memory } = this.#means;
    const reviewed = this.review();
    const claimed = yield* this.claim(asked);
    const skipped = yield* this.meter.time(
      'memory',
      memory.findTemplates(this.totals.elements === 0),
    );
    const look = yield* this.#look(document.documentElement, asked, skipped);
    const focus = level === 'focus' ? yield* this.#focus(look, asked) : null;
    this.unsure = level === 'focus' && !focus?.findings;
    if (this.unsure && skipped.size > 0) {
      // They stay after all, so Calm has to look inside them.
      memory.distrustTemplates();
      return yield* this.whole(level, asked);
    }
    this.recalled += skipped.size;
    const templates = [...skipped.values()];
    const { page } = look.scene;
    this.totals.elements = templates.reduce((sum, { elements }) => sum + elements - 1, page.size);
    this.totals.words = templates.reduce((sum, { words }) => sum + words, page.words[0]);

    const inFocus = focus?.findings ? [...focus.findings, ...findingsOfTemplates(skipped)] : [];
    const wanted = new Set(inFocus.map(({ element }) => element));
    const release = blocks
      .all()
      .filter(
        (block) =>
          block.level === 'focus' &&
          !wanted.has(block.element) &&
          (!block.restored || level === 'calm'),
      )
      .map(({ element }) => element);
    const calm = new Set(look.findings.map(({ element }) => element));
    const hide = [...look.findings, ...inFocus.filter(({ element }) => !calm.has(element))];
    blocks.centres = Boolean(focus?.findings);
    const repairsBefore = blocks.curtain.modality.repairCount;
    const changed = yield* this.#apply({ hide, release });
    // A blurred wrapper holds its fixed children in place. Once it is sharp, they float.
    const sharpened =
      blocks.curtain.modality.repairCount > repairsBefore
        ? selectAll(document.documentElement, `[${REPAIR_ATTRIBUTE}~="sharp"]`)
        : [];
    if (sharpened.length > 0) yield* this.patch(sharpened, asked);
    this.meter.cost.passes++;
    return {
      changed: changed || reviewed || claimed,
      survey: {
        level,
        words: this.totals.words,
        landmarks: landmarksOf(look),
        skipped,
        marks: focus?.marks ?? [],
      },
    };
  }

  /** Applies Calm to changed subtrees. Returns whether anything changed, as the next two do. */
  *patch(roots: Element[], asked: boolean): Work<boolean> {
    const hide: Finding[] = [];
    for (const root of roots) hide.push(...(yield* this.#look(root, asked)).findings);
    return yield* this.#apply({ hide, release: [] });
  }

  /** Applies what is known without looking: the user's rules, then the site's memory. */
  *claim(asked: boolean): Work<boolean> {
    const ruled = yield* this.meter.time('apply', applyChoices(this.#means.blocks));
    return (yield* this.#recall(asked)) || ruled;
  }

  /** Takes over what the veil hides. It is hidden or shown in the same task, so nothing flashes. */
  *#recall(asked: boolean): Work<boolean> {
    const { places } = this.#means.memory;
    const matches = yield* this.meter.time('memory', places.findUnclaimed());
    // After a change of level, these are showing and not veiled.
    const returnToLine =
      matches.size > 0 ? holdOnceLoaded((element) => matches.has(element)) : undefined;
    const { recognised, collapsed, unfamiliar } = this.meter.timeNow('memory', () =>
      places.claim(matches, this.meter),
    );
    const unfilled = places.endTrials();
    if (unfilled.length > 0) finish(this.#apply({ hide: [], release: unfilled }));
    const count = recognised.length + collapsed.length;
    this.recalled += count;
    this.meter.timeNow('apply', () => this.#means.blocks.adopt(collapsed));
    if (recognised.length > 0) finish(this.#apply({ hide: recognised, release: [] }));
    const roots = withoutNested(
      new Set(unfamiliar.flatMap((element) => patchRootOf(element) ?? [])),
    );
    const patched = roots.length > 0 && finish(this.patch(roots, asked));
    returnToLine?.();
    return patched || count + unfilled.length > 0;
  }

  /** Judges afresh the hidden blocks that the page has changed. All in one task, so nothing flashes. */
  review(isSuspect: (element: Element) => boolean = () => true): boolean {
    const { blocks, attention, memory } = this.#means;
    attention.dropClosed();
    const changed = blocks
      .all()
      .filter(
        (block) =>
          (!block.element.isConnected || isSuspect(block.element)) && blocks.isStale(block),
      );
    const stale = this.meter.timeNow('memory', () =>
      changed.filter((block) => !memory.places.renew(block, this.meter)),
    );
    if (stale.length === 0) return changed.length > 0;
    for (const block of stale) blocks.fights.noteLost(block);
    const returnToLine = holdReadingPosition(() => false);
    const neighbours = blocks.release(stale.map(({ element }) => element));
    const present = stale.filter(({ element }) => element.isConnected);
    const asked = attention.expectsAnswer();
    const again = present.flatMap((block) =>
      block.level === 'focus' || block.category === 'custom'
        ? [block]
        : finish(this.#look(block.element, asked)).findings,
    );
    finish(
      this.#apply({
        hide: [...neighbours, ...again],
        release: neighbours.map(({ element }) => element),
      }),
    );
    returnToLine();
    return true;
  }

  /** Calm has no use for the genre, so there it is worked out only when somebody asks. */
  *findGenre(): Work {
    const { snapshot } = yield* capture(document.documentElement, readPageMeta());
    const context = { attention: NO_ATTENTION, dialogs: [], sizes: [], marksElsewhere: [] };
    this.genre = (yield* waitFor(this.#means.askFocus(snapshot, context))).genre;
  }

  #apply(changes: BlockChanges): Work<boolean> {
    return this.meter.time('apply', this.#means.blocks.update(changes));
  }

  #look(root: Element, asked: boolean, skipped?: Skipped): Work<Look> {
    // Remembered places are judged before the first whole pass has counted the words.
    const knownWords = skipped
      ? 0
      : this.totals.words || (document.body.textContent?.length ?? 0) / CHARACTERS_PER_WORD;
    return lookAt(root, { ...this.#means, meter: this.meter, asked, knownWords, skipped });
  }

  *#focus(
    { scene, elements, dialogs, attention, findings: calm }: Look,
    asked: boolean,
  ): Work<{ findings?: Finding[]; marks: number[] }> {
    const { askFocus, memory, blocks, attention: user } = this.#means;
    const sizes = yield* this.meter.time('judge', measureParts(scene));
    const noise = new Set(
      [...calm, ...blocks.all().filter((block) => block.level === 'calm' && !block.restored)].map(
        ({ element }) => element,
      ),
    );
    const pictures = yield* this.meter.time(
      'judge',
      this.#means.pictures.evidence(scene, elements, noise),
    );
    const { verdicts, unread, genre, marks, milliseconds } = yield* waitFor(
      askFocus(scene.page, {
        attention,
        dialogs,
        sizes,
        pictures,
        marksElsewhere: memory.marksElsewhere(),
      }),
    );
    for (const phase of PHASES) this.meter.cost.milliseconds[phase] += milliseconds[phase] ?? 0;
    this.genre = genre;
    for (const node of unread.slice(0, PICTURES_PER_PASS))
      this.#means.pictures.seekText(elements[node] as HTMLImageElement);
    const findings = verdicts
      ?.map((verdict) => findingOf(scene.page, elements, verdict, 'focus'))
      .filter(({ element }) => !user.isOpen(element) && !(asked && this.#isRevealed(element)));
    return { findings, marks };
  }

  /** Keeps a block that a click has just brought into view, such as comments or a menu. */
  #isRevealed(element: Element): boolean {
    const { blocks, attention } = this.#means;
    if (blocks.get(element) || !blocks.centres || !isVisible(element)) return false;
    attention.keepOpen(element);
    return true;
  }
}
