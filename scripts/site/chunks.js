/** @import { Plugin } from 'esbuild' */

import path from 'node:path';

/**
 * Keeps the first download in one script. esbuild makes a chunk for each set of lazy parts that share a file, which
 * would cut it into a dozen, each compressed on its own. So every lazy part is made to share all of it.
 * @param {string} first The module that the page always loads, from the project's folder.
 * @returns {Plugin}
 */
export function keepTogether(first) {
    return {
        name: 'keep-together',
        setup(bundler) {
            const folder = process.cwd();
            // A chunk's name has a hash of its files' paths, which must be the same wherever the project is.
            bundler.onResolve({ filter: /^\.\.?\// }, ({ kind, resolveDir, path: name }) => (kind === 'dynamic-import'
                ? { path: path.relative(folder, path.join(resolveDir, name)), namespace: 'lazy' }
                : null));
            bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path: file }) => ({
                contents: `import './${first}'; export * from './${file}';`,
                resolveDir: folder,
            }));
        },
    };
}
