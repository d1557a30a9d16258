#include "ui/panels/properties/structure_pages.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <array>

#include "core/edit/directing/zones.h"
#include "core/edit/document/commands.h"
#include "core/edit/drawing/patches.h"
#include "core/edit/drawing/remodel.h"
#include "core/edit/drawing/structure.h"
#include "core/level/walls.h"
#include "core/species/loaded.h"
#include "ui/panels/fields.h"
#include "ui/panels/id_box.h"
#include "ui/panels/properties/property_page.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

class PartPage : public PropertyPage {
public:
    virtual bool applies() const = 0;

protected:
    using PropertyPage::PropertyPage;
};

/// A page for one kind of thing. Each field is given the way to read its value and to write it.
template <class Thing>
class PageFor : public PartPage {
public:
    bool applies() const override { return selected() != nullptr; }

    void refresh() override {
        for (const auto& show : shows_) show(*selected());
    }

protected:
    using Read = std::function<double(const Thing&)>;

    explicit PageFor(Session& session) : PartPage(session) { layout()->setContentsMargins({}); }

    const Floor& floor() const { return floor_shown(session().workbench()); }
    const Thing* selected() const { return find_in(floor()); }
    void on_refresh(std::function<void(const Thing&)> show) { shows_.push_back(std::move(show)); }

    void change(const std::function<void(Thing&)>& how) {
        Workbench& bench = session().workbench();
        remodel(bench, step_name(bench, "Change", {session().selected()}), [&](Floor& shown, IdSet& /*taken*/) {
            if (Thing* thing = find_in(shown)) how(*thing);
        });
    }

    void name_field(const char* name) {
        QLineEdit* field =
            add_name(name, [this](const std::string& text) { change([&](Thing& one) { one.name = text; }); });
        on_refresh(
            [this, field](const Thing& one) { show_text(*field, qt_text(display_name(*session().level(), one.id))); });
    }

    QWidget* length(const char* name, double least, double most, const Read& read,
                    const std::function<void(double)>& apply) {
        QuantityField* field = quantity(name, Measure::length, least, most, [this, apply](double value) {
            if (applies()) apply(rounded(value, 1000));
            // The edit may have been refused.
            if (applies()) refresh();
        });
        on_refresh([field, read](const Thing& one) { field->show_value(read(one)); });
        return field;
    }

    QWidget* length(const char* name, double least, double most, double Thing::* member) {
        return length(
            name, least, most, [member](const Thing& one) { return one.*member; },
            [this, member](double value) { change([&](Thing& one) { one.*member = value; }); });
    }

    QWidget* flag(const char* name, const QString& text, bool Thing::* member) {
        auto* box = make_check_box(name, text);
        connect(box, &QCheckBox::clicked, this,
                [this, member](bool on) { change([&](Thing& one) { one.*member = on; }); });
        on_refresh([box, member](const Thing& one) { box->setChecked(one.*member); });
        return box;
    }

    QWidget* paint(const char* name, Finish Thing::* member) {
        QPushButton* swatch = make_push_button(name, {}, [this, member] {
            const Color now = (selected()->*member).color.value_or(Color{});
            const QColor color = QColorDialog::getColor(QColor(now.r, now.g, now.b), this);
            if (!color.isValid()) return;
            change([&](Thing& one) {
                (one.*member).color = Color::hex(color.rgb());
                (one.*member).texture.reset();
            });
        });
        on_refresh([swatch, member](const Thing& one) {
            const std::optional<Color> color = (one.*member).color;
            const QColor shown = color ? QColor(color->r, color->g, color->b) : QColor(Qt::transparent);
            const QString text = color ? shown.name() : tr("Choose…");
            if (swatch->text() == text) return;
            QPixmap chip(12, 12);
            chip.fill(shown);
            swatch->setIcon(color ? QIcon(chip) : QIcon());
            swatch->setText(text);
        });
        return swatch;
    }

    /// The first row of a door or a window.
    void opening_row(const char* offset, const char* width, const char* height) {
        const auto fit = [this](double at, double wide) {
            fit_opening(session().workbench(), selected()->id, at, wide);
        };
        add_row({{tr("Along the wall"), length(
                                            offset, 0, 9999, [](const Thing& one) { return one.offset; },
                                            [this, fit](double value) { fit(value, selected()->width); })},
                 {tr("Width"), length(
                                   width, 0.02, 100, [](const Thing& one) { return one.width; },
                                   [this, fit](double value) { fit(selected()->offset, value); })},
                 {tr("Height"), length(height, 0.02, 100, &Thing::height)}});
    }

