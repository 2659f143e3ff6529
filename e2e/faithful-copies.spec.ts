import MarkdownIt from 'markdown-it';
import type { Page } from 'playwright/test';
import { toMarkdown } from '../src/features/reports/markdown';
import { expect, SITE, test, type Winnow } from './support/fixtures';
import { articlePage, paragraphs } from './support/pages';
import { servePicture } from './support/pictures';

const UNSEEN = 'position:absolute;clip:rect(1px,1px,1px,1px);width:1px;height:1px;overflow:hidden';
const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const line = (number: number, code: string) =>
  `<span style="display:flex"><span style="user-select:none">${number}</span><span>${code}</span></span>`;

/** Markup, and the Markdown that it must give. */
const KINDS: [string, string | RegExp][] = [
  [
    `<p>The flow is <span><nobr aria-hidden="true">Q=kw</nobr><span style="${UNSEEN}"><math><mi>Q</mi><mo>=</mo><mi>k</mi><mi>w</mi></math></span></span> in any weir that the council keeps.</p>`,
    'The flow is `Q=kw` in any',
  ],
  [
    '<p>Its head is <span class="MathJax_Preview">h2</span><span class="MathJax">h2</span><script type="math/tex">h^2</script> when the sluice is shut for the night.</p>',
    'Its head is `h^2` when',
  ],
  [
    `<iframe style="width:100%;height:300px" srcdoc='${paragraphs(1, 1).replace('">', '">Framed. ')}'></iframe>`,
    '\n\nFramed. Farmers',
  ],
  [
    `<figure><picture><source data-srcset="/a-1200.jpg 1200w, /a-600.jpg 600w"><img src="${BLANK}" width="640" height="400" alt="Lazy"></picture></figure>`,
    '![Lazy](https://news.example/a-1200.jpg)',
  ],
  [
    '<figure><button><img src="/z.jpg" width="600" height="380" alt="Zoom"></button></figure>',
    '![Zoom](https://news.example/z.jpg)',
  ],
  [
    `<pre><code class="language-py">${line(1, 'def f():')}${line(2, '')}${line(3, '    return 1')}</code></pre>`,
    '```py\ndef f():\n\n    return 1\n```',
  ],
  [
    '<table><tr><td><pre>1\n2</pre></td><td><pre>rise()\nfall()</pre></td></tr></table>',
    '\n\n```\nrise()\nfall()\n```',
  ],
  [
    '<ul><li><input type="checkbox" disabled checked> Dredge the pool</li><li><input type="checkbox" disabled> Mend the weir</li></ul>',
    '[x] Dredge the pool\n-   [ ] Mend',
  ],
  [
    `<p>Take <span style="${UNSEEN}">3.5 cups</span><span aria-hidden="true">3 1/2 cups</span> of river water, and let it stand for a day.</p>`,
    'Take 3 1/2 cups of',
  ],
  [
    '<div><button aria-expanded="false" aria-controls="a1">Is the ferry free?</button><div id="a1" hidden><p>It is for children.</p></div></div>',
    'Is the ferry free?\n\nIt is for children.',
  ],
  [
    '<div role="tablist"><button role="tab">Summer</button><button role="tab">Winter</button></div><div role="tabpanel"><p>It runs twice a day.</p></div><div role="tabpanel" style="display:none"><p>It runs once.</p></div>',
    '**Summer**\n\nIt runs twice a day.\n\n**Winter**\n\nIt runs once.',
  ],
  [
    '<div><input type="radio" name="t" id="t1" checked hidden><input type="radio" name="t" id="t2" hidden><div><label for="t1">Linux</label><label for="t2">Windows</label></div><div><div><pre>apt install tide</pre></div><div style="display:none"><pre>winget tide</pre></div></div></div>',
    '**Windows**\n\n```\nwinget tide',
  ],
  [
    '<p>It rose <math><mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>+</mo><mfrac><mn>1</mn><mn>3</mn></mfrac><msup><mi>a</mi><mn>2</mn></msup><mi>b</mi></math> feet in the course of one night.</p>',
    '`2 1/2+(1/3)a^2 b`',
  ],
  [
    `<table><tr><th>Boat</th><th>Cars</th><th>Dogs</th><th>Tea</th></tr><tr><td>Ferry</td><td><input type="checkbox" checked disabled></td><td><svg role="img" aria-label="Yes" width="9" height="9"></svg></td><td><span style="${UNSEEN}">No</span></td></tr></table>`,
    '| Ferry | ☑ | Yes | No |',
  ],
  [
    '<p>The river carries <button>alluvium</button> to the sea, which the pilots call <q>the soup</q> among themselves.</p>',
    'carries alluvium to the sea, which the pilots call “the soup”',
  ],
  [
    '<ol reversed><li>Cast off the stern line</li><li>Sound the horn</li></ol>',
    '(2) Cast off the stern line\n-   (1) Sound',
  ],
  [
    '<ol style="list-style:lower-alpha"><li>Boats under sail</li><li>Boats under oars</li></ol>',
    '(a) Boats under sail\n-   (b) Boats',
  ],
  [
    '<ol><li type="a"><p>Ring the bell</p></li><li hidden>Fire the gun</li><li type="a">Raise the cone</li></ol>',
    /\(a\) Ring the bell\s+- +\(b\) Raise/,
  ],
  ['<ol><li>Check the oil</li><li></li><li>Check the log</li></ol>', '(3) Check the log'],
  [
    '<ul style="list-style:lower-greek"><li>The north cut</li><li>The south cut</li></ul>',
    '(β) The south',
  ],
  [
    '<ol><li>Duties of the master</li><ol><li>To keep a watch</li></ol><li>Fees at the lock</li></ol>',
    /master\n +1\. +To keep a watch\n2\. +Fees/,
  ],
  [
    '<table><tr><th>Day</th><th>Work</th></tr><tr><td>Monday</td><td><ol start="3"><li>Grease</li><li>Sweep</li></ol></td></tr></table>',
    /\(3\) Grease +\(4\) Sweep/,
  ],
  [
    '<p>The pilots write it <ruby>潮<rp>(</rp><rt>しお</rt><rp>)</rp></ruby> on the board beside the lock.</p>',
    'write it 潮(しお) on',
  ],
  [
    '<ul><li><span role="checkbox" aria-checked="true"></span> Oil the gates</li><li><span role="checkbox" aria-checked="false"></span> Paint the buoy</li></ul>',
    '[x] Oil the gates\n-   [ ] Paint',
  ],
  [
    '<p>There are <math><mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac></math> ways to crew the boat from the men on the quay.</p>',
    '`n choose k`',
  ],
  [
    '<div style="white-space:pre-wrap">The tide comes in,\nthe tide goes out.</div>',
    'comes in,  \nthe tide',
  ],
  ['<div class="highlight-python"><div><pre>ebb()</pre></div></div>', '```python\nebb()'],
  [
    '<figure><img src="/placeholder" data-src="/weir.jpg" alt="Weir"></figure>',
    '![Weir](https://news.example/weir.jpg)',
  ],
];

