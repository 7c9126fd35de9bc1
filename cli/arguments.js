// What `shadelab render` is asked for.

import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

import { listFolder } from './disk.js';
import { formats } from './figure.js';
import { importCore } from './site.js';
import { UsageError } from './usage.js';

/**
 * @typedef {{file: string, format: import('./figure.js').Format}} Output
 * @typedef {{models: string[], outputs: Output[]}} Task
 */

/**
 * @template {import('node:util').ParseArgsConfig['options']} Options
 * @param {string[]} args
 * @param {Options} options
 */
export function parse(args, options) {
    try {
        return parseArgs({ args, options, allowPositionals: true });
    } catch (error) {
        throw new UsageError(/** @type {Error} */ (error).message.replace(/\. To specify a positional.*/s, '.'));
    }
}

/** @param {string} file */
function readOutput(file) {
    const format = formats.find(format => file.toLowerCase().endsWith(`.${format}`));
    if (!format) throw new UsageError(`-o takes a file whose name ends in .svg, .pdf or .png, not "${file}".`);
    return { file, format };
}

/**
 * @param {string[]} models
 * @param {Output[]} outputs
 * @returns {Promise<Task[]>}
 */
async function listEach(models, outputs) {
    if (outputs.some(({ file }) => !file.includes('{name}')))
        throw new UsageError('with --each, the name of each -o FILE must hold {name}.');
    if (models.length === 1 && statSync(models[0], { throwIfNoEntry: false })?.isDirectory()) {
        const { isModelName } = await importCore();
        const inside = (await listFolder(models[0])).filter(isModelName);
        if (inside.length > 0) models = inside;
    }
    return models.map((model) => {
        const name = path.parse(path.resolve(model).replace(/\.gz$/i, '')).name;
        const named = outputs.map(({ file, format }) => ({ file: file.split('{name}').join(name), format }));
        return { models: [model], outputs: named };
    });
}

/** @param {Task[]} tasks */
function refuseClashes(tasks) {
    /** @type {Map<string, Task>} */
    const writers = new Map();
    for (const task of tasks) {
        for (const { file } of task.outputs) {
            const earlier = writers.get(path.resolve(file)) ?? task;
            if (earlier !== task)
                throw new UsageError(`${earlier.models[0]} and ${task.models[0]} would both be written to ${file}.`);
            writers.set(path.resolve(file), task);
        }
    }
}

/** @param {string[]} args */
export async function readRenderArguments(args) {
    const { values, positionals } = parse(args, {
        output: { type: 'string', short: 'o', multiple: true },
        like: { type: 'string' },
        look: { type: 'string' },
        size: { type: 'string' },
        fit: { type: 'boolean' },
        each: { type: 'boolean' },
    });
    const isPair = (/** @type {string} */ text) => /^[\w.-]+=/.test(text) && !existsSync(text);
    const models = positionals.filter(text => !isPair(text));
    const pairs = positionals.filter(isPair).map(text => text.split(/=(.*)/s, 2));
    if (models.length === 0) throw new UsageError('name a model to draw.');
    if (!values.output) throw new UsageError('name a file to write, with -o.');
    const size = values.size === undefined ? [] : /^(\d+)[x×](\d+)$/i.exec(values.size)?.slice(1).map(Number);
    if (!size) throw new UsageError(`--size takes a width and a height, such as 900x600, not "${values.size}".`);

    const outputs = [...new Set(values.output)].map(readOutput);
    const tasks = values.each ? await listEach(models, outputs) : [{ models, outputs }];
    refuseClashes(tasks);
    const { like, look, fit } = values;
    const [width, height] = size;
    return { tasks, options: { like, look, fit, width, height, settings: Object.fromEntries(pairs) } };
}
