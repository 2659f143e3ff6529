import { expect, test } from './support/fixtures';
import { ad, articlePage } from './support/pages';
import { downloaded } from './support/tools';

const RICH = `<h2>Levels</h2>
  <p>See <a href="../gauges?id=1">the <b>gauges</b></a>, <a href="javascript:alert(1)">this</a> and <code>a&lt;b</code>.</p>
  <p>&lt;img src=x onerror=alert(1)&gt; [not](a link) &amp;lt;</p>
  <table><caption>&lt;b&gt;Metres</caption><thead><tr><th>Day</th><th>Level</th></tr></thead>
    <tr><td><p>Mon | day</p><ul><li>early</li></ul></td><td>2.1</td></tr><tr><td colspan="2">No reading</td></tr>
    <tr><td rowspan="2">Wed</td><td>1.9</td></tr><tr><td>1.8</td></tr></table>
  <h3><button>How much?</button></h3><p>1) About 10<sup>6</sup> m, or <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> of it, says the engineer who keeps the weir.</p>
  <details><summary>Source</summary><pre>fall();</pre></details>
  <pre class="language-js"><code><span>if</span> (a &lt; b) {\n  rise();\n}</code></pre>
  <figure><img src="/flood (1).jpg" alt="The flood" width="400" height="300"><figcaption>At dawn</figcaption></figure>
  <ol start="3"><li>Wait</li><li>Measure</li></ol>${ad('slot')}`;

test('the cleaned page is saved and copied as Markdown', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const popup = await winnow.popup(
    await winnow.open(articlePage({ inside: RICH }), { url: 'https://news.example/a/b/story' }),
  );
  await popup.getByRole('tab', { name: 'Export' }).click();
  const markdown = await downloaded(popup, 'Save');
  expect(markdown).toMatch(/^# The river rises again\n\nThe river rose/);
  expect(markdown).not.toMatch(/Advertisement|Most read|Careers|javascript:/);
  for (const part of [
    '## Levels',
    'See [the **gauges**](https://news.example/a/gauges?id=1), this and `a<b`.',
    String.raw`\<img src=x onerror=alert(1)> \[not]\(a link) \&lt;`,
    '\\<b>Metres\n\n| Day | Level |\n| - | - |\n| Mon \\| day early | 2.1 |\n| No reading | |\n| Wed | 1.9 |\n| | 1.8 |',
    '### How much?\n\n1\\) About 10<sup>6</sup> m, or `1/2` of it',
    '```\nfall();\n```',
    '```js\nif (a < b) {\n  rise();\n}\n```',
    String.raw`![The flood](https://news.example/flood%20\(1\).jpg)`,
    '3.  Wait\n4.  Measure',
  ])
    expect(markdown).toContain(part);

  await popup.getByRole('button', { name: 'Copy' }).click();
  await expect(popup.getByText('Copied.')).toBeVisible();
  const notes = await winnow.open('<textarea></textarea>', { url: 'https://notes.example/' });
  await notes.locator('textarea').press('Control+v');
  await expect(notes.locator('textarea')).toHaveValue(markdown);
});
