#include "core/io/recording/motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <ranges>

#include "core/replay/recorded/channels.h"

namespace scurry::recording {
namespace {

using Column = std::vector<std::int64_t>;

constexpr Channel kBodyChannel{"body", 1000, kSlowChannelTicks};
constexpr std::size_t kMostBodyPoints = 256;
constexpr std::size_t kTurnsFlag = 1;
constexpr std::size_t kDrapesFlag = 2;
constexpr std::size_t kMannerFlag = 4;
constexpr char kListSeparator = '\n';

template <class Visit>
void visit_columns(const Track& track, const Visit& visit) {
    std::size_t column = 0;
    visit_channels(
        track.constant, [&](const Channel& channel, const auto& /*value*/) { visit(channel, column++); },
        track.has_manner);
    for (std::size_t i = 0; i < (track.body_drapes ? 3 : 2) * track.constant.body.size(); ++i)
        visit(kBodyChannel, column++);
}

/// One for the first tick, for every so many after it, and for the last.
std::size_t sample_count(const Channel& channel, Tick ticks) {
    return static_cast<std::size_t>((ticks + channel.ticks - 2) / channel.ticks + 1);
}

double value_at(const Column& column, const Channel& channel, Tick offset, Tick ticks) {
    const auto sample = [&](Tick i) { return static_cast<double>(column[static_cast<std::size_t>(i)]); };
    if (column.size() == 1) return sample(0) / channel.per_unit;
    const Tick before = offset / channel.ticks;
    const Tick since = offset % channel.ticks;
    if (since == 0) return sample(before) / channel.per_unit;
    const Tick gap = std::min<Tick>(channel.ticks, ticks - 1 - before * channel.ticks);
    return glm::mix(sample(before), sample(before + 1), static_cast<double>(since) / static_cast<double>(gap)) /
           channel.per_unit;
}

std::size_t bits_in(const Column& column) {
    std::size_t bits = 0;
    for (const std::int64_t value : column) bits += std::bit_width(static_cast<std::uint64_t>(std::abs(value)));
    return bits;
}

Column differences(Column column) {
    for (std::size_t i = column.size(); i-- > 1;) column[i] -= column[i - 1];
    return column;
}

/// 0 and its one value; or 1 or 2 and its differences of that order, whichever are smaller.
void write_column(ByteWriter& out, const Column& column) {
    if (std::ranges::adjacent_find(column, std::not_equal_to{}) == column.end()) {
        out.count(0).whole(column.front());
        return;
    }
    const Column first = differences(column);
    const Column second = differences(first);
    const bool smooth = bits_in(second) < bits_in(first);
    out.count(smooth ? 2 : 1);
    for (const std::int64_t value : smooth ? second : first) out.whole(value);
}

Column read_column(ByteReader& in, std::size_t samples) {
    const std::size_t order = in.below(3);
    Column column(order == 0 ? 1 : samples);
    for (std::int64_t& value : column) value = in.whole();
    for (std::size_t pass = 0; pass < order; ++pass) {
        std::uint64_t sum = 0;
        for (std::int64_t& value : column) value = static_cast<std::int64_t>(sum += static_cast<std::uint64_t>(value));
    }
    return column;
}

Track read_track(ByteReader& in, Tick first, Tick ticks) {
    Track track;
    ActorView& actor = track.constant;
    actor.id = in.word();
    actor.kind = in.word();
    actor.looks = in.fixed(8);
    actor.fearful = in.count() != 0;
    actor.rattle = in.count() != 0;
    if (in.count() != 0) actor.player.emplace();
    actor.body.resize(in.below(kMostBodyPoints));
    const std::size_t flags = in.count();
    track.body_turns = (flags & kTurnsFlag) != 0;
    track.body_drapes = (flags & kDrapesFlag) != 0;
    track.has_manner = (flags & kMannerFlag) != 0;
    track.first = first + static_cast<Tick>(in.below(static_cast<std::size_t>(ticks)));
    track.ticks = 1 + static_cast<Tick>(in.below(static_cast<std::size_t>(first + ticks - track.first)));
    visit_columns(track, [&](const Channel& channel, std::size_t /*column*/) {
        track.columns.push_back(read_column(in, sample_count(channel, track.ticks)));
    });
    return track;
}

std::vector<std::string> list_in(std::string_view text) {
    std::vector<std::string> items;
    for (const auto item : std::views::split(text, kListSeparator)) items.emplace_back(item.begin(), item.end());
    return items;
}

std::size_t column_named(const Track& track, std::string_view name) {
    std::size_t found = 0;
    visit_columns(track, [&](const Channel& channel, std::size_t column) {
        if (channel.name == name) found = column;
    });
    return found;
}

}  // namespace

std::int64_t MotionWriter::number_of(std::string_view text) {
    if (const auto known = text_numbers_.find(text); known != text_numbers_.end()) return known->second;
    texts_.emplace_back(text);
    return text_numbers_[texts_.back()] = std::ssize(texts_) - 1;
}

Track& MotionWriter::track_for(Tick tick, const ActorView& actor) {
    if (const auto latest = latest_.find(actor.id); latest != latest_.end()) {
        Track& track = tracks_[latest->second];
        const ActorView& was = track.constant;
        if (track.covers(tick - 1) && was.kind == actor.kind && was.looks == actor.looks &&
            was.rattle == actor.rattle && was.body.size() == actor.body.size())
            return track;
    }
    latest_[actor.id] = tracks_.size();
    const bool trails_its_head = !actor.body.empty() && actor.body[0] == actor.pose.pos;
    Track& track =
        tracks_.emplace_back(Track{actor, tick, 0, !actor.body.empty() && !trails_its_head, trails_its_head});
    visit_columns(track,
                  [&track](const Channel& /*channel*/, std::size_t /*column*/) { track.columns.emplace_back(); });
    return track;
}

void MotionWriter::add(Tick tick, const std::vector<ActorView>& actors) {
    for (const ActorView& actor : actors) {
        Track& track = track_for(tick, actor);
        auto column = track.columns.begin();
        const auto add = [&]<class Value>(const Channel& channel, const Value& value) {
            Column& samples = *column++;
            // Until its next sample is due, a slow channel's last one follows the actor, whose track may end any time.
            samples.resize(sample_count(channel, track.ticks + 1));
            if constexpr (std::is_arithmetic_v<Value>) {
                samples.back() = quantised(static_cast<double>(value), channel.per_unit);
            } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
                samples.back() = number_of(fmt::format("{}", fmt::join(value, {&kListSeparator, 1})));
            } else {
                samples.back() = number_of(value);
            }
        };
        visit_channels(actor, add);
        const Vec2 axis = direction_of(actor.pose.yaw);
        for (const Vec2 point : actor.body) {
            const Vec2 stored = track.body_turns ? unrotated(point - actor.pose.pos, axis) : point;
            add(kBodyChannel, stored.x);
            add(kBodyChannel, stored.y);
        }
        for (std::size_t i = 0; track.body_drapes && i < actor.body.size(); ++i)
            add(kBodyChannel, actor.body_z.empty() ? actor.z : actor.body_z[i]);
        ++track.ticks;
    }
}

