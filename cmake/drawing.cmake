# The layers that call GL.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*/*)
add_custom_command(OUTPUT shader_files.cpp DEPENDS ${shaders} cmake/embed_shaders.cmake
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_SOURCE_DIR}/shaders -DOUTPUT=shader_files.cpp
            -P ${CMAKE_SOURCE_DIR}/cmake/embed_shaders.cmake)

# They only issue draws, so their size matters more than their speed.
add_layer(gl core OPTIONS ${for_size})
target_sources(gl PRIVATE shader_files.cpp)
add_layer(modes gl OPTIONS ${for_size})
add_layer(app modes OPTIONS ${for_size})
add_layer(inspector gl imgui OPTIONS ${for_size})
target_include_directories(inspector PRIVATE shaders/common shaders/gooch)
target_compile_options(imgui PRIVATE ${for_size})
