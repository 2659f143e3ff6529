export interface ProfileNode {
  id: number;
  callFrame: { url: string; functionName: string; lineNumber: number };
  children?: number[];
}

/** Its times are microseconds on the browser's monotonic clock. */
export interface Profile {
  nodes: ProfileNode[];
  startTime: number;
  samples?: number[];
  timeDeltas?: number[];
}

/** A line to a page or a worker. */
export interface Target {
  send(method: `Profiler.${Command}`, params?: { interval: number }): Promise<unknown>;
}

type Command = 'enable' | 'setSamplingInterval' | 'start' | 'stop';

const INTERVAL_MICROSECONDS = 200;

/** Runs the browser's sampling profiler on a target's thread. */
export async function sample(target: Target, during: () => Promise<unknown>): Promise<Profile> {
  await target.send('Profiler.enable');
  await target.send('Profiler.setSamplingInterval', { interval: INTERVAL_MICROSECONDS });
  await target.send('Profiler.start');
  await during();
  return ((await target.send('Profiler.stop')) as { profile: Profile }).profile;
}

function timeIn({ samples = [], timeDeltas = [] }: Profile, ids: Set<number>): number {
  return samples.reduce((sum, id, index) => sum + (ids.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

/** Milliseconds with a frame on the stack from a script whose address starts with `prefix`. */
export function timeUnder(profile: Profile, prefix: string): number {
  const children = new Map(profile.nodes.map((node) => [node.id, node.children ?? []]));
  const under = new Set(
    profile.nodes.filter(({ callFrame }) => callFrame.url.startsWith(prefix)).map(({ id }) => id),
  );
  // A set's loop also visits what is added during it, so this reaches every descendant.
  for (const id of under) for (const child of children.get(id) ?? []) under.add(child);
  return timeIn(profile, under);
}

/** Milliseconds of any work, the browser's own and garbage collection included. */
export function busyTime(profile: Profile): number {
  const busy = profile.nodes.filter(({ callFrame }) => callFrame.functionName !== '(idle)');
  return timeIn(profile, new Set(busy.map(({ id }) => id)));
}
