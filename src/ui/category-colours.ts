import type { Category } from '../engine/verdict';

/** Dark enough for white text, and light enough to show on a dark page. */
export const CATEGORY_COLOURS: Record<Category, string> = {
  ad: '#d1342a',
  sponsored: '#c2500f',
  consent: '#9a6a00',
  nag: '#c22f7e',
  floating: '#a13fc4',
  share: '#7455d9',
  custom: '#8d5a3b',
  header: '#2e6bd0',
  navigation: '#16799c',
  sidebar: '#0f7f80',
  footer: '#566aa8',
  related: '#6f7a12',
  comments: '#85668f',
  other: '#69747c',
};

export const KEPT_COLOUR = '#1c8448';
