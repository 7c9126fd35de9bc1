// The command behind `npx shadelab` and scripts/serve.

import { once } from 'node:events';
import { access, constants, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';

import { parse } from './arguments.js';
import { describeCause } from './disk.js';
import { ModelFiles } from './model_files.js';
import { createSiteServer, modelPrefix } from './server.js';
import { checkSite, site } from './site.js';
import { say } from './terminal.js';
import { usage } from './usage.js';

/** @param {string[]} args */
function readArguments(args) {
    if (args.includes('-o') || args.includes('--output'))
        throw new Error('to write a figure, start with "shadelab render". Try "shadelab --help".');
    const { values: { port = '0', help, version }, positionals } = parse(args, {
        port: { type: 'string', short: 'p' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean' },
    });
    if (!/^\d+$/.test(port) || Number(port) > 65535)
        throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
    if (positionals.length > 1)
        throw new Error('name one model, in quotes if its path has spaces. Its side files are found for you.');
    return { help, version, port: Number(port), model: positionals.at(0) };
}

/** @param {string} name */
async function findModel(name) {
    const file = path.resolve(name);
    const facts = await access(file, constants.R_OK).then(() => stat(file)).catch((error) => {
        throw new Error(`can't open ${file}: ${describeCause(error)}.`);
    });
    if (!facts.isFile())
        throw new Error(`${file} is ${facts.isDirectory() ? 'a folder' : 'no ordinary file'}. Name a model file.`);
    return new ModelFiles(file, say);
}

/**
 * @param {import('node:http').Server} server
 * @param {number} port
 */
async function listen(server, port) {
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
        const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
        throw new Error(`can't listen on port ${port}: ${cause}. Leave out --port to take a free one.`);
    });
    return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
}

/**
 * @param {string[]} args
 * @param {() => void} [build] Makes the site. It runs once the arguments are known to be good.
 */
export async function serve(args, build) {
    try {
        const { help, version, port, model } = readArguments(args);
        if (version) return console.log(createRequire(import.meta.url)('../package.json').version);
        if (help) return console.log(usage);
        const files = model === undefined || /^https?:\/\//i.test(model) ? undefined : await findModel(model);
        build?.();
        checkSite();

        const server = createSiteServer(site, files);
        const address = await listen(server, port);
        for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().closeAllConnections());
        // Terminals end a link at a bracket or a quote, so the fragment is encoded as a form, which has none.
        const setting = files ? modelPrefix.slice(1) + encodeURIComponent(files.name) : model;
        console.log(setting ? `${address}#${new URLSearchParams({ model: setting })}` : address);
        say('open that address in a browser. Ctrl-C stops the server.');
    } catch (error) {
        say(/** @type {Error} */ (error).message);
        process.exitCode = 1;
    }
}
