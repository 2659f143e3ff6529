import { warnOfWorker } from '../platform/alive';
import { askWorker } from './transport';

/** What a child frame of the page shows, read from inside it. */
export interface FrameText {
  origin: string;
  width: number;
  height: number;
  text: string;
}

export function askForFrameTexts(): Promise<FrameText[]> {
  return askWorker({ type: 'read-frames' }).catch((error: unknown) => {
    warnOfWorker(error);
    return [];
  });
}
