import type { Genre } from '../../engine/genre/genre';
import type { Brief } from '../../engine/judgement';
import type { Category } from '../../engine/verdict';
import { selectAll } from '../read/dom';
import { patchRootOf, withoutNested } from '../read/patch-roots';
import { TreeReader } from '../read/read-tree';
import { afterFrame } from '../read/tasks';
import { removeStrayMarks } from '../write/strays';
import { REPAIR_ATTRIBUTE } from '../write/stylesheet';
import { askAbout, type Answer } from './ask-about';
import type { UserAttention } from './attention';
import type { BlocksView, Finding } from './block';
import type { BlockChanges } from './blocks';
import { decideCalm, decideFocus, type Circumstances } from './decide';
import { Meter } from './meter';
import { isOutdated } from './outdated';
import type { Hold, Plan, Run, Subscriber, Survey } from './subscriber';

/** What the session lets a pass see and do. */
export interface PassHost {
  blocks: BlocksView;
  attention: UserAttention;
  subscribers: Subscriber[];
  spared(): Category[];
  spares: (finding: Finding) => boolean;
  /** Finds the hidden blocks that the page has changed. Returns those that now show, and must be read. */
  review(isSuspect: (element: Element) => boolean, held: Map<Element, Hold>): Element[];
  /** Returns whether that changed any block. */
  act(changes: BlockChanges): boolean;
}

/** Follows the parts of the page that no observer of the document can. */
export interface Follower {
  onRead(reader: TreeReader): void;
  onSilentFrames(frames: Element[]): void;
  /** Whether the page is known not to have changed since this pass began. */
  isQuiet(): boolean;
  /** These must be read again. */
  onOutdated(elements: Element[]): void;
}

export interface Outcome {
  plan: Plan;
  survey: Survey | null;
}

/** What must be read again. */
interface Unsettled {
  outdated: Element[];
  /** A blurred wrapper holds its fixed children in place. Once it is sharp, they float. */
  unblurred: Element[];
}

/** Only hiding an overlay that locks the page can add to them, so they are sought only then. */
function sharpened({ hide }: BlockChanges): Element[] {
  return hide.some(({ policy }) => policy.locksPage)
    ? selectAll(document.documentElement, `[${REPAIR_ATTRIBUTE}~="sharp"]`)
    : [];
}

/** Reads the page or parts of it, has the worker judge them, and acts on what still holds. */
export class Passes {
  meter = new Meter();
  /** The page's size at the last whole pass. */
  readonly totals = { elements: 0, words: 0 };
  /** Focus could not tell where the content is. */
  unsure = false;
  isApp = false;
  genre: Genre | null = null;
  readonly #run: Run;
  readonly #host: PassHost;
  readonly #follower: Follower;
  #maySkip = true;
  #wasSure = false;
  #mayBeApp = true;

  constructor(run: Run, host: PassHost, follower: Follower) {
    this.#run = run;
    this.#host = host;
    this.#follower = follower;
  }

  /** `asked` says that what is new answers the user's gesture. */
  async whole(asked: boolean): Promise<Outcome> {
    const plan = this.#newPlan(true, afterFrame());
    this.#host.review(() => true, plan.held);
    await this.#prepare(plan);
    const [answer] = await this.#ask([document.documentElement], plan);
    const { reader, judgement } = answer;
    const skipped = [...(plan.skipped?.values() ?? [])];
    this.unsure = judgement.focus?.verdicts === null;
    this.isApp = judgement.focus?.isApp === true;
    if (this.unsure && skipped.length > 0) {
      // They stay after all, so Calm has to look inside them.
      this.#maySkip = false;
      return this.whole(asked);
    }
    this.#mayBeApp = judgement.mayBeApp;
    this.genre = judgement.focus?.genre ?? this.genre;
    this.totals.elements = skipped.reduce(
      (sum, own) => sum + own.elements - 1,
      reader.elements.length,
    );
    this.totals.words = skipped.reduce((sum, own) => sum + own.words, judgement.words);
    this.meter.passes++;
    const survey: Survey = {
      words: this.totals.words,
      landmarks: judgement.landmarks.map(({ node, ...size }) => ({
        ...size,
        element: reader.elements[node],
      })),
      marks: judgement.focus?.marks ?? [],
      unreadPictures: judgement.focus?.unread.map((node) => reader.elements[node]) ?? [],
    };
    const { outdated, unblurred } = this.#act([answer], plan, asked, survey);
    const again = [...outdated, ...unblurred];
    // The page counts as settled after this pass, so what it could not decide is not left to a later one.
    if (again.length > 0) await this.#patch(again, this.#newPlan(false, afterFrame()), asked);
    return { plan, survey };
  }

  /** Applies Calm to changed subtrees, and to the hidden blocks among `suspects`. */
  async patch(roots: Element[], suspects: Set<Element>, asked: boolean): Promise<Outcome> {
    const plan = this.#newPlan(false, Promise.resolve());
    const shown = this.#host.review((element) => suspects.has(element), plan.held);
    await this.#prepare(plan);
    const held = [...plan.held.keys()].map(
      (element) => (this.#host.blocks.get(element) ? null : patchRootOf(element)) ?? element,
    );
    await this.#patch([...roots, ...shown, ...held], plan, asked);
    return { plan, survey: null };
  }

  async #patch(roots: Element[], plan: Plan, asked: boolean): Promise<void> {
    const present = roots.filter(({ isConnected }) => isConnected);
    const answers = await this.#ask(withoutNested(new Set(present)), plan);
    const { outdated, unblurred } = this.#act(answers, plan, asked, null);
    this.#follower.onOutdated(outdated);
    if (unblurred.length > 0)
      await this.#patch(unblurred, this.#newPlan(false, afterFrame()), asked);
  }

