// Winnow is not tuned on these: they show how it does on libraries that it has not met.
import { testEmbeds, testWanted } from '../support/content-runners';
import { testManagers, testNags } from '../support/overlay-runners';
import { ASKED } from './asked';
import { EMBEDS } from './embeds';
import { MANAGERS } from './managers';
import { NAGS } from './nags';
import { OWN_MESSAGES } from './own-messages';

testManagers(MANAGERS);
testNags(NAGS);
testWanted('asked', ASKED);
testWanted('own', OWN_MESSAGES);
testEmbeds(EMBEDS);
