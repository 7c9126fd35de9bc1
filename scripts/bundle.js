// Puts the site together in dist/, from web/ and the CMake build: node bundle.js BUILD_FOLDER BUILD_TYPE

import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { build, transform } from 'esbuild';
import { minify as squeeze } from 'terser';

import { writeBridge } from './bridge.js';
import { keepTogether } from './site/chunks.js';
import { writeDeclarations } from './site/declarations.js';
import { writeLicenses } from './site/licenses.js';

const [folder, type] = process.argv.slice(2);
const minify = type === 'Release';
const target = ['chrome105', 'firefox114', 'safari16.4'];

/** @type {import('esbuild').Plugin} */
const projectImports = {
    name: 'project-imports',
    setup(bundler) {
        // Styles are imported as text, to be adopted by a shadow root.
        bundler.onLoad({ filter: /\.css$/ }, async args => ({
            contents: (await transform(await readFile(args.path), { loader: 'css', minify, target })).code,
            loader: 'text',
        }));
    },
};

/** @type {import('esbuild').BuildOptions} */
const common = {
    bundle: true,
    format: 'esm',
    outdir: 'dist',
    minify,
    target,
    metafile: true,
    plugins: [projectImports],
};

writeBridge(folder);
await rm('dist', { recursive: true, force: true });
// Every script stays at the top level, where import.meta.url leads to the other files.
const bundles = await Promise.all([
    build({
        ...common,
        entryPoints: ['web/shadelab.js'],
        splitting: true,
        chunkNames: '[name]-[hash]',
        plugins: [projectImports, keepTogether('web/element.js')],
    }),
    build({ ...common, entryPoints: ['worker', 'core', 'cad'].map(name => `web/loader/${name}.js`) }),
    build({ ...common, entryPoints: ['web/loader/pdf.js'], splitting: true, chunkNames: 'pdf-[hash]' }),
    // Without `process` it takes Node for a browser, and asks for nothing but what it is given.
    build({
        ...common,
        entryPoints: ['web/loader/draco.js'],
        define: { 'globalThis.process': 'undefined' },
        external: ['node:*', 'fs', 'path'],
    }),
]);

// The first picture waits for some of the page's scripts, and Terser takes another twentieth off them.
for (const file of minify ? Object.keys(bundles[0].metafile?.outputs ?? {}) : []) {
    const { code = '' } = await squeeze(await readFile(file, 'utf8'), { module: true, compress: { passes: 2 } });
    await writeFile(file, code);
}

await cp('node_modules/draco3d/draco_decoder.wasm', 'dist/draco.wasm');
const font = 'node_modules/@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf';
await cp(font, 'dist/arimo.ttf');
await cp('assets/looks', 'dist/looks', { recursive: true });
const occt = ['js', 'wasm'].map(type => `node_modules/occt-import-js/dist/occt-import-js.${type}`);
for (const file of occt) await cp(file, path.join('dist', path.basename(file)));

for (const name of ['viewer.wasm', 'loader.wasm', 'inspector.wasm'])
    await cp(path.join(folder, name), path.join('dist', name));
await cp(path.join(folder, 'site'), 'dist', { recursive: true });
for (const name of await readdir('web'))
    if (/\.(html|css|svg)$|^page\.js$/.test(name)) await cp(path.join('web', name), path.join('dist', name));
await cp('web/examples', 'dist/examples', { recursive: true });

const inputs = bundles.flatMap(bundle => Object.keys(bundle.metafile?.inputs ?? {}));
await writeFile('dist/licenses.txt', writeLicenses(folder, [...inputs, ...occt, font]));
await writeFile('dist/shadelab.d.ts', await writeDeclarations());
const forNode = await readFile('cli/interface.d.ts', 'utf8');
await writeFile('dist/node.d.ts', forNode.replace('../web/interface.js', './shadelab.js'));
