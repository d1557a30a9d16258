#include "app/cli/verbs.h"
#include "core/io/export/exports.h"
#include "core/io/files/files.h"

namespace scurry::cli {
namespace {

struct ModelOptions {
    std::string kind;
    std::string output;
};

Result<Outcome> write_model(const ModelOptions& options) {
    if (!is_glb_name(options.output)) return failure({options.output, "", "name the output NAME.glb"});
    if (const Result<> safe = may_write({{path_from_utf8(options.output), FileKind::glb}}); !safe)
        return failure(safe.error());
    return export_animal(options.kind, path_from_utf8(options.output)).map([&] {
        return Outcome{"Wrote " + options.output + "\n"};
    });
}

}  // namespace

Verb model_verb() {
    const auto declare = [](Flags& flags, ModelOptions& options) {
        flags.choice("KIND", options.kind, exportable_animals(), "The animal").required();
        flags.file("-o,--output", options.output, "The .glb file to write", "OUT").required();
    };
    return make_verb<ModelOptions>(
        {"model", "Write an animal with its skeleton and clips", "Example:\n  scurry-cli model rat -o rat.glb"},
        declare, write_model);
}

}  // namespace scurry::cli
