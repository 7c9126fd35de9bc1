// The command lines that each release promised. They run in order, in one folder.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { root } from '../browser/support/server.js';
import { writeBoxStl } from '../node/support/models.js';
import { makeFolder, shadelab } from './support.js';

const releases = path.join(root, 'tests/compatibility');

for (const release of readdirSync(releases)) {
    const file = path.join(releases, release, 'commands.json');
    if (!existsSync(file)) continue;
    test(`${release}: its command lines still work`, async (t) => {
        const folder = makeFolder(t, { 'block.stl': writeBoxStl([60, 40, 20]) });
        for (const { line, status, prints = '', writes = [] } of JSON.parse(readFileSync(file))) {
            const outcome = await shadelab(folder, line);
            assert.equal(outcome.status, status, `${line}: ${outcome.stderr}`);
            assert.ok(outcome.stdout.includes(prints), `${line}: ${outcome.stdout}`);
            for (const name of writes) assert.ok(statSync(path.join(folder, name)).size > 0);
        }
    });
}
