#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <array>

#include "core/edit/arranging/footing.h"
#include "core/edit/document/commands.h"
#include "core/edit/document/whereabouts.h"
#include "core/edit/drawing/remodel.h"
#include "core/edit/drawing/stairways.h"
#include "core/level/lookup.h"
#include "core/level/object_mesh.h"
#include "core/level/object_shape.h"
#include "core/level/structure/storey_plan.h"
#include "core/species/loaded.h"
#include "ui/panels/fields.h"
#include "ui/panels/properties/direction_fields.h"
#include "ui/panels/properties/population_controls.h"
#include "ui/panels/properties/property_page.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

template <class List>
void edit_selected(Session& session, List Floor::* list, std::string_view verb, const auto& change) {
    const std::string id = session.selected();
    session.edit(step_name(session.workbench(), verb, {id}), [&](Level& level) {
        if (auto* thing = find_on_floors(level, list, id)) change(*thing);
    });
}

class LevelPage final : public PropertyPage {
public:
    explicit LevelPage(Session& session) : PropertyPage(session) {
        name_ = add_name("level_name", [&session](const std::string& name) {
            session.edit("Rename the level", [&name](Level& level) { level.name = name; });
        });
        name_->setPlaceholderText(tr("Name of the level"));
        contents_ = add_note("contents");
        add_wide(theme::label(tr("Population"), "heading"));
        std::vector<Cell> cells;
        for (const Species* species : populous_species()) cells.push_back(count(*species));
        add_row(cells);
        add_wide(make_population_controls(session));
        add_note("population")
            ->setText(tr("Placed from the seed, on top of those that you place. A change restarts the run."));
    }

    void refresh() override {
        const Level& level = *session().level();
        show_text(*name_, qt_text(level.name));
        std::size_t objects = 0;
        std::size_t actors = 0;
        for (const Floor& floor : level.floors) {
            objects += floor.objects.size();
            actors += floor.actors.size();
        }
        contents_->setText(tr("Furniture: %1 · Placed actors: %2").arg(objects).arg(actors));
        if (std::exchange(shown_, level.population) == level.population) return;
        for (const auto& [field, species] : counts_) {
            const CountRange range = level.population.count_of(species->kind);
            const QSignalBlocker quiet(field);
            field->setMaximum(std::max(kMostOfAKind, range.least));
            field->setValue(range.least);
            field->setSuffix(range.most > range.least ? tr(" to %1").arg(range.most) : "");
        }
    }

private:
    static constexpr int kMostOfAKind = 10000;

    Cell count(const Species& species) {
        auto* field = new Field<QSpinBox>(std::string{species.plural}.c_str());
        field->setKeyboardTracking(false);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(field, &QSpinBox::valueChanged, this, [this, &species](int value) {
            session().edit("Change the population",
                           [&](Level& level) { level.population.set_count(species.kind, {value, value}); });
        });
        counts_.emplace_back(field, &species);
        return {qt_text(readable(species.plural)), field};
    }

    QLineEdit* name_;
    QLabel* contents_;
    std::vector<std::pair<QSpinBox*, const Species*>> counts_;
    std::optional<Population> shown_;
};

class ObjectPage final : public PropertyPage {
public:
    explicit ObjectPage(Session& session) : PropertyPage(session) {
        name_ = add_name("object_name", [&session](const std::string& name) {
            edit_selected(session, &Floor::objects, "Rename", [&name](Object& object) { object.name = name; });
        });
        add_wide(make_switch_fields(session));
        add_pose([this] { return pose(); });
        size_ = {extent("width", 0), extent("depth", 1), extent("height", 2)};
        add_row({{tr("Width"), size_[0]}, {tr("Depth"), size_[1]}, {tr("Height"), size_[2]}});
        elevation_ = quantity("elevation", Measure::length, -100, 100, [&session](double value) {
            const Floor& floor = floor_shown(session.workbench());
            edit_selected(session, &Floor::objects, "Raise", [&floor, value](Object& object) {
                object.elevation = elevation_for(floor, object.pose.pos, raise_at(floor, object.pose.pos) + value);
            });
        });
        gap_ = theme::label();
        gap_->setObjectName("gap");
        fit_ = theme::label();
        fit_->setObjectName("fit");
        add_row({{tr("Above floor"), elevation_}, {tr("Gap under it"), gap_}, {tr("Cover"), fit_}});
        climb_ = add_note("stairs_note");
        fit_stairs_ = new QPushButton(tr("Fit to the storey"));
        fit_stairs_->setObjectName("fit_stairs");
        fit_stairs_->setToolTip(tr("Size them to reach the floor above"));
        fit_stairs_->setFocusPolicy(Qt::TabFocus);
        connect(fit_stairs_, &QPushButton::clicked, this,
                [&session] { fit_stairs(session.workbench(), session.selected()); });
        add_wide(fit_stairs_);
        note_ = add_note("object_note");
    }

