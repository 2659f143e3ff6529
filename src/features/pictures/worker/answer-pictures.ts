import { findAlike, lookOf } from '../../../engine/pixels/look';
import { wordsInPicture } from '../../../engine/pixels/text-picture';
import weights from '../../../engine/pixels/weights.json';
import type { Handlers } from '../../../protocol/message';
import type {
  PICTURE_MESSAGES,
  PictureAnswer,
  PictureQuestion,
} from '../../../protocol/picture-messages';
import { siteOfSender, type PageSender } from '../../../protocol/sender';
import { addPattern } from '../../../storage/pictures/pattern';
import { loadPatterns } from '../../../storage/pictures/store';
import { changePatterns, forgetPattern } from './change-patterns';
import { readSamples } from './read-samples';

async function judge(pictures: PictureQuestion[], sender: PageSender): Promise<PictureAnswer[]> {
  const samples = await readSamples(pictures, sender);
  const patterns = pictures.some(({ purpose }) => purpose === 'match')
    ? await loadPatterns(sender.isPrivate)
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
  sender: PageSender,
): Promise<{ id: string; isNew: boolean }> {
  const { width, height } = picture;
  const [sample] = await readSamples([picture], sender);
  const known = findAlike(sample, width / height, await loadPatterns(sender.isPrivate)).at(0);
  if (known) return { id: known.id, isNew: false };
  const look = lookOf(sample, width / height);
  if (!look) throw new Error('This picture is too plain to be told from others.');
  const pattern = {
    id: crypto.randomUUID(),
    look,
    label,
    site: siteOfSender(sender),
    width,
    height,
    created: Date.now(),
  };
  await changePatterns(sender.isPrivate, (patterns) => addPattern(patterns, pattern));
  return { id: pattern.id, isNew: true };
}

export const pictureHandlers: Handlers<typeof PICTURE_MESSAGES, PageSender> = {
  'judge-pictures': ({ pictures }, sender) => judge(pictures, sender),
  'learn-picture': ({ picture, label }, sender) => learn(picture, label, sender),
  'forget-picture': ({ id }, { isPrivate }) => forgetPattern(id, isPrivate),
};
