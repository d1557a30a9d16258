find_package(GTest REQUIRED)
include(GoogleTest)

# scurry_tests(<folder> <library>...): one GoogleTest program, test_<last part of folder>, of the sources below a folder.
# Tests run in the root of the checkout and name their files from there.
function(scurry_tests folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
    if(NOT MSVC)
        # The assertion macros are slow to optimise and gain nothing from it.
        target_compile_options(test_${name} PRIVATE -O0)
        # Sanitizing them as well as the core would double the time that they take to compile.
        target_compile_options(test_${name} PRIVATE $<$<BOOL:${SCURRY_SANITIZE}>:-fno-sanitize=all -g0>)
    endif()
    gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES TIMEOUT 300)
endfunction()

if(SCURRY_EDITOR)
    scurry_tests(unit/scene scurry_scene scurry_io)

    find_package(Qt6 REQUIRED COMPONENTS Test)
    file(GLOB render_sources CONFIGURE_DEPENDS render/*.cpp)
    add_executable(test_render ${render_sources})
    set_target_properties(test_render PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(test_render PRIVATE scurry_viewport Qt6::Test GTest::gtest)
    target_compile_options(test_render PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    # Each display scale looks for a free X server from a number of its own, so that they can start at once.
    foreach(percent 100 125 150 200)
        math(EXPR server "${percent} + 90")
        # Pictures are slow to draw, and one scale besides 100 shows their faults.
        set(filter "*")
        if(percent EQUAL 125 OR percent EQUAL 200)
            set(filter "Pointing.AClickPicks*:Pointing.ATakenPress*")
        endif()
        add_test(NAME render_at_${percent}_percent
            COMMAND xvfb-run -n ${server} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:test_render> --gtest_filter=${filter})
        set_tests_properties(render_at_${percent}_percent PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=${percent}e-2")
    endforeach()
endif()

scurry_tests(unit/base scurry_base)
scurry_tests(unit/geometry scurry_geometry)
scurry_tests(unit/draw scurry_draw)
scurry_tests(unit/level scurry_level)
scurry_tests(unit/world scurry_world)
scurry_tests(unit/baking scurry_io)
scurry_tests(unit/allocation scurry_species_built_in)
scurry_tests(unit/analysis scurry_analysis pugixml::pugixml)
scurry_tests(unit/fit scurry_fit)
scurry_tests(unit/io scurry_io PkgConfig::libzip nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer external::draco)
scurry_tests(scenarios scurry_explain)
scurry_tests(unit/generate scurry_generate scurry_io)
scurry_tests(unit/overlay scurry_overlay)
scurry_tests(unit/link scurry_link)
scurry_tests(unit/edit scurry_edit scurry_io)

scurry_tests(unit/embed Scurry::core)

# scurry_plug_in(<name> <source> <definition>...): lib/<name>.so, with the visibility that a user's build has.
add_custom_target(plug_ins)
function(scurry_plug_in name source)
    add_library(${name} MODULE ${source})
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        CXX_VISIBILITY_PRESET default UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE Scurry::species)
    target_compile_definitions(${name} PRIVATE ${ARGN})
    add_dependencies(plug_ins ${name})
endfunction()
scurry_plug_in(cockroach ${PROJECT_SOURCE_DIR}/docs/examples/cockroach/cockroach.cpp)
scurry_plug_in(cat ${PROJECT_SOURCE_DIR}/docs/examples/cat/cat.cpp)
configure_file(${PROJECT_SOURCE_DIR}/docs/examples/cat/cat.glb ${PROJECT_BINARY_DIR}/lib/cat.glb COPYONLY)
scurry_plug_in(restless plug_ins/restless.cpp)
scurry_plug_in(hopper plug_ins/courier.cpp KIND="hopper" TRAIT=hops LENGTH=0.08 PACE=1)
scurry_plug_in(strider plug_ins/courier.cpp KIND="strider" TRAIT=takes_stairs LENGTH=0.4 PACE=1)
scurry_plug_in(worm plug_ins/courier.cpp KIND="worm" TRAIT=long_body LENGTH=1.2 PACE=1)
scurry_plug_in(courier plug_ins/courier.cpp KIND="courier" TRAIT=hides LENGTH=0.1 PACE=1)
scurry_plug_in(courier_rebuilt plug_ins/courier.cpp KIND="courier" TRAIT=hides LENGTH=0.1 PACE=2)
set(plug_in_folder SCURRY_PLUG_INS="${PROJECT_BINARY_DIR}/lib")

scurry_tests(unit/extension scurry_extension nlohmann_json::nlohmann_json)
target_compile_definitions(test_extension PRIVATE ${plug_in_folder})
add_dependencies(test_extension plug_ins)
scurry_tests(unit/state scurry_extension scurry_soak)
target_compile_definitions(test_state PRIVATE ${plug_in_folder})
add_dependencies(test_state cat worm)

if(TARGET scurry-cli)
    add_executable(example_game ${PROJECT_SOURCE_DIR}/docs/examples/embed/game.cpp)
    target_link_libraries(example_game PRIVATE Scurry::core)
    set_target_properties(example_game PROPERTIES EXCLUDE_FROM_ALL ON)

    scurry_tests(cli scurry_io PkgConfig::libzip nlohmann_json::nlohmann_json assimp::assimp)
    target_compile_definitions(test_cli PRIVATE SCURRY_CLI="$<TARGET_FILE:scurry-cli>"
        SCURRY_COCKROACH="$<TARGET_FILE:cockroach>" SCURRY_RESTLESS="$<TARGET_FILE:restless>" ${plug_in_folder})
    add_dependencies(test_cli scurry-cli plug_ins)
    file(GLOB scenario_levels CONFIGURE_DEPENDS levels/*.scurry ${PROJECT_SOURCE_DIR}/resources/levels/*.scurry)
    # A level that ships has no finding, or waives the one that is its point.
    file(GLOB shipped_levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.scurry)
    foreach(level IN LISTS shipped_levels)
        cmake_path(GET level STEM name)
        add_test(NAME check_${name} COMMAND scurry-cli check ${level})
    endforeach()
    # This one ships failing, for the search to mend; test_cli holds it to that.
    list(REMOVE_ITEM scenario_levels ${PROJECT_SOURCE_DIR}/resources/levels/make-it-so.scurry)
    add_test(NAME scenario_levels COMMAND scurry-cli test ${scenario_levels} --junit ${PROJECT_BINARY_DIR}/scenario_levels.xml)
endif()

# Each half runs in turn on an X server of its own, so that windows never take the keyboard from each other.
if(SCURRY_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.cpp)
    add_executable(test_ui ${ui_sources})
    set_target_properties(test_ui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(test_ui PRIVATE scurry_window Qt6::Test GTest::gmock PkgConfig::libzip)
    target_compile_definitions(test_ui PRIVATE SCURRY_EDITOR_PROGRAM="$<TARGET_FILE:scurry>" ${plug_in_folder})
    target_compile_options(test_ui PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_dependencies(test_ui plug_ins scurry)
    foreach(shard 0 1)
        add_test(NAME ui_${shard} COMMAND xvfb-run -n 3${shard}0 -a -s "-screen 0 1366x768x24" $<TARGET_FILE:test_ui>
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(ui_${shard} PROPERTIES TIMEOUT 900 COST 100 ENVIRONMENT
            "QT_QPA_PLATFORM=xcb;QT_QPA_PLATFORMTHEME=;GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
    endforeach()
endif()

if(SCURRY_EDITOR)
    # The system's, for which python3-jsonschema is packaged.
    find_program(SCURRY_PYTHON python3 HINTS /usr/bin REQUIRED)
    foreach(script package manual unique_names)
        add_test(NAME ${script} COMMAND ${SCURRY_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}_test.py)
        set_tests_properties(${script} PROPERTIES TIMEOUT 600 COST 50 ENVIRONMENT "SCURRY_BUILD=${PROJECT_BINARY_DIR}")
    endforeach()
    add_custom_target(unique_names ALL COMMAND ${SCURRY_PYTHON} .ci/unique_names.py app core ui
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Looking for names that two files define")
endif()

if(TARGET scurry-cli AND TARGET scurry_runtime)
    find_program(SCURRY_PYTHON python3 HINTS /usr/bin REQUIRED)
    foreach(script runtime godot)
        add_test(NAME ${script} COMMAND ${SCURRY_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}_test.py)
        set_tests_properties(${script} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
            ENVIRONMENT "SCURRY_BUILD=${PROJECT_BINARY_DIR};SCURRY_GODOT=${SCURRY_GODOT}")
    endforeach()
endif()

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