    /// The place and size of a hole or a zone, or of a room inside another.
    void patch_rows(const std::array<const char*, 4>& names) {
        const auto field = [&](std::size_t index) {
            const int axis = static_cast<int>(index % 2);
            const bool is_size = index >= 2;
            const auto read = [=](const Thing& one) {
                const Bounds box = bounds_of(one.polygon);
                return (is_size ? box.size() : box.centre())[axis];
            };
            QWidget* widget = length(names.at(index), is_size ? 0.05 : -9000, is_size ? 1000 : 9000, read,
                                     [this, axis, is_size](double value) {
                                         Vec2 centre = bounds_of(selected()->polygon).centre();
                                         Vec2 size = bounds_of(selected()->polygon).size();
                                         (is_size ? size : centre)[axis] = value;
                                         fit_patch(session().workbench(), session().selected(),
                                                   {centre - size / 2.0, centre + size / 2.0});
                                     });
            on_refresh(
                [this, widget](const Thing& one) { widget->setEnabled(patch_outline(floor(), one.id) != nullptr); });
            return widget;
        };
        add_row({{tr("X"), field(0)}, {tr("Y"), field(1)}});
        add_row({{tr("Width"), field(2)}, {tr("Depth"), field(3)}});
    }

private:
    auto* find_in(auto& shown) const {
        const std::string id = session().selected();
        if constexpr (std::is_same_v<Thing, Floor>) return shown.id == id ? &shown : nullptr;
        if constexpr (std::is_same_v<Thing, Wall>) return find_by_id(shown.walls, id);
        if constexpr (std::is_same_v<Thing, Door>) return find_by_id(shown.doors, id);
        if constexpr (std::is_same_v<Thing, Window>) return find_by_id(shown.windows, id);
        if constexpr (std::is_same_v<Thing, Room>) return find_by_id(shown.rooms, id);
        if constexpr (std::is_same_v<Thing, Hole>) return find_by_id(shown.holes, id);
        if constexpr (std::is_same_v<Thing, Zone>) return find_by_id(shown.zones, id);
    }

    std::vector<std::function<void(const Thing&)>> shows_;
};

class WallPage final : public PageFor<Wall> {
public:
    explicit WallPage(Session& session) : PageFor(session) {
        QLabel* title = theme::label({}, "heading");
        add_wide(title);
        on_refresh([title](const Wall& wall) { title->setText(qt_text(readable(wall.id))); });
        const auto set_length = [&session](double value) {
            set_wall_length(session.workbench(), session.selected(), value);
        };
        const auto height = [this](const Wall& wall) { return wall.height.value_or(floor().height); };
        const auto set_height = [this](double value) { change([value](Wall& wall) { wall.height = value; }); };
        add_row({{tr("Length"), length("wall_length", 0.05, 1000, length_of, set_length)},
                 {tr("Thickness"), length("wall_thickness", 0.01, 5, &Wall::thickness)},
                 {tr("Height"), length("wall_height", 0.01, 100, height, set_height)}});
        add_row(
            {{tr("One side"), paint("wall_left", &Wall::left)}, {tr("Other side"), paint("wall_right", &Wall::right)}});
    }
};

class DoorPage final : public PageFor<Door> {
public:
    explicit DoorPage(Session& session) : PageFor(session) {
        name_field("door_name");
        opening_row("door_offset", "door_width", "door_height");
        add_row({{tr("Hinge"),
                  make_push_button("flip_hinge", tr("Flip"), [&session] { flip_hinges(session.workbench()); })},
                 {tr("Swing"),
                  make_push_button("flip_swing", tr("Flip"), [&session] { flip_swings(session.workbench()); })},
                 {tr("Stands"), flag("door_open", tr("Open"), &Door::open)}});
        add_row({{tr("Kind"), flag("door_leaf", tr("With a leaf"), &Door::leaf)},
                 {{}, flag("door_double", tr("Double"), &Door::double_leaf)},
                 {{}, flag("door_glazed", tr("Glazed"), &Door::glazed)}});
        QWidget* gap = length(
            "door_gap", 0, 100, [](const Door& door) { return door.gap; },
            [this](double value) { change([value](Door& door) { door.gap = std::min(value, door.height); }); });
        on_refresh([gap](const Door& door) { gap->setEnabled(door.leaf); });
        add_row({{tr("Gap beneath"), gap}});
    }
};

