#include <QComboBox>
#include <QLabel>

#include "core/condition/subjects.h"
#include "core/edit/directing/orders.h"
#include "core/edit/scripting/scripting.h"
#include "core/level/catalogue.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/panels/fields.h"
#include "ui/panels/id_box.h"
#include "ui/panels/script/entry_page.h"
#include "ui/panels/script/script_panel.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr NumberRule kVelocityRule{.least = -100, .most = 100};
constexpr NumberRule kShareRule{.least = -1, .most = 1};
constexpr NumberRule kTurnRule{Measure::angle, -360, 360};
constexpr NumberRule kPlaceRule{Measure::length, -9999, 9999};

constexpr NumberRule kSizeRule{Measure::length, 0.02, 100};

std::vector<IdBox::Option> subjects_for(const Level& level, const Action& action) {
    std::vector<IdBox::Option> options;
    for (const ScriptSubject& subject : subjects_of(level)) {
        if (suits(action, subject.sort)) options.push_back({subject.id, subject.name});
    }
    return options;
}

/// The fields of an entry whose action is a `Deed`.
template <class Deed>
class ScriptPage final : public EntryPage {
public:
    ScriptPage(Session& session, const std::optional<std::size_t>& chosen) : EntryPage(session, chosen) {}

    const Level& level() const { return *session().level(); }

    QWidget* number(const char* name, const NumberRule& rule, const std::function<Number(const Deed&)>& get,
                    const std::function<void(Deed&, Number)>& set) {
        return entry_number(
            name, rule, [get](const ScriptEntry& now) { return get(std::get<Deed>(now.action)); },
            [set](ScriptEntry& next, Number value) { set(std::get<Deed>(next.action), value); });
    }

    QWidget* number(const char* name, const NumberRule& rule, double Deed::* member) {
        return number(
            name, rule, [member](const Deed& deed) { return deed.*member; },
            [member](Deed& deed, Number value) { deed.*member = value.value_or(0); });
    }

    QWidget* pick(const char* name, IdBox::Options options, const std::function<IdBox::Option(const Deed&)>& get,
                  const std::function<void(Deed&, const std::string&)>& set) {
        auto* box = new IdBox(name, std::move(options), [this, set](const std::string& id) {
            change([&](ScriptEntry& next) { set(std::get<Deed>(next.action), id); });
        });
        on_refresh([box, get](const ScriptEntry& now) { box->show_option(get(std::get<Deed>(now.action))); });
        return box;
    }

    QWidget* subject(const char* name, std::string Deed::* member) {
        return pick(
            name, [this] { return subjects_for(level(), Deed{}); },
            [this, member](const Deed& deed) {
                return IdBox::Option{deed.*member, subject_name(level(), deed.*member)};
            },
            [member](Deed& deed, const std::string& id) { deed.*member = id; });
    }

    QWidget* flag(const char* name, const QString& text, const std::function<bool&(Deed&)>& reach) {
        return entry_flag(
            name, text,
            [reach](const ScriptEntry& now) {
                Deed copy = std::get<Deed>(now.action);
                return reach(copy);
            },
            [reach](ScriptEntry& next, bool on) { reach(std::get<Deed>(next.action)) = on; });
    }

    QWidget* words(const char* name, std::string& (*reach)(Deed&)) {
        auto* field = new TextField(name);
        connect(field, &QLineEdit::editingFinished, this, [this, field, reach] {
            if (!field->isModified()) return;
            const std::string typed = field->text().trimmed().toStdString();
            field->setModified(false);
            change([&](ScriptEntry& next) { reach(std::get<Deed>(next.action)) = typed; });
        });
        on_refresh([field, reach](const ScriptEntry& now) {
            Deed copy = std::get<Deed>(now.action);
            show_text(*field, qt_text(reach(copy)));
        });
        return field;
    }

    /// For a number that lies deeper in the deed than a member does.
    QWidget* number_at(const char* name, const NumberRule& rule, double& (*reach)(Deed&)) {
        return number(
            name, rule,
            [reach](const Deed& deed) {
                Deed copy = deed;
                return reach(copy);
            },
            [reach](Deed& deed, Number value) { reach(deed) = value.value_or(0); });
    }

