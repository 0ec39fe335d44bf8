lifewright_layer(app QOBJECTS GLUE HEADERS widgets PUBLIC lifewright_editor lifewright_panels
                 lifewright_scripting)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(lifewright_app manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

add_executable(lifewright main.cpp)
target_link_libraries(lifewright PRIVATE lifewright_app)
target_compile_definitions(lifewright PRIVATE LIFEWRIGHT_VERSION="${PROJECT_VERSION}")