class WindowPage final : public PageFor<Window> {
public:
    explicit WindowPage(Session& session) : PageFor(session) {
        name_field("window_name");
        opening_row("window_offset", "window_width", "window_height");
        add_row({{tr("Sill"), length("window_sill", 0, 100, &Window::sill)}});
    }
};

class RoomPage final : public PageFor<Room> {
public:
    explicit RoomPage(Session& session) : PageFor(session) {
        name_field("room_name");
        QLabel* area = theme::label();
        QWidget* pattern = material();
        QWidget* colour = paint("room_color", &Room::floor);
        add_row({{tr("Floor"), pattern}, {tr("Colour"), colour}, {tr("Area"), area}});
        QWidget* raise = length("room_raise", -100, 100, &Room::raise);
        raise->setToolTip(tr("Of its floor over the storey's. Less than 0 sinks it."));
        add_row({{tr("Raised by"), raise}, {tr("Light"), flag("room_lit", tr("On at the start"), &Room::lit)}});
        patch_rows({"room_x", "room_y", "room_width", "room_depth"});
        on_refresh([=](const Room& room) {
            // A scene's floor is as its file has it.
            for (QWidget* field : {pattern, colour, raise}) field->setEnabled(room.node.empty());
            area->setText(tr("%1 m²").arg(std::abs(signed_area(room.polygon)), 0, 'f', 2));
        });
    }

private:
    QWidget* material() {
        auto* list = new Field<QComboBox>("room_material");
        for (const auto& [text, pattern] : {std::pair{"Planks", Pattern::planks},
                                            {"Tiles", Pattern::tiles},
                                            {"Carpet", Pattern::carpet},
                                            {"Stone", Pattern::stone},
                                            {"Wood", Pattern::wood},
                                            {"Fabric", Pattern::fabric},
                                            {"Plain", Pattern::none}}) {
            list->addItem(text, static_cast<int>(pattern));
        }
        list->setPlaceholderText(tr("A picture"));
        connect(list, &QComboBox::activated, this, [this, list] {
            change([list](Room& room) {
                room.floor.pattern = static_cast<Pattern>(list->currentData().toInt());
                room.floor.texture.reset();
            });
            window()->setFocus();
        });
        on_refresh([list](const Room& room) {
            const Pattern pattern = room.floor.pattern.value_or(room.floor.color ? Pattern::none : Pattern::planks);
            list->setCurrentIndex(room.floor.texture ? -1 : list->findData(static_cast<int>(pattern)));
        });
        return list;
    }
};

class HolePage final : public PageFor<Hole> {
public:
    explicit HolePage(Session& session) : PageFor(session) {
        QLabel* title = theme::label({}, "heading");
        add_wide(title);
        on_refresh([title](const Hole& hole) { title->setText(qt_text(readable(hole.id))); });
        patch_rows({"hole_x", "hole_y", "hole_width", "hole_depth"});
    }
};

