import { isLargeEnoughToMatch } from '../core/pixels/limits';
import { shortened } from '../page/block';
import type { Learnt } from '../page/pictures/reader';
import { t } from '../platform/i18n';
import { askWorker } from '../platform/messages';
import { askByPixels, askByScreen, hasStayed, sizeOf, type Question } from './question';

async function bringOnScreen(picture: HTMLImageElement): Promise<Question> {
  if (!askByScreen(picture, 'match'))
    picture.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  // The picker's outline must have been painted away.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const question = askByScreen(picture, 'match');
  if (!question) throw new Error(t('pictureWithheld'));
  return question;
}

/** Has the worker store a picture's attributes. */
export async function learn(picture: HTMLImageElement): Promise<Learnt> {
  if (!picture.complete || picture.naturalWidth === 0) throw new Error(t('pictureNotLoaded'));
  if (!isLargeEnoughToMatch(sizeOf(picture))) throw new Error(t('pictureTooSmall'));
  const question = askByPixels(picture, 'match') ?? (await bringOnScreen(picture));
  const label = shortened((picture.alt || picture.title).trim());
  const id = await askWorker<string>({ type: 'learn-picture', picture: question.asked, label });
  const isFromScreen = 'onScreen' in question.asked.source;
  if (!isFromScreen || hasStayed(picture, question)) return { id, isFromScreen };
  await askWorker({ type: 'forget-picture', id });
  throw new Error(t('pictureMoved'));
}
