# Run as a script: writes OUTPUT, which defines gl/shader_files.h from the files in FOLDER.
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} text)
    string(APPEND rows "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"gl/shader_files.h\"
std::span<const shadelab::gl::ShaderFile> shadelab::gl::listShaderFiles() {
static constexpr ShaderFile files[] = {\n${rows}};
return files;
}
")
