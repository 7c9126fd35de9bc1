// What each release promised. A release adds a folder to tests/compatibility, and nothing there is ever edited.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { Picture } from './support/picture.js';
import { heatedPlate, kit, pyramid } from './support/samples.js';
import { root } from './support/server.js';

const hosted = Object.entries({ ...pyramid, ...kit, ...heatedPlate })
    .map(([name, data]) => [`/site/my models/${name}`, data]);
const session = useBrowser({ files: new Map(hosted) });
const releases = path.join(root, 'tests/compatibility');
const viewport = { width: 300, height: 300 };

/** Later releases may have more keys. */
function assertHolds(actual, expected, message) {
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map(key => [key, actual[key]])), expected, message);
}

for (const release of readdirSync(releases)) {
    const read = name => readFileSync(path.join(releases, release, name));
    const { members, fields, settings } = JSON.parse(read('interface.json'));
    const { links, files } = JSON.parse(read('stored.json'));
    const defaults = Object.fromEntries(Object.entries(settings)
        .flatMap(([key, row]) => 'default' in row ? [[key, row.default]] : []));

    test(`${release}: every member, key, default and value is still there, and declared`, async () => {
        const element = await session.openBare();
        const declarations = readFileSync(path.join(root, 'dist/shadelab.d.ts'), 'utf8');
        for (const [name, type] of Object.entries(members)) {
            assert.ok(await element.page.evaluate(`lab.${name} instanceof ${type}`), name);
            assert.match(declarations, new RegExp(`^ +(readonly )?${name}[(:]`, 'm'));
        }
        assertHolds(element.defaults, defaults);
        await element.page.evaluate(() => window.detached = document.createElement('shade-lab'));
        for (const [key, { values }] of Object.entries(settings)) {
            const got = await element.page.evaluate(async ([key, values]) => {
                const got = [];
                for (const value of values) {
                    await window.detached.set({ [key]: value });
                    got.push(window.detached.get()[key]);
                }
                return got;
            }, [key, values]);
            assert.deepEqual(got, values, key);
        }
        await element.page.close();
    });

    test(`${release}: results and events have their fields`, async () => {
        const { page } = await session.openBare();
        const shapes = await page.evaluate(async () => {
            const shapes = {};
            for (const type of ['change', 'progress']) lab.addEventListener(type, event => shapes[type] = event.detail);
            shapes.open = await lab.open('site/my%20models/pyramid.obj');
            shapes.probe = await lab.probe(0.5, 0.5);
            const [[part], { fields: [field] }] = [await lab.parts(), await lab.open('site/my%20models/plate.ply')];
            return { ...shapes, terms: shapes.probe.terms, part, field };
        });
        for (const [name, expected] of Object.entries(fields))
            assert.deepEqual(expected.filter(field => !(field in shapes[name])), [], name);
        await page.close();
    });

    test(`${release}: its links open`, async () => {
        for (const [link, expected] of Object.entries(links)) {
            const element = await session.openSite(link, { viewport });
            if ('custom.source' in expected || 'exercise.reference' in expected)
                await element.page.getByRole('button', { name: 'Run shader' }).first().click();
            await element.page.evaluate(() => lab.frame());
            assertHolds(await element.get(), { ...defaults, ...expected }, link);
            assert.equal(await element.page.locator('.notice').count(), 0);
            await element.page.close();
        }
    });

    test(`${release}: its exported files restore their settings, and their pictures`, async () => {
        const element = await session.openBare();
        for (const [name, expected] of Object.entries(files)) {
            await element.open({ [name]: read(name) });
            assertHolds(await element.get(), { ...defaults, ...expected }, name);
            // Phong's and Gooch's equations fix each pixel. Other pictures may be refined.
            if (!/^(phong|gooch).*png$/.test(name)) continue;
            const stored = new Picture(read(name));
            const differing = (await element.picture(stored.width, stored.height)).countDifferences(stored, 2);
            assert.ok(differing < 10, `${name}: ${differing} pixels differ`);
        }
        await element.page.close();
    });
}