    void refresh() override {
        const Object* object = selected();
        if (object == nullptr) return;
        show_text(*name_, qt_text(display_name(*object)));
        show_pose(pose());
        for (int axis = 0; axis < 3; ++axis) size_.at(axis)->show_value(size_of(*object)[axis]);
        const Floor& floor = floor_shown(session().workbench());
        const double clearance = underside_of(floor, *object) - raise_at(floor, object->pose.pos);
        elevation_->show_value(clearance);
        show_cover(*object, clearance_of(floor, *object));
        show_climb(*object);
        QString note = tr("Id: %1").arg(qt_text(object->id));
        if (!whereabouts(*session().snapshot(), object->id)) note += tr(" · not in the run at this tick");
        if (pose() != object->pose) note += tr(" · starts at %1, %2").arg(object->pose.pos.x).arg(object->pose.pos.y);
        if (!object->credit.empty()) note += tr("\nCredit: %1").arg(qt_text(object->credit));
        if (lacks_its_model(*object)) note += tr("\nMissing model: %1").arg(qt_text(object->model_path));
        note_->setText(note);
    }

private:
    const Object* selected() const { return find_on_floors(*session().level(), &Floor::objects, session().selected()); }

    Pose pose() const {
        if (const auto at = whereabouts(*session().snapshot(), session().selected())) return at->pose;
        return selected() != nullptr ? selected()->pose : Pose{};
    }

    QuantityField* extent(const char* name, int axis) {
        return quantity(name, Measure::length, 0.001, 100, [this, axis](double value) {
            if (selected() == nullptr) return;
            Vec3 size = size_of(*selected());
            size[axis] = value;
            resize_object(session().workbench(), session().selected(), size);
        });
    }

    void show_climb(const Object& object) {
        const bool climbs = is_stairs(object.kind);
        climb_->setVisible(climbs);
        fit_stairs_->setVisible(climbs);
        if (climbs) climb_->setText(qt_text(describe_stairs(*session().level(), session().floor(), object)));
    }

    static QString in_words(GapFit fit) {
        if (fit == GapFit::fits) return tr("fits");
        if (fit == GapFit::squeezes) return tr("squeezes in");
        return fit == GapFit::too_low ? tr("doesn't fit") : tr("can't hide");
    }

    void show_cover(Object object, double clearance) {
        object.pose = {};
        object.elevation = clearance;
        const std::pair measured{std::move(object), session().snapshot()->hider()};
        if (std::exchange(measured_, measured) == measured) return;
        const Cover cover = cover_of(*parts_of(measured.first), measured.first.elevation, measured.second);
        gap_->setText(cover.fit == GapFit::none ? tr("none") : tr("%1 cm").arg(cover.gap * 100, 0, 'f', 1));
        fit_->setText(in_words(cover.fit));
        set_caption(*fit_, qt_text(readable(one_of_kind(measured.second.kind))));
    }

    QLineEdit* name_;
    std::array<QuantityField*, 3> size_{};
    QuantityField* elevation_;
    QLabel* gap_;
    QLabel* fit_;
    QLabel* climb_;
    QPushButton* fit_stairs_;
    QLabel* note_;
    std::pair<Object, Hider> measured_;
};

