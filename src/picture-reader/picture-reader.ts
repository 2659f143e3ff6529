import type { PictureReader, ReaderGlobal } from '../page/pictures/reader';
import { Reader } from './reader';

(globalThis as ReaderGlobal).winnowPictureReader = (): PictureReader => new Reader();
