find_package(meshoptimizer REQUIRED)
scurry_layer(ui/scene USES core/replay PRIVATE meshoptimizer::meshoptimizer)
scurry_layer(ui/render USES ui/scene core/io PUBLIC Qt6::OpenGL)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
qt6_add_resources(scurry_render render_files PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${shaders} ${PROJECT_SOURCE_DIR}/resources/models/rat.glb)
scurry_layer(ui/viewport USES ui/render PUBLIC Qt6::OpenGLWidgets)
set_target_properties(scurry_viewport PROPERTIES AUTOMOC ON)

scurry_layer(ui/session USES core/edit PUBLIC Qt6::Core)
set_target_properties(scurry_session PROPERTIES AUTOMOC ON)
scurry_layer(ui/inspect USES ui/session core/overlay PUBLIC Qt6::Widgets)
set_target_properties(scurry_inspect PROPERTIES AUTOMOC ON)
