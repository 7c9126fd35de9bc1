import { checkExport } from './export.js';
import { importLoader } from './models.js';
import { writeStamp } from './stamp.js';

/**
 * @import { Job } from './jobs.js'
 * @import { Lab } from './lab.js'
 */

const shapesLines = /^(camera|lines|model)\./;

/**
 * Sends the model and the settings to the worker, which finds the lines and writes them.
 * @param {Lab} lab
 * @param {import('./export.js').ExportOptions} options
 * @param {Job} job
 * @returns {Promise<string>}
 */
export async function exportSvg(lab, options, job) {
    const { width, height, crop } = checkExport(lab, options);
    if (!lab.viewer.usesModel())
        throw new Error('The fish has no line drawing. Export it as a PNG, or pick another mode.');
    const stamp = writeStamp(lab);
    const settings = Object.entries(lab.values).filter(([key]) => shapesLines.test(key));
    job.onProgress({ stage: 'Starting', fraction: 0 });
    const [arrays, { runJob }] = await Promise.all([lab.models.copyArrays(), importLoader()]);
    const payload = { arrays, settings, stamp, width, height, crop };
    return runJob('drawSvg', payload, { ...job, transfer: arrays, subject: 'The SVG export failed' });
}
