#pragma once

#include <QScrollArea>
#include <functional>

namespace scurry {

class PropertyPage;
class Session;

/// Exact values for whatever is selected, or for the level when nothing is.
class PropertiesPanel : public QScrollArea {
public:
    /// `inspect` is called when the user asks for the selected animal's inspection docks.
    PropertiesPanel(Session& session, const std::function<void()>& inspect);

protected:
    void showEvent(QShowEvent* event) override;

private:
    PropertyPage* page_for_selection() const;
    void refresh();

    Session& session_;
    PropertyPage* level_;
    PropertyPage* object_;
    PropertyPage* actor_;
    PropertyPage* group_;
    PropertyPage* structure_;
    PropertyPage* node_;
    PropertyPage* start_;
};

}  // namespace scurry
