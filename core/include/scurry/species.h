// A species of your own, as a shared library. It needs this header and links to nothing: see SCURRY_SPECIES below.
//
// Runs repeat only if `step` depends on nothing but its `Turn`: no globals, no clock, no `rand`, and no trigonometry
// from <cmath>, which rounds differently from one machine to the next. Every `const char*` must be a literal.
// If `step` throws, or asks for a field, row or state that it lacks, that animal stands still from then on.
#pragma once

#include <scurry/types.h>

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace scurry::api {

/// One part of an option's score.
struct Term {
    const char* name = "";
    double value = 0;
    int weight = -1;  ///< The row of the tuning that it is in proportion to, if any.
};

/// The strongest thing that an animal sees or hears. `strength` falls from 1 with distance, and is 0 for nothing.
struct Fright {
    ScurryPoint pos{};
    double strength = 0;
};

/// One animal in one tick of 1/60 s. Its body is a disc, which Scurry keeps out of walls, furniture and other animals,
/// and eases aside when something is moved onto it.
class Turn {
public:
    virtual std::int64_t tick() const = 0;
    virtual ScurryPoint pos() const = 0;
    virtual double yaw() const = 0;
    /// By its place in `Species::tuning`.
    virtual double tuning(int row) const = 0;

    // All that it remembers. Each starts at 0, and is hashed, rewound and shown in the State dock.
    virtual double& field(int index) = 0;
    /// From 0 to 1.
    virtual double& fear() = 0;
    virtual int state() const = 0;
    virtual void become(int state) = 0;

    virtual ScurryPoint ahead(double yaw, double distance) const = 0;
    virtual double yaw_to(ScurryPoint point) const = 0;
    virtual double distance_to(ScurryPoint point) const = 0;
    /// How far it could go that way, up to `length`.
    virtual double free_run(double yaw, double length) const = 0;
    /// 0 where the room's light is off, 0.25 under something lower than 1 m, and otherwise 1.
    virtual double light_at(ScurryPoint point) const = 0;
    /// People in its line of sight and this tick's sounds, within `range`. The Fear dock lists them.
    virtual Fright sense(double range) = 0;
    /// From the animal's own stream, which follows from the seed. The Why dock lists it.
    virtual double draw(const char* what, double low, double high) = 0;

    /// Turns toward `yaw` and, once it faces about that way, takes a step. False where something is in the way. Only
    /// the first call in a tick counts.
    virtual bool move(double yaw, double speed) = 0;

    // These explain. They cost next to nothing while nobody is looking, and `decide` closes those before it.
    virtual void fact(const char* what, double value) = 0;
    /// Returns its score, which is the sum of up to six terms.
    virtual double consider(const char* what, ScurryPoint to, std::initializer_list<Term> terms) = 0;
    virtual void reject(const char* what, ScurryPoint to, const char* reason) = 0;
    /// Reads as "<Name> <did> because <because>." The option that leads to `to` is the chosen one.
    virtual void decide(const char* did, const char* because, ScurryPoint to) = 0;

protected:
    ~Turn() = default;
};

/// Its key in levels and for `--set` is "<kind>.<name>".
struct TuningRow {
    const char* name = "";
    const char* unit = "";
    double least = 0;
    double most = 1;
    double standard = 0;
    const char* meaning = "";
};

struct Species {
    const char* kind = "";    ///< Lower-case letters, digits and underscores.
    const char* plural = "";  ///< Required, as are `kind`, `states` and `step`.
    double length = 0.1;      ///< From 0.02 to 1 m. It is the width of its disc too.
    double height = 0.05;
    /// It starts in the first. Standing still for 15 s is an anomaly, but for one that is afraid and "hidden".
    std::vector<const char*> states;
    std::vector<const char*> fields;  ///< At most 16.
    std::vector<TuningRow> tuning;    ///< At most 32.
    void (*step)(Turn&) = nullptr;
    /// A model that faces +x, by its path from the library; or empty for a beetle of this colour.
    const char* model = "";
    std::uint32_t color = 0x5A3320;
};

inline constexpr int kSpeciesInterface = 1;

}  // namespace scurry::api

#ifdef _WIN32
#define SCURRY_PLUG_IN extern "C" __declspec(dllexport)
#else
#define SCURRY_PLUG_IN extern "C" SCURRY_API
#endif

/// Write once in the library, with a function that returns a `scurry::api::Species`.
#define SCURRY_SPECIES(describe)                                                 \
    SCURRY_PLUG_IN int scurry_species_interface() {                              \
        return scurry::api::kSpeciesInterface;                                   \
    }                                                                            \
    SCURRY_PLUG_IN void scurry_describe_species(scurry::api::Species* species) { \
        *species = (describe)();                                                 \
    }