    QWidget* choice(const char* name, const QStringList& options, const std::function<std::string(const Deed&)>& get,
                    const std::function<void(Deed&, const std::string&)>& set) {
        auto* box = new Field<QComboBox>(name);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setStyleSheet("combobox-popup: 0");
        box->addItems(options);
        connect(box, &QComboBox::activated, this, [this, box, set] {
            change([&](ScriptEntry& next) { set(std::get<Deed>(next.action), box->currentText().toStdString()); });
        });
        on_refresh([box, get](const ScriptEntry& now) {
            box->setCurrentIndex(box->findText(qt_text(get(std::get<Deed>(now.action)))));
        });
        return box;
    }

    /// A button that takes up the tool that gives the entry its place.
    QWidget* pointer(const QString& text, const ScriptLinks& links) {
        return button("entry_place", text, [this, &links](std::size_t index) {
            Workbench& bench = session().workbench();
            if constexpr (std::is_same_v<Deed, Go>) {
                links.use_tool(make_order_tool(bench, {true, index}, links.route_painter(entry()->when)));
            } else if constexpr (std::is_same_v<Deed, Walk>) {
                links.use_tool(make_path_tool(bench, subject_of(entry()->action), index));
            } else {
                links.use_tool(make_entry_place_tool(bench, index));
            }
        });
    }

private:
    bool is_for(const ScriptEntry& entry) const override { return std::holds_alternative<Deed>(entry.action); }
};

void fill_script_page(ScriptPage<MakeSound>& page, const ScriptLinks& links) {
    const auto coordinate = [&page](const char* name, int axis) {
        return page.number(
            name, kPlaceRule, [axis](const MakeSound& sound) { return sound.pos[axis]; },
            [axis](MakeSound& sound, std::optional<double> value) { sound.pos[axis] = value.value_or(0); });
    };
    page.add_row({{"Range", page.number("sound_range", {Measure::length, 0.01, 1000}, &MakeSound::range)},
                  {"Volume, 0 to 1", page.number("sound_volume", {.most = 1}, &MakeSound::volume)}});
    page.add_row({{"X (east)", coordinate("sound_x", 0)},
                  {"Y (north)", coordinate("sound_y", 1)},
                  {"", page.pointer("Pick…", links)}});
}

void fill_script_page(ScriptPage<Move>& page, const ScriptLinks& links) {
    NumberRule place = kPlaceRule;
    place.may_be_empty = true;
    const auto coordinate = [&](const char* name, int axis) {
        return page.number(
            name, place,
            [axis](const Move& move) { return move.pos ? std::optional{(*move.pos)[axis]} : std::nullopt; },
            [axis](Move& move, std::optional<double> value) {
                Vec2 pos = move.pos.value_or(Vec2{0});
                pos[axis] = value.value_or(0);
                move.pos = value ? std::optional{pos} : std::nullopt;
            });
    };
    QWidget* yaw = page.number(
        "move_yaw", {Measure::angle, -360, 360, true}, [](const Move& move) { return move.yaw; },
        [](Move& move, std::optional<double> value) { move.yaw = value; });
    page.add_row({{"What", page.subject("move_subject", &Move::id)},
                  {"Takes (seconds)", page.number("move_seconds", kSecondsRule, &Move::seconds)}});
    page.add_row({{"X (east)", coordinate("move_x", 0)}, {"Y (north)", coordinate("move_y", 1)}, {"Turn", yaw}});
    page.add_wide(page.pointer("Pick the place…", links));
}

void fill_script_page(ScriptPage<Remove>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"What", page.subject("remove_subject", &Remove::id)}});
}

void fill_script_page(ScriptPage<Walk>& page, const ScriptLinks& links) {
    page.add_row({{"Who", page.subject("walk_subject", &Walk::id)},
                  {"Speed (m/s)", page.number("walk_speed", {.least = 0.01, .most = 100}, &Walk::speed)}});
    page.add_wide(page.pointer("Draw the path again…", links));
}

void fill_script_page(ScriptPage<SetFear>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Fear", page.flag("fear_on", "On", &SetFear::on)}});
}

void fill_script_page(ScriptPage<SetDoor>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Door", page.subject("swing_subject", &SetDoor::id)},
                  {"", page.flag("swing_open", "Opens", &SetDoor::open)}});
}

void fill_script_page(ScriptPage<SetGhost>& page, const ScriptLinks& /*links*/) {
    page.add_row(
        {{"Who", page.subject("ghost_subject", &SetGhost::id)}, {"", page.flag("ghost_on", "A ghost", &SetGhost::on)}});
}

