// The shaders that drew the picture, as they were compiled.

import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

import { h } from '../ui/dom.js';
import { button, reveal } from '../ui/widgets.js';
import { createCodeView, replaceText } from './code_view.js';
import { createWidener } from './widener.js';

/**
 * @typedef {{vertexFiles: string, fragmentFiles: string, vertex: string, fragment: string}} Program
 * @typedef {{name: string, text: string}} Shader
 */

/** Where a mode's equation starts, with the comment above it. */
const equation = /(?:^\/\/.*\n)*^vec3 shade\(Surface s\) *\{/m;
const main = /(?:^\/\/.*\n)*^void main\(\)/m;

/**
 * In the order that they ran, and once each.
 * @param {Program[]} programs
 * @returns {Shader[]}
 */
function listShaders(programs) {
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const { vertexFiles, fragmentFiles, vertex, fragment } of programs)
        names.set(vertex, vertexFiles).set(fragment, fragmentFiles);
    return [...names].map(([text, files]) => ({ name: files.replaceAll(' ', ' + '), text }));
}

/**
 * @param {import('../ui/panel.js').Panel} panel
 * @param {HTMLDetailsElement} fold
 * @param {Pick<import('../engine/services.js').Services, 'notices' | 'screen' | 'viewer'>} services
 */
export function mountSourceView(panel, fold, { notices, screen, viewer }) {
    const readOnly = [EditorState.readOnly.of(true), EditorView.editable.of(false)];
    const view = createCodeView(panel.root, 'Shader source', readOnly);
    const widener = createWidener(panel);
    const picker = h('select', { 'class': 'box', 'aria-label': 'Shader to show', 'onchange': () => show() });
    /** @type {Shader[]} */
    let shaders = [];
    let described = '';

    function show() {
        const text = shaders[picker.selectedIndex]?.text ?? '// Nothing is in view, so no shader ran.';
        if (text === `${view.state.doc}`) return;
        replaceText(view, text);
        const start = (equation.exec(text) ?? main.exec(text))?.index ?? 0;
        // CodeMirror's scrollIntoView would also scroll the panel, and an embedding page.
        view.requestMeasure({
            read: () => view.lineBlockAt(Math.min(start, view.state.doc.length)).top,
            write: top => (view.scrollDOM.scrollTop = top),
        });
    }

    function update() {
        if (!fold.open) {
            // An exercise may be about to hide the fold, and what it holds.
            if (described) replaceText(view, described = '');
            return widener.narrow();
        }
        const programs = viewer.describeShaders();
        const json = JSON.stringify(programs);
        if (json === described) return;
        described = json;
        const earlier = shaders;
        shaders = listShaders(programs);
        if (shaders.length !== earlier.length || shaders.some(({ name }, index) => name !== earlier[index].name)) {
            picker.replaceChildren(...shaders.map(({ name }) => h('option', {}, name)));
            const shading = shaders.findIndex(({ text }) => equation.test(text));
            picker.selectedIndex = shading >= 0 ? shading : shaders.length - 1;
        }
        show();
    }

    const copy = button('Copy', () => navigator.clipboard?.writeText(`${view.state.doc}`).then(
        () => notices.show({ id: 'copy', kind: 'info', text: 'Shader copied.' }),
        () => notices.show({ id: 'copy', kind: 'warning', text: 'The browser refused to copy.' }),
    ));
    copy.hidden = !navigator.clipboard;
    fold.querySelector('.folded')?.append(
        h('div', { class: 'code-tools' }, picker, copy, widener.element),
        view.dom,
        h('p', { class: 'note' }, 'The GLSL that drew this picture, exactly as it was compiled, in the order it ran.'),
    );
    fold.addEventListener('toggle', update);
    panel.onUnmount(screen.on('frame', update), widener.narrow, () => view.destroy());
    update();
    reveal(fold);
}
