#include "ui/panels/properties/direction_fields.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>
#include <algorithm>

#include "core/edit/document/commands.h"
#include "core/level/lookup.h"
#include "core/sim/tuning/tunable.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/panels/fields.h"
#include "ui/panels/id_box.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

void follow_selection(Session& session, QWidget* widget, const std::function<void()>& refresh) {
    for (const auto change : {&Session::selection_changed, &Session::level_changed})
        QObject::connect(&session, change, widget, refresh);
    widget->hide();
}

/// Those of the level's own actors that are selected, and of a kind that passes the test.
template <class AnyLevel>
auto selected_actors(const Session& session, AnyLevel& level, bool (*suits_kind)(std::string_view)) {
    const IdSet selected{session.selection().begin(), session.selection().end()};
    std::vector<decltype(&level.floors[0].actors[0])> actors;
    for (auto& floor : level.floors) {
        for (auto& actor : floor.actors) {
            if (selected.contains(actor.id) && suits_kind(actor.kind)) actors.push_back(&actor);
        }
    }
    return actors;
}

bool can_be_told_to_stay(std::string_view kind) {
    return kind != "player";
}

bool can_coil(std::string_view kind) {
    return look_of(kind).build == Build::serpent;
}

QWidget* make_actor_flag(Session& session, const char* name, const QString& text, bool Actor::* member,
                         bool (*suits_kind)(std::string_view)) {
    auto* box = make_check_box(name, text);
    QObject::connect(box, &QCheckBox::clicked, box, [&session, member, suits_kind](bool on) {
        session.edit(step_name(session.workbench(), "Change", session.selection()), [&](Level& level) {
            for (Actor* actor : selected_actors(session, level, suits_kind)) actor->*member = on;
        });
    });
    follow_selection(session, box, [&session, box, member, suits_kind] {
        const auto actors = selected_actors(session, *session.level(), suits_kind);
        box->setVisible(!actors.empty());
        box->setChecked(std::ranges::all_of(actors, [member](const Actor* actor) { return actor->*member; }));
    });
    return box;
}

class OwnTuning final : public QWidget {
public:
    explicit OwnTuning(Session& session) : session_(session), lines_(new QVBoxLayout) {
        adder_ =
            new IdBox("own_tuning_add", [this] { return unused_keys(); }, [this](const std::string& key) { add(key); });
        adder_->setToolTip(tr("A tuning value for this one alone, in place of the level's"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(lines_);
        column->addWidget(adder_);
        follow_selection(session, this, [this] { refresh(); });
    }

private:
    const Actor* actor() const { return find_on_floors(*session_.level(), &Floor::actors, session_.selected()); }

    std::vector<IdBox::Option> unused_keys() const {
        const Species* species = actor() != nullptr ? find_species(actor()->kind) : nullptr;
        std::vector<IdBox::Option> options;
        for (const TuningRow& row : species != nullptr ? TuningTable{species->tuning} : TuningTable{}) {
            const std::string key{row.key};
            if (!actor()->tuning.contains(key)) options.push_back({key, key});
        }
        return options;
    }

    void change(const std::function<void(TuningValues&)>& how) {
        session_.edit(step_name(session_.workbench(), "Tune", {session_.selected()}), [&](Level& level) {
            if (Actor* one = find_on_floors(level, &Floor::actors, session_.selected())) how(one->tuning);
        });
    }

    void add(const std::string& key) {
        const TuningRow* row = find_tuning(key);
        if (row != nullptr) change([&](TuningValues& own) { own[key] = value_of(*row, session_.level()->tuning); });
    }

    QWidget* make_line(const TuningRow& row) {
        const std::string key{row.key};
        QLabel* title = theme::label(qt_text(key), "muted");
        title->setToolTip(theme::plain_tip(qt_text(row.meaning)));
        title->setMinimumWidth(1);
        auto* field = new QuantityField(("own." + key).c_str(), Measure::plain, row.least, row.most);
        field->setToolTip(title->toolTip());
        field->setDecimals(6);
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(field, &QDoubleSpinBox::valueChanged, this,
                [this, key](double value) { change([&](TuningValues& own) { own[key] = value; }); });
        auto* remove = new QToolButton;
        remove->setIcon(theme::icon("close"));
        remove->setToolTip(tr("Go back to the level's value"));
        connect(remove, &QToolButton::clicked, this,
                [this, key] { change([&key](TuningValues& own) { own.erase(key); }); });
        fields_[key] = field;
        return side_by_side({title, field, remove}, 0);
    }

    void refresh() {
        setVisible(actor() != nullptr);
        if (actor() == nullptr) return;
        const TuningValues& own = actor()->tuning;
        std::erase_if(fields_, [&own](const auto& entry) {
            if (own.contains(entry.first)) return false;
            // Later, since its own button may be what asked for this.
            entry.second->parentWidget()->hide();
            entry.second->parentWidget()->deleteLater();
            return true;
        });
        for (const auto& [key, value] : own) {
            const TuningRow* row = find_tuning(key);
            if (row == nullptr) continue;
            if (!fields_.contains(key)) lines_->addWidget(make_line(*row));
            fields_[key]->show_value(value);
        }
        adder_->show_option({"", "Give it a tuning value of its own…"});
    }

    Session& session_;
    QVBoxLayout* lines_;
    IdBox* adder_;
    std::map<std::string, QuantityField*> fields_;
};

IdBox::Option switch_option(const Level& level, const std::string& room) {
    return {room, room.empty() ? "Lights the room that it is in" : "Lights " + display_name(level, room)};
}

}  // namespace

QWidget* make_waiting_fields(Session& session) {
    return side_by_side(
        {make_actor_flag(session, "actor_stay", QObject::tr("Stays until disturbed"), &Actor::stay,
                         can_be_told_to_stay),
         make_actor_flag(session, "actor_coiled", QObject::tr("Starts coiled"), &Actor::coiled, can_coil)},
        -1);
}

QWidget* make_own_tuning_fields(Session& session) {
    return new OwnTuning(session);
}

QWidget* make_switch_fields(Session& session) {
    const auto rooms = [&session] {
        std::vector<IdBox::Option> options{switch_option(*session.level(), "")};
        for (const Floor& floor : session.level()->floors) {
            for (const Room& room : floor.rooms) options.push_back(switch_option(*session.level(), room.id));
        }
        return options;
    };
    auto* box = new IdBox("switch_room", rooms, [&session](const std::string& room) {
        session.edit(step_name(session.workbench(), "Change", {session.selected()}), [&](Level& level) {
            if (Object* object = find_on_floors(level, &Floor::objects, session.selected())) object->lights = room;
        });
    });
    box->setToolTip(QObject::tr("The room whose light it switches"));
    follow_selection(session, box, [&session, box] {
        const Object* object = find_on_floors(*session.level(), &Floor::objects, session.selected());
        box->setVisible(object != nullptr && object->kind == "light_switch");
        if (object != nullptr) box->show_option(switch_option(*session.level(), object->lights));
    });
    return box;
}

}  // namespace scurry
