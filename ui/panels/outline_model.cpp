#include "ui/panels/outline_model.h"

#include <QFont>

#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

QString outline_tip(const OutlineRow& row, int column) {
    if (row.heading()) return {};
    if (row.object && column == OutlineModel::lock) return row.locked ? "Unlock" : "Lock";
    if (row.object && column == OutlineModel::eye) return row.hidden ? "Show" : "Hide. Animals still meet it.";
    const bool has_id = !row.key.empty() && static_cast<unsigned char>(row.key.front()) >= ' ';
    return theme::plain_tip(qt_text(has_id ? row.text + "\nId: " + row.key : row.text));
}

}  // namespace

OutlineModel::OutlineModel(QObject* parent)
    : QAbstractTableModel(parent),
      chevrons_{theme::icon("chevron-right", theme::kMuted), theme::icon("chevron-down", theme::kMuted)},
      locks_{theme::icon("unlocked", theme::kFaint), theme::icon("locked", theme::kCaution)},
      eyes_{theme::icon("shown", theme::kFaint), theme::icon("hidden", theme::kCaution)} {}

void OutlineModel::set_rows(std::vector<OutlineRow> rows) {
    if (rows == rows_) return;
    if (std::ranges::equal(rows, rows_, {}, &OutlineRow::key, &OutlineRow::key)) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columns - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

QVariant OutlineModel::icon_of(const OutlineRow& row, int column) const {
    if (column == name && row.heading()) return chevrons_.at(row.open ? 1 : 0);
    if (column == lock && row.object) return locks_.at(row.locked ? 1 : 0);
    if (column == eye && row.object) return eyes_.at(row.hidden ? 1 : 0);
    return {};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const OutlineRow& row = at(index);
    const int column = index.column();
    switch (role) {
        case Qt::DisplayRole:
            return column > note ? QVariant{} : qt_text(column == name ? row.text : row.note).simplified();
        case Qt::DecorationRole:
            return icon_of(row, column);
        case Qt::ToolTipRole:
            return outline_tip(row, column);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (column == note ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::ForegroundRole:
            return QColor(column == note || row.hidden || row.depth == 1 ? theme::kMuted : theme::kText);
        case Qt::FontRole: {
            QFont font;
            font.setBold(row.heading() && column == name);
            return font;
        }
        default:
            return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemNeverHasChildren;
    return at(index).heading() ? plain : plain | Qt::ItemIsSelectable;
}

}  // namespace scurry
