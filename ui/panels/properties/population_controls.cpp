#include "ui/panels/properties/population_controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "core/edit/scripting/scripting.h"
#include "core/level/lookup.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

QString room_title(const Level& level, const std::string& id) {
    return qt_text(display_name(level, id)).simplified().left(40).replace('&', "&&");
}

void list_rooms(Session& session, QMenu& menu) {
    const Level& level = *session.level();
    const std::vector<std::string>& chosen = level.population.rooms;
    const auto add = [&](const QString& text, bool on, const std::function<void(std::vector<std::string>&)>& change) {
        QAction* action = menu.addAction(text, &menu, [&session, change] {
            session.edit("Change the population's rooms", [&change](Level& next) { change(next.population.rooms); });
        });
        action->setCheckable(true);
        action->setChecked(on);
    };
    menu.clear();
    add(QObject::tr("Any room"), chosen.empty(), [](auto& rooms) { rooms.clear(); });
    for (const Floor& floor : level.floors) {
        // A population starts on the ground floor and in basements.
        if (floor.elevation > level.floors[ground_floor(level)].elevation) continue;
        menu.addSeparator();
        for (const Room& room : floor.rooms) {
            add(room_title(level, room.id), std::ranges::count(chosen, room.id) > 0, [id = room.id](auto& rooms) {
                if (std::erase(rooms, id) == 0) rooms.push_back(id);
            });
        }
    }
}

QString rooms_caption(const Level& level) {
    const std::vector<std::string>& rooms = level.population.rooms;
    if (rooms.empty()) return QObject::tr("Starts in any room");
    return QObject::tr("Starts in %1")
        .arg(rooms.size() == 1 ? room_title(level, rooms.front()) : QObject::tr("%1 rooms").arg(rooms.size()));
}

}  // namespace

QWidget* make_population_controls(Session& session) {
    auto* rooms = new QPushButton;
    rooms->setObjectName("population_rooms");
    rooms->setToolTip(QObject::tr("Tick the rooms that the population starts in. It may leave them."));
    rooms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(rooms);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    rooms->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu] { list_rooms(session, *menu); });

    auto* pin = new QPushButton(QObject::tr("Pin as actors"));
    pin->setObjectName("pin_population");
    pin->setToolTip(QObject::tr("Make each one an actor that you can move and name. The run stays the same."));
    QObject::connect(pin, &QPushButton::clicked, pin, [&session] { pin_population(session.workbench()); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(rooms, 1);
    layout->addWidget(pin);
    const auto refresh = [&session, rooms, pin] {
        const Population& all = session.level()->population;
        rooms->setText(rooms_caption(*session.level()));
        pin->setEnabled(!all.counts.empty());
    };
    QObject::connect(&session, &Session::level_changed, row, refresh);
    refresh();
    return row;
}

}  // namespace scurry
