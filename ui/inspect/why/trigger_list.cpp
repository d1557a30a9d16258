#include "ui/inspect/why/trigger_list.h"

#include <algorithm>

#include "core/edit/scripting/scripting.h"
#include "core/explain/survey.h"
#include "core/sim/script/trigger_report.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

QStringList answers_about_triggers(const Snapshot& snapshot) {
    const Simulation simulation = simulation_of(snapshot);
    const Level& level = *snapshot.level;
    QStringList answers;
    for (std::size_t i = 0; i < level.script.size(); ++i) {
        if (!level.script[i].is_trigger()) continue;
        const TriggerReport report = explain_trigger(simulation, i);
        std::string text = describe(level, level.script[i]) + "\n" + report.sentence;
        for (const ConditionPart& part : report.parts) {
            // The sentence has said all that there is to say of a single part.
            if (report.parts.size() == 1) break;
            text += (part.holds ? "\n    True: " : "\n    False: ") + part.text;
            if (!part.values.empty()) text += " (" + part.values + ")";
        }
        answers << qt_text(text);
    }
    return answers;
}

}  // namespace

TriggerList::TriggerList(Session& session) : session_(session), errand_(session) {
    setFrameShape(NoFrame);
    setWordWrap(true);
    setSpacing(3);
    setTextElideMode(Qt::ElideNone);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(2 * fontMetrics().height());
}

void TriggerList::refresh() {
    const auto snapshot = session_.snapshot();
    if (std::ranges::none_of(snapshot->level->script, &ScriptEntry::is_trigger)) {
        errand_.cancel();
        return show_answers({tr("The script has no triggers. In the Script dock, When… makes one of an entry.")});
    }
    errand_.start([this, snapshot](const std::function<bool()>& /*cancelled*/) {
        return [this, answers = answers_about_triggers(*snapshot)] { show_answers(answers); };
    });
}

void TriggerList::show_answers(const QStringList& answers) {
    // The rows stay, so that the list keeps its place while the run plays.
    while (count() > answers.size()) delete item(count() - 1);
    while (count() < answers.size()) addItem(QString{});
    for (int i = 0; i < count(); ++i) item(i)->setText(answers[i]);
}

}  // namespace scurry
