# Draws a link's picture through EGL. It holds every layer whole, so a name that two of them define fails here.
set(layers core io figure gl modes app inspector)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

# The linker can't see two types of one name, but the compiler can, once it has read all the headers together.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/src ${CMAKE_SOURCE_DIR}/src/*.h)
list(FILTER headers EXCLUDE REGEX "^(bridge|entries)/|/description\\.h$|imgui_config")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")

add_executable(shadelab-draw ${sources} ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
foreach(layer IN LISTS layers)
    target_sources(shadelab-draw PRIVATE $<TARGET_OBJECTS:${layer}>)
endforeach()
embed_shaders(shadelab-draw ".*")
target_link_libraries(shadelab-draw PRIVATE ${layers} EGL GLESv2)
precompile_headers(shadelab-draw OPTIONS ${for_size})
