import type { DataPage } from '../../data/datasets';

const SENTENCE =
  'The ferry crossed twice a day, carrying children to school and vegetables to the market on the far bank.';
export const AD =
  '<div class="k3"><small>Advertisement</small><div style="width:300px;height:250px"></div></div>';
const MENU = `<ul>${['News', 'Sport', 'Weather', 'Letters'].map((name) => `<li><a href="/${name}">${name}</a></li>`).join('')}</ul>`;
/** Ten elements. */
export const POST = `<div class="post"><div class="by"><a href="/user/1">reader</a><time>today</time></div><div class="text"><p>${SENTENCE} <b>Truly.</b></p><p>${SENTENCE}</p></div><div class="tools"><button>Reply</button></div></div>`;

/** A thread of about that many elements, with an ad after every fifty posts. */
export function threadOf(elements: number): DataPage {
  const posts = Array.from(
    { length: elements / 10 },
    (_, index) => POST + (index % 50 === 10 ? AD : ''),
  ).join('');
  const html = `<!doctype html><title>The ferry</title><header><nav>${MENU}</nav></header><main><h1>The ferry</h1><div id="feed">${posts}</div><div id="busy"></div></main><footer>${MENU}</footer>`;
  return {
    id: `thread-${elements}`,
    url: `https://forum.example/t/${elements}`,
    group: 'forum',
    html: () => html,
  };
}
