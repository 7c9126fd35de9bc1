import { importLoader } from '../../engine/assets.js';

/** Larger images are scaled down. */
const largestSide = 4096;

/**
 * The image that `shadelabImage` reads.
 * @param {Pick<import('../../engine/services.js').Services, 'viewer' | 'context' | 'jobs' | 'screen'>} services
 * @returns {import('../scripts.js').ModeScript}
 */
export function mount({ viewer, context, jobs, screen }) {
    let [calls, held] = [0, 0];
    /**
     * It waits for the exports that were asked for before it.
     * @param {number} call An image never replaces one that was asked for later.
     * @param {{width: number, height: number, pixels: ArrayLike<number>}} image
     */
    const replace = (call, { width, height, pixels }) => jobs.exclusively(() => {
        if (call < held) return;
        const address = viewer.replaceUserImage(width, height);
        viewer.heap.set(pixels, address);
        held = call;
        screen.invalidate();
    });
    return {
        findNeed: () => null,
        async setTexture(name, file) {
            const call = ++calls;
            const { decodeImage } = await importLoader();
            const maxTextureSize = Math.min(largestSide, context.largestSide);
            await replace(call, await decodeImage(file, file instanceof File ? file.name : name, { maxTextureSize }));
        },
        restoreTextures: () => replace(++calls, { width: 0, height: 0, pixels: [] }),
    };
}
