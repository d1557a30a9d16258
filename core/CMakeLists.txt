scurry_layer(core/base PUBLIC glm::glm fmt::fmt tl::expected PRIVATE PkgConfig::xxhash)
scurry_layer(core/geometry USES core/base PRIVATE external::polyclipping)
scurry_layer(core/draw USES core/geometry)
scurry_layer(core/level USES core/draw)
scurry_layer(core/world USES core/level PRIVATE external::Recast external::Detour)
scurry_layer(core/sim USES core/world)
scurry_layer(core/replay USES core/sim PUBLIC Threads::Threads)
scurry_layer(core/io USES core/sim
    PRIVATE nlohmann_json::nlohmann_json assimp::assimp pugixml::pugixml PkgConfig::libzip TBB::tbb)
