import { decodeModel, likelyRoles } from '../../../src/engine/buttons/model';
import { normalise } from '../../../src/engine/buttons/normalise';
import { roleOf, type ButtonRole } from '../../../src/engine/buttons/role';
import weights from '../../../src/engine/buttons/weights.json';
import { loadExamples, ROLE_OF_LABEL, type Example } from '../../buttons/examples';
import { printTable } from '../table';
import { SCORE_HEADER, scoreCells, share } from './scores';

const LABELLED_ROLES = ['refuse', 'settings', 'accept', 'other'] as const;
const ROLES = [...LABELLED_ROLES, 'save', 'close', 'pass'] as const;
const model = decodeModel(weights);

function modelAlone(label: string): ButtonRole {
  const roles = likelyRoles(normalise(label), model);
  return roles.length === 1 ? roles[0] : 'other';
}

function sitesOf(examples: Example[]): number {
  return examples.reduce((total, { sites }) => total + sites, 0);
}

export function printButtonScores(data: string): void {
  const { setAside } = loadExamples(data);
  const judges = Object.entries({ 'Model alone': modelAlone, roleOf });
  printTable(
    `Roles of ${setAside.length} button texts set aside`,
    ['Judge', 'Role', ...SCORE_HEADER, 'Recall by sites'],
    judges.flatMap(([name, judge]) =>
      LABELLED_ROLES.map((role) => {
        const isPicked = ({ text }: Example): boolean => judge(text) === role;
        const isWanted = ({ label }: Example): boolean => ROLE_OF_LABEL[label] === role;
        const wanted = setAside.filter(isWanted);
        const bySites = share(sitesOf(wanted.filter(isPicked)), sitesOf(wanted));
        return [name, role, ...scoreCells(setAside, isPicked, isWanted), bySites];
      }),
    ),
  );
  printTable(
    'The same texts by their label, which is never "save", "close" or "pass"',
    ['Judge', 'Label', ...ROLES],
    judges.flatMap(([name, judge]) =>
      Object.keys(ROLE_OF_LABEL).map((label) => {
        const given = setAside.filter((row) => row.label === label).map((row) => judge(row.text));
        return [
          name,
          label,
          ...ROLES.map((role) => String(given.filter((one) => one === role).length)),
        ];
      }),
    ),
  );
}
