import { MAX_PICTURES_AT_ONCE } from '../../../engine/pixels/limits';
import { selectAll } from '../../../page/read/dom';
import { wrapperOf } from '../../../page/read/wrapper';
import { askWorker } from '../../../protocol/transport';
import { askByPixels } from '../../pictures/reader/question';
import { MAX_PICTURES } from '../store/limits';

const MIN_SIDE = 24;

/** Those that look like a picture which the user has hidden. The tab may be Off, or may not have come to them yet. */
export async function findHiddenPictures(): Promise<Element[]> {
  const readable = selectAll(document.documentElement, 'img')
    .filter((own) => own instanceof HTMLImageElement)
    .filter(({ naturalWidth, naturalHeight }) => Math.min(naturalWidth, naturalHeight) >= MIN_SIDE)
    .slice(0, MAX_PICTURES);
  const hidden: Element[] = [];
  while (readable.length > 0) {
    const batch = readable.splice(0, MAX_PICTURES_AT_ONCE).flatMap((picture) => {
      const question = askByPixels(picture, 'match');
      return question ? { picture, asked: question.asked } : [];
    });
    const answers = await askWorker({
      type: 'judge-pictures',
      pictures: batch.map(({ asked }) => asked),
    });
    hidden.push(
      ...batch.flatMap(({ picture }, at) => (answers[at].pattern ? wrapperOf(picture) : [])),
    );
  }
  return hidden;
}
