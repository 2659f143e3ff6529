import { errorMessage } from '../../../common/error-message';
import { findAlike, lookOf } from '../../../engine/pixels/look';
import { addPattern } from '../../../storage/pictures/pattern';
import { wordsInPicture } from '../../../engine/pixels/text-picture';
import weights from '../../../engine/pixels/weights.json';
import { loadPatterns } from '../../../storage/pictures/store';
import type {
  PatternsAnswer,
  PictureAnswer,
  PictureQuestion,
  PictureRequest,
} from '../../../protocol/picture-messages';
import { changePatterns, forgetPattern } from './change-patterns';
import { readSamples } from './read-samples';

interface Asker {
  tabId: number;
  site: string;
  isPrivate: boolean;
}

async function judge(
  pictures: PictureQuestion[],
  { tabId, isPrivate }: Asker,
): Promise<PictureAnswer[]> {
  const samples = await readSamples(pictures, tabId);
  const patterns = pictures.some(({ purpose }) => purpose === 'match')
    ? await loadPatterns(isPrivate)
    : [];
  return pictures.map(({ purpose, width, height }, at) =>
    purpose === 'text'
      ? { words: wordsInPicture(samples[at], weights), pattern: null }
      : { words: 0, pattern: findAlike(samples[at], width / height, patterns).at(0)?.id ?? null },
  );
}

async function learn(
  picture: PictureQuestion,
  label: string,
  { tabId, site, isPrivate }: Asker,
): Promise<{ id: string; isNew: boolean }> {
  const { width, height } = picture;
  const [sample] = await readSamples([picture], tabId);
  const known = findAlike(sample, width / height, await loadPatterns(isPrivate)).at(0);
  if (known) return { id: known.id, isNew: false };
  const look = lookOf(sample, width / height);
  if (!look) throw new Error('This picture is too plain to be told from others.');
  const pattern = {
    id: crypto.randomUUID(),
    look,
    label,
    site,
    width,
    height,
    created: Date.now(),
  };
  await changePatterns(isPrivate, (patterns) => addPattern(patterns, pattern));
  return { id: pattern.id, isNew: true };
}

export function answerPictures(request: PictureRequest, asker: Asker): Promise<unknown> {
  switch (request.type) {
    case 'read-patterns':
      return loadPatterns(asker.isPrivate).then(
        (all): PatternsAnswer => ({
          patterns: all.map(({ id, look }) => ({ id, aspect: look.aspect })),
        }),
        (error: unknown): PatternsAnswer => ({ error: errorMessage(error) }),
      );
    case 'judge-pictures':
      return judge(request.pictures, asker);
    case 'learn-picture':
      return learn(request.picture, request.label, asker);
    case 'forget-picture':
      return forgetPattern(request.id, asker.isPrivate);
  }
}
