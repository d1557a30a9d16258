#include "ui/inspect/row_list.h"

#include <QAbstractItemDelegate>
#include <QAbstractListModel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "ui/inspect/displays.h"
#include "ui/inspect/row_painter.h"
#include "ui/theme/to_qt.h"

namespace scurry {

/// It is never reset, which would lose the view's place: rows change their contents, and come and go at the end.
class RowModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Listing& listing() const { return listing_; }
    Row row(const QModelIndex& index) const { return listing_.row(static_cast<std::size_t>(index.row())); }

    void set_listing(Listing listing) {
        const int before = rowCount({});
        const int after = static_cast<int>(listing.size());
        if (after > before) beginInsertRows({}, before, after - 1);
        if (after < before) beginRemoveRows({}, after, before - 1);
        listing_ = std::move(listing);
        if (after > before) endInsertRows();
        if (after < before) endRemoveRows();
        if (after > 0) emit dataChanged(index(0), index(after - 1));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(listing_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        if (role == Qt::DisplayRole) return qt_text(row(index).text());
        return role == Qt::ToolTipRole ? tooltip_of(row(index)) : QVariant();
    }

private:
    Listing listing_;
};

namespace {

class RowDelegate : public QAbstractItemDelegate {
public:
    RowDelegate(const RowModel& rows, int height, QListView* view)
        : QAbstractItemDelegate(view), rows_(rows), view_(*view), height_(height) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // A tint, not the full highlight colour, leaves the row's own colours readable.
        QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, height_)), tint);
            tint.setAlphaF(0.4F);
            painter->fillRect(option.rect, tint);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            tint.setAlphaF(0.15F);
            painter->fillRect(option.rect, tint);
        } else if (!view_.isWrapping() && index.row() % 2 == 1) {
            painter->fillRect(option.rect, option.palette.alternateBase());
        }
        paint_row(*painter, view_, option.rect, rows_.row(index));
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {std::max(1, view_.gridSize().width()), height_};
    }

private:
    const RowModel& rows_;
    const QListView& view_;
    int height_;
};

}  // namespace

RowList::RowList(Shape shape, QWidget* parent)
    : QListView(parent), rows_(new RowModel(this)), row_height_(row_height(*this, shape == Shape::rows ? 2 : 1)) {
    setModel(rows_);
    setItemDelegate(new RowDelegate(*rows_, row_height_, this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setUniformItemSizes(shape != Shape::tiles);
    if (shape == Shape::rows) {
        heading_ = new RowCard(1, this);
        heading_->setFont(small_font(*this));
        setViewportMargins(0, heading_->height(), 0, 0);
    } else if (shape == Shape::tiles) {
        setFlow(LeftToRight);
        setWrapping(true);
    }
}

const Listing& RowList::listing() const {
    return rows_->listing();
}

void RowList::show_table(Table table) {
    const QScopedValueRollback guard(updating_, true);
    const bool same_subject = table.subject == listing().table().subject;
    const int scrolled = verticalScrollBar()->value();
    const QModelIndex top = indexAt({0, 0});
    const std::string top_key = top.isValid() ? listing().key(static_cast<std::size_t>(top.row())) : "";

    table.heading.faint = true;
    if (heading_ != nullptr) heading_->set_row(table.heading);
    rows_->set_listing(underMouse() ? listing().held(std::move(table)) : Listing(std::move(table)));
    setAccessibleDescription(listing().size() == 0 ? qt_text(listing().table().advice) : "");
    viewport()->update();

    if (!same_subject) {
        scrollToTop();
    } else if (const auto now = scrolled > 0 && !isWrapping() ? listing().find_key(top_key) : std::nullopt) {
        // New rows join above what the user has scrolled to.
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled + (static_cast<int>(*now) - top.row()) * row_height_);
    }
}

void RowList::mark(std::optional<std::size_t> row) {
    const QScopedValueRollback guard(updating_, true);
    const QModelIndex index = row ? rows_->index(static_cast<int>(*row)) : QModelIndex();
    const std::string key = row ? listing().key(*row) : "";
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
    if (row && key != marked_ && follows_mark_ && !underMouse()) scrollTo(index);
    marked_ = key;
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (updating_) return;
    const QModelIndexList rows = selectedIndexes();
    const Row row = rows.empty() ? Row{} : rows_->row(rows.front());
    emit chosen(rows.empty() ? nullptr : &row);
}

void RowList::leaveEvent(QEvent* event) {
    QListView::leaveEvent(event);
    emit released();
}

void RowList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (listing().size() > 0) return;
    QPainter painter(viewport());
    painter.setPen(faint_ink(*this));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     accessibleDescription());
}

void RowList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    // A dock is often shown, and its row marked, before it has its final size.
    if (!marked_.empty() && !underMouse()) scrollTo(currentIndex());
}

void RowList::updateGeometries() {
    if (isWrapping()) fit_tiles();
    QListView::updateGeometries();
    if (heading_ != nullptr) heading_->resize(viewport()->width(), heading_->height());
}

void RowList::fit_tiles() {
    // A wrapping view keeps room for its scroll bar whether or not that shows.
    const int room = maximumViewportSize().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1;
    const bool all_fit = static_cast<int>(listing().size()) * row_height_ <= height();
    const int across = all_fit ? 1 : std::max(1, room / fontMetrics().horizontalAdvance("Rat 10 seek cover 0.00"));
    // Setting it lays the rows out again, even at the same size, and that ends here.
    if (const QSize tile{room / across, row_height_}; tile != gridSize()) setGridSize(tile);
}

QSize RowList::sizeHint() const {
    return {300, row_height_ * 4 + viewportMargins().top()};
}

QSize RowList::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("Protection") * 5, row_height_ * 2 + viewportMargins().top()};
}

}  // namespace scurry