class ZonePage final : public PageFor<Zone> {
public:
    explicit ZonePage(Session& session) : PageFor(session) {
        name_field("zone_name");
        QWidget* height = length(
            "zone_z", -100, 100, [](const Zone& zone) { return zone.z.value_or(0); },
            [this](double value) { change([value](Zone& zone) { zone.z = value; }); });
        add_row({{tr("Use"), use()}, {tr("Grounds"), grounds()}, {tr("At height"), height}});
        const std::vector<Cell> nest{{tr("Nest of"), owners()},
                                     {tr("Lets out up to"), number("zone_lets_out", 0, 10'000, 0, &Zone::lets_out)},
                                     {tr("Every (seconds)"), number("zone_every", 0.05, 1e6, 2, &Zone::every)},
                                     {{}, flag("zone_takes_in", tr("Takes them in"), &Zone::takes_in)}};
        add_row(nest);
        patch_rows({"zone_x", "zone_y", "zone_width", "zone_depth"});
        on_refresh([this, height, nest](const Zone& zone) {
            height->setEnabled(zone.z.has_value());
            for (const Cell& cell : nest) show_cell(*cell.widget, zone.use == ZoneUse::nest);
        });
    }

private:
    QWidget* use() {
        auto* list = new Field<QComboBox>("zone_use");
        for (const ZoneUse each : {ZoneUse::area, ZoneUse::nest, ZoneUse::food, ZoneUse::keep_out})
            list->addItem(qt_text(title_of(each)));
        connect(list, &QComboBox::activated, this, [this](int index) {
            change([index](Zone& zone) { zone.use = static_cast<ZoneUse>(index); });
            window()->setFocus();
        });
        on_refresh([list](const Zone& zone) { list->setCurrentIndex(static_cast<int>(zone.use)); });
        return list;
    }

    QWidget* grounds() {
        auto* box = new QCheckBox(tr("Only one"));
        box->setObjectName("zone_has_z");
        box->setToolTip(tr("Such as the top of a platform, and not the floor beneath it"));
        connect(box, &QCheckBox::clicked, this,
                [this](bool on) { change([on](Zone& zone) { zone.z = on ? std::optional{0.0} : std::nullopt; }); });
        on_refresh([box](const Zone& zone) { box->setChecked(zone.z.has_value()); });
        return box;
    }

    QWidget* owners() {
        const auto kinds = [] {
            std::vector<IdBox::Option> options;
            for (const Species* species : listed_species()) {
                if (!species->frightening) options.push_back({std::string{species->kind}, readable(species->kind)});
            }
            return options;
        };
        auto* box = new IdBox("zone_kind", kinds,
                              [this](const std::string& kind) { change([&kind](Zone& zone) { zone.kind = kind; }); });
        on_refresh([box](const Zone& zone) { box->show_option({zone.kind, readable(zone.kind)}); });
        return box;
    }

    template <class Number>
    QWidget* number(const char* name, double least, double most, int decimals, Number Zone::* member) {
        auto* field = new QuantityField(name, Measure::plain, least, most);
        field->setDecimals(decimals);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
            change([&](Zone& zone) { zone.*member = static_cast<Number>(value); });
        });
        on_refresh([field, member](const Zone& zone) { field->show_value(static_cast<double>(zone.*member)); });
        return field;
    }
};

class FloorPage final : public PageFor<Floor> {
public:
    explicit FloorPage(Session& session) : PageFor(session) {
        name_field("floor_name");
        add_row({{tr("Elevation"), length("floor_elevation", -9999, 9999, &Floor::elevation)},
                 {tr("Height"), length("floor_height", 0.1, 100, &Floor::height)}});
        add_row({{tr("Picture X"), picture_at("tracing_x", 0)}, {tr("Picture Y"), picture_at("tracing_y", 1)}});
    }

private:
    QWidget* picture_at(const char* name, int axis) {
        const auto read = [axis](const Floor& shown) { return shown.tracing ? shown.tracing->pos[axis] : 0; };
        QWidget* field = length(name, -9999, 9999, read, [this, axis](double value) {
            change([&](Floor& shown) {
                if (shown.tracing) shown.tracing->pos[axis] = value;
            });
        });
        on_refresh([field](const Floor& shown) { field->setEnabled(shown.tracing.has_value()); });
        return field;
    }
};

class StructurePage final : public PropertyPage {
public:
    explicit StructurePage(Session& session)
        : PropertyPage(session),
          pages_{new WallPage(session), new DoorPage(session), new WindowPage(session), new RoomPage(session),
                 new HolePage(session), new ZonePage(session), new FloorPage(session)} {
        auto* stack = new QWidget;
        auto* column = new QVBoxLayout(stack);
        column->setContentsMargins({});
        for (PartPage* page : pages_) column->addWidget(page);
        add_wide(stack);
    }

    void refresh() override {
        for (PartPage* page : pages_) {
            if (page->applies()) page->refresh();
            page->setVisible(page->applies());
        }
    }

private:
    std::vector<PartPage*> pages_;
};

}  // namespace

PropertyPage* make_structure_page(Session& session) {
    return new StructurePage(session);
}

}  // namespace scurry
