#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace scurry {

/// What a drag out of the catalogue carries: the kind, as text.
inline constexpr const char* kKindMimeType = "application/x-scurry-kind";

/// Furniture, animals and people to place, as pictures.
class CataloguePanel : public QWidget {
    Q_OBJECT

public:
    CataloguePanel();

    /// Marks the kind that is being placed; any other text marks nothing.
    void mark(const QString& kind);

signals:
    void chosen(const QString& kind);

private:
    void fill();
    void filter();

    QLineEdit* search_;
    QComboBox* category_;
    QListWidget* list_;
};

}  // namespace scurry
