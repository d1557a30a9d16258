#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/edit/document/quantity.h"
#include "core/level/script.h"
#include "ui/panels/properties/property_page.h"

namespace scurry {

/// What a number field takes. The limits are within those of a level's file.
struct NumberRule {
    std::optional<Measure> measure;
    double least = 0;
    double most = 0;
    bool may_be_empty = false;
};

inline constexpr NumberRule kSecondsRule{.most = 1e6};

/// Fields that edit the chosen entry of the script.
class EntryPage : public PropertyPage {
public:
    using Number = std::optional<double>;
    using PropertyPage::add_note;
    using PropertyPage::add_row;
    using PropertyPage::add_wide;
    using PropertyPage::session;

    void refresh() override;
    /// A button that is for the entry with that index.
    QWidget* button(const char* name, const QString& text, const std::function<void(std::size_t)>& press);

protected:
    EntryPage(Session& session, const std::optional<std::size_t>& chosen) : PropertyPage(session), chosen_(chosen) {}

    virtual bool is_for(const ScriptEntry& /*entry*/) const { return true; }
    /// Null while it is for none.
    const ScriptEntry* entry() const;
    void change(const std::function<void(ScriptEntry&)>& edit);
    void on_refresh(std::function<void(const ScriptEntry&)> show) { displays_.push_back(std::move(show)); }
    QWidget* entry_number(const char* name, const NumberRule& rule,
                          const std::function<Number(const ScriptEntry&)>& get,
                          const std::function<void(ScriptEntry&, Number)>& set);
    QWidget* entry_flag(const char* name, const QString& text, const std::function<bool(const ScriptEntry&)>& get,
                        const std::function<void(ScriptEntry&, bool)>& set);

private:
    const std::optional<std::size_t>& chosen_;
    std::vector<std::function<void(const ScriptEntry&)>> displays_;
};

}  // namespace scurry
