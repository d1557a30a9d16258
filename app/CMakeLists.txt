scurry_layer(app/cli PROGRAM scurry-cli USES core/analysis core/extension core/fit core/generate core/link
    PRIVATE CLI11::CLI11)
target_compile_definitions(scurry-cli PRIVATE SCURRY_VERSION="${PROJECT_VERSION}")
scurry_optimise(-Og scurry-cli)

if(SCURRY_EDITOR)
    scurry_layer(app/editor PROGRAM scurry USES ui/window PRIVATE CLI11::CLI11)
    target_compile_definitions(scurry PRIVATE SCURRY_VERSION="${PROJECT_VERSION}")
    scurry_optimise(-Og scurry)
endif()

if(SCURRY_GODOT)
    add_subdirectory(godot)
endif()