void fill_script_page(ScriptPage<Kick>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Ball", page.subject("kick_subject", &Kick::id)}});
    page.add_row(
        {{"East (m/s)", page.number_at("kick_x", kVelocityRule, [](Kick& it) -> double& { return it.velocity.x; })},
         {"North (m/s)", page.number_at("kick_y", kVelocityRule, [](Kick& it) -> double& { return it.velocity.y; })}});
}

void fill_script_page(ScriptPage<Throw>& page, const ScriptLinks& /*links*/) {
    page.add_row(
        {{"East (m/s)", page.number_at("throw_x", kVelocityRule, [](Throw& it) -> double& { return it.velocity.x; })},
         {"North (m/s)", page.number_at("throw_y", kVelocityRule, [](Throw& it) -> double& { return it.velocity.y; })},
         {"Up (m/s)", page.number_at("throw_z", kVelocityRule, [](Throw& it) -> double& { return it.velocity.z; })}});
}

void fill_script_page(ScriptPage<Steer>& page, const ScriptLinks& /*links*/) {
    QWidget* yaw = page.number(
        "steer_yaw", {Measure::angle, -360, 360, true}, [](const Steer& steer) { return steer.yaw; },
        [](Steer& steer, std::optional<double> value) { steer.yaw = value; });
    page.add_row(
        {{"Facing", yaw}, {"Looking up", page.number("steer_pitch", {Measure::angle, -90, 90}, &Steer::pitch)}});
    page.add_row(
        {{"Forward", page.number_at("steer_forward", kShareRule, [](Steer& it) -> double& { return it.move.x; })},
         {"Left", page.number_at("steer_left", kShareRule, [](Steer& it) -> double& { return it.move.y; })},
         {"Up (a ghost)", page.number("steer_rise", kShareRule, &Steer::rise)}});
    page.add_row({{"", page.flag("steer_run", "Run", &Steer::run)},
                  {"", page.flag("steer_crouch", "Crouch", &Steer::crouch)},
                  {"", page.flag("steer_push", "Push", &Steer::push)}});
}

/// For a `Spawn` or an `AddObject`, whose actor or object is the member `kThing`.
template <auto kThing, class Deed>
void fill_newcomer_page(ScriptPage<Deed>& page, const ScriptLinks& links, const QStringList& kinds) {
    QWidget* kind = page.choice(
        "new_kind", kinds, [](const Deed& deed) { return (deed.*kThing).kind; },
        [](Deed& deed, const std::string& chosen) {
            auto& thing = deed.*kThing;
            thing = {.id = thing.id, .name = thing.name, .kind = chosen, .pose = thing.pose};
        });
    page.add_row({{"Kind", kind}});
    page.add_row(
        {{"X (east)", page.number_at("new_x", kPlaceRule, [](Deed& it) -> double& { return (it.*kThing).pose.pos.x; })},
         {"Y (north)",
          page.number_at("new_y", kPlaceRule, [](Deed& it) -> double& { return (it.*kThing).pose.pos.y; })},
         {"Turn", page.number_at("new_yaw", kTurnRule, [](Deed& it) -> double& { return (it.*kThing).pose.yaw; })}});
    page.add_wide(page.pointer("Pick the place…", links));
}

void fill_script_page(ScriptPage<Spawn>& page, const ScriptLinks& links) {
    QStringList kinds;
    for (const Species* species : listed_species()) kinds << qt_text(species->kind);
    fill_newcomer_page<&Spawn::actor>(page, links, kinds);
}

void fill_script_page(ScriptPage<AddObject>& page, const ScriptLinks& links) {
    QStringList kinds;
    for (const auto& piece : catalogue()) kinds << qt_text(piece.kind);
    kinds.sort();
    fill_newcomer_page<&AddObject::object>(page, links, kinds);
}

void fill_script_page(ScriptPage<Tune>& page, const ScriptLinks& /*links*/) {
    QStringList keys;
    for (const TuningRow& row : tuning_table()) keys << qt_text(row.key);
    QWidget* key = page.choice(
        "tune_key", keys, [](const Tune& tune) { return tune.key; },
        [](Tune& tune, const std::string& chosen) { tune = {chosen, find_tuning(chosen)->standard}; });
    key->setToolTip("The tuning value that changes");
    page.add_wide(key);
    page.add_row({{"Value", page.number("tune_value", {.least = -1e6, .most = 1e6}, &Tune::value)}});
}

