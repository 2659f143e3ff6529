import type { PageId } from '../../core/cache/record';
import { hashOf } from '../../core/hash';
import { selectAll } from '../dom';
import { currentRoute } from '../watch/route';

export function currentPageId(): PageId {
  const heading = selectAll(document.documentElement, 'h1').at(0)?.textContent ?? '';
  return {
    address: hashOf(currentRoute() + location.search),
    title: hashOf(document.title + heading.trim().slice(0, 200)),
  };
}
