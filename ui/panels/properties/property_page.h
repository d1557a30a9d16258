#pragma once

#include <QWidget>
#include <functional>
#include <initializer_list>

#include "core/base/maths.h"
#include "core/edit/document/quantity.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace scurry {

class QuantityField;
class Session;

/// The fields for one kind of selection, in a grid of three columns with a caption over each.
class PropertyPage : public QWidget {
public:
    /// Shows what the session has now.
    virtual void refresh() = 0;

protected:
    struct Cell {
        QString caption;
        QWidget* widget = nullptr;
    };

    explicit PropertyPage(Session& session);

    /// More than three go on to another row.
    void add_row(const std::vector<Cell>& cells);
    /// Renames a cell of a row.
    void set_caption(QWidget& widget, const QString& caption);
    /// Shows or hides a cell of a row, with its caption.
    void show_cell(QWidget& widget, bool shown);
    void add_wide(QWidget* widget);
    QLabel* add_note(const char* name);
    QLineEdit* add_name(const char* name, const std::function<void(const std::string&)>& rename);
    QuantityField* quantity(const char* name, Measure measure, double least, double most,
                            const std::function<void(double)>& apply);

    /// The row that places the selected thing.
    void add_pose(const std::function<Pose()>& current);
    void show_pose(const Pose& pose);

    Session& session() const { return session_; }

private:
    Session& session_;
    QGridLayout* grid_;
    QuantityField* x_ = nullptr;
    QuantityField* y_ = nullptr;
    QuantityField* yaw_ = nullptr;
};

PropertyPage* make_level_page(Session& session);
PropertyPage* make_object_page(Session& session);
PropertyPage* make_actor_page(Session& session, const std::function<void()>& inspect);
PropertyPage* make_group_page(Session& session);

}  // namespace scurry
