import type { Genre } from '../genre/genre';
import type { Page } from '../signals/page';
import type { Size } from '../snapshot/layout';
import type { Content } from './content';

/** What the rules for essentials look at. */
export interface Surroundings {
  page: Page;
  content: Content;
  rendered: Map<number, Size>;
  genre: Genre;
}
