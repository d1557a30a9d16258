#pragma once

#include <QListView>
#include <optional>

#include "core/overlay/listing.h"

namespace scurry {

class RowCard;
class RowModel;

/// Shows one table after another, in place: it keeps its scroll position, and while the pointer is over it no row
/// moves.
class RowList : public QListView {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        rows,   ///< Two lines each, under the table's heading.
        lines,  ///< One line each.
        tiles,  ///< One line each, and side by side where they would not all fit otherwise.
    };

    RowList(Shape shape, QWidget* parent);

    void show_table(Table table);
    const Listing& listing() const;
    /// Shows a row as selected, without signalling `chosen`, and scrolls to it if it was not before.
    void mark(std::optional<std::size_t> row);
    /// For a ranking, whose top matters more than the marked row.
    void stay_put() { follows_mark_ = false; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The user selected a row, or with null, none.
    void chosen(const scurry::Row* row);
    /// The pointer has left, so the rows may move again.
    void released();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;

private:
    void fit_tiles();

    RowModel* rows_;
    RowCard* heading_ = nullptr;
    int row_height_;
    bool follows_mark_ = true;
    std::string marked_;
    bool updating_ = false;
};

}  // namespace scurry
