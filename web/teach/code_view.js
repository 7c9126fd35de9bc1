// GLSL in CodeMirror, for the editor and the source view. In a shadow root it adopts its style sheets, so it
// needs no inline styles.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { clike } from '@codemirror/legacy-modes/mode/clike';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

import { adoptStyles } from '../ui/dom.js';
import codeCss from './code_view.css';

/** @import { Extension } from '@codemirror/state' */

/** @param {string} text */
const words = text => Object.fromEntries(text.split(/\s+/).map(word => [word, true]));

// CodeMirror's own shader mode knows only GLSL 1.10.
const glsl = StreamLanguage.define(clike({
    name: 'glsl',
    keywords: words(`break case const continue default discard do else flat for highp if in inout layout lowp mediump
        out precision return struct switch uniform while`),
    types: words(`void bool int uint float vec2 vec3 vec4 bvec2 bvec3 bvec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 mat2
        mat3 mat4 sampler2D isampler2D usampler2D Surface`),
    builtin: words(`abs acos all any asin atan ceil clamp cos cross degrees determinant dFdx dFdy distance dot exp
        exp2 faceforward floor fract fwidth inverse inversesqrt length log log2 max min mix mod normalize pow radians
        reflect refract round sign sin smoothstep sqrt step tan texelFetch texture textureGrad textureLod textureSize
        transpose`),
    atoms: words('true false'),
    blockKeywords: words('for while do if else struct'),
    hooks: {
        /** @param {import('@codemirror/language').StringStream} stream */
        '#': stream => stream.eatWhile(/\w/) && 'meta',
    },
}));

const colors = HighlightStyle.define([
    { tag: tags.comment, class: 'glsl-comment' },
    { tag: [tags.keyword, tags.meta, tags.typeName], class: 'glsl-keyword' },
    { tag: tags.standard(tags.variableName), class: 'glsl-builtin' },
    { tag: [tags.number, tags.atom], class: 'glsl-number' },
]);

/**
 * @param {ShadowRoot} root
 * @param {string} label
 * @param {Extension[]} extensions
 * @param {string} doc The first text, which can't be undone.
 */
export function createCodeView(root, label, extensions, doc = '') {
    adoptStyles(root, codeCss);
    const name = EditorView.contentAttributes.of({ 'aria-label': label, 'tabindex': '0' });
    return new EditorView({
        root,
        doc,
        extensions: [glsl, syntaxHighlighting(colors), lineNumbers(), name, extensions],
    });
}

/**
 * @param {EditorView} view
 * @param {string} text
 */
export function replaceText(view, text) {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}
