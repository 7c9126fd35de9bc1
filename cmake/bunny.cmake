# Packs the Stanford bunny for the web. The packer runs under Node, so no native compiler is needed.
block()
    set(source ${glmark2_SOURCE_DIR}/data/models/bunny.obj)
    file(SHA256 ${source} hash)
    if(NOT hash STREQUAL "bff773d28c62e80187b2dfa8c6c8cc771a4c7707ddcdcf2e515913d322d1f548")
        message(FATAL_ERROR "${source} is not the pinned version of the bunny.")
    endif()

    # It takes the one file that it needs from core, so that other changes there don't link it again.
    add_executable(pack_bunny scripts/assets/pack_bunny.cpp src/core/mesh/packed.cpp)
    target_include_directories(pack_bunny PRIVATE ${CMAKE_BINARY_DIR}/layers/core)
    target_link_libraries(pack_bunny PRIVATE glm meshoptimizer)
    target_link_options(pack_bunny PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH)
    set_target_properties(pack_bunny PROPERTIES SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tools)
    # Emscripten's output is CommonJS, whatever the project's own package.json says.
    file(CONFIGURE OUTPUT tools/package.json CONTENT "{\"type\": \"commonjs\"}\n")

    set(gzip "fs.writeFileSync(process.argv[1], zlib.gzipSync(fs.readFileSync('bunny.mesh'), {level: 9}))")
    add_custom_command(OUTPUT ${site}/bunny.mesh.gz
        COMMAND node $<TARGET_FILE:pack_bunny> ${source} bunny.mesh
        COMMAND node --eval ${gzip} ${site}/bunny.mesh.gz
        WORKING_DIRECTORY ${CMAKE_BINARY_DIR}/tools
        DEPENDS pack_bunny ${source}
        COMMENT "Packing the bunny"
        VERBATIM)
    add_custom_target(bunny ALL DEPENDS ${site}/bunny.mesh.gz)
endblock()