  #newPlan(isWhole: boolean, frame: Promise<void>): Plan {
    return {
      run: this.#run,
      meter: this.meter,
      isWhole,
      frame,
      held: new Map(),
      kept: { calm: [], focus: [] },
      skipped: isWhole && this.#maySkip ? new Map() : null,
      assumed: [],
      marksElsewhere: [],
    };
  }

  async #prepare(plan: Plan): Promise<void> {
    for (const subscriber of this.#host.subscribers) {
      const preparing = subscriber.beforePass?.(plan);
      if (preparing) await preparing;
      this.#run.signal.throwIfAborted();
    }
  }

  async #ask(roots: Element[], plan: Plan): Promise<Answer[]> {
    const { blocks, attention, subscribers } = this.#host;
    const { meter, run } = plan;
    for (const { restored, level, element } of blocks.all())
      if (restored) plan.kept[level].push(element);
    const subjects = [];
    for (const root of roots) {
      const reader = new TreeReader(root, plan.skipped ?? undefined);
      await reader.readAll(run.signal, (step) => meter.time('capture', step));
      removeStrayMarks(reader.marked, blocks.isHidden);
      meter.nodesVisited += reader.nodesVisited;
      this.#follower.onRead(reader);
      const brief = this.#briefFor(reader, plan);
      for (const subscriber of subscribers) subscriber.onRead?.(reader, brief.focus);
      subjects.push({ reader, brief });
    }
    const answers = await askAbout(subjects, plan, attention);
    await plan.frame;
    run.signal.throwIfAborted();
    return answers;
  }

  #briefFor(reader: TreeReader, { isWhole, marksElsewhere, kept }: Plan): Brief {
    const nodesOf = (elements: Element[]): number[] =>
      elements.map((element) => reader.nodeOf(element)).filter((node) => node >= 0);
    const hidden = (): number[] =>
      nodesOf(
        this.#host.blocks
          .all()
          .filter(({ level, restored }) => level === 'calm' && !restored)
          .map(({ element }) => element),
      );
    return {
      attention: this.#host.attention.among(reader, kept.calm),
      documentWords: isWhole ? 0 : this.totals.words,
      mayBeApp: this.#mayBeApp,
      followsClick: this.#host.attention.followsClick,
      wasHidden: this.#host.blocks.get(reader.elements[0])?.restored === false,
      spared: this.#host.spared(),
      focus:
        isWhole && this.#run.level === 'focus'
          ? {
              marksElsewhere,
              hidden: hidden(),
              kept: nodesOf(kept.focus),
              pictures: [],
              loadingPictures: [],
              isSaving: false,
            }
          : null,
    };
  }

  #act(answers: Answer[], plan: Plan, asked: boolean, survey: Survey | null): Unsettled {
    const again = plan.meter.time('apply', () => {
      const circumstances = { ...this.#host, asked, isQuiet: this.#follower.isQuiet() };
      const calm = answers.map((answer) => decideCalm(answer, circumstances));
      const changes: Required<Omit<BlockChanges, 'centres'>> & BlockChanges = {
        hide: calm.flatMap(({ hide }) => hide),
        release: [],
        overlays: {
          backdrops: calm.flatMap(({ backdrops }) => backdrops),
          dialogs: calm.flatMap(({ dialogs }) => dialogs),
        },
      };
      const outdated = calm.flatMap((decision) => decision.outdated);
      for (const [element, hold] of plan.held) {
        const isBlock = this.#host.blocks.get(element) !== undefined;
        if (isBlock && this.#hasChangedSince(answers, element)) {
          outdated.push(element);
          continue;
        }
        hold.end();
        if (isBlock) changes.release.push(element);
      }
      if (survey) this.#addFocus(changes, answers[0], plan, circumstances);
      const sharpBefore = new Set(sharpened(changes));
      const sharp = this.#host.act(changes) ? sharpened(changes) : [];
      return { outdated, unblurred: sharp.filter((element) => !sharpBefore.has(element)) };
    });
    if (!asked)
      for (const { reader, judgement } of answers)
        this.#follower.onSilentFrames(judgement.silentFrames.map((node) => reader.elements[node]));
    const frames = answers.flatMap(({ reader, judgement }) =>
      judgement.contentFrames.map(({ node, wordsAround }) => ({
        element: reader.elements[node],
        wordsAround,
      })),
    );
    for (const subscriber of this.#host.subscribers)
      subscriber.onContentFrames?.(frames, plan.isWhole);
    plan.meter.time('memory', () => {
      for (const subscriber of this.#host.subscribers) subscriber.onActed?.(plan, survey);
    });
    return again;
  }

  #hasChangedSince(answers: Answer[], element: Element): boolean {
    return answers.some(({ reader }) => {
      const node = reader.nodeOf(element);
      return node >= 0 && isOutdated(reader, node, 'calm');
    });
  }

  #addFocus(
    changes: BlockChanges,
    answer: Answer,
    { assumed }: Plan,
    circumstances: Circumstances,
  ): void {
    const { blocks, spares } = this.#host;
    const isSure = Boolean(answer.judgement.focus?.verdicts);
    const { hide, outdated } = decideFocus(answer, circumstances, this.#wasSure);
    if (isSure) hide.push(...assumed.filter((finding) => !spares(finding)));
    const wanted = new Set([...hide.map(({ element }) => element), ...outdated]);
    for (const { element, level, restored } of blocks.all()) {
      if (level === 'focus' && !wanted.has(element) && (!restored || this.#run.level === 'calm'))
        changes.release.push(element);
    }
    changes.hide.push(...hide);
    changes.centres = this.#wasSure = isSure;
  }
}
