#include "ui/panels/catalogue_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>

#include "core/level/catalogue.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/render/thumbnail.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kThumbnailPixels = 56;
constexpr int kNarrowestTile = 80;
constexpr int kKindRole = Qt::UserRole;
constexpr int kCategoryRole = Qt::UserRole + 1;
constexpr int kWordsRole = Qt::UserRole + 2;

/// Draws its picture when it first comes into view, so that a long catalogue opens at once.
class Tile final : public QListWidgetItem {
public:
    explicit Tile(const CatalogueTile& tile) : QListWidgetItem(tile.name), draw_(tile.picture) {
        setData(kKindRole, tile.key);
        setData(kCategoryRole, tile.category);
        setData(kWordsRole, QStringList{tile.name, tile.words, tile.category}.join(' '));
    }

    QVariant data(int role) const override {
        if (role == Qt::SizeHintRole) return listWidget()->gridSize() - QSize(2, 2);
        if (role != Qt::DecorationRole) return QListWidgetItem::data(role);
        if (picture_.isNull()) {
            const auto pixels = static_cast<int>(kThumbnailPixels * listWidget()->devicePixelRatioF());
            QImage image = draw_(pixels);
            if (image.isNull()) image = render_thumbnail("custom", pixels);
            const QPixmap pixmap =
                QPixmap::fromImage(image.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            picture_.addPixmap(pixmap);
            picture_.addPixmap(pixmap, QIcon::Selected);
        }
        return picture_;
    }

private:
    std::function<QImage(int)> draw_;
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

CataloguePanel::CataloguePanel()
    : search_(new QLineEdit), category_(new QComboBox), list_(new TileList), no_match_(theme::label({}, "muted")) {
    no_match_->setObjectName("catalogue_no_match");
    no_match_->setWordWrap(true);
    no_match_->setMargin(6);
    no_match_->hide();
    search_->setObjectName("catalogue_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Search by name or category. Enter takes the first match."));
    search_->setClearButtonEnabled(true);
    search_->addAction(theme::icon("search", theme::kMuted), QLineEdit::LeadingPosition);
    category_->setToolTip(tr("Show one category"));
    category_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    category_->setMinimumContentsLength(13);
    category_->setMaxVisibleItems(24);
    fill();
    built_in_categories_ = category_->count();

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(4, 0, 8, 0);
    filters->addWidget(search_, 1);
    filters->addWidget(category_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 2, 0);
    layout->addLayout(filters);
    layout->addWidget(no_match_);
    layout->addWidget(list_);

    const auto choose = [this](const QListWidgetItem* item) { emit chosen(item->data(kKindRole).toString()); };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        const QString key = list_->indexAt(at).data(kKindRole).toString();
        if (is_own_key(key)) emit own_menu_requested(key, list_->viewport()->mapToGlobal(at));
    });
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
    const auto add_kind = [this](std::string_view kind, const QString& name, const QString& category,
                                 const QString& tip) {
        add({qt_text(kind), name, category, qt_text(kind), tip,
             [kind](int pixels) { return render_thumbnail(kind, pixels); }});
    };
    std::vector<std::string_view> kinds;
    for (const Species* species : listed_species()) {
        kinds.push_back(species->kind);
        if (species->may_rattle() && !species->added) kinds.push_back(species->rattling_kind);
    }
    for (const std::string_view kind : kinds) {
        const QString name = qt_text(readable(kind));
        add_kind(kind, name, is_human(kind) ? tr("People") : tr("Animals"), name);
    }
    for (const CatalogueEntry& entry : catalogue()) {
        const QString size = QString(", %1 × %2 × %3 m").arg(entry.size.x).arg(entry.size.y).arg(entry.size.z);
        add_kind(entry.kind, qt_text(entry.name), qt_text(entry.category), qt_text(entry.name) + size);
    }
}

void CataloguePanel::add(const CatalogueTile& tile) {
    auto* item = new Tile(tile);
    const QString more = is_own_key(tile.key) ? tr("\nRight-click to remove it.") : QString{};
    item->setToolTip(theme::plain_tip(tile.tip + tr("\nClick, then click in the level; or drag it there.") + more));
    list_->addItem(item);
    if (category_->findText(tile.category) < 0) category_->addItem(tile.category);
}

void CataloguePanel::set_own_tiles(const std::vector<CatalogueTile>& tiles) {
    const QString shown = category_->currentText();
    const QSignalBlocker quiet(category_);
    while (is_own_key(list_->item(list_->count() - 1)->data(kKindRole).toString()))
        delete list_->takeItem(list_->count() - 1);
    while (category_->count() > built_in_categories_) category_->removeItem(built_in_categories_);
    for (const CatalogueTile& tile : tiles) add(tile);
    category_->setCurrentIndex(std::max(category_->findText(shown), 0));
    filter();
}

void CataloguePanel::show_category(const QString& category) {
    search_->clear();
    category_->setCurrentText(category);
}

void CataloguePanel::filter() {
    const QStringList wanted = search_->text().split(' ', Qt::SkipEmptyParts);
    int shown = 0;
    int matching = 0;
    for (int row = 0; row < list_->count(); ++row) {
        const QListWidgetItem* item = list_->item(row);
        const QString category = item->data(kCategoryRole).toString();
        const auto has = [words = item->data(kWordsRole).toString()](const QString& word) {
            return words.contains(word, Qt::CaseInsensitive);
        };
        const bool in_category = category_->currentIndex() == 0 || category == category_->currentText();
        const bool matches = std::ranges::all_of(wanted, has);
        list_->setRowHidden(row, !in_category || !matches);
        matching += matches ? 1 : 0;
        shown += matches && in_category ? 1 : 0;
    }
    const QString typed = wanted.join(' ');
    no_match_->setText(matching == 0 ? tr("Nothing matches “%1”.").arg(typed)
                                     : tr("Nothing in %1 matches “%2”. Choose Everything to see what does.")
                                           .arg(category_->currentText(), typed));
    no_match_->setVisible(shown == 0);
}

void CataloguePanel::mark(const QString& kind) {
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setSelected(list_->item(row)->data(kKindRole).toString() == kind);
    }
}

}  // namespace scurry
