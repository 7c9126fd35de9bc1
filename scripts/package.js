// Packs the site that is in dist/: node package.js FOLDER. Use scripts/package.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { zipSync } from 'fflate';

const [folder] = process.argv.slice(2);
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter(file => statSync(path.join('dist', file)).isFile())
    .map(file => [`${name}/${file}`, readFileSync(path.join('dist', file))]);
const zip = path.join(folder, `${name}-${version}.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 9 }));

execFileSync('npm', ['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', folder]);
console.log(`${zip}\n${path.join(folder, `${name}-${version}.tgz`)}`);
