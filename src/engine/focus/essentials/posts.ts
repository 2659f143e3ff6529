import { Hint } from '../../signals/names';
import { climb } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { downwards } from '../../snapshot/traverse';
import { itemTypeOf } from '../declared';
import { outermost, type Surroundings } from './surroundings';

const PROFILE =
  /(?:^|[/?&])(?:u|users?|members?|profiles?|people|author|memberlist|viewprofilepage|@\w+)\b/i;
const ANSWER = /(?:suggested|accepted)Answer/;
const THREAD_ADDRESS =
  /[/.](?:t|threads?|topic|forums?|discuss(?:ions?)?|questions?|community)[/.]|showthread|viewtopic/i;
const MAX_OPENER_WORDS = 300;
const MIN_REPLY_WORDS = 6;
const MAX_NAME_WORDS = 4;
const MAX_POST_FRAME_WORDS = 80;

/** In a thread, the name of whoever wrote each post: without it, nobody can follow who answers whom. */
export function findPosts({ page, content, genre }: Surroundings): number[] {
  if (genre !== 'forum') return [];
  const nameByPost = new Map<number, string>();
  const bylines: number[] = [];
  downwards(page.end[content.root], (node) => {
    const words = page.words[node];
    if (node <= content.root || words === 0 || words > MAX_NAME_WORDS) return node + 1;
    const isName =
      page.hints[node] & Hint.Author ||
      (page.traits[node] & Trait.Link && PROFILE.test(page.address[node]));
    if (!isName) return node + 1;
    const post =
      page.parent[
        climb(
          page,
          node,
          (ancestor) =>
            content.words[ancestor] === 0 && page.words[ancestor] <= MAX_POST_FRAME_WORDS,
        )
      ];
    const name = textOf(page, node, 40);
    // A post can name its author twice, of which one shows only on phones.
    if (content.words[post] > 0 && name.startsWith(nameByPost.get(post) ?? '')) {
      nameByPost.set(post, name);
      bylines.push(node);
    }
    return page.end[node];
  });
  return bylines;
}

/** A thread can be marked up as a short article with comments. Its genre, its address or a question for a title gives it away. */
export function findReplies({ page, content, genre }: Surroundings): number[] {
  const asks = content.title >= 0 && /[?？]$/.test(textOf(page, content.title, 300));
  const isThread = genre === 'forum' || THREAD_ADDRESS.test(page.meta.url) || asks;
  if (!isThread || content.total > MAX_OPENER_WORDS) return [];
  return outermost(
    page,
    0,
    (node) =>
      node > content.title &&
      (page.hints[node] & Hint.Comments) !== 0 &&
      !content.framed[node] &&
      content.words[node] === 0 &&
      page.words[node] >= MIN_REPLY_WORDS &&
      page.linkWords[node] < page.words[node] / 2 &&
      page.fields[node] === 0 &&
      !(page.traitsAbove[node] & Trait.Form),
  );
}

/** What the markup calls an answer to the page's question, though it is named as a comment. */
export function findAnswers({ page, content }: Surroundings): number[] {
  return outermost(
    page,
    0,
    (node) =>
      page.words[node] > 0 &&
      (itemTypeOf(page, node) === 'answer' || ANSWER.test(page.names[node])) &&
      content.words[node] < page.words[node] / 2,
  );
}
