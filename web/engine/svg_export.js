import { importLoader } from './assets.js';

const shapesLines = /^(camera|lines|model)\./;

/**
 * Sends the model and the settings to the worker, which finds the lines and writes them.
 * @param {Pick<import('./services.js').Services, 'viewer' | 'settings'>} services
 * @param {import('./exports.js').Request} request
 * @param {ArrayBuffer[]} arrays
 * @param {import('./jobs.js').Job} job
 * @returns {Promise<string>}
 */
export async function exportSvg(services, { width, height, crop, values }, arrays, job) {
    const stamp = services.settings.under(values, services.viewer.writeFigureStamp);
    const settings = Object.entries(values).filter(([key]) => shapesLines.test(key));
    job.onProgress({ stage: 'Starting', fraction: 0 });
    const { runJob } = await importLoader();
    const payload = { arrays, settings, stamp, width, height, crop };
    return runJob('drawSvg', payload, { ...job, transfer: arrays, subject: 'The SVG export failed' });
}