void MotionWriter::write(ByteWriter& out, Tick first) const {
    out.count(texts_.size());
    for (const std::string& text : texts_) out.word(text);
    out.count(tracks_.size());
    for (const Track& track : tracks_) {
        const ActorView& actor = track.constant;
        out.word(actor.id).word(actor.kind).fixed(actor.looks, 8).count(actor.fearful ? 1 : 0);
        out.count(actor.rattle ? 1 : 0).count(actor.player ? 1 : 0).count(actor.body.size());
        out.count((track.body_turns ? kTurnsFlag : 0) | (track.body_drapes ? kDrapesFlag : 0) | kMannerFlag);
        out.count(static_cast<std::size_t>(track.first - first));
        out.count(static_cast<std::size_t>(track.ticks - 1));
        for (const Column& column : track.columns) write_column(out, column);
    }
}

Motion::Motion(ByteReader& in, Tick first, Tick ticks) {
    for (std::size_t left = in.length(); left > 0; --left) texts_.push_back(in.word());
    for (std::size_t left = in.length(); left > 0; --left) tracks_.push_back(read_track(in, first, ticks));
}

ActorView Motion::view(const Track& track, Tick tick) const {
    ActorView actor = track.constant;
    auto column = track.columns.begin();
    const auto next = [&](const Channel& channel) {
        return std::clamp(value_at(*column++, channel, tick - track.first, track.ticks), -1e12, 1e12);
    };
    visit_channels(
        actor,
        [&]<class Value>(const Channel& channel, Value& value) {
            const double number = next(channel);
            const auto place = static_cast<std::size_t>(std::abs(number));
            if constexpr (std::is_floating_point_v<Value>) {
                value = number;
            } else if constexpr (std::is_integral_v<Value>) {
                value = static_cast<Value>(place);
            } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
                value = list_in(place < texts_.size() ? texts_[place] : "");
            } else {
                value = place < texts_.size() ? texts_[place] : "";
            }
        },
        track.has_manner);
    const Vec2 axis = direction_of(actor.pose.yaw);
    for (Vec2& point : actor.body) {
        point = Vec2{next(kBodyChannel), next(kBodyChannel)};
        if (track.body_turns) point = actor.pose.pos + rotated(point, axis);
    }
    if (!track.body_turns && !actor.body.empty()) actor.body[0] = actor.pose.pos;
    actor.body_z.resize(track.body_drapes ? actor.body.size() : 0);
    for (double& z : actor.body_z) z = next(kBodyChannel);
    if (!actor.body_z.empty()) actor.body_z[0] = actor.z;
    if (std::ranges::all_of(actor.body_z, [&actor](double z) { return z == actor.z; })) actor.body_z.clear();
    return actor;
}

std::vector<ActorView> Motion::actors(Tick tick) const {
    std::vector<ActorView> actors;
    for (const Track& track : tracks_) {
        if (track.covers(tick)) actors.push_back(view(track, tick));
    }
    return actors;
}

void Motion::add_notes(std::string_view actor, Tick tick, ActorNotes& notes) const {
    constexpr Channel kThousandths{"", 1000};
    for (const Track& track : tracks_) {
        if (track.constant.id != actor) continue;
        const Column& fear = track.columns[column_named(track, "fear")];
        const Column& x = track.columns[column_named(track, "pos.x")];
        const Column& y = track.columns[column_named(track, "pos.y")];
        const Tick start = std::max<Tick>((track.first + kSampleTicks - 1) / kSampleTicks, 1) * kSampleTicks;
        for (Tick at = start; at <= tick && track.covers(at); at += kSampleTicks) {
            const auto read = [&](const Column& column) {
                return value_at(column, kThousandths, at - track.first, track.ticks);
            };
            const auto age = static_cast<std::size_t>((tick - at) / kSampleTicks);
            if (age < kFearSamples) notes.fear.push_back(static_cast<float>(read(fear)));
            if (age < kTrailSamples) notes.trail.emplace_back(read(x), read(y));
        }
    }
}

}  // namespace scurry::recording
