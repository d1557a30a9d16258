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

scurry_layer(ui/theme PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(scurry_theme icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(scurry_theme style PREFIX / BASE theme FILES theme/theme.qss)
scurry_layer(ui/panels USES ui/session ui/render ui/theme)
scurry_layer(ui/window USES ui/panels ui/inspect ui/viewport core/io)
qt_add_resources(scurry_window levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/house.scurry)
set_target_properties(scurry_panels scurry_window PROPERTIES AUTOMOC ON)
