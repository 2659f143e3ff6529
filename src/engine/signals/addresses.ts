import { ownerOf } from '../../common/site';
import type { Page } from './page';

/** Words that ad servers conventionally put in their hosts and paths. */
const AD_SOURCE =
  /(?:^|[/._-])(?:ads?\d?|adv|adserv\w*|adsystem|adframe|adtech|adnxs|adclick|adimages?|advert\w*|pagead\d?|doubleclick|safeframe|\w*syndication|bannerads?)[/._-]/i;
const CLICK_THROUGH =
  /(?:[/._-](?:ad_?click|aclk|clk|clickthrough|clicktrack\w*|aclick|adlog|adjump|ck\.php)\b|\/click[/?;._]|[?&;](?:adurl|clickid|ad_?id|banner_?id|zone_?id|aff(?:iliate)?_?id)=|utm_medium=(?:banner|display|cp[cm]|paid|native|affiliate|sponsor))/i;
const SHARE_INTENT =
  /\/shar(?:er?|eArticle|e-offsite|e_channel)(?:\.php|\/url)?\/?\?|\/sharer\/|\/intent\/(?:tweet|post|compose)|\/pin\/create|\/submit(?:link)?\/?\?(?:.*&)?(?:url|u)=|^mailto:\?|^whatsapp:|wa\.me\/\?|whatsapp\.com\/send\/?\?text|[?&]share=[a-z]|\/add_to\/|\/offer\?url=|\/entry\/(?:s\/|panel|https?:)|\/dialog\/(?:share|feed|send)|\/plugins\/(?:like|share_button)|\/widgets\/(?:tweet|follow)_button/i;
const APP_LISTING =
  /\/\/(?:apps|itunes)\.[^/]+\/(?:.*\/)?id\d|\/store\/apps\/|^(?:intent|market|itms-apps):/i;
const POST =
  /\/(?:status(?:es)?|posts?|p|reel|watch|shorts|embed|videos?|photos?|comments|hashtag|search|intent)[/?]|\/\/t\.co\//i;
const SOCIAL_NETWORKS = new Set(
  'facebook twitter x instagram linkedin youtube pinterest tiktok reddit threads bsky tumblr vk ok t weibo snapchat flipboard whatsapp telegram mastodon xing'.split(
    ' ',
  ),
);

export function hostOf(address: string): string {
  return /^\s*(?:https?:)?\/\/(?:[^/?#@]*@)?([^/?#:\s]+)/i.exec(address)?.[1].toLowerCase() ?? '';
}

export function isThirdParty(page: Page, node: number): boolean {
  const host = hostOf(page.address[node]);
  return host !== '' && ownerOf(host) !== ownerOf(hostOf(page.meta.url));
}

export function isAdSource(page: Page, node: number): boolean {
  const address = page.address[node];
  return !address.startsWith('data:') && AD_SOURCE.test(address.split('?', 1)[0]);
}

export function isClickThrough(page: Page, link: number): boolean {
  return page.purpose[link].includes('sponsored') || CLICK_THROUGH.test(page.address[link]);
}

export function isHomeLink(page: Page, link: number): boolean {
  const path = page.address[link].replace(/^\s*(?:https?:)?\/\/[^/?#]*/i, '');
  return (
    page.address[link] !== '' && /^\/?(?:index\.\w+)?$/.test(path) && !isThirdParty(page, link)
  );
}

export function isAppListing(address: string): boolean {
  return APP_LISTING.test(address);
}

export function isShareIntent(address: string): boolean {
  return SHARE_INTENT.test(address);
}

export function isSocialProfile(address: string): boolean {
  return isOnNetwork(address) && !POST.test(address);
}

function isOnNetwork(address: string): boolean {
  return SOCIAL_NETWORKS.has(ownerOf(hostOf(address)));
}

export function isDownload(page: Page, node: number): boolean {
  return /\.(?:pdf|docx?|xlsx?|csv|zip|gz|epub)(?:$|[?#])/i.test(page.address[node]);
}
