import { APPS } from './cases/apps';
import { ASKED } from './cases/asked';
import { EMBEDS } from './cases/embeds';
import { MANAGERS } from './cases/managers';
import { NAGS } from './cases/nags';
import { OWN_MESSAGES } from './cases/own-messages';
import { testEmbeds, testWanted } from './support/content-runners';
import { testManagers, testNags } from './support/overlay-runners';

testManagers(MANAGERS);
testNags(NAGS);
testWanted('asked', ASKED);
testWanted('own', [...OWN_MESSAGES, ...APPS]);
testEmbeds(EMBEDS);
