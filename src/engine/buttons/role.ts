import { judgeLabel, type ButtonRole } from './judge-label';
import { decodeModel, type ButtonModel } from './model';
import weights from './weights.json';

export type { ButtonRole };

let model: ButtonModel | undefined;

/** What pressing a prompt's control would do, from its text or `aria-label`. Unsure is "other". */
export function roleOf(label: string): ButtonRole {
  return judgeLabel(label, (model ??= decodeModel(weights)));
}
