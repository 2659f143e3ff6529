import type { Picture, SavedPage } from '../store/page';
import type { Result } from './collapse';
import { searchedTextOf, type Engine } from './engine';
import type { Summary } from './entry';
import type { Kind } from './kinds';
import { parseQuery, type QueryWord } from './query';
import { countMatched, mark, snippetOf, type Marked } from './snippet';

export interface Question {
  text: string;
  kind: Kind;
  /** How many results to show, and how many of the less related. */
  shown: number;
  shownLess: number;
}

export interface Hit {
  page: Summary;
  title: Marked;
  snippet: Marked;
  /** For Images only. */
  pictures: (Picture & { marked: Marked; matched: number })[];
  copies: Summary[];
}

export interface Answer {
  question: Question;
  suggestion: string | null;
  /** Pages for Web and News, pictures for Images. */
  counts: Record<Kind, number>;
  related: { hits: Hit[]; total: number };
  lessRelated: { hits: Hit[]; total: number };
  noiseFraction: number;
  judged: number;
}

const BELONGS: Record<Kind, (result: Result) => boolean> = {
  web: () => true,
  news: ({ entry }) => entry.summary.isNews,
  images: ({ entry }) => entry.summary.pictureCount > 0,
};

function hitOf({ entry, copies }: Result, page: SavedPage, kind: Kind, words: QueryWord[]): Hit {
  const hit = { page: entry.summary, title: mark(page.title, words), copies };
  if (kind !== 'images')
    return { ...hit, snippet: snippetOf(searchedTextOf(page), words), pictures: [] };
  const pictures = page.pictures.map((picture) => ({
    ...picture,
    marked: mark(picture.caption, words),
    matched: countMatched(picture.caption, words),
  }));
  return { ...hit, snippet: [], pictures };
}

/** Searches, and then reads only the pages that are shown. */
export async function answer(
  engine: Engine,
  question: Question,
  read: (id: string) => Promise<SavedPage | undefined>,
): Promise<Answer> {
  const { text, kind, shown, shownLess } = question;
  const { related, lessRelated, suggestion, noiseFraction, judged } = engine.search(text);
  const { words } = parseQuery(suggestion ?? text);
  async function show(results: Result[], limit: number): Promise<Answer['related']> {
    const own = results.filter(BELONGS[kind]);
    const pages = await Promise.all(own.slice(0, limit).map(({ entry }) => read(entry.summary.id)));
    const hits = pages.flatMap((page, place) => (page ? hitOf(own[place], page, kind, words) : []));
    return { hits, total: own.length };
  }
  const all = [...related, ...lessRelated];
  return {
    question,
    suggestion,
    counts: {
      web: all.length,
      news: all.filter(BELONGS.news).length,
      images: all.reduce((sum, { entry }) => sum + entry.summary.pictureCount, 0),
    },
    related: await show(related, shown),
    lessRelated: await show(lessRelated, shownLess),
    noiseFraction,
    judged,
  };
}
