#include "ui/panels/properties/properties_panel.h"

#include <QBoxLayout>

#include "core/edit/drawing/structure.h"
#include "core/edit/scene/nodes.h"
#include "core/level/lookup.h"
#include "ui/panels/properties/property_page.h"
#include "ui/panels/properties/scene_pages.h"
#include "ui/panels/properties/structure_pages.h"
#include "ui/session/session.h"

namespace scurry {

PropertiesPanel::PropertiesPanel(Session& session, const std::function<void()>& inspect)
    : session_(session),
      level_(make_level_page(session)),
      object_(make_object_page(session)),
      actor_(make_actor_page(session, inspect)),
      group_(make_group_page(session)),
      structure_(make_structure_page(session)),
      node_(make_node_page(session)),
      start_(make_start_page(session)) {
    auto* pages = new QWidget;
    auto* layout = new QVBoxLayout(pages);
    layout->setContentsMargins({});
    for (PropertyPage* page : {level_, object_, actor_, group_, structure_, node_, start_}) layout->addWidget(page);
    setWidget(pages);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    for (const auto change : {&Session::selection_changed, &Session::level_changed, &Session::snapshot_changed}) {
        connect(&session, change, this, &PropertiesPanel::refresh);
    }
}

void PropertiesPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

PropertyPage* PropertiesPanel::page_for_selection() const {
    if (session_.selection().empty()) return level_;
    if (session_.selection().size() > 1) return group_;
    if (is_of_scene(*session_.level(), session_.selected())) return key_of_node(session_.selected()) ? node_ : start_;
    if (floor_of_structure(*session_.level(), session_.selected())) return structure_;
    return find_on_floors(*session_.level(), &Floor::objects, session_.selected()) != nullptr ? object_ : actor_;
}

void PropertiesPanel::refresh() {
    if (!isVisible()) return;
    PropertyPage* shown = page_for_selection();
    for (PropertyPage* page : {level_, object_, actor_, group_, structure_, node_, start_}) {
        if (page != shown) page->hide();
    }
    shown->refresh();
    shown->show();
}

}  // namespace scurry
