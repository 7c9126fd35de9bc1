# Each folder of src/modes that has a description is a mode. Descriptions are compiled in core, which keeps them
# free of GL.
file(GLOB descriptions CONFIGURE_DEPENDS src/modes/*/description.h)
set(mode_includes "")
set(mode_calls "")
foreach(description IN LISTS descriptions)
    cmake_path(GET description PARENT_PATH folder)
    cmake_path(GET folder FILENAME mode)
    string(APPEND mode_includes "#include \"${description}\"\n")
    string(APPEND mode_calls " DO(${mode})")
endforeach()
file(CONFIGURE OUTPUT layers/core/mode_descriptions.h CONTENT "${mode_includes}")
file(CONFIGURE OUTPUT layers/core/mode_names.h CONTENT "#define FOR_EACH_MODE(DO)${mode_calls}\n")
