#include "ui/panels/catalogue_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>

#include "core/level/catalogue.h"
#include "core/level/lookup.h"
#include "ui/render/thumbnail.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

constexpr int kThumbnailPixels = 56;
constexpr int kNarrowestTile = 80;
constexpr int kKindRole = Qt::UserRole;
constexpr int kCategoryRole = Qt::UserRole + 1;

QString text_of(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Draws its picture when it first comes into view, so that a long catalogue opens at once.
class Tile final : public QListWidgetItem {
public:
    Tile(std::string_view kind, const QString& name, const QString& category) : QListWidgetItem(name) {
        setData(kKindRole, text_of(kind));
        setData(kCategoryRole, category);
    }

    QVariant data(int role) const override {
        if (role == Qt::SizeHintRole) return listWidget()->gridSize() - QSize(2, 2);
        if (role != Qt::DecorationRole) return QListWidgetItem::data(role);
        if (picture_.isNull()) {
            const auto pixels = static_cast<int>(kThumbnailPixels * listWidget()->devicePixelRatioF());
            const QPixmap pixmap =
                QPixmap::fromImage(render_thumbnail(data(kKindRole).toString().toStdString(), pixels));
            picture_.addPixmap(pixmap);
            picture_.addPixmap(pixmap, QIcon::Selected);
        }
        return picture_;
    }

private:
    mutable QIcon picture_;
};

class TileList final : public QListWidget {
public:
    TileList() {
        setObjectName("catalogue_list");
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setUniformItemSizes(true);
        setWordWrap(true);
        setTextElideMode(Qt::ElideNone);
        setIconSize({kThumbnailPixels, kThumbnailPixels});
        setVerticalScrollMode(ScrollPerPixel);
        verticalScrollBar()->setSingleStep(kThumbnailPixels / 2);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setDragDropMode(DragOnly);
        setDropIndicatorShown(false);
    }

protected:
    /// Gives a name the whole width of its tile to wrap in.
    void initViewItemOption(QStyleOptionViewItem* option) const override {
        QListWidget::initViewItemOption(option);
        option->showDecorationSelected = true;
        option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
    }

    void resizeEvent(QResizeEvent* event) override {
        const int room = viewport()->width() - 2;
        setGridSize({room / std::max(room / kNarrowestTile, 1), kThumbnailPixels + 2 * fontMetrics().height() + 8});
        QListWidget::resizeEvent(event);
    }

    /// With no picture: the viewport shows the thing itself under the pointer.
    void startDrag(Qt::DropActions /*actions*/) override {
        if (currentItem() == nullptr) return;
        auto* mime = new QMimeData;
        mime->setData(kKindMimeType, currentItem()->data(kKindRole).toByteArray());
        auto* drag = new QDrag(this);
        drag->setMimeData(mime);
        drag->exec(Qt::CopyAction);
        clearSelection();
    }
};

}  // namespace

CataloguePanel::CataloguePanel() : search_(new QLineEdit), category_(new QComboBox), list_(new TileList) {
    search_->setObjectName("catalogue_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Search by name or category. Enter takes the first match."));
    search_->setClearButtonEnabled(true);
    search_->addAction(theme::icon("search", theme::kMuted), QLineEdit::LeadingPosition);
    category_->setToolTip(tr("Show one category"));
    fill();

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(4, 0, 8, 0);
    filters->addWidget(search_, 1);
    filters->addWidget(category_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 2, 0);
    layout->addLayout(filters);
    layout->addWidget(list_);

    const auto choose = [this](const QListWidgetItem* item) { emit chosen(item->data(kKindRole).toString()); };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    connect(search_, &QLineEdit::textChanged, this, &CataloguePanel::filter);
    connect(category_, &QComboBox::currentIndexChanged, this, &CataloguePanel::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this, choose] {
        for (int row = 0; row < list_->count(); ++row) {
            if (!list_->isRowHidden(row)) return choose(list_->item(row));
        }
    });
}

void CataloguePanel::fill() {
    category_->addItem(tr("Everything"));
    const auto add = [this](std::string_view kind, const QString& name, const QString& category, const QString& tip) {
        auto* tile = new Tile(kind, name, category);
        tile->setToolTip(theme::plain_tip(tip + tr("\nClick, then click in the level; or drag it there.")));
        list_->addItem(tile);
        if (category_->findText(category) < 0) category_->addItem(category);
    };
    for (const char* kind : {"rat", "snake", "rattlesnake", "person"}) {
        const QString name = text_of(readable(kind));
        add(kind, name, name == "Person" ? tr("People") : tr("Animals"), name);
    }
    for (const CatalogueEntry& entry : catalogue()) {
        const QString size = QString(", %1 × %2 × %3 m").arg(entry.size.x).arg(entry.size.y).arg(entry.size.z);
        add(entry.kind, text_of(entry.name), text_of(entry.category), text_of(entry.name) + size);
    }
}

void CataloguePanel::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        const QListWidgetItem* item = list_->item(row);
        const QString category = item->data(kCategoryRole).toString();
        const QString words = QStringList{item->text(), item->data(kKindRole).toString(), category}.join(' ');
        const bool in_category = category_->currentIndex() == 0 || category == category_->currentText();
        list_->setRowHidden(row, !in_category || !words.contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void CataloguePanel::mark(const QString& kind) {
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setSelected(list_->item(row)->data(kKindRole).toString() == kind);
    }
}

}  // namespace scurry
