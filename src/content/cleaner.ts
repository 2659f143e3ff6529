// The script that cleans a page. The worker injects it, so a site that is Off never compiles it.
import { answer } from './answer';
import { Tab } from './tab';

export interface Cleaner extends Pick<Tab, 'follow' | 'stop'> {
  pollFrames(): void;
  answer(received: unknown): unknown;
}

export interface CleanerGlobal {
  winnowCleaner?: (...parameters: ConstructorParameters<typeof Tab>) => Cleaner;
}

(globalThis as CleanerGlobal).winnowCleaner = (...parameters) => {
  const tab = new Tab(...parameters);
  return {
    follow: (stored) => tab.follow(stored),
    stop: () => tab.stop(),
    pollFrames: () => void tab.frames.poll(),
    answer: (received) => answer(tab, received),
  };
};
