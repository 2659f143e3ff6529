import type { DataPage } from '../../../data/datasets';
import { page, picture, times } from '../frame';

/** A list of five, whose second record is drawn with `label`. */
function list(
  name: string,
  record: (label: string, mark: string, n: number) => string,
  label: string,
  mark: string,
  others = '',
): DataPage {
  return page(
    name,
    `<div>${times(5, (n) => (n === 1 ? record(label, mark, n) : record(others, '', n)))}</div>`,
    { heading: 'Rope and twine' },
  );
}

const RECORDS: Record<string, (label: string, mark: string, n: number) => string> = {
  tile: (label, mark, n) =>
    `<div ${mark}>${label}<a href="/item/${n}">${picture(170, 170)}<div>Tarred hemp rope, ten metres</div></a><div>£4.50</div><button>Add</button></div>`,
  result: (label, mark, n) =>
    `<div ${mark}><h2><a href="https://site${n}.example/">Rope that is made to last</a></h2><p>${label} Laid by hand in our own walk, and sent anywhere on the mainland by the next day.</p></div>`,
  'tracked result': (label, mark, n) =>
    `<div ${mark}><h2><a href="${mark ? '/aclick?u=1' : `https://site${n}.example/`}">Rope that is made to last</a></h2><p>${label} Laid by hand in our own walk, and sent anywhere on the mainland by the next day.</p></div>`,
  post: (label, mark, n) =>
    `<div ${mark}><div><a href="/u/${n}">Orrin</a><div>${label || '2 h'}</div></div><div>Who has a ladder that I could borrow on Saturday morning?</div><button>Like</button></div>`,
  teaser: (label, mark, n) =>
    `<article ${mark}>${picture(200, 120)}<h3><a href="/story/${n}">Five ways to keep a boat dry in winter</a></h3>${label}</article>`,
};

export const LISTS: DataPage[] = Object.entries(RECORDS).flatMap(([name, record]) => [
  list(`sponsored ${name}`, record, '<span>Sponsored</span>', 'ad'),
  ...(name === 'post'
    ? []
    : [list(`${name} with a slot's label`, record, '<span>Anzeige</span>', 'ad')]),
  ...(name === 'post' ? [] : [list(`${name} with a badge`, record, '<span>Ad</span>', 'ad')]),
  ...(name === 'tracked result'
    ? []
    : [
        list(`${name} with a topic`, record, '<span>Advertising</span>', ''),
        list(
          `${name} among decoys`,
          record,
          '<span>Sponsored</span>',
          'ad',
          '<span class="off">Sponsored</span>',
        ),
      ]),
]);
