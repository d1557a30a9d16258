#include <QBoxLayout>

#include "core/condition/subjects.h"
#include "core/edit/directing/causes.h"
#include "core/edit/scripting/scripting.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/panels/id_box.h"
#include "ui/panels/script/entry_page.h"
#include "ui/panels/script/script_panel.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

std::string trigger_actor_name(const Level& level, const std::string& id) {
    if (id.empty()) return "Anyone";
    return find_species(id) != nullptr ? "Any " + id : subject_name(level, id);
}

std::vector<IdBox::Option> trigger_actors(const Level& level) {
    std::vector<IdBox::Option> options{{"", trigger_actor_name(level, "")}};
    for (const Species* species : listed_species()) {
        const std::string kind{species->kind};
        options.push_back({kind, trigger_actor_name(level, kind)});
    }
    for (const ScriptSubject& subject : subjects_of(level)) {
        if (suits(Go{}, subject.sort)) options.push_back({subject.id, subject.name});
    }
    return options;
}

class TimingPage final : public EntryPage {
public:
    TimingPage(Session& session, const ScriptLinks& links, const std::optional<std::size_t>& chosen)
        : EntryPage(session, chosen) {
        layout()->setContentsMargins(10, 6, 10, 0);
        QWidget* point = button("entry_cause", tr("When…"), [&session, &links](std::size_t index) {
            links.use_tool(make_cause_tool(session.workbench(), index));
        });
        point->setToolTip(tr("Click the door, light switch, zone, room or animal that sets this entry off"));
        QWidget* why = button("entry_why", tr("Why?"), [&links](std::size_t /*index*/) { links.ask_why(); });
        why->setToolTip(tr("Why has this not fired?"));
        add_wide(side_by_side({point, condition(), why}, 1));

        QWidget* seconds = entry_number(
            "entry_time", kSecondsRule, [](const ScriptEntry& now) { return now.is_trigger() ? now.delay : now.time; },
            [](ScriptEntry& next, Number value) { (next.is_trigger() ? next.delay : next.time) = value.value_or(0); });
        QWidget* who = actor();
        QWidget* repeat = entry_flag(
            "entry_repeat", tr("Each time"), [](const ScriptEntry& now) { return now.repeat; },
            [](ScriptEntry& next, bool on) { next.repeat = on; });
        add_row({{tr("At (seconds)"), seconds}, {tr("True of"), who}, {"", repeat}});
        on_refresh([this, seconds, who, repeat, why](const ScriptEntry& now) {
            set_caption(*seconds, now.is_trigger() ? tr("Delay (seconds)") : tr("At (seconds)"));
            for (QWidget* widget : {who, repeat, why}) widget->setEnabled(now.is_trigger());
        });
    }

private:
    QWidget* condition() {
        auto* field = new TextField("entry_when");
        field->setPlaceholderText(tr("at a set time"));
        field->setToolTip(tr("The condition on which it fires. Clear it to go by the clock."));
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (!field->isModified()) return;
            const QString typed = field->text();
            const std::string when = typed.trimmed().toStdString();
            field->setModified(false);
            change([&when](ScriptEntry& next) { next.when = when; });
            // What was refused stays, to be mended.
            if (entry() != nullptr && entry()->when != when) field->setText(typed);
        });
        on_refresh([field](const ScriptEntry& now) { show_text(*field, qt_text(now.when)); });
        return field;
    }

    QWidget* actor() {
        auto* box = new IdBox(
            "entry_actor", [this] { return trigger_actors(*session().level()); },
            [this](const std::string& id) { change([&id](ScriptEntry& next) { next.actor = id; }); });
        on_refresh([this, box](const ScriptEntry& now) {
            box->show_option({now.actor, trigger_actor_name(*session().level(), now.actor)});
        });
        return box;
    }
};

}  // namespace

PropertyPage* make_timing_page(Session& session, const ScriptLinks& links, const std::optional<std::size_t>& chosen) {
    return new TimingPage(session, links, chosen);
}

}  // namespace scurry
