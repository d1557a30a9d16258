#include "ui/panels/script/entry_page.h"

#include <QCheckBox>
#include <QPushButton>

#include "core/edit/scripting/scripting.h"
#include "ui/panels/fields.h"
#include "ui/session/session.h"

namespace scurry {
namespace {

std::optional<double> read_number(QString text, const NumberRule& rule) {
    if (rule.measure) return parse_quantity(text.toStdString(), *rule.measure);
    bool number = false;
    const double value = text.remove("m/s").remove('s').replace(',', '.').toDouble(&number);
    return number ? std::optional{value} : std::nullopt;
}

}  // namespace

void EntryPage::refresh() {
    if (const ScriptEntry* now = entry()) {
        for (const auto& show : displays_) show(*now);
    }
}

const ScriptEntry* EntryPage::entry() const {
    const std::vector<ScriptEntry>& script = session().level()->script;
    return chosen_ && *chosen_ < script.size() && is_for(script[*chosen_]) ? &script[*chosen_] : nullptr;
}

void EntryPage::change(const std::function<void(ScriptEntry&)>& edit) {
    if (entry() == nullptr) return;
    ScriptEntry next = *entry();
    edit(next);
    change_entry(session().workbench(), chosen_.value_or(0), std::move(next));
    // The edit may have been refused.
    refresh();
}

QWidget* EntryPage::button(const char* name, const QString& text, const std::function<void(std::size_t)>& press) {
    auto* result = new QPushButton(text);
    result->setObjectName(name);
    result->setToolTip(text);
    connect(result, &QPushButton::clicked, this, [this, press] {
        if (entry() != nullptr) press(chosen_.value_or(0));
    });
    return result;
}

QWidget* EntryPage::entry_number(const char* name, const NumberRule& rule,
                                 const std::function<Number(const ScriptEntry&)>& get,
                                 const std::function<void(ScriptEntry&, Number)>& set) {
    auto* field = new TextField(name);
    if (rule.may_be_empty) field->setPlaceholderText(tr("as it is"));
    connect(field, &QLineEdit::editingFinished, this, [this, field, rule, set] {
        if (!field->isModified()) return;
        field->setModified(false);
        const Number value = read_number(field->text(), rule);
        if (value ? *value >= rule.least && *value <= rule.most
                  : rule.may_be_empty && field->text().trimmed().isEmpty())
            return change([&](ScriptEntry& next) { set(next, value); });
        emit session().notice(tr("That takes a number from %L1 to %L2.").arg(rule.least).arg(rule.most, 0, 'f', 0));
        refresh();
    });
    on_refresh([field, get](const ScriptEntry& now) {
        const Number value = get(now);
        show_text(*field, value ? QString::number(*value, 'g', 10) : QString{});
    });
    return field;
}

QWidget* EntryPage::entry_flag(const char* name, const QString& text,
                               const std::function<bool(const ScriptEntry&)>& get,
                               const std::function<void(ScriptEntry&, bool)>& set) {
    auto* box = make_check_box(name, text);
    connect(box, &QCheckBox::clicked, this,
            [this, set](bool on) { change([&](ScriptEntry& next) { set(next, on); }); });
    on_refresh([box, get](const ScriptEntry& now) { box->setChecked(get(now)); });
    return box;
}

}  // namespace scurry
