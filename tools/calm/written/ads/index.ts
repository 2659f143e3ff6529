import { CARDS } from './cards';
import { CREATIVES } from './creatives';
import { LISTS } from './lists';
import { SLOTS } from './slots';

export const AD_PAGES = [...SLOTS, ...CREATIVES, ...LISTS, ...CARDS];
