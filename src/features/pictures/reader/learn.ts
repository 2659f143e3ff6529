import { shortened } from '../../../engine/describe/excerpt';
import { isLargeEnoughToMatch } from '../../../engine/pixels/limits';
import { t } from '../../../platform/i18n';
import { pause } from '../../../platform/pause';
import { askWorker } from '../../../protocol/transport';
import type { Learnt } from './contract';
import { askByPixels, askByScreen, hasStayed, sizeOf, type Question } from './question';

const PAUSE = 200;
const ATTEMPTS = 6;

/** It waits for the picker's outline to be painted away, and for a hover effect to end. */
async function bringOnScreen(picture: HTMLImageElement): Promise<Question> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await pause(PAUSE);
    const question = askByScreen(picture, 'match');
    if (question) return question;
    if (attempt === 1)
      picture.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  }
  throw new Error(t('pictureWithheld'));
}

/** Has the worker store a picture's attributes. */
export async function learn(picture: HTMLImageElement): Promise<Learnt> {
  if (!picture.complete || picture.naturalWidth === 0) throw new Error(t('pictureNotLoaded'));
  if (!isLargeEnoughToMatch(sizeOf(picture))) throw new Error(t('pictureTooSmall'));
  const question = askByPixels(picture, 'match') ?? (await bringOnScreen(picture));
  const label = shortened((picture.alt || picture.title).trim());
  const { id, isNew } = await askWorker({
    type: 'learn-picture',
    picture: question.asked,
    label,
  });
  const isFromScreen = 'onScreen' in question.asked.source;
  if (!isFromScreen || hasStayed(picture, question)) return { id, isNew, isFromScreen };
  if (isNew) await askWorker({ type: 'forget-picture', id });
  throw new Error(t('pictureMoved'));
}
