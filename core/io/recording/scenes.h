#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/io/recording/bytes.h"
#include "core/replay/marks/marks.h"
#include "core/replay/snapshot.h"

// All that a recording holds of a tick, besides its actors. A writer's `first` is the tick that its chunk starts with.
namespace scurry::recording {

using Levels = std::span<const std::shared_ptr<const Level>>;

/// The level in force, the fear switch, the objects that are not where that level has them, and the scenery.
std::string scene_of(const State& state, std::size_t level_number);
void read_scene(std::string_view scene, Levels levels, Snapshot& snapshot);
const std::shared_ptr<const Level>& level_of(std::string_view scene, Levels levels);

void write_events(ByteWriter& out, std::span<const EventView> events, Tick first);
std::vector<EventView> read_events(ByteReader& in, Tick first);

void write_marks(ByteWriter& out, std::span<const Mark> marks, Tick first);
std::vector<Mark> read_marks(ByteReader& in, Tick first);

}  // namespace scurry::recording
