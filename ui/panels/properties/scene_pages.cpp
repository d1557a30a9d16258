#include "ui/panels/properties/scene_pages.h"

#include <QComboBox>
#include <QLabel>
#include <array>

#include "core/edit/scene/nodes.h"
#include "core/level/lookup.h"
#include "core/level/scene/baked.h"
#include "core/species/loaded.h"
#include "ui/panels/fields.h"
#include "ui/panels/properties/property_page.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr double kFarthestInScene = 9999;

QString text_of_role(NodeRole role) {
    return qt_text(name_of_role(role));
}

class NodePage final : public PropertyPage {
public:
    explicit NodePage(Session& session)
        : PropertyPage(session), name_(theme::label({}, "heading")), role_(new Field<QComboBox>("node_role")) {
        name_->setWordWrap(true);
        name_->setMinimumWidth(1);
        add_wide(name_);
        for (int role = 0; role <= static_cast<int>(NodeRole::start); ++role)
            role_->addItem(text_of_role(static_cast<NodeRole>(role)));
        role_->setToolTip(tr("What the node, and every node under it, is taken for"));
        connect(role_, &QComboBox::activated, this,
                [this](int role) { mark_selection_as(this->session().workbench(), static_cast<NodeRole>(role)); });
        add_wide(role_);
        const std::array names{"node_x", "node_y", "node_z"};
        for (int axis = 0; axis < 3; ++axis) {
            offset_.at(axis) = quantity(
                names.at(axis), Measure::length, -kFarthestInScene, kFarthestInScene, [this, axis](double value) {
                    move([axis, value](NodeMark& mark) { mark.offset[axis] = rounded(value, 1000); });
                });
        }
        yaw_ = quantity("node_yaw", Measure::angle, -360, 360,
                        [this](double value) { move([value](NodeMark& mark) { mark.yaw = value; }); });
        add_row({{tr("Moved east"), offset_[0]},
                 {tr("Moved north"), offset_[1]},
                 {tr("Moved up"), offset_[2]},
                 {tr("Turned"), yaw_}});
        note_ = add_note("node_note");
    }

    void refresh() override {
        const Level& level = *session().level();
        const NodeMark mark = mark_on(level, key());
        name_->setText(qt_text(name_of_node(level, mark.node)));
        role_->setCurrentIndex(static_cast<int>(mark.role));
        for (int axis = 0; axis < 3; ++axis) offset_.at(axis)->show_value(mark.offset[axis]);
        yaw_->show_value(mark.yaw);
        note_->setText(note_on(level, mark));
    }

private:
    std::string key() const { return key_of_node(session().selected()).value_or(""); }
    void move(const std::function<void(NodeMark&)>& change) { move_node(session().workbench(), key(), change); }

    static QString note_on(const Level& level, const NodeMark& mark) {
        const std::optional<std::size_t> index = index_of_node(level, mark.node);
        if (!index || !level.scene)
            return tr("The scene has no node of this name. The mark is kept until you delete it.");
        const NodeRole role = level.scene->baked->roles[*index];
        if (role == mark.role) return tr("The scene's file is never changed.");
        return tr("Its file, its name or its parent makes it: %1.").arg(text_of_role(role));
    }

    QLabel* name_;
    QComboBox* role_;
    std::array<QuantityField*, 3> offset_{};
    QuantityField* yaw_ = nullptr;
    QLabel* note_ = nullptr;
};

class StartPage final : public PropertyPage {
public:
    explicit StartPage(Session& session) : PropertyPage(session), kind_(new Field<QComboBox>("start_kind")) {
        add_wide(theme::label(tr("Where the population starts"), "heading"));
        const std::array names{"start_x", "start_y", "start_z"};
        for (int axis = 0; axis < 3; ++axis) {
            pos_.at(axis) = quantity(
                names.at(axis), Measure::length, -kFarthestInScene, kFarthestInScene, [this, axis](double value) {
                    change([axis, value](StartArea& start) { start.pos[axis] = rounded(value, 1000); });
                });
        }
        radius_ = quantity("start_radius", Measure::length, 0.1, 1000,
                           [this](double value) { change([value](StartArea& start) { start.radius = value; }); });
        connect(kind_, &QComboBox::activated, this, [this] {
            change([kind = kind_->currentData().toString().toStdString()](StartArea& start) { start.kind = kind; });
        });
        add_row({{tr("X (east)"), pos_[0]},
                 {tr("Y (north)"), pos_[1]},
                 {tr("Height"), pos_[2]},
                 {tr("Radius"), radius_},
                 {tr("For"), kind_}});
    }

    void refresh() override {
        const Level& level = *session().level();
        const std::optional<std::size_t> index = index_of_start(level, session().selected());
        if (!index || !level.scene) return;
        const StartArea& start = level.scene->starts[*index];
        for (int axis = 0; axis < 3; ++axis) pos_.at(axis)->show_value(start.pos[axis]);
        radius_->show_value(start.radius);
        if (kind_->count() != std::ssize(populous_species()) + 1) list_kinds();
        kind_->setCurrentIndex(std::max(kind_->findData(qt_text(start.kind)), 0));
    }

private:
    void list_kinds() {
        kind_->clear();
        kind_->addItem(tr("Everyone"), QString{});
        for (const Species* species : populous_species())
            kind_->addItem(qt_text(readable(species->plural)), qt_text(species->kind));
    }

    void change(const std::function<void(StartArea&)>& make) {
        if (const auto index = index_of_start(*session().level(), session().selected()))
            change_start(session().workbench(), *index, make);
    }

    std::array<QuantityField*, 3> pos_{};
    QuantityField* radius_ = nullptr;
    QComboBox* kind_;
};

}  // namespace

PropertyPage* make_node_page(Session& session) {
    return new NodePage(session);
}

PropertyPage* make_start_page(Session& session) {
    return new StartPage(session);
}

}  // namespace scurry
