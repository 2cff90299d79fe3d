// The main job, through the installed TypeScript client.

import assert from "node:assert/strict";
import { Client } from "heed-client";

const space = new Client().space("trial");
await space.say("Never use the word synergy.");
await space.say("Keep replies under 100 words.");
await space.say("Actually, keep replies under 60 words.");
const { prompt } = await space.apply("describe the change");
assert.match(prompt, /60 words/);
assert.doesNotMatch(prompt, /100 words/);
assert.equal((await space.check("The cache unlocks real synergy.")).verdict, "fail");
assert.equal((await space.check("The cache is faster.")).verdict, "pass");
