import type { Session } from '../../browser/extension';
import { launchForBench } from '../browser';

export interface Build {
  name: string;
  folder: string;
}

/** A build, running in a browser of its own. */
export interface Subject extends Build {
  session: Session;
}

export async function withSubjects<Result>(
  builds: Build[],
  measure: (subjects: Subject[]) => Promise<Result>,
): Promise<Result> {
  const subjects: Subject[] = [];
  try {
    for (const { name, folder } of builds)
      subjects.push({ name, folder, session: await launchForBench(folder) });
    return await measure(subjects);
  } finally {
    await Promise.all(subjects.map(({ session }) => session.close()));
  }
}
