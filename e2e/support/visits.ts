import { SITE, type Winnow } from './fixtures';
import { articlePage, links } from './pages';

type Options = Parameters<typeof articlePage>[0];

const MENU = links(...Array.from({ length: 30 }, (_, index) => `Section ${index}`));

/** One of a site's stories, which share their frame. */
export function storyNumber(number: number, options: Options = {}) {
  return articlePage(options)
    .replaceAll('The river rises again', `The river rises, part ${number}`)
    .replace('</footer>', `${MENU}</footer>`);
}

/** Returns once what the visit found is stored. */
export async function visit(winnow: Winnow, number: number, options: Options = {}) {
  const page = await winnow.open(storyNumber(number, options), { url: `${SITE}/${number}` });
  await winnow.report(page);
  return page;
}
