import { NO_ATTENTION } from '../engine/guards';
import { Judge, type Knowledge } from '../engine/judge';
import { CLOSE, OPEN, TEXT, type Tokens } from '../engine/snapshot/tokens';

const META = {
  url: 'https://a.example/',
  title: '',
  description: '',
  keywords: '',
  type: '',
  linkedData: [],
};
const LINK = [OPEN, 'a', 'href', 'https://b.example/', TEXT, 'Share…', CLOSE];
const BLOCK = [
  OPEN,
  'div',
  'class',
  'ad share nav',
  'data-a',
  '',
  OPEN,
  'button',
  TEXT,
  'Close',
  CLOSE,
  ...LINK,
  CLOSE,
];
const PAGE: Tokens = [OPEN, 'body', ...Array.from({ length: 12 }, () => BLOCK).flat(), CLOSE];

let isWarm = false;

/** Judges a made-up page, so that the engine's code and patterns are compiled before the first real one arrives. */
export function warmUp(knowledge: Knowledge): void {
  if (isWarm) return;
  isWarm = true;
  const brief = {
    attention: NO_ATTENTION,
    documentWords: 0,
    mayBeApp: false,
    followsClick: false,
    wasHidden: false,
    spared: [],
    focus: null,
  };
  new Judge({ tokens: PAGE, ancestors: [] }, META, brief, knowledge).conclude();
}
