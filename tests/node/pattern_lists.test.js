// The page edits lists of patterns, such as `parts.color`, one selection at a time.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Assembly } from '../../web/parts/assembly.js';
import { Outline } from '../../web/parts/outline.js';
import { editList, readList } from '../../web/parts/pattern_lists.js';

let state = 1;
const random = count => Math.floor((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 * count);

/** Parts and groups share few names, so that most patterns match more than is wanted. */
function makeTree() {
    const pickName = () => ['bolt', 'nut', 'arm', 'arm left'][random(4)];
    const groups = Array.from({ length: random(5) }, (_, i) => ({ name: pickName(), group: random(i + 1) - 1 }));
    const counts = {};
    const parts = Array.from({ length: 2 + random(10) }, () => {
        const name = pickName();
        counts[name] = (counts[name] ?? 0) + 1;
        return { id: counts[name] > 1 ? `${name}#${counts[name]}` : name, name, group: random(groups.length + 1) - 1 };
    });
    return { groups, parts };
}

/** The rule of docs/assemblies.md. */
function matches({ groups, parts }, pattern, part) {
    const { id, name } = parts[part];
    const names = [id, name, ...id === name ? [`${name}#1`] : []];
    for (let { group } = parts[part]; group >= 0; { group } = groups[group]) names.push(groups[group].name);
    return names.some(text => new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text));
}

const assemble = tree =>
    new Assembly(tree, pattern => [...tree.parts.keys()].filter(part => matches(tree, pattern, part)));

test('an edit gives the chosen parts their value, and leaves the others and foreign patterns as they were', () => {
    for (let round = 0; round < 200; round++) {
        const tree = makeTree();
        const assembly = assemble(tree);
        const findValues = list => tree.parts.map((_, part) =>
            list.split(';').map(item => item.split('=')).findLast(([pattern]) => matches(tree, pattern, part))?.[1]);
        let list = 'elsewhere=a;arm*=b';
        const expected = findValues(list);
        for (let step = 0; step < 8; step++) {
            const chosen = [...tree.parts.keys()].filter(() => random(3) === 0);
            const changes = new Map(chosen.map(part => [part, [null, 'a', 'b'][random(3)]]));
            for (const [part, value] of changes) expected[part] = value ?? undefined;
            list = editList(assembly, list, changes);
            assert.deepEqual(findValues(list), expected, list);
            assert.deepEqual(tree.parts.map((_, part) => readList(assembly, list).get(part)), expected);
            assert.ok(list.startsWith('elsewhere=a'));
        }
    }
});

test('a tree that is 100,000 groups deep is listed without its groups of one', () => {
    const groups = Array.from({ length: 1e5 }, (_, index) => ({ name: `level ${index}`, group: index - 1 }));
    const parts = [{ id: 'deep', name: 'deep', group: 1e5 - 1 }, { id: 'top', name: 'top', group: -1 }];
    const { lines } = new Outline(assemble({ groups, parts }));
    assert.deepEqual(lines.map(({ branch, level }) => [branch.label, level]), [['deep', 1], ['top', 1]]);
});
