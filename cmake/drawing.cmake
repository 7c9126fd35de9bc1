# The layers that call GL.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*/*)

# Gives a program the shaders in the folders that match `pattern`. The others go to a file, if one is named.
function(embed_shaders target pattern)
    add_custom_command(OUTPUT ${target}_shaders.cpp ${ARGN}
        DEPENDS ${shaders} ${CMAKE_SOURCE_DIR}/cmake/embed_shaders.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_SOURCE_DIR}/shaders "-DPATTERN=${pattern}" -DREST=${ARGN}
                -DOUTPUT=${target}_shaders.cpp -P ${CMAKE_SOURCE_DIR}/cmake/embed_shaders.cmake)
    target_sources(${target} PRIVATE ${target}_shaders.cpp)
endfunction()

# They only issue draws, so their size matters more than their speed.
add_layer(gl core OPTIONS ${for_size})
add_layer(modes gl OPTIONS ${for_size})
add_layer(app modes OPTIONS ${for_size})
add_layer(inspector gl imgui OPTIONS ${for_size})
target_include_directories(inspector PRIVATE shaders/common shaders/gooch)
target_compile_options(imgui PRIVATE ${for_size})
