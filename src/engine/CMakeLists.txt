lifewright_layer(engine PUBLIC lifewright_jobs PRIVATE highway_headers)
# Otherwise g++ inlines no function that another library could replace.
set_target_properties(lifewright_engine PROPERTIES CXX_VISIBILITY_PRESET hidden)

# Highway compiles a kernel file once for each instruction set, by having it include itself.
# Xbyak's header defines too many short names to share a file.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *kernel.cpp *kernels.cpp machinecode.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