const TEXT = `<p>&lt;img src=x> &lt;b>b&lt;/b> $1 &amp;amp; [a](/l) ![i](/i) *b* \`c\` ~~d~~</p><p># no heading</p><p>1. no list</p>
  <p>line<br># after<br>===<br>- x</p><p><span>&lt;</span><span>b>split</span></p><p>a | b<br>:--|--:<br>1 | 2</p>
  <pre>1. Run:\n   \`\`\`\n   &lt;b>inside&lt;/b>\n  \`\`\`\`\n</pre><p><code>\`&lt;b>tick\`</code> <code>a</code><code>&lt;b>next</code> <code>one\n\n&lt;b>blank</code></p>
  <table><tr><th>A</th><th>B</th></tr><tr><td>a | b</td><td><code>x | &lt;b>cell</code></td></tr><tr><td>back\\</td><td>a\\|b &lt;b></td></tr></table>
  <p><a href="/a_(b) c">x](/t)</a> <b>bold, </b>then<i>"quoted"</i>word</p>`;

async function markdownOf(winnow: Winnow, page: Page) {
  return toMarkdown(await winnow.session.ask(page, { type: 'extract' }));
}

test('formulas, frames, pictures, code, ticks and answers are kept once, in Markdown and in the library', async ({
  winnow,
}) => {
  const inside = KINDS.map(([markup], index) => markup + paragraphs(1, 20 + index)).join('');
  await servePicture(winnow, `${SITE}/placeholder`, { kind: 'banner' });
  const page = await winnow.open(articlePage({ inside }));
  for (const markdown of [
    await markdownOf(winnow, page),
    toMarkdown((await winnow.session.save(page)).html),
  ]) {
    for (const [, expected] of KINDS) expect.soft(markdown).toMatch(expected);
    expect(markdown).not.toContain('1\n2');
  }
});

test('rendered, the Markdown has the text and the elements of the page', async ({ winnow }) => {
  const page = await winnow.open(`<!doctype html><title>Text</title><body>${TEXT}</body>`);
  const rendered = new MarkdownIt({ html: true }).render(await markdownOf(winnow, page));
  const read = () =>
    page.evaluate(() => ({
      text: document.body.innerText.replace(/\s+/g, ' ').trim(),
      counts: ['h1, h2', 'img', 'a', 'b, strong', 'i, em', 's', 'li', 'pre', 'td'].map(
        (tags) => document.body.querySelectorAll(tags).length,
      ),
    }));
  const original = await read();
  await page.setContent(rendered);
  expect(await read()).toEqual(original);
});
