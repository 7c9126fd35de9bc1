import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

const types = {
    '.html': 'text/html; charset=utf-8',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.wasm': 'application/wasm',
    '.svg': 'image/svg+xml',
};

/**
 * A plain static host on loopback, with dist/ under /site/ to show that any sub-path works.
 * `files` maps other paths to their contents, or to a function that answers the request itself.
 */
export async function startServer({ files = new Map(), headers = {} } = {}) {
    const requests = [];
    const server = createServer(async (request, response) => {
        const name = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
        requests.push(name);
        const own = files.get(name);
        if (typeof own === 'function') return own(request, response);
        const fromSite = () => name.startsWith('/site/') ? readFile(path.join(root, 'dist', name.slice(6))) : undefined;
        const body = own ?? await Promise.resolve(fromSite()).catch(() => undefined);
        const type = types[path.extname(name)] ?? 'application/octet-stream';
        response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...headers }).end(body);
    });
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
    const origin = `http://127.0.0.1:${server.address().port}`;
    const close = () => server.close().closeAllConnections();
    return { origin, site: `${origin}/site/`, files, requests, close };
}
