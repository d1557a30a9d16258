scurry_layer(ui/scene USES core/replay)
scurry_layer(ui/render USES ui/scene PUBLIC Qt6::OpenGL)
scurry_layer(ui/viewport USES ui/render PUBLIC Qt6::OpenGLWidgets)
set_target_properties(scurry_viewport PROPERTIES AUTOMOC ON)

scurry_layer(ui/session USES core/edit PUBLIC Qt6::Core)
set_target_properties(scurry_session PROPERTIES AUTOMOC ON)
scurry_layer(ui/inspect USES ui/session core/overlay PUBLIC Qt6::Widgets)
set_target_properties(scurry_inspect PROPERTIES AUTOMOC ON)
