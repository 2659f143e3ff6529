export interface PolicyState {
  /** Most recently used first. */
  keys: string[];
  /** Whatever else the policy counts. Empty for a fresh start. */
  counters: number[];
}

export interface Use {
  hit: boolean;
  /** The key that made room for this one. */
  replaced: string | null;
}

/** A queue of fixed capacity that decides what a newcomer replaces. */
export interface Policy {
  use(key: string): Use;
  save(): PolicyState;
}

export type StartPolicy = (capacity: number, state: PolicyState) => Policy;
