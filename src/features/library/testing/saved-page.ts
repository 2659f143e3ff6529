import type { SavedPage } from '../store/page';

export function savedPage(name: string, text: string, more: Partial<SavedPage> = {}): SavedPage {
  return {
    url: `https://site.example/${name}`,
    title: '',
    genre: 'article',
    isNews: false,
    language: 'en',
    html: `<p>${text}</p>`,
    pictures: [],
    savedAt: 1,
    ...more,
  };
}