void fill_script_page(ScriptPage<FlipSwitch>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Switch", page.subject("switch_subject", &FlipSwitch::id)}});
}

void fill_script_page(ScriptPage<Take>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"What", page.subject("take_subject", &Take::id)}});
}

void fill_script_page(ScriptPage<Search>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Where", page.subject("search_subject", &Search::id)}});
}

void fill_script_page(ScriptPage<UseItem>& page, const ScriptLinks& /*links*/) {
    page.add_row({{"Item", page.choice(
                               "use_item", {"medicine"}, [](const UseItem& use) { return use.item; },
                               [](UseItem& use, const std::string& item) { use.item = item; })}});
}

void fill_script_page(ScriptPage<Interact>& page, const ScriptLinks& /*links*/) {
    page.add_note("interact_note")->setText("The player does what E would do at that moment.");
}

void fill_script_page(ScriptPage<Drop>& page, const ScriptLinks& /*links*/) {
    page.add_note("drop_note")->setText("The animal in hand is let go, or else what was taken last is put down.");
}

void fill_script_page(ScriptPage<EditWall>& page, const ScriptLinks& /*links*/) {
    QWidget* wall = page.pick(
        "rebuilt_wall", [&page] { return subjects_for(page.level(), EditDoor{}); },
        [&page](const EditWall& it) { return IdBox::Option{it.wall.id, subject_name(page.level(), it.wall.id)}; },
        [&page](EditWall& it, const std::string& id) { it = rebuilding_of(page.level(), id).value_or(it); });
    page.add_row({{"Wall", wall},
                  {"From X", page.number_at("rebuilt_from_x", kPlaceRule,
                                            [](EditWall& it) -> double& { return it.wall.from.x; })},
                  {"From Y", page.number_at("rebuilt_from_y", kPlaceRule,
                                            [](EditWall& it) -> double& { return it.wall.from.y; })}});
    page.add_row(
        {{"Thickness", page.number_at("rebuilt_thickness", {Measure::length, 0.01, 5},
                                      [](EditWall& it) -> double& { return it.wall.thickness; })},
         {"To X", page.number_at("rebuilt_to_x", kPlaceRule, [](EditWall& it) -> double& { return it.wall.to.x; })},
         {"To Y", page.number_at("rebuilt_to_y", kPlaceRule, [](EditWall& it) -> double& { return it.wall.to.y; })}});
}

void fill_script_page(ScriptPage<EditDoor>& page, const ScriptLinks& /*links*/) {
    QWidget* door = page.pick(
        "rehung_door", [&page] { return subjects_for(page.level(), SetDoor{}); },
        [&page](const EditDoor& it) { return IdBox::Option{it.door.id, subject_name(page.level(), it.door.id)}; },
        [&page](EditDoor& it, const std::string& id) {
            if (const Door* other = find_on_floors(page.level(), &Floor::doors, id)) it.door = *other;
        });
    page.add_row({{"Door", door},
                  {"", page.flag("rehung_leaf", "With a leaf", [](EditDoor& it) -> bool& { return it.door.leaf; })},
                  {"", page.flag("rehung_open", "Open", [](EditDoor& it) -> bool& { return it.door.open; })}});
    page.add_row(
        {{"Along the wall", page.number_at("rehung_offset", {Measure::length, 0, 9999},
                                           [](EditDoor& it) -> double& { return it.door.offset; })},
         {"Width", page.number_at("rehung_width", kSizeRule, [](EditDoor& it) -> double& { return it.door.width; })},
         {"Height",
          page.number_at("rehung_height", kSizeRule, [](EditDoor& it) -> double& { return it.door.height; })}});
}

