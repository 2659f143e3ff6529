import type { PictureReader, ReaderGlobal } from './contract';
import { Reader } from './reader';

(globalThis as ReaderGlobal).winnowPictureReader = (): PictureReader => new Reader();
