#include "app/cli/verbs.h"
#include "core/io/level/level_text.h"

namespace scurry::cli {

Verb schema_verb() {
    return {{"schema", "Print the JSON Schema of levels", "Example:\n  scurry-cli schema > level.schema.json"},
            [](Flags& /*flags*/) {},
            [] { return Outcome{level_json_schema()}; }};
}

}  // namespace scurry::cli