QWidget* company_field(ScriptPage<Go>& page) {
    // No id holds these.
    static const std::string kept = "\x01kept";
    static const std::string selected = "\x01selected";
    const auto options = [&page] {
        std::vector<IdBox::Option> all;
        if (const IdList ids = selected_company(page.session().workbench()); !ids.empty())
            all.push_back({selected, "Selected: " + company_in_words(page.level(), ids)});
        for (const Species* species : listed_species()) {
            const std::string kind{species->kind};
            if (kind != "player") all.push_back({kind, company_in_words(page.level(), {kind})});
        }
        return all;
    };
    return page.pick(
        "go_who", options,
        [&page](const Go& go) { return IdBox::Option{kept, company_in_words(page.level(), go.ids)}; },
        [&page](Go& go, const std::string& id) {
            const IdList ids = id == selected ? selected_company(page.session().workbench()) : IdList{id};
            if (id != kept && !ids.empty()) go.ids = ids;
        });
}

void fill_script_page(ScriptPage<Go>& page, const ScriptLinks& links) {
    static const QStringList endings{"Carry on", "Stay", "Vanish"};
    QWidget* then = page.choice(
        "go_then", endings, [](const Go& go) { return endings[static_cast<int>(go.then)].toStdString(); },
        [](Go& go, const std::string& text) { go.then = static_cast<Then>(endings.indexOf(qt_text(text))); });
    page.add_row({{"Who", company_field(page)}, {"Then", then}, {"", page.flag("go_hurry", "Hurry", &Go::hurry)}});
    page.add_row({{"X (east)", page.number_at("go_x", kPlaceRule, [](Go& it) -> double& { return it.pos.x; })},
                  {"Y (north)", page.number_at("go_y", kPlaceRule, [](Go& it) -> double& { return it.pos.y; })},
                  {"", page.pointer("Pick…", links)}});
}

void fill_script_page(ScriptPage<EditZone>& page, const ScriptLinks& /*links*/) {
    static const QStringList uses{"Area", "Nest", "Food", "Keep out"};
    QWidget* use = page.choice(
        "rezoned_use", uses, [](const EditZone& it) { return uses[static_cast<int>(it.zone.use)].toStdString(); },
        [](EditZone& it, const std::string& text) { it.zone.use = static_cast<ZoneUse>(uses.indexOf(qt_text(text))); });
    page.add_row({{"Becomes", use}});
}

void fill_script_page(ScriptPage<Drive>& page, const ScriptLinks& /*links*/) {
    const auto setting = [&page](const char* name, NumberRule rule, std::optional<double> Drive::* member) {
        rule.may_be_empty = true;
        return page.number(
            name, rule, [member](const Drive& it) { return it.*member; },
            [member](Drive& it, std::optional<double> value) { it.*member = value; });
    };
    page.add_row({{"What", page.subject("drive_subject", &Drive::id)},
                  {"Height", setting("drive_z", kPlaceRule, &Drive::z)},
                  {"Menace", setting("drive_menace", {.most = 100}, &Drive::menace)}});
}

void fill_script_page(ScriptPage<SetLight>& page, const ScriptLinks& /*links*/) {
    page.add_row(
        {{"X (east)", page.number_at("light_x", kPlaceRule, [](SetLight& it) -> double& { return it.pos.x; })},
         {"Y (north)", page.number_at("light_y", kPlaceRule, [](SetLight& it) -> double& { return it.pos.y; })},
         {"", page.flag("light_on", "On", &SetLight::on)}});
}

void fill_script_page(ScriptPage<SetTrigger>& page, const ScriptLinks& /*links*/) {
    page.add_row(
        {{"Watch for", page.words("watch_when", [](SetTrigger& it) -> std::string& { return it.trigger.when; })},
         {"Name", page.words("watch_id", [](SetTrigger& it) -> std::string& { return it.trigger.id; })}});
    page.add_row({{"Tells", page.flag("watch_repeats", "Every time",
                                      [](SetTrigger& it) -> bool& { return it.trigger.repeat; })}});
}

/// An action that has no `fill_script_page` does not compile.
template <class... Deeds>
std::vector<PropertyPage*> pages_for(const std::variant<Deeds...>& /*type*/, Session& session, const ScriptLinks& links,
                                     const std::optional<std::size_t>& chosen) {
    const auto filled = [&links](auto* page) -> PropertyPage* {
        fill_script_page(*page, links);
        page->setObjectName("action_page");
        return page;
    };
    return {filled(new ScriptPage<Deeds>(session, chosen))...};
}

}  // namespace

std::vector<PropertyPage*> make_script_pages(Session& session, const ScriptLinks& links,
                                             const std::optional<std::size_t>& chosen) {
    return pages_for(Action{}, session, links, chosen);
}

}  // namespace scurry
