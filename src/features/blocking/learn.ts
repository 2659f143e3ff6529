import { hashOf } from '../../common/hash';
import { DAY } from '../../storage/site-record/limits';
import { openRecent } from '../../storage/site-record/recent';
import { nameOf, type Candidate, type Sources } from '../../storage/sources/sources';
import { isUnder, type ThirdPartyRequest } from './third-party';

export const MAX_LEARNED = 1000;
const MAX_CANDIDATES = 2000;
const MAX_SIZES = 500;
const SITES_REMEMBERED = 16;
const SITES_TO_LEARN = 3;
/** How many sites with ads it takes to outweigh one on which it served content or something needed. */
const NEEDED_WEIGHT = 4;

/** What a source did on one site. With none of these bits, it served something else. */
const Seen = { Hint: 1, Pattern: 2, Slot: 4, Needed: 8, SentOn: 16 } as const;
const ADS = Seen.Hint | Seen.Pattern | Seen.Slot;

export interface Visit {
  /** Hashes of who registered the page's domain, and that of the page before it. */
  site: number;
  referrer: number;
  /** The page's own domain. */
  domain: string;
  now: number;
}

export function sizeKeyOf({ host, path }: ThirdPartyRequest): number {
  return hashOf(host + path);
}

function keyOf(domain: string): number {
  return hashOf(`.${domain}`);
}

/** Lying in an ad is no evidence alone: a sponsor's picture, script or frame can come from any shared host. */
function evidenceOf({ isNeeded, place, reason, hasHint }: ThirdPartyRequest): number {
  if (isNeeded) return place === 'slot' ? 0 : Seen.Needed;
  if (!reason && place === 'content') return Seen.Needed;
  if (!reason && !hasHint) return 0;
  return (reason ? Seen.Pattern : Seen.Hint) | (place === 'slot' ? Seen.Slot : 0);
}

function withSighting(earlier: Candidate, bits: number, { site, referrer, now }: Visit): Candidate {
  const { sites } = earlier;
  const didOn = (wanted: number): number => sites.find(([known]) => known === wanted)?.[1] ?? 0;
  // A site that sends the user on through its owner's other domains has one say for them all.
  const isSentOn = referrer !== site && didOn(referrer) & (ADS | Seen.SentOn);
  const did = didOn(site) | (isSentOn && bits & ADS ? (bits & ~ADS) | Seen.SentOn : bits);
  const others = sites.filter(([known]) => known !== site);
  return {
    ...earlier,
    sites: [[site, did] as [number, number], ...others].slice(0, SITES_REMEMBERED),
    lastUsed: now,
  };
}

function countOf({ sites }: Candidate, bits: number): number {
  return sites.filter(([, did]) => did & bits).length;
}

function isShared(candidate: Candidate): boolean {
  return (
    candidate.isVisited === true ||
    NEEDED_WEIGHT * countOf(candidate, Seen.Needed) > countOf(candidate, ADS)
  );
}

function servesAds(candidate: Candidate): boolean {
  const ads = countOf(candidate, ADS);
  const plain = candidate.sites.filter(([, did]) => did === 0).length;
  const isSure = countOf(candidate, Seen.Pattern | Seen.Slot) > 0;
  return ads >= SITES_TO_LEARN && isSure && ads >= plain;
}

/** Without what no page has asked for in `unusedDays`. */
export function withoutUnused(sources: Sources, unusedDays: number, now: number): Sources {
  const isUsed = ({ lastUsed }: { lastUsed: number }): boolean => now - lastUsed < unusedDays * DAY;
  const { learned, candidates, sizes } = sources;
  return {
    ...sources,
    learned: learned.filter(isUsed),
    candidates: candidates.filter(isUsed),
    sizes: sizes.filter(isUsed),
  };
}

/** Takes in some of a page's requests, blocked or not. */
export function learn(sources: Sources, requests: ThirdPartyRequest[], visit: Visit): Sources {
  const { now } = visit;
  const learned = openRecent(sources.learned, MAX_LEARNED, nameOf);
  const candidates = openRecent(sources.candidates, MAX_CANDIDATES, ({ key }) => String(key));
  const sizes = openRecent(sources.sizes, MAX_SIZES, ({ key }) => String(key));
  const unlearn = (domain: string): void => {
    const under = [...learned.values()].filter(({ host }) => isUnder(host, domain));
    for (const source of under) learned.delete(nameOf(source));
  };

  const own = keyOf(visit.domain);
  candidates.set(String(own), { key: own, sites: [], isVisited: true, lastUsed: now });
  unlearn(visit.domain);

  const seen = new Map<string, number>();
  for (const request of requests)
    seen.set(request.domain, (seen.get(request.domain) ?? 0) | evidenceOf(request));
  for (const [domain, bits] of seen) {
    const key = keyOf(domain);
    const earlier = candidates.get(String(key)) ?? { key, sites: [], lastUsed: now };
    const candidate = withSighting(earlier, bits, visit);
    candidates.set(String(key), candidate);
    if (isShared(candidate)) unlearn(domain);
    else if (bits & ADS && !learned.has(domain) && servesAds(candidate))
      learned.set(domain, {
        host: domain,
        path: '',
        reason: countOf(candidate, Seen.Slot) > 0 ? 'fedSlots' : 'adAddresses',
        sites: countOf(candidate, ADS),
        learnedAt: now,
        lastUsed: now,
      });
  }
  const ads = requests.filter((request) => evidenceOf(request) & ADS);
  for (const request of ads.filter(({ bytes }) => bytes > 0)) {
    const key = sizeKeyOf(request);
    sizes.set(String(key), { key, bytes: request.bytes, lastUsed: now });
  }
  for (const source of [...learned.values()].reverse())
    if (ads.some(({ host }) => isUnder(host, source.host)))
      learned.set(nameOf(source), { ...source, lastUsed: now });
  return {
    ...sources,
    learned: [...learned.values()],
    candidates: [...candidates.values()],
    sizes: [...sizes.values()],
  };
}

/** Its evidence goes too, or the next request would bring it back. */
export function forget(sources: Sources, name: string): Sources {
  return {
    ...sources,
    learned: sources.learned.filter((source) => nameOf(source) !== name),
    candidates: sources.candidates.filter(({ key }) => key !== keyOf(name)),
  };
}
