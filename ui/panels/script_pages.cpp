#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

#include "core/edit/references.h"
#include "core/edit/scripting.h"
#include "ui/panels/fields.h"
#include "ui/panels/property_page.h"
#include "ui/panels/script_panel.h"
#include "ui/session/session.h"

namespace scurry {
namespace {

/// What a number field takes. The limits are within those of a level's file.
struct NumberRule {
    std::optional<Measure> measure;
    double least = 0;
    double most = 0;
    bool may_be_empty = false;
};

constexpr NumberRule kSecondsRule{.most = 1e6};
constexpr NumberRule kPlaceRule{Measure::length, -9999, 9999};

std::optional<double> read_number(QString text, const NumberRule& rule) {
    if (rule.measure) return parse_quantity(text.toStdString(), *rule.measure);
    bool number = false;
    const double value = text.remove("m/s").remove('s').replace(',', '.').toDouble(&number);
    return number ? std::optional{value} : std::nullopt;
}

/// It is filled as it opens, because a level may have many thousands of objects.
class SubjectBox final : public Field<QComboBox> {
public:
    SubjectBox(const char* name, Session& session, bool walkers) : Field(name), session_(session), walkers_(walkers) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setStyleSheet("combobox-popup: 0");
    }

    void show_subject(const std::string& id) {
        clear();
        addItem(QString::fromStdString(subject_name(*session_.level(), id)), QString::fromStdString(id));
    }

    void showPopup() override {
        const QVariant shown = currentData();
        clear();
        for (const ScriptSubject& subject : subjects_of(*session_.level())) {
            if (subject.walks || !walkers_)
                addItem(QString::fromStdString(subject.name), QString::fromStdString(subject.id));
        }
        setCurrentIndex(findData(shown));
        QComboBox::showPopup();
    }

private:
    Session& session_;
    bool walkers_;
};

/// The fields of an entry whose action is a `Deed`.
template <class Deed>
class ScriptPage final : public PropertyPage {
public:
    using Number = std::optional<double>;
    using PropertyPage::add_row;
    using PropertyPage::add_wide;

    ScriptPage(Session& session, const std::optional<std::size_t>& chosen) : PropertyPage(session), chosen_(chosen) {}

    void refresh() override {
        if (const ScriptEntry* now = entry()) {
            for (const auto& show : displays_) show(*now);
        }
    }

    Cell time(const char* name) {
        return {tr("At (seconds)"), entry_number(
                                        name, kSecondsRule, [](const ScriptEntry& now) { return now.time; },
                                        [](ScriptEntry& next, Number value) { next.time = value.value_or(0); })};
    }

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

    QWidget* subject(const char* name, std::string Deed::* member) {
        auto* box = new SubjectBox(name, session(), std::is_same_v<Deed, Walk>);
        connect(box, &QComboBox::activated, this, [this, box, member] {
            const std::string id = box->currentData().toString().toStdString();
            change([&](ScriptEntry& next) { std::get<Deed>(next.action).*member = id; });
        });
        displays_.emplace_back(
            [box, member](const ScriptEntry& now) { box->show_subject(std::get<Deed>(now.action).*member); });
        return box;
    }

    QWidget* flag(const char* name, const QString& text, bool Deed::* member) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
            change([&](ScriptEntry& next) { std::get<Deed>(next.action).*member = on; });
        });
        displays_.emplace_back(
            [box, member](const ScriptEntry& now) { box->setChecked(std::get<Deed>(now.action).*member); });
        return box;
    }

    /// A button that takes up a tool for the entry.
    QWidget* pointer(const QString& text, const ScriptLinks& links) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, &links] {
            const ScriptEntry* now = entry();
            if (now == nullptr) return;
            Workbench& bench = session().workbench();
            links.use_tool(std::is_same_v<Deed, Walk> ? make_path_tool(bench, subject_of(now->action), chosen_)
                                                      : make_entry_place_tool(bench, chosen_.value_or(0)));
        });
        return button;
    }

