# Embeds the teapot's control points in core, as the body of an array.
block()
    set(source ${CMAKE_SOURCE_DIR}/assets/teapot.csv)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(STRINGS ${source} rows REGEX "^[-0-9]")
    list(JOIN rows ",\n" numbers)
    file(CONFIGURE OUTPUT teapot/teapot_points.inc CONTENT "${numbers}\n")
    target_include_directories(core PRIVATE ${CMAKE_BINARY_DIR}/teapot)
endblock()