class ActorPage final : public PropertyPage {
public:
    ActorPage(Session& session, const std::function<void()>& inspect) : PropertyPage(session) {
        name_ = add_name("actor_name", [&session](const std::string& name) {
            edit_selected(session, &Floor::actors, "Rename", [&name](Actor& actor) { actor.name = name; });
        });
        add_pose([this] { return pose(); });
        add_wide(make_waiting_fields(session));
        rattle_ = flag(tr("Has a rattle"), &Actor::rattle);
        still_ = flag(tr("Stands still instead of wandering"), &Actor::still);
        add_wide(make_own_tuning_fields(session));
        note_ = add_note("actor_note");
        state_ = theme::label();
        add_wide(state_);
        inspect_ = new QPushButton(theme::icon("debug"), tr("Inspect"));
        inspect_->setToolTip(tr("Show its fear, paths, collisions and hiding spots"));
        connect(inspect_, &QPushButton::clicked, this, inspect);
        add_wide(inspect_);
    }

    void refresh() override {
        const Actor* actor = authored();
        const ActorView* view = session().snapshot()->actor(session().selected());
        if (actor == nullptr && view == nullptr) return;
        const std::string_view kind = actor != nullptr ? actor->kind : view->kind;
        const std::string name = actor != nullptr ? display_name(*actor) : session().snapshot()->name_of(view->id);
        show_text(*name_, qt_text(name));
        name_->setReadOnly(actor == nullptr);
        show_pose(pose());
        rattle_->setVisible(actor != nullptr && may_rattle(kind));
        rattle_->setChecked(actor != nullptr && actor->rattle);
        const Species* species = find_species(kind);
        still_->setVisible(actor != nullptr && species != nullptr && species->can_stand_still);
        still_->setChecked(actor != nullptr && actor->still);
        inspect_->setVisible(!is_human(kind));
        note_->setText(actor != nullptr ? tr("This is where it starts. Id: %1").arg(qt_text(actor->id))
                                        : tr("One of the population: moving or deleting it changes this run only."));
        state_->setText(view != nullptr ? state_of(*view) : tr("Not in the run at this tick"));
    }

private:
    static QString state_of(const ActorView& view) {
        const QString state = tr("Now: %1").arg(qt_text(readable(view.state)).toLower());
        return view.fearful ? state + tr(", fear %1").arg(view.fear, 0, 'f', 2) : state;
    }

    const Actor* authored() const { return find_on_floors(*session().level(), &Floor::actors, session().selected()); }

    Pose pose() const {
        if (authored() != nullptr) return authored()->pose;
        const ActorView* view = session().snapshot()->actor(session().selected());
        return view != nullptr ? view->pose : Pose{};
    }

    QCheckBox* flag(const QString& text, bool Actor::* member) {
        auto* box = new QCheckBox(text);
        box->setToolTip(text);
        connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
            edit_selected(session(), &Floor::actors, "Change", [&](Actor& actor) { actor.*member = on; });
        });
        add_wide(box);
        return box;
    }

    QLineEdit* name_;
    QCheckBox* rattle_;
    QCheckBox* still_;
    QLabel* note_;
    QLabel* state_;
    QPushButton* inspect_;
};

class GroupPage final : public PropertyPage {
public:
    explicit GroupPage(Session& session) : PropertyPage(session), note_(add_note("group_note")) {
        add_wide(make_waiting_fields(session));
    }

    void refresh() override {
        note_->setText(tr("%1 things are selected. Drag one to move them all.").arg(session().selection().size()));
    }

private:
    QLabel* note_;
};

}  // namespace

PropertyPage* make_level_page(Session& session) {
    return new LevelPage(session);
}

PropertyPage* make_object_page(Session& session) {
    return new ObjectPage(session);
}

PropertyPage* make_actor_page(Session& session, const std::function<void()>& inspect) {
    return new ActorPage(session, inspect);
}

PropertyPage* make_group_page(Session& session) {
    return new GroupPage(session);
}

}  // namespace scurry
