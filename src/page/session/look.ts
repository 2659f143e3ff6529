import { judgeCalm } from '../../engine/calm/calm';
import type { Scene } from '../../engine/context';
import { findGuards, type Attention } from '../../engine/guards';
import { analyse } from '../../engine/signals/page';
import type { Work } from '../../engine/slices';
import { isAdCategory } from '../../engine/verdict';
import { findingOf, type Finding } from './block';
import type { Blocks } from './blocks';
import { capture, type Skipped } from '../read/capture';
import { lineageOf, localName } from '../read/dom';
import { liveLayout } from '../read/live-layout';
import { readPageMeta } from '../read/page-meta';
import type { Pictures } from '../../features/pictures/page/pictures';
import { removeStrayMarks } from '../write/strays';
import type { UserAttention } from './attention';
import type { Meter } from './meter';

/** Follows the parts of the page that a walk of the document cannot. */
export interface Follower {
  onShadowRoot: (root: ShadowRoot) => void;
  onUndefinedHosts: (hosts: Element[]) => void;
  onSilentFrames: (frames: Element[]) => void;
}

export interface LookOptions {
  blocks: Blocks;
  attention: UserAttention;
  follower: Follower;
  pictures: Pictures;
  meter: Meter;
  /** What is new answers the user's gesture. */
  asked: boolean;
  /** Words in the whole document, as far as they are known. */
  knownWords: number;
  skipped?: Skipped;
}

export interface Look {
  scene: Scene;
  elements: Element[];
  findings: Finding[];
  dialogs: number[];
  attention: Attention;
}

/** Captures a subtree and judges it by Calm. It hides nothing. */
export function* lookAt(root: Element, options: LookOptions): Work<Look> {
  const { blocks, attention: user, follower, pictures, meter } = options;
  removeStrayMarks(root, blocks.curtain.isHidden);
  const { snapshot, elements, shadowRoots, undefinedHosts, nodesVisited } = yield* meter.time(
    'capture',
    capture(root, readPageMeta(), options.skipped),
  );
  meter.cost.nodesVisited += nodesVisited;
  shadowRoots.forEach(follower.onShadowRoot);
  follower.onUndefinedHosts(undefinedHosts);
  for (const tree of [root, ...shadowRoots]) pictures.seekMatches(tree);
  const ancestors = lineageOf(root)
    .slice(1)
    .map((ancestor) => localName.call(ancestor));
  const page = yield* meter.time('signals', analyse(snapshot, ancestors));
  const restored = blocks.all().flatMap((block) => (block.restored ? block.element : []));
  const attention = user.among(elements, [...restored, ...blocks.choices.kept]);
  const guards = yield* meter.time('judge', findGuards(page, attention));
  const documentWords = Math.max(options.knownWords, page.words[0]);
  const scene: Scene = { page, guards, documentWords, layout: liveLayout(elements) };
  const { verdicts, backdrops, dialogs, silentFrames } = yield* meter.time(
    'judge',
    judgeCalm(scene),
  );

  // The user may have clicked between two slices.
  const asked = options.asked || user.expectsAnswer();
  if (!asked) follower.onSilentFrames(silentFrames.map((node) => elements[node]));

  const all = verdicts.map((verdict) => findingOf(page, elements, verdict, 'calm'));
  // Ads load after clicks too, and nobody asked for those.
  const answers = asked ? all.filter(({ category }) => !isAdCategory(category)) : [];
  const staying = all.filter(
    (finding) => answers.includes(finding) || blocks.choices.spares(finding),
  );
  // Focus must not take what the user has switched off in Calm.
  attention.chosen.push(
    ...verdicts.filter((_, index) => blocks.choices.spares(all[index])).map(({ node }) => node),
  );
  const standing = (asked ? [...dialogs, ...backdrops] : dialogs).map((node) => elements[node]);
  if (asked)
    for (const element of [...standing, ...answers.map((finding) => finding.element)])
      user.keepOpen(element);
  const openOverlays = staying
    .filter(({ category }) => category !== 'share' && !isAdCategory(category))
    .map(({ element }) => element);
  blocks.curtain.modality.note(
    backdrops.map((node) => elements[node]),
    [...standing, ...openOverlays],
  );
  const findings = all.filter((finding) => !staying.includes(finding));
  return { scene, elements, dialogs, attention, findings };
}
