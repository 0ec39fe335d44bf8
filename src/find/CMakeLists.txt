# Debian ships CaDiCaL with no CMake package.
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)

lifewright_layer(find PUBLIC lifewright_design PRIVATE ${CADICAL_LIBRARY})
target_include_directories(lifewright_find SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})

# Highway compiles this file once for each instruction set, by having it include itself.
target_link_libraries(lifewright_find PRIVATE highway_headers)
set_source_files_properties(board/boardkernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# g++ notes that it passed a board, which is aligned for vectors, differently before 2011.
target_compile_options(lifewright_find PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)

# Without a date, so that builds are reproducible.
qt_add_resources(lifewright_find recipes PREFIX /recipes BASE synthesis FILES synthesis/recipes.tsv
                 OPTIONS --no-compress --format-version 1)
