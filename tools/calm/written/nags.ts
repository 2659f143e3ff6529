import { article, page, PARAGRAPH, picture, times } from './frame';

const form = (button: string, more = ''): string =>
  `<form>${more}<input type="email"><button>${button}</button></form>`;
const box = (mark: string, heading: string, pitch: string, control: string): string =>
  `<div ${mark} class="box"><h3>${heading}</h3><p>${pitch}</p>${control}</div>`;
const NEWSLETTER = (mark: string): string =>
  box(mark, 'Get our newsletter', 'The best of the week, in your inbox.', form('Subscribe'));
const DONATION = (mark: string): string =>
  box(
    mark,
    'Support our journalism',
    'We have no rich owner, and readers like you keep us going.',
    '<a href="/give">Donate</a>',
  );
const OFFER = (mark: string): string =>
  box(
    mark,
    'Enjoying this?',
    'Become a subscriber for unlimited access to all of our reporting.',
    '<a href="/offer">Subscribe now</a>',
  );
const APP = (mark: string): string =>
  box(
    mark,
    'Take us with you',
    'Read the news wherever you are, even out at sea.',
    '<a href="https://apps.store.example/id1">Get the app</a>',
  );
const strip = (more: string, inside: string): string =>
  `<div nag ${more} style="display:flex;padding:10px;background:#eee">${inside}</div>`;

export const NAG_PAGES = [
  article('newsletter box', NEWSLETTER('nag')),
  page('newsletter box in a short text', PARAGRAPH.repeat(2) + NEWSLETTER('nag') + PARAGRAPH),
  article(
    'newsletter box with a link',
    box(
      'nag',
      'The Morning Tide',
      'Our newsletter comes to your inbox at seven.',
      '<a href="/letters">Sign up</a>',
    ),
  ),
  article(
    'box that only promises news',
    box('nag', 'The Morning Tide', 'The latest from the islands, every day.', form('Sign up')),
  ),
  article('newsletter box in the rail', '', { rail: NEWSLETTER('nag') }),
  page("the newsletter's own page", PARAGRAPH.repeat(3) + NEWSLETTER(''), {
    heading: 'Our newsletter',
  }),
  page(
    "the newsletter's own form",
    `${PARAGRAPH.repeat(8)}<div class="newsletter">${form('Subscribe')}</div>`,
    { heading: 'Subscribe' },
  ),
  page("a writer's front page", NEWSLETTER(''), { heading: 'Notes from the Sound' }),
  page(
    'waiting list',
    `<p>Tide tables that know your boat.</p>${box('', 'Be the first', 'We open in spring.', form('Join'))}${PARAGRAPH.repeat(8)}`,
    { heading: 'Never miss a tide again' },
  ),
  page('login by mail', box('', 'Welcome back', 'We will send you a link.', form('Sign in')), {
    heading: 'Your account',
  }),
  page('new account', box('', 'Create an account', 'It takes a minute.', form('Sign up')), {
    heading: 'Welcome',
  }),
  article(
    'back in stock',
    box('', 'Sold out', 'We will write when it is back in stock.', form('Notify me')),
  ),
  article(
    'request for a quote',
    box(
      '',
      'Get a quote',
      'Leave your address, and we will call.',
      form('Send', '<input name="name"><input name="phone">'),
    ),
  ),
  page(
    'guest checkout',
    `${PARAGRAPH}${box('', 'Contact', 'For your order and receipt.', form('Continue', '<label><input type="checkbox">Subscribe to our newsletter</label>'))}`,
    { heading: 'Checkout' },
  ),
  article(
    'sentence about a newsletter',
    `<p>The harbour board has a newsletter, and anyone who keeps a boat here can <a href="https://board.example/">sign up</a> for it at the office on the quay.</p>`,
  ),
  article(
    'course',
    box(
      '',
      'Evening classes',
      'Learn to splice and whip a rope in six weeks.',
      '<a href="/classes">Sign up</a>',
    ),
  ),
  article('example of a newsletter box', `${NEWSLETTER('')}<pre>new Signup()</pre>`),
  article('example of an appeal', `${DONATION('')}<pre>new Appeal()</pre>`),
  article('appeal', DONATION('nag')),
  page('appeal after a short text', PARAGRAPH.repeat(2) + DONATION('nag')),
  page('subscription offer in a short text', PARAGRAPH + OFFER('nag') + PARAGRAPH),
  page('app box after a short text', PARAGRAPH.repeat(2) + APP('nag')),
  page("a small charity's front page", `<p>We keep the lifeboat afloat.</p>${DONATION('')}`, {
    heading: 'Every boat comes home',
  }),
  article(
    'appeal that a story reports',
    box(
      '',
      'How to help',
      'The council has opened a fund for the family of the lost skipper.',
      '<a href="https://council.example/fund">Donate</a>',
    ),
  ),
  article('appeal in the rail', '', { rail: DONATION('nag') }),
  article('subscription offer', OFFER('nag')),
  article('app box', APP('nag')),
  article('app strip', '', {
    top: strip(
      '',
      `<button aria-label="Close">×</button>${picture(56, 56)}<div><b>The Sound</b> Free on the App Store</div><a href="https://apps.store.example/id1">Open in app</a>`,
    ),
  }),
  page('app strip on a short page', PARAGRAPH, {
    top: strip(
      '',
      `<button>×</button><div>The Sound is better in the app</div><a href="/app">Open in app</a>`,
    ),
  }),
  article('app strip that cannot be closed', '', {
    top: strip(
      '',
      `${picture(56, 56)}<div>Faster news with our free reader</div><a href="/app">Get the app</a>`,
    ),
  }),
  article('subscription strip', '', {
    top: strip(
      '',
      '<div>Unlimited access to our reporting for one pound a week</div><a href="/offer">Subscribe now</a>',
    ),
  }),
  article("a shop's strip", '', {
    top: strip(
      '',
      '<div>All oilskins are 20% off until Sunday night</div><a href="/sale">Shop now</a>',
    ).replace('nag', ''),
  }),
  article('offer that can be closed', '', {
    top: strip(
      '',
      '<div>Give a year of the Sound to a friend</div><a href="/gift">Shop now</a><button>×</button>',
    ),
  }),
  page('page for giving', PARAGRAPH.repeat(8) + DONATION(''), { heading: 'Support us' }),
  page("a charity's front page", DONATION('') + PARAGRAPH.repeat(8), {
    heading: 'Every boat comes home',
  }),
  page("an app's own page", APP('') + PARAGRAPH.repeat(8), {
    heading: 'Tide tables in your pocket',
  }),
  page('page for downloading', PARAGRAPH.repeat(8) + APP(''), { heading: 'Download' }),
  page('plans', `${PARAGRAPH.repeat(8)}<div>${times(3, () => OFFER(''))}</div>`, {
    heading: 'Plans',
  }),
  article(
    'step in a manual',
    '<ol><li>Take your phone out of its case, and then <a href="https://apps.store.example/id1">download the app</a>.</li><li>Open it.</li></ol>',
  ),
  article(
    'sentence about giving',
    '<p>The lifeboat needs a new engine, and anyone who wants to help the crew can <a href="https://boat.example/">donate</a> at the station or at the inn.</p>',
  ),
];
