file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(scurry-cli ${cli_sources})
target_link_libraries(scurry-cli PRIVATE scurry_analysis scurry_generate CLI11::CLI11)
target_compile_definitions(scurry-cli PRIVATE SCURRY_VERSION="${PROJECT_VERSION}")


if(SCURRY_EDITOR)
    add_executable(scurry editor/main.cpp editor/options.cpp)
    target_link_libraries(scurry PRIVATE scurry_window CLI11::CLI11)
    target_compile_definitions(scurry PRIVATE SCURRY_VERSION="${PROJECT_VERSION}")
endif()
