import { open, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';

import { decodePath, withheld } from './model_files.js';

/**
 * @import { IncomingMessage, ServerResponse } from 'node:http'
 * @typedef {Pick<import('./model_files.js').ModelFiles, 'find'>} ModelFiles
 */

export const modelPrefix = '/model/';

/** @type {Record<string, string>} */
export const mediaTypes = {
    '.css': 'text/css; charset=utf-8',
    '.html': 'text/html; charset=utf-8',
    '.jpg': 'image/jpeg',
    '.js': 'text/javascript; charset=utf-8',
    '.png': 'image/png',
    '.svg': 'image/svg+xml',
    '.txt': 'text/plain; charset=utf-8',
    '.wasm': 'application/wasm',
};

/** Any other name that leads here is a web page's own, pointed at loopback to read the model (DNS rebinding). */
const ownHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
function refuse(response, status, text) {
    response.writeHead(status, { 'content-type': mediaTypes['.txt'] }).end(`${text}\n`);
}

/**
 * A request only ever picks from a list of files, so no spelling of it leads anywhere else.
 * @param {string} site
 * @param {string} name
 */
async function findInSite(site, name) {
    const wanted = name.slice(1) || 'index.html';
    const entries = await readdir(site, { recursive: true });
    const entry = entries.find(entry => entry.replaceAll(path.sep, '/') === wanted);
    return entry && !/(^|\/)\./.test(wanted) ? path.join(site, entry) : undefined;
}

/**
 * @param {string} site
 * @param {ModelFiles | undefined} model
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 */
async function answer(site, model, { headers, method, url = '' }, response) {
    if (!ownHost.test(headers.host ?? ''))
        return refuse(response, 403, 'Shadelab answers only as 127.0.0.1 or localhost.');
    if (method !== 'GET' && method !== 'HEAD')
        return refuse(response.setHeader('allow', 'GET, HEAD'), 405, 'Read only.');

    const name = decodePath(url.split('?')[0]);
    const isModels = name.startsWith(modelPrefix);
    const file = await (isModels ? model?.find(name.slice(modelPrefix.length)) : findInSite(site, name));
    if (file === withheld) return refuse(response.setHeader('shadelab-withheld', '1'), 404, 'Not served.');
    const handle = file && await open(file).catch(() => undefined);
    if (!handle) return refuse(response, 404, 'Not found.');
    try {
        const facts = await handle.stat();
        if (!facts.isFile()) return refuse(response, 404, 'Not found.');
        response.writeHead(200, {
            'cache-control': 'no-cache',
            'content-length': facts.size,
            'content-type': (!isModels && mediaTypes[path.extname(file)]) || 'application/octet-stream',
            'x-content-type-options': 'nosniff',
            // A page under construction elsewhere may embed the viewer, but may not read the model.
            ...isModels ? { 'cross-origin-resource-policy': 'same-origin' } : { 'access-control-allow-origin': '*' },
        });
        if (method === 'HEAD') response.end();
        else await pipeline(handle.createReadStream({ autoClose: false }), response);
    } finally {
        await handle.close();
    }
}

/**
 * Serves the site at the root and the model's files under /model/, from disk each time.
 * @param {string} site
 * @param {ModelFiles} [model]
 */
export function createSiteServer(site, model) {
    return createServer((request, response) => answer(site, model, request, response).catch((error) => {
        if (response.headersSent) response.destroy();
        else refuse(response, 500, error.code ?? 'Failed.');
    }));
}
