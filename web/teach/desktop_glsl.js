/** @type {[sign: RegExp, change: string][]} */
const changes = [
    [/^\s*#\s*version\b/m, 'remove the #version line'],
    [/\bvoid\s+main\s*\(/, 'turn main into vec3 shade(Surface s), which returns the colour'],
    [
        /(^|;)\s*(layout\s*\(.*\)\s*)?(in|out|varying|attribute)\s[^(),]*;/m,
        'remove the in and out variables, and read s.normal, s.light, s.view, s.position, s.color and s.uv',
    ],
    [/\bgl_FragColor\b/, 'return the colour in place of writing gl_FragColor'],
];

/**
 * What to change in a whole fragment shader, as a desktop program has it.
 * @param {string} source
 * @returns {string} Empty if it isn't one.
 */
export function adviseOnDesktopShader(source) {
    const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
    const needed = changes.filter(([sign]) => sign.test(code)).map(([, change]) => change);
    if (needed.length === 0) return '';
    return `This is a whole desktop shader, and only its shading goes here: ${needed.join('; ')}. `
        + 'Write floats with a point: 2.0, not 2.';
}
