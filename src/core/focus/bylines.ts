import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { inSlices, type Work } from '../slices';
import { visibleBox, type Layout } from '../snapshot/layout';
import { Trait } from '../snapshot/traits';
import type { Content } from './content';

const PROFILE =
  /(?:^|[/?&])(?:u|users?|members?|profiles?|people|author|memberlist|viewprofilepage|@\w+)\b/i;
const MAX_NAME_WORDS = 4;
const MAX_POST_FRAME_WORDS = 80;

/** In a thread, the name of whoever wrote each post: without it, nobody can follow who answers whom. */
export function* findBylines(page: Page, content: Content, layout: Layout): Work<number[]> {
  const byPost = new Map<number, number>();
  yield* inSlices(page.end[content.root] - content.root, (from, to) => {
    for (let node = content.root + from; node < content.root + to; node++) {
      const words = page.words[node];
      if (words === 0 || words > MAX_NAME_WORDS) continue;
      const isName =
        page.hints[node] & Hint.Author ||
        (page.traits[node] & Trait.Link && PROFILE.test(page.address[node]));
      if (!isName) continue;
      const frame = climb(
        page,
        node,
        (ancestor) => content.words[ancestor] === 0 && page.words[ancestor] <= MAX_POST_FRAME_WORDS,
      );
      const post = page.parent[frame];
      if (content.words[post] > 0 && !byPost.has(post) && visibleBox(layout, node))
        byPost.set(post, node);
    }
  });
  return [...byPost.values()];
}
