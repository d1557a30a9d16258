scurry_layer(core/base PUBLIC glm::glm fmt::fmt tl::expected PRIVATE PkgConfig::xxhash)
scurry_layer(core/geometry USES core/base PRIVATE external::polyclipping)
scurry_layer(core/draw USES core/geometry)
scurry_layer(core/level USES core/draw)
scurry_layer(core/world USES core/level)
scurry_layer(core/sim USES core/world)
scurry_layer(core/species LIBRARY scurry_species_built_in USES core/sim)
scurry_layer(core/condition USES core/species)
scurry_layer(core/replay USES core/condition PUBLIC Threads::Threads)
scurry_layer(core/explain USES core/replay)
scurry_layer(core/overlay USES core/explain)
# All of core/io that needs a large library. The runtime has core/runtime in their place.
file(GLOB importers CONFIGURE_DEPENDS io/sweet_home/*.cpp io/models/assimp_*.cpp io/models/stock_materials.cpp
    io/models/gltf/compression.cpp io/level/asset_loading.cpp io/files/parallel.cpp)
scurry_layer(core/io USES core/replay WITHOUT ${importers}
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::zstd PkgConfig::uriparser PkgConfig::stb
    PkgConfig::webp scurry_importers)
add_library(scurry_importers STATIC ${importers})
target_link_libraries(scurry_importers PRIVATE scurry_io nlohmann_json::nlohmann_json pugixml::pugixml assimp::assimp
    PkgConfig::libzip TBB::tbb meshoptimizer::meshoptimizer external::draco)
set_target_properties(scurry_importers PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)
target_include_directories(scurry_importers SYSTEM PRIVATE ${tinygltf_INCLUDE})
target_include_directories(scurry_io SYSTEM PRIVATE ${tinygltf_INCLUDE})
set_source_files_properties(io/models/gltf/library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(resources ${PROJECT_SOURCE_DIR}/resources)
scurry_stock(scurry_io ${resources}/models/rat.glb ${resources}/models/mangy_rat.glb ${resources}/models/mouse.glb
    ${resources}/species/mouse.scurryspecies)
target_link_libraries(scurry_io PRIVATE Iconv::Iconv PkgConfig::utf8proc)
scurry_layer(core/link USES core/io)
scurry_layer(core/extension USES core/io PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(scurry_extension PUBLIC include)
scurry_layer(core/soak USES core/condition core/io PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
scurry_layer(core/fit USES core/soak PRIVATE PkgConfig::nlopt)
scurry_layer(core/analysis USES core/soak core/overlay PRIVATE pugixml::pugixml PkgConfig::cairo)
scurry_layer(core/edit USES core/replay)
scurry_layer(core/generate USES core/level)
set(tick_targets scurry_base scurry_geometry scurry_world scurry_sim scurry_species_built_in)
scurry_optimise(-O3 ${tick_targets})
# In a unit as large as a whole target, GCC would stop inlining before it came to the smallest tests.
scurry_optimise($<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200> ${tick_targets})
# It would also pair the two halves of a point that came in two registers by way of memory, which stalls the processor.
scurry_optimise($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize> ${tick_targets})
scurry_optimise(-O1 scurry_edit scurry_explain scurry_fit scurry_generate scurry_overlay scurry_soak scurry_io
    scurry_importers scurry_link)

scurry_layer(core/embed SHARED scurry_core USES core/extension core/link core/overlay PRIVATE nlohmann_json::nlohmann_json)
add_library(Scurry::core ALIAS scurry_core)
set_target_properties(scurry_core PROPERTIES OUTPUT_NAME scurry EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION 0
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_include_directories(scurry_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(scurry_core PUBLIC cxx_std_20)
target_compile_definitions(scurry_core PRIVATE SCURRY_BUILDING SCURRY_VERSION="${PROJECT_VERSION}")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SCURRY_SANITIZE)
    add_subdirectory(runtime)
endif()

# All that a plug-in needs: the headers, and arithmetic that rounds the same everywhere.
add_library(scurry_species INTERFACE)
add_library(Scurry::species ALIAS scurry_species)
set_target_properties(scurry_species PROPERTIES EXPORT_NAME species)
target_include_directories(scurry_species INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(scurry_species INTERFACE cxx_std_20)
target_compile_options(scurry_species INTERFACE $<IF:$<CXX_COMPILER_ID:MSVC>,/fp:strict,-ffp-contract=off>)
