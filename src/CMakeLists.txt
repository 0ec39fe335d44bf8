# Qt's and the standard library's aggregates are meant to be initialised in part.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion>
                    $<$<BOOL:${LIFEWRIGHT_WERROR}>:-Werror>)

lifewright_precompile(qtcore LINK Qt6::Core HEADERS ${standard_headers} ${qtcore_headers})

# Only Highway's headers are used; engine/logic/simdtargets.h says why.
add_library(highway_headers INTERFACE)
target_include_directories(highway_headers SYSTEM INTERFACE
                           $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
# Highway marks its NEON functions as needing this extension, and g++ inlines them only into code
# that has it too, which std::array's does not. No kernel uses those instructions.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    target_compile_options(highway_headers INTERFACE -march=armv8-a+crypto)
endif()

# Makes the library lifewright_NAME of every source in the calling folder but main.cpp.
# It exports that folder alone, so an include from a higher layer fails to compile.
# HEADERS names its set of precompiled headers. GLUE is for a layer that spends its time in Qt and
# in the layers below, so that optimising it fully would only slow the build.
function(lifewright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "QOBJECTS;GLUE" "HEADERS" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(lifewright_${name} STATIC ${sources})
    target_include_directories(lifewright_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(lifewright_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    if(layer_HEADERS)
        lifewright_use_headers(lifewright_${name} ${layer_HEADERS})
    endif()
    if(layer_GLUE)
        # At this level g++ cannot see that an empty std::optional is never read, and warns falsely.
        target_compile_options(lifewright_${name} PRIVATE $<$<CONFIG:Release>:-Og>
                               $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endif()
    # Without the last property, CMake 3.25 does not run moc and uic for a newly added file.
    set_target_properties(lifewright_${name} PROPERTIES
        AUTOMOC ${layer_QOBJECTS} AUTOUIC ${layer_QOBJECTS} AUTOGEN_TARGET_DEPENDS "${sources}")
endfunction()

foreach(layer core jobs engine lab design find reports formats ops library scripting python)
    add_subdirectory(${layer})
endforeach()
if(SKBUILD)
    return()
endif()

lifewright_precompile(widgets LINK Qt6::Widgets
                      HEADERS ${standard_headers} ${qtcore_headers} ${widgets_headers})
foreach(layer render model editor panels app cli)
    add_subdirectory(${layer})
endforeach()
