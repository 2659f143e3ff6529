import { hashOf } from '../../../common/hash';
import { selectAll } from '../../../page/read/dom';
import { currentRoute } from '../../../page/read/route';
import type { PageId } from '../../../storage/site-record/record';

export function currentPageId(): PageId {
  const heading = selectAll(document.documentElement, 'h1').at(0)?.textContent ?? '';
  return {
    address: hashOf(currentRoute() + location.search),
    title: hashOf(document.title + heading.trim().slice(0, 200)),
  };
}
