import { hashOf } from '../../common/hash';
import { DAY } from '../../storage/site-record/limits';
import { openRecent } from '../../storage/site-record/recent';
import { nameOf, type Candidate, type Source, type Sources } from '../../storage/sources/sources';
import { hasHint } from './evidence';
import { covers, type ThirdPartyRequest } from './third-party';

/** Firefox takes 5,000 rules, and the sites' exceptions need their share. */
export const MAX_LEARNED = 1000;
const MAX_CANDIDATES = 2000;
const MAX_SIZES = 500;
const SITES_REMEMBERED = 16;
const SITES_FOR_PATH = 3;
const SITES_FOR_HOST = 5;
/** How many sites with ads it takes to outweigh one on which it served none, or something needed. */
const PLAIN_WEIGHT = 1;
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

/** One way to name a request's source. `part` is what it counts the request under; a path has none. */
interface Proposal extends Pick<Source, 'host' | 'path'> {
  key: number;
  part?: number;
}

/** Up to two segments, and none from the first that looks like an id. */
function prefixOf(path: string): string {
  return /^(?:\/(?![^/]*\d{3})[\w.~-]{1,32}(?=\/|$)){0,2}/.exec(path)?.[0] ?? '';
}

/** Widest first. A whole domain takes ads from two of its hosts, and a whole host from two of its folders. */
function proposalsFor({ host, domain, path }: ThirdPartyRequest): Proposal[] {
  const prefix = prefixOf(path);
  return [
    { host: domain, path: '', key: hashOf(`.${domain}`), part: hashOf(host) },
    // A rule for a host takes in its subdomains.
    ...(host === domain || host.startsWith('www.')
      ? []
      : [{ host, path: '', key: hashOf(host), part: hashOf(path.split('/', 2)[1]) }]),
    ...(prefix ? [{ host, path: prefix, key: hashOf(host + prefix) }] : []),
  ];
}

export function sizeKeyOf({ host, path }: ThirdPartyRequest): number {
  return hashOf(host + path);
}

function evidenceOf(request: ThirdPartyRequest): number {
  const { isNeeded, place, reason, url } = request;
  if (isNeeded) return place === 'slot' ? 0 : Seen.Needed;
  const bits = (reason ? Seen.Pattern : 0) | (place === 'slot' ? Seen.Slot : 0);
  if (bits === 0 && place === 'content') return Seen.Needed;
  return bits | (hasHint(url) ? Seen.Hint : 0);
}

function withSighting(
  { key, part }: Proposal,
  earlier: Candidate | undefined,
  bits: number,
  { site, referrer, now }: Visit,
): Candidate {
  const { sites = [], parts = [] } = earlier ?? {};
  const didOn = (wanted: number): number => sites.find(([known]) => known === wanted)?.[1] ?? 0;
  // A site that sends the user on through its owner's other domains has one say for them all.
  const isSentOn = referrer !== site && didOn(referrer) & (ADS | Seen.SentOn);
  const did = didOn(site) | (isSentOn && bits & ADS ? (bits & ~ADS) | Seen.SentOn : bits);
  const others = sites.filter(([known]) => known !== site);
  return {
    ...earlier,
    key,
    sites: [[site, did] as [number, number], ...others].slice(0, SITES_REMEMBERED),
    parts: part !== undefined && bits & ADS ? [...new Set([...parts, part])].slice(0, 2) : parts,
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

function servesOnlyAds(candidate: Candidate, { path }: Proposal): boolean {
  const ads = countOf(candidate, ADS);
  const plain = candidate.sites.filter(([, did]) => did === 0).length;
  const recurs = path ? ads >= SITES_FOR_PATH : ads >= SITES_FOR_HOST && candidate.parts.length > 1;
  const isSure = countOf(candidate, Seen.Pattern | Seen.Slot) > 0;
  return recurs && isSure && ads >= PLAIN_WEIGHT * plain && !isShared(candidate);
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
  const feeders = new Set(
    requests.flatMap(({ place, isNeeded, domain }) =>
      place === 'slot' && !isNeeded ? domain : [],
    ),
  );

  const own = hashOf(`.${visit.domain}`);
  candidates.set(String(own), { key: own, sites: [], parts: [], isVisited: true, lastUsed: now });
  learned.delete(visit.domain);

  for (const request of requests) {
    const { kind, host, domain, reason, isNeeded, bytes } = request;
    // A `www` host is a site that people visit, so its domain has more to it than ads.
    const isSite = host.startsWith('www.') && !reason;
    // The script that fills a slot is seldom inside it.
    const isLoader = kind === 'script' && !isNeeded && !isSite && feeders.has(domain);
    const evidence = evidenceOf(request) | (isLoader ? Seen.Slot : 0);
    if (evidence & ADS && bytes > 0) {
      const key = sizeKeyOf(request);
      sizes.set(String(key), { key, bytes, lastUsed: now });
    }
    let isCovered = false;
    for (const proposal of proposalsFor(request)) {
      const { key, path } = proposal;
      const [earlier, source] = [candidates.get(String(key)), learned.peek(nameOf(proposal))];
      if (path && !earlier && !(evidence & ADS)) continue;
      // Once it is blocked it can show nothing, so being asked for has to count.
      const bits =
        evidence | (isSite && !path ? Seen.Needed : 0) | (source && !isNeeded ? Seen.Hint : 0);
      const candidate = withSighting(
        isLoader ? { ...proposal, part: undefined } : proposal,
        earlier,
        bits,
        visit,
      );
      candidates.set(String(key), candidate);
      if (source && isShared(candidate)) learned.delete(nameOf(source));
      else if (source) isCovered = true;
      else if (!isCovered && !(path && reason) && servesOnlyAds(candidate, proposal)) {
        isCovered = true;
        learned.set(nameOf(proposal), {
          host: proposal.host,
          path,
          reason: countOf(candidate, Seen.Slot) > 0 ? 'fedSlots' : 'adAddresses',
          sites: countOf(candidate, ADS),
          learnedAt: now,
          lastUsed: now,
        });
      }
    }
  }
  for (const source of [...learned.values()].reverse())
    if (requests.some((request) => !request.isNeeded && covers(source, request)))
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
  const keys = [hashOf(name), hashOf(`.${name}`)];
  return {
    ...sources,
    learned: sources.learned.filter((source) => nameOf(source) !== name),
    candidates: sources.candidates.filter(({ key }) => !keys.includes(key)),
  };
}