private:
    const ScriptEntry* entry() const {
        const std::vector<ScriptEntry>& script = session().level()->script;
        if (!chosen_ || *chosen_ >= script.size()) return nullptr;
        return std::holds_alternative<Deed>(script[*chosen_].action) ? &script[*chosen_] : nullptr;
    }

    void change(const std::function<void(ScriptEntry&)>& edit) {
        if (entry() == nullptr) return;
        ScriptEntry next = *entry();
        edit(next);
        change_entry(session().workbench(), chosen_.value_or(0), next);
    }

    QWidget* entry_number(const char* name, const NumberRule& rule,
                          const std::function<Number(const ScriptEntry&)>& get,
                          const std::function<void(ScriptEntry&, Number)>& set) {
        auto* field = new TextField(name);
        if (rule.may_be_empty) field->setPlaceholderText(tr("as it is"));
        connect(field, &QLineEdit::editingFinished, this, [this, field, rule, set] {
            if (!field->isModified()) return;
            field->setModified(false);
            const Number value = read_number(field->text(), rule);
            if (value ? *value >= rule.least && *value <= rule.most
                      : rule.may_be_empty && field->text().trimmed().isEmpty()) {
                change([&](ScriptEntry& next) { set(next, value); });
            } else {
                emit session().notice(
                    tr("That takes a number from %L1 to %L2.").arg(rule.least).arg(rule.most, 0, 'f', 0));
            }
            refresh();
        });
        displays_.emplace_back([field, get](const ScriptEntry& now) {
            const Number value = get(now);
            show_text(*field, value ? QString::number(*value, 'g', 10) : QString{});
        });
        return field;
    }

    const std::optional<std::size_t>& chosen_;
    std::vector<std::function<void(const ScriptEntry&)>> displays_;
};

void fill_script_page(ScriptPage<MakeSound>& page, const ScriptLinks& links) {
    const auto coordinate = [&page](const char* name, int axis) {
        return page.number(
            name, kPlaceRule, [axis](const MakeSound& sound) { return sound.pos[axis]; },
            [axis](MakeSound& sound, std::optional<double> value) { sound.pos[axis] = value.value_or(0); });
    };
    page.add_row(
        {page.time("sound_time"), {"Volume, 0 to 1", page.number("sound_volume", {.most = 1}, &MakeSound::volume)}});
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
    page.add_row({page.time("move_time"),
                  {"What", page.subject("move_subject", &Move::id)},
                  {"Takes (seconds)", page.number("move_seconds", kSecondsRule, &Move::seconds)}});
    page.add_row({{"X (east)", coordinate("move_x", 0)}, {"Y (north)", coordinate("move_y", 1)}, {"Turn", yaw}});
    page.add_wide(page.pointer("Pick the place…", links));
}

void fill_script_page(ScriptPage<Remove>& page, const ScriptLinks& /*links*/) {
    page.add_row({page.time("remove_time"), {"What", page.subject("remove_subject", &Remove::id)}});
}

void fill_script_page(ScriptPage<Walk>& page, const ScriptLinks& links) {
    page.add_row({page.time("walk_time"),
                  {"Who", page.subject("walk_subject", &Walk::id)},
                  {"Speed (m/s)", page.number("walk_speed", {.least = 0.01, .most = 100}, &Walk::speed)}});
    page.add_wide(page.pointer("Draw the path again…", links));
}

void fill_script_page(ScriptPage<SetFear>& page, const ScriptLinks& /*links*/) {
    page.add_row({page.time("fear_time"), {"Fear", page.flag("fear_on", "On", &SetFear::on)}});
}

template <class Deed>
void fill_script_page(ScriptPage<Deed>& page, const ScriptLinks& /*links*/) {
    page.add_row({page.time("entry_time")});
}

template <class... Deeds>
std::vector<PropertyPage*> pages_for(const std::variant<Deeds...>& /*type*/, Session& session, const ScriptLinks& links,
                                     const std::optional<std::size_t>& chosen) {
    const auto filled = [&links](auto* page) -> PropertyPage* {
        fill_script_page(*page, links);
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
