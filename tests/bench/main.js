// Run by scripts/bench.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

import { command } from './command.js';
import { course } from './course.js';
import { economy } from './economy.js';
import { figures } from './figures.js';
import { frames } from './frames.js';
import { lines } from './lines.js';
import { opening, scaling } from './opening.js';
import { formatHeading, formatRow } from './table.js';
import { Track } from './track.js';

/** Each has a `name` and `run(track)`, which gives rows for table.js. `--quick` leaves out those that are `isLong`. */
const races = [...opening, ...frames, ...economy, ...figures, ...course, ...lines, ...command, ...scaling];

const usage = `usage: scripts/bench [--quick] [--rounds N] [--cpu] [--no-build] [--list] [rows]
  --quick     two rounds, and none of the long rows (*) unless they are named
  --rounds N  how many times each frame is timed (5); openings and exports take 3 at most
  --cpu       the CPU time of all the browser's processes in place of the clock's, for a busy machine
  --no-build  use dist/ as it is
Name a row in full, or by one of its words, such as "toon" or "bunny":
  ${races.map(({ name, isLong }) => isLong ? `${name}*` : name).join(' ')}`;

function refuse() {
    console.error(usage);
    process.exit(2);
}

function readArguments() {
    const flags = ['quick', 'cpu', 'no-build', 'list'].map(name => [name, { type: 'boolean' }]);
    const options = { rounds: { type: 'string' }, ...Object.fromEntries(flags) };
    try {
        return parseArgs({ options, allowPositionals: true });
    } catch {
        return refuse();
    }
}

const { values, positionals } = readArguments();
if (values.list) {
    console.log(usage);
    process.exit();
}
const rounds = Number(values.rounds ?? (values.quick ? 2 : 5));
const isCalled = (race, word) => race.name === word || race.name.split('-').includes(word);
if (!Number.isInteger(rounds) || rounds < 1 || positionals.some(word => !races.some(race => isCalled(race, word))))
    refuse();
const chosen = races.filter(race =>
    positionals.length > 0 ? positionals.some(word => isCalled(race, word)) : !(values.quick && race.isLong));

const track = await Track.start({ rounds, usesCpuTime: values.cpu });
try {
    console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${track.browser.version()} with SwiftShader, `
        + `${values.cpu ? 'CPU' : 'clock'} time, rounds: ${rounds}.\n\n${formatHeading()}`);
    for (const race of chosen) {
        try {
            for (const row of await race.run(track)) console.log(formatRow(row));
        } catch (error) {
            console.log(formatRow({ work: race.name, failure: error.message.split('\n')[0] }));
            process.exitCode = 1;
            await track.closePages();
        }
    }
} finally {
    await track.close();
}
