file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(scurry-cli ${cli_sources})
target_link_libraries(scurry-cli PRIVATE scurry_io CLI11::CLI11)
target_compile_definitions(scurry-cli PRIVATE SCURRY_VERSION="${PROJECT_VERSION}")
