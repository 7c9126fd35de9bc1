# Run as a script: writes OUTPUT, which defines gl/shader_files.h from the files in FOLDER's folders.
file(GLOB paths ${FOLDER}/*/*)
set(rows "")
foreach(path IN LISTS paths)
    # Recipes and includes name a file without its folder.
    cmake_path(GET path FILENAME name)
    if(DEFINED seen_${name})
        message(FATAL_ERROR "Two shaders are called ${name}")
    endif()
    set(seen_${name} ON)
    file(READ ${path} text)
    string(APPEND rows "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"gl/shader_files.h\"
std::span<const shadelab::gl::ShaderFile> shadelab::gl::listShaderFiles() {
static constexpr ShaderFile files[] = {\n${rows}};
return files;
}
")
