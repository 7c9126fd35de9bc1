/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {number} [line] In the user's own text, from 1.
 * @property {string} [token] The word that the compiler names.
 */

const mostProblems = 4;
const missingShade = 'Define the function vec3 shade(Surface s).';

/**
 * The errors in a compiler's log. Every browser checks GLSL with ANGLE, which writes
 * "ERROR: string:line: 'token' : message"; the user's text is source string 1.
 * @param {string} log
 * @returns {Problem[]} At least one, and only the first of each line: the rest follow from it.
 */
export function readShaderLog(log) {
    /** @type {Problem[]} */
    const problems = [];
    for (const text of log.replaceAll('\0', '').split('\n')) {
        if (!text.trim() || text.startsWith('WARNING')) continue;
        const [, string, number, token, reason] = /^ERROR: (-?\d+):(-?\d+): (?:'(.*?)' : )?(.*)/.exec(text) ?? [];
        const line = string === '1' ? Number(number) : undefined;
        if (problems.some(problem => problem.line === line)) continue;
        const message = reason === undefined ? text : token ? `${token}: ${reason}` : reason;
        problems.push({ message: !line && /\bshade\b/.test(text) ? missingShade : message, line, token });
    }
    return problems.length > 0 ? problems.slice(0, mostProblems) : [{ message: 'The shader did not compile.' }];
}
