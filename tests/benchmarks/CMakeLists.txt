scurry_find_library(Recast Recast.h recastnavigation)
scurry_find_library(Detour DetourNavMesh.h recastnavigation)
scurry_find_library(DetourCrowd DetourCrowd.h recastnavigation)

add_library(benchmark_building STATIC building.cpp)
target_link_libraries(benchmark_building PUBLIC scurry_level)

add_executable(benchmark_simulation simulation.cpp attaching.cpp library.cpp peer.cpp)
target_link_libraries(benchmark_simulation
    PRIVATE benchmark_building scurry_generate scurry_link scurry_soak Scurry::core external::DetourCrowd external::Detour external::Recast)

add_executable(benchmark_scenes scenes.cpp peer.cpp)
target_link_libraries(benchmark_scenes PRIVATE scurry_io external::DetourCrowd external::Detour external::Recast)

add_executable(benchmark_history history.cpp)
target_link_libraries(benchmark_history PRIVATE scurry_io)

if(TARGET scurry-cli)
    add_executable(benchmark_growth growth.cpp)
    target_link_libraries(benchmark_growth PRIVATE benchmark_building scurry_io)
    target_compile_definitions(benchmark_growth PRIVATE SCURRY_CLI="$<TARGET_FILE:scurry-cli>")
    add_dependencies(benchmark_growth scurry-cli)
endif()

if(SCURRY_EDITOR)
    add_executable(benchmark_editor editor.cpp)
    target_link_libraries(benchmark_editor PRIVATE benchmark_building scurry_window Qt6::Test)
endif()
