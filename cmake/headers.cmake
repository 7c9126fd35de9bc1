# Parsing the standard library and GLM is two thirds of a file's compile time, so it is done once.
#
# CMake's target_precompile_headers writes the build folder's path into the result, which keeps ccache from
# sharing objects between checkouts. These lie outside the build folder, and hold none of our own headers.
set(SHADELAB_HEADERS ${CMAKE_BINARY_DIR}/headers CACHE PATH "Where precompiled headers are kept")

# precompile_headers(TARGET [OPTIONS option...] [HEADERS header...]): the options are added to the target too.
function(precompile_headers target)
    cmake_parse_arguments(PARSE_ARGV 1 own "" "" "OPTIONS;HEADERS")
    set(headers algorithm array bit cassert cmath cstdint cstring expected functional limits map memory numbers
                numeric optional span string string_view utility variant vector glm/glm.hpp ${own_HEADERS})
    list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
    string(JOIN "" text ${headers})

    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    separate_arguments(options UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
    get_directory_property(shared COMPILE_OPTIONS)
    list(APPEND options ${CMAKE_CXX23_EXTENSION_COMPILE_OPTION} ${shared} ${own_OPTIONS} -isystem${glm_SOURCE_DIR})
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        list(APPEND options -fpch-instantiate-templates)
    endif()

    string(MD5 key "${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_VERSION} ${options} ${text}")
    set(header ${SHADELAB_HEADERS}/${key}.h)
    if(NOT EXISTS ${header}.gch)
        file(WRITE ${header} "${text}")
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} ${options} -xc++-header ${header} -o ${header}.partial
                        COMMAND_ERROR_IS_FATAL ANY)
        file(RENAME ${header}.partial ${header}.gch)
    endif()
    target_compile_options(${target} PRIVATE ${own_OPTIONS} "SHELL:-include \"${header}\"")
endfunction()
