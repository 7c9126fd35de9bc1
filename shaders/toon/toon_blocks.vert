// Two triangles for each block of the picture that has one of the marks asked for.
uniform sampler2D markTexture;
uniform ivec2 marks;  // The least and the most.
uniform ivec2 firstBlock;
uniform int columns;
uniform vec4 clipFromBlock;  // Scale (xy) and shift (zw).

void main() {
    int index = gl_VertexID / 6, vertex = gl_VertexID % 6;
    ivec2 block = firstBlock + ivec2(index % columns, index / columns);
    int mark = int(round(2.0 * texelFetch(markTexture, block, 0).r));
    ivec2 corner = block + ivec2(vertex % 2, vertex >= 2 && vertex < 5);
    bool isWanted = mark >= marks.x && mark <= marks.y;
    gl_Position = vec4(isWanted ? vec2(corner) * clipFromBlock.xy + clipFromBlock.zw : vec2(2.0), 0.0, 1.0);
}
