import { chromium } from 'playwright-core';

const flags = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
];

/** Headless, with WebGL2 in software so that every machine draws alike. scripts/test sets CHROMIUM. */
export function launchChromium(args = []) {
    return chromium.launch({ executablePath: process.env.CHROMIUM, args: [...flags, ...args] });
}
